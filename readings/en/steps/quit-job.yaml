# Whether to quit a job. The reason, any savings and whether there is another to go to are not known; never advises enduring ill treatment.
doing: "leaving your job"
"yes": "The cards lean towards leaving your job, though the decision is yours."
almost: "Leaving your job could be right, once you know what comes next."
not-yet: "The cards would hold back your notice a little longer."
"no": "Resigning looks unwise as things stand, though only you can judge the job."
advice: "Count how many months your savings would cover before you decide."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [doubt, means]
      "yes": "It looks like time to leave this job, with your next step lined up first."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you know when you have outgrown a job. People who are content do not keep picturing their last day."
      against: "Against you was {{ card.nom }}, the fear of giving up something familiar that pays. It {{ deed }}, so life after this job is getting easier to imagine."
      close: "You can want to leave and still do it carefully. Check your notice period, and work out how long you could manage without the pay. Then find two openings that you like the look of before you hand anything in."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, haste]
      almost: "Quitting could be right for you, once you know how you would manage without the pay."
      not-yet: "Hold off quitting until you have somewhere to go next."
      "no": "Do not quit on the spot. If you want to leave this job, it deserves a proper plan."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It says that you have real reasons for thinking of leaving, and you do not have to argue yourself out of them."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the gap between one wage and the next. Walking out feels wonderful for about a day, and then you are job-hunting in a hurry."
      close: "You will have more choice if you look for work while you are still being paid. Send off one application this week. If the job is making you ill or you are being mistreated, get advice now, because that should not wait."
    - helps: [clarity, support]
      hinders: [strain, haste]
      almost: "Quitting may be the answer, once you are sure what you need to get away from."
      not-yet: "Wait until you are rested before you decide whether to quit."
      "no": "Do not resign at the end of a bad day, when any job looks its worst."
      for: "For you is {{ card.nom }}, which {{ deed }}. You are honest enough to admit that something at work is not right."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that when you are fed up, everything blurs together. The hours, the people and the work itself are different problems, and some could follow you to the next place."
      close: "You will know whether to quit once you know which part is wrong. On a day off, write down what would have to change, and talk it over with someone you trust. If the answer is how you are treated, you do not have to accept that."
