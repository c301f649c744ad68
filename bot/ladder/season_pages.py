"""What an admin is asked and told on starting a new season."""

from bot.ladder import seasons
from bot.ladder.season_names import season_name
from bot.messages.wording import timestamp
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from data.ladder.seasons import Season
from words import tr


def namesake_question(every: list[Season], namesake: Season) -> Message:
    used = season_name(namesake)
    text = tr(
        "This server has had a season called **{used}**. End **{present}** and begin **{new}**? "
        "Everyone's rating starts afresh.",
        used=escape(used),
        present=escape(season_name(every[0])),
        new=escape(season_name(seasons.following(every, 0, used))),
    )
    # Translators: a button. "It" is a new season.
    begin = Button(tr("Begin it"), route(Verb.NEW_SEASON, every[0].number, namesake.number), "danger")
    return Message(text, [[begin, Button(tr("Keep this season"), route(Verb.NEVER_MIND))]])


def turned(turn: seasons.Turn, *, can_post: bool) -> Message:
    lines = [
        tr(
            "**{season}** has begun, with a fresh ladder. `/leaderboard` keeps past seasons.",
            season=escape(season_name(turn.begun)),
        )
    ]
    if turn.ends_at:
        # Translators: "It" is a season.
        lines.append(tr("It ends by itself on {date}.", date=timestamp(turn.ends_at, "f")))
    if turn.has_podium and not can_post:
        # Translators: "Post to channel" is a button's label.
        lines.append(
            tr("The podium could not be posted here, but a past leaderboard has **Post to channel**.")
        )
    return Message("\n".join(lines))
