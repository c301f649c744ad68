"""Names that older formats stored in English become facts, and read as they did."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot import ladder
from bot.ladder.season_names import season_name
from bot.messages.tournament_names import table_title
from data.ladder.seasons import seasons
from tests.bot.host.rig import GUILD, open_rig
from tests.upgrades.test_one_account import edit

HERE = Path(__file__).parent
TABLES = (6, 7, 8, 9)
SEASONS = [
    # Its stored name, the day in 2026 on which it began, and the typed name, month and repeat that it gets.
    ("February 2026", (2, 1), ("", (2026, 2), 1)),
    ("May 2026", (4, 30), ("", (2026, 5), 1)),
    ("June 2026", (5, 10), ("June 2026", None, 1)),
    ("June 2026 (2)", (6, 1), ("", (2026, 6), 2)),
    ("Season 7", (6, 9), ("Season 7", None, 1)),
    ("Season 7 (2)", (6, 10), ("", None, 2)),
    ("Season 8", (6, 11), ("", None, 1)),
    ("Season 9 (2nd try)", (6, 12), ("Season 9 (2nd try)", None, 1)),
    ("season 10", (6, 13), ("season 10", None, 1)),
    ("Été (2)", (6, 14), ("Été (2)", None, 1)),
    ("January 2027", (12, 28), ("", (2027, 1), 1)),
]


@asynccontextmanager
async def upgraded(tmp_path, release, script=""):
    path = Path(shutil.copy(HERE / f"format-{release}" / "database.sqlite", tmp_path))
    with closing(sqlite3.connect(path)) as old:
        old.executescript(script)
    async with open_rig(path) as rig:
        yield rig


@pytest.mark.parametrize("release", [1, 2, 3])
async def test_a_season_keeps_only_a_name_that_was_typed_and_is_found_by_the_one_it_had(tmp_path, release):
    script = "".join(
        f"INSERT INTO ladder_seasons VALUES ({GUILD}, {number}, '{name}', {began});"
        for number, (name, day, _) in enumerate(SEASONS, 2)
        for began in [datetime(2026, *day, tzinfo=UTC).timestamp()]
    )
    names = ["Season 1", *(name for name, _, _ in SEASONS)]
    async with upgraded(tmp_path, release, script) as rig:
        async with rig.db.read() as session:
            every = (await seasons(session, GUILD))[::-1]
        found = [await ladder.season_called(rig.db, GUILD, name) for name in names]
    assert [(each.name, each.month, each.repeat) for each in every] == [
        ("", None, 1),
        *(facts for _, _, facts in SEASONS),
    ]
    assert [season_name(each) for each in every] == names
    assert found == [each.number for each in every]


@pytest.mark.parametrize("release", [2, 3])
async def test_a_tables_title_becomes_a_name_a_month_and_a_heat(tmp_path, release):
    async with upgraded(tmp_path, release) as rig:
        events = [(await rig.match(number)).table_rules.event for number in TABLES]
        assert (await rig.match(3)).table_rules.event is None
    assert [(each.title, each.month, each.heat) for each in events] == [
        ("Cup", (2026, 1), heat) for heat in (1, 1, 2, 2)
    ]
    assert table_title(events[-1]) == "Cup, January 2026 · Heat 2"


@pytest.mark.parametrize("release", [2, 3])
@pytest.mark.parametrize(
    ("plan", "title"),
    [
        ({"league": "null", "name": '"[1] · Heat 3"'}, "[1] · Heat 3 · Final"),
        ({"league": "null", "name": '"2026"'}, "2026 · Heat 4"),
        ({"league.first_start": 1769860800.5, "league.month": 13}, "Cup, February 2027 · Final"),
    ],
    ids=["a name like a title", "a name like a number", "a league begun on 31 January"],
)
async def test_any_tables_title_reads_as_it_did(tmp_path, release, plan, title):
    script = edit("tournaments", "tournament", 1, plan)
    script += edit("matches", "match", 9, {"table_rules.event.title": f'"{title}"'})
    async with upgraded(tmp_path, release, script) as rig:
        assert table_title((await rig.match(9)).table_rules.event) == title
