# Whether a partner, child or friend will do well at work, be promoted, keep a job or succeed in business.
"yes": "Things look set to go well for {{ person.obj }} at work."
almost: "{{ person.nom | capitalize }} should do well at work, after a demanding patch."
not-yet: "{{ person.its | capitalize }} efforts at work need longer to pay off."
"no": "As things stand, the cards see a hard stretch at work for {{ person.obj }}."
dated: "{{ person.its | capitalize }} working life may take a good turn {{ time }}."
early: "A first encouraging sign at work may reach {{ person.obj }} {{ time }}."
undated: "No date shows yet for a good turn in {{ person.its }} work."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, delay]
      "yes": "The cards think {{ person.nom }} will succeed, and that all the effort will pay off."
      lead: "{{ person.its | capital }} working life looks set to pick up, a step at a time."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for real ability, and the effort to go with it. Other people are likely to see what you already do."
      against: "Against {{ they.obj }} was {{ card.nom }}, the anxious stretch before there is anything to show. But it {{ deed }}. Those closest to a person hear all the worries, so things may be going better than they sound."
      close: "{{ person.nom | capital }} has the ability to get past the nerves, and may just need reminding. Mention one particular thing that you think {{ they.nom }} can do really well. It will be good to hear it from you."
  failed:
    - helps: [support, warmth]
      hinders: [others, means]
      almost: "{{ person.nom | capital }} should succeed, though it may take longer than either of you hopes."
      not-yet: "{{ person.nom | capital }} may have to wait a while for the work to pay off."
      "no": "Work may not go {{ person.its }} way just now, and that need not be for lack of ability."
      lead: "The cards see a hard stretch of work for {{ person.obj }}, with much depending on other people."
      for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It stands for your support. A setback is easier to bear with somebody who thinks well of you anyway."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for other people's decisions. Bosses, customers and budgets all have a say, and good work does not always sway them."
      close: "You cannot make those decisions for anybody, but you can make the waiting less lonely. Ask whether {{ person.nom }} would like ideas, a listener or an evening off the subject of work. Then give whichever is asked for."
