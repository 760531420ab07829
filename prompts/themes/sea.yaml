# Flavours and faces from under the sea.
format: 1

figures:
  purple:
    flavour: squid ink
    also: [squid]
    is: the dark squirt that a squid makes when it gets a fright
    sound: squelch
    jokes:
      - Now you can write with your tongue.
      - The squid wants it back for his homework.
      - It never washes out.
      - Freshly squirted.
      - Your teeth will be purple until Christmas.
      - I had to say boo to get that.
  green:
    flavour: soggy seaweed
    also: [seaweed]
    is: the slimy leaves that wrap round your legs in the sea
    sound: slurp
    jokes:
      - It's wrapping itself round your wrist.
      - A mermaid was using that as a wig.
      - It's been on the beach since Sunday.
      - That counts as a vegetable.
      - The little bobbles go pop.
      - Something is still living in it.
  orange:
    flavour: crab toenails
    also: [crab]
    is: what is left after a crab cuts all its nails
    sound: crunch
    jokes:
      - You have to eat it sideways.
      - Careful, it pinches.
      - Ten legs, so there's plenty.
      - He painted them specially.
      - Extra sharp today.
      - Your cone is scuttling off.
  blue:
    flavour: shark spit
    also: [shark]
    is: what a shark leaves in the sink after brushing its teeth
    sound: bubbles
    jokes:
      - Don't ask how I got it.
      - I found a tooth. And another.
      - It's circling your cone.
      - It bites back.
      - He brushes three hundred teeth a night.
      - We're going to need a bigger cone.
  yellow:
    flavour: sandy custard
    also: [custard]
    is: custard that was dropped on the beach, twice
    sound: creak
    jokes:
      - It polishes your teeth as you chew.
      - You'll find it in your socks for weeks.
      - A seagull had the first lick.
      - You could build a castle with that.
      - It comes with a bucket and spade.
      - The lumps are pebbles. I hope.

features:
  shell: {part: head, name: a shell, words: [shell]}
  spikes: {part: head, name: spikes, words: [spiky, prickles]}
  stripes: {part: head, name: stripes, words: [stripy, striped]}

heads:
  mermaid: {is: damp and glamorous with a fork in her hair, has: [person, girl, nose, hair, hair_long, hair_red, tail, scales, magic, earrings], tags: [fancy, cute], sound: sparkle}
  sailor: {is: wrinkled as a raisin and tied in his own knots, has: [person, boy, nose, nose_big, hat, hair, hair_white, stripes], tags: [strong, grumpy], sound: whistle}
  lobster: {is: hard and clicky and easily offended, has: [animal, shell, antennas, tail, bald], tags: [grumpy, strong], sound: clank}
  dolphin: {is: smooth as a wet balloon and showing off, has: [animal, nose, nose_big, tail, bald], tags: [clever, cute], sound: giggle}
  walrus: {is: blubbery and sitting on your towel, has: [animal, whiskers, nose, fur, tail], tags: [smelly, loud], sound: honk}
  turtle: {is: slow and leathery and three hundred today, has: [animal, shell, scales, bald, nose], tags: [calm, clever], sound: creak}
  jellyfish: {is: wobbly and stingy with nothing inside, has: [animal, tentacles, bald, stripes], tags: [silly, scary], sound: wobble}
  diver: {is: rubbery and flapping along in flippers, has: [person, girl, nose, hat, hair, hair_brown], tags: [clever, silly], sound: bubbles}
  goldfish: {is: slippery and sure it has met you before, has: [animal, fish, scales, tail, bald], tags: [silly, cute], sound: pop}
  seagull: {is: screeching and after your chips, has: [animal, bird, wings, tail, nose, nose_big], tags: [loud, messy], sound: quack}
  submarine: {is: full of clanks and one worried cook, has: [robot, bald, antennas], tags: [strong, loud], sound: clank}
  urchin: {is: prickly all over and wanting a hug, has: [animal, spikes, shell, bald], tags: [grumpy, cute], sound: boing}
  neptune: {is: dripping and royal with a crab in his crown, has: [person, boy, nose, crown, hair, hair_long, hair_white, magic, ears], tags: [fancy, strong], sound: roar}
  piranha: {is: small and snappy and always peckish, has: [animal, fish, scales, spikes, stripes, bald], tags: [scary], sound: crunch}
  lifeguard: {is: sunburnt and smelling of coconuts, has: [person, boy, nose, hair, hair_blond, ears, hat], tags: [loud, calm], sound: whistle}

