import "./Cover.css";
import { listed, t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { WhotzView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { Avatar } from "../../../ui/pieces/Avatar";
import { tintOf } from "../../../ui/tint";
import { Tile } from "../Bugs";
import { teamName } from "../teams";

/** Before the turn: the describer takes the device, and the clock starts when they lift this. */
export function Cover({ game }: { game: WhotzView }) {
  const { match, seats, at, play } = useMatch();
  const describer = at(game.describer);
  const { name } = describer;
  const shared = seats.some((player) => player.mine && player.seat !== describer.seat);
  const guessers = seats.filter(
    (player) => player.team === game.team && player.seat !== describer.seat,
  );
  const ready = game.phase.type === "ReadyView" ? game.phase : null;
  const opening = ready?.opening ?? [];
  const starter = (ready?.starters ?? [game.describer]).map(at).find((each) => each.mine);
  const names = listed(guessers.map((each) => each.name));
  const toBots = game.typed && !game.people_guessing;
  const own = shared ? "whotz.pass_to" : "whotz.your_go";
  const heading = describer.mine ? own : starter ? "whotz.bot_describes" : "whotz.getting_ready";
  const advice = describer.mine
    ? t(toBots ? "whotz.type_to_bots" : "whotz.no_peeking", { names })
    : t("whotz.guess_for_bot");
  const best = match.best_before;
  return (
    <div class="cover">
      <div class="cover-card paper" data-tint={tintOf(game.team)} tabIndex={-1} data-refocus>
        <Avatar creature={describer.creature} />
        <div>
          <h2>{t(heading, { name })}</h2>
          {starter && <p>{advice}</p>}
          {starter && (
            <Button
              big
              tone="green"
              icon={describer.mine ? "eye" : "play"}
              onPress={() => play(starter.seat, { type: "Lift", turn: game.turn })}
            >
              {t(describer.mine ? "whotz.lift" : "whotz.ready")}
            </Button>
          )}
          <small>
            {game.target === null
              ? t("whotz.round", { round: game.round + 1, turns: game.settings.turns })
              : t("whotz.target", { target: game.target })}
          </small>
          {best !== null && <small>{t("whotz.best", { best })}</small>}
          {match.bots.length > 0 && <small>{t("whotz.bots_in_english")}</small>}
        </div>
      </div>
      {opening.length > 0 && (
        <div class="opening">
          <p>{t("whotz.opening")}</p>
          {opening.map((round) => (
            <div class="bugs">
              {round.map(({ team, tile }) => (
                <Tile
                  key={team}
                  value={tile}
                  shell={team}
                  label={t("whotz.opening_tile", { team: teamName(team), tile })}
                />
              ))}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
