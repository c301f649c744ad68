"""The panel of a player who is not being asked: the round's one DM, and what it shows afterwards."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.games.fitting import sentences
from bot.games.navigation import NAVIGATION
from bot.games.phone import button_lines, text_lines
from bot.games.seeker.choices import code
from bot.games.seeker.hand import arm_button, armed_spells, hand_button, spell_button, switch_shortcut
from bot.games.seeker.labels import Terms, move_button, reds
from bot.games.seeker.layout import FRONT_LINES, TEXT_LINE, front_rows, front_text
from bot.games.seeker.offers import Hint, hints
from bot.games.seeker.player import Player
from bot.games.seeker.post import nearing_end
from bot.games.seeker.recap import Recap
from bot.games.seeker.wording import ARROWS, in_brief, title, wizard, worth
from bot.ui.message import Art, Button, Menu, Message, Row, in_rows
from engine.seeker.actions import Cast
from engine.seeker.content import SpellName
from engine.seeker.forecast import Timed, moments
from engine.seeker.pace.outlook import at_reveal
from engine.seeker.threats import open_directions
from render.seeker.board import board_picture
from render.seeker.names import direction_name
from render.seeker.preview import plan_picture, preview_picture
from words import all_of, any_of, tr

FRONT_BUTTONS = 8
"""Less one for each seat, the buttons that fit a phone above a front page's last row."""


def picking_page(player: Player, recap: Recap) -> Message:
    # Weighing every spell is the dearest part of a panel, and a sealed plan has been weighed once already.
    advice = hints(player) if player.plan.direction is None else {}
    plans, prompts = [*_planned(player), reminders(player)], _prompts(player, bool(advice))
    if player.plan.direction is None:
        texts = [front_text(recap.turns, recap.notes, *plans, prompt) for prompt in prompts]
    else:
        texts = [front_text([], notes, *plans, *prompts) for notes in (recap.notes, "")]
    directions = direction_rows(player)
    # Round a sealed plan, the bot confirms the tap and says who is awaited, which takes three lines more.
    free = FRONT_LINES - 3 * (player.plan.direction is not None)
    room = max(free - 2 * button_lines(directions), text_lines(texts[-1], TEXT_LINE))
    text = next(each for each in texts if text_lines(each, TEXT_LINE) <= room)
    return Message(text, with_spells(player, directions, advice, _take_backs(player)), _paths(player))


def waiting_page(player: Player, recap: Recap) -> Message:
    view = player.view
    if view.phase == "over":
        return Message(front_text(recap.turns, recap.notes, tr("The game is over.")), art=position(player))
    awaited = all_of([player.names[seat] for seat in player.desk.waiting])
    status = (
        tr("The round is waiting for {names}.", names=awaited)
        if awaited
        else tr("The round is being played.")
    )
    way = view.revealed[player.seat] if view.revealed else player.plan.direction
    picked = "" if way is None else tr("You picked **{direction}**.", direction=direction_name(way))
    text = front_text(recap.turns, recap.notes, *_planned(player), armed_spells(player), picked, status)
    return Message(text, with_spells(player, [], {}, _take_backs(player)), position(player))


def reminders(player: Player) -> str:
    """What is armed, and whether the end is near. The picture's stacks and red books say how near."""
    end = nearing_end(player.game, player.view, in_brief=True)
    return sentences(end, armed_spells(player))


