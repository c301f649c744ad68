from io import BytesIO

import pytest
from PIL import Image, ImageChops

from render.ladder.leaderboard import PictureRow, draw_leaderboard
from tests.words.proofreader import Proofreader

FIGURES = ("1056?", "12", "7", "44")


def drawn(*runs, lead=0):
    picture = draw_leaderboard(
        "All games", ["Season 1"], ("Rating", "Games", "Wins", "Best"), lead, runs, "Alt"
    )
    return Image.open(BytesIO(picture.data)).convert("RGB")


def changed(one, other):
    """The box in which two pictures differ by more than compression noise."""
    return ImageChops.difference(one, other).convert("L").point(lambda level: 255 * (level > 40)).getbbox()


@pytest.mark.parametrize("own", [False, True])
def test_the_widest_name_stays_clear_of_the_rank_and_the_figures(own):
    left, _, right, _ = changed(*(drawn([PictureRow(4, name, FIGURES, own)]) for name in ("i", "W" * 32)))
    assert 124 < left < right <= 530


def test_a_five_figure_rank_stays_clear_of_the_name():
    left, _, right, _ = changed(*(drawn([PictureRow(rank, "Ann", FIGURES)]) for rank in (4, 10_000)))
    assert 20 < left < right < 134


def test_japanese_names_are_told_apart():
    assert changed(*(drawn([PictureRow(4, name, FIGURES)]) for name in ("山田太郎", "山田次郎")))


def test_the_viewers_row_and_the_sorted_column_stand_out():
    plain = drawn([PictureRow(4, "Ann", FIGURES)])
    assert changed(plain, drawn([PictureRow(4, "Ann", FIGURES, own=True)]))
    assert changed(plain, drawn([PictureRow(4, "Ann", FIGURES)], lead=2))


def test_a_full_page_and_the_viewers_row_are_no_taller_than_wide():
    page = [PictureRow(rank, "Ann", FIGURES) for rank in range(1, 11)]
    image = drawn(page, [PictureRow(9876, "Bo", FIGURES, own=True)])
    assert image.height <= image.width


def test_long_headings_widen_their_columns_and_are_never_cut(monkeypatch):
    proofreader, row = Proofreader(monkeypatch), PictureRow(4, "Анна", FIGURES)
    headings = ("Рейтинг", "Партии", "Перамогі", "Найлепш")
    draw_leaderboard("Усе", ["Сезон " * 20, "Сезон"], headings, 2, [[row]], "")
    assert "cut" not in proofreader.faults
