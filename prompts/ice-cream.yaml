lists:
  game:
    ice-cream: [ice cream, ice creams, "best worst ice cream", scoops]
  game_traits:
    ice-cream: [yummy, yucky, flavour, cone]
  # The choices by their place, in the order that they were said.
  place:
    biggest: [biggest]
    smallest: [smallest, littlest]
    first: [first]
    middle: [middle, second]
    last: [last, third]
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

costs:
  card: nothing
  cones: nothing
  deck: nothing
  flavours: nothing
  no_such_colour: nothing
  odds: nothing
  table: nothing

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
    - intent: guess
      manner: place
      sentences: ["[<choose>] [the] {place:figure} (one|pile|colour|flavour) [you said]", "the {place:figure}"]
    - {intent: guess, say: "the {place} one"}

  ice_cream_facts:
    - intent: odds
      say: what are the odds
      sentences: ["[<whats>|<tell>] [the|my] (odds|chances)"]
    - intent: cones
      say: what's on the cones
      sentences: ["(what's on|describe) (my|the|our) (cone|cones)"]
    - intent: card
      say: what's on the card
      sentences:
        - "[<tell>|<whats> [on]] [the back of] [the|my|this] [top] card"
        - what's on the back
        - what does the (card|back) (say|show)
        - (what|which) [three] (colours|flavours) [can i (pick|choose)|can it be|are there|are on (the|this) (card|back)]
        - (<tell>|<whats>) (the|my) [three] (colours|flavours)
    - intent: table
      say: what's on the table
      sentences:
        - "[<tell>|describe|<whats> [on]|what cards are on] [the] (table|piles|pile sizes)"
        - how big (are the piles|is (each|the {figure}) pile)
        - how many [cards|scoops] (does|has) <the_figure> (have|got)
        - how many [cards|scoops] [are] (by|on|in) (<the_figure>|each (pile|figure)|the table)
        - (which|what) (pile|one|colour|figure) (is [the] biggest|has [the] most [cards])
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

  table_back:
    - intent: card_back
      say: "the back is {figure}, {second_figure} and {third_figure}"
      sentences:
        - "[(the (back|card)|it) (is|has|says|shows)|it's] {figure} [and|or] {second_figure} [and|or] {third_figure}"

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
    ice_cream_turn: "Say the colour or flavour you think the card is. You can also ask: what's on the card? What's on the table? What are the odds?"
    table_card: "Say the colour on the front of the card. To put me right, say something like: green has two."

  ice-cream:
    title: Ice Cream
    who_starts: {full: "The youngest starts. Who is that?", brief: "Who starts?"}
    intro:
      full: >-
        Welcome to the yuckiest ice cream shop in town! Fill your cone with nine gross scoops.
        We take turns. Your superpower? You know each card is one of three flavours.
        Choose before I turn it. Right, and you win that flavour's whole pile.
        Wrong, and the card stays on the table. First full cone wins. Ready? Here we go!
      familiar:
        - "The shop is open! Cones out, noses pinched. If anyone's new, say: rules."
        - "Welcome back to the shop. I haven't cleaned a thing!"
        - "Aprons on! Today's ice cream is extra lumpy."
        - "Roll up, roll up! Everything's half price and twice as smelly."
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
        - "{player}! Three to choose from. {piles}. Which colour?"
        - "{player}, your turn. {piles}. Which colour?"
        - "{player}, here comes your scoop! {piles}. Which colour?"
        - "{player}, step up to the counter. {piles}. Which colour?"
        - "{player}, hold out your cone. {piles}. Which colour?"
        - "{player}, it's you! {piles}. Which colour?"
        - "{player}, give this one a sniff. {piles}. Which colour?"
      familiar: "{player}, {piles}. Which?"
      brief: "{player}. {piles}."
    turn_with_tip:
      full:
        - "{player}! {piles}. Psst! {colour} would win the most. Which colour?"
        - "{player}, your turn. {piles}. The biggest pile is {colour}. Which colour?"
      familiar: "{player}, {piles}. {colour} is biggest. Which one?"
      brief: "{player}. {piles}. Most: {colour}."
    turn_when_led:
      full: "{player}! {piles}."
      familiar: "{player}, {piles}."
      brief: "{player}. {piles}."
    proposal:
      full: ["Shall we try {colour}?", "Do you think it's {colour}?", "Does it smell like {colour}?"]
      brief: "{colour}?"
    # The first of the three says what is being counted.
    first_choice: {full: "{colour} {flavour} has {count:scoop/scoops}", familiar: "{colour} has {count:scoop/scoops}", brief: "{colour} {count}"}
    first_empty_choice: {full: "{colour} {flavour} has no scoops", familiar: "{colour} has no scoops", brief: "{colour} 0"}
    choice: {full: "{colour} {flavour} has {count}", familiar: "{colour} {count}", brief: "{colour} {count}"}
    empty_choice: {full: "{colour} {flavour} has none", familiar: "{colour} has none", brief: "{colour} 0"}
    joined: {full: "Here's a nice clean cone.", brief: ""}
    left: "Their scoops go under the deck."
    level_little: "I'll suggest a colour, {player}. You say yes, or no, or your own."
    level_middle: "{player} is on the middle level, where I say which colour would win the most. The full level has no tips."
    level_full: "No tips for {player}. You're an expert!"
    pile: {full: "{colour} has {count:card/cards}", brief: "{colour} {count}"}
    no_pile: {full: "{colour} has none", brief: "{colour} 0"}
    guess: {full: "{colour}! *drum*", brief: "{colour}."}
    computer_guess:
      full: ["{player} picks {colour}.", "{player} goes for {colour}.", "{player} tries {colour}."]
      brief: "{player}: {colour}."
    # A turn names a flavour once: in the question, or here for a player who has the short one.
    right:
      full: ["*right* {colour} it is! {sound}", "*right* Yes, {colour}! {sound}", "*right* That's right! {sound}", "*right* What a nose! {sound}", "*right* Spot on! {sound}"]
      familiar: ["*right* Yes, {flavour}! {sound}", "*right* It's {flavour}! {sound}", "*right* Mmm, {flavour}! {sound}"]
      brief: "*right* Right."
    wrong:
      full:
        - "*wrong* Oh, it's {colour}! {sound}"
        - "*wrong* Not this time. It's {colour}. {sound}"
        - "*wrong* Surprise! It was {colour}. {sound}"
        - "*wrong* Whoops, it's {colour}! {sound}"
        - "*wrong* Good try! It's {colour}. {sound}"
        - "*wrong* Splat! It's {colour}. {sound}"
        - "*wrong* So close! It's {colour}. {sound}"
      familiar: "*wrong* It's {colour}! {sound}"
      brief: "*wrong* No, {colour}."
    computer_right: {full: "*right* Right!", brief: "*right* Right."}
    computer_wrong: {full: "*wrong* It's {colour}.", brief: "*wrong* No, {colour}."}
    scoops:
      full:
        - "On they go: {counting}. You have {total:scoop/scoops}."
        - "Up they go: {counting}. That makes {total:scoop/scoops}."
        - "Pile them on: {counting}. {player} has {total:scoop/scoops}."
      familiar: "That's {total:scoop/scoops}."
      brief: "Plus {count}, total {total}."
    one_scoop:
      full: ["*pop* {player} has {total:scoop/scoops}.", "*pop* That makes {total:scoop/scoops}.", "*pop* You have {total:scoop/scoops}."]
      familiar: "*pop* That's {total:scoop/scoops}."
      brief: "Plus 1, total {total}."
    computer_scoops: {full: "That's {total:scoop/scoops}.", brief: "Total {total}."}
    joke: {jokes: "{text}"}
    # For a family's own, which has no jokes.
    any_flavour:
      jokes:
        - "{flavour}! Whoever thought of that should be ashamed."
        - "I had to wear gloves to scoop the {flavour}."
        - "The {flavour} is a secret family recipe."
        - "Is the {flavour} meant to be moving?"
        - "Nobody has ever asked for seconds of {flavour}."
        - "We keep the {flavour} in the shed, just in case."
        - "{flavour}, with extra {flavour} on top."
        - "The {flavour} has melted my best spoon."
    not_on_card:
      full: ["{colour} isn't on this card. It's still your turn.", "No {colour} on this card. Have another go."]
      brief: "No {colour}."
    no_such_colour:
      full: ["We're all out of {colour}! This one is {colours:or}.", "The {colour} ran away on Tuesday. This one is {colours:or}."]
      brief: "No {colour}. {colours:or}."
    wish:
      - "In this shop? We only have toenail sprinkles. *crunch*"
      - "Ooh, I'll look in the back. *thump* No, only more slime."
      - "That sounds far too nice. It would spoil the smell."
      - "I'll order some for next week. By snail."
      - "If only! The octopus ate the last one. *burp*"
    pretend:
      - "Goodness me! Anything can happen in this shop."
      - "Never! Wait till Gerald the fly hears about this. *buzz*"
      - "Ooh! I'll fetch the mop, just in case."
      - "My spoon will be amazed. *boing*"
      - "You're the best helper this shop has ever had."
    news: ["Ooh! I love a chat over the counter.", "Well I never! Even the scoops are listening.", "Thank you for telling me. Gerald the fly is all ears."]
    cannot_see: "Nor can I! The cards are pretend, so I tell you the three colours."
    table_cannot_see: "Ask someone at the table to read out the three colours on its back. I'll remember them."
    reshuffled:
      full: "We're out of cards! I'll shuffle the ones on the table, and lay out five. *whoosh*"
      brief: "Reshuffled."
    card: {full: "This card is {colours:or}.", brief: "{colours:or}."}
    table: {full: "On the table, {piles:and}.", brief: "{piles}."}
    needed: {full: "{player} needs {count:more scoop/more scoops}.", brief: "{player} needs {count}."}
    seen_of: "{colour} {count}"
    seen: {full: "Seen so far: {counts:and}. There are {each} of each colour.", brief: "Seen: {counts}, of {each}."}
    seen_roughly: "Seen so far, as far as I've been told: {counts:and}."
    gist_won: "{player} {total}."
    gist_missed: "{player} misses."
    deck: {full: "There are {count:card/cards} to draw.", brief: "{count} to draw."}
    flavour: "{colour} is {flavour}. {sound}"
    cone: {full: "{player} has {count:scoop/scoops}", brief: "{player} {count}"}
    score: {full: "{cones:and}. First to {goal} scoops wins.", brief: "{cones}."}
    hint:
      full: "Any of the three could be right. {colour} would win you the most: {count:scoop/scoops}."
      brief: "{colour} wins {count}."
    hint_even: {full: "They'd all win the same. Pick the yuckiest!", brief: "All equal."}
    winner: {full: "*win* {player} wins, with {count} scoops!", brief: "*win* {player} wins with {count}."}
    cone_in_full: {full: "{player}'s cone has {helpings:and}.", brief: "{player}: {helpings}."}
    helping: {full: "{count:scoop/scoops} of {flavour}", brief: "{count} {flavour}"}
    cone_is_empty: "{player}'s cone is empty."
    odds:
      full: "Each of the three is as likely as the others: one chance in three. {prizes:and}."
      brief: "One in three each. {prizes}."
    prize: {full: "{colour} would win {count:scoop/scoops}", brief: "{colour} wins {count}"}
    odds_unread: "Each flavour on the card's back has one chance in three."
    short_game: "House rule: a short game. Five scoops wins!"
    short_game_chosen: "House rule: we'll play a short game of Ice Cream, to five scoops."
    short_game_later: "Someone has five already, so the short game starts next time."
    head_start: "House rule: a head start of two scoops for {players:and}. *pop* *pop*"
    head_start_chosen: "House rule: there'll be a head start of two scoops in Ice Cream."
    table_head_start: "House rule: take two cards from the bottom of the deck, for {players:and}."
    no_head_start: "A head start is for a player whose cone is still empty."
    runner_up:
      full:
        - "{player}, {count:scoop/scoops}. Beautifully gross!"
        - "{player} got {count:scoop/scoops}. What a stinker of a cone!"
        - "{player}, {count:scoop/scoops}. The flies are very impressed."
        - "{player} stacked {count:scoop/scoops}. Wonderfully yucky!"
        - "{player} has {count:scoop/scoops}, and very sticky elbows."
        - "{player}, {count:scoop/scoops}. Small, but so smelly!"
        - "{player} goes home with {count:scoop/scoops}. Don't put it in your pocket."
        - "{player}, {count:scoop/scoops}. The bin is jealous."
      brief: "{player} {count}."
    empty_cone:
      full:
        - "{player}, your cone is clean and crunchy. You're the only one who can eat it!"
        - "{player}, not one yucky scoop. Your tummy says thank you!"
        - "{player}, your cone is spotless. It makes a splendid hat!"
        - "{player}, you dodged every one. Clever nose!"
      brief: "{player} 0."

    # With the real box.
    table_intro:
      full: >-
        Welcome to the yuckiest ice cream shop in town! You hold the cards, and I keep count. We take turns.
        Your superpower? A card's back shows three flavours, and its front is one of them. Choose, and then turn it over.
        Right, and you take that flavour's whole pile. Wrong, and the card stays on the table. Nine scoops wins. Let's set it up!
      familiar: "The shop is open! If anyone's new, say: rules."
    table_rules:
      full: >-
        Five figures stand on the table, one for each flavour, and cards pile up beside them.
        On your turn, find out the three flavours on the back of the top card. Its front is one of those.
        Tell me which you choose. Then turn the card over, and tell me what it is.
        If you're right, you take the card and all the cards by that figure.
        If you're wrong, lay the card by its own figure. I keep count of the piles and the cones.
        The first with nine scoops wins. Ready?
      brief: >-
        Pick one of the three colours on the top card's back, then tell me its front. Right takes the card and that pile.
        Wrong adds the card to its own pile. First to nine wins.
    setup_1: "Stand the five figures in a row, and give each player a cone. I call them {colours:and}. If yours differ, say something like: we have red instead of purple."
    setup_2: "Shuffle all the cards. Put them in one pile, with the three-flavour backs facing up."
    table_joined: "Give them an empty cone."
    table_left: "Put their cards under the deck."
    table_deal: {full: "Turn over card {number} of five, and lay it by its figure. Which colour is it?", brief: "Card {number}?"}
    table_deal_all: {full: "Turn over five cards, and lay each by its figure. Which colours are they? One at a time is fine.", brief: "Five cards?"}
    table_dealt_several: "{piles:and}."
    table_too_many_dealt: "I only need {count:more card/more cards}. Or tell me all five again."
    table_missed: {full: "Bad luck! I need its colour, to count the piles.", brief: "No match."}
    table_dealt: "{colour}."
    table_turn:
      full:
        - "{player}, your turn. Read me the top card's three colours, or just choose one. Which will it be?"
        - "{player}, it's you. Which of the top card's flavours do you choose?"
      brief: "{player}. Your guess?"
    table_guess: {full: "{colour}, which has {count:card/cards}.", brief: "{colour}, {count}."}
    table_guessed: "The guess was {colour}."
    table_reveal: {full: "Turn the card over. Which colour is it?", brief: "It shows?"}
    table_right:
      full: "*right* {colour}, right! {sound} Take {count:card/cards}. {player} has {total:scoop/scoops}."
      brief: "*right* Right. Plus {count}, total {total}."
    table_wrong:
      full: "*wrong* It's {colour}. Lay it by that figure. {colour} has {count:card/cards} now."
      brief: "*wrong* {colour}, now {count}."
    table_reshuffle: "The pile has run out. Shuffle the cards on the table into a new one. Keep your cones."
    table_no_card: "I can't see your card. If someone reads out its three colours, I'll remember them."
    table_back: {full: "Got it.", brief: ""}
    table_back_again: "A card has three different colours. Please read them again."
    table_hint: {full: "If it's on your card, {colour} has the biggest pile.", brief: "{colour} is biggest."}
    table_fixed: "Thank you. {fact}."
    table_too_many: "That would be more cards than the box has."
    table_painted: "Got it. Your figures are {colours:and}."
    table_paint_taken: "Another figure is already {colour}. Rename that one first."
