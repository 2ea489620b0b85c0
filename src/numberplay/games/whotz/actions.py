"""The moves in Whotz. Each names its turn or its hand of tiles."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from numberplay.engine.inputs import Action
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.turn.calls import Working

LONGEST_CLUE = 140
"""In characters, for a clue that is typed or made up in a game."""
ANSWER_LIMIT = 10**13
"""Room for six of the highest tile, multiplied."""
Answer: TypeAlias = Annotated[int, Meta(ge=0, lt=ANSWER_LIMIT)]


class Lift(Action, frozen=True):
    """The describer lifts the cover, and the clock starts. For a bot, a guesser does it."""

    turn: int


class KeyTotal(Action, frozen=True):
    hand: int
    total: Answer


class GiveClue(Action, frozen=True):
    hand: int
    text: str
    language: Annotated[str, Meta(max_length=35)] = "en"
    """That of the describer's device: "once" is a number in Spanish, and legal in English."""


class GivePictures(Action, frozen=True):
    hand: int
    clue: PictureClue


class AskIdea(Action, frozen=True):
    hand: int
    had: int
    """How many ideas there have been for this hand."""


class Guess(Action, frozen=True):
    hand: int
    total: Answer


class WorkedGuess(Guess, frozen=True):
    """A bot's guess. No device can send one."""

    working: Working


class AskAgain(Action, frozen=True):
    """A guesser is stuck, and asks for another clue."""

    hand: int


class GotIt(Action, frozen=True):
    """The describer confirms a shouted guess."""

    hand: int


class Pass(Action, frozen=True):
    hand: int


class CallFoul(Action, frozen=True):
    hand: int
    foul: Foul | None = None
    """A describer who taps for a shouted foul need not say which."""


class Strike(Action, frozen=True):
    hand: int
    foul: Foul | None
    """None takes the strike back."""


class Appeal(Action, frozen=True):
    """The describer disputes the referee's foul, which shows everybody the clue."""

    hand: int


class Decide(Action, frozen=True):
    """The answer to an appeal. A describer who does not award the set takes the appeal back."""

    hand: int
    awarded: bool


class HostDecides(Decide, frozen=True):
    """Where no opponent can."""


class Agree(Action, frozen=True):
    """An opponent accepts the turn's score, or the describer has no appeal to make."""

    turn: int


class HurryBots(Action, frozen=True):
    """A team of bots is to get on with its untimed turn."""

    turn: int


class InviteBot(Action, frozen=True):
    """A bot is to play for the missing player of a team that is too small."""

    turn: int


class MissTurn(Action, frozen=True):
    """Play goes on without the team that is too small."""

    turn: int


HandAction: TypeAlias = (
    KeyTotal | GiveClue | GivePictures | AskIdea | Guess | AskAgain | GotIt | Pass | CallFoul
)
ReviewAction: TypeAlias = Strike | Appeal | Decide | Agree
WhotzAction: TypeAlias = Lift | HurryBots | InviteBot | MissTurn | HandAction | ReviewAction
