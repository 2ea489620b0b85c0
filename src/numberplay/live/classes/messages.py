"""A class's messages, beside those that it shares with a room."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from numberplay.classroom.commands import ClassCommand
from numberplay.classroom.marks import Mark
from numberplay.live.classes.views import ClassView
from numberplay.live.messages import Hello
from numberplay.rooms.commands import Play, SkipPlayer

ClassAsk: TypeAlias = ClassCommand | Play | SkipPlayer
"""The last two are passed on to a table."""


class ClassHello(Hello, frozen=True, tag="Hello"):
    key: Annotated[str, Meta(max_length=100)] | None = None
    """A teacher's. A screen with neither key nor token is a projector."""


class ClassUpdate(Struct, frozen=True, tag="Update"):
    view: ClassView


class NewClass(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    names: tuple[str, ...]
    marks: tuple[Mark, ...] = ()


class ClassKey(Struct, frozen=True):
    code: str
    key: str


class ClassCode(Struct, frozen=True):
    code: str
