"""The shape of stored JSON: every path in it, with the types or the values that it may hold."""

from collections import defaultdict

from msgspec import inspect

from numberplay.classroom.school_class import SchoolClass
from numberplay.records.events import Record
from numberplay.rooms.room import Room

STORED = {"room": Room, "school_class": SchoolClass, "event": Record}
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
        case inspect.StructType(tag=tag, fields=fields):
            path += f"<{tag}>" if tag else ""
            yield path, "Array" if kind.array_like else "Object"
            for field in fields:
                if field.required:
                    yield f"{path}.{field.encode_name}", REQUIRED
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
        case inspect.DictType():
            yield path, "Map"
        case _:
            yield path, type(kind).__name__.removesuffix("Type")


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
