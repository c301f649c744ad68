import asyncio
import time

import pytest

from tests.loopback.faults import BAN_SECONDS, CHANNEL_BAN, GLOBAL_BAN, LIMITED, LOST, RESET
from tests.loopback.party import Party


async def play_round(party):
    """Gives the board that follows."""
    before = len(party.boards)
    for person in party.people:
        assert "You picked" in (await party.move(person)).text
    return await party.world.until(lambda: party.boards[before:])


async def everyone_is_asked(party):
    await party.world.until(lambda: all(map(party.panel, party.people)))


async def all_is_sent(bot, person):
    for _ in range(600):
        if not bot.query("SELECT 1 FROM outbox WHERE lane = ?", person.user.id):
            return
        await asyncio.sleep(0.05)
    raise TimeoutError(f"{person.user.name} is still owed a letter")


def rounds_posted(party):
    return [board.content.partition("\n")[0] for board in party.boards[1:]]


async def test_sigterm_stops_promptly_and_old_buttons_work_after_a_restart(bot, party):
    ada, bo = party.people
    await bot.start()
    await party.start()
    assert "is sealed" in (await party.move(ada)).text
    old_panel = await party.world.until(lambda: party.panel(bo))

    signalled = time.monotonic()
    assert await bot.terminate() == 0
    assert time.monotonic() - signalled < 5, "it waited out its grace with nothing to finish"
    assert bot.lines[-1].endswith("Stopped")

    await bot.start()
    assert await party.move(bo) is old_panel
    await party.world.until(lambda: rounds_posted(party) == ["**Round 1**"])


async def test_a_post_whose_answer_was_lost_is_not_posted_twice(discord, bot, party):
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    posts = f"/channels/{party.thread.id}/messages"

    discord.faults.plan(LOST, "POST", posts)
    await play_round(party)
    await discord.world.until(lambda: discord.world.repeats_dropped)
    assert rounds_posted(party) == ["**Round 1**"]
    assert discord.count("history") == 0

    # The bot goes down before it learns of this one, and stays down until the nonce has expired.
    discord.faults.plan(LOST, "POST", posts, times=100)
    await play_round(party)
    await bot.kill()
    await discord.world.until(lambda: not discord.in_flight)
    discord.faults.clear()
    bot.stay_down_for(600)
    await bot.start()
    await play_round(party)
    assert rounds_posted(party) == ["**Round 1**", "**Round 2**", "**Round 3**"]
    assert discord.count("history") > 0


async def test_a_board_whose_answer_was_lost_does_not_say_for_ever_who_is_awaited(discord, bot, party):
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    discord.faults.plan(LOST, "POST", f"/channels/{party.thread.id}/messages", times=100)
    [board] = await play_round(party)
    for person in party.people:
        await party.move(person)
    assert "Waiting for" in board.content
    discord.faults.clear()
    await discord.world.until(lambda: len(party.boards) == 3 and "Waiting for" not in board.content)


@pytest.mark.parametrize(("terms", "shown"), [({}, "2. Bo"), ({"seats": 2}, "Under way")])
async def test_a_lobby_joined_before_the_bot_knew_its_card_is_shown_there(discord, bot, party, terms, shown):
    ada, bo = party.people
    await bot.start()
    discord.faults.plan(LOST, "POST", "/callback")
    await ada.slash(party.channel, "play seeker", **terms)
    [card] = await discord.world.until(party.channel.seen_by)
    await bo.press(card, "Join")
    await discord.world.until(lambda: shown in card.text)
    assert party.channel.seen_by() == [card]


async def test_a_last_pick_that_cannot_be_answered_brings_one_dm_for_the_next_round(discord, bot, party):
    ada, bo = party.people
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    await party.move(ada)
    discord.faults.plan(RESET, "POST", "/callback")
    await bo.press(party.panel(bo), "North")
    await discord.world.until(lambda: len(bo.dms.seen_by()) > 1)
    await all_is_sent(bot, bo)
    assert [each.first_text.partition("\n")[0][-7:] for each in bo.dms.seen_by()] == ["Round 1", "Round 2"]


async def test_a_slow_edit_of_a_panel_does_not_undo_a_later_press_on_it(discord, bot, party):
    ada = party.people[0]
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    panel = party.panel(ada)
    elsewhere = await ada.answer_to(await ada.press(party.boards[-1], "My turn"))

    discord.faults.plan(LIMITED, "PATCH", f"/messages/{panel.id}", times=4)
    await ada.press(elsewhere, "North")
    await discord.world.until(lambda: discord.faults.dealt)
    assert "You picked **South**" in (await ada.answer_to(await ada.press(panel, "South"))).text
    await all_is_sent(bot, ada)
    assert [each["label"][:5] for each in panel.controls if each.get("style") == 3] == ["South"]


async def test_a_dropped_gateway_reconnects_and_play_goes_on(discord, bot, party):
    gateway = discord.gateway
    await bot.start()
    await party.start()
    await everyone_is_asked(party)

    gateway.drop()
    ada = party.people[0]
    pressed_while_down = await ada.press(party.boards[-1], "My turn")
    await discord.world.until(lambda: pressed_while_down.answer)
    await play_round(party)
    assert (gateway.logins, gateway.resumes) == (1, 1)

    gateway.drop(resumable=False)
    await discord.world.until(lambda: gateway.logins == 2)
    await play_round(party)
    assert rounds_posted(party) == ["**Round 1**", "**Round 2**"]
    assert "Traceback" not in bot.output


async def test_a_long_429_neither_silences_the_bot_nor_holds_up_another_server(discord, bot, party):
    world = discord.world
    elsewhere = Party(party.people, world.add_channel(world.add_guild("Family")))
    await bot.start()
    for each in (party, elsewhere):
        await each.start()
        await everyone_is_asked(each)

    for held, free, ban in ((party, elsewhere, CHANNEL_BAN), (elsewhere, party, GLOBAL_BAN)):
        boards = len(held.boards)
        discord.faults.plan(ban, "POST", f"/channels/{held.thread.id}/messages")
        for person in held.people:
            assert "You picked" in (await held.move(person)).text
        await world.until(lambda ban=ban: discord.faults.dealt[ban])
        if ban == CHANNEL_BAN:
            await play_round(free)
        assert len(held.boards) == boards, "it did not wait as long as Discord asked"

        assert await bot.terminate() == 0
        bot.stay_down_for(BAN_SECONDS)
        await bot.start()
        await world.until(lambda held=held, boards=boards: len(held.boards) > boards)
    assert rounds_posted(party) == ["**Round 1**"]
    assert rounds_posted(elsewhere) == ["**Round 1**", "**Round 2**"]
