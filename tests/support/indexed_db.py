"""The browser's store on a real IndexedDB: its Python runs here, and its script in Chromium."""

import asyncio
import subprocess
from threading import Thread

import pytest
from playwright.async_api import async_playwright

from numberplay.storage.browser.store import BrowserStore
from tests.support.chromium import launch
from tests.support.static_site import SOURCES

BUNDLE = [SOURCES / "node_modules/.bin/esbuild", "--bundle", "--global-name=site", "database.ts"]


class Chromium:
    """On a loop of its own, as each step of a test runs on a new one."""

    def __init__(self):
        self.script = subprocess.check_output(BUNDLE, cwd=SOURCES, text=True)
        self.loop = asyncio.new_event_loop()
        self._thread = Thread(target=self.loop.run_forever, daemon=True)
        self._thread.start()
        self._playwright = self.run(async_playwright().start())
        self.browser = self.run(launch(self._playwright))

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    def close(self):
        self.run(self.browser.close())
        self.run(self._playwright.stop())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._thread.join()
        self.loop.close()


class Profile:
    """What one browser keeps. Each store that is opened on it is another tab."""

    def __init__(self, chromium):
        self._chromium, self._tasks = chromium, []
        self._context = chromium.run(chromium.browser.new_context())

    def open_store(self, now_s):
        return self._chromium.run(self._open(now_s))

    async def _open(self, now_s):
        waiting = []

        async def call_all():
            """Calls that are made together travel together, and still run side by side."""
            calls, answers = zip(*waiting, strict=True)
            waiting.clear()
            asked = page.evaluate("(all) => Promise.all(all.map(database.call))", list(calls))
            running = asyncio.run_coroutine_threadsafe(asked, self._chromium.loop)
            for answer, text in zip(answers, await asyncio.wrap_future(running), strict=True):
                answer.set_result(text)

        async def database(call):
            waiting.append((call, answer := asyncio.get_running_loop().create_future()))
            if len(waiting) == 1:
                self._tasks.append(asyncio.create_task(call_all()))
            return await asyncio.shield(answer)

        store, page = BrowserStore(database, now_s), await self._context.new_page()
        await page.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
        await page.goto("http://localhost/")
        await page.expose_function("changed", store.changed_elsewhere)
        await page.add_script_tag(content=self._chromium.script)
        await page.evaluate("void (window.database = new site.Database(changed, () => {}))")
        return store

    def close(self):
        self._chromium.run(self._context.close())


@pytest.fixture(scope="module")
def chromium():
    running = Chromium()
    yield running
    running.close()
