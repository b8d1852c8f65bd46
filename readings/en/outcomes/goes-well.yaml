# Whether something will go well or work out. The thing is not known and may be ahead or under way, so nothing is urged.
"yes": "The signs are that this will turn out well."
almost: "This should turn out well enough, with a snag along the way."
not-yet: "This needs more time before it can come right."
"no": "As things stand, the cards doubt that this will go as you hope."
dated: "You should see this coming right {{ time }}."
early: "A first sign of how this is going may come {{ time }}."
undated: "No date shows yet for this to work out."
open:
  what-ahead:
    out: "The outlook for this is good."
    failed: "This may not run quite to plan, though some of it is in your hands."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt]
      "yes": "It should go well, and you may enjoy it more than you expect."
      lead: "Expect a shaky start, after which it should go better than you feared."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you are good at adjusting as you go. Very little turns out exactly as planned, and the people who do not mind have the best time."
      against: "Against you was {{ card.nom }}, the worry beforehand, when there is nothing to do yet but think of hitches. It {{ deed }}, so most of those should stay imaginary."
      close: "You will handle one real hitch more easily than ten imagined ones. Pick the likeliest, decide what you would do about it, and then allow yourself to look forward to the rest."
  failed:
    - helps: [openness]
      hinders: [ideal]
      almost: "It should go fairly well, though not quite the way you are picturing it."
      not-yet: "It may take more than one go before this turns out as you hope."
      "no": "It may not go as well as you hope, but it can still be worthwhile."
      lead: "Expect a mixed result, with a part that disappoints and a part that surprises you."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your sense of humour, which will rescue more occasions than skill ever does."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of having too exact an idea of how this ought to go. Then every ordinary wobble looks like a failure, though nobody else would notice it."
      close: "If you can laugh at the parts that go wrong, you will not need it all to go right. Decide now what would count as good enough, and judge it by that afterwards."
    - helps: [support, clarity]
      hinders: [haste, means]
      almost: "It should go well, provided you check the practical details first."
      not-yet: "It needs a little more preparation before it is likely to go smoothly."
      "no": "It may not go well if you leave the details to luck."
      lead: "How it goes will depend on a few practical details that are easy to overlook."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for somebody who has done this sort of thing before, and would gladly tell you about it."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the detail that nobody thinks to mention. More plans are spoiled by a wrong assumption than by anything dramatic."
      close: "Five minutes with someone who has been through it could save you a nasty surprise. Ask what they wish they had been told, and allow yourself more time than seems necessary."
