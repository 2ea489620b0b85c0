"""A family's device, as its page would speak to a real server."""

import secrets
from itertools import count

from numberplay.family.keys import KEY_LENGTH, family_id
from numberplay.live.families.stored import find
from numberplay.rooms.codes import KEY_LETTERS
from tests.games.random_play import a_brew
from tests.support.device import Device

_ids = count(1001)
FACT = {"type": "Family", "facts": [{"words": "Aunt Quilla’s age", "value": 44, "kind": None}]}


class Home:
    def __init__(self, server):
        self.server, self.token, self.devices = server, secrets.token_hex(16), []
        self.key = "".join(secrets.choice(KEY_LETTERS) for _ in range(KEY_LENGTH))

    def request(self, method, path, **sent):
        url = f"/api/family/{path}".rstrip("/")
        return self.server.http.request(method, url, headers={"X-Family-Key": self.key}, **sent)

    def ask(self, path, **body):
        return self.request("POST", path, json=body)

    def do(self, path, **body):
        answer = self.ask(path, **body)
        assert answer.is_success, answer.text
        return answer.json()

    @property
    def view(self):
        return self.do("", utc_offset_min=0)

    @property
    def names(self):
        return [each["name"] for each in self.view["children"]]

    def add(self, name, creature="fox", **changes):
        self.do("children", id=(child := next(_ids)), name=name, creature=creature, changes=changes)
        return child

    def record(self, child):
        """As it is on disk, without asking any room for its notes."""
        return self.server.run(find(self.server.store, family_id(self.key))).household.child(child)

    def log(self, child):
        keys = self.record(child).logs
        return [line for key in keys for line in self.server.run(self.server.store.events(key))]

    def enter(self, code):
        self.devices.append(device := Device(self.server.port, code, self.token))
        device.connect()
        return device

    def host(self, game="numerus-practice"):
        opened = self.server.http.post("/api/rooms", json={"game": game, "token": self.token})
        return self.enter(opened.json()["code"])

    def seat(self, device, child):
        """Returns the refusal, if any."""
        return device.ask("Join", name="?", creature="fox", child={"key": self.key, "id": child})

    def seat_new(self, device, name, creature="fox"):
        held = {"key": self.key, "id": next(_ids), "new": True}
        device.do("Join", name=name, creature=creature, child=held)
        return held["id"]

    def go_on(self, child):
        return self.enter(self.do("go-on", child=child, token=self.token)["code"])

    def save(self):
        return self.request("GET", "file").content

    def open(self, file):
        return self.request("POST", "file", content=file)

    def close(self):
        for device in self.devices:
            device.close()


def brew(server, device):
    """The player whose turn it is brews, with a look under the cards. Returns the potion."""
    room = server.stored(device.code)
    state = room.match.state
    potion, places = a_brew(state.table, state.active, 3)
    move = {"match": room.matches_started, "player": room.match.lineup[state.active]}
    for place in places:
        device.do("Play", **move, action={"type": "Flip", "turn": state.turn, "place": place})
    slot = state.table.slots.index(potion)
    device.do("Play", **move, action={"type": "Claim", "turn": state.turn, "slot": slot})
    server.advance(2.5)
    return potion


def kinds(potions):
    return {(each.number, each.cards, str(each.colour)) for each in potions}
