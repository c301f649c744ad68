from render.kit.lettering import fit, size_to_fit
from render.kit.picture import ALT_LIMIT, whole_sentences


def test_a_label_that_fits_keeps_its_size():
    assert size_to_fit("Wall", 36, 136) == 36


def test_a_label_that_would_be_cut_is_set_smaller():
    words = "Zurückgeworfen"
    assert fit(words, 36, 136)[0].endswith("…")
    size = size_to_fit(words, 36, 136)
    assert fit(words, size, 136) == (words, size) and size > 12


def test_alt_text_that_is_too_long_loses_whole_sentences():
    assert whole_sentences(["First.", "", "Second.", "x" * ALT_LIMIT + "."]) == "First. Second."
