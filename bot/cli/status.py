"""`spellseeker status`. It reads what the bot last wrote down, and opens neither the database nor a port."""

import json
from datetime import UTC, datetime

import click

from bot import __version__
from bot.cli.context import settings_in_force
from bot.settings import Settings
from bot.upkeep.copies import shown_time
from bot.upkeep.lock import is_in_use
from bot.upkeep.report import LATE_SECONDS, Report, read_report
from words import all_of


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead.")
def status(as_json: bool) -> None:
    """Say how the bot is. The exit status is 0 only while it is up and well."""
    settings = settings_in_force()
    running, report = is_in_use(settings.database_path), read_report(settings.database_path)
    problems = _problems(settings, running, report)
    report = report or Report()
    answering = running and report.fresh
    facts = {
        "version": report.version if answering else __version__,
        "well": not problems,
        "running": running,
        "connected": answering and report.connected,
        "can_save": answering and not report.troubles.store,
        "delivering": answering and report.connected and not (report.stuck or report.troubles.store),
    }
    if as_json:
        more = {
            "backups_on": settings.backup_path != "off",
            "last_backup": _iso(report.last_backup_at),
            "oldest_owed_post": _iso(report.oldest_post_at),
            "held_servers": list(map(str, report.held_servers)),
            "problems": problems,
            "notes": _notes(report),
        }
        click.echo(json.dumps(facts | more))
    else:
        click.echo(f"Spellseeker {facts['version']} is {'not well' if problems else 'well'}.")
        for line in (*problems, *_notes(report)):
            click.echo(line)
        click.echo()
        for key in ("running", "connected", "can_save", "delivering"):
            click.echo(f"{key.replace('_', ' ').capitalize():<18}{'yes' if facts[key] else 'no'}")
        off = " (backups are off)" if settings.backup_path == "off" else ""
        click.echo(f"{'Last backup':<18}{_shown(report.last_backup_at)}{off}")
        click.echo(f"{'Oldest owed post':<18}{_shown(report.oldest_post_at)}")
    click.get_current_context().exit(1 if problems else 0)


def _problems(settings: Settings, running: bool, report: Report | None) -> list[str]:
    if not running:
        problems = [f"No bot is running on {settings.database_path.absolute()}."]
        if report and not report.stopped_cleanly:
            problems.append("The last run did not stop cleanly.")
        if report and report.troubles.store:
            problems.append(f"When it stopped, nothing could be saved, since {report.troubles.store}.")
        return problems
    if report is None or not report.fresh:
        return ["The bot has not reported for a minute: it has hung, or cannot write beside the database."]
    causes = {
        "It is not connected to Discord.": not report.connected,
        f"Nothing can be saved, since {report.troubles.store}.": report.troubles.store,
        f"A post has been owed for over {LATE_SECONDS // 60} minutes. The log says why.": report.stuck,
        f"The backup failed. {report.troubles.backup}": report.troubles.backup,
    }
    return [sentence for sentence, holds in causes.items() if holds]


def _notes(report: Report) -> list[str]:
    """Sentences on what is amiss outside the bot, which still counts as well."""
    notes = []
    if held := list(map(str, report.held_servers)):
        servers = f"server {held[0]}" if len(held) == 1 else f"servers {all_of(held)}"
        notes.append(f"Posts are held in {servers}. `/admin status` there says what to mend.")
    if report.heartbeat_failure:
        notes.append(f"HEARTBEAT_URL was called, but {report.heartbeat_failure}.")
    return notes


def _shown(at: float | None) -> str:
    return "none" if at is None else shown_time(at)


def _iso(at: float | None) -> str | None:
    return None if at is None else datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
