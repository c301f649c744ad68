"""The command list, and where each button leads."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

import discord
from discord import app_commands

from bot.commands import (
    admin,
    admin_ladder,
    admin_players,
    admission,
    against_computers,
    board,
    forget_me,
    game_commands,
    holiday,
    hub,
    language,
    leaderboard,
    learn,
    lobby_buttons,
    moves,
    play,
    preferences,
    puzzle,
    replay,
    review,
    rules,
    seats,
    tournament,
    tournament_buttons,
)
from bot.commands.context import context_of
from bot.commands.reply import answering, may_begin
from bot.ladder.choices import POST
from bot.refusal import Refusal
from bot.ui import routes
from bot.ui.routes import Verb
from words import tr

_HANDLERS: dict[Verb, Callable[..., Awaitable[None]]] = {
    Verb.JOIN: lobby_buttons.join,
    Verb.LEAVE: lobby_buttons.leave,
    Verb.ADD_COMPUTER: lobby_buttons.add_computer,
    Verb.REMOVE_COMPUTERS: lobby_buttons.remove_computers,
    Verb.REMOVE_PLAYER: lobby_buttons.remove_player,
    Verb.READY: lobby_buttons.ready,
    Verb.START: lobby_buttons.start,
    Verb.REMATCH: lobby_buttons.rematch,
    Verb.MY_TURN: moves.my_turn,
    Verb.NEXT_GAME: moves.next_game,
    Verb.PRESS: moves.press,
    Verb.TYPED: game_commands.typed_earlier,
    Verb.HAND: moves.show_hand,
    Verb.BOARD: board.show_board,
    Verb.DESCRIBE: board.describe,
    Verb.MORE: seats.more,
    Verb.PAUSE: seats.pause,
    Verb.RESUME: seats.resume,
    Verb.RESIGN: seats.ask_to_resign,
    Verb.RESIGN_CONFIRMED: seats.confirm_resign,
    Verb.TAKE_OVER: seats.take_over,
    Verb.NEVER_MIND: seats.never_mind,
    Verb.REPLAY: replay.show_replay,
    Verb.FROM_CHOICE: against_computers.from_choice,
    Verb.FROM_BOARD: against_computers.from_board,
    Verb.BOARDS: replay.open_boards,
    Verb.STEP: replay.step,
    Verb.POST_REPLAY: replay.post_replay,
    Verb.POST_BOARD: replay.post_board,
    Verb.REVIEW: review.review,
    Verb.REVIEW_OF: review.review_of,
    Verb.POST_REVIEW: review.post_review,
    Verb.RULES: rules.show_topic,
    Verb.LADDER: leaderboard.press,
    Verb.PREFERENCE: preferences.switch,
    Verb.LANGUAGES: language.show,
    Verb.OWN_LANGUAGE: language.choose_own,
    Verb.SERVER_LANGUAGE: language.choose_for_server,
    Verb.FORGET: forget_me.erase,
    Verb.PLAY: hub.choose_game,
    Verb.WITH_PEOPLE: hub.with_people,
    Verb.WITH_COMPUTER: hub.with_computer,
    Verb.LEARN: learn.resume,
    Verb.LESSONS: learn.list_lessons,
    Verb.LESSON: learn.open_lesson,
    Verb.LESSON_HINT: learn.hint,
    Verb.LESSON_PRESS: learn.press,
    Verb.TABLES: hub.tables_page,
    Verb.PUZZLE: puzzle.show_todays,
    Verb.PUZZLE_PRESS: puzzle.press,
    Verb.PUZZLE_SHARE: puzzle.share,
    Verb.VOID_PLAYER: admin_players.void_confirmed,
    Verb.VOID_WINS: admin_players.void_wins_confirmed,
    Verb.NEW_SEASON: admin_ladder.season_confirmed,
    Verb.SIGN_UP: tournament_buttons.sign_up,
    Verb.WITHDRAW: tournament_buttons.withdraw,
    Verb.WITHDRAW_CONFIRMED: tournament_buttons.confirm_withdraw,
    Verb.STANDINGS: tournament_buttons.show_standings,
    Verb.HEATS: tournament_buttons.show_tables,
    Verb.LEAGUE: tournament_buttons.show_league,
    Verb.CALL_OFF: tournament_buttons.confirm_cancel,
    Verb.ADMIN_LIST: admin.list_page,
}
_SEATING = (Verb.JOIN, Verb.REMATCH, Verb.TAKE_OVER)
_LEAVING = (Verb.LEAVE, Verb.RESIGN, Verb.RESIGN_CONFIRMED)
_SLOW = (
    Verb.REPLAY,
    Verb.POST_REPLAY,
    Verb.REVIEW,
    Verb.REVIEW_OF,
    Verb.POST_REVIEW,
    Verb.PUZZLE,
)
_PAGE_TURNS = (Verb.STEP, Verb.RULES, Verb.TABLES, Verb.STANDINGS, Verb.HEATS, Verb.LEAGUE, Verb.ADMIN_LIST)
_QUESTIONS: dict[Verb, Callable[..., Awaitable[None]]] = {
    Verb.RESIGN_CONFIRMED: seats.ask_to_resign,
    Verb.FORGET: forget_me.ask,
    Verb.VOID_PLAYER: admin_players.ask_to_void,
    Verb.VOID_WINS: admin_players.ask_to_void,
    Verb.NEW_SEASON: admin_ladder.ask_again,
    Verb.WITHDRAW_CONFIRMED: tournament_buttons.withdraw,
    Verb.CALL_OFF: tournament_buttons.ask_to_cancel,
}
"""For each button that confirms what cannot be undone, the question that it answers."""
QUESTION_LIFE = timedelta(minutes=15)
"""An older question is asked afresh, since what it said would happen may no longer be so."""


def commands() -> list[app_commands.Command[Any, Any, Any] | app_commands.Group]:
    """Every slash command of the bot."""
    return [
        *(hub.show_help, play.play_group(), hub.list_tables, holiday.holiday),
        learn.command(),
        puzzle.command,
        *game_commands.commands(),
        tournament.group(),
        *(moves.hand, board.board, board.games, rules.command()),
        *(*leaderboard.commands(), replay.replay, seats.resign),
        *(preferences.command(), forget_me.forget_me, admin.group),
    ]


async def on_press(interaction: discord.Interaction) -> None:
    """Answer a button or a menu: check who pressed it, and run the handler that its id names."""
    data: Any = interaction.data
    verb, arguments = routes.parse((data.get("values") or [data["custom_id"]])[0]) or (None, {})
    taps = context_of(interaction).double_taps
    second_tap = "values" not in data and taps.is_second_tap(interaction, data["custom_id"])
    repeated = second_tap and not _only_turns_a_page(verb, arguments)
    if not await may_begin(interaction):
        return
    async with answering(interaction, slow=verb in _SLOW and not repeated) as reply:
        if repeated:
            return
        if verb is None:
            raise Refusal(tr("That button no longer leads anywhere. `/games` lists your matches."))
        if key := arguments.get("match_id"):
            arguments["match_id"] = key.id
            if verb in _SEATING:
                arguments["player"] = await admission.admit_to_a_seat(reply, key)
            elif key.id:
                await admission.admit(reply, key, leaving=verb in _LEAVING)
        elif key := arguments.get("tournament_id"):
            arguments["tournament_id"] = key.id
            await admission.admit_to_tournament(reply, key)
        handlers = _QUESTIONS if verb in _QUESTIONS and _is_old(interaction) else _HANDLERS
        await handlers[verb](reply, **arguments)


def _only_turns_a_page(verb: Verb | None, arguments: dict[str, Any]) -> bool:
    """Whether a second tap is let through: people leaf as fast as they double-tap, and it costs nothing."""
    return verb in _PAGE_TURNS or (verb is Verb.LADDER and not arguments["choice"].startswith(POST))


def _is_old(interaction: discord.Interaction) -> bool:
    asked = interaction.message
    return asked is None or interaction.created_at - (asked.edited_at or asked.created_at) > QUESTION_LIFE