details:
  harassed:
    signs: ["harass*, groped, assault*, racist, discriminat*, unsafe, not been paid, unpaid wages"]
    warning: "Nobody should have to work like that, and this needs more than the cards."
    note: "Keep a dated record, and speak to a union or an employment adviser before you resign, since the order can affect your rights."
  daily-thought:
    signs: ["think about quitting|leaving|resigning, thinking about quitting every"]
    note: "Most people think of quitting now and then, but a thought that keeps coming back is worth listening to."
    counsel: "For a fortnight, note what sets off the thought of quitting, and see whether it is this job or the work itself."
    avoid: [failed.haste]
  redundancy:
    signs:
      - "redundancy, severance, buyout, the package"
      - "voluntary exit|separation|layoff, vr offer, take the payout|payoff, golden handshake, exit package, settlement agreement"
    "yes": "The cards lean towards taking the package, though the figures must decide."
    almost: "Taking the package could be right, once you know what comes next."
    not-yet: "The cards would find out more before taking the package."
    "no": "The cards lean against the package as it stands."
    note: "Turn the sum into months of living, and have the terms checked before you sign."
    counsel: "Ask for the redundancy terms in writing, and find out what you would keep after tax before you answer."
    avoid: [failed.haste, failed.silence, failed.strain, out.clarity]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, means]
          "yes": "The cards lean towards taking the redundancy, provided that the figures hold up."
          for: "For taking it there is {{ card.nom }}, which {{ deed }}. It stands for being paid to make a change. Most people who leave a job get a card and a cake."
          against: "Against it was {{ card.nom }}, the fear of the first month without a salary. It {{ deed }}, so that gap looks manageable. It gets much less frightening once you know how many such months you could cover."
          close: "The redundancy money is worth having if it lasts longer than your search for what comes next. Divide the sum after tax by your monthly outgoings, and have a union or employment adviser check the terms before you sign."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "Take the redundancy only once the terms are checked and you know how long the money would last."
          not-yet: "Do not commit to redundancy until you have seen what other work is about."
          "no": "The redundancy package as it stands may not be enough to give up a salary for."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine a life after this job, and for now you have a say in it."
          against: "{{ card.nom }}, which {{ deed }}, warns about lump sums. One looks enormous on paper, because you have never seen your wages all in a heap. It goes at just the same speed."
          close: "A fresh start is only a good deal if the money lasts until the next job. Find out how long people in your line are taking to get hired, and ask an adviser whether the terms could be bettered."
  shouted:
    signs: ["yell*, scream*, shout*, bully*, bullied, humiliat*, toxic"]
    note: "Being treated like that is not part of any job, and the only question is how to protect yourself best."
    counsel: "Keep a dated record of how you are treated, somewhere outside work, and show it to a union or an adviser."
    avoid: [failed.ideal, failed.others, failed.silence, out.steadiness]
  passed-over:
    signs: ["passed over, i trained, overlooked, not get the promotion"]
    note: "Being passed over stings, and it is fair to find out what you would be worth elsewhere."
    counsel: "Ask what would have got you the promotion, and apply for one job at that level elsewhere."
  travel:
    signs: ["travel*, backpack*, gap year"]
    note: "Ask about unpaid leave first, and count the months after you come home as part of the cost."
    counsel: "Price the whole trip, add three months at home, and see what leaving date that gives you."
    avoid: [failed.silence, failed.strain, failed.haste]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, doubt]
          "yes": "Leaving work to travel looks a good idea, provided you save for coming home as well."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a real appetite for seeing things, the kind that two weeks' leave only makes worse. Some journeys need months, and there is nothing mad about wanting them."
          against: "Against you was {{ card.nom }}, the fear of giving up a wage and explaining the gap later. It {{ deed }}, so that looks like something you can plan for."
          close: "You will travel more happily knowing what you are coming back to. Price the trip with three months of job hunting added on, and before you resign, ask whether unpaid leave is possible."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          almost: "Quit to travel only once you have saved for the trip and the job hunt after it."
          not-yet: "Keep the job a while longer, and let it pay for the travelling."
          "no": "Do not hand in your notice to go travelling while the plan is still mostly a daydream."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want to see more of the world, and you have a wage to put towards it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is the part that nobody posts pictures of, when you are home with a tan and no income. Money goes quickly on the road, and finding the next job can take as long as the journey did."
          close: "The job is easier to sit through once it is buying your ticket. Work out the full cost, open a separate travel fund, and look up whether your employer offers career breaks."
  nothing-lined-up:
    signs:
      - "nothing lined up, without another|a job|offer|plan, no job|offer|plan|backup"
      - "nothing else lined up, nothing to go to, without anything lined up, no other job, no next job, before i find|have another, no safety net, no plan b, without a backup, with nothing else"
    note: "Job hunts tend to run longer than expected, and are easier to bear with wages coming in."
    counsel: "Send three applications while you are still being paid, and let the replies show how long a gap might last."
    failed:
      means:
        with: clarity
        why: "With no job to go to, your savings would be setting the deadline."
        for: "You can work out exactly how many months you could last, and that turns a fear into a figure."
        against: "Money runs down faster than employers make up their minds. As it goes, you lose the freedom to refuse a job that is no better than this one."
        close: "So find your figure before you write any letter. Divide what you have by a month's costs, and check what pay you would forfeit by going now."
      haste:
        with: steadiness
        why: "Wanting to be out is a good reason to start looking, and a risky one to resign on."
        for: "You can decide to leave without announcing it, and the days feel different once you have."
        against: "Haste offers relief today and sends the bill later. It is easier to bargain with a new employer while you still have an old one."
        close: "So leave in your own mind first. Set a private date, and give two evenings a week to lining something up before it."
      strain:
        with: support
        why: "If you would sooner have no job than this one, that deserves to be taken seriously."
        for: "There are people who could help you find a way out, from a friend with contacts to a doctor or a union."
        against: "Strain can leave nothing over for applications, so that resigning looks like the only way to get the time. There may be others."
        close: "So ask for help in making some room. See whether leave or time off could give you a few paid weeks to look."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, means]
          "yes": "Quitting with nothing lined up could work for you, provided your savings can cover the gap."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you are finished with this job, and it is hard to shine at interviews while it takes all your energy."
          against: "Against you was {{ card.nom }}, the fear of the empty space afterwards. But it {{ deed }}, and the gap may be more manageable than it looks. It is least frightening when you know how many weeks you can pay for."
          close: "You can leave without another job, but not without a budget. Before saying anything at work, divide your savings by a month's spending, and see whether that covers a search twice as long as you expect."
      failed:
        - helps: [clarity, openness]
          hinders: [means, haste]
          almost: "Quit once you have a few months' money put by, or an offer in sight."
          not-yet: "Wait to hand in your notice until you have something to go to, if you can bear to."
          "no": "Do not walk out with nothing lined up, unless the job is harming you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know that you want to go, and you can start acting on that while still being paid."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the bills. Resigning feels wonderful for about a fortnight, and hiring often takes months. People who are running out of money accept jobs like the one they left."
          close: "You will choose your next job better with wages coming in. Pick a private leaving date, and send two applications this week. If work is making you ill, see a doctor about time off first."
  own-thing:
    signs: ["my own business|company|thing, freelanc*, self employed, start a business, full time on"]
    note: "A few paying customers found before you leave will tell you more than any plan."
    counsel: "Decide what your own venture must earn each month before you leave, and see how near it gets in your spare time."
    avoid: [failed.silence, failed.strain]
  offer:
    signs: ["got|have an|another offer, been offered"]
    note: "An offer is only firm once it is in writing, so let that come before any notice."
    counsel: "Get the new offer signed, with its start date and any conditions met, before you say a word at work."
    avoid: [failed.means, failed.ideal, out.support]
  worn:
    signs: ["eats me, death of me, burnt|burned out, burnout, crying, cry, dread*, exhausted, miserable"]
    note: "A job that costs you this much is a serious matter, and time off can give you room to decide."
    counsel: "Tell a doctor or someone close what this job is doing to you, and ask about time off before anything final."
    avoid: [failed.ideal, failed.haste]
  family:
    signs: ["kids, children, baby, family, stay at home dad|mum|mom|parent"]
    note: "Time with your family belongs in the sum, along with the wages."
    counsel: "Try living for a month on what the family would have without your pay, and ask about shorter hours meanwhile."
    avoid: [failed.haste, failed.silence]
  savings:
    signs: ["savings, saved"]
    unless: ["no savings, nothing saved"]
    note: "Savings buy you time to choose, so decide in advance how much of them you are willing to spend."
    counsel: "Mark the point in your savings at which you would take any job, and count the weeks that it gives you."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Quitting looks possible on your savings, provided they would outlast a slow job search."
          for: "For leaving is {{ card.nom }}, which {{ deed }}. It is the money you put by, which has given you a choice. You were careful for a long time so that no job could have the last word."
          against: "Against it was {{ card.nom }}, the fear of watching the balance go down with nothing coming in. But it {{ deed }}. That is much less frightening when you have decided in advance how far it may fall."
          close: "Give your savings a limit and a plan before you hand in your notice. Count the months they would really cover, keep some back for emergencies, and mark the date when you would take any reasonable work."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "Quit only once you have checked that your savings would cover a longer gap than you expect."
          not-yet: "Wait to quit until the savings are a little bigger or the next job is in sight."
          "no": "Your savings alone may not be enough to quit on, with nothing else arranged."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have built a cushion, so you are not trapped. If the job is harming you, that is what it is there for."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It is how quickly savings go when they are all you have. Hiring can take months, the first wage comes a month after that, and by then you may be too anxious to be choosy."
          close: "Your savings will stretch further if the search begins while you are still being paid. Send three applications now, and try living for a month on your after-quitting budget."
  long:
    signs: ["<number>|ten|twenty|thirty|fifteen|twelve _? years"]
    unless: ["years old"]
    note: "After years in one place it is hard to picture another, but all that you have learnt would go with you."
    counsel: "After all those years, check what your length of service entitles you to, and bring your CV up to date."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [past, doubt]
          "yes": "After so many years, it looks a good time to start planning your way out of this job."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is everything that you have learnt there, and all of it leaves with you. What feels like just knowing where things are is called experience anywhere else."
          against: "{{ card.nom }} is the difficulty of picturing yourself anywhere new, mixed with some loyalty. But those years were paid for with your work, and you owe no more. It {{ deed }}, so the hold is loosening."
          close: "Find out what your years are worth elsewhere before you hand anything in. Bring your CV up to date, talk to a colleague who has left, and check what long service has earned you in pension and notice."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Leave after all these years only once you know what you are going to and what you would give up."
          not-yet: "Hold your notice for now, since after so long a few months of looking will cost you little."
          "no": "Do not walk out of so many years' service on a fed-up day with nothing arranged."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a long, solid record, and after all this time you are entitled to want a change."
          against: "The catch is {{ card.nom }}, which {{ deed }}: what has built up while you stayed. Pension, leave and redundancy rights can all start again from nothing elsewhere. Years of swallowed irritation can also make the door look better than whatever is behind it."
          close: "You can begin leaving without resigning. Get a statement of what your service is worth, then send off one application, just to see how it feels and who answers."
  temper:
    signs: ["stick it, shove it, walk|walking out, rage quit"]
    unless: ["stick it out"]
    note: "The parting speech is best enjoyed in private, since you may want the reference."
    counsel: "Write down what you would love to say, keep it at home, and let any real notice be two polite lines."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [haste, strain]
          "yes": "Leaving this job may well be right, but resign tomorrow with a cool head if you still want to."
          for: "For you is {{ card.nom }}, which {{ deed }}: your anger is telling you something. People are seldom this ready to walk out over one bad day, unless it has had a lot of company."
          against: "Against you was {{ card.nom }}, the urge to make a speech. But it {{ deed }}, and the heat should go down. The speech would be magnificent for forty seconds, and then you would have to go back in for your coat."
          close: "Leave in your own time, and you keep your pay, your reference and the last word. Write what you would love to say and send it only to a friend. In the morning, check your notice and your bank balance."
      failed:
        - helps: [clarity, support]
          hinders: [haste, means]
          almost: "Quit if you still want to next week, once you have worked out how you would pay the bills."
          not-yet: "Do not quit today. Sleep on it, and see how much of the anger is left."
          "no": "Do not storm out of the job. You would be the one paying for it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You may have every reason to be fed up, and you have still stopped to ask, so the choice remains yours."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: walking out punishes the wrong person. Your boss gets an awkward afternoon with the rota, and you get a month with no wages and something to explain at interviews."
          close: "Put the anger into finding a better job, where it can do you some good. Take a break outside, write down what happened, and look at three vacancies tonight. If you are being mistreated, get advice before you resign."
  casual:
    signs: ["mcdonalds, maccas, subway, kfc, starbucks, cafe, retail, supermarket, tesco, walmart"]
    note: "Work of that kind can often be found again, so lining up the next job may not take long."
    counsel: "Ask at two other places this week, and work out any notice so that you keep the reference."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "You can quit this job with a clear conscience, especially with the next one in sight."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well this kind of experience travels. You have shown that you can turn up and cope with a rush, and plenty of places want exactly that."
          against: "Against you was {{ card.nom }}, the guilt about leaving them short. But it {{ deed }}. Jobs like this expect people to move on, and the rota will have closed over you in a week."
          close: "You owe this job your notice and not much more. Send off a couple of applications, check what pay you are due, and leave politely enough to get the reference."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, means]
          almost: "Quit if you want to, but line up the next job before you hand in your notice."
          not-yet: "Unless you are being badly treated, hold on to this job until you have other money coming in."
          "no": "Do not walk out over one bad shift, unless you are unsafe or being mistreated."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This was never meant to be for life, and you can leave whenever you have somewhere to go."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the lovely daydream of walking out. That would be a wonderful afternoon, followed by some weeks of no wages, since even a quick new job is slow to pay."
          close: "You will enjoy leaving more with the next pay day already arranged. Work out how long your money would last, and after your next bad shift, spend the annoyance on three applications."
  day:
    signs:
      - "monday, friday, tomorrow, today"
      - "tuesday, wednesday, thursday, tonight, tmrw, this afternoon, this morning, end of the week|month, after payday, on payday"
    note: "Before you fix the day, check whether any pay, bonus or holiday depends on it."
    counsel: "Have your letter ready, and on the morning itself ask whether you know what you will live on next."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, delay]
          "yes": "Hand in your notice on the day you have picked, if the money for afterwards is in place."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a mind that is largely made up. You have got past asking whether, and are down to asking when."
          against: "Against you was {{ card.nom }}, the dread of the conversation. But it {{ deed }}. It usually lasts five minutes, and no day has ever been the one on which a boss was hoping to hear it."
          close: "If you are ready to leave, that day is as good as any. Check your notice period and anything that you are owed, keep the letter to three polite lines, and ask for a word early on."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, means]
          almost: "Hand in your notice, but first check whether any pay, bonus or holiday depends on the date."
          not-yet: "Hold your notice for another week or two, until what comes next is confirmed."
          "no": "Do not resign on that day just because you have promised yourself that you would."
          for: "{{ card.nom }}, which {{ deed }}, stands for knowing that you want out. That will still be true next week, and it can make the meantime easier."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the longing for the moment of saying it. That moment is wonderful and lasts about an afternoon, while the rent goes on as before."
          close: "You can resign only once, so pick the date that leaves you best off. Count how many months you could manage without pay, and read your contract tonight. If the job is harming you, get advice straight away."
  bad-boss:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, means]
          "yes": "A bad manager is reason enough to leave, ideally with your next job lined up."
          for: "For you is {{ card.nom }}, which {{ deed }}. You can tell the work from the person in charge of it. What you are good at will travel, and there are decent managers who would be glad of it."
          against: "Against leaving was {{ card.nom }}, the unfairness of being the one to go, and the wage that you depend on. It {{ deed }}, so neither should hold you there for long."
          close: "Leave on your own timetable, and your boss will have cost you as little as possible. Update your CV, and ask somebody else there to be your referee. At interviews, ask to meet the person you would report to."
      failed:
        - helps: [steadiness, support]
          hinders: [haste, means]
          almost: "Quit over your manager only once you have an offer elsewhere, or have ruled out a transfer."
          not-yet: "Hold your resignation for now, and look for a way out from under this manager first."
          "no": "Do not walk out in a temper and let your manager cost you your income too."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. One person can sour a whole job, and you are not being precious in minding it."
          against: "Against quitting now is {{ card.nom }}, which {{ deed }}: the resignation speech that you have been polishing in the shower. It would be a glorious minute, and your boss would still be paid at the end of the month."
          close: "Put that energy into an exit that suits you. Ask about other teams, send an application, and keep dated notes of what happens. If it is bullying, or your health is suffering, get advice from a union or doctor now."
