# Whether the asker will get a pay rise. Whether they have asked for one is not known.
"yes": "Your pay looks set to go up."
almost: "A rise looks likely, though perhaps smaller than you hope."
not-yet: "The cards see no rise in your pay just yet."
"no": "As things stand, your pay looks likely to stay where it is."
dated: "A pay rise may come {{ time }}."
early: "There may be a first word about a rise {{ time }}."
undated: "The cards can put no date on a pay rise."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [silence, delay]
      "yes": "The cards think you will get a pay rise."
      lead: "Your pay looks set to go up, once your case reaches whoever holds the budget."
      dated: "You could be seeing a pay rise {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work you do. You would be a nuisance and an expense to replace, and employers know it."
      against: "Against you was {{ card.nom }}, the way that pay never comes up unless somebody raises it. It {{ deed }}, so the conversation should be easier to have."
      close: "You have a good case, and it only needs putting in front of the right person. Write down three things you have taken on or improved, and the figure you want. Have them ready for your next talk with your boss."
  failed:
    - helps: [steadiness, clarity]
      hinders: [means, others]
      almost: "You may well get a pay rise, though a smaller one than you want."
      not-yet: "A pay rise looks likely to wait for the next budget."
      "no": "The cards would not count on a pay rise just now."
      lead: "Your pay seems to depend more on the budget than on how well you work."
      dated: "There may be money for a rise {{ time }}."
      undated: "There is no date for a rise until somebody has set the money aside."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It stands for your record. The work you have done will still count whenever pay is next decided."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the budget. Your boss may agree that you deserve more, and still have to ask somebody who has never met you."
      close: "You can deserve a rise and still need to ask at the right time. Find out when pay is decided, and what would earn you more by then. Put the answer in a friendly email, so that it is on record."
    - helps: [clarity, support]
      hinders: [silence, delay]
      almost: "You can probably get a pay rise, but you will have to press for a clear answer."
      not-yet: "Your pay rise looks likely to be put off for a while yet."
      "no": "The cards do not see a pay rise arriving by itself."
      lead: "Your pay looks likely to stay as it is until there is a figure on the table."
      dated: "A rise could come {{ time }}, if you ask for a definite figure."
      undated: "The cards give no date, because your employer has not committed to one."
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for knowing what your work is worth. That can be looked up, and it is harder to argue with than a feeling."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of delay. Every month that the subject is left suits your employer nicely, since the work gets done either way."
      close: "A definite request is much harder to put off than a hope. Find three adverts for jobs like yours and note the pay. Ask for a figure and a date for an answer, and make no threat you would not carry out."