details:
  afraid:
    signs: ["abus*, violent, hit~|hitting me, slapped|slaps|shoved|shoves|choked|chokes|strangled|strangles|punched|punches|kicked|kicks me, he|she|<mate>|ex|<relative> _? beats|grabbed|grabs me, threaten* me, threaten* to hurt|kill|hit, scared|afraid|frightened|terrified of him|her|them, scared|afraid|frightened|terrified of my <mate>|ex|dad|father|stepdad|mum|mom|mother|parents, he|she|<mate>|ex|<relative> _? scares|frightens|frightened me, eggshells, is|was|gets so|very|really|too? controlling, controlling <mate>|ex, controls me|my|everything, throws|threw things|plates, punched|punches the|a wall|door, kill himself|herself if, not feel safe, feel~ unsafe"]
    unless: ["it|that|this|news|grief|breakup really|just|finally|has? hit~ me, hit~|hitting me up|hard|that|like, kicked|kicks me out|off, beats me at|to, substance|alcohol|drug abuse, scared|afraid|frightened|terrified of him|her|them leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting, scared|afraid|frightened|terrified of my _ leaving|cheating|meeting|moving|going|saying|getting|losing|rejecting|dying|forgetting"]
    warning: "Where you might not be safe, the cards will not guess how it will go."
    note: "Do not face this alone. Someone you trust, or an abuse helpline, can help you plan, and you are free to call it off."
  despair:
    signs: ["no point in? anything|living|life, no point in? going|carrying on, can not go|carry on $, can not go|carry on like this, can not take it|this anymore, give|given|giving up on life|everything, want it|everything all? to end|stop $, not want to be here $, not want to wake up, never wake up $, never wake up again, better off without me, feel~ so|completely? hopeless|worthless, nothing to live for, no reason to live, worth living, end it all, disappear forever, nobody would miss me, no one would miss me"]
    warning: "How you are feeling matters more than any plan, and the cards will not guess at this."
    note: "Please tell someone close or a doctor today. If you have thoughts of ending your life, ring a crisis line or the emergency services now."
  private:
    signs: ["can not say|tell, rather not say, not saying, secret"]
    note: "You need not say it here, but if it is risky or weighing on you, tell someone you trust first."
    warning: "The cards take no side on something that they have not been told."
    unless:
      - "secret santa, can not tell if|whether"
      - "i can not tell $"
  meeting:
    signs: ["meeting"]
    "yes": "The meeting looks set to go well."
    almost: "The meeting should go well enough, with one awkward moment."
    not-yet: "The meeting may not settle everything at one sitting."
    "no": "The cards doubt that the meeting will go just as you hope."
    note: "Meetings tend to go best for whoever arrives knowing what they want to leave with."
    counsel: "Take one question and one request into the meeting on paper, and ask at the end what happens next."
    avoid: [failed.means, failed.haste]
    failed:
      others:
        with: clarity
        why: "The other side of the table will have its own idea of what this meeting is for."
        for: "You can say what matters to you in a sentence or two."
        against: "Other people set the pace and often the agenda. The time can be gone before your point has come up."
        close: "So get it in early. Listen to their opening, then say that there is one thing you would like to cover before you finish."
      doubt:
        with: openness
        why: "You cannot know until you are in the room what will be said."
        for: "You are able to listen and think on your feet, which serves better than a script."
        against: "Uncertainty has you rehearsing every version of the meeting, and the worst one most. You could arrive defending yourself against something that nobody has said."
        close: "So go in curious. Ask beforehand what it will cover if you can, and let them speak first."
      haste:
        with: steadiness
        why: "The meeting need not decide everything on the spot."
        for: "You can keep calm and take a moment before you answer."
        against: "The wish to have it over can hurry you. It is easy to agree to something in the room, and think of your real answer on the stairs."
        close: "So keep “let me think about that” ready. Take notes, and confirm anything important in writing the next day."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          "yes": "The meeting{% if known %} with {{ person.obj }}{% endif %} should go well, and be friendlier than you have been imagining."
          lead: "Expect a fairly straightforward meeting{% if known %} with {{ person.obj }}{% endif %}, with a chance to say what matters to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a point made simply. People who sit through a lot of meetings are grateful to anyone who has one."
          against: "Against you was {{ card.nom }}, which {{ deed }}: not knowing what will be said across the table. That worry should go in the first five minutes. You have probably been giving the other side much better lines than they will have."
          close: "You do not need an answer to everything for this meeting to be a success. Write down the thing you most want to come away with, and raise it early."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "The meeting{% if known %} with {{ person.obj }}{% endif %} should go reasonably well, though you may leave with something still unsettled."
          not-yet: "It may take more than one meeting{% if known %} with {{ person.obj }}{% endif %} to get the result you want."
          "no": "The meeting{% if known %} with {{ person.obj }}{% endif %} may not go quite your way, but it is unlikely to be the last word."
          lead: "Expect the meeting{% if known %} with {{ person.obj }}{% endif %} to spend longer on their concerns than on yours."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have given this meeting some thought, and know your own side of things better than anyone else in the room."
          against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else's agenda. They may come with a different idea of what you are there to discuss, and your point could end up in the last two minutes, while the chairs are being pushed back."
          close: "You cannot run the whole meeting, but you can make sure you are heard. Name your main question at the start, and before you leave, ask what happens next."
  freshers:
    signs: ["freshers, first week at|of college|uni|university"]
    "yes": "Your first week looks set to go well."
    almost: "Your first week should go well, with a lost moment or two."
    not-yet: "It may take more than the first week to feel at home."
    "no": "The first week may not be the best of it, and it seldom is."
    note: "Everybody is new and pretending not to be, and most lasting friendships start later, in daylight."
    counsel: "Sign up for two societies in the first week, and ask whoever sits beside you to come for a coffee."
    avoid: [failed.others, failed.means, failed.haste, out.clarity]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          "yes": "Your first week should go well, and end with some faces you are glad to see."
          lead: "Expect a blur of a first week, with many forgotten names and a few people who stick."
          for: "For you is {{ card.nom }}, which {{ deed }}. This is the one week when you can talk to anybody without a reason. A queue or a kettle will do as well as any party."
          against: "Against you was {{ card.nom }}, the idea that everyone else knows what they are doing. They arrived when you did, and are also pretending to know where the building is. It {{ deed }}, so the nerves should go early."
          close: "Being friendly will get you further this week than being confident. Say hello to whoever is next to you, and when you go for food, ask if anyone wants to come."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, strain]
          almost: "Your first week should be mostly good, with a flat evening somewhere in the middle."
          not-yet: "It may take longer than the first week for you to feel at home there."
          "no": "The first week may not be your best, and it says little about the rest of your time there."
          lead: "Expect a tiring, patchy first week, with the real friendships starting a little later."
          for: "{{ card.nom }}, which {{ deed }}, is time, and you have plenty. Classes and clubs will put the same people beside you again and again, which is how most friends are made."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rumour that this must be the best week of your life. It is mostly forms, and telling strangers where you are from. Feeling lonely in the middle of it is very common."
          close: "You have all year to find your people, so ask less of the first few days. Pick one society that meets weekly and put its second meeting in your diary too. Take an early night when you want one."
  hard-work:
    signs: ["hard work ... pay off, effort~ ... pay off"]
    "yes": "The cards see your hard work paying off."
    almost: "Your hard work should pay off, if not quite in the way you planned."
    not-yet: "Your hard work needs longer before it shows."
    "no": "The cards do not see the reward just yet, which does not make the work wasted."
    note: "Effort tends to show nothing for a long while, and then a good deal at once."
    counsel: "Look back at where you stood six months ago, and write down what the work has already changed."
    avoid: [failed.means, out.support]
  work-event:
    names:
      the offsite: "offsite, off site, away day"
      the conference: "conference"
      the handover: "handover"
      the camp: "scout|scouts|summer camp"
      the workshop: "workshop"
      the training day: "training day"
      the away day: "away day"
      the trade show: "trade show|fair, expo"
      the retreat: "retreat"
      the team-building day: "team building"
      the seminar: "seminar"
      the webinar: "webinar"
      the hackathon: "hackathon"
      the networking event: "networking"
      the launch: "launch"
      the induction: "induction, onboarding"
      the site visit: "site visit"
      the open day: "open day"
      the car boot sale: "car boot"
      the summit: "summit"
      the convention: "convention, comic con"
    "yes": "The cards see {{ it }} going well."
    almost: "The cards see {{ it }} going well enough, with a snag along the way."
    not-yet: "It may take a while for {{ it }} to get into its stride."
    "no": "The cards doubt that {{ it }} will run quite to plan."
    counsel: "Decide on the one thing that would make {{ it }} a success for you, and see to that first."
    avoid: [failed.others, failed.haste]
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, strain]
          "yes": "The cards expect {{ it }} to go well, and to be worth the effort."
          lead: "Expect {{ it }} to be busy and useful, with the best of it coming unplanned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the other people involved. Most of what you need will come from somebody's passing remark over a cup of tea."
          against: "Against you was {{ card.nom }}, the weary feeling beforehand that you could do without all this. But it {{ deed }}, and you should be glad once it is under way."
          close: "You will get most from {{ it }} by talking to people and not trying to do everything. Decide on one thing that you want to come away with, and one person to ask about it."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, others]
          almost: "The cards expect {{ it }} to go well enough, though it will be tiring."
          not-yet: "You may not see what {{ it }} was worth until some time afterwards."
          "no": "Do not expect {{ it }} to go to plan, though you can still get something out of it."
          lead: "Expect {{ it }} to run late and wander off the plan, with a few useful moments."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking ahead, and may be one of the few who are."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too much packed into the time. Everything overruns by ten minutes, and the important part ends up being done while people look for their coats."
          close: "You cannot keep the whole of {{ it }} on track, but you can protect the part that matters. Pick your two priorities, see to them early, and leave yourself a break."
  quitting:
    signs: ["quitting, resign*, hand* in my notice"]
    "yes": "The signs are that giving your notice will go better than you fear."
    almost: "Giving your notice should go well enough, after one awkward minute."
    not-yet: "The news of your leaving may take a while to go down."
    "no": "The news of your leaving may not be taken as well as you hope."
    note: "People leave jobs every day, and a short, polite version is the easiest both to say and to hear."
    counsel: "Give your notice in two sentences and one of thanks, with the letter ready, and let the reaction be theirs."
    avoid: [failed.haste, failed.means, failed.doubt]
  checked:
    names:
      the inspection: "inspection, ofsted"
      the audit: "audit"
      your review: "review, appraisal"
      the Ofsted visit: "ofsted"
      your appraisal: "appraisal"
      the lesson observation: "lesson|classroom observation, being observed"
      the assessment: "assessment"
      the stocktake: "stocktake, stock take"
      the home visit: "home visit"
      the accreditation visit: "accreditation"
      your evaluation: "my evaluation"
    "yes": "The signs are that {{ it }} will go well."
    almost: "{{ it | capitalize }} should go well enough, with a point or two to put right."
    not-yet: "There may be more to do before {{ it }} comes right."
    "no": "As things stand, {{ it }} may be harder going than you hope."
    note: "People who are paid to check things nearly always find something, and a short list is a good result."
    counsel: "Before {{ it }}, gather your evidence in one place, and be ready to name one weak spot and what you are doing about it."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "{{ it | capital }} looks set to go well, with only a point or two to put right."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how things are kept on ordinary days. That shows, and it is what an experienced eye is really looking for."
          against: "Against you was {{ card.nom }}, the one weak spot that you know about and feel must be glowing. But it {{ deed }}. Whoever does the checking has seen far worse, probably this week."
          close: "You do not have to be faultless to come through {{ it }}. Fix whatever can be fixed in an hour, and have an honest sentence ready about the rest."
      failed:
        - helps: [clarity, openness]
          hinders: [others, haste]
          almost: "You should get through {{ it }}, with a list of things to improve."
          not-yet: "You may need a little more preparation before you are ready for {{ it }}."
          "no": "{{ it | capital }} may turn up more than you would like, though nothing that cannot be put right."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing where the gaps are. You could probably write the report yourself, and that is an advantage."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a fresh pair of eyes. People who check things feel obliged to find something, and go straight to what you stopped seeing months ago."
          close: "You will come out of {{ it }} better by owning a fault than by hiding it. Get hold of the checklist, go through it as a stranger would, and start on the worst item."
  again:
    signs: ["try* again, second|third attempt|try|time, this time"]
    note: "Another go can stir up how the last one felt, so tell someone close what you have in mind."
  thing:
    names:
      your course: "my|the course"
      the meeting: "meeting"
      the move: "the|our|my move"
      the holidays: "holidays"
      your plan: "my|our|the plan"
      the arrangement with your au pair: "au pair"
      your retirement: "retirement"
      your first lesson: "my first _? lesson"
      your first class: "my first _? class"
      the house share: "house share, houseshare, flatshare"
      the renovation: "renovation~"
      the new routine: "new routine"
      the job share: "job share"
      the car share: "car share, carpool"
      your volunteering: "volunteering"
      the exchange: "the|my exchange"
      the project: "the|my|our project"
      the new term: "new term|semester"
      your first week: "my first week"
      the partnership: "partnership"
      the visit: "the|her|his|their|my visit"
      the school play: "school play"
      "parents' evening": "parents evening"
      the gig: "my|the|our first? gig"
      the hike: "hike"
      your first dive: "first scuba? dive"
      the escape room: "escape room"
      the taster session: "taster"
      the rehearsal: "rehearsal"
      the photo shoot: "photo shoot, photoshoot"
    "yes": "The signs are good for {{ it }}."
    almost: "The outlook for {{ it }} is fair, with a snag along the way."
    not-yet: "It is too soon to see {{ it }} coming right."
    "no": "As things stand, the cards do not see {{ it }} going quite as you hope."
    counsel: "Name the one part of {{ it }} that you are least sure about, and ask somebody who has been through the same."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "The cards expect {{ it }} to work out well, once you are past the beginning."
          lead: "Expect {{ it }} to start a little untidily, and then go better than you feared."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your ability to adjust. Things that work out are seldom right first time, and mostly have someone like you making small corrections."
          against: "Against you was {{ card.nom }}, the wish to know in advance. From here you can see every difficulty, and none of the help that will turn up. But it {{ deed }}, so the doubts should thin out."
          close: "You do not need to foresee everything for {{ it }} to go well. Get the start properly arranged, and put off judging until you have found your feet."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, silence]
          almost: "The cards expect {{ it }} to work out, with one change that you had not bargained for."
          not-yet: "It may take longer than you hope for {{ it }} to come right."
          "no": "Do not count on {{ it }} going just as you picture, though there is room to adjust."
          lead: "Expect {{ it }} to go well in parts, and to need some rethinking in others."
          for: "{{ card.nom }}, which {{ deed }}, is your forethought. You are asking early enough for the answer to be of some use."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for something taken for granted. Most hopes rest on one thing that nobody has checked, usually that other people have the same idea as you."
          close: "You can improve the odds for {{ it }} by finding the weak spot now. Write down what has to be true for things to go well, and check whichever point you are least sure of."
  day:
    names:
      Monday: "monday"
      Tuesday: "tuesday"
      Wednesday: "wednesday"
      Thursday: "thursday"
      Friday: "friday"
      Saturday: "saturday"
      Sunday: "sunday"
      tomorrow: "tomorrow, tmrw, tmr, tomoz"
      tonight: "tonight"
      today: "today go, will today"
      the weekend: "this|the weekend"
      next week: "next week"
      this afternoon: "this afternoon"
      this evening: "this evening"
    "yes": "The signs are that {{ it }} will go well."
    almost: "{{ it | capitalize }} should go well enough, with a snag along the way."
    not-yet: "This may need longer than {{ it }} to come right."
    "no": "As things stand, {{ it }} may not go quite as you hope."
    counsel: "Choose the one thing that you most want from {{ it }}, and count anything more as a bonus."
    avoid: [failed.means]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, ideal]
          "yes": "{{ it | capital }} looks set to go well, and you may even enjoy it while it is happening."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for rising to the occasion. People are generally better in the moment than they were in any of their imaginary run-throughs."
          against: "Against you was {{ card.nom }}, the nerves beforehand, which have had time to think of everything that could go wrong. But it {{ deed }}. They tend to leave as soon as there is something to do."
          close: "The waiting is likely to be the hardest part of {{ it }}. Lay out what you need, eat something first, and allow yourself ten minutes more than you think necessary."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, haste]
          almost: "{{ it | capital }} should go well on the whole, with one hitch that you will have to work round."
          not-yet: "{{ it | capital }} may feel more like a rehearsal than the big success you are hoping for."
          "no": "{{ it | capital }} may not go to plan, though it can still be worth having."
          for: "{{ card.nom }}, which {{ deed }}, is your ability to make do. You care how this goes, and you can think on your feet when you have to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the perfect version that you have been running in your head. Nobody else has seen it, so they cannot be relied on to say their lines."
          close: "You will get more out of {{ it }} if it does not all have to go right. Decide on the one thing that would make it good enough, and look after that first."
  first-try:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, ideal]
          "yes": "Your first go should be good fun, and you are likely to come away glad you tried."
          lead: "Expect some nerves before your first go, a muddled few minutes, and then a good deal of fun."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the beginner's privilege: nobody expects a thing of you. Whatever you get right is a bonus, and the rest makes a good story."
          against: "Against you was {{ card.nom }}, the flutter of not knowing what it will be like. But it {{ deed }}. The worst part of a first try is usually the standing about beforehand."
          close: "Once you have something to do, you should be too busy to stay nervous. Arrive a little early, and tell whoever is in charge that it is your first time."
      failed:
        - helps: [openness, support]
          hinders: [ideal, strain]
          almost: "You should enjoy your first go, though perhaps more afterwards than at the time."
          not-yet: "The fun may come on your second go, since the first is mostly finding your feet."
          "no": "Your first go may be more awkward than fun, which says little about the next."
          lead: "Expect your first go to be a lot to take in, with a good moment or two along the way."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to be new at something in front of other people, which many have not risked since school."
          against: "The snag is {{ card.nom }}, which {{ deed }}. It stands for how easy this looks when others do it. On a first try there are several things to remember at once, and they tend to arrive in the wrong order."
          close: "You will enjoy being a beginner more if you do not ask yourself to be good as well. Ask someone experienced for the one thing to get right first time, and sit out anything you are unhappy with."
  performance:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "The performance should go well, and the audience will be with you sooner than you expect."
          lead: "Expect a shaky first minute on stage, and then a show that is over too soon."
          for: "For you is {{ card.nom }}, which {{ deed }}: the audience. They have come out hoping to enjoy themselves, and they have no copy of what was supposed to happen."
          against: "Against you was {{ card.nom }}, the stage fright that wipes your mind clean just before you go on. But it {{ deed }}. Nerves like that live in the wings, and seldom follow a performer far into the light."
          close: "Get through the opening and the room will help you with the rest. Run your first thirty seconds until they are automatic, and breathe out before you begin."
      failed:
        - helps: [steadiness, warmth]
          hinders: [haste, ideal]
          almost: "The performance should come off, with a slip or two that matter mostly to you."
          not-yet: "This may not be your best performance yet, but it is how you get to that one."
          "no": "The show may not go quite as rehearsed, though the audience can still have a good time."
          lead: "How the performance goes will depend on what you do just after something goes wrong."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to get up in front of people, which most of those watching would pay good money to avoid."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of rushing. Nerves speed everything up, a small thing gets dropped, and then the performer's face announces a mistake that nobody had noticed."
          close: "You have the nerve to go on, so use it to keep going as though every bit were meant. Start slower than feels right, and pick a place you can always find your way back to."
  school-year:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, others]
          "yes": "This next stretch of school looks like a good one, and less scary than it seems from here."
          lead: "The new term should feel strange for a week or two, and then surprisingly normal."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh start, with a new timetable and nothing yet handed in late. There looks to be a lesson that you will like and somebody good to sit with."
          against: "Against you was {{ card.nom }}, the idea that everybody else knows what they are doing. They are looking at you and thinking the same. But it {{ deed }}, and the nerves should be gone before your pens are."
          close: "You do not need the whole term worked out to make a good start on it. In the first week, ask the person next to you one easy question, even if you know the answer."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          almost: "School should go well for you, after a first few weeks that feel like a lot."
          not-yet: "The new term may take until about halfway through to feel comfortable."
          "no": "The term may not be an easy one at first, but you will not have to manage it alone."
          lead: "Expect a busy start to the term, which gets better as you learn how things work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been new to a class before, and things that worried you then are now too ordinary to mention."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything arriving at once: rooms, names and teachers who each think that theirs is your only subject. Being tired by Wednesday will not mean that you are doing badly."
          close: "You can handle this term if you take it a week at a time. Choose one teacher or friend whom you could ask for help, and go to them while the problem is still little."
  backfire:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "This looks unlikely to backfire on you in the way that you are imagining."
          lead: "The likeliest result is something far more ordinary than the disaster you have pictured."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are alert to what could go wrong, and things mostly blow up on people who never wondered whether they might."
          against: "Against you was {{ card.nom }}, the worst case playing on repeat. But it {{ deed }}. A fear gets more detailed each time you go through it, and detail feels like evidence, although nothing new has happened."
          close: "Check the worry once, properly, and it should stop following you about. Write down exactly how this could come back on you and what would have to happen first, then show it to someone level-headed."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, haste]
          almost: "This probably will not backfire badly, though there may be an awkward moment to handle."
          not-yet: "It is too soon to tell whether this will backfire, so keep your options open."
          "no": "There is some risk of this coming back on you, though that is a long way from disaster."
          lead: "Whether this backfires is likely to depend on one weak point, which you may already suspect."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your instinct for trouble, which has spoken up while you can still prepare."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is a worry that you have not yet pinned down. As long as it is just “this could go horribly wrong”, you can neither dismiss it nor do anything about it."
          close: "Name the thing you are afraid of, and you can start to limit the damage. Finish the sentence “This backfires if…”, talk it over with someone you trust, and hold off on any part that cannot be undone."
