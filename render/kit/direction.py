"""Puts a line's pieces in the order in which they stand on the page, when some read from right to left.

Every sentence of ours reads from left to right, so this is only the part of Unicode's bidirectional
algorithm that a name needs: words and figures of either direction, and isolates that are not nested.
"""

import re
import unicodedata
from itertools import groupby

from render.kit.scripts import Run, script_of

ISOLATE, END_ISOLATE = "\u2068", "\u2069"
JOINERS = "\u200c\u200d"
"""They tell the letters beside them not to join, or to join, as Persian and Indian spellings need."""
_ISOLATES = re.compile(f"{ISOLATE}([^{END_ISOLATE}]*)")
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ","}
_RIGHT_TO_LEFT = re.compile("(R(?:[^L]*[R1])?)")
_LEFT_TO_RIGHT = re.compile("(L(?:[^R]*[L1])?|1+(?:,1+)*)")
_MIRRORED = str.maketrans("()[]{}<>«»‹›", ")(][}{><»«›‹")


def isolated(name: str) -> str:
    """The name, marked if need be so that a sentence's figures and punctuation do not mingle with it."""
    return f"{ISOLATE}{name}{END_ISOLATE}" if "R" in _kinds(name) else name


def in_page_order(words: str) -> list[str | Run]:
    """The main font's characters and the other fonts' runs, from the left."""
    pieces = []
    for index, part in enumerate(_ISOLATES.split(words)):
        part = part.replace(ISOLATE, "").replace(END_ISOLATE, "")
        is_isolate = index % 2 == 1
        pieces += _ordered(part, is_isolate and bool(re.match("[^L]*R", _kinds(part))))
    return pieces


def _kinds(words: str) -> str:
    """For each character L or R for its direction, 1 for a digit, a comma for what may part digits, or _."""
    kinds = ""
    for character in words:
        kind = unicodedata.bidirectional(character)
        kinds += kinds[-1] if kinds and kind in ("NSM", "BN") else _KINDS.get(kind, "_")
    return kinds


def _ordered(words: str, right_to_left: bool) -> list[str | Run]:
    stretches, start = [], 0
    for index, kinds in enumerate((_LEFT_TO_RIGHT if right_to_left else _RIGHT_TO_LEFT).split(_kinds(words))):
        stretch, start = words[start : start + len(kinds)], start + len(kinds)
        is_contrary = index % 2 == 1
        if is_contrary and not right_to_left:
            stretches.append(_ordered(stretch, True))
        else:
            stretches.append(_pieces(stretch, right_to_left and not is_contrary))
    return [piece for each in (stretches[::-1] if right_to_left else stretches) for piece in each]


def _pieces(words: str, right_to_left: bool) -> list[str | Run]:
    scripts: list[str] = []
    for character in words:
        scripts.append(scripts[-1] if scripts and character in JOINERS else script_of(character))
    pieces: list[str | Run] = []
    for script, group in groupby(zip(scripts, words, strict=True), lambda pair: pair[0]):
        letters = "".join(character for _, character in group)
        if script == "CJK":  # These need no shaping, so each is drawn once and kept.
            pieces += [Run(each, script, right_to_left) for each in letters]
        elif script:
            pieces.append(Run(letters, script, right_to_left))
        else:
            pieces += letters.translate(_MIRRORED) if right_to_left else letters
    return pieces[::-1] if right_to_left else pieces
