import "./SitIn.css";
import { listed, t } from "../../locales/words";
import { useSession } from "../../net/session";
import { Button } from "../controls/Button";

/** The way into the next game, for each player on this device who sits out. */
export function SitIn() {
  const { view, send } = useSession();
  const resting = view.players.filter(
    ({ sits_out, device }) => sits_out && device !== null && device === view.device,
  );
  if (resting.length === 0) return null;
  return (
    <div class="sit-in">
      <p>{t("player.resting", { names: listed(resting.map(({ name }) => name)) })}</p>
      {resting.map(({ id, name }) => (
        <Button
          key={id}
          tone="gold"
          icon="plus"
          onPress={() => send({ type: "SitIn", player: id })}
        >
          {t("player.sit_in", { name })}
        </Button>
      ))}
    </div>
  );
}
