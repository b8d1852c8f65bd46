# A choice between two times for an ordinary, named step. The step may be glad or sad, large or small.
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, strain]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It marks the time when you can give this your proper attention, with the least else pulling at you."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It suggests that you would be squeezing this in, with everything else fitted awkwardly around it."
      close: "Having room to do it properly counts for more than being early or late. Unless a deadline or expert advice says otherwise, pencil in {{ chosen }} and see whether you feel relieved."
    - helps: [openness, steadiness]
      hinders: [ideal, doubt]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It stands for a time that is good enough, and that you can start planning around."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns against hoping that everything would be just right if you chose that. Every time turns out to have its own inconveniences."
      close: "There is no perfect time, so you may as well settle on a good one. Think what you would need to have ready for {{ chosen }}, and get the first thing sorted. If that turns up a real obstacle, you can still switch."
    - helps: [steadiness, clarity]
      short: "{{ card.nom }}, which {{ deed }}, favours the time when you will not have to rush. Settle on {{ chosen }} and stop watching the clock."
    - helps: [openness, warmth]
      short: "The vote for {{ chosen }} comes from {{ card.nom }}, which {{ deed }}. It suggests that you will be more in the mood then. Put whatever you will need where you can see it."
details:
  leaving:
    signs: ["out of the marriage, want a divorce, before ending it"]
    note: "There is no good day for such news, though there are kinder ones, and waiting is only kind if it has an end."
    counsel: "Whichever day it is, choose somewhere private, and arrange beforehand where you will stay and who will know."
    avoid: [out.warmth, out.openness]
  habit:
    signs: ["quit|stop vaping|smoking|drinking, give up vaping|smoking|drinking"]
    note: "The first few days are the hardest whenever they fall, so a named date matters more than an ideal one."
    counsel: "Write the quitting date down, tell one person, and ask a pharmacist or doctor what would make the first week easier."
  slot:
    signs: ["interview slot, slot & interview"]
    note: "The hour matters less to the panel than to you, so go by when you are usually at your sharpest."
    counsel: "Book the slot, then try a few interview answers aloud at that same hour on the day before."
    avoid: [out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the slot in which you would sound most like yourself, properly awake and not yet worn out with rehearsing."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of arriving below your best. An early slot can catch you before your brain has clocked in, and a late one gives you hours in which to go off everything you meant to say."
          close: "Go by when you are sharpest, since that will show far more than your place in the order. Do a run-through aloud at each time of day, and book the one that flows."
        - helps: [steadiness, openness]
          hinders: [others, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests the calmer run-up, with time to get there, eat something and walk in with your breath back."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. Its appeal may rest on a theory about the people listening. Some say that they remember the first and some the last, and in practice they remember whoever woke them up."
          close: "Pick the slot that suits your nerves, and let your listeners look after their own attention. Plan the hour beforehand, and have your opening sentence by heart."
  bonus:
    signs: ["bonus, vest*, commission & notice|quit*|resign*|leave"]
    note: "Whichever you pick, read your contract first, since some payments are lost as soon as notice is given."
    counsel: "Check the contract for the date on which the money is safely yours, and say nothing at work until you have."
  break-up:
    signs: ["break up, breakup, dump, end it|things, finish with"]
    note: "No date makes this painless, so what matters most is privacy, and time for the other person to take it in."
    counsel: "Whenever you end it, do it in private and with time to spare, and avoid making new promises in the meantime."
    avoid: [out.warmth, out.openness]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [delay, doubt]
          for: "{{ card.nom }}, which {{ deed }}, leans towards {{ chosen }}. It stands for a time when your head is clear, and when you both have room afterwards to take it in."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of hunting for a painless date. Tell them just before an occasion and it is spoilt, and just after, they wonder how long you were pretending."
          close: "If your mind is made up, how you say it will be remembered longer than when. Try {{ chosen }} against one question: which would you prefer in their place? If you feel unsafe, the calendar does not matter."
        - helps: [warmth, steadiness]
          hinders: [haste, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for being considerate without being false. Caring about the timing shows that you still care about the person."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for a day picked under pressure, whether to get it over with or to put it off, with no thought for where you will be that evening."
          close: "No day will make a break-up painless, so look for the one that you can be ready for. If that is {{ chosen }}, plan a few clear words and some company for afterwards. If you fear the reaction, tell a friend first."
  notice:
    signs: ["notice, resign*, quit*, retire"]
    note: "Count the notice period and the pay days from each date, because a week either way can make a real difference."
    counsel: "Mark your last working day and last pay day for each date, and have the letter written beforehand."
  propose:
    signs: ["propos*, pop the question"]
    note: "The day will become special by itself, so it need only be one when you are both unhurried."
  wedding:
    signs:
      - "get married, marry, wedding in|this|next|for, spring|summer|autumn|fall|winter|june wedding"
      - "wedding date, tie the knot, have|hold|book the|our wedding, set the date & wedding, elope, getting married & or"
    note: "A wedding date mostly comes down to the savings and the few people whom you could not do without."
    counsel: "Talk both timings through with your partner, and ask the few people you most want at the wedding before booking anything."
    whole:
      out:
        - helps: [support, warmth]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for the people you could not get married without. Years later, it is their faces that you will look for in the photographs."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of timing a wedding to fit a picture of how it ought to be, and then straining to make real life match."
          close: "The best time to marry is when you are both ready and your own people can be there. Before paying any deposit, try {{ chosen }} on the five guests who matter most, and see whether anyone hesitates."
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a wedding that fits in with the rest of your plans, with enough breathing space to enjoy being engaged."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It is the risk of too much falling due at once. A wedding swells to fill all the money and weekends near it."
          close: "Choose the timing that gets you to the wedding still on good terms with each other and the bank. Sit down together with a calendar and your savings, and pencil in {{ chosen }} to see how the year looks."
  ask-boss:
    signs:
      - "ask~ for a|the pay? raise|rise|promotion|payrise, boss, manager"
      - "ask* for ... time off, ask* for more money|hours|pay, ask* about ... promotion|raise|salary, pay review, ask* my supervisor, ask* hr, request flexible working"
    note: "At work, a request does best when the listener has ten free minutes and the decision is still open."
    counsel: "Book ten minutes with your boss for that time, and bring your request and two reasons on paper."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a boss with ten clear minutes and room to think about what you are worth."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a manager whose mind is elsewhere. A distracted boss says “let me come back to you”, and means it, and does not."
          close: "Your case for a raise needs proper attention, and {{ chosen }} looks likelier to get it. Find out when pay is actually decided, then book a short meeting and bring one figure and three reasons."
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It says that your good work will be fresh in mind, and that you will have it ready to put into words."
          against: "{{ card.nom }}, which {{ deed }}, weighs against {{ other }}. It is the risk of asking when your boss's hands are tied. You would get a lot of sympathy, and feel unable to ask again for months."
          close: "Ask for the raise when your results are recent and the money can still be moved. Check that {{ chosen }} falls before the budget is fixed, and practise saying your number aloud without apologising."
  news:
    signs:
      - "tell, announce, break the news, talk to, bring it up"
      - "come out to, confess, share the|our|my news, let them|him|her know, break it to, come clean, announcement"
    note: "News goes down best when there is time left afterwards for questions."
    counsel: "Work out your first sentence now, and keep the hour after you tell them free for whatever they want to ask."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [haste, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for room to talk. You have had time to get used to what you are going to say, and your listener will need some too."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a moment when minds are on something else, so that the first reaction is all you get."
          close: "The best time to say it is one with a free hour afterwards. Mention that there is something you would like to talk about, and get to the point in the first two sentences."
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for your own composure. People take their cue from the way a thing is told, and you look likelier to be calm then."
          against: "The drawback of {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of the subject coming out sideways, in the middle of something else, with all your good sentences forgotten."
          close: "No moment will feel perfect, so choose one and keep to it. Say your opening line aloud beforehand, and make sure that nobody who matters hears it from someone else first."
  message:
    signs:
      - "text, message, call, ring, reply, email, dm"
      - "whatsapp him|her|them, phone him|her|them, write back, respond to, msg, txt, texting, voice note"
    note: "The hour of a message matters far less to the person who gets it than to the one who sends it."
    counsel: "Decide on the one thing that you want to say, and when the time comes, get in touch just once."
    avoid: [out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for sounding like yourself. Getting in touch goes best when you have a clear head and a few minutes for the answer."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of treating the clock as part of the message. The person at the other end will give the hour far less thought than you have."
          close: "What you say will matter much more than when you say it. Settle on {{ chosen }}, decide on your first sentence, and do not rehearse the rest."
        - helps: [steadiness, openness]
          hinders: [strain, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for catching someone at a good moment. The same words get a warmer answer from a person who is free to attend to them."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests that one of you would be distracted, and a short reply is so easily taken for a cold one."
          close: "Get in touch when you would both have time to enjoy it. Think about what their day is probably like, and once you have made your move, go and do something else."
  move:
    signs: ["move, moving, sell the|my|our house|flat, on the market"]
    note: "A move nearly always takes longer than planned, so look at what comes just after each date."
  test:
    signs: ["take|sit|book|do the|my _? test|exam|theory|ielts|gre|sat, resit"]
    note: "Extra time before a test helps only if you would really spend it practising."
    counsel: "Take a full mock test first, and check how long the waiting list is before you fix the date."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for practice that fits into your ordinary weeks and is still fresh on the day of the test."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of more time spent worrying about the test than preparing for it. The two are equally tiring, and easy to confuse."
          close: "The right date is the one you can work steadily towards. Before you pay the fee, do a full mock test under proper conditions, and see whether the gap can be closed in the weeks you would have."
        - helps: [clarity, support]
          hinders: [others, means]
          for: "{{ card.nom }}, which {{ deed }}, backs {{ chosen }}. It gives you a test date to plan around, and it is remarkable how much practice gets done once there is one."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: everything else that may want your time just then. Practice is always the first thing dropped, because it never rings up to complain."
          close: "Count the free hours before the test, since they matter more than the months. Mark them in your diary, then check the booking deadline and whether you would have time for another attempt if you wanted it."
  travel:
    signs:
      - "holiday, vacation, trip, fly, flight~, drive, set off, travel"
      - "honeymoon, getaway, city break, cruise, ferry, catch|take|get the ... train|coach, go abroad, hit the road, backpacking, go skiing|camping, travelling, traveling"
    unless: ["learn~ to drive, before|after the|my|our|his|her _? holiday|trip|vacation"]
    note: "With travel, the crowds and the prices can change a great deal for a small shift in timing."
    counsel: "Compare both timings from door to door, with the fares, and see which leaves you more room for a delay."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for arriving in good shape. The best time to travel is the one that leaves you fit to enjoy the other end."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a plan that looks efficient on paper, and was drawn up by someone who was not tired at the time."
          close: "Pick the timing that leaves you rested, with some slack in hand. Check the likely crowds and conditions for {{ chosen }}, and work backwards to when you would need to pack."
        - helps: [openness, steadiness]
          hinders: [others, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for an easier run. With travel, quite a small shift in timing can change the whole mood of the thing."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of having the same good idea as everybody else, and paying for it in money or in queues."
          close: "Travel when fewer people want to, if you can. Spend five minutes comparing the two for cost and crowds, and if there is little in it, settle on {{ chosen }} and stop looking."
  buy:
    signs:
      - "buy, sale~, black friday, upgrade, order"
      - "purchase, buying, cyber monday, prime day, price drop~, prices come|go down, new phone|laptop|tv|sofa|console|pair now, wait for the discount|deal|deals|new model"
    note: "A saving is only worth waiting for if you can comfortably do without the thing until then."
    counsel: "Note today's price now, so that you will know a real saving when you see one."
    avoid: [out.support, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for going by your own need. A saving is worth waiting for when you can comfortably do without the thing, and not otherwise."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of letting the shop set your timetable. “Only two left” and “biggest sale ever” are both written by people who want your money."
          close: "The right time to buy is when you need it and can pay without borrowing. Look up that model's price over the past year, and see how much is really at stake."
        - helps: [steadiness, openness]
          hinders: [doubt, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for buying once and being content. A year from now you will be using the thing, and will have forgotten what you paid."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It points to second-guessing, and to evenings spent comparing prices for the sake of a sum that you would not work an evening to earn."
          close: "Decide what a fair price is, and you can stop trying to outguess the sales. Write that figure down, and choose a shop that will refund the difference if it drops."
  routine:
    signs:
      - "gym, run, workout, swim, study, revise, homework, clean, laundry, diet"
      - "cardio, weights, couch to 5k, c25k, yoga, pilates, jog, jogging, exercise, work out in|before|after|now|tonight, meditate, mow, hoover, vacuum, ironing, dishes, washing up, chores, housework, tidy, meal prep, revision, studying, shower now|tonight|before|in|at, practise, walk the dog"
    note: "For something like this, the best time is the one that you are least likely to talk yourself out of."
    counsel: "Lay out what you will need now, so that when the time comes there is nothing left to decide."
    avoid: [out.support, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [strain, delay]
          for: "{{ card.nom }}, which {{ deed }}, is for {{ chosen }}. It stands for getting started without a debate. The first five minutes are the only really hard ones, and this looks the easier way through them."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a plan that relies on your having more energy at that hour than you usually do."
          close: "The best time is the one when you will really do it, so go with {{ chosen }}. Put out what you need, and promise yourself only ten minutes. You will probably do the rest."
        - helps: [steadiness, openness]
          hinders: [ideal, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It fits the day you are actually having, and leaves you free to enjoy the rest without a job hanging over it."
          against: "{{ card.nom }}, which {{ deed }}, is against {{ other }}. It is the plan made for a more impressive version of you, who has excellent habits and has not been seen for some time."
          close: "A decent effort that happens beats a perfect one that gets skipped. Settle on {{ chosen }}, decide beforehand how much will count as done, and do not take the time out of your sleep."
  holiday-when:
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [others, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the time when you could really get away, in your head as well as on the calendar. A holiday does most good when it lands just as you need it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints that the break might be more of a squeeze then, whether from prices, crowds or things left undone at home."
          close: "The best time for a holiday is when you will be freest to enjoy it. Pencil in {{ chosen }}, and check the cost and everybody's diary before you fix the dates."
        - helps: [warmth, clarity]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for a holiday that sits well in your year. You get the looking forward as well as the days themselves, and both are worth planning for."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That may be the better time on paper, but the paper does not know how tired or busy you will be."
          close: "Choose your holiday by the shape of your own year, since no season comes with a guarantee. Mark your hardest weeks on a calendar, and see how {{ chosen }} falls among them before you book."
  new-look:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [haste, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a new look that you have time to enjoy, with room around it for getting used to the mirror."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of having one eye on the calendar all through the appointment, when you should be thinking about what suits you."
          close: "A change of look is more fun when it is not competing with your other plans. Before you book, ask whoever is doing it how long it takes to settle, and count that out in your diary."
        - helps: [openness, warmth]
          hinders: [doubt, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It sees you pleased with your new look and ready to be asked about it, as you will be, by everybody."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: second thoughts. You could spend longer wondering whether you have timed the change well than you spend in the chair."
          close: "You already know the look you want, so the date only has to let you enjoy it. Take a picture to the salon or studio, tell them what you have coming up, and ask what the first fortnight is really like."
  party-date:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [others, delay]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It promises company in the right mood, with nobody working out how soon they can politely leave."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}: plans already in other people's diaries. That is the date more likely to bring a “would love to, but”, followed by a long hunt for another."
          close: "A get-together depends on who can come, far more than on the day itself. Try the winning date first on whoever you would most hate to be without, and book nothing until you have an answer."
        - helps: [clarity, openness]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for an invitation that is easy to accept, the kind that goes straight into the diary."
          against: "With {{ other }} comes {{ card.nom }}, which {{ deed }}. It warns of the answer “I'll let you know”, which is kindly meant and no use at all to somebody making plans."
          close: "You will get a firmer answer by naming a date than by offering two. Send the invitation with a time and a place in it, and keep the spare date to yourself in case there is a real clash."
  timetable:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the slot that goes with your body clock, which you will still be turning up for in week nine."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of making a timetable for a better person. That person springs out of bed, never flags at five and does not mind missing things, and it is you who will have to attend."
          close: "Choose the hours that you could keep on a bad week. Think of when you really slept and ate over the last fortnight, and see which slot would have disturbed that least."
        - helps: [openness, warmth]
          hinders: [means, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks like leaving your free time in pieces big enough to use, at hours when other people are free too."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That slot may take more of your week than it admits to. An early one claims the night before, and a late one can leave you hanging about all day, unable to start anything."
          close: "Pick your timetable by what it leaves you, since you will be living with it every week. Sketch both versions with travel included, and ask how easy it would be to swap later."
  launch:
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [others, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It sees people with a little attention to spare just then, which is what anything new needs most."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of going out while your audience is looking elsewhere. Good work can slip past unnoticed simply because everyone had something else on."
          close: "Launch when your own people are free to notice, whatever the general advice says. Check when they have responded best before, or ask a few of them. Then tell those few the time, so that you do not start to an empty room."
        - helps: [steadiness, support]
          hinders: [haste, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}: being ready for what follows. A launch does best when you are on hand afterwards to answer, thank people and fix the thing you overlooked."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. The risk is that it catches you stretched, so that the first interest arrives and has cooled before you can make anything of it."
          close: "A good time for your audience also has to be a good time for you. Keep your diary clear just after you go public, and have a friend look everything over beforehand as if they were a stranger."
out:
  steadiness:
    with: haste
    for: "At that time you could go about it calmly, and give it your whole attention."
    against: "You might feel rushed then, and more anxious to have it over than to do it well."
    close: "So the case for {{ chosen }} is that you would be less flustered. Work out what has to be ready first, and check that it fits."
  warmth:
    with: ideal
    for: "You are likely to be in a better frame of mind then, and kinder to everyone concerned, yourself included."
    against: "That may look like the perfect moment, but it will have its own inconveniences like any other."
    close: "The right mood will help more than the perfect moment, which favours {{ chosen }}. Take it as settled for an hour, and notice whether you feel relieved."
  clarity:
    with: doubt
    for: "You should know your own mind at that point, and have the facts that you need."
    against: "That timing could leave you second-guessing, and wondering halfway through whether you had picked wrongly."
    close: "So the cards lean to {{ chosen }}, when you could act and be done with it. Name the one fact that would change your mind, and check it first."
  support:
    with: others
    for: "Help should be easier to come by then, whether you need a hand or just someone to tell afterwards."
    against: "That timing may suit other people better than it suits you, and leave you fitting around their plans."
    close: "It is better to have people behind you than to be working around them, and that points to {{ chosen }}. Tell one person your plan, so that it becomes real."
  openness:
    with: strain
    for: "That timing leaves you some room, so a change of plan would be no disaster."
    against: "You could have enough on your plate then, and come to this with little energy to spare."
    close: "So the cards prefer {{ chosen }}, for the breathing space. Look at what falls on either side of it, and keep a little of that time clear."
