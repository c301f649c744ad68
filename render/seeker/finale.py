"""The final score: where each player's points came from."""

from collections.abc import Sequence

from engine.contract import Outcome
from engine.seeker.content import COLOURS
from engine.seeker.events import Score
from engine.seeker.game import Seeker
from engine.seeker.scoring import demoted
from engine.seeker.state import View
from render.kit.breaks import start_of
from render.kit.lettering import first_that_fits, seat_label, shortenings
from render.kit.picture import Picture
from render.kit.standings import Standing, standings
from render.seeker.books import book
from render.seeker.cards import card_back
from render.seeker.names import colour_name
from words import figure, series, tr, tr_plural

_LONGEST_NAME = 16
"""A longer name is cut to this, where it would crowd out the words beside it."""
_TITLE, _SUBTITLE = (54, 940, True), (32, 940, False)
"""The type size, the width and the boldness that `standings` gives each."""


def final_picture(game: Seeker, names: Sequence[str], view: View, outcome: Outcome) -> Picture:
    hands = view.final_hands or ((),) * view.seats
    scores = list(map(game.rules.scoring.score, view.stacks, hands))
    rows, told = [], [tr("Final scores.")]
    for seat in outcome.order:
        score, total = scores[seat], outcome.scores[seat]
        cells = [*(score.points[colour] for colour in COLOURS), score.spell_points, total]
        rows.append(Standing(outcome.ranks[seat], names[seat], list(map(figure, cells)), seat))
        told.append(_in_words(outcome.ranks[seat], names[seat], total, score))
    rulings = _ruling(names, scores, outcome)
    subtitles = rulings or [
        tr("Points from each colour of book, and from unplayed spells"),
        tr("Points from books and unplayed spells"),
    ]
    return standings(
        _title(names, outcome),
        [*(book(game.content, colour, 0.6) for colour in COLOURS), card_back(1.2), tr("Total")],
        rows,
        " ".join([*told, *rulings[:1]]),
        subtitle=first_that_fits(subtitles, *_SUBTITLE),
    )


def _title(names: Sequence[str], outcome: Outcome) -> str:
    if len(outcome.winners) != 1:
        return tr("A shared win")
    name = seat_label(names[outcome.winners[0]], outcome.winners[0])
    return first_that_fits([tr("{name} wins", name=each) for each in (name, *shortenings(name))], *_TITLE)


def _in_words(rank: int, name: str, total: int, score: Score) -> str:
    parts = [f"{colour_name(colour)} {score.points[colour]}" for colour in COLOURS]
    # Translators: The points from unplayed spells, at the end of a list: "blue 12, gold 9, spells 2".
    parts.append(tr("spells {points}", points=score.spell_points))
    # Translators: "Place 1: Ada with 23 (red -1, green 3, …)."
    return tr(
        "Place {rank}: {name} with {points} ({parts}).",
        rank=rank,
        name=name,
        points=total,
        parts=series(parts),
    )


def _ruling(names: Sequence[str], scores: Sequence[Score], outcome: Outcome) -> list[str]:
    """What decided the order other than points, in full and then more briefly. Empty if nothing did."""
    left = demoted(scores, outcome.ranks)
    if len(left) == 1:
        name = seat_label(start_of(names[left[0]], _LONGEST_NAME), left[0])
        return [
            tr("{name} left the match, and so came last", name=name),
            tr("{name} left the match", name=name),
        ]
    if left:
        return [
            tr_plural(
                "{count} player left the match, and so came last",
                "{count} players left the match, and so came last",
                len(left),
            )
        ]
    places = {(score.total, rank) for score, rank in zip(scores, outcome.ranks, strict=True)}
    level = len(places) > len({score.total for score in scores})
    return [tr("A tie on points goes to the most red books")] if level else []
