# Whether the asker is on the right path. The path is not known, so neither carrying on nor turning back is urged.
"yes": "The signs are that you are heading the right way."
almost: "You seem broadly on course, with one small correction to make."
not-yet: "It is too early to tell where this path leads."
"no": "The cards suggest that your present course deserves a second look."
dated: "You should feel surer of your direction {{ time }}."
early: "A first sign of where you are heading may come {{ time }}."
undated: "No date shows yet for feeling sure of your path."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [doubt, others]
      "yes": "The cards think you are on the right path, even if you cannot see far along it."
      lead: "The cards see you finding your way a step at a time, and doing better than you think."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your sense of what matters to you. It has been steering more of your choices than you realise."
      against: "Against you was {{ card.nom }}, the feeling that everyone else has a map. They do not, and most of them are asking this too. It {{ deed }}, so the doubt should ease."
      close: "You can keep finding your way without being certain of it. Think of a person or an ordinary afternoon that has made you feel more like yourself, and put some time for that in next week's diary."
  failed:
    - helps: [clarity, openness]
      hinders: [past, doubt]
      almost: "You are probably close to the right path, with one thing that needs changing."
      not-yet: "It is too soon to tell whether this is the right path, and you need not decide today."
      "no": "The cards are not sure that this path still suits you, and think it is worth a second look."
      lead: "The cards see you wondering about your direction, and think that the wondering is worth listening to."
      for: "{{ card.nom }}, which {{ deed }}, stands for your honesty. You are willing to stop and ask, when it would be easier just to keep busy."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the time you have already put in. That makes it hard to tell whether you want this, or just do not want to have been wrong."
      close: "Whichever way you go, nothing you have learned is wasted. Ask yourself what you would choose if you were starting today, knowing what you know. Write the answer down, and read it again in a week before you change anything."
