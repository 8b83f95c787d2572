"""What `python -m bench.compare` makes of its timings."""

import pytest

from bench.compare import Row, ratio_and_interval


def test_the_interval_is_students_on_the_logarithms():
    """The logarithms to base 2 are 0, 1 and 2, whose standard error is 1 / sqrt(3). t is 4.303."""
    reach = 2 ** (4.303 / 3**0.5)
    assert ratio_and_interval([1, 2, 4]) == pytest.approx((2, 2 / reach, 2 * reach), rel=1e-3)


@pytest.mark.parametrize(
    ("ratios", "checksums", "ending"),
    [
        ([1.1, 1.12, 1.11], "a", "faster same play"),
        ([0.9, 0.91, 0.89], "a", "slower same play"),
        ([0.9, 1.4, 1.2], "ab", "within noise CHECKSUMS DIFFER"),
    ],
)
def test_only_an_interval_clear_of_one_is_a_difference(ratios, checksums, ending):
    row = Row("morff", "games", [(1.0, ratio) for ratio in ratios], ratios, set(checksums))
    assert " ".join(str(row).split()).endswith(ending)
