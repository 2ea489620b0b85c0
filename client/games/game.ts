// What a game brings. The rest of the app knows a game by this alone.
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { Scenery } from "../art/Scene";
import type { MessageId } from "../locales/messages";
import type { Words } from "../locales/words";
import type { Memory } from "../net/memory";
import type { Session } from "../net/session";
import type {
  Activity,
  BoardGameName,
  BoardScene,
  Deck,
  Ending,
  FamilyView,
  GameId,
  LessonEnding,
  LessonTopic,
  MatchView,
  PlayerSetup,
  PlayerView,
  Potion,
  Setup,
} from "../protocol";
import type { Later } from "../ui/loading/later";

/** The server keeps a game's settings, and each player's, under its name. */
export type GameName = keyof Setup & keyof PlayerSetup;
export type GameView = MatchView["game"];
/** The server's ids for a game: its name, or its name and a mode. */
type IdOf<Name extends GameName> = Extract<GameId, Name | `${Name}-${string}`>;

export interface Game<Name extends GameName> {
  name: Name;
  words: Words;
  scenery: Scenery;
  modes: Record<IdOf<Name>, Mode>;
  /** The mode that its door on the home page opens. Only the boxed games have one. */
  door: IdOf<Name> | null;
  lobby: Lobby;
  /** Null if everybody plays for themselves. */
  teams: Teams | null;
  /** The results' headline, if all who play are always on one side. */
  together?: (score: number, ending: Ending | null) => string;
  /** What the results say under their headline. */
  Ending: FunctionComponent<{ ending: Ending }>;
  /** What a seat has won for its shelf. Null if the game puts nothing there. */
  potionsOf: ((game: GameView, seat: number) => readonly Potion[]) | null;
  lesson: Lesson;
  loadBoardGames: () => Promise<readonly BoardGame[]>;
  loadPrintKit: (() => Promise<PrintKit>) | null;
  /** What players make for it in this browser, which their family keeps too. */
  kits?: KeptKits;
}

export type GameKit = FamilyView["kits"][number];

export interface KeptKits {
  memory: keyof Memory;
  kept: () => GameKit[];
  /** From all the family's kits, its own go in the place of what it has. */
  keep: (kits: readonly GameKit[]) => void;
}

/** One way to play a game. Its table and its guide are fetched when they are needed. */
export type Mode<View extends GameView = GameView> = View extends unknown
  ? {
      view: View["type"];
      Table: Later<{ game: View }>;
      /** Shapes, 210 by 140. */
      picture: VNode;
      loadGuide: () => Promise<Guide>;
      /**
       * For a game that can be tried untaught: whether a round has gone by in which the first
       * player scored nothing. On the path its tutorial waits for that.
       */
      needsTeaching?: (view: View) => boolean;
    }
  : never;

export interface SetupProps {
  setup: Setup;
  onChange: (changes: Partial<Setup>) => void;
}

export interface OwnProps {
  own: PlayerSetup;
  onChange: (changes: Partial<PlayerSetup>) => void;
}

export interface Lobby {
  /** For the host, under the players. */
  Extras: FunctionComponent<SetupProps>;
  Settings: FunctionComponent<SetupProps>;
  PlayerSettings: FunctionComponent<OwnProps>;
  /** What players are told of their own settings, which only the host can change. */
  aboutPlayer: (own: PlayerSetup) => string | null;
  /** If there are too few players to start as things stand, the one tap that would mend that. */
  quickStart: (session: Session) => QuickStart | null;
}

export interface QuickStart {
  label: string;
  /** Whether the label needs smaller letters on a phone. */
  wordy: boolean;
  withBot: boolean;
  /** Whether it needs the age of the one who plays, which is asked only once. */
  asksAge?: boolean;
  start: (age?: number) => void;
}

export interface Teams {
  of: (player: PlayerView) => number;
  name: (team: number) => string;
  /** What the lobby says under a player's name. */
  note: (player: PlayerView) => string;
  /** The results' headline when one team has won, and when everybody was in one team. */
  won: (name: string) => string;
  together: (score: number) => string;
}

export interface Guide {
  /** The rules, each with its picture. */
  rules: readonly (readonly [MessageId, ComponentChildren])[];
  /** What follows them on the page. */
  Details: FunctionComponent;
  /** What we decided where the printed rules are silent. */
  rulings: readonly MessageId[];
  tutorial: () => Step[];
}

/** One tap of a tutorial. The cards are a script, so there is no rule to work out here. */
export interface Step {
  words: string;
  scene: ComponentChildren;
  /** Selects what to tap in the scene. Without it there is an arrow to go on. */
  tap?: string;
  /** What to say after another button. The child gets time to think before the hand points. */
  otherwise?: string;
}

export interface LessonChoice {
  activity: Activity;
  deck: Deck | null;
}

export interface Lesson {
  topics: readonly LessonTopic[];
  modeOf: (activity: Activity) => GameId;
  useTopicChoice: (
    current: Activity | undefined,
    onChoose: (choice: LessonChoice) => void,
  ) => TopicChoice;
  /** Those of a player's settings that a teacher sets. */
  ChildSettings: FunctionComponent<OwnProps>;
  /** How a child's settings differ from the usual ones. */
  adjustments: (own: PlayerSetup) => {
    level?: string;
    helps?: boolean;
    time?: boolean;
    sums?: boolean;
  };
  /** What stands beside the class's shelf on the projector. */
  emblem: VNode;
  /** A picture of each thing that the class has won in this game. */
  trophies: (together: LessonEnding) => VNode[];
}

interface TopicChoice {
  activity: (topic: LessonTopic) => Activity;
  /** The game's own choices, beside its name and under its topics. */
  beside?: ComponentChildren;
  under?: ComponentChildren;
}

/** A way to put a sum to a whole class, on the projector alone. */
export interface BoardGame<Scene extends BoardScene = BoardScene> {
  name: BoardGameName;
  title(): string;
  /** The game whose picture stands for it. */
  like: GameId;
  prompt(scene: Scene, covered: boolean): string;
  /** It fits 24 by 11 of its own ems, and 13 by 13 once it is revealed. */
  Scene(props: BoardProps<Scene>): VNode;
}

export interface BoardProps<Scene> {
  scene: Scene;
  step: "covered" | "asked" | "revealed";
}

export interface PrintKit {
  name: GameName;
  RuleSheet: FunctionComponent;
  /** The choices that shape the pieces, and their pages, which are null until they can be drawn. */
  usePieces: (query: URLSearchParams) => { choices: VNode; pages: VNode[] | null };
}
