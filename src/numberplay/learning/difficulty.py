"""A first guess at how hard each sum is: the age at which most children can do it.

The ages follow the school years in which the sums are taught. They are not measured.
"""

from numberplay.arithmetic.sums import Operator, Sum

_TABLES = {0: 7.0, 1: 7.0, 2: 7.0, 10: 7.1, 5: 7.2, 3: 7.7, 4: 7.9, 11: 8.2}
_TABLES |= {6: 8.5, 9: 8.6, 8: 8.7, 7: 8.8, 12: 9.0}
MISSING_YEARS = 0.3


def age_for(asked: Sum) -> float:
    return _age_for_fact(asked.fact) + MISSING_YEARS * (asked.missing is not None)


def _age_for_fact(fact: Sum) -> float:
    first, second, *others = fact.numbers
    if others:
        start = _age_for_fact(Sum(fact.operator, (first, second)).fact)
        so_far = Sum(fact.operator, (first, second)).total
        return max(start, age_for(Sum(fact.operator, (so_far, *others)))) + 0.4
    match fact.operator:
        case Operator.PLUS if second >= 0:
            return _adding(first, second)
        case Operator.PLUS:
            return _taking(first, -second)
        case Operator.MINUS:
            return _taking(first, second)
        case Operator.TIMES:
            return _multiplying(first, second)
        case Operator.DIVIDE:
            return (2 * _multiplying(fact.total, second) + _table(second)) / 3 + 0.5


def _adding(large: int, small: int) -> float:
    total, double = large + small, large == small
    if total <= 5:
        return 3.6 + 0.2 * total + 0.15 * (small > 1 and not double)
    if total <= 10:
        return 4.3 + 0.09 * total + (0.1 if double else 0.15 * small) - 0.15 * (total == 10)
    if total <= 20:
        if double or large == 10:
            return 5.6 + 0.07 * small
        crosses = large < 10
        return 5.6 + 0.03 * total + (0.4 + 0.08 * small if crosses else 0.1 * small)
    if large % 10 == small % 10 == 0:
        return 6.4 + 0.006 * min(total, 200)
    carries = large % 10 + small % 10 >= 10 and not double
    return 6.9 + 0.004 * min(total, 200) + 0.3 * (small > 10) + 0.4 * carries


def _taking(whole: int, part: int) -> float:
    left = abs(whole - part)
    return _adding(max(part, left), min(part, left)) + 0.4 + 0.25 * (part > max(left, 3))


def _multiplying(first: int, second: int) -> float:
    easier, harder = sorted((_table(first), _table(second)))
    if min(first, second) > 10:
        return harder + 0.4
    return easier + 0.3 * (harder - 7.2) * (min(first, second) > 1) - 0.25 * (first == second)


def _table(number: int) -> float:
    return _TABLES.get(number, 10)
