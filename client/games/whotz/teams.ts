import { isMessage, t } from "../../locales/words";
import type { Teams } from "../game";

export function teamName(team: number): string {
  const id = `team.${team}`;
  return isMessage(id) ? t(id) : t("team.numbered", { number: team + 1 });
}

export const teams: Teams = {
  of: (player) => player.team,
  name: teamName,
  note(player) {
    const team = teamName(teams.of(player));
    return player.bot ? t("whotz.bot_in_team", { skill: t(`skill.${player.bot}`), team }) : team;
  },
  won: (names) => t("results.team", { names }),
  together: (count) => t("results.together", { count }),
};
