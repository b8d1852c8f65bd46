# Whether the asker will get into the university, school or course. They may or may not have applied yet, and may be any age.
"yes": "The cards see a place for you where you hope to study."
almost: "A place is within reach, though it may be a close decision."
not-yet: "The cards see no offer of a place just yet."
"no": "This time, your place may be somewhere other than your first choice."
dated: "An offer of a place may come {{ time }}."
early: "A first encouraging sign about your place may come {{ time }}."
undated: "The cards can put no date on an offer of a place."
out:
  warmth:
    with: others
    why: "Your interest in the subject is what sets your application apart."
    for: "You care about what you want to study, and people who teach it can recognise that at a glance."
    against: "The competition is looking less daunting. Many applicants have put their hopes elsewhere, and will leave seats free."
    close: "So as the crowd thins, a student who really wants to be there stands out. Look at the first term's topics, and dip into the one that attracts you most."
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
