from collections import Counter

import pytest

from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.pictures.gallery import BY_NAME, PICTURES, pictures_for


def test_no_two_pictures_share_a_name():
    assert len(BY_NAME) == len(PICTURES)


def test_a_five_year_old_has_sixty_pictures_of_every_kind_and_can_count_them_all():
    known = pictures_for(5)
    assert len(known) >= 60
    assert {picture.kind for picture in known} == set(Kind)
    assert max(picture.value for picture in known) <= 12


def test_a_younger_child_has_the_same_pictures_and_an_older_one_has_them_all():
    assert pictures_for(3) == pictures_for(5)
    assert pictures_for(9) == PICTURES


@pytest.mark.parametrize(("values", "fewest_kinds"), [(range(1, 7), 7), (range(7, 11), 3)])
def test_each_small_value_outlasts_several_spent_kinds(values, fewest_kinds):
    kinds = Counter(value for value, _ in {(each.value, each.kind) for each in pictures_for(5)})
    assert min(kinds[value] for value in values) >= fewest_kinds
