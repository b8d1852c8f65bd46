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
    - key~, ring, phone, wallet, purse, earring~, necklace, bracelet, watch, passport, bag, glasses
    - airpod~, earbud~, headphones, charger, remote, laptop, documents, papers, card, jacket, coat
    - bike, locket, umbrella, notebook, teddy, id, backpack, scarf, jewel*, camera, kindle
    - suitcase, luggage, logbook, certificate, dentures, retainer, brooch, pendant, cufflink~
    - diary, photo~, ipad, tablet, usb, envelope, hat, glove~, sunglasses, specs, fob, licence
    - license, toy, blanket, tortoise, ferret, budgie
  test:
    - exam~, examination~, test~, finals, midterm~, gcse~, levels, sat, sats, lsat, mcat, ielts
    - toefl, nclex, resit~, quiz, boards, module~, viva, bar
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
    - attend, make, set, shoot, pop, give, step, pack, list, use, bet
  food:
    - pizza, sushi, pasta, curry, burger~, taco~, salad, soup, noodles, ramen, chips, fries, kebab
    - cake, chocolate, cookie~, biscuit~, dessert, cream, coffee, tea, takeaway, takeout, snack~
    - sandwich, toast, pancakes, chinese, indian, thai, lunch, breakfast, donut~, cereal, steak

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
  love:
    cues:
      likely:
        - <they> ... like|likes|love~|fancy|fancies|miss|misses|want~ me
        - <they> ... think~ about|of me
        - <they> ... text|message|unblock me|back|again, <they> ... reach out
        - <they> ... come back $
        - hear from him|her|<person>, marrying, end up with, does|did he|she ... me
        - <they> ... hiding|lying|playing|jealous|serious|loyal, in love
        - <he> ... needs|wants space, see him|her again
        - <they> ... mad|angry|upset at|with me + he|she
        - <he> will call
      strong:
        - broke|broken my heart
        - meeting|meet his|her parents|family, <he> ... will we be
        - in|with men|women, my standards, my heart $, love or lust, lust
        - the|an affair, be a bride, romance, <person>|<name> me $ + ^^ _ me $, star signs
        - zodiac + match|compatible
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
        - long distance, stay for the kids|children
        - propose + <they>, been with <them> ... months|years
        - pop the question, one knee, tying|tie the knot, couples|marriage counsel*|therapy
        - open relationship, other|better half, work wife|husband
        - like roommates|flatmates|housemates, grow old together, elope, our anniversary
        - cold feet, no ring, his parents|family or mine, my place or his|hers
        - introduce my <mate>, our sex life, dead bedroom, prenup, take his name|surname
        - date night
        - endgame, registry office, on his|her phone + found|saw, joint account, renew our vows
        - face down, big|small wedding, guest list, our honeymoon, love language~
        - silent treatment, sleeping on the sofa|couch, seven year itch
        - move|moving in with, dump him|her
        - a break + ask*|take|need* & he|she|him|her|we|us|asking, wifey, to ourselves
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
        - matchmaker, sent the valentine|flowers|roses, catch* feelings, cuffing
        - hitting on me, know|knows i exist, <he> like girls|boys|guys|women|men, first move
        - blind date, mr|mrs|miss right, click with, my type, out of my league, checking me out
        - chat* ... up, swiped, slid into, asked for my
        - ask _ for|to coffee|drinks|dinner|lunch $, my matches, ask _ out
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
        - reconciliation + <person>|<name>|him|her|with
        - broken heart, drunk dial*|text*|call*, call|called|calling off the engagement|wedding
        - exes, our old photos|pictures|texts|messages, him|her to come back, cut him|her off
        - ex is|was, stay friends + after|him|her, we ... split $, threw|kicked him|her out
        - ran off with, moved out + he|she & back|miss*|over
    hints:
      sure:
        - ex, exes, broke|broken up, breakup, the|our break up, we split, dumped, no contact
        - back together, take|get|win|want~ <them>|me back, left me, walked out
        - <get> over <them>, move|moving on, since|after ... divorce|split|separation, separated
        - ended it|things, come|coming|comes back, go back to
        - <he> ... with|seeing someone new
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
        - my _? _? business, tribunal, tell hr, my _? rate~ + up|raise|put
  job-search:
    cues:
      strong:
        - interview~, job hunt*|search*|offer~|application~, recruiter~, they ... hire me
        - <get>|find|land a|the|this|that _? <post>, dead end job, hiring manager, phone screen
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
        - relationship with my _? <relative>
        - will my _? <relative> come
        - grandkid~|grandchildren|<relative> visit*
        - my _? <relative> ... move|moving out|back|in|home
        - the baby ... sleep*|walk*|talk*|settle|eat*, potty, teething, nursery + settle|start*
        - empty nest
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
        - invited
        - leave|left|leaving me out, the girls|lads, my secret
        - friend group, friendship group, best mate, my girls, my boys + lads|night|trip
        - night out, pub quiz, third wheel, flak*, ditched me, fell out + <pal>, make plans
        - lonely + friends|town|city, social life, clique, the group, pen pal
      sure:
        - neighbo*
        - be|still|stay friends again|anymore, we still friends
        - old school|uni|college|work? <pal>, stab* me in the back, baby|bridal shower
        - the shower + host*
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
        - house|flat|apartment|home ... sell|sale
        - move|moving house|flat|apartments, offer on|for ... <home>
        - find ... place|somewhere to live|rent, house|flat|apartment hunt*
        - own place|home|house|flat, evict*
        - <home> ... the one
        - the chain + hold|collapse|break|buyer~, exchange contracts, completion + house|date|flat
        - gazump*, knock through, loft|garage conversion, boundary|fence|hedge + dispute|neighbo*
        - the survey + house|flat|come|back, house|flat viewing, council house|flat
        - housing list|association, first time buyer~
        - upstairs|downstairs|door lot|neighbo*|people|flat, next door
        - for the hallway|kitchen|bedroom|bathroom|lounge|walls|nursery, completion date, lodger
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
      likely: ["the|our|this|my|that house|flat|apartment"]
  lost:
    cues:
      sure:
        - lost|misplaced|mislaid|missing my|our|the|a|his|her? _? <belonging>|<pet>
        - find my|our _? _? <belonging>|<pet>, where ... my|our|the _? _? <belonging>|<pet>
        - <belonging>|<pet> ... missing|lost|vanished|disappeared|escaped|stolen
        - <belonging>|<pet> ... turn|show up, <pet> ... ran|run|got away|off|out
        - <pet> ... come|coming|came home|back
        - where did i put|leave|lose|drop, stole|stolen|took|taken my _? <belonging>
        - can not find my, get my <belonging> back
        - <pet> ... wandered|disappeared|bolted|strayed|slipped
        - come home|back & my|our <pet> & gone|missing|off|out|seen|since
        - where is|has|have ... got|gone to $, misplaced, mislaid, hand|handed it in
        - lost property, lost and found, left my _? <belonging> on|in|at
        - <belonging> still in|at|there|somewhere, find my|our|the suitcase|luggage
        - slipped|got out & come home, been missing & come home|back|found
        - dropped my _? <belonging>, <belonging> ... gone $
        - ever see my _? <belonging>|<pet> again
        - posters + <pet>
  outside:
    cues:
      sure:
        - it ... rain|snow|hail|freeze, it ... sunny|dry|raining|snowing|windy, white christmas
        - the weather, weather be, the rain|snow|storm|sun ... stop|hold|come|clear|shine
        - win ... lottery|lotto|raffle|jackpot|euromillions|powerball|draw|giveaway
        - my numbers come, lottery|lotto numbers|ticket, who ... win|wins, the election
        - win ... league|cup|match|game|derby|final|championship|playoffs|bowl|series|eurovision|title + team|we|they|<name>|who
        - my|our team ... win|lose|beat, relegat*, northern lights
        - the ballot, the ashes, eurovision, world cup, super bowl, wimbledon, grand prix
        - the oscars, the euros, the playoffs, penalties, sudden death, extra time, premier league
        - champions league, six nations, bake off, strictly, tombola, sweepstake~, premium bonds
        - bingo, scratchcard~, snow day, frost, hurricane, forecast + rain|weather|right, eclipse
        - meteor~, power cut|outage, train strike~
        - ballot + name|get|win|tickets|come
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
      sure:
        - bet|stake|put <number>|<currency>, all in on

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
    unless: ["what ... like ... do"]
  open:
    signs:
      - where do|did i|we stand|go + stand|wrong|here
      - where is|are ... going|heading|headed $ + this|relationship|we|things|life|career|it
      - where ... start|begin|focus, who am i $, where am i going|headed|heading
      - where is his|her head|heart|mind, ^ anything ... know|aware
      - ^ any advice|guidance|message~|thoughts|insight~|tips, i can not stop $
      - ^^ i can not stop thinking, ^ where is my money going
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
      - which of my ... friends|colleagues|coworkers
    unless: ["who knows"]
  where:
    signs:
      - ^ where|whereabouts, know|wonder*|tell me? where, what|which city|country|place|town <aux>
      - what kind|sort of place, can not find my|the, any clues|idea + lost|misplaced|missing
  yes-no:
    signs:
      - going to, will, any chance|hope, yes or no, chances, hope|hoping, know|wonder*|sure if
      - ^^ any, ^^ is|are, right $, y n, or what $, gonna, ever

