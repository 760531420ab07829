# Table talk, beside the real box.
costs:
  boxed: lot
  deck_empty: lot
  own_face: lot
  unboxed: lot

plain_words:
  boxed: [we have the cards]
  unboxed: [put the box away]
  own_face: [my face is]

fragments:
  the_box: "(the|our) [real] (box|cards|pieces)"
  i_guessed: "([i|i'd|she|she'd|he|we|{person}] (said|picked|guessed|chose|wanted|called|went (for|with))|<choose>)"
  it_shows: "(it was|it is|it's|it turned out [to be]|it came up|the card (is|was)|[we|i|she|he] got|turns out it's)"

remarks:
  real_box:
    - intent: boxed
      say: we have the cards
      sentences:
        - (we|i|we've|i've) (have|have got|got|own) (<the_box>|the real game) [here|out]
        - ((play|carry on) with|use|get out|switch to) <the_box>
        - get <the_box> out
    - intent: unboxed
      say: put the box away
      leaves_the_game: true
      sentences:
        - (put|pack|putting|packing) (<the_box> away|away <the_box>)
        - "[play] (without <the_box>|by ear|[with] no (box|cards))"

  table_deal:
    - {intent: dealt, say: "{figure}", several: [2, 5]}
    - &shows
      intent: shows
      say: "{figure}"
      sentences: ["([the] (first|second|third|fourth|fifth|next|last|this|that) [one|card]|card {count}) (is|was) [another] <the_figure>", "another {figure} [one]"]

  table_back:
    - {intent: card_back, say: "{figure}", several: [3, 3], takes: [figure]}
    - intent: played
      say: "{figure}, and it was {second_figure}"
      takes: [figure, "figure?"]
      ordered: true
      sentences:
        - "[<i_guessed>] <the_figure> [and|but] [no] <it_shows> [a] {second_figure}"
        - "<it_shows> [a] {second_figure} (and|but|when) <i_guessed> <the_figure>"
        - "[<i_guessed>] <the_figure> [and] ((i|she|he) (was right|got it)|it (was|is) [right|too]|it's a match|it matched)"
    - intent: deck_empty
      say: the deck ran out
      sentences: ["[the] (deck|pile|draw pile|cards) [has|have|is|are] (ran out|run out|empty|finished|all gone)"]

  table_reveal:
    - intent: matched
      say: it's a match
      sentences: ["[yes|yeah] [it's|it is|that's|it was|i was|she's|he's] [a] (match|right|correct)", "(yes|yeah|yep|[yes|yeah] [i|she|he] got it [right]|it matches|it is|it was)"]
    - intent: missed
      say: no match
      sentences: ["[no|nope] [it's|it is|that's|it was|i was|she's|he's] (no match|not a match|wrong|a miss)", "(no|nope|nah|missed|bad luck|it isn't|it wasn't|not {figure})"]
    - *shows

  table_checklist:
    - intent: cross_off
      say: "cross off the {part}"
      sentences:
        - ((cross|tick|scratch|strike|knock) (off|out)|rule out|eliminate|remove|get rid of) <the_part>
        - (cross|take|rule|scratch|strike|knock) <the_part> (off|out) [my (list|checklist)]

  table_answer:
    - intent: disagree
      sentences: ["({person}|she|he|one [of us]|some [of us]|i) (says|say|thinks|think|said) (yes|no) [and|but] ({person:other}|she|he|one|some|i|the other) (says|say|thinks|think|said) (yes|no)", "(yes and no|sort of|kind of|maybe|it depends)"]
    - intent: "yes"
      sentences: ["[yes] (you|she|he) (do|does|have|has|are|is) [got one|have one]", "(we [all|both]|everyone|they [both]) (say|says|agree|think) yes"]
    - intent: "no"
      sentences: ["[no] (you|she|he) (don't|doesn't|haven't|hasn't|aren't|isn't|do not|does not) [got one|have one]", "(we [all|both]|everyone|they [both]) (say|says|agree|think) no", "no <the_feature>"]

  table_final:
    - intent: "no"
      sentences:
        - "[no] [only|just] [(she|he|i|you) [only] got] (one|two|none) [(out of|of) [the] (three|them)] [right|were right|was right]"
        - "[no] (nearly|almost|close|so close|not all [of them|three])"
        - "(yes|all) (except|but|but not|apart from) the {kind}"
    - intent: "yes"
      sentences: ["[yes] [(she|he|i|you) got] (all three|all of them|them all|three out of three) [right|were right|correct]", "(she|he|you) (got it|did it|wins|win|won)"]

  table_describing:
    - intent: describe_faces
      say: we'll tell you the faces
      sentences: ["(tell you (the|our) faces|the director (can't see|is blind)|i'm blind|i can't see [them|the faces])"]

  table_built:
    - intent: ready
      sentences: ["(i've|we've|i have|we have|everyone's|they've|we're) [all|both] (finished|done) [building]"]

  table_face:
    - {intent: own_face, method: own_words, label: own_challenge}

  table_pick:
    - intent: seat
      say: "{seat}"
      sentences: ["[<choose>|it's|that's|that one's|that is|it was] {seat_owns:seat} [one|face] [wins|won|is [the] best]", "the winner is {seat}", "{seat} (wins|won|made (it|that)|built (it|that))"]
    - intent: picked
      say: this one
      sentences: ["[<choose>] (this|that) [one|face] [here|there|wins|is [the] best]", "[i've|i have|she's|he's] (picked|chosen|decided) [one]"]
