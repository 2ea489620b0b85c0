// The Whotz tutorial: one go at describing in pictures, and one at guessing.
import "./tutorial.css";
import type { ComponentChildren } from "preact";
import { Figure } from "../../../art/creatures/Figure";
import { Icon } from "../../../art/Icon";
import { t } from "../../../locales/words";
import type { PictureName } from "../../../protocol";
import { range } from "../../../range";
import { Button } from "../../../ui/controls/Button";
import { Bubble } from "../../../ui/pieces/rulePictures";
import type { Step } from "../../game";
import { Bag } from "../art/Bag";
import { Jar } from "../art/Jar";
import { Bugs } from "../Bugs";
import { CountingPicture, Picture, pictureName } from "../gallery/Picture";
import { signName, WorkedClue } from "../pictures/Clue";
import { PAIR_OF_FOURS } from "./example";

const TILES = [5, 3];

function Rows({ above, children }: { above: ComponentChildren; children?: ComponentChildren }) {
  return (
    <div class="tutorial-garden">
      <div>{above}</div>
      <div class="tutorial-choices">{children}</div>
    </div>
  );
}

/** The total, over as much of its clue as there is. */
function SoFar({ pictures, plus }: { pictures: PictureName[]; plus?: boolean }) {
  return (
    <div class="tutorial-so-far">
      <Bugs tiles={TILES} operation="add" total={8} dots />
      <span class="picture-clue">
        {pictures.map((name, at) => (
          <>
            <span role="img" aria-label={pictureName(name)}>
              <Picture name={name} />
            </span>
            {plus && at === 0 && <b>+</b>}
          </>
        ))}
        {pictures.length < (plus ? 2 : 1) && <span class="tutorial-gap" />}
      </span>
    </div>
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
const pictures = (names: PictureName[]) =>
  names.map((name) => <CountingPicture key={name} name={name} class="tutorial-counting" />);
const choice = (index: number) => `.tutorial-choices > :nth-child(${index + 1})`;

export function whotzSteps(): Step[] {
  return [
    {
      words: t("tutorial.draw"),
      scene: (
        <Button tone="bare" class="tutorial-bag" label={t("whotz.lift")}>
          <Bag />
        </Button>
      ),
      tap: ".tutorial-bag",
    },
    {
      words: t("tutorial.add"),
      scene: <Rows above={<Bugs tiles={TILES} operation="add" dots />}>{numbers([6, 8, 9])}</Rows>,
      tap: choice(1),
      otherwise: t("tutorial.add_again"),
    },
    {
      words: t("tutorial.describe"),
      scene: (
        <Rows above={<SoFar pictures={[]} />}>
          <Button tone="bare">
            <Bubble>
              8
              <span class="tutorial-foul">
                <Icon name="flag" />
              </span>
            </Bubble>
          </Button>
          {pictures(["dog-legs"])}
        </Rows>
      ),
      tap: choice(1),
      otherwise: t("tutorial.foul"),
    },
    {
      words: t("tutorial.sign"),
      scene: (
        <Rows above={<SoFar pictures={["dog-legs"]} />}>
          <Button tone="gold" class="tutorial-sign" label={signName("+")}>
            +
          </Button>
        </Rows>
      ),
      tap: choice(0),
    },
    {
      words: t("tutorial.finish"),
      scene: (
        <Rows above={<SoFar pictures={["dog-legs"]} plus />}>
          {pictures(["rabbit-ears", "car-wheels", "unicorn-horn"])}
        </Rows>
      ),
      tap: choice(1),
      otherwise: t("tutorial.finish_again"),
    },
    {
      words: t("tutorial.send"),
      scene: (
        <Rows above={<SoFar pictures={["dog-legs", "car-wheels"]} plus />}>
          <Button tone="green" icon="tick" class="tutorial-sign" label={t("whotz.send")} />
        </Rows>
      ),
      tap: choice(0),
    },
    {
      words: t("tutorial.caught"),
      scene: (
        <Rows
          above={
            <div class="tutorial-so-far">
              <WorkedClue working={PAIR_OF_FOURS} />
            </div>
          }
        >
          <span class="tutorial-friend" data-tint="3">
            <Figure creature="frog" mood="cheering" />
            <Jar team={0} bugs={TILES.length} />
          </span>
        </Rows>
      ),
    },
    {
      words: t("tutorial.guess"),
      scene: (
        <Rows
          above={
            <span
              class="tutorial-friend"
              role="img"
              aria-label={pictureName("hand-fingers")}
              data-tint="3"
            >
              <Figure creature="frog" mood="waving" />
              <Bubble>
                <Picture name="hand-fingers" />
              </Bubble>
            </span>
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
