import pytest

from tests.doc_tables import pages, refreshed


@pytest.mark.parametrize("page", pages(), ids=lambda page: page.stem)
def test_generated_tables_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert text == refreshed(text), "run: python -m tests.doc_tables"
