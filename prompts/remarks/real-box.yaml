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
        give us pretend faces instead of the real ones; let's put the box away and you make up our faces;
        we're getting in the car so can you do the cards for us; the baby keeps grabbing them let's carry on
        with just voice; let's ditch the box and you deal; we don't want to use the real cards any more;
        we've got to clear the table can you deal imaginary ones; switch to the no cards version; can we
        keep going with just you instead of the real pieces; can we switch to pretend cards; you take over
        the deck we're putting ours back in the box; these headbands are annoying can we play without them

  table_deal:
    - {intent: dealt, say: "{figure}", several: [2, 5]}
    - &shows
      intent: shows
      reports: true
      say: "{figure}"
      needs_args: true
      sentences: ["([the] (first|second|third|fourth|fifth|next|last|this|that) [one|card]|card {count}) (is|was) [another] <the_figure>", "another {figure} [one]"]
      examples: >-
        the first card is green; this one's a green; it came up green; we turned over a green; that card
        shows green; no it was green; oh bad luck it's green; yes it's green; it turned out to be green;
        looks like green; aw it's a green one; wrong it was green; green bad luck mum; looks like green in
        this light; a green scoop; next up green; well that's green isn't it; this next one's green; green
        oh bother; just the one so far and it's green; ha ha it's green mummy; sadly green; i got green
        that's my favourite; i flipped a green; drum roll green; mind your juice ben it's a green; aw ma
        green; ha green just like i said; it is green i knew it; green i nearly said that; green get in; we
        have green; should have gone with green that's what it is; i said green and of course it's green;
        hang on it's stuck to another one right green; would you look at that green

  table_back:
    - {intent: card_back, say: "{figure}", several: [3, 3]}
    - intent: played
      reports: true
      say: "{figure}, and it was {second_figure}"
      needs_args: true
      sentences:
        - "[<i_guessed>] <the_figure> [and|but] [no] <it_shows> [a] {second_figure}"
        - "<it_shows> [a] {second_figure} (and|but|when) <i_guessed> <the_figure>"
        - "[<i_guessed>] <the_figure> [and] ((i|she|he) (was right|got it)|it (was|is) [right|too]|it's a match|it matched)"
      examples: >-
        i guessed green and it came up green; she said green but it was green; went with green and the card
        is green; green was my guess and it turned out green; he picked green and got green; called green
        got green; went with green ugh green; typical
        i say green and up comes green; tried green no luck it was green; i had green as my guess the card
        was green; i chose green and green it was; green was my pick
        and it matched; my guess was green and yes it's green; i picked green and turned over a green
    - intent: deck_empty
      say: the deck ran out
      sentences: ["[the] (deck|pile|draw pile|cards) [has|have|is|are] (ran out|run out|empty|finished|all gone)"]
      examples: >-
        we've run out of cards; there are no cards left to draw; the draw pile is empty; that was the last
        card; nothing left in the deck; we have used up the whole pack; what do we do now the cards are
        gone; we have run out; no more cards; the cards are all used up; the pile has finished; the deck's
        all gone; the pile's finished what now; um there's nothing to draw; we don't have any more cards to
        turn over

  table_reveal:
    - intent: matched
      say: it's a match
      sentences: ["[yes|yeah] [it's|it is|that's|it was|i was|she's|he's] [a] (match|right|correct)", "(yes|yeah|yep|[yes|yeah] [i|she|he] got it [right]|it matches|it is|it was)"]
      examples: >-
        yes she guessed it; it's the same colour; that's a match; we got it right; spot on; she was right;
        it matched; bingo; that's the one i said; yay mum wins the pile; she only went and got it; yep same
        colour; bingo those scoops are mine; woohoo i guessed right
    - intent: missed
      say: no match
      sentences: ["[no|nope] [it's|it is|that's|it was|i was|she's|he's] (no match|not a match|wrong|a miss)", "(no|nope|nah|missed|bad luck|it isn't|it wasn't|not {figure})"]
      examples: >-
        no she got it wrong; it doesn't match; it's a different colour; not this time; oh no we missed;
        that's not the one; unlucky; no good; it isn't green; no i didn't get it; mummy was wrong again;
        nope she missed; wrong guess; wrong one; no she didn't get it; nope not that one; no that wasn't it;
        ha she guessed wrong; different colour i'm afraid; missed it; aw that's not it; oh dear not this
        time; no scoops for me then; it wasn't the one i said; no luck; i was way off
    - *shows

  table_checklist:
    - intent: cross_off
      say: "cross off the {part}"
      needs_args: true
      sentences:
        - ((cross|tick|scratch|strike|knock) (off|out)|rule out|eliminate|remove|get rid of) <the_part>
        - (cross|take|rule|scratch|strike|knock) <the_part> (off|out) [my (list|checklist)]
      examples: >-
        take the pirate off my list; you can rule out the pirate; i can't be the pirate so cross it out;
        mark the pirate as gone; the pirate is out; drop pirate from my checklist; ben has the pirate so
        cross that off; put a line through the pirate mouth please; i'm definitely not the pirate knock her
        off; you can scratch the pirate; i can see pirate eyes on ben so remove those

  table_answer:
    - intent: disagree
      sentences: ["({person}|she|he|one [of us]|some [of us]|i) (says|say|thinks|think|said) (yes|no) [and|but] ({person:other}|she|he|one|some|i|the other) (says|say|thinks|think|said) (yes|no)", "(yes and no|sort of|kind of|maybe|it depends)"]
      examples: >-
        we can't agree on that; one of us says yes and the other says no; it's hard to tell; we're split;
        ben thinks so but i don't; it could be either; we aren't sure if that counts; nobody can decide; it
        is a bit like one but not really; we don't know; half of us say yes; we can't tell from here;
        they're arguing about it; i think it is but ben thinks it isn't; does horns count we're not sure;
        one's nodding and one's shaking their head; it's hard to say really; we don't know if that's horns
        or not; i've had a yes and a no; could go either way
    - intent: "yes"
      sentences: ["[yes] (you|she|he) (do|does|have|has|are|is) [got one|have one]", "(we [all|both]|everyone|they [both]) (say|says|agree|think) yes"]
      examples: yes a really big one; they are nodding; you definitely have; everybody agrees that she does; it certainly is
    - intent: "no"
      sentences: ["[no] (you|she|he) (don't|doesn't|haven't|hasn't|aren't|isn't|do not|does not) [got one|have one]", "(we [all|both]|everyone|they [both]) (say|says|agree|think) no", "no <the_feature>"]
      examples: >-
        they are shaking their heads; no she hasn't got one; not a bit of it; nothing like that; we all say
        she doesn't; no horns in sight; you don't mom; yeah no there isn't one; sorry ben nothing on your
        head; apparently i haven't got one; both of them said no

  table_final:
    - intent: "no"
      sentences:
        - "[no] [only|just] [(she|he|i|you) [only] got] (one|two|none) [(out of|of) [the] (three|them)] [right|were right|was right]"
        - "[no] (nearly|almost|close|so close|not all [of them|three])"
        - "(yes|all) (except|but|but not|apart from) the {kind}"
      examples: >-
        she got two of the three; the head was right but the eyes were wrong; one part was wrong; so close
        but no; the mouth was wrong; only the head was right; she missed one; not all of them were right;
        the eyes were right but not the mouth; not quite; no that isn't her head; sorry mum you got one
        wrong; she only got the eyes; afraid she missed; so close just one off; almost but the eyes are
        different; nope sorry mom; ha ha you're not even a pirate; i've looked and i got it wrong;
        everything except the head; yes to the head no to the mouth; wrong mouth
    - intent: "yes"
      sentences: ["[yes] [(she|he|i|you) got] (all three|all of them|them all|three out of three) [right|were right|correct]", "(she|he|you) (got it|did it|wins|win|won)"]
      examples: she got every part right; all three were correct; that's exactly her face; perfect she wins; yes well done; that's all three; you got the lot

  table_describing:
    - intent: describe_faces
      say: we'll tell you the faces
      sentences: ["(tell you (the|our) faces|the director (can't see|is blind)|i'm blind|i can't see [them|the faces])"]
      examples: >-
        the director can't see the faces; can we tell you our faces so you can read them out; mum is blind
        so describe them to her; we want to describe our faces to you; will you read the faces out for the
        director; she needs to hear the faces; let us say what we built and you announce it; i can't see so
        i need them described; can you parade them out loud; ben can't see them so can you read them out;
        we'll say what we made and you tell her; she has to listen to them she can't look; mom's in the
        kitchen can you announce them to her; we want to tell you what we built so you can tell mummy; let
        us give you the parts and you read them aloud; could you describe the faces for ben; i can't see the
        cards so i'll need to hear them; we need you to say what's on each face; can you do the describing
        so she doesn't know whose is whose; read the faces out loud please

  table_built:
    - intent: ready
      sentences: ["(i've|we've|i have|we have|everyone's|they've|we're) [all|both] (finished|done) [building]"]
      examples: >-
        the faces are all in a row; we have both finished our faces; you can turn round now; all built; the
        builders are done; okay come and look; they're lined up and ready; they are in a row now; ben is
        done and so am i; both done so you can look mum; that's us finished; mine is made and so is his;
        took a while but we're there; we're both set; the kids say they're done; okay mom open your eyes; we
        mixed them up and they're ready; come and judge them mummy; finished mine's so funny; faces are on
        the table; that's the last mouth on we're good

  table_face:
    - {intent: own_face, method: own_words}

  table_pick:
    - intent: seat
      say: "{seat}"
      needs_args: true
      sentences: ["[<choose>|it's|that's|that one's|that is|it was] {seat_owns:seat} [one|face] [wins|won|is [the] best]", "the winner is {seat}", "{seat} (wins|won|made (it|that)|built (it|that))"]
      examples: >-
        the winner is ben; i like ben's the best; that one was made by ben; ben gets the point; it's ben's
        face that wins; ben did that one; the point goes to ben; that was ben's; mum chose the one that ben
        made; ben's jumping up and down so it's hers; that one's ben's and not mine; ben gets it; yes i won
        it's ben; give ben the point; i did and i'm ben; point to ben; apparently ben made it; mine this is
        ben; me me me ben; she liked ben's better; sorry ben it's ben's this time; it belongs to ben; mom
        pointed at the one ben built; mummy picked mine i'm ben; ben's is the funniest so hers; well done
        ben yours is the winner; turns out ben built it; give this round to ben; ben's got his hand up;
        that'd be ben's handiwork; aw she went for ben's again
    - intent: picked
      say: this one
      sentences: ["[<choose>] (this|that) [one|face] [here|there|wins|is [the] best]", "[i've|i have|she's|he's] (picked|chosen|decided) [one]"]
      starts: ["[<choose>] the"]
      examples: >-
        the one on the left; i like the one with the big hat best; the pirate one is the winner; it has to
        be the one on the right; definitely this one here; the one nearest to me; i'm choosing the funny one
        on the end; the face with the beard wins; she's pointing at that one; the one closest to the door;
        it's got to be the pirate; the one with the tongue sticking out; the middle face; she's gone for the
        one on the end; ben likes the pirate one; hmm tough call the pirate; my favourite is the one with
        the pirate eyes; i'm pointing at it; oh they're both brilliant but the first; this one here by my
        mug
