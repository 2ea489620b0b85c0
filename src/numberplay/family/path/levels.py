"""Which game comes next, and the table that is laid for it.

The path is a designed tour of these very games, so this one module of the family names them.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from numberplay.arithmetic.fact_sets import BONDS, FactSet
from numberplay.arithmetic.sums import TIMES_FROM_AGE, Operator, Sum
from numberplay.engine.bots import Skill
from numberplay.family.household import HomeChild
from numberplay.family.path.journey import BEST_FORM, LEVELS_IN_STOP
from numberplay.family.path.places import GUESTS, NAMES, Place, places_open, rival_at
from numberplay.games.numerus.decks.deck_of_sums import deck_of_sums
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.games.numerus.settings import NumerusSettings, Pace
from numberplay.games.whotz.presets import for_sums
from numberplay.learning.choosing import sums_for
from numberplay.rooms.changes.homes import Rival, Table
from numberplay.rooms.players import Creature
from numberplay.rooms.setup import GameId, Setup

OCCASION = "path/"
MOST_COMPANIONS = 3
USUAL_AGE = 6
RACES_FROM_AGE = 7
SMALL_TOTAL = 24
SUMS_DRAWN, SUMS_WITH_SPARES = 24, 400
FEWEST_SUMS = 5
POTIONS = 12
LIMIT_MIN = 4
"""The round in hand is still finished, which makes five minutes at most."""

PRACTICE, FAST, WHOTZ, SHOP = map(GameId, ("numerus-practice", "numerus-fast", "whotz", "shop"))
_NOT_FOR_TILES = BONDS | {FactSet.THREE_ADDENDS}
"""A guesser would know a bond's total with no clue, and a child's bag lets out only pairs."""
_FAVOURITES = {Place.PEAK: Operator.MINUS, Place.VOLCANO: Operator.TIMES}
"""The bear plays with frost and the dragon multiplies, whenever the child is ready to."""
_FRIENDS = (
    Creature.HEDGEHOG,
    Creature.MOUSE,
    Creature.RACCOON,
    Creature.PIG,
    Creature.DEER,
    Creature.BAT,
)


def next_game(child: HomeChild, today: int, place: Place) -> GameId:
    """The shop is always second, so even a day of two levels is half against the rival."""
    journey = child.journey
    nth = journey.extras if journey.is_closed(today) else journey.levels
    nth %= LEVELS_IN_STOP
    if nth == 1:
        return SHOP
    # The first day has only two new games to learn. After it the other two take turns to be first.
    ticked = {*child.to_practise(today)} - {FactSet.MISSING_NUMBERS}
    has_bag = not ticked or not ticked <= _NOT_FOR_TILES
    if has_bag and journey.stops and (journey.stops + nth // 2) % 2:
        return WHOTZ
    races = place is Place.COVE or (place is Place.CASTLE and nth == 2)
    ready = _age(child) >= RACES_FROM_AGE and journey.form >= BEST_FORM // 2
    return FAST if races and ready else PRACTICE


def level_for(
    party: Sequence[HomeChild],
    today: int,
    random: Random,
    place: Place | None = None,
    guest: str | None = None,
) -> Table:
    """For the first of the party. `guest` is the name of a grown-up who plays too."""
    child = party[0]
    open_places = places_open(child.journey.stops)
    place = place if place in open_places else open_places[-1]
    game = next_game(child, today, place)
    taken = [each.creature for each in party]
    guests = [(guest, next(each for each in GUESTS if each not in taken))] if guest else []
    is_first = all(best.setup.game != game for best in child.bests)
    occasion = f"{OCCASION}{place}/{child.journey.stops}/{'first' * is_first}"
    table = Table(Setup(game, time_limit_min=LIMIT_MIN), occasion=occasion, guests=guests)
    if game is SHOP:
        return table

    skill, face = _skill(child, place), rival_at(place, taken)
    rival, alone = Rival(skill, (NAMES[face], face)), len(party) + len(guests) == 1
    drawn, favourite = _sums(child, today, random), _FAVOURITES.get(place)
    sums = sorted(
        dict.fromkeys(drawn[:SUMS_DRAWN]), key=lambda each: each.operator is not favourite
    )
    if game is WHOTZ:
        age = min(map(_age, party))
        settings = replace(for_sums(sums, age), teams=2, turns=2, untimed_cards=3)
        friend, sidekick, *_ = ((each.title(), each) for each in _FRIENDS if each not in taken)
        bots = [rival._replace(team=1), Rival(skill, sidekick, 1)]
        # A friend who counts quickly keeps a child from waiting.
        bots += [Rival(Skill.MEDIUM, friend)] * alone
        setup = replace(table.setup, whotz=settings)
        return table._replace(setup=setup, bots=bots)

    deck = deck_of_sums(place, _alike(sums, drawn), str(random.random()), POTIONS)
    numerus = NumerusSettings(pace=Pace.GENTLE, fair=True)
    setup = replace(table.setup, numerus=numerus)
    return table._replace(setup=setup, kit=ChosenDeck(deck), bots=[rival])


def is_same_level(one: str | None, other: str | None) -> bool:
    """By their occasions. A game stops being a child's first as soon as they score in it."""
    return one is not None and one.removesuffix("first") == (other or "").removesuffix("first")


def _alike(sums: list[Sum], spare: list[Sum]) -> list[Sum]:
    """Cards for 40 + 60 are no use beside a potion of 9, so a deck keeps to one kind of sum.

    It is the first kind that the spare sums can fill up, or every potion would be the same.
    """

    def kind_of(each: Sum) -> tuple[bool, bool]:
        return each.operator.adds, each.operator.adds and each.family[0].total > SMALL_TOTAL

    kinds: dict[tuple[bool, bool], list[Sum]] = {}
    for each in sums:
        kinds.setdefault(kind_of(each), []).append(each)
    for each in spare:
        if (kind := kinds.get(kind_of(each))) and len(kind) < FEWEST_SUMS and each not in kind:
            kind.append(each)
    return max(kinds.values(), key=lambda kind: min(len(kind), FEWEST_SUMS))


def _age(child: HomeChild) -> int:
    return child.age or USUAL_AGE


def _skill(child: HomeChild, place: Place) -> Skill:
    """The rabbit is always gentle and the owl forgets little. All go easier after a defeat."""
    form = child.journey.form
    if place is Place.WOOD or form < BEST_FORM // 2:
        return Skill.EASY
    return Skill.HARD if place is Place.CASTLE else Skill.MEDIUM


def _sums(child: HomeChild, today: int, random: Random) -> list[Sum]:
    """Unless a grown-up has asked for them, frost waits for the peak, and a young child's times
    for the cove: on their first days the right answers may be a helper's.
    """
    ticked, reached = child.to_practise(today), places_open(child.journey.stops)
    multiplies = ticked or Place.COVE in reached or _age(child) >= TIMES_FROM_AGE
    operators = tuple(Operator) if multiplies else (Operator.PLUS, Operator.MINUS)
    plain = FactSet.THREE_ADDENDS not in ticked
    sums = sums_for(
        child.knowledge,
        random,
        SUMS_WITH_SPARES,
        ticked,
        operators=operators,
        day=today,
        plain=plain,
    )
    if Place.PEAK not in reached and not ticked:
        return [each.family[0] for each in sums]
    return sums
