def test_a_grown_up_who_picks_an_age_to_play_at_is_one_until_they_say_otherwise(home):
    held = {"key": home.key, "id": 7, "new": True, "grown_up": True}
    home.host("shop").do("Join", name="Anna", creature="fox", child=held)
    assert home.view["children"][0]["grown_up"] is True
    home.do("change", child=7, changes={"age": 11})
    assert home.view["children"][0]["grown_up"] is True
    home.do("change", child=7, changes={"grown_up": False})
    assert home.view["children"][0]["grown_up"] is False
