# What the host says in the lobby and in every game, and what it listens for in the lobby.
# docs/adding-a-game.md explains the syntax of a line.
seats:
  - {name: Penguin, sound: honk}
  - {name: Froggy, sound: ribbit}
  - {name: Owl, sound: hoot}
  - {name: Duck, sound: quack}
  - {name: Bumblebee, sound: buzz}

# For a player who would rather be another animal.
spare_seats:
  - {name: Lion, sound: roar}
  - {name: Kitten, sound: purr}
  - {name: Pony, sound: gallop}
  - {name: Wolf, sound: howl}

computers:
  - {name: Sprocket, sound: beep}
  - {name: Pickle, sound: boing}
  - {name: Doodle, sound: whistle}
  - {name: Gizmo, sound: zap}

lists:
  player:
    Froggy: [frog]
    Duck: [ducky]
    Bumblebee: [bee, bumble bee]
    Kitten: [kitty]
  first_level:
    little: [easy, easier, little]
    middle: [medium, middle, in between]
    full: [tricky, hard, difficult, harder, full]
  players:
    "1": [one]
    "2": [two]
    "3": [three]
    "4": [four]
    "5": [five]
  skill:
    easy: [easy, easier, gentle]
    clever: [clever, hard, harder, smart]

contexts:
  menu:
    - intent: play
      say: "{game}"
      likely: ["{game}"]
      sentences:
        - "[[we] (play|do)|have [a go at]|start|open|try|[i] (pick|choose)|how about|what about] [some|the|a (game|round) of] {game} [one|game]"
        - the (one|game) (with|about|where (you|we|i)) [the] {game}

  # Choices about the game to come, taken at any question of the lobby.
  lobby:
    - intent: boxed
      say: we have the cards
      sentences:
        - (we|i) (have|have got|got|own) the [real] (cards|box|game)
        - "[play|use] [with] (the|our) (real (cards|box|game)|cards|box)"
    - intent: skill
      say: "{skill} computers"
      sentences: ["[make the] {skill} (computer|computers)", "make the (computer|computers) {skill}"]
    - intent: equal_turns
      say: equal turns
      sentences: ["[play] [with] (equal|fair) turns"]

  # Its answers are all remarks.
  roll_call: []

  level:
    - intent: level
      say: "{first_level}"
      cost: little
      likely: ["{first_level}"]
      sentences: ["[make it|give me|play|pick|choose] [the|an|a] {first_level} [one|level|game]"]

  play_again:
    - intent: "yes"
      sentences: ["[play|go] [it] (again|one more [time]|another [one|go|round])", "[a] rematch"]

  number:
    - intent: number
      say: "{players}"
      likely: ["{players}"]
      sentences:
        - "[there (are|is)|there's|we are|we is|we're|it'll be|say|we have|we've got|it's] [only|just|all] [the] {players} [player|players|people|person|kids|children|of us] [(are|is) playing|playing]"
    - intent: number
      args: ["1"]
      sentences: ["[it's] (just|only) me [playing]", "[i'm|i am] [playing] [all] (by myself|(on|by) my own|alone)", me]
    - intent: number
      args: ["2"]
      sentences: ["[just] me and [my] (mom|mum|mommy|mummy|dad|daddy|brother|sister|friend|grandma|grandpa)", both of us]
    - intent: crowd
      unanswerable: true
      sentences: ["[there are|we are|we're] (six|seven|eight|nine|ten) [players|people|of us]"]

  # Asks for one player. A number stands in for a name that the recogniser doesn't know.
  who:
    - intent: seat
      say: "{seat}"
      likely: ["{seat}"]
      sentences:
        - "[it's|it is|it was|i'm|i am|that's] [the] {seat} [is|does|did|starts|goes first|first|made it|built it|won|wins]"
        - "{seat} is [the] (youngest|next|closest)"
    - intent: number
      say: "{players}"
      likely: ["{players}"]
      sentences: ["[player] {players}"]
    - {intent: number, manner: numbered, sentences: ["number {players}"]}
    - intent: unsure
      say: not sure
      sentences: ["[i|we] (don't|do not) (know|mind|care)", "[i'm|we're] not sure", "(unsure|anyone|nobody|you (pick|choose)|share [it])"]

