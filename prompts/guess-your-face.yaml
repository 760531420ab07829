lists:
  game:
    guess-your-face: [guess your face, "guess (my|the|a|our) face", guess face, "guess your (own face|faces)", guess who, guessing, face guessing, "(work|find) out (my|your|what my) face", "questions about (my|your) face"]
  game_traits:
    guess-your-face: [secret, mystery]
  level:
    little: [little, easy]
    middle: [middle, medium]
    full: [full, hard]

fragments:
  my_face: (my (character|face|person|guy|head|mouth)|your (character|person|face)|mine|it)
  do_i_have: "((do|does|did|have|has) (i|me)|(do|does|has) (<my_face>|he|she)|i|me|<my_face>) (have|has|got|have got|get|wear|might have)"
  am_i: (am i|is i|are i|is me|i am|i'm|is (<my_face>|he|she)|could i be|do i look [like])
  wearing: (wearing|holding|showing [my])
  "on": "[on [me|my (head|face|chin)]|showing|sticking out|poking out|out|in my mouth|or not]"

costs:
  askable: nothing
  asked: nothing
  how_many_left: nothing
  known: nothing
  left: nothing
  open_question: nothing
  other_faces: nothing
  real_face: nothing
  unknown_feature: nothing
  which: nothing
  final: game

contexts:
  face_turn:
    - intent: final
      say: "am I {eyes:a/an} {mouth} {head}"
      takes: ["eyes?", "mouth?", "head?"]
      sentences:
        - "[<am_i>|[my] final (guess|answer) [is|am i]] <whole_face>"
        - (<am_i>|<do_i_have>) <face_in_parts>
    - intent: final
      unhurried: true
      sentences: ["[<am_i>] [a|an|the] (({eyes}|{mouth}) {head}|{eyes} {mouth})"]
    # "Am I a cuddly ..." is often the start of a final guess.
    - intent: ask
      unhurried: true
      sentences: ["[<am_i>] [a|an] ({eyes:feature}|{mouth:feature})"]
    - intent: ask_any
      say: "am I {part}, {second_part}, {third_part} or {fourth_part}"
      any_order: true
      takes: [part|feature, part|feature, "part|feature?", "part|feature?"]
      otherwise: open_question
      sentences:
        - "(<am_i>|<do_i_have>) [either] [a|an|the] {part} [[or] [a|an|the] {third_part} [[or] [a|an|the] {fourth_part}]] or [a|an|the] {second_part} [eyes|mouth|head]"
    - {intent: ask_any, say: "am I {part}, {second_part} or {third_part}"}
    - {intent: ask_any, say: "am I {part} or {second_part}"}
    - intent: ask
      say: "do I have {feature}"
      takes: [feature|described|part]
      otherwise: unknown_feature
      likely: ["{feature}", "{part:feature}"]
      sentences:
        - "[ask [if]] <do_i_have> <the_feature> <on>"
        - "[[ask] <am_i> [<wearing>]] <the_feature> [or not]"
        - (is there|are there|is that|can you see [my]|do you see [my]|what about|how about|ask about|am i sticking [out] my) <the_feature> <on>
        - "[is|are] my {described:feature}"
        - "[is|are] my (eyes [are] {eyes:feature}|mouth [is] {mouth:feature}|head [is] [a|an] {head:feature})"
        - my {feature}
        - (is|are) my {feature} (showing|sticking out|poking out|hanging out|out|visible)
    - {intent: ask, say: "do I have {eyes} eyes"}
    - {intent: ask, say: "do I have {mouth:a/an} mouth"}
    - {intent: ask, say: "do I have {head:a/an} head"}
    - intent: ask
      manner: negative
      label: ask_negative
      takes: [feature|described|part]
      otherwise: unknown_feature
      sentences:
        - (am i not|aren't i|i'm not|i am not|isn't <my_face>|is <my_face> not) [<wearing>] <the_feature> [am i]
        - (don't i have|do i not have|haven't i got|have i not got|i don't have|doesn't <my_face> have|<do_i_have> no) <the_feature> [do i]
        - (isn't|aren't) my {described:feature}
    - intent: begin_final
      say: final guess
      likely: [final guess, final]
      sentences:
        - "[make|do|take] [my|a] (final [guess|answer]|guess)"
        - (guess my face|i know (who i am|my face|what i am)|i'm ready to guess)
    - intent: hint
      sentences: [i don't know]
    - intent: open_question
      unanswerable: true
      sentences: [how many <the_feature> <do_i_have>, (who|what) am i, what do i look like, (what is|what's) my face]
    - intent: unknown_feature
      unanswerable: true

  face_facts:
    - intent: known
      say: what do I know
      sentences:
        - what do (i|we) know [so far|already|about my face]
        - "[<tell>|<whats>] [on] my (checklist|list|lists)"
        - (what's|what is|who's|who is) left
        - what (could|can) i be
    - intent: left
      say: "which {kinds} are left"
      sentences:
        - (which|what) {kinds} ((are|is) (left|there)|(do|have) i [have|got] left|(could|can) i (have|be))
        - "[<tell>] [the|my] {kinds} left"
        - <tell> (the|my) {kinds}
    - intent: how_many_left
      say: how many are left
      sentences: ["how many [{kinds}|parts|faces] [are|(do|have) i (have|got)] left"]
    - intent: asked
      say: what have I asked
      sentences: ["what (have|did) i [already] (asked|ask) [already|so far|before]", "[<tell>|<whats>] my (questions|answers)"]
    - intent: askable
      say: what can I ask
      sentences: ["what [else|questions] (can|could) i ask [about]"]
    - intent: level
      say: "{level} level"
      sentences: ["[play|make it|give me|switch to|change to] [the|an|a] {level} (level|mode)", "level {level}", "make it {level}"]

  # One part of a final guess, or a correction to one.
  face_part:
    - intent: final
      say: "am I {eyes:a/an} {mouth} {head}"
      takes: ["eyes?", "mouth?", "head?"]
      sentences: ["[<am_i>] <whole_face>"]
    - intent: part
      say: "{part}"
      likely: ["{part}"]
      sentences: ["[<am_i>|<do_i_have>|it's|(change|make) it [to]|my (head is|eyes are|mouth is)] <the_part>"]
    - intent: change
      say: "change the {kind}"
      sentences: ["[change|fix|not] [the|my] {kind} [is wrong|are wrong]"]
    - {intent: begin_final, say: final guess, sentences: ["final [guess]"]}
    - intent: cancel
      say: never mind
      sentences: [(never mind|cancel|ask a question|i'm not ready)]

  # With the real box, people answer.
  table_question:
    - intent: own_question
      say: my own question
      sentences: ["[ask] my own question", "[i] (asked [it]|have asked)"]

  table_answer:
    - intent: disagree
      say: we don't agree
      sentences: ["[we] (don't|do not|can't) (agree|know|tell|decide)", "[we] (disagree|aren't sure)", "[we're] not sure"]

lines:
  help:
    face_turn: "Ask a yes or no question about your face, or say final guess. You can also ask: what do I know? Which heads are left? What have I asked? What can I ask? Which heads have a hat? What do the others look like? Or say little level, for shorter lists."
    face_part: "Name one part of your face. Or say never mind, to go back to questions."

  guess-your-face:
    title: Guess Your Face
    who_starts: {full: "Whose birthday comes next? They start.", brief: "Who starts?"}
    intro:
      full: >-
        *sparkle* Poof! I've given each of you a secret silly face: new eyes, a new mouth and a new head.
        Take turns asking me yes or no questions, like: do I have a hat?
        I'll keep track for you. When you know all three parts, make your one final guess. Ready? Here we go!
      familiar:
        - "*sparkle* Poof! New faces all round. If anyone's new, say: rules."
        - "*sparkle* Poof! Oh my. Nobody go near a mirror."
        - "*sparkle* Poof! I found these faces behind the sofa."
        - "*sparkle* Poof! Hold still, the glue is drying."
    rules:
      full: >-
        Everyone is wearing a secret face, and nobody knows their own.
        A face has three parts: eyes, a mouth and a head. Like a cuddly, purring robot.
        On your turn, ask me one question about your face. I can only say yes or no.
        You could ask: do I have a hat? Or: do I have brown eyes?
        I cross off everything you can't be. To hear what's left, ask: what do I know?
        When you think you know all three parts, say final guess, instead of a question.
        Get all three right, and you win. Get any wrong, and you're out, so wait until you're sure.
        For an easier game, say little level on your turn. Ready?
      brief: >-
        Your face is secret: eyes, mouth and head. Ask one yes or no question a turn, or make your one final guess.
        All three right wins. Anything less is out.
    turn:
      full:
        - "{player}, what's your question?"
        - "{player}, your turn. What's your question?"
        - "{player}, detective time. What's your question?"
        - "{player}, give your face a feel. What's your question?"
        - "{player}, over to you. What's your question?"
      familiar: ["{player}, your question?", "{player}, what's your question?", "{player}, what next?"]
      brief: "{player}."
    turn_with_ideas:
      full:
        - "{player}, you could ask about {ideas:or}. What's your question?"
        - "{player}, your turn. How about {ideas:or}? What's your question?"
        - "{player}, it's you! You might have {ideas:or}. What's your question?"
        - "{player}, detective time. Try {ideas:or}. What's your question?"
      familiar: ["{player}, how about {ideas:or}?", "{player}, shall we try {ideas:or}?"]
      brief: "{player}."
    turn_solved:
      full: "{player}, you have all three parts: {face}. Say final guess!"
      brief: "{player}. Solved: {face}."
    turn_when_led:
      full: ["{player}, your turn.", "{player}, detective time!", "{player}, give your face a feel.", "Over to you, {player}."]
      familiar: "{player}!"
      brief: "{player}."
    solved_when_led: {full: "{player}, you've found all three parts!", brief: "{player}. Solved."}
    proposal:
      full: ["Shall we see if you've got {feature}?", "Shall we ask about {feature}?", "Do you want to check for {feature}?"]
      brief: "{feature}?"
    which_of_two:
      full: ["{player}, have you got {parts:or}? Which do you think?", "{player}, is it {parts:or}? You pick!", "{player}, what's your hunch? {parts:or}?"]
      brief: "{player}, {parts:or}?"
    proposal_final: {full: "Are you ready for your final guess?", brief: "Final guess?"}
    proposal_part: "Is it {part}?"
    proposal_change: "Shall we change the {kind}?"
    proposal_cancel: "Shall we go back to questions?"
    put_away: "I've put away {names:and}."
    put_away_many: {full: "I've put away {count} parts, and kept only these.", brief: "{count} put away."}
    joined: {full: "*sparkle* Poof! One more secret face.", brief: ""}
    level_little: "{player} is on the little level: short lists, and nobody is ever out."
    level_middle: "{player} is on the middle level, with medium lists."
    level_full: "{player} is on the full level, with every part."
    computer_asks: {full: "{player} asks: do I have {feature}?", brief: "{player}: {feature}?"}
    computer_yes: {full: "Yes, {player}.", brief: "Yes."}
    computer_no: {full: "No, {player}.", brief: "No."}
    asks: "{feature}?"
    "yes": {full: ["*right* Yes!", "*right* Yes, indeed!", "*right* Oh, yes!"], brief: "*right* Yes."}
    "no": {full: ["*pop* No!", "*pop* No, afraid not.", "*pop* No, not you!"], brief: "*pop* No."}
    has: "You have {feature}."
    has_not: "You don't have {feature}."
    goodbye:
      full: ["Bye-bye, {names:and}.", "Off you go, {names:and}.", "So long, {names:and}."]
      brief: ""
    goodbye_many:
      full: ["*whoosh* Away go {count} {kinds}.", "*whoosh* That crosses off {count} {kinds}.", "*whoosh* {count} {kinds} run away.", "*whoosh* {count} {kinds} go home for tea.", "*whoosh* {count} {kinds} fall off the shelf.", "*whoosh* {count} {kinds} catch the bus."]
      familiar: "*whoosh*"
      brief: ""
    remaining_head: {full: "So your head is {names:or}.", brief: "{names:or}."}
    remaining_eyes: {full: "So your eyes are {names:or}.", brief: "{names:or}."}
    remaining_mouth: {full: "So your mouth is {names:or}.", brief: "{names:or}."}
    remaining_many: {full: "{count} {kinds} are left.", brief: "{count} {kinds} left."}
    found:
      full: "You have {part}! {sound} {description}."
      brief: "It's {name}."
    computer_found: {full: "{player} has worked out the {kind}.", brief: ""}
    nothing_new: {full: "That crosses nothing off.", brief: "Nothing new."}
    open_question: {full: "I can only say yes or no.", brief: "Yes or no only."}
    unknown_feature:
      full: ["Ooh, I can't tell that about these faces. It's still your turn.", "That one's too tricky for me. It's still your turn."]
      brief: "Can't answer that."
    real_face:
      full: ["That's your real face, and a very nice one! We're looking for the pretend one on top.", "Really, yes! But in this game you're wearing a pretend face."]
      brief: "It's a pretend face."
    wish:
      - "I'd love to! But the glue has already set. *squelch*"
      - "Ooh, I'll look in the face cupboard. *creak* No, the moths got it."
      - "Maybe you've got it already. That's the mystery!"
      - "What an idea! I'll tell the mirror."
    pretend:
      - "Goodness! Detectives do have adventures."
      - "Ooh, I'll put that in my notebook. It may be a clue."
      - "*boing* Even the mirror looks surprised."
      - "What a case this is turning out to be!"
    news: ["Ooh! A good detective notices everything.", "Well I never! Thank you for telling me.", "That's going in my pretend notebook."]
    cannot_see: "Nobody can see their own face. That's the puzzle! I'm keeping track for you."
    table_cannot_see: "You don't need to see. The others answer, and I remember. Ask me: what do I know?"
    offer: {full: "Shall we ask if you have {feature}?", brief: "Ask about {feature}?"}
    offer_final: {full: "You know all three parts. Shall we make your final guess?", brief: "Final guess?"}
    hint: {full: "Here's a good one. Ask: do I have {feature}?", brief: "Try {feature}."}
    hint_final: {full: "You know it all! Say final guess.", brief: "Make your final guess."}
    known_one: {full: "You have {part}.", brief: "{part}."}
    known_few: {full: "Your {kind} could be {names:or}.", brief: "{kind}: {names}."}
    known_many: {full: "There are {count} {kinds} left.", brief: "{count} {kinds}."}
    count: "{kinds} {count}"
    counts: "Left: {counts}."
    known_one_theirs: "{part}."
    known_few_theirs: "{kind}: {names:or}."
    known_answers: "{kind}: {answers}."
    known_nothing: "{kind}: nothing yet."
    known_otherwise: "Also: {answers}."
    none_left: "That leaves no {kinds} at all, so an answer may have been wrong. Undo takes one back."
    whose_list: "{player}'s checklist."
    whose_questions: "{player} asked."
    odds: {full: "A final guess by {player} now has one chance in {count}.", brief: "One in {count}."}
    odds_certain: {full: "{player} knows all three parts, so a final guess is certain.", brief: "Certain."}
    odds_none: "No face fits all of {player}'s answers."
    turn_number: "This is turn {number}."
    gist: "{player}: {count:face/faces} left."
    answered: "{feature}, {answer}"
    asked: "{answer}."
    answer_yes: "yes"
    answer_no: "no"
    asked_nothing: "{player} hasn't asked anything yet."
    askable: {full: "You can ask about {features:or}. Or about any part, by its name.", brief: "{features}."}
    pick_part: {full: "{player}, which {kind}?", brief: "{kind}?"}
    pick_part_from: {full: "{player}, which {kind}? {names:or}?", brief: "{kind}: {names:or}?"}
    picked: "{name}."
    begin_final: {full: "Final guess!", brief: ""}
    begin_unsure: {full: "That sounds like your one final guess. To keep asking, say never mind.", brief: "Final guess."}
    read_back: {full: "{player}, your final guess is {face}. Is that right?", brief: "Final: {face}?"}
    read_back_risky:
      full: "Careful, {player}! You don't know all your parts yet. If this is wrong, you're out of the game. To keep asking, say never mind. Is your final guess really {face}?"
      brief: "Not certain. Wrong is out. Final: {face}?"
    read_back_impossible:
      full: "Careful, {player}! We crossed off {name}, so this would put you out of the game. To keep asking, say never mind. Is your final guess really {face}?"
      brief: "{name} is crossed off. Wrong is out. Final: {face}?"
    any_of: "{parts:or}"
    either_yes: {full: "*right* Yes, at least one of those!", brief: "*right* Yes, one or both."}
    either_no: {full: "*pop* No, neither of those.", brief: "*pop* Neither."}
    own_face: "I can't tell you your own face. That's the game!"
    face_of: {full: "{player} is {face}. {head}, with {eyes}, and {mouth}.", brief: "{player}: {face}."}
    cover_ears: {full: "{player}, cover your ears until the bell. Everyone else, are they covered?", brief: "{player}'s ears covered?"}
    uncover_ears: {full: "*bell* Ears open, {player}!", brief: "*bell* Ears open."}
    which_change: {full: "Which part shall we change: eyes, mouth or head? Or say never mind.", brief: "Change which part?"}
    cancelled: {full: "No guess yet, then.", brief: "Cancelled."}
    computer_final: {full: "{player} makes a final guess: {face}!", brief: "{player} guesses {face}."}
    correct: {full: "Here comes the mirror. *thump* *right* Yes! {player} is {face}! {sounds}", brief: "*right* Right."}
    out:
      full: "Here comes the mirror. *thump* *wrong* Oh! {player} is really {face}. {sounds} A brave guess!"
      brief: "*wrong* No: {face}. Out."
    try_again:
      full: "*wrong* Not quite! But you're still in. Keep asking."
      brief: "*wrong* No. Still in."
    last_turns: {full: "The others get one last turn, to keep it fair.", brief: "Last turns."}
    standing: {full: "{player} has worked out {count} of 3 parts", brief: "{player} {count} of 3 parts"}
    standing_out: "{player} is out"
    standing_in: "{player} has asked {count:question/questions}"
    score: "{standings:and}."
    winner: {full: "*win* {players:and}, you win! What a detective.", brief: "*win* Winner: {players:and}."}
    nobody: {full: "Nobody guessed it. The faces win this time! You were all wonderfully weird.", brief: "Nobody wins."}
    unmasked:
      full: ["{player}, you were {face}. It suits you!", "{player}, you were {face}. Very handsome!", "{player} was {face}, and a fine one too.", "{player}, you were {face}. I didn't like to say.", "{player} was {face}. Keep it, if you like.", "{player}, you were {face}. The mirror fainted."]
      brief: "{player}: {face}."
    well_played: {full: "Well asked, {players:and}!", brief: ""}

    # With the real box.
    table_intro:
      full: >-
        Each of you gets a secret face from the box, which only the others can see.
        Take turns asking them yes or no questions, like: do I have a hat?
        I'll remember every answer. When you know all three parts, make your one final guess. Let's set it up!
      familiar: "Out with the faces! If anyone's new, say: rules."
    table_rules:
      full: >-
        Everyone has eyes, a mouth and a head from the box, and nobody knows their own.
        On your turn, ask one question about your face. The others answer yes or no, and tell me.
        If they can't agree, you ask another. I remember the answers. To hear them, ask: what do I know?
        When you think you know all three parts, say final guess, instead of a question, and name them.
        Get all three right, and you win. Get any wrong, and you're out. Ready?
      brief: >-
        Ask the others one yes or no question a turn, or make your one final guess. All three right wins.
        Anything less is out. What do I know reads your answers back.
    setup_1: "Sort the parts into three piles: mouths, eyes and heads. Mix each pile, face down."
    setup_2: "Oldest first, take one part from each pile without finding out what it is. Set them up as your face, for the others to see."
    setup_3: "Anyone who wants a checklist can take one. Or let me be yours, and ask: what do I know?"
    table_turn:
      full: ["{player}, ask your question, or say final guess.", "{player}, your turn. What's your question?"]
      brief: "{player}."
    table_joined: "Take one part from each pile without finding out what it is."
    table_question: "do I have {feature}"
    table_missed_question: "Did {player} ask a question?"
    table_own_question: your own question
    table_answer: {full: "{question}? Everyone: yes or no?", brief: "{question}?"}
    table_noted: {full: ["{answer}. I've noted it.", "{answer}. Got it."], brief: "{answer}."}
    table_crossed: "Not {name}."
    table_disagree: {full: "No agreed answer, so that one is free. Ask another.", brief: "Ask another."}
    table_final: {full: "{player}, tell everyone all three parts. Everyone: were all three right?", brief: "{player}'s final guess. All right?"}
    table_out: {full: "*wrong* A brave guess, {player}. You're out, but you can still answer questions.", brief: "*wrong* {player} is out."}
    table_no_faces: "I can't see your real faces. Ask someone to whisper them to you."
    table_hint: "Try asking about {features:or}."
    table_no_lists: "I don't know the parts in your box, so I can't count them. A theme can tell me."
