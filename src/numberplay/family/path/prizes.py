"""What there is to win on the path, in the order in which it is won."""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct

from numberplay.family.path.places import STOPS, STOPS_IN_PLACE, Place


class RarePotion(StrEnum):
    BOUNCE = auto()
    SHRINK = auto()
    BLOSSOM = auto()
    GIANT = auto()
    MOUSTACHE = auto()
    FROG = auto()
    BUBBLE = auto()
    JELLY = auto()
    HICCUP = auto()
    RAIN = auto()
    TWIN = auto()
    VANISH = auto()
    ICE = auto()
    SPIN = auto()
    BEARD = auto()
    FLAT = auto()
    SNOWMAN = auto()
    TOPSY = auto()
    PEPPER = auto()
    POPCORN = auto()
    ZOOM = auto()
    STRONG = auto()
    STRETCH = auto()
    GOLD = auto()
    BALLOON = auto()
    DISCO = auto()
    RAINBOW = auto()
    HERO = auto()
    ROCKET = auto()
    STAR = auto()


class Hat(StrEnum):
    WIZARD = auto()
    TOADSTOOL = auto()
    FLOWERS = auto()
    PAPER = auto()
    PIRATE = auto()
    CAPTAIN = auto()
    BOBBLE = auto()
    VIKING = auto()
    TOP = auto()
    CHEF = auto()
    STRAW = auto()
    PARTY = auto()
    PROPELLER = auto()
    FEELERS = auto()
    CROWN = auto()


class NewPotion(Struct, frozen=True, tag=True):
    potion: RarePotion


class NewHat(Struct, frozen=True, tag=True):
    hat: Hat


class NewPlace(Struct, frozen=True, tag=True):
    place: Place


Prize: TypeAlias = NewPotion | NewHat | NewPlace


def for_first_level(stop: int) -> list[Prize]:
    """A hat at every other stop. The crown waits for the very end."""
    hats = tuple(Hat)[:-1]
    return [NewHat(hats[stop // 2])] if stop % 2 == 0 and stop // 2 < len(hats) else []


def for_finishing(stop: int) -> list[Prize]:
    prizes: list[Prize] = [NewPotion(tuple(RarePotion)[stop])]
    if stop + 1 == STOPS:
        prizes.append(NewHat(Hat.CROWN))
    elif (stop + 1) % STOPS_IN_PLACE == 0:
        prizes.append(NewPlace(tuple(Place)[(stop + 1) // STOPS_IN_PLACE]))
    return prizes
