# Looser ways to play a game, and to choose how it is played. Every example is model-written.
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
    - intent: quick_computers
      say: quick computers
      sentences:
        - (mute|skip|shorten|speed up|hurry [up]|silence|fast forward) [the] (computer|computers|computer's) [turns|moves|players]
        - (quick|fast|quiet|faster|shorter) (computer|computers) [turns]
      examples: >-
        don't tell me what the computers do; make the computer players' turns shorter; i don't need
        to hear the computers' moves; cut the commentary on the computer turns; get through the
        computer turns quicker; only tell me my own turns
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
      examples: >-
        go for the pile with the most cards; whichever wins me the most; the one that has lots on it;
        i want the really big pile; take the largest heap
    - {intent: guess, say: "{figure}", reference: traits}
    - intent: chat
      args: [yuck]
      cost: nothing
      sentences: ["[eww|ew|ugh|yuck] {figure} (is|that's|that is|it's|sounds) <very> (disgusting|gross|yucky|revolting|horrible|nasty|icky)", "(eww|ew|ugh|yuck) {figure}"]

  face_part:
    - {intent: part, say: "{part}", reference: traits}

  face_turn:
    - {intent: ask, say: "{part}", reference: names}
    - {intent: ask, sentences: ["((she|he) (has|has got|is|is wearing)|(she's|he's) (got|wearing)) <the_feature>"]}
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
    - intent: begin_final
      examples: >-
        i'm ready to do my big guess; she wants to make her final guess; i think i know who i am; i want to
        guess my whole face now; time for my real guess; i've worked it all out; i know what i am; can i
        guess now; let me guess my face; i want to say who i am; he thinks he knows his face; i'm going to
        guess it all; okay i'm going for it all three parts; no more questions i've worked it out; ben wants
        to make her guess now

  wacky_challenge:
    - {intent: own_challenge, method: own_words}
    - intent: challenge
      sentences: ["you (give (me|us)|think of|do|say) (one|it|something)"]
      examples: >-
        can you think of one for her; i want you to do the challenge; she's stuck so give her an idea; you
        make one up; tell us a silly one to build; i can't think of a challenge; tell me a silly one; you
        think of it marbles; marbles can do the challenge; my mind's blank you do it; i don't know any; give
        us one of yours; can we have a different challenge; do another challenge; you say what to make; pick
        a challenge for her; i need an idea for it; give me a funny one; not that one give me another; my
        brain's empty you say one; um i want one of your ones; marbles have you got any ideas
    - intent: ready
      examples: >-
        okay i have told them; she has given us one so let's start; done it; we've got our challenge; off we
        go then; start building; we're all set; i said it now go; i've told them what to make; everybody
        knows what to do; okay go; let's get building; that's my challenge let's go; she's said it; we're
        good to go; yes i like that challenge; ready steady go; i did it i said my one

  wacky_build:
    - {intent: part, say: "{part}", reference: anything}
    - {intent: surprise, sentences: ["[give me] ((a random|any old|any) one|[a] surprise (one|{kind}))"]}
    - intent: more
      examples: >-
        what other ones are there; i don't like any of those; have you got some different ones; not those
        give me others; let me hear some more heads; are there any other choices; what else have you got;
        what else is there; any others; i want different ones; none of them; show me more; not any of these;
        i don't want those ones; are there more eyes; what other heads do you have; give me three more; keep
        going what else; next ones please; something else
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
