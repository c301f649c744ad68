"""The demo's clock, and its patience with a busy machine."""

import asyncio
import time
from itertools import pairwise
from types import SimpleNamespace

import pytest
from discord.utils import snowflake_time

from bot.client import Spellseeker
from bot.demo import slash
from bot.demo.simulation import Mistake
from tests.demo.playing import first_button, start_match


@pytest.fixture
def real_time(monkeypatch):
    """What the demo takes for real time. It moves only when the test moves it."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("bot.demo.simulation.monotonic", lambda: clock.now)
    return clock


async def test_it_starts_and_plays_however_long_the_machine_keeps_the_bot_waiting(simulated, monkeypatch):
    lost, monotonic = [], time.monotonic
    monkeypatch.setattr("simcord._dpy_internals._REAL_MONOTONIC", lambda: monotonic() + sum(lost))

    def slowly(handle):
        async def after_a_stall(*arguments):
            await asyncio.to_thread(lambda: (lost.append(200), time.sleep(0.1)))
            await handle(*arguments)

        return after_a_stall

    for event in ("on_ready", "on_guild_join", "on_interaction"):
        monkeypatch.setattr(Spellseeker, event, slowly(getattr(Spellseeker, event)))
    async with simulated as simulation:
        dms = await start_match(simulation, "24h")
        await dms.press(*first_button(dms))
        assert "Round 2" in dms.messages()[-1].content


async def test_interactions_are_dated_as_far_apart_as_the_presses_even_if_one_has_to_wait(
    simulated, real_time
):
    async with simulated as simulation:
        dms = await start_match(simulation)
        for pause in (2.0, 0.8, 1.25):
            real_time.now += pause
            await dms.press(*first_button(dms))
        assert "Round 4" in dms.messages()[-1].content

        real_time.now += 0.9
        button = first_button(dms)
        tap = asyncio.create_task(dms.press(*button))
        await asyncio.sleep(0)
        real_time.now += 0.3
        waiting = asyncio.create_task(slash.send(dms, "/games"))
        await asyncio.sleep(0)
        real_time.now += 3
        await asyncio.gather(tap, waiting)
        made = [snowflake_time(each).timestamp() for each in simulation.env.backend.interactions][-5:]
        gaps = [later - earlier for earlier, later in pairwise(made)]
        assert gaps == pytest.approx([0.8, 1.25, 0.9, 0.3], abs=0.005)

        with pytest.raises(Mistake, match="had just changed"):
            await dms.press(*button)


async def test_a_post_on_a_timer_comes_by_itself(simulated, real_time):
    async with simulated as simulation:
        dms = await start_match(simulation)
        await simulation.skip(87)
        assert len(dms.messages()) == 1
        real_time.now += 4
        ticking = asyncio.create_task(simulation.keep_time())
        for _ in range(300):
            if "reminder" in dms.messages()[-1].content:
                break
            await asyncio.sleep(0.1)
        ticking.cancel()
        await asyncio.wait([ticking])
        assert "reminder" in dms.messages()[-1].content
