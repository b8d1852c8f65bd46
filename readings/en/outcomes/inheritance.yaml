# Whether an inheritance will be settled fairly. Who else is involved and whether there is a dispute are not known. Never touches on a death to come.
slow: true
"yes": "The inheritance looks set to be settled fairly."
almost: "The inheritance should be settled fairly, after some give and take."
not-yet: "The inheritance is not close to being settled yet."
"no": "As things stand, a fair settlement looks unlikely to come about by itself."
dated: "The questions around the inheritance should be resolved {{ time }}."
early: "One question about the inheritance may become clearer {{ time }}."
undated: "The cards put no date on the settling of an inheritance."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [silence, past]
      "yes": "The cards think things will be shared out fairly, and with less upset than you fear."
      lead: "The cards see some tender conversations about who has what, and a fair result."
      who: "The cards will not say who gets what, but the one who helps settle it is {{ kind }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for plain speaking, kindly done. Families often find that they do not all want the same things."
      against: "Against you was {{ card.nom }}, the fear of seeming greedy, which keeps everyone quiet and guessing. It {{ deed }}, so the subject should get easier to raise."
      close: "A fair result is much likelier once people say what matters to them. Work out what means most to you, and why. When the moment is right, share that as a wish and ask about theirs. See that anything agreed is written down."
  failed:
    - helps: [clarity, support]
      hinders: [past, others]
      almost: "Things can be shared out fairly, though you may not get everything you hope for."
      not-yet: "Who gets what does not look settled yet, so do not make plans around it."
      "no": "The cards would not count on things being shared as you hope without a proper conversation."
      lead: "The cards see strong feelings about who has what, and little that is clear so far."
      who: "The cards cannot say who gets what, but it would help to involve {{ kind }}."
      for: "{{ card.nom }}, which {{ deed }}, stands for your sense of fairness. Caring about this does not make you grasping."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that family property is never only property. Who gets what can feel like who was loved more, and old hurts get mixed in with the sums."
      close: "It will be easier to be fair if you keep the facts apart from the feelings. Note what you know for certain and what you have only assumed. Ask an independent adviser where you stand before you agree to anything, and tell a friend about the rest."
