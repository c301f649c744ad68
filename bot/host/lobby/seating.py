"""Who may take a seat, and welcoming whoever does."""

from functools import partial

from bot.host import holidays
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch
from bot.refusal import Refusal
from data import bans, matches, people, punctuality
from data.database import Session
from data.match_model import Match, Seat
from words import tr, tr_plural


async def check_not_banned(session: Session, guild_id: int, user_id: int) -> None:
    if await bans.is_banned(session, guild_id, user_id):
        raise Refusal(
            tr("An admin has barred you from this server's games. `/play` still works in the bot's DMs.")
        )


async def check_may_sit(host: Host, session: Session, match: Match, user_id: int) -> None:
    await check_not_banned(session, match.guild_id, user_id)
    if await matches.count_seating(session, user_id) >= host.limits.per_person:
        raise Refusal(
            tr_plural(
                "You are in {count} match, the most allowed: finish or `/resign` one first.",
                "You are in {count} matches, the most allowed: finish or `/resign` one first.",
                host.limits.per_person,
            )
        )
    offered = [seat.offered_to for seat in match.seats]
    if match.invite_only and user_id not in (match.creator_id, *match.invited, *offered):
        raise Refusal(tr("That table is only for those invited. `/tables` lists the open ones."))
    if match.reliable_only and user_id not in match.invited:
        record = await punctuality.of(session, match.guild_id, user_id, host.clock.wall())
        if not record.reliable:
            raise Refusal(
                tr_plural(
                    "That table asks for {needed}% of turns on time, and you have made {made}% "
                    "in the last {count} day. `/tables` lists the others.",
                    "That table asks for {needed}% of turns on time, and you have made {made}% "
                    "in the last {count} days. `/tables` lists the others.",
                    punctuality.DAYS,
                    needed=punctuality.RELIABLE,
                    made=record.percent,
                )
            )


async def admit(host: Host, session: Session, loaded: LoadedMatch, user_id: int) -> None:
    """Refuse a person who may not take a seat. Otherwise load them, and end any holiday of theirs."""
    await check_may_sit(host, session, loaded.match, user_id)
    loaded.persons[user_id] = await people.load(session, user_id)
    holidays.end_by_playing(loaded, user_id)


def introduce(loaded: LoadedMatch, seat: Seat, user_id: int) -> None:
    """Note whether the game or any of its options is new to the person, and give their DMs another try."""
    person, game = loaded.persons[user_id], loaded.match.game
    settings = {name: f"{name}={value}" for name, value in loaded.runner.game.options.items()}
    known = person.options_known.get(game, ())
    seat.novice = game not in person.games_known
    seat.new_options = tuple(name for name, setting in settings.items() if setting not in known)
    loaded.also(partial(_note_game, user_id=user_id, game=game, settings=[*settings.values()]))


async def _note_game(session: Session, user_id: int, game: str, settings: list[str]) -> None:
    person = await people.load(session, user_id)
    person.games_known = sorted({*person.games_known, game})
    person.options_known[game] = sorted({*person.options_known.get(game, ()), *settings})
    person.dms_closed = False
    await people.save(session, person)
