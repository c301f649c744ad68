"""The final score."""

from collections.abc import Sequence

from engine.contract import Outcome
from engine.towers.game import Towers
from engine.towers.rules import Rules
from engine.towers.state import View
from render.kit.lettering import first_that_fits
from render.kit.picture import Picture
from render.kit.standings import Standing, standings
from words import tr, tr_content, tr_context

_SUBTITLE_SIZE, _SUBTITLE_WIDTH = 32, 940


def final_picture(rules: Rules, names: Sequence[str], view: View, outcome: Outcome) -> Picture:
    title, headings, demoted = tr_content(Towers.title), _headings(rules), _demoted(view, outcome)
    left = tr_context("marks a player who quit the match", "left")
    rows, alt = [], [tr("Final score.")]
    for seat in outcome.order:
        filled = rules.bottles(view.seats) - view.bottles[seat]
        figures = view.potions[seat], view.inside[seat], filled, view.inside[seat] + filled
        cells = [str(figure) for figure in figures[: len(headings)]]
        note = [left if seat in demoted else ""] if demoted else []
        rows.append(Standing(outcome.ranks[seat], names[seat], note + cells, seat))
        alt.append(_row_alt(rules, outcome.ranks[seat], names[seat], figures))
        if seat in demoted:
            alt.append(tr("{name} left the match.", name=names[seat]))
    if not demoted:
        subtitle = tr("The game ended in round {number}", number=outcome.rounds)
        return standings(title, headings, rows, " ".join(alt), subtitle=subtitle)
    alt.append(tr("Whoever left the match comes last, whatever they scored."))
    versions = [tr("Whoever left the match comes last, whatever they scored"), tr("Whoever left comes last")]
    subtitle = first_that_fits(versions, _SUBTITLE_SIZE, _SUBTITLE_WIDTH)
    return standings(title, ["", *headings], rows, " ".join(alt), subtitle=subtitle)


def _headings(rules: Rules) -> list[str]:
    headings = [
        tr_context("a narrow column: potions in hand", "Potions"),
        tr_context("a narrow column: wizards inside Ravenskeep", "Inside"),
        tr_context("a narrow column: bottles filled", "Filled"),
        tr_context("a narrow column: the total", "Score"),
    ]
    return headings if rules.published else headings[:2]


def _row_alt(rules: Rules, place: int, name: str, figures: tuple[int, int, int, int]) -> str:
    potions, inside, filled, score = figures
    if rules.published:
        # Translators: A row of the final score. "Inside" counts wizards, and "filled" counts bottles.
        return tr(
            "Place {place}, {name}: potions {potions}, inside {inside}, filled {filled}, score {score}.",
            place=place,
            name=name,
            potions=potions,
            inside=inside,
            filled=filled,
            score=score,
        )
    # Translators: A row of the final score. "Inside" counts wizards inside Ravenskeep.
    return tr(
        "Place {place}, {name}: potions {potions}, inside {inside}.",
        place=place,
        name=name,
        potions=potions,
        inside=inside,
    )


def _demoted(view: View, outcome: Outcome) -> list[int]:
    """The seats ranked behind one that did no better, as only those who left the match are."""
    merits = list(zip(outcome.scores, view.potions, strict=True))
    return [
        seat
        for seat, rank in enumerate(outcome.ranks)
        if any(outcome.ranks[other] < rank and merit <= merits[seat] for other, merit in enumerate(merits))
    ]
