# The words that remarks are worked out from, where no template has the sentence.
words:
  durations:
    # By how many minutes each is.
    units: {"1": [minutes, minute, mins, min], "60": [hours, hour, hrs, hr], "0.016666": [seconds, secs]}
    amounts: {"1": [a, an], "2": ["[a] couple [of]"], "3": [a few]}
    fractions:
      "0.25": ["[a] quarter [[of] an]"]
      "0.5": ["[a] half [[of] (a|an)]"]
      "0.75": ["three quarters [[of] an]"]
    and: and
    point: point
    between: [to, or]
    more: more
    # What the templates have in place of any length of time.
    stand_in: ten minutes
  # A number beside one of these is a change, and not a setting.
  steps: by notch notches step steps bit more times

  agreement:
    for: yes yeah yep yup yea aye true correct right accurate affirmative positive agree agreed confirm confirmed okay ok fine good great awesome perfect fact truth valid
    against: no nope nah nay false wrong incorrect untrue inaccurate negative negatory disagree lie mistaken invalid nada erroneous
    hedges: maybe perhaps might possibly or if whether know what's who why when where how which either neither
    # Alone they mean yes. Beside another word they only press it.
    emphatic: sure certainly absolutely definitely indeed totally exactly surely precisely certain
    around: >-
      that'd answer statement said completely entirely quite believe seems seem appears sounds sound
      case sir ma'am thanks thank way afraid vote gotta must you're most information hundred percent
      ahead from should rather

  # Each pair is the words for less, then the words for more.
  any_adjustment:
    changes:
      - down lower lowered decrease decreased reduce reduced drop limit less lessen diminish minimum
      - up higher raise raised increase increased boost more greater max maximum
    degrees: more less
    refusals: stop quit needn't shouldn't
    # These end the clause that a "not" belongs to.
    other_clauses: hear understand catch follow know but
    excess: too so
    # Alone, "very loud" says how things are, though "very slowly" asks.
    emphasis: very really so rather quite
    descriptions: you're it's that's is are game's why
    requests: want need like can could would will make be should
    around: >-
      your need needs must should set make put change adjust bring keep ahead level enough way far
      lot tad touch please possible can't didn't couldn't as rate notch notches step why than
      one two three four five six seven eight nine ten percent point half
  adjustments:
    volume:
      down: quieter
      up: louder
      set: volume
      subjects: volume loudness sound speaker speakers voice audio
      changes: [quieter softer whisper quieten, louder]
      qualities: [quiet quietly soft softly low faint, loud loudly noisy high shouting yelling]
      around: talk talking speak speaking speech hear
    speed:
      down: slower
      up: faster
      set: speed
      subjects: speed pace tempo rate
      changes: [slower, faster quicker quicken hurry]
      qualities: [slow slowly, fast quick quickly rapidly]
      around: talk talking speak speaking speech voice read reading things words understand
    level:
      down: easier
      up: harder
      subjects: difficulty
      changes: [easier simpler, harder trickier tougher]
      qualities: [easy simple babyish, hard tricky difficult tough complicated challenging]
      around: game's questions mode version
    effects:
      down: effects_off
      up: effects_on
      needs_a_subject: true
      subjects: effects effect noises sounds jingles beeps
      changes: [off mute disable stop no without silence rid remove skip enough, "on enable unmute want bring restore"]
      qualities: ["", ""]
      around: sound switch silly funny those these again back

  # Of a thing, in a player's own words.
  description:
    never_opens_with: >-
      where where's when why did have has is are am was were does don't can could will would shall
      may i i'm i'll i've we we're you you're he he's she she's they it's that's what what's how
      please mum mummy mom mommy dad daddy put sit come stop give pass go get leave wait look
      this that do who's whose my not nothing you'll you've done just count
    frame: '(?:um,? |okay,? |so |s?he says |you (?:have|need) to |you(?:.ve)? gotta |can you |i want you to )*(?:((?:my|the) challenge is|my challenges|my face is):? (?:(?:is|are|of) )?|((?:make|build|do) (?:me )?|(?:mine is|mine.s|i made|i built) )(?=an? |the |some)|i want (?=an? .* face))?'
    sign_off: '[,.]? (and )?(i.m |we.re )?ready[.!]?$'
    # "A monster that loves peas" and "the scariest one", but not "the bus is late".
    shape: '^(an?|something|someone|somebody|looks? like)\b|^(the )?(most|\w+est)\b|^the \w+ (who|that|with)\b|^who.*\b(most|\w+est)\b'

  between_names: and plus with also my our just only it's it is there's are we playing play going to be the little big baby
  never_names: later back tomorrow tonight soon when if not names again
  # A name that is said aloud is taken only if it is here, or in the settings, and is then checked.
  names: >-
    Aaron Abigail Adam Aisha Alex Alfie Ali Alice Amelia Amy Andrew Anna Archie Arthur Ava Bella Ben
    Benjamin Billy Bob Caleb Carlos Charlie Charlotte Chloe Chris Claire Connor Daisy Daniel David
    Dylan Eddie Edward Eleanor Eli Elijah Elizabeth Ella Ellie Elsie Emily Emma Eric Ethan Eva Evelyn
    Evie Fatima Felix Finn Florence Freddie Freya Gabriel George Grace Hannah Harper Harry Hazel
    Henry Holly Hugo Isaac Isabel Isabella Isla Ivy Jack Jackson Jacob Jake James Jamie Jasmine Jason
    Jenny Jessica Joe John Joseph Josh Joshua Julia Kate Katie Kevin Laura Layla Leah Leo Liam Lily
    Lisa Logan Lola Louis Lucas Lucy Luke Luna Maria Mary Mason Matilda Matthew Max Maya Megan Mia
    Michael Mike Millie Molly Muhammad Nathan Nina Noah Nora Oliver Olivia Omar Oscar Owen Paul
    Penny Peter Phoebe Poppy Priya Rachel Rosie Ruby Ryan Sam Samuel Sarah Scarlett Sebastian Sofia
    Sophie Stella Theo Thomas Tim Toby Tom Tommy Victoria William Zach Zara Zoe

