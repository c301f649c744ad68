"""The pages of `/rules`: a game's own topics, two that every game has, and the search among them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.games.fitting import lines
from bot.games.registry import offered, presenter_for
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Button, Entry, Menu, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import quote
from bot.ui.typed import fold, in_both_languages, meant
from data.keys import Key
from engine.contract import AnyGame
from words import tr

_PRIMER, _ABSENCES = "in-brief", "absences"
_ROOM_IN_ID = 60
"""How much of a key a menu's id holds. Older menus hold as much of the English title in its place."""

Pages = Mapping[str, Message]


def games(own_matches: Mapping[str, Key]) -> Message:
    """The games on offer. A game's button opens the rules of the match given for it, or else the defaults."""
    title = tr("Rules")
    pitches = [f"**{game.title}** · {game.presenter.pitch}" for game in offered().values()]
    buttons = [
        Button(game.title, route(Verb.RULES, key, own_matches.get(key, Key(0)), ""))
        for key, game in offered().items()
    ]
    return Message(lines(f"## {title}", *pitches), in_rows(buttons))


def topic(game: AnyGame, match: Key, wanted: str) -> Message:
    """The page with that key, or else the one that those words mean. With no words, the overview."""
    pages = _pages(game)

    def menu(placeholder: str, keys: Iterable[str]) -> Menu:
        entries = [
            Entry(pages[key].title, route(Verb.RULES, game.key, match, key[:_ROOM_IN_ID])) for key in keys
        ]
        return Menu(placeholder, entries[:MAX_ENTRIES])

    found = _topics_meant(game, pages, wanted) if wanted.strip() else list(pages)[:1]
    if not found:
        raise Refusal(
            tr(
                "The rules say nothing of {typed}: use `/rules` alone, and choose a topic from its menu.",
                typed=quote(wanted),
            )
        )
    if len(found) > 1:
        question = tr("Several topics speak of {typed}. Which do you mean?", typed=quote(wanted))
        return Message(question, [menu(tr("Choose a topic"), found)])
    return replace(pages[found[0]], rows=[menu(tr("Another topic"), pages)])


def suggestions(game: AnyGame, typed: str) -> Message:
    """For autocomplete, a menu of the topics whose titles hold what was typed, or else whose texts do."""
    versions, start = _with_english(game), fold(typed)
    found = [key for key in versions if any(start in fold(page.title) for page in versions[key])] or [
        key for key in versions if any(start in fold(page.text) for page in versions[key])
    ]
    return Message("", [Menu("", [Entry(versions[key][0].title, key) for key in found])])


def _topics_meant(game: AnyGame, pages: Pages, typed: str) -> list[str]:
    """The keys of the topics meant: by key, then by title, then by a term in bold, then by any words."""
    if by_key := [key for key in pages if typed in (key, key[:_ROOM_IN_ID])]:
        return by_key
    versions = _with_english(game)
    for names_of in (_titles, _terms_in_bold, lambda page: [page.text]):
        names = {key: [name for page in versions[key] for name in names_of(page)] for key in pages}
        if found := meant(typed, names):
            return found
    return []


def _titles(page: Message) -> list[str]:
    return [page.title, page.title[:_ROOM_IN_ID]]


def _terms_in_bold(page: Message) -> list[str]:
    return re.findall(r"\*\*(.+?)\*\*", page.text)


def _with_english(game: AnyGame) -> dict[str, list[Message]]:
    """Each page as the reader has it and in English, since a search takes either."""
    versions = in_both_languages(lambda: _pages(game))
    return {key: [each[key] for each in versions if key in each] for key in versions[0]}


def _pages(game: AnyGame) -> Pages:
    """Every page by its key, each with a title."""
    presenter = presenter_for(game)
    overview, *others = presenter.topics().items()
    primer = _headed(tr("The game in brief"), presenter.introduction())
    pages = [overview, (_PRIMER, primer), *others, (_ABSENCES, _absences())]
    return {key: replace(page, title=page.title or key) for key, page in pages}


def _absences() -> Message:
    points = [
        tr("Your turn comes by DM. **My turn**, under the board, opens the same panel."),
        tr("`/games` lists what waits for you."),
        tr("You get one reminder. At the deadline the computer makes a safe move for you."),
        tr("After three misses in a row it plays your seat, until you press **My turn** or move."),
        # Translators: follows "After three misses in a row it [the computer] plays your seat…".
        tr("So it does at once if you miss your very first deadline. Five misses in all resign your seat."),
        tr("Going away? `/holiday` stops your clock, and **More**, under the board, asks everyone to pause."),
        tr("A tournament's table has no pause, and waits 2 days at most for a holiday."),
        tr("Whoever resigns, or is still away at the end, ranks last."),
        tr("`/preferences` has quiet hours, reminders and a text-only mode."),
    ]
    return _headed(tr("Deadlines and absences"), lines(*(f"- {point}" for point in points)))


def _headed(title: str, text: str) -> Message:
    return Message(f"## {title}\n{text}", title=title)
