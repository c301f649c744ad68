"""A player's own books and spells: their lines and buttons on a front page, and `/hand`."""

from collections.abc import Mapping
from functools import partial

from bot.games.fitting import label, sentences
from bot.games.navigation import NAVIGATION
from bot.games.ranking import badge
from bot.games.seeker.layout import story_then
from bot.games.seeker.offers import Hint, hints
from bot.games.seeker.player import Player
from bot.games.seeker.wording import (
    ASK_OFF,
    ASK_ON,
    BOOK_EMOJI,
    CARD,
    book_tally,
    card_text,
    in_order,
    preview_button,
    title,
    titles,
    top_of,
    worth,
)
from bot.ui.message import Art, Button, Message, Row, in_rows
from engine.seeker.content import COLOURS, SpellName
from render.seeker.cards import hand_picture
from words import all_of, figure, series, signed, tr, tr_context, tr_plural

DEFENCES: tuple[SpellName, ...] = ("ward", "rebound", "bury")
"""The spells that do little or nothing unless they are armed."""
SPELLS_IN_VIEW = 2
GOLDS_AHEAD = 3


def own_position(player: Player) -> list[str]:
    """The lines of a front page on the scores and on spells held. The picture has the stacks."""
    view, seat, scores = player.view, player.seat, player.game.scores(player.view)
    # Translators: {rivals} is a list of names and scores, such as "Ada 10, Bo 7".
    scored = tr_plural(
        "**You have {count} point**, {rivals}.",
        "**You have {count} points**, {rivals}.",
        scores[seat],
        count=figure(scores[seat]),
        rivals=series(f"{player.names[rival]} {figure(scores[rival])}" for rival in view.rivals(seat)),
    )
    armed = all_of(titles(player.plan.armed)) if view.phase != "over" else ""
    return [
        sentences(scored, _next_golds(player)),
        _kept_spells(player),
        tr("🛡️ Armed, to fire if a thief comes: {spells}.", spells=armed) if armed else "",
    ]


def _kept_spells(player: Player) -> str:
    """The points still to come from spells. Of a rival's spells, only the number is known."""
    view, cards = player.view, player.game.content.spells.values()
    holders = [seat for seat in (player.seat, *view.rivals(player.seat)) if view.held[seat]]
    values = sorted({card.points for card in cards if card.copies})
    if not holders or not any(values) or view.phase == "over":
        return ""
    each = f"{values[0]}–{values[-1]}" if values[1:] else str(values[0])
    # Translators: {points} is a number of points or a range, such as "1–2".
    adding = tr("Kept spells add {points} each at the end.", points=each)
    return sentences(adding, *(_holds(player, seat) for seat in holders))


def _holds(player: Player, seat: int) -> str:
    held = player.view.held[seat]
    if seat == player.seat:
        # Translators: A number of spell cards.
        return tr_plural("You hold {count}.", "You hold {count}.", held)
    # Translators: A number of spell cards.
    return tr_plural("{name} holds {count}.", "{name} holds {count}.", held, name=player.names[seat])


def _next_golds(player: Player) -> str:
    view, scale = player.view, player.rules.scoring.gold
    held = view.stacks[player.seat].count("gold")
    others = view.books.count("gold") + sum(stack.count("gold") for stack in view.stacks) - held
    steps = [signed(scale[held + more + 1] - scale[held + more]) for more in range(min(others, GOLDS_AHEAD))]
    if not steps or view.phase == "over":
        return ""
    # Translators: What your next gold books would each score, such as "+1, +3, +5".
    return tr_plural("Next 🟨 gold: {scores}.", "Next 🟨 golds: {scores}.", len(steps), scores=series(steps))


def spell_row(player: Player, hints: Mapping[SpellName, Hint]) -> list[Row]:
    """The one or two spells most worth casting or arming, and one button for the rest."""
    armed = player.plan.armed
    cast = [_spell_button(player, spell, hint) for spell, hint in hints.items()]
    arm = [
        Button(_arm_label(spell), f"arm:{spell}:{armed.count(spell) + 1}", emoji="🛡️")
        for spell in DEFENCES
        if player.can_arm(spell) and player.plan.spare(spell) > 0
    ]
    buttons, hand = [*cast, *arm][:SPELLS_IN_VIEW], player.view.hand
    if len(player.spells) > len(cast[:SPELLS_IN_VIEW]):
        opening = label(
            # Translators: A button that opens the reader's spells.
            tr("Spells: {spells}…", spells=series(titles(hand))),
            tr_plural("Spells: see all {count}…", "Spells: see all {count}…", len(hand)),
        )
        buttons.append(NAVIGATION.turn_to(opening, "hand", emoji=CARD))
    return in_rows(buttons)


