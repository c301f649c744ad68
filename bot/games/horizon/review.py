"""After the game: the turns in which another move would have given the best chance to win."""

from functools import partial

from bot.games.fitting import lines, sentences
from bot.games.horizon import deeds, narration
from bot.games.horizon.deeds import Voice
from bot.games.horizon.wording import belongings, direction, ending_name
from bot.ui.message import Art, Message
from engine.horizon import actions, quests
from engine.horizon.actions import Action, Explore, Lay, Sail
from engine.horizon.chart import Placement
from engine.horizon.events import Laid, Sailed
from engine.horizon.game import Horizon
from engine.horizon.review import Regret, review
from engine.horizon.rules import Rules
from engine.horizon.state import View
from engine.record import Record
from render.horizon import amounts
from render.horizon.board import course_picture
from render.horizon.captions import (
    cargo,
    routes,
)
from render.horizon.marks import Marks
from render.horizon.names import member_name, port_name
from words import Phrase, tr, tr_content, tr_context

_PLAIN: dict[type, Phrase] = {
    actions.Wipe: Phrase.in_context("a move to make", "Wipe the offer."),
    actions.BuyPoint: Phrase.in_context("a move to make", "Buy a point."),
    actions.BuyReputation: Phrase.in_context("a move to make", "Buy reputation."),
    actions.EndTurn: Phrase.in_context("a move to make", "End the turn."),
}


def review_pages(game: Horizon, record: Record, seat: int) -> list[Message]:
    return [page(game.rules, regret) for regret in review(record, seat)]


def page(rules: Rules, regret: Regret) -> Message:
    before, turn = regret.before, regret.before.turn
    means = amounts.points(before.ship.points), amounts.movement(turn.movement)
    # Translators: {belongings} is such as "3 points · 2 movement · 4 coins".
    had = tr("You had {belongings}", belongings=" · ".join([*means, belongings(rules, before, turn.seat)]))
    note = tr("The computer's estimate, from what you could see, with the rest of the turn played sensibly.")
    # Translators: in a review of a finished game, it heads a move such as "End the turn."
    played = tr("**You chose:**")
    # Translators: in a review of a finished game, it heads the move that the computer advises.
    better = tr("**Better:**")
    text = lines(
        tr("**Round {round}**, at {port}", round=turn.round, port=port_name(rules, before.ship.port)),
        sentences(played, _in_words(rules, before, regret.played)),
        f"-# {had}",
        sentences(better, *_better_line(rules, regret)),
        _odds(regret),
        f"-# {note}",
    )
    draw = partial(course_picture, rules, regret.view, _marks(rules, regret))
    return Message(text, art=Art(draw, f"review:{turn.round}"))


def _odds(regret: Regret) -> str:
    if regret.view.ending:
        return tr("That would have won the game.")
    return tr(
        "Your chance to win was about **{better}%** after that, and **{played}%** after your move.",
        better=_percent(regret.chance_better),
        played=_percent(regret.chance_played),
    )


def _percent(chance: float) -> int:
    """A chance as a percentage from 1 to 99, since an estimate is never a certainty."""
    return max(1, min(99, round(100 * chance)))


def _better_line(rules: Rules, regret: Regret) -> list[str]:
    if isinstance(regret.better, Lay):
        return [_in_words(rules, regret.before, regret.better)]
    steps = [each.sentence for each in narration.entries(rules, regret.events, Voice.ADVICE)]
    return steps + ([_in_words(rules, regret.view, regret.then)] if regret.then else [])


def _marks(rules: Rules, regret: Regret) -> Marks:
    named = [regret.before.ship.port, *([regret.played.port] if isinstance(regret.played, Sail) else [])]
    for event in regret.events:
        if isinstance(event, Sailed):
            named.append(event.port)
        elif isinstance(event, Laid):
            named += rules.tile_ports[event.placement.tile]
    sides = [regret.then.side] if isinstance(regret.then, Explore) else []
    return Marks(regret.events, named, regret.before.turn.seat, sides)


def _in_words(rules: Rules, view: View, action: Action) -> str:
    turn = view.turn
    match action:
        case Sail(port):
            return deeds.SAIL.told(Voice.ADVICE, port=port_name(rules, port))
        case Explore(side):
            return deeds.EXPLORE.told(Voice.ADVICE, directions=direction(side))
        case Lay(turns) if turn.sighting:
            placement = Placement(turn.sighting.tile, turn.sighting.square, turns)
            return sentences(
                tr_context("a move to make", "Lay the tile like this:"), routes(rules, placement)
            )
        case actions.Load(good, leaving):
            load, left = (deeds.SWAP, [leaving]) if leaving else (deeds.LOAD, [])
            return load.told(Voice.ADVICE, goods=cargo([good]), old_goods=cargo(left))
        case actions.TakeQuest(quest):
            return tr_context("a move to make", "Take on quest {code}.", code=rules.quests[quest].code)
        case actions.Choose(number) if turn.quest is not None:
            choice = rules.quests[turn.quest].choices[number]
            ending = ending_name(quests.attempt(rules, view, turn.seat, choice.skills).grade)
            # Translators: {choice} is one of a quest's choices, and {ending} is such as "fair ending".
            return tr_context(
                "a move to make",
                "Answer *{choice}* ({ending}).",
                choice=tr_content(choice.label),
                ending=ending,
            )
        case actions.Sell(good):
            return tr_context("a move to make", "Sell {goods}.", goods=cargo([good]))
        case actions.Hire(card, replacing):
            member = member_name(rules, card)
            if replacing is None:
                return tr_context("a move to make", "Hire {member}.", member=member)
            leaver = member_name(rules, replacing)
            return tr_context(
                "a move to make", "Hire {member} in place of {old_member}.", member=member, old_member=leaver
            )
        case _:
            return str(_PLAIN[type(action)])
