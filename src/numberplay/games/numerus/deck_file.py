"""Reading and writing deck files. docs/formats.md describes the format."""

import json
import re
import tomllib
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, TypeVar

from msgspec import to_builtins

from numberplay.engine.refusals import Refused
from numberplay.engine.text import tidy
from numberplay.engine.text_files import text_of
from numberplay.games.cards import Ingredient, IngredientColour, Potion, PotionColour
from numberplay.games.numerus.deck import (
    LONGEST_NAME,
    PILE_SIZES,
    Deck,
    check_brewable,
    check_card,
    check_pile_size,
)
from numberplay.games.numerus.refusals import DeckFault

FORMAT = 1
LARGEST_FILE = 32 * 1024

Card = TypeVar("Card", Potion, Ingredient)

# What word processors and phone keyboards put in place of plain characters.
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u201e\u00a0", '""" ')
_NO_KEYS_DOTS = re.compile(r"^\s*#.*|\.{2,}|=\s*[0-9]+\.")  # Comments, rules and 7.0
_MOST_DOTS = 32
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
    if stated is not None and _whole(stated) != FORMAT:
        raise Refused(DeckFault.DECK_FORMAT, found=_text(stated)[:20], format=FORMAT)
    top = _fields(parsed, ("format", "name", "potions", "ingredients"), "deck", 0)
    if not isinstance(top["name"], str):
        raise Refused(DeckFault.DECK_NAME, most=LONGEST_NAME)
    potions = _pile(top["potions"], "potion", Potion, PotionColour)
    ingredients = _copies(_pile(top["ingredients"], "ingredient", Ingredient, IngredientColour))
    for index, (potion, _) in enumerate(potions, 1):
        check_brewable(index, potion, ingredients)
    deck = Deck(tidy(top["name"]), _copies(potions), ingredients)
    deck.check()
    return deck


def write_deck(deck: Deck) -> str:
    def rows(cards: Iterable[Potion | Ingredient]) -> str:
        lines = ""
        for card, copies in Counter(cards).items():
            fields = to_builtins(card) | ({"copies": copies} if copies > 1 else {})
            lines += f"  {{ {', '.join(f'{k} = {json.dumps(v)}' for k, v in fields.items())} }},\n"
        return lines

    return (
        f"format = {FORMAT}\nname = {json.dumps(deck.name, ensure_ascii=False)}\n\n"
        f"potions = [\n{rows(deck.potions)}]\n\ningredients = [\n{rows(deck.ingredients)}]\n"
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
    rows: object, pile: str, kind: type[Card], colours: type[StrEnum]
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
        check_card(pile, index, card)
        cards.append((card, copies))
    check_pile_size(pile, sum(copies for _, copies in cards))
    return cards


def _copies(cards: list[tuple[Card, int]]) -> tuple[Card, ...]:
    return tuple(card for card, copies in cards for _ in range(copies))


def _whole(value: object) -> int:
    """7, 7.0 and "7" are all 7. Anything else is -1, which no field allows."""
    found = re.fullmatch(r"\s*([0-9]{1,9})(\.0*)?\s*", _text(value))
    return int(found[1]) if found else -1


def _text(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # Python will not spell a number of thousands of digits.
        return "?"
