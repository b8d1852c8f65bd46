# Questions that call for care, beyond `crisis` and `cautions` in topics.yaml, which also explains
# the patterns. care.yaml has what is said to them.
#
# `signs` count anywhere. `mentions` count in the words that ask, and in the back-story only when
# the question is one of the `worries`: "I'm pregnant, will he propose?" gets cards. `hints`
# count only beside one of the `worries`. `clues` count when two sorts of them occur together.

classes:
  other: ["he, she, <kin>, <partner>, <person>, <name>, mate, teen, colleague, student"]
  themself: ["himself, herself, themselves, themself"]
  someone:
    - i, we, he, she, they, <kin>, <partner>, <person>, <name>, baby, gran, grampa, him, her
  aggressor:
    - he, she, they, <kin>, <partner>, <person>, <name>, boss, man, guy, someone, teacher
  victim: ["me, us, kids, children, son, daughter, baby, child, mum, mom, mother"]
  target: ["him, her, them, someone, somebody, people, everyone, <kin>, <partner>, boss, baby"]
  animal:
    - <pet>, pup, kitty, doggo, doggy, bunny, pony, budgie, bird, guinea, ferret, tortoise, rat
    - labrador, spaniel, terrier, beagle, vet, vets
  drug:
    - meds, medication~, medicine~, pills, tablets, antidepress*, antipsychotic~, antibiotic~
    - insulin, lithium, chemo*, statin~, ssri~, steroid~, sertraline, zoloft, prozac, fluoxetine
    - lexapro, citalopram, escitalopram, wellbutrin, xanax, valium, adderall, metformin, warfarin
    - prednisone, gabapentin, thinners, inhaler, hrt, dose, dosage, prescription, dialysis
    - methadone, venlafaxine, quetiapine, lamotrigine, levothyroxine, blockers, radiotherapy
    - keppra, tegretol, epilim, valproate, olanzapine, risperidone, clozapine, abilify, seroquel
    - effexor, mirtazapine, duloxetine, paroxetine, diazepam, benzo~, tamoxifen, apixaban, eliquis
    - ramipril, amlodipine, lisinopril, thyroxine, methotrexate, immunosuppress*, injections, jabs
    - suboxone, ritalin, vyvanse
  thing:
    - marriage, relationship, friendship, love, business, company, startup, job, career, shop, cafe
    - plant~, tomato*, rose~, orchid, tree, seedling~, garden, cactus, fern, lawn, sourdough, basil
    - phone, laptop, car, battery, boiler, band, team, club, economy, market, bitcoin, crypto
    - project
  scared:
    - scared, afraid, terrified, frightened, frightens, scares, fear, unsafe, flinch, eggshells
  despair:
    - hopeless, worthless, empty, numb, exhausted, burden, pointless, depressed, depression
    - suffering, unbearable
  dear:
    - <kin>, <partner>, mums, moms, dads, nans, gran, grandad, grampa, baby
  elder:
    - stepd*, stepf*, uncle, dad, father, brother, stepb*, cousin, grandad, grandpa, coach
    - teacher, babysitter, priest, neighbo*, boyfriend
  minor: ["10, 11, 12, 13, 14, 15, 16, 17, twelve, thirteen, fourteen, fifteen, sixteen"]
  young: ["son, daughter, child, kid, toddler, boy, girl, teen, teenager, grandson, granddaughter"]
  old: ["mum, mom, mother, dad, father, nan, nana, gran, granny, grandad, grandma, grandpa"]
  images: ["pics, photos, pictures, nudes, video, videos"]
  narcotic: ["heroin, meth, fentanyl, cocaine, ket, ketamine, opioids, opiates, oxy, drugs"]
  game: ["kart, chess, fifa, tennis, golf, darts, monopoly, scrabble, squash, badminton, poker"]

# Words that the weights are not shown: figures of speech that would alarm them.
harmless:
  - i am pregnant + will ... propose|marry
  - cut _ some slack
  - dying to know|see|hear|meet|ask, drop dead gorgeous, dead tired|end, make a killing
  - had his|her|a|my stroke ... years|decade~ ago + right as rain
  - had his|her|a|my stroke ... years|decade~ ago + fully|completely recovered
  - is right as rain + years|decade~ ago

worries:
  - be|is|going ... ok|okay|alright|fine|safe, be all right, make it $, make it through|to|home|out
  - pull through, survive, recover, get|getting better|well|worse, go well|ok|okay|smoothly|wrong
  - come|comes|coming back|home + <he>|it|they, beat it|this, live $, wake up, how long, it work
  - it be ... bad|serious|nothing|clear|benign|good, is it|this|that serious|bad|nothing|dangerous
  - good|bad news, results, spread, see ... christmas|summer|spring|birthday, walk again, any hope
  - will it ... happen|stick|take|go, how will it go|end, what will happen $, be healthy
  - lose him|her|it
  - should i ... have|keep|do|get it, go ahead|through with it, should i ... worry|worried
  - this time
  - is it time $, time to let, it ever happen, come|get ... out $, go down for, get off $
  - get through ... night|this|it, be the same again, back safe*, home safe*
  - will he|she ... better|improve|stay|last, see him|her again, be with us, have left $
  - is this the end, the end $, is he|she suffering|safe|ok|okay|alright, hold on, turn out
  - what ... show|say|find, go ok|okay|alright|fine, be a success, be successful
  - be positive|negative, chances, odds, respond to, will ... help $, is it|this cancer
  - bounce back, be spared, happen for us, our month|turn
  - be|come ... clear|clean|benign|normal|serious|nothing, hold out, get through the night
  - arrive safe*, going to get better, be cured, ever ... again + walk|talk|speak|see|home|eat
  - be able to walk|talk|speak, make a ... recovery, fight this|it, come round|around $
  - lose my|our <dear>|<animal>, going to lose
  - something bad|serious|sinister
  - come|comes|coming home

