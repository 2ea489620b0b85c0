"""Getting the static site onto a device: what it costs, broken downloads and new versions."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.on_site import await_python
from tests.browser.players import face_up
from tests.browser.static_site.playing import at_a_table, go_on, turn
from tests.support.chromium import HOST, PHONE
from tests.support.static_site import HAND_CLOCK, with_changed_worker

REGISTRATION = "(await navigator.serviceWorker.getRegistration())"
UPDATE = f"""async () => {{
  const kept = {REGISTRATION};
  await kept.update();
  const fresh = kept.installing ?? kept.waiting;
  while (fresh.state === "installing") await new Promise((r) => (fresh.onstatechange = r));
  return fresh.state;
}}"""
LATE_PACKS = ("assets/referee", "assets/text", "assets/library")
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def compressed_size(site, paths):
    files = {site.files.folder / (path.partition("?")[0] or "index.html") for path in paths}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def version(screen):
    return screen.page.locator("meta[name=worker]").get_attribute("content")


def test_the_home_page_is_small_and_the_first_game_needs_no_referee(site):
    """On plain http too, which has no service worker to fetch the rest."""
    site.url = site.files.url = site.url.replace("localhost", HOST)
    screen, held = site.device(PHONE), []
    screen.context.route("**/wasm-*", lambda route: held.append(route))
    screen.arrive(site.url)
    expect(screen.page.get_by_role("progressbar")).to_be_visible()
    assert violations(screen.page) == []
    asked = site.files.asked
    worker = next(place for place, path in enumerate(asked) if "worker-" in path)
    assert compressed_size(site, asked[:worker]) < 200_000

    screen.tap("Numerus", exact=False)
    screen.sees("Getting it ready")
    held.pop().continue_()
    screen.tap("Play a bot")
    screen.page.locator("[data-playing]").wait_for()
    assert compressed_size(site, asked) < 7_000_000
    assert [path for path in asked if path.startswith(LATE_PACKS)] == []


def test_what_needs_a_server_says_so_and_has_no_dead_button(site):
    screen = site.visit("", site.device(PHONE))
    expect(screen.page.get_by_role("textbox")).to_have_count(0)
    screen.tap("Several devices")
    screen.sees(f"uvx --from {site.url}numberplay-")
    assert violations(screen.page) == []
    site.host("practice")
    screen.tap("Invite another screen")
    screen.sees("To play on several devices")
    expect(screen.page.locator(".room-code, img")).to_have_count(0)
    for query in ("?teach", "?class=BC2DFG"):
        site.go(query)
        screen.sees("To play on several devices")
        expect(screen.page.get_by_role("textbox")).to_have_count(0)


def test_a_first_download_that_is_cut_halfway_is_taken_up_again(site):
    site.files.cut = "core-"
    screen = site.device()
    screen.arrive(site.url)
    screen.sees("The games did not all arrive")
    assert violations(screen.page) == []
    site.files.cut, site.complaints[:] = None, []
    with screen.page.expect_event("load"):
        screen.tap("Try again")
    await_python(screen)
    site.await_kept()
    screen.page.evaluate("void (navigator.storage.persist = async () => (window.asked = true))")
    screen.tap("Keep it here")
    assert screen.page.evaluate("window.asked"), "It asks the browser to keep its storage"
    screen.sees("All the games now work here with no network.")
    assert violations(screen.page) == []
    assert sum("core-" in path for path in site.files.asked) == 2


def test_a_new_version_comes_whole_waits_for_the_game_and_opens_it(site, built_site, tmp_path):
    screen = at_a_table(site)
    turn(screen, 0)
    site.await_kept()
    old, shown = version(screen), face_up(screen)

    site.files.folder = with_changed_worker(built_site, tmp_path / "new", f"{HAND_CLOCK}// New.\n")
    site.files.cut, site.files.asked[:] = "worker-", []
    assert screen.page.evaluate(UPDATE) == "redundant"
    assert site.files.was_cut.is_set()
    site.files.cut = None
    assert screen.page.evaluate(UPDATE) == "installed"
    assert not any("wasm-" in path for path in site.files.asked)
    site.files.close()

    screen.page.evaluate(COME_BACK)
    other = site.visit("", site.new_tab())
    assert version(other) == old
    other.page.close()
    site.screen = screen
    turn(screen, 1)
    assert version(screen) == old

    site.go("")
    with screen.page.expect_event("load"):
        screen.page.evaluate(COME_BACK)
    assert version(screen) != old
    await_python(screen)
    site.go(f"?room={site.code}")
    go_on(site, screen)
    assert list(face_up(screen)) == [0, 1]
    assert face_up(screen)[0] == shown[0]


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream", "an instruction"])
def test_a_browser_that_cannot_run_it_is_told_the_other_way_in(site, lacking):
    screen = site.device()
    if lacking == "an instruction":
        unknown = gzip.compress(b"\0asm\1\0\0\0\x7f\0")
        screen.context.route("**/wasm-*", lambda route: route.fulfill(body=unknown))
    else:
        screen.page.add_init_script(f"delete window.{lacking}")
    screen.arrive(site.url)
    screen.sees("This browser cannot run the games by itself")
    screen.sees("numberplay serve")
    screen.tap("Close")
    screen.tap("Numerus", exact=False)
    screen.sees("This browser cannot run the games by itself")


def test_a_later_visit_streams_python_from_the_cache_and_outlasts_a_spoilt_copy(site):
    spoil = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const copy = (await cache.keys()).find(({ url }) => url.endsWith(".wasm"));
      const start = await (await (await cache.match(copy)).blob()).slice(0, 4).text();
      await cache.put(copy, new Response("spoilt"));
      return start;
    }"""
    screen = site.visit()
    site.await_kept()
    site.files.close()
    screen.page.reload()
    await_python(screen)
    assert screen.page.evaluate(spoil) == "\0asm"
    screen.page.reload()
    screen.tap("Numerus", exact=False)
    screen.tap("Play a bot")
    screen.page.locator("[data-playing]").wait_for()