details:
  asked:
    signs: ["i asked for, ^ asked for, i have asked, leave it with|w me, get back to me"]
    "yes": "The rise that you asked for looks likely to come."
    almost: "You look likely to get something, if not all that you asked for."
    not-yet: "The answer to your request looks a little way off."
    "no": "As things stand, the cards would not count on the rise that you asked for."
    note: "You have done the awkward part by asking, and a slow answer often means only that it has gone upstairs."
    counsel: "Follow up your request with a short, friendly email that repeats the figure and asks when you can expect to hear."
    avoid: [failed.silence, failed.doubt, failed.haste, out.clarity, out.support]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, silence]
          "yes": "The rise you asked for looks likely to come through."
          lead: "Your request seems to be working its way upstairs, and should come back with money attached."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have raised the subject, which is the part most people put off for years. It is now known that you have thought about what you are worth."
          against: "Against you was {{ card.nom }}, the hush that follows such a conversation. It feels like a refusal, and is more often a form in somebody's inbox. But it {{ deed }}, so an answer should be on its way."
          close: "You have done the hard part of getting this rise, and it now needs only a nudge. Send a friendly note recalling what was discussed, and ask which payday it could start from."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          almost: "You should get a rise, though it may be less or later than you asked for."
          not-yet: "The rise you asked for looks stuck until the next round of budgets."
          "no": "Do not count on the rise you asked for until you have it in writing."
          lead: "Your request for a rise is likely to sit where it is until it has a deadline."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You asked, and that cannot be undone. Whoever decides now has to reckon with the chance that you might look elsewhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how cheap it is to keep you waiting. Every month without a decision is a month at the old rate, and nobody else is lying awake over it."
          close: "Having asked for the rise, you are entitled to an answer. Request a date for the decision by email, and if the money is not there, ask what would get it next time."
  union:
    signs: ["union, strike, pay deal|talks|offer"]
    "yes": "The cards see the pay talks ending in a rise."
    almost: "The pay talks should bring a rise, though less than was claimed."
    not-yet: "The pay talks look set to run for a while yet."
    "no": "As things stand, the cards would not count on the pay talks."
    note: "Both sides in such talks sound immovable until shortly before they move."
    counsel: "Ask your union representative how things really stand, and budget on your present pay until a deal is signed."
    avoid: [failed.silence, failed.doubt, failed.haste, out.clarity]
  percent:
    signs: ["more than <number> percent|%, cost of living"]
    "yes": "The rise looks likely to be as good as you hope."
    almost: "The rise looks likely to land close to your figure."
    not-yet: "The size of the rise does not look settled yet."
    "no": "The cards would not count on the rise being as large as you hope."
    note: "A general rise is set for everyone at once, so its size is no comment on your own work."
    counsel: "Work out what each extra per cent would mean in a month's pay, and plan on the lower figure until you hear."
    avoid: [failed.silence, failed.doubt, failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Your pay rise looks likely to be a decent one, and better than the figure you are bracing for."
          lead: "Your pay rise should be big enough to notice, though the cards cannot give you the percentage."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you would cost to replace. Employers know that prices have gone up, and that people who are offered too little start reading job adverts."
          against: "Against you was {{ card.nom }}, the talk of tight budgets. But it {{ deed }}. There is always gloom before a pay review, partly so that the number will sound better when it comes."
          close: "They have more reason to pay properly than the gloom suggests. Look up the going rate for your job before the figure is announced, and spend none of the rise until it is on a payslip."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, others]
          almost: "You may well get a rise, but a little short of the figure you have in mind."
          not-yet: "A pay rise of the size you want may have to wait for a later review."
          "no": "Do not count on your pay rise being as large as you hope this time."
          lead: "Your pay rise looks modest, and set more by the budget than by your work."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what your pay needs to cover, and you will not be dazzled by a percentage."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a pot that is fixed before anyone thinks of you. A general rise is worked out for everybody at once, so it can feel like an insult without even being personal."
          close: "If the general figure falls short, you can still make a case of your own. Gather the market rate and three things that you have taken on, and ask for a separate conversation about your pay."
  unequal:
    signs: ["the men, gap, new hire~, new starter~, paid less, make~ more than me"]
    "yes": "The gap in pay looks set to close."
    almost: "The gap should narrow, though perhaps not close."
    not-yet: "The cards do not see the gap closing just yet."
    "no": "As things stand, the gap looks unlikely to close by itself."
    note: "It is fair to ask why the same work is paid differently, and to ask for the answer in writing."
    counsel: "Set out the difference in pay on one page, and show it to a union or an employment adviser before you raise it."
    avoid: [failed.doubt, failed.haste, failed.delay]
  match:
    signs: ["match"]
    "yes": "They look likely to match it."
    almost: "They should come close, though perhaps not match it in full."
    not-yet: "They do not look ready to match it just yet."
    "no": "As things stand, they look unlikely to match it."
    note: "Decide beforehand what you will do if they refuse, since that is what gives the request its weight."
    counsel: "Give them the figure to match and a day to answer by, and get whatever they offer in writing."
    avoid: [failed.doubt, failed.silence, failed.delay]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          "yes": "Your employer looks likely to find more money to keep you, and may well match the figure."
          lead: "Your employer is likely to weigh the higher salary against the cost of replacing you, which favours you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your market value. Hiring and training someone else takes months, and budgets that were quite exhausted have a way of reviving at the prospect."
          against: "Against you was {{ card.nom }}, their habit of paying you what they always have. But it {{ deed }}. Until now they may simply have had no reason to look at the number."
          close: "You have a good case, and it will sound best as a calm question. Decide first what you would do if they refused. Then name the figure, ask whether they can match it, and get any answer in writing."
      failed:
        - helps: [clarity, openness]
          hinders: [means, others]
          almost: "Your employer may come part of the way, without fully matching the figure."
          not-yet: "Your employer may offer a promise for later in place of more money now."
          "no": "Do not count on your employer matching the figure, and make no threat that you would not carry out."
          lead: "Whether they match it may depend on pay bands and precedent more than on your worth."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have an idea of what your work could fetch, and that is useful whatever they say."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everyone else on the payroll. Your boss may long to keep you and still dread the queue that would form, and some firms simply shake your hand and wish you well."
          close: "Knowing your worth helps most when you are ready for a no. Settle the lowest figure for which you would happily stay, and say nothing about resigning unless you hold a written offer that you would take."
  frozen:
    signs: ["freeze, frozen, same wage|pay|salary, years, yrs"]
    note: "Pay that stands still while prices rise is really a cut, so you are not being greedy."
    counsel: "Work out how much prices have risen since your pay last did, and ask what would have to happen for it to move."
  review:
    names:
      your appraisal: "appraisal"
      the review: "review"
      your evaluation: "evaluation, eval"
      your one-to-one: "one to one, one on one, 1 on 1"
      the pay round: "pay round, comp cycle, merit cycle"
      the end of your probation: "probation"
      your contract renewal: "contract renewal"
      the meeting: "meeting"
      your work anniversary: "work anniversary"
    "yes": "{{ it | capitalize }} looks set to bring you a rise."
    almost: "{{ it | capitalize }} should bring a rise, though perhaps smaller than you hope."
    not-yet: "The rise may not come as soon as {{ it }}."
    "no": "As things stand, {{ it }} looks likely to leave your pay where it is."
    note: "The sums are often agreed before the meeting, so anything that you want considered should go in early."
    counsel: "Before {{ it }}, send your manager three things that you achieved and the figure that you think fair."
    avoid: [failed.silence, failed.haste]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [silence, means]
          "yes": "{{ it | capital }} looks set to bring you a pay rise, and you have earned a hearing for one."
          lead: "{{ it | capital }} is likely to go well on pay if your results are fresh in the right person's mind."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what you have actually done since your pay was last set. You are probably doing a bigger job than the one that they priced."
          against: "Against you was {{ card.nom }}, the awkwardness of talking about money. But it {{ deed }}. Managers have this conversation all the time, and are much less embarrassed by it than you are."
          close: "Your record makes the case, so see that it gets there in time. Before {{ it }}, send your manager three things that you have achieved, with numbers if you can, and have a figure ready in case you are asked."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "{{ it | capital }} may bring you a rise, though a smaller one than you have in mind."
          not-yet: "{{ it | capital }} may bring more praise than money, with any rise left for later."
          "no": "Do not count on {{ it }} changing your pay this time round."
          lead: "What {{ it }} does for your pay may depend more on the budget than on you."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. This is a proper occasion for talking about your pay, so you need not feel that you are speaking out of turn."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for sums that were done in advance. The money is often shared out weeks earlier, and the person who tells you how valued you are may have nothing left to prove it with."
          close: "Even if {{ it }} brings no more money, it can bring you a plan for getting some. Ask what would earn the figure you want and when it can be looked at again, then confirm the answer by email."
  month:
    names:
      April: "april"
      January: "january"
      the new year: "new year"
      September: "september"
      July: "july"
      February: "february"
      March: "in|by|this march"
      May: "in|by may"
      June: "june"
      August: "august"
      October: "october"
      November: "november"
      December: "december"
      the spring: "spring"
      the summer: "summer"
      the autumn: "autumn, this fall, the fall"
      the next quarter: "next quarter"
      the new financial year: "new|next financial|tax|fiscal year"
      the coming year: "next year"
    "yes": "Your pay looks set to go up in {{ it }}."
    almost: "A rise in {{ it }} looks likely, though perhaps smaller than you hope."
    not-yet: "The rise may come later than {{ it }}."
    "no": "As things stand, the cards would not count on a rise in {{ it }}."
    counsel: "Find out when the figures for {{ it }} are settled, and make your case a few weeks before that."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, silence]
          "yes": "Your pay looks set to go up in {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a year's solid work, and for a date when pay is being looked at anyway. Nobody has to make a special case in order to include you."
          against: "Against you was {{ card.nom }}, the talk of tight budgets that comes before every review. But it {{ deed }}, so there should be something in the pot. No employer has ever announced that it has plenty."
          close: "Your work should be rewarded in {{ it }}, and a timely reminder can only help. Mention your best result to your manager a few weeks before, and wait for the payslip before you spend anything."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You may get a rise in {{ it }}, though a smaller one than you are hoping for."
          not-yet: "Your rise may come later than {{ it }}."
          "no": "Do not count on a rise in {{ it }} unless you have it in writing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have earned a hearing, and you know when the question comes up."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a budget that is settled long before it is announced. People who wait politely to see what they get are usually given what is left."
          close: "If you want more pay in {{ it }}, the time to say so is now. Ask your manager when the figures are decided and what would strengthen your case, and plan your spending on your present wage."
