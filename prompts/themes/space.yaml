# Flavours and faces from outer space.
format: 1

figures:
  purple:
    flavour: alien dribble
    also: [dribble]
    is: what runs down the chins of an alien with three mouths
    sound: slurp
    jokes:
      - It's still saying hello.
      - Collected from all three chins.
      - It has come in peace.
      - Your cone has grown an extra eye.
      - It wants to phone its mother.
      - It drips upwards.
  green:
    flavour: moon mud
    also: [mud]
    is: the goo at the bottom of a crater
    sound: squelch
    jokes:
      - There's a footprint in it.
      - One small lick for you.
      - A cow jumped in that.
      - It only comes out at night.
      - It goes thin once a month.
      - Wipe your tongue before you come in.
  orange:
    flavour: rusty rocket
    also: [rocket]
    is: the flaky bits that fall off an old spaceship
    sound: clank
    jokes:
      - Spit out the bolts.
      - Your cone is counting backwards.
      - Stand well back after swallowing.
      - It's full of iron. Nothing but iron.
      - Only one careless owner.
      - It may take off without you.
  blue:
    flavour: comet sneeze
    also: [sneeze]
    is: what flies out when a comet catches a cold
    sound: sneeze
    jokes:
      - Bless you, comet.
      - It's been flying for a million years without a tissue.
      - It has a long runny tail.
      - Make a wish. Wish for a different flavour.
      - It comes round again every seventy years.
      - The sparkly bits are germs.
  yellow:
    flavour: astronaut socks
    also: [socks]
    is: socks that have been in a space boot for a whole year
    sound: buzz
    jokes:
      - There's no washing machine up there.
      - They floated here on the smell.
      - Now you know why they wear helmets.
      - You got the left one.
      - They've been round the world six thousand times.
      - Even black holes spit it out.

features:
  helmet_glass: {part: head, name: a visor, words: [visor]}
  round: {part: head, name: a round head, words: [round]}
  metal: {part: head, name: metal on your head, words: [metal]}

heads:
  astronaut: {is: bobbing about with soup loose in her helmet, has: [hat, person, girl, nose, helmet_glass, round, hair, hair_brown], tags: [clever, strong], sound: bubbles}
  martian: {is: small and cross about the parking, has: [antennas, bald, ears, round], tags: [grumpy, silly], sound: wobble}
  android: {is: shiny and polite and missing one screw, has: [robot, metal, bald, nose], tags: [clever, calm], sound: beep}
  captain: {is: square in the chin and lost again, has: [hat, person, boy, nose, nose_big, hair, hair_black], tags: [loud, strong], sound: whistle}
  professor: {is: frazzled and still smoking slightly, has: [person, boy, nose, nose_big, hair, hair_white, ears], tags: [clever, messy], sound: zap}
  empress: {is: seven feet tall before the crown goes on, has: [person, girl, nose, crown, earrings, hair, hair_long, hair_red, magic], tags: [fancy, scary], sound: sparkle}
  satellite: {is: spinning slowly and picking up the football, has: [robot, metal, antennas, bald, wings], tags: [loud, clever], sound: beep}
  meteor: {is: lumpy and hot and in a terrible hurry, has: [bald, round, tail], tags: [strong, loud], sound: whoosh}
  jelly: {is: cold and quivering with a spoon stuck in it, has: [bald, tentacles], tags: [silly, messy], sound: wobble}
  poodle: {is: fluffy in a goldfish bowl of a helmet, has: [animal, dog, fur, nose, tail, hat, helmet_glass, ears], tags: [cute, fancy], sound: howl}
  monkey: {is: sticky and pressing all the buttons, has: [animal, fur, nose, tail, ears, round], tags: [silly, messy], sound: giggle}
  lizard: {is: dry and scaly and licking the window, has: [animal, scales, tail, bald, horns, nose], tags: [scary, smelly], sound: slurp}
  butterfly: {is: as big as a bus and made of starlight, has: [animal, wings, antennas, magic, bald], tags: [cute, calm], sound: sparkle}
  mechanic: {is: oily to the ears with a spanner in her hair, has: [person, girl, nose, hair, hair_blond, hair_long, hat, earrings], tags: [messy, smelly], sound: clank}
  toaster: {is: warm and full of crumbs and very far from home, has: [robot, metal, bald], tags: [silly, calm], sound: pop}

