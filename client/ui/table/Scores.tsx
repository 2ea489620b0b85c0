import "./Scores.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/words";
import { useMoreSign } from "../pieces/more";
import { Name } from "../pieces/Name";
import { tintOf } from "../tint";

interface Score {
  /** The seat or the team. */
  index: number;
  name: string;
  points: number;
  picture: ComponentChildren;
  active?: boolean;
  offline?: boolean;
}

const CROWD = 3;

export function Scores({ scores }: { scores: readonly Score[] }) {
  const list = useRef<HTMLUListElement>(null);
  const playing = scores.findIndex((score) => score.active);
  useMoreSign(list, scores.length);
  // With many teams the list scrolls sideways, and follows the one that is playing.
  useEffect(() => {
    list.current?.children[playing]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [playing]);
  if (scores.length === 0) return null;
  return (
    <ul
      ref={list}
      class="scores"
      tabIndex={scores.length > CROWD ? 0 : undefined}
      aria-label={t("score.title")}
      data-crowded={scores.length > CROWD || undefined}
      data-tight={scores.length === CROWD || undefined}
    >
      {scores.map(({ index, name, points, picture, active, offline }) => (
        <li
          key={index}
          data-tint={tintOf(index)}
          data-anchor={`seat-${index}`}
          data-active={active || undefined}
          data-offline={offline || undefined}
        >
          <span class="spoken">{t("score.points", { name, count: points })}</span>
          {picture}
          <span class="score-name" aria-hidden="true">
            <Name name={name} />
          </span>
          <b key={points} aria-hidden="true">
            {points}
          </b>
        </li>
      ))}
    </ul>
  );
}
