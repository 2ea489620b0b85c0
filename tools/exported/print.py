from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.settings import WhotzSettings
from numberplay.games.whotz.supplies import CARD_COPIES, TILE_COPIES
from numberplay.games.whotz.turn.hands import TIMER_RUNS

_usual = WhotzSettings()

CONSTANTS = {
    "WHOTZ_BOX": {
        "tile_copies": TILE_COPIES,
        "card_copies": CARD_COPIES,
        "lowest_tile": _usual.lowest_tile,
        "highest_tile": _usual.highest_tile,
        "most_to_add": Operation.ADD.usual_tiles,
        "most_to_multiply": Operation.MULTIPLY.usual_tiles,
        "turn_s": TIMER_RUNS * _usual.timer_s,
    }
}
