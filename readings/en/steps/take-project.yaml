# Whether to take on a project or a client. The asker may be employed or self-employed.
doing: "taking on the project"
"yes": "The cards are in favour of your taking this work on."
almost: "Take the work on, once its limits have been agreed."
not-yet: "Do not commit yourself to this piece of work just yet."
"no": "On the present terms, the cards advise against taking this work on."
advice: "Ask what would have to be dropped to make room for it."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [doubt, strain]
      "yes": "Take the project on, and agree at the start what it includes."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you have the skill for this project, and enough interest to carry you through the dull middle."
      against: "Against you was {{ card.nom }}, the worry about fitting it all in. It {{ deed }}, so the load looks manageable. Beforehand you see the whole job in one lump, but you will only ever have to do a day's worth at a time."
      close: "You can handle this work if it has hours of its own. Open your diary, mark where the first two weeks of it would go, and set the finishing date from that."
  failed:
    - helps: [steadiness, openness]
      hinders: [strain, means]
      almost: "Take the project on, once you have cut it to fit the hours you really have."
      not-yet: "Wait to take on the project until you have more room in your week."
      "no": "Do not take the project on at its present size, because it could swallow your evenings."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You are capable and willing, which is exactly why projects find their way to you."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: time. Next month always looks empty from here, and then it arrives as full as this one, with the new work on top."
      close: "Being able to do the work does not mean you have room for it. Estimate the hours, add half as many again, and try to find them in last week's diary. If they are not there, sketch out a smaller version."
details:
  unpaid:
    signs: ["unpaid, free work, for free, for exposure"]
    note: "Unpaid work should at least pay in something that you can name, such as a reference or a piece to show."
    counsel: "Decide how many unpaid hours you are willing to give, and say what you could do in that time and no more."
    avoid: [failed.others, failed.strain, out.warmth]
  difficult:
    signs: ["nightmare, messy, paid late, quibbled, difficult"]
    note: "A difficult client is easiest to bear at a higher rate, with some of it paid in advance."
    counsel: "Work out the fee at which this client would be worth the bother, and quote nothing lower."
    avoid: [out.warmth, failed.ideal]
  rush:
    signs: ["rush, over easter|christmas, short notice"]
    note: "Urgency is something that people expect to pay extra for, so do not throw it in for nothing."
    counsel: "Put a price on the days off that the rush would cost you, and show it as a separate line in any quote."
  stretched:
    signs: ["stretched, already busy, day off"]
    note: "If your time is already full, the real question is what you would give up to fit this in."
  speaking:
    signs: ["keynote, present"]
    "yes": "The cards are in favour of saying yes and giving the talk."
    almost: "Give the talk, once you know how long and to whom."
    not-yet: "Find out more before you agree to speak."
    "no": "On the present terms, the cards would pass on the talk."
    note: "Nobody is asked to speak by accident, so somebody already thinks that you are worth hearing."
    counsel: "Ask how long you would be speaking and to whom, and see whether three points come to mind by tonight."
    avoid: [failed.means, failed.others, failed.silence, out.steadiness]
  what:
    names:
      the client: "client, customer"
      the order: "order"
      the commission: "commission"
      the gig: "gig"
      the project: "project"
      the consultancy work: "consultant, consulting, consultancy"
      NaNoWriMo: "nanowrimo"
      the contract: "contract"
      the freelance job: "freelanc*"
      the side job: "side job|gig|hustle"
      the wedding booking: "shoot|cater|photograph|do a|the wedding"
      the tutoring: "tutoring"
      the translation: "translation"
      the book: "the book, ghostwrit*"
      the mural: "mural"
      the website: "website"
      the renovation: "renovation"
      the assignment: "assignment"
      the case: "the|this case"
      the account: "the|this account"
      the student: "new|another student|pupil"
      the extra class: "extra|another class"
      the workshop: "workshop"
      the talk: "the talk, keynote"
      the collaboration: "collab, collaboration"
      the brand deal: "brand deal"
      the catering job: "catering"
      the retainer: "retainer"
      the allotment: "allotment"
      the campaign: "campaign"
      the extra work: "extra work"
      the mentoring: "mentor*"
      the rush job: "rush job"
      the restoration: "restoration"
    "yes": "The cards are in favour of taking on {{ it }}."
    almost: "Take on {{ it }}, once the limits have been agreed."
    not-yet: "Do not commit yourself to {{ it }} just yet."
    "no": "On the present terms, the cards advise against taking on {{ it }}."
    counsel: "Ask what finished would look like for {{ it }}, by when and with what help, before you give your answer."
  get-noticed:
    whole:
      out:
        - helps: [openness, support]
          hinders: [strain, doubt]
          "yes": "Put your hand up for the project, as it looks like the kind that gets you noticed."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a chance to be seen by people who do not usually see you. Doing your own job well is nearly invisible, while a project has your name on it."
          against: "{{ card.nom }} is the extra work for the same pay. It {{ deed }}, so the load looks bearable, especially if you bargain now, while they are still grateful."
          close: "Say yes in a way that makes sure it counts. Ask your manager what can come off your plate meanwhile, and agree that you will be the one to present the results."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          almost: "Take the project only once you have agreed what you can drop and who will see the result."
          not-yet: "Keep your hand down until you know more about what this project involves."
          "no": "Do not volunteer for this project just in the hope of being noticed."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are capable of it, and since it is extra, you have a real choice."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: all of your present job, which will still be there. Some projects lead to promotion, and others only to a reputation for taking things on. The usual reward for that is another one."
          close: "Find out which kind this is before you give it your evenings. Ask who ran the last such project and what came of it for them, and whether anyone senior is waiting for this one."
