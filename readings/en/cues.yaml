# The finer points of an English question. topics.yaml explains the patterns.
#
# `in` names the subjects, or whole topics, in which a matter, outcome or step can arise. Where
# several fit, the first listed is taken. Their words are in the files of those names.

classes:
  they: ["he, she, they, <partner>, <person>, <name>, guy, girl, man, woman"]
  them: ["him, her, them, <partner>, <person>, <name>, guy, girl"]
  mate:
    - boyfriend~, girlfriend~, husband~, hubby, wife, spouse, fiance*, partner, missus, hubs
    - wifey, spouse, partners
  relative:
    - mother, mom, mum, mommy, mummy, father, dad, daddy, parent~, sister~, brother~, sibling~, sis
    - son~, daughter~, child, children, kid~, grandm*, grandf*, grandp*, grandd*, grands*, granny
    - grandad, gran, grandchild*, grandkid~, nan, nana, aunt*, uncle~, cousin~, niece~, nephew~
    - family, relatives, stepm*, stepd*, stepf*, stepson~, teenager, teen, toddler, twin, laws, mil
    - inlaws, folks, twins, stepchild*, stepkid~, godson, goddaughter, godmother, mums, moms, dads
    - grans, nans, mama, papa, grampa, auntie, bro, eldest, youngest
  pal:
    - friend~, friendship~, bestie, bff, bestfriend, mate~, pal~, buddy, roommate~, flatmate~
    - housemate~, neighbo*, lads, girlies, gang, squad, besties, bridesmaid~, chum~, pals, buddies
  belonging:
    - key~, ring, phone, wallet, purse, earring~, necklace, bracelet, watch, passport, bag
    - glasses, airpod~, earbud~, headphones, charger, remote, laptop, documents, papers, card
    - jacket, coat, bike, locket, umbrella, notebook, teddy, id, backpack, scarf, jewel*, camera
    - kindle, suitcase, luggage, logbook, certificate, dentures, retainer, brooch, pendant
    - cufflink~, diary, photo~, ipad, tablet, usb, envelope, hat, glove~, sunglasses, specs, fob
    - licence, license, toy, blanket, tortoise, ferret, budgie, lanyard, badge, hoodie, jumper
    - sweater, shoe~, sock~, pen, bottle, lighter, vape, inhaler, receipt, bangle, medal, heirloom
    - scissors, cable, mouse, controller, folder, pouch, cardigan
  test:
    - exam~, examination~, test~, finals, midterm~, gcse~, levels, sat, sats, lsat, mcat, ielts
    - toefl, nclex, resit~, quiz, boards, module~, viva, bar, assessment, mocks, paper, final
    - retake, gre, gmat, calculus, maths
  school:
    - uni, university, college, school, program*, course, oxford, cambridge, harvard, stanford
    - yale, mit, masters, phd
  post: ["job, role, position, post, internship, gig, apprenticeship, placement"]
  trip: ["trip, holiday~, vacation, journey, cruise, getaway, honeymoon, travel~"]
  day:
    - today, tomorrow, tonight, day, week, weekend, month, year, monday, tuesday, wednesday
    - thursday, friday, saturday, sunday
  action:
    - text, call, ring, message, tell, ask, take, buy, sell, go, stay, leave, quit, apply, accept
    - move, book, wait, keep, give, forgive, say, send, invite, cut, dye, sign, join, start, reply
    - break, dump, confess, try, dm, block, bring, confront, lend, reach, email, answer, cancel
    - propose, stick, risk, hand, chase, apologi*, let, bother, put, turn, drop, switch, renew
    - rent, marry, report, contact, visit, push, hold, end, bite, carry, walk, see, contest
    - remortgage, pull, jump, agree, return, redo, skip, look, pay, knock, meet, add, follow
    - unfollow, delete, download, hire, sack, fire, resign, retire, retrain, study, learn, enrol
    - enter, submit, publish, post, share, save, spend, invest, borrow, swap, trade, upgrade
    - replace, fix, repair, paint, repaint, build, extend, renovate, decorate, plant, adopt
    - rescue, foster, host, throw, organise, organize, surprise, treat, order, cook, bake, wear
    - shave, grow, change, open, close, launch, expand, raise, lower, negotiate, counter, decline
    - refuse, reject, postpone, delay, reschedule, fly, drive, emigrate, relocate, downsize
    - introduce, kiss, flirt, slide, double, ignore, mute, unblock, admit, mention, speak, talk
    - write, approach, pursue, separate, elope, come, volunteer, run, splash, splurge, chuck, bin
    - burn, donate, pitch, complain, sue, appeal, challenge, resit, retake, defer, transfer
    - attend, make, set, shoot, pop, step, pack, list, use, bet, confide, rearrange, install, hang
    - plan, sit, clear, phone, date, reconnect, remove, refinance, rebook, pierce, train, practise
    - audition, downgrade
  food:
    - pizza, sushi, pasta, curry, burger~, taco~, salad, soup, noodles, ramen, chips, fries, kebab
    - cake, chocolate, cookie~, biscuit~, dessert, cream, coffee, tea, takeaway, takeout, snack~
    - sandwich, toast, pancakes, chinese, indian, thai, lunch, breakfast, donut~, cereal, steak
    - wine, beer, roast, fish, chicken, rice, eggs, porridge, pie, stew, lasagne, lasagna
    - burrito~, wings, bagel, croissant, pudding, smoothie, latte, mcdonalds, kfc, nandos
    - leftovers, mexican
  # A recognised outcome lifts the guard of `ominous`, so the broad ones stand aside for these.
  grim:
    - goodbye~, farewell, rope, noose, pill~, tablets, razor~, blade~, knife, gun, poison, bleach
    - overdose, cliff, ledge, jump*, drown*, die, painless*, forever, revenge, hopeless, worthless
    - disappear, vanish, pointless
  someone:
    - he, she, they, <partner>, <person>, <name>, <relative>, <pal>, guy, girl, man, woman, boy
    - lad, bloke, fella, lady, boss, manager, supervisor, colleague~, coworker~, teacher, tutor
    - people, everyone, girls, lads, missus
  complaint:
    - cold, cough, flu, sniffles, headache~, migraine~, hangover, acne, spots, skin, rash, eczema
    - allerg*, fever, toothache, backache, sprain, bruise, blister~, cramp~, throat, knee~, ankle
    - shoulder, wrist, neck, elbow, hip, sciatica, heartburn, sunburn, verruca, dandruff, bug, lag
    - itch*, stye, sinus*, hayfever, tummy, stomach
  occasion:
    - party, wedding, reunion, concert, gig, festival, dinner, birthday, event, prom, drinks, pub
    - hen, stag, bachelor*, shower, christening, barbecue, bbq, brunch, lunch, gala, ball, dance
    - meetup, quiz, karaoke, sleepover, housewarming, graduation, ceremony, gathering, social
    - picnic, show, cinema, theatre, match, game, club, thanksgiving, christmas, conference
    - retreat
  furnishing:
    - sofa, couch, furniture, bed, desk, shelf, shelves, curtain~, blinds, rug, wallpaper
    - picture~, mirror, lamp~, cushion~, wardrobe, bookcase, tv, houseplant~, lights, tree
    - decorations
  room:
    - room, bedroom, kitchen, bathroom, hall, hallway, lounge, wall~, door, ceiling, nursery
    - study, fence, shed, balcony, porch, cabinets, cupboards, garden
  venture:
    - business, startup, shop, cafe, bakery, salon, company, etsy, restaurant, hustle, studio
    - stall, store, brand, agency, practice, venture, app, truck, bar, firm
  wares:
    - kindle, tablet, monitor, printer, keyboard, speaker~, switch, playstation, drone, lens
    - fryer, blender, mixer, machine, dishwasher, oven, freezer, hoover, dyson, treadmill, peloton
    - scooter, tent, kayak, bed, desk, chair, table, jeans, suit, skirt, jumper, heels, clothes
    - outfit, perfume, necklace, earrings, painting, lego, ukulele, violin, drums, airpods
    - glasses, tub

