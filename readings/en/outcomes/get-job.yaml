# Whether the asker will get one particular job. The kind of work, and whether there has been an interview, are not known.
"yes": "This job looks likely to be yours."
almost: "You have a good chance of this job, though it is not yours yet."
not-yet: "The cards see no offer of this job just yet."
"no": "As things stand, this job looks likely to go elsewhere."
dated: "An offer of this job may come {{ time }}."
early: "There may be a first hint about this job {{ time }}."
undated: "The cards can put no date on an offer of this job."
open:
  any:
    out: "Your chances of this job look good."
    failed: "This job is still open, and you cannot count on it yet."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [others, doubt]
      "yes": "You have a very good chance of getting this job, so keep your phone charged."
      lead: "Your chances of this job look good, because you come across as someone who would simply get on with it."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows you as a person an employer could rely on. Whoever is hiring mostly wants to stop worrying about the vacancy, and you could let them."
      against: "Against you was {{ card.nom }}, the perfect rival you have been imagining, with twice your experience and no nerves. It {{ deed }}, and good riddance. The real applicants are probably imagining you."
      close: "You do not need to be perfect to get this job, only someone they can count on. Have an example ready of a time you proved it, and know your earliest start date in case they ask."
  failed:
    - helps: [clarity, steadiness]
      hinders: [others]
      almost: "You are in the running for this job, but it may be close between you and someone else."
      not-yet: "You may not get the job this time round, but you could be remembered for the next opening."
      "no": "This job may go to someone else, and that would be no judgement on you."
      lead: "You have a fair chance at this job, but you may not be the only good candidate."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for what you have to offer an employer, and that will hold good wherever you take it."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the other applicants. Someone may happen to have done this exact work before, or be known there already. When places are few, good people get turned down."
      close: "You cannot choose who else applies, but you can give yourself more than one chance. Find another job that you would be pleased to get, and start on that application too. If this one is a no, ask what decided it."
    - helps: [openness, warmth]
      hinders: [delay, means]
      almost: "You could well get this job, but the answer may take longer than you were expecting."
      not-yet: "You may not hear about this job for a while, so try not to read anything into the wait."
      "no": "Do not count on getting this job, as the employer's plans may change."
      lead: "Your chances at this job are fair, but the employer's own plans look less settled than yours."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your keenness. You can picture yourself doing this work, and that is hard to fake."
      against: "The hold-up is {{ card.nom }}, which {{ deed }}. It points to delays at the employer's end. Budgets get queried, managers go on holiday, and hiring is seldom as urgent to them as it is to you."
      close: "However much you want the job, watching your inbox will not hurry them. Find out when they expect to decide, note a day to follow up politely, and keep applying elsewhere until then."
