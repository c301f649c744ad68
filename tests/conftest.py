import gc
from contextlib import nullcontext
from dataclasses import replace

import pytest
from PIL import Image

from bot.host import workers
from bot.ui import job, render_pool
from engine.towers.coach import TowersCoach
from render.kit.encoding import encode
from tests.threads import threads_for_workers
from tests.words import pseudo

pytest.register_assert_rewrite("tests.conformance.limits", "tests.conformance.panels")
gc.set_threshold(50_000, 20, 20)  # The suites keep whole games, which each collection would look through.


@pytest.fixture
def real_workers():
    """Work is done in processes, which are stopped afterwards."""
    yield
    workers.shared.stop()


@pytest.fixture(autouse=True)
def _threads_unless_real_workers(request):
    with nullcontext() if "real_workers" in request.fixturenames else threads_for_workers():
        yield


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


@pytest.fixture
def real_pictures():
    """Turns `blank_pictures` off for one test."""


@pytest.fixture
def blank_pictures(request, monkeypatch):
    """Each picture is posted under its own name, but is a single pixel. Drawing is slow."""
    blank, drawn = encode(Image.new("RGB", (1, 1)), "A picture."), job._drawn

    def with_a_blank(message, *more):
        return drawn(replace(message, art=message.art and replace(message.art, draw=lambda: blank)), *more)

    if "real_pictures" not in request.fixturenames:
        monkeypatch.setattr(job, "_drawn", with_a_blank)


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    """Makes the pseudo-language available, and gives the folder of its catalogue."""
    pseudo.install(folder := tmp_path_factory.mktemp("locales"))
    return folder


@pytest.hookimpl(optionalhook=True, wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of the real program spend much of their time waiting."""
    return (yield) + 1
