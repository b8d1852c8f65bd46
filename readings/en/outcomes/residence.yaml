# Whether residence or citizenship will be granted. The stage is not known, and much may depend on it.
slow: true
"yes": "The cards see you being granted the right to stay."
almost: "The status that you want looks likely, after another round of paperwork."
not-yet: "The papers that would settle your status are still some way off."
"no": "As things stand, your application may need more evidence to succeed."
dated: "Your status should be decided {{ time }}."
early: "There may be a small step forward with your papers {{ time }}."
undated: "The cards can put no date on your papers yet."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [delay, doubt]
      "yes": "Your immigration application looks likely to move, and in the right direction."
      lead: "Your immigration application seems to be working its way up the queue, however still it looks."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the forms and evidence you have gathered. They go on speaking for you in an office that you will never see."
      against: "Against you was {{ card.nom }}, the wait, with so much of life depending on it. But it {{ deed }}, and news should be nearer. A case can show the same status for months and then change on an ordinary afternoon."
      close: "Your paperwork should get its turn, so make sure that the answer can reach you. Check that your address is up to date, keep copies together, and look at the status just once a week."
  failed:
    - helps: [steadiness, support]
      hinders: [delay, others]
      almost: "Your immigration application should move, though they may ask for more evidence first."
      not-yet: "Your immigration application looks likely to stay in the queue a while longer."
      "no": "Do not count on your immigration application moving soon, though a delay is not a refusal."
      lead: "Your immigration application looks slow because of the queue, which says nothing about its merits."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have kept going through a process that would try anybody, and there are people qualified to help."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the backlog. What is your whole future is one file among thousands to the office, and nobody writes to say that it is still there."
      close: "You cannot shorten the queue, but you can find out whether your wait is normal. Compare your dates with the official processing times, and if you are past them, ask an accredited adviser how to make an enquiry."
