# Whether to stay in the present job. Whether the asker wants to, and whether there is another offer, are not known.
doing: "staying in your job"
"yes": "The cards lean towards your staying in this job, if it treats you decently."
almost: "This job looks worth keeping, provided that something in it changes."
not-yet: "Do not promise to stay in this job just yet."
"no": "The cards doubt that this job suits you as it is, but you decide."
advice: "Name what would have to change there, and a date to look again."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, ideal]
      "yes": "Stay in the job for now, as long as it treats you decently."
      for: "For staying there is {{ card.nom }}, which {{ deed }}. It stands for knowing the work, the people and whom to ask when something goes wrong. No advert lists that, and it takes months to get back elsewhere."
      against: "Against it was {{ card.nom }}, the nagging idea that you ought to have moved on by now. But it {{ deed }}, and the idea is losing its hold. Other people's jobs sound better partly because you hear only the highlights."
      close: "A job that suits your life is worth keeping, whatever you feel you ought to be doing. Choose one thing you want from the next six months there, and mention it to your manager."
  failed:
    - helps: [steadiness, clarity]
      hinders: [delay, past]
      almost: "Stay in the job, provided you can get one thing about it changed for the better."
      not-yet: "Do not promise to stay in the job until you have seen what else is on offer."
      "no": "Staying in this job just as it is seems unlikely to satisfy you for long."
      for: "{{ card.nom }}, which {{ deed }}, shows what you have. You know this job and can be relied on, and that would count with any employer."
      against: "Against you is {{ card.nom }}, which {{ deed }}: habit. No single week is quite bad enough to make you decide anything, and so a year goes by with the same things bothering you."
      close: "Being good at the job does not oblige you to keep it on the same terms. Ask whether the thing you would most like changed can be changed, and read a few vacancies while you wait for the answer."
