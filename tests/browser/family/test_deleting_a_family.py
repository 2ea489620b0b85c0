"""Deleting a family asks nothing more about its children, who would be gone by the answer."""

from playwright.sync_api import expect

from tests.browser.grown_ups import device_of, grown_ups


def test_no_childs_page_is_asked_for_meanwhile(house, home):
    home.add("Ines", age=5)
    phone, held = device_of(house, home), []
    grown_ups(phone)
    expect(phone.page.get_by_role("heading", name="Ines")).to_be_visible()
    phone.page.route(
        "**/api/family",
        lambda route: held.append(route) if route.request.method == "DELETE" else route.continue_(),
    )
    phone.tap("Delete the whole family")
    expect(phone.button("Yes, delete every record")).to_be_enabled()
    house.requested.clear()
    with phone.page.expect_request(lambda request: request.method == "DELETE"):
        phone.tap("Yes, delete every record")
    phone.page.evaluate("new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))")
    held.pop().continue_()
    phone.sees("Everything is deleted")
    assert [url for url in house.requested if url.endswith("/progress")] == []