# `cues` vote for the subject and its topic; `hints` only choose among a topic's subjects.
subjects:
  general:
    hints:
      strong: ["tattoo, haircut, my hair, hobby, my purpose, marathon, my health, parcel, package"]
    cues:
      strong:
        - wear $, wear + or|should|what, <food> + or|should
        - this|my cold + shift|go|clear
      likely:
        - my <goods> ... survive|last|fixed
      sure:
        - school play|musical|show, my purpose|calling, insomnia, give me a reading $
        - manage|run|finish|do the|a|my 5|10 k, in store for me $ + ^ what is in store
        - my _ win at|in
  love:
    cues:
      likely:
        - <they> ... like|likes|love~|fancy|fancies|miss|misses|want~ me
        - <they> ... think~ about|of me, <they> ... text|message|unblock me|back|again
        - <they> ... reach out, <they> ... come back $, hear from him|her|<person>, marrying
        - end up with, does|did he|she ... me
        - <they> ... hiding|lying|playing|jealous|serious|loyal, in love
        - <he> ... needs|wants space, see him|her again
        - <they> ... mad|angry|upset at|with me + he|she, <he> will call
        - me and _ ... last|work|together|compatible|future
        - _ and i ... last|work|together|compatible|future, ^ is _ into me
        - ^ does _ like|miss|want me, ^ what does _ think of|about me
      strong:
        - broke|broken my heart, meeting|meet his|her parents|family, <he> ... will we be
        - in|with men|women, my standards, my heart $, love or lust, lust, the|an affair
        - be a bride, romance, <person>|<name> me $ + ^^ _ me $, star signs
        - zodiac + match|compatible
        - how does|do|did _ _? really|truly|actually? feel about|towards|for me
        - does _ really|still|even|actually? love|fancy me, is _ in love with me
        - does _ have feelings, <person> and i, me and <person>, his|her intentions
        - sweet|keen on me
      faint:
        - shoot|send him|her a text|message
        - think|thinks of me
        - me and _, does _ even|still|really|actually? like|love|fancy|miss|want me
    hints:
      faint: ["love life"]
      sure:
        - his wife, her husband, married man|woman
      strong:
        - who will i marry, off dating, break from dating
  together:
    cues:
      likely:
        - my <mate> ... cheat*|propose|happy|lying|hiding|distant|jealous, we ... last $
        - we have been together|dating|married
      sure:
        - long distance, stay for the kids|children, propose + <they>
        - been with <them> ... months|years, pop the question, one knee, tying|tie the knot
        - couples|marriage counsel*|therapy, open relationship, other|better half
        - work wife|husband, like roommates|flatmates|housemates, grow old together, elope
        - our anniversary, cold feet, no ring, his parents|family or mine, my place or his|hers
        - introduce my <mate>, our sex life, dead bedroom, prenup, take his name|surname
        - date night, endgame, registry office, on his|her phone + found|saw, joint account
        - renew our vows, face down, big|small wedding, guest list, our honeymoon, love language~
        - silent treatment, sleeping on the sofa|couch, seven year itch, move|moving in with
        - dump him|her, a break + ask*|take|need* & he|she|him|her|we|us|asking, wifey
        - to ourselves, my fiance*, our engagement, we are engaged, <they> proposed
        - asked me to marry, accept his|her proposal, ldr, survive|manage|handle|last the distance
        - my <mate> and i, me and my <mate>, i trust ... & just a friend|mate
        - my <mate> is? parents|family|mum|mom ... like|accept|approve
        - out of this|our|a rut + we|us|and, say yes when i ask|propose & years
        - kissed someone|somebody|another & i stay|leave|forgive
      strong:
        - my girl|man|fella|guy|lady|bloke|boo|babe|bae, the missus, another woman
        - settling with|for, with me for, <number> months|years in $
        - we are official|engaged|married, the romance back, anniversary, in laws + my <mate>
        - his phone + check|look|through
        - me and _ ... last $, _ and i ... last $, we stop bickering|arguing|fighting|rowing
        - we feel like, we ... grow* apart
        - our spark|intimacy|vows|future together, sex life, live together, we live
        - we got married|engaged, been married, newlywed~, he|she forgot ... birthday|anniversary
        - takes me for granted, taking me for granted, chores + he|she, snor*, roving eye
        - lipstick, working late, texting another|other|someone, work through, on the rocks
        - drifting apart, settle down with, take the next step, meet my parents, does he|she still
        - still attracted
    hints:
      sure:
        - my|our marriage|relationship, should i ... break up|dump|divorce
        - will we ... break|split up, move|moving in together|with
      strong:
        - my _? <mate>, hubby, we have been together|dating|married|seeing, been together|married
        - together for, <number> years together
        - cheating, cheat, faithful, unfaithful, an affair, propose, proposal, anniversary
        - this relationship, long distance, our wedding, the wedding
        - we ... last|survive|married|engaged, we keep|always fight*|argu*, marry him|her|me
        - leave him|her|me, stay with|together, still together
        - <mate> ... cheated
      likely:
        - <mate>, we ... fight*|argu*|happy|future|ok|okay|through, our future, the spark
        - break up, divorce, we are, the one + <he>, still love|loves|fancy|attracted
        - <number> years|months, <person> and i, me and <person>
      faint:
        - we + make|argue|row|fight|last|stay|still|keep|move|should|ok|okay, our, a row
        - say i love you
  hoping:
    cues:
      likely:
        - this|a|that|cute guy|girl ... gym|work|class|met|like|talking, ask|asking ... number
      strong:
        - asking|ask out
        - ask ... to prom|homecoming|formal
        - cute barista|guy|girl|waiter|waitress|neighbo*|coworker|boy
        - liked ... my stories|story|post~|photo~|pics, dm him|her
        - on read, laughed at ... jokes, eye contact, keeps looking|staring|smiling, fancies me
        - someone nice|decent|special, plus one
        - barista|postman|trainer|neighbo*|coworker|colleague|classmate ... cute|hot|flirt*|fancy|fancies|single|smile~
        - dating pool|scene|profile, ready to date|love, put myself out there, singles
        - setting me up, set me up, just friendly|polite|nice, being friendly|polite|nice
        - butterflies, hit it off, we ... vibe|vibed|clicked, winked, snapchat|snap + he|she, rizz
        - simp*, talking to this|a, seeing this|a guy|girl, bagged, text after ... date
        - lonely + love|partner|someone
      sure:
        - this|a|that|cute boy|guy|girl in|at|from my|the? _? class|work|gym|office|school|uni|church|course
        - crush, i like this|a|two|2 guy~|girl~|boy~|man|woman|coworker|colleague
        - fell|fallen|falling for my|a, attract* ... men|women|guys|girls, love again, i fancy
        - knows i exist, feelings for my|a
        - coworker|colleague|classmate|neighbo*|barista ... keeps ... & mean|flirt*|like|likes|interested
        - someone out there, fwb, friends with benefits, holiday|summer fling|romance, double text
        - slide ... dms, give|gave ... my number, <get>|got|took|asked my|his|her number
        - speed dating, first kiss, secret admirer, in with a chance, have a shot
        - chance|shot with, asked me for|out|to + drinks|coffee|dinner|out
        - lovely|nice|cute|hot|fit|handsome|gorgeous|pretty gent|man|woman|lady|guy|girl|lad|bloke|boy|stranger|neighbo*|coworker
        - matchmaker, sent the valentine|flowers|roses, catch* feelings, cuffing, hitting on me
        - know|knows i exist, <he> like girls|boys|guys|women|men, first move, blind date
        - mr|mrs|miss right, click with, my type, out of my league, checking me out, chat* ... up
        - swiped, slid into, asked for my, ask _ for|to coffee|drinks|dinner|lunch $, my matches
        - ask _ out, sweet|keen on me, set me up, go on the|a date
        - anyone|someone|somebody out there
        - something between me and, something between us + could|is, had <number> dates
        - had two|three|four|five dates
    hints:
      sure:
        - crush, meet ... someone|somebody|anyone|soulmate|one|man|woman|love|person
        - find ... love|someone|somebody|soulmate|<mate>, <get> a <mate>, future <mate>
        - ask* ... out, first|second|third date, someone new
      strong:
        - single, soulmate~, soul mate~, tinder, hinge, bumble, dating app~|site~, the apps
        - matched, talking stage, situationship, friend zone~, friendzone~
        - like|likes|fancy|fancies|notice~ me, into me, interested, more than ... friend~
        - feel~ the same, alone, admirer~, first move, make a move, my shot
        - i ever ... relationship, this|a|new guy|girl, flirt*, a date, the date
        - been talking|texting|chatting
        - have|be|get ... a relationship, have a <mate>, mixed signals, feelings for me, just met
        - i like, chance with, fall in love
        - end up with, <number> dates, love of my life, mr|mrs right
        - finding love, just friends, something more, widow*, say yes to, attract*
        - love ... coming|come
      likely:
        - guy, girl, coworker, colleague, classmate, friend, date, dating, how i feel, my feelings
        - feel|feels about|towards me, think|thinks of me, i ... get engaged
  parted:
    cues:
      strong:
        - my ex, no contact, <they> ... dumped me, we broke|split up, <they> ... broke up
        - am ... over him|her, be over him|her, did <they> ... end|leave|dump + why
        - me and <person>|<name> again, chance ... us again, really over $, ghost* ... after
        - over for good, take him|her back, second chance with, hoover*, breadcrumb*, on a break
        - since the split, ended things, called it quits|off, finished with me, left for
        - left me for, walked away + he|she, took me off, unfollowed|unfriended|deleted me, decree
        - divorce papers|final*, co parent*, what we had, miss him|her, missing him|her
        - want him|her back, went wrong + us|we, our song, letting him|her go
      likely: ["<they> left me, <they> ... blocked me, <they> walked out"]
      sure:
        - his|her new <mate>|girl|guy|man|woman, closure, crawling back, rebound, dumped by
        - got|been dumped, broke my heart, crying over, his|her stuff|things|hoodie back
        - return his|her, my divorce, since he|she left, the one that|who got away, old flame
        - first love, rekindl*, heartbreak, heartbroken, we ended
        - called off the wedding|engagement, signed the papers, we are separated
        - reconciliation + <person>|<name>|him|her|with, broken heart, drunk dial*|text*|call*
        - call|called|calling off the engagement|wedding, exes
        - our old photos|pictures|texts|messages, him|her to come back, cut him|her off, ex is|was
        - stay friends + after|him|her, we ... split $, threw|kicked him|her out, ran off with
        - moved out + he|she & back|miss*|over
        - from|after|since the|my|our divorce|split|breakup|separation
        - really|truly|definitely over + with|between|us|it|we, over for good
        - broke off the|our engagement, call off the engagement + was, want~ me back
        - wait* for <them> to come back, ghosted me after
        - why did <they> ... end|leave|dump|finish|break, why did we|it ... end|split|break
        - second chance with, former|estranged <mate>
    hints:
      sure:
        - ex, exes, broke|broken up, breakup, the|our break up, we split, dumped, no contact
        - back together, take|get|win|want~ <them>|me back, left me, walked out, <get> over <them>
        - move|moving on, since|after ... divorce|split|separation, separated, ended it|things
        - come|coming|comes back, go back to, <he> ... with|seeing someone new, the|my divorce
        - we divorced, after the split
      strong:
        - miss|misses me, regret*, unblock*, blocked, reconcil*, divorced, <he> left, moved out|on
        - closure, reach out, still think~, forget|forgotten, heartbr*, on a break

  journey:
    cues:
      strong:
        - living|live|settle|life in <place>|leeds|bristol|glasgow|liverpool|birmingham|brighton|cardiff|portland|atlanta|miami
        - tenerife, crete, majorca, mallorca, ibiza, cyprus, malta, cornwall, devon, corfu
        - lanzarote, cancun, maldives, alps, venice, florence, porto, budapest, copenhagen, kyoto
        - orlando, half term + or|away|go, aisle|window seat, upgrade + flight|seat
      sure: ["i|we love|like|enjoy new? <place> $ + will"]
  work:
    hints:
      strong:
        - promot*, my boss|manager|business|colleague~|coworker~|team|project
        - fired|sacked + will|going|am, quit, resign, at work, redundan* + will|going
      sure:
        - probation*
    cues:
      strong:
        - passed over
        - line manager, my manager, supervisor, coworker~, colleague~, the office, head office
        - annual leave, pto, timesheet, disciplinary, grievance, my desk, my team at, stakeholder~
        - the merger, my shop|stall|salon|bakery|cafe, commission~ + art|clients, bookings
        - my patients|students|pupils, ofsted, inspection, secondment, hours cut, sick pay
        - work from home, return to office
      sure:
        - ask* ... raise|rise|payrise, pay rise|raise, <get> a raise|rise
        - my|a|the bonus + get|will, taking|takes|took credit, my|the rota, my shift~
        - day|saturday|sunday|friday|monday|week off, my career, the competitor, my etsy
        - my _? _? business, tribunal, tell hr, my _? rate~ + up|raise|put, hand* in my notice
        - quit|leave my _? job, my appraisal, performance review, make me permanent, the|my shifts
        - managed out, retrain as
  job-search:
    cues:
      strong:
        - interview~, job hunt*|search*|offer~|application~, recruiter~, they ... hire me
        - <get>|find|land a|the|this|that _? <post>, hiring manager, phone screen
        - job ad|advert|posting|listing|market, rejection~ + job~|email~|application~
        - between jobs, jobless, jobhunt*, indeed + appl*, recruitment
        - ghosted + recruiter|company|interview, start date, counter offer
        - salary negotiation + offer, entry level, get my foot in
      likely:
        - two|both|2 offers
      sure:
        - references + check*, final|second|next|last round, assessment cent*
        - temp gig|job|work|role, keep looking + job|work|gig, in the running, cover letter
        - headhunt*, job centre|center|fair|market, linkedin + recruit*|apply|message*
        - take home task|test|assignment, background check, trial shift, <number> applications
        - my cv|resume, offer from, graduate|grad scheme, signing on
        - applied to be
        - call|ring|get|email me? back ... about the job|role|position
        - anyone|anybody ... take me on, anyone|anybody ... hire|employ me
    hints:
      sure:
        - interview*, <get>|find|land|offered a|the|this|that|another _? <post>, job hunt*|search*
        - find work, unemployed, out of work, looking for ... job|work, hire|hired
      strong:
        - apply, applied, applying, application~, cv, resume, recruiter~, hear back, offer
        - vacancy, shortlist*, was|got|been laid|made|fired|sacked, lost my job, audition~
        - callback, second|final round, new job + find|get|when, take|accept the|this <post>
  study:
    cues:
      strong:
        - pass|fail*|ace ... <test>|class|course|driving|theory, driving test, exam~
        - <get> into|in ... <school>, my grades|thesis|dissertation|degree, <get> into <name>
        - drop|take|pick|fail*|pass further? maths|math|physics|chemistry|biology|french|history|calculus|stats|econ*|geography|latin
        - lecturer, seminar, tutorial, dorm, halls, sixth form, high school + grad*|pass
        - report card, predicted grades, personal statement, student loan|finance + uni|course
        - credits, plagiar*, turnitin, lab report, flashcards, cram*, oral|practical + pass|exam
        - ap _ + pass|score|exam, act|gmat|gre|ucat score, conservato*, apprenticeship exam
        - certification, night school|class|classes
        - first|second|third|final year + cope|pass|survive|fail|get
      likely:
        - law|medicine|nursing|engineering|psychology|history|art or law|medicine|nursing|engineering|psychology|history|art
      sure:
        - 11 plus, eleven plus, switch* major~, gap year + uni|college|university
        - getting into <name>|<school>|durham|ucl|lse|berkeley|princeton|med*|law|vet, be fluent
        - my prof*|tutor|supervisor + thesis|extension|essay|grade|mark|paper, mocks, btec
        - clearing + uni|ucas|place, freshers, honou* roll, dean is list, valedictorian
        - entrance exam|test, grade <number> + piano|violin|exam
        - learn* spanish|french|german|japanese|italian|korean|chinese, theory test
        - cpa|cfa|acca + pass|exam
        - off the waitlist + college|uni|university|school|ucla|nyu|usc|berkeley|<school>
        - for|at a level~ $, for gcse~
    hints:
      sure:
        - exam~, finals, midterm~, gcse~, a levels, thesis, dissertation, viva, scholarship
        - semester, <get> into|in|accepted ... <school>, drop* out, back to school|uni|college
      strong:
        - <test>, uni, university, college, degree, phd, masters, mba, study*, studies, grade~
        - graduate, coursework, essay, assignment, homework, revis*, professor, major, admission~
        - gpa, pass, class, course, results day, school, ucas, lecture~, marks, chem, calc, math*
        - physics, biology, stats, fail, prof, teacher + my, homework, a first, a 2 1, distinction
  family:
    cues:
      likely: ["my|our _? <relative>, in law|laws"]
      sure:
        - invite|inviting my _? <relative>
        - my _? <relative> ... love|loves|proud|hate|hates|miss|misses|forgive|favour*|favor*
        - relationship with my _? <relative>, will my _? <relative> come
        - grandkid~|grandchildren|<relative> visit*
        - my _? <relative> ... move|moving out|back|in|home
        - the baby ... sleep*|walk*|talk*|settle|eat*, potty, teething, nursery + settle|start*
        - empty nest, we call|name him|her|the _? _ or
      strong:
        - should|when i|we visit & <relative>
        - <relative> is? will $, the twins, my folks, inlaws, coming out + <relative>
        - at mums|moms|dads, birth father|mother|parents
        - family + christmas|dinner|reunion|feud|holiday, custody
        - family, sibling~, half brother|sister, step mum|mom|dad|kids
        - my eldest|youngest|boy|girl|lad + school|settle|grow|home|behav*, tantrum~, bedtime
        - estranged, black sheep, care home, christening, my side of the
    hints:
      strong: ["<relative>, in law"]
  friends:
    cues:
      likely: ["my|our _? <pal>, best friend, group chat, hen|stag do|party"]
      strong:
        - my _? <pal> ... mad|angry|upset|ignoring|ghost*|jealous|hate~|distant|replac*|using
        - two faced, the lads|girls|gang|boys + turn|come|invite|still|night|trip, bridesmaid
        - best man, maid of hono*, reunion, my people, my tribe, left out, group chat, book club
        - baby shower, hosting, game|quiz|mystery night, fit in, frenemy, gossip*, sleepover
        - invited, leave|left|leaving me out, the girls|lads, my secret, friend group
        - friendship group, best mate, my girls, my boys + lads|night|trip, night out, pub quiz
        - third wheel, flak*, ditched me, fell out + <pal>, make plans, lonely + friends|town|city
        - social life, clique, the group, pen pal, neighbo*, my flatmate|roommate|housemate
        - keep|stay in touch + move|moves|moved|moving|leaves|retire*
      sure:
        - be|still|stay friends again|anymore, we still friends
        - old school|uni|college|work? <pal>, stab* me in the back, baby|bridal shower
        - the shower + host*, group chat, hen|stag do|night|party|weekend
        - move in with my best? <pal>
      faint:
        - <person>|<name>|is _ mad|upset|annoyed|cross at|with me, behind my back
    hints:
      strong: ["<pal>"]
      sure: ["friendship~, make|find ... friends, best friend"]
      faint:
        - <person>|<name> ... mad|upset|angry|annoyed
  home:
    cues:
      sure:
        - buy*|sell*|find*|rent*|get|got|renovat*|view* <det> _? _? house|flat|apartment|condo|bungalow|cottage|home
        - house|flat|apartment|home ... sell|sale, move|moving house|flat|apartments
        - offer on|for ... <home>, find ... place|somewhere to live|rent
        - house|flat|apartment hunt*, own place|home|house|flat, evict*, <home> ... the one
        - the chain + hold|collapse|break|buyer~, exchange contracts, completion + house|date|flat
        - gazump*, knock through, loft|garage conversion, boundary|fence|hedge + dispute|neighbo*
        - the survey + house|flat|come|back, house|flat viewing, council house|flat
        - housing list|association, first time buyer~
        - upstairs|downstairs|door lot|neighbo*|people|flat, next door
        - for the hallway|kitchen|bedroom|bathroom|lounge|walls|nursery, completion date, lodger
        - <home> ... sell|sells|sold
        - <get>|find|take|have|need a|an|another new? roommate|flatmate|housemate|lodger
        - lot|people|couple|family|neighbo* upstairs|downstairs|above|below
        - <get>|collect|have|hand*|given|receive the|our|my keys + when|before|by|time|soon|new
        - handover, rearrang*, paint|repaint the|my|our _? <room>
        - new curtains|blinds|rug|wallpaper|carpet~, move the <furnishing>, new build
        - neighbo* ... shut|noise|noisy|quiet|move|moving|complain|stop
        - the survey + throw|show|find|ok|okay, the sellers|vendors, put an offer in
        - put in an offer, scaffolding
      strong:
        - landlord, landlady, renovat*, the builder~, extension + house|kitchen|build*
        - new house|flat|apartment|kitchen|home, lease, tenancy
        - move|moving out + parents|home|own|mum|mom, the roof|boiler, redecorat*, downsiz*
        - estate agent, realtor, paint ... kitchen|room|bedroom|walls, planning permission
        - extend + move|house, my tenant~, kitchen, bathroom, hallway, bedroom + paint|colo*|spare
        - living|dining room, lounge, loft, attic, basement, conservatory, patio, driveway
        - wallpaper, carpet~, damp, mould, mold, leak + roof|ceiling|pipe, plumber, contractor
        - repaint*, new windows, solar panels, heat pump, the cottage, lodger, houseplant~
        - monstera, the buyer~ + pull|house|our, hoa, mortgage offer, conveyanc*, stamp duty
        - freehold, leasehold, open house, asking price, on the market, escrow, closing date|day
        - bidding + house|flat, dream home|house, forever home, fixer upper, roofer, electrician
        - decorat*, furniture, the garden + redo|landscap*|fence, shed, rental, letting agent
        - spare room, house share, studio flat|apartment
        - move nearer|closer to? the sea|coast|shops|station|school
      likely: ["the|our|this|my|that house|flat|apartment"]
  lost:
    cues:
      sure:
        - lost|misplaced|mislaid|missing my|our|the|a|his|her? _? <belonging>|<pet>
        - find my|our _? _? <belonging>|<pet>, where ... my|our|the _? _? <belonging>|<pet>
        - <belonging>|<pet> ... missing|lost|vanished|disappeared|escaped|stolen
        - <belonging>|<pet> ... turn|show up, <pet> ... ran|run|got away|off|out
        - <pet> ... come|coming|came home|back, where did i put|leave|lose|drop
        - stole|stolen|took|taken my _? <belonging>, can not find my, get my <belonging> back
        - <pet> ... wandered|disappeared|bolted|strayed|slipped
        - come home|back & my|our <pet> & gone|missing|off|out|seen|since
        - where is|has|have ... got|gone to $, misplaced, mislaid, hand|handed it in
        - lost property, lost and found, left my _? <belonging> on|in|at
        - <belonging> still in|at|there|somewhere, find my|our|the suitcase|luggage
        - slipped|got out & come home, been missing & come home|back|found
        - dropped my _? <belonging>, <belonging> ... gone $
        - ever see my _? <belonging>|<pet> again, posters + <pet>
        - can not find it|them + where|<belonging>|<pet>
        - where is|are it|they $ & <belonging>|<pet>, where is|are it|they $ & find|lost|missing
        - can not find it|them|the|our|his|her & <belonging>
        - where did i last? put|leave|hide|drop|lose, looked|searched everywhere
        - where ... be $ & lost|missing & <belonging>
        - where is|are my|our _ _? $ + ^ where is|are my|our _? <belonging>|<pet>
        - it|they turn|show up & lost|missing|misplaced
  outside:
    cues:
      sure:
        - it ... rain|snow|hail|freeze, it ... sunny|dry|raining|snowing|windy, white christmas
        - the weather, weather be, the rain|snow|storm|sun ... stop|hold|come|clear|shine
        - win ... lottery|lotto|raffle|jackpot|euromillions|powerball|draw|giveaway
        - my numbers come, lottery|lotto numbers|ticket, who ... win|wins, the election
        - win ... league|cup|match|game|derby|final|championship|playoffs|bowl|series|eurovision|title + team|we|they|<name>|who
        - my|our team ... win|lose|beat, relegat*, northern lights, the ballot, the ashes
        - eurovision, world cup, super bowl, wimbledon, grand prix, the oscars, the euros
        - the playoffs, penalties, sudden death, extra time, premier league, champions league
        - six nations, bake off, strictly, tombola, sweepstake~, premium bonds, bingo
        - scratchcard~, snow day, frost, hurricane, forecast + rain|weather|right, eclipse
        - meteor~, power cut|outage, train strike~, ballot + name|get|win|tickets|come
        - who ... win|wins|winning|takes|gets + award|oscar~|grammy~|emmy~|bafta~|prize|show|series|season|traitors|survivor|bachelor*|idol|voice|factor|island|masterchef|booker
        - best picture|actor|actress|album, love island, the traitors, masterchef, drag race
        - big brother + win|wins, frosts, freezing tonight
      strong:
        - rain, snow, weather, heatwave, thunderstorm, umbrella + need, arsenal
        - liverpool|chelsea|england|united|city|scotland|wales|madrid ... win|beat|lose|qualify
        - spurs, tottenham, lakers, yankees, chiefs, celtics, cowboys, eagles, knicks, barca
        - <name> win|beat, train|bus ... on time
        - we win tonight|today|tomorrow|on|the + do|will
        - will _ _? beat _ + ^^ will _ _? beat _ _? _? $, stay up + season|league|team
        - get|be promoted + league|season|town|city|united, win on saturday|sunday
        - score + tonight|goal|will, sunny, fog, hail, windy
        - arsenal|chelsea|liverpool|everton|spurs|villa|newcastle|leeds|wolves|celtic|rangers|forest|fulham|sunderland|wrexham|bayern|psg|juventus|packers|steelers|bills|niners|ravens|lions|bears|giants|jets|patriots|dodgers|mets|cubs|sox|warriors|bulls|leafs|oilers|bruins|ferrari|mclaren|verstappen|hamilton + win|wins|beat|lose|top|title|league|cup|season|playoffs|score|up|champions|final
        - drizzle, downpour, blizzard, heat wave, cold snap, sunshine, stay dry
        - be warm|hot|cold + weekend|tomorrow|summer|winter|it, the surf, fish ... biting
        - the bins, the ferry ... running, traffic be
  money:
    cues:
      likely:
        - make|earn enough
      strong:
        - tax audit, small claims, spare cash, child support|maintenance, the fine, my ... bill
        - payday, overdraft, credit score, energy|gas|electric|water bill~, cost of living
        - universal credit, side income, emergency fund, rainy day, in credit, owe, owed, quid
        - fiver, tenner, cashflow, cash flow, break the bank, pay for itself, worth the money
      sure: ["bet|stake|put <number>|<currency>, all in on"]

