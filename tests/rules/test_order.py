from itertools import pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from wavedial.rules.order import interleave


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from("abcd"), max_size=14), st.sampled_from([None, "a"]), st.integers(0, 99))
def test_an_author_follows_themselves_only_as_often_as_they_must(clues, previous, seed):
    order = interleave(clues, str, previous, Random(seed))
    assert sorted(order) == sorted(clues)
    line = [previous, *order] if previous else order
    unavoidable = [
        2 * line.count(author) - len(line) - (previous in (None, author)) for author in set(line)
    ]  # Any other author's clue at the head of the line parts nothing.
    assert sum(one == other for one, other in pairwise(line)) == max([0, *unavoidable])
