from numberplay.games.whotz.family.fact_file import LARGEST_FACTS_FILE
from numberplay.games.whotz.family.facts import HIGHEST_FACT, LONGEST_FACT, MOST_FACTS
from numberplay.games.whotz.family.requests import FamilyFacts
from numberplay.games.whotz.settings import KNOWN_FROM_AGE, MOST_TOGETHER
from numberplay.games.whotz.topics import DRILLS

ENUMS = {"Topic": list(DRILLS)}
STRUCTS = [FamilyFacts]
CONSTANTS = {
    "MOST_FACTS": MOST_FACTS,
    "LONGEST_FACT": LONGEST_FACT,
    "HIGHEST_FACT": HIGHEST_FACT,
    "LARGEST_FACTS_FILE": LARGEST_FACTS_FILE,
    "MOST_TOGETHER": MOST_TOGETHER,
    "CLUE_AGES": list(KNOWN_FROM_AGE.values()),
}
