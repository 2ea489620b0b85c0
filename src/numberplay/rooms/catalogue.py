"""The games that a room can hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from numberplay.engine.game import Game
from numberplay.engine.refusals import Refused
from numberplay.engine.units import Seat
from numberplay.games import whotz
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.deck import Deck
from numberplay.games.numerus.fast.state import FastAction, FastState
from numberplay.games.numerus.fast.views import FastView
from numberplay.games.numerus.practice.state import PracticeAction, PracticeState
from numberplay.games.numerus.practice.views import PracticeView
from numberplay.games.numerus.rules import NumerusRules
from numberplay.games.numerus.settings import MOST_PLAYERS
from numberplay.games.whotz.actions import WhotzAction
from numberplay.games.whotz.referee.knowledge.facts import OwnFact
from numberplay.games.whotz.referee.loading import warm_up
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.settings import Talk
from numberplay.games.whotz.state import WhotzState
from numberplay.games.whotz.views import WhotzView
from numberplay.records.events import Event
from numberplay.rooms.players import Own, Player
from numberplay.rooms.setup import GameId, Setup

GameState: TypeAlias = PracticeState | FastState | WhotzState
GameAction: TypeAlias = PracticeAction | FastAction | WhotzAction
GameView: TypeAlias = PracticeView | FastView | WhotzView


@dataclass(frozen=True)
class Entry:
    rules: Game[Any, Any, Any, GameView, Event]
    new: Callable[[Setup, Deck, Sequence[Player], str], Any]
    """From the set-up, the room's deck, the line-up and a seed."""
    player: Callable[[Own], object]
    most_players: int | None = None
    has_turns: bool = True
    brief: Callable[[Any, frozenset[Seat], tuple[OwnFact, ...], bool], Any] = lambda game, *_: game
    """Tells a game that cares the seats of bots, the family's facts, and if a host is there."""
    invited_bots: Callable[[Any], frozenset[Seat]] = lambda _: frozenset()
    """The missing players for whom the others have asked for a bot."""
    add_own: Callable[[Any, Any, frozenset[Seat]], GameView] | None = None
    """A short cut to some seats' view from a watcher's, which it returns if they see no more."""
    warm_up: Callable[[], None] | None = None
    """Loads what a move would otherwise wait for. It is called on a thread of its own."""


def _numerus(rules: NumerusRules[GameView], *, has_turns: bool) -> Entry:
    def new(setup: Setup, deck: Deck, players: Sequence[Player], seed: str) -> object:
        owns = [player.own.numerus for player in players]
        return rules.new(setup.numerus, owns, seed, slow=setup.slow, deck=deck)

    return Entry(rules, new, lambda own: own.numerus, MOST_PLAYERS, has_turns=has_turns)


def _new_whotz(setup: Setup, _deck: Deck, players: Sequence[Player], seed: str) -> WhotzState:
    owns = [player.own.whotz for player in players]
    bots = frozenset(seat for seat, player in enumerate(players) if player.bot)
    state = whotz.new(setup.whotz, owns, seed, slow=setup.slow, bots=bots)
    # A typed guess needs a screen, and it cannot be the one that shows the tiles.
    places = {(player.own.whotz.team, player.device) for player in players if not player.bot}
    if setup.whotz.talk is Talk.TYPED and len(places) < len(players) - len(bots):
        raise Refused(WhotzReason.TEAMMATES_SHARE_DEVICE)
    return state


GAMES = {
    GameId.PRACTICE: replace(_numerus(practice, has_turns=True), add_own=practice.add_own),
    GameId.FAST: _numerus(fast, has_turns=False),
    GameId.WHOTZ: Entry(
        whotz,
        _new_whotz,
        lambda own: own.whotz,
        brief=whotz.brief,
        invited_bots=lambda state: state.invited,
        warm_up=warm_up,
    ),
}
