"""The shape of stored JSON: every path in it, with the types or the values that it may hold."""

from collections import defaultdict

from msgspec import NODEFAULT, inspect, json

from numberplay.classroom import snapshots as class_snapshots
from numberplay.classroom.school_class import SchoolClass
from numberplay.family import snapshots as family_snapshots
from numberplay.family.file import FILE_FORMAT, FamilyFile
from numberplay.family.filing import Logged
from numberplay.family.household import Household
from numberplay.live.families.pairing import Pairing
from numberplay.records.events import Record
from numberplay.rooms import snapshots
from numberplay.rooms.room import Room

STORED = {
    "room": Room,
    "school_class": SchoolClass,
    "event": Record,
    "household": Household,
    "pairing": Pairing,
    "logged": Logged,
    "family_file": FamilyFile,
}
FORMATS = {
    "room": snapshots.FORMAT,
    "school_class": class_snapshots.FORMAT,
    "household": family_snapshots.FORMAT,
    "family_file": FILE_FORMAT,
}
REQUIRED = "required"


def shape_of(stored):
    """Like {"room.match.state<FastState>.floor": {"Int"}}. Untagged classes leave no trace."""
    shape = defaultdict(set)
    for root, kind in stored.items():
        for path, what in _describe(root, inspect.type_info(kind)):
            shape[path].add(what)
    return dict(shape)


def _describe(path, kind):
    match kind:
        case inspect.StructType(array_like=True) | inspect.NamedTupleType():
            yield path, type(kind).__name__.removesuffix("Type")
            for place, field in enumerate(kind.fields):
                yield from _within(path, f"[{place}] {field.name}", field.type)
        case inspect.StructType(tag=tag, fields=fields):
            path += f"<{tag}>" if tag else ""
            yield path, "Object"
            for field in fields:
                if field.required:
                    yield f"{path}.{field.encode_name}", REQUIRED
                elif kind.cls.__struct_config__.omit_defaults and field.default is not NODEFAULT:
                    # What is left out is read as the default, so that is stored too.
                    yield f"{path}.{field.encode_name}", f"omitted {_json(field.default)}"
                yield from _describe(f"{path}.{field.encode_name}", field.type)
        case inspect.EnumType(cls=members):
            yield from ((path, repr(each.value)) for each in members)
        case inspect.UnionType(types=kinds):
            for each in kinds:
                yield from _describe(path, each)
        case inspect.TupleType(item_types=kinds):
            yield path, "Array"
            for each in kinds:
                yield from _describe(f"{path}[]", each)
        case inspect.CollectionType(item_type=each):
            yield path, "Array"
            yield from _describe(f"{path}[]", each)
        case inspect.DictType(key_type=keys, value_type=values):
            yield path, "Map"
            yield from _within(path, "key", keys)
            yield from _within(path, "value", values)
        case inspect.Metadata(type=inner):
            yield path, "Metadata"
            yield from _describe(path, inner)
        case _:
            yield path, type(kind).__name__.removesuffix("Type")


def _within(path, part, kind):
    """For a part that has no name of its own in the JSON."""
    return ((path, f"{at} {what}") for at, what in _describe(part, kind) if what != REQUIRED)


def _json(value):
    return json.encode(value).decode()


def breaks(pinned, shape):
    """Why JSON of the pinned shape would not be read whole with this one."""
    for path, held in pinned.items():
        takes = shape.get(path, set())
        members = {each for each in held if each.startswith("'")} if "Str" in takes else set()
        if lost := set(held) - {REQUIRED} - takes - members:
            yield f"{path} no longer takes {', '.join(sorted(lost))}"
    for path, takes in shape.items():
        if REQUIRED in takes and path not in pinned and path.rpartition(".")[0] in pinned:
            yield f"{path} is new, and has no default"


def found_in(path, value):
    """The paths of some JSON, each with its value."""
    if isinstance(value, dict):
        path += f"<{value['type']}>" if "type" in value else ""
        for name, each in value.items():
            yield from found_in(f"{path}.{name}", each)
    elif isinstance(value, list):
        for each in value:
            yield from found_in(f"{path}[]", each)
    yield path, value
