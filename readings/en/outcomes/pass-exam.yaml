# Whether the asker will pass an exam or test. It may be far ahead, tomorrow or already sat, at any age.
"yes": "You look set to pass this exam."
almost: "A pass is within reach, though it may be close."
not-yet: "The cards cannot call this exam a safe pass yet."
"no": "The cards cannot promise a pass, but they do not mark the paper."
dated: "Good news of your exam may come {{ time }}."
early: "A first encouraging sign about your exam may come {{ time }}."
undated: "The cards can put no date on a pass."
open:
  what-ahead:
    out: "The exam looks like going well for you."
    failed: "The exam may be a close thing, so small things will count."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt]
      "yes": "You look set to pass this exam, because you know more than you think."
      lead: "The exam should go better than it feels at the time, and well enough for a pass."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you know without noticing. Once a thing is properly learnt it just seems obvious, yet that is where most of the marks come from."
      against: "Against you was {{ card.nom }}, your worry over the few things you are shaky on. But it {{ deed }}, and a pass mark leaves room for getting some things wrong."
      close: "What you know should be enough to pass, gaps and all. Take five minutes to list the topics you could explain to a friend, and look at that list whenever you start marking yourself down."
  failed:
    - helps: [clarity]
      hinders: [strain, means]
      almost: "You could well pass this exam, though with few marks to spare."
      not-yet: "You may be a weak topic or two short of a pass, and those can be learnt."
      "no": "You may not pass this time, but the cards do not mark the paper."
      lead: "The exam looks close, and likely to turn on the topics you like least."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know where you stand. You could probably name your best topics now, and the ones you would hate to be asked about."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for those weaker topics. There is never time for everything, and revision drifts towards what is already comfortable, so the same few things keep getting left."
      close: "You know where the gaps are, which is the first step to a pass. If the exam is still ahead, try three practice questions on your worst topic today. If it is over, leave the marking to the examiners."
    - helps: [steadiness]
      hinders: [haste, strain]
      almost: "You can pass this exam, so long as nerves do not cost you too many marks."
      not-yet: "It is too soon to count on a pass, with so much resting on the day itself."
      "no": "A pass looks doubtful this time, more because of nerves than any lack of ability."
      lead: "How the exam goes depends on your nerves as much as on what you know."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work you have put in, which stays yours however a single sitting turns out."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the clock in the exam room. Under pressure people hurry, answer the question they expected, and drop marks on things they knew perfectly well."
      close: "Nerves can hide what you have learnt, but they cannot take it away. If the exam is still to come, practise a section against a timer, reading each question twice. If it is done, try not to resit it in your head."
