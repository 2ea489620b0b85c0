"""The same seed and the same inputs give the same views, on a server and in the site's worker."""

import json
from contextlib import closing
from random import Random

import msgspec

from numberplay.engine import inputs
from tests.games.random_play import RULE_SETS
from tests.support.device import Device

TOKEN, SEED = "ab" * 16, bytes(range(16))
MOVES, MOST_STEPS = 15, 300

SAME_CHANCE = """(seed) => {
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (into) => (into.length === 16 ? (into.set(seed), into) : fill(into));
}"""
OWN_WORKER = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    window.python = this;
    post.call(this, message);
  };
}"""
CONNECT = """([id, code, token]) => {
  let view, answered;
  const send = (message) => python.postMessage({ type: "text", id, text: JSON.stringify(message) });
  python.addEventListener("message", ({ data }) => {
    if (data.id !== id || !data.text) return;
    const message = JSON.parse(data.text);
    view = message.view ?? (message.match ? { ...view, match: message.match } : view);
    if (message.type === "Pong") answered(view);
  });
  window.viewAfter = (messages) => new Promise((resolve) => {
    answered = resolve;
    for (const message of [...messages, { type: "Ping" }]) send(message);
  });
  python.postMessage({ type: "open", id, url: `rooms/${code}/socket` });
  send({ type: "Hello", token, tab: "tab" });
}"""
OPEN_ROOM = """([id, wish]) => new Promise((resolve) => {
  python.addEventListener("message", ({ data }) => {
    if (data.id === id && data.body) resolve(JSON.parse(new TextDecoder().decode(data.body)).code);
  });
  const body = new TextEncoder().encode(JSON.stringify(wish));
  python.postMessage({ type: "request", id, method: "POST", url: "rooms", headers: {}, body });
})"""


class SameChance(Random):
    """Only a room's seed is left to chance."""

    def randbytes(self, _count):
        return SEED


def as_text(view):
    return json.dumps(view, indent=1)


class BothHosts:
    def __init__(self, server, site, number, game):
        self._server, self._site, self._page = server, site, site.screen.page
        wish = {"game": game, "token": TOKEN}
        self.code = server.http.post("/api/rooms", json=wish).json()["code"]
        own_code = self._page.evaluate(OPEN_ROOM, [-2 * number, wish])
        self._page.evaluate(CONNECT, [-2 * number - 1, own_code, TOKEN])
        self.device = Device(server.port, self.code, TOKEN)
        self.device.connect()
        self._compare()

    def ask(self, kind, **fields):
        self.device.ask(kind, **fields)
        self._compare(json.loads(self.device.last_sent))

    def advance(self, seconds):
        self._server.advance(seconds)
        self._site.advance(seconds)
        self._compare()

    def _compare(self, *messages):
        view = self._page.evaluate("(messages) => viewAfter(messages)", list(messages))
        assert as_text({**view, "code": self.code}) == as_text(self.device.view)

    def close(self):
        self.device.close()


def test_both_hosts_show_the_same(site, server):
    server.service.random = SameChance(0)
    screen = site.visit()
    screen.page.evaluate(OWN_WORKER)
    screen.tap("Numerus", exact=False)
    screen.page.locator(".lobby").wait_for()
    site.go("")
    screen.page.workers[0].evaluate(SAME_CHANCE, list(SEED))
    for number, rule_set in enumerate(RULE_SETS, 1):
        with closing(BothHosts(server, site, number, rule_set.name)) as both:
            play(both, server, rule_set)


def play(both, server, rule_set):
    for name in ("Mia", "Leo", "Ava"):
        both.ask("Join", name=name, creature="fox")
    both.ask("AddBot", skill="easy")
    both.ask("Start")
    random, moves = Random(1), 0
    for _ in range(MOST_STEPS):
        room = server.stored(both.code)
        match = both.device.view["match"]
        if moves == MOVES:
            break
        chosen = rule_set.sensible(room.match.state, match["clock_ms"], random)
        if isinstance(chosen, inputs.Act) and match["lineup"][chosen.seat] in both.device.players:
            action = msgspec.to_builtins(chosen.action)
            player = match["lineup"][chosen.seat]
            both.ask("Play", match=match["number"], player=player, action=action)
            moves += 1
        else:
            both.advance(2)
    assert moves == MOVES