should:
  # The step comes straight after these, give or take the words `between`.
  leads:
    - should|shall|ought i|we to?, i|we should + whether|if|think|wonder*, whether or? not? to
    - ^ do i|we + or, ^ can i safely
    - ^ do i|we + ^ do i|we <action>
    - is|would it|this|now|today be? a|the? really? good|bad|wise|smart|right|ok|okay|silly|stupid|crazy|mad|foolish|sensible|better|best|mistake|wrong|safe idea|time|moment|move|day? for? me|us? to
    - is it time for? me|us? to, is it worth it? to, is it worth, ^ worth, is it too soon|early to
    - would i be right|mad|crazy|stupid|silly|wrong|wise|better off? to?
    - would it be worth, ^ good idea|time to, ^ time to, do i|we need|have to, will|would i regret
    - am i right|wrong|crazy|mad|ready to, is it a good idea if i, ^ ok to, dare i
    - does it make sense to
    - thinking|thought of|about + good|bad idea, thinking of|about + yes or no
    - ^ maybe i should, ^ better to, ^ wise to, ^ too soon|late|early|old to, am i too old to
    - ^ safe to, ^ right to
    - is it _ _? to + ^ is it career|social|financial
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
    - go on and, simply, instead, quietly, politely
  unless:
    - should i ... be worried|concerned|scared|afraid|suspicious|jealous|hopeful
    - should i worry|expect, worth it $, do i have to ... worry, do i need to worry|know|hear
    - <action> from, ^ tell|show|give me|us, ^ let me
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
    - hang|hanging out, dying to|for, dead end, killing me|it, jump* ship|at, dying|die my hair
    - last night + he|she|we|met, died of embarrassment, nearly died, died ... ago, jump* ship
    - to die for, kill* time|two, last night, dead set|keen|tired|serious
    - career|social|financial suicide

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
    - choose|pick between, who is better|right|best for? me?, who should i choose|pick|date
    - what|where should|shall i|we eat|have|wear|cook|watch|get|go|study|live|order|choose|pick|buy
    - ^ choose|pick $
    - which _? _? should|shall|do i|we choose|pick|take|get|buy|accept, decide between
  # Alternatives that are not the asker's to choose.
  facts: ["^ <aux> not? <subject>|<person>|<name>|things, ^ <wh>, will, does, is|was he|she|it"]
  trimmed:
    - ^ or, ^ so|ok|okay|well|hmm|either|to|and|but, instead, maybe, rather, please, lol
    - for the|my|our _ $, for dinner|lunch|tonight $
    - for easter|christmas|summer|half|term|tea|uni|work|holiday term? $
    - this summer|year|weekend|winter $, next summer|year $
  # Taking one of several things.
  picking:
    - wear|choose|pick|eat|cook|order|watch|read|study|learn|paint|visit|name|play|bake|rent|buy|book|date _
    - have|get|make ... <food>|<goods>|<pet>, go to|with|for|by _, live|stay in|at _
    - take the train|bus|car|plane|job|offer|money, keep my|the _, rent|buy|save|fly|drive|cook $
    - get|take a|the _, stay|remain employed|single|freelance|renting
    - go freelance|blonde|abroad|part|full, keep working|renting|studying|looking|saving, work $
    - extend, save|spend the|it|my, let ... stew|wait, grow it, go out, stay in|home, eat in|out
    - his|her parents|family|place
  vague:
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

whose:
  own:
    - i, me, us, we, myself, my ... back, back + pay, my birthday, my fault
    - my text~|message~|call~, accept|like|approve ... my <mate>, like|likes my
  other: ["<aux> my|our _? <relative>|<pal> _, my|our _? <relative>|<pal> will|is|going"]
  pronouns: ["<aux> he|she, <aux> my _? <mate>, <aux> <person>"]

