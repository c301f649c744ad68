"""What goes wrong, how time passes, and how it is all mended."""

import shutil
from copy import deepcopy
from itertools import chain, repeat

from simcord.backend.serializers import guild_create_payload

from data.backup import copy_database
from tests.bot.harness import HOUR
from tests.bot.year import invariants as rule
from tests.bot.year.world import DAY, TIMING

REFUSALS = [("*", 403, 50001), ("POST", 403, 50013), ("*", 503, 0), ("PATCH", 429, 30046)]
LONGEST_CHECK = 6 * HOUR
"""A deleted post is noticed within this time."""


async def wait(world, server, seconds=None):
    seconds = seconds or world.some([600, HOUR, 4 * HOUR, 9 * HOUR, DAY])
    # These are tried again every five minutes, which takes long to simulate.
    if world.writes_fail or any(each.refusal and each.refusal[1] != 403 for each in world.servers):
        seconds = min(seconds, HOUR / 2)
    with rule.while_time_passes(world, seconds):
        await world.wait(seconds + world.random.random())


async def restart(world, server):
    if world.writes_fail:
        return False
    down_for = world.some([0, 0, 600, 5 * HOUR, 2 * DAY, 35 * DAY])
    world.unsettle()
    with rule.time_is_given_back(world):
        await world.restart(crash=world.random.random() < 0.5, down_for=down_for)
    return True


async def set_the_clock_wrong(world, server):
    """A step forward shorter than three beats cannot be told from time passing."""
    await set_the_clock(
        world, 0 if world.skew else world.some([10 * HOUR, 3 * DAY, 40 * DAY]) * world.some([1, -1])
    )


async def set_the_clock(world, skew):
    world.unsettle()
    with rule.time_is_given_back(world):
        world.skew, world.clock_was_wrong = skew, True
        with world.env._bot_scope():
            await world.env.bot._timer._beat()  # As it would within 30 seconds.
            world.env.bot._timer._scheduler.review()
        await world.wait(1)


async def back_up(world, server):
    copy_database(world.path, world.path.with_name("backup.db"), spare=0)
    world.backup = deepcopy(world.facts), dict(world.screen.posts), set(world.screen.lost), len(world.deleted)


async def restore(world, server):
    if world.backup is None or world.writes_fail:
        return False
    facts, posts, lost, deleted = world.backup
    world.facts, world.backup = facts, None
    world.screen.lost = lost | (world.screen.posts.keys() - posts)
    world.screen.edited_in_lost_time |= {
        key for key, post in posts.items() if post != world.screen.posts[key]
    }
    for each in world.servers:
        each.homeless, each.lost_for = True, 0.0
        for user_id, name in each.nicknames.items():
            facts.names[each.id, user_id].add(name)
    for post in world.deleted[deleted:]:
        _end_leaderboard(world, post)

    def put_in_place():
        for suffix in ("-wal", "-shm"):
            world.path.with_name(world.path.name + suffix).unlink(missing_ok=True)
        shutil.copy(world.path.with_name("backup.db"), world.path)

    world.unsettle()
    world.names_before = deepcopy(facts)
    await world.restart(down_for=world.some([0, HOUR]), while_down=put_in_place)
    return True


async def fail_writes(world, server):
    """One of the next few, or some of the next many, or all until they are mended."""
    one = chain(repeat(False, world.random.randrange(8)), [True])
    some = iter([world.random.random() < 0.2 for _ in range(60)])
    world.failing_writes, world.writes_fail = world.some([one, some, some, repeat(True)]), True
    world.unsettle()


async def refuse_posts(world, server):
    server.refusal = world.some(REFUSALS)
    world.unsettle(server)


async def delete_a_post(world, server):
    screen = world.screen
    kept_up = screen.public(server, "## 🏆|### 🏆|🧩")[-4:]
    kept_up += [screen.card(server, match) for match in world.matches(server, "lobby", "live")]
    kept_up += [screen.board(match) for match in world.matches(server, "live")]
    if not (post := world.some(filter(None, kept_up))):
        return False
    world.env.backend.delete_message(post.channel_id, post.id)
    world.deleted.append(post)
    _end_leaderboard(world, post)
    world.unsettle(server)
    await world.env.settle()
    return True


def _end_leaderboard(world, post):
    if "(live)" in post.text:
        world.facts.leaderboards.discard(post.guild_id)


async def delete_a_thread(world, server):
    boards = filter(None, map(world.screen.board, world.matches(server, "live")))
    if not (board := world.some(each for each in boards if each.channel_id != server.channel.id)):
        return False
    world.env.backend.delete_channel(board.channel_id)
    if world.writes_fail or server.lost:
        world.deleted.append(board)
    world.unsettle(server)
    await world.env.settle()
    return True


async def delete_the_channel(world, server):
    backend, deleted = world.env.backend, server.channel
    server.channel, server.homeless = server.guild.create_text_channel("games"), True
    world.unsettle(server)
    for thread in deleted.threads:  # Discord tells only of the channel.
        del backend.channels[thread.id], backend.messages[thread.id]
        backend.guilds[server.id].thread_ids.remove(thread.id)
    backend.delete_channel(deleted.id)
    await world.env.settle()


async def lose_the_server(world, server):
    server.lost, server.lost_for = world.some(["removed", "outage", "unlisted"]), 0.0
    world.unsettle(server)
    world.env.backend.emit("GUILD_DELETE", {"id": str(server.id), "unavailable": server.lost != "removed"})
    await world.env.settle()


async def lose_the_server_for_a_month(world, server):
    if world.writes_fail or any(each.refusal for each in world.servers):
        return False
    await lose_the_server(world, server)
    await wait(world, server, world.some([29, 31, 31]) * DAY)
    return True


async def store_a_wrong_mark(world, server):
    """It says that the bot was removed over 30 days ago."""
    world.stored("UPDATE guilds SET removed_at = ? WHERE id = ?", world.match_time() - 31 * DAY, server.id)
    world.unsettle(server)
    if world.random.random() < 0.5 and not world.writes_fail:
        await world.command(server, None, "tables")
        rule.no_wrong_mark(world, server)


async def mend_and_settle(world, server):
    world.failing_writes, world.writes_fail = iter(()), False
    if world.skew:
        await set_the_clock(world, 0)
    backend, troubled = world.env.backend, not all(each.calm for each in world.servers)
    for each in world.servers:
        each.refusal = None
        if each.lost:
            each.lost = ""
            backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(each.id)))
            await world.env.settle()
        if each.homeless:
            await world.command(each, None, "admin channel", channel=each.channel)
            each.homeless = False
        for user_id in each.members.keys() - world.facts.erased:
            if len(world.facts.names[each.id, user_id]) > 1:
                await world.command(each, user_id, "tables")
    if troubled:
        await wait(world, server, LONGEST_CHECK + TIMING.heartbeat / 6)
    rule.after_each_change(world)
    for each in world.servers:
        each.calm = True
        rule.no_wrong_mark(world, each)
        await rule.results_agree(world, each)
