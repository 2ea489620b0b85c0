"""A turn's final score, and the standings."""

from msgspec.structs import replace

from numberplay.engine.standings import Merit, Side, Standings, final_standings
from numberplay.engine.tuples import put
from numberplay.engine.units import Seat
from numberplay.games.whotz.ending import WhotzMerit
from numberplay.games.whotz.state import (
    AppealStage,
    Finished,
    Member,
    Outcome,
    PlayedSet,
    WhotzState,
)
from numberplay.games.whotz.turn.order import rotate_describer
from numberplay.records.events import SetScored


def score_turn(state: WhotzState) -> tuple[WhotzState, tuple[SetScored, ...]]:
    """A point for each tile set aside, and all tiles back in the bag."""
    team = state.teams[state.team]
    set_aside = (played.hand for played in state.sets if played.outcome is Outcome.GUESSED)
    scored = replace(
        state,
        members=tuple(_credited(state, seat) for seat in range(len(state.members))),
        teams=put(state.teams, state.team, replace(team, score=team.score + state.turn_score)),
        supplies=state.supplies.put_back(tile for hand in set_aside for tile in hand.tiles),
        sets=(),
    )
    events = tuple(_recorded(state, played) for played in state.sets)
    return replace(rotate_describer(scored), turn=state.turn + 1), events


def _credited(state: WhotzState, seat: Seat) -> Member:
    member = state.members[seat]
    if seat == state.describer:
        described = sum(played.scores for played in state.sets)
        return replace(member, described=member.described + described)
    if seat in state.opponents:
        spotted = sum(seat in (played.by, played.struck_by) for played in state.sets)
        return replace(member, fouls_spotted=member.fouls_spotted + spotted)
    won = [played for played in state.sets if played.guessed]
    return replace(
        member,
        guessed=member.guessed + sum(played.by == seat for played in won),
        team_guessed=member.team_guessed + (0 if seat in state.away else len(won)),
    )


def _recorded(state: WhotzState, played: PlayedSet) -> SetScored:
    struck, awarded = played.struck_by is not None, played.appeal is AppealStage.WON
    shows_total = state.members[state.describer].own.shows_total
    return SetScored(
        state.describer,
        played.hand.tiles,
        state.sums.operation,
        "awarded" if awarded else Outcome.FOUL if struck else played.outcome,
        None if awarded else played.foul,
        played.struck_by if struck else played.by,
        played.took_ms,
        helped=shows_total
        or played.hand.coached
        or bool(played.hand.ideas or played.hand.picture_ideas),
    )


def standings(state: WhotzState) -> Standings:
    sides = tuple(Side(tuple(sorted(team.seats)), team.score) for team in state.teams)
    if not isinstance(state.phase, Finished):
        return Standings(sides)
    return final_standings(sides, state.phase.ending, map(_merits, state.members))


def _merits(member: Member) -> dict[Merit, int]:
    return {
        WhotzMerit.DESCRIBED: member.described,
        WhotzMerit.GUESSED: member.guessed,
        WhotzMerit.BIGGEST_TOTAL: member.biggest_total,
        WhotzMerit.TOTALS_WORKED: member.totals_worked,
        WhotzMerit.FOULS_SPOTTED: member.fouls_spotted,
        WhotzMerit.TEAM_GUESSED: member.team_guessed,
    }
