export const en = {
  "giant.guess.title": "Whotz: the class guesses",
  "giant.guess": "What does the clue make?",
  "giant.describe.title": "Whotz: the class describes",
  "giant.turn_round": "Who will turn their back?",
  "giant.back_turned": "One child faces away from the board, and guesses from everybody’s clues.",
  "giant.describe": "Describe the total. Say no numbers!",
  "giant.no_numbers": "Think of legs, wheels, fingers, days…",
  "giant.example": "One clue for it:",
};

type English = typeof en;

declare module "../../../../locales/messages" {
  interface Messages extends English {}
}
