# A choice between jobs, offers, careers or ways of working. One may be the present job; the decision stays with the asker.
whole:
  out:
    - helps: [clarity]
      hinders: [ideal]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a working day that suits you. The hours, the people and what you are actually doing at three o'clock are what you would have to live with."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns that some jobs are better to describe than to do, and you may like the idea more than the work."
      close: "You will spend far longer doing the job than telling people about it, so go by the ordinary day. Before you commit, find someone who knows {{ chosen }} from the inside and ask them to take you through yesterday, dull parts included."
    - helps: [openness, steadiness]
      hinders: [strain, means]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for where the work could lead. In a couple of years you would know more and have more doors open."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It stands for what that choice would cost you. Every job takes something, whether time, money or energy, and here you might come to resent it."
      close: "A job with room to grow is a better bet than one that slowly wears you down. Check that against the facts by writing out the pay, the hours and the likely next step for each. If you catch yourself arguing for {{ other }}, listen to that too."
details:
  family-firm:
    signs:
      - "family business|firm|shop|farm, take over the shop|farm|business, dad|mum|mom|parents wants|want me"
      - "family company|restaurant|trade|practice|bakery, work for my dad|father|mum|mom|mother|uncle|parents, join my dad|father|mum|mom|uncle, my dads|fathers|parents business|firm|company|shop, take over from my dad|father|mum|mom|mother"
    note: "A family's hopes deserve a hearing, but it is you who would be living the working days."
    counsel: "Whichever way you lean, tell your family yourself and early, and say what you value in their plan as well as in yours."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for work that you could call your own decision. Inside the family business or out of it, you are the one who will be living the Mondays."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of choosing in order to please the family or to defy them. Either way, somebody else has picked your career."
          close: "You can love your family and still decide this for yourself. Ask what you would do if the business belonged to a stranger, and tell them your answer on a day when nobody is arguing."
        - helps: [steadiness, warmth]
          hinders: [past, strain]
          for: "In favour of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for work that you could keep doing without resentment. That matters doubly when you will be discussing it at every family meal."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests that you might keep looking over your shoulder at the life you did not try."
          close: "The family business need not be a decision for the rest of your life. Propose a year's trial of the path you prefer, with a date to talk again, and ask what worries them most about it."
  back-out:
    signs: ["back out, already accepted|signed, said yes to a job"]
    note: "Withdrawing an acceptance is awkward but common, and what it costs depends on what you signed and how soon you speak."
    counsel: "Get the newer offer in writing and reread the first contract, then ring whichever employer you are turning down the same day."
    avoid: [out.openness]
  redundancy:
    signs: ["take the? voluntary? redundancy, redundancy package|offer, severance"]
    note: "A redundancy payment is really a number of months, so the question is how many you would need to find the next thing."
    counsel: "Get the redundancy figure in writing, divide it by your monthly costs, and ask whether the same terms would be offered later."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks like the choice that would still add up a year from now, when the meetings are over and the bills are the same."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may depend on more going right than you can count on. Neither a job on offer nor a lump sum is quite as safe as it looks in the letter."
          close: "The payout is easier to judge once you know how long it would last. Get the figure after tax in writing, divide it by your monthly spending, and compare that with how long finding work might take."
        - helps: [openness, clarity]
          hinders: [haste, strain]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It suggests that this is nearer to what you wanted anyway, before your employer put a deadline on it."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Its appeal may be mostly that it would end the suspense. When jobs are being reshuffled, people will agree to a lot for a good night's sleep."
          close: "The company has worked out what suits it, and you are entitled to take as much care. Before you accept or refuse the package, have a union or independent adviser read the terms, including what happens to your pension."
  maybe:
    signs: ["a maybe, gamble on, waiting to hear from, still waiting on"]
    note: "An offer and a maybe are different kinds of thing, and a deadline from one can often firm up the other."
    counsel: "Tell the undecided employer that you have an offer and a date, and turn nothing down until you hear back."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It suggests that this is the decision you could live with most easily, however the other employer eventually answers."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of lingering regret. With one firm offer and one maybe, you risk either wondering what might have been or ending up with neither, and how long you can manage without the pay decides which is worse."
          close: "Try to turn the maybe into an answer before you give yours. Tell the slower employer that you have an offer and a deadline, and ask the quicker one for a few more days."
        - helps: [openness, clarity]
          hinders: [ideal, delay]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It says that you are choosing from a good position. One employer already wants you, which is fair evidence that others could."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It may look better than it is. A firm offer can appeal just because it ends the suspense, and a job you are still waiting on has had no chance to disappoint you."
          close: "Ask yourself which job you would take if both had said yes, and by how much. A narrow win is hardly worth a wait. Before turning anything down, ask when the undecided employer will know."
  children:
    signs: ["kid~, children, childcare, nursery, baby, toddler, school run|club, my son|daughter, maternity"]
    note: "With children in the picture, count the hours that each leaves you at home as part of the pay."
    counsel: "Set each option's pay against its childcare bill, and then count the teatimes and bedtimes that you would be home for."
  body:
    signs: ["my knee~|back|health|body|joints|shoulder~, burnout, burnt|burned out, exhausted, burning out"]
    note: "Your health has a vote in this, so picture doing each for five more years and not just five more months."
  counteroffer:
    signs:
      - "counteroffer, counter offer~, offered to match, matched the|my offer|salary"
      - "offered me more to stay, raise|rise to stay, more money to stay, they countered, will match, use it to bargain, match the offer"
    note: "A counteroffer mends the pay, so the question is whether pay was why you started looking."
    counsel: "Write down why you first looked elsewhere, and check each reason against both the counteroffer and the new job."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [past, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for remembering why you started looking. A counteroffer mends the pay, so it is a full answer only if pay was the whole complaint."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of deciding on a feeling that will wear off. Being suddenly wanted is delightful, whichever employer is doing it, and lasts about a month."
          close: "Choose the job you would want if both paid the same. Write down the three things that sent you to the job adverts, and see which offer deals with them."
        - helps: [openness, clarity]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for room to grow. The cards are looking past the next payslip, to what you would be doing and learning in two years."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It points to promises that have not been tested. An employer who fears losing you and one who hopes to get you are both on their best behaviour."
          close: "With two employers bidding, go by what each will put on paper. Ask for the counteroffer and the new terms in writing, and take a weekend over them before you answer either."
  bills:
    signs: ["rent is due, need the money|cash, skint, i am broke, bills, debt~"]
    note: "When money is pressing, ask each how many hours are guaranteed and when the first wages would arrive."
  startup:
    signs:
      - "startup~, start up, equity, stock options"
      - "seed stage|funded, series a|b & job|company|offer, early stage company, founding engineer, share options, scale up, scaleup"
    note: "Shares in a young company may never turn into money, so compare the two on salary and on what you would learn."
    counsel: "Ask the startup how many months of money it has, and the other employer what you would be doing in two years."
    whole:
      out:
        - helps: [clarity]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for what you would get out of the first two years. Salary and skills are yours to keep, whatever becomes of the employer."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns against relying on promises. A startup's shares may never pay out, and a safe job can be reorganised, so neither future is quite as advertised."
          close: "Go by what you would certainly earn and learn, and treat the promises as extras. Compare the two offers with any equity counted as nothing, then ask each employer what became of the last person in the role."
        - helps: [steadiness, openness]
          hinders: [strain]
          for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. Startup or steady job, the question is how much uncertainty you enjoy, and this one seems to have about the right amount."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that the pace could wear on you. A startup can exhaust people with change and an established employer with the lack of it."
          close: "You will do better work at a pace that suits you than at one you merely admire. Before signing, work out how many months you could manage without pay, and ask a future colleague at {{ chosen }} what last week was like."
  own-boss:
    signs: ["freelanc*, self employed, own business|boss|firm|company|practice, on my own, contracting, go solo, consultancy"]
    note: "Working for yourself means finding the work as well as doing it, so much depends on how many lean months you could afford."
    counsel: "Before you settle it, count your months of savings, and ask two likely clients whether they would really hire you."
    avoid: [out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It suggests a way of earning whose worst month you could live with, and that is the month to judge by."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a flattering sum. A freelance rate looks handsome until you take out tax and empty weeks, and a salary looks safe until you remember that it is all from one customer."
          close: "Whether to work for yourself is easier to decide with honest figures for both. Count how many lean months you could cover, and how many clients you could name today, before you give anyone an answer."
        - helps: [openness, clarity]
          hinders: [strain, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to more of your week spent on the work you are good at, and less on everything around it."
          against: "{{ card.nom }}, which {{ deed }}, tells against {{ other }}, where the daily irritations may wear you down sooner. Employees have to ask for a Friday off. The self-employed can take any Friday they like, and spend it chasing invoices."
          close: "You will answer to a boss or to clients, so pick whichever leaves you more energy for the job itself. Ask someone self-employed in your trade to talk you through last week, hour by hour."
  travel:
    signs: ["travelling, traveling, gap year, backpack*, sabbatical, year out|off, go travel"]
    note: "Time away and a job both have their moment, and the question is which would be harder to arrange two years from now."
    counsel: "Ask whether the job could be deferred or kept open, and price the travelling, before you give up either."
    avoid: [out.steadiness, out.warmth, out.clarity, out.openness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, delay]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests that this is the chance that belongs to this moment in your life, and that you would be glad to have taken it while it was there."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may keep better than you think. Both jobs and journeys like to present themselves as now or never, and usually only one of them is."
          close: "Choose whichever would be harder to arrange two years from now. Before you give up either, ask the employer about a later start or unpaid leave, and price the trip, including the first month home."
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to a year that you could enjoy without always looking over your shoulder at the other one."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of a cost that you have not fully counted. Travelling uses up savings and work uses up free years, and people tend to worry about only one of those."
          close: "Decide by what you are shorter of just now, money or time to yourself. Write down where each path leaves you in twelve months, with the bank balance, and notice which you would sooner be coming home from."
  nights:
    signs: ["nights, night shift~, nightshift~, shift work, earlies, lates"]
    note: "Unsocial hours are paid for in sleep and in evenings with other people, so set any extra money against those."
    counsel: "Ask someone on each rota how they sleep and when they see their family, and whether you could swap later."
    avoid: [out.openness, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to shifts you could settle into, with a bedtime that stays put and days off that feel like days off."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a cost that the rota does not show. Awkward hours take it out of your sleep, ordinary ones often out of your pay, and you know which you have less to spare."
          close: "The better shift is the one you could still stand in six months. Work out any difference in take-home pay per week, and ask whether you would sell your rest for that."
        - helps: [warmth, support]
          hinders: [others, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is about the rest of your life: being off work, and properly awake, at the times that matter most to you."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Those hours may fit the employer better than they fit you. The wrong shifts seldom cause a crisis; you just hear yourself saying “I can't, I'm working” rather often."
          close: "Choose your shifts by what they leave you free for. Draw up a week of each, putting in sleep first and people second, and ask whether you could swap after a month's trial."
  hours:
    signs: ["part time, four|4|three|3 day~, fewer|reduced|less hours, cut my hours, job share"]
    note: "Shorter hours are time bought with wages, and only a bargain if the workload shrinks along with the pay."
    counsel: "Find out exactly which duties would go with the hours, and try a month's budget on the smaller wage."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It asks which you run out of first at present, money or time. The right working week is the one that eases that shortage."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a cost that the contract does not show. Long hours get paid for in takeaways and lost weekends, and short ones can hide a full workload on less pay."
          close: "Choose the week that you could happily repeat for two years. Work out the take-home pay for each real hour, and ask somebody who does it when they actually stop."
        - helps: [openness, clarity]
          hinders: [ideal, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It wants to know what the extra would be for. Free hours with a purpose are worth a pay cut, and money with a purpose is worth some late evenings."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at something that sounds enviable when you tell people, and that you might not make much use of."
          close: "Whichever you gain, time or pay, be sure that you can name what you would do with it. Try living for a month on the lower figure, and check what each choice does to your pension."
  remote:
    signs: ["remote*, wfh, hybrid, from home, commut*"]
    note: "Where you work decides both how much of the day goes on travel and how much company you get."
    counsel: "Try a week of each if you can, and compare how much you got done and how you felt by six o'clock."
    avoid: [out.openness, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a working day whose rhythm would suit you. That matters more than it sounds, since where you work also decides when you get up and who you see."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of being slowly worn down. An office does it with travel and interruptions, and home does it with days when you speak to nobody."
          close: "Choose by which of those you recover from more easily. Think back to your last day working at home and your last in company, and compare how you felt at six o'clock."
        - helps: [openness, support]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It points to a better balance of company and time to yourself. Most people need some of each, and are poor at guessing how much."
          against: "The doubt about {{ other }} is {{ card.nom }}, which {{ deed }}. You may be imagining it at its best. Working from home is not all peaceful mornings, and offices are not all good lunches and useful chats."
          close: "Compare home and office on a wet Tuesday, since you will have plenty of those. Write out that day for each, including travel, cost and who you would talk to, and ask how firm the rules on coming in are."
  academia:
    signs: ["academia, academic, postdoc, post doc, phd, lectureship, tenure"]
    note: "Academic life tends to offer more say over your subject, and less over where you live and for how long."
    counsel: "Talk to one person who stayed in academia and one who left, both about five years ahead of you."
  management:
    signs: ["management, manager, managing, team lead|leader, stay technical, promotion, supervisor"]
    unless: ["my manager|supervisor"]
    note: "A step up usually means less of the work itself and more of other people's problems, which some enjoy and some never do."
    counsel: "Ask someone in the senior post to show you last week's diary, and see how much of it you would enjoy."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests that this is where you would get the kind of day you go home pleased with."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may be what colleagues expect of you more than what you want. Managing is a different job from doing the work, and people who know you are good at one will have opinions about both."
          close: "Leave the title out of it, and ask whether you would rather solve the problem or help someone else solve it. Get a manager you like to show you last week's diary, and see how you feel reading it."
        - helps: [steadiness, openness]
          hinders: [strain, doubt]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the role you could do for years and still have something left in the evening."
          against: "{{ card.nom }}, which {{ deed }}, warns that {{ other }} could wear on you. Managers get tired of other people's problems, and everyone else gets tired of managers' decisions. That path seems to hold the sort you would mind more."
          close: "It is easier to choose once you have had a taste of being in charge. Offer to cover for a manager's holiday, and notice whether you are sorry or relieved to hand it back."
  meaning:
    signs: ["charity, ngo, nonprofit, non profit, passion, meaningful, dream job, i actually|really want|love, i love"]
    note: "Work that you care about is worth some money, and it helps to decide exactly how much you can spare for it."
    counsel: "Work out the least that you could live on contentedly, and see how the two jobs look once that is covered."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [means, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the bargain that you could live with more happily. Work that you care about and money that lets you sleep are both real goods, and neither needs an apology."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It asks whether you would feel the lack there sooner than you think, be it on Monday mornings or on rent day."
          close: "The choice is yours, and it gets easier with a figure on it. Work out the least that you could live on contentedly, and see how {{ chosen }} looks once you know what the gap would really buy."
        - helps: [steadiness, openness]
          hinders: [ideal, others]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for what suits this stage of your life. You are picking the next few years, and people do cross between well-paid work and well-loved work in both directions."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of choosing a job for how it sounds. Good causes have dreary meetings, and big salaries become normal in about three months."
          close: "Choose between the working days themselves, more than between two ideas of who you are. Ask someone in each line what they did yesterday, hour by hour, and see whether {{ chosen }} still appeals."
  temporary:
    signs: ["go agency, agency work|shifts|nursing, locum, temp, temping, permanent, fixed term, zero hours, casual"]
    note: "A loose contract can buy you freedom, but count in sick pay, holidays and pension before you compare the rates."
    counsel: "Work out a whole year of each, with holidays, a week's illness and a month between contracts included."
    avoid: [out.openness]
  moving:
    signs: ["relocat*, move to|away|abroad, abroad, overseas, cruise ship, offshore, london, dubai, new york, another city"]
    note: "This is a choice of where to live as well, so compare what is left after housing, and who would be nearby."
    counsel: "Price a month's rent and travel for each, and name the person you would see on a Sunday in either place."
  pay:
    signs: ["pay~ ... more|less|better, more|big|better|less money, pay cut|rise, higher|lower|better salary|pay, better paid, <number> k"]
    note: "A difference in pay is felt once a month, and the people and the work are felt every day."
    counsel: "Turn the gap in pay into a weekly sum after tax, and ask what you would be giving up for it."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It asks what the difference in pay would really change. If it would end a money worry, that is happiness too. If not, the people you sit with all day will matter more."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of being won by the best feature, since a rise is soon taken for granted, and a lovely team can leave."
          close: "Put a monthly price on the nicer workplace, and see whether you would pay it. Work out the gap after tax, and ask the friendlier employer whether they can narrow it."
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It thinks of two moments, Sunday evening and the week before payday, and favours the job in which neither is dreadful."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a grievance that would grow. Being underpaid among nice people wears thin, and so does being well paid to watch the clock."
          close: "Take the job whose drawback you could shrug off a year from now. An interview shows everybody at their best, so talk to somebody who has worked at each, and check the lower salary against your real bills."
  public:
    signs: ["civil service, public sector, council, government, govt, nhs"]
    note: "Public service tends to pay in security and pension, which do not show when you lay two salaries side by side."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It suggests that this job comes out ahead once you count everything, including the things that never appear in an advert."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be looking at its best feature and skipping the rest. Public service tends to pay partly in pension and security, so two salaries side by side can mislead you either way."
          close: "Decide whether you need more now or more later, and the choice gets much simpler. Write out pay, pension, leave and real hours for the government job and its rival, and compare the totals."
        - helps: [openness, support]
          hinders: [strain, others]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It looks like the place whose pace would suit you, among people who care about the same things."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. In the public sector a good idea can wait a year for approval, and outside it your whole job can change by Friday. This side seems to have the frustration you would mind more."
          close: "Both kinds of employer will annoy you sometimes, so pick the annoyance you could joke about. Find someone who has worked in public service and out of it, and ask what they missed after crossing over."
  first-job:
    signs: ["first job, grad|graduate scheme|job|role, apprenticeship, internship, saturday job, placement"]
    note: "An early job commits you to very little, and a boss who will teach you is worth more than the name over the door."
    whole:
      out:
        - helps: [support, openness]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It suggests people who will take the trouble to show you how things are done. When you are starting out, a patient boss is worth more than an impressive name."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you may be picturing the best hour of the day there. Beginners usually get the other seven."
          close: "This early on, choose the place where you will learn most, since neither ties you down for life. Before you answer, ask who would be training you and what you would do in your first week."
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to work you could settle into and be good at. The best things to take from an early job are some confidence and a person who will give you a reference."
          against: "The doubt about {{ other }} comes from {{ card.nom }}, which {{ deed }}. It may ask more of your time and energy than it gives back, once you count getting there."
          close: "A first taste of work goes best when it fits the rest of your life. Write down the hours, the journey and any pay for each, and check that the winner still wins."
  stay-or-go:
    signs:
      - "stay, staying, current|old|present job, keep my|the job, where i am"
      - "or just? leave|quit, keep the|my desk|day|office job, stick with my, stick it out, jump ship, current employer|company|role|firm|place, offered a job by a competitor, apply internally, or remain, or move on"
    note: "You know all the faults of your present work and only the best of the alternative, so allow for that."
    counsel: "Ask someone at the other place what annoys them most, and set that beside what annoys you where you are."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to the better ordinary week, meaning the hours, the people and how you feel on the way home. Those outlast any excitement about a job title."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of an unfair comparison. You know every fault of the job you have and only the advert for the other, and that can make either look better than it is."
          close: "Choose between the two jobs as they would be on a wet Wednesday. Before you give or refuse anything, ask somebody who does the new one what the worst part is."
        - helps: [openness, clarity]
          hinders: [doubt, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for having somewhere to get to. A job is worth more when there is still something in it to learn, or a next step you would actually want."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suggests that you might be picking it for relief, either from a bad month at work or from the nerves of being new somewhere. Both of those pass."
          close: "Whether you stay or go, decide on where you would be in two years. Write that down for each job, with the pay and hours, and hand in no notice without a written offer."
  offers:
    signs: ["two|2|both offers|jobs, offers from, both want me"]
    note: "Being wanted in two places is a strong position, and the best moment you will have to ask for better terms."
    counsel: "Ask each employer for ten minutes with someone who would be your colleague, before you answer either offer."
    whole:
      out:
        - helps: [support, clarity]
          hinders: [ideal, strain]
          for: "Of your two offers, {{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It points to people you could work with happily. Your manager will have more effect on your week than anything in the contract."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that the job may be less appealing than the offer. Every employer is charming while it is still waiting for your answer."
          close: "Since both want you, you can afford to interview them for a change. Ask each why the last person left and what a busy week is like, and have your choice in writing before you turn the other down."
        - helps: [openness, steadiness]
          hinders: [delay, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests room to grow. When two offers are close, the better one is usually the job that leaves you able to do more in two years."
          against: "The doubt about {{ other }} comes from {{ card.nom }}, which {{ deed }}. It may suit you nicely at first and then stay just the same, pay included."
          close: "Choose the offer that leads somewhere, and use the other to improve it. You will seldom be better placed to ask for something, so put one polite request about pay, hours or training before you accept."
  which-trade:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to work that you could enjoy getting good at. Every trade is the same few jobs done thousands of times, so it helps enormously to like those jobs."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of judging a trade by the finished work or the day rate. The hours, the conditions and what it asks of your back are what you would live with."
          close: "Choose the trade whose dull days you would mind least. Ask to spend a day alongside somebody in each, starting with {{ chosen }}, and see how you feel at four o'clock."
        - helps: [support, clarity]
          hinders: [means, delay]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a good teacher. A trade is learnt at somebody's elbow, and a patient person who lets you hold the tools is worth more than a slightly better rate."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of a slower road to proper pay, with tools to buy and a long spell of fetching and sweeping up."
          close: "Both are skills that people will pay for, so favour the one that you can be taught well. Ring two local firms about {{ chosen }}, and ask how they train people and what you would earn in the third year."
  which-career:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It points to work whose ordinary days would suit you. A career is less a title than a set of people, rooms and problems that you meet again every morning."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of liking how the job sounds. Every profession has a part that never appears on television, usually the paperwork, and that is often most of it."
          close: "Choose the career whose worst day you could stand. Find somebody five years into each, starting with {{ chosen }}, and ask what they did yesterday, hour by hour."
        - helps: [steadiness, openness]
          hinders: [means, delay]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for an interest that would last through the training. You will need to be curious about this subject on evenings when your friends are out and you are revising."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of spending years and fees on something that you picked because it was sensible. The further in you get, the harder it is to say so."
          close: "Qualifying is a long road, so take the one that you would enjoy walking. Read the first year's syllabus for {{ chosen }}, and ask to shadow somebody for a day before you apply."
  services:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that the everyday life there would suit you, the routine, the postings and the kind of people you would be shut in with."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of being drawn by the image. Recruiting films leave out the waiting about and the cleaning, which are a large part of any service."
          close: "This is a job that you may not be able to walk out of, so choose by its dullest week. Talk to someone serving in each who is not a recruiter, and read the length of commitment before you sign."
        - helps: [openness, support]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for what you would come away with, the training, the friends and something that an employer outside will understand."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is an honourable choice, but it may ask for more of your time or your home life than you have reckoned on giving."
          close: "Either uniform would shape you, so think about the person who takes it off at the end. Ask what people from {{ chosen }} go on to do, and get any promise about your role in writing. The decision stays with you."
  retrain:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It looks like the work you would be gladder to have given the next ten years to, and they will pass whichever you pick."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be misjudging what it would take out of you. This is a hard comparison, since you know all the worst days of one career and only the brochure of the other."
          close: "See the new line of work up close before you decide for or against it. Spend a day with someone who does it, and ask what their first year after training was really like."
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It suggests that what you have learnt so far would serve you well there, from handling people to getting through a bad week."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The price may be higher than it seems. Starting again means a beginner's pay, and staying put can mean years of wondering."
          close: "The choice gets easier once you know whether you want different work or just a different workplace. List what you would most like to be rid of, see how much of it would follow you, and price the retraining before you give anything up."
  commute:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, comes down for {{ chosen }}. It counts the job from your front door and back again. An hour each way adds up to more than an extra working day a week, and the job has to be worth that."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a drawback that seems small now and comes round daily, whether that is the journey or the boredom."
          close: "Pick the whole day that you would rather have in February. Make the longer trip once at rush hour, and take the fares off the salary before you compare."
        - helps: [openness, steadiness]
          hinders: [means, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It asks what the next two years are for. A long journey can be a fair price for a step up, and a short one gives you back your evenings."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints that you may be talking yourself into it, with promises to read on the train or to find your challenges elsewhere."
          close: "Go by what you most need now, a better job or more life around it. Before you answer, ask the far employer about home days, and the near one about prospects."
out:
  steadiness:
    with: strain
    for: "You could settle into a steady rhythm with that work, and feel that your effort was adding up to something."
    against: "You might find that one weighing on your mind, even if it looks manageable on paper."
    close: "So {{ chosen }} looks easier for you to keep up over the years. Before you decide, write out an ordinary working day for each, from waking up to going to bed."
  warmth:
    with: ideal
    for: "You could come to care about that work, and caring makes even the routine parts go faster."
    against: "That one may look better as an idea, and an ordinary week of it could leave you disappointed."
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
    close: "So {{ chosen }} comes out ahead, because you would have more backing there. Ask someone who has faced the same choice how it went."
  openness:
    with: past
    for: "You could stay curious in that work, and find things to learn that you had not expected."
    against: "That one may suit an earlier idea of your career better than it suits you today."
    close: "So {{ chosen }} looks a better fit for who you are now. Write down what you would like to be good at in three years, and see which option would teach you."
