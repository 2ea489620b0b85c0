"""What is waiting to go to one screen."""

from collections.abc import Callable
from typing import Generic, TypeVar

from numberplay.engine.refusals import Reason, Refused
from numberplay.live.messages import Moved, Pong, Reply, ShutOut, refusal_of

MOST_REPLIES = 256

View = TypeVar("View")


class Outbox(Generic[View]):
    """Only the latest view is kept, so a device that stops reading costs a fixed amount."""

    __slots__ = ("_replies", "_view", "_wrap", "on_filled")

    def __init__(self, wrap: Callable[[View], object]) -> None:
        self._wrap = wrap
        self._view: View | None = None
        self._replies: list[object] = []
        self.on_filled: Callable[[], None] = lambda: None

    def show(self, view: View) -> None:
        self._view = view
        self.on_filled()

    def reply(self, message: Reply | Pong | ShutOut) -> None:
        if len(self._replies) == MOST_REPLIES:
            del self._replies[0]
        self._replies.append(message)
        self.on_filled()

    def shut_out(self, refused: Refused) -> None:
        self.reply(ShutOut(refusal_of(refused)))

    def hang_up(self) -> None:
        """With the one refusal that a page answers by connecting again."""
        self.shut_out(Refused(Reason.NOT_SAVED))

    def take(self) -> list[object]:
        """The view goes first: by the time a tap is answered, the screen shows its result."""
        view, replies = self._view, self._replies
        self._view, self._replies = None, []
        if view is None:
            return replies
        update = self._wrap(view)
        if (
            replies
            and type(update) is Moved
            and type(first := replies[0]) is Reply
            and not first.refusal
        ):
            return [Moved(update.match, first.number), *replies[1:]]
        return [update, *replies]