details:
  job-safe:
    signs: ["cuts, cutting staff, layoff~, redundancies, job safe, fired, sacked, keep his|her job, kept on"]
    "yes": "The signs are good for {{ person.its }} job."
    almost: "{{ person.its | capitalize }} job looks likely to hold, after an anxious patch."
    not-yet: "The question of {{ person.its }} job is not settled yet."
    "no": "The cards cannot promise that {{ person.its }} job is safe, so a fallback plan would be wise."
    note: "Waiting on somebody else's employer is a helpless feeling, and the decision is seldom a judgement on anyone's work."
    counsel: "Pick a calm evening to work out together how you would manage for three months, then put the figures away."
    avoid: [failed.ideal, failed.delay, failed.strain, out.openness, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "The signs are good that {{ person.nom }} will keep the job."
          lead: "Expect an uneasy spell at {{ person.its }} workplace, with the job still there at the end of it."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for being more useful than anyone says. People seldom bring home the news of all that they get right, so you may have heard only the worrying half."
          against: "Against was {{ card.nom }}, the not knowing, which is worse at second hand. You have to read a whole company from the way somebody shuts the front door. But it {{ deed }}, and the air should clear."
          close: "You cannot do anything about the employer, and it looks as though you will not need to. Let {{ person.obj }} be the one to bring up work, and make supper a place where nobody is being assessed."
      failed:
        - helps: [support, steadiness]
          hinders: [others, means]
          almost: "It is likely that {{ person.nom }} will be kept on, though the job may change."
          not-yet: "It is too soon to call {{ person.its }} job safe, as the decision does not seem to be made."
          "no": "The cards cannot promise that {{ person.its }} job is safe, so a fallback plan would be wise."
          lead: "What happens to {{ person.its }} job is being decided by other people, and the wait may be the worst of it."
          for: "What helps is {{ card.nom }}, which {{ deed }}: you. It is much easier to go in to an uncertain job from among people who will think the same of you either way."
          against: "Against is {{ card.nom }}, which {{ deed }}. It stands for a decision made in a room that neither of you can enter. Such things often turn on budgets and timing, and are a poor measure of anybody's worth."
          close: "You cannot save the job, but you can make losing it less frightening. When {{ person.nom }} feels like talking, offer to help think through what the first month would look like, and then put the plan in a drawer."
  step-up:
    names:
      the promotion: "promot*, foreman, head of"
      tenure: "tenure"
      a rise: "raise, rise, payrise, a raise, pay rise|raise"
      a new contract: "contract"
      the partnership: "up for partner, make|made partner"
      the transfer: "get the|his|her|a transfer"
      the bonus: "get the|his|her|a bonus"
      the headship: "headship"
      a permanent contract: "permanent"
      "the manager's job": "manager job|role|position"
      the professorship: "professorship"
      the fellowship: "fellowship"
      the book deal: "book deal"
      the record deal: "record deal"
      the apprenticeship: "get the|his|her|an apprenticeship"
      the internship: "get the|his|her|an internship"
    "yes": "{{ person.nom | capitalize }} looks set to get {{ it }}."
    almost: "{{ person.nom | capitalize }} is in the running for {{ it }}, and it will be close."
    not-yet: "{{ person.nom | capitalize }} may have to wait longer for {{ it }}."
    "no": "As things stand, the cards do not see {{ person.obj }} getting {{ it }}."
    dated: "{{ person.nom | capitalize }} may get {{ it }} {{ time }}."
    undated: "No date shows yet for {{ it }}."
    counsel: "Tell {{ they.obj }} one reason why you think {{ it }} is deserved, and plan a good dinner whatever the answer."
    failed:
      others:
        with: support
        why: "The decision will be made in a room that neither of you is in."
        for: "{{ they.nom | capitalize }} can count on your belief in {{ they.obj }}, which is a comfort while other people deliberate."
        against: "Those who decide have budgets and other claims to weigh. Somebody can deserve it thoroughly and still be asked to wait."
        close: "You have no vote on {{ it }}, but your opinion counts at home. Say what you admire in {{ they.its }} work before any news comes."
      delay:
        with: steadiness
        why: "Such decisions follow the employer's calendar, however ready the person is."
        for: "You can take the long view on the days when {{ they.nom }} cannot."
        against: "Approval is slow, and one postponed meeting can add months. Being asked for news every evening makes them feel longer."
        close: "So let home be the patient place. Agree that {{ they.nom }} will tell you when there is word of {{ it }}, and talk of other things meanwhile."
      silence:
        with: clarity
        why: "Deserving it is half the case, and the other half has to be put into words."
        for: "You have heard about the work as it happened, and may remember successes that {{ they.nom }} would leave out."
        against: "Good work seldom speaks for itself. Busy people forget who solved a problem almost as soon as it is solved."
        close: "Your memory could be useful here. Offer to help {{ they.obj }} list three achievements that make the case for {{ it }}."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "{{ person.nom | capital }} looks set to get {{ it }}, and to have earned it."
          for: "In {{ they.its }} favour is {{ card.nom }}, which {{ deed }}. It stands for a record of good work. You may think that you are the only one who has noticed, but the people who rely on it usually know."
          against: "Against that was {{ card.nom }}, the slowness of those who decide. It can take several important people a month to agree on something obvious. But it {{ deed }}, so an answer is on its way."
          close: "The work should speak for {{ person.obj }}, and all you need do is be good company during the wait. Resist asking for news every evening, and have something in mind for a celebration."
      failed:
        - helps: [steadiness, support]
          hinders: [means, others]
          almost: "{{ person.nom | capital }} may well get {{ it }}, though later or on more modest terms than hoped."
          not-yet: "{{ person.nom | capital }} may have to wait another round for {{ it }}."
          "no": "The cards would not count on {{ person.obj }} getting {{ it }} this time, however well deserved."
          for: "{{ card.nom }}, which {{ deed }}, stands for the effort {{ person.nom }} has put in. It stays on the record, whatever is decided now."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It stands for budgets and office politics. Such decisions often depend on what there is to give this year, and are made in a room where the deserving person is not sitting."
          close: "You cannot get {{ person.obj }} {{ it }}, but you can make sure that a refusal is not taken as the whole story. Say now what you admire about {{ they.its }} work, before there is any result to attach it to."
  business:
    names:
      business: "business"
      shop: "shop"
      start-up: "startup, start up"
      brand: "brand"
      salon: "salon"
      cafe: "cafe, coffee shop"
      restaurant: "restaurant"
      bakery: "bakery"
      pub: "pub"
      brewery: "brewery"
      food truck: "food truck"
      farm: "farm"
      gym: "gym"
      studio: "studio"
      barbershop: "barbershop, barber shop"
      bookshop: "bookshop"
      takeaway: "takeaway"
      garage: "garage"
      guest house: "guest house, b and b"
      market stall: "stall"
      consultancy: "consultancy"
      agency: "agency"
      franchise: "franchise"
      app: "app"
      boutique: "boutique"
      deli: "deli"
      nursery: "nursery"
      band: "band"
    "yes": "{{ person.its | capitalize }} {{ it }} looks set to do well."
    almost: "{{ person.its | capitalize }} {{ it }} should do well, after a demanding patch."
    not-yet: "{{ person.its | capitalize }} {{ it }} needs longer to pay off."
    "no": "As things stand, the cards see a hard stretch for {{ person.its }} {{ it }}."
    note: "Working for oneself brings the worry home, so the people who care end up sharing the ride."
    counsel: "Recommend the {{ it }} to one person this week, and ask {{ they.obj }} what other help would be welcome."
    avoid: [failed.silence, failed.ideal, failed.others]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} looks set to make a go of the {{ it }}."
          for: "{{ card.nom }}, which {{ deed }}, stands for the owner's stubbornness. Most small firms that last are built on one satisfied customer telling another, and on somebody opening up regardless."
          against: "The worry was {{ card.nom }}, the uneven takings. It {{ deed }}, so things should grow steadier. From where you stand it always looks worse, since bad days get brought home and decent ones go unmentioned."
          close: "Steady work should carry the {{ it }} through its thin weeks, and you need not carry it too. Recommend it to one person who would really like it, and ask {{ person.obj }} what went well this month."
      failed:
        - helps: [support, steadiness]
          hinders: [means, delay]
          almost: "{{ person.nom | capital }} can make the {{ it }} work, though the profits may be thin for a while."
          not-yet: "It may be some time before the {{ it }} pays {{ person.obj }} a proper living."
          "no": "{{ person.nom | capital }} may have a hard stretch ahead with the {{ it }}, unless something changes."
          for: "In its favour is {{ card.nom }}, which {{ deed }}. It is having someone like you, who wants it to succeed and can see it from outside."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the margin. A business can be busy and well liked and still leave little over, and the owner is usually too tired and too proud to say so."
          close: "You can help {{ person.obj }} more with a calm ear than with money or warnings. Ask which part of the {{ it }} is hardest just now. If it is the figures, mention that free business advice exists."
  new-job:
    signs: ["new job, probation"]
    note: "The first months in a job take so much out of a person that there is often little left for talking about it."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, doubt]
          "yes": "{{ person.nom | capital }} looks likely to settle into the new job and do well there."
          lead: "{{ person.nom | capital }} should find the new job tiring at first, and then begin to feel at home in it."
          for: "On {{ person.its }} side is {{ card.nom }}, which {{ deed }}. It is the ability that got the job in the first place. The people who chose were looking at other candidates too, and were not being kind."
          against: "Against that was {{ card.nom }}, the strain of being new all day long. But it {{ deed }}. Learning names and systems uses up most of a person's words, so a bare “fine” in the evening is no cause for worry."
          close: "You can help most by being the easy part of the day while the job becomes familiar. Ask {{ person.obj }} something light, such as who is nicest so far, and remember the name."
      failed:
        - helps: [support, warmth]
          hinders: [strain, delay]
          almost: "{{ person.nom | capital }} should do well in the new job, after a slightly bumpy start."
          not-yet: "{{ person.nom | capital }} may need a few months to feel settled in the new job."
          "no": "The new job may not suit {{ person.obj }} straight away, but the first weeks are a poor guide."
          lead: "{{ person.nom | capital }} may find the new job hard going at first, and will be glad of your confidence."
          for: "In {{ person.its }} favour is {{ card.nom }}, which {{ deed }}. It is having you to come back to, someone who needs no impressing and already knows what {{ they.nom }} can do."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. It is the spell of feeling slow among people who all know each other. Capable people find that especially hard, and being asked daily how it is going can feel like another appraisal."
          close: "Patience from you will do more than advice while the job is new. Plan a treat for the end of the first month, and when {{ person.nom }} grumbles, ask whether ideas or just sympathy are wanted."
  right-path:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "That line of work looks set to suit {{ person.obj }}, and to lead somewhere good."
          lead: "Ahead for {{ person.obj }} are some humble years of learning the job, and then real standing in it."
          for: "In favour is {{ card.nom }}, which {{ deed }}. It stands for growing into the work. People are often more capable on the job than their families ever get to see, having been known at home since before they could tie a shoe."
          against: "Against was {{ card.nom }}, the slow start that every career has, with the dull tasks and the tired phone calls. But it {{ deed }}, and confidence should follow."
          close: "There is every sign that {{ person.nom }} will get on, and your pride will help more than your worry. Ask what has been the most satisfying thing so far, and let yourself be told about it at length."
      failed:
        - helps: [support, warmth]
          hinders: [ideal, delay]
          almost: "It looks as though {{ person.nom }} will do well, though perhaps in a different corner of that work."
          not-yet: "It is too early to tell how far {{ person.nom }} will go in that line of work."
          "no": "This may not be {{ person.its }} work for life, but what it teaches will not be wasted."
          lead: "The road ahead at work for {{ person.obj }} looks to have a bend or two in it, as most do now."
          for: "In favour is {{ card.nom }}, which {{ deed }}: your backing. A young person can try something properly when there is somebody who will be proud of them either way."
          against: "Against is {{ card.nom }}, which {{ deed }}. It warns of expecting a straight ladder. Nobody knows a job until they have done it for a few years, and it is hard to admit doubts to a family that has already told the neighbours."
          close: "Your support will count most if it is for {{ person.obj }} and not for the career. Ask “Are you enjoying it?” before you ask how it is going, and make it plain that any answer will do."
