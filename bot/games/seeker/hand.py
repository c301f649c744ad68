"""A player's own books and spells: their lines and buttons on a front page, and `/hand`."""

from dataclasses import replace
from functools import partial

from bot.games.fitting import label, sentences
from bot.games.navigation import NAVIGATION
from bot.games.ranking import badge
from bot.games.seeker.labels import Terms, move_button, reds
from bot.games.seeker.layout import story_then
from bot.games.seeker.offers import Hint, hints
from bot.games.seeker.player import Player
from bot.games.seeker.wording import (
    ASK_OFF,
    ASK_ON,
    BOOK_EMOJI,
    CARD,
    SPELL,
    book_tally,
    card_text,
    in_order,
    title,
    titles,
    top_of,
    worth,
)
from bot.ui.message import Art, Button, Message, in_rows
from engine.seeker.content import COLOURS, SpellName
from render.seeker.cards import hand_picture
from words import all_of, figure, headed, series, signed, tr, tr_context, tr_plural

DEFENCES: tuple[SpellName, ...] = ("ward", "rebound", "bury")
"""The spells that do little or nothing unless they are armed."""
GOLDS_AHEAD = 3


def _own_position(player: Player) -> list[str]:
    """The lines on the scores and on spells held."""
    view, seat, scores = player.view, player.seat, player.game.scores(player.view)
    # Translators: {rivals} is a list of names and scores, such as "Ada 10, Bo 7".
    scored = tr_plural(
        "**You have {count} point**, {rivals}.",
        "**You have {count} points**, {rivals}.",
        scores[seat],
        count=figure(scores[seat]),
        rivals=series(f"{player.names[rival]} {figure(scores[rival])}" for rival in view.rivals(seat)),
    )
    return [sentences(scored, _next_golds(player)), _kept_spells(player)]


def armed_spells(player: Player) -> str:
    armed = all_of(titles(player.plan.armed)) if player.view.phase != "over" else ""
    # Translators: An armed spell is cast for you when a thief comes, like a trap that is set.
    return tr("🛡️ Armed: {spells}.", spells=armed) if armed else ""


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


def switch_shortcut(player: Player) -> list[Button]:
    """Switch has a button on the front page whenever it can be cast, since its books take three more taps."""
    can_plan = player.can_plan("switch") and player.plan.spare("switch") > 0
    return [spell_button(player, "switch", None)] if can_plan or player.casts_now("switch") else []


def arm_button(player: Player) -> list[Button]:
    """One button that arms a copy of each idle defence."""
    idle = [spell for spell in DEFENCES if player.can_arm(spell) and player.plan.spare(spell) > 0]
    if not idle:
        return []
    choice = ":".join(["arm", *(f"{spell}:{player.plan.armed.count(spell) + 1}" for spell in idle)])
    if len(idle) == 1:
        return [Button(tr("Arm {spell}", spell=title(idle[0])), choice, emoji="🛡️")]
    # Translators: A button that arms several spells, so that one is cast for you when a thief comes.
    return [Button(tr("Arm all"), choice, emoji="🛡️")]


def hand_button(player: Player, best: tuple[SpellName, Hint] | None) -> Button:
    """The way to the hand. Given the spell most worth casting, it says what the turn would then bring."""
    held = len(player.view.hand)
    # Translators: A button that opens the reader's spells, books and the switch for playing by hand.
    name = tr_plural("{count} spell…", "{count} spells…", held) if held else tr("My hand…")
    button = NAVIGATION.turn_to(name, "hand", emoji=CARD)
    if best is None:
        return button
    # Translators: A button that opens the reader's spells, and names the best: "Spells: Blink +12…".
    hinted = tr("Spells: {spell} {points}…", spell=title(best[0]), points=signed(best[1].preview.book_points))
    return replace(button, label=label(hinted, name), bare_label=name)


def spell_button(player: Player, spell: SpellName, hint: Hint | None) -> Button:
    (held,) = titles([spell] * player.view.hand.count(spell))
    button = NAVIGATION.turn_to(label(_with_state(player, spell, held), held), f"spell:{spell}", emoji=SPELL)
    if hint is None:
        return button
    terms = Terms(reds=reds(hint.preview), direction=hint.direction)
    return move_button([title(spell)], terms, [worth(hint.preview)], button.choice, emoji=button.emoji)


def _ask_switch(player: Player) -> list[Button]:
    if player.at_table or player.asked or player.view.phase == "over":
        return []
    return [
        Button(str(ASK_OFF), "ask:0", emoji="✋")
        if player.plan.ask
        else Button(str(ASK_ON), "ask:1", emoji="✋")
    ]


def hand(player: Player) -> Message:
    game, cards = player.game, player.view.hand
    lines = [
        headed(_with_state(player, spell, f"**{held}**"), card_text(game, spell))
        for spell, held in zip(player.spells, titles(cards), strict=True)
    ]
    none = tr("You hold no spells. You draw one when you collect a purple book, or are robbed.")
    text = story_then(lines or [none], _holdings(player), _stacks(player))
    rows = [
        *in_rows(_spell_buttons(player), 4),
        [*arm_button(player), *_ask_switch(player), NAVIGATION.turn_to(tr("To my turn"), style="primary")],
    ]
    art = Art(partial(hand_picture, game, cards), key="hand") if cards else None
    return Message(text, rows, art)


def _spell_buttons(player: Player) -> list[Button]:
    if player.in_window or player.view.phase == "over":
        return []
    advice = hints(player)
    return [
        spell_button(player, spell, advice.get(spell))
        for spell in player.spells
        if not player.asked or player.casts_now(spell) or player.can_arm(spell)
    ]


def _holdings(player: Player) -> list[str]:
    stack, limit = player.view.stacks[player.seat], player.game.content.end.full_stack(player.view.seats)
    if not stack:
        return _own_position(player)
    colours = series(
        f"{BOOK_EMOJI[colour]} {book_tally(stack.count(colour), colour)}"
        for colour in COLOURS
        if colour in stack
    )
    # Translators: {stack} is "3/20 books, 🟦 blue on top", and {colours} is "🟥 2 red, 🟦 1 blue".
    return [
        *_own_position(player),
        tr("{stack}. In all: {colours}", stack=top_of(stack, limit), colours=colours),
    ]


def _stacks(player: Player) -> list[str]:
    stacks, seats = player.view.stacks, (player.seat, *player.view.rivals(player.seat))
    empty = tr_context("a stack of books", "empty")
    lines = [headed(badge(player.names, seat), in_order(stacks[seat]) or empty) for seat in seats]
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
