# Whether the asker will get into the university, school or course. They may or may not have applied yet, and may be any age.
"yes": "The cards see a place for you where you hope to study."
almost: "A place is within reach, though it may be a close decision."
not-yet: "The cards see no offer of a place just yet."
"no": "This time, your place may be somewhere other than your first choice."
dated: "An offer of a place may come {{ time }}."
early: "A first encouraging sign about your place may come {{ time }}."
undated: "The cards can put no date on an offer of a place."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [others, doubt]
      "yes": "You look set to get in, and to make good use of the place."
      lead: "Your application should look better to them than it does to you."
      where: "You look set to get in, and the cards point to {{ place }}, {{ distance }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your real wish to learn. People who give out places are looking for exactly that, and it tends to show."
      against: "Against you was {{ card.nom }}, the other applicants, whom you imagine as having no weak points. It {{ deed }}, so they need not frighten you. Every one of them is worried about something on the form."
      close: "Your interest should count for more than the weak spot you keep thinking about. Check the dates and requirements once, so that you do not lose your place on a technicality. Then read something about the subject just because you like it."
  failed:
    - helps: [steadiness]
      hinders: [others, means]
      almost: "You have a fair chance of getting in, though it could be from a waiting list or a later round."
      not-yet: "Getting in may take a second attempt, or a longer route."
      "no": "You may not get into your first choice this time, so keep a second one open."
      lead: "Whether you get in looks close, and depends partly on who else applies."
      where: "You may end up at your second choice, and the cards point to {{ place }}, {{ distance }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your wish to learn, which will do you good wherever they have the sense to take you."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the numbers. When more people qualify than there are places, good applicants are turned away, and the line falls somewhere different every year."
      close: "You cannot change the number of places, but you can give yourself more than one way to study. Spend half an hour on your second choice, until you have found something there that you would really look forward to."
    - helps: [support]
      hinders: [doubt, means]
      almost: "You could well get in, if the rest of your application makes up for one weaker part."
      not-yet: "You may need to strengthen one part of your application before you get in."
      "no": "You may not get in as things stand, but there is usually more than one way in."
      lead: "Getting in seems to hang on one requirement, which is worth asking about."
      where: "You may get in by a roundabout route, and the cards point to {{ place }}, {{ distance }}."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for teachers and admissions staff. They know which rules are firm and which can bend, and few applicants ever ask."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the one mark or requirement you are unsure of. That could matter, but guessing how much will get you nowhere."
      close: "A straight answer about getting in will be more use than the worry. Write to the admissions office, and ask how much that point counts and what other routes there are for people who fall just short."
