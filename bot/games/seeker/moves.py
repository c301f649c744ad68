"""What a player can do, whether by button or by command: each gives a move, or refuses in one sentence."""

from collections import Counter

from msgspec.structs import replace

from bot.games.seeker.choices import STALE
from bot.games.seeker.player import Player
from bot.games.seeker.wording import ASK_OFF, FIRES, previewed, sentence, title, when, wizard, worth
from bot.host.desk import Act, Move, Replan
from bot.refusal import Refusal
from bot.ui.text import listed
from engine.seeker import actions
from engine.seeker.actions import Action, Cast
from engine.seeker.content import SpellName
from engine.seeker.events import Revealed
from engine.seeker.forecast import moments
from engine.seeker.pace import Plan
from engine.seeker.pace.offers import BEST_MOMENT, Moment, Planner
from engine.seeker.pace.outlook import sealed
from engine.seeker.spells import SPELLS
from engine.seeker.squares import DIRECTION_NAMES


def no_such_target(spell: SpellName) -> Refusal:
    return Refusal(f"{SPELLS[spell].requirement}: `/cast {spell}` alone shows what it can do now.")


def none_left(spell: SpellName) -> str:
    return f"{title(spell)} is queued, and that leaves no target for another: take it back to change it."


def directions_left(player: Player) -> str:
    return listed([DIRECTION_NAMES[way] for way in player.directions], "or") + "?"


def check_playing(player: Player) -> None:
    if player.view.phase == "over":
        raise Refusal("This game is over: press **Rematch** or use `/play` for another.")


def check_picking(player: Player) -> None:
    check_playing(player)
    if not player.picking:
        raise Refusal("Picks are closed for this round: press **My turn** to see where it stands.")


def check_held(player: Player, spell: SpellName) -> None:
    check_playing(player)
    if not player.view.hand:
        raise Refusal("You hold no spells: collect a purple book to draw one.")
    if spell not in player.view.hand:
        raise Refusal(f"You don't hold {title(spell)}. {spells_held(player)}")


def spells_held(player: Player) -> str:
    return f"Cast {listed([title(spell) for spell in player.spells], 'or')}?"


def why_not_now(player: Player, spell: SpellName) -> str:
    """Why a held spell can neither be cast nor join the plan at this moment, and what to do instead."""
    name = title(spell)
    if player.asked and player.view.phase not in ("turn", "set_off", "entry"):
        return f"Finish this wizard's move before you cast {name}."
    if SPELLS[spell].timing == "any_time":
        why = (
            SPELLS[spell].requirement if player.picking or player.asked else f"{name} cannot be cast just now"
        )
        instead = "you will be asked before any theft" if player.at_table else "you can arm it instead"
        return f"{why}: {instead}."
    if player.asked and not player.in_window:
        return f"{SPELLS[spell].requirement}, so keep it for later."
    if player.picking:
        switch = "" if player.at_table else f", or press **{ASK_OFF}** to queue it"
        return f"You play your turn by hand: cast {name} when it comes{switch}."
    return f"{name} is for your own turn: " + ("cast it then." if player.by_hand else "queue it next round.")


def pick(player: Player, direction: int) -> Move:
    check_picking(player)
    name = DIRECTION_NAMES[direction]
    if direction not in player.directions:
        last = [event.directions[player.seat] for event in player.desk.recap if isinstance(event, Revealed)]
        played = f"You played {name} last round" if last[-1:] == [direction] else f"You have played {name}"
        raise Refusal(f"{played}. {directions_left(player)}")
    plan = sealed(player.rules, player.view, replace(player.plan, direction=direction))
    assert plan.preview is not None
    return Replan(plan, notice=f"You picked **{name}** (preview: {previewed(plan.preview)}).")


def queue(player: Player, casts: list[Cast], moment: Moment = BEST_MOMENT, times: int = 1) -> Move:
    """Queue the best of these casts of one own-turn spell, so that `times` copies of it are queued."""
    spell, plan = casts[0].spell, player.plan
    _check_can_plan(player, spell)
    most = min(plan.copies(casts[0]) + 1, plan.held.count(spell)) if SPELLS[spell].repeats else 1
    if not 0 < times <= most:
        raise Refusal(STALE)
    planner = Planner(player.rules, player.view, _making_way(plan, casts, times), spell)
    offers = planner.offers(casts, moment)
    if not offers:
        raise Refusal(none_left(spell)) if _taken(player, planner, casts, moment) else no_such_target(spell)
    offer = offers[0]
    # Only what the chosen cast replaces may leave the plan, so it is weighed again with the rest.
    planner = Planner(player.rules, player.view, _making_way(plan, [offer.cast], times), spell)
    offer = next(iter(planner.offers([offer.cast], moment)), offer)
    assert offer.timed is not None and offer.direction is not None
    timing = f" {when(offer.timed)}" if len(moments(offer.cast)) > 1 else ""
    going = DIRECTION_NAMES[offer.direction]
    queued = f"{'another ' * (times > 1)}{player.casting(offer.cast)}"
    brings = f"Going {going}, your turn brings {worth(offer.preview)} ({worth(offer.without)} without it)."
    plan = planner.accept(offer, pinned=moment != BEST_MOMENT)
    return _replan(player, plan, f"Queued {queued}{timing}. {brings}{_displaced(player, plan)}")


