"""Every kind of picture shows what it is given, and says so in its alt text."""

from io import BytesIO

from PIL import Image

from engine.horizon.chart import Placement
from engine.horizon.quest_book import SKILLS
from engine.horizon.state import Sighting
from render.horizon import board, diagrams, skills
from render.horizon.captions import bearing, routes
from render.horizon.colours import SEAL
from render.horizon.finale import final_picture
from render.horizon.market import market_board, town_board
from render.horizon.portraits import portrait
from render.horizon.rotations import rotations
from render.horizon.ship_board import ship_board
from render.horizon.window import WIDTH
from render.kit.picture import ALT_LIMIT
from tests.render.horizon.seas import GAME, NAMES, RULES, size, view
from tests.render.pictures import showing


def test_the_whole_chart_is_wide_enough_and_light_enough():
    picture = board.board_picture(RULES, view(), NAMES)
    assert size(picture)[0] >= 1000
    assert len(picture.data) <= 500 * 1024
    assert len(picture.alt) <= ALT_LIMIT
    assert all(RULES.ports[ship.port].name in picture.alt for ship in view().ships)


def test_the_chooser_has_a_pane_for_each_distinct_rotation():
    start = GAME.view(GAME.setup(2, "chooser"), None)
    two, four = (next(tile for tile, lays in enumerate(RULES.lays) if len(lays) == ways) for ways in (2, 4))
    short, tall = (rotations(RULES, start, Sighting(tile, (1, 0))) for tile in (two, four))
    assert size(tall)[1] > 1.7 * size(short)[1]
    assert "2: " in short.alt
    assert "3: " not in short.alt


def test_routes_are_put_into_words_as_the_tile_lies():
    tile = next(number for number, tile in enumerate(RULES.tiles) if tile.routes == ("NA", "EA", "SWA"))
    port = RULES.tiles[tile].ports[0].name
    assert routes(RULES, Placement(tile, (1, 0), 1)) == f"{port} joins E, S. A fork joins N, W, {port}."


def test_bearings_count_from_the_starting_island():
    assert [bearing(square) for square in ((0, 0), (2, -1), (-3, 0), (0, 4))] == [
        "centre",
        "1N 2E",
        "3W",
        "4S",
    ]


def test_the_market_follows_the_price():
    cheap, dear = view(), view()
    cheap.market["gems"], dear.market["gems"] = 10, 0
    assert market_board(RULES, cheap).data != market_board(RULES, dear).data
    assert f"gems {RULES.trades['gems'].prices[-1]}." in market_board(RULES, dear).alt


def test_a_ships_board_shows_its_crew_and_stays_wide():
    alone, crewed = view(), view()
    alone.ships[1].crew, crewed.ships[1].crew = (), tuple(RULES.legends.values())
    bare, full = (ship_board(RULES, each, 1, NAMES[1]) for each in (alone, crewed))
    assert size(bare)[1] < size(full)[1] <= size(full)[0]
    assert all(name in full.alt for name in RULES.legends)


def test_the_final_picture_goes_by_rank_and_not_by_score():
    assert "in front. 1. 李雷" in final_picture(RULES, view(), NAMES, (4, 2, 2, 1)).alt


def test_the_final_picture_says_why_a_leader_who_left_is_last():
    seen = GAME.view(GAME.setup(2, "left"), None)
    seen.ships[0].points = 9
    left, stayed = (final_picture(RULES, seen, ("Ada", "Bo"), ranks) for ranks in ((2, 1), (1, 2)))
    assert "1. Bo, 0 points. 2. Ada, 9 points, left the match" in left.alt
    assert "left" not in stayed.alt
    rows = [
        Image.open(BytesIO(each.data)).convert("RGB").crop((540, 440, 880, 530)) for each in (left, stayed)
    ]
    assert showing(rows[0], SEAL) > 1000 > showing(rows[1], SEAL)


def test_the_final_picture_says_where_points_came_from_only_if_all_are_accounted_for():
    seen = GAME.view(GAME.setup(2, "sources"), None)
    seen.ships[0].points, seen.ships[0].earned = 3, ("bought", "trade", "bought")
    told = final_picture(RULES, seen, ("Ada", "Bo"), (1, 2))
    assert "1. Ada, 3 points. Points from: trade 1, bought 2. 2. Bo, 0 points." in told.alt
    seen.ships[0].points = 4
    untold = final_picture(RULES, seen, ("Ada", "Bo"), (1, 2))
    assert "from" not in untold.alt
    assert size(untold)[1] < size(told)[1]


def test_a_market_with_legends_waiting_is_hardly_taller_than_it_is_wide():
    seen = view()
    seen.ship.reserved = tuple(RULES.legends.values())
    width, height = size(market_board(RULES, seen))
    assert height <= 1.15 * width
    width, height = size(town_board(RULES, seen))
    assert height < width


def test_no_two_members_share_a_face():
    assert len({portrait(card.name, 48).tobytes() for card in RULES.cards}) == len(RULES.cards)


def test_skills_differ_in_shape_and_not_only_in_colour():
    shapes = [[level > 200 for level in skills.sign(skill, 14).convert("L").tobytes()] for skill in SKILLS]
    for index, shape in enumerate(shapes):
        assert all(sum(a != b for a, b in zip(shape, other, strict=True)) >= 12 for other in shapes[:index])


def test_the_sailing_diagram_shows_a_real_sailing():
    assert "Last voyage: Homeport to" in diagrams.sailing(GAME).alt


def test_the_other_diagrams_are_as_wide_as_the_chart():
    drawn = diagrams.key(), diagrams.price_list(GAME), diagrams.cards(GAME, [0]), diagrams.quest_score()
    assert {size(picture)[0] for picture in drawn} == {WIDTH}