details:
  sorority:
    names:
      the sorority: "sorority, sororities, bid day, rush week & sisters|girls"
      the fraternity: "fraternity, frat, frat, frats"
    "yes": "The cards see a welcome for you at {{ it }}."
    almost: "A place in {{ it }} is within reach, though it may be close."
    not-yet: "The cards see no word from {{ it }} just yet."
    "no": "This time, your place may be somewhere other than {{ it }}."
    note: "Such choices are made on a few short conversations, so they can never be a verdict on you."
    counsel: "Notice whether you feel like yourself among the people at {{ it }}, since you are choosing too."
    avoid: [failed.means, failed.silence, failed.delay, out.warmth, out.steadiness]
    failed:
      others:
        with: openness
        why: "There are more hopefuls than {{ it }} has room for."
        for: "You can get on with many kinds of people, and there is more than one circle on any campus."
        against: "Other people decide this among themselves, in a hurry. Who already knows whom can count for more than anything that you said."
        close: "So keep your mind open about where you belong. Give one other house or society a proper look this week."
      ideal:
        with: clarity
        why: "From outside, {{ it }} can look like the only way to belong."
        for: "You know what you are really after, which is probably a few good friends."
        against: "The ideal is on show during recruitment, all smiles and matching clothes. It tells you little about an ordinary week there, or what it costs."
        close: "So test it against what you want. Ask some members what they like least, and see whether you are still as keen."
      doubt:
        with: warmth
        why: "Being looked over makes it hard to be natural."
        for: "You are at your best when you are interested in the person in front of you."
        against: "Doubt replays every conversation, and marks you down for each. The people you met were very likely doing the same."
        close: "So think about whom you liked, and less about who liked you. Stay in touch with one of them, whatever {{ it }} decides."
  unopened:
    signs: ["scared to open, comes|come out, decision~ ... tonight|today|tomorrow|friday, results on"]
    note: "The answer is written already, so all that is left to choose is who is with you when you read it."
    counsel: "Settle where you will read the decision and whom you will tell first, and leave the next day free of choices."
    avoid: [failed.means, failed.silence, failed.delay, out.support]
  waitlist:
    signs:
      - "waitlist*, wait|waiting|reserve list, deferred"
      - "wait listed, alternate list, on the reserves"
    "yes": "The waiting list looks likely to move in your favour."
    almost: "You have a real chance from the waiting list, though it may come late."
    not-yet: "The waiting list does not look like moving just yet."
    "no": "The cards would not count on the waiting list this time."
    note: "Being on it means that they think you good enough, but everything depends on who drops out."
    counsel: "Tell the office that you are still keen, and ask when the list usually moves."
    avoid: [failed.silence, failed.doubt, failed.means]
    failed:
      others:
        with: openness
        why: "Your place now depends on somebody else giving up theirs."
        for: "You can be ready for either outcome, and find things to like in your second plan."
        against: "Other people's decisions are all that move a waiting list. In some years many drop out and in others hardly any, and nobody knows which this is."
        close: "So stay on the list, and get interested in the alternative. Do one thing this week that treats it as real."
      delay:
        with: clarity
        why: "Waiting lists tend to move late, and then all at once."
        for: "You can work out how long you are able to wait, given your other deadlines."
        against: "The delay leaves you between two futures. It is hard to arrange anything while one call could change it."
        close: "So give the wait an end. Ask when the list closes, and choose the last date on which you could still say yes."
      silence:
        with: warmth
        why: "A place that comes free goes most easily to someone who is sure to take it."
        for: "You really want this, and that is the one new thing that you can offer them."
        against: "Silence from a waiting applicant can look like having gone elsewhere. The office has no way of knowing otherwise."
        close: "So let your keenness show, if their rules allow. Send one short note saying that you would accept, with any good news since you applied."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          "yes": "You have a real chance of getting off the waiting list and into a place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a decision already made in your favour. Nobody is put on a waiting list unless they would be welcome if there were room."
          against: "Against you was {{ card.nom }}, the people holding places that they will not use. It {{ deed }}, so the list looks ready to move. They tend to make up their minds on the last possible day."
          close: "You have done enough to get in, and now only need someone else to change plans. If the rules allow, send a short note saying that you would accept. Keep your other option open, and check your junk folder."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, delay]
          almost: "You could still get off the waiting list, though probably at the last minute."
          not-yet: "The waiting list is unlikely to move until other people's deadlines have passed."
          "no": "Do not count on getting off the waiting list this time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were not turned away, and the only thing missing is a seat."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: it all depends on strangers dropping out. Some years plenty do and some years none, and meanwhile you can neither celebrate nor get over it."
          close: "Being good enough will not make the waiting list move, so give yourself something certain as well. Confirm that you want to stay on it, then secure your next best choice and find one thing there to look forward to."
  clearing:
    signs: ["clearing, second counselling|round, spot round"]
    "yes": "The cards see a place for you in this round."
    almost: "This round should find you a place, if not the first that you try."
    not-yet: "It may take a few more tries to find your place."
    "no": "This round may offer something other than what you had in mind."
    note: "Places come and go by the hour at this stage, so keep your details and a short list to hand."
    counsel: "Rank three courses that you would be glad of, and get any offer from this round confirmed in writing."
    avoid: [failed.delay, failed.silence, out.warmth]
    whole:
      out:
        - helps: [openness, support]
          hinders: [haste, doubt]
          "yes": "You have a good chance of getting a place through clearing."
          lead: "Clearing is likely to be a few frantic hours that end with somebody saying yes."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the fact that they need you too. Universities in clearing have seats to fill, and the person who answers the phone is hoping that you will do."
          against: "Against you was {{ card.nom }}, the panic of having no place settled. But it {{ deed }}. Plenty of students arrive this way, and by the second week nobody knows or cares which they were."
          close: "There should be a place for you, and a steady voice will help you find it. Have your grades, your reference number and two sentences on why you want the course in front of you. Ask for any offer by email."
      failed:
        - helps: [openness, support]
          hinders: [others, haste]
          almost: "Clearing may well find you a place, though perhaps not the first one that you try for."
          not-yet: "Your place may not come in the first rush of clearing, so keep trying."
          "no": "Clearing may not offer just what you had in mind, and it is not your only route."
          lead: "What clearing gives you will depend on how widely you look and how calmly you choose."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are still going after what you want at a stressful time, and that comes across well on a call."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the scramble. Places come and go by the hour, which makes each no feel final and each yes feel as if it must be grabbed, though you would be living with it for years."
          close: "You need a course that you would like, more than you need one by teatime. List five, including some related subjects, and ask how long any offer will be held. Talk to a teacher about applying next year too."
  again:
    signs: ["second|third|fourth try|time|cycle|attempt, rejected last, reappl*"]
    note: "Many who get in were turned down before, and coming back shows that you mean it."
    counsel: "Put into two sentences what has changed since your last application, and have them ready whenever you are asked."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, doubt]
          "yes": "This looks like your year, with a better chance of getting in than you had last time."
          lead: "Applying again looks likely to pay off, because this time you know what the place takes."
          for: "{{ card.nom }}, which {{ deed }}, is your advantage. You have been through the whole process before, while many of the others are meeting it for the first time. Coming back also shows that you mean it."
          against: "Against you was {{ card.nom }}, the memory of opening last time's result. It {{ deed }}, and that old no has less to do with this round than it feels."
          close: "You are a stronger applicant than the one who missed out. Write down three things you can do now that you could not then, and keep them handy for any test, interview or bad night before the decision."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "You could well get in this time, though it may be through a waiting list or a later round."
          not-yet: "It is too early to call this your year, even with a stronger application than last time."
          "no": "A place looks hard to get again this year, so keep another way in open."
          lead: "This attempt looks closer than the last, with a lot depending on who else applies."
          for: "For you is {{ card.nom }}, which {{ deed }}. You took a no and came back, so you know both the process and how much you want this."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. There are more good applicants than places, and a new crowd arrives every year. You can improve a great deal and still be within a few marks of the line."
          close: "After trying again, you deserve to have more than one result to hope for. Ask an admissions office what other routes lead to the same qualification, and note their closing dates while you wait."
  grades:
    signs:
      - "with a <number>, mocks, need aaa|aab|abb, the points, gpa, my grades"
      - "atar, my highers, predicted grades, ucas points, sat|act|lsat|mcat|gre|gmat|ucat score, missed my offer|grades, low|bad grades, my marks, my rank, jee|neet rank, a grade short, one grade off"
    note: "Marks are only part of what is read, and a near miss is always worth a call to the admissions office."
    counsel: "Ask admissions what marks last year's students really came in with, and what else they take into account."
    avoid: [failed.means, failed.delay, out.steadiness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, past]
          "yes": "The cards see you getting in, even with the grades you are worried about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything about you that is not a number. Admissions staff also look at which way your marks are heading, and why you want the course."
          against: "Against you was {{ card.nom }}, the figure that you have been carrying about as though it were your name. But it {{ deed }}. Every intake includes people who were sure that theirs was too low."
          close: "Your grades are one part of the case, and you can still strengthen the rest. Ask the admissions office what they weigh most, and put your effort there."
      failed:
        - helps: [steadiness, clarity]
          hinders: [past, others]
          almost: "You may well get in with those grades, though it could take a waiting list or an extra step."
          not-yet: "You may need to lift your grades before this course says yes."
          "no": "Do not count on your first choice with these grades, but there are other ways to the same subject."
          for: "{{ card.nom }}, which {{ deed }}, is your realism. You are looking at the gap while there is still something to be done about it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the cut-off. When a course has plenty of applicants, marks are the quickest way to shorten the pile, however little they say about you."
          close: "Keep your first choice, and put a safer one beside it. Find out what grades last year's students really got in with, and which single result you could most easily raise."
  background:
    signs: ["from my school, state school, first in my family, pipe dream, good enough for med*|oxford|cambridge, people like me"]
    note: "Plenty of those who are there now were sure that it was not for people like them."
    counsel: "Ask whether there is an access scheme or a student you could talk to, and leave the judging to the selectors."
  portfolio:
    signs: ["portfolio, audition, showreel"]
    note: "Selectors look for how you think as much as for polish, so the rough work counts too."
    counsel: "Show your work to one tutor who will be frank, and open with the piece that is most your own."
    avoid: [failed.means, failed.delay]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, ideal]
          "yes": "Your portfolio looks strong enough to get you a place."
          lead: "Your portfolio should stand out for the work in it that only you would have made."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It points to a way of seeing that is your own. Tutors go through a great deal of competent work, and wake up when they meet a person in it."
          against: "Against you was {{ card.nom }}. You have looked at these pieces so long that you can see only the faults. It {{ deed }}, and the selectors will come to them fresh."
          close: "They are choosing somebody to teach, so your ideas should count for more than any rough edges. Take the piece you care about most, and practise saying in a minute how it began and what went wrong on the way."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, ideal]
          almost: "Your portfolio should put you in the running, though it may be a close thing."
          not-yet: "Your portfolio may need another round of work before it wins you a place."
          "no": "This portfolio may not get you in this time, which is no verdict on your talent."
          lead: "Your portfolio's chances depend on how quickly a stranger can see your thinking in it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a body of work, which is more than most people who dream of this ever make. Whatever you do next starts from there."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the height of the pile. Each portfolio gets a few minutes, and taste comes into it. Careful, finished work can slip past if it hides how you got there."
          close: "Find out what your work says when you are not there to explain it. Give a tutor five minutes with the portfolio, and ask what stuck. Use that for any interview or further application, and keep a second school in mind."
  mature:
    signs: ["mature student, at 3*|4*|5*, at <number> i, my age, too old"]
    note: "Tutors tend to like older students, who know exactly why they have come."
    counsel: "Ask admissions how they count work and life experience, and whether you could speak to another older student."
  exchange:
    signs:
      - "exchange, study|year|semester abroad, erasmus"
      - "term abroad, studying abroad, year in japan|spain|france|germany|italy"
    "yes": "The cards see you getting your place abroad."
    almost: "A place abroad is within reach, though it may be close."
    not-yet: "The cards see no word on your place abroad just yet."
    "no": "This time, a place abroad may be somewhere other than your first choice."
    note: "People often drop out of these schemes late, so stay in touch with the office whatever you hear."
    counsel: "Tell the exchange office which other destinations or terms you would accept, and check your passport meanwhile."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, doubt]
          "yes": "The cards see you being picked for the exchange, and getting your time abroad."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real curiosity about the place. The people choosing want someone who will join in, try the food and not lose their passport."
          against: "Against you was {{ card.nom }}, the other applicants, who all seem more confident than you. But it {{ deed }}. A good many will think again when the forms and the dates get real."
          close: "Being keen and reliable should take you a long way towards a place abroad. Hand in everything early, and check now that your passport will still be valid."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "You may well get a place abroad, though perhaps from the reserve list or at your second choice."
          not-yet: "Your turn to go abroad may come with a later exchange than this one."
          "no": "Do not count on being picked for this exchange, as there may be too few places."
          for: "{{ card.nom }}, which {{ deed }}, is your readiness to go somewhere new. That will get you abroad one way or another, as it does not wear off."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the numbers. There are only so many beds at the other end, and the choice can turn on things as dull as timetables."
          close: "Make yourself the first person they think of if somebody drops out. Tell the organiser that you would take a late place, and ask what other trips there are."
  place:
    names:
      Oxford: "oxford"
      Cambridge: "cambridge"
      Durham: "durham"
      UCLA: "ucla"
      NYU: "nyu"
      Harvard: "harvard"
      Stanford: "stanford"
      Yale: "yale"
      MIT: "mit"
      Berkeley: "berkeley"
      McGill: "mcgill"
      UCL: "ucl"
      LSE: "lse"
      Edinburgh: "edinburgh"
      Delft: "delft"
      AIIMS: "aiims"
      IIT: "iit"
      medical school: "med|medical school, medicine, med school"
      law school: "law school"
      vet school: "vet school"
      art school: "art school"
      drama school: "drama school"
      the grammar school: "grammar"
      the academy: "academy"
      graduate school: "grad school, grad school"
      Glasgow: "glasgow"
      Manchester: "manchester"
      Bristol: "bristol"
      Leeds: "leeds"
      Warwick: "warwick"
      Exeter: "exeter"
      St Andrews: "st andrews"
      Imperial: "imperial"
      Nottingham: "nottingham"
      Sheffield: "sheffield"
      Birmingham: "birmingham"
      Cardiff: "cardiff"
      Newcastle: "newcastle"
      Liverpool: "liverpool"
      Trinity: "trinity"
      Princeton: "princeton"
      Columbia: "columbia"
      Cornell: "cornell"
      Duke: "into|to|at duke"
      Brown: "into|to|at brown"
      Dartmouth: "dartmouth"
      Northwestern: "northwestern"
      Georgetown: "georgetown"
      USC: "usc"
      Caltech: "caltech"
      Georgia Tech: "georgia tech"
      Michigan: "umich, into michigan"
      Penn State: "penn state"
      UPenn: "upenn"
      Howard: "into|at howard"
      Juilliard: "juilliard, julliard"
      Berklee: "berklee"
      RADA: "rada"
      UBC: "ubc"
      Waterloo: "waterloo"
      the University of Toronto: "university of toronto, uoft, u of t"
      an NIT: "an nit, into nit"
      an IIM: "iim"
      the conservatoire: "conservatoire"
      the conservatory: "conservatory"
      dental school: "dental school"
      film school: "film school"
      nursing school: "nursing school"
      business school: "business school"
      culinary school: "culinary school"
      music school: "music school"
      pharmacy school: "pharmacy school"
      flight school: "flight school"
      the police cadets: "police cadets"
      Sandhurst: "sandhurst"
      West Point: "west point"
      sixth form: "into sixth form"
      your first choice: "first|top choice"
      your dream school: "dream school|uni|college"
    "yes": "The cards see a place for you at {{ it }}."
    almost: "A place at {{ it }} is within reach, though it may be a close decision."
    not-yet: "The cards see no offer from {{ it }} just yet."
    "no": "This time, your place may be somewhere other than {{ it }}."
    note: "Places are so sought after that the decision is never a full measure of the applicant."
    counsel: "Write down what draws you to {{ it }} apart from the name, and find one other place that offers it too."
    failed:
      others:
        with: steadiness
        why: "There are far more able applicants for {{ it }} than there are places."
        for: "The work that you have done so far is yours to keep, and will count wherever you study."
        against: "Other candidates are the one thing that you cannot prepare for. Near the line, the choice is between people who would all do well."
        close: "So keep your own work going, whatever {{ it }} decides. Give a second choice enough attention that you would be pleased to hear from it."
      ideal:
        with: clarity
        why: "It is easy to let {{ it }} stand for the whole of your future."
        for: "You can say what you want to learn, and that is larger than any one offer."
        against: "The dream version has no bad days in it. Beside that, a good offer of another kind could feel like a consolation prize."
        close: "So separate the aim from the address. List what you hope to be doing in ten years, and find one person who got there without {{ it }}."
      doubt:
        with: support
        why: "Nobody can judge their own chances of getting into {{ it }}."
        for: "You have a teacher or adviser who has seen other applicants, and knows how you compare."
        against: "Doubt feeds on other people's scores and stories, especially online. Only the dazzling ones get posted."
        close: "So ask the person who knows your work. Find out what they think is strongest in your case for {{ it }}, and stay off the forums."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "The cards think you will get into {{ it }}, and that you will belong there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real appetite for learning. The people who choose see a great many polished applicants, and they brighten at one who is actually interested."
          against: "Against you was {{ card.nom }}, the feeling that {{ it }} is for cleverer people. But it {{ deed }}. Most of the students there once thought the same."
          close: "Your enthusiasm is a better guide to your chances than your nerves are. Practise saying, in two plain sentences, what you most want to learn at {{ it }}. It will be useful if you are asked, and steady you while you wait."
      failed:
        - helps: [steadiness]
          hinders: [others, ideal]
          almost: "You have a real chance of getting into {{ it }}, but it will be close."
          not-yet: "Getting into {{ it }} may take you more than one attempt."
          "no": "You may not get into {{ it }} this time, and that is no measure of your ability."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the work it has taken even to think of applying. That will go with you wherever you study."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the sheer number of applicants. Many who would have done very well are turned down, often over tiny differences."
          close: "You have worked too hard to pin everything on one place. Write down what you most want from {{ it }}, apart from the name, and find somewhere else that offers it. The wait is easier with a second choice that you like."
  course:
    names:
      nursing course: "nursing"
      midwifery course: "midwifery"
      MBA: "mba"
      PhD programme: "phd"
      "master's course": "masters"
      honours programme: "honors, honours"
      welding course: "welding"
      teaching course: "pgce, teaching"
      paramedic course: "paramedic science, paramedic course|program*"
      vet science course: "vet science, veterinary science"
      physiotherapy course: "physiotherapy, physio course|degree"
      psychology course: "psychology"
      engineering course: "engineering"
      computer science course: "computer science, comp sci"
      architecture course: "architecture"
      dentistry course: "dentistry"
      social work course: "social work"
      access course: "access course"
      foundation course: "foundation course|year"
      acting course: "acting course|program*"
      counselling course: "counselling|counseling course|program*"
      plumbing course: "plumbing course"
      hairdressing course: "hairdressing course"
      journalism course: "journalism"
      dental hygiene programme: "dental hygiene"
      radiography course: "radiography"
      PGCE: "pgce"
      MFA programme: "mfa"
      IB programme: "ib program*"
      bootcamp: "bootcamp, boot camp"
    "yes": "The cards see a place for you on the {{ it }}."
    almost: "A place on the {{ it }} is within reach, though it may be close."
    not-yet: "The cards see no offer for the {{ it }} just yet."
    "no": "This time, the way onto the {{ it }} may be less direct than you hoped."
    note: "Such courses usually have more than one way in, and the admissions staff will tell you if you ask."
    counsel: "Ask what successful applicants to {{ it }} have in common, and when the next intake is."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "The cards see you getting into the {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing why you want it. People who choose students are looking for those who will still be there in the hard second term, and a real reason is the best sign of that."
          against: "Against you was {{ card.nom }}, the other applicants, who in your imagination all have perfect marks. But it {{ deed }}. The actual ones have gaps and wobbles of their own."
          close: "You only have to be right for the {{ it }}, and you need not be the best who ever applied. Check that you have every date and document in hand, and keep an eye on your junk folder."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "You may well get into the {{ it }}, though perhaps by way of a waiting list or a condition."
          not-yet: "Your place on the {{ it }} may come with a later intake than this one."
          "no": "Do not count on getting into the {{ it }} this round, but there may be another way in."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your sense of direction. You know what you want to learn, and that will last longer than one round of admissions."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the number of places. The line gets drawn where the chairs run out, and very able people end up on both sides of it."
          close: "If you want the {{ it }} this much, give yourself more than one route to it. Ask the admissions office about later intakes and other ways to qualify, so that you have a second plan ready."
  interview:
    signs: ["interview"]
    note: "Interviewers expect nerves, and remember interest for longer than polish."
    counsel: "Talk about your subject aloud with someone who will ask “Why?”, since that is most of what an interview is."
    avoid: [failed.means]
  med-school:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "You have a real chance of getting your place, and of wearing the white coat one day."
          lead: "The way into medicine looks long and crowded, and you look able to go the distance."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for stamina. The training wants people who can learn a great deal, steadily, and still be kind when tired. That matters more than being a genius."
          against: "Against you was {{ card.nom }}, the other applicants, who all seem to have been dissecting things since they were four. But it {{ deed }}. Nearly everyone who gets in was sure that they were the weak one."
          close: "You do not have to feel good enough, only to keep meeting the next requirement. Check how each school weighs grades, tests and interviews, and aim where your strongest part counts most."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "You could get your place in medicine, though it may come from a waiting list or a second choice."
          not-yet: "Your place in medicine may take another round of applying, as it does for many who qualify."
          "no": "You may not get an offer this time, and that would not mean that you are not good enough."
          lead: "Getting into medicine will depend on the numbers that year as much as on you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want this enough to attempt one of the hardest doors there is, and that wish will last more than one year."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too few places. Schools turn away roomfuls of people who would have been excellent, over a point or two, and the letter does not say how close it was."
          close: "Your determination will be safer with a plan that allows for a second try. Put your effort into the weakest part of the application, and decide now how you would use a spare year."
  with-friend:
    whole:
      out:
        - helps: [support, warmth]
          hinders: [doubt, others]
          "yes": "You and {% if known %}{{ person.nom }}{% else %}your friend{% endif %} have a good chance of ending up at the same place together."
          lead: "It looks like places for both you and {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, though the news may not come on the same day."
          for: "For you is {{ card.nom }}, which {{ deed }}: having someone to go through it with. Two people with the same aim remind each other of dates, and take turns at being the calm one."
          against: "Against you was {{ card.nom }}, the fear that only one of you will get in. But it {{ deed }}, and that worry should pass. There is a whole year group to fill, and you are hardly competing for the same chair."
          close: "You can help each other in without spoiling anybody's chances. Go over the dates and requirements with {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, and agree that whoever hears first is allowed to be pleased."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, ideal]
          almost: "You and {% if known %}{{ person.nom }}{% else %}your friend{% endif %} may well both get in, though one of you could have a longer wait."
          not-yet: "It is too soon to plan on going to the same place as {% if known %}{{ person.obj }}{% else %}your friend{% endif %}."
          "no": "Do not count on getting in together with {% if known %}{{ person.obj }}{% else %}your friend{% endif %}, though you can stay close either way."
          lead: "You and {% if known %}{{ person.nom }}{% else %}your friend{% endif %} will be considered separately, so the answers could differ without either of you failing."
          for: "On your side is {{ card.nom }}, which {{ deed }}: a bond strong enough to plan your education around. It would not be undone by a different timetable."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Places are handed out one name at a time, by people who have no idea that you come as a set. You need two decisions to go right, and neither is yours to make."
          close: "Staying close is up to you, even if the admissions are not. Agree with {% if known %}{{ person.obj }}{% else %}your friend{% endif %} now on how you would keep seeing each other from different places, and make sure that you have a second choice you like."
  allocation:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, means]
          "yes": "You have a good chance of getting the placement you put first."
          lead: "The allocation looks kind to you, with a placement at or very near the top of your list."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a clear preference, and the people who allocate would rather send someone who wants to be there. It saves them a lot of emails."
          against: "Against you was {{ card.nom }}, everyone else's list, which you imagine to be a copy of yours. It {{ deed }}, so fewer of them may be after your spot than you fear."
          close: "You have little to do now but be ready for good news. Check that your first choice is recorded correctly, and note two things you most want to learn on that placement."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "You may well get a placement high on your list, if not the very first."
          not-yet: "The placement you want may come in a later round or through a swap."
          "no": "Do not count on your first-choice placement, as there may be more takers than spots."
          lead: "Your placement is likely to be decided by the numbers more than by anything about you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You will be training somewhere, and you know what interests you, which makes any placement more useful."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too many people wanting the same few spots. Somebody with a spreadsheet has to fill the unpopular ones too, and cannot see how carefully you thought about your ranking."
          close: "One allocation will not decide where you end up working. Find out now how swaps and appeals are handled, and ask someone who got their third choice what turned out to be good about it."
