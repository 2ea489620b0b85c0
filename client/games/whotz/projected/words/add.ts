import { addWords } from "../../../../locales/words";
import { en } from "./en";

addWords({
  en,
  translations: {
    es: async () => (await import("./es")).es,
    ru: async () => (await import("./ru")).ru,
  },
});
