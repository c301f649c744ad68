"""The two moments when the panel asks one question and nothing else: a tile to lay, and a quest's choice."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.games.fitting import lines, paragraphs, sentences
from bot.games.horizon import post
from bot.games.horizon.controls import lock_explained
from bot.games.horizon.offers import Offers
from bot.games.horizon.prospects import brought_nearer
from bot.games.horizon.wording import grades_explained, skills_against
from bot.ui.message import Art, Message, in_rows
from engine.horizon import quests
from engine.horizon.chart import Placement
from engine.horizon.quest_book import Grade
from engine.horizon.state import Sighting
from engine.horizon.tiles import Port
from render.horizon.captions import (
    cargo,
    quest_count,
    town_mark,
)
from render.horizon.rotations import rotations
from words import Phrase, all_of, any_of, series, tr, tr_content

_FORECASTS: dict[Grade, Phrase] = {
    # Translators: one of a quest's two choices, the skills that it calls for, and how it would end.
    "poor": Phrase("*{choice}* tests {skills}: a **poor** ending"),
    "fair": Phrase("*{choice}* tests {skills}: a **fair** ending"),
    "great": Phrase("*{choice}* tests {skills}: a **great** ending"),
}


def lay_page(offers: Offers, sighting: Sighting) -> Message:
    rules, view = offers.rules, offers.view
    ports = rules.tiles[sighting.tile].ports
    cry = tr("**Land ho!** {ports}.", ports=all_of(map(_sighted, ports))) if ports else tr("**Open water**.")
    alike: dict[str, list[str]] = {}
    for number, lay in enumerate(rules.lays[sighting.tile], 1):
        # The picture has the distances to the tile's own ports.
        placement = Placement(sighting.tile, sighting.square, lay.turns)
        if way := brought_nearer(rules, view, placement, view.chart.ports(rules)):
            alike.setdefault(way, []).append(str(number))
    # Translators: "it" is a new tile of the sea chart, which may be turned before it is laid.
    question = tr("Which way round does it lie?")
    text = lines(f"🔭 {cry} {question}", *(_shortcut(way, numbers) for way, numbers in alike.items()))
    # An order that also loads takes the place of the bare landing.
    landings = {(order.actions[0], *order.ports): order for order in offers.of("land", "beach")}
    rows = [offers.buttons("lay"), *in_rows([offers.button(order) for order in landings.values()], 4)]
    return Message(text, rows, Art(partial(rotations, rules, view, sighting), "lay"))


def _shortcut(way: str, numbers: Sequence[str]) -> str:
    lays = tr("Lay {number}", number=any_of(numbers))
    return f"**{lays}:** {way}"


def _sighted(port: Port) -> str:
    marks = (
        town_mark(port.town),
        cargo([port.good] * port.cubes) if port.good else "",
        quest_count(port.quests) if port.quests else "",
    )
    # Translators: a bare port has no town, goods or quests.
    name, things = tr_content(port.name), series(filter(None, marks)) or tr("a bare port")
    return f"{name} ({things})"


def quest(offers: Offers, number: int, news: str) -> Message:
    rules, view, seat = offers.rules, offers.view, offers.desk.seat
    told = rules.quests[number]
    odds = [quests.attempt(rules, view, seat, each.skills) for each in told.choices]
    forecasts = [
        _FORECASTS[tried.grade].fill(
            choice=tr_content(each.label), skills=skills_against(rules, view, seat, each.skills)
        )
        for each, tried in zip(told.choices, odds, strict=True)
    ]
    choices = [f"**{place}.** {forecast}" for place, forecast in enumerate(forecasts, 1)]
    text = paragraphs(
        news,
        lines(post.heading(told), post.quoted(told.story)),
        lines(tr("**What do you do?**"), *choices, *_stakes(offers, odds), _scoring(odds)),
    )
    return Message(text, [[button] for button in offers.buttons("choose")])


def _stakes(offers: Offers, odds: Sequence[quests.Attempt]) -> Iterator[str]:
    """What the endings may cost or win, by the rules alone: each one's own figures are a secret."""
    grades = {tried.grade for tried in odds}
    if "poor" in grades:
        yield tr("⚠️ A poor ending may cost coins or reputation.")
    if "great" in grades and offers.view.ship.points + 1 == offers.rules.winning_points:
        yield tr("🏆 A great ending usually brings a point, and you need just one.")


def _scoring(odds: Sequence[quests.Attempt]) -> str:
    skilled = any(tried.skills for tried in odds)
    standing, bonus = odds[0].standing, odds[0].bonus
    parts = [
        # Translators: An item of the list in "You score {parts}."
        *([tr("1 for each ✓")] if skilled else []),
        # Translators: An item of the list in "You score {parts}."
        *([tr("{number} for reputation", number=standing)] if standing else []),
        # Translators: An item of the list in "You score {parts}." The abilities are the crew's.
        *([tr("{number} for abilities", number=bonus)] if bonus else []),
    ]
    if not parts:
        warning = tr("Your crew has none of these skills, so the ending must be poor.")
        return f"-# {sentences(warning, lock_explained())}"
    lacking = "" if skilled else tr("Your crew has none of these skills.")
    # Translators: {parts} is a list such as "1 for each ✓ and 2 for reputation".
    score = tr("You score {parts}.", parts=all_of(parts))
    return f"-# {sentences(lacking, score, grades_explained(), lock_explained())}"
