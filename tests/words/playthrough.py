"""Shows a proofreader what a game says and draws, in the language being spoken."""

from itertools import islice

from msgspec import structs

from bot.games.contract import TEXT_LIMIT
from bot.games.registry import game_commands, presenter_for
from bot.games.replay import replay_chart, replay_film
from bot.host.game_runner import GameRunner
from bot.refusal import Refusal
from bot.ui.message import MAX_ROWS, Menu
from engine.contract import Outcome
from render.kit.picture import ALT_LIMIT
from tests.bot.lessons.pupil import Pupil
from tests.conformance.limits import buttons, choices
from tests.conformance.panels import looks, only_turns_the_page, people_at, record_for, runner_at, scenes_of
from tests.words.proofreader import NAMES
from tests.words.pseudo import PSEUDO
from words import ENGLISH, language, speaking

TYPED_BY_MISTAKE = ("", "7", "яя")


def presenter_of(case):
    return presenter_for(case.game, NAMES[: case.seats])


def desks(case):
    """Those of players who are to act, of one who waits, and of one at the end."""
    with speaking(ENGLISH):  # The conformance suite shares these.
        seen, people = looks(case), people_at(case)
    waiting = GameRunner(case.game, seen[-1].snapshot).desk((seen[-1].desk.seat + 1) % case.seats, people[0])
    over = runner_at(case, case.steps[-1].after).desk(0, people[0])
    return [*(look.desk for look in seen[::-2]), waiting, over]


class Playthrough:
    def __init__(self, proofreader, draws=True):
        self.proofreader, self.draws = proofreader, draws

    def rules(self, case, draw=True):
        presenter = presenter_of(case)
        # A longer pitch would leave `/play` with only the title for its description.
        self.proofreader.read(str(presenter.pitch), None if language() == PSEUDO else 100)
        self.proofreader.read(presenter.introduction())
        for topic in presenter.topics().values():
            assert topic.title
            self.read(topic, draw)

    def posts(self, case):
        """Every board of the game, and each way in which it could have ended."""
        presenter, shown = presenter_of(case), scenes_of(case)
        busiest = max(shown, key=lambda scene: len(scene.events))
        for scene in shown:
            self.read(presenter.post(scene), any(scene is each for each in (shown[0], busiest, shown[-1])))
            self.proofreader.read(presenter.moment(scene.view))
        for scene in shown[::5]:
            self.proofreader.read(presenter.describe(scene.view), TEXT_LIMIT)
        if self.draws and case.level != "random" and (animation := presenter.animation(busiest)):
            self.look_at(animation.draw())
        scores, view = tuple(case.game.scores(shown[-1].view)), shown[-1].view
        walkover = Outcome((*[2] * (case.seats - 1), 1), scores, "resigned", 0)
        for outcome in (record_for(case).outcome, walkover, Outcome((1,) * case.seats, scores, "", 9)):
            self.read(presenter.finale(view, outcome), draw=True)

    def panels(self, case, at_desks):
        presenter, drawn = presenter_of(case), set()
        for desk in at_desks:
            self.read(presenter.hand(desk), draw="hand" not in drawn)
            self.proofreader.read(presenter.recap(desk))
            self.proofreader.read(presenter.describe(desk.view), TEXT_LIMIT)
            drawn.add("hand")
            pages = [""]
            for page in islice(pages, 12):
                panel = presenter.panel(desk, page)
                self.read(panel, draw=page[:4] not in drawn)
                drawn.add(page[:4])
                with speaking(ENGLISH):
                    in_english = presenter_of(case).panel(desk, page)
                assert choices(panel) == choices(in_english), "words changed what is offered"
                self.proofreader.compare_labels(buttons(panel), buttons(in_english))
                for choice in [*case.rng().sample(offered := choices(panel), min(len(offered), 6)), "7"]:
                    move = self._outcome(presenter.press, desk, choice)
                    if move and only_turns_the_page(move) and move.page not in pages:
                        pages.append(move.page)

    def typed_commands(self, case, at_desks):
        presenter, rng = presenter_of(case), case.rng()
        for desk in at_desks:
            for name, command in game_commands().items():
                typed = {}
                for field in (each.name for each in command.fields):
                    entries = presenter.suggest(desk, name, field, typed | {field: ""})
                    self._read_entries(entries)
                    self._outcome(
                        presenter.command, desk, name, typed | {field: rng.choice(TYPED_BY_MISTAKE)}
                    )
                    typed |= {field: rng.choice(entries).choice} if entries else {}
                    move = self._outcome(presenter.command, desk, name, typed)
                    with speaking(ENGLISH):
                        in_english = _move_or_refusal(presenter.command, desk, name, typed)
                    assert type(move or Refusal("")) is type(in_english), f"words changed what {typed} does"

    def review_and_replay(self, case):
        record = structs.replace(record_for(case), names=list(NAMES[: case.seats]))
        for page in presenter_of(case).review(record, 0):
            self.read(page, draw=True)
        self.look_at(replay_chart(record))
        self.look_at(replay_film(structs.replace(record, frames=record.frames[:2])))

    def lesson(self, game, key, failures=4):
        pupil = Pupil(game, key, NAMES[0])
        self.read(pupil.shown, draw=True)
        self.read(Pupil(game, key, NAMES[0], text_only=True).shown)
        for ending in islice(pupil.endings(), failures):
            self.read(ending.shown)
        for choice in pupil.lesson.solution:
            self.read(pupil.press(choice).shown)
        assert pupil.view.verdict.passed

    def read(self, message, draw=False):
        self.proofreader.read(message.text, TEXT_LIMIT)
        self.proofreader.read(message.title, 100)
        assert len(message.rows) <= MAX_ROWS, message.text
        for row in message.rows:
            if isinstance(row, Menu):
                self.proofreader.read(row.placeholder, 150)
                self._read_entries(row.entries)
            else:
                for button in row:
                    self.proofreader.read_label(button.label)
                    self.proofreader.read_label(button.bare_label)
        if self.draws and draw and message.art:
            self.look_at(message.art.draw())

    def look_at(self, picture):
        self.proofreader.read(picture.alt, ALT_LIMIT)

    def _read_entries(self, entries):
        for entry in entries:
            self.proofreader.read(entry.label, 100)
            self.proofreader.read(entry.description or "", 100)

    def _outcome(self, make_move, *facts):
        """Read the notice of a move, or its refusal. Gives the move, if there is one."""
        move = _move_or_refusal(make_move, *facts)
        refused = isinstance(move, Refusal)
        self.proofreader.read(str(move) if refused else move.notice, TEXT_LIMIT)
        return None if refused else move


def _move_or_refusal(make_move, *facts):
    try:
        return make_move(*facts)
    except Refusal as refusal:
        return refusal
