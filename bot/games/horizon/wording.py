"""Words that several messages share."""

from collections.abc import Iterable

from bot.games.fitting import lines, within
from bot.games.ranking import badge
from bot.ui.text import Names
from engine.horizon import town
from engine.horizon.actions import Side
from engine.horizon.quest_book import SKILLS, Grade, Skill
from engine.horizon.rules import Rules
from engine.horizon.state import Position, View
from render.horizon import amounts
from render.horizon.abilities import ability_text
from render.horizon.captions import stowage, trackers
from render.horizon.names import member_name, skill_name
from render.kit.palette import SEATS
from words import Phrase, columns, headed, series, signed, tr, tr_context, tr_plural

LINE = 48
"""About how many characters a phone shows on a line."""

_DIRECTIONS: dict[Side, Phrase] = {
    # Translators: It fills the blank in "You explore {directions}."
    "N": Phrase.in_context("where a ship explores", "north"),
    # Translators: It fills the blank in "You explore {directions}."
    "E": Phrase.in_context("where a ship explores", "east"),
    # Translators: It fills the blank in "You explore {directions}."
    "S": Phrase.in_context("where a ship explores", "south"),
    # Translators: It fills the blank in "You explore {directions}."
    "W": Phrase.in_context("where a ship explores", "west"),
}
_ENDINGS: dict[Grade, Phrase] = {
    "poor": Phrase.in_context("how a quest ends", "poor ending"),
    "fair": Phrase.in_context("how a quest ends", "fair ending"),
    "great": Phrase.in_context("how a quest ends", "great ending"),
}


def shown_length(text: str) -> int:
    """The columns that text takes, without the marks for bold and italics."""
    return columns(text) - text.count("*")


def direction(side: Side) -> str:
    return str(_DIRECTIONS[side])


def ending_name(grade: Grade) -> str:
    return str(_ENDINGS[grade])


def grades_explained() -> str:
    # Translators: the scores that a quest needs for a fair ending, and for a great one.
    return tr("Fair takes 1, great 3.")


def gains(coins: int, reputation: int, points: int) -> str:
    """Gains and losses, such as "+2 coins, −1 reputation". Points decide the game, so they are in bold."""
    parts = (
        f"**{amounts.points(points, signed=True)}**" if points else "",
        amounts.coins(coins, signed=True) if coins else "",
        amounts.reputation(reputation, signed=True) if reputation else "",
    )
    return series(filter(None, parts))


def short_reputation(change: int) -> str:
    # Translators: "rep" is short for reputation, as in "−1 rep".
    return tr("{number} rep", number=signed(change))


def reputation_level(level: int) -> str:
    return tr("reputation {number}", number=level)


def points_of(rules: Rules, view: View, seat: int) -> str:
    points = view.ships[seat].points
    # Translators: a player's points, out of the {count} that win.
    return tr_plural(
        "**{points}**/{count} point", "**{points}**/{count} points", rules.winning_points, points=points
    )


def purse_line(rules: Rules, view: View, seat: int) -> str:
    """A ship's points, coins and reputation."""
    return f"{points_of(rules, view, seat)} · {_purse(view, seat)}"


def _purse(view: View, seat: int) -> str:
    return f"{amounts.coins(view.ships[seat].coins)} · {reputation_level(view.ships[seat].reputation)}"


def _hold(rules: Rules, view: View, seat: int) -> str:
    return tr_context("a ship's cargo space", "hold: {cargo}", cargo=stowage(rules, view, seat))


def belongings(rules: Rules, view: View, seat: int) -> str:
    """A ship's coins, reputation and hold."""
    return f"{_purse(view, seat)} · {_hold(rules, view, seat)}"


def means(rules: Rules, view: View, seat: int) -> str:
    """A ship's coins, reputation and hold, short enough to share a phone's line."""
    ship = view.ships[seat]
    reputation = tr("{number} rep", number=ship.reputation)
    return f"{amounts.coins(ship.coins)} · {reputation} · {_hold(rules, view, seat)}"


def scores(rules: Rules, view: View, names: Names, reader: int) -> str:
    """Everybody's points: the reader's first, out of those that win. In a crowd, emblems stand for names."""
    you = tr_context("in place of a name", "You")
    rivals = [seat for seat in range(len(view.ships)) if seat != reader]
    mine = f"{SEATS[reader].emoji} {you} **{view.ships[reader].points}**/{rules.winning_points}"
    named = [f"{SEATS[seat].emoji} {names[seat]} **{view.ships[seat].points}**" for seat in rivals]
    if shown_length(line := " · ".join([mine, *named])) < LINE:
        return line
    return " · ".join([mine, *(f"{SEATS[seat].emoji} **{view.ships[seat].points}**" for seat in rivals)])


def standing(rules: Rules, view: View, names: Names, seat: int) -> str:
    return headed(badge(names, seat), purse_line(rules, view, seat))


def whereabouts(rules: Rules, view: View, names: Names, seat: int, port: str) -> str:
    """A captain, the port where they are, and all that they have."""
    # Translators: Where a player's ship is.
    where = tr("{name} at {port}", name=badge(names, seat), port=port)
    return headed(where, f"{purse_line(rules, view, seat)} · {_hold(rules, view, seat)}")


def sales_line(rules: Rules, view: View, seat: int) -> str:
    # Translators: {sales} is a list such as "wood 1/3, fish 0/3".
    return tr("Sold towards a point: {sales}", sales=trackers(rules, view, seat))


def skills_against(rules: Rules, view: View, seat: int, skills: Iterable[Skill]) -> str:
    """The skills, with a tick on each that the seat's crew has and a cross on the rest."""
    aboard = rules.totals(view.ships[seat].crew).skills
    return series(
        f"**{skill_name(each)}** ✓" if each in aboard else f"{skill_name(each)} ✗" for each in skills
    )


def skills_sentence(rules: Rules, crew: tuple[int, ...]) -> str:
    """All the skills that a crew has between them. Empty if it has none."""
    skills = [skill_name(skill) for skill in SKILLS if skill in rules.totals(crew).skills]
    return tr("Skills: {skills}.", skills=series(skills)) if skills else ""


def victory(rules: Rules, view: Position, seat: int) -> str:
    """Says that the seat's last move won the game on points. Empty if it did not."""
    points = view.ships[seat].points
    if points < rules.winning_points:
        return ""
    return tr_plural(
        "🏆 **That makes {count} point, and wins the game!**",
        "🏆 **That makes {count} points, and wins the game!**",
        points,
    )


def card_line(rules: Rules, card: int, cost: int | None = None) -> str:
    member = rules.cards[card]
    facts = (
        tr_context("of a crew member", "legendary") if rules.is_legend(card) else "",
        "" if cost is None else amounts.coins(cost),
        series(map(skill_name, member.skills)),
        tr("needs reputation {level}", level=member.reputation) if member.reputation else "",
    )
    about = " · ".join(filter(None, facts))
    return headed(f"**{member_name(rules, card)}**{(f' ({about})' if about else '')}", ability_text(member))


def for_hire(rules: Rules, view: View, room: int) -> str:
    """The crew that the ship whose turn it is could hire, at its prices."""
    cards = view.offer + view.ship.reserved
    roll = within(room, (f"• {card_line(rules, card, town.hire_cost(rules, view, card))}" for card in cards))
    # Translators: Heads the crew members that can be hired.
    title = tr("**For hire**")
    # Translators: Follows "For hire".
    return lines(title, roll or tr("Nobody, until this turn ends."))
