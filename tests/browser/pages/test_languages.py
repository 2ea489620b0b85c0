"""Every catalogue against the English, and two languages in one room."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from numberplay.rooms.changes.bots import CAST
from tests.browser.axe import violations
from tests.browser.classroom.lessons import tablet_of
from tests.browser.whotz.with_bots import whotz_lobby
from tests.support.chromium import PHONE
from tests.support.repository import LANGUAGES

CLIENT = Path(__file__).parents[3] / "client"

# A form is needed if some count up to 1000 takes it. Spanish has one more, for whole millions.
READ_CATALOGUES = """
import { buildSync } from "esbuild";
import { globSync } from "node:fs";
const late = globSync("**/words/add.ts", { exclude: ["node_modules"] });
const imports = ["games/catalogue", ...late].map((path) => `import "./${path}";`);
const contents = `${imports.join("")} export * from "./locales/words";`;
const options = { bundle: true, format: "esm", write: false, loader: { ".css": "empty" } };
const [bundle] = buildSync({ stdin: { contents, resolveDir: "." }, ...options }).outputFiles;
const source = Buffer.from(bundle.contents).toString("base64");
const page = { history: {}, location: {}, document: { querySelector() {} }, addEventListener() {} };
Object.assign(globalThis, page, { window: globalThis });
const { LANGUAGES, fetchMessages } = await import(`data:text/javascript;base64,${source}`);
const all = {};
for (const code of Object.keys(LANGUAGES)) {
  const rules = new Intl.PluralRules(code), counts = { other: [] };
  for (let count = 0; count <= 1000; count++) (counts[rules.select(count)] ??= []).push(count);
  all[code] = { messages: await fetchMessages(code), counts };
}
console.log(JSON.stringify(all));
""".strip()


@pytest.fixture(scope="module")
def languages():
    """By code: the messages, and the counts that take each plural form."""
    command = ["node", "--input-type=module", "--eval", READ_CATALOGUES]
    return json.loads(subprocess.run(command, cwd=CLIENT, capture_output=True, check=True).stdout)


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


def faults_of(english, message, counts):
    wanted = blanks(english if isinstance(english, str) else english["other"])
    if isinstance(message, str):
        if not isinstance(english, str):
            yield "is not a plural"
        elif not message or blanks(message) != wanted:
            yield "has other blanks"
        return
    if isinstance(english, str) and "count" not in wanted:
        yield "has no count to follow"
    yield from (f"lacks {form}" for form in counts if form not in message)
    for form, text in message.items():
        # "A potion" may stand for 1, but not where 21 takes the same form.
        spelt_out = {"count"} if len(counts.get(form, ())) == 1 else set()
        if not text or blanks(text) - spelt_out != wanted - spelt_out:
            yield f"has other blanks in {form}"


def faults(english, messages, counts):
    found = [f"{key} is missing" for key in english if key not in messages]
    found += [f"{key} is left over" for key in messages if key not in english]
    for key in english.keys() & messages.keys():
        found += [f"{key} {fault}" for fault in faults_of(english[key], messages[key], counts)]
    return sorted(found)


def test_every_folder_of_messages_is_a_language_on_offer(languages):
    assert sorted(languages) == LANGUAGES


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_every_message_blank_and_plural_form(languages, code):
    assert faults(languages["en"]["messages"], **languages[code]) == []


def test_each_kind_of_fault_would_be_noticed(languages):
    cards = {"one": "A card", "other": "{count} cards"}
    english = {"a": "Hi", "b": "Hi, {name}", "c": cards, "d": cards, "e": "Hi"}
    every_form = dict.fromkeys(("one", "few", "many", "other"), "Hi")
    messages = {"b": "Hi, {nombre}", "c": cards, "d": "{count}", "e": every_form, "f": "Hi"}
    assert faults(english, messages, languages["ru"]["counts"]) == [
        "a is missing",
        "b has other blanks",
        "c has other blanks in one",
        "c lacks few",
        "c lacks many",
        "d is not a plural",
        "e has no count to follow",
        "f is left over",
    ]


def fonts_drawing(page, selector):
    """The faces that Chromium really used, and whether each came from the server."""
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    return {(font["familyName"], font["isCustomFont"]) for font in fonts}


def test_a_spanish_device_and_a_russian_one_share_a_room(house, languages):
    host = house.host("fast", ["Mia"])
    phones = {}
    for code, locale, name in (("es", "es-MX", "Íñigo"), ("ru", "ru-RU", "Алёна")):
        words = languages[code]["messages"]
        phone = phones[code] = house.guest(screen=house.device(PHONE, locale=locale))
        phone.page.get_by_label(words["join.name"], exact=True).fill(name)
        phone.tap(words["join.go"])
        phone.sees(words["lobby.waiting"])
        expect(phone.page.locator("html")).to_have_attribute("lang", code)
    host.start()
    expect(host.prompt).to_have_text("Here come the ingredients…")
    expect(phones["es"].prompt).to_have_text("Ya vienen los ingredientes…")
    expect(phones["ru"].prompt).to_have_text(languages["ru"]["messages"]["fast.dealing"])
    for phone in phones.values():
        assert fonts_drawing(phone.page, "h1") == {("Andika", True)}
        assert violations(phone.page) == []

    for left, spanish, russian in (
        (25, "Quedan 25 cartas", "25 карт"),
        (22, "Quedan 22 cartas", "22 карты"),
        (21, "Quedan 21 cartas", "21 карта"),
        (11, "Quedan 11 cartas", "11 карт"),
        (1, "Queda 1 carta", "1 карта"),
    ):
        while len(house.state.table.pile) > left:
            house.server.advance(2)
        for phone, text in zip(phones.values(), (spanish, russian), strict=True):
            expect(phone.page.locator(".pile")).to_contain_text(re.compile(f"{text}(?![а-я])"))


def test_the_english_names_of_the_bots_are_the_servers(languages):
    cast = {f"bot.{creature}": name for members in CAST.values() for name, creature in members}
    english = languages["en"]["messages"]
    assert {key: name for key, name in english.items() if key.startswith("bot.")} == cast


def test_each_device_names_a_bot_in_its_language_and_leaves_a_child_of_that_name_alone(house):
    host = house.host("practice")
    host.tap("Add a player")
    host.page.get_by_role("radio", name="Frog").check()
    host.join("Puddle")
    host.tap("Play a bot")
    tv = house.tv(house.device(locale="ru"))
    host.sees("Pip: 0 points")
    tv.sees("Пушок: 0 очков")
    tv.sees("Ходит Puddle")
    host.tap("Menu")
    host.page.get_by_label("Language").select_option("es")
    expect(host.button("Pipo: ajustes")).to_be_visible()
    assert [each.name for each in house.server.stored(house.code).players] == ["Puddle", "Pip"]


def test_a_pupil_alone_at_a_table_has_a_bot_named_in_their_language(house, school):
    school.lesson(start=False)
    tablet = tablet_of(house, school, "Amara")
    tablet.page.get_by_label("Language").select_option("ru")
    school.teacher.until(lambda view: school.standing("Amara", view))
    school.teacher.do("StartAll")
    tablet.sees("Стол 1: Amara и Пушок")


def test_a_best_score_with_a_bot_is_the_same_team_in_every_language(house):
    phone = whotz_lobby(house)
    phone.settings({"Typed": True, "Turns for each team": "1"})
    phone.page.get_by_label("Language").select_option("ru")
    phone.tap("Игра с ботом")
    phone.tap("Поехали!")
    expect(phone.page.locator(".turn")).to_be_visible()
    house.server.advance(120)
    phone.tap("Всё верно!")
    phone.sees("Пушок")
    expect(phone.page.locator(".results")).to_be_visible()
    phone.tap("На главную")
    phone.page.get_by_label("Язык").select_option("en")
    expect(phone.page.locator(".home-children bdi")).to_have_count(1)
    phone.page.locator(".home-children button").first.tap()
    phone.sees("Your best: 0")


def test_bots_never_share_a_name_with_each_other_or_a_child_in_any_language(house, party):
    [host] = party.open("numerus-practice", players=1, start=False)
    host.do("Join", name="Pipo", creature="cat")
    for _ in range(3):
        host.do("AddBot", skill="easy")
    host.do("Start")
    house.code = party.code
    for locale, names in (
        ("en", ["Pipo", "Pip", "Puddle", "Pip 2"]),
        ("es", ["Pipo", "Pipo 2", "Charquito", "Pipo 3"]),
    ):
        scores = house.tv(house.device(locale=locale)).page.locator(".scores bdi")
        expect(scores).to_have_text([party.room.players[0].name, *names])
