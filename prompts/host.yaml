# What the host says in the lobby and in every game, and what it listens for in the lobby.
# docs/adding-a-game.md explains the syntax of a line.
seats:
  - {name: Penguin, sound: honk}
  - {name: Froggy, sound: ribbit}
  - {name: Owl, sound: hoot}
  - {name: Duck, sound: quack}
  - {name: Bumblebee, sound: buzz}

computers:
  - {name: Sprocket, sound: beep}
  - {name: Pickle, sound: boing}
  - {name: Doodle, sound: whistle}
  - {name: Gizmo, sound: zap}

lists:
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
      cues: ["{game}"]

  # Choices about the game to come, taken at any question of the lobby.
  lobby:
    - intent: boxed
      say: we have the cards
      sentences:
        - (we|i) (have|have got|got|own) the [real] (cards|box|game)
        - "[play|use] [with] (the|our) (real (cards|box|game)|cards|box)"
      cues: [the real (cards|box), have the (cards|box)]
    - intent: skill
      say: "{skill} computers"
      sentences: ["[make the] {skill} (computer|computers)", "make the (computer|computers) {skill}"]
    - intent: equal_turns
      say: equal turns
      sentences: ["[play] [with] (equal|fair) turns"]

  play_again:
    - intent: "yes"
      sentences: ["[play|go] [it] (again|one more [time|game]|another [one|go|round])", rematch]

  number:
    - intent: number
      say: "{players}"
      likely: ["{players}"]
      sentences:
        - "[there (are|is)|there's|we are|we is|we're|it'll be|say|we have|we've got|it's] [only|just|all] [the] {players} [player|players|people|person|kids|children|of us] [(are|is) playing|playing]"
      cues: ["{players}"]
    - intent: number
      args: ["1"]
      sentences: ["[it's] (just|only) me [playing]", "[i'm|i am] [playing] [all] (by myself|on my own|alone)", me]
      cues: [(just|only) me, myself, on my own, alone]
    - intent: number
      args: ["2"]
      sentences: ["[just] me and [my] (mom|mum|mommy|mummy|dad|daddy|brother|sister|friend|grandma|grandpa)", both of us]
    - intent: crowd
      refused: true
      sentences: ["[there are|we are|we're] (six|seven|eight|nine|ten) [players|people|of us]"]

  # Asks for one player. A number stands in for a name that the recogniser doesn't know.
  who:
    - intent: seat
      say: "{seat}"
      likely: ["{seat}"]
      sentences:
        - "[it's|it is|it was|i'm|i am|that's] [the] {seat} [is|does|did|starts|goes first|first|made it|built it|won|wins]"
        - "{seat} is [the] (youngest|next|closest)"
      cues: ["{seat}"]
    - intent: number
      say: "{players}"
      likely: ["{players}"]
      sentences: ["[number|player] {players}"]
    - intent: unsure
      say: not sure
      sentences: ["[i|we] (don't|do not) (know|mind|care)", "[i'm|we're] not sure", "(unsure|anyone|nobody|you (pick|choose)|share [it])"]

lines:
  lobby:
    hello:
      full:
        - "Hello! I'm your game host."
        - "Hello there! Your game host is awake and ready."
      brief: "Hello."
    offer_saved: "We were in the middle of {title}, with {players:and}. Shall we carry on?"
    which_game:
      full: "We can play {titles:or}. Which one?"
      brief: "{titles:or}?"
    chosen: {full: "{title}! Good choice.", brief: "{title}."}
    is_playing: "Is {player} playing?"
    how_many:
      full: "How many people are playing?"
      brief: "How many players?"
    too_many: "{title} has room for {most:more player/players} at most."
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
    skill_easy: "The computers will take it easy."
    skill_clever: "The computers will try their hardest."
    equal_turns: "House rule: everyone gets the same number of turns."
    old_game_kept: {full: "All right. If you miss it, say: bring back the old game.", brief: ""}
    no_game: "We haven't started a game yet."
    rules: "Pick a game first, and I'll tell you how it goes."
    play_again: {full: "Shall we play again?", brief: "Play again?"}
    other_players: "This saved game has other players than you named. To play with them instead, start me again with --new."

  who:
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
    offer: {full: "Do you want to say: {answer}?", brief: "{answer}?"}
    offer_to_choose:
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
      full: "Paused. When you want me, say resume. *sleep*"
      brief: "Paused. *sleep*"
    awake: {full: "*hello* I'm back!", brief: "*hello*"}
    goodbye:
      full: "Thanks for playing. Goodbye! *sleep*"
      brief: "Goodbye."
    goodbye_saved:
      full: "Your game is saved for next time. Goodbye! *sleep*"
      brief: "Saved. Goodbye."
    commands:
      full: "You can always say repeat, rules, score, hint, undo, pause or quit. Or louder, quieter, faster, slower."
      brief: "Also: repeat, what happened, rules, score, hint, undo, pause, quit, louder, quieter, faster, slower, talk more."
    whose_turn: {full: "It's {player}'s turn.", brief: "{player}'s turn."}
    undone: {full: "*whoosh* Undone! That never happened.", brief: "Undone."}
    nothing_to_undo: {full: "There's nothing I can take back just now.", brief: "Nothing to undo."}
    nothing_happened: "There have been no moves since I started."
    mover: "{player}."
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
    level_little: "{player} is on the little level: short lists, and nobody is ever out."
    level_middle: "{player} is on the middle level, with medium lists."
    level_full: "{player} is on the full level, with every part."
    not_now: "That doesn't fit just now."
    next_step: {full: "{step} Say next when that's done.", brief: "{step} Next?"}
    scan: "{answer}."
    scan_more_things: "Something else."
    scan_back: "Go back."
    scan_rest: "Press the button to hear the choices again."
    choices: "Choices: {choices}."
    numbered_choice: "{number} {answer}"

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

  # How the players of `voice-games demo` vary an answer, by its intent.
  demo:
    typed: "(typed) {answer}"
    guess: ["{answer}!", "Put it by the {answer} figure.", "I think it's {answer}.", "{answer}, please."]
    ask: "{answer}?"
    part: ["{answer}!", "I want {answer}.", "{answer}, please."]

  trouble:
    cannot_save: "I can't save the game: {reason}. We can play on. A grown-up should check the disk."
    cannot_remember: "I can't store that setting, so it will last until I'm switched off."
    save_set_aside: "I couldn't read a saved game, so I put it aside as {name}."
    save_unreadable: "I couldn't read the saved game {name}, and have left it alone."
    save_newer: "The saved game {name} was made by a newer release of me, so I've left it alone."
    profiles_set_aside: "I couldn't read the players' profiles, so I put them aside as {name}."
    profiles_unreadable: "I couldn't read the players' profiles, and have left them alone."
    profiles_newer: "The players' profiles were made by a newer release of me, so I've left them alone."
    settings: "Something is wrong in my settings, so I've left that part out. A grown-up can run voice-games settings to see what."
    theme: "Something is wrong in your theme, so I'm using my own. A grown-up can run voice-games theme check to see what."
    spare_ears: "I'm using my spare ears, so I'll ask more often if I heard you right. For better ones, a grown-up can run voice-games setup."
    wake_phrase: "I can't hear {words:or} in my wake phrase, so for now it is: {wake}. A grown-up can choose another in the settings."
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
  right: happy chime
  wrong: sad trombone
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
