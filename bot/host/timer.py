"""The one timer: it sleeps until the next match or appointment falls due, and keeps match time."""

import logging
import math
from collections.abc import Awaitable, Callable, Sequence

from bot.host import deadlines, servers, tidying
from bot.host.appointments import Handlers, run_due
from bot.host.host import Host
from bot.host.scheduler import Scheduler
from data import appointments, ladder, matches
from data.appointments import Appointment
from data.errors import StoreError
from data.match_model import Match
from words import ENGLISH, speak

log = logging.getLogger(__name__)

SWEEP_EVERY = 3600.0

Chore = Callable[[Host], Awaitable[None]]
"""Work that begins with each sweep. It may be slow, since the sweep does not wait for it."""


class Timer:
    def __init__(
        self, host: Host, heartbeat: float, handlers: Handlers, hourly: Sequence[Chore] = ()
    ) -> None:
        self._host = host
        self._heartbeat, self._handlers, self._hourly = heartbeat, handlers, hourly
        self._swept_at = -math.inf
        host.clock.longest_step = 3 * heartbeat
        self._scheduler = Scheduler[int | Appointment](self._survey, self._run, longest_sleep=heartbeat)
        host.listeners.append(self._expect)
        host.db.listeners.append(self._scheduler.review)

    async def go_online(self) -> None:
        self._host.clock.start()
        await self._beat()
        self._scheduler.start()

    def go_offline(self) -> None:
        """Stop match time, since players cannot reach the bot."""
        self._host.clock.stop()

    async def stop(self, grace: float) -> None:
        await self._scheduler.stop(grace)
        self.go_offline()
        await self._beat()

    def _expect(self, match: Match, due_at: float | None) -> None:
        if due_at is None:
            return
        if (wait := due_at - self._host.clock.now()) <= 0:
            self._scheduler.add(match.guild_id, match.id)
        else:
            self._scheduler.review_in(wait)

    async def _run(self, guild_id: int, due: int | Appointment) -> None:
        speak(ENGLISH)  # A refusal that is met here goes only to the log.
        if isinstance(due, Appointment):
            await run_due(self._host, self._handlers, due)
        else:
            await deadlines.handle_due(self._host, guild_id, due)

    async def _survey(self) -> tuple[list[tuple[int, int | Appointment]], float | None]:
        host, clock = self._host, self._host.clock
        if not clock.running:
            return [], None
        if clock.since_beat() >= self._heartbeat / 2:
            await self._beat()
        if clock.now() - self._swept_at >= SWEEP_EVERY:
            self._swept_at = math.inf
            self._scheduler.spawn(self._sweep())
        now = clock.now()
        async with host.db.read() as session:
            due, next_at = await matches.due(session, now)
            appointed, sleep = await appointments.due(session, now, clock.wall())
        kept = [(each.guild_id, each) for each in appointed if host.discord.reaches(each.guild_id)]
        sleeps = [each for each in (sleep, next_at and next_at - now) if each is not None]
        return [*due, *kept], min(sleeps, default=None)

    async def _sweep(self) -> None:
        for chore in self._hourly:
            self._scheduler.spawn(self._do(chore))
        try:
            await servers.reconcile(self._host)
            await servers.erase_those_gone(self._host)
            await servers.notice_deleted_channels(self._host)
            await ladder.rate_pending(self._host.db)  # A void may have been cut short by a restart.
            await tidying.tidy(self._host)
        except StoreError as error:
            log.warning("Tidying must wait, since %s", error)
        finally:
            self._swept_at = self._host.clock.now()

    async def _do(self, chore: Chore) -> None:
        try:
            await chore(self._host)
        except StoreError as error:
            log.warning("Hourly work must wait, since %s", error)
        except Exception:
            log.exception("Hourly work is put off until the next sweep")

    async def _beat(self) -> None:
        try:
            await self._host.clock.beat(self._host.db)
        except StoreError as error:
            log.warning("Nothing can be saved: %s", error)
