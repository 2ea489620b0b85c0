"""The practice game: turns, and ingredients that lie face down."""

from numberplay.games.numerus.practice.play import apply, begun, deadline, needs, new, standings
from numberplay.games.numerus.practice.views import add_own, view

__all__ = ["add_own", "apply", "begun", "deadline", "needs", "new", "standings", "view"]
