# What it would cost to act on an intent by mistake, which sets how sure the host must be: see
# voice_games/deciding/policy.py. One that isn't listed, here or in a game's file, costs "little".
costs:
  chat: nothing
  clock: nothing
  crowd: nothing
  describe: nothing
  explain: nothing
  help: nothing
  history: nothing
  last_time: nothing
  more_time: nothing
  parts: nothing
  repeat: nothing
  rules: nothing
  score: nothing
  sound: nothing
  status: nothing
  tally: nothing
  time_left: nothing
  who_is_who: nothing
  whose_turn: nothing

  add_computer: lot
  choose_for_me: lot
  easier: lot
  harder: lot
  head_start: lot
  join: lot
  last_game: lot
  last_round: lot
  leave: lot
  level: lot
  more_games: lot
  more_rounds: lot
  new_game: lot
  old_game: lot
  one_more_game: lot
  pass: lot
  pause: lot
  printed_rules: lot
  quit: lot
  rename: lot
  same_again: lot
  short_game: lot
  stop_at: lot
  theme: lot
  timer: lot
  undo: lot

# What costs a lot is taken at once only when it is spoken in just these words. They must be words
# that nobody would say to another person in the room.
plain_words:
  add_computer: [add (a|another) computer]
  choose_for_me: ["you (pick|choose) [for me]", (pick|choose) for me]
  easier: [make it easier]
  harder: [make it harder]
  head_start: ["give {person} a head start"]
  join: ["add ({person}|a player)"]
  level: ["{level} level"]
  new_game: [new game]
  old_game: [bring back the old game]
  pass: ["[i] pass", skip my (turn|go)]
  pause: ["(pause|stop) [the game]"]
  play: ["play {game}"]
  printed_rules: [normal rules]
  quit: ["(quit|exit) [the game]", end the game]
  short_game: [short game]
  theme: ["{theme} theme"]
  undo: ["undo [that]"]
