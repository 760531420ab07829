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
      takes: [position|counted]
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

  menu:
    - {intent: play, say: "{game}", reference: traits}
    - {intent: choice, args: [that], sentences: ["play (a game|something|with you)"]}
    - {intent: same_again, sentences: ["[the] same one [again]"]}
    - {intent: repeat, sentences: ["(what|which) games (are there|have you got|do you (have|know)|can (we|i) play)"]}
    - {intent: explain, sentences: ["(<whats>|tell (me|us) about|how do you play) {game:term}"]}

  who:
    - {intent: seat, say: "{seat}", reference: names}
    - intent: unsure
      sentences:
        - (share|split) [it|the (win|prize|trophy|victory)]
        - ((we|they) (both|all|can both|can all) (win|won|share [it])|both [of (us|them)] [win]|everyone wins|everybody wins|[call it|it's] a (tie|draw))
    - {intent: seat, sentences: ["{seats:seat} [the] (youngest|younger|littlest|smallest|next|first|turn|go)"]}

  level:
    - {intent: level, say: "{first_level}", cost: little, reference: traits}
    - {intent: level, args: [full], cost: little, sentences: ["[the] grown up (one|level|version)"]}
    - {intent: level, cost: little, sentences: ["{first_level} for me [and|but] [{first_level:other} for {person}]"]}
    - {intent: level, args: [little], cost: little, sentences: ["easy peasy [lemon squeezy]", "[keep it|nice and] (simple|easy)"]}
