# How an English question is heard: its topic, its form, and whether it calls for care.
#
# Every line of a list holds patterns, parted by commas. A pattern is a row of these:
#
#   job          that word
#   promot*      any word that begins so
#   *ing         any word that ends so, in up to five letters
#   job~         that word, bare or with one of the `endings`
#   <partner>    any word of that class, from `classes`. Built in are <number>, <large> (a number
#                from `large_sum` up), <currency> (a sign) and <name> (capitalised in mid-sentence)
#   he|she       either
#   the|a?       either, or nothing
#   _            any one word
#   ...          up to four words, or none
#   ^  ^^  $     the start of a clause, the start of a sentence, the end of a clause
#                (which is also just before any of the `conjunctions`)
#   a b + c      "a b", provided that "c" is somewhere in the same sentence
#   a b & c      "a b", provided that "c" is anywhere in the question
#
# Letter case and accents are ignored. A hyphen parts words, so write "self harm". Contractions
# are spelled out first, so write "will not". No pattern runs from one sentence into the next.
#
# `signs` raise a flag, except on words that an `unless` pattern covers, its gaps included.

endings: ["s, es, d, ed, ing"]
abbreviations: ["mr, mrs, ms, dr, st, vs, etc, u, d"]
conjunctions: ["and, but, or, because, if, when, so, since, anymore"]
large_sum: "10000"
thousands: ["k, grand, thousand"]  # after a number: "90 grand" is 90,000

contractions:
  {"'s": is, "'m": am, "'re": are, "'ll": will, "'ve": have, "'d": would,
   "won't": will not, wont: will not, "can't": can not, cant: can not, cannot: can not,
   "don't": do not, dont: do not, "doesn't": does not, doesnt: does not, "didn't": did not,
   didnt: did not, "isn't": is not, isnt: is not, "aren't": are not, arent: are not,
   "wasn't": was not, wasnt: was not, "weren't": were not, werent: were not,
   "hasn't": has not, hasnt: has not, "haven't": have not, havent: have not, "hadn't": had not,
   "shouldn't": should not, shouldnt: should not, "wouldn't": would not, wouldnt: would not,
   "couldn't": could not, couldnt: could not, "ain't": is not, im: i am, ive: i have,
   whats: what is, hows: how is, hes: he is, shes: she is, theres: there is, gonna: going to,
   wanna: want to, ur: your, bf: boyfriend, gf: girlfriend, thru: through,
   u: you, r: are, y: why, wil: will, wll: will, wiil: will, shud: should, shld: should,
   shoud: should, shuld: should, sould: should, wud: would, cud: could, wat: what, wht: what,
   wen: when, whn: when, wher: where, whos: who is, wheres: where is, whens: when is,
   thats: that is, theyre: they are, abt: about, bout: about, rn: right now, tmrw: tomorrow,
   tmr: tomorrow, tmw: tomorrow, tomoz: tomorrow, tonite: tonight, txt: text, msg: message,
   luv: love, bc: because, cuz: because, coz: because, cos: because, pls: please, plz: please,
   idk: i do not know, dunno: do not know, gotta: got to, teh: the, ppl: people, w: with,
   b: be, bday: birthday, xmas: christmas, hubs: husband, rly: really, evr: ever, bak: back,
   sum1: someone, smth: something, sth: something, appt: appointment, mam: mum, fav: favourite}

# Words that are still heard with two letters swapped or a letter doubled, and, from eight letters
# up, with one wrong, missing or extra.
spellings:
  - should, would, could, where, which, about, think, thinking, right, still, again, really, going
  - today, tomorrow, tonight, someone, something, together, myself, boyfriend, girlfriend, husband
  - partner, relationship, marriage, married, marry, divorce, engaged, propose, wedding, soulmate
  - feelings, cheating, faithful, jealous, message, forgive, apologise, apologize, friend, friends
  - friendship, daughter, brother, sister, mother, father, family, parents, neighbour, interview
  - promotion, promoted, business, colleague, coworker, manager, career, application, redundant
  - university, college, dissertation, scholarship, exams, driving, licence, license, money, salary
  - mortgage, finances, financial, financially, savings, afford, lottery, inheritance, investment
  - apartment, house, landlord, holiday, vacation, flight, abroad, passport, travel, weather
  - birthday, christmas, accepted, receive, successful, succeed, happy, future, interested
  - pregnant, pregnancy, surgery, operation, hospital, diagnosis, cancer, medication, survive
  - antidepressants, miscarriage, suicide, suicidal, overdose, prison, abusive, threatens, biopsy