details:
  line-of-work:
    signs:
      - "wrong line of work, wrong job|career, right job|career, the job i hate"
      - "right line of work, right|wrong profession|industry|field|trade, career path, cut out for this job|work, picked the wrong ... job|career"
    "yes": "The signs are that your working life is heading the right way."
    almost: "Your work seems broadly right for you, with one thing to change."
    not-yet: "It is too early to tell whether this work is right for you."
    "no": "The cards suggest that your line of work deserves a second look."
    note: "The work, the workplace and plain tiredness can each spoil a job, and they have quite different cures."
    counsel: "For two working weeks, note which hours go quickly and which drag, and see whether the task or the setting makes the difference."
    avoid: [out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You seem to be in a line of work that can suit you, even if it has not felt so lately."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part of the job in which you forget to look at the clock. There may be only an hour of it a day, but it is a real clue."
          against: "Against you was {{ card.nom }}, the idea that people in the right career never wonder. It {{ deed }}, so that doubt should ease. Most of them fell into it too, and have the same thought on Sunday evenings."
          close: "The part you like may tell you more about your career than the days you dread. Note your best half-hour at work each day for a week, and ask how you could get more of that."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, doubt]
          almost: "You may be in the right line of work but the wrong workplace."
          not-yet: "It is too soon to tell whether it is the career that is wrong or just tiredness."
          "no": "This line of work may not suit you as it is, and it deserves a second look."
          for: "{{ card.nom }}, which {{ deed }}, is your honesty. You are asking whether the work fits, which many people put off until the leaving speech."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: everything has run together. The wrong work, the wrong boss and too little rest all feel the same when the alarm goes, and they have quite different cures."
          close: "Find out what you dislike before you decide about the whole career. Imagine the same tasks, with people you liked, after a fortnight off. If your heart still sinks, ask someone in another field about their day."
  calling:
    names:
      acting: "time on|with acting"
      music: "time on|with music"
      writing: "time on|with writing"
      art: "time on|with art"
      painting: "painting"
      poetry: "poetry"
      dance: "dance, dancing"
      photography: "photography"
      comedy: "comedy, stand up"
      film-making: "filmmaking, film making"
      singing: "singing"
      the band: "the|my band"
      the novel: "my|the novel"
      streaming: "streaming"
      theatre: "theatre, theater"
      pottery: "pottery"
      illustration: "illustration"
      football: "football"
    "yes": "The cards do not see your time on {{ it }} as wasted."
    almost: "Your time on {{ it }} looks well spent, with one thing to rethink."
    not-yet: "It is too early to tell where {{ it }} will take you."
    "no": "The cards suggest a fresh look at what you want from {{ it }}."
    note: "Whether it will pay and whether it is worth doing are two questions, and they may have different answers."
    counsel: "Decide what another year of {{ it }} would need to bring you, in joy or in progress, and set a date to look."
  all-right:
    signs: ["done everything right & not where"]
    note: "Doing everything right improves the odds without fixing the date, and it is fair to feel short-changed."
    counsel: "Write down where you wanted to be by now, and mark which parts you still want today."
    avoid: [failed.doubt, out.support]
  on-track:
    signs: ["on track in life, on the right track in life"]
    note: "There is no timetable with your name on it, so the better test is whether your days are taking you towards things you want."
    counsel: "Describe an ordinary day that you would like to be living in three years, and find one piece of it in this week."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, doubt]
          "yes": "You look to be doing fine, and more on track than it feels from the inside."
          lead: "Your life seems to be heading somewhere that suits you, on a timetable of its own."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for progress that is too gradual to feel. There are things you now handle without a thought that would have floored you five years ago."
          against: "Against you was {{ card.nom }}, the schedule of where a person should be by now. You probably drew it up when you were about fourteen and knew nothing about rent. The card {{ deed }}, and that plan can be retired."
          close: "Measured against your own past and not that schedule, you are moving. Write down three things that you want more of, and see how many of them this month had a little of."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          almost: "You are broadly on track, with one part of life that may want more attention."
          not-yet: "It is too soon to mark your life, and feeling unsure does not mean that you are off course."
          "no": "The cards find no track that you are supposed to be on, so the doubt will not be settled that way."
          lead: "Whether you are on track depends on where you want to go, and that may be the real question."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are paying attention to your life, which people who are really drifting seldom do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the words “supposed to”. They suggest that somebody has the right answers in a drawer. Since school ended there have been no reports, and it is easy to take the silence for a poor one."
          close: "You can be your own judge of this, once you choose what to be judged on. Name one thing that you would like to be true a year from now, and check whether anything in your week points towards it."
  others-idea:
    signs: ["my mums|dads|parents idea, idea or my, parents wanted|chose|pushed, someone elses life, someone else is life, supposed to want"]
    note: "A life can begin as somebody else's idea and still become yours, but only you can say whether it has."
    counsel: "Ask what you would keep of this life if nobody else were ever to be pleased or disappointed by it."
    avoid: [out.clarity, out.steadiness, failed.doubt, failed.delay]
  behind:
    signs: ["behind, linkedin, everyone else|on|is, no house|ring|kids, my brother|sister|friends ... has|have"]
    note: "You see other people's announcements and your own ordinary Tuesdays, which makes for a very unfair race."
    counsel: "Take a week away from other people's announcements, and write down one next step that you would want even if nobody saw it."
    avoid: [failed.past, failed.strain, failed.doubt]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [others, ideal]
          "yes": "You are not behind, though you are on a different route from the people you keep looking at."
          lead: "You feel behind because you compare your ordinary days with everybody else's announcements."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you have been gaining that nobody throws a party for, such as knowing yourself and getting through hard years. It counts, and it tends to pay out later."
          against: "Against you was {{ card.nom }}, the imaginary person who has one friend's job, another's house and a third's marriage. Nobody is keeping up with that. The card {{ deed }}, and the race should start to look less real."
          close: "Your life can only be late for things that you actually want. Think of someone you envy and ask whether you would take the whole of their life. Then mute them for a month."
      failed:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          almost: "You are less behind than you feel, though there may be one thing that you really do want to get on with."
          not-yet: "The feeling of being behind may linger, but it is far too early to add up anybody's score."
          "no": "Comparing will keep making you feel behind, though the cards see no race that you have lost."
          lead: "You feel behind because other people's milestones are public and their doubts are not."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want things from life, and a good deal of yours remains open that other people have already had to settle."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the league table. You all started school on the same morning, so it seems that you should arrive everywhere together. It hurts, and it leaves out luck altogether."
          close: "Your envy can be useful if you make it be specific. Of all the things that others have, pick the one you would want even if nobody ever saw it, and take a first small step towards that."
  left:
    signs: ["leaving, left, gave up, quit, changed a lot|everything"]
    "yes": "The signs are that the change you made was a sound one."
    almost: "The change that you made seems broadly right, with one thing still to adjust."
    not-yet: "It is too early to tell where the change you made will lead."
    "no": "The cards suggest a fresh look at where the change has left you."
    note: "Missing parts of what you gave up does not prove that you were wrong to give it up."
    counsel: "List what you miss about what you left and what you do not, and see whether the first could be had another way."
    avoid: [failed.past]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          "yes": "Leaving looks to have been a sound decision, even if you still miss parts of what you gave up."
          lead: "You are probably doubting the change because what you gave up is easier to picture than what is still ahead."
          for: "For you is {{ card.nom }}, which {{ deed }}: you had your reasons. People do not give up something that big on a whim, and the person who decided knew that life from the inside."
          against: "{{ card.nom }} is the backward look. Memory keeps the security and the good days, and mislays how you felt on a Sunday night. But the card {{ deed }}, so the second-guessing should ease."
          close: "Trust the self who was there over the one who is remembering. Write down why you left, as bluntly as you would have put it then, and add one thing you have now that the old life had no room for."
      failed:
        - helps: [clarity, openness]
          hinders: [past, delay]
          almost: "Leaving was probably right, though what you left for may still need some adjusting."
          not-yet: "It is too soon to call leaving a mistake, while the new life is still taking shape."
          "no": "Leaving may not have brought all you hoped for, which does not mean that you should have stayed."
          lead: "You felt the cost of leaving at once, while the rewards are taking longer to arrive."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You have shown that you can change your life when it does not fit, and you can do it again in smaller ways."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the life you would have had. It goes on in your imagination without a single bad day, while the real one has bills and setbacks. That is a very unfair race."
          close: "You will get further by improving where you are than by retrying the decision to leave. Name the thing you miss most, whether it is money, company or a clear plan, and find one way to get some of it here."
  field:
    names:
      law: "law"
      accounting: "accounting, accountancy"
      medicine: "medicine"
      nursing: "nursing"
      teaching: "teaching"
      engineering: "engineering"
      compliance: "compliance"
      finance: "finance, banking"
      psychology: "psychology"
      computer science: "computer science, comp sci"
      marketing: "marketing"
      sales: "sales"
      social work: "social work"
      architecture: "architecture"
      pharmacy: "pharmacy"
      dentistry: "dentistry"
      midwifery: "midwifery"
      physiotherapy: "physio*"
      veterinary work: "vet school, veterinary"
      academia: "academia"
      research: "research"
      journalism: "journalism"
      design: "design"
      banking: "banking"
      consulting: "consulting"
      recruitment: "recruitment"
      HR: "hr"
      management: "management"
      economics: "economics"
      biology: "biology"
      chemistry: "chemistry"
      physics: "physics"
      history: "history"
      hospitality: "hospitality"
      retail: "retail"
      care work: "care work"
      policing: "policing, police"
      the army: "army"
      plumbing: "plumbing"
      hairdressing: "hairdressing"
      farming: "farming"
      tech: "tech, software, coding"
    unless: ["in law~ & mother|father|sister|brother"]
    "yes": "The signs are that {{ it }} suits you better than you fear."
    almost: "{{ it | capitalize }} seems broadly right for you, with one small correction to make."
    not-yet: "It is too early to tell whether {{ it }} is for you."
    "no": "The cards suggest that your place in {{ it }} deserves a second look."
    note: "A profession has many corners, and disliking the one that you are in is different from disliking them all."
    counsel: "Find someone who is happy in a different corner of {{ it }}, and ask them to describe their week."
  regret:
    signs: ["wrong turn, choose|chose wrong, mistake, did i choose|do|make, right choices"]
    note: "You chose with what you knew at the time, and the road that you did not take has never had to prove itself."
    unless: ["making a mistake"]
    counsel: "Name what you imagine the other road would have given you, and look for a way to have some of it from here."
    avoid: [failed.delay]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          "yes": "The cards find no wrong turn behind you, only choices made for real reasons."
          lead: "The way you chose should make more sense to you the further along it you get."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the person you were when you decided, who knew less than you do now and was trying to get it right. A good deal that you value has come of that."
          against: "Against you was {{ card.nom }}, the road you did not take. It always looks lovely, having never had to get through a February. But the card {{ deed }}, and the comparison should lose its sting."
          close: "Your real life deserves better than to be marked against an imaginary one. Write down three things, people included, that you would not have if you had chosen differently."
      failed:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          almost: "You chose reasonably, though it is natural to miss what the other way might have held."
          not-yet: "It is too soon to call your choice a mistake, since it has not finished turning out."
          "no": "The regret may stay with you a while, but it is no proof that you chose wrongly."
          lead: "Looking back will tell you less about that choice than about what you want now."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can look at your own life honestly, and you still have plenty of choices that have not been made."
          against: "Against you is {{ card.nom }}, which {{ deed }}: hindsight. It sits the old exam with the answers in front of it, and then wonders how you could have been so slow. You decided with what you knew at the time."
          close: "You cannot choose again back then, but the regret may be pointing at something you can still have. Name what you imagine the other road would have given you, and look for a little of it this month."
