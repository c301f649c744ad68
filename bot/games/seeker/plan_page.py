"""The panel of a player who is not being asked: the round's one DM, and what it shows afterwards."""

from collections.abc import Sequence
from functools import partial

from bot.games.fitting import sentences
from bot.games.seeker.choices import code
from bot.games.seeker.hand import ask_switch, own_position, spell_row
from bot.games.seeker.layout import story_then
from bot.games.seeker.offers import hints
from bot.games.seeker.player import Player
from bot.games.seeker.post import nearing_end
from bot.games.seeker.wording import ARROWS, preview_button, previews, title, wizard
from bot.ui.message import Art, Button, Message, Row, in_rows
from engine.seeker.actions import Cast
from engine.seeker.forecast import Timed, moments
from engine.seeker.pace.outlook import at_reveal
from render.seeker.board import board_picture
from render.seeker.names import direction_name
from render.seeker.preview import preview_picture
from words import all_of, any_of, tr


def picking_page(player: Player, recap: str) -> Message:
    # Weighing every spell is the dearest part of a panel, and a sealed plan has been weighed once already.
    advice = hints(player) if player.plan.direction is None else {}
    prompt = [nearing_end(player.game, player.view), *_planned(player), _prompt(player, bool(advice))]
    text = story_then(recap.splitlines(), own_position(player), prompt)
    directions = in_rows([_direction_button(player, way) for way in player.directions], 2)
    return Message(text, [*directions, *spell_row(player, advice), *_last_row(player)], _paths(player))


def waiting_page(player: Player, recap: str) -> Message:
    view, story = player.view, recap.splitlines()
    if view.phase == "over":
        return Message(
            story_then(story, own_position(player), [tr("The game is over.")]), art=position(player)
        )
    awaited = all_of([player.names[seat] for seat in player.desk.waiting])
    status = (
        tr("The round is waiting for {names}.", names=awaited)
        if awaited
        else tr("The round is being played.")
    )
    way = view.revealed[player.seat] if view.revealed else player.plan.direction
    picked = "" if way is None else tr("You picked **{direction}**.", direction=direction_name(way))
    text = story_then(story, own_position(player), [*_planned(player), sentences(picked, status)])
    return Message(text, [*spell_row(player, {}), *_last_row(player)], position(player))


def position(player: Player) -> Art:
    """The board as it stands, with the paths of this round so far."""
    return Art(partial(board_picture, player.game, player.names.drawn, player.view, player.desk.events))


def _direction_button(player: Player, way: int) -> Button:
    moves, results = [direction_name(way)], previews(player.outlooks[way].preview)
    if way == player.plan.direction:
        return preview_button(moves, results, f"pick:{way}", "success", "✅")
    return preview_button(moves, results, f"pick:{way}", "primary", ARROWS[way])


def _last_row(player: Player) -> list[Row]:
    casts = list(dict.fromkeys(player.plan.casts()))
    take_backs = [Button(_take_back_label(player, cast, casts), f"drop:{code(cast)}") for cast in casts[:3]]
    return in_rows([*take_backs, *ask_switch(player)])


def _take_back_label(player: Player, cast: Cast, casts: Sequence[Cast]) -> str:
    spell = title(cast.spell)
    if sum(other.spell == cast.spell for other in casts) == 1:
        # Translators: A button that takes a spell out of your plan.
        return tr("Take back {spell}", spell=spell)
    target = player.aim(cast) if cast.wizard is None else wizard(cast.wizard)
    return tr("Take back {spell} ({target})", spell=spell, target=target)


def _who_is_first(player: Player) -> str:
    order = player.view.turn_order()
    ahead = [player.names[seat] for seat in order[: order.index(player.seat)]]
    if len(ahead) > 1:
        # Translators: {names} is two players or more.
        return tr("{names} move before you.", names=all_of(ahead))
    # Translators: That player is the first to move in the round.
    return tr("{name} moves first.", name=ahead[0]) if ahead else tr("You move first.")


def _planned(player: Player) -> list[str]:
    plan = player.plan
    lines = [
        tr("Planned: {spell} just before the reveal.", spell=player.casting(cast)) for cast in plan.early
    ]
    for place, entry in enumerate(plan.queued):
        cast = entry.timed.cast
        later_copies = sum(other.timed.cast == cast for other in plan.queued[place + 1 :])
        idle = [
            direction_name(way)
            for way, seen in (player.outlooks if player.picking else {}).items()
            if sum(kept.cast == cast for kept in seen.kept) > later_copies
        ]
        # Translators: {direction} is one or several, such as "East or West". The spell is then not cast.
        unless = tr("Going {direction}, you keep the card.", direction=any_of(idle)) if idle else ""
        lines.append(sentences(_queued(player, entry.timed), unless))
    return lines


def _queued(player: Player, timed: Timed) -> str:
    """The line for a queued cast. It names the moment only if there was a choice of them."""
    spell, mark = player.casting(timed.cast), timed.wizard + 1
    if len(moments(timed.cast)) == 1:
        # Translators: The spell is planned for your turn. {spell} is "Blink (wizard 1 to C4)".
        return tr("Queued: {spell}.", spell=spell)
    if timed.after:
        return tr("Queued: {spell} after wizard {number} moves.", spell=spell, number=mark)
    return tr("Queued: {spell} before wizard {number} moves.", spell=spell, number=mark)


def _prompt(player: Player, hinted: bool) -> str:
    if player.plan.direction is not None:
        way = direction_name(player.plan.direction)
        return tr("✅ **{direction}** is sealed. You can change it until the last plan is in.", direction=way)
    ask = tr("**Pick a direction**, after any spell.") if hinted else tr("**Pick a direction.**")
    return sentences(
        _who_is_first(player), ask, tr("Your tap starts the round.") if player.last_to_pick else ""
    )


def _paths(player: Player) -> Art:
    """The board with the paths that each direction would give."""
    game, plan = player.game, player.plan
    view = at_reveal(game.rules, player.view, plan)
    turns = {way: seen.turn.events for way, seen in player.outlooks.items()}
    key = f"{plan.early} {plan.queued}"
    return Art(partial(preview_picture, game, player.names.drawn, view, turns), key)
