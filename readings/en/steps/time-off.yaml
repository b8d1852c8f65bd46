# Whether to take time off. The length and the reason are not known; never argues against rest or sick leave that is needed.
doing: "taking time off"
"yes": "The cards are in favour of your taking some time off."
almost: "Take the time off, once you have arranged to be properly away."
not-yet: "Unless you need the rest now, a later date would suit your time off."
"no": "The cards would plan this break differently, but rest if you need to."
advice: "Look at the calendar for the week that would miss you least."
whole:
  out:
    - helps: [support, steadiness]
      hinders: [strain, doubt]
      "yes": "Take the time off, and let work know you will be away."
      dated: "A good moment to ask for time off comes {{ time }}, though rest you need should come sooner."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who can hold the fort, as you have probably done for them without thinking any the worse of anybody."
      against: "Against you was {{ card.nom }}, the guilty feeling that you must be worn right out before you may stop. But it {{ deed }}, and the guilt seldom lasts beyond a late breakfast."
      close: "Work can spare you more easily than you can go without rest. Tell whoever needs to know, pass on anything urgent in a short note, and put the work messages on mute."
  failed:
    - helps: [clarity, steadiness]
      hinders: [strain, others]
      almost: "Take the time off, once you have arranged who covers for you."
      not-yet: "If the time off can wait, book it for a calmer week. If you are ill, rest now."
      "no": "Taking time off without warning may cost you more worry than it saves, though rest you need comes first."
      dated: "Time off should be easier to get {{ time }}, but do not put off rest that you need."
      undated: "There is no good date for time off until cover is sorted out, unless you need the rest now."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that you want a break, and people are rarely wrong about that."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}: the work that goes on arriving while you are out. If nobody has agreed to take it, you spend the day on the sofa answering messages, and return to the whole pile."
      close: "You will only get a proper rest if somebody else is minding the job. Speak to your manager about which day suits and who can cover. If you are unwell, simply ring in and say so."
