"""What the random-play suite needs to know of each rule set."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from numberplay.engine import inputs
from numberplay.engine.chance import Chance
from numberplay.games import whotz
from numberplay.games.numerus import fast, practice
from numberplay.games.numerus.brewing import Level, find_brews
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck
from numberplay.games.numerus.fair import Handicap, Rung
from numberplay.games.numerus.fast.state import Call, Deal, Pick, Show, Showing
from numberplay.games.numerus.hurry import Hurry
from numberplay.games.numerus.practice.state import Claim, EndTurn, Flip, PracticeState
from numberplay.games.numerus.settings import Dealer, NumerusPlayer, NumerusSettings, Pace
from numberplay.games.whotz import actions
from numberplay.games.whotz.family.facts import Family
from numberplay.games.whotz.fouls import Foul
from numberplay.games.whotz.pictures.clues import PictureClue
from numberplay.games.whotz.pictures.tray import Tray
from numberplay.games.whotz.settings import (
    CountSource,
    Finish,
    Operation,
    Talk,
    TurnTime,
    WhotzPlayer,
    WhotzSettings,
)
from numberplay.games.whotz.state import Describing, Ready, Reviewing
from numberplay.games.whotz.topics import Topic
from numberplay.games.whotz.turn.calls import CluePiece, RefereeCall
from tests.games.shop.counters import Shop

choice = st.sampled_from


def a_brew(table, seat, most_cards=None):
    brews = find_brews(table.cards, table.open_potions, table.players[seat].rule.level, most_cards)
    return next(iter(brews.items()), (None, ()))


@dataclass
class Numerus:
    name: str
    rules: object
    kit: ChosenDeck = field(default_factory=ChosenDeck)

    def setups(self):
        settings = st.builds(
            NumerusSettings, dealer=choice(Dealer), pace=choice(Pace), fair=st.booleans()
        )
        player = st.builds(NumerusPlayer, choice(Level), st.booleans(), choice([8, 20, None]))
        return st.tuples(settings, st.lists(player, min_size=2, max_size=6))

    def usual(self):
        return NumerusSettings(), [NumerusPlayer(level) for level in Level]

    def any_player(self, state, seat, random):
        return NumerusPlayer(random.choice(list(Level)), hints=random.random() < 0.5)

    def pieces(self, state):
        table = state.table
        won = [potion for player in table.players for potion in player.potions]
        potions = [*table.open_potions, *table.potion_pile, *won]
        return Counter([*potions, *table.cards.values(), *table.pile, *table.discards])

    def all_pieces(self, state):
        return Counter(self.kit.cards.potions + self.kit.cards.ingredients)

    def with_other_secrets(self, state, seats, random):
        """Hidden cards change places, and other players' rules change."""
        table = state.table
        reminded = getattr(self.rules.view(state, seats), "reminders", ())
        assert {each.place for each in reminded} <= set(getattr(state, "seen", ()))
        opened = (*getattr(state.phase, "opened", ()), *(each.place for each in reminded))
        down = (
            [p for p in table.cards if p not in opened] if isinstance(state, PracticeState) else []
        )
        hidden = [*(table.places[place] for place in down), *table.pile]
        random.shuffle(hidden)
        places = tuple(hidden.pop() if p in down else card for p, card in enumerate(table.places))
        players = tuple(
            each
            if seat in seats
            else replace(
                each,
                own=self.any_player(state, seat, random),
                handicap=Handicap(Rung(1, True, 9, 9)),
            )
            for seat, each in enumerate(table.players)
        )
        table = replace(table, places=places, pile=tuple(hidden), players=players)
        return replace(state, table=replace(table, potion_pile=table.potion_pile[::-1]))


class Practice(Numerus):
    def sensible(self, state, now, random):
        if self.rules.deadline(state) is not None:
            return inputs.Timeout()
        seat, turn, opened = state.active, state.turn, state.phase.opened
        potion, places = a_brew(state.table, seat, 3)
        if not set(opened) <= set(places) or (not opened and random.random() < 0.4):
            potion, places = None, ()
        closed = [place for place in places or state.table.cards if place not in opened]
        if closed and len(opened) < (len(places) or 2):
            return inputs.Act(seat, Flip(turn, random.choice(closed)))
        if potion:
            return inputs.Act(seat, Claim(turn, state.table.slots.index(potion)))
        return inputs.Act(seat, random.choice([EndTurn(turn), Claim(turn, random.randrange(3))]))

    def wild(self, state, now, random):
        turn, index = state.turn - random.randrange(2), random.randint(-1, 17)
        return random.choice(
            [Flip(turn, index), Claim(turn, index % 5 - 1), EndTurn(turn), Deal(0), Hurry(turn)]
        )


