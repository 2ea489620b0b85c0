"""Damaged messages and deck files get a refusal with a name, never an error."""

import json
import re
from collections import Counter
from contextlib import closing
from importlib.resources import files
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from numberplay.engine.refusals import Refused
from numberplay.games.numerus.decks.deck_file import read_deck, write_deck
from numberplay.games.numerus.decks.kit import ShippedDeck, shipped_deck
from numberplay.live.classes.messages import ClassAsk
from numberplay.rooms.catalogue import GameAction
from numberplay.rooms.commands import Command
from tests.classroom.school import School
from tests.support.device import host_commands
from tests.support.play import refused
from tests.web.guarded import TOKEN, shut_out

pytestmark = pytest.mark.slow

ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 3, -1, 41, 2**31, 2**63, -(2**63), 10**30, 0.5, 1e308),
    *("", " ", "x" * 300, "\x00", "\ud83d", "\u202e", "٣", "<b>", "whotz", "Start"),
    *([], [[]], [0, 0], [-1], [10**30], list(range(100)), {}, {"type": None}),
]
ODD_BYTES = [
    *(b'"', b"\\", b"[", b"]", b"{", b"}", b",", b"=", b"\n", b"\r", b"#", b".", b"'''", b"\x00"),
    *(b"\xff\xfe", b"\xed\xa0\x80", b"-", b"1e999", b"nan", b"0x1F", b"9" * 5000, b"[" * 600),
    *(b"\\ud800", b"1979-05-27", b"[[potions]]\n", b"a." * 600, b"true"),
]
DECKS = sorted(files("numberplay.games.numerus.decks").joinpath("shipped").iterdir(), key=str)


def with_an_odd_value(value, random):
    if isinstance(value, dict) and value and random.random() < 0.9:
        key = random.choice(list(value))
        if random.random() < 0.1:
            return {each: inner for each, inner in value.items() if each != key}
        return {**value, key: with_an_odd_value(value[key], random)}
    return random.choice(ODD_VALUES)


def with_odd_bytes(data, random):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([0, 0, 1, 2, 40])
        patch = random.choice(
            [random.choice(ODD_BYTES), random.randbytes(1), b"", data[start:end] * 2]
        )
        data = data[:start] + patch + data[end:]
    return data


def any_of(kind, random):
    """A value of the wire's own type, so that it gets past the reader and meets the rules."""
    match kind:
        case msgspec.inspect.UnionType(types=types):
            return any_of(random.choice(types), random)
        case msgspec.inspect.StructType():
            given = [each for each in kind.fields if each.required or random.random() < 0.2]
            fields = {each.name: any_of(each.type, random) for each in given}
            return {"type": kind.tag, **fields} if kind.tag else fields
        case msgspec.inspect.EnumType(cls=cls):
            return random.choice(list(cls)).value
        case msgspec.inspect.IntType():
            return random.choice([0, 0, 0, 0, 1, 1, 2, 3, 7, -1, 99, 2**63, -(10**30)])
        case msgspec.inspect.BoolType():
            return random.random() < 0.5
        case msgspec.inspect.StrType():
            return random.choice(["Mia", "", "legs on a spider", "\x00", "٣"])
        case msgspec.inspect.CollectionType(item_type=item):
            return [any_of(item, random) for _ in range(random.randrange(4))]
    return None