details:
  mental-health:
    signs:
      - "mental health"
      - "wellness day, wellbeing day, self care day, duvet day"
    "yes": "The cards are in favour of a mental health day."
    almost: "Take the day, and let it be a real rest."
    not-yet: "Take the day now if you need it, or plan one soon if you can wait."
    "no": "Rest if you need to, though one day may not be the whole answer."
    note: "Needing a day for your mind is as good a reason as a cold, and if it happens often, tell a doctor."
    counsel: "If you take the day, send one short message in the morning, and spend it on sleep, food and some fresh air."
    avoid: [failed.others, failed.means, failed.haste, out.steadiness, out.openness]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [doubt, strain]
          "yes": "Take the mental health day, just as you would for any other kind of health."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have noticed that you are running low before you have run out, and that is the best time to stop."
          against: "Against you was {{ card.nom }}, the feeling that it does not count without a temperature. But it {{ deed }}, and the guilt can go with it. You would send a friend home for less."
          close: "A day off will do you most good if you do not spend it apologising. Tell work briefly that you are not well enough to come in, then sleep, eat and get outside. If you often feel like this, tell a doctor."
      failed:
        - helps: [clarity, support]
          hinders: [strain, silence]
          almost: "Take the mental health day, and plan it so that it really is a rest."
          not-yet: "Take the day if you need it now, though a longer planned break may help you more."
          "no": "One mental health day may not be enough, so rest if you need to and get some support too."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are listening to how you feel, and you are right to take it seriously."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: whatever has worn you down will still be there the morning after. A day in bed with your phone, dreading that, is not much of a rest."
          close: "You deserve a day off and some help with the reason you need it. Spend ten minutes of it naming what is hardest at the moment, and tell a doctor or someone you trust."
  sickie:
    signs: ["sickie, call in sick, ditch my shift"]
    "yes": "The cards favour a day off, asked for honestly if you are not ill."
    almost: "Have the day, but book it properly unless you are unwell."
    not-yet: "Unless you are unwell, book a day a little later instead."
    "no": "The cards would not call in sick unless you are, but rest if you need to."
    note: "A day off is much more restful when there is no story to remember afterwards."
    counsel: "If you are not ill, ask for a day's leave or a swapped shift, and enjoy it without watching your phone."
    avoid: [failed.strain, failed.ideal, out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, strain]
          "yes": "Have the day off, but ask for it honestly and save the sickie for when you are ill."
          for: "For you is {{ card.nom }}, which {{ deed }}: the good that one stolen-feeling day can do. You want it badly enough to consider acting, and that is usually a sign that you are due one."
          against: "Against you was {{ card.nom }}, the assumption that only illness would get you out of work. But it {{ deed }}, and a straight request may do better than you think. It also spares you the special weak voice."
          close: "You will enjoy the day far more with no story to keep up. Message now to ask for short-notice leave or a swap, and then you can be seen anywhere you like."
      failed:
        - helps: [clarity, openness]
          hinders: [haste, others]
          almost: "Skip work only once you have swapped the shift or booked the leave, with no sickie needed."
          not-yet: "Hold off on the sickie and book a proper day off soon, unless you really are unwell."
          "no": "Do not pull a sickie if you are well. It is likely to be less fun than it sounds."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know that you want a break, which is a perfectly respectable thing to want. If you are truly worn out, staying home is no fib."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the cover story. You would spend the day jumping whenever the phone buzzed, and the next being asked kindly how you feel by the person who did your work."
          close: "Get the same day off by the honest route, and you can actually relax in it. Ask who could swap with you, or put in for the nearest free date before you go to bed."
  anniversary:
    signs: ["since ... died, anniversary"]
    note: "Wanting to be quiet on such a day is reason enough, and you need not explain it at work."
  sabbatical:
    signs: ["sabbatical, career break"]
    "yes": "The cards are in favour of the long break."
    almost: "Take the long break, once the money and your return are arranged."
    not-yet: "Unless you need the rest now, a later date would suit the long break."
    "no": "The cards would plan the long break differently, but rest if you need to."
    note: "Get the date and terms of your return in writing, and you will enjoy the time far more."
    counsel: "Cost the sabbatical month by month, with a cushion for coming back, and ask how much notice work would need."
    avoid: [failed.ideal, failed.haste, out.openness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "Take the sabbatical, if the money covers it and your way back is agreed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It offers what no holiday can, which is long enough to stop thinking about work and find out what you think about instead."
          against: "Against you was {{ card.nom }}, the fear that things will fall apart without you, or worse, that they will not. It {{ deed }}. A few months look very small in a whole working life."
          close: "The time is likely to give you more than the gap costs you. Add up what the break would take, with a cushion for the return, and ask for your dates and terms in writing before you book anything."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "Take the sabbatical once you have costed it and settled what you come back to."
          not-yet: "Give the sabbatical some more months of saving, and take a shorter rest meanwhile."
          "no": "Do not start a long break without a plan for the money, though do rest if you need to."
          for: "{{ card.nom }}, which {{ deed }}, says that the wish for a pause is worth heeding. People seldom daydream about months off when all they need is a weekend."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the bills, which take no sabbatical. A break spent watching your savings shrink is not very restful. Nor will it change a job that is waiting exactly as you left it."
          close: "Get clear what the time is for, and you will know how much of it to buy. Write that in a sentence, and try living for a month on the sabbatical budget. If you are running on empty, book some leave now."
  empty:
    signs: ["running on empty, shattered, dead on my feet, snapping, exhausted, guilty"]
    note: "Leave is part of your pay, and it is meant to be used well before you are running on nothing."
  length:
    names:
      a week off: "week off"
      two weeks off: "two|2 weeks, fortnight"
      tomorrow off: "tomorrow"
      the day off: "day off"
      Friday off: "friday off"
      Monday off: "monday off"
      Tuesday off: "tuesday off"
      Wednesday off: "wednesday off"
      Thursday off: "thursday off"
      today off: "today off"
      the afternoon off: "afternoon off"
      the morning off: "morning off"
      a long weekend: "long weekend"
      a few days off: "few|couple days off, couple of days off"
      three weeks off: "three|3 weeks off"
      a month off: "month off"
      the summer off: "summer off"
      Christmas off: "christmas off"
      your birthday off: "birthday off"
      next week off: "next week off"
      a sabbatical: "sabbatical"
      a career break: "career break"
      unpaid leave: "unpaid leave"
      a half day: "half day"
      your annual leave: "annual leave, my pto, vacation days"
      a year off: "year off|out"
      six months off: "six|6 months off"
      three months off: "three|3 months off"
    "yes": "The cards are in favour of taking {{ it }}."
    almost: "Take {{ it }}, once you have arranged to be properly away."
    not-yet: "Unless you need the rest now, wait a little before taking {{ it }}."
    "no": "The cards would think again about taking {{ it }}, but rest if you need to."
    counsel: "Check who could cover if you took {{ it }}, and resolve to leave the work messages unread."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "Take {{ it }}, and do not feel that you have to justify it to anyone."
          for: "For you is {{ card.nom }}, which {{ deed }}: the good of waking up with nowhere to be. Time off does its best work when you take it before you are desperate for it."
          against: "Against you was {{ card.nom }}, the guilty feeling that work cannot spare you. But it {{ deed }}, and the guilt should not outlast breakfast. Think how little you remember about the last time a colleague was away."
          close: "You will get more out of {{ it }} than work will lose by it. Put the request in, leave a note about anything urgent, and resist filling the time with errands."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, haste]
          almost: "Take {{ it }}, once you have arranged who will cover for you."
          not-yet: "Hold off booking {{ it }} until you have checked the diary, unless you need the rest now."
          "no": "Do not take {{ it }} only to spend it working from the sofa. If you need rest, arrange the real thing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed that you want a break, and people rarely get that idea for no reason."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: work that could follow you home. Leave it unassigned and you may spend your freedom answering quick questions, having used up leave for the privilege."
          close: "The break you want is one where nobody needs to ring you. Before you settle on {{ it }}, see what falls due and ask who could take it on. If you are unwell or worn out, rest first."
