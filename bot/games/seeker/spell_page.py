"""Casting without typing: a spell's best few targets, and then any other square by wizard, column and row."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from bot.games.fitting import sentences
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code, queueing
from bot.games.seeker.labels import Terms, move_button, reds
from bot.games.seeker.layout import story_then
from bot.games.seeker.moves import none_left, why_not_now
from bot.games.seeker.offers import Targets, at_each_moment
from bot.games.seeker.player import Player
from bot.games.seeker.requirements import requirement
from bot.games.seeker.target_art import Marks, cast_marks, target_art
from bot.games.seeker.wording import (
    SPELL,
    card_text,
    moment_label,
    previewed,
    title,
    wizard_label,
    worth,
)
from bot.ui.message import Art, Button, Message, in_rows
from engine.seeker.actions import Cast
from engine.seeker.content import COLOURS, SpellName
from engine.seeker.pace.offers import Offer
from engine.seeker.spells import SPELLS
from render.seeker.cards import card_picture
from render.seeker.names import colour_name, direction_name
from words import all_of, headed, tr, tr_context


def spell_page(player: Player, spell: SpellName) -> Message:
    targets = Targets(player, spell)
    offers = targets.shortlist()
    rows = in_rows([targets.button(offer) for offer in offers], 4)
    rows += in_rows(_moment_buttons(player, spell))
    planned = [cast for cast in dict.fromkeys(player.plan.casts()) if cast.spell == spell]
    changes = [
        # Translators: A button that takes a spell out of your plan. {target} is "wizard 1 to C4".
        Button(tr("Take back: {target}", target=player.aim(cast) or title(spell)), f"drop:{code(cast)}")
        for cast in planned
    ]
    last = [*[*_arm_buttons(player, spell), *changes][:3], back("")]
    if not targets.all_fit and spell == "switch":
        rows += in_rows(_colour_pairs(targets))
    elif not targets.all_fit:
        last.insert(-1, NAVIGATION.turn_to(tr("Any other square…"), f"aim:{spell}"))
    text = story_then([heading(player, spell)], [*_advice(targets, offers), giving_way(targets)])
    return Message(text, [*rows, last], _art(targets, offers))


def _colour_pairs(targets: Targets) -> list[Button]:
    """Switch's first question. The scarcer colour is then asked for first."""
    books = targets.view.books
    colours = sorted((colour for colour in COLOURS if colour in books), key=books.count)
    return [
        NAVIGATION.turn_to(f"{colour_name(one)} ↔ {colour_name(other)}…", f"aim:switch:{one}:{other}")
        for one, other in combinations(colours, 2)
    ]


def aim_page(player: Player, spell: SpellName, answers: Sequence[str]) -> Message:
    """The next question on the way to any legal square, after these answers: the wizard, then the column."""
    targets, depth = Targets(player, spell), len(answers)
    ahead = [cast for cast in targets.casts if cast.squares and _route(player, cast)[:depth] == [*answers]]
    if not ahead:
        return spell_page(player, spell)
    page, marks = ":".join(["aim", spell, *answers]), cast_marks(targets.view, ahead)
    if depth == len(_route(player, ahead[0])):
        offers = targets.weighed(ahead)
        buttons = [targets.button(offer) for offer in offers]
        marks = cast_marks(targets.view, [offer.cast for offer in offers])
        asking = (
            tr("Which square?") if offers else sentences(requirement(spell), tr("No square here would do."))
        )
        prompt = sentences(asking, giving_way(targets))
    else:
        options = sorted({_route(player, cast)[depth] for cast in ahead})
        if of_wizards := SPELLS[spell].on_wizard and not depth:
            marks = Marks({}, marks.wizards, {})
        buttons = [
            NAVIGATION.turn_to(wizard_label(int(option) - 1) if of_wizards else option, f"{page}:{option}")
            for option in options
        ]
        prompt = tr("Which wizard?") if of_wizards else tr("Which column?")
    rows = [*in_rows(buttons, 4), [back(page.rpartition(":")[0] if answers else f"spell:{spell}")]]
    return Message(
        story_then([heading(player, spell)], [prompt]), rows, target_art(player, targets.view, marks)
    )


def back(page: str) -> Button:
    return NAVIGATION.turn_to(tr_context("to the page before", "Back"), page, emoji="↩️")


def _route(player: Player, cast: Cast) -> list[str]:
    wizard = [] if cast.wizard is None else [str(cast.wizard + 1)]
    return [*wizard, player.board.name(cast.squares[0])[0]]


def heading(player: Player, spell: SpellName) -> str:
    return headed(f"{SPELL} **{title(spell)}**", card_text(player.game, spell))


def giving_way(targets: Targets) -> str:
    """A warning of what a choice on the spell's pages may take out of the plan, to free the card."""
    player, spell = targets.player, targets.spell
    if planned := [
        player.casting(cast) for cast in dict.fromkeys(player.plan.casts()) if cast.spell == spell
    ]:
        return tr("A new choice here may take back {spells}.", spells=all_of(planned))
    disarms = targets.planner and targets.casts and player.plan.spare(spell) <= 0
    return tr("Planning {spell} disarms it.", spell=title(spell)) if disarms else ""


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
        move_button(
            [moment_label(timed)],
            Terms(reds=reds(offer.preview)),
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


def _art(targets: Targets, offers: Sequence[Offer]) -> Art:
    player, spell = targets.player, targets.spell
    if not offers or spell == "bury":
        return Art(partial(card_picture, player.game, spell), key=spell)
    marks = cast_marks(targets.view, [offer.cast for offer in offers], player.names.drawn)
    return target_art(player, targets.view, marks)
