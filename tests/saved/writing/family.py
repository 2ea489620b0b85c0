"""A family with two devices and a third that was lost, and a child who has played for weeks."""

from contextlib import closing

import msgspec
from msgspec.structs import replace

from numberplay.arithmetic.sums import Operator, Sum
from numberplay.family.keys import family_id
from numberplay.family.path.journey import Journey
from numberplay.family.path.prizes import Hat
from numberplay.games.numerus.decks.deck_maker import make_deck
from numberplay.games.numerus.decks.deck_of_sums import deck_of_sums
from numberplay.games.numerus.decks.kit import ChosenDeck
from numberplay.learning.facts import Facts, fact_of
from numberplay.live.families.stored import change
from tests.family.children import give_past
from tests.family.homes import FACT, Home, brew

DECKS = [
    make_deck("Adding", 6, 12, 2),
    make_deck("Frost", 1, 9, 2, frost=True),
    deck_of_sums("Sevens", [Sum(Operator.TIMES, (7, each)) for each in range(2, 10)]),
]
FAR_ALONG = Journey(stops=30, levels=1, closed_day=20_000, form=3, hat=Hat.PIRATE, shown=50)


def meaning_of(child):
    """What is stored as a bare number or as packed bytes."""
    facts = Facts(child.knowledge.facts)
    known = [
        (fact_of(key), msgspec.structs.asdict(facts[key]), facts[key].took_ms) for key in facts
    ]
    return msgspec.json.decode(msgspec.json.encode([known, child.journey.prizes]))


def write_family(server):
    """Returns its keys with what the first child's record means, and its file."""
    with closing(Home(server)) as laptop, closing(Home(server)) as tablet:
        lost = Home(server)
        ines = lost.add("Ines", age=8, read_aloud=True, practise=["doubles"])
        laptop.do("join", secret=lost.key)
        laptop.do("only-key")
        tom = tablet.add("Tom", "owl", age=7)
        tablet.do("join", secret=laptop.do("pairing")["code"])
        kits = [msgspec.to_builtins(ChosenDeck(deck)) for deck in DECKS]
        laptop.do("kits", added=[*kits, FACT])

        give_past(laptop, ines, range(9, 0, -1), 40, missing=lambda asked: 7 in asked.numbers)
        host = laptop.host()
        for child in (ines, tom):
            laptop.seat(host, child)
        host.do("ChooseKit", kit=kits[-1])
        host.do("Start")
        brew(server, host)
        host.do("EndGame")
        walked = replace(laptop.record(ines), journey=FAR_ALONG)
        counts, family = server.service.counts, family_id(laptop.key)
        server.run(
            change(server.store, counts, family, lambda old: old.household.with_child(walked))
        )

        # A level in mid-game, whose potion is still in the room's notes.
        file, ada = laptop.save(), tablet.add("Ada", "cat", age=7)
        brew(server, tablet.go_on(ada))
        keys = {
            "keys": [laptop.key, tablet.key],
            "lost": lost.key,
            "code": laptop.do("pairing")["code"],
        }
        return keys | {"meaning": meaning_of(walked)}, file
