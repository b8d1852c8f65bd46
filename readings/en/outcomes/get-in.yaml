# Whether the asker will get into the university, school or course. They may or may not have applied yet, and may be any age.
"yes": "The cards see a place for you where you hope to study."
almost: "A place is within reach, though it may be a close decision."
not-yet: "The cards see no offer of a place just yet."
"no": "This time, your place may be somewhere other than your first choice."
dated: "An offer of a place may come {{ time }}."
early: "A first encouraging sign about your place may come {{ time }}."
undated: "The cards can put no date on an offer of a place."
details:
  unopened:
    signs: ["scared to open, comes|come out, decision~ ... tonight|today|tomorrow|friday, results on"]
    note: "The answer is written already, so all that is left to choose is who is with you when you read it."
  waitlist:
    signs: ["waitlist*, wait|waiting|reserve list, deferred"]
    "yes": "The waiting list looks likely to move in your favour."
    almost: "You have a real chance from the waiting list, though it may come late."
    not-yet: "The waiting list does not look like moving just yet."
    "no": "The cards would not count on the waiting list this time."
    note: "Being on it means that they think you good enough, so tell them that you are still keen, and hold another place."
  clearing:
    signs: ["clearing, second counselling|round, spot round"]
    "yes": "The cards see a place for you in this round."
    almost: "This round should find you a place, if not the first that you try."
    not-yet: "It may take a few more tries to find your place."
    "no": "This round may offer something other than what you had in mind."
    note: "Places come and go by the hour at this stage, so keep your details and a short list to hand."
  again:
    signs: ["second|third|fourth try|time|cycle|attempt, rejected last, reappl*"]
    note: "Many who get in were turned down before, and coming back shows that you mean it."
  grades:
    signs: ["with a <number>, mocks, need aaa|aab|abb, the points, gpa, my grades"]
    note: "Marks are only part of what is read, and a near miss is always worth a call to the admissions office."
  background:
    signs: ["from my school, state school, first in my family, pipe dream, good enough for med*|oxford|cambridge, people like me"]
    note: "Plenty of those who are there now were sure that it was not for people like them."
  portfolio:
    signs: ["portfolio, audition, showreel"]
    note: "Selectors look for how you think as much as for polish, so the rough work counts too."
  mature:
    signs: ["mature student, at 3*|4*|5*, at <number> i, my age, too old"]
    note: "Tutors tend to like older students, who know exactly why they have come."
  exchange:
    signs: ["exchange, study|year|semester abroad, erasmus"]
    "yes": "The cards see you getting your place abroad."
    almost: "A place abroad is within reach, though it may be close."
    not-yet: "The cards see no word on your place abroad just yet."
    "no": "This time, a place abroad may be somewhere other than your first choice."
    note: "People often drop out of these schemes late, so stay in touch with the office whatever you hear."
  place:
    names:
      Oxford: "oxford"
      Cambridge: "cambridge"
      Durham: "durham"
      UCLA: "ucla"
      NYU: "nyu"
      Harvard: "harvard"
      Stanford: "stanford"
      Yale: "yale"
      MIT: "mit"
      Berkeley: "berkeley"
      McGill: "mcgill"
      UCL: "ucl"
      LSE: "lse"
      Edinburgh: "edinburgh"
      Delft: "delft"
      AIIMS: "aiims"
      IIT: "iit"
      medical school: "med|medical school, medicine"
      law school: "law school"
      vet school: "vet school"
      art school: "art school"
      drama school: "drama school"
      the grammar school: "grammar"
      the academy: "academy"
      graduate school: "grad school"
    "yes": "The cards see a place for you at {{ it }}."
    almost: "A place at {{ it }} is within reach, though it may be a close decision."
    not-yet: "The cards see no offer from {{ it }} just yet."
    "no": "This time, your place may be somewhere other than {{ it }}."
    note: "Wherever places are so sought after, the answer is never a full measure of the applicant."
  course:
    names:
      nursing course: "nursing"
      midwifery course: "midwifery"
      MBA: "mba"
      PhD programme: "phd"
      "master's course": "masters"
      honours programme: "honors, honours"
      welding course: "welding"
      teaching course: "pgce, teaching"
    "yes": "The cards see a place for you on the {{ it }}."
    almost: "A place on the {{ it }} is within reach, though it may be close."
    not-yet: "The cards see no offer for the {{ it }} just yet."
    "no": "This time, the way onto the {{ it }} may be less direct than you hoped."
    note: "Such courses usually have more than one way in, and the admissions staff will tell you if you ask."
  interview:
    signs: ["interview"]
    note: "Interviewers expect nerves, and remember interest for longer than polish."
