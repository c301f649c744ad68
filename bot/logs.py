"""Logging to standard error, with secrets taken out of every line and traceback."""

import logging
import re

HIDDEN = "[hidden]"
_SECRETS = re.compile(
    r"[\w-]{20,}\.[\w-]{5,8}\.[\w-]{25,}"  # any bot token
    r"|(?<=://)[^/\s@]+(?=@)"  # a proxy's user and password
    r"|(?<=/)aW50ZXJhY3Rpb246[\w-]+"  # an interaction's token, in the address of a reply
)


def redact(text: str, *secrets: str | None) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, HIDDEN)
    return _SECRETS.sub(HIDDEN, text)


class _Redacting(logging.Formatter):
    def __init__(self, secrets: tuple[str | None, ...]) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), *self._secrets)


def start_logging(level: str, *secrets: str | None) -> None:
    """DEBUG applies to this program alone: the libraries' debug lines hold whole messages, and so hands."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(secrets))
    wanted = logging.getLevelNamesMapping()[level]
    logging.basicConfig(level=max(wanted, logging.INFO), handlers=[handler], force=True)
    for package in ("bot", "data"):
        logging.getLogger(package).setLevel(wanted)