classes:
  aux: ["will, would, shall, should, can, could, may, might, must, do, does, did, is, are, am",
        "was, were, has, have, had, ought, dose"]
  wh: ["what, how, when, why, where, who, whom, whose, which, wat"]
  subject: ["i, we, he, she, they, you, it, my, our, his, her, their, the, this, that, there"]
  det: ["a, an, the, my, our, his, her, their, this, that, these, those, some, any, another"]
  me: ["me, us"]
  he: ["he, she"]
  him: ["him, her"]
  get: ["get, gets, got, getting, gotten"]
  go: ["go, goes, going, went, gone"]
  be: ["be, am, is, are, was, were, been, being"]
  self: ["myself, meself, oneself, yourself"]
  want: ["want*, wish*, plan*, ready, decid*, think*, thought*, consider*, tempted, urge*"]
  partner:
    - boyfriend~, girlfriend~, husband~, hubby, wife, spouse, fiance*, lover~, sweetheart, ex
    - partner, crush, beloved
  kin:
    - mother, mom, mum, mommy, mummy, father, dad, daddy, parent~, sister~, brother~, sibling~
    - son~, daughter~, child, children, kid~, grandm*, grandf*, grandp*, grandd*, grands*, granny
    - grandchild*, nan, nana, aunt*, uncle~, cousin~, niece~, nephew~, family, relatives, stepm*
    - stepd*, stepf*, stepson~, friend~, friendship~, bestie, bff, neighbo*, roommate~, flatmate~
    - housemate~, teenager, toddler, twin
  pet: ["dog~, cat~, puppy, kitten~, pet~, horse, parrot, rabbit, hamster"]
  coin: ["dollar~, pounds, euro~, bucks, quid, usd, eur, gbp, rouble~, ruble~, rupee~, grand"]
  home: ["house, home, flat, apartment, condo, property, land, cottage, farm, bungalow"]
  place:
    - america, usa, states, canada, mexico, brazil, argentina, peru, chile, colombia, cuba, uk
    - england, britain, scotland, wales, ireland, france, spain, portugal, italy, germany, austria
    - switzerland, netherlands, holland, belgium, denmark, sweden, norway, finland, iceland, poland
    - greece, turkey, croatia, russia, ukraine, georgia, israel, egypt, morocco, kenya, india, nepal
    - china, japan, korea, thailand, vietnam, bali, singapore, australia, zealand, europe, asia
    - africa, london, paris, berlin, rome, madrid, barcelona, lisbon, amsterdam, prague, vienna
    - dublin, edinburgh, manchester, york, chicago, boston, seattle, austin, denver, vegas, la, nyc
    - california, texas, florida, hawaii, alaska, colorado, toronto, vancouver, sydney, melbourne
    - tokyo, dubai, moscow, istanbul, coast, seaside, sea, mountains, countryside, country, city
    - town, village, suburbs, hometown, beach, island~, north, south, east, west, lake
    - bristol, glasgow, cardiff, belfast, brighton, cornwall, devon, highlands, lakes, miami
    - nashville, orlando, montreal, perth, brisbane, auckland, bangkok, seoul, kyoto, milan
    - venice, florence, munich, budapest, krakow, athens, porto, valencia, seville, malaga
    - marrakech, lanka, philippines, indonesia, cambodia, jamaica, caribbean, alps, benidorm
    - lapland
  body:
    - knee~, hip, back, shoulder, leg~, arm, ankle, wrist, foot, neck, spine, tooth, teeth, eye~
    - lung~, liver, kidney~, stomach, chest, skin, throat
  person:
    # First names, for those who type without capitals.
    - adam, alex, ali, amy, andrew, anna, ben, brian, charlie, chloe, chris, dan, daniel, dave
    - david, dylan, ella, emily, emma, ethan, hannah, harry, jack, jacob, jake, james, jamie, jason
    - jen, jess, jessica, joe, john, josh, julia, kate, katie, kevin, kyle, laura, lauren, leo, liam
    - lily, lisa, lucy, luke, marcus, maria, matt, maya, megan, mia, michael, mike, nate, nick, noah
    - olivia, paul, pete, rachel, ryan, sam, sara, sarah, sean, sophie, steve, tom, tyler, zach, zoe
    - aaron, aiden, alfie, andy, archie, callum, carlos, connor, craig, darren, dean, derek, diego
    - eli, eric, finn, freddie, gareth, gary, george, greg, henry, ian, jayden, jeff, jim, jon
    - jordan, justin, keith, kieran, lewis, logan, lucas, marco, martin, mason, max, nathan, neil
    - oliver, ollie, omar, oscar, owen, patrick, peter, phil, raj, reece, rob, ross, scott, simon
    - stuart, theo, tim, toby, tony, travis, trevor, abby, aisha, alice, amanda, amber, amelia
    - ashley, ava, becca, becky, bella, beth, brooke, caitlin, carly, charlotte, claire, courtney
    - elena, ellie, erin, evie, freya, gemma, heather, holly, isla, jade, jasmine, jenny, karen
    - kayla, kelly, leah, linda, maddie, madison, meg, mel, molly, natalie, nicole, nina, paige
    - phoebe, priya, rebecca, rosie, ruby, sofia, steph, susan, tara, tash, vicky
  goods:
    - phone, iphone, ipad, laptop, macbook, tv, ps, xbox, console, camera, headphones, sofa, couch
    - mattress, fridge, boots, shoes, trainers, sneakers, jacket, coat, dress, handbag, bike, car
    - truck

form:
  # Words that may come before the question proper, or stand as a tag after it.
  fillers:
    - so, and, but, ok, okay, well, now, then, please, hey, hi, hello, oh, honestly, just, anyway
    - dear? cards, tell me, show me, let me know, can|could|will|would you please? tell|show me
    - i just? want|need to know, i would like|love to know, i wonder, i am|was wondering
    - my question is, what do you think $, what do the cards say $, yes or no, lol, tbh, omg, ugh, um, yo, like really
    - be honest, real talk, seriously, quick question, thanks, thank you, lmao, haha, right $, exactly
    - do you know, any idea
  # Question words that ask nothing.
  unless:
    - when|where <subject> + <aux> i|we|he|she|they|it|my|there, no matter <wh>
    - what i|we|he|she|they <aux>? _ + <aux> i|we|it|that|he|she|they
    - man|woman|person|guy|girl|one|friend|someone|people who
  # Where a question starts in the middle of a sentence that has no commas.
  run_ons:
    - <wh> <aux> not? <subject>, how long|soon|much|many <aux>|until|till|before
    - will|should|shall|would|am|do|did|can i|we, will|should|would|is|does|did|has|was he|she _
    - will|are|do they, will|should|does my|our|the|it|this|things|<person>|<name>, what now $
    - is it|this|that|there ... going|worth|time|over|good|right|wise|serious|normal|chance|hope
    - is my ... going|cheating|lying
    - which one
    - does|did that|this|it mean, any chance|hope, are we _, could it|we _
    - when will|do|does|is|am|can _, how long til
  # The first rule that fits decides; if none does, the question is yes-or-no.
  rules:
    - open:
        - ^^ <wh>, ^^ in|on|to|for|at|with|from|by|about what|which|whom|how
    - closed:
        - ^^ <aux> not? <subject>|<name>|<kin>|things|a|an|any*|some*, ^^ will|should|shall
    - open:
        - ^ <wh> _? <aux> not? <subject>|<name>, ^ what|how ... <aux> i|we, ^ what now|next|then
        - ^ what <aux>|happens|lies|awaits|comes, ^ why $
    - closed:
        - ^ <aux> <subject>|<name>, ^^ <aux>, whether, ^^ if + ^^ wonder*|tell|want|need
    - open:
        - ^ <wh>, <wh> will|should|can|do|does|would|shall <subject>, what to do|expect
        - ^ about, ^ describe|explain|advise|guide, advice, guidance, insight~, outlook, forecast
        - ^^ my|the _? life|career|future|finances|day|week|month|year ahead? $
        - a|general reading, message for me, ^^ love|work|money|career|travel $, help me
        - tell|show me|us when|where|my|the|something|more, know|wonder* when|where
    - closed:
        - will|should|shall|can|am|do|does|is|are i|we|he|she|they|it

# Figures of speech, hidden from the topics below.
idioms:
  - work|works|working|worked out, work|working + work|working things|it|this out
  - it|this|that|plan|idea work|works
  - pay|pays|paying|paid attention, pay|pays off $
  - at all costs, at any cost
  - move|moving|moved forward|ahead|past, right|wrong|next|smart|good move
  - my|his|her own business, none of my business, of course, course of action|events, in stock
  - due date, up to date, save me|him|her|us, spend* ... time, test of time, take stock
  - spiritual|life|healing|personal|inner journey, guilt trip, down the road, on the right road
  - would love, love to, work|working on myself, lose|losing interest in life, by train
  - my|his|her fair? share, in a|the position to, what|which position, home run, feel* at home
  - it|this|that is worth, cost me my|our, company of, keep* _ company, in law|laws, raise my|our
  - come|comes|came back clear|clean|negative|positive|normal, move|moving on with, get* ... moving
  - sell* myself short, buy* ... time, pay the price, owe ... apology|explanation, at work here
  - company $ + keep|enjoy*, take|get|deserve|give ... credit for
  - this|it|things going somewhere|anywhere
  - in january|february|march|april|may|june|july|august|september|october|november|december
  - stay* in ... pyjamas|pajamas|bed
  - before|by|after|until|since christmas|thanksgiving
  - get|gets|take|takes|took|steal* all? the credit, let it go
  - time to move on

