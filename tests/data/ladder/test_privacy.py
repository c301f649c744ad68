import json
from dataclasses import replace

from data import ladder
from data.ladder.careers import read_career
from data.ladder.standings import OVERALL
from tests.data.ladder.results import (
    ANN,
    BO,
    CY,
    GUILD,
    OTHER_GUILD,
    places,
    rate_everything_again,
    record_all,
    result,
    void,
)

LEAVER = 777_000_111_222_333
NAMES = {LEAVER: "Zebedee"}


async def every_row(session):
    tables = await session.all("SELECT name FROM sqlite_schema WHERE type = 'table' AND name LIKE 'ladder%'")
    return {table: await session.all(f"SELECT * FROM {table}") for (table,) in tables}


async def play(session, guild_id, first=1):
    orders = [(ANN, BO), (LEAVER, ANN), (BO, LEAVER, CY), (ANN, CY), (LEAVER, None)]
    await record_all(
        session, (result(n, *order, guild_id=guild_id, names=NAMES) for n, order in enumerate(orders, first))
    )


async def figures(session, guild_id=GUILD):
    return [
        replace(place, rank=0)
        for place in await places(session, guild_id=guild_id)
        if place.user_id != LEAVER
    ]


async def test_an_export_has_each_result_in_every_server_and_names_nobody_else(session):
    await record_all(session, [result(1, ANN, BO), result(2, None, ANN, guild_id=OTHER_GUILD, left=[ANN])])
    first, second = json.loads(json.dumps(await ladder.export_person(session, ANN)))
    assert first == {
        "server": GUILD,
        "name": "Ann",
        "match": 1,
        "game": "seeker",
        "season": 1,
        "ended_at": "1970-01-03T00:00:00+00:00",
        "ending": "books",
        "rounds": 12,
        "place": 1,
        "score": 40,
        "abandoned": False,
        "rated": True,
        "voided": False,
        "rating": 1056,
        "overall_rating": 1056,
    }
    assert (second["server"], second["abandoned"], second["rating"]) == (OTHER_GUILD, True, None)


async def test_no_id_of_a_forgotten_person_remains_in_any_server(session):
    await play(session, GUILD)
    await play(session, OTHER_GUILD, first=6)
    await void(session, GUILD, 2)
    before = str(await every_row(session))
    await ladder.forget_person(session, LEAVER)
    after = str(await every_row(session))
    assert str(LEAVER) in before and str(LEAVER) not in after and "Zebedee" not in before
    assert await ladder.export_person(session, LEAVER) == []
    assert [place.rank for place in await places(session)] == [1, 2, 3]
    assert len((await read_career(session, GUILD, BO, OVERALL)).rivalries) == 2


async def test_others_ratings_stay_whole_through_rating_again_and_a_void(session):
    await play(session, GUILD)
    await play(session, OTHER_GUILD)
    before = await figures(session)
    await void(session, OTHER_GUILD, 1)
    voided = await figures(session, OTHER_GUILD)

    await ladder.forget_person(session, LEAVER)
    assert await figures(session) == before
    await rate_everything_again(session)
    assert await figures(session) == before
    await void(session, GUILD, 1)
    assert await figures(session) == voided
    assert len(await places(session)) == 3


async def test_a_forgotten_person_who_returns_starts_afresh(session):
    await play(session, GUILD)
    await ladder.forget_person(session, LEAVER)
    own, _ = await ladder.record(session, result(9, LEAVER, ANN))
    assert own.before == 1000
    assert len(await ladder.export_person(session, LEAVER)) == 1


async def test_forgetting_a_server_leaves_nothing_of_it_and_all_of_the_others(session):
    await play(session, OTHER_GUILD)
    before = await every_row(session)
    await play(session, GUILD, first=6)
    await ladder.forget_guild(session, GUILD)
    assert await every_row(session) == before
