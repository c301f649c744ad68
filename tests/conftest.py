import asyncio
import gc

import pytest

from bot.host import host, workers
from bot.ui import render_pool
from engine.towers.coach import TowersCoach
from tests.words import pseudo

pytest.register_assert_rewrite("tests.conformance.limits", "tests.conformance.panels")
gc.set_threshold(50_000, 20, 20)  # The suites keep whole games, which each collection would look through.


class Threads(workers.Workers):
    async def run(self, work):
        return await asyncio.to_thread(work)


@pytest.fixture(autouse=True)
def reviews_on_a_thread(monkeypatch):
    """A process would take a second to start, and know neither the pseudo-language nor a test's patches."""
    monkeypatch.setattr(host, "Workers", Threads)


@pytest.fixture(autouse=True)
def brief_reviews(monkeypatch):
    """A few imagined futures are enough to find the mistakes of a test's players."""
    monkeypatch.setattr(TowersCoach, "screening", 1)
    monkeypatch.setattr(TowersCoach, "measuring", 12)


@pytest.fixture
def nothing_drawn(monkeypatch):
    """Every message goes without its picture, which is quicker for a test that looks at none."""
    compose = render_pool.compose
    monkeypatch.setattr(render_pool, "compose", lambda job: compose(job.without_picture()))


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    """Makes the pseudo-language available, and gives the folder of its catalogue."""
    pseudo.install(folder := tmp_path_factory.mktemp("locales"))
    return folder


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of the real program spend much of their time waiting."""
    return (yield) + 1
