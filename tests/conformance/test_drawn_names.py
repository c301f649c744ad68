"""A name that the font lacks is drawn as the player's username, in every picture of every game."""

from bot.games.registry import presenter_for
from bot.ui.text import Names
from tests.conformance.cases import cases_of, every_game
from tests.conformance.panels import people_at, record_for, runner_at, scenes_of

NICKNAMES, USERNAMES = ("გიორგი", "🎲🎲"), ("aoki", "dana")


def pictures(case, names):
    presenter, last, outcome = presenter_for(case.game, names), scenes_of(case)[-1], record_for(case).outcome
    runner = runner_at(case, case.steps[0].before)
    desk = runner.desk(seat := runner.waiting[0], people_at(case)[seat])
    pages = [presenter.post(last), presenter.finale(last.view, outcome), presenter.panel(desk)]
    arts = [page.art for page in (*pages, presenter.hand(desk))] + [presenter.animation(last)]
    return (art.draw().data for art in arts if art)


@every_game
def test_boards_panels_and_finales_draw_the_username(key):
    case = next(case for case in cases_of(key) if case.seats == 2)
    drawn = list(pictures(case, Names(NICKNAMES, USERNAMES)))
    assert drawn == list(pictures(case, Names(USERNAMES)))
    assert any(map(bytes.__ne__, drawn, pictures(case, Names(NICKNAMES))))
