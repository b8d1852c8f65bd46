# Whether things will get better or be all right. Nothing is known of the trouble, and it may be a heavy one.
"yes": "Things look set to get better for you."
almost: "Things should get better, though some days will still be hard."
not-yet: "Things need a little longer before they start to feel better."
"no": "The cards show no quick change, but nothing to say that it will always be this hard."
dated: "Things should begin to feel easier {{ time }}."
early: "The first small relief may come {{ time }}."
undated: "No date shows yet for life getting easier."
open:
  why:
    out: "Troubles come in clusters through no fault of yours, and this one looks to be thinning."
    failed: "A hard stretch is no judgement on you, and it need not have a reason."
  what-ahead:
    out: "What comes next looks gentler than what you have had."
    failed: "What comes next looks like a slow easing, more than a sudden change."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [strain]
      "yes": "Things are going to get easier, and they may already be starting to."
      lead: "Easier days are coming, and they will begin with small things going right."
      dated: "Things should start to get easier {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you have kept going. That takes strength, even when it only feels like getting up again."
      against: "Against you was {{ card.nom }}, the weight you have been carrying. But it {{ deed }}, so the load is beginning to lift. Relief often starts before you notice, with a better night or an unexpected laugh."
      close: "You have got this far on the hard days, and the next ones should ask less of you. Do one thing today that has done you good before, and tell somebody you trust how it has been."
  failed:
    - helps: [support]
      hinders: [strain, silence]
      almost: "Things should get better, and sooner if you are not managing them alone."
      not-yet: "Things may stay hard a little longer, but they will not always be like this."
      "no": "Things may not get easier straight away, but you do not have to get through this alone."
      lead: "The next stretch looks like one to get through with help, a day at a time."
      dated: "Things could start to get easier {{ time }}, especially with some help."
      undated: "There is no date for things getting easier, but you could share some of the weight today."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It points to somebody who would want to know how you are. People are often more willing to help than they look."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sheer tiredness. When you are worn out it is hard to imagine feeling different, and hard even to explain, so you say that you are fine."
      close: "Telling somebody can make the days easier before anything else has changed. You need only say, “I'm having a hard time.” Start with a friend, or with a doctor or a helpline if it feels too heavy for that."
    - helps: [steadiness]
      hinders: [delay]
      almost: "Things should get easier, though there will be some hard days among the better ones."
      not-yet: "Things will take a while longer to get easier, and it will happen a little at a time."
      "no": "Things may not get easier soon, but you are not stuck here for good."
      lead: "Things look likely to improve slowly, in ways you will see best looking back."
      dated: "You should notice things getting easier {{ time }}."
      undated: "There is no single date, because things look likely to ease a little at a time."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for hope. You are still asking what comes next, so some part of you expects better."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how long this is taking. Hard times seldom end on a particular morning, and one bad day can make it seem that you have got nowhere."
      close: "While things are slow to improve, it is enough to look forward to tomorrow. Plan one pleasant thing for it, such as a walk or a call to somebody kind. If the bad days keep coming, tell that person so."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "This is too serious to leave to the cards, or to time."
    note: "Being hurt or frightened is not your fault, and help exists. Tell someone you trust, or an abuse helpline."
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "Things can get better, and you should not have to wait for that alone."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  worst-over:
    signs: ["worst behind me|us, worst over, over|past|through the worst"]
    "yes": "The cards think that the worst is behind you."
    almost: "The worst looks nearly over, though there may be a hard day or two left."
    not-yet: "There may be a little further to go, but this will not last for ever."
    "no": "The cards cannot promise that it is over, but they see nothing to say that it will last."
    note: "A turning point is seldom noticed on the day, and usually shows only when you look back."
    counsel: "Tell someone you trust how things have been, and see a doctor if the weight is not lifting."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "The worst does look to be behind you, even if you hardly dare say so yet."
          lead: "You seem to be past the hardest part, and at the slow beginning of better days."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the endurance that got you through the worst days, and it can now be spared for more ordinary ones."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the habit of bracing for the next blow. It outlasts the trouble for a while, as you might keep your hood up after the rain has stopped."
          close: "You can have turned the corner and still have a bad day now and then. Write down one thing that is easier than it was at the lowest point, and keep it to read on that day."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          almost: "The worst is probably over, though there may be a few hard days still to come."
          not-yet: "It is too soon to be sure that the worst is over, but this hard time can ease."
          "no": "The cards cannot promise that the hard part is finished, but nothing here says that worse is coming."
          lead: "Getting past the worst may be gradual, with better and harder days mixed together."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have come through every day of this so far, and you are still looking for the way up."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how much it has taken out of you. When you are this tired, any setback feels like being sent back to the start, even when it is only a bad afternoon."
          close: "You do not need to know that the worst is over before you get some rest and help. Tell someone you trust which part is still hardest, and let them take one chore off your hands."
  next-decade:
    names:
      thirties: "my thirties|30s be"
      forties: "my forties|40s be"
      fifties: "my fifties|50s be"
      twenties: "my twenties, my 20s"
      sixties: "my sixties, my 60s"
      seventies: "my seventies, my 70s"
      eighties: "my eighties, my 80s"
    "yes": "Your {{ it }} look set to be better."
    almost: "Your {{ it }} should be better, a little at a time."
    not-yet: "Your {{ it }} may start slowly, but there is plenty of time in them."
    "no": "Your {{ it }} will not change things by themselves, but nothing about them is fixed."
    note: "Years that look empty have usually taught you what you do not want, and that is a start."
    counsel: "Choose one thing that you would like to have done in your {{ it }}, and take a small step towards it this month."
  therapy:
    signs: ["started|starting|begun therapy|counselling|counseling, therapy|counselling|counseling ... help"]
    "yes": "The cards think well of your talking to someone."
    almost: "It should help, though some sessions will be hard work."
    not-yet: "It will probably take more than a few sessions to feel the good of it."
    "no": "The cards show no quick change, but that is no reason to stop going."
    note: "The early weeks can stir things up before they settle them, and that is worth saying in the room."
    counsel: "Tell your therapist what feeling better would look like for you, and agree when you will take stock together."
    avoid: [failed.silence, failed.strain, failed.haste]
  fun-again:
    signs: ["get|be fun again, good times start|come|begin, good things coming"]
    note: "Enjoyment tends to come back in odd half-hours first, well before life as a whole feels different."
    counsel: "Put one thing in this week's diary purely because it used to be fun, and take someone along."
    avoid: [failed.haste, failed.doubt]
  grief:
    signs: ["died, passed away, funeral, grief, griev*, lost my mum|mom|dad|husband|wife|mother|father"]
    note: "Grief does not so much end as make room, slowly, for other things beside it."
    counsel: "Spend an hour with someone who knew them too, and talk about them as much or as little as you like."
    avoid: [failed.past, failed.doubt, out.clarity]
  pile-up:
    signs: ["one thing after, same month|week, all at once, everything is|going a? mess|wrong"]
    note: "Any one of those things would be manageable alone, and it is no weakness to be tired by all of them."
    counsel: "List everything that has landed on you, pick the one that cannot wait, and hand one other to somebody else."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "This run of one thing after another looks set to ease, and you should get room to breathe."
          lead: "The troubles are likely to clear one at a time, and each that goes will make the rest lighter."
          dated: "This run of troubles should be easing {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept dealing with things, with no time to recover in between. It may not feel like coping, but this is what coping looks like."
          against: "Against you was {{ card.nom }}, the tiredness that has you braced for the next blow. But it {{ deed }}. Troubles do sometimes arrive in a heap, and it does not mean that you have been singled out or that more are due."
          close: "You do not have to fix the whole pile in order to feel better. Write it all down, choose the one thing that cannot wait, and let somebody who has offered to help take another."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, delay]
          almost: "Things should get better, though so many troubles will take a while to clear."
          not-yet: "It may be a little longer before life eases up, so save your strength where you can."
          "no": "So many troubles are unlikely to lift all at once, but they will not all stay either."
          lead: "With so much going wrong together, relief is likeliest to start with sharing some of it."
          dated: "It may come slowly, but life could be feeling easier {{ time }}."
          undated: "There is no date yet for all this to ease, and getting some help with it comes first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for help that you may not have asked for yet. People often know about one of your troubles and have no idea of the total."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the weight of everything together. Each blow has landed before you were up from the last, and it is no weakness if a lost key can now make you cry."
          close: "This is too much for one person, so let someone hear the whole list. Tell a friend, or a doctor if it is wearing you down, and let today's job be only the next thing."
  divorce:
    signs: ["divorce~, separat*, break up, breakup, broke up, dumped, left me"]
    "yes": "The cards see a good life for you on the far side of this break-up."
    almost: "Life after the break-up should get better, though some days will still be hard."
    not-yet: "It is early yet, and life after a break-up takes time to fill out."
    "no": "The cards show no quick recovery, but a break-up is not the end of your story."
    note: "The ending takes up the whole view for a while, and then gradually becomes one part of it."
    counsel: "Pick the hour of the week when being on your own is hardest, and arrange some regular company for it."
    avoid: [out.clarity]
  job:
    signs: ["redundan*, laid off, lost my job, fired, sacked"]
    note: "Losing a job need not be a blessing for something good to come after it."
    counsel: "Check what you are owed from the job, and then tell three people what kind of work you would like next."
    avoid: [failed.past]
  failed-exam:
    signs: ["failed & module|exam~|test|class|course|year"]
    note: "One failure looms very large at first, and is rarely asked about a few years on."
    counsel: "Ask a tutor this week how the resit works, since they have had that conversation many times and will not be shocked."
    avoid: [failed.past, failed.delay, failed.strain, out.steadiness]
  old-home:
    signs: ["grew up in, childhood home, family home"]
    note: "It is a real loss, even when nobody else treats it as one, and the memories move with you."
    counsel: "Go round the house once more with a camera, and choose one small thing from it to keep."
    avoid: [failed.past, failed.haste, failed.doubt, out.clarity, out.steadiness]
  behind:
    signs: ["behind, everyone|everybody else|from, buying houses"]
    note: "Other people look surer than they are, and most are making it up as they go too."
    counsel: "Take a week off from other people's news, and pick one next step that you would want if nobody were watching."
    avoid: [failed.strain, failed.past]
    unless: ["behind me|us"]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, others]
          "yes": "You are not too far behind, and life should come together for you in its own order."
          lead: "You feel behind because you see other people's milestones and very little of their muddle."
          dated: "You should start to feel less behind, and more at home in your own life, {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for progress that nobody throws a party for, such as learning what suits you and what you can cope with."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the timetable everyone else seems to be keeping. It is losing its grip. You have been adding up one person's job and another's home, and racing somebody who does not exist."
          close: "You do not need to catch up with everybody to have a life you like. Choose one thing you would want even if nobody your age had it, and give it an hour this weekend."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, ideal]
          almost: "Things should work out for you, though later and in a different order than for the people around you."
          not-yet: "You may feel behind for a while yet, but you have not missed your turn."
          "no": "You may not catch up by copying everyone else's route, but there is still time for your own."
          lead: "Feeling behind comes partly from knowing all your own doubts and only other people's news."
          dated: "The feeling of being left behind should begin to lift {{ time }}."
          undated: "There is no date yet for feeling caught up; first you need a goal that is your own."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Much of your life is still undecided, which is uncomfortable, but it does leave you room to choose."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: comparison. People announce the engagement and the new keys, and keep quiet about lying awake. You end up feeling like the only one who is guessing."
          close: "It is hard to find your own way while watching everyone ahead of you. Ask a friend who seems settled what they still have not worked out. Then pick one step for this month that matters to you."
  myself:
    signs:
      - "like myself, my spark, old self, like me again"
      - "myself again, feel normal again, my mojo, my sparkle, the old me, who i used to be, feel human again, lost myself, back to myself, recognise|recognize myself"
    "yes": "The cards see you feeling like yourself again."
    almost: "You should feel like yourself again, in glimpses at first."
    not-yet: "It may take a little longer to feel like yourself."
    "no": "The cards show no quick return, but the self that you miss is not lost."
    dated: "You may begin to feel more like yourself {{ time }}."
    note: "If the flatness has lasted for weeks, it is worth mentioning to a doctor as well as to the cards."
    counsel: "Do ten minutes of something that your old self enjoyed, without requiring yourself to enjoy it yet."
    avoid: [failed.doubt, failed.haste]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, doubt]
          "yes": "The cards see you feeling like yourself again, a little at a time."
          dated: "You should start to feel more like yourself {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person you miss, who is evidently still here, since that is who is doing the missing."
          against: "Against you was {{ card.nom }}, the flatness that takes the taste out of things. But it {{ deed }}. It tends to lift without announcement, and you catch yourself humming or wanting something particular for lunch."
          close: "Your spark is likelier to come back while you are doing something than while you are checking for it. Give ten minutes to a thing you used to love. If this has lasted for weeks, tell a doctor too."
      failed:
        - helps: [support, warmth]
          hinders: [strain, delay]
          almost: "You should feel like yourself again, though in patches at first, with flat days between."
          not-yet: "Feeling like yourself may take a while yet, and it is not for want of trying."
          "no": "Your spark may not come back without some rest and help, but it is not lost."
          dated: "With some support, you could feel more like yourself {{ time }}."
          undated: "There is no date for feeling like yourself, but rest and some help would bring it nearer."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who know you. They still recognise you, even on days when you hardly do."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the kind of tiredness that a weekend does not fix. Acting like your old self for other people uses up what little you have."
          close: "You do not have to be your old self to deserve looking after. Tell one person how flat things have been, and if it has gone on for weeks, book a talk with a doctor."
  graduated:
    signs: ["finished|left uni|university|college|school, graduat*"]
    note: "The months after studying ends are flat for a great many people, and nobody warns them."
    counsel: "Give the week two fixed points now that no timetable does, and make one of them a friend from your course."
    avoid: [failed.past]
  study:
    signs: ["uni, college, semester, term, school"]
    note: "Each new term reshuffles the people and the timetable, and that alone can change a great deal."
    counsel: "In the first fortnight of term, join one thing and find out who to go to when the work piles up."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, strain]
          "yes": "The next stretch of your studies looks easier than the one you have had."
          lead: "Things should get better as the classes change, and you will probably notice within a few weeks."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the fresh timetable, with different rooms and different people beside you. You also know more now about what helps you and what wears you out."
          against: "Against you was {{ card.nom }}, the hard time behind you, which makes it seem that studying will always feel like this. It {{ deed }}. A bad term is made of particular things, and many of them end with it."
          close: "A new start should do a lot for you, especially if you arrive rested. Name the worst part of last time, and make one change to head it off in the first week."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, past]
          almost: "The next stretch of your studies should be better in some ways, though still hard in others."
          not-yet: "It may take a while into the new term before things feel easier."
          "no": "A new term may not make things easier by itself, but some help could."
          lead: "How the next term goes depends on getting help with whatever made this one so hard."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept going through a rough time, and there are people at every school and college whose job is to make it less rough."
          against: "Against you is {{ card.nom }}, which {{ deed }}. A change of timetable shifts some troubles, while others come along in your bag. Being worn out, behind or lonely does not always end with the holidays."
          close: "You should not have to get through another term like that by yourself. Work out whether the hardest part was the work, the people or how you felt. Tell a teacher, tutor or someone at home before it starts."
  bad-year:
    signs: ["rubbish|awful|terrible|bad|hard|worst|horrible|rough|shit year|month|months"]
    note: "You have got through all of it so far, and that has taken more than anyone sees."
    counsel: "Put one small, pleasant thing in next month's diary, so that something ahead is of your own choosing."
    avoid: [failed.doubt]
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [past, strain]
          "yes": "After such a hard stretch, the months ahead look kinder to you."
          lead: "This long bad stretch is likely to give way gradually, with ordinary good days coming back first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have got through every day of it so far, and that took more than anyone saw. You have also learnt who can be relied on."
          against: "Against you was {{ card.nom }}, the way a bad year teaches you to expect another. But it {{ deed }}. Better times seldom announce themselves, and you may just notice one evening that nothing has gone wrong for a fortnight."
          close: "After a year like that, you are allowed to rest before you try to feel hopeful. Put one gentle thing in the diary for next month, with someone who stood by you."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, past]
          almost: "Better days should follow this hard stretch, though you may be too tired to feel them at first."
          not-yet: "It may take a little longer for things to turn, after the time you have had."
          "no": "A year like this is unlikely to lift overnight, but it does not decide what the next will be."
          lead: "Coming out of such a hard stretch is likely to be slow, and easier with company."
          for: "On your side is {{ card.nom }}, which {{ deed }}. After all those months you are still asking whether it gets better, and that bit of hope has been hard to keep."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is plain exhaustion. A long bad run uses up your reserves, and people often stop asking how you are well before it is over."
          close: "You need looking after now, without waiting for the year to change. Tell someone that it is still hard, and name one thing they could do. If the heaviness never lifts, a doctor is a good person to tell too."
  week:
    signs: ["this|next|the week"]
    "yes": "The cards see you getting through the week, and breathing more easily after it."
    almost: "You should get through the week, with one or two hard moments."
    not-yet: "The week may stay heavy, but it does have an end."
    "no": "The cards do not promise an easy week, only that it will pass."
    note: "Do only what really has to be done, and let the rest wait."
    counsel: "Cross one thing off the week without doing it, and tell somebody which day you are dreading most."
    avoid: [failed.past, failed.delay]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          "yes": "You should get through this hard week, and find the days after it calmer."
          lead: "The week should ease as it goes, with more room to breathe on the other side."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the plain stamina that has brought you this far through the week, whether or not you felt you had any."
          against: "Against you was {{ card.nom }}, which {{ deed }}: everything landing at once. That pressure is letting up. Things which arrive together feel like one enormous thing, but they tend to leave one by one."
          close: "You only have to do this week a day at a time. Pick what really must be done tomorrow, move something else to later, and keep one evening for a decent meal and an early night."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "You should get through the week, though the calm may come a few days later than you hoped."
          not-yet: "This hard stretch may run into next week before it starts to ease."
          "no": "The week ahead may not be much easier, but you need not get through it all by yourself."
          lead: "This looks like a week for doing the essentials and excusing yourself the rest."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have already got through part of a rotten week, and those days do not have to be done again."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness. Each day starts with some of the last one left over, until even a minor request feels like a piano to be moved."
          close: "If the week will not get lighter by itself, you are allowed to take something out of it. Cancel or hand over one job, and tell somebody you trust how these days have really been."
  worst:
    signs: ["the worst, get|getting worse, always|forever ... hard|this, just a phase"]
    note: "From the middle of a bad time it always looks permanent, and that is the least reliable thing about it."
    counsel: "Tell someone you trust how bad it has been, today if you can, and see a doctor if it is not lifting."
  laugh:
    signs: ["laugh about"]
    note: "It is a good sign that you can already picture looking back on it."
    counsel: "Write down the most absurd detail while it is fresh, since the story will need it one day."
    avoid: [failed.strain, failed.past, failed.haste]
    "yes": "The cards can see you laughing about this one day."
    almost: "You will probably laugh about this, once it has stopped stinging."
    not-yet: "It may be a good while before this seems funny."
    "no": "This may never seem funny, but it can come to matter much less."
  ok:
    signs: ["i ... be|up ok|okay|alright|fine, be all right"]
    "yes": "The cards do see you being all right."
    almost: "You look set to be all right, though some days will still be hard."
    not-yet: "It may take a while to feel all right, and that is allowed."
    "no": "The cards cannot promise that it will be easy, but they do not see you beaten."
    note: "Whatever lies behind the question, it is worth telling to someone who can answer back."
    counsel: "Pick the person who is easiest to talk to, and begin with “I am not sure that I am all right”."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "The cards do see you being all right, even if it does not feel that way today."
          lead: "Being all right is likely to come back gradually, an easier hour at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of you that keeps going. It has got you through other days when you could not see how, and it is still at work."
          against: "Against you was {{ card.nom }}, the fear that makes everything ahead look like today. But it {{ deed }}. Worry hands you the whole future at once, and you will only ever have to do it in days."
          close: "You do not have to feel sure that you will be all right in order to get there. Have something warm to drink, and tell someone you trust what made you ask. They can answer back, as cards cannot."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, doubt]
          almost: "You should be all right, though there may be a hard stretch to get through first."
          not-yet: "You may not feel all right just yet, and you do not have to manage that alone."
          "no": "The cards cannot promise that it will be easy, but they do not see you beaten."
          lead: "Getting back to all right may take some time, and will go better with someone beside you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have asked for some reassurance, and that is a good instinct. There are people who would want to be asked."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever you have been carrying. When you have held a worry for too long, it gets hard to tell how bad things are from how tired you are."
          close: "This will weigh less once somebody else knows about it. Tell one person today, even if all you say is “I'm not doing very well.” If it feels like too much to bear, ring a doctor or a helpline now."
  work-out:
    signs:
      - "work~ out, sort itself, click, make sense"
      - "fall into place, come together, come good|right, turn out ok|okay|alright|fine|well, pan out, sort themselves, land on my feet, be alright|ok|okay in the end"
    "yes": "The cards see things working out for you."
    almost: "Things should work out, if not quite in the way that you planned."
    not-yet: "Things need a little longer to fall into place."
    "no": "The cards show no quick answer, but much is still open."
    counsel: "Pick the one part that most needs to work out, and talk over its next small step with someone."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "The cards see things working out for you, though perhaps not in the way you have planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your record of finding a way. Several things that once kept you awake are now so thoroughly settled that you have forgotten them."
          against: "Against you was {{ card.nom }}, the strain of being in the middle, where nothing is decided and everything seems to depend on everything else. But it {{ deed }}, so the pieces should start to fall into place."
          close: "It does not all have to work out at once for you to feel better. Pick the one worry that you can do something about today, and tell somebody about the rest."
      failed:
        - helps: [support, steadiness]
          hinders: [strain, delay]
          almost: "Most of it should work out, though more slowly and untidily than you would like."
          not-yet: "It may be a while longer before things come together, and that is not your failure."
          "no": "Things may not work out all by themselves, but much is still open and you can get help."
          for: "{{ card.nom }}, which {{ deed }}, stands for the people who would help if they knew. You may look as though you are managing better than you feel."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the word “all”. Separate troubles get rolled into one large one, which nobody could solve and which is too heavy to put down."
          close: "You will get further with one problem and some company than with everything alone. Write the worries on separate lines, and show the heaviest to someone you trust."
  hectic:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          "yes": "Life looks set to calm down, and you should soon have room to breathe."
          lead: "The rush should ease one thing at a time, until you notice an evening with nothing in it."
          dated: "Life should start to feel calmer {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have kept everything going, and some of what you are juggling really does have an end."
          against: "{{ card.nom }} is the pile-up, when things that would each be manageable all arrive in the same month. It {{ deed }}, so fewer new ones should be joining the queue."
          close: "When the first gap appears, the trick will be not to fill it. Find an empty half day in the next few weeks, write your own name in it, and treat it as an appointment."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "Things should calm down, but there is one more busy stretch to get through first."
          not-yet: "Life looks like staying hectic for a while yet, so take your rest in small pieces."
          "no": "Life is unlikely to slow down by itself while so much depends on you."
          lead: "The rush seems to keep renewing itself, with something new arriving as each thing ends."
          dated: "The rush has a way to run, but life should be calmer {{ time }}."
          undated: "There is no date for calm until something comes off your list."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are coping with a great deal, and being tired of it is only sensible."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the promise that things will be quieter after next week, which you may have been making for some time. Rest keeps getting put at the end of a list that has no end."
          close: "Take a little calm now, without waiting to be finished. Choose one thing this week that can be late, dropped or handed to someone else, and spend the time saved sitting down."
