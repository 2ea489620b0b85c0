import type { Catalogue } from "../../locales/messages";
import { addWords } from "../../locales/words";
import { en } from "./en";

/** A message called `instead.ID` replaces ID, which speaks of a server or of the Wi-Fi. */
function replacing(messages: Catalogue): Catalogue {
  const entries = Object.entries(messages);
  return Object.fromEntries(entries.map(([id, words]) => [id.replace(/^instead\./, ""), words]));
}

addWords({
  en: replacing(en),
  translations: {
    es: async () => replacing((await import("./es")).es),
    ru: async () => replacing((await import("./ru")).ru),
  },
});
