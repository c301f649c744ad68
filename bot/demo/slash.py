"""Reads a typed line such as `/play seeker time_limit:2m` or `/cast blink c4`, and suggests how it may go on.

Every word reaches the bot, or the line is refused with the reason.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.demo.simulation import Mistake, Visit
from bot.ui.typed import abbreviates, fold
from words import all_of, any_of, tr

Spec = dict[str, Any]
"""A command or an option, as the bot declares it to Discord."""

_QUOTED = r'["“][^"“”]*["”]'
_LIKE_AN_OPTION = re.compile(r"[a-z][a-z_]+\d?:(?=[^\s/])", re.IGNORECASE)
LONGEST_SUGGESTION = 8
"""In words. The bot is asked about each shorter run of them, to find where an option's value ends."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    note: str
    line: str
    """The whole line, once it is taken."""


@dataclass(frozen=True, slots=True)
class _Line:
    name: str
    options: dict[str, Spec]
    typed: list[tuple[str, str]]
    """Each option's name and the text after it, as typed. First, under "", is the text before any."""


async def send(visit: Visit, text: str) -> None:
    if not text.startswith("/"):
        await visit.simulation.say(visit, text)
        return
    line = _read(visit, text)
    if line is None:
        command = text.split(":")[0][:40]
        raise Mistake(
            tr("There is no command {command} for you here. Type / to see the list.", command=command)
        )
    values = await _place(visit, line, line.typed)
    if lacking := [
        name for name, spec in line.options.items() if spec.get("required") and name not in values
    ]:
        # Translators: In the demo. Such as "/pick needs direction:". An option's name always ends in a colon.
        raise Mistake(tr("{command} needs {options}", command=f"/{line.name}", options=_listed(lacking)))
    member = visit.member
    await visit.simulation.act(
        lambda: (
            member.user.slash(line.name, **values)
            if visit.in_dm
            else member.in_server.slash(visit.channel, line.name, **values)
        )
    )


async def suggest(visit: Visit, text: str) -> list[Suggestion]:
    line = _read(visit, text)
    if line is None or not text[len(line.name) + 1 :]:
        return [
            Suggestion(f"/{name}", _localised(visit, spec, "description"), f"/{name} ")
            for name, spec in _commands(visit).items()
            if text.startswith("/") and abbreviates(text[1:].strip() or name, name, shortest=1)
        ]
    name, typed = line.typed[-1]
    word = re.split(r"\s", text)[-1]
    if name and (word or not typed):
        filled = await _place(visit, line, line.typed[:-1], keep_free=name)
        start = text[: text.lower().rindex(f"{name}:")]
        offers = await _offers(visit, line, name, typed, filled)
        values = [Suggestion(label, "", f"{start}{name}:{value} ") for label, value in offers]
        if len(typed.split()) < 2:
            return values
    else:
        values, filled = [], await _place(visit, line, [*line.typed[:-1], (name, typed.removesuffix(word))])
    return values + [
        Suggestion(
            f"{option}:", _localised(visit, spec, "description"), f"{text.removesuffix(word)}{option}:"
        )
        for option, spec in line.options.items()
        if option not in (*filled, name) and option.startswith(word)
    ]


def _commands(visit: Visit) -> dict[str, Spec]:
    member = visit.member
    allowed = (
        member.user.available_commands()
        if visit.in_dm
        else member.in_server.available_commands(visit.channel)
    )
    every = dict(leaf for command in visit.simulation.commands for leaf in _leaves(command))
    return {name: spec for name, spec in every.items() if name in allowed}


def _localised(visit: Visit, spec: Spec, field: str) -> str:
    """A description or a choice's name, as the member's Discord shows it."""
    return str((spec.get(f"{field}_localizations") or {}).get(visit.member.locale, spec[field]))


def _leaves(spec: Spec) -> Iterator[tuple[str, Spec]]:
    subcommands = [each for each in spec.get("options", ()) if each["type"] == Kind.subcommand.value]
    yield from ((f"{spec['name']} {each['name']}", each) for each in subcommands)
    if not subcommands:
        yield spec["name"], spec


