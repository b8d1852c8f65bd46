# Whether to change subject or course, drop a subject or go part-time. Which change it is, and why, are not known.
doing: "making this change to your studies"
"yes": "The cards lean towards making this change to your studies."
almost: "Changing your studies could be right, once you know what it involves."
not-yet: "Give it a little longer before you change your studies."
"no": "The cards lean against this change to your studies for now, but you decide."
advice: "Sit in on the other subject, and ask which credits would carry over."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [past, doubt]
      "yes": "Make the change to your course, once a tutor has confirmed how it would work."
      for: "{{ card.nom }}, which {{ deed }}, favours the change. It stands for what you have learnt about yourself since you started. You chose the original plan from a description, and now you have lived it."
      against: "Against you was {{ card.nom }}, the fear of losing time and falling behind your year. But it {{ deed }}, and that matters less than it seems. Ten years on, nobody can remember who finished when."
      close: "Studies that suit you are worth a little extra time. Talk to one student who has made the same change, then ask your tutor what it would mean for your credits and fees."
  failed:
    - helps: [openness, clarity]
      hinders: [ideal, haste]
      almost: "Change your course plans, but only after a close look at what you would be changing to."
      not-yet: "Wait until the end of term before you change anything about your course."
      "no": "Do not change your course just because the other option looks better from a distance."
      for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about what you want from your studies, when it would be easier to drift."
      against: "Against you is {{ card.nom }}, which {{ deed }}: an unfair comparison. You know your present course by its worst week, and the alternative by its brochure."
      close: "You will choose better once you have seen the dull side of both options. Find someone a year further down the other path and ask what they like least about it. Check the deadline for changing, so that you know how long you have."
