export const en = {
  "roster.paste": "Paste or type the children’s names",
  "roster.paste_hint": "From a spreadsheet, a document or an email: any shape will do.",
  "roster.upload": "Upload a class list",
  "roster.upload_hint": "CSV, Excel or OpenDocument. Only the names are kept.",
  "roster.reading": "Reading the list…",
  "roster.found": {
    one: "{count} name. Tap it to change it.",
    other: "{count} names. Tap one to change it.",
  },
  "roster.found_in": {
    one: "{count} name from {file}. Tap it to change it.",
    other: "{count} names from {file}. Tap one to change it.",
  },
  "roster.which_column": "More than one column could hold the children’s names. Choose one.",
  "roster.column": "Column {number}",
  "roster.examples": "{names}…",
  "roster.sheet": "Sheet",
  "roster.surname_first": "Surnames come first in this list",
  "roster.name": "Name {number}",
  "roster.remove": "Remove {name}",
  "roster.remove_empty": "Remove name {number}",
  "roster.add": "Add a name",
  "roster.twice": "Two children are called {name}. Add a letter, so that each can find their own.",
  "roster.use": { one: "Use this name", other: "Use these {count} names" },
  "roster.adding": "Type a newcomer’s name, or bring a newer list of the whole class.",
  "roster.all_left_out": "Every row was left out. Put back those that are children.",
  "roster.rows_left_out": {
    one: "{count} row was left out.",
    other: "{count} rows were left out.",
  },
  "roster.left_out": "Left out",
  "roster.row": "Row {rows}",
  "roster.rows": "Rows {rows}",
  "roster.why.heading": "A heading or a title",
  "roster.why.not_a_name": "No child’s name",
  "roster.why.adult": "An adult",
  "roster.why.other_role": "Not listed as a pupil",
  "roster.why.left_school": "Has left the school",
  "roster.why.repeat": "On the list already",
  "roster.put_back": "Put back",
  "roster.put_back_name": "Put back {name}",
  "roster.new": "New: {count}",
  "roster.known": "In the class already: {count}",
  "roster.known.about": "If the list means another child, tap the name to add them as new.",
  "roster.listed_as": "Listed as {name}",
  "roster.gone": "Not on this list: {count}",
  "roster.gone.about": "They stay in the class, with their results, until you delete them.",
  "roster.unlisted": "Not listed",
  "roster.ask": "Is {name} in the class already?",
  "roster.same": "Yes, it is {name}",
  "roster.another": "No, a new child",
  "roster.answer": "First say who is in the class already.",
  "roster.nobody_new": "Nobody is new. Done",

  "merge.title": "Merge two records",
  "merge.about":
    "If one child is in the class twice, reports can count both records as one. The record that you keep gives the name, the creature and the helps. This cannot be undone.",
  "merge.choose": "Choose…",
  "merge.kept": "Keep",
  "merge.other": "Add the results of",
  "merge.go": "Merge",
  "merge.sure": "Yes, {other} is {kept}",

  "refusal.roster_wrong_seal":
    "The server could not open the encrypted list. Paste or upload it again.",
  "refusal.roster_too_large":
    "A class list can be {most} MB at most. Export one class, or paste the names.",
  "refusal.roster_unpacks_too_large":
    "This file unpacks to over {most} MB. Export one class, or paste the names.",
  "refusal.roster_too_many_cells":
    "This list has more than {rows} rows or {cells} cells. Copy just the names and paste them.",
  "refusal.roster_too_many_names":
    "This list has more than {most} names. Export one class, or paste its names.",
  "refusal.roster_not_a_list":
    "This file is not text or a spreadsheet. Open it, copy the names and paste them.",
  "refusal.roster_damaged": "This spreadsheet is damaged. Export it again, or paste the names.",
  "refusal.roster_locked":
    "This spreadsheet has a password. Open it, copy the names and paste them.",
  "refusal.roster_lost_letters":
    "The names’ letters were lost when this file was saved. Save it as “CSV UTF-8”, or paste the names.",
  "refusal.roster_no_names": "No children’s names were found. Try one name on each line.",
  "refusal.roster_no_such_column": "Column {column} holds no names.",
  "refusal.roster_no_such_sheet": "Sheet {sheet} holds no names.",
};

type English = typeof en;

declare module "../../../locales/messages" {
  interface Messages extends English {}
}
