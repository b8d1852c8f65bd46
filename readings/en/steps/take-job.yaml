# Whether to take a job offer. Whether the asker has a job now, and how soon an answer is due, are not known.
doing: "taking the job"
"yes": "The cards lean towards your taking this job."
almost: "The job looks worth taking, once you have checked the terms."
not-yet: "Find out a little more before you say yes to this job."
"no": "The cards lean against the job as offered, though the decision is yours."
advice: "Get the terms in writing, and talk to someone who works there."
whole:
  out:
    - helps: [openness]
      hinders: [doubt]
      "yes": "Take the job. It looks like one you would settle into quickly."
      for: "For taking it there is {{ card.nom }}, which {{ deed }}. It stands for what the job could bring you besides the pay. There will be things to learn and people to meet, and both tend to lead somewhere."
      against: "Against it was {{ card.nom }}, the worry of having to answer before you know how it will turn out. It {{ deed }}, so your doubts may be mostly first-day nerves arriving early."
      close: "No job comes with a guarantee, and this one has enough in it to be worth the nerves. Get the pay, hours and start date in writing, and give nothing else up until you have read them."
  failed:
    - helps: [clarity]
      hinders: [silence, means]
      almost: "Take the job, but get the pay, hours and duties pinned down first."
      not-yet: "Hold off saying yes to this job until you know exactly what you would be agreeing to."
      "no": "Do not take this job on the terms you have so far, though a clearer offer could be worth having."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are in a good position to ask questions. An employer is never more obliging than just before you accept."
      against: "Against the job is {{ card.nom }}, which {{ deed }}. It stands for whatever has been left vague. Details that will be “sorted out once you start” have a way of being sorted out in the employer's favour."
      close: "Ask about the vague parts now, while they are still waiting for your answer. Work out the least pay you need and the most hours you can give, and get the terms in writing before you take the job."
    - helps: [steadiness, clarity]
      hinders: [strain, haste]
      almost: "Take the job, but first find out what an ordinary week in it would be like."
      not-yet: "Ask for a few days before deciding on this job, and use them to find out more."
      "no": "Do not take this job just because it is on offer. It may not suit you day to day."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you know what you need from work in order to stay cheerful, and that is worth taking seriously."
      against: "Against the job is {{ card.nom }}, which {{ deed }}. It stands for the daily grind that no offer mentions. There are the hours, the journey and the people you would answer to, week after week."
      close: "You know what suits you, so find out whether this job would before you say yes. Ask someone who does it now what the worst part of a normal day is. You will soon know whether you could live with that."