eyes:
  telescope: {is: eyes that slide out to see next week, has: [eyes_blue, eyes_big, glasses], tags: [clever], sound: creak}
  twinkling: {is: eyes like two little stars, has: [eyes_blue, eyes_glowing, eyelashes], tags: [cute, fancy], sound: sparkle}
  floating: {is: eyes that drift off when you nod, has: [eyes_green, eyes_big], tags: [silly], sound: bubbles}
  frozen: {is: icicles for eyelashes, has: [eyes_blue, eyelashes, eyebrows], tags: [calm, grumpy], sound: drip}
  radar: {is: eyes that go round and round and beep, has: [eyes_green, glasses, eyes_glowing], tags: [clever, loud], sound: beep}
  volcano: {is: eyebrows that puff out smoke, has: [eyes_brown, eyebrows, eyes_glowing, eyes_big], tags: [scary, grumpy], sound: roar}
  dusty: {is: eyes that nobody has swept for years, has: [eyes_brown, eyelashes], tags: [messy, smelly], sound: sneeze}
  magnetic: {is: goggles covered in stuck teaspoons, has: [eyes_brown, glasses, eyebrows], tags: [strong, silly], sound: clank}
  curious: {is: eyes that peep round corners, has: [eyes_green, eyebrows, eyelashes, eyes_big], tags: [clever, cute], sound: boing}
  homesick: {is: big wet eyes that miss their mum, has: [eyes_brown, eyes_big, eyelashes], tags: [cute, messy], sound: drip}
  supersonic: {is: goggles blown flat by the wind, has: [eyes_blue, glasses, eyelashes], tags: [loud, strong], sound: whoosh}
  evil: {is: narrow eyes with a wicked plan, has: [eyes_green, eyebrows], tags: [scary, grumpy], sound: zap}
  midnight: {is: dark glasses with tiny planets in them, has: [eyes_brown, glasses, eyes_big, eyes_glowing, eyelashes], tags: [fancy, calm], sound: sparkle}
  triple: {is: one more eye than you expected, has: [eyes_blue, eyes_big, eyebrows], tags: [silly, scary], sound: pop}
  dreamy: {is: eyes that are a million miles away, has: [eyes_green, glasses, eyelashes, eyebrows], tags: [calm], sound: snore}

mouths:
  beeping: {is: a mouth like a reversing lorry, has: [teeth, smile], tags: [loud, clever], sound: beep}
  vacuum: {is: a mouth that sucks up the furniture, has: [monster_mouth, mouth_open], tags: [strong, loud], sound: whoosh}
  fizzing: {is: a tongue that crackles like a sparkler, has: [tongue, smile, mouth_open], tags: [silly], sound: zap}
  humming: {is: a moustache that purrs like an engine, has: [moustache, smile], tags: [calm, cute], sound: purr}
  gobbling: {is: teeth that eat small planets, has: [monster_mouth, teeth, fangs, mouth_open, tongue], tags: [scary, messy], sound: crunch}
  countdown: {is: a beard that can only count backwards, has: [beard, teeth, mouth_open], tags: [clever, loud], sound: beep}
  bubbling: {is: lips that blow bubbles of soup, has: [lipstick, mouth_open], tags: [messy, cute], sound: bubbles}
  grumbling: {is: a beard full of complaints, has: [beard, moustache], tags: [grumpy], sound: creak}
  yodelling: {is: a voice they can hear on Jupiter, has: [moustache, mouth_open, tongue, teeth], tags: [loud, silly], sound: howl}
  garlic: {is: breath that melts helmets, has: [beard, tongue, mouth_open, moustache], tags: [smelly], sound: burp}
  diamond: {is: a smile too bright to look at, has: [lipstick, teeth, smile], tags: [fancy], sound: sparkle}
  elastic: {is: a tongue that can lick the moon, has: [monster_mouth, tongue, smile], tags: [silly, messy], sound: boing}
  snoring: {is: a snore like a rocket taking off, has: [beard, mouth_open], tags: [calm, loud], sound: snore}
  zipper: {is: metal teeth that do up at night, has: [monster_mouth, teeth, fangs], tags: [scary, clever], sound: zap}
  whispering: {is: a tiny voice under a huge moustache, has: [moustache], tags: [calm], sound: whoosh}

challenges:
  the worst one to fly the rocket: [silly, messy]
  the queen of the whole galaxy: [fancy, strong]
  the alien who came for tea: [cute, silly]
  the smelliest one to share a spacesuit with: [smelly]
  the teacher at robot school: [clever, grumpy]
  the thing hiding behind the moon: [scary]
  the one who pressed the big red button: [silly, loud]
  the best at singing a planet to sleep: [calm, cute]
  the traffic warden of Saturn: [grumpy]
  the cook on a very wobbly spaceship: [messy]
  the loudest neighbour on Mars: [loud]
  the one who can lift a planet: [strong]
  the inventor of the square moon: [clever, silly]
  the bin collector of the Milky Way: [smelly, strong]
  the best dressed at the star party: [fancy]
  the baddie who isn't very good at it: [scary, cute]
  the one who slept through lift-off: [calm]
  the pet you'd bring home from space: [cute]
  the one who spilled the stars: [messy, fancy]
  the guard of the last biscuit in the universe: [strong, scary]
