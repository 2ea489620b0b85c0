"""Bringing what a class's children know up to date with its lessons' events."""

from numberplay.classroom.commands import Learnt
from numberplay.classroom.school_class import Bookmark, SchoolClass
from numberplay.classroom.snapshots import lesson_key
from numberplay.learning.model import Model
from numberplay.live.classes.batches import in_batches
from numberplay.reports.moves import MoveReader, read_records
from numberplay.storage.store import Store


async def learnt_since(store: Store, school_class: SchoolClass) -> Learnt | None:
    """As the report reads them, so that the two agree. None if nothing has happened since."""
    since = until = school_class.learnt
    children = {child.id: child for child in school_class.children}
    models: dict[int, Model] = {}
    for number in range(since.lesson, len(school_class.lessons) + 1):
        skip = since.events if number == since.lesson else 0
        events = await store.events(lesson_key(school_class.code, number), skip)
        reader = MoveReader(children, school_class.merged)
        async for batch in in_batches(events):
            for move in reader.moves_and_retries(read_records(batch)):
                if move.answer:
                    if move.child not in models:
                        models[move.child] = Model(children[move.child].knowledge)
                    models[move.child].begin(number - 1)
                    models[move.child].learn(move.answer)
        until = Bookmark(number, skip + len(events))
    if not models:
        return None
    return Learnt(since, until, {child: model.knowledge for child, model in models.items()})
