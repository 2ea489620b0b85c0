"""The games. Rooms, the live loop, the store and the server know them only from here."""

from numberplay.games.numerus import entry as numerus
from numberplay.games.shop import entry as shop
from numberplay.games.whotz import entry as whotz

ENTRIES = [
    numerus.ENTRY,
    whotz.ENTRY,
    shop.ENTRY,
]
