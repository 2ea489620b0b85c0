"""The teams at a table whose game has them."""

from msgspec.structs import replace

from numberplay.classroom.commands import ChooseTeams
from numberplay.classroom.school_class import CurrentLesson
from numberplay.classroom.topics import OFFERS
from numberplay.engine.refusals import Reason, Refused
from numberplay.games.whotz.settings import FEWEST_IN_TEAM

Teams = tuple[tuple[int, ...], ...]


def teams_at(today: CurrentLesson, number: int) -> Teams:
    """For its next game: the teacher's while they last, or else even ones of tablet-mates."""
    by_load = sorted(today.tablets_at(number), key=lambda tablet: -len(tablet.children))
    seated = (child for tablet in by_load for child in tablet.children)
    children = tuple(child for child in seated if child not in today.joining)
    if not children or not OFFERS[today.activity_at(number).topic].entry.in_teams:
        return ()
    if chosen := _filled(today.table(number).teams, children):
        return chosen
    if len(children) < 2 * FEWEST_IN_TEAM:
        return (children,)
    half = (len(children) + 1) // 2
    return children[:half], children[half:]


def choose(today: CurrentLesson, command: ChooseTeams, deal: int) -> CurrentLesson:
    table, named = today.table(command.table), [child for team in command.teams for child in team]
    today.require_time_left()
    if len(command.teams) != 2 or len(named) != len({*named}) or not teams_at(today, table.number):
        raise Refused(Reason.MALFORMED, field="teams")
    if not (teams := _filled(command.teams, tuple(today.children_at(table.number)))):
        raise Refused(Reason.TEAM_TOO_SMALL, least=FEWEST_IN_TEAM)
    return replace(today.with_table(replace(table, teams=teams, deal=deal)), arranged=True)


def _filled(chosen: Teams, children: tuple[int, ...]) -> Teams:
    """Without leavers, and with each newcomer in the smaller team. Nothing if one is too small."""
    teams = [[child for child in team if child in children] for team in chosen]
    for child in children:
        if teams and not any(child in team for team in teams):
            min(teams, key=len).append(child)
    return tuple(map(tuple, teams)) if all(len(team) >= FEWEST_IN_TEAM for team in teams) else ()
