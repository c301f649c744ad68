"""After the game: the turns that could have been played better."""

from functools import partial

from bot.games.fitting import lines, paragraphs
from bot.games.towers.narration import tell
from bot.games.towers.wording import Voice, bulleted, card_names
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.record import Record
from engine.towers.actions import Roll
from engine.towers.events import Rolled, TowersEvent
from engine.towers.forecast import peeks
from engine.towers.review import Line, Regret, foresee, review
from engine.towers.rules import Rules
from engine.towers.state import View
from engine.towers.views import view_of
from render.caption import round_title
from render.towers.board import board_picture
from words import Phrase, decimal, tr, tr_plural

_NO_REGRETS = Phrase(
    "Well played: going by what you could see at the time, the computer found no clearly better turn."
)


def review_pages(rules: Rules, names: Names, record: Record, seat: int) -> list[Message]:
    pages = [_page(rules, Voice(names, seat), regret) for regret in review(record, seat)]
    return pages or [Message(str(_NO_REGRETS))]


def _page(rules: Rules, voice: Voice, regret: Regret) -> Message:
    view = regret.view
    after, events = foresee(rules, view, regret.better)
    text = paragraphs(
        lines(_heading(rules, view), *_story(rules, voice, view, regret.played)),
        lines(tr("**Better, as in the picture:**"), *_story(rules, voice, view, regret.better)),
        tr("**That would have won the game.**") if after.ending else _figures(rules, voice, regret),
    )
    # Translators: The title of a picture of how round 3, say, could have been played better.
    title = tr("A better round {number}", number=view.round)
    shown = view_of(rules, after, None)
    draw = partial(board_picture, rules, voice.names.drawn, shown, events, title)
    return Message(text, art=Art(draw, f"review-{view.round}"))


def _heading(rules: Rules, view: View) -> str:
    """When the choice was made, and what the player had to choose with."""
    if view.turn.cards or view.turn.cast:
        moment = tr("Round {number}, in mid-turn", number=view.round)
    else:
        moment = round_title(view.round)
    cards = card_names(rules, view.hand)
    if die := view.turn.die:
        # Translators: {moment} is "Round 3". The moves that were played are listed below.
        return tr(
            "**{moment}**: you held {cards} and had rolled {number}. You played:",
            moment=moment,
            cards=cards,
            number=die.shows,
        )
    # Translators: {moment} is "Round 3". The moves that were played are listed below.
    return tr("**{moment}**: you held {cards}. You played:", moment=moment, cards=cards)


def _story(rules: Rules, voice: Voice, view: View, line: Line) -> list[str]:
    die, last = view.turn.die, line[-1]
    roll: list[TowersEvent] = [Rolled(view.mover, die.card, die.shows)] if die else []
    told = tell(rules, voice, roll + foresee(rules, view, line)[1])
    if isinstance(last, Roll):
        told.append(
            # Translators: A step of a turn: the die is rolled again.
            tr("Another roll")
            if die and not told
            # Translators: A step of a turn: the die is rolled for that card.
            else tr("A roll for {card}", card=card_names(rules, [last.card]))
        )
    elif peeks(rules, last):
        # Translators: A step of a turn: lifting a tower shows the wizards hidden under it.
        told.append(tr("A look at who was beneath"))
    return bulleted(told or [tr("No further move")])


def _figures(rules: Rules, voice: Voice, regret: Regret) -> str:
    was, would = regret.as_played, regret.if_better
    mine = _own_prospect(rules, decimal(would.mine, 1), decimal(was.mine, 1))
    rivals = _rivals_prospect(voice, regret.view, decimal(would.best_rival, 1), decimal(was.best_rival, 1))
    # Translators: A "deal" is one random guess at the hidden cards.
    method = tr_plural(
        "Averages of {count} deal of what you could not see, "
        "with the computer playing on to that point or to the game's end.",
        "Averages of {count} deals of what you could not see, "
        "with the computer playing on to that point or to the game's end.",
        regret.deals,
    )
    return lines(f"{mine} {rivals}", f"-# {method}")


def _own_prospect(rules: Rules, better: str, played: str) -> str:
    """The reader's average score after the better turn, beside that after the turn that they played."""
    if rules.published and better == played:
        return tr(
            "After your next turn you could expect **{average}** wizards inside plus bottles filled "
            "either way.",
            average=better,
        )
    if rules.published:
        return tr(
            "After your next turn you could expect **{average}** wizards inside plus bottles filled "
            "instead of {other}.",
            average=better,
            other=played,
        )
    if better == played:
        return tr(
            "After your next turn you could expect **{average}** wizards inside either way.", average=better
        )
    return tr(
        "After your next turn you could expect **{average}** wizards inside instead of {other}.",
        average=better,
        other=played,
    )


def _rivals_prospect(voice: Voice, view: View, better: str, played: str) -> str:
    """The best rival's average score after each of the two turns. An only rival is named."""
    if view.seats > 2 and better == played:
        # Translators: {average} is a score, such as 4.2, whichever of two turns the reader plays.
        return tr("Your best rival could expect {average} either way.", average=better)
    if view.seats > 2:
        # Translators: {average} and {other} are scores, such as 4.2.
        return tr("Your best rival could expect {average} instead of {other}.", average=better, other=played)
    name = voice.name(1 - view.mover)
    if better == played:
        # Translators: {average} is a score, such as 4.2, whichever of two turns the reader plays.
        return tr("{name} could expect {average} either way.", name=name, average=better)
    # Translators: {average} and {other} are scores, such as 4.2.
    return tr("{name} could expect {average} instead of {other}.", name=name, average=better, other=played)
