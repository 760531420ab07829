# What can be said at any moment, and the answers that every game shares.
# docs/adding-a-game.md explains the keys of a rule.
fragments:
  tell: (tell (me|us)|say|read [me|us|out]|give (me|us)|explain|remind (me|us) [of]|hear|show (me|us)|list)
  bit: "[a] [little|tiny] [bit]"
  talk: (talk|speak|go|read|be|say it|make it)
  you_are: (you're|you are|it's|it is|that's|that is)
  whats: (what's|what is|what are|what was)
  the_game: "[the|this|our] game"

lists:
  # What can be spelled. The theme fills it.
  word: {}
  count:
    "0": [zero, none, nothing]
    "1": [one]
    "2": [two]
    "3": [three]
    "4": [four]
    "5": [five]
    "6": [six]
    "7": [seven]
    "8": [eight]
    "9": [nine]
    "10": [ten]
    "11": [eleven]
    "12": [twelve]

contexts:
  any:
    - intent: repeat
      say: repeat
      likely: [say that again]
      sentences:
        - repeat [that|it|yourself|the question]
        - (say|read|tell me) [that|it] (again|one more time|once more)
        - (again|pardon [me]|come again|one more time|once more|what|huh|say what|what was that)
        - what did you [just] say
        - "[i] (didn't|did not) (hear|catch|get) [that|it|you|what you said]"
        - i missed (that|it)
        - what was the question
    - intent: help
      say: help
      sentences:
        - "[some] help [me|us]"
        - "[<tell>|<whats>] [the|my] [voice] (commands|options|choices)"
        - what (can|do|should) (i|we) (say|do)
        - what am i (supposed|meant) to (say|do)
    - {intent: help, manner: lost, sentences: [i don't (understand|get it|know what to (do|say)), (i'm|i am|we're|we are) (confused|lost|stuck)]}
    - intent: rules
      say: rules
      sentences:
        - "[<tell>|<whats>] [the] [full|whole|kids] (rules|instructions)"
        - how (do|does) (you|i|we) (play|win) [it|this|<the_game>]
        - "[<tell>|teach (me|us)] how to play [it|this|<the_game>]"
        - how does (it|this|<the_game>) work
        - explain <the_game>
        - (i|we) (don't know|forgot) (how to play|the rules)
    - intent: score
      say: score
      sentences:
        - "[<tell>|<whats>] [the|my|our] (score|scores|points)"
        - (am i|who's|who is|are we) (winning|ahead|in the lead|losing)
        - how many (scoops|points) [(do|have) (i|we) [have|got]|(i|we) (have|got)]
        - how many (do|have) i (have|got)
        - how (am i|are we) doing
        - who has [the] most [scoops|points]
    - intent: whose_turn
      say: whose turn
      sentences:
        - "[<tell>] (whose|who's) (turn|go) [is it|it is] [next]"
        - is it my (turn|go) [yet]
        - (who's|who is|who goes) (next|up|playing)
        - (am i next|is it me)
    - intent: hint
      say: hint
      sentences:
        - "[give (me|us)|have|get|got] [a|any|another] [little] (hint|hints|clue|clues|tip|suggestion)"
        - (what|which) [one|colour|question] (should|shall|do) i (pick|choose|ask|guess)
        - (i|me) don't know (what|which) [one] to (pick|choose|ask|guess)
        - help me (pick|choose|decide|ask)
        - ((which|what) [one] is|what's) [the] best [one] [to (pick|choose|ask)]
        - what (would|do) you (pick|choose|suggest|think)
    - intent: undo
      say: undo
      sentences:
        - undo [that|it|(my|the|that) [last] (move|turn|go|guess|question|one)]
        - (go back [one|(a|one) (turn|move|step)]|take (that|it) back|cancel that)
        - take back (my|the|that) [last] (move|turn|go|guess|question)
        - (that's not|that isn't) what i (said|meant)
        - i didn't (say|mean|pick) that
        - you (heard|got) [me|it|that] wrong
        - (i made|that was) a mistake
    # It may go on: "stop ... in ten minutes".
    - {intent: pause, urgent: true, unhurried: true, sentences: [stop]}
    - intent: pause
      say: pause
      urgent: true
      likely: [stop]
      sentences:
        - (pause|stop) [it|<the_game>] [for a (bit|minute|moment|second|while)]
        - "[hang on|hold on|wait] [(we|i) need|take|have|time for] a [little|quick] break"
        - (hang on|hold on|wait) a (minute|moment|second|sec)
        - (hang on|hold on|time out|go to sleep|be right back|stop talking|be quiet)
        - "[hang on|hold on] i need (a wee|[to go to] the (toilet|bathroom|potty))"
    - intent: resume
      say: resume
      sentences:
        - (resume|continue|carry on|keep (going|playing)) [[with] <the_game>|playing]
        - (we're|we are|i'm|i am) back
    - intent: quit
      say: quit
      sentences:
        - (quit|exit) [<the_game>|playing]
        - (end|finish|leave|close) <the_game>
        - (stop playing|goodbye|bye bye|turn off|switch off|game over)
        - (i'm|i am|we're|we are) [all] (done|finished) playing
        - (i|we) don't (want to|wanna) play [anymore|any more]
    - intent: louder
      say: louder
      sentences:
        - "[<talk>] <bit> [more] (louder|more loud)"
        - (speak up|turn [it|the (volume|sound)] up|turn up the (volume|sound)|volume up|more volume) <bit>
        - "[<you_are>] <bit> too (quiet|soft)"
        - (i|we) (can't|cannot) hear [you|it]
    - intent: quieter
      say: quieter
      sentences:
        - "[<talk>] <bit> ([more] quieter|softer|more (quietly|quiet|softly))"
        - (turn [it|the (volume|sound)] down|turn down the (volume|sound)|volume down|less volume|lower the volume) <bit>
        - "[<you_are>] <bit> too (loud|noisy)"
        - (not so loud|stop shouting)
    - intent: faster
      say: faster
      sentences:
        - "[<talk>] <bit> [more] (faster|quicker|more quickly)"
        - (speed [it] up|hurry up) <bit>
        - "[<you_are> [talking|speaking|going]|you (talk|speak)] <bit> too (slow|slowly)"
    - intent: slower
      say: slower
      sentences:
        - "[<talk>] <bit> (slower|slowly|more slowly)"
        - slow [it] down <bit>
        - "[<you_are> [talking|speaking|going]|you (talk|speak)] <bit> too (fast|quick|quickly)"
        - not so fast
    - intent: skip
      say: skip
      sentences: ["skip [it|that|this|ahead|the (rules|instructions)]"]
    - intent: history
      say: what happened
      sentences: ["what [just] happened", what did i miss, (history|recap)]
    - intent: brief
      say: talk less
      sentences: ["[be] brief [mode]", (talk less|less talking|keep it short|expert mode)]
    - intent: chatty
      say: talk more
      sentences: ["[be] chatty [mode]", (talk more|more talking|full narration|tell jokes)]
    - intent: brief_for_me
      say: talk less for me
      sentences: ["([be] brief|talk less|keep it short) [just] (for me|to me|on my turn)"]
    - intent: chatty_for_me
      say: talk more for me
      sentences: ["([be] chatty|talk more) [just] (for me|to me|on my turn)"]
    - intent: new_game
      say: new game
      sentences: ["[start|play] [a] (new|different|another) game", start (over|again), "[main] menu"]
    - intent: old_game
      say: bring back the old game
      sentences: ["[bring back|get back|go back to] [the|our|my] old game [back]"]

  yes_no:
    - intent: "yes"
      say: "yes"
      likely: ["yes", yeah]
      sentences:
        - (yes|yeah|yep|yup|sure|okay|ok|alright|all right|correct|exactly|definitely|absolutely|of course|uh huh|aye)
        - "[yes|yeah] (i did|i do|it is|we do|we are|that's (right|it|correct)|you got it|go on|go ahead|do it|go for it|sounds good|why not|sure thing|that's the one|i want to|i'm ready)"
        - (yes|yeah) (i am|she is|he is)
        - i think so
    - intent: "no"
      say: "no"
      likely: ["no"]
      sentences:
        - (no|nope|nah|wrong|never|no way|not (really|that|that one|now|yet|today|at all))
        - "[no|nope] (i didn't|i did not|i don't want (to|that)|it isn't|it's not|that's (wrong|not (it|right))|i don't think so|we don't|that's not what i said|you got it wrong)"
        - nuh uh
        - (no (i don't|he isn't|she isn't)|of course not|definitely not|rather not)

  asleep:
    - intent: resume
      say: resume
      # Only these very words wake it.
      label: ""
      likely: [resume]
      sentences: ["resume [<the_game>]"]
    - {intent: resume, method: wake, label: "", likely: ["{wake}"], sentences: ["{wake}"]}

  paused:
    - intent: resume
      likely: [we're back]
      sentences: [(we're|i'm) back, "[let's] (keep playing|carry on|continue) [with the game]"]

  next_step:
    - intent: next
      say: next
      likely: [next, ready, done]
      sentences:
        - "[(we're|we are|i'm|that's|it's)] [all] (ready|done|finished)"
        - (next [step|one]|what's next|okay|yes|got it|go on)
