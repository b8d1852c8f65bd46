# Whether the asker's contract will be renewed or made permanent. The kind of work and the end date are not known.
"yes": "The cards see a new contract for you."
almost: "A new contract looks likely, though the terms are not settled."
not-yet: "There is no sign of a new contract just yet."
"no": "As things stand, it is safer not to count on a new contract."
dated: "A new contract may be offered {{ time }}."
early: "There may be a first word about your contract {{ time }}."
undated: "The cards can put no date on a new contract."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [silence, doubt]
      "yes": "You look likely to be kept on, since they have got used to having you."
      lead: "This job looks to have more of a future in it than anybody has said so far."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a known quantity. You already know where things are and how they like them done, and finding somebody new is a chore that everyone avoids."
      against: "Against you was {{ card.nom }}, the lack of any word about what happens next. It {{ deed }}, so you should hear before long. They may just be assuming that you know."
      close: "They are likelier to keep you on if they know that you want it. Say that you have enjoyed the work and would like to carry on, and mention when you are free."
  failed:
    - helps: [steadiness, warmth]
      hinders: [means, others]
      almost: "You may be kept on, though perhaps for fewer hours than you would like."
      not-yet: "They do not seem to know yet whether they can keep you on."
      "no": "Do not count on being kept on, however well you have done."
      lead: "Whether this job carries on looks to depend on how much work there is, more than on you."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the good impression you have made, which is worth something here or anywhere else."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the reason the job was temporary to begin with. When the busy spell ends or the money runs short, people can be truly sorry to lose you and still do it."
      close: "You may not be kept on, but you can make sure that you are the first they ring. Ask how things look, request a reference while they remember you well, and put out one other feeler."
