# Whether to accept a promotion on offer. Whether the asker wants it, and whether it means managing people, are not known.
doing: "accepting the promotion"
"yes": "The cards are in favour of your accepting the promotion."
almost: "The promotion looks worth accepting, once the terms are clear."
not-yet: "Ask for a little time before you answer about the promotion."
"no": "On its present terms, the cards lean against this promotion."
advice: "Ask whoever held the post what an ordinary week was like."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, strain]
      "yes": "The promotion looks worth taking, and you should grow into it sooner than you think."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It is your record. The people offering you this job have watched you work, and they are not doing it to be kind."
      against: "Against you was {{ card.nom }}, the dread of being the one who answers for things, among colleagues who knew you before. It {{ deed }}, so expect the strangeness to wear off. People get used to a new title quickly."
      close: "The good sense that earned you the offer will also get you through the first awkward months. Before you accept, ask who you can go to when something difficult lands on your desk."
  failed:
    - helps: [steadiness, clarity]
      hinders: [strain, others]
      almost: "Take the promotion, once you have agreed what support comes with it."
      not-yet: "Do not accept the promotion until you know what the job is like day to day."
      "no": "On its present terms, the promotion looks like more stress than it is worth."
      for: "For you is {{ card.nom }}, which {{ deed }}. You are good enough at your job to have been asked, and that remains so whatever you answer."
      against: "Against the offer is {{ card.nom }}, which {{ deed }}. It warns of how much of the new job may be other people's problems. Those tend to follow you home, and a rise can look quite modest by Sunday night."
      close: "Being able to do the job does not oblige you to want it. Ask for a few days to think, and find somebody who has held the post. Get them to tell you what took up most of their week."
