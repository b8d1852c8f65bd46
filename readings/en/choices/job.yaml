# A choice between jobs, offers, careers or ways of working. One may be the present job; the decision stays with the asker.
details:
  children:
    signs: ["kid~, children, childcare, nursery, baby, toddler, school run|club, my son|daughter, maternity"]
    note: "With children in the picture, count the hours that each leaves you at home as part of the pay."
  body:
    signs: ["my knee~|back|health|body|joints|shoulder~, burnout, burnt|burned out, exhausted, burning out"]
    note: "Your health has a vote in this, so picture doing each for five more years and not just five more months."
  counteroffer:
    signs: ["counteroffer, counter offer~, offered to match, matched the|my offer|salary"]
    note: "A counteroffer mends the pay, so the question is whether pay was why you started looking."
  bills:
    signs: ["rent is due, need the money|cash, skint, i am broke, bills, debt~"]
    note: "When money is pressing, ask each how many hours are guaranteed and when the first wages would arrive."
  startup:
    signs: ["startup~, start up, equity, stock options"]
    note: "Shares in a young company may never turn into money, so compare the two on salary and on what you would learn."
  own-boss:
    signs: ["freelanc*, self employed, own business|boss|firm|company|practice, on my own, contracting, go solo, consultancy"]
    note: "Working for yourself means finding the work as well as doing it, so much depends on how many lean months you could afford."
  travel:
    signs: ["travelling, traveling, gap year, backpack*, sabbatical, year out|off, go travel"]
    note: "Time away and a job both have their moment, and the question is which would be harder to arrange two years from now."
  nights:
    signs: ["nights, night shift~, nightshift~, shift work, earlies, lates"]
    note: "Unsocial hours are paid for in sleep and in evenings with other people, so set any extra money against those."
  hours:
    signs: ["part time, four|4|three|3 day~, fewer|reduced|less hours, cut my hours, job share"]
    note: "Shorter hours are time bought with wages, and only a bargain if the workload shrinks along with the pay."
  remote:
    signs: ["remote*, wfh, hybrid, from home, commut*"]
    note: "Where you work decides both how much of the day goes on travel and how much company you get."
  academia:
    signs: ["academia, academic, postdoc, post doc, phd, lectureship, tenure"]
    note: "Academic life tends to offer more say over your subject, and less over where you live and for how long."
  management:
    signs: ["management, manager, managing, team lead|leader, stay technical, promotion, supervisor"]
    unless: ["my manager|supervisor"]
    note: "A step up usually means less of the work itself and more of other people's problems, which some enjoy and some never do."
  meaning:
    signs: ["charity, ngo, nonprofit, non profit, passion, meaningful, dream job, i actually|really want|love, i love"]
    note: "Work that you care about is worth some money, and it helps to decide exactly how much you can spare for it."
  temporary:
    signs: ["go agency, agency work|shifts|nursing, locum, temp, temping, permanent, fixed term, zero hours, casual"]
    note: "A loose contract can buy you freedom, but count in sick pay, holidays and pension before you compare the rates."
  moving:
    signs: ["relocat*, move to|away|abroad, abroad, overseas, cruise ship, offshore, london, dubai, new york, another city"]
    note: "This is a choice of where to live as well, so compare what is left after housing, and who would be nearby."
  pay:
    signs: ["pay~ ... more|less|better, more|big|better|less money, pay cut|rise, higher|lower|better salary|pay, better paid, <number> k"]
    note: "A difference in pay is felt once a month, and the people and the work are felt every day."
  public:
    signs: ["civil service, public sector, council, government, govt, nhs"]
    note: "Public service tends to pay in security and pension, which do not show when you lay two salaries side by side."
  first-job:
    signs: ["first job, grad|graduate scheme|job|role, apprenticeship, internship, saturday job, placement"]
    note: "An early job commits you to very little, and a boss who will teach you is worth more than the name over the door."
  stay-or-go:
    signs: ["stay, staying, current|old|present job, keep my|the job, where i am"]
    note: "You know all the faults of your present work and only the best of the alternative, so allow for that."
  offers:
    signs: ["two|2|both offers|jobs, offers from, both want me"]
    note: "Being wanted in two places is a strong position, and the best moment you will have to ask for better terms."
out:
  steadiness:
    with: strain
    for: "You could settle into a steady rhythm with that work, and feel that your effort was adding up to something."
    against: "You might find that one weighing on your mind, even if it looks manageable on paper."
    close: "So {{ chosen }} looks easier for you to keep up over the years. Before you decide, write out an ordinary working day for each, from waking up to going to bed."
  warmth:
    with: ideal
    for: "You could come to care about that work, and caring makes even the routine parts go faster."
    against: "You may be expecting a lot from that one, and an ordinary week of it could leave you disappointed."
    close: "Liking the daily work matters more than liking the idea of it, which favours {{ chosen }}. List the three tasks that would fill most of your time in each."
  clarity:
    with: doubt
    for: "You are likely to feel clear about why you chose that work, and what you want from it."
    against: "You might never feel quite sure about that one, and keep wondering whether you ought to be somewhere else."
    close: "So {{ chosen }} should leave you with fewer second thoughts. Get the pay, hours and prospects of each down in writing before you commit to anything."
  support:
    with: others
    for: "You are likelier to feel supported that way, and to know whom to ask when you need help."
    against: "Other people's opinions and decisions could bother you more there, and leave you feeling that you had too little say."
    close: "So {{ chosen }} comes out ahead, because work is easier when you feel backed. Ask someone who knows each path who helped them when things went wrong."
  openness:
    with: past
    for: "You could stay curious in that work, and find things to learn that you had not expected."
    against: "An old idea of your career may be drawing you to that one, and you have changed since you formed it."
    close: "So {{ chosen }} looks a better fit for who you are now. Write down what you would like to be good at in three years, and see which option would teach you."
