# Lines are composed from these for the trained model: every way of refusing, correcting and coaching
# is met with every thing that can be chosen. All are model-written.
#
# They are written as the prompts' templates are. After a colon, a slot has the role of its words:
# `chosen`, `second` or `refused`. With no role they are only in passing. Besides the question's own
# lists there are:
#   {thing}      whatever the question chooses among, by its name
#   {described}  a child's own word for one of those
#   {command}    the plain words of any command
#   {stranger}   a name that no list has
#   {anything}   a few words out of some other line
fragments:
  the: "[the|a]"
  it: "[one]"
  want: "(i want|me want|me wants|i wanna have|i'll have|i'll take|i pick|i choose|let's have|let's go with|can i have|give me|i think|i'm going for|i'd like|how about|try|go for|we'll go with|she wants|he says|she's pointing at)"
  refuse: "(not|i don't want|it isn't|it's not|anything but|i hate|never|i don't like|don't give me|definitely not|it can't be|i don't think it's|not going for|forget|no more|it won't be|we don't want|i'm not picking|i didn't say)"
  correct: "(no|no wait|wait|wait no|i mean|no i mean|actually|oops|sorry|no no|hang on|scratch that|no sorry i meant|i've changed my mind|actually no|actually know|know|no make it|or no)"
  because: "(because|cos) (it's (the best|my favourite|got (the most|loads|lots)|funny|lucky|shiny|nice)|i (like|love) (it|that one|them)|{person} (likes|had|said) it|it (won|came up) last time)"
  aside: "(and can i have a (drink|biscuit|snack)|{person} (you have {thing}|you can have the next one|it's your go after|look|watch this|stop it)|she'll never guess it's me|like (on my lunch box|my bedroom|at nursery|on the telly)|hurry up|that's my favourite|i've got a good feeling|fingers crossed|and then i need a wee|he's so (shiny|funny|silly)|thank you marbles|yay|i'm going to win)"
  coach: "(pick|choose|say|go for|try|you should (pick|choose|say|have)|why don't you (pick|try|have|say)|do you want|what about|just say|tell it|you could (have|try|ask about))"
  kid: "({player}|{person}|darling|sweetheart|love|mate|buddy|poppet)"
  they: "({person}|{person}|your (brother|sister|teacher)|my (friend|teacher|cousin|teddy)|the man next door|our (dog|cat)|that lady)"
  negated: "(don't|do not|please don't|i don't want (to|you to)|we don't (need|want) to|no need to|never|you mustn't|i didn't say|let's not|nobody said)"
  very: "[so|too|really|very|a bit|way too|much too|far too|rather]"
  ask: "[please|can you|could you|would you|will you|i want you to|why don't you|you need to]"
  talk: "(talk|speak|go|read|say it|be)"
  you_are: "(you're|you are|it's|that's|you're talking|you're being|your voice is|you talk|you sound)"
  you_arent: "(you aren't|you're not|it isn't|it's not|that's not|you're not talking|you don't talk|not)"
  dont: "(don't|do not|please don't|could you not|can you not|stop|there's no need to|you needn't|try not to)"
  this_is: "(this is|it's|that's|this game is|these are|the questions are)"
  "true": "(true|right|correct|accurate|so|it|the case)"
  "false": "(false|wrong|incorrect|untrue|inaccurate|a lie|mistaken)"
  that_is: "(that's|that is|it's|it is|that would be|you're|i think that's|i believe that is|i'd say that's)"
  that_isnt: "(that's not|that isn't|it's not|it isn't|that wouldn't be|you're not|i don't think that's|i don't believe that is)"
  effects: "[the|those|your] (sound effects|effects|noises|silly sounds)"

