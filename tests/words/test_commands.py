"""Discord is told the commands in every language."""

from bot import client
from tests.bot.harness import open_club
from words import catalogue, languages, speaking, tr

LOCALES = {"de", "es-ES", "es-419", "fr", "ja", "pt-BR"}


def parts(spec):
    """A command with all its subcommands, options and choices."""
    yield spec
    for part in (*spec.get("options", ()), *spec.get("choices", ())):
        yield from parts(part)


def longest(part, field):
    """Discord counts only the longest version of each text."""
    return max(map(len, [str(part.get(field, "")), *part.get(f"{field}_localizations", {}).values()]))


async def test_descriptions_and_choices_are_translated_within_the_limits_and_names_are_not(tmp_path):
    async with open_club(tmp_path / "test.db", translated=True) as club:
        commands = {command["name"]: command for command in club.env.backend.commands[None].values()}
    for command in commands.values():
        lengths = [
            longest(part, field) for part in parts(command) for field in ("name", "description", "value")
        ]
        assert max(lengths) <= 100 and sum(lengths) <= 8000
        for part in parts(command):
            assert "value" in part or not part.get("name_localizations")
            assert not any(text.endswith("…") for text in part.get("description_localizations", {}).values())
    cast = commands["cast"]["description_localizations"]
    assert set(cast) >= LOCALES and "en-GB" not in cast
    with speaking("es"):
        assert cast["es-ES"] == cast["es-419"] == tr("Cast a spell")
    assert any(set(part.get("name_localizations", ())) >= LOCALES for part in parts(commands["play"]))


async def test_a_changed_translation_causes_a_sync_and_otherwise_no_catalogue_is_loaded(
    tmp_path, monkeypatch
):
    async with open_club(tmp_path / "test.db", translated=True) as club:
        asked, load = set(), catalogue._catalogue
        monkeypatch.setattr(catalogue, "_catalogue", lambda code: asked.add(code) or load(code))
        registered = club.env.backend.commands[None]
        await club.restart()
        assert club.env.backend.commands[None] is registered and asked == {"en"}
        monkeypatch.setattr(client, "digests", lambda: catalogue.digests() | {"de": "of another file"})
        await club.restart()
        assert club.env.backend.commands[None] is not registered and asked == set(languages())


def test_a_compiled_catalogue_is_kept_until_its_file_changes(tmp_path, monkeypatch):
    path = tmp_path / "de.po"
    for word in ("Nord", "Norden"):
        path.write_text(f'msgid "North"\nmsgstr "{word}"\n')
        assert f"{word}\0".encode() in (compiled := catalogue._compiled(path))
    (kept,) = (tmp_path / "__pycache__").iterdir()
    kept.write_bytes(kept.read_bytes()[:50])
    assert catalogue._compiled(path) == compiled
    monkeypatch.delattr(catalogue, "read_po")
    assert catalogue._compiled(path) == compiled
