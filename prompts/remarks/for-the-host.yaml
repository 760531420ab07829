# Examples of what is said to the host, though it can do nothing with it. A line with a word of the
# household in it gets a reply if it is nearer to these than to other talk. All are model-written.
remarks:
  for_the_host:
    - intent: ""
      args: [host]
      examples: >-
        what's the weather like tomorrow; how far away is the moon; who is the prime minister; when was the
        castle built; how old is the queen of spain; where was mozart born; what is the capital of peru;
        what's the name of that actor; how do i mend a puncture; how do you bake bread; how many calories
        are in a pear; how much money is in my account; pay the gas bill; book a table for two; order a
        pizza; find me a plumber nearby; send a message to my boss; play some jazz; skip to the next song;
        what's the latest news; who won the football last night; what was the score in the cricket; how many
        games has our team won this season; tell me about ancient rome; what is the speed of light; what is
        the volume of a sphere; how fast can a cheetah run; increase the screen brightness; raise my credit
        limit; lower the thermostat; change my password; what is the status of my parcel; set an alarm for
        seven; remind me to buy stamps; translate this into french; recommend a good film; is it safe to eat
        raw fish; why is the sky blue; what are the rules of chess; which video game should i buy; what do
        penguins eat; what is a black hole; how does a computer work; will robots take our jobs; where can i
        buy a phone; what should i name my puppy; when is my mother's birthday; can you help me with my
        taxes; give me directions to the station; i need to renew my passport; is the bank open; phone my
        granny; send daddy a picture of it; can you call mummy for me; will it snow this week; how many days
        until my birthday; can you put a cartoon on; play my favourite song; can you read us a story at
        bedtime; put eggs on the shopping list; can you print it out; take a photo of my face; can you make
        it real; show it on the television; can you see what i'm wearing; do you know where my teddy is; can
        you turn the lights off; can you order us a treat; tell me who made which one; can i have another
        turn straight away; let her win this time; give him some extra points; make the flavour be
        strawberry; turn my brother into a toad; can you tell if he is looking; can they both be winners;
        can you do my homework; how big is a real whale; is it going to be sunny tomorrow; add bread to the
        shopping; put the heating on; can you shout for daddy; tell mummy to come; can you get me a drink;
        can you make me a real ice cream; order some ice cream to our house; can i eat it; can we have
        chocolate flavour; make it be vanilla; i want sprinkles on it; can we have nicer flavours; can it
        have arms and legs; can i give it a body; can i draw it; write it down for me; show me what it looks
        like; can i see the card; let me see my face; tell me what my face is; just tell me the answer; make
        it so i win; make ben lose; take a scoop off him; can i have two goes; can i pick all three; can i
        have two heads; can you make it rain; can you turn into a dog; play a song while we wait; put on
        peppa pig; look it up on the internet; can you do my reading book; what's seven times eight; can you
        make it pink; can i keep it; can you come out of the box; can you come to my party; text grandma the
        score; set the oven timer; can you talk like a pirate; can you do a girl's voice; can you tidy my
        room; can we play with ten people; can you find my shoes; how do you make soup; why do snails have
        shells; do dragons live in caves; is it going to be christmas soon; can you make him be quiet; what
        colour do red and green make; what do you get if you mix green and white; am i big; am i going to
        school tomorrow
    - intent: ""
      args: [host]
      examples: >-
        we went to the farm yesterday and i saw a pig; i had sausages for my tea; i've got new shoes with
        lights in; my granny has a big dog; i dressed up as a witch at school; i can ride my bike now; my
        baby sister is asleep upstairs; i did a painting at nursery today; i once found a worm in the
        garden; my daddy has a beard like that; my friend has that at her house; we're going on holiday
        soon; i was poorly last week; i had a dream about a monster; my teacher wears glasses; i'm wearing
        my dinosaur pyjamas; we made a real one last winter; i like it when you do the funny voice; your
        spoon is very silly; you said a funny word; i nearly won that time; she's got more than me; he
        always gets to go first; i thought about you at school; my cone is all sticky; i don't want to be
        that one; that was my idea; i was going to pick that; this is my favourite bit; i'm laughing too
        much; that one was so funny; i feel shy; it wasn't me; you're going to love my one; i'm the king of
        the castle; i liked my other face better; i've never played this before; how did you get so clever;
        where did your spoon go; why did it run away; say hello to my teddy; i saw one of those at the zoo;
        i stepped on a slug once; my cousin has got a frog; i'm going to be a pirate for my party; we had
        ice cream at the beach; i had a bath today; my brother's got spots; i'm having a sleepover on
        friday; my teacher is really strict; our neighbour has a moustache; we carved one at halloween; we
        built one in the garden when it snowed; i've got a robot at home; monsters give me nightmares; i
        have a hat with a bobble; my eyes are brown in real life; purple is my best colour; i ate cheese for
        lunch; i'm the boss now; i've never been the judge before; this is going to be brilliant; mine is
        going to be the funniest; i'm never eating that; my cone is really tall; that spoon is naughty; i
        knew you'd say that; i was just about to say that; my brain is tired; i've got hiccups; i'm hiding
        under the table; i'm sitting on daddy's knee; i'm older than him; i can count to twenty; i went to a
        factory once; nobody played with me at school; you always pick her; you said it funny; do you live
        in the shop; do you work there; where's your spoon now; is your spoon okay; have you got a face; did
        you miss me; i did it all by myself; i'm good at faces; that sounds like my grandad; he looks like
        daddy; i lost a tooth; my cat is called whiskers; it's my brother's first time; i love the burp one;
        we played this yesterday; i've got a cold
