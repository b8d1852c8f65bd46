# Whether a grant or an investment will be won. The cause, the sum and whether the bid has gone in are not known.
"yes": "The funding looks likely to come through."
almost: "The funding is within reach, though it may come with conditions."
not-yet: "The cards see no funding arriving just yet."
"no": "As things stand, this funding looks likely to go elsewhere."
dated: "The funding may come through {{ time }}."
early: "A first sign of interest from a funder may come {{ time }}."
undated: "The cards can put no date on the funding."
whole:
  out:
    - helps: [clarity, support]
      hinders: [delay, others]
      "yes": "The funding looks likely to come through, though not as quickly as you would like."
      lead: "Your case for funding looks sound, and the slowness is probably just process."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a need that is easy to explain. People who hand out money like to be able to say in one sentence what it did."
      against: "Against you was {{ card.nom }}, the pace of committees and forms. It {{ deed }}, so a decision should be getting nearer. A late answer mostly means that somebody was on holiday."
      close: "A good case for funding mainly needs its paperwork to be complete. Check that they have everything, ask when you can expect to hear, and spend none of it until it is confirmed."
  failed:
    - helps: [support, clarity]
      hinders: [means, others]
      almost: "You may get some of the funding, and have to find the rest elsewhere."
      not-yet: "The funding looks likely to take longer, or to need another round."
      "no": "Do not count on this funding alone to cover what you need."
      lead: "The funding looks uncertain, mostly because so many others are asking too."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a good reason for wanting the money, and it will be just as good in front of the next funder."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the size of the pot. There are always more deserving requests than there is money, and some are delayed or refused over a detail on page six."
      close: "You will be safer with more than one source of funding in view. Work out the least you could manage with and by when, then ask the funder what else you might be eligible for."
