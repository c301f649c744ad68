from data.puzzles import DAY
from tests.bot.harness import buttons, labels, text

NAME = "**@everyone** <@1>"


async def press_all(player, page, *pressed):
    for label in pressed:
        page = await (player.click if label in labels(page) else player.choose)(page, label)
    return page


async def miss(player, page):
    return await press_all(player, page, "East", "Move wizard 1", "Move wizard 2")


async def solve(player, page):
    page = await press_all(player, page, "East", "Switch", "B5 red", "B4 gold", "Blink", "Wizard 1", "C3")
    return await press_all(player, page, "Move wizard 2", "Move wizard 1")


async def past_midnight(club):
    await club.env.advance_time(DAY - club.host.clock.wall() % DAY + 1)


async def in_words(club, name="Ada"):
    player = club.player(name)
    await player.slash("preferences", text_only=True)
    return player


async def test_it_is_solved_privately_from_the_hub_and_shared_without_spoilers(opening):
    async with opening() as club:
        ada = club.player(NAME)
        hub = await ada.slash("help")
        assert "Daily puzzle" in labels(hub)
        page = await ada.click(hub, "Daily puzzle")
        assert page.ephemeral and page.attachments
        page = await miss(ada, page)
        assert "Try 1 scored **2**" in text(page)
        page = await press_all(ada, page, "Try again (2 left)", "South", "Take back")
        assert "try 2 of 3" in text(page)
        page = await solve(ada, page)
        assert "**Solved** on the 2nd try" in text(page) and "Streak 1" in text(page)
        before = len(club.channel.history())
        await ada.click(page, "Post to channel")
        assert "not posted again" in text(await ada.click(page, "Post to channel"))
        [post] = [each for each in club.channel.history()[before:] if not each.flags.ephemeral]
        assert "🔴🟢" in text(post) and NAME not in text(post) and labels(post) == ["Daily puzzle"]
        assert not post.attachments and not any(word in text(post) for word in ("East", "Blink", "gold"))


async def test_three_misses_in_a_dm_end_with_the_answer(opening):
    async with opening() as club:
        ada = await in_words(club)
        page = await ada.slash("puzzle", "dm")
        assert "row by row" in text(page) and not page.attachments
        other = await ada.slash("puzzle")
        page = await miss(ada, page)
        await club.restart()
        other = await ada.click(other, "East")
        assert "from earlier" in text(other) and "Try 1 scored" in text(other)
        for left in (2, 1):
            page = await miss(ada, await ada.click(page, f"Try again ({left} left)"))
        assert "Out of tries" in text(page) and "**Blink** wizard 1 to C3" in text(page)
        assert labels(page) == ["My last try"] and "in a server" in text(page)
        assert "Out of tries" in text(await ada.click(other, "Try again (2 left)"))


async def test_a_press_after_midnight_counts_for_nothing_and_leads_to_the_new_puzzle(opening):
    async with opening() as club:
        ada = await in_words(club)
        page = await press_all(ada, await ada.slash("puzzle"), "East", "Move wizard 1")
        await past_midnight(club)
        page = await ada.click(page, "Move wizard 2")
        assert "closed at midnight UTC. That press did not count" in text(page) and "The answer" in text(page)
        assert "try 1 of 3" in text(await ada.click(page, "Today's puzzle"))


async def test_an_admin_has_it_posted_silently_once_a_day(opening):
    async with opening() as club:
        ada, mod = await in_words(club, NAME), club.admin()
        channel = club.guild.create_text_channel("puzzles")
        for _ in range(2):
            await mod.slash("admin puzzle", channel=channel)
        [first] = channel.history()
        assert first.flags.silent and first.attachments and len(buttons(first)) == 1
        await solve(ada, await ada.click(first, "Daily puzzle"))
        await club.restart()
        await past_midnight(club)
        [_, second] = [each for each in channel.history() if not each.flags.ephemeral]
        assert "1st try: \\*\\*@\u200beveryone" in text(second) and "**1 day**" in text(second)
        assert "not posted" in text(await mod.slash("admin puzzle"))
        await past_midnight(club)
        assert [each for each in channel.history() if not each.flags.ephemeral][-1].id == second.id


async def test_the_first_ever_to_ask_is_told_to_wait_and_the_next_day_nobody_is(opening):
    def told():
        return sum("is being made" in str(each.json) for each in club.env.http_requests)

    async with opening() as club:
        ada = await in_words(club)
        assert "Puzzle for" in text(await ada.slash("puzzle")) and told() == 1
        await past_midnight(club)
        await club.env.advance_time(DAY)
        assert "Puzzle for" in text(await ada.slash("puzzle")) and told() == 1
