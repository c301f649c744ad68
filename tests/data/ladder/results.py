"""Results to put on a ladder, and ways to read it back."""

from contextlib import nullcontext
from random import Random
from types import SimpleNamespace

from data import ladder
from data.ladder.careers import read_career
from data.ladder.pages import SORTS, read_page
from data.ladder.rating import DAY
from data.ladder.seasons import Season, latest_season
from data.ladder.standings import OVERALL, find_ladder
from data.results import Finisher, Result

GUILD, OTHER_GUILD = 900, 901
ANN, BO, CY, DI = 1, 2, 3, 4
NAMES = {ANN: "Ann", BO: "Bo", CY: "Cy", DI: "Di", None: "Computer"}


def result(match_id, *order, ranks=None, scores=None, left=(), names=NAMES, **fields):
    """The people in `order` finish in that order, and matches end two days apart."""
    ranks = ranks or range(1, len(order) + 1)
    scores = scores or [50 - 10 * rank for rank in ranks]
    finishers = tuple(
        Finisher(user, names.get(user, f"Player {user}"), rank, score, user in left)
        for user, rank, score in zip(order, ranks, scores, strict=True)
    )
    usual = {"guild_id": GUILD, "game": "seeker", "rated": None not in order, "reason": "books", "rounds": 12}
    return Result(match_id, finishers=finishers, **usual | {"ended_at": match_id * 2.0 * DAY} | fields)


def random_results(seed, count, players):
    """With shared places, resignations, walkovers, computers and several matches a day."""
    rng = Random(seed)
    for match_id in range(1, count + 1):
        order = rng.sample(range(1, players + 1), rng.randint(2, 4))
        scores = sorted((rng.randint(-2, 9) for _ in order), reverse=True)
        if rng.random() < 0.1:
            order[0] = None
        yield result(
            match_id,
            *order,
            ranks=[scores.index(score) + 1 for score in scores],
            scores=scores,
            left=order[-1:] if rng.random() < 0.2 else (),
            game=rng.choice(["seeker", "towers"]),
            rounds=rng.choice([1, 12]),
            ended_at=match_id * DAY / 8,
        )


async def record_all(session, results):
    return [await ladder.record(session, one) for one in results]


async def places(session, game=OVERALL, sort="rating", season=1, guild_id=GUILD):
    """A whole ladder, page by page."""
    found = await find_ladder(session, guild_id, season, game)
    if found is None:
        return []
    last = (await read_page(session, found, sort, 0, 0)).last
    pages = [await read_page(session, found, sort, number, 0) for number in range(last + 1)]
    return [place for page in pages for place in page.places]


async def all_that_shows(session, players, guild_id=GUILD):
    """Every ladder of the first two seasons in every order, and everyone's profile."""
    boards = [
        await places(session, game, sort, season, guild_id)
        for season in (1, 2)
        for game in (OVERALL, "seeker", "towers")
        for sort in SORTS
    ]
    return boards, [await read_career(session, guild_id, user, OVERALL) for user in range(1, players + 1)]


async def void(session, guild_id, match_id):
    voided = await ladder.void(session, guild_id, match_id)
    await rate_pending(session)
    return voided


async def rate_pending(session):
    """Within the test's one transaction."""
    await ladder.rate_pending(SimpleNamespace(write=lambda: nullcontext(session)))


async def rate_everything_again(session):
    """What a migration does when the rating rules change."""
    await session.run("INSERT OR IGNORE INTO ladder_pending SELECT ladder_id, result_id FROM ladder_steps")
    await rate_pending(session)


async def start_season(session, guild_id, name, now):
    await ladder.start_season(
        session, guild_id, Season(await latest_season(session, guild_id) + 1, name, now)
    )