class Fast(Numerus):
    def sensible(self, state, now, random):
        table, phase = state.table, state.phase
        if isinstance(phase, Showing):
            potion, places = a_brew(table, phase.caller)
            if not potion or random.random() < 0.15:
                places = tuple(random.sample(list(table.cards), 2))
            return inputs.Act(phase.caller, Show(state.floor, places))
        seat = random.choice(sorted(table.present))
        potion, _ = a_brew(table, seat)
        if potion and random.random() < 0.4:
            return inputs.Act(seat, Call(potion.number, now, 0))
        if state.leader in table.present and random.random() < 0.5:
            return inputs.Act(state.leader, Deal(len(table.pile)))
        return inputs.Timeout()

    def wild(self, state, now, random):
        places = tuple(random.randint(-1, 6) for _ in range(random.randrange(4)))
        call = Call(random.randint(3, 13), random.randint(0, now), random.randint(-99, 9000))
        floor = state.floor - random.randrange(2)
        deal = Deal(len(state.table.pile) + random.randrange(2))
        return random.choice(
            [call, Pick(floor, places), Show(floor, places), deal, EndTurn(0), Hurry(floor)]
        )


class Whotz:
    name = "whotz"
    rules = whotz
    kit = Family()

    @staticmethod
    @st.composite
    def setups(draw):
        settings = WhotzSettings(
            talk=draw(choice(Talk)),
            teams=draw(choice([2, 1, 3])),
            operation=draw(choice(Operation)),
            most_tiles=draw(choice([None, 1, 6])),
            source=draw(choice(CountSource)),
            finish=draw(choice(Finish)),
            turns=draw(st.integers(1, 3)),
            highest_tile=draw(choice([12, 2])),
            untimed_cards=draw(choice([None, 3])),
            topic=draw(choice([None, None, None, Topic.SUMS_TO_10, Topic.TABLES_2_5_10])),
            referee=draw(choice([True, True, False])),
            ideas=draw(st.booleans()),
            picture_fouls=draw(st.booleans()),
        )
        seats = settings.teams * 2 + draw(st.integers(0, 1))
        coached = draw(st.booleans())
        return settings, [WhotzPlayer(n % settings.teams, coached=coached) for n in range(seats)]

    def usual(self):
        return WhotzSettings(Talk.TYPED, turns=2), [WhotzPlayer(seat % 2) for seat in range(4)]

    def any_player(self, state, seat, random):
        operation = random.choice([None, *Operation])
        return replace(
            state.members[seat].own,
            operation=operation,
            most_tiles=random.randint(1, 6),
            time=random.choice(list(TurnTime)),
            pictures=random.random() < 0.2,
        )

    def pieces(self, state):
        held = state.phase.hand.tiles if isinstance(state.phase, Describing) else ()
        aside = [t for each in state.sets if each.outcome == "guessed" for t in each.hand.tiles]
        cards = [("card", card) for card in state.supplies.cards + state.supplies.turned]
        return Counter([*state.supplies.bag, *held, *aside, *cards])

    def all_pieces(self, state):
        most = max(state.supplies.cards + state.supplies.turned, default=0)
        tiles = state.settings.tile_values
        return Counter([*tiles] * 5 + [("card", card) for card in range(1, most + 1)] * 6)

    def hands_over(self, state):
        """Whether a screen that the describer shares with a guesser is the guesser's."""
        if isinstance(state.phase, Describing) and state.in_pictures:
            return state.phase.handed_over
        return state.typed

    def with_other_secrets(self, state, seats, random):
        """The seed and the deck change and, for guessers and watchers, all that is private."""
        supplies = replace(state.supplies, chance=Chance("other"), cards=state.supplies.cards[::-1])
        state = replace(state, supplies=supplies, facts=())
        hidden = self.hands_over(state)
        if state.describer not in seats or (seats & state.guessers and hidden):
            call = RefereeCall((CluePiece("it is 14", True),), Foul.SAYS_A_NUMBER)

            def told(hand):
                return replace(hand, call=call, ideas=("an idea",))

            sets = tuple(
                each if each.appeal else replace(each, hand=told(each.hand)) for each in state.sets
            )
            state = replace(state, sets=sets)
            if isinstance(state.phase, Describing):
                state = state.with_hand(told(state.phase.hand))
        describing = state.describer in seats and not hidden
        guessing = not seats or (seats & state.guessers and not describing)
        if not (isinstance(state.phase, Describing) and guessing):
            return state

        def other(hand):
            tiles, tray = tuple(tile + 1 for tile in hand.tiles), hand.tray and Tray((), ())
            return replace(hand, tiles=tiles, wrong_total=77, tray=tray, picture_ideas=())

        return replace(
            state,
            supplies=replace(supplies, bag=()),
            phase=replace(state.phase, hand=other(state.phase.hand)),
            sets=tuple(replace(each, hand=other(each.hand)) for each in state.sets),
        )

    def sensible(self, state, now, random):
        if isinstance(state.phase, Ready) and state.players_short:
            return inputs.Act(min(state.people), actions.MissTurn(state.turn))
        if isinstance(state.phase, Ready):
            return inputs.Act(min(state.starters), actions.Lift(state.turn))
        if isinstance(state.phase, Reviewing):
            judge = min(state.judges)
            for each in state.sets:
                hand = each.hand.number
                if each.appeal == "open":
                    decide = actions.Decide if state.deciders else actions.HostDecides
                    seat = min(state.deciders, default=judge)
                    return inputs.Act(seat, decide(hand, awarded=random.random() < 0.5))
                if each.stopped and not each.appeal and state.may_appeal and hand % 2:
                    return inputs.Act(state.describer, actions.Appeal(hand))
            if state.phase.until_ms:
                return inputs.Timeout()
            if state.sets and random.random() < 0.3:
                hand = random.choice(state.sets).hand.number
                return inputs.Act(judge, actions.Strike(hand, random.choice(list(Foul))))
            return inputs.Act(judge, actions.Agree(state.turn))
        hand, luck = state.phase.hand, random.random()
        total = state.sums.operation.total(hand.tiles) + (random.random() < 0.2)
        if luck < 0.06 and state.phase.until_ms:
            return inputs.Timeout()
        if luck < 0.15:
            return inputs.Act(state.describer, actions.Pass(hand.number))
        if not hand.total_known:
            return inputs.Act(state.describer, actions.KeyTotal(hand.number, total))
        if not state.typed:
            return inputs.Act(state.describer, actions.GotIt(hand.number))
        if hand.tray and not hand.pictures:
            pictures = tuple(random.choices(hand.tray.pictures, k=random.randint(1, 3)))
            signs = tuple(random.choices(hand.tray.signs, k=len(pictures) - 1))
            clue = PictureClue(pictures, signs)
            return inputs.Act(state.describer, actions.GivePictures(hand.number, clue))
        if not hand.tray and not hand.clues:
            clue = "it is 14" if luck < 0.35 else "a clue"
            return inputs.Act(state.describer, actions.GiveClue(hand.number, clue))
        return inputs.Act(random.choice(sorted(state.guessers)), actions.Guess(hand.number, total))

    def wild(self, state, now, random):
        hand, total = state.hands_drawn - random.randint(1, 2), random.randrange(5)
        foul = random.choice([None, *Foul])
        return random.choice(
            [
                actions.Lift(state.turn),
                actions.Agree(state.turn),
                actions.KeyTotal(hand, total),
                actions.Guess(hand, total),
                actions.GiveClue(hand, random.choice(["", "legs", "it is 14", "legs on a dog"])),
                actions.GivePictures(hand, PictureClue((random.choice(["dog-legs", "?"]),))),
                actions.AskIdea(hand, random.randrange(2)),
                actions.AskAgain(hand),
                actions.GotIt(hand),
                actions.CallFoul(hand, foul),
                actions.Strike(hand, foul),
                actions.Appeal(hand),
                actions.Decide(hand, awarded=total > 2),
                actions.MissTurn(state.turn),
                EndTurn(0),
            ]
        )


