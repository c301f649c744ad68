import ast
import inspect
import textwrap
from pathlib import Path
from typing import get_args

import pytest

from tests.upgrades.stored_names import stored_names, stored_types

UNUSED = {"match.most_misses", "tournament.announced", "tournament.opened_by"}
"""Fields that nothing needs any longer. Reading passes over them."""
TAGGED = [kind for union in stored_types().values() for kind in get_args(union)]


@pytest.mark.parametrize(
    "kept", sorted(Path(__file__).parent.glob("*-names.txt")), ids=lambda path: path.stem
)
def test_every_released_tag_and_field_is_still_read(kept):
    released = kept.read_text(encoding="utf-8").split()
    assert sorted(set(released) - set(stored_names()) - UNUSED) == []


@pytest.mark.parametrize("kind", TAGGED, ids=lambda kind: f"{kind.__module__}.{kind.__name__}")
def test_a_stored_class_states_its_tag_so_that_it_can_be_renamed(kind):
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(kind))).body
    tags = [keyword.value.value for keyword in definition.keywords if keyword.arg == "tag"]
    assert [type(tag) for tag in tags] == [str]
