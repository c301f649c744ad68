"""The host's settings: from the environment, then from `.env`."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from bot.envfile import read_lines
from bot.logs import redact
from data.files import real
from data.textfile import read_text

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_WRAPPING = "\"'<>` "
"""What is pasted around a value. Docker's --env-file passes even quotes on."""
_MISPASTED = re.compile("^[“”„‘’«]|[\0-\x1f\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060]")
"""What a word processor or a web page leaves in a value. Not the joiners, which a name may need."""


class SettingsError(Exception):
    """The settings file cannot be read. The message is one plain sentence."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database_path: Path = Path("spellseeker.db")
    backup_path: Path | Literal["off"] | None = None
    heartbeat_url: str | None = field(default=None, repr=False)
    log_level: str = "INFO"
    api_url: str | None = None
    gateway_url: str | None = None
    content_path: Path | None = None
    max_matches_per_person: int = 25
    max_matches_per_server: int = 500
    requests_per_second: int = 50

    @property
    def backup_folder(self) -> Path:
        """Where backups are made or, if they are off, where earlier ones would be."""
        chosen = self.backup_path
        return chosen if isinstance(chosen, Path) else real(self.database_path).parent / "backups"

    @property
    def secrets(self) -> tuple[str | None, ...]:
        """What must never be printed or logged."""
        return self.token, self.heartbeat_url


@dataclass(slots=True)
class Reading:
    """The settings, where each came from, and what is amiss. A value with an error keeps its default."""

    settings: Settings = field(default_factory=Settings)
    sources: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    errors: dict[str, str] = field(default_factory=dict)


def _token(text: str) -> str:
    token = re.sub(r"^bot\s+", "", text.strip(_WRAPPING), flags=re.IGNORECASE).strip(_WRAPPING)
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError(
            "has a space or a stray character in it. Copy it again from the application's Bot page"
        )
    return token


def _path(text: str) -> Path:
    if "://" in text or text == ":memory:":
        raise ValueError("must be a path on this machine")
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        raise ValueError("has a letter that this system's locale cannot put in a file name") from None
    return Path(os.path.expanduser(text))


def _backup_path(text: str) -> Path | str:
    text = text.strip(_WRAPPING)
    if text.lower() in ("off", "no", "none", "false", "0", "disable", "disabled", "never", os.devnull):
        return "off"
    if text.lower() in ("on", "yes", "true", "1", "enable", "enabled"):
        raise ValueError(f"is a folder or 'off', not '{text}'. Backups are on unless it says 'off'")
    return _path(text)


def _heartbeat_url(text: str) -> str:
    """The monitor's address, which unlike the other addresses keeps a final slash."""
    text = text.strip(_WRAPPING)
    if len(text.split()) > 1:
        raise ValueError("has a space in it. Give only the address that your monitor shows")
    _url("http")(text)
    return text


def _log_level(text: str) -> str:
    level = {"WARN": "WARNING"}.get(text.upper(), text.upper())
    if level not in LOG_LEVELS:
        raise ValueError(f"is one of {', '.join(LOG_LEVELS)}, not '{text}'")
    return level


