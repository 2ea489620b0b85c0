"""All the classes of one server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from numberplay.classroom.school_class import SchoolClass
from numberplay.live.class_records import erase_class, replace_code
from numberplay.live.hall import Hall
from numberplay.live.live_class import LiveClass


class Classes:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._classes: dict[str, LiveClass] = {}
        self._visitors = Counter[str]()

    async def delete(self, school_class: SchoolClass) -> None:
        await erase_class(self._hall.store, school_class)
        await self._tell_screens(school_class)

    async def change_code(self, school_class: SchoolClass) -> str:
        code = await replace_code(self._hall.store, self._hall.random, school_class.code)
        await self._tell_screens(school_class)
        return code

    async def _tell_screens(self, school_class: SchoolClass) -> None:
        if live := self._classes.get(school_class.code):
            live.doubt()
            await live.catch_up()

    @contextmanager
    def visit(self, code: str) -> Iterator[LiveClass]:
        """A class stays in memory for as long as somebody is visiting it."""
        if code not in self._classes:
            self._classes[code] = LiveClass(code, self._hall)
        self._visitors[code] += 1
        try:
            yield self._classes[code]
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
                self._classes.pop(code).close()
