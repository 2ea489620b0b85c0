"""A clue in pictures: what it makes, and which fouls it can hold."""

from collections.abc import Collection, Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.sums import TIMES_FROM_AGE, Operator, Sum
from numberplay.games.whotz.facts import Kind
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.gallery import BY_NAME, Picture
from numberplay.games.whotz.readings import Sign, Step
from numberplay.games.whotz.turn.calls import UsedFact, Working

MOST_PICTURES = 4
SIGN_FROM_AGE = {
    Operator.PLUS: 0,
    Operator.MINUS: 6,
    Operator.TIMES: TIMES_FROM_AGE,
    Operator.DIVIDE: 8,
}
MOST_BY_ADDING = 36
"""Three of the usual bag's highest tile. Larger totals need times, at any age."""

PictureName: TypeAlias = Annotated[str, Meta(title="PictureName", max_length=40)]


class PictureClue(Struct, frozen=True, forbid_unknown_fields=True):
    """Pictures with signs between them, worked from left to right."""

    pictures: Annotated[tuple[PictureName, ...], Meta(max_length=MOST_PICTURES)]
    signs: Annotated[tuple[Operator, ...], Meta(max_length=MOST_PICTURES)] = ()

    @property
    def shown(self) -> list[Picture]:
        return [BY_NAME[name] for name in self.pictures]

    @property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(picture.kind for picture in self.shown)

    @property
    def total(self) -> int | None:
        """None if it goes below zero, or a division leaves something over."""
        totals = self._running_totals()
        return totals[-1] if len(totals) == len(self.pictures) else None

    @property
    def working(self) -> Working:
        shown, totals = self.shown, self._running_totals()
        steps = zip(totals, self.signs, shown[1:], totals[1:], strict=False)
        return Working(
            tuple(UsedFact(picture.name, picture.value) for picture in shown),
            tuple(Step(left, Sign[sign.name], by.value, made) for left, sign, by, made in steps),
            in_pictures=True,
        )

    def _running_totals(self) -> list[int]:
        first, *others = self.shown
        totals = [first.value]
        for sign, picture in zip(self.signs, others, strict=True):
            if (made := worked(totals[-1], sign, picture.value)) is None:
                break
            totals.append(made)
        return totals


def worked(left: int, sign: Operator, right: int) -> int | None:
    made = Sum(sign, (left, right)).total
    return None if made < 0 or (sign is Operator.DIVIDE and left % right) else made


def signs_for(age: int, total: int, operation: Operation) -> tuple[Operator, ...]:
    if operation is Operation.MULTIPLY or total > MOST_BY_ADDING:
        age = max(age, TIMES_FROM_AGE)
    return tuple(sign for sign, from_age in SIGN_FROM_AGE.items() if from_age <= age)


def barred_from_sums(tiles: Sequence[int]) -> frozenset[int]:
    return frozenset(tiles if len(tiles) > 1 else ())


def foul_in(clue: PictureClue, tiles: Sequence[int], spent: Collection[Kind]) -> Foul | None:
    if clue.signs and any(each.value in barred_from_sums(tiles) for each in clue.shown):
        return Foul.USES_DRAWN_TILES
    return None if clue.kinds.isdisjoint(spent) else Foul.REPEATS_CLUE_KIND
