"""What the host's operations share: the store, the clock, the games, and one lock for each match."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.host.clock import Clock
from bot.host.game_cache import GameCache
from bot.host.locks import Locks
from data import guilds
from data.causes import Cause
from data.database import Database
from data.errors import StoreError
from data.match_model import Match


@dataclass(frozen=True, slots=True)
class Limits:
    """The most open matches, lobbies included, that a person or a server may have."""

    per_person: int = 25
    per_server: int = 500


class DiscordFacts:
    """What the host must learn from Discord. This base stands in where there is none, and doubts nothing."""

    def reaches(self, guild_id: int) -> bool:
        """Whether the bot can act in that server at this moment."""
        return True

    def name_of(self, guild_id: int) -> str:
        """The server's name, which is its owner's text, or nothing if it is not known."""
        return ""

    def lacks_channel(self, guild_id: int, channel_id: int) -> bool:
        """Whether that server is in reach, and known to have no such channel."""
        return False

    async def has_bot(self, guild_id: int) -> bool | None:
        """Ask whether the bot is in that server. None if there is any doubt."""
        return True

    async def has_member(self, guild_id: int, user_id: int) -> bool | None:
        """Ask whether that person is in that server. None if there is any doubt."""
        return True


@dataclass
class Host:
    db: Database
    clock: Clock
    games: GameCache
    limits: Limits = field(default_factory=Limits)
    listeners: list[Callable[[Match, float | None], None]] = field(default_factory=list)
    """Told of each save, so that letters go out and the timer is set."""
    locks: Locks = field(default_factory=Locks)
    discord: DiscordFacts = field(default_factory=DiscordFacts)

    def announce(self, match: Match, due_at: float | None) -> None:
        for listener in self.listeners:
            listener(match, due_at)

    async def report(self, guild_id: int, match_id: int, cause: Cause) -> None:
        """Note a problem for `/admin status`. It is dropped if the store cannot take it."""
        with suppress(StoreError):
            async with self.db.write() as session:
                await guilds.add_problem(
                    session, guild_id, guilds.Problem(match_id, self.clock.wall(), cause)
                )
