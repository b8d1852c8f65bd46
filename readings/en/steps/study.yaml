# Whether to go to university or take a further degree. The asker's age, subject and means are not known.
doing: "studying for a degree"
"yes": "The cards lean towards your studying for the degree."
almost: "The degree could be right for you, once you have looked into it properly."
not-yet: "Take a little longer before you commit yourself to a degree."
"no": "The cards lean against this degree as now planned, though the choice is yours."
advice: "Ask two recent graduates what it cost them and where it led."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [doubt, delay]
      "yes": "The cards favour doing the course, if it leads to work that you really want."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for studying with a purpose. It is much easier to sit through a dull module when you know what it is the ticket to."
      against: "Against you was {{ card.nom }}, the thought of all that time and slog. But it {{ deed }}. The years will go by in any case, and this way you would be qualified at the end of them."
      close: "The training is worth the effort if you like the job on the far side of it. Talk to somebody who qualified recently, and check the fees and funding before you apply."
  failed:
    - helps: [openness, clarity]
      hinders: [means, ideal]
      almost: "Do the course, but first find out how you would pay your way through it."
      not-yet: "Wait to enrol until you have seen more of the work that the course leads to."
      "no": "The cards would not sign up for this course on what you know so far."
      for: "{{ card.nom }}, which {{ deed }}, is your readiness to learn something properly. That will be useful on this route or any other."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the full price, in fees, earnings and free evenings. The prospectus shows people laughing on a lawn, and says less about where they were working a year later."
      close: "Make sure that you want the job before you give years to the qualification. Arrange a day watching someone do it, and ask whether they would take the same way in again."
