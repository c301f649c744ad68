import subprocess
import sys
from pathlib import Path

from bot.logs import redact

SCRIPT = """
import logging
from bot.logs import start_logging
start_logging("DEBUG", "short-token", None, "http://monitor/code")
logging.getLogger("aiohttp").warning("called http://monitor/code")
logging.getLogger("bot.host").debug("match 7 began with %s", "short-token")
logging.getLogger("discord.http").debug("a whole hand")
logging.getLogger("aiosqlite").debug("a whole snapshot")
try:
    raise ValueError("Bot short-token")
except ValueError:
    logging.getLogger("discord.client").exception("login failed")
"""


def test_logs_hold_neither_the_token_nor_the_libraries_debug_lines():
    root = Path(__file__).parents[2]
    logged = subprocess.run([sys.executable, "-c", SCRIPT], cwd=root, capture_output=True, text=True).stderr
    assert "match 7 began with [hidden]" in logged and "ValueError: Bot [hidden]" in logged
    assert "called [hidden]" in logged
    assert "short-token" not in logged and "a whole" not in logged


def test_other_secrets_are_known_by_their_shape():
    assert redact(f"a {'M' * 24}.{'G' * 6}.{'x' * 38} b") == "a [hidden] b"
    assert redact("http://me:secret@127.0.0.1/api") == "http://[hidden]@127.0.0.1/api"
    assert redact("POST /webhooks/1/aW50ZXJhY3Rpb246MTIz/messages") == "POST /webhooks/1/[hidden]/messages"
