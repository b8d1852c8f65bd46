# Whether the asker will find a job. Whether they are in work now, their age and the length of the search are not known.
"yes": "The cards see a job at the end of your search."
almost: "A job is within reach, though it will take a little more looking."
not-yet: "The search for work has some way to run yet."
"no": "The search, as it is going now, looks unlikely to bring a job."
dated: "You may find a job {{ time }}."
early: "A first lead on a job may come {{ time }}."
undated: "The cards cannot yet say when you will find a job."
out:
  openness:
    with: ideal
    why: "Your way into work is likely to be a job that you had not thought of."
    for: "You are willing to learn and to try an unfamiliar kind of place, which gives many more employers a reason to take you on."
    against: "The idea that only one sort of post will do is losing its hold, and more vacancies are starting to look worth a try."
    close: "So the more kinds of work you consider, the more your willingness to learn will help. Read one advertisement from outside your usual line today."
  support:
    with: silence
    why: "Word of mouth is your most promising way into work."
    for: "People who know you would be happy to put your name forward, and an employer trusts one recommendation above a stack of forms."
    against: "It is getting easier to say aloud that you are looking. The embarrassment wears off once you notice that nearly everyone has been there."
    close: "Each time you say it, one more person can recommend you. Think of the acquaintance who knows the most people, and send them two lines about the work you want."
  steadiness:
    with: strain
    why: "Every careful application brings you nearer to being hired."
    for: "You keep at things, and job hunting rewards practice. Each attempt leaves you with a better CV and better answers."
    against: "The weariness of the search is lifting. An unanswered application is becoming a small annoyance, with less power to spoil the day."
    close: "So you should have the energy to keep applying steadily. Save your best application as a pattern, to make the next one half the work."
failed:
  silence:
    with: support
    why: "Too few people know exactly what work you are looking for."
    for: "You know people who would gladly help, and each hears of vacancies that you will never see advertised."
    against: "Looking for work is an awkward thing to bring up, so it is tempting to say nothing. Any job they hear about then goes to somebody else."
    close: "So give those willing people something to listen out for. Tell two of them this week, in a single sentence, what kind of job you want."
  strain:
    with: steadiness
    why: "Job hunting is tiring, and tiredness shows in an application."
    for: "You can keep to a routine without anyone standing over you, and finding work depends on exactly that."
    against: "The search has no clocking-off time. There is always another page of vacancies, and by the time a good one turns up you have nothing left to give it."
    close: "So make stopping part of your routine, and you will have energy for the good vacancies. Fix the hour at which you finish, and save any late discovery for the morning."
  ideal:
    with: openness
    why: "A fixed idea of the right job can hide others that would suit you."
    for: "You are adaptable, and what you have learnt in one place would be useful in several you have never considered."
    against: "If only one kind of post will do, the same search keeps bringing up the same short list. Good work goes past under unfamiliar titles."
    close: "So make the search as flexible as you are. For one week, search by your skills and leave the job title out."
  haste:
    with: clarity
    why: "Wanting a job quickly can lead you to apply too widely and too fast."
    for: "You can tell from an advertisement whether the work would suit you, and that judgement can save you hours."
    against: "Sending the same CV to twenty places feels like progress. Each employer can see that it was meant for anybody, and few of them reply."
    close: "Your time is better spent on the few vacancies that you judge worth it. Choose the best one you have seen, and rewrite your opening lines for that employer alone."
  past:
    with: warmth
    why: "Old disappointments can make it harder to put yourself forward for work."
    for: "You are generous in judging other people. If a friend were looking for work, you would see at once what they had to offer."
    against: "The memory of being turned down tends to return just as you find a promising vacancy. It is easy to decide that there is no point applying."
    close: "When that memory comes back, be as kind to yourself as you would be to a friend. Draft your next application as if recommending someone you like."
  others:
    with: steadiness
    why: "Finding work depends partly on who is hiring and who else is asking."
    for: "You have the persistence to try again, which matters when only one employer needs to say yes."
    against: "A single vacancy can draw a crowd, and good applicants are set aside after barely a glance. It is hard not to take that as a verdict on you."
    close: "The competition is different every time, so your persistence keeps giving you fresh chances. Set a modest weekly target, and count applications instead of replies."
