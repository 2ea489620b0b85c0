"""One starter on the projector.

Nothing is stored. The page keeps a seed and the teacher's marks, and every round follows from
those, so going back and reloading are the same as going on.
"""

from enum import StrEnum, auto
from functools import reduce
from operator import or_
from random import Random
from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta, Struct

from numberplay.arithmetic.fact_sets import Ticked
from numberplay.arithmetic.help import MISSES_FOR_ANSWER, SumHelp, help_for
from numberplay.arithmetic.sums import Equation
from numberplay.board.course import STARTERS, YEARS, Starter, StarterNumber, YearNumber
from numberplay.board.rounds import Chooser, Mark, Round
from numberplay.engine.board import Audience, BoardGame, Scene
from numberplay.games.catalogue import ENTRIES
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import Model

GAMES = {game.name: game for entry in ENTRIES for game in entry.board_games}
ROUNDS = 10
REVISITING = (2, 5, 8)
"""The rounds that go back to earlier weeks."""
STARS = (1, 1, 2, 2, 2)
"""For each pair of rounds. Both halves play for the same, so luck never parts them."""
BONUS = {Mark.MOST: 1, Mark.SOME: 0, None: 0, Mark.FEW: -1}
HARD_FROM = 5
"""A starter in which few had this many answers is offered once more."""

if TYPE_CHECKING:
    BoardScene = Scene
    BoardGameName = str
else:
    BoardScene = reduce(or_, (game.scene for game in GAMES.values()))
    BoardGameName = StrEnum("BoardGameName", [(name, name) for name in GAMES])

Known: TypeAlias = Annotated[Knowledge, Meta(title="unknown")]
"""The page keeps it without looking inside."""


class Sides(StrEnum):
    DRAGON = auto()
    HALVES = auto()


class BoardPlay(Struct, frozen=True, forbid_unknown_fields=True):
    year: YearNumber
    starter: StarterNumber
    seed: Annotated[str, Meta(max_length=64)]
    sides: Sides = Sides.DRAGON
    only: BoardGameName | None = None
    """None mixes the games."""
    again: bool = False
    """Whether the class is having its second go at this starter."""
    needs: Ticked = ()
    known: Known | None = None
    """As the class's last starter left it."""
    marks: Annotated[tuple[Mark | None, ...], Meta(max_length=ROUNDS)] = ()
    """One for each round that is over. None where the teacher gave none."""


class BoardRound(Struct, frozen=True, tag=True):
    game: BoardGameName
    scene: BoardScene
    covered: bool
    solved: Equation
    worked: SumHelp | None
    side: int
    """Whose turn it is. Against the dragon it is always the class's, which is 0."""
    stars: int
    dragon_says: int | None
    dragon_wins: int
    """The stars that his answer earns."""


class BoardEnding(Struct, frozen=True, tag=True):
    winners: tuple[int, ...]
    to_revisit: tuple[Equation, ...]
    known: Known
    next_starter: int
    again: bool


class BoardView(Struct, frozen=True):
    starter: Starter
    rounds: int
    scores: tuple[int, int]
    now: BoardRound | BoardEnding


def view_of(play: BoardPlay) -> BoardView:
    year = YEARS[play.year]
    starter, dealer = year.starters[play.starter].meeting(play.needs), Random(play.seed)
    model = Model(play.known or Knowledge(year.age))
    model.begin(model.day + 1)
    chooser = Chooser(model, year.largest)
    stars = [each for each in dealer.sample(STARS, len(STARS)) for _side in range(2)]
    # He is right only half the time, so a class that is never marked never loses to him.
    dragon_right = dealer.sample(range(ROUNDS), ROUNDS // 2)
    scores, hard = [0, 0], []
    for place, game in enumerate(_running_order(play)):
        random = Random(f"{play.seed}/{place}")
        chosen = _round(game, starter, place, chooser, Audience(year.age, stars[place]), random)
        shown = _shown(chosen, play.sides, place, stars[place], place in dragon_right, random)
        if place == len(play.marks):
            return BoardView(starter, ROUNDS, (scores[0], scores[1]), shown)
        mark = play.marks[place]
        chooser.note(chosen, mark)
        scores[shown.side] += shown.stars + BONUS[mark]
        scores[1] += shown.dragon_wins
        hard += [shown.solved] * (mark is Mark.FEW)
    again = len(hard) >= HARD_FROM and not play.again
    ending = BoardEnding(
        tuple(side for side, score in enumerate(scores) if score == max(scores)),
        tuple(dict.fromkeys(hard)),
        model.knowledge,
        play.starter if again else (play.starter + 1) % STARTERS,
        again,
    )
    return BoardView(starter, ROUNDS, (scores[0], scores[1]), ending)


def _running_order(play: BoardPlay) -> list[BoardGame]:
    """Each game's rounds come together, and a different game opens each day."""
    if play.only:
        return [GAMES[play.only]] * ROUNDS
    offered = [entry.board_games for entry in ENTRIES if entry.board_games]
    first = play.starter % len(offered)
    games = [game for each in offered[first:] + offered[:first] for game in each]
    order = [game for game in games for _ in range(game.rounds)]
    return [order[place % len(order)] for place in range(ROUNDS)]


def _round(
    game: BoardGame,
    starter: Starter,
    place: int,
    chooser: Chooser,
    audience: Audience,
    random: Random,
) -> Round:
    """A game that can ask nothing of today's revisits, and failing that gives up its round."""
    today, earlier = starter.practises, starter.revisits
    subjects = (earlier, today) if place in REVISITING else (today, earlier)
    tries = (
        chooser.choose(each, sets, audience, random)
        for each in (game, *GAMES.values())
        for sets in subjects
        if sets
    )
    return next(filter(None, tries))


def _shown(
    chosen: Round, sides: Sides, place: int, stars: int, dragon_right: bool, random: Random
) -> BoardRound:
    scene, asked = chosen.staged
    dragon = sides is Sides.DRAGON
    # His slips are a child's: one out, or in a table a whole group out.
    slip = asked.numbers[0] if asked.operator == "*" and asked.missing is None else 1
    wrong = asked.answer + random.choice([slip, -slip] if asked.answer > slip else [slip])
    return BoardRound(
        chosen.game.name,
        scene,
        chosen.game.covered,
        asked.solved,
        help_for(asked, MISSES_FOR_ANSWER),
        side=0 if dragon else place % 2,
        stars=stars,
        dragon_says=(asked.answer if dragon_right else wrong) if dragon else None,
        dragon_wins=stars + BONUS[Mark.MOST] if dragon and dragon_right else 0,
    )
