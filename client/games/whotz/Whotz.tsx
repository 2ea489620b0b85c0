import "./turn/words/add";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/words";
import { type Seated, useMatch } from "../../net/session";
import type { HandView, WhotzView } from "../../protocol";
import { TapGuard } from "../../ui/controls/Button";
import { GameFrame } from "../../ui/table/GameFrame";
import { Scores } from "../../ui/table/Scores";
import { TeamBug } from "./art/TeamBug";
import { Cover } from "./between/Cover";
import { Review } from "./between/Review";
import { Short } from "./between/Short";
import { useFamilyFacts } from "./lobby/familyFacts";
import { teamName } from "./teams";
import { dropDraft } from "./turn/draft";
import { Turn } from "./turn/Turn";

export function Whotz({ game }: { game: WhotzView }) {
  const { at } = useMatch();
  const { phase } = game;
  useFamilyFacts();
  const awaited =
    phase.type === "ReviewView" ? phase.judges : phase.type === "ReadyView" ? phase.starters : [];
  const describer = at(game.describer);
  const reviewing = phase.type === "ReviewView" ? phase : null;
  const hand = phase.type === "HandView" && phase.role !== "covered" ? phase : null;
  const typesClue = hand?.role === "describer" && hand.total_known;
  useEffect(() => {
    if (!typesClue) dropDraft();
  }, []);
  const scores = game.teams.map(({ score }, team) => ({
    index: team,
    name: teamName(team),
    points: score,
    picture: (
      <span class="avatar">
        <TeamBug team={team} />
      </span>
    ),
    active: team === game.team,
  }));
  return (
    <GameFrame
      prompt={prompt(game, describer)}
      about={phase.type === "ShortView" ? undefined : describer}
      awaited={at(awaited[0] ?? game.describer)}
      scores={<Scores scores={scores} />}
    >
      <TapGuard subject={`${game.turn}/${phase.type}/${hand?.hand}/${hand?.total_known}`}>
        {reviewing ? (
          <Review game={game} review={reviewing} />
        ) : hand ? (
          <Turn game={game} hand={hand} />
        ) : phase.type === "ShortView" ? (
          <Short game={game} short={phase} />
        ) : (
          <Cover game={game} />
        )}
      </TapGuard>
    </GameFrame>
  );
}

function prompt(game: WhotzView, { name }: Seated): string {
  const team = teamName(game.team);
  if (game.phase.type === "HandView") return t(handPrompt(game, game.phase), { name });
  if (game.phase.type === "ShortView") return t("whotz.short", { team });
  if (game.phase.type !== "ReviewView") return t("whotz.up_next", { name, team });
  if (game.phase.sets.some((set) => set.appeal === "open")) return t("whotz.appeals", { name });
  return game.turn_score
    ? t("whotz.review", { team, count: game.turn_score })
    : t("whotz.review_none");
}

function handPrompt({ operation, typed, in_pictures }: WhotzView, hand: HandView) {
  const { role, total_known } = hand;
  if (role === "covered") return "whotz.pass_to";
  if (in_pictures && total_known) {
    if (role === "describer") return "pictures.describe";
    if (hand.clues_given === 0) return "pictures.choosing";
    if (role === "guesser") return "pictures.guess";
  }
  if (role === "describer")
    return total_known ? "whotz.describe" : (`whotz.work_out.${operation}` as const);
  if (!total_known) return "whotz.working";
  if (role === "guesser") return typed ? "whotz.type" : "whotz.shout";
  return role === "opponent" && !in_pictures ? "whotz.judge" : "whotz.describing";
}
