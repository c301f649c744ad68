import json
from pathlib import Path

import pytest
from PIL import Image

from bot.cli.replay import plain
from bot.games.replay import replay_chart, replay_film, scenes
from bot.ui.text import escape
from engine.registry import GAME_KEYS
from tests.bot.cli.test_simulate import RANDOM, records


@pytest.fixture
def opening(spellseeker):
    """Writes the first two stages and the last of a game, changed as asked."""

    def write(key="seeker", **changes):
        spellseeker("simulate", key, *RANDOM, "--games", 1, "--record", "out")
        path = Path(f"out/{key}-0001.json")
        record = json.loads(path.read_bytes())
        path.write_text(
            json.dumps(record | {"frames": record["frames"][:2] + record["frames"][-1:]} | changes)
        )
        return path

    return write


@pytest.mark.parametrize("key", GAME_KEYS)
def test_each_post_is_told_and_drawn_with_a_film_and_a_chart_besides(spellseeker, opening, key):
    summary = json.loads(spellseeker("replay", opening(key), "--images", "a/b", "--json").stdout)
    assert (summary["images"], len(summary["posts"])) == (3, 4) and summary["render_seconds"] > 0
    assert "**" not in "".join(summary["posts"])
    assert {"board-000", "board-001", "board-002", "film", "chart"} <= {
        path.stem for path in Path("a/b").iterdir()
    }
    with Image.open("a/b/film.gif") as film:
        assert film.n_frames == 3


def test_a_replay_needs_only_the_frames(spellseeker, opening):
    told = spellseeker("replay", opening()).stdout
    assert "Random A" in told
    assert spellseeker("replay", opening(actions=[], seed="")).stdout == told


def test_each_scene_knows_the_view_before_it_and_the_pictures_name_the_players(opening):
    opening()
    (record,) = records()
    first, second, last = scenes(record)
    assert (first.before, second.before, last.before) == (None, first.view, second.view)
    film, chart = replay_film(record), replay_chart(record)
    assert film.format == "gif" and "Random B" in film.alt and "Random B" in chart.alt


def test_an_unfinished_game_says_so(spellseeker, opening):
    assert spellseeker("replay", opening(outcome=None)).stdout.endswith("unfinished.\n")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "frames": "of a new kind"}, "newer Spellseeker"),
        ({"game": "chess"}, "'chess'"),
        ({"frames": []}, "no frames"),
        ({"frames": [{"view": {}, "events": []}]}, "not a whole record"),
        ({"names": ["Solo"]}, "1 name for 2 seats"),
        ({"options": {"pace": "slow"}}, "'slow'"),
    ],
)
def test_a_record_that_cannot_be_shown_gets_one_line(spellseeker, opening, changes, cause):
    run = spellseeker("replay", opening(**changes))
    assert run.exit_code == 2 and cause in run.stderr and run.stderr.count("\n") == 1


@pytest.mark.parametrize("text", [b"", b'{"game": "seeker", "fra', b"\x89PNG\r\n\x1a\n\0", b"\xff\xfe{"])
def test_a_file_that_is_no_record_gets_one_line(spellseeker, text):
    Path("broken").write_bytes(text)
    run = spellseeker("replay", "broken")
    assert run.exit_code == 2 and run.stderr.startswith("broken is not a whole record")


def test_markdown_goes_and_a_players_own_marks_stay():
    name = r"*a_b* @c \ `d`"
    assert plain(f"## Round 2\n**{escape(name)}** took *two*\n-# small") == f"Round 2\n{name} took two\nsmall"
