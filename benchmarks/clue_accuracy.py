"""How often the guesser and the referee are right: `python -m benchmarks.clue_accuracy`.

The clues in held_out/ are model-written and model-labelled. Only totals are printed, because a row
that is used for tuning no longer measures anything.
"""

from collections import Counter
from pathlib import Path

from msgspec import Struct
from msgspec.json import Decoder

from numberplay.arithmetic.operations import Operation
from numberplay.games.whotz.referee.fouls.judging import judge
from numberplay.games.whotz.referee.guessing import guess

HELD_OUT = Path(__file__).parent / "held_out"
LANGUAGES = ("en", "es", "ru")


class Question(Struct, frozen=True):
    clue: str
    answer: int


class Case(Struct, frozen=True):
    clue: str
    tiles: tuple[int, ...]
    operation: Operation
    earlier: tuple[str, ...]
    foul: str | None
    language: str = "en"


def main() -> None:
    for name in ("family", "trivia", "twisted"):
        questions = Decoder(Question).decode_lines((HELD_OUT / f"{name}.jsonl").read_bytes())
        outcomes = Counter(_outcome(question) for question in questions)
        print(f"Guesser, {name} clues")
        for outcome in ("right", "wrong", "no answer"):
            _print_share(outcome, outcomes[outcome], len(questions))
    print("Referee")
    _print_referee(_cases("referee"))
    for language in LANGUAGES:
        print(f"Referee, near misses on a device set to {language}")
        _print_referee([case for case in _cases("near_misses") if case.language == language])


def _cases(name: str) -> list[Case]:
    return Decoder(Case).decode_lines((HELD_OUT / f"{name}.jsonl").read_bytes())


def _outcome(question: Question) -> str:
    reading = guess(question.clue)
    if reading is None:
        return "no answer"
    return "right" if reading.answer == question.answer else "wrong"


def _call(case: Case) -> str | None:
    verdict = judge(case.clue, case.tiles, case.operation, case.earlier, language=case.language)
    return verdict.foul.value if verdict else None


def _print_referee(cases: list[Case]) -> None:
    legal = [_call(case) for case in cases if case.foul is None]
    fouls = [(case.foul, _call(case)) for case in cases if case.foul is not None]
    named = Counter(foul for foul, call in fouls if call == foul)
    missed = sum(call is None for _, call in fouls)
    _print_share("false fouls", sum(call is not None for call in legal), len(legal))
    _print_share("fouls missed", missed, len(fouls))
    _print_share("fouls misnamed", len(fouls) - named.total() - missed, len(fouls))
    _print_share("fouls named rightly", named.total(), len(fouls))
    for foul, total in Counter(foul for foul, _ in fouls).items():
        _print_share(f"  {foul}", named[foul], total)


def _print_share(label: str, count: int, total: int) -> None:
    print(f"  {label:<24}{count:>4} of {total:<4}{count / total:>7.1%}")


if __name__ == "__main__":
    main()
