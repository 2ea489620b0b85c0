"""What each release's site kept in a browser opens whole on today's site, and is played on."""

import json

import msgspec
import pytest
from playwright.sync_api import expect

from numberplay.games.numerus.decks.kit import ChosenDeck
from tests.browser.grown_ups import grown_ups, saved_file
from tests.browser.players import face_up
from tests.browser.static_site.playing import go_on, turn
from tests.saved.releases import having, holds, read
from tests.saved.writing.browser import A_VOICE


def stored_rooms(kept):
    [database] = kept["indexedDB"]
    [rows] = [each["records"] for each in database["stores"] if each["name"] == "snapshots"]
    return {
        row["key"].removeprefix("room/"): json.loads(row["value"]["body"])["room"]
        for row in rows
        if row["key"].startswith("room/")
    }


@pytest.mark.parametrize("release", having("site.json"), ids=lambda each: each.name)
def test_the_family_its_deck_and_its_unfinished_game_are_all_there(site, release):
    kept, screen = read(release / "site.json"), site.device()
    origin = {"origin": "/".join(site.url.split("/")[:3])}
    origin |= {name: kept[name] for name in ("localStorage", "indexedDB")}
    screen.context.set_storage_state({"origins": [origin]})
    screen.page.add_init_script(A_VOICE)
    grown_ups(screen)
    then = json.loads(kept["family_file"])
    del then["checksum"]  # It is of the whole file, which has gained fields since.
    assert holds(json.loads(saved_file(screen)), then)
    for code, room in stored_rooms(kept).items():
        assert holds(json.loads(msgspec.json.encode(site.stored(code))), room)

    screen.tap("Home")
    expect(screen.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    screen.tap("Go on with your game")
    go_on(site, screen)
    site.code, shown = kept["room"], dict(kept["face_up"])
    assert face_up(screen) == shown
    turn(screen, place := max(site.state.table.cards))
    assert site.state.phase.opened == (*shown, place)
    assert [len(each.potions) for each in site.state.table.players] == [1, 0]
    screen.end_game()

    site.go("")
    screen.tap("Numerus", exact=False)
    code = screen.room_code
    screen.settings({"Your own decks": "Our deck"})
    screen.tap("Add Mia")
    expect(screen.button("Mia: settings")).to_be_visible()
    assert site.stored(code).kit(ChosenDeck) == site.stored(kept["room"]).kit(ChosenDeck)
