"""One whole game of each rule set, as text, so that a change to the rules reads as a diff.

To write them anew: NUMBERPLAY_REWRITE=1 pytest tests/games/test_playthroughs.py
"""

import os
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import asdict

from numberplay.engine.game import Start
from numberplay.engine.inputs import Timeout
from numberplay.engine.refusals import Refused
from numberplay.games.numerus.practice.views import PracticeView
from numberplay.games.whotz.views import HandView, ReviewView, WhotzView
from tests.games.random_play import RULE_SETS
from tests.support.play import Play

FOLDER = Path(__file__).parent.parent / "playthroughs"


def spell(card):
    return f"{card.value}{card.colour[0]}" if card else "--"


def numerus_scene(view):
    potions = " ".join(f"{p.number}/{p.cards}{p.colour[0]}" for p in view.table.slots if p)
    if isinstance(view, PracticeView):
        cards = f"seat {view.active} has open " + " ".join(spell(each.card) for each in view.opened)
        verdict = view.verdict if type(view.phase).__name__ == "Lingering" else None
    else:
        cards = "table " + " ".join(map(spell, view.places))
        cards += f"; silent {list(view.silent)}" if view.silent else ""
        verdict = getattr(view.phase, "verdict", None)
    if verdict:
        outcome = f"wrong {verdict.flaw}" if verdict.flaw else "brewed"
        return f"{' + '.join(map(spell, verdict.cards))} = {verdict.total}: {outcome}"
    return f"potions {potions}; {cards}".removesuffix(" has open ").rstrip()


def whotz_scene(view):
    scene = f"team {view.team}, describer {view.describer}, {view.turn_score} set aside"
    if isinstance(view.phase, HandView):
        return f"{scene}; holding {list(view.phase.peek.tiles)}"
    if isinstance(view.phase, ReviewView):
        sets = (
            f"{each.total} {'struck' if each.struck else each.outcome}" for each in view.phase.sets
        )
        return f"{scene}; sets {', '.join(sets)}"
    return scene


def shop_scene(state):
    orders = (each.order for each in state.counters if each.order)
    return "; ".join(f"{order.kind} {order.asked}" + "!" * order.misses for order in orders)


def playthrough(rule_set):
    random, (settings, players) = Random(7), rule_set.usual()
    start = Start(settings, players, "playthrough", rule_set.kit)
    game = Play(rule_set.rules, rule_set.rules.new(start))
    yield f"{rule_set.name}, {len(players)} seats."
    if rule_set.name.startswith("numerus"):
        yield "Levels: simplified, standard, colour. 4b is a blue 4; 7/2g is a green 7 of 2 cards."
    while not game.standings.ending:
        happening = rule_set.sensible(game.state, game.now, random)
        try:
            if happening == Timeout():
                game.time_out()
                move = "time passes"
            else:
                game.now += min(1500, game.left_ms or 1500)
                game.apply(happening)
                details = list(asdict(happening.action).values())
                at = {"Call": 0, "TellAge": 0, "KeyAnswer": 2, "PickFromTray": 2}
                shown = details[at.get(type(happening.action).__name__, 1) :][:1]
                move = f"seat {happening.seat} {type(happening.action).__name__} "
                move += " ".join(map(str, shown))
        except Refused:
            continue
        view = game.view(getattr(game.state, "describer", 0))
        if rule_set.name == "shop":
            scene = shop_scene(game.state)
        else:
            scene = whotz_scene(view) if isinstance(view, WhotzView) else numerus_scene(view)
        yield f"{game.now / 1000:6.1f}s  {move:<30} {game.scores}  {scene}"
    yield f"Ending: {game.standings.ending}. Winners: {list(game.standings.winners)}."


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda each: each.name)
def test_the_committed_playthrough_still_plays(rule_set):
    text = "".join(f"{line}\n" for line in playthrough(rule_set))
    path = FOLDER / f"{rule_set.name}.txt"
    if os.environ.get("NUMBERPLAY_REWRITE"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")
