"""What a tournament and its rounds are called, on its own pages and on those of its matches."""

from data.match_model import Event
from data.tournament_model import FINAL, Tournament
from words import month_and_year, tr, tr_context


def full_title(tournament: Tournament) -> str:
    """The name that its organiser typed and, in a league, its month. It is users' text, not yet escaped."""
    return with_month(tournament.name, tournament.league_month)


def table_title(event: Event) -> str:
    """A match's part in a tournament, such as "Cup, May 2026 · Heat 1". It is not yet escaped."""
    return f"{with_month(event.title, event.month)} · {round_name(event.heat)}"


def with_month(name: str, month: tuple[int, int] | None) -> str:
    # Translators: one month's tournament in a league, such as "Winter Cup, May 2026".
    return tr("{tournament}, {month}", tournament=name, month=month_and_year(*month)) if month else name


def round_name(heat: int) -> str:
    if heat == FINAL:
        return tr_context("a tournament's last round", "Final")
    # Translators: a heat is one of a tournament's qualifying rounds.
    return tr("Heat {number}", number=heat)
