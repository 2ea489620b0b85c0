"""What a host brings from home to play with."""

from typing import Self

from msgspec import Struct


class Kit(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """Each game may have a kind of its own. A room keeps one of each."""

    def checked(self) -> Self:
        """Tidied. Raises Refused."""
        return self

    @property
    def name(self) -> str | None:
        """Of one that comes with the game. This and `own_name` are all that screens are told."""
        return None

    @property
    def own_name(self) -> str | None:
        return None

    @property
    def personal(self) -> frozenset[object]:
        """What has to be wiped from the store once it is taken out."""
        return frozenset()
