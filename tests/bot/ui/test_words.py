import pytest

from bot.refusal import Refusal
from bot.ui.discord_message import to_send
from bot.ui.durations import read_duration, read_quiet_hours
from bot.ui.job import ComposedMessage
from bot.ui.message import Message
from bot.ui.text import Names, escape
from words import duration


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("2m", 120),
        (" 24 Hours ", 86400),
        ("1d12h", 129600),
        ("1,5 h", 5400),
        ("1 day and 1 hour", 90000),
        ("1w", 604800),
    ],
)
def test_a_time_limit_is_read_as_people_type_it(typed, seconds):
    assert read_duration(typed) == read_duration(duration(seconds)) == seconds


@pytest.mark.parametrize("typed", ["24", "soon", "-3h", "1 month", "119s", "8 days", "1h 30", "1,000m"])
def test_a_time_limit_is_never_guessed(typed):
    with pytest.raises(Refusal):
        read_duration(typed)


@pytest.mark.parametrize(
    ("typed", "span"),
    [("22-7", (1320, 420)), ("10:30pm to 6am", (1350, 360)), ("12am–8", (0, 480)), ("OFF", None)],
)
def test_quiet_hours_are_read_as_people_type_them(typed, span):
    assert read_quiet_hours(typed) == span


@pytest.mark.parametrize("typed", ["22", "25-7", "22:75-7", "7-7", "10-7"])
def test_quiet_hours_that_cannot_be_meant_are_refused(typed):
    with pytest.raises(Refusal):
        read_quiet_hours(typed)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@&1>", "\\<@\u200b&1\\>"),
        ("||x||", "\\|\\|x\\|\\|"),
        ("- a", "\\- a"),
        ("1. a", "1\\. a"),
        ("http://a", "http:\u200b//a"),
        ("discord.gg/x", "discord.\u200bgg/x"),
        ("Mary-Jo O'Neil Jr.", "Mary-Jo O'Neil Jr."),
    ],
)
def test_a_name_is_shown_as_typed(name, shown):
    assert escape(name) == shown


def test_a_name_cannot_break_a_line_turn_the_text_round_or_be_blank():
    assert Names(["a\nb", "\u202eab", "\u200b "]).plain == ("a b", "ab", "Player 3")


async def test_a_long_text_loses_nothing():
    lines = [f"line {number} " + "x" * 60 for number in range(70)]
    parts = to_send(ComposedMessage(Message("\n".join(lines), footer="the footer")))
    assert len(parts["content"]) <= 2000
    body = parts["content"].removesuffix("\nthe footer")
    assert f"{body}\n{parts['embeds'][0].description}".split("\n") == lines
