# Whether the asker will finish the degree. The subject, the year and the asker's age are not known.
slow: true
"yes": "The cards see you finishing your degree."
almost: "You look likely to graduate, with one hard stretch to cross first."
not-yet: "Your degree may take longer to finish than you planned."
"no": "Finishing this degree may call for a different plan from the present one."
dated: "You may finish your degree {{ time }}."
early: "The end of your degree may start to look nearer {{ time }}."
undated: "The cards can put no date on your graduation."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, strain]
      "yes": "You can cope with this degree, and the cards see you graduating."
      lead: "Your degree looks like hard work in patches, with a graduation at the end."
      for: "{{ card.nom }}, which {{ deed }}, is your ability to keep turning up. Degrees go to people who hand things in, often without feeling clever at any point."
      against: "Against you was {{ card.nom }}, the suspicion that everybody else knows what they are doing. But it {{ deed }}. Most of them are looking at you and thinking the same."
      close: "You do not have to feel confident to finish a degree, so long as the work keeps moving. Choose the next thing that needs reading or writing, and give it an hour tomorrow morning."
  failed:
    - helps: [support, steadiness]
      hinders: [strain, delay]
      almost: "You are likely to graduate, though you may need some help or extra time to get there."
      not-yet: "Finishing the degree may take longer than you have planned."
      "no": "The cards doubt that you can finish the degree on this plan, but the plan can be changed."
      lead: "How the degree goes depends on finding a pace that you can keep up."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for tutors and advisers, who have met every kind of worried student and much prefer to meet them early."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the size of the workload, with the rest of life carrying on around it. A timetable that only works if nothing goes wrong will not last a term."
      close: "Ask for help with the load before you conclude that you cannot carry it. Email a tutor about extensions or a lighter schedule. The certificate does not say how long it took."
