import "./GameFrame.css";
import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../../locales/words";
import { covers, type Seated, useMatch, useSession } from "../../net/session";
import { Button } from "../controls/Button";
import { useReadAloud } from "../device/speech";
import { Avatar } from "../pieces/Avatar";
import { Hold, WaitNote } from "./Hold";
import { SitIn } from "./SitIn";

const LONG_PROMPT = 42;

export interface MenuProps {
  awaited?: Seated;
  onClose: () => void;
}

/** The room lends its menu, which knows every game, to the one that is being played. */
export const MenuContext = createContext<FunctionComponent<MenuProps>>(() => null);

interface Props {
  /** One short sentence: whose turn is it, and what can I do now? It is read aloud. */
  prompt: string;
  /** What has just happened, for screen readers. They say each sentence once, as it is added. */
  news?: readonly string[];
  about?: Seated;
  /** Whether that player has just done well. */
  beaming?: boolean;
  /** Whom the host could skip. */
  awaited?: Seated;
  scores: ComponentChildren;
  children: ComponentChildren;
}

/** The bar keeps one height whatever it says, so that the table under it never shifts. */
export function GameFrame({ prompt, news = [], about, beaming, awaited, scores, children }: Props) {
  const { view, classroom } = useSession();
  const { match, seats } = useMatch();
  const Menu = useContext(MenuContext);
  const [menu, setMenu] = useState(false);
  const { hold } = match;
  const covered = covers(hold);
  const here = view.players.filter(({ device }) => device !== null && device === view.device);
  const watching = here.length > 0 && !seats.some((seat) => seat.mine);
  const outlook = here.some(({ sits_out }) => sits_out) ? "note.sitting_out" : "note.next_game";
  // A lesson whose time is up has no next game.
  const watchNote = classroom && match.last_round ? "note.watching" : outlook;
  const note = watching ? t(watchNote) : match.last_round && t("note.last_round");
  const long = prompt.length > LONG_PROMPT || Boolean(note) || hold?.type === "Waiting";
  const held = covered && t(hold.type === "Paused" ? "hold.paused" : "hold.countdown");
  useReadAloud(held || prompt);
  return (
    <main class="game" data-playing>
      <header class="game-bar">
        <Button tone="quiet" icon="menu" label={t("menu.open")} onPress={() => setMenu(true)} />
        <div class="prompt">
          {about && <Avatar key={about.id} creature={about.creature} beaming={beaming} />}
          <h1 aria-live="polite" aria-atomic="true" data-long={long || undefined}>
            {hold?.type === "Waiting" ? <WaitNote waiting={hold} /> : prompt}
            {note && <small>{note}</small>}
          </h1>
        </div>
        {scores}
      </header>
      <div class="game-body">
        <div class="game-table" data-covered={covered || undefined}>
          {children}
        </div>
        {covered && <Hold hold={hold} />}
      </div>
      {watching && <SitIn />}
      <div class="spoken" role="log">
        {(held ? [held] : news).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      {menu && <Menu awaited={awaited} onClose={() => setMenu(false)} />}
    </main>
  );
}
