// The rules that a child would otherwise learn by losing a turn, each as a picture.
import "./pictures.css";
import "../../../ui/table/TimeBar.css";
import type { ComponentChildren } from "preact";
import { CardFace, PotionFace } from "../../../art/brewing/CardFace";
import { Bottle } from "../../../art/brewing/potions";
import { Icon } from "../../../art/Icon";
import { t } from "../../../locales/words";
import type { Creature, Ingredient, Potion } from "../../../protocol";
import { Avatar } from "../../../ui/pieces/Avatar";
import { potionLabel } from "../table/cards";

interface Claim {
  cards: readonly Ingredient[];
  potion: Potion;
}

function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="tutorial-row" role="img" aria-label={label}>
      {children}
    </div>
  );
}

function Card({ card }: { card?: Ingredient }) {
  return (
    <span class="tutorial-card">
      <CardFace card={card} />
    </span>
  );
}

function Mark({ right }: { right?: boolean }) {
  return (
    <span class="tutorial-mark" data-right={right || undefined}>
      <Icon name={right ? "tick" : "close"} />
    </span>
  );
}

function Player({ creature, resting }: { creature: Creature; resting?: boolean }) {
  return (
    <span class="tutorial-player" data-tint={creature === "fox" ? 0 : 2} data-resting={resting}>
      <Avatar creature={creature} beaming={!resting} />
    </span>
  );
}

function Tried({ cards, potion, right, counted }: Claim & { right?: boolean; counted?: boolean }) {
  const sum = cards.map(({ value }) => value).join(" + ");
  const label = t(right ? "tutorial.brews" : "tutorial.fails", {
    sum,
    potion: potionLabel(potion),
  });
  return (
    <Row label={label}>
      {cards.map((card) => (
        <Card card={card} />
      ))}
      <Icon name="next" />
      <span class="tutorial-potion" data-counted={counted ? potion.cards : undefined}>
        <PotionFace potion={potion} />
      </span>
      <Mark right={right} />
    </Row>
  );
}

/** The game's own bar, standing still, so that a learner is not hurried. */
export function TimeLeft({ share }: { share: number }) {
  return (
    <div class="tutorial-time" role="img" aria-label={t("setting.show_s")}>
      <Icon name="clock" />
      <div class="time-bar">
        <div style={{ transform: `scaleX(${share})` }} />
      </div>
    </div>
  );
}

export function CountRule({ short, full }: { short: Claim; full: Claim }) {
  return (
    <div class="tutorial-picture">
      <Tried {...short} counted />
      <Tried {...full} counted right />
    </div>
  );
}

export function TurnLost({ claim }: { claim: Claim }) {
  return (
    <div class="tutorial-picture">
      <Tried {...claim} counted />
      <Row label={t("tutorial.next_player")}>
        <Player creature="fox" resting />
        <Card />
        <Card />
        <Icon name="next" />
        <Player creature="frog" />
      </Row>
    </div>
  );
}

export function Silence({ claim }: { claim: Claim }) {
  return (
    <div class="tutorial-picture">
      <Tried {...claim} />
      <Row label={t("tutorial.too_slow")}>
        <TimeLeft share={0} />
        <Mark />
      </Row>
      <Row label={t("fast.silenced")}>
        <span class="tutorial-hushed">
          <Player creature="fox" resting />
          <Icon name="moon" />
        </span>
        <Icon name="next" />
        <Player creature="frog" />
        <span class="tutorial-bottle">
          <Bottle potion={claim.potion} />
        </span>
        <Icon name="next" />
        <Player creature="fox" />
      </Row>
    </div>
  );
}