details:
  first-in-family:
    signs: ["first in my family"]
    note: "Being the first means doing it without a map, and feeling unsure is no evidence that you do not belong."
    counsel: "Ask whether the college has a group for first-generation students, and take one question there that you thought everyone else could answer."
    avoid: [failed.doubt, failed.delay, out.clarity]
  juggling:
    signs: ["kids, children, a job, at night, full time job"]
    note: "Studying around a full life is slower and harder, and the certificate does not say how long it took."
    counsel: "Claim two fixed study times a week, and arrange for somebody else to cover your other duties during them."
    avoid: [failed.doubt, failed.delay]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, means]
          "yes": "You look set to finish your course and graduate, even with everything else you are carrying."
          lead: "You will get to graduation in short, regular stints, fitted around the rest of your life."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what an hour is worth. People with work or family to see to can get more done at a kitchen table than others manage in a day at the library."
          against: "Against you was {{ card.nom }}, the tiredness of starting to study when everyone else has finished for the night. But it {{ deed }}, so the load should become easier to manage."
          close: "You will finish by handing in decent work on time, and it need not be your masterpiece. Put this term's deadlines on the fridge, and ask now for help with the worst week."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "You can finish the course alongside everything else, though it may take an extension or an extra term."
          not-yet: "Graduation may come later than planned, with so much else claiming your time."
          "no": "Finishing the course at this pace looks too much on top of everything else, but a slower route could work."
          lead: "Finishing your course depends on making the load lighter, since you are already trying hard enough."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Nobody takes on studying with a life as full as yours unless they really want it, and you clearly do."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a week with no slack in it. Everything just fits until something at home or work goes wrong, and then the studying is paid for out of your sleep."
          close: "It is better to graduate late than to wear yourself out, and the certificate will not say how long it took. Tell your tutor what you are juggling, and ask about lighter terms and extensions before you need them."
  fine:
    signs: ["fine, unpaid fee~, owe"]
    unless: ["be fine, will ... fine"]
    note: "A hold over money or paperwork is usually the easiest kind to clear, so ask the office exactly what it needs."
    counsel: "Find out the exact sum and the last day to pay it, and keep the receipt until you have graduated."
    avoid: [failed.strain, failed.doubt, failed.ideal, out.support, out.clarity]
  on-time:
    signs: ["on time, with my class|set|year, in may|june, pushed back, backlog~, credits"]
    "yes": "The cards see you graduating on time."
    almost: "You look likely to graduate on time, with little to spare."
    not-yet: "Graduation may come a little later than you planned."
    "no": "Graduating on time may call for a different plan from the present one."
    note: "Ask for an official check of your credits, since it is usually some small requirement that catches people out."
    counsel: "Write down everything that you must still pass to graduate on time, with the last possible date beside each."
    avoid: [failed.doubt, failed.means, out.support]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          "yes": "You look set to graduate on time, along with the people you started with."
          lead: "Your way to graduating on time is the ordinary one, a deadline at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for everything that you have already passed. Those credits are in the bank, and some of them looked just as doubtful beforehand."
          against: "Against you was {{ card.nom }}, the sight of all that is left, heaped together. But it {{ deed }}. Nearly everyone in a gown has at some point been privately sure that they would not be there."
          close: "You have managed the work so far in pieces, and the rest will come the same way. Ask for an official check of your credits, and find out whether you have to apply to graduate, and by when."
      failed:
        - helps: [support, clarity]
          hinders: [delay, strain]
          almost: "You can still graduate on time, but there may be a loose end to tie up first."
          not-yet: "Graduation may come a little later than planned, and the degree would be worth just the same."
          "no": "Graduating on time may need a different plan from your present one, so see an adviser soon."
          lead: "Graduating on time depends on finding any missing requirement while there is still room to meet it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are asking while something can be done, and there are people whose whole job is to get students over the line."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the odd requirement that catches people out: a course that runs only once a year, a form, an unfinished piece. It is tempting not to look, in case it is there."
          close: "An adviser can do far more with early warning than with a late surprise. Take your transcript in and ask, “What exactly stands between me and graduating?” Then ask what the quickest route is."
  course:
    names:
      law school: "law school"
      nursing school: "nursing, nurse"
      medical school: "med|medical school"
      your MBA: "mba"
      high school: "high school"
      "your master's": "master*"
      your teacher training: "teaching, pgce, pgce"
      your PhD: "phd, doctorate"
      your degree: "my|the|this|a degree"
      college: "finish|graduate|through college"
      university: "finish|graduate|through uni|university"
      your apprenticeship: "apprenticeship"
      your diploma: "diploma"
      vet school: "vet school"
      dental school: "dental school"
      pharmacy school: "pharmacy school"
      art school: "art school"
      culinary school: "culinary school"
      beauty school: "beauty|cosmetology school"
      trade school: "trade school"
      flight school: "flight school"
      grad school: "grad|graduate school"
      your engineering degree: "engineering"
      your law degree: "law degree"
      your nursing degree: "nursing degree"
      your access course: "access course"
      your Open University degree: "open university, ou degree"
      the bootcamp: "bootcamp"
      the police academy: "police academy"
      your residency: "residency"
      "your bachelor's": "bachelors"
      your associate degree: "associates, associate degree"
      sixth form: "sixth form"
      your final year: "final|senior year"
      your first year: "first|freshman year"
      seminary: "seminary"
      your midwifery course: "midwifery"
      your GED: "ged"
      night school: "night school"
    "yes": "The cards see you finishing {{ it }}."
    almost: "You look likely to finish {{ it }}, with one hard stretch to cross first."
    not-yet: "{{ it | capitalize }} may take longer to finish than you planned."
    "no": "Finishing {{ it }} may call for a different plan from the present one."
  mature:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, past]
          "yes": "You should finish this degree, and coming to it later in life will be part of the reason."
          lead: "Studying later in life should feel rusty at first, then steadily easier as you near the degree."
          for: "For you is {{ card.nom }}, which {{ deed }}. Nobody sent you to university at your age. You chose it, and you have had years of practice at doing things on days when you do not feel like it."
          against: "Against you was {{ card.nom }}, the suspicion that everyone younger finds it easy. But it {{ deed }}, and that doubt should shrink with each piece of work you hand in."
          close: "Degrees mostly go to the people who keep turning up, and age is a help there. Give your studies two fixed slots a week, and keep your first kind comment from a tutor where you can see it."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          almost: "You are likely to finish the degree as a mature student, though it may take longer than planned."
          not-yet: "Graduation is still some way off, and getting used to studying again comes first."
          "no": "The degree will be hard to finish on top of everything else, but your age is not the problem."
          lead: "As a mature student, you may find the hours harder to come by than the marks."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know why you want this degree, which is more than most people can say at eighteen."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: the rest of a grown-up life, which does not stop for deadlines. The reading gets whatever energy is left over. Then a page will not go in, and you blame your age when you are simply tired."
          close: "A degree you want this much deserves some of your best hours. Move a study session to the time of day when you are sharpest, and ask your tutor what flexibility there is for mature students."
