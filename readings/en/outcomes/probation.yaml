# Whether the asker will pass probation in a job. How much of it remains is not known.
"yes": "You look set to pass your probation."
almost: "You are close to passing probation, with one thing still to show."
not-yet: "Your probation may need more time before it is signed off."
"no": "As things stand, the cards cannot promise a pass at your probation review."
dated: "Your place may be confirmed {{ time }}."
early: "A first sign of how probation is going may come {{ time }}."
undated: "The cards can put no date on the end of your probation."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [silence, doubt]
      "yes": "You look set to pass your probation and be kept on."
      lead: "Your probation seems to be going better than anybody has thought to tell you."
      for: "{{ card.nom }}, which {{ deed }}, speaks for you. It stands for turning up, learning the job and needing to be told a little less each week. That is most of what probation is meant to find out."
      against: "The worry was {{ card.nom }}, the lack of any clear word from above. It {{ deed }}, so you should not be guessing much longer. Busy managers tend to forget about the people who give them no trouble."
      close: "Steady work counts even when nobody remarks on it. Note down three things you handle now that you could not on your first day, and take them to the review."
  failed:
    - helps: [steadiness, openness]
      hinders: [silence, doubt]
      almost: "You will probably pass your probation, though there may be one thing to put right first."
      not-yet: "Your probation may run a little longer before anybody signs it off."
      "no": "Do not take passing probation for granted until you have heard how your manager sees it."
      lead: "Your probation still looks undecided, and you need to hear what your manager is looking for."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You want this job and are willing to learn it, and an employer would much rather keep such a person than advertise again."
      against: "Against you is {{ card.nom }}, which {{ deed }}: feedback that has not been given. Managers often save their reservations for the review, which is the least useful day to hear them."
      close: "You can only put right what you have been told about. Ask your manager for ten minutes beforehand, and find out what they still need to see from you. Write the answer down and start on it that day."
details:
  mistake:
    signs: ["mistake~, fiasco, broke, messed|screwed up, error~, cock up"]
    note: "Every new starter gets something wrong, and what a manager remembers is how you behaved in the hour afterwards."
    counsel: "Go to your review able to say in two sentences what went wrong, and what you now check every time."
    avoid: [failed.others, failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "You look set to pass your probation, in spite of what went wrong."
          lead: "Your probation will be judged more on how you have worked since the mistake than on the mistake itself."
          for: "For you is {{ card.nom }}, which {{ deed }}: all the days when you simply got the job right. You don't lie awake over those, but your manager has seen them too."
          against: "Against you was {{ card.nom }}, the mistake you keep replaying. It {{ deed }}, so the matter is probably fading faster at work than in your head. Employers expect new people to get things wrong, and most managers have a story of their own."
          close: "A slip you have learnt from is a poor reason to lose a good worker. Before your probation review, have a sentence ready on what you now do differently. You need not apologise all over again."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, silence]
          almost: "You can still pass your probation, but expect to be asked about what went wrong."
          not-yet: "After what went wrong, they may want to see a longer clean run before passing your probation."
          "no": "Don't count on passing probation until your manager has seen that the mistake won't be repeated."
          lead: "Your probation now turns on whether your manager can see what you have changed since the mistake."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You know what went wrong and you mind about it, which makes you far easier to train than someone who shrugs."
          against: "Against you is {{ card.nom }}, which {{ deed }}. When you are new, a mistake takes up a lot of a short record. It is tempting to keep your head down afterwards, but then the bad day remains the last thing anybody noticed."
          close: "The care you are taking now will only count if your manager knows about it. Ask for ten minutes before probation ends, explain how you check your work, and find out what else they need to see."
  attendance:
    signs: ["late, was off, off sick, sick day~, absence~"]
    note: "A lapse or a day off is soon outweighed by a run of ordinary, punctual weeks."
    counsel: "Be there five minutes early each day until the review, and if attendance comes up, answer briefly and without fuss."
    avoid: [failed.haste, failed.others, failed.strain]
  no-word:
    signs: ["not said, no feedback, not heard, said nothing"]
    note: "Managers are usually quicker to speak when they are unhappy, so silence is no bad sign in itself."
  extended:
    signs: ["extend*, extension"]
    "yes": "You look set to pass your probation without more delay."
    almost: "You are close to passing probation, with one thing still to show."
    not-yet: "Your probation may run on a little longer."
    "no": "As things stand, the cards cannot rule out a longer probation."
    note: "An extension usually means that they want it to work, so if one comes, ask exactly what they need to see."
  period:
    names:
      your ninety days: "90 day~"
      your six months: "six|6 month~"
      your three months: "three|3 month~"
      your trial: "trial"
      your probation: "probation*"
      your first month: "first|one month"
      your first year: "first year, twelve|12 month~"
      your thirty days: "30|thirty day~"
      your sixty days: "60|sixty day~"
      your twelve weeks: "12|twelve week~"
      your training: "training period"
    "yes": "You look set to be kept on after {{ it }}."
    almost: "You are close to being kept on, with one thing still to show."
    not-yet: "They may want a little longer than {{ it }} to decide."
    "no": "As things stand, the cards cannot promise that you will be kept on after {{ it }}."
    counsel: "Ask your manager, before the end of {{ it }}, whether there is anything more that they need to see."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, silence]
          "yes": "You look set to be kept on after {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having become useful. They have spent time teaching you, and the last thing they want is to begin again with somebody else."
          against: "Against you was {{ card.nom }}, the feeling that each small mistake is being written down somewhere. But it {{ deed }}. Managers who have serious doubts generally show them well before the end."
          close: "Turning up and improving is most of what they are looking for. Before the end of {{ it }}, ask what you could do better, and let them see you do it."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, means]
          almost: "You will probably be kept on after {{ it }}, though with a point or two to work on."
          not-yet: "They may want longer than {{ it }} before they make your job permanent."
          "no": "The cards cannot promise that you will be kept on after {{ it }}, so find out where you stand."
          for: "{{ card.nom }}, which {{ deed }}, is how much you have learned since the first day. That goes with you whatever they decide."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what has not been said. Some managers save every comment for the final meeting, and sometimes the answer depends on a budget that you never see."
          close: "Do not wait for the end of {{ it }} to hear what they think. Ask now, “Is there anything that would stop you keeping me on?” and keep your CV fresh meanwhile."
