"""Short ways to a result or a tournament on the simulated Discord."""

from unittest.mock import patch

from bot.host import endings
from bot.host.loaded_match import edit
from bot.tournaments import waves
from data import matches
from engine.contract import Outcome, rank
from tests.bot.harness import labels


async def latest_match(club):
    async with club.db.read() as session:
        return await matches.find(session, await session.value("SELECT max(id) FROM matches"))


async def decide(club, *order, match_id=None, merit_of_others=0):
    """End a match as if those players had played it out and finished in that order."""
    merit = {player.id: 10 * (len(order) - place) for place, player in enumerate(order)}
    match_id = match_id or (await latest_match(club)).id
    with club.env._bot_scope():  # simcord waits only for the work that the bot began.
        await _finish(club.host, match_id, lambda seat: merit.get(seat.user_id, merit_of_others))
    await club.env.settle()


async def _finish(host, match_id, merit):
    async with edit(host, match_id) as loaded:
        for seat in loaded.match.seats:
            seat.moved |= seat.present
        scores = tuple(map(merit, loaded.match.seats))
        with patch.object(type(loaded.game), "outcome", lambda *_: Outcome(rank(scores), scores, "", 9)):
            endings.finish(loaded)


async def play(club, *order, **options):
    await club.start(order, **options)
    await decide(club, *order)


async def resign(player, **options):
    await player.click(await player.slash("resign", **options), "Resign")


async def erase(player):
    await player.click(await player.slash("forget-me"), "Erase me")


async def miss(club):
    await club.env.advance_time((await latest_match(club)).deadline - club.host.clock.now() + 1)


def rename(player, nick):
    player.club.env.backend.edit_member(player.club.guild.id, player.id, {"nick": nick})


def post_with(club, words):
    """The channel's last public post whose first line has those words."""
    posts = [each for each in club.channel.history() if not each.flags.ephemeral]
    return club.fresh([each for each in posts if words in each.content.partition("\n")[0]][-1])


def final_post(club):
    return next(each for each in reversed(club.thread.history()) if "Replay" in labels(each))


def cup_post(club):
    return post_with(club, " · Seeker of Spells")


async def sign_up(club, mod, players, **options):
    await mod.slash("tournament create", game="seeker", name="Cup", **options)
    for player in players:
        await player.click(cup_post(club), "Sign up")


async def start_cup(club, mod, players, **options):
    await sign_up(club, mod, players, **options)
    await mod.slash("tournament start")
    await next_wave(club)


async def next_wave(club):
    await club.env.advance_time(waves.WAVE_EVERY)


async def decide_tables(club, *order):
    """Every open table, each in that order."""
    async with club.db.read() as session:
        tables = await matches.open_in_guild(session, club.guild.id)
    for match in tables:
        await decide(club, *order, match_id=match.id)
    await next_wave(club)
