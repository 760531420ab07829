# Looser ways to play a game, and to choose how it is played. Every example is model-written.
lists:
  theme:
    built-in: [usual, normal, ordinary, original, first, built in, classic]
    space: [space, outer space, rocket, planets]
    sea: [sea, under the sea, ocean, underwater, seaside]
    spooky: [spooky, haunted, haunted house, halloween, ghost]

remarks:
  ways_to_play:
    - intent: theme
      say: "{theme} theme"
      sentences:
        - "[play|use|have|try|do|pick|choose|switch to|change to|go back to|back to] [with] [the|a] {theme} (theme|flavours|faces)"
        - "[change|switch|set] [the] theme [to] {theme}"
    - intent: theme
      cost: nothing
      sentences:
        - (what|which) [other] themes [are there|do you have|have you got|can we (play|have)]
        - "[<tell>|change|switch|pick|choose|have] [the|a|a (new|different)|another|other] (theme|themes)"
        - "[have] (different|other|new) (flavours|faces)"
    - intent: beyond_it
      unanswerable: true
      cost: nothing
      sentences:
        - (no|turn off|switch off|disable|ban) [the] (undo|undos|undoing|hints|passing)
        - (add|make|invent) [a] [new|another] (flavour|head|colour) [called]
      examples: >-
        add a new flavour called spinach; make the green one be mushy peas; change the flavours to our
        own ones; save this game under the name sunday; make it first to twenty scoops; let's do best of
        five; stop asking me to confirm things; turn off the checking; i want the same one as ben;
        can i have what mummy picked; show me a picture of it; tell me what the card is; give me extra
        scoops; use a different voice; can you speak french; put some music on for the game
    - intent: short_game
      say: short game
      sentences:
        - "[play|have|make it|do] [a|the] (short|shorter|quick) (game|one|version)"
        - (first to|play to|only|just) five [scoops]
    - intent: head_start
      say: "give {person} a head start"
      sentences:
        - "[give|let] {person} [have|gets|has|needs] a head start"
        - "[a] head start for {person}"
        - "[have|give me|use|play with|get] [a|the] head start"
    - {intent: head_start, say: head start}
    - intent: printed_rules
      say: normal rules
      sentences: ["[play|use|back to] [the] (normal|usual|printed|proper) rules", no house rules, "[a] (long|full|normal) game"]

  ice_cream_turn:
    - intent: guess
      args: [biggest]
      say: the biggest one
      sentences:
        - "[<choose>|give me] (the|whichever) (one|colour|pile|flavour) (with|that has|that's got|has|which has|that is|is) [the] (most|more|biggest|lots|loads) [pile|cards|scoops]"
        - "[<choose>|give me] (whichever|whatever|what) (has|wins|gets|is) [me] the (most|biggest)"
        - "[<choose>|give me] [the] (big|bigger|largest|tallest|highest|most) [one|pile]"
      examples: >-
        go for the pile with the most cards; whichever wins me the most; the one that has lots on it;
        i want the really big pile; take the largest heap
    - {intent: guess, say: "{figure}", reference: traits}
    - intent: chat
      args: [yuck]
      cost: nothing
      sentences: ["[eww|ew|ugh|yuck] {figure} (is|that's|that is|it's|sounds) <very> (disgusting|gross|yucky|revolting|horrible|nasty|icky)", "(eww|ew|ugh|yuck) {figure}"]

  ice_cream_facts:
    - intent: odds
      sentences: ["how likely (is it|am i) [to (win|be right)]", "(which|what) [one|colour] is [the] (most|more) likely"]
      examples: >-
        what is the chance of getting it right; how likely is green; tell me the probability; do i
        have a good chance; is one colour more likely than the others; what's the likelihood of blue
    - intent: score
      sentences: ["how many [scoops] (does|has) {person} (have|got)"]

  face_part:
    - {intent: part, say: "{part}", reference: traits}

  face_turn:
    - {intent: ask, say: "{part}", reference: names}
    - {intent: begin_final, sentences: ["(finally|finals|last|big) guess"]}
    - intent: ask_any
      say: "am I {part}, {second_part}, {third_part} or {fourth_part}"
      any_order: true
      sentences: ["<am_i> (one|any) of [these|the] {part} [[or] [the] {third_part} [[or] [the] {fourth_part}]] (or|and) [the] {second_part}"]
    - intent: which
      say: "which have {feature}"
      needs_args: true
      sentences:
        - "[tell me] (which|what) (ones|of them|{kinds}|faces|characters|people) (have|has|have got|has got|got|wear|are wearing|are|is|come with) <the_feature>"
        - (who|who's) (has|has got|got|wears|wearing|is wearing) <the_feature>
        - (<tell>|name) [all] the (ones|{kinds}|faces|characters) (with|that have|who have|wearing) <the_feature>

  face_facts:
    - intent: other_faces
      say: "what does {person} look like"
      sentences:
        - (what does {person} look like|what (face|head|parts) (does|has) {person} (have|got))
        - (describe|<tell> [about]|<whats>|see) {persons:person} face
        - (who|what) is {player:person} wearing
        - (is {person} [wearing]|(does|has) {person} (have|got)) <the_feature>
        - what do (the others|the other (players|faces|people)|they|you all) look like
        - "[describe|<tell> [about]|<whats>|see] [the] (other [players|people's] faces|everyone else's (face|faces))"
      examples: >-
        tell me about ben's face; what has ben got on his face; can i hear what the other players look
        like; what are everybody else's faces; what character is ben; describe the others to me
    - {intent: other_faces, say: the other faces}

  wacky_challenge:
    - {intent: own_challenge, method: own_words}
    - {intent: challenge, sentences: ["you (give (me|us)|think of|do|say) (one|it|something)"]}

  wacky_facts:
    - {intent: the_director, sentences: ["be the (director|builder|judge)", "how many rounds (is it|are there)"]}

  wacky_build:
    - {intent: part, say: "{part}", reference: anything}
    - {intent: surprise, sentences: ["[give me] (a random|any old|any) one"]}
    - intent: unfinished
      say: I'm done
      cost: nothing
      sentences:
        - "[i'm|i am|i've|i have|we're|it's|that's] [all] (done|finished|ready)"
        - (that's (it|all|enough)|(no|don't want [a|any]) {kind})

  wacky_judge:
    - {intent: pick, say: "{entry}", reference: traits}
    - intent: only_one
      say: all of them
      cost: nothing
      sentences: ["[<choose>] (both|all|them both|them all) [of them]", "(they're|they are|they) (both|all) (win|good|the best)", it's a (tie|draw)]
