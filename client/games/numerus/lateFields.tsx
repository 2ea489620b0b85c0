// The settings and their pictures are fetched when a sheet first shows them.
import { later, TryAgain } from "../../ui/loading/later";

const Meanwhile = ({ failed }: { failed: boolean }) =>
  failed ? <TryAgain /> : <p aria-busy="true" />;
const fields = () => import("./fields");

export const Settings = later(async () => (await fields()).Settings, Meanwhile);
export const PlayerSettings = later(async () => (await fields()).PlayerSettings, Meanwhile);
export const ChildSettings = later(async () => (await fields()).ChildSettings, Meanwhile);
export const OwnDecks = later(async () => (await import("./decks/OwnDecks")).OwnDecks, Meanwhile);