details:
  family:
    signs: ["kids, children, toddler, baby"]
    note: "Hours at home are part of the price, and it is fair to bargain over them as firmly as over pay."
    counsel: "Name the hours with your children that you will not give up, and ask whether the job can be done around them."
    avoid: [failed.doubt, failed.means, out.warmth]
  friends:
    signs: ["managing my friends|mates, my friends|mates"]
    note: "Managing friends is awkward for a month or so, and it goes best if you say so to them at the start."
    counsel: "Imagine having to refuse one of those friends a day off, and work out what you would say."
    avoid: [failed.means, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [others, doubt]
          "yes": "Take the promotion if you want the job, because good friendships can survive your being in charge."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing these people already. You know who needs thanking and who needs leaving alone, which would take a stranger a year to learn."
          against: "Against you was {{ card.nom }}, the awkwardness of telling friends what to do. But it {{ deed }}. Expect a month of being called “boss” in a funny voice, after which most will be glad that it is you."
          close: "Your friends will mind your promotion less than they would mind your pretending that nothing had changed. Tell them yourself, admit that it feels odd, and ask what they would like a manager to fix."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, strain]
          almost: "You could take the promotion, but first think through how you would handle a friend's bad week."
          not-yet: "Wait to accept until you know what you would have to decide about your friends."
          "no": "Do not take the promotion on the assumption that things with your friends can stay the same."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are trusted from above and liked by those beside you, and you are right to value both."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the day when the two pull apart. Someone will want a favour or need a telling-off, and there will be a group chat that you are no longer in."
          close: "You can be both a friend and a manager, but it has a price, so find out what that is. Ask whether you would be handling their pay or discipline, and talk to someone who has made the same step."
  small-rise:
    signs:
      - "50 p, barely more, euro more, for <number> k, more an hour, same pay"
      - "no raise|rise, no pay rise|raise|increase, no extra money|pay, without a raise|rise, tiny|small raise|rise|bump, same money|salary, hardly any more, pennies more, cents more, dollar more, quid more, title only, just a title, without more money|pay"
    note: "A small rise for a lot more responsibility is worth it only as a step to something, or if they will improve it."
    counsel: "Work out what the rise comes to in a week after tax, and ask for a better figure or a review date."
    failed:
      means:
        with: clarity
        why: "The responsibility on offer seems to have gone up faster than the pay."
        for: "You have noticed the gap before signing, which is the best time to notice it."
        against: "The money is thin. After tax, one late finish a week could leave you earning less an hour than you do now."
        close: "So turn your doubt into a figure. Work out what would make the job worth having, and ask for that before you answer."
      strain:
        with: steadiness
        why: "You would feel the extra duties every day, and the extra pay once a month."
        for: "You have a job that you already do well, so you can afford to be particular."
        against: "The stress is the real price. Other people's absences and mistakes would become yours, and some would follow you home."
        close: "So find out exactly what the small rise is buying. Ask for the duties in writing, and which of your present ones would go."
      silence:
        with: warmth
        why: "A first offer is often low simply because nobody has questioned it."
        for: "They want you for this, and that goodwill gives you more room to ask than you will have afterwards."
        against: "It feels ungracious to mention money when you have just been paid a compliment. But if you say nothing, the low rate becomes your rate."
        close: "So be pleased and frank in the same breath. Thank them, say that the pay does not yet match the job, and ask what can be done."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [means, strain]
          "yes": "Take the promotion for the experience, and ask for better pay before you accept."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the title opens up. The first job in charge of anything is the hardest to get, and the next employer may pay properly for it."
          against: "Against you was {{ card.nom }}, a rise that you could lose down the sofa. But it {{ deed }}, so the figure may not be final. They have chosen you, which makes this your best moment to ask."
          close: "The promotion is worth having as a step, so treat it as one. Say that you are interested, name a higher figure, and ask for a pay review in six months, in writing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "Take the promotion only if they improve the pay or trim the duties."
          not-yet: "Do not accept the promotion until you know exactly what the extra work is."
          "no": "Do not take the promotion for that money, because the stress is worth more."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. They trust you with more, and that stays true if you say no."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the price. For a very little extra, you become the person who is rung when somebody is off sick. A few unpaid hours a week could leave you on a lower rate than now."
          close: "You can be pleased to be asked and still want paying for it. Divide the new wage by the hours you would really work, and tell them the figure at which you would say yes."
  not-good-enough:
    signs: ["not good enough, imposter, impostor, not ready"]
    note: "Hardly anybody feels ready for the next job before they have done it for a while."
  post:
    names:
      team leader: "team lead*"
      supervisor: "supervisor"
      head of department: "head of department"
      head chef: "head chef"
      foreman: "foreman"
      charge nurse: "charge nurse"
      manager: "manager"
      shift leader: "shift lead|leader"
      tech lead: "tech lead"
      assistant manager: "assistant manager"
      store manager: "store manager"
      area manager: "area manager"
      general manager: "general manager"
      project manager: "project manager"
      director: "director"
      VP: "vp"
      partner: "make|making|become|offered|to partner"
      deputy head: "deputy head"
      headteacher: "headteacher, headship"
      head of year: "head of year"
      principal: "principal"
      sous chef: "sous chef"
      ward sister: "ward sister"
      matron: "matron"
      sergeant: "sergeant"
      lieutenant: "lieutenant"
      inspector: "inspector"
      charge hand: "charge hand, chargehand"
      key holder: "key holder, keyholder"
      crew trainer: "crew trainer"
      coordinator: "coordinator"
      the senior role: "senior role|position|post"
      band 6: "band 6"
      band 7: "band 7"
      management: "into management"
    unless: ["my manager"]
    "yes": "The cards are in favour of your stepping up to {{ it }}."
    almost: "The step up to {{ it }} looks worth taking, once the terms are clear."
    not-yet: "Ask for a little time before you agree to become {{ it }}."
    "no": "On the present terms, the cards lean against the step up to {{ it }}."
    counsel: "Ask someone who has held the post of {{ it }} what the worst week was like, and whether they would take it again."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [doubt, strain]
          "yes": "Accept the step up to {{ it }}, because they have good reason for asking you."
          for: "For you is {{ card.nom }}, which {{ deed }}. The offer comes from people who have watched you on your ordinary days, and that is better evidence than your own opinion at three in the morning."
          against: "Against you was {{ card.nom }}, the feeling of not being ready. Nobody is, since the only training for being in charge is being in charge, and at first you will miss being good at everything. But it {{ deed }}, and you should grow into it."
          close: "Their confidence can stand in for yours until yours catches up. Get the pay and duties in writing, and ask who will be there to advise you in your first months."
      failed:
        - helps: [support, clarity]
          hinders: [strain, means]
          almost: "Accept the move up to {{ it }} once you know the real hours and what comes off your plate."
          not-yet: "Ask for a few days, and talk to somebody who has done the job, before stepping up to {{ it }}."
          "no": "On the present terms, the move up to {{ it }} looks like more burden than reward."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have been chosen, and the compliment is yours to keep even if you decline the job."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everybody else's problems becoming yours. You may swap the work that you like for rotas and difficult conversations, for a rise that looks smaller when divided by the extra hours."
          close: "Being wanted for the post puts you in a good position to improve it. Work out the new pay by the hour, and tell them what support or money would make it a yes."