def _arm_label(spell: SpellName) -> str:
    # Translators: An armed spell is cast for you when a thief comes, like a trap that is set.
    whole = tr("Arm {spell} against theft", spell=title(spell))
    # Translators: Short for "Arm Ward against theft".
    return label(whole, tr("Arm {spell}", spell=title(spell)))


def _spell_button(player: Player, spell: SpellName, hint: Hint | None) -> Button:
    (held,) = titles([spell] * player.view.hand.count(spell))
    button = NAVIGATION.turn_to(label(_with_state(player, spell, held), held), f"spell:{spell}", emoji="✨")
    if hint is None:
        return button
    moves = hint.supposing(held, title(spell))
    return preview_button(moves, [worth(hint.preview)], button.choice, emoji=button.emoji)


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
        f"{_with_state(player, spell, f'**{held}**')}: {card_text(game, spell)}"
        for spell, held in zip(player.spells, titles(cards), strict=True)
    ]
    none = tr("You hold no spells. You draw one when you collect a purple book, or are robbed.")
    text = story_then(lines or [none], _holdings(player), _stacks(player))
    rows = [*in_rows(_spell_buttons(player), 4), [NAVIGATION.turn_to(tr("To my turn"), style="primary")]]
    art = Art(partial(hand_picture, game, cards), key="hand") if cards else None
    return Message(text, rows, art)


def _spell_buttons(player: Player) -> list[Button]:
    if player.in_window or player.view.phase == "over":
        return []
    advice = hints(player)
    return [
        _spell_button(player, spell, advice.get(spell))
        for spell in player.spells
        if not player.asked or player.casts_now(spell) or player.can_arm(spell)
    ]


def _holdings(player: Player) -> list[str]:
    stack, limit = player.view.stacks[player.seat], player.game.content.end.full_stack(player.view.seats)
    if not stack:
        return own_position(player)
    colours = series(
        f"{BOOK_EMOJI[colour]} {book_tally(stack.count(colour), colour)}"
        for colour in COLOURS
        if colour in stack
    )
    # Translators: {stack} is "3/20 books, 🟦 blue on top", and {colours} is "🟥 2 red, 🟦 1 blue".
    return [
        *own_position(player),
        tr("{stack}. In all: {colours}", stack=top_of(stack, limit), colours=colours),
    ]


def _stacks(player: Player) -> list[str]:
    stacks, seats = player.view.stacks, (player.seat, *player.view.rivals(player.seat))
    empty = tr_context("a stack of books", "empty")
    lines = [f"{badge(player.names, seat)}: {in_order(stacks[seat]) or empty}" for seat in seats]
    # Translators: Heads each player's pile of books.
    return [tr("Stacks, from the top:"), *lines] if any(stacks) else []


def _with_state(player: Player, spell: SpellName, name: str) -> str:
    """A spell's name, and in brackets what the plan does with its copies, such as "Ward (1 armed)"."""
    plan, held = player.plan, player.view.hand.count(spell)
    planned, armed = sum(cast.spell == spell for cast in plan.casts()), plan.armed.count(spell)
    states = []
    if planned == held:
        states.append(tr_context("in brackets after a spell", "planned"))
    elif planned:
        # Translators: In brackets after a spell: how many of its copies are planned.
        states.append(tr_plural("{count} planned", "{count} planned", planned))
    if armed == held:
        states.append(tr_context("in brackets after a spell", "armed"))
    elif armed:
        # Translators: In brackets after a spell: how many of its copies are armed.
        states.append(tr_plural("{count} armed", "{count} armed", armed))
    if not states and spell in DEFENCES and player.can_arm(spell):
        states.append(tr_context("in brackets after a spell", "not armed"))
    return f"{name} ({series(states)})" if states else name