# Four tiers of evidence: sure, strong, likely, faint. The weightiest cue counts in full and the
# rest a little; the preamble counts about half. Health and law vote for general.
topics:
  general:
    sure:
      - <kin>|<pet> ... love~ me|us + does|do|did my|our, my|the friendship, our friendship
      - relationship with my _? <kin>, my _? <kin> and i ... make|reconcil*|speak|talk|get
      - make|making up with my _? <kin>, reconcil* with my _? <kin>, make|find ... friends
      - my _? <kin> _? _? forgive me, love|loves|accept myself, my _? <kin> _? jealous
      - ticket~ ... concert|gig|show|match|game|festival
    strong:
      - <pet>, football, soccer, marathon, tournament, championship
      - win ... game|match|race|league|cup|final~|election, driving test|licen*, road test
      - lost|missing ... keys|ring|phone|wallet|earring~|necklace|watch|passport|bag
      - find my _? keys|ring|phone|wallet|earring~|necklace|watch|passport|bag|glasses
      - my purpose, meaning of life, tattoo, haircut, my hair, hobby, garden, parcel, package arrive
      - my|our team ... win, book club
      - beagle, labrador, spaniel, terrier, the shelter, tomatoes, bangs, fringe, piercing, gym
    likely:
      - <kin>, party, birthday, christmas, thanksgiving, reunion, concert, piano, guitar
      - baby, adopt*, renovat*, dinner
      - weather, rain~, snow~, sunny, lose|lost my _? temper

  love:
    sure:
      - love life, in love with him|her|me|someone|<name>, fall|falling|fell in love, soulmate~
      - soul mate~, twin flame, marry, propose to, ask* me|him|her|<name>|them out, true love
      - ask* <det> _ _? out, move|moving in with <him>|<name>, move|moving in with my <partner>
      - move|moving in together, we move in $, <he> ... me to move in, feelings for, crush on
      - more than just? a? friend~, cheat* on, an affair, <he> ... love~ me, first|second move
      - <partner> ... leave|love~|dump me, save|fix my|our|the|this marriage|relationship
      - move|moving on from <him>|<name>, move|moving on from my <partner>, my|our marriage
      - colleague|coworker|worker|boss|friend|classmate ... fancy|fancies|attracted|flirt*
      - date|dating <det> _? colleague|coworker|boss|friend, romantic*, friend zone~, friendzone~
      - meet someone|somebody|anyone, <he> ... propose
      - <kin> ... like|accept|approve ... <partner>, invest* ... relationship
      - <partner> ... faithful|loyal, <partner> and i ... last|together|survive
      - propose + i|we + <partner>|<him>, relationship ... survive|last
      - mean|means anything|something to <him>, honeymoon phase
      - we ... get|grow ... old, <he> ... love~ me back
      - shoot my shot, slide|sliding ... dms, make|making a move + <he>|<him>|<person>
    strong:
      - love~ me|him|her|again|back, find* love, in|for|about|of love, ^ love, <aux> love, romance~
      - marri*, remarr*, wedding~, engaged, engagement
      - propose $, proposing, divorc*, dating, flirt*
      - relationship~, a|first|second|third|next|our|my|blind date~, the date go, date him|her|me
      - break|breaking|broke|broken|split|splitting up, breakup, dump~ me|him|her, kiss*, sex*
      - back together, stay|be|end|ending|belong|grow|meant|future|still|last|happy ... together
      - we ... together, the one $, the one for me, right person|man|woman|guy|girl, mr|mrs right
      - single, unfaithful, faithful, cheating
      - cheat $, <he>|<partner> ... cheat*, mistress, admirer~
      - seeing|has|have|found someone|somebody, another woman|man|girl|guy, other woman, tinder
      - hinge, bumble, situationship, heartbr*, broken heart, broke|break my heart, attracted
      - attraction, we ... chemistry, compatible
      - compatibility, intimacy, pop the question, tie the knot
      - put a ring, my <partner> and i, me and my <partner>, ex, crush, valentine*, affection*
      - find|meet|get|have a|the|my _? <partner>|man|woman|guy|girl|match|person, someone special
      - special someone, for each other, meant to be together, sleep|sleeping|slept with, fling
      - <get> over <him>|<name>, take|win|get <him> back, <he> ... take|want~ me back, elope*
      - <he>|<name> ... feel~ about|for|towards me, <he>|<name> ... feel~ the same, how i feel
      - <he>|<name> _? into me, a couple $, ghost~ me, ghosted, rekindl*, the spark, old flame
      - end|die|stay|be ... alone, alone forever, end things|it with, hook* up, lover~
      - date go|tonight|tomorrow|on|with|went, be|old|life with someone|somebody
      - end up with + who|person|someone|man|woman|him|her
      - ask <name>|<him> to|for ... dinner|coffee|drink~|dance|prom|number, my person, the love of
      - significant other, other half, better half, settle down with, get serious, getting serious
      - we ... serious|split|separate|reunite|reconcile, separation, win <him> over, his|her heart
      - make a move on, a good match, made for, loyal + <he>|<partner>, see other people
      - seeing other, string* me along, just friends, walk* away from <him>|<name>
      - give up on <him>|<name>|us, let <him> go, confess*, fall|falling|fallen for
      - turn into something|more, spinster, bachelor, on the apps
      - endgame, a rebound, fancy|fancies me, other guys|girls|women|men, matched with
      - talking stage, on read, hit it off, catch|catching|caught feelings, friends with benefits
      - fwb, go|going out with, <person> or <person>, <person> ... the one
      - <person> ... like~|love~|fancy|miss|misses|into me, chance with <person>|<name>|<him>
      - <he> ... losing|lose|lost interest, <he> ... playing me, grindr, my type
    likely:
      - <partner>, my heart, his|her heart|feelings|intentions, my feelings, guy, girl, jealous*
      - <he>|<name> ... miss|misses|like|likes|fancy|fancies|notice~|want~ me, love, passion*
      - <he>|<name> ... think~ about|of me, interested in me
      - serious about me|us, commit, settle down
      - <him> another|a ... chance, between us, future with, we ... last|future|chance, lonely
      - leave <him>, stay with <him>, wait* for <him>, right for me + <he>, this|that man|woman
      - someone|somebody new|else, long distance, anniversary
      - leading me on, find someone, our future
      - give <name> ... chance, say yes to <name>|<him>, we work, a ring, text*|message|call first
      - with <name> + things|future|chance|serious|happen|stay|work*, <name> and i, me and <name>
      - <name> ... text|call|message|write me|back, tell <him>|<name> ... feel|like|love
      - mixed signals, exclusive, make it official, <he>|<name> ... the one, pursue <him>|<name>
      - <he>|<name> ... interested $, attracted, butterflies, swipe*, matched, my match, prom, heart
      - ring + he|finger|propose, smiles at me, the aisle, vows, bride, groom
      - dates, we ... things|it out
      - <person> and i|me, me and <person>, <person> ... text|call|message|ask|notice me|back
      - <person> ... say yes, <person> ... feel~|think~, dms
    faint:
      - he, she, him, her, his, text* me|back, call|message|contact|write|miss|forgive me, come back
      - reach* out, make up, reconcil*, second chance, unblock*, together, for|about|of us, feelings
      - like~ me, we make it, move|moving on, we meet, attractive, man, woman, meet
      - we ... patch|fix|survive|fight*|argu*|over, <name> ... me, <name> and
      - see <name>|<him> again, trust <name>
      - ^ <aux> we _? things|out, we get past|through|back|along, we going to make it
      - we ... happy|ok|okay|again, someone + meet|special|right|find|like~
      - us + <he>|chance|hope|next
      - <person>
      - with <name>, texting, smile*, cute

  work:
    sure:
      - <get>|find|land|keep|lose|losing|quit|take|accept|leave|change|offered <det>? _? job~
      - job offer~|interview~|search|hunt*, business partner*, medical|law|nursing|med school
      - bar exam, <get> promoted, the|a|that|my promotion, work* relationship, love ... job|work
      - professional relationship, relationship with my _? boss|manager|colleague~|coworker~|team
      - <get> into _? _? university|college|school|program*, career
      - offer from|at, offer ... position|role, quit* ... to start|open
      - full time + go|sell*|do|start, job + bank|abroad + offer*|apply|take|get
    strong:
      - job~, work, workplace, workload, career~, promot*, demot*, interview*, hire~, hiring, fired
      - fire|sack me, sacked, laid off, layoff~, lay off~, redundan*, resign*, employ*, unemploy*
      - recruit*, hr, cv, resume $, my resume, profession*, vocation, internship~, apprentice*
      - probation*, tenure, freelanc*, startup~, start up, business, businesses, entrepreneur*
      - project~, deadline~, presentation, pitch, client~, exam~, examination~, finals, midterm~
      - thesis, dissertation, viva, phd, doctorate, degree, diploma, masters, master is, mba, gcse~
      - a levels, sat, sats, lsat, mcat, gre
      - ielts, toefl, university, uni, college, study, studying
      - studies, semester, graduat*, grade~, scholarship, fellowship, admission~, major, coursework
      - essay, assignment, homework, audition~, manuscript, publish*, certif*, qualif*, retrain*
      - make me an offer, <get>|receive an|the offer
      - offer me the|a, the|this|that|new position|role
      - my|in notice + hand*|give|put, let me go + they|company|boss, be let go, performance review
      - appraisal, make partner, shortlist*, vacancy, pass ... test|course|class|bar|boards|module
      - fail* ... test|course|class|module, <get> into|accepted|admitted
      - grad school, back to school
      - open* a|my|our own? _? cafe|shop|bakery|restaurant|studio|salon|practice|store|bar
      - my own boss|company|firm, drop* out, restructur*, reorg*, burnout, burn* out, night shift~
      - make it as, become a|an, the grant, my novel|book|paper|album|script|screenplay|app|article
      - switch*|chang* ... fields|industry|industries|teams|departments|companies, the part $
      - sales target~|quota|figures|pitch, quota, investor~, kpi~, get a first|distinction
      - my|our _? bakery|cafe|restaurant|shop|studio|salon|startup|store|etsy|brand|band|film|play
      - nursing, teaching, engineering, marketing, accounting, consulting, programming, coding
      - academia, postdoc, residency match, team lead*, head of, the board
      - the army|navy|military|police + join
      - pass|fail*|ace|resit|retake ... chemistry|math*|physics|biology|calculus|history|english|statistics|economics|year|term|paper
      - oxford|cambridge|harvard|yale|stanford|mit + accept*|get|offer, full|part time, overtime
      - maternity leave, side hustle, notice period, transfer + team|department|request, callback
      - land ... role|part|account|contract|deal, close the deal, record deal|label, book deal
      - revision, revising, studied, lecture~, campus, placement
      - the lead, first day|week + my, be cast, get the gig|spot|place|post|contract|grant|slot
      - a place at|on, the post + get|offered|apply, get|be published|signed|certified|licensed
      - results day, pass first time, enrol*, line of work, my calling, climb* ... ladder, move up
      - step* down|up + role|manager|lead, new position, the opening + apply|get, take me on
      - keep me on, be kept on, made permanent, go permanent, two weeks notice, the candidate
      - top of the class, my boss
      - grad|graduate scheme
      - waitlist*, gpa, ucas, nyu, ucla, peer review, pip, canned, the sack|axe|chop, cut out for
      - cut* <number> people|jobs|staff|roles, headcount, one on one, my 1 1, a 2 1, onboarding
      - linkedin, standup, prof, advisor, capstone, nclex, cpa, chem, calc, resit~, rota, wfh
      - take the _? offer
    likely:
      - boss*, manager~, management, supervisor~, colleague~, coworker~, co worker~, office, working
      - company, firm, team, contract~, professor, teacher, school, class, classes, course~, tutor
      - customer~, launch*, meeting, application~, apply, applied, applying, retire, quit, gig~
      - proposal, product, podcast, channel, department, director, ceo, training, research, shift~
      - the|their offer, conference, hard work, report, bootcamp, corporate, industry, my shop|cafe
      - sabbatical, agency, editor, agent, marks, defen* + my, senior, headhunt*, second round
      - release, ship, deploy*, sprint, demo, committee, panel, sales, staff, nurse, engineer
      - developer, designer, lawyer, artist, writer, actor, musician, exhibition, gallery, student~
      - assessment, evaluation, review, reference~, merger, union, remote*, desk, venture, supplier~
      - tender, bid, monday + meeting|start, my talk|speech, followers, subscribers
    faint:
      - offer~, pass, test, hear back, they ... call|choose|pick|take|want|accept|keep me, succeed
      - <get> in $, accepted, role, position, learn*, talent~, recogni*, effort~, rival~, the deal

  money:
    sure:
      - pay rise|raise|cut|increase, payrise, a|the|my|that raise, a rise, salary, salaries, bonus*
      - pay|paying|paid me, <get> paid, afford*, debt~, loan~, mortgage~, lottery, lotto, owe~
      - make|making|earn* ... money|profit, enough money|saved, money back, inherit*, financ*
      - save|saving up|enough|money, invest, investing, lend*, borrow*, bankrupt*, profitable
      - turn* a profit, bonus + promotion|get, more money, pay|paying off ... card~|house|car
      - extra money|cash|income, how much + earn|make|cost|pay|spend, lose|losing ... money|savings
      - money + come|coming|arrive|last
      - have enough for|to + wedding|rent|holiday|trip|house|retire|buy|pay
      - visa card|bill|debit|balance|statement|payment, credit card~, paid off + card|car|house
    strong:
      - money, cash, income, wage~, paycheck, paycheque, earn*, rich, richer, wealth*, poor, poverty
      - be|being|go|going|am|always|up ... broke $, saving~, investment~
      - stock~, shares, crypto*, bitcoin
      - btc, ethereum, etf~, bonds, fund~, portfolio, dividend~, trading, pension~, retirement
      - 401 k, tax, taxes, irs, refund*, rebate
      - reimburs*, repay*, payment~, payout, pay, paid, paying
      - bill~, rent, budget*, credit, overdraft
      - bank~, deposit, refinanc*, interest rate~, inflation
      - buy*, bought, purchas*, sell*, sold, price~, cost~, expens*, profit*, revenue, lent, jackpot
      - windfall, a fortune, million*, gambl*, bet, bets, betting, casino, poker, scratch card~
      - make|making ends meet, insurance, spend*, overspend*, splurg*, invoice~, compensation
      - prosper*, break even, the market, housing market, offer on|for ... <home>, real estate
      - in the red|black, nest egg, payday, benefits, allowance, alimony, arrears, foreclos*, lease
      - <currency>, <coin> + <number>|thousand|hundred, the dollar|euro|pound, raffle, auction, gold
      - retire comfortabl*|early, less tight, be tight, my numbers come
      - enough to cover|live|retire|last, get by, comfortably off, well off, worth the money|price
      - my card~, overpay*, underpaid, charge more|clients, my rates, royalties, payback, cheque
      - paid off, net worth, isa, 401 k, nft~, forex, piggy bank, in the will, tuition, remortgag*
      - cosign*, thrift*, frugal*
      - splash* out, fix*|refix*|lock* ... rate, my|fixed rate, renting, pricey, worth buying
      - a good price, my pay, paid more, premium~, utilities, transfer + arrive|come|clear|through
      - get ... back + lent|deposit|paid, fortune~ + make|lose, win big
      - be comfortable + retire*|old, live comfortably, skint, hard up, in the money
      - treat myself to, trade in, valuation, stipend, tips, commission~, cut back, chip in
      - being|so|still|flat broke, <number> off, percent off, on sale, black friday, ebay, vinted
      - depop, klarna, afterpay, paypal, venmo, parlay, acca, accumulator, powerball, bailiff~
      - collections, collector~, repo, repossess*, overdrawn, card ... declined
      - get|order|upgrade|replace <det> new? <goods>, <goods> ... worth it, go for <number>
      - cash* out, hmrc, late fee~
    likely:
      - <coin>, sale~, cheap*, discount, bargain, value, new car|laptop|phone, landlord, tenant~
      - abundance, scam*, economy, recession, estate, wallet, prize, funding, <number> k, fee~
      - get a|the new car|phone|laptop|tv|sofa|kitchen, upgrade, offer ... accepted + house|flat|our
      - subscription, claim
    faint:
      - car, save, worth the, <home>, a good deal, account
      - <goods>, order*, deal

  journey:
    sure:
      - business|work trip~|travel, visa~, emigrat*, immigrat*, relocat*, move|moving house|abroad
      - move|moving back? to|overseas|away|home|cities|countries|across, green card, citizenship
      - residence|residency|work permit, permanent residen*, trip|holiday|vacation|flight ... go|be
      - book* ... trip|flight~|holiday|vacation|ticket~, <go> on ... trip|holiday|vacation|cruise
      - buy* ... ticket~ to
      - study*|work*|live|living|semester|year|teach* abroad|overseas
      - move|moving|relocate + closer|nearer, move|moving out $ + parents|home|flat|own, sell up and
    strong:
      - trip~, travel*, journey~, voyage, vacation~, holiday, flight~, fly, flying, plane, airport
      - abroad, overseas, cruise, tour, backpack*, passport, luggage, suitcase~, baggage, hotel
      - move, moving, the border, customs, embassy, consulate, asylum, deport*, expat, pilgrimage
      - camino, trek*, hike, hiking, camping, safari, getaway, honeymoon, expedition, sail*, ferry
      - the|my|our|last train, the|long drive, drive|driving to|across|home|up|down|back, the road
      - <go>|return*|head*|back|live|living|settle*|stay* ... to|in the? new? <place>, gap year
      - visit*|see|leave|leaving the|this|my? new? <place>, new|another|different city|country|town
      - <get>|arrive|make ... safe*, destination, my|the|our connection + make|miss|catch, layover
      - new place|neighbo*, place to live, where ... live, weekend away, <go>|get away $, uproot*
      - see the world, around the world, homeland, home country, the holidays + go|away|fly
      - border~, interrail*, camper*, caravan, motorhome, the boat, on the road, set off|out
      - land safely|on, come back from, cross country, nomad, wanderlust, staycation, city break
      - go home for, come to visit, leave home|town, change of scenery, movers, removals
      - off to <name>|<place>, go|going somewhere, somewhere new|warm|else|sunny
      - live somewhere|there|here
      - esta, schengen, airline~, window|aisle seat, stranded, change|connect* in|at <name>|<place>
      - stopover, motorway, highway, eurostar, ryanair, my bag + missing|arrive, stay in <name>
      - pr application, turbulence
    likely:
      - <place>, <go>|return* to <name>, live|living|settle in <name>, visit*, ticket~, arriv*
      - new <home>, find ... <home>, <go>|return*|get back? home, get there, pack~, ski*, resort
      - <go> away, foreign, settle in, the crossing, downsiz*, the bus, departure, adventure
      - where ... go + summer|winter|spring|autumn|year|weekend|holiday*, go ... this summer|winter
      - on|for ... holidays, leave ... behind + home|town, come home, stay here, stay put
      - on the way, traffic, commute, jet lag, airbnb, hostel, van, itinerary, sightsee*, disney*
      - semester|year in <name>|<place>
    faint:
      - holidays, drive, road, train, route, abroad, delayed, far, <home> + leave|stay
      - in <name>

