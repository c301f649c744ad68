"""Works through the outbox: in order within a lane, trying again what may yet work."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy

import discord

from bot import permissions
from bot.delivery import discord_errors, to_player, to_thread
from bot.delivery.bulletins import BulletinPost, Writers
from bot.delivery.delivery import Delivery
from bot.delivery.failures import Failures, about
from bot.delivery.open_panels import OpenPanels
from bot.delivery.sender import Sender
from bot.host import deadlines, languages, views
from bot.host.host import Host
from bot.host.match_view import MatchView, Unplayable
from bot.host.scheduler import Scheduler
from bot.refusal import Refusal
from bot.timing import Timing
from data import appointments, bulletins, corrections, matches, outbox, places
from data.errors import StoreError
from data.letters import (
    Board,
    ClearStatus,
    Correction,
    Finale,
    LobbyCard,
    Prompt,
    Refresh,
    StatusLine,
    Update,
    shows_the_position,
)
from data.match_model import Match
from data.outbox import THREAD, BulletinId, OutboxEntry, Owner
from words import speaking

log = logging.getLogger(__name__)

WIDTH = 64
"""A match keeps its place until its DMs are drawn, and a new board should not have to wait for those."""
LATE = 30.0
"""A board or prompt that is later than this restarts the players' clock."""
_EDITS = (StatusLine, ClearStatus, Refresh)
"""They go last, since somebody may be waiting for the rest."""
_FOR_ONE_READER = (Prompt, Refresh, Finale)
QUIET, CROWDED = 0.2, 0.85
"""Under the first load, old boards are tidied. Over the second, even the latest board's status waits."""
LOOK_AGAIN, TIDIED_AT_ONCE = 2.0, 16


