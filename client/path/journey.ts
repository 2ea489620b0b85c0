// What the path's pages ask of the family's record.
import { useEffect, useState } from "preact/hooks";
import { t } from "../locales/words";
import type { Answer } from "../net/api";
import { askFamily, refreshFamily } from "../net/family";
import { deviceToken } from "../net/memory";
import type { GameId, GoingOn, Hat, JourneyView, Place, Prize } from "../protocol";

/** Who plays along: other children of the family, and perhaps a grown-up. */
export interface Company {
  children: readonly number[];
  grownUp: boolean;
}

/** By child. It lasts from level to level, until the page is closed. */
export const companies = new Map<number, Company>();

/** In the place where the child is. */
export const nextGame = ({ games }: JourneyView) => games[games.length - 1] as GameId;

export function useJourney(child: number) {
  const [answer, setAnswer] = useState<Answer<JourneyView>>();
  const load = () => void askFamily<JourneyView>("path", { child }).then(setAnswer);
  useEffect(load, [child]);

  /** Shown at once. If the store did not hear of it, the next visit only shows it again. */
  function change(shown: Partial<JourneyView>, path: string, body: object) {
    setAnswer((old) => (old?.value ? { value: { ...old.value, ...shown } } : old));
    askFamily(path, { child, ...body }).then(refreshFamily);
  }

  const journey = answer?.value;
  return {
    journey,
    trouble: answer?.trouble,
    load,
    wear: (hat: Hat | null) => change({ hat }, "path/wear", { hat }),
    see: (prize: Prize) => change({ news: journey?.news.slice(1) }, "path/seen", { prize }),
  };
}

export function openLevel(child: number, place: Place, { children, grownUp }: Company) {
  return askFamily<GoingOn>("path/play", {
    child,
    token: deviceToken(),
    place,
    others: children,
    guest: grownUp ? t("path.grown_up") : null,
  });
}
