"""Which copies of the database have been kept long enough.

The system clock is never asked. A copy's age is judged by the latest backups, and they must all agree,
so a clock that jumps deletes nothing early unless it stays wrong for a week.
"""

from collections.abc import Sequence

from bot.upkeep.copies import Copy

DAY = 24 * 3600
DAILY_KEPT = 7
LONGEST_DAYS = 30


def good_backups(copies: Sequence[Copy], series: str) -> list[Copy]:
    """The automatic backups of that series that can be read, in the order that they were made."""
    good = (copy for copy in copies if copy.series == series and copy.summary)
    return sorted(good, key=lambda copy: copy.number)


def expired(copies: Sequence[Copy], series: str) -> list[Copy]:
    """The copies that the newest backup of that series pushes out."""
    latest = good_backups(copies, series)[-DAILY_KEPT:]
    return [
        copy
        for copy in copies
        if latest and copy not in latest and _is_outlived(copy, latest) and _is_replaceable(copy, latest[-1])
    ]


def _is_outlived(copy: Copy, latest: Sequence[Copy]) -> bool:
    newest = latest[-1]
    if copy.series == newest.series and copy.number < latest[0].number:
        weekly = copy.number % 7 == 1
        if not weekly or newest.number - copy.number >= LONGEST_DAYS - 1:
            return True
    # The oldest of the latest is 6 days old, and the next look is a day away. A date far ahead is wrong.
    return all(abs(each.made_at - copy.made_at) >= (LONGEST_DAYS - DAILY_KEPT) * DAY for each in latest)


def _is_replaceable(copy: Copy, newest: Copy) -> bool:
    """Whether the bot made this copy, and the newest backup may take its place."""
    if copy.kind == "displaced":
        return True
    if copy.summary is None:
        return copy.series == newest.series or copy.kind == "before an upgrade"
    return copy.kind != "by hand" and bool(
        newest.summary and not newest.summary.why_not_replace(copy.summary)
    )