def _taken(player: Player, planner: Planner, casts: list[Cast], moment: Moment) -> bool:
    """Whether all that stands in the way of these casts is the same spell, already queued."""
    others = tuple(entry for entry in planner.plan.queued if entry.timed.cast.spell != planner.spell)
    afresh = Planner(player.rules, player.view, replace(planner.plan, queued=others), planner.spell)
    return bool(afresh.offers(casts, moment))


def _making_way(plan: Plan, casts: list[Cast], times: int) -> Plan:
    """The same cast queued again, or the same spell on the same wizard, replaces the old one."""
    for old in plan.casts():
        same_wizard = old.wizard is not None and any(old.wizard == new.wizard for new in casts)
        if old in casts or (old.spell == casts[0].spell and same_wizard):
            plan = plan.unqueuing(old, times - 1)
    return plan


def cast_early(player: Player, cast: Cast, times: int = 1) -> Move:
    _check_can_plan(player, cast.spell)
    if cast not in player.desk.legal or not 0 < times <= player.view.hand.count(cast.spell):
        raise Refusal(STALE)
    plan = player.plan.casting_early(cast, times)
    instead = ", so is no longer armed" * (len(plan.armed) < len(player.plan.armed))
    notice = f"{player.casting(cast)} will be cast just before the reveal{instead}."
    return _replan(player, plan, notice + _displaced(player, plan))


def arm(player: Player, spell: SpellName, copies: int) -> Move:
    check_held(player, spell)
    if SPELLS[spell].timing == "own_turn":
        raise Refusal(f"{title(spell)} is for your own turn, so cannot be armed: leave `moment` out.")
    if player.at_table:
        raise Refusal(f"At table pace you are asked before any theft: cast {title(spell)} then.")
    plan = player.plan.arming(spell, copies)
    notice = f"**{title(spell)}** is armed: {FIRES}" if copies else f"**{title(spell)}** is disarmed."
    return _replan(player, plan, notice + _displaced(player, plan))


def take_back(player: Player, casts: list[Cast], spell: SpellName) -> Move:
    """Drop these casts from the plan. With none given, drop every use of the spell and disarm it."""
    check_held(player, spell)
    plan = player.plan if casts else player.plan.arming(spell, 0)
    for cast in casts or [cast for cast in plan.casts() if cast.spell == spell]:
        plan = plan.without(cast)
    change = len(plan.armed) - len(player.plan.armed)
    state = "" if change == 0 else ", armed again" if change > 0 else ", disarmed"
    return _replan(player, plan, f"**{title(spell)}** stays in your hand{state}.")


def ask(player: Player, on: bool) -> Move:
    check_playing(player)
    if player.at_table:
        raise Refusal("At table pace every turn is by hand, so there is nothing to switch.")
    if player.asked:
        raise Refusal("Your turn has begun: press **Play it for me**, and switch this off at your next pick.")
    asking = "The round will stop at your turn, for you to see the real position and play by hand."
    notice = asking if on else "One tap on a direction will play your whole turn."
    if on and player.plan.queued:
        notice += " Your queued spells are cast only if you then press **Play my plan**."
    return Replan(replace(player.plan, ask=on), notice=notice)


def hand_over(player: Player) -> Move:
    if not player.asked or player.in_window or player.desk.unsent:
        raise Refusal(STALE)
    return Replan(replace(player.plan, handed_over=True), notice="The rest of your turn is played for you.")


def act(player: Player, action: Action) -> Move:
    """Take one of the engine's actions, by hand."""
    if not player.asked or action not in player.desk.legal:
        raise Refusal(STALE)
    return Act([action], notice=_told(player, action))


def _told(player: Player, action: Action) -> str:
    match action:
        case Cast():
            return f"You cast {player.casting(action)}."
        case actions.Move():
            return f"{sentence(wizard(action.wizard))} set off."
        case actions.Jump():
            return "Your wizard jumped first." if action.taken else "Your wizard did not jump."
        case actions.Stop():
            return f"Your wizard stopped on {player.board.name(action.square)}."
        case actions.Rob():
            return f"You robbed {player.names[action.rival]}."
        case actions.Gift():
            return f"{player.names[action.rival]} drew the spell."
    return "You let the move go on." if player.in_window else "You ended your turn."


def _check_can_plan(player: Player, spell: SpellName) -> None:
    check_held(player, spell)
    if not player.can_plan(spell):
        raise Refusal(why_not_now(player, spell))


def _displaced(player: Player, plan: Plan) -> str:
    """The casts that had to leave the plan to free their card."""
    gone = [player.casting(cast) for cast in Counter(player.plan.casts()) - Counter(plan.casts())]
    return f" That takes back {listed(gone)}." if gone else ""


def _replan(player: Player, plan: Plan, notice: str) -> Move:
    return Replan(sealed(player.rules, player.view, plan), notice=notice)
