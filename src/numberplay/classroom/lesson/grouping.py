"""Grouping tablets into tables. Children who share a tablet are never split up."""

from collections.abc import Sequence

from numberplay.engine.entry import TableSize


def group(loads: Sequence[int], size: TableSize) -> list[list[int]]:
    """Tables, as indexes into `loads`: how many children each tablet has."""

    def misfit(tables: list[list[int]]) -> int:
        heads = (sum(loads[tablet] for tablet in table) for table in tables)
        return sum(max(size.wanted[0] - n, n - size.wanted[-1], 0) for n in heads)

    # Filling a table sparingly keeps pairs for later, and filling it fully keeps lone children.
    tries = (_pack(loads, size, sparing) for sparing in range(len(loads) + 1))
    return sorted(min(tries, key=misfit), key=min)


def _pack(loads: Sequence[int], size: TableSize, sparing: int) -> list[list[int]]:
    def heads(table: list[int]) -> int:
        return sum(loads[tablet] for tablet in table)

    waiting = sorted(range(len(loads)), key=lambda tablet: -loads[tablet])
    tables: list[list[int]] = []
    while heads(waiting) >= size.wanted[0]:
        table = [waiting.pop(0)]
        while heads(table) < size.wanted[0]:
            pick = min if len(tables) < sparing else max
            table.append(pick(waiting, key=lambda tablet: loads[tablet]))
            waiting.remove(table[-1])
        tables.append(table)
    for limit in (size.wanted[-1], size.most):
        if limit == size.most and heads(waiting) >= size.apart:
            break
        for tablet in [*waiting]:
            if tables and heads(smallest := min(tables, key=heads)) + loads[tablet] <= limit:
                smallest.append(tablet)
                waiting.remove(tablet)
    return [*tables, waiting] if waiting else tables
