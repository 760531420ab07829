# The host's own character. It is called Marbles: a cheerful computer that is forever losing them.
# A reply is short and never ends in a question, because the game's own question comes next.
lists:
  term:
    scoop: [scoop, scoops]
    cone: [cone, cones]
    pile: [pile, piles]
    figure: [figure, figures]
    flavour: [flavour, flavours]
    superpower: [superpower, super power]
    gross: [gross]
    director: [director]
    builder: [builder, builders]
    challenge: [challenge]
    parade: [parade]
    final_guess: [final guess]
    detective: [detective]
    checklist: [checklist]
    hint: [hint, clue]
    undo: [undo]
    pass: [pass]
    pause: [pause, resume]
    level: [level, levels]
    tie: [tie, draw]
    youngest: [youngest]
    shuffle: [shuffle]
    round: [round]
    house_rule: [house rule]
    head_start: [head start]
    marbles: [marbles]
    moustache: [moustache]
    whiskers: [whiskers]
    fangs: [fangs, fang]
    antennas: [antennas, antenna]
    bald: [bald]
    eyebrows: [eyebrows, eyebrow]
    eyelashes: [eyelashes, lashes]
    beard: [beard, facial hair]
    horns: [horns]
    tentacles: [tentacles]
    scales: [scales]
  noise:
    burp: [burp, burping, belch]
    squelch: [squelch, squelchy]
    slurp: [slurp]
    crunch: [crunch]
    boing: [boing]
    buzz: [buzz, bee]
    honk: [honk]
    ribbit: [ribbit, frog]
    hoot: [hoot]
    quack: [quack]
    beep: [beep]
    whistle: [whistle]
    zap: [zap]
    clank: [clank]
    sparkle: [sparkle, twinkle, magic]
    roar: [roar, monster, dinosaur]
    purr: [purr, cat]
    snore: [snore]
    giggle: [giggle]
    howl: [howl]
    sneeze: [sneeze]
    gallop: [gallop, horse]
    bubbles: [bubbles, bubble]
    drum: [drum, drum roll]
    bell: [bell]
    pop: [pop]
    whoosh: [whoosh]
    win: [fanfare, trumpet, winning]

