def test_somebody_taken_for_a_grown_up_is_a_child_once_they_tell_an_age(home):
    held = {"key": home.key, "id": 7, "new": True, "grown_up": True}
    home.host("whotz").do("Join", name="Mia", creature="fox", child=held)
    assert home.view["children"][0]["grown_up"] is True
    home.do("change", child=7, changes={"age": 8})
    assert home.view["children"][0]["grown_up"] is False