out:
  clarity:
    with: doubt
    why: "The best sign is that you know your reasons for coming this way."
    for: "You are honest with yourself, and willing to ask awkward questions, including this one. People who do that seldom stray far."
    against: "The second-guessing is dying down. A bad day is starting to feel like a bad day and nothing more."
    close: "So use the calmer days to test your reasons. Explain them to someone who cares about you, and say what would make you change your mind."
  steadiness:
    with: delay
    why: "You can see your progress best by looking back at how far you have come."
    for: "You have made small, steady efforts, and between them they have taught you things that once seemed beyond you."
    against: "Results are slow to show on any path, but you should soon have some real ones by which to judge."
    close: "Those results will make more sense beside a record of where you began. Find a message or a photograph from a year ago, and list what you have learnt since."
  support:
    with: others
    why: "One good sign is the people you have around you."
    for: "There are people who wish you well and would tell you frankly if they were worried. With friends like that, you would soon hear if you were going wrong."
    against: "The opinions of onlookers are mattering less. Your life does not have to be explained to everyone who asks."
    close: "That frees you to listen to the few who really know you. Ask one of them what suits you about your present life, and what they would change."
failed:
  doubt:
    with: clarity
    why: "It is hard to judge your direction by feelings, which change from day to day."
    for: "You are a clear thinker, and you had reasons for coming this way. Unlike feelings, reasons can be checked."
    against: "Doubt comes and goes with your mood. After a good day the path seems right, and after a bad one it can all look like a mistake."
    close: "So look at your reasons and your doubts together. Tell both to someone who cares about you, and hear what they think."
  others:
    with: clarity
    why: "Any comparison with other people makes it hard to judge your own direction."
    for: "You know what you value, and that is the only fair test of your course."
    against: "Other people always seem to have got further, or to have advice. Their example can make a good path feel wrong, or keep you on a poor one because it is admired."
    close: "So judge your life by what you value yourself. Name the three things that matter most to you, and see how much of last week went to each."
  delay:
    with: steadiness
    why: "It is hard to know whether you chose well until the results appear."
    for: "You are steady, and give things a fair trial. In time, that will show you whether this is working."
    against: "From one day to the next, slow progress and no progress look exactly alike. It is easy to keep waiting for a sign without deciding what would count."
    close: "So measure over a stretch long enough for steady effort to show. Decide what you would expect to see in three months, and put a reminder in the calendar."
  strain:
    with: support
    why: "When you are tired, it is hard to tell a wrong path from a difficult one."
    for: "You have people who know you well. They can see whether you are more yourself these days or less."
    against: "Exhaustion can make you feel that you have had enough of everything. That may mean that something should change, or only that you need a rest."
    close: "So get a second opinion from someone who knows you. Ask them how you have seemed lately, and think over the answer after a good night's sleep."
  past:
    with: openness
    why: "What suited you when you set out may not suit you in every way now."
    for: "You are open-minded, and able to think again without feeling foolish. That helps you to judge your direction fairly."
    against: "Past effort makes the question hard to ask, because any change feels like wasting it. So an old decision can stand for years without being looked at."
    close: "So look at your life afresh, as though you were choosing it today. Ask which parts you would pick again, and note any that make you pause."
  ideal:
    with: warmth
    why: "Any real life can feel like the wrong one when you compare it with a perfect one."
    for: "You care about the people and things in your life, and can feel where that care is returned."
    against: "An imagined life has no dull days in it. Beside that, your real days will always seem to fall short, however good they are."
    close: "Judge those days by how much you find to love in them. For a week, note each evening what you were glad of, and what you only endured."
