import math
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image

from engine.contract import Outcome
from engine.towers.actions import MoveTower, MoveWizard
from engine.towers.events import KeepMoved, TowersSwapped
from engine.towers.forecast import preview
from engine.towers.track import SPACES
from render.kit.palette import SEATS
from render.kit.picture import ALT_LIMIT
from render.towers import arrows
from render.towers.board import board_picture
from render.towers.callouts import Callout, arrange, callouts_of, sky_needed
from render.towers.cards import hand_picture, spells_picture
from render.towers.finale import final_picture
from render.towers.layout import PICTURE_WIDTH, Ring
from render.towers.scoreboard import player_key
from render.towers.spaces import stack_height
from render.towers.towers import ISLAND_DEPTH, WIDTH
from render.towers.trails import draw_trails, steps_of
from render.towers.wizards import crowd
from tests.engine.towers.positions import Play, towers

NAMES = ["W" * 32, "李小龙", "🎲", "Дмитрий", "Eli", "Fay"]
ONE_STACK = "a b T1 c T2 d T3 e f a T4 b T5 c T6 d T7 e T8 f T9 a b c d e f K"


def picture(play, seat=None):
    return board_picture(play.game.rules, NAMES[: play.state.seats], play.view(seat))


@pytest.mark.parametrize("space", range(SPACES))
def test_no_stack_overlaps_another_or_leaves_the_picture_even_with_every_tower_on_one_space(space):
    play = Play({space: ONE_STACK}, seats=6, rules="published")
    heights = [stack_height(play.game.rules, play.state.track, each) for each in range(SPACES)]
    ring = Ring.around(heights, 400)
    boxes = [(x, y - height, y + ISLAND_DEPTH) for (x, y), height in zip(ring.grounds, heights, strict=True)]
    assert all(top >= 0 and bottom <= ring.size[1] for _, top, bottom in boxes)
    for (x, top, bottom), (other_x, other_top, other_bottom) in combinations(boxes, 2):
        assert abs(x - other_x) >= WIDTH or bottom <= other_top or other_bottom <= top


@pytest.mark.parametrize("space", range(SPACES))
def test_a_stack_of_every_tower_with_six_floors_of_wizards_leaves_the_pieces_their_size(space):
    play = Play({space: "a T1 b T2 c T3 d T4 e T5 f T6 T7 T8 T9 K"}, seats=6, rules="published")
    heights = [stack_height(play.game.rules, play.state.track, each) for each in range(SPACES)]
    assert Ring.around(heights, 600).size[0] == PICTURE_WIDTH


def test_the_fullest_board_is_small_and_wholly_described():
    drawn = picture(Play({10: ONE_STACK}, seats=6, rules="published"))
    width, height = Image.open(BytesIO(drawn.data)).size
    assert height <= 1.15 * width and len(drawn.data) <= 300 * 1024
    assert "T4 over Orange and Yellow and Violet" in drawn.alt and "Violet is Fay" in drawn.alt
    assert len(drawn.alt) < ALT_LIMIT


@pytest.mark.parametrize("owners", [(0,), (0, 1, 2, 3, 4, 5), tuple(sorted([*range(6)] * 3))])
def test_every_player_in_a_crowd_can_be_seen(owners):
    colours = {colour[:3] for _, colour in crowd(owners, 128, 1).getcolors(1 << 16)}
    assert {SEATS[owner].colour for owner in owners} <= colours


def test_the_picture_shows_where_the_buried_are_unless_the_game_is_of_memory():
    for memory, same in (("false", False), ("true", True)):
        one, other = (Play({0: "K", 2: stack, 5: "b"}, memory=memory) for stack in ("a T1 T2", "T1 a T2"))
        assert (picture(one) == picture(other)) is same


def test_only_a_players_own_picture_shows_their_hand():
    one, other = (Play({0: "K", 2: "a b"}, [card] * 3) for card in ("Wizard 1", "Tower 5"))
    assert picture(one) == picture(other) and picture(one, 0).data != picture(other, 0).data


def test_a_players_picture_says_which_colour_they_are():
    play = Play({0: "K", 2: "T1"})
    play.state.hands[1] = play.state.hands[0]
    for seat, other in ((0, 1), (1, 0)):
        drawn = picture(play, seat)
        image = Image.open(BytesIO(drawn.data)).convert("RGB")
        assert f"{SEATS[seat].name} is you" in drawn.alt
        assert area_of(image, SEATS[seat].colour) > 3 * area_of(image, SEATS[other].colour)


def area_of(image, wanted):
    return sum(count for count, colour in image.getcolors() if math.dist(colour, wanted) < 20)


