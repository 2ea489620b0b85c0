// The settings and their pictures are fetched when a sheet first shows them.
import { InPlace, later } from "../../ui/loading/later";

const fields = () => import("./fields");

export const Settings = later(async () => (await fields()).Settings, InPlace);
export const PlayerSettings = later(async () => (await fields()).PlayerSettings, InPlace);
export const ClassTicks = later(async () => (await fields()).ClassTicks, InPlace);