details:
  asylum:
    signs: ["asylum, refugee, can not go back"]
    warning: "The cards cannot know how your claim will be decided, and it matters too much to guess."
    note: "A qualified asylum lawyer or a refugee charity can tell you where you stand, often for nothing, and a refusal can often be appealed."
  interview:
    signs: ["interview, test"]
    note: "The interview mostly checks what you have already told them, so rereading your own forms is the best preparation."
    counsel: "Lay out your original documents the night before, and have a friend take you through the likely questions aloud."
    avoid: [failed.delay, failed.haste, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, strain]
          "yes": "The immigration interview looks set to go smoothly, and to be duller than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the plain truth. An interview like this mostly checks what is already on the forms, and a real life is easy to answer questions about."
          against: "Against you was {{ card.nom }}, the fear that one nervous slip will undo years of waiting. But it {{ deed }}. Officers see shaking hands all day, and it is fine to ask for a question to be repeated."
          close: "Simple, honest answers are the best thing to bring to the interview. Go back over the application beforehand, put the original documents in order, and allow far too long for the journey."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "The immigration interview should go well enough, though it may end with a request for more papers."
          not-yet: "The interview, or the answer after it, may be slower to come than you hope."
          "no": "Do not count on the immigration interview settling everything on the day."
          for: "{{ card.nom }}, which {{ deed }}, stands for preparation, the one part of this that is in your own hands."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is an official process that moves at its own pace and gives nothing away. An unsmiling officer and “you will hear by letter” can feel like a refusal, when they are only the routine."
          close: "Expect the interview to be one more step, and a wait will frighten you less. Check every date on the forms against the documents, and take anything that does not match to a registered adviser first."
  rules:
    signs: ["rules change, election, new rules"]
    note: "Changes in the rules usually come with dates and exceptions, so ask how they would treat a case like yours before you worry."
    counsel: "Keep proof of the date on which you apply, and ask a registered adviser which rules that date puts you under."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, doubt]
          "yes": "The cards are hopeful that you will get your status, in spite of the threatened change in the rules."
          lead: "Your status depends on the dates and exceptions in any new rules, which may be kinder than the headlines."
          for: "For you is {{ card.nom }}, which {{ deed }}: the record you have been building. Your time in the country and your paperwork are facts, whoever is making speeches this month."
          against: "Against you was {{ card.nom }}, the fear that the finishing line will be moved just as you reach it. But it {{ deed }}. What is announced and what becomes law often differ, and there may be provision for people already on their way."
          close: "Your own dates will tell you more than the news can. Ask a regulated immigration adviser how a rule change would treat your case, and have your documents ready for the earliest day you can act."
      failed:
        - helps: [steadiness, support]
          hinders: [others, delay]
          almost: "You may well get your status, though a change in the rules could add paperwork or waiting."
          not-yet: "Your status may not be settled before the rules change, which need not mean losing it."
          "no": "Don't count on getting your status under the present rules, and find out now what new ones would ask."
          lead: "Your status turns on when any new rules begin, and how they treat people already on the way."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have been planning a life around these requirements in good faith, and you are paying attention early enough to prepare."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a timetable set by other people. Politicians announce things quickly and offices process them slowly, and it is exhausting to have your future somewhere between the two."
          close: "You will feel steadier with a plan for either set of rules. Take your dates to a regulated immigration adviser, ask what could be filed now, and make sure that your present permission stays valid meanwhile."
  status:
    names:
      your green card: "green card, i 130, i 485, adjustment of status"
      your Blue Card: "blue card"
      citizenship: "citizen*, naturali*, nationality, naturali*, n 400"
      indefinite leave: "ilr, indefinite leave, ilr"
      settled status: "settled status"
      permanent residence: "pr, permanent residen*, express entry, my pr, permanent residency"
      your residence permit: "permit, residency, aufenthaltstitel, residence card, residency card"
    "yes": "The cards see you being granted {{ it }}."
    almost: "You look likely to get {{ it }}, after another round of paperwork."
    not-yet: "You may have a while longer to wait for {{ it }}."
    "no": "As things stand, your application for {{ it }} may need more evidence."
    dated: "You may hear about {{ it }} {{ time }}."
    undated: "The cards can put no date on {{ it }} yet."
    counsel: "Check the official waiting time for {{ it }}, and keep your present permission valid until you hear."
    failed:
      delay:
        with: steadiness
        why: "The timing depends on a queue that you can neither see nor hurry."
        for: "You can keep an ordinary life going while a large question stays open, which is no small skill."
        against: "The backlog is the obstacle. Months can pass without a word, and they say nothing about what the answer will be."
        close: "So give the wait a routine. Check on {{ it }} once a month, and note when each of your present documents expires."
      means:
        with: clarity
        why: "An official can go only by what is in the file."
        for: "You know your own history better than anyone, and can set it out date by date."
        against: "The paperwork is unforgiving. One missing letter from an employer, or a certificate that has gone out of date, can add months."
        close: "An orderly folder is your best protection. Go through the official list for {{ it }}, and have a spare copy of everything ready."
      others:
        with: support
        why: "Other people have to sign before you can plan."
        for: "Qualified advisers see cases like yours every week, and can tell an ordinary wait from a stuck one."
        against: "The next move may belong to an official or a sponsor, for whom yours is one file among many. Their pace is no judgement on you."
        close: "So find out whose turn it is. Ask a registered adviser where things stand with {{ it }}, and whether anything can properly be chased."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, doubt]
          "yes": "The cards see you getting {{ it }}, though the office will take its time."
          dated: "Good news about {{ it }} could come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the life that you have been building, and the paper trail it leaves. Ordinary, well-documented years are what such decisions are made of."
          against: "Against you was {{ card.nom }}, the wait, with so many plans ending in “once it comes through”. But it {{ deed }}. A silent file is usually just a file in a queue."
          close: "A slow answer about {{ it }} need not be a bad one. Keep your address and present permission up to date, check the official processing times, and make one plan that does not depend on the post."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "You may well get {{ it }}, though perhaps only after being asked for more documents."
          not-yet: "The decision on {{ it }} is likely to take longer than you are hoping."
          "no": "Do not count on {{ it }} coming through on your timetable, or without more evidence."
          dated: "With everything in order, news of {{ it }} could come {{ time }}."
          undated: "There is no date for {{ it }} until your case has moved further up the queue."
          for: "{{ card.nom }}, which {{ deed }}, is your patience. It is hard to make a home somewhere while waiting to be told that you may, and you have kept going."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for backlogs and rules that were not written with you in mind. What is your whole future is one folder to them."
          close: "You cannot speed up the office, but you can give it no reason to send anything back. Have a registered immigration adviser check your case for {{ it }}, and make no move that depends on it until you hear."
  long-wait:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your application looks likely to move at last, though only the authorities can say when."
          lead: "Your application is probably further along the queue than its unchanging status suggests."
          dated: "The cards see your application moving {{ time }}, but plan by the official estimates."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the place that you hold in the queue. Every month of waiting has been a month in which the files ahead of yours were dealt with."
          against: "Against you was {{ card.nom }}, the status page that never changes. But it {{ deed }}. These cases show nothing at all for ages and then take a step overnight, with no warning and no apology."
          close: "A long silence need not mean that anything is wrong with your application. Make sure that they have your current address and that nothing is about to expire, then check the status just once a week."
      failed:
        - helps: [steadiness, support]
          hinders: [delay, others]
          almost: "Your application should move in the end, though later than seems reasonable."
          not-yet: "Your application may sit a while longer, which is no judgement on your case."
          "no": "Do not count on your application moving soon, and make no firm plans around a date."
          lead: "Your application is most likely held up by a backlog that has nothing to do with you."
          dated: "Your application may move {{ time }}, though only the authorities can give a real date."
          undated: "The cards have no date for your application, which is waiting on an office and not on you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have done your part, and have gone on building a life while it sits in a tray. That takes real endurance."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the backlog. To them it is one file among thousands, and to you it is every plan that has to begin with “once the papers come”."
          close: "You cannot shorten the queue, but you can find out whether your wait is a normal one. Compare it with the published processing times. If you are past them, ask a qualified immigration adviser about a formal enquiry."
