// The Whotz tutorial: one go at describing, and one at guessing.

import { Icon } from "../../../art/Icon";
import { Bubble } from "../../../ui/pieces/rulePictures";
import type { Step } from "../../game";
import "./tutorial.css";
import type { ComponentChildren } from "preact";
import { Art } from "../../../art/Art";
import { Figure } from "../../../art/Figure";
import { t } from "../../../locales/words";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { BagShapes } from "../art/garden";
import { Bugs, Tile } from "../Bugs";
import { Glove, Spider } from "./clues";

const TILES = [5, 3];

function Rows({ above, children }: { above: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="tutorial-garden">
      <div>{above}</div>
      <div class="tutorial-choices">{children}</div>
    </div>
  );
}

function Friend(props: { label: string; cheering?: boolean; children: ComponentChildren }) {
  return (
    <span class="tutorial-friend" role="img" aria-label={props.label} data-tint="3">
      <Figure creature="frog" mood={props.cheering ? "cheering" : "thinking"} />
      <Bubble>{props.children}</Bubble>
    </span>
  );
}

const numbers = (choices: number[]) =>
  choices.map((value) => (
    <Button key={value} class="tutorial-number">
      {value}
      <span aria-hidden="true">
        {range(1, value).map((dot) => (
          <i key={dot} />
        ))}
      </span>
    </Button>
  ));
const choice = (index: number) => `.tutorial-choices > :nth-child(${index + 1})`;

export function whotzSteps(): Step[] {
  return [
    {
      words: t("tutorial.draw"),
      scene: (
        <Button tone="bare" class="tutorial-bag" label={t("whotz.lift")}>
          <Art width={100} height={100}>
            <BagShapes />
          </Art>
        </Button>
      ),
      tap: ".tutorial-bag",
    },
    {
      words: t("tutorial.add"),
      scene: <Rows above={<Bugs tiles={TILES} operation="add" />}>{numbers([6, 8, 9])}</Rows>,
      tap: choice(1),
      otherwise: t("tutorial.add_again"),
    },
    {
      words: t("tutorial.describe"),
      scene: (
        <Rows above={<Bugs tiles={TILES} operation="add" total={8} />}>
          <Button tone="bare">
            <Bubble>
              8
              <span class="tutorial-foul">
                <Icon name="flag" />
              </span>
            </Bubble>
          </Button>
          <Button tone="bare" label={t("tutorial.spider")}>
            <Bubble>
              <Spider />
            </Bubble>
          </Button>
        </Rows>
      ),
      tap: choice(1),
      otherwise: t("tutorial.foul"),
    },
    {
      words: t("tutorial.guessed"),
      scene: (
        <Rows
          above={
            <Friend label="8" cheering>
              8
            </Friend>
          }
        >
          <Button big tone="green" icon="tick">
            {t("whotz.got_it")}
          </Button>
        </Rows>
      ),
      tap: choice(0),
    },
    {
      words: t("tutorial.caught"),
      scene: (
        <Rows above={TILES.map((value) => <Tile key={value} value={value} />)}>
          <b class="tutorial-points">{t("outcome.guessed", { count: TILES.length })}</b>
        </Rows>
      ),
    },
    {
      words: t("tutorial.guess"),
      scene: (
        <Rows
          above={
            <Friend label={t("tutorial.glove")}>
              <Glove />
            </Friend>
          }
        >
          {numbers([2, 4, 5])}
        </Rows>
      ),
      tap: choice(2),
      otherwise: t("tutorial.guess_again"),
    },
  ];
}
