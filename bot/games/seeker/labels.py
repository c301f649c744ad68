"""A move's button: the move, in brackets what it costs, and only then what it brings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.games.fitting import label
from bot.games.seeker.player import Player
from bot.games.seeker.wording import BOOK_EMOJI, SPELL, book_tally, titles
from bot.ui.message import Button
from engine.seeker.actions import Action
from engine.seeker.content import SpellName
from engine.seeker.forecast import imagine
from engine.seeker.pace.plan import Preview
from render.seeker.names import compass_letter, direction_name
from words import all_of, headed, series, tr, tr_context

Finality = Literal["", "final", "ends_turn"]


@dataclass(frozen=True, slots=True)
class Terms:
    """What a press makes final, spends and picks up, and the direction that its preview supposes."""

    finality: Finality = ""
    spells: Sequence[SpellName] = ()
    reds: int = 0
    direction: int | None = None

    def brackets(self) -> list[str]:
        """Like " (final, casts Blink, 1 red)", and then in symbols. With no terms, both are empty."""
        final = tr_context("in brackets on a button: it cannot be taken back", "final")
        ends = tr_context("in brackets on a button", "ends turn")
        words = [
            {"": "", "final": final, "ends_turn": ends}[self.finality],
            # Translators: In brackets on a button: the move spends those cards.
            tr("casts {spells}", spells=all_of(titles(self.spells))) if self.spells else "",
            book_tally(self.reds, "red") if self.reds else "",
        ]
        symbols = [final if self.finality else "", SPELL * len(self.spells) + BOOK_EMOJI["red"] * self.reds]
        if self.direction is not None:
            # Translators: In brackets on a button, whose points suppose that you pick that direction.
            words.append(tr("with {direction}", direction=direction_name(self.direction)))
            symbols.append(compass_letter(self.direction))
        return [f" ({series(filter(None, terms))})" if any(terms) else "" for terms in (words, symbols)]


NO_TERMS = Terms()


def reds(preview: Preview) -> int:
    return sum(take.colour == "red" for take in preview.takes)


def finality(player: Player, action: Action) -> Finality:
    """How final an action by hand is. That depends on how many cards rivals hold, and never on which."""
    before = imagine(player.view)
    after, events = player.game.apply(before, player.seat, action)
    if before.mover == player.seat and (after.mover != player.seat or after.phase in ("pick", "over")):
        return "ends_turn"
    return "" if player.game.can_take_back(before, action, events) else "final"


def move_button(
    moves: Sequence[str],
    terms: Terms,
    results: Sequence[str],
    choice: str,
    style: Literal["plain", "primary", "success"] = "plain",
    emoji: str | None = None,
) -> Button:
    """A button labelled "move (terms): result", from ever shorter versions. No term is ever dropped."""
    heads = [move + brackets for brackets in terms.brackets() for move in moves]
    shown = label(*(headed(head, result) for head in heads for result in results), *heads)
    return Button(shown, choice, style, emoji, bare_label=label(*moves))
