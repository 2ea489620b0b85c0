"""The value of a number that is written out in English words."""

from collections.abc import Sequence

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SCALES = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
CARDINALS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
    **_SCALES,
}


def value_of(words: Sequence[str]) -> int | None:
    """None unless the words make exactly one number, as "two three" does not."""
    for name, scale in _SCALES.items():
        if name in words:
            at = words.index(name)
            times = value_of(words[:at]) if at else 1
            rest = value_of(words[at + 1 :]) if words[at + 1 :] else 0
            if not times or rest is None or max(times, rest) >= scale:
                return None
            return times * scale + rest
    match [CARDINALS[word] for word in words]:
        case [value]:
            return value
        case [tens, units] if tens >= 20 and 0 < units < 10:
            return tens + units
    return None
