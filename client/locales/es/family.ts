export const family = {
  "age.ask": "¿Cuántos años tienes?",
  "age.years": { one: "{count} año", other: "{count} años" },
};
