"""How many answers the shop checks in a minute, for a scripted child in Chromium, in real time.

The child looks at each order for 3 s from when it is in sight, and misses one in five once.
"""

import asyncio
from contextlib import closing

from aiohttp import ClientSession
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.classes import start_lesson
from benchmarks.comparison import Comparison
from benchmarks.servers import serving
from tests.browser.shopkeepers import TRY
from tests.support.chromium import HOST, PHONE, TABLET, launch

THINKING_MS = 3000
SEATINGS = {
    "a tablet each": (1, TABLET, 10),
    "three to a tablet": (3, TABLET, 5),
    "three to a phone, taking turns": (3, PHONE, 5),
}
"""The children on the device, its size, and the target."""
CHILDREN = f"""(seconds) => {{
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const [answers, until] = [{{}}, performance.now() + seconds * 1000];
  async function keep(stall) {{
    for (let tries = 1; performance.now() < until; tries++) {{
      const name = stall.ariaLabel;
      const cake = stall.querySelectorAll(".age-picker button")[3];
      await wait({THINKING_MS});
      if (cake) {{
        cake.click();
        while (cake.isConnected && stall.ariaLabel === name) await wait(20);
        continue;
      }}
      await ({TRY})(stall, tries % 5 > 0);
      if (performance.now() < until) answers[name] = (answers[name] ?? 0) + 1;
    }}
  }}
  const stalls = [...document.querySelectorAll(".stall")];
  window.answers = Promise.all(stalls.map(keep)).then(() => answers);
}}"""


async def _lesson(port: int, children: int) -> tuple[str, str]:
    async with ClientSession(f"http://127.0.0.1:{port}") as http:
        code, _, [token] = await start_lesson(http, children, per_device=children)
    return code, token


def _device(browser: Browser, url: str, token: str, size: tuple[int, int]) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.add_init_script(f"localStorage['numberplay.token'] = '\"{token}\"'")
    page.goto(url)
    page.locator(".stall").first.wait_for()
    return page


def measure(quick: bool) -> list[Comparison]:
    seconds = 60 if quick else 120
    with serving("numberplay") as (port, _):
        lessons = [asyncio.run(_lesson(port, children)) for children, _, _ in SEATINGS.values()]
        with sync_playwright() as playwright, closing(launch(playwright)) as browser:
            pages = [
                _device(browser, f"http://{HOST}:{port}/?class={code}", token, size)
                for (code, token), (_, size, _) in zip(lessons, SEATINGS.values(), strict=True)
            ]
            for page in pages:
                page.evaluate(CHILDREN, seconds)
            counts = [page.evaluate("answers") for page in pages]
    return [
        Comparison(
            f"Checked answers in the shop, for the child with fewest: {seating}",
            "a minute",
            min(answers.values()) * 60 / seconds if len(answers) == children else 0,
            "target",
            target,
        )
        for (seating, (children, _, target)), answers in zip(SEATINGS.items(), counts, strict=True)
    ]
