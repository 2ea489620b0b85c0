from numberplay.arithmetic.help import NumberLine, picture_of
from numberplay.arithmetic.sums import times


def test_a_picture_of_whole_tens_multiplied_is_not_one_hop_to_the_answer():
    assert picture_of(times(20, 30)) == NumberLine(0, (300, 300), "end")
