"""What is stored as a fact is put into words in the reader's language, and the log stays English."""

import pickle
from typing import get_args

from bot.delivery.failures import for_the_log
from bot.host.match_view import Unplayable
from bot.messages import faults
from bot.ui.text import Names, clean, shown_name
from data.causes import Cause, Kind
from data.errors import Fault, StoreError
from data.name_codes import BANNED, COMPUTERS, ERASED
from engine.registry import GAME_KEYS, game_class
from tests.words.pseudo import PSEUDO, english_in
from words import speaking

CODES = (ERASED, BANNED, *COMPUTERS)
CAUSES = [
    *(Cause(kind, 5) for kind in get_args(Kind)),
    Cause("permission", 5, ("view_channel", "embed_links")),
]


def test_every_cause_and_fault_has_its_own_translated_sentence(pseudo_folder):
    with speaking(PSEUDO):
        sentences = [*map(faults.explain, CAUSES), *map(faults.of_store, Fault)]
    assert len(set(sentences)) == len(sentences)
    assert [word for sentence in sentences for word in english_in(sentence)] == []


def test_the_log_is_told_a_cause_in_english(pseudo_folder):
    with speaking(PSEUDO):
        assert for_the_log(CAUSES[-1]).startswith("The bot lacks View Channel and Embed Links in <#5>.")


def test_coded_names_are_worded_for_each_reader(pseudo_folder):
    names = [ERASED, BANNED, COMPUTERS[0], ""]
    assert Names(names).plain == ("A former player", "A removed player", "Bramblebot", "Player 4")
    with speaking(PSEUDO):
        shown = [*Names(names).plain, *map(shown_name, CODES)]
    assert [word for name in shown for word in english_in(name)] == []


def test_nobody_can_be_stored_under_a_code_or_look_like_an_erased_player_beside_one():
    assert not {clean(code) for code in CODES} & set(CODES)
    assert len(set(Names([ERASED, "A former player"], ["", "bo"]).plain)) == 2


def test_every_computer_at_the_largest_table_has_a_name():
    assert len(COMPUTERS) >= max(game_class(key).seats[-1] for key in GAME_KEYS) - 1


def test_errors_survive_pickling():
    unplayable, full = pickle.loads(pickle.dumps((Unplayable(), StoreError("full", Fault.DISK_FULL))))
    assert (type(unplayable), str(unplayable)) == (Unplayable, str(Unplayable()))
    assert (str(full), full.fault) == ("full", Fault.DISK_FULL)
