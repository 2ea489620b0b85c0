export const server = {
  "teach.key.show": "Show the key",
  "teach.key.hide": "Hide the key",
  "link.store_down":
    "The server cannot reach its saved games. We will keep trying. Tell whoever runs it.",
  "refusal.too_deep": "The server could not read that: it is nested more than {most} deep.",
  "refusal.too_fast": "That was a lot at once. Wait a moment and try again.",
  "refusal.too_slow": "That took too long to send. Check the Wi-Fi and try again.",
  "refusal.server_full": "The server is full just now. Try again in a minute.",
  "refusal.too_many_tabs":
    "This is open in too many places: the most is {most}. Close one, then reload.",
  "refusal.too_many_new_rooms":
    "A lot of rooms were opened from this network. Try again in a minute.",
  "refusal.too_many_wrong_codes":
    "A lot of wrong codes were tried on this network. Try again in a minute.",
  "refusal.foreign_origin":
    "The server does not know this page’s address. Ask whoever runs it to set --public-url.",
  "refusal.operator_key_needed": "Starting a game or a class here takes the server’s key.",
  "refusal.wrong_operator_key": "That is not this server’s key. Check it and try again.",
  "refusal.outdated": "The game has been updated. Reload the page.",
  "key.title": "Key, please",
  "key.why": "Whoever runs this server can give you its key. Joining with a code needs none.",
  "key.label": "Server key",
  "key.go": "Unlock",
};
