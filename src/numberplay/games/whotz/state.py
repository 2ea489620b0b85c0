"""The state of a game of Whotz."""

from enum import StrEnum, auto

from msgspec import Struct
from msgspec.structs import replace

from numberplay.engine.tuples import put
from numberplay.engine.units import GameMs, Seat, duration_ms
from numberplay.games.whotz.ending import WhotzEnding
from numberplay.games.whotz.facts import Kind, OwnFact
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.pictures.tray import PictureIdea, Tray
from numberplay.games.whotz.settings import FEWEST_IN_TEAM, Sums, Talk, WhotzPlayer, WhotzSettings
from numberplay.games.whotz.supplies import OpeningTile, Supplies
from numberplay.games.whotz.turn.calls import RefereeCall, Working

EARLIER_CLUES_READ = 60
"""More than it takes to spend every kind. It bounds the referee's work in a turn."""


class Member(Struct, frozen=True):
    """A player, and what they have done so far."""

    own: WhotzPlayer
    totals_worked: int = 0
    biggest_total: int = 0
    described: int = 0
    guessed: int = 0
    team_guessed: int = 0
    fouls_spotted: int = 0
    waits_until_ms: GameMs = 0
    """After a wrong guess."""


class Team(Struct, frozen=True):
    seats: tuple[Seat, ...]
    """In the order in which they will describe."""
    score: int = 0


class WrongGuess(Struct, frozen=True):
    seat: Seat
    total: int
    working: Working | None = None


class Hand(Struct, frozen=True):
    """The tiles that the describer holds."""

    number: int
    count: int
    """What the card or die showed."""
    tiles: tuple[int, ...]
    since_ms: GameMs
    total_known: bool
    wrong_total: int | None = None
    clues: tuple[str, ...] = ()
    guesses: tuple[WrongGuess, ...] = ()
    clues_given: int = 0
    """Only the latest are kept."""
    stuck: tuple[Seat, ...] = ()
    """Who has asked for another clue since the last."""
    call: RefereeCall | None = None
    coached: bool = False
    ideas: tuple[str, ...] = ()
    wrong_totals: int = 0
    tray: Tray | None = None
    """In a turn in pictures. So is the rest."""
    pictures: tuple[PictureClue, ...] = ()
    kinds: tuple[Kind, ...] = ()
    """Of every clue that was given, kept or not."""
    picture_ideas: tuple[PictureIdea, ...] = ()


class Outcome(StrEnum):
    GUESSED = auto()
    FOUL = auto()
    PASS = auto()
    TIME = auto()


class AppealStage(StrEnum):
    OPEN = auto()
    WON = auto()
    LOST = auto()


class PlayedSet(Struct, frozen=True):
    hand: Hand
    outcome: Outcome
    took_ms: int
    foul: Foul | None = None
    by: Seat | None = None
    """Who guessed it or called the foul, where the game knows."""
    struck_by: Seat | None = None
    working: Working | None = None
    appeal: AppealStage | None = None

    @property
    def guessed(self) -> bool:
        return self.outcome is Outcome.GUESSED and self.struck_by is None

    @property
    def scores(self) -> bool:
        return self.guessed or self.appeal is AppealStage.WON

    @property
    def stopped(self) -> bool:
        """Whether the referee called the foul, on words that the guessers never got."""
        certain = self.foul is Foul.COUNTING or self.hand.tray is not None
        return self.outcome is Outcome.FOUL and self.by is None and not certain


class Ready(Struct, frozen=True, tag=True):
    """The describer's screen is covered."""


class Describing(Struct, frozen=True, tag=True):
    hand: Hand
    since_ms: GameMs
    until_ms: GameMs | None
    covered: frozenset[Seat] = frozenset()
    """Seats that changed device in this turn, and may now be in a guesser's hands."""
    cards: int | None = None
    """How many an untimed turn has, where a player's own setting made it untimed."""
    handed_over: bool = False
    """A picture clue has been given since the describer last lifted the cover."""
    hurried: bool = False


class Reviewing(Struct, frozen=True, tag=True):
    """Everyone sees the sets. Opponents may strike some, and the describer may appeal."""

    until_ms: GameMs | None = None
    """The score is agreed, and the describer has until then to appeal."""
    accepted: bool = False
    """The describer has no appeal to make."""
    out_of_pictures: bool = False
    """The turn ended as too few kinds were left for a clue."""


class Finished(Struct, frozen=True, tag=True):
    ending: WhotzEnding


