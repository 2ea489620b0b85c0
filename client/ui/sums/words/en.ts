export const en = {
  "keys.title": "Number pad",
  "keys.answer": "Your answer",
  "keys.delete": "Delete",
  "keys.enter": "Enter",

  "equation.+": "plus",
  "equation.-": "minus",
  "equation.*": "times",
  "equation./": "divided by",
  "equation.equals": "equals",
  "equation.blank": "what",

  "help.count": "Count one more",
  "help.dots": "Tap the dots to count them.",
  "help.dots_left": "Count the dots that are left.",
  "help.rings": "Count the empty rings.",
  "help.line.end": "Start at {start}. Where do the hops land?",
  "help.line.hops": "Start at {start}. How far do the hops go?",
  "help.array.all": "Count row by row. Each has {columns}.",
  "help.array.columns": "Count the dots in one row.",
  "help.answer": "It is {answer}. Now you try.",

  "method.count_on": "Count on",
  "method.count_back": "Count back",
  "method.count_up": "Count up to it",
  "method.make_ten": "Make ten first",
  "method.back_through_ten": "Go back to ten first",
  "method.near_double": "Use a double",
  "method.fives_first": "Fives first",
  "method.ones_first": "Ones first",
  "method.tens_first": "Tens first",
  "method.count_in_tens": "Count in tens",
  "method.one_at_a_time": "One at a time",
  "method.put_back": "Put it back together",
  "method.double": "Double it",
  "method.double_again": "Double and double again",
  "method.count_in_steps": "Count in steps",
  "method.one_more_group": "One group more",
  "method.one_group_less": "One group less",
  "method.split_groups": "Split it in two",
  "method.halve": "Find half",
  "method.think_times": "Think of the times table",

  "order.brew": "Pick two cards that add up to {total}.",
  "order.brew.times": "Pick two cards that multiply to {total}.",
  "order.top_up": "{first} is in the pot. What tops it up to {total}?",
  "order.+": "{first} and {second} go in. Which potion is it?",
  "order.-": "{first} is in the pot, and {second} boils away. What is left?",
  "order.*": {
    one: "{count} scoop of {second} goes in. Which potion is it?",
    other: "{count} scoops of {second} go in. Which potion is it?",
  },
  "order./": "Pour {first} into {second} bottles. How much in each?",
  "order.other": "{sum}?",
};

type English = typeof en;

declare module "../../../locales/messages" {
  interface Messages extends English {}
}