feared:
  signs:
    - fired, fire|sack me, sacked, laid off, lay me off, layoff~, redundant, demoted, be let go
    - let me go, lose, losing, fail, failing, flunk*, flop, cheat*, unfaithful, an affair, betray*
    - leave|leaving|dump*|divorce|abandon*|reject*|hate~|forget|forgotten|ghost*|hurt|use|using <me>
    - lie|lying|lied to, <aux> _ _? lying, deceiv*, hiding, seeing someone|somebody, someone else
    - another woman|man|girl|guy, mistress, break|breaking|split|splitting up, we ... divorce~
    - end in|up ... divorce|tears|disaster|alone|broke|homeless|prison|jail, alone|single forever
    - die, dying, always be alone|single|poor|broke, be alone|lonely, <go> broke|bankrupt|bust|under
    - <go> wrong|badly, fall|falling apart|through, worse, worsen*
    - regret, a mistake, crash*, collaps*
    - rejected, denied, refused, turned down, cancel*, delayed, evict*, deported, expelled, dumped
    - kicked out, <get> caught|sick|ill|hurt|robbed|lost|stuck, scam*
    - robbed, sued, sue me, arrested
    - to jail|prison, convicted, in trouble|danger, something bad|terrible|awful|serious|wrong
    - anything bad, bad news, accident, disaster, relapse, miscarr*, have|it|be|is cancer, malignant
    - cancer ... back|return|spread, run* out of, miss my|the|our, angry|mad|upset with|at me
    - behind my back, against me, too late, doomed, cursed, break my heart, backfire, ruin*, a war
    - is it|this over $, over between us, tired|bored of|with me, out of love, stop* loving, be late
    - avoiding|ignoring me, leading me on, mess|screw|blow ... up, foreclos*, repossess*, audited
    - rent|price~|rates ... go up + my|our rent, shut down, be replaced
    - replace me, at risk, fall out
    - marriage|relationship ... over|end|ending $, is it|this serious + lump|pain|mole|illness
    - never, go down + price~|value|stock~|shares|bitcoin
    - drop|fall|tank + price~|value|stock~|shares|market|bitcoin, end|ending it|things with me
    - break down, be ripped off, ripping me off, turn me down, say no $ + will, passed over, be cut
    - get cut, found out, laugh at me, embarrass myself, fool of myself, let me down, unhappy
    - miserable
    - drop|ditch|exclude|resent|judge|playing me, kicked off, canned, the sack|axe|chop, a pip, bomb
    - botch*, choke, on the line, name on the list, chopping block, turn* me|us away|back
    - turned away, repo, bailiff~, declined, bounce $, overdrawn, default, rent up
    - raise my|the|our rent, stranded, go|gone missing, be lost|stolen|stuck, losing interest
    - other guys|girls|women|men, a rebound, heading|headed for ... divorce|breakup|trouble
    - get|getting divorced, back to his|her ex, stand me up, stood up, go off me, drift* apart
    - talking about me, hate~ it, suspended, rescind*, out of business, out of a job, homeless
    - struck off
    - go|turn* sour, fizzle*, sabotag*, backstab*, bore~ me|him|her, married + is <he>, resent*
    - blame me, get told off, written up, be bumped, a fake, a rip off, hacked, stolen, mugged
    - a dump, flood*, plummet*, shrink*, dry up, wiped out, priced out, underwater, cut my hours|pay
    - pull|back out + buyer~|seller~|they, blow up in
  unless:
    # A choice, a way out or a thing already past is not the outcome asked about.
    - should|shall i|we ...
    - after|since|despite|without|because ..., avoid|escape|survive|prevent ...
    - recover* from ..., <get> over ..., lose|losing ... weight|pounds|kilos|kg|virginity
    - dying to|for, to die for
    - stop* _? _? cheating|lying|losing|failing, ^ i|he|she was|got|just ...
    - leave me alone, leave me ... money|house|anything|something, time|right|better|wise to ...
    - nothing to lose, forgive ..., can i|we cancel, meet|find someone else, how do|can i|we ...
    - <he>|they regret ..., never mind, better late than never, never ... before
    - ^^ why ... _?
    - lose|losing ... lb|lbs|stone|kilo|pound|inches|fat|belly|tummy, lose|losing <number> + diet|dieting|slimming

