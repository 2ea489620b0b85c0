"""The scores to beat at a table. They come from the players' records, and go back there."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from numberplay.engine.bots import Skill
from numberplay.engine.standings import Standings
from numberplay.rooms.bests import Best, score_to_beat, with_best
from numberplay.rooms.learner import Known
from numberplay.rooms.players import Home, Player
from numberplay.rooms.room import Room

GUEST = 0


def bot_in_team(skill: Skill) -> int:
    return -1 - list(Skill).index(skill)


def team_as_seen_from(home: Home, players: Sequence[Player]) -> tuple[int, ...]:
    """A record knows brothers and sisters by id, and nothing of another family's children."""

    def member(player: Player) -> int:
        if player.bot:
            return bot_in_team(player.bot)
        return player.home.child if player.home and player.home.family == home.family else GUEST

    return tuple(sorted(map(member, players)))


def team_best(room: Room, players: Sequence[Player], known: Mapping[int, Known]) -> int | None:
    scores = [score_to_beat(room.bests, tuple(each.id for each in players), room.setup)]
    for player in players:
        if player.home and player.id in known:
            team = team_as_seen_from(player.home, players)
            scores.append(score_to_beat(known[player.id].bests, team, room.setup))
    return max((score for score in scores if score is not None), default=None)


def keeps_bests(room: Room) -> bool:
    return room.game.keeps_bests(room.setup.of(room.entry))


def with_own_bests(room: Room, known: Mapping[int, Known]) -> Room:
    for player_id, each in known.items():
        best = score_to_beat(each.bests, (), room.setup) if keeps_bests(room) else None
        room = room.with_player(replace(room.player(player_id), best_before=best or 0))
    return room


def counts_for_team(room: Room, standings: Standings) -> bool:
    return len(standings.sides) == 1 and standings.ending == room.game.best_after


def keep_best(room: Room, lineup: tuple[int, ...], standings: Standings) -> Room:
    """For a team in which nobody has a record."""
    if not counts_for_team(room, standings) or any(room.player(each).home for each in lineup):
        return room
    best = Best(lineup, room.setup, standings.sides[0].score)
    return replace(room, bests=with_best(room.bests, best))
