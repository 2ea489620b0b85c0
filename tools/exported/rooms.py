from numberplay.games.numerus.decks import deck
from numberplay.games.numerus.decks.deck_file import LARGEST_FILE
from numberplay.games.numerus.decks.deck_maker import HIGHEST_FROSTY_TOTAL, HIGHEST_TOTAL
from numberplay.games.numerus.decks.requests import MakeDeck
from numberplay.games.whotz.actions import LONGEST_CLUE
from numberplay.games.whotz.settings import HIGHEST_TILE, MOST_TEAMS, MOST_TILES
from numberplay.live import messages
from numberplay.rooms.catalogue import GameAction
from numberplay.rooms.changes.bots import CAST
from numberplay.rooms.codes import LOOK_ALIKES
from numberplay.rooms.commands import Command
from numberplay.rooms.room import HOST_DEVICE
from numberplay.web.routes.reach import Reach

UNIONS = {"Command": Command, "GameAction": GameAction, "ServerMessage": messages.ServerMessage}
STRUCTS = [
    messages.Hello,
    messages.OpenRoom,
    MakeDeck,
    messages.RoomSummary,
    Reach,
]
CONSTANTS = {
    "LONGEST_CLUE": LONGEST_CLUE,
    "HIGHEST_TILE": HIGHEST_TILE,
    "MOST_TEAMS": MOST_TEAMS,
    "MOST_TILES": MOST_TILES,
    "LOOK_ALIKES": LOOK_ALIKES,
    "HOST_DEVICE": HOST_DEVICE,
    "BOT_FACES": {skill: cast[0][1] for skill, cast in CAST.items()},
    "LONGEST_DECK_NAME": deck.LONGEST_NAME,
    "HIGHEST_TOTAL": HIGHEST_TOTAL,
    "HIGHEST_FROSTY_TOTAL": HIGHEST_FROSTY_TOTAL,
    "LARGEST_DECK_FILE": LARGEST_FILE,
}
