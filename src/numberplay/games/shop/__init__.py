"""The potion shop: each player serves their own customers, and all fill one cauldron."""

from numberplay.games.shop.play import apply, begun, deadline, needs, new
from numberplay.games.shop.views import standings, view

__all__ = ["apply", "begun", "deadline", "needs", "new", "standings", "view"]
