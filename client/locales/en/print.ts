export const print = {
  "print.title": "Print and play",
  "print.game": "Game",
  "print.with_rules": "Rule sheet",
  "print.with_cards": "Pieces to cut out",
  "print.save_ink": "Save ink",
  "print.print": { one: "Print {count} page", other: "Print {count} pages" },
  "print.advice":
    "Fits A4 and Letter, in colour or black and white. Print on one side, on card if you have some, so that the numbers do not show through.",
  "print.nothing": "Switch on the rule sheet or the pieces.",
  "print.cut": "Sheet {sheet} of {sheets}. Cut along the dashed lines.",
  "print.set_up.title": "Getting ready",
};
