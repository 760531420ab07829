lists:
  game:
    wacky-faces: [wacky faces, wacky face, wacky, "(silly|funny|crazy) faces", "(build|make|building|making) [a|the] [silly|funny|wacky] (faces|face)", building]
  game_traits:
    wacky-faces: [silly, funny, monster]
  ordinal: {"1": [first], "2": [second], "3": [third], "4": [fourth]}

costs:
  free: nothing
  my_face: nothing
  parade: nothing
  replay: nothing
  the_challenge: nothing
  the_director: nothing
  own_challenge: lot

plain_words:
  # "My challenge is" sounds just like the second.
  own_challenge: [(my|the) challenge is, my challenges]

contexts:
  wacky_challenge:
    - intent: ready
      say: ready
      likely: [ready]
      sentences: ["[(we're|we are|i'm|i am|that's)] [all] (ready|done)", (go|start|let's go)]
    - {intent: ready, manner: agreed, sentences: [(that one|yes)]}
    - intent: challenge
      say: give me a challenge
      likely: [challenge, another]
      sentences:
        - "[give (me|us)|have|pick|choose] [a|an|another|a (new|different)] (challenge|idea)"
        - (give (me|us) one|another [one]|you (pick|choose) [one]|a different one|surprise me)
    - {intent: challenge, manner: negative, sentences: [(i don't know|no|not that one)]}

  wacky_built:
    - intent: ready
      say: ready
      likely: [ready]
      sentences: ["[(we're|we are|they're|they are)] [all] (ready|done|finished)"]

  wacky_build:
    - intent: face
      say: "{eyes} {mouth} {head}"
      sentences: ["[make|build|<choose>] (<whole_face>|<face_in_parts>)"]
    - intent: part
      say: "{part}"
      likely: ["{part}"]
      sentences: ["[<choose>|give (me|it)|use|make it|how about] <the_part>"]
    - intent: more
      say: more
      likely: [more]
      sentences: ["[show me|tell me|hear|give me] [some] (more|others|other ones|different ones|something else) [{kinds}|choices]", (next|what else|none of those)]
    - intent: surprise
      say: surprise me
      likely: [surprise me, surprise]
      sentences: ["[a] surprise [me]", "you (pick|choose) [one]", (anything|any|random|i don't (know|mind|care))]
    - intent: my_face
      say: what have I got
      sentences: ["what (have i got|do i have|did i pick) [so far]", "[<tell>|<whats>] my face"]
    - intent: free
      say: "which {kinds} are left"
      sentences: ["(which|what) {kinds} (are|is) (left|there|free)", "<tell> [all] the {kinds}"]

  wacky_judge:
    - intent: pick
      say: "number {entry}"
      otherwise: picked
      takes: [entry|ordinal]
      likely: ["{entry}", "number {entry}"]
      sentences:
        - "[<choose>|it's|the (winner|best) is] [the] [face] [number] {entry} [one|face] [best|wins|is [the] (best|winner)]"
        - "[<choose>|it's] the {ordinal:entry} [one|face]"
    - intent: replay
      say: "repeat number {entry}"
      takes: [entry|ordinal]
      sentences:
        - (repeat|hear|play|what was) [the] [face] [number] {entry} [one] [again]
        - (describe|what is|tell me about) ((face|[face] number) {entry}|[the] {entry} one) [again]
        - "[say] [number] {entry} again"
    - {intent: surprise, say: surprise me, sentences: [surprise me, you (pick|choose)]}
    - intent: parade
      say: hear them all
      sentences: ["(hear|say|play|describe) (them|the faces) [all] [again]", "[the] parade"]

  wacky_facts:
    - intent: the_challenge
      say: what's the challenge
      sentences: ["(<whats>|<tell>|repeat) the challenge", what are we (making|building)]
    - intent: the_director
      say: who is the director
      sentences: [(who is|who's) (the director|directing|judging), (which|what) round is it, how many rounds are left]

  wacky_corrections:
    - intent: set_points
      say: "{seat} has {count} points"
      sentences: ["{seat} (has|has got|should have|only has) {count} [point|points]"]

lines:
  confirm:
    own_face: {full: "Was that your face?", brief: "Your face?"}
    own_challenge: {full: ["Was that your challenge?", "Ooh! Is that your challenge?"], brief: "Your challenge?"}
  help:
    wacky_challenge: "Tell the room any challenge you like, then say ready. Or say: give me a challenge."
    wacky_built: "When every face is finished and in the row, say ready. If the Director can't see them, say: we'll tell you the faces."
    wacky_build: "Name a part, or a whole face. Say more for other parts, or surprise me. You can also say describe, and a part's name."
    wacky_judge: "Say the number of the best face, or one of its parts. To hear one again, say: repeat number one."

  wacky-faces:
    title: Wacky Faces
    who_starts: {full: "Who wants to be the first Director?", brief: "First Director?"}
    intro:
      full: >-
        Welcome to the face factory! *clank* One of you is the Director, and sets a silly challenge.
        Everyone else builds a face, from a head, eyes and a mouth.
        The Director picks the best, without knowing who made it. Everyone directs once, and most points wins. Ready? Here we go!
      familiar:
        - "The face factory is open! *clank* If anyone's new, say: rules."
        - "Back to the face factory! *clank* Mind the box of eyebrows."
        - "Factory time! *clank* Somebody has spilled the noses again."
    rules:
      full: >-
        In each round, one of you is the Director, and the rest are Builders.
        The Director sets a challenge, like the world's worst dentist. I have lots, if you need one.
        Then the Director covers their ears, or leaves the room, until my bell rings.
        One at a time, the Builders pick a head, eyes and a mouth. Once a part is taken, nobody else can have it.
        Then I parade the faces, all mixed up, and the Director picks the best. Its Builder gets a point.
        When everyone has been Director, most points wins. If it's a tie, the closest birthday wins. Ready?
      brief: >-
        The Director sets a challenge and stops listening. Each Builder picks a head, eyes and mouth.
        The Director picks the best face, for a point. Everyone directs once. Most points wins.
    round:
      full: ["Round {number}! {player} is the Director.", "Round {number}! *creak* {player} is in charge."]
      familiar: "Round {number}!"
      brief: "Round {number}. {player} directs."
    ask_challenge:
      full: "{player}, tell everyone a silly challenge, then say ready. Or say: give me a challenge."
      familiar: "{player}, what's your challenge?"
      brief: "Challenge, or ready?"
    ask_challenge_again:
      full: "I didn't catch a challenge, {player}. Tell me again, or say ready for one of mine."
      brief: "Your challenge? Or ready, for mine."
    say_it_again: {full: "Oops! Tell me your challenge again, and I'll change it.", brief: "Say it again."}
    challenge: {full: ["Build me {text}!", "Wanted: {text}!", "We need {text}!"], brief: "{text}."}
    ask_ready: {full: "{player}, say ready if you like it, or say another.", familiar: "Say ready, or another.", brief: "Ready, or another?"}
    joined_late: "These faces are finished, so you'll build in the next round."
    level_little: "I'll suggest things, {player}. You say yes, or no, or your own."
    level_middle: "There are no wrong answers here, {player}. For an idea, say hint. For more help, say too hard again."
    level_full: "For a real test, {player}, name a whole face in one go!"
    their_challenge: {full: "{player}'s challenge is: {text}!", brief: "{text}."}
    unclear_challenge: {full: "That's {player}'s challenge!", brief: "{player}'s challenge."}
    ask_own_ready: {full: "{player}, say ready, or tell us a different one.", familiar: "{player}, are you ready?", brief: "Ready?"}
    parade_for_own: {full: "Your challenge was: {text}.", familiar: "", brief: ""}
    own_challenge: "{player} told you this challenge. Ask them!"
    no_challenge: "There's no challenge yet."
    cover_ears:
      full:
        - "{player}, cover your ears until the bell. No peeking with your ears!"
        - "{player}, ears covered until the bell, please. No listening!"
      familiar:
        - "{player}, cover your ears, and wiggle."
        - "{player}, cover your ears, and dance."
        - "{player}, cover your ears, and waddle."
        - "{player}, cover your ears, and pull faces."
        - "{player}, cover your ears, and wobble."
      brief: "{player}, ears covered."
    ask_part:
      full: ["{player}, pick your {kind}: {names:or}?", "{player}, which {kind}? {names:or}?"]
      familiar: "{names:or} {kind}?"
      brief: "{player}, {kind}: {names}?"
    ask_first_part:
      full: "{player}, pick a {kind}. You can say more, or surprise me. {names:or}?"
      familiar: "{player}, which {kind}: {names:or}?"
      brief: "{player}, {kind}: {names}?"
    head_when_led: {full: ["{player}, let's build!", "{player}, you're building!"], familiar: "{player}!", brief: "{player}."}
    eyes_when_led: {full: ["Now it needs eyes.", "It can't see yet!"], familiar: "", brief: ""}
    mouth_when_led: {full: ["Now it needs a mouth.", "It can't talk yet!"], familiar: "", brief: ""}
    proposal: {full: ["{sound} How about {part}?", "{sound} Would you like {part}?", "{sound} Shall it have {part}?"], brief: "{part}?"}
    judge_when_led: {full: "{player}, you're the judge.", brief: "{player}."}
    proposal_best: {full: "Is the {head} the best?", brief: "The {head}?"}
    the_head: "the {head}"
    proposal_challenge: {full: "{player}, shall I think of a silly challenge for you?", brief: "{player}, my challenge?"}
    proposal_another: "Shall I think of another?"
    proposal_instead: "Would you like one of mine instead?"
    proposal_built: "Are all the faces finished?"
    proposal_keep: {full: "Do you like that one?", brief: "That one?"}
    ask_if_done: {full: "{player}, you have a whole face on your screen. Is it ready?", brief: "{player}, ready?"}
    unfinished: {full: "Not yet! Every face needs its {kind}.", brief: "It needs its {kind}."}
    only_one: {full: "They're all splendid, but only one can win.", brief: "Only one."}
    picked: {full: "{name}! {sound}", brief: "{name}."}
    picked_secretly: {full: "*pop* Got it. My lips are sealed.", brief: "*pop* Got it."}
    taken: {full: "{name} is already on another face.", brief: "{name} is taken."}
    built:
      full: ["{face}. Oh, that's horrible. I love it.", "{face}. What a beauty!", "{face}. Somebody fetch a camera!", "{face}. I may need to sit down."]
      familiar: ["What a beauty!", "Oh, that's horrid!", "It blinked!", "A work of art!", "Hide it, quick!", "Ooh, my wires!", "It's alive!", "Simply dreadful!", "Frame it!", "Its mother loves it!", "I need a lie down!", "Don't feed it!"]
      brief: ""
    computer_built:
      full: ["{player} hammers a face together. *clank*", "{player} glues a face. *squelch*", "{player} builds under a blanket. *thump*"]
      brief: ""
    built_on_the_page: {full: "*pop* {player}'s face is ready.", brief: "{player} is ready."}
    so_far: "So far you have {names:and}."
    nothing_yet: "You haven't picked anything yet."
    free: "{names}."
    hint_part: {full: "{name} might suit this challenge.", brief: "Try {name}."}
    hint_any: {full: "There's no wrong answer. Pick what makes you laugh!", brief: "Any will do."}
    bell: {full: "*bell* Ears open, {player}!", brief: "*bell*"}
    parade: {full: ["Here come the faces!", "Make way for the face parade!", "Roll out the red carpet!"], brief: ""}
    parade_for: {full: "Who will be {text}?", familiar: "", brief: ""}
    entry:
      full:
        - "Number {number}! {head_sound} {face}, {head_is}."
        - "Number {number} stomps in. {head_sound} {face}, with {eyes_is}."
        - "Here's number {number}. {face}, with {mouth_is}. {mouth_sound}"
        - "Number {number} trips on the carpet. *thump* {face}! {head_sound}"
      familiar:
        - "Number {number} is {face}. {head_sound}"
        - "Number {number} is {face}! {mouth_sound}"
      brief: "{number}: {eyes} {mouth} {head}."
    whole_entry:
      full: "Number {number} is {face}. {head_sound} {head_is}. It has {eyes_is}, and {mouth_is}. {mouth_sound}"
      brief: "{number}: {eyes} {mouth} {head}."
    quick_entry:
      full:
        - "Here comes the {head}, with {eyes_is}! {head_sound}"
        - "{head_sound} Look out, it's the {head}, with {mouth_is}!"
        - "The {head} stomps in, {head_is}. {head_sound}"
      familiar: ["Here's {face}! {head_sound}", "Make way for {face}! {mouth_sound}"]
      brief: "{number}: {eyes} {mouth} {head}."
    option: {full: "{number}, the {head}", brief: "{number}"}
    ask_best: {full: "{player}, which is best? Number {options:or}?", familiar: "{player}, which is best?", brief: "{player}, which?"}
    reason:
      full:
        - "{player} loves {name}. So {tag}!"
        - "{player} falls off the chair. *thump* {name}! How {tag}!"
      brief: "{player} picks {number}: {tag}."
    no_reason: {full: "{player} likes how the {name} waved.", brief: "{player} picks {number}."}
    point:
      full:
        - "The {head} takes a bow! {sound} And it was built by *right* {player}! That's {points:point/points}."
        - "The {head} bursts into happy tears! {sound} Its Builder is *right* {player}! That's {points:point/points}."
        - "The {head} would like to thank its mother. {sound} And its Builder, *right* {player}! That's {points:point/points}."
      familiar:
        - "The {head} faints with joy! {sound} *right* {player} built it, and has {points:point/points}."
        - "The {head} does a cartwheel! {sound} *right* {player} built it, and has {points:point/points}."
        - "The {head} eats the trophy! {sound} *right* {player} built it, and has {points:point/points}."
        - "The {head} rings its granny! {sound} *right* {player} built it, and has {points:point/points}."
        - "The {head} blows kisses! {sound} *right* {player} built it, and has {points:point/points}."
        - "The {head} demands a bigger chair! {sound} *right* {player} built it, and has {points:point/points}."
        - "The {head} falls off the stage! {sound} *right* {player} built it, and has {points:point/points}."
      brief: "*right* {head}, by {player}. {points:point/points}."
    wish:
      - "I'll ask the machine. *clank* It says it's only got what's on the shelf."
      - "Ooh, yes! We'll need a bigger factory for that."
      - "What an idea! I'll draw it on my pretend plans."
      - "The glitter has all gone up the chimney, I'm afraid. *sparkle*"
    pretend:
      - "Goodness! It's all happening in the factory today."
      - "*clank* The machine nearly fell over at that!"
      - "Ooh! All the spare eyes are staring."
      - "You're the best worker this factory has ever had."
    news: ["Ooh! The spare ears are all listening.", "Well I never! I love a factory chat.", "Thank you for telling me. The spare mouths say ooh."]
    cannot_see: "Nor can I! So I tell you every face. To hear more of a part, say describe, and its name."
    table_cannot_see: "Say: we'll tell you the faces. Then the Builders tell me theirs, and I read them out."
    standing: {full: "{player} has {points:point/points}", brief: "{player} {points}"}
    score: "{standings:and}."
    director: "{player} directs round {number} of {rounds}."
    ask_birthday: {full: "It's a tie! Whose birthday is closest? Or say: share it.", brief: "Tie. Closest birthday?"}
    winner: {full: "*win* {player} wins, and is crowned Top Face Maker!", brief: "*win* {player} wins."}
    shared: {full: "*win* {players:and} share the win! The trophy has been sawn into pieces.", brief: "*win* Shared: {players:and}."}
    thanks:
      full:
        - "{player}, your faces will haunt my dreams. Thank you!"
        - "{player}, the museum wants to borrow your faces."
        - "{player}, I laughed so hard my wires came loose."
        - "{player}, you're a true artist of the weird."
        - "{player}, your faces made the clock stop."
        - "{player}, the circus wants your phone number."
        - "{player}, I shall never look at a nose the same way."
      brief: ""

    # With the real box.
    table_intro:
      full: >-
        Welcome to the face factory! *clank* One of you is the Director, and sets a silly challenge.
        Everyone else builds a face from the parts in the box, and the Director picks the best. I keep the points.
        If the Director can't see the faces, say: we'll tell you the faces. Let's set it up!
      familiar: "The face factory is open! *clank* If anyone's new, say: rules."
    table_rules:
      full: >-
        In each round, one of you is the Director, and the rest are Builders. The Director sets a challenge, and turns away.
        The Builders each make a face from a head, eyes and a mouth, and put them in a row.
        The Director picks the best, and only then finds out who built it. That Builder gets a point.
        If the Director can't see the faces, say: we'll tell you the faces. Then I parade them, all mixed up.
        When everyone has been Director, most points wins. If it's a tie, the closest birthday wins. Ready?
      brief: >-
        The Director sets a challenge and turns away. The others build, and the best face gets a point.
        Everyone directs once. To have the faces read out, say: we'll tell you the faces.
    setup_1: "Spread out all the mouths, eyes and heads, face up, where everyone can reach them."
    table_build:
      full: "{player}, turn away. Builders, make your faces and put them in a row. Then say ready."
      brief: "{player} turns away. Build, then say ready."
    table_judge: {full: "*bell* Turn round, {player}!", brief: "*bell*"}
    table_which: {full: "{player}, which face is best? Don't say who built it yet.", brief: "{player}, which face?"}
    table_which_told: {full: "{player}, which is best? Say its number.", brief: "{player}, which?"}
    table_picked: {full: ["A fine choice!", "What a beauty!"], brief: "Picked."}
    table_face_number: "That's the face. Now I need its Builder."
    table_will_parade: {full: "Good. The Builders will tell me their faces, and I'll parade them.", brief: "I'll parade them."}
    table_tell: {full: "{player}, when your face is finished, say: my face is, and then its three parts.", familiar: "{player}, what's your face?", brief: "{player}, your face?"}
    table_tell_again: "Sorry, I couldn't make out all the words."
    table_entry: "Number {number}: {text}."
    table_entry_described: {full: "Number {number}: {text}. {about}.", brief: "Number {number}: {text}."}
    table_who: {full: "Who built it?", brief: "Whose?"}
    table_not_a_builder: "{player} is the Director this round."
    table_point: {full: "*right* A point for {player}! That makes {points:point/points}. Put all the parts back.", brief: "*right* {player} {points}."}
    table_fixed: "Thank you. {fact}."
