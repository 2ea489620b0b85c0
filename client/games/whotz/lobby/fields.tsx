import { useEffect } from "preact/hooks";
import { Art, At } from "../../../art/Art";
import { language, t } from "../../../locales/words";
import { useSession } from "../../../net/session";
import { MOST_TEAMS, MOST_TOGETHER } from "../../../protocol";
import { range } from "../../../range";
import { Choice } from "../../../ui/controls/fields";
import { InPlace, later } from "../../../ui/loading/later";
import type { SetupProps } from "../../game";
import { TeamBugShapes } from "../art/TeamBug";
import { useFamilyFacts } from "./familyFacts";
import { Together } from "./Together";

export const Settings = later(async () => (await import("./Settings")).Settings, InPlace);
export const PlayerSettings = later(
  async () => (await import("./OwnFields")).PlayerSettings,
  InPlace,
);
export const ChildSettings = later(
  async () => (await import("./OwnFields")).ChildSettings,
  InPlace,
);

/** What the lobby shows the host of Whotz. */
export function TeamsField({ setup, onChange }: SetupProps) {
  const { view } = useSession();
  const settings = setup.whotz;
  const players = view.players.filter((each) => !each.left);
  const bots = players.some((each) => each.bot);
  const botsNeedPictures =
    (bots || setup.stand_ins) && settings.talk === "aloud" && language() !== "en";
  const playing = players.filter((each) => !each.sits_out).length;
  const offered = range(1, MOST_TEAMS).filter(
    (teams) =>
      teams === settings.teams || (teams > 1 ? 2 * teams <= playing : playing <= MOST_TOGETHER),
  );
  useFamilyFacts();
  // Bots know no other language. A host who chooses typing gets their English.
  useEffect(() => {
    if (botsNeedPictures && !settings.bot_pictures)
      onChange({ whotz: { ...settings, bot_pictures: true } });
  }, [botsNeedPictures]);
  return (
    <>
      {players.length < 2 && !bots && <Together />}
      {players.length > MOST_TOGETHER && offered.length > 1 && (
        <Choice
          label={t("setting.teams")}
          value={settings.teams}
          options={offered}
          picture={(teams) => <Lineup teams={teams} />}
          name={(teams) => (teams === 1 ? t("teams.together") : String(teams))}
          onChange={(teams) => onChange({ whotz: { ...settings, teams } })}
        />
      )}
    </>
  );
}

function Lineup({ teams }: { teams: number }) {
  return (
    <Art width={teams * 100} height={100}>
      {range(0, teams - 1).map((team) => (
        <At key={team} x={team * 100} y={0}>
          <TeamBugShapes team={team} />
        </At>
      ))}
    </Art>
  );
}
