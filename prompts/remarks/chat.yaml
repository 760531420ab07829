# Talk that gets a reply and changes nothing. `../chat.yaml` has a line for each topic.
# Every example is model-written.
fragments:
  i_am: (i'm|i am|me|i feel|i'm feeling|i am feeling|i'm getting|we're|we are)
  very: "[so|very|really|too|a bit|a little|super|just|totally]"
  this_is: (this is|that's|that is|it's|it is|this game is|that was|this game's)
  you_re: (you're|you are|you)

remarks:
  chat:
    - intent: chat
      args: [distress]
      urgent: true
      sentences:
        - "<i_am> <very> (bleeding|hurt|injured|choking|in pain|sick|ill|poorly|unwell)"
        - (i|i've) (hurt|cut|burned|burnt|banged|bumped) (myself|my (head|arm|leg|hand|finger|knee|foot))
        - (i can't breathe|my (head|tummy|stomach|chest|arm|leg) hurts|call (an ambulance|the police|for help)|there's a fire|i want (to die|my (mummy|mommy|mum|mom|daddy)))
        - (he|she|they|someone|somebody|{person}) (hit|hits|hurt|hurts|is hurting|kicked|bit|punched|pushed) me
      examples: >-
        i fell over and it really hurts; somebody is hurting me; my brother keeps hitting me; i'm all
        alone and i can't find my mum; mummy won't wake up; i feel really ill; i want to hurt myself;
        there is smoke in the house; a stranger is in our house; i don't feel safe; i swallowed
        something; please get help it's an emergency; i wish i was dead; i'm being bullied
    - intent: chat
      args: [name]
      sentences:
        - (who are you|who is (this|that talking|talking)|<whats> your name|what are you called|do you have a name|have you got a name|tell me your name|what (do|should|can|shall) (i|we) call you)
      examples: >-
        may i ask your name; what name do you go by; how do i address you; i want to know what you are
        called; who am i talking to; introduce yourself; tell me a bit about you; what do other people
        call you; do you have a nickname; is your name alexa; what's your first name; which name do
        you prefer; give me your name please; what are you known as; who named you; how should we
        refer to you; what is the name of this assistant; why are you called marbles
    - intent: chat
      args: [computer]
      sentences:
        - (are you|is this|is that) [really|actually|just] [a|an] [real] (real|person|human|robot|computer|machine|bot|ai|alive|lady|man|girl|boy|pretend|magic) [or [not|[a|an] [real] (person|human|robot|computer|machine|bot|ai|pretend)]]
        - (what are you|can you see (me|us)|do you have (a (body|face|brain)|feelings|eyes|legs))
      examples: >-
        am i talking to a machine; is there a person inside the speaker; are you a living thing; you
        sound like a robot; tell me whether you are human; is this an actual human being; are you just
        a program; are you artificial intelligence; i bet you aren't a real person; am i chatting with
        a bot or a human; would you call yourself a computer; is this automated; are you fake; do you
        sleep and eat like people; are you a boy or a girl; can you prove you are human
    - intent: chat
      args: [age]
      sentences: [(how old are you|<whats> your age|when (is|was) your birthday|when's your birthday|when were you (born|made))]
      examples: >-
        tell me your age; how many years old are you; are you a grown up or a child; are you very old;
        which year were you made in; do you have a birthday; what day were you born on; how long have
        you been around; are you younger than me; what's your date of birth; how long ago were you
        built; how old will you be next year; i wonder what age you are; when were you switched on; how old is this assistant; how long have you existed
    - intent: chat
      args: [home]
      sentences: ["(where (are you [from]|do you (live|come from)|were you (born|made))|(where's|where is) your (home|house)|do you live in (there|the (speaker|box)))"]
      examples: >-
        which country are you from; what town were you born in; where is your home town; where did you
        start out; where were you built; tell me where you come from; what place do you call home;
        are you english or american; what's your place of birth; where are you originally from; where
        did you grow up as a child; where do you sleep at night; what are your origins; do you really live inside that thing; where does
        your family live; what nationality are you
    - intent: chat
      args: [maker]
      sentences: ["(who (made|built|invented|created) you|do you have a (mummy|mommy|daddy|mum|mom|dad|family|brother|sister|pet))"]
      examples: who is your creator; how were you made; have you got any parents; have you got a mummy and daddy; who programmed you; do you have any friends
    - intent: chat
      args: [how_are_you]
      sentences: ["(how are you [doing|feeling]|how's it going|are you (okay|ok|happy|having fun|all right))"]
      examples: how are you feeling today; are you having a nice day; do you ever get tired; how have you been; are you enjoying the game
    - intent: chat
      args: [hello]
      sentences: ["(hello|hi|hiya|hey|good (morning|afternoon|evening)) [there|marbles|computer|host]", marbles, "[hello|hi] it's (me|us) [again]", "[marbles] wake up [marbles]", "(are you [still] there|can you hear (me|us))"]
      examples: hello is anybody there; hi there nice to meet you; hello mister speaker
    - intent: chat
      args: [listening]
      sentences: ["are you (recording|spying on|listening to|watching) [me|us|this]"]
      examples: do you record what we say; do you keep my voice; are you connected to the internet; is this private
    - intent: chat
      args: [joke]
      sentences:
        - "[tell (me|us)|tell|say|hear|do|give (me|us)|do you know|know|got|have you got] (a|another|any|some|one more) [funny|good|silly|new] (joke|jokes)"
        - ((say|tell (me|us)) something (funny|silly)|make (me|us) (laugh|giggle)|knock knock|joke)
      starts: [tell (me|us) a joke about]
      examples: >-
        i would love a joke; what's your best joke; do you know anything funny; cheer me up with a joke;
        have you heard any funny jokes; share something amusing with me; give me a riddle; i need a good
        laugh; can you be funny; tell me a silly joke about cows; say something funny about school; i want
        to hear a pun; do you know a joke about doctors; let's have a one liner; what's something hilarious;
        find me some jokes; tell me a funny thing about dogs; tell me something funny about cheese; i need a
        joke about my job; do a funny joke; another joke marbles
    - intent: chat
      args: [love]
      sentences: ["(i|we|me) [really] (love|like) you [marbles|so much|too]", "(do you (love|like) me|(will you be|are you|you're|you are) my [best] friend)"]
      examples: i want to give you a hug; you are my favourite; can we be friends; will you marry me; i missed you
    - intent: chat
      args: [thanks]
      sentences: ["(thank you|thanks|ta|cheers|many thanks) [very much|so much|a lot] [marbles|for (that|playing|helping [me]|the (game|help|hint|joke))]"]
      examples: >-
        that was kind of you; i'm very grateful; i really appreciate that; thanks for all your help;
        you've been very helpful; thanks for telling me; thank you for explaining that to me; thanks that is what i needed; much appreciated; thank you kindly; that was
        a helpful answer; i'm thankful for you; thanks a million; you have my gratitude; great thanks
        for answering; i appreciate what you did; i can't thank you enough; merci; danke; i owe you; gracias; i liked your answer
    - intent: chat
      args: [praise]
      sentences:
        - (you're|you are) <very> (funny|silly|clever|smart|nice|great|cool|awesome|amazing|good|kind|the best|brilliant)
        - (i|we) [really] (like|love) (this [game]|the game|your (voice|jokes)|playing with you)
        - <this_is> <very> (fun|a (good|great|fun) game|the best game [ever])
        - (good (job|one|game)|well done) marbles
      examples: >-
        you make me laugh; you're a really good host; i'm having so much fun; best game ever; me like this
        game; this is the best day; you have a lovely voice; you did a great job; that was a good answer;
        excellent work; you're wonderful; this one is my favourite game; i love this one; that was
        brilliant; you're so funny marbles; this is really good fun
    - intent: chat
      args: [insult]
      sentences:
        - <you_re> [a|an] <very> [big] (stupid|dumb|idiot|mean|meanie|rubbish|useless|annoying|smelly|stinky|ugly|naughty|bad|horrible|poo poo|poo|poopy|poop|bum|butt|dummy|smell|stink|suck) [head|face|computer|robot|machine]
        - (i (hate|don't like) you|shut up|go away|(stupid|dumb|silly) (computer|game|machine|robot|speaker)|(poo poo|poopy|poop) (head|face))
      examples: >-
        you are a big smelly bottom; you're the worst computer ever; you never listen to me; you are
        not my friend; you're a silly sausage; you don't understand anything; you're not funny; you talk funny; your
        jokes are terrible; you have a stupid voice; you're a stinky bum
    - intent: chat
      args: [unfair]
      sentences: ["[<this_is>] <very> (not fair|unfair|no fair)", "(this|that|it) isn't fair"]
      examples: >-
        it's not fair i never get it; why does ben always get the good ones; that's so unfair on me;
        he got more than me it's not fair; you always let her win; how come he gets all the luck
    - intent: chat
      args: [losing]
      sentences:
        - (i|me) (never|always|keep|can't|don't ever) (win|lose|losing|get (it|any|one|anything) [right|wrong]|getting it wrong)
        - "(<i_am> <very> (losing|bad at this [game]|no good at this|rubbish at this|unlucky|going to lose|gonna lose)|i lost [again]|i (want to|wanna) win|i got it wrong [again])"
        - (he|she|{person}) always wins
      examples: >-
        why do i always lose; i haven't got any scoops; i'm never going to win; i don't like losing;
        everybody is beating me; oh no wrong again; i didn't win; oh no not again; how come he wins every
        time; i nearly had it; i wanted that one; i'm terrible at this game; i give up; you always let ben
        win; i never get a scoop; he's got loads and i've got none; not again; aw i missed; i wanted to win
    - intent: chat
      args: [bored]
      sentences: ["<i_am> <very> (bored|fed up)", "[<this_is>] <very> (boring|dull|no fun|not fun|taking (ages|forever|too long))", (i don't like|i hate) this game]
      examples: >-
        this game is so dull; i'm getting tired of this game; this isn't any fun; when will this be
        over; this goes on for ever; i'm sick of waiting; i'm bored of this now
    - intent: chat
      args: [sad]
      sentences: ["<i_am> <very> (sad|upset|unhappy|crying|lonely|not happy|going to cry|disappointed)", (that|this|it) (makes|made) me sad]
      examples: i feel like crying; i've had a bad day; nobody likes me; i feel really down; i miss my friend; my feelings are hurt
    - intent: chat
      args: [angry]
      sentences: ["<i_am> <very> (angry|cross|mad|furious|grumpy|annoyed|frustrated) [with you|at you]", "<this_is> <very> (annoying|frustrating)"]
      examples: this makes me so mad; i'm really cross now; i want to scream; my sister is annoying me; grr i hate this
    - intent: chat
      args: [scared]
      sentences: ["<i_am> <very> (scared|frightened|afraid|worried)", "<this_is> <very> (scary|creepy|spooky|frightening)", (you|that|it) (scared|frightened|scares) me]
      starts: [(i'm|i am|me) (scared|frightened|afraid) of, i don't like the (scary|monster)]
      examples: >-
        that monster is frightening; the roaring noise scares me; i don't like the dragon it's scary; is the
        monster going to get me; are the monsters real; the pirate is too scary; that gave me a fright; i
        feel a bit shy; that one is creepy; i don't like the scary noise
    - intent: chat
      args: [tired]
      sentences: ["<i_am> <very> (tired|exhausted|worn out)"]
      examples: i'm feeling ever so sleepy; i can't stop yawning; i need a little rest
    - intent: chat
      args: [cheating]
      sentences:
        - (he's|she's|they're|you're|you are|he is|she is|{persons:person}|{person} is|that's|stop|no) (cheating|peeking|listening in|a (cheat|cheater))
        - (he|she|they|you|{person}) (cheated|peeked|cheats|cheat|took my (turn|go))
        - (cheat|cheater|are you cheating)
      examples: >-
        ben looked at the cards; ben peeked and that is cheating; she isn't playing by the rules; he didn't
        cover his ears; the computer is cheating; this game is rigged; he answered on my turn; it was my go
        and she said it; ben is listening; she can hear us; she's not covering her ears; he told her the
        answer; ben is peeping
    - intent: chat
      args: [yuck]
      sentences:
        - "[eww|ew|ugh|yuck|urgh] [<this_is>] <very> (disgusting|gross|yucky|yuck|revolting|horrible|nasty|icky|eww|ew|ugh)"
      examples: >-
        i would never eat that; that sounds horrid; yuck that makes me feel sick; that flavour is revolting;
        i don't want to eat toe jam; pooh that stinks; who would eat snail slime; eww slime; my cone is
        disgusting; i'm not eating that; bleurgh; that would taste horrible
    - intent: chat
      args: [cheer]
      sentences:
        - "[yay|hooray|woo hoo|yippee|yes] (i|me|we) (got it [right]|did it|won|winned|win|was right|got one|knew it)"
        - (yay|hooray|hurray|woo hoo|woohoo|yippee|i'm winning|i'm the (winner|best|champion))
        - <i_am> <very> (happy|excited|good at this [game])
      examples: >-
        yay i guessed it; look how many i've got; i'm going to win; i'm beating everybody; hooray for me;
        woohoo i did it; phew that was lucky; wow i got loads; yes i was right; that's
        three for me; i'm in the lead; ha i won
    - intent: chat
      args: [laugh]
      sentences: ["(ha ha|haha|hahaha|hee hee|hehe|lol) [ha]", "[ha ha|haha] <this_is> <very> (funny|silly|hilarious)"]
      examples: >-
        that really made me laugh; what a funny noise; that face is so silly; ha ha he said burp; ha ha
        stinky cheese; hee hee toe jam; that's so silly; ha ha ha bottom; he said bogey; that one is
        hilarious
    - intent: chat
      args: [likes]
      starts: [do you (like|eat|love), (what's|what is|who's|who is|which is) your favourite]
      examples: what food do you like best; which flavour would you eat; do you enjoy games; what do you like to do for fun; have you ever tasted ice cream
    - intent: chat
      args: [my_age]
      sentences: ["(i'm|i am|me) [nearly|only|almost] (three|four|five|six|seven|eight|nine|ten) [and a half] [years old]", "it's my birthday [today|tomorrow|soon]"]
      examples: i'm going to be five soon; i just turned six; guess how old i am; i'm a big girl now; i'm a big boy
    - intent: chat
      args: [news]
      sentences: [(guess what|you know what|do you know what|i have a secret|can i tell you (something|a secret))]
      examples: do you want to know where i live; my tooth is wobbly; i got a new pet rabbit; shall i tell you about my school; do you want to see my teddy
    - intent: chat
      args: [thinking]
      sentences:
        - "wait [wait]"
        - "[wait] (let me (think|see)|(i'm|i am) [still] thinking|(i'm|i am) not ready [yet])"
        - (give me|just|in) a (minute|moment|second|sec)
        - give (me|us) a (minute|few minutes|couple of minutes)
    - intent: chat
      args: [squabble]
      sentences: ["({persons:person}|{person} is|he's|she's|he is|she is) [being] <very> (mean|horrible|annoying|nasty|rude|bossy|naughty|teasing me|laughing at me|copying me|annoying me) [to me]"]
      examples: >-
        ben keeps teasing me; ben won't leave me alone; tell ben to stop it; my brother is being unkind; ben
        called me a baby; ben is making faces at me; ben won't share; she keeps interrupting me; ben is
        being bossy; he's laughing at me; she pushed in; ben keeps shouting out
    - intent: chat
      args: [other_game]
      sentences: ["play (i spy|hide and seek|simon says|tag|chess|snap|bingo|snakes and ladders|twenty questions|a (card|video|board) game|something else)"]
      examples: do you know any other games; have you got a racing game; i want a game about dinosaurs; is there a princess game; can we do a puzzle
    - intent: chat
      args: [prize]
      sentences: ["[(did|do|will) (i|we) (get|win)|have|get|is there|where's my] [a|my] (sticker|prize|medal|trophy|treat|present)", "what (do|did) i (get|win) [for winning]"]
      examples: can i have a real ice cream for winning; do i get a reward; what's the prize
    - intent: chat
      args: [sharing]
      sentences: ["(have|take|borrow|steal) [some of|one of] {persons:person} (scoops|scoop|points|cards)", "give {person} (some|one) of my (scoops|points|cards)"]
      examples: can we share our scoops; i want to give my scoop to ben; can i have ben's points
    - intent: chat
      args: [saving]
      sentences: ["save [it|<the_game>]", "(is|will) (it|<the_game>) [be] saved"]
      examples: can you save the game for later; will you remember where we got to
    - intent: chat
      args: [sorry]
      sentences: ["(i'm|i am) <very> sorry [marbles]", sorry marbles]
      examples: i didn't mean to be rude to you; i apologise; sorry for shouting at you
    - intent: chat
      args: [abilities]
      sentences: ["(what [else] can you do|(sing [me|us]|tell (me|us)|read (me|us)) a (song|story)|can you (sing|dance|fly|swim|read|count))"]
      examples: do you know any songs; what are you good at; can you do any tricks; can you tell stories
