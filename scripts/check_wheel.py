"""Builds the wheel, installs it in an empty environment outside the checkout, and uses it there."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import urllib.request
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("bot", "engine", "render", "data", "words")
PATIENCE_SECONDS = 240
OURS = ("PYTHON", "DISCORD_", "DATABASE_", "BACKUP_", "CONTENT_", "LOG_", "MAX_MATCHES_", "SPELLSEEKER_")
IMPORT_ALL = f"""
import importlib, pkgutil
for package in {PACKAGES}:
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        if not module.name.startswith("bot.demo"):
            importlib.import_module(module.name)
"""
MIGRATE = "import pathlib, data.schema; data.schema.migrate(pathlib.Path('spellseeker.db'))"
SPEAK = """
import words
from render.kit.lettering import drawable
for code in words.languages():
    with words.speaking(code):
        print(code, ascii(drawable(words.tr("Play from here"))))
"""
LIST_GAMES = "import engine.registry; print(*engine.registry.GAME_KEYS)"


class Installation:
    """An empty environment in a folder, with none of the developer's settings."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        venv.create(folder / "venv", symlinks=os.name != "nt")
        commands = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.python, self.spellseeker = commands / "python", commands / "spellseeker"
        self.environ = {key: value for key, value in os.environ.items() if not key.startswith(OURS)}

    def run(self, *command: str | Path, status: int = 0) -> str:
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environ,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        said = done.stdout + done.stderr
        require(done.returncode == status, f"{' '.join(map(str, command))} gave {done.returncode}:\n{said}")
        return said

    def install(self, wanted: str) -> None:
        pip = (sys.executable, "-m", "pip", "--python", self.python)
        self.run(*pip, "install", "--quiet", "--no-compile", "-c", ROOT / "requirements.txt", wanted)


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The wheel check failed: {complaint}")


def build(site: Installation) -> Path:
    """From a copy, so that nothing left in `build/` can stand in for a file that the wheel lacks."""
    source = site.folder / "source"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    wanted = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    site.run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", source)
    shutil.rmtree(source)
    (wheel,) = site.folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        lacking = wanted - set(archive.namelist())
    require(not lacking, f"it lacks {', '.join(sorted(lacking))}")
    return wheel


def check_games(site: Installation) -> None:
    """Playing needs the content, and drawing the fonts."""
    for game in site.run(site.python, "-c", LIST_GAMES).split():
        site.run(site.spellseeker, "simulate", game, "--games", "1", "--record", ".")
        record = site.folder / f"{game}-0001.json"
        whole = json.loads(record.read_bytes())
        record.write_text(json.dumps(whole | {"frames": [*whole["frames"][:2], whole["frames"][-1]]}))
        drawn = json.loads(site.run(site.spellseeker, "replay", record, "--images", game, "--json"))
        require(drawn["images"] == 3, f"{game} drew {drawn['images']} of 3 boards")


def check_languages(site: Installation) -> None:
    """Each language has its own words for a button, and fonts to draw them in."""
    said = dict(line.split(" ", 1) for line in site.run(site.python, "-c", SPEAK).splitlines())
    wanted = {"en", *(path.stem for path in (ROOT / "words" / "locales").glob("*.po"))}
    require(set(said) == wanted, f"it speaks {', '.join(said)}")
    require(len(set(said.values()) - {"''"}) == len(wanted), f"not all are translated and drawn: {said}")


def check_store(site: Installation) -> None:
    site.run(site.python, "-c", MIGRATE)
    site.run(site.spellseeker, "backup", "backup.db")
    (site.folder / ".env").write_text("DISCORD_TOKEN=not.a.token\nDATABASE_PATH=restored.db\n")
    site.run(site.spellseeker, "restore", "backup.db")
    require(
        "up to date" in site.run(site.spellseeker, "doctor", "--offline"), "the database was not migrated"
    )


def check_demo(site: Installation) -> None:
    command = [str(site.spellseeker), "demo", "--no-browser"]
    with subprocess.Popen(
        command, cwd=site.folder, env=site.environ, stdout=subprocess.PIPE, text=True
    ) as demo:
        watchdog = threading.Timer(PATIENCE_SECONDS, demo.kill)
        watchdog.start()
        try:
            addresses = (
                re.search(r"http://(127\.0\.0\.1|localhost):\S+", line) for line in demo.stdout or ()
            )
            address = next((found[0] for found in addresses if found), "")
            require(address, "the demo printed no address")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                address, timeout=30
            ) as page:
                require(b"<html" in page.read().lower(), "the demo served no page")
        finally:
            demo.terminate()
            demo.wait()
            watchdog.cancel()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Installation(Path(folder))
        wheel = build(site)
        site.install(str(wheel))
        site.run(site.python, "-c", IMPORT_ALL)
        version = wheel.name.split("-")[1]
        require(version in site.run(site.spellseeker, "--version").split(), f"--version is not {version}")
        check_games(site)
        check_languages(site)
        check_store(site)
        require("[demo]" in site.run(site.spellseeker, "demo", status=1), "the missing extra was not named")
        site.install(f"{wheel}[demo]")
        check_demo(site)
        print(f"{wheel.name} works outside the checkout, and with its extra so does the demo.")


if __name__ == "__main__":
    main()
