# Shared by the two games that are played with face parts.
lists:
  kind: {head: [head], eyes: [eyes], mouth: [mouth]}
  kinds: {head: [heads, head], eyes: [eyes, eye, pairs of eyes], mouth: [mouths, mouth]}

words:
  # For a family's part that has no description.
  undescribed: {head: one of a kind, eyes: eyes like no others, mouth: a mouth like no other}

fragments:
  a: (a|an|the|any|some)
  whole_face: "[a|an|the] ({eyes};{mouth};{head})"
  face_in_parts: "[a|an|the] {head} [head] (with|and) [a] ({eyes} eyes [and] [a] {mouth} mouth|{mouth} mouth [and] {eyes} eyes)"
  the_feature: "[<a>|a big|its|one of (the|those)|(some|any|a) (kind|sort|type) of|a pair of] ({feature}|{eyes:feature} [eyes]|{mouth:feature} [mouth]|{head:feature} [head])"
  the_part: "[a|an|the] {part} [one|eyes|mouth|head]"

contexts:
  face_parts:
    - intent: describe
      say: "describe {part}"
      sentences:
        - (describe|tell me about|what is|what's|who is) <the_part>
        - what (is|are|does|do) <the_part> [look|sound|feel] like

lines:
  faces:
    describe: "{name}: {description}. {sound}"
    has: {full: "It has {features:and}.", brief: "{features}."}
    has_nothing: "It has none of the features that I know."
    all: {full: "All the {kinds}: {names:and}.", brief: "{names}."}
    these: "the {kinds}"
    those_left: "the {kinds} you have left"
    with: {full: "Of {kinds}, these have {feature}: {names:and}.", brief: "{names}."}
    with_none: {full: "None of {kinds} have {feature}.", brief: "None."}
    without: {full: "Of {kinds}, these don't have {feature}: {names:and}.", brief: "Without: {names}."}
    without_none: {full: "All of {kinds} have {feature}.", brief: "They all have."}
    not_your_box: {full: "Your box may have other parts than the ones I know.", brief: "Your box may differ."}
    only: "Only {name} has {features:and}."
    alike: "They have just the same features, so only their names tell them apart."
    which_part: "Tell me which one. Say describe, and its name."
    which_two: "Name two different parts, and I'll compare them."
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
