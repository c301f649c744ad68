"""`/rules`: each game by topic, and how a match runs on Discord."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import replace

import discord

from bot.commands import match_lookup
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.games.registry import offered, presenter_for
from bot.host import views
from bot.refusal import Refusal
from bot.ui.message import MAX_ENTRIES, Button, Entry, Menu, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import quote
from bot.ui.typed import meant
from data.keys import Key

_PRIMER_TOPIC = "The game in brief"
_HOUSE_TOPIC = "Deadlines and absences"
_HOUSE = Message(
    f"## {_HOUSE_TOPIC}\n"
    "- Your turn comes by DM. **My turn**, under the board, opens the same panel.\n"
    "- `/games` lists what waits for you.\n"
    "- You get one reminder. At the deadline the computer makes a safe move for you.\n"
    "- After three misses in a row it plays your seat, until you press **My turn** or move.\n"
    "- So it does at once if you miss your very first deadline. Five misses in all resign your seat.\n"
    "- Going away? `/holiday` stops your clock, and **More**, under the board, asks everyone to pause.\n"
    "- A tournament's table has no pause, and waits 2 days at most for a holiday.\n"
    "- Whoever resigns, or is still away at the end, ranks last.\n"
    "- `/preferences` has quiet hours, reminders and a text-only mode."
)


async def _suggest_topic(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        _, _, pages = await _pages(interaction, interaction.namespace.game, 0)
        return match_lookup.matching((Entry(title, title) for title in pages), typed) or [
            Entry(title, title) for title in pages if typed.strip().casefold() in pages[title].text.casefold()
        ]

    return await match_lookup.suggestions(entries())


def game_titles() -> dict[str, str]:
    return {key: game.engine.title for key, game in offered().items()}


def command() -> SlashCommand:
    options = [
        Option("game", "Which game", choices=game_titles()),
        Option("topic", "A topic, or the name of a spell", suggest=_suggest_topic),
    ]
    return slash_command("rules", "Read a game's rules, by topic", options, _rules)


async def _rules(interaction: discord.Interaction, game: str = "", topic: str = "") -> None:
    async with answering(interaction) as reply:
        if game or topic:
            await show_topic(reply, game, 0, topic)
        else:
            await _offer_games(reply)


async def _offer_games(reply: Reply) -> None:
    """Each leads to the rules of the player's own match of it, if they have just one."""
    mine, lines, buttons = await match_lookup.candidates(reply.interaction, None), ["## Rules"], []
    for key, game in offered().items():
        own = [match.key for match in mine if match.game == key]
        lines.append(f"**{game.engine.title}** · {game.presenter.pitch}")
        buttons.append(
            Button(game.engine.title, route(Verb.RULES, key, own[0] if len(own) == 1 else Key(0), ""))
        )
    await reply.show(Message("\n".join(lines), in_rows(buttons)))


async def show_topic(reply: Reply, game: str, match_id: int, topic: str) -> None:
    game, key, pages = await _pages(reply.interaction, game, match_id)
    titles = _topics_meant(pages, topic) if topic.strip() else list(pages)[:1]
    if not titles:
        raise Refusal(
            f"The rules say nothing of {quote(topic)}: use `/rules` alone, and choose a topic from its menu."
        )
    if len(titles) > 1:
        entries = [Entry(title, route(Verb.RULES, game, key, title[:60])) for title in titles]
        await reply.turn_page(
            Message(
                f"Several topics speak of {quote(topic)}. Which do you mean?",
                [Menu("Choose a topic", entries[:MAX_ENTRIES])],
            )
        )
        return
    page = pages[titles[0]]
    entries = [Entry(title, route(Verb.RULES, game, key, title[:60])) for title in pages][:MAX_ENTRIES]
    page = replace(page, rows=[Menu("Another topic", entries)])
    # With no topic it was reached by a Rules button, whose panel must stay.
    await (reply.turn_page if topic else reply.show)(await reply.as_preferred(page))


def _topics_meant(pages: Mapping[str, Message], typed: str) -> list[str]:
    """By title, then by a term in bold, then by the words of the text."""
    return (
        meant(typed, {title: [title, title[:60]] for title in pages})
        or meant(typed, {title: re.findall(r"\*\*(.+?)\*\*", page.text) for title, page in pages.items()})
        or meant(typed, {title: [page.text] for title, page in pages.items()})
    )


async def _pages(
    interaction: discord.Interaction, game: str | None, match_id: int
) -> tuple[str, Key, dict[str, Message]]:
    """The rules as the player's present match has them, if they have just one; otherwise the defaults."""
    host = context_of(interaction).host
    if not match_id and interaction.message is None:
        found = [
            match
            for match in await match_lookup.candidates(interaction, None)
            if match.game == (game or match.game)
        ]
        match_id = found[0].id if len(found) == 1 else 0
    view = await views.view_of(host, match_id) if match_id else None
    if view and view.match.content:
        rules_in_force = view.game
    else:
        key, options = (view.match.game, view.match.options) if view else (game or next(iter(offered())), {})
        rules_in_force = host.games.current(key, options)
    presenter = presenter_for(rules_in_force)
    first, *others = (await asyncio.to_thread(presenter.topics)).items()
    primer = (_PRIMER_TOPIC, Message(f"## {_PRIMER_TOPIC}\n{presenter.introduction()}"))
    pages = dict([first, primer, *others, (_HOUSE_TOPIC, _HOUSE)])
    return rules_in_force.key, view.match.key if view else Key(0), pages
