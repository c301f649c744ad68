"""One game of Seeker, played once at LOG_LEVEL=DEBUG and looked at from several sides."""

import asyncio
import re
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from engine.seeker.content import SPELL_NAMES
from tests.loopback.faults import LIMITED, RESET
from tests.loopback.party import DIRECTIONS, YOUR_MOVE, Party
from tests.loopback.payloads import SEVEN_PERMISSIONS
from tests.loopback.people import Person
from tests.loopback.process import Bot
from tests.loopback.server import TOKEN, open_discord


async def play(folder):
    async with open_discord() as discord, Bot(discord, folder, LOG_LEVEL="DEBUG") as bot:
        world = discord.world
        party = Party(
            [Person(discord, "Ada"), Person(discord, "Bo")], world.add_channel(world.add_guild("Club"))
        )
        await bot.start()
        await party.start()
        # Failures are what the bot writes about, and so where a secret could slip into its log.
        discord.faults.plan(RESET, "PATCH", "/@original")
        discord.faults.plan(LIMITED, "PATCH", "/@original")
        async with asyncio.timeout(120):
            await party.play_out()
        await world.until(lambda: all("is over" in one.dms.seen_by()[-1].text for one in party.people))
        await bot.terminate()
        return SimpleNamespace(discord=discord, party=party, log=bot.output.replace(str(folder), ""))


async def test_a_whole_game_of_seeker_by_the_real_program(tmp_path):
    """One test, since each worker would play the game afresh for a shared fixture."""
    game = await play(tmp_path)
    it_is_played_by_dm_at_one_tap_a_round(game)
    the_invite_link_asks_for_just_the_seven_permissions(game)
    the_debug_log_holds_no_token_pick_or_hand(game)


def it_is_played_by_dm_at_one_tap_a_round(game):
    party = game.party
    [finale] = party.finales
    rounds = int(re.search(r"after (\d+) rounds", finale.text)[1])
    assert "Ratings" in finale.text
    headings = [re.match(r"\*\*Round (\d+)\*\*", board.content) for board in party.boards[1:]]
    assert [int(heading[1]) for heading in headings] == list(range(1, rounds + 1))
    for board in party.boards:
        assert board.embeds[0]["image"]["url"] == board.attachments[0]["url"]
    for person in party.people:
        presses = [press.interaction for press in party.presses if press.interaction.user is person.user]
        assert [press.channel for press in presses] == [person.dms] * rounds
    asked = [YOUR_MOVE in each.first_text for person in party.people for each in person.dms.seen_by()]
    assert rounds + 1 <= sum(asked) < 2 * rounds, "whoever picks last stays on their panel"
    assert {request.outcome for request in game.discord.requests} == {"200", RESET, LIMITED}


def the_invite_link_asks_for_just_the_seven_permissions(game):
    link = parse_qs(urlsplit(re.search(r"https://discord.com/oauth2/authorize\S+", game.log)[0]).query)
    assert link == {
        "client_id": [str(game.discord.world.bot.id)],
        "scope": ["bot applications.commands"],
        "permissions": [str(SEVEN_PERMISSIONS)],
    }


def the_debug_log_holds_no_token_pick_or_hand(game):
    assert "An answer did not arrive" in game.log
    assert " ERROR " not in game.log
    for token in (TOKEN, *game.discord.interactions):
        assert token not in game.log
    secrets = "|".join([*DIRECTIONS, *SPELL_NAMES, r"pick:\d"])
    assert not re.findall(rf"\b(?:{secrets})\b", game.log, re.IGNORECASE)
