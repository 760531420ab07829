# Examples that mean nothing to the host, so that they are nearer to such talk than a remark is.
# All are model-written.
remarks:
  other_talk:
    - intent: ""
      examples: >-
        can i have a drink please mummy; mummy i'm hungry; daddy look at this; have you fed the goldfish;
        switch the cooker off; turn the lights on; turn the television down; put the radio on; turn the
        heating up; we're setting off at six; the cat wants to go out; pass the ketchup; pass me that book;
        pass it to your sister; leave your brother alone; leave it on the table; take your shoes off; take
        the bins out; go and wash your hands; sit down properly; stop kicking the chair; dinner will be
        ready in ten minutes; the pasta needs five more minutes; the bus comes in twenty minutes; set a
        timer for the eggs; call me when you get there; call your grandmother; who was that on the phone;
        who left the door open; who wants some toast; where are my keys; where did you put the remote;
        what's for dinner; what time is the match; what's on television; what did you do at school today;
        how was work; how old is your teacher; what's your friend's name; what's that smell; what's that on
        your shirt; that's my cup; give it back; it's raining outside; it's cold in here; the baby is
        asleep; the dog is barking; i love this song; i like your new coat; i want a biscuit; i need a new
        pair of shoes; i'm going to the shops; i'm going to make some tea; he went to the park yesterday;
        she is my best friend; he likes to play football; they are playing in the garden; granny is coming
        on sunday; daddy is at work; mummy is in the kitchen; ben is at school; ben likes apples; did you
        ring ben; have you seen ben; give ben a bath; ben needs a haircut; have you wrapped the birthday
        present; ben can run very fast; ben is going to see the elephants; the car is too fast; that man is
        driving too slowly; this chair is too hard; the bread has gone hard; my homework is due tomorrow;
        the music next door is loud; eat your peas faster; hurry up and get dressed; thanks for making
        dinner darling; say thank you to your aunt; i love you sweetheart; good night darling sleep well;
        are you feeling all right dear; do you want more juice; do you need the toilet; are you coming with
        us; did you hear what she said; tell your father to come down; add some milk to the list; remove the
        pan from the heat; join the queue over there; we won the match on saturday; he has a big red ball;
        it was a very nice day; that is a good idea for the holiday; i have two brothers; there are five
        birds in the tree; we should get going soon; i will see what i can do; you have to be careful; it is
        on the shelf; what a lovely picture; look at the funny monkey; i'd like a large coffee with milk;
        don't stop; don't quit; don't skip my turn; don't leave the game; i don't want to leave; don't tell
        me a joke; don't pick for me; don't repeat that; i'm not scared; i'm not bored; nobody else is
        playing; don't set a timer; ha ha you didn't get it; ha ha you got it wrong; that's the last
        biscuit; one more story and then lights out; who won the last game; i lost the last round; chew a
        bit slower; walk a bit faster; drink it slower; play that drum a bit quieter; wait for me by the car
    - intent: ""
      examples: >-
        ben come and sit down; ben it's your turn say something; say it nice and clearly ben; well done ben;
        get off me; stop pushing ben; move over a bit; mummy can you help me; dad can you fetch my blanket;
        do you want to play too grandad; are you going to pick one or not; it's your choice sweetheart; wait
        for your turn ben; let your sister have a go; don't shout at him; keep your hands to yourself; take
        that off at the table; be nice to each other; no feet on the sofa; use your big voice; whisper it in
        my ear; come and sit on my knee; have a think darling; listen to what it says; that's you darling;
        you'll be next ben; mum he's sitting on my side; daddy watch this; whose is this on the floor; has
        anyone seen the blue cup; where is my green hat; is that the doorbell; can someone let the dog in;
        i'll be there in a second; do you need a tissue; finish your drink first; it's only a game love;
        cover your ears properly ben; no peeking you; tell him what you want; which one do you fancy ben;
        what do you think mum; mummy my leg is itchy; go on say it nice and loud; tell it which one; you
        have to say a colour ben; it's you ben; ben it's asking you; speak up so it can hear you; let her
        think; let him decide for himself; don't tell her the answer; stop whispering to him; don't help her
        ben; it's up to you sweetheart; pick whichever you like darling; which one do you want love; do you
        want the easy one ben; do you two want to play again; what do you reckon kids; shall we do this one
        then you two; grandad are you playing or not; who wants to go first kids; careful with that juice;
        mind the cup; sit on your bottom; stop jumping on the sofa; get down from there; come here and i'll
        brush your hair; come and have a cuddle; take your fingers out of your nose; put the tablet down;
        wipe your mouth; eat your toast while you play; give that back to your sister; shush i can't hear
        it; be quiet ben; listen you two; stop arguing; say sorry to ben; good girl; good boy well done;
        never mind poppet; bad luck sweetie; you'll get the next one; hello yes can i ring you back; hi i'm
        just playing a game with the kids; can you get the door love; is the kettle on; has the dog been
        out; mummy what does that mean; daddy which one should i pick; mum can i have a snack; dad come and
        play; ben you're in my way; ben that's mine; ben stop it; move your feet; i can't see move your
        head; go and stand in the hall ben; put your hands over your ears; are your ears covered ben; you
        can come back in now; you can start the next one buddy; well done poppet three already; they're
        these little hairs here look; i need a wee mummy come with me; ben get your feet off your sister;
        it's not fair mum she always gets to go first; that's cheating mom she got help; no sweetie teddy
        doesn't get a turn; think of something silly darling anything you like; hands up who's playing; did
        you put the bins out love; my arms is getting tired; no blowing raspberries at the table; mom can we
        have real ice cream after; which one are you grandma; go and ask daddy if he wants to; don't be so
        bossy with your sister; hurry up ben you take forever; stop hopping you'll knock the lamp over; ow
        mum she poked me in the eye; has anybody seen my reading glasses; no you don't need a mirror come
        back; he won't be cross whichever you choose; it's not easy getting felt tip out of a carpet
    # Moves, which are for the games' own templates to read.
    - intent: ""
      examples: >-
        i pick the; i choose; i pick the green one; i think it's blue; put it by the purple figure; i want
        the toe jam; i like orange best; yellow is my favourite; not purple; do i have a hat; am i a robot;
        are my eyes blue; is my face scary; am i funny looking; does my character have a beard; am i a boy
        or a girl; what colour is my hair; i choose the dragon head; number two is the best; there are three
        of us; two players; ice cream please; the wacky faces game; do i have horns; have i got any horns at
        all; is there horns on me; does my character show horns; can you tell me if i have horns; is my
        mouth horns; horns do i have horns; is it horns; am i the pirate; the girl with horns is in my
        class; look at those lovely horns; i had green yesterday; this green has gone bad; i like green; you
        can't peek with horns; i think pirate would be funny on a viking; okay the horns question; she'll go
        with the horns; pirate's too obvious i'll do viking; pirate no scrap that viking; i'll do the horns
        question; sorry pirate it's the viking; pirate no way viking; not the pirate he's yucky the viking;
        i didn't want pirate i wanted viking; i feel a bit pirate; goats have horns; grandad has big horns;
        i can't find the pirate; where did my horns go; pirate she'll never guess it's me; come on green;
        let's make a pirate later; those horns are too small for you; green has ten; green is my team
