# Each is what the host asks, its reply to any voice, and its reply to silence.
lines:
  wacky-faces:
    # The Director's ears are covered. The bell comes next.
    call_her_back:
      invites:
        - ["All done! Builders, shout for {player}!", "That should do it.", "I'll ring, then."]
        - ["Finished! Builders, make a racket for {player}!", "What a din!", "Bell it is."]
        - ["Builders, roar, so {player} knows we're done!", "My wires are rattling.", "Leave it to me."]
    # Everybody makes every face's noise, or it would tell who built which.
    its_noise:
      invites:
        - ["Everybody, make the {head}'s noise!", "{sound} Just like that!", "{sound} Like that."]
        - ["Give the {head} a cheer!", "It's blushing.", "{sound} It cheers itself."]
        - ["How does the {head} laugh?", "*giggle* That's the one.", "*giggle* Like that."]
        - ["Everybody, say hello to the {head}!", "{sound} It says hello back.", "{sound} It waves anyway."]
        - ["Can you sing like the {head}?", "It's asked for your autograph.", "{sound} Nor can it."]
        - ["Scream, the {head} is behind you!", "*thump* You scared it!", "So brave."]
        - ["What does the {head} say for breakfast?", "{sound} With toast.", "{sound} That, I think."]
    muck_in:
      invites:
        - ["The factory has stopped. Make an engine noise!", "*clank* Off it goes again!", "*thump* A kick does it too."]
        - ["An ear is loose. Shout bang, and I'll hammer!", "*thump* Ow. But it's on.", "*squelch* I'll use jam."]
        - ["The noses are escaping! Call them back!", "*honk* All back in the bucket.", "*sneeze* They're running. Noses do."]
        - ["The glue needs stirring. Do the sloshing noise!", "*squelch* Lovely and lumpy.", "*squelch* There goes my sleeve."]
        - ["Be the factory whistle! Toot toot!", "*whistle* All the eyebrows jumped.", "*whistle* That's the spare one."]
        - ["The spare eyes are asleep. Wake them up!", "*pop* *pop* Now they're all staring.", "*snore* I'll use the awake ones."]
        - ["The spare mouths won't hush. Tell them off!", "Not a peep. *burp* Well, one.", "*giggle* They're telling jokes."]
        - ["The paint is wet. Blow on it, nice and loud!", "*whoosh* Dry! And so is my tea.", "*drip* Drips are in fashion."]
        - ["A wig is crawling away. Growl at it!", "It's back on its stand.", "It's moved in with the mop."]
        - ["Help me lift this huge chin. Shout heave!", "*thump* What muscles!", "*thump* That was my foot."]
    drum_roll:
      invites:
        - ["Who built it? Drum roll, with your mouths!", "Ooh!", "*thump* *thump*"]
        - ["We have a winner! Everybody, be the trumpets!", "How grand!", "*honk*"]
        - ["Everybody say ooh, for the winning face!", "I know!", "Speechless!"]
