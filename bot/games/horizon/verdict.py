"""Two or three sentences on where a game was won or lost."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.fitting import sentences
from bot.ui.text import Names
from engine.horizon import events as ev
from engine.horizon.actions import Action
from engine.horizon.rules import Rules
from engine.horizon.scoring import SOURCES, final_outcome, points_by_source
from engine.horizon.state import Position, View
from engine.horizon.town import POINT_COST
from engine.review import LEAST_SETBACK, Review
from render.horizon import amounts
from render.horizon.names import member_name
from words import all_of, tr, tr_plural

_LUCKY_POINTS = 2
"""A turn that brought more owed them to more than a quest."""


@dataclass(frozen=True, slots=True)
class PlayedTurn:
    before: Position
    after: Position
    events: ev.Events

    @property
    def seat(self) -> int:
        return self.before.turn.seat

    @property
    def points(self) -> int:
        return self.after.ships[self.seat].points - self.before.ship.points


def verdict(
    rules: Rules,
    names: Names,
    turns: Sequence[PlayedTurn],
    last: Position,
    review: Review[View, Action],
    seat: int,
) -> str:
    """The player is set against the best of their rivals. `turns[n]` leads from board n to the next."""
    order = final_outcome(last, "").order
    rival = next(each for each in order if each != seat)
    ahead = order[0] == seat
    swing = _best_turn(turns, review, seat) if ahead else _setback(rules, names, turns, review, seat)
    return sentences(
        _result(last, names[rival], seat, rival),
        _gap(rules, names[rival], last, seat, rival, ahead),
        swing or _last_doubt(review, len(last.ships), ahead),
    )


def _result(last: Position, name: str, seat: int, rival: int) -> str:
    yours, theirs = last.ships[seat].points, last.ships[rival].points
    blanks = {"name": name, "yours": yours, "theirs": theirs, "round": last.turn.round}
    if not last.ending:
        return tr("The game stopped in round {round}, with you on {yours} and {name} on {theirs}.", **blanks)
    winners = final_outcome(last, last.ending).winners
    if seat not in winners and len(winners) > 1:
        return tr("{name} shared the win on {theirs}, and you had {yours}.", **blanks)
    if seat in winners and rival in winners:
        return tr("You and {name} shared the win, on {yours} each.", **blanks)
    if yours == theirs:
        winner = tr("You won on coins, level with {name} on {yours}.", **blanks)
        return winner if seat in winners else tr("{name} won on coins, level with you on {yours}.", **blanks)
    if seat in winners:
        return tr("You beat {name} by {yours} to {theirs} in round {round}.", **blanks)
    return tr("{name} beat you by {theirs} to {yours} in round {round}.", **blanks)


def _gap(rules: Rules, name: str, last: Position, seat: int, rival: int, ahead: bool) -> str:
    """The source of points in which the leader of the two gained most on the other."""
    if not (split := points_by_source(last)):
        return ""
    yours, theirs = ({source: split[each].get(source, 0) for source in SOURCES} for each in (seat, rival))
    lead = {source: (yours[source] - theirs[source]) * (1 if ahead else -1) for source in SOURCES}
    source = max(SOURCES, key=lead.__getitem__)
    if lead[source] <= 0 or last.ships[seat].points == last.ships[rival].points:
        return ""
    ship, other = last.ships[seat], last.ships[rival]
    blanks = {"name": name, "yours": amounts.points(yours[source]), "theirs": theirs[source]}
    match source:
        case "quests":
            skills, their_skills = (len(rules.totals(each.crew).skills) for each in (ship, other))
            if (skills - their_skills) * (1 if ahead else -1) < 2:
                return tr("Quests made the difference: they gave you {yours}, and {name} {theirs}.", **blanks)
            return tr_plural(
                "Quests made the difference: they gave you {yours} and {name} {theirs}, "
                "and your crew ended with {count} skill to their {other}.",
                "Quests made the difference: they gave you {yours} and {name} {theirs}, "
                "and your crew ended with {count} skills to their {other}.",
                skills,
                other=their_skills,
                **blanks,
            )
        case "trade":
            return tr(
                "Trade made the difference: full trackers gave you {yours}, and {name} {theirs}.", **blanks
            )
        case "bought":
            if ahead or ship.coins < POINT_COST:
                return tr(
                    "Spending made the difference: you bought {yours} in town, and {name} {theirs}.", **blanks
                )
            return tr(
                "Spending made the difference: you bought {yours} in town and {name} {theirs}, "
                "and you ended with {coins} unspent.",
                coins=amounts.coins(ship.coins),
                **blanks,
            )
        case "reputation":
            return tr(
                "Reputation made the difference: yours reached {level} for {yours}, "
                "and {name} got {theirs} for reaching {other}.",
                level=ship.best_reputation,
                other=other.best_reputation,
                **blanks,
            )
        case "crew":
            return tr(
                "Crew made the difference: their abilities gave you {yours}, and {name} {theirs}.", **blanks
            )


def _best_turn(turns: Sequence[PlayedTurn], review: Review[View, Action], seat: int) -> str:
    """The turn before the last that raised the chance most, if any raised it much."""
    rises = {
        board: review.chances[board + 1] - review.chances[board]
        for board, turn in enumerate(turns[: len(review.chances) - 1])
        if turn.seat == seat and turn.points and not turn.after.ending
    }
    board = max(rises, key=rises.__getitem__, default=None)
    if board is None or rises[board] < LEAST_SETBACK:
        return ""
    return tr(
        "In round {round} you gained {points}, and your chance rose from {before}% to {after}%.",
        points=amounts.points(turns[board].points),
        **_swing(turns, review, board),
    )


def _setback(
    rules: Rules, names: Names, turns: Sequence[PlayedTurn], review: Review[View, Action], seat: int
) -> str:
    """What happened when the chance fell most with no mistake found. Only a tile's draw is called luck."""
    if review.setback is None:
        return ""
    turn, blanks = turns[review.setback - 1], _swing(turns, review, review.setback - 1)
    tiles = [rules.tiles[event.placement.tile] for event in turn.events if isinstance(event, ev.Laid)]
    drawn = {token for event in turn.events if isinstance(event, ev.Stocked) for token in event.tokens}
    if turn.seat == seat:
        if not tiles or drawn or any(port.town for tile in tiles for port in tile.ports):
            return ""
        return tr(
            "Round {round} was bad luck: you explored and found no quest or town, "
            "and your chance fell from {before}% to {after}%.",
            **blanks,
        )
    blanks["name"] = names[turn.seat]
    if (
        any(isinstance(event, ev.QuestEnded) and event.quest in drawn for event in turn.events)
        and turn.points <= _LUCKY_POINTS
    ):
        return tr(
            "Round {round} was bad luck: {name} explored and found a quest to take at once, "
            "and your chance fell from {before}% to {after}%.",
            **blanks,
        )
    if turn.points:
        return tr(
            "In round {round} {name} gained {points}, and your chance fell from {before}% to {after}%.",
            points=amounts.points(turn.points),
            **blanks,
        )
    if hired := [member_name(rules, event.card) for event in turn.events if isinstance(event, ev.Hired)]:
        return tr(
            "In round {round} {name} hired {members}, and your chance fell from {before}% to {after}%.",
            members=all_of(hired),
            **blanks,
        )
    return ""


def _swing(turns: Sequence[PlayedTurn], review: Review[View, Action], board: int) -> dict[str, object]:
    before, after = (round(100 * chance) for chance in review.chances[board : board + 2])
    return {"round": turns[board].before.turn.round, "before": before, "after": after}


def _last_doubt(review: Review[View, Action], seats: int, ahead: bool) -> str:
    """The last round in which the leader was not yet the favourite, or the other still had a fair chance."""
    in_doubt = [
        round_
        for round_, chance in zip(review.rounds, review.chances, strict=True)
        if (chance <= 1 / 2 if ahead else chance > 1 / (seats + 1))
    ]
    if not in_doubt:
        return ""
    if in_doubt[-1] >= review.rounds[-2:][0]:
        return tr("It was open until the end.")
    if ahead:
        return tr("After round {round} you were always the favourite.", round=in_doubt[-1])
    # Translators: {number} is 3, 4 or 5.
    return tr(
        "After round {round} your chance was never over 1 in {number}.", round=in_doubt[-1], number=seats + 1
    )
