import shutil

import pytest

from data.content import BUILT_IN, ContentError, load_game
from engine.registry import GAME_KEYS

END = "[end]\nstack_for_two = 9\nstack_for_more = 8\nlast_round = 7\n"


def load(folder, files, encoding="utf-8"):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode(encoding))
    return load_game("seeker", folder=folder)


def complaint(folder, files):
    with pytest.raises(ContentError) as caught:
        load(folder, files)
    return str(caught.value).replace(f"{folder}/", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_hosts_key_replaces_the_built_in_one_and_the_rest_stay(tmp_path, encoding):
    content = load(tmp_path, {"Seeker/Box.TOML": f"# café\n{END}".replace("\n", "\r\n")}, encoding).content
    assert content.end.last_round == 7
    assert content.tiles == load_game("seeker").content.tiles


def test_a_value_in_a_windows_code_page_is_refused_with_its_line(tmp_path):
    with pytest.raises(ContentError, match=r"box.toml: line 2 .* Save the file as UTF-8"):
        load(tmp_path, {"seeker/box.toml": '# café\nname = "Größe"'}, "cp1252")


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_copy_of_the_built_in_folder_is_a_good_start(tmp_path, key):
    shutil.copytree(BUILT_IN, tmp_path / "own")
    (tmp_path / "own" / key / "._resources.toml").write_bytes(b"\0\5\26")
    (tmp_path / "own" / key / "notes.md").write_text("From the box")
    assert load_game(key, folder=tmp_path / "own").content == load_game(key).content


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (END.replace("7", '"7"'), "end.last_round: expected a whole number, got text in quotes"),
        (END.replace("7", "0"), "end.last_round: expected a whole number >= 1"),
        (END.replace("last_round", "last_rnd"), "end: there is no key 'last_rnd'. Did you mean last_round?"),
        (END.replace("[end]", "[ends]"), "there is no key 'ends'. Did you mean end?"),
        ("[end]\nlast_round = 7", "end: 'stack_for_two' is missing."),
        ("[spells.hex]\ncopies = 1\npoints = 1\n[spells.ward]\ncopies = 1.5", "spells.ward.copies: expected"),
        ("[spells.blnk]\ncopies = 1\npoints = 1", "spells: 'blnk' is not one of "),
        (
            "[[tiles]]\n[[tiles]]\nwalls = [{square = 'NW', side = 'up'}]",
            "tiles[1].walls[0].side: 'up' is not",
        ),
        ("end =\u00a07", r"not valid TOML: Invalid value (at line 1, column 6): 'end =\xa07'"),
        ("[[tiles]]", "tiles: there must be 16, not 1"),
        ("[end]\nlast_round 7", "not valid TOML: Expected '=' after a key in a key/value pair (at line 2"),
    ],
)
def test_a_mistake_gives_its_file_key_and_cause(tmp_path, text, expected):
    assert complaint(tmp_path, {"seeker/box.toml": text}).startswith(f"seeker/box.toml: {expected}")


def test_of_several_files_the_one_at_fault_is_named(tmp_path):
    assert complaint(tmp_path, {"seeker/a.toml": END, "seeker/b.toml": "tiles = 3"}).startswith(
        "seeker/b.toml"
    )


def test_a_key_may_be_given_only_once(tmp_path):
    files = {"seeker/a.toml": END, "seeker/b.toml": END}
    assert complaint(tmp_path, files) == "seeker/b.toml: end: already given in a.toml"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("seekers/box.toml", "seekers: no game has this name. Did you mean seeker?"),
        ("go/box.toml", "go: no game has this name. The games are seeker"),
        ("box.toml", "box.toml: move it into a folder named for its game"),
        ("seeker/box.toml.txt", "seeker/box.toml.txt: only TOML files are read"),
        ("seeker/old/box.toml", "seeker/old: folders inside a game's folder are not read"),
    ],
)
def test_a_file_that_would_not_be_read_is_reported(tmp_path, name, expected):
    assert complaint(tmp_path, {name: END}).startswith(expected)


def test_a_missing_folder_is_reported(tmp_path):
    assert "cannot read this content folder" in complaint(tmp_path / "absent", {})
