# Whether to revise now. The exam may be tomorrow or far off, and the hour is not known; never discourages preparing.
doing: "revising now"
"yes": "The cards say that now is a good time to revise."
almost: "Do some revision, but decide what to cover before you start."
not-yet: "Take a short break first, and revise after it."
"no": "The cards favour a different way of revising from the one you had planned."
advice: "Test yourself for ten minutes, and see what the result says."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [delay, doubt]
      "yes": "Do some revising now, then stop in time for a proper sleep."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that there are still easy marks to be had, mostly in the topics you half know already."
      against: "Against you was {{ card.nom }}, the dread of starting. It can make almost anything look urgent, even tidying. But it {{ deed }}, and revision is seldom as bad ten minutes in as it looked from outside."
      close: "A short spell of studying will feel better than hours of knowing you should. Put your phone out of reach, set a timer for twenty-five minutes, and answer some questions with your notes shut."
  failed:
    - helps: [clarity, steadiness]
      hinders: [strain, haste]
      almost: "Revise, but choose just two topics and a time to stop before you begin."
      not-yet: "Rest first and revise afterwards, when more of it will go in."
      "no": "Do not try to cram the lot in one sitting, least of all instead of sleeping."
      for: "{{ card.nom }}, which {{ deed }}, stands for what you know already. There is usually more of it than you can find while you are worrying."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: a tired head. It will read the same paragraph four times, highlight most of it and keep none. Hours spent like that only look like studying."
      close: "You will remember more in the exam if you are rested. Jot down the topics that matter most, and test yourself on those for half an hour when you are next fresh."
