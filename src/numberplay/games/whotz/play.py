"""The rules of Whotz: which input leads where."""

from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.entry import Briefing
from numberplay.engine.game import Needs, Start
from numberplay.engine.refusals import Reason, Refused
from numberplay.engine.tuples import put
from numberplay.engine.units import GameMs, Seat
from numberplay.games.whotz.actions import (
    HandAction,
    HurryBots,
    InviteBot,
    Lift,
    MissTurn,
    ReviewAction,
)
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.refusals import WhotzReason
from numberplay.games.whotz.settings import (
    FEWEST_IN_TEAM,
    MOST_TOGETHER,
    Talk,
    WhotzPlayer,
    WhotzSettings,
)
from numberplay.games.whotz.state import (
    Describing,
    Finished,
    Member,
    Outcome,
    Ready,
    Reviewing,
    Team,
    WhotzState,
)
from numberplay.games.whotz.supplies import draw_for_start, fresh_supplies
from numberplay.games.whotz.turn.describing import Applied, play_hand
from numberplay.games.whotz.turn.hands import begin_describing, put_down
from numberplay.games.whotz.turn.order import invite_bots, miss_turn, open_turn, rotate_describer
from numberplay.games.whotz.turn.review import close_review, review
from numberplay.games.whotz.turn.scoring import score_turn


def new(start: Start[WhotzSettings, WhotzPlayer]) -> WhotzState:
    settings, players, bots = start.settings, start.players, start.bots
    settings.check()
    for player in players:
        player.check(settings)
    if len(players) < settings.teams * FEWEST_IN_TEAM:
        raise Refused(Reason.TOO_FEW_PLAYERS, least=settings.teams * FEWEST_IN_TEAM)
    if settings.together and len(players) > MOST_TOGETHER:
        raise Refused(Reason.TOO_MANY_PLAYERS, most=MOST_TOGETHER)
    # Playing together, a bot describes first, which shows a newcomer what a clue is.
    seats = sorted(range(len(players)), key=lambda seat: settings.together and seat not in bots)
    teams = tuple(
        Team(tuple(seat for seat in seats if players[seat].team == team))
        for team in range(settings.teams)
    )
    if any(len(team.seats) < FEWEST_IN_TEAM for team in teams):
        raise Refused(Reason.TEAM_TOO_SMALL, least=FEWEST_IN_TEAM)
    # A typed guess needs a screen, and it cannot be the one that shows the tiles.
    places = [
        (players[seat].team, at)
        for seat, at in enumerate(start.devices)
        if seat not in bots
        and not settings.in_pictures(each for each in players if each.team == players[seat].team)
    ]
    if settings.talk is Talk.TYPED and len(set(places)) < len(places):
        raise Refused(WhotzReason.TEAMMATES_SHARE_DEVICE)
    first, opening, supplies = draw_for_start(fresh_supplies(settings, start.seed), len(teams))
    members = tuple(Member(player) for player in players)
    return open_turn(
        WhotzState(settings, start.slow, members, teams, supplies, opening, first, bots=bots)
    )


def brief(state: WhotzState, told: Briefing) -> WhotzState:
    """Tell the game which seats bots play now, what the family knows, and if a host is there."""
    bots, facts, hosted = told.bots, told.kit.facts, told.hosted
    if (bots, facts, hosted) == (state.bots, state.facts, state.hosted):
        return state
    phase = state.phase
    if isinstance(phase, Describing):
        # Whoever takes over from a stand-in may be sharing a screen with a guesser.
        covered = (phase.covered | (state.bots & {state.describer})) - bots
        phase = replace(phase, covered=covered)
    invited = state.invited - (state.bots - bots)
    return replace(state, phase=phase, bots=bots, facts=facts, hosted=hosted, invited=invited)


def apply(state: WhotzState, happening: inputs.Input[WhotzPlayer], now: GameMs) -> Applied:
    phase = state.phase
    if isinstance(phase, Finished):
        if isinstance(happening, inputs.PlayOn) and phase.ending is WhotzEnding.TIME_LIMIT:
            return open_turn(replace(state, last_round=None)), ()
        raise Refused(Reason.GAME_OVER)
    match happening:
        case inputs.Act(seat, action, late):
            if late:
                state = state.with_member(seat, replace(state.members[seat], waits_until_ms=0))
            return _act(state, seat, action, now)
        case inputs.Timeout():
            return _time_out(state, now)
        case inputs.Away() | inputs.Back():
            return _come_or_go(state, happening, now), ()
        case inputs.Skip(seat):
            return _skip(state, seat, now)
        case inputs.Adjust(seat, player):
            return _adjust(state, seat, player), ()
        case inputs.Join(player):
            return _join(state, player), ()
        case inputs.Moved(seat):
            return _cover(state, seat), ()
        case inputs.WrapUp():
            return replace(state, last_round=state.round), ()
        case inputs.PlayOn():
            return replace(state, last_round=None), ()
        case inputs.Stop():
            return _stop(state, now)


def deadline(state: WhotzState) -> GameMs | None:
    return state.phase.until_ms if isinstance(state.phase, Describing | Reviewing) else None


def begun(state: WhotzState) -> bool:
    return state.hands_drawn > 0


