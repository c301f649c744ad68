import pytest

from tests.words import pseudo

pytest.register_assert_rewrite("tests.conformance.limits", "tests.conformance.panels")


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    """Makes the pseudo-language available, and gives the folder of its catalogue."""
    pseudo.install(folder := tmp_path_factory.mktemp("locales"))
    return folder
