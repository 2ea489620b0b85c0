"""The figures of docs/tuning.md: `python -m benchmarks.win_shares [GAMES]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product

from numberplay.engine.bots import Skill
from numberplay.engine.simulation import Summary
from numberplay.games.numerus.bots.simulation import Entrant, play_numerus, try_deck
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.kit import ShippedDeck, shipped_deck
from numberplay.games.numerus.entry import ENTRY

EASY, MEDIUM, HARD = Skill
PAIRS = [seated for pair in combinations(Skill, 2) for seated in (pair, pair[::-1])]
GROUPS = [(EASY, MEDIUM, HARD), (HARD, MEDIUM, HARD, EASY), (EASY, MEDIUM, HARD) * 2]
GAMES = int(sys.argv[1]) if sys.argv[1:] else 2000


def shares(skills: tuple[Skill, ...]) -> str:
    cells = []
    for rule_set, fair in product(ENTRY.rule_sets, (False, True)):
        summary, entrants = Summary(len(skills)), [Entrant(skill) for skill in skills]
        for number in range(GAMES):
            summary.add(
                play_numerus(rule_set, entrants, f"shares/{number}", shipped_deck(), fair=fair)
            )
        cell = " / ".join(f"{100 * wins / GAMES:.0f}" for wins in summary.wins)
        cells.append(f"{cell} ({summary.shared_wins[0] / GAMES:.0%})" if len(skills) == 2 else cell)
    return f"| {', '.join(skills)} | {' | '.join(cells)} |"


def weaker_shares(which: ShippedDeck) -> str:
    """With fair play, over half as many games, in which the two take turns to start."""
    cells = []
    for rule_set, pair in product(ENTRY.rule_sets, combinations(Skill, 2)):
        wins = 0.0
        for number in range(GAMES // 2):
            weaker = number % 2
            entrants = [Entrant(skill) for skill in (pair[::-1] if weaker else pair)]
            deck = shipped_deck(which)
            played = play_numerus(rule_set, entrants, f"shares/{number}", deck, fair=True)
            wins += (weaker in played.standings.winners) / len(played.standings.winners)
        cells.append(f"{100 * wins / (GAMES // 2):.0f}")
    return f"| `{which}` | {' / '.join(cells[:3])} | {' / '.join(cells[3:])} |"


def brewed(which: ShippedDeck) -> str:
    trials = [try_deck(shipped_deck(which), level) for level in Level]
    return f"| `{which}` | {' | '.join(f'{t.practice:.1f} / {t.fast:.1f}' for t in trials)} |"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print(*pool.map(shares, [*GROUPS[::-1], *PAIRS]), sep="\n")
        print(*pool.map(weaker_shares, ShippedDeck), *pool.map(brewed, ShippedDeck), sep="\n")