persons:
  he:
    - he, him, his, boyfriend, husband, hubby, fiance, guy, man, boy, dad, father, brother, son
    - grandad, grandpa, uncle, adam, andrew, ben, brian, dan, daniel, dave, david, dylan, ethan
    - harry, jack, jacob, jake, james, jason, joe, john, josh, kevin, kyle, leo, liam, luke
    - marcus, matt, michael, mike, nate, nick, noah, paul, pete, ryan, sean, steve, tom, tyler
    - zach, aaron, aiden, alfie, andy, archie, callum, carlos, connor, craig, darren, dean, derek
    - diego, eli, eric, finn, freddie, gareth, gary, george, greg, henry, ian, jayden, jeff, jim
    - jon, jordan, justin, keith, kieran, lewis, logan, lucas, marco, martin, mason, max, nathan
    - neil, oliver, ollie, omar, oscar, owen, patrick, peter, phil, raj, reece, rob, ross, scott
    - simon, stuart, theo, tim, toby, tony, travis, trevor
  she:
    - she, her, girlfriend, wife, fiancee, girl, woman, mum, mom, mother, sister, daughter, gran
    - grandma, nan, aunt, amy, anna, chloe, ella, emily, emma, hannah, jen, jess, jessica, julia
    - kate, katie, laura, lauren, lily, lisa, lucy, maria, maya, megan, mia, olivia, rachel, sara
    - sarah, sophie, zoe, abby, aisha, alice, amanda, amber, amelia, ashley, ava, becca, becky
    - bella, beth, brooke, caitlin, carly, charlotte, claire, courtney, elena, ellie, erin, evie
    - freya, gemma, heather, holly, isla, jade, jasmine, jenny, karen, kayla, kelly, leah, linda
    - maddie, madison, meg, mel, molly, natalie, nicole, nina, paige, phoebe, priya, rebecca
    - rosie, ruby, sofia, steph, susan, tara, tash, vicky

blame:
  signs:
    - who ... stole|took|taken|stolen|broke|lied|lying|betrayed|snitched|reported|cursed|hacked|scratched|spreading|started|leaked|blame|fault|behind|guilty|responsible|stealing
    - whose fault, who did it|this|that, who told, who is ... cheating|sleeping|seeing
    - did ... steal, did ... take my, is ... stealing, my fault
    - who ... stabbed|backstabb*|grassed|ratted|dobbed|nicked|pinched|keyed|sabotag*|gossip*|talking|badmouth*|wishes|jinxed
    - who is taking credit
  unless: ["who ... broke up"]

trifles:
  signs:
    - <food>, for dinner|tea|supper, what ... wear|eat|cook|watch $, wear, nap, netflix
    - movie|film + watch|tonight, laundry, dishes, socks, shower, parking spot|space
    - heads or tails, lie in, gym + today|tonight|skip, go to bed, video game~, another episode

wants:
  why:
    - why, how come, what went wrong, what is wrong, the reason
    - what ... holding|blocking|stopping, what am i doing wrong
  feelings:
    - <they>|<kin>|boss|people ... feel|feels|feeling|think|thinks|thinking|want|wants|see|sees
    - his|her|their ... feelings|intentions|thoughts|mind|head|heart, where do i stand
    - what am i to, mean to him|her
  how:
    - how do|can|should|could|shall i|we, how to, what should|can|do|shall|must i|we, what to do
    - help, helps, advice, what now, what would it take
  what-ahead:
    - will, going to, future, ahead, store, next, expect, awaits, coming, outlook, heading, headed
    - hold~, prospects, going $

