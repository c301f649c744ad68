"""Whatever people and time do to a match, it can always go on."""

import asyncio
import logging
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from bot.host import admin, pauses, seats, turns
from bot.host.host import Limits
from bot.host.loaded_match import load
from bot.host.lobby import starting
from bot.refusal import Refusal
from data import outbox
from data.letters import Board, Prompt, Refresh
from data.match_model import LONGEST_PAUSE
from tests.bot.host.rig import ADA, BO, CY, DAY, DI, GUILD, HOUR, Rig

PEOPLE = st.sampled_from([ADA, BO, CY, DI])
TERMS = [{"game": "seeker"}, {"game": "seeker", "pace": "table"}, {"game": "towers"}, {"game": "horizon"}]


class MatchLife(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.rig = Rig(Path(self.folder.name) / "test.db", Limits())
        self.runner.run(self.rig.boot())
        self.pages, self.pressed, self.posted, self.started = {}, [], [], False
        self.panels = {}
        """The decision that each person's DM was last drawn for. Answers to presses are all lost."""

    def attempt(self, job):
        with suppress(Refusal):
            return self.runner.run(job)

    @initialize(terms=st.sampled_from(TERMS), computers=st.sampled_from([[], ["normal"]]))
    def start(self, terms, computers):
        with mock.patch.object(starting.secrets, "token_hex", return_value="machine"):
            self.runner.run(self.rig.start((ADA, BO, CY), computers, **terms))
        self.first_unposted, self.started = self.match.stage + 1, True
        self.panels = {self.match.seats[seat].user_id: self.match.decision for seat in self.match.waiting}

    @property
    def match(self):
        return self.runner.run(self.rig.match())

    @rule(player=PEOPLE, which=st.integers(0, 30))
    def press(self, player, which):
        if offers := self.attempt(self.rig.offers(player, page=self.pages.get(player, ""))):
            self.pressed.append((player, offers[which % len(offers)].choice, 1, self.match.decision))
            if turn := self.attempt(self.rig.press(*self.pressed[-1])):
                self.pages[player] = turn.move.page

    @rule(which=st.lists(st.integers(0, 30), min_size=3, max_size=8))
    def those_awaited_press(self, which):
        for index in which:
            if (match := self.match).waiting:
                self.press([ADA, BO, CY, DI][match.seats[match.waiting[0]].user_id - 1], index)

    @rule(which=st.integers(0, 100))
    def press_an_old_button(self, which):
        if self.pressed:
            press, before = self.pressed[which % len(self.pressed)], self.match
            turn = self.attempt(self.rig.press(*press))
            if turn and turn.stale and before.seats[turn.view.desk.seat].present:
                assert self.match == before

    @rule(seconds=st.sampled_from([0, HOUR, 19 * HOUR, DAY, 15 * DAY]), posted=st.booleans())
    def time_passes(self, seconds, posted):
        if posted:
            self.deliver()
        self.runner.run(self.rig.wait(seconds))

    @rule(down_for=st.sampled_from([0, 3 * DAY]))
    def restart(self, down_for):
        before = self.match
        self.runner.run(self.rig.crash(down_for))
        assert self.match == before

    @rule(player=PEOPLE)
    def resign(self, player):
        self.attempt(seats.resign(self.rig.host, 1, player.id))

    @rule(seat=st.integers(0, 3))
    def take_over(self, seat):
        self.attempt(seats.take_over(self.rig.host, 1, seat, DI))

    @rule(voters=st.lists(PEOPLE, max_size=4, unique=True), resume=st.booleans())
    def pause(self, voters, resume):
        for voter in voters:
            self.attempt(pauses.vote(self.rig.host, 1, voter.id, in_favour=True))
        if resume:
            self.attempt(admin.resume(self.rig.host, GUILD, 1))

    def deliver(self):
        letters = self.runner.run(self.rig.deliver())
        self.posted += [letter.stage for _, letter in letters if isinstance(letter, Board)]
        self.panels |= {
            lane: self.match.decision for lane, letter in letters if isinstance(letter, Prompt | Refresh)
        }

    @rule(player=PEOPLE)
    def my_turn(self, player):
        self.attempt(turns.open_panel(self.rig.host, 1, player.id))

    @rule(player=PEOPLE, offered=st.booleans())
    def replace(self, player, offered):
        self.attempt(
            admin.replace(
                self.rig.host,
                GUILD,
                1,
                user_id=player.id,
                admin_id=99,
                successor_id=DI.id if offered else None,
            )
        )

    @invariant()
    def whoever_is_awaited_has_a_working_panel_or_is_owed_one(self):
        match, owed = self.match, self.runner.run(self.owed_panels())
        for user_id in filter(match.awaits, match.user_ids):
            assert self.panels.get(user_id) == match.decision or user_id in owed

    async def owed_panels(self):
        async with self.rig.db.read() as session:
            return {
                each.lane
                for each in await outbox.owed_by(session, 1)
                if isinstance(each.letter, Prompt | Refresh)
            }

    @invariant()
    def a_live_match_has_a_deadline_and_someone_who_can_act(self):
        loaded = self.runner.run(load(self.rig.host, 1))
        match, now = loaded.match, self.rig.host.clock.now()
        due_at = self.runner.run(self.stored_due_at())
        assert (due_at is not None) == match.open
        if match.open and not loaded.people:
            assert match.pause and any(seat.offered_to for seat in match.seats)
        elif match.open:
            actors = loaded.game.to_act(loaded.runner.state)
            assert due_at <= now + (LONGEST_PAUSE if match.pause else match.time_limit)
            assert all(match.seats[seat].present and loaded.desk(seat).legal for seat in match.waiting)
            assert match.waiting or (set(actors) & set(loaded.computers) and (match.pause or due_at <= now))

    async def stored_due_at(self):
        async with self.rig.db.read() as session:
            return await session.value("SELECT due_at FROM matches")

    def teardown(self):
        try:
            if self.started:
                self.deliver()
                assert self.posted == list(range(self.first_unposted, self.match.stage + 1))
                assert self.runner.run(self.rig.replays_to_its_snapshot())
        finally:
            self.runner.run(self.rig.close())
            self.runner.close()
            self.folder.cleanup()


def test_a_live_match_can_always_go_on(caplog):
    chosen = settings(
        max_examples=15,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(MatchLife, settings=chosen)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