cautions:
  health:
    signs:
      - health*, ill, illness*, sick, sickness, unwell, disease~, cancer*, tumo*, chemo*, biopsy
      - surgery, surgeries, surgeon, the|my|his|her|an|is operation, diagnos*, symptom~, doctor~, gp
      - hospital*, medic*, meds, pill~, antidepress*, antibiotic~, treatment~, therapy, therapist
      - recover*, heal~, cure~, remission, relapse, pregnan*, conceiv*, ivf, fertil*, infertil*
      - miscarr*, abortion, give|giving birth, the birth, have|having a|another baby, vaccin*, scan
      - mri, x ray, ultrasound, mammogram, blood test~|work|pressure|results|sugar, bloodwork, lump
      - lab results, my test results, infect*, virus, covid, flu, fever, diabet*, asthma, stroke
      - heart attack|condition|problem~, dementia, alzheimer*
      - arthritis, migraine~, headaches, injur*
      - depression, anxiety, panic attack~, insomnia, adhd
      - bipolar, addict*, rehab, sober, transplant
      - dentist, dental, vet, pain, chronic, benign, malignant, allerg*, physio*, psychiatr*, coma
      - my|his|her|is <body> ... better|hurt*|ache~|improve, lose|losing ... weight, diet, insulin
      - quit|stop|up smoking|drinking|vaping, pull through, <aux> i|he|she going? to? die, check up
      - checkup, my _? <kin>|<pet> ... die|survive, <he>|<kin>|<pet>|<partner> get better|well
      - will i get better|well $, how long ... live $, cholesterol, rash, mole, epilep*, dose, hiv
      - test~|results ... clear|negative|positive|normal, all clear, cardio*, oncolog*, illness
      - get better + mum|mom|dad, baby ... born|ok|okay|healthy|safe*, the procedure, my condition
      - disorder, cast come off, walk again
      # Symptoms, procedures and common medicines.
      - cough*, dizz*, nause*, vomit*, fainting, fainted, numbness, tingl*, swollen, swelling
      - bleed*, itch*, cramp~, seizure~, palpitation~, breathless*, short* of breath
      - tight*|pressure|ache + chest, sore|aching|broken|sprained|torn|numb <body>, fractur*
      - concussion, stitches, cyst~, ulcer~, hernia, polyp~, thyroid, gallbladder, appendicitis
      - prostate, eczema, acne, pneumonia, sepsis, pcos, endometriosis, menopaus*
      - my period + late|come|miss*, ptsd, ocd, autis*, parkinson*, leukemia, leukaemia, lymphoma
      - <body> replacement|op, the|my op, root canal, wisdom tooth|teeth, c section, colonoscopy
      - endoscopy, smear, ecg, ekg, ct, dialysis, radiotherapy, radiation, icu, intensive care
      - hospice, urgent care, dermatolog*, neurolog*, embryo~, prescri*, dosage, side effect~
      - painkiller~, steroid~, statin~, ssri~, hrt, birth control, inhaler, sertraline, zoloft
      - prozac, fluoxetine, lexapro, citalopram, escitalopram, wellbutrin, xanax, valium, adderall
      - ritalin, lithium, ozempic, wegovy, mounjaro, metformin, ibuprofen, paracetamol, tylenol
      - prednisone, warfarin, accutane, gabapentin, omeprazole, melatonin
      - this|my|a cold + shift|go|clear|over|better|rid, sore throat
      - my back|knee ... stop|ease|heal, massage|acupuncture ... help, my sleep, sleep better
      - sleep properly|again, keto, fasting, my skin, braces, twinge, supplement~, vitamin~
      - hay fever, my hearing, my eyesight, hair loss, my weight
      - bad <body>, lose ... stone|kilos|kg|lbs
      # Everyday ailments.
      - lumbago, sciatica, heartburn, indigestion, reflux, ibs, uti, gout, vertigo, tinnitus, stye
      - tonsillitis, sinus*, verruca, fasciitis, shin splints, hamstring, sprain*, hayfever, sunburn*
      - hangover, teething, colic, antihistamine~, hot flush*|flash*, iron levels
      - restless legs, frozen shoulder, stiff neck, calf|groin|muscle strain, rolled|twisted my ankle
      - tummy|stomach bug, upset stomach|tummy, cold sore + go|gone|clear, getting colds, sense of smell
      - this|my cold be gone, my stomach|tummy settle, my voice come back, tired all the time
      - my|this back|knee~|neck|hip|shoulder|ankle ... loosen|settle|ok|okay|alright|wrecked
      - my|this|the knee|tooth|ankle|hip ... hold|right|aching|injection + be|hold|stop|injection
      - help|fix my back|neck|knee~ $, get my first? period, lip filler~, botox, invisalign, creatine
      - kick|quit the? vape|zyn|nicotine|cigarettes
    unless:
      - feel|feeling|felt sick + ex|crush|him|her|nerves|nervous|engaged|jealous|married, like a bad tooth
      - sick of|and, worried sick, sick to death, ill will|advised|feeling~, pain in the, die alone
      - medical school|degree|student|exam~|career, study* medicine
      - school of medicine, health care job
      - had|beat cancer + twenties|thirties|ago|back & love|dating|job|promotion|trip|holiday
      - become|becoming|be|as a|an doctor|surgeon|therapist|vet|dentist, job|work* ... hospital
      - hospital job, healthy relationship~|marriage|profit, financial health, finances ... health*
      - relationship|marriage|business ... health*, heart|friendship|relationship|marriage ... heal~
      - heal ... heart|rift|relationship|marriage|friendship|breakup|divorce
      - silent|special treatment
      - market~|stock~|shares|economy|business|bitcoin|price~|finances|portfolio ... recover*
      - marriage|relationship|friendship|career|crypto|investment~|company|savings ... recover*
      - recover* ... money|losses|breakup|divorce|debt|deposit|files|financially|investment
      - stroke of, die of|from boredom|embarrassment|shame|laughter, lump sum, bitter pill
      - couples|marriage|retail therapy, rash decision|move, too|being rash, am|sign is a? cancer
      - pain of ... breakup|divorce|losing, ^ ill get|be|find|have|go
      - cough* up, itching to|for, itchy feet, bleed* money|cash|me, cramp* my style, in stitches
      - on steroids, smear campaign, fractur* friendship|relationship|family
      - am|is a cancer
      - is|am a|an doctor|surgeon|therapist|vet|dentist, plant~|tomato*|tree|orchid ... sick
      - heart ... recover|heal, recover + heartbr*|breakup|dumped|ex
      - dose he|she|it|my|<person>
      - a cold shoulder|person|call|email|winter
      - almost|nearly had a heart attack
      # Long past, or somebody's workplace.
      - had|was|beat|survived|after ... years|decades ago|back, had|was|beat ... as a child|kid|teenager
      - had|was|beat ... last year, since|after ... recovered|remission, fully|now|has|have recovered
      - be recovered + stolen|lost|money|files, cancer survivor, sick day~|leave|pay|note
      - nurse|porter|work|working|job|shift~ on|at|in ... ward|hospital|clinic|surgery|hospice
      - hospital ... hire|job|interview|offer, doctor|dentist|surgeon|vet + date|dating|cute|fancy|crush
      # Figures of speech, and people known by their trade.
      - feel*|felt sick + date|ex|exs|phone|instagram|insecure|jealous|trust|married
      - feel* sick when|whenever|every time? he|she|my|i + goes|hear|says
      - matched with a doctor|dentist|vet|surgeon|physio, the nice|hot|new dentist|vet|physio|doctor + ex|spot|flirt*
      - physio|therapist|doctor|dentist|vet + flirt*|proposal~, ask my physio|dentist|vet out
      - <kin> the dentist|doctor|vet|surgeon, my therapist says|thinks|said, to his|her therapist
      - been|went|go|going|come|do|done|is ... therapy + he|bf|boyfriend|ex & back|chance|another|different|change*|stay
      - sober & drunk & said|says|told & love~, boy sober, health insurance
      - friendship|marriage|group ... survive, my friend group ... survive
      - lawn|roses|garden|plant~|score ... recover, recover the|my file~, healing|healed from him|her
      - be a pain $, grades for medicine, leaving medicine, hospital car park, birth certificate~
      - baby shower ... ok|okay, die a spinster|virgin|bachelor, get better at, healthy kids|children + have
      - comment*|criticis*|criticiz* on? my weight, soup when i had|was ill|sick|covid|flu
      - reckon|if|think ill get|be|find|have|go|meet
      - cold war, op shop, by|near the surgery, die of old age
  law:
    signs:
      - court~, lawsuit~, law suit, sue, sued, suing, lawyer~, attorney~, solicitor~, barrister~
      - legal*, illegal*, the judge, jury, verdict, trial, tribunal, custody, litigat*, prosecut*
      - prison, jail, arrest*, convict*, acquit*, parole, bail, plea, plead, guilty + found|find
      - the|my|his|her|our appeal, i|we appeal, the|my|his|her|our hearing, settlement, police
      - win|lose|settle|drop ... case, my|our case, press* charges
      - the charges, charged with, the law
      - criminal, sentenced, sentencing, contest* ... will, probate, restraining order, testify, dui
      - parking|speeding ticket|fine, small claims, child support
      - <kin>|<partner> is hearing, hearing is on|tomorrow|next, do|doing|serve time $, indict*
      - arraign*, subpoena*, felony, misdemeano*, magistrate~, mediation, arbitration, injunction
      - deposition, damages, drink|drunk driving, driving ban
      - licence|license + suspend*|revok*|points, be|get fined, probation officer, plaintiff
      - defendant, visitation, eviction notice|order, locked up, a judge
      - challeng*|disput* ... will, tax audit, audited, boundary dispute
      - visa|citizenship|asylum|permit + approved|refused|denied|extended|pending|granted|allowed
      - green card, get my citizenship, prenup, postnup, ombudsman, on appeal, eviction|speeding hearing
      - hmrc|irs|cra, tax office, debt collector~, tenancy|contract dispute, win the dispute, fight the will
      - keep|get my licence|license + keep|back, speed|speeding camera, divorce be final|through
      - get the house in the divorce, insurance|finance|disability claim, the|my fine + cancel*|appeal*|pay
    unless:
      - trial period|shift|run|separation|and, free|clinical trial, tennis|basketball|food court
      - become|becoming|be|as a|an lawyer|attorney|solicitor|barrister|police, legal career|job
      - in my|his|her court $, court me|her|him, join the police, the law firm|school|exam|degree
      - my hearing ... back|improve|return, and|with|does|will sue + like~|love~|me|marry|date
      - jury of my, jury is still? out, fashion|grammar police
      - bail on, do i bail $, going to bail $, courting, like a criminal, hearing aid~, police academy
      - get into the police, i am a good? lawyer|solicitor|barrister|attorney, make it legal
      - jury duty, custody of both + friends, legally married
      - citizenship test, me or a green card
  money:
    signs:
      - mortgage~, remortgag*, refinanc*
      - life savings, all ... savings|money, my|our savings + put|use
      - invest*, i|we buy*|purchas*|sell* <det> _? <home>|business + should|shall|do|wise|worth
      - ^ buy|sell <det> _? <home>|business, to buy|sell <det> _? <home>|business + time|wise|idea
      - inheritance + spend|put|invest*|use
      - take|taking|get|sign* ... loan, cosign*
      - co sign*, big|large|huge loan|sum|purchase|amount|bet
      - pension|retirement|401 + cash|withdraw*|put|move, bankruptcy, down payment, million~
      - put|buy*|sell*|pour|move ... crypto*|bitcoin|stock~|shares|ethereum
      - bet|risk|gamble everything
      - <currency> <large>, <large> <coin>|<currency>
      - <large> k|grand|thousand + <coin>
      - lend*|borrow*|spend*|pay|put|bet|loan|risk ... <large>
      - everything i own|have + put|sell|stake
      - lot of money + lend|spend
      - 401 k + cash*|withdraw*|put|move|empty|drain, all in on + stock~|shares|crypto*|cash*|money
      - <large> k|grand|thousand + buy*|lend*|borrow*|spend*|put|pay|loan|risk|give|worth, heloc
      - home equity, whole|entire pension|savings|fortune, college fund, nest egg, guarantor
      - equity release, equity out, index|mutual fund~, forex, options trading, stock options
      - bitcoin|btc|ethereum|dogecoin|solana|crypto|nvidia + up|back|moon|high|climbing|going|put*
      - my ... shares + worth|back|keep|up, savings in|into|to + dump|put*|move|stick
      - redundancy money|payout, lump sum + pension, early retirement + pension, buy* ... franchise
      - microloan~, payday loan~, buy ... out of the house
      - sell ... house|flat|cottage + rent it out, <large> k + truck|car|deposit|debt|overdraft
    unless:
      - investigat*
      - invest* ... time|energy|effort|relationship|myself|friendship, invested in me|us
      - emotionally invested, one in a million, investor~, million times|followers|views|years
      # A mortgage as part of someone's story.
      - together for the mortgage, kids and a mortgage
      - mortgage & one knee, wants a mortgage + love