details:
  assessment:
    signs: ["assessment centre|center|day, group task|exercise"]
    "yes": "The cards see you getting through."
    almost: "You have a good chance of getting through, though it may be close."
    not-yet: "The cards see no decision on you just yet."
    "no": "The cards would not count on getting through this time."
    note: "Such days feel chaotic to everyone, and assessors notice who listens as well as who talks."
    counsel: "Ask for feedback on the assessment whichever way it goes, since they will have taken detailed notes."
  against-friend:
    signs: ["same job|role|post|position as my best? friend|mate|sister|brother"]
    note: "It is awkward to be up against someone close, but the choice is the employer's, and neither of you is taking anything from the other."
    counsel: "Agree now, between the two of you, that whoever gets the job buys the other dinner."
  verbal-offer:
    signs: ["verbal offer, nothing in writing, offered ... over the phone, waiting for|on the|my contract"]
    "yes": "The written offer looks to be on its way."
    almost: "The offer probably stands, and is held up in somebody's paperwork."
    not-yet: "The cards do not see it in writing just yet."
    "no": "The cards would not count on this offer until you have it in writing."
    note: "A spoken offer often waits on a signature from someone who has never met you."
    counsel: "Email to ask when the written offer will come, and give up nothing else until it has."
    avoid: [failed.others, failed.doubt, failed.silence, out.clarity, out.warmth]
  overdue:
    signs: ["recruiter|they|hr|manager said ... end of|eod, said i would hear, gone with someone|somebody else, give|gave|given it to someone|somebody else, reposted the job|ad|advert|role"]
    "yes": "This job does not look lost, and could well be yours."
    almost: "You still look to be in the running for this job."
    not-yet: "The cards see no decision on this job just yet."
    "no": "The cards would not count on this job, though no news is not a refusal."
    note: "Hiring nearly always runs later than promised, and from outside a muddle looks just like a no."
    counsel: "Send one short, friendly email asking where things stand, and put in another application the same day."
    avoid: [failed.doubt, failed.haste, failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, silence]
          "yes": "The job does not look lost, and could still be yours despite the late news."
          lead: "The silence about the job looks more like a hold-up at their end than a no."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the impression that you made, which has not got any worse for their being slow."
          against: "Against you was {{ card.nom }}, the day that came and went without a word. But it {{ deed }}. Employers give a date in good faith, and then someone is on holiday and someone else has to sign. For you it is the event of the week, and for them item six."
          close: "A late answer can be just as good as a punctual one. If you have not already, send two friendly lines saying that you are still keen on the job and asking when they expect to decide."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, others]
          almost: "You may still be in the running for the job, though perhaps not as their only choice."
          not-yet: "The decision on the job may not have been made yet, so the silence could go on."
          "no": "Do not count on this job any longer, although no news is not a refusal."
          lead: "The silence could mean a muddle or another candidate, and only asking will tell you which."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You got far enough to be expecting an answer, and it is perfectly proper to ask for one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being kept waiting. They may be disorganised, or holding you in reserve while they talk to someone else, and the two make exactly the same sound."
          close: "You cannot make them decide, but you can stop giving them your whole week. Chase once, politely, and then apply for another job the same day. If they do ring, it can be a nice surprise."
  turned-down:
    signs: ["i turned down|it, i declined, i said no to the|a job|offer"]
    "yes": "They look likely to have you after all."
    almost: "They may still have you, if the post has not been filled."
    not-yet: "There may be no opening there just now, though there could be another."
    "no": "As things stand, the job that you turned down may have gone."
    note: "They chose you once, and a change of mind, honestly put, is less awkward for them than starting again."
    counsel: "Write today to the person who made the offer, saying that you have thought again and would be glad to talk."
    avoid: [failed.doubt, failed.delay, failed.haste, out.warmth, out.support]
  slip:
    signs: ["wrong company|name|cv|file|attachment, typo~, spelling mistake"]
    note: "Employers see such slips every week, and a prompt correction shows them how you deal with a mistake."
    counsel: "Send the corrected application today with one line of apology, and make no more of it than that."
    avoid: [failed.haste, failed.doubt, failed.delay, out.support]
  old-job:
    signs: ["old boss|job|company|employer|firm|manager & back|rehire~|return, job back, take me back, rehire~"]
    "yes": "Your old workplace looks likely to have you back."
    almost: "You have a good chance of going back, though it is not settled."
    not-yet: "The cards see no opening at your old workplace just yet."
    "no": "As things stand, your old workplace may not have room for you."
    note: "Someone who already knows the ropes saves an employer weeks, so much depends simply on whether there is a vacancy."
    counsel: "Ring your old manager yourself, say that you would like to come back, and mention what you have learnt since."
    avoid: [failed.doubt, failed.others, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [past, doubt]
          "yes": "Your old workplace looks likely to take you back."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing the ropes. You would be useful by lunchtime on the first day, and no stranger can offer that."
          against: "Against you was {{ card.nom }}, the awkwardness of having left. But it {{ deed }}, and it matters less to them than to you. A manager who is short of staff has a wonderfully short memory."
          close: "What you know is worth more to them than any pride over your leaving. Contact your old boss directly, say that you would be glad to come back, and give a date when you could start."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, past]
          almost: "Your old workplace may take you back, though perhaps not in the same job or on the same terms."
          not-yet: "Your old workplace may have no room for you until somebody leaves."
          "no": "Do not count on getting your old job back."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have done that work and can prove it, which counts with similar employers too."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the gap has closed. Workplaces stay the same in our memory, while in fact somebody else has your locker. They may also wonder whether you would stay."
          close: "It is worth asking your old boss once, as long as it is not your only plan. Have a sentence ready on why you left and what has changed, and apply to one of their competitors the same day."
  bad-reference:
    signs: ["reference~ & sink|bad|ruin|hurt|worr*|sabotag*"]
    note: "Many references give little more than dates and a job title, and employers know that not every parting is happy."
    counsel: "Offer a second referee who thinks well of you, and have one calm sentence ready about why you left."
    avoid: [out.support, failed.doubt, failed.silence]
  references:
    signs: ["reference~, referee~, background check"]
    hopeful: "Employers seldom trouble with checks for someone they have ruled out."
    doubtful: "Checks are a sign of real interest, but some employers run them on the whole shortlist, so wait for it in writing."
    counsel: "Warn your referees to expect the request, and hand in no notice until the offer is on paper."
    avoid: [failed.doubt, failed.silence, failed.others]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "Taking up references is a very good sign, and an offer looks likely to follow."
          lead: "Expect a few quiet days while your references come in, and then a call worth taking."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real interest. Chasing referees is a chore, and employers seldom do it for somebody they have gone off. They are mostly hoping to be told that they are right."
          against: "Against you was {{ card.nom }}, the wait so near the finish, when a silent afternoon feels like bad news. But it {{ deed }}. The hold-up is often just a referee who has not opened an email."
          close: "You are nearly there, and your referees can carry you the last yard. Thank them and make sure they have replied, and resign from nothing until you have the offer in writing."
      failed:
        - helps: [support, clarity]
          hinders: [others, delay]
          almost: "Being asked for references puts you very near the job, though it is not quite in the bag."
          not-yet: "The references are a good sign, but an offer may be slower than you expect."
          "no": "Do not take a reference check as meaning that the job is yours."
          lead: "The references show that you are in the last few, with the decision still to be made."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have got further than nearly everyone who applied, and that was your own doing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: procedure. Some employers check the whole shortlist, and some still need a signature from upstairs. Meanwhile you have already worked out the commute and spent the first month's pay."
          close: "Be pleased to have reached references, and act as though nothing were settled. Ask when they expect to decide, tell your referees what the role involves, and send off one more application while you wait."
  trial:
    signs: ["trial, work trial"]
    note: "On a trial they expect a mishap or two, and mostly watch how you carry on afterwards."
    counsel: "Once the trial is over, tell whoever ran it that you enjoyed the work, and which days you can do."
    avoid: [failed.silence, failed.doubt, out.support]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, haste]
          "yes": "They look likely to keep you on after the trial shift."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being good to work beside. The till can be taught in a day, so what they really want to know is whether they would like you there on a busy Saturday."
          against: "Against you was {{ card.nom }}, the nerves of being new and watched. But it {{ deed }}. Everybody on that staff has dropped something, and they care more about who fetches the cloth."
          close: "A willing manner should count for more than any slip on a trial. Thank whoever ran the shift once it is over, and say plainly that you would like the job."
      failed:
        - helps: [steadiness, openness]
          hinders: [means, others]
          almost: "They may well keep you on after the trial, though perhaps for fewer hours at first."
          not-yet: "They may want to try other people before they decide about keeping you on."
          "no": "Do not count on being kept on after this trial shift, even if you do it well."
          for: "{{ card.nom }}, which {{ deed }}, says that you were worth trying. Nobody hands an apron to an applicant they have already ruled out."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the rota. A manager may like three people and have hours for only one, and then it comes down to who is free on Sundays."
          close: "You cannot make a gap in their rota, but you can make it easy to fit you in. Tell them exactly when you can work, ask whether the trial is paid, and keep another application going."
  internal:
    signs: ["internal, inside candidate"]
    note: "An inside candidate is a known quantity, faults and all, which is why such contests go both ways."
    counsel: "Send a short note naming one thing that you would bring from outside, which the inside candidate cannot."
    avoid: [failed.doubt, failed.others, failed.silence]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, doubt]
          "yes": "You have a good chance of getting the job, even against someone on the inside."
          lead: "Your best route past an inside candidate is to show what you would bring that they lack."
          for: "For you is {{ card.nom }}, which {{ deed }}. You bring experience from elsewhere and a fresh pair of eyes. Employers often look outside because they want something they do not already have."
          against: "Against you was {{ card.nom }}, the insider's head start. But it {{ deed }}. Being known works both ways, because the people choosing remember that person's bad weeks too, whereas they will have seen you only at your best."
          close: "Treat the contest as open, and make the most of being the outsider. Pick something you have done that nobody there has, and mention it the next time you speak or write to them."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          almost: "You could get the job, but it looks close between you and an inside candidate."
          not-yet: "It is too soon to say whether they will pick you or someone they already know."
          "no": "The job may go to someone on the inside this time, which would be no verdict on you."
          lead: "The job turns on whether they want a change or the comfort of a familiar face."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have something real to offer, and you will be judged on that alone, with no favours to call in."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the advantage of being known. An insider needs no explaining and can start without being shown the kettle, so a cautious employer may choose that over someone better."
          close: "Make a strong impression anyway, because an internal move often leaves another job empty. Tell them you would like to hear about any related opening, and keep a second application going."
  final:
    signs:
      - "final two|2|three|3|round|interview|stage, last two|round|stage, second|third|fourth round|interview, 2 nd interview|round, 3 rd interview|round, shortlist*, down to"
      - "down to me and, down to two|three of us, down to the last, final shortlist, last interview, 2nd|3rd interview|round, checking|checked|called|contacted my references, asked for my? references"
    note: "Nobody gets this far unless they could do the job, so what remains is mostly a matter of fit."
    counsel: "After your last conversation with them, send a brief thank-you that says plainly that you want the job."
    avoid: [failed.doubt, failed.silence]
    failed:
      others:
        with: clarity
        why: "At this stage they are choosing between good candidates, and small things tip it."
        for: "You have seen enough of them by now to know what they most need."
        against: "The others who are left have impressed them too. One may happen to have done the very thing that is on the manager's mind this week."
        close: "Use what the earlier rounds have taught you. In your next word with them, name their biggest problem and how you would start on it."
      delay:
        with: steadiness
        why: "The last step of hiring is often the slowest."
        for: "You have kept your standard up through each round, and can keep your head now."
        against: "Delay creeps in when several people have to agree and somebody must approve the salary. None of it can be seen from where you are."
        close: "Keep your head for this last stretch. Ask when they expect to decide, and leave your other applications running until then."
      ideal:
        with: support
        why: "So near the end, it is hard not to think of the job as yours already."
        for: "Somebody there has argued for you at every stage, or you would not still be in it."
        against: "It is easy to picture the desk and spend the salary. A close second would then feel like losing a job that you had."
        close: "That person's good opinion is worth keeping either way. Thank them, and if it is a no, ask to be remembered for the next opening."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You have come this far for a reason, and the job offer looks likely to be yours."
          for: "{{ card.nom }}, which {{ deed }}, is the impression you have made. Busy people do not give this much time to a candidate unless they can already picture that person in the job."
          against: "Against you was {{ card.nom }}, whoever else is still in the running. It {{ deed }}, so they may be less of a threat than you suppose. You have probably given them a career that they would be thrilled to have."
          close: "The employer already believes that you can do the job, and now only needs to know that you want it. Say so in two lines, and decide what salary you would ask for before the phone rings."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, delay]
          almost: "You are very close to this job, but the final choice could go either way."
          not-yet: "The final decision on this job may take longer than they told you."
          "no": "This job may go to another finalist, and by a very narrow margin."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have outlasted most of the people who applied, and nobody gets to this stage out of politeness."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the last comparison. When everyone left could do the job, it comes down to something like who once used the same software. You cannot prepare for that."
          close: "Reaching the last round shows that you are good enough, whichever name they pick. Keep one other application moving while you wait. If the offer goes elsewhere, ask to be remembered, since runners-up do get rung."
  stumbled:
    signs: ["messed|screwed up, bombed, fluffed, blanked, rambled, froze, waffled, went badly|terribly, was late|nervous, stumbled"]
    note: "You remember your worst answer, while the people who heard it generally remember the conversation as a whole."
    counsel: "Send a short thank-you with the answer that you wish you had given, in two sentences and with no apology."
    avoid: [failed.haste, failed.silence]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You can still get the job, in spite of what went wrong at the interview."
          lead: "The interview probably went better from their side of the table than it did from yours."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour: the reasons they wanted to meet you. Those all still hold, and they are hiring for the work, very little of which is being interviewed."
          against: "Against you was {{ card.nom }}, the moment you keep wincing at. You have watched it fifty times and they saw it once, on a day full of nervous people. It {{ deed }}, so it should count for little."
          close: "What you can do should outweigh a bad few minutes. Send a short thank-you saying that you would like the job, with a line on why you suit it, and resist the long apology."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, others]
          almost: "You are probably still in the running for the job, though that interview has made it close."
          not-yet: "The job looks undecided, and the interview may not be the last word on it."
          "no": "This job may go to someone else, and not necessarily because of your slip at the interview."
          lead: "They are likely to weigh the awkward part of the interview against everything else you showed them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You were picked for interview on your record, and nothing that happened on the day has taken that away."
          against: "Against you is {{ card.nom }}, which {{ deed }}. An interview is a very short look at a person, and yours may not have caught you at your best. In a close field, another candidate's smoother hour can tip it."
          close: "Your record deserves a better showing, here or at the next place. Send a brief note with the point you wish you had made. Then start another application, so that you have something to do besides replaying the interview."
  good-signs:
    signs: ["went long|well|great|over, ran over|long, showed me, when i could|can start, notice period, start date, met the team, checked|viewed my linkedin, good sign"]
    hopeful: "Busy people do not usually spend extra attention on a candidate who does not interest them."
    doubtful: "That attention was a real compliment, though friendly employers often pay it to more than one person."
    counsel: "Follow up those good signs with a brief thank-you, and keep looking until there is an offer to sign."
    avoid: [failed.doubt, failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, delay]
          "yes": "You are right to be encouraged by those signs, and the job looks likely to be yours."
          lead: "The interest they showed looks real, and an offer may well follow once the paperwork catches up."
          for: "For you is {{ card.nom }}, which {{ deed }}: they have started to picture you in the job. Busy people do not spend extra time and attention on a candidate they have ruled out."
          against: "Against you was {{ card.nom }}, the fear of having read too much into it. But it {{ deed }}, and the suspense should end before long. Even a keen employer needs a signature from someone who is away until Thursday."
          close: "You have made the impression, and a short wait will not undo it. Send a brief note saying how much you would like the job, and save the celebration until the offer is in writing."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "The good signs put you well in the running for the job, but it may be close."
          not-yet: "Promising as the signs were, the job has not been decided yet."
          "no": "Do not count on the job from good signs alone, though they probably did like you."
          lead: "The signs show that they took you seriously, and the rest depends on who else they have seen."
          for: "On your side is {{ card.nom }}, which {{ deed }}. The interest that you noticed was a real compliment, and whatever earned it will go with you into any interview."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the candidates you did not see. A friendly employer is friendly all day, and three people can go home on the same afternoon having mentally chosen a mug."
          close: "Take the confidence from those signs and keep your options open. Ask when they expect to decide on the job, and send off another application while you are feeling good about yourself."
  waiting:
    signs: ["not heard, no word|news|reply|email, still waiting, said they would, heard nothing, ghost*"]
    note: "Employers nearly always take longer than they said, and a polite enquiry once their date has passed does no harm."
    counsel: "Send one friendly line asking where things stand, and put in another application the same day."
    avoid: [failed.doubt, failed.haste]
  unqualified:
    signs: ["no ... experience, underqualified, under qualified, not qualified, no degree, long shot, stretch"]
    note: "An advertisement is a wish list, and people are hired every day for being quick to learn the rest."
    counsel: "Have one example ready of something that you learnt quickly, and offer to show them on a trial."
    avoid: [failed.delay, failed.haste, out.clarity]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "You have a real chance at this job, even without everything they asked for."
          lead: "They look likely to care more about how fast you learn than about what your CV lacks."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your willingness to learn. An employer can teach the tasks in a few weeks, and has no way of teaching someone to want the job."
          against: "Against you was {{ card.nom }}, the list of requirements. That describes an imaginary person, who seldom applies. It {{ deed }}, so the gaps should count for less than you fear."
          close: "Be honest about what you have not done, and show them how you pick things up. Have one story ready about learning something from scratch, with how long it took before people relied on you."
      failed:
        - helps: [openness, steadiness]
          hinders: [others, means]
          almost: "You could get this job without the usual background, perhaps on trial or a step lower."
          not-yet: "You may need a little more experience before a job like this one says yes."
          "no": "This job may go to someone with more experience, though you were right to try."
          lead: "They may well like you, and still worry about how much training you would need."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You did not rule yourself out, and you have skills from elsewhere that would carry over."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the applicant who has done it before. That person need not be better than you. They are just the easier choice for a busy manager who wants someone useful by Monday."
          close: "The gap between you and this job can be closed a piece at a time. Pick the requirement they seem to care about most, start on a free course or some practice, and let them know that you have."
  need:
    signs: ["really need, need this|the, desperate, dream job, want it so"]
    note: "Wanting it this much makes the waiting harder, but it does no harm to your chances."
    counsel: "Write down what it is about this job that you want so much, and find one other that offers some of it."
    avoid: [failed.doubt]
  scheme:
    names:
      the apprenticeship: "apprentice*"
      the internship: "intern, internship"
      the graduate scheme: "grad|graduate scheme|program*, grad scheme|programme|program, graduate programme|program"
      the Fast Stream: "fast stream"
      the placement: "placement"
      the training contract: "training contract"
      the traineeship: "traineeship~"
      the fellowship: "fellowship~"
      the vacation scheme: "vacation|vac scheme"
      the pupillage: "pupillage"
      the clerkship: "clerkship"
      the graduate job: "graduate|grad job|role"
      the trainee post: "trainee"
      the cadetship: "cadetship"
      the co-op placement: "co op placement|term"
      the spring week: "spring week"
      the assistantship: "assistantship"
      the postdoc: "postdoc, post doc"
      the externship: "externship"
      the work experience place: "work experience"
    "yes": "A place on {{ it }} looks likely to be yours."
    almost: "You have a good chance of {{ it }}, though it is not yours yet."
    not-yet: "The cards see no offer of {{ it }} just yet."
    "no": "As things stand, {{ it }} looks likely to go to someone else."
    note: "For a place like this they are choosing someone to teach, so promise counts for more than polish."
    counsel: "Have one story ready about something that you taught yourself, since that is what {{ it }} is looking for."
    failed:
      others:
        with: openness
        why: "A great many people are after the same few places."
        for: "You are keen to learn, and can show it with things that you have already tried for yourself."
        against: "The other applicants look very like you on paper, with much the same marks. Good ones are turned away simply for lack of room."
        close: "Let your own curiosity set you apart. Have one example of it ready for {{ it }}, and apply to two others like it."
      delay:
        with: steadiness
        why: "Places like this are filled in stages, on a timetable that nobody can hurry."
        for: "You can take tests, forms and interviews one at a time, and give each its due."
        against: "The waits between stages can last for weeks. While you hold out for {{ it }}, the closing dates for others slip by."
        close: "Put that orderly habit to use in the gaps. List the other deadlines this season, and meet the nearest."
      doubt:
        with: support
        why: "It is hard to judge your own chances at the very start of a career."
        for: "There is a tutor or an employer who has seen you pick things up, and would say so."
        against: "Doubt tells you that everybody else has more experience. That can make you sound apologetic about being a beginner, which is what they asked for."
        close: "Borrow that person's view of you. Ask what they would tell the people running {{ it }}, and use their words."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "You have a good chance of getting {{ it }}, even against a big field."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being keen and teachable. For a place like this they are choosing somebody to train, and real interest is the one thing they cannot supply themselves."
          against: "Against you was {{ card.nom }}, the feeling that everybody else has more experience. It {{ deed }}, so let that worry you less. The others are beginners too, with the same worry."
          close: "To get {{ it }} you need to show promise, and nobody expects the finished article. Have a story ready about something you taught yourself, including the part that went wrong, in case they ask to hear more."
      failed:
        - helps: [openness, clarity]
          hinders: [others, means]
          almost: "You could get {{ it }}, but it looks close, and may come down to the reserve list."
          not-yet: "You may need a second try at {{ it }}, as plenty of people do."
          "no": "The cards would not count on your getting {{ it }} this round."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you want to learn, and that goes with you to any employer who teaches it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is simple arithmetic. There are few places and a heap of applicants who all look promising, so good people get turned down over differences that the panel could barely explain."
          close: "There is more than one way into this line of work, so do not rest everything on {{ it }}. Find two similar openings and note their closing dates. Much of one application will do for the next."
  public:
    signs:
      - "nhs, civil service, council, band <number>, hospital, government, police, university, lectureship, panel"
      - "border force, customs officer, town clerk, returning officer, hmrc, dwp, dvla, home office job|role|post, foreign office, ministry of, local authority, fire service|brigade|department, firefighter, prison officer|service, ambulance service, coastguard, federal job|position|role, state job|position, county job|position, public sector, school district, usps, tsa, environment agency"
    note: "Large institutions tend to score each candidate against a list and then take their time, so slowness tells you nothing."
    counsel: "Go through their published criteria, and have one real example ready for each, for this round or the next."
    avoid: [out.warmth, failed.silence]
    failed:
      others:
        with: clarity
        why: "It will go to whoever scores highest, which can be a matter of a point or two."
        for: "You can read what they ask for and match it with things that you have really done."
        against: "Other candidates may know the system better, and how to word an answer so that it earns its marks. Being able is not quite enough."
        close: "The system can be learnt by anyone as methodical as you. Put one example beside each requirement, and ask for your scores whatever the result."
      delay:
        with: steadiness
        why: "A decision here has to pass through several hands before it reaches you."
        for: "You can be patient with a procedure, which is a useful quality in such a place."
        against: "Delay is built in, with panels, approvals and checks each taking a turn. It is easy to put the rest of life on hold for them."
        close: "Be patient without standing still. Find out the date of the next stage, and carry on with your present plans until then."
      means:
        with: support
        why: "The formal requirements count for more here than a good impression does."
        for: "People already in that line of work are usually glad to tell a newcomer how it is done."
        against: "The practical hurdles are fixed, whether a test, a certificate or a form. Falling short on one can outweigh being strong on the rest."
        close: "Let one of those people show you where candidates trip. Ask which requirement catches most of them, and work on that."
    whole:
      out:
        - helps: [clarity]
          hinders: [delay]
          "yes": "The cards think you will get the job, once the process has run its course."
          for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have what they are asking for. Big institutions score people against a list, and solid examples earn more marks than charm."
          against: "Against you was {{ card.nom }}, the slow round of panels, approvals and checks. But it {{ deed }}, so things should be moving, even if nobody has thought to tell you."
          close: "A strong candidate is still strong however long the paperwork takes. Keep an example ready for each thing the job asks for, and warn your referees that they may be contacted, so that nothing gets held up at your end."
      failed:
        - helps: [steadiness]
          hinders: [others]
          almost: "You have a good chance of getting the job, but it may come down to a point or two."
          not-yet: "You may not get the job this time, but could well in a later round."
          "no": "This job may go to another candidate, perhaps by a narrow margin."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It says that you could do the job itself, day in and day out."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the scoring system. A panel can only mark what it is shown, and capable people lose points for leaving out what seemed obvious."
          close: "Being able to do the job is the hard part, and showing it can be learned. Go down their list of requirements and write an example of your own beside each. Whatever the result, ask for feedback, because employers like these advertise again."
  service:
    names:
      the barista job: "barista"
      the café job: "cafe, coffee shop"
      the bar job: "bar job|work, bartend*, pub, bartend*, barback"
      the Saturday job: "saturday job"
      the summer job: "summer job"
      the camp job: "camp"
      the shop job: "shop, store, retail, tesco, target, walmart, aldi, supermarket, retail job, sales|shop assistant"
      the restaurant job: "restaurant, waitress*, waiter, server, mcdonalds"
      the Christmas job: "christmas|xmas temp|job"
      the seasonal job: "seasonal"
      the receptionist job: "receptionist"
      the waitressing job: "waitress*"
      the waiter job: "waiter"
      the kitchen job: "kitchen porter|job|assistant, dishwasher, pot wash"
      the cleaning job: "cleaning|cleaner job"
      the warehouse job: "warehouse"
      the delivery job: "delivery job|driver"
      the supermarket job: "supermarket"
      the cashier job: "cashier, checkout job"
      the picker job: "picker"
      the lifeguard job: "lifeguard"
      the nanny job: "nanny"
      the babysitting job: "babysit*"
      the hotel job: "hotel job"
      the cinema job: "cinema"
      the bakery job: "bakery"
      the pub job: "pub job, job at the pub"
      the bookshop job: "bookshop, bookstore"
      the library job: "library job|assistant, job at the library"
      the cabin crew job: "cabin crew, flight attendant"
      the deckhand job: "deckhand"
      the driving job: "driving|driver job"
      the call centre job: "call centre|center"
      the security job: "security guard"
      the care job: "care home|assistant, carer job"
      the groundskeeper job: "groundskeep*"
      the gardening job: "gardener, gardening job"
      the teaching assistant job: "teaching assistant"
      the admin job: "admin"
      the weekend job: "weekend job"
      the part-time job: "part time job"
      the temp job: "temp job"
      the runner job: "runner job"
      the salon job: "salon"
      the farm job: "farm job"
      the factory job: "factory"
      the RA job: "ra position|job"
    "yes": "The cards see you getting {{ it }}."
    almost: "You have a good chance of {{ it }}, though it is not yours yet."
    not-yet: "The cards see no offer of {{ it }} just yet."
    "no": "As things stand, {{ it }} looks likely to go to someone else."
    note: "For work like that, being pleasant and free at the right hours often counts for more than a CV."
    counsel: "Let them know exactly which days and hours you can do, and how soon you could start {{ it }}."
    avoid: [failed.doubt, failed.ideal]
    failed:
      others:
        with: warmth
        why: "Plenty of people could do {{ it }}, so it tends to go to one who is remembered."
        for: "You are friendly face to face, which is the part that no form can show."
        against: "The other applicants make a tall pile, and a busy manager may never reach the bottom of it."
        close: "Give them a face to go with your name. Call in or ring at a quiet hour, say that you have applied, and keep it to a minute."
      means:
        with: openness
        why: "It may simply come down to the rota."
        for: "You are willing to learn, and to turn your hand to whatever needs doing."
        against: "The practical fit is what matters: which shifts need covering, and whether you can get there. A good candidate can lose on one awkward day."
        close: "Show them how flexible you can honestly be. Tell them every shift that you could do, and the first day that you are free."
      delay:
        with: steadiness
        why: "Whoever is hiring for {{ it }} has a busy place to run as well."
        for: "You are reliable, and that is the thing they most want to find."
        against: "Hiring gets put off until they are short-handed, and then done in an afternoon. Until that day you may hear nothing."
        close: "Be the reliable one who is easy to find that afternoon. Check in once after a week, and try two similar places meanwhile."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "You look likely to get {{ it }}, so keep your phone switched on."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It stands for being pleasant and turning up when you said you would. Whoever does the hiring is mostly wondering what you would be like on a busy shift."
          against: "Against you was {{ card.nom }}, the worry that your CV is not impressive enough. It {{ deed }}, so do not dwell on that. They can show you the ropes in a week, and they cannot teach cheerfulness."
          close: "Being friendly and available should be enough to get you {{ it }}. Make sure they know which days you can do and how soon you could start, and answer unknown numbers for a while."
      failed:
        - helps: [warmth, openness]
          hinders: [means, others]
          almost: "You could get {{ it }}, if your hours fit the gaps they need to fill."
          not-yet: "You may not get {{ it }} straight away, but they could come back to you."
          "no": "As things stand, {{ it }} may well go to somebody else."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are willing to muck in, and there are plenty of places that need exactly that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the rota. Work like this often goes to whoever is free on the awkward day, or happened to ask just after somebody left, and that says nothing about you."
          close: "Getting {{ it }} depends a lot on timing, so give yourself more than one chance. Let them know that you would be glad of the next opening too, and leave your details at two similar places."
  big-name:
    names:
      Deloitte: "deloitte"
      PwC: "pwc"
      KPMG: "kpmg"
      Google: "google"
      Amazon: "amazon"
      Microsoft: "microsoft"
      Apple: "apple"
      Barclays: "barclays"
      the BBC: "bbc"
      McKinsey: "mckinsey"
      Sephora: "sephora"
      Superdrug: "superdrug"
      Waterstones: "waterstones"
      Tesco: "tesco*"
      "Sainsbury's": "sainsbury*"
      Asda: "asda"
      Aldi: "aldi"
      Lidl: "lidl"
      Morrisons: "morrisons"
      Waitrose: "waitrose"
      John Lewis: "john lewis"
      Primark: "primark"
      IKEA: "ikea"
      Starbucks: "starbucks"
      "McDonald's": "mcdonald*, maccies"
      Greggs: "greggs"
      Walmart: "walmart"
      Costco: "costco"
      Network Rail: "network rail"
      Royal Mail: "royal mail"
      British Airways: "british airways"
      Emirates: "emirates"
      Ryanair: "ryanair"
      easyJet: "easyjet"
      Netflix: "netflix"
      Spotify: "spotify"
      Disney: "disney"
      Tesla: "tesla"
      Nvidia: "nvidia"
      IBM: "ibm"
      Accenture: "accenture"
      EY: "ey, ernst and young"
      Goldman Sachs: "goldman*"
      JPMorgan: "jpmorgan, jp morgan"
      Morgan Stanley: "morgan stanley"
      HSBC: "hsbc"
      Lloyds: "lloyds"
      NatWest: "natwest"
      BCG: "bcg"
      Bain: "bain"
      Unilever: "unilever"
      Boeing: "boeing"
      Airbus: "airbus"
      Rolls-Royce: "rolls royce"
      Infosys: "infosys"
      TCS: "tcs"
      Salesforce: "salesforce"
      Nike: "nike"
      NASA: "nasa"
      Meta: "at|from|with|will meta"
    "yes": "An offer from {{ it }} looks likely."
    almost: "You have a good chance with {{ it }}, though nothing is signed yet."
    not-yet: "The cards see no offer from {{ it }} just yet."
    "no": "As things stand, the cards do not see an offer from {{ it }}."
    note: "A name that big draws a crowd, so its answer says as much about numbers as about you."
    counsel: "Work out what draws you to {{ it }} besides the name, and find one smaller firm that offers the same."
    whole:
      failed:
        - helps: [steadiness, openness]
          hinders: [others, ideal]
          almost: "You could get close to an offer from {{ it }}, though perhaps for a different role or intake."
          not-yet: "An offer from {{ it }} may take more rounds, or a second try."
          "no": "An offer from {{ it }} looks unlikely this time, mostly because of the numbers."
          lead: "Your chances of an offer from {{ it }} depend on a crowded process as much as on your ability."
          for: "{{ card.nom }}, which {{ deed }}, is your ambition. Preparing for a place like this sharpens you for everywhere else, and plenty of its people got in at a later attempt."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the queue that a famous name attracts. They turn away enough good candidates to staff the place twice, often on very small differences."
          close: "Give it your best, without letting one logo decide how good you are. While you wait to hear from {{ it }}, list what you really want from the job, and apply to two less famous places that offer it."
  interview:
    signs: ["interview*"]
    note: "Small moments in an interview count for less than you think, and being asked at all means that they liked you on paper."
    counsel: "Once the interview is over, a short thank-you that mentions one part of the work will do no harm."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "You have a good chance of getting this job, even without a perfect interview."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being wanted in the room. Nobody gives up an hour to interview a person they cannot imagine hiring."
          against: "Against you was {{ card.nom }}, your own harsh marking, in which every pause and odd moment counts against you. But it {{ deed }}. Interviewers remember a general impression, and chiefly whether they would like to work with you."
          close: "They are choosing a colleague, and you need not be flawless to be the one. After the interview, send a short note saying that you want the job, and mention something you enjoyed discussing."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          almost: "You may well be close to this job, though it could take another conversation to get it."
          not-yet: "News of the job is likely to take longer after the interview than they say."
          "no": "The cards would not count on this interview ending in a job offer."
          for: "{{ card.nom }}, which {{ deed }}, stands for reaching the interview at all. Something about you works on paper, and it will work on other employers too."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the rest of the shortlist, whom you never get to see. These things often turn on somebody having done the exact job before, and seldom on the moment that you would blame."
          close: "Hope for this job, but do not let it be your only hope. Send off one more application while you wait, and if the answer is no, ask what would have made the difference."
  hands-on:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "You stand a good chance of being taken on, if they can see that you are safe and reliable."
          lead: "Your chances of this job look good, and rest on being someone a crew can count on."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for dependability. In this kind of work they are picturing six on a wet morning, and asking themselves who will be there with the right boots on."
          against: "Against you was {{ card.nom }}, the thought of applicants with more years or more tickets. But it {{ deed }}. A boss can teach the kit much more easily than the timekeeping."
          close: "Being solid and ready to start should count for more than a long record. Have any licences to hand, along with the number of someone who will vouch for you, and answer unknown callers."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, means]
          almost: "You could well get the job, though it may hang on paperwork or a start date."
          not-yet: "You may not be taken on in this round, but crews like this keep needing people."
          "no": "This job may go to someone who already has the tickets or is known to the firm."
          lead: "Your chances depend on how easily they could put you on the next shift."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are up for real work, with the hours that go with it, and employers find that rarer than you would think."
          against: "Against you is {{ card.nom }}, which {{ deed }}: whoever is simplest to hire. A manager with a hole in the rota tends to take the person who needs no training, and never finds out who would have been better."
          close: "You are willing, so the thing to work on is being easy to take on. Ask which ticket or experience they look for first, tell them when you could start, and leave your name for cover."
  forces:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "You have a good chance of getting into the service, one stage at a time."
          lead: "Selection should be long and thorough, and you look able to see each stage off."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a standard that is written down. You do not have to outshine a room of rivals so much as reach a mark, and a mark can be trained for."
          against: "Against you was {{ card.nom }}, the long gaps between tests and vetting, in which you remember everything you have ever done wrong. But it {{ deed }}. The wait is the same for those who get in."
          close: "Steady preparation is exactly what selection is designed to find. Look up the standard for your next stage and test yourself against it, and be completely frank on every form."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          almost: "You could get into the service, though one stage may need a second attempt."
          not-yet: "Getting in looks likely to take longer than you hope, perhaps until a later intake."
          "no": "You may not get through selection this time, but many who serve applied more than once."
          lead: "Selection will turn on your weakest stage, however strong you are at the others."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want a job that asks a lot of people, and that kind of purpose keeps well through a slow process."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the row of separate hurdles. Tests, interview and vetting each have to be passed on their own, and most applicants spend their time practising the one they already like."
          close: "Put your determination into the part of selection that you least want to think about. Ask a recruiter where applicants most often come unstuck, and what the rules are on trying again."
  put-in-a-word:
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, others]
          "yes": "Your connection should get you through the door, and the job looks likely to follow."
          lead: "The personal link should put you near the top of the list, and you can do the rest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a known quantity. Hiring a stranger is a gamble, and employers will give a lot for someone whom they or their friends can vouch for."
          against: "Against you was {{ card.nom }}, the awkward feeling of getting a favour, and of not liking to chase it. But it {{ deed }}. People seldom risk their own name on somebody they expect to be useless."
          close: "The connection gives you the chance, so treat it as seriously as any other job. Send a proper note of what you can do and when you could start, and thank your contact whatever happens."
      failed:
        - helps: [support, openness]
          hinders: [others, silence]
          almost: "Your connection should get you a hearing, but the job itself will still have to be won."
          not-yet: "The job is not yours yet, since goodwill has not turned into an offer."
          "no": "Do not count on knowing someone being enough to land this job."
          lead: "The personal link will help only as far as there is a real vacancy behind it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody on the inside thinks well of you, and that will still be of use if this particular opening comes to nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the friendly vagueness of it all. People who like you hate to say no, so they say “leave it with me”. There may be a budget or another person's opinion in the way."
          close: "You can value the good word and still ask for facts. Find out who decides, by when and what they need from you, and keep applying elsewhere until you have a start date."
  just-applied:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, delay]
          "yes": "Your application has a good chance of leading to the job, with an interview as the first step."
          lead: "Expect a quiet spell after applying, and then a message asking when you are free to talk."
          for: "For you is {{ card.nom }}, which {{ deed }}: a real fit with what they asked for. You read the advert and could see yourself doing the job, and whoever is sifting is hoping to find just such a person."
          against: "Against you was {{ card.nom }}, the thought of all the other applicants. But it {{ deed }}, and the field should narrow quickly. A surprising share of any pile comes from people who have not read beyond the title."
          close: "Your application has done what it can, so get ready for the part that you do in person. Save the advert before it is taken down, and think of an example for each thing it asks for."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "Your application could well get you an interview, though the job itself will be closely fought."
          not-yet: "It is early to say that the job is yours, when your application may not have been read yet."
          "no": "Do not count on this one application to get you the job. Keep others going beside it."
          lead: "Your application is likely to sit in a queue for a while, and silence will not mean much."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have applied, which is further than most people who liked the advert got, and the next one will take half as long."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the pile. What took you an evening may get a minute from someone with eighty more to read, and good candidates are missed that way every day."
          close: "The wait will be easier if this job is one of several hopes. Mark a day two weeks after the closing date for a polite enquiry, and send another application before then."
  older:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          "yes": "You have a good chance of this job, and your age looks more of a help than a hindrance."
          lead: "They are likely to see your years as experience, and to be rather relieved by it."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have met most kinds of problem and most kinds of person before. A manager who has been let down a few times knows what that is worth."
          against: "Against you was {{ card.nom }}, the fear that they will see a birth date and stop reading. It {{ deed }}, so they seem to be looking at what you can do."
          close: "You have no need to apologise for your age, even as a joke. Whenever you next speak to them, mention something you have learnt recently, and say plainly why you want this particular job."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          almost: "You could get this job, if you can put their unspoken questions about age to rest."
          not-yet: "It may take longer to find an employer who sees your age as the asset it is."
          "no": "This job may go to someone else, but that would not mean that you are too old."
          lead: "Your experience should impress them, though they may make assumptions about your age."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You bring judgement and reliability, which no induction course can supply."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what some employers assume. They wonder whether an older person will stay, learn the system or mind a younger boss. It is unfair, and since they will not ask, you get no chance to reply."
          close: "Answer the age questions before they have to wonder. In a short note or at interview, say that you are looking to stay and enjoy picking up new things, and give a recent example."
  already-doing-it:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, delay]
          "yes": "The job you are already doing looks likely to become properly yours."
          lead: "They seem to think of the job as yours already, and the paperwork should catch up."
          for: "For you is {{ card.nom }}, which {{ deed }}. Anyone else can only say that they could do the job, while you have been showing it every working day. Replacing you would mean training someone."
          against: "{{ card.nom }} is the formal process, and the dazzling outsider you imagine it will turn up. It {{ deed }}, so that looks more like procedure than competition."
          close: "You have the best claim, so make it as carefully as a stranger would. List three things that have improved since you stepped in, and make sure that whoever decides has heard you say you want the post."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          almost: "You may well be given the job properly, but expect to have to compete for it."
          not-yet: "They may keep you standing in for a while longer before deciding on the job."
          "no": "Do not assume that the job will be yours just because you are doing it."
          lead: "They seem comfortable having you fill in, and in no hurry to make it permanent."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have proof that you can do this work, and it will count here or anywhere else."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. By covering so well, you have solved their problem, and solved problems drop off the agenda. They also know your off days, whereas an outsider has only ever been seen in a good suit."
          close: "It is fair to ask for a decision after all you have covered. Ask your manager when the post will be settled and what they need to see, and add the role to your CV in the meantime."
