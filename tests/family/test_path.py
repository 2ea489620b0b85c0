"""The path, through a real server."""

import pytest

from tests.family.levels import play_out


def level(home, child, **wish):
    return home.enter(home.do("path/play", child=child, token=home.token, **wish)["code"])


def see_all(home, child):
    for prize in home.do("path", child=child)["news"]:
        home.do("path/seen", child=child, prize=prize)


def tap(home, child):
    return home.do("go-on", child=child, token=home.token)["code"]


@pytest.mark.slow
def test_a_day_runs_from_one_tap_to_the_closed_shop_and_the_next_day_opens(server, home):
    child = home.add("Ines", age=6)
    play_out(server, home.go_on(child))
    assert tap(home, child) is None, "The map has a hat to show first"
    see_all(home, child)
    shop = home.go_on(child)
    assert shop.view["setup"]["game"] == "shop"
    play_out(server, shop)
    if not home.do("path", child=child)["closed"]:
        play_out(server, home.go_on(child))
    journey = home.do("path", child=child)
    assert (journey["closed"], journey["news"]) == (
        True,
        [{"type": "NewPotion", "potion": "bounce"}],
    )
    see_all(home, child)
    assert tap(home, child) is None
    server.close_lid(24 * 3600)
    whotz = home.go_on(child).view
    assert [(each["name"], each["team"]) for each in whotz["players"]] == [
        ("Ines", 0),
        ("Pip", 1),
        ("Mouse", 1),
        ("Hedgehog", 0),
    ]
    assert whotz["match"]["game"]["in_pictures"]


def test_a_level_that_is_ended_early_is_played_again(home):
    child = home.add("Ines")
    level(home, child).do("EndGame")
    assert home.do("path", child=child)["levels"] == 0


@pytest.mark.slow
def test_a_sister_and_a_parent_join_and_the_sister_moves_on_her_own_path(server, home):
    child, sister = home.add("Ines", age=5), home.add("Vera", "lion", age=9)
    alone = level(home, child)
    assert level(home, child).code == alone.code
    together = level(home, child, others=[sister, child], guest="Dad")
    assert [(each["name"], each["creature"]) for each in together.view["players"]] == [
        ("Ines", "fox"),
        ("Vera", "lion"),
        ("Dad", "elephant"),
        ("Pip", "rabbit"),
    ]
    play_out(server, together)
    assert [home.do("path", child=each)["levels"] for each in (child, sister)] == [1, 1]
    assert home.names == ["Ines", "Vera"]


def test_a_strangers_child_cannot_be_brought_along(new_home):
    ours, theirs = new_home(), new_home()
    wish = {"child": theirs.add("Rex"), "token": theirs.token, "others": [ours.add("Ines")]}
    assert theirs.ask("path/play", **wish).json()["reason"] == "not_in_family"


def test_a_hat_and_a_journey_travel_in_the_familys_file(server, new_home):
    first, second = new_home(), new_home()
    child = first.add("Ines")
    assert first.ask("path/wear", child=child, hat="wizard").status_code == 400
    play_out(server, level(first, child))
    second.open(first.save())
    assert second.view["children"][0]["hat"] == "wizard"
    assert second.do("path/wear", child=child, hat=None)["levels"] == 1
    assert second.view["children"][0]["hat"] is None


@pytest.mark.slow
def test_a_parent_can_join_every_kind_of_level(server, home):
    child, games = home.add("Ines", age=5), set()
    for day in range(2):
        server.close_lid(day * 24 * 3600)
        while not home.do("path", child=child)["closed"]:
            games.add(play_out(server, level(home, child, guest="Dad")).setup.game)
    assert games == {"numerus-practice", "shop", "whotz"}
