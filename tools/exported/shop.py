from numberplay.arithmetic.topics import Topic
from numberplay.games.shop.actions import LONGEST_ANSWER
from numberplay.games.shop.entry import LESSONS

CONSTANTS = {"LONGEST_ANSWER": LONGEST_ANSWER, "OWN_LEVEL_TOPIC": LESSONS.prefix + Topic.OWN_LEVEL}