RULE_SETS = [Practice("numerus-practice", practice), Fast("numerus-fast", fast), Whotz(), Shop()]
OTHER_OPERATIONS = [
    Practice("numerus-practice with frost", practice, ChosenDeck(ShippedDeck.TAKE_AWAY)),
    Fast("numerus-fast with times", fast, ChosenDeck(ShippedDeck.TIMES_TABLES)),
]


def seat_count(rule_set, state):
    return sum(len(side.seats) for side in rule_set.rules.standings(state).sides)


def any_input(rule_set, state, now, random: Random):
    """Mostly play that gets somewhere, among nonsense and comings and goings."""
    seat, luck = random.randrange(seat_count(rule_set, state)), random.random()
    if luck < 0.0005:
        return inputs.Stop()
    if luck < 0.01:
        return random.choice([inputs.WrapUp(), inputs.PlayOn(), inputs.PlayOn()])
    if luck < 0.02:
        return inputs.Join(rule_set.any_player(state, seat, random))
    if luck < 0.1:
        adjust = inputs.Adjust(seat, rule_set.any_player(state, seat, random))
        others = [inputs.Away, inputs.Back, inputs.Back, inputs.Skip, inputs.Moved]
        return random.choice([adjust, *(kind(seat) for kind in others)])
    if luck < 0.25:
        return inputs.Act(seat, rule_set.wild(state, now, random))
    return rule_set.sensible(state, now, random)


RULES = {rule_set.name: rule_set for rule_set in RULE_SETS}
