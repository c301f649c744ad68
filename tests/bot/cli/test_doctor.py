import json
import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot import __version__
from bot.permissions import NEEDED, invite_link
from bot.settings import KEYS
from tests.bot.test_settings import TOKEN
from tests.data.stores import make_store

USER = {"id": "7", "username": "Spellseeker", "discriminator": "0001", "avatar": None}
APPLICATION = {
    "id": "7",
    "name": "Spellseeker",
    "description": "",
    "icon": None,
    "verify_key": "",
    "owner": USER,
}


class Api(BaseHTTPRequestHandler):
    def do_GET(self):
        address, state = urlsplit(self.path), self.server
        after = int(parse_qs(address.query).get("after", [0])[0])
        servers = [
            {"id": str(number), "name": name, "permissions": str(held.value)}
            for number, (name, held) in enumerate(state.servers.items(), 1)
        ]
        answer = {
            "/api/users/@me": USER,
            "/api/oauth2/applications/@me": APPLICATION | state.application,
            "/api/users/@me/guilds": servers[after : after + 200],
        }.get(address.path)
        body = json.dumps(answer or []).encode()
        known = self.headers["Authorization"] == f"Bot {TOKEN}"
        self.send_response(404 if answer is None else 200 if known else 401)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def api(monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    with HTTPServer(("127.0.0.1", 0), Api) as server:
        server.servers = {}
        server.application = {"bot_public": True, "bot_require_code_grant": False}
        server.url = f"http://127.0.0.1:{server.server_port}/api"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def doctor(spellseeker, api):
    def run(*arguments, **settings):
        done = spellseeker(
            "doctor", *arguments, **{"DISCORD_TOKEN": TOKEN, "DISCORD_API_URL": api.url} | settings
        )
        done.problems = [line for line in done.stdout.splitlines() if line.startswith("problem")]
        assert TOKEN not in done.output
        assert done.exit_code == (1 if done.problems else 0)
        return done

    return run


def test_every_setting_is_shown_with_its_source_and_nothing_is_made(doctor):
    Path(".env").write_text("LOG_LEVEL=debug")
    run = doctor("--offline")
    assert [line.split()[0] for line in run.stdout.splitlines()[: len(KEYS)]] == list(KEYS)
    assert "DEBUG  (.env, line 1)" in run.stdout and "accepts the token" not in run.stdout
    assert not run.problems and list(Path().iterdir()) == [Path(".env")]


def test_all_problems_are_found_in_one_run(doctor):
    Path(".env").write_text("LOG_LEVEL=loud\nDISCORD_TOKN=x")
    Path("box/seekr").mkdir(parents=True)
    run = doctor(DISCORD_TOKEN=None, DATABASE_PATH="box", CONTENT_PATH="box")
    for problem, cause in zip(
        run.problems, ["'loud'", "no token", "is a folder", "mean seeker?"], strict=True
    ):
        assert cause in problem
    assert "Did you mean DISCORD_TOKEN?" in run.stdout


@pytest.mark.parametrize(
    ("pasted", "kind"),
    [("1" * 19, "application id"), ("ab" * 32, "public key"), ("xY" * 16, "client secret")],
)
def test_another_of_the_applications_codes_is_recognised(doctor, pasted, kind):
    assert kind in doctor("--offline", DISCORD_TOKEN=pasted).problems[0]


def test_a_bot_in_no_server_gets_its_invite_link(doctor):
    run = doctor()
    assert not run.problems and f"Invite it: {invite_link(7)}" in run.stdout


def test_each_servers_missing_permissions_are_named_past_the_first_page(doctor, api):
    api.servers = {f"Club {number}": NEEDED for number in range(200)}
    api.servers["Boss"] = discord.Permissions(administrator=True)
    api.servers["Strict"] = NEEDED & ~discord.Permissions(attach_files=True)
    run = doctor()
    (problem,) = run.problems
    assert "In Strict, the bot lacks Attach Files." in problem and invite_link(7) in problem
    assert run.stdout.count("every permission") == 201


def test_an_interactions_endpoint_is_a_problem(doctor, api):
    api.application["interactions_endpoint_url"] = api.url
    assert "Interactions Endpoint URL" in doctor().problems[0]


def test_a_refused_token_and_a_wrong_address_are_told_apart(doctor, api):
    assert "refused the token" in doctor(DISCORD_TOKEN="an.old.token").problems[0]
    assert "error 404. Check DISCORD_API_URL" in doctor(DISCORD_API_URL=api.url + "/v0").problems[0]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert (
            "Cannot reach" in doctor(DISCORD_API_URL=f"http://127.0.0.1:{deaf.getsockname()[1]}").problems[0]
        )


def installs(scopes, permissions=0):
    defaults = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    return {"integration_types_config": {"0": defaults}}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (installs(["applications.commands"]), "adds its commands without the bot"),
        (installs(["bot"], NEEDED.value & ~discord.Permissions.attach_files.flag), "ask for Attach Files."),
        ({"install_params": {"scopes": ["applications.commands"], "permissions": "0"}}, "without the bot"),
        ({"custom_install_url": invite_link(7).replace("bot+", "")}, f"Custom URL to {invite_link(7)}"),
        ({"integration_types_config": {"1": {}}}, "tick Guild Install"),
        ({"bot_require_code_grant": True}, "Code Grant off"),
        (installs(["applications.commands", "bot"], NEEDED.value), None),
        ({"custom_install_url": invite_link(7)}, None),
        ({"custom_install_url": "https://example.org/invite"}, None),
        ({"integration_types_config": {"0": {}}}, None),
    ],
)
def test_an_install_link_that_would_not_add_a_working_bot_is_a_problem(doctor, api, settings, cause):
    api.application |= settings
    assert [cause in problem for problem in doctor().problems] == [True] * bool(cause)


def test_the_version_is_shown_and_the_heartbeats_address_is_not(doctor):
    run = doctor("--offline", HEARTBEAT_URL="http://127.0.0.1:9/s3cr3t")
    assert f"Spellseeker {__version__}" in run.stdout
    assert "s3cr3t" not in run.output and "HEARTBEAT_URL           set, and not shown" in run.stdout


def test_a_lost_database_and_an_unusable_backup_folder_are_problems(doctor):
    Path("file").touch()
    assert "spellseeker restore" in doctor("--offline", DATABASE_PATH="file").problems[0]
    assert "Change BACKUP_PATH" in doctor("--offline", BACKUP_PATH="file/backups").problems[0]


def test_a_copy_that_no_erasure_will_reach_is_named(doctor):
    make_store(Path("spellseeker.db"))
    os.utime(make_store(Path("backups/monday.db")), (0, 0))
    assert "monday.db is over 30 days old" in doctor("--offline").stdout