class WhotzState(Struct, frozen=True, tag=True):
    settings: WhotzSettings
    slow: bool
    members: tuple[Member, ...]
    teams: tuple[Team, ...]
    supplies: Supplies
    opening: tuple[tuple[OpeningTile, ...], ...]
    first_team: int
    phase: Ready | Describing | Reviewing | Finished = Ready()
    turn: int = 0
    """Counts the turns of absent teams too, so it tells the team and the round."""
    describer: Seat = 0
    sets: tuple[PlayedSet, ...] = ()
    hands_drawn: int = 0
    away: frozenset[Seat] = frozenset()
    last_round: int | None = None
    """Set when the time limit passes."""
    bots: frozenset[Seat] = frozenset()
    """Stand-ins too."""
    facts: tuple[OwnFact, ...] = ()
    """The family's own."""
    hosted: bool = True
    """Whether a host is there. At a class's table there is none."""
    invited: frozenset[Seat] = frozenset()
    """Missing players for whom the others have asked for a bot."""
    turns_missed: int = 0

    @property
    def team(self) -> int:
        return (self.first_team + self.turn) % len(self.teams)

    @property
    def round(self) -> int:
        return self.turn // len(self.teams)

    @property
    def typed(self) -> bool:
        """Whether clues and guesses go through the game, in words or in pictures."""
        return self.settings.talk is Talk.TYPED or self.needs_a_bot or self.in_pictures

    @property
    def needs_a_bot(self) -> bool:
        """Bots neither speak nor hear, so such a turn is never aloud."""
        only_bots_guess = bool(self.guessers & self.bots) and not self.people_guessing
        return self.describer in self.bots or only_bots_guess

    @property
    def in_pictures(self) -> bool:
        """A turn goes on as it began, whoever comes or goes."""
        if isinstance(self.phase, Describing):
            return self.phase.hand.tray is not None
        own = (self.members[seat].own for seat in self.teams[self.team].seats)
        return self.settings.in_pictures(own) or (self.settings.bot_pictures and self.needs_a_bot)

    @property
    def reads_words(self) -> bool:
        """Whether some turn of this game may need the referee."""
        settings = self.settings
        if all(settings.in_pictures(self.members[s].own for s in t.seats) for t in self.teams):
            return False
        bots_type = bool(self.bots) and not settings.bot_pictures
        return settings.talk is Talk.TYPED or settings.ideas or bots_type

    @property
    def spent_kinds(self) -> frozenset[Kind]:
        return frozenset(kind for played in self.sets for kind in played.hand.kinds)

    @property
    def spared_fouls(self) -> bool:
        """Whether a picture clue that breaks a rule is only turned down."""
        return not self.settings.picture_fouls or self.members[self.describer].own.coached

    @property
    def guessers(self) -> frozenset[Seat]:
        return frozenset(self.teams[self.team].seats) - {self.describer}

    @property
    def people_guessing(self) -> frozenset[Seat]:
        return self.guessers - self.away - self.bots

    @property
    def people(self) -> frozenset[Seat]:
        """Those who are here."""
        return frozenset(range(len(self.members))) - self.away - self.bots

    @property
    def players_short(self) -> int:
        """How many more the team needs for its turn."""
        return max(0, FEWEST_IN_TEAM - len({*self.teams[self.team].seats} - self.away))

    @property
    def starters(self) -> frozenset[Seat]:
        """Who may start the clock. A bot waits until a person who guesses is ready."""
        if self.describer not in self.bots or not self.people_guessing:
            return frozenset({self.describer})
        # With no clock and nothing to read there is nothing to get ready for.
        at_ease = self.settings.untimed_cards and self.in_pictures
        return self.people_guessing | {self.describer} if at_ease else self.people_guessing

    @property
    def opponents(self) -> frozenset[Seat]:
        return frozenset(range(len(self.members))).difference(self.teams[self.team].seats)

    @property
    def judges(self) -> frozenset[Seat]:
        """Who may strike a set and agree the score.

        A team with no opponent judges itself, and bots leave it to any person who could do it.
        Nor do bots close a review in which a person may appeal.
        """
        if any(played.stopped for played in self.sets) and self.describer in self.people:
            return self.opponents & self.people or self.people
        able = self.opponents - self.away or frozenset(self.teams[self.team].seats) - self.away
        return able - self.bots or able

    @property
    def agreeing(self) -> frozenset[Seat]:
        """Who may close the review. Bots strike nothing, so nobody has to wait for them."""
        return self.judges | self.people if self.judges <= self.bots else self.judges

    @property
    def may_hurry(self) -> bool:
        """Under a clock, hurried bots would score more."""
        phase, only_bots = self.phase, self.describer in self.bots and not self.people_guessing
        untimed = isinstance(phase, Describing) and phase.until_ms is None and not phase.hurried
        return untimed and only_bots

    @property
    def host_decides(self) -> bool:
        """Whether an appeal goes to the host. Bots cannot tell a fair clue from a foul."""
        return not self.opponents & self.people

    @property
    def deciders(self) -> frozenset[Seat]:
        """The players who may answer an appeal. With no opponent and no host, the team does."""
        if self.hosted or not self.host_decides:
            return self.opponents & self.people
        return self.people_guessing or self.people

    @property
    def may_appeal(self) -> bool:
        undisputed = any(played.stopped and not played.appeal for played in self.sets)
        return undisputed and self.describer in self.people

    @property
    def earlier_clues(self) -> tuple[str, ...]:
        """All that the guessers are known to have been given for this turn's earlier totals."""
        said: list[str] = []
        for played in self.sets:
            hand = played.hand
            said += hand.clues if self.typed else (*hand.clues, *hand.ideas[-1:])
        return tuple(dict.fromkeys(said))[:EARLIER_CLUES_READ]

    @property
    def sums(self) -> Sums:
        return self.members[self.describer].own.sums(self.settings)

    @property
    def turn_score(self) -> int:
        return sum(len(played.hand.tiles) for played in self.sets if played.scores)

    def wait_ms(self, seconds: int) -> int:
        return duration_ms(seconds, slow=self.slow)

    def with_hand(self, hand: Hand) -> "WhotzState":
        assert isinstance(self.phase, Describing)
        return replace(self, phase=replace(self.phase, hand=hand))

    def with_member(self, seat: Seat, member: Member) -> "WhotzState":
        return replace(self, members=put(self.members, seat, member))