def with_spells(
    player: Player,
    moves: Sequence[Row],
    advice: Mapping[SpellName, Hint],
    needed: Sequence[Button],
) -> list[Row]:
    """A front page's rows: its moves, the buttons that it needs, and the ways to its other pages.

    The spell most worth casting, and arming, have a button each if a phone has room for it beside those.
    If not, the hand's button names that spell, and arming is on the pages of the hand and of threats.
    """
    best = next(iter(advice), None)
    hinted = [spell_button(player, best, advice[best])] if best else []
    extras = [*needed, *switch_shortcut(player)]
    # Each seat adds to the recap, a final pick lengthens every label, and a sealed one is confirmed above.
    crowded = player.picking and (player.last_to_pick or player.plan.direction is not None)
    room = (
        FRONT_BUTTONS
        - player.view.seats
        - crowded
        - sum(len(row) for row in moves if not isinstance(row, Menu))
    )
    for button in (*hinted, *arm_button(player)):
        more = [*(other for other in extras if other.choice != button.choice), button]
        if len(more) <= max(room, len(extras)):
            extras = more
    unseen = (best, advice[best]) if best and hinted[0] not in extras else None
    to_come = any(open_directions(player.view, rival) for rival in player.view.rivals(player.seat))
    # Translators: A button that shows whom each rival could rob.
    pages = [hand_button(player, unseen), *[NAVIGATION.turn_to(tr("Threats"), "threats")] * to_come]
    return front_rows(moves, extras, pages)


def position(player: Player) -> Art:
    """The board as it stands, with the paths of this round so far."""
    return Art(partial(board_picture, player.game, player.names.drawn, player.view, player.desk.events))


def direction_rows(player: Player) -> list[Row]:
    """The directions, with their thefts named unless that would take a third line of a phone."""
    for thefts in (True, False):
        buttons = [_direction_button(player, way, thefts=thefts) for way in player.directions]
        rows = in_rows(buttons, 2 if len(buttons) == 4 else 3)
        if button_lines(rows) <= 2:
            break
    return rows


def _direction_button(player: Player, way: int, *, thefts: bool) -> Button:
    seen, plan = player.outlooks[way], player.plan
    queued = () if player.by_hand else (entry.timed.cast for entry in seen.firing)
    spells = [cast.spell for cast in (*plan.early, *queued)]
    terms = Terms("final" if player.last_to_pick else "", spells, reds(seen.preview))
    moves, results = [direction_name(way)], in_brief(seen.preview) if thefts else [worth(seen.preview)]
    if way == plan.direction:
        return move_button(moves, terms, results, f"pick:{way}", "success", "✅")
    return move_button(moves, terms, results, f"pick:{way}", "primary", ARROWS[way])


def _take_backs(player: Player) -> list[Button]:
    casts = list(dict.fromkeys(player.plan.casts()))
    return [Button(_take_back_label(player, cast, casts), f"drop:{code(cast)}") for cast in casts[:3]]


def _take_back_label(player: Player, cast: Cast, casts: Sequence[Cast]) -> str:
    spell = title(cast.spell)
    if sum(other.spell == cast.spell for other in casts) == 1:
        # Translators: A button that takes a spell out of your plan.
        return tr("Take back {spell}", spell=spell)
    target = player.aim(cast) if cast.wizard is None else wizard(cast.wizard)
    return tr("Take back {spell} ({target})", spell=spell, target=target)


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


def _prompts(player: Player, hinted: bool) -> list[str]:
    """What to do next, in ever shorter versions. After a long recap the buttons speak for themselves."""
    if player.plan.direction is not None:
        return [tr("✅ Your pick is sealed. You can still change it.")]
    pick = tr("**Pick a direction.**")
    ask = tr("**Pick a direction**, after any spell.") if hinted else pick
    # Translators: The player has pressed "Ask me again when my turn comes".
    by_hand = tr("✋ You will play your turn by hand.") if player.plan.ask else ""
    starts = tr("Your tap starts the round.") if player.last_to_pick else ""
    return [sentences(ask, by_hand, starts), ask, pick, *[""] * bool(player.desk.recap)]


def _paths(player: Player) -> Art:
    """Where each direction would end or, once one is sealed with spells, that whole turn."""
    game, plan, names = player.game, player.plan, player.names.drawn
    view, key = at_reveal(game.rules, player.view, plan), f"{plan.early} {plan.queued}"
    if plan.direction is not None and plan.casts():
        turn = player.outlooks[plan.direction].turn.events
        return Art(partial(plan_picture, game, names, view, turn, plan.early), f"{key} {plan.direction}")
    turns = {way: seen.turn.events for way, seen in player.outlooks.items()}
    return Art(partial(preview_picture, game, names, view, turns, player.desk.recap, plan.early), key)
