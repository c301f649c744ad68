"""How tall front pages are on a phone: python benchmarks/panel_heights.py [GAME...] [--shots FOLDER]

Players press what leads to `normal`'s move, at every number of seats. Each front page that asks for a move,
in the middle of a turn too, is laid out by the demo's own page in Chromium, 390 px wide.
Nine in ten should be at most 720 px tall. `--shots` saves some of them, and the tallest.
"""

import argparse
import shutil
import sys
import time
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles

from PIL import Image
from playwright.sync_api import sync_playwright
from turns import whole_dm

import bot.demo
from bot.demo.markdown import to_html
from bot.ui.message import Menu
from data.content import load_game
from engine.registry import GAME_KEYS
from tests.conformance.reading import read_game
from tests.demo.conftest import OFFLINE

SCREEN = {"width": 390, "height": 720}
PAGE = Path(bot.demo.__file__).parent / "page"
STYLES = {"primary": 1, "plain": 2, "success": 3, "danger": 4}
SHOTS = 8
SHOW = """async ([message, now]) => {
  const { draw, timeText } = await import("./messages.js");
  const article = draw(message);
  for (const time of article.querySelectorAll("time")) {
    time.textContent = timeText(now + 8e4, time.dataset.style, now);
  }
  document.getElementById("messages").replaceChildren(article);
  return article.offsetHeight;
}"""


def fronts(game, games):
    for seats in game.seats:
        for number in range(games):
            for sent in read_game(game, seats, f"heights {number}")[0]:
                if sent.kind in ("opening", "answer") and not sent.page and sent.desk.legal:
                    yield whole_dm(game, sent.desk, seats, notice=sent.notice)


def as_shown(message):
    """The message as the demo's server describes one to its page."""
    data, picture = message.art and message.art.draw().data, None
    if data:
        address = f"data:image/png;base64,{b64encode(data).decode()}"
        picture = {"address": address, "size": Image.open(BytesIO(data)).size}
    embeds = [{"html": to_html(message.overflow, {}) if message.overflow else "", "picture": picture}]
    return {
        "author": "Spellseeker",
        "bot": True,
        "html": to_html(f"{message.body}\n{message.footer}", {}),
        "embeds": embeds if picture or message.overflow else [],
        "files": [],
        "rows": [
            [{"placeholder": row.placeholder, "options": []}]
            if isinstance(row, Menu)
            else [{"label": b.label, "emoji": {"name": b.emoji}, "style": STYLES[b.style]} for b in row]
            for row in message.rows
        ],
    }


def serve(route):
    """The demo's files, without the script that would ask its server for messages."""
    name = route.request.url.rpartition("/")[2]
    if name == "page.js":
        route.abort()
    else:
        route.fulfill(path=PAGE / name)


def measure(page, game, given):
    def show(message):
        return page.evaluate(SHOW, [message, time.time()])

    page.set_viewport_size(SCREEN)
    in_view = page.locator("main").evaluate("main => main.clientHeight")
    shown = [as_shown(message) for message in fronts(game, given.games)]
    heights = [show(message) for message in shown]
    fit, whole = (sum(each <= most for each in heights) / len(heights) for most in (720, in_view))
    print(
        f"{game.key:8} {len(heights)} front pages: median {median(heights):.0f} px, "
        f"90th percentile {quantiles(heights, n=10)[-1]:.0f}, tallest {max(heights)}; "
        f"{fit:.0%} within 720, {whole:.0%} within the {in_view} between the demo's bars"
    )
    if given.shots:
        page.set_viewport_size(SCREEN | {"height": 1400})
        for index in {*range(0, len(shown), len(shown) // SHOTS), heights.index(max(heights))}:
            show(shown[index])
            page.locator("article").screenshot(path=given.shots / f"{game.key}-{index}-{heights[index]}.png")
    return fit >= 0.9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=GAME_KEYS)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=2, help="for each number of seats")
    parser.add_argument("--shots", type=Path, metavar="FOLDER")
    given = parser.parse_args()
    options = dict(option.split("=") for option in given.option)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE).new_page()
        page.route("**/*", serve)
        page.goto("http://127.0.0.1/index.html")
        met = [measure(page, load_game(key, options), given) for key in given.keys]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
