"""A person's holiday, which covers all their matches at once."""

from functools import partial

from bot.host.holiday_budget import DAY, IN_ANY, MOST_DAYS, days_to_take
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch
from bot.refusal import Refusal
from data import matches, people
from data.database import Session
from data.letters import Notice
from data.people import Person
from words import tr_plural


async def take(host: Host, user_id: int, days: int) -> Person:
    """Be away for so many days from now. 0 ends a holiday."""
    now = host.clock.wall()
    async with host.db.write() as session:
        person = await people.load(session, user_id)
        away = person.holiday_until(now) is not None
        most = days_to_take(person, now)
        if not (days or away):
            raise Refusal(
                # Translators: {left} is a number of days too.
                tr_plural(
                    "You are not on holiday. You have {left} of your {count} day left.",
                    "You are not on holiday. You have {left} of your {count} days left.",
                    MOST_DAYS,
                    left=most,
                )
            )
        if not 0 <= days <= most:
            raise Refusal(
                # Translators: {period} and {left} are numbers of days too.
                tr_plural(
                    "A holiday can be {count} day in any {period}, and you have {left} left.",
                    "A holiday can be {count} days in any {period}, and you have {left} left.",
                    MOST_DAYS,
                    period=IN_ANY,
                    left=most,
                )
            )
        began = min(now, person.holidays.pop()[0]) if away else now
        recent = [each for each in person.holidays if each[1] > now - IN_ANY * DAY]
        person.holidays = [*recent, (began, now + days * DAY)]
        await _save(session, person)
    return person


def end_by_playing(loaded: LoadedMatch, user_id: int) -> None:
    person, now = loaded.persons.get(user_id), loaded.clock.wall()
    if person and person.holiday_until(now):
        person.holidays[-1] = person.holidays[-1][0], now
        loaded.also(partial(_end, user_id=user_id, now=now))
        loaded.send_to(user_id, Notice("holiday_over"))


async def _end(session: Session, user_id: int, now: float) -> None:
    person = await people.load(session, user_id)
    person.holidays = [(began, min(ends, now)) for began, ends in person.holidays]
    await _save(session, person)


async def _save(session: Session, person: Person) -> None:
    await people.save(session, person)
    await matches.wake_those_of(session, person.id)
