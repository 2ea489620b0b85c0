"""Games of Whotz with the tiles chosen by hand."""

from collections import Counter

from msgspec.structs import replace

from numberplay.arithmetic.sums import Operator
from numberplay.engine.game import Start
from numberplay.games import whotz
from numberplay.games.whotz.actions import (
    Agree,
    GiveClue,
    GivePictures,
    GotIt,
    Guess,
    KeyTotal,
    Lift,
)
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.pictures.tray import Tray
from numberplay.games.whotz.settings import Talk, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.turn.order import open_turn
from tests.support.play import Play

DESCRIBER, OPPONENT, GUESSER = 0, 1, 2
"""In the first turn of two teams."""
TRAY = "spider-legs dog-legs car-wheels bicycle-wheels hand-fingers dozen-eggs tricycle-wheels"


class WhotzGame(Play):
    """Seats alternate between the teams, and the first team starts."""

    def __init__(self, seats=4, own=None, slow=False, **options):
        settings = WhotzSettings(**options)
        players = [
            WhotzPlayer(team=seat % settings.teams, **(own or {}).get(seat, {}))
            for seat in range(seats)
        ]
        state = whotz.new(Start(settings, players, "seed", Family(), slow))
        super().__init__(whotz, open_turn(replace(state, first_team=0)))

    @property
    def hand(self):
        return self.phase.hand

    def lift(self, *tiles):
        self.act(self.state.describer, Lift(self.state.turn))
        if tiles:
            self.hold(*tiles)

    def hold(self, *tiles):
        """Swaps the tiles in hand for these, with the total still to be worked out."""
        bag = Counter(self.state.supplies.bag + self.hand.tiles) - Counter(tiles)
        hand = replace(self.hand, tiles=tiles, count=len(tiles), total_known=False)
        self.state = replace(
            self.state,
            supplies=replace(self.state.supplies, bag=tuple(sorted(bag.elements()))),
            phase=replace(self.phase, hand=hand),
        )

    def work_out(self):
        if not self.hand.total_known:
            total = self.state.sums.operation.total(self.hand.tiles)
            self.act(self.state.describer, KeyTotal(self.hand.number, total))

    def win(self, *tiles):
        if tiles:
            self.hold(*tiles)
        self.work_out()
        self.act(self.state.describer, GotIt(self.hand.number))

    def say(self, clue, **options):
        self.work_out()
        self.act(self.state.describer, GiveClue(self.hand.number, clue, **options))

    def guess(self, *totals, seat=GUESSER):
        if self.hand.total_known and self.state.typed and not self.hand.clues:
            self.say("think hard")
        for total in totals:
            self.wait(2000)
            self.act(seat, Guess(self.hand.number, total))

    def agree(self):
        self.act(min(self.state.judges), Agree(self.state.turn))

    def turn(self, *tiles):
        """A whole turn that scores these tiles."""
        self.lift()
        if tiles:
            self.win(*tiles)
        self.time_out()
        self.agree()


def clue(text):
    words = text.split()
    return PictureClue(tuple(words[::2]), tuple(map(Operator, words[1::2])))


def hold(game, *tiles):
    game.hold(*tiles)
    tray = Tray(tuple(TRAY.split()), tuple(Operator))
    game.state = game.state.with_hand(replace(game.hand, tray=tray))
    game.work_out()


def holding(*tiles, **options):
    game = WhotzGame(talk=Talk.PICTURES, **options)
    game.lift()
    hold(game, *tiles)
    return game


def show(game, text):
    game.act(DESCRIBER, GivePictures(game.hand.number, clue(text)))
