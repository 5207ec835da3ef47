from itertools import combinations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from kaname.core.graphs.labels import place_labels
from kaname.core.graphs.scene import Box

PAGE = Box(0, 0, 400, 200)


def overlap(one, other):
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def test_a_label_goes_to_the_side_that_hides_no_dot():
    points = np.array([[200.0, 100], [240, 100], [200, 85], [200, 115]])
    [label] = place_labels(points, np.full(4, 5.0), {0: (60, 10)}, PAGE)
    assert label == (0, Box(131, 95, 191, 105), (191, 100))


def test_one_that_is_wider_than_the_picture_is_left_out():
    labels = place_labels(np.array([[50.0, 50], [300, 150]]), np.full(2, 5.0), {0: (401, 10), 1: (50, 10)}, PAGE)
    assert [each.node for each in labels] == [1]


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 200), st.integers(10, 190)), min_size=1, max_size=25))
def test_no_label_covers_another_or_its_dot_or_leaves_the_picture(dots):
    points = np.array([each[:2] for each in dots], float)
    labels = place_labels(points, np.full(len(dots), 8.0), {n: (each[2], 14) for n, each in enumerate(dots)}, PAGE)
    boxes = [each.box for each in labels]
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert not any(overlap(box, Box(x - 8, y - 8, x + 8, y + 8)) for box in boxes for x, y in points)
    assert all(min(box.left, box.top, 400 - box.right, 200 - box.bottom) >= 0 for box in boxes)
