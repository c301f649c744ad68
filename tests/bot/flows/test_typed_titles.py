"""A season or a league's month can be typed in English or in the reader's language."""

import pytest

from tests.bot.harness import open_club, text
from tests.words.pseudo import PSEUDO
from words import month_and_year, speaking

pytestmark = pytest.mark.usefixtures("nothing_drawn")


@pytest.fixture
def opening(tmp_path, pseudo_folder):
    return lambda: open_club(tmp_path / "club.db", language=PSEUDO)


async def test_a_season_is_found_and_its_name_is_taken_in_either_language(opening):
    async with opening() as club:
        mod = club.admin()
        for name in (None, "Весна"):
            await mod.slash("admin season", **{"name": name} if name else {})
        first = (await mod.suggest("leaderboard", "season"))[-1]
        assert "Season" not in first["name"]
        for typed in ("Season 1", first["name"], first["value"]):
            assert f"**{first['name']}**" in text(await mod.slash("leaderboard", season=typed))
        for typed in ("season 1", first["name"]):
            assert f"**{first['name']} (2)**" in text(await mod.slash("admin season", name=typed))


async def test_a_leagues_month_is_suggested_in_the_readers_language_and_found_in_either(opening):
    async with opening() as club:
        mod = club.admin()
        await mod.slash("tournament create", game="seeker", name="Кубок", repeat="monthly")
        (choice,) = await mod.suggest("tournament standings", "name")
        months = [(int(choice["value"][-4:]), month) for month in range(1, 13)]
        (month,) = [each for each in months if choice["value"] == f"Кубок, {month_and_year(*each)}"]
        with speaking(PSEUDO):
            assert choice["name"] == f"Кубок, {month_and_year(*month)}"
        for typed in ("кубок", choice["name"], choice["value"]):
            assert f"## 🏆 {choice['name']}" in text(await mod.slash("tournament standings", name=typed))
