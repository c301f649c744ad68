"""Menus of `/rules` that earlier releases posted hold English titles. They work in any language."""

import pytest

from bot.games.registry import presenter_for
from bot.messages import rulebook
from bot.ui.routes import parse
from data.content import load_game
from data.keys import Key
from tests.words import pseudo
from words import ENGLISH, speaking

SHARED = ["The game in brief", "Deadlines and absences"]
RELEASED = {
    "seeker": [
        *("Overview", "A round", "Walls and mirrors", "Portals", "Stealing", "Loops", "Books and scoring"),
        *("The end", "Spells", "Plans and previews", "Tiles", "Blink", "Veer", "Phase", "Leap", "Root"),
        *("Beckon", "Switch", "Hex", "Twist", "Ward", "Bury", "Rebound"),
    ],
    "towers": [
        *("Overview", "The race rules", "Moving a wizard", "Moving a tower", "Spells"),
        *("The published rules", "Playing on Discord"),
    ],
    "horizon": [
        *("Overview", "Sailing and exploring", "Goods and the market", "Towns and crew"),
        *("Quests and reputation", "Crew: Auntie Haggle to Halibut Jones"),
        *("Crew: Hammock Harry to Pressgang Polly", "Crew: Professor Footnote to Velvet Fingers"),
        "Legendary crew",
    ],
}
in_both_languages = pytest.mark.parametrize("language", [ENGLISH, pseudo.PSEUDO])
every_game = pytest.mark.parametrize("key", RELEASED)
pytestmark = pytest.mark.usefixtures("pseudo_folder")


def topics_in_menu(page):
    """The topic that each entry's id holds, by the entry's label."""
    return {entry.label: parse(entry.choice)[1]["topic"] for entry in page.rows[0].entries}


@every_game
@in_both_languages
def test_every_released_title_opens_its_page(key, language):
    game = load_game(key)
    topics = topics_in_menu(rulebook.topic(game, Key(0), ""))
    with speaking(language):
        for title in RELEASED[key] + SHARED:
            page = rulebook.topic(game, Key(0), title)
            assert page.title and page.text == rulebook.topic(game, Key(0), topics[title]).text


@in_both_languages
def test_a_topic_that_became_part_of_another_opens_that(language):
    game = load_game("seeker")
    with speaking(language):
        assert rulebook.topic(game, Key(0), "Ask me and table pace").title == (
            presenter_for(game).topics()["plans"].title
        )


@every_game
def test_a_menu_has_the_same_ids_in_every_language(key):
    game = load_game(key)
    english = topics_in_menu(rulebook.topic(game, Key(0), ""))
    with speaking(pseudo.PSEUDO):
        translated = topics_in_menu(rulebook.topic(game, Key(0), ""))
    assert list(translated.values()) == list(english.values())
    assert list(translated) != list(english)


@every_game
def test_a_title_can_be_typed_in_the_readers_language_or_in_english(key):
    game = load_game(key)
    with speaking(pseudo.PSEUDO):
        for title, topic in topics_in_menu(rulebook.topic(game, Key(0), "")).items():
            assert rulebook.topic(game, Key(0), title).title == title
            assert topic in [entry.choice for entry in rulebook.suggestions(game, title).rows[0].entries]
        (suggested,) = rulebook.suggestions(game, "deadlines and").rows[0].entries
    assert suggested.choice == "absences" and not pseudo.english_in(suggested.label)