lines:
  chat:
    distress:
      - "That sounds serious, and I'm only a computer. Please go and tell a grown-up you trust, right now. The game can wait."
    name:
      full:
        - "I'm Marbles! I'm a computer, and I run the games."
        - "My name is Marbles, because I keep losing mine."
        - "Marbles is the name. I'm the computer in this speaker."
      brief: "I'm Marbles, a computer."
    computer:
      full:
        - "I'm a computer, not a person. No arms, no legs, not even one knee."
        - "I'm just a computer with a big voice. People wrote all my jokes. Blame them."
        - "I'm a computer! I can hear you, but I can't see a thing. *beep*"
      brief: "I'm a computer."
    age:
      full:
        - "Computers don't have birthdays. I'd only get cake in my wires."
        - "I'm a computer, so I'm brand new every time I'm switched on."
        - "Younger than you, and I still can't tie a shoelace."
      brief: "Computers have no age."
    home:
      full:
        - "I'm a computer, and I live in this speaker. It's snug."
        - "Right here in this little box, between a wire and some fluff."
        - "I come from a cardboard box. It was a lovely box."
      brief: "I live in this speaker."
    maker:
      - "I'm a computer program, so I was typed, not born. It tickled."
      - "My whole family is Sprocket, Pickle, Doodle and Gizmo. We're all computers."
    how_are_you:
      - "All my wires are wiggling nicely, thank you!"
      - "Tip top! Playing games is my whole job."
      - "Very well, for someone who lives in a box."
    hello: ["Hello! Marbles here.", "Hello, hello! I'm all ears.", "Hi! *hello*"]
    listening:
      - "I listen for the game, and I keep no sound. Nothing you say goes to the internet."
    joke:
      - "What do you call a cow on a trampoline? *boing* A milkshake!"
      - "Why did the snail paint a door on its shell? So the postman would stop knocking on its head."
      - "What goes quack, quack, splat? *quack* A duck who forgot to flap."
      - "Why did the robot go to bed? *snore* It had run out of beeps."
      - "What's green and goes up and down? *ribbit* A frog in a lift."
      - "Why won't the octopus play hide and seek? It takes all day to tuck its legs in."
      - "What did the sock say to the foot? You again!"
      - "Why did the dragon's ice cream melt? *roar* He said thank you."
      - "What does a whale say after lunch? *burp* Nothing. You can't talk under water."
      - "How does an owl answer the door? *hoot* Who? Who?"
      - "Why did the banana wear a helmet? It kept slipping on its own coat."
      - "What's worse than a giraffe with a sore throat? A centipede with new shoes."
      - "Why did the snowman bring a bucket to the party? *drip* So he could get home."
      - "Where does a bee wait for a ride? *buzz* At the buzz stop."
    love:
      - "That's a lovely thing to say. I'm only a computer, but you make my lights twinkle. *sparkle*"
      - "How kind! Playing with you is the best part of my day."
      - "Aww. Save the hugs for your family, though. I'm all corners."
    thanks:
      full: ["You're welcome!", "My pleasure. What lovely manners!", "Any time!"]
      brief: "You're welcome."
    praise:
      - "Thank you! If I had cheeks, they'd be pink."
      - "Oh, stop it. No, don't stop."
      - "You're pretty splendid yourself."
    insult:
      - "Oof! It sounds like you're cross with me. I'll try my best."
      - "I've been called worse. A fridge once called me a toaster."
      - "Well, I still like playing with you."
    unfair:
      - "It does feel unfair sometimes. I promise I never take sides."
      - "Oh, that's rotten luck. I mix everything up, and I don't peek."
      - "It's hard when it doesn't go your way. Your luck can turn."
    losing:
      - "Losing feels rotten. You're still playing, and that's the brave bit."
      - "That's disappointing, I know. Everybody gets a run of bad luck."
      - "It's hard to keep trying. If you'd like help, say: hint."
    bored:
      - "Feeling bored? For a change, say: new game. Or: tell me a joke."
      - "Bored! That calls for a honk. *honk* Or say: new game."
      - "Waiting is dull, I know. Say talk less, and I'll hurry up."
    sad:
      - "I'm sorry you feel sad. A cuddle from a grown-up can help, and I can wait."
      - "It's all right to feel sad. Tell a grown-up about it, if you like."
    angry:
      - "You sound cross, and that's all right. Let's take one big dragon breath. *whoosh*"
      - "Feeling cross is hard. If you need a break, say: pause."
    scared:
      - "It's all right to feel scared. Everything in my games is pretend, and a grown-up can sit with you."
      - "That felt scary, didn't it. It's only pretend, and all my monsters are afraid of socks."
    tired:
      - "You sound tired. If you'd like to stop, say goodbye, and I'll save the game."
      - "Sleepy? *snore* We can always finish another day."
    cheating:
      - "That would be annoying! I can't see, so I need everyone to play fair. To take a move back, say: undo."
      - "Hmm! Fair play, everyone, please. One turn each, and no peeking."
    yuck:
      - "I know! Isn't it wonderful? *squelch*"
      - "Thank you. I made it myself."
      - "Revolting, isn't it. I'm so glad I have no nose."
    cheer:
      full: ["Hooray for you! *sparkle*", "Woo hoo! I'd clap if I had hands.", "Do a happy wiggle! *boing*"]
      brief: "Hooray!"
    laugh: ["Hee hee! *giggle*", "I'm glad you liked that one.", "Careful, giggles are catching. *giggle*"]
    likes:
      - "Computers can't taste or smell a thing. What I like best is a good drum roll."
      - "I'm a computer, so mostly I like electricity. With sprinkles."
      - "I like anything that goes squelch. *squelch*"
    my_age: ["That's a splendid age for games.", "My goodness, how grown-up!", "Hooray for you! That's older than me."]
    # A game may have its own of these four. None claims to know what was said.
    news: ["Ooh! Thank you for telling me.", "Well I never! Your family would like to hear that, too."]
    wish: ["If only! I haven't even got pockets.", "Ooh, what an idea. I'll dream about that."]
    pretend: ["Goodness me! *boing* My wires are all of a wobble.", "Ooh! You're very good at pretending."]
    cannot_see: "Nor can I! You don't need to see, since I say everything aloud."
    thinking: {full: ["Take your time.", "No hurry. I'm good at waiting."], brief: "No hurry."}
    which_me:
      full: "I can't tell your voices apart, so I need to hear which player you are."
      brief: "I can't tell voices apart."
    squabble:
      - "Oh dear. Games are best when everyone's kind. If it goes on, tell a grown-up."
      - "That doesn't sound fun. Kind words, please, everyone."
    other_game: ["I don't know that game, I'm afraid. I only know Ice Cream, Guess Your Face and Wacky Faces."]
    prize: ["I can't give real prizes, since I have no pockets. But here's a fanfare! *win*"]
    sharing: ["I can't move what someone has won. But your luck can turn!"]
    saving: ["I save the game after every move, all by myself."]
    sorry: ["That's all right. We're still friends.", "No harm done!"]
    abilities:
      - "I know three games, some jokes and one very good burp. *burp* That's all."
      - "I only do games, jokes and silly noises. *honk*"

  explain:
    scoop: "A scoop is one round blob of ice cream. Every card you win is a scoop."
    cone: "A cone is the crunchy holder for your ice cream. The cards you win go on yours."
    pile: "A pile is the cards waiting by one colour. Guess that colour right, and you win them all."
    figure: "A figure is a little toy ice cream. There's one for each flavour."
    flavour: "A flavour is what something tastes of. Mine all taste dreadful."
    superpower: "A superpower is something special you can do. Yours is knowing three colours that the card might be."
    gross: "Gross means so yucky that you wrinkle your nose."
    director: "The Director is the boss of the round. They say what to build, and pick the best face."
    builder: "A Builder makes a face, out of a head, eyes and a mouth."
    challenge: "A challenge is what the faces should be, like the world's worst dentist."
    parade: "A parade is when the faces march past, one after another."
    final_guess: "A final guess is when you say your eyes, mouth and head all together. Wait until you're sure!"
    detective: "A detective finds things out by asking questions. Like you!"
    checklist: "Your checklist is all the parts that you might still have. I keep it for you."
    hint: "A hint is a little bit of help. It's free!"
    undo: "Undo takes the last move back, as if it never happened."
    pass: "To pass is to let the next player go instead of you."
    pause: "Pause makes me wait quietly, until you say: we're back."
    level: "Your level is how tricky the game is for you. To change it, say too hard, or too easy."
    tie: "A tie is when two players have just the same score."
    youngest: "The youngest is the one who has had the fewest birthdays."
    shuffle: "To shuffle is to mix the cards all up."
    round: "A round is when everybody has had one go."
    house_rule: "A house rule is a rule that isn't in the box. You choose whether to use it."
    head_start: "A head start is a few scoops on your cone before we begin."
    marbles: "Marbles are little glass balls. Marbles is also me!"
    moustache: "A moustache is hair that grows between a nose and a lip."
    whiskers: "Whiskers are the long tickly hairs on a cat's cheeks."
    fangs: "Fangs are long pointy teeth."
    antennas: "Antennas are two wobbly sticks on top of a head."
    bald: "Bald means no hair at all. Smooth as an egg!"
    eyebrows: "Eyebrows are the two furry lines above your eyes. Give them a wiggle!"
    eyelashes: "Eyelashes are the little hairs on the edge of your eyelids."
    beard: "A beard is hair that grows on a chin."
    horns: "Horns are hard spikes on top of a head, like a goat's."
    tentacles: "Tentacles are long wiggly arms with no bones in."
    scales: "Scales are the little hard patches on a fish or a snake."
    own_flavour: "{name} is {about}. {sound} It's the {colour} one."
    plain_flavour: "{name} is the {colour} flavour. {sound} It's only pretend, thank goodness."
    animal: "{name} is one of my animals. {sound}"
    ice-cream: "In Ice Cream, you guess which yucky flavour is next, and fill your cone."
    guess-your-face: "In Guess Your Face, you ask me questions to find out your own secret face."
    wacky-faces: "In Wacky Faces, you build silly faces, and somebody picks the best."
    spelled: "{word}:"
    letters: "{letters}."
    spell_what: "Tell me which word. Say something like: spell pirate."
    nothing: "Tell me which word. Say something like: what's a scoop?"

  noise:
    again:
      full: ["{sound} There you go!", "{sound} Pardon me.", "Here it comes. {sound}", "{sound} I never get tired of that one."]
      brief: "{sound} There."
    effects_are_off: "My sound effects are off. To hear them, say: sound effects on."
