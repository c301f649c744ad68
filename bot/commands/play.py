"""`/play`."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from bot.commands import against_computers, match_lookup, membership, venues
from bot.commands.building import Choices, Option, SlashCommand, described, slash_command
from bot.commands.reply import Reply, answering
from bot.delivery import discord_errors
from bot.games.contract import GameDefinition
from bot.games.registry import definition, offered
from bot.host import languages, quiet_hours
from bot.host.lobby import lobbies
from bot.host.match_view import MatchView
from bot.messages import levels, lobby
from bot.refusal import Refusal
from bot.ui import render_pool
from bot.ui.discord_message import to_send
from bot.ui.durations import read_duration
from bot.ui.job import ComposedMessage, Job
from bot.ui.message import Entry
from bot.ui.text import escape
from data import bans, people
from data.match_model import PRIVATE, Match
from data.punctuality import RELIABLE
from engine import contract
from words import ENGLISH, Phrase, duration, series, speaking, tr, tr_content, tr_plural

log = logging.getLogger(__name__)

ANSWER_WITHIN = 1.5
"""The seconds for which `/play` waits to answer with the lobby's card, before it acknowledges instead."""
CARD_GRACE = 10.0
"""If the bot dies between saving a lobby and answering with its card, the dispatcher posts it after this."""
_USUAL_LIMITS = (24 * 3600, 120, 600, 3600, 12 * 3600, 2 * 24 * 3600, 3 * 24 * 3600, 7 * 24 * 3600)
_SWITCH = {"false", "true"}
_TIME_LIMIT_HELP = Phrase("Time for each move, from 2 minutes to 7 days")


@dataclass(frozen=True, slots=True)
class _Asked:
    """What was filled in on `/play`."""

    options: dict[str, str]
    friends: list[discord.User]
    time_limit: str | None = None
    level: str = ""
    seats: int | None = None
    invite_only: bool = False
    rated: bool = True
    reliable_only: bool = False


def play_group() -> app_commands.Group:
    group = app_commands.Group(name="play", description=described("Open a lobby for a board game"))
    for game in offered().values():
        group.add_command(_play_command(game))
    return group


def _play_command(game: GameDefinition) -> SlashCommand:
    friends = [f"friend{number if number > 1 else ''}" for number in range(1, game.engine.seats[-1])]
    invitations = [Option(name, Phrase("Someone to invite"), discord.User) for name in friends]
    limit = Option("time_limit", _TIME_LIMIT_HELP, suggest=suggest_duration)
    level = Option("level", Phrase("Play against a computer of this level"), choices=levels.choices())
    variants = [_variant(spec) for spec in game.engine.option_specs]
    seats = game.engine.seats
    terms = [
        Option(
            "seats",
            # Translators: Describes an option whose value is a number of players.
            Phrase("Start as soon as so many are seated"),
            app_commands.Range[int, seats[0], seats[-1]],
        ),
        Option("invite_only", Phrase("Only the friends whom you name may join"), bool),
        Option("rated", Phrase("Whether it counts for the ladder; it does if left out"), bool),
        Option(
            "reliable_only",
            Phrase("Only for newcomers, and those who make {percent}% of turns on time", percent=RELIABLE),
            bool,
        ),
    ]

    async def play(interaction: discord.Interaction, **given: Any) -> None:
        invited = [given.pop(name) for name in friends if name in given]
        options = {each.name: str(given.pop(each.name)).lower() for each in variants if each.name in given}
        async with answering(interaction, defer=False) as reply:
            asked = _Asked(options, invited, **given)
            alone = interaction.guild_id is None or (asked.level and not (invited or asked.seats))
            await (_play_computers if alone else _open)(reply, game.key, asked)

    options = [*invitations[:1], level, limit, *variants, *terms, *invitations[1:]]
    return slash_command(game.key, game.presenter.pitch, options, play, Phrase.of_content(game.engine.title))


def _variant(spec: contract.Option) -> Option:
    """The command's option for one of a game's variants."""
    help = Phrase.of_content(spec.help)
    if set(spec.choices) == _SWITCH:
        return Option(spec.name, help, bool)
    return Option(spec.name, help, choices={choice: Phrase.of_content(choice) for choice in spec.choices})


async def suggest_duration(interaction: discord.Interaction, typed: str) -> Choices:
    """Autocomplete for a length of time: what was typed, if it can be read, and the usual limits like it."""

    async def entries() -> list[Entry]:
        usual = match_lookup.matching(map(_duration_entry, _USUAL_LIMITS), typed)
        with suppress(Refusal):
            usual.insert(0, _duration_entry(read_duration(typed)))
        return list(dict.fromkeys(usual))

    return await match_lookup.suggestions(entries())


def _duration_entry(seconds: int) -> Entry:
    """A length of time in the reader's language. Its value is in English, which `read_duration` takes."""
    with speaking(ENGLISH):
        value = duration(seconds)
    return Entry(duration(seconds), value)


async def _play_computers(reply: Reply, key: str, asked: _Asked) -> None:
    reply.start_acknowledging()
    venue = await venues.here(reply)
    draft = await _draft(reply, venue, key, asked)
    await against_computers.start(reply, draft, venue.channel_id, asked.level)


async def _open(reply: Reply, key: str, asked: _Asked) -> None:
    interaction = reply.interaction
    opening = asyncio.create_task(_store_lobby(reply, key, asked))
    await asyncio.wait([opening], timeout=ANSWER_WITHIN)
    if not opening.done():
        await reply.acknowledge()
    view, card, silent = await reply.saving(opening)
    card_id = None
    try:
        if interaction.response.is_done() or view.place.channel_id != interaction.channel_id:
            await reply.say(_where(view))
        else:
            card_id = await _answer_with_card(interaction, view, card, silent)
    except (discord.HTTPException, *discord_errors.NETWORK) as error:
        log.warning(
            "Match %d: the dispatcher will post its lobby (%s)", view.match.id, discord_errors.describe(error)
        )
        return
    await reply.context.dispatcher.card_posted(view.match.id, card_id, card.language)


