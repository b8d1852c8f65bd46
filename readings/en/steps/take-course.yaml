# Whether to take a course. The subject, the price, the length and whether it is for work or pleasure are not known.
doing: "taking the course"
"yes": "The cards are in favour of your taking the course."
almost: "The course looks worth taking, once you have checked what it delivers."
not-yet: "Wait a little before you sign up for the course."
"no": "As things stand, the cards advise against this particular course."
advice: "Try a sample lesson, and count the hours that it really needs."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, strain]
      "yes": "Take the course, if you can spare the time and any fees."
      for: "For you is {{ card.nom }}, which {{ deed }}: you want to learn this. A teacher and a fixed time each week will get you further than good intentions at home, and what you learn stays yours."
      against: "Against you was {{ card.nom }}, the worry that you will not keep up. It {{ deed }}, so that should pass once you start. Everybody else is there because they cannot do it yet."
      close: "You do not need to be good at it before you begin. Ask for the timetable and put the hours in your diary to see how they fit. Check the last date for withdrawing, so that you know you can."
  failed:
    - helps: [clarity, openness]
      hinders: [strain, means]
      almost: "Take the course, but only once you have found the hours for it."
      not-yet: "Wait for a later start date, when you can give the course proper attention."
      "no": "Do not take on this course on top of everything else just now."
      for: "{{ card.nom }}, which {{ deed }}, stands for your appetite for learning. It will still be there next term, and most courses come round again."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: a course takes more than the hours in the brochure. There is travel, practice and the tiredness afterwards, and all of that has to come out of your week."
      close: "You will get more from a course when you are not worn out. Ask a past student how much time it really took. Then name what you would give up to make room, and be honest if the answer is sleep."
    - helps: [clarity, support]
      hinders: [ideal, means]
      almost: "The course may be worth taking, but check first that it gives you what you want."
      not-yet: "Hold off enrolling until you have talked to someone who has done the course."
      "no": "Do not sign up for this course on the strength of its description alone."
      for: "For you is {{ card.nom }}, which {{ deed }}: you have a reason for wanting to study. Whether it is for work or for pleasure, you can check a course against it."
      against: "{{ card.nom }}, which {{ deed }}, warns that every course sounds good in its own words. The description will not tell you how well it is taught, or what people could really do at the end."
      close: "It is worth a few questions to be sure that this is the right course for you. Ask a former student what they got out of it and whether they would do it again. Try a sample lesson if there is one."
