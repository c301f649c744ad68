"""A person's preferences, and how to reach them."""

from collections.abc import Iterable

from msgspec import Struct, field, json

from data import meta, puzzles
from data.database import Session

QUARANTINED = "quarantined"
"""The key in `meta` that is set while Discord has the bot in quarantine."""


class Person(Struct, kw_only=True):
    id: int
    dms: bool = True
    reminders: bool = True
    time_zone: str = "UTC"
    quiet_hours: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    switches: frozenset[str] = frozenset()
    """The games' preferences that are on."""
    text_only: bool = False
    language: str = ""
    """The language that they chose, or empty to follow their Discord."""
    dm_channel_id: int | None = None
    dms_closed: bool = False
    """Discord refused a DM. It is tried again when a match starts, or when they turn DMs on."""
    dm_quarantined: bool = False
    """The last DM to them was refused since Discord had quarantined the bot."""
    games_known: list[str] = field(default_factory=list)
    options_known: dict[str, list[str]] = field(default_factory=dict)
    """By game, each setting that they have played with, such as "rules=race"."""
    holidays: list[tuple[float, float]] = field(default_factory=list)
    """From and until, oldest first."""
    practising: str = ""
    """The puzzle or lesson that was the last thing to ask them for a move, if one was."""
    practised_at: float = 0.0

    def holiday_until(self, now: float) -> float | None:
        return self.holidays[-1][1] if self.holidays and self.holidays[-1][1] > now else None

    def is_on(self, key: str) -> bool:
        own = {
            "dms": self.dms and not self.dms_closed,
            "reminders": self.reminders,
            "text_only": self.text_only,
        }
        return own.get(key, key in self.switches)

    def switch(self, key: str, on: bool) -> None:
        if key in ("dms", "reminders", "text_only"):
            setattr(self, key, on)
        else:
            self.switches = self.switches | {key} if on else self.switches - {key}
        if key == "dms" and on:
            self.dms_closed = False


async def load(session: Session, user_id: int) -> Person:
    return (await load_many(session, [user_id]))[user_id]


async def load_many(session: Session, user_ids: Iterable[int]) -> dict[int, Person]:
    found = {user_id: Person(id=user_id) for user_id in user_ids}
    marks = ", ".join("?" * len(found))
    for user_id, saved in await session.all(f"SELECT id, person FROM people WHERE id IN ({marks})", *found):
        found[user_id] = json.decode(saved, type=Person)
    return found


async def is_known(session: Session, user_id: int) -> bool:
    return bool(await session.value("SELECT 1 FROM people WHERE id = ?", user_id))


async def save(session: Session, person: Person) -> None:
    await session.run("INSERT OR REPLACE INTO people VALUES (?, ?)", person.id, json.encode(person))


async def note_dms(session: Session, user_id: int, channel_id: int | None, *, closed: bool) -> None:
    """Record how a DM went, unless the person has been forgotten meanwhile."""
    if saved := await session.value("SELECT person FROM people WHERE id = ?", user_id):
        person = json.decode(saved, type=Person)
        person.dm_channel_id, person.dms_closed = channel_id, closed
        await save(session, person)


async def note_quarantine(session: Session, user_id: int, *, refused: bool) -> None:
    """Record that a DM met Discord's quarantine of the bot, or that one shows it to be over."""
    await (meta.put(session, QUARANTINED, 1) if refused else meta.remove(session, QUARANTINED))
    if await is_known(session, user_id):
        person = await load(session, user_id)
        person.dm_quarantined = refused
        await save(session, person)


async def forget(session: Session, user_id: int) -> None:
    await session.run("DELETE FROM people WHERE id = ?", user_id)
    for table in ("memberships", "locales", "punctuality", "computer_results", "lesson_progress", "shares"):
        await session.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    await puzzles.forget_person(session, user_id)