out:
  steadiness:
    with: delay
    why: "A growing reputation for reliability is what helps {{ person.its }} career."
    for: "{{ they.nom | capitalize }} kept delivering through the dull stretches, and you kept faith meanwhile. That kind of name is slow to earn and hard to lose."
    against: "The wait for some credit is coming to an end, as people begin to notice who always comes through."
    close: "So be the first to praise that steady effort. Pick some small thing that {{ they.nom }} finished lately, and make a modest fuss of it."
  warmth:
    with: strain
    why: "It counts for a lot that people like working with {{ person.obj }}."
    for: "{{ they.its | capitalize }} warmth makes others feel looked after, and your affection helps {{ they.obj }} to keep it up."
    against: "Any pressure that {{ they.nom }} may have been under looks to be easing, leaving more room for good humour."
    close: "Help the good humour along, since it serves {{ they.obj }} better than extra hours would. Ask for the funniest thing that happened at work this week, and leave prospects for another day."
  openness:
    with: doubt
    why: "A readiness to learn is what improves {{ person.its }} prospects."
    for: "{{ they.nom | capitalize }} can pick up an unfamiliar task and make something of it. When things shift, that is the person everyone wants to have around."
    against: "Any doubts about being up to the work look to be fading, on {{ they.its }} side and on yours."
    close: "So meet {{ they.its }} next idea with interest, now that neither of you is so anxious. Ask three questions about what appeals to {{ they.obj }} before you mention a single risk."
