"""A player's own books and spells: their lines and buttons on a front page, and `/hand`."""

from collections.abc import Mapping

from bot.games.fitting import with_story_cut
from bot.games.navigation import NAVIGATION
from bot.games.ranking import badge
from bot.games.seeker.offers import hints
from bot.games.seeker.player import Player
from bot.games.seeker.wording import (
    ASK_OFF,
    ASK_ON,
    BOOK_EMOJI,
    CARD,
    card_text,
    fitting,
    in_order,
    number,
    points,
    signed,
    title,
    titles,
    top_of,
)
from bot.ui.message import Art, Button, Message, Row, in_rows
from bot.ui.text import listed
from engine.seeker.content import COLOURS, SpellName
from render.seeker.cards import hand_picture

DEFENCES: tuple[SpellName, ...] = ("ward", "rebound", "bury")
"""The spells that do little or nothing unless they are armed."""
BACK = NAVIGATION.turn_to("Back", emoji="↩️")
SPELLS_IN_VIEW = 2
GOLDS_AHEAD = 3


def standing(player: Player) -> list[str]:
    """What a front page says of the position. The picture has the stacks."""
    view, seat, scores = player.view, player.seat, player.game.scores(player.view)
    rivals = "".join(f", {player.names[rival]} {number(scores[rival])}" for rival in view.rivals(seat))
    armed = listed(titles(player.plan.armed))
    return [
        f"**You have {points(scores[seat])}**{rivals}.{_next_golds(player)}",
        _kept_spells(player),
        f"🛡️ Armed, to fire if a thief comes: {armed}." if armed and view.phase != "over" else "",
    ]


def _kept_spells(player: Player) -> str:
    """The points still to come. Of a rival's spells, only the number is known."""
    view, cards = player.view, player.game.content.spells.values()
    holders = [
        f"{'you hold' if seat == player.seat else player.names[seat] + ' holds'} {view.held[seat]}"
        for seat in (player.seat, *view.rivals(player.seat))
        if view.held[seat]
    ]
    values = sorted({card.points for card in cards if card.copies})
    if not holders or not any(values) or view.phase == "over":
        return ""
    each = f"{values[0]}–{values[-1]}" if values[1:] else str(values[0])
    return f"Kept spells add {each} each at the end: {', '.join(holders)}."


def _next_golds(player: Player) -> str:
    view, scale = player.view, player.rules.scoring.gold
    held = view.stacks[player.seat].count("gold")
    others = view.books.count("gold") + sum(stack.count("gold") for stack in view.stacks) - held
    steps = [signed(scale[held + more + 1] - scale[held + more]) for more in range(min(others, GOLDS_AHEAD))]
    if not steps or view.phase == "over":
        return ""
    return f" Next {BOOK_EMOJI['gold']} {'golds' if steps[1:] else 'gold'}: {', '.join(steps)}."


def spell_row(player: Player, hints: Mapping[SpellName, str]) -> list[Row]:
    """The one or two spells most worth casting or arming, and one button for the rest."""
    armed = player.plan.armed
    cast = [_spell_button(player, spell, hint) for spell, hint in hints.items()]
    arm = [
        Button(f"Arm {title(spell)} against theft", f"arm:{spell}:{armed.count(spell) + 1}", emoji="🛡️")
        for spell in DEFENCES
        if player.can_arm(spell) and player.plan.spare(spell) > 0
    ]
    buttons, hand = [*cast, *arm][:SPELLS_IN_VIEW], player.view.hand
    if len(player.spells) > len(cast[:SPELLS_IN_VIEW]):
        label = fitting(f"Spells: {', '.join(titles(hand))}…", f"Spells: see all {len(hand)}…")
        buttons.append(NAVIGATION.turn_to(label, "hand", emoji=CARD))
    return in_rows(buttons)


def _spell_button(player: Player, spell: SpellName, hint: str) -> Button:
    (held,) = titles([spell] * player.view.hand.count(spell))
    label = fitting(held + hint, title(spell) + hint) if hint else held + _state(player, spell)
    return NAVIGATION.turn_to(label, f"spell:{spell}", emoji="✨")


def ask_switch(player: Player) -> list[Button]:
    if player.at_table or player.view.phase == "over":
        return []
    return [
        Button(str(ASK_OFF), "ask:0", emoji="✋")
        if player.plan.ask
        else Button(str(ASK_ON), "ask:1", emoji="✋")
    ]


def hand(player: Player) -> Message:
    game, cards = player.game, player.view.hand
    lines = [
        f"**{label}**{_state(player, spell)}: {card_text(game, spell)}"
        for spell, label in zip(player.spells, titles(cards), strict=True)
    ]
    none = "You hold no spells. You draw one when you collect a purple book, or are robbed."
    text = with_story_cut(lines or [none], _holdings(player), _stacks(player))
    rows = [*in_rows(_spell_buttons(player), 4), [NAVIGATION.turn_to("To my turn", style="primary")]]
    art = Art(lambda: hand_picture(game, cards), key="hand") if cards else None
    return Message(text, rows, art)


def _spell_buttons(player: Player) -> list[Button]:
    if player.in_window or player.view.phase == "over":
        return []
    advice = hints(player)
    return [
        _spell_button(player, spell, advice.get(spell, ""))
        for spell in player.spells
        if not player.asked or player.casts_now(spell) or player.can_arm(spell)
    ]


def _holdings(player: Player) -> list[str]:
    stack, limit = player.view.stacks[player.seat], player.game.content.end.full_stack(player.view.seats)
    colours = [
        f"{BOOK_EMOJI[colour]} {stack.count(colour)} {colour}" for colour in COLOURS if colour in stack
    ]
    return [*standing(player), f"{top_of(stack, limit)}. In all: {', '.join(colours)}" if stack else ""]


def _stacks(player: Player) -> list[str]:
    stacks, seats = player.view.stacks, (player.seat, *player.view.rivals(player.seat))
    lines = [f"{badge(player.names, seat)}: {in_order(stacks[seat]) or 'empty'}" for seat in seats]
    return ["Stacks, from the top:", *lines] if any(stacks) else []


def _state(player: Player, spell: SpellName) -> str:
    plan, held = player.plan, player.view.hand.count(spell)
    uses = {"planned": sum(cast.spell == spell for cast in plan.casts()), "armed": plan.armed.count(spell)}
    if told := [use if copies == held else f"{copies} {use}" for use, copies in uses.items() if copies]:
        return f" ({', '.join(told)})"
    return " (not armed)" if spell in DEFENCES and player.can_arm(spell) else ""