details:
  no-revision:
    signs: ["get away with|w not revising|studying, pass without revising|studying"]
    "yes": "You may get away with it, but a little revision would make it safer."
    almost: "You might scrape through without revising, but it would be close."
    not-yet: "The cards would not call it safe without some revision."
    "no": "The cards would not risk it with no revision at all."
    note: "Even two hours on the right topics can make a real difference."
    counsel: "Find the three topics that come up most in past papers, and do one question on each."
    avoid: [out.steadiness, failed.doubt, failed.past, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "You may well scrape a pass without much revision, and even an hour would make it safer."
          lead: "Your best hope of passing unrevised lies in what you took in without noticing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what has stuck anyway. More goes in than you think, and a question on the page can jog loose things you could not have recited."
          against: "Against you was {{ card.nom }}, the panic that says there is no point starting now. But it {{ deed }}. The first hour of revision earns more marks than any other, and you still have that one to use."
          close: "A little knowledge can be enough to pass if you keep your head. Look over the topics that come up most, get some sleep, and answer the easy questions first."
      failed:
        - helps: [clarity, support]
          hinders: [delay, haste]
          almost: "You could still scrape through, but only if you do some revision in the time left."
          not-yet: "You are not ready to pass yet, though a couple of hours' revision could change that."
          "no": "Do not count on passing with no revision at all, so use whatever time remains."
          lead: "How the test goes depends on what you do with the time that is left."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are not kidding yourself, and a close deadline does wonders for the concentration."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the revision that did not happen. Guessing and general knowledge will pick up a few marks, but examiners have met both before and set the questions accordingly."
          close: "You cannot learn it all now, but a pass does not need it all. Pick the three likeliest topics and test yourself on each, with your phone in another room. Stop in time to sleep."
  freeze:
    signs: ["freeze, go blank, mind goes|going|go blank, blank out"]
    "yes": "The cards expect your nerve to hold on the day."
    almost: "You may have a shaky moment, but you should recover."
    not-yet: "Your nerves need a little more practice before the day."
    "no": "The cards cannot rule out a blank moment, but one need not cost you the exam."
    note: "A pause feels far longer to you than it does to anyone else, and the knowledge comes back."
    counsel: "Rehearse once under exam conditions, and when you get stuck, practise taking a breath and going on to the next step."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "A moment of freezing is unlikely to cost you the exam, and you look set to pass."
          lead: "A blank moment counts for much less in the exam than everything you do on either side of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is what you actually know, which a blank only hides for a moment. Examiners give marks for what you produce, and they have seen good candidates dry up all week."
          against: "Against you was {{ card.nom }}, the horror of that silence. But it {{ deed }}. A pause feels about ten times longer from inside, and from across the table it looks a good deal like thinking."
          close: "Freezing is a small part of an exam, so give the rest its due. Write down three things you can answer well, and keep “Let me start that again” handy for whenever your mind goes blank."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          almost: "You can still pass despite a blank moment, though it may make the mark closer."
          not-yet: "It is too soon to say what freezing means for your result, so do not fail yourself in advance."
          "no": "Nerves may cost you some marks in this exam, but freezing is not the same as failing."
          lead: "Your result depends less on freezing than on how much you get out once you are moving again."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have done the learning, and going blank does not remove it. It tends to come back in the corridor, to prove the point."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the pressure of having to produce everything on demand. The harder you grab for a word, the further it goes, and that happens most to people who care."
          close: "Freezing is a matter of nerves, and getting restarted can be practised. Ask a tutor how pauses are marked, and try a few questions aloud with a friend, breathing out and starting from something simple."
  guessed:
    signs: ["i guessed, scrape~|scraped a pass & walked|guessed|did, walked out of"]
    "yes": "You look to have done enough to pass."
    almost: "You may well have scraped through, though it looks close."
    not-yet: "The cards cannot call that paper a safe pass."
    "no": "The cards cannot promise a pass, but they do not mark the paper."
    note: "The answers that you were unsure of stay in the memory, while the easy marks are forgotten at the door."
    counsel: "Now that the paper is handed in, leave the answers unchecked, and give this evening to something that you enjoy."
    avoid: [failed.delay, failed.haste, failed.past, out.clarity]
  wrong-topic:
    signs: ["revised|studied|learnt|learned|read the wrong"]
    note: "Preparing the wrong thing is maddening, but what you heard in lessons is still there, and the method carries over."
    counsel: "Spend whatever time is left on a one-page summary of the right material, and attempt every question."
    avoid: [out.steadiness, failed.past, failed.delay, failed.doubt]
  physical:
    names:
      the fitness test: "fitness test, bleep|beep test"
      the grading: "black|brown belt, belt grading"
      the swimming test: "swim|swimming test"
      the bleep test: "bleep|beep test"
      the pacer test: "pacer test"
      the CPAT: "cpat"
      the ACFT: "acft"
      the PT test: "pt test"
      the agility test: "agility test"
      the belt test: "belt test|exam"
      gym class: "fail|pass gym|pe"
    "yes": "You look set to pass {{ it }}."
    almost: "A pass in {{ it }} is within reach, though it may be close."
    not-yet: "The cards cannot call {{ it }} a safe pass yet."
    "no": "The cards cannot promise a pass in {{ it }}, but they are not the ones judging it."
    note: "The body does on the day what it has practised, and does it best after a rest."
    counsel: "Run through {{ it }} once exactly as it will be held, then keep the last two days light."
    avoid: [out.clarity, failed.haste, failed.ideal, failed.past]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, strain]
          "yes": "You look ready for {{ it }}, and likely to pass."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your training. The body remembers what it has repeated, and carries on doing it while your head is busy panicking."
          against: "Against you was {{ card.nom }}, the nerves that make your legs feel borrowed. But it {{ deed }}, and they should settle once you are moving. The waiting about beforehand is usually the worst part."
          close: "Trust your practice, and turn up rested enough to use it. Go easy the day before {{ it }}, warm up properly, and start at your own pace whatever the person next to you is doing."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, strain]
          almost: "You can pass {{ it }}, if you keep something back for the last part."
          not-yet: "You may need a few more weeks of training before you are sure of passing {{ it }}."
          "no": "You may not pass {{ it }} this time, though there should be another chance."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is the practice you have put in, and you keep that whatever the result."
          against: "Against you is {{ card.nom }}, which {{ deed }}: tiredness near the end. Nerves make people start too hard, and things that are easy when you are fresh fall apart when you are out of breath."
          close: "You will get most from your training by pacing yourself. Ask an instructor to watch a full run-through of {{ it }} and tell you where you fade, then rest well before the day."
  blanks:
    signs: ["left ... blank, ran out of time, did not finish, missed a|the|one|two question~|page, messed up question"]
    "yes": "You look to have done enough to pass."
    almost: "You may well have done enough, though it could be close."
    not-yet: "The cards cannot call it a safe pass until the marks are in."
    "no": "The cards cannot promise a pass, but they do not mark the paper."
    note: "The questions that got away are always the ones you remember, while the marks come from all the others."
    counsel: "Add up roughly what the questions that you did answer were worth, and then leave the paper to the marker."
    avoid: [failed.delay, failed.past, failed.haste, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "You look to have picked up enough marks to pass, even with the part that got away."
          lead: "The part of the paper that you lost is likely to cost you less than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the work you did get down. You can barely remember those answers because they gave you no trouble, but the examiner counts every one."
          against: "Against you was {{ card.nom }}, the questions you missed or had to rush. But it {{ deed }}. A gap costs only its own marks, and a pass leaves room for quite a few to go missing."
          close: "You are being marked on the whole paper, and the rest of it should carry you. Add up what the other questions were worth, put that beside the pass mark, and then stop resitting it in your head."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          almost: "You may well have scraped a pass, though the marks you dropped could make it close."
          not-yet: "It is too soon to call it a pass or a fail from the questions you missed."
          "no": "A pass is not certain with those marks dropped, but the rest of your paper still counts."
          lead: "Your result depends on how well the answers you finished make up for the ones you lost."
          for: "In your favour is {{ card.nom }}, which {{ deed }}: everything you did answer. Those marks are yours whatever happened on the other pages, and even a rough attempt can earn some."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the part of the paper that ran away from you, and it leaves less room for slips elsewhere. It is also the part you remember best, which makes you a harsh marker."
          close: "Only the result can tell you whether the good answers covered the gaps. While it is fresh, jot down where the time or the marks went, and check what your options would be if you fell just short."
  resit:
    signs:
      - "resit~, retake~, retaking, resitting, second|third|fourth|fifth|last|final|this attempt|try|go, second|third|fourth time, <number> nd|rd|th attempt|try|time, failed it|before|twice|once|last, arrears, backlog~, again"
      - "failed it once|twice|before|last, failed twice|before, keep failing, keep getting, failed last time|year, this time round|around, supplementary exam, rewrite the exam, sitting|taking it again, re sit, re take"
    "yes": "This attempt looks like the one that gets you through."
    almost: "A pass is within reach this time, though it may be close."
    not-yet: "The cards cannot call this attempt a safe pass yet."
    "no": "The cards cannot promise this attempt, but they do not mark the paper."
    note: "Coming back to it takes grit, and this time you know what to expect."
    counsel: "Pick the one thing that cost you most last time, and give it the first half hour of your next study day."
    avoid: [failed.ideal, failed.haste]
    failed:
      past:
        with: steadiness
        why: "The earlier result has no say in this one, unless it gets into your head."
        for: "You have kept going after a setback, and everything that you learnt the first time is still yours."
        against: "The memory of last time can follow you into the room. One hard question may feel like the same thing happening again, when it is only one hard question."
        close: "So prove to yourself how far you have come. Sit one timed paper, and go by that mark instead of the old one."
      doubt:
        with: clarity
        why: "A resit tests your confidence as much as your knowledge."
        for: "You have seen where the marks were lost, and that tells you just where your hours will pay best."
        against: "Doubt makes it tempting to start again from page one, as though you knew nothing. That spreads your effort thinly over things that you already had."
        close: "So go by the evidence. Get whatever feedback you can from last time, and work on the two weakest areas first."
      strain:
        with: support
        why: "Going round again is tiring, and that may matter more than any gap in what you know."
        for: "Plenty of people needed more than one go, and a tutor or a friend who did will gladly tell you what changed."
        against: "The pressure builds when an attempt feels like your last chance. Long, anxious hours of revision then teach you less than short, rested ones."
        close: "So do not carry this one alone. Show your revision plan to someone who has passed, and ask what they would cut."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past]
          "yes": "The cards think you will pass this time, and can finally put those notes away."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for experience. You have sat this exam before, so you know how the questions are worded and where the time goes."
          against: "Against you was {{ card.nom }}, the memory of the last result, and the fear that it will happen again. But it {{ deed }}, so your confidence should be coming back."
          close: "You bring everything you learned to the resit, and none of the marks you lost. Write down two things you understand now that you did not then, and read them whenever the old result comes to mind."
      failed:
        - helps: [steadiness]
          hinders: [past]
          almost: "You could well pass this time, though narrowly, and the old weak spots will decide it."
          not-yet: "You may need more time to pass than this resit allows, but the exam is not beyond you."
          "no": "You may not pass at this attempt, though nothing in the cards says that you never will."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for persistence. Coming back to an exam that has gone badly once takes more nerve than sitting it fresh."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns against revising the same way as before. On a second trip through your notes everything looks familiar, and it is easy to mistake that for knowing it."
          close: "Your effort will count for most where you lost marks last time. Ask for any feedback or breakdown that is available. If there is still time before the resit, start with your weakest topic, and try it with the book shut."
  sat:
    signs: ["did i pass|fail|flunk|bomb, have i passed|failed, sat the|my|it, took the|my, results day, waiting for ... result~, just had|finished|did"]
    "yes": "You look to have passed."
    almost: "You may well have passed, though it could be close."
    not-yet: "The cards cannot call it a safe pass until the marks are in."
    "no": "The cards cannot promise a pass, but they do not mark the paper."
    note: "How an exam felt on the way out is a famously bad guide to the mark."
    counsel: "Since the paper is out of your hands, stop comparing answers, and plan something pleasant for the day of the result."
    avoid: [failed.delay, failed.haste, failed.past, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "You look to have passed, however it felt when you came out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the answers that you got right without noticing. They gave you no trouble, so you have forgotten them."
          against: "Against you was {{ card.nom }}, the one bad moment that you keep going back to. But it {{ deed }}, and it is unlikely to have sunk you. How an exam felt is a famously poor guide to the mark."
          close: "The examiner will count everything, including the parts you cannot remember. Stop looking up the answers, find out exactly when the result is due, and arrange something distracting for the day before."
      failed:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          almost: "You may well have passed, though it could be close."
          not-yet: "There is no telling whether you passed until the result comes, and your nerves are no guide."
          "no": "You may not have the result you want this time, but the cards have not seen your paper."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You turned up and sat it, and what you learnt stays learnt whatever the mark."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the wait. There is nothing left to do, so your mind marks the exam again every night, a little more harshly each time."
          close: "You cannot change the result now, but you can make it less frightening. Spend ten minutes finding out what happens if you have not passed, which is usually duller than you fear, and then leave it."
  stakes:
    signs: ["i am dead, kill me, kicked out, lose my, parents will, last chance, everything depends|rides"]
    note: "With so much riding on it, find out what really happens after a fail, since there is usually more of a way on than fear suggests."
    counsel: "Ask a tutor what your options would be after a fail, so that the exam has only its own weight to carry."
  oral:
    signs:
      - "oral, speaking, viva, osce~, practical"
      - "thesis|dissertation defence|defense, orals, face to face exam, spoken exam|test"
    note: "With an examiner in front of you, a pause feels far longer than it sounds, and correcting yourself is allowed."
    counsel: "Have a friend play the examiner for ten minutes, and practise saying “let me think” and then carrying on."
    avoid: [failed.haste, failed.ideal]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "You look set to pass, even with a stumble or two in front of the examiner."
          lead: "Expect a shaky first minute with the examiner, and then more coming back to you than you feared."
          for: "{{ card.nom }}, which {{ deed }}, stands for being able to keep going. An examiner in the room is looking for reasons to give marks, and nearly anything you attempt supplies one."
          against: "Against you was {{ card.nom }}, the moment when the mind goes white. It {{ deed }}, so it should cost you little. A pause that lasts a year for you is about three seconds across the table."
          close: "What you manage to say counts for more than the hesitations in between. If the exam is still ahead, practise your opening aloud, along with a polite way of asking to hear the question again."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, silence]
          almost: "You could well scrape a pass, though nerves in front of the examiner may cost some marks."
          not-yet: "You may need more practice out loud before you can be sure of passing."
          "no": "A pass is not certain, because answering on the spot may not show all you know."
          lead: "The rehearsed parts of the exam should be the easiest, and the unexpected questions the test."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is what you have learnt, and there is more of it than comes out under pressure."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: having to produce it while somebody watches. Answers that are perfect in your head tend to arrive on the way home."
          close: "Knowing it and saying it to an examiner are separate skills, and the second improves quickly. Before you next face one, have a friend fire questions at you for ten minutes, with no starting again."
  nerves:
    signs: ["blank, panic*, freeze, anxiety, anxious, nervous, nerves, terrified"]
    note: "A mind that goes blank has only mislaid things, and one easy question is usually enough to bring them back."
    counsel: "Decide now what you will do if nerves strike: pen down, three slow breaths, then the easiest question on the paper."
    avoid: [failed.delay]
  tomorrow:
    signs:
      - "tomorrow, in the morning, tonight, today, in ... hour~, period <number>"
      - "tmrw, tmr, tomoz, 2moro, this afternoon|morning, after lunch, next period"
    note: "This close to it, going over the main points with a rested head will earn more than starting anything new."
    counsel: "With the exam so near, read one page of the main points, lay out what you need, and then rest."
    avoid: [failed.past, failed.delay]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, haste]
          "yes": "You look set to pass this test, even if you do not feel ready."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what has gone in without your noticing. A question on the page often brings back things you could not have recited cold."
          against: "Against you was {{ card.nom }}, last-minute panic, which insists that you know nothing at all. It {{ deed }}, so expect your head to clear once you have started writing."
          close: "You probably know enough to pass, provided you are calm enough to get at it. Give the main points one short going-over and get what rest you can. In the test, begin with the easiest question you can find."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          almost: "You can scrape a pass in this test, if you spend the time left on the basics."
          not-yet: "You may not be quite ready for this test, but there are still marks to be picked up."
          "no": "This test could be a hard one to pass, so go after the easy marks."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know roughly where your gaps are, and that saves time when there is little to spare."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the urge to learn everything at once. Cram the whole subject in one sitting and you chiefly remember being tired."
          close: "There is no time to learn it all, but there is time to get a few things right. Choose the three topics likeliest to come up, try a question on each, then rest. In the test, leave nothing blank."
  behind:
    signs:
      - "not studied|revised|started|opened|revising|studying, did not study|revise, know|understood|understand nothing, no revision, barely studied|revised, without the textbook|studying|revising, behind, skipped, cram*, a whole module, of the <number> topics"
      - "barely|hardly studied|revised, no revision, zero revision|studying, cramming, crammed, winging it, wing it, unprepared, not prepared, skipped ... lectures|classes, missed ... lectures|classes, procrastinat*, behind on revision"
    note: "When there is too much to cover, past papers show which few topics keep coming up."
    counsel: "Choose the three topics that carry the most marks, and do questions on those before you read anything else."
    avoid: [out.steadiness, failed.doubt, failed.past, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "You can still pass, even with less revision behind you than you meant to have."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for making the most of what you do know. A pass leaves room for a good many gaps, and the basic questions usually carry plenty of marks."
          against: "Against you was {{ card.nom }}, the panic of looking at everything you have not covered. It {{ deed }}, so your head should clear. Counting the missed topics has never taught anybody one of them."
          close: "You do not need the whole course in order to pass. If there is any time left, even an hour, find a past paper or practice questions and start with whatever keeps coming up."
      failed:
        - helps: [clarity, support]
          hinders: [delay, means]
          almost: "You could scrape a pass, if whatever time is left goes on the main topics."
          not-yet: "You do not look ready to pass yet, with so much still uncovered."
          "no": "On the revision done so far, the cards would not count on a pass."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are honest about being behind, so you will not waste time on colour-coded plans to learn everything."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the amount still to cover. The bigger the pile gets, the harder it is to open the book, and feeling guilty is as tiring as studying without earning any marks."
          close: "You cannot catch up on all of it, but each topic you do learn is worth marks. Ask a teacher or classmate which three matter most and begin with the easiest. Find out about resits too, so that you can stop imagining the worst."
  mocks:
    signs:
      - "mock~, practice test~|exam~|paper~|score~"
      - "past paper~, prelim results, practice questions, trial exam~"
    note: "A practice paper is there to find the gaps while it costs nothing, so its mark is no forecast."
    counsel: "When the practice paper comes back, sort the lost marks into things that you did not know and things that you misread."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, past]
          "yes": "You look set to pass when it counts, whatever the mocks say."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what a practice paper gives you: a list of exactly what to work on, at no cost except to your mood."
          against: "Against you was {{ card.nom }}, the habit of treating a mock mark as a forecast. But it {{ deed }}, and you can stop. A mock measures someone who has not finished revising."
          close: "Every mistake you make in practice is one you can avoid in the real exam. Take a practice paper, pick the three questions that lose you most marks, and redo them until they are boring."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          almost: "You can pass, if you work on the weak spots that the practice papers show."
          not-yet: "You may not be at a safe pass yet, which is exactly what mocks are for finding out."
          "no": "Do not count on passing without changing how you use the practice papers."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are taking this seriously before the real day, while there is still time to use it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: staring at the score. It is easy to look at one number, feel ill, and never read the answers that would explain it."
          close: "A mock helps you through the questions you get wrong, so spend your time on those. Sort each lost mark into “didn't know”, “misread” or “ran out of time”, and tackle the biggest pile first."
  need-mark:
    signs: ["need a? <number>, of my grade"]
    note: "Knowing the figure helps, because marks can be gathered a few at a time from questions that you only half know."
    counsel: "Turn the mark that you need into a number of questions, and see which of them you could already answer."
  citizenship:
    signs: ["life in the uk, citizenship, naturali*, civics"]
    "yes": "You look set to pass this test."
    almost: "A pass is within reach, though it may be close."
    not-yet: "The cards cannot call this test a safe pass yet."
    "no": "The cards cannot promise a pass, but they do not mark the test."
    note: "It all comes from the official study material, and plenty of people born in the country would struggle without it."
    counsel: "Do one official practice test a day, and keep the dates and names that you miss on a card in your pocket."
    avoid: [out.clarity, failed.past]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You look set to pass your citizenship test."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a test that can be learned. Everything comes from the official material, and you may soon know it better than most people who were born there."
          against: "Against you was {{ card.nom }}, the weight of what depends on it, which can make an easy question look like a trap. But it {{ deed }}. You are allowed to get several wrong."
          close: "Steady practice should carry you through the test, nerves and all. Do the official sample questions until you pass them comfortably, and check the night before that you have the right identification."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, ideal]
          almost: "You should pass the citizenship test, if you give the dates and numbers some extra work."
          not-yet: "You may need a little more study before you are ready to pass the citizenship test."
          "no": "The cards cannot promise a first-time pass in the citizenship test, so do not leave it to general knowledge."
          for: "{{ card.nom }}, which {{ deed }}, is your persistence. Anyone who has got this far through the forms can manage a handbook."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that living in a country is poor preparation for being examined on it. The questions concern things that your neighbours have never once needed to know."
          close: "Treat the test as a matter of memory, and it becomes much easier. Take three practice papers, put each wrong answer on a card, and have someone quiz you over dinner."
  professional:
    names:
      the bar exam: "the bar, bar exam"
      the CPA exam: "cpa"
      the CFA exam: "cfa"
      the ACCA exam: "acca"
      the SQE: "sqe"
      the nursing exam: "nclex, nursing"
      your boards: "boards, board exam, usmle"
      the licensing exam: "real estate, licence|license|licensing exam"
      the GAMSAT: "gamsat"
      the MCAT: "mcat"
      the LSAT: "lsat"
      the UCAT: "ucat"
      the Praxis: "praxis"
      the CBEST: "cbest"
      the enrolled agent exam: "enrolled agent"
      the firefighter test: "firefighter|firefighting ... test|exam"
      the police exam: "police ... test|exam"
      the CIMA exam: "cima"
      the AAT exam: "aat"
      the ACA exam: "aca"
      the CA exam: "ca final|inter|foundation|exam"
      the CMA exam: "cma"
      the NREMT: "nremt, emt exam"
      the ITIL exam: "itil"
      the NEBOSH exam: "nebosh"
      the HESI: "hesi"
      the TEAS test: "teas"
      the MRCP: "mrcp"
      the MRCS: "mrcs"
      the PLAB: "plab"
      the USMLE: "usmle"
      the NAPLEX: "naplex"
      the actuarial exam: "actuarial, actuary"
      the Knowledge: "taxi knowledge, the knowledge"
      the journeyman test: "journeyman"
      the PMP exam: "pmp"
      the PRINCE2 exam: "prince2"
      the CCNA: "ccna"
      the CISSP: "cissp"
      the CompTIA exam: "comptia"
      the AWS exam: "aws"
      the Azure exam: "azure"
      the Series 7: "series 7"
      the SIE: "sie"
      the real estate exam: "real estate, realtor"
      the FE exam: "fe exam"
      the civil service exam: "civil service, upsc"
      the ASVAB: "asvab"
      the CeMAP exam: "cemap"
      the CIPD exam: "cipd"
      the checkride: "checkride, check ride"
      the OET: "oet"
      the teaching exam: "teaching|teacher ... exam|certification"
    "yes": "You look set to pass {{ it }}."
    almost: "A pass in {{ it }} is within reach, though it may be close."
    not-yet: "The cards cannot call {{ it }} a safe pass yet."
    "no": "The cards cannot promise a pass in {{ it }}, but they do not mark it."
    note: "Professional exams are built to feel dreadful, and a great many people who pass walk out sure that they have failed."
    counsel: "Treat {{ it }} as a test of stamina too, and guard your sleep as carefully as your study hours."
    avoid: [failed.past]
    failed:
      strain:
        with: support
        why: "Preparing for {{ it }} asks a great deal of someone who also has a life to run."
        for: "Others have qualified before you, and they remember very well which parts deserved the effort."
        against: "Exhaustion is the real rival. With so much to cover, it is easy to buy study hours with sleep, and then forget what they taught you."
        close: "So let other people lighten the load. Ask someone who has passed what to leave out, and hand over one chore until it is done."
      ideal:
        with: clarity
        why: "Nobody who passes {{ it }} knows all of it."
        for: "You can pick out the principles that a working professional must have, and those are what is mainly tested."
        against: "The wish to be perfect is costly in a syllabus so large. Days can go on rare exceptions while the everyday rules get too little practice."
        close: "So aim to be sound rather than complete. Look up how the topics are weighted, and share out your time in the same proportions."
      doubt:
        with: steadiness
        why: "In {{ it }}, much depends on keeping your nerve when two answers both look right."
        for: "Your training has built up a judgement that works even when you cannot recall the page."
        against: "Doubt gets plenty of openings in such a long exam. A run of hard questions can convince you that you are failing when everybody is finding them hard."
        close: "So rely on that training, one question at a time. Practise in timed sets, and change an answer only when you can say why."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt]
          "yes": "The cards think you will pass {{ it }}, and be able to get on with your career."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your hours of study. An exam this size is passed a little at a time, and more has gone in than you could recite on demand."
          against: "Against you was {{ card.nom }}, the panic when two answers both look right. Nearly everyone feels that, including those who pass. But it {{ deed }}, so do not take the dread for a forecast."
          close: "You are marked on what you know, however unsure you feel. The examiners only want someone fit to start. Decide who will hear first when you pass {{ it }}, and what you will have for dinner."
      failed:
        - helps: [steadiness]
          hinders: [strain]
          almost: "You should pass {{ it }}, though it may be by a narrow margin."
          not-yet: "Passing {{ it }} may take longer than you planned, as it does for many good professionals."
          "no": "You may not pass {{ it }} at this sitting, and plenty of good careers have included a resit."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the staying power that got you this far. Nobody ends up sitting {{ it }} by accident."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the sheer size of the syllabus. It is more than a head can comfortably hold, and tired people lose marks on things they know perfectly well."
          close: "You have the stamina for {{ it }}, as long as you do not try to learn everything at once. If there is study still to come, start with the three big topics you feel least sure of. Count sleep as part of the revision."
  ticket:
    signs:
      - "forklift, food safety|hygiene, first aid, cscs, sia, lifeguard, white card"
      - "powerboat, day skipper, yachtmaster, vhf, ham|amateur radio, 18th edition, servsafe, food handler~, cpr, osha, ipaf, pasma, smsts, sssts, manual handling, gas safe, padi, personal licence, chainsaw, coded welding, welding test|cert*"
    note: "A test like that is there to check that you are safe, and nobody is trying to catch you out."
    counsel: "Ask the instructor which mistakes mean an automatic fail, and run through those safety points until they are habit."
    avoid: [failed.ideal, failed.past, failed.delay]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          "yes": "You look set to pass the test and get your certificate."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It stands for common sense and attention to the course. A test like this only wants to know that you would be safe at work, and nobody is hoping to fail you."
          against: "Against you was {{ card.nom }}, the nerves that make people hurry. But it {{ deed }}, so you should keep your head. Marks are mostly dropped on things the candidate knew perfectly well."
          close: "You know enough to pass, as long as you take your time showing it. Go over the basic rules once more, and whenever you are in doubt during the test, choose the more cautious way."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, past]
          almost: "You should pass and get your certificate, if you do everything by the book."
          not-yet: "You may need a little more practice before you are sure of passing this test."
          "no": "You may not pass first go on common sense alone, but a test like this can usually be retaken."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a practical head, and most of what is being tested will make sense to you."
          against: "The catch is {{ card.nom }}, which {{ deed }}: the small print. The assessor wants the official answer, with the exact figure and every check in order, which is not always how people do it at work."
          close: "Your good sense will get you most of the way, and the rest has to be learnt by heart. Put the key numbers and steps on one sheet, and have somebody quiz you before the test."
  entrance:
    signs: ["jamb, ssc, upsc, neet, jee, entrance, utme, mcat, lsat, ucat, 11 plus"]
    note: "In an exam with so many candidates, pace counts as much as knowledge, and timed papers are what teach it."
    counsel: "Sit one full paper against the clock this week, and note which questions you should have skipped sooner."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, haste]
          "yes": "You look set to clear this entrance exam, with a score that keeps your plans open."
          lead: "The entrance exam should feel tight for time and still go better than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for practice. Papers like this ask the same few things in different disguises, and every question you have worked through makes another easier to recognise."
          against: "Against you was {{ card.nom }}, the thought of all the other candidates, each of whom you imagine getting up at five. But it {{ deed }}. They find the hard questions hard too."
          close: "A place is won on the ordinary questions, and those you can practise, whoever else is sitting. Do a section against the clock, and get used to skipping anything that will not budge."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, others]
          almost: "You could clear this entrance exam, but your score may land close to the cut-off."
          not-yet: "The score you need in this entrance exam looks a few more timed papers away."
          "no": "As things stand you may fall short of the entrance mark, but speed can be learnt."
          lead: "How the entrance exam goes will depend on your timing as much as on what you know."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what this exam is the door to, and that is a better reason to sit down and study than most people have."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the clock. A test built to sort a crowd leaves too little time on purpose. Five minutes spent winning an argument with one question can cost you three easy ones."
          close: "You want the place enough to work for it, so put that work into pace. Sit a full timed paper, then sort the lost marks into “did not know” and “did not reach”."
  many:
    names:
      your GCSEs: "gcses"
      your A levels: "a levels"
      your finals: "finals"
      the HSC: "hsc"
      the Leaving Cert: "leaving cert"
      the WAEC: "waec"
      your exams: "exams, this term|semester"
      your Highers: "highers"
      your Nat 5s: "nat 5s, nat5s"
      your O levels: "o levels"
      your AS levels: "as levels"
      your midterms: "midterms"
      your prelims: "prelims"
      your AP exams: "ap exams|tests"
      the IB: "ib"
      your IGCSEs: "igcse~"
      the VCE: "vce"
      the Junior Cert: "junior cert"
      the KCSE: "kcse"
      the NECO: "neco"
      the JAMB: "jamb"
      matric: "matric"
      the Abitur: "abitur"
      the Matura: "matura"
      your Regents: "regents"
      the GED: "ged"
      your SATs: "sats"
      the eleven-plus: "eleven plus, 11 plus"
      the NCEA: "ncea"
      the CSEC: "csec, cxc"
      the SPM: "spm"
    "yes": "You look set to get through {{ it }}."
    almost: "You should get through {{ it }}, though one paper may be close."
    not-yet: "The cards cannot call {{ it }} safely passed yet."
    "no": "The cards cannot promise every pass, but they do not mark the papers."
    note: "A run of exams is sat one paper at a time, and a bad one has no say over the next."
    counsel: "Pin up the timetable for {{ it }}, and after each paper cross it off and think only about the next."
    failed:
      strain:
        with: support
        why: "Getting through {{ it }} is as much a matter of lasting as of knowing."
        for: "You are not sitting them alone, and there are people around you who would like to make these weeks easier."
        against: "Tiredness adds up from one paper to the next. A late night spent on one subject is paid for in another."
        close: "So accept the help and keep your bedtime. Tell someone which days will be hardest, and let them see to your meals."
      delay:
        with: steadiness
        why: "With several papers to sit, the risk lies in the subject that you least like opening."
        for: "You can get a long way in short daily sessions, and they suit a crowded timetable better than heroic days do."
        against: "Putting things off is easy when there is always another subject to revise instead. You can be busy all week and never touch the weak one."
        close: "So give that one the first half hour of each day. Start with a past question, and look up only what you need to finish it."
      doubt:
        with: clarity
        why: "Much depends on not letting one paper shake you for the rest."
        for: "You know which subjects are your strong ones, and a hard morning in another cannot take them away."
        against: "Doubt spreads fastest outside the exam hall, where everyone compares answers. It can spend the evening that tomorrow's subject needed."
        close: "So keep each result in its own box. Walk away from the comparing, have something to eat, and open the next subject at a part that you know."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "You look set to get through {{ it }}, and to do better than you fear."
          lead: "You should find that {{ it }} can be managed, with one paper making up for another."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It stands for all the ordinary days of study, which count in every paper. One awkward question cannot undo that many of them."
          against: "Against you was {{ card.nom }}, the strain of having so many exams to think about together. But it {{ deed }}, and the pressure is easing. People remember their worst ten minutes and forget the pages they got right."
          close: "Your work across {{ it }} matters more than any one bad moment. Once a paper is handed in, stay out of the conversation about what everyone else put, and go and get something to eat."
      failed:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          almost: "You should get through {{ it }}, though one paper may be a close thing."
          not-yet: "It is too soon to count on passing everything in {{ it }}."
          "no": "You may not get every mark you want in {{ it }}, but one weak paper need not sink the rest."
          lead: "Expect {{ it }} to go unevenly, with your least favourite subject the one to watch."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have subjects you are stronger in, and those marks are yours whatever happens in the others."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too much to cover at once. With so many papers, it is natural to revise the subject you like and merely worry about the one you do not."
          close: "Your good subjects can look after themselves while you think about the shaky one. If that paper is still ahead, give it your next fresh hour. If it is done, ask a teacher what your options would be."
  subject:
    names:
      organic chemistry: "orgo, organic"
      chemistry: "chem, chemistry"
      calculus: "calc, calculus"
      statistics: "stats, statistics"
      maths: "math~, algebra"
      physics: "physics"
      biology: "bio, biology"
      anatomy: "anatomy"
      English: "english"
      French: "french"
      Spanish: "spanish"
      history: "history"
      economics: "econ, economics"
      accounting: "accounting"
      law: "law"
      thermodynamics: "thermodynamics, thermo"
      algebra: "algebra"
      geometry: "geometry"
      trigonometry: "trigonometry, trig"
      precalculus: "precalc*, pre calc"
      differential equations: "differential equations"
      mechanics: "mechanics"
      biochemistry: "biochem*"
      microbiology: "microbio*"
      physiology: "physiology"
      pharmacology: "pharmacology, pharm"
      pathology: "pathology"
      genetics: "genetics"
      psychology: "psychology, psych"
      sociology: "sociology"
      philosophy: "philosophy"
      geography: "geography"
      geology: "geology"
      politics: "politics"
      science: "science"
      computer science: "computer science, comp sci"
      programming: "programming"
      data structures: "data structures"
      engineering: "engineering"
      finance: "finance"
      marketing: "marketing"
      business studies: "business studies"
      econometrics: "econometrics"
      literature: "literature"
      German: "german"
      Latin: "latin"
      Italian: "italian"
      Irish: "irish"
      Welsh: "welsh"
      Mandarin: "mandarin"
      Japanese: "japanese"
      Arabic: "arabic"
      Hindi: "hindi"
      Afrikaans: "afrikaans"
      music theory: "music theory"
      your piano exam: "grade _ piano, piano exam|grade"
      your violin exam: "grade _ violin, violin exam|grade"
      your ballet exam: "ballet exam"
      the IELTS: "ielts"
      the TOEFL: "toefl"
      the PTE: "pte"
      the Goethe exam: "goethe"
      the DELF: "delf"
      the DELE: "dele"
      the JLPT: "jlpt"
      the HSK: "hsk"
      the TOPIK: "topik"
      your placement: "pass|fail my placement"
      your group project: "group project"
    "yes": "You look set to pass {{ it }}."
    almost: "A pass in {{ it }} is within reach, though it may be close."
    not-yet: "The cards cannot call {{ it }} a safe pass yet."
    "no": "The cards cannot promise a pass in {{ it }}, but they do not mark the paper."
    counsel: "Find the part of {{ it }} that worries you most, and have someone talk you through one question on it."
    failed:
      delay:
        with: steadiness
        why: "In {{ it }}, one shaky topic can make everything after it seem harder than it is."
        for: "You can pick things up in small, regular doses, and that is how {{ it }} goes in best."
        against: "Putting off the part that lost you is very natural. But later work leans on it, so the gap goes on costing marks."
        close: "So go back to the last place where {{ it }} made sense. Work forward from there for twenty minutes a day, with a pen in your hand."
      doubt:
        with: clarity
        why: "How you feel about {{ it }} is a poor guide to the mark that you will get."
        for: "You can tell the parts that you understand from the parts that you only recognise, and that is where improvement starts."
        against: "Doubt lumps it all together as being bad at {{ it }}. Then you stop counting the marks that you can already earn."
        close: "So replace the feeling with a figure. Mark yourself honestly on one past paper, and see how far from a pass you really are."
      silence:
        with: support
        why: "A pass in {{ it }} may be only a few unasked questions away."
        for: "Somebody near you understands {{ it }} and would enjoy explaining it, whether a teacher or a classmate."
        against: "Keeping quiet is easy when everyone else seems to follow. An hour can go on a difficulty that another person would clear up in five minutes."
        close: "So take your sticking points to someone who knows. Write down three, and ask where you stand while you are there."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt]
          "yes": "You look set to pass {{ it }}, with more marks than you are giving yourself."
          lead: "You should get a decent result in {{ it }}, with a hard moment or two on the way."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the things that you do understand, which are easy to forget because they give you no trouble."
          against: "Against you was {{ card.nom }}, the topic you dread, which in your mind has spread over the whole paper. But the card {{ deed }}, so that weak spot should cost less than you fear."
          close: "What you do know should add up to a pass, even with a bad question or two. Take five minutes to list the topics you could explain to a friend, and look at that list when the nerves start."
      failed:
        - helps: [support, clarity]
          hinders: [doubt, past]
          almost: "You could scrape through {{ it }}, but a weak spot or two will make it close."
          not-yet: "You may need a bit more groundwork before you can be sure of passing {{ it }}."
          "no": "You may not pass {{ it }} as things stand, but the gaps look fixable."
          lead: "How you do in {{ it }} depends on a few basics that may never have quite sunk in."
          for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for a teacher or classmate who could explain in ten minutes what you might stare at for an evening."
          against: "Costing you marks is {{ card.nom }}, which {{ deed }}. It is some early lesson that went by too fast. Later work gets built on top, until one missing piece feels like being bad at the whole subject."
          close: "One good explanation could fill the gap and bring a pass much closer. Find the first question in your notes or past papers that you cannot do, and ask somebody to take you through it."
  practical:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "You look set to pass your practical, by doing it the way you have practised."
          lead: "Your practical should start nervously and settle as soon as your hands have something to do."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the times you have done this with nobody marking. Practice like that stays in the hands even when the mind goes blank."
          against: "Against you was {{ card.nom }}, the feeling of being watched. A person with a clipboard can make you forget how you normally stand. But it {{ deed }}, and the nerves should fade once you are working."
          close: "The assessor only needs to see what you can already do. Run through it once with a friend watching, and make each safety check obvious, since nobody can tick what they did not see."
      failed:
        - helps: [steadiness, openness]
          hinders: [haste, doubt]
          almost: "You can pass your practical, but it may come down to the checks that are easy to skip."
          not-yet: "You may need a few more run-throughs before you can pass this practical comfortably."
          "no": "Do not count on passing the practical on skill alone, without rehearsing it under test conditions."
          lead: "Your practical will turn on pace, and on whether you keep to the steps while being watched."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have learnt this by doing it, and that knowledge is yours whatever happens on one day."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of speeding up under an assessor's eye. Capable people seldom come unstuck on the difficult part. They miss the simple first check, because they are already thinking about the difficult part."
          close: "Your skill will show only if you go slowly enough to include every step. Get hold of the marking criteria and do a timed practice, saying each stage aloud as you reach it."
  coursework:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "Your coursework looks set to pass, and to read better to the marker than it does to you."
          lead: "Your coursework should be marked on whether it does what was asked, and that favours you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for answering the question that was set. Markers go through a pile with a checklist, and are looking for reasons to give the marks."
          against: "Against you was {{ card.nom }}, your knowledge of how it was made. You can see which part was done late and which you did not quite understand, but the marker gets only the page. The card {{ deed }}, so those joins should not show."
          close: "Work that meets the brief passes, however it felt to produce. If you still have it, tick it off against the criteria once. If it has gone in, do not reread it."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, doubt]
          almost: "Your coursework should pass, though perhaps narrowly or with something to put right."
          not-yet: "Your coursework may need another round of work before it is passed."
          "no": "Do not take a pass for granted on this coursework, though there is usually a way to resubmit."
          lead: "The mark for your coursework will depend on the criteria, more than on the hours that it took."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Coursework stays on the page where it can be looked at and improved, and a tutor can show you exactly where."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a requirement overlooked. Work seldom fails for being dull, and more often because one of the things that were asked for is simply not there."
          close: "Your effort will count wherever it meets the brief. Lay the marking criteria beside the work and find each one in it. If there is a gap, ask your tutor what can still be done."
  language-cert:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "You look set to pass your language exam, mistakes and all."
          lead: "Expect one section of the language exam to feel shaky, and the others to carry you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the language that has soaked in. You understand more than you could list, and examiners are looking for someone who can cope at the level, not for a native."
          against: "Against you was {{ card.nom }}, the moment when a word goes by that you do not know, and you miss the next three sentences mourning it. But the card {{ deed }}, so you should recover quickly."
          close: "You know enough to pass as long as you keep moving when something escapes you. Do a listening paper without pausing it, and practise talking your way round a word that you have forgotten."
      failed:
        - helps: [steadiness, clarity]
          hinders: [ideal, haste]
          almost: "You could pass your language exam, but your weakest section will make it close."
          not-yet: "That language certificate looks a little more practice away, mostly in one skill."
          "no": "As things stand, one section could cost you the pass in this language exam."
          lead: "Your result will depend on the part of the language that you least like practising."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have built up a real store of the language, and none of it goes back if an exam goes badly."
          against: "Against you is {{ card.nom }}, which {{ deed }}: lopsidedness. Learners do more of what they enjoy, so the reader keeps reading and the talker keeps talking. The exam asks for the other things as well, at speed."
          close: "You have enough of the language to make quick gains where you are weakest. Check whether each section has its own pass mark, sit a timed sample, and give your lowest score twenty minutes a day."
  right-questions:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "Enough of what you revised should come up for you to make a decent job of the exam."
          lead: "Expect some questions on the topics you know, though they may be worded so that you have to look twice."
          for: "For you is {{ card.nom }}, which {{ deed }}: the topics you do know. They stretch further than you think, because examiners like to ask about the same big ideas in different words."
          against: "Against you was {{ card.nom }}, the thought of everything you left out. But it {{ deed }}, and the gaps should matter less than you fear. The night before an exam, the chapter you skipped always seems to be the entire subject."
          close: "What you have revised should carry you, provided that you spot it on the paper. Read every question before writing, and start with your best. Any spare half hour beforehand can go on a summary of the rest."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, means]
          almost: "Some of your topics should come up, along with at least one that you hoped would not."
          not-yet: "It is too soon to rely on the right questions coming up, so widen your revision a little."
          "no": "Do not count on the exam sticking to the topics you revised."
          lead: "The paper is likely to mix what you revised with what you skipped, so have a little to say about both."
          for: "On your side is {{ card.nom }}, which {{ deed }}. What you have learnt is yours, and it has shown you how answers in this subject are put together."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hope that the examiner has made the same selection as you. The paper was probably set weeks ago, by somebody with a soft spot for the dull chapter."
          close: "A rough idea of the missing topics will now earn you more than polishing your favourites. The first marks on any question are the easiest, so learn five key points for each gap, and leave nothing blank."
  how-hard:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "The exam looks a fair one, and easier than you are expecting."
          lead: "Expect a manageable paper, with plenty that you recognise and one question that everybody complains about afterwards."
          for: "For you is {{ card.nom }}, which {{ deed }}: familiar ground. Most of any exam is things that you have seen before with the numbers or the wording changed, because new questions are hard work to invent."
          against: "Against you was {{ card.nom }}, the jolt of turning over the page. But it {{ deed }}, and the feeling should pass in a minute or two. Every paper looks as if it is in a foreign language until you have written the first line."
          close: "Start with something you know, and the rest of the exam will look friendlier. Try a few practice questions beforehand, and on the day leave the nasty one until last."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          almost: "Most of the exam should be manageable, with a hard patch somewhere in it."
          not-yet: "The exam may feel hard unless you get in a little more practice first."
          "no": "Do not count on an easy paper, though a hard one is hard for everybody."
          lead: "The exam looks on the tough side, and will probably feel worse than it has actually gone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You do not need to finish every question to earn marks, and half an answer is worth a good deal more than a blank."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the question that will not come out. Its real danger is the twenty minutes you spend glaring at it, while easy marks sit unvisited on the back page."
          close: "Collect the easy marks first, and a hard paper can do you much less harm. Do one practice run against the clock, and get used to moving on when you are stuck."
  will-i-fail:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You do not look like failing this exam, whatever your nerves are telling you."
          lead: "The exam should go better than you fear, with enough coming back to you for a pass."
          for: "For you is {{ card.nom }}, which {{ deed }}: what has gone in without your noticing. It will not come when you lie in bed and ask for all of it at once, but a question on a page gives it something to answer."
          against: "Against you was {{ card.nom }}, the conviction that you are about to fail. But it {{ deed }}, and it is poor evidence. Every exam hall is full of people who are sure of it, and most of them pass."
          close: "A bit of proof will calm you more than any reassurance. Try five practice questions, count what you get right, and go to bed at a decent hour."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, delay]
          almost: "You probably will not fail, but it could be close enough for the remaining time to matter."
          not-yet: "You are not safe from failing just yet, and there is still time to change that."
          "no": "Failing is a real risk if nothing changes, but the exam has not happened yet."
          lead: "Whether you fail is still open, and depends a good deal on what you do between now and the exam."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You only need a pass, and that is mostly made of the basics, which are the quickest part to learn."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: dread takes up the time that studying needs. You can spend a whole evening feeling terrible about an exam, end up exhausted, and not have opened the book."
          close: "Half an hour on the basics will do more against failing than a night of worry. Pick the topic that always comes up, set a timer, and begin with the easiest question."
  music:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, ideal]
          "yes": "You look likely to pass your graded exam, even with a slip or two in the performance."
          lead: "Your graded exam should go better than your worst practice suggests, with your pieces carrying you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the practice that has gone into your body by now. Your prepared pieces carry most of the marks, and they are the part you know best."
          against: "Against you was {{ card.nom }}, the bit you are dreading. But it {{ deed }}. You do not have to shine in every section, and the examiner has sat through far worse since breakfast and still wants you to do well."
          close: "Keeping going matters more for a pass than getting every detail right. Perform the whole programme for one listener without stopping, and if something goes wrong, look as though you meant it."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          almost: "You can pass your graded exam, though your weakest section could make it close."
          not-yet: "Your graded exam may need a little more practice before a pass is comfortable."
          "no": "A pass in your graded exam is not certain yet, but a few marks could make the difference."
          lead: "Your graded exam is likely to turn on the section that you least like practising."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your teacher thought you were up to this grade, and there are parts that you already do well."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the passage or exercise that you hope will somehow be all right. Everyone practises what they are good at, because it is so much nicer, and nerves go straight for the rest."
          close: "The easiest marks to gain are in the part you have been avoiding. Start each practice with five slow minutes of it, and rehearse carrying on after a mistake."
