"""Picture clues on their way to the guessers, and ideas for them."""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.units import GameMs
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.clues import PictureClue, foul_in
from numberplay.games.whotz.pictures.tray import Tray, ideas_for
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.state import Describing, Hand, Outcome, WhotzState
from numberplay.games.whotz.turn.hands import put_down

CLUES_KEPT = 4


def give_pictures(
    state: WhotzState, describing: Describing, tray: Tray, clue: PictureClue, now: GameMs
) -> WhotzState:
    """Whether it makes the total is the describer's affair: a wrong clue goes through too."""
    hand = describing.hand
    if len(clue.signs) != len(clue.pictures) - 1:
        raise Refused(WhotzReason.CLUE_UNFINISHED)
    if not ({*clue.pictures} <= {*tray.pictures} and {*clue.signs} <= {*tray.signs}):
        raise Refused(WhotzReason.NOT_OFFERED)
    if foul := foul_in(clue, hand.tiles, state.spent_kinds):
        if not state.spared_fouls:
            return put_down(state, describing, Outcome.FOUL, now, foul=foul)
        tile = foul is Foul.USES_DRAWN_TILES
        raise Refused(WhotzReason.PICTURE_OF_A_TILE if tile else WhotzReason.NOT_OFFERED)
    if clue.total is None:
        raise Refused(WhotzReason.CLUE_HAS_NO_ANSWER)
    hand = replace(
        hand,
        pictures=(*(each for each in hand.pictures if each != clue), clue)[-CLUES_KEPT:],
        kinds=tuple(sorted(clue.kinds.union(hand.kinds))),
        clues_given=hand.clues_given + 1,
        stuck=(),
    )
    return replace(state, phase=replace(describing, hand=hand, handed_over=True))


def give_picture_idea(state: WhotzState, hand: Hand, tray: Tray, had: int) -> WhotzState:
    if had != len(hand.picture_ideas):
        raise Refused(Reason.TOO_LATE)
    ideas = ideas_for(tray, hand.tiles, state.sums.operation, state.spent_kinds)
    if had == len(ideas):
        raise Refused(WhotzReason.NO_IDEA)
    return state.with_hand(replace(hand, picture_ideas=tuple(ideas[: had + 1])))
