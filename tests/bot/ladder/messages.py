"""Filling a ladder, and reading its messages as a player would."""

from bot import ladder
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, MAX_ROWS, Menu
from tests.data.ladder.results import record_all


def _worded(read):
    async def page(*args, **named):
        (message,) = (await read(*args, **named)).messages()
        return message

    return page


leaderboard, press, profile = map(_worded, (ladder.leaderboard, ladder.press, ladder.profile))


async def store(db, results):
    async with db.write() as session:
        await record_all(session, results)


def controls(message):
    return [one for row in message.rows for one in (row.entries if isinstance(row, Menu) else row)]


def choice(message, label):
    return next(control.choice for control in controls(message) if control.label == label)


def check_limits(message):
    assert 0 < len(message.text) <= 2000
    assert len(message.rows) <= MAX_ROWS
    for row in message.rows:
        assert 0 < len(row.entries) <= MAX_ENTRIES if isinstance(row, Menu) else 0 < len(row) <= MAX_BUTTONS
    choices = [control.choice for control in controls(message)]
    assert len(set(choices)) == len(choices)
    assert all(len(one) <= 64 and one.isascii() and "~" not in one for one in choices)
    assert all(0 < len(control.label) <= 80 for control in controls(message))
