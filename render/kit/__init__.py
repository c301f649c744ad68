"""The drawing kit that every game shares.

Draw about 1,000 px wide and near square. A phone shows a third of that, so type under 28 px is lost.
A picture is an RGB canvas on which cached sprites are stamped; only sprites are drawn with the slow `Pen`.
Emoji and most symbols are dropped from text: draw them instead.
Pictures are posted in 255 colours, so flat fills stay clean and long gradients show bands.

    @cached
    def coin(size: int) -> Image.Image:
        pen = Pen(100, 100, size / 100)
        pen.disc((50, 50), 44, GOLD, OUTLINE, 4)
        return pen.finish()

    canvas = Image.new("RGB", (1000, 1000), BACKDROP)
    stamp(canvas, coin(80), (500, 500))
    write(canvas, (20, 40), "Turn 3", 40, bold=True)
    player_strip(canvas, (10, 890, 495, 990), seat, name, "12", [coin(36), text("3", 32)], active=True)
    picture = encode(canvas, "What the picture shows.")

palette    `SEATS[seat]` (name, colour, ink, shape, letter, emoji); shared colours; `mix`, `lighter`, `darker`
sprites    `@cached`, a bounded, thread-safe cache, whose images must never be drawn on; `stamp`;
           `@briefly_cached` for what is only put together from other sprites;
           `sprite_cache` and `blending` serve it, and `ById` makes a sprite an argument of a cached function
pen        `Pen` (box, oval, disc, polygon, line, text) for smooth edges; `arc` and `curve` give points;
           `paint` colours a canvas through a mask
shapes     `emblem(seat, size)`, and `shape(name, centre, radius)` as points
lettering  `write`, `text` (a sprite), `wrap`; `seat_label(name, seat)` and `name_label` for players' names;
           `first_that_fits` and `write_whole` for translated labels, which must never be cut
scripts    the fonts beyond Latin, Greek and Cyrillic; with `direction` and `breaks`, it serves `lettering`
picture    `whole_sentences`, for alt text that may be too long
strip      `player_strip`, `plate`, `lay_plate`
legend     `tag`, words on a small plate; `key_row`, signs with their meanings
encoding   `encode(canvas, alt)` gives a `Picture`, and cuts the alt text to Discord's limit;
           it is quicker given a `shared_palette`
chart      `line_chart(title, [Line(label, values, seat)], alt, x_label=..., first_x=...)`
standings  `standings(title, headings, [Standing(rank, name, cells, seat)], alt, subtitle=...)`
sketch     `Sketch`, a `Canvas` that notes what is stamped on it, to redraw only what changes
reel       `Reel`, a GIF written a frame at a time
film       `film(pictures, scores, names)`, a whole game as a GIF; `score_chart(scores, names)`
"""
