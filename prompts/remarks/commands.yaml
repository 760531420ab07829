# More ways to give a command, and the commands that only the free decoder listens for.
# docs/adding-a-game.md explains the keys. Every example is model-written.
fragments:
  effects: "[the|those|these|all the|your] [silly|funny|loud] (sound effects|effects|noises|sounds)"

remarks:
  any:
    - intent: hint
      sentences:
        - "[i|me] [really|just] (don't|do not|not|no) know [which [one]|what to (say|pick|choose|ask)]"
        - "[i|me] (can't|cannot|can not) (think [of (one|anything|a question)]|decide|choose|pick)"
        - "[i'm|i am] not sure [which [one]]"
        - "[i (have|got)|i've [got]] no (idea|clue)"
      examples: >-
        i have no idea what to pick; i really can't decide; my mind has gone blank; i'm not sure which to go
        for; i can't think of anything; give me a little help choosing; what would be a good one; i need an
        idea; i haven't got a clue; i don't know the answer; can you give me a clue; which one do you
        recommend; i don't know which one to pick; i can't make up my mind; beats me; dunno really; give her
        a hand she doesn't know; start me off with an idea; suggest a different one; which one would win;
        tell me which i ought to choose; i'm stuck; she's stuck; he can't think of one; can he have a clue;
        help her out a bit; give him a suggestion; what should i go for; what would you pick; which is the
        best one to choose; what's a good question; tell me a good thing to ask; another hint please; give
        me a different idea; not that one suggest something else; any tips; i've run out of questions; what
        do you think i should say; which has the best chance; i forgot how to think of one; can we have some
        help picking; tell her what to try; ooh that's hard i don't know; what question shall i ask; which
        is the best bet
    - intent: choose_for_me
      say: you pick
      sentences:
        - "you [can|should|just] (pick|choose|decide|guess|ask|do) [it|one|a (colour|question)] [for me]"
        - (pick|choose|decide|guess|ask|do) [it|one|something|anything|a (colour|question)] for me
        - (any [one|colour|of them]|anyone|anything|whichever [one]|whatever [you (like|want|think)]|either [one]) [is fine|will do]
        - "[i] (don't|do not) (mind|care) [which|what] [one]"
        - (surprise me|it's up to you|up to you|your choice|[pick|choose] [a] random [one]|lucky dip)
        - (take|do|play|have) my (turn|go) for me
      examples: >-
        you decide for me; i want you to choose; make the choice for me; just pick one for me please; you
        choose this time; whichever one you like; i'll let you pick; any of them is okay; i don't mind you
        choose; it doesn't matter which; choose something at random; can you do it for me; you make my move;
        just do any of them; you do the choosing; the computer can choose; go with whatever you think; i
        can't decide so you do it; we can't agree so you choose; they're both the same age so you pick; you
        decide who goes first; pick for her she won't say; he's gone shy so choose for him; marbles can
        pick; you say which one; you tell me which and i'll have that; flip a coin for us; we don't mind
        which; either is fine with us; do eeny meeny; you have my go; pick whichever you like best; choose a
        good one for me; i like them all you choose; oh just pick one out of a hat for us; whichever you
        think marbles; they're fighting about it can you just pick somebody; you do my go marbles whatever's
        best
    - intent: repeat
      sentences:
        - "[i (didn't|did not|couldn't) (hear|catch|get|understand) [you|that|it]|i missed (that|it)] [can you|could you] (repeat|say|ask|read) [that|it|yourself|the question|what you [just] said] (again|once more|one more time)"
        - "[i (didn't|did not|couldn't) (hear|catch|get|understand) [you|that|it]|i missed (that|it)] [can you|could you|you to] repeat [that|it|yourself|the question|what you [just] said]"
      examples: >-
        could you go over that once more; tell me that a second time; what was it you said; i didn't catch
        what you said; sorry i wasn't listening; say the last bit again; can i hear that again; i would like
        that repeated; ask me again; read the choices out again; rephrase that please; i missed the end of
        that; what were you saying; run through it again; i couldn't make that out say it again; i didn't
        quite get that can you say it once more; one more time please; i beg your pardon; repeat the last
        thing you said; please restate your answer; what did you just tell me; i need to hear it another
        time; excuse me what; reiterate that; sorry what was the last part; i don't understand what you said
        repeat it; would you mind repeating yourself; what were they again; read them again; i forgot what
        they were; say the choices again; the dog was barking so what was that; say the funny bit again; she
        didn't hear so tell her again; what was the second one; how many what; what were the choices; what
        were the colours again; say those again; tell me the three again; what was the question; what did
        you ask me; we missed that because he was shouting; sorry we were talking what was that; which ones
        did you say; can you go through them again; what was the first one; what was the last one you said;
        what was the middle one; what came after that; i forgot what you asked; read out the options one
        more time; what are the choices; say that bit again it was funny; do that part again; huh what did
        he say; what did it say; i didn't hear the end; can she hear them again; name them again for him;
        what was it i had to ask; come again; tell us again which there are; what was the hint again; say it
        one more time for ben; sorry who did you say was directing; what were my colours ben was talking;
        one more time for ben please she was under the table; sorry the kettle was boiling what were the
        three; run it past me again from the top; i missed the last one
    - intent: volume
      say: "volume {volume}"
      method: volume
      sentences: ["[set|put|turn|change|make] [the|your] volume [level] [to|at|on|two] [level] {volume}"]
      examples: >-
        please bring the volume up; make your voice louder; i need more volume; can you talk a bit louder;
        pump up the sound; your voice is too quiet; speak more loudly so i can hear; bring the volume down a
        bit; reduce how loud you are; you're much too loud; keep your voice down; talk more softly please;
        lower your voice; put the speaker on volume six; i'd like the volume at level three; adjust the
        volume; change how loud you are; the speaker needs turning up; crank it up; tone it down; don't be
        so loud; can you be less noisy; turn yourself down; the volume is too high; i want the sound louder;
        set your speaker lower; you are not loud enough; we can't hear you over the noise in the kitchen;
        turn it down the baby is sleeping; turn yourself up a little; we can hardly hear you over the
        dishwasher; speak up a bit granny can't hear; a little louder for grandad; you're ever so faint; can
        you be a bit louder it's noisy here; use a bigger voice; you're too quiet for us; whisper please;
        not so loud you'll wake the baby; a bit softer it's nearly bedtime; that's deafening; you're
        shouting; ow that's too loud; quieter please daddy is on the phone; can you do a quiet voice; turn
        that down a notch; say it quietly so he doesn't hear; i can't hear you properly
    - {intent: volume, say: volume, cost: nothing, sentences: ["[<whats>|change|adjust] [the|your] volume", how loud are you]}
    - {intent: volume, args: ["10"], sentences: [(full|max|maximum|top) volume, "volume [to] (max|maximum|full|eleven|twelve|twenty|[a|one] hundred)"]}
    - intent: speed
      say: "speed {speed}"
      method: speed
      sentences:
        - "[set|put|turn|change|make] [the|your] [talking|speech|voice] speed [to|at|on] {speed} [times|x]"
        - "[talk at|speak at|go at|back to] [a] {speed} [times] speed"
      examples: >-
        talk a bit faster please; you're speaking too slowly; can you speed your voice up; pick up the pace;
        i'd like you to speak more rapidly; read it quicker; you talk too fast for me; slow down when you
        talk; please speak at a slower pace; lower your talking speed; change how fast you speak; adjust
        your speech rate; why do you talk so fast; don't talk so quickly; make your voice go slower; your
        speech is too quick to follow; speak at normal speed; say it more slowly; i want a faster speaking
        voice; you aren't talking fast enough; stop talking so slowly; you went too fast for her; that was
        all a bit quick; not so quick please; go a bit slower she's only four; that was too fast to follow;
        say them one by one and slowly; slow it down for the little one; can you say that again but slower;
        you're rushing; whoa slow down; hurry up with the talking; get on with it; talk quicker we haven't
        got long; you take too long to say things; can we speed this along; go faster please; less dawdling
        marbles
    - {intent: speed, say: speed, cost: nothing, sentences: ["[<whats>|change|adjust] [the|your] speed"]}
    - {intent: speed, args: ["2"], sentences: [speed (to|too)]}
    - {intent: slower, sentences: [take your time, i can't keep up]}
    - {intent: louder, sentences: ["(i|we) can (barely|hardly) hear [you|it]", crank it up]}
    - {intent: quieter, sentences: [tone it down, "(you're hurting|it hurts|that hurts) my ears", "(shh|shush|hush)"]}
    - intent: easier
      say: make it easier
      method: level
      sentences: ["(i|me) (can't|cannot) do (it|this)"]
      examples: >-
        this game is too difficult for me; it's really hard; can we have an easier one; i want an easy
        level; this is too tricky for a little one; can you make the game simpler; lower the difficulty;
        it's much too hard for her; this is way too easy; i want a harder level; make the game more
        difficult; give me something more challenging; that's easy peasy; raise the difficulty; it isn't
        hard enough; the questions are too hard; make it less tricky; it's too much for him so make it
        simpler; she's only little can you make it easier; can he have the baby version; put her on the easy
        level; she needs the little kids one; this is a bit much for a four year old; can we go back to
        easy; i want the big kid level now; that was too simple for me; he's struggling so make it simpler;
        i can't do it it's too hard; make mine harder; can we switch to tricky; give her fewer choices
    - {intent: easier, sentences: ["[put me|move me|go] down a level"]}
    - intent: harder
      say: make it harder
      sentences: ["[put me|move me|go] up a level", "[this is|it's|that's] [too] (easy peasy|for babies)", "[give me] more of a challenge", "[harder] (i'm not a baby|i'm a big (girl|boy))"]
    - intent: effects_off
      say: sound effects off
      method: effects
      sentences:
        - (i|we) (don't|do not) (like|want) (<effects>|any [more] (noises|sounds|sound effects))
        - (don't|do not|stop) (make|making|play|playing|do|doing) [any] <effects>
        - <effects> are [too] (annoying|scary|loud)
        - "[no] no more <effects>"
      examples: >-
        switch the sound effects off; mute the silly noises; stop making those noises; play without
        sound effects; get rid of the beeps and noises; disable the effects; that's enough noises;
        switch the sound effects back on; enable the effects again; bring the funny noises back
    - intent: effects_on
      say: sound effects on
      sentences: ["[bring|put|have|get|turn] <effects> back [on]", "(i|we) miss <effects>", "have <effects> again [you turned them off]"]
    - {intent: timer, args: ["1"], say: stop in a minute}
    - intent: status
      say: status
      sentences:
        - "[<tell>|<whats>] [the|a|an] [game] (status [report|update]|state of (play|the game)|update|summary|situation)"
        - where (are we [up to|at]|were we|had we got to|did we get to) [in <the_game>]
        - (what's|what is) (going on|happening) [in <the_game>]
        - (catch me up|how do things stand|what game (is this|are we playing))
      examples: >-
        how is the game going; give me an overview of the game; where do things stand in this game;
        bring me up to date on the game; how far have we got; sum up the game so far; i've lost track
        of the game; are we nearly at the end of the game
    - intent: play
      say: "play {game}"
      cost: lot
      needs_args: true
      sentences:
        - (play|switch to|change to|swap to|go to|move to|move on to|start|try|do) [the|a game of|some] {game} [game|one] [instead|next]
        - (i'd|we'd|i would|we would) rather (play|do) {game}
        - "(how about|what about) {game} instead"
        - "{game} instead"
        - (i|me|we) want [the] {game} game
      examples: >-
        let's do wacky faces now; i want the ice cream game instead; change the game to guess your face; can
        we swap over to the ice cream one; stop this and play wacky faces; we'd prefer to play guess your
        face; we changed our minds we want wacky faces; let's show grandpa the wacky one; this is too yucky
        can we go on wacky faces; go on then ice cream seeing as you ate your broccoli; oops wrong one we
        wanted guess your face; i didn't say ice cream i said guess your face; i'm bored of this can we
        switch to ice cream; we took a vote and ice cream won; can i do guess your face instead of this
    - intent: whose_turn
      sentences:
        - "(who's|who is|who goes|who comes) (after|before) (me|that|this|{person})"
        - when (is it|will it be|is|do i (get|have)|can i have) (my|a) (turn|go)
        - (when do i go|when can i go|is it nearly my (turn|go)|am i after {person})
        - (is it|it's|it is) ({persons:person}|my) (turn|go)
        - my (turn|go)
      examples: >-
        who is supposed to go now; how long until it's my turn; who plays after me; which player is next; am
        i the next one to play; who are we waiting for; is it me now; whose go comes next; is it me or ben;
        isn't it ben's go; who is up now; are you waiting for me; is it me to choose; is it my go yet; who's
        next; whose go is it; when is it me; is it ben now or me; do i go now; who has to answer; who did
        you ask; is it still my turn; did i miss my go; do i choose or does ben; who goes first; who is
        meant to be going; do i get to go yet; who's choosing right now; is ben going or am i; am i
        supposed to be going now; who's guessing now
    - intent: explain
      say: "what is {term}"
      sentences:
        - (what's|what is|what are|who's the|what's this|explain|define) [a|an|the] {term}
        - what (does|do) [a|an|the|the word] {term} (mean|do|taste like)
        - (what do you mean [by]|what's the meaning of|i don't know what|tell me what) [a|an|the] {term} [is|are|means]
        - (what|tell (him|her|us) what) [a|an|the] {term} (means|is)
        - (what's|what is) {term} made (of|from)
        - (what's|what is) (that|this) [mean]
        - (what does (that|it|this) [word] mean|what do you mean|i don't know (that word|what that (is|means)))
      examples: >-
        what is the meaning of scoop; can you explain what a director is; i don't understand the word pile;
        what's that word mean; tell me what toe jam is; what on earth is snail slime; what does the builder
        have to do; i've never heard of earwax what is it; what's a scoop; what does pile mean; what even is
        earwax; i don't know what a director is; what are builders; she wants to know what toe jam is;
        what's snail slime made from
      needs_args: true
    - {intent: explain, say: what does that mean}
    - intent: sound
      say: "make the {noise} noise"
      sentences:
        - (do|make|play|hear|give me|let me hear) [the|a|an|that|my|your] {noise} (noise|sound) [again|one more time]
        - (do|make|play|hear) [the|a|an|that] {noise} (again|one more time)
        - (do|make) (a|an|another) {noise}
        - "[again] (hear|listen to) [the|a|an] {noise}"
        - (what (noise|sound) does [a|an|the] {noise} make|what does [a|an|the] {noise} (say|sound like))
        - (do|make|play|hear|let me hear|more) (that|the|my|a|another) [funny|silly|last|animal] (noise|sound) [again|one more time]
        - (can you|you) (burp|roar|quack|honk|sneeze) [again]
      examples: >-
        i want to hear that funny noise again; play the sound one more time; do the duck noise for me;
        make that squelchy sound; can you do the roar once more; let me hear my animal sound; burp
        again please; make a noise like a frog; do another silly noise; replay that sound effect
    - {intent: sound, say: play that sound again}
    - {intent: undo, sentences: ["[no] (that|it) (was|wasn't) ({persons:person}|my) (turn|go) [not (mine|his|hers|yours)]"]}
    - intent: help
      examples: >-
        i don't know what i'm meant to do; what are the things i can say; how does this thing work; i need
        some help here; what do you want me to say; i'm not sure what to do now; what do i have to do;
        you've lost me; what are we meant to be doing; how do i answer; what do i do now; what do i say; i
        don't get it; i don't understand; we're a bit confused; what happens now; how do i pick one; do i
        just say it; what does she need to say; do we talk to you or press something; what am i supposed to
        say to you; help us out we're lost; what do you want from me; how do we start; what are we doing
        now; what commands do you know; do i have to say the colour; what's next
    - intent: rules
      examples: >-
        how do you get points; what happens if i get it wrong; how does somebody win; we have never played
        this so how does it go; what is the aim of the game; why didn't i get one; explain the game to her;
        how many can play; what's the difference between easy and tricky; am i allowed to do that; remind us
        how it is played; we've not played this before what do we do; what happens in this game; tell us how
        it works; what's the point of it; how do i win; how many do you need to win; what do the piles mean;
        why do i get three; why did he get more; what happens when it's wrong; what happens if it's a tie;
        can i ask more than one question; can i pick two; do i get another go if i'm right; how long does a
        game take; how does the scoring work; go over the instructions again; what's it about; which game is
        good for little ones; is it suitable for a four year old; what is the difference; what does tricky
        do; how do you play it; what if i guess wrong; am i out if i get it wrong; why is it his turn again; wait what am i making this for; how come she won; so is it just
        luck then; does she just say the one she likes; what's a yes or no question; can she play it on her
        own; do me and ben do anything yet; why didn't ben get a scoop; does she have to ask that one or can
        she do her own; grandma's never played so tell her about guess your face; what do you actually do in
        the ice cream one; what's the most we can have; hang on tell us how it works before we start
    - intent: undo
      examples: >-
        that isn't what she said so go back; you heard it wrong take that one back; i didn't want that one;
        can i change my last choice; scrap that he meant a different one; oops wrong one; i pressed the
        wrong thing; let me do that go again; she didn't mean it; no that's not what i said; he didn't say
        that one; you got it wrong she said the other one; i didn't pick that; go back a step; take that
        back please; can i swap the one i picked; i want to change my head; can i choose again; i don't want
        that one any more; that was an accident; he shouted out by mistake; wait i changed my mind about the
        last one; put it back how it was; rewind that; can we redo that turn; that was daddy talking not me;
        you misheard; i never said that; cancel that last move
    - intent: new_game
      examples: >-
        can we start all over again; we wanted the other game; oops that's the wrong game; go back to the
        list of games; let's play something different; we're bored of this one what else is there; what else
        can we play; can we do a different game; i don't want this game; let's change games; actually can we
        choose another game; start again from the beginning; can we try one of the others; i want a
        different one not this game; back to the menu; let's restart; not this one again pick another game;
        can we play something else now; scrap this game and begin a new one
    - intent: score
      sentences: [who won]
      examples: >-
        who is ahead right now; how many scoops has everybody got; tell us how many points we have; am i
        beating ben; who's in front; what are the scores at the moment; how many did i get; who won that;
        where are we up to with the scoops; who is leading; what are the standings; am i behind ben; how
        many points has ben got; who is closest to winning; what is ben on; where does everyone stand; how
        many have i got; how many has she got now; who's got the most; am i winning; is ben winning; what's
        my total; who's losing; how many scoops is that now; are we level; what's the score so far; how many
        points do i have; who is the winner; are me and ben tied; have i scored yet; are the computers
        beating me; read out the scoop counts; scoreboard please; how many rounds has ben won in this game;
        what's ben up to scoops wise; how am i doing compared with those two; who's closest to
        working out their face; is anybody nearer than me; is anyone beating me
    - intent: pause
      method: duration
      sentences: ["[can we] (pause|stop|wait|hold on|hang on|[take|have] a break) [it|<the_game>] for [about] <span>", "[take|have] a {minutes} minutes (break|pause)"]
    - intent: pause
      sentences:
        - "[wait] (i|we) (need|have|want|got) [to go] (to|for) [do|have|use] (the|a) (toilet|bathroom|potty|loo|wee|wee wee|pee|poo)"
        - "[wait] i (need|have|got) to (wee|pee|poo|go potty)"
        - i (did|done|have done) a (wee|pee|poo)
        - it's time for (dinner|lunch|tea|supper)
      examples: >-
        wait while i go to the toilet; we need to stop the game for a bit; give us a moment; hold the game
        until we come back; let's take five; freeze the game please; can we pause while i answer the door;
        wait while i go and ask mummy; hold on i'm getting my drink; one second she has gone upstairs; bear
        with us for a minute; wait she isn't ready yet; hang on somebody is on the phone; stop the game i've
        spilled something; give her a moment to think; wait for me i'm fetching my teddy; wait a tick i have
        to get something; hang on i need my blanket; hold on let me fetch daddy; one minute we'll be right
        back; wait wait i dropped my cup; just a second she's gone for a wee; hold it there somebody is at
        the door; wait he hasn't sat down yet; hang on a mo the phone is ringing; don't start yet we're not
        all here; wait for daddy; two seconds marbles; can you wait for us; time out; we need a snack break;
        stop a minute the baby is crying; hang fire while i get them; hold your fire a moment; back in a
        sec; wait there don't go on; i'm just popping to the loo; can we have a little break; wait my sock
        came off; hold everything i need to check the oven; don't go on without me; sorry one moment we're
        sorting out seats; wait we aren't ready; put it on hold for a bit; stop for a second please he's
        upset; wait until he comes back; not yet hang on
    - intent: quit
      sentences: ["[no] [(i'm|we're) going to bed] (bye|good night|goodnight|night night|see you [later|tomorrow]|bye for now) [marbles]"]
      examples: >-
        we have finished playing for today; let's all stop playing now; that's enough games for tonight;
        shut the game down; nobody wants to play any more; goodbye see you next time; it's time for your
        dinner now so stop the game; the game has to stop because it's time for tea; let's stop there for
        tonight; that's it for today thank you; forget it they have all gone; you can go to sleep now; all
        done night night; no it's time for bath and bed; maybe we'll play tomorrow; not tonight thanks bye;
        we'd better stop there; sorry marbles we have to go; it's bedtime so we're stopping; we're finished
        bye bye; no more it's time for pyjamas; that'll do for today; let's call it a night; we'll play
        another day; switch yourself off; i don't want to play any more; they've lost interest so let's
        stop; time to pack up; we have to go out now goodbye; turn off now please; that's enough for one
        evening; we'll finish it tomorrow; never mind we won't play after all; she's winning i'm not playing
        any more turn it off; we're going to have to stop there marbles she's had enough; sorry we've got to
        pack up their dad's here

  # Straight after a limit has been read back.
  # It is a yes here, and sets no limit.
  play_again:
    - intent: "yes"
      sentences: ["[yes] [<may_we>|let's (have|play)] [just] (one more|another) (game|round) [please]"]

  # While the page is on, a sleeping host listens for these too.
  page:
    - intent: show_page
      say: show the page
      sentences:
        - (show|open|start|give|tell) [me|us] the [companion|web] page
        - "[<tell>|<whats>] the (pairing code|code|page's address|address of the page)"
        - (connect|pair) (a|my|the) (phone|tablet|screen)

  yes_no:
    - intent: "yes"
      method: agreement
      sentences:
        - (right|[sure] why not|[of] course [i do|it is]|you bet|you betcha|no problem|no doubt|i don't see why not|by all means|please do|spot on|bingo|roger [that]|okey dokey|okie dokie|naturally|for sure|gladly|sounds like a plan|let's do (it|that|this)|let's go|i'd (love|like) (to|that)|i would|i guess so|i suppose so|you got that right|that's the truth|yes sir|ya|yah)
      examples: >-
        yes that's quite right; that is the truth; you have it correct; i agree with that; that sounds right
        to me; my answer is yes; it's a yes; yeah that would be great; indeed it is; that's certainly true;
        yes please go ahead with it; i'd say that's accurate; affirmative; yep you got it right; that is a
        true statement; sure that works for me; no that's not it; that is wrong; my answer is no; that isn't
        true; you've got that wrong; i don't agree with that; that's a false statement; negative; no i don't
        want that; i don't think that's right; that would be a no; nope that's incorrect; that's not the
        case; definitely no; no please don't; yes mummy and it's really silly; every single one; i've taken
        it off and i was right; spot on mummy; that's a yes from both of us; uh huh perfect; the kids say i
        have; apparently i do; ha ha yes it's massive; no way she actually got it; not a single mistake; i'm
        getting two thumbs up; aw she won; three for three; there is horns yes; head eyes and mouth all
        correct; correct you're wearing one; we'd love to dear; yeah and this time i'm gonna beat her; um
        okay but i hope i get slime; sure why not it's friday; everything you have said is right; what you
        told me is wrong; what you say is not so; the thing you said is correct
    - intent: "no"
      sentences: ["(no chance|not a chance|not on your life|no siree|by no means|i'd rather not|i (think|guess|suppose) not|i'm afraid not|nope nope|not quite|not likely|hardly|naw|don't [do that])", "((maybe|perhaps) (tomorrow|later|another (day|time))|[we'd] better not)"]

  paused:
    - intent: resume
      sentences:
        - "[(we're|we are|i'm|i am) (back|ready)] [let's|we can|you can] (keep (playing|going)|carry on|continue|go on|play on|start again|get going|get back|go back|get on) [[with|to] <the_game>|playing]"
        - (we're|we are|i'm|i am|everyone's) [all] (back|ready) [to (play|carry on|continue|go on)]
        - "[(we're|i'm) back] (let's play [again|some more]|back to the game|ready to play [again]|start the game again|game on)"
      examples: >-
        we have come back now let's play; let's get on with the game; you can start the game up again;
        we're ready to play some more; let's pick up where we left off; continue our game please;
        the break is over let's play; okay we can keep playing now; i am back from the bathroom let's play; me want to play again now; we finished dinner so keep going; start the game back up
    - intent: ""
      examples: >-
        is mummy back yet; i'll be back in a minute; come back here; put that back; carry your plate
        to the kitchen; go and play outside; we can play after dinner; are you ready for bed; keep
        eating; we're going out; stop playing with your food; when are we going to play again;
        don't start the game yet; we're not ready; carry on with your homework; wake up your sister