class Dispatcher:
    def __init__(
        self, host: Host, sender: Sender, timing: Timing, instance: str, writers: Writers, last_inherited: int
    ) -> None:
        self._host, self.sender, self._instance = host, sender, instance
        self._writers, self._failures = writers, Failures(host, timing.first_retry)
        self.open_panels = OpenPanels()
        self._last_inherited = last_inherited
        """A letter with an id up to this may have been sent by the run before."""
        self._unrecorded: set[tuple[Owner, int, type]] = set()
        """Letters that were tried, where the store could not be told so. One may be replaced by its like."""
        self._scheduler = Scheduler[Owner](
            self._survey, self._deliver_all, longest_sleep=timing.heartbeat, width=WIDTH
        )
        self._answering: Counter[tuple[int, int]] = Counter()
        self._refreshing: dict[Owner, int] = {}
        """For each match, the player whose panel is being edited."""
        self._store_faults = 0
        self._store_retry_at = 0.0
        host.listeners.append(self._saved)
        host.db.listeners.append(self._scheduler.review)

    def _saved(self, match: Match, due_at: float | None) -> None:
        self._store_retry_at = 0.0
        self._scheduler.add(match.guild_id, match.id)

    def inherit(self, unposted: Iterable[BulletinId]) -> None:
        """Note bulletins that the run before may have posted without recording it, so none is repeated."""
        self._unrecorded.update((owner, THREAD, Update) for owner in unposted)

    def start(self) -> None:
        self._scheduler.start()

    def look_for_work(self) -> None:
        """Look through the outbox now, as when a server comes within reach."""
        self._scheduler.review()

    async def stop(self, grace: float) -> None:
        await self._scheduler.stop(grace)

    async def retry(self, guild_id: int) -> None:
        """Try a server's held posts again, since something there has changed."""
        async with self._host.db.write() as session:
            await outbox.release(session, guild_id)

    async def card_posted(self, match_id: int, card_id: int | None, language: str) -> None:
        """`/play` has answered with the lobby's card or, given None, has left that to the dispatcher."""
        async with self._host.db.write() as session:
            if card_id is not None:
                place = await places.load(session, match_id)
                if place.card_id is None:
                    place.card_id, place.card_language = card_id, language
                await places.save(session, place)
                found = await matches.load(session, match_id)
                if found and found[0].version == 1:  # Nobody has joined since, so that card is up to date.
                    for entry in await outbox.owed_by(session, match_id):
                        if isinstance(entry.letter, LobbyCard):
                            await outbox.remove(session, entry.id)
            await outbox.hold(session, match_id, THREAD, 0)
        self._scheduler.review()

    @contextmanager
    def answering(self, guild_id: int, match_id: int, user_id: int) -> Iterator[bool]:
        """Hold back a player's panel while their press is answered, since the answer may replace it.

        Gives False if an edit of that panel is already on its way, and so may undo the answer.
        """
        self._answering[match_id, user_id] += 1
        try:
            yield self._refreshing.get(match_id) != user_id
        finally:
            self._answering -= Counter([(match_id, user_id)])
            self._scheduler.add(guild_id, match_id)

    async def panel_shown(self, view: MatchView, user_id: int, message_id: int) -> None:
        """Record that a DM now shows the player this view, so that no other panel is owed to them."""
        match = view.match
        with suppress(StoreError):
            async with self._host.db.write_unhurried() as session:
                await outbox.remove_panels(session, match.id, user_id)
                if await matches.version(session, match.id) != match.version:
                    now = self._host.clock.wall()
                    await outbox.add(session, match.guild_id, match.id, [(user_id, Refresh())], now)
                await places.note_prompt(session, match.id, view.desk.seat, match.stage, message_id)

    async def _survey(self) -> tuple[list[tuple[int, Owner]], float | None]:
        now = self._host.clock.now()
        async with self._host.db.read() as session:
            ready, next_at = await outbox.due(session, now)
            untidy = await outbox.to_tidy(session, TIDIED_AT_ONCE)
        sleep = None if next_at is None else next_at - now
        if self.sender.load < QUIET:
            ready += untidy
        if len(untidy) == TIDIED_AT_ONCE or (untidy and self.sender.load >= QUIET):
            sleep = min(sleep or LOOK_AGAIN, LOOK_AGAIN)
        return [each for each in ready if self._host.discord.reaches(each[0])], sleep

    async def _deliver_all(self, guild_id: int, owner: Owner) -> None:
        now = asyncio.get_running_loop().time
        try:
            while now() >= self._store_retry_at and await self._deliver_next(guild_id, owner):
                self._refreshing.pop(owner, None)
                self._store_faults = 0
        except StoreError as error:
            log.warning("%s: its posts must wait, since %s", about(guild_id, owner), error)
            if now() >= self._store_retry_at:
                self._store_retry_at = now() + self._failures.back_off(self._store_faults)
                self._store_faults += 1
        except Refusal:
            log.info("%s was erased with posts unsent", about(guild_id, owner))
        finally:
            self._refreshing.pop(owner, None)
        if self._store_retry_at > now():
            self._scheduler.review_in(self._store_retry_at - now())

    async def _deliver_next(self, guild_id: int, owner: Owner) -> bool:
        """Try the next of its letters. False if none is to go now."""
        if not self._host.discord.reaches(guild_id):
            return False
        if isinstance(owner, BulletinId):
            return await self._deliver_bulletin(guild_id, owner)
        return await self._deliver_for_match(owner)

    async def _deliver_bulletin(self, guild_id: int, owner: BulletinId) -> bool:
        host = self._host
        async with host.db.look_up() as session:
            entry = self._next_of(await outbox.owed_by(session, owner), host.clock.now())
            bulletin = await bulletins.load(session, owner.id)
        if entry is None or bulletin is None:
            return False
        post, note = BulletinPost(host, self.sender, self._instance, bulletin), None
        try:
            with speaking(await self._language(guild_id, bulletin.user_id or THREAD)):
                note = await post.send(entry.letter, self._writers, repeat=self._begin(owner, entry))
        except StoreError:
            raise
        except Exception as error:
            if await self._failures.keep_after(error, guild_id, owner, entry):
                self._unrecorded.discard(_kind(owner, entry))
                return True
        async with host.db.write_unhurried() as session:
            await outbox.remove(session, entry.id)
            if note:
                await note(session)
            elif bulletin.upkeep == "once":
                await bulletins.remove(session, bulletin.id)
        self._unrecorded.discard(_kind(owner, entry))
        return True

    async def _deliver_for_match(self, match_id: int) -> bool:
        host, now = self._host, self._host.clock.now()
        # One read, so that a prompt is never drawn from a later position than the one that owed it.
        async with host.db.look_up() as session:
            owed = [
                entry
                for entry in await outbox.owed_by(session, match_id)
                if not (isinstance(entry.letter, _FOR_ONE_READER) and self._answering[match_id, entry.lane])
            ]
            entry = self._next_of(owed, now)
            if entry is None:
                return False
            if isinstance(entry.letter, Refresh):
                self._refreshing[match_id] = entry.lane
            reader = entry.lane if isinstance(entry.letter, _FOR_ONE_READER) else None
            try:
                view = await views.view_in(session, host, match_id, reader)
            except Unplayable:
                view = await views.view_in(session, host, match_id)
        if isinstance(entry.letter, Correction):
            await self._owe_corrections(view, entry.id)
        elif self._cost_time(view, entry) and not entry.attempts:
            await deadlines.give_time_back(host, match_id)
        else:
            await self._attempt(view, entry, _needless_after(entry, owed, view.match))
        return True

    async def _owe_corrections(self, view: MatchView, entry_id: int) -> None:
        match = view.match
        letters = corrections.letters_for(match, card=False) if match.open else []
        async with self._host.db.write_unhurried() as session:
            await outbox.remove(session, entry_id)
            await outbox.add(session, match.guild_id, match.id, letters, self._host.clock.wall())
            if any(person.holidays for person in view.persons.values()):
                # A holiday runs by the calendar, so it now ends at another match time.
                await matches.postpone(session, match.id, 0)

    async def _language(self, guild_id: int, lane: int) -> str:
        """Where a letter goes decides its language: a DM is in the person's, and a post in the server's."""
        if lane > THREAD:
            return await languages.of_person(self._host, lane)
        return await languages.of_server(self._host, guild_id)

    def _begin(self, owner: Owner, entry: OutboxEntry) -> bool:
        """Note that a letter is being tried. True if an earlier try may have arrived."""
        tried = _kind(owner, entry)
        repeat = entry.attempts > 0 or entry.id <= self._last_inherited or tried in self._unrecorded
        self._unrecorded.add(tried)
        return repeat

    def _next_of(self, owed: list[OutboxEntry], now: float) -> OutboxEntry | None:
        """The letter to send next. If none is due, this gives None and sets the timer for the first."""
        load = self.sender.load

        def wait(entry: OutboxEntry) -> float:
            if entry.lane == outbox.TIDYING:
                return 0.0 if load < QUIET else LOOK_AGAIN
            crowded_out = isinstance(entry.letter, StatusLine) and load > CROWDED
            return max(entry.due_at - now, LOOK_AGAIN if crowded_out else 0.0)

        due = [entry for entry in owed if not wait(entry)]
        if owed and not due:
            self._scheduler.review_in(min(map(wait, owed)))
        return min(due, key=lambda entry: isinstance(entry.letter, _EDITS), default=None)

    def _cost_time(self, view: MatchView, entry: OutboxEntry) -> bool:
        match, clock = view.match, self._host.clock
        if not shows_the_position(entry.letter) or match.status != "live" or match.pause:
            return False
        late = abs(clock.wall() - entry.created_at) > LATE
        return late and match.deadline < clock.now() + match.time_limit - LATE

    async def _attempt(self, view: MatchView, entry: OutboxEntry, outdated: list[OutboxEntry]) -> None:
        host, match = self._host, view.match
        repeat = self._begin(match.id, entry)
        delivery = Delivery(host, self.sender, self.open_panels, self._instance, view, entry, repeat)
        place_before = copy(view.place)
        try:
            with speaking(await self._language(match.guild_id, entry.lane)):
                await _send(delivery)
        except StoreError:
            raise
        except Exception as error:
            if await self._failures.keep_after(error, match.guild_id, match.id, entry, view):
                self._unrecorded.discard(_kind(match.id, entry))
                return
        # A retry gives time back only once it has gone through, or every try would edit every panel.
        if entry.attempts and self._cost_time(view, entry):
            await deadlines.give_time_back(host, match.id)
        # The match's next board may be waiting behind a letter to its thread.
        async with (host.db.write if entry.lane == THREAD else host.db.write_unhurried)() as session:
            for each in outdated:
                await outbox.remove(session, each.id)
            if delivery.put_off_until is None:
                await outbox.remove(session, entry.id)
            else:
                await outbox.put_off_prompt(session, entry.id, delivery.put_off_until)
            if view.place != place_before:
                await places.save(session, view.place)
            if delivery.prompt_id is not None and (seat := match.seat_of(entry.lane)) is not None:
                await places.note_prompt(session, match.id, seat, match.stage, delivery.prompt_id)
            moved = view.place.thread_id != place_before.thread_id or (repeat and entry.lane == THREAD)
            if moved and (event := match.table_rules.event):
                await appointments.schedule(session, match.guild_id, event.topic, event.subject)
            follow_up = [(max(THREAD, entry.lane), letter) for letter in delivery.follow_up]
            await outbox.add(session, match.guild_id, match.id, follow_up, host.clock.wall())
        self._unrecorded.discard(_kind(match.id, entry))


def _kind(owner: Owner, entry: OutboxEntry) -> tuple[Owner, int, type]:
    return owner, entry.lane, type(entry.letter)


def _needless_after(entry: OutboxEntry, owed: list[OutboxEntry], match: Match) -> list[OutboxEntry]:
    """The owed letters that sending this one makes needless.

    The latest board has the status as it stands, and its panels are newer than an earlier correction.
    """
    if entry.letter != Board(match.stage):
        return []
    return [
        each
        for each in owed
        if each.letter == StatusLine() or (isinstance(each.letter, Correction) and each.id < entry.id)
    ]


async def _send(delivery: Delivery) -> None:
    """Send a match's letter. Raises `Held`, or Discord's own error if it cannot be mended."""
    try:
        await (to_thread.post(delivery) if delivery.entry.lane <= THREAD else to_player.write(delivery))
    except discord.HTTPException as error:
        if error.code in discord_errors.NOT_ALLOWED:
            raise discord_errors.Held(
                permissions.cause_of_refusal(delivery.sender.client, delivery.place.channel_id)
            ) from error
        if error.code not in discord_errors.AUTOMOD or delivery.place.nameless:
            raise
        delivery.place.nameless = True
        await delivery.save_place()
        await _send(delivery)
