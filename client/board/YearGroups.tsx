import "./YearGroups.css";
import { useState } from "preact/hooks";
import { Figure } from "../art/creatures/Figure";
import type { BoardGame } from "../games/game";
import { t } from "../locales/words";
import { type Creature, everySides, type Starter, type Year } from "../protocol";
import { Button } from "../ui/controls/Button";
import { DeviceButtons } from "../ui/controls/DeviceButtons";
import { Choice } from "../ui/controls/fields";
import { HomeButton } from "../ui/controls/HomeButton";
import { goTo } from "../ui/place";
import { useClicker } from "./clicker";
import { dayName, subjectOf, yearName } from "./course";
import { GameChoice } from "./GameChoice";
import {
  boardQuery,
  type Choices,
  choices,
  choose,
  keepProgress,
  lineUp,
  progressOf,
} from "./progress";
import { SixWeeks } from "./SixWeeks";

/** They grow with the children. */
const MASCOTS: Creature[] = ["chick", "rabbit", "panda", "tiger", "elephant"];

function unfinished(year: number) {
  const { latest } = progressOf(year);
  return latest && !latest.over ? latest.play : undefined;
}

function start(year: number) {
  choose({ year });
  const [play, { sides, only }] = [unfinished(year), choices()];
  if (play?.sides !== sides || play.only !== only) keepProgress(year, { latest: undefined });
  goTo(boardQuery(year));
}

/** The one thing that a teacher has to choose. A tap on it starts the class's next starter. */
export function YearGroups({ years, games }: { years: Year[]; games: readonly BoardGame[] }) {
  const [chosen, setChosen] = useState(choices);
  const [planning, setPlanning] = useState(false);
  function change(changes: Partial<Choices>) {
    choose(changes);
    setChosen(choices());
  }
  useClicker({
    on: () => start(choices().year),
    back: () => change({ year: (choices().year + 1) % years.length }),
  });
  return (
    <main class="projected year-groups">
      <header>
        <HomeButton tone="quiet" />
        <h1>{t("board.which_year")}</h1>
        <DeviceButtons />
      </header>
      <ul>
        {years.map(({ age, starters }, year) => {
          const play = unfinished(year);
          const starter = starters[(play ?? progressOf(year).next).starter] as Starter;
          const lit = year === chosen.year;
          return (
            <li key={year} class="year-group" data-tint={year} aria-current={lit || undefined}>
              <Button onPress={() => start(year)}>
                <Figure creature={MASCOTS[year] ?? "owl"} mood={lit ? "waving" : "resting"} />
                <strong>{yearName(year)}</strong>
                <small>{t("board.ages", { from: age - 1, to: age })}</small>
                <b>
                  {play ? t("board.go_on", { round: play.marks.length + 1 }) : dayName(starter)}
                </b>
                <small>{subjectOf(starter)}</small>
              </Button>
            </li>
          );
        })}
      </ul>
      <p>{t("board.clicker")}</p>
      <footer class="paper">
        <Choice
          label={t("board.sides")}
          value={chosen.sides}
          options={everySides}
          name={(each) => t(`board.sides.${each}`)}
          onChange={(sides) => change({ sides })}
        />
        <GameChoice games={games} value={chosen.only} onChange={(only) => change({ only })} />
        <Button tone="gold" icon="book" onPress={() => setPlanning(true)}>
          {t("board.six_weeks")}
        </Button>
      </footer>
      {planning && (
        <SixWeeks
          years={years}
          year={chosen.year}
          nextIn={(year) => progressOf(year).next.starter}
          onClose={() => setPlanning(false)}
          onChoose={(year, starter) => {
            lineUp(year, starter);
            start(year);
          }}
        />
      )}
    </main>
  );
}