details:
  move-up:
    signs: ["move|moving|moved up a set|class|level|group, top|higher set"]
    "yes": "The cards lean towards your moving up."
    almost: "Moving up could be right, once you have seen what the work is like."
    not-yet: "Give it a little longer before you move up."
    "no": "The cards lean against moving up for now, but you decide."
    note: "A higher group means harder work and new faces, and friends can still be seen at break."
    counsel: "Ask whether you could try the higher group for half a term, with the choice of coming back."
    avoid: [failed.haste, failed.means, failed.strain, out.clarity]
  time-slot:
    names:
      the morning class: "to the morning class|group|section"
      the evening class: "to the evening|night class|group|section"
      the afternoon class: "to the? afternoon class|section|group"
      the weekend class: "to the? weekend|saturday class"
      the online class: "to the? online class|section|course"
      the night class: "to the? night class"
    "yes": "The cards lean towards {{ it }}."
    almost: "Switching to {{ it }} could suit you, once you have tried the hour."
    not-yet: "Give it a little longer before you switch to {{ it }}."
    "no": "The cards lean against switching to {{ it }} for now, but you decide."
    note: "The best hour for a class is the one at which you will really turn up, awake."
    counsel: "Ask to sit in on {{ it }} for a week before you give up your present place."
    avoid: [failed.means, failed.strain, failed.haste, out.clarity]
  part-time:
    signs: ["part time"]
    "yes": "The cards lean towards studying part-time."
    almost: "Going part-time could be right, once you know what it involves."
    not-yet: "Give it a little longer before you go part-time."
    "no": "The cards lean against going part-time for now, but you decide."
    note: "The qualification is the same at either speed, though the funding may not be."
    counsel: "Ask the student office what going part-time would do to your funding and your finishing date, and get it in writing."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, ideal]
          "yes": "Going part-time looks like a sensible way to finish your studies, if the funding allows."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a pace you could keep up, with time to do the reading properly and still sleep. The qualification at the end is the same one."
          against: "Against it was {{ card.nom }}, the feeling of falling behind the people you started with. It {{ deed }}. A later finish seems enormous now, and in ten years you will have to count on your fingers to remember it."
          close: "Finishing in good shape is worth more than finishing on the original date. Before signing anything, ask student services what part-time would do to your funding, housing and any visa, and whether you could switch back."
      failed:
        - helps: [clarity, support]
          hinders: [means, haste]
          almost: "Go part-time once you know exactly what it does to your fees and funding."
          not-yet: "Hold off going part-time until you have talked it through with a tutor."
          "no": "Do not switch to part-time study on the strength of one exhausting stretch."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen that there is more in your week than fits, and you are looking for a way to keep studying."
          against: "The catch is {{ card.nom }}, which {{ deed }}. Half the classes does not always mean half the cost, and loans or discounts can depend on being full-time. The freed hours also have a way of filling up."
          close: "You do need a lighter load, so compare the ways of getting one. Ask an adviser to set part-time beside an extension, a deferred module and a short break, with the cost of each. Bring an honest timetable of last week."
  failed:
    signs: ["failed, failing"]
    note: "A failed module can mean the wrong subject or just a bad term, and it helps to know which before you move."
    counsel: "Go through the failed work with a tutor, and ask frankly whether they would advise a resit or a change."
  drop:
    names:
      further maths: "drop* further maths"
      maths: "drop* maths|math"
      the class: "drop* the|a|my|this class, drop* calc*"
      a subject: "drop* one|a, drop*"
      chemistry: "drop* chem|chemistry"
      physics: "drop* physics"
      biology: "drop* bio|biology"
      French: "drop* french"
      Spanish: "drop* spanish"
      German: "drop* german"
      Latin: "drop* latin"
      history: "drop* history"
      geography: "drop* geography"
      economics: "drop* econ|economics"
      calculus: "drop* calc|calculus"
      statistics: "drop* stats|statistics"
      organic chemistry: "drop* orgo|ochem|organic"
      art: "drop* art"
      music: "drop* music"
      drama: "drop* drama"
      psychology: "drop* psych|psychology"
      English: "drop* english"
      the module: "drop* the|this|a|my module"
      your minor: "drop* my minor"
      the elective: "drop* the|this|my elective"
      band: "drop* band"
      math: "drop* math"
    unless: ["drop* out"]
    "yes": "The cards lean towards dropping {{ it }}."
    almost: "Dropping {{ it }} could be right, once you know what it would affect."
    not-yet: "Give it a little longer before you drop {{ it }}."
    "no": "The cards lean against dropping {{ it }} for now, but you decide."
    note: "Fewer subjects done well usually open as many doors, provided that none of your plans requires this one."
    counsel: "Before dropping {{ it }}, check the last date for doing so, and whether anything that you hope to do next requires it."
    avoid: [failed.ideal, out.openness]
    failed:
      haste:
        with: steadiness
        why: "Dropping {{ it }} is quick to do and hard to undo."
        for: "You have kept going through hard topics before, and can give this one a fair last trial."
        against: "Haste is the risk. The urge to drop is strongest just after a poor mark or a baffling lesson, and that may be one topic talking."
        close: "So find out the deadline, and use the time until then. Give the work two honest weeks, with help, and decide on how those go."
      means:
        with: clarity
        why: "It depends on whether anything that you want later is built on this."
        for: "You have some idea where you are heading, and that tells you which rules to look up."
        against: "The practical side could catch you out. Credits, funding or a later entry requirement may hang on the very thing that you drop."
        close: "So check before you sign. Look up what your likeliest next step requires, and ask what dropping {{ it }} would leave on your record."
      silence:
        with: support
        why: "There may be more choices than dropping {{ it }} or struggling on."
        for: "Whoever teaches it has seen many students at this point, and knows which ones came through."
        against: "Keeping the doubt to yourself is the obstacle. Nobody can offer extra help or an easier route to a student who seems to be managing."
        close: "So ask for ten minutes before you decide. Find out what result you could still get, and what it would take."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, doubt]
          "yes": "Dropping {{ it }} looks sensible, as long as none of your plans depends on it."
          for: "For dropping it there is {{ card.nom }}, which {{ deed }}. It stands for the hours you would get back. One subject can eat half the week, and the others go short without complaining."
          against: "Against it was {{ card.nom }}, the feeling that this would be giving up. It {{ deed }}, so that should not trouble you for long. People will ask what you got, and hardly ever what you dropped."
          close: "Doing well in fewer subjects is usually worth more than struggling on with all of them. Before dropping {{ it }}, ask a teacher or adviser about the deadline, and whether your next step or any funding requires it."
      failed:
        - helps: [clarity, support]
          hinders: [haste, strain]
          almost: "Drop {{ it }} only once you have checked that you will not need it later."
          not-yet: "Give {{ it }} a little longer, with some help, if the deadline allows."
          "no": "Do not drop {{ it }} on the strength of one bad stretch."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have admitted that something is not working while there is still a choice, and help is there for people who say so."
          against: "{{ card.nom }}, which {{ deed }}, warns against deciding at the lowest point. Being lost in a subject often comes down to one missed topic, and dropping is much easier than getting back in."
          close: "Find out whether the trouble can be fixed before you give up {{ it }}. Take the work that went worst to your teacher, and ask what grade is still possible and what the last day for dropping is."
  to:
    names:
      art: "to art"
      history: "to history"
      architecture: "architecture"
      psychology: "to psychology, to|into psych"
      English: "to english"
      social work: "to social work"
      nursing: "to nursing"
      computer science: "to cs, to computer science, to|into cs"
      business: "to business"
      law: "to|into law"
      engineering: "to|into engineering"
      economics: "to|into econ|economics"
      biology: "to|into bio|biology"
      chemistry: "to|into chemistry"
      physics: "to|into physics"
      maths: "to|into maths"
      philosophy: "to|into philosophy"
      sociology: "to|into sociology"
      politics: "to|into politics"
      marketing: "to|into marketing"
      finance: "to|into finance"
      accounting: "to|into accounting"
      education: "to|into education"
      teaching: "to|into teaching"
      design: "to|into design"
      graphic design: "to|into graphic design"
      music: "to|into music"
      film: "to|into film"
      drama: "to|into drama"
      journalism: "to|into journalism"
      geography: "to|into geography"
      criminology: "to|into criminology"
      languages: "to|into languages"
      data science: "to|into data science"
      communications: "to|into communications|comms"
      midwifery: "to|into midwifery"
      anthropology: "to|into anthropology"
      environmental science: "to|into environmental"
    "yes": "The cards lean towards the move to {{ it }}."
    almost: "The move to {{ it }} could be right, once you know what it involves."
    not-yet: "Give it a little longer before you move to {{ it }}."
    "no": "The cards lean against the move to {{ it }} for now, but you decide."
    note: "It is a good sign that you are drawn towards something, and not merely away from something else."
    counsel: "Sit in on a class in {{ it }}, and ask a student there what the dullest part of the week is like."
    avoid: [failed.strain, failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Switching to {{ it }} looks like a good move, since it is where your interest really lies."
          for: "For the change is {{ card.nom }}, which {{ deed }}. You are drawn towards something, which is a better reason than wanting to get away. People do far more work for a subject they like, and hardly notice doing it."
          against: "Against it was {{ card.nom }}, the thought of wasting what you have already studied. But it {{ deed }}. You chose with what you knew then, and finding out what suits you is a fair use of the time."
          close: "Your interest in {{ it }} deserves a proper enquiry. Sit in on a class, and ask the department what would carry over, what it would cost and when you must decide."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Switch to {{ it }} once you have tried its ordinary coursework and know what changing would cost."
          not-yet: "Wait to switch to {{ it }} until you have seen more of it from the inside."
          "no": "Do not switch to {{ it }} just on how appealing it looks from your present course."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have noticed what excites you, and that is worth knowing whichever subject you end up in."
          against: "The catch is {{ card.nom }}, which {{ deed }}. It warns of an unfair comparison. You know your own subject by its deadlines and the other by its best ideas, and every course has a compulsory part that nobody mentions."
          close: "See whether you still want {{ it }} after meeting the dull bits. Borrow a real assignment from someone who takes it, have a go, and ask a tutor whether you could combine the two."
  hate:
    signs: ["hate, lost all interest, bored, boring"]
    note: "It is worth asking whether it is the subject that has gone sour, or the teaching, or the place."
    counsel: "Picture the same subject somewhere else, and then another subject where you are, and notice which brings more relief."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "Switching looks right, because a course you dislike this much is a poor place to spend years."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have tried the subject and found out what you think of it, which is useful knowledge. The same brain can feel like a far better one when it is interested."
          against: "Against you was {{ card.nom }}, the feeling that changing course means you have failed. But it {{ deed }}, and telling people should be easier than you expect. Universities keep a form for exactly this."
          close: "You know what you want to leave, so make as sure of where you are going. Sit in on two lectures of another course, and ask about transfer dates and funding while you still hold your place."
      failed:
        - helps: [clarity, openness]
          hinders: [haste, strain]
          almost: "Switch course, but first make sure that it is the subject you hate and that you would like the new one."
          not-yet: "Wait to switch until you know whether it is the subject, the teaching or the place that you can't stand."
          "no": "Don't switch just to escape a course you hate, with nothing better tried yet."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have admitted that you are miserable on this course, which is better than spending years telling everyone that it's fine."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the urge to be anywhere else. From the back of a dreary lecture, every other subject looks wonderful. But if the real trouble is tiredness or loneliness, it would transfer with you."
          close: "Being this fed up deserves a remedy that will work. Spend a week noting which hours of the course are worst and which are bearable, then show a student adviser and ask to sample another subject."
  major:
    signs: ["major~"]
    "yes": "The cards lean towards changing your major."
    almost: "Changing your major could be right, once you know what it involves."
    not-yet: "Give it a little longer before you change your major."
    "no": "The cards lean against changing your major for now, but you decide."
    counsel: "Ask an adviser how many of your credits would count towards the new major, and when you would graduate."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Change your major, if you have found a subject that you would be glad to study."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real interest. Notice which reading you do first and which you put off, because that is better evidence than you had when you chose."
          against: "Against you was {{ card.nom }}, the thought of the credits you would waste. But it {{ deed }}, and the loss may be smaller than you fear. Many of them will count for something, and advisers see this every week."
          close: "An extra class or two is a fair price for a major you care about. Ask an adviser to map your credits on to the new one, with the finishing date and the cost, before you file anything."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, strain]
          almost: "Change your major, once you have taken a class in the new one."
          not-yet: "Wait until the semester is over before you decide to change your major."
          "no": "Do not change your major just to get away from a hard semester."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want your degree to suit you, and you are willing to rethink it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: deciding while you are fed up. Every major has one dreadful required course, and from inside yours all the others look like a holiday."
          close: "Find out whether it is the subject you dislike or only this stretch of it. Read the final-year course lists for both majors, and count how many classes on each you would choose for pleasure."
  late:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, means]
          "yes": "You still have time to change subject, and the switch looks worth it even this far in."
          for: "For you is {{ card.nom }}, which {{ deed }}. You first chose from a prospectus, and now you are choosing from experience. You have also learnt how to study, and that transfers even where the marks don't."
          against: "Against you was {{ card.nom }}, the thought of all that time going to waste. But it {{ deed }}, so the loss may be less than you fear. Finishing later feels enormous now, and in ten years nobody will ask."
          close: "The years ahead matter more than the terms already spent. Before giving up your place, ask an adviser what would carry over, when you would finish and what the change would cost."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "Change subject if you still want to once you know exactly how much time and money it would add."
          not-yet: "Hold off switching this far into the course until you have checked what you could carry over."
          "no": "Starting again this far into the course may cost more than it gains, so look for a smaller change."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a good deal of work behind you, and a clearer idea of what interests you than when you began."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the price of going back to the beginning. The middle of any course is a slog, while the other subject is still all introduction. It would have a middle too, and you would reach it later."
          close: "You may be able to change direction and keep what you have earned. Ask your tutor about options, combined subjects or converting afterwards, and compare the finishing dates with those for a full switch."
