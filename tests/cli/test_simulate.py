import json
import os
import re
import subprocess
from itertools import combinations

import pytest

from numberplay.cli.decks import FAULTS
from numberplay.games.numerus.refusals import DeckFault
from numberplay.games.whotz.referee.guessing import guess
from tests.games.numerus.tables import FILE
from tests.support.command import NUMBERPLAY, failure, run

pytestmark = pytest.mark.slow

RECIPES = {"purple": {"blue", "red"}, "orange": {"yellow", "red"}, "green": {"blue", "yellow"}}


def lines(*arguments, **options):
    result = run("simulate", *arguments, "--json", **options)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def brews(cards, potion, level):
    """The rule, written again from the sheet."""
    count = len(cards) >= 2 if level == "simplified" else len(cards) == potion["cards"]
    colours = level != "colour" or {card["colour"] for card in cards} == RECIPES[potion["colour"]]
    return sum(card["value"] for card in cards) == potion["number"] and count and colours


@pytest.mark.parametrize("game", ["numerus-practice", "numerus-fast"])
def test_every_json_line_is_a_game_played_by_the_rules(game):
    levels = ["simplified", "standard", "colour"]
    played = lines(
        game, "--players", "easy:simplified,Medium, hard:colour", "--games", 25, "--seed", 3
    )
    assert len(played) == 25
    for line in played:
        left, points = line["left"], [0, 0, 0]
        for brew in line["brews"]:
            assert brew["level"] == levels[brew["seat"]]
            assert brews(brew["ingredients"], brew["potion"], brew["level"])
            points[brew["seat"]] += brew["potion"]["points"]
        used = sum(len(brew["ingredients"]) for brew in line["brews"])
        assert (line["scores"], used + len(left["table"]) + left["undrawn"]) == (points, 42)
        handfuls = [each for size in (2, 3) for each in combinations(left["table"], size)]
        remains = any(
            brews(each, p, lv) for each in handfuls for p in left["potions"] for lv in levels
        )
        assert (line["ending"] == "no_potions") == (not left["potions"])
        assert not (line["ending"] == "no_brew" and (remains or left["undrawn"]))


def test_forty_games_of_whotz_are_played_by_the_rules_with_many_different_clues():
    played = lines("whotz", "--players", "easy,hard,medium,hard,easy", "--games", 40, "--seed", 1)
    clues = set()
    for line in played:
        scores = [0, 0]
        for turn in line["turns"]:
            assert turn["describer"] % 2 == turn["team"]
            for each in turn["sets"]:
                assert each["outcome"] in ("guessed", "pass", "time")
                clues.update(each["clues"])
                if each["outcome"] == "guessed":
                    scores[turn["team"]] += len(each["tiles"])
                    assert guess(each["clues"][-1]).answer == sum(each["tiles"])
        assert (line["scores"], line["operation"], len(line["turns"])) == (scores, "add", 8)
    assert (len(played), len(clues) >= 150) == (40, True)


def test_the_whotz_table_gives_the_points_of_the_same_games():
    arguments = ["whotz", "--players", "easy,hard,easy,hard", "--games", 4, "--seed", 1]
    played = lines(*arguments, env={**os.environ, "PYTHONHASHSEED": "1"})
    assert played == lines(*arguments, env={**os.environ, "PYTHONHASHSEED": "2"})
    points = sum(line["scores"][1] for line in played) / 4
    assert re.search(rf"hard, hard +100.0% .* {points:.1f}", run("simulate", *arguments).stdout)


def test_a_seed_repeats_the_games_in_any_process():
    arguments = ["numerus-fast", "--players", "easy,hard", "--games", 3, "--fair", "--seed"]
    first, again = (lines(*arguments, 7, env={**os.environ, "PYTHONHASHSEED": n}) for n in "12")
    assert first == again != lines(*arguments, 8)
    assert first[0] != first[1]


def test_the_table_gives_the_shares_of_the_same_games():
    arguments = ["numerus-practice", "--players", "medium,hard", "--games", 20, "--seed", 1]
    margins = [line["scores"][0] - line["scores"][1] for line in lines(*arguments)]
    share = sum(1 if margin > 0 else 0.5 * (margin == 0) for margin in margins) / 20
    table = run("simulate", *arguments).stdout
    assert re.search(rf"medium:standard +{share:.1%} +[\d.]+% to [\d.]+%", table)
    assert re.search(r"lasts [\d.]+ minutes and brews [\d.]+ potions", table)


@pytest.mark.skipif(os.name == "nt", reason="Needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_the_output_stays_clean():
    reader, terminal = os.openpty()
    line = [
        *NUMBERPLAY,
        "simulate",
        "numerus-fast",
        "--players",
        "easy,easy",
        "--games",
        "2",
        "--json",
    ]
    env = {**os.environ, "TERM": "xterm", "TTY_INTERACTIVE": "1"}
    result = subprocess.run(line, stdout=subprocess.PIPE, stderr=terminal, env=env, check=True)
    assert b"Playing" in os.read(reader, 65536)
    assert len([json.loads(each) for each in result.stdout.splitlines()]) == 2
    os.close(reader)
    os.close(terminal)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "--players", "easy,easy"], "not 'chess'"),
        (["numerus-fast", "--players", "easy,genius"], "got 'genius'"),
        (["numerus-fast", "--players", "easy,hard:blue"], "got 'hard:blue'"),
        (["numerus-fast", "--players", "easy"], "2 to 6 players"),
        (["numerus-fast", "--players", "easy,easy", "--games", "0"], "--games"),
        (
            ["numerus-fast", "--players", "easy,easy", "--deck", "nowhere.toml"],
            "Cannot read nowhere.toml",
        ),
        (["numerus-fast", "--players"], "--players"),
        (["whotz", "--players", "easy,easy,easy"], "4 to 40 players"),
        (["whotz", "--players", "easy,easy,easy,easy", "--fair"], "for Numerus"),
    ],
)
def test_a_mistake_gives_one_line(arguments, cause):
    assert cause in failure("simulate", *arguments)


def test_deck_check_says_how_a_deck_plays_at_each_level(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(FILE, encoding="utf-8")
    report = run("deck", "check", path).stdout
    assert "a valid deck of 3 potions and 3 ingredients" in report
    assert re.findall(r"(\w+) +1.0 of 3 +1.0 of 3", report) == ["simplified", "standard", "colour"]
    assert "The green 8 can never be brewed at the colour level" in report
    [game] = lines("numerus-practice", "--players", "hard,hard", "--games", 1, "--deck", path)
    assert len(game["brews"]) == 1


def test_deck_check_names_the_card_in_one_line(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(FILE.replace("points = 3", "pionts = 3"), encoding="utf-8")
    assert 'potion 2 has an unknown field "pionts". Did you mean "points"?' in failure(
        "deck", "check", path
    )


def test_a_fast_only_deck_is_said_to_be_so(tmp_path):
    path = tmp_path / "long.toml"
    long = FILE.replace("8, cards = 2", "16, cards = 4").replace(
        '"blue", copies = 2', '"blue", copies = 4'
    )
    path.write_text(long, encoding="utf-8")
    assert "for the fast game only" in run("deck", "check", path).stdout
    assert "fast game only" in failure(
        "simulate", "numerus-practice", "--players", "easy,easy", "--deck", path
    )


def test_every_fault_in_a_deck_has_words():
    assert set(FAULTS) == {fault for fault in DeckFault if fault.startswith("deck_")}
