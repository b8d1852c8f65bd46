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
    for: "You want to study this for its own sake, and people who teach it can recognise that at a glance."
    against: "The other applicants are looking less like an army. Many have put their hopes elsewhere, and will leave seats free."
    close: "So as the crowd thins, a student who really wants to be there stands out. Look at the first term's topics, and dip into the one that attracts you most."
  steadiness:
    with: doubt
    why: "Your claim to a place rests on work that you have already done."
    for: "You have kept up your effort over time, and that tells a school more about you than one brilliant day."
    against: "The fear of not belonging there is fading. Most of those who get in have had it too."
    close: "A record like yours is a better guide than that fear ever was. Gather your results and certificates in one folder, ready for when they are asked for."
  support:
    with: means
    why: "You have good help on the way to this place."
    for: "There are people glad to write a reference, read a form or explain how things are done, and each of them improves your chances."
    against: "The practical side is becoming manageable, as the requirements and costs turn from a fog into a list."
    close: "So share out that list among the people who have offered. Ask one of them to go through the terms of any offer with you before you reply."
failed:
  others:
    with: openness
    why: "Your place depends partly on who else happens to apply this year."
    for: "Your curiosity about the subject would thrive in more than one classroom, and it goes wherever you do."
    against: "When there are more good applicants than seats, the line falls between people who are much alike. No effort of yours can control the size of that crowd."
    close: "So give your curiosity a second door, in case the first is crowded. Look into one other course, until you find something there that you would be sorry to miss."
  ideal:
    with: clarity
    why: "One institution has come to stand for your whole future."
    for: "You know what you want to learn and why, and admissions tutors value that above devotion to their name."
    against: "The prospectus shows a place where it never rains and everyone is your friend. With that picture in mind, any other outcome looks like a lesser life."
    close: "Your reasons for studying are sturdier than the picture, and easier to satisfy. Write down three things that you need from a course, and see how many places offer them."
  means:
    with: steadiness
    why: "Getting in is partly a matter of forms, fees and closing dates."
    for: "You can work patiently through a dull list, and admission asks for that before it asks for talent."
    against: "A certificate that has not arrived or a reference left unsent can stall a strong application. The office will not always tell you that something is missing."
    close: "So give the paperwork the same patience that you would give your studies. Make a checklist of what they require, and confirm each item against their own records."
  doubt:
    with: support
    why: "You are inclined to rule yourself out of this place before anyone else has."
    for: "There is someone who has seen you learn and thinks well of you, and they have more students to compare you with."
    against: "Doubt imagines that every other applicant is brilliant and certain. It makes you describe yourself faintly, and hear refusal in every quiet week."
    close: "Borrow the judgement of the person who has actually seen the competition. Ask what they consider your strongest point, and write it down in their words."
  delay:
    with: steadiness
    why: "Admissions run to a calendar that takes no notice of your nerves."
    for: "You can keep studying without knowing the outcome, and that will be useful wherever you end up."
    against: "Places are settled in rounds, and some only when other people decline theirs. Living from one announcement to the next lets your present work slide."
    close: "So keep your own routine going while theirs grinds on. Put the official decision dates in your diary, and give the days between to something that you are learning."
  silence:
    with: warmth
    why: "Those who choose the students need to hear why this course matters to you."
    for: "You have a real feeling for what you want to study, and teachers long for a student like that."
    against: "Applicants hide behind the phrases that they think are expected. The true reason seems too simple to mention, so the one memorable thing goes unsaid."
    close: "That simple, true reason is where your feeling for the subject shows. Write three sentences on how your interest began, and keep them for any form or interview to come."
