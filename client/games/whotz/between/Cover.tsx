import "./Cover.css";
import { Figure } from "../../../art/creatures/Figure";
import { Pointer } from "../../../art/Pointer";
import { listed, t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { WhotzView } from "../../../protocol";
import { Button } from "../../../ui/controls/Button";
import { tintOf } from "../../../ui/tint";
import { Bag } from "../art/Bag";
import { Tile } from "../Bugs";
import { teamName } from "../teams";
import { PictureRecap } from "../turn/notes";

/** Before the turn: the describer takes the device, and the clock starts as they reach into the bag. */
export function Cover({ game }: { game: WhotzView }) {
  const { match, seats, at, play } = useMatch();
  const { phase, in_pictures } = game;
  const describer = at(game.describer);
  const { name } = describer;
  const shared = seats.some((player) => player.mine && player.seat !== describer.seat);
  const guessers = seats.filter(
    (player) => player.team === game.team && player.seat !== describer.seat,
  );
  const ready = phase.type === "ReadyView" ? phase : null;
  const last = phase.type === "HandView" && phase.clues_given === 0 ? phase.last : null;
  const opening = ready?.opening ?? [];
  const starter = (ready?.starters ?? [game.describer]).map(at).find((each) => each.mine);
  const names = listed(guessers.map((each) => each.name));
  const toBots = in_pictures ? "pictures.to_bots" : "whotz.type_to_bots";
  const own = shared ? "whotz.pass_to" : "whotz.your_go";
  const heading = describer.mine ? own : starter ? "whotz.bot_describes" : "whotz.getting_ready";
  const advice = describer.mine
    ? t(game.typed && !game.people_guessing ? toBots : "whotz.no_peeking", { names })
    : t(in_pictures ? "pictures.for_bot" : "whotz.guess_for_bot");
  const botsType = game.typed && !in_pictures && [describer, ...guessers].some((each) => each.bot);
  const best = match.best_before;
  const lift = starter && (() => play(starter.seat, { type: "Lift", turn: game.turn }));
  return (
    <div class="cover">
      {last?.working?.in_pictures && <PictureRecap by={last.by} working={last.working} />}
      <div class="cover-stage" data-tint={tintOf(game.team)} tabIndex={-1} data-refocus>
        <div class="cover-words paper">
          <h2>{t(heading, { name })}</h2>
          {starter && <p>{advice}</p>}
          <small>
            {game.target === null
              ? t("whotz.round", { round: game.round + 1, turns: game.settings.turns })
              : t("whotz.target", { target: game.target })}
          </small>
          {best !== null && <small>{t("whotz.best", { best })}</small>}
          {botsType && <small>{t("whotz.bots_in_english")}</small>}
        </div>
        <div class="cover-lawn">
          <Figure creature={describer.creature} mood="waving" look="right" />
          {lift ? (
            <Button tone="bare" class="cover-bag" onPress={lift}>
              <Bag />
              <span class="button" data-tone="green">
                {t(describer.mine ? "whotz.lift" : "whotz.ready")}
              </span>
              <Pointer />
            </Button>
          ) : (
            <span class="cover-bag">
              <Bag />
            </span>
          )}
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
