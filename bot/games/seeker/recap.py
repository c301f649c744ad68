"""What has happened in a player's latest round: every turn, and what became of their plan and cards."""

from collections.abc import Sequence
from itertools import pairwise

from bot.games.fitting import with_story_cut
from bot.games.seeker.narration import Narration
from bot.games.seeker.player import Player
from bot.games.seeker.surprises import surprises
from bot.games.seeker.wording import book, signed, title
from bot.ui.text import listed
from engine.seeker.events import DrawCause, Drew, Learned, Revealed, SeekerEvent
from engine.seeker.pace.plan import Kept
from engine.seeker.spells import SPELLS
from engine.seeker.squares import DIRECTION_NAMES

DRAWN_FOR = {
    "purple": "for purple",
    "blue": "for a rival's blue",
    "robbed": "for being robbed",
    "root": "by Root",
}


def recap(player: Player) -> str:
    """This round so far or, until its picks are revealed, the round before."""
    desk, plan = player.desk, player.plan
    if player.view.revealed:
        events, preview, kept = desk.events, None, plan.kept
    else:
        events, preview, kept = desk.recap, plan.last_preview, plan.last_kept
    story = [
        *Narration(player.rules.scoring, player.names, player.view, events).lines(),
        *(surprises(player, preview, events) if preview else ()),
        *dict.fromkeys(_why_kept(player, each, events) for each in kept),
        _draws(events),
    ]
    return with_story_cut(story)


def _draws(events: Sequence[SeekerEvent]) -> str:
    drawn: dict[DrawCause, list[str]] = {}
    for draw, card in pairwise(events):
        if isinstance(draw, Drew) and isinstance(card, Learned):
            drawn.setdefault(draw.cause, []).append(f"**{title(card.spell)}**")
    told = [f"{listed(cards)} {DRAWN_FOR[cause]}" for cause, cards in drawn.items()]
    return f"You drew {', and '.join(told)}." if told else ""


def _why_kept(player: Player, kept: Kept, events: Sequence[SeekerEvent]) -> str:
    spell = f"**{title(kept.cast.spell)}**"
    if kept.at_stake and kept.reason == "no_help":
        return f"{spell} did not fire: it could not have saved your {book(kept.at_stake)}."
    if kept.at_stake:
        return f"{spell} did not fire: saving your {book(kept.at_stake)} was not worth it."
    going = _going(player, kept, events)
    reasons = {
        "target": going + _target_gone(player, kept),
        "gain": going + _too_little(kept, foreseen=bool(going)),
        "no_pick": "you picked no direction in time",
        "by_hand": "you played the turn by hand",
    }
    return f"You kept {spell}: {reasons[kept.reason]}."


def _target_gone(player: Player, kept: Kept) -> str:
    squares = listed([player.board.name(square) for square in kept.cast.squares])
    return SPELLS[kept.cast.spell].spoilt.format(squares=squares)


def _going(player: Player, kept: Kept, events: Sequence[SeekerEvent]) -> str:
    """Names the player's direction if that is why the card was kept, as their panel said it would be."""
    preview = player.plan.preview if player.view.revealed else player.plan.last_preview
    reveal = next((event for event in events if isinstance(event, Revealed)), None)
    if preview is None or reveal is None or kept.cast not in preview.kept:
        return ""
    return f"going {DIRECTION_NAMES[reveal.directions[player.seat]]}, "


def _too_little(kept: Kept, *, foreseen: bool) -> str:
    """A gain that is not whole has a draw in it, which is no figure to show."""
    if kept.gain <= 0:
        return "it would have gained nothing"
    if foreseen or kept.gain % 1 or kept.previewed % 1:
        return "it would have gained no more than the card is worth"
    return f"it would have gained {signed(round(kept.gain))}, not {signed(round(kept.previewed))}"
