"""The demo without a browser: whom it answers, and how it draws text."""

import socket
import subprocess
import sys

import aiohttp
import pytest

from bot.demo.markdown import to_html
from bot.ui.text import escape
from tests.demo.conftest import command, running
from tests.loopback.process import ROOT


async def test_it_answers_only_its_own_page_and_names_what_it_cannot_read(tmp_path):
    async with running(tmp_path, *command()) as address, aiohttp.ClientSession(address) as browser:

        async def status(path="/look", body=b"{}", **headers):
            async with browser.post(path, data=body, headers=headers) as response:
                return response.status

        assert address.startswith("http://127.0.0.1:")
        assert await status(Origin=address.rstrip("/")) == 200
        assert await status(Origin="http://elsewhere.test") == await status(Origin="null") == 403
        assert await status(Host="elsewhere.test") == 403
        for body in (
            b"",
            b'{"member": 9}',
            b'{"seconds": 1000000}',
            b'{"text": "\\ud83d"}',
            b'{"text": "\xff"}',
        ):
            assert await status("/send", body) == 400
        assert await status("/press", b'{"message": "1"}') == 400


def test_a_busy_port_is_named_in_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        words = command("--port", str(busy.getsockname()[1]))
        done = subprocess.run([sys.executable, *words], cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "--port" in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "## A **b**\n- *c*\n-# `d`",
            "<h4>A <strong>b</strong></h4><li><em>c</em></li><small><code>d</code></small>",
        ),
        ("<@1> `<@1>`", '<p><b class="mention">@&lt;b&gt;</b> <code>&lt;@1&gt;</code></p>'),
        ("を**「北」**に*。注*と", "<p>を<strong>「北」</strong>に<em>。注</em>と</p>"),
        ("***a** b* 2 * 3 `**c**`", "<p><em><strong>a</strong> b</em> 2 * 3 <code>**c**</code></p>"),
        ("<t:60:R>", '<p><time data-at="60" data-style="R"></time></p>'),
        ("[#1](<https://discord.com/channels/7/8>)", '<p><a href="#8">#1</a></p>'),
        (escape("*a* <b> [c](d) &amp;"), "<p>*a* &lt;b&gt; [c](d) &amp;amp;</p>"),
        ("```\n<i>\n```", "<pre>&lt;i&gt;\n</pre>"),
    ],
)
def test_markdown_is_drawn_as_discord_draws_it(text, html):
    assert to_html(text, {"@1": "@<b>"}) == html


async def test_it_stops_without_waiting_for_a_worker(tmp_path):
    program = """
import asyncio, functools, time
from bot import demo
from bot.host import workers

async def keep_time(_):
    await workers.shared.run(functools.partial(time.sleep, 65), workers.Urgency.AHEAD)

demo.Simulation.keep_time = keep_time
demo.run("seeker", None, False)
"""
    async with running(tmp_path, "-c", program):  # It allows 60 seconds for stopping.
        pass
