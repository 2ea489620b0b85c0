from numberplay.games.shop.actions import LONGEST_ANSWER

CONSTANTS = {"LONGEST_ANSWER": LONGEST_ANSWER}
