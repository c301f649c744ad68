from functools import reduce

from engine.seeker.content import SPELL_NAMES
from engine.seeker.events import SpellCast
from render.kit.reel import Reel
from render.kit.sketch import Sketch
from render.seeker import animation
from render.seeker.animation import round_animation
from render.seeker.board import board_picture, told_board
from render.seeker.positions import after
from tests.render.pictures import differing, frames, opened
from tests.render.seeker.games import NAMES, played


def test_a_round_opens_on_its_final_position_and_then_goes_back_to_the_start():
    game, rounds = played()
    before, events, view = rounds[0]
    picture = round_animation(game, NAMES, before, events, view)
    shown, final = frames(picture), opened(board_picture(game, NAMES, view, events))
    assert differing(next(shown), final) < 500
    assert differing(next(shown), final) > 50_000
    assert picture.format == "gif" and len(picture.data) <= 2 * 2**20
    assert "Round 1" in picture.alt


def test_retelling_a_round_reaches_the_position_that_the_engine_did_whatever_is_cast():
    cast = set()
    for seed in range(30):
        for before, events, view in played(2 + seed % 3, str(seed))[1]:
            told = reduce(after, events, before)
            for part in ("board", "books", "wizards", "stacks", "held", "ending"):
                assert getattr(told, part) == getattr(view, part), (seed, view.round, part)
            cast |= {event.cast.spell for event in events if isinstance(event, SpellCast)}
    assert cast == set(SPELL_NAMES)


def test_redrawing_only_what_changes_leaves_nothing_behind(monkeypatch):
    game, rounds = played()
    before, events, view = next(each for each in rounds if any(isinstance(e, SpellCast) for e in each[1]))
    quick = round_animation(game, NAMES, before, events, view)
    show, changes_since = Reel.show, Sketch.changes_since

    def show_all_after_a_pause(reel, frame, milliseconds, within=None):
        show(reel, frame, milliseconds, within if milliseconds < 100 else None)

    def redraw_all(sketch, earlier):
        sketch.redraw(canvas, (0, 0, sketch.width, sketch.height))
        return changes_since(sketch, earlier)

    canvas = told_board(game, NAMES, view, events)
    monkeypatch.setattr(animation, "told_board", lambda *_: canvas)
    monkeypatch.setattr(Reel, "show", show_all_after_a_pause)
    monkeypatch.setattr(Sketch, "changes_since", redraw_all)
    thorough = round_animation(game, NAMES, before, events, view)
    assert thorough.data == quick.data
