"""The pages of `/rules`. Their diagrams are moves made by the engine."""

from collections.abc import Callable
from functools import partial

from bot.games.towers.primer import primer
from bot.games.towers.wording import bulleted, spell_line
from bot.ui.message import Art, Message
from engine.chance import Chance
from engine.towers.content import SEATS
from engine.towers.judge import read_track
from engine.towers.movement import move_tower, move_wizard
from engine.towers.rules import BASIC_SPELLS, Rules
from engine.towers.setup import bare_state, set_up
from engine.towers.state import State
from engine.towers.track import KEEP
from engine.towers.views import view_of
from render.towers.board import board_picture
from render.towers.cards import spells_picture
from render.towers.diagrams import diagram
from render.towers.names import colour_of, spell_name
from words import all_of, any_of, tr, tr_plural

_SHOWN_SEATS = 3


def topics(rules: Rules) -> dict[str, Message]:
    race, published = (
        Rules(rules.content, {"rules": name, "spells": "all", "memory": "false"})
        for name in ("race", "published")
    )
    rule_sets = [("race", _race(race)), ("published", _published(published))]
    own, other = rule_sets[::-1] if rules.published else rule_sets
    return {
        "overview": _overview(rules),
        own[0]: own[1],
        "wizard-moves": _wizards(race),
        "tower-moves": _towers(race),
        "spells": _spells(published if rules.published else race),
        other[0]: other[1],
        "discord": _on_discord(),
    }


def _page(title: str, *lines: str, art: Art | None = None) -> Message:
    return Message("\n".join([f"**{title}**", *lines]), art=art, title=title)


def _example(rules: Rules, spaces: dict[str, str], heading: str, move: Callable[[State], object]) -> Art:
    """A diagram of those spaces before a move, and under `heading` after it."""
    state = bare_state(read_track(spaces), _SHOWN_SEATS, Chance(""))
    before = state.track.copy()
    move(state)
    return Art(partial(diagram, rules, before, state.track, heading))


def _overview(rules: Rules) -> Message:
    opening = view_of(rules, set_up(rules, _SHOWN_SEATS, ""), None)
    if rules.published:
        heading, other = tr("**Wandering Towers**: the published rules"), "race"
    else:
        heading, other = tr("**Wandering Towers**: the race rules"), "published"
    cards = tr(
        "You hold three cards, and draw back to three after your turn. A card with no move may be discarded."
    )
    limit = tr_plural(
        "If nobody has won after {count} round, whoever has got furthest wins, "
        "then whoever has most potions.",
        "If nobody has won after {count} rounds, whoever has got furthest wins, "
        "then whoever has most potions.",
        rules.content.round_limit,
    )
    other_rules = tr("For the other rule set, start a match with `rules: {choice}`.", choice=other)
    credit = tr("The game is by Wolfgang Kramer and Michael Kiesling. This version is unofficial.")
    return Message(
        f"{heading}\n{primer(rules)}\n\n{cards} {limit}\n-# {other_rules} {credit}",
        art=Art(partial(board_picture, rules, [colour_of(seat) for seat in range(_SHOWN_SEATS)], opening)),
        title=tr("Overview"),
    )


def _wizards(rules: Rules) -> Message:
    return _page(
        tr("Moving a wizard"),
        tr(
            "One of your visible wizards goes exactly as far as the card says, and lands on top of whatever "
            "is there. It cannot land where six already stand; buried ones do not count."
        ),
        tr(
            "Land exactly on Ravenskeep's space and it is inside for good. Overshoot, and it "
            "must go round again."
        ),
        art=_example(
            rules,
            {"1": "a a", "3": "b T1 T2 c", "5": "K"},
            # Translators: Over a diagram. The player of that colour has moved a wizard 2 spaces.
            tr("After {colour} moves a wizard 2", colour=colour_of(0)),
            lambda state: move_wizard(rules, state, 0, 0, 1, 2),
        ),
    )


def _towers(rules: Rules) -> Message:
    return _page(
        tr("Moving a tower"),
        tr(
            "Choose any tower, at any height. It goes exactly as far as the card says, with everything above "
            "it, and **traps** the wizards it lands on. Those directly beneath it stay behind, and are "
            "**freed**."
        ),
        tr(
            "A tower may pass Ravenskeep, but never lands on its space. "
            "In the pictures a trapped wizard stands behind the bars of the tower that covers it."
        ),
        art=_example(
            rules,
            {"1": "T1 a T2 T3 b", "4": "c c", "5": "K"},
            # Translators: Over a diagram. Tower T2 has moved 3 spaces. The blanks are players' colours.
            tr(
                "After T2 moves 3: {trapped} trapped, {freed} freed", trapped=colour_of(2), freed=colour_of(0)
            ),
            lambda state: move_tower(rules, state, 0, 2, 3),
        ),
    )


