"""Casting without typing: a spell's best few targets, and then any other by column and row."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.fitting import with_story_cut
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code, queueing
from bot.games.seeker.hand import BACK
from bot.games.seeker.moves import none_left, why_not_now
from bot.games.seeker.offers import Targets, at_each_moment
from bot.games.seeker.player import Player
from bot.games.seeker.wording import FIRES, card_text, previewed, sentence, title, when, worth
from bot.ui.message import Art, Button, Message, in_rows
from engine.seeker.actions import Cast
from engine.seeker.content import SpellName
from engine.seeker.pace.offers import Offer
from engine.seeker.pace.outlook import at_reveal
from engine.seeker.spells import SPELLS
from render.seeker.board import board_picture
from render.seeker.cards import card_picture


@dataclass(frozen=True, slots=True)
class Question:
    """One step towards a target. The row of the last square is never asked: its buttons cast."""

    prompt: str
    label: str = "{}"


ON_THE_WAY_TO_SQUARES: Sequence[list[Question]] = (
    [],
    [Question("Which column?")],
    [
        Question("The first book: which column?"),
        Question("The first book: which square?"),
        Question("The second book: which column?"),
    ],
)
"""By the number of squares that the spell names."""


def _questions(spell: SpellName) -> list[Question]:
    squares = ON_THE_WAY_TO_SQUARES[SPELLS[spell].squares_named]
    return (
        [Question("Which wizard?", "Wizard {}"), *squares] if squares and SPELLS[spell].on_wizard else squares
    )


def spell_page(player: Player, spell: SpellName) -> Message:
    targets = Targets(player, spell)
    offers = targets.shortlist()
    rows = in_rows(_offer_buttons(targets, offers), 2 if len(offers) <= 4 else 4)
    rows += in_rows(_moment_buttons(player, spell))
    planned = [cast for cast in dict.fromkeys(player.plan.casts()) if cast.spell == spell]
    changes = [
        Button(f"Take back: {player.aim(cast) or title(spell)}", f"drop:{code(cast)}") for cast in planned
    ]
    rows += in_rows([*_arm_buttons(player, spell), *changes][:5])
    rows.append(
        [*([] if targets.all_fit else [NAVIGATION.turn_to("Any other square…", f"aim:{spell}")]), BACK]
    )
    text = with_story_cut([], [_heading(player, spell)], _advice(targets, offers))
    return Message(text, rows, _art(player, spell, offers))


def aim_page(player: Player, spell: SpellName, answers: Sequence[str]) -> Message:
    """The next question on the way to any legal target, after these answers."""
    targets, questions, depth = Targets(player, spell), _questions(spell), len(answers)
    routes = [(route, cast) for cast in targets.casts for route in _routes(player, cast)]
    ahead = [(route, cast) for route, cast in routes if route[:depth] == tuple(answers)]
    if not ahead or not questions:
        return spell_page(player, spell)
    page = ":".join(["aim", spell, *answers])
    offers: list[Offer] = []
    if depth < len(questions):
        options = sorted({route[depth] for route, _ in ahead}, key=lambda answer: (len(answer), answer))
        buttons = [
            NAVIGATION.turn_to(questions[depth].label.format(option), f"{page}:{option}")
            for option in options
        ]
        prompt = questions[depth].prompt
    else:
        offers = targets.weighed(list(dict.fromkeys(cast for _, cast in ahead)))
        buttons = _offer_buttons(targets, offers)
        prompt = "Which square?" if offers else f"{SPELLS[spell].requirement}, and none here would do."
    back = NAVIGATION.turn_to(
        BACK.label, page.rpartition(":")[0] if answers else f"spell:{spell}", emoji=BACK.emoji
    )
    text = with_story_cut([], [_heading(player, spell)], [prompt])
    return Message(text, [*in_rows(buttons, 4), [back]], _board(player, offers))


def _routes(player: Player, cast: Cast) -> list[tuple[str, ...]]:
    """The answers that lead to a cast. Switch's two squares can be named in either order."""
    squares = [player.board.name(square) for square in cast.squares]
    if len(squares) == 2:
        return [(first[0], first, second[0]) for first, second in (squares, squares[::-1])]
    wizard = () if cast.wizard is None else (str(cast.wizard + 1),)
    return [(*wizard, *(square[0] for square in squares))]


def _heading(player: Player, spell: SpellName) -> str:
    return f"✨ **{title(spell)}**: {card_text(player.game, spell)}"


def _advice(targets: Targets, offers: Sequence[Offer]) -> list[str]:
    player, spell = targets.player, targets.spell
    armed = [f"**Arm** it, and {FIRES}"] * player.can_arm(spell)
    if not offers and targets.planner and any(cast.spell == spell for cast in targets.planner.plan.casts()):
        return armed or [none_left(spell)]
    if not offers:
        return armed or [f"{SPELLS[spell].requirement}." if targets.planner else why_not_now(player, spell)]
    if targets.planner is None:
        how = "cast it now."
    elif SPELLS[spell].timing == "any_time":
        how = "have it cast just before this round's reveal."
    else:
        how = "queue it for your turn. If rivals spoil it, you keep the card."
    return [*armed, f"{'Or tap' if armed else 'Tap'} below to {how}", _comparison(targets, offers[0])]


def _comparison(targets: Targets, best: Offer) -> str:
    if best.gain <= 0:
        return "" if targets.spell == "bury" else "No target adds points this turn."
    return (
        f"The figures are for your whole turn. Best{targets.going(best)}: {previewed(best.preview)}. "
        f"Best without the spell: {worth(targets.without)}."
    )


def _offer_buttons(targets: Targets, offers: Sequence[Offer]) -> list[Button]:
    return [
        Button(
            targets.label(offer),
            targets.choice(offer.cast),
            "primary" if targets.edge(offer) > 0 else "plain",
        )
        for offer in offers
    ]


def _moment_buttons(player: Player, spell: SpellName) -> list[Button]:
    """The other moments at which the spell's latest queued cast would be legal."""
    queued = [entry.timed for entry in player.plan.queued if entry.timed.cast.spell == spell]
    if not queued or not player.can_plan(spell):
        return []
    cast = queued[-1].cast
    return [
        Button(
            f"{sentence(when(timed))}: {worth(offer.preview)}",
            queueing(cast, player.plan.copies(cast), timed),
        )
        for timed, offer in at_each_moment(player, cast)
        if timed != queued[-1]
    ]


def _arm_buttons(player: Player, spell: SpellName) -> list[Button]:
    if not player.can_arm(spell):
        return []
    armed, buttons = player.plan.armed.count(spell), []
    if armed < player.view.hand.count(spell):
        label = f"Arm {'another ' if armed else ''}{title(spell)}"
        buttons.append(Button(label, f"arm:{spell}:{armed + 1}", "primary", "🛡️"))
    if armed:
        buttons.append(Button(f"Disarm {title(spell)}", f"arm:{spell}:0"))
    return buttons


def _art(player: Player, spell: SpellName, offers: Sequence[Offer]) -> Art:
    if offers and spell != "bury":
        return _board(player, offers)
    return Art(lambda: card_picture(player.game, spell), key=spell)


def _board(player: Player, offers: Sequence[Offer]) -> Art:
    marks = sorted({square for offer in offers for square in offer.cast.squares})
    twisting = any(offer.cast.spell == "twist" for offer in offers)
    early = player.plan.early if player.picking and not twisting else ()
    view = at_reveal(player.rules, player.view, player.plan) if early else player.view
    key = f"{marks} {[code(cast) for cast in early]}"
    return Art(lambda: board_picture(player.game, player.names.drawn, view, marks=marks), key)
