"""Taking on a quest, and how well it ends."""

from collections.abc import Iterable

from msgspec import Struct

from engine.horizon.actions import Choose, TakeQuest
from engine.horizon.events import Events, QuestBegun, QuestEnded
from engine.horizon.quest_book import Grade, Skill
from engine.horizon.rewards import pay, react, reputation_change
from engine.horizon.rules import Rules
from engine.horizon.state import Position, State
from engine.sequences import without

CHOICES = (Choose(0), Choose(1))


def standing(reputation: int) -> int:
    """What reputation adds in a quest."""
    return 2 if reputation >= 7 else 1 if reputation >= 3 else 0


def grade(score: int) -> Grade:
    return "great" if score >= 3 else "fair" if score >= 1 else "poor"


class Attempt(Struct, frozen=True):
    """What counts towards one choice: the tested skills that the crew has, reputation and abilities."""

    skills: tuple[Skill, ...]
    standing: int
    bonus: int

    @property
    def score(self) -> int:
        return len(self.skills) + self.standing + self.bonus

    @property
    def grade(self) -> Grade:
        return grade(self.score)


def attempt(rules: Rules, position: Position, seat: int, tested: Iterable[Skill]) -> Attempt:
    ship, turn = position.ships[seat], position.turn
    known = rules.totals(ship.crew).skills
    bonus = rules.totals(turn.on_duty if seat == turn.seat else ship.crew).perks.quest_bonus
    return Attempt(tuple([skill for skill in tested if skill in known]), standing(ship.reputation), bonus)


def likeliest_choice(rules: Rules, position: Position) -> Choose:
    """The choice that the crew is better at, going only by the skills that it tests."""
    turn = position.turn
    assert turn.quest is not None
    scores = [
        attempt(rules, position, turn.seat, each.skills).score for each in rules.quests[turn.quest].choices
    ]
    return CHOICES[scores[1] > scores[0]]


def take_quest(rules: Rules, state: State, action: TakeQuest) -> Events:
    port = state.ship.port
    if left := without(state.tokens[port], action.quest):
        state.tokens[port] = left
    else:
        del state.tokens[port]
    state.turn.quest = action.quest
    return [QuestBegun(state.turn.seat, port, action.quest)]


def choose(rules: Rules, state: State, action: Choose) -> Events:
    turn, ship, quest = state.turn, state.ship, state.turn.quest
    assert quest is not None
    turn.quest = None
    state.quests_done += (quest,)
    choice = rules.quests[quest].choices[action.choice]
    tried = attempt(rules, state, turn.seat, choice.skills)
    reached = tried.grade
    ending = choice.ending(reached)
    paid = max(ending.coins, -ship.coins), reputation_change(ship, ending.reputation)
    legend = None if ending.legend is None else rules.legends[ending.legend]
    counted = tried.skills, tried.standing, tried.bonus
    events: Events = [
        QuestEnded(turn.seat, quest, action.choice, reached, *counted, *paid, ending.points, legend)
    ]
    ship.score(ending.points, "quests")
    pay(state, events, *paid)
    if legend is not None:
        ship.reserved += (legend,)
    react(rules, state, events, "quest", (reached,))
    return events
