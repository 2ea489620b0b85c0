"""What an application holds for its handlers: `request.app[SERVICE]`."""

from aiohttp.web import AppKey

from numberplay.live.service import Service
from numberplay.web.addresses import Whereabouts
from numberplay.web.limits.limiter import Limiter

SERVICE = AppKey("service", Service)
LIMITER = AppKey("limiter", Limiter)
WHEREABOUTS = AppKey("whereabouts", Whereabouts)