out:
  steadiness:
    with: doubt
    why: "The habits that earned you the offer would go on serving you well."
    for: "You work at things patiently until you have mastered them, which is how your present job became easy."
    against: "Any doubt about whether they have picked the right person is fading. They had your work in front of them when they chose."
    close: "So you need only learn this job as patiently as you learnt the last. Ask what would count as a good first three months, and write the answer down."
  warmth:
    with: others
    why: "You could move up without losing the people you work with."
    for: "You are considerate, and that matters more with every step up. Colleagues mind a promotion much less when it goes to someone who has treated them decently."
    against: "The worry about what others will say is passing. Any awkwardness is likely to last only until they see that you are much the same."
    close: "The same consideration will get you through those first awkward days. Think who should hear the news from you before it is announced."
  openness:
    with: past
    why: "Moving up would give you something new to be good at."
    for: "You have an appetite for learning, and a more senior job would bring problems that you have never had to solve."
    against: "The pull of the old role, where you know all the answers, is loosening. You can imagine somebody else doing it differently without quite wincing."
    close: "Handing over the familiar work would leave room for the part that interests you. Before you reply, choose the first thing that you want to learn, and ask for training in it."
failed:
  haste:
    with: clarity
    why: "The pleasure of being chosen could hurry you into the wrong job."
    for: "You know your own mind about work: which tasks make a day pass quickly, and which you would pay to avoid."
    against: "It is tempting to answer at once, while the compliment is still fresh. The compliment will last about a week, and the duties will be there every morning."
    close: "So take time to consider whether you would like the work itself. Ask what an ordinary week in the post contains, and mark the parts that you would enjoy."
  strain:
    with: steadiness
    why: "The danger is that you end up doing two jobs."
    for: "You have steady habits and know how much you can get through in a day, which is a large part of why you are good."
    against: "The load can double, because new duties arrive before anyone takes over the old ones. The extra hours would come out of your evenings."
    close: "So make sure that you could keep the steady pace that earned you the offer. List what you do now, and ask who would take over each item."
  means:
    with: clarity
    why: "The bigger job has to be worth it in money as well as in name."
    for: "You are clear-headed enough to enjoy an offer and still do the arithmetic."
    against: "The extra money can be less than it looks. Take off the tax, spread the rest over longer hours, and you may be no better paid than you are now."
    close: "Do that arithmetic while the terms can still be changed. Work out what you would take home for each hour, and put it beside what you get now."
  others:
    with: support
    why: "Other people's wishes can make it hard to tell what you want yourself."
    for: "You have someone on your side who would think just as well of you in either job."
    against: "Everybody else has a view: your employer wants the post filled, and most people assume that up is better. You could accept simply to avoid explaining a refusal."
    close: "So talk it over with the person who will back you either way. Describe both choices to them, and ask which one you sounded happier about."
  doubt:
    with: openness
    why: "You cannot tell from your present job whether you would like the one above it."
    for: "You are open to learning, and not too proud to ask a beginner's questions about a senior post."
    against: "Guessing gets you nowhere. One hour you are sure that you would be found out, and the next that you would be a fool to refuse."
    close: "A few of those beginner's questions would settle more than a week of guesses. Find someone who has done such a job, and ask what surprised them in the first month."
  silence:
    with: warmth
    why: "If you have any reservation, your employer needs to hear it now."
    for: "There is goodwill on both sides just now, and a frank word will seldom be easier."
    against: "Keeping quiet can feel like the grateful thing to do. But a condition left unspoken before you accept sounds like a complaint when you raise it afterwards."
    close: "So speak up now, while they are pleased with you. Thank them, and name the one thing that you would need in order to do the job well."
