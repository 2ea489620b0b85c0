"""Whotz: describe a total to your team without saying a number."""

from numberplay.games.whotz.play import apply, begun, brief, deadline, needs, new
from numberplay.games.whotz.turn.scoring import standings
from numberplay.games.whotz.views import view

__all__ = ["apply", "begun", "brief", "deadline", "needs", "new", "standings", "view"]
