"""Looking at matches: `/board` and `/games`."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.commands import match_lookup
from bot.commands.reply import Reply, answering
from bot.games.contract import Scene
from bot.games.fitting import lines, paragraphs
from bot.host import views
from bot.host.lobby import lobbies, lobby_terms
from bot.host.match_view import MatchView
from bot.messages import panels, posts, tables, wording
from bot.tournaments import entries
from bot.ui.message import Button, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import escape, shorten
from data import history, matches, places
from data.match_model import Match
from data.tournament_model import Tournament
from engine.record import Frame


@app_commands.command(description="See a match's board, privately")
@app_commands.describe(match=match_lookup.MATCH_HELP)
@app_commands.autocomplete(match=match_lookup.suggest_open)
async def board(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        if match_id := await match_lookup.find(
            reply, match, lambda found: route(Verb.BOARD, found.key), ended="as a last resort"
        ):
            await show_board(reply, match_id)


async def show_board(reply: Reply, match_id: int) -> None:
    if await reply.text_only():
        await describe(reply, match_id)
        return
    view = await views.view_of(reply.host, match_id, reply.user_id)
    presenter, frames = wording.presenter(view), await _last_frames(reply, view)
    last = posts.scene(view.game, frames)
    position, events = view.in_public
    if events:
        post = Message(
            f"{presenter.moment(position)}, as it stands.",
            art=presenter.post(Scene(position, events, last.view)).art,
        )
    else:
        post = presenter.post(last)
    more = [*_look_back(view.match), Button("In words", route(Verb.DESCRIBE, view.match.key))]
    if view.match.open:
        message = Message(lines(panels.heading(view), post.text), [_controls(view.match), more], post.art)
    else:
        result = _result(view, frames[-1])
        message = Message(result.text, [*result.rows, more], post.art)
    await reply.show(replace(message, footer=wording.status_line(view)))


async def describe(reply: Reply, match_id: int) -> None:
    view = await views.view_of(reply.host, match_id, reply.user_id)
    words, match = wording.presenter(view).describe(view.in_public[0]), view.match
    more = in_rows(_look_back(match))
    if match.open:
        message = Message(lines(panels.heading(view), words), [_controls(match), *more])
    else:
        result = _result(view, (await _last_frames(reply, view))[-1])
        message = Message(paragraphs(result.text, words), [*result.rows, *more])
    await reply.show(replace(message, footer=wording.status_line(view)))


async def _last_frames(reply: Reply, view: MatchView) -> list[Frame]:
    async with reply.host.db.read() as session:
        return await history.frames(session, view.match.id, view.match.stage - 1, view.match.stage)


def _result(view: MatchView, last: Frame) -> Message:
    if view.match.outcome is None:
        return Message(f"{panels.heading(view)} was closed with no result. This is how it stood.")
    finale = posts.finale(view, last, view.match.outcome)
    return Message(lines(f"{panels.heading(view)} is over.", finale.text.strip()), finale.rows)


def _controls(match: Match) -> list[Button]:
    return [wording.my_turn(match), wording.more(match)]


def _look_back(match: Match) -> list[Button]:
    return [Button("Earlier boards", route(Verb.BOARDS, match.key, match.stage - 1))] if match.stage else []


@app_commands.command(description="List your matches, those waiting for you first")
async def games(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        user_id = reply.user_id
        async with reply.host.db.read() as session:
            mine = await matches.seating(session, user_id, open=True)
            mine.sort(key=lambda match: (not match.awaits(user_id), match.status == "lobby", match.deadline))
            links = [wording.linked_title(match, await places.load(session, match.id)) for match in mine]
            invited_to = await matches.inviting(session, user_id)
            invitations = [each for each in invited_to if lobby_terms.has_a_seat_for(each, user_id)][:3]
            asked = [
                wording.linked_title(match, await places.load(session, match.id)) for match in invitations
            ]
            entered = await entries.still_in(session, user_id)
        if not (mine or invitations or entered):
            await reply.show(Message("You are in no match.", [[Button("Play", route(Verb.PLAY), "primary")]]))
            return
        for match in mine:
            if match.status == "lobby":
                await lobbies.show_again(reply.host, match.id)
        listing = [_line(reply, match, link) for match, link in zip(mine, links, strict=True)]
        listing += [f"- {link}: **you are invited**" for link in asked]
        listing += [_entry_line(reply, tournament) for tournament in entered]
        live = [match for match in mine if match.status == "live"]
        rows = match_lookup.chooser(live, user_id, lambda match: route(Verb.MY_TURN, match.key))
        if invitations:
            rows.append([tables.join(match) for match in invitations])
        await reply.show(Message("\n".join(["## Your matches", *listing]), rows))


def _entry_line(reply: Reply, tournament: Tournament) -> str:
    starts = wording.timestamp(reply.host.clock.to_wall(tournament.closes_at))
    state = f"you are signed up, and it starts {starts}" if tournament.status == "sign_up" else "under way"
    return f"- 🏆 {escape(tournament.title)} in <#{tournament.channel_id}>: {state}"


def _line(reply: Reply, match: Match, link: str) -> str:
    chair = match.seats[match.seat_of(reply.user_id) or 0]
    if match.awaits(reply.user_id):
        state = f"**your move**, due {wording.timestamp(reply.host.clock.to_wall(match.deadline))}"
    elif match.status == "lobby":
        state = "in the lobby"
    elif chair.standing == "away":
        state = "the computer has your seat: open it to come back"
    else:
        state = "paused" if match.pause else "waiting for others"
    rivals = escape(shorten(wording.rivals(match, reply.user_id), 30))
    return f"- {link}{rivals and ' with ' + rivals}: {state}"
