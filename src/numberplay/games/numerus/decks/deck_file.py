"""Reading and writing deck files. docs/formats.md describes the format."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar

from numberplay.arithmetic.operations import Operation
from numberplay.engine.refusals import Refused
from numberplay.engine.text import tidy
from numberplay.engine.text_files import text_of
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus.decks.deck import (
    LONGEST_NAME,
    PILE_SIZES,
    Deck,
    check_brewable,
    check_card,
    check_pile_size,
)
from numberplay.games.numerus.refusals import DeckFault

FORMAT = 2
"""It adds frost and `operation`. A deck with neither is written as format 1."""
LARGEST_FILE = 32 * 1024

Card = TypeVar("Card", Potion, Ingredient)

# What word processors and phone keyboards put in place of plain characters.
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u00a0\u2212\u2013\u2014", '""" ---')
_NO_KEYS_DOTS = re.compile(r"^\s*#.*|\.{2,}|=\s*\D?[0-9]+\.")  # Comments, rules and 7.0
_MOST_DOTS = 32
_NOT_WHOLE = 10**9
_OPERATIONS = {
    **dict.fromkeys(("add", "plus", "+"), Operation.ADD),
    **dict.fromkeys(("multiply", "times", "x", "×", "*"), Operation.MULTIPLY),
}
_FIELDS = {"potion": ("number", "cards", "colour", "points"), "ingredient": ("value", "colour")}


def read_deck(data: bytes) -> Deck:
    """Raises Refused, naming the line or the card. Cards are counted as the file lists them."""
    if len(data) > LARGEST_FILE:
        raise Refused(DeckFault.DECK_TOO_LARGE, most=LARGEST_FILE // 1024)
    if (text := text_of(data)) is None:
        raise Refused(DeckFault.DECK_SYNTAX, line=1)
    return deck_in(text)


def deck_in(text: str) -> Deck:
    parsed = _parse(re.sub(r"\r+\n?", "\n", text).rstrip("\x1a"))
    # Before the other fields, which a newer format may have changed.
    stated = next((value for key, value in parsed.items() if _plain(key) == "format"), None)
    if stated is not None and not 1 <= _whole(stated) <= FORMAT:
        raise Refused(DeckFault.DECK_FORMAT, found=_text(stated)[:20], format=FORMAT)
    top = _fields(parsed, ("format", "name", "potions", "ingredients"), "deck", 0, ["operation"])
    newer = _whole(stated) == FORMAT
    operation = _OPERATIONS.get(_plain(_text(top.get("operation", Operation.ADD))))
    if operation is None or ("operation" in top and not newer):
        raise Refused(DeckFault.DECK_OPERATION, format=FORMAT)
    if not isinstance(top["name"], str):
        raise Refused(DeckFault.DECK_NAME, most=LONGEST_NAME)
    check = partial(check_card, operation=operation, frost=newer)
    potion = partial(Potion, operation=operation)
    potions = _pile(top["potions"], "potion", potion, PotionColour, check)
    listed = _pile(top["ingredients"], "ingredient", Ingredient, IngredientColour, check)
    ingredients = _copies(listed)
    for index, (each, _) in enumerate(potions, 1):
        check_brewable(index, each, ingredients)
    deck = Deck(tidy(top["name"]), _copies(potions), ingredients)
    deck.check()
    return deck


def write_deck(deck: Deck) -> str:
    def rows(pile: str, cards: Iterable[Potion | Ingredient]) -> str:
        lines = ""
        for card, copies in Counter(cards).items():
            fields = {field: getattr(card, field) for field in _FIELDS[pile]}
            fields |= {"copies": copies} if copies > 1 else {}
            lines += f"  {{ {', '.join(f'{k} = {json.dumps(v)}' for k, v in fields.items())} }},\n"
        return lines

    adds = deck.operation is Operation.ADD
    return (
        f"format = {1 if adds and not deck.has_frost else FORMAT}\n"
        f"name = {json.dumps(deck.name, ensure_ascii=False)}\n"
        + ("" if adds else f'operation = "{deck.operation}"\n')
        + f"\npotions = [\n{rows('potion', deck.potions)}]\n"
        f"\ningredients = [\n{rows('ingredient', deck.ingredients)}]\n"
    )


def _check_depth(text: str) -> None:
    """A key of thousands of dotted parts would cost tomllib seconds and gigabytes."""
    for number, line in enumerate(text.split("\n"), 1):
        if _NO_KEYS_DOTS.sub("", line).count(".") > _MOST_DOTS:
            raise Refused(DeckFault.DECK_SYNTAX, line=number)


def _parse(text: str) -> dict[str, Any]:
    _check_depth(text)
    for attempt in (text, text.translate(_TYPOGRAPHY)):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
    raise Refused(
        DeckFault.DECK_SYNTAX, line=int(line[1]) if line else text.rstrip().count("\n") + 1
    )


def _plain(word: str) -> str:
    return word.strip().casefold().replace("color", "colour")


def _fields(
    row: dict[str, Any],
    needed: Collection[str],
    pile: str,
    index: int,
    optional: Collection[str] = (),
) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in row.items():
        field = _plain(key)
        if field in fields:
            raise Refused(DeckFault.DECK_REPEATED_FIELD, pile=pile, index=index, field=field)
        if field not in (*needed, *optional):
            [nearest] = get_close_matches(field, [*needed, *optional], n=1, cutoff=0)
            shown = tidy(key)[:30]
            raise Refused(
                DeckFault.DECK_UNKNOWN_FIELD, pile=pile, index=index, field=shown, nearest=nearest
            )
        fields[field] = value
    for field in needed:
        if field not in fields:
            raise Refused(DeckFault.DECK_MISSING_FIELD, pile=pile, index=index, field=field)
    return fields


def _pile(
    rows: object,
    pile: str,
    kind: Callable[..., Card],
    colours: type[StrEnum],
    check: Callable[[str, int, Card], None],
) -> list[tuple[Card, int]]:
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise Refused(DeckFault.DECK_NOT_A_LIST, field=f"{pile}s")
    cards = []
    for index, row in enumerate(rows, 1):
        fields = {"copies": 1} | _fields(row, _FIELDS[pile], pile, index, ["copies"])
        colour = _plain(_text(fields.pop("colour")))
        if colour not in list(colours):
            allowed = ", ".join(colours)
            raise Refused(DeckFault.DECK_COLOUR, pile=pile, index=index, allowed=allowed)
        values: dict[str, Any] = {field: _whole(value) for field, value in fields.items()}
        copies, most = values.pop("copies"), PILE_SIZES[pile][1]
        if not 1 <= copies <= most:
            raise Refused(
                DeckFault.DECK_NUMBER, pile=pile, index=index, field="copies", least=1, most=most
            )
        values["colour"] = colours(colour)
        card = kind(**values)
        check(pile, index, card)
        cards.append((card, copies))
    check_pile_size(pile, sum(copies for _, copies in cards))
    return cards


def _copies(cards: list[tuple[Card, int]]) -> tuple[Card, ...]:
    return tuple(card for card, copies in cards for _ in range(copies))


def _whole(value: object) -> int:
    """7, 7.0 and "7" are all 7. Anything else is a number that no field allows."""
    found = re.fullmatch(r"\s*(-?[0-9]{1,9})(\.0*)?\s*", _text(value).translate(_TYPOGRAPHY))
    return int(found[1]) if found else _NOT_WHOLE


def _text(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python will not spell a number of thousands of digits.
        return "?"
