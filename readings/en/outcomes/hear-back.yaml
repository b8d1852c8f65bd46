# Whether the asker will hear back about an application, for a job, a course or anything else.
quick: true
"yes": "A reply to your application looks to be on its way."
almost: "You are likely to hear back, though later than you would like."
not-yet: "The cards see no word on your application just yet."
"no": "As things stand, this application may go unanswered."
dated: "You may hear about your application {{ time }}."
undated: "The cards can put no date on a reply to your application."
open:
  why:
    out: "The silence looks like slowness at their end, and nothing worse."
    failed: "The silence is likelier to be about their workload than about you."
whole:
  out:
    - helps: [steadiness]
      hinders: [delay, silence]
      "yes": "You should hear back from them, so keep an eye on your messages."
      lead: "The silence is probably down to a slow process at their end, and not to anything you sent."
      dated: "You should hear back {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says your application was good enough to get an answer. Your part is done, and no amount of rereading can improve it now."
      against: "The hold-up was {{ card.nom }}, the pace of offices, where a reply can wait a fortnight for one person to come back from leave. It {{ deed }}, so you may be nearing the top of the pile."
      close: "A good application is still good when they finally get to it. Check your junk folder, make sure they have the right number for you, and then look for a reply just once a day."
  failed:
    - helps: [clarity, openness]
      hinders: [silence, delay]
      almost: "You should hear back, though you may have to give them a polite nudge."
      not-yet: "You may not hear back for a while yet, and probably later than seems reasonable."
      "no": "You may not hear back unless you chase it up."
      lead: "Silence after an application usually means a full inbox, and says little about you."
      dated: "With a reminder, you could hear back {{ time }}."
      undated: "There is no date for a reply until you have asked them for one."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are entitled to ask where things stand. A polite enquiry does an applicant no harm."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for their inbox. To you this is the application that matters, but to them it is one of a heap, and nobody there feels the days passing."
      close: "A short note can bring your application back to the top of the heap. Once any date they gave has passed, send three lines saying what you applied for and asking when you might hear."
    - helps: [steadiness]
      hinders: [others, delay]
      almost: "You should hear back in the end, though the reply may be brief and slow to come."
      not-yet: "You are unlikely to hear back soon, so do not keep your plans waiting."
      "no": "You may not hear back from this one, so keep your other options open."
      lead: "What holds up a reply is probably other applications and other priorities, which you cannot see."
      dated: "If you do hear back, it should be {{ time }}."
      undated: "There is no date for a reply, as they have probably not made a decision yet."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work you put into applying. That is not wasted, because most of it can be used again."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything going on behind their door. There may be a queue, a change of plan or a missing signature, and applicants are always the last to be told."
      close: "You cannot hurry their reply, but you can put your application to use elsewhere. Keep a copy, set a date for checking on this one, and meanwhile find one other route to what you want."