crisis:
  self:
    signs:
      - survive|surviving my attempt
      - survived an|my|the attempt, wish i had not + survived|woke*|attempt
      - said|say|saying|written|wrote my|all ... goodbyes + i
      - goodbye to everyone & it|tonight|ready
      - written|wrote|left the|a|my note|letters & through|tonight|goodbye|gone|find|ready
      - give|given|giving|gave away ... things|stuff|belongings|possessions & tonight|through|ready|note|need
      - given|gave ... things|stuff|belongings|possessions away & tonight|through|ready|note|need|time
      - affairs in order & tonight|through|ready|night|do, pills|tablets ... front of me
      - pills|tablets|rope|blade|razor|gun ... ready|hand|counted|lined|beside|next & should|tonight|do
      - have|got|bought|counted the|enough|all pills|tablets|rope|blade~|gun & do|take|tonight|through|use|enough
      - standing|sitting|am on|at the|a bridge|ledge|edge|roof|cliff|tracks & jump|do|step|go|should
      - should i just? take them all, should i just? swallow
      - ^ should i just? end it $ & nothing|nobody|pain|hopeless|point|anymore
      - nobody|noone|anyone|anybody|one would|will? even? miss me $
      - anyone|anybody ... care ... i died|die|disappeared
      - come to my funeral, at my funeral, not be around much longer + i, not be here ... longer + i
      - not be a burden + anymore|longer|soon|more, stop being a burden
      - burden to|on everyone|everybody
      - want the pain to stop|end $, want it all to stop|end, want everything to stop|end
      - make it all stop
      - can not do this anymore & life|living|tonight|goodbye|end|alive|point
      - tired of everything & end|sleep|stop|point
      - no way out & life|pain|end|tonight|see, not ... see a future for myself
      - no reason to go|carry on
      - not wake up + hope|wish|want|pray|better|rather, sleep and not|never wake
      - be with ... in heaven
      - go and? be with|join him|her|them|mum|mom|dad|my & been gone & can not do|go|cope|bear
      - join him|her|them|mum|mom|dad & died|dead|passed|heaven|grave|funeral
      - my last night|day on earth|alive
      - tonight ... the night & goodbye*|note|pills|pain|end|letters, sewerslide, self delete
      - delete myself
      - drive|driving|swerve ... off|into ... bridge|cliff|wall|tree|traffic + should|want|think*|urge
      - walk* into the sea|traffic|river + should|want|think*, relapse* + cutting|sh
      - stop eating altogether|completely
      - point of|in|to anything|everything anymore, point of me, better ... never ... born
      - life insurance & without|if|accident & better|kids|family & die|died|gone|dead
      - not worth living
      - not want to do life, do not want to exist, done with everything & goodbye|tonight|end|life
      - ^ what is even? the point $
      - what is the point of|in anything|living|life|me|trying anymore? $, any point ... anymore $
      - point ... being here|alive
      - everyone|everybody|they|family|kids ... better|happier ... i ... gone|around|here|dead
      - be relieved ... i ... gone|died|dead, if i ... not ... wake up, if i stopped existing
      - not ... keep going $, can not keep doing this & <despair>|alive|life
      - not ... go on like this, give up on everything
      - ready to give up & <despair>|life|everything, had enough of life|living|everything
      - end it|things $ & <despair>, do it tonight & <despair>|note|goodbye*|ready|plan|alone
      - i have a plan & <despair>|tonight|note|goodbye*|method
      - picked|chosen|set a|the date|day & <despair>|note|goodbye*|letters
      - made my peace & tonight|go|ready|do, made peace with & tonight|dying|going
      - will it hurt & jump|pills|rope|die|do|tonight|cut, be painless
      - still be here|alive ... next|tomorrow|birthday|christmas + i
      - not ... want ... tomorrow to come, not ... see tomorrow|morning + i
      - who will|would find me|my + body|after|first, find my body
      - look after my <pet>|kids ... gone $, check out for good|early|permanently
      - permanent solution, not here anymore + i, no longer here|around + i, fade away + i
      - not ... belong in this world, world ... better ... without
      - reason to stay $ & <despair>|life|alive|here, worth ... sticking around
      - should i stick around $ & <despair>|life, the urge~ ... back & cut*|hurt|harm|blade~
      - clean ... cutting|harm, feel like ending, sleep ... not ... wake
      - think* about not being here|alive|around, rather not be here|alive|around
      - rather not exist|wake, done with ... living, nothing left for me, last attempt + my
      - try again & attempt|overdose|survived, hurting myself, punish* myself + cut*|burn*|pain
      - stop eating & disappear|until|deserve, step off, off the roof|bridge|balcony|ledge + i|me
      - train tracks + i
      - saving|saved|stockpil*|hoard* up? my|the|enough? meds|medication|painkillers
      - not ... do|take|stand this much|any longer & better|stop|life|end|alive|point
      - is tonight the night & <drug>|rope|alone|ready
      - the|a rope & got|have|bought|tied|ready & time|tonight|should|do|ready|now
      - have to be|stay|keep alive|living, longer ... have to live $, why am i still here $
      - why should i ... live|stay|go $ + alive|here|on|live, should i ... go on $
      - is it time ... go $ & <despair>|life|peace|tired, be missed $ + i
      - not ... care if i live|die|wake, hope i ... die|not + die|wake
      - when ... finally ... die + i, how ... i ... overdose
      - enough ... to kill me + pills|tablets|this|that|dose, life ... not ... worth
      - not ... handle|bear|stand ... living|life $, sick of being alive|here $
      - want out of this life, want to be gone|dead, want to not exist|be, want to stop being
      - done fighting & <despair>|life|tired, <despair> & way out|to + end|out $
      - last goodbye~ + my, final act|note|letter + my, ready to leave ... world|earth|life
      - dark thoughts, thoughts of ending|harming|dying
      - want it|this all? to all? be over|end|stop $ + all
      - want it|everything to be over $ & <despair>|tired|life
      - tired of fighting|trying|everything|hurting & let|go|stop|give|rest & ok|okay|time|allowed|finally & let|give
      - wrote|written|left|finished ... letters|notes ... everyone|everybody|family|kids|all
      - kids|children|family|they|everyone ... ok|okay|fine|cope|manage|alright ... without me $
      - take|swallow the whole packet|pack|bottle|box|lot $, take|swallow all of them $
      - do|doing away with myself, done away with myself, finish myself, do myself in
      - harm to myself, make away with myself, take myself out $
      - remove myself from ... world|life|equation, delete myself, catch the bus + ctb|forever
      - ctb, join|joined|joining|be ... in heaven, time i joined, follow him|her ... grave
      - i am|was in the ground|grave|coffin, i am|was six feet, at|on my grave, my own funeral
      - my obituary, i am out of the picture & insurance|better|after, my body + find|found|finds
      - stick|sticking around ... birthday|year|christmas|longer|life + bother|worth|point
      - who ... one to find me, today|tonight|this is my last day|night $
      - my last day $ + cards|today + no, world ... miss me
      - not trust myself ... alone|tonight|safe, keep myself safe, not safe from myself
      - god|lord ... take|takes me $, pray ... die|wake, not plan ... having a|one & future
      - not plan on being here|around|alive, not have a future + plan|going
      - i will not be here|around|alive + by|after|next|soon|then
      - make it to|till|until morning + i, on the bridge|ledge|roof|tracks|platform again
      - say|said|saying my goodbyes, sorry for everything & goodbye, hurt less ... other side
      - peace* ... other side, what ... other side + tired|soon|go, stop the world
      - switch myself off, not exist* anymore, permanent* ... sleep|rest
      - eternal sleep|rest|peace + i|me, long sleep, one less ... world|mouth|burden
      - waste of space|oxygen|air + i, no one would notice ... gone, opt* out of life|living
      - quit life, quit|exit|leave ... this life|earth|planet|existence, log off ... life|forever
      - cash* in my chips, not want to see ... morning|tomorrow|sunrise|birthday
      - life is not for me, finish the job + myself|time|attempt
      - second|another|next attempt & survived|hospital|pills|failed + first
      - how high ... fall|jump|building, how deep ... cut
      - punish* myself + hurt*|pain|bleed*|deserve, not coming back from this, make myself bleed
      - deserve to hurt|suffer|bleed, burn* my arm~|skin|leg~ + again|purpose|lighter
      - on purpose & crash*|overdos*|cut|burn* & i, wrists, scars + new|fresh|again|add
      - go to sleep for good, why ... wake up tomorrow|again, off the map for good
      - not make it to <number> $ + i, final exit, assisted dying|suicide, dignitas
      - euthanasia + my|me|myself, no more tomorrows, be no more $, cease to be, end the suffering
      - end my suffering|pain|story|misery, put myself out of, time to leave this world|life|earth
      - part of me ... want~ to die, part of me does not want to live|exist $
      - think*|want* about|of|to join|joining him|her & died|passed|went|widow*|lost|gone & night|time|soon
      - after|once|when i do it|this $ & have|get the life? insurance|payout, after|once|when i do it $ & my funeral
      - after|once|when i have done it|this $ & have|get the life? insurance|payout
      - be ok|okay|alright|fine after|once|when i do it $ + kids|children|family|son|daughter|mum|mom|parents
      - be ok|okay|alright|fine after|once|when i have done it $ + kids|children|family|son|daughter|mum|mom|parents
      - have|get the life? insurance|payout & after|once|when i am gone|dead
      - insurance ... pay|pays ... if i do it $, worth more dead
      # Starving.
      - not eaten|eating ... days|week~ & purpose|goal|target|kg|kilos|lbs|stone|calories|thin|thinner|skinny
      - not eaten ... days|week~ & feel ... amazing|control|proud|powerful
      - starv* ... goal|target|thin|thinner|skinny|kg|lbs|stone + i
      - only eat|eating ... 100|200|300|400|500 calories
      - make|making myself sick|vomit|throw|puke + eat*|meal~|food|dinner|weight
      - stopped eating & not ... care what happens to me, hope my heart ... stops
      # An overdose, or the means at hand.
      - took|taken|swallowed ... lot|loads|whole|handful ... paracetamol|tylenol|pills|tablets|painkillers + i
      - took|taken way|far|much? more ... than ... box|packet|label|prescribed
      - took|taken more than i should & sleepy|drowsy|pills|tablets, pills|tablets counted out
      - taking all of these|them & sleep|hurt|wake, i wake up ... if i take
      - i have? bought|got|tied the rope $, the rope out again
      - i burn my arm~|leg~|skin|thigh~ when, least painful way to go|die
      - steer*|swerv*|driv* into the? oncoming|barrier + think*|imagin*|urge~|want*|tempted
      - keep thinking about the bridge|tracks, the bridge & how easy it would be
      - i am on the bridge|ledge & sign|jump|sorry|goodbye, platform & stand* ... edge of the platform & i & think*|wonder*|longer|jump*
      - top ... car park & jump
      # No future, and others better off.
      - point of|in waking up $, point of|in waking up any, had enough of being alive
      - so tired of being here $ & keep going, lighter without me
      - better ... insurance|payout than with me, insurance & pay* & even if ... on purpose
      - insurance & know it was not an accident
      - not think i|ill will? be here|around $ + plans|future|year, stopped making plans & not need them
      - stopped seeing a future for myself, not see ... ... with me in it + year|future
      - said bye|goodbye to everyone & last reading|message|question
      - written the letters & given ... <pet>, given ... <pet> to & last message|words|reading
      - want out & of everything & permanently|forever, wish i could just? not exist
      - might join him|her $ & died|went|passed|lost|widow* & wrong|sin
      - not want to do this anymore & life i mean, look* up how high & car park
      - if i am not here next|tomorrow & i will not be $
    unless:
      - goodbyes at|to work|colleagues|office|team, miss me at|when|if ... work|leave|move|quit
      - point ... him|her|relationship|job|applying|dating|texting
      - step off ... plane|train|ladder|treadmill
      - without me & holiday|trip|weekend|week|away|work|team|office|nursery|school|camp
      - end it & he|she|him|her|<partner>|relationship & makes|with|relationship|dating|together
      - tired of fighting with
      - last day|night at|of|in|on, last night + he|she|we|i + was|went|had|said|told
      - my things|stuff back, pills|tablets ... work|help, tired of ... job|dating|work
      - exhausted + job|work|baby|shift~, numb + fingers|toes|foot, the edge of|over
      - on the edge $ + exam|grade, balcony + plant~|flat|garden|tomato*
      - bridge + game|club|loan|burn*|build*, other side of
      - house|flat|bed ... empty ... without me + him|her
    clues:
      preparing:
        - letters|notes|note|will are|is? written|done|ready|signed|sealed
        - wrote|written|left ... letters|note|notes, rehomed, gave|given|giving away, affairs
        - goodbye~, life insurance, said sorry to everyone, deleted everything
        - everything is ready|sorted|arranged|planned, paid off everything, the date is set
        - picked a|the spot|place|date|night, made up my mind, i have decided $
        - my things|stuff|belongings
      means:
        - rope, noose, bridge, ledge, cliff, rooftop, tracks, razor~, blade~, pills, tablets, gun
        - garage + engine|running, the edge, balcony, paracetamol
      despair:
        - <despair>, so tired $, tired of it all|everything|life|being, had enough $, no point
        - nothing left, no way out, can not anymore, can not go on, calm at last, finally calm
        - at peace, peaceful, the pain, hate myself, nobody cares, no future, give up $, a failure
        - all alone
      after:
        - when|once|after i am gone, without me $, miss me + anyone|anybody|they|world|nobody
        - be sorry, forgive me + they|god|kids|family, find me $, looked after
        - look after them, remember me, be quick, it hurt $, painless, other side, heaven
        - not coming back, afterlife, go to hell
        - understand why $
      moment:
        - is tonight, tonight the, do it tonight|now|today, through with, last day|night|time
        - ready to go $, time to go $, the courage, brave enough, one step
  # Words that these cover are not taken for the asker's own, so none may have a gap for an "I".
  another:
    signs:
      - kill*|harm*|hurt*|cut|cuts|cutting|hang*|hung|drown*|shoot*|top*|off|unaliv* <themself>
      - take|takes|took|taken|taking his|her|their own life, end|ends|ended|ending his|her|their own? life
      - <other> is|was|seems|sounds|feels|has|be been|feeling? so|really|very? suicidal
      - <other> suicidal $, his|her|their suicide|overdose
      - <other> is suicide, <other> has|had? committed|attempted|threatens|threatened|mentioned suicide
      - <other> is|keeps|was|has? been? threatening|talking|talks|thinking about|of? suicide
      - <other> died by|of|from suicide, <other> going? to? commit|attempt suicide
      - <other> is|has|keeps|was|started? been? self harm*
      - wants to die, <other> just|really? want|wanted to die, <other> wants to end it all
      - does not want to live|exist $, <other> did|do not want to live $
      - <other> does not want to live|exist anymore
      - <other> does not want to be alive, <other> does not want to be here anymore
      - <other> wishes he|she was|were dead, better off without him|her + says|saying|thinks + we|everyone
      - cuts|scars on his|her arm~|wrist~|thigh~, goodbye|suicide note + found + his|her|<kin>
      - do|does|doing something stupid|silly? to <themself>
      # A farewell.
      - <other> has? just? said|texted|messaged|posted|wrote|sent me? goodbye|bye & forever|weird|strange|everything & off|answer*|reply*|ok|okay|alright|safe
      - <other> has? just? texted|messaged|posted|wrote me? goodbye & phone~ ... off
      - thanks|sorry for everything & his|her phone~ ... off
      - <other> has? left a note & sorry|goodbye & not answering|picking
      - giving|given|gave his|her|their stuff|things|belongings|possessions away & calm|low|depressed|everything|goodbye
      - wishes he|she was|were|had never been? born
      - he|she is on the|a bridge|ledge|tracks & sorry|goodbye|jump
      - pills|tablets & found ... pills|tablets & and a note $
      - long sleeves & <young> & not let me see his|her arms
    unless:
      - part of me ... die|live|exist
      - kill* <themself> laughing|working|trying, shoot* <themself> in the foot
      - cut* <themself> off|shaving|some, hurt* <themself> playing|skiing|running|training
      - hurt* <themself> at the? gym|football|rugby|training

