"""A device in somebody's hands: it finds things by their labels, and taps them."""

import json
import secrets
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from numberplay.rooms.players import Creature
from tests.family.homes import Home
from tests.support.chromium import HOST, TABLET
from tests.support.device import Device

NAMES = ["Mia", "Leo", "Ava", "Sam", "Noor", "Kai"]
GAMES = {
    "practice": "Numerus practice",
    "fast": "Numerus fast",
    "whotz": "Whotz",
    "shop": "Potion shop",
}
GAME_IDS = {
    "practice": "numerus-practice",
    "fast": "numerus-fast",
    "whotz": "whotz",
    "shop": "shop",
}

expect.set_options(timeout=15_000)


class Screen:
    def __init__(self, house, context, has_past=False):
        self.house, self.context, self._has_past = house, context, has_past
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: house.complaints.append(str(error)))
        self.page.on("console", self._hear)
        self.page.on("request", lambda request: house.requested.append(request.url))
        self.page.on("websocket", lambda socket: house.requested.append(socket.url))

    def _hear(self, message):
        if message.type == "error":
            self.house.complaints.append(message.text)

    @property
    def is_new(self):
        return self.page.url == "about:blank" and not self._has_past

    def enter_as(self, token, url, family_key=""):
        """A tab's name outlasts a reload, so only the first page is handed the token."""
        self.page.add_init_script(
            f"if (location.href === {json.dumps(url)} && !window.name) {{"
            f"  window.name = 'seated'; localStorage['numberplay.token'] = '{json.dumps(token)}';"
            f"  localStorage['numberplay.familyKey'] = '{json.dumps(family_key)}';"
            "}"
        )
        self.page.goto(url)

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def tap(self, name, exact=True):
        self.button(name, exact).first.tap()

    def upload(self, button, content, name="ours"):
        with self.page.expect_file_chooser() as chooser:
            self.tap(button)
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    @property
    def prompt(self):
        return self.page.get_by_role("heading", level=1)

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def join(self, name):
        self.page.get_by_label("Name", exact=True).fill(name)
        self.tap("I’m in!")
        expect(self.button("I’m in!")).to_be_hidden()

    def add(self, *names):
        for name in names:
            self.tap("Add a player")
            self.join(name)

    def choose(self, choices):
        """Sets the fields of the open sheet by label, in whichever drawer, and closes it."""
        for label, value in choices.items():
            assert self._set(label, value), f"No setting is called {label}"
        self._close_sheet()

    def _set(self, label, value):
        sheet = self.dialog.nth(self._sheets_open() - 1)
        group = sheet.get_by_role("group", name=label, exact=True)
        field = sheet.get_by_label(label, exact=value is not True)
        if value is not True and group.count():
            group.get_by_role("radio", name=value, exact=True).check()
        elif field.count():
            field.check() if value is True else field.select_option(label=value)
        else:
            return any(self._set_in(each, label, value) for each in sheet.locator(".drawer").all())
        return True

    def _set_in(self, drawer, label, value):
        before = self._sheets_open()
        drawer.tap()
        expect(self.dialog).to_have_count(before + 1)
        found = self._set(label, value)
        self._close_sheet()
        return found

    def _sheets_open(self):
        self.dialog.last.locator(".sheet-body > *").first.wait_for(state="attached")
        expect(self.dialog.locator("[aria-busy]")).to_have_count(0)
        return self.dialog.count()

    def _close_sheet(self):
        before = self.dialog.count()
        self.dialog.last.get_by_role("button", name="Close").tap()
        expect(self.dialog).to_have_count(before - 1)

    @property
    def room_code(self):
        self.page.locator(".lobby").wait_for()
        return parse_qs(urlsplit(self.page.evaluate("location.href")).query)["room"][0]

    def settings(self, choices):
        self.tap("More")
        self.choose(choices)

    def own_settings(self, name, choices):
        self.tap(f"{name}: settings")
        self.choose(choices)

    def start(self):
        self.tap("Start")
        expect(self.button("Menu")).to_be_visible()

    def end_game(self):
        for name in ("Menu", "End the game", "Yes, end it now"):
            self.tap(name)
        expect(self.page.locator(".results")).to_be_visible()


class House:
    """One server, and the devices around it. Unless by hand, a new host finds its lobby ready."""

    def __init__(self, browser, server, by_hand=True):
        self.browser, self.server, self._by_hand = browser, server, by_hand
        self.url = f"http://{HOST}:{server.port}/"
        self.complaints, self.requested, self.contexts = [], [], []
        self.code = None

    def device(self, size=TABLET, **options):
        options = {"has_touch": True, "reduced_motion": "reduce", **options}
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **options
        )
        context.set_default_timeout(15_000)
        self.contexts.append(context)
        return Screen(self, context, has_past="storage_state" in options)

    def host(self, game, names=(), screen=None):
        screen = screen or self.device()
        if self._by_hand or not screen.is_new:
            self._tap_into_lobby(game, names, screen)
        else:
            self._prepare_lobby(game, names, screen)
        return screen

    def _tap_into_lobby(self, game, names, screen):
        screen.page.goto(self.url)
        screen.tap("Whotz" if game == "whotz" else "Numerus", exact=False)
        screen.page.get_by_role("radio", name=GAMES[game]).check()
        self.code = screen.room_code
        screen.add(*names)

    def _prepare_lobby(self, game, names, screen):
        token = secrets.token_hex(24)
        room = {"game": GAME_IDS[game], "token": token}
        self.code = self.server.http.post("/api/rooms", json=room).json()["code"]
        with closing(Device(self.server.port, self.code, token)) as host:
            host.connect()
            home = Home(self.server)
            for name, creature in zip(names, Creature, strict=False):
                home.seat_new(host, name, creature)
            screen.enter_as(token, f"{self.url}?room={self.code}", home.key)
            screen.page.locator(".lobby").wait_for()

    def guest(self, name=None, screen=None):
        screen = screen or self.device()
        screen.page.goto(f"{self.url}?room={self.code}")
        if name:
            screen.join(name)
        return screen

    def tv(self, screen=None):
        screen = screen or self.device()
        screen.page.goto(f"{self.url}?room={self.code}&watch")
        return screen

    @property
    def state(self):
        return self.server.stored(self.code).match.state

    @property
    def origins(self):
        return {urlsplit(url).netloc for url in self.requested}

    def close(self):
        for context in self.contexts:
            context.close()


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def hold_time(screen):
    screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 1)


def guard_with(house, limiter):
    house.server.options["limiter"] = limiter
    house.server.restart()


def forgive(house, complaint):
    assert any(complaint in each for each in house.complaints)
    house.complaints[:] = [each for each in house.complaints if complaint not in each]
