"""`numberplay deck check`, and reading a deck named on the command line."""

from pathlib import Path
from typing import Annotated

import typer

from numberplay.arithmetic.fact_sets import TABLES
from numberplay.arithmetic.operations import Operation
from numberplay.cli.output import Failure, print_table, say
from numberplay.engine.refusals import Cause, Reason, Refused
from numberplay.games.numerus.bots.simulation import TRIAL_GAMES, try_deck
from numberplay.games.numerus.brewing import Level, brewable
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.deck_file import LARGEST_FILE, read_deck
from numberplay.games.numerus.decks.kit import ShippedDeck, named_deck
from numberplay.games.numerus.refusals import DeckFault

DECK_HELP = f"A deck file, or a shipped deck: {', '.join(ShippedDeck)}, or times-tables:2,5."

FAULTS: dict[Cause, str] = {
    DeckFault.DECK_TOO_LARGE: "the file is over the limit of {most} kB.",
    DeckFault.DECK_SYNTAX: "line {line} is not valid TOML. Check its commas, quotes and brackets.",
    DeckFault.DECK_FORMAT: "it says format = {found}, and this numberplay reads 1 to {format}.",
    DeckFault.DECK_NAME: "the name must be text of 1 to {most} letters.",
    DeckFault.DECK_NOT_A_LIST: '"{field}" must be a list of cards.',
    DeckFault.DECK_MISSING_FIELD: '{card} has no "{field}".',
    DeckFault.DECK_UNKNOWN_FIELD: (
        '{card} has an unknown field "{field}". Did you mean "{nearest}"?'
    ),
    DeckFault.DECK_REPEATED_FIELD: '{card} has "{field}" twice.',
    DeckFault.DECK_NUMBER: '{card}: "{field}" must be a whole number from {least} to {most}.',
    DeckFault.DECK_COLOUR: '{card}: "colour" must be one of {allowed}.',
    DeckFault.DECK_PILE_SIZE: "a deck has {least} to {most} {pile}s, and this has {size}.",
    DeckFault.DECK_OPERATION: '"operation" must be "add" or "multiply", with format = {format}.',
    DeckFault.DECK_MIXED: "potion {index} is not worked out like the others.",
    DeckFault.DECK_TIMES_FROST: "ingredient {index} is frost, which a times deck cannot hold.",
    DeckFault.DECK_FROST_FORMAT: "ingredient {index} is frost, which needs format = 2.",
    DeckFault.DECK_UNBREWABLE: (
        "potion {index} can never be brewed: no {cards} ingredients make {number}."
    ),
}

app = typer.Typer(help="Work with Numerus deck files.")


def load_deck(source: str) -> Deck:
    path = Path(source)
    try:
        if not path.is_file() and (named := named_deck(source)):
            return named
        with path.open("rb") as file:
            return read_deck(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Failure(f"Cannot read {source}: {error.strerror}.") from error
    except Refused as refused:
        if refused.reason is Reason.BAD_SETTING:
            raise Failure(f"{source}: a table is from {TABLES[0]} to {TABLES[-1]}.") from refused
        pile, index = refused.details.get("pile"), refused.details.get("index")
        card = f"{pile} {index}" if index else "the deck"
        fault = FAULTS[refused.reason].format(card=card, **refused.details)
        raise Failure(f"{source}: {fault}") from refused


@app.command()
def check(file: Annotated[str, typer.Argument(metavar="FILE", help=DECK_HELP)]) -> None:
    """Validate a deck, and say how it plays at each level."""
    deck = load_deck(file)
    potions = len(deck.potions)
    say(f"{deck.name}: a valid deck of {potions} potions and {len(deck.ingredients)} ingredients.")
    if deck.operation is Operation.MULTIPLY:
        say("Its cards are multiplied.")
    if frost := sum(card.value < 0 for card in deck.ingredients):
        say(f"Ingredients that are frost, and take away: {frost}.")
    say(f"Potions brewed by two hard bots, as the mean of {TRIAL_GAMES} games:")
    trials = [try_deck(deck, level) for level in Level]
    rows = [
        [
            level,
            *("cannot be played" if mean is None else f"{mean:.1f} of {potions}" for mean in trial),
        ]
        for level, trial in zip(Level, trials, strict=True)
    ]
    print_table(["Level", "Practice", "Fast"], rows)
    if trials[0].practice is None:
        say("A potion takes four or more cards, so this deck is for the fast game only.")
    for potion in dict.fromkeys(deck.potions):
        if not brewable(deck.ingredients, [potion], [Level.COLOUR]):
            say(f"The {potion.colour} {potion.number} can never be brewed at the colour level.")