def _read(visit: Visit, text: str) -> _Line | None:
    for name, spec in _commands(visit).items():
        if found := re.fullmatch(rf"/{name}(\s.*)?", text, re.IGNORECASE | re.DOTALL):
            options = {option["name"]: option for option in spec.get("options", ())}
            typed = [("", "")]
            for part in re.finditer(rf"(?is)\s({'|'.join(options) or '$^'}):|{_QUOTED}|.", found[1] or ""):
                if part[1]:
                    typed.append((part[1].lower(), ""))
                else:
                    typed[-1] = (typed[-1][0], typed[-1][1] + part[0])
            return _Line(name, options, [(option, value.strip()) for option, value in typed])
    return None


async def _place(
    visit: Visit, line: _Line, typed: Sequence[tuple[str, str]], keep_free: str = ""
) -> dict[str, Any]:
    """The value of each option. Words without an option's name fill the options that are left, in order."""
    named = [name for name, _ in typed if name]
    free = [name for name in line.options if name not in (*named, keep_free)]
    values: dict[str, Any] = {}
    for name, text in typed:
        words = _words(line, text)
        if named.count(name) > 1:
            # Translators: In the demo. {option} is the name of a command's option, with its colon: "target:".
            raise Mistake(tr("{option} is given twice. Keep one.", option=f"{name}:"))
        if name and not words:
            raise Mistake(tr("{option} has no value. Give it one, or leave it out.", option=f"{name}:"))
        by_name = bool(name)
        while words:
            if not (by_name or free):
                # Translators: In the demo. {advice} is a sentence that lists the command's options.
                raise Mistake(
                    tr(
                        "There is no place for “{typed}”: {advice}",
                        typed=_joined(words)[:40],
                        advice=_takes(line),
                    )
                )
            option = name if by_name else free.pop(0)
            length = await _length(visit, line, option, words, free, values, by_name)
            try:
                values[option] = _value(visit, line.options[option], _joined(words[:length]))
            except Mistake as mistake:
                if by_name:
                    raise
                raise Mistake(
                    # Translators: In the demo. {problem} is a sentence such as "seats: is a whole number.".
                    tr(
                        "Words fill the options in order, so “{typed}” went to {option} but {problem}",
                        typed=words[0][:40],
                        option=f"{option}:",
                        problem=mistake,
                    )
                ) from None
            words, by_name = words[length:], False
    return values


def _words(line: _Line, text: str) -> list[str]:
    """What is in quotes is one word."""
    words = re.findall(rf"{_QUOTED}(?!\S)|\S+", text)
    if unknown := next(filter(None, map(_LIKE_AN_OPTION.match, words)), None):
        # Translators: In the demo. {advice} is a sentence that lists the command's options.
        raise Mistake(
            tr("There is no option {option} here. {advice}", option=unknown[0][:40], advice=_takes(line))
        )
    return words


def _joined(words: Sequence[str]) -> str:
    return words[0][1:-1] if len(words) == 1 and re.fullmatch(_QUOTED, words[0]) else " ".join(words)


def _takes(line: _Line) -> str:
    if not line.options:
        return tr("{command} takes no options.", command=f"/{line.name}")
    # Translators: In the demo. Such as "/pick takes direction: and match:".
    return tr("{command} takes {options}", command=f"/{line.name}", options=_listed(line.options))


def _listed(options: Iterable[str]) -> str:
    return all_of(f"{name}:" for name in options)


async def _length(
    visit: Visit,
    line: _Line,
    name: str,
    words: Sequence[str],
    free: Sequence[str],
    filled: Mapping[str, Any],
    by_name: bool,
) -> int:
    """How many of the words are this option's value. The rest are for the `free` options."""
    spec, every = line.options[name], len(words)
    if not _is_text(spec):
        return _fitting(visit, spec, words) or 1
    if every == 1 or re.fullmatch(_QUOTED, words[0]):
        return 1
    # Text after an option's name is all its own, as in Discord, which moves on only from a required option.
    if not free or (by_name and not spec.get("required")):
        return every
    if spec.get("autocomplete") and (length := await _recognised(visit, line, name, words, filled)):
        return length
    if by_name:
        return every
    after = line.options[free[0]]
    return next(
        (at for at in range(1, every) if _is_text(after) or _fitting(visit, after, words[at:])), every
    )


