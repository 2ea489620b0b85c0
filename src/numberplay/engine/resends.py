"""Each browser tab numbers its commands, so that one which is sent again counts only once."""

from typing import TypeAlias

LastNumbers: TypeAlias = tuple[tuple[str, int], ...]
"""The number of the last command from each recent tab, oldest tab first."""


def is_resend(tabs: LastNumbers, tab: str, number: int) -> bool:
    return number <= dict(tabs).get(tab, 0)


def with_number(tabs: LastNumbers, tab: str, number: int, most_tabs: int) -> LastNumbers:
    return (*[entry for entry in tabs if entry[0] != tab], (tab, number))[-most_tabs:]
