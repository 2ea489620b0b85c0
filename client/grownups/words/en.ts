export const en = {
  "grown.gate": "This page is for grown-ups. Type these numbers as digits:",
  "grown.digits": "zero one two three four five six seven eight nine",
  "grown.nobody":
    "Nobody has played on this device yet. When a child has, you will see here what they know.",

  "grown.days_played": "Days played",
  "grown.minutes_played": "Minutes in all",
  "grown.facts_known": "Facts known",
  "grown.days": "Minutes in the last two weeks",
  "grown.answers": "Right answers: {right} out of {count}.",
  "grown.no_answers": "There were no answers in these two weeks.",
  "grown.trend": "Facts known, week by week",
  "grown.trend.early": "A trend will show after the first week.",
  "grown.trend.up": "That is {count} more than at the chart’s start.",
  "grown.trend.level":
    "No more facts are known than at the chart’s start. A fact counts after three right answers in a row.",
  "grown.facts": "Fact by fact",
  "grown.noticed": "What we noticed: {need}",
  "grown.together": "One thing to do together",
  "grown.together.missed": "This one keeps slipping.",
  "grown.together.next": "This one is about the right size for now.",
  "pastime.spoons":
    "Lay the table with spoons and forks: {a} of one and {b} of the other. Ask how many there are in all, counting on from the larger heap. Then swap the heaps over and ask again.",
  "pastime.hidden_in_hand":
    "Count out {total} pieces of pasta. Hide some in your fist, so that {a} can be seen, and ask how many are hiding. Then let your child hide some for you.",
  "pastime.snack":
    "Put grapes or raisins on a plate, {a} in all. Ask how many will be left after eating {b}. Then eat them and check.",
  "pastime.coins":
    "Play shop with coins. Something costs {part}, and your child pays {whole}. Count the change up together, in tens first.",
  "pastime.rows":
    "Lay out buttons or bricks in a block, {a} across and {b} down. Ask how many there are without counting one by one. Then turn the block round: is it still {total}?",
  "pastime.sharing":
    "Count out pasta, {a} in all, and set out cups, {b} in all. Ask how much each cup will get. Then share it out and check.",

  "grown.print": "Print this page",
  "grown.practise": "Practise this week",
  "grown.practise.about":
    "For seven days, the shop and the path keep to what you tick. With nothing ticked, they choose for themselves.",
  "grown.practise.until": "Until {day}: {sets}",
  "grown.edit": "Rename, merge or delete",
  "grown.is_grown_up": "A grown-up, not shown on the home page",
  "grown.age": "Age",
  "grown.age.unknown": "Not given",
  "grown.save": "Save",
  "grown.merge.with": "The same child as",
  "grown.merge.nobody": "Nobody else",
  "grown.merge": "Merge both into {name}",
  "grown.merge.sure": "Yes, merge them for good",
  "grown.delete": "Delete {name}",
  "grown.delete.sure": "Yes, delete their whole record",

  "grown.keep": "Keep your family’s record",
  "grown.keep.site":
    "The record is kept in this browser alone. Save the file now and then: it brings everything back, here or on any other device.",
  "grown.key.about":
    "Take a photo of this key, and keep it to yourself. If this browser forgets you, or the game’s address changes, it brings everything back.",
  "grown.key.change": "Lost a device? Change the key",
  "grown.key.change.sure": "Yes, shut every other device out",
  "grown.key.changed": "The key above is new, so take a new photo. Pair your other devices again.",
  "grown.back": "Played here before?",
  "grown.back.about":
    "Your family’s record is still on the computer that runs the game. Find it with your key, or with a code from another of your devices.",
  "grown.file.save": "Save the family’s file",
  "grown.file.saved": "The file is among your downloads.",
  "grown.file.open": "Open a family’s file",
  "grown.file.opened":
    "The file is open. What your children have won since it was saved is still here.",
  "grown.pair": "Pair another device",
  "grown.pair.code": "Pairing code",
  "grown.pair.about":
    "On the other device, the code goes under Grown-ups, then Find my family. It works once, within {minutes} minutes.",
  "grown.find": "Find my family",
  "grown.find.label": "Your key, or a pairing code",
  "grown.find.sharing": "That family will also see everybody who plays here: {names}.",
  "grown.find.go": "Find it",
  "grown.find.borrow": "We are only borrowing this device",
  "grown.find.done": "Your family is on this device now.",
  "grown.find.lost":
    "No key? Whoever runs the game can make you a code. On its computer, they start with:",
  "grown.leave": "Take the family off this device",
  "grown.leave.sure": "Yes, I have the key",
  "grown.leave.done": "This device has forgotten your family. Your key still finds it.",
  "grown.erase": "Delete the whole family",
  "grown.erase.sure": "Yes, delete every record",
  "grown.erase.done": "Everything is deleted.",
};

type English = typeof en;

declare module "../../locales/messages" {
  interface Messages extends English {}
}
