# How people talk, whatever the question. Entries may use template syntax: (a|b) and [optional].
words:
  # Dropped wherever they stand.
  fillers: [um, uh, er, erm, hmm, hm, mm, ah, oh, ooh, eh, whoa, please]
  # A line of only these is someone thinking, so it means nothing. The other fillers can mean
  # something alone: "mm hm" is a yes, and "please" may be.
  hesitations: [um, uh, er, erm, well, so]
  # Dropped from the front of an answer, any number of them.
  openers:
    - (okay|ok|well|so|and|then|now|right|alright|all right|hey|like|just|maybe|perhaps|probably|definitely|yeah|yes|yay|sorry|excuse me|host|speaker|computer|go on|might as well)
    - i (think [that]|reckon|guess|bet|said|say|believe|don't know|wonder [if])
    - (i (want|need)|i'd like) to know (if|whether)
    - (i was wondering|tell me) (if|whether)
    - (my question is|next question)
    - (she|he|my (son|daughter)|the kids) (says|said|wants [to]|want [to]|would like [to])
    - (this time|my turn|let me see|let's see|let me think)
    - (can|could|would|will) you
    - (can|could|shall|may) (i|we)
    - (i|we|me) (want|wanna|would like|need) [to]
    - (i'd|we'd) like [to]
    - (let's|i'll|we'll|i will|i shall|i'm gonna|i'm going to)
  # Dropped from the end.
  closers:
    - (thanks|thank you|then|now|maybe|okay|too|again|for me|for us|this time|today|instead|for sure|of course|yeah|by any chance|fingers crossed|mister|love|if you (would|can))
    - i (think|reckon|guess|said|mean|bet)
  # More of each, too rare to be worth a place in a recogniser's grammar.
  rare_openers:
    - (marbles|that would be|they're saying)
    - (she|he) (picks|picked|chooses|chose|has (picked|chosen)|thinks|means|wants to know (if|whether))
    - (they|we) [both|all] (want|wanted|say|pick)
    - ask (if|whether)
    - (she's|he's) (picked|chosen|picking|choosing|saying|asking [if]|whispering|going (for|with)|pointing (at|to))
    - (she'd|he'd) like [to]
    - (i'm|we're) (saying|still picking|sticking with)
  rare_closers: [tonight, marbles]
  # What follows one of these replaces what came before.
  corrections:
    - "no"
    - (wait|hang on|actually|sorry|oops|nope|scratch that|make (it|that))
    - i (mean|meant)
    - "[i|i've] changed my mind"
  # A recogniser listens for these around an answer, so that it can tell "not green" from "green".
  negations: >-
    not don't doesn't didn't isn't aren't can't cannot won't couldn't wouldn't never ain't no but
    except hate forget neither nor without
  reasons: because cause since
  # Nobody stops talking on one of these.
  dangling: [a, an, the, my, i, have, got, is, are, am, do, does, and, or, by, to, with, want, pick, choose, it's, any, not, "no", wait, actually, mean]
  # Where they answer nothing, they need no reply and are no miss.
  cheers: ["yes", yeah, yay, okay, ok, ready, i'm, we're, wow, hooray, cool]
  # What children call out in play. Some are very like a colour. A doubled letter counts as one.
  noises: >-
    aargh achoo ah aha argh baa bang beep blah bleh boo boom choo coo doo eek ew goo grr ha haha he
    hee hm ho hoo huh la m meow miaow moo neigh oh oink ooh oops ouch ow phew poo pooh pow quack
    rawr roar toot tweet ugh vroom whee whoa whoo woo woof wow yuck zoom
  # Words that say nothing about who is being spoken to.
  small: >-
    a an the i i'm i'll i'd i've me my mine we we're us our you it it's its is are am be do does
    did have has got get to of on in at by for with that that's this there here one and or so
    what what's which how can could will would go going gonna want like some any all very really
    bit little much more too up out about tell say know think try time turn game play marbles
  # Spellings, as typed or as a small child says them, and the words they stand for.
  spellings:
    "0": zero
    "1": one
    "2": two
    "3": three
    "4": four
    "5": five
    "6": six
    "7": seven
    "8": eight
    "9": nine
    "10": ten
    "11": eleven
    "12": twelve
    "y": "yes"
    "n": "no"
    1st: first
    2nd: second
    3rd: third
    4th: fourth
    color: colour
    colors: colours
    colored: coloured
    flavor: flavour
    flavors: flavours
    favorite: favourite
    mustache: moustache
    blond: blonde
    gray: grey
    icecream: ice cream
    froggie: froggy
    whats: what's
    whos: who's
    dont: don't
    didnt: didn't
    cant: can't
    lets: let's
    im: i'm
    ill: i'll
    ive: i've
    u: you
    pls: please
    plz: please
    cos: because
    coz: because
    cuz: because
    gots: got
    gotted: got
    haves: have
    gimme: give me
    lemme: let me
    dunno: don't know
    unpause: resume
    pwease: please
    peas: please
    fink: think
    da: the
    dat: that
    dis: this
    mouf: mouth
    teef: teeth
    teeths: teeth
    toofs: teeth
    fwee: three
    yeth: "yes"
    yesh: "yes"
    aminal: animal
    choosed: choose
    eyeglasses: glasses
    monster's: monster
    mhm: "yes"
    lellow: yellow
    lello: yellow
    # A likely wake phrase that the recogniser has no word for.
    wakey: wake e
  # Typed alone. At a terminal, the ones that aren't letters need no Enter.
  keys:
    {r: repeat, s: status, c: score, t: whose turn, i: hint, h: help, u: undo, p: pause, w: what happened,
     q: quit, l: my whole checklist, d: what's on the table, m: the last moves, f: quick computers on or off,
     ".": repeat, "/": status, "?": help, "+": louder, "-": quieter, ">": faster, "<": slower}
  # What the first word of each pair stands for. The box has players ask about "your character".
  respellings: {your character: my, your person: my, your guy: my, your character's: my}
  # Other spellings of a one-word answer.
  homophones: {won: one, to: two, too: two, for: four, free: three, know: "no", blew: blue, paws: pause}
  # What a recogniser makes of a small child's one-word answer ("gween", "bwue", "lellow", "fwee").
  # The host asks before it acts on one.
  mishearings:
    green: [queen, gwen, grain, dean]
    blue: [boo, brew, woo, boy]
    yellow: [mellow, fellow, hello, lower, willow, yeah whoa, yo yo]
    purple: [people, purpose, pebble, poo poo]
    orange: [own inch, oh inch, or inch]
    one: [juan, wine, wand]
    three: [tree, flee, fee, sweet, see, say]
    four: [foe, fall]
    five: [fight, vibe, fine]
