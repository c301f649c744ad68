"""Reads the ports' labels off a picture, by looking for each where it was stamped."""

from io import BytesIO
from unittest.mock import patch

from PIL import Image, ImageChops, ImageStat

from render.horizon import port_names


def labels_drawn(draw):
    """Each label that can be seen whole, with nothing on top of it."""
    with patch.object(port_names, "lay_label", wraps=port_names.lay_label) as laid:
        picture = Image.open(BytesIO(draw().data)).convert("RGB")
    return [call.args[1] for call in laid.call_args_list if _shows(picture, *call.args[1:])]


def names_drawn(draw):
    words = (label.words for label in labels_drawn(draw) if label.words)
    return {each.removeprefix("You: ").removeprefix("New: ").removesuffix(" (new)") for each in words}


def _shows(picture, label, spot):
    left, top = round(spot.centre[0]) // 2 * 2 - 300, round(spot.centre[1]) // 2 * 2 - 80
    centre, head = ((x - left, y - top) for x, y in (spot.centre, spot.head))
    alone = Image.new("RGBA", (600, 160))
    port_names.lay_label(alone, label, spot._replace(centre=centre, head=head))
    there = picture.crop((left, top, left + alone.width, top + alone.height))
    difference = ImageChops.difference(there, alone.convert("RGB")).convert("L")
    return (
        ImageStat.Stat(difference, alone.getchannel("A").point(lambda alpha: 255 * (alpha == 255))).mean[0]
        < 8
    )