out:
  clarity:
    with: doubt
    why: "Your wish to go looks like a considered one."
    for: "You have a clear view of what the work gives you and what it takes, and can admit its good points without being talked round."
    against: "Any wavering is dying down. One pleasant day at work need not overturn what you thought on the difficult ones."
    close: "So what remains is to work out when you could go, and what you would live on. Read the notice terms in your contract, and pencil in a date that you could afford."
  support:
    with: strain
    why: "You would have people behind you if you left."
    for: "There are those you can count on for a reference, a useful name or simply company, and they would make any gap less lonely."
    against: "Any worry that everything would collapse without this post is easing. A good deal of your life stands apart from it."
    close: "Knowing exactly what help you have would quiet the rest of that worry. Before you give any notice, talk your plan over with one of them, figures included."
  steadiness:
    with: past
    why: "You are capable of making a calm and well-planned exit."
    for: "You are steady, and would work your last week as well as your first. That is what people remember when they are asked for a reference."
    against: "The habit of staying is losing its hold. The time that you have given this job is not a debt."
    close: "So you could go with a clear conscience, after a proper handover. Make a private list of what must be in place first, beginning with your next income."
failed:
  haste:
    with: steadiness
    why: "If you do go, the date should be one that suits you."
    for: "You have the self-control to feel like walking out and still finish the day, and that keeps the timing in your hands."
    against: "A resignation made in the heat of the moment is satisfying for about an afternoon. After that you have no wages and no plan."
    close: "So use that self-control, and choose your moment calmly. Write the letter at home if it helps, leave the date blank, and look up your notice period."
  means:
    with: clarity
    why: "Much depends on how long you could manage without the pay."
    for: "You can face facts, and half an hour with a bank statement would show where you stand."
    against: "Money goes quickly once the wages stop. If it runs low, you may have to take the first thing offered, however much it resembles what you left."
    close: "So do the sum first, and you will know how much time you would have. Divide your savings by what a month costs, and plan from the answer."
  strain:
    with: support
    why: "A decision this big is hard to make well when you are tired."
    for: "You have people who would take some of the weight if they knew how heavy it was."
    against: "When you are exhausted, carrying on or resigning can seem the only choices. It is hard even to think about time off, shorter hours or a planned exit."
    close: "So let someone help you think it through. Tell them how work really is and list the options together, including a word with a doctor if it is affecting your health."
  ideal:
    with: openness
    why: "It is easier to imagine walking out than to imagine the weeks that follow."
    for: "You are open to new things, and could take an interest in several kinds of work."
    against: "The daydream is all relief: the last day, the alarm switched off. It leaves out the later months, when the relief has worn off and you need a plan."
    close: "So use that curiosity to plan what would come next. Write down two kinds of work that interest you, and research one while you are still paid."
  silence:
    with: clarity
    why: "A resignation is an expensive way of saying that something is wrong at work."
    for: "You know quite clearly what would have to change for the job to be worth keeping, or whether anything could."
    against: "Some things can be altered by asking, and some cannot. It is hard to be sure of your decision until you know which this is."
    close: "You know what you would need, so find out first whether it is possible. Put it in one sentence, and consider who at work could safely be asked."
  others:
    with: warmth
    why: "Other people's opinions can drown out your own on a decision like this."
    for: "You are warm-hearted, and would want any friend of yours to be decently treated and reasonably secure."
    against: "Some people will tell you to walk out, and others that you are lucky to have work. With colleagues to think of too, it is hard to know what you want."
    close: "So be as kind to yourself as you would be to that friend. Write the advice that you would give them in exactly this job, and read it tomorrow."