details:
  coaching:
    signs: ["coaching programme|program, mastermind, guru"]
    note: "Be wary of any costly programme that promises an income, and never borrow for one on the strength of a sales call."
    counsel: "Ask for the refund terms in writing, find a past client whom the seller did not choose, and pay nothing during a call."
    avoid: [failed.strain, out.openness, out.steadiness]
  work-pays:
    signs: ["work will pay, work is paying, employer will pay, company will pay"]
    note: "If work is paying, check whether you would have to pay it back on leaving."
    whole:
      out:
        - helps: [support, openness]
          hinders: [means, doubt]
          "yes": "Take the course that work is offering, because the training will stay yours wherever you go."
          for: "For you is {{ card.nom }}, which {{ deed }}: an employer willing to spend money on you. Firms do not generally train people they think little of, and you would hesitate much longer if the whole bill were yours."
          against: "Against you was {{ card.nom }}, the worry about strings attached and free time lost. But it {{ deed }}, so the terms should prove easier to live with than you fear."
          close: "This is a good offer, and a couple of questions will make it better. Ask whether any study can be done in working hours and whether you would owe anything on leaving, then get the answers by email."
      failed:
        - helps: [support, clarity]
          hinders: [means, others]
          almost: "Take the course through work, once you know whether you would have to pay it back on leaving."
          not-yet: "Don't accept work's offer of a course until you have seen the hours and the conditions in writing."
          "no": "Even with work paying, this course may cost you more time than it is worth."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your employer thinks you are worth training, and that compliment stands whatever you answer."
          against: "The catch is {{ card.nom }}, which {{ deed }}: your share of the price. Work covers fees, but the study tends to come out of your own evenings, and a repayment clause can keep you at a desk long after you have tired of it."
          close: "Judge the course by whether you would want it if nobody were offering. Look for it in adverts for jobs you would like next, and ask your manager about study leave and any tie-in."
  unfinished:
    signs: ["never finished, gave up the last"]
    note: "Most online courses go unfinished, so that says more about the format than about you."
  bootcamp:
    signs: ["bootcamp, boot camp"]
    "yes": "The cards are in favour of the bootcamp."
    almost: "The bootcamp looks worth doing, once you have checked what it delivers."
    not-yet: "Wait a little before you sign up for the bootcamp."
    "no": "As things stand, the cards advise against this particular bootcamp."
    note: "Ask how many of last year's students are working in the field now, and how that was counted."
    counsel: "Work through a free beginners' course for two weeks, and speak to a recent graduate of the bootcamp before you pay."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, means]
          "yes": "The bootcamp looks worth doing, if you can afford it and its graduates are really getting hired."
          for: "For the bootcamp is {{ card.nom }}, which {{ deed }}. It offers deadlines, classmates and someone to ask when you are stuck. The material can be found free, but few people get through it alone."
          against: "Against it was {{ card.nom }}, the fear of paying all that and not keeping up. But it {{ deed }}. Everyone is lost in the third week, and being calmly lost is a large part of the job."
          close: "You would be paying for the structure and support, so check that they are good. Do the free introductory work first, and ask two recent graduates, found by yourself, how long their job search took."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Sign up for the bootcamp only after talking to recent graduates about the jobs they got."
          not-yet: "Try a month of free lessons before you pay for the bootcamp."
          "no": "Do not pay for this bootcamp on the promise of a job at the end."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready to work hard at a new skill, and that will serve you by any route."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It is the story in the adverts, where a few months lead straight to a new career. Junior jobs are crowded, and a hiring figure can be improved a great deal by choosing whom to count."
          close: "Test both the subject and the sales pitch before you spend anything. Build one small project from free material, and ask the bootcamp how many of last year's starters now work in the field."
  what:
    names:
      the bookkeeping course: "bookkeeping"
      the lash course: "lash"
      the floristry course: "floristry"
      the computer class: "computer"
      the TEFL course: "tefl"
      the evening class: "evening|night class*"
      the diploma: "diploma"
      the certificate: "cert, certificate, certification"
      the workshop: "workshop"
      the training: "training"
      the CELTA: "celta"
      the HGV course: "hgv"
      the CDL course: "cdl"
      the Spanish course: "spanish"
      the French course: "french"
      the German course: "german"
      the Italian course: "italian"
      the Japanese course: "japanese"
      the English course: "english course|class|classes|lessons"
      the sign language course: "sign language, bsl, asl"
      the CFA course: "cfa"
      the accounting course: "accounting, aat"
      the pottery class: "pottery, ceramics"
      the blacksmithing course: "blacksmith*"
      the welding course: "welding"
      the woodwork course: "woodwork*, carpentry"
      the plumbing course: "plumbing"
      the electrician course: "electrician, electrical course"
      the plastering course: "plastering"
      the upholstery course: "upholstery"
      the dog grooming course: "dog groom*"
      the lifeguard course: "lifeguard*"
      the first aid course: "first aid"
      the access course: "access course"
      the coding bootcamp: "coding bootcamp|course, coding boot camp"
      the data course: "data analytics|science|analyst"
      the UX course: "ux"
      the marketing course: "marketing"
      the project management course: "project management, pmp, prince2"
      the real estate course: "real estate"
      the photography course: "photography"
      the writing course: "writing course|class"
      the art class: "art|painting|drawing class|classes|course"
      the acting class: "acting"
      the improv class: "improv"
      the dance class: "dance|salsa class|classes"
      the cookery course: "cookery, cooking class|classes|course"
      the baking course: "baking, patisserie, cake decorating"
      the barista course: "barista"
      the wine course: "wine course, wset, sommelier"
      the sewing course: "sewing, dressmaking"
      the nail course: "nail course|tech"
      the makeup course: "makeup"
      the barbering course: "barber*"
      the massage course: "massage"
      the yoga teacher training: "yoga teacher"
      the personal training course: "personal training|trainer"
      the counselling course: "counselling|counseling course|diploma|skills"
      the forklift course: "forklift"
      the beekeeping course: "beekeeping"
      the sailing course: "sailing"
      the diving course: "scuba, padi"
      the self-defence class: "self defence|defense"
      the public speaking course: "public speaking"
      AP Physics: "ap physics"
      AP Chemistry: "ap chem*"
      AP Biology: "ap bio*"
      AP Calculus: "ap calc*"
      summer classes: "summer classes|school"
      the taster day: "taster"
    "yes": "The cards are in favour of {{ it }}."
    almost: "{{ it | capitalize }} looks worthwhile, once you have checked what it delivers."
    not-yet: "Wait a little before you sign up for {{ it }}."
    "no": "As things stand, the cards advise against {{ it }}."
    counsel: "Ask someone who has finished {{ it }} what it led to, and how many hours a week it really took."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, delay]
          "yes": "Sign up for {{ it }}. The cards think that you will be glad you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of being able to do something that you could not do before. A set time and a syllabus will get you further than meaning to teach yourself."
          against: "Against you was {{ card.nom }}, the wait for a less busy month. But it {{ deed }}. That month has been expected for some time."
          close: "You are more likely to regret putting {{ it }} off than doing it. Check that the fee is one you can spare and the dates are free, and put them in your diary in ink."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "Do {{ it }}, but first ask a former student what they gained."
          not-yet: "Wait to book {{ it }} until you have tried a free taste of the subject."
          "no": "The cards would not pay for {{ it }} until you know what you want to learn."
          for: "{{ card.nom }}, which {{ deed }}, is your itch to learn something. That is worth following, by this route or a cheaper one."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that signing up feels very like achieving something. The glow lasts until the first evening when you are tired and it is raining."
          close: "Make sure that you enjoy the subject before you commit to {{ it }}. Give an hour to a library book or a beginner's video, and see whether you go back to it unprompted."
  for-fun:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, means]
          "yes": "Book the class, for no better reason than that you would enjoy it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of being a beginner. For a few hours your hands are busy, your phone is out of reach and nothing whatever depends on the result."
          against: "Against you was {{ card.nom }}, the fear of walking in and being the worst there. But it {{ deed }}. Everyone will be frowning at their own effort, and people talk very easily when they have something to look at."
          close: "You do not need to be any good at it to have a good time. Reserve a place while you still fancy it, and plan to come home proud of something lopsided."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, means]
          almost: "Book the class, once you have checked the full price and that the day is really free."
          not-yet: "Wait for a date when the class would feel like a treat and not another errand."
          "no": "Do not book this particular class on impulse, though the wish behind it is a good one."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to try something purely for the fun of it, and adults do not do that nearly enough."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that booking is the easy part. The person who signs up on the sofa is full of energy, while the one who has to go must find the place, the time and the money for materials."
          close: "Your curiosity deserves a class that you will actually get to. Ask what the fee includes, whether it suits complete beginners, and whether you can move your booking if you need to."
  ticket:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "The certificate looks worth getting, if it is one that employers in your line really ask for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for proof that travels. You may be perfectly capable already, but a certificate says so to people who have never met you and have sixty applications to get through."
          against: "Against you was {{ card.nom }}, the thought of the fee and of being tested again. But it {{ deed }}. The training has an end, and the qualification goes on being useful after it."
          close: "A spell of study is a fair price for a wider choice of work. Check that the provider is properly recognised, and ask whether an employer or a scheme would pay before you do."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "Go for the certificate, once you have checked that it leads to work you want."
          not-yet: "Wait to book the training until you have asked whether someone else would pay for it."
          "no": "Do not pay for this certificate just in the hope that it will come in useful."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are ready to put in some work to improve your prospects, and that effort deserves a proper return."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the training company's version of events. They sell the certificate and not the job, and seldom mention the renewal fees, or that employers may want experience as well."
          close: "Make sure that this is the piece of paper that opens the door before you spend on it. Read ten local vacancies, count how many require it, and ask someone who has it what difference it made."
  extra-classes:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, doubt]
          "yes": "Take on the tougher schedule. It looks like a stretch that you can manage."
          for: "For you is {{ card.nom }}, which {{ deed }}: your appetite for getting on. A class that you picked yourself is easier to sit down to, and the credit is yours long after the homework is forgotten."
          against: "Against you was {{ card.nom }}, the fear of being buried in work. It {{ deed }}, and the load should be lighter than it looks. You are imagining the whole course at once, and it will only arrive a week at a time."
          close: "The extra work should pay off if it has its own hours and they do not come out of your sleep. Block them out on your timetable, and check the last date for dropping a class without penalty."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, haste]
          almost: "Take on the heavier class load once you have decided what you will give up to make room."
          not-yet: "Wait before signing up for a heavier class load, until you know how many hours it really takes."
          "no": "Do not pile more coursework on top of everything else as your schedule stands."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to get ahead and you are willing to work for it, and that will be just as true next term."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hours that a timetable does not show. Signing up takes one click on a day when you feel capable of anything. The deadlines then arrive together, in a week when you have a cold."
          close: "A load you can carry well will get you further than one that drags down all your grades. Ask someone who has done it how many hours it took each week, and try to find those hours in yours."
  retrain:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "The training looks worth doing, and the new career looks worth the effort of getting there."
          for: "For you is {{ card.nom }}, which {{ deed }}: you would be studying for a reason. People who retrain know what the qualification is for, and that gets them through the dull modules."
          against: "Against you was {{ card.nom }}, the time and money it will take before you earn anything. It {{ deed }}, and that should look more manageable once it is on paper. The months will go by whether or not you are qualified at the end of them."
          close: "If you can cover the lean stretch, the course should repay you for far longer than it lasts. Draw up a budget for the whole of it, and check that employers recognise the qualification before you pay."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Do the training, but first talk to someone who took it and now does the job."
          not-yet: "Wait before committing to the course, until you have seen the new career from the inside."
          "no": "Do not sign up to retrain on the strength of the brochure alone."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to be a beginner again for the sake of better work, and that wish deserves to be taken seriously."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: so far you may know the course better than the career. Those who sell training are eloquent about the day you qualify, and quieter about how long it then takes to make a living."
          close: "A change this big deserves a cheap trial before an expensive one. Shadow someone in the job for a day, and ask the provider how many of last year's students are now being paid to do it."
  evenings:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, doubt]
          "yes": "Do the evening course. It looks likely to give you back more energy than it takes."
          for: "For you is {{ card.nom }}, which {{ deed }}: a few hours that are about you. After a day of doing what other people need, learning something can be oddly refreshing."
          against: "Against you was {{ card.nom }}, the fear of being too tired. But it {{ deed }}, and the hard part should be only getting started. Everyone in an evening class nearly did not come, and most go home more awake than they arrived."
          close: "Make class nights easy, and you should have enough left to enjoy them. Settle supper and any cover at home in advance, drop one other chore for the term, and do not sit down beforehand."
      failed:
        - helps: [openness, support]
          hinders: [strain, means]
          almost: "Do the evening course, once you have arranged what will come off your plate to make room."
          not-yet: "Wait for a later intake of the evening course, when your weeks have more slack in them."
          "no": "Do not add an evening course on top of everything else with nothing taken away."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You still want to learn at the end of a full day, and a wish that survives that will keep."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your evenings are not really empty. They are when the washing gets done and you recover. A course takes those, and then sends homework after whatever is left."
          close: "Find the hours before you pay for the classes. For two weeks, spend the same evenings studying at the library, and see what goes undone and who could help with it."
  too-old:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "Do the course. You are not too old for it, even if you turn out to be the oldest there."
          for: "For you is {{ card.nom }}, which {{ deed }}: your experience. Older students listen, do the work and ask the question that everyone else was too embarrassed to, which is why tutors are so fond of them."
          against: "Against you was {{ card.nom }}, the thought of walking in and being looked at. But it {{ deed }}, and that should be over by the first break. Once everybody is baffled by the same thing, you are all the same age."
          close: "Wanting to learn it is the qualification that counts, and you have that. Put your name down, and arrive early on the first day so that the others walk in to find you."
      failed:
        - helps: [openness, steadiness]
          hinders: [doubt, strain]
          almost: "Do the course, but have a word with the tutor first to settle your mind about age."
          not-yet: "Try a taster session before you enrol. Your age is no obstacle, but the class should suit you."
          "no": "This particular course may not be the right fit, though that is not because you are too old."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are still curious, and you have learnt enough things in your life to know how you learn best."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you are ready to blame your age for anything. If the class goes too fast or is badly taught, a twenty-year-old will blame the class. You might decide that it was you, and not try another."
          close: "Find a course whose pace suits you, and your age will hardly come up. Ask the tutor who usually attends, what they assume you know, and whether you can sit in once."
  language:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, delay]
          "yes": "Take the language course, since even a little of a language is useful straight away."
          for: "For the course is {{ card.nom }}, which {{ deed }}. It gives you what studying alone cannot, which is a fixed time and someone who expects you to speak. The first time a stranger understands you is absurdly satisfying."
          against: "Against it was {{ card.nom }}, the fear of being slow and sounding foolish. But it {{ deed }}. Everyone in a language class sounds about four years old, which is why they become friends so quickly."
          close: "You do not have to become fluent for the lessons to be worth it. Ask to sit in on a class, and pick one conversation that you would like to manage by the end."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Take the language course once you have found time to practise between the lessons."
          not-yet: "Try the language on your own for a few weeks before you sign up for the course."
          "no": "The language course is unlikely to be worth it if the lessons are all the time you can give."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a reason to want this language, and that matters more than having a gift for it."
          against: "The snag is {{ card.nom }}, which {{ deed }}: the hours it needs outside the classroom. Words learnt on Tuesday have mostly left by Sunday unless they are used, and enrolling feels so much like progress that it is easy to stop there."
          close: "See whether the language fits into your days before you commit to a course. Give it ten minutes daily for a fortnight, aloud, and if you keep that up, ask for a trial lesson."
