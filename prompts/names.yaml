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