out:
  steadiness:
    with: strain
    why: "Your work is in good enough order to be left for a while."
    for: "You have kept at it steadily, and things that are looked after every day do not fall apart in a short absence."
    against: "The worry that you cannot be spared is loosening. You are beginning to think of a rest as part of doing the job well."
    close: "So you can rest without worrying, because the steady work has been done. Choose your dates, and write a short note of where everything stands for whoever might need it."
  support:
    with: others
    why: "There are people who would be glad to see you have a rest."
    for: "You have more support than you call on. Those who know how you work are unlikely to grudge you a break."
    against: "The concern about what others will think is fading. You hardly remember when they were last away, and they will be the same about you."
    close: "So do not be shy of asking them for a little help. Find one person to keep an eye on things, and offer to do as much in return."
  openness:
    with: delay
    why: "A break from work would do you good even without a grand plan for it."
    for: "You can enjoy a day as it comes, and an ordinary weekday is full of novelty to someone who is usually working."
    against: "The habit of putting it off until a better moment is weakening. The quiet spell is always a few weeks away."
    close: "Since almost any free day would please you, the choice is easy. Put the nearest workable date in the diary, and leave its afternoon blank."
failed:
  strain:
    with: support
    why: "As things are, you would take the work away with you."
    for: "You have people who would help, and who may well be glad of the same favour one day."
    against: "The load does not shrink because you are absent. You could work late to earn the break, check messages all through it, and come back just as tired."
    close: "So let those people take some of the load before you go. List what cannot wait for your return, and find a name to write beside each item."
  others:
    with: openness
    why: "Your dates have to fit around other people's plans."
    for: "You are flexible, and more than one kind of break would do you good."
    against: "Somebody else may want the same days, or be counting on you for them. If only one week will do, a clash could cost you the whole break."
    close: "So stay flexible, and have a second choice ready. Find out who needs what and when, and pick two sets of dates before you book anything."
  means:
    with: clarity
    why: "You will rest better if you know what it is costing you."
    for: "You are clear-headed about practical things, and would rather read the rules than guess at them."
    against: "There may be pay to lose, days to use up or a form that has to go in first. Left vague, those things follow you about, and you spend the break doing sums."
    close: "So do the sums once, beforehand, with the rules in front of you. Check what leave you are entitled to, and how much of it is paid."
  ideal:
    with: clarity
    why: "A few days away cannot make up for everything."
    for: "You are honest with yourself, and know whether it is sleep, company or a clear day for your own affairs that you most lack."
    against: "In the ideal version you rest, see everyone, sort out the cupboards and return a new person. That is a heavier timetable than the one you are escaping."
    close: "So plan only for what you honestly need most. Name the one thing that this time off is for, and work out how many days that takes."
  silence:
    with: warmth
    why: "Nobody at work will know that you need a break until you say so."
    for: "You are considerate, and hate to make extra work for anyone. People tend to repay such kindness."
    against: "Saying nothing can feel like the unselfish course. But then the request comes at the last minute, when it is hardest to arrange."
    close: "Early warning is the most considerate thing that you could give them. Mention that you will be wanting some time, even before you have dates."
  haste:
    with: steadiness
    why: "Days off grabbed in a hurry are easily wasted."
    for: "You keep steadily to a plan once it is made, and rest can be planned too."
    against: "It is tempting to drop everything and go. Then people ring about the loose ends, and the leave is used up without doing you any good."
    close: "So plan the break, and then keep to it as you would any appointment. Spend ten minutes tonight choosing the days and noting what to tie up first."
