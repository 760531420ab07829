lists:
  game: {which-hand: [which hand]}
  hand: {left: [left], right: [right]}

costs: {sweets_to_go: nothing}

contexts:
  which_hand:
    - {intent: hand, say: "{hand} hand", likely: ["{hand}"], sentences: ["[the] {hand} [hand|one]"]}

remarks:
  which_hand:
    - {intent: sweets_to_go, say: "sweets to go for {player}", sentences: ["sweets to go [for {player}]"]}
    - {intent: sweets_to_go, say: sweets to go}

lines:
  help: {which_hand: "Say left or right."}
  explain: {which-hand: "In Which Hand, you look for a hidden sweet."}
  which-hand:
    title: Which Hand
    who_starts: "Who starts?"
    intro: "I've hidden a sweet!"
    rules: "Find three sweets, and you win."
    level_little: "I'll suggest a hand, {player}."
    level_middle: "It's all luck, {player}."
    level_full: "It's all luck, {player}."
    turn: "{player}, left or right?"
    proposal: "Is it the {hand} one?"
    found: "*right* There it is!"
    empty: "*wrong* Empty."
    to_go: "{player} has {count} to find."
    standing: "{player} has {count}."
    winner: "*win* {player} wins!"