details:
  scam:
    signs: ["pay|paying ... upfront|fee, reship*, my bank account, keep|hold my passport, telegram"]
    warning: "Check that this offer is real before you think of taking it."
    note: "A genuine employer does not charge you, use your bank account or hold your passport. Get advice before sending anything."
  competitor:
    signs: ["feel like a traitor, competitor & traitor|disloyal"]
    note: "Moving to a rival is ordinary business, and feeling bad about it only shows that you gave the old place something real."
    counsel: "Check your contract for any bar on joining a competitor, and get their figure in writing before you say a word at work."
    avoid: [failed.strain, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          "yes": "Joining the competitor looks a good move, provided that your contract allows it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being valued by people who know exactly what your work is worth, having been on the other end of it."
          against: "Against you was {{ card.nom }}, the feeling of being a traitor. It shows that you gave the old place something real, but you have also been paying your way there every day. The card {{ deed }}, and the guilt should not outlast your notice."
          close: "You can move to a rival and still leave with honour. Check your contract for any restrictions, get the offer in writing, and plan to tell your boss face to face, taking nothing with you but your mug."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Take the competitor's offer only after someone has checked your contract for restrictions."
          not-yet: "Do not answer the rival firm until you know what the job is, apart from the flattery."
          "no": "Do not jump to the competitor just because it is nice to be wanted."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You now know what you would fetch elsewhere, and that is useful whether you go or stay."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that this is a door which shuts behind you. You might be sent home the day you resign, and a rival sometimes wants your contacts more than it wants you."
          close: "Being sought after gives you time to be careful. Read your contract for a non-compete clause, and ask the new firm what you would be doing in your second year."
  ex-there:
    signs: ["my ex works, where my ex, work with my ex"]
    note: "It matters less that your ex is there than how often you would meet, and whether either would answer to the other."
    counsel: "Find out how close your desk and duties would be to your ex's, and picture an ordinary Monday with that in it."
    avoid: [failed.means, failed.strain, failed.haste, out.steadiness]
  at-sea:
    signs: ["on a ship|yacht|boat, cruise ship, as crew"]
    note: "On board, the job is also your home and your company, with no going back to your own door at night."
    counsel: "Ask somebody who has crewed for them about cabins, days off and who pays your way home if you leave early."
    avoid: [failed.strain, out.steadiness]
  counter:
    signs: ["counter offer, counteroffer"]
    "yes": "The cards lean towards taking the counter-offer."
    almost: "The counter-offer looks worth taking, once it is in writing."
    not-yet: "Find out a little more before you accept the counter-offer."
    "no": "The cards lean against the counter-offer, though the decision is yours."
    note: "More money cures only a money problem, so remember why you were looking."
    counsel: "List your reasons for looking elsewhere, tick those that the counter-offer cures, and get any promise in writing."
    avoid: [failed.ideal, failed.silence, out.openness, out.steadiness]
  reviews:
    signs: ["glassdoor, reviews"]
    note: "Unhappy people write most reviews, but the same complaint from many of them is worth believing."
    counsel: "Pick the complaint that comes up most in the reviews, put it to the manager, and listen for a straight answer."
    avoid: [failed.means, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "The job may well be worth taking despite its reputation, if your own team checks out."
          for: "For you is {{ card.nom }}, which {{ deed }}. You would be going in with your eyes open. A workplace is mostly the six people nearest you, and bad companies have good corners."
          against: "Against you was {{ card.nom }}: the reviews. They are largely written on the day of leaving, and the contented seldom bother. But the card {{ deed }}, which suggests that the worst of them may be about another time or another department."
          close: "You have been warned, so you can test the warnings before you say yes. Ask to speak to someone on the team without the manager present, and find out how long people there have stayed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, strain]
          almost: "Take the job only if they can give a straight answer about the bad reviews."
          not-yet: "Hold off accepting until you have talked to someone who has worked there recently."
          "no": "Do not take this job in the hope that it will be different for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You did your homework, and you have an offer in hand, which shows that you are someone employers want."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that one bitter review is a person, while twenty that agree are a description. All those people also had a pleasant interview and thought that they could handle it."
          close: "Having found the warnings, give them the weight that you would give a friend's. Pick the complaint that comes up most and ask what has been done about it. If you need the wage regardless, keep looking from the inside."
  go-back:
    signs:
      - "go|come back, old job|company"
      - "asked me back, want~ me back, old saturday|weekend job, former employer|company|firm, old firm|employer|workplace wants|offered|asked, rehire*, rejoin*, return to my old"
    note: "Going back is your chance to name terms, beginning with whatever went wrong before."
    counsel: "Write down why you left, and ask a former colleague who is still there whether any of it has changed."
    avoid: [out.openness, out.steadiness, failed.silence]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [past, doubt]
          "yes": "The cards favour going back to your old employer, on better terms than you left."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being the one who was asked. They have found out what you did all day, and you will never have a stronger hand."
          against: "Against you was {{ card.nom }}, the feeling that going back means going backwards. But it {{ deed }}. You would return knowing that you can manage without them, which changes a job considerably."
          close: "Going back can be a step up if you set the conditions. Write down the pay you want and the one thing that must be different, and get both agreed before you say yes."
      failed:
        - helps: [clarity, steadiness]
          hinders: [past, ideal]
          almost: "Go back only once you have it in writing that the old problem has been fixed."
          not-yet: "Do not answer your old employer until you have found out what has really changed."
          "no": "The cards would not go back to the old job as it is being offered."
          for: "{{ card.nom }}, which {{ deed }}, is your inside knowledge. No other candidate could judge this offer as well as you can."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever ended things last time. It is lovely to be missed, and that can make you forget how Sunday evenings used to feel."
          close: "Being wanted back does not mean that the place has improved. Ring somebody who still works there, and ask about the very thing that you were gladdest to leave behind."
  loyalty:
    signs: ["owe, loyal*, guilty"]
    note: "Kindness from an employer deserves real thanks, but it does not oblige you to stay for ever."
    counsel: "Judge the offer as if you owed nothing, and then think separately about how to do right by your present boss."
    avoid: [failed.haste, failed.strain, out.steadiness]
  parent:
    signs: ["dad|mum|mom|mother|father is <number>|ill|elderly|old|unwell"]
    note: "With a parent to think of, ask how quickly and how often you could get home."
    counsel: "Before you answer, talk it over with your parent, and ask the employer what leave you could take at short notice."
    avoid: [failed.ideal, failed.haste, out.openness, out.steadiness]
  connected:
    signs: ["friend|dad|uncle|aunt|father|mum|mom offered, dad~|mum~|mom~ is? friend~, in law, with my boyfriend|girlfriend|husband|wife|brother|sister|friend, family business"]
    note: "A job that comes through friends or family is harder to leave, so it pays to be clear about the terms."
    counsel: "Before you answer, talk through the pay, who you would report to and how either side could end it."
    avoid: [failed.strain, out.steadiness]
    failed:
      silence:
        with: clarity
        why: "The closer the connection, the more tends to be left to goodwill."
        for: "You can see that this is two relationships at once, and that both need looking after."
        against: "Awkward things go unsaid between people who know each other. Pay, hours and who is in charge get a cheerful “we'll sort it out”, and each hears something different."
        close: "So be businesslike for one hour. Ask for the terms on paper, and say that it is because you want to stay on good terms."
      others:
        with: steadiness
        why: "More people than you and an employer would have a stake in this job."
        for: "You can do good work on your own merits, and could find a place without anybody's favour."
        against: "Other people come with this offer. A bad day at work could follow you to the dinner table, and leaving might be taken personally."
        close: "So agree on the way out before the way in. Suggest three months' trial, after which either side can stop with no hard feelings."
      doubt:
        with: openness
        why: "It is hard to tell whether you want the job or only dislike refusing the person."
        for: "You are willing to consider it fairly, without either jumping at it or taking fright."
        against: "Mixed feelings blur the question. Gratitude, affection and the fear of giving offence all vote before the work itself gets a turn."
        close: "So try it with the name taken off. Imagine the same duties and pay in a stranger's advertisement, and see whether you would apply."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [silence, doubt]
          "yes": "Take the job{% if known %} with {{ person.obj }}{% endif %}, and have the terms written down as a stranger would."
          for: "For you is {{ card.nom }}, which {{ deed }}. This offer comes from somebody who knows you, or knows people who do, and wants you anyway. Few interviews establish as much."
          against: "Against you was {{ card.nom }}, the awkwardness of talking money with someone you also see outside work. “We'll sort something out” has spoiled many a family lunch. But it {{ deed }}, and that conversation should be easier than you expect."
          close: "Working with someone you know can go very well when neither of you has to guess. Ask for the pay, hours and notice in an email, and agree that work stays at work."
      failed:
        - helps: [support, clarity]
          hinders: [others, silence]
          almost: "Take the job{% if known %} with {{ person.obj }}{% endif %} only after agreeing the pay, the hours and how you could leave."
          not-yet: "Wait before accepting this job{% if known %} with {{ person.obj }}{% endif %}, until it sounds more like a job than a favour."
          "no": "Do not take the job{% if known %} with {{ person.obj }}{% endif %} just because it would be awkward to refuse."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody close to home thinks that you are worth having, and that stays true whatever you answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of a boss whom you cannot leave behind at five. Asking for a rise feels ungrateful, a bad day follows you to dinner, and handing in your notice becomes everybody's business."
          close: "You can be grateful for the offer without owing anyone a yes. Write down what the job pays and asks, and see whether you would want it from a stranger."
  unpaid:
    signs: ["unpaid"]
    note: "Unpaid work should pay in learning and contacts, so ask what the last person went on to do."
    counsel: "Ask whether expenses are covered, and fix an end date that you can afford before you agree to any unpaid days."
    avoid: [failed.means, out.steadiness]
  tie-in:
    signs: ["clawback, year ... contract, non compete"]
    note: "Work out what it would cost to leave early, and have that clause read by someone who knows."
    counsel: "Get the cost of leaving after one year as an exact figure, and ask whether it falls as time goes on."
    avoid: [failed.strain, failed.doubt]
  startup:
    signs: ["startup, start up"]
    note: "Ask how many months of money they have, and count any shares as a lottery ticket."
    counsel: "Work out how long you could manage if the startup folded, and judge the offer on its salary alone."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, means]
          "yes": "The startup job looks worth taking, provided you could live on the salary alone."
          for: "{{ card.nom }}, which {{ deed }}, speaks for joining. In a company that young you get work you would wait years for elsewhere, and you keep what you learn whatever becomes of the firm."
          against: "Against it was {{ card.nom }}, the fear that the money will run out. With startups it sometimes does. But it {{ deed }}, which suggests a risk that you can get the measure of before you sign."
          close: "If the work and the pay are enough without the shares, the rest is a bonus. Ask the founders how many months of cash they have, and get the whole offer in writing before giving notice anywhere."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Take the startup job only once you know how long their money will last."
          not-yet: "Hold off signing with the startup until you have seen some figures."
          "no": "Do not take the startup offer as it stands, if it rests mostly on promises."
          for: "For you is {{ card.nom }}, which {{ deed }}. People building something from nothing have picked you to help, and they cannot afford passengers. That says something about your worth anywhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}. Founders have to believe in the best case, and they are very good at describing it. Shares may come to nothing, while your rent will go on being real."
          close: "Being wanted this much entitles you to some blunt questions. Ask what is in the bank, who is paying them, and what happens if the next funding is late. Then count how many months you could manage if the job ended."
  hold-out:
    signs: ["hold out, the first offer, get out of here, actually want"]
    note: "It is quite proper to ask for a few days, and to use them to hurry anyone else along."
    counsel: "Ask for a few days on this offer, and tell anywhere that you would prefer that you now have a deadline."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, delay]
          "yes": "Take the offer you have. It looks a better bet than holding out for one you might get."
          for: "For you is {{ card.nom }}, which {{ deed }}: an employer who has made up their mind. These people have met you and want you, and that is a good footing on which to start a job."
          against: "Against you was {{ card.nom }}, the thought of something better just behind it. But it {{ deed }}, and that pull should fade. A job you have not been offered always looks perfect, since you have not seen its contract or met its Monday mornings."
          close: "If you would be pleased with this offer were it the only one, you are not settling. Get the terms in writing and read them through before you withdraw from anything else."
      failed:
        - helps: [support, clarity]
          hinders: [haste, delay]
          almost: "Take this offer, but first make one call to see whether anything better is close."
          not-yet: "Do not accept just yet. Ask for a few days, and use them to chase your other prospects."
          "no": "Do not take this offer merely because it came first, or turn it down for a maybe."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have an offer in hand, and nothing makes other employers read their email like hearing that."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the timing. You are being asked for an answer before you know what else you could have, and a yes given just to end the suspense can leave you wondering for a year."
          close: "Use the offer you have to hurry the answers you lack. Thank the employer warmly and ask for the latest date you can reply, then give that date to anyone you would rather work for."
  out-of-work:
    signs: ["out of work, unemployed, laid off, redundan*"]
    note: "A job taken now need not be for ever, and it is easier to look from inside one."
  less-pay:
    signs: ["less pay|money, pay cut, lower"]
    note: "Draw up a month on the lower figure, and you will know whether the trade is a fair one."
    counsel: "Live on the lower pay for as long as they give you to decide, and see what you actually miss."
    avoid: [failed.strain, failed.haste]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, doubt]
          "yes": "Take the job despite the lower pay, as long as the figure covers your real month."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what this job offers besides money. A salary arrives once a month, while the work itself arrives every morning."
          against: "Against you was {{ card.nom }}, the smaller number. It can feel like going backwards, even when what you are buying with the difference is something you badly want. But it {{ deed }}, and after tax the gap may be less than it sounds."
          close: "Less pay can be a fair price for a better week. Work out the monthly difference after tax and travel, and before you accept, ask once whether they can come up a little."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Accept the lower pay only after trying the figure against a real month's spending."
          not-yet: "Wait to accept until you have asked whether the salary can be improved."
          "no": "Do not take the lower salary as it stands if it would leave you short every month."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Somebody wants to employ you, and you have learnt that pay is not all that you care about."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a pinch that comes round every month. The relief of a new job wears off by about the third payday, and future rises will all be counted from this figure."
          close: "The job's good points will only stay good if you are not worrying about money. Go through last month's statement as though you earned the new amount, and tell them the figure that would make it work."
  commute:
    signs: ["commute, days in the office"]
    note: "Count the travelling as working hours, and see what the pay comes to then."
    counsel: "Make the journey once at rush hour, there and back, before you give your answer."
    avoid: [failed.strain, out.openness]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [strain, means]
          "yes": "The job looks worth taking, even with the long commute."
          for: "For the job is {{ card.nom }}, which {{ deed }}. It suggests that the offer has something solid in it for you. You would hardly be considering that journey for work that had nothing to recommend it."
          against: "Against it was {{ card.nom }}, the thought of all those early starts and late returns. But it {{ deed }}. The travelling should get easier once it is routine, and employers are seldom more flexible about hours than just before you sign."
          close: "A good job can repay a long commute, especially if you trim it first. Ask whether you could shift your start time or travel fewer days, and try the route once at rush hour."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, means]
          almost: "Take the job only after you have tried the commute at rush hour and can face it daily."
          not-yet: "Hold off accepting until you know what the commute would cost you in hours and money."
          "no": "The job does not look worth that commute unless the hours or the travelling can change."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. They want you, which gives you room to ask for things, and you have spotted the drawback before signing."
          against: "Against it is {{ card.nom }}, which {{ deed }}: the journey, twice a day. It seems manageable when you do it once for an interview. On a wet evening in the tenth week, it is coming out of your dinner and your sleep."
          close: "Judge this offer from the time you would leave home to the time you would get back. Take the travel costs off the pay, divide by those hours, and use the figure to ask for better terms."
  hours:
    signs: ["night shift~, nights, 6|six day, mines, fifo, offshore"]
    note: "Hard hours are easiest to bear with a sum to reach and a date to stop."
    counsel: "Ask to see a real month's rota, and mark on it when you would sleep and see your own people."
    avoid: [out.openness, failed.doubt]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          "yes": "The cards favour taking this job, hard hours and all, provided that you give it an end date."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what the money is for. A hard rota is much easier to bear when you can watch it paying for something."
          against: "Against you was {{ card.nom }}, the tiredness and the time away from people you love. But it {{ deed }}, which suggests a cost that you could carry for a while without its becoming your life."
          close: "The hours can be worth it for a set sum and a set time. Before you answer, write down how much you mean to put by and the month you will think again. Show it to whoever would miss you most."
      failed:
        - helps: [clarity, support]
          hinders: [strain, means]
          almost: "This job could be worth the hours, once you have seen a real rota and talked it over at home."
          not-yet: "Hold off accepting this job until you know what the hours would do to your week."
          "no": "The cards would not take this job on these hours, even for the money."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody wants you enough to make an offer, and that gives you the right to ask questions."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the hours that go unpaid. On a rota like this the first day off is spent asleep, and other people's birthdays happen without you."
          close: "You are free to find out the full price before you give any answer. Ask for last month's rota and lay it over your own calendar. Then work out the pay again, counting the time you would spend recovering."
  move:
    signs:
      - "dubai, abu dhabi, abroad, overseas, relocat*, secondment, know nobody, to move, job|post in calgary|inverness|london|wellington|sydney|toronto|leeds|manchester|dublin|berlin|singapore|another"
      - "tefl, jet programme|program, camp america, chalet host, ski season, another city|state|country, across the country, other side of the country|world, means moving, have to move, uproot*, emigrat*, out of state, interstate, job|post|role|offer in singapore|australia|canada|germany|japan|china|korea|qatar|saudi|hanoi|amsterdam|berlin|austin"
    note: "You would be choosing a place as well as a job, so picture the weekends too."
    counsel: "Spend a few ordinary days in the place if you can, and price the rent and the trips home before you answer."
    avoid: [failed.strain, out.steadiness]
    failed:
      means:
        with: clarity
        why: "A salary means something different in another place."
        for: "You know what your life costs now, which gives you a true figure to compare."
        against: "The cost of moving eats into the offer. There are deposits, removals and fares home, and most of them come before the first wages."
        close: "So do the sum for the new address. Price one month there, with a visit home in it, and ask what they will pay towards the move."
      others:
        with: support
        why: "The job would move you, but not everyone who matters to you."
        for: "You have people who care where you live, and who will be honest if you ask them."
        against: "Other people's lives are tied up in this. Some would have to uproot and some would be left, and the offer takes no account of either."
        close: "So bring them in before you reply. Ask the person most affected what would make it bearable, and see whether the job allows for that."
      ideal:
        with: openness
        why: "From here, the new place is still mostly a picture."
        for: "You are open to a different life, and that is what gets people through the first months anywhere."
        against: "It is easy to imagine the arrival and skip the settling in. There would be a long stretch of knowing nobody well enough to ring."
        close: "So get curious about the dull parts. Ask someone who moved there for work what the first six months were like, and how they made friends."
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "Take the job and make the move, provided the terms hold up in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fresh start with the hardest part arranged. You would arrive with a wage, somewhere to be on Monday and people expecting you."
          against: "Against you was {{ card.nom }}, the wrench of leaving the people and streets you know. It {{ deed }}, so the homesickness looks bearable. The ones who matter stay in touch, and several will want your sofa."
          close: "You can try life in a new place without losing the old one. Before you sign, ask what help there is with moving, and put the price of regular trips home into your budget."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          almost: "Take the job, once you have seen the place and worked out what living there costs."
          not-yet: "Do not say yes to the job until you know more about living there."
          "no": "Do not move for this job on the strength of the offer alone."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Somebody wants you enough to bring you all that way, and that says a lot about your work."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: everything the offer leaves out. It tells you the salary, but not the rent, the fare home or what you would do on a Sunday when you know nobody."
          close: "A good job is only worth moving for if you would like the life around it. Ask for a few more days to decide, and talk to someone who made the same move about their first six months."
  more-pay:
    signs: ["more money, k more, pay rise"]
    note: "A rise feels normal within months, while the people and the hours go on being felt."
    counsel: "Work out the rise as a weekly sum after tax, and set it beside what you would be giving up."
  deadline:
    signs: ["answer by, by tomorrow|friday|monday"]
    note: "A decent employer will usually give you another day if you ask."
  seasonal:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Take the job away if the employer checks out, because it could be a stint that you talk about for years."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for living somewhere that you could otherwise only visit, and being paid for it. People who work and eat together become friends in about a week."
          against: "Against you was {{ card.nom }}, the fear of what you will miss at home. You are likely to come back and find the same people having the same conversation. But it {{ deed }}, and leaving should be easier than it looks."
          close: "An adventure is best with an end date and a way back. Get the pay, hours and lodging in writing, find somebody who did it last year, and hold on to your passport and your fare home."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Take the job away once you know the real hours, and what is left after bed and board."
          not-yet: "Wait to accept this stint until you have heard from somebody who has done it."
          "no": "Do not take a job so far from home on the strength of the photographs."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are ready for somewhere completely different, and there is more than one such job to be had."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that the pictures were taken on somebody's day off. Live-in work can mean long shifts and a shared room, with a boss who is also your landlord and your lift into town."
          close: "Your appetite for adventure deserves an employer who will not take advantage of it. Ask what is deducted from the pay and how you could leave early, and check the answers with a former worker."
  with-family:
    whole:
      out:
        - helps: [support, openness]
          hinders: [past, doubt]
          "yes": "The job looks worth moving your family for, provided everyone has a say in it."
          for: "For the move is {{ card.nom }}, which {{ deed }}. You would be taking the most important part of home with you, and families often grow closer in a new place."
          against: "Against it was {{ card.nom }}, the guilt of uprooting people who are settled. But it {{ deed }}. Expect a hard first few months, and then a day when someone says “home” and means the new address."
          close: "The move will work best if there is something in it for each of you. Before you accept, ask everyone what they would miss most and what they would look forward to."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, past]
          almost: "Take the job only once you know what your family's life would be like in the new place."
          not-yet: "Hold off accepting until your family has had time to say how they really feel about moving."
          "no": "Do not uproot your family for this job while the plan only covers your side of the move."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a real opportunity, and you are asking whether it is good for all of you, which is the right question."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is how unevenly a move falls. You would arrive to a desk, colleagues and a purpose, while the rest of the family would have left their friends and be starting with the boxes."
          close: "The offer is only as good as the life it gives the people coming with you. Ask for a little longer to decide, and sketch an ordinary weekday there for each of them."
  hard-stint:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, silence]
          "yes": "The hard stint looks worth the money, as long as you go with a savings target and an end date."
          for: "For taking it is {{ card.nom }}, which {{ deed }}. You know what you would be going for. A year or two on that pay could do what would take many at home, and hard days are easier when you can watch the total grow."
          against: "Against it was {{ card.nom }}, the long shifts and the distance from everyone. But it {{ deed }}. Being far away is much more bearable when you know the day it stops."
          close: "The stint will be worth it if the money comes home with you. Write down your target and your leaving date, check the terms for quitting early, and plan for the savings to leave your account on payday."
      failed:
        - helps: [steadiness, clarity]
          hinders: [strain, means]
          almost: "Take the stint only once you know how much you would really save, and how you could leave early."
          not-yet: "Wait to sign up for the stint until you have talked to someone who has done it."
          "no": "The pay alone may not make up for so long a stretch of hard work far from home."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are prepared to do something difficult now for an easier life later, and that is a sound instinct."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It warns of what tiredness and isolation cost. People who have had a miserable month feel that they deserve a very good week off, and a surprising share of the big wage goes that way."
          close: "Judge the job by what you would have left at the end of it. Ask a former worker what they actually saved and what they missed at home, then compare that with a slower plan where you are."
  apprenticeship:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "The training place looks worth taking, because what you learn should outlast the beginner's pay."
          for: "For you is {{ card.nom }}, which {{ deed }}: the chance to learn from people who already do the job. Most employers want experience, and here is one offering to pay you while you get it."
          against: "Against you was {{ card.nom }}, the trainee's wage and the spell of being the one who knows least. But it {{ deed }}, and both of those come with an end date."
          close: "A lean stretch is a reasonable price for skills that you can take anywhere. Before you reply, get the qualification and the pay for each stage in writing, and check the first year's wage against your bills."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          almost: "Take the training place, once you have checked that you can live on a trainee's pay."
          not-yet: "Wait to accept the training place until you have talked to someone who has been through it."
          "no": "Do not take a trainee's wage on the strength of vague promises about what it leads to."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are willing to start at the bottom and learn properly, and an employer has already seen something in you."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the low pay comes now, and the reward much later. Good schemes make that worth it. Others mostly want a cheap pair of hands, and their brochures look exactly the same."
          close: "If you are giving them your time cheaply, you should be sure of getting real training back. Ask to speak to one of last year's trainees. Find out who taught them, how they managed on the money, and how many were kept on."
