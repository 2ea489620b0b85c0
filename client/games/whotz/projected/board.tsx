import "./board.css";
import "./words/add";
import { Figure } from "../../../art/creatures/Figure";
import { t } from "../../../locales/words";
import type { ClassDescribes, ClassGuesses, Working } from "../../../protocol";
import type { BoardGame, BoardProps } from "../../game";
import { Bugs } from "../Bugs";
import { Clue, WorkedClue } from "../pictures/Clue";

function Answer({ working }: { working: Working }) {
  return (
    <div class="giant-clue" style={{ "--pictures": working.facts.length }}>
      <WorkedClue working={working} />
    </div>
  );
}

function Guessing({ scene: { clue, working }, step }: BoardProps<ClassGuesses>) {
  if (step === "revealed") return <Answer working={working} />;
  return (
    <div class="giant-clue" style={{ "--pictures": clue.pictures.length }}>
      <Clue clue={clue} />
    </div>
  );
}

function Describing({ scene, step }: BoardProps<ClassDescribes>) {
  if (step === "covered") {
    return (
      <div class="back-turned" data-tint="3">
        <span>
          <Figure creature="lion" mood="sleeping">
            <path
              d="M14 47q36-9 72 0v15q-36-7-72 0z"
              fill="var(--red)"
              transform="rotate(13 50 84)"
            />
          </Figure>
        </span>
        <p>{t("giant.back_turned")}</p>
      </div>
    );
  }
  return (
    <div class="giant-bugs">
      {step === "asked" && <Bugs tiles={scene.tiles} operation={scene.operation} />}
      <p>{t(step === "asked" ? "giant.no_numbers" : "giant.example")}</p>
      {step === "revealed" && <Answer working={scene.example} />}
    </div>
  );
}

export const boardGames: BoardGame[] = [
  {
    name: "picture-clue",
    title: () => t("giant.guess.title"),
    like: "whotz",
    prompt: () => t("giant.guess"),
    Scene: Guessing,
  } satisfies BoardGame<ClassGuesses>,
  {
    name: "back-turned",
    title: () => t("giant.describe.title"),
    like: "whotz",
    prompt: (_, covered) => t(covered ? "giant.turn_round" : "giant.describe"),
    Scene: Describing,
  } satisfies BoardGame<ClassDescribes>,
];
