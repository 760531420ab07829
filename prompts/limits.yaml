# All that is said and heard about the time. The rules are in voice_games/household/limits/.
fragments:
  span: "{minutes} [more] minutes [more]"
  wind_up: "(stop|finish|finish up|end|quit|pack up|turn off|switch off|say goodnight) [playing|<the_game>|us]"
  then_what: "[and] [then] [it's|it is] (bed|bedtime|to bed|off to bed|teeth|pyjamas|bath|bath time|dinner|tea|lunch|time for (bed|dinner|a bath)|we (stop|finish|go|have to (stop|go))|stop|that's it|that's all|we're (done|stopping))"
  you_lot: (kids|children|everyone|everybody|guys|you two|girls|boys|{player:other})
  then_stop: "[<you_lot>] [<then_what>|(before|until|till) <then_what>|for (today|tonight)]"
  the_limit: "[the|that|my|your|this] (timer|time limit|limit|countdown|last (round|game))"
  stop_at: "([we (have to|must|will|need to)] <wind_up> (at|by)|(bed|bedtime) [is] at|[we can] play (until|till))"
  may_we: "([please] (can|may|could) (we|i) [please] (have|play [for]|get)|(i|we) (want|need)|give (us|me)|please)"

lists:
  hour:
    "1": [one, "13"]
    "2": [two, "14"]
    "3": [three, "15"]
    "4": [four, "16"]
    "5": [five, "17"]
    "6": [six, "18"]
    "7": [seven, "19"]
    "8": [eight, "20"]
    "9": [nine, "21"]
    "10": [ten, "22"]
    "11": [eleven, "23"]
    "12": [twelve, noon, midday]
  half:
    am: [in the morning, am, a m]
    pm: [p m, pm, tonight, at night, (this|in the) (afternoon|evening)]
  digits:
    "5": [oh five, "05"]
    "10": [ten]
    "15": [fifteen, "15"]
    "20": [twenty, "20"]
    "25": [twenty five, "25"]
    "30": [thirty, "30"]
    "35": [thirty five, "35"]
    "40": [forty, "40"]
    "45": [forty five, "45"]
    "50": [fifty, "50"]
    "55": [fifty five, "55"]
  minute:
    "5": [five past]
    "10": [ten past]
    "15": [quarter past]
    "20": [twenty past]
    "25": [twenty five past]
    "30": [half past, half]
    "35": [thirty five past]
    "40": [forty past]
    "45": [forty five past]
    "50": [fifty past]
    "55": [fifty five past]
    "-25": [twenty five to]
    "-20": [twenty to]
    "-15": [quarter to]
    "-10": [ten to]
    "-5": [five to]

