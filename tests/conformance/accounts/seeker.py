"""Every seat's books and points, and the reader's own spells, must follow from the words of each recap."""

import re
from collections import Counter

from bot.games.registry import presenter_for
from engine.seeker.events import Drew
from tests.conformance.reading import NAMES

BOOK = r"\b(red|green|purple|blue|gold)\b"
FIGURE = r"[+−]?\d+"
TURN = re.compile(rf"^\S+ \*\*(\w+)\*\* [⬆➡⬇⬅]\ufe0f(?: ({FIGURE}))?: (.*)\.$", re.MULTILINE)
CAUSE = re.compile(r"\b(You (missed|avoided|took more|kept|cast)|Your (new|turn drew)) .*[.:] ")


def untold(game, sent):
    problems, start, following = [], None, sent[0].desk.view
    for each in sent:
        view = each.desk.view
        # A recap covers a round from its picks, until the next round's picks are revealed.
        if view.phase == "pick" and view.round != following.round:
            start, following = following, view
        since = start if view.phase == "pick" else following
        if since and each.kind in ("opening", "last"):
            text = each.notice if each.kind == "last" else each.text
            found = [*_differences(game, since, view, Account(view.seat, text)), *_standing(game, each)]
            found += _surprise(each.desk, text)
            problems += [f"{problem}: {each.text}" for problem in found]
    return problems


class Account:
    """The changes that a text tells of."""

    def __init__(self, reader, text):
        self.reader, self.books, self.points, self.spells = reader, Counter(), Counter(), Counter()
        for who, scored, deeds in TURN.findall(text):
            self.points[self.seat(who)] += _figure(scored or "0")
            for deed in deeds.split(", "):
                self._read(self.seat(who), deed)
        for line in text.splitlines():
            for drawn in re.findall(r"\bYou drew [^.]+", line):
                self.spells.update(_spells(drawn))
            if line.startswith("Before the reveal"):
                self.spells.subtract(_spells(" ".join(re.findall(r"\byou cast [^.]+", line))))

    def seat(self, name):
        return self.reader if name.lower() in ("you", "your") else NAMES.index(name)

    def _read(self, seat, deed):
        times = re.search(r" ×(\d+)", deed)
        copies = int(times[1]) if times else 1
        if re.match(BOOK, deed):
            self.books.update((seat, colour) for colour in re.findall(BOOK, deed))
        elif theft := re.fullmatch(rf"(?:stole (your)|(\w+)'s) .* \(({FIGURE})\)", deed):
            victim = self.seat(theft[1] or theft[2])
            self._pass(victim, seat, re.findall(BOOK, deed))
            self.points[victim] += _figure(theft[3])
        elif hexed := re.fullmatch(rf"cast \*\*Hex\*\* on (\w+).* \(({FIGURE})\)", deed):
            self._pass(seat, self.seat(hexed[1]), ["red"] * copies)
            self.points[self.seat(hexed[1])] += _figure(hexed[2])
        if deed.startswith("met your ") or (deed.startswith("cast ") and seat == self.reader):
            self.spells.subtract(_spells(deed) * copies)

    def _pass(self, giver, taker, colours):
        self.books.subtract((giver, colour) for colour in colours)
        self.books.update((taker, colour) for colour in colours)


def _differences(game, before, after, told):
    score = game.rules.scoring.books
    for seat, (old, new) in enumerate(zip(before.stacks, after.stacks, strict=True)):
        if told.points[seat] != score(new) - score(old):
            yield f"{NAMES[seat]} went from {score(old)} to {score(new)}, told as {told.points[seat]:+}"
        for colour in {*old, *new, *(colour for _, colour in told.books)}:
            if old.count(colour) + told.books[seat, colour] != new.count(colour):
                yield f"{NAMES[seat]}'s {colour} books do not add up"
    for spell in {*before.hand, *after.hand, *told.spells}:
        if before.hand.count(spell) + told.spells[spell] != after.hand.count(spell):
            yield f"the copies of {spell} do not add up"


def _surprise(desk, text):
    """A turn that scored or drew other than its preview must come with a cause."""
    preview = desk.plan.last_preview
    if preview is None or desk.view.revealed:
        return
    scored = sum(_figure(figure or "0") for who, figure, _ in TURN.findall(text) if who == "You")
    drawn = sum(
        each.cause in ("purple", "root")
        for each in desk.recap
        if isinstance(each, Drew) and each.seat == desk.seat
    )
    if (scored, drawn) != (preview.book_points, preview.draws) and not CAUSE.search(text):
        yield f"{scored:+} and {drawn} spells came of {preview}, with no cause"


def _standing(game, sent):
    """The last message has the reader's points. A panel leaves them to its picture, and so to `describe`."""
    view = sent.desk.view
    if sent.kind == "last":
        shown = re.search(rf"\*\*{NAMES[view.seat]}\*\*: ({FIGURE}) point", sent.message.text)
    else:
        described = presenter_for(game, NAMES[: view.seats]).describe(view)
        shown = re.search(rf", you\): .*?\. ({FIGURE}) point", described)
    if not shown or _figure(shown[1]) != game.scores(view)[view.seat]:
        yield f"the reader's {game.scores(view)[view.seat]} points are not shown"


def _figure(text):
    return int(text.replace("−", "-"))


def _spells(text):
    return [name.lower() for name in re.findall(r"\*\*(\w+)\*\*", text)]
