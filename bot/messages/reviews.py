"""What goes around a game's review. A presenter words it to the player, whoever is reading."""

from dataclasses import replace

from bot.games.fitting import lines
from bot.host.match_view import MatchView
from bot.messages import wording
from bot.ui.message import Art, Button, Entry, Menu, Message, in_rows
from bot.ui.routes import Verb, route
from render.caption import captioned
from render.kit.lettering import seat_label

NO_REGRETS = Message("Well played: the computer found no move that was clearly better.")


def whose(view: MatchView) -> Message:
    buttons = [Button(entry.label, entry.choice) for entry in _players(view)]
    return Message(f"**{wording.title(view.match)}**: whose play shall I review?", in_rows(buttons, 2))


def others(view: MatchView, seat: int) -> Menu:
    return Menu("Review another player", [each for index, each in enumerate(_players(view)) if index != seat])


def _players(view: MatchView) -> list[Entry]:
    names = wording.names(view.match, view.place).plain
    return [Entry(name, route(Verb.REVIEW_OF, view.match.key, seat)) for seat, name in enumerate(names)]


def for_player(view: MatchView, seat: int, page: Message) -> Message:
    return replace(page, text=lines(page.text, _stand_ins(view, seat)))


def for_onlooker(view: MatchView, seat: int, page: Message) -> Message:
    """The page as a quotation, so that nobody else takes its "you" for themselves."""
    names = wording.names(view.match, view.place)
    heading = f"**{wording.title(view.match)}**: the computer's advice to **{names[seat]}**"
    quoted = [f"> {line.removeprefix('-# ')}" for line in page.text.splitlines() if line]
    text = lines(heading, f"-# “You” is {names[seat]} throughout.", *quoted, _stand_ins(view, seat))
    return Message(text, art=page.art and _addressed(page.art, seat_label(names.drawn[seat], seat)))


def _addressed(art: Art, name: str) -> Art:
    """A picture may mark the player as "you" too, and is often opened without its text."""
    return Art(lambda: captioned(art.draw(), f"Review for {name}, who is “you”"))


def _stand_ins(view: MatchView, seat: int) -> str:
    chair = view.match.seats[seat]
    if chair.taken_at is not None:
        return "-# This seat changed hands, so the move may have been someone else's."
    if chair.abandoned or chair.misses_in_all:
        return "-# The computer may have stood in for this move."
    return ""
