"""The static site beside the served app, in one browser, at full speed and slowed four times."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.comparison import Comparison
from benchmarks.slowing import slowed, spin_ms
from tests.browser.players import give_clue, work_out
from tests.browser.screens import NAMES, House, Screen
from tests.support.chromium import TABLET, launch, launch_options
from tests.support.server import RunningServer
from tests.support.static_site import FileServer, build_site

SLOWDOWN = 4
CHOOSING_MS = 2000
READING_MS = 2500
"""Before a clue is typed, at full speed."""
CLUES = [
    "legs on a spider",
    "days in a weak and wheels on a bycicle",
    "that thing we saw at the zoo",
]

# A child looks at the home page, and then taps Numerus, a bot and a card as soon as each allows.
_CHILD = """async (choosingMs) => {
  const patienceMs = 90000;
  const found = async (find) => {
    while (performance.now() < patienceMs) {
      const thing = find();
      if (thing && !thing.ariaDisabled) return thing;
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
    throw new Error(`Never found ${find} on: ${document.body.innerText}`);
  };
  const tap = (thing) => {
    for (const type of ["pointerdown", "pointerup", "click"])
      thing.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  };
  const card = (place) => document.querySelectorAll(".board li > button")[place];
  const turn = async (place) => {
    tap(await found(() => card(place)));
    await found(() => /^\\d/.test(card(place).ariaLabel));
  };
  const first = await found(() => document.querySelector(".door"));
  const shown = performance.now();
  await new Promise((resolve) => setTimeout(resolve, choosingMs));
  tap(first);
  tap(await found(() => document.querySelector(".lobby .start")));
  await turn(0);
  const turned = performance.now();
  await new Promise((resolve) => setTimeout(resolve, choosingMs / 2));
  const second = performance.now();
  await turn(1);
  return [shown, turned - shown - choosingMs, performance.now() - second];
}"""
# From sending a clue until its answer comes, on either host.
_TIME_CLUES = """window.clueMs = [];
for (const [carrier, name] of [[Worker, "postMessage"], [WebSocket, "send"]]) {
  const send = carrier.prototype[name];
  carrier.prototype[name] = function (message) {
    const [text, sent] = [String(message.text ?? message), performance.now()];
    const hear = ({ data }) => {
      if (!/^."type":"(Moved|Reply)/.test(data.text ?? data)) return;
      clueMs.push(performance.now() - sent);
      this.removeEventListener("message", hear);
    };
    if (text.includes('"text":')) this.addEventListener("message", hear);
    send.call(this, message);
  };
}"""
SECOND_VISIT = "The first card on the second visit, before the browser has kept any machine code"
HOME, FIRST_CARD, MOVE, COVER, CLUE = (
    "A later visit: the home page is shown",
    "From the first tap, two seconds later, to a turned card",
    "A card is turned, stored and shown",
    "Typed Whotz: the first cover is lifted, once the referee has loaded",
    "A typed clue is judged and stored",
)


@contextmanager
def _tablet(playwright: Playwright, profile: Path, url: str, house: House) -> Iterator[Screen]:
    """A browser that has just been started, and keeps its files on disk."""
    size = {"width": TABLET[0], "height": TABLET[1]}
    options = {**launch_options(), "viewport": size, "has_touch": True}
    with closing(playwright.chromium.launch_persistent_context(profile, **options)) as context:
        context.set_default_timeout(60_000)
        context.add_init_script("localStorage.clear();" + _TIME_CLUES)
        house.url = url
        yield Screen(house, context)


def _slowing(screen: Screen, times: int) -> AbstractContextManager[None]:
    return slowed(screen.context.browser, times) if times > 1 else nullcontext()


def _first_cards(screen: Screen, times: int) -> dict[str, float]:
    with _slowing(screen, times):
        screen.page.goto(screen.house.url, wait_until="commit")
        timings = screen.page.evaluate(_CHILD, CHOOSING_MS)
    return dict(zip((HOME, FIRST_CARD, MOVE), timings, strict=True))


def _first_visit(screen: Screen, served_url: str) -> None:
    screen.page.goto(served_url)
    screen.page.goto(screen.house.url)
    screen.page.wait_for_function("() => navigator.serviceWorker.controller")


def _visit(screen: Screen, times: int, found: dict[str, list[float]]) -> None:
    page, house = screen.page, screen.house
    for what, ms in _first_cards(screen, times).items():
        found[what].append(ms)
    house.host("whotz", NAMES[:2], screen)
    for _ in range(2):
        screen.tap("Add a bot")
        screen.tap("Easy")
        screen.dialog.wait_for(state="hidden")
    screen.settings({"Typed": True})
    screen.start()
    with _slowing(screen, times):
        began = perf_counter()
        screen.tap("Show my bugs")
        page.locator(".hand").wait_for()
        found[COVER].append(1000 * (perf_counter() - began))
        for count, clue in enumerate(CLUES, 1):
            work_out(screen)
            page.wait_for_timeout(READING_MS)
            give_clue(screen, clue)
            page.wait_for_function("(count) => clueMs.length === count", arg=count)
    found[CLUE] += page.evaluate("clueMs")


def _sizes(playwright: Playwright, files: FileServer, house: House) -> list[Comparison]:
    def kilobytes(paths: list[str]) -> float:
        fetched = {files.folder / (path or "index.html") for path in paths}
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in fetched) / 1000

    with closing(launch(playwright)) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(house.url)
        page.locator(".home").wait_for()
        page.evaluate("document.fonts.ready.then(() => {})")
        served = page.evaluate(
            "performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)"
        )
        page.goto(files.url)
        page.evaluate(_CHILD, 0)
        page.goto("about:blank")
        full_speed = spin_ms(page)
        with slowed(browser, SLOWDOWN):
            slow = spin_ms(page)
    home = files.asked[: next(at for at, path in enumerate(files.asked) if "worker-" in path)]
    everything = [f"assets/{each.name}" for each in (files.folder / "assets").iterdir()]
    return [
        Comparison("Site: the home page", "kB", kilobytes(home), "served", served / 1000),
        Comparison(
            "Site: all that the first game needs", "kB", kilobytes(files.asked), "budget", 7000
        ),
        Comparison("Site: all that is kept for play with no network", "kB", kilobytes(everything)),
        Comparison("Site: a worker's fixed work when slowed", "ms", slow, "full speed", full_speed),
    ]


def measure(quick: bool) -> list[Comparison]:
    with (
        TemporaryDirectory() as scratch,
        closing(FileServer(build_site(Path(scratch, "site")))) as files,
        RunningServer(Path(scratch, "games.db")) as server,
        sync_playwright() as playwright,
    ):
        house = House(None, server)
        figures, urls = _sizes(playwright, files, house), (files.url, house.url)
        for times, speed in ((1, "full speed"), (SLOWDOWN, f"slowed {SLOWDOWN} times")):
            profile = Path(scratch, speed)
            with _tablet(playwright, profile, files.url, house) as screen:
                _first_visit(screen, urls[1])
            found: list[dict[str, list[float]]] = [defaultdict(list), defaultdict(list)]
            for _ in range(2 if quick else 5):
                for url, timings in zip(urls, found, strict=True):
                    with _tablet(playwright, profile, url, house) as screen:
                        _visit(screen, times, timings)
            site, served = ({**each, SECOND_VISIT: each[FIRST_CARD][:1]} for each in found)
            figures += [
                Comparison(f"{what}, {speed}", "ms", median(ms), "served", median(served[what]))
                for what, ms in site.items()
            ]
    return figures
