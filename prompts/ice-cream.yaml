lists:
  game:
    ice-cream: [ice cream, ice creams, "best worst ice cream", scoops]
  # What a family may call the figures in their own box.
  paint:
    red: [red]
    pink: [pink]
    brown: [brown]
    white: [white]
    black: [black]
    grey: [grey]
    gold: [gold]
    silver: [silver]
    turquoise: [turquoise]
    teal: [teal]
    purple: [purple]
    green: [green]
    orange: [orange]
    blue: [blue]
    yellow: [yellow]

fragments:
  the_figure: "[the|a|that] {figure} [one|figure|guy|pile|scoop|card|colour|flavour|ice cream]"
  choose: "[i|me|i'm] (pick|choose|guess|take|have|try|do|say|like|love|go|picking|choosing|guessing|taking|(go|going) (for|with)|vote [for])"
  place: (put|place|give|lay|move|set|stick|drop|pop|throw|add) [it|the card|my card|this|mine] [down] (by|on|to|with|next to|near|beside|in|at|under|in front of)

contexts:
  ice_cream_turn:
    - intent: guess
      say: "{figure}"
      likely: ["{figure}", "put it by the {figure} figure", "the {figure} one", "(i think it's|i pick|i want|it's) {figure}"]
      sentences:
        - "[<choose>] <the_figure>"
        - "<place> <the_figure>"
        - "(it's|it is|it|is it|that's|that one's|this one's|this one is|the card is|it looks) [probably|definitely|(gonna|going to|got to|gotta) be] <the_figure>"
        - (it (must|might|will|could|has to) be|it'll be|(gotta|must) be|can it be|i know|how about|what about|give me|(it|my card) (goes|belongs) (by|on|with)) <the_figure>
        - (my (guess|pick|choice|answer) is|the answer is|by|next to) <the_figure>
        - <the_figure> (it is|is my (guess|pick|choice|answer)|sounds good)
      cues: ["{figure}"]

  ice_cream_facts:
    - intent: card
      say: what's on the card
      sentences:
        - "[<tell>|<whats> [on]] [the back of] [the|my|this] [top] card"
        - what's on the back
        - what does the (card|back) (say|show)
        - (what|which) [three] (colours|flavours) [can i (pick|choose)|can it be|are there|are on (the|this) (card|back)]
        - (<tell>|<whats>) (the|my) [three] (colours|flavours)
      cues: ["(the|my|this) [top] card", the back, colours, flavours]
    - intent: table
      say: what's on the table
      sentences:
        - "[<tell>|describe|<whats> [on]|what cards are on] [the] (table|piles|pile sizes)"
        - how big (are the piles|is (each|the {figure}) pile)
        - how many [cards|scoops] (does|has) <the_figure> (have|got)
        - how many [cards|scoops] [are] (by|on|in) (<the_figure>|each (pile|figure)|the table)
        - (which|what) (pile|one|colour|figure) (is [the] biggest|has [the] most [cards])
      cues: [table, piles, (biggest|each|every) pile, each (figure|colour), many cards]
    - intent: deck
      say: how many cards are left
      sentences: ["how many cards [are] (left|in the deck)", "[<whats> in] [the] deck"]
    - intent: flavours
      say: name the flavours
      sentences: [(name|describe) the (flavours|figures), "what flavour is <the_figure>", menu of flavours]

  table_card:
    - intent: shows
      say: "{figure}"
      likely: ["{figure}"]
      sentences: ["[it's|it is|it was|it shows|we got|i got|the card (is|was|shows)] <the_figure>"]
      cues: ["{figure}"]

  ice_cream_corrections:
    - intent: set_pile
      say: "{figure} has {count}"
      sentences: ["<the_figure> (has|has got|should have|only has) {count} [card|cards]"]
    - intent: set_cone
      say: "{seat} has {count} scoops"
      sentences: ["{seat} (has|has got|should have|only has) {count} [scoop|scoops|cards]"]
    - intent: paint
      say: "we have {paint} instead of {figure}"
      sentences:
        - "[we have|we've got|use] {paint} instead of {figure}"
        - (our|call) {figure} [one|figure] [is] {paint}

lines:
  help:
    ice_cream_turn: "Say the colour or flavour you think the card is. You can also ask: what's on the card? Or: what's on the table?"
    table_card: "Say the colour on the front of the card. To put me right, say something like: green has two."

  ice-cream:
    title: Ice Cream
    who_starts: {full: "The youngest starts. Who is that?", brief: "Who starts?"}
    intro: >-
      Welcome to the yuckiest ice cream shop in town! Fill your cone with nine gross scoops.
      We take turns. Your superpower? You know each card is one of three flavours.
      Choose before I turn it. Right, and you win that flavour's whole pile.
      Wrong, and the card stays on the table. First full cone wins. Ready? Here we go!
    rules:
      full: >-
        This shop has run out of vanilla. It only sells silly, gross flavours.
        Each of you has an empty cone, and you want to fill it with nine scoops.
        We take turns. Five figures stand on the table, one for each flavour, and cards pile up beside them.
        On your turn I pick up a card. You have a superpower: you know it is one of three flavours, and I tell you which three.
        Choose one, by its colour or its flavour, before I turn the card over.
        If you're right, you win the card and all the cards by that figure.
        If you're wrong, the card stays on the table, by its own figure.
        The first to fill a cone with nine scoops wins. Ready?
      brief: >-
        Each card is one of three colours. Pick one. Right wins the card and that colour's pile.
        Wrong adds the card to its own pile. First to nine wins.
    turn:
      full:
        - "{player}! This scoop is one of three. {piles}. Which colour?"
        - "{player}, your turn. {piles}. Which colour?"
        - "{player}, here comes your scoop! {piles}. Which colour?"
        - "{player}, step up to the counter. {piles}. Which colour?"
        - "{player}, hold out your cone. {piles}. Which colour?"
        - "{player}, it's you! {piles}. Which colour?"
        - "{player}, give this one a sniff. {piles}. Which colour?"
      brief: "{player}. {piles}."
    pile: {full: "{colour} has {count}", brief: "{colour} {count}"}
    no_pile: {full: "{colour} has none", brief: "{colour} 0"}
    guess: {full: "{colour}! *drum*", brief: "{colour}."}
    computer_guess:
      full: ["{player} picks {colour}.", "{player} goes for {colour}.", "{player} tries {colour}."]
      brief: "{player}: {colour}."
    right:
      full:
        - "*right* {colour} it is! {flavour}! {sound}"
        - "*right* Yes, {colour}! {flavour}! {sound}"
        - "*right* That's right! A big blob of {flavour}. {sound}"
        - "*right* What a nose! It's {flavour}. {sound}"
        - "*right* Spot on! One helping of {flavour}. {sound}"
      brief: "*right* Right."
    wrong:
      full:
        - "*wrong* Oh, it's {colour}! {flavour}. {sound} {colour} has {count} now."
        - "*wrong* Not this time. It's {colour}, {flavour}. {sound} That pile has {count}."
        - "*wrong* Sneaky card! It was {colour}. {flavour}. {sound} It stays on the table."
        - "*wrong* Whoops, {colour}! The {flavour} got away. {sound}"
        - "*wrong* Good try! It's {colour}. More {flavour} for the table. {sound}"
        - "*wrong* Splat! It's {colour}. Mind the {flavour}. {sound}"
        - "*wrong* So close! It's {colour}. {sound} The {flavour} pile grows to {count}."
      brief: "*wrong* No, {colour}."
    scoops:
      full:
        - "Count them on: {counting}. {player} has {total:scoop/scoops}."
        - "On they go: {counting}. That's {total} for {player}."
        - "Count with me: {counting}. {player} has {total:scoop/scoops} now."
      brief: "Plus {count}, total {total}."
    one_scoop:
      full:
        - "*pop* One scoop. {player} has {total}."
        - "*pop* One scoop for the cone. That makes {total}."
        - "*pop* On it goes. {player} has {total:scoop/scoops}."
      brief: "Plus 1, total {total}."
    computer_scoops: {full: "{player} has {total:scoop/scoops}.", brief: "Total {total}."}
    joke: {full: "{text}", brief: ""}
    not_on_card:
      full: ["{colour} isn't on this card. It's still your turn.", "No {colour} on this card. Have another go."]
      brief: "No {colour}."
    reshuffled:
      full: "We're out of cards! I'll shuffle the ones on the table, and lay out five. *whoosh*"
      brief: "Reshuffled."
    card: {full: "This card is {colours:or}.", brief: "{colours:or}."}
    table: {full: "On the table, {piles:and}.", brief: "{piles}."}
    deck: {full: "There are {count:card/cards} to draw.", brief: "{count} to draw."}
    flavour: "{colour} is {flavour}. {sound}"
    cone: {full: "{player} has {count:scoop/scoops}", brief: "{player} {count}"}
    score: {full: "{cones:and}. Nine wins.", brief: "{cones}."}
    hint:
      full: "Any of the three could be right. {colour} would win you the most: {count:scoop/scoops}."
      brief: "{colour} wins {count}."
    hint_even: {full: "They'd all win the same. Pick the yuckiest!", brief: "All equal."}
    winner:
      full:
        - "*win* {player} wins, with {count} scoops! That's the most disgusting cone I ever smelled."
        - "*win* {player} wins! {count} scoops, and every one is horrible. Well done!"
      brief: "*win* {player} wins with {count}."
    runner_up:
      full:
        - "{player}, {count:scoop/scoops}. Beautifully gross!"
        - "{player} got {count:scoop/scoops}. What a stinker of a cone!"
        - "{player}, {count:scoop/scoops}. The flies are very impressed."
        - "{player} stacked {count:scoop/scoops}. Wonderfully yucky!"
      brief: "{player} {count}."
    empty_cone:
      full:
        - "{player}, your cone is clean and crunchy. You're the only one who can eat it!"
        - "{player}, not one yucky scoop. Your tummy says thank you!"
      brief: "{player} 0."

    # With the real box.
    setup_1: "Stand the five figures in a row, and give each player a cone. I call them {colours:and}. If yours differ, say something like: we have red instead of purple."
    setup_2: "Shuffle all the cards. Put them in one pile, with the three-flavour backs facing up."
    table_deal: {full: "Turn over card {number} of five, and lay it by its figure. Which colour is it?", brief: "Card {number}?"}
    table_dealt: "{colour}."
    table_turn:
      full:
        - "{player}, your turn. Find out the three flavours on the top card. Which do you choose?"
        - "{player}, it's you. Which of the top card's flavours do you choose?"
      brief: "{player}. Your guess?"
    table_guess: {full: "{colour}, which has {count:card/cards}.", brief: "{colour}, {count}."}
    table_reveal: {full: "Turn the card over. Which colour is it?", brief: "It shows?"}
    table_right:
      full: "*right* {colour}, right! {sound} Take {count:card/cards}. {player} has {total:scoop/scoops}."
      brief: "*right* Right. Plus {count}, total {total}."
    table_wrong:
      full: "*wrong* It's {colour}. Lay it by that figure. {colour} has {count} now."
      brief: "*wrong* {colour}, now {count}."
    table_reshuffle: "The pile has run out. Shuffle the cards on the table into a new one. Keep your cones."
    table_no_card: "I can't see your card. Ask someone to read you its three flavours."
    table_hint: {full: "If it's on your card, {colour} has the biggest pile.", brief: "{colour} is biggest."}
    table_fixed: "Thank you. {fact}."
    table_too_many: "That would be more cards than the box has."
    table_painted: "Got it. Your figures are {colours:and}."
    table_paint_taken: "Another figure is already {colour}. Rename that one first."