def _url(scheme: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            parts = urlsplit(text)
            usable = parts.scheme in (scheme, scheme + "s") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise ValueError(f"must be an address that begins {scheme}:// or {scheme}s://")
        return text.rstrip("/")

    return read


def _limit(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise ValueError(f"must be a whole number from 1 up, in digits alone, not '{text}'")
    return int(text)


KEYS: Mapping[str, tuple[str, Callable[[str], object]]] = {
    "DISCORD_TOKEN": ("token", _token),
    "DATABASE_PATH": ("database_path", _path),
    "BACKUP_PATH": ("backup_path", _backup_path),
    "HEARTBEAT_URL": ("heartbeat_url", _heartbeat_url),
    "LOG_LEVEL": ("log_level", _log_level),
    "DISCORD_API_URL": ("api_url", _url("http")),
    "DISCORD_GATEWAY_URL": ("gateway_url", _url("ws")),
    "CONTENT_PATH": ("content_path", _path),
    "MAX_MATCHES_PER_PERSON": ("max_matches_per_person", _limit),
    "MAX_MATCHES_PER_SERVER": ("max_matches_per_server", _limit),
    "REQUESTS_PER_SECOND": ("requests_per_second", _limit),
}


def read_settings(env_file: Path | None = None, environ: Mapping[str, str] = os.environ) -> Reading:
    """Read the environment and the settings file. An empty value counts as not set."""
    home = Path() if env_file else _home(environ)
    path = env_file or home / ".env"
    reading = Reading(Settings(database_path=home / Settings().database_path))
    given: dict[str, tuple[str | None, str, Path]] = {}
    if env_file or path.is_file():
        given = {key: (text, source, home) for key, (text, source) in _read_file(path, reading).items()}
    elif (misnamed := path.with_name(".env.txt")).is_file():
        reading.warnings.append(f"{misnamed} is not read. Rename it to .env.")
    for key, value in environ.items():
        if key in KEYS and value.strip():
            given[key] = value.strip(), "the environment", Path()
        elif (meant := _meant(key, 0.92)) and meant != key and meant not in environ:
            reading.warnings.append(
                f"The environment has {key}, which is not a setting. Did you mean {meant}?"
            )
    for key, (text, source, folder) in given.items():
        _take(reading, key, text, source, folder)
    return reading


def _home(environ: Mapping[str, str]) -> Path:
    """The folder of `.env`: the current one or, if that has none, the checkout that `scripts/run` names."""
    checkout = Path(environ.get("SPELLSEEKER_HOME", ""))
    return checkout if not Path(".env").is_file() and (checkout / ".env").is_file() else Path()


def _take(reading: Reading, key: str, text: str | None, source: str, folder: Path) -> None:
    """Put one setting into the reading, or its error. A relative path is taken from `folder`."""
    name, parse = KEYS[key]
    try:
        value = parse(_checked(key, text))
    except ValueError as error:
        reading.errors[key] = redact(f"{key} (from {source}) {error}.", text if "/" in (text or "") else None)
    else:
        value = folder / value if isinstance(value, Path) else value
        reading.settings = replace(reading.settings, **{name: value})  # type: ignore[arg-type]
        reading.sources[key] = source


def _checked(key: str, text: str | None) -> str:
    if text is None:
        raise ValueError(f"cannot be read. Write just {key}=value, and close any quotes on or above its line")
    if _MISPASTED.search(text):
        raise ValueError("has a curly quote or an invisible character in it. Type the value again by hand")
    return text


def _read_file(path: Path, reading: Reading) -> dict[str, tuple[str | None, str]]:
    """The text of each setting in the file, or None if its line cannot be read, and where that line is."""
    try:
        text = read_text(path)
    except OSError as error:
        raise SettingsError(f"Cannot read the settings file {path}: {error.strerror}.") from None
    except UnicodeError as error:
        raise SettingsError(f"In {path}, {error}. Save the file as UTF-8.") from None
    found: dict[str, tuple[str | None, str]] = {}
    for line in read_lines(text):
        source = f"{path}, line {line.number}"
        if line.key and line.key in KEYS:
            if not line.value:
                continue
            if line.key in found and found[line.key][0] != line.value:
                reading.warnings.append(f"{source}: {line.key} is set twice, and the later value is used.")
            found[line.key] = line.value, source
        elif named := re.search(rf"\b({'|'.join(KEYS)})\b", line.text.partition("=")[0].upper()):
            found[named[0]] = None, source  # To go on with its default could open the wrong database.
        else:
            reading.warnings.append(f"{source}: {_not_a_setting(line.key)}")
    return found


def _not_a_setting(key: str | None) -> str:
    # What does not look like a key is not repeated: it may be a secret, pasted in the wrong place.
    if key is None or not re.fullmatch(r"[\w .-]{1,40}", key):
        return "this line is ignored. Write it as KEY=value, and close any quotes."
    meant = "DISCORD_TOKEN" if "TOKEN" in key else _meant(key, 0.6)
    return f"{key} is not a setting. " + (f"Did you mean {meant}?" if meant else "It is ignored.")


def _meant(key: str, likeness: float) -> str | None:
    return next(iter(get_close_matches(key.upper(), KEYS, 1, likeness)), None)
