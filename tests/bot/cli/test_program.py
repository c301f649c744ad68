import subprocess
import sys
from pathlib import Path
from unittest.mock import ANY

import pytest

from bot import demo, process
from bot.cli.program import COMMANDS
from data.content import ContentError
from data.errors import StoreError
from tests.bot.test_settings import TOKEN

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def started(monkeypatch):
    """What would have been started. The root logger is left to pytest."""
    calls = []
    monkeypatch.setattr(process, "run", lambda settings: calls.append(settings.token))
    monkeypatch.setattr(demo, "run", lambda *arguments: calls.append(arguments))
    for command in ("run", "demo"):
        monkeypatch.setattr(f"bot.cli.{command}.start_logging", lambda level, *secrets: None)
    return calls


def raising(error):
    def run(*arguments):
        raise error

    return run


def test_with_no_command_a_token_starts_the_bot_and_none_the_demo(spellseeker, started):
    spellseeker()
    Path("club.env").write_text(f"DISCORD_TOKEN=Bot {TOKEN}")
    spellseeker("--env-file", "club.env")
    assert started == [("seeker", None, True, ANY), TOKEN]


def test_run_never_falls_back_to_the_demo(spellseeker, started):
    run = spellseeker("run")
    assert (run.exit_code, started) == (1, [])
    assert "DISCORD_TOKEN" in run.stderr and run.stderr.count("\n") == 1


def test_a_bad_setting_starts_nothing(spellseeker, started):
    assert (spellseeker(DISCORD_TOKEN="two words").exit_code, started) == (1, [])


def test_the_demo_takes_a_game_a_variant_and_a_port(spellseeker, started):
    spellseeker("demo", "Towers", "--port", 8123, "--no-browser", "--option", "Rules=Published")
    assert started == [("towers", 8123, False, ANY)] and started[0][3]["rules"] == "published"
    run = spellseeker("demo", "towers", "--option", "rules=chess")
    assert run.exit_code == 2 and "race, published" in run.stderr


def test_the_demo_names_its_missing_extra(spellseeker, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    run = spellseeker("demo")
    assert run.exit_code == 1 and "[demo]" in run.stderr


@pytest.mark.parametrize("kind", [process.StartupError, StoreError, ContentError])
@pytest.mark.parametrize("command", ["run", "demo"])
def test_a_failure_to_start_is_one_plain_sentence(spellseeker, monkeypatch, kind, command):
    for module in (process, demo):
        monkeypatch.setattr(module, "run", raising(kind("Mend this.")))
    run = spellseeker(command, DISCORD_TOKEN=TOKEN)
    assert (run.exit_code, run.output) == (1, "Mend this.\n")


def test_the_systemd_unit_restarts_after_a_crash_but_not_after_a_bad_token(spellseeker, monkeypatch, caplog):
    unit = (ROOT / "deploy/spellseeker.service").read_text()
    final = unit.partition("RestartPreventExitStatus=")[2].partition("\n")[0].split()

    def restarts(error):
        monkeypatch.setattr(process, "run", raising(error))
        return str(spellseeker("run", DISCORD_TOKEN=TOKEN).exit_code) not in ["0", *final]

    assert not restarts(process.StartupError("Discord refused the token."))
    assert restarts(process.Unreachable("Discord cannot be reached."))
    assert restarts(KeyError("a bug")) and "a bug" in caplog.text


def test_every_command_has_help_and_is_in_the_manual(spellseeker):
    manual = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
    for command in COMMANDS:
        usage = spellseeker(command, "--help").stdout
        flags = {word.strip(",.") for word in usage.split() if word.startswith("--")} - {"--help"}
        assert f"`{command}" in manual and not [flag for flag in flags if flag not in manual]


def test_simulate_starts_without_discord_or_pillow(tmp_path):
    arguments = [
        "-X",
        "importtime",
        "-m",
        "bot",
        "simulate",
        "seeker",
        "--agents",
        "random,random",
        "--games",
        "1",
    ]
    run = subprocess.run(
        [sys.executable, *arguments],
        cwd=tmp_path,
        env={"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert run.returncode == 0 and "click" in imported
    assert not imported & {"discord", "PIL", "aiosqlite"}


def test_the_version_is_the_changelogs_latest(spellseeker):
    latest = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").partition("\n## ")[2].split()[0]
    assert spellseeker("--version").stdout == f"Spellseeker {latest}\n"
