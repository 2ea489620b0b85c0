"""Making and deleting classes. Only the teacher's key opens one."""

from numberplay.classroom.school_class import SchoolClass
from numberplay.live.classes.messages import ClassCode, ClassKey, NewClass
from numberplay.live.requests.call import Call, Route

KEY_HEADER = "X-Teacher-Key"


async def teachers_class(call: Call) -> SchoolClass:
    """The class that the path's `code` names, if the request has its key. Raises Refused."""
    return await call.service.teachers_class(call.params["code"], call.header(KEY_HEADER))


async def make_class(call: Call) -> ClassKey:
    wish = await call.message(NewClass)
    call.admit_opening()
    made = await call.service.open_class(wish)
    call.found(made.code)
    return made


async def delete_class(call: Call) -> dict[str, str]:
    await call.service.delete_class(await teachers_class(call))
    return {}


async def change_code(call: Call) -> ClassCode:
    code = await call.service.change_code(await teachers_class(call))
    call.found(code)
    return ClassCode(code)


ROUTES = [
    Route("POST", "classes", make_class, creates=True),
    Route("DELETE", "classes/{code}", delete_class),
    Route("POST", "classes/{code}/code", change_code, creates=True),
]
