"""A class's screens in the browser: the teacher's, the tablets and the projector."""

from playwright.sync_api import expect

from tests.support.chromium import LAPTOP, PROJECTOR


def teacher_of(house, school, size=LAPTOP):
    """On a device that has never seen the class."""
    teacher = house.device(size)
    teacher.page.goto(f"{house.url}?teach")
    teacher.page.get_by_label("Teacher’s key").fill(school.key.lower())
    teacher.tap("Open")
    expect(teacher.prompt).to_have_text("Owls")
    return teacher


def tablet_of(house, school, *names, **device):
    tablet = house.device(**device)
    tablet.page.goto(f"{house.url}?class={school.code}")
    for name in names:
        tablet.tap(name)
        expect(tablet.button(f"Take {name} off this device")).to_be_visible()
    return tablet


def projector_of(house, school):
    projector = house.device(PROJECTOR)
    projector.page.goto(f"{house.url}?class={school.code}&watch")
    return projector


def table(teacher, number):
    return teacher.page.get_by_role("region", name=f"Table {number}", exact=True)


def key_totals(school, tablet, did):
    """A hand of Whotz that is worked out rightly, and one that is not."""
    child = tablet.match["lineup"][tablet.match["game"]["describer"]]
    tablet.play_as(child, "Lift", turn=0)
    for slip, kind in ((0, "keyed_right"), (1, "keyed_wrong")):
        hand = tablet.match["game"]["phase"]
        total = sum(hand["peek"]["tiles"]) + slip
        tablet.play_as(child, "KeyTotal", hand=hand["hand"], total=total)
        did[child][kind] += 1
        if not slip:
            tablet.play_as(child, "GotIt", hand=hand["hand"])
            did[child]["described"] += 1
