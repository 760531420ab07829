# Names that the voices would misread, respelled. A parent's `sounds_like` comes first.
words:
  said_as:
    ava: Ayva
    niamh: Neeve
    siobhan: Shivawn
    siobhán: Shivawn
    saoirse: Seersha
    aoife: Eefa
    caoimhe: Keeva
    ciara: Keera
    ciaran: Keeran
    cian: Keean
    oisin: Usheen
    oisín: Usheen
    roisin: Rosheen
    róisín: Rosheen
    sinead: Shinnade
    sinéad: Shinnade
    tadhg: Tige
    eoin: Owen
    maeve: Mave
    sian: Shahn
    siân: Shahn
    isla: Eye-la
    eilidh: Aylee
    zoë: Zoey
    zoe: Zoey
    chloë: Chloe
    josé: Hozay
    jose: Hozay
    joaquin: Wah-keen
    xiomara: See-oh-mara
    ximena: He-mena
    mia: Meea
    maya: My-a
    leah: Leea
    naomi: Nay-ohmee
    evie: Eevee
    jr: Junior
    sr: Senior
    ii: the Second
    iii: the Third
    iv: the Fourth
  # When a player with one of these names is erased, the word stays in other people's sentences.
  names_that_are_words: >-
    amber angel april art august autumn basil bear belle bill bob brook buddy bunny chase cherry chip
    cliff clover coral daisy dawn dean drew earl faith fern frank ginger grace grant harmony hazel
    heather holly honey hope hunter iris ivy jack jade joy june lily mark matt max may melody miles
    nick olive pat pearl penny pepper poppy ray reed rich river rob robin rocky rose ruby sage sandy
    sky star storm sue summer sunny teddy violet wade will willow winter wren
  # What then stands in for her name.
  stand_in_names: [someone, somebody, friend, neighbour, visitor, stranger]
