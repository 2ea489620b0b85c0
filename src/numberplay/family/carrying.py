"""Taking in the players, shelves and bests that earlier releases kept in the browser, by name."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.text import LONGEST_NAME
from numberplay.family.children import new_child
from numberplay.family.household import MOST_CHILDREN, HomeChild, Household
from numberplay.records.events import PotionCard
from numberplay.records.outcomes import shelved
from numberplay.rooms.bests import Best, with_best
from numberplay.rooms.changes.bests import GUEST, bot_in_team
from numberplay.rooms.players import LARGEST_CHILD_ID, Creature, checked_name
from numberplay.rooms.setup import GameId, Setup


class OldShelf(Struct, frozen=True):
    name: str
    creature: Creature
    potions: Annotated[tuple[PotionCard, ...], Meta(max_length=500)] = ()
    scores: dict[GameId, int] = {}


class OldTeam(Struct, frozen=True):
    people: Annotated[tuple[str, ...], Meta(max_length=40)]
    bots: Annotated[tuple[Skill, ...], Meta(max_length=40)]
    setup: Setup
    score: int


class OldMemory(Struct, frozen=True):
    shelves: Annotated[tuple[OldShelf, ...], Meta(max_length=MOST_CHILDREN)] = ()
    teams: Annotated[tuple[OldTeam, ...], Meta(max_length=200)] = ()
    read_aloud: bool = False


def carry_over(household: Household, family: str, old: OldMemory, random: Random) -> Household:
    """Doing it again changes nothing."""
    for shelf in old.shelves:
        child = _named(household, shelf.name)
        if not child:
            child_id = random.randint(1, LARGEST_CHILD_ID)
            child = new_child(family, child_id, _fitted(shelf.name), shelf.creature)
            child = replace(child, read_aloud=old.read_aloud)
        child = replace(child, shelf=shelved(child.shelf, shelf.potions))
        for game, score in shelf.scores.items():
            child = replace(child, bests=with_best(child.bests, Best((), Setup(game), score)))
        household = household.with_child(child)
    for team in old.teams:
        people = [_named(household, name) for name in team.people]
        lineup = [*(each.id if each else GUEST for each in people), *map(bot_in_team, team.bots)]
        best = Best(tuple(sorted(lineup)), team.setup, team.score)
        for child in filter(None, people):
            household = household.with_child(replace(child, bests=with_best(child.bests, best)))
    return household


def _fitted(name: str) -> str:
    """A room told a second Mia apart as "Mia 2", which may make a name too long."""
    return checked_name(name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 2] + name[-2:])


def _named(household: Household, name: str) -> HomeChild | None:
    return next((each for each in household.children if each.name == _fitted(name)), None)
