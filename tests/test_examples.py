import pytest

from benchmarks.examples import EXAMPLES, FOLDER, write
from divination.rules.catalogue import bundled_catalogue


def test_each_principal_spread_has_an_example():
    principal = [spread.id for spread in bundled_catalogue() if spread.declared.principal]
    assert [example.spread for example in EXAMPLES] == principal


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.spread)
def test_the_example_is_current(example, tmp_path):
    for fresh in write(example, tmp_path):
        kept = (FOLDER / fresh.name).read_text(encoding="utf-8")
        assert kept == fresh.read_text(encoding="utf-8"), "Run: python -m benchmarks.examples"