out:
  steadiness:
    with: delay
    why: "The time and effort that you have steadily put in are what count for your application."
    for: "You keep meeting one requirement after another, and a record like that is just what the decision rests on."
    against: "The end of the long wait is coming into sight. Each stage that you complete leaves less to wait for."
    close: "So be as careful in the last stretch as you were in the first. Make sure that the office has your current address, and save every letter."
  support:
    with: others
    why: "Your case is stronger because other people can speak for it."
    for: "You have people who know you and would say so in writing, and who will help you to understand an official letter."
    against: "The officials are becoming less of an obstacle, as your file answers the questions that they are obliged to ask."
    close: "Have your supporters ready for any question that remains. Ask two of them now whether they would give a reference if one were wanted."
  clarity:
    with: means
    why: "A well-ordered file is what carries your application through."
    for: "You are honest and exact about your own history, so that your answers agree wherever they are checked."
    against: "The mass of certificates, fees and forms is coming down to a few last items, each of which can be managed."
    close: "Be as exact with those last items as you were with the rest. Copy every page that you send, and keep the copies together with the dates."
failed:
  delay:
    with: steadiness
    why: "Immigration decisions are slow, and you cannot see your place in the queue."
    for: "You have the patience to carry on with ordinary life month after month, and that matters in a process as long as this."
    against: "Long waits are normal, and tell you nothing about the answer. The risk is that a visa or permit runs out while you are watching for news."
    close: "So while you wait, keep the rest of your papers up to date. Write down when each of your documents expires, and set a reminder well ahead."
  means:
    with: clarity
    why: "The hard part is finding documents to prove every year of your life in the country."
    for: "You are clear and exact when it matters, and can set out dates so that a stranger could follow them."
    against: "The paperwork has to account for addresses, journeys and income without a gap. Nobody keeps everything, and a missing month takes time to fill."
    close: "An orderly record will show you the gaps before it shows anyone else. Draw up a timeline, and note beside each period what proves it."
  others:
    with: support
    why: "The rules for staying are made by people who have never heard your story."
    for: "You can have qualified help, and there are advisers and community groups who follow every change in those rules."
    against: "Other people decide the requirements, and two officials can read the same one differently. It is hard not to take that personally, though it is no judgement on you."
    close: "So get help from someone who knows the rules as they are today. Ask a registered immigration adviser which ones apply to you."
  strain:
    with: warmth
    why: "It is tiring to live for so long without knowing whether you can stay."
    for: "You have real affection for the people and places in your life, and no official decision can change that."
    against: "The worry hangs over every plan, from a journey to a new piece of furniture. It can leave you drained just when a form needs your full attention."
    close: "Time with those you love will give some of that strength back. Keep one day this week free of the subject, and spend it with one of them."
  doubt:
    with: clarity
    why: "Conflicting advice makes it hard to know where you stand with the immigration rules."
    for: "You can separate what you know from what you have been told, and are not ashamed to say which is which."
    against: "It is confusing when everyone has a cousin who did it differently, under other rules. Following their example could send you the wrong way."
    close: "So sort the hearsay from the facts before you act on either. List what you are unsure of, and take the list to an official source or an immigration lawyer."
  haste:
    with: steadiness
    why: "Trying to hurry your application could be the very thing that slows it down."
    for: "You can take a long view, and you understand that a few careful weeks are little beside the years at stake."
    against: "Impatience makes it tempting to send things early, travel without checking, or trust someone who offers a short cut. Small missteps here take a long time to undo."
    close: "So take the time to check each step, however small. Before any journey or change of circumstances, ask a qualified adviser whether it affects your case."
