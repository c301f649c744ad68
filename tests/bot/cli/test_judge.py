import json
from pathlib import Path

import pytest

SEEKER = {
    "game": "seeker",
    "books": {"F2": "blue"},
    "wizards": [["A2", "A8"], ["H8", "G8"]],
    "move": {"seat": 0, "from": "A2", "direction": "E"},
}
TOWERS = {
    "game": "towers",
    "rules": "published",
    "track": {"0": "K", "2": "T1 a", "4": "b b"},
    "move": {"tower": "T1", "by": 2},
}
RULINGS = [
    {"outcomes": [{"to": "F2", "collects": "blue", "robs": []}]},
    {"track": {"0": "K", "4": "b b T1 a"}, "potions": ["a"], "entered": False},
]


def rulings(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_line_gets_a_ruling_from_a_file_or_standard_input(spellseeker, encoding):
    text = f"{json.dumps(SEEKER | {'name': 'x', 'expect': 7})}\r\n\r\n{json.dumps(TOWERS)}".encode(encoding)
    Path("cases.jsonl").write_bytes(text)
    for run in (spellseeker("judge", "cases.jsonl"), spellseeker("judge", "-", stdin=text)):
        assert (run.exit_code, rulings(run)) == (0, RULINGS)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{'game': 'seeker'}", "not JSON"),
        ("[1]", "JSON object"),
        pytest.param("[" * 500_000, "nested", id="nested"),
        ("{}", '"game" must be seeker, towers or horizon'),
        ('{"game": ["chess"]}', '["chess"]'),
        ('{"game": "horizon"}', "no positions to judge"),
        ('{"game": "towers", "track": {"2": "a", "2": "b"}}', '"2" is given twice'),
        (json.dumps(SEEKER | {"books": {"Z9": "blue"}}), "Z9"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_line_gets_its_number_and_cause_and_the_rest_are_judged(spellseeker, line, cause):
    run = spellseeker("judge", "-", stdin=f"{json.dumps(SEEKER)}\n\n{line}\n{json.dumps(TOWERS)}\n")
    assert (run.exit_code, rulings(run)) == (2, RULINGS)
    assert "line 3: " in run.stderr and cause in run.stderr


@pytest.mark.parametrize("position", [SEEKER, TOWERS], ids=lambda position: position["game"])
def test_no_value_of_the_wrong_kind_crashes_the_judge(spellseeker, position):
    odd = [None, True, -1, 10**30, 1.5, "", "²", [], [[]], [None], ["A1", 1], {}, {"": None}, {"²": "K"}]
    fields = {*position, "size", "walls", "mirrors", "portals", "stacks"} - {"game"}
    lines = [position | {field: value} for field in fields for value in odd]
    lines += [
        position | {"move": position["move"] | {key: value}} for key in position["move"] for value in odd
    ]
    run = spellseeker("judge", "-", stdin="\n".join(map(json.dumps, lines)))
    assert len(rulings(run)) + len(run.stderr.splitlines()) == len(lines)


def test_a_missing_file_is_named(spellseeker):
    run = spellseeker("judge", "absent.jsonl")
    assert (run.exit_code, run.stderr) == (2, "Cannot read absent.jsonl: No such file or directory.\n")
