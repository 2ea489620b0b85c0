"""The practice game as a PettingZoo environment. docs/simulation.md describes its spaces."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        "This needs numberplay's envs extra: pip install '.[envs]'"
    ) from missing

from numberplay.engine.game import Start
from numberplay.engine.inputs import Act, Action, Timeout
from numberplay.engine.refusals import Refused
from numberplay.games.cards import IngredientColour, PotionColour
from numberplay.games.numerus import practice
from numberplay.games.numerus.brewing import Level
from numberplay.games.numerus.decks.deck import Deck
from numberplay.games.numerus.decks.deck_file import read_deck
from numberplay.games.numerus.decks.kit import ChosenDeck, ShippedDeck, named_deck
from numberplay.games.numerus.ending import Over
from numberplay.games.numerus.practice.play import suits_practice
from numberplay.games.numerus.practice.state import Claim, EndTurn, Flip, Lingering
from numberplay.games.numerus.practice.views import OpenCard, PracticeView
from numberplay.games.numerus.settings import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    NumerusPlayer,
    NumerusSettings,
)
from numberplay.games.numerus.table import OPEN_POTIONS
from numberplay.records.events import PotionClaimed

__all__ = ["env"]

PLACES = 42
CLAIM, END_TURN = PLACES, PLACES + OPEN_POTIONS
_POTIONS_AT = 4 * PLACES
_REST_AT = _POTIONS_AT + 4 * OPEN_POTIONS
_OPEN = 2
_CODES: dict[str, int] = {
    name: code
    for kind in (IngredientColour, PotionColour, Level)
    for code, name in enumerate(kind, 1)
}

Observation: TypeAlias = dict[str, NDArray[np.int8 | np.int16]]


def env(
    levels: Sequence[str] = ("standard", "standard"),
    max_steps: int = 5000,
    render_mode: str | None = None,
    deck: str | Path = "standard",
) -> "AECEnv[str, Any, Any]":
    """One agent for each level given. The deck is a shipped one's name, or a file's Path."""
    return OrderEnforcingWrapper(_Practice(levels, max_steps, render_mode, _load(deck)))


def _load(deck: str | Path) -> Deck:
    try:
        cards = read_deck(deck.read_bytes()) if isinstance(deck, Path) else named_deck(deck)
    except Refused as refused:
        raise ValueError(f"Cannot use {deck}: {refused.reason}, {refused.details}") from None
    if cards is None:
        raise ValueError(f"Expected a Path or one of {', '.join(ShippedDeck)}, got {deck!r}")
    if len(cards.ingredients) > PLACES or not suits_practice(cards):
        raise ValueError(f"Expected up to {PLACES} ingredients, and potions of 2 or 3, in {deck}")
    return cards


class _Practice(AECEnv[str, Any, Any]):
    def __init__(
        self, levels: Sequence[str], max_steps: int, render_mode: str | None, deck: Deck
    ) -> None:
        if not FEWEST_PLAYERS <= len(levels) <= MOST_PLAYERS:
            raise ValueError(f"Expected {FEWEST_PLAYERS} to {MOST_PLAYERS} levels, got {levels!r}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"Expected render_mode None or 'ansi', got {render_mode!r}")
        self._players = [NumerusPlayer(Level(level)) for level in levels]
        self._max_steps, self._random = max_steps, Random()
        self._size, self._kit = _REST_AT + 4 + len(levels), ChosenDeck(deck)
        points = sum(potion.points for potion in deck.potions)
        highest = max(127, points, *(potion.number for potion in deck.potions))
        lowest = min(0, *(card.value for card in deck.ingredients))
        self._dtype = np.int8 if highest == 127 else np.int16
        self.metadata = {
            "name": "numerus_practice_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(levels))]
        self.action_spaces = {
            agent: spaces.Discrete(END_TURN + 1) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(lowest, highest, (self._size,), self._dtype),
                action_mask=spaces.Box(0, 1, (END_TURN + 1,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        deal = self._random.randbytes(16).hex()
        self._state = practice.new(Start(NumerusSettings(), self._players, deal, self._kit))
        self._steps = 0
        self._shown: dict[int, tuple[OpenCard, ...]] = {}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._state.active
        try:
            state, events = practice.apply(self._state, Act(seat, self._move(action)), 0)
        except Refused as refused:
            raise ValueError(f"Action {action} is masked: {refused.reason}") from None
        if isinstance(state.phase, Lingering):
            self._note_shown(practice.view(state, frozenset()))
            state, _ = practice.apply(state, Timeout(), 0)
        self._state, self._steps = state, self._steps + 1
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        claims = (event for event in events if isinstance(event, PotionClaimed))
        self.rewards[agent] += sum(claim.potion.points for claim in claims if not claim.flaw)
        self._accumulate_rewards()
        if isinstance(state.phase, Over):
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.possible_agents[state.active]

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        view = practice.view(self._state, frozenset({seat}))
        seen, mask = [0] * self._size, bytearray(END_TURN + 1)
        places = bytes(view.places)
        seen[: 4 * len(places) : 4] = places
        if seat == view.active and "flip" in view.may:
            mask[: len(places)] = places
        for cards in self._shown.values():
            for each in cards:
                seen[4 * each.place + 1 : 4 * each.place + 4] = (
                    each.card.value,
                    _CODES[each.card.colour],
                    1,
                )
        for each in view.opened:
            seen[4 * each.place : 4 * each.place + 3] = (
                _OPEN,
                each.card.value,
                _CODES[each.card.colour],
            )
            mask[each.place] = 0
        mask[END_TURN] = seat == view.active and "claim" in view.may
        for slot, potion in enumerate(view.table.slots):
            if potion:
                at = _POTIONS_AT + 4 * slot
                seen[at : at + 4] = (
                    potion.number,
                    potion.cards,
                    _CODES[potion.colour],
                    potion.points,
                )
                mask[CLAIM + slot] = mask[END_TURN]
        points = [shelf.points for shelf in view.table.shelves]
        level, turns_away = _CODES[self._players[seat].level], (seat - view.active) % len(points)
        left = view.table.potions_left, view.table.cards_left
        seen[_REST_AT:] = *left, level, turns_away, *points[seat:], *points[:seat]
        return {
            "observation": np.array(seen, self._dtype),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        view = practice.view(self._state, frozenset())
        faces = {each.place: f"{each.card.value}{each.card.colour[0]}" for each in view.opened}
        cards = [faces.get(place, "##" if lies else "  ") for place, lies in enumerate(view.places)]
        way = " multiplied" if view.table.operation == "multiply" else ""
        potions = [f"{p.number} from {p.cards}{way}, {p.colour}" for p in view.table.slots if p]
        points = [shelf.points for shelf in view.table.shelves]
        return f"Potions: {'; '.join(potions)}\n{' '.join(cards)}\nPoints: {points}"

    def close(self) -> None:
        """There is nothing to release."""

    def _move(self, action: int | None) -> Action:
        if action is None or action != int(action) or not 0 <= action <= END_TURN:
            raise ValueError(f"Expected an action from 0 to {END_TURN}, got {action!r}")
        turn = self._state.turn
        if action < CLAIM:
            return Flip(turn, int(action))
        return Claim(turn, int(action) - CLAIM) if action < END_TURN else EndTurn(turn)

    def _note_shown(self, view: PracticeView) -> None:
        """An agent looks only on its own turn, so it is told what each seat last turned back."""
        self._shown[view.active] = view.opened
        for seat, cards in self._shown.items():
            self._shown[seat] = tuple(each for each in cards if view.places[each.place])
