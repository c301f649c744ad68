"""Deals the steps of a run, and checks the invariants after each."""

from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field

from tests.bot.year import actions, invariants, mishaps
from tests.bot.year.world import open_world

WITHIN_A_SERVER = {
    actions.open_lobby: 2,
    actions.join: 1,
    actions.leave_lobby: 1,
    actions.start_match: 7,
    actions.move: 5,
    actions.play_everywhere: 4,
    actions.play_out: 1,
    actions.resign: 6,
    actions.take_over: 3,
    actions.pause_or_resume: 2,
    actions.rematch: 1,
    actions.rename: 6,
    actions.solve_the_puzzle: 1,
    actions.create_tournament: 3,
    actions.sign_up: 1,
    actions.start_tournament: 2,
    actions.hurry_tournament: 4,
    actions.withdraw: 1,
    actions.cancel_tournament: 1,
    actions.admin_acts_on_a_match: 3,
    actions.meddle_with_the_other_server: 1,
    actions.ban: 2,
    actions.unban: 2,
    actions.void_a_match: 1,
    actions.void_a_cheats_wins: 1,
    actions.turn_the_season: 2,
    actions.keep_a_leaderboard: 3,
    actions.post_puzzles: 2,
    mishaps.refuse_posts: 2,
    mishaps.delete_a_post: 2,
    mishaps.delete_a_thread: 1,
    mishaps.delete_the_channel: 1,
    mishaps.lose_the_server: 1,
    mishaps.store_a_wrong_mark: 1,
}
"""Each with how many copies of it are in the deck. They must leave the other server as it was."""
ACROSS_SERVERS = {
    actions.double_tap: 2,
    actions.press_an_old_button: 5,
    actions.play_from_here: 2,
    actions.take_a_holiday: 2,
    actions.set_quiet_hours: 1,
    actions.erase: 2,
    actions.come_back_afresh: 2,
}
ANYWHERE = {
    mishaps.wait: 8,
    mishaps.restart: 2,
    mishaps.set_the_clock_wrong: 2,
    mishaps.back_up: 2,
    mishaps.restore: 1,
    mishaps.fail_writes: 2,
    mishaps.mend_and_settle: 10,
}
RARE = {mishaps.lose_the_server_for_a_month: 1}
"""These are slow, so they are in only half of the decks."""
DECK = WITHIN_A_SERVER | ACROSS_SERVERS | ANYWHERE


@dataclass
class Run:
    steps: list[str] = field(default_factory=list)
    actions: Counter = field(default_factory=Counter)
    """How often each found something to act on."""
    exercised: Counter = field(default_factory=Counter)
    """How often each invariant had something to judge."""
    days: float = 0.0
    failure: Exception | None = None


async def run(seed, steps, folder, only=None):
    result = Run()
    async with open_world(seed, folder / "year.db", only) as world:
        result.exercised, began, deck = world.exercised, world.env.now(), _deal(world.random)
        try:
            for number in range(1, steps + 1):
                await _step(world, next(deck) if number < steps else mishaps.mend_and_settle, result)
        except Exception as failure:
            result.failure = failure
        result.days = (world.env.now() - began).total_seconds() / mishaps.DAY
    return result


def _deal(random):
    """Whole decks, shuffled, so that even a short run has some of everything."""
    while True:
        deck = list(Counter(DECK | (RARE if random.random() < 0.5 else {})).elements())
        yield from random.sample(deck, len(deck))


async def _step(world, action, result):
    reachable = [each for each in world.servers if each.lost in ("", "unlisted")]
    if not reachable:
        action, reachable = mishaps.mend_and_settle, world.servers
    result.steps.append(action.__name__)
    await world.wait(2)  # Or one press after another would be a double tap.
    invariants.after_each_change(world)
    for server in world.random.sample(reachable, len(reachable)):
        with invariants.the_other_is_untouched(world, server) if action in WITHIN_A_SERVER else nullcontext():
            acted = await action(world, server) is not False
        invariants.after_each_change(world)
        if acted:
            result.actions[action.__name__] += 1
            break
    for each in world.servers:
        if each.calm:
            invariants.all_is_on_show(world, each)
