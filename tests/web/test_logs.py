import asyncio
import gc
import logging
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from numberplay.storage.store import StoreError
from numberplay.web.logs import Discreet
from tests.support.waiting import eventually
from tests.web.guarded import TOKEN, coming_from

NAME, KEY = "Wilhelmina", "five-purple-newts"


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(Discreet())
    caplog.set_level(logging.INFO, "numberplay")
    return caplog


def holds_no_secret(text):
    return not any(secret in text for secret in (NAME, KEY, TOKEN, "192.0.2.1"))


def test_an_error_on_a_socket_is_traced_without_what_was_sent(guarded, log, monkeypatch):
    def misbehave(name):
        try:
            return {}[name]
        except KeyError as error:
            raise ExceptionGroup(name, [ValueError(TOKEN)]) from error

    [host] = guarded.start().open("whotz", players=1, start=False)
    monkeypatch.setattr("numberplay.rooms.changes.seating.checked_name", misbehave)
    with suppress(ConnectionClosed):
        host.ask("Join", name=NAME, creature="fox")
    eventually(lambda: "ExceptionGroup" in log.text)
    assert all(
        word in log.text for word in ("KeyError", "ValueError", "in misbehave", "seating.py")
    )
    assert holds_no_secret(log.text)


def test_an_error_in_a_request_is_traced_without_what_was_sent(guarded, log, monkeypatch):
    async def misbehave(game, token):
        raise RuntimeError(token)

    guarded.start(key=KEY)
    monkeypatch.setattr(guarded.server.service, "open_room", misbehave)
    assert guarded.open_room({"Numberplay-Key": KEY, "Connection": "close"}).status_code == 500
    eventually(lambda: "RuntimeError" in log.text)
    assert holds_no_secret(log.text)


def test_what_asyncio_reports_holds_no_values(log):
    async def forgotten(name):
        raise KeyError(name)

    async def misbehave():
        asyncio.get_running_loop().call_soon(int, NAME)
        await asyncio.wait([asyncio.create_task(forgotten(NAME))])

    asyncio.run(misbehave())
    gc.collect()
    assert all(word in log.text for word in ("in callback", "never retrieved", "KeyError"))
    assert holds_no_secret(log.text)


def test_only_the_stores_errors_are_quoted(log):
    logger = logging.getLogger("numberplay.live")
    logger.error("%s, %r", StoreError("The disk is full."), ValueError(NAME))
    logger.error(KeyError(NAME))
    assert "The disk is full., 'ValueError'" in log.text
    assert holds_no_secret(log.text)


def test_a_limit_that_bites_is_logged_once_a_minute_without_who_or_what(guarded, log):
    guarded.start(key=KEY)
    for seconds in (0, 0, 59, 1):
        guarded.wait(seconds)
        guarded.open_room({"Numberplay-Key": f"{KEY}!", **coming_from("192.0.2.1")})
    assert [record.getMessage() for record in log.records] == [
        f"Refused: wrong_operator_key ({count} since the start)" for count in (1, 4)
    ]


@pytest.mark.parametrize(("proxies", "warnings"), [((), 1), (("127.0.0.1",), 0)])
def test_a_proxy_that_was_not_named_is_pointed_out_once(guarded, log, proxies, warnings):
    guarded.start(proxies=proxies)
    for _ in range(2):
        guarded.http.get("/", headers=coming_from("192.0.2.1"))
    assert log.text.count("--proxy") == warnings