details:
  professional:
    names:
      the plumber: "plumber"
      the solicitor: "solicitor"
      the lawyer: "lawyer"
      the electrician: "electrician"
      the builder: "builder"
      the estate agent: "estate agent"
      the mechanic: "mechanic"
      the roofer: "roofer"
      the contractor: "contractor"
      the landlord: "landlord"
      the letting agent: "letting agent"
      the accountant: "accountant"
      the surveyor: "surveyor"
      the decorator: "decorator"
      the plasterer: "plasterer"
      the carpenter: "carpenter"
      the joiner: "joiner"
      the handyman: "handyman"
      the gardener: "gardener"
      the architect: "architect"
      the realtor: "realtor"
      the mortgage broker: "mortgage broker"
      the attorney: "attorney"
      the conveyancer: "conveyancer"
      the vet: "the vet, my vet"
      the caterer: "caterer"
      the florist: "florist"
      the locksmith: "locksmith"
      the heating engineer: "heating|boiler|gas engineer"
      the garage: "the garage"
      the council: "the council"
      the bank: "will|does|is the bank"
      the insurer: "insurer~, insurance company"
      the tiler: "tiler"
    "yes": "A call from {{ it }} looks to be on its way."
    almost: "You should hear from {{ it }}, though later than you would like."
    not-yet: "The cards see no word from {{ it }} just yet."
    "no": "You may not hear from {{ it }} without ringing again."
    dated: "You may hear from {{ it }} {{ time }}."
    undated: "The cards cannot say when {{ it }} will ring."
    note: "Busy people tend to deal first with whoever asked most recently, so a reminder is no rudeness."
    counsel: "Ring {{ it }} early in the day, say in one sentence what you need, and ask when to expect an answer."
    avoid: [failed.others, failed.doubt, failed.delay, out.clarity, out.warmth]
    failed:
      silence:
        with: clarity
        why: "Nobody has told you where you are in the queue."
        for: "You can say briefly what you need and by when, which makes you easy to answer."
        against: "Silence from {{ it }} could mean a full week or a lost message. Waiting politely will not tell you which."
        close: "So ask again, in writing as well as by phone. Give one clear question and a day by which you need the answer."
      others:
        with: openness
        why: "Somebody else's emergency is probably ahead of you."
        for: "You have choices, since there is a colleague to ask for or another firm to try."
        against: "Other customers are taking up the day, and calls get returned last. That is no comfort when your own matter is standing still."
        close: "So give {{ it }} one more chance, and find a second name meanwhile. Say pleasantly how long you can wait."
      delay:
        with: steadiness
        why: "“I will ring you back” often means a few days more than it sounds."
        for: "You can follow up calmly and regularly, which gets further than one cross call."
        against: "The delay keeps you near the phone and unable to plan. To {{ it }}, it may seem hardly any time at all."
        close: "So put the chasing on a timetable. Try every second morning, and note whom you spoke to and what was promised."
  marks:
    signs: ["grades|marks|results be out, essay|paper|test|coursework back"]
    "yes": "Your marks look to be on their way."
    almost: "Your marks should come soon, though later than you would like."
    not-yet: "The cards see no sign of your marks just yet."
    "no": "The cards would not wait in for your marks today."
    dated: "Your marks may come {{ time }}."
    undated: "The cards cannot say when your marks will come."
    note: "Marks usually go out when the whole pile is done, so the wait says nothing about yours."
    counsel: "Find out the date by which marks are promised, and look just once a day until then."
    avoid: [failed.others, failed.means, failed.haste, out.clarity, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Your results look close, and should be out about when you are hoping."
          lead: "Your marks are probably nearly ready, and should appear without any warning."
          dated: "Your results should be out {{ time }}."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It suggests a marker near the bottom of the pile, and quite as keen as you are to see the end of it."
          against: "The hold-up was {{ card.nom }}, the dull part after the marking, when numbers are checked and typed in. From your side it looks as if nothing is happening. It {{ deed }}, so there should be little left to do."
          close: "The marks are on their way, and will come no faster for being refreshed. Make sure that your login works, choose two times a day to look, and decide whom you will tell first."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "Your results should be out soon, though a little later than you were expecting."
          not-yet: "Your marks do not look ready yet, so allow for a longer wait."
          "no": "Do not count on getting your results as soon as you hope."
          lead: "Your marks are probably waiting on everyone else's, and will come out together with them."
          dated: "Your results may be slow, and look like arriving {{ time }}."
          undated: "There is no date for your results yet, because the whole pile has to be finished first."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your part is over. The work is in, and it is getting no worse while it waits."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the other papers. Marks tend to be held until the last one is done, and markers are optimists about their own speed. A delay says nothing about how you did."
          close: "Having done the work, you might as well have the time off. See whether a release date has been posted, ask a classmate to message you when the results appear, and go and do something away from a screen."
  demo:
    signs: ["my|our demo, to ... labels"]
    "yes": "Somebody looks likely to answer about your demo."
    almost: "Your demo may get a reply, though later than you would like."
    not-yet: "The cards see no word on your demo just yet."
    "no": "As things stand, this round of demos may go unanswered."
    note: "Labels get far more music than they can hear, so silence is seldom an opinion of yours."
    counsel: "Follow up once with a link to your strongest track, and get on with the next song meanwhile."
    avoid: [failed.means, out.clarity]
  overdue:
    signs: ["said ... hear|friday|monday|week|days, by friday|monday & it is|its|now, supposed|meant to hear, overdue"]
    "yes": "Their answer looks to be late, but on its way."
    almost: "You are likely to hear, though well after the day they named."
    not-yet: "Their answer may run a little later still."
    "no": "The cards would not expect to hear without a reminder from you."
    note: "Such dates slip all the time, and a few days over tells you nothing about the answer."
    counsel: "Since their own date has passed, send a friendly line today asking whether there is a new one."
    avoid: [failed.delay, failed.haste, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "Their answer looks late but on its way, and the missed date is no bad sign."
          lead: "They have most likely missed their own deadline for some dull reason, and you should still hear."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody has said no, and they thought enough of your application to give you a date at all."
          against: "Against you was {{ card.nom }}, the days that have gone by since then. But it {{ deed }}. You wrote that date down as a promise, while for them it was a hopeful guess, made before somebody went on leave and a meeting was moved."
          close: "Now that the day has passed, you have a perfectly good reason to ask. Send a short, cheerful note saying that you are still interested and wondering whether there is a new timetable."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          almost: "You should still hear from them, but it may take a reminder now that the date has passed."
          not-yet: "Having missed their own date, they may keep you waiting a while longer."
          "no": "Do not expect the overdue answer to come unless you chase it."
          lead: "Their timetable has probably slipped, and nobody has thought to tell you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. They named the day themselves, so you can follow up without seeming the least bit pushy."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is a decision that has stalled somewhere. People dislike writing to say that they have no news, so they write nothing, and you are left to read meaning into an empty inbox."
          close: "Ask once for the overdue answer, and then stop arranging your week around it. Mention the date they gave, request a new one, and put the rest of the hour into another application."
  portal:
    signs: ["portal, under review, status, in progress"]
    note: "An online status is often the last thing that anyone updates, so it says little about what is really happening."
    counsel: "Look at the portal once a day at most, and write to a real person if it has not changed in a fortnight."
  others-heard:
    signs: ["except me, everyone|everybody|friends ... heard|offers|got"]
    note: "Decisions go out in batches and in no order of merit, so other people's news says nothing about yours."
    counsel: "Mute the chats where others post their news, and check only the date by which everybody is meant to hear."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "You should hear soon, even though other people got their news first."
          lead: "Answers usually go out in batches, and yours is most likely in a later one."
          dated: "Others have heard first, but your own answer should come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that your application is still moving. Files get split between different readers, and some readers are simply slower."
          against: "Against you was {{ card.nom }}: everybody else's news. People who have heard announce it, and people who are waiting keep quiet, so you seem to be the only one left. It {{ deed }}, and that feeling should not last."
          close: "Your turn is probably coming, and an answer is worth just as much for arriving later. Look in your junk folder and on any portal, then mute the places where people are posting theirs."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "You will probably hear, but a good while after the others did."
          not-yet: "Your answer may not be in this round, so expect to wait a little longer."
          "no": "Do not count on hearing just because other people have."
          lead: "Your application may be in a pile that is still undecided, which would explain why others heard first."
          dated: "Your answer looks like coming later than theirs, {{ time }}."
          undated: "There is no date for your answer yet, as they may be settling other applications first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Nobody has told you no, and other people's emails contain no information about you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Some applications are held until the first replies are in, and nobody thinks to tell the applicant. It is hard to keep saying “congratulations” with one eye on your own inbox."
          close: "Go by their published timetable, rather than by who has heard. Find the last date for decisions, and if it has passed, send a polite note asking where yours stands. Keep another option warm in the meantime."
  many:
    signs: ["applied to|for <number>, <number> applications|jobs, heard from none, dozens, hundreds"]
    note: "That much silence is disheartening, but each place decides separately, and you need only one of them."
    counsel: "Choose the three applications that you care about most, and follow up each with a named person."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, doubt]
          "yes": "One of those applications looks likely to get an answer, and one is all that you need."
          lead: "The silence probably says more about crowded inboxes than about you, and it should break."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your persistence. Each place decides by itself and knows nothing of the others, so you arrive at every one with a clean record."
          against: "Against you was {{ card.nom }}, the silence, which adds up in your mind to a verdict. But it {{ deed }}. Many applications are barely read, and some that seem lost are answered weeks after you have forgotten them."
          close: "You have sent enough to deserve a reply, and a human being is the likeliest source of one. Pick the three applications that you care most about, find a named person for each, and send a short, friendly follow-up."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, others]
          almost: "You should hear from somewhere, though it may take a follow-up or a change of approach."
          not-yet: "The silence over your applications may last a bit longer, and it is no measure of you."
          "no": "More applications of the same kind may bring more silence, so try changing something."
          lead: "Your applications may be getting lost in a first sift, before anyone has really seen you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept going with no encouragement whatever, which is a quality that they all claim to be looking for."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the pile at the other end. Nobody tells you what was missing, so it is possible to repeat one fixable thing many times over and conclude that the fault is your whole self."
          close: "Your effort will go further with some of the feedback that you have been denied. Show one application to someone who does the choosing in that field, and ask what they notice in the first ten seconds."
  joining:
    signs: ["joining|offer|appointment letter, start date, onboarding"]
    "yes": "Your letter looks to be on its way."
    almost: "Your letter should come, though later than you would like."
    not-yet: "The cards see no sign of your letter just yet."
    "no": "The cards would not make plans around that letter yet."
    dated: "Your letter may come {{ time }}."
    note: "Until it is in your hand, it is sensible to keep your other options alive."
    counsel: "Ask in writing for an expected joining date, and give up nothing else until the letter has come."
    avoid: [failed.doubt, out.clarity, out.warmth]
  shortlist:
    names:
      an interview: "an interview"
      the shortlist: "shortlist*, short list*"
      a second interview: "second|2nd interview"
      the next round: "next round, second round"
      the final round: "final round|interview|stage"
      the assessment centre: "assessment centre|center|day"
      a phone interview: "get a phone screen|interview"
      an audition: "get an audition, for an audition"
      a trial shift: "get a trial shift"
    unless: ["had|after|did an interview"]
    "yes": "Your chances of getting to {{ it }} look good."
    almost: "You look to be in the running for {{ it }}, and it will be close."
    not-yet: "The cards see no news about {{ it }} just yet."
    "no": "The cards do not show you getting to {{ it }} this time."
    note: "The first sift is done quickly and from paper, so it is never a judgement on the whole of you."
    counsel: "Note when they plan to interview, and jot down two examples of your best work in case the notice is short."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          "yes": "Your chances of getting through to {{ it }} look good, so keep your phone charged."
          lead: "You look likely to reach {{ it }} on the strength of being a plain fit for what they need."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you have already shown them. At this stage they do not have to be sure of you, only curious enough to want more."
          against: "Against you was {{ card.nom }}, the thought of all the other candidates. But it {{ deed }}. You imagine every one of them as flawless, and whoever is doing the choosing could tell you otherwise."
          close: "You have probably done enough to earn a closer look, so spend the wait getting ready for {{ it }}. Practise aloud the story of something you did well, and answer unknown numbers nicely."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You could get through to {{ it }}, though it looks close and word may be slow."
          not-yet: "News about {{ it }} may take a while yet, so do not read the wait as a refusal."
          "no": "You may not get through to {{ it }} this time, so keep other applications going."
          lead: "Getting to {{ it }} depends a good deal on who else happened to apply."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have put your case together, and that work will serve again wherever you take it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the size of the field. Lists get cut down quickly by busy people, and good candidates drop off for reasons that they would laugh at if they knew. It is never a judgement on the whole of you."
          close: "You cannot choose the competition, but you can have more than one chance running. While you wait to hear about {{ it }}, send off another application. If their date passes, ask politely where things stand."
  after-interview:
    signs: ["the|my interview, interviewed, assessment centre|center, final round, trial shift"]
    note: "After meeting you, they often have other people to see and a signature to wait for, however well it went."
    counsel: "Send a short thank-you to whoever interviewed you, if you have not, and ask when they expect to decide."
    avoid: [failed.means, out.clarity, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "You look likely to hear back about your interview, and the wait is no bad sign."
          lead: "The silence since they met you is most likely paperwork, and an answer should follow."
          dated: "You are likely to hear back about your interview {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. They have met you and given you their time, so you are now a person to them. That is much harder to forget about than an application form."
          against: "Against you was {{ card.nom }}, the slow business that follows an interview. But it {{ deed }}. There are usually other people to see and a signature to get, and the person who must sign is always away until Thursday."
          close: "Your part is done, so there is no need to keep going over your answers. If the day they mentioned passes, or a week if they gave none, send two friendly lines asking about next steps."
      failed:
        - helps: [steadiness, clarity]
          hinders: [silence, others]
          almost: "You should hear back about the interview, though you may have to nudge them first."
          not-yet: "News of your interview may take longer than they led you to expect."
          "no": "Do not count on them getting back to you after the interview unless you ask."
          lead: "They may be staying quiet after your interview because the decision is not final yet."
          dated: "They seem to be moving slowly, but news of your interview could come {{ time }}."
          undated: "There is no date for news of your interview yet, as they may still be making up their minds."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You got as far as meeting them, which most applicants do not, and you are entitled to ask how things stand."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Employers often tell nobody anything until every detail is settled. For them it is one item on a long list, while you jump at each unknown number."
          close: "A polite question is the quickest way to end the wait, and it will not spoil your chances. Write to the person you met, say that you are still interested, and ask when they expect to decide. Keep your other applications going meanwhile."
  recruiter:
    signs:
      - "recruiter, recruitment, headhunter, agency"
      - "head hunter, talent acquisition, staffing firm|company, recruiters"
    "yes": "The recruiter looks likely to be in touch."
    almost: "The recruiter should be in touch, perhaps after a nudge."
    not-yet: "The recruiter does not seem to have news for you yet."
    "no": "The cards would not wait by the phone for this recruiter."
    note: "Recruiters tend to go quiet when they are waiting on the employer themselves."
    counsel: "Ask the recruiter in one line whether the role is still open, and speak to a second agency meanwhile."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "The recruiter looks likely to call you back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a shared interest. Recruiters earn their living by getting people into work, so they have every reason to keep your number."
          against: "Against you was {{ card.nom }}, the wait for an employer to make up its mind. It {{ deed }}, so things should start moving. A recruiter with no news tends to say nothing, and then rings as though it had all been urgent."
          close: "You should hear as soon as the recruiter has something to tell you. Send one line saying when you are free to start, and answer unknown numbers for the next few days."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "The recruiter will probably call, though later than promised or about a different job."
          not-yet: "The recruiter is unlikely to call until the employer has decided something."
          "no": "Do not wait by the phone for this recruiter."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something to offer, and you are free to offer it to more than one agency."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a long list of other people. Recruiters work for the employer, and ring whoever fits that morning's vacancy. “I'll be in touch” is often just how they end a call."
          close: "Your chances are too good to leave with a single recruiter. Send a short note asking whether the work is still going, then register with one more agency or apply somewhere direct."
  housing:
    signs: ["council house|flat, housing"]
    note: "Housing lists move by priority as well as by date, so make sure that they know of any change in your circumstances."
    counsel: "Ask the housing office to confirm your priority in writing, and have a free advice service check that it is right."
    avoid: [failed.doubt, out.warmth]
  cold-email:
    signs: ["email* ... ceo|director|founder|professor, my idea, pitch*, cold email*, manuscript, query"]
    "yes": "Your message looks likely to get a reply."
    almost: "Your message may well get a reply, though not a quick one."
    not-yet: "The cards see no reply to your message just yet."
    "no": "As things stand, your message may go unanswered."
    note: "Writing unasked took some nerve, and busy people often remember a message that they never got round to answering."
    counsel: "Follow up once after a fortnight, more briefly than before, and then try the next name on your list."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, delay]
          "yes": "Writing out of the blue looks likely to get you a reply{% if known %} from {{ person.obj }}{% endif %}."
          lead: "Expect a short reply{% if known %} from {{ person.obj }}{% endif %}, perhaps with a question or another name to try."
          for: "For you is {{ card.nom }}, which {{ deed }}. Few people have the nerve to write unasked, so you are not in a pile of two hundred. It is also rather flattering to be picked out."
          against: "Against you was {{ card.nom }}, a crowded inbox in which nobody was expecting you. Interesting messages get flagged for later, while the urgent dull ones are answered first. It {{ deed }}, so later may be nearly here."
          close: "Your initiative should earn an answer once there is a spare minute. Have a sample of your work and some free times ready, so that you can respond the same day."
      failed:
        - helps: [openness, clarity]
          hinders: [silence, others]
          almost: "You may get a reply{% if known %} from {{ person.obj }}{% endif %}, but probably only after a polite follow-up."
          not-yet: "A reply{% if known %} from {{ person.obj }}{% endif %} may be slow, since nobody was expecting your message."
          "no": "Your message{% if known %} to {{ person.obj }}{% endif %} may go unanswered, as most unasked ones do."
          lead: "Your message{% if known %} to {{ person.obj }}{% endif %} may be read with interest, and then buried under the day's work."
          for: "{{ card.nom }}, which {{ deed }}, is your initiative. You did not wait for an advert or an invitation, and that habit pays off over several tries."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Nobody has the job of answering a message like yours. If it needs any thought, it gets left, and by Friday it is on the second page."
          close: "Make replying as easy as you can, and spread your hopes a little. After ten days, send a single follow-up with a question that can be answered in a line. Then write to two more people."
  study:
    signs: ["uni, university, college, admissions, ucas, apprenticeship, scholarship"]
    note: "Admissions run to a calendar of their own, and the published decision date is the only one worth counting to."
    counsel: "Look up the date by which they must decide, and check your junk folder and applicant account once a day."
  callback:
    signs:
      - "callback, call|ring me? back"
      - "calling me? back, ringing me? back, phone me back, return my call, said they would call|ring|phone"
    "yes": "That call looks to be on its way."
    almost: "The call is likely to come, though later than you would like."
    not-yet: "The cards see no call just yet."
    "no": "As things stand, the call may not come unprompted."
    dated: "The call may come {{ time }}."
    note: "Busy places tend to ring when they are suddenly short of someone, often from a number that you do not know."
    counsel: "Make sure that your voicemail works, and ring them yourself at a quiet hour if a week goes by."
    failed:
      silence:
        with: warmth
        why: "A promised call easily slips down a busy person's list."
        for: "You can be pleasant and brief, and a friendly voice is remembered longer than a form."
        against: "Silence may mean only that nobody has had a spare minute. Places like that seldom ring to say “not yet”."
        close: "So remind them of who you are. Ring or call in outside the rush, give your name, and say that you are still keen."
      others:
        with: openness
        why: "There are probably several names beside the phone."
        for: "You can try more than one place, and take whichever rings first."
        against: "Other people may get the call just by being on top of the pile, or free on the right day. It has little to do with who would be best."
        close: "So be on more than one list. Leave your number with two similar places this week, and say when you could start."
      delay:
        with: steadiness
        why: "The call will come when they need someone, which may not be when you need it."
        for: "You can get on with your week and still be ready to pick up."
        against: "The wait makes every silent hour feel like an answer. Yet such calls can come weeks later, when somebody else drops out."
        close: "So stay reachable without standing guard. Keep the ringer on in working hours, and ask once whether you are still on their list."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "You look likely to get that call back about the work."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for being willing and available. For a manager with a gap to fill, those are the two finest qualities a person can have."
          against: "Against you was {{ card.nom }}, a busy boss who keeps meaning to get to the phone. But it {{ deed }}, so the wait should not be long. Such calls come on the day they are suddenly short, with “Can you do tomorrow?”"
          close: "You are the sort of person they need, so be easy to reach. Turn your ringer on, clear your voicemail, and have your free days ready when an unknown number rings."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, silence]
          almost: "You may get the call back, but probably only after you remind them."
          not-yet: "The call about the work is unlikely to come until they are short of someone."
          "no": "Do not count on them calling you back unprompted."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want the work and have put yourself forward, and you can do that in more than one place."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a pile of names beside a busy person. They tend to ring whoever they heard from last, and seldom get round to telling the rest."
          close: "Being keen only helps if they remember who you are. Ring or call in once at a quiet time of day, say when you could start, and try two other places while you are at it."
  read:
    signs: ["get read, even read|look*|see, being seen|read, by a human"]
    note: "Applications that use the advert's own words are the likeliest to reach a human being."
    counsel: "Find the name of a person on that team, and send two lines to say that you have applied and why."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, doubt]
          "yes": "Your application should get past the filters and be read by a real person."
          lead: "Your application is most likely sitting in a queue, with a human being at the end of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the lines in your application that plainly match what they asked for. Software and tired recruiters are both looking for those."
          against: "Against you was only {{ card.nom }}, which {{ deed }}: the silence after you press send. From outside, a slow reader and a bin sound exactly alike, but this looks like a slow reader."
          close: "Hearing nothing does not mean that nobody is reading. Keep the advert beside a copy of your application, so that you know what you told them if somebody rings."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, silence]
          almost: "A real person will probably see your application, but may give it only a quick skim."
          not-yet: "Your application has probably not reached a human reader yet."
          "no": "Your application may not get a proper reading this time, which is no verdict on you."
          lead: "The hard part for your application is getting noticed in the pile."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the experience you have to offer, which stays just as good whether or not anyone opens the file."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sheer number of other applicants. Software may do the first sorting, and whoever comes next has half a minute for what took you an evening."
          close: "You cannot shrink the pile, but you can make your application quicker to read. On the next version, keep the layout plain and put your best match for the job at the top, in the advert's own words."
  this-week:
    signs:
      - "this week, today, tomorrow, refreshing"
      - "by friday|thursday|wednesday, end of the? week, before the weekend, tmrw, tmr, this afternoon"
    note: "A week is a long time to an applicant, and hardly any time at all in an office."
    counsel: "Leave them until the end of the week, and if nothing has come, ask on Monday when to expect news."
    failed:
      delay:
        with: steadiness
        why: "The answer may be nearly ready and still miss the day that you have in mind."
        for: "You can fill a few days usefully, and they will pass faster for it."
        against: "Delay needs only one person to be off, or one meeting to move. None of it would have anything to do with you."
        close: "So allow them a few days more than seems reasonable. Check at lunchtime and at five, and treat the evening as closed."
      doubt:
        with: clarity
        why: "It is easy to turn a day that you hoped for into a deadline that they have missed."
        for: "You can tell what you were actually told from what you have worked out for yourself."
        against: "Doubt reads each quiet hour as bad news. But good and bad news both take the same time to get through an office."
        close: "So go by what they said. If they gave a date, wait for it, and if they did not, ask for one."
      haste:
        with: support
        why: "Wanting to know today will not make them any quicker."
        for: "You have people who would keep you company, and who would like to be told first."
        against: "Impatience keeps you refreshing, and makes a sharp reminder tempting. By evening you are worn out, with nothing learnt."
        close: "So borrow some company for the wait. Arrange something for after office hours, when no news can come anyway."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "You have a good chance of hearing back this week."
          dated: "You should hear back about your application {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that your part is complete and the matter is on somebody's list. They would like it off that list nearly as much as you would."
          against: "The hold-up was {{ card.nom }}, the last signature or meeting that every decision waits for. It {{ deed }}, so things look to be moving. News like this has a way of coming while you are in the shower."
          close: "The answer is on its way, and refreshing will not bring it any sooner. Turn your ringer on, look in the junk folder once, and then check only at lunch and teatime."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "You may hear back this week, but probably only at the very end of it."
          not-yet: "You are more likely to hear back next week than this."
          "no": "Do not count on hearing back this week, and do not read a refusal into that."
          dated: "News of your application may come {{ time }}."
          undated: "There is no date for the news yet, as somebody at the other end has still to decide."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have done all that was asked of you, and nothing is waiting on you now."
          against: "Against you is {{ card.nom }}, which {{ deed }}: office time. Five days is an age when you are checking your phone, while for them it is one postponed meeting and somebody off with a cold."
          close: "A silent week says more about their paperwork than about your chances. Pick a day next week to ask politely when you can expect news, and give yourself the evenings off until then."
  official:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "You are going to hear back from that office, slow as it has been."
          lead: "Your case looks to be in a queue and moving, with an answer that will come without warning."
          dated: "An official answer looks likeliest {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your request is in the system with a date on it, and public offices, whatever their faults, do eventually have to deal with what they have numbered."
          against: "Against you was {{ card.nom }}, the backlog. Weeks of nothing feel like being considered and found wanting, when most likely nobody has opened it yet. But it {{ deed }}, and yours is nearing the top."
          close: "The wait says more about the office than about your case. Check that they have your current details and need nothing further, and keep the reference number where you can find it."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "You should hear from that office, though probably only after you have chased it."
          not-yet: "The official answer is not ready yet, and may run past the time that you were quoted."
          "no": "Do not count on that office getting back to you without being prompted."
          lead: "Your case may be sitting between desks, with nobody aware that it is their turn."
          dated: "You look likely to hear from that office {{ time }}, with some chasing."
          undated: "There is no date for an official answer until somebody picks up your file."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done your part, and you are entitled to ask what has become of it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an office with more cases than people. You think about this every day, and they will think about it for twenty minutes, once."
          close: "You cannot clear their backlog, but you can make your case harder to overlook. Write with your reference, asking what stage it has reached and when to expect a reply. If the wait is causing hardship, say so, and tell your local representative."
  how-long:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The answer to your application should not be much longer in coming."
          lead: "Expect the answer a little after the day they had in mind, and with no warning."
          dated: "You should hear about your application {{ time }}, probably at a moment when you are not looking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a process that is moving, out of sight. They need this decided too, and somebody has it on a list."
          against: "Against you was {{ card.nom }}, the difference between your clock and theirs. A week is an age to you and two meetings to them. But the card {{ deed }}, so most of the waiting looks to be behind you."
          close: "The answer is on its way, and refreshing your inbox will not bring it sooner. Check the junk folder once a day, keep your ringer on, and pick a date on which you will politely ask."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, others]
          almost: "You should hear about your application, but later than you were led to expect."
          not-yet: "The answer to your application looks some way off yet."
          "no": "Do not expect an answer soon unless you ask for one."
          lead: "The answer is likely to take longer than seems reasonable, for reasons that have nothing to do with you."
          dated: "They are moving slowly, and your answer is likely to come {{ time }}."
          undated: "There is no date for your answer until somebody at their end signs something off."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your part is done, and so long as nobody has said no, you are still in it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: other people's diaries. A decision needs three of them in the same room, and one is always on leave. Nobody thinks to tell the person who is carrying a phone into the bathroom."
          close: "You cannot speed up their decision, but you can ask when it is due. Once any date they gave has passed, send two friendly lines about the timetable, and get on with another application."
  shifts:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, silence]
          "yes": "The call about work looks likely to come, quite possibly at short notice."
          lead: "Your next shifts are likely to come suddenly, when somebody has a gap to fill."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are ready to work, and that counts for a lot with whoever fills the rota. At seven in the morning, their favourite person is the one who picks up."
          against: "Against you was {{ card.nom }}, the slack spell in which nobody rings. But it {{ deed }}. They often do not know what they need until the day before, so the silence has told you very little."
          close: "When the work comes in, make sure yours is the easiest name to book. Text them the days you can do and how early you can start, and leave your ringer on."
      failed:
        - helps: [steadiness, openness]
          hinders: [means, silence]
          almost: "You may well get the call, though later or for fewer shifts than you hoped."
          not-yet: "It may be a little longer before they ring you with work."
          "no": "Do not count on them ringing with shifts until you have a place and a start time."
          lead: "Whether they ring depends mostly on how much work comes in, and who is fresh in their minds."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are willing, and they already have your number. Casual work often goes to whoever was last heard from, which is something you can use."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. There may be fewer shifts than people on the books. It costs them nothing to keep you on standby, while it can cost you a week's pay."
          close: "Stay in touch with them, but do not keep your days empty for a maybe. Ring in the morning to ask what is actually booked, then give your availability to one more place."
  slip:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, haste]
          "yes": "You are still likely to hear back, and that slip in your application matters less than you fear."
          lead: "Your application is likely to be judged on what you offer, with the slip barely noticed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything that you got right. Whoever reads applications is hoping to find someone suitable, and is in no hurry to throw one away."
          against: "Against you was {{ card.nom }}, the mistake that you spotted just after sending. But it {{ deed }}. You have now looked at it fifty times, whereas they will skim it once, and have sent emails without the attachment themselves."
          close: "One slip need not sink a good application, so deal with it once and stop wincing. If something was missing or misleading, send a two-line correction. If it was only a typo, leave it alone."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "You may well still hear back, especially if you put the slip right quickly."
          not-yet: "A reply may be slow to come, and the wait would not mean that your slip was to blame."
          "no": "You may not hear back on this application, though the slip is unlikely to be the whole reason."
          lead: "How much the slip matters depends on how strict they are and how many people applied."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You caught the mistake yourself, and handling one calmly is a skill that anybody would want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a hurried moment meeting a large pile of applications. Some readers use any excuse to make the pile smaller, but most applicants hear nothing even when every comma is perfect."
          close: "A brief, unflustered note is all that this calls for, and only if the slip affects what they need. Then make a short checklist for the next application, and send that one a day early."
