# Flavours and faces from a haunted house, where nothing is very frightening.
format: 1

figures:
  purple:
    flavour: bat breath
    also: [bat]
    is: what puffs out when a bat yawns
    sound: whoosh
    jokes:
      - You have to eat it upside down.
      - He'd just had moths for lunch.
      - It squeaks when you lick it.
      - Your cone is flapping.
      - It keeps you up all night.
      - He hasn't brushed since last Halloween.
  green:
    flavour: goblin bogey
    also: [bogey]
    is: something that a goblin found up his nose
    sound: squelch
    jokes:
      - Picked this morning.
      - He was saving that one.
      - It rolls into a lovely ball.
      - There's plenty more where that came from.
      - Please don't wipe it under the table.
      - It won a prize at the goblin fair.
  orange:
    flavour: rotten pumpkin
    also: [pumpkin]
    is: a pumpkin that was left on the step until spring
    sound: burp
    jokes:
      - It's still smiling, just about.
      - You can drink it through a straw.
      - The candle's in there somewhere.
      - It used to be a coach.
      - It's wearing a little fur coat.
      - It sighed when I scooped it.
  blue:
    flavour: cobweb crunch
    also: [cobweb]
    is: old spider webs, with the flies left in
    sound: crunch
    jokes:
      - The spider would like a word.
      - It's like candyfloss, with legs.
      - Those aren't raisins.
      - It took her all night to knit that.
      - It tickles on the way down.
      - Fresh from behind the wardrobe.
  yellow:
    flavour: monster toothpaste
    also: [toothpaste]
    is: what monsters use to keep their teeth nice and dirty
    sound: slurp
    jokes:
      - It turns your teeth a lovely brown.
      - Nine out of ten monsters spit it out.
      - It's sprout flavour.
      - It's been used only twice.
      - It puts hairs on your tongue.
      - Squeeze it and it growls.

features:
  bones: {part: head, name: bones showing, words: [bones, bony]}
  cape: {part: head, name: a cape, words: [cape, cloak]}
  warts: {part: head, name: warts, words: [wart, spots]}

heads:
  witch: {is: warty and late for her broomstick test, has: [person, girl, hat, nose, nose_big, hair, hair_long, hair_black, magic, warts, cape], tags: [clever, scary], sound: giggle}
  vampire: {is: chilly and polite and fond of ketchup, has: [person, boy, nose, hair, hair_black, cape, ears, wings], tags: [fancy, scary], sound: creak}
  ghost: {is: a damp sheet that is afraid of the dark, has: [bald, magic], tags: [calm, cute], sound: howl}
  skeleton: {is: rattly and always dropping bits, has: [bald, bones, hat], tags: [silly, loud], sound: clank}
  werewolf: {is: shaggy and hoping for a walk, has: [animal, dog, fur, nose, nose_big, tail, ears, whiskers], tags: [loud, smelly], sound: howl}
  zombie: {is: mouldy and looking for his other ear, has: [person, boy, nose, hair, hair_brown, bones, warts], tags: [smelly, messy], sound: squelch}
  spider: {is: tickly and wearing eight slippers, has: [animal, fur], tags: [scary, cute], sound: wobble}
  troll: {is: lumpy as porridge and twice as thick, has: [boy, nose, nose_big, horns, warts, ears, hair, hair_red], tags: [strong, grumpy], sound: thump}
  scarecrow: {is: stuffed with straw and one family of mice, has: [hat, nose, hair, hair_blond, hair_long], tags: [messy, silly], sound: crunch}
  raven: {is: glossy and gloomy and full of bad news, has: [animal, bird, wings, tail], tags: [grumpy, clever], sound: quack}
  toad: {is: cold and bumpy and waiting for a kiss, has: [animal, bald, warts, crown, magic], tags: [smelly, fancy], sound: ribbit}
  gargoyle: {is: made of stone and covered in pigeons, has: [bald, horns, wings, tail, ears, nose, scales], tags: [strong, calm], sound: thump}
  duchess: {is: three hundred years old and full of moths, has: [person, girl, nose, hair, hair_white, crown, earrings, cape], tags: [fancy, grumpy], sound: sneeze}
  panther: {is: silky and black and sitting on your homework, has: [animal, cat, fur, whiskers, tail, nose, magic], tags: [calm, clever], sound: purr}
  armour: {is: empty inside and clanking to the toilet, has: [robot, hat, bald, cape], tags: [loud, strong], sound: clank}

