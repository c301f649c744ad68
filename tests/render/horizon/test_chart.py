"""The chart says what a captain plans by: what is where, how far it is, and what is new."""

import math
from functools import partial
from unittest.mock import patch

import pytest
from msgspec import structs
from PIL import ImageChops

from engine.horizon.chart import Chart, Placement
from engine.horizon.events import Laid, Sailed, TurnEnded
from engine.horizon.goods import GOODS
from render.horizon import bars, board, islands, ports
from render.horizon.captions import square_of
from render.horizon.marks import Marks
from render.horizon.reach import nearest, range_of
from render.horizon.regions import region_for, regions
from tests.render.horizon.names import labels_drawn, names_drawn
from tests.render.horizon.seas import GAME, NAMES, RULES, charted, size, view

NUMBERS = {port.name: number for number, port in enumerate(RULES.ports)}


def strait(*names):
    """A game whose chart runs east from Homeport, where every ship is, through the tiles of those ports."""
    tiles = [0, *(RULES.port_tile[NUMBERS[name]] for name in names)]
    chart = Chart(tuple(Placement(tile, (east, 0), 0) for east, tile in enumerate(tiles)))
    return structs.replace(GAME.view(GAME.setup(4, "strait"), None), chart=chart)


def long_strait():
    return strait("Timberlost", "Gull's Rest", "Lantern Town", "Old Smoky", "Quarrel Reef")


def helm(seen, events=(), named=(), reader=0):
    return partial(board.helm_picture, RULES, seen, Marks(events, named, reader))


def test_each_port_bears_its_distance_and_those_beyond_the_movement_left_are_marked_far():
    seen = long_strait()
    seen.turn.movement = 2
    assert {label.words: (label.distance, label.far) for label in labels_drawn(helm(seen))} == {
        "You: Homeport": (None, False),
        "Timberlost": (1, False),
        "Gull's Rest": (2, False),
        "Lantern Town": (3, True),
    }
    assert "Timberlost, 1 away: 0 wood." in helm(seen)().alt


def test_a_ship_reaches_nothing_after_a_closing_deal_and_a_waiting_one_has_its_next_turns_movement():
    seen = long_strait()
    seen.turn.movement, seen.turn.visit = 1, "closing"
    assert [len(range_of(RULES, seen, seat).ports) for seat in (0, 1)] == [1, 4]


def test_the_nearest_of_each_thing_is_found_on_the_whole_chart_and_is_never_an_empty_mark():
    seen = long_strait()
    seen.cubes = {NUMBERS["Old Smoky"]: ("iron", "fish"), NUMBERS["Lantern Town"]: ("fish",)}
    seen.tokens = {NUMBERS["Quarrel Reef"]: (0,)}
    assert nearest(RULES, seen, range_of(RULES, seen, 0)) == [None, 3, 4, None, 0, 5]
    assert "Sailings to the nearest: fish 3, iron 4, town 0, quest 5." in helm(seen)().alt


@pytest.mark.parametrize("reader", range(4))
def test_the_helm_names_every_port_in_reach_on_a_full_sea_and_knows_its_height(reader):
    seen = view()
    seen.turn.movement = 3
    draw = helm(seen, reader=reader)
    assert {RULES.ports[port].name for port in range_of(RULES, seen, reader).ports} <= names_drawn(draw)
    width, height = size(draw())
    assert board.helm_aspect(*draw.args) == height / width


def test_the_helm_marks_the_reader_and_not_the_seat_to_move():
    seen = long_strait()
    seen.ships[1].port = NUMBERS["Timberlost"]
    words = [label.words for label in labels_drawn(helm(seen, reader=1))]
    assert [each for each in words if "You" in each] == ["You: Timberlost"]


def test_the_helm_shows_a_far_port_of_a_large_sea_only_if_it_is_named():
    seen = view()
    here = square_of(RULES, seen, seen.ships[0].port)
    far = max(seen.chart.ports(RULES), key=lambda port: math.dist(here, square_of(RULES, seen, port)))
    assert RULES.ports[far].name in names_drawn(helm(seen, named=[far])) - names_drawn(helm(seen))


def test_every_port_just_discovered_is_named_on_the_post_and_at_the_helm_however_far_off():
    seen = strait("Bishop's Nose", "Timberlost", "Gull's Rest", "Lantern Town", "Old Smoky")
    events = [Laid(3, seen.chart.placements[1]), Laid(3, seen.chart.placements[-1]), TurnEnded(3, 1, 0)]
    post = labels_drawn(partial(board.board_picture, RULES, seen, NAMES, events))
    near = {"New: Bishop's Nose", "New: Herring Gate"}
    assert {label.words for label in post} >= near | {"New: Old Smoky"}
    with patch.object(bars, "write", wraps=bars.write) as written:
        assert {label.words for label in labels_drawn(helm(seen, events))} >= near
    assert [call.args[2] for call in written.call_args_list] == ["New, further off: Old Smoky"]


