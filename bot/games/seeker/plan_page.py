"""The panel of a player who is not being asked: the round's one DM, and what it shows afterwards."""

from collections.abc import Sequence

from bot.games.fitting import with_story_cut
from bot.games.seeker.choices import code
from bot.games.seeker.hand import ask_switch, spell_row, standing
from bot.games.seeker.offers import hints
from bot.games.seeker.player import Player
from bot.games.seeker.post import nearing_end
from bot.games.seeker.wording import ARROWS, labelled, title, when, wizard
from bot.ui.message import Art, Button, Message, Row, in_rows
from bot.ui.text import listed
from engine.seeker.actions import Cast
from engine.seeker.forecast import moments
from engine.seeker.pace.outlook import at_reveal
from engine.seeker.squares import DIRECTION_NAMES
from render.seeker.board import board_picture
from render.seeker.preview import preview_picture


def picking_page(player: Player, recap: str) -> Message:
    # Weighing every spell is the dearest part of a panel, and a sealed plan has been weighed once already.
    advice = hints(player) if player.plan.direction is None else {}
    prompt = [nearing_end(player.game, player.view), *_planned(player), _prompt(player, bool(advice))]
    text = with_story_cut(recap.splitlines(), standing(player), prompt)
    directions = in_rows([_direction_button(player, way) for way in player.directions], 2)
    return Message(text, [*directions, *spell_row(player, advice), *_last_row(player)], _previews(player))


def waiting_page(player: Player, recap: str) -> Message:
    view, story = player.view, recap.splitlines()
    if view.phase == "over":
        return Message(with_story_cut(story, standing(player), ["The game is over."]), art=position(player))
    awaited = listed([player.names[seat] for seat in player.desk.waiting])
    status = f"The round is waiting for {awaited}." if awaited else "The round is being played."
    way = view.revealed[player.seat] if view.revealed else player.plan.direction
    picked = "" if way is None else f"You picked **{DIRECTION_NAMES[way]}**. "
    text = with_story_cut(story, standing(player), [*_planned(player), picked + status])
    return Message(text, [*spell_row(player, {}), *_last_row(player)], position(player))


def position(player: Player) -> Art:
    """The board as it stands, with the paths of this round so far."""
    return Art(lambda: board_picture(player.game, player.names.drawn, player.view, player.desk.events))


def _direction_button(player: Player, way: int) -> Button:
    label = labelled(DIRECTION_NAMES[way], player.outlooks[way].preview)
    chosen = way == player.plan.direction
    return Button(label, f"pick:{way}", "success" if chosen else "primary", "✅" if chosen else ARROWS[way])


def _last_row(player: Player) -> list[Row]:
    casts = list(dict.fromkeys(player.plan.casts()))
    take_backs = [Button(_take_back_label(player, cast, casts), f"drop:{code(cast)}") for cast in casts[:3]]
    return in_rows([*take_backs, *ask_switch(player)])


def _take_back_label(player: Player, cast: Cast, casts: Sequence[Cast]) -> str:
    label = f"Take back {title(cast.spell)}"
    if sum(other.spell == cast.spell for other in casts) == 1:
        return label
    return f"{label} ({player.aim(cast) if cast.wizard is None else wizard(cast.wizard)})"


def _who_is_first(player: Player) -> str:
    order = player.view.turn_order()
    ahead = [player.names[seat] for seat in order[: order.index(player.seat)]]
    if len(ahead) > 1:
        return f"{listed(ahead)} move before you."
    return f"{ahead[0]} moves first." if ahead else "You move first."


def _planned(player: Player) -> list[str]:
    plan = player.plan
    lines = [f"Planned: {player.casting(cast)} just before the reveal." for cast in plan.early]
    for place, entry in enumerate(plan.queued):
        cast = entry.timed.cast
        later_copies = sum(other.timed.cast == cast for other in plan.queued[place + 1 :])
        timing = f" {when(entry.timed)}" if len(moments(cast)) > 1 else ""
        idle = [
            DIRECTION_NAMES[way]
            for way, seen in (player.outlooks if player.picking else {}).items()
            if sum(kept.cast == cast for kept in seen.kept) > later_copies
        ]
        unless = f" Going {listed(idle, 'or')}, you keep the card." if idle else ""
        lines.append(f"Queued: {player.casting(cast)}{timing}.{unless}")
    return lines


def _prompt(player: Player, hinted: bool) -> str:
    if player.plan.direction is not None:
        way = DIRECTION_NAMES[player.plan.direction]
        return f"✅ **{way}** is sealed. You can change it until the last plan is in."
    ask = "**Pick a direction**, after any spell." if hinted else "**Pick a direction.**"
    return f"{_who_is_first(player)} {ask}" + " Your tap starts the round." * player.last_to_pick


def _previews(player: Player) -> Art:
    game, plan = player.game, player.plan
    view = at_reveal(game.rules, player.view, plan)
    turns = {way: seen.turn.events for way, seen in player.outlooks.items()}
    key = f"{plan.early} {plan.queued}"
    return Art(lambda: preview_picture(game, player.names.drawn, view, turns), key)
