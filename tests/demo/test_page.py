"""The demo's page in Chromium, on a desktop and on a phone."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.demo.conftest import command
from words import speaking, tr, tr_context

DIRECTION = "North|East|South|West"
HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
async def test_a_game_is_played_to_its_end_with_the_top_of_what_is_new_always_in_view(visit):
    you = await visit()
    for rounds in range(60):
        if await you.button("Rematch").count():
            break
        if rounds == 2:
            await you.page.reload()
        await you.sees_top_of(you.messages.last)
        await you.press(DIRECTION)
    await you.sees_top_of(you.messages.last)
    before = await you.messages.count()
    await you.press("Replay")
    await you.sees_top_of(you.messages.nth(before))
    await you.page.get_by_role("link", name="Thread").last.click()
    await expect(you.page.locator("#title")).to_contain_text("Seeker of Spells #1")
    await you.sees_top_of(you.messages.filter(has_text="Rematch").last)
    assert await you.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
async def test_a_game_started_from_a_lesson_comes_into_view_and_so_does_an_older_message_that_changes(visit):
    you = await visit()
    await you.type("/learn seeker")
    await you.sees_top_of(you.messages.last)
    await you.press("Lessons")
    await you.press("Play the easy computer")
    await you.sees_top_of(you.messages.nth(2))
    await you.sees_top_of(you.messages.filter(has_text="#2, Round 1"))
    await you.after("press", you.messages.first.locator(".row button").first.click())
    await you.sees_top_of(you.messages.filter(has_text="#1, Round 2"))


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
async def test_what_is_done_while_the_demo_is_busy_is_done_too_and_once(visit):
    you = await visit()
    held, release = [], asyncio.Event()

    async def hold(route):
        held.append(route.request.url.rpartition("/")[2])
        await release.wait()
        await route.continue_()

    await you.page.route(re.compile("/(skip|send)$"), hold)
    before = await you.time()
    for _ in range(2):
        await (await you.sidebar()).get_by_role("button", name="An hour").click()
    await you.line.fill("hello")
    for _ in range(2):
        await you.line.press("Enter")
    await you.button(DIRECTION).click()
    await expect(you.page.get_by_role("main")).to_contain_text("Round 2")
    release.set()
    await expect(you.page.get_by_role("main")).to_have_attribute("aria-busy", "false")
    assert held == ["skip", "skip", "send"]
    assert (await you.time() - before) // 3600 == 2
    await expect(you.messages.filter(has_text="hello")).to_have_count(1)


async def test_a_menu_under_a_picture_opens_and_a_picture_enlarges(visit):
    you = await visit(*command("towers", "--option", "rules=published"))
    await you.type("/rules topic:Moving a tower")
    rules, sheet = you.messages.last, you.page.get_by_role("dialog")
    await rules.get_by_title("Enlarge").click()
    await expect(sheet.get_by_role("img")).to_have_attribute("alt", re.compile("T[1-9]"))
    picture = sheet.get_by_role("img")
    full_width = await picture.evaluate("image => image.decode().then(() => image.naturalWidth)")
    if you.page.viewport_size["width"] < 700:
        await you.page.mouse.move(200, 300)
        assert (await picture.bounding_box())["width"] == full_width > 2 * 390
        await you.page.mouse.wheel(300, 0)
        await you.page.wait_for_function("image => image.x < -100", arg=await picture.element_handle())
    else:
        await expect(picture).to_be_in_viewport(ratio=0.99)
    await expect(sheet.get_by_role("button", name="Close")).to_be_in_viewport()
    await you.page.keyboard.press("Escape")
    await you.button("Another topic").click()
    await you.after("press", sheet.get_by_role("button", name="Deadlines and absences").click())
    await expect(rules.get_by_role("heading")).to_have_text("Deadlines and absences")
    await you.go("games")
    await expect(you.messages.last).to_contain_text("rules: published")


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
async def test_two_members_fill_a_lobby_and_each_sees_only_their_own(visit):
    you = await visit()
    await you.go("games")
    await you.line.fill("/pl see")
    await you.page.get_by_role("option", name="/play seeker").click()
    await you.page.get_by_role("option", name="friend:").click()
    await you.page.get_by_role("listbox").get_by_role("option", name="Birch").click()
    await you.after("send", you.page.get_by_role("button", name="Send").click())
    await expect(you.messages.last).to_contain_text("@Birch, you are invited")
    await you.become("Birch")
    await you.press("Join")
    await you.become("Ash")
    await you.press("Start")
    await you.messages.last.get_by_role("link", name="#2").click()
    await you.press("My turn")
    await you.press(DIRECTION)
    await expect(you.messages.last).to_contain_text("Only you can see this")
    await you.become("Birch")
    await expect(you.messages).to_have_count(1)
    await expect(you.messages).to_contain_text("Waiting for Birch")
    await expect((await you.sidebar()).get_by_role("link", name="Your DMs")).to_contain_text("1")
    await you.go("games")
    await you.type("/admin list")
    await expect(you.page.get_by_role("alert")).to_contain_text("no command /admin list")
    await expect(you.line).to_have_value("/admin list")
    await you.become("Elder (admin)")
    await expect(you.line).to_have_value("")
    await expect(you.page.get_by_role("alert")).to_be_hidden()
    await you.type("/admin list")
    await expect(you.messages.last).to_contain_text("Open matches: 2")


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
async def test_a_name_or_a_message_like_markup_is_inert(visit):
    you = await visit(
        "-c", f"from bot.demo import run; run('seeker', 0, False, names=[{HOSTILE!r}, 'Elder'])"
    )
    await you.go("games")
    await expect(you.messages.last).to_contain_text(HOSTILE)
    await you.type(f"{HOSTILE} [tap](javascript:alert(1))")
    await expect(you.messages.last).to_contain_text(f"{HOSTILE} [tap](javascript:alert(1))")
    await you.go("Seeker of Spells #1")
    await expect(you.messages.first).to_contain_text(f"@{HOSTILE}")
    assert await you.page.locator("[src=x], [onerror], [href^=javascript]").count() == 0


@pytest.mark.parametrize("visit", ["desktop"], indirect=True)
async def test_it_works_by_keyboard_recovers_from_sleep_and_skips_ahead(visit):
    you = await visit()
    await you.button(DIRECTION).focus()
    for number in (2, 3):
        await you.after("press", you.page.keyboard.press("Enter"))
        await expect(you.messages.last).to_contain_text(f"Round {number}")
    await you.line.fill("/pic")
    for offer in ("/pick", "direction:"):
        await expect(you.page.get_by_role("listbox").get_by_role("option").first).to_contain_text(offer)
        await you.line.press("Tab")
    await expect(you.page.get_by_role("listbox")).to_contain_text(re.compile(DIRECTION))
    await you.page.context.set_offline(True)
    await expect(you.page.get_by_role("alert")).to_contain_text("not answering")
    await you.pass_time(19 * 3600)
    await you.page.context.set_offline(False)
    await expect(you.messages.last).to_contain_text("reminder")
    await you.sees_top_of(you.messages.last)
    await expect(you.page.get_by_role("alert")).to_be_hidden()
    await you.skip("A day")
    await you.sees_top_of(you.messages.filter(has_text="You missed the deadline"))


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
async def test_it_starts_in_the_browsers_language_and_each_member_has_their_own(visit):
    you = await visit(locale="de-AT")
    page, line = you.page, you.page.locator("#line")
    await expect(you.button("Nord")).to_be_visible()
    await page.locator("#menu").click()
    await expect(page.locator("#server_language")).to_have_value("de")
    await page.locator("#language").select_option(label="日本語")
    await page.locator("#menu").click()
    with speaking("ja"):
        await expect(page.locator("#composer button")).to_have_text(tr_context("demo page", "Send"))
        await line.fill("/cas")
        await expect(page.locator("#suggestions small")).to_have_text(tr("Cast a spell"))
    await line.fill("/pick にし")
    await you.after("send", line.press("Enter"))
    await expect(you.button("北")).to_be_visible()
    await page.locator("#member").select_option("1")
    await expect(page.locator("html")).to_have_attribute("lang", "de")
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
