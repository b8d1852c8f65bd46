# Whether to ask for a pay rise. The kind of work, the length of service and any earlier requests are not known.
doing: "asking for a rise"
"yes": "The cards are in favour of your asking for a rise."
almost: "Ask for the rise, but get your case ready first."
not-yet: "Wait a little before you ask for a rise."
"no": "As things stand, asking is unlikely to get you the rise you want."
advice: "Know the going rate and your own figure before any conversation."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, silence]
      "yes": "Ask for the rise, and go in with a figure in mind."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work you can point to: what you handle now, set beside what you were handling when your pay was last agreed."
      against: "Against you was {{ card.nom }}, the worry that asking looks greedy. But it {{ deed }}, and the worry is going too. Managers discuss pay all year round, and you will probably be the only one blushing."
      close: "A few awkward minutes are a fair price for being paid properly. Write down three things you do well and the sum you want, then ask your boss for a quarter of an hour."
  failed:
    - helps: [steadiness, clarity]
      hinders: [means, haste]
      almost: "Ask for the rise, once you have found out what your job pays elsewhere."
      not-yet: "Wait to ask for the rise until you know when the pay budget is decided."
      "no": "Asking for a rise out of the blue is unlikely to get you one."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your record of turning up and getting the job done, which would cost something to replace."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the budget. A boss who is caught unprepared can agree that you deserve more, say so warmly, and still leave you on the same pay."
      close: "Good work earns a rise more easily when you ask before the money is shared out. Find out when pay is next reviewed, and save three adverts for jobs like yours, with the salaries showing."
details:
  paid-less:
    signs:
      - "new guy|hire|girl|starter, makes|earns ... more, underpaid, paid less|more than, except me"
      - "same pay ... years|yrs, same salary|wage ... years|yrs, no raise|rise in|for|since, not had a raise|rise, not had a pay rise, below market, market rate, earn~ less than, make|making less than, on more than me, pay gap, pay has been frozen, pay freeze, everyone else got a raise|rise"
    note: "It stings to find that out, but your case is stronger built on the going rate than on a colleague's payslip."
    counsel: "Find the going rate for your job, and when you raise it, ask how your pay can be brought into line."
    avoid: [out.warmth, failed.silence, failed.ideal]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Ask for the rise, because you have good reason to think your pay has fallen behind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you now know. There is money for people who do this work, and you have experience to set beside anyone's."
          against: "Against you was {{ card.nom }}, the sting of finding out. But it {{ deed }}, so you should be able to speak calmly. Such gaps are seldom a judgement. Pay tends to go to whoever negotiated most recently."
          close: "You have a strong case, and it is strongest when it is about you. Look up the going rate, list what you have taken on, and ask your manager to bring your pay into line by a named date."
      failed:
        - helps: [clarity, steadiness]
          hinders: [haste, others]
          almost: "Ask for the rise, once you have a case that does not rest on a colleague's payslip."
          not-yet: "Wait until the anger has cooled before you ask for the rise."
          "no": "Marching in about what others are paid is unlikely to get you the rise."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a fair grievance, and it will be just as fair next week."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the comparison. Open with somebody else's pay and the meeting becomes about how you found out. Your manager gets to say “I can't discuss that,” and looks relieved."
          close: "Use what you have learnt to choose your figure, and your own work to justify it. Write down three results and the market rate, then book a proper meeting."
  offer:
    signs: ["another|other|competing offer, offer from"]
    note: "Another offer is the strongest card there is, so long as you would really be willing to take it."
    counsel: "Get the other offer in writing, and decide what figure would keep you before you mention it."
    avoid: [failed.doubt, failed.silence, failed.haste, out.warmth]
  extra-work:
    signs: ["two|2|three|3 peoples|jobs, people is jobs, extra work|duties, more responsibilit*, biggest client, landed"]
    note: "Pay tends to lag behind what a person has started doing, and it seldom catches up unprompted."
  review:
    signs: ["review, appraisal, one to one"]
    "yes": "The cards are in favour of raising your pay at the review."
    almost: "Raise it at the review, but get your case ready first."
    not-yet: "The review may be a little too soon to ask."
    "no": "As things stand, the review is unlikely to bring the rise that you want."
    note: "The figures are often settled before the meeting, so it helps to let your manager know what is coming."
    unless: ["pay|salary review"]
    counsel: "Find out before the review whether pay is on the agenda, and have one figure and three reasons ready."
  years:
    signs: ["years"]
    note: "Pay that has stood still for years has really been falling, so there is nothing cheeky in the thought."
    unless: ["years old"]
  need:
    signs: ["rent, bills, cost of living, income, mortgage"]
    note: "The need is real, but employers are moved by what your work is worth, so lead with that."
  new-in-job:
    signs: ["<number> months"]
    note: "This early on, the best argument is how far the job has grown beyond the one that you were hired for."
    counsel: "Set your original job description beside what you do now, and ask when your pay can first be reviewed."