lists:
  person:
    Daddy: [Daddy, my daddy]
    Dad: [Dad, my dad]
    Papa: [Papa]
    Mummy: [Mummy, my mummy]
    Mommy: [Mommy, my mommy]
    Mum: [Mum, my mum]
    Mom: [Mom, my mom]
    Mama: [Mama]
    Granny: [Granny, my granny]
    Grandma: [Grandma, my grandma]
    Nana: [Nana, nanny, my nana]
    Grandpa: [Grandpa, my grandpa]
    Grandad: [Grandad, granddad, my grandad]
    Auntie: [Auntie, aunty, my auntie]
  # How many people each stands for.
  company:
    "1": [(me|myself|i), (brother|sister|friend|cousin|uncle|aunt|mother|father|son|daughter|wife|husband|partner|babysitter|grown up|adult|grandson|granddaughter)]
    "2": ["[two] (parents|grandparents|twins)", (two|both) (brothers|sisters|friends|cousins|kids|children|boys|girls|sons|daughters|others|adults)]
    "3": [three (brothers|sisters|friends|cousins|kids|children|boys|girls|sons|daughters|others|adults)]
    "4": [four (brothers|sisters|friends|cousins|kids|children|others)]
  volume:
    "1": [one, ten percent]
    "2": [two, (twenty|20) percent]
    "3": [three, (thirty|30) percent]
    "4": [four, (forty|40) percent]
    "5": [five, (fifty|50) percent, half, halfway, medium]
    "6": [six, (sixty|60) percent]
    "7": [seven, (seventy|70) percent]
    "8": [eight, (eighty|80) percent]
    "9": [nine, (ninety|90) percent]
    "10": [ten, "([one|a] hundred|100) percent"]
  # A typed "1.5" reads as "one five".
  speed:
    "0.7": [zero point seven, point seven, zero seven]
    "0.8": [zero point eight, point eight, zero eight]
    "0.9": [zero point nine, point nine, zero nine]
    "1": [one, normal, regular, default, 1x]
    "1.2": [one point two, one two]
    "1.25": [one and a quarter, one point two five, one 25]
    "1.5": [one point five, one five, one and a half, one 5x]
    "1.8": [one point eight, one eight]
    "2": [two, double, 2x]
    "2.5": [two point five, two five, two and a half]
    "3": [three, triple, 3x]
    "4": [four]
    "5": [five]
