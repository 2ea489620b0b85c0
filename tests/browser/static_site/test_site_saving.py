"""No move is lost on the static site, whatever happens to its tab or to its storage."""

from contextlib import suppress
from random import Random

import psutil
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.on_site import await_python
from tests.browser.players import LINGER_S, card, face_up
from tests.browser.static_site.playing import at_a_table, await_face_up, go_on, turn
from tests.support.static_site import with_changed_worker

TURN_AND_TELL = """([place, ms]) => new Promise((done) => {
  const card = () => document.querySelectorAll(".board li")[place].firstElementChild;
  const tell = () => /^\\d/.test(card().ariaLabel) && console.info("shown");
  new MutationObserver(tell).observe(document.body, { subtree: true, attributes: true });
  for (const type of ["pointerdown", "pointerup", "click"])
    card().dispatchEvent(new PointerEvent(type, { bubbles: true }));
  setTimeout(done, ms);
})"""
CLOSE_AT_NEXT_USE = """() => {
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = begin;
    this.close();
    return begin.apply(this, given);
  };
}"""
ABORT_NEXT_WRITE = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...given) {
    IDBObjectStore.prototype.put = put;
    const request = put.apply(this, given);
    this.transaction.abort();
    return request;
  };
}"""
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  self.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""
BLOCK_STORAGE = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'


def renderers_of(screen):
    """The processes in which this test's own browser runs its pages and their workers."""
    browser = screen.context.browser.new_browser_cdp_session()
    found = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return [psutil.Process(each["id"]) for each in found if each["type"] == "renderer"]


def test_a_page_that_is_killed_at_any_moment_has_kept_all_that_it_showed(site):
    screen, random, kept = at_a_table(site), Random(3), 0
    site.await_kept()
    for place, most_ms in enumerate([4, 20, 60, 200, 2000]):
        if len(face_up(screen)) == 3:
            screen.tap("End turn")
            screen.sees("Remember")
            site.advance(LINGER_S)
            expect(screen.prompt).to_contain_text("turn over a card")
        expect(card(screen, place)).to_be_enabled()
        before, said = face_up(screen), []
        screen.page.on("console", lambda message, said=said: said.append(message.text))
        renderers = renderers_of(screen)
        screen.page.evaluate(TURN_AND_TELL, [place, random.uniform(most_ms / 2, most_ms)])
        with screen.page.expect_event("crash"):
            for renderer in renderers:
                with suppress(psutil.NoSuchProcess):
                    renderer.kill()
        dead, screen = screen, site.new_tab()
        dead.page.close()

        site.visit(f"?room={site.code}")
        go_on(site, screen)
        after = face_up(screen)
        assert before.items() <= after.items()
        assert set(after) <= {*before, place}
        assert place in after or "shown" not in said
        kept += place in after
    assert kept


def test_a_room_is_played_in_the_tab_that_opened_it_last(site):
    first = at_a_table(site)
    turn(first, 0)
    second = site.visit(f"?room={site.code}", site.new_tab())
    first.sees("This game is open in another tab")
    assert violations(first.page) == []
    go_on(site, second)
    turn(second, 1)
    assert list(face_up(second)) == [0, 1]

    first.page.bring_to_front()
    with first.page.expect_event("load"):
        first.tap("Play here")
    second.sees("This game is open in another tab")
    second.page.close()
    site.screen = first
    await_python(first)
    go_on(site, first)
    turn(first, 2)
    assert list(face_up(first)) == [0, 1, 2]


def test_a_move_outlasts_a_dropped_connection_a_broken_write_and_a_full_device(site):
    screen = at_a_table(site)
    (worker,) = screen.page.workers
    worker.evaluate(CLOSE_AT_NEXT_USE)
    turn(screen, 0)
    worker.evaluate(ABORT_NEXT_WRITE)
    card(screen, 1).tap()
    go_on(site, screen)
    await_face_up(screen, 1)
    assert site.state.phase.opened == (0, 1)

    worker.evaluate(FILL_UP)
    card(screen, 2).tap()
    screen.sees("This device is full")
    assert (list(face_up(screen)), site.state.phase.opened) == ([0, 1], (0, 1))
    worker.evaluate("makeRoom()")
    expect(screen.dialog).to_be_hidden()
    await_face_up(screen, 2)
    assert site.state.phase.opened == (0, 1, 2)


def test_a_browser_that_blocks_storage_is_told_what_to_do(site, built_site, tmp_path):
    site.files.folder = with_changed_worker(built_site, tmp_path / "site", BLOCK_STORAGE)
    screen = site.visit()
    screen.sees("Allow cookies and site data")
    screen.tap("Close")
    screen.tap("Numerus", exact=False)
    screen.sees("This browser will not save games")
