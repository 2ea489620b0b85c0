import "./Cover.css";
import { listed, t } from "../../../locales/words";
import { useMatch, useSession } from "../../../net/session";
import { BOT_FACES, type ShortView, type WhotzView } from "../../../protocol";
import { Button, SureButton } from "../../../ui/controls/Button";
import { Avatar } from "../../../ui/pieces/Avatar";
import { tintOf } from "../../../ui/tint";

/** In place of a turn, when its team has too few players left. */
export function Short({ game, short }: { game: WhotzView; short: ShortView }) {
  const { view, send, classroom } = useSession();
  const { seats, at, play } = useMatch();
  const chooser = seats.find((each) => each.mine);
  const names = listed(short.missing.map((seat) => at(seat).name));
  const { turn } = game;

  async function chooseTeams() {
    if (await send({ type: "EndGame" })) send({ type: "ToLobby" });
  }

  return (
    <div class="cover">
      <div class="cover-card paper" data-tint={tintOf(game.team)} tabIndex={-1} data-refocus>
        <div>
          <h2>{t("whotz.missing", { names, count: short.missing.length })}</h2>
          {chooser && (
            <Button
              big
              tone="green"
              onPress={() => play(chooser.seat, { type: "InviteBot", turn })}
            >
              <Avatar creature={BOT_FACES.medium} />
              {t("whotz.invite_bot")}
            </Button>
          )}
          {chooser && game.teams.length > 1 && (
            <Button icon="next" onPress={() => play(chooser.seat, { type: "MissTurn", turn })}>
              {t("whotz.miss_turn")}
            </Button>
          )}
          {view.host ? (
            <SureButton
              label={t("whotz.new_teams")}
              sure={t("whotz.new_teams_sure")}
              onPress={chooseTeams}
            />
          ) : (
            <small>{t(classroom ? "whotz.teacher_teams" : "whotz.host_teams")}</small>
          )}
        </div>
      </div>
    </div>
  );
}