out:
  clarity:
    with: doubt
    why: "You can already see how you would do this project, which is the best sign that you can."
    for: "You have a clear grasp of what is wanted, and can tell the hard part from the parts that are merely long."
    against: "The doubt about whether you are up to it is clearing. It has shrunk from the whole job to one or two questions."
    close: "So ask those questions, and your plan will be complete. Send them with a short outline of the work, and have it agreed before you start."
  warmth:
    with: strain
    why: "You could enjoy this, and it would show in the result."
    for: "You care about doing this kind of thing well, and a job that you care about gives back some of the energy it takes."
    against: "The worry about fitting it in is easing. Some of your other tasks are less urgent than they looked."
    close: "So as the pressure eases, make room for the work that you like. Choose one lesser task to postpone, and propose a start date that allows for the rest."
  steadiness:
    with: ideal
    why: "The job needs somebody dependable, and you are."
    for: "You get through large tasks steadily, one piece at a time, and that reassures whoever is waiting for the result."
    against: "The feeling that it would have to be the best thing you have ever done is wearing off. They want it sound and on time."
    close: "Your usual way of working will give them exactly that. Divide the job into three stages, and suggest a date for each."
failed:
  silence:
    with: clarity
    why: "The main risk is leaving it unclear where the job ends."
    for: "You are clear-headed, and can turn a cheerful, woolly request into a list of things to be delivered."
    against: "Whatever is left unsaid gets misunderstood. They may assume that changes are included while you assume that they are extra, and the final week becomes a quarrel."
    close: "So pin it down while everybody is still cheerful. Send a few lines on what the work would and would not cover, and see whether they agree."
  strain:
    with: steadiness
    why: "This project would land on top of everything that you have already promised."
    for: "You work at a steady pace and finish what you start, which is very likely why the work has come your way."
    against: "The load looks bearable because next month always seems emptier. When it arrives it is just as full, and something gets done badly or at midnight."
    close: "So plan by the pace that you know you can keep. Fit the project into the diary hour by hour, and see what would have to move."
  means:
    with: clarity
    why: "The time and money allowed may not be enough for the job."
    for: "You know your trade well enough to judge what a job really takes, including the parts that nobody sees."
    against: "Budgets are usually drawn up for the version in which nothing goes wrong. The meetings, the corrections and the waiting are then supplied by you, free of charge."
    close: "So make your own estimate before you agree to theirs. Count the unseen parts, add a quarter for mishaps, and show them any difference."
  haste:
    with: warmth
    why: "You might agree to this project simply because it is nice to be asked."
    for: "You like helping, and people can feel it. An interested question shows that as well as a yes."
    against: "It is easy to say yes before you have seen the details. That pleases everyone for a day, and leaves you nothing to bargain with later."
    close: "So answer warmly, but do not promise anything yet. Say that you are glad to be thought of, and ask for the particulars in writing."
  others:
    with: support
    why: "How this project goes would depend heavily on people whom you cannot direct."
    for: "You have colleagues and contacts to call on, and one of them may have met this situation before."
    against: "Somebody else must supply what you need, and somebody else must approve the result. If they are slow or cannot agree, the lateness will still have your name on it."
    close: "Someone who has worked with those people could tell you what to expect. Ask around about how decisions get made there, and find out who has the last word."
  ideal:
    with: openness
    why: "It is easy to hope for too much from where this project might lead."
    for: "You are flexible, and can think of ways to take on part of a job without committing to all of it."
    against: "Picturing a splendid result and the doors that it would open can tempt you into poor terms now, for rewards that nobody has promised."
    close: "So suggest a smaller version that would be worth doing even if it led nowhere. Sketch a short first stage, after which either side could stop."
