"""Room codes: short, without vowels or look-alikes, and forgiving of case and spaces."""

import unicodedata
from random import Random

# No F or K either, which with these consonants spell things that a class would notice.
ALPHABET = "BCDGHJMNPRSTWXZ"
DIGITS = "3479"
KEY_LETTERS = ALPHABET + DIGITS
SHORTEST_CODE = 5
_TRIES_PER_LENGTH = 4
# Cyrillic, then Greek. They are escaped because they cannot be told from Latin letters by eye.
LOOK_ALIKES = dict(
    zip(
        "\u0412\u0421\u041d\u0408\u041c\u0420\u0405\u0422\u0425\u0417"
        "\u0392\u0397\u039c\u039d\u03a1\u03a4\u03a7\u0396",
        "BCHJMPSTX3BHMNPTXZ",
        strict=True,
    )
)


def new_code(random: Random, attempt: int) -> str:
    """Its last letter checks the others, so that one slip of a finger makes no other room's code.

    Codes grow when the short ones keep turning out to be taken: by two letters, as one letter
    too few or too many is a slip as well.
    """
    letters = random.sample(ALPHABET, SHORTEST_CODE - 1 + attempt // _TRIES_PER_LENGTH * 2)
    # These weights, and the steps between them, share no factor with the alphabet's 15.
    weighted = sum(2**place * ALPHABET.index(each) for place, each in enumerate(letters[::-1], 1))
    return "".join(letters) + ALPHABET[-weighted % len(ALPHABET)]


def new_secret(random: Random, length: int) -> str:
    """In groups of four, for somebody to copy."""
    return "-".join("".join(random.choices(KEY_LETTERS, k=4)) for _ in range(length // 4))


def read_code(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(LOOK_ALIKES.get(char, char) for char in plain if char.isalnum())
