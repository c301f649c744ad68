"""One match with its secret state, and all that a change to it owes. It is saved in one transaction."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import replace

from msgspec import DecodeError, json

from bot.host import holiday_clock
from bot.host.clock import Clock
from bot.host.desk import AnyDesk
from bot.host.game_runner import GameRunner
from bot.host.host import Host
from bot.host.match_view import NOT_KEPT, MatchView, Unplayable, no_game
from bot.refusal import Refusal
from data import appointments, history, ladder, matches, outbox, people, places
from data.database import Session
from data.letters import Board, Letter, LobbyCard, News, Notice, Prompt, Refresh, StatusLine
from data.match_model import LONGEST_PAUSE, THREAD_LIFE, Match
from data.outbox import THREAD
from data.people import Person
from data.places import Place
from data.results import Result
from engine.contract import AnyGame, Habits

log = logging.getLogger(__name__)

STAND_IN = "normal"
WHILE_SAVING = 10.0


class LoadedMatch:
    def __init__(
        self,
        clock: Clock,
        match: Match,
        place: Place,
        persons: dict[int, Person],
        game: AnyGame | None = None,
        snapshot: bytes | None = None,
    ) -> None:
        self.clock = clock
        self.match = match
        self.place = place
        self.persons = persons
        self.result: Result | None = None
        self._game = game
        self._snapshot = snapshot
        self._runner: GameRunner | None = None
        self.letters: list[tuple[int, Letter]] = []
        """The (lane, letter) pairs that the unsaved changes owe."""
        self._writes: list[Callable[[Session], Awaitable[object]]] = []
        self._mark_saved()

    @property
    def game(self) -> AnyGame:
        if self._game is None:
            raise no_game(self.match)
        return self._game

    @property
    def runner(self) -> GameRunner:
        """The game in play. It is read only when needed, so that a broken match can still be cancelled."""
        if self._runner is None:
            try:
                self._runner = GameRunner(self.game, self._snapshot or b"")
            except DecodeError as error:
                log.warning("Match %d: its position cannot be read", self.match.id)
                raise Unplayable from error
        return self._runner

    @runner.setter
    def runner(self, runner: GameRunner) -> None:
        self._runner, self._game = runner, runner.game

    @property
    def people(self) -> dict[int, Habits]:
        """The seats that people are playing."""
        return {index: self._habits(index) for index, seat in enumerate(self.match.seats) if seat.present}

    @property
    def computers(self) -> dict[int, str]:
        seats = enumerate(self.match.seats)
        return {index: seat.level or STAND_IN for index, seat in seats if not seat.present}

    @property
    def due_at(self) -> float | None:
        """When the match next needs the host, unasked."""
        match = self.match
        if not match.open:
            return None
        if self.holidays_changed or (match.status == "live" and not (match.waiting or match.pause)):
            return self.clock.now()
        if match.pause:
            times = [match.pause.since + LONGEST_PAUSE, match.check_at]
        else:
            times = [match.deadline, match.check_at, *(match.seats[seat].remind_at for seat in match.waiting)]
        for chair in match.seats:
            times += [chair.waited_until, chair.holiday_until and chair.holiday_until - self.clock.to_wall(0)]
        return min(when for when in times if when is not None)

    @property
    def holidays_changed(self) -> bool:
        """Whether the match has yet to allow for a holiday that has begun or ended."""
        holidays, waits = self._holidays()
        shown = [chair.holiday_until for chair in self.match.seats]
        return holidays != shown or not holiday_clock.is_waiting_so(self.match, waits)

    def allow_for_holidays(self) -> None:
        if not self.holidays_changed:
            return
        holidays, waits = self._holidays()
        holiday_clock.wait(self.match, waits, self.clock.now())
        for seat, (chair, until) in enumerate(zip(self.match.seats, holidays, strict=True)):
            prompted = (chair.user_id, Prompt()) in self.letters
            if chair.holiday_until != until and seat in self.match.waiting and not prompted:
                ran_out = chair.holiday_until is not None and chair.holiday_until <= self.clock.wall() + 1
                self.send(seat, Prompt() if ran_out else Refresh())
            chair.holiday_until = until

    def _holidays(self) -> tuple[list[float | None], dict[int, float]]:
        now = self.clock.now()
        holidays = holiday_clock.holidays_in(self.match, self.persons, wall := self.clock.to_wall(now))
        return holidays, holiday_clock.waits_due(self.match, holidays, now, wall)

    def person(self, seat: int) -> Person:
        user_id = self.match.seats[seat].user_id or 0
        return self.persons.get(user_id) or Person(id=user_id)

    def desk(self, seat: int) -> AnyDesk:
        return self.runner.desk(seat, self._habits(seat))

    def view(self, reader: int | None = None) -> MatchView:
        match, clock = json.decode(json.encode(self.match), type=Match), self.clock
        view = MatchView(match, self.place, self.persons, clock.now(), clock.to_wall(0), self._game)
        if reader is None or self._game is None:
            return view
        seat = match.seat_of(reader)
        desk = None if seat is None else self.desk(seat)
        return replace(view, readers_desk=desk, spectators=self.runner.in_public())

    def post(self, letter: Letter) -> None:
        if self.match.private:
            return
        self.letters.append((THREAD, letter))
        if isinstance(letter, Board | Notice):
            self.match.check_at = self.clock.now() + THREAD_LIFE

    def send(self, seat: int, letter: Letter) -> None:
        if (user_id := self.match.seats[seat].last_holder) is not None:
            self.send_to(user_id, letter)

    def send_to(self, user_id: int, letter: Letter) -> None:
        self.letters.append((user_id, letter))

    def notice(self, news: News, seat: int) -> Notice:
        chair = self.match.seats[seat]
        return Notice(news, chair.name, seat, user_id=chair.last_holder)

    def tell(self, news: News, seat: int | None = None, *, seconds: int = 0) -> None:
        """Announce something in the thread."""
        self.post(Notice(news, seconds=seconds) if seat is None else self.notice(news, seat))

    def hush(self, user_ids: Collection[int]) -> None:
        """Send these players what this change owes them without a ping."""
        for chair in self.match.seats:
            if chair.last_holder in user_ids:
                chair.hushed_until = self.clock.wall() + WHILE_SAVING

    def also(self, write: Callable[[Session], Awaitable[object]]) -> None:
        """Store something else too, in the transaction that saves the match."""
        self._writes.append(write)

    def changed(self) -> bool:
        played = self._runner is not None and self._runner.snapshot() != self._snapshot
        return played or bool(self.letters or self._writes) or json.encode(self.match) != self._saved_match

    async def save(self, session: Session) -> None:
        match, runner = self.match, self._runner
        self.allow_for_holidays()
        for write in self._writes:
            await write(session)
        if self.result is not None:
            match.ratings = await ladder.record(session, self.result)
            self.result = None
        if runner is not None:
            self._snapshot = runner.snapshot()
            await history.add_actions(
                session, match.id, runner.logged - len(runner.new_actions), runner.new_actions
            )
            await history.add_frames(
                session, match.id, runner.stage + 1 - len(runner.new_frames), runner.new_frames
            )
        if self._status() != self._saved_status and match.content and not (runner and runner.new_frames):
            self.post(StatusLine())
        if self._timing() != self._saved_timing and not (runner and runner.new_frames):
            self._correct_what_shows_the_time()
        if match.version == 0 or self._members() != self._saved_members:
            await matches.save_members(session, match)
        if (event := match.table_rules.event) and self._fate() != self._saved_fate:
            await appointments.schedule(session, match.guild_id, event.topic, event.subject)
        await matches.save(session, match, self._snapshot, self.due_at)
        await outbox.add(session, match.guild_id, match.id, self.letters, self.clock.wall())
        self._mark_saved()

    def _correct_what_shows_the_time(self) -> None:
        """Owe an edit of the lobby's card, or of each panel that is not already owed."""
        if self.match.status == "lobby":
            self.post(LobbyCard())
        owed = {lane for lane, letter in self.letters if isinstance(letter, Prompt | Refresh)}
        for user_id in self.match.user_ids:
            if self.match.status == "live" and user_id not in owed:
                self.send_to(user_id, Refresh())

    def _mark_saved(self) -> None:
        self._saved_match = json.encode(self.match)
        self._saved_status, self._saved_members = self._status(), self._members()
        self._saved_fate, self._saved_timing = self._fate(), self._timing()
        self.letters, self._writes = [], []
        if self._runner is not None:
            self._runner.new_actions, self._runner.new_frames = [], []

    def _status(self) -> tuple[object, ...]:
        return (self.match.status, tuple(self.match.waiting), self._timing())

    def _timing(self) -> tuple[object, ...]:
        match = self.match
        if match.pause:
            return (match.pause,)
        return (round(match.deadline), [chair.holiday_until for chair in match.seats])

    def _members(self) -> tuple[object, ...]:
        return (self.match.user_ids, self.match.named_ids)

    def _fate(self) -> tuple[object, ...]:
        return (self.match.open, self.match.voided, self.match.outcome, self.match.user_ids)

    def _habits(self, seat: int) -> Habits:
        return Habits.of(self.person(seat).switches)


