"""What a player can do, whether by button or by command: each gives a move, or says why not."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from bot.games.fitting import sentences
from bot.games.seeker.choices import stale
from bot.games.seeker.player import Player
from bot.games.seeker.requirements import requirement
from bot.games.seeker.wording import ASK_OFF, bold_title, previewed, title, worth
from bot.host.desk import Act, Move, Replan
from bot.refusal import Refusal
from engine.seeker import actions
from engine.seeker.actions import Action, Cast
from engine.seeker.content import SpellName
from engine.seeker.events import Revealed
from engine.seeker.forecast import Timed, moments
from engine.seeker.pace import Plan
from engine.seeker.pace.offers import BEST_MOMENT, Moment, Planner
from engine.seeker.pace.outlook import sealed
from engine.seeker.spells import SPELLS
from render.seeker.names import direction_name
from words import all_of, any_of, tr, tr_plural


def no_such_target(spell: SpellName) -> Refusal:
    # Translators: {keyword} is typed as it is, in English.
    advice = tr("`/cast {keyword}` alone shows what it can do now.", keyword=spell)
    return Refusal(sentences(requirement(spell), advice))


def none_left(spell: SpellName) -> str:
    return tr(
        "{spell} is queued, and that leaves no target for another: take it back to change it.",
        spell=title(spell),
    )


def directions_left(player: Player) -> str:
    # Translators: Asks which to pick, as in "East, South or West?".
    return tr("{directions}?", directions=any_of(map(direction_name, player.directions)))


def check_playing(player: Player) -> None:
    if player.view.phase == "over":
        raise Refusal(tr("This game is over: press **Rematch** or use `/play` for another."))


def check_picking(player: Player) -> None:
    check_playing(player)
    if not player.picking:
        raise Refusal(tr("Picks are closed for this round: press **My turn** to see where it stands."))


def check_held(player: Player, spell: SpellName) -> None:
    check_playing(player)
    if not player.view.hand:
        raise Refusal(tr("You hold no spells: collect a purple book to draw one."))
    if spell not in player.view.hand:
        raise Refusal(sentences(tr("You don't hold {spell}.", spell=title(spell)), spells_held(player)))


def spells_held(player: Player) -> str:
    # Translators: {spells} is a choice, such as "Blink, Veer or Hex".
    return tr("Cast {spells}?", spells=any_of(map(title, player.spells)))


def why_not_now(player: Player, spell: SpellName) -> str:
    """Why a held spell can neither be cast nor join the plan at this moment, and what to do instead."""
    name = title(spell)
    if player.asked and player.view.phase not in ("turn", "set_off", "entry"):
        return tr("Finish this wizard's move before you cast {spell}.", spell=name)
    if SPELLS[spell].timing == "any_time":
        no_target = player.picking or player.asked
        return sentences(
            requirement(spell) if no_target else tr("{spell} cannot be cast just now.", spell=name),
            # Translators: "It" is a spell.
            tr("You can arm it instead.")
            if not player.at_table
            else tr("You will be asked before any theft."),
        )
    if player.asked and not player.in_window:
        # Translators: "It" is a spell.
        return sentences(requirement(spell), tr("Keep it for later."))
    if player.picking and player.at_table:
        return tr("You play your turn by hand: cast {spell} when it comes.", spell=name)
    if player.picking:
        return tr(
            "You play your turn by hand: cast {spell} when it comes, "
            "or press **{button}** in `/hand` to queue it.",
            spell=name,
            button=ASK_OFF,
        )
    if player.by_hand:
        return tr("{spell} is for your own turn: cast it then.", spell=name)
    return tr("{spell} is for your own turn: queue it next round.", spell=name)


def pick(player: Player, direction: int) -> Move:
    check_picking(player)
    name = direction_name(direction)
    if direction not in player.directions:
        last = [event.directions[player.seat] for event in player.desk.recap if isinstance(event, Revealed)]
        if last[-1:] == [direction]:
            played = tr("You played {direction} last round.", direction=name)
        else:
            played = tr("You have played {direction}.", direction=name)
        raise Refusal(sentences(played, directions_left(player)))
    plan = sealed(player.rules, player.view, replace(player.plan, direction=direction))
    assert plan.preview is not None
    # Translators: {preview} is the books and points to expect, such as "green + purple, +4".
    notice = tr(
        "You picked **{direction}** (preview: {preview}).", direction=name, preview=previewed(plan.preview)
    )
    return Replan(plan, notice=notice)


def queue(player: Player, casts: list[Cast], moment: Moment = BEST_MOMENT, times: int = 1) -> Move:
    """Queue the best of these casts of one own-turn spell, so that `times` copies of it are queued."""
    spell, plan = casts[0].spell, player.plan
    _check_can_plan(player, spell)
    most = min(plan.copies(casts[0]) + 1, plan.held.count(spell)) if SPELLS[spell].repeats else 1
    if not 0 < times <= most:
        raise stale()
    planner = Planner(player.rules, player.view, _making_way(plan, casts, times), spell)
    offers = planner.offers(casts, moment)
    if not offers:
        raise Refusal(none_left(spell)) if _taken(player, planner, casts, moment) else no_such_target(spell)
    offer = offers[0]
    # Only what the chosen cast replaces may leave the plan, so it is weighed again with the rest.
    planner = Planner(player.rules, player.view, _making_way(plan, [offer.cast], times), spell)
    offer = next(iter(planner.offers([offer.cast], moment)), offer)
    assert offer.timed is not None and offer.direction is not None
    # Translators: {points} and {without} are such as "+4": with the spell, and without it.
    brings = tr(
        "Going {direction}, your turn brings {points} ({without} without it).",
        direction=direction_name(offer.direction),
        points=worth(offer.preview),
        without=worth(offer.without),
    )
    plan = planner.accept(offer, pinned=moment != BEST_MOMENT)
    queued = _queued(player, offer.timed, another=times > 1)
    return _replan(player, plan, queued, brings, _displaced(player, plan))


def _queued(player: Player, timed: Timed, *, another: bool) -> str:
    """The notice that a cast is queued. It names the moment only if there was a choice of them."""
    spell = player.casting(timed.cast)
    if len(moments(timed.cast)) == 1:
        # Translators: The spell is now planned for your turn. {spell} is "Blink (wizard 1 to C4)".
        return tr("Queued {spell}.", spell=spell)
    blanks = {"spell": spell, "number": timed.wizard + 1}
    if another and timed.after:
        return tr("Queued another {spell} after wizard {number} moves.", **blanks)
    if another:
        return tr("Queued another {spell} before wizard {number} moves.", **blanks)
    if timed.after:
        return tr("Queued {spell} after wizard {number} moves.", **blanks)
    return tr("Queued {spell} before wizard {number} moves.", **blanks)


def _taken(player: Player, planner: Planner, casts: list[Cast], moment: Moment) -> bool:
    """Whether all that stands in the way of these casts is the same spell, already queued."""
    others = tuple(entry for entry in planner.plan.queued if entry.timed.cast.spell != planner.spell)
    afresh = Planner(player.rules, player.view, replace(planner.plan, queued=others), planner.spell)
    return bool(afresh.offers(casts, moment))


def _making_way(plan: Plan, casts: list[Cast], times: int) -> Plan:
    """The plan without what these casts replace: the same cast, or the same spell on the same wizard."""
    for old in plan.casts():
        same_wizard = old.wizard is not None and any(old.wizard == new.wizard for new in casts)
        if old in casts or (old.spell == casts[0].spell and same_wizard):
            plan = plan.unqueuing(old, times - 1)
    return plan


def cast_early(player: Player, cast: Cast, times: int = 1) -> Move:
    _check_can_plan(player, cast.spell)
    if cast not in player.desk.legal or not 0 < times <= player.view.hand.count(cast.spell):
        raise stale()
    plan = player.plan.casting_early(cast, times)
    spell = player.casting(cast)
    if len(plan.armed) < len(player.plan.armed):
        notice = tr("{spell} will be cast just before the reveal, so is no longer armed.", spell=spell)
    else:
        notice = tr("{spell} will be cast just before the reveal.", spell=spell)
    return _replan(player, plan, notice, _displaced(player, plan))


def arm(player: Player, copies: Mapping[SpellName, int]) -> Move:
    """Leave so many copies of each of these spells armed."""
    plan = player.plan
    for spell, count in copies.items():
        _check_can_arm(player, spell)
        plan = plan.arming(spell, count)
    armed = [bold_title(spell) for spell, count in copies.items() if count]
    # Translators: The plural goes by the number of spells. An armed one is like a trap that is set.
    arming = tr_plural(
        "{spells} is armed: it is cast for you when you are about to be robbed, if that would pay.",
        "{spells} are armed: the best is cast for you when you are about to be robbed, if that would pay.",
        len(armed),
        spells=all_of(armed),
    )
    disarmed = [tr("**{spell}** is disarmed.", spell=title(spell)) for spell in copies if not copies[spell]]
    return _replan(player, plan, arming if armed else "", *disarmed, _displaced(player, plan))


def _check_can_arm(player: Player, spell: SpellName) -> None:
    check_held(player, spell)
    if SPELLS[spell].timing == "own_turn":
        raise Refusal(
            tr("{spell} is for your own turn, so cannot be armed: leave `moment` out.", spell=title(spell))
        )
    if player.at_table:
        raise Refusal(
            tr("At table pace you are asked before any theft: cast {spell} then.", spell=title(spell))
        )


def take_back(player: Player, casts: list[Cast], spell: SpellName) -> Move:
    """Drop these casts from the plan. With none given, drop every use of the spell and disarm it."""
    check_held(player, spell)
    plan = player.plan if casts else player.plan.arming(spell, 0)
    for cast in casts or [cast for cast in plan.casts() if cast.spell == spell]:
        plan = plan.without(cast)
    change = len(plan.armed) - len(player.plan.armed)
    if change > 0:
        notice = tr("**{spell}** stays in your hand, armed again.", spell=title(spell))
    elif change < 0:
        notice = tr("**{spell}** stays in your hand, disarmed.", spell=title(spell))
    else:
        notice = tr("**{spell}** stays in your hand.", spell=title(spell))
    return _replan(player, plan, notice)


def ask(player: Player, on: bool) -> Move:
    check_playing(player)
    if player.at_table:
        raise Refusal(tr("At table pace every turn is by hand, so there is nothing to switch."))
    if player.asked:
        raise Refusal(
            tr("Your turn has begun: press **Play it for me**, and switch this off at your next pick.")
        )
    asking = tr("The round will stop at your turn, for you to see the real position and play by hand.")
    notice = asking if on else tr("One tap on a direction will play your whole turn.")
    if on and player.plan.queued:
        notice = sentences(notice, tr("Your queued spells are cast only if you then press **Play my plan**."))
    return Replan(replace(player.plan, ask=on), notice=notice)


def hand_over(player: Player) -> Move:
    if not player.asked or player.in_window or player.desk.unsent:
        raise stale()
    return Replan(
        replace(player.plan, handed_over=True), notice=tr("The rest of your turn is played for you.")
    )


def act(player: Player, action: Action) -> Move:
    """Take one of the engine's actions, by hand."""
    if not player.asked or action not in player.desk.legal:
        raise stale()
    return Act([action], notice=_told(player, action))


