export const en = {
  "place.wood": "Toadstool Wood",
  "place.cove": "Coral Cove",
  "place.peak": "Frosty Peak",
  "place.volcano": "Dragon Volcano",
  "place.castle": "Star Castle",

  "path.places": "Places",
  "path.locked": "{name}, not open yet",
  "path.stops": "Potions along the way",
  "path.filling": "{name}, {done} of {all} games played",
  "path.play": "Play {game}",
  "path.play_on": "Play on: {game}",
  "path.closed": "The shop is closed. Come back tomorrow, or play on.",
  "path.onward": "Go on",
  "path.done": "Done",
  "path.to_map": "The map, and who plays too",
  "path.company": "Who plays too?",
  "path.grown_up": "Grown-up",
  "path.hats": "Your hats",
  "path.NewPotion": "A new potion: {name}!",
  "path.NewHat": "For you to wear: {name}!",
  "path.NewPlace": "A new place: {name}!",
  "path.meet": "{name} is waiting for you here!",

  "hat.none": "No hat",
  "hat.wizard": "Wizard’s hat",
  "hat.toadstool": "Toadstool cap",
  "hat.flowers": "Flower ring",
  "hat.paper": "Paper boat",
  "hat.pirate": "Pirate’s hat",
  "hat.captain": "Captain’s cap",
  "hat.bobble": "Bobble hat",
  "hat.viking": "Horned helmet",
  "hat.top": "Top hat",
  "hat.chef": "Chef’s hat",
  "hat.straw": "Sun hat",
  "hat.party": "Party hat",
  "hat.propeller": "Propeller cap",
  "hat.feelers": "Star feelers",
  "hat.crown": "Golden crown",
};

type English = typeof en;

declare module "../../locales/messages" {
  interface Messages extends English {}
}
