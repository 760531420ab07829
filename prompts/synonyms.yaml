# A child's words for the things that can be chosen, in any theme. All are model-written.
# Before the semicolon are other names for the same thing. After it is what it is like, or what she
# might take it for. Endings don't matter: "sparkly" is "sparkling" already.
words:
  around_a_description: >-
    a an the one ones something someone some any them those with what what's that that's who who's
    which has have got is are wearing wears looks look looking like this these and of sort really
    very so super all lots on in it its his her my me i to be for goes go says does do can makes made
    out from you said mr mister best other was wins winner thing thingy guy
  endings: iest ing est ies ful ish ey ie ed er es y s e
  synonyms:
    # The kinds of part.
    eyes: eye eyeballs peepers
    mouth: lips gob
    head: noggin

    # Games and levels.
    cream: ; yucky flavours lolly cone food
    easy: simple; baby gentle
    tricky: challenging; big grown expert

    # Moods and features.
    scary: ; spooky creepy frightening monster mean evil bad baddie fierce horrible nasty scariest villain
    cute: ; pretty sweet nice lovely friendly adorable kind beautiful baby cutest
    silly: ; funny goofy crazy wacky weird daft cheeky mad clown
    clever: ; smart brainy wise nerdy
    strong: ; tough powerful mighty superhero muscles
    smelly: ; stinky pongy gross yucky poo disgusting pooey
    messy: ; dirty sloppy gross yucky mucky slimy disgusting
    fancy: ; pretty posh beautiful royal glamorous
    calm: ; quiet peaceful relaxed gentle
    loud: ; noisy shouty shouting yelling
    grumpy: angry cross mad moody; mean frowning sulky
    big: ; huge giant large massive enormous wide biggest
    smile: ; happy grin cheerful
    teeth: ; tooth gnashers bite
    fangs: ; sharp pointy spiky vampire bite
    tongue: ; licking poking
    fur: ; fluffy hairy fuzzy soft
    glowing: ; shiny bright light flashing
    lipstick: ; red pink makeup lips
    wings: ; fly flappy
    horns: ; spiky pointy
    crown: ; queen king royal
    magic: ; spells wand
    tentacles: ; legs arms wiggly
    glasses: ; specs
    dog: ; woof
    cat: ; kitty kitten meow
    bird: ; birdie tweet
    animal: ; pet

    # The usual theme.
    robot: machine android droid; metal silver grey beep boop tin computer transformer clanky
    pirate: buccaneer; captain arr ahoy patch treasure ship sailor parrot
    wizard: magician sorcerer warlock; witch old purple
    dragon: dragony; dinosaur dino monster fire breathing lizard crocodile green red roar
    princess: ; queen prince fairy pink dress mermaid castle
    cowboy: cowgirl sheriff; yeehaw horse lasso farmer cow howdy western
    viking: ; warrior knight soldier fighter helmet
    granny: grandma nana nan gran grandmother nanna; old grandpa grandad wrinkly
    alien: martian; space spaceman monster green ufo
    octopus: squid octo; sea eight jellyfish fish purple pink spider suckers slimy
    tiger: kitty kitten pussycat; lion stripy orange leopard cheetah roar rawr jungle
    unicorn: horse pony horsey; rainbow pink white sparkly glitter neigh
    snowman: snow frosty; cold white winter christmas ice icy frozen carrot melting
    pumpkin: lantern squash; halloween orange round vegetable
    gorilla: monkey ape chimp chimpanzee; banana black brown bear jungle kong big
    cuddly: huggy snuggly; teddy soft love puppy
    sleepy: tired drowsy dozy asleep; closed shut droopy bedtime nap snoring
    winking: blinking; shut closed
    enormous: giant ginormous gigantic massive; googly bouncy ball
    dizzy: spinning swirly twirly woozy; googly round wobbly spiral rolling
    sparkling: twinkly glittery shimmering; stars fizzy sparkles diamond pretty
    nervous: scared worried frightened afraid anxious; shy shaky
    laser: beam; zap pew shooting red hot fire robot burning
    genius: professor scientist; thick
    famous: celebrity superstar; star cool shades movie popstar rockstar
    tearful: crying sad weepy teary upset; wet watery leaky
    suspicious: sneaky squinty shifty; spy sly narrow detective
    bossy: strict; teacher telling angry cross
    electric: electricity lightning; zap spark shock buzzy thunder yellow
    purring: purr; cat kitty kitten meow
    giggling: laughing chuckling; haha tickly funny
    drooling: dribbling slobbery; spit wet drippy
    roaring: growling rawr; lion dinosaur tiger angry
    whistling: ; blowing tweet tune
    burping: belching; fart rude hiccup
    yawning: ; tired sleepy bored bedtime wide
    chomping: munching biting chewing crunching; eating hungry nom crocodile shark gobbling
    opera: singing singer; song music lala
    kissing: smoochy mwah; love duck pouty
    mumbling: muttering grumbling; whispering quiet
    sneezing: achoo atishoo; snotty cold sniffly bogey
    howling: awoo; wolf werewolf dog moon
    raspberry: ; rude fart blowing spitting berry strawberry fruit cheeky
    toothpaste: minty toothbrush; brushing clean foamy bubbly white dentist

    # Space.
    astronaut: spaceman spacewoman cosmonaut; space rocket moon suit
    martian: alien; mars green monster ufo
    android: robot droid cyborg; machine silver computer
    captain: commander; boss pilot leader pirate ship
    professor: scientist inventor; teacher doctor old grandpa
    empress: queen; princess king tall
    satellite: ; dish spaceship rocket spinning
    meteor: asteroid comet; rock star shooting fire fireball stone planet
    jelly: jello blob; wobbly slime goo jiggly pudding squishy octopus jellyfish
    poodle: ; curly pink white
    monkey: chimp ape gorilla; banana cheeky brown
    lizard: gecko reptile chameleon; dinosaur dragon crocodile snake green frog
    butterfly: moth flutterby; bug insect fairy pretty colourful rainbow
    mechanic: engineer; fixer fixing builder tools wrench
    toaster: toast; bread breakfast kitchen machine
    telescope: binoculars; far long zoom spyglass
    twinkling: sparkly glittery starry; star
    floating: drifting; flying balloon hovering
    frozen: icy freezing; cold snow frosty
    radar: scanner; beep spinning round
    volcano: lava; fire hot smoky angry exploding red
    dusty: dust; old grey
    magnetic: magnet; sticky spoons metal
    curious: nosy; peeking peeping wondering
    homesick: sad crying lonely; tears teary wet missing
    supersonic: speedy sonic; fast zoom quick windy racing
    evil: wicked; baddie villain naughty angry
    midnight: night; dark black cool planets stars shades
    triple: three; extra third lots
    dreamy: daydreaming; sleepy tired
    beeping: bleeping; boop robot truck
    vacuum: hoover; sucking
    fizzing: ; pop soda sparkler crackly
    humming: ; singing buzzing song
    gobbling: munching chomping; eating hungry nom biting
    countdown: counting; numbers blast rocket
    bubbling: ; blowing soup
    grumbling: complaining; moaning
    yodelling: ; singing song
    garlic: ; onion breath
    diamond: jewel gem; sparkly shiny bright crystal
    elastic: stretchy; long rubber bendy
    snoring: ; sleepy asleep tired
    zipper: zip; metal
    whispering: ; quiet shush secret tiny

    # The sea.
    mermaid: merman; princess fish
    sailor: seaman; pirate captain boat ship old fisherman
    lobster: crab; claws pinchy red snappy pincers shrimp prawn
    dolphin: porpoise; whale fish jumping flipper grey blue shark
    walrus: seal; tusks fat big brown
    turtle: tortoise; slow green old
    jellyfish: jelly; wobbly stingy squishy octopus pink
    diver: scuba; swimmer flippers swimming
    goldfish: ; orange gold
    seagull: gull; chips white duck
    submarine: sub; boat ship yellow metal
    urchin: ; prickly hedgehog ball pokey
    neptune: poseidon; god merman trident
    piranha: ; shark biting snappy teeth
    lifeguard: ; rescue swimmer beach saving pool
    salty: ; crusty
    pearly: ; white shiny marbles round
    lantern: lamp torch flashlight;
    snorkel: ; mask diving swimming shrimp
    seasick: queasy sick; poorly dizzy
    stormy: thunder; lightning angry cloud rainy
    periscope: ; submarine telescope spy pop
    fluttering: flappy; butterfly blinking
    bulging: ; googly popping egg bug sticking
    holiday: vacation; pineapple sunny beach cool summer shades
    leaky: dripping; wet water crying
    treasure: gold; coins sparkly money glittery pirate
    foggy: misty steamy cloudy; blurry
    gentle: ; kind soft nice friendly
    fierce: ; angry cross mad shark
    gargling: gurgling; bubbly water
    snapping: ; biting crocodile chomping shark
    singing: song; music lala
    pouting: sulky; sad kissy duck fish
    barnacle: ; shells crusty
    foghorn: horn; honk boat hooting
    squirting: spraying spitting; water splashing fountain whale
    sardine: ; fishy breath tin
    chattering: shivering; cold talking clacking
    swallowing: gulping; eating hungry whale big
    laughing: giggling; haha jolly
    sponge: ; squishy soft
    slurping: ; licking wet drinking
    noodle: spaghetti; pasta worms wiggly eels
    polite: ; manners posh nice neat

    # The haunted house.
    witch: ; broom broomstick wizard green cauldron
    vampire: dracula; bat blood fangs teeth
    ghost: spook phantom ghoul; boo white sheet floaty
    skeleton: skull skelly; bony white rattly
    werewolf: wolf; howling awoo monster
    zombie: ; brains dead green rotten mummy monster
    spider: tarantula; web legs eight bug crawly black
    troll: ogre goblin; monster giant bridge green
    scarecrow: ; straw farmer hay field
    raven: crow blackbird; black owl bat
    toad: frog; ribbit hopping green jumping
    gargoyle: statue; stone rock grey dragon monster
    duchess: ; queen princess granny grandma old
    panther: ; black leopard tiger lion
    armour: armor knight; metal sword shiny soldier clanky
    flickering: candle; fire flame
    hypnotic: hypnotising swirly spiral; spinning dizzy
    terrified: scared frightened afraid; shocked surprised worried
    gloomy: sad miserable unhappy; crying rainy
    rolling: ; falling marbles googly
    cracked: broken smashed;
    moonlight: moon; white pale night
    sneaky: shifty sly; spy following naughty
    caterpillar: ; worm bug wiggly fuzzy hairy
    invisible: ; disappearing empty nothing hidden
    velvet: ; soft curtains
    lightning: electric; thunder flash zap storm
    pickled: gherkin; onion jar sour
    drowsy: sleepy tired; droopy
    library: librarian; book reading shush teacher
    cackling: laughing giggling; witch haha chicken
    moaning: groaning; ghost whiny sad
    hissing: ; snake
    gummy: toothless gums; granny
    screaming: shrieking screeching; scared
    mouldy: moldy rotten; mushroom green
    nibbling: ; munching mouse rabbit bunny biscuit little
    growling: grr snarling; roaring bear angry
    hiccup: hic; burp jumping
    cabbage: ; vegetable lettuce breath green
    stitched: sewn; crooked
    charming: ; handsome curly polite prince
    muttering: mumbling; whispering spells
    slobbering: drooling dribbling; licking wet dog
    poison: toxic; apple sour
