# Shared by the two games that are played with face parts.
lists:
  kind: {head: [head], eyes: [eyes], mouth: [mouth]}
  kinds: {head: [heads, head], eyes: [eyes, eye, pairs of eyes], mouth: [mouths, mouth]}

fragments:
  a: (a|an|the|any|some)
  whole_face: "[a|an|the] ({eyes};{mouth};{head})"
  face_in_parts: "[a|an|the] {head} [head] (with|and) [a] ({eyes} eyes [and] [a] {mouth} mouth|{mouth} mouth [and] {eyes} eyes)"
  the_part: "[a|an|the] {part} [one|eyes|mouth|head]"

contexts:
  face_parts:
    - intent: describe
      say: "describe {part}"
      sentences:
        - (describe|tell me about|what is|what's|who is) <the_part>
        - what (is|are|does|do) <the_part> [look|sound|feel] like
      cues: ["(describe|about) [a|an|the] {part}"]

lines:
  faces:
    describe: "{name}: {description}. {sound}"
    face: "{eyes:a/an}, {mouth} {head}"
    head: head
    eyes: eyes
    mouth: mouth
    many_head: heads
    many_eyes: pairs of eyes
    many_mouth: mouths
    a_head: "{name:a/an} head"
    a_eyes: "{name} eyes"
    a_mouth: "{name:a/an} mouth"