details:
  all-nighter:
    signs: ["all nighter, all night, allnighter"]
    "yes": "The cards favour a good session now, and then bed."
    almost: "Revise for a set time, and then sleep."
    not-yet: "Take a short break, do what matters most, and then sleep."
    "no": "The cards advise against staying up all night."
    note: "Sleep is when the memory files things, so a night without it loses more than it gains."
    counsel: "Pick the three likeliest topics, fix a bedtime now, and look over them again at breakfast."
    avoid: [failed.ideal, failed.others, out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, doubt]
          "yes": "Do one good stretch of revision and then sleep, because you should not need the all-nighter."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what is already in your head, which is more than it feels like tonight. Sleep is when that gets filed where you can find it."
          against: "Against you was {{ card.nom }}, the panic that says every hour in bed is a mark thrown away. But it {{ deed }}. At four in the morning you would only be reading the same line and admiring your own suffering."
          close: "A rested brain with most of the material will beat an exhausted one that has seen all of it. Give ninety minutes to the likeliest topics, testing yourself as you go, then set two alarms and lie down."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          almost: "Revise a while longer, but fix a bedtime first and do not make it an all-nighter."
          not-yet: "Sleep first, and do the last of your cramming after an early alarm."
          "no": "Do not pull the all-nighter, since it would cost you more marks than it won."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to work, and there is still time for that to be worth something if you choose what to spend it on."
          against: "Against you is {{ card.nom }}, which {{ deed }}: exhaustion. It arrives in the exam room, just after the coffee leaves. You recognise the question, you can even picture the page, and nothing on the page will come."
          close: "Your effort will count only if you are awake enough to use it. Put the five things you most need on one sheet, get to bed, and go over that sheet at breakfast."
  spent:
    signs: ["eyes are closing, long shift, <number> hours of, keep going, so tired"]
    "yes": "The cards favour one last short look, and then rest."
    almost: "Do a little more, but decide now when you will stop."
    not-yet: "Rest first, and revise afterwards."
    "no": "The cards favour rest over any more revising just now."
    counsel: "Give yourself one last ten-minute test, pack your bag for tomorrow, and let sleep do the rest."
    avoid: [failed.ideal, failed.others, failed.doubt, out.steadiness, out.openness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "Give your revision one last short look, and then stop and rest."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is about twenty minutes of good attention left in you, which is enough for the handful of things that you most want to remember."
          against: "Against you was {{ card.nom }}, the tiredness, and the guilt that says stopping is slacking. It {{ deed }}. Sleep is when the day's work gets filed, so going to bed counts as revising."
          close: "A little now and a proper rest will beat another three hours of staring. Set a timer, test yourself on a single page of key points, and close the book when it rings."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          almost: "Revise a bit more only after some food and a proper break."
          not-yet: "Sleep first, and go back to the revision when you are fresh."
          "no": "Stop revising for now, because you are too tired for it to go in."
          for: "{{ card.nom }}, which {{ deed }}, is what you have already learnt. It feels as though it has all gone, but that is the tiredness talking, and it should be there after a rest."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the point at which your eyes go on reading without you. Hours like that feel virtuous, and are taken straight out of tomorrow's concentration."
          close: "Rest is the most useful thing that you can do for the exam just now. Write down the three topics to look at next, so that you can stop holding them in your head. Then get away from the desk."
  too-early:
    signs: ["too early"]
    "yes": "The cards say that it is not too early to start revising."
    almost: "Start revising, but lightly for now."
    not-yet: "You can have a short break before you start revising."
    "no": "The cards favour a little planning before any real revision."
    note: "An early start lets you do less each day, which is the whole point of it."
    counsel: "List the topics, count the weeks, and start with just twenty minutes on the one that you like least."
    avoid: [failed.strain, failed.haste, out.steadiness]
  guilt:
    signs: ["wasted, mocks went, feel awful, behind"]
    note: "What has gone badly so far cannot be revised, but the next half hour is all yours."
  homework:
    signs: ["homework"]
    "yes": "The cards say that now is a good time for the homework."
    almost: "Do the homework, and decide the order before you start."
    not-yet: "Take a short break first, and do the homework after it."
    "no": "The cards favour a different way of tackling the homework."
out:
  steadiness:
    with: delay
    why: "The hardest part is sitting down, and you are nearly there."
    for: "You keep going well once you have begun, and even a short session leaves the next one less to do."
    against: "The urge to put it off is fading. Avoiding the books has become more tiring than opening them."
    close: "So just make a start, and you will find it easy to carry on. Set a timer for twenty-five minutes, and begin with whatever is on top."
  clarity:
    with: strain
    why: "An hour now would be well spent, because you know what needs work."
    for: "You know clearly which topics are sound and which you are hoping will not come up. That saves you from revising everything."
    against: "The worry about how much there is to learn is easing. Taken one at a time, some of the topics are quite small."
    close: "So pick one small topic that you know is weak. Work at it until you can answer a question without the notes, and then take a break."
  openness:
    with: doubt
    why: "Your mind is in a good state to take things in."
    for: "You can get curious about almost anything once you ask why it is so, and a fact with a reason attached is much easier to remember."
    against: "The doubt about whether revising makes any difference is fading. Most things come much more quickly the second time."
    close: "So use your curiosity, and ask questions as you go. Turn one page of notes into five of them, and answer aloud as if to a beginner."
failed:
  strain:
    with: steadiness
    why: "Studying only helps if you are fresh enough to take it in."
    for: "You can work steadily in short stretches, and you remember far more from those than from one long slog."
    against: "When you are tired, your eyes go down the page and nothing goes in. You read the same paragraph three times, and get neither the learning nor the rest."
    close: "So rest properly, and then give it one short, steady stretch. Take ten minutes away from every screen, and fix a finishing time that protects your sleep."
  doubt:
    with: clarity
    why: "It is hard to begin until you know which topic needs you most."
    for: "You can tell quite clearly whether you know a thing, as soon as you try to explain it."
    against: "When you are unsure, it is easy to hop between topics. Another always seems more likely to come up, and an hour goes by with four begun and none learnt."
    close: "A five-minute test will show you where to start. Go down the syllabus, say a sentence aloud about each heading, and circle the first that leaves you stuck."
  ideal:
    with: openness
    why: "Waiting for perfect conditions can stop you from doing anything useful."
    for: "You are flexible, and can learn from a scrap of paper, a diagram or a question answered on the stairs."
    against: "The ideal calls for a clear desk, a whole free day and a timetable in four colours. Getting all that ready uses up the energy that was meant for the subject."
    close: "So drop the grand plan, and work with whatever is to hand. Find one practice question, and answer it on the back of an envelope."
  haste:
    with: steadiness
    why: "In a panic you would cover a lot of pages and remember very little."
    for: "You have the patience to stay with one thing until it makes sense, and what makes sense is still there in the exam."
    against: "It is tempting to hurry and skim everything. It all looks familiar as it goes past, and then you cannot recall it when the book is shut."
    close: "One topic learnt patiently will earn more marks than six skimmed. Choose the most important, and put the rest out of reach."
  others:
    with: support
    why: "The main obstacle is being distracted by other people."
    for: "You have someone on your side who would gladly test you, keep you company or look after your phone for an hour."
    against: "Friends can tempt you away, or unsettle you by announcing how much they have done. Each message costs a minute to read and ten more to find your place again."
    close: "So mute the rest, and turn to the one who helps. Tell that person what you mean to learn, and have them ask you three questions on it afterwards."
  past:
    with: clarity
    why: "Your usual method may be more comfortable than it is useful."
    for: "You are honest enough to admit the difference between recognising an answer and being able to produce one."
    against: "The old habit for most people is to reread and underline. It feels like work, but in the exam you will have only a blank page."
    close: "So test yourself honestly, with a blank page of your own. With the notes shut, write what you remember of one topic, and then study whatever you missed."
