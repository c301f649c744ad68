"""Someone using the demo's page, by what it shows."""

import re
from urllib.parse import urljoin

from playwright.async_api import expect

expect.set_options(timeout=30_000)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article")
        self.line = page.get_by_role("combobox", name="Message or command")

    def button(self, label):
        """The newest that begins with that label, after any emoji."""
        return self.page.locator(".row button", has_text=re.compile(rf"^\W*({label})")).last

    async def pass_time(self, seconds):
        answer = await self.page.request.post(urljoin(self.page.url, "skip"), data={"seconds": seconds})
        assert answer.ok

    async def time(self):
        answer = await self.page.request.post(urljoin(self.page.url, "look"), data={"member": 0})
        return (await answer.json())["now"]

    async def sees_top_of(self, message):
        """Its author's name is wholly in view, and with it the start of what it says."""
        await expect(message.locator("header")).to_be_in_viewport(ratio=0.95)
        await expect(message.locator(".text > *").first).to_be_in_viewport()

    async def after(self, verb, deed):
        await self.pass_time(1)  # Or the bot could take two moves in a row for a double tap.
        async with self.page.expect_response(f"**/{verb}", timeout=60_000):
            await deed
        await expect(self.page.get_by_role("main")).to_have_attribute("aria-busy", "false")

    async def press(self, label):
        await self.after("press", self.button(label).click())

    async def type(self, text):
        await self.line.fill(text)
        await self.after("send", self.line.press("Enter"))

    async def sidebar(self):
        menu = self.page.get_by_role("button", name="Channels")
        if await menu.is_visible() and await menu.get_attribute("aria-expanded") == "false":
            await menu.click()
        return self.page.locator("aside")

    async def go(self, channel):
        await (await self.sidebar()).get_by_role("link", name=channel).click()
        await expect(self.page.locator("#title")).to_contain_text(channel)

    async def become(self, name):
        async with self.page.expect_response(lambda got: '"version":-1' in (got.request.post_data or "")):
            await self.page.get_by_label("You are").select_option(label=name)

    async def skip(self, label):
        await self.after("skip", (await self.sidebar()).get_by_role("button", name=label).click())
