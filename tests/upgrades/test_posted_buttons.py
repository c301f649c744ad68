"""Every kind of button, spelt as the first release posted it, pressed on the database that it stored."""

import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec import json

from bot.puzzle import making
from bot.ui.routes import Verb, parse
from data import people
from data.name_codes import ERASED
from tests.bot.harness import directions, labels, menus, open_club, text
from tests.bot.host.rig import CHANNEL, GUILD
from tests.bot.kept_puzzle import STORED

pytestmark = pytest.mark.usefixtures("nothing_drawn")

KEPT = Path(__file__).parent / "format-1"
FINISHED, LOBBY, SEEKER, TOWERS, HORIZON = range(1, 6)


class Server:
    """The kept database's server and people. Cy has no seat there, and is an admin."""

    def __init__(self, club):
        self.club, self.match = club, club.match
        self.people = {}
        for user_id, name in enumerate(("Ada", "Bo"), 1):
            with patch.object(club.env.backend, "snowflake", lambda user_id=user_id: user_id):
                self.people[name] = club.player(name)
        self.people["Cy"] = club.admin("Cy")

    async def press(self, name, custom_id):
        backend = self.club.env.backend
        row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": custom_id}]}
        posted = backend.create_message(CHANNEL, backend.bot_user.id, "Posted long ago", components=[row])
        return await self.people[name].click(self.club.fresh(posted), "Old")

    async def reads(self, name, custom_id):
        return text(await self.press(name, custom_id))

    async def seated(self, match_id):
        return [seat.level or seat.name for seat in (await self.match(match_id)).seats]

    async def person(self, user_id):
        async with self.club.db.read() as session:
            return await people.load(session, user_id)


@asynccontextmanager
async def upgraded(tmp_path, kept=KEPT):
    path = Path(shutil.copy(kept / "database.sqlite", tmp_path))
    async with open_club(path, guild_id=GUILD, channel_id=CHANNEL) as club:
        server = Server(club)
        await club.env.settle()
        yield server


async def lobby(server):
    await server.press("Bo", "1:join:2")
    await server.press("Cy", "1:join:2")
    await server.press("Ada", "1:cpu:2:hard")
    assert await server.seated(LOBBY) == ["Ada", "Bo", "Cy", "hard"]
    await server.press("Cy", "1:leave:2")
    assert await server.seated(LOBBY) == ["Ada", "Bo", "hard"]
    await server.press("Ada", "1:nocpu:2")
    assert await server.seated(LOBBY) == ["Ada", "Bo"]
    await server.press("Ada", "1:start:2")
    assert (await server.match(LOBBY)).status == "live"


async def front_door(server):
    assert "with people" in labels(await server.press("Cy", "1:play"))[0]
    assert "Join " in labels(await server.press("Cy", "1:tables:0"))[0]
    await server.press("Bo", "1:join:2")
    assert "You have a seat" in await server.reads("Bo", "1:ready:2")
    await server.press("Ada", "1:kick:2:" + (await server.match(LOBBY)).mark_of(2))
    assert await server.seated(LOBBY) == ["Ada"]
    assert "You have a seat" in await server.reads("Cy", "1:people:horizon")
    assert directions(await server.press("Cy", "1:solo:seeker:"))
    assert "Voided 1 match" in await server.reads("Cy", "1:void!:2")


async def learning(server):
    assert "Seeker of Spells" in labels(await server.press("Cy", "1:learn:"))
    assert "lesson 1 of" in await server.reads("Cy", "1:learn:towers")
    assert "Carry on" in labels(await server.press("Cy", "1:lessons:towers"))
    assert "💡" in await server.reads("Cy", "1:hint:towers")
    assert "from earlier" in await server.reads("Cy", "1:lesson:towers:0123456789:ride")
    assert "from earlier" in await server.reads("Cy", "1:lp:towers:0123456789:send")
    assert "no lessons" in await server.reads("Cy", "1:learn:chess")


async def looking(server):
    assert len(directions(await server.press("Ada", "1:turn:3"))) == 3
    assert "Your move: " in await server.reads("Ada", "1:next:3")
    assert "**Ward ×2**" in await server.reads("Ada", "1:hand:3")
    assert "In words" in labels(await server.press("Cy", "1:board:3"))
    assert "Books, row by row" in await server.reads("Cy", "1:words:3")
    assert "Ask to pause" in labels(await server.press("Ada", "1:more:3"))
    assert "**Moving a tower**" in await server.reads("Cy", "1:rules:towers:0:Moving a tower")
    assert "At **table pace**" in await server.reads("Cy", "1:rules:seeker:0:Ask me and table pace")
    assert "**Seek the Horizon**" in await server.reads("Cy", "1:rules:horizon:5:")
    crew = "Crew: Hammock Harry to Pressgang Polly"
    assert f"**{crew}**" in await server.reads("Cy", f"1:rules:horizon:0:{crew}")