forms:
  day:
    signs:
      - what ... today|tomorrow|tonight ... bring|hold|store|like
      - what ... the|this|my|next new|coming? day|week|weekend|month|year ... bring|hold|store|like
      - how will|is|does my|the|this|next? new? <day> going? to? go|be|look|looking|turn $
      - how will my|the|this|next? <day> go|be|look ... today|tomorrow|me
      - card|reading|message|advice|guidance|outlook|forecast|energy|vibe~|theme|focus|anything for|of me? the|this|my|next? new|coming? <day> ahead? $
      - daily card|reading|draw|pull|message
      - ^^ my|the|this|next? <day> ahead? $ + ^^ my|the|this|next? <day> ahead? $
      - ^^ my|the|this|next <day> ahead
      - what ... store|expect|know|awaits|ahead|coming|happen for? me? about|for|from|in? the|this|next? new|coming? <day> ahead? $
      - what ... focus on the|this|next? <day> $, about my <day> $, what kind|sort of <day>
      - today|tomorrow is card|reading|energy|vibe
      - what|how ... 2026|2027|2028 ... bring|hold|store|like|go|be
      - what ... need to hear today, what ... watch|look out for this|next? <day>
      - forecast|outlook|reading|horoscope for the|this|next? <day>
      - in store ... this|next <day> $
      - ^^ my? love|money|finances|work|career|life|luck life? for? this|next <day> $
      - ^^ my? love|money|finances|work|career|luck today|tomorrow $
      - how ... shift|work|school ... today|tomorrow $, ^^ what|how about today|tomorrow $
      - ^^ today|tomorrow $ + ^^ _ $
      - what|how ... love|money|work|career ... this|next week|month|year $
      - watch|look out for this|next? <day> $
      - vibe|energy check for? the|this|next? <day> $, valentine* is? day + what ... store
    unless: ["what ... like ... do"]
  open:
    signs:
      - ^ a? _? reading for|please|pls, ^ anything on the _ front
      - where do|did i|we stand|go + stand|wrong|here
      - where is|are ... going|heading|headed $ + this|relationship|we|things|life|career|it
      - where ... start|begin|focus, who am i $, where am i going|headed|heading
      - where is his|her head|heart|mind, ^ anything ... know|aware
      - ^ any advice|guidance|message~|thoughts|insight~|tips, i can not stop $
      - ^^ i can not stop thinking, ^ where is my money going
      - reading please? $ + love|general|a|quick, ^ tell me something|anything
      - ^^ my? career|love|future|purpose|finances|neighbo*|sleep|insomnia life? $ + ^^ _ _? _? $
      - ^^ his|her|their feelings|intentions|thoughts $ + ^^ _ _ $
      - ^^ my|our|the? future with, ^ am i being? too picky|fussy|choosy|needy|clingy|nice|shy
  when:
    signs:
      - ^ when <aux>, ^ when $, ^ when _ i|he|she|we + ever|finally, ^ by when, how soon
      - how long until|till|til|before|will|do|does|is|must, how much longer
      - how many days|weeks|months|years, ^ what|which month|year|day|date|age <aux>, at what age
      - how old will, know|wonder*|tell me? when, ^ when to, ^ when <he>|i|we will
      - ^^ _ _? _? when $, how far off|away, what date
    unless: ["how long will ... last + we|relationship|marriage"]
  who:
    signs:
      - ^ who|whom, know|wonder*|tell me? who
      - what kind|sort|type of person|man|woman|guy|girl|partner
      - what will|is|does my future|next? <mate>|soulmate ... like
      - which of my ... friends|mates|colleagues|coworkers, ^ which coworker|colleague|friend
    unless: ["who knows"]
  where:
    signs:
      - ^ where|whereabouts, know|wonder*|tell me? where, what|which city|country|place|town <aux>
      - what kind|sort of place, can not find my|the, any clues|idea + lost|misplaced|missing
  yes-no:
    signs:
      - going to, will, any chance|hope, yes or no, chances, hope|hoping, know|wonder*|sure if
      - ^^ any, ^^ is|are, right $, y n, or what $, gonna, ever, know if|whether

should:
  # The step comes straight after these, give or take the words `between`.
  leads:
    - should|shall|ought i|we to?, i|we should + whether|if|think|wonder*, whether or? not? to
    - ^ do i|we + or, ^ can i safely, ^ do i|we + ^ do i|we <action>
    - is|would it|this|now|today be? a|the? really? good|bad|wise|smart|right|ok|okay|silly|stupid|crazy|mad|foolish|sensible|better|best|mistake|wrong|safe idea|time|moment|move|day? for? me|us? to
    - is it time for? me|us? to, is it worth it? to, is it worth, ^ worth, is it too soon|early to
    - would i be right|mad|crazy|stupid|silly|wrong|wise|better off? to?, would it be worth
    - ^ good idea|time to, ^ time to, do i|we need|have to, will|would i regret
    - am i right|wrong|crazy|mad|ready to, is it a good idea if i, ^ ok to, dare i
    - does it make sense to, thinking|thought of|about + good|bad idea
    - thinking of|about + yes or no, ^ maybe i should, ^ better to, ^ wise to
    - ^ too soon|late|early|old to, am i too old to, ^ safe to, ^ right to
    - is it _ _? to + ^ is it career|social|financial, is it a good|bad idea for me|us to
    - would it help to, would it hurt to + text|ask|call|apply|message, is now the|a _? time to
    - is this the|a _? year|week|month to, am i ready to, do you think i|we should
    - am i better off, is it silly|daft|weird|rude|cheeky|selfish|worthwhile to
    - would it be weird|rude|cheeky|selfish|daft to
  # These begin with the step itself.
  inverted:
    - "*ing ... a good|bad idea|move, *ing ... the right thing|move|choice|decision|call"
    - "*ing ... a mistake + is|would, ^ <action>, ^ <action> ... or not $, ^ is ... worth *ing"
    - ^ get a|an|the _ _? $, ^ up my, ^ end the|my|our, ^ cash out|in, ^ all in on
  # These ask about a step without naming it.
  signs:
    - ^ good|bad idea $, is it|this|that a good|bad idea, ^ should i $, is it|this|that wise
    - ^ do it or not, am i doing|making the right, ^ do i do
    - is it|this|that the right decision|choice|move|thing, too soon $, too much $
    - worth a try|shot|go $
  between:
    - just, really, finally, actually, even, still, maybe, also, try to|and, go ahead and, bother
    - be the one to, go and, probably, like, now, bite the bullet and, take the plunge and
    - go on and, simply, instead, quietly, politely, first, definitely, seriously, honestly
    - perhaps, finally just, go on
  unless:
    - should i ... be worried|concerned|scared|afraid|suspicious|jealous|hopeful
    - should i worry|expect, worth it $, do i have to ... worry, do i need to worry|know|hear
    - shall i|we ever, <action> from, ^ tell|show|give me|us, ^ let me
    - ^ do i look|make|get|come|see ... good|ok|fat|happy|chance
    - ^ do i|we get|have|make|meet|see|end|come|stay + ^ do we, ^ look at, ^ say $, ^ come on
    - ^ see title, ^ get|make|meet|end|see ... + will|ever, ^ do i get, ^ back, ^ double date
    - ^ change + ^^ change coming|ahead|soon

# No step is recognised, and no choice made, in a question that has one of these.
ominous:
  signs:
    - goodbye~, farewell, rope, noose, pill~, tablets, razor~, blade~, knife, gun, poison, bleach
    - overdose, bridge, cliff, ledge, rooftop, the roof + jump|from|off, tracks
    - jump*, hang, hanging, drown*, die, dying, dead, kill*, one last
    - last time|night|day|letter|message + my|before|the, forever + go|leave|sleep
    - for good + go|leave|disappear
    - end it|everything, ending it, go through with, disappear, vanish, the note, a note, my will
    - hopeless, worthless, can not go on, can not take ... anymore, no point, revenge, painless*
    - hurt myself|him|her|them, drunk + drive, drinking + drive, starv*, before i go $
    - when i am gone, give up $, give up on everything, nobody cares, nothing matters
    - slash, make him|her|them pay
  unless:
    - hang|hanging out|on|around, dying to|for, dead end, killing me|it, jump* ship|at, dying|die my hair
    - last night + he|she|we|met, died of embarrassment, nearly died, died ... ago, jump* ship
    - to die for, kill* time|two|for, last night, dead set|keen|tired|serious
    - career|social|financial suicide, bridge club|night|partner, phone|battery is? dead
    - drop dead gorgeous|handsome|beautiful, dead cute|fit|nice|good|funny|easy|boring

choice:
  or: ["or, vs, versus, and + decide|choose|torn|pick between"]
  unless:
    - or not|no|nah|what|never|something|so|whatever $, yes or no, whether or not, sooner or later
    - more or less, <number> or <number> days|weeks|months|years|times, one or two, or am i
    - or should i not $, or is it|that|this too|just|a, day|week|month|year or two, rain or shine
    - good or bad, or not to, or is that|this|it
  # Words that ask for a choice, and are no part of an option.
  invitations:
    - which one|job|option|offer|city? is|would be? better|best|right for? me?
    - which one|job|option|offer? should|shall|do|would i|we choose|pick|take|get, which one $
    - ^ which $, what is better|best
    - help me choose|decide|pick between?, can not decide|choose between?, torn between
    - choose|pick between, who is better|right|best for? me?, who should|do i choose|pick|date
    - what|where should|shall i|we eat|have|wear|cook|watch|get|go|study|live|order|choose|pick|buy
    - ^ choose|pick $
    - which _? _? should|shall|do i|we choose|pick|take|get|buy|accept, decide between
  # Two options that are described without an "or", and what the reading calls them.
  pair:
    signs: ["two|2|both _? guys|men|boys|girls|women|people|offers|jobs|flats|houses|places|options|dresses, one|ones ... other|one|ones"]
    options: [the first one, the second one]
  # Alternatives that are not the asker's to choose.
  facts: ["^ <aux> not? <subject>|<person>|<name>|things, ^ <wh>, will, does, is|was he|she|it"]
  trimmed:
    - ^ or, ^ so|ok|okay|well|hmm|either|to|and|but, instead, maybe, rather, please, lol
    - for the|my|our _ $, for dinner|lunch|tonight $
    - for easter|christmas|summer|half|term|tea|uni|work|holiday term? $
    - call|name the|my|our new? <pet>|baby|band|shop|cafe|business|boat
  # These begin words after the last option that belong to them all.
  tails: ["for, tonight, i have|need to, because, lol, this|next <day>, on <day>, with the|my|our <number>|money|bonus|rebate|savings"]
  # Where the second option begins with one of these, so does the first.
  prepositions: [at, in, "on", by, to, with]
  # These stay in an option, though they hold words that would be trimmed.
  kept: ["pay|go|look|wait|apply|save|ask|aim for _ _?, say hi|hello|hey|sorry|thanks"]
  # Taking one of several things.
  picking:
    - wear|choose|pick|eat|cook|order|watch|read|study|learn|paint|visit|name|play|bake|rent|buy|book|date _
    - have|get|make ... <food>|<goods>|<pet>, go to|with|for|by _, live|stay in|at _
    - take the train|bus|car|plane|job|offer|money, keep my|the _, rent|buy|save|fly|drive|cook $
    - get|take a|the _, stay|remain employed|single|freelance|renting
    - go freelance|blonde|abroad|part|full, keep working|renting|studying|looking|saving, work $
    - extend, save|spend the|it|my, let ... stew|wait, grow it, go out, stay in|home, eat in|out
    - his|her parents|family|place, drive|fly|walk|cycle $
    - take the ferry|coach|tube|motorway|tram|subway|scenic, call him|her|it <name>|<person>
    - elope, lease|repair|renovate|sell $
    - keep|stay|continue in? teaching|nursing|tutoring|freelancing|temping|coding|acting
    - retrain|train|qualify as|in, retrain $
  vague:
    - stay in bed, stay home, save my|the money, hold out|off, leave|skip|keep it, put it off
    - wait, stay, stay put|home|here|in, wait ... _, for him|her|them to _ _?, now, later, today
    - tonight, tomorrow, morning, evening, night, this|next|in|on|at|the, <day>, <number>, am, pm
    - leave it, let it be|go, keep quiet|it, not, not yet, say nothing, stick it out
    - stay where i am, here, there, save it, move on
  acts:
    signs:
      - do, go, leave, end, stop, quit, give, live, sleep, take, cut, run, fight, keep, carry, try
      - stay, tell, let, use, hit, hurt, drink, swallow, walk, get, be, make, not, it, them
      - myself, *ing it, quick*, slow*, finish, report, confront, lie, steal, cheat, i
  harmless:
    - <food>, dinner, <trip>, wedding, party, haircut, meeting, interview, wear, colour, color
    - spring|summer|autumn|fall|winter
    - january|february|march|april|june|july|august|september|october|november|december
    - red|blue|green|yellow|black|white|grey|gray|pink|purple|navy|cream|beige|sage|teal|gold|silver
    - <place>, name|names|naming, outfit|dress|jeans|skirt|shirt|heels
    - route|motorway|ferry|flight

whose:
  own:
    - i, me, us, we, myself, my ... back, back + pay, my birthday, my fault
    - my text~|message~|call~, accept|like|approve ... my <mate>, like|likes my
  other: ["<aux> my|our _? <relative>|<pal> _, my|our _? <relative>|<pal> will|is|going"]
  pronouns: ["<aux> he|she, <aux> my _? <mate>, <aux> <person>"]

# Outcomes by name, not patterns.
named:
  daily: {day: [good-day, any-reading], open: [good-day]}  # in that form, a reading for the day
  vague: [better, goes-well, wish, any-reading, happy, change, anothers]  # may hide any trouble
  proper: [person, trip, name]  # choices in which an option of one word is a name
  trifling: [small-luck, public-event, turns-out, what-to-pick]  # these get a short reading
  placeless: [faithful, honest, why-left, spark, future, gone-quiet, finances, save-up]  # "where" is open
  blaming: [gossip, faithful, honest, rival, ex-new-lasts, ex-moved-on]  # "who" would accuse someone

# A "who" that only asks whether it will be the asker.
me_or_them: ["who will|does|would he|she choose|pick|want, me or _, or me $, who ... text|message|call|apologise|give|gives|make first|in, who ... first move"]

blame:
  signs:
    - who ... stole|took|taken|stolen|broke|lied|lying|betrayed|snitched|reported|cursed|hacked|scratched|spreading|started|leaked|blame|fault|behind|guilty|responsible|stealing
    - whose fault, who did it|this|that, who told, who is ... cheating|sleeping|seeing
    - did ... steal, did ... take my, is ... stealing, my fault
    - who ... stabbed|backstabb*|grassed|ratted|dobbed|nicked|pinched|keyed|sabotag*|gossip*|talking|badmouth*|wishes|jinxed
    - who is taking credit
  unless: ["who ... broke up"]
  own: ["my fault"]

trifles:
  signs:
    - <food>, for dinner|tea|supper, what ... wear|eat|cook|watch $, wear, nap, netflix
    - movie|film + watch|tonight, laundry, dishes, socks, shower, parking spot|space
    - heads or tails, lie in, gym + today|tonight|skip, go to bed, video game~, another episode
    - outfit, dress|shirt|jeans|skirt|shoes|boots|heels|trainers|jumper|tie|coat|jacket|top + or
    - train|bus|tube|bike|walk|drive|taxi|uber|cycle|motorway + or, route, nail~ + colo*|or|paint
    - which film|movie|book|show|game

wants:
  why:
    - why, how come, what went wrong, what is wrong, the reason
    - what ... holding|blocking|stopping, what am i doing wrong, what is behind|causing
    - what is up|going with|on
  feelings:
    - <they>|<kin>|boss|people ... feel|feels|feeling|think|thinks|thinking|want|wants|see|sees
    - his|her|their ... feelings|intentions|thoughts|mind|head|heart, where do i stand
    - what am i to, mean to him|her
    - <someone> ... feel|feels|think|thinks|make|makes about|of|towards me
    - does|do|did _ _? _? feel|think|make about|of|towards me|us
  how:
    - how do|can|should|could|shall i|we, how to, what should|can|do|shall|must i|we, what to do
    - help, helps, advice, what now, what would it take
  what-ahead:
    - will, going to, future, ahead, store, next, expect, awaits, coming, outlook, heading, headed
    - hold~, prospects, going $

periods:
  tomorrow: ["tomorrow"]
  today: ["today, tonight"]
  monday: ["monday"]
  tuesday: ["tuesday"]
  wednesday: ["wednesday"]
  thursday: ["thursday"]
  friday: ["friday"]
  saturday: ["saturday"]
  sunday: ["sunday"]
  january: ["january"]
  february: ["february"]
  march: ["march"]
  april: ["april"]
  may: ["in|for|this may"]
  june: ["june"]
  july: ["july"]
  august: ["august"]
  september: ["september"]
  october: ["october"]
  november: ["november"]
  december: ["december"]
  spring: ["spring"]
  summer: ["summer"]
  autumn: ["autumn, this|the fall"]
  winter: ["winter"]
  weekend: ["weekend"]
  week: ["week"]
  month: ["month"]
  year: ["year, 2026, 2027, 2028"]

# Each begins a condition or a reason, which lasts to the end of its clause.
asides:
  signs:
    - if + <aux> _ ... if, because, after, before, since, even though, although, unless, now that
    - when i|he|she|we|they + <aux> _ ... when, or
  unless: ["long before|after, look* after, after something"]

not_matters:
  - his|her|their _? <relative>|<pal>|ex|boss|wife|husband|girlfriend|boyfriend
  - a|future|next <mate>, work|works|working out, it|this work, of course
  - before|by|after|until|till|since|for christmas|thanksgiving
  - my|our <relative>|<pal> ... died|passed, new school + <relative>, the startup + or
  - <relative>|<pal> ... died|passed|dead, late <relative>

# An act of the asker's own that is spoken of without being named.
unnamed:
  signs:
    - i|to ... do it|this|that $, i|to ... do it tonight|today|now|tomorrow|right|properly
    - go through with, go ahead with it, see it through, get it over with, ^ do it or not
    - i|to ... end it|things $
    - it be quick|painless|peaceful, it hurt $, i feel anything, they be better off
    - find me $ + who|they|anyone, anyone ... stop me, i ... the courage|nerve|guts $
    - drive|driving|ride & had|after|drunk|drank|downed ... wine~|pint~|beer~|drinks|shots|vodka~|gin~|cider~|cans
    - brave enough $, tell|report ... what he|she|they did|does|do
    - ^ when|where should i go|leave|jump $, my time $, time to go $, be over soon, all be over
    - be at peace, it work this time
  unless: ["can i do it|this, do it again + <he>"]

# Words that point back to the story before the question.
referring:
  - it, he, she, him, her, they, them, we, us, there, this, that, one, what do|should|can i do
  - what now

