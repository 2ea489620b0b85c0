import "./Board.css";
import { Scene } from "../art/Scene";
import type { BoardGame } from "../games/game";
import { explain, t } from "../locales/words";
import { Doorstep } from "../ui/loading/Doorstep";
import { TryAgain } from "../ui/loading/later";
import { useCourse } from "./course";
import { daylight } from "./daylight";
import { Playing } from "./Playing";
import { YearGroups } from "./YearGroups";

/** The page, once every game's part of it has arrived. */
export function boardPage(games: readonly BoardGame[]) {
  return ({ query }: { query: URLSearchParams }) => (
    <Scene scenery={daylight}>
      <Board games={games} year={Number.parseInt(query.get("board") ?? "", 10)} />
    </Scene>
  );
}

function Board({ games, year }: { games: readonly BoardGame[]; year: number }) {
  const course = useCourse();
  if (!course) return <Doorstep words={t("load.waiting")} waiting />;
  if (course.trouble) {
    return (
      <Doorstep words={explain(course.trouble)}>
        <TryAgain />
      </Doorstep>
    );
  }
  if (!course.value[year]) return <YearGroups years={course.value} games={games} />;
  return <Playing key={year} year={year} games={games} />;
}
