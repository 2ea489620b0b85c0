"""A device that speaks the real protocol over a real socket."""

import json
import secrets
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.games.random_play import a_brew
from tests.support.server import PATIENCE_S


class Device:
    def __init__(self, port, code, token):
        self.port, self.code, self.token = port, code, token
        self.tab, self.number = secrets.token_hex(4), 0
        self.received, self.latest, self._replies = [], None, []
        self._open = ExitStack()

    def connect(self):
        """Returns the first message."""
        url = f"ws://127.0.0.1:{self.port}/api/rooms/{self.code}/socket"
        self.socket = self._open.enter_context(connect(url, proxy=None, max_queue=None))
        self.socket.send(json.dumps({"type": "Hello", "token": self.token, "tab": self.tab}))
        return self.receive()

    def close(self):
        self._open.close()
        self._replies = []

    def receive(self):
        """A Moved comes out as the Update, and the Reply, that it stands for."""
        if self._replies:
            return self._replies.pop()
        self.received.append(self.socket.recv(PATIENCE_S))
        message = json.loads(self.received[-1])
        if message["type"] == "Moved":
            if message["accepted"]:
                self._replies = [{"type": "Reply", "number": message["accepted"], "refusal": None}]
            message = {"type": "Update", "view": {**self.latest, "match": message["match"]}}
        self.latest = message.get("view", self.latest)
        return message

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def until(self, holds):
        while not holds(self.latest):
            self.receive()

    def post(self, kind, **fields):
        self.number += 1
        command = {"type": kind, **fields}
        self.last_sent = json.dumps({"type": "Ask", "number": self.number, "command": command})
        self.socket.send(self.last_sent)

    def ask(self, kind, **fields):
        """Returns the refusal, if any."""
        self.post(kind, **fields)
        return self.next("Reply")["refusal"]

    def do(self, kind, **fields):
        assert self.ask(kind, **fields) is None

    def move(self, kind, **fields):
        """The fields of a Play command by this device's first player."""
        view = self.view
        action = {"type": kind, **fields}
        return {"match": view["match"]["number"], "player": self.players[0], "action": action}

    def attempt(self, kind, **fields):
        """Makes a move, and returns the reason for its refusal, if any."""
        refusal = self.ask("Play", **self.move(kind, **fields))
        return refusal and refusal["reason"]

    def play(self, kind, **fields):
        assert self.attempt(kind, **fields) is None

    def configure(self, part, **changes):
        setup = self.view["setup"]
        return self.ask("Configure", setup={**setup, part: {**setup[part], **changes}})

    @property
    def view(self):
        """With everything that the server has sent so far."""
        self.socket.send('{"type": "Ping"}')
        self.next("Pong")
        return self.latest

    @property
    def game(self):
        return self.view["match"]["game"]

    @property
    def players(self):
        view = self.view
        return [each["id"] for each in view["players"] if each["device"] == view["device"]]


class Party:
    """One room, and the devices that come to it."""

    def __init__(self, server):
        self.server, self.devices = server, []

    def open(self, game, players=2, start=True, **whotz):
        """A device each. The first is the host's."""
        token = secrets.token_hex(16)
        opened = self.server.http.post("/api/rooms", json={"game": game, "token": token})
        self.code = opened.json()["code"]
        seated = [self.device(f"Player {n}", token if n == 0 else None) for n in range(players)]
        if whotz:
            assert seated[0].configure("whotz", **whotz) is None
        if start:
            seated[0].do("Start")
        return seated

    def device(self, name=None, token=None, watching=False):
        token = None if watching else token or secrets.token_hex(16)
        device = Device(self.server.port, self.code, token)
        self.devices.append(device)
        device.connect()
        if name:
            device.do("Join", name=name, creature="fox")
        return device

    def drop(self, device, witness):
        """Closes the device's socket, and waits until the room knows."""
        gone = device.view["device"]
        assert gone in witness.view["online_devices"]
        device.close()
        witness.until(lambda view: gone not in view["online_devices"])

    def close(self):
        for device in self.devices:
            device.close()

    @property
    def room(self):
        return self.server.stored(self.code)

    @property
    def state(self):
        return self.room.match.state

    def call(self, device, slot=0):
        number = device.game["table"]["slots"][slot]["number"]
        return device.move(
            "Call", number=number, seen_ms=device.view["match"]["clock_ms"], reaction_ms=0
        )

    def brew_in_practice(self, device):
        """With a look under the cards."""
        table, turn = self.state.table, self.state.turn
        potion, places = a_brew(table, self.state.active, 3)
        for place in places:
            device.play("Flip", turn=turn, place=place)
        device.play("Claim", turn=turn, slot=table.slots.index(potion))
        self.server.advance(2.5)

    def lift(self, seated):
        """Starts a turn of Whotz. Returns the describer, a guesser and an opponent."""
        seat = self.state.describer
        describer, opponent, guesser = (seated[(seat + step) % 4] for step in range(3))
        describer.play("Lift", turn=self.state.turn)
        self.work_out(describer)
        return describer, guesser, opponent

    def work_out(self, describer):
        hand = describer.game["phase"]
        total = sum(hand["peek"]["tiles"])
        if not hand["total_known"]:
            describer.play("KeyTotal", hand=hand["hand"], total=total)
        return total


def host_commands(view):
    """Well formed, so that only the sender's role can be why they are refused."""
    first = view["players"][0]
    return {
        "Configure": {"setup": view["setup"]},
        "AddBot": {"skill": "easy"},
        "ChooseKit": {"kit": {"type": "ChosenDeck", "deck": "standard"}},
        "AdjustPlayer": {"player": 2, "own": first["own"]},
        "MoveSeat": {"player": 1, "device": 2},
        "Start": {},
        "Pause": {},
        "Resume": {},
        "SkipPlayer": {"player": 1},
        "HostPlay": {"match": 1, "action": {"type": "HostDecides", "hand": 0, "awarded": True}},
        "EndGame": {},
        "ToLobby": {},
    }