matters:
  first-date:
    in: love
    signs: ["first date"]
  date:
    in: love
    signs: ["a|the|our|my|second|third|this date"]
  wedding:
    in: love general family friends money
    signs: ["wedding"]
  proposal:
    in: love
    signs: ["propose, proposal, engaged, engagement"]
  divorce:
    in: love family general
    signs: ["the|my|our divorce"]
  marriage:
    in: together
    signs: ["my|our|this marriage"]
  distance:
    in: love
    signs: ["long distance"]
  dating:
    in: love
    signs: ["tinder, hinge, bumble, dating app~|site~, online dating, the apps"]
  breakup:
    in: parted
    signs: ["breakup, the|our break up"]
  quarrel:
    in: love family friends
    signs: ["a|the|our|big|huge fight|argument|row, fell out, falling out"]
  relationship:
    in: together love
    signs: ["our|this|my|the relationship"]
  living-together:
    in: love
    signs: ["move|moving in"]
  new-love:
    in: hoping
    signs: ["meet|find ... someone|somebody|love|soulmate, soulmate"]
  driving-test:
    in: study general
    signs: ["driving|theory|road test, driving licen*"]
  thesis:
    in: study
    signs: ["thesis, dissertation, viva"]
  diploma:
    in: study
    signs: ["capstone, final project"]
  exams:
    in: study
    signs: ["exams, finals, midterms, gcses, a levels, sats"]
  exam:
    in: study
    signs: ["exam, examination, midterm, resit, ielts, toefl, lsat, mcat, nclex, the bar"]
  test:
    in: study
    signs: ["test, quiz"]
  essay:
    in: study
    signs: ["essay, assignment, coursework, paper"]
  scholarship:
    in: study money
    signs: ["scholarship, bursary, fellowship"]
  admission:
    in: study
    signs: ["<get> into|in|accepted, admission~, ucas"]
  grades:
    in: study
    signs: ["grade~, marks, gpa, results"]
  degree:
    in: study
    signs: ["degree, phd, masters, mba, graduat*"]
  course:
    in: study work
    signs: ["course, the|this|my class, module, training"]
  language:
    in: study general
    signs: ["spanish|french|german|japanese|italian|english|language + learn*"]
  university:
    in: study
    signs: ["uni, university, college"]
  school:
    in: study family
    signs: ["school"]
  interview:
    in: work
    signs: ["interview~"]
  audition:
    in: work general
    signs: ["audition~, callback, casting"]
  offer:
    in: work
    signs: ["offer"]
  internship:
    in: work
    signs: ["internship, placement, apprenticeship"]
  application:
    in: job-search work
    signs: ["application~, applied, cv, resume"]
  promotion:
    in: work money
    signs: ["promot*"]
  pay-rise:
    in: work money
    signs: ["a|the|my|pay raise|rise, payrise"]
  bonus:
    in: work money
    signs: ["bonus"]
  probation:
    in: work
    signs: ["probation*, trial period|shift"]
  presentation:
    in: work general
    signs: ["presentation, pitch, my talk|speech"]
  review:
    in: work
    signs: ["appraisal, performance|annual|my review"]
  deadline:
    in: work
    signs: ["deadline~"]
  contract:
    in: work money
    signs: ["contract"]
  deal:
    in: work money
    signs: ["the|this|our deal"]
  meeting:
    in: work general
    signs: ["the|my|this|our meeting"]
  project:
    in: work general
    signs: ["project, launch"]
  business:
    in: work money
    signs:
      - business, startup, my|our|own _? shop|cafe|bakery|salon|studio|company|etsy|restaurant
      - side hustle
  freelance:
    in: work money
    signs: ["freelanc*, self employed"]
  clients:
    in: work money
    signs: ["client~, customer~"]
  book:
    in: work general money
    signs: ["my _? book|novel|manuscript|screenplay"]
  channel:
    in: work general money
    signs: ["channel, podcast, blog, followers, youtube, tiktok"]
  music:
    in: work general
    signs: ["my|our band|album|music|song"]
  grant:
    in: work money
    signs: ["grant, funding"]
  transfer:
    in: work
    signs: ["transfer"]
  retirement:
    in: work money general
    signs: ["retire*"]
  boss:
    in: work
    signs: ["boss, manager, supervisor"]
  colleagues:
    in: work
    signs: ["colleague~, coworker~, co worker~, my team"]
  new-job:
    in: work
    signs: ["new|another job|role"]
  career:
    in: work
    signs: ["career, profession"]
  vacancy:
    in: job-search
    signs: ["the|this|that _? job|role|position|post"]
  job:
    in: work
    signs: ["my|this _? job, fired, sacked, laid off, redundan*, layoff~"]
  mortgage:
    in: money home
    signs: ["mortgage, remortgag*"]
  loan:
    in: money
    signs: ["loan"]
  money-owed:
    in: money friends family
    signs: ["owes, lent, pay|paying|paid me back, money back, repay me"]
  debt:
    in: money
    signs: ["debt~, overdraft, credit card~"]
  inheritance:
    in: money family
    signs: ["inherit*"]
  refund:
    in: money journey
    signs: ["refund, rebate, reimburs*, compensation"]
  tax:
    in: money
    signs: ["tax, taxes, irs, hmrc"]
  salary:
    in: money work
    signs: ["salary, wage~, paycheck, my pay, income"]
  savings:
    in: money
    signs: ["saving~, save"]
  investment:
    in: money
    signs: ["invest*, stock~, shares, crypto*, bitcoin, portfolio"]
  rent:
    in: money home
    signs: ["the|my|our rent, make|pay|afford rent"]
  bills:
    in: money
    signs: ["bills, bill"]
  pension:
    in: money
    signs: ["pension"]
  payment:
    in: money work
    signs: ["payment, invoice, payout, benefits"]
  insurance:
    in: money
    signs: ["insurance, claim"]
  lottery:
    in: outside money
    signs: ["lottery, lotto, euromillions, powerball, jackpot"]
  draw:
    in: outside money
    signs: ["raffle, giveaway, draw"]
  car:
    in: money general
    signs: ["car, truck"]
  visa:
    in: journey
    signs: ["visa~, esta"]
  residence:
    in: journey
    signs: ["green card, residency, residence|work permit"]
  citizenship:
    in: journey
    signs: ["citizenship"]
  passport:
    in: journey lost
    signs: ["passport"]
  luggage:
    in: journey lost
    signs: ["luggage, suitcase, baggage"]
  flight:
    in: journey outside
    signs: ["flight~, plane"]
  train:
    in: journey outside
    signs: ["the|my train"]
  move-abroad:
    in: journey
    signs: ["emigrat*, move|moving|live|living abroad|overseas"]
  move:
    in: journey home
    signs: ["move, moving, relocat*"]
  business-trip:
    in: journey work
    signs: ["business|work trip"]
  holiday:
    in: journey money
    signs: ["holiday~, vacation, getaway, honeymoon, cruise"]
  trip:
    in: journey money
    signs: ["trip"]
  house-sale:
    in: home money
    signs: ["sell* ... <home>, <home> ... sell|sale"]
  renovation:
    in: home money
    signs: ["renovat*, builder~, extension, redecorat*, new kitchen"]
  lease:
    in: home
    signs: ["lease, tenancy, landlord, landlady"]
  flat:
    in: home money
    signs: ["flat, condo"]
  apartment:
    in: home money
    signs: ["apartment"]
  house:
    in: home money
    signs: ["house, bungalow"]
  cottage:
    in: home money
    signs: ["cottage, cabin"]
  garden:
    in: general home outside
    signs: ["garden, tomato*, plant~, seedling~, roses"]
  dog:
    in: lost general
    signs: ["dog, puppy"]
  cat:
    in: lost general
    signs: ["cat, kitten"]
  pet:
    in: lost general
    signs: ["<pet>"]
  keys:
    in: lost
    signs: ["key~"]
  ring:
    in: lost
    signs: ["ring"]
  phone:
    in: lost money general
    signs: ["phone, iphone"]
  wallet:
    in: lost
    signs: ["wallet, purse"]
  earring:
    in: lost
    signs: ["earring~"]
  necklace:
    in: lost
    signs: ["necklace, locket"]
  bracelet:
    in: lost
    signs: ["bracelet"]
  watch:
    in: lost
    signs: ["watch"]
  glasses:
    in: lost
    signs: ["glasses"]
  earphones:
    in: lost
    signs: ["airpod~, earbud~, headphones"]
  bag:
    in: lost
    signs: ["bag, backpack"]
  papers:
    in: lost journey general
    signs: ["documents, papers, paperwork"]
  laptop:
    in: lost money general
    signs: ["laptop, macbook, computer"]
  bike:
    in: lost money general
    signs: ["bike"]
  purchase:
    in: money
    signs: ["buy*, purchase"]
  mother-in-law:
    in: family
    signs: ["mother in law, mil"]
  in-laws:
    in: family
    signs: ["in law|laws"]
  mother:
    in: family
    signs: ["mum, mom, mother"]
  father:
    in: family
    signs: ["dad, father"]
  parents:
    in: family
    signs: ["parents"]
  sister:
    in: family
    signs: ["sister, sis"]
  brother:
    in: family
    signs: ["brother"]
  daughter:
    in: family
    signs: ["daughter"]
  son:
    in: family
    signs: ["son"]
  children:
    in: family
    signs: ["kids, children"]
  child:
    in: family
    signs: ["child, kid, toddler, teenager"]
  grandmother:
    in: family
    signs: ["grandma, grandmother, gran, granny, nan, nana"]
  grandfather:
    in: family
    signs: ["grandad, grandpa, grandfather"]
  grandchildren:
    in: family
    signs: ["grandchild*, grandkid~"]
  neighbours:
    in: friends home
    signs: ["neighbo*"]
  flatmate:
    in: friends home
    signs: ["roommate, flatmate, housemate"]
  new-friends:
    in: friends
    signs: ["make|find ... friends, new friends"]
  friendship:
    in: friends
    signs: ["friendship, friend, bestie, bff"]
  rain:
    in: outside
    signs: ["weather, rain*, dry, sunny, sun, storm"]
  snow:
    in: outside
    signs: ["snow*, white christmas"]
  match:
    in: outside general
    signs: ["match, game, derby, final"]
  election:
    in: outside
    signs: ["election"]
  race:
    in: general
    signs: ["marathon, race, 10 k, 5 k"]
  competition:
    in: general work
    signs: ["competition, contest, tournament"]
  party:
    in: general friends family
    signs: ["party, barbecue, bbq"]
  birthday:
    in: general friends family
    signs: ["birthday"]
  holidays:
    in: general family
    signs: ["christmas, thanksgiving"]
  concert:
    in: general
    signs: ["concert, gig, recital, festival"]
  parcel:
    in: general money journey
    signs: ["parcel, package, delivery, my order"]
  hair:
    in: general
    signs: ["hair, haircut, fringe, bangs"]
  tattoo:
    in: general
    signs: ["tattoo"]
  habit:
    in: general
    signs: ["smoking, vaping, habit~"]
  training:
    in: general
    signs: ["gym, training, fitness, running"]
  court-case:
    in: general money
    signs: ["court, lawsuit, my|the case, tribunal, appeal"]
  wish:
    in: general
    signs: ["wish, dream + true"]
  plan:
    in: general
    signs: ["my|the|this|our plan~|idea"]