def test_a_trail_can_be_drawn_between_any_two_spaces():
    rng = Random(0)
    for start in range(SPACES):
        ring = Ring.around([rng.choice((9, 64, 300)) for _ in range(SPACES)], 300)
        for by in (-15, -1, 2, 6):
            canvas = Image.new("RGB", ring.size)
            draw_trails(canvas, ring, steps_of([KeepMoved(0, start, by, ())]))
            x, y = ring.gate(start + by)
            assert canvas.crop((x - 30, y - 30, x + 30, y + 30)).getbbox()


def test_an_arrow_drawn_in_bands_is_the_same_as_one_drawn_whole(monkeypatch):
    def drawn(route):
        canvas = Image.new("RGB", (300, 300))
        arrows.draw_arrow(canvas, arrows.rounded(route), (255, 255, 255))
        return canvas.tobytes()

    rng = Random(0)
    routes = [[(rng.uniform(20, 280), rng.uniform(20, 280)) for _ in range(4)] for _ in range(30)]
    banded = [*map(drawn, routes)]
    monkeypatch.setattr(arrows, "_BAND", 1000)
    assert banded == [*map(drawn, routes)]


def test_a_stacks_towers_share_a_callout_which_says_whom_they_trap():
    moves = moves_of(Play({0: "K", 3: "T1 a T2", 5: "b", 14: "T3"}, ["Tower 2"] * 3))
    by_start = {callout.start: callout for callout in callouts_of(moves)}
    assert by_start[3] == Callout(3, 5, (1, 2), trapped=(1,)) and 14 not in by_start


def test_swaps_of_one_chosen_tower_point_only_at_the_others():
    swaps = [TowersSwapped(0, (one, other), (one, other)) for one, other in ((1, 3), (2, 3), (3, 5))]
    assert [(each.start, each.end) for each in callouts_of(swaps)] == [(1, 1), (2, 2), (5, 5)]


def moves_of(play):
    played = (each for each in play.legal if isinstance(each, MoveWizard | MoveTower))
    return [preview(play.game.rules, play.view(), action)[1][1] for action in played]


@pytest.mark.parametrize("first", [1, 5, 9])
@pytest.mark.parametrize("card", ["Wizard 1 or tower 5", "Wizard 2 or tower 2"])
def test_no_callout_hides_another_or_a_piece_with_nine_towers_and_five_wizards(card, first):
    track = {(first + n) % SPACES: f"T{n + 1} {'ab'[n % 2]}" for n in range(9)} | {first - 1: "K"}
    play = Play(track, [card] * 3, rules="published")
    callouts = callouts_of(moves_of(play))
    heights = [stack_height(play.game.rules, play.state.track, each) for each in range(SPACES)]
    ring = Ring.around(heights, sky_needed(callouts))
    boxes = [
        (x - face.width / 2, y - face.height / 2, x + face.width / 2, y + face.height / 2)
        for _, face, (x, y), _ in arrange(ring, callouts)[1]
    ]
    assert len(boxes) >= 13
    for one, other in combinations([*boxes, *map(ring.box, range(SPACES))], 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_the_hand_and_the_final_score_are_told_in_their_alt_text():
    rules = towers("published").rules
    assert hand_picture(rules, 0, [0, 22]).alt == "Cards: Wizard 1; Tower, 3 dice."
    assert "Nudge Ravenskeep, cost 2" in spells_picture(rules).alt
    view = Play({0: "K", 2: "a b b"}, rules="published").view()
    alt = final_picture(rules, ["Ada", "Ben"], view, Outcome((1, 2), (4, 3), "finished", 9)).alt
    assert "Place 1, Ada: potions 0, inside 4, filled 0, score 4." in alt


def test_the_final_picture_says_why_a_leader_who_left_is_last():
    rules, view = towers().rules, Play({0: "K", 2: "a b b"}).view()
    stayed, left = (
        final_picture(rules, ["Ada", "Ben"], view, Outcome(ranks, (4, 3), "round_limit", 60))
        for ranks in ((1, 2), (2, 1))
    )
    assert "left" not in stayed.alt
    assert "inside 3. Place 2, Ada: potions 0, inside 4. Ada left the match. Whoever left" in left.alt


def test_a_long_name_in_the_key_has_the_room_that_short_ones_leave():
    view = Play({0: "K", 2: "a b c d e f"}, seats=6).view()
    keys = [
        player_key(["", "Bo", "Cy", name, "Ed", "Flo"], view, PICTURE_WIDTH)
        for name in ("Dogwood", "Dogwoos")
    ]
    assert keys[0].tobytes() != keys[1].tobytes()
