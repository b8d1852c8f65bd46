# Whether the asker will find a job. Whether they are in work now, their age and the length of the search are not known.
"yes": "The cards see a job at the end of your search."
almost: "A job is within reach, though it will take a little more looking."
not-yet: "The search for work has some way to run yet."
"no": "The cards see no job just now, though a change of approach could alter that."
dated: "You may find a job {{ time }}."
early: "A first lead on a job may come {{ time }}."
undated: "The cards cannot yet say when you will find a job."
open:
  why:
    out: "The hold-up looks more like bad timing than anything wrong with you."
    failed: "The trouble seems to lie in the search, and not in what you are worth."
  how:
    out: "You are closer to finding work than it feels."
    failed: "One change in how you look for work could make a difference."
details:
  visa:
    signs: ["visa, sponsor*, opt, h 1 b, work permit"]
    note: "With a visa in the balance, keep to employers who already sponsor, and get proper advice on your dates early."
  age:
    signs: ["<number> year old, at my age, too old, an old, ageis*, older, over 50|fifty|60|sixty, am|at|of 50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65, fifties, sixties"]
    unless: ["14|15|16|17|18|19|20|21|22|23|24|25 year old"]
    note: "Some employers are foolish about age, but others badly want someone who has seen it all before and needs no training."
  savings:
    signs: ["savings, rent, mortgage, bills, money run*, run* out of money, broke, skint"]
    note: "With money running down, claim any help that you are due now, and remember that a stopgap job is not a surrender."
  many:
    signs: ["<number>|fifty|sixty|hundred|hundreds|dozens of? applications|jobs|rejections|cvs|places, applied to|for every*, applied everywhere, not a peep, no replies|responses|callbacks, rejection~"]
    note: "So many attempts would wear anyone down, and much of that silence comes from overfull inboxes where nobody ever read your name."
  returning:
    signs: ["stay at home, career break|gap, gap in|on, maternity, raising, carer, caring for, back to|into work, sahm"]
    note: "Time spent looking after others needs one plain line on a CV and no apology."
  record:
    signs: ["criminal record, conviction, prison, felony, dbs"]
    note: "Some employers make a point of hiring people with a record, and there are charities that know which."
  health:
    signs: ["disab*, autis*, adhd, wheelchair, chronic, illness, anxiety"]
    note: "The right employer will ask what you need in order to work well, and that is a useful way of sorting them."
  laid-off:
    signs: ["laid off, layoff~, redundan*, let go, lost my job, fired, sacked"]
    note: "Losing a job knocks your confidence just when you need it, but everything you knew how to do left with you."
  graduate:
    signs: ["graduat*, grad, degree, internships, finished uni|college|school, no experience, entry level"]
    note: "The first proper job is the hardest to get, because everyone wants experience that somebody else has given you."
  saturday:
    signs: ["saturday|weekend|summer|holiday|student job, part time, first job"]
    note: "Jobs of that kind often go to whoever asks at the right moment and can say exactly which hours they are free."
  interviews:
    signs: ["interview~, final round~, second place, runner up"]
    unless: ["no|one|an|any interview~"]
    note: "Getting as far as interviews means that you already convince on paper, which is the stage where most people fall."
  government:
    signs: ["govt, government, civil service, sarkari, public sector"]
    note: "Public recruitment moves at its own stately pace, so it pays to have something else going while you wait."
  remote:
    signs: ["remote*, from home, wfh"]
    note: "Remote posts draw applicants from everywhere, and a few frauds too, so never pay anyone in order to be hired."
  temping:
    signs: ["temping, temp, agency, shifts, zero hours"]
    note: "Agencies tend to ring whoever they spoke to last, and short spells of work are often how longer ones begin."
  cv:
    signs: ["cv, resume, cover letter~"]
    note: "A CV gets a very quick first look, so the top third of the page has to do most of the work."
  field:
    signs: ["my field|industry|trade|profession, proper|real|decent job, career change"]
    note: "Wanting work that uses what you know is reasonable, and the way in is often through a job next door to it."
  long:
    signs: ["months, a year, years, so long, ages, ever"]
    note: "A long search starts to feel like a judgement on you, when it mostly reflects how few places are hiring."
  deadline:
    names:
      Christmas: "by|before christmas"
      the summer: "by|before the? summer"
      the new year: "by|before the? new year, this year, end of the year"
    "yes": "The cards see a good chance of a job before {{ it }}."
    almost: "A job before {{ it }} is possible, though it may be close."
    not-yet: "The search may run on past {{ it }}."
    "no": "The cards would not count on a job before {{ it }}."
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
    why: "The people who could help may not know exactly what work you are looking for."
    for: "You know people who would gladly help, and each hears of vacancies that you will never see advertised."
    against: "Looking for work is an awkward thing to bring up, so it is tempting to say nothing. Any job they hear about then goes to somebody else."
    close: "So give those willing people something to listen out for. Tell two of them this week, in a single sentence, what kind of job you want."
  strain:
    with: steadiness
    why: "Job hunting is tiring work in itself, and nobody gives you a day off."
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
    why: "When you need a job soon, it is tempting to apply for everything at once."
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
