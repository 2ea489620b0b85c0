export const en = {
  "shop.prompt.cauldron": "Serve your customers and fill the cauldron!",
  "shop.prompt.race": "Serve as many as you can!",
  "shop.prompt.all_day": "Every potion helps to fill the cauldron!",
  "shop.prompt.check": "Times tables check",
  "shop.my_turn": "{name}: take a turn",
  "shop.cauldron": "The cauldron is {full}% full",
  "shop.best": "Best {best}",
  "shop.tray": "Tray",
  "shop.tray.holds": "The tray has {cards}.",
  "shop.brew": "Brew",
  "shop.right": "Yes! {sum}.",
  "shop.not_yet": "It is not {tried}.",
  "shop.makes": "That makes {made}, and this potion needs {needed}.",

  "shop.check.warm_up": "A warm-up question",
  "shop.check.question": "Question {question} of {questions}",
  "shop.check.ready": "I’m ready",
  "shop.check.finished": "You have finished. Well done!",
  "shop.check.practise": "To practise:",

  "shop.round": "Round",
  "shop.round.cauldron": "Fill the cauldron",
  "shop.round.race": "Race your best",
  "shop.round.all_day": "Open all day",
  "shop.round.check": "Tables check",
  "shop.own_level": "At each child’s own level",
  "shop.ticked": "Ticked: {count}",
  "shop.allowances": "Allowances in the tables check",
  "shop.time": "Time for a question",
  "shop.time.usual": "6 seconds",
  "shop.time.double": "12 seconds",
  "shop.time.untimed": "As long as it takes",
  "shop.waits": "Each question waits for a tap",

  "shop.rules.mix": "Customers order potions. Key in the potion that the cards make.",
  "shop.rules.brew": "With a tray, pick two cards that make the potion.",
  "shop.rules.top_up": "If some is in the pot already, add what is missing.",
  "shop.rules.boil": "If some boils away, say what is left.",
  "shop.rules.scoops": "Scoops all hold the same. Say what they make together.",
  "shop.rules.pour": "Pour the same into every bottle. Say how much is in each.",
  "shop.rules.cauldron": "Every potion helps to fill the big cauldron.",
  "shop.rules.details":
    "A miss costs nothing. It brings a picture, then a way to work the sum out, and then the answer. The shop is our own game, played with the cards of Numerus. On a keyboard, type a number and press Enter. The left and right arrows move between counters.",
  "shop.tutorial.serve": "Tap the tick to serve it.",
  "shop.tutorial.help": "If you miss, a picture helps. Tap it!",
  "shop.tick": "Tick the sums myself",
  "shop.tick.use": "Use these",
};

type English = typeof en;

declare module "../../../../locales/messages" {
  interface Messages extends English {}
}
