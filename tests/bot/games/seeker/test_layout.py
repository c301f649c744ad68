"""A message that is too long loses whole lines, and says so."""

from bot.games.contract import TEXT_LIMIT
from bot.games.seeker.layout import story_then

LINE = "Ann took green, took blue, " * 10 + "took gold."


def test_a_story_that_fits_is_left_as_it_is():
    assert story_then(["One.", "", "Two."], ["Three."], [""], ["Four."]) == "One.\nTwo.\n\nThree.\n\nFour."


def test_a_long_story_gives_way_to_the_prompt():
    text = story_then([LINE] * 12, ["Pick a direction."])
    assert len(text) <= TEXT_LIMIT
    assert text.splitlines() == [*[LINE] * 9, "…and 3 more.", "", "Pick a direction."]


def test_groups_that_are_too_long_by_themselves_lose_whole_lines_too():
    assert story_then(["One."], [LINE] * 12).splitlines() == [*[LINE] * 9, "…and 3 more."]
