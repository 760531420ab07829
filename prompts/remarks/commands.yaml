# More ways to give a command, and the commands that only the free decoder listens for.
# docs/adding-a-game.md explains the keys.
fragments:
  effects: "[the|those|these|all the|your] [silly|funny|loud] (sound effects|effects|noises|sounds)"

remarks:
  any:
    - intent: hint
      sentences:
        - "[i|me] [really|just] (don't|do not|not|no) know [which [one]|what to (say|pick|choose|ask)]"
        - "[i|me] (can't|cannot|can not) (think [of (one|anything|a question)]|decide|choose|pick)"
        - "[i'm|i am] (not sure|unsure) [which [one]]"
        - "[i (have|got)|i've [got]] no (idea|clue)"
    - intent: choose_for_me
      say: you pick
      sentences:
        - "you [can|should|just] (pick|choose|decide|guess|ask|do) [it|one|a (colour|question)] [for me]"
        - (pick|choose|decide|guess|ask|do) [it|one|something|anything|a (colour|question)] for me
        - (any [one|colour|of them]|anyone|anything|whichever [one]|whatever [you (like|want|think)]|either [one]) [is fine|will do]
        - "[i] (don't|do not) (mind|care) [which|what] [one]"
        - (surprise me|it's up to you|up to you|your choice|[pick|choose] [a] random [one]|lucky dip)
        - (take|do|play|have) my (turn|go) for me
    - intent: repeat
      sentences:
        - "[i (didn't|did not|couldn't) (hear|catch|get|understand) [you|that|it]|i missed (that|it)] [can you|could you] (repeat|say|ask|read) [that|it|yourself|the question|what you [just] said] (again|once more|one more time)"
        - "[i (didn't|did not|couldn't) (hear|catch|get|understand) [you|that|it]|i missed (that|it)] [can you|could you|you to] repeat [that|it|yourself|the question|what you [just] said]"
    - intent: volume
      say: "volume {volume}"
      sentences: ["[set|put|turn|change|make] [the|your] volume [level] [to|at|on|two] [level] {volume}"]
    - {intent: volume, say: volume, cost: nothing, sentences: ["[<whats>|change|adjust] [the|your] volume", how loud are you]}
    - {intent: volume, args: ["10"], sentences: [(full|max|maximum|top) volume, "volume [to] (max|maximum|full|eleven|twelve|twenty|[a|one] hundred)"]}
    - intent: speed
      say: "speed {speed}"
      sentences:
        - "[set|put|turn|change|make] [the|your] [talking|speech|voice] speed [to|at|on] {speed} [times|x]"
        - "[talk at|speak at|go at|back to] [a] {speed} [times] speed"
    - {intent: speed, say: speed, cost: nothing, sentences: ["[<whats>|change|adjust] [the|your] speed"]}
    - {intent: speed, args: ["2"], sentences: [speed (to|too)]}
    - {intent: slower, sentences: [take your time, i can't keep up]}
    - {intent: louder, sentences: ["(i|we) can (barely|hardly) hear [you|it]", crank it up]}
    - {intent: quieter, sentences: [tone it down, "(you're hurting|it hurts|that hurts) my ears", "(shh|shush|hush)"]}
    - intent: easier
      say: make it easier
      sentences:
        - "[make (it|this|<the_game>)] <bit> (easier|simpler)"
        - "[(i|me) (can't|cannot) do (it|this)] [this is|it's|that's] [much|way] too (hard|tricky|difficult) [for me]"
        - (i|me) (can't|cannot) do (it|this)
    - {intent: easier, sentences: ["[put me|move me|go] down a level"]}
    - intent: harder
      say: make it harder
      sentences: ["[make (it|this|<the_game>)] <bit> (harder|trickier)", "[this is|it's|that's] [much|way] too easy [for me]", "[put me|move me|go] up a level", "[this is|it's|that's] [too] (easy peasy|for babies)", "[give me] more of a challenge", "[harder] (i'm not a baby|i'm a big (girl|boy))"]
    - intent: effects_off
      say: sound effects off
      sentences:
        - ([turn|switch] <effects> off|(turn|switch) off <effects>)
        - (i|we) (don't|do not) (like|want) (<effects>|any [more] (noises|sounds|sound effects))
        - (don't|do not|stop) (make|making|play|playing|do|doing) [any] <effects>
        - <effects> are [too] (annoying|scary|loud)
        - "[no] no more <effects>"
    - intent: effects_on
      say: sound effects on
      sentences: ["([turn|switch] <effects> on|(turn|switch) on <effects>)", "[bring|put|have|get|turn] <effects> back [on]", "(i|we) miss <effects>", "have <effects> again [you turned them off]"]
    - {intent: timer, args: ["1"], say: stop in a minute}
    - intent: status
      say: status
      sentences:
        - "[<tell>|<whats>] [the|a|an] [game] (status [report|update]|state of (play|the game)|update|summary|situation)"
        - where (are we [up to|at]|were we|had we got to|did we get to) [in <the_game>]
        - (what's|what is) (going on|happening) [in <the_game>]
        - (catch me up|how do things stand|what game (is this|are we playing))
    - intent: play
      say: "play {game}"
      cost: lot
      sentences:
        - (play|switch to|change to|swap to|go to|move to|move on to|start|try|do) [the|a game of|some] {game} [game|one] [instead|next]
        - (i'd|we'd|i would|we would) rather (play|do) {game}
        - "(how about|what about) {game} instead"
        - "{game} instead"
        - (i|me|we) want [the] {game} game
    - intent: whose_turn
      sentences:
        - "(who's|who is|who goes|who comes) (after|before) (me|that|this|{person})"
        - when (is it|will it be|is|do i (get|have)|can i have) (my|a) (turn|go)
        - (when do i go|when can i go|is it nearly my (turn|go)|am i after {person})
        - (is it|it's|it is) ({persons:person}|my) (turn|go)
        - my (turn|go)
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
    - {intent: sound, say: play that sound again}
    - {intent: undo, sentences: ["[no] (that|it) (was|wasn't) ({persons:person}|my) (turn|go) [not (mine|his|hers|yours)]"]}
    - intent: score
      sentences: [who won]
    - intent: pause
      method: duration
      sentences: ["[can we] (pause|stop|wait|hold on|hang on|[take|have] a break) [it|<the_game>] for [about] <span>", "[take|have] a {minutes} minutes (break|pause)"]
    - intent: pause
      sentences:
        - "[wait] (i|we) (need|have|want|got) [to go] (to|for) [do|have|use] (the|a) (toilet|bathroom|potty|loo|wee|wee wee|pee|poo)"
        - "[wait] i (need|have|got) to (wee|pee|poo|go potty)"
        - i (did|done|have done) a (wee|pee|poo)
        - it's time for (dinner|lunch|tea|supper)
    - intent: quit
      sentences: ["[no] [(i'm|we're) going to bed] (bye|good night|goodnight|night night|see you [later|tomorrow]|bye for now) [marbles]"]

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
      sentences:
        - (right|[sure] why not|[of] course [i do|it is]|you bet|you betcha|no problem|no doubt|i don't see why not|by all means|please do|spot on|bingo|roger [that]|okey dokey|okie dokie|naturally|for sure|gladly|sounds like a plan|let's do (it|that|this)|let's go|i'd (love|like) (to|that)|i would|i guess so|i suppose so|you got that right|that's the truth|yes sir|ya|yah)
    - intent: "no"
      sentences:
        - (no chance|not a chance|not on your life|no siree|by no means|i'd rather not|i (think|guess|suppose) not|i'm afraid not|nope nope|not quite|not likely|hardly|naw|don't [do that])
        - ((maybe|perhaps) (tomorrow|later|another (day|time))|[we'd] better not)
        - ([i] [really|very much] doubt (it|that)|[that's] (unlikely|impossible)|i'd be surprised|fat chance|as if|i wish|dream on|in your dreams|over my dead body)

  paused:
    - intent: resume
      sentences:
        - "[(we're|we are|i'm|i am) (back|ready)] [let's|we can|you can] (keep (playing|going)|carry on|continue|go on|play on|start again|get going|get back|go back|get on) [[with|to] <the_game>|playing]"
        - (we're|we are|i'm|i am|everyone's) [all] (back|ready) [to (play|carry on|continue|go on)]
        - (where were we [up to]|where (was i|did we get to|had we got to)|whose (turn|go) was it)
        - "[(we're|i'm) back] (let's play [again|some more]|back to the game|ready to play [again]|start the game again|game on)"
