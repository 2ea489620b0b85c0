"""Bots in a room: who they are, and letting them see and move."""

from random import Random

from msgspec.structs import replace

from numberplay.engine.bots import Manner, Moment, Skill
from numberplay.engine.entry import Briefing
from numberplay.engine.units import Seat
from numberplay.rooms.players import Creature
from numberplay.rooms.room import HOST_DEVICE, Bot, Match, Room

STAND_IN_SKILL = Skill.MEDIUM
CAST = {
    Skill.EASY: [("Pip", Creature.RABBIT), ("Puddle", Creature.FROG)],
    Skill.MEDIUM: [("Bramble", Creature.BEAR), ("Inky", Creature.OCTOPUS)],
    Skill.HARD: [("Ember", Creature.DRAGON), ("Sage", Creature.OWL)],
}
MANNERS = {
    Creature.RABBIT: Manner.HASTY,
    Creature.FROG: Manner.DREAMY,
    Creature.BEAR: Manner.TIDY,
    Creature.OCTOPUS: Manner.GRABBY,
    Creature.DRAGON: Manner.GREEDY,
    Creature.OWL: Manner.PATIENT,
}


def next_in_cast(room: Room, skill: Skill) -> tuple[str, Creature]:
    taken = [player.creature for player in room.players]
    return min(CAST[skill], key=lambda member: taken.count(member[1]))


def own_bots(room: Room, lineup: tuple[int, ...]) -> tuple[Bot, ...]:
    """Those that have a seat of their own, with nothing in mind yet. No stand-ins."""
    players = enumerate(map(room.player, lineup))
    return tuple(Bot(seat, player.bot) for seat, player in players if player.bot)


def note_host(room: Room) -> Room:
    """A device has come or gone. If it is the host's, the game may want to know."""
    match = room.playing
    return replace(room, match=_briefed(room, match, match.bot_seats)) if match else room


def _briefed(room: Room, match: Match, bots: frozenset[Seat]) -> Match:
    hosted = not room.plan and room.device(HOST_DEVICE).online
    briefing = Briefing(bots, room.kit(room.entry.kit), hosted)
    return replace(match, state=room.game.brief(match.state, briefing))


def with_bots(room: Room, match: Match, bots: tuple[Bot, ...]) -> Match:
    """The match with these bots in it, each having looked at its own seat's view."""
    match = _briefed(room, match, frozenset([bot.seat for bot in bots]))
    if not bots or match.over:
        return replace(match, bots=())
    random = Random(f"{room.seed}/{room.matches_started}/bots/{match.looks}")
    game, kit, noticed = room.game, room.kit(room.entry.kit), []
    for bot in bots:
        view = game.rules.view(match.state, frozenset({bot.seat}))
        player = room.player(match.lineup[bot.seat])
        manner = MANNERS.get(player.creature) if player.bot else None
        moment = Moment(bot.seat, bot.skill, match.clock_ms, random, room.setup.slow, kit, manner)
        noticed.append(replace(bot, mind=game.notice(bot.mind or game.mind(), view, moment)))
    return replace(match, bots=tuple(noticed), looks=match.looks + 1)