details:
  intern:
    signs:
      - "intern*, return offer, placement"
      - "co op & offer|term|student, work experience, summer analyst|associate, traineeship, practicum, vac scheme"
    "yes": "Your internship looks set to turn into a job."
    almost: "A job at the end of your internship looks possible, though nothing is settled."
    not-yet: "There is no sign yet of an offer to follow the internship."
    "no": "As things stand, it is safer not to count on an offer after the internship."
    note: "Such offers depend on how many places there are as well as on you, and a good reference travels either way."
    counsel: "Before the internship ends, ask your supervisor what a paid offer would depend on, and when it is decided."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "Your internship has a good chance of turning into a proper job."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a known quantity. You have learnt the systems and the names, and keeping you is much less trouble than interviewing strangers."
          against: "Against you was {{ card.nom }}, the feeling of being on trial every minute. It {{ deed }}, so you can breathe out. Nobody expects an intern to know everything, and they mainly notice whether you need telling twice."
          close: "They have seen what you can do, so make sure they also know you want to stay. Tell your supervisor in so many words, and ask what the paid role would be and when it is decided."
      failed:
        - helps: [steadiness, support]
          hinders: [means, others]
          almost: "The internship could lead to a job, though perhaps not straight away or on the terms you want."
          not-yet: "They may not know yet whether there is a job for you after the internship."
          "no": "Do not count on a job offer at the end of this internship."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You now have real experience and people who have seen you work, and both go with you."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the number of paid places. That is often fixed by somebody who has never met you, so a team can like you very much and have nothing to offer but cake."
          close: "What you have learnt is worth a wage, here or somewhere else. Ask plainly whether there is a budget for a job, get a reference while they remember you clearly, and send off one other application."
  zero-hours:
    signs: ["zero hour~, casual"]
    "yes": "The cards see a proper contract for you, with hours that you can count on."
    almost: "A proper contract looks likely, though the hours are not settled."
    not-yet: "There is no sign of a proper contract just yet."
    "no": "As things stand, it is safer not to count on being given fixed hours."
    note: "Keep a record of the hours that you really work, since a regular pattern is your best argument."
    counsel: "Take your record of hours to your manager, ask for them in a contract, and check whether you have a right to it."
    avoid: [failed.silence, failed.strain, failed.delay]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "You have a good chance of getting a proper contract, with hours you can count on."
          lead: "Guaranteed hours are likeliest to come when you ask for them, with your record in hand."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is all the shifts you have turned up for. The rota already leans on you, and finding someone else as reliable would cost them more than making it official."
          against: "Against you was {{ card.nom }}, the way an arrangement that suits the employer never comes up for discussion. But it {{ deed }}. Managers often assume that you like the flexibility until they hear otherwise."
          close: "Your best argument for a contract is the work you already do. Add up your hours for the last three months, show your manager the weekly average, and ask to have it guaranteed."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You may get more guaranteed hours, though perhaps fewer than a full contract at first."
          not-yet: "A proper contract may have to wait until a post or some budget comes free."
          "no": "As things stand, do not count on being given fixed hours just for working hard."
          lead: "Whether you get fixed hours depends more on their budget than on how good you are."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have shown that you can be depended on, and it is fair to want an income that can be too."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. The present arrangement is cheap for them. They get you when it is busy and owe you little when it is not, so they can go on being encouraging indefinitely."
          close: "Ask for a date, and you will learn whether the contract is a real prospect. Keep a record of your hours, check whether a regular pattern gives you any rights, and see who else nearby offers fixed shifts."
  cover:
    signs: ["covering, maternity cover, leave cover, cover role|post"]
    note: "With a cover post, much hangs on somebody else's plans, but you have had a long chance to show what you can do."
    counsel: "Ask what other posts may be open when the cover ends, so that you are not relying on this one."
  seasonal:
    signs: ["after christmas|summer, seasonal, christmas temp"]
    "yes": "You look likely to be kept on after the season."
    almost: "You may well be kept on after the season, perhaps on fewer hours."
    not-yet: "There is no word yet on who stays after the season."
    "no": "As things stand, it is safer not to count on staying after the season."
    note: "When the rush is over, managers tend to remember who turned up on time and took the awkward shifts."
    counsel: "Before the season ends, tell your manager that you would like to stay, and which days you could work."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, doubt]
          "yes": "You have a good chance of being kept on when the season ends."
          lead: "Being kept on should come down to who was reliable in the rush, and that favours you."
          for: "For you is {{ card.nom }}, which {{ deed }}. A busy season is one long interview, and managers remember whose name they were relieved to see on the rota."
          against: "Against you was {{ card.nom }}, the lack of any word. Nobody discusses next month in the middle of a rush, and it is easy to hear that as a no. They may even assume that you have other plans. But it {{ deed }}, and an answer should come."
          close: "Your work makes the case for keeping you, so make sure they know that you want to stay. Tell whoever does the rota, and say which days you could offer after the season."
      failed:
        - helps: [steadiness, openness]
          hinders: [means, others]
          almost: "You may well be kept on after the season, though probably on fewer hours at first."
          not-yet: "They are unlikely to decide who stays on until the season is nearly over."
          "no": "It is safer not to count on being kept on once the season ends."
          lead: "Whether you are kept on depends more on the quiet months' budget than on your work."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have learnt the job at its busiest, and that makes you worth ringing when a place comes up."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the drop in hours when the rush is over. There are usually more good temps than posts, and the number is set by somebody who has never seen you work."
          close: "You cannot create a vacancy, but you can be first in line for one. Ask your manager to keep you in mind and to give you a reference, and send an application elsewhere before your last shift."
  permanent:
    signs:
      - "permanent*, perm, temping, temp job, real|proper contract, staff, full time"
      - "kept on, keep me on, stay on, temp to, christmas|seasonal|agency temp, turn regular, taken on properly, take me on properly, convert me, on the books, keep my summer|seasonal job"
    "yes": "The cards see you being made permanent."
    almost: "A permanent post looks likely, though the terms are not settled."
    not-yet: "There is no sign of a permanent post just yet."
    "no": "As things stand, it is safer not to count on being made permanent."
    dated: "You may be made permanent {{ time }}."
    undated: "The cards can put no date on a permanent post."
    note: "A temporary arrangement can suit an employer for a long time, so it is fair to want an answer."
    counsel: "Ask your manager what stands between you and a permanent post, and on what date it will next be looked at."
    failed:
      delay:
        with: openness
        why: "While you do the job on temporary terms, nobody is under pressure to change them."
        for: "You have experience now that other employers would make permanent, and you are free to offer it."
        against: "Delay suits them very well. “Soon” costs nothing to say, while you go without the security that the people beside you have."
        close: "So give the question a date of your own. Ask for an answer by then, and apply for one permanent job elsewhere in the meantime."
      means:
        with: clarity
        why: "A permanent post has to be found in a budget, however well you are liked."
        for: "You can show that the work is not temporary, since it is there every week."
        against: "Money is the obstacle, or the way that it is counted. A temporary worker can be easier to get approved, even when that costs more."
        close: "So hand your manager the argument. List your continuing duties, and ask when the next budget is set, so that the list arrives before it."
      silence:
        with: support
        why: "You may seem so much a part of the place that people forget you are not permanent."
        for: "The colleagues who depend on you would hate to lose you, and some would say so if asked."
        against: "Silence lets everyone assume that the arrangement suits you. A remark in passing is not something that anyone has to answer."
        close: "So make it a proper request, with backing. Ask in writing to be considered for a permanent post, and have a senior colleague put in a word."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, means]
          "yes": "The cards think they will make you permanent, because they would not like to manage without you."
          dated: "They could make you permanent {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: you already know the work. Keeping you is easier than finding and training a stranger, and whoever depends on you knows it."
          against: "Against you was {{ card.nom }}, the wait for somebody higher up to find the budget. But it {{ deed }}, so that hold-up should be clearing."
          close: "They have good reason to keep you, and the paperwork should catch up. Tell your manager plainly that you would like a permanent contract, and ask who makes the decision. Keep your other options open until you have the offer in writing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You may well be made permanent, but you will probably have to ask."
          not-yet: "They do not look ready to make you permanent yet."
          "no": "Do not count on being made permanent here, however well you do the job."
          dated: "If they make you permanent, it is likeliest to be {{ time }}."
          undated: "There is no date for a permanent contract until somebody approves the money for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the work you have done here, which is real experience and will count with any employer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the present arrangement suits them. They get your work without making a promise, so nobody is in a hurry to change it."
          close: "You cannot make them commit, but you can ask for a straight answer. Find out whether a permanent post is planned and when it will be decided. Check your rights, and bring your CV up to date meanwhile."
  renewal:
    signs:
      - "renew*, extend*, extension, roll* ... over"
      - "another year|term|season, new contract, re sign me, re signed, carry on past, re up, asked back next"
    "yes": "Your contract looks set to be renewed."
    almost: "A renewal looks likely, though the terms are not settled."
    not-yet: "There is no sign of a renewal just yet."
    "no": "As things stand, it is safer not to count on a renewal."
    counsel: "Ask well before your end date when renewals are decided, and keep your CV ready until you have signed."
    failed:
      silence:
        with: clarity
        why: "Hearing nothing about a renewal often means only that nobody has looked at the date."
        for: "You know exactly when your contract ends, and you may be the only person who does."
        against: "Silence can run right up to the last week. Your manager may suppose that someone else has it in hand, while you are reading it as bad news."
        close: "So put the date in front of them. Send a short note saying when you finish and that you would like to stay on."
      means:
        with: steadiness
        why: "The renewal is likely to turn on next year's money more than on this year's work."
        for: "You already know the job, so keeping you is less trouble than any alternative."
        against: "A tight budget makes a contract that is ending anyway the easiest thing to cut. It would be no comment on you."
        close: "So keep up your good work, and find out what it hangs on. Ask whether the post is funded beyond your end date, and who decides."
      delay:
        with: openness
        why: "Renewals are often signed at the last minute, which is late for the person waiting."
        for: "You could do this work in other places too, and looking at them is no disloyalty."
        against: "Delay leaves you unable to plan past your end date. Kind assurances can keep you from applying elsewhere until the good openings have gone."
        close: "So keep both doors open. Tell your manager by when you need to know, and start looking on that day if nothing is signed."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [silence, delay]
          "yes": "Your contract looks set to be renewed, even if the paperwork comes late."
          for: "{{ card.nom }}, which {{ deed }}, speaks for you. It stands for work that will still need doing after your end date. Keeping you takes one signature, and replacing you takes adverts, interviews and months of explaining."
          against: "Against you was {{ card.nom }}, the silence as the date gets nearer. It {{ deed }}, so word should come soon. That date is burnt into your mind, and your manager may not have looked at it since you started."
          close: "Your renewal probably needs a reminder more than it needs luck. Tell your manager that you would like to continue, mention when the contract ends, and ask when you can expect something in writing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, others]
          almost: "Your contract may be extended, but perhaps only for a short stretch."
          not-yet: "Your renewal does not look decided yet, and may go down to the last weeks."
          "no": "Do not count on your contract being renewed until you have it in writing."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is the work you have done there, which is recent, real and easy to describe to anybody who asks."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the budget, which is set by people who have never met you. A manager can want to keep you, and say so warmly, without having the money."
          close: "You can hope for the renewal and still look after yourself. Ask whether the funding is agreed and who signs it off. Then bring your CV up to date and send it to one other place."
