"""The teams at a table whose game has them."""

from collections.abc import Sequence

from msgspec.structs import replace

from numberplay.classroom.commands import ChooseTeams
from numberplay.classroom.lesson.state import CurrentLesson
from numberplay.engine.refusals import Reason, Refused

Teams = tuple[tuple[int, ...], ...]


def teams_at(lesson: CurrentLesson, number: int) -> Teams:
    """For its next game: the teacher's while they last, or else even ones of tablet-mates."""
    by_load = sorted(lesson.tablets_at(number), key=lambda tablet: -len(tablet.children))
    seated = (child for tablet in by_load for child in tablet.children)
    children = tuple(child for child in seated if child not in lesson.joining)
    activity = lesson.activity_at(number)
    if not children or not activity.offer.entry.in_teams:
        return ()
    if chosen := _filled(lesson.table(number).teams, children, activity.table_size.fewest):
        return chosen
    if len(children) < 2 * activity.table_size.fewest:
        return (children,)
    half = (len(children) + 1) // 2
    return children[:half], children[half:]


def choose(lesson: CurrentLesson, command: ChooseTeams, deal: int) -> CurrentLesson:
    table, named = lesson.table(command.table), [child for team in command.teams for child in team]
    lesson.require_time_left()
    if len(command.teams) != 2 or len(named) != len({*named}) or not teams_at(lesson, table.number):
        raise Refused(Reason.MALFORMED, field="teams")
    fewest = lesson.activity_at(table.number).table_size.fewest
    if not (teams := _filled(command.teams, lesson.children_at(table.number), fewest)):
        raise Refused(Reason.TEAM_TOO_SMALL, least=fewest)
    return replace(lesson.with_table(replace(table, teams=teams, deal=deal)), arranged=True)


def _filled(chosen: Teams, children: Sequence[int], fewest: int) -> Teams:
    """Without leavers, and with each newcomer in the smaller team. Nothing if one is too small."""
    teams = [[child for child in team if child in children] for team in chosen]
    for child in children:
        if teams and not any(child in team for team in teams):
            min(teams, key=len).append(child)
    return tuple(map(tuple, teams)) if all(len(team) >= fewest for team in teams) else ()
