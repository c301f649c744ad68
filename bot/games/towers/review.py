"""After the game: the turns that could have been played better."""

from functools import partial

from bot.games.fitting import lines, paragraphs
from bot.games.towers.narration import bulleted, card_names, tell
from bot.games.towers.wording import Voice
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
from render.towers.board import board_picture

_NO_REGRETS = (
    "Well played: going by what you could see at the time, the computer found no clearly better turn."
)


def review_pages(rules: Rules, names: Names, record: Record, seat: int) -> list[Message]:
    pages = [_page(rules, Voice(names, seat), regret) for regret in review(record, seat)]
    return pages or [Message(_NO_REGRETS)]


def _page(rules: Rules, voice: Voice, regret: Regret) -> Message:
    view = regret.view
    after, events = foresee(rules, view, regret.better)
    rolled = f" and had rolled {view.turn.die.shows}" if view.turn.die else ""
    midway = ", in mid-turn" if view.turn.cards or view.turn.cast else ""
    text = paragraphs(
        lines(
            f"**Round {view.round}{midway}**: you held {card_names(rules, view.hand)}{rolled}. You played:",
            *_story(rules, voice, view, regret.played),
        ),
        lines("**Better, as in the picture:**", *_story(rules, voice, view, regret.better)),
        "**That would have won the game.**" if after.ending else _figures(rules, voice, regret),
    )
    shown, title = view_of(rules, after, None), f"A better round {view.round}"
    draw = partial(board_picture, rules, voice.names.drawn, shown, events, title)
    return Message(text, art=Art(draw, f"review {view.round}"))


def _story(rules: Rules, voice: Voice, view: View, line: Line) -> list[str]:
    die, last = view.turn.die, line[-1]
    roll: list[TowersEvent] = [Rolled(view.mover, die.card, die.shows)] if die else []
    told = tell(rules, voice, roll + foresee(rules, view, line)[1])
    if isinstance(last, Roll):
        told.append("Another roll" if die and not told else f"A roll for {card_names(rules, [last.card])}")
    elif peeks(rules, last):
        told[-1] += ", and a look at who was beneath"
    return bulleted(told or ["No further move"])


def _figures(rules: Rules, voice: Voice, regret: Regret) -> str:
    was, would = regret.as_played, regret.if_better
    unit = "wizards inside plus bottles filled" if rules.published else "wizards inside"
    rival = voice.name(1 - regret.view.mover) if regret.view.seats == 2 else "your best rival"
    return lines(
        f"After your next turn you could expect **{would.mine:.1f}** {unit} {_or(was.mine, would.mine)}, "
        f"and {rival} {would.best_rival:.1f} {_or(was.best_rival, would.best_rival)}.",
        f"-# Averages of {regret.deals} deals of what you could not see, "
        "with the computer playing on to that point or to the game's end.",
    )


def _or(was: float, would: float) -> str:
    return "either way" if f"{was:.1f}" == f"{would:.1f}" else f"instead of {was:.1f}"
