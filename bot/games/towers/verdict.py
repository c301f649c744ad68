"""A review's opening sentences: how the game ended, what set the players apart, and where it swung."""

from collections import Counter
from collections.abc import Sequence

from bot.games.fitting import sentences
from bot.games.towers.wording import Voice, card_names
from engine.record import Record
from engine.review import Review
from engine.towers.actions import Action
from engine.towers.events import SpellCast, TowersEvent
from engine.towers.forecast import Line, foresee
from engine.towers.game import Towers
from engine.towers.rules import Rules
from engine.towers.scoring import outcome, scores
from engine.towers.state import View
from engine.towers.swing import Luck, bad_luck, swing
from engine.towers.views import buried
from words import tr, tr_plural

_TELLING = 2
"""The least difference in spells cast, or in wizards buried, that is worth a sentence."""


def verdict(game: Towers, voice: Voice, record: Record, review: Review[View, Action], seat: int) -> str:
    rules, boards = game.rules, [frame.read(game) for frame in record.frames]
    last, events = boards[-1][0], [event for _, told in boards for event in told]
    standings = list(zip(scores(rules, last), last.potions, strict=True))
    rival = max((each for each in range(last.seats) if each != seat), key=standings.__getitem__)
    result = outcome(rules, last)
    won = result is not None and seat in result.winners
    missed = [
        moment.choice.view for moment in review.moments if _wins(rules, moment.choice.view, moment.better)
    ]
    if missed and not won:
        difference = tr("You could have won it in round {round}.", round=missed[0].round)
    elif standings[seat] == standings[rival]:
        difference = ""
    elif standings[seat] > standings[rival]:
        difference = _your_edge(rules, voice, last, events, seat, rival)
    else:
        difference = _their_edge(rules, voice, last, events, seat, rival)
    if board := swing(review, won):
        before, after = boards[board - 1][0], boards[board][0]
        was, now = (round(100 * chance) for chance in review.chances[board - 1 : board + 1])
        blanks = {"round": before.round, "name": voice.name(before.mover), "was": was, "now": now}
        if not won and board == review.setback and (luck := bad_luck(game, record, review, seat)):
            swung = _bad_luck(rules, luck, blanks)
        else:
            swung = _rise(before, after, seat, blanks) if won else _fall(rules, before, after, seat, blanks)
    else:
        swung = tr("No single turn decided it.")
    return sentences(_ending(rules, voice, last, seat, rival), difference, swung)


def _wins(rules: Rules, view: View, line: Line) -> bool:
    result = outcome(rules, foresee(rules, view, line)[0])
    return result is not None and view.mover in result.winners


def _ending(rules: Rules, voice: Voice, last: View, seat: int, rival: int) -> str:
    """`rival` is the best placed of the others."""
    result, mine, theirs = outcome(rules, last), last.inside[seat], last.inside[rival]
    blanks = {"name": voice.name(rival), "round": last.round}
    if result is None:
        return tr_plural(
            "The game stopped in round {round}, when you had {count} wizard inside to {name}'s {other}.",
            "The game stopped in round {round}, when you had {count} wizards inside to {name}'s {other}.",
            mine,
            other=theirs,
            **blanks,
        )
    if result.ranks[seat] == result.ranks[rival]:
        return tr("You shared the win with {name} in round {round}, level even on potions.", **blanks)
    if result.scores[seat] == result.scores[rival]:
        blanks |= {"mine": last.potions[seat], "theirs": last.potions[rival]}
        if seat in result.winners:
            return tr(
                "You ended level in round {round}, and won on potions: {mine} to {name}'s {theirs}.", **blanks
            )
        return tr(
            "You ended level in round {round}, and {name} won on potions: {theirs} to your {mine}.", **blanks
        )
    if seat in result.winners:
        return tr_plural(
            "You won in round {round}, with {count} wizard inside to {name}'s {other}.",
            "You won in round {round}, with {count} wizards inside to {name}'s {other}.",
            mine,
            other=theirs,
            **blanks,
        )
    return tr_plural(
        "{name} won in round {round}, with {count} wizard inside to your {other}.",
        "{name} won in round {round}, with {count} wizards inside to your {other}.",
        theirs,
        other=mine,
        **blanks,
    )


def _spells(events: Sequence[TowersEvent]) -> Counter[int]:
    return Counter(event.seat for event in events if isinstance(event, SpellCast))


