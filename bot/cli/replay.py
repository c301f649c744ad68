"""`spellseeker replay`: narrates and draws a recorded game."""

import re
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter, process_time

import click
from msgspec import MsgspecError, Struct, json, structs

from bot.cli.context import BadInput, counted, make_folder, write_file
from bot.games.registry import presenter_for
from bot.games.replay import replay_chart, replay_film, scenes
from bot.ui.message import Message
from data.textfile import MEGABYTE, read_text
from engine.record import FORMAT, Record
from engine.registry import GAME_KEYS
from render.kit.picture import Picture

_MARKDOWN = re.compile(r"\\([^\w\s]|_)|^(?:#{1,3}|-#|>) |```\w*\n?|[*`\u200b]|__|~~|\|\|", re.MULTILINE)


class _Heading(Struct):
    """The fields that a record of any format has."""

    game: str
    format: int = FORMAT


class _Drawn(Struct):
    """How many boards were drawn, and how long they took by the clock and in processor time."""

    images: int = 0
    render_seconds: float = 0.0
    render_cpu_seconds: float = 0.0


@click.command()
@click.argument("path", metavar="RECORD", type=Path)
@click.option(
    "--images", "folder", type=Path, metavar="DIR", help="Draw the boards, a film and a chart there."
)
@click.option("--json", "as_json", is_flag=True, help="Print the posts and the drawing time as JSON.")
def replay(path: Path, folder: Path | None, as_json: bool) -> None:
    """Narrate a recorded game, post by post."""
    try:
        record = _read_record(path)
        posts, finale = _posts(record)
        drawn = _draw(record, posts, finale, folder) if folder else _Drawn()
    except (MsgspecError, LookupError, ValueError, RecursionError) as error:
        raise BadInput(f"{path} is not a whole record of a game ({error}).") from None
    texts = [plain(post.text) for post in (*posts, finale)]
    if as_json:
        summary = {"game": record.game, "names": record.names, "outcome": record.outcome, "posts": texts}
        click.echo(json.encode(summary | structs.asdict(drawn)))
        return
    click.echo("\n\n".join(texts))
    if folder:
        click.echo(f"\nDrew {counted(drawn.images, 'board')}, a film and a chart in {folder}.")


def plain(text: str) -> str:
    """Discord's markdown as a terminal should show it."""
    return _MARKDOWN.sub(lambda found: found[1] or "", text)


def _read_record(path: Path) -> Record:
    try:
        text = read_text(path, 32 * MEGABYTE)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    heading = json.decode(text, type=_Heading)
    if heading.format > FORMAT:
        raise BadInput(
            f"{path} was recorded by a newer Spellseeker (format {heading.format}): upgrade to see it."
        )
    if heading.game not in GAME_KEYS:
        raise BadInput(f"{path} is a game of '{heading.game}', which this Spellseeker does not have.")
    return json.decode(text, type=Record)


def _posts(record: Record) -> tuple[list[Message], Message]:
    game, shown = record.rules(), scenes(record)
    if not shown:
        raise ValueError("it has no frames")
    seats = len(game.scores(shown[0].view))
    if len(record.names) != seats:
        raise ValueError(f"it has {counted(len(record.names), 'name')} for {seats} seats")
    presenter = presenter_for(game, record.names)
    posts = [presenter.post(scene) for scene in shown]
    if record.outcome is None:
        return posts, Message("The record ends here, with the game unfinished.")
    return posts, presenter.finale(shown[-1].view, record.outcome)


def _draw(record: Record, posts: Sequence[Message], finale: Message, folder: Path) -> _Drawn:
    make_folder(folder)
    began, used = perf_counter(), process_time()
    boards = {f"board-{number:03}": post.art.draw() for number, post in enumerate(posts) if post.art}
    drawn = _Drawn(len(boards), perf_counter() - began, process_time() - used)
    film, chart = replay_film(record, list(boards.values())), replay_chart(record)
    pictures: dict[str, Picture] = boards | {"film": film, "chart": chart}
    if finale.art:
        pictures["result"] = finale.art.draw()
    for name, picture in pictures.items():
        write_file(folder / f"{name}.{picture.format}", picture.data)
    return drawn