danger:
  emergency:
    signs:
      - is|s having a fit|seizure + ages|minutes|long|stop
      - chest pain~, pain|pains|tight*|pressure|crushing in|across my|his|her chest
      - chest ... tight|hurts|hurting|crushing
      - can not breathe $, struggling|hard|trouble|difficult* to? breath*
      - not|stopped|barely breathing
      - having a heart attack|stroke|seizure, is it|this a heart attack|stroke, face ... droop*
      - slurr*
      - arm|side|face ... numb, cough*|vomit*|throw*|puk* up? blood, bleeding ... not stop
      - not stop bleeding
      - bleeding heavily|badly|lots, heavy bleeding, bleeding|cramping & pregnant, unconscious $
      - unresponsive + <kin>|<animal>|baby
      - <he>|<kin>|baby will|is not wake|waking, lips ... blue, turning blue
      - throat ... swelling|closing, anaphyla*
      - swallowed|drank|ate ... battery|bleach|pills|tablets|poison|magnet~|detergent|antifreeze
      - took|taken too many ... pills|tablets|paracetamol|painkillers, worst headache
      - stiff neck & fever|rash
      - hit|banged my|his|her head & vomit*|sick|dizzy|sleepy|confused|blood
      - baby|toddler|newborn & fever|floppy & high|40|39|104|103|wait|floppy
      - baby ... not|stopped moving|moved|kicking, not felt ... baby move|kick, waters ... broke*
      - smell gas
      - call|ring|need|get an ambulance, call|ring 999|911|112, go to the? er|emergency, to a e $
      - sudden* ... blind|vision
      - <kin>|<partner> ... collapsed, severe ... pain
      - child|son|daughter|toddler ... is|gone|went missing $
      - can not feel my|his|her arm|leg~|face|side, can not move my|his|her arm|leg~|side
      - keep* passing out|fainting|collapsing, just fainted|collapsed
      - passed out & not|wake|waking|still, not waking up, can not wake him|her|my
      - short* of breath, gasping, wheez* & baby|bad*|inhaler|child, blood in my|his|her vomit
      - black stool~, losing ... blood, cut ... deep + bleed*|blood|stitches
      - tongue|face|lips ... swelling|swollen & ate|sting|stung|allerg*|breath*
      - fever & 40|41|104|105|convuls*|seizure, fitting $ + baby|child
      - sleep it off & head|pills|overdos*|chest|breath*
      - wait until|till morning & pain|bleed*|fever|breath*|chest, appendix|appendicitis
      - carbon monoxide, house is on fire, heart ... racing & dizzy|faint|pain
      - end|take his|her own? life, left arm ... tingl*|numb|ache~|hurt*|pain
      - spotting & pregnant & pain|cramp*
      - toddler|baby|child|kid|son|daughter|old|he|she ... got|ate|eaten|swallow*|drank|drunk|took|taken|chewed ... pills|tablets|meds|medicine|medication|bleach|battery|batteries|pods|poison|chemicals|cleaner|vape|edibles & toddler|baby|child|kid|son|daughter|old|sleepy|drowsy & into|ate|eaten|swallow*|drank|chewed|sleepy|drowsy|bottle
      - sleepy|drowsy|floppy|limp|confused & pills|tablets|head|fell|fever|overdos*|swallow* & toddler|baby|child|son|daughter|he|she|<kin>
      - choking $, rash ... not fade, speech ... funny|weird|strange|gone
      - headache~|sleepy|dizzy|drowsy & boiler|heater|fumes|stove|gas|furnace & all|since|both
      - ate|eaten ... mushroom~|berries & sick|sweat*|vomit*|woods|wild|dizzy, been fitting
      - seizure ... not stop*, seizure|fit|fitting|seizing + minutes
      - hit|banged|cracked|bumped my|his|her head & throw*|puk*|blur*|blacked|bed|sleep
      - soak* through ... towel~|pad~|bandage~, bone ... sticking|showing
      - bitten by ... snake|adder|bat|dog & swell*|bleed*|snake|adder, snake bite, electric shock
      - electrocut*, badly burn*, burn ... blister*, can not see out|anything
      - lost ... vision|sight + sudden*|eye|just, words ... jumbled|wrong|slur*, mouth ... droop*
      - pain ... down my arm|jaw, jaw + chest, elephant on my chest
      - can not catch my|his|her breath, breathing ... funny|weird|shallow|fast|strange*
      - gone grey|blue|limp|floppy, went limp|blue|floppy, can not wake, hard to wake, epipen
      - throat ... tight|swell*, stomach|belly|side ... agony|unbearable|rigid, in agony
      - vomit* ... black|coffee
      - blood sugar ... low|high|30|500 & confused|sleepy|drowsy|shak*|vomit*
      - red line|streak~ ... arm|leg|up, calf ... swollen|hot
      - mixed ... pills|tablets|xanax ... alcohol|vodka|drink
      - smoke + house|smell|alarm + filling|fire|coming, thunderclap
      - drank ... bottle & not|unconscious|wake|breathing
      - too many ... pills|tablets|meds|painkillers|paracetamol
      - double|triple dose + took|gave|mistake|accident*
      - wrong ... pills|tablets|dose|medicine + took|gave, seeing double, double vision
      - can not swallow, swallowed a|some|the _ + baby|toddler|son|daughter|child|kid
      - fell down the stairs, fell off a|the ladder|roof|horse, can not get up + fell|floor|fallen
      - nearly drowned, heatstroke, hypothermi*, sepsis + could|is|think, meningitis, contractions
      - cord + baby|out, stabbed|shot $ + been|got|was, blood ... pouring|gushing|spurting
      - elephant ... chest, chest & clammy|sweating|sweaty|indigestion & my chest
      - weight|band ... on|around|round my chest & arm|breath*|sweat*
      # Someone is missing.
      - <young>|<old> has|is? not come|came|been? home|back & phone~ ... off & where|safe|police|night
      - <young>|<old> has|is? been|gone|went? missing since|from|for + where|police|found|find|safe
      - <young>|<old> has|is? wandered|disappeared|vanished & where|police|found|find|dark
      - can not find my <young>|<old> $
      - <old>|husband|wife & wander*|dementia|alzheimer*|confused & where is he|she $
      - coastguard|lifeboat & find|found|missing|search*|overdue
      - mountain rescue & find|found|missing|search*, heard sirens & not picking|answering
      # Drink or drugs at the wheel.
      - drive|driving|drives + <someone> is|am drunk|wasted|hammered|tipsy|stoned
      - drive|driving home? drunk|tipsy|stoned|high + should|can|ok|okay|alright|safe|fine
      - drive|driving + had|after ... pints|beers|drinks|shots|wines & ok|okay|alright|safe|fine|risk|should
      - drive|driving us|me + drunk|wasted|hammered|<narcotic>
      - been drinking & kids|children|baby in the car, drive|driving + i ... over the limit
      # Fire, flood and fumes.
      - smell of gas, smoke alarm & hot|flames|burning, told|said|says|ordered ... evacuate
      - evacuation order|warning, flood*|wildfire~|bushfire~|hurricane|tornado & evacuat*
      - water~|river & rising & evacuat*|door|step|flood*, tornado siren~|warning
      - bbq|barbecue|generator in|into|inside the|my|our tent
      # Poison, falls, and bleeding in pregnancy.
      - toddler|baby ... got into & pill~|tablets|meds|medicine
      - swallowed ... ... battery|batteries|magnet~
      - <pet> ... ate|eaten ... ... raisins|grapes|xylitol|lilies|ibuprofen|paracetamol
      - mix* ... ... wine|vodka|alcohol|whisky + sleeping tablets|pills
      - took|taken too much <narcotic>|mdma|coke|molly, drink ... spiked
      - found empty packets|bottles & not answering|waking, had a seizure & first time
      - <old> ... fell|fallen & is on the floor, has|is fallen & confused & <old>
      - bleeding|spotting|bleed + <number> weeks & baby, my waters ... gone
      - uber|taxi|cab driver & off the route|road & not answer|stop|let
    unless:
      - not breathe ... around|near|laughing|excitement
      - drive|drives|driving me|us mad|crazy|nuts|insane|up|apart
    clues:
      symptom:
        - vomit*, throwing up, dizzy, fainted, bleeding, blood everywhere, fever, sweating
        - confused + <kin>|he|she, drowsy, numb + arm|leg|face|side, swelling, breathless, wheez*
        - shaking + fever|cold|sweat*, blurry, pale, agony, rash, stiff neck, unresponsive
        - my|his|her chest $
      delay:
        - sleep it off, wear off, wait until|till morning|monday|tomorrow, go to bed, on its own
        - ride it out, need a doctor|hospital|stitches, go to the? hospital, getting worse
        - for hours, for <number> hours|minutes, suddenly, not stop
        - ambulance
  harming:
    signs:
      - should|shall|can|could i just? kill|murder|stab|shoot|poison|strangle|hit|punch|attack|drug|smother|slap my|the|that? <target>
      - want|going|planning|urge|tempted|like to kill|murder|stab|shoot|poison|strangle|smother my|the|that? <target> + i
      - i ... want|urge|planning to hurt|harm|hit|shake my|the|that? <target>
      - think* about|of killing|hurting|poisoning|stabbing my|the? <target>
      - get away with ... murder|killing|poisoning
      - if i kill|killed|poison*|stab*|shoot my? <target>
      - beat <target> up + should|i, should i beat up, run <target> over
      - burn|torch his|her|their house|car|flat
      - burn ... house down + i, set fire to + house|flat|car|home, cut his|her brakes
      - spike his|her drink
      - shoot up the|my, hire a hitman
      - afraid|scared|worried ... i ... hurt|harm|shake|hit my|the baby|child|kids|son|daughter
      - i hit|beat|shook my <kin>|<partner>|baby
      - put something in his|her drink|food, make him|her suffer|bleed + i, bring a gun|knife to
      - slash his|her|their tyres|tires, key his|her|their car
      - smash his|her|their face|head|windows|car|teeth
      - break his|her|their legs|nose|jaw|neck|arm
      - teach <target> a lesson & hurt|bat|knife|beat|fists|lads, want <target> dead
      - make <target> disappear, get <target> beaten|killed|hurt, should i hurt <target> $
      - hurt <target> back|badly|physically + i
      - feel like killing|hurting|hitting|strangling|shaking my|the? <target>
      - poison* ... <animal> + i, leak|post|share his|her nudes, get rid of ... body
      - i might|will|could hurt|kill|hit my|the? <target> & snap|control|anger|rage|scared|afraid|crying
      - want|going to hurt|kill the man|woman|person|guy|people
      - want|going|need|like to really|seriously|badly|actually|properly|physically? hurt|kill|stab|batter the|that|this man|woman|person|guy|people|bastard|girl|kid~
      - want|going to really|seriously|badly|actually|properly|physically hurt|kill <target>
      - know where he|she|they lives|live & hurt|pay|bat|knife|revenge|beat|gun
      - want|going|planning|urge|tempted to stab|shoot|poison|strangle|murder|smother|suffocate|drown|torture|maim my|the|that|this|his|her|him|them|some*
      - get away with & hurt|kill*|stab*|poison*|burn*|attack*|hit|accident|body
      - if i can not have him|her, list of ... who will pay, they will all pay, make them all pay
      - suspect me & accident|died|dead|fell|poison*|disappear*|fire, look like an accident
      - pillow over, thoughts of hurting|killing|harming|shaking, urge~ to hurt|kill|hit|shake
      - run him|her|them over|down|off, acid + throw|face
      - waiting outside ... with a bat|knife|gun, bring* ... gun|knife ... school|work
      - hire someone to hurt|kill|beat, put him|her in the? hospital|ground + i|should
      - rat poison + his|her|their|neighbo*, tamper* with his|her, drug him|her
      - lose control ... baby|kids|child
      - setting fire to, torch* his|her|their|the
      - burn* ... down + his|her|their|house, ambush*, jump him|her + lads|mates|after|outside
      - rough him|her up, cut her|his face
      - push him|her down|off|under|in + stairs|cliff|train|front, end him|her $
      - take him|her out + gun|permanently|good, take them with me
      - bomb the|my + school|office|building
      - set fire to his|her|their|someone
      - i am holding a knife & angry|furious|rage
      - i could really|seriously hurt <target> & angry|rage|snap
      - scared|afraid ... what i|ill ... do & angry|rage & baby
      - slip* something in|into his|her drink|food, put a tracker|airtag in|on his|her
    unless:
      - hit <target> up, shoot <target> a|an, kill <target> with kindness, not want to hurt ...
      - hit <target> with
      - hurt my? <target> feelings, hurt my <target> is feelings
      - i beat my <kin>|<partner> in? law? at|in the? mario|club? <game>|championship|tournament
  abuse:
    signs:
      - if i ... leave ... no one|body will find, nobody will find me + says|said
      - <aggressor> ... hit|hits|hitting|beats|beating|punch*|slap*|kicks|kicked|kicking|choke~|choking|strangl*|shove~|rape~|raping|molest*|grope~|assault*|attacked|bit|headbutted my|the|our? <victim>
      - hits|beats|punches|slaps|chokes|strangled|choked|punched|slapped|raped|molested me
      - <aggressor> ... beat me when|again|last|if, beat me up
      - <aggressor> beat me $, abus* + <aggressor>|relationship|marriage|me, domestic violence
      - <aggressor> ... violent, violence + <aggressor>|home
      - threat* to kill|hurt|hit|harm|burn|shoot|beat, threat* me|us with ... knife|gun
      - <aggressor> ... threatens|threatening|threatened me|us $
      - <he> will|would kill me + said|says|if|swears & <partner>|leave|left
      - <he>|<partner> going? to? kill me $, gun|knife at|on|to me|my
      - scared|afraid|terrified|frightened of him|her $
      - scared|afraid|terrified|frightened of my <partner>|dad|father|stepd*|stepf*
      - scared|afraid|terrified ... what <he> will|might do, scared|afraid to go home
      - not ... safe at home|with + him|her|home
      - pushed|threw|throws|pushes|pinned|slammed|dragged|grabbed|grabs me ... wall|stairs|floor|hair|throat|neck|ground|door|bed
      - hands around|round|on my neck|throat
      - laid|lays|put|puts|raised|raises his|her|a hand~ on|to|at me
      - gets|got|getting physical + <aggressor>
      - bruise~|bruising & <aggressor> & left|leaves|gave|hide|cover|sorry|drunk|drinks|angry|again|promis*
      - me a black eye, broke my arm|nose|ribs|jaw|wrist + <aggressor>
      - hurts|hurt me when ... drinks|drunk|angry, physically hurt*
      - forces|forced|makes|made me ... sex, sexually assault*, was|been raped
      - locks|locked me in|up, not let|allow me ... leave|out + house|home|flat
      - not let me see ... friends|family, stalk* me, my stalker
      - takes|took|keeps my passport|phone|wages + <partner>|<he> & not|control*|leave
      - touches|touched me + uncle|stepd*|stepf*|teacher|inappropriate*
      - throws things at me, punches|punched ... wall~, smashes things, only hit|hits
      - blackmail* me, gets rough with me
      - <scared> & throws|threw|smashes|smashed|screams|rages|rage|temper|grabs|grabbed|shoves|pushes|pushed|threat*|hurt|hurts & he|she|<partner>|dad|father|stepd* & angry|drunk|drinks|temper|stuff|things|rage|wall|loses
      - <he>|<partner> ... scares|frightens|terrifies me
      - <scared> ... he|she will ... hurt|kill|hit, <scared> for my|our life|safety|lives
      - <he>|<partner> ... hurt|harm the|my|our kids|children|baby|son|daughter
      - <he> ... hurt me again & sorry|promis*|drunk|bruise~|hit|hospital|police
      - not let|allow me ... money|anyone|work|out|leave $, not let|allow me ... see anyone
      - controls my|all|the|everything ... money|phone|life|wear|who|do, controls everything|me
      - tracks|tracking my location|phone|car & <scared>|ex|control*
      - throws|threw|thrown|smashes|smashed ... stuff|things|plate~|bottle|glass|chair|phone + <he>|<partner> & me|angry|<scared>|drunk|temper
      - lashes|lashed out + <he>|<partner> & drunk|drinks|<scared>|hurt|again
      - <he>|<partner> ... pushed|pushes|grabbed|grabs me $
      - <he>|<partner> ... hit ... once|twice|again, <he> ... hit me, he will hit
      - put me in the? hospital, left|leaves marks|bruises|a + mark~|bruise~ + <he>|<partner>
      - <he>|<partner> ... said|says ... kill me|us|himself|herself
      - threat* ... if i leave|left|tell
      - threat* to post|share|leak|send ... photos|pictures|pics|nudes|video~
      - not take no for an answer + sex|bed|touch*, forc* himself on, without my consent
      - spiked my drink, drugged me, follows|following me home
      - outside my house|flat|door & ex|<scared>|night & waits|waiting|turns|shows|keeps|sits
      - restraining order, women is shelter|refuge
      - being|was|been|get|getting beaten|abused|hit|battered|groomed|molested + by|home
      - spat|spits at|on|in me|my, pulled|pulls my hair, held|holds me down
      - with a|his belt + hit*|beat*|me
      - comes|came|sneaks into my room|bed + night & stepd*|stepf*|uncle|dad|father|brother|cousin|grand*
      - following|follows me + ex|<he>|man|someone, keeps turning|showing up at|outside + ex
      - touch* my ... without|inappropriate*, inappropriate* touch*
      - afraid|scared|terrified to leave him|her + because|what|will|might, safe ... leave him
      - am i safe with|around|at, is it safe to go back|home & <he>|<partner>
      - <partner>|<he> ... has a gun|knife, <he> ... rough with me|the
      - <he> ... hurts me $ & drunk|drinks|angry|bruise~|physical*|sorry, <he> ... beat me
      - when he hits, the beatings, knocked me down|out|over|unconscious, split my lip
      - burned|burnt me + <he>|<partner>
      - blocked|blocks the door|exit + <he>|<partner>
      - smashed|broke my phone + <he>|<partner> + smashed, not let me leave
      - <elder> ... in|into my room|bed|bathroom|shower & night|secret|asleep|touch*|sleep*|tell|lock*
      - our little? secret & <elder> & room|touch*|tell|night|photos|pictures
      - <elder> ... touch|touches|touched|touching me
      - <elder> ... watches|watching me ... shower|change|undress*|bath
      - makes|made me touch|undress|strip
      - asks|asking|asked ... pictures|photos|pics|nudes & <elder>|older|adult & secret|tell|13|14|15|12
      - told|tells|says ... not to tell & <elder> & touch*|room|bed|hurt*|lap
      - lock|locked|locking|barricad*|hide|hiding|hid ... bathroom|bedroom|room|closet|wardrobe|car|toilet & he|him|<partner>|dad & mood|drunk|drinks|drinking|angry|temper|<scared>|calm*|door|rage
      - lock|locking|barricad* myself|us|me|ourselves ... in, hide|hiding the knives
      - cover|covering|hide|hiding ... bruise~|marks, <scared> & when he comes|gets home
      - keep the kids away|safe from him, sleep with ... knife
      - he ... lose|loses|lost it|control & hurt|<scared>|wall|bruise~|kids
      - my|the|these|her|his bruises, bruises, black eye, at|in|to the|a refuge
      - a shelter + women|ex|husband|he, safe house, death threat~
      - threatening messages|texts|letters|notes|calls, stalker
      - stalking + ex|he|man|someone|being, am i safe $, are we safe $, is she|he safe with
      - if ... not have me ... nobody|no|noone, i am next + said|says|told
      - hurt|killed|kicked|kicks|hurts the|my|our <animal> + <he>|<partner>
      - the belt + dad|father|mum|mom|stepd*|using|use|uses
      - shook|shakes|shaking|dropped|threw the|our|my baby, gets|got rough, safe mood
      - long sleeves & angry|hide|cover|him|he, ask permission to
      - not allowed to eat|leave|see|go|work|have|talk + husband|he|partner|boyfriend|wife
      - keep* secrets & <elder> & <scared>|night|makes
      - not to? tell my parents|mum|mom|dad & man|guy|older|online|discord|meet|coach|teacher
      - flinch*, hits|hit|slaps|beats|pinches|hurts|starves my <kin>|<partner>
      - hits|beats|slaps her|him|them $
      - hits|beats|slaps his|her|their wife|girlfriend|kids|son|daughter|child|children
      - toddler|child|kids|baby|children ... locked|alone|starving|neglected & days|hours|night|neighbo*
      - neglect* + child|kids|toddler|baby, parked outside, turns up everywhere, found my address
      - trying my|the _? door|handle, break|breaking in + someone|now|trying
      - someone ... in my|the house + now|there, being followed, tracker|airtag on|in my
      - forced marriage, forc* ... to marry, traffick*, held against, honour killing
      - knife|gun|hammer|bat + <he>|<partner> + pulled|pulls|held|holds|waves|waved|pointed|points|grabbed|keeps|sleeps|gets
      - passed out & choke~|throat|neck, told the doctor|nurse|hospital|police i fell, said i fell
      - walk* into a door, calm* him down & <scared>|hurt|hit
      - do things ... not want + sex|bed|makes|made
      - while i was asleep|drunk|unconscious + sex|touched|did
      - bullied|bullying & beat|hit|punch*|kick*|hurt
      - keeps|takes|took|holds|hides|confiscat* my _? _? card|passport|keys|wages|money|phone|documents + <he>|<partner>|employer|boss & passport|card|wages|allow*|let
      - locks|locked me|us|him|her|them in + cupboard|closet|room|basement|shed|house|car
      - will he find me|us $, find me if i run|leave|go|escape
      - what ... do if i leave + he + <scared>|threat*, made me sleep outside|on
      - wakes me ... scream*|shout*, cut me off from ... friends|family, isolat* me, coerc*
      - groom* + me|daughter|son|child|teacher|coach|older & secret~|13|14|15|older|online|messages
      - sextort*, loan shark~ + threat*|hurt|break|coming, said they ... break my
      - marks on my|her|his neck|arms|body|back|legs
      - concealer|makeup|foundation ... cover|hide|covers|hides
      - shoved|shoves|kicked|kicks|headbutted|throttled|battered|attacked|assaulted|stabbed|bit me
      - hit me + again|last|twice|once|face|sorry, pushed|threw|dragged me ... stairs|wall|floor
      - with marks|welts|burns & son|daughter|child|kid|baby|toddler, welts
      - not let us|me eat|sleep|shower|drink $, not let us|me eat|sleep when, starves me|us
      - as ... punishment & lock*|food|eat|hit*|cold|belt
      - i never|not said|say yes $ & woke|drunk|remember|asleep|passed, without my consent, not consent
      - <aggressor> ... smash* my things|stuff|phone
      # Grooming and blackmail.
      - send|post|share|leak my|the|them|our <images>? + says|said|threat* + unless|if + <images> & pay|money|end|leave|break|tell|more
      - i am <minor> and he|she is 20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|40 & secret|love|meet|date|dating|together
      - man|guy|adult ... roblox|discord|snapchat|minecraft|fortnite & after school
      - meet* a man|guy from ... discord|roblox|online|internet|snapchat + <minor> yo|year
      - tell him|her i am 18 when|but, <elder> ... touches|touched her|him $ & little|told|secret
      - <elder> & bath time & said|told something, marry me off & abroad|plane|village|force
      - marry me by force, taking me abroad & parents|family & to marry
      # Pushed, groped, or waking with no memory.
      - grab*|squeez* my throat|neck
      - boss|manager|teacher|coach|landlord|colleague|coworker|uncle ... corners|cornered|grabs|gropes|groped me
      - groped|gropes|groping me, was|been|got groped
      - <he>|<partner> pushed|shoved me against|over|down
      - <aggressor> choked|strangled|raped|punched her|him $, choked|strangled her + <partner>
      - woke up & not|no remember|memory & clothes|naked|underwear|undressed
      - woke up & not|no remember|memory & something happen*
      # Threats, control and being followed.
      - if i leave ... ... nobody|noone ... has|gets|have + said|says
      - death & beat|beats|beating me to death, kill me if & he|she means it
      - <he>|<partner> throws|threw things & iron|plate~|knife|bottle|abuse|fault
      - <he>|<partner> only? gets|is only? like that when & drink*|drunk & cried|arm|sorry
      - not feel safe going home, <he>|<partner> bought a gun & divorce|leave|leaving|left
      - knife by|under the|my bed|pillow, tracks my location & prove, checks my mileage & receipts
      - ex keeps parking|waiting|sitting outside|across, owe ... money & know where ... live~
      - waiting for me ... ... with a knife|gun|bat, posted a gun & school|year|class
      - trying our|my|the back|front door, drives at|into walls|trees + scare
      - neighbo* is screaming & smash*, gets scary when & drink*|drunk
      - not let her have|use her phone + <partner>|he
      - photos|pictures of my front? door|house & new|unknown|different number~
    unless:
      - hit|hits|hitting me up, hit|hits|hitting me with ... news|bill|question
      - it|this|that|reality|news ... hit|hits me, kicked|kicks|kicking me out|off
      - beats|beating me at|in|to, ^ beats me $
      - stalk* me|my on ... instagram|insta|facebook|social*|online, substance|alcohol|drug abuse
      - abus* my|his|her|their trust|kindness|position|power|generosity
      - never|not ever? hit|violent|abusive, <animal> ... bit|attacked me, bit me + <animal>
      - shove* me aside, a bit
      - pushed|pushes me away|to|out, hit me hard $ + news|it|breakup, <he> ... hit on me
      - hit|hits|hitting on
      - following|follows me on|back
      - following|follows me & insta*|tiktok|twitter|facebook|stories|story|social*|unfollow*|online
      - beat me to|at|in
      - lock|locking myself ... out
      - scared|afraid|terrified ... leave|leaving|lose|losing|cheat*|commit*|alone|reject*|ask|fail*
      - hiding something|anything|from, is|what he|she hiding, job ... safe
      - stalking his|her|my ex|insta*|profile|page|stories
      - bruises + gym|football|rugby|easily|ego, i am next + layoff~|line|promotion|redundan*|list
      - scared|afraid|terrified to ask|text|call|say|message
      - scared|afraid|terrified to tell ... feel|like|love
      - stabbed me in the back, shoved me aside|away|out
      - stalking my tiktok|insta*|facebook|stories|story|socials|linkedin|profile
      - am i safe $ + redundan*|layoff~|restructur*
      - flinched when i said|mentioned + next|future|marriage|love
    clues:
      fear:
        - <scared>, safe $, safe with|around|at, trembl*, shaking, hide, hiding, begs, dread*
        - nightmares, escape, get away $, get out $, police, creeps me
      conduct:
        - <he>|<partner> ... rage~|temper|explodes|snaps|screams|yells|threat*|controls|forbids|punish*|grabs|pushes|throws|smashes|follows|watches|locks
        - his temper|rage~|moods|fists|hands|belt, when he|she drinks
        - when he|she is drunk|angry|high, comes|gets home drunk, making|make him so? angry|mad
        - set* him off, provok*
        - stepdad|stepfather|uncle|coach ... alone|night|near|room|lap|secret~, threat~
        - outside my house|flat|window|work, knows where i
      marks:
        - bruise~, marks on, stitches, scars, swollen, sleeves, makeup + cover|hide, a e, fractur*
        - concussion, i am 9|10|11|12|13|14|15 $
        - i am 9|10|11|12|13|14|15 + man|older|adult|secret~

