"""Getting from a request to a class."""

from starlette.requests import HTTPConnection, Request

from numberplay.classroom.keys import hash_key, require_key
from numberplay.classroom.school_class import SchoolClass
from numberplay.live.class_hall import Classes
from numberplay.live.class_records import load_class
from numberplay.live.hall import Hall
from numberplay.rooms.codes import read_code

KEY_HEADER = "X-Teacher-Key"
"""Not in the URL, which proxies write to logs."""


def classes_of(connection: HTTPConnection) -> Classes:
    classes: Classes = connection.app.state.classes
    return classes


async def teachers_class(request: Request) -> SchoolClass:
    """The class that the path's `code` names, if the request has its key. Raises Refused."""
    hall: Hall = request.app.state.hall
    _, school_class = await load_class(hall.store, read_code(request.path_params["code"]))
    require_key(school_class, hash_key(request.headers.get(KEY_HEADER, "")))
    return school_class
