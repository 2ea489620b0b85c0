"""A class's reports. Only the teacher's key opens them."""

import msgspec

from numberplay.engine.entry import Response
from numberplay.live.classes.reports import ReportPage, read_period, report_on, spreadsheet_of
from numberplay.live.messages import LARGEST_MESSAGE, read
from numberplay.live.requests.call import Call, Route
from numberplay.live.requests.classes import teachers_class
from numberplay.reports.spreadsheet import CsvStyle

_style = msgspec.json.Decoder(CsvStyle)


async def report(call: Call) -> ReportPage:
    school_class = await teachers_class(call)
    return await report_on(call.service.store, school_class, read_period(call.query))


async def spreadsheet(call: Call) -> Response:
    school_class = await teachers_class(call)
    style = read(_style, await call.body(LARGEST_MESSAGE) or b"{}")
    period, table = read_period(call.query), call.params["table"]
    body = await spreadsheet_of(call.service.store, school_class, period, table, style)
    disposition = f'attachment; filename="{school_class.code}-{table}.csv"'
    return Response(body, "text/csv; charset=utf-8", headers={"Content-Disposition": disposition})


ROUTES = [
    # A year's facts are megabytes of much the same words.
    Route("GET", "classes/{code}/report", report, large=True),
    Route("GET", "classes/{code}/report/{table}.csv", spreadsheet),
    Route("POST", "classes/{code}/report/{table}.csv", spreadsheet),
]