def needs(state: WhotzState) -> Needs:
    match state.phase:
        case Ready() if state.players_short:
            return (state.people or state.bots,)
        case Ready() | Describing():
            describer = frozenset({state.describer})
            guessers = state.guessers - state.away
            if isinstance(state.phase, Ready) and state.starters != describer:
                return (state.starters,)
            return (describer, guessers) if state.typed and guessers else (describer,)
        case Reviewing(until_ms=None):
            return (state.judges,)
        case Reviewing() if state.may_appeal:
            return (frozenset({state.describer}),)
    return ()


def _time_out(state: WhotzState, now: GameMs) -> Applied:
    if isinstance(state.phase, Describing):
        return put_down(state, state.phase, Outcome.TIME, now), ()
    if deadline(state) is None:
        raise Refused(Reason.NOT_NOW)
    return close_review(state)


def _act(state: WhotzState, seat: Seat, action: inputs.Action, now: GameMs) -> Applied:
    if isinstance(action, HandAction):
        return play_hand(state, seat, action, now)
    if isinstance(action, Lift):
        return _lift(state, seat, action, now), ()
    if isinstance(action, ReviewAction):
        return review(state, seat, action, now)
    if isinstance(action, HurryBots):
        if not (
            isinstance(state.phase, Describing) and state.may_hurry and action.turn == state.turn
        ):
            raise Refused(Reason.TOO_LATE)
        return replace(state, phase=replace(state.phase, hurried=True)), ()
    if not isinstance(action, InviteBot | MissTurn):
        raise Refused(Reason.WRONG_GAME)
    if not (_is_short(state) and action.turn == state.turn):
        raise Refused(Reason.TOO_LATE)
    return invite_bots(state) if isinstance(action, InviteBot) else miss_turn(state), ()


def _is_short(state: WhotzState) -> bool:
    """Whether the turn cannot begin, as nobody would be there to guess."""
    return isinstance(state.phase, Ready) and state.players_short > 0


def _lift(state: WhotzState, seat: Seat, lift: Lift, now: GameMs) -> WhotzState:
    if _is_short(state):
        raise Refused(Reason.TEAM_TOO_SMALL, least=FEWEST_IN_TEAM)
    may_lift = state.starters if isinstance(state.phase, Ready) else {state.describer}
    if seat not in may_lift:
        raise Refused(Reason.TOO_LATE if seat in state.starters else Reason.NOT_YOUR_TURN)
    match state.phase:
        case Ready() if lift.turn == state.turn:
            return begin_describing(state, now)
        case Describing() as phase if lift.turn == state.turn:
            if seat in phase.covered or phase.handed_over:
                lifted = replace(phase, covered=phase.covered - {seat}, handed_over=False)
                return replace(state, phase=lifted)
    raise Refused(Reason.TOO_LATE)


def _come_or_go(state: WhotzState, change: inputs.Away | inputs.Back, now: GameMs) -> WhotzState:
    was_short = _is_short(state)
    state = replace(state, away=inputs.away_after(state.away, change, len(state.members)))
    if was_short or state.players_short or state.describer in state.away:
        match state.phase:
            case Ready():
                return open_turn(state)
            case Describing():
                return put_down(state, state.phase, Outcome.TIME, now)
    return state


def _join(state: WhotzState, player: WhotzPlayer) -> WhotzState:
    """The newcomer guesses or judges at once, and describes after the rest of their team."""
    player.check(state.settings)
    seat, team = len(state.members), state.teams[player.team]
    if state.settings.together and seat - len(state.away) >= MOST_TOGETHER:
        raise Refused(Reason.TOO_MANY_PLAYERS, most=MOST_TOGETHER)
    teams = put(state.teams, player.team, replace(team, seats=(*team.seats, seat)))
    joined = replace(state, members=(*state.members, Member(player)), teams=teams)
    return open_turn(joined) if _is_short(state) else _cover(joined, seat)


def _cover(state: WhotzState, seat: Seat) -> WhotzState:
    if not isinstance(state.phase, Describing):
        return state
    return replace(state, phase=replace(state.phase, covered=state.phase.covered | {seat}))


def _skip(state: WhotzState, seat: Seat, now: GameMs) -> Applied:
    match state.phase:
        case Ready() if state.players_short:
            return miss_turn(state), ()
        case Ready() if seat == state.describer:
            return open_turn(rotate_describer(state)), ()
        case Ready() if seat in state.starters:
            return begin_describing(state, now), ()
        case Describing() if seat == state.describer:
            return put_down(state, state.phase, Outcome.TIME, now), ()
        case Reviewing(until_ms) if seat in state.judges or (until_ms and seat == state.describer):
            return close_review(state)
    raise Refused(Reason.NOTHING_TO_SKIP)


def _adjust(state: WhotzState, seat: Seat, player: WhotzPlayer) -> WhotzState:
    member = state.members[seat]
    player.check(state.settings)
    if player.team != member.own.team:
        raise Refused(Reason.GAME_IN_PROGRESS)
    if seat == state.describer and not isinstance(state.phase, Ready):
        raise Refused(Reason.MID_MOVE)
    return state.with_member(seat, replace(member, own=player))


def _stop(state: WhotzState, now: GameMs) -> Applied:
    """Tiles already set aside count, as the screens have been showing them."""
    if isinstance(state.phase, Describing):
        state = put_down(state, state.phase, Outcome.TIME, now)
    state, events = score_turn(state)
    return replace(state, phase=Finished(WhotzEnding.STOPPED)), events
