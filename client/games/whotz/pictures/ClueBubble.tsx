import "./ClueBubble.css";
import { Icon } from "../../../art/Icon";
import { Pointer } from "../../../art/Pointer";
import { listed, t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { HandView, PictureClue, TilePicture } from "../../../protocol";
import { useTune } from "../../../ui/device/sound";
import { useReadAloud } from "../../../ui/device/speech";
import { Avatar } from "../../../ui/pieces/Avatar";
import { useSize } from "../../../ui/size";
import { Tile } from "../Bugs";
import { Picture, pictureName } from "../gallery/Picture";
import type { Building } from "./building";
import { Clue, spokenClue, WorkedClue } from "./Clue";

/** A sign's width, and that of "= 12", in pictures. */
const [SIGN, TOTAL] = [0.32, 1.25];

/** What the describer is saying: the clue that is being built, or else the last that was sent. */
export function ClueBubble({ hand, building }: { hand: HandView; building: Building | null }) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const sent = hand.pictures[hand.pictures.length - 1];
  const guess = hand.guesses[hand.guesses.length - 1];
  const draft = building && (building.clue.pictures.length > 0 || !sent) ? building.clue : null;
  const turnedDown = building?.turnedDown;
  // A bot that missed shows a describer what their clue really makes.
  const working =
    building && !draft && hand.stuck.length + hand.guesses.length > 0 && guess?.working;
  const places = turnedDown ? 3 : working ? working.facts.length : placesIn(draft ?? sent);
  const across = places + (places - 1) * SIGN + (working ? TOTAL : 0);
  const picturePx = Math.max(48, Math.min(height * (working ? 0.85 : 1), width / across));
  useReadAloud(!building && sent ? spokenClue(sent) : null);
  useTune(turnedDown ? "miss" : null, turnedDown?.picture ?? "");
  return (
    <>
      <div class="clue-bubble" data-sent={!draft || undefined}>
        <div ref={box} style={{ "--picture": `${picturePx}px`, "--across": across }}>
          {turnedDown ? (
            <TurnedDown key={turnedDown.picture} {...turnedDown} />
          ) : working ? (
            <WorkedClue working={working} />
          ) : draft ? (
            <Clue clue={draft}>{!building?.whole && <span class="next-picture" />}</Clue>
          ) : (
            sent && <Clue key={hand.clues_given} clue={sent} />
          )}
          {hand.role === "guesser" && (hand.hand === 0 || guess) && <Pointer key={guess?.total} />}
        </div>
      </div>
      <Replies hand={hand} />
    </>
  );
}

const placesIn = (clue: PictureClue | undefined) => (clue?.signs.length ?? 0) + 1;

/** What the bubble shows, for a screen reader. */
export function bubbleWords({ pictures }: HandView, building: Building | null): string {
  const clue = building?.clue.pictures.length ? building.clue : pictures[pictures.length - 1];
  if (building?.turnedDown) return t("refusal.picture_of_a_tile");
  const among = building?.among.map(pictureName) ?? [];
  const hint = among.length > 0 ? t("pictures.among", { pictures: listed(among) }) : "";
  return `${clue ? spokenClue(clue) : ""} ${hint}`;
}

/** The picture is the same as a drawn bug, which would be a foul. */
function TurnedDown({ picture, tile }: TilePicture) {
  return (
    <span class="picture-clue turned-down">
      <span>
        <Picture name={picture} />
      </span>
      <b>=</b>
      <Tile value={tile} />
      <b aria-hidden="true" />
      <span>
        <Icon name="flag" />
      </span>
    </span>
  );
}

/** The latest wrong guess, struck through, and whoever wants another clue. */
function Replies({ hand }: { hand: HandView }) {
  const { at } = useMatch();
  const guess = hand.guesses[hand.guesses.length - 1];
  const stuck = hand.stuck[hand.stuck.length - 1];
  return (
    <div class="replies" aria-live="polite">
      {guess && (
        <p key={guess.total}>
          <Avatar creature={at(guess.seat).creature} />
          <s aria-hidden="true">{guess.total}</s>
          <span class="spoken">
            {t("whotz.wrong_guess", { name: at(guess.seat).name, total: guess.total })}
          </span>
        </p>
      )}
      {stuck !== undefined && (
        <p>
          <Avatar creature={at(stuck).creature} />
          <Icon name="again" />
          <span class="spoken">{t("whotz.stuck", { name: at(stuck).name })}</span>
        </p>
      )}
    </div>
  );
}
