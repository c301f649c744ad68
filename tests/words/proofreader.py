"""Collects what is wrong with the words of a translation, so that one run lists every fault."""

import re
import traceback
from pathlib import Path

from bot.games.contract import LABEL_LIMIT
from bot.ui.text import shown_name
from data.name_codes import BANNED, COMPUTERS, ERASED
from render.kit import lettering, sprites
from tests.words.pseudo import PSEUDO, english_in, is_cut
from words import columns, language, own_names

NAMES = ("Ада", "Борис", "Вера", "Глеб", "Дина", "Ефим")
"""They have no plain letters, so that any plain word is ours."""
SERVER_NAME = "Club"
_OVERHANG = 4
"""The pixels by which a line's box may pass the picture's edge, since its letters stop short of the box."""

_ENGLISH_ALONE = re.compile(
    "(?i)the|and|you|your|with|of|is|are|from|this|that|for|it|not|each|turn|round|move|points?|wins?|book|next"
)
_ALSO_A_WORD = {"fr": {"point", "points"}, "pt_BR": {"for", "move"}}


class Proofreader:
    """Reads each text that it is given, and each line that is drawn in a picture while it is installed."""

    def __init__(self, monkeypatch):
        self._faults, self.lines_drawn = {}, 0
        set_line, stamp = lettering._set, lettering.stamp

        def read_and_set(words, *how):
            self.lines_drawn += 1
            self._note(leftover_english(words), "English in a picture", words, drawn=True)
            self._note(
                words.endswith("…") and not _is_a_name(words) and words, "cut in a picture", words, drawn=True
            )
            return set_line(words, *how)

        def measure_and_stamp(canvas, line, at, anchor):
            left = at[0] - line.width * "lmr".index(anchor[0]) / 2
            if left < -_OVERHANG or left + line.width > canvas.width + _OVERHANG:
                self._note(_drawn_by(), "a line runs off its picture", "", drawn=True)
            stamp(canvas, line, at, anchor)

        monkeypatch.setattr(lettering, "_set", read_and_set)
        monkeypatch.setattr(lettering, "stamp", measure_and_stamp)
        sprites.cached.clear()  # A sprite with English in it might be there from another test.
        sprites.briefly_cached.clear()

    def read(self, text, limit=None):
        self._note(leftover_english(text), "English", text)
        self._note(is_cut(text) and text[:20], "cut", text)
        self._note(limit and len(text) > limit and text[:20], f"over {limit} characters", text)

    def read_label(self, label):
        """A real language's label must fit a phone. The pseudo-language's is held only to Discord's limit."""
        self.read(label, 80)
        too_wide = language() != PSEUDO and columns(label) > LABEL_LIMIT
        self._note(too_wide and re.sub(r"\d+", "9", label), f"a label over {LABEL_LIMIT} columns", label)

    def compare_labels(self, translated, english):
        """Buttons that can be told apart in English must be so in a real language too."""
        meanings = {}
        for button, original in zip(translated, english, strict=True):
            meant = meanings.setdefault((button.emoji, button.label), original.label)
            alike = language() != PSEUDO and meant != original.label
            self._note(alike and button.label, "two buttons read the same", f"{meant} | {original.label}")

    @property
    def faults(self):
        return "\n".join(self._faults.values())

    def _note(self, found, kind, text, drawn=False):
        if found and (kind, found) not in self._faults:
            where = f" ({_drawn_by()})" if drawn else ""
            self._faults[kind, found] = f"{kind}{where}: {found[:80]!r} in {text[:300]!r}"


def leftover_english(text):
    """In the pseudo-language that is any plain word. In a real one, it is a word that only English has."""
    if language() == PSEUDO:
        return " ".join(english_in(text, [SERVER_NAME, *own_names().values()]))
    text = re.sub("Seeker of Spells|Seek the Horizon", "", text)  # The credits give the published titles.
    own, found = _ALSO_A_WORD.get(language(), ()), english_in(re.sub("[À-ÿœ]", "x", text))
    return " ".join(word for word in found if word.lower() not in own and _ENGLISH_ALONE.fullmatch(word))


def _is_a_name(cut):
    """The names of computer and former players are cut to fit, as any player's is."""
    return any(shown_name(code).startswith(cut[:-1]) for code in (ERASED, BANNED, *COMPUTERS))


def _drawn_by():
    callers = [frame for frame in traceback.extract_stack() if "/render/" in frame.filename]
    frame = ([each for each in callers if "/kit/" not in each.filename] or callers)[-1]
    return f"{'/'.join(Path(frame.filename).parts[-3:])}:{frame.lineno}"
