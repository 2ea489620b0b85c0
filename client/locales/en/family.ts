export const family = {
  "age.ask": "How old are you?",
  "age.years": { one: "{count} year old", other: "{count} years old" },
};
