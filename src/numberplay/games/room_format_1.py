"""A room as the first release stored it, with fields of its own for each of its two games."""

from typing import Any


def to_format_2(room: dict[str, Any]) -> dict[str, Any]:
    room["kits"] = [_chosen_deck(room), {"type": "Family", "facts": room.pop("facts", [])}]
    if plan := room.get("plan"):
        plan["kit"] = _chosen_deck(plan)
    for best in room.get("bests", ()):
        best["setup"] = {"game": "whotz", "slow": best.pop("slow"), "whotz": best.pop("settings")}
    return room


def _chosen_deck(holder: dict[str, Any]) -> dict[str, Any]:
    shipped, own = holder.pop("deck", "standard"), holder.pop("own_deck", None)
    return {"type": "ChosenDeck", "deck": own or shipped}
