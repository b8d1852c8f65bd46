# Whether an interview will go well, or went well. It may be ahead or over, and for a job or a place.
quick: true
"yes": "The interview looks set to count in your favour."
almost: "The interview promises well, with one weak spot."
not-yet: "The cards do not see this interview settling things in your favour yet."
"no": "This interview may not show you at your best."
dated: "An interview may bring you good news {{ time }}."
undated: "The cards show no date yet for good news from an interview."
open:
  what-ahead:
    out: "The signs for the interview are good."
    failed: "The interview has its difficulties, though probably fewer than you fear."
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt, strain]
      "yes": "The interview looks set to go in your favour, nerves and all."
      lead: "You are likely to come across better in the interview than it feels from your chair."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the moment when you get on to something you know and care about. That is what interviewers remember when they go through the names."
      against: "Against you was {{ card.nom }}, the fear that every stumble is being counted. It {{ deed }}, so it should cost you little. They see nervous people all day, and are hoping that you will be the answer."
      close: "What you have to say counts for more in an interview than how smoothly it comes out. Keep in mind one thing that you are proud of, for the interview itself or the thank-you note."
  failed:
    - helps: [steadiness, clarity]
      hinders: [doubt, strain]
      almost: "The interview should be good enough, though there may be one answer you would like back."
      not-yet: "It may take another interview or two before you feel that you do yourself justice."
      "no": "This interview may not show you at your best, but it is not the whole of your chances."
      lead: "Expect a mixed interview, with the nerves worst at the start."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have real things to offer, and they do not disappear when your mouth goes dry."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the occasion itself. Describing your own merits to strangers is an odd thing to be good at, and has little to do with being good at anything else."
      close: "You cannot switch off interview nerves, but you can have something ready to say through them. Practise two true examples of your work aloud, until you could tell them on a bad day."
