// The two Numerus tutorials, played on the real table's pieces.
import "../fast/Pads.css";
import "./tutorials.css";
import type { ComponentChildren } from "preact";
import { CardFace } from "../../../art/brewing/CardFace";
import { Cauldron } from "../../../art/brewing/Cauldron";
import { FillingBottle } from "../../../art/brewing/potions";
import { t } from "../../../locales/words";
import type { Ingredient, Potion } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import type { Step } from "../../game";
import { blue, EIGHT, FIVE, red, SEVEN, TEN, yellow } from "../samples";
import { block } from "../table/arrangements";
import { Board } from "../table/Board";
import { cardLabel, Potions } from "../table/cards";
import { WorkedSum } from "../table/WorkedSum";
import { CountRule, Silence, TimeLeft, TurnLost } from "./pictures";

const TOO_FEW = { cards: [red(5), red(3)], potion: EIGHT };
const ENOUGH = { cards: [red(5), red(2), blue(1)], potion: EIGHT };

const place = (index: number) => `[data-anchor="place-${index}"] button`;
const nth = (row: string, index: number) => `${row} > :nth-child(${index + 1})`;

interface Lay {
  potions: readonly Potion[];
  cards: readonly Ingredient[];
}

interface TableProps extends Lay {
  lifted: number[];
  hidden?: boolean;
  /** Rings each potion's count of cards. */
  counted?: boolean;
  children: ComponentChildren;
}

function Table(props: TableProps) {
  const places = props.cards.map((card, index) => {
    const lifted = props.lifted.includes(index);
    const shown = lifted || !props.hidden ? card : undefined;
    return (
      <button
        type="button"
        class="board-card"
        aria-label={shown ? cardLabel(shown) : t("card.face_down", { place: index + 1 })}
        data-lifted={lifted || undefined}
      >
        <CardFace key={shown ? "up" : "down"} card={shown} />
      </button>
    );
  });
  return (
    <div class="tutorial-table" data-counted={props.counted || undefined}>
      <Potions slots={props.potions} lit={[]} onPress={props.hidden ? () => {} : undefined} />
      <Board arrange={(size) => block(3, places.length / 3, size)} places={places} />
      <div class="tutorial-hand">{props.children}</div>
    </div>
  );
}

function brewed(cards: readonly Ingredient[], potion: Potion): Step {
  const scene = (
    <div class="tutorial-brewed">
      <WorkedSum cards={cards} total={potion.number} />
      <div>
        <Cauldron brew={potion.colour} />
        <FillingBottle potion={potion} />
      </div>
    </div>
  );
  return { words: t("tutorial.brewed", { count: potion.points }), scene };
}

/** Turns over the cards at these places, one step each, and then shows them all. */
function turn(lay: Lay, places: number[], then: Omit<Step, "scene">): Step[] {
  const scene = (lifted: number[]) => (
    <Table {...lay} lifted={lifted} hidden counted={lifted.length === places.length}>
      <WorkedSum cards={lifted.flatMap((index) => lay.cards[index] ?? [])} total={null} counting />
      {lifted.length > 1 && (
        <Button tone="gold" icon="next" class="end-turn">
          {t("practice.end_turn")}
        </Button>
      )}
    </Table>
  );
  const words = [t("tutorial.first"), t("tutorial.second"), t("tutorial.third")];
  return [
    ...places.map((next, done) => ({
      words: words[done] as string,
      scene: scene(places.slice(0, done)),
      tap: place(next),
    })),
    { ...then, scene: scene(places) },
  ];
}

export function practiceSteps(): Step[] {
  const first = {
    potions: [FIVE, SEVEN, EIGHT],
    cards: [blue(4), red(2), blue(1), red(5), yellow(3), yellow(2)],
  };
  const second = {
    potions: [FIVE, TEN, EIGHT],
    cards: [red(3), red(2), blue(1), red(5), blue(6), yellow(2)],
  };
  const claim = (slot: number, total: number) => ({
    words: t("tutorial.claim"),
    tap: `${nth(".potions", slot)} button`,
    otherwise: t("tutorial.not_that", { total }),
  });
  return [
    ...turn(first, [0, 4], claim(1, 7)),
    brewed([blue(4), yellow(3)], SEVEN),
    ...turn(second, [3, 0], { words: t("tutorial.too_few"), tap: ".end-turn" }),
    { words: t("tutorial.turn_lost"), scene: <TurnLost claim={TOO_FEW} /> },
    ...turn(second, [3, 1, 2], claim(2, 8)),
    brewed(ENOUGH.cards, EIGHT),
  ];
}

/** Calls the potion in this slot, picks the cards at these places, and brews. */
function race(lay: Lay, slot: number, places: number[], call: Omit<Step, "scene">): Step[] {
  const potion = lay.potions[slot] as Potion;
  const cards = places.flatMap((index) => lay.cards[index] ?? []);
  const pad = (face: ComponentChildren) => (
    <div class="pad" data-tint="0">
      <div class="pad-face">{face}</div>
    </div>
  );
  const calling = (
    <Table {...lay} lifted={[]} counted>
      {!call.otherwise && <WorkedSum cards={cards} total={potion.number} />}
      {pad(
        lay.potions.map(({ number }) => (
          <button key={number} type="button" class="call">
            {number}
          </button>
        )),
      )}
    </Table>
  );
  const showing = (done: number) => (
    <Table {...lay} lifted={places.slice(0, done)}>
      <TimeLeft share={1 - done / (places.length + 1)} />
      {pad(
        <Button tone="green" icon="potion" off={done === 0}>
          {t("fast.brew")}
        </Button>,
      )}
    </Table>
  );
  return [
    { ...call, scene: calling, tap: nth(".pad-face", slot) },
    ...places.map((next, done) => ({
      words: t(done ? "tutorial.pick" : "tutorial.hurry", { value: cards[done]?.value ?? 0 }),
      scene: showing(done),
      tap: place(next),
    })),
    { words: t("tutorial.brew"), scene: showing(places.length), tap: ".pad-face button" },
    brewed(cards, potion),
  ];
}

export function fastSteps(): Step[] {
  const first = { potions: [FIVE, SEVEN, TEN], cards: [blue(4), red(9), yellow(3)] };
  const second = { potions: [FIVE, TEN, EIGHT], cards: ENOUGH.cards };
  const wrong = { cards: [blue(4), red(9)], potion: SEVEN };
  return [
    ...race(first, 1, [0, 2], { words: t("tutorial.call") }),
    { words: t("tutorial.silence"), scene: <Silence claim={wrong} /> },
    { words: t("tutorial.count"), scene: <CountRule short={TOO_FEW} full={ENOUGH} /> },
    ...race(second, 2, [0, 1, 2], {
      words: t("tutorial.spot"),
      otherwise: t("tutorial.spot_again"),
    }),
  ];
}
