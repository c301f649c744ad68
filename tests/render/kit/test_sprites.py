from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from render.kit.pen import Pen
from render.kit.sprites import SpriteCache, stamp


def swatches(cache):
    drawn = []

    @cache
    def swatch(shade):
        drawn.append(shade)
        return Image.new("RGBA", (50, 50), (shade, 0, 0, 255))

    return swatch, drawn


def test_a_full_cache_forgets_the_sprite_least_recently_used():
    swatch, drawn = swatches(SpriteCache(25_000))
    for shade in (1, 2, 1, 3, 1, 2):
        swatch(shade)
    assert drawn == [1, 2, 3, 2]


def test_a_sprite_too_large_to_keep_is_still_drawn():
    cache = SpriteCache(100)
    assert swatches(cache)[0](7).getpixel((0, 0)) == (7, 0, 0, 255)
    assert cache.held == 0


def test_threads_get_the_right_sprites_and_the_cache_stays_bounded():
    cache = SpriteCache(100_000)
    swatch, _ = swatches(cache)
    shades = [number * 7 % 30 for number in range(2000)]
    with ThreadPoolExecutor(6) as pool:
        assert [image.getpixel((0, 0))[0] for image in pool.map(swatch, shades)] == shades
    assert 0 < cache.held <= cache.limit


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_sprite_may_hang_over_the_edge(mode):
    canvas = Image.new(mode, (10, 10))
    stamp(canvas, Image.new("RGBA", (6, 6), "white"), (0, 0))
    assert canvas.getbbox() == (0, 0, 3, 3)


def test_edges_are_smooth_and_have_no_dark_fringe():
    pen = Pen(40, 40)
    pen.disc((20, 20), 15, (255, 255, 255))
    edge = [colour for _, colour in pen.finish().getcolors() if 0 < colour[3] < 255]
    assert len(edge) >= 5
    assert all(min(colour[:3]) >= 245 for colour in edge)


def test_translucent_paint_blends_with_paint_and_keeps_its_colour_over_nothing():
    pen = Pen(20, 10)
    pen.box((0, 0, 10, 10), (0, 0, 200))
    pen.box((0, 0, 20, 10), (250, 0, 0, 102))
    sprite = pen.finish()
    assert (sprite.getpixel((5, 5)), sprite.getpixel((15, 5))) == ((100, 0, 120, 255), (250, 0, 0, 102))


def test_a_sprite_is_stamped_as_pillow_would_paste_it():
    def fading():
        sprite = Image.new("RGBA", (256, 256), (250, 40, 120))
        sprite.putalpha(Image.linear_gradient("L"))
        return sprite

    plain, quick = (Image.new("RGB", (200, 300), (10, 255, 90)) for _ in range(2))
    plain.paste(fading(), (-66, 20), fading())
    stamp(quick, SpriteCache(2**20)(fading)(), (190, 20), "rt")
    assert max(high for _, high in ImageChops.difference(plain, quick).getextrema()) <= 1
    assert plain.getpixel((0, 275)) == (250, 40, 120)
