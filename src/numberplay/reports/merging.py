"""Events are never rewritten, so a child's merged records are joined as they are read."""

from collections.abc import Mapping

from msgspec.structs import replace

from numberplay.records.events import Record


def joined(records: list[Record], merged: Mapping[int, int]) -> list[Record]:
    """`merged` leads from the id of each record that is gone to the id that took it over."""
    if not merged:
        return records
    return [
        replace(record, lineup=tuple(merged.get(player, player) for player in record.lineup))
        for record in records
    ]