out:
  steadiness:
    with: doubt
    why: "What counts is whatever you have learnt a little at a time."
    for: "Lessons and practice leave more behind than you realise, and it comes back when a question calls for it."
    against: "The doubt about whether you know enough is passing. Even well-prepared people feel it."
    close: "So trust what has already gone in. Write down five things that you know now and did not when you began, then take a break."
  clarity:
    with: haste
    why: "Understanding the subject is what earns you the marks."
    for: "You can see what a question is getting at, so unfamiliar wording does not throw you as it would someone who had only memorised."
    against: "The urge to rush is easing, whether through the questions or to conclusions about how you did."
    close: "You think clearly when you give yourself a moment. Whenever the exam next sets your pulse going, take one slow breath and finish the thought you were having."
  support:
    with: strain
    why: "The help that you have had is what makes the difference."
    for: "You have had people to teach and encourage you, and more of it has stuck than you think."
    against: "The worry is easing, and the exam is shrinking back to its proper size."
    close: "So trust what you were taught. Tell one of the people who helped how you are getting on."
failed:
  haste:
    with: steadiness
    why: "The marks most at risk are the ones lost through hurry."
    for: "You can work steadily through a problem, and examiners give credit for each step that they can see."
    against: "In a rush, it is easy to answer the question that you expected and miss the one on the page, however well you know the subject."
    close: "So slow down, and read each question twice. Underline what it asks for before you start to write."
  doubt:
    with: clarity
    why: "Doubting what you know could cost more marks than not knowing."
    for: "You can tell when you really understand something, because you can explain why it is so."
    against: "Second-guess a sound answer for long enough and it starts to look wrong. That can happen in the exam room, and for days afterwards."
    close: "So trust any answer that you can give a reason for. Take one point that is nagging at you, explain it aloud, and check it just once."
  strain:
    with: support
    why: "Worry may be the main obstacle, because it makes it harder to think."
    for: "You have people on your side whatever mark you get, and an hour with them is real rest."
    against: "It is easy to lie awake going over questions. That only costs you sleep, and a tired mind forgets things that it knows."
    close: "So lean on those people, and get some proper rest. Stop early one evening, and spend it with one of them."
  delay:
    with: steadiness
    why: "Much depends on the topic that you like least."
    for: "You learn well in small, regular doses, and whatever you have treated that way has stayed with you."
    against: "Every syllabus has a part that gets put off until tomorrow. The longer it is left, the more frightening it seems."
    close: "So tackle that part in a small dose too, and it will seem less daunting. Spend twenty minutes on it, whether to prepare or to put your mind at rest."
  ideal:
    with: clarity
    why: "It is easy to forget that you do not need full marks."
    for: "You have a good sense of which parts of the subject are central, and those carry most of the marks."
    against: "It is easy to feel that you must know everything or fail. A pass asks for much less than that."
    close: "So aim for the main topics, and do not worry about the rest. List them, and try one question on each."
  past:
    with: openness
    why: "An old disappointment could be getting in the way of what you can do now."
    for: "You can be curious about the subject for its own sake, and what interests you is easier to remember."
    against: "One bad paper, however long ago, can persuade anyone that they are no good at exams. Each difficult moment then seems to prove it."
    close: "So give your attention to what interests you now, and less to how things went before. Find one thing in the subject that you like, and explain it to somebody."
