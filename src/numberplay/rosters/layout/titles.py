"""Lines that stand above, between or below the children, and what they rule out."""

from collections.abc import Sequence

from numberplay.rosters.files.grid import Line
from numberplay.rosters.layout.headings import is_plain, senses_of
from numberplay.rosters.names.cells import NUMBERING, name_in
from numberplay.rosters.vocabulary import ROWS, terms_of

_FEWEST_UNDER_A_TITLE = 3


def without_staff(rows: Sequence[Line]) -> Sequence[Line]:
    """Without what stands under a title such as Teachers, up to one such as Students."""
    titles = {}
    for at, row in enumerate(rows):
        is_title = sum(map(bool, row)) == 1 and max(row).count(" ") < 4 and is_plain(max(row))
        if is_title and (senses := senses_of(max(row))) in (["adult"], ["pupil"]):
            titles[at] = senses == ["adult"]
    kept: list[Line] = []
    staff = False
    last_pupils = max((at for at, adults in titles.items() if not adults), default=-1)
    for at, row in enumerate(rows):
        if at in titles:
            # With no pupils' title to end it, a title at the top would take the whole list.
            staff = titles[at] and (at < last_pupils or at * 2 > len(rows))
        if not staff:
            kept.append(row)
    return kept


def without_counts(rows: Sequence[Line]) -> Sequence[Line]:
    """Without "28 children", which would pass for a heading."""

    def counts(cell: str) -> bool:
        return any(map(str.isdigit, cell)) and senses_of(cell) == ["pupil"] and is_plain(cell)

    return [row for row in rows if not (sum(map(bool, row)) == 1 and counts(max(row)))]


def below_group_titles(rows: Sequence[Line]) -> Sequence[Line] | None:
    """Under "Table 1" and "Table 2", or "Boys" and "Girls", every column lists children."""
    start = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), None)
    if start is None or any(
        ROWS["groups"].isdisjoint(terms_of(cell)) for cell in rows[start] if cell
    ):
        return None
    return rows[start + 1 :]


def below_title(rows: Sequence[Line]) -> Sequence[Line]:
    """A title can look like a name. In doubt it stays, as a missing child is harder to notice."""
    rows = _from_first_number(rows)
    named = [
        (at, name.text)
        for at, row in enumerate(rows)
        if (name := next(filter(None, map(name_in, row[:3])), None))
    ]
    if len(named) <= _FEWEST_UNDER_A_TITLE or sum(map(bool, rows[named[0][0]])) > 1:
        return rows
    (top, title), (start, _), (end, _) = named[0], named[1], named[-1]
    set_apart = not all(map(any, rows[top:start])) and all(map(any, rows[start:end]))
    others_are_whole = " " not in title and all(" " in text for _, text in named[1:])
    is_title = ROWS["titles"].issuperset(terms_of(title)) or (set_apart and others_are_whole)
    return rows[top + 1 :] if is_title else rows


def _from_first_number(rows: Sequence[Line]) -> Sequence[Line]:
    """Whatever stands above a numbered list is its title."""
    numbered = [
        at
        for at, row in enumerate(rows)
        if row and NUMBERING.match(f"{row[0]} ") and any(map(name_in, row[:3]))
    ]
    starts_at_one = numbered and rows[numbered[0]][0].lstrip("(#0").startswith("1")
    return (
        rows[numbered[0] :] if starts_at_one and len(numbered) > max(1, numbered[0] - 2) else rows
    )
