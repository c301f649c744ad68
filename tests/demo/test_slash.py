"""How the demo reads a typed command."""

import pytest

from bot.demo import slash
from bot.demo.simulation import Mistake
from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from tests.bot.kept_puzzle import STORED
from tests.demo.playing import first_button, start_match

PLACED = {
    "/cast blink c4": {"spell": "blink", "target": "c4"},
    "/cast  BLINK   c4 2": {"spell": "BLINK", "target": "c4", "wizard": "2"},
    "/cast c4 spell:blink": {"spell": "blink", "target": "c4"},
    "/cast blink c4 moment:after wizard 2": {"spell": "blink", "target": "c4", "moment": "after wizard 2"},
    '/cast swap "a2 b3" 1': {"spell": "swap", "target": "a2 b3", "wizard": "1"},
    "/admin extend 2 hours": {"by": "2 hours"},
    "/admin extend 2 hours 7": {"by": "2 hours", "match": "7"},
    "/admin extend by:2 days 6 hours": {"by": "2 days 6 hours"},
    "/admin extend by:2 hours 7": {"by": "2 hours", "match": "7"},
    "/rules Wandering Towers moving a tower": {"game": "towers", "topic": "moving a tower"},
    "/rules game:towers moving a tower": {"game": "towers", "topic": "moving a tower"},
    "/tournament create seeker Spring Cup 3": {"game": "seeker", "name": "Spring Cup", "table_size": 3},
    "/tournament create seeker name:Cup 3": {"game": "seeker", "name": "Cup 3"},
    "/tournament create seeker “Six heats: 3”": {"game": "seeker", "name": "Six heats: 3"},
    "/preferences quiet_hours:22:00-07:00": {"quiet_hours": "22:00-07:00"},
}
REFUSED = {
    "/play seeker frend:Ash": "no option frend: here. /play seeker takes friend:",
    "/cast spell:blink taget:c4": "no option taget:",
    "/play seeker seets:3": "no option seets:",
    "/play seeker friend:Zed": "Ash, Birch, Cedar or Elder",
    "/play seeker 2m": "“2m” went to friend:",
    "/play seeker friend:Ash friend:Birch": "friend: is given twice",
    "/play seeker rated:": "rated: has no value",
    "/admin extend": "needs by:",
    "/games now": "no place for “now”: /games takes no options",
    "/holiday 3 weeks": "no place for “weeks”",
}


def last_received(simulation):
    """The options of the newest interaction, as the bot got them."""
    events = simulation.env.backend.transcript
    data = next(body for _, event, body in reversed(events) if event == "INTERACTION_CREATE")["data"]
    while data["options"] and "options" in data["options"][0]:
        data = data["options"][0]
    return {option["name"]: option["value"] for option in data["options"]}


async def test_every_word_reaches_the_bot_or_the_line_is_refused_with_the_cause(simulated):
    async with simulated as simulation:
        admin = simulation.visit(3, str(simulation.games.id))
        for line, options in PLACED.items():
            await slash.send(admin, line)
            assert last_received(simulation) == options, line
        for line, cause in REFUSED.items():
            with pytest.raises(Mistake, match=cause):
                await slash.send(admin, line)


async def test_a_word_after_one_of_the_spells_held_is_its_target(simulated):
    async with simulated as simulation:
        dms = await start_match(simulation, "24h")
        while len(held := await slash.suggest(dms, "/cast spell:")) < 2:
            if "is over" in dms.messages()[-1].content:
                await start_match(simulation, "24h")
            await simulation.skip(1)
            await dms.press(*first_button(dms))
        spell = held[0].line.removeprefix("/cast spell:").strip()
        for line in (f"/cast {spell} c4", f"{held[0].line}c4"):
            await slash.send(dms, line)
            assert last_received(simulation) == {"spell": spell, "target": "c4"}


async def test_suggestions_take_account_of_words_typed_without_an_option(simulated):
    async with simulated as simulation:
        ash = simulation.visit(0, "dm")
        assert [each.label for each in await slash.suggest(ash, "/rules towers ")] == ["topic:"]
        topics = await slash.suggest(ash, "/rules towers topic:mov")
        assert last_received(simulation) == {"game": "towers", "topic": "mov"}
        assert any("Moving a tower" in each.label for each in topics)


async def test_every_command_can_be_typed_with_each_of_its_options(simulated, monkeypatch):
    monkeypatch.setattr(SeekerPuzzle, "make", lambda game, day: STORED)  # Some days' take many seconds.
    async with simulated as simulation:
        admin = simulation.visit(3, str(simulation.games.id))
        commands = await slash.suggest(admin, "/")
        assert {each.label[1:] for each in commands} == set(
            admin.member.in_server.available_commands(admin.channel)
        )
        for each in commands:
            line = each.line
            for option in await slash.suggest(admin, line):
                values = await slash.suggest(admin, line + option.label)
                line = values[-1].line if values else f"{line}{option.label}2 "
            before = simulation.version
            await slash.send(admin, line.strip())
            assert simulation.version > before, line
