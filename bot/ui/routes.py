"""What a button's id stands for. Posted buttons live for ever, so no form here may change."""

import re
from enum import Enum
from typing import Any

from data.keys import Key

FORMAT = "1"
_PATTERNS = {"key": r"[0-9]{1,18}(?:\.[0-9a-f]+)?", "int": r"-?[0-9]{1,18}", "word": r"[^:]*", "text": r".*"}
_FIELD = re.compile(r"\{(\w+):(\w+)\}")


class Verb(Enum):
    """Each id follows `FORMAT:`. Its handler is given the fields by name. Only `text` may hold a colon."""

    JOIN = "join:{match_id:key}"
    LEAVE = "leave:{match_id:key}"
    ADD_COMPUTER = "cpu:{match_id:key}:{level:word}"
    REMOVE_COMPUTERS = "nocpu:{match_id:key}"
    REMOVE_PLAYER = "kick:{match_id:key}:{mark:word}"
    READY = "ready:{match_id:key}"
    START = "start:{match_id:key}"
    MY_TURN = "turn:{match_id:key}"
    PRESS = "p:{match_id:key}:{decision:int}:{choice:text}"
    TYPED = "t:{match_id:key}:{decision:int}:{name:word}:{fields:text}"
    NEXT_GAME = "next:{after:int}"
    HAND = "hand:{match_id:key}"
    BOARD = "board:{match_id:key}"
    DESCRIBE = "words:{match_id:key}"
    MORE = "more:{match_id:key}"
    PAUSE = "pause:{match_id:key}:{in_favour:int}"
    RESUME = "resume:{match_id:key}"
    RESIGN = "resign:{match_id:key}"
    RESIGN_CONFIRMED = "resign!:{match_id:key}"
    TAKE_OVER = "take:{match_id:key}:{seat:int}"
    REMATCH = "rematch:{match_id:key}"
    REPLAY = "replay:{match_id:key}"
    REVIEW = "review:{match_id:key}"
    REVIEW_OF = "review-of:{match_id:key}:{seat:int}"
    FROM_CHOICE = "from-choice:{match_id:key}:{seat:int}:{at:int}"
    FROM_BOARD = "from-board:{match_id:key}:{stage:int}"
    BOARDS = "boards:{match_id:key}:{stage:int}"
    STEP = "step:{match_id:key}:{stage:int}:{in_words:int}"
    POST_REPLAY = "post-replay:{match_id:key}"
    POST_BOARD = "post-board:{match_id:key}:{stage:int}"
    POST_REVIEW = "post-review:{match_id:key}:{seat:int}:{page:int}"
    RULES = "rules:{game:word}:{match_id:key}:{topic:text}"
    LADDER = "l:{choice:text}"
    PREFERENCE = "pref:{name:word}:{value:int}"
    LANGUAGES = "languages"
    OWN_LANGUAGE = "language:{code:word}"
    SERVER_LANGUAGE = "server-language:{code:word}"
    FORGET = "forget!"
    NEVER_MIND = "no"
    PLAY = "play"
    WITH_PEOPLE = "people:{game:word}"
    WITH_COMPUTER = "solo:{game:word}:{level:word}"
    LEARN = "learn:{game:word}"
    LESSONS = "lessons:{game:word}"
    LESSON = "lesson:{game:word}:{mark:word}:{lesson:word}"
    LESSON_HINT = "hint:{game:word}"
    LESSON_PRESS = "lp:{game:word}:{mark:word}:{choice:text}"
    TABLES = "tables:{page:int}"
    PUZZLE = "puzzle"
    PUZZLE_PRESS = "z:{day:int}:{version:int}:{choice:text}"
    PUZZLE_SHARE = "zpost:{day:int}"
    VOID_PLAYER = "void!:{user:word}"
    VOID_WINS = "void-wins!:{user:word}"
    NEW_SEASON = "season!:{after:int}:{namesake:int}"
    SIGN_UP = "signup:{tournament_id:key}"
    WITHDRAW = "withdraw:{tournament_id:key}"
    WITHDRAW_CONFIRMED = "withdraw!:{tournament_id:key}"
    STANDINGS = "standings:{tournament_id:key}:{page:int}"
    HEATS = "heats:{tournament_id:key}:{page:int}"
    LEAGUE = "league:{tournament_id:key}:{page:int}"
    CALL_OFF = "calloff!:{tournament_id:key}"
    ADMIN_LIST = "list:{page:int}"

    def __init__(self, form: str) -> None:
        self.word = form.partition(":")[0]
        self.fields: dict[str, str] = dict(_FIELD.findall(form))
        self.pattern = re.compile(_FIELD.sub(lambda field: f"({_PATTERNS[field[2]]})", f"{FORMAT}:{form}"))


def route(verb: Verb, *values: object) -> str:
    """A button's id. A match or a tournament must be given by its `Key`, never by its number alone."""
    for value, kind in zip(values, verb.fields.values(), strict=True):
        if kind == "key" and not isinstance(value, Key):
            raise TypeError(f"{verb} needs a Key, not {value!r}")
    return ":".join([FORMAT, verb.word, *map(str, values)])


def parse(custom_id: str) -> tuple[Verb, dict[str, Any]] | None:
    """None for a button that this version did not make. Anything after "~" only makes an id unique."""
    for verb in Verb:
        if found := verb.pattern.fullmatch(custom_id.partition("~")[0]):
            values = zip(verb.fields.items(), found.groups(), strict=True)
            return verb, {name: _read(kind, value) for (name, kind), value in values}
    return None


def _read(kind: str, text: str) -> Key | int | str:
    if kind == "key":
        number, _, tag = text.partition(".")
        return Key(int(number), tag)
    return int(text) if kind == "int" else text