out:
  steadiness:
    with: strain
    why: "You are getting there one assignment at a time."
    for: "You keep going through the dull modules as well as the good ones, and that is what graduates have in common."
    against: "The weariness is lifting, and what remains of the course is starting to look manageable."
    close: "So use that energy to work steadily through what is left. Put every remaining requirement on a single sheet, and pin it up where you study."
  support:
    with: doubt
    why: "You have people behind you, and that is what will get you to the end."
    for: "Your friends and teachers want you to succeed, and will help with notes, advice or a meal."
    against: "The doubt about whether you are cut out for this comes less often now, and passes sooner."
    close: "If it does come back, talk to the people who believe in you. Tell one of them your next deadline, and have them ask how you are getting on."
  clarity:
    with: delay
    why: "Knowing why you are studying will get you to the end."
    for: "You are clear about what you want afterwards, and that gives even a tedious assignment a purpose."
    against: "The feeling that the course will never end is passing, and postponed work is beginning to move."
    close: "So keep that purpose in view while you have the momentum. Write it inside the cover of your notebook, and start on whatever is due soonest."
failed:
  strain:
    with: support
    why: "Reaching the end is more a question of stamina than of brains."
    for: "You have people to call on, including some whose whole job is helping students to get through."
    against: "Studying on top of everything else in your life is a heavy load. Tiredness can start to feel like proof that you cannot do it."
    close: "So let those people lighten the load before you judge your strength. Ask your tutor or student adviser what could be spread out or extended."
  delay:
    with: steadiness
    why: "The main risk is any piece of work that gets postponed."
    for: "You know how to chip away at something, and every credit that you hold was earned like that."
    against: "An assignment that is put off falls due alongside the next ones. Soon the pile is more frightening than anything in it."
    close: "Chip away at the pile in the same way, one piece at a time. Open your oldest unfinished task, and give it half an hour today."
  doubt:
    with: clarity
    why: "It is hard to keep studying if you are unsure that it is worth it."
    for: "You can think honestly about what you want, and tell a bad term from a wrong subject."
    against: "Doubts tend to arrive just as you sit down to work. They can take up the whole evening and leave you further behind."
    close: "So think it through honestly once, away from your desk. Write down what the degree would make possible for you, and talk it over with someone you trust."
  means:
    with: support
    why: "The cost of being a student can be as big an obstacle as the studying."
    for: "There is more help within a university than is ever advertised, and you have every right to ask about it."
    against: "When money is tight, the hours spent making ends meet are the same ones that you need for your reading."
    close: "An adviser may know of help that would give you more time to study. Ask the student office what grants or flexible arrangements exist for someone in your position."
  ideal:
    with: openness
    why: "You may be expecting more of yourself than the university does."
    for: "You are able to change a plan without abandoning its purpose, and there are several routes to the same certificate."
    against: "If it all has to be perfect and on schedule, one poor mark seems to spoil everything. It can even stop you handing in work that would have passed."
    close: "So be flexible about how you get there, since it need not be perfect. Look up what is actually required to graduate, and tick off what you already have."
  silence:
    with: clarity
    why: "Your tutors can only help if they know where you are stuck."
    for: "You can say clearly what the difficulty is, and that gives a lecturer something to work with."
    against: "It is tempting to keep quiet until you have sorted it out alone. The longer you leave it, the more explaining there seems to be."
    close: "A clear sentence now will spare you the long explanation later. Email your tutor with the one thing that you are finding hardest, and ask for ten minutes."