eyes:
  flickering: {is: eyes like two birthday candles, has: [eyes_brown, eyes_glowing], tags: [calm, cute], sound: sparkle}
  hypnotic: {is: eyes that swirl until you feel like a chicken, has: [eyes_green, eyes_big, eyes_glowing], tags: [scary, clever], sound: wobble}
  terrified: {is: eyebrows that have run up into the hair, has: [eyes_blue, eyes_big, eyebrows], tags: [silly], sound: boing}
  gloomy: {is: eyes like a wet weekend, has: [eyes_blue, eyelashes, eyebrows], tags: [grumpy], sound: drip}
  rolling: {is: eyes that fall out and go under the sofa, has: [eyes_green, eyes_big, eyelashes], tags: [messy, silly], sound: pop}
  cracked: {is: glasses that looked in the mirror, has: [eyes_brown, glasses], tags: [messy], sound: crunch}
  moonlight: {is: eyes as pale as milk, has: [eyes_blue, eyes_glowing, eyelashes], tags: [fancy, calm], sound: howl}
  sneaky: {is: eyes that follow you round the room, has: [eyes_green, eyebrows], tags: [scary, clever], sound: creak}
  caterpillar: {is: eyebrows that crawl about, has: [eyes_brown, eyebrows, eyes_big, eyelashes], tags: [silly, cute], sound: wobble}
  invisible: {is: glasses with nothing behind them, has: [glasses, eyes_big], tags: [scary], sound: whoosh}
  velvet: {is: lashes like theatre curtains, has: [eyes_brown, eyelashes, eyes_big, glasses], tags: [fancy], sound: purr}
  lightning: {is: goggles that flash and go bang, has: [eyes_blue, glasses, eyes_glowing, eyebrows], tags: [loud, strong], sound: zap}
  pickled: {is: eyes like onions in a jar, has: [eyes_green, glasses, eyelashes], tags: [smelly], sound: bubbles}
  drowsy: {is: eyes that have been up all night, has: [eyes_brown, eyelashes], tags: [calm, grumpy], sound: snore}
  library: {is: little glasses that say shush, has: [eyes_green, glasses, eyebrows, eyelashes], tags: [clever, grumpy], sound: whistle}

mouths:
  cackling: {is: a laugh like a hen on a trampoline, has: [mouth_open, smile, teeth, lipstick], tags: [loud, silly], sound: giggle}
  moaning: {is: a groan like an old door, has: [mouth_open, beard], tags: [grumpy, loud], sound: creak}
  hissing: {is: a tongue like a leaky tyre, has: [monster_mouth, tongue, fangs, teeth], tags: [scary], sound: whoosh}
  gummy: {is: a smile that has left its teeth in a glass, has: [smile, tongue], tags: [cute, silly], sound: squelch}
  screaming: {is: a shriek that peels the wallpaper, has: [mouth_open, tongue, lipstick, teeth], tags: [loud, scary], sound: howl}
  mouldy: {is: a beard with mushrooms in it, has: [beard, moustache], tags: [smelly, messy], sound: squelch}
  nibbling: {is: two little fangs for eating biscuits, has: [fangs, teeth, smile], tags: [cute], sound: crunch}
  growling: {is: a rumble like a hungry drain, has: [monster_mouth, teeth, fangs, beard, mouth_open], tags: [scary, strong], sound: roar}
  hiccup: {is: a moustache that jumps every few seconds, has: [moustache, mouth_open], tags: [silly], sound: pop}
  cabbage: {is: breath that wilts the flowers, has: [mouth_open, tongue, beard, moustache], tags: [smelly], sound: burp}
  stitched: {is: a smile that was sewn on crooked, has: [monster_mouth, smile], tags: [scary, calm], sound: creak}
  charming: {is: a curly moustache and lovely manners, has: [moustache, smile, teeth], tags: [fancy, clever], sound: sparkle}
  muttering: {is: a beard that practises spells, has: [beard], tags: [clever, grumpy], sound: wobble}
  slobbering: {is: a tongue like a wet doormat, has: [monster_mouth, tongue, mouth_open, smile], tags: [messy], sound: slurp}
  poison: {is: shiny lips that taste of sour apples, has: [lipstick, smile], tags: [fancy, scary], sound: bubbles}

challenges:
  the least scary thing in the haunted house: [cute, calm]
  the one who lives under the stairs: [scary, smelly]
  the head teacher at monster school: [grumpy, clever]
  the worst at creeping up on people: [loud]
  the best dancer at the midnight ball: [fancy]
  the one who fell in the cauldron: [messy, silly]
  the babysitter for a baby werewolf: [strong, calm]
  the one who ate all the trick or treat sweets: [messy, cute]
  the dentist for vampires: [clever, scary]
  the one who is scared of their own shadow: [silly, cute]
  the cook at the swamp cafe: [smelly, messy]
  the one who can't get to sleep in the daytime: [grumpy]
  the winner of the ugly baby contest: [cute, scary]
  the one who carries the castle upstairs: [strong]
  the inventor of the silent scream: [clever, silly]
  the noisiest thing in the attic: [loud, scary]
  the king of the cobwebs: [fancy, smelly]
  the worst one to find in your wardrobe: [scary, loud]
  the one who tucks the ghosts in: [calm]
  the wizard's worst mistake: [silly, messy]
