"""Playing: the panel's buttons, `My turn`, `Next game` and `/hand`."""

import discord
from discord import app_commands

from bot.commands import admission, match_lookup, practice
from bot.commands.building import described, for_discord
from bot.commands.reply import Reply, answering
from bot.games.fitting import small_print
from bot.host import turns
from bot.host.turns import PressResult
from bot.messages import panels, wording
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.routes import Verb, route
from data import matches
from data.keys import Key
from words import Phrase, tr

STALE = Phrase("That button is from earlier, so it did nothing: here is where things stand now.")
OVERTAKEN = Phrase(
    "The game moved on just after you sent that, so it did nothing: here is where things stand now."
)


async def my_turn(reply: Reply, match_id: int) -> None:
    with reply.context.dispatcher.answering(reply.guild_id, match_id, reply.user_id):
        await _show(reply, await turns.open_panel(reply.host, match_id, reply.user_id), in_place=False)


async def next_game(reply: Reply, after: int) -> None:
    key = await _most_urgent(reply, after)
    if key is None:
        raise Refusal(tr("No other game is waiting for you. `/games` lists them all."))
    await admission.admit(reply, key)
    await my_turn(reply, key.id)


async def press(reply: Reply, match_id: int, decision: int, choice: str) -> None:
    await play(reply, match_id, decision, lambda view: wording.presenter(view).press(view.desk, choice))


async def play(reply: Reply, match_id: int, decision: int | None, decide: turns.Decide) -> None:
    """Make a move and show what follows. A typed command has no `decision`, and is dated by its time."""
    dispatcher = reply.context.dispatcher
    with dispatcher.answering(reply.guild_id, match_id, reply.user_id) as has_last_word:
        panel = has_last_word and reply.on_dm_panel and reply.interaction.message
        turn = await turns.press(
            reply.host,
            match_id,
            reply.user_id,
            decision,
            decide,
            on_prompt=bool(panel),
            typed_at=reply.made_at if decision is None else None,
        )
        match, shown = turn.view.match, await _show(reply, turn, in_place=not turn.stale)
        if panel and shown and match.decision != decision and match.awaits(reply.user_id):
            await dispatcher.panel_shown(turn.view, reply.user_id, panel.id)


async def show_hand(reply: Reply, match_id: int) -> None:
    turn = await turns.open_panel(reply.host, match_id, reply.user_id)
    await reply.show(Job(panels.hand, turn.view))


async def _show(reply: Reply, turn: PressResult, *, in_place: bool) -> bool:
    """Show the panel as it is after a press. True if it took the place of the message that was pressed."""
    view, open_panels = turn.view, reply.context.dispatcher.open_panels
    reply.saved |= turn.move.changes_match
    reply.dm_follows = turn.stage_over and view.match.awaits(reply.user_id)
    panel = await _answer(reply, turn)
    shown = in_place and await reply.turn_page(panel)
    if not in_place:
        await reply.show(panel)
    if shown and reply.on_dm_panel:
        open_panels.closed(view.match.id, reply.user_id)
    elif reply.edit_answer:
        open_panels.opened(view, reply.user_id, reply.edit_answer)
    if view.person(view.desk.seat).practising:
        await practice.note(reply, "")
    return shown


async def _answer(reply: Reply, turn: PressResult) -> Job:
    view, move = turn.view, turn.move
    awaited = view.match.awaits(reply.user_id)
    done = move.changes_match and (turn.stage_over or not awaited)
    more = done and await _most_urgent(reply, view.match.id) is not None
    if not view.match.open or (turn.stage_over and not awaited):
        return Job(panels.receipt, view, move.notice, more)
    notice = str(STALE if reply.interaction.message else OVERTAKEN) if turn.stale else move.notice
    page = move.page
    if turn.stage_over:  # What has happened since matters more than the press that led to it.
        page, notice = "", small_print(notice)
    return Job(panels.panel, view, page, notice, more)


async def _most_urgent(reply: Reply, other_than: int) -> Key | None:
    """Of the other matches that wait for this person, the one with the nearest deadline."""
    async with reply.host.db.read() as session:
        mine = await matches.seating(session, reply.user_id, open=True)
    waiting = [match for match in mine if match.id != other_than and match.awaits(reply.user_id)]
    return min(waiting, key=lambda match: match.deadline).key if waiting else None


@app_commands.command(description=described("See your cards, privately"))
@app_commands.describe(match=for_discord(match_lookup.MATCH_HELP))
@app_commands.autocomplete(match=match_lookup.suggest_open)
async def hand(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        if match_id := await match_lookup.find(reply, match, lambda found: route(Verb.HAND, found.key)):
            await show_hand(reply, match_id)