details:
  deferred:
    signs: ["deferred, deferral, gap year & still go"]
    note: "Getting fond of your year away shows that you can settle somewhere new, and that would happen again."
    counsel: "Reread the course as if for the first time, and ask the university how long your place can be held."
    avoid: [failed.haste, failed.others, out.support]
  no-friends:
    signs: ["none of my friends, friends did not get, not know anyone, without my friends"]
    note: "Nearly everyone arrives knowing nobody, and old friendships stand the distance better than you would think."
    counsel: "Find the group for new students on your course, and put a first visit to your old friends in the diary."
    avoid: [failed.means, failed.strain, failed.haste, out.support]
  same-as-partner:
    signs: ["same uni|university|college as my boyfriend|girlfriend|partner|friend, follow~ my boyfriend|girlfriend"]
    "yes": "The cards lean towards that university, so long as it suits you in its own right."
    almost: "That university could be right, once you have judged it for yourself alone."
    not-yet: "Take a little longer before you settle on the same university."
    "no": "The cards lean against choosing a university for someone else's sake."
    note: "The fair test is whether you would still want that course and that town if you were going alone."
    counsel: "Rank your choices as though nobody else were applying, and if it still comes first, live in different halls."
    avoid: [failed.means, failed.strain, out.support, out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Studying near {{ person.obj }} looks a fine choice, as long as the university suits you in its own right."
          for: "In favour is {{ card.nom }}, which {{ deed }}. Having someone you love close by is a real advantage, and people pick universities for far flimsier reasons, such as sunshine on the open day."
          against: "Against it was {{ card.nom }}, the fear of merely tagging along. But it {{ deed }}. A university is a big place, with room for the two of you to have quite separate Tuesdays."
          close: "You can be near {{ person.obj }} and still make these years your own. Read through the course to check that you would want it anyway, and plan on your own room and a club that you join alone."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, ideal]
          almost: "Choose the same place as {{ person.nom }} only if you would be glad to study there alone."
          not-yet: "Wait to follow {{ person.obj }} until you have given your other universities a fair look."
          "no": "Do not choose a university only because {{ person.nom }} will be there."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a bond that you want to look after, and there is nothing silly about weighing it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of living in someone else's first choice. You would be the one sitting in those lectures for years, and it is hard on any relationship to be the reason for a course you dislike."
          close: "Picking the right place for yourself is no disloyalty to {{ person.obj }}. Rank your options as if you were going alone, and then look up the trains between your favourite and theirs."
  first-in-family:
    signs: ["nobody|one in my family, first in my family"]
    note: "Being the first means that nobody at home can tell you how it works, and many universities have help for exactly that."
    counsel: "Ask the university what it offers students who are first in their family, and to put you in touch with one."
  mature:
    signs:
      - "at <number>, i am <number>, go back, mature student, retirement, too old, my age, never had the chance"
      - "in my thirties|forties|fifties|sixties|30s|40s|50s|60s, too late to study, too late for uni|university|college, going back to school|uni|college|university, back to school|uni|college|university, return to study|education|school, adult learner, i am retired, kids have left|grown"
    note: "Older students tend to do well, because they know why they came, and the years will pass whether you study or not."
    unless: ["at 1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25, i am 1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25"]
    counsel: "Ask to speak to someone who took the course as a mature student, and find out what they had to give up."
    avoid: [failed.haste]
    failed:
      means:
        with: clarity
        why: "Your age is no obstacle, but the cost may be."
        for: "You know what your life costs to run, as few school-leavers do."
        against: "Money is harder to find when there are already bills in your name. The wages that you would give up may come to more than the fees."
        close: "Put that knowledge into a budget for the whole course. Price the part-time route too, and ask what grants there are for returning students."
      strain:
        with: support
        why: "The studying would have to fit into a life that is already full."
        for: "There are people who would be proud of you, and some would take on a job or two to prove it."
        against: "Tiredness is what stops older students, far more often than the work being too hard. Essays get written after everything else is done."
        close: "Line up that help before you enrol. Try one short module first, and see which evenings it really takes."
      doubt:
        with: steadiness
        why: "Coming to it later, it is natural to wonder whether you still can."
        for: "You have years of practice at turning up and finishing things, which is most of a degree."
        against: "Doubt says that you will be the oldest in the room and have forgotten how to learn. It can keep you rereading the prospectus for years."
        close: "Give that reliability something to prove itself on. Take a free introductory course in the subject, and decide when you have finished it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "You are not too old for a degree, and the cards favour your going back to study."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing why you would be there. After some years of real life, a deadline holds few terrors, and tutors love a student who has done the reading."
          against: "Against you was {{ card.nom }}, the thought of how old you will be when you finish. It {{ deed }}, and rightly. You will be that age anyway, with the degree or without it."
          close: "Your age is more of a help to studying than a hindrance. Ring the admissions office and ask about funding and part-time routes, and whether you could talk to one of their mature students."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          almost: "Go back to study, once you have worked out the money and the hours."
          not-yet: "Try one short course before you commit to a degree, though your age is no obstacle."
          "no": "A degree may be too much to fit in as now planned, but you are not too old for it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This is your own idea, and that makes a far better student than being eighteen does."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the life you already have. The bills and the people who rely on you will carry on through term time, and essays get written with what is left."
          close: "Wanting the degree will carry you only if there is room in the week for it. Keep ten hours free for reading in each of the next two weeks, and see what has to give."
  abroad:
    signs: ["abroad, overseas, erasmus"]
    "yes": "The cards lean towards your studying abroad."
    almost: "Studying abroad could be right for you, once you have looked into it properly."
    not-yet: "Take a little longer before you commit yourself to studying abroad."
    "no": "The cards lean against studying abroad as now planned, though the choice is yours."
    note: "You would be learning a country as well as a subject, which is both the cost and the point."
    counsel: "Add visas, flights and rent to the fees, and check that the degree would be recognised where you mean to work."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "Studying abroad looks like a good move for you, if the costs add up."
          for: "For going is {{ card.nom }}, which {{ deed }}. You would be learning a country as well as a subject. Once you have opened a bank account and made friends in a strange place, little at home seems difficult again."
          against: "Against it was {{ card.nom }}, the worry of being far from everyone you know. But it {{ deed }}. Homesickness is usually worst in the first weeks, when you are surrounded by other newcomers who badly want a friend."
          close: "Your curiosity should outlast the nerves, so give the idea some real figures. Add up fees, rent, visa and fares, look for grants, and write to a student who is there now."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          almost: "Study abroad once you have the full cost and know that the course will count where you need it."
          not-yet: "Wait to commit to studying abroad until the funding and the paperwork are clearer."
          "no": "Studying abroad as you have planned it may cost more than it gives back."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have the appetite for somewhere new, and there is more than one country or year in which to use it."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the part that the prospectus leaves out. Rent, insurance and limits on working can change the sums completely, and a wonderful city is less so when you cannot afford to go out in it."
          close: "Make sure that you could live there as well as study there. Ask a current student from your country what a month really costs, and compare that with a shorter or cheaper programme."
  phd:
    signs: ["phd, doctorate"]
    "yes": "The cards lean towards your doing the PhD."
    almost: "A PhD could be right for you, once you have looked into it properly."
    not-yet: "Take a little longer before you commit yourself to a PhD."
    "no": "The cards lean against the PhD as now planned, though the choice is yours."
    note: "The supervisor and the funding will shape those years even more than the subject does."
    counsel: "Talk privately to two of the supervisor's present students, and get any PhD funding in writing before you accept."
    avoid: [failed.others, failed.ideal]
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
      a PhD: "phd, doctorate"
      a PGCE: "pgce"
      a law conversion: "law conversion, gdl, pgdl"
      a degree apprenticeship: "degree apprenticeship"
      a foundation year: "foundation year|degree"
      an Open University degree: "open university, ou degree"
      an online degree: "online degree"
      a second degree: "second degree"
      community college: "community college"
      trade school: "trade school"
      art school: "art school"
      drama school: "drama school"
      film school: "film school"
      music college: "music college|school, conservatoire"
      culinary school: "culinary school"
      vet school: "vet|veterinary school"
      dental school: "dental school"
      pharmacy school: "pharmacy school"
      business school: "business school"
      seminary: "seminary"
      a psychology degree: "psychology"
      an engineering degree: "engineering"
      a computer science degree: "computer science"
      a history degree: "history degree, study history"
      an English degree: "english degree, study english"
      a philosophy degree: "philosophy"
      an accounting degree: "accounting, accountancy"
      a social work degree: "social work"
      a midwifery degree: "midwifery"
      an architecture degree: "architecture"
      a teaching degree: "teaching degree"
      an MFA: "mfa"
      a postgraduate diploma: "postgrad* diploma, pgdip"
    "yes": "The cards lean towards {{ it }} for you."
    almost: "{{ it | capitalize }} could be right for you, once you have looked into it properly."
    not-yet: "Take a little longer before you commit yourself to {{ it }}."
    "no": "The cards lean against {{ it }} as now planned, though the choice is yours."
    counsel: "Find two people who finished {{ it }} a few years ago, and ask what it changed for them."
    failed:
      doubt:
        with: clarity
        why: "Further study is worth most when you know which door it opens."
        for: "You have studied enough to know whether it is the subject that you want, or only more time."
        against: "Uncertainty about what comes next makes {{ it }} look like a safe place to wait. The same question will be there at the end, with less money to meet it."
        close: "Put that honest question first. Find three jobs that you would want afterwards, and see whether they ask for it."
      means:
        with: support
        why: "The further you go in study, the more the funding decides."
        for: "Tutors who know your work can point you to scholarships that are barely advertised."
        against: "The cost of {{ it }} is the fees plus whatever you would have earned meanwhile. Not every field pays that back."
        close: "Ask one of those tutors before you commit. Find out what funding exists, and what last year's students are doing now."
      strain:
        with: warmth
        why: "The work gets more intense at this level, and more solitary."
        for: "There is a part of the subject that you really care about, and that is what gets people through."
        against: "Tiredness from study or work does not vanish on enrolment day. Starting {{ it }} already worn out can sour a thing that you loved."
        close: "Test the affection after a proper rest. Read one recent paper in the field for pleasure, and ask whether the place would keep for a year."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "The cards are in favour of {{ it }}, if it leads somewhere you want to go."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for real interest in the subject. That is what gets a person to the library in February, long after the prestige has worn off."
          against: "Against it was {{ card.nom }}, the fear of spending all that time for nothing. It {{ deed }}, so the doubt should shrink as you learn more. People who question a course beforehand tend to choose it better."
          close: "If the subject itself draws you, {{ it }} is likely to repay the time. Talk to someone who finished two years ago about where it took them, and set that beside the full cost."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Go for {{ it }}, once you can say what it would let you do that you cannot do now."
          not-yet: "Do not commit to {{ it }} until you are clearer about what comes after."
          "no": "As now planned, {{ it }} may cost you more than it gives back."
          for: "{{ card.nom }}, which {{ deed }}, is your appetite for learning more. It will be useful whichever way you go, and courses start every year."
          against: "{{ card.nom }}, which {{ deed }}, warns that more study is a very respectable way of not deciding. It pleases the relatives, and the same question is waiting at the end, with a bill."
          close: "Your wish to learn deserves a destination before you spend it on {{ it }}. Find three adverts for the job that you would want afterwards, and see whether they ask for the qualification."
  school-leaver:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "University looks like a good move for you, even without a career picked out."
          for: "For going is {{ card.nom }}, which {{ deed }}. It shows a mind with room to grow. A few years of a subject you like, among new people, is how many students discover work they had never heard of at school."
          against: "Against it was {{ card.nom }}, the worry of spending all that time and money without a plan. But it {{ deed }}. The classmates who sound so certain will change their minds about as often as you do."
          close: "Liking a subject is reason enough to apply, and applying does not oblige you to go. Book an open day, ask a student what an ordinary week is like, and look up what you would really repay."
      failed:
        - helps: [openness, clarity]
          hinders: [others, means]
          almost: "University could suit you well, once you have compared it properly with an apprenticeship or a job."
          not-yet: "Wait to commit to university until you have found a course you want for its own sake."
          "no": "Do not go to university just because it is what people do after school."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have more than one route open, and you are asking which suits you. Plenty of people only get round to that in their second year."
          against: "Against it is {{ card.nom }}, which {{ deed }}: other people's expectations. School makes university look like simply the next classroom, but the years and the cost will be yours, and both feel heavy on a course you drifted into."
          close: "You have time to choose this for yourself, because universities take new students every year. Put one degree and one apprenticeship side by side, with the costs, and see which you keep reading about."
  cheaper-route:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, others]
          "yes": "Take the cheaper way of studying. It looks able to get you to the same place with less to pay off."
          for: "For you is {{ card.nom }}, which {{ deed }}: the freedom that comes afterwards. Someone who finishes owing less can take the interesting first job, or move, or simply sleep."
          against: "Against you was {{ card.nom }}, the feeling that cheaper must mean second best. But it {{ deed }}, and that should matter less each year. People ask where you are studying constantly until you finish, and then hardly ever again."
          close: "As long as the qualification counts the same, the saving is yours to keep. Check in writing that it is recognised where you want to go next, and join something early so that you get the friends as well."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Take the cheaper route once you have checked that it leads to the qualification you want."
          not-yet: "Wait until you have the full cost of both routes, aid included, before choosing the cheaper one."
          "no": "Do not pick where to study on the advertised price alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about the cost before you sign, which plenty of graduates wish they had done."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the cheap route can have extras. Travel adds up, credits do not always carry over, and one repeated year can swallow the saving. Meanwhile the dearer place may have grants that it does not shout about."
          close: "Compare what it costs to finish, and you will see which is really the cheaper way to study. Ask both places what you would actually pay, and how many students like you complete on time."
  putting-off-work:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          "yes": "More study looks like a sound move, and need not be hiding if you know what it is for."
          for: "For the degree is {{ card.nom }}, which {{ deed }}. It suggests a real appetite for learning more. Wanting a break from the job hunt does not cancel that, and few good decisions have only one motive."
          against: "Against it was {{ card.nom }}, the suspicion that you are just putting off real life. But it {{ deed }}. People who are only hiding seldom cross-examine themselves like this, and there are far more comfortable places to hide than a dissertation."
          close: "Give the extra study a purpose, and it stops being a delay. Write one sentence on what it would let you do afterwards, then check the cost and where last year's graduates went."
      failed:
        - helps: [clarity, openness]
          hinders: [delay, doubt]
          almost: "Do the further degree only once you can say what it would lead to."
          not-yet: "Wait a year before more study, and see whether you still want it once you have tried working."
          "no": "Do not sign up for another degree just to put off the job question."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are honest about your motives, and it is understandable to want to stay with something you know how to do."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is a decision that would only be postponed. A course gives you a fine answer to “What are you doing now?”, but the same question is waiting at the end, along with the bill."
          close: "Find out whether it is the subject you want or the breathing space. Imagine being offered a decent job tomorrow. If you would drop the degree at once, take your CV to a careers adviser first."
out:
  openness:
    with: doubt
    why: "You have an appetite for learning, which is the main thing a student needs."
    for: "You are curious, and one answer tends to lead you to another question. Tutors would far rather teach that than mere cleverness."
    against: "Any doubt about whether you would belong there should fade. Nearly every new student has felt the same."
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
    why: "Much depends on what the studying would be for."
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
