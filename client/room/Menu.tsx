import { LearnButton } from "../learning/LearnButton";
import { t } from "../locales/words";
import { useMatch, useSession } from "../net/session";
import type { Command } from "../protocol";
import { Button, SureButton } from "../ui/controls/Button";
import { DeviceButtons } from "../ui/controls/DeviceButtons";
import { useSurroundings } from "../ui/life/surroundings";
import { Sheet } from "../ui/pieces/Sheet";
import { goTo } from "../ui/place";
import type { MenuProps } from "../ui/table/GameFrame";
import { useInCharge } from "../ui/table/Hold";
import { InviteButton } from "./InviteButton";
import { Players } from "./Players";

export function Menu(props: MenuProps) {
  const { view, classroom } = useSession();
  const { menu } = useSurroundings();
  const inCharge = useInCharge();
  return (
    <Sheet title={t("menu.open")} onClose={props.onClose}>
      {menu}
      {inCharge && <HostControls {...props} />}
      <LearnButton game={view.setup.game} />
      <DeviceButtons named />
      {classroom ? (
        classroom.menu
      ) : (
        <>
          <Button icon="home" onPress={() => goTo("")}>
            {t("home.go")}
          </Button>
          <h3>{t("lobby.players")}</h3>
          <Players />
          {/* Each level of the path is a room of its own, so its company is chosen on the map. */}
          {!menu && <InviteButton />}
        </>
      )}
    </Sheet>
  );
}

function HostControls({ awaited, onClose }: MenuProps) {
  const { view, send } = useSession();
  const { match, at } = useMatch();
  const { hold } = match;
  const missing = hold?.type === "Waiting" ? hold.seats[0] : undefined;
  const idle = missing === undefined ? awaited : at(missing);

  function order(command: Command) {
    send(command);
    onClose();
  }

  return (
    <>
      {view.host && hold?.type !== "Paused" && (
        <Button tone="gold" icon="pause" onPress={() => order({ type: "Pause" })}>
          {t("menu.pause")}
        </Button>
      )}
      {view.host && idle && (
        <Button icon="next" onPress={() => order({ type: "SkipPlayer", player: idle.id })}>
          {t("menu.skip", { name: idle.name })}
        </Button>
      )}
      <SureButton
        label={t("menu.end")}
        sure={t("menu.end_sure")}
        onPress={() => order({ type: "EndGame" })}
      />
    </>
  );
}