failed:
  strain:
    with: warmth
    why: "The main risk to {{ person.its }} career is doing too much."
    for: "You care about the person more than the career, and you notice the tiredness before {{ they.nom }} will admit to it."
    against: "Tiredness makes longer hours feel like the only answer. They bring duller thinking and shorter patience, so that more effort goes in for less result."
    close: "So show that you care by making it pleasant to take a break. Invite {{ they.obj }} to something restful, at a time that {{ they.nom }} can choose."
  others:
    with: support
    why: "A good deal in {{ person.its }} career rests on decisions that other people make."
    for: "{{ they.nom | capitalize }} can count on you to be on {{ they.its }} side, and there are people in {{ they.its }} trade who think well of {{ they.obj }} too."
    against: "Other people hold the purse strings, and have pressures of their own. Their choices can look like a verdict on {{ they.obj }} when they are mostly about a budget."
    close: "With more allies, {{ they.nom }} would depend less on any one decision. Ask whom {{ they.nom }} enjoyed working with most, and whether a catch-up is due."
  silence:
    with: clarity
    why: "Good work can go unnoticed unless {{ person.nom }} speaks up about it."
    for: "You can see plainly what {{ they.nom }} achieved, and describe it without the modesty that {{ they.nom }} would add."
    against: "It is tempting to keep quiet and hope that good work will be noticed. But the people who matter are busy, and seldom hear of a problem that was quietly solved."
    close: "So help {{ they.obj }} to put it into words. Ask what went well this month, then say it back in one sentence that {{ they.nom }} could use."
  delay:
    with: steadiness
    why: "Recognition is slow to come, however hard {{ person.nom }} tries."
    for: "{{ they.nom | capitalize }} can stick at things, and you are good at taking the long view on the days when that wavers."
    against: "The wait is long, because a reputation builds slowly. It is hard to watch, and getting cross on {{ they.its }} behalf can make it feel longer."
    close: "So help {{ they.obj }} to take the long view too. Next time the subject comes up, recall together how much has changed in the last year or two."
  ideal:
    with: openness
    why: "A fixed idea of success can make it hard to see how well {{ person.nom }} is doing."
    for: "{{ they.nom | capitalize }} can adapt, and you are open to being proud of something that you never foresaw."
    against: "It is easy to expect a certain position or income by a certain age. Real progress can then look like falling behind, and a useful sideways step like defeat."
    close: "So be curious about the career that is actually taking shape. Ask which part of the work {{ they.nom }} would like more of, and resist suggesting the answer."
  doubt:
    with: support
    why: "Uncertainty about the future makes it harder for {{ person.obj }} to concentrate on the job."
    for: "{{ they.nom | capitalize }} can think aloud with you, and having a listener with no part in it all is a real advantage."
    against: "The signals are hard to read: a curt message or a quiet week could mean almost anything. If you join in the guessing, there are simply two of you lying awake."
    close: "Be the listener who brings {{ they.obj }} back to what is known. Hear the whole worry, then ask who could give {{ they.obj }} a straight answer."
