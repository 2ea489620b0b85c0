"""One child's dialogue with the model: `python -m tools.ask_sums --age 7`.

It prints a sum, such as {"a": 15, "op": "-", "b": 8}, and reads how it went, such as
{"right": true, "ms": 2400, "day": 0}, until its input ends.
"""

import argparse
import json
import sys
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from numberplay.arithmetic.sums import Sum
from numberplay.learning.choosing import next_sum
from numberplay.learning.knowledge import Knowledge
from numberplay.learning.model import learn
from numberplay.records.events import SumAnswered


class Reply(Struct):
    right: bool
    ms: Annotated[float, Meta(ge=0)]
    day: Annotated[int, Meta(ge=0, le=10**9)] = 0


def after(knowledge: Knowledge, asked: Sum, reply: Reply) -> Knowledge:
    given = asked.answer if reply.right else None
    event = SumAnswered(0, asked.operator, asked.numbers, None, given, reply.right, round(reply.ms))
    return learn(knowledge, [event], reply.day)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--age", type=float, required=True)
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    knowledge, random = Knowledge(options.age), Random(options.seed)
    while True:
        asked = next_sum(knowledge, random, plain=True)
        a, b = asked.numbers
        print(json.dumps({"a": a, "op": asked.operator, "b": b}), flush=True)
        if not (line := next((each for each in sys.stdin if each.strip()), None)):
            return
        try:
            knowledge = after(knowledge, asked, msgspec.json.decode(line, type=Reply))
        except msgspec.DecodeError as error:
            parser.exit(1, f"Cannot read {line.strip()!r}: {error}\n")


if __name__ == "__main__":
    main()