details:
  language:
    signs: ["interview in welsh|french|german|spanish|italian|english|dutch|irish, second language, my english is"]
    note: "Interviewers mind a slip of grammar much less than you do, so long as they can follow what you mean."
    counsel: "Speak the language aloud for half an hour beforehand, and learn one phrase for asking to have a question repeated."
    avoid: [failed.others, failed.silence]
  slip:
    signs:
      - "rambl*, bomb*, blew, blow it, wrong name, froze, blanked, cried, crying, stumbled, messed up, fumbled, salvageable, as badly, as bad as i think"
      - "screwed up, mind went blank, went blank, babbl*, waffl*, flubbed, botched, tanked, choked, stuttered, forgot the|my|their, was late, turned up late, wifi dropped|died|cut, could not answer, fluffed, flopped, said something stupid|dumb"
    unless: ["will i bomb, will i blow it, going to bomb, going to blow it"]
    "yes": "The interview seems to have gone better than you think."
    almost: "The interview seems to have survived its bad moment."
    not-yet: "It is too soon to tell what they made of the interview."
    "no": "The interview may not have shown you at your best, though you are its harshest judge."
    note: "You remember your worst minute, while they have notes on the whole conversation."
    counsel: "Send a short thank-you, with one sentence that says better what you meant, and make no apology in it."
    avoid: [failed.haste, failed.silence, failed.others, out.clarity]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "You did not bomb the interview, and it went better than you think."
          lead: "The interview seems to have landed well, with your slip much smaller to them than to you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the rest of the conversation, the many minutes in which you made sense and were likeable. They took notes on those."
          against: "Against you was {{ card.nom }}, the bit you keep wincing at. But it {{ deed }}, and it is unlikely to decide anything. Interviewers see nervous people all day, and you have replayed that moment far more often than they heard it."
          close: "They will judge the whole interview, so do the same yourself. Write down two answers that went well, and send a short thank-you with no apology in it."
      failed:
        - helps: [openness, steadiness]
          hinders: [haste, past]
          almost: "The interview is probably salvageable, though the wobble may have cost you a little."
          not-yet: "It is too soon to write the interview off, since you are its harshest judge."
          "no": "The interview may not have shown you at your best, but it was no disgrace."
          lead: "The interview probably came across as nervous in places and sound in others."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were good enough to be invited, and you know exactly what you would do differently."
          against: "Against you is {{ card.nom }}, which {{ deed }}: nerves, which let the mouth set off before the brain has its shoes on. It happens most to people who really want the job."
          close: "One shaky interview takes nothing away from what you can do. If an important point got lost, put it in two lines of a thank-you note. Then practise aloud the answer you wish you had given, ready for next time."
  over:
    signs:
      - "did i|they|the|my|that, how did, interviewed, had an|my|the interview, interviewer liked, interview ran|went"
      - "interview was, interview yesterday, yesterdays interview, just had ... interview, just got out of, just left the interview, after the interview, interview last week|monday|tuesday|wednesday|thursday|friday"
    "yes": "You seem to have left a good impression at the interview."
    almost: "The interview seems to have gone well, with one weak spot."
    not-yet: "They do not seem to have made up their minds about you yet."
    "no": "The interview may not have shown you at your best."
    note: "Hardly anyone walks out of an interview with an accurate idea of how it went."
    counsel: "Now that it is over, jot down the questions while you remember them, send your thanks, and give the replaying a rest."
    avoid: [failed.haste, failed.silence, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, past]
          "yes": "The interview went well, and they seem to have liked you."
          lead: "You seem to have come across in the interview as capable and easy to work with."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the moments when it felt like a conversation. That is usually when interviewers start picturing somebody in the job."
          against: "Against you was {{ card.nom }}, the replay on the way home, in which you think of all the better answers. But it {{ deed }}, and you can stop marking yourself. They only heard the ones you gave, with nothing to compare them to but other nervous people."
          close: "The interviewers will remember the general impression, and yours looks good. Send a two-line thank-you that mentions something you discussed, and leave the rest to them."
      failed:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          almost: "They probably liked you at the interview, though they may have liked someone else too."
          not-yet: "It is too soon to tell how the interview went, even from the friendly signs."
          "no": "Do not count on the interview having settled it, however pleasant they were."
          lead: "The interview seems to have gone decently, but much depends on who else they saw."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. They picked you out and gave you their time, so you have what they were looking for on paper."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the other candidates. You saw only your own interview, and good interviewers smile and nod through all of them."
          close: "You can be pleased with your part without treating it as an offer. Jot down the questions while you remember them, with one answer you would improve, and keep another application going until you hear."
  gap:
    signs: ["gap, career break, years out, years at home"]
    note: "A gap needs only one calm sentence, and interviewers usually move on as soon as you do."
    counsel: "Practise your one sentence about the gap aloud, and end it with why you are ready for this job now."
  technical:
    signs: ["coding, technical, whiteboard, case study"]
    note: "In a test of that kind they want to hear you think, so being stuck out loud still earns marks."
    counsel: "Work through one practice problem aloud, saying what you are trying and why, even when it goes nowhere."
    avoid: [failed.silence]
  final:
    signs: ["final round|interview|stage, second|third interview|round"]
    note: "Nobody is called back out of politeness, so by this stage they already think that you could do it."
    counsel: "At this late stage, make sure that they hear plainly, in the room or in a note, that you want the job."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "This round of interviews should go well, as they already think that you could do the job."
          lead: "Expect this round to be more of a conversation, about what you would be like to work with."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. Nobody is called back out of politeness. Someone there has already spoken up for you and is hoping to be proved right."
          against: "Against you was {{ card.nom }}, the nerves that grow as the job gets closer, and the urge to produce a better self for the occasion. It {{ deed }}, so you should sound like you."
          close: "They asked to see the same person again, so that is who to bring. Note what interested them most last time, take that example a little further, and have one real question about the first few months."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, strain]
          almost: "You should do well in this round, though it is likely to be close."
          not-yet: "This round may not settle it, so be ready for a wait or another conversation."
          "no": "This round looks tougher than the last, and the same answers may not be enough."
          lead: "Expect sharper questions in this round, aimed at whatever doubt was left last time."
          for: "You have {{ card.nom }}, which {{ deed }}. Being called back means that you have already convinced them you are capable."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: everyone still in it is capable too. By now the panel is looking for reasons to choose, and a new face at the table may press on just the point you hoped was finished with."
          close: "Your best preparation is to go back to the question you liked least. Work out a short, honest answer with an example in it, and say it aloud twice before this interview."
  format:
    names:
      the assessment centre: "assessment centre|center|day"
      the trial shift: "trial shift"
      the group interview: "group interview"
      the panel interview: "panel"
      the video interview: "zoom, teams, video, zoom|teams|online interview, hirevue"
      "tomorrow's interview": "tomorrow"
      the university interview: "university|uni|college interview"
      the career fair: "career|careers|job fair"
      the phone interview: "phone interview|screen"
      the technical interview: "technical|coding|tech interview|round"
      the final interview: "final interview|round"
      the second interview: "second|2nd interview"
      the case interview: "case interview|study"
      the internal interview: "internal interview"
      the scholarship interview: "scholarship interview"
      the internship interview: "internship interview"
      the Oxford interview: "oxford interview"
      the Cambridge interview: "cambridge interview"
      the med school interview: "med|medical school interview, mmi"
      the demo lesson: "demo|trial|sample lesson"
      your first interview: "first ever? interview"
      the HR round: "hr round|interview"
      the apprenticeship interview: "apprenticeship interview"
      "Monday's interview": "interview on? monday"
      "Tuesday's interview": "interview on? tuesday"
      "Wednesday's interview": "interview on? wednesday"
      "Thursday's interview": "interview on? thursday"
      "Friday's interview": "interview on? friday"
    "yes": "{{ it | capitalize }} looks set to count in your favour."
    almost: "{{ it | capitalize }} promises well, with one weak spot."
    not-yet: "The cards do not see {{ it }} settling things in your favour yet."
    "no": "{{ it | capitalize }} may not show you at your best."
    counsel: "Before {{ it }}, say your three best examples aloud once, and check exactly where and when you are expected."
    failed:
      haste:
        with: steadiness
        why: "The thing to watch in {{ it }} is your speed."
        for: "You know your own experience, and given a moment you can lay it out in good order."
        against: "Hurry takes over when people are waiting for you to speak. It is easy to start answering before you have chosen what to say, and then not know how to stop."
        close: "So take the moment, which will look like thoughtfulness. Before {{ it }}, practise one breath, one example and a full stop."
      silence:
        with: clarity
        why: "In {{ it }}, they can give credit only for what you actually tell them."
        for: "You have done things that bear on this job, and you know which ones they are."
        against: "Too much goes unsaid when a candidate is modest, or waits for the right question. That question may never be asked."
        close: "So decide beforehand what they must not miss. Write down three points, and if one is left when they ask for your questions, make it then."
      strain:
        with: support
        why: "Nerves may be a bigger hurdle in {{ it }} than any of the questions."
        for: "Somebody would gladly give you ten minutes of practice, and the people you are meeting hope that you will be good."
        against: "Strain builds in the hours beforehand. Rehearsing alone and late can bring you to the start already tired of your own answers."
        close: "So have one run-through with a friend, and then stop. Lay out what you need, and do something else until it is time."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, strain]
          "yes": "{{ it | capital }} looks set to go well for you."
          lead: "{{ it | capital }} should feel stiff for the first few minutes, and then much more natural."
          for: "{{ card.nom }}, which {{ deed }}, stands for your real examples. Candidates all say that they are hard-working, so the one who tells what happened on a particular Tuesday gets remembered."
          against: "Against you was {{ card.nom }}, the feeling of being watched for mistakes. It {{ deed }}, so you should settle quickly. A blank face opposite usually belongs to someone trying to write and listen at once."
          close: "A few true stories will carry you through {{ it }} better than a polished act. Choose three, say them aloud once, and have a question of your own ready for the end."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          almost: "{{ it | capital }} should go well enough, though one question may catch you out."
          not-yet: "You may need a practice run before you feel ready for {{ it }}."
          "no": "{{ it | capital }} may be harder going than you hope, so prepare for an awkward moment."
          lead: "{{ it | capital }} is likely to be fine where you have prepared and bumpier where you have not."
          for: "For you is {{ card.nom }}, which {{ deed }}. Somebody read about you and chose to see you, so you start with their interest."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the question you did not expect. The danger is less the question than the next five minutes, spent thinking of what you should have said."
          close: "You have earned your place at {{ it }}, and one poor answer need not spoil the rest. Get a friend to ask you the thing you most dread, and practise saying “Let me think about that” before you reply."
  good-sign:
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, silence]
          "yes": "The interview seems to have gone well, and you can let yourself be hopeful about what you noticed."
          lead: "The cards read the interview as a good one, and the way it ran as nothing to worry about."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real conversation. Interviewers often know early that they are interested, and then they either relax into chatting or find that they have all they need."
          against: "Against you was {{ card.nom }}, the replaying. But it {{ deed }}. By the fifth showing you can find a hidden meaning in the way somebody said goodbye."
          close: "You appear to have made a good impression, and studying the signs will not improve it. Send a short note of thanks that mentions something from the interview, then wait for the actual answer."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, doubt]
          almost: "The interview probably went well enough, though what you noticed is no promise of an offer."
          not-yet: "It is too soon to read anything into how the interview ran, either good or bad."
          "no": "Do not take what you noticed at the interview as a sign of the result."
          lead: "The length and mood of the interview may say more about the interviewer than about your chances."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You got into the room and said your piece, and that is what they will be going back over."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the interviews you did not see. Some people are warm with every candidate and some are brisk with their favourite, and you have nothing to compare yours with."
          close: "Your answers will count for more than any sign you could spot. Write down the questions from the interview while you remember them, and keep your other applications moving until you hear."
