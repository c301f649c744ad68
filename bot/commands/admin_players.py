"""What `/admin` can do about one person: ban them, let them back, or void all their matches."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import discord
from discord import app_commands

from bot.commands import match_lookup, membership
from bot.commands.admission import admins_server
from bot.commands.building import Choices, described
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.games.fitting import lines, sentences
from bot.host import admin, bans
from bot.refusal import Refusal
from bot.tournaments import wording
from bot.ui.job import Job
from bot.ui.message import Button, Entry, Message
from bot.ui.routes import Verb, route
from data import ladder, matches, tournaments
from data.tournament_model import Tournament
from words import all_of, tr, tr_context, tr_plural

SEARCHED = 200


class _Results(NamedTuple):
    """One person's results in a server, by the numbers of their matches."""

    played: Sequence[int]
    won: Sequence[int]
    voided_as_wins: Sequence[int]
    """The wins that would be voided outright, since no contest is left without this person."""
    entered: Sequence[Tournament]


@app_commands.command(
    description=described("Keep a person out of this server's games and ladder, and empty their seats")
)
@app_commands.describe(player=described("Which person"))
async def ban(interaction: discord.Interaction, player: discord.User) -> None:
    async with answering(interaction) as reply:
        member = membership.named(player, admins_server(interaction), 0.0)
        await reply.saving(bans.ban(reply.host, member, reply.user_id))
        await reply.say(
            tr(
                "{name} is out of this server's games and off its ladder, and new posts leave out "
                "their name. Their results still count, but `/admin void player:` takes their wins away.",
                name=player.mention,
            )
        )


@app_commands.command(description=described("Let a banned person play again"))
@app_commands.describe(player=described("Which person"))
async def unban(interaction: discord.Interaction, player: discord.User) -> None:
    async with answering(interaction) as reply:
        await reply.saving(bans.unban(reply.host, admins_server(interaction), player.id))
        await reply.say(
            tr("{name} can play again, and is back on the ladder. Lost seats stay lost.", name=player.mention)
        )


async def suggest_finished(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        async with context_of(interaction).host.db.read() as session:
            match_ids = await ladder.voidable(session, admins_server(interaction), limit=SEARCHED)
            found = await matches.find_many(session, match_ids)
        return match_lookup.match_entries(found, typed)

    return await match_lookup.suggestions(entries())


async def ask_to_void(reply: Reply, user: str) -> None:
    guild_id, user_id = admins_server(reply.interaction), int(user)
    async with reply.host.db.read() as session:
        played = await ladder.voidable(session, guild_id, user_id)
        won = await ladder.unbeaten(session, guild_id, user_id)
        voided = [each for each in won if not await ladder.has_other_contest(session, guild_id, each)]
        entered = await tournaments.entered_by(session, user_id)
    if not played:
        raise Refusal(tr("{name} has no result here to void.", name=f"<@{user_id}>"))
    await reply.show(Job(_void_question, user_id, _Results(played, won, voided, entered)))


def _void_question(user_id: int, results: _Results) -> Message:
    """Offer to void a person's wins, all their matches, or either, and say what each would do."""
    played, won, voided = len(results.played), len(results.won), len(results.voided_as_wins)
    # Translators: A button. To void a match is to cancel its result.
    every_match = tr_plural("Void {count} match", "Void {count} matches", played)
    choices, buttons = [], []
    if won:
        # Translators: A button that cancels the results of the matches that one player won.
        label = every_match if voided == played else tr_plural("Void {count} win", "Void {count} wins", won)
        buttons.append(Button(label, route(Verb.VOID_WINS, user_id), "danger"))
        choices.append(
            sentences(
                # Translators: "they" is the one player whose results an admin is about to void.
                tr("**{button}** takes away what they won.", button=label),
                tr("Where three or more played, the others move up a place.") if voided < won else "",
                # Translators: "them" is the one player whose results an admin is about to void.
                tr("Whoever beat them keeps that win."),
                _titles_lost(results.entered, results.voided_as_wins),
            )
        )
    if voided < played:
        # Translators: a button. {count} is a number of matches.
        label = tr_plural("Void all {count}", "Void all {count}", played) if won else every_match
        buttons.append(Button(label, route(Verb.VOID_PLAYER, user_id), "plain" if won else "danger"))
        # Translators: a thrown game is one that was lost on purpose.
        effect = tr(
            "**{button}** is for thrown games: everyone who played them loses what they gained there.",
            button=label,
        )
        choices.append(sentences(effect, _titles_lost(results.entered, results.played)))
    question = tr("Void the results of {name}, in every season? It cannot be undone.", name=f"<@{user_id}>")
    buttons.append(Button(tr_context("a player's results", "Keep them"), route(Verb.NEVER_MIND)))
    return Message(lines(question, *choices), [buttons])


def _titles_lost(entered: Sequence[Tournament], match_ids: Collection[int]) -> str:
    """A warning about each tournament whose final is among those matches. Empty if there is none."""
    lost = [wording.title(each) for each in entered if each.final and each.final.match_id in match_ids]
    if not lost:
        return ""
    # Translators: The plural goes by the number of tournaments in the list.
    return tr_plural(
        "⚠️ {tournaments} would have no champion.",
        "⚠️ {tournaments} would have no champion.",
        len(lost),
        tournaments=all_of(lost),
    )


async def void_confirmed(reply: Reply, user: str) -> None:
    count = await reply.saving(admin.void_all_of(reply.host, admins_server(reply.interaction), int(user)))
    await reply.turn_page(Job(_matches_voided, count))


def _matches_voided(count: int) -> Message:
    return Message(
        tr_plural(
            "Voided {count} match. The ratings are as they would have been.",
            "Voided {count} matches. The ratings are as they would have been.",
            count,
        )
    )


async def void_wins_confirmed(reply: Reply, user: str) -> None:
    count = await reply.saving(admin.void_wins_of(reply.host, admins_server(reply.interaction), int(user)))
    await reply.turn_page(Job(_wins_voided, count))


def _wins_voided(count: int) -> Message:
    return Message(
        tr_plural(
            "Voided {count} win. Every other result stands.",
            "Voided {count} wins. Every other result stands.",
            count,
        )
    )
