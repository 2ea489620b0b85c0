"""A family's own facts. The host's page keeps them, and lends them to its rooms."""

import msgspec
from msgspec import Struct

from numberplay.engine.bad_json import BAD_JSON
from numberplay.engine.entry import Request, Response
from numberplay.engine.refusals import Reason, Refused
from numberplay.games.whotz.facts import OwnFact
from numberplay.games.whotz.family.fact_file import LARGEST_FACTS_FILE, read_fact_file
from numberplay.games.whotz.family.facts import FactFault, Family

LINES_NAMED = 100


class FamilyFacts(Struct, frozen=True):
    token: str
    facts: tuple[OwnFact, ...]


def _read(file: bytes, _kit: None) -> Response:
    facts, lines = read_fact_file(_within_limit(file))
    left_out = msgspec.json.encode(lines[:LINES_NAMED]).decode()
    return Response(msgspec.json.encode(facts), headers={"Lines-Left-Out": left_out})


def _lend(body: bytes, _kit: Family) -> Response:
    """Answers with the facts as sent, tidied. No request gives out those that a room holds."""
    try:
        sent = msgspec.json.decode(_within_limit(body), type=FamilyFacts)
    except BAD_JSON:
        raise Refused(Reason.MALFORMED, field="facts") from None
    family = Family(sent.facts).checked()
    return Response(msgspec.json.encode(family.facts), lend=(sent.token, family))


def _within_limit(body: bytes) -> bytes:
    if len(body) > LARGEST_FACTS_FILE:
        raise Refused(FactFault.FACTS_TOO_LARGE, most=LARGEST_FACTS_FILE // 1000)
    return body


REQUESTS = (
    Request("facts/read", _read, largest_file=LARGEST_FACTS_FILE),
    Request("rooms/{code}/facts", _lend, largest_file=LARGEST_FACTS_FILE),
)