out:
  warmth:
    with: doubt
    why: "What counts with these interviewers is how easy you are to talk to."
    for: "Your warmth turns a list of questions into a conversation, and people remember that long after they have forgotten the exact answers."
    against: "Any urge to second-guess your sentences is easing. Small hesitations that seem enormous to you hardly register across the table."
    close: "So trust the friendly impression to outlast any fumbled phrase. When the interview is behind you, send a short thank-you that mentions something you enjoyed discussing."
  clarity:
    with: strain
    why: "Your strength as a candidate is that you know what you are talking about."
    for: "You can give a straight answer with a real example behind it, and you can admit what you do not know. Interviewers trust both."
    against: "Any nerves are easing. They show far less than you think, and need not stop you remembering what you want to say."
    close: "The calmer you are, the more clearly your examples come across. Put the best three on a slip of paper, and keep it for whenever you next meet them."
  steadiness:
    with: past
    why: "You have more to offer these interviewers than you realise."
    for: "Your steady effort has given you something solid to talk about, and it stands up to a follow-up question as bluffing never does."
    against: "Any memory of being tongue-tied in the past is fading. These people were not there, and they take you as they find you."
    close: "So it is the work you have put in that counts, however things went before. Note one answer that you can give better now than you once could."
failed:
  doubt:
    with: clarity
    why: "The hardest part is not knowing what the interviewers think of you."
    for: "You can tell clearly what was said from what you only feared, and that is a great help in an interview."
    against: "People on a panel keep a straight face and look down at their notes. Read that as disapproval, and a perfectly sound answer starts to seem like a blunder."
    close: "So go by their words, and never mind their faces. Write down your answer to one main question, and read it as a stranger would."
  haste:
    with: steadiness
    why: "The main risk in front of an interviewer is answering too fast."
    for: "You are steady when given a moment, and can work through a question in good order, just as they hope."
    against: "A second of quiet feels like a minute in that chair. It is easy to rush an answer, and think of the best example on the way home."
    close: "A short pause is all you need to answer steadily. Take one awkward question and answer it aloud after a slow breath, for this interview or any that follows."
  silence:
    with: warmth
    why: "Modesty is what could cost you most with these interviewers."
    for: "You are warm to talk to and quick to give other people credit, and both come across within minutes."
    against: "Your own part easily goes unsaid. If you say “helped with” when you did the lot, the interviewer writes down exactly that."
    close: "So give yourself credit as generously as you give it to others. Put one achievement into a sentence beginning with “I”, and keep it for whenever you next speak to them."
  ideal:
    with: openness
    why: "It is easy to expect a flawless interview of yourself, and nobody gives one."
    for: "You are flexible enough to think on your feet, which makes better listening than anything learnt by heart."
    against: "The perfect version in your head follows a script. The real one is bound to wander from it, and then a single stumble seems to cancel all the rest."
    close: "So do not mind losing the script, since you are at your best without one. Write down one unexpected question, and see how well you answer it unprepared."
  strain:
    with: support
    why: "Worry can take more out of you than the interview itself."
    for: "You have someone on your side who knows how well you talk when you are at ease, and who needs no convincing."
    against: "It is easy to lie awake going over the questions. By the tenth time you are too tired to tell a good answer from a bad one."
    close: "So go through it once with a friendly listener, and spare yourself the other nine. Give them a quarter of an hour on the subject, then talk about something else."
  others:
    with: clarity
    why: "Much depends on the other candidates, and you never see how they do."
    for: "You know what you bring and why you applied. A plain account of that is what an interviewer remembers."
    against: "The panel has other people to hear, and preferences that were never advertised. Trying to guess what they want can make your answers sound less like you."
    close: "Since you cannot know their tastes, rely on the reasons that you do know. Get your main one down to a sentence, short enough for a thank-you note."