out:
  steadiness:
    with: means
    why: "Keeping you on is the simplest course open to your employer."
    for: "Through steady work you have become part of how the place runs, and a replacement would take months to learn what you know."
    against: "Any difficulty in paying for the post is easing, and the paperwork has less to hold it up."
    close: "So once the money is found, your record makes it obvious whose name goes on the contract. Reread your present terms, and mark anything that you would like changed."
  support:
    with: others
    why: "You have people at work who want to keep you."
    for: "Your colleagues are on your side, and they have their own good reasons for not wanting to start again with a stranger."
    against: "Any objections from further up are softening, and other people's plans are less likely to get in the way."
    close: "With less resistance above, your backers need only a nudge. Remind the likeliest of them when your present contract ends, and say that you would like another."
  clarity:
    with: silence
    why: "It helps that you know what terms you want."
    for: "You are clear about the work that you do and what would suit you, so nobody has to guess what to offer."
    against: "Any silence about what comes next is ending, and your future there is becoming easier to discuss."
    close: "So when the conversation comes, you can make it a short and definite one. Note the length, hours and pay that you hope for, and compare any offer with them before signing."
failed:
  means:
    with: clarity
    why: "Keeping you on depends on whether money is set aside for the post."
    for: "You can see exactly what your work covers, and what would be left undone if nobody were paid to do it."
    against: "When money is tight, a contract with an end date looks like an easy saving. Whoever sets the budget sees what you cost and little else."
    close: "So show them clearly what they get for the money. List the work that will still need doing after your end date, and give it to your manager."
  delay:
    with: openness
    why: "Your employer can afford to leave the decision until the last minute, and you cannot."
    for: "You are adaptable enough to have taken work with an end date, and the same quality would serve you in other places."
    against: "If they put it off, you cannot plan far ahead, and other openings may close as you wait."
    close: "Since you could do well elsewhere, you need not wait indefinitely. Choose the date on which you will start looking around if nothing has been signed."
  silence:
    with: warmth
    why: "Your end date could draw near without anybody mentioning it."
    for: "You care about the work and get on with the people, so you can say sincerely that you want to carry on."
    against: "If you wait for them to raise it, they may assume that you have other plans, or simply forget. The weeks go by with nothing said."
    close: "So bring it up yourself, starting with how much you like the place. Tell your manager what you enjoy about the job, and ask when the contract will be discussed."
  others:
    with: support
    why: "Whoever decides on keeping you may know very little of your work."
    for: "You have colleagues who rely on you, and who would feel the gap on the first morning that you were not there."
    against: "Other people want a share of the same budget, and it is easiest to say no to someone you have hardly heard of."
    close: "The colleagues who would miss you can make sure that you are known. Ask one of them to tell whoever decides what difference you have made."
  doubt:
    with: clarity
    why: "Until you have an offer in writing, it is hard to know where you stand."
    for: "You know the difference between a kind remark and an offer with dates on it, and that protects you."
    against: "The signals can be mixed: a mention of next year one day, and a vague answer the next. They often come from people who know no more than you."
    close: "So keep a clear head, and count only a definite offer. When you next hear something promising, ask pleasantly whether it can be put in writing."
  strain:
    with: steadiness
    why: "Trying to earn a longer stay can feel like an endless interview."
    for: "You have a steady, repeatable way of doing the job, which is exactly what an employer would be signing up for."
    against: "With an end date in view, it can seem unsafe to refuse anything or take a day off. You could wear yourself out at a pace that nobody can keep up."
    close: "Show them the pace that you could happily keep for another contract. Before accepting the next extra task, ask which of your others should wait."
