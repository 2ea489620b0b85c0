from random import Random

import pytest

from numberplay.rooms.codes import ALPHABET, new_code, read_code


def slips(code):
    for at in range(len(code)):
        yield code[:at] + code[at + 1 :]
        yield code[:at] + code[at + 1 : at + 2] + code[at] + code[at + 2 :]
        for letter in ALPHABET:
            yield code[:at] + letter + code[at + 1 :]
            yield code[:at] + letter + code[at:]


def test_one_slip_in_a_code_opens_no_other_room():
    random = Random(0)
    codes = {new_code(random, attempt) for attempt in [0] * 3000 + [4] * 300}
    assert len(codes) > 3000
    assert {slip for code in codes for slip in slips(code) if slip != code} & codes == set()


@pytest.mark.parametrize("typed", ["ВСНМР", "вснмр", "ΒCΗΜΡ"])
def test_look_alike_letters_are_read_as_ours(typed):
    assert read_code(typed) == "BCHMP"
