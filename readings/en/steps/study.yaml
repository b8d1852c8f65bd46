# Whether to go to university or take a further degree. The asker's age, subject and means are not known.
doing: "studying for a degree"
"yes": "The cards lean towards your studying for the degree."
almost: "The degree could be right for you, once you have looked into it properly."
not-yet: "Take a little longer before you commit yourself to a degree."
"no": "The cards lean against this degree as now planned, though the choice is yours."
advice: "Ask two recent graduates what it cost them and where it led."
out:
  openness:
    with: doubt
    why: "You have the appetite for learning that a degree is meant to feed."
    for: "You are curious, and one answer tends to lead you to another question. Tutors would far rather teach that than mere cleverness."
    against: "The doubt about whether you would belong there is fading. Nearly everyone in the lecture room privately suspects that they were let in by mistake."
    close: "So let your questions be your reason for being there. Go to an open day or watch a sample lecture, and write down what you want to know next."
  steadiness:
    with: strain
    why: "A degree is earned one week at a time, which is how you work best."
    for: "You are persistent, and can return to a hard chapter the next day without taking it personally. Most of university is exactly that."
    against: "The worry about the sheer size of the undertaking is easing. It has begun to look like a series of terms, each with an end."
    close: "You need only persist through one at a time. Look up what the first term covers, and note the date by which you would have to apply."
  support:
    with: means
    why: "There is more help on the way to a degree than you may have counted on."
    for: "You have people who would be proud to back you, with a reference, a read through your application or a meal in a hard week."
    against: "The fees and forms are becoming less daunting. They are turning into particular questions, and universities employ people to answer them."
    close: "Share those questions out among the people who are there to help. Write to the admissions office about funding, and sound out one possible referee."
failed:
  means:
    with: clarity
    why: "The price of a degree is more than its fees."
    for: "You can think clearly about something that you want, and that is a good start for any student."
    against: "Living has to be paid for while you study, out of time in which you could have been earning. Money worries that are ignored at enrolment have a way of returning at exam time."
    close: "So make the cost your first piece of research. Add up one full year, and ask the university what grants or bursaries you could apply for."
  others:
    with: warmth
    why: "Other people's opinions of a degree are drowning out your own."
    for: "You have real affection for certain subjects, the ones that you read about when nobody is setting the reading."
    against: "Some think that a degree is the obvious next thing, and some think it a waste. Neither camp will be sitting up with you over an essay at midnight."
    close: "Only a liking for the subject will keep you company at that hour. Get hold of one book from the reading list, tell nobody, and see whether you finish it."
  ideal:
    with: openness
    why: "The university in your mind comes mostly from the prospectus."
    for: "You have an enquiring mind, and would enjoy finding out what the course is really like."
    against: "In the picture there are lawns, brilliant conversations and a career waiting at the end. The compulsory modules and long hours of working alone could come as a shock in the first winter."
    close: "So make your enquiries of someone who has been through that winter. Ask a current student what an ordinary week contains, and what they wish they had known."
  doubt:
    with: clarity
    why: "You are not yet sure what the degree would be for."
    for: "You are honest enough to tell a wish to study from a wish for somebody to hand you a timetable."
    against: "When the future is uncertain, enrolling feels like an answer. But if the doubt goes in with you, it is likely to be waiting at graduation."
    close: "Put the honest question now, while it is free. Write down what you hope to be doing the year after the degree, and find out whether the people doing it needed one."
  strain:
    with: steadiness
    why: "A degree would claim a large part of your energy every week."
    for: "You can keep up a regular effort, and that finishes more degrees than brilliance does."
    against: "The load is easy to underestimate, since the timetable shows only the teaching. The reading has to come from somewhere, and if you begin tired it will come out of your sleep."
    close: "So find out whether your week has room for a regular effort. Study something for six hours a week over the next fortnight, and notice what gives way."
  haste:
    with: support
    why: "Application dates are hurrying you into a choice of degree that deserves more thought."
    for: "There are people who would gladly advise you, from former teachers to admissions staff."
    against: "In a rush, you would pick the course that you happen to have heard of. A few hours saved now could mean a long time spent on nearly the right subject."
    close: "One well-informed person can widen the choice faster than you can alone. Check the real closing date, and ask someone who knows the field which two other courses you should see."
