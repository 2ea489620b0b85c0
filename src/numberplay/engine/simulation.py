"""Bots playing the real rules on a virtual clock."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from numberplay.engine.bots import Moment, Skill, next_move
from numberplay.engine.entry import RuleSet
from numberplay.engine.inputs import Input, Timeout
from numberplay.engine.kit import Kit
from numberplay.engine.units import GameMs


class AfterMove(NamedTuple):
    state: Any
    events: tuple[Any, ...]
    now: GameMs


def play_out(
    rule_set: RuleSet, state: object, skills: Sequence[Skill], seed: str, kit: Kit | None = None
) -> Iterator[AfterMove]:
    """Each step of a game, to its end."""
    rules, minds = rule_set.rules, [rule_set.mind() for _ in skills]
    own_seats = [frozenset({seat}) for seat in range(len(skills))]
    random, now = Random(f"{seed}/bots"), 0
    while True:
        for seat, skill in enumerate(skills):
            view, moment = (
                rules.view(state, own_seats[seat]),
                Moment(seat, skill, now, random, kit=kit),
            )
            minds[seat] = rule_set.notice(minds[seat], view, moment)
        move, deadline = next_move(enumerate(minds)), rules.deadline(state)
        happening: Input[object]
        if move and (deadline is None or move[0] < deadline):
            now, happening = move
        elif deadline is not None:
            now, happening = deadline, Timeout()
        else:
            return
        state, events = rules.apply(state, happening, now)
        yield AfterMove(state, events, now)