out:
  steadiness:
    with: doubt
    why: "Your record makes most of the case before you say a word."
    for: "You have been reliable in the way that lets other people stop checking, and that saves your employer time every week."
    against: "The doubt about whether you deserve more is wearing off. You are starting to look at your work as you would at a colleague's, and it stands up well."
    close: "So you can describe that reliable work without apologising for it. Ask for twenty minutes to discuss your pay, and bring your three best examples."
  clarity:
    with: silence
    why: "It helps to name a figure, and you are ready to."
    for: "You have a clear sense of what you contribute, and can explain it without boasting or complaining."
    against: "Keeping quiet and hoping to be noticed is losing its appeal. A boss can easily mistake silence for contentment."
    close: "So say clearly what you want, and your boss will not have to guess. Practise one sentence aloud with the amount in it, until you can say the number and stop."
  warmth:
    with: past
    why: "You can ask for more money without spoiling anything at work."
    for: "Your goodwill means that a talk about pay can start on friendly terms. People like to keep someone who is good to work with."
    against: "The old notion that it is rude to talk about money is losing its hold, and the subject is getting easier to raise."
    close: "Without the embarrassment, you can be as pleasant about pay as you are about everything else. Request a meeting, and open it with what you like about the job."
failed:
  haste:
    with: steadiness
    why: "A request for more money comes out badly in a temper."
    for: "You are steady at your work, on dull days as well as busy ones, and an employer finds that expensive to replace."
    against: "The urge to ask at once is strongest after an infuriating day. Speak then, and your boss will remember the tone and forget the figure."
    close: "So wait for a calm day, and make your case from your steady record. List three things that you are relied on for, with an example of each."
  doubt:
    with: clarity
    why: "It is hard to sound convincing until you are sure what your work is worth."
    for: "You have a clear head for facts, and the going rate for your job can be looked up."
    against: "When you are unsure, you bargain against yourself. It is easy to think of a figure, wonder whether it sounds greedy, and halve it before anyone has heard it."
    close: "A figure that you have checked is much harder to talk yourself out of. Find three advertisements for work like yours, and note what each one pays."
  silence:
    with: clarity
    why: "The people who set your pay may know only half of what you do for it."
    for: "You know exactly what your job involves, including the parts that were never in the description."
    against: "Work that is never mentioned is easily overlooked. If your boss first hears of it in a talk about money, it will sound like a sales pitch."
    close: "So let your boss know what you do before money comes into it. The next time you sort out a problem, say so in two plain sentences."
  means:
    with: openness
    why: "The answer depends on a budget as much as on your merits."
    for: "You are flexible enough to see more than one way of being better off: a rise in two stages, say, or paid training, or kinder hours."
    against: "The money for wages is usually shared out well in advance. Arrive with a single demand, and the words “nothing in the budget” end the conversation."
    close: "So be ready to suggest something else if there is no money. Find out when pay is decided, and settle on your second choice before then."
  others:
    with: support
    why: "Your pay is likely to be decided in your absence."
    for: "You have allies in the people whose day goes better because you do your job well. Their word counts, since they get none of the money."
    against: "Whoever decides has other people to consider, and perhaps a superior to persuade. You will not be there to make your case."
    close: "A good word from an ally can speak for you when you are out of the room. Ask one of them for a line in writing."
  ideal:
    with: warmth
    why: "It is easy to expect too much from one conversation about pay."
    for: "You care about doing the job well, and that gives you plenty to say about where you could be most useful next."
    against: "In the perfect meeting, your boss agrees at once and apologises for not offering sooner. Beside that, ordinary haggling could feel like an insult."
    close: "So plan to talk about the work that you care about, and expect some haggling. Decide beforehand on the smallest rise that would still please you."
