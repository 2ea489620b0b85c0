"""A file may take most of a second to read, and every room waits while the event loop is busy."""

import asyncio
import pkgutil

import pytest

from numberplay.games.numerus.decks.deck_file import write_deck
from numberplay.games.numerus.decks.kit import shipped_deck

DECK_WISH = {"name": "Ours", "lowest": 2, "highest": 10, "cards": 2}


def on_the_loop():
    try:
        return asyncio.get_running_loop() is not None
    except RuntimeError:
        return False


def watch(monkeypatch, name):
    """For each call of the function from now on, whether it ran on the event loop."""
    work, calls = pkgutil.resolve_name(f"numberplay.{name}"), []

    def watched(*arguments, **options):
        calls.append(on_the_loop())
        return work(*arguments, **options)

    monkeypatch.setattr(f"numberplay.{name}", watched)
    return calls


@pytest.mark.parametrize(
    ("path", "body", "work"),
    [
        (
            "decks/upload",
            {"content": write_deck(shipped_deck())},
            "games.numerus.decks.requests.read_deck",
        ),
        ("decks/make", {"json": DECK_WISH}, "games.numerus.decks.requests.make_deck"),
        ("facts/read", {"content": "Dad's age,41"}, "games.whotz.family.fact_file.text_of"),
        ("facts/read", {"content": "Dad's age,41"}, "games.whotz.family.fact_file.read_facts"),
        ("rosters/read", {"content": "Mia\nLeo"}, "rosters.reader.read_roster"),
    ],
)
def test_files_are_read_and_made_beside_the_event_loop(server, monkeypatch, path, body, work):
    calls = watch(monkeypatch, work)
    assert server.http.post(f"/api/{path}", **body).status_code == 200
    assert calls == [False]


def test_lent_facts_are_tidied_beside_the_event_loop(party, monkeypatch):
    (host,) = party.open("whotz", players=1, start=False)
    calls = watch(monkeypatch, "games.whotz.family.requests._within_limit")
    wish = {"token": host.token, "facts": [{"words": "Dad's age", "value": 41}]}
    assert party.server.http.post(f"/api/rooms/{party.code}/facts", json=wish).status_code == 200
    assert calls == [False]
