# Looser ways to play a game, and to choose how it is played.
lists:
  theme:
    built-in: [usual, normal, ordinary, original, first, built in, classic]
    space: [space, outer space, rocket, planets]
    sea: [sea, under the sea, ocean, underwater, seaside]
    spooky: [spooky, haunted, haunted house, halloween, ghost]
    ours: [our, our own, my, my own, family, our family]

remarks:
  ways_to_play:
    - intent: theme
      say: "{theme} theme"
      sentences:
        - "[play|use|have|try|do|pick|choose|switch to|change to|go back to|back to] [with] [the|a] {theme} (theme|flavours|faces)"
        - "[change|switch|set] [the] theme [to] {theme}"
    - intent: theme
      say: what themes are there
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
        - "[can i] (have|get) a (drink|snack|biscuit)"
    - intent: quick_computers
      say: quick computers
      sentences:
        - (mute|skip|shorten|speed up|hurry [up]|silence|fast forward) [the] (computer|computers|computer's) [turns|moves|players]
        - (quick|fast|quiet|faster|shorter) (computer|computers) [turns]
    - {intent: quick_computers, manner: switch, sentences: [quick computers on or off]}
    - intent: whole_computers
      say: tell me the computers' turns
      sentences: ["(unmute|tell (me|us)|read [out]) the (computer|computers|computer's) (turns|moves)", unmute the computers, (slow|normal) computers]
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
        - "[<choose>|give me] the one (that|which) (wins|gets) [me] the most"
        - "[<choose>|give me] [the] (big|bigger|largest|tallest|highest|most) [one|pile]"
    - {intent: guess, say: "{figure}", reference: traits}
    - intent: no_such_colour
      say: "is there {paint}"
      sentences: ["[<choose>|is there|is it|have you got|do you have|where's] [a|the|any|some] {paint} [one|ice cream]"]
    - intent: chat
      args: [yuck]
      cost: nothing
      sentences: ["[eww|ew|ugh|yuck] {figure} (is|that's|that is|it's|sounds) <very> (disgusting|gross|yucky|revolting|horrible|nasty|icky)", "(eww|ew|ugh|yuck) {figure}"]

  face_part:
    - {intent: part, say: "{part}", reference: traits}

  face_turn:
    - {intent: ask, say: "{part}", reference: names}
    - intent: real_face
      say: "my real face has {feature}"
      takes: [feature|described]
      otherwise: unknown_feature
      sentences:
        - (no|but|no but) (i've got|i have|i have got|i got|i wear) [<a>] {feature}
        - (my real face has|in real life i (have|wear)|i really (have|wear)) [<a>] {feature}
    - {intent: begin_final, sentences: ["(finally|finals|last|big) guess"]}
    - intent: ask_any
      say: "am I {part}, {second_part}, {third_part} or {fourth_part}"
      any_order: true
      sentences: ["<am_i> (one|any) of [these|the] {part} [[or] [the] {third_part} [[or] [the] {fourth_part}]] (or|and) [the] {second_part}"]
    - intent: ask_any
      say: "do I have {feature} or {second_feature}"
      any_order: true
      sentences:
        - "<do_i_have> [either] [<a>] {feature:part} or [<a>] {second_feature:second_part}"
        - "<do_i_have> [<a>] {feature:part} [or] [<a>] {feature:third_part} or [<a>] {second_feature:second_part}"
        - "<do_i_have> neither [<a>] {feature:part} nor [<a>] {second_feature:second_part}"
        - "<do_i_have> [either] {eyes_sort:part} or {eyes_sort:second_part} eyes"
        - "<do_i_have> [either] {hair_sort:part} or {hair_sort:second_part} hair"

  wacky_challenge:
    - {intent: own_challenge, method: own_words}
    - intent: challenge
      sentences: ["you (give (me|us)|think of|do|say) (one|it|something)"]

  wacky_build:
    - {intent: part, say: "{part}", reference: anything}
    - {intent: surprise, sentences: ["[give me] ((a random|any old|any) one|[a] surprise (one|{kind}))"]}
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