details:
  at-school:
    signs: ["through year 11|12|13, during exams|term, while studying, through uni|college|school|exams"]
    note: "A job alongside your studies is worth keeping only for as long as it lets them come first."
    counsel: "Ask now whether you could cut your shifts around exams, and let the answer weigh heavily."
    avoid: [failed.past, failed.delay, failed.doubt, out.openness, out.steadiness]
  one-more:
    names:
      another year: "another|one more year, the full year"
      another summer: "another|one more summer"
      another term: "another|more term|semester"
      another season: "another|more season"
      another month: "another|more month"
      another six months: "another six|6 months, six|6 more months"
      another two years: "another two|2 years, two|2 more years"
      another winter: "another|more winter"
      another five years: "another five|5 years, five|5 more years"
    unless: ["another year for|till|until"]
    "yes": "The cards lean towards {{ it }} in this job, if it treats you decently."
    almost: "This job looks worth {{ it }}, provided that something in it changes."
    not-yet: "Do not promise this job {{ it }} just yet."
    "no": "The cards doubt that this job is worth {{ it }} as it is, but you decide."
    note: "A set stretch is easier to judge than for ever, because you can ask what you will have to show for it."
    counsel: "Name one thing that you want from {{ it }} there, whether savings, a skill or a reference, and check that it is on offer."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, delay]
          "yes": "Giving this job {{ it }} looks worthwhile, as long as it treats you decently."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing the ropes. The effort of being new is already paid for, and this is the stage when a job can start giving something back."
          against: "Against you was {{ card.nom }}, the fear that staying means getting stuck. But it {{ deed }}. People get stuck by never deciding, and a stretch with an end date is a decision."
          close: "You can stay for {{ it }} without signing up for life. Write down what you want to have gained by the end, whether savings, a skill or a reference, and put a date in the diary to look at it again."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          almost: "This job could be worth {{ it }}, but first settle what you will get out of it."
          not-yet: "Do not promise this job {{ it }} until you have seen what else is about."
          "no": "Staying for {{ it }} on the same terms looks like more of the same, though you decide."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a wage coming in while you think, and you know this job well enough to judge it fairly."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of staying by default. There is always a sensible reason to hang on a bit longer, and by the time it runs out there is a new one."
          close: "You are under no pressure to jump, so make the job earn {{ it }} from you. Finish the sentence “By then I will have…” and, if nothing comes, spend an evening looking at vacancies."
  forces:
    names:
      the army: "army"
      the navy: "navy"
      the air force: "air force, raf"
      the Marines: "marines, marine corps"
      the RAF: "raf"
      the Coast Guard: "coast guard, coastguard"
      the National Guard: "national guard"
      the reserves: "reserves"
      the military: "military"
      the forces: "the forces, armed forces"
      the police: "police"
    "yes": "The cards lean towards your staying in {{ it }}, if the life still suits you."
    almost: "Staying in {{ it }} looks worthwhile, provided that something in it changes."
    not-yet: "Do not sign on for longer in {{ it }} just yet."
    "no": "The cards doubt that {{ it }} still suits you as it did, but you decide."
    note: "Leaving the forces means changing your home and your company along with your job, so it takes longer to plan."
    counsel: "Talk to someone who left {{ it }} two years ago, and to someone who stayed, before you sign anything."
    avoid: [failed.silence, failed.delay, out.warmth]
  counter-offer:
    signs: ["counteroffer, counter offer"]
    "yes": "The cards lean towards the counter-offer, if it mends what was wrong."
    almost: "The counter-offer looks worth taking, provided that more than the pay changes."
    not-yet: "Do not accept the counter-offer just yet."
    "no": "The cards doubt that the counter-offer is enough, but you decide."
    note: "More money cures a pay problem and no other kind, so remember why you started looking."
    counsel: "Get the counter-offer in writing, and ask what will be different in six months apart from the pay."
    avoid: [failed.doubt, failed.silence, failed.past, out.openness]
  waiting-for:
    names:
      the pension: "pension"
      the shares: "vest*, stock, shares"
      the bonus: "bonus"
      the pay rise: "for|until|till the|my pay? rise|raise"
      the redundancy payout: "for|until|till the|a|my? redundancy|severance"
      the maternity pay: "maternity pay"
      the health insurance: "for the health? insurance"
      the benefits: "for the benefits|perks"
      the commission: "for|until|till the|my commission"
      the long-service leave: "long service"
      the staff discount: "for the staff? discount"
      the loan forgiveness: "loan forgiveness, pslf"
    note: "Put a real figure on {{ it }}, and then ask whether you would take that sum for the time that it will cost you."
    counsel: "Find out exactly what leaving on different dates would do to {{ it }}, and mark the first one that you could accept."
    avoid: [failed.others, failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          "yes": "It looks worth staying in the job for {{ it }}, with an end date in mind."
          for: "For staying is {{ card.nom }}, which {{ deed }}. You have already done much of the work that earns {{ it }}. Leaving just short would be a generous present to your employer."
          against: "Against it was {{ card.nom }}, the drag of counting the weeks. But it {{ deed }}. A job is easier to bear once you know why you are there and for how long, and the meetings lose some of their power to annoy."
          close: "The wait is a fair trade, provided you are sure of what comes at the end. Get the qualifying date and the conditions for {{ it }} in writing, including what happens if you give notice."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, delay]
          almost: "Stay for {{ it }} only once you have checked the amount, the date and the conditions."
          not-yet: "Do not commit to staying for {{ it }} until you know what leaving would really cost you."
          "no": "Staying only for {{ it }} may cost you more in time than you get back."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are thinking ahead, and it is sensible to be slow about giving up something you have worked towards."
          against: "Against staying is {{ card.nom }}, which {{ deed }}. It is all the Mondays between now and then. The reward looks large because you see it in one lump, while you pay for it a day at a time and never add that up."
          close: "Find out whether the reward is as big as the wait before you decide either way. Work out what you would lose of {{ it }} by going sooner, after tax, and divide it by the months left."
  new:
    signs: ["only been, <number> weeks, two|2 months, out of my depth"]
    note: "The first months of any job are the worst guide to it, since you have all of the strain and none of the ease."
    counsel: "Mark your third month in the diary, and unless you are badly treated, keep the question until then."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, strain]
          "yes": "Give the new job a little longer, because it is likely to feel better than it does now."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are learning faster than it feels. Things that took all your attention on the first day are probably already getting done without a thought."
          against: "Against you was {{ card.nom }}, the misery of being new, with all the effort of a job and none of the ease or the in-jokes. But it {{ deed }}, so the hardest stretch may be nearly over."
          close: "You will judge this job more fairly once you have stopped being the new person. Pick a date six weeks away, write down what must have improved by then, and take Sunday evenings off from deciding."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, strain]
          almost: "Give the new job more time, but only after telling your manager what is not working."
          not-yet: "Don't promise the new job a full year until you know whether the trouble is just being new."
          "no": "Time alone may not make this new job right, and you don't owe it a set number of months."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still have a newcomer's eyes, and can see how this place differs from what you hoped for."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the idea that you must serve a respectable term. Not knowing the ropes does pass. The wrong work or the wrong atmosphere tends to be just the same in the twelfth month."
          close: "Work out which kind of trouble you have before giving the job more of your year. List what bothers you, cross out whatever practice will cure, and take the rest to your manager. Keep your CV handy meanwhile."
  partner:
    signs: ["partner"]
    unless: ["my partner"]
    note: "Ask what exactly stands between you and partner, and notice whether the answer is specific."
    counsel: "Ask someone who votes on partnership for a likely year, and decide now what you will do if it slips."
    avoid: [failed.others, failed.past, out.openness]
  commute:
    signs: ["commute"]
    note: "Count the journey as working hours and the fares as a pay cut, and see what the job really pays."
    counsel: "Ask about a day or two without the commute, and see what a job nearer home would have to pay to match."
    avoid: [failed.others, failed.delay, out.openness, out.steadiness]
  dull:
    signs: ["bored, boring, dull"]
    note: "A dull, safe job can be a fair bargain if it leaves you the energy for something that you love."
    counsel: "Ask for one piece of work that you do not yet know how to do, and see whether the boredom lifts."
  love-the-people:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [means, doubt]
          "yes": "Good colleagues are a sound reason to stay in this job for now, even with its drawbacks."
          for: "For you is {{ card.nom }}, which {{ deed }}: people you are glad to see every morning. You spend more waking hours with them than with most of your family, and no job advert can promise you the same again."
          against: "Against you was {{ card.nom }}, the nagging sense that the pay or the work ought to be better. But it {{ deed }}, so that side of things may be more open to change than you assume."
          close: "Keep the people, and see what can be done about the job. Being liked is a good position to ask from, so choose the change that would help most and raise it with your manager."
      failed:
        - helps: [warmth, support]
          hinders: [means, delay]
          almost: "Stay for your colleagues if you want to, but first ask whether the pay or the work can improve."
          not-yet: "Don't commit to staying for your colleagues until you have seen what another job would offer."
          "no": "Your colleagues, however lovely, may not be enough reason to stay in this job."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have made real friends at work, and since you are half of every one of those friendships, you could probably do it anywhere."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the poor deal that good company makes bearable. Years can pass very pleasantly that way. And any of your colleagues might take a better offer tomorrow, with your blessing."
          close: "The friends worth staying for would still be your friends if you left. See your favourite colleague outside work, and look at three vacancies, just to learn what staying is costing you."