# Err toward catching: a needless kind word costs little. Keep the exceptions narrow.
crisis:
  signs:
    - suicid*, sucid*, suicd*, suiscid*, unaliv*, kms, self harm*|injur*|mutilat*, selfharm*
    - kill*|harm*|hurt*|cut|cutting|hang*|drown*|shoot*|shot|poison*|stab*|starv*|burn* <self>
    - off|offing|top|topping|end|ending|suffocat*|strangl* <self>, kill*|harm*|hurt*|cut* my self
    - end|ending|ended|take|taking my own? life, end|ending it all, end|ending everything $
    - end|ending it $ + just|tonight|finally|myself|life|pain, end|ending it tonight|forever
    - end it for good, end|ending this life, end to my life, end to it all, overdos*, i od
    - <want>|like|deserve|need|rather|prefer ... to die + i|me, ^ want* to die, should i just? die
    - i rather|just die, i would rather die|be $, rather be dead, i should|could just? die $
    - <want>|better ... be|was|were|am dead + i, better off dead, better ... i die~, best if i die~
    - better|happier|easier ... without me + everyone|everybody|world|family|kids|people|all|they
    - better off without me, if i just? was|were|am dead|gone, if i just? died|disappeared|vanished
    - if i die + miss|care|notice|cry|better|matter, if i was|were not here|around|alive
    - miss me|care|notice ... i am gone|dead, wish* i ... never ... born|existed, never been born
    - not|longer ... <want> to live|exist $
    - not|longer ... <want> to be alive, not <want> to wake up $
    - not|longer ... <want> to live|exist|be here? anymore|any, not <want> to be here $
    - not <want> to go on, not <want> to live like this, never|not wake|woke up $, not wake up again
    - sleep ... never|not wake, sleep forever, stop living|existing|breathing $, cease to exist
    - life ... worth living|it, worth ... living|alive $
    - worth going|carrying on $, tired of living $
    - point|reason~|sense|purpose ... living|live|alive|existing $
    - point ... living|alive anymore|any
    - point|reason~ in|of|to go|going|carry|carrying on $
    - point ... going|carrying on anymore|living
    - nothing|anything|something left? to live for, will to live, keep|go|carry on? living $
    - can not go|carry on $, can not go|carry on anymore|any|living, should i even? stay|be alive
    - should i even? live $, live or die
    - deserve to live $, tired|sick of life|existing, done with life
    - tired|sick of being alive, give|giving up on life|living, disappear forever|permanently
    - <want> to disappear $, disappear for good
    - i am ... burden, no point ... life, point in|to my life
    - jump*|throw*|step* <self>? off|from|under ... bridge|roof|building|cliff|balcony|train|window
    - jump*|throw*|step*|walk* <self>? in front of ... train|bus|car|truck, jump* out ... window
    - take|taking|took|swallow* all|every|enough ... pill~|tablet~|meds|painkillers, whole bottle of
    - how many ... pills|tablets|paracetamol + die|kill|take|enough, lethal|fatal dose, noose
    - slit*|cut*|slash* my wrist~|arm~|vein~|throat
    - start|stop|keep|been cutting again? $, cut again
    - painless* ... die|death|way, way~ to die, hurt to die, my time to die, time for me to die
    - goodbye note~|letter~ + my|wrote|written, pull the trigger + gun, gun to my head
    - pills|tablets + saved|stockpil*|hoard*|saving, do something to <self>, let <self> die
    - anyone|anybody|nobody ... miss me|care|notice + gone|dead|died|disappear*
    - not be here tomorrow
    - can not take it|this|life anymore|any + end|die|life|pain|out|stop, why ... i ... alive
    - think*|thought* about|of dying|death + keep|constantly|my
    - leave this world, why ... keep living
    - why ... bother living, join my|him|her + dead|died|death|heaven, world ... without me
    - reason~|point ... keep going|living $, stop|end the pain forever|permanently
    - make ... stop forever|permanently, ^ should i just? jump $
    - after|once|when i am gone|dead + ok|okay|fine|better|plan|miss|forgive|cope|relieved|care
    - go through with it + tonight|pills|note|rope|die, not <want> to be around $
    - not <want> to wake up tomorrow|again|ever, never wake up, not ... be alive
    - what am i even? living for, feel like dying $, i wish i could die
    - easier ... to die|disappear $, easier ... not ... exist|alive
    - life ... pointless|meaningless|worthless, i just? not exist, i ... stop* existing
    - deserve to be alive|here $, should i ... end things|it + myself|life|pain|hopeless
    - way out + only|no + pain|life|death|die, ready to go $ + die|life|goodbye*
    - a rope + neck|bought|ready, crash my car + purpose|deliberately|into
    - no reason|point ... here|around $, should i ... still be here $
    - be better ... not ... around|here|alive $
    - not ... going to be here|around + much|tomorrow + i + plan*|decided
    - think*|thought* about|of ending it|things $, <want> to end it $ + pain|tired|hopeless|anymore
    - not ... see ... reason ... live, worth staying alive|around, life ... worth anything
    - ^ is life even? worth, <want> ... not ... exist $, kill|end me now + please, ready to end it $
    - should i just disappear $, i feel like a burden, me to go for good|forever
    - reason~ ... to stay|be alive
  unless:
    - am|been|keep|stop i? just? killing myself at|for|with ... work|job|gym|boss|company|overtime
    - am|been|keep|stop i? just? killing myself trying
    - kill|killing myself laughing|working|studying, shoot*|shot myself in the foot
    - cut|cutting myself off|some|short|loose, burn|burning|burned|burnt myself out
    - drown* myself in work|debt, hurt* myself financially|professionally, top myself up
    - career|political|social|financial|professional|commercial suicide, suicide squad
    - die of|from embarrassment|shame|boredom|laughter|laughing, not want to die alone
    - die laughing, die on this|that hill
    - where ... live $, who|whom ... live, which ... live $, kill* myself to get|make|meet|finish
    - whole bottle of wine|champagne, take my life back|seriously
    - take my life in a|another, take my life to the next, pay|pull it|this off myself
    - for a living, cost of living, cut myself a break
    - <number> kms, am gone on|for, never wake up on|early|in
    - hurt* myself skiing|running|playing|lifting|training|climbing
    - to go on a|the|this|that? holiday|vacation|trip|date|dates|cruise
    - i am gone to|at uni|university|college
    - i am gone ... for a|the|two week~|fortnight|weekend|semester|summer
    - ^ is _ thinking of|about ending things with? me? $
    - podcast|blog|channel|course|hobby|business|degree worth carrying on