out:
  clarity:
    with: past
    why: "You know more about what suits you than you did when you first chose."
    for: "You can see clearly now how you learn and what holds your attention. Finding that out is part of an education."
    against: "Any feeling that you must stick to an old decision is fading. It was a reasonable guess, made before you had tried any of it."
    close: "So go by what you know now. Ask how much of your completed work would count after the change, and by when you must decide."
  support:
    with: others
    why: "You are likely to meet more help than resistance."
    for: "You have people on your side who would sooner see you thriving than sticking to a plan, and staff who arrange such things every year."
    against: "Any worry about what everyone will think is easing. For most of them it would be news for about a day."
    close: "Begin with the likeliest ally, and the others will be easier to tell. Explain your reasons to that person, and then book a talk with a tutor."
  openness:
    with: doubt
    why: "You are flexible enough to make a new arrangement work."
    for: "You adapt quickly, so a different timetable or group would soon feel ordinary, and you would bring fresh interest to your studies."
    against: "The second-guessing is dying down, and the thought of changing is less alarming than it was."
    close: "A short trial would settle any doubt that is left. Ask whether you can follow the new plan for a week or two before anything is signed."
failed:
  haste:
    with: steadiness
    why: "A decision like this should not rest on one bad week."
    for: "You have stuck with difficult things before, and know that some of them became easier just after they were at their worst."
    against: "The urge to change at once is strongest after a poor mark or a baffling class. Act that day, and you will never know whether it was just one topic."
    close: "So allow yourself enough time to find out. Check the last date for changes, and meanwhile note which classes interest you."
  means:
    with: clarity
    why: "The small print could matter more than you expect."
    for: "You are clear about where you would like your studies to lead, and that tells you which rules to look up."
    against: "Credits, fees, funding and later entry requirements may all be tied to what you are taking now. One simple form could add a year or close off an option without anybody warning you."
    close: "So check that the change would still take you where you want to go. Ask whoever handles enrolment to confirm in writing what it would affect."
  ideal:
    with: openness
    why: "The other option may look easier only because you have not tried it."
    for: "You are willing to try things, and most changes of study can be sampled before they are made."
    against: "It is easy to picture the alternative as perfect, when you know every dull hour of your present timetable. Its first dull day could then feel like a mistake."
    close: "So try it out first, dull parts included. Get the new timetable, and talk to a student who already follows it."
  silence:
    with: support
    why: "Those who teach you may not know what you are weighing up."
    for: "There is help to be had. Tutors have seen many students want a change, and they know of options that are not in the handbook."
    against: "It is tempting to say nothing until your mind is made up. That leaves you choosing between two possibilities, when there may be several."
    close: "So talk to a tutor before you decide, and hear what else is possible. Ask for ten minutes, and begin with what you want from the change."
  others:
    with: warmth
    why: "Other people's expectations can easily get mixed up with your own wishes."
    for: "You care about some parts of your work, and look forward to them."
    against: "Other people pull you both ways: friends have their own plans, and someone may be disappointed. You could change to suit them, or stay to suit them, and be equally bored."
    close: "So start from what you enjoy yourself. Note which work you reach for first this week, and whether the change would give you more of it."
  strain:
    with: clarity
    why: "If you are overstretched, it is hard to see what really needs changing."
    for: "You can think a problem out clearly, and the question here is a simple one: too much work, or the wrong work."
    against: "Tiredness makes the two feel the same. You might swap a subject when you needed a lighter load, or lighten the load and still dislike the subject."
    close: "So rest first, and then think it through. Take a full day off, spend one unhurried hour on the work, and see whether it interests you."