async def load_in(session: Session, host: Host, match_id: int) -> LoadedMatch:
    found = await matches.load(session, match_id)
    if found is None:
        raise Refusal(str(NOT_KEPT))
    match, snapshot = found
    if match.outcome and match.rated:
        match.ratings = await ladder.rating_changes(session, match.guild_id, match.id)
    game = None
    try:
        game = await host.games.game_of(session, match) if snapshot else None
    except (KeyError, TypeError, ValueError, DecodeError) as error:
        log.warning("Match %d: its game, %s, cannot be loaded (%r)", match_id, match.game, error)
    place, persons = await places.load(session, match_id), await people.load_many(session, match.user_ids)
    return LoadedMatch(host.clock, match, place, persons, game, snapshot)


async def load(host: Host, match_id: int) -> LoadedMatch:
    async with host.db.look_up() as session:
        return await load_in(session, host, match_id)


@asynccontextmanager
async def edit(host: Host, match_id: int) -> AsyncIterator[LoadedMatch]:
    """The match, to change. It is saved when the block ends, and dropped if the block raises."""
    async with host.locks[match_id]:
        loaded = await load(host, match_id)
        yield loaded
        await save(host, loaded)


async def save(host: Host, loaded: LoadedMatch) -> None:
    if loaded.changed():
        async with host.db.write() as session:
            await loaded.save(session)
        host.announce(loaded.match, loaded.due_at)
