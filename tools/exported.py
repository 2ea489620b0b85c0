"""What the browser is told of the Python types."""

from msgspec import to_builtins

from numberplay.arithmetic.fact_sets import FactSet
from numberplay.arithmetic.help import SumHelp
from numberplay.arithmetic.operations import Operation
from numberplay.arithmetic.topics import Topic
from numberplay.board.course import Year
from numberplay.board.play import BoardPlay, BoardScene, BoardView
from numberplay.classroom.children import MOST_CHILDREN
from numberplay.classroom.keys import CODE_LENGTH
from numberplay.classroom.topics import OFFERS
from numberplay.engine.text import LONGEST_NAME
from numberplay.family import file, keys
from numberplay.family.path.journey import LEVELS_IN_STOP
from numberplay.family.path.levels import MOST_COMPANIONS
from numberplay.family.path.places import GUESTS
from numberplay.family.path.prizes import Prize
from numberplay.family.path.views import JourneyView
from numberplay.family.progress import ChildProgress
from numberplay.family.views import FamilyView
from numberplay.games.numerus.decks import deck
from numberplay.games.numerus.decks.deck_file import LARGEST_FILE
from numberplay.games.numerus.decks.deck_maker import HIGHEST_FROSTY_TOTAL, HIGHEST_TOTAL
from numberplay.games.numerus.decks.requests import MakeDeck
from numberplay.games.numerus.settings import NumerusPlayer
from numberplay.games.shop.actions import LONGEST_ANSWER
from numberplay.games.shop.entry import LESSONS
from numberplay.games.whotz.actions import LONGEST_CLUE
from numberplay.games.whotz.family.fact_file import LARGEST_FACTS_FILE
from numberplay.games.whotz.family.facts import HIGHEST_FACT, LONGEST_FACT, MOST_FACTS
from numberplay.games.whotz.family.requests import FamilyFacts
from numberplay.games.whotz.pictures.clues import MOST_PICTURES, SIGN_FROM_AGE
from numberplay.games.whotz.pictures.gallery import PICTURES, YOUNGEST
from numberplay.games.whotz.presets import TOPIC_FROM_AGE, for_age
from numberplay.games.whotz.settings import (
    HIGHEST_TILE,
    KNOWN_FROM_AGE,
    MOST_TEAMS,
    MOST_TILES,
    MOST_TOGETHER,
    WhotzSettings,
)
from numberplay.games.whotz.supplies import CARD_COPIES, TILE_COPIES
from numberplay.games.whotz.topics import DRILLS
from numberplay.games.whotz.turn.hands import TIMER_RUNS
from numberplay.learning import evidence
from numberplay.learning.diagnosis.findings import Findings
from numberplay.learning.model import QUICK_MS
from numberplay.live import messages
from numberplay.live.classes.messages import ClassAsk, ClassCode, ClassKey, NewClass
from numberplay.live.classes.reports import ReportPage
from numberplay.live.classes.views import ClassView
from numberplay.live.families.messages import ChangeChild, GoingOn, PairingCode
from numberplay.live.requests.classes import KEY_HEADER
from numberplay.reports.spreadsheet import COLUMNS, CsvTable
from numberplay.reports.summary import LessonEnding
from numberplay.rooms.catalogue import GameAction
from numberplay.rooms.changes.bots import CAST
from numberplay.rooms.codes import KEY_LETTERS, LOOK_ALIKES
from numberplay.rooms.commands import Command
from numberplay.rooms.room import HOST_DEVICE
from numberplay.rosters.preview import Preview
from numberplay.rosters.roster import LARGEST_ROSTER, RosterWishes
from numberplay.web.routes.reach import Reach
from numberplay.web.routes.sealing import SEALED, SealingKey

_USUAL = WhotzSettings()


def _changed(settings: WhotzSettings) -> dict[str, object]:
    usual = to_builtins(_USUAL)
    return {name: value for name, value in to_builtins(settings).items() if value != usual[name]}