def _your_edge(
    rules: Rules, voice: Voice, last: View, events: Sequence[TowersEvent], seat: int, rival: int
) -> str:
    name, spells, under = voice.name(rival), _spells(events), buried(rules, last)
    if last.bottles[seat] < last.bottles[rival]:
        mine, theirs = (rules.bottles(last.seats) - last.bottles[each] for each in (seat, rival))
        return tr_plural(
            "You filled {count} bottle to {name}'s {other}.",
            "You filled {count} bottles to {name}'s {other}.",
            mine,
            name=name,
            other=theirs,
        )
    if spells[seat] - spells[rival] >= _TELLING:
        return tr_plural(
            "You cast {count} spell to {name}'s {other}.",
            "You cast {count} spells to {name}'s {other}.",
            spells[seat],
            name=name,
            other=spells[rival],
        )
    if under[rival] - under[seat] >= _TELLING:
        return tr_plural(
            "{count} of {name}'s wizards was still buried.",
            "{count} of {name}'s wizards were still buried.",
            under[rival],
            name=name,
        )
    return ""


def _their_edge(
    rules: Rules, voice: Voice, last: View, events: Sequence[TowersEvent], seat: int, rival: int
) -> str:
    name, spells, under = voice.name(rival), _spells(events), buried(rules, last)
    if last.bottles[rival] < last.bottles[seat]:
        mine, theirs = (rules.bottles(last.seats) - last.bottles[each] for each in (seat, rival))
        return tr_plural(
            "{name} filled {count} bottle to your {other}.",
            "{name} filled {count} bottles to your {other}.",
            theirs,
            name=name,
            other=mine,
        )
    if spells[rival] - spells[seat] >= _TELLING:
        return tr_plural(
            "{name} cast {count} spell to your {other}.",
            "{name} cast {count} spells to your {other}.",
            spells[rival],
            name=name,
            other=spells[seat],
        )
    if under[seat] - under[rival] >= _TELLING:
        return tr_plural(
            "{count} of your wizards was still buried.",
            "{count} of your wizards were still buried.",
            under[seat],
        )
    return ""


def _rise(before: View, after: View, seat: int, blanks: dict[str, object]) -> str:
    if before.mover != seat:
        return tr("{name}'s turn in round {round} raised your chance from {was}% to {now}%.", **blanks)
    if entered := after.inside[seat] - before.inside[seat]:
        return tr_plural(
            "In round {round} you took {count} wizard inside, and your chance rose from {was}% to {now}%.",
            "In round {round} you took {count} wizards inside, and your chance rose from {was}% to {now}%.",
            entered,
            **blanks,
        )
    return tr("Over your turn in round {round}, your chance rose from {was}% to {now}%.", **blanks)


def _fall(rules: Rules, before: View, after: View, seat: int, blanks: dict[str, object]) -> str:
    mover = before.mover
    if mover == seat:
        return tr("Over your turn in round {round}, your chance fell from {was}% to {now}%.", **blanks)
    if entered := after.inside[mover] - before.inside[mover]:
        return tr_plural(
            "In round {round} {name} took {count} wizard inside, and your chance fell from {was}% to {now}%.",
            "In round {round} {name} took {count} wizards inside, "
            "and your chance fell from {was}% to {now}%.",
            entered,
            **blanks,
        )
    if (trapped := buried(rules, after)[seat] - buried(rules, before)[seat]) > 0:
        return tr_plural(
            "{name}'s turn in round {round} left {count} more of your wizards buried, "
            "and your chance fell from {was}% to {now}%.",
            "{name}'s turn in round {round} left {count} more of your wizards buried, "
            "and your chance fell from {was}% to {now}%.",
            trapped,
            **blanks,
        )
    return tr("{name}'s turn in round {round} cut your chance from {was}% to {now}%.", **blanks)


def _bad_luck(rules: Rules, luck: Luck, blanks: dict[str, object]) -> str:
    if luck.kind == "hit":
        return tr(
            "Round {round} was bad luck: {name} rolled the {die} that took a wizard inside, "
            "and your chance fell from {was}% to {now}%.",
            die=luck.die,
            **blanks,
        )
    if luck.kind == "missed":
        return tr(
            "Round {round} was bad luck: you rolled {die} when another number would have taken "
            "a wizard inside, and your chance fell from {was}% to {now}%.",
            die=luck.die,
            **blanks,
        )
    return tr(
        "Round {round} was bad luck: you drew {cards}, and your chance fell from {was}% to {now}%.",
        cards=card_names(rules, luck.cards),
        **blanks,
    )
