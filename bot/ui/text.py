"""Makes names, and anything else that people type, safe to show: never markdown, a mention or a link."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from data.name_codes import BANNED, COMPUTERS, ERASED
from render.kit.breaks import start_of
from words import Phrase, cache_by_language, tr

NAME_LIMIT = 32
_SHORTEST_CUT = 11
"""So much of a name is left on the most crowded button."""
_LOOK_ALIKES = str.maketrans("АВЕКМНОРСТХаеорсухіΑΒΕΖΗΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxiABEZHKMNOPTYXo")
_JOINERS = "\u200c\u200d"
"""Persian and Indian spellings need these, and so do emoji."""
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\U0001d159"), " ")
"""Letters and symbols that draw nothing."""
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RIGHT_TO_LEFT_WORDS = re.compile(f"{_RIGHT_TO_LEFT}+(?:[ {_JOINERS}]+{_RIGHT_TO_LEFT}+)*")
_ISOLATED = "\u2068{}\u2069"
"""Without these marks, the figures and punctuation beside a right-to-left name change places with it."""
_BREAK = "\u200b"
_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_LINKING = re.compile(r"@|:(?=\S)|\.(?=[^\W\d_]{2,}/)")
_CODED_NAMES = {
    # Translators: fills {name} for someone who has had their data erased. At most 30 characters.
    ERASED: Phrase("A former player"),
    # Translators: fills {name} for someone whom the server has banned. At most 30 characters.
    BANNED: Phrase("A removed player"),
    COMPUTERS[0]: Phrase.in_context("a computer player's name", "Bramblebot"),
    COMPUTERS[1]: Phrase.in_context("a computer player's name", "Fernbot"),
    COMPUTERS[2]: Phrase.in_context("a computer player's name", "Thistlebot"),
    COMPUTERS[3]: Phrase.in_context("a computer player's name", "Mossbot"),
    COMPUTERS[4]: Phrase.in_context("a computer player's name", "Emberbot"),
}


def shown_name(stored: str, fallback: str = "") -> str:
    """A stored name as a reader sees it: a person's own, cleaned, or the words for one of `name_codes`."""
    return str(_CODED_NAMES[stored]) if stored in _CODED_NAMES else clean(stored, fallback)


def seat_name(seat: int) -> str:
    """What to call the player in a seat, counted from 0, whose name is hidden or would show nothing."""
    return tr("Player {number}", number=seat + 1)


def clean(name: str, fallback: str | None = None) -> str:
    """One line without control or direction-changing characters, or else the fallback or "Player"."""
    line = " ".join(name.translate(_BLANKS).split())
    kept = "".join(c for c in line if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf"))
    kept = start_of(kept.strip(" " + _JOINERS), NAME_LIMIT)
    shows = any(unicodedata.category(c) not in ("Mn", "Me", "Cf", "Zs") for c in kept)
    if shows:
        return kept
    # Translators: In place of a name that cannot be shown.
    return tr("Player") if fallback is None else fallback


def escape(text: str) -> str:
    """Text that Discord shows as typed: no markdown, mention, emoji code, link or change of direction."""
    text = _MARKUP.sub(lambda found: "\\" + found[0], " ".join(text.split()))
    text = _LINKING.sub(lambda found: found[0] + _BREAK, text)
    return _ISOLATED.format(text) if _RIGHT_TO_LEFT_WORDS.search(text) else text


def as_label(text: str, limit: int) -> str:
    """Text for a button or a menu, within a limit, in which a right-to-left name keeps its place."""
    while len(label := _RIGHT_TO_LEFT_WORDS.sub(lambda run: _ISOLATED.format(run[0]), text)) > limit:
        text = shorten(text, min(limit, len(text) - 1))
    return label


def quote(typed: str) -> str:
    """What someone typed, short and safe to repeat in a refusal."""
    # Translators: what someone typed, in your language's quotation marks.
    return tr("“{typed}”", typed=escape(clean(typed, "")))


def distinct(names: Sequence[str], usernames: Sequence[str], undrawable: Sequence[str]) -> list[str]:
    """The names, with usernames added to those that look alike or, if that is not enough, numbers.

    `undrawable` has what a picture shows in place of each, if its fonts cannot spell that name.
    """
    from render.kit.lettering import legible, seat_label  # Commands that draw nothing need no Pillow.

    def looks(index: int, name: str) -> tuple[str, str]:
        stand_in = undrawable[index] if index < len(undrawable) else ""
        drawn = legible(name, stand_in or seat_label(name, index))
        return _as_seen(name), _as_seen(drawn)

    def alike() -> list[int]:
        seen = [looks(index, name) for index, name in enumerate(shown)]
        texts, pictures = Counter(text for text, _ in seen), Counter(picture for _, picture in seen)
        return [
            index for index, (text, picture) in enumerate(seen) if texts[text] > 1 or pictures[picture] > 1
        ]

    shown = list(names)
    if not alike():
        return shown
    for form in ("{name} ({username})", "{username} ({name})"):  # A long name is cut before what follows it.
        for index in alike():
            if index < len(usernames) and usernames[index]:
                both = form.format(name=names[index], username=usernames[index])
                shown[index] = both if len(both) <= NAME_LIMIT else shorten(both, NAME_LIMIT - 1) + ")"
    for _ in names:  # A numbered name may be just what a third player is called.
        if not (clashing := alike()):
            break
        for index in clashing:
            shown[index] = clean(f"{index + 1}·{names[index]}")
    return shown


def _as_seen(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).translate(_LOOK_ALIKES).casefold()
    return "".join(c for c in plain if unicodedata.category(c) not in ("Cf", "Mn"))[:_SHORTEST_CUT]


@cache_by_language
def _told_apart(names: tuple[str, ...], usernames: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """The names for labels, and for pictures. Remembered, since each of a round's messages asks for them."""
    from render.kit.lettering import legible

    usernames += ("",) * (len(names) - len(usernames))
    cleaned = [shown_name(name, usernames[seat] or seat_name(seat)) for seat, name in enumerate(names)]
    plain = distinct(cleaned, usernames, usernames)
    drawn = [
        shown if legible(name, "") or not username else username
        for shown, name, username in zip(plain, cleaned, usernames, strict=False)
    ]
    return tuple(plain), tuple(drawn)


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def username(self) -> str: ...


class Names:
    """People by seat, no two alike: `names[seat]` for text, `plain` for labels, and `drawn` for pictures.

    Give it names as they are stored: it words the codes for erased, banned and computer players.
    A picture has the username in place of a name that its fonts cannot spell, or that is only emoji.
    """

    def __init__(self, names: Iterable[str], usernames: Sequence[str] = ()) -> None:
        self.plain, self.drawn = _told_apart(tuple(names), tuple(usernames))

    @classmethod
    def of(cls, people: Collection[Named]) -> "Names":
        return cls([each.name for each in people], [each.username for each in people])

    def __getitem__(self, seat: int) -> str:
        return escape(self.plain[seat])

    def __len__(self) -> int:
        return len(self.plain)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else start_of(text, limit - 1) + "…"
