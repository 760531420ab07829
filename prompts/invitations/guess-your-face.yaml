# Each is what the host asks, its reply to any voice, and its reply to silence.
lines:
  guess-your-face:
    # For a part that has just been worked out.
    try_it_on:
      invites:
        - ["What noise goes with {part}? Let's hear it!", "{sound} That's it exactly.", "{sound} I think it's that."]
        - ["Say hello, like someone with {part}!", "Oh, it suits you!", "{sound} Shy, but very stylish."]
        - ["Give a cheer for {part}!", "{sound} It's ever so pleased.", "{sound} It cheered for itself."]
        - ["How would you laugh, with {part}?", "*giggle* Now you've started me off.", "A silent laugh. Very mysterious."]
        - ["Sing me a song about {part}!", "{sound} That will be a hit.", "{sound} That's the chorus."]
        - ["Shout, so the street knows you've got {part}!", "The postman has fainted.", "We'll keep it a secret, then."]
    muck_in:
      invites:
        - ["Your secret face is wriggling. Tell it to sit still!", "It's sitting beautifully now.", "*squelch* I'll use more glue."]
        - ["Let's test that secret mouth. Make any noise!", "Goodness! It's working, then.", "*creak* It may need oiling."]
        - ["The mirror is peeking! Scare it away!", "*whoosh* It's hiding behind the sofa.", "*thump* I've put a towel on it."]
        - ["Detectives need a thinking noise. What's yours?", "*sparkle* I felt a clue drop.", "Silent thinking. Very clever."]
        - ["My detective dog has dozed off. Bark, to wake him!", "He's up! He's found a clue. No, a sausage.", "*snore* He's dreaming of clues."]
        - ["A spare nose is running about. Call it back!", "*honk* Got it! Back in the box.", "*sneeze* It's under the rug."]
        - ["Say a magic word, to polish your face!", "*sparkle* Ooh, shiny.", "Wibble wobble! *sparkle* That's mine."]
        - ["Here comes the detective car. Be its siren!", "*whoosh* Make way for the detectives!", "We're going undercover, then."]
        - ["Your secret face has a tickle. Do a big sneeze!", "*boing* Phew, it stayed on.", "*sneeze* Oh, it was mine."]
        - ["The spare eyebrows are flying off. Tweet, to call them!", "They've all landed on the cat.", "They've gone south for the winter."]
        - ["Drum roll for the next clue! Use your mouth!", "Marvellous! The clue is on its way.", "*thump* *thump* That was my knees."]
        - ["Can your secret face roar? Try it!", "*thump* I fell off my shelf!", "A gentle one. Thank goodness."]
        - ["I've lost my magnifying glass. Call for it!", "*pop* It was on my nose all along.", "*crunch* Oh. I was sitting on it."]
        - ["The leftover faces feel left out. Say hello to them!", "*giggle* They're all waving their ears.", "They're playing snap instead."]
        - ["The glue is still wet. Blow on it, nice and loud!", "*whoosh* Dry! And there goes my wig.", "*drip* It'll dry by bedtime."]
        - ["How does your secret face snore? Let's hear!", "*snore* The neighbours will love that.", "*snore* I expect it's like this."]
    cheer:
      invites:
        - ["Give Detective {player} a cheer!", "What a crowd! {player}'s hat has spun round.", "I'll do it. Hooray for {player}!"]
        - ["Make a spooky mystery noise for {player}!", "*creak* Ooh, I've got goose bumps.", "*creak* That's mine."]
        - ["Drum roll for {player}! Use your mouths!", "Splendid drumming.", "*thump* *thump* That will do."]
        - ["Wish {player} luck, in a robot voice!", "*beep* What a kind robot.", "*beep* That's from me."]
    mirror:
      invites:
        - ["Drum roll, everybody! Use your mouths!", "Oh, the suspense!", "I can hardly look."]
        - ["Everybody call the mirror!", "It heard you!", "It's coming anyway."]
