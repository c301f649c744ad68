"""What goes around a game's review. A presenter words it to the player, whoever is reading."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.games.coaching import MomentPage
from bot.games.fitting import label, lines
from bot.host.match_view import MatchView
from bot.messages import copies, replays, wording
from bot.refusal import Refusal
from bot.ui.message import Art, Button, Entry, Menu, Message, Row, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import shorten
from engine.contract import IllegalAction
from engine.record import Record
from render.caption import captioned
from render.kit.lettering import seat_label
from render.kit.picture import ALT_LIMIT, Picture
from words import Phrase, tr

_OUT_OF_DATE = Phrase("That review has changed since: press **Review** again.")
_SHORT_NAME = 12


def whose(view: MatchView) -> Message:
    """The question for someone who did not play in the match."""
    buttons = [Button(entry.label, entry.choice) for entry in _players(view)]
    question = tr("**{match}**: whose play shall I review?", match=wording.title(view.match))
    return Message(question, in_rows(buttons, 2))


def _pages(view: MatchView, record: Record, seat: int) -> Sequence[Message]:
    """The game's own pages of one seat's review. They take seconds to work out."""
    if seat not in range(len(view.match.seats)):
        raise Refusal(str(_OUT_OF_DATE))
    try:
        found = wording.presenter(view).review(record, seat)
    except IllegalAction:
        raise Refusal(
            tr("A rule has been corrected since this match, so it has no review: press **Replay**.")
        ) from None
    return found or [Message(tr("The computer has no advice on this game."))]


def working() -> Message:
    return Message(tr("🔎 Trying other moves at each choice. This takes a few seconds."))


def review(view: MatchView, record: Record, seat: int, reader: int, *, postable: bool) -> list[Message]:
    """One seat's review, for the user `reader`. `postable` adds `Post to channel` to each page."""
    found = _pages(view, record, seat)
    key, shown = view.match.key, []
    framed = _for_player if view.match.last_seat_of(reader) == seat else _for_onlooker
    for number, page in enumerate(found):
        buttons = [copies.button(route(Verb.POST_REVIEW, key, seat, number))] * postable
        if isinstance(page, MomentPage):
            buttons.insert(0, replays.play_from_here(route(Verb.FROM_CHOICE, key, seat, page.at)))
        rows: list[Row] = [buttons] if buttons else []
        if number == len(found) - 1:
            others = [each for index, each in enumerate(_players(view)) if index != seat]
            rows.append(Menu(tr("Review another player"), others))
        shown.append(replace(framed(view, seat, page), rows=rows))
    return shown


def public_copy(view: MatchView, record: Record, seat: int, page: int) -> Message:
    """One page of a review, for a channel. Raises `Refusal` if the review no longer has it."""
    if page not in range(len(found := _pages(view, record, seat))):
        raise Refusal(str(_OUT_OF_DATE))
    return replace(_for_onlooker(view, seat, found[page]), rows=[replays.ways_in(view)])


def _players(view: MatchView) -> list[Entry]:
    names = wording.names(view.match, view.place).plain
    return [Entry(name, route(Verb.REVIEW_OF, view.match.key, seat)) for seat, name in enumerate(names)]


def _for_player(view: MatchView, seat: int, page: Message) -> Message:
    return replace(page, text=lines(page.text, _stand_ins(view, seat, page)))


def _for_onlooker(view: MatchView, seat: int, page: Message) -> Message:
    """The page as a quotation, so that nobody else takes its "you" for themselves."""
    names, title = wording.names(view.match, view.place), wording.title(view.match)
    heading = tr("**{match}**: the computer's advice to **{name}**", match=title, name=names[seat])
    # Translators: said to an onlooker, above advice that addresses the player {name} directly.
    note = tr("“You” is {name} throughout.", name=names[seat])
    quoted = [f"> {line.removeprefix('-# ')}" for line in page.text.splitlines() if line]
    art = page.art and Art(partial(_addressed, page.art, names.drawn[seat], seat))
    return Message(lines(heading, f"-# {note}", *quoted, _stand_ins(view, seat, page)), art=art)


def _addressed(art: Art, name: str, seat: int) -> Picture:
    """The picture under a caption that says who its "you" is, since it is often opened without its text."""
    picture, short = art.draw(), shorten(name, _SHORT_NAME)
    # Translators: the caption of a picture that marks the player {name} as "you".
    captions = [tr("Review for {name}, who is “you”", name=seat_label(each, seat)) for each in (name, short)]
    captions.append(tr("Review for {name}", name=seat_label(short, seat)))
    addressee = tr("Review for {name}, who is “you”.", name=name)
    return captioned(picture, captions, label(f"{addressee} {picture.alt}", picture.alt, limit=ALT_LIMIT))


def _stand_ins(view: MatchView, seat: int, page: Message) -> str:
    """A note, if the reviewed move may not have been this player's own."""
    chair = view.match.seats[seat]
    if not isinstance(page, MomentPage):
        return ""
    if chair.taken_at is not None:
        note = tr("This seat changed hands, so the move may have been someone else's.")
    elif chair.abandoned or chair.misses_in_all:
        note = tr("The computer may have stood in for this move.")
    else:
        return ""
    return f"-# {note}"
