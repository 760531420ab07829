# Ways to ask for the facts that the games declare. Every example is model-written, and has the
# stand-ins of `words.yaml` in place of any name, part, feature or colour.
costs:
  all: nothing
  differ: nothing
  last_move: nothing
  last_moves: nothing
  needed: nothing
  seen: nothing
  spell: nothing
  turn_number: nothing
  which_not: nothing

fragments:
  whose: "({persons:player}|my)"

remarks:
  facts:
    - intent: last_move
      say: "what did {player} do"
      sentences:
        - what did ({player}|i) [just] (do|get|pick|guess|choose|play) [last|last (time|turn|go)|just now]
        - what did {player} [just] ask [last|last (time|turn|go)|just now]
        - "[<tell>|<whats>] (<whose>|the) (last|previous|latest) (move|turn|guess|question|answer|result)"
        - what was the answer
    - {intent: last_move, manner: latest, sentences: ["[<tell>|<whats>] the (last|previous) card"]}
    - {intent: last_move, say: my last move}
    - intent: last_moves
      say: the last moves
      sentences: ["[<tell>|<whats>] (the|everyone's|everybody's|all the) last moves"]
    - intent: spell
      say: "spell {word}"
      takes: ["word?"]
      sentences:
        - "[how (do|would) (you|i)|how to] spell [out] [the word] [a|an|the] ({word}|{person:word}) [out]"
        - how (is|are) {word} (spelled|spelt|written)
        - "[how (do|would) (you|i)] spell (that|it|this) [word] [out]"
    - {intent: spell, say: spell that}

  ice_cream_facts:
    - intent: needed
      say: "how many does {player} need"
      sentences: ["how many [more] [scoops|cards] [more] (do|does) (i|we|{player}) [still] need [to win]"]
    - {intent: needed, say: how many do I need}
    - intent: seen
      say: "how many {figure} cards have come up"
      sentences: ["(what|which) cards have (been (played|seen|turned [over])|come (up|out)|gone)"]
    - {intent: seen, say: what cards have been played}
    - intent: cones
      sentences: ["(do i have|have i got|who has|who's got) [any] {figure} [scoops]"]
    - intent: odds
      sentences: ["how likely (is it|am i) [to (win|be right)]", "(which|what) [one|colour] is [the] (most|more) likely"]
    - {intent: score, sentences: ["how many [scoops] (does|has) {person} (have|got)"]}

  part_facts:
    - intent: describe
      say: "describe {part}"
      sentences:
        - (describe|tell me about) <the_part>
        - (what features (does|do|has|have)|what (does|do|has|have)) <the_part> (have|got)
        - (does|do|has|have) the {part} [one|eyes|mouth|head] (have|got|wear) <the_feature>
    - intent: differ
      say: "how do {part} and {second_part} differ"
      any_order: true
      sentences:
        - "[<whats>|<tell>] [the] (difference|differences) between <the_part> and [a|an|the] {second_part} [one|eyes|mouth|head]"
        - how (do|does) <the_part> and [a|an|the] {second_part} [one|eyes|mouth|head] differ
    - intent: which
      say: "which have {trait}"
      sentences:
        - "[tell me] (which|(which|what) [of (my|the)] (ones|of them|{kinds}|faces|characters|people|parts)) (have|has|have got|has got|got|wear|are wearing|are|is|come with) [<a>] {trait}"
        - (which|what) [of (my|the)] eyes are {eyes_sort:trait}
        - are there any ({kinds}|ones|parts) (with|that have) [<a>] {trait}
        - (who|who's) (has|has got|got|wears|wearing|is wearing) [<a>] {trait}
        - (<tell>|name) [all] the (ones|{kinds}|faces|characters) (with|that have|who have|wearing) [<a>] {trait}
    - {intent: which_not, say: "which don't have {trait}", sentences: ["which don't have [<a>] {trait}"]}
    - intent: all
      say: "the whole list of {kinds}"
      sentences: ["(<tell>|name|<whats>) (all [of] the|every) {kinds} [there (is|are)|in <the_game>]", "the whole list of {kinds}"]
    - {intent: all, say: list all the parts, sentences: [list all the parts]}

  face_facts:
    - intent: known
      say: "what does {player} know"
      sentences: ["what (does|has) {player} (know|found out|worked out|learned) [so far]", "[<tell>|<whats>] [on] {persons:player} (checklist|list|lists)"]
    - intent: left
      say: "which {kinds} has {player} got left"
      sentences: ["(which|what) {kinds} (does|has) {player} [still] (have|got) [left]"]
    - {intent: left, say: my whole checklist, sentences: [my whole checklist, "(is|are) <the_part> still (possible|left|in|there)"]}
    - intent: how_many_left
      say: "how many has {player} got left"
      sentences: ["how many [{kinds}|parts|faces] (does|has) {player} (have|got) [left]"]
    - intent: asked
      say: "what has {player} asked"
      sentences: ["what has {player} [already] asked [so far|already]", "[<tell>|<whats>] {persons:player} (questions|answers)"]
    - intent: odds
      say: "what are {player}'s odds"
      sentences: ["[<whats>|<tell>] [the|<whose>] (odds|chances)"]
    - {intent: odds, say: what are my odds}
    - intent: turn_number
      say: what turn is it
      sentences: ["(what|which) (turn|round) (is (it|this)|are we on)"]
    - intent: other_faces
      say: "what does {person} look like"
      takes: ["person?"]
      sentences:
        - (what does {person} look like|what (face|head|parts) (does|has) {person} (have|got))
        - (describe|<tell> [about]|<whats>|see) {persons:person} face
        - (who|what) is {player:person} wearing
        - what (was|were) (my|our|{persons:person}) (face|faces)
        - what do (the others|the other (players|faces|people)|they|you all) look like
        - "[describe|<tell> [about]|<whats>|see] [the] (other [players|people's] faces|everyone else's (face|faces))"
    - {intent: other_faces, say: the other faces}
    # Of the player whose turn it is, this is her question.
    - intent: other_faces
      say: "does {person} have {feature}"
      cost: little
      sentences: ["(is {person} [wearing]|(does|has) {person} (have|got)) <the_feature>"]

  wacky_facts:
    - intent: the_director
      sentences: ["be the (director|builder|judge)", "how many rounds (is it|are there)"]

  wacky_judge:
    - intent: replay
      sentences:
        - what (does|did) [face] number {entry} look like
        - (does|did|has) [face] number {entry} (have|got) <the_feature>
    - {intent: parade, sentences: [how many faces are there, "which (one|face) (has|had) <the_feature>"]}

  wacky_build:
    - intent: free
      say: "which {kinds} are left"
    - {intent: free, say: what is left, sentences: [what is left]}