out:
  warmth:
    with: others
    why: "Your interest in the subject is what sets your application apart."
    for: "You care about what you want to study, and people who teach it can recognise that at a glance."
    against: "The competition is looking less daunting than rumour made it."
    close: "A student who really wants to be there is easy to pick out. Look at the first term's topics, and dip into the one that attracts you most."
  steadiness:
    with: doubt
    why: "Your best argument is the work that you have already done."
    for: "You have kept up your effort over time, and that tells a school more about you than one brilliant day."
    against: "Any doubt about whether you belong there is fading. Most of those who get in have felt it too."
    close: "When you wonder whether you are good enough, look at your record. Gather your results and certificates in one folder, ready for when they are asked for."
  support:
    with: means
    why: "You have good help with getting in."
    for: "There are people glad to write a reference, read a form or explain how things are done, and each of them improves your chances."
    against: "The practical side is becoming manageable, as the requirements and costs get clearer."
    close: "So let those people help with the details that remain. Ask one of them to go through the terms of any offer with you before you reply."
failed:
  others:
    with: openness
    why: "Much depends on who else happens to apply this year."
    for: "You are curious and ready to learn, and you could do well in more than one place."
    against: "When there are more good applicants than seats, some very able people miss out. No effort of yours can change how many apply."
    close: "So stay open to a second choice, in case the first is full. Look into one other course, until you find something there that you would be sorry to miss."
  ideal:
    with: clarity
    why: "It is easy to feel that your whole future depends on one institution."
    for: "You know what you want to learn and why, and admissions tutors value that above devotion to their name."
    against: "The prospectus shows a place where it never rains and everyone is your friend. With that picture in mind, any other outcome looks like a lesser life."
    close: "What you want to learn can be taught in more than one place. Write down three things that you need from a course, and see who offers them."
  means:
    with: steadiness
    why: "Getting in is partly a matter of forms, fees and closing dates."
    for: "You can work patiently through a dull list, and admission asks for that before it asks for talent."
    against: "A certificate that has not arrived or a reference left unsent can stall a strong application. The office will not always tell you that something is missing."
    close: "So give the paperwork the same patience that you would give your studies. Make a checklist of what they require, and confirm each item against their own records."
  doubt:
    with: support
    why: "It is easy to rule yourself out before anyone else has."
    for: "You have someone on your side who has seen you learn, and who knows how you compare with other students."
    against: "It is easy to doubt yourself and imagine that every other applicant is brilliant. Then you undersell yourself, and take every quiet week for a refusal."
    close: "That person's opinion of you is a better guide than your doubts. Ask what they consider your strongest point, and write it down in their words."
  delay:
    with: steadiness
    why: "Admissions take their time, however much you need to know."
    for: "You can keep studying without knowing the outcome, and that will be useful wherever you end up."
    against: "The wait can be long, since places are settled in rounds and some only when others decline theirs. Meanwhile it is easy to let your present work slide."
    close: "So keep to your own routine while they decide. Put the official dates in your diary, and give the days between to something that you are learning."
  silence:
    with: warmth
    why: "Those who choose the students need to hear why this course matters to you."
    for: "You have a real feeling for what you want to study, and teachers long for a student like that."
    against: "The real reason for applying can easily go unsaid, because it seems too simple. The usual phrases take its place, and nobody remembers those."
    close: "Give them the real reason, and they will see that you care. Write three sentences on how your interest began, and keep them for any form or interview to come."
