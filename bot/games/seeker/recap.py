"""What has happened in a player's latest round: every turn, and what became of their plan and cards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.games.fitting import sentences
from bot.games.seeker.layout import front_text
from bot.games.seeker.narration import Narration
from bot.games.seeker.player import Player
from bot.games.seeker.requirements import target_lost
from bot.games.seeker.surprises import surprises
from bot.games.seeker.wording import bold_title, book
from engine.seeker.content import Colour, SpellName
from engine.seeker.events import DrawCause, Drew, Learned, Revealed, SeekerEvent
from engine.seeker.pace.plan import Kept
from render.seeker.names import direction_name
from words import Phrase, all_of, signed, tr

_DRAWS: dict[DrawCause, Phrase] = {
    # Translators: Collecting a purple book draws a spell card.
    "purple": Phrase("You drew {spells} for purple."),
    # Translators: A rival's collecting a blue book can make you draw a spell card.
    "blue": Phrase("You drew {spells} for a rival's blue."),
    "robbed": Phrase("You drew {spells} for being robbed."),
    # Translators: Root is a spell that draws two more.
    "root": Phrase("You drew {spells} by Root."),
}
_REASONS = {
    "no_pick": Phrase.in_context("why a spell was not cast", "You picked no direction in time."),
    "by_hand": Phrase.in_context("why a spell was not cast", "You played the turn by hand."),
    "no_gain": Phrase.in_context("why a spell was not cast", "It would have gained nothing."),
    "small_gain": Phrase.in_context(
        "why a spell was not cast", "It would have gained no more than the card is worth."
    ),
    # Translators: Both blanks are points, such as "+2".
    "gain": Phrase.in_context("why a spell was not cast", "It would have gained {gain}, not {previewed}."),
}


class _Uncast(NamedTuple):
    """As much of a `Kept` as its player is told, so that cards kept for the same reason share a line."""

    spell: SpellName
    reason: str
    """One of `Kept.reason`, or of the keys of `_REASONS`."""
    at_stake: Colour | None = None
    direction: int | None = None
    squares: tuple[int, ...] = ()
    gain: int = 0
    previewed: int = 0


class Recap(NamedTuple):
    turns: list[str]
    """A line for each, with nothing that the public post does not tell."""
    notes: str
    """What became of the player's own plan and cards."""

    @property
    def text(self) -> str:
        return front_text(self.turns, self.notes)


def recap(player: Player, *, with_turns: bool = True) -> Recap:
    """This round so far or, until its picks are revealed, the round before."""
    desk, plan = player.desk, player.plan
    if player.view.revealed:
        events, preview, kept = desk.events, None, plan.kept
    else:
        events, preview, kept = desk.recap, plan.last_preview, plan.last_kept
    uncast = dict.fromkeys(_uncast(each, _direction_to_blame(player, each, events)) for each in kept)
    notes = sentences(
        *(surprises(player, preview, events) if preview else ()),
        *(_why_kept(player, each) for each in uncast),
        _draws(events),
    )
    turns = Narration(player.rules.scoring, player.names, player.view, events).lines() if with_turns else []
    return Recap(turns, notes)


def _draws(events: Sequence[SeekerEvent]) -> str:
    drawn: dict[DrawCause, list[str]] = {}
    for draw, card in pairwise(events):
        if isinstance(draw, Drew) and isinstance(card, Learned):
            drawn.setdefault(draw.cause, []).append(bold_title(card.spell))
    if len(drawn) > 1:
        return tr("You drew {spells}.", spells=all_of(card for cards in drawn.values() for card in cards))
    return sentences(*(_DRAWS[cause].fill(spells=all_of(cards)) for cause, cards in drawn.items()))


def _direction_to_blame(player: Player, kept: Kept, events: Sequence[SeekerEvent]) -> int | None:
    """The player's direction, if their panel had said that the card would be kept going that way."""
    preview = player.plan.preview if player.view.revealed else player.plan.last_preview
    reveal = next((event for event in events if isinstance(event, Revealed)), None)
    if preview is None or reveal is None or kept.cast not in preview.kept:
        return None
    return reveal.directions[player.seat]


def _uncast(kept: Kept, direction: int | None) -> _Uncast:
    spell = kept.cast.spell
    if kept.reason == "target":
        return _Uncast(spell, "target", direction=direction, squares=tuple(kept.cast.squares))
    if kept.reason != "gain":
        return _Uncast(spell, kept.reason, kept.at_stake)
    if kept.gain <= 0:
        return _Uncast(spell, "no_gain", direction=direction)
    # A gain that is not whole has a draw in it, which is no figure to show.
    if direction is not None or kept.gain % 1 or kept.previewed % 1:
        return _Uncast(spell, "small_gain", direction=direction)
    return _Uncast(spell, "gain", gain=round(kept.gain), previewed=round(kept.previewed))


def _why_kept(player: Player, uncast: _Uncast) -> str:
    spell = bold_title(uncast.spell)
    if uncast.at_stake:
        blanks = {"spell": spell, "book": book(uncast.at_stake)}
        if uncast.reason == "no_help":
            # Translators: An armed spell "fires" when it is cast for you. {book} is "🟦 blue".
            return tr("{spell} did not fire: it could not have saved your {book}.", **blanks)
        return tr("{spell} did not fire: saving your {book} was not worth it.", **blanks)
    if uncast.direction is None:
        # Translators: A spell that you had planned was not cast, so you still hold its card.
        kept = tr("You kept {spell}.", spell=spell)
    else:
        kept = tr(
            "You kept {spell}, going {direction}.", spell=spell, direction=direction_name(uncast.direction)
        )
    if uncast.reason == "target":
        return sentences(kept, target_lost(uncast.spell, [player.board.name(at) for at in uncast.squares]))
    why = _REASONS[uncast.reason].fill(gain=signed(uncast.gain), previewed=signed(uncast.previewed))
    return sentences(kept, why)