def _race(rules: Rules) -> Message:
    points = [
        tr("A turn is one card or two."),
        _starting_potions(rules),
        tr("When a move traps wizards, each of **their owners** gains a potion, the mover too."),
        tr(
            "A tower card may move Ravenskeep. It takes every tower on its space along and traps like any "
            "tower. Wizards directly beneath it drop to the ground, free."
        ),
        tr("The first player with every wizard inside wins at once."),
    ]
    return _page(
        tr("The race rules"),
        *bulleted(points),
        art=_example(
            rules,
            {"1": "T1 a T2 b K", "4": "c"},
            # Translators: Over a diagram. The castle has moved 3 spaces.
            tr("After Ravenskeep moves 3"),
            lambda state: move_tower(rules, state, 0, KEEP, 3),
        ),
    )


def _starting_potions(rules: Rules) -> str:
    race = rules.content.race
    if not race.extra_potions:
        return tr_plural(
            "Everyone starts with {count} potion.", "Everyone starts with {count} potions.", race.potions
        )
    rows = ["/".join(map(str, rules.starting_potions(seats))) for seats in SEATS]
    # Translators: {figures} has a row for each number of players, such as "1/2, 1/2/3 or 1/1/2/4".
    return tr("To make up for playing later, starting potions go by seat: {figures}.", figures=any_of(rows))


def _published(rules: Rules) -> Message:
    points = [
        tr(
            "A turn is two cards, or one card and a discard. Or discard your hand and, if you "
            "like, move a tower 1."
        ),
        tr(
            "A dice card gives a roll for each die shown, and the last roll counts. Choose "
            "the piece afterwards."
        ),
        tr(
            "When your move traps anyone, **you** fill an empty bottle and have a potion. "
            "Spent, it still counts as filled."
        ),
        tr("No card can choose Ravenskeep, but it rides on a tower."),
        tr(
            "When a wizard enters, the turn ends, and Ravenskeep flies on to the next shield "
            "with nobody on it."
        ),
        tr(
            "Get every wizard inside **and** fill every bottle to finish. The round is played out, and the "
            "finisher with most potions left wins."
        ),
    ]
    return _page(
        # Translators: The rules of the boxed game, as opposed to the shorter race.
        tr("The published rules"),
        *bulleted(points),
        art=_example(
            rules,
            {"1": "a", "2": "K", "3": "T1 b", "4": "T2", "5": "T3"},
            # Translators: Over a diagram. A wizard of that colour has entered Ravenskeep, which flew to T3.
            tr("After {colour} enters: the next free shield is T3", colour=colour_of(0)),
            lambda state: move_wizard(rules, state, 0, 0, 1, 1),
        ),
    )


def _spells(rules: Rules) -> Message:
    return _page(
        tr("Spells"),
        tr(
            "Cast at most one a turn, before, between or after your cards, for the potions shown. "
            "{spells} are always in play; `spells: all` adds the rest.",
            spells=all_of(map(spell_name, BASIC_SPELLS)),
        ),
        *bulleted([spell_line(rules, spell, str(cost)) for spell, cost in rules.costs.items()]),
        tr(
            "A spell's move traps and earns potions as a card's does. A swap earns none and leaves "
            "Ravenskeep's space alone. Free a wizard puts it inside if Ravenskeep tops that "
            "stack; a miss still costs."
        ),
        art=Art(partial(spells_picture, rules)),
    )


def _on_discord() -> Message:
    return _page(
        tr("Playing on Discord"),
        tr(
            "Press a card: the picture shows where each piece would land, and each button what that costs "
            "and brings. A card that can move only one piece moves it at once. "
            "Nothing is posted until you press **Send turn**, and **Take back** undoes a move. "
            "A button marked (final) cannot be taken back, nor can the moves before it."
        ),
        tr(
            "Buried wizards are shown, since nobody remembers them for days. With `memory: true` they are "
            "hidden as at the table, and lifting a tower is final."
        ),
        tr("If you miss a deadline, the computer plays your cards for you, but spends no potion."),
    )
