"""The web application. Every URL in the page is relative, so it can sit under any path."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from numberplay.engine.refusals import Refused
from numberplay.live.class_hall import Classes
from numberplay.live.hall import Hall
from numberplay.web.addresses import Whereabouts
from numberplay.web.client import Client
from numberplay.web.http import abandon, refuse
from numberplay.web.limits.gate import Gate, against_guessing
from numberplay.web.limits.guard import Guard
from numberplay.web.routes import classes, decks, facts, reach, reports, rooms, rosters, site

ROUTES = [
    *site.ROUTES,
    *reach.ROUTES,
    *rooms.ROUTES,
    *decks.ROUTES,
    *facts.ROUTES,
    *classes.ROUTES,
    *rosters.ROUTES,
    *reports.ROUTES,
]


def make_app(
    hall: Hall, whereabouts: Whereabouts, guard: Guard | None = None, client: Client | None = None
) -> Starlette:
    guard, client = guard or Guard(), client or Client()
    middleware = [Middleware(Gate, ROUTES, guard, whereabouts.public_url, client.build)]
    if guard.proxies:
        middleware.insert(0, Middleware(ProxyHeadersMiddleware, list(guard.proxies)))
    app = Starlette(
        routes=[against_guessing(route) for route in ROUTES],
        middleware=middleware,
        exception_handlers={Refused: refuse, ClientDisconnect: abandon},
    )
    app.router.redirect_slashes = False  # It would not know a proxy's path.
    app.state.hall = hall
    app.state.classes = Classes(hall)
    app.state.guard = guard
    app.state.client = client
    app.state.whereabouts = whereabouts
    app.state.reached = False
    return app
