from pathlib import Path

import pytest

from bot.settings import KEYS, Settings, SettingsError, read_settings

EXAMPLE = Path(__file__).parents[2] / ".env.example"
TOKEN = ".".join(["M" * 24, "G" * 6, "x-Y_" * 8])
HEARTBEAT = "https://kuma.example/push/s3cr3t?status=up&msg=OK&ping="


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, encoding="utf-8", **environ):
        Path(".env").write_bytes(text.encode(encoding))
        return read_settings(None, environ)

    return read


def test_every_setting_has_a_default(read):
    reading = read("")
    assert reading.settings == Settings()
    assert (Settings().database_path, Settings().max_matches_per_person) == (Path("spellseeker.db"), 25)
    assert not reading.warnings and not reading.errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_editors_encoding_and_line_ends_are_read(read, encoding, ending):
    settings = read(f"DISCORD_TOKEN={TOKEN}{ending}DATABASE_PATH=café.db{ending}", encoding).settings
    assert (settings.token, settings.database_path) == (TOKEN, Path("café.db"))


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "café"), ("cp1250", "Łukasz"), ("cp1251", "Иван"), ("cp932", "ゲーム")]
)
def test_a_windows_code_page_is_harmless_in_a_comment_and_never_guessed_at_in_a_value(read, encoding, name):
    assert read(f"# {name}\r\nLOG_LEVEL=error", encoding).settings == Settings(log_level="ERROR")
    with pytest.raises(SettingsError, match=r"line 3 .* Save the file as UTF-8"):
        read(f"# {name}\r\n\r\nDATABASE_PATH={name}.db", encoding)


@pytest.mark.parametrize("key", ["DISCORD_TOKEN", "DATABASE_PATH"])
@pytest.mark.parametrize(
    "line",
    ["set {}={}", '$env:{} = "{}"', "{}: {}", "{} {}", "{}=“{}”", "{}={}\u200b", "\u200b{}={}", '{}="{}'],
)
def test_a_setting_written_any_other_way_is_an_error_that_names_its_line(read, key, line):
    reading = read(f"# Ours\n\n\n{line.format(key, TOKEN)}\n\nLOG_LEVEL=error")
    assert reading.errors[key].startswith(f"{key} (from .env, line 4) ")
    assert reading.settings == Settings(log_level="ERROR") and TOKEN not in repr(reading)


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN=\u00a0{}",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN=" Bot {} "',
        "DISCORD_TOKEN=<{}>",
        "DISCORD_TOKEN={} # the club's bot",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_the_token_is_read_however_it_was_pasted(read, line):
    reading = read(line.format(TOKEN))
    assert reading.settings.token == TOKEN
    assert not reading.warnings


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("path", [r"C:\bot\new\table.db", r"\\nas\a b\$x.db", "${HOME}.db", "🧙\u200d♀️.db"])
def test_a_path_is_taken_as_typed(read, quote, path):
    assert read(f"DATABASE_PATH={quote}{path}{quote}").settings.database_path == Path(path)


def test_a_comment_is_not_a_value(read):
    assert read("DISCORD_TOKEN= # paste it here").settings.token is None


def test_the_environment_wins_unless_it_is_empty(read):
    reading = read("LOG_LEVEL=debug\nDATABASE_PATH=a.db", LOG_LEVEL="warn", DATABASE_PATH="")
    assert (reading.settings.log_level, reading.settings.database_path) == ("WARNING", Path("a.db"))
    assert reading.sources == {"LOG_LEVEL": "the environment", "DATABASE_PATH": ".env, line 2"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("DISCORD_TOKN", "DISCORD_TOKEN"), ("TOKEN", "DISCORD_TOKEN"), ("DB_PATH", "DATABASE_PATH")],
)
def test_a_mistyped_key_gets_a_did_you_mean(read, typed, meant):
    assert read(f"{typed}=x").warnings == [f".env, line 1: {typed} is not a setting. Did you mean {meant}?"]


def test_only_a_near_miss_in_the_environment_is_mentioned(read):
    (warning,) = read("", DISCORD_TOKN="x", DATABASE_URL="x", GITHUB_TOKEN="x", PATH="x").warnings
    assert "DISCORD_TOKN" in warning and "Did you mean DISCORD_TOKEN?" in warning


@pytest.mark.parametrize("later", ['LOG_LEVEL="error"', 'LOG_LEVEL=error"'])
def test_an_unclosed_quote_swallows_no_setting_in_silence(read, later):
    reading = read(f'DATABASE_PATH="a.db\n# Ours\n{later}\nMAX_MATCHES_PER_PERSON=3')
    assert reading.settings == Settings(max_matches_per_person=3)
    assert ".env, line 1" in reading.errors["DATABASE_PATH"] and ".env, line 3" in reading.errors["LOG_LEVEL"]


