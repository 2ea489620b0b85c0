// The settings and their pictures are fetched when a sheet first shows them.
import { InPlace, later } from "../../ui/loading/later";

const fields = () => import("./fields");

export const Settings = later(async () => (await fields()).Settings, InPlace);
export const PlayerSettings = later(async () => (await fields()).PlayerSettings, InPlace);
export const ChildSettings = later(async () => (await fields()).ChildSettings, InPlace);
export const OwnDecks = later(async () => (await import("./decks/OwnDecks")).OwnDecks, InPlace);