out:
  clarity:
    with: doubt
    why: "You have solid facts to show why you should earn more."
    for: "You know what you do and how it compares with what you were taken on for. Put simply, that is difficult to argue with."
    against: "Any unease about wanting more is wearing off. The question is starting to look like ordinary business."
    close: "So you can state those facts without apologising. Settle on the figure that you think fair, and practise saying it aloud."
  steadiness:
    with: means
    why: "Your reliability is worth money, and your employer has reason to know it."
    for: "You turn up and do the work properly, time after time. Finding and training another such person would cost a good deal more than a rise."
    against: "The budget is looking less rigid than it did, and there is more room in it for keeping good people."
    close: "When there is money to spare, it tends to go first to reliable people like you. Keep a note of any extra duties, for the next talk about pay."
  support:
    with: silence
    why: "It helps your case for more money that you have people on your side."
    for: "Those who depend on your work think well of you, and it is in their own interest to see you properly paid."
    against: "Money is becoming easier to talk about at work, and there is less need to keep quiet about what you hope for."
    close: "So now is a good time to talk to the people who value you. Ask one whom you trust how rises get agreed where you work."
failed:
  means:
    with: clarity
    why: "Any extra money must come from a budget with many other claims on it."
    for: "You can show clearly what your work is worth, and facts are what persuade the people who set wages."
    against: "Even a manager who agrees with you has only so much to share out. A general feeling that you deserve more is easy to put off."
    close: "When money is short, a clear figure is your best argument. Find one example of your work saving time or money, and put a number on it."
  silence:
    with: steadiness
    why: "Wages are seldom looked at unless somebody brings the subject up."
    for: "You are persistent in your work, and a rise usually goes to the person who can calmly return to a matter."
    against: "Money is awkward to talk about, so it is tempting to say nothing, or to ask once and leave it. Your employer may then assume that you are content."
    close: "So be as persistent about your pay as you are about your work. Ask when it is next due for review, and mark the date in your diary."
  others:
    with: support
    why: "The last word on wages often goes to people who seldom see you work."
    for: "You have allies closer to the job, who know what you do and what it would take to replace you."
    against: "To those who decide, your wage is one among many, and they worry that everyone else would want the same. It is easy to refuse someone they hardly know."
    close: "So let your allies tell them what you do. Next time someone praises your work, ask whether they would put it in writing."
  doubt:
    with: clarity
    why: "It is hard to win more money without knowing what your work would fetch elsewhere."
    for: "You respect facts, and the going rate for your job is a fact that anyone can look up."
    against: "You can feel underpaid one day and lucky to be employed the next. In that state it is easy to settle for less before your employer has said a word."
    close: "Knowing the going rate will help on the days when you doubt yourself. Find three advertisements for work like yours, and write down what they pay."
  haste:
    with: warmth
    why: "A rise is seldom won in a hurry."
    for: "You have built up goodwill by being decent to work with, and it makes people want to find the money for you."
    against: "A thin payslip at the end of a hard week can tempt anyone into an ultimatum. After that, the conversation is about your tone, and your pay is forgotten."
    close: "One cross moment could undo that goodwill, so choose your time. Save the subject for an arranged talk, on a day when you feel calm."
  delay:
    with: openness
    why: "Employers review wages in their own time, and are seldom in a hurry."
    for: "You are flexible enough to see that a better deal can take several forms, including hours, training and time off."
    against: "A rise is easily put off until the next review, and then the one after. Meanwhile each month goes by at the old rate."
    close: "While you wait for the money, being flexible could win you something else sooner. Decide which improvement you would value most after pay, and find out who can grant it."
