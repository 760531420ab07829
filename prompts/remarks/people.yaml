# Who is playing. Every example is model-written, and "ben" stands for any name.
lists:
  computers:
    "0": ["no", zero, none, without]
    "1": [one, a]
    "2": [two, a couple]
    "3": [three]
    "4": [four]
  counting_up: {"2": [one two], "3": [one two three], "4": [one two three four], "5": [one two three four five]}

fragments:
  somebody: "([my|our] [little|big|baby] (brother|sister|friend|cousin|uncle|aunt|son|daughter|wife|husband|mother|father)|(someone|somebody) [else]|(another|one more|a new) (player|person))"
  newcomer: ({person}|<somebody>)
  join_in: "(play|join|join in|come and play|have a (go|turn)) [too|as well|with us|us|<the_game>]"
  off_to: (to bed|home|out|away|for a (nap|bath)|to (sleep|work))
  a_turn: (turn|go)

remarks:
  number:
    - intent: everyone
      say: everyone
      sentences:
        - "[it's] (everyone|everybody|everyone's|everybody's|all of us|the [whole] lot of us|every one of us|us all|we all|we're all|we are all|the whole family|all the players|all) [is|are] [playing|here|plays|play|(want|wants) to play]"
    - {intent: number, say: "{players}", sentences: ["{counting_up:players} [people|players|of us]"]}

  who:
    - intent: chat
      args: [which_me]
      sentences:
        - "[it's|it was|that's|that was|pick|choose] (me|mine) [me] [me] [first|(i'm|i am) {count:age}]"
        - i (am|do|did|made it|built it|won|start|go first|want to)
        - (i'm|i am) [the] (youngest|first|next)

  lobby:
    - {intent: number, say: "{players} players", takes: [count], sentences: ["{players} (players|people|of us)"]}
    - {intent: number, method: headcount, label: headcount}
    - intent: parts
      say: "what {kinds} are there"
      takes: ["kinds?"]
      sentences:
        - (what|which) ({kinds}|parts|faces) (are there|have you got|do you have|can (i|we) (be|have))
        - (list|name|<tell>|describe) [all] the ({kinds}|parts|faces)
    - {intent: parts, say: what parts are there}
    - intent: explain
      sentences:
        - (describe|tell (me|us) about) [a|an|the] {term} [head|eyes|mouth]
        - what (does|do|is|are) [a|an|the] {term} [head|eyes|mouth] [look|sound|feel] like

  roll_call:
    - intent: everyone
      say: everyone
      sentences:
        - "(everyone|everybody|everyone's|everybody's|all of us|we all|we're all|we are all|the whole family) [is|are] [playing|here|plays|play|(want|wants) to play]"

  people:
    - intent: add_computer
      say: add a computer
      sentences:
        - (add|bring in|have) (a|another|one more) computer [player] [in]
        - "[can|could|may|let] (a|the|another) computer [player] <join_in>"
        - (another|one more) computer [player]
    - intent: remove_computer
      say: take a computer out
      leaves_the_game: true
      sentences:
        - (take|leave) (a|the|one) computer [player] (out|away|off)
        - (remove|drop|get rid of|take away|take out) (a|the|one) computer [player]
        - (play|carry on) without the computer
    - intent: computers
      say: "{computers} computers"
      leaves_the_game: true
      sentences: ["[with|and|add] {computers} (computer|computers) [player|players]"]
    - {intent: computers, args: ["0"], leaves_the_game: true, label: "", sentences: ["(remove|get rid of|take away|take out|play without) [all] the computers", no more computers]}
    - intent: skill
      say: "{skill} computers"
      sentences: ["[make the] {skill} (computer|computers)", "make (the (computer|computers)|sprocket|pickle|doodle|gizmo) {skill}"]
    - intent: join
      say: "add {person}"
      sentences:
        - (can|could|may|let) <newcomer> <join_in>
        - <newcomer> (wants to|would like to|wanna|is going to|is gonna|will|has come to|is here to) <join_in>
        - (<newcomer> is|{persons:person}) (joining [in|us|<the_game>]|playing (too|now|as well|with us))
        - "{person} come and (play|join in) [too|with us]"
        - (add|include|bring in|deal in) (<newcomer>|a player|me) [in] [to <the_game>]
        - (can|may) i (join [in|us|you|<the_game>]|play (too|as well|with you))
        - (i (want to|wanna)|i'd like to|let me) (join [in|<the_game>]|play (too|as well))
        - (we have|we've got|there's|here's) (another|a new|one more) player
        - (join [in|the game]|(new|another|one more) player|(count|deal) me in|i'm joining [in])
    - {intent: join, say: add a player}
    - intent: leave
      say: "{person} is leaving"
      sentences:
        - ({person} is|{persons:person}) (leaving [<the_game>]|going <off_to>|out [of <the_game>]|not playing [any more|anymore]|done [playing]|finished [playing]|dropping out|quitting|stopping)
        - "{person} (has (left|gone [<off_to>]|had enough|stormed off|stopped playing|to (go [<off_to>]|leave))|left [<the_game>]|went <off_to>|quits|quit|stormed off|(wants|needs) to (leave|stop|quit|go <off_to>) [playing|<the_game>]|(doesn't want to play|isn't playing) [any more|anymore])"
        - (take|leave|count) ({person}|me|a player|someone) (out|off) [of] [<the_game>]
        - (remove|drop) ({person}|me|a player|someone|one player) [from <the_game>]
        - (carry on|play on|keep playing|play|go on|continue) without ({person}|me|him|her)
        - (i'm|i am) (leaving [<the_game>]|dropping out|out of <the_game>|not playing [any more|anymore])
        - (someone|somebody|a player|one of us) (is leaving|has left|has to go|wants to leave)
    - {intent: leave, say: someone is leaving}
    - intent: pass
      say: "skip {person}"
      sentences:
        - "[i|i'll] pass [my <a_turn>|this (time|one|turn|go|round)|on this one]"
        - (skip|miss|pass) (my|this|a|his|her|their|{persons:person}) <a_turn>
        - "[{person} (isn't|is not) here] skip (me|him|her|them|{person}|(his|her|their) <a_turn>)"
        - "{person} (passes|(wants to|will) pass|doesn't want (a|his|her) <a_turn>)"
        - (i|me) (don't|do not|no) want (a|my) <a_turn>
        - (next (player|person)|(someone|somebody) else (can go|go|can have my <a_turn>)|go to the next (player|person))
    - {intent: pass, say: pass}
    - intent: rename
      say: "{person}, and not {player}"
      takes: ["person?", "player?"]
      ordered: true
      sentences:
        - (i'm|i am|my name is|call me|it's|he's|she's) {person} [and] not [the|a] {player}
        - (i'm not|i am not|i don't (want to|wanna) be) [the|a|an] {player} (i'm|i am|call me|my name is|i (want to|wanna) be) [the|a|an] {person}
        - (my name's|my name is) not {player} (it's|it is|i'm) {person}
        - (call|rename|change|make) [the] {player} [to|as|be|into] {person}
        - "[the] {player} (is|is called|is really|should be) {person}"
    - intent: rename
      manner: greeting
      label: introduce
      takes: [person]
      sentences: ["[hi|hello] (i'm|i am) {person} [[and] (i'm|i am) {count:age} [years old]]"]
    - intent: rename
      manner: negative
      label: dislike_name
      takes: [person]
      sentences:
        - (i|me) (don't|do not|no) (want to|wanna|like) (be|being) [the|a|an] {person}
        - (i don't like|i hate|i'm not) (the|a|an|being) {person}
        - (stop calling me|don't call me|my name (isn't|is not)) {person}
    - intent: rename
      say: "call me {person}"
      sentences:
        - (call me|my name is|my name's|name me|change my name to|i'm called|i am called|you can call me) {person}
        - (call (him|her)|(his|her) name is|(he's|she's) called) {person}
        - (swap me to|change my animal to) [the|a|an] {person}
    - intent: rename
      say: a different animal
      sentences:
        - "[have|be|pick|choose|give me] (a different|another|a new) (animal|name)"
        - (change|swap|switch) [my] (animal|animals|name)
        - (i don't like|i hate) my (animal|name)
        - (i don't want to be (this|that) [animal|one]|that's not my name|be (something|someone) else)
    - intent: who_is_who
      say: who is who
      sentences:
        - (which|what) (animal|player|one) (am i|is {person}|are we|is everyone)
        - "[<tell>] (who is|who's|which one's|which (one|of us) is) [the|playing] ({player}|who|which)"
        - (who am i again|am i [the] {player} [or [the] {player:other}])
        - (who are|what are|list|name|tell me) [all] (the|our) (players|animals|names)
        - (who (is|are) [all] (playing|in <the_game>) [<the_game>]|who are we|(what's|what is) my (name|animal)|what am i called|how many (players are there|of us are playing))
        - (i forgot|i can't remember|remind me) (who i am|my animal|which animal i am|who is who)
    - intent: last_time
      say: what did we play last time
      sentences:
        - (what|which) [game] did (we|i) play (last [time]|yesterday|before)
        - who (played|was playing) (last [time]|yesterday|before)
        - do you (remember|know) (me|us|who i am)
    - intent: same_again
      say: the same as last time
      sentences: ["[play|do] [the] (same [one|game] [again]|one we played|game we played) [as|from] (last time|yesterday|before)", "(play|do) the same one [again]", "[play|do] the same game [again]"]
    - intent: tally
      say: who has won the most games
      sentences:
        - how many (games|times|wins) (have|has|did|do|does) (i|we|{person}|everyone) (won|win|have|got)
        - (who has|who's) (won [the] (most|more)|[the] most wins) [games|times]
        - (who won [the] most [games]|(who is|who's) the [overall] champion)
        - "[<tell>|<whats>] [the|my|our] (tally|stats|statistics|record|wins [and losses]|overall score|leaderboard|leader board)"
