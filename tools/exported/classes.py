import msgspec

from numberplay.classroom.children import MOST_CHILDREN
from numberplay.classroom.keys import CODE_LENGTH
from numberplay.classroom.topics import OFFERS
from numberplay.games.numerus.settings import NumerusPlayer
from numberplay.live.classes.messages import ClassAsk, ClassCode, ClassKey, NewClass
from numberplay.live.classes.views import ClassView
from numberplay.live.requests.classes import KEY_HEADER

UNIONS = {"ClassAsk": ClassAsk, "ClassView": ClassView}
STRUCTS = [NewClass, ClassKey, ClassCode]
CONSTANTS = {
    "KEY_HEADER": KEY_HEADER,
    "CLASS_CODE_LENGTH": CODE_LENGTH,
    "MOST_CHILDREN": MOST_CHILDREN,
    "USUAL_SHOW_S": NumerusPlayer().show_s,
    "TOPIC_SUITS": msgspec.to_builtins(
        {name: each.lessons.topics[each.topic] for name, each in OFFERS.items()}
    ),
    "WHOTZ_LESSON_TOPICS": [name for name, each in OFFERS.items() if each.entry.name == "whotz"],
}