eyes:
  salty: {is: eyes with a crust round the edge, has: [eyes_blue, eyebrows], tags: [grumpy, smelly], sound: crunch}
  pearly: {is: eyes as smooth as marbles, has: [eyes_blue, eyes_big, eyelashes], tags: [fancy, calm], sound: sparkle}
  lantern: {is: eyes that light up the deep, has: [eyes_green, eyes_glowing, eyes_big], tags: [scary, clever], sound: zap}
  snorkel: {is: a mask with a shrimp swimming in it, has: [eyes_brown, glasses, eyes_big], tags: [silly], sound: bubbles}
  seasick: {is: eyes that go up and down and up and down, has: [eyes_green, eyebrows, eyelashes], tags: [messy], sound: wobble}
  stormy: {is: eyebrows with thunder in them, has: [eyes_brown, eyebrows, eyes_glowing], tags: [loud, grumpy], sound: thump}
  periscope: {is: glasses that pop up to look around, has: [eyes_green, glasses], tags: [clever], sound: creak}
  fluttering: {is: lashes like two little fans, has: [eyes_brown, eyelashes], tags: [cute, fancy], sound: whoosh}
  bulging: {is: eyes like boiled eggs, has: [eyes_blue, eyes_big, eyebrows], tags: [silly, scary], sound: boing}
  holiday: {is: sunglasses shaped like pineapples, has: [eyes_brown, glasses, eyelashes, eyebrows], tags: [fancy, silly], sound: pop}
  leaky: {is: goggles that are filling up, has: [eyes_blue, glasses, eyelashes], tags: [messy], sound: drip}
  treasure: {is: eyes that glitter like gold coins, has: [eyes_brown, eyes_big, eyes_glowing, eyelashes], tags: [fancy], sound: sparkle}
  foggy: {is: glasses that are all steamed up, has: [eyes_blue, glasses, eyebrows, eyes_big], tags: [calm], sound: honk}
  gentle: {is: eyes as quiet as a rock pool, has: [eyes_green], tags: [calm, cute], sound: purr}
  fierce: {is: a stare that frightens sharks, has: [eyes_green, eyebrows, eyelashes, eyes_big, glasses], tags: [scary, strong], sound: roar}

mouths:
  gargling: {is: a throat like a plughole, has: [mouth_open, tongue], tags: [loud, messy], sound: bubbles}
  snapping: {is: jaws like a mousetrap, has: [monster_mouth, teeth, fangs], tags: [scary, strong], sound: crunch}
  singing: {is: a song that makes ships bump into things, has: [lipstick, mouth_open, teeth, smile], tags: [fancy, loud], sound: howl}
  pouting: {is: lips like a sulky trout, has: [lipstick], tags: [grumpy, cute], sound: pop}
  barnacle: {is: a beard with shellfish living in it, has: [beard, moustache], tags: [smelly, grumpy], sound: crunch}
  foghorn: {is: a voice that rattles the lighthouse, has: [mouth_open, beard, moustache], tags: [loud], sound: honk}
  squirting: {is: a spout that gets you in the ear, has: [smile, mouth_open], tags: [silly, messy], sound: drip}
  sardine: {is: breath like a very old tin, has: [mouth_open, tongue, moustache, teeth], tags: [smelly], sound: burp}
  chattering: {is: teeth that have been in the water too long, has: [teeth, moustache], tags: [silly], sound: clank}
  swallowing: {is: a mouth that could take a rowing boat, has: [monster_mouth, mouth_open, tongue, teeth, fangs], tags: [scary, strong], sound: slurp}
  laughing: {is: a big jolly laugh in a big jolly beard, has: [beard, smile, teeth, mouth_open], tags: [cute, loud], sound: giggle}
  sponge: {is: a soft smile that drips when you press it, has: [smile], tags: [calm, cute], sound: squelch}
  slurping: {is: a tongue like a wet flannel, has: [monster_mouth, tongue, smile], tags: [messy], sound: slurp}
  noodle: {is: a beard made of wriggling eels, has: [monster_mouth, beard, tongue], tags: [scary, silly], sound: wobble}
  polite: {is: a neat moustache that knows the tides, has: [moustache, smile], tags: [clever, calm], sound: whistle}

challenges:
  the worst lifeguard on the beach: [calm, silly]
  the captain of the smelliest ship: [smelly, strong]
  the thing that touched your foot in the sea: [scary]
  the best at sandcastles: [clever, fancy]
  the one who stole your chips: [messy, loud]
  the teacher at fish school: [clever, grumpy]
  the prettiest thing in the rock pool: [cute, fancy]
  the one who pulled the plug out of the sea: [silly, strong]
  the dentist for sharks: [strong, clever]
  the noisiest one in the submarine: [loud]
  the guard of the treasure chest: [scary, strong]
  the one who hates getting wet: [grumpy]
  the best bath toy: [cute, silly]
  the singer in a band of prawns: [loud, fancy]
  the cook who only makes seaweed: [smelly, messy]
  the sleepiest lighthouse keeper: [calm]
  the worst one to sit next to on a boat: [messy, smelly]
  the ruler of all the puddles: [fancy, silly]
  the babysitter for a thousand tadpoles: [calm, strong]
  the monster who can't swim: [scary, cute]