remarks:
  any:
    # These ask for more time, and so must never bring the end nearer.
    - intent: timer
      manner: plea
      method: duration
      cost: nothing
      sentences:
        - "[<may_we>] [just|only] ({minutes} more minutes|another {minutes} minutes|{minutes} minutes (more|longer)) [please]"
    - intent: more_time
      say: more time
      sentences:
        - "<may_we> [just] (a [little] bit (more|longer)|[some] more time|longer|(one|a few|{players}) more (game|games|round|rounds)) [please]"
        - "[just] ([a] [little] bit longer|more time|(one|a few|{players}) more (game|games|round|rounds)) please"
        - more time
        - (i|we) (don't want to|don't wanna) (stop|go to bed) [yet|playing]
    - intent: timer
      say: "stop in {minutes} minutes"
      method: duration
      sentences:
        - "[<you_lot>] [we (have to|must|will)] <wind_up> (in|after) [about|another] <span> [time]"
        - "[<you_lot>] [(set|start|put on|put|make)] [a|the] timer [on] [for|to|of] <span>"
        - "[<you_lot>] [set|start|put on|put] [a] {minutes} minutes (timer|time limit) [on]"
        - "<span> <you_lot> [<then_what>]"
        - "[<you_lot>] [(you|we|they) (have|get|have got|can have)|you've got|we've got] [only|just] ({minutes} more minutes|{minutes} minutes (more|left|to go)|another {minutes} minutes) [<then_what>]"
        - "[<you_lot>] [only|just] <span> [until|till|before|to] <then_what>"
        - "[<you_lot>] (bed|bedtime) [is] in <span>"
        - "[<you_lot>] [we can|they can|you can|let (them|us)] [only] play for [only|just|another] <span> [<then_what>]"
    - intent: stop_at
      say: "stop at {minute} {hour} {half}"
      takes: ["minute|digits?", hour, "half?"]
      sentences:
        - "[<you_lot>] <stop_at> {hour} [{digits:minute}|o'clock|o clock|00] [{half}] <then_stop>"
        - "[<you_lot>] <stop_at> [a] {minute} {hour} [{half}] <then_stop>"
    - {intent: stop_at, say: "stop at {minute} {hour}"}
    - {intent: stop_at, say: "stop at {hour} {half}"}
    - {intent: stop_at, say: "stop at {hour}"}
    - intent: more_rounds
      say: "{players} more rounds"
      sentences: ["[<you_lot>] [(you|we|they) (can have|can play|get)] [just|only] {players} more (rounds|turns each|goes each) <then_stop>"]
    - intent: last_round
      say: last round
      sentences:
        - "[<you_lot>] [(this|it) is|it's|this'll be|this will be|make (this|it)] [the|our|your|one] (last|final) round [now] <then_stop>"
        - "[<you_lot>] [just|only] one (more (round|turn each|go each)|last (round|turn|go)) <then_stop>"
        - "[<you_lot>] [this is] [the|your] (last|final) (turn|go|turns|goes) [each] <then_stop>"
        - "[<you_lot>] (time's|time is) up <then_stop>"
        - "[<you_lot>] <wind_up> (after|at the end of) (this|the) round"
        - "[<you_lot>] finish (this|the) round <then_what>"
    - intent: last_game
      say: last game
      sentences:
        - "[<you_lot>] [(this|it) is|it's|this'll be|this will be|make (this|it)] [the|our|your] (last|final) game [now] <then_stop>"
        - "[<you_lot>] (this is|make this) the last one <then_stop>"
        - "[<you_lot>] <wind_up> (after|at the end of) (this|the) game"
        - "[<you_lot>] <wind_up> after this one"
        - "[<you_lot>] (finish (this|the) game|after this game) <then_what>"
        - "[<you_lot>] no more (games|[games] after this [one|game]) <then_stop>"
    - intent: one_more_game
      say: one more game
      sentences:
        - "[<you_lot>] [(you|we|they) (can have|can play|get|have time for)] [just|only] one (more|last) game <then_stop>"
        - "[<you_lot>] (just|only) [the] one game [tonight|today] <then_stop>"
        - "[<you_lot>] [just|only] one more <then_what>"
        - "[<you_lot>] <wind_up> after (the next|one more|another) game"
    - intent: more_games
      say: "{players} more games"
      sentences: ["[<you_lot>] [(you|we|they) (can have|can play|get)] [just|only] {players} more games <then_stop>"]
    - intent: cancel_timer
      say: cancel the timer
      sentences:
        - "[no] (cancel|stop|end|clear|remove|delete|forget|undo|scrap|lift|never mind|get rid of|take back|(turn|switch|take) off) <the_limit>"
        - "[no] (turn|switch|take) <the_limit> (off|away|back)"
        - (no|no more|(i|we) don't (want|need) [a|the]) (timer|time limit)
        - "[no] [it's|this is] not the last (round|game)"
        - "[no] (call it off|let's not stop) [after all]"
    - intent: clock
      say: what time is it
      sentences: ["(what time is it|<whats> the time|<tell> the time|[do you know|<tell>] what time it is) [right now]"]
    - intent: time_left
      say: how long have we got
      sentences: ["how (long|much time|much longer|many minutes) [(have|do) we [got|have]|is|are|can we play [for]] [left]"]

  # Until the next move, once a wind-down has been asked for.
  new_wind_down:
    - intent: cancel_timer
      sentences: ["[no] (no|cancel|never mind|don't stop|(forget|scratch|scrap|cancel) (it|that)|(only|just) (joking|kidding))"]

lines:
  limits:
    timer_set: "All right. We'll stop in {count:minute/minutes}."
    time_set: "All right. We'll stop at {time}."
    time_gone: "It's that time already."
    last_round_set: "All right. This is the last round."
    rounds_set: "All right. {count:more round/more rounds}, and then we'll stop."
    last_game_set: "All right. We'll stop after this game."
    one_more_game_set: "All right. This game, then one more, and then we'll stop."
    next_game_set: "All right. One more game, and then we'll stop."
    more_games_set: "All right. {count:more game/more games}, and then we'll stop."
    how_to_take_back: {full: "If that's wrong, say: cancel that.", brief: "Or say: cancel that."}
    how_to_call_off: "A grown-up can say: cancel the timer."
    called_off: "All right, I've called that off."
    only_a_grown_up: "Only a grown-up can change that, in my set-up."
    sooner_than_that: "We have to stop sooner than that."
    time_left: "There's about {count:minute/minutes} left."
    hours_left: "There's about {count:hour/hours} left."
    last_round: "This is the last round."
    last_game: "This is the last game."
    rounds_left: "We have {count:round/rounds} to go."
    games_left: "We have {count:more game/more games} to come."
    no_limit: "There's no timer on."
    no_limit_to_lift: "There's no timer on, so we can keep playing. To stop soon, a grown-up can say: last round."
    it_is: "It's {time}."
    time: "{hour}:{minute} {part}"
    time_on_the_hour: "{hour} o'clock {part}"
    time_unknown: "My clock isn't set, so I don't know the time."
    morning: in the morning
    afternoon: in the afternoon
    evening: in the evening
    night: at night
    warning: "Just so you know, it's nearly time to stop."
    time_is_up: "It's time to stop, so this is the last round."
    goodnight: "That's all our time. Thank you for playing. Good night! *sleep*"
    goodnight_saved: "That's all our time. Your game is saved for next time. Good night! *sleep*"
    goodnight_unsaved: "That's all our time. I'm sorry, I couldn't save your game. Good night! *sleep*"
    day_is_done: "We've had all of today's play time. See you tomorrow! *sleep*"
    page_is_awake: "A grown-up can still say: show the page."
    bedtime: "It's bedtime, so the games are asleep. See you in the morning. Good night! *sleep*"
    resting: "We've had our play time. I'll be ready again in about {count:minute/minutes}. *sleep*"
    no_disk: "I can't write down our play time, so I can't keep to your limit. A grown-up should check the disk."
    time_used_lost: "I've lost count of the time that we've played, so I must take it as used up."
