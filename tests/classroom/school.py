"""A class on a real server, and the screens that are open on it."""

import json
import secrets

from websockets.sync.client import connect

from numberplay.classroom.snapshots import table_code
from numberplay.live.requests.classes import KEY_HEADER
from tests.games.random_play import a_brew
from tests.support.device import Device

NAMES = [
    *("Amara", "Bruno", "Chloé", "Dmitri", "Elif", "Farid", "Greta", "Hiro", "Imogen", "Jamal"),
    *("Keira", "Lucas", "Maya", "Nikhil", "Olive", "Pablo", "Quinn", "Rosa", "Samir", "Tilly"),
    *("Umar", "Violet", "Wren", "Xavier", "Yasmin", "Zoë", "Алёна", "محمد", "Maximilian", "D’Arcy"),
]


def activity(topic, fast=False, own_deck=None):
    return {"topic": topic, "fast": fast, "own_deck": own_deck}


class ClassScreen(Device):
    def __init__(self, port, code, token=None, key=None):
        super().__init__(port, code, token)
        self.key = key

    def connect(self):
        url = f"ws://127.0.0.1:{self.port}/api/classes/{self.code}/socket"
        self.socket = self._open.enter_context(connect(url, proxy=None, max_queue=None))
        hello = {"type": "Hello", "token": self.token, "key": self.key, "tab": self.tab}
        self.socket.send(json.dumps(hello))
        return self.receive()

    def refusal(self, kind, **fields):
        refusal = self.ask(kind, **fields)
        return refusal and refusal["reason"]

    @property
    def table(self):
        return self.view["table"]

    @property
    def match(self):
        return self.table["room"]["match"]

    def attempt_as(self, child, kind, **fields):
        action = {"type": kind, **fields}
        return self.refusal("Play", match=self.match["number"], player=child, action=action)

    def play_as(self, child, kind, **fields):
        assert self.attempt_as(child, kind, **fields) is None


class School:
    def __init__(self, server):
        self.server, self.screens = server, []

    def enrol(self, names=NAMES, title="Owls"):
        made = self.server.http.post("/api/classes", json={"title": title, "names": names})
        return self.adopt(**made.json())

    def adopt(self, code, key):
        self.code, self.key = code, key
        self.teacher = self.screen(key=key)
        self.ids = {child["name"]: child["id"] for child in self.teacher.view["children"]}
        return self.teacher

    def screen(self, server=None, **hello):
        screen = ClassScreen((server or self.server).port, self.code, **hello)
        self.screens.append(screen)
        screen.first = screen.connect()
        return screen

    def tablet(self, *names, server=None):
        tablet = self.screen(server, token=secrets.token_hex(16))
        for name in names:
            tablet.do("TapName", child=self.ids[name])
        return tablet

    def lesson(self, *loads, topic="standard", fast=False, start=True):
        """A tablet for each load, taking the names in order."""
        self.enrol().do("OpenLesson", activity=activity(topic, fast))
        names = iter(NAMES)
        tablets = [self.tablet(*(next(names) for _ in range(load))) for load in loads]
        if start:
            self.start()
        return tablets

    def start(self):
        self.teacher.do("StartAll")
        self.server.advance(3)

    def drop(self, tablet, name):
        tablet.close()
        self.teacher.until(lambda view: self.standing(name, view) == "dropped")

    def standing(self, name, view=None):
        sitters = (s for table in (view or self.teacher.view)["tables"] for s in table["sitters"])
        return next((s["standing"] for s in sitters if s["child"] == self.ids[name]), None)

    @property
    def seating(self):
        names = {child: name for name, child in self.ids.items()}
        return {
            table["number"]: [names[sitter["child"]] for sitter in table["sitters"]]
            for table in self.teacher.view["tables"]
        }

    def room(self, table, lesson=1):
        """As it is on disk, secrets and all."""
        return self.server.stored(table_code(self.code, lesson, table))

    def turn_at(self, table, right=True):
        """Whose turn it is in a practice game, and a claim with a right or a wrong total."""
        match = self.room(table).match
        state, cards = match.state, match.state.table
        if right:
            potion, indexes = a_brew(cards, state.active, 3)
            return match.lineup[state.active], indexes, cards.slots.index(potion)
        wrong = (
            ((one, other), slot)
            for slot, potion in enumerate(cards.slots)
            for one in cards.cards
            for other in cards.cards
            if potion and one < other
            if cards.cards[one].value + cards.cards[other].value != potion.number
        )
        return match.lineup[state.active], *next(wrong)

    def claim(self, tablet, right=True):
        """Plays the turn of a child on this tablet, and returns their id."""
        number, turn = tablet.table["number"], tablet.match["game"]["turn"]
        child, places, slot = self.turn_at(number, right)
        for place in places:
            tablet.play_as(child, "Flip", turn=turn, place=place)
        tablet.play_as(child, "Claim", turn=turn, slot=slot)
        return child

    def edit(self, name, /, numerus=(), whotz=(), **changes):
        [child] = ({**each} for each in self.teacher.view["children"] if each["name"] == name)
        own = child.pop("own")
        own = own | {"numerus": own["numerus"] | dict(numerus), "whotz": own["whotz"] | dict(whotz)}
        return self.teacher.refusal("EditChild", child=child.pop("id"), own=own, **child | changes)

    def get(self, path, key=None):
        headers = {KEY_HEADER: self.key if key is None else key}
        return self.server.http.get(f"/api/classes/{self.code}/{path}", headers=headers)

    def delete(self, key=None):
        headers = {KEY_HEADER: self.key if key is None else key}
        return self.server.http.delete(f"/api/classes/{self.code}", headers=headers)

    def restart(self, after_ms=0):
        """Every screen that is still wanted connects again, as its page would."""
        self.close()
        self.server.restart(after_ms)
        for screen in self.screens:
            screen.connect()

    def close(self):
        for screen in self.screens:
            screen.close()


def scores(tablet):
    return [side["score"] for side in tablet.match["standings"]["sides"]]


def score_once(school, tablet):
    child = school.claim(tablet)
    school.server.advance(2.5)
    return child
