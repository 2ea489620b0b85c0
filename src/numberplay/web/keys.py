"""What an application holds for its handlers: `request.app[SERVICE]`."""

from aiohttp.web import AppKey

from numberplay.live.service import Service
from numberplay.web.addresses import Whereabouts
from numberplay.web.limits.guard import Guard

SERVICE = AppKey("service", Service)
GUARD = AppKey("guard", Guard)
WHEREABOUTS = AppKey("whereabouts", Whereabouts)
