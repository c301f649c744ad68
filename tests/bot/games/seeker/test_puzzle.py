import re
from datetime import date
from functools import cache
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from msgspec import json
from PIL import Image

from bot.games.contract import CHOICE_LIMIT, LABEL_LIMIT, TEXT_LIMIT
from bot.games.seeker.choices import code
from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from bot.refusal import Refusal
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, MAX_ROWS, Menu
from engine.seeker.puzzle.maker import Puzzle, positions
from engine.seeker.puzzle.prover import PUZZLE_SPELLS
from engine.seeker.puzzle.turn import Turn, posed
from tests.bot.host.rig import offers
from tests.bot.kept_puzzle import ANSWER, STORED, really_make
from tests.engine.seeker.scenes import GAME

KEPT = SeekerPuzzle(STORED)


@cache
def played():
    return positions(GAME, Random(2)) + positions(GAME, Random(3))


def choices_on_every_page(puzzle, steps):
    found, pages, seen = set(), [""], {""}
    while pages:
        message = puzzle.panel(steps, pages.pop(), in_words=True)
        assert len(message.text) <= TEXT_LIMIT and len(message.rows) <= MAX_ROWS
        for row in message.rows:
            assert 0 < len(row.entries) <= MAX_ENTRIES if isinstance(row, Menu) else len(row) <= MAX_BUTTONS
        for offer in offers(message):
            assert len(offer.label) <= LABEL_LIMIT and len(offer.choice) <= CHOICE_LIMIT
            assert not re.search(r"[+−]\d", offer.label), "a preview"
            if (page := offer.choice.removeprefix("page:")) == offer.choice:
                found.add(offer.choice)
            elif page not in seen:
                seen.add(page)
                pages.append(page)
    return found


@pytest.mark.parametrize("hand", list(combinations(PUZZLE_SPELLS, 3))[::3], ids="+".join)
def test_the_pages_offer_every_legal_step_and_no_other(hand):
    rng = Random(str(hand))
    start = posed(rng.choice(played()), hand)
    puzzle = SeekerPuzzle(json.encode(Puzzle(GAME.content, start, 0, 10, 0, ())))
    turn, steps = Turn.played(GAME.rules, start), ()
    while not turn.finished:
        assert puzzle.score(steps) is None
        assert choices_on_every_page(puzzle, steps) == {
            *map(code, turn.legal()),
            *["undo"] * turn.can_take_back,
        }
        action = rng.choice(turn.legal())
        turn, steps = turn.after(action), puzzle.step(steps, code(action))
    told = puzzle.told(steps).text.replace("−", "-")
    assert sum(map(int, re.findall(r"\(\*\*([-+]\d+)", told))) == puzzle.score(steps) == turn.points


def test_a_stored_puzzle_keeps_its_answer_and_tells_it_step_by_step():
    assert (KEPT.best, KEPT.answer, KEPT.score(ANSWER)) == (20, ANSWER, 20)
    assert KEPT.told(ANSWER).text.splitlines() == [
        "1. Pick **East**",
        "2. **Switch** B4 gold with B5 red",
        "3. **Blink** wizard 1 to C3",
        "4. Wizard 1 goes East via mirror to B3: 🟨 gold (**+9**)",
        "5. Wizard 2 goes East via portal to B5: 🟨 gold (**+11**)",
    ]


def test_what_is_made_for_a_day_can_be_opened_and_solved():
    puzzle = SeekerPuzzle(really_make(GAME, date(2026, 12, 28)))
    assert puzzle.score(puzzle.answer) == puzzle.best and str(puzzle.difficulty) == "gentle"


def test_the_words_hold_all_that_the_answer_depends_on():
    words = KEPT.panel((), "", in_words=True).text
    facts = "wizard 1 on G4, wizard 2 on C2", "B3 gold", "B5 red", "Y joins D2 and A5", "+9, +11", "green +3"
    assert [fact for fact in facts if fact not in words.replace("A5 and D2", "D2 and A5")] == []
    assert "row by row" not in KEPT.panel((), "", in_words=False).text


@pytest.mark.parametrize(
    ("steps", "choice"),
    [((), "pick.0"), ((), "undo"), ((), "move.0"), (("pick.1",), "leap.0"), (("pick.1", "move.0"), "undo")],
)
def test_a_step_that_is_not_open_is_refused(steps, choice):
    with pytest.raises(Refusal):
        KEPT.step(steps, choice)


@pytest.mark.parametrize("page", ["spell:blink:x", "spell:blink:7", "spell:switch:0", "spell:root", "old"])
def test_a_page_that_is_not_there_leads_somewhere(page):
    assert KEPT.panel(("pick.1",), page, in_words=False).rows


@pytest.mark.parametrize("page", ["spell:switch", "spell:switch:25", "spell:blink", "spell:blink:0"])
def test_the_picture_marks_just_what_a_targets_page_offers(page):
    shown = KEPT.panel(("pick.1",), page, in_words=False)
    turn, _, squares, wizards, _, chosen = shown.art.draw.args
    marked = [*map(turn.start.board.name, squares), *wizards.values()]
    named = [offer.label.removeprefix("Wizard ").split()[0] for offer in offers(shown)]
    assert sorted(marked) == sorted(named[:-1]) and len(chosen) == page.count(":") - 1


def test_the_answer_is_drawn_differently_from_the_question():
    question, answer = KEPT.poster().art, KEPT.told(ANSWER).art
    assert question.key != answer.key
    pictures = question.draw(), answer.draw()
    assert "Target 20" in pictures[0].alt and "Best 20" in pictures[1].alt
    boards = [Image.open(BytesIO(each.data)).convert("RGB").crop((0, 0, 1000, 1000)) for each in pictures]
    assert boards[0].tobytes() != boards[1].tobytes()