async def _answer_with_card(
    interaction: discord.Interaction, view: MatchView, card: ComposedMessage, silent: bool
) -> int | None:
    """The id of the card, or None if it was certainly not posted and the answer is a private note instead."""
    respond = interaction.response.send_message
    try:
        sent = await discord_errors.with_or_without_uploads(
            card, lambda composed: respond(**to_send(composed), silent=silent)
        )
        if sent.message_id:
            return sent.message_id
    except (discord.HTTPException, *discord_errors.NETWORK) as error:
        log.warning(
            "Match %d: its lobby may not have arrived (%s)", view.match.id, discord_errors.describe(error)
        )
        try:
            # Discord takes only one first response, so this also tells whether the card did arrive.
            await respond(_where(view), ephemeral=True)
            return None
        except discord.HTTPException as second:
            if second.code != discord_errors.ALREADY_ACKNOWLEDGED:
                raise
    return (await interaction.original_response()).id


def _where(view: MatchView) -> str:
    channel = f"<#{view.place.channel_id}>"
    return tr("Your lobby is open in {channel}.", channel=channel)


async def _store_lobby(reply: Reply, key: str, asked: _Asked) -> tuple[MatchView, ComposedMessage, bool]:
    """The new lobby, its card, and whether someone invited is in their quiet hours."""
    host, venue = reply.host, await venues.here(reply)
    match = await _draft(reply, venue, key, asked)
    if asked.level:
        _add_computer(match, asked)
    view = await lobbies.open_lobby(host, match, venue.channel_id, post_after=CARD_GRACE)
    async with host.db.read() as session:
        invited = await people.load_many(session, match.invited)
    quiet = any(quiet_hours.is_quiet(person, host.clock.wall()) for person in invited.values())
    card = Job(lobby.card, view).in_language(await languages.of_server(host, match.guild_id))
    return view, await render_pool.run(card), quiet


def _add_computer(match: Match, asked: _Asked) -> None:
    """Seat one computer of the level asked for, in a seat that no friend needs."""
    if 2 + len(match.invited) > (asked.seats or definition(match.game).engine.seats[-1]):
        raise Refusal(tr("That leaves no seat for a computer: leave out `level` or a friend."))
    if match.seats_wanted and not asked.seats:
        match.seats_wanted += 1
    lobbies.seat_computer(match, asked.level)


async def _draft(reply: Reply, venue: venues.Venue, key: str, asked: _Asked) -> Match:
    if venue.guild_id == PRIVATE and asked.friends:
        raise Refusal(tr("A game in DMs is against the computer. To play a friend, use `/play` in a server."))
    if any(friend.bot for friend in asked.friends):
        raise Refusal(tr("Bots cannot be invited: open the lobby, then press **Add computer**."))
    creator = await membership.taking_a_seat(reply.interaction, venue.guild_id)
    seconds = read_duration(asked.time_limit) if asked.time_limit else venue.time_limit
    async with reply.host.db.read() as session:
        invited = [
            each.id for each in asked.friends if not await bans.is_banned(session, venue.guild_id, each.id)
        ]
    if len(invited) < len(asked.friends):
        raise Refusal(tr("One of those friends cannot play in this server: leave them out."))
    _check_variants_and_seats(definition(key), asked)
    match = lobbies.draft(venue.guild_id, creator, key, asked.options, seconds, invited, reply.interaction.id)
    if asked.invite_only and not (match.invited or match.private or asked.level):
        raise Refusal(tr("With `invite_only`, name at least one `friend`."))
    if (
        asked.invite_only
        and not match.private
        and (asked.seats or 0) > 1 + bool(asked.level) + len(match.invited)
    ):
        raise Refusal(
            tr_plural(
                "With `invite_only`, {count} seat could never fill: name more friends, or fewer `seats`.",
                "With `invite_only`, {count} seats could never fill: name more friends, or fewer `seats`.",
                asked.seats or 0,
            )
        )
    match.seats_wanted = asked.seats or (
        1 + len(match.invited) if asked.invite_only and match.invited else None
    )
    match.invite_only, match.reliable_only = asked.invite_only, asked.reliable_only
    match.friendly, match.in_place = not asked.rated, venue.in_place
    return match


def _check_variants_and_seats(game: GameDefinition, asked: _Asked) -> None:
    """Refuse what the game does not have. Discord checks this too, but by a list that may be out of date."""
    for spec in game.engine.option_specs:
        if (typed := asked.options.get(spec.name, spec.choices[0])) not in spec.choices:
            choices = series(map(tr_content, spec.choices))
            raise Refusal(
                # Translators: {option} is a game's option, such as "length", and {choices} lists its values.
                tr(
                    "'{option}' is one of {choices}, not '{typed}'.",
                    option=tr_content(spec.name),
                    choices=choices,
                    typed=escape(typed),
                )
            )
    seats = game.engine.seats
    if asked.seats is not None and asked.seats not in seats:
        raise Refusal(
            # Translators: {asked} is a number of players too.
            tr_plural(
                "{game} is for {fewest} to {count} player, not {asked}.",
                "{game} is for {fewest} to {count} players, not {asked}.",
                seats[-1],
                game=game.title,
                fewest=seats[0],
                asked=asked.seats,
            )
        )
