export const family = {
  "age.ask": "How old are you?",
  "age.years": { one: "{count} year old", other: "{count} years old" },

  "family.children": "Who plays here",
  "family.play_as": "Play as {name}",
  "family.first": "Play now",
  "family.new": "New player",
  "family.other_creature": "Another creature",
  "family.grown_ups": "Grown-ups",
  "home.board": "Projector only",

  "refusal.unknown_family": "No family has that key. A pairing code works once, and not for long.",
  "refusal.family_key_changed": "That family has changed its key. Ask them for a pairing code.",
  "refusal.family_unreadable": "This family’s record is damaged. Restore the server’s backup.",
  "refusal.family_full": "A family can have up to {most} players.",
  "refusal.not_in_family": "That player has been deleted.",
  "refusal.too_much_kept": "This family has no room for more. Delete a deck first.",
  "refusal.family_file_too_large": "That file is too large. A family’s file is under {most} MB.",
  "refusal.family_file_foreign": "That is not a numberplay family file.",
  "refusal.family_file_damaged":
    "That file is damaged or was edited ({place}), so nothing was changed.",
  "refusal.family_file_newer": "A newer numberplay saved that file. Upgrade to open it.",
};
