"""Reads the source for words that bypass the catalogue, in branches too rare for a tour to reach.

Run `python -m tests.words.source_scan PATH...` to list them. A string that no Discord user sees, and that
this takes for words, is excused by the comment `# not shown` on one of its lines.
"""

import ast
import re
import sys
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[2]
FOR_THE_HOST = (
    *("bot/cli/", "bot/demo/", "bot/__main__.py", "bot/settings.py", "bot/envfile.py", "bot/logs.py"),
    *("bot/process.py", "bot/upkeep/", "render/palettes/"),
)
"""The command line and the log stay English. The demo's strings are mostly markup and its server's names."""
ONLY_TYPED = ("bot/ui/place_names.py",)
"""These hold what people type, which is accepted in English whatever their language."""
TEXT_ARGUMENTS = {"tr": 1, "Phrase": 1, "described": 1, "tr_context": 2, "in_context": 2, "tr_plural": 2}
"""How many of each catalogue call's first arguments are literal text."""
_WORDS = re.compile(r"(?<![\w.:/-])(?:(?!(?:C[cf]|M[en]|Zs)$)[A-Z][a-z]+\b|[a-z]{2,}[,.:;]? )| [a-z]{2,}\b")
_NOT_FOR_PLAYERS = re.compile(r"log\.\w+|re\.\w+|TypeVar|ParamSpec|NewType|cast|\w*Error|ThreadPoolExecutor")


def sources():
    paths = (path for package in ("bot", "render") for path in (ROOT / package).rglob("*.py"))
    skipped = FOR_THE_HOST + ONLY_TYPED
    return sorted(path for path in paths if not path.relative_to(ROOT).as_posix().startswith(skipped))


def faults(source):
    """Each line number with what is wrong there."""
    return sorted(_faults(ast.parse(source), source.split("\n"), in_f_string=False))


def _faults(node, lines, in_f_string):
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Assert):
        return
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
        return
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        if _NOT_FOR_PLAYERS.fullmatch(name):
            return
        if count := TEXT_ARGUMENTS.get(name.rpartition(".")[2]):
            yield from ((node.lineno, fault) for fault in _call_faults(node, name, count, in_f_string))
            children = [*node.args[count:], *node.keywords]
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and _WORDS.search(node.value):
        if not any("# not shown" in line for line in lines[node.lineno - 1 : node.end_lineno]):
            yield node.lineno, f"outside the catalogue: {node.value[:60]!r}"
        return
    annotations = [getattr(node, field, None) for field in ("annotation", "returns")]
    for child in children:
        if child not in annotations:
            yield from _faults(child, lines, in_f_string or isinstance(node, ast.JoinedStr))


def _call_faults(call, name, count, in_f_string):
    texts = call.args[:count]
    if not all(isinstance(text, ast.Constant) for text in texts):
        if not any(keyword.arg is None for keyword in call.keywords):  # Such a call only passes a text on.
            yield "the text must be a literal, or it cannot be extracted"
        return
    if in_f_string:
        yield "Babel cannot extract a call inside an f-string"
    texts = [text.value for text in (texts if name == "tr_plural" else texts[-1:])]
    blanks = {field for text in texts for _, field, _, _ in Formatter().parse(text) if field is not None}
    given = {keyword.arg for keyword in call.keywords}
    if not all(blank.isidentifier() for blank in blanks):
        yield "every blank needs a plain name"
    elif None not in given:
        later = blanks if "Phrase" in name else {"count"} if name == "tr_plural" else set()
        if wrong := (blanks - given - later) | (given - blanks):
            yield f"blanks and arguments differ: {sorted(wrong)}"
    if any(text != text.strip() or text[:1] in ",;:." for text in texts):
        yield f"a piece of a sentence: {texts[0][:60]!r}"


def entries(source):
    """The line, context and English of each catalogue call, found without Babel's extractor."""
    return _entries_in(ast.parse(source))


def button_labels(source):
    """The context and English of each label written where its button is made: the shortest, of several."""
    for node in ast.walk(ast.parse(source)):
        if _called(node) in ("Button", "turn_to") and node.args:
            first = node.args[0]
            label = first.args[-1] if _called(first) == "label" and first.args else first
            yield from (entry[1:] for entry in _entries_in(label))


def _entries_in(tree):
    for node in ast.walk(tree):
        if (name := _called(node)) in TEXT_ARGUMENTS and isinstance(node.args[0], ast.Constant):
            texts = [text.value for text in node.args[: TEXT_ARGUMENTS[name]]]
            yield (node.lineno, *texts) if "context" in name else (node.lineno, None, texts[0])


def _called(node):
    return getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""


def report(paths):
    return [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in paths
        for line, fault in faults(path.read_text(encoding="utf-8"))
    ]


if __name__ == "__main__":
    wanted = [Path(each).resolve() for each in sys.argv[1:]] or [ROOT]
    print(*report(path for path in sources() if any(map(path.is_relative_to, wanted))), sep="\n")