async def _recognised(
    visit: Visit, line: _Line, name: str, words: Sequence[str], filled: Mapping[str, Any]
) -> int:
    """How many words from the start the bot knows as this option's value, going by what it suggests, or 0.

    A further word counts if it completes a suggestion, or rules one out. Text that fits nothing may be
    offered everything.
    """
    known, before = 0, set[str]()
    for length in range(1, min(len(words), LONGEST_SUGGESTION) + 1):
        start = _joined(words[:length])
        offered = {fold(value) for _, value in await _offers(visit, line, name, start, filled)}
        if offered and (not before or not offered >= before or fold(start) in offered):
            known, before = length, offered
    return known


def _is_text(spec: Spec) -> bool:
    return spec["type"] == Kind.string.value and not spec.get("choices")


def _fitting(visit: Visit, spec: Spec, words: Sequence[str]) -> int:
    """The most words from the start that make one of this option's choices or a number, or else 0."""
    for length in range(min(len(words), LONGEST_SUGGESTION), 0, -1):
        with suppress(Mistake):
            _value(visit, spec, _joined(words[:length]))
            return length
    return 0


def _choices(visit: Visit, spec: Spec) -> dict[str, object]:
    """By what is typed for each. Empty if the option takes any text or number."""
    simulation = visit.simulation
    match Kind(spec["type"]):
        case Kind.boolean:
            return {"true": True, "false": False}
        case Kind.user:
            return {member.user.name: member.user for member in simulation.members}
        case Kind.channel:
            return {"games": simulation.games}
        case Kind.role:
            return dict(simulation.guild.roles)
    return {str(choice["value"]): choice["value"] for choice in spec.get("choices", ())}


def _labels(visit: Visit, spec: Spec) -> dict[str, str]:
    named = {str(choice["value"]): _localised(visit, choice, "name") for choice in spec.get("choices", ())}
    return {key: named.get(key, key) for key in _choices(visit, spec)}


def _value(visit: Visit, spec: Spec, typed: str) -> Any:
    if choices := _choices(visit, spec):
        english = {str(choice["value"]): choice["name"] for choice in spec.get("choices", ())}
        for key, label in _labels(visit, spec).items():
            if fold(typed).lstrip("@#") in map(fold, (key.lstrip("@"), label, english.get(key, label))):
                return choices[key]
        # Translators: In the demo, of a value that is not on offer. Such as "rated: is true or false.".
        raise Mistake(tr("{option} is {choices}.", option=f"{spec['name']}:", choices=any_of(choices)))
    if spec["type"] != Kind.integer.value:
        return typed
    if not re.fullmatch(r"-?[0-9]{1,15}", fold(typed)):
        # Translators: In the demo: the option's value must be one.
        raise Mistake(tr("{option} is a whole number.", option=f"{spec['name']}:"))
    return int(fold(typed))


async def _offers(
    visit: Visit, line: _Line, name: str, typed: str, filled: Mapping[str, Any]
) -> list[tuple[str, str]]:
    """The labels and values on offer for an option, given what is typed in it and in the others."""
    spec, member = line.options[name], visit.member
    if not spec.get("autocomplete"):
        wanted, labels = fold(typed).lstrip("@#"), _labels(visit, spec)
        return [(label, key) for key, label in labels.items() if wanted in fold(f"{key} {label}")]
    found = await visit.simulation.act(
        lambda: (
            member.user.autocomplete(line.name, name, typed, **filled)
            if visit.in_dm
            else member.in_server.autocomplete(visit.channel, line.name, name, typed, **filled)
        )
    )
    return [(choice["name"], choice["value"]) for choice in found]