lines:
  lobby:
    hello:
      full:
        - "Hello! I'm Marbles, your game host."
        - "Hello there! Marbles here, awake and ready to play."
      brief: "Hello."
    offer_saved: "We were in the middle of {title}, with {players:and}. Shall we carry on?"
    which_game:
      full: "We can play {titles:or}. Which one?"
      brief: "{titles:or}?"
    shall_we: {full: "Shall we play {title}?", brief: "{title}?"}
    offer_again: {full: "Last time it was {title}, with {players:and}. Shall we play that again?", brief: "{title} again, with {players:and}?"}
    last_time: "Last time, {players:and} played {title}."
    no_last_time: "We haven't finished a game together yet."
    just_you: "Is it just you?"
    are_there: "Are there {count} of you?"
    shall_it_be_little: "Shall I make it easy?"
    shall_it_be_full: "Shall I make it tricky?"
    chosen: {full: "{title}! Good choice.", brief: "{title}."}
    is_playing: "Is {player} playing?"
    how_many:
      full: "How many people are playing?"
      brief: "How many players?"
    too_many: "{title} has room for {most:more player/players} at most."
    too_many_to_move: "{title} has room for {most} players. Someone would have to leave first."
    moving: {full: "I've saved this game. Everybody over to {title}!", brief: "Saved. {title}."}
    playing_it: "We're playing {title} right now. To start afresh, say: new game."
    everyone: {full: "Everyone! That's {players:and}.", brief: "{players:and}."}
    everyone_unknown: "Everyone, hooray! But I can't see you, so count for me."
    which_level: {full: "{player}, would you like it easy, or tricky?", brief: "{player}, easy or tricky?"}
    easy_for: "Shall I make it easy for {player}?"
    level_little: "Easy it is."
    level_middle: "In between it is."
    level_full: "Tricky it is."
    next_game_little: "I'll make the next game easy."
    next_game_middle: "I'll make the next game in between."
    next_game_full: "I'll make the next game tricky."
    too_few: "With the real box, {title} needs at least {least} players."
    seat:
      full: "Player {number}, you are {player}. {sound}"
      brief: "{number} is {player}."
    alone: {full: "Just you! You are {player}. {sound}", brief: "You are {player}."}
    computers:
      full: "{players:and} will play too. Computers love games! {sounds}"
      brief: "Computer: {players:and}."
    one_computer:
      full: "My computer friend {players} will play too. {sounds}"
      brief: "Computer: {players}."
    boxed: "Good, we'll use your real box."
    unboxed: "All right, no box. I'll look after everything."
    still_boxed: {full: "We'll keep using your real box. If not, say: put the box away.", brief: "With the box."}
    by_ear: "With the real box, {title} needs {least} players, so we'll play without it."
    has_no_box: "{title} has no real box."
    saved_for_later: "I've saved the other game for later."
    counted: "{count:player/players}."
    equal_turns: "House rule: everyone gets the same number of turns."
    old_game_kept: {full: "All right. If you miss it, say: bring back the old game.", brief: ""}
    no_game: "We haven't started a game yet."
    rules: "Pick a game first, and I'll tell you how it goes."
    play_again: {full: "Shall we play again?", brief: "Play again?"}
    other_players: "This saved game has other players than you named. To play with them instead, start me again with --new."

  computers:
    noted: "With {count:computer/computers}, if there's room."
    none: "No computers, unless the game needs one."
    already: "We have {count:computer/computers} playing."
    needed: "{title} needs {least} players, so the computer has to stay."
    no_cards: "Computers can't hold real cards. To play with one, say: put the box away."
    easy: "The computers will take it easy."
    clever: "The computers will try their hardest."

  who:
    is_it: "Is it {player}?"
    by_name: "{players:or}?"
    by_number: "Say {options:or}."
    numbered: "{number} for {player}"

  host:
    verbatim: "{text}"
    resuming:
      full: "Welcome back to {title}! Here's where we were."
      brief: "Resuming {title}."
    confirm:
      full: ["Did you say: {answer}?", "I heard: {answer}. Is that right?"]
      brief: "{answer}?"
    confirm_runner_up:
      full: ["Oops! Was it: {answer}?", "Silly me. Did you say: {answer}?"]
      brief: "{answer}?"
    declined: {full: ["Sorry, my mistake.", "Oops, silly me."], brief: ""}
    miss_choices:
      full:
        - "Sorry, my ears are full of fluff. You can say: {choices:or}."
        - "Oops, I missed that. You can say: {choices:or}."
      brief: "Missed that. {choices:or}?"
    miss_yes_no: {full: "Sorry, I missed that. Yes or no?", brief: "Yes or no?"}
    miss_again:
      full: "My ears are being silly. Let's do yes or no."
      brief: "Yes or no, then."
    unknown_choices: {full: "Sorry, I don't know that one. You can say: {choices:or}.", brief: "Not one I know. {choices:or}?"}
    unknown_yes_no: {full: "Sorry, I only need a yes or a no.", brief: "Yes or no?"}
    unknown_again: {full: "Let's do yes or no.", brief: "Yes or no, then."}
    unknown_choose: {full: "Shall I choose for you?", brief: "Shall I choose?"}
    cannot_request: {full: ["Sorry, I can't do that.", "Sorry, I can't. I only know how to run the games."], brief: "I can't do that."}
    cannot_question: {full: ["Sorry, I can't answer that one.", "Good question! I can't tell you, I'm afraid."], brief: "I can't answer that."}
    cannot_other: {full: ["Sorry, I don't understand that one.", "Hmm, I don't know what to do with that."], brief: "I don't understand that."}
    cannot_aside: {full: "If that was for me, I can't help with it.", brief: "I can't help with that."}
    none_like_that: {full: ["I'm all out of those!", "Oh, I haven't got one of those."], brief: "None of those."}
    which_of: {full: ["Ooh, which one? {names:or}?", "I have {names:or}. Which one?"], brief: "{names:or}?"}
    offer: {full: "Do you want to say: {answer}?", brief: "{answer}?"}
    miss_choose:
      full: "It's my ears, not you. Shall I choose for you?"
      brief: "Shall I choose?"
    nudge:
      full: ["Take your time.", "No hurry. I'm still listening."]
      brief: ""
    nudge_choices: {full: "When you're ready, you can say {choices:or}.", brief: "{choices:or}?"}
    sleeping:
      full: "I'll have a little nap. Nothing is lost. To wake me, say {wake}. *sleep*"
      brief: "Sleeping. Say {wake}. *sleep*"
    paused:
      full: "Paused. When you want me, say resume, or: we're back. *sleep*"
      brief: "Paused. *sleep*"
    awake: {full: "*hello* I'm back!", brief: "*hello*"}
    goodbye:
      full: "Thanks for playing. Goodbye! *sleep*"
      brief: "Goodbye."
    goodbye_saved:
      full: "Your game is saved for next time. Goodbye! *sleep*"
      brief: "Saved. Goodbye."
    goodbye_unsaved: "I'm sorry, I couldn't save your game. Goodbye! *sleep*"
    sleeping_unsaved: "I'll have a little nap. I couldn't save your game, so leave me switched on. To wake me, say {wake}. *sleep*"
    commands:
      full: "You can always say repeat, rules, score, hint, undo, pass, pause or quit. Or louder, quieter, too hard, or you pick."
      brief: "Also: repeat, what happened, rules, score, hint, undo, pause, quit, louder, quieter, faster, slower, talk more, status, speed 2, volume 5."
    whose_turn: {full: "It's {player}'s turn.", brief: "{player}'s turn."}
    who_is_next: {full: "{player} is next.", brief: "Then {player}."}
    status: {full: "We're playing {title}.", brief: "{title}."}
    status_over: "We've finished {title}."
    choosing: {full: ["Let me think.", "Leave it to me!", "Eeny, meeny. I'll try this."], brief: ""}
    cannot_choose: "This one has to be your own choice."
    streak:
      jokes: ["That's three in a row, {player}!", "Three in a row! Have you got magic socks on, {player}?", "{player} again! That's three. Somebody check that nose.", "Three in a row for {player}. Spooky!"]
    house_rule_elsewhere: "That house rule is for {title}."
    printed_rules: "From the next game, it's the rules in the box."
    bad_luck: {full: "Rotten luck, {player}! It isn't you. Nobody can tell what's coming.", familiar: "Rotten luck, {player}!", brief: ""}
    bad_luck_offer: {full: "Rotten luck, {player}! If you'd like tips, say: make it easier.", familiar: "Rotten luck, {player}!", brief: ""}
    undone: {full: "*whoosh* Undone! That never happened.", brief: "Undone."}
    nothing_to_undo: {full: "There's nothing I can take back just now.", brief: "Nothing to undo."}
    undo_would_tell: {full: "The faces are on parade. If I took that back, it would give away who built which.", brief: "Not after the parade."}
    result_stands: {full: "That game is over, and its result stands.", brief: "The result stands."}
    nothing_happened: "There have been no moves since I started."
    mover: "{player}."
    no_last_move: "I have no last move for {player}."
    quick_computers: "I'll only sum up the computers' turns. To hear more, say: the last moves."
    whole_computers: "I'll tell the computers' turns in full."
    computers_finish: "The computers play on, very fast. *whoosh*"
    history: {full: "Here's what just happened.", brief: ""}
    bring_back: "Shall I bring back {title}, with {players:and}?"
    nothing_to_bring_back: "I have no other old games."
    leave_game: "Leave this game and pick another?"
    louder: "Louder."
    quieter: "Quieter."
    faster: "Faster."
    slower: "Slower."
    louder_limit: "That's as loud as I go."
    quieter_limit: "That's as quiet as I go."
    faster_limit: "That's as fast as I go."
    slower_limit: "That's as slow as I go."
    brief: "Brief it is."
    chatty: "Jokes are back on!"
    brief_for_me: "Brief for {player}."
    chatty_for_me: "Jokes are back on for {player}!"
    volume: "Volume {number}."
    volume_now: "I'm on volume {number}, out of 10. Say louder, quieter, or something like: volume 5."
    speed: "Speed {number}."
    speed_too_high: "My speeds only go up to {most}."
    speed_now: "I'm on speed {number}. Say faster, slower, or something like: speed 2."
    effects_off: "Sound effects off."
    effects_on: "Sound effects on. *boing*"
    easier_limit: "This is the easiest I have, {player}. If you're stuck, say: you pick."
    harder_limit: "This is the trickiest I have, {player}!"
    level_later: "You've heard the short lists, {player}, so that will start with the next game."
    not_now: "That doesn't fit just now."
    next_step: {full: "{step} Say next when that's done.", brief: "{step} Next?"}
    scan: "{answer}."
    scan_more_things: "Something else."
    scan_more_settings: "Sound, passing and stopping."
    scan_back: "Go back."
    scan_rest: "Press the button to hear the choices again."
    choices: "Choices: {choices}."
    numbered_choice: "{number} {answer}"

  people:
    joined: {full: ["Come on in, {player}! {sound}", "Room for one more! Hello, {player}. {sound}"], brief: "{player} joins."}
    joined_as: {full: "Come on in! Our new player is {player}. {sound}", brief: "{player} joins."}
    soon: "Of course! I'll ask who's playing in a moment."
    is_it_joining: "Is {player} joining in?"
    someone_new: "Is it someone new?"
    will_join: {full: "Of course! {player} will play too.", brief: "{player} will play."}
    no_cards_for: "{player} is a computer, and can't hold real cards."
    already_in: "{player} is playing already."
    full: "Sorry, {title} has room for only {most} players. You can cheer, or take over when someone leaves."
    makes_room: "{player} gives up a chair."
    is_leaving: "Is {player} leaving the game?"
    not_in: "{player} isn't in this game."
    left: {full: ["Bye for now, {player}! Come back any time.", "Thanks for playing, {player}. I'll keep your chair warm."], brief: "{player} leaves."}
    stands_in: {full: "My computer friend {player} will fill the empty chair. {sound}", brief: "{player} fills in."}
    too_few: "With the real box, {title} needs {least} players, so I've saved it for later."
    passed: {full: ["{player} passes. That's fine!", "No problem. {player} sits this one out."], brief: "{player} passes."}
    will_pass: "I'll skip {player}'s next turn."
    is_it_passing: "Shall I skip {player}'s turn?"
    nothing_to_pass: "There's no turn to pass just now."
    renamed: {full: "*sparkle* Ta-da! {old} is now {player}. {sound}", brief: "{old} is now {player}."}
    hello: "Hello, {player}! {sound}"
    same_name: "You are {player}! {sound}"
    name_taken: "Somebody is {player} already."
    name_unheard: "Some names are too tricky for my ears, but I have plenty of animals."
    offer_name: "{player}, would you like to be {name}?"
    offer_animal: "Would you like to be {name}?"
    you_are: "It's {player}'s turn, so if it's your go, that's you."
    player: {full: "Player {number} is {player}. {sound}", brief: "{number}, {player}."}
    computer: {full: "Player {number} is {player}, a computer. {sound}", brief: "{number}, {player}, computer."}
    nobody_yet: "Nobody has sat down yet."
    tally: "{wins:and}."
    won: "{player} has won {count:game/games} out of {games}"
    not_won: {full: "{player} has played {games:game/games}, and that first win is still to come", brief: "{player} has won 0 out of {games}"}
    no_wins: "Nobody has won a game yet. It could be you!"

  page:
    directions: "On a phone, go to {host:dot}, colon, {port}. The code is: {code}."
    piece: "{piece}"
    "off": "The page isn't running. A grown-up can turn it on in my settings, or give it another port if its own is taken."
    seat_taken: "A screen has just taken {player}'s seat."
    no_peeking: {full: "And shut your eyes, {player}, so you can't see a screen!", familiar: "Eyes shut, too!", brief: "Eyes shut."}
    pin_set: "A grown-up's PIN has just been chosen on the page."
    theme_check: "{words}!"
    volume_check: "This is how loud I am."
    a_download_is_missing: "Part of me hasn't been downloaded, so I understand less well. Connect me to the internet, then switch me off and on."
    name_check: "Hello, {player}. It's your turn, {player}."

  theme:
    list: "I have the usual theme, the space theme, the sea theme and the spooky theme. Say one of those."
    list_with_ours: "I have the usual theme, the space theme, the sea theme and the spooky theme. Say one of those, or say: our theme."
    ours: "*sparkle* Your very own theme it is!"
    none_of_ours: "You haven't a theme of your own yet. A grown-up can make one in my set-up."
    built-in: "The usual theme it is. Toe jam, here we come!"
    space: "*zap* Space theme! Strap in, we're going to the moon."
    sea: "*bubbles* Sea theme! Hold your breath."
    spooky: "*creak* Spooky theme! Don't worry, the ghosts are more scared of you."
    next_game: "It starts with the next game."
    offer_space: {full: "Psst! I have flavours and faces from outer space. To try them, say: space theme.", brief: ""}
    offer_sea: {full: "Psst! I have flavours and faces from under the sea. To try them, say: sea theme.", brief: ""}
    offer_spooky: {full: "Psst! I have flavours and faces from a haunted house. To try them, say: spooky theme.", brief: ""}

  computer:
    Sprocket:
      full: ["Sprocket's cogs go round. *beep*", "Sprocket is computing. *beep*", "Sprocket oils one elbow and has a go."]
      brief: ""
    Pickle:
      full: ["Pickle bounces up for a turn. *boing*", "Pickle hops out of the jar.", "Pickle does a thinking dance. *boing*"]
      brief: ""
    Doodle:
      full: ["Doodle stops daydreaming. *whistle*", "Doodle scribbles a plan.", "Doodle hums a thinking song."]
      brief: ""
    Gizmo:
      full: ["Gizmo fizzes with ideas. *zap*", "Gizmo pulls a big lever.", "Gizmo's light bulb pops on. *zap*"]
      brief: ""

  help:
    menu: "Say the name of a game. If you own its box, first say: we have the cards."
    number: "Say how many people are playing, from one to five. If it's only you, say: just me."
    who: "Say a player's name or number. Or say: not sure."
    yes_no: "Say yes or no."
    next_step: "Say next for the next step, or skip to start the game."
    asleep: "Say resume."
    paused: "Say resume."
    level: "Say easy, and I'll help you along. Or say tricky, for the whole game."

  # How the players of `voice-games demo` vary an answer, by its intent.
  demo:
    typed: "(typed) {answer}"
    guess: ["{answer}!", "Put it by the {answer} figure.", "I think it's {answer}.", "{answer}, please."]
    ask: "{answer}?"
    hooray: ["Woo hoo!", "Raaar!", "Hey, hey!", "Ha ha ha!"]
    part: ["{answer}!", "I want {answer}.", "{answer}, please."]

  trouble:
    cannot_save: "I can't save the game: {reason}. We can play on. A grown-up should check the disk."
    cannot_remember: "I can't store that setting, so it will last until I'm switched off."
    cannot_keep_profiles: "I can't store the players' levels and wins: {reason}."
    page_keys_set_aside: "I couldn't read the page's keys, so each screen must join again, and a grown-up must choose a new PIN."
    page_keys_unreadable: "I couldn't read the page's keys, so for now each screen must join again."
    page_keys_newer: "The page's keys were made by a newer release of me, so for now each screen must join again."
    save_back: "Good news! I can open a saved game that I had put aside."
    save_kept: "Good news! I can open a saved game that I had put aside. To play it, say: bring back the old game."
    save_set_aside: "I couldn't read a saved game, so I put it aside as {name}. I'll try it again at each start."
    save_unreadable: "I couldn't read the saved game {name}, and have left it alone."
    save_newer: "The saved game {name} was made by a newer release of me, so I've left it alone."
    profiles_set_aside: "I couldn't read the players' profiles, so I put them aside as {name}."
    profiles_unreadable: "I couldn't read the players' profiles, and have left them alone."
    profiles_newer: "The players' profiles were made by a newer release of me, so I've left them alone."
    settings: "Something is wrong in my settings, so I've left that part out. A grown-up can run voice-games settings to see what."
    theme: "Something is wrong in your theme, so I'm using my own. A grown-up can run voice-games theme check to see what."
    fallback_recogniser: "I'm using my spare ears, so I'll ask more often if I heard you right. For better ones, a grown-up can run voice-games setup."
    wake_phrase: "I can't hear {words:or} in my wake phrase, so for now it is: {wake}. A grown-up can choose another in the settings."
    no_clock: "My clock isn't set, so I can't tell bedtime or a new day. We'll play for {count:minute/minutes} at a time instead. A grown-up can connect me to a network."
    held: "My settings have lost {limits:and}, so I'm going by what I remember. To change or lift that, a grown-up can run voice-games settings."
    microphone_missing: "I can't find my microphone. Please plug it in, and I'll carry on."
    microphone_muted: "My microphone is muted. Please switch it on, and I'll carry on."
    silent_microphone: "If you're talking, I can't hear a thing. Is my microphone switched off?"
    no_speaker: "I can't reach the speaker. I'll keep trying."
    overflow: "I lost a bit of sound there."
    no_sound_card: "I can't find a speaker, so let's play by typing."
    recovered: "I can hear you again."
    sound_back: "Sorry, the sound dropped out. I'm back."

# Each sound in words, for those who read the game instead of hearing it.
sounds:
  hello: chime
  listening: listening
  heard: heard
  thinking: thinking
  right: happy chime
  wrong: silly wobble
  win: fanfare
  sleep: lullaby
  drum: drum roll
  bell: bell
  whoosh: whoosh
  pop: pop
  squelch: squelch
  slurp: slurp
  crunch: crunch
  burp: burp
  boing: boing
  buzz: buzz
  honk: honk
  ribbit: ribbit
  hoot: hoot
  quack: quack
  beep: beep boop
  whistle: whistle
  zap: zap
  clank: clank
  sparkle: twinkle
  roar: roar
  purr: purr
  snore: snore
  giggle: giggle
  howl: howl
  sneeze: sneeze
  gallop: clip clop
  bubbles: bubbles
  creak: creak
  thump: thump
  wobble: wobble
  drip: drip