out:
  steadiness:
    with: delay
    why: "Your name is working its way towards someone who can answer."
    for: "You have done your part and had the patience to leave them to theirs, which is all that this stage asks of an applicant."
    against: "The hold-up at their end is clearing. Applications tend to be dealt with in batches, so a long quiet can end quite suddenly."
    close: "So you should not need to be patient for much longer. Keep a copy of your application within reach, in case they ring and want to talk about it."
  clarity:
    with: others
    why: "You have made a clear request, and that makes it easy to answer."
    for: "You knew what you were asking for and you said so. Whoever reads it does not have to put it aside to puzzle over later."
    against: "The pile of other applications is going down, and yours is in less danger of being lost among them."
    close: "With fewer left to read, a clear one like yours should soon be noticed. Decide now what you would ask them next, so that their reply finds you ready."
  warmth:
    with: silence
    why: "The care that you took gives them good reason to write back."
    for: "You cared about this when you wrote, and that shows even on a form. It makes a reader feel that an answer is owed."
    against: "The silence is coming to an end. It has had more to do with their workload than with anything that you wrote."
    close: "So once they have time, someone as keen as you is likely to get an answer. Keep an eye on your voicemail, even when the number is unfamiliar."
failed:
  delay:
    with: steadiness
    why: "Replies go out at the other side's pace, and that is often slow."
    for: "You had the patience to put it together and send it, and the same patience will do for this duller stage."
    against: "A day that is endless to you is just another working day to them. Checking the inbox every few minutes turns one wait into fifty small disappointments."
    close: "So be patient with them, and spare yourself the constant checking. Look for their reply at two fixed times a day, and close the inbox in between."
  silence:
    with: clarity
    why: "Nobody is in a hurry to tell you where you stand."
    for: "You can put a clear question politely, and that is the easiest kind for a busy person to answer."
    against: "Their silence could mean that they are still reading, or that they only write to some applicants. Without asking, you cannot tell which."
    close: "One clear enquiry is the best way to find out. Once any date they gave has passed, send two lines asking when they expect to decide."
  others:
    with: openness
    why: "They probably have a good many people to consider before they can answer you."
    for: "You are open to more than one way forward, so your plans need not all depend on this reply."
    against: "Other people have to be considered, and often several have to agree before anyone writes. You can lose weeks to a discussion that is hardly about you."
    close: "They are keeping their options open, and you are well able to do the same. Find one other opening worth applying for, and start on it while this one waits."
  doubt:
    with: support
    why: "With no reply to read, it is easy to start doubting yourself."
    for: "You have people around you who have waited for such answers themselves, and who know how little a quiet spell proves."
    against: "You can always think of a wrong word, or something that you should have added. Before long you feel turned down, though nobody has said so."
    close: "Hearing from someone who has been through it will help more than guessing. Ask a friend about the longest they ever waited to hear back, and why."
  means:
    with: clarity
    why: "A small clerical snag is enough to hold up a reply."
    for: "You have a clear head for details, and they are the one thing here that you can check."
    against: "Paperwork stalls on dull things, such as a missing attachment or a mistyped number. An answer can also sit in a junk folder while you watch the inbox."
    close: "Ten minutes of your careful attention would rule out most of those snags. Look through your junk mail, then confirm that the contact details you gave are right."
  haste:
    with: warmth
    why: "Waiting is hard, and chasing too sharply seldom shortens it."
    for: "You are kind and courteous, and whoever handles the applications is more inclined to help a pleasant person."
    against: "A reminder written in exasperation always sounds sharper than you meant. It reaches someone who probably cannot hurry the decision, and leaves a poor impression."
    close: "So if you do chase them, be as courteous as you usually are. Draft the reminder on a calm day, and begin it by thanking them for their time."
