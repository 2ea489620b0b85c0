"""Which children on a list are in the class already. What is not sure is left to the teacher."""

from collections import Counter
from collections.abc import Sequence

from numberplay.classroom.marks import FIRST_DIGITS, ChildMark, mark_of
from numberplay.rosters.roster import Child


class Enrolled:
    """A child of the class, by all the names that they have had."""

    def __init__(self, child_id: int, name: str, marks: Sequence[ChildMark]) -> None:
        self.id, self.name = child_id, name
        self.marks = {mark_of(name), *(each.mark for each in marks if each.child == child_id)}
        self.firsts = {mark[:FIRST_DIGITS] for mark in self.marks}
        self.surnames = {mark[FIRST_DIGITS:] for mark in self.marks} - {""}
        self.first_word = mark_of(name.split()[0])


class Listed:
    """A child on the list, by all the names that a class could have them under."""

    def __init__(self, name: str, child: Child) -> None:
        firsts = [first for first in (child.given, child.preferred) if first]
        # An initial is no surname: Mia K may be Mia Kim or Mia Kowal.
        surname = child.surname if len(child.surname) > 1 else ""
        starts = [part[:end] for part in (child.surname, child.middle) for end in range(21)]
        self.name, self.child = name, child
        self.mark = mark_of(firsts[0], surname) if surname else mark_of(name)
        self._marks = {mark_of(first, surname) for first in firsts} if surname else set()
        self._firsts = {mark_of(f"{first} {start}") for first in firsts for start in {*starts}}
        self._firsts.add(mark_of(name))
        parts = [surname[:2], surname[:3], surname, *surname.replace("-", " ").split()]
        self._surnames = {mark_of("", part)[FIRST_DIGITS:] for part in parts} - {""}

    def surely_is(self, other: Enrolled) -> bool:
        return not self._marks.isdisjoint(other.marks)

    def may_be(self, other: Enrolled) -> bool:
        if self._surnames and other.surnames and self._surnames.isdisjoint(other.surnames):
            # "Mia Ko" may have been copied from the class itself.
            return mark_of(f"{self.child.given} {self.child.surname}") == mark_of(other.name)
        is_bare = not self.child.surname
        return not self._firsts.isdisjoint(other.firsts) or (
            is_bare and other.first_word in self._firsts
        )

    def likeliest(self, others: list[Enrolled]) -> list[Enrolled]:
        """Mia Kim, alone on a list, is called Mia there, which does not say which Mia she is."""
        is_telling = " " in self.name or not self.child.surname
        return [each for each in others if is_telling and each.name == self.name] or others


def matches(
    listed: Sequence[Listed], enrolled: Sequence[Enrolled]
) -> tuple[dict[int, int], dict[int, tuple[int, ...]]]:
    """By place on the list: the child whom each surely is, and whom each of the rest may be."""
    free, sure = [*enrolled], {}
    for at, each in enumerate(listed):
        if found := each.likeliest([other for other in free if each.surely_is(other)]):
            sure[at] = found[0].id
            free.remove(found[0])
    maybe = {
        at: tuple(other.id for other in each.likeliest([*filter(each.may_be, free)]))
        for at, each in enumerate(listed)
        if at not in sure
    }
    claims = Counter(child for children in maybe.values() for child in children)
    likely = {at: ids[0] for at, ids in maybe.items() if len(ids) == 1 and claims[ids[0]] == 1}
    # The one Mia on a list of this very class is its Mia. On any other list she may be a newcomer.
    if len(sure) + len(likely) > max(1, len(enrolled) // 2):
        sure |= likely
    return sure, {at: ids for at, ids in maybe.items() if at not in sure}
