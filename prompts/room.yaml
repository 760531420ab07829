# Everyday words. The fallback recogniser knows these, so that it isn't forced to hear chatter as an
# answer. Nor is any of them taken for a lisp, a typo or somebody's name.
words:
  everyday: >-
    your yours he he's she she's him his her they they're them their where where's was were had
    always yesterday tomorrow tonight last later ago anyone someone everyone somebody
    mom mum mommy mummy mama dad daddy papa granny grandpa nana baby brother sister auntie uncle
    honey sweetie sweetheart darling dear buddy kids teacher friend friends neighbour doctor
    breakfast lunch dinner supper snack cookie cookies biscuit milk juice water tea coffee bread
    toast butter cheese egg eggs beans apple apples banana carrots broccoli pizza pasta soup
    sandwich cake candy chocolate chicken rice potato food fruit vegetables dessert berries
    eat eating ate drink hungry thirsty cook cooking bake spill spilled chewing
    cup cups plate plates bowl spoon fork knife bottle dishes oven stove fridge freezer sink kettle
    kitchen bathroom bedroom garden garage upstairs downstairs outside house home door window floor
    stairs sofa couch chair bed bedtime pillow blanket towel bath shower toilet potty lamp light
    wall walls paint carpet drawer shelf cupboard bin trash rubbish laundry washing dishwasher
    shoes shoe socks sock boots coat jacket shirt pants trousers dress skirt sweater jumper gloves
    pyjamas pajamas clothes buttons zip laces pocket bag backpack umbrella keys wallet money dollars
    phone television tv radio music movie video tablet charger remote email laptop
    toy toys doll teddy ball balloon crayon crayons marker pen pencil paper book books lego blocks
    bike car truck bus train van traffic road shop store shopping park school class homework work
    office library zoo dentist meeting party birthday holiday christmas weekend football soccer
    dog cat puppy kitten bird fish horse rabbit grass tree flowers sky rain raining weather sun
    monday tuesday wednesday thursday friday saturday sunday morning afternoon evening night
    minutes hours o'clock week weeks days years old
    wash brush wipe clean tidy dry wet dirty sit sitting bring brought buy bought sold pay sign
    broke broken lost found left dropped drop threw throw hit hitting push pushing poking touch
    touching fighting shouting crying running jumping climbing walk walking walks went came come
    coming saw seen took told called call feed fetch share hurry careful bed nap loves likes lives
    gives goes wants needs sick hurt hurts scratchy itchy
    able above across add after afraid against air almost alone along already also always an
    angry another answer anything anyway anywhere arm around ask asked asleep away awesome back bad
    beach bear beautiful because become been before begin behind being believe below best better
    between big bigger biggest black boat body both bottom box boy boys break bright brown
    build busy came camp cannot care carry catch change cheap child children city close
    cold cool corner could count country course cow cut cute dance dark day deep
    different difficult doing done down draw dream drive duck during each ear early earth
    easy eight either elephant else empty end english enjoy enough even ever every everything
    exactly excited eye face fair fall family far farm fast fat father favourite feel feeling feet
    few field fill find fine finger finish finished fire first five fly follow foot forget forgot
    four fox free from front full fun funny future garden gave getting giant girl girls give glad
    goat gold gone good goodbye great grey ground group grow guy guys half hand hands happen
    happy hard hear heard heart heavy hello help here hi hide high hill hold hole hope hot huge
    hundred idea if important inside interesting into island job join jump just
    keep kept key kick kid kind king kite knew land large late laugh learn least leave leg less let
    letter life line lion listen live long look looked looking looks lot lots love lovely low
    luck lucky made make makes making man many map market matter may mean meet men
    middle might mind minute miss moment monkey month moon most mother mountain mouse move
    must myself name near nearly neck need never new news next nice nine nobody noise none nose
    nothing number ocean off often once only open other others outside over own page pair
    part pass past pear people perfect person pet picture piece pig pink place plan plane
    plant playing point pool poor present pretty problem pull queen question quick quickly quiet
    quite rather reach read ready real reason red remember rest rich ride ring river rock room
    round run sad safe said same sand sea second see seem seems sell send set seven shall
    sheep ship short should show shut side silly silver simple sing six size skin sleep slow
    small smell smells smile snake snow soft something sometimes son song soon sound sounds space
    speak special spend sport spring stand star start stay step stick still stone story street
    strong student study stuff such suddenly summer super suppose sure sweet swim table tail take
    taking talk talking tall taste team ten test than thank these thing things thinking those
    though thought thousand three through ticket tired together top town trouble true trying
    twelve twenty two under understand until upon use used usually view visit voice wait waiting
    warm watch way wear welcome wheel when while white who whole why wide wild win wind winter
    wish woman wonderful wood word world worry wow write wrong year yet young yourself yummy
    yucky zero scarf necklace freckles mask feathers wings spots tail ugly handsome scary
