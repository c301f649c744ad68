import asyncio
import re
import shutil
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from bot.demo.simulation import MEMBERS, simulate
from bot.settings import Settings
from tests.demo.visitor import Visitor
from tests.loopback.process import ROOT

NO_CHROMIUM = (
    "There is no chromium on PATH, so the demo's page was NOT tested. Install it: apt install chromium"
)
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
SIZES = {"desktop": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 740}}


@asynccontextmanager
async def running(folder, *arguments):
    """The demo's address. It must stop cleanly, having written no error."""
    pipe = asyncio.subprocess.PIPE
    demo = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=folder, env={"PYTHONPATH": str(ROOT)}, stdout=pipe, stderr=pipe
    )
    try:
        found = re.search(r"http://\S+", (await asyncio.wait_for(demo.stdout.readline(), 120)).decode())
        assert found, (await demo.stderr.read()).decode()
        yield found[0]
    finally:
        if demo.returncode is None:
            demo.terminate()
        _, errors = await asyncio.wait_for(demo.communicate(), 60)
    assert (demo.returncode, errors.decode()) == (0, "")


def command(*words):
    return "-m", "bot", "demo", "--no-browser", *words


@pytest.fixture
def simulated(tmp_path):
    """The demo's simulated server in this process, to be entered with `async with`."""
    return simulate(Settings(database_path=tmp_path / "db"), MEMBERS)


@pytest.fixture(params=SIZES)
async def visit(request, tmp_path):
    """Starts the demo with those arguments to Python, and opens its page."""
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip(NO_CHROMIUM)
    faults = []
    async with AsyncExitStack() as stack:

        async def open_page(*arguments, locale="en-GB"):
            address = await stack.enter_async_context(running(tmp_path, *(arguments or command())))
            playwright = await stack.enter_async_context(async_playwright())
            browser = await playwright.chromium.launch(executable_path=chromium, args=OFFLINE)
            stack.push_async_callback(browser.close)
            page = await browser.new_page(viewport=SIZES[request.param], locale=locale)
            page.on("pageerror", faults.append)
            page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
            await page.goto(address)
            await page.locator(".row button").first.wait_for()
            return Visitor(page)

        yield open_page
    assert faults == []
