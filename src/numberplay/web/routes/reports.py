"""The routes for a class's reports. Only the teacher's key opens them."""

import asyncio
import gzip

import msgspec
from aiohttp import web

from numberplay.live.classes.reports import read_period, report_on, spreadsheet_of
from numberplay.live.messages import LARGEST_MESSAGE, read
from numberplay.reports.spreadsheet import CsvStyle
from numberplay.web.http import body_up_to, takes_gzip
from numberplay.web.keys import SERVICE
from numberplay.web.routes.classes import teachers_class

_style = msgspec.json.Decoder(CsvStyle)


async def report(request: web.Request) -> web.Response:
    school_class = await teachers_class(request)
    page = await report_on(request.app[SERVICE].store, school_class, read_period(request.query))
    body = msgspec.json.encode(page)
    headers = {"Cache-Control": "no-store"}
    # A year's facts are megabytes of much the same words.
    if takes_gzip(request):
        body, headers["Content-Encoding"] = await asyncio.to_thread(gzip.compress, body, 1), "gzip"
    return web.Response(body=body, headers=headers, content_type="application/json")


async def spreadsheet(request: web.Request) -> web.Response:
    school_class = await teachers_class(request)
    style = read(_style, await body_up_to(request, LARGEST_MESSAGE) or b"{}")
    period, table = read_period(request.query), request.match_info["table"]
    body = await spreadsheet_of(request.app[SERVICE].store, school_class, period, table, style)
    disposition = f'attachment; filename="{school_class.code}-{table}.csv"'
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(body=body, headers=headers, content_type="text/csv", charset="utf-8")


ROUTES = [
    web.get("/api/classes/{code}/report", report),
    web.get("/api/classes/{code}/report/{table}.csv", spreadsheet),
    web.post("/api/classes/{code}/report/{table}.csv", spreadsheet),
]