out:
  openness:
    with: doubt
    why: "The subject has caught your interest, and that makes learning much easier."
    for: "You are ready for something new, and willing to be the one who asks the obvious question. The rest of a class is always grateful for that person."
    against: "The doubt about whether you would keep up is easing. Courses are made for people who do not know the subject yet."
    close: "So a beginner's questions are all that you need to bring. Ask whether you can try the first session before you commit to the rest."
  steadiness:
    with: delay
    why: "You would get full value from it, because you finish things."
    for: "You keep turning up. By the middle weeks, when the class has thinned, that earns you the teacher's attention and most of the progress."
    against: "The temptation to leave it until later is losing its hold. Next term will be about as busy as this one."
    close: "Once the dates are fixed, your persistence will do the rest. Copy them all into your diary, and enquire about a place if they fit."
  support:
    with: ideal
    why: "The best part would be having people to learn with."
    for: "You do well with support, and a teacher can correct in a minute what you might puzzle over for a month."
    against: "The idea that you ought to be able to master it all by yourself is fading. It was a high standard, and a slow way to learn."
    close: "Since the help is the main attraction, check that you would get enough of it. Ask how many are in the group, and who would look at your work."
failed:
  haste:
    with: clarity
    why: "The risk is enrolling in a hurry, before you know what you would get."
    for: "You have good judgement about what is worth your time, whenever you are left in peace to use it."
    against: "Talk of closing dates and last few places is meant to rush you. It would be easy to book without even reading the syllabus."
    close: "So take an evening to judge it calmly. Read the list of lessons, and count how many would teach you something new."
  ideal:
    with: openness
    why: "It is easy to expect too much from one set of lessons."
    for: "You enjoy finding things out, and that pleasure starts with the first lesson."
    against: "You may picture yourself at the end, skilled and in demand. Most courses give only a beginning, and if you were counting on more you could lose heart halfway."
    close: "See whether the pleasure of learning would be reward enough by itself. Try a sample lesson or a library book on the subject, and notice whether you want the next part."
  strain:
    with: steadiness
    why: "The lessons would need hours that you are already using."
    for: "You are good at keeping a regular appointment, once it has a proper place in your week."
    against: "Tiredness is the danger, since study tends to come at the end of the day. Miss one session and there are two to catch up, and soon you are feeling guilty."
    close: "So make sure of a regular time before you pay. Keep the hours clear for two weeks, and see whether they stay that way."
  means:
    with: clarity
    why: "It is not yet clear that you would get your money's worth."
    for: "You are clear about what you want to be able to do, which makes it easy to compare courses."
    against: "The cost seldom stops at the fee. There may be materials, travel or a second level to buy, and the same knowledge may be going cheaper somewhere less well advertised."
    close: "Since you know what you want to learn, you can shop around for it. Find two other ways to learn the same thing, and read this one's refund terms."
  others:
    with: support
    why: "Most of the praise for any course comes from the people who run it."
    for: "You have friends and acquaintances with nothing to sell, and one of them may know a former student or the field itself."
    against: "Other people's enthusiasm can mislead. The organisers chose the glowing reviews, and did not ask those who gave up."
    close: "So ask your friends to help you find an honest opinion. If they know a former student, ask what that person can do now that they could not do before."
  doubt:
    with: warmth
    why: "It may be confidence that you need, as much as teaching."
    for: "You care about the subject, and people who care have usually taught themselves more than they realise."
    against: "When you doubt yourself, there is always one more certificate to get before you begin. You could sit through weeks of things that you already know."
    close: "So try the thing that you love, and see what you really need to learn. Attempt one small project unaided, and check whether the course covers the parts where you get stuck."
