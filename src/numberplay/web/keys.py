"""What an application holds for its handlers: `request.app[HALL]`."""

from aiohttp.web import AppKey

from numberplay.live.class_hall import Classes
from numberplay.live.hall import Hall
from numberplay.web.addresses import Whereabouts
from numberplay.web.limits.guard import Guard

HALL = AppKey("hall", Hall)
CLASSES = AppKey("classes", Classes)
GUARD = AppKey("guard", Guard)
WHEREABOUTS = AppKey("whereabouts", Whereabouts)