@pytest.mark.parametrize("game", ["numerus-practice", "numerus-fast", "whotz"])
def test_every_message_is_answered_and_the_room_stays_sound(party, server, caplog, game):
    random, reasons = Random(game), []
    devices = party.open(game, players=4)
    command, action = map(msgspec.inspect.type_info, (Command, GameAction))
    honest = [{"type": kind, **fields} for kind, fields in host_commands(devices[0].view).items()]
    for number in range(100, 900):
        seat = random.randrange(4)
        if number % 200 >= 40:
            sent = {"type": "Play", "match": 1, "player": seat + 1}
            sent["action"] = any_of(action, random)
            if random.random() < 0.2:
                sent = with_an_odd_value(sent, random)
        else:
            seat = 0
            sent = random.choice(
                [any_of(command, random), with_an_odd_value(random.choice(honest), random)]
            )
        data = json.dumps({"type": "Ask", "number": number, "command": sent}).encode()
        devices[seat].socket.send(with_odd_bytes(data, random) if number % 7 == 0 else data)
        refusal = devices[seat].next("Reply")["refusal"]
        reasons.append(refusal and refusal["reason"])
        if number % 50 == 0:
            server.advance(3)
        if number % 200 == 39:
            devices = party.open(game, players=4)
    assert "ERROR" not in caplog.text
    assert {None, "malformed", "wrong_game"} < set(reasons)
    assert party.room.code == party.code


def test_every_message_to_a_class_is_answered(server, caplog):
    random, reasons, ask = Random(1), set(), msgspec.inspect.type_info(ClassAsk)
    with closing(School(server)) as school:
        for number in range(100, 700):
            if number % 100 == 0:
                screens = [*school.lesson(3, 2), school.teacher, school.teacher, school.screen()]
            screen, sent = random.choice(screens), any_of(ask, random)
            if number % 5 == 0:
                sent = with_an_odd_value(sent, random)
            data = json.dumps({"type": "Ask", "number": number, "command": sent}).encode()
            screen.socket.send(with_odd_bytes(data, random) if number % 7 == 0 else data)
            refusal = screen.next("Reply")["refusal"]
            reasons.add(refusal and refusal["reason"])
            if not refusal and "RemoveDevice" in str(sent):
                screens = screens[-3:]  # A tablet has rightly been shut out.
            if number % 20 == 0:
                server.advance(3)
    assert {None, "malformed", "teacher_only"} < reasons
    assert "ERROR" not in caplog.text


def test_every_hello_is_answered(guarded, caplog):
    random, reasons = Random(1), set()
    guarded.start()
    code = guarded.open_room().json()["code"]
    hello = {"type": "Hello", "token": TOKEN, "tab": "1"}
    for _ in range(40):
        odd_value = json.dumps(with_an_odd_value(hello, random))
        for data in (odd_value, with_odd_bytes(json.dumps(hello).encode(), random)):
            with guarded.socket(code) as line:
                line.send(data)
                reasons.add(shut_out(line))
    assert {None, "malformed"} <= reasons
    assert "ERROR" not in caplog.text


def read_or_refused(data):
    """Whether it was read. What is read can be saved and read again, and a refusal can be sent."""
    try:
        deck = read_deck(data)
    except Refused as refused:
        msgspec.json.encode(refused.details)
        return False
    again = read_deck(write_deck(deck).encode())
    assert again.name == deck.name
    assert Counter(again.potions + again.ingredients) == Counter(deck.potions + deck.ingredients)
    return True


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.name)
def test_a_damaged_deck_file_is_read_or_refused(deck):
    random, data = Random(deck.name), deck.read_bytes()
    assert {read_or_refused(with_odd_bytes(data, random)) for _ in range(200)} == {True, False}


@pytest.mark.parametrize("part", [b"a.", b"1 . ", b'"=1".', b"'#'."])
@pytest.mark.parametrize("line", [b"%sz = 1", b"[%sz]", b"deck = { %sz = 1 }"])
def test_a_key_of_very_many_parts_is_refused_unparsed(line, part):
    with refused("deck_syntax", line=2):
        read_deck(b"format = 1\n" + line % (part * 100))


def test_dots_in_comments_and_numbers_are_not_parts_of_a_key():
    text = write_deck(shipped_deck(ShippedDeck.STANDARD))
    long_lines = re.sub(r"= (\d+)", r"= \1.0", text).replace(",\n", ", ")
    assert read_or_refused(f"# {'Well. ' * 50}\n{long_lines} # {'.' * 70}".encode())


@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_are_refused_as_a_deck(data):
    assert not read_or_refused(data)