out:
  clarity:
    with: others
    why: "What counts for you is how closely your abilities match the work."
    for: "You understand what the employer needs done, and you can say plainly which parts you would do well. That makes you an easy person to choose."
    against: "The competition is looking less formidable. Other candidates have gaps of their own, and a longer CV is not always a better fit."
    close: "So say clearly what you can do, and never mind the others. Write down your three strongest points, ready for the next time you speak."
  warmth:
    with: doubt
    why: "This employer is choosing somebody to work beside, and that is in your favour."
    for: "You have a friendly way with people and a real interest in the job. Between two able candidates, that is often what settles it."
    against: "Any suspicion that you are not quite qualified can be set aside. Few employers expect anyone to meet every requirement."
    close: "With less to doubt, your friendliness comes across more easily. Next time you are in touch, mention the part of the work you would most enjoy."
  support:
    with: delay
    why: "Other people think well of you, and that will carry weight with this employer."
    for: "You have someone to vouch for you, whether they have taught you, employed you or worked alongside you. An employer finds that very reassuring."
    against: "The wait for a decision is getting shorter. A post can only stand empty for so long before the work piles up."
    close: "So when they are ready to decide, a good reference could settle it. Check that whoever you would name is happy to be asked."
failed:
  others:
    with: clarity
    why: "The employer will be comparing you with people you know little about."
    for: "You know what you can do, and you can match it to what this employer has asked for, point by point."
    against: "Other applicants have a case too, and one may simply suit the vacancy better. Imagining their qualifications only makes yours look smaller."
    close: "You cannot change the other applicants, so concentrate on what you know you can offer. Put your three best points in writing, ready for this job or the next."
  delay:
    with: openness
    why: "Filling this post is less urgent for the employer than it is for you."
    for: "You are open to new things, so your hopes need not all rest on this one place."
    against: "Hiring gets fitted in around everybody's other work. While the decision slips down their list, it is tempting to stop looking, as though that would be disloyal."
    close: "You have promised them nothing, so stay open to other jobs while they take their time. Find one more vacancy that interests you, and note the closing date."
  silence:
    with: warmth
    why: "Keenness counts with an employer, and it is easily lost in the formalities."
    for: "You care about getting this one, and people like to hire someone who will be glad to turn up."
    against: "The best reason for choosing you easily goes unsaid, because everyone is being so businesslike. A keen candidate ends up sounding like any other."
    close: "So tell them, in ordinary words, that you care. Work out one sentence on why you want this particular job, and use it if you speak to them."
  ideal:
    with: support
    why: "It is easy to pin too many hopes on one vacancy."
    for: "There are people who think well of your work, and their opinion will stand whichever way this employer decides."
    against: "You can picture yourself there already, with the journey planned and the first wages spent. Every day without an offer then feels like a loss."
    close: "Someone who knows your work can remind you that this is one job among many. Ask them where else they could see you doing well."
  haste:
    with: steadiness
    why: "The main risk to your chances would be trying to hurry the answer."
    for: "You can take things one stage at a time, and employers notice that quality in how a candidate behaves while they choose."
    against: "Wanting an answer makes it tempting to chase too often, or to agree to any terms just to have it settled."
    close: "So let the employer take the time that it needs. Ask once when you can expect to hear, and wait until then."
  doubt:
    with: clarity
    why: "It is easy to undersell yourself when you want a job."
    for: "You are honest about your abilities, so when you say that you can do something, an employer can rely on it."
    against: "Doubt fixes on the one requirement that you only half meet. It is easy to start apologising for a gap that nobody has noticed."
    close: "So be as honest about your strengths as about that gap. Write down three things that you would bring to this job, and keep them for whoever asks next."