out:
  support:
    with: strain
    why: "What turns things round is having someone to share your troubles with."
    for: "More people are on your side than you may think. It takes only one of them to make a problem feel manageable."
    against: "Tiredness makes everything look worse, and as it lifts, even talking will seem less of an effort."
    close: "As a little energy comes back, spend the first of it on company. Pick the person who is easiest to be with, and suggest a cup of tea."
  steadiness:
    with: delay
    why: "Easier days will grow from the small things that you keep doing."
    for: "You have kept going when there was no reward for it, getting up and dealing with whatever was next. That has stopped a hard time from becoming a harder one."
    against: "A spell in which nothing seems to move does come to an end, and effort begins to make a difference again."
    close: "So put a little of that effort into something that you can finish. Choose one small, nagging job, and enjoy having it done."
  clarity:
    with: doubt
    why: "Relief begins with seeing exactly what is wrong, and you are close to that."
    for: "You look at your situation honestly. That lets you separate the part that you can alter from the part that was never up to you."
    against: "The uncertainty is lifting. What remains is a few particular problems, and those can be taken in turn."
    close: "Problems that you can name are easier to get help with. Put the main one into a sentence, and think who would know what to do."
failed:
  strain:
    with: support
    why: "A hard time is tiring, and tiredness makes it look endless."
    for: "Help is nearer than it feels. Somebody, whether a friend or a person whose job it is, would want to know how you are."
    against: "When you are worn out, every trouble looks permanent, and even washing up feels like too much. Coping alone uses the very strength that you need to recover."
    close: "So let somebody help before you try to do any more alone. Tell one person today that things are hard, and name something that they could do."
  delay:
    with: steadiness
    why: "Improvement tends to come so gradually that it is hard to notice at first."
    for: "You keep going. You have got yourself through every bad day so far, including some that looked impossible at breakfast."
    against: "Relief can be slow to come, and the waiting is hard. One day is so like the last that nothing seems ever to change."
    close: "So take it one day at a time, with some company. Tell one person what would make this week easier."
  doubt:
    with: clarity
    why: "The hardest part of all this is not knowing how it will turn out."
    for: "You can think clearly even when you are upset, and you know the difference between what has happened and what only might."
    against: "Uncertainty makes it easy to imagine one bad ending after another. Each of them hurts, although they could not possibly all come true."
    close: "So separate what has really happened from what you fear. Write down only what you know for certain, and show it to someone level-headed."
  silence:
    with: warmth
    why: "Troubles are slower to ease when they are carried alone."
    for: "You are kind to people in trouble. If a friend felt like this, you would listen for hours and never think them a burden."
    against: "It is tempting to keep quiet about how hard it gets. If you say that you are fine, people who would have helped will believe you."
    close: "So let someone listen to you as kindly as you would listen to them. The next time a person you trust asks how you are, give the true answer."
  past:
    with: openness
    why: "After a disappointment or two, it is hard to believe that life will improve."
    for: "You are still open to being surprised, or you would not have asked. Some part of you thinks that life could be different."
    against: "Old hurts make it easy to expect more of the same. Even a good hour can be spoilt by waiting for something to go wrong."
    close: "So stay open to the good moments, whatever has happened before. When something pleasant comes along this week, however small, give it five undisturbed minutes."
  haste:
    with: steadiness
    why: "When you badly need relief, the risk is deciding something in a hurry."
    for: "You have more patience than you feel today. Meals, sleep and small routines have held you together before, and are still there."
    against: "On a bad day there can be an urge to change everything at once. That is just when you are most tired, and least able to judge."
    close: "So when that urge comes, keep to your routines and decide nothing. Eat something, talk to someone, and leave the big questions for another day."
