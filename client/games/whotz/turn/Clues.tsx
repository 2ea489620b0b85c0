import "./Clues.css";
import { t } from "../../../locales/words";
import { useMatch } from "../../../net/session";
import type { HandView, WhotzView } from "../../../protocol";
import { useReadAloud } from "../../../ui/device/speech";
import { Avatar } from "../../../ui/pieces/Avatar";
import { ScrollingList } from "../ScrollingList";
import type { TurnProps } from "./props";
import { WorkingOut } from "./WorkingOut";

const LONG_CLUE = 70;

/** Bots give their clues in English. Which language a person types in is not known. */
export function useClueLanguage({ describer }: WhotzView): "en" | undefined {
  return useMatch().match.bots.includes(describer) ? "en" : undefined;
}

/** The typed clues, the latest first, and what the guessers made of them. */
export function Clues({ game, hand }: TurnProps) {
  const { at } = useMatch();
  const lang = useClueLanguage(game);
  const listens = hand.role !== "describer";
  useReadAloud(listens ? hand.clues[hand.clues.length - 1] : null, lang);
  return (
    <div class="clues" aria-live="polite">
      {listens && hand.total_known && hand.clues.length === 0 && <p>{t("whotz.no_clue")}</p>}
      {hand.clues.length > 0 && (
        <div class="clues-said">
          {listens && <Avatar creature={at(game.describer).creature} />}
          <ScrollingList latest={hand.clues_given} label={t("whotz.clues")}>
            {hand.clues
              .map((clue, index) => (
                <li
                  key={hand.clues_given - hand.clues.length + index}
                  dir="auto"
                  lang={lang}
                  data-long={clue.length > LONG_CLUE || undefined}
                >
                  {clue}
                </li>
              ))
              .reverse()}
          </ScrollingList>
        </div>
      )}
      <Reply hand={hand} />
    </div>
  );
}

function Reply({ hand }: { hand: HandView }) {
  const { at } = useMatch();
  const guess = hand.guesses[hand.guesses.length - 1];
  const stuck = hand.stuck[hand.stuck.length - 1];
  const asking = stuck === undefined ? null : t("whotz.stuck", { name: at(stuck).name });
  useReadAloud(asking);
  return (
    <>
      {guess && (
        <div class="wrong-guess">
          {t("whotz.wrong_guess", { name: at(guess.seat).name, total: guess.total })}
          {guess.working && <WorkingOut working={guess.working} />}
        </div>
      )}
      {asking && <p class="stuck">{asking}</p>}
    </>
  );
}
