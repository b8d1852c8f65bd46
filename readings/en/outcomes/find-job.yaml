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
    against: "The idea that only one sort of post will do is losing its hold. Vacancies that you once skipped are starting to deserve a second look."
    close: "So as the picture loosens, your willingness has more to choose from. Read one advertisement from outside your usual line today."
  support:
    with: silence
    why: "Word of mouth is your most promising route to a job."
    for: "People who know you would be happy to put your name forward, and an employer trusts one recommendation above a stack of forms."
    against: "It is getting easier to say aloud that you are looking. The embarrassment wears off once you notice that nearly everyone has been there."
    close: "Each time you say it, one more person can recommend you. Think of the acquaintance who knows the most people, and send them two lines about the work you want."
  steadiness:
    with: strain
    why: "A job comes nearer with every careful application that you make."
    for: "You keep at things, and job hunting rewards practice. Each attempt leaves you with a better CV and a readier account of yourself."
    against: "The weariness of the search is lifting. An unanswered application is becoming a small annoyance, with less power to spoil the day."
    close: "So you have the energy to keep up the pace that will get you there. Save your best application as a pattern, to make the next one half the work."
failed:
  silence:
    with: support
    why: "Too few people know exactly what work you are looking for."
    for: "You know people who would gladly help, and each hears of vacancies that you will never see advertised."
    against: "Looking for work is an awkward thing to bring up, so when someone asks how you are, you say that you are fine. The job they heard about then goes to someone else's friend."
    close: "So give those willing people something to listen out for. Tell two of them this week, in a single sentence, what kind of job you want."
  strain:
    with: steadiness
    why: "Looking for work is tiring, and tiredness shows in an application."
    for: "You can keep to a routine without anyone standing over you, and a job search depends on exactly that."
    against: "The search has no clocking-off time. There is always another page of vacancies, and by the time a good one turns up you have nothing left to give it."
    close: "Use your gift for routine to give the search an end to its day. Fix the hour at which you stop looking, and save any late discovery for the morning."
  ideal:
    with: openness
    why: "The job that you have in mind is hiding others that would suit you."
    for: "You are adaptable, and what you have learnt in one place would be useful in several you have never considered."
    against: "With an exact picture of the right post, you type the same words into the same search and get the same short list. Good work goes past under unfamiliar titles."
    close: "So make the search as flexible as you are. For one week, look up the things that you can do, and leave the job title out."
  haste:
    with: clarity
    why: "Wanting a job quickly can lead you to apply too widely and too fast."
    for: "You can tell from an advertisement whether the work would suit you, and that judgement can save you hours."
    against: "Sending the same CV to twenty places feels like progress. Each employer can see that it was meant for anybody, and you get twenty silences to be discouraged by."
    close: "Let your judgement pick the few vacancies that deserve a proper attempt. Choose the best one you have seen, and rewrite your opening lines for that employer alone."
  past:
    with: warmth
    why: "The memory of being passed over makes each job harder to ask for."
    for: "You are generous in judging other people. If a friend were looking for work, you would see at once what they had to offer."
    against: "Any old rejection can speak up just as you find a promising vacancy. You turn yourself down on the employer's behalf."
    close: "So answer that old refusal with the kindness you would show a friend. Draft your next application as if recommending someone you like, then put your own name on it."
  others:
    with: steadiness
    why: "Finding work depends partly on who is hiring and who else is asking."
    for: "You have the persistence to try again, which matters when only one employer needs to say yes."
    against: "A single vacancy can draw a crowd, and good applicants are set aside after barely a glance. It is hard not to take that as a verdict on you."
    close: "The crowd changes with every vacancy, and persistence keeps you there for the day when it is thin. Set a modest weekly target, and count applications instead of replies."
