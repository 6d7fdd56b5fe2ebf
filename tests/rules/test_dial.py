from collections import Counter

import pytest

from wavedial.rules.dial import direction_of, target_range, wedge_points

# The farthest needle that still scores 4, 3 and 2.
BORDERS = {36: (18, 54, 90), 44: (22, 66, 110), 56: (28, 84, 140)}


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("width", BORDERS)
def test_a_needle_on_a_border_takes_the_higher_value(width, side):
    assert [wedge_points(500, 500 + side * border, width) for border in BORDERS[width]] == [4, 3, 2]
    assert [wedge_points(500, 500 + side * (border + 1), width) for border in BORDERS[width]] == [3, 2, 0]


@pytest.mark.parametrize("width", BORDERS)
def test_the_five_wedges_are_equal(width):
    positions = Counter(wedge_points(500, dial, width) for dial in range(1001))
    assert (positions[4], positions[3], positions[2]) == (width + 1, 2 * width, 2 * width)


def test_nothing_wraps_around():
    assert (wedge_points(0, 1000, 56), wedge_points(1000, 0, 56)) == (0, 0)


def test_the_direction_is_that_of_the_target_from_the_needle():
    assert [direction_of(target, 500) for target in (499, 500, 501)] == ["left", None, "right"]


@pytest.mark.parametrize(
    ("width", "whole", "ends"), [(44, False, (0, 1000)), (44, True, (22, 978)), (56, True, (28, 972))]
)
def test_where_a_target_can_be(width, whole, ends):
    assert list(target_range(width, whole)) == list(range(ends[0], ends[1] + 1))
