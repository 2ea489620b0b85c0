from msgspec import to_builtins

from numberplay.games.whotz.family.fact_file import LARGEST_FACTS_FILE
from numberplay.games.whotz.family.facts import HIGHEST_FACT, LONGEST_FACT, MOST_FACTS
from numberplay.games.whotz.family.requests import FamilyFacts
from numberplay.games.whotz.pictures.clues import MOST_PICTURES, SIGN_FROM_AGE
from numberplay.games.whotz.pictures.gallery import YOUNGEST
from numberplay.games.whotz.presets import TOPIC_FROM_AGE, for_age
from numberplay.games.whotz.settings import KNOWN_FROM_AGE, MOST_TOGETHER, WhotzSettings
from numberplay.games.whotz.topics import DRILLS


def _changed(settings: WhotzSettings) -> dict[str, object]:
    usual = to_builtins(WhotzSettings())
    return {name: value for name, value in to_builtins(settings).items() if value != usual[name]}


ENUMS = {"Topic": list(DRILLS)}
STRUCTS = [FamilyFacts]
CONSTANTS = {
    "MOST_FACTS": MOST_FACTS,
    "LONGEST_FACT": LONGEST_FACT,
    "HIGHEST_FACT": HIGHEST_FACT,
    "LARGEST_FACTS_FILE": LARGEST_FACTS_FILE,
    "MOST_TOGETHER": MOST_TOGETHER,
    "MOST_PICTURES": MOST_PICTURES,
    "USUAL_WHOTZ": to_builtins(WhotzSettings()),
    "WHOTZ_BY_AGE": [(age, _changed(for_age(age))) for age in TOPIC_FROM_AGE],
    "CLUE_AGES": sorted({YOUNGEST, *KNOWN_FROM_AGE.values(), *SIGN_FROM_AGE.values()} - {0}),
}