def _told(player: Player, action: Action) -> str:
    match action:
        case Cast():
            return tr("You cast {spell}.", spell=player.casting(action))
        case actions.Move():
            # Translators: The wizard began its move.
            return tr("Wizard {number} set off.", number=action.wizard + 1)
        case actions.Jump():
            return tr("Your wizard jumped first.") if action.taken else tr("Your wizard did not jump.")
        case actions.Stop():
            return tr("Your wizard stopped on {square}.", square=player.board.name(action.square))
        case actions.Rob():
            return tr("You robbed {name}.", name=player.names[action.rival])
        case actions.Gift():
            # Translators: That player drew a spell card.
            return tr("{name} drew the spell.", name=player.names[action.rival])
    # Translators: You cast no spell against a rival's moving wizard.
    return tr("You let the move go on.") if player.in_window else tr("You ended your turn.")


def _check_can_plan(player: Player, spell: SpellName) -> None:
    check_held(player, spell)
    if not player.can_plan(spell):
        raise Refusal(why_not_now(player, spell))


def _displaced(player: Player, plan: Plan) -> str:
    """A sentence on the casts that had to leave the plan to free their card, if any did."""
    gone = [player.casting(cast) for cast in Counter(player.plan.casts()) - Counter(plan.casts())]
    # Translators: Those spells are no longer planned.
    return tr("That takes back {spells}.", spells=all_of(gone)) if gone else ""


def _replan(player: Player, plan: Plan, *notice: str) -> Move:
    return Replan(sealed(player.rules, player.view, plan), notice=sentences(*notice))