def test_a_new_port_is_marked_as_new_even_under_the_readers_ship():
    seen = strait("Timberlost")
    seen.ships[0].port = NUMBERS["Timberlost"]
    drawn = labels_drawn(helm(seen, [Laid(0, seen.chart.placements[1])]))
    assert "You: Timberlost (new)" in [label.words for label in drawn]


def test_an_emptied_port_keeps_its_mark_and_looks_like_no_other():
    assert islands.wares_at(RULES, long_strait(), NUMBERS["Old Smoky"]).goods == (("iron", 0),)
    goods = [(), *(((good, count),) for good in GOODS for count in range(4))]
    sprites = {islands.island(islands.Wares(False, each, 0), 0, 52).tobytes() for each in goods}
    assert len(sprites) == len(goods)


@pytest.mark.parametrize("cubes", [(), ("iron", "iron"), ("iron", "fish")])
def test_four_ships_in_a_port_hide_neither_its_goods_nor_each_other(cubes):
    seen, port = view(), NUMBERS["Slag Harbour"]
    seen.cubes, seen.tokens = {port: cubes} if cubes else {}, {port: (0,)}
    for ship in seen.ships:
        ship.port = port
    with patch.object(ports, "stamp", wraps=ports.stamp) as stamped:
        canvas = board.whole_chart(RULES, seen, Marks())
    stamps = [call.args[1:] for call in stamped.call_args_list]
    assert min(math.dist(stamps[one][1], stamps[other][1]) for one in range(4) for other in range(one)) > 30
    for sprite, (x, y) in stamps[4:]:
        left, top = round(x - sprite.width / 2), round(y - sprite.height / 2)
        there = canvas.crop((left, top, left + sprite.width, top + sprite.height))
        solid = sprite.getchannel("A").point(lambda alpha: 255 * (alpha == 255)).convert("RGB")
        hidden = ImageChops.darker(ImageChops.difference(there, sprite.convert("RGB")), solid)
        assert math.dist((x, y), stamps[0][1]) > 80 or not hidden.getbbox()


def test_the_regions_share_out_a_full_sea_and_each_names_all_its_ports():
    seen = view()
    parts = regions(RULES, seen)
    assert sorted(port for part in parts for port in part.ports) == list(range(len(RULES.ports)))
    assert len({part.key for part in parts}) == len(parts) >= 4
    for part in parts:
        drawn = names_drawn(partial(board.region_picture, RULES, seen, 0, part.key))
        assert {RULES.ports[port].name for port in part.ports} <= drawn


def test_a_key_from_a_chart_of_another_shape_gives_the_nearest_region():
    seen = long_strait()
    assert [part.name for part in regions(RULES, seen)] == ["West", "East"]
    assert [region_for(RULES, seen, key).key for key in ("ne", "sw", "e", "nonsense")] == ["e", "w", "e", "w"]


def test_a_small_chart_is_one_region_whose_atlas_names_every_port():
    seen = strait("Bishop's Nose")
    assert len(regions(RULES, seen)) == 1
    drawn = names_drawn(partial(board.atlas, RULES, seen, NAMES, 0))
    assert drawn == {"Homeport", "Bishop's Nose", "Herring Gate"}


@pytest.mark.parametrize("step", [(1, 0), (0, -1)])
def test_a_chart_that_grows_in_one_line_keeps_its_shape_and_names_the_ports_at_both_ends(step):
    line = tuple(Placement(tile, (tile * step[0], tile * step[1]), 0) for tile in range(len(RULES.tiles)))
    seen, ends = structs.replace(view(), chart=Chart(line)), (0, len(RULES.ports) - 1)
    width, height = size(board.board_picture(RULES, seen, NAMES))
    assert 1 / 3 < height / width <= 1
    assert {RULES.ports[port].name for port in ends} <= names_drawn(helm(seen, named=ends))


def test_the_last_voyage_is_drawn_and_told():
    sailing = charted()[1]
    plain, told = (board.board_picture(RULES, view(), NAMES, events) for events in ((), sailing))
    assert plain.data != told.data
    origin, port = RULES.ports[sailing[0].origin].name, RULES.ports[sailing[0].port].name
    assert f"Last voyage: {origin} to {port}" in told.alt


def test_the_helm_draws_a_rivals_last_voyage_and_not_the_readers_own():
    seen = long_strait()
    port = NUMBERS["Timberlost"]
    course = seen.chart.reach(RULES, 0).courses[port]
    own, rivals = ([Sailed(seat, 0, port, course), TurnEnded(seat, 1, port)] for seat in (0, 1))
    assert helm(seen, own)().data == helm(seen)().data != helm(seen, rivals)().data