# `of` is the matter, where the question names none. `anyone` marks those whose words also suit
# the affairs of someone else.
outcomes:
  # The model may not choose an outcome whose `never` is met. This one is the asker's own jealousy.
  jealousy:
    never:
      - his|her|their jealousy, <he>|<mate> is|gets|get|be|being|stop ... jealous|possessive
  pet-home:
    in: lost
    of: pet
    anyone: true
    signs:
      - come|coming home|back, posters, <pet>, come|coming home|back & <pet>, find|found & <pet>
      - <he> & <pet>
  find-lost:
    in: lost
    anyone: true
    signs: ["_, lost, missing, find, found, turn|show up, get ... back, gone"]
  frost:
    in: outside
    of: rain
    anyone: true
    signs: ["frost*, freez*, icy"]
  snow:
    in: outside
    of: snow
    anyone: true
    signs: ["snow*, white christmas"]
  dry:
    in: outside
    of: rain
    anyone: true
    signs:
      - rain*, dry, umbrella, storm, thunderstorm, drizzl*, pour*, downpour, wet, shower~, hail
      - thunder*, chuck*, washout
  sun:
    in: outside
    of: rain
    anyone: true
    signs:
      - fog, hurricane, windy, heatwave, sun, sunny, weather, warm, nice, hot, cold, sunshine
      - clear, fine, beach, wind, cloud*, heat
  lottery:
    in: outside money
    of: lottery
    anyone: true
    signs: ["lottery, lotto, jackpot, euromillions, powerball, my numbers, scratch*, millions"]
  draw:
    in: outside money
    of: draw
    anyone: true
    signs: ["ballot, tombola, sweepstake~, bonds, bingo, scratchcard~, raffle, giveaway, the draw"]
  election:
    in: outside
    of: election
    anyone: true
    signs: ["election, vote, referendum, elected, president*, mayor*"]
  contest:
    in: outside
    anyone: true
    signs:
      - strictly, eurovision, oscar~, grammy~, emmy~, bafta~, brits, award~, booker, bake off
      - masterchef, traitors, love island, big brother, drag race, idol, x factor, the voice
      - survivor, bachelor*, best picture|actor|actress|album, talent, contest, the show
  sighting:
    in: outside
    anyone: true
    signs: ["see, lights, eclipse, meteor~"]
  team-wins:
    in: outside
    of: match
    anyone: true
    signs:
      - score, stay up, go through, win, beat, lose, qualify, relegat*, wins, winning, beats
      - champions, title, trophy, cup, league, playoffs, bowl, promoted, top four, final~, semi*
  closure:
    in: parted
    signs:
      - closure, lesson~, learn*, teach me
      - why did ... end|leave|dump|break|split|finish|go|walk|fail
      - why ... ended|left|dumped|broke, went|go wrong, make sense, the point of, understand why
      - was it my fault, was i right|wrong, why did ... ghost
  wants-back:
    in: parted love
    signs:
      - want~ me|us back, want~ to come|get back, want~ to try again, want~ another|a chance|go
      - want~ to be|get ... again|together + ex, after something, trying to get|win me back
  ex-regrets:
    in: parted
    signs:
      - regret|regrets + dumping|leaving|ending|losing|breaking, <they> ... regret~
      - <they> ... sorry $, realise|realize what, feel* guilty|bad|sorry, guilt, remorse
      - realis*|realiz*, made a mistake + <they>
  ex-moved-on:
    in: parted
    signs:
      - rebound, feelings for someone, <they> ... moved on, <they> ... over me
      - forgot*|forget about? me, seeing|has|have|with|found someone|somebody, new <mate>
      - is ... happy|happier with|without, ex ... seeing|dating, replaced me, move on + <aux> <he>
      - they ... last, moved on, jealous
  really-over:
    in: parted
    signs:
      - really|truly|actually|definitely|all over $
      - really|truly|actually|definitely over with|between|for, over|gone|done|finished for good
      - is it|this over, are we done|over|finished|through, the end $, is it|this final
      - lost him|her for
  get-over:
    in: parted love
    signs:
      - stop hurting, mend, heal, closure, stop crying, am over, be over him|her, i ... recover
      - i ... over <them>|this|it|my|the, i ... move on, i ... forget
      - stop loving|missing|thinking|hurting + i, i ... heal, heart ... heal, get|getting over
      - moving on, feel better|normal|whole|ok|okay, pain|hurt|heartache ... stop|end|go|ease|fade
      - be ok|okay|happy|alright without, let go of, get easier, stop ... about him|her + i
      - trust ... again + i, love|trust anyone
  reunite:
    in: parted
    signs:
      - reconciliation, try again, chance ... again, rekindl*, back together, together again
      - we ... reconcile|reunite, another|second chance, we ... again, i ... get|win <them> back
      - take me back, chance|hope + us|we, get|getting back with, us again, way back
      - give us another, fix things|this|us + ex, make it work again, reconcil*
      - work it|things out & ex, we ... back
  ex-back:
    in: love
    signs:
      - crawling back, come|comes|coming back, return, come home, crawl*|running back
      - have|take|want me back, come crawling|running, back to me, back in my life
    unless: ["it come back"]
  unblocks:
    in: love friends
    signs: ["unblock*"]
  feelings:
    in: love friends family work general
    signs:
      - how|what ... feel|feels|feeling ... me|us + <aux> _ _? _? _? feel|feeling
      - what ... think|thinks|make|makes of|about me, how ... see|sees|view|views|perceive~ me
      - his|her|their true|real? feelings|intentions|thoughts|opinion|impression
      - what is on|in his|her|their mind|heart|head, what is <they> really? thinking|feeling
      - what|how does <they> really? feel|think|want $
      - how|what does my _? <someone> really? feel|think|want|need
      - what ... want|wants|need|needs from|with me, what am i to, what do i mean to
      - where do i stand, where is his|her head|heart, proud of me, mixed signals, opinion of me
      - respect|respects me + <relative>|<mate>, what are|is ... feelings
    unless: ["do|should|will i feel|think, feel* the same, <aux> <they> ... have feelings"]
  gone-quiet:
    anyone: true
    in: love friends family work
    signs:
      - <go>|<be>|acting|turn*|grown|become|got so|all|really|very|a? bit? quiet|cold|distant|silent|withdrawn|weird|strange|frosty + why|what|<aux>
      - so distant|quiet|cold|withdrawn, distant, off with me, pull* away|back, silent treatment
      - cold shoulder, radio silence, why ... ignor*|ghost*|avoid*
      - why ... not ... text*|repl*|call*|talk*|speak*|answer*|messag*|respond*
      - stop|stopped texting|replying|calling|talking|speaking|answering|messaging + why
      - on read + why, sulk*, shut* me out, thaw, hot and cold, why ... disappear*|vanish*
      - cold with|to|towards me, ignor*|ghost*|avoid* me + why
    unless: ["cold feet, am i ..., why am i ..., weather ..."]
  disliked:
    in: family friends work general love
    signs:
      - dislike~ me, why ... hate~|resent~ me, not like|stand me + why, against me + what|why
      - have it in for me, problem with me, warm up? to me, come round|around to me
      - ever like|accept me + <relative>|boss|colleagues|coworkers
      - why ... mean|rude|nasty|horrible|hostile|funny to|with|towards me, why ... pick* on me
      - why ... leave|left|leaving me out, why ... exclud*
      - win ... over + <relative>|boss|colleagues, hate~|resent~ me + why
      - mean|rude|nasty|horrible|hostile to|with|towards me + why, out to get me
  misses-me:
    in: love friends
    signs: ["miss|misses|missing me, miss us, pining, pine for, missed me"]
  thinks-of-me:
    in: love friends
    signs:
      - stalk*|check*|watch*|look* ... my insta*|stories|profile|socials, think* about|of me
      - on his|her mind, remember* me, cross ... mind, remember me, dream* about|of me
      - cross* his|her mind, wonder* about me
  leaves-other:
    in: love
    signs:
      - leave|leaving his|her wife|husband|girlfriend|boyfriend|partner, choose|pick me
      - leave him|her for me
  long-distance:
    in: love
    of: distance
    signs:
      - long distance, ldr, survive|manage|handle|stand|bear|last|with the distance
      - distance ... work|break|ruin|kill, last|survive|work|cope|make & long distance
      - last|survive|cope & we & abroad|overseas|deploy*|miles
  faithful:
    in: love
    signs:
      - something going on, up to something|no, playing away|around, sleeping with|around
      - side chick|piece, just a friend, seeing someone|somebody|anyone & my <mate>, cheat*
      - faithful, unfaithful, an affair, loyal, seeing someone|somebody|anyone|other + <mate>
      - another woman|man|girl|guy, someone else, behind my back, sleeping with, hooking up with
      - messing|fooling around, two timing, on the side, only one + am i
      - texting|messaging|talking other|another|someone, stray, eye on someone
      - i trust & just a friend|mate, anyone else, other women|men|girls|guys
  is-free:
    in: hoping love
    signs:
      - <they> ... single|taken|available, <they> ... have a <mate>, seeing someone|anyone
      - <they> ... married|attached $ + is
  honest:
    signs:
      - genuine, for real, with me for, games, stringing, is that|it true, lying, lie|lied to
      - honest, telling ... truth, hiding, i ... trust, using|playing me, leading me on
      - trustworthy, can i believe, sincere, a secret from, keeping something|secrets
      - not telling me, a player, catfish*, scam*, legit, deceiv*, truthful, fibbing
      - mean|meant what <he> said|says
  proposes:
    in: love
    of: proposal
    signs:
      - a ring, happen & ring, one knee, propose, pop the question, <get> engaged, ask me to marry
      - put a ring, proposal, proposing, engagement ... soon|coming|year, ask me + ring|marry
  we-marry:
    in: love
    signs:
      - the knot, cold feet, go through with the wedding, we ... married|marry
      - marry me|him|her|<person>, <they> ... marry + me, make it down|to the aisle|altar
      - second thoughts & fiance*|wedding|engaged, be his|her wife|husband, set a date, wife me
      - wedding ... happen
  wedding-well:
    in: love general family friends
    of: wedding
    anyone: true
    signs: ["wedding ... go|be|ahead"]
  marry:
    in: love family
    anyone: true
    signs:
      - be a bride|wife|husband, walk down the aisle, settle down, <get> married, marry, remarry
      - my wedding + when, be married, find a husband|wife + when|ever
  asks-out:
    in: love
    signs: ["ask|asks me out|on|to"]
  first-move:
    in: love
    signs:
      - <they> ... make ... move, <they> ... confess|admit, make|makes a|the first? move, kiss me
      - approach me, come up|over to me, tell me how <he> feels
  says-yes:
    in: love
    signs:
      - agree* to a date, say|says yes|no, reject me, turn me down, go out with me
      - accept my proposal|invitation, be my valentine|date, agree to go|meet|come
  second-date:
    in: love
    signs:
      - second|another|third date, see me|him|her again, we ... meet|see ... again, want to see me
      - ask me again, date two|number, go out again, meet up again, bump|run into him|her
  date-well:
    in: love
    of: date
    signs:
      - any good & date, go & a|the|first|our date, date ... go|be, we click
      - dating be ... good|fun, hit it off, how ... date, date night
      - date ... well|ok|okay|good|awkward|disaster, it be awkward|fun|ok|okay|good|weird & date
      - it go & date
  in-touch:
    in: love friends family general
    signs:
      - keep in touch, reply, get back to me, replied, texted, called, messaged
      - text|texts|message|call|calls|ring|contact|write|reply|respond|answer|dm me|back|again|first|to
      - <they> ... text|call|message|reply|respond|write, reach|reaches|reaching out, in touch
      - hear from, talk|speak to me, ghost*, text|call|ring|phone|message|email|write $
      - hear anything|back, ever call|text|write|ring|phone, get a text|message|call|reply
      - break no contact, break the silence, respond, hit me up, make contact
      - will <he> $ + opened|read|replied|texted|called
  still-loves:
    in: love
    signs:
      - still ... fancy|fancies|attracted, losing intrest, love|loves me + my <mate> + still
      - losing|lost interest, going off me, bored of|with me, still ... love~|care~|feelings|want~
      - out of love, stop* loving, even|still care~, gone off me
      - still ... feel~|into|like|likes|interested, fallen out of, tired|sick of me
      - second thoughts, happy with me, find me attractive + my <mate>
  loves-me:
    in: love
    signs:
      - love|loves me, in love with me, care~ about|for me, say i love you, say <he> loves
      - falling for me, adore~ me, is it true|real? love, in love + is <they>, love me back
  more-than-friends:
    in: love
    signs:
      - more than ... friend~, friend zone~, friendzone~, just ... friend~, turn into ... more
      - more than ... mate~|pal~, something more, only ... a friend, as a friend
      - friends to lovers, platonic
  notices:
    in: love
    signs: ["know|knows i exist, notice~ me, see me $, pay* attention to me, aware of me"]
  likes-me:
    in: love
    signs:
      - hitting on me, checking me out, like|likes girls|boys, click, fancies, catch* feelings
      - in with a chance, have a shot, have a chance, chance with, mean|means anything|something
      - like|likes|fancy|fancies|want~ me, into me, interested, feelings for me, attracted
      - feel~ the same, crush on me, flirting, mutual, find me attractive, fancies|fancy me
      - keen $, have a chance|shot, attracted to me, sweet|keen on me, a thing for me, crushing on
      - think~ i am cute|pretty|hot|attractive|handsome, chemistry, a spark, flirt*
      - any chance & crush, being nice|friendly|polite, reciprocat*, feel it too, like me back
      - dig me, fancies me, soft spot, eye on me, taken with me, smitten
      - <he> ever? go|fall for me, <he> ever? go|fall for someone like me, look twice at me
    unless: ["my <mate> ... me, what are|is ... feelings for me"]
  serious:
    in: love
    signs:
      - turn into something, serious, commit*, official, exclusive, go|going anywhere|somewhere
      - want~ a relationship, long term, just a fling|hookup|casual, casual, something real
      - be my <mate>, be his|her <mate>, put a label, the real deal|thing, settle down with me
  live-together:
    in: love
    of: living-together
    signs: ["move|moving in, live together"]
  the-one:
    in: love
    signs:
      - settling, love or ... lust, twin flame, <they> ... the one, right for me|each
      - <they> ... my soulmate|person, compatible, meant to be, meant for, good match
      - right person|man|woman|guy|girl + <they>, good for me, is this|it the one, right one
      - my soulmate + is, suited, well matched, right together, good together|couple|fit
      - marriage|husband|wife material, a keeper, destined, belong together, with the right|wrong
      - is _ the one
  forgiven:
    in: love friends family
    signs:
      - get over it + he|she, forgive me, forgiv*, get past it|what, let it go + <he>
      - trust me again, hold it against
  telling-off:
    in: general family work friends home together
    signs:
      - in|into big|much|any? trouble, told off, tell me off, telling off, grounded, ground me
      - detention, bollocking, yell*|shout* at me + will|going
      - go mad|mental|ballistic|spare|nuts|crazy + <someone>, freak|flip out + <someone>
      - written up, a warning, reprimand*, disciplin*, chewed out
      - <relative>|boss|teacher ... kill|murder me, parents|mum|mom|dad be mad|angry|cross|furious
    unless:
      - _ & <grim>, _ & hit|hits|beat|beats|hurt|hurts|scared|afraid|police
      - marriage|relationship|business|company ... trouble
  angry:
    in: love friends family work general
    signs:
      - murder|kill me, is it me, mad|angry|upset|annoyed|cross at|with me, hate~ me
      - avoiding|ignoring me, annoyed, pissed, fuming, furious, offended, mad $, angry $, upset $
      - cross $, in a mood, hold* a grudge, resent~ me, did i upset|offend|annoy
      - have i upset|offended|annoyed|done
  row-ends:
    anyone: true
    in: love family friends
    signs:
      - stop|quit ... argu*|fight*|bicker*|rowing|squabbl*|shouting|nagging|snapping
      - argu*|fight*|bicker*|rows|squabbl* ... stop|end|ease|calm|settle|less
      - keep|always|constantly argu*|fight*|bicker*|rowing, argue|fight|row|bicker so|less|all
      - peace at|in ... home|house
  make-up:
    in: love friends family
    signs:
      - apologi*, make up, reconcile, patch things|it, friends again, speak|talk ... again
      - make peace, sort|work things|it out, making up, make it up, bury the hatchet, mend*
      - heal ... rift, rift|feud ... end|heal, on speaking terms, clear the air, reconcil*
      - say sorry, be close again, back to normal, blow over
  spark:
    in: together
    signs:
      - get through|past, come back & roommates|spark|romance|passion, counsel* ... help
      - romance back, spark, passion, get|getting better, improve, closer, happy again
      - rough patch, growing|drifting apart, get easier|closer, get ... closer
      - work|help & counsel*|therapy, come back & feel like, intima*, sex life, reconnect
      - like it|we used, way it|we was|were, fall back in, be saved|fixed, save our|my
      - fix our|this|things, rekindl*, time|weekend|evening ... ourselves|together|alone
  future:
    in: love
    signs:
      - it|this|distance work, wasting my time, make me happy, be ok|okay + it, a future
      - any future, work out, doomed, go|going the distance, any hope, same future|things
      - going anywhere|somewhere, where ... going|heading|headed + we|this|relationship|us|things
      - our future, future for|with|of + us|<them>|relationship, we ... work
      - this|it going to work, relationship ... work|go, will we be happy
      - worth it + relationship|<he>, lead anywhere|somewhere, a chance + we|us
      - going|heading|headed $ + where
  we-last:
    never: ["survive|last|handle|manage the|long distance"]
    in: love
    signs:
      - endgame, gonna last, stand the test, do long distance, it over, relationship dead, last
      - stay together, break|breaking|split|splitting up, divorce~, leave|leaving|dump me, survive
      - we ... make it, together forever, over $, grow old, we ... ok|okay|happy
      - still ... together, we make it $, we ... get through, break us $, stay with me
      - stay married, end things|it with me, together in|next|for
      - marriage|relationship ... end|hold|safe|strong|trouble
      - we ... solid|strong|good|fine|alright, for keeps|life, forever + we|us|<he>
      - pull through + we, going to end $, going to end in|soon|badly, and i make it
      - make it to our, walk out|away + <mate>|<he>, give up on me|us
    unless: ["they ... last"]
  get-together:
    in: love
    signs:
      - we ... together|date|couple|thing, end up together|with, chance with, happen between|with
      - will ... date me, be an item, something|anything ... happen|between, hook up, go out + we
      - be mine, get with, get him|her $, get the girl|guy
  not-alone:
    in: love general
    signs:
      - on my own, spinster, alone, single forever, be|stay single, lonely, always be single
      - end up single, still single, stay single, why ... single, left on the shelf, cat lady
      - never ... love|anyone
  meet-someone:
    in: love
    of: new-love
    anyone: true
    signs:
      - mr|mrs|miss right, romance, prince, my match|person, first kiss, someone out there
      - love ... cards|store, already met, love ... horizon, love ... coming, finding love
      - love again, admirer, meet
      - find ... love|someone|somebody|one|<mate>|soulmate|person|man|woman
      - <get>|have a <mate>|relationship, fall in love, love ... come|find, be loved
      - in a relationship, anyone ... love, soulmate, soul mate, future|next <mate>, the one $
      - new love|relationship|man|woman|romance, someone|somebody new|special|nice|decent
      - true love, anyone|someone ... for me, anyone|someone ... want|fancy|like me
      - get a date|match~, dating app~ ... work, who ... end up with, love of my life
  approve:
    in: love family
    signs:
      - approve, accept ... <mate>|me|us|him|her, like my <mate>, parents|family|mum|mom ... like
      - accept me|my|us|him|her, come round|around $, warm to, get on|along with my <mate>
      - <relative> ... like|accept|love him|her, give ... blessing
      - <relative> be ok|okay|fine|cool with
  allowed:
    anyone: true
    in: general family friends together home journey money
    signs:
      - let|lets|allow|allows me|us _, be allowed, <someone>|landlord|landlady ... agree
      - <relative>|<mate>|landlord|landlady ... say yes|no, go for it + <relative>|<mate>, give in
      - come round|around to the|it, talk ... into, persuade, convince, get my way, on board
      - <relative> ... buy|get me
    unless: ["_ & <grim>, let me go $, let me|us down|know|leave|live|out, boss|manager|work ..."]
  driving-test:
    in: study general
    of: driving-test
    anyone: true
    signs:
      - pass|fail|get & driving|theory, get my|a|the driving? licen*, road test
      - how ... driving test
  thesis:
    in: study
    of: thesis
    anyone: true
    signs:
      - finish|defend|pass|submit|accepted|go & thesis|dissertation|viva|phd
      - thesis|dissertation|viva|defence|defense, it go|turn & thesis|dissertation|viva
  scholarship:
    in: study money
    of: scholarship
    anyone: true
    signs: ["scholarship, bursary, fellowship"]
  stay-enrolled:
    in: study
    anyone: true
    signs:
      - kicked out|off, expelled, thrown|chucked out, lose my place, excluded, held back
      - repeat the|a year, academic probation
  get-in:
    in: study
    of: admission
    anyone: true
    signs:
      - getting into, 11 plus, <get> in|into|accepted, accept* me, be accepted|admitted
      - get a|an place|offer, get a place, <get> a|my|the spot|seat, first choice, waitlist*
      - wait|waiting list, admission~, admit me, offer + uni|university|college, make the cut
      - rejected, take me
  grades:
    in: study
    of: grades
    anyone: true
    signs:
      - 2 1, 2 2, grade~, marks, gpa, a first, score, distinction, an a $, good results
      - results day, results, mark, straight a|as, honou*, top of, first class, get an|a b|c|merit
      - gcses|levels|sats ... turn|go, essay|assignment|coursework ... good|ok|okay|well
  graduate:
    in: study
    of: degree
    anyone: true
    signs:
      - graduate, finish ... degree|course|uni|college|school, get my degree|diploma|masters
      - graduation, complete ... degree|course
  pass-exam:
    in: study
    anyone: true
    signs:
      - bomb, scrape, smash, nail, crush, survive, pass*, fail*, ace, flunk, do|did well|ok|okay
      - go well|ok|okay, get through, resit~, <test> ... go|be|turn, how ... <test>
      - ready for ... <test>, flop, mess ... up, clear ... <test>, do on|in, easy|hard questions
      - it go & <test>, cope with
  interview:
    in: work
    of: interview
    anyone: true
    signs:
      - kill it + interview, interview ... go|went|well, pass|ace|nail|do|did|bomb ... interview
      - next|second|final round, how ... interview, interview ... be, impress*, did they like me
      - assessment cent*, it go & interview
  hear-back:
    in: work
    anyone: true
    signs:
      - they call|ring|email, hear back|from, call|get back, call me, reply, get an interview
      - shortlist*, hear anything|something|soon, news ... application|job|interview, respond
      - contact me, in touch, ghost*, an interview, any interviews, invite* ... interview
  get-part:
    in: work general
    of: audition
    anyone: true
    signs:
      - the part|lead, be cast, callback, audition
      - get ... role|part|solo + play|musical|show|film|audition|production, cast me
  pay-rise:
    in: work money
    of: pay-rise
    anyone: true
    signs:
      - a|the|my|pay|that raise|rise, payrise, paid more, salary ... up|increase
      - more money|pay + boss|work|job, earn more, salary|pay increase|bump|review
      - better pay|salary
  bonus:
    in: work money
    of: bonus
    anyone: true
    signs: ["bonus"]
  promotion:
    in: work
    of: promotion
    anyone: true
    signs:
      - the next one & promot*, promot*, make partner|manager, move up, step up, next level|grade
      - senior role|position, be made manager|partner|director|lead, tenure, climb the, move* up
      - who ... getting|get ... role|job|position
  probation:
    in: work
    of: probation
    anyone: true
    signs: ["probation*, made permanent, kept on, keep me on, me permanent"]
  contract:
    in: work
    of: contract
    anyone: true
    signs:
      - contract ... renewed|extended, renew|extend ... contract, be renewed|extended, renew me
      - extend me
  keep-job:
    in: work
    anyone: true
    signs:
      - on the list, restructur*, affect my, fired, fire|sack me, sacked, laid off, layoff~
      - redundan*, lose|losing|keep ... job, let go, job ... safe|secure|risk, the sack, replaced
      - get|be canned|axed|cut, the axe|chop|boot, get rid of me, push* me out
      - still have a|my job, survive the|this ... cuts|merger|round|reorg, cuts, am i safe
      - downsiz*, sack, managed|forced|pushed out
  get-job:
    in: work
    of: vacancy
    anyone: true
    signs:
      - <get> the _ _? _? role|job|position, in the running, they ... offer, offer from
      - references, <get>|land|offered the|this|that _? <post>, hire|pick|choose|take|want me
      - hired, an|the offer, offer me, get it $, hire me, take me on, shortlist*
      - get|land ... <post>, job|role|position ... mine
      - be chosen|picked|selected|successful + interview|application|job
      - application ... succe*|accepted, a chance + job|role|interview, give me the <post>
      - get it + interview|applied
    unless:
      - get|land a|an|another|any|some _? _? job
      - anyone|anybody|someone|somebody ... take|hire|want me on?
  find-job:
    in: work
    anyone: true
    signs:
      - something come|turn up, land a|an, anything come, anyone bite
      - <get>|find|land ... job|work, employed, work again, job hunt*|search*
      - looking for ... job|work, unemploy*, back in work, new job + when|find|get, better job
      - dream job, any offers, anyone|somebody|someone ... hire|employ, have a job
      - anyone|anybody|someone|somebody ... take me on, anyone|anybody ... want me + redundan*|age|old|job
    unless: ["get ... at work"]
  new-job-suits:
    in: work
    of: new-job
    signs:
      - like|enjoy|happy|settle|fit|cope|work|go & new job|role|team, new job|role, first day|week
      - be happy there, like it there, fit in, right job|role|fit|company, job ... right|suit
      - new boss|manager|colleagues|office
  appreciated:
    in: work
    signs:
      - boss|manager|colleagues|coworkers|they ... like|value|respect|notice|appreciate|rate|happy
      - recogni*, appreciated, valued, pleased|happy|impressed|satisfied with me|my
      - notice ... work, rate me, appraisal, performance|annual|my review, taken seriously
      - take me seriously, get ... credit, noticed, think i am ... good|competent|capable
      - doing a good job, good at my job, pleased|impressed|happy with me|my
      - efforts|work ... pay off
  deadline:
    in: work
    of: deadline
    anyone: true
    signs:
      - deadline, in|on time, finish, be ready|done|finished, ship|finish|deliver on|in time
      - get it|everything all? done, on schedule, ready by, done by, catch up
    unless: ["finish my|the novel|book"]
  presentation:
    in: work general
    of: presentation
    anyone: true
    signs:
      - kill|nail|smash it + presentation|pitch, presentation, pitch, speech, my talk, demo
      - keynote, webinar, workshop ... go, toast ... go, it go & pitch|presentation|speech
  deal:
    in: work money
    of: deal
    anyone: true
    signs:
      - deal, sign, win ... contract|client|tender|bid, contract ... signed|through|ours, tender
      - bid ... win|succe*, land the|this client|account, negotiation~, close the sale
      - client ... agree|yes|accept, land ... client|account|contract
  clients:
    in: work money
    of: clients
    signs:
      - sponsor~, clients, customers, orders, sales, bookings, commissions
      - more work|business|students, business|trade ... pick up
      - anyone ... buy|book|come + shop|stall|business|salon, buyers, patients
  published:
    in: work general money
    of: book
    anyone: true
    signs:
      - publish*, an agent, book|novel ... sell|succe*|well
      - manuscript|novel|screenplay|story|poems|article|paper ... accepted|picked|deal|taken
      - book deal, bestseller, finish my|the novel|book
  audience:
    in: work general money
    of: channel
    anyone: true
    signs:
      - followers, subscribers, viral, famous, channel|podcast|blog ... grow|off|succe*, views
      - listeners, readers, fans, blow up, monetis*|monetiz*
      - youtube|tiktok|instagram|twitch|stream*|music|band|album|song ... grow|off|succe*|big|well|it
  funding:
    in: work money
    of: grant
    anyone: true
    signs:
      - grant, funding, investor~, raise ... money|round|capital, kickstarter, crowdfund*, backers
      - sponsorship
  business:
    in: work money
    of: business
    anyone: true
    signs:
      - take off
      - business|startup|shop|cafe|bakery|salon|company|etsy|restaurant|hustle ... succe*|off|work|survive|profit*|fail|well|grow|money|it|up
      - <venture> ... succe*|survive|profit*|fail|grow|thrive|flop|last|go|do, break even
      - turn|make a profit, make a living, freelanc* ... work|pay|succe*, profitable
      - <venture> ... going|anywhere
  project:
    in: work general
    of: project
    anyone: true
    signs:
      - project|launch ... succe*|well|work|fail|approved|ahead, project|launch ... go|off|out
      - my|the|our|this plan|idea|scheme ... work|succe*|off
      - hit|meet|make|reach ... target~|quota|numbers|goal~
    unless: ["_ & <grim>, plan ... + this time"]
  career:
    in: work
    of: career
    anyone: true
    signs:
      - career ... off|improve|succe*|well|anywhere, be successful, make it as, right career|path
      - career, professional*, succeed + work|job|field, get anywhere|ahead, become a|an
      - make it big, my big break, future at|in + work|company|job
    unless: ["chang*|switch* ... career, right career"]
  repaid:
    in: money friends family
    of: money-owed
    signs:
      - pay|paying|paid me? back, repay*, money back, owes, see ... money, what ... owe~
      - give me my|the, get my|the _? _? back, return my|the money|cash, cough up, settle up
      - pay up, pay what, owe~ me
    unless: ["deposit ..."]
  mortgage:
    in: money home
    of: mortgage
    anyone: true
    signs:
      - mortgage + get|approv*|accept*|through|give|offer, remortgag*, refinanc*
      - lender|bank ... approve|yes|lend + house|flat|home|mortgage
  loan:
    in: money
    of: loan
    anyone: true
    signs:
      - loan|credit + get|approv*|accept*|give, bank ... approve|yes|lend
      - finance|financing|overdraft ... approved, approved for
    unless: ["get out of ..., pay* ... _"]
  debt-free:
    in: money home
    of: debt
    anyone: true
    signs:
      - out of my overdraft|debt|red, out of debt, debt free, pay|paid|clear ... off|debt~|loan~
      - pay|paid it all? off, mortgage free, debt~ ... gone|end|over|go|cleared, in the black
      - rid of ... debt~|loan~, clear ... overdraft|card~|mortgage
  refund:
    in: money journey home
    of: refund
    anyone: true
    signs:
      - refund*, rebate, reimburs*, compensation, deposit back, claim, insurance, tax ... back
      - get ... deposit, money back + shop|airline|company|seller, chargeback, payout, pay out
      - deposit ... back
  inheritance:
    in: money family
    of: inheritance
    anyone: true
    signs:
      - inherit*, the will + leave|left|in|money, leave me ... money|house|anything|something
      - probate, estate ... settled
  paid:
    in: money work home
    of: payment
    anyone: true
    signs:
      - tenant ... pay, <get>|be paid, pay me
      - payment|money|invoice|transfer ... come|arrive|through|clear, client|customer ... pay
      - wages|salary|pay|paycheck|benefits|pension|cheque|check|maintenance ... come|arrive|land|through|time|late
      - invoice~, back pay
  investment:
    in: money
    of: investment
    anyone: true
    signs:
      - invest*, stock~, shares, crypto*, bitcoin, portfolio, etf~, isa, gold ... up
      - market ... up|recover|crash, ethereum, tesla|nvidia
  handover:
    in: home money
    anyone: true
    signs:
      - keys, handover, completion, closing date|day, when ... complete|close|exchange
      - move in + when|by|before|time, ready to move in
  neighbours:
    in: home friends general
    of: neighbours
    anyone: true
    signs:
      - neighbo*, upstairs, downstairs + lot|people|flat|couple, next door, noise ... stop|end
    unless: ["neighbo* ... like|fancy|fancies|cute|invite, my|our dog ..."]
  sell-home:
    in: home money
    of: house-sale
    anyone: true
    signs:
      - sell|sells|sold|sale|buyer & <home>, asking price, get an offer, any offers, find a buyer
      - viewings ... offer, buyer~ ... pull
  offer-accepted:
    never: ["ever ... find"]  # the search, though the back-story names a home that was lost
    in: home money
    anyone: true
    signs:
      - chain hold, exchange, complete, offer ... accepted, accept ... offer
      - get the|this|that _? <home>, go|fall through, <home> ... ours|mine, outbid, win the bid*
      - seller~|vendor~ ... accept|agree|pull, gazump*, survey, close on
      - application ... accepted|approved + flat|apartment|rental, landlord ... pick|choose|accept
  own-home:
    in: home money
    anyone: true
    signs:
      - buy|own|afford ... <home>|place, property ladder, home of my|our own
      - own place|home|house|flat, homeowner, housing ladder
  keep-home:
    in: home
    of: lease
    anyone: true
    signs:
      - rent up, raise the|my|our rent, evict*, kick* ... out, renew*, lose ... <home>
      - landlord ... sell|raise|increase|notice, stay in ... <home>, have to move|leave
      - keep the|my|our <home>, rent ... up|rise|increase
  find-home:
    in: home
    anyone: true
    signs:
      - find|get ... <home>|place|somewhere, house|flat|apartment hunt*|search*, dream home|house
      - somewhere to live, right <home>|place, council house|flat, rehoused, find a room|rental
  renovation:
    in: home
    of: renovation
    anyone: true
    signs:
      - kitchen|bathroom|roof ... done|ready|finished, renovat*, builder~, extension, finished
      - done, contractor~, plumber, roofer, decorator, remodel*, conversion, building work
      - kitchen|bathroom|loft ... turn|look|go, over budget, planning permission, scaffolding
  afford:
    in: money journey
    signs:
      - manage, cope, pay|cover ... rent|bills, afford, enough, make rent, ends meet, run out
      - get by, money last, cover, last|cope|manage ... payday, stretch, make ends meet
      - make it to|till|til|until payday, pay for, stay afloat, go broke|bankrupt|under
      - short this|of, can i|we retire, able to retire, live on, keep up with
  save-up:
    in: money
    of: savings
    signs:
      - save, saved, savings, stick to ... budget, saving, nest egg, deposit together
      - put ... aside|away, emergency fund
  sell-thing:
    in: money
    anyone: true
    signs:
      - sell, sold, buyer, fetch ... price, good|decent|fair price, sells, good price, fetch
      - ebay|vinted|marketplace|auction
  rich:
    in: money
    signs:
      - rich, wealthy, millionaire, a fortune, windfall, well off, loaded $, wealth, loaded
      - lots|loads of money, big money, six figures, come into ... money
      - financial* free*|independen*
  finances:
    in: money
    anyone: true
    signs:
      - spare cash, stop being skint|broke|poor, tight, easier, sorted, improve, better, stable
      - secure, more money, broke, comfortable, ok|okay, pick up, struggl*, free
      - money ... come|coming, get ahead, any relief, less tight, ease up|off, finances
      - financial*, money ... look*|situation|worries|problems|troubles|ahead|future|flow, skint
      - poor, income, earn*, make ... money, bills
  visa:
    never: ["visa bill|card|debit|statement|payment"]
    in: journey
    of: visa
    anyone: true
    signs: ["visa~, esta"]
  residence:
    in: journey
    anyone: true
    signs:
      - green card, residency, permit, citizenship, asylum, naturalis*|naturaliz*
      - indefinite leave, settled status, ilr, pr $, immigration
  passport:
    in: journey
    of: passport
    anyone: true
    signs: ["passport"]
  on-time:
    in: journey outside
    anyone: true
    signs:
      - delay*, on time, cancel*, miss|catch|make ... flight|train|connection|plane|bus, late
      - in time, layover, connection, strike~, traffic, take off $, running
  settle:
    in: journey home
    of: move
    signs:
      - like living, like it there
      - happy|like|settle|fit|love|enjoy|regret & move|moving|moved|new|there|abroad, suit me|us
      - right for me|us, feel at home, homesick, get used to, life in|there|abroad
      - right place|city|town, like <place>|<name>, love|enjoy new? <place>
  move-well:
    in: journey home
    of: move
    anyone: true
    signs:
      - move|relocation ... go|work|be, how ... move $, moving day
      - move ... smooth*|stress*|right|good
  move-happens:
    in: journey home
    of: move
    anyone: true
    signs:
      - live by|near|at, move, emigrate, relocate, live abroad|in, get to move
      - leave this|my town|city|country, end up living, get out of this
    unless: ["survive ... move, <kin> ... move out"]
  trip-well:
    in: journey
    of: trip
    anyone: true
    signs:
      - enjoyable, be fun|good|worth, drive ... be ok|okay|fine|safe
      - <trip>|flight ... go|be ... well|ok|okay|good|fun|smooth*|fine|success|wrong, enjoy
      - good time, hotel|flight|drive|crossing ... decent|good|nice|ok|okay|smooth
      - through customs, how ... <trip>|weekend|camping|flight|drive|tour|stay, what to expect
      - <trip> ... like|hold|bring, have fun, have a nice|great|lovely, safe trip|journey|flight
      - luggage|bag~|suitcase ... arrive|lost|make, get there safe*, go well|smoothly|ok|okay
      - ruined, spoil*, it go|be & <trip>, ferry|crossing|flight|drive ... rough|bumpy|calm|smooth
  travel:
    in: journey
    anyone: true
    signs:
      - happening, get one & holiday|vacation, get away, travel, <go> on|to|abroad|away, visit
      - <trip> ... happen|ahead, get to, see <place>|<name>, see the world|sea, make it to
      - a <trip> this|next|soon, abroad, <trip> + will|when|any
  visit:
    in: family friends love
    anyone: true
    signs:
      - visiting, turn up, show up, come home for, visit, come to|for|over
      - see my _? <relative>|<pal>, come and see, come stay, come home + <relative>
      - come $ + <relative>|<pal>, make it to my|the ... + <relative>|<pal>
  get-along:
    in: family friends work home
    signs:
      - survive christmas|thanksgiving|dinner, warm to me, like me & <relative>, accept me
      - get along|on, closer, relationship ... improve|better, things ... improve|better, back off
      - start talking|speaking, get on with, be mended|fixed|repaired, ease off, bond, be close
      - relationship with, understand me, getting on|along, be civil, behave + family|christmas
      - like each other, listen to me, open up to me
  new-friends:
    in: friends general family
    of: new-friends
    anyone: true
    signs:
      - my people|tribe, fit in, make|find|have ... friends, meet ... people|friends, new friends
      - social life, best friend + find|ever, belong, popular, make any|some|new ... mates
      - people ... like me
  true-friend:
    in: friends
    signs:
      - stab*, betray*, trust, loyal, two timing, two faced, group chat without, gossip*
      - replac* me, fake, talking behind, real|true|good|fake friend~, really my friend
      - like|likes me, care~, talking about me, jealous, behind my back, one sided, using me
      - have my back, on my side, have|has my back, rely|count on, toxic, bitching, slagging
      - envious, keep my|a secret, value~ me
  friendship-lasts:
    in: friends parted
    of: friendship
    signs:
      - be friends, we ... ok|okay, friendship ... last|survive|over
      - stay|still|remain ... friends, drift*, drifting, stay friends|close, stay in touch
      - losing my|a _? <pal>, lose my|a|her|him _? <pal>, grow* apart, stay close|in, outgrow*
      - friendship ... end|recover|same|dead|saved, friends for, gone|going off me
      - bored|tired of me
  child-settles:
    in: family study
    anyone: true
    signs:
      - sleep through|thru, settle, settle*
      - be? ok|okay|alright|happy|fine + son|daughter|child|kid~|children|teen*
      - find his|her way|feet, tantrum~, grow out of, settle down|in, sleep through, phase
      - calm down, behav*, potty, adjust*, cope + <relative>, do well|ok|okay + <relative>
      - turn out + <relative>, get on at, like his|her new? school|nursery|teacher
      - on his|her feet, sort him|her|himself|herself
  sleep:
    in: general
    anyone: true
    signs:
      - insomnia, sleep better|well|properly|tonight|again|through|normally|ok|okay, my sleep
      - get some|any|enough|more sleep, night is? sleep, nights sleep, not sleep $, sleepless
      - sleeping better|badly|properly, keep waking, fall asleep
    unless: ["_ & <grim>, _ & never|not wake, _ & eternal|permanent*, _ & for good"]
  ailment:
    in: general family
    anyone: true
    signs:
      - <complaint> ... clear|go|shift|heal|ease|better|improve|stop|pass|settle|fade|end|over|gone|calm|last
      - rid of ... <complaint>, shake ... <complaint>, over this|my|the <complaint>
      - sort|fix|help|cure|clear ... <complaint>, my back ... better|ease|stop|heal|improve
      - help|fix|sort my bad? back, feel better & <complaint>, clear up & <complaint>
      - my voice ... back
      - <complaint> ... be ok|okay|alright|fine|ready, <complaint> ... hold up|out
    unless: ["_ & <grim>, _ & cancer|tumo*|lump|chemo*|blood|chest"]
  parcel:
    in: general money journey
    of: parcel
    anyone: true
    signs:
      - arrive|come|delivered|turn|show & parcel|package|delivery|order
      - parcel|package|delivery|courier|amazon, my order, arrive + <goods>|order*
  tickets:
    in: general money journey outside
    anyone: true
    signs: ["get ... tickets, ticket~ + get|manage|left|score|land, presale, sold|sell out"]
  party:
    in: general friends family together
    of: party
    anyone: true
    signs:
      - be a hit|success, party|birthday|christmas|dinner|barbecue|thanksgiving ... go|be
      - reunion|gathering|dinner|weekend ... peaceful|nice|fun|good
      - how ... <occasion> + ^ how will|is
      - people|anyone|everyone|guests ... come|show|turn|enjoy + <occasion>
      - <occasion> ... fun|success|disaster|flop|awkward|drama, people|anyone ... come to my
      - it go & party|birthday|bbq|barbecue
  compete:
    in: general work study
    of: competition
    anyone: true
    signs:
      - win|place|finish|qualify|beat & competition|contest|tournament|race|marathon|match|prize|award
      - make the team, personal best, a pb, medal, podium, get picked|selected
      - make the squad|cut|final~, come first, beat my, pb
      - i|we win + game|quiz|race|match|round|tonight|saturday|sunday
      - manage|run|finish the|a|my 5|10 k, my _ win at|in
    unless: ["_ & poker|casino|bet|betting|roulette|blackjack|slots|court"]
  garden:
    in: general home outside
    of: garden
    anyone: true
    signs:
      - monstera, houseplant~, garden, tomato*, plant~, seedling~, roses, orchid, lawn, cucumber~
      - veg*, harvest, crop, seeds, bloom, flower~, allotment, bulbs
  fixed:
    in: general money home
    anyone: true
    signs:
      - <goods> ... survive|last, fixed, repair*, pass ... mot, car ... start|last|survive
      - its|the mot, back to life, last the winter + boiler|car|heating
      - boiler|washer|dishwasher|computer|wifi|printer|engine|heating|leak|roof ... work*|last|hold|survive|stop|start
      - mechanic, mot, break down, fixable, get it working
      - damp|leak|mould|mold ... back|stop|go|gone, fix the|my|our
  lose-weight:
    in: general
    signs:
      - lose|losing ... weight|pounds|kilos|kg|stone, get fit|slim, in shape, slim down
      - goal|target weight, diet ... work, fit into, tone up, get fitter|abs|stronger
      - shift ... weight|pounds|stone
      - lose|losing|drop|shed|shift ... lb|lbs|kilo|kilos|inches|fat|belly|tummy
      - drop|shed ... weight|pounds|stone|size, lose|losing <number> + diet|dieting|slimming, stick to ... diet
  quit-habit:
    in: general family together
    of: habit
    anyone: true
    signs:
      - quit|stop|up smoking|vaping, kick|break ... habit, stay off
      - give|giving up sugar|cigarettes|coffee|booze|alcohol
      - stop biting|procrastinating|scrolling|snacking, dry january, smoke free
  love-luck:
    in: love
    signs:
      - lucky|unlucky|luck in|with love|men|women|dating
      - why ... always|keep|never + fall|attract|pick|choose|date|dating|relationships|matches|men|women|love
      - blocking|stopping|holding ... love|romantic*, fizzle
      - love life ... improve|better|pick|change|wrong, wrong ... love life
  pleased:
    anyone: true
    signs:
      - like|love|enjoy|appreciate the|my|her|his|our|their _? _? surprise|present|gift|party|cake|letter|speech|meal|idea
      - be pleased|glad|surprised
      - like|love|enjoy the|my|our|his|her ... ring|present|gift|surprise|chapter|party|cake|idea|watch
      - like|love it + gift|present|surprise|bought|made, like|love what i, go down well
      - be impressed, look good|nice|ok|okay + haircut|hair|dress|outfit|tattoo|colo*
      - suit me + haircut|hair|dress|fringe|bangs|colo*, like|love the|my _ _? i
      - like|love the|my _ $ + <relative>|<pal>
    unless: ["like|love my|the _? <mate>|job|boss|house|flat|school"]
  invited:
    in: friends family general work
    signs:
      - invite me, be|get invited, ask me to be, include me, be asked to, be included
      - an invite|invitation, invited, be a|her|his bridesmaid|godmother|godfather|groomsman
      - ask me along
  granted:
    anyone: true
    signs:
      - an extension, <get> ... off $, let me go|have|stay|take|work, give me ... off|permission
      - permission, be|get approved|allowed|granted, approve my|the|our, go remote
      - leave|holiday|request|transfer|application|permit ... approved|accepted|granted|through
      - let me _, boss|manager|hr ... agree|approve|allow, boss|manager ... say yes
      - time|day|week off, sign off, work from home, get the transfer
      - get|be approved|accepted|signed, get the shift~|hours|days|dates
    unless: ["_ & <grim>, let me|us down|know|leave|live|out, let me go $"]
  case:
    of: court-case
    anyone: true
    signs:
      - custody, go my way & court|hearing|claims|tribunal|judge, judge
      - win & court|case|claims|lawsuit|tribunal|appeal|dispute|suing
      - appeal|case|hearing|claim ... succe*|go|upheld, lawsuit, small claims
      - court ... go|rule|side|favo*, settle* ... court|case
      - ticket|fine ... overturned|cancelled|dropped|waived, verdict, ruling
  learn:
    in: study general
    anyone: true
    signs:
      - be fluent, learn, master, get good|better at, get the hang, fluent
      - pick up ... language|spanish|french|guitar|piano, any good at, be good at, improve my|at
      - understand|get calculus|maths|math|physics|chemistry|stats|coding|grammar
  goes-well:
    anyone: true
    signs:
      - go|goes|went well|ok|okay|smoothly|alright|fine, be a success, turn out well|ok|okay|fine
      - going to work out $, turn out well|ok|okay|fine|alright, go smoothly|ok|okay|alright
      - how will|is|does ... go|going|turn + ^ how will|is|does _ _? _? _? _? to? go|turn
      - go as|to plan*, go|goes badly|wrong, pan out, work out, be a disaster|flop, come off $
      - meeting|appointment|visit|talk|chat|conversation|call ... be ok|okay|fine|alright|awkward
    unless: ["_ & <grim>, everything|things|all|life ... work out"]
  wish:
    in: general
    of: wish
    signs:
      - get what i want, wish, dream~ ... true, come true, manifest*, prayers ... answered
      - get what i am|have, my goal~
  good-day:
    in: general
    signs:
      - good|nice|lucky|bad day|week|weekend, today|tomorrow ... go|be good|well|ok|okay|better
      - anything good|nice today|tomorrow
      - today|tomorrow|tonight|weekend ... be fun|nice|kind|easy|alright
  good-year:
    in: general
    signs:
      - good|better|my|lucky|bad year, year ... be good|better|kind, my year
      - 2026|2027|2028 ... good|better|kind
  luck:
    in: general
    signs: ["luck, lucky, unlucky, fortune, catch a break, jinx*, bad streak|run|patch"]
  purpose:
    in: general work
    signs:
      - purpose, my calling|vocation|passion|destiny|mission|path
      - meant|supposed|born to do|be + what, do with my life, why am i here
      - meaning of|in my? life, direction in life, find myself|direction|meaning
      - what am i good at|for
    unless: ["_ & <grim>, on purpose, no purpose"]
  right-path:
    in: general work
    signs:
      - right path|track|direction|road, find my way, wrong path|track|direction, on track
      - where i should be, wasting my life + job|career, right choices|decisions
      - course|degree|career|major ... right for me, right career|job|field|profession
  changes:
    in: love family
    signs:
      - <they> ... change $, put me first, grow up, make an|more effort, treat me better, step up
      - pull his|her weight
  happy:
    in: general together work
    signs:
      - happy with me, happy, happiness, happier, content, fulfilled, at ease, enjoy life, joy
      - feel like myself, enjoy my
  better:
    in: general family work friends
    signs:
      - work out + everything|things|all, come right, sort itself, get|getting better|easier
      - improve, look up, turn around, be ok|okay|alright|fine, calm|settle down $, blow over
      - will it ease|improve, be|get easier, look|pick up $, work out + everything|life, pick up
      - calm|settle down, less stress*, ease up|off, back on track, fall into place
      - get through this, get unstuck, good things, turn a corner, light at the end
      - less awful|hectic|busy|hard|crazy|chaotic|stressful
      - survive this|the|next week|month|day + work|job|school
      - motivation|confidence|mojo|energy back, feel settled|calmer|confident, be more? confident
    unless: ["_ & <grim>"]
  good-news:
    in: general
    signs:
      - good news, any news, the news, something|anything good|nice|exciting, a surprise
      - hear something
  change:
    in: general
    signs:
      - life|anything|things|something ... change, change ... coming|ahead
      - something new ... coming, changes, new chapter|start|beginning, fresh start
      - something new|big, shake up, out of this|my|the rut, be stuck, stay stuck
  love-ahead:
    in: love
    signs:
      - ahead, in store, next, future, outlook, forecast, prospects, reading, await*, coming
      - expect, hold~, bring, love ... look*|like, my heart, valentine*, lucky
      - good year|month|summer, happy + will|ever, what about love, about love, love life
      - valentine* day
    unless: ["_ & <grim>, _ & ex, next to|door, hold* ... back|me, coming back|out|over, bring up"]
  any-reading:
    in: general
    signs:
      - a|general|quick|my reading, read my|the|me cards|fortune, tell my fortune
      - need|ought|meant to hear|know, tell me something|anything, message for me
      - any message~|advice|guidance|insight~, what do the cards say|see|show|have|want
      - surprise me, pull|draw|pick|deal me? a card, my future $, the future hold~, in store
      - lies ahead, what is next|coming|ahead $, what is next|coming|ahead for me, no question
      - universe ... tell|say|want, should i know, anything i should know
    unless: ["_ & <grim>, _ & hurt*|harm*|myself"]