periods:
  tomorrow: ["tomorrow"]
  today: ["today, tonight"]
  week: ["week, weekend"]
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
    - go through with, go ahead with it, see it through, get it over with
    - i|to ... end it|things $
    - it be quick|painless|peaceful, it hurt $, i feel anything, they be better off
    - find me $ + who|they|anyone, anyone ... stop me, i ... the courage|nerve|guts $
    - brave enough $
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
  snow:
    in: outside
    of: snow
    anyone: true
    signs: ["snow*, white christmas"]
  dry:
    in: outside
    of: rain
    anyone: true
    signs: ["rain*, dry, umbrella, storm, thunderstorm"]
  sun:
    in: outside
    of: rain
    anyone: true
    signs: ["frost, fog, hurricane, windy, heatwave, sun, sunny, weather, warm, nice"]
  lottery:
    in: outside money
    of: lottery
    anyone: true
    signs: ["lottery, lotto, jackpot, euromillions, powerball, my numbers"]
  draw:
    in: outside money
    of: draw
    anyone: true
    signs: ["ballot, tombola, sweepstake~, bonds, bingo, scratchcard~, raffle, giveaway, the draw"]
  election:
    in: outside
    of: election
    anyone: true
    signs: ["election"]
  sighting:
    in: outside
    anyone: true
    signs: ["see, lights, eclipse, meteor~"]
  team-wins:
    in: outside
    of: match
    anyone: true
    signs: ["score, stay up, go through, win, beat, lose, qualify, relegat*"]
  ex-regrets:
    in: parted
    signs:
      - regret|regrets + dumping|leaving|ending|losing|breaking, <they> ... regret~
      - <they> ... sorry $, realise|realize what
  ex-moved-on:
    in: parted
    signs:
      - rebound, feelings for someone, <they> ... moved on, <they> ... over me
      - forgot*|forget about? me, seeing|has|have|with|found someone|somebody, new <mate>
  get-over:
    in: parted love
    signs:
      - stop hurting, mend, heal, closure, stop crying, am over, be over him|her, i ... recover
      - i ... over <them>|this|it|my|the, i ... move on, i ... forget
      - stop loving|missing|thinking|hurting + i, i ... heal, heart ... heal
  reunite:
    in: parted
    signs:
      - reconciliation, try again, really over, chance ... again, rekindl*, back together
      - together again, we ... reconcile|reunite, another|second chance, we ... again
      - i ... get|win <them> back, take me back, chance|hope + us|we
  ex-back:
    in: love
    signs:
      - crawling back, come|comes|coming back, want~ me back, return, come home
      - crawl*|running back, have|take|want me back
    unless: ["it come back"]
  unblocks:
    in: love friends
    signs: ["unblock*"]
  misses-me:
    in: love friends
    signs: ["miss|misses|missing me"]
  thinks-of-me:
    in: love friends
    signs:
      - stalk*|check*|watch*|look* ... my insta*|stories|profile|socials, think* about|of me
      - on his|her mind, remember* me
      - cross ... mind, remember me, dream* about|of me
  leaves-other:
    in: love
    signs: ["leave|leaving his|her wife|husband|girlfriend|boyfriend|partner, choose|pick me"]
  faithful:
    in: love
    signs:
      - something going on, up to something|no, playing away|around, sleeping with|around
      - side chick|piece, just a friend, seeing someone|somebody|anyone & my <mate>, cheat*
      - faithful, unfaithful, an affair, loyal, seeing someone|somebody|anyone|other + <mate>
      - another woman|man|girl|guy, someone else, behind my back
  is-free:
    in: hoping love
    signs: ["<they> ... single|taken|available, <they> ... have a <mate>, seeing someone|anyone"]
  honest:
    signs:
      - genuine, for real, with me for, games, stringing, is that|it true, lying, lie|lied to
      - honest, telling ... truth, hiding, i ... trust, using|playing me, leading me on
  proposes:
    in: love
    of: proposal
    signs:
      - a ring, happen & ring, one knee, propose, pop the question, <get> engaged, ask me to marry
      - put a ring
  we-marry:
    in: love
    signs:
      - the knot, cold feet, go through with the wedding, we ... married|marry
      - marry me|him|her|<person>, <they> ... marry + me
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
  asks-out:
    in: love
    signs: ["ask|asks me out|on|to"]
  first-move:
    in: love
    signs: ["<they> ... make ... move, <they> ... confess|admit"]
  says-yes:
    in: love
    signs: ["agree* to a date, say|says yes|no, reject me, turn me down, go out with me, agree"]
  second-date:
    in: love
    signs: ["second|another|third date, see me|him|her again, we ... meet|see ... again"]
  date-well:
    in: love
    of: date
    signs:
      - any good & date, go & a|the|first|our date, date ... go|be, we click
      - dating be ... good|fun, hit it off
  in-touch:
    in: love friends family general
    signs:
      - keep in touch, reply, get back to me, replied, texted, called, messaged
      - text|texts|message|call|calls|ring|contact|write|reply|respond|answer|dm me|back|again|first|to
      - <they> ... text|call|message|reply|respond|write, reach|reaches|reaching out, in touch
      - hear from, talk|speak to me, ghost*
  still-loves:
    in: love
    signs:
      - still ... fancy|fancies|attracted, losing intrest, love|loves me + my <mate> + still
      - losing|lost interest, going off me, bored of|with me, still ... love~|care~|feelings|want~
      - out of love, stop* loving
      - even|still care~, bored of|with me, gone off me
  loves-me:
    in: love
    signs: ["love|loves me, in love with me, care~ about|for me"]
  more-than-friends:
    in: love
    signs:
      - more than ... friend~, friend zone~, friendzone~, just ... friend~, turn into ... more
  notices:
    in: love
    signs: ["know|knows i exist, notice~ me"]
  likes-me:
    in: love
    signs:
      - hitting on me, checking me out, like|likes girls|boys, click, fancies, catch* feelings
      - in with a chance, have a shot, have a chance, chance with, mean|means anything|something
      - like|likes|fancy|fancies|want~ me, into me, interested, feelings for me, attracted
      - feel~ the same, crush on me, flirting, mutual, find me attractive
      - fancies|fancy me, flirting, keen $, have a chance|shot, attracted to me
    unless: ["my <mate> ... me"]
  serious:
    in: love
    signs:
      - turn into something, serious, commit*, official, exclusive, go|going anywhere|somewhere
      - want~ a relationship
  live-together:
    in: love
    of: living-together
    signs: ["move|moving in, live together"]
  the-one:
    in: love
    signs:
      - settling, love or ... lust, twin flame, <they> ... the one, right for me|each
      - <they> ... my soulmate|person, compatible, meant to be, meant for, good match
      - right person|man|woman|guy|girl + <they>, good for me
  forgiven:
    in: love friends family
    signs:
      - get over it + he|she, forgive me, forgive me
  angry:
    in: love friends family work general
    signs:
      - murder|kill me, is it me, mad|angry|upset|annoyed|cross at|with me, hate~ me
      - avoiding|ignoring me
  make-up:
    in: love friends family
    signs:
      - apologi*, make up, reconcile, patch things|it, friends again, speak|talk ... again
      - make peace, sort|work things|it out
  spark:
    in: together
    signs:
      - stop bickering, get through|past, come back & roommates|spark|romance|passion
      - counsel* ... help, stop ... bicker*|arguing|fighting, romance back, spark, passion
      - get|getting better, improve, stop fighting|arguing, get through|past, closer, happy again
      - rough patch
      - growing|drifting apart, get easier|closer, get ... closer
  future:
    in: love
    signs:
      - it|this|distance work, wasting my time, make me happy, be ok|okay + it, a future
      - any future, work out, doomed, go|going the distance, any hope
      - same future|things, going anywhere|somewhere
  we-last:
    in: love
    signs:
      - endgame, gonna last, stand the test, do long distance, it over, relationship dead, last
      - stay together, break|breaking|split|splitting up, divorce~, leave|leaving|dump me, survive
      - we ... make it, together forever, over $, grow old, we ... ok|okay|happy
      - still ... together
      - we make it $, we ... get through, break us $
    unless: ["they ... last"]
  get-together:
    in: love
    signs:
      - we ... together|date|couple|thing, end up together|with, chance with, happen between|with
  not-alone:
    in: love general
    signs: ["on my own, spinster, alone, single forever, be|stay single, lonely"]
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
      - in a relationship, anyone ... love
  approve:
    in: love family
    signs:
      - approve, accept ... <mate>|me|us|him|her, like my <mate>, parents|family|mum|mom ... like
      - accept me|my|us|him|her, come round|around $, warm to
  driving-test:
    in: study general
    of: driving-test
    anyone: true
    signs: ["pass|fail|get & driving|theory"]
  thesis:
    in: study
    of: thesis
    anyone: true
    signs: ["finish|defend|pass|submit|accepted|go & thesis|dissertation|viva|phd"]
  scholarship:
    in: study money
    of: scholarship
    anyone: true
    signs: ["scholarship, bursary, fellowship"]
  stay-enrolled:
    in: study
    anyone: true
    signs: ["kicked out|off, expelled"]
  get-in:
    in: study
    of: admission
    anyone: true
    signs:
      - getting into, 11 plus, <get> in|into|accepted, accept* me, be accepted|admitted
      - get a|an place|offer
      - get a place
  grades:
    in: study
    of: grades
    anyone: true
    signs:
      - 2 1, 2 2, grade~, marks, gpa, a first, score, distinction, an a $, good results
      - results day, good results
  graduate:
    in: study
    of: degree
    anyone: true
    signs: ["graduate, finish ... degree|course|uni|college|school"]
  pass-exam:
    in: study
    anyone: true
    signs:
      - bomb, scrape, smash, nail, crush, survive, pass*, fail*, ace, flunk, do|did well|ok|okay
      - go well|ok|okay, get through
      - resit~
  interview:
    in: work
    of: interview
    anyone: true
    signs:
      - kill it + interview, interview ... go|went|well, pass|ace|nail|do|did|bomb ... interview
      - next|second|final round
  hear-back:
    in: work
    anyone: true
    signs:
      - they call|ring|email, hear back|from, call|get back, call me, reply, get an interview
      - shortlist*
  get-part:
    in: work general
    of: audition
    anyone: true
    signs: ["the part|lead, be cast, callback, audition"]
  pay-rise:
    in: work money
    of: pay-rise
    anyone: true
    signs: ["a|the|my|pay|that raise|rise, payrise, paid more, salary ... up|increase"]
  bonus:
    in: work money
    of: bonus
    anyone: true
    signs: ["bonus"]
  promotion:
    in: work
    of: promotion
    anyone: true
    signs: ["the next one & promot*, promot*, make partner|manager, move up"]
  probation:
    in: work
    of: probation
    anyone: true
    signs: ["probation*, made permanent, kept on, keep me on"]
  contract:
    in: work
    of: contract
    anyone: true
    signs: ["contract ... renewed|extended, renew|extend ... contract"]
  keep-job:
    in: work
    anyone: true
    signs:
      - on the list, restructur*, affect my, fired, fire|sack me, sacked, laid off, layoff~
      - redundan*, lose|losing|keep ... job, let go, job ... safe|secure|risk, the sack, replaced
  get-job:
    in: work
    of: vacancy
    anyone: true
    signs:
      - <get> the _ _? _? role|job|position, in the running, they ... offer, offer from
      - references, <get>|land|offered the|this|that _? <post>, hire|pick|choose|take|want me
      - hired, an|the offer, offer me, get it $
      - hire me, take me on, shortlist*, in the running
  find-job:
    in: work
    anyone: true
    signs:
      - something come|turn up, land a|an, anything come, anyone bite
      - <get>|find|land ... job|work, employed, work again
  new-job-suits:
    in: work
    of: new-job
    signs: ["like|enjoy|happy|settle|fit|cope|work|go & new job|role|team, new job|role"]
  appreciated:
    in: work
    signs:
      - boss|manager|colleagues|coworkers|they ... like|value|respect|notice|appreciate|rate|happy
      - recogni*, appreciated, valued
      - pleased|happy|impressed|satisfied with me|my, notice ... work, rate me
  deadline:
    in: work
    of: deadline
    anyone: true
    signs:
      - deadline, in|on time, finish, be ready|done|finished, ship|finish|deliver on|in time
  presentation:
    in: work general
    of: presentation
    anyone: true
    signs: ["kill|nail|smash it + presentation|pitch, presentation, pitch, speech, my talk"]
  deal:
    in: work money
    of: deal
    anyone: true
    signs: ["deal, sign, win ... contract|client|tender|bid"]
  clients:
    in: work money
    of: clients
    signs: ["sponsor~, clients, customers, orders, sales"]
  published:
    in: work general money
    of: book
    anyone: true
    signs: ["publish*, an agent, book|novel ... sell|succe*|well"]
  audience:
    in: work general money
    of: channel
    anyone: true
    signs: ["followers, subscribers, viral, famous, channel|podcast|blog ... grow|off|succe*"]
  funding:
    in: work money
    of: grant
    anyone: true
    signs: ["grant, funding, investor~"]
  business:
    in: work money
    of: business
    anyone: true
    signs:
      - take off
      - business|startup|shop|cafe|bakery|salon|company|etsy|restaurant|hustle ... succe*|off|work|survive|profit*|fail|well|grow|money|it|up
  project:
    in: work general
    of: project
    anyone: true
    signs: ["project|launch ... succe*|well|work|fail|approved|ahead"]
  career:
    in: work
    of: career
    anyone: true
    signs:
      - career ... off|improve|succe*|well|anywhere, be successful, make it as, right career|path
  repaid:
    in: money friends family
    of: money-owed
    signs:
      - pay|paying|paid me? back, repay*, money back, owes, see ... money, repay*, what ... owe~
  mortgage:
    in: money home
    of: mortgage
    anyone: true
    signs: ["mortgage + get|approv*|accept*|through|give|offer"]
  loan:
    in: money
    of: loan
    anyone: true
    signs: ["loan|credit + get|approv*|accept*|give"]
    unless: ["get out of ..., pay* ... _"]
  debt-free:
    in: money home
    of: debt
    anyone: true
    signs:
      - out of my overdraft|debt|red, out of debt, debt free, pay|paid|clear ... off|debt~|loan~
  refund:
    in: money journey home
    of: refund
    anyone: true
    signs: ["refund*, rebate, reimburs*, compensation, deposit back, claim, insurance"]
  inheritance:
    in: money family
    of: inheritance
    anyone: true
    signs: ["inherit*"]
  paid:
    in: money work home
    of: payment
    anyone: true
    signs:
      - tenant ... pay, <get>|be paid, pay me
      - payment|money|invoice|transfer ... come|arrive|through|clear
  investment:
    in: money
    of: investment
    anyone: true
    signs: ["invest*, stock~, shares, crypto*, bitcoin"]
  sell-home:
    in: home money
    of: house-sale
    anyone: true
    signs: ["sell|sells|sold|sale|buyer & <home>"]
  offer-accepted:
    in: home money
    anyone: true
    signs:
      - chain hold, exchange, complete, offer ... accepted, accept ... offer
      - get the|this|that _? <home>, go|fall through
  own-home:
    in: home money
    anyone: true
    signs: ["buy|own|afford ... <home>|place, property ladder"]
  keep-home:
    in: home
    of: lease
    anyone: true
    signs: ["rent up, raise the|my|our rent, evict*, kick* ... out, renew*, lose ... <home>"]
  find-home:
    in: home
    anyone: true
    signs: ["find|get ... <home>|place|somewhere"]
  renovation:
    in: home
    of: renovation
    anyone: true
    signs:
      - kitchen|bathroom|roof ... done|ready|finished, renovat*, builder~, extension, finished
      - done
  afford:
    in: money journey
    signs:
      - manage, cope, pay|cover ... rent|bills, afford, enough, make rent, ends meet, run out
      - get by, money last, cover
      - last|cope|manage ... payday, stretch, make ends meet
  save-up:
    in: money
    of: savings
    signs:
      - save, saved, savings, stick to ... budget
  sell-thing:
    in: money
    anyone: true
    signs:
      - sell, sold, buyer, fetch ... price, good|decent|fair price
  rich:
    in: money
    signs:
      - rich, wealthy, millionaire, a fortune, windfall, well off, wealthy, loaded $
  finances:
    in: money
    anyone: true
    signs:
      - spare cash, stop being skint|broke|poor, tight, easier, sorted, improve, better, stable
      - secure, more money, broke, comfortable, ok|okay, pick up, struggl*, free
      - money ... come|coming
      - get ahead, any relief, less tight, ease up|off
  visa:
    in: journey
    of: visa
    anyone: true
    signs: ["visa~, esta"]
  residence:
    in: journey
    anyone: true
    signs: ["green card, residency, permit, citizenship, asylum"]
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
  settle:
    in: journey home
    of: move
    signs:
      - like living, like it there
      - happy|like|settle|fit|love|enjoy|regret & move|moving|moved|new|there|abroad
      - suit me|us, right for me|us, like it there, feel at home
  move-well:
    in: journey home
    of: move
    anyone: true
    signs: ["move|relocation ... go|work|be"]
  move-happens:
    in: journey home
    of: move
    anyone: true
    signs: ["live by|near|at, move, emigrate, relocate, live abroad|in"]
    unless: ["survive ... move, <kin> ... move out"]
  trip-well:
    in: journey
    of: trip
    anyone: true
    signs:
      - enjoyable, be fun|good|worth, drive ... be ok|okay|fine|safe
      - <trip>|flight ... go|be ... well|ok|okay|good|fun|smooth*|fine|success|wrong, enjoy
      - good time
      - hotel|flight|drive|crossing ... decent|good|nice|ok|okay|smooth, through customs
  travel:
    in: journey
    anyone: true
    signs:
      - happening, get one & holiday|vacation, get away, travel, <go> on|to|abroad|away, visit
      - <trip> ... happen|ahead, get to
  visit:
    in: family friends love
    anyone: true
    signs: ["visiting, turn up, show up, come home for, visit, come to|for|over"]
  get-along:
    in: family friends work home
    signs:
      - survive christmas|thanksgiving|dinner, warm to me, stop squabbling|bickering|rowing
      - like me & <relative>, accept me, get along|on, closer, relationship ... improve|better
      - things ... improve|better, stop fighting|arguing
      - back off, start talking|speaking, get on with, be mended|fixed|repaired, ease off
  new-friends:
    in: friends general family
    of: new-friends
    anyone: true
    signs: ["my people|tribe, fit in, make|find|have ... friends"]
  true-friend:
    in: friends
    signs:
      - stab*, betray*, trust, loyal, two timing, two faced, group chat without, gossip*
      - replac* me, fake, talking behind, real|true|good|fake friend~, really my friend
      - like|likes me, care~, talking about me, jealous, behind my back
      - one sided, using me, have my back
  friendship-lasts:
    in: friends parted
    of: friendship
    signs:
      - be friends, we ... ok|okay, friendship ... last|survive|over
      - stay|still|remain ... friends, drift*
      - drifting, stay friends|close, stay in touch
  child-settles:
    in: family study
    anyone: true
    signs:
      - sleep through|thru, settle, settle*
      - be? ok|okay|alright|happy|fine + son|daughter|child|kid~|children|teen*
      - find his|her way|feet
      - tantrum~, grow out of, settle down|in, sleep through
  parcel:
    in: general money journey
    of: parcel
    anyone: true
    signs: ["arrive|come|delivered|turn|show & parcel|package|delivery|order"]
  tickets:
    in: general money journey outside
    anyone: true
    signs: ["get ... tickets"]
  party:
    in: general friends family together
    of: party
    anyone: true
    signs:
      - be a hit|success, party|birthday|christmas|dinner|barbecue|thanksgiving ... go|be
      - reunion|gathering|dinner|weekend ... peaceful|nice|fun|good
  compete:
    in: general work study
    of: competition
    anyone: true
    signs:
      - win|place|finish|qualify|beat & competition|contest|tournament|race|marathon|match|prize|award
      - make the team
  garden:
    in: general home outside
    of: garden
    anyone: true
    signs: ["monstera, monstera, houseplant~, garden, tomato*, plant~, seedling~, roses, orchid"]
  fixed:
    in: general money home
    anyone: true
    signs:
      - <goods> ... survive|last, fixed, repair*, pass ... mot, car ... start|last|survive
      - its|the mot, back to life, last the winter + boiler|car|heating
  lose-weight:
    in: general
    signs: ["lose|losing ... weight|pounds|kilos|kg|stone, get fit|slim, in shape"]
  quit-habit:
    in: general family together
    of: habit
    anyone: true
    signs: ["quit|stop|up smoking|vaping"]
  love-luck:
    in: love
    signs: ["love life, lucky|unlucky|luck in|with love|men|women|dating"]
  pleased:
    anyone: true
    signs:
      - like|love|enjoy|appreciate the|my|her|his|our|their _? _? surprise|present|gift|party|cake|letter|speech|meal|idea
      - be pleased|glad|surprised
      - like|love|enjoy the|my|our|his|her ... ring|present|gift|surprise|chapter|party|cake|idea|watch
  invited:
    in: friends family general work
    signs:
      - invite me, be|get invited, ask me to be, include me, be asked to, be included
  granted:
    anyone: true
    signs:
      - an extension, <get> ... off $, let me go|have|stay|take|work, give me ... off|permission
      - permission, be|get approved|allowed|granted, approve my|the|our, go remote
  case:
    of: court-case
    anyone: true
    signs:
      - custody, go my way & court|hearing|claims|tribunal|judge, judge
      - win & court|case|claims|lawsuit|tribunal|appeal|dispute|suing
      - appeal|case|hearing|claim ... succe*|go|upheld
  learn:
    in: study general
    anyone: true
    signs: ["be fluent, learn, master, get good|better at, get the hang"]
  goes-well:
    anyone: true
    signs:
      - go|goes|went well|ok|okay|smoothly|alright|fine, be a success, turn out well|ok|okay|fine
      - going to work out $, turn out well|ok|okay|fine|alright
      - go smoothly|ok|okay|alright, be a success
  wish:
    in: general
    of: wish
    signs: ["get what i want, wish, dream~ ... true"]
  good-day:
    in: general
    signs:
      - good|nice|lucky|bad day|week|weekend, today|tomorrow ... go|be good|well|ok|okay|better
  good-year:
    in: general
    signs: ["good|better|my|lucky|bad year, year ... be good|better|kind"]
  luck:
    in: general
    signs: ["luck, lucky"]
  right-path:
    in: general work
    signs: ["right path|track|direction|road, find ... purpose|calling|myself|way"]
  changes:
    in: love family
    signs: ["<they> ... change $"]
  happy:
    in: general together
    signs: ["happy with me, happy, happiness"]
  better:
    in: general family work friends
    signs:
      - work out + everything|things|all, come right, sort itself, get|getting better|easier
      - improve, look up, turn around, be ok|okay|alright|fine
      - calm|settle down $, blow over, will it ease|improve, be|get easier, look|pick up $
  good-news:
    in: general
    signs: ["good news"]
  change:
    in: general
    signs:
      - life|anything|things|something ... change, change ... coming|ahead
      - something new ... coming

