"""One letter on its way: all that sending it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.delivery.open_panels import OpenPanels
from bot.delivery.sender import RepeatGuard, Sender
from bot.host import quiet_hours
from bot.host.host import Host
from bot.host.match_view import MatchView
from data import history, people, places
from data.letters import Letter
from data.outbox import OutboxEntry
from data.people import Person
from data.places import Place
from engine.record import Frame

NONCE_LIFE = 90.0
"""Discord remembers a nonce for "a few minutes"."""


@dataclass(slots=True)
class Delivery:
    """The dispatcher saves `place`, `follow_up` and `prompt_id` as it strikes the letter off."""

    host: Host
    sender: Sender
    open_panels: OpenPanels
    instance: str
    view: MatchView
    entry: OutboxEntry
    repeat: bool
    """An earlier try may have arrived."""
    follow_up: list[Letter] = field(default_factory=list)
    """For the same person, or the thread."""
    prompt_id: int | None = None
    put_off_until: float | None = None
    """Set for a prompt that stays owed, though its player has seen the panel."""

    @property
    def place(self) -> Place:
        return self.view.place

    async def frames(self, stage: int) -> list[Frame]:
        """The frame of that stage, after the frame before it if there is one."""
        async with self.host.db.look_up() as session:
            return await history.frames(session, self.view.match.id, stage - 1, stage)

    async def awake(self, user_ids: Sequence[int]) -> list[Person]:
        """The people with these ids, or nobody if any is in quiet hours, since a post is loud for all."""
        async with self.host.db.look_up() as session:
            found = list((await people.load_many(session, user_ids)).values())
        return [] if any(quiet_hours.is_quiet(person, self.host.clock.wall()) for person in found) else found

    def guard(self, name: str, opening: str) -> RepeatGuard:
        forgotten = self.repeat and not 0 <= self.host.clock.wall() - self.entry.created_at <= NONCE_LIFE
        return RepeatGuard(self.instance + name, self.entry.created_at if forgotten else None, opening)

    async def save_place(self) -> None:
        async with self.host.db.write() as session:
            await places.save(session, self.place)