out:
  steadiness:
    with: haste
    why: "You have more to gain where you are, if you give it time."
    for: "Your steady work is building up trust, and trust gets a person the better tasks. Elsewhere you would start that again."
    against: "Any restless feeling that you ought to be moving on is settling. One bad day need not call for a decision."
    close: "So put the trust to use while you are calm enough to choose well. Pick one thing that you want from the next six months here, and ask for it."
  warmth:
    with: ideal
    why: "What you like about the place would be harder to replace than it looks."
    for: "You have a real fondness for some part of it, whether the work or the people, and that makes a great many mornings easier."
    against: "The idea of a flawless job somewhere else is losing its shine. Every workplace has its drawbacks."
    close: "Something that you really like is worth more than a perfect job that may not exist. Note the best moment of each day this week, and see how to get more of them."
  openness:
    with: doubt
    why: "You could have a change without leaving."
    for: "You are curious, and there are corners of the work that you have never tried. It is easier to experiment where you already know the basics."
    against: "Any doubt that staying would mean giving up is fading. It feels more like a choice, which you can review next year."
    close: "Having something new to learn would keep it feeling like a choice. Find one task or skill at work that intrigues you, and ask to be included."
failed:
  past:
    with: clarity
    why: "It may be mostly habit that keeps you there."
    for: "You are honest enough to tell the difference between liking a place and being used to it."
    against: "Your old reasons for taking the post may no longer apply. It is easy to let another year go by without asking whether you still want it."
    close: "So give the job the honest look that you would give a new one. Write it out as an advertisement, drawbacks included, and see whether you would apply."
  delay:
    with: steadiness
    why: "Much depends on whether the things you hope for at work are really coming."
    for: "You have patience, and can work towards something without a reward every week."
    against: "Improvements at work are easily postponed until after the busy spell, and then until after the next. An employer feels no hurry while you go on doing the job so well."
    close: "Your patience will serve you better with an end date on it. Choose the change that matters most, and mark in your diary the day when you will check for it."
  strain:
    with: support
    why: "The work may be taking more out of you than you notice."
    for: "You have people who care about you and see you after work, when you have stopped putting a face on it."
    against: "Tiredness that builds slowly comes to feel normal. You judge the job by whether you can get through it, and forget to count the days off that are spent recovering."
    close: "Those people may notice what you miss. Ask one of them how you have seemed lately, and hear the whole answer before you reply."
  silence:
    with: clarity
    why: "Unless you speak up, your employer will assume that you are content with everything."
    for: "You know what would make you happier there, and it is probably something quite specific."
    against: "If you never say what it is, they are unlikely to guess. Nothing changes, and you mind a little more each month."
    close: "So tell them plainly what you need. Write it in one sentence, ready for your next talk with whoever decides."
  doubt:
    with: openness
    why: "It is hard to judge what you have without something to compare it with."
    for: "You are open-minded enough to look at other work without feeling that you must either take it or despise it."
    against: "Uncertainty can keep you half in and half out, neither committing to anything at work nor looking properly elsewhere."
    close: "An open-minded look at one other job would help you make up your mind. Find a real vacancy, and set its pay, hours and prospects beside your own."
  others:
    with: warmth
    why: "You may be thinking more of other people's needs than of your own."
    for: "You are loyal and kind, and it matters to you that nobody is let down. That is worth a great deal in any workplace."
    against: "It is easy to stay because it suits somebody else. Yet they have their own plans, and may move on themselves."
    close: "So be as kind to yourself as to them, and ask what you want. Imagine that everybody would manage perfectly well, and list your remaining reasons to stay."
