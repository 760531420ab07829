# Ways to take whatever is on offer, at any question. docs/adding-a-game.md says how a game's things
# come to be known by description.
lists:
  position:
    first: [first]
    second: [second]
    third: [third]
    fourth: [fourth]
    middle: [middle]
    last: [last, final, end]
  counted: {first: [one], second: [two], third: [three], fourth: [four]}

fragments:
  take: "[<choose>|be|do|ask|play|give me|get|use|how about|what about]"
  it: (one|ones|thing|question|game|colour|head|eyes|mouth|face)

remarks:
  offers:
    - intent: choice
      say: "the {position} one"
      sentences:
        - "<take> [the|that] [very] {position} <it> [[that] you said]"
        - "[<take> the] {position}"
        - "<take> (the|that) <it> [that's|that was|that is] (in|at) the {position}"
        - "<take> (the <it>|that <it>|what) [that] you said {position}"
        - "<take> number {counted:position}"
    - {intent: choice, args: [first], sentences: ["<take> (the|that) <it> at the (start|beginning|front)"]}
    - {intent: choice, args: [latest], sentences: ["<take> (the <it>|that <it>|what) you just said"]}
    - {intent: choice, args: [other], sentences: ["[no] <take> the other <it>"]}
    - intent: choice
      args: [that]
      say: that one
      sentences:
        - "<take> (that|this) [<it>]"
        - "<take> what you said"
        - (yes|yeah|yep|okay|ok|sure|alright|all right|no|nope|good idea|do it|ask it|go|go on|go ahead)

  # While the host is proposing one thing.
  proposal:
    - {intent: "yes", sentences: ["i (like|love|want) (it|that|that one)"]}
    - intent: "no"
      sentences: ["[no] (another one|a different one|something else|i don't like (it|that|that one))"]
      starts: [not, (i|me) don't (want|like)]

  menu:
    - {intent: play, say: "{game}", reference: traits}
    - {intent: choice, args: [that], sentences: ["play (a game|something|with you)"]}
    - {intent: same_again, sentences: ["[the] same one [again]"]}
    - {intent: repeat, sentences: ["(what|which) games (are there|have you got|do you (have|know)|can (we|i) play)"]}
    - {intent: explain, sentences: ["(<whats>|tell (me|us) about|how do you play) {game:term}"]}

  who:
    - {intent: seat, say: "{seat}", reference: names}
    - {intent: seat, sentences: ["{seats:seat} [the] (youngest|younger|littlest|smallest|next|first|turn|go)"]}

  level:
    - {intent: level, say: "{first_level}", cost: little, reference: traits}
    - {intent: level, cost: little, sentences: ["{first_level} for me [and|but] [{first_level:other} for {person}]"]}
    - {intent: level, args: [little], cost: little, sentences: ["easy peasy [lemon squeezy]", "[keep it|nice and] (simple|easy)"]}

words:
  # What a child puts around her own words for a thing, besides the usual openers.
  references:
    becoming: ["[me] be", "(make|turn|change) me [into|to]"]
    wanting:
      - "[i|me] (pick|choose|take|have|get|like|love|use|try|play|go for|go with)"
      - (give (me|it|him|her)|make (it|him|her)|(what|how) about|is there|are there|have you got|do you have|got any)
      - (am i|is it|(do|have) i (have|got))
    # Of those, these only ask, and so get an offer.
    enquiring: [(is|are) there]
    # They open a remark about a thing, and no wish for it.
    remarking: [my, our, we, i was, i had, i know, i like it, are you, i'm, i am, that's, that is, it's, it is, this is, you, you're, he, he's, she, she's, they]
    asking: what what's which who who's how
    # With one of these she is pointing at something.
    pointing: a an the one ones something someone some any them those
    so_that: [so (i|it|he|she|we|they|that)]
    places: {first: first, second: second, third: third, middle: middle between, last: last end}
    stands_for_it: one ones
    around: >-
      with what what's that that's who who's which has have got is are wearing wears looks look looking like
      this these and of sort really very so super all lots on in it its his her my me i
      to be for goes go says does do can makes made out from you said mr mister best other was wins winner
    # They mean nothing, unless they are all that there is to go by.
    vague: face faces game guy thing thingy person man
    endings: iest ing est ies ful ish ey ie ed er es y s e

  # How a line begins, where it is clear but is nothing that the host can do.
  openings:
    request:
      - (can|could|may|shall|will|would) (i|we|you)
      - (i|we|me) (want|wanna|need|would like)
      - (let's|i'd like|we'd like)
      - (turn|add|make|play|tell|save|show|give|mute|spell|list|sing|read|set|change|let|stop)
    question: [(what|what's|how|why|when|who|who's|which|is|are|do|does|did|have|has)]
    remark: [(i|i'm|i've|i'll|my|me|we|we're|we've)]
  # After a move and one of the first, these begin something else that was on her mind.
  joins: and also
  new_clauses: can could may will i i'm i've we we're you then it's is
  # A line that means nothing as a whole is cut before each of these, and before each name.
  clause_openers: >-
    i i'm i've i'll we we're we'll she she's she'll he he's he'll they they're it's that's there's
    you're can like so and then if while because come by with
  # So do these, and what follows replaces what came before.
  turns: but no wait actually
  # There is no cut after one of these, or a denial: "I don't think it's blue" is one thought.
  go_on: think say sure know believe really who what where why how whether if