out:
  openness:
    with: doubt
    why: "There would be plenty to learn there, and you are ready for that."
    for: "You take readily to new things, so unfamiliar faces and methods are likely to do you good."
    against: "Any doubt about whether you could do it should settle. Nobody expects you to arrive knowing everything."
    close: "So being willing to learn is enough to start with. Ask what the first month would involve, and get the offer in writing before you change anything else."
  clarity:
    with: others
    why: "This offer stands up well to your own idea of a decent job."
    for: "You know what you want from work, so you can accept an imperfect post with your eyes open."
    against: "Other people may have views on what you ought to do, but they count for little. None of them would be getting up in the morning to do it."
    close: "So judge the job by your own standards. Write down the three things that you need from it, and check the offer against them."
  steadiness:
    with: strain
    why: "This looks like a place where you could settle and do well."
    for: "You are a steady worker, the kind whose value shows more in the sixth month than in any interview."
    against: "The strain of wondering whether you are wanted is over. With an offer made, you need not be impressive at every moment."
    close: "With that pressure off, you can think about the daily routine, which is your strength. Before you reply, plan one working day from alarm to supper, and check that it fits your life."
failed:
  haste:
    with: steadiness
    why: "The pleasure of being wanted can make anyone accept before reading the terms."
    for: "You can be patient when it matters, and a real offer will keep for one more evening."
    against: "It is tempting to say yes at once, in case they change their minds. Yet this is your best chance to ask questions and improve the terms."
    close: "So be patient for as long as the offer allows. Thank them, confirm when they need your answer, and read every line before then."
  means:
    with: clarity
    why: "The pay has to be enough once the costs of working are taken off."
    for: "You have a clear idea of what your life costs, and no employer's enthusiasm can alter that figure."
    against: "An offer always sounds best before you do the sums. Tax, travel and any unpaid hours all come out afterwards."
    close: "So compare the pay with what you need while there is still room to negotiate. Work out one ordinary month, from the first bill to the last."
  silence:
    with: openness
    why: "There are things that an employer will not mention unless you ask."
    for: "You are curious about how things really work, and a good employer will welcome your questions."
    against: "It is easy to leave the awkward questions unasked, such as the real hours or why the post is free. Then you find out only after you start."
    close: "So ask those questions before you give an answer. Request ten minutes with someone who already works there."
  ideal:
    with: support
    why: "An offer shows you only the job's best side."
    for: "You have people to turn to, and one of them may know this line of work."
    against: "It is easy to picture the perfect job from what you have been told. No real post could live up to that, and the first dull week would be a disappointment."
    close: "So get the everyday version from somebody who is not recruiting you. Ask a person who has done such work what its worst day is like."
  doubt:
    with: clarity
    why: "Any offer is hard to judge until you settle what you need from work."
    for: "You can be honest with yourself about what matters, even something as unglamorous as a short journey or a quiet boss."
    against: "While you are unsure, every little thing sways you. A friendly remark makes it yes, a slow email makes it no, and by bedtime you are back where you began."
    close: "An honest list would keep the small things in proportion. Write down three needs without looking at the offer, then see how many it meets."
  strain:
    with: warmth
    why: "When you are tired of deciding, saying yes can look like the quickest relief."
    for: "You put your heart into what you do, and you flourish where the work and the people give something back."
    against: "Worry makes anyone want the question settled. You could accept a job that you would never care about, just for the peace."
    close: "So get some sleep, and then ask yourself whether you could care about this work. Read the duties tomorrow morning, and look for one that you would be glad to do."