async def panel_presses(server):
    assert "from earlier" in await server.reads("Ada", "1:p:3:97:pick:1")
    assert (await server.match(SEEKER)).stage == 4
    assert "You picked **South**" in await server.reads("Ada", "1:p:3:98:pick:2~3")
    assert "Turn sent" in await server.reads("Ada", "1:p:4:49:send")
    assert "Your turn is sent" in await server.reads("Ada", "1:p:5:205:end")
    assert [(await server.match(each)).stage for each in (SEEKER, TOWERS, HORIZON)] == [5, 10, 16]


async def typed_commands(server):
    assert "**Ward** is armed" in await server.reads("Ada", "1:t:3:98:cast:1=ward&4=armed")
    assert "(wizard 2's tile)" in await server.reads("Ada", "1:t:3:98:cast:1=twist&3=2")
    assert "(wizard 1's tile)" in await server.reads("Ada", "1:t:3:98:cast:1=twist&2=wizard+1")
    assert "You picked **West**" in await server.reads("Ada", "1:t:3:98:pick:0=west")


async def pausing(server):
    await server.press("Ada", "1:pause:3:1")
    assert (await server.match(SEEKER)).pause_votes == [0]
    await server.press("Ada", "1:pause:3:0")
    assert (await server.match(SEEKER)).pause_votes == []
    for name in ("Ada", "Bo"):
        await server.press(name, "1:pause:3:1")
    assert (await server.match(SEEKER)).pause
    await server.press("Bo", "1:resume:3")
    assert not (await server.match(SEEKER)).pause


async def changing_hands(server):
    assert labels(await server.press("Bo", "1:resign:4")) == ["Resign", "Keep playing"]
    assert "Nothing has changed" in await server.reads("Bo", "1:no")
    assert (await server.match(TOWERS)).seats[1].standing == "playing"
    await server.press("Bo", "1:resign!:4")
    assert (await server.match(TOWERS)).seats[1].standing == "resigned"
    await server.press("Cy", "1:take:4:1")
    assert await server.seated(TOWERS) == ["Ada", "Cy", "normal"]


async def after_the_game(server):
    assert "How the scores went" in await server.reads("Cy", "1:replay:1")
    assert "Chance of winning" in await server.reads("Ada", "1:review:1")
    assert "advice to **Bo**" in await server.reads("Cy", "1:review-of:1:1")
    assert "the set-up" in await server.reads("Cy", "1:boards:1:0")
    assert "board 2 of" in await server.reads("Cy", "1:step:1:2:1")
    for custom_id in ("1:post-replay:1", "1:post-board:1:2", "1:post-review:1:0:0"):
        assert "Posted for everyone" in await server.reads("Cy", custom_id)
    for name in ("Ada", "Bo"):
        await server.press(name, "1:rematch:1")
    rematch = await server.match(6)
    assert (rematch.rematch_of, rematch.status) == (FINISHED, "live")
    assert "#7, Round 3" in await server.reads("Ada", "1:from-board:1:2")
    assert "#8, Round 1" in await server.reads("Cy", "1:from-choice:1:1:0")
    assert await server.seated(8) == ["easy", "Cy"]
    for match_id, name in ((9, "Bo"), (10, "Ada")):
        moment = await server.press(name, "1:review:1")
        round_ = re.search(r"Round \d+", text(moment))[0]
        assert f"#{match_id}, {round_}" in text(await server.people[name].click(moment, "Play from here"))
        assert (await server.seated(match_id)).index(name) == (await server.seated(FINISHED)).index(name)


async def ladder_and_admin(server):
    page = await server.press("Ada", "1:l:board:seeker:wins:1:0")
    assert "by wins" in text(page) and menus(page)
    assert "### Bo: All games" in await server.reads("Ada", "1:l:profile:2:")
    assert "Posted for everyone" in await server.reads("Ada", "1:l:post:profile:2:")
    assert "Open matches: 4" in await server.reads("Cy", "1:list:0")
    assert "**Season 1 (2)** has begun" in await server.reads("Cy", "1:season!:1:1")
    voided = [await server.reads("Cy", each) for each in ("1:void-wins!:1", "1:void-wins!:2")]
    assert sorted(told[:8] for told in voided) == ["Voided 0", "Voided 1"]