groups:
  - situations: {scoop: guess, scoop_proposal: guess, scoop_check: guess, choose: guess, build: part, build_proposal: part, final_part: part, menu: play, who_starts: seat, who_check: seat, judge: pick, level: level, how_many: number, reveal: shows}
    lines: 5200
    labels:
      "{own}":
        - "<want> <the> {thing:chosen} <it> [<because>|<aside>]"
        - "<the> {thing:chosen} <it> (<because>|<aside>)"
        - "(it's my favourite|it's got the most|i can't decide|you said i could|{person} told me) so <the> {thing:chosen} <it>"
        - "<refuse> <the> {thing:refused} <it> [<refuse> {thing:refused}] [<want>] <the> {thing:chosen} <it>"
        - "[<want>] <the> {thing:chosen} <it> (not|instead of|and not|rather than) <the> {thing:refused} <it>"
        - "[<want>] <the> {thing:refused} <it> <correct> [<want>] <the> {thing:chosen} <it>"
        - "{thing:refused} <correct> {thing:chosen}"
        - "not {thing:refused} {thing:chosen}"
        - "(i was going to say|i did say|last time i had|{person} said|{person} wants me to pick) {thing:refused} but <want> <the> {thing:chosen} [<aside>]"
        - "[unk] {thing:chosen} [unk]"
        - "{thing:chosen} [{thing:same}] (for me|it is|this time|i suppose|will do|right now|would be good|is what i want)"
      none:
        - "<coach> <the> {thing} <it> <kid> [<because>]"
        - "<kid> <coach> <the> {thing} <it>"
        - "{thing} or {thing} [or {thing}]"
        - "i don't think it's <the> {thing:refused} (she|he|<they>) likes (cats|dogs|pink|trains|unicorns|that)"
        - "(is|was) {thing} (a good idea|your favourite|the one you had)"
        - "(<they> (had|picked|got|likes|always picks|has)|where's (my|the)|pass me the|have you seen my|i lost my|last time it was|put down the) {thing} [socks|cup|jumper|book|toy|yesterday|last time]"
  - situations: {scoop: guess, choose: guess, build: part, final_part: part, menu: play, who_starts: seat, judge: pick, how_many: number, level: level}
    lines: 900
    labels:
      none:
        - "<refuse> <the> {thing:refused} <it> [please|again|this time|<aside>]"
        - "(not|neither) {thing:refused} (or|nor|and not) {thing:refused}"
      choice.other:
        - "not <the> {thing:refused} <it> the other one"
  # "No green" may be a refusal, or a change of mind with its comma unheard. The words can't tell, so
  # it is taught as the move, and `deciding/policy.py` checks it unless the moment makes it plain.
  - situations: {scoop: guess, choose: guess, build: part}
    lines: 240
    labels: {"{own}": ["no {thing:chosen}"]}
  - situations: {scoop: guess, choose: guess, build: part, menu: play, judge: pick}
    lines: 900
    labels:
      "{own} + quieter": ["[<want>] [the] {thing:chosen} <it> [and|but|oh and] ([a bit] quieter|turn it down|not so loud|talk more quietly) [please]"]
      "{own} + louder": ["[<want>] [the] {thing:chosen} <it> [and|but|oh and] ([a bit] louder|turn it up|speak up|talk louder) [please]"]
      "{own} + slower": ["[<want>] [the] {thing:chosen} <it> [and|but|oh and] ([a bit] slower|slow down|not so fast|talk slower) [please]"]
      "{own} + faster": ["[<want>] [the] {thing:chosen} <it> [and|but|oh and] ([a bit] faster|speed up|talk faster) [please]"]
  - situations: {scoop_proposal: guess, scoop_check: guess, build_proposal: part, who_check: seat, final_check: part}
    lines: 1100
    labels:
      "no": ["[no] <refuse> <the> {thing:refused} <it> [please|again|<aside>]"]
      "no + {own}":
        - "(no|nope|nah|no no|no thank you|wrong) [i said|i meant|it's|<want>] <the> {thing:chosen} <it> [<because>|<aside>]"
        - "no {thing:chosen}"
        - "no not {thing:refused} [i said|<want>] {thing:chosen}"
  - situations: {build: part, build_proposal: part, scoop: guess, menu: play, final_part: part}
    lines: 2200
    labels:
      "{own}":
        - "[no] [<want>] (the|a) {described:chosen} (one|ones) [<because>|instead]"
        - "[<want>] [the|a] {described:chosen}"
        - "[<want>] (the one|one|something) (with|that's got|that looks like|that's) [a] {described:chosen}"
  - situations: {build: part, build_proposal: part}
    lines: 1500
    labels:
      part:
        - "(i (want to|wanna) be|can i be|let me be|make me|i'll be|me be|turn me into) (a|an|the) ({described:chosen}|{head:chosen}|{player:chosen}|{stranger:chosen})"
        - "[<want>] [the] {described:chosen} (eyes|mouth|head)"
        - "[<want>] [the] {part:chosen} [one] like (a|the) {head} [has]"
      "part + part + part": ["[<want>] {head:chosen} [head] [with] {eyes:chosen} eyes [and] {mouth:chosen} mouth"]
      "part + part":
        - "[<want>] [the] {eyes:chosen} [eyes] (and|with|and then) [the|a] ({mouth:chosen} [mouth]|{head:chosen} [head])"
        - "[<want>] [the|a] {head:chosen} [head] (and|with|and then) [the|a] ({eyes:chosen} [eyes]|{mouth:chosen} [mouth])"
  - situations: {question: ask, question_proposal: ask}
    lines: 3000
    labels:
      ask:
        - "(do i have|have i got|me got|does my (face|person|character) have|does (she|he) have|(she|he) wants to know if (she|he) has|am i wearing|is there|i want to ask about|i wonder if i've got|what about) {feature:chosen} [on|at all|by any chance|<aside>|<because>]"
        - "(do i have|have i got) {feature:refused} <correct> [do i have] {feature:chosen}"
        - "(do i have|have i got) {eyes_sort:refused} eyes <correct> {eyes_sort:chosen}"
        - "are my eyes (really|very|sort of|quite) {eyes_sort:chosen}"
        - "is my hair (really|very|sort of|quite) {hair_sort:chosen}"
        - "(i know i've got|i've already asked about|you said i don't have|<they> has) {feature} (so|but|and) (do i have|have i got|what about) {feature:chosen} [too]"
        - "(am i|is it|could i be) (a|an|the) ({part:chosen}|{described:chosen}) [then|<aside>]"
        - "am i (a|an) {described:chosen}"
      final:
        - "{head:chosen} head {eyes:chosen} eyes {mouth:chosen} mouth"
        - "(am i|i think i'm|i know i'm|i must be) [a] {eyes:chosen} {mouth:chosen} {head:refused} <correct> {head:chosen}"
        - "(am i|i think i'm|i've worked it out i'm) [a|the] {head:chosen} (with|and i've got) [the] {eyes:chosen} eyes and [a|the] {mouth:chosen} mouth"
      unknown_feature:
        - "(do i have|have i got|am i wearing) (a|some|any) ({stranger}|(tattoo|scarf|spots|freckles|necklace|plaster|bogey|shoes|trunk|feathers|stripes))"
        - "am i (a|an) ({stranger}|(banana|dog|car|teacher|sausage|potato|doctor|table|footballer|chicken))"
        - "am i (poorly|married|rich|smelly|hungry|drunk|ticklish|invisible|wet|dirty|upside down|allergic|rude|lost|pregnant|famous|broke|single|divorced|retired|vegetarian|religious)"
      none:
        - "<they> (has|has got|wears|had|used to have|hasn't got|wants) {feature} [too|like that|you know]"
        - "(<coach> {feature}|ask [it] (if you have|about) {feature}) <kid>"
        - "<kid> ask [it] (if you have|about) {feature}"
        - "(where's|she took|put down|i lost|go and get) (my|your) (hat|glasses|crown|earrings|cap)"
        - "(not|don't ask about|i don't want to ask about) {feature:refused}"
      other_faces: ["(does|has) {player:chosen} (have|got) {feature}"]
  - situations: {deal: shows}
    lines: 600
    labels:
      dealt:
        - "[we've got|there's|it's|they're] [a|two] {figure:chosen} [and] [a|another|two] {figure:chosen} [[and] [a] {figure:chosen}]"
        - "{figure:chosen} {figure:chosen} {figure:chosen} {figure:chosen} [[and] {figure:chosen}]"
  - situations: {challenge: own_challenge, describing: own_challenge}
    lines: 900
    labels:
      own_challenge:
        - "(my challenge is|the challenge is|my face is|make me a|make a|build a|i want you to make a|mine is a) ({anything}|{described} {head}|{described} face)"
        - "(a|an|the most|something|someone) {described} [face|monster|{head}] [(that|who) (loves|ate|lives in|smells of|is scared of) {anything}]"
        - "a {head} (with|and) {eyes} eyes [and a {mouth} mouth]"
        - "(a face like|a monster like) ({person}|{stranger})"
  - situations: &anywhere {scoop: "", question: "", menu: "", how_many: "", who_starts: "", judge: "", play_again: "", command_check: "", level: "", choose: ""}
    lines: 1500
    labels:
      none:
        - "<negated> {command:refused} [it|yet|now|please|again]"
        - "<negated> {command:refused}"
      repeat: ["[sorry] (i missed|i didn't (hear|catch)|what was|say) the {position} one [again]"]
      rename:
        - "(call me|my name is|my name's|i'm called|you can call me|i want to be called) ({stranger:chosen} [{stranger:chosen}]|{person:chosen}) [please|now|not that]"
        - "(can i be|i (want to|wanna) be|let me be|i'd rather be|make me) [the|a] {player:chosen} [instead|please]"
        - "(call me|i'm|my name is) ({stranger:chosen}|{person:chosen}) (not|instead of) {player:second}"
        - "{player:second}'s [real] name is ({stranger:chosen}|{person:chosen})"
      join: ["(can|could) {stranger:chosen} (play too|join in)", "{stranger:chosen} wants to play [too]"]
      spell: ["(how do you spell|spell|can you spell) {stranger:chosen}"]
  # Opposites, side by side. To the sentence model, "not so slow" is very like "slow".
  - situations: *anywhere
    lines: 3600
    labels:
      louder:
        - "<you_are> <very> (quiet|soft|low|faint|quietly)"
        - "(so|too|really|very) (quiet|soft)"
        - "<you_arent> loud enough"
        - "(<dont> <talk>|not) (so|too|that|as) (quiet|quietly|soft|softly)"
        - "<ask> <talk> [a bit] (less (quiet|quietly|softly)|more (loud|loudly)|louder)"
        - "<ask> ((turn|put|bring) (it|the volume|the sound|yourself) up|(increase|raise|boost) [the|your] (volume|sound)) [a bit|by {count}|{count} notches]"
      quieter:
        - "<you_are> <very> (loud|noisy|loudly)"
        - "(so|too|really|very) (loud|noisy)"
        - "<you_arent> quiet enough"
        - "(<dont> <talk>|not) (so|too|that|as) (loud|loudly|noisy)"
        - "<ask> <talk> [a bit] (less (loud|loudly)|more (quiet|quietly|softly)|quieter)"
        - "<ask> ((turn|put|bring) (it|the volume|the sound|yourself) down|(decrease|lower|reduce) [the|your] (volume|sound)) [a bit|by {count}|{count} notches]"
      faster:
        - "<you_are> <very> (slow|slowly)"
        - "why (are you talking|do you talk) so (slow|slowly)"
        - "<you_arent> (fast|quick) enough"
        - "(<dont> <talk>|not) (so|too|that|as) (slow|slowly)"
        - "<ask> (<talk> [a bit] (less slowly|more quickly|faster)|(increase|raise) [the|your] (speed|pace|rate))"
      slower:
        - "<you_are> <very> (fast|quick|quickly)"
        - "[very|really] slowly"
        - "why (are you talking|do you talk) so (fast|quickly)"
        - "<you_arent> slow enough"
        - "(<dont> <talk>|not) (so|too|that|as) (fast|quick|quickly)"
        - "<ask> (<talk> [a bit] (less quickly|more slowly|slower|very slowly)|(decrease|reduce|lower) [the|your] (speed|pace|rate))"
      easier:
        - "<this_is> <very> (hard|tricky|difficult|tough) [for me|for her]"
        - "(it isn't|it's not|not) easy enough"
        - "(<dont> make it|not) (so|too|that|as) (hard|tricky|difficult)"
        - "<ask> make it [a bit] (less (hard|tricky|difficult)|simpler|easier)"
      harder:
        - "<this_is> (too|way too|so|much too) (easy|simple|babyish) [for me|for her]"
        - "(it isn't|it's not|not) (hard|tricky|difficult) enough"
        - "(<dont> make it|not) (so|too|that|as) (easy|simple)"
        - "<ask> make it [a bit] (less easy|more (difficult|tricky|challenging)|harder)"
      volume: ["<ask> (turn|put|set|bring) (it|the volume|the sound) [up|down] to {volume:chosen}"]
      effects_off: ["<ask> ((turn|switch) <effects> off|(turn|switch) off <effects>|(mute|disable|get rid of) <effects>)"]
      effects_on: ["<ask> ((turn|switch) <effects> [back] on|(turn|switch) on <effects>|(unmute|enable|bring back) <effects>)"]
      none:
        - "<negated> <talk> [any] (louder|quieter|faster|slower)"
        - "<negated> (turn (it|the volume) (up|down)|speed up|slow down|make it (easier|harder))"
        - "<negated> ((turn|switch) <effects> (on|off)|(turn|switch) (on|off) <effects>)"
        - "(it's not|it isn't|you're not|that's not) too (loud|quiet|fast|slow|hard|easy)"
        - "(that's|it's|you're) (loud|quiet|fast|slow|hard|easy) enough"
        - "(i'm not|i am not|she isn't|i don't feel) (sad|bored|scared|angry|tired|cross|hurt)"
        - "(don't let|i don't want) {person} [to] (play|join in|leave)"
        - "call me (later|back|tomorrow|tonight|when you get there|if you need me)"
  # A television or a radio.
  - situations: {scoop: "", question: "", menu: "", how_many: "", level: "", build: "", play_again: "", judge: ""}
    lines: 500
    labels:
      none:
        - "(good (morning|afternoon|evening)|hello|hello again) [everyone] [and] (welcome [back] to|this is|you're watching|you're listening to) (the (breakfast|lunchtime|late|cookery|travel) (show|programme)|the (weather|sport|headlines)|channel (four|five)|radio (one|two)) [at (one|three|five|six|seven|eight|ten) [o'clock]]"
        - "(coming up|join us|that's all from us we're back|more on that story|the (match|film|final) (starts|is on)) (next|later|tonight|tomorrow|after the break) [at (two|four|six|seven|nine|ten)]"
  # Not every "no" answers the question, and a yes or no may be taken back in the same utterance.
  - situations: {command_check: "", play_again: "", scoop_check: "", scoop_proposal: "", offer: "", who_check: "", box_answer: ""}
    lines: 500
    labels:
      "yes": ["(no|nope|nah) (i mean|wait|sorry|actually|oops|wait i mean|sorry i meant) (yes|yeah)"]
      "no": ["(yes|yeah|yep|okay) (i mean|wait|sorry|actually|oops|wait i mean|sorry i meant) (no|nope)"]
      none:
        - "no (pushing|shouting|peeking|grabbing|running|fighting|hitting|climbing|arguing|biting|throwing|snatching) [please] [<kid>]"
        - "[there's] no (rush|hurry|pressure|need to (rush|hurry|shout|push)) [<kid>]"
  - situations: {command_check: "", play_again: "", scoop_check: "", offer: "", box_answer: "", box_final: "", final_check: ""}
    lines: 1100
    labels:
      "yes": ["<that_is> [quite|absolutely] <true>", "<that_isnt> <false>"]
      "no": ["<that_is> [quite|totally] <false>", "<that_isnt> [quite|really] <true>"]
      none:
        - "[maybe|perhaps|either] (yes|yeah) (or|maybe|or maybe) no"
        - "(maybe|perhaps) (yes|yeah) (maybe|perhaps) (no|not)"
        - "(is|was) (that|it) (<true>|<false>|a yes|a no)"
        - "(are you sure|am i right|did i get (it|them|all three) [right])"
        - "i'm not sure (if|whether) that's (<true>|<false>)"
  - situations: {who_check: seat}
    lines: 150
    labels: {"no + seat": ["(no|nope|no silly|no no) [it's] {seat:chosen} [is|does|is younger|is the youngest|goes first]"]}
  - situations: *anywhere
    lines: 900
    labels:
      # What a recogniser makes of a word that it didn't catch.
      unclear: ["{stranger} [{stranger}] [{stranger}]", "{word_at_random} [{word_at_random}]"]
  - situations: {menu: play, offer: play, play_again: play}
    lines: 900
    labels:
      "play + number": ["[let's play|we want|can we do] {game:chosen} (with|for|and there's|there are|and we're) {players:chosen} (of us|players|player|people)"]
      "play + computers": ["[let's play|we want] {game:chosen} (with|against|and) {computers:chosen} (computer|computers)"]
      "play + number + computers": ["[let's play|we want] {game:chosen} (with|for) {players:chosen} (of us|players|player|people) (and|plus|with) {computers:chosen} (computer|computers)"]
  - situations: {how_many: number}
    lines: 400
    labels:
      headcount: ["[it's|there's|just] {company:chosen} [{stranger:chosen}|{person:chosen}] and (my {company:chosen}|{person:chosen}|{stranger:chosen}) [are playing]"]
      "number + computers": ["{players:chosen} [of us|players] (and|plus|with) {computers:chosen} (computer|computers)"]

# Any of these may stand before or after a labelled line, and leaves its meaning as it is.
before:
  - "(um|er|oh|okay|right|well|hey|so|ooh|marbles|hey marbles|excuse me|listen|look)"
  - "(sorry|oops|hmm) [about that]"
after:
  - "(please|marbles|thanks|thank you|okay|then|now)"
  - "(it's getting late|she's only four|the baby's asleep|that would be lovely|if that's all right|mummy said so|come on|there's a good robot)"
