"""Typed clues on their way to the guessers, and ideas for a describer who has none.

The referee is large, so it is imported where it is first needed.
"""

from msgspec.structs import replace

from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.text import tidy
from numberplay.engine.units import GameMs
from numberplay.games.whotz.actions import LONGEST_CLUE, AskIdea, GiveClue
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.state import Describing, Hand, Outcome, WhotzState
from numberplay.games.whotz.turn.calls import RefereeCall, call_of
from numberplay.games.whotz.turn.hands import put_down

CLUES_KEPT = 12
MOST_IDEAS = 4


def give_clue(
    state: WhotzState, describing: Describing, action: GiveClue, now: GameMs
) -> WhotzState:
    clue, hand = tidy(action.text), describing.hand
    if not clue:
        raise Refused(WhotzReason.CLUE_EMPTY)
    if len(clue) > LONGEST_CLUE:
        raise Refused(WhotzReason.CLUE_TOO_LONG, most=LONGEST_CLUE)
    call = _referee(state, hand, clue, action.language)
    if call is None:
        clues = (*hand.clues, clue)[-CLUES_KEPT:]
        hand = replace(hand, clues=clues, clues_given=hand.clues_given + 1)
        return state.with_hand(replace(hand, stuck=(), call=None))
    if state.members[state.describer].own.coached:
        return state.with_hand(replace(hand, call=call, coached=True))
    describing = replace(describing, hand=replace(hand, call=call))
    return put_down(state, describing, Outcome.FOUL, now, foul=call.foul)


def give_idea(state: WhotzState, hand: Hand, action: AskIdea) -> WhotzState:
    if action.had != len(hand.ideas):
        raise Refused(Reason.TOO_LATE)
    if len(hand.ideas) == MOST_IDEAS:
        raise Refused(WhotzReason.NO_IDEA)
    from numberplay.games.whotz.referee.making.ideas import idea_for

    random, chance = state.supplies.chance.use()
    idea = idea_for(
        hand.tiles,
        state.sums.operation,
        state.earlier_clues,
        hand.ideas,
        random,
        state.settings.hardest_facts,
        state.facts,
    )
    if idea is None:
        raise Refused(WhotzReason.NO_IDEA)
    state = replace(state, supplies=replace(state.supplies, chance=chance))
    return state.with_hand(replace(hand, ideas=(*hand.ideas, idea), call=None))


def _referee(state: WhotzState, hand: Hand, clue: str, language: str) -> RefereeCall | None:
    if not state.settings.referee:
        return None
    from numberplay.games.whotz.referee.fouls.judging import judge

    # Bots read English, whatever the device is set to.
    language = language.lower().partition("-")[0] if state.people_guessing else "en"
    operation, earlier = state.sums.operation, state.earlier_clues
    verdict = judge(clue, hand.tiles, operation, earlier, state.facts, language)
    return call_of(clue, verdict) if verdict else None
