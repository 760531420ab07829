# The built-in theme. Your own theme has the same layout, and needs only what you want to change.
format: 1

figures:
  purple:
    flavour: toe jam
    is: the squishy fluff that hides between your toes
    sound: squelch
    jokes: [Fresh from between a giant's toes., It still has the fluff on it., Your cone just wiggled its little toe., Scraped by hand from the finest wellies., It comes with a free sock., This little piggy went in the freezer., Aged for a month in a football boot., You may find a toenail. That's the crunchy bit.]
  green:
    flavour: snail slime
    is: the shiny goo that a snail leaves behind
    also: [snail, slime]
    sound: slurp
    jokes: [Your cone is leaving a trail., It took the snails all week to deliver it., Lick it slowly. Very slowly., It sticks to the roof of your mouth until Friday., Made by real snails on their day off., It stretches all the way to the door., Your cone is climbing up the window., It goes down very easily. Too easily.]
  orange:
    flavour: crunchy earwax
    is: the sticky stuff from inside an ear, baked until crispy
    also: [earwax]
    sound: crunch
    jokes: [I hear it's delicious., An elephant saved it up just for you., "Pardon? I can't hear you over the crunching.", Dug out fresh this morning., You could make a candle out of that., It's from a rabbit. They have plenty., Left ear today. That's the good one., Hold it to your ear and it tries to get back in.]
  blue:
    flavour: whale burp
    is: what comes up when a whale eats too fast
    also: [burp]
    sound: burp
    jokes: [It smells of very old fish., Your cone says excuse me., Hold on tight or it will float away., It took three boats to catch that one., There's a little bit of anchor in it., Eat it quickly before it pops., The whale says he feels much better now., It's the only flavour you can hear.]
  yellow:
    flavour: stinky cheese
    is: cheese that has been left in a boot all summer
    also: [cheese]
    sound: buzz
    jokes: [The flies are forming a queue., Even the mice ran away., Please hold your nose while you lick., It walked here by itself., That's not fur. Well it is., Somebody open a window., It's older than your granny., It has just been asked to leave the bus.]

features:
  hat: {part: head, name: a hat, words: [hat, hats, cap, helmet]}
  hair: {part: head, name: hair, any_of: [hair_red, hair_blond, hair_brown, hair_black, hair_white, hair_long]}
  girl: {part: head, name: a girl's head, words: [girl, lady, woman, female], only_if_used: true}
  boy: {part: head, name: a boy's head, words: [boy, man, male], only_if_used: true}
  horns: {part: head, name: horns, words: [horn]}
  animal: {part: head, name: an animal head, words: [animal, creature], any_of: [dog, cat, bird, fish]}
  person: {part: head, name: a person's head, words: [person, human]}
  robot: {part: head, name: a robot head, words: [robot, machine]}
  bald: {part: head, name: a bald head, words: [bald]}
  magic: {part: head, name: magic powers, words: [magic, magical]}
  fur: {part: head, name: fur, words: [furry, fluffy]}
  ears: {part: head, name: big ears, words: [ears, pointy ears]}
  crown: {part: head, name: a crown, words: [crown, tiara]}
  earrings: {part: head, name: earrings, words: [earring, jewelry]}
  antennas: {part: head, name: antennas, words: [antenna, antennae]}
  hair_red: {part: head, name: red hair, words: [ginger hair, orange hair, ginger, redhead, hair is red]}
  hair_blond: {part: head, name: blonde hair, words: [blonde, yellow hair, golden hair, fair hair, hair is blonde]}
  hair_brown: {part: head, name: brown hair, words: [brunette, hair is brown]}
  hair_black: {part: head, name: black hair, words: [dark hair, hair is black]}
  hair_white: {part: head, name: white hair, words: [grey hair, hair is white]}
  hair_long: {part: head, name: long hair}
  nose: {part: head, name: a nose, words: [nose], any_of: [nose_big], only_if_used: true}
  nose_big: {part: head, name: a big nose, words: [big nose, long nose, huge nose, large nose, nose is big], only_if_used: true}
  wings: {part: head, name: wings, only_if_used: true}
  whiskers: {part: head, name: whiskers, only_if_used: true}
  tail: {part: head, name: a tail, words: [tail], only_if_used: true}
  tentacles: {part: head, name: tentacles, only_if_used: true}
  scales: {part: head, name: scales, words: [scaly], only_if_used: true}
  dog: {part: head, name: a dog's head, words: [dog, puppy, doggy], only_if_used: true}
  cat: {part: head, name: a cat's head, words: [cat], only_if_used: true}
  bird: {part: head, name: a bird's head, words: [bird, beak, feathers], only_if_used: true}
  fish: {part: head, name: a fish's head, words: [fish, fins], only_if_used: true}
  glasses: {part: eyes, name: glasses, words: [specs, spectacles, goggles, sunglasses]}
  eyes_brown: {part: eyes, name: brown eyes, words: [brown eyed, eyes are brown]}
  eyes_blue: {part: eyes, name: blue eyes, words: [blue eyed, eyes are blue]}
  eyes_green: {part: eyes, name: green eyes, words: [green eyed, eyes are green]}
  eyebrows: {part: eyes, name: eyebrows, words: [bushy eyebrows]}
  eyelashes: {part: eyes, name: eyelashes, words: [lashes, long eyelashes]}
  eyes_big: {part: eyes, name: big eyes, words: [large eyes, huge eyes]}
  eyes_glowing: {part: eyes, name: glowing eyes, words: [shiny eyes]}
  teeth: {part: mouth, name: teeth, words: [tooth, big teeth], any_of: [fangs]}
  tongue: {part: mouth, name: a tongue sticking out, words: [tongue]}
  beard: {part: mouth, name: a beard, words: [beard, bearded]}
  moustache: {part: mouth, name: a moustache, words: [moustache]}
  facial_hair: {part: mouth, name: facial hair, words: [beard or moustache, beard or a moustache], any_of: [beard, moustache], only_if_used: true}
  monster_mouth: {part: mouth, name: a monster mouth, words: [monster mouth, monster, monster mouths, monster teeth]}
  smile: {part: mouth, name: a smile, words: [smile, smiling, grin, happy]}
  mouth_open: {part: mouth, name: an open mouth, words: [open mouth]}
  fangs: {part: mouth, name: fangs, words: [sharp teeth, pointy teeth]}
  lipstick: {part: mouth, name: lipstick}

# A head's description stands alone. Those of eyes and mouths follow "with".
heads:
  robot: {is: cold as a spoon and rattling with loose screws, has: [robot, bald, antennas], tags: [clever, strong], sound: clank}
  pirate: {is: salty and soggy under a hat full of crabs, has: [hat, person, hair, hair_black, hair_long, earrings, boy, nose], tags: [smelly, scary], sound: creak}
  wizard: {is: very dusty under a hat that mutters, has: [hat, person, hair, hair_white, hair_long, magic, boy, nose, nose_big], tags: [clever, fancy], sound: sparkle}
  dragon: {is: hot and scaly and smelling of burnt toast, has: [animal, horns, bald, magic, ears, nose, nose_big, wings, tail, scales], tags: [scary, loud], sound: roar}
  princess: {is: smooth as soap with jam on her crown, has: [person, hair, hair_blond, hair_long, crown, earrings, girl, nose], tags: [fancy, cute], sound: sparkle}
  cowboy: {is: leathery as a boot with beans in his hat, has: [hat, person, hair, hair_brown, ears, boy, nose], tags: [smelly, strong], sound: gallop}
  viking: {is: itchy and enormous with a sausage on each horn, has: [hat, person, horns, hair, hair_red, hair_long, boy, nose, nose_big], tags: [loud, strong], sound: thump}
  granny: {is: soft as a dumpling and smelling of peppermints, has: [person, hair, hair_white, earrings, girl, nose], tags: [calm, cute], sound: creak}
  alien: {is: wobbly as jelly and humming like a fridge, has: [bald, antennas, ears], tags: [silly, clever], sound: wobble}
  octopus: {is: slippery all over and stuck to the ceiling, has: [animal, bald, tentacles], tags: [messy, silly], sound: bubbles}
  tiger: {is: warm and furry and chewing your slipper, has: [animal, fur, ears, nose, whiskers, tail, cat], tags: [scary, grumpy], sound: roar}
  unicorn: {is: silky and sticky with spilled glitter, has: [animal, fur, horns, magic, hair, hair_blond, hair_long, ears, nose, wings, tail], tags: [cute, fancy], sound: gallop}
  snowman: {is: freezing cold and dripping into his own hat, has: [hat, bald, magic, boy, nose, nose_big], tags: [calm, messy], sound: drip}
  pumpkin: {is: hollow and bumpy and full of wet seeds, has: [bald], tags: [messy, smelly], sound: squelch}
  gorilla: {is: shaggy as a rug with banana in its hair, has: [animal, fur, hair, hair_black, nose, nose_big], tags: [strong, grumpy], sound: thump}

eyes:
  cuddly: {is: eyes as soft as warm marshmallows, has: [eyes_brown, eyes_big, eyelashes], tags: [cute, calm], sound: purr}
  sleepy: {is: eyelids as heavy as wet towels, has: [eyes_blue, eyelashes], tags: [calm], sound: snore}
  winking: {is: one eye that flaps like a letterbox, has: [eyes_green, eyelashes, eyebrows], tags: [silly, cute], sound: pop}
  enormous: {is: eyes that bounce like beach balls, has: [eyes_blue, eyes_big], tags: [silly, strong], sound: boing}
  grumpy: {is: eyebrows like two cross hedgehogs, has: [eyes_brown, eyebrows], tags: [grumpy], sound: creak}
  dizzy: {is: eyes that spin like a washing machine, has: [eyes_green, eyes_big, glasses], tags: [silly, messy], sound: wobble}
  sparkling: {is: eyes that fizz like lemonade, has: [eyes_blue, eyes_big, eyelashes, eyes_glowing], tags: [fancy, cute], sound: sparkle}
  nervous: {is: glasses that rattle with fright, has: [eyes_brown, eyes_big, glasses, eyebrows], tags: [silly], sound: wobble}
  laser: {is: eyes hot enough to make toast, has: [eyes_green, eyes_glowing], tags: [scary, strong], sound: zap}
  genius: {is: glasses as thick as pancakes, has: [eyes_blue, glasses, eyebrows], tags: [clever], sound: beep}
  famous: {is: sunglasses and lashes that sweep the floor, has: [eyes_brown, glasses, eyelashes], tags: [fancy], sound: sparkle}
  tearful: {is: eyes that leak like an old tap, has: [eyes_blue, eyes_big, eyebrows, eyelashes], tags: [messy], sound: drip}
  suspicious: {is: squinty eyes that know who ate the biscuits, has: [eyes_green], tags: [grumpy, clever], sound: creak}
  bossy: {is: pointy glasses that tell you to sit up, has: [eyes_green, glasses, eyebrows, eyelashes], tags: [grumpy, loud], sound: whistle}
  electric: {is: goggles that crackle and make your hair stand up, has: [eyes_brown, eyes_big, glasses, eyes_glowing], tags: [scary, loud], sound: zap}

mouths:
  purring: {is: a smile that rumbles like a happy tractor, has: [smile, moustache], tags: [cute, calm], sound: purr}
  giggling: {is: a giggle that won't switch off, has: [smile, teeth, mouth_open], tags: [silly, cute], sound: giggle}
  drooling: {is: enough dribble to fill a paddling pool, has: [monster_mouth, tongue, mouth_open], tags: [messy, smelly], sound: slurp}
  roaring: {is: a roar that blows your socks off, has: [monster_mouth, teeth, fangs, mouth_open, beard], tags: [scary, loud], sound: roar}
  whistling: {is: a moustache that whistles like a kettle, has: [moustache], tags: [calm, loud], sound: whistle}
  burping: {is: burps that taste of last Tuesday, has: [beard, mouth_open], tags: [smelly, loud], sound: burp}
  yawning: {is: a yawn big enough to park a bus in, has: [teeth, mouth_open, beard, moustache], tags: [calm], sound: snore}
  chomping: {is: teeth that have just eaten the table, has: [monster_mouth, teeth, fangs, smile], tags: [scary, strong], sound: crunch}
  opera: {is: a high note that cracks the windows, has: [lipstick, teeth, mouth_open], tags: [fancy, loud], sound: howl}
  kissing: {is: big wet lips like a sink plunger, has: [lipstick], tags: [cute, messy], sound: pop}
  mumbling: {is: a beard so thick the words get lost in it, has: [beard, moustache], tags: [grumpy, clever], sound: wobble}
  sneezing: {is: a sneeze that sprays the whole street, has: [moustache, mouth_open, tongue], tags: [messy, loud], sound: sneeze}
  howling: {is: a howl that wakes up the moon, has: [monster_mouth, teeth, fangs, mouth_open, tongue], tags: [scary, loud], sound: howl}
  raspberry: {is: a flappy tongue that makes rude noises, has: [tongue, smile], tags: [silly], sound: buzz}
  toothpaste: {is: a minty grin that foams into its beard, has: [teeth, smile, beard, tongue], tags: [fancy, messy], sound: bubbles}

challenges:
  the world's worst dentist: [scary, messy]
  the best babysitter for a baby crocodile: [strong, calm]
  the last one you'd want in your bath: [smelly, scary]
  the noisiest librarian: [loud, clever]
  the monster who is scared of you: [cute, silly]
  the king of the rubbish dump: [smelly, fancy]
  the grumpiest birthday clown: [grumpy, silly]
  the worst at hide and seek: [loud, smelly]
  the best one to sing you to sleep: [calm, cute]
  the messiest spaghetti eater: [messy]
  the new head teacher: [grumpy, clever]
  the fanciest guest at a mud party: [fancy, messy]
  the strongest ballet dancer: [strong, fancy]
  the thing that lives under the sofa: [smelly, scary]
  the worst tooth fairy: [loud, scary]
  the pop star with no fans: [loud, fancy]
  the inventor of the chocolate umbrella: [clever, messy]
  the sleepiest superhero: [calm, strong]
  the one who ate all the cake: [messy, cute]
  the scariest lunch lady: [scary, grumpy]
  the captain of a sinking bathtub: [silly, strong]
  the cutest bank robber: [cute, clever]
  the worst hairdresser in town: [messy, scary]
  the winner of the smelly sock contest: [smelly]
  the bus driver on the moon: [silly, clever]
  the best guard for your sweets: [scary, strong]
  the worst one to share a tent with: [smelly, loud]
  the queen's secret pet: [fancy, cute]
  the first one to laugh at a wedding: [silly, loud]
  the doctor for poorly dinosaurs: [clever, strong]
  the one who got up on the wrong side of the bed: [grumpy]
  the world's least secret spy: [loud, silly]
  the waiter who drops everything: [messy, fancy]
  the teddy bear's bodyguard: [strong, cute]
  the ghost who can't scare anyone: [cute, calm]
  the champion of doing nothing: [calm]
  the chef who cooks with worms: [smelly, messy]
  the worst alarm clock: [calm, silly]
  the neighbour who keeps your ball: [grumpy, scary]
  the professor of bottom noises: [clever, smelly]
  the star of a shampoo advert: [fancy]
  the goalkeeper for the jelly team: [silly, strong]
