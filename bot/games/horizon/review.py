"""After the game: where it was won or lost, and the moves that cost most."""

from functools import partial
from itertools import groupby

from bot.games import coaching
from bot.games.fitting import lines, sentences
from bot.games.horizon import deeds, narration
from bot.games.horizon.deeds import Voice
from bot.games.horizon.reasons import reason
from bot.games.horizon.verdict import PlayedTurn, verdict
from bot.games.horizon.wording import belongings, direction
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.horizon.actions import Action, Choose, EndTurn, Explore, Lay, Sail, TakeQuest, TownAction, Wipe
from engine.horizon.agents.lookahead import Line
from engine.horizon.chart import Placement
from engine.horizon.comparison import foreseen
from engine.horizon.game import Horizon
from engine.horizon.rules import Rules
from engine.horizon.state import State, View
from engine.record import Record
from engine.review import Moment, followed, review
from render.horizon import amounts
from render.horizon.board import course_picture
from render.horizon.captions import routes
from render.horizon.market import market_board
from render.horizon.marks import Marks
from render.horizon.names import port_name
from words import tr, tr_content, tr_context


def review_pages(game: Horizon, names: Names, record: Record, seat: int) -> list[Message]:
    found, rules = review(record, seat), game.rules
    summary = verdict(rules, names, *played_turns(game, record), found, seat)
    return coaching.review_pages(found, seat, summary, partial(_where, rules), partial(advice, rules, names))


def played_turns(game: Horizon, record: Record) -> tuple[list[PlayedTurn], State]:
    """Every turn of the record, and the state after the last."""
    steps, last = followed(game, record)
    turns = []
    for _, group in groupby(steps, key=lambda step: step.board):
        own = list(group)
        state = game.copy(own[0].state)
        events = [event for step in own for event in game.play(state, step.seat, step.action)]
        turns.append(PlayedTurn(own[0].state, state, events))
    return turns, last


def _where(rules: Rules, moment: Moment[View, Action]) -> str:
    view = moment.choice.view
    return tr("Round {round}, at {port}", round=view.turn.round, port=port_name(rules, view.ship.port))


def advice(rules: Rules, names: Names, moment: Moment[View, Action]) -> Message:
    view, played, better = moment.choice.view, moment.choice.played, moment.better
    means = amounts.points(view.ship.points), amounts.movement(view.turn.movement)
    # Translators: {belongings} is such as "3 points · 2 movement · 4 coins".
    had = tr("You had {belongings}", belongings=" · ".join([*means, belongings(rules, view, view.turn.seat)]))
    text = lines(
        f"-# {had}",
        # Translators: in a review of a finished game, it heads a move such as "End the turn."
        sentences(tr("**You chose:**"), _in_words(rules, view, played)),
        # Translators: in a review of a finished game, it heads the move that the computer advises.
        sentences(tr("**Better:**"), _in_words(rules, view, better)),
        reason(rules, names, view, played, better),
    )
    return Message(text, art=_picture(rules, view, played, better))


def _picture(rules: Rules, view: View, played: Line, better: Line) -> Art:
    """The better line on the chart as it was or, if that line is only deals, the market."""
    key = f"review:{view.turn.round}"
    if isinstance(better[0], TownAction) and all(isinstance(each, TownAction | EndTurn) for each in better):
        return Art(partial(market_board, rules, view), key)
    after, events = foreseen(rules, view, better)
    named = [view.ship.port, *(each.port for each in (*better, *played) if isinstance(each, Sail))]
    sides = [each.side for each in better if isinstance(each, Explore)]
    if isinstance(better[0], Lay) and view.turn.sighting:
        named += rules.tile_ports[view.turn.sighting.tile]
    else:
        after.cubes, after.tokens, after.market = view.cubes, view.tokens, view.market
    return Art(partial(course_picture, rules, after, Marks(events, named, view.turn.seat, sides)), key)


def _in_words(rules: Rules, view: View, line: Line) -> str:
    _, events = foreseen(rules, view, line)
    steps = [] if isinstance(line[0], Lay) else narration.entries(rules, events, Voice.ADVICE)
    return sentences(*(step.sentence for step in steps), _last_step(rules, view, line[-1]))


def _last_step(rules: Rules, view: View, action: Action) -> str:
    """For a step whose result cannot be foreseen. `view` is from before its line."""
    turn = view.turn
    match action:
        case Explore(side):
            return deeds.EXPLORE.told(Voice.ADVICE, directions=direction(side))
        case Lay(turns) if turn.sighting:
            placement = Placement(turn.sighting.tile, turn.sighting.square, turns)
            return sentences(
                tr_context("a move to make", "Lay the tile like this:"), routes(rules, placement)
            )
        case TakeQuest(quest):
            return tr_context("a move to make", "Take on quest {code}.", code=rules.quests[quest].code)
        case Choose(number) if turn.quest is not None:
            choice = tr_content(rules.quests[turn.quest].choices[number].label)
            # Translators: {choice} is one of a quest's choices.
            return tr_context("a move to make", "Answer *{choice}*.", choice=choice)
        case Wipe():
            return tr_context("a move to make", "Wipe the offer.")
        case EndTurn():
            return tr_context("a move to make", "End the turn.")
        case _:
            return ""
