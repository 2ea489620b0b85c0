def test_thirty_children_share_no_creature_even_after_some_have_come_and_gone(school):
    school.enrol([f"Child {nth}" for nth in range(30)])
    for child in (3, 14, 15, 29):
        school.teacher.do("DeleteChild", child=child)
    school.teacher.do("AddChildren", names=["Una", "Vik", "Wren", "Xavi"])
    assert len({each["creature"] for each in school.teacher.view["children"]}) == 30