# Steps that keep or end a bond with a person, on which the cards take no side.
ties:
  go-back:
    signs:
      - take|have|get <them> back, take my _? <partner> back, back together
      - get|go back with|to <them>, go|get back with|to my <partner>, try again + <them>|we
      - let <them> come|move? back, reconcile
  another-chance:
    signs:
      - believe <them>, trust <them>, another|second|more|last chance
      - give <them>|us a chance + again|cheat*|lied, trust ... again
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
    signs: ["stay, leave, i|or go $, end it|things, walk away, keep trying|going, let go"]

steps:
  ask-rise:
    signs: ["ask*|push*|negotiat* ... raise|rise|payrise|money|salary"]
  ask-promotion:
    signs:
      - put my hand up, put myself forward, go for ... lead|manager|head|senior
      - ask*|go|going|apply*|push* for ... promotion
  take-promotion:
    signs: ["take|taking|accept* ... promotion"]
  apply:
    in: work journey general
    signs: ["apply*, reapply, send* ... cv|resume|application, go for the|this|that <post>"]
  take-job:
    in: work money journey
    signs:
      - take ... temp, take|taking|accept* <det> _? _? <post>|offer, accept* it? $
      - say yes + job|offer
  decline-offer:
    in: work
    signs: ["turn down, turn* ... down, declin*|reject* ... offer|job"]
  change-career:
    signs:
      - leave|quit teaching|nursing|law|academia|retail|tech
      - chang*|switch* my? career~|field~|profession|industr*, retrain*, go into _ + career|job
  look-for-job:
    signs:
      - redo|update|rewrite my cv|resume, sign on, look*|search* for ... job|work
      - start looking|applying, chang*|switch* my? job~, find|get a new|another|better|second job
  quit-job:
    in: work money
    signs:
      - jump* ship, pack* in ... job, walk out + job|work, quit* my|this|the _? job
      - quit* + job|boss|work, quit $ & job|boss|work|manager
      - leave|leaving my|this|the _? job|company|firm|role, resign*, hand* in my notice
  stay-job:
    in: work money
    signs: ["stay*|stick|remain at|in|with my|this|the _? job|company|role|firm, keep* my _? job"]
  start-business:
    signs:
      - start*|open*|launch*|set* up? <det> own? _? business|company|shop|cafe|bakery|salon|studio|startup|restaurant|etsy|hustle
  freelance:
    signs: ["go|going freelance|solo|self, freelanc*"]
  talk-boss:
    signs:
      - tell|report* ... hr, complain
      - talk*|speak*|tell* to|with? my|the boss|manager|hr|supervisor, go to hr
      - ask for more|fewer|extra hours|shifts, tell hr, go to hr
  follow-up:
    in: work
    signs: ["follow* up, chase, email*"]
  take-project:
    in: work
    signs: ["take|taking on, take ... project|client"]
  time-off:
    signs:
      - take|taking ... off|sabbatical|leave + day|week|time|sabbatical|month
      - take a break + work|job
  retire:
    signs: ["retire, retiring"]
  back-to-work:
    signs: ["go|going|return* back? to work"]
  study:
    signs:
      - is ... masters|phd|degree|mba worth
      - go|going back? to uni|university|college|school|grad|law|med*
      - do|doing|get|start|pursue a|my masters|phd|degree|mba, enrol*
  take-course:
    signs: ["take|taking|do|doing|sign* up? for? <det> _? course|class|classes|lessons|bootcamp"]
  change-course:
    in: study
    signs:
      - drop further? maths|math|physics|chemistry|french|history|class|module|subject
      - switch* majors, chang*|switch* my? major~|course~|degree|uni*|school~|subject~, transfer*
  drop-out:
    in: study
    signs: ["drop* out, quit*|leave|drop my|the? uni*|college|school|course|degree|phd|class"]
  gap-year:
    signs: ["take|taking a gap, take|taking a year out|off $"]
  resit:
    in: study
    signs: ["resit*, retak*"]
  revise:
    in: study
    signs: ["study|studying|revise|revising"]
  learn:
    signs:
      - start* piano|guitar|spanish|french|lessons|painting|knitting, learn*, take|taking up
      - take up piano|guitar|violin|painting|knitting|pottery|chess
  text-ex:
    in: parted
    signs:
      - text*|messag*|call*|ring|contact*|writ*|dm|email, reach* out, break no contact
      - wish ... birthday
  reply:
    signs: ["reply*, respond*, answer him|her|them|his|the, text* ... back, call* ... back"]
  ask-out:
    signs:
      - ask ... to lunch|tea|cinema|movies|dance, ask* out, ask* ... out
      - ask* ... for|to|on ... coffee|drink~|dinner|date|number|prom
  say-feelings:
    signs:
      - tell* ... ... in love, tell* ... i like|love|fancy, say so & love|like|feelings
      - tell* ... feel|feelings|love|like, confess* my? feelings|love, confess* + crush|love
      - say* i love, admit* ... feelings
  first-move:
    signs:
      - give ... my number, ask for his|her number, ask <them> for his|her number
      - make|making a|the first? move, shoot my shot, approach*, go for it & crush|guy|girl
      - flirt*, kiss*, pursue <them>
  go-date:
    signs:
      - go & asked me & drinks|coffee|dinner|date|out, go & wants to meet, say yes to <them>
      - go|going on ... date, go|going out with, date|dating <them>|this|my|a
      - meet* up? with? <them>, see <them> again, give <them> a chance
  dating-apps:
    signs:
      - redownload*, go speed dating, try speed dating, try a matchmaker
      - give ... dating|tinder|hinge|apps a go|try
      - try|download*|join*|use|get|go back? on? a|the? dating|tinder|hinge|bumble|apps|online
      - start* dating, put myself out
  define-relationship:
    in: love
    signs: ["ask* ... exclusive|official|stand|are, make it official, bring up, have the talk"]
  move-in:
    signs: ["move|moving in"]
  propose:
    in: love
    signs: ["propos*, ask* ... marry, pop the question"]
  marry:
    in: love
    signs: ["marry*, <get> married|engaged, say yes + propos*|marry, elope"]
  introduce:
    signs: ["introduc*, meet* his|her parents|family"]
  block:
    in: love friends
    signs: ["block*, unfollow*, mute, delete his|her number|photos"]
  apologise:
    signs: ["apologi*, say* sorry"]
  make-peace:
    in: family friends
    signs: ["make|making up|peace, patch"]
  text-first:
    signs:
      - slide ... dms, double text, add <them> on, shoot|drop <them> a text|message|line
      - text*|messag*|dm|whatsapp, write|writing to, send* ... text|message, double text
  call:
    signs: ["call|calling|ring|ringing|phone <them>|my|first|the"]
    unless: ["call it|off"]
  get-in-touch:
    signs:
      - look for my birth|old|real, track down, look up my, reach* out, contact*
      - get* in|back touch|in + touch, reconnect*
  talk:
    signs:
      - tell* <them> i want, confront*, mention, raise it, speak up, talk*|speak* to|with
      - have a|the talk|conversation|word, bring it up, clear the air
      - ask <them>|my ... about|why|what|if
  tell-truth:
    signs:
      - tell* my? <them>|<kin> about, come out to, tell* ... truth, come clean, own up, be honest
  ask-help:
    signs: ["ask* ... help"]
  say-no:
    signs: ["say* no to, set ... boundar*"]
  invite:
    signs: ["invit*"]
  visit:
    signs: ["visit*, go|going and? see|visit my, go|going home for"]
  go-party:
    signs:
      - go|going on|to the hen|stag
      - go|going to ... party|wedding|reunion|concert|gig|festival|dinner|birthday|event|prom|drinks|pub
      - go|going out tonight|with|on|this, attend*
  host:
    signs:
      - renew our vows, book* the|a _? room|venue|hall|restaurant|table
      - throw*|host*|have a|the? _? party|christmas|dinner|thanksgiving
  stay-in:
    signs: ["stay* in $, stay* in tonight, stay* at? home"]
  emigrate:
    signs: ["emigrat*, move|moving abroad|overseas|countr*"]
  move-out:
    signs: ["move|moving out, get my own place"]
  move-town:
    signs: ["move|moving back? to|closer|away|cities|across|home|north|south|there, relocat*"]
  move-house:
    in: home journey
    signs: ["move|moving house|flat|apartment~, move $, downsiz*"]
  stay-put:
    in: journey home work
    signs: ["stay* in|at <place>|<name>|my|our|this|the, stay* put"]
  buy-home:
    signs: ["buy*|purchas* <det>? _? _? <home>, make|put ... offer on"]
  sell-home:
    signs: ["sell* <det>? _? <home>, sell up"]
  rent-home:
    signs: ["rent*|take|taking <det> _? <home>|room|place, sign*|renew* ... lease"]
  let-home:
    signs: ["get a lodger, rent* out, let out, get a lodger|roommate|flatmate|tenant"]
  renovate:
    signs:
      - repaint*, knock through, convert* the
      - replace|change|fix|repair the|our|my _? windows|roof|boiler|kitchen|bathroom|carpet~|fence
      - build* a|the _? shed|deck|patio|conservatory|fence|garage, renovat*, redecorat*, remodel*
      - redo* the|my|our, paint* the|my|our, build* ... extension
  book-trip:
    signs:
      - book* the|a|my|our _? ferry|train|cabin|cottage|airbnb|seat~|room, pay extra
      - book* ... <trip>|flight~|ticket~|hotel|it, buy* ... ticket~
      - book it|them + beach|flight~|hotel|<trip>
  go-trip:
    in: journey money
    signs:
      - backpack*, go|going solo|interrailing|away, go|going on ... <trip>
      - take|taking <det> _? <trip>, travel*, go|going|fly|flying to <place>|<name>
      - go|going travel*|backpacking|abroad|camping|skiing
  cancel-trip:
    in: journey
    signs: ["cancel*|postpon* ... <trip>|flight"]
  buy-car:
    signs: ["buy*|get|getting|lease <det> _? _? car|truck|van"]
  buy:
    signs:
      - buy*|get <det> new|cheaper|bigger|better _
      - buy*|order*|get|getting|upgrad*|replac* <det>? _? _? <goods>|ring|watch|bag|guitar|piano|book|game|computer|pc|console
      - buy* it|them|one $ & <goods>|sale|price|expensive|cost~|<currency>|shop, treat myself
      - splurge, splash out
  sell:
    signs: ["sell* <det> _? <goods>|guitar|piano|collection"]
  save:
    in: money
    signs:
      - cancel ... subscription~, make a budget, save|saving, start* saving|budget*, cut back
  pay-off:
    in: money
    signs: ["pay* off|down"]
  borrow:
    signs: ["take|taking|get|getting out? a|the _? loan|mortgage, borrow*"]
  lend:
    signs: ["lend*, loan <them>|my"]
  ask-repay:
    signs: ["ask* ... money back, ask* ... pay me, chase ... money|invoice|payment"]
  raise-prices:
    signs: ["up|raise my _? rate~|price~|fee~, rais*|put* up? my prices|rates, charge more"]
  give-gift:
    signs:
      - chip in, surprise <them>|my, plan* a surprise
      - buy*|get|give|send* ... gift|present|flowers
  get-pet:
    signs: ["get|getting|adopt*|rescue|buy* a|another|the _? <pet>"]
  cut-hair:
    signs:
      - grow* ... beard|hair, shave my beard, cut|cutting|chop*|shave ... hair|head
      - get|getting ... haircut|bangs|fringe|bob|pixie
  dye-hair:
    signs: ["dye it, dye*|colo*|bleach* my hair, go|going blonde|red|brunette|grey"]
  tattoo:
    signs: ["get|getting ... tattoo|piercing|pierced"]
  exercise:
    signs:
      - hit the gym, join* a|the gym, go|going to the? gym, go|going for a run|walk|swim
      - start* running|yoga|swimming|exercising|training, work out, exercise
  compete:
    signs:
      - enter*|run|do|sign* up? for? <det> _? marathon|race|competition|contest|tournament
      - audition*, try out
  join:
    signs: ["join* <det> _? club|choir|team|band|group|society, volunteer*"]
  share-work:
    signs:
      - publish*, submit*, post* my, start* a|my _? blog|podcast|channel|youtube
      - write|writing a|my|the book|novel
  treat:
    signs: ["have|eat|order|get|make|cook|bake ... <food>"]
  rest:
    in: general
    signs:
      - take|have a nap|bath, nap, have an early night, watch* ... film|movie|episode|netflix
  chores:
    in: general home
    signs: ["do the|my laundry|dishes|washing|ironing, clean*|tidy*|declutter*"]
  change-team:
    in: work
    signs:
      - transfer*|move|moving|switch* to? ... team~|department~|office|branch
      - take|accept the|a transfer
  side-job:
    signs:
      - take|get|start|do ... side|weekend|second|extra|evening job|hustle|gig|shifts|work
      - pick up ... shifts|overtime
  hire-help:
    signs:
      - hire|hiring|get|getting|pay|book* for? a|an _? tutor|cleaner|coach|trainer|assistant|accountant|nanny|builder|decorator|plumber|agent|lawyer|solicitor|employee|designer
  skip-event:
    signs:
      - skip*|miss|bail|cancel*|decline|sit on|out? <det> _? party|reunion|wedding|dinner|drinks|event|prom|christmas|plans|date|gym
  clear-out:
    in: parted love home
    signs:
      - delete ... photos|pictures|texts|messages
      - throw*|chuck*|bin|donate|return*|give|send*|get ... his|her|old _? stuff|things|hoodie|gifts|presents|letters|clothes|photos|ring
      - declutter*
      - give back ... hoodie|things|stuff|clothes
  dating-break:
    in: love
    signs:
      - delete|quit|leave|ditch|come off? the|my? dating? apps|tinder|hinge|bumble
      - take ... off|from dating, stop dating $
  change-name:
    signs: ["chang* my _? name|surname, take his|her _? name|surname"]
  close-business:
    in: work money
    signs:
      - close|shut|sell|wind|pull ... business|shop|cafe|company|etsy|startup|salon
      - pull the plug on ... business|shop|startup, wind up|down ... business|shop|company