details:
  runway:
    signs: ["runway, run out of money|cash"]
    note: "Rounds take longer than anyone promises, so work out now what you would cut to buy another three months."
    counsel: "Work out the date on which the cash runs out, and ask your keenest investor what would get a signature before it."
    avoid: [failed.ideal, failed.strain]
    whole:
      out:
        - helps: [clarity, support]
          hinders: [delay, means]
          "yes": "You have a fair chance of raising the money before your runway ends, though it may be close."
          lead: "The round is likeliest to close in time through one committed investor who brings in the rest."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know your numbers and your date, and you have something real to show. It takes only one yes to make the hesitant ones remember how much they liked you."
          against: "Against you was {{ card.nom }}, the slowness of people who are not running out of cash. But it {{ deed }}. Rounds often look stuck for weeks and then come together in days."
          close: "Put your remaining time into the investors who are nearest to yes. Ask the warmest what they need in order to commit by a set date, and have a plan for cutting costs until the money is in the bank."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          almost: "You may raise in time, but perhaps a smaller round or on harder terms than you wanted."
          not-yet: "The round may take longer than your runway allows, so look for ways to extend it now."
          "no": "Do not count on the funding arriving before the cash runs out."
          lead: "Raising in time may depend on buying the company a few more months."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have seen the date coming while there is still money to make choices with."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Waiting costs an investor nothing and costs you a payroll. “Keep us posted” can go on for months, and even a yes takes weeks to become money."
          close: "Every month you add to the runway improves your chances of raising. Work out what you would cut to gain three, talk frankly to any existing backers, and ask an accountant about your obligations before you put in money of your own."
  renewal:
    signs: ["renew*"]
    "yes": "The funding looks likely to be renewed."
    almost: "A renewal is within reach, though perhaps for less."
    not-yet: "The renewal does not look settled yet."
    "no": "As things stand, it is safer not to count on the renewal."
    note: "You have something that new applicants lack, which is proof of what the last money did."
    counsel: "Put what the last grant achieved on one page, and ask when the renewal will be decided."
    avoid: [out.steadiness, failed.ideal, failed.strain]
  crowd:
    signs: ["kickstarter, crowdfund*, gofundme, indiegogo"]
    "yes": "The campaign looks likely to reach its goal."
    almost: "The campaign should get there, with a late push."
    not-yet: "The campaign has some way to go yet."
    "no": "As things stand, the campaign looks likely to fall short."
    note: "Such campaigns nearly all sag in the middle, and personal messages revive them better than posts."
    counsel: "Write to ten people by name this week, and tell them exactly how much the campaign still needs."
  investors:
    signs:
      - "investor~, vc~, angel, seed, series a|b, term sheet, round, startup, accelerator"
      - "venture capital*, y combinator, yc, pre seed, preseed, incubator, dragons den, shark tank, start up, pitch deck, raise capital"
    "yes": "The cards see a backer saying yes."
    almost: "A backer is within reach, though the terms may need work."
    not-yet: "The cards see no backer committing just yet."
    "no": "As things stand, these backers look likely to pass."
    note: "Investors are friendly to nearly everyone, so count only what is written down."
    counsel: "Ask each backer what they would need to see to say yes, and keep talking to others until something is signed."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "The cards see a backer saying yes to your start-up."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a business that can be explained in a sentence. Whoever likes you has to repeat your pitch to their colleagues, so simple travels best."
          against: "Against you was {{ card.nom }}, the way investors wait to see who else is interested. But it {{ deed }}. Once one of them moves, the others tend to remember that they loved it all along."
          close: "You need one believer more than you need ten who are keeping in touch. Send your warmest contact a fresh piece of progress, ask what would get them to a decision, and spend nothing until it is signed."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          almost: "Your start-up may well get its backing, though less of it or later than you planned."
          not-yet: "Backers are likely to want more proof before they say yes to your start-up."
          "no": "Do not count on these backers funding your start-up, however friendly they sound."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you have built so far. Anything that customers already want is yours, whoever passes."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the fact that waiting costs an investor nothing and costs you a month's money every month. They seldom say no, when “keep us posted” is available."
          close: "Plan for the start-up to manage without this money, and you will bargain better for it. Work out how long the cash lasts with no deal, and which costs you would cut first."
  grant:
    names:
      the Arts Council money: "arts council"
      your research funding: "phd, research, lab"
      the grant: "grant"
      a sponsor: "sponsor*"
      the lottery funding: "lottery fund*|grant|money"
      the council funding: "council fund*|grant|money"
      the heritage funding: "heritage"
      your PhD funding: "phd"
      the fellowship: "fellowship"
      the bursary: "bursary"
      the NSF grant: "nsf"
      the NIH grant: "nih"
      the ERC grant: "erc"
      your financial aid: "fafsa, financial aid"
      your Kickstarter funded: "kickstarter"
      the money for the skate park: "skate park, skatepark"
      the money for the community garden: "community garden"
      the money for the playground: "playground"
      the money for the roof: "church|hall|new roof"
      the money for your film: "my|our short? film|documentary"
      the sponsorship: "sponsorship"
      the donations: "donations, gofundme, crowdfund*"
      the subsidy: "subsidy"
      the travel grant: "travel grant|funding"
    "yes": "You look likely to get {{ it }}."
    almost: "You are within reach of {{ it }}, though there may be conditions."
    not-yet: "The cards see no sign of {{ it }} just yet."
    "no": "As things stand, it is safer not to count on {{ it }}."
    counsel: "Note the date when {{ it }} should be decided, and commit to no spending until you have it in writing."
    failed:
      others:
        with: openness
        why: "Funders nearly always have more good applications than they can pay for."
        for: "A case that has been made once can be adapted for another funder in a fraction of the time."
        against: "The competition is the difficulty. Near the line, the choice turns on this year's priorities, and work that everybody admired gets left out."
        close: "So do not let everything hang on {{ it }}. Find two other sources that back work like yours, and note their closing dates."
      delay:
        with: steadiness
        why: "Funding is decided by committees, and committees meet when they meet."
        for: "There is usually some part of the work that you can keep moving without new money."
        against: "The wait may outlast the date that you were given. It is hard to plan around, and easy to mistake for a refusal."
        close: "Steady progress will serve you whichever way it goes. Ask when to expect word on {{ it }}, and choose one task to finish by then."
      means:
        with: support
        why: "Applications often stand or fall on the budget and the small print."
        for: "People who have won such money are usually glad to say what the assessors looked for."
        against: "The rules are strict and the pot is small. One cost that falls outside them can count against an otherwise strong proposal."
        close: "Borrowed experience is the cheapest remedy. Go through your figures for {{ it }} with someone who has been funded, ready for any query or a second round."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          "yes": "You have a good chance of getting {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: a real need that is easy to explain. People who give out money like to see exactly what it will pay for and what difference it will make."
          against: "Against you was {{ card.nom }}, the competition and the long wait for a decision. It {{ deed }}, so your application looks able to hold its own."
          close: "A clear, honest case is what stands out in a big pile. Keep your figures and papers together, so that you can answer any query the same day. Do not spend any of the money until you have the award in writing."
      failed:
        - helps: [steadiness, support]
          hinders: [means, others]
          almost: "You may get {{ it }}, though perhaps less than you asked for or with conditions attached."
          not-yet: "You may have to wait for a later round to get {{ it }}."
          "no": "Do not count on getting {{ it }} this time, and have another source in mind."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a good use for the money, and the work of explaining it can be used again."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: there is seldom enough to go round. Funders turn down plenty of deserving requests, often over a rule or a budget that has already run out."
          close: "A refusal would not mean that you were wrong to ask. Find one other fund that helps with the same kind of thing, and note how to apply. If this one says no, ask why, and whether you can try again."
  household:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, delay]
          "yes": "The grant looks likely to come through, provided the form shows that your household qualifies."
          lead: "This grant should come down to meeting the conditions and sending the proof they ask for."
          for: "For you is {{ card.nom }}, which {{ deed }}: there is nobody to impress. Money like this is set aside for households that meet the rules, and all you have to do is show that yours does."
          against: "{{ card.nom }} is the paperwork and the waiting, all conducted as though nobody needed anything in a hurry. It {{ deed }}, which suggests that your application will get through the queue."
          close: "A complete form is the quickest way to the money. Ring and ask whether they have everything they need from you, and wait for the grant to be confirmed in writing before you spend against it."
      failed:
        - helps: [support, steadiness]
          hinders: [means, delay]
          almost: "You may well get the grant, though it might not cover everything you need it for."
          not-yet: "The grant is likely to take longer than you hoped, and they may ask for more proof."
          "no": "Do not count on the grant until you have checked that your household meets every condition."
          lead: "The grant will be decided on the small print, so check each condition against your own situation."
          for: "{{ card.nom }}, which {{ deed }}, says that you are right to ask. These schemes exist to be used, and there are advisers who know their way round them for nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the small print. A perfectly real need can be turned down over an income limit or one missing document. It feels personal, though it is usually just a box that could not be ticked."
          close: "Somebody who knows the rules can give your claim its best chance. Take the grant's conditions to a free advice centre, and ask what other help your household could get. Hold off ordering anything until you have a written answer."
  study:
    whole:
      out:
        - helps: [clarity, support]
          hinders: [means, delay]
          "yes": "The funding for your studies looks likely to come through, so that you can take up your place."
          lead: "Your study funding should come down to a complete application and someone at the university keeping an eye on it."
          for: "For you is {{ card.nom }}, which {{ deed }}: the university wants its students to be able to come. There are people there whose job is to get the money to someone like you."
          against: "{{ card.nom }} is the limbo of waiting, when you cannot look for a room or even tell people your plans without adding “if”. It {{ deed }}, which suggests that the uncertainty is nearly over."
          close: "With the university on your side, the money for your course should be within reach. Email the funding office to ask whether your file is complete, and when to expect a decision."
      failed:
        - helps: [steadiness, support]
          hinders: [means, delay]
          almost: "You may well get funding for your studies, though it could be partial or come at the last minute."
          not-yet: "The money for your studies may take longer than you hoped, so ask how long your place can be held."
          "no": "Do not rely on this one source to fund your studies; line up another."
          lead: "Your study funding depends on budgets and timetables as much as on you, so it is worth having a second route."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have got far enough that money is the question, and your ability will still be there whatever the answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the funders' budget and calendar. They decide in their own time, with only so much to give, while the date for paying fees stays exactly where it is."
          close: "A good student can often find a second way to pay, given enough warning. Ask the university now about other awards, instalments and deferring your place, and agree to no fees until you know what will cover them."
