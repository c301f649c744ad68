"""What befalls a bot that runs for months: outages, wrong clocks, restores and deleted channels."""

import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta

from bot.upkeep import recovery
from data.backup import copy_database
from data.database import Database
from tests.bot.flows.test_looking_back import resign
from tests.bot.harness import labels


async def stay_down(club, seconds):
    await club.env.bot.shut_down()
    club.env.backend.clock._epoch += timedelta(seconds=seconds)
    await club.restart()


def set_clock(club, seconds):
    """Step the system clock of the bot's machine. Discord's clock and the bot's sleeps are unmoved."""
    wall = club.host.clock.wall
    club.host.clock.wall = lambda: wall() + seconds


def back_up(club):
    path = club.settings.database_path
    copy_database(path, backup := path.with_name("backup.db"), spare=0)
    return backup


def restored(club, backup):
    return restarted_after(club, lambda: recovery.restore(club.settings.database_path, backup))


@asynccontextmanager
async def restarted_after(club, replace_file):
    """Stop the bot, call `replace_file` with the database closed, and run the bot on what is then there."""
    await club.env.bot.shut_down()
    await club.db.close()
    replace_file()
    club.db = await Database.open(club.settings.database_path)
    try:
        await club.restart()
        yield
    finally:
        await club.env.bot.shut_down()
        await club.db.close()


def sql(club, statement, *values):
    with closing(sqlite3.connect(club.settings.database_path)) as db, db:
        return db.execute(statement, values).fetchall()


async def delete_channel(club, channel):
    """Discord deletes its threads with it."""
    for each in (*channel.threads, channel):
        club.env.backend.delete_channel(each.id)
    await club.env.settle()


async def new_channel(club, name, guild=None):
    channel = (guild or club.guild).create_text_channel(name)
    await club.env.settle()
    return channel


def public(channel, words=""):
    return [each for each in channel.history() if words in each.content and not each.flags.ephemeral]


def everything_posted(club):
    """The words of each message that is not a private answer, by its id."""
    sent = (each for channel in club.env.backend.messages.values() for each in channel.values())
    return {
        each.id: f"{each.content} {each.embeds} {each.attachments}" for each in sent if not each.flags & 64
    }


async def in_words(*players):
    """Their panels come without pictures, which take most of a test's time."""
    for player in players:
        await player.slash("preferences", text_only=True)
    return players


async def play_a_rated_game(club, loser, winner):
    await club.start([loser, winner])
    await club.play_a_round([loser, winner])
    await resign(loser)


def place_of(message, label):
    """The row and column of the first button whose label begins so."""
    wanted = next(each for each in labels(message) if each.startswith(label))
    return next(place for place, button in buttons_by_place(message).items() if button["label"] == wanted)


def buttons_by_place(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return {
        (row, column): part
        for row, parts in enumerate(rows)
        for column, part in enumerate(parts["components"])
        if part["type"] == 2
    }
