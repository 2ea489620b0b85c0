"""The web application. Every URL in the page is relative, so it can sit under any path."""

from aiohttp import web

from numberplay.live.service import Service
from numberplay.web.addresses import Whereabouts
from numberplay.web.client import Client
from numberplay.web.keys import LIMITER, SERVICE, WHEREABOUTS
from numberplay.web.limits.limiter import Limiter
from numberplay.web.limits.middleware import add_headers, admit
from numberplay.web.routes import reach, rosters, site, table
from numberplay.web.sockets import SOCKETS, Sockets


def make_app(
    service: Service,
    whereabouts: Whereabouts,
    limiter: Limiter | None = None,
    client: Client | None = None,
) -> web.Application:
    app, client = web.Application(middlewares=[admit]), client or Client()
    app[SERVICE] = service
    app[LIMITER] = limiter or Limiter()
    app[WHEREABOUTS] = whereabouts
    app[site.CLIENT] = client
    app[SOCKETS] = Sockets(client.build)
    for part in (site, reach, table, rosters):
        app.add_routes(part.ROUTES)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(app[SOCKETS].close_all)
    return app
