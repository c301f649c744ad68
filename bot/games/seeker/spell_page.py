"""Casting without typing: a spell's best few targets, and then any other by column and row."""

from collections.abc import Sequence
from functools import partial

from bot.games.fitting import sentences
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code, queueing
from bot.games.seeker.layout import story_then
from bot.games.seeker.moves import none_left, why_not_now
from bot.games.seeker.offers import Targets, at_each_moment
from bot.games.seeker.player import Player
from bot.games.seeker.requirements import requirement
from bot.games.seeker.wording import (
    card_text,
    moment_label,
    preview_button,
    previewed,
    title,
    wizard_label,
    worth,
)
from bot.ui.message import Art, Button, Message, in_rows
from engine.seeker.actions import Cast
from engine.seeker.content import SpellName
from engine.seeker.pace.offers import Offer
from engine.seeker.pace.outlook import at_reveal
from engine.seeker.spells import SPELLS
from render.seeker.cards import card_picture
from render.seeker.names import direction_name
from render.seeker.targets import target_picture
from words import Phrase, tr, tr_context

WHICH_WIZARD = Phrase("Which wizard?")
ON_THE_WAY_TO_SQUARES: Sequence[list[Phrase]] = (
    [],
    [Phrase("Which column?")],
    [
        Phrase("The first book: which column?"),
        Phrase("The first book: which square?"),
        Phrase("The second book: which column?"),
    ],
)
"""The questions for a spell that names 0, 1 or 2 squares. The last square's row has buttons that cast."""


def _questions(spell: SpellName) -> list[Phrase]:
    squares = ON_THE_WAY_TO_SQUARES[SPELLS[spell].squares_named]
    return [WHICH_WIZARD, *squares] if squares and SPELLS[spell].on_wizard else squares


def spell_page(player: Player, spell: SpellName) -> Message:
    targets = Targets(player, spell)
    offers = targets.shortlist()
    rows = in_rows([targets.button(offer) for offer in offers], 2 if len(offers) <= 4 else 4)
    rows += in_rows(_moment_buttons(player, spell))
    planned = [cast for cast in dict.fromkeys(player.plan.casts()) if cast.spell == spell]
    changes = [
        # Translators: A button that takes a spell out of your plan. {target} is "wizard 1 to C4".
        Button(tr("Take back: {target}", target=player.aim(cast) or title(spell)), f"drop:{code(cast)}")
        for cast in planned
    ]
    rows += in_rows([*_arm_buttons(player, spell), *changes][:5])
    others = [] if targets.all_fit else [NAVIGATION.turn_to(tr("Any other square…"), f"aim:{spell}")]
    rows.append([*others, _back("")])
    text = story_then([_heading(player, spell)], _advice(targets, offers))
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
        of_wizards = questions[depth] is WHICH_WIZARD
        buttons = [
            NAVIGATION.turn_to(wizard_label(int(option) - 1) if of_wizards else option, f"{page}:{option}")
            for option in options
        ]
        prompt = str(questions[depth])
    else:
        offers = targets.weighed(list(dict.fromkeys(cast for _, cast in ahead)))
        buttons = [targets.button(offer) for offer in offers]
        prompt = (
            tr("Which square?") if offers else sentences(requirement(spell), tr("No square here would do."))
        )
    back = _back(page.rpartition(":")[0] if answers else f"spell:{spell}")
    text = story_then([_heading(player, spell)], [prompt])
    return Message(text, [*in_rows(buttons, 4), [back]], _board(player, offers))


def _back(page: str) -> Button:
    return NAVIGATION.turn_to(tr_context("to the page before", "Back"), page, emoji="↩️")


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
    # Translators: "It" is a spell. An armed one is like a trap that is set.
    arming = tr("**Arm** it, and it is cast for you when you are about to be robbed, if that would pay.")
    armed = [arming] if player.can_arm(spell) else []
    if not offers and targets.planner and any(cast.spell == spell for cast in targets.planner.plan.casts()):
        return armed or [none_left(spell)]
    if not offers:
        return armed or [requirement(spell) if targets.planner else why_not_now(player, spell)]
    return [*armed, _what_a_tap_does(targets), _comparison(targets, offers[0])]


def _what_a_tap_does(targets: Targets) -> str:
    """The line on the targets' buttons. If the spell can be armed, it follows the line that says so."""
    second_way = targets.player.can_arm(targets.spell)
    if targets.planner is None:
        return tr("Or tap below to cast it now.") if second_way else tr("Tap below to cast it now.")
    if SPELLS[targets.spell].timing == "own_turn":
        return tr("Tap below to queue it for your turn. If rivals spoil it, you keep the card.")
    if second_way:
        return tr("Or tap below to have it cast just before this round's reveal.")
    return tr("Tap below to have it cast just before this round's reveal.")


def _comparison(targets: Targets, best: Offer) -> str:
    if best.gain <= 0:
        return "" if targets.spell == "bury" else tr("No target adds points this turn.")
    way, preview = targets.hint(best).direction, previewed(best.preview)
    if way is None:
        # Translators: The best turn with the spell. {preview} is such as "green + purple, +4".
        with_it = tr("Best: {preview}.", preview=preview)
    else:
        # Translators: The best turn with the spell, if you pick that direction.
        with_it = tr("Best (with {direction}): {preview}.", direction=direction_name(way), preview=preview)
    without = tr("Best without the spell: {points}.", points=worth(targets.without))
    return sentences(tr("The figures are for your whole turn."), with_it, without)


def _moment_buttons(player: Player, spell: SpellName) -> list[Button]:
    """The other moments at which the spell's latest queued cast would be legal."""
    queued = [entry.timed for entry in player.plan.queued if entry.timed.cast.spell == spell]
    if not queued or not player.can_plan(spell):
        return []
    cast = queued[-1].cast
    return [
        preview_button(
            [moment_label(timed)],
            [worth(offer.preview)],
            queueing(cast, player.plan.copies(cast), timed),
        )
        for timed, offer in at_each_moment(player, cast)
        if timed != queued[-1]
    ]


def _arm_buttons(player: Player, spell: SpellName) -> list[Button]:
    if not player.can_arm(spell):
        return []
    name, armed, buttons = title(spell), player.plan.armed.count(spell), []
    if armed < player.view.hand.count(spell):
        arming = tr("Arm another {spell}", spell=name) if armed else tr("Arm {spell}", spell=name)
        buttons.append(Button(arming, f"arm:{spell}:{armed + 1}", "primary", "🛡️"))
    if armed:
        buttons.append(Button(tr("Disarm {spell}", spell=name), f"arm:{spell}:0"))
    return buttons


def _art(player: Player, spell: SpellName, offers: Sequence[Offer]) -> Art:
    if offers and spell != "bury":
        return _board(player, offers)
    return Art(partial(card_picture, player.game, spell), key=spell)


def _board(player: Player, offers: Sequence[Offer]) -> Art:
    marks = sorted({square for offer in offers for square in offer.cast.squares})
    twisting = any(offer.cast.spell == "twist" for offer in offers)
    early = player.plan.early if player.picking and not twisting else ()
    view = at_reveal(player.rules, player.view, player.plan) if early else player.view
    key = f"{marks} {[code(cast) for cast in early]}"
    return Art(
        partial(
            target_picture, player.game, player.names.drawn, view, {at: view.board.name(at) for at in marks}
        ),
        key,
    )
