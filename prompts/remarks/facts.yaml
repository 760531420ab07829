# Ways to ask for the facts that the games declare. Every example is model-written, and has the
# stand-ins of `words.yaml` in place of any name, part, feature or colour.
costs:
  all: nothing
  differ: nothing
  last_move: nothing
  last_moves: nothing
  needed: nothing
  seen: nothing
  spell: nothing
  turn_number: nothing
  which_not: nothing

fragments:
  whose: "({persons:player}|my)"

remarks:
  facts:
    - intent: last_move
      say: "what did {player} do"
      sentences:
        - what did ({player}|i) [just] (do|get|pick|guess|choose|play) [last|last (time|turn|go)|just now]
        - what did {player} [just] ask [last|last (time|turn|go)|just now]
        - "[<tell>|<whats>] (<whose>|the) (last|previous|latest) (move|turn|guess|question|answer|result)"
        - what was the answer
      examples: >-
        what did ben do on his last turn; what happened on ben's go; which colour did ben just go for; did
        ben get that one right; how did ben get on last turn; what was ben's most recent question; what did
        ben ask a moment ago; what answer did ben just get; was that a yes or a no for ben; what was the
        answer to my last question; did i get a yes or a no just then; what did i ask last time; remind me
        what i just asked; what did i guess last go; was my last guess right; what came up on my previous
        turn; what was the last card turned over; how many did ben just win; i missed ben's move; tell me
        ben's latest guess; what did you tell me last round; repeat the last question and its answer; did
        ben score on his turn; was my last one a yes or a no; what did ben's card turn out to be; wait did
        ben miss; the thing i asked a moment ago what did they say to it; i was talking what happened with
        ben; what did i just ask; hold on what was it ben wanted to know just now; the kettle was going what
        did ben say on that turn; remind me how my last go went; was i wrong last go; which colour did i
        call a minute ago; my previous guess and result; go back over ben's turn for me
    - {intent: last_move, manner: latest, sentences: ["[<tell>|<whats>] the (last|previous) card"]}
    - {intent: last_move, say: my last move}
    - intent: last_moves
      say: the last moves
      sentences: ["[<tell>|<whats>] (the|everyone's|everybody's|all the) last moves"]
      examples: what did everybody do this round; what have the computers just done; go through each player's last turn
    - intent: spell
      say: "spell {word}"
      sentences:
        - "[how (do|would) (you|i)|how to] spell [out] [the word] [a|an|the] ({word}|{person:word}) [out]"
        - how (is|are) {word} (spelled|spelt|written)
        - "[how (do|would) (you|i)] spell (that|it|this) [word] [out]"
      examples: >-
        can you spell pirate for me; what is the spelling of pirate; give me the letters of pirate; how is
        that written; how is that one spelt; spell out the last word; what letters are in green; pirate
        letter by letter please; how would i type viking; i need the spelling; pirate how's that written;
        spell it out for me would you; letter by letter please; spelling for green; i didn't catch that word
        could you spell it out
    - {intent: spell, say: spell that}

  ice_cream_facts:
    - intent: needed
      say: "how many does {player} need"
      sentences: ["how many [more] [scoops|cards] [more] (do|does) (i|we|{player}) [still] need [to win]"]
      examples: >-
        how many more scoops until i win; how far am i from nine; how close is ben to winning; what does ben
        still need; how many scoops short am i; how many have i got to go; how many left to fill my cone;
        what do i need to finish; is ben nearly there; how far off the win is ben; scoops needed; how many
        away is ben; how much more does ben have to get; am i close to a full cone; what would it take for
        me to win; how many to go for ben; could you tell me what ben has left to get; ben needs how many;
        what's ben missing to make nine; how many have i still got to get dear; will two more do it for me;
        am i nearly at nine yet; my distance to the win; i need how many more again
    - {intent: needed, say: how many do I need}
    - intent: seen
      say: "how many {figure} cards have come up"
      sentences: ["(what|which) cards have (been (played|seen|turned [over])|come (up|out)|gone)"]
      examples: >-
        how many green have come up so far; how many green cards have we seen; how many green are still in
        the deck; how many green are left to come; are there any green still to come out; count the green
        that have been turned over; how many green have gone; how often has green come up; what colours have
        been played so far; give me the card count by colour; which colour has come out the most; how many
        of each colour have we had; how many of each colour remain; what has been drawn already; green
        count; have all the green been used; which colour has the most cards still unseen; list the cards
        that have been revealed; how many green are unaccounted for; what has come up so far; green
        remaining; have the green all gone; i count four green out is that right; recap the cards so far;
        how many of the green are still in there; i make it three green gone; i haven't been counting cards
        what's been out; what's the mix of colours left in the pack; was that the seventh green or the
        eighth; is the deck running low on green
    - {intent: seen, say: what cards have been played}
    - intent: table
      examples: >-
        how big is each pile; how many cards are on the green pile; what is green worth right now; read out
        the pile sizes; which pile is the largest; is the green pile empty; what have we got on the table;
        how many are waiting on green; go through all five piles; how tall are the stacks; are there any
        empty piles; how many would i win with green; size of the green stack; what's lying face up in the
        middle
    - intent: card
      examples: >-
        which three colours is it this time; what are my options for this card; what could this card be; is
        green one of the choices; which flavours are on offer; what am i choosing between; remind me of the
        three on the back; what is the top card; can this one be green; is green on the card; which ones can
        i pick; what colours are there to choose from; what's on the back of it; what does the back show; am
        i allowed green with this card; what are the colours i'm picking between; card back
    - intent: deck
      examples: >-
        how many cards remain to be drawn; how big is the draw pile; is the deck running low; how many cards
        are still in the deck; how much of the pack is left; cards remaining; how many turns until the deck
        runs out; how far through the deck are we; is that nearly all the cards gone; how many haven't been
        drawn yet altogether
    - intent: cones
      sentences: ["(do i have|have i got|who has|who's got) [any] {figure} [scoops]"]
      examples: >-
        what flavours are on my cone; what has ben got on his cone; which scoops have i collected; describe
        everyone's ice creams; what colours has ben won; what is my cone made of; list the scoops on each
        cone; do i have any green on my cone; read out everybody's flavours; what flavours has ben
        collected; what kinds of ice cream has ben got; which flavours did i get so far; describe ben's ice
        cream; what does my ice cream look like
    - intent: odds
      sentences: ["how likely (is it|am i) [to (win|be right)]", "(which|what) [one|colour] is [the] (most|more) likely"]
      examples: >-
        what is the chance of getting it right; how likely is green; tell me the probability; do i have a
        good chance; is one colour more likely than the others; what's the likelihood of green; what are the
        chances it's green; give me the percentages for the colours;
        which colour has the best shot of coming up; what do the numbers say about each of these three
    - {intent: score, sentences: ["how many [scoops] (does|has) {person} (have|got)"]}

  part_facts:
    - intent: describe
      say: "describe {part}"
      needs_args: true
      sentences:
        - (describe|tell me about) <the_part>
        - (what features (does|do|has|have)|what (does|do|has|have)) <the_part> (have|got)
        - (does|do|has|have) the {part} [one|eyes|mouth|head] (have|got|wear) <the_feature>
      examples: >-
        what are the pirate's features; what does the pirate have; tell me everything about the pirate; does
        the pirate have horns; has the pirate got horns; is the pirate horns; what is the pirate head like;
        give me the details of the pirate; features of the pirate; what are the pirate eyes like; what
        colour are the pirate eyes; what does the pirate mouth look like; what is the pirate wearing; does
        the pirate count as horns; remind me what the pirate is; tell me a bit more about pirate; do the
        pirate eyes come with horns; run through the pirate for me; is there horns on the pirate mouth; can
        you see horns on the pirate; are there horns on pirate; i never saw the pirate card what's drawn on
        it; talk me through the pirate; i can't remember whether the pirate has horns; is that pirate
        counted as horns; pirate has horns doesn't it; break down pirate for me; is the pirate a scary
        looking one; i wanna hear about the pirate; could you give me some idea of pirate's appearance; i
        can't picture the pirate eyes; is the pirate one sticking its horns out
    - intent: differ
      say: "how do {part} and {second_part} differ"
      needs_args: true
      any_order: true
      sentences:
        - "[<whats>|<tell>] [the] (difference|differences) between <the_part> and [a|an|the] {second_part} [one|eyes|mouth|head]"
        - how (do|does) <the_part> and [a|an|the] {second_part} [one|eyes|mouth|head] differ
      examples: >-
        how is the pirate different from the viking; compare the pirate and the viking; pirate versus
        viking; what separates the pirate from the viking; how can i tell the pirate and the viking apart;
        what has the pirate got that the viking hasn't; what distinguishes pirate eyes from viking eyes;
        which question would split the pirate and the viking; are pirate and viking any different; what sets
        the pirate mouth apart from the viking one; contrast pirate with viking; aren't the pirate and the
        viking basically the same; pirate and viking what don't they have in common; what's not the same
        about pirate eyes and viking eyes
    - intent: which
      say: "which have {trait}"
      opposite: which_not
      needs_args: true
      sentences:
        - "[tell me] (which|(which|what) [of (my|the)] (ones|of them|{kinds}|faces|characters|people|parts)) (have|has|have got|has got|got|wear|are wearing|are|is|come with) [<a>] {trait}"
        - (which|what) [of (my|the)] eyes are {eyes_sort:trait}
        - are there any ({kinds}|ones|parts) (with|that have) [<a>] {trait}
        - (who|who's) (has|has got|got|wears|wearing|is wearing) [<a>] {trait}
        - (<tell>|name) [all] the (ones|{kinds}|faces|characters) (with|that have|who have|wearing) [<a>] {trait}
      examples: >-
        which heads are horns; which of the heads have horns; which eyes are horns; list everything with
        horns; who is wearing horns; what mouths have got horns; name the ones with horns; which of my
        remaining heads have horns; how many of them have horns; are there any heads with horns; give me all
        the horns; which ones count as horns; tell me the mouths that show horns; what comes with horns;
        which parts have horns on; is there anything with horns; heads with horns; which heads have no
        horns; which ones don't have horns; list the ones without horns; where do horns turn up; horns are
        on which heads; i'd like to hear which eyes have brows drawn on; i'd like a head with horns who is
        there; eyes with horns; do any of the characters wear horns; does anything come with horns; read out
        the long haired heads would you; horns applies to what exactly; which characters are actual people;
        is anybody in this game horns; if it's no to horns which eyes does that knock out; what are all the
        toothy mouths; everyone with headgear please; is there a mouth that has horns on; how about brown
        which eyes would those be; tell me the smiley mouths; which are the big eyed ones; besides the
        pirate who else has horns; are any of the heads horns
    - {intent: which_not, say: "which don't have {trait}", sentences: ["which don't have [<a>] {trait}"]}
    - intent: all
      say: "the whole list of {kinds}"
      sentences: ["(<tell>|name|<whats>) (all [of] the|every) {kinds} [there (is|are)|in <the_game>]", "the whole list of {kinds}"]
      examples: >-
        what are all the heads in the game; give me the full list of eyes; name every mouth there is; read
        the complete set of heads; what heads exist altogether; go through all fifteen mouths; what kinds of
        eyes are there in total; all the heads including the ones crossed off; what was the whole list of
        mouths to begin with; what different heads does the game have; what characters can it be; who have i
        got to choose from for the head; read me my eye choices nice and slowly; i'm new to this what
        characters does it come with; name all of the eyeballs in the game; could you go through the eye
        cards from first to last
    - {intent: all, say: list all the parts}

  face_facts:
    - intent: known
      say: "what does {player} know"
      sentences: ["what (does|has) {player} (know|found out|worked out|learned) [so far]", "[<tell>|<whats>] [on] {persons:player} (checklist|list|lists)"]
      examples: >-
        what has ben found out so far; read ben's checklist; what has ben worked out about his face; how
        much does ben know; what has ben narrowed it down to; what have i established so far; read back my
        checklist; sum up what i know about my face; what have i ruled out; what have we found out about me;
        go over my list; what do i know for certain; what have i crossed off; does ben know his head yet;
        what has ben eliminated; where have i got to with my face; i've lost track so sum up what we know
        about my face; what am i sure of at this point; summary of my face so far; does ben know anything
        yet; my clues please; i forgot all my clues; give me everything i've learned; where was i what have
        i learned about my face; what facts has ben got about his face; fill me in on what ben's worked out
    - intent: left
      say: "which {kinds} has {player} got left"
      needs_args: true
      sentences: ["(which|what) {kinds} (does|has) {player} [still] (have|got) [left]"]
      examples: >-
        which heads could i still be; what eyes are still possible for me; list my remaining mouths; which
        heads haven't been crossed off; what mouths are still in play; read the heads i have left; which
        heads does ben still have; what eyes could ben still have; ben's remaining mouths; what is left for
        my eyes; what are the candidates for my head; what could my mouth be; which eyes remain on ben's
        list; what heads am i down to; what is ben's head narrowed down to; remaining heads; read out the
        eyes that are still possible; eyes not yet eliminated; for eyes what's ben choosing between; ben's
        possible eyes read them out; so after all that which characters might i be; after that answer what
        mouths survive; tell me the heads that aren't crossed out; is the pirate still on my list of heads;
        who's still in the running for my head; my surviving heads; read the heads ben hasn't crossed out;
        ben's head shortlist; oh dear which eyes am i choosing between now; just my possible eyes thanks;
        mouth shortlist; name the mouths i haven't got rid of; which characters does ben think he might be;
        go on then who's left that i could be; mouths i've still got; my mouth has to be one of which ones
    - {intent: left, say: my whole checklist, sentences: [my whole checklist, "(is|are) <the_part> still (possible|left|in|there)"]}
    - intent: how_many_left
      say: "how many has {player} got left"
      sentences: ["how many [{kinds}|parts|faces] (does|has) {player} (have|got) [left]"]
      examples: >-
        how many parts does ben have left; how many possibilities are there for me; how many heads am i down
        to; how many options remain for ben; give me the counts; how many of each are still on my list; how
        many faces could i still be; how close is ben to solving it; what's the number of eyes remaining;
        how many combinations are left; count what ben has left; how many mouths are still possible; is ben
        down to one yet; don't list them only say how many faces fit; does ben still have loads of
        possibilities; ben's possibility count; how many have i got it narrowed down to
    - intent: asked
      say: "what has {player} asked"
      sentences: ["what has {player} [already] asked [so far|already]", "[<tell>|<whats>] {persons:player} (questions|answers)"]
      examples: >-
        what questions has ben asked so far; list all of ben's questions and answers; what has ben been
        told; go through everything i have asked; read my question history; have i already asked about
        horns; did i ask about horns yet; has ben asked about horns; what answers have i had so far; which
        questions have i used; remind me of all my questions; what did ben ask in the earlier rounds; which
        of my questions got a yes; have i asked that before; ben's question log; read back every question
        i've put to you; did i do the horns one yet
    - intent: odds
      say: "what are {player}'s odds"
      sentences: ["[<whats>|<tell>] [the|<whose>] (odds|chances)"]
      examples: >-
        what are my chances if i guess now; how likely is a final guess to be right; would i be right if
        i guessed now; what is the probability of guessing my face; is it safe to guess yet; how risky is
        a final guess; one in how many if i guess; what are the odds of ben guessing right;
        is it fifty fifty yet; have i got an even chance
    - {intent: odds, say: what are my odds}
    - intent: turn_number
      say: what turn is it
      sentences: ["(what|which) (turn|round) (is (it|this)|are we on)"]
      examples: >-
        how many turns have we had; what number turn is this; how many rounds in are we; how many goes have
        i taken; how many questions in am i; turn number; how long has this game been going; is this the
        fourth round or the fifth; which round have we got to
    - intent: askable
      examples: >-
        what sorts of thing can i ask about; which features can be asked; what questions are worth asking;
        what is there left to ask; list the possible questions; what kind of questions are allowed; which
        features does the game know; what haven't i asked about yet; give me the menu of features; i can't
        think of a question what is there; what stuff am i allowed to say for a question
    - intent: other_faces
      say: "what does {person} look like"
      sentences:
        - (what does {person} look like|what (face|head|parts) (does|has) {person} (have|got))
        - (describe|<tell> [about]|<whats>|see) {persons:person} face
        - (who|what) is {player:person} wearing
        - (is {person} [wearing]|(does|has) {person} (have|got)) <the_feature>
        - what (was|were) (my|our|{persons:person}) (face|faces)
        - what do (the others|the other (players|faces|people)|they|you all) look like
        - "[describe|<tell> [about]|<whats>|see] [the] (other [players|people's] faces|everyone else's (face|faces))"
      examples: >-
        tell me about ben's face; what has ben got on his face; can i hear what the other players look like;
        what are everybody else's faces; what character is ben; describe the others to me; which head is ben
        wearing; what eyes has ben actually got; what faces can i see round the table; which parts are the
        other two wearing; who's ben dressed up as; does ben look silly what is he; what have the two
        computers got on their heads; describe my opponents; what mouth did ben get dealt; tell me the faces
        i'd see across the table; read ben's three cards
    - {intent: other_faces, say: the other faces}

  wacky_facts:
    - intent: the_director
      sentences: ["be the (director|builder|judge)", "how many rounds (is it|are there)"]
      examples: >-
        who is judging this round; whose challenge is this; who picks the winner this time; who is in charge
        now; which round are we in; how many more rounds are there; is ben the director; am i the one who
        chooses; who am i building for; when do i get to direct; director's name; who's the judge this time
    - intent: the_challenge
      examples: >-
        what was the challenge again; what are we supposed to be making; what kind of face did ben ask for;
        i forgot the challenge; remind me what we're building; what is the face meant to be; what does the
        director want; what's the theme of this round; tell me the brief again; what am i aiming for; what
        did ben ask us to make; what was it ben asked for again; what's it meant to look like; what are we
        going for was it scariest; say the prompt again

  wacky_judge:
    - intent: replay
      sentences:
        - what (does|did) [face] number {entry} look like
        - (does|did|has) [face] number {entry} (have|got) <the_feature>
    - {intent: parade, sentences: [how many faces are there, "which (one|face) (has|had) <the_feature>"]}

  wacky_build:
    - intent: my_face
      examples: >-
        what have i picked so far; which head did i choose; read my face back to me; what does my face look
        like so far; have i chosen eyes yet; what parts have i got; what do i still need to pick; remind me
        what i've built; describe my face; i've forgotten what i chose dear; which eyes did i put on; what's
        my face looking like; have i given it a mouth yet; what's my guy got on him
    - intent: free
      say: "which {kinds} are left"
      examples: >-
        which heads are still available; what eyes can i choose from; what mouths haven't been taken;
        list the heads that are free; what are my options for the mouth; which parts can i still pick;
        run through all the mouths i can use
    - {intent: free, say: what is left}