async def daily_puzzle(server):
    await making.publish(server.club.host, 20454, "seeker", lambda game, day: STORED)
    await server.press("Cy", "1:pref:text_only:1")
    assert "try 1 of 3" in await server.reads("Cy", "1:puzzle")
    assert "no longer kept" in await server.reads("Cy", "1:z:1:0:page:help")
    for custom_id, words in {
        "1:z:20454:0:page:help": "How to play",
        "1:z:20454:0:pick.2": "Pick **South**",
        "1:z:20454:1:undo": "Pick a direction",
        "1:z:20454:2:pick.1": "Pick **East**",
        "1:z:20454:3:page:spell:switch:25": "Swap B4 with",
        "1:z:20454:3:switch..25.33": "B4 gold with B5 red",
        "1:z:20454:4:blink.0.18": "wizard 1 to C3",
        "1:z:20454:5:move.0": "So far, 9",
        "1:z:20454:6:move.1": "**Solved**",
        "1:zpost:20454": "Posted for everyone",
    }.items():
        assert words in await server.reads("Cy", custom_id)


async def own_data(server):
    assert "Arm new spells: on" in await server.reads("Bo", "1:pref:reminders:0")
    assert not (await server.person(2)).reminders
    assert "Arm new spells: off" in await server.reads("Bo", "1:pref:arm_new_cards:0")
    assert "Your language: English, from Discord" in await server.reads("Bo", "1:languages")
    assert "Your language: English**" in await server.reads("Bo", "1:language:en")
    assert "now in English" in await server.reads("Cy", "1:server-language:en")
    await server.press("Bo", "1:forget!")
    assert await server.seated(FINISHED) == ["Ada", ERASED]


async def tournament(server):
    with patch("data.tournaments.new_tag", str):  # As it would have been made by the second release.
        await server.people["Cy"].slash("tournament create", game="seeker", name="Cup", repeat="monthly")
    assert "You are in **Cup" in await server.reads("Ada", "1:signup:1")
    assert "Signed up (1)" in await server.reads("Bo", "1:standings:1:0")
    assert "You have withdrawn" in await server.reads("Ada", "1:withdraw:1")
    assert "You are not in" in await server.reads("Ada", "1:withdraw!:1")
    assert "No table has been drawn" in await server.reads("Bo", "1:heats:1:0")
    assert "Nothing has been played" in await server.reads("Bo", "1:league:1:0")
    assert "is cancelled" in await server.reads("Cy", "1:calloff!:1")


STORIES = (
    *(lobby, front_door, learning, looking, panel_presses, typed_commands, pausing),
    *(changing_hands, after_the_game, ladder_and_admin, daily_puzzle, tournament, own_data),
)


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.__name__)
async def test_a_posted_button_has_its_effect(story, tmp_path, blank_pictures):
    async with upgraded(tmp_path) as server:
        await story(server)


def test_every_verb_is_pressed_here():
    source = Path(__file__).read_text(encoding="utf-8")
    assert {parse(custom_id)[0] for custom_id in re.findall(r'"(1:[a-z].*?)"', source)} == set(Verb)


PAGES_AND_MOVES = {
    "page:spell:ward": "✨ **Ward**",
    "page:spell:twist": "✨ **Twist**",
    "pick:1": "You picked **East**",
    "pick:2": "You picked **South**",
    "pick:3": "You picked **West**",
    "ask:1": "The round will stop at your turn",
    "to.card.7": "Choose the piece to move",
    "to.card.9": "Choose the piece to move",
    "send": "Turn sent",
    "to.spells": "One spell a turn",
    "take-back": "Taken back",
    "sail:12": "You sail to",
    "sail:2": "You sail to",
    "sail:8": "You sail to",
    "page:sail": "Where to?",
    "end": "Your turn is sent",
    "undo": "Taken back",
    "page:chart": "**The chart**",
    "page:market": "**The market**",
    "page:ship": "**The Condor**",
}


@pytest.mark.parametrize(("user_id", "custom_id"), json.decode((KEPT / "buttons.json").read_bytes()))
async def test_a_kept_panel_does_what_it_said(user_id, custom_id, tmp_path, blank_pictures):
    async with upgraded(tmp_path) as server:
        answer = await server.reads(("Ada", "Bo")[user_id - 1], custom_id)
    assert PAGES_AND_MOVES[custom_id.split(":", 4)[-1]] in answer


async def test_a_kept_button_with_a_tag_works_and_the_same_without_its_tag_does_not(tmp_path):
    kept = KEPT.with_name("format-3")
    user_id, custom_id = json.decode((kept / "buttons.json").read_bytes())[0]
    async with upgraded(tmp_path, kept) as server:
        name = ("Ada", "Bo")[user_id - 1]
        assert "no longer kept" in await server.reads(name, re.sub(r"\.[0-9a-f]{6}:", ":", custom_id))
        answer = await server.reads(name, custom_id)
    assert "Seeker of Spells #3" in answer and "from earlier" not in answer