# Steps that keep or end a bond with a person, on which the cards take no side.
ties:
  go-back:
    signs:
      - wait|waiting for my ex
      - take|have|get <them> back, take my _? <partner> back, back together
      - get|go back with|to <them>, go|get back with|to my <partner>, try again + <them>|we
      - let <them> come|move? back, reconcile
  another-chance:
    signs:
      - believe <them>, trust <them>, another|second|more|last chance
      - give <them>|us a chance + again|cheat*|lied, trust ... again
      - give <them>|us one|another more? try|go|shot
  forgive:
    signs: ["forgive, forgiving"]
  put-up:
    signs: ["put|putting up with, tolerate, let it slide, turn a blind eye"]
  leave-person:
    signs:
      - ask* for a break, end the affair, take a break + we|him|her
      - leave|leaving|dump|dumping|divorce|divorcing|ditch my|this? _? <them>|marriage|relationship
      - break|breaking|split|splitting up, break it off, end it|things with
      - end my|the|this|our relationship|marriage|friendship|engagement, a divorce
      - we divorce|separate, cut ... off|ties|contact + <them>|<kin>, go no contact
      - walk away from <them>, call off the wedding, give up on <them>|us, let <them> go
      - stop seeing|dating <them>
    unless: ["leave <them> a|alone"]
  stay-with:
    in: love family friends general
    signs:
      - wait for <them> to come, stay|staying|stick|remain with my|this? <them>|<kin>
      - stay|staying together|married|friends, stay|staying in my|this|the relationship|marriage
      - fight|fighting for <them>|us|my|our|this, save my|our|the|this marriage|relationship
      - wait|waiting for <them> $, keep seeing|dating, hold on to
  stay-or-go:
    in: together parted love
    signs: ["stay, leave, or go $, should i go $, end it|things, walk away, keep trying|going, let go"]
    unless: ["stay single|home, or leave it $"]