details:
  expectation:
    signs: ["inherit anything, leaving me, leave me anything|something, in the will, in her|his will"]
    warning: "What somebody chooses to leave is their own affair, and the cards will not guess at it."
    note: "It is safest to plan your life on what is already yours, and let anything more be a kindness."
  contested:
    signs: ["contest*, disput*, challeng*"]
    note: "A challenge to a will runs on strict rules and deadlines, and can eat up the estate, so early advice is money well spent."
    counsel: "Take a copy of the will and any letters to a solicitor, and let replies to the challenge go through them."
    avoid: [failed.silence, failed.means, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [others, strain]
          "yes": "The cards are hopeful of a fair end to the trouble over the will, though only a solicitor can judge your position."
          lead: "The trouble over the will is likeliest to be settled by documents and negotiation, more than by who is angriest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for rules and evidence. Feeling hard done by is not enough to overturn a will, and whoever challenges one has to show proper grounds."
          against: "Against you was {{ card.nom }}, the alarm of having a relative turn opponent. But it {{ deed }}. A threat or a stiff letter is an opening position, and many such disputes never see a courtroom."
          close: "Facts will do more for you than any family argument about the will. Gather the papers, keep every message, and get advice from an inheritance solicitor of your own before you reply to anything."
      failed:
        - helps: [clarity, support]
          hinders: [others, delay]
          almost: "The dispute over the will may end tolerably for you, though probably with some compromise."
          not-yet: "The question of the will looks likely to drag on before anything is settled."
          "no": "Do not count on the will going unchallenged or all your way, and get advice early."
          lead: "A fight over the will could be slow and costly for everyone, so find out early where you stand."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a right to know your position, and an hour of proper advice can replace weeks of lying awake."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for old family feeling with a legal letterhead. People fight over a will to settle who was loved, which no court can tell them, and the fees can eat what they are fighting for."
          close: "You cannot govern what relatives do, but you can keep your own side calm and informed. Ask a solicitor about deadlines, likely costs and mediation. Until then, sign nothing and do not spend the inheritance."
  keepsake:
    signs: ["ring, jewellery, jewelry, watch, promised, parents things"]
    note: "The things with least money in them often matter most, and a spoken promise is easily remembered in two ways."
    counsel: "Write down what was said about it, when, and who heard, and explain what it means to you before anyone mentions value."
    avoid: [failed.delay, failed.means, failed.haste, out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, others]
          "yes": "The family keepsakes look like being shared fairly, with the ones that matter going to the right hands."
          lead: "Sorting out the family's things should go better once everybody has said why they want what they want."
          who: "The treasured things look likeliest to be looked after by {{ kind }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. What you care about is whose these things were, and relatives who would fight a claim will often give way to a memory."
          against: "Against you was {{ card.nom }}, the muddle over who was promised what. Two people can remember one conversation differently and both be honest. But it {{ deed }}, and there looks to be a way through."
          close: "You are likeliest to get what matters by saying why it matters. Suggest that everyone names the one keepsake they care most about, and its story, before anything else is divided."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, past]
          almost: "The keepsakes should be shared out fairly in the end, though you may not get every one you hoped for."
          not-yet: "Feelings are running too high for the family's things to be settled yet."
          "no": "Do not count on the keepsakes going where they should on spoken promises and goodwill alone."
          lead: "Sharing the family's things may be hard because each of you sees a person in them."
          who: "The question of who gets what would be best settled with the help of {{ kind }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Your bond with the person these things belong with is your own, whoever ends up with the objects."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for other people's equally strong feelings. Money can be split to the penny, but there is only one of each keepsake, and getting it can feel like proof of having been loved best."
          close: "Your attachment is real, but nobody can allow for it unless it is said. Ask calmly whether any wishes are in writing, and propose a list with photographs before any of the things change hands."
  executor:
    signs: ["executor, grabbing, keep everything, took"]
    note: "Whoever handles an estate has duties to everyone who is due a share, and it is no insult to ask for the accounts."
    counsel: "See that there is a written list of everything, with a copy for each person, before anything is shared out."
    avoid: [failed.delay]
  slow:
    signs:
      - "wound up, come through, probate, pay out, be paid, cheque, dragg*, with the solicitor~"
      - "still waiting, taking so long, taking forever|ages, estate be settled, estate settle, be released, executor ... slow|stalling, how much longer, be distributed, hit my account, tied up"
    "yes": "The estate looks set to be wound up in good order."
    almost: "The estate should be wound up, after one more hold-up."
    not-yet: "The estate is not close to being wound up yet."
    "no": "As things stand, the estate looks unlikely to be wound up without some chasing."
    note: "It is wearing to have the paperwork go on so long after the loss itself."
    counsel: "Ask whoever is handling the estate what it is waiting on, and for a likely payment date in writing."
    avoid: [failed.past, failed.others, failed.silence, out.warmth]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, others]
          "yes": "The estate looks set to be settled without much more waiting."
          dated: "The estate should be wound up {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the work already done out of sight. An estate shows nothing for months while accounts are closed and forms go round, and then pays out all at once."
          against: "Against you was {{ card.nom }}, the slow replies from banks and offices. But it {{ deed }}, and the last of them should be coming in. It is wearing when the paperwork goes on so long after the loss."
          close: "The estate looks nearer its end than the silence suggests. Ask whoever is handling it which steps remain, check that they have your details, and spend nothing until it has arrived."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "The estate will be settled, though probably later than you are hoping."
          not-yet: "The estate looks likely to take some months more."
          "no": "Do not count on the estate being wound up soon without some chasing."
          dated: "With some chasing, the estate could be settled {{ time }}."
          undated: "There is no date for the estate until you learn what it is waiting for."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a fair reason to ask questions, and it is not grasping to want this finished."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a file that is urgent to nobody else. One unanswered letter can hold up everything, and it may be weeks before anyone notices."
          close: "A polite question will do more for the estate than further patience. Ask in writing what is outstanding and whether part could be paid early, and make your plans without the money for now."
  share:
    signs: ["my share, fair share, evenly, split, divided"]
    note: "Wanting it to be fair is not greed, for a share can feel like the last word on your place in the family."
    counsel: "Read for yourself what the will or the law provides, and have any division checked before you agree to your share."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "The inheritance looks likely to be shared fairly, with your part properly accounted for."
          lead: "The estate should be divided slowly and by the book, which is in your interest."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for things in writing. An estate has rules and accounts, and whoever handles it must follow them, regardless of who has the loudest voice in the family."
          against: "Against you was {{ card.nom }}, the suspicion that grows during a long wait. A share can feel like the last word on how much you mattered, so every delay looks pointed. But it {{ deed }}, and the figures should be calming."
          close: "Wanting your share is not greed, and the paperwork is there to protect it. Ask whoever is handling the estate, politely and in writing, what stage it has reached and when you can see the accounts."
      failed:
        - helps: [clarity, support]
          hinders: [others, past]
          almost: "You should get your share of the inheritance, though you may have to ask some awkward questions."
          not-yet: "The inheritance is not settled yet, and it is too soon to say that it will feel fair."
          "no": "Do not assume that the inheritance will be split fairly without your keeping an eye on it."
          lead: "How the estate is divided will depend on the documents more than on anybody's idea of fairness."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are entitled to ask how things are being shared, and doing so is neither greedy nor disrespectful."
          against: "Against you is {{ card.nom }}, which {{ deed }}: several ideas of what is fair. One person means equal, another means who did most, and somebody remembers a promise. Very old quarrels can get in under the cover of money."
          close: "You will protect your share better with facts than with a family argument. Ask for a copy of the will or trust papers, and have an independent solicitor explain them before you sign or agree to anything."
  still-living:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "{{ person.nom | capital }} seems to have you in mind, and to want to be fair in deciding who gets what."
          lead: "{{ person.nom | capital }} is probably giving more thought to who should have what than anyone is being told."
          who: "{{ person.nom | capital }} may be inclined to favour {{ kind }}, and is free to think again."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own place in {{ person.its }} affections, which has been built over years and is not easily overlooked."
          against: "Against you was {{ card.nom }}, the worry about who else may be preferred. But it {{ deed }}. In families, a remark about who gets what is passed round until it sounds like a signed document."
          close: "You have reason to hope for fairness, and the choice still belongs to {{ person.obj }}. Keep it out of your own budget, and let your next visit be about the two of you."
      failed:
        - helps: [warmth, clarity]
          hinders: [silence, others]
          almost: "{{ person.nom | capital }} may well have you in mind, though perhaps not for just what you hope."
          not-yet: "{{ person.nom | capital }} may not have settled who is to have what, and is entitled to take time."
          "no": "Do not build your plans on what {{ person.nom }} may decide to pass on to you."
          lead: "{{ person.its | capital }} intentions are private for now, and guessing at them will only wear on you."
          who: "{{ person.nom | capital }} might favour {{ kind }}, but nothing looks settled and the cards name nobody."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You still have the relationship itself to enjoy, and wondering about this does not make you grasping."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a subject that nobody likes to raise. Left unspoken, who gets what starts to feel like a ranking of who is loved, when it may turn on need or mere practicality."
          close: "The decision is for {{ person.obj }} to make, so arrange your life on what is already yours. If something has a special meaning for you, you could say why, once, without asking for a promise."
