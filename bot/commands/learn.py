"""`/learn`, and the buttons of its lessons."""

import discord

from bot.commands import membership, practice
from bot.commands.building import Option, SlashCommand, slash_command
from bot.commands.reply import Reply, answering
from bot.commands.rules import game_titles
from bot.lessons import pages as lessons
from bot.lessons.learner import Learner, LessonResult
from bot.lessons.lesson_view import LessonView
from bot.refusal import Refusal
from bot.ui.job import Job
from bot.ui.text import Names
from data import lesson_progress
from words import Phrase, tr


def command() -> SlashCommand:
    titles = {key: game_titles()[key] for key in lessons.courses()}
    options = [Option("game", Phrase("Which game"), choices=titles)]
    return slash_command("learn", Phrase("Learn a game by playing it, in five minutes"), options, _learn)


async def _learn(interaction: discord.Interaction, game: str = "") -> None:
    async with answering(interaction) as reply:
        await resume(reply, game)


async def resume(reply: Reply, game: str) -> None:
    if game:
        await _show(reply, await _learner(reply, game).resume())
        return
    async with reply.host.db.read() as session:
        progress = await lesson_progress.of(session, reply.user_id)
    await reply.show(Job(lessons.games, progress))


async def list_lessons(reply: Reply, game: str) -> None:
    await reply.turn_page(Job(lessons.contents, await _learner(reply, game).look()))


async def open_lesson(reply: Reply, game: str, mark: str, lesson: str) -> None:
    await _show(reply, await _learner(reply, game).open(mark, lesson))


async def hint(reply: Reply, game: str) -> None:
    await _turn_to(reply, await _learner(reply, game).look(), aside="hint")


async def press(reply: Reply, game: str, mark: str, choice: str) -> None:
    name = _name(reply)
    pressed = _learner(reply, game).press(
        mark, lambda view: lessons.presenter(view, name).press(view.desk, choice)
    )
    await _show(reply, await pressed)


async def _show(reply: Reply, result: LessonResult) -> None:
    reply.saved |= result.move.changes_match
    await _turn_to(reply, result.view, result.move.page, result.move.notice, "stale" if result.stale else "")


async def _turn_to(
    reply: Reply, view: LessonView, page: str = "", notice: str = "", aside: lessons.Aside = ""
) -> None:
    job = Job(lessons.lesson_page, view, _name(reply), page, notice, aside, text_only=await reply.text_only())
    await practice.note(reply, "" if view.verdict else view.game.key)
    await reply.turn_page(job)


def _learner(reply: Reply, game: str) -> Learner:
    course = lessons.courses().get(game)
    if course is None:
        raise Refusal(tr("That game has no lessons now. `/learn` shows those that have."))
    return Learner(reply.host, reply.user_id, game, course)


def _name(reply: Reply) -> str:
    return Names.of([membership.named(reply.interaction.user, 0, 0.0)]).drawn[0]
