export const learning = {
  "learn.show": "Show me how",
  "learn.rules": "How to play",
  "learn.tutorial": "Tutorial",
  "learn.progress": "Progress",
  "learn.next": "Next",
  "learn.finish": "Let’s play!",
  "tutorial.done": "You did it! You are ready to play.",
  "rules.rulings": "Our rulings",
  "rules.rulings.about":
    "The printed rules leave these open, so we chose. The host can change many of the times.",
  "rules.ruling": "Ruling",
  "rules.unofficial": "This is an unofficial version, in our own words and with our own pictures.",

  "ruling.tie": "A tie is a shared win.",
  "ruling.outage":
    "A move that your screen took counts, even if the Wi-Fi or the server fails just then.",
  "ruling.missing_player":
    "The game waits a little for a missing player, and then goes on. Their seat is kept.",
};
