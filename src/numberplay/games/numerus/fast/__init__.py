"""The fast game: no turns, ingredients face up, and the first to call shows the cards."""

from numberplay.games.numerus.fast.play import apply, begun, deadline, needs, new, standings
from numberplay.games.numerus.fast.views import view

__all__ = ["apply", "begun", "deadline", "needs", "new", "standings", "view"]
