from io import BytesIO

import pytest
from PIL import Image

from render.tournament.champion import Finalist, draw_champion
from render.tournament.standings import MOST_ROWS, Row, draw_standings
from tests.words.proofreader import Proofreader

LONG = "W" * 32


def opened(picture):
    return Image.open(BytesIO(picture.data)).convert("RGB")


def standings(*rows):
    return opened(draw_standings([LONG], LONG, ("Played", "Opp.", "Wins", "Points"), rows, "alt"))


def test_a_full_page_of_standings_is_no_taller_than_wide():
    picture = standings(*[Row(128, LONG, ("4", "23.5", "4", "22.5"))] * MOST_ROWS)
    assert picture.height <= picture.width


@pytest.mark.parametrize("mark", [{"leading": True}, {"out": True}, {"crowned": True}, {"deciding": 1}])
def test_each_mark_shows(mark):
    row = (1, "Ada", ("3", "9.5", "1", "10"))
    assert standings(Row(*row, **mark)).tobytes() != standings(Row(*row)).tobytes()


@pytest.mark.parametrize("champions", [1, 2, 3, 4, 12])
def test_a_champions_picture_is_no_taller_than_wide(champions):
    picture = opened(
        draw_champion([LONG], LONG, [LONG] * champions, [Finalist(4, "美咲")] * (4 - champions), "alt")
    )
    assert picture.height <= picture.width


def test_words_that_stand_in_for_a_name_give_way_to_shorter_ones_and_are_not_cut(monkeypatch):
    proofreader, words = Proofreader(monkeypatch), "Ein ehemaliger Mitspieler"
    row = Row(1, words * 2, ("1",), out=True, short_name="Spieler")
    draw_standings(["Pokal"], "", ["Punkte"], [row], "")
    draw_champion(["Pokal"], "", [words], [Finalist(2, words, "Spieler")] * 3, "")
    assert "cut" not in proofreader.faults