out:
  clarity:
    with: doubt
    why: "Your case is one that a stranger can understand and repeat."
    for: "You can say clearly what the money is for and what will come of it. Whoever supports you in the meeting will need exactly that."
    against: "The hesitation on the funder's side is easing, as the idea comes to look less of a gamble."
    close: "So a clear answer to their last questions could settle it. Have your main figures on a single page, and commit to no spending until the offer is in writing."
  support:
    with: others
    why: "Backers are reassured by seeing who already believes in you."
    for: "You have people prepared to put their time or their name to this, and nobody with money likes to be the first to say yes."
    against: "The field of rival bids is thinning, and yours is getting a closer look than it could in the crowd."
    close: "When they look closely, your supporters will count in your favour. Ask one of them for a few lines that you may quote if more is wanted."
  steadiness:
    with: means
    why: "What you have managed without this money is your best argument for getting it."
    for: "You have kept the work going by sheer persistence, and a funder can see that nothing given to you would be wasted."
    against: "The tangle of forms and figures is straightening out, and fewer practical objections remain."
    close: "So with the paperwork out of the way, your record can do the persuading. Bring your list of results up to date, and read any conditions closely before you accept."
failed:
  others:
    with: openness
    why: "Your bid is competing with other good ones for the same money."
    for: "You are flexible enough to present your work in more than one way, so it could appeal to more than one kind of backer."
    against: "Funders have other applicants and their own priorities, and they turn down things that they admire. It is risky to depend on just one."
    close: "So adapt your case, and take it to other backers as well. Find two more sources of funding, and note what each says that it cares about."
  means:
    with: clarity
    why: "The people with the money will look hardest at your budget."
    for: "You know what the work really involves, so you can explain every figure in terms of something that has to be done."
    against: "One round number with nothing behind it makes a funder wonder about all the rest. A missing document can stop a bid before anyone reaches the idea."
    close: "You understand the costs, so show how you worked them out. Start with the largest line in the budget, and write down what it is made of."
  delay:
    with: steadiness
    why: "Backers decide at their own pace, however urgent your need."
    for: "You can keep the work ticking over on very little, and backers are impressed by something that is moving without them."
    against: "While the answer is pending, it seems sensible to put everything on hold. Months can pass that way, leaving you nothing new to show anyone."
    close: "So keep the work moving where you can, and you will have more to show when they decide. Choose one step that needs no new money, and do it before you next enquire."
  ideal:
    with: clarity
    why: "The grander your plan sounds, the harder a funder finds it to believe."
    for: "You can be honest about what is proven and what is still a hope, and people who read bids all day find that refreshing."
    against: "Wanting to impress, it is easy to promise that this one sum will change everything. An experienced reader starts looking for the catch."
    close: "One honest claim that you can prove will do more than a grand promise. Write down what the first part of the money would achieve, and how anyone could check."
  silence:
    with: support
    why: "Backers often want things that they never spell out."
    for: "You can reach people who have raised money before, and most of them enjoy being asked how they did it."
    against: "They rarely say what bothers them, and few applicants ask. The same unspoken objection can sink one approach after another."
    close: "So have a friend say what the funder is too polite to. Show your summary to someone who has won funding, and ask what would make them hesitate."
  strain:
    with: warmth
    why: "Chasing money can drain the very enthusiasm that attracts it."
    for: "You care about what this funding is for, and a backer is persuaded by that as much as by any forecast."
    against: "Forms and pitches are tiring, and so is the worry of doing without the money. After a while it is hard to sound excited."
    close: "A little time with the work itself will put the life back into your case. Spend an hour on the part that you love, then write down why it matters."