steps:
  ask-rise:
    signs:
      - ask*|push*|negotiat* ... raise|rise|payrise|money|salary, ask* ... paid more
      - ask* for more $ & boss|salary|pay|offer, negotiate, counter, counteroffer
  ask-promotion:
    signs:
      - put my hand up, put myself forward, go for ... lead|manager|head|senior
      - ask*|go|going|apply*|push* for ... promotion, throw my hat, put in for
      - go for it & promotion, ask* to be promoted, put my name forward
  take-promotion:
    signs:
      - take|taking|accept* ... promotion, step up, accept*|take it & promot*
      - take|accept ... manager|lead|management
  apply:
    in: work journey general money home
    signs:
      - apply*, reapply, send* ... cv|resume|application, go for the|this|that <post>
      - put in an|my application, go for it & job|role|vacancy|position, try for
      - submit my application, go to|for the interview, go for the|this|that _ _? <post>
  take-job:
    in: work money journey
    signs:
      - take ... temp, take|taking|accept* <det> _? _? <post>|offer, accept* it? $
      - say yes + job|offer, take it & job|offer|offered|role, sign the contract|offer
      - join the|a|this|that _? company|firm|startup, go with the _? offer|job
      - take the _ _? _? <post>
  decline-offer:
    in: work
    signs:
      - turn down, turn* ... down, declin*|reject* ... offer|job, turn it|them down
      - say no & offer|job, pass on, withdraw, decline|reject it? $
  change-career:
    signs:
      - leave|quit teaching|nursing|law|academia|retail|tech
      - chang*|switch* my? career~|field~|profession|industr*, retrain*, go into _ + career|job
      - pivot, become a|an, train as|to
      - move|switch|go|get into + tech|teaching|nursing|it|law|sales|design|coding|marketing|career
      - try a new|different career|field, make a career change
      - retrain* as|in, requalify
  look-for-job:
    signs:
      - redo|update|rewrite my cv|resume, sign on, look*|search* for ... job|work
      - start looking|applying, chang*|switch* my? job~, find|get a new|another|better|second job
      - job hunt*, look* elsewhere|around, start job, keep applying|looking + job|work, move jobs
      - talk to a|the recruiter, move on & job|company|work
  quit-job:
    in: work money
    signs:
      - jump* ship, pack* in ... job, walk out + job|work, quit* my|this|the _? job
      - quit* + job|boss|work, quit $ & job|boss|work|manager
      - leave|leaving my|this|the _? job|company|firm|role, resign*, hand* in my notice
      - give my? notice, put in my notice|two, jack it|my, pack it in & job|work|boss
      - leave $ & job|boss|work|company, walk away from my|this|the job, leave work, quit $
      - take|accept the|voluntary? redundancy
  stay-job:
    in: work money
    signs:
      - stay*|stick|remain at|in|with my|this|the _? job|company|role|firm, keep* my _? job
      - stick it out & job|work|boss, stay $ & job|company|boss, stay where i am & job|offer|work
      - stay on
  start-business:
    signs:
      - start*|open*|launch*|set* up? <det> own? _? business|company|shop|cafe|bakery|salon|studio|startup|restaurant|etsy|hustle
      - start*|open*|launch*|set* up? <det> own? _? _? <venture>, start* selling
      - turn my ... business, go into business, be my own boss, buy a|the franchise
  freelance:
    signs:
      - go|going freelance|solo|self, freelanc*, work for myself, go out on my own
      - go contracting|independent, become self
  talk-boss:
    signs:
      - tell|report* ... hr, complain
      - talk*|speak*|tell* to|with? my|the boss|manager|hr|supervisor, go to hr
      - ask for more|fewer|extra hours|shifts, tell hr
      - raise|bring|mention|flag ... boss|manager|hr|supervisor
      - ask* my|the boss|manager|supervisor, confront* my|the boss|manager, escalate, ask* to work
      - ask* for ... remote|flexible|hours
  follow-up:
    in: work
    signs:
      - follow* up, chase, email*, nudge, check in with
      - call|ring|contact|message the recruiter|company|employer|hr|client
      - send* a follow|thank|reminder, ask for feedback|an
  take-project:
    in: work
    signs:
      - take|taking on, take ... project|client
      - accept*|say yes? to? ... project|client|commission, work with this|that|the client
      - volunteer for the|this project, lead the
  time-off:
    signs:
      - take|taking ... off|sabbatical|leave + day|week|time|sabbatical|month
      - take a break + work|job, take a|some holiday|vacation|leave|pto + work|job|boss
      - call in sick, pull a sickie, take a sick|mental|personal|duvet, book ... off, go part time
      - cut|reduce|drop my hours, take tomorrow|today|monday|friday off, ask* to go|work|drop part
  retire:
    signs: ["retire, retiring, take early retirement, take my pension, stop working"]
  back-to-work:
    signs: ["go|going|return* back? to work"]
  study:
    signs:
      - is ... masters|phd|degree|mba worth
      - go|going back? to uni|university|college|school|grad|law|med*
      - do|doing|get|start|pursue a|my masters|phd|degree|mba, enrol*
      - go|going for a|my|the masters|phd|degree|mba
      - do|get|start a|another second? degree|diploma, go back to study*|education
      - study abroad|medicine|law|nursing|psychology|art|engineering, accept the|my place
  take-course:
    signs:
      - take|taking|do|doing|sign* up? for? <det> _? course|class|classes|lessons|bootcamp
      - sign up for|to ... course|class|classes|lessons|workshop
      - take|do|start|book ... course|classes|lessons|workshop|certification|qualification
      - get certified|qualified
  change-course:
    in: study
    signs:
      - drop further? maths|math|physics|chemistry|french|history|class|module|subject
      - switch* majors, chang*|switch* my? major~|course~|degree|uni*|school~|subject~, transfer*
      - switch* to, change to, swap* ... course|subject~|module~, drop a|the|this module|subject
      - chang*|switch*|move my _? _? school~
  drop-out:
    in: study
    signs:
      - drop* out, quit*|leave|drop my|the? uni*|college|school|course|degree|phd|class, withdraw
      - give up on? my|the phd|degree|course|masters
  gap-year:
    signs: ["take|taking a gap, take|taking a year out|off $, defer*, do a gap"]
  resit:
    in: study
    signs: ["resit*, retak*, try again, repeat the, take|sit|do ... <test> again, sit it again"]
  revise:
    in: study
    signs:
      - study|studying|revise|revising, cram, pull an all, start revising|studying, hit the books
      - do my homework|revision|essay
  learn:
    signs:
      - start* piano|guitar|spanish|french|lessons|painting|knitting, learn*, take|taking up
      - take up piano|guitar|violin|painting|knitting|pottery|chess
      - try|start|take pottery|painting|drawing|knitting|dancing|singing|salsa|chess|surfing|climbing|coding|sewing|baking
      - pick up the|a guitar|piano|hobby|language, start|try a new? hobby, teach myself
  text-ex:
    in: parted
    signs:
      - text*|messag*|call*|ring|contact*|writ*|dm|email, reach* out, break no contact
      - wish ... birthday, get in touch, check in|on, send* ... letter|message|text|card
      - say happy, unblock*, phone
  reply:
    signs:
      - reply*, respond*, answer him|her|them|his|the, text* ... back, call* ... back, answer $
      - write|message|get back to? him|her|them + back, pick up $, return his|her|the call
  ask-out:
    signs:
      - ask ... to lunch|tea|cinema|movies|dance, ask* out, ask* ... out
      - ask* ... for|to|on ... coffee|drink~|dinner|date|number|prom
      - invite <them> out|for + date|coffee|drink~|dinner, suggest a|meeting|coffee|drinks
  say-feelings:
    signs:
      - tell* ... ... in love, tell* ... i like|love|fancy, say so & love|like|feelings
      - tell* ... feel|feelings|love|like, confess* my? feelings|love, confess* + crush|love
      - say* i love, admit* ... feelings, let <them> know how
      - confess $ & crush|love|feelings|like, tell <them> $ & crush|feelings|fancy
      - tell <them> $ & in love, declare, say it first, drop the l
  first-move:
    signs:
      - give ... my number, ask for his|her number, ask <them> for his|her number
      - make|making a|the first? move, shoot my shot, approach*, go for it & crush|guy|girl
      - flirt*, kiss*, pursue <them>, say hi|hello, chat <them> up, introduce myself
      - talk to my crush, slip|leave <them> my number, make my move, drop ... hint~
  start-dating:
    in: love general
    signs:
      - start* dating|seeing again|people|other?, date again, date $, put myself out
      - get back out there, get back into dating
      - look* for love|someone|a + love|partner|someone|relationship, open my heart
      - start a new? relationship, try dating again, love again, begin dating
    unless: ["_ & ex, dating|seeing him|her|them again"]
  go-date:
    signs:
      - go & asked me & drinks|coffee|dinner|date|out, go & wants to meet, say yes to <them>
      - go|going on ... date, go|going out with, date|dating <them>|this|my|a
      - meet* up? with? <them>, see <them> again, give <them> a chance
      - go on the|a|this|that|another ... date, go for coffee|drinks|dinner with, accept ... date
      - say yes & date|drinks|coffee|out, meet my|this|the _? match|guy|girl, let ... set me up
      - agree to meet
    unless: ["my|the ex, _ & ex & meet, _ & not tell|secret|discord"]
  dating-apps:
    signs:
      - redownload*, go speed dating, try speed dating, try a matchmaker
      - give ... dating|tinder|hinge|apps a go|try
      - try|download*|join*|use|get|go back? on? a|the? dating|tinder|hinge|bumble|apps|online
      - sign up for|to|on ... tinder|hinge|bumble|dating|match, make a dating? profile
      - get on the apps, reinstall*, try online|internet dating
      - give ... dating|tinder|hinge|bumble|apps another go|try
  define-relationship:
    in: love
    signs:
      - ask* ... exclusive|official|stand|are, make it official, bring up, have the talk
      - ask* where ... going|stand, ask* what we, define, dtr, ask* ... be my <mate>, go exclusive
      - put a label, ask <them> where
  roommate:
    signs:
      - get|getting|find|take|have|look in|on|for? a|an|another new? roommate|flatmate|housemate|lodger|roomie
      - share a|my|the <home>|place|room
      - live|room|move in? with my|a best? friend~|mate~|roommate~|flatmate~, flatshare
      - house share
  move-in:
    signs:
      - move|moving in, live together, live with my <mate>, get a place together|with
      - ask <them> to move in, ask my <mate> to move in, let my? <them> move in
    unless: ["_ & ex"]
  accept-proposal:
    in: love
    signs:
      - accept* ... proposal, say yes & propos*|marry|ring, accept $ & propos*|marry
      - agree to marry
    unless: ["_ & ex"]
  propose:
    in: love
    signs:
      - propos*, ask* ... marry, pop the question, buy the|a|an engagement? ring, get down on one
  marry:
    in: love
    signs: ["marry*, <get> married|engaged, elope, tie the knot, set a|the date, remarry"]
  introduce:
    signs:
      - introduc*, meet* his|her parents|family
      - bring|take <them> home|to + parents|family|meet|christmas, bring my <mate>, let ... meet
  block:
    in: love friends
    signs:
      - block*, unfollow*, mute, delete his|her number|photos, unfriend*
      - remove|delete <them> from|on|off, delete my ex, restrict
  apologise:
    signs: ["apologi*, say* sorry, make amends, admit i was wrong, send an apology"]
  make-peace:
    in: family friends
    signs:
      - make|making up|peace, patch, bury the hatchet, offer|extend an olive, mend, clear things
      - call a truce, end the feud
  text-first:
    signs:
      - slide ... dms, double text, add <them> on, shoot|drop <them> a text|message|line
      - text*|messag*|dm|whatsapp, write|writing to, send* ... text|message, drop ... line|message
      - wish ... birthday|luck, email*, snap, follow <them>, add <them>, hit <them> up
      - write <them>, send* ... meme|snap|dm|email|card
  call:
    signs:
      - call|calling|ring|ringing|phone <them>|my|first|the, give ... a call|ring|bell, facetime
      - call|ring|phone mum|mom|dad|home|gran|nan|grandma
    unless: ["call it|off"]
  get-in-touch:
    signs:
      - look for my birth|old|real, track down, look up my, reach* out, contact*
      - get* in|back touch|in + touch, reconnect*, check in|up? on|with, look <them> up
      - find my old|birth, get hold of, rekindle ... friendship
  confide:
    signs:
      - confide*, open up, share my feelings|worries|secret|news|problem~, tell ... my secret|news
      - get it off my chest
    unless:
      - _ & struggling|depress*|abus*|hurt*|harm*|scared|afraid|unsafe|bull*|therapist|doctor|counsel*|thoughts|touch*
  talk:
    signs:
      - tell* <them> i want, confront*, mention, raise it, speak up, talk*|speak* to|with
      - have a|the talk|conversation|word, bring it up, clear the air
      - ask <them>|my ... about|why|what|if, say something, bring up, raise the, discuss
      - have it out, have a chat, sit ... down, address, call ... out
      - tell <someone> ... upset|hurt|annoy*|bother*|stop|need
      - tell my _? <someone> ... upset|hurt|annoy*|bother*|stop|need|how, knock on
      - complain to|about, ask <them>|my ... to stop|keep|turn, ask my _? <someone> to
      - tell my _? <pal> his|her|that
  tell-truth:
    signs:
      - tell* my? <them>|<kin> about, come out to, tell* ... truth, come clean, own up, be honest
      - confess, admit, fess up, tell ... what happened, tell ... i lied|broke|failed|lost|quit
      - come out $
  ask-help:
    signs:
      - ask* ... help, ask* ... advice|favour|favor|hand|support|extension|reference
      - accept ... help, ask my _? <someone> for ... help|advice
  say-no:
    signs:
      - say* no to, set ... boundar*, put my foot down, push back, stop lending|helping|covering
  invite:
    signs:
      - invit*, ask ... to stay|come|join, have ... over|round, ask ... over|round|along, include
      - let ... stay + <relative>|<pal>
  visit:
    signs:
      - visit*, go|going and? see|visit my, go|going home for
      - go|going|drive|fly|pop over|round|up|down|out? to? see
      - spend christmas|thanksgiving|easter|the ... with|at, go to my _? <relative>, drop by|in
      - pop in|round|over, see my _? <relative>|<pal>
      - stay at|with my parents|mum|mom + christmas|weekend
    unless: ["_ & ex"]
  go-party:
    signs:
      - go|going on|to the hen|stag
      - go|going to ... party|wedding|reunion|concert|gig|festival|dinner|birthday|event|prom|drinks|pub
      - go|going out tonight|with|on|this, attend*, go|going to|on|for ... <occasion>
      - go|going $ & <occasion>|invited, go out $, go along, accept the|her|his|their invit*, rsvp
      - show|turn up, join them, go clubbing|dancing, bother with ... <occasion>
    unless: ["go ... club + bridge"]
  host:
    signs:
      - renew our vows, book* the|a _? room|venue|hall|restaurant|table
      - throw*|host*|have a|the? _? party|christmas|dinner|thanksgiving
      - throw*|host*|organis*|organiz*|plan|hold|do|have a|an|the|my _? _? <occasion>, host*
      - celebrate, have people over|round
  stay-in:
    signs:
      - stay* in $, stay* in tonight, stay* at? home, have a quiet|night + night, stay in this|on
  emigrate:
    signs:
      - emigrat*, move|moving abroad|overseas|countr*, leave the country|uk|us|states
      - live|work abroad|overseas
      - move|moving to australia|canada|spain|portugal|france|germany|dubai|japan|america|italy|thailand|mexico|ireland|new + move to australia|canada|spain|portugal|france|germany|dubai|japan|america|italy|thailand|mexico|ireland
  move-out:
    signs: ["move|moving out, get my own place, live alone|on + alone|own, get a place of"]
  move-town:
    signs:
      - move|moving back? to|closer|away|cities|across|home|north|south|there, relocat*
      - leave london|town|this + london|town|city
      - move|moving near|nearer|cross|up|down|out to|country + to, move|moving for
  move-house:
    in: home journey
    signs:
      - move|moving house|flat|apartment~, move $, downsiz*, upsiz*
      - find|get|look for? a bigger|smaller|new|cheaper <home>|place
      - move|moving this|next|now|again|somewhere
  stay-put:
    in: journey home work
    signs: ["stay* in|at <place>|<name>|my|our|this|the, stay* put"]
  buy-home:
    signs:
      - buy*|purchas* <det>? _? _? <home>, make|put ... offer on, make an offer, put in an offer
      - bid on, go for the|this|that _? <home>, buy $ & <home>|rent*, offer on|over
      - raise|increase|up our|my offer, get on the property|housing, buy it $ & <home>
      - put an offer in
  sell-home:
    signs:
      - sell* <det>? _? <home>, sell up, put ... on the market, list the|my|our <home>
      - accept the|their|this offer & <home>|buyer~, drop|lower|reduce the price|asking & <home>
      - sell $ & <home>, sell it $ & <home>, cut my|our losses & sell & <home>
  rent-home:
    signs:
      - rent*|take|taking <det> _? <home>|room|place, sign*|renew* ... lease, sign the|a tenancy
      - renew ... tenancy, keep renting, rent $
  let-home:
    signs:
      - rent* out, let out, airbnb, rent|let my|our|the _? _? <home>|room out, sublet*
      - let my|the|our _? <home>|room, get a tenant, get tenants
  home-change:
    signs:
      - rearrang*, paint*|repaint*|wallpaper the|my|our _? _? <room>
      - move|swap|change|hang|put|replace up? the|my|our|some|a|new _? <furnishing>
      - get|buy new|a|some _? curtains|blinds|rug|lamp|cushions|houseplant~|shelves|mirror
      - decorate, turn the _? <room> into, swap rooms|bedrooms, plant a|the|some
  renovate:
    signs:
      - repaint*, knock through, convert* the
      - replace|change|fix|repair the|our|my _? windows|roof|boiler|kitchen|bathroom|carpet~|fence
      - build* a|the _? shed|deck|patio|conservatory|fence|garage, renovat*, redecorat*, remodel*
      - redo* the|my|our, paint* the|my|our, build* ... extension, extend
      - do the|an|a _? extension|loft|kitchen|bathroom|roof|garden|conversion
      - get|install|fit|put in? a|the? new? solar|kitchen|bathroom|boiler|windows|conservatory|heat|roof
      - do up, landscape, insulate, knock down|out
  book-trip:
    signs:
      - book* the|a|my|our _? ferry|train|cabin|cottage|airbnb|seat~|room, pay extra
      - book* ... <trip>|flight~|ticket~|hotel|it, buy* ... ticket~
      - book it|them + beach|flight~|hotel|<trip>
      - book* ... tour|coach|weekend|break|villa|getaway|retreat|campsite, book now|early, reserve
      - rebook, book <place>|<name>
  go-trip:
    in: journey money
    signs:
      - backpack*, go|going solo|interrailing|away, go|going on ... <trip>
      - take|taking <det> _? <trip>, travel*, go|going|fly|flying to <place>|<name>
      - go|going travel*|backpacking|abroad|camping|skiing, go|going $ & <trip>
      - do the|a _? _? <trip>|tour|camino|trek, go|going with ... to <place>|<name>
      - take the kids|family to, go hiking|sailing, fly out|home, spend ... in <place>
  cancel-trip:
    in: journey
    signs:
      - cancel*|postpon* ... <trip>|flight, cancel|postpone|reschedule it? $, call off ... <trip>
      - pull|back out, cancel* the|my|our booking|hotel
  buy-car:
    signs:
      - buy*|get|getting|lease <det> _? _? car|truck|van, trade in
      - replace|change|upgrade my|the|our car|van|truck, go electric
      - buy* a|the|that _? tesla|motorbike|camper*|caravan
  buy:
    signs:
      - buy*|get <det> new|cheaper|bigger|better _
      - buy*|order*|get|getting|upgrad*|replac* <det>? _? _? <goods>|ring|watch|bag|guitar|piano|book|game|computer|pc|console
      - buy* it|them|one $ & <goods>|sale|price|expensive|cost~|<currency>|shop, treat myself
      - splurge, splash out, upgrade, invest in a|an new|good|decent|proper, get the new
      - pre order, preorder, buy*|purchase|order|get <det>? _? _? <wares>
      - spend ... on ... <goods>|<wares>, buy* it|them $ & <wares>
    unless: ["buy* ... gift|present|flowers"]
  sell:
    signs:
      - sell* <det> _? <goods>|guitar|piano|collection
      - sell* my|the|our old|_ _? + car|stuff|things|clothes|bike|van|records|jewel*|furniture|ticket~
      - sell it|them $, put ... on ebay|vinted|marketplace
  save:
    in: money
    signs:
      - cancel ... subscription~, make a budget, save|saving, start* saving|budget*, cut back
      - put ... aside|away|by, budget, open a|an savings|isa
      - cancel my ... membership|netflix|subscription~, stop spending|buying, spend less
      - cut down on spending, tighten, build an|a emergency|nest
      - switch ... supplier|provider|tariff|bank~
  pay-off:
    in: money
    signs:
      - pay* off|down, overpay*, clear my|the _? debt~|card|loan|overdraft, pay* ... early|off
  borrow:
    signs:
      - take|taking|get|getting out? a|the _? loan|mortgage, borrow*, remortgag*, refinanc*
      - take out ... loan|mortgage|finance, get|open a|another credit card
      - put it on ... card|credit|finance, finance the|a, ask* ... for a loan, use klarna
  lend:
    signs:
      - lend*, loan <them>|my, give ... money|loan|cash, bail ... out
      - help ... out + money|rent|financially, cover his|her|their
  ask-repay:
    signs:
      - ask* ... money back, ask* ... pay me, chase ... money|invoice|payment
      - ask* for it|my|the ... back, remind ... owe~|money, chase ... owe~, ask* ... repay
  raise-prices:
    signs:
      - up|raise my _? rate~|price~|fee~, rais*|put* up? my prices|rates, charge more
      - increase|put my _? price~|rate~|fee~, start charging, charge for
  give-gift:
    signs:
      - chip in, surprise <them>|my, plan* a surprise
      - buy*|get|give|send* ... gift|present|flowers, get|buy <them> something
      - send* ... card|chocolates|hamper, buy* my _? <someone> a|an|the|some
      - make ... gift|present
  get-pet:
    signs:
      - get|getting|adopt*|rescue|buy* a|another|the _? <pet>
      - get|getting|adopt*|foster*|rescue|take|keep in|on? a|another|the|this|that|some _? _? <pet>|pup|kitty|bunny|guinea|fish|chickens|hens|budgie|tortoise|stray|greyhound
      - adopt|foster + <pet>|shelter
  cut-hair:
    signs:
      - grow* ... beard|hair, shave my beard, cut|cutting|chop*|shave ... hair|head
      - get|getting ... haircut|bangs|fringe|bob|pixie, go short|shorter|bald, cut it & hair
      - chop it & hair, get a|an perm|mullet|trim|undercut|buzz*, get extensions|layers|braids
      - grow it & hair, shave it & hair|beard|head, change my hair*, grow a moustache|mustache
  dye-hair:
    signs:
      - dye it, dye*|colo*|bleach* my hair, go|going blonde|red|brunette|grey
      - get highlights|balayage
      - go|going ginger|pink|blue|darker|lighter|platinum|copper|gray|silver, dye*
  tattoo:
    signs:
      - get|getting ... tattoo|piercing|pierced, pierce, get ... ink|inked|sleeve
      - get my nose|ears|ear done
  exercise:
    signs:
      - hit the gym, join* a|the gym, go|going to the? gym, go|going for a run|walk|swim
      - start* running|yoga|swimming|exercising|training, work out, exercise
      - go running|swimming|jogging|cycling, go to yoga|pilates|spin|training
      - start|try pilates|jogging|lifting|cycling|crossfit|boxing|weights|couch|walking|yoga
      - run today|tonight|tomorrow, do a|my workout, get a gym, train today|tonight
  compete:
    signs:
      - enter*|run|do|sign* up? for? <det> _? marathon|race|competition|contest|tournament
      - audition*, try out, enter
      - sign* up for ... marathon|race|triathlon|k|tournament|competition
      - run|do a|the half|triathlon|parkrun|<number>, compete, run|stand for, do the open mic
      - go for the audition
  join:
    signs:
      - join* <det> _? club|choir|team|band|group|society, volunteer*
      - join* ... club|choir|team|band|group|society|league|committee|class|church|union|orchestra|pta
      - join $, sign up $
  share-work:
    signs:
      - publish*, submit*, post* my, start* a|my _? blog|podcast|channel|youtube
      - write|writing a|my|the book|novel, release, upload*, self publish, exhibit
      - show my|people ... art|work|poems|writing|paintings
      - send* my|the manuscript|novel|book|story|demo, query
      - start streaming|posting|writing|vlogging
      - start* a|my _? tiktok|newsletter|substack|instagram, pitch
      - post the|this|that _? video|song|poem|story|painting|reel
  treat:
    signs:
      - have|eat|order|get|make|cook|bake ... <food>, order in|food, eat out
      - have dessert|seconds|another + dessert|seconds|slice|biscuit|coffee
      - get a massage|manicure, get my nails
  rest:
    in: general
    signs:
      - take|have a nap|bath, nap, have an early night, watch* ... film|movie|episode|netflix
      - go to bed early, have a lie, lie in $, sleep in $, take it easy, relax, chill, rest $
      - take a break|rest $, have a lazy|rest, put my feet up, play ... game~, read a|my book
  chores:
    in: general home
    signs:
      - do the|my laundry|dishes|washing|ironing, clean*|tidy*|declutter*, hoover, vacuum, mow
      - wash the, do the|my housework|chores|shopping|cleaning|taxes|admin
      - sort out? the|my garage|wardrobe|loft|shed|paperwork, iron
  change-team:
    in: work
    signs:
      - transfer*|move|moving|switch* to? ... team~|department~|office|branch
      - take|accept the|a transfer, ask* for a transfer, change team~|department~
      - take the transfer|secondment, join the other|new team
  side-job:
    signs:
      - take|get|start|do ... side|weekend|second|extra|evening job|hustle|gig|shifts|work
      - pick up ... shifts|overtime, start a side, do|work overtime|extra
      - take ... extra shift~|hours, get a part|summer|saturday, drive for, moonlight
      - start tutoring|babysitting, ask* for more|extra hours|shifts
  hire-help:
    signs:
      - hire|hiring|get|getting|pay|book* for? a|an _? tutor|cleaner|coach|trainer|assistant|accountant|nanny|builder|decorator|plumber|agent|lawyer|solicitor|employee|designer
      - hire, employ, take on an|a|another employee|assistant|apprentice, get someone in
      - pay someone, call a|an|the plumber|electrician|handyman, use an|a agent|broker|agency
  skip-event:
    signs:
      - skip*|miss|bail|cancel*|decline|sit on|out? <det> _? party|reunion|wedding|dinner|drinks|event|prom|christmas|plans|date|gym
      - skip*|miss|bail|cancel*|decline|sit|back|pull|drop on|out? of? ... <occasion>, skip it
      - bail $, give it a miss, sit it|this one? out, not go $, cancel on, flake
      - skip class|school|practice|training
  clear-out:
    in: parted love home
    signs:
      - delete ... photos|pictures|texts|messages
      - throw*|chuck*|bin|donate|return*|give|send*|get ... his|her|old _? stuff|things|hoodie|gifts|presents|letters|clothes|photos|ring
      - declutter*, give back ... hoodie|things|stuff|clothes, clear out, have a clear
      - get rid of his|her|the|old _? stuff|things|clothes|photos|letters|gifts|junk
  dating-break:
    in: love
    signs:
      - delete|quit|leave|ditch|come off? the|my? dating? apps|tinder|hinge|bumble
      - take ... off|from dating, stop dating $
      - take a break from dating|men|women|apps|the + dating|men|women|apps, stay single
      - give up on? dating|the + dating|apps, pause dating|my|the + dating|apps|profile
      - focus on myself, be single
  change-name:
    signs:
      - chang* my _? name|surname, take his|her _? name|surname, keep my maiden, double barrel
      - go back to my maiden, hyphenate
  close-business:
    in: work money
    signs:
      - close|shut|sell|wind|pull ... business|shop|cafe|company|etsy|startup|salon
      - pull the plug on ... business|shop|startup, wind up|down ... business|shop|company
      - close|shut|sell|wind|fold down|up? ... <venture>, give up on? my|the <venture>
  wait-for-news:
    in: work money home journey
    signs:
      - wait* to hear, wait* for ... news|answer|reply|response|offer|decision|call|result~|email
      - wait* for them to, hold out|on for
      - keep waiting & hear*|answer|reply|offer|application|interview, sit tight
      - give them more|another|a time|week|few