def test_a_line_that_names_no_setting_is_only_a_warning(read):
    reading = read("LOG_LEVEL=error\n\nour club's bot\n")
    assert reading.warnings[0].startswith(".env, line 3: this line is ignored") and not reading.errors


def test_a_key_set_twice_is_mentioned(read):
    reading = read("LOG_LEVEL=debug\nLOG_LEVEL=error")
    assert reading.settings.log_level == "ERROR" and "set twice" in reading.warnings[0]


@pytest.mark.parametrize(
    "line",
    [
        "LOG_LEVEL=loud",
        "MAX_MATCHES_PER_PERSON=0",
        "MAX_MATCHES_PER_SERVER=1,000",
        "DISCORD_API_URL=127.0.0.1:8080",
        "DISCORD_API_URL=http://127.0.0.1:port",
        "DISCORD_GATEWAY_URL=http://127.0.0.1",
        "DATABASE_PATH=sqlite:///a.db",
        "DISCORD_TOKEN=your token here",
        "BACKUP_PATH=true",
        "BACKUP_PATH=s3://bucket",
        "HEARTBEAT_URL=kuma.example/push",
    ],
)
def test_a_bad_value_is_an_error_that_names_its_key_and_line(read, line):
    key, reading = line.partition("=")[0], read(line)
    assert reading.errors[key].startswith(f"{key} (from .env, line 1) ")
    assert reading.settings == Settings()


@pytest.mark.parametrize(
    "line", ["DISCORD_TOKEN={}", "{}", "{}=", "LOG_LEVEL={}", "DISCORD_TOKEN={} x", "TOKN={}"]
)
def test_the_token_is_never_repeated_wherever_it_was_put(read, line):
    assert TOKEN.lower() not in repr(read(line.format(TOKEN))).lower()


def test_a_named_file_replaces_dot_env_and_must_exist(read):
    read("LOG_LEVEL=debug")
    Path("other").write_text("DATABASE_PATH=b.db")
    assert read_settings(Path("other"), {}).settings == Settings(database_path=Path("b.db"))
    with pytest.raises(SettingsError, match="absent"):
        read_settings(Path("absent"), {})


def test_notepads_added_ending_is_noticed(read):
    read("")
    Path(".env").rename(".env.txt")
    assert read_settings(None, {}).warnings == [".env.txt is not read. Rename it to .env."]


def test_the_checkouts_settings_and_games_are_found_from_another_folder(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("CONTENT_PATH=box")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    settings = read_settings(None, {"SPELLSEEKER_HOME": str(tmp_path)}).settings
    assert (settings.database_path, settings.content_path) == (tmp_path / "spellseeker.db", tmp_path / "box")


def test_the_example_lists_every_setting_with_a_usable_value(read):
    lines = [line.removeprefix("# ") for line in EXAMPLE.read_text().splitlines() if "=" in line]
    reading = read("\n".join(lines))
    assert {line.partition("=")[0] for line in lines} == set(KEYS)
    assert not reading.errors and not reading.warnings
    assert read(EXAMPLE.read_text()).settings == Settings()


@pytest.mark.parametrize("word", ["off", "OFF", '"off"', "none", "No", "false", "0", "/dev/null"])
def test_backups_are_turned_off_by_any_word_for_it(read, word):
    assert read("", BACKUP_PATH=word).settings.backup_path == "off"


def test_backups_go_beside_the_database_unless_a_folder_is_named(read, tmp_path):
    assert read("DATABASE_PATH=a/b.db\nBACKUP_PATH=").settings.backup_folder == tmp_path / "a/backups"
    assert read("BACKUP_PATH=offsite/").settings.backup_folder == Path("offsite")


@pytest.mark.parametrize("form", ["{}", '"{}"', "<{}>", " {} "])
@pytest.mark.parametrize("address", [HEARTBEAT, "https://me:word@monitor.example/ping/"])
def test_the_heartbeats_address_is_kept_exactly(read, form, address):
    typed = form.format(address)
    for reading in (read(f"HEARTBEAT_URL={typed}"), read("", HEARTBEAT_URL=typed)):
        assert reading.settings.heartbeat_url == address


@pytest.mark.parametrize("address", [HEARTBEAT, HEARTBEAT.removeprefix("https://")])
@pytest.mark.parametrize(
    "line", ["HEARTBEAT_URL={}", "HEARTBEAT_URL=curl {}", "{}", "LOG_LEVEL={}", "PING={}"]
)
def test_the_heartbeats_address_is_never_repeated_wherever_it_was_put(read, line, address):
    assert "s3cr3t" not in repr(read(line.format(address))).lower()
