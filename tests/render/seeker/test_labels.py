from render.kit.lettering import fit
from render.kit.picture import ALT_LIMIT
from render.seeker.alt_text import alt_text
from render.seeker.labels import size_to_fit


def test_a_label_that_fits_keeps_its_size():
    assert size_to_fit("Wall", 36, 136) == 36


def test_a_label_that_would_be_cut_is_set_smaller():
    words = "Zurückgeworfen"
    assert fit(words, 36, 136)[0].endswith("…")
    size = size_to_fit(words, 36, 136)
    assert fit(words, size, 136) == (words, size) and size > 12


def test_alt_text_that_is_too_long_loses_whole_sentences():
    assert alt_text(["First.", "x" * ALT_LIMIT + ".", "Last."]) == "First. Last."
