"""Playing a level of the path to its end over a socket, as a bot would in each person's seat."""

from random import Random

import msgspec

from numberplay.engine.bots import Moment, Skill


def play_out(server, device, moves=4):
    """A few moves by each person, and then whatever it takes to let the time limit end it."""
    random, minds, made = Random(0), {}, 0
    for _ in range(600):
        room = server.stored(device.code)
        if not (match := room.playing):
            return room
        for seat, player in enumerate(map(room.player, match.lineup)):
            if player.bot or match.countdown_ms:
                continue
            view = room.game.rules.view(match.state, frozenset({seat}))
            moment = Moment(seat, Skill.HARD, match.clock_ms, random, kit=room.kit(room.entry.kit))
            minds[seat] = room.game.notice(minds.get(seat) or room.game.mind(), view, moment)
            if action := minds[seat].action:
                sent = msgspec.to_builtins(action)
                if sent.pop("working", None):
                    sent["type"] = "Guess"
                device.ask("Play", match=room.matches_started, player=player.id, action=sent)
                minds[seat], made = msgspec.structs.replace(minds[seat], action=None), made + 1
        server.advance(4 if made < moves else 12)
    raise AssertionError("The level did not end")
