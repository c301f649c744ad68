"""Laying a sprite on an opaque image. Pillow does that in under half the time if it is premultiplied."""

from PIL.Image import Image

from render.kit.sprite_cache import SpriteCache

_premultiplied = SpriteCache(8 * 2**20)


def blend(canvas: Image, sprite: Image, corner: tuple[int, int]) -> None:
    if canvas.mode != "RGB" or sprite.mode != "RGBA":
        canvas.paste(sprite, corner, sprite)
        return
    if (ready := _premultiplied.get(id(sprite))) is None:
        ready = sprite.convert("RGBa")
        if sprite.readonly:
            ready.info["of"] = sprite  # While this is kept, no other sprite can have that id.
            _premultiplied.keep(id(sprite), ready)
    # `Image.paste` spends as long on its checks as on a small sprite.
    (left, top), (width, height), pixels = corner, ready.size, ready.im
    canvas.im.paste(pixels, (left, top, left + width, top + height), pixels)
