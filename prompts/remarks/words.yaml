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

  description:
    frame: '(?:um,? |no,? (?:i (?:said|meant?) |it.s )|i (?:said|meant?) |okay,? |so |s?he says |you (?:have|need) to |you(?:.ve)? gotta |can you |i want you to )*(?:((?:my|the) challenge is|my challenges|my face is):? (?:(?:is|are|of) )?|((?:make|build|do) (?:me )?|(?:mine is|mine.s|i made|i built) )(?=an? |the |some)|i want (?=an? .* face))?'
    sign_off: '[,.]? (and )?(i.m |we.re )?ready[.!]?$'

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
    "1": [(me|myself|i), (brother|sister|friend|cousin|uncle|aunt|mother|father|son|daughter|wife|husband|partner|babysitter|grown up|adult|grandson|granddaughter|boy|girl|child|kid|toddler)]
    "2": ["[two] (parents|grandparents|twins)", (two|both) (brothers|sisters|friends|cousins|kids|children|boys|girls|sons|daughters|others|adults)]
    "3": [three (brothers|sisters|friends|cousins|kids|children|boys|girls|sons|daughters|others|adults)]
    "4": [four (brothers|sisters|friends|cousins|kids|children|others)]
  lessens:
    "": [quiet, quietly, quieter, soft, softly, softer, low, lower, faint, slow, slowly, slower, easy, easier, simple, simpler, less, down, "off", decrease, reduce, "false", wrong, incorrect]
  raises:
    "": [loud, loudly, louder, noisy, high, higher, fast, faster, quick, quickly, quicker, hard, harder, tricky, trickier, difficult, more, up, "on", increase, raise, "true", right, correct]
  denies:
    "": [not, don't, doesn't, didn't, isn't, aren't, can't, cannot, won't, couldn't, wouldn't, haven't, hasn't, never, without]
  twice: {"": [twice, times two]}
  so_many:
    "2": [two, "(a couple|a pair) [of]", double, both, two more, two are, two of them are]
    "3": [three, three are, three of them are]
    "4": [four, four are]
    "5": [five, all five are]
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
