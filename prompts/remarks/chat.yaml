# Talk that gets a reply and changes nothing. `../chat.yaml` has a line for each topic.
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
    - intent: chat
      args: [name]
      sentences:
        - (who are you|who is (this|that talking|talking)|<whats> your name|what are you called|do you have a name|have you got a name|tell me your name|what (do|should|can|shall) (i|we) call you)
    - intent: chat
      args: [computer]
      sentences:
        - (are you|is this|is that) [really|actually|just] [a|an] [real] (real|person|human|robot|computer|machine|bot|ai|alive|lady|man|girl|boy|pretend|magic) [or [not|[a|an] [real] (person|human|robot|computer|machine|bot|ai|pretend)]]
        - (what are you|can you see (me|us)|do you have (a (body|face|brain)|feelings|eyes|legs))
    - intent: chat
      args: [age]
      sentences: [(how old are you|<whats> your age|when (is|was) your birthday|when's your birthday|when were you (born|made))]
    - intent: chat
      args: [home]
      sentences: ["(where (are you [from]|do you (live|come from)|were you (born|made))|(where's|where is) your (home|house)|do you live in (there|the (speaker|box)))"]
    - intent: chat
      args: [maker]
      sentences: ["(who (made|built|invented|created) you|do you have a (mummy|mommy|daddy|mum|mom|dad|family|brother|sister|pet))"]
    - intent: chat
      args: [how_are_you]
      sentences: ["(how are you [doing|feeling]|how's it going|are you (okay|ok|happy|having fun|all right))"]
    - intent: chat
      args: [hello]
      sentences: ["(hello|hi|hiya|hey|good (morning|afternoon|evening)) [there|marbles|computer|host]", marbles, "[hello|hi] it's (me|us) [again]", "[marbles] wake up [marbles]", "(are you [still] there|can you hear (me|us))"]
    - intent: chat
      args: [listening]
      sentences: ["are you (recording|spying on|listening to|watching) [me|us|this]"]
    - intent: chat
      args: [joke]
      sentences:
        - "[tell (me|us)|tell|say|hear|do|give (me|us)|do you know|know|got|have you got] (a|another|any|some|one more) [funny|good|silly|new] (joke|jokes)"
        - ((say|tell (me|us)) something (funny|silly)|make (me|us) (laugh|giggle)|knock knock|joke)
    - intent: chat
      args: [love]
      sentences: ["(i|we|me) [really] (love|like) you [marbles|so much|too]", "(do you (love|like) me|(will you be|are you|you're|you are) my [best] friend)"]
    - intent: chat
      args: [thanks]
      sentences: ["(thank you|thanks|ta|cheers|many thanks) [very much|so much|a lot] [marbles|for (that|playing|helping [me]|the (game|help|hint|joke))]"]
    - intent: chat
      args: [praise]
      sentences:
        - (you're|you are) <very> (funny|silly|clever|smart|nice|great|cool|awesome|amazing|good|kind|the best|brilliant)
        - (i|we) [really] (like|love) (this [game]|the game|your (voice|jokes)|playing with you)
        - <this_is> <very> (fun|a (good|great|fun) game|the best game [ever])
        - (good (job|one|game)|well done) marbles
    - intent: chat
      args: [insult]
      sentences:
        - <you_re> [a|an] <very> [big] (stupid|dumb|idiot|mean|meanie|rubbish|useless|annoying|smelly|stinky|ugly|naughty|bad|horrible|poo poo|poo|poopy|poop|bum|butt|dummy|smell|stink|suck) [head|face|computer|robot|machine]
        - (i (hate|don't like) you|shut up|go away|(stupid|dumb|silly) (computer|game|machine|robot|speaker)|(poo poo|poopy|poop) (head|face))
    - intent: chat
      args: [unfair]
      sentences: ["[<this_is>] <very> (not fair|unfair|no fair)", "(this|that|it) isn't fair"]
    - intent: chat
      args: [losing]
      sentences:
        - (i|me) (never|always|keep|can't|don't ever) (win|lose|losing|get (it|any|one|anything) [right|wrong]|getting it wrong)
        - "(<i_am> <very> (losing|bad at this [game]|no good at this|rubbish at this|unlucky|going to lose|gonna lose)|i lost [again]|i (want to|wanna) win|i got it wrong [again])"
        - (he|she|{person}) always wins
    - intent: chat
      args: [bored]
      sentences: ["<i_am> <very> (bored|fed up)", "[<this_is>] <very> (boring|dull|no fun|not fun|taking (ages|forever|too long))", (i don't like|i hate) this game]
    - intent: chat
      args: [sad]
      sentences: ["<i_am> <very> (sad|upset|unhappy|crying|lonely|not happy|going to cry|disappointed)", (that|this|it) (makes|made) me sad]
    - intent: chat
      args: [angry]
      sentences: ["<i_am> <very> (angry|cross|mad|furious|grumpy|annoyed|frustrated) [with you|at you]", "<this_is> <very> (annoying|frustrating)"]
    - intent: chat
      args: [scared]
      sentences: ["<i_am> <very> (scared|frightened|afraid|worried)", "<this_is> <very> (scary|creepy|spooky|frightening)", (you|that|it) (scared|frightened|scares) me]
    - intent: chat
      args: [tired]
      sentences: ["<i_am> <very> (tired|exhausted|worn out)"]
    - intent: chat
      args: [cheating]
      sentences:
        - (he's|she's|they're|you're|you are|he is|she is|{persons:person}|{person} is|that's|stop|no) (cheating|peeking|listening in|a (cheat|cheater))
        - (he|she|they|you|{person}) (cheated|peeked|cheats|cheat|took my (turn|go))
        - (cheat|cheater|are you cheating)
    - intent: chat
      args: [yuck]
      sentences:
        - "[eww|ew|ugh|yuck|urgh] [<this_is>] <very> (disgusting|gross|yucky|yuck|revolting|horrible|nasty|icky|eww|ew|ugh)"
    - intent: chat
      args: [cheer]
      sentences:
        - "[yay|hooray|woo hoo|yippee|yes] (i|me|we) (got it [right]|did it|won|winned|win|was right|got one|knew it)"
        - (yay|hooray|hurray|woo hoo|woohoo|yippee|i'm winning|i'm the (winner|best|champion))
        - <i_am> <very> (happy|excited|good at this [game])
    - intent: chat
      args: [laugh]
      sentences: ["(ha ha|haha|hahaha|hee hee|hehe|lol) [ha]", "[ha ha|haha] <this_is> <very> (funny|silly|hilarious)"]
    - intent: chat
      args: [likes]
    - intent: chat
      args: [my_age]
      sentences: ["(i'm|i am|me) [nearly|only|almost] (three|four|five|six|seven|eight|nine|ten) [and a half] [years old]", "it's my birthday [today|tomorrow|soon]"]
    - intent: chat
      args: [news]
      sentences: [(guess what|you know what|do you know what|i have a secret|can i tell you (something|a secret))]
    - intent: chat
      args: [wish]
      sentences: ["[have|get] [some|a] (sprinkles|chocolate|vanilla|strawberry|sauce|flake|wafer|glitter) [on (it|mine|top)]"]
    - intent: chat
      args: [pretend]
      sentences: ["i (found|can see|caught|have got) (your|the) spoon", "where did your spoon go", "my (cone|ice cream) is melting"]
    - intent: chat
      args: [cannot_see]
      sentences: ["(i|we) (can't|cannot) (see|read) (it|them|anything|(the|my|this) (card|cards|back|colours|face|faces|parts))"]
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
    - intent: chat
      args: [other_game]
      sentences: ["play (i spy|hide and seek|simon says|tag|chess|snap|bingo|snakes and ladders|twenty questions|a (card|video|board) game|something else)"]
    - intent: chat
      args: [prize]
      sentences: ["[(did|do|will) (i|we) (get|win)|have|get|is there|where's my] [a|my] (sticker|prize|medal|trophy|treat|present)", "what (do|did) i (get|win) [for winning]"]
    - intent: chat
      args: [sharing]
      sentences: ["(have|take|borrow|steal) [some of|one of] {persons:person} (scoops|scoop|points|cards)", "give {person} (some|one) of my (scoops|points|cards)"]
    - intent: chat
      args: [saving]
      sentences: ["save [it|<the_game>]", "(is|will) (it|<the_game>) [be] saved"]
    - intent: chat
      args: [sorry]
      sentences: ["(i'm|i am) <very> sorry [marbles]", sorry marbles]
    - intent: chat
      args: [abilities]
      sentences: ["(what [else] can you do|(sing [me|us]|tell (me|us)|read (me|us)) a (song|story)|can you (sing|dance|fly|swim|read|count))"]