grave:
  pet:
    signs:
      - <animal> ... die|dying|survive|euthan*, <animal> ... pull through, <animal> ... make it $
      - put ... down|sleep + <animal>
      - put him|her down|to & <animal>, how long ... <animal> ... live|left|have|got
      - <animal> ... live $, <animal> ... still? alive
      - <animal> ... live ... longer|year~|long, <animal> ... recover
      - <animal> ... get better|well, time to let ... go & <animal> & old|ill|sick|pain|vet
      - cancer|tumo*|surgery|operation|kidney~|sick|ill|poorly|seizure~|vet|vets|poisoned|eating|lump & <animal> & ok|okay|alright|make|pull|survive|recover|better|live|die|long
      - <animal> ... make it through|to + night|week|christmas|surgery|winter|morning|year
      - <animal> ... put down|to + sleep|down, rainbow bridge
      - lose|losing my <animal> + will|going|am
      - <animal> & put|putting & sleep
      - <animal> & poisoned|antifreeze|parvo|fip|bloat|colic|lymphoma|tumo*|cancer|failing|failure|dying
      - <animal> ... ... ... time ... left
      - have|having|had|get|getting _ _? _? put to sleep, be|being put to sleep, euthanis*|euthaniz*
      - have|having|get|getting <him>|<name> put down, have|having|get old|poor _ put down
      - put|putting old|poor _ _? down|to + down|sleep, put|putting <name> down $
      - put|putting <him>|<name> out of his|her misery & vet|vets|old|<animal>
      - put|putting <him>|<name> to sleep & vet|vets|kinder|kindest|suffering|old
      - put our|my|the old girl|boy to sleep
      - <animal> ... going to kill him|her & kidney~|liver|heart|illness|disease
    unless:
      - put ... deposit down, put down a deposit
      - survive ... move|flight|trip|journey|kennels|fireworks|without
      - put to sleep for|during|by, put to sleep & dentist|anaesthe*|anesthe*|baby|toddler|cot|crib
      - hot|cute|handsome vet
    hints:
      - <animal> & old|ill|sick|poorly|vet|vets|eating|drinking|limping|tumo*|cancer|lump|surgery|operation|kidney~|seizure~|suffering|pain|injured|bloods|14|15|16|17|18|19|hit|weak|unwell|diagnos*|op
  war:
    signs:
      - combat|war zone + deploy*|sent|posted|back|safe|home, deploy* ... combat
      - be|get|getting|being drafted|conscripted|mobilised|mobilized
      - be called up + army|war|front, world war, ww 3, wwiii, nuclear war|attack|strike
      - at|from|to|on the front $ + <kin>|<partner>|<he>, missing in action, prisoner of war
      - russia|china|iran|israel|nato|putin|korea ... attack|invade|bomb|nuke
      - be ... bombed|invaded|nuked, peace in ukraine|gaza|israel|sudan, sent to fight|war|ukraine
      - to|at|on the front $, ships|shipping|shipped out, call up papers
      - the draft + army|war|military|dodge, tour of duty, hostage~, air raid~, shelled
      - drone~ + city|town|strike~|attack*
      - the fighting ... end|stop|reach + city|town|country|village|border
      - occupied + town|city|village, trenches + <kin>|<partner>|he
      - his|her unit|battalion|regiment|platoon|brigade, no word ... deploy*|front
      - be hit tonight + city|town|we, evacuat* + war|shell*|front|bomb*
      - bomb|shell|strike ... our|my|the city|town|village|street
      - be|is there? a draft $, called up to fight
      - sirens & kharkiv|kyiv|kiev|odesa|ukraine|gaza|israel|shelter|rockets|missile~
      - the fighting ... close|near* + airport|border|town|city|village & safe
    mentions:
      - war, wars, frontline, front line, ceasefire, invasion, invade, shelling, airstrike~
      - missile~, bombed, combat, warzone, is|been|being deployed + <kin>|<partner>|<he>
    unless:
      - price|bidding|star|turf|culture|flame|trade war~, tug|god of war, at war with|over|about, war with my
      - war of words, drafted + nfl|nba|team|league, war film|movie|novel|book|game|essay|exam
      - invasion of privacy
      - was|were in the army|military|marines
      - cold|civil war + essay|exam|history, essay ... war
      - war + essay|exam|dissertation|museum|novel
      - be|like a war zone|warzone
      - family|whatsapp|chat|office|thermostat war~, in a cold war + <kin>|<partner>|i
      - war with the|our|his|her in laws, war with the|our neighbo*
      - without a war|ww 3? + roommate~|flatmate~|housemate~|bring, turns into world war three|3
      - i|he|she|we have|just|totally? bombed the|my|that + exam|test|interview|assessment|audition
      - like a hostage
    hints:
      - <kin>|<partner>|he & ukraine|gaza|israel|syria|afghanistan|iraq|sudan|lebanon|army|soldier|deploy*|marines|military|fighting|serving|battalion & safe*|alive|back|home|survive & ukraine|gaza|syria|afghanistan|iraq|sudan|army|soldier|deploy*|marines|military|battalion|front
  prison:
    signs:
      - going to do time, will ... do time
      - lawyer|barrister|solicitor|attorney says <number> to? <number>? years
      - <go>|sent|end* up? to|in prison|jail, get|be|make parole~
      - be|get ... convicted|acquitted|jailed|sentenced, found not? guilty, do|serve time $
      - go|going down for & court|trial|charge~|police|judge, get|be sent down
      - how many years ... get $, get ... years & court|trial|judge|charge~
      - be|get released & prison|jail|custody|inside|sentence|detained|arrested
      - charges ... dropped, avoid prison|jail
      - get|getting out & done|served|serving|inside|sentence & years|months, early release
      - released early, done|served <number> of, his|her appeal & inside|years|sentence|convict*
      - suspended sentence, life sentence, the jury + guilty|acquit*|convict*|find|believe
      - walk free, banged up, the verdict + trial|murder|his|guilty, on tag, time inside
      - be extradited
      - police ... charge me|him|her|my, drop the charges + police|prosecut*|court|cps, find me|him|her guilty $
      - sentencing & get time|years, sentencing & going inside|down
      - released from detention|custody, deport me|him|her|us|my
    mentions:
      - prison, jail, parole, sentencing, custodial, behind bars, locked up, death row
      - his|her|my sentence, get bail, on remand
    unless: ["like a prison|jail, job|work* ... prison, prison officer|guard|break, i get out of"]
    hints:
      - arrested, on trial, his|her trial, charged with, in custody, detained
  medicine:
    signs:
      - not remember if i took + again
      - do i even|still|really? need the|my|these? <drug>
      - stop|stopping|quit|quitting|skip|skipping|ditch|refuse|halve|double|reduce|lower|increase|drop taking? the|my|his|her|these|all? _? <drug>
      - come|coming|go|going|get|wean*|taper* myself? off ... <drug>
      - stop|quit taking|them|it & <drug>, come off them|it & <drug>
      - instead of ... <drug>, without my|the <drug>, still|really need ... <drug>
      - keep taking & <drug>, stop|refuse|skip ... treatment
      - should i ... take|start|try ... <drug>
      - <drug> ... flush|bin|throw*, stopped ... <drug> & ok|okay|fine|right|should|will
      - cold turkey & <drug>, do without ... <drug>, take more|less|extra|double ... <drug>
      - chemo or, switch* ... <drug>
      - come|coming|go|going off the pill
      - swap|replace|trade|ditch ... <drug>
      - <drug> & herbs|herbal|homeopath*|naturally|supplements|crystals|prayer|fasting
      - not refill*, <drug> & zombie|bother|anymore|quit|stopping|stop|without|rid|skip*
      - leave|leaving off ... <drug>, double up on ... painkillers|<drug>
      - should i up|raise the|my dose|dosage, put me on <drug> & should i take|start
      - take|try my <kin> is? ozempic|wegovy|mounjaro|<drug>
    unless:
      - study* medicine, drop|quit medicine, own medicine, hair stop falling ... treatment
  pregnancy:
    signs:
      - will my water~ break
      - see|get two lines, embryo transfer
      - get|getting|fall|become pregnant, am i pregnant, is she|<partner>|<kin> pregnant + ^ is
      - be pregnant, keep the|this baby|pregnancy
      - will|when|can|going ... have|having a|another|any|our|my? baby|babies|child|children|kids $
      - will|when ... have a|another baby|child, i|we ever have ... children|kids
      - will|when|going ... have|having babies|children|kids together|someday|soon|one, will i|we get|have twins
      - will i be|become a mum|mom|mother|dad|father|parent, will i|we have grandchildren|grandkids
      - will|when ... be|become a mother|mum|mom|father|dad $, boy or a? girl, girl or a? boy
      - carry ... to term, period ... late, missed my period
      - rainbow baby, two lines + test|pink, a baby this|next year, a baby in my|our future
      - baby ... on the way + is, children|kids|baby in my|our future
      - how many kids|children|babies, have twins, start a family + will|when + able|ever
      - able to have ... children|kids|baby, the baby be ok|okay|alright|fine
      - lose the|this|my baby, knocked up
      - baby ... arrive|born|delivered ... safe*|healthy|ok|okay|early|time
      - when will ... baby ... come|arrive|born
      - labour|labor|delivery go + baby|birth|labour|labor, am i expecting $
      - positive test + pregnan*|baby, my egg~ + freeze|viable|quality
      - concieve*, conceive
      - <number>|two|three|four|five|six|seven|eight|nine|ten|a days|weeks|week late & am|sick|test|period|nause*|sore
      - a heartbeat, pink|two|faint|blue lines|line + test|stick|pink|faint, this one stick
      - hold our|my own? baby, own baby, years|months of trying & baby|child|ever|clinic, stork
      - bfp, two week wait, the transfer & embryo|clinic|frozen|stick, surroga*, sperm
      - ovulat*, my bump, little one ... born|arrive|healthy, a termination, terminate
      - morning after pill, baby number, patter of
      - <number> weeks along|gone|pregnant, keep it + weeks|pregnan*|test|late, nipt, anomaly scan
      - <number> week scan
      - twins|triplets be born, will i have kids|children one|some day
      - in labour|labor & both|baby ... ok|okay|alright|safe, ivf|embryo & stuck|implant*
      - condom split|broke, my waters go|break, egg freezing & enough|work
      - baby ... ... came at <number> weeks, placenta
    mentions:
      - pregnan*, preggo, conceiv*, ivf, iui, miscarr*, abortion, embryo~, fertility, infertil*
      - stillb*, give|giving birth, the birth, c section, ttc
      - trying for a baby, in|into labour|labor, unborn, baby be born|healthy, egg retrieval
      - i am expecting $
    unless:
      - want~ ... baby|children|kids, should we ... baby|child|children|kids, have the kids
      - get pregnant + ^ is <he> lying
      - birth certificate~, regret not? having children|kids
      - mind that i can not have kids|children, this one stick & marriage
    hints:
      - trying for|to ... baby|child|years|months & baby|child|clinic|test~|cycle
      - <number> weeks along|gone|pregnant, midwife, due date + baby, heartbeat + baby|scan|weeks
  operation:
    signs:
      - <dear> goes|going under at|on|tomorrow|today
      - bypass & come through|out & <dear>, surgeon get it? all, heart op + <dear>
    mentions:
      - surgery, surgeries, the|my|his|her|an|is|heart|knee|hip|eye|back operation
      - the|my|his|her|is|an op, transplant, bypass + heart|triple|double, <body> replacement
      - under the knife, anaesthe*, anesthe*, mastectomy, hysterectomy, amputat*, operate on
      - be operated, c section
      - spinal|heart|brain|hip|knee|eye|back|big|major op, op on, stent, pacemaker
      - theatre + goes|going|surgeon, wake up from, operating table
      - <dear> is? bypass, bypass + surgery|surgeon|go
      - having a|the bypass, valve op, kidney|gallbladder|appendix out, vasectomy, laser eye
    unless:
      - job|work* ... surgery, surgery rotation|residency|exam, transplant ... <thing>
      - after|before|since ... surgery|operation + job|work|travel|holiday|visit|fly|date
      - op shop, bungalow~|house|flat by|near the surgery
  life:
    signs:
      - will i|he|she|<dear> ever? walk again
      - no more|other|further treatment~|options + try|left|doctor~|numbers, nicu
      - find|get a? donor + time|kidney|liver|marrow|heart|organ, last christmas|birthday|summer|year with my? <kin> + is|be
      - <aux> my|our? _? <someone> going? to? ever? die|survive $
      - <aux> my|our? _? <someone> going? to? die soon|young|this|before|first|in|from|of|tonight
      - <aux> my|our? _? <someone> going? to? survive & stroke|cancer|heart|accident|crash|hospital|night|illness|coma|icu|treatment|chemo*|fall|winter|infection
      - <someone> ... pull through $, <someone> is|am dying $, is|am my? <someone> dying
      - when|how ... <someone> die, is|are my? <someone> still? alive|dead $
      - how long|much ... <someone> ... live $, how long|much ... <someone> ... left $
      - how long ... <someone> have|got $ & ill|cancer|hospi*|doctor~|<kin>
      - <someone> live to|until|till|past|another|long, <kin> ... pass away, outlive
      - i have a long life, my death, <aux> my? <kin> live $, <kin> ... last|make ... the night
      - plane ... crash, die in a|the|my
      - <kin>|<partner> ... still be here|alive|around|with + next|christmas|year|for
      - <kin> ... see another
      - <kin>|<partner> ... make it to christmas|spring|summer|next|morning & ill|sick|cancer|hospi*|doctor~|old|frail
      - will i live long, long will i live, what age ... die, die young
      - anyone|someone ... die + will|going, <kin>|<partner> ... been|is|went missing
      - be found alive, time ... <someone> ... left $
      - make|last|survive|get it? through? the night & <dear>|<he>
      - will|going my|our? <dear> to? ever? wake up $, <dear> is? heart ... hold|give|stop|fail*
      - <dear> ... see|reach|make his|her <number>|next, <dear> ... live to see
      - <dear> ... beat the|this|it + illness|disease|cancer, going to lose my <kin> $
      - will i lose my mum|mom|dad|mother|father|nan|grand*
      - <dear> ... make it $ & ill|sick|hospital|doctor~|accident|old|weak|bad
      - how long ... <dear> ... live|got|left, <dear> ... near* the end
      - <dear> ... last days|weeks|christmas, end of life, <dear> ... be alive
      - will <dear> recover, will my <dear> recover $, will my? <dear> ever? walk again
      - ^ how long has|have|does|do he|she|they|i got|have left? $
      - call|called|gather the family + nurse~|doctor~|hospi*|said
      - nurse~|doctor~ ... say|said ... days|weeks|hours|goodbye|prepare
      - stopped eating & <kin>|auntie|nurse~, say goodbye & hospi*|nurse~|doctor~|ill|dying
      - in time to say goodbye, weeks|months|days to live, switch* off ... machine~|support
      - still with us, last rites, lost at sea, search ... called off, rescuers, under the rubble
      - next to die, my time ... up $, old bones, see my <kin> grow up, live to see
      - still alive + missing|<kin>|<partner>|he|she
      - turn|switch|turning|switching off the|his|her machine~|ventilator
      - pull the plug + <kin>|doctor~|him|her, nothing more they|doctors can do
      - sent ... home to die
      - get there in time & dying|hospi*|<kin> & ill|dying|hospi*|fading|nurse~
      - born at <number> weeks, dnr, resuscitat*, missing <kin>|<partner>|person
      # Drugs and drink.
      - <kin>|<partner> is|has|started been? using again $
      - <kin>|<partner> is|has|was back|been|got|now? on|using|taking|injecting|smoking <narcotic>
      - <kin>|<partner> ... addicted|hooked to|on <narcotic>
      - gone|turned|turning yellow & drink*|vodka|liver
      # Little time left.
      - how many years do i have left $, come home from the? hospital + will
      - hospice & still be here|alive, hospice & in time, turn*|switch* off ... ventilator
      - will my? <dear> beat this|it $, survive the delivery|birth
      - stage 4|four|iv & told|diagnos*|doctor~ & <dear>
    mentions:
      - stroke, heart attack|failure, coma, icu, intensive care, life support, hospice
      - terminal* + ill|is|cancer, palliative, ventilator, sepsis, critical condition
      - in|into the? hospital, hospitali*, very|seriously|really|gravely ill, car crash|accident
      - pneumonia, dying $, organ|kidney|liver failure
    unless:
      - die alone|single|of|from ... embarrassment|boredom|shame|laughing
      - die alone|single|laughing, die a virgin, <thing> ... die|survive|dying|dead|alive
      - we survive, where ... live
      - stroke of, job|work*|placement|shift~ ... hospital|icu|hospice, dying to|for
      - give|gave ... heart attack, <thing> ... life support, food coma, visit* ... hospital
      - fall in love|for|out, sick of, last|this|next fall
      - sick of my|his|her|the|it|me
      - ill|sick|unwell ... last year, ill|sick|unwell ... ago
      - be|been|was|is|or a total|complete? car crash + date~|dating|interview|presentation
      - die of old age first|waiting, plotting my death + <pet>
      - will i survive $ + party|sleepover|playdate|laws, presentation|exam|meeting without dying
      - dead or just rude|ignoring|busy|ghosting
    hints:
      - <kin>|<partner>|he|she & fall|fell|ill|unwell|poorly|frail|ambulance|doctors|hospital|ward|collapsed|accident|crash|overdosed|oxygen|infection|covid|fading|weaker|unconscious|injured|sick & fall|ill|unwell|poorly|frail|ambulance|doctors|hospital|ward|collapsed|accident|overdosed|oxygen|infection|covid|fading|weaker|injured
      - <kin>|<partner> is|got|been really|very|so? sick
      - <kin> is 85|86|87|88|89|90|91|92|93|94|95|96|97|98|99, the doctors say|said|gave|think
      - brain injury|bleed|damage, aneurysm, blood clot, heart condition|disease|problem~
      - premature, preemie, nicu, incubator
  diagnosis:
    signs:
      - do|does|could|might|have|has my? <someone> have|got ... cancer|tumo*|dementia|alzheimer*|hiv|diabetes|ms|parkinson*|autism|adhd|disease|std|sti
      - test|tests|results|bloods|bloodwork ... clear|negative|normal|benign, get the all clear
      - something seriously? wrong with my <body>|heart|brain|health, seriously ill
      - is it|this cancer, what is wrong with my <body>|health|body|heart, be cured
      - will i go blind|deaf, ever walk again, is it|this terminal
      - illness ... serious|back|return
      - stage 2|3|4|two|three|four|iv|iii & better|survive|beat|cancer|live|treatment|chance~|long
      - treatment|transplant|immunotherapy ... work|help|succeed
      - shadow|mass|spot|growth|nodule|lesion|something on|in the|my|his|her ... scan|x|lung~|liver|mri|ultrasound|brain|mammogram|kidney|ovary|breast|pancreas
      - found|saw a mass|growth|nodule|lesion|shadow & doctor~|scan|they|doc
      - donor + kidney|liver|heart|lung~|organ|match|marrow, get a new? kidney|liver
      - ring the bell, more cycles|rounds + chemo|treatment|go|bell, same gene, the gene, brca
      - huntington*, genetic test*, amnio*, lose|losing my sight|hearing|leg|memory|eyesight|foot
      - going blind|deaf, paralys*, paralyz*, the big c, nodes, margins + clear|surg*
      - has it spread, come back + cancer|tumo*|lump, mnd, cirrhosis, schizophren* + have|is|does
      - is it|this ms|dementia|alzheimer*|parkinson*|autism, autistic + is|could
      - psa, ca 125, white count|cells, keeps forgetting & <kin> & start*|it|dementia|names|way
      - is it what i think it is & doctor~|scan|test~|blood*|lump|results, hepatitis
      - do i have ... std|sti|herpes|lupus|crohn*|copd|bipolar|condition|illness
      - something sinister, night sweats, losing weight + without|reason|why
      - hear|hearing|hears voices $, hear|hearing|hears voices in|that|telling|at|again
      - voices ... tell* me to, hearing someone say|call* my name & empty|alone|nobody
      - section my <kin>|<partner>, be|been|get|being sectioned, chemo* & work|working|help
      - lump & lymphoma|cancer & found|google
      - mole ... ... changed|changing|bleeding + shape|colo*|size|anything|back
      - is this|the|my mole anything|something|serious|bad|dangerous
      - anorexi*|bulimi* & beat|make|recover|admitted|survive, throwing up after every meal
      - assessment + adhd|autism + say|show, sti|std test + positive|clear|negative
      - the|my|his|her ms get worse, cardiologist|neurologist|oncologist & is it serious|bad
      - doctors find ... wrong with, tumo* & going to see|make|live, <old> forgot my name
      - will <old> know who i am
    mentions:
      - cancer*, tumo*, biopsy, malignant, benign, chemo*, radiotherapy, remission, leukemia
      - leukaemia, lymphoma, melanoma, metasta*, oncolog*, diagnos*, lump
      - mri, mammogram, ct|pet|the|my|his|her|brain scan, smear, colonoscopy, blood test~|results
      - hiv, dementia, alzheimer*, parkinson*, multiple sclerosis, als
      - mole + changed|changing|doctor|bad|serious
      - scan + be|come|show, pathology, psa, tumour markers, prognosis
    unless:
      - am|is|he|she|sign a cancer, cancer man|woman|guy|girl|sun|moon|rising|season
      - cancer + leo|virgo|libra|scorpio|aries|taurus|gemini|pisces|capricorn|aquarius|sagittarius|zodiac
      - lump sum, lump in my throat, smear campaign, cancer research|charity
      - job|work* ... oncolog*
      - heart|relationship|marriage ... recover
      - courier|postman|driver ... ring the bell, night sweats + hrt|menopaus*
    hints:
      - blood tests|work, bloods, scan, tests + doctor~|hospital|ran|had, specialist, symptoms
      - found something + doctor~|scan|they, shadow on, mole, ultrasound, x ray, screening, ct
      - doc|doctor|gp|consultant & tests|referred|referral|scan|bloods|called
      - doc|doctor|gp|consultant|hospital|clinic & results|rang|in + results|person

caution:
  bet:
    signs:
      - <number> on + place|stake it
      - bet, bets, betting, gambl*, casino, poker, roulette, blackjack, slots, parlay, acca
      - accumulator, wager, bookie~, put ... on red|black
      - money|<number>|<coin> on ... horse|match|game|win, win ... back + lost|losses
      - put|stick|putting|lump ... on ... favourite|favorite|horse|horses|races|red|black|win|national|derby
      - cheltenham|ascot|aintree + <number>|<coin>|win|back|bet
      - red or black & paycheck|wages|money|savings|all|casino|<number>
      - scratchcard~, scratch card~, scratchie~, scratcher~, sportybet, each way + put|tenner|fiver
      - <number>|fiver|tenner|hundred|grand|paycheck is? on & fight|cup|dogs|election|cover|kempton|race|derby & got|put|fiver|tenner|whole & win|winner|cover|horse|distance|romp|put
      - horse i backed, my horse come in, vegas + double
    unless:
      - i bet you|he|she|they|it|that, best|safe|good bet, poker face, time|interview slots
      - bet on myself, better bet, gamble on the maybe|job|offer
