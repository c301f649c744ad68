"""The public post, the final score, the board in words, and the rules."""

from msgspec.structs import replace

from bot.games.registry import presenter_for
from engine.contract import Outcome
from engine.seeker.content import SPELL_NAMES
from tests.bot.games.seeker.evening import ANN, BOB, FACING, NAMES, Evening, rules
from tests.conformance.limits import check_message


def test_the_post_tells_who_took_what_from_whom_and_the_standings():
    books = {"B8": "red", "C8": "green", "D3": "gold", "G7": "gold", "F1": "red"}
    evening = Evening(FACING, hands=[["leap"]], stacks=[[], ["blue"]], books=books)
    evening.cast(ANN, "leap", "2")
    assert evening.go("east", "south").post() == (
        "**Round 1**\n"
        "🔶 **Ann** went East (**+9**): stole 🟦 blue from Bob (−6), cast **Leap** (A8), "
        "took 🟩 green.\n"
        "💧 **Bob** went South (**+4**): took 🟨 gold + 🟨 gold.\n\n"
        "🔶 **Ann**: 9 points · 2/20 books, 🟩 green on top\n"
        "💧 **Bob**: 4 points · 2/20 books, 🟨 gold on top · 1 spell\n\n"
        "Bob moves first in round 2."
    )


def ended(stacks, hands=(), ranks=None):
    evening = Evening(stacks=stacks, hands=hands)
    evening.state.phase, evening.state.ending = "over", "full_stack"
    outcome = evening.game.outcome(evening.state)
    outcome = Outcome(ranks or outcome.ranks, outcome.scores, outcome.reason, 9)
    return evening.presenter.finale(evening.game.view(evening.state, None), outcome).text


def test_the_finale_scores_each_colour_and_the_unplayed_spells():
    assert ended([["gold"] * 3 + ["red"], ["blue"]], [["blink", "ward", "ward"]]) == (
        "🏆 **Ann wins** with 12 points.\n\n"
        "1st 🔶 **Ann**: 12 points\n🟥 1 red = −1 · 🟨 3 gold = 9 · ✨ Blink, Ward ×2 = 4\n"
        "2nd 💧 **Bob**: 6 points\n🟦 1 blue = 6\n\n"
        "The game ended after 9 rounds: a stack was full."
    )


def test_the_finale_gives_the_tie_break_only_when_it_decided():
    assert "Tie-break: Bob beats Ann with more red books, 1 to 0." in ended(
        [["green"], ["red", "green", "purple"]]
    )
    shared = ended([["green"], ["green"]])
    assert "**Ann and Bob share the win.**" in shared and "Tie-break" not in shared


def test_a_score_below_zero_has_a_real_minus_sign():
    assert "**Ann**: −1 point\n" in ended([["red"], []])


def test_whoever_left_is_last_whatever_they_scored():
    text = ended([["blue"], ["purple"]], ranks=(2, 1))
    assert "**Bob wins** with 1 point." in text and "2nd 🔶 **Ann**: 6 points" in text
    assert "left" not in text, "the bot adds the reason, so it would be given twice"


def test_the_description_has_all_that_a_move_depends_on():
    evening = Evening(
        books={"C2": "gold"},
        walls=["B3:N"],
        mirrors=["E4:W"],
        portals=[["A1", "F6"]],
        stacks=[["red", "blue"], []],
    )
    text = evening.presenter.describe(evening.desk(BOB).view)
    for fact in ("C2 gold.", "Walls: north of B3.", "Mirrors: west of E4.", "X joins A1 and F6"):
        assert fact in text
    assert "Ann (Orange): wizard 1 on A2, wizard 2 on A8. 5 points; 2 books (1 red, 1 blue)" in text


def test_the_rules_cover_every_spell_with_its_card_within_one_menu():
    presenter = presenter_for(rules(), NAMES)
    topics = presenter.topics()
    assert len(topics) <= 25 and len(presenter.introduction().splitlines()) == 5
    assert all(topics[spell].art for spell in SPELL_NAMES)
    for page in topics.values():
        check_message(page)


def test_the_rules_take_their_figures_from_the_content():
    game = rules()
    books = replace(game.content.books, points={**game.content.books.points, "blue": 11})
    content = replace(game.content, books=books, end=replace(game.content.end, stack_for_two=33))
    topics = presenter_for(type(game)(content)).topics()
    assert "blue: 11 points" in topics["books"].text and "33 books" in topics["end"].text


def test_every_stack_can_be_read_in_order():
    evening = Evening(stacks=[["gold"], ["red", "blue", "green", "gold", "purple"]])
    order = "purple, gold, green, blue, red"
    assert f"from the top {order};" in evening.presenter.describe(evening.desk(ANN).view)
    assert f"**Ann**: gold\n💧 **Bob**: {order}" in evening.presenter.hand(evening.desk(ANN)).text


def test_the_primer_explains_missing_directions_and_the_card_on_a_button():
    primer = presenter_for(rules(), NAMES).introduction()
    assert "Played directions stay out" in primer and "🃏 for a spell drawn" in primer


def test_the_primer_says_that_kept_spells_score():
    assert "spells you have kept score too" in presenter_for(rules(), NAMES).introduction()