out:
  warmth:
    with: others
    why: "Your interest in the subject is what sets your application apart."
    for: "You care about what you want to study, and people who teach it can recognise that at a glance."
    against: "The competition is looking less daunting than rumour made it."
    close: "A student who really wants to be there is easy to pick out. Look at the first term's topics, and dip into the one that attracts you most."
  steadiness:
    with: doubt
    why: "Your best argument is the work that you have already done."
    for: "You have kept up your effort over time, and that tells a school more about you than one brilliant day."
    against: "The doubt about whether you belong there is fading. Most of those who get in have felt it too."
    close: "When you wonder whether you are good enough, look at your record. Gather your results and certificates in one folder, ready for when they are asked for."
  support:
    with: means
    why: "You have good help with getting in."
    for: "There are people glad to write a reference, read a form or explain how things are done, and each of them improves your chances."
    against: "The practical side is becoming manageable, as the requirements and costs get clearer."
    close: "So let those people help with the details that remain. Ask one of them to go through the terms of any offer with you before you reply."
failed:
  others:
    with: openness
    why: "Much depends on who else happens to apply this year."
    for: "You are curious and ready to learn, and you could do well in more than one place."
    against: "When there are more good applicants than seats, some very able people miss out. No effort of yours can change how many apply."
    close: "So stay open to a second choice, in case the first is full. Look into one other course, until you find something there that you would be sorry to miss."
  ideal:
    with: clarity
    why: "It is easy to feel that your whole future depends on one institution."
    for: "You know what you want to learn and why, and admissions tutors value that above devotion to their name."
    against: "The prospectus shows a place where it never rains and everyone is your friend. With that picture in mind, any other outcome looks like a lesser life."
    close: "What you want to learn can be taught in more than one place. Write down three things that you need from a course, and see who offers them."
  means:
    with: steadiness
    why: "Getting in is partly a matter of forms, fees and closing dates."
    for: "You can work patiently through a dull list, and admission asks for that before it asks for talent."
    against: "A certificate that has not arrived or a reference left unsent can stall a strong application. The office will not always tell you that something is missing."
    close: "So give the paperwork the same patience that you would give your studies. Make a checklist of what they require, and confirm each item against their own records."
  doubt:
    with: support
    why: "The risk is that you rule yourself out before anyone else has."
    for: "You have someone on your side who has seen you learn, and who knows how you compare with other students."
    against: "It is easy to doubt yourself and imagine that every other applicant is brilliant. Then you undersell yourself, and take every quiet week for a refusal."
    close: "That person's opinion of you is a better guide than your doubts. Ask what they consider your strongest point, and write it down in their words."
  delay:
    with: steadiness
    why: "Admissions take their time, however much you need to know."
    for: "You can keep studying without knowing the outcome, and that will be useful wherever you end up."
    against: "The wait can be long, since places are settled in rounds and some only when others decline theirs. Meanwhile it is easy to let your present work slide."
    close: "So keep to your own routine while they decide. Put the official dates in your diary, and give the days between to something that you are learning."
  silence:
    with: warmth
    why: "Those who choose the students need to hear why this course matters to you."
    for: "You have a real feeling for what you want to study, and teachers long for a student like that."
    against: "Your real reason for applying can easily go unsaid, because it seems too simple. The usual phrases take its place, and nobody remembers those."
    close: "Give them the real reason, and they will see that you care. Write three sentences on how your interest began, and keep them for any form or interview to come."
