# Table talk, beside the real box. Every example is model-written.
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
  i_guessed: "([i|i'd|she|she'd|he|we|{person}] (said|picked|guessed|chose|went (for|with))|<choose>)"
  it_shows: "(it was|it is|it's|it turned out [to be]|it came up|the card (is|was)|[we|i|she|he] got|turns out it's)"

remarks:
  real_box:
    - intent: boxed
      say: we have the cards
      sentences:
        - (we|i|we've|i've) (have|have got|got|own) (<the_box>|the real game) [here|out]
        - ((play|carry on) with|use|get out|switch to) <the_box>
        - get <the_box> out
      examples: >-
        we want to play with the real cards; we have got the actual box here; can you keep score
        while we use our own pieces; let's switch to the physical game; we found the board game
    - intent: unboxed
      say: put the box away
      sentences:
        - (put|pack|putting|packing) (<the_box> away|away <the_box>)
        - "[play] (without <the_box>|by ear|[with] no (box|cards))"
      examples: >-
        we are putting the real cards away now; let's stop using the box; can you deal instead of us; we'd
        rather play without the pieces; switch back to playing just by voice; forget the real cards and run
        it yourself; no more box let's just do it by talking; we're packing the cards up so you take over;
        go back to the spoken version; let's do it with no cards; put the cards away and just play with you;
        give us pretend faces instead of the real ones

  table_deal:
    - {intent: dealt, say: "{figure}", several: [2, 5]}
    - &shows
      intent: shows
      reports: true
      say: "{figure}"
      needs_args: true
      sentences: ["([the] (first|second|third|fourth|fifth|next|last|this|that) [one|card]|card {count}) (is|was) [another] <the_figure>", "another {figure} [one]"]
      examples: >-
        the first card is green; this one's a green; it came up green; we turned over a green; that
        card shows green; no it was green; oh bad luck it's green; yes it's green; it turned out to be
        green; looks like green; aw it's a green one; wrong it was green; green bad luck mum

  table_back:
    - {intent: card_back, say: "{figure}", several: [3, 3]}
    - intent: played
      reports: true
      say: "{figure}, and it was {second_figure}"
      needs_args: true
      sentences:
        - "[<i_guessed>] <the_figure> [and|but] [no] <it_shows> [a] {second_figure}"
        - "<it_shows> [a] {second_figure} (and|but) <i_guessed> <the_figure>"
        - "[<i_guessed>] <the_figure> [and] ((i|she|he) (was right|got it)|it (was|is) [right|too]|it's a match|it matched)"
      examples: >-
        i guessed green and it came up green; she said green but it was green; went with green and the
        card is green; green was my guess and it turned out green; he picked green and got green
    - intent: deck_empty
      say: the deck ran out
      sentences: ["[the] (deck|pile|draw pile|cards) [has|have|is|are] (ran out|run out|empty|finished|all gone)"]
      examples: >-
        we've run out of cards; there are no cards left to draw; the draw pile is empty; that was the
        last card; nothing left in the deck; we have used up the whole pack; what do we do now the cards are gone;
        we have run out; no more cards; the cards are all used up; the pile has finished

  table_reveal:
    - intent: matched
      say: it's a match
      sentences: ["[yes|yeah] [it's|it is|that's|it was|i was|she's|he's] [a] (match|right|correct)", "(yes|yeah|yep|[yes|yeah] [i|she|he] got it [right]|it matches|it is|it was)"]
      examples: >-
        yes she guessed it; it's the same colour; that's a match; we got it right; spot on; she was
        right; it matched; bingo; that's the one i said; yay mum wins the pile
    - intent: missed
      say: no match
      sentences: ["[no|nope] [it's|it is|that's|it was|i was|she's|he's] (no match|not a match|wrong|a miss)", "(no|nope|nah|missed|bad luck|it isn't|it wasn't|not {figure})"]
      examples: >-
        no she got it wrong; it doesn't match; it's a different colour; not this time; oh no we missed;
        that's not the one; unlucky; no good; it isn't green; no i didn't get it; mummy was wrong again;
        nope she missed; wrong guess; wrong one; no she didn't get it; nope not that one; no that wasn't it
    - *shows

  table_checklist:
    - intent: cross_off
      say: "cross off the {part}"
      needs_args: true
      sentences:
        - ((cross|tick|scratch|strike|knock) (off|out)|rule out|eliminate|remove|get rid of) <the_part>
        - (cross|take|rule|scratch|strike|knock) <the_part> (off|out) [my (list|checklist)]
      examples: >-
        take the pirate off my list; you can rule out the pirate; i can't be the pirate so cross it
        out; mark the pirate as gone; the pirate is out; drop pirate from my checklist; ben has the pirate so cross that off

  table_answer:
    - intent: disagree
      sentences: ["({person}|she|he|one [of us]|some [of us]|i) (says|say|thinks|think|said) (yes|no) [and|but] ({person:other}|she|he|one|some|i|the other) (says|say|thinks|think|said) (yes|no)", "(yes and no|sort of|kind of|maybe|it depends)"]
      examples: >-
        we can't agree on that; one of us says yes and the other says no; it's hard to tell; we're
        split; ben thinks so but i don't; it could be either; we aren't sure if that counts; nobody can decide;
        it is a bit like one but not really; we don't know; half of us say yes; we can't tell from here
    - intent: "yes"
      sentences: ["[yes] (you|she|he) (do|does|have|has|are|is) [got one|have one]", "(we [all|both]|everyone|they [both]) (say|says|agree|think) yes"]
      examples: yes a really big one; they are nodding; you definitely have; everybody agrees that she does; it certainly is
    - intent: "no"
      sentences: ["[no] (you|she|he) (don't|doesn't|haven't|hasn't|aren't|isn't|do not|does not) [got one|have one]", "(we [all|both]|everyone|they [both]) (say|says|agree|think) no", "no <the_feature>"]
      examples: they are shaking their heads; no she hasn't got one; not a bit of it; nothing like that; we all say she doesn't

  table_final:
    - intent: "no"
      sentences:
        - "[no] [only|just] [(she|he|i|you) [only] got] (one|two|none) [(out of|of) [the] (three|them)] [right|were right|was right]"
        - "[no] (nearly|almost|close|so close|not all [of them|three])"
        - "(yes|all) (except|but|but not|apart from) the {kind}"
      examples: >-
        she got two of the three; the head was right but the eyes were wrong; one part was wrong; so
        close but no; the mouth was wrong; only the head was right; she missed one; not all of them were right;
        the eyes were right but not the mouth; not quite; no that isn't her head; sorry mum you got one wrong
    - intent: "yes"
      sentences: ["[yes] [(she|he|i|you) got] (all three|all of them|them all|three out of three) [right|were right|correct]", "(she|he|you) (got it|did it|wins|win|won)"]
      examples: she got every part right; all three were correct; that's exactly her face; perfect she wins; yes well done; that's all three; you got the lot

  table_describing:
    - intent: describe_faces
      say: we'll tell you the faces
      sentences: ["(tell you (the|our) faces|the director (can't see|is blind)|i'm blind|i can't see [them|the faces])"]
      examples: >-
        the director can't see the faces; can we tell you our faces so you can read them out; mum is
        blind so describe them to her; we want to describe our faces to you; will you read the faces
        out for the director; she needs to hear the faces; let us say what we built and you announce
        it; i can't see so i need them described; can you parade them out loud;
        ben can't see them so can you read them out; we'll say what we made and you tell her

  table_built:
    - intent: ready
      sentences: ["(i've|we've|i have|we have|everyone's|they've|we're) [all|both] (finished|done) [building]"]
      examples: >-
        the faces are all in a row; we have both finished our faces; you can turn round now; all built;
        the builders are done; okay come and look; they're lined up and ready; they are in a row now;
        ben is done and so am i; both done so you can look mum; that's us finished; mine is made and so is his

  table_face:
    - {intent: own_face, method: own_words}

  table_pick:
    - intent: seat
      say: "{seat}"
      needs_args: true
      sentences: ["[<choose>|it's|that's|that one's|that is|it was] {seat_owns:seat} [one|face] [wins|won|is [the] best]", "{seat} (wins|won|made (it|that)|built (it|that))"]
      examples: >-
        the winner is ben; i like ben's the best; that one was made by ben; ben gets the point; it's
        ben's face that wins; ben did that one; the point goes to ben; that was ben's; mum chose the one that ben made
    - intent: picked
      say: this one
      sentences: ["[<choose>] (this|that) [one|face] [here|there|wins|is [the] best]", "[i've|i have|she's|he's] (picked|chosen|decided) [one]"]
      starts: ["[<choose>] the"]
      examples: >-
        the one on the left; i like the one with the big hat best; the pirate one is the winner; it has
        to be the one on the right; definitely this one here; the one nearest to me; i'm choosing the
        funny one on the end; the face with the beard wins; she's pointing at that one; the one closest to the door;
        it's got to be the pirate; the one with the tongue sticking out; the middle face