UNIONS = {
    "Command": Command,
    "GameAction": GameAction,
    "ServerMessage": messages.ServerMessage,
    "Ticked": tuple[FactSet, ...],
    "BoardScene": BoardScene,
    "ClassAsk": ClassAsk,
    "ClassView": ClassView,
    "ReportTable": CsvTable,
    "Prize": Prize,
}
ENUMS: dict[str, list[str]] = {
    "PictureName": [picture.name for picture in PICTURES],
    "Topic": list(DRILLS),
}
STRUCTS = [
    messages.Hello,
    messages.OpenRoom,
    MakeDeck,
    messages.RoomSummary,
    Reach,
    FamilyFacts,
    SumHelp,
    Year,
    BoardPlay,
    BoardView,
    NewClass,
    ClassKey,
    ClassCode,
    Preview,
    RosterWishes,
    SealingKey,
    Findings,
    LessonEnding,
    ReportPage,
    FamilyView,
    ChildProgress,
    ChangeChild,
    GoingOn,
    PairingCode,
    JourneyView,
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
    "WHOTZ_BOX": {
        "tile_copies": TILE_COPIES,
        "card_copies": CARD_COPIES,
        "lowest_tile": _USUAL.lowest_tile,
        "highest_tile": _USUAL.highest_tile,
        "most_to_add": Operation.ADD.usual_tiles,
        "most_to_multiply": Operation.MULTIPLY.usual_tiles,
        "turn_s": TIMER_RUNS * _USUAL.timer_s,
    },
    "MOST_FACTS": MOST_FACTS,
    "LONGEST_FACT": LONGEST_FACT,
    "HIGHEST_FACT": HIGHEST_FACT,
    "LARGEST_FACTS_FILE": LARGEST_FACTS_FILE,
    "MOST_TOGETHER": MOST_TOGETHER,
    "MOST_PICTURES": MOST_PICTURES,
    "USUAL_WHOTZ": to_builtins(_USUAL),
    "WHOTZ_BY_AGE": [(age, _changed(for_age(age))) for age in TOPIC_FROM_AGE],
    "CLUE_AGES": sorted({YOUNGEST, *KNOWN_FROM_AGE.values(), *SIGN_FROM_AGE.values()} - {0}),
    "LONGEST_ANSWER": LONGEST_ANSWER,
    "OWN_LEVEL_TOPIC": LESSONS.prefix + Topic.OWN_LEVEL,
    "KEY_HEADER": KEY_HEADER,
    "CLASS_CODE_LENGTH": CODE_LENGTH,
    "MOST_CHILDREN": MOST_CHILDREN,
    "USUAL_SHOW_S": NumerusPlayer().show_s,
    "TOPIC_SUITS": to_builtins(
        {name: each.lessons.topics[each.topic] for name, each in OFFERS.items()}
    ),
    "WHOTZ_LESSON_TOPICS": [name for name, each in OFFERS.items() if each.entry.name == "whotz"],
    "LARGEST_ROSTER": LARGEST_ROSTER,
    "LONGEST_ROSTER_NAME": LONGEST_NAME,
    "SEALED": SEALED,
    "CSV_COLUMNS": sorted({column for columns in COLUMNS.values() for column in columns}),
    "EVIDENCE": {
        "quick_s": QUICK_MS // 1000,
        "run": evidence.FACT_RUN,
        "last": evidence.FACT_WINDOW,
        "misses": evidence.FACT_MISSES,
        "fewest": evidence.FEWEST_ANSWERS,
        "window": evidence.WINDOW,
        "secure": evidence.SECURE_PERCENT,
        "shaky": evidence.SHAKY_PERCENT,
    },
    "FAMILY_KEY_LETTERS": KEY_LETTERS,
    "FAMILY_KEY_LENGTH": keys.KEY_LENGTH,
    "LARGEST_FAMILY_FILE": file.LARGEST_FILE,
    "LEVELS_IN_STOP": LEVELS_IN_STOP,
    "MOST_COMPANIONS": MOST_COMPANIONS,
    "GUESTS": GUESTS,
}