out:
  steadiness:
    with: strain
    why: "What tells in your favour here is the care that you take over ordinary things."
    for: "You are steady, and do your part whether or not anyone is watching. That leaves less to chance than you suppose."
    against: "Any worry should ease, as the whole thing starts to look like something that you can handle."
    close: "So there is no call for a heroic effort, only for your usual one. Keep your meals and your bedtime as normal as you can until you know the result."
  support:
    with: others
    why: "Your chances are better because you do not have to manage alone."
    for: "There is goodwill around you, and practical knowledge too. If a difficulty comes up, somebody within reach will have met it before."
    against: "Other people look less of an obstacle than they might have been. Most of them have no wish to make things hard for you."
    close: "With fewer people to worry about, you can listen properly to those who want to help. Ask the most experienced of them what they would watch for in your place."
  clarity:
    with: doubt
    why: "What helps most is that you see the situation as it really is."
    for: "You have a realistic idea of what could go right and what could go wrong. Very little is likely to take you wholly by surprise."
    against: "What is uncertain is getting smaller, and the questions that remain are easier to put into words."
    close: "A calmer head makes it easier to hear a second opinion. Tell someone you trust what you are hoping for, and ask what they think."
failed:
  haste:
    with: steadiness
    why: "The chief risk in a matter like this is hurry."
    for: "You are patient and thorough when you give yourself the chance. You take things in order, and notice what a hurried person would miss."
    against: "Impatience can make almost any ending look better than more suspense. That is how a question goes unasked, or a first answer gets accepted too quickly."
    close: "So give yourself time, however much you want it settled. Sleep on it, and talk it over with someone who cares about you."
  doubt:
    with: clarity
    why: "You are trying to judge how this will go with some of the facts missing."
    for: "You think clearly, and you are willing to admit what you do not know. That makes you good at asking the right question."
    against: "Uncertainty leaves you guessing, and guesses change with your mood. The same situation looks promising at noon and bleak at midnight, although nothing has happened in between."
    close: "One clear question would beat another night of guessing. Work out what troubles you most, and ask someone you trust."
  others:
    with: support
    why: "The result depends partly on what other people decide."
    for: "You have backing of your own. Somebody you know has good sense and your interests at heart."
    against: "Others will bring their own priorities and their own timetable. You could do your share perfectly and still be kept waiting, or be surprised by what they decide."
    close: "You cannot control them, but you can get help in preparing for their answer. Talk it over with someone sensible, including what you would do if it went the other way."
  strain:
    with: warmth
    why: "Worrying about how this will go could use up strength that you need for it."
    for: "You care a great deal, and you are good at looking after the people and things that matter to you."
    against: "Worry can tire you out before anything has even happened. Then the smallest hitch looks like a disaster."
    close: "So look after yourself as well as you would anyone else. Have a proper meal and an early night."
  ideal:
    with: openness
    why: "The main risk is expecting everything to go exactly to plan."
    for: "You can adapt. When plans have changed under you before, you have found another way, and sometimes preferred it."
    against: "It is tempting to picture every stage running perfectly. The first hitch can then feel like failure, even if nothing important has gone wrong."
    close: "So expect a hitch or two, and trust yourself to adapt. Decide now what good enough would look like, and what you could happily do without."
  means:
    with: clarity
    why: "The weak point in all this is the practical detail."
    for: "You have a clear, orderly mind, and can tell what is essential from what would merely be nice."
    against: "Times, costs and who is doing what are dull to think about, so they tend to be assumed. A single wrong assumption can upset something that was otherwise sound."
    close: "A few orderly minutes would show up whatever has been taken for granted. Go over it aloud with someone who cares about you."
