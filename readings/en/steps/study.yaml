# Whether to go to university or take a further degree. The asker's age, subject and means are not known.
doing: "studying for a degree"
"yes": "The cards lean towards your studying for the degree."
almost: "The degree could be right for you, once you have looked into it properly."
not-yet: "Take a little longer before you commit yourself to a degree."
"no": "The cards lean against this degree as now planned, though the choice is yours."
advice: "Ask two recent graduates what it cost them and where it led."
details:
  first-in-family:
    signs: ["nobody|one in my family, first in my family"]
    note: "Being the first means that nobody at home can tell you how it works, and many universities have help for exactly that."
  mature:
    signs: ["at <number>, i am <number>, go back, mature student, retirement, too old, my age, never had the chance"]
    note: "Older students tend to do well, because they know why they came, and the years will pass whether you study or not."
    unless: ["at 1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25, i am 1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25"]
  abroad:
    signs: ["abroad, overseas, erasmus"]
    "yes": "The cards lean towards your studying abroad."
    almost: "Studying abroad could be right for you, once you have looked into it properly."
    not-yet: "Take a little longer before you commit yourself to studying abroad."
    "no": "The cards lean against studying abroad as now planned, though the choice is yours."
    note: "You would be learning a country as well as a subject, which is both the cost and the point."
  phd:
    signs: ["phd, doctorate"]
    "yes": "The cards lean towards your doing the PhD."
    almost: "A PhD could be right for you, once you have looked into it properly."
    not-yet: "Take a little longer before you commit yourself to a PhD."
    "no": "The cards lean against the PhD as now planned, though the choice is yours."
    note: "The supervisor and the funding will shape those years even more than the subject does."
  which:
    names:
      "a master's": "master*"
      an MBA: "mba"
      law school: "law school"
      medical school: "med|medical school"
      grad school: "grad school"
      an honours year: "honours"
      a nursing degree: "nursing"
      university: "uni, university"
      college: "college"
    "yes": "The cards lean towards {{ it }} for you."
    almost: "{{ it | capitalize }} could be right for you, once you have looked into it properly."
    not-yet: "Take a little longer before you commit yourself to {{ it }}."
    "no": "The cards lean against {{ it }} as now planned, though the choice is yours."
out:
  openness:
    with: doubt
    why: "You have an appetite for learning, which is the main thing a student needs."
    for: "You are curious, and one answer tends to lead you to another question. Tutors would far rather teach that than mere cleverness."
    against: "The doubt about whether you would belong there is fading. Nearly every new student has felt the same."
    close: "Your curiosity gives you as much right to be there as anyone. Go to an open day or watch a sample lecture, and write down what you want to know next."
  steadiness:
    with: strain
    why: "The work is done one week at a time, and that suits you."
    for: "You are persistent, and can return to a hard chapter the next day without taking it personally. Most of university is exactly that."
    against: "The worry about the sheer size of the undertaking is easing. It has begun to look like a series of terms, each with an end."
    close: "You need only persist through one at a time. Look up what the first term covers, and note the date by which you would have to apply."
  support:
    with: means
    why: "There is more help for students than you may have counted on."
    for: "You have people who would be proud to back you, with a reference, a read through your application or a meal in a hard week."
    against: "The fees and forms are becoming less daunting. They are turning into particular questions, and universities employ people to answer them."
    close: "So take those questions to the people who can help. Write to the admissions office about funding, and sound out one possible referee."
failed:
  means:
    with: clarity
    why: "Being a student costs more than the fees."
    for: "You can think clearly about something that you want, and that is a good start for any student."
    against: "Living has to be paid for while you study, out of time in which you could have been earning. Money worries that are ignored at enrolment have a way of returning at exam time."
    close: "So look clearly at the whole cost before you commit. Add up one full year, and ask the university what grants or bursaries you could apply for."
  others:
    with: warmth
    why: "Other people's opinions can easily drown out your own."
    for: "You have real affection for certain subjects, the ones that you read about when nobody is setting the reading."
    against: "Some people think that a degree is the obvious next thing, and some think it a waste. None of them would have to write the essays."
    close: "So go by how much you like the subject, since you would be doing the work. Get hold of one book from the reading list, and see whether you finish it."
  ideal:
    with: openness
    why: "University life is seldom quite as the prospectus shows it."
    for: "You have an enquiring mind, and would enjoy finding out what the course is really like."
    against: "The perfect picture has lawns, brilliant conversations and a career waiting at the end. The compulsory modules and long hours of working alone could come as a shock."
    close: "So find out from someone who is there now. Ask a current student what an ordinary week contains, and what they wish they had known."
  doubt:
    with: clarity
    why: "You may not yet be sure what the studying would be for."
    for: "You are honest enough to tell whether you want to study, or simply want to have a plan."
    against: "When the future is uncertain, enrolling feels like an answer. But if the doubt goes in with you, it is likely to be waiting at graduation."
    close: "So ask yourself honestly, before it costs you anything. Write down what you hope to be doing after the degree, and find out whether the people doing it needed one."
  strain:
    with: steadiness
    why: "Studying would claim a large part of your energy every week."
    for: "You can keep up a regular effort, and that finishes more degrees than brilliance does."
    against: "The load is easy to underestimate, since the timetable shows only the teaching. The reading takes hours more, and those can end up coming out of your sleep."
    close: "So find out whether your week has room for a regular effort. Study something for six hours a week over the next fortnight, and notice what gives way."
  haste:
    with: support
    why: "Closing dates can hurry you into a choice that deserves more thought."
    for: "There are people who would gladly advise you, from former teachers to admissions staff."
    against: "In a rush, it is easy to pick the first course that you hear of. A few hours saved now could mean years spent on the wrong subject."
    close: "So take the time to ask one of them for advice. Check the real closing date, and ask someone who knows the field which two other courses you should see."
