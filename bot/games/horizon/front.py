"""The panel's front page, which has as many sailings on buttons as a phone's screen has room for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.games.fitting import lines, paragraphs, sentences
from bot.games.horizon import courses, sea_pages
from bot.games.horizon.controls import finishing, not_sent, packed, stacked, to_page, turn_to
from bot.games.horizon.offers import DEALS, Offers
from bot.games.horizon.orders import Order
from bot.games.horizon.prospects import quest_line
from bot.games.horizon.recap import recap
from bot.games.horizon.warnings import price_of_dealing, warnings
from bot.games.horizon.wording import LINE, means, scores, shown_length
from bot.games.phone import button_lines, text_lines
from bot.games.ranking import badge
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, Button, Entry, Menu, Message, Row
from bot.ui.text import Names
from engine.horizon.actions import Hire
from render.horizon import amounts
from render.horizon.board import helm_aspect
from words import ENGLISH, speaking, tr

_ROOM, _PICTURE, _TEXT_LINE, _BUTTON_LINE = 610, 340, 19, 39
"""In pixels: what a phone has left besides the bot's own lines, a picture's width, and two heights."""
_MOST_COURSES, _MOST_TRIED, _MOVE_ROWS = 5, 7, 2
_SMALL_LINE = 58
"""The characters on a line of small print, with its mark."""

Sailing = tuple[Order, Button]


def front(offers: Offers, names: Names, news: str) -> Message:
    with speaking(ENGLISH):
        english = offers.in_english
        chosen, spare = _what_fits(
            english, names, news if english is offers else recap(offers.rules, names, offers.desk)
        )
    ashore = _ashore(offers)
    sailings = [(order, offers.button(order)) for order in filter(None, map(offers.find, chosen))]
    text = (paragraphs if spare >= _TEXT_LINE else lines)(news, _status(offers, names, ashore, sailings))
    buttons = [button for _, button in sailings]
    rows = [*_moves(offers, ashore, buttons), *_menu(offers, buttons), _last_row(offers)]
    return Message(text, rows, sea_pages.helm(offers))


def _what_fits(offers: Offers, names: Names, news: str) -> tuple[list[str], int]:
    """The choices of the likeliest sailings that the screen has room for, and the pixels then left."""
    ashore = _ashore(offers)
    room = _ROOM - round(_PICTURE * helm_aspect(offers.rules, offers.view, sea_pages.helm_marks(offers)))
    room -= _text_height(lines(news, _status(offers, names, ashore, [])))
    room -= _BUTTON_LINE * button_lines([_last_row(offers)])

    def spare(sailings: list[Sailing]) -> int:
        buttons = [button for _, button in sailings]
        rows = button_lines(_moves(offers, ashore, buttons)) + any(courses.for_the_menu(offers, buttons))
        return room - _BUTTON_LINE * rows - sum(small_print[order.choice] for order, _ in sailings)

    kept: list[Sailing] = []
    small_print: dict[str, int] = {}
    left, places = spare(kept), _MOVE_ROWS * MAX_BUTTONS - len(ashore) - len(offers.of("explore"))
    for order in courses.likeliest(offers)[:_MOST_TRIED]:
        if len(kept) >= min(_MOST_COURSES, places):
            break
        more = [*kept, (order, offers.button(order))]
        small_print[order.choice] = _text_height(courses.small_print(offers, *more[-1]))
        must_show = not kept and offers.rehearsed(order).wins
        if (then := spare(more)) >= min(0, left) or must_show:
            kept, left = more, then
    return [order.choice for order, _ in kept], left


def _status(offers: Offers, names: Names, ashore: list[Button], sailings: list[Sailing]) -> str:
    rules, view, seat = offers.rules, offers.view, offers.desk.seat
    here = view.ships[seat].port
    dealing = any(button.choice.startswith(DEALS) for button in ashore)
    return lines(
        scores(rules, view, names, seat),
        _standing(offers, names),
        *(quest_line(rules, view, seat, here, token) for token in view.tokens.get(here, ())),
        *(courses.small_print(offers, *sailing) for sailing in sailings),
        *warnings(offers),
        price_of_dealing(offers) if dealing else "",
        not_sent(offers),
    )


def _standing(offers: Offers, names: Names) -> str:
    view, turn = offers.view, offers.view.turn
    has = means(offers.rules, view, offers.desk.seat)
    if view.ending:
        return tr("**The voyage is over.**")
    if offers.desk.legal:
        # The picture has the movement too, so it gives way to a full hold.
        both = f"**{amounts.movement(turn.movement)}** · {has}"
        return both if shown_length(both) <= LINE else has
    sent = tr("Your last turn is sent.") if view.turns_done > offers.desk.seat else ""
    # Translators: it is that player's turn.
    return lines(has, sentences(sent, tr("{name} is at the helm.", name=badge(names, turn.seat))))


def _moves(offers: Offers, ashore: list[Button], buttons: list[Button]) -> list[Row]:
    explores = offers.buttons("explore")
    # The sides to explore keep a row to themselves, unless sharing one saves a line.
    apart, mixed = stacked(*packed([*ashore, *buttons]), explores), packed([*ashore, *buttons, *explores])
    return min(apart, mixed, key=lambda rows: (len(rows) > _MOVE_ROWS, button_lines(rows)))


def _last_row(offers: Offers) -> Row:
    """It has room for three, and the bot's Rules. The chart leads to the other pages."""
    return [*finishing(offers), *map(to_page, ("chart", "market", "ship"))][:3]


def _menu(offers: Offers, buttons: Sequence[Button]) -> Iterator[Menu]:
    entries = courses.entries(offers, buttons)
    if len(entries) > MAX_ENTRIES:
        # Translators: The last entry of a full menu. It opens a page with every port in reach.
        entries[MAX_ENTRIES - 1 :] = [Entry(tr("All sailings…"), turn_to("", "sail").choice)]
    if entries:
        # Translators: An empty menu of the ports in reach that have no button of their own.
        yield Menu(tr("Other sailings…") if buttons else tr("Sail to…"), entries)


def _ashore(offers: Offers) -> list[Button]:
    """The likeliest things to do at this port, and pages for the rest."""
    cargoes = offers.of("load", "swap")
    pages = [turn_to(tr("Cargo…"), "cargo", "📦")] * bool(cargoes)
    if offers.of(*DEALS):
        hiring = any(isinstance(action, Hire) for action in offers.desk.legal)
        # Translators: A button that opens the page of the town where the ship is.
        town = turn_to(tr("Town…"), "town", "🏘️")
        pages.append(replace(town, label=tr("Town: hire…"), bare_label=town.label) if hiring else town)
    likeliest = [*offers.of("quest"), *cargoes[:1], *offers.of("sell")[:1], *offers.of("point", "reputation")]
    likeliest.sort(key=lambda order: not offers.rehearsed(order).wins)
    buttons = [offers.button(order) for order in likeliest[: MAX_BUTTONS - len(pages)]]
    only_cargo = len(cargoes) == 1 and any(button.choice == cargoes[0].choice for button in buttons)
    return [*buttons, *pages[only_cargo:]]


def _text_height(text: str) -> int:
    """About how many pixels the text takes on a phone."""
    return _TEXT_LINE * sum(
        text_lines(line, _SMALL_LINE if line.startswith("-#") else LINE) for line in text.splitlines()
    )