out:
  steadiness:
    with: doubt
    why: "What counts with your manager is that you keep improving."
    for: "You have been putting in the same steady effort each day, and that matters more than how much you knew when you began."
    against: "The doubt about whether you are good enough is wearing off, and it is getting easier simply to do the job."
    close: "So the less you doubt yourself, the more plainly the improvement shows. Before your review, pick one task that used to be hard, and be ready to say how you mastered it."
  warmth:
    with: others
    why: "Much depends on whether they like having you around, and there you do well."
    for: "You are friendly and ready to lend a hand. Employers value that, because it is harder to teach than any skill."
    against: "The sizing up that greets any newcomer is nearly over, and people are starting to assume that you will be there."
    close: "Your good nature is winning over the people who were sizing you up. Thank whoever has shown you the most, and tell them which tip proved useful."
  openness:
    with: silence
    why: "What your manager will value most is your readiness to be taught."
    for: "You are curious about the job and willing to try it their way, so the time spent training you feels well spent."
    against: "It is getting easier to say when you have not understood, and easier for them to tell you how you are doing."
    close: "So keep asking questions, and the review should hold few surprises. Think of one thing that you would like to learn next, and mention it there."
failed:
  silence:
    with: openness
    why: "It is hard to pass without knowing what your manager is looking for."
    for: "You are willing to learn and can take a correction, which is just what a new starter needs."
    against: "Busy managers save their comments for the review, and new people do not like to ask. A habit that could be fixed in a day goes unmentioned for weeks."
    close: "You are willing to learn, so find out what needs learning before the review. Ask your manager for the one thing that they would most like you to improve."
  haste:
    with: steadiness
    why: "The main risk for a new starter is trying to prove yourself too quickly."
    for: "You learn steadily and thoroughly, and once you have a task right it stays right. That is what an employer is watching for."
    against: "It is tempting to rush and skip checks to keep up with the old hands. The minutes saved go unnoticed, while a mistake gets remembered."
    close: "Be thorough first, and the speed will come with practice. On your next working day, look over each piece of work once before you call it finished."
  doubt:
    with: clarity
    why: "While you are on trial, every small correction can make you doubt yourself."
    for: "You can assess your own work honestly, and you know what you can do now that you could not on your first day."
    against: "If you second-guess things that you already understand, you seem less sure than you are. That hides your progress from your manager."
    close: "So when the doubt starts, look honestly at how far you have come. List the tasks that you can now do unaided, and take the list to your review."
  others:
    with: support
    why: "Your manager will go partly by what other people say of you."
    for: "Help is close at hand, since there is usually someone who remembers being new and likes to be asked."
    against: "Each colleague has a private idea of how the job should be done. You can follow one to the letter and be marked down by another."
    close: "One friendly guide can tell you whose way actually counts. Ask the most approachable person there what mattered when their own probation was decided."
  strain:
    with: warmth
    why: "Being new and feeling watched is tiring, and it makes learning harder."
    for: "You care about this job and are considerate to the people in it, and they notice that even on your slower days."
    against: "Learning everything while looking cheerful is two jobs at once. Go over it all again at night, and you come in too tired to remember what you were shown."
    close: "So be as kind to yourself as to your colleagues, and get some rest. Note tomorrow's questions before you finish work, and take the evening off."
  ideal:
    with: clarity
    why: "You may be asking more of yourself than your employer is."
    for: "You have the sense to tell a serious error from a beginner's one, and the honesty to own up to either."
    against: "Expecting a spotless record makes each slip feel like the end. The temptation is to keep quiet about it, which troubles a manager more than the slip would."
    close: "Your honesty is worth more to them than a perfect record. Read what your probation actually requires, and cross off the demands that you added yourself."