out:
  warmth:
    with: past
    why: "What keeps the sharing out fair is that the people matter more to you than the money."
    for: "You bring goodwill to it, and when one person is plainly not out to grab, the rest find it easier to be reasonable."
    against: "Any old family grievances are losing their heat, and it is becoming possible to discuss the shares without dragging up the past."
    close: "A little warmth from you will help those old feelings to settle. Have one conversation with someone concerned in which the inheritance does not come up at all."
  clarity:
    with: doubt
    why: "It is easier to agree on shares once everyone can see the same figures."
    for: "You like things stated openly and written down, and that protects the others as much as it protects you."
    against: "The uncertainty about who is due what is clearing, and it takes with it most of the reasons for suspicion."
    close: "Your habit of writing things down will stop the uncertainty from creeping back. After each discussion, send round a short note of what you understood to be agreed."
  support:
    with: means
    why: "You have the best chance of a proper settlement with experienced help."
    for: "You have help available from people who handle these matters every week, and to whom none of it is personal."
    against: "The forms and valuations are coming into order, and what looked like an endless job is turning into a short list."
    close: "Let experienced hands take you through what is left of that list. Ask which items need anything from you, and whether any of them has a deadline."
failed:
  others:
    with: support
    why: "Each person concerned is likely to have a different idea of what is fair."
    for: "You can have someone on your side who stands outside the family, and who knows what the law actually provides."
    against: "Other people may want equal shares, or more for whoever needs it or did most. Each view feels entirely reasonable, so arguing seldom changes anyone's mind."
    close: "So get independent advice before you try to answer everyone else. Write down your three main questions, and take them to a solicitor or a free advice service."
  past:
    with: warmth
    why: "Old family feelings can make the sharing out harder than it needs to be."
    for: "You care about the people involved, so you can tell when a dispute over an object is really about a memory."
    against: "Old hurts about who was favoured can turn into arguments over a ring or a table. No division of property can put those right, so the discussion goes round again."
    close: "So treat the memories gently, and the money separately. Make two lists, one of what is valuable and one of what is dear to you."
  delay:
    with: steadiness
    why: "Settling an estate is slow, because the legal steps come one at a time."
    for: "You have the patience for a long business, and can keep track of it without letting it take over your life."
    against: "There are long waits for valuations, signatures and official replies. It is easy to imagine that something is wrong, when the file is only queuing."
    close: "It is easier to be patient when you know what you are waiting for. Ask what the next stage is, and keep the money out of your plans meanwhile."
  silence:
    with: clarity
    why: "It is hard to agree on shares while nobody likes to mention the money."
    for: "You are honest, and able to ask a plain question without turning it into an accusation."
    against: "It feels grasping to raise the subject, so people keep their expectations to themselves. Each assumes something different, and the differences come out only when they are hardest to mend."
    close: "One honest question now could prevent a misunderstanding later. Ask to see whatever is in writing, and say that you would simply like to understand it."
  means:
    with: clarity
    why: "The difficulty lies in valuing everything and dividing it fairly."
    for: "You have a clear head, and can tell what has been established from what has only been supposed."
    against: "The practical side is awkward: some things cannot be cut in half, and fees and taxes come off first. Until those figures are known, any proposal is a guess that somebody can dispute."
    close: "So get the figures clear first, and the shares will be easier to agree. List what is known and what still needs an independent valuation."
  haste:
    with: steadiness
    why: "Wanting the estate settled quickly could lead you to accept too little."
    for: "You can stay steady through an uncomfortable conversation, and do not have to end it by agreeing."
    against: "In the heat of the moment, it can be a relief to sign quickly or answer sharply. Either can leave you with years of regret."
    close: "So stay steady, and do not let anybody rush you. Ask for time to read any paper, and have it checked before you sign."
