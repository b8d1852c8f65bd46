# Whether to refuse a request. Who asks and for what are not known; never discourages a refusal that protects the asker.
doing: "saying no"
"yes": "The cards are on the side of your saying no."
almost: "Say no, and have the sentence ready before you start."
not-yet: "Ask for time before you answer, and agree to nothing meanwhile."
"no": "You are free to refuse, but the cards suggest more care over how."
advice: "Try it in one kind sentence, with no list of reasons."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [others, doubt]
      "yes": "Say no{% if known %} to {{ person.obj }}{% endif %}, kindly and clearly, because you are allowed to."
      for: "For you is {{ card.nom }}, which {{ deed }}: you already know that you are not comfortable with this. That is a good enough reason, even if you cannot make a speech about it."
      against: "Against you was {{ card.nom }}, the fear of seeming unkind. It {{ deed }}, so the guilt should be brief. People usually get over a refusal faster than the person who gave it."
      close: "You can turn something down and still be on good terms. Keep it to a couple of sentences, and do not pile up excuses that can be argued with. “That doesn't work for me” is enough."
  failed:
    - helps: [clarity, warmth]
      hinders: [haste, silence]
      almost: "Say no{% if known %} to {{ person.obj }}{% endif %}, but work out first exactly what you are refusing."
      not-yet: "Take a day before you answer{% if known %} {{ person.obj }}{% endif %}, and agree to nothing in the meantime."
      "no": "You are free to say no{% if known %} to {{ person.obj }}{% endif %}, and you need not wait for the perfect way to put it."
      for: "{{ card.nom }}, which {{ deed }}, stands for your right to have limits. Something about this does not suit you, and that matters."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the worry about how a no will be taken. It can keep you rehearsing for days, when a no counts however it comes out."
      close: "Your no does not need anybody's agreement. Write down what you will not do, so that you have the words ready. If you feel unsafe or pressured, you can refuse at once, in any words."
details:
  privacy:
    signs: ["my phone|password~|location, nudes, send ... pics|photos, sleep with, have sex"]
    warning: "You are entitled to say no to this, whatever any cards might show."
    note: "Someone who cares about you can bear to be refused, and being pressed afterwards is a reason to talk to a person you trust."
  keep-peace:
    signs: ["keep the peace"]
    "yes": "The cards are on the side of your holding your ground."
    almost: "Hold your ground, and have the sentence ready before you start."
    not-yet: "Ask for time, and give nothing up meanwhile."
    "no": "You are free to hold your ground, but the cards suggest care over how."
    note: "Peace that is bought by giving way tends to need buying again, so it is worth asking how much this one matters to you."
    counsel: "Decide what you would still mind in a year, keep that, and offer something smaller for the sake of peace."
    avoid: [out.steadiness]
  house-key:
    signs: ["wants a key, give her|him|them a key, key to our|my house|flat|home"]
    "yes": "The cards are on the side of keeping the key to yourselves."
    almost: "Keep the key, and have a kind sentence ready."
    not-yet: "Hand over no key until you have had time to think."
    "no": "You are free to refuse the key, but the cards suggest care over how."
    note: "A key is much easier to withhold than to ask back, and a welcome does not depend on one."
    counsel: "Agree the answer about the key with anyone you live with, and offer a regular visit in its place."
    avoid: [out.steadiness, failed.past]
  guest:
    signs: ["sleeping on my|our sofa|couch, staying on my|our sofa|couch, outstay*"]
    "yes": "The cards are on the side of your having your home back."
    almost: "Ask for your home back, and have a date ready before you start."
    not-yet: "Settle on a fair date before you raise it."
    "no": "You are free to ask your guest to go, but the cards suggest care over how."
    note: "You have been generous already, and a favour with no end date is hard on a friendship."
    counsel: "Give your guest a definite day, a few weeks off, and offer help with looking instead of more time."
    avoid: [out.steadiness, failed.haste]
  paying:
    signs: ["stop paying for"]
    "yes": "The cards are on the side of your paying less."
    almost: "Stop paying for so much, and say so before the next bill."
    not-yet: "Add up what you have been paying before you raise it."
    "no": "You are free to stop paying, but the cards suggest care over how."
    note: "What began as a treat can become the arrangement without anybody having agreed to it."
    counsel: "Before the next bill arrives, say what you will pay for from now on, and notice how that is taken."
    avoid: [out.steadiness, failed.haste]
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [past, doubt]
          "yes": "You can stop paying for {% if known %}{{ person.obj }}{% else %}them{% endif %}. Say so kindly, and before the next bill comes."
          for: "For you is {{ card.nom }}, which {{ deed }}: your generosity was a gift, and a gift can come to an end. You never signed up to it for life."
          against: "Against you was {{ card.nom }}, the way a treat became the arrangement. But it {{ deed }}, and arrangements can be changed. After enough times, the other person stops even reaching for a wallet, and may honestly no longer notice who pays."
          close: "You will enjoy being generous again once it is a choice. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} what you will stop paying for and from when, and keep it to the future, with no adding up of the past."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, past]
          almost: "Stop paying for {% if known %}{{ person.obj }}{% else %}them{% endif %}, but give some fair warning first."
          not-yet: "Decide exactly what you will and will not pay for before you tell {% if known %}{{ person.obj }}{% else %}them{% endif %}."
          "no": "Do not stop paying for {% if known %}{{ person.obj }}{% else %}them{% endif %} by surprise or in a temper. You are free to stop, with notice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is your money, and you have been more than fair with it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you may have been minding for months while saying “I'll get this.” If it all comes out over one bill, it will seem to be about that bill, and the argument will be over your timing."
          close: "A change that is announced calmly is much easier to stick to. Pick a date, tell {% if known %}{{ person.obj }}{% else %}them{% endif %} at a moment when nothing needs paying for, and expect to have to say it twice."
  money:
    signs: ["send money, borrow, lend, paying my, my savings"]
    note: "Generosity that leaves you short cannot last, and your own needs count as a real reason."
    counsel: "Make it a rule about your money instead of a verdict on them, and leave your bank balance out of it."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Say no{% if known %} to {{ person.obj }}{% endif %} about the money. Your own needs are reason enough."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know where your limit is. Your money already has jobs to do, and keeping you secure is one of them."
          against: "Against you was {{ card.nom }}, the guilt of refusing someone close. But it {{ deed }}, and the guilt should pass sooner than the resentment would have. It is easy to treat another person's needs as emergencies and your own as luxuries."
          close: "You can care about {% if known %}{{ person.obj }}{% else %}them{% endif %} and keep your money too. Say, “I can't help with money,” and leave out the reasons, which only invite solutions. If there is other help that you would be glad to give, offer that."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Say no{% if known %} to {{ person.obj }}{% endif %} about the money, once you have your words ready."
          not-yet: "Take a day or two before you answer{% if known %} {{ person.obj }}{% endif %}, and pay or sign nothing in the meantime."
          "no": "Do not refuse{% if known %} {{ person.obj }}{% endif %} in the heat of the moment. A calm no about money is easier to keep."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have every right to refuse, and finding it hard only shows that you are not mean."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: being put on the spot. Requests for money tend to come with a story and a deadline. Caught like that, people either snap or say “I'll see what I can do”, which is heard as yes."
          close: "Your no will hold better if you decide it away from the pressure. Look at your own budget, write one kind sentence with no maybe in it, and try it on a friend before you give it to {% if known %}{{ person.obj }}{% else %}them{% endif %}."
  shifts:
    signs: ["cover*, swap shifts, extra shift~"]
    "yes": "The cards are on the side of your turning down the shift."
    almost: "Turn down the shift, and have the sentence ready before you start."
    not-yet: "Ask for time before you answer about the shift, and agree to nothing meanwhile."
    "no": "You are free to refuse the shift, but the cards suggest more care over how."
    note: "Gaps in the rota are the manager's problem, and they always go first to whoever said yes last time."
    counsel: "Say “I cannot do that shift” and stop there, since any reason will only be worked around."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Turn down the extra work, politely and without a long excuse."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing where your job ends. Time off is part of the bargain, and you do not need a wedding to go to in order to keep it."
          against: "Against you was {{ card.nom }}, the guilt about leaving people short. Requests like this go first to whoever is likeliest to agree. But it {{ deed }}, and there is usually a second name on the list."
          close: "You can be a good colleague without being the answer to every gap in the rota. Reply soon with “I can't take that one on,” and stop typing before you reach the reason."
      failed:
        - helps: [steadiness, clarity]
          hinders: [haste, strain]
          almost: "Refuse the extra work, once you have checked what your contract says about it."
          not-yet: "Take a day before you answer about the extra work, and agree to nothing meanwhile."
          "no": "You are free to refuse the extra work, but not in the words that come to you first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you already give to this job, and it is reasonable to want some of the week left over."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of a refusal that comes out with every earlier favour attached. Whoever is asking sees only today's gap, and will remember your tone long after forgetting that you had a point."
          close: "Your case is good enough to be made calmly. Say that you will check and come back to them, look up your agreed hours and duties, and then draft two friendly sentences."
  bridesmaid:
    signs: ["bridesmaid, maid of honour|honor, best man, groomsman"]
    note: "You can be delighted about the wedding and still unable to take the job, and the earlier that is said, the easier."
    counsel: "Tell your friend in person, and say in the same breath what you would love to do for the wedding instead."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, means]
          "yes": "You can say no to being in the wedding party, and still be a very good friend."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for honesty in good time. Being asked is an honour, but it comes with a bill and a timetable, and you are allowed to look at those."
          against: "Against you was {{ card.nom }}, the fear that a no would sound like not caring. But it {{ deed }}. A friendship is in more danger from a year of swallowed resentment than from one awkward call."
          close: "You can be delighted about the wedding and unable to take the job. Say so soon, by voice, with the delight first, and offer something that you would enjoy doing for the day instead."
      failed:
        - helps: [warmth, openness]
          hinders: [means, silence]
          almost: "You can turn down the wedding role, but first ask whether a cheaper, simpler version would do."
          not-yet: "Before you turn down the wedding role, find out what it would really cost and involve."
          "no": "Do not bow out of the wedding party by text or by going quiet, though you are free to decline."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You were asked because you are wanted there, and it is you that is wanted, more than the outfit or the weekend away."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for costs that nobody talks about. Wedding plans grow an item at a time, everyone types “sounds amazing”, and the couple may never have added up what they are asking."
          close: "A frank word could save you from choosing between the friendship and your budget. Work out what you can give in money and time, and say so privately. If the role cannot fit inside that, you can decline with love."
  committee:
    signs:
      - "treasurer, pta, committee, secretary, chair"
      - "pto meeting|president, school governor~, the board, trustee~, parish council, hoa, residents association, chairman, chairwoman, chairperson"
    note: "Committees always ask the reliable person first, and always find somebody else in the end."
    counsel: "Decline the post in one sentence, and offer a single afternoon's help only if you would enjoy it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Say no to the committee. Not wanting to is a good enough reason."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing what your evenings are worth. Your heart sank when they asked, and it was probably well informed."
          against: "Against you was {{ card.nom }}, the feeling that it will all collapse without you. But it {{ deed }}. Committees always ask the reliable person first, and always find somebody else in the end."
          close: "A prompt no is more use to them than a reluctant yes. Say, “Thank you for asking, but I can't take it on,” and do not give a reason that they could solve."
      failed:
        - helps: [clarity, warmth]
          hinders: [silence, others]
          almost: "Say no to the committee, but first decide whether there is one small job that you would enjoy."
          not-yet: "Do not answer the committee on the spot. Ask what the job involves, and reply from home."
          "no": "You are free to refuse the committee, but do not try to do it by dodging them."
          for: "{{ card.nom }}, which {{ deed }}, is your goodwill towards the cause. You can have plenty of that and still not want the spreadsheet."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the soft answer. To a committee, “let me think about it” means yes, and you may next see your name in the minutes."
          close: "You need a no that cannot be mistaken for modesty. Put it in a short, friendly message, and offer an hour at one event only if you would like to."
  free-work:
    signs: ["free, for nothing, unpaid"]
    unless: ["feel free, free to"]
    note: "Your skill is no less valuable because the person who wants it is fond of you."
    counsel: "Say that you can no longer do it for nothing, and give enough notice for them to make other arrangements."
  again:
    signs:
      - "again, always say yes, every single|sunday|week|time, for once"
      - "keep saying yes, keeps asking, always asks|asking, third|fourth|3rd|4th time, yet another, every year|month|weekend|day, people pleas*, doormat, pushover, always me, said yes last, stop saying yes, stop lending|covering"
    note: "When you have always said yes, the first no gets a surprised reaction, which does not make it wrong."
    counsel: "Say how often you can manage from now on, and say it before the next time comes round."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, doubt]
          "yes": "Say no{% if known %} to {{ person.obj }}{% endif %} this time. Having said yes before does not sign you up for ever."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fair reckoning. You have done your share, and probably several other people's."
          against: "Against you was {{ card.nom }}, the guilt of breaking the pattern. But it {{ deed }}. Do something often enough and it stops being seen as a favour, so the first no causes surprise. Surprise is quite survivable."
          close: "You can refuse this and still be the kind, reliable person you were yesterday. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %} early, say “I can't this time”, and let somebody else think of the solution."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, strain]
          almost: "Say no{% if known %} to {{ person.obj }}{% endif %}, but first decide what you are still willing to do."
          not-yet: "You can say no{% if known %} to {{ person.obj }}{% endif %}, and you need agree to nothing while you find the words."
          "no": "You are free to refuse{% if known %} {{ person.obj }}{% endif %}, and you do not need an excuse to do it."
          for: "{{ card.nom }}, which {{ deed }}, says that your limit is a real one. Being fed up is useful information after so many yeses."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the resentment that has been building while you said “no problem”. If it all comes out at once, it will look sudden, and an excuse only gets you asked again next time."
          close: "A calm no will last longer than a cross one. Write down what you can do from now on and what you cannot, and tell {% if known %}{{ person.obj }}{% else %}them{% endif %} before the next request arrives."
  childcare:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "You can say no{% if known %} to {{ person.obj }}{% endif %} about the childcare, and love the children just as much."
          for: "{{ card.nom }}, which {{ deed }}, is for you. It says that your time is your own, even when there is nothing written in the diary. Looking after children is real work, which is why other people charge for it."
          against: "Against you was {{ card.nom }}, the guilt, because it feels like refusing the children themselves. It {{ deed }}. What you are turning down is an arrangement between adults, which has grown without anyone really agreeing to it."
          close: "You will enjoy the children more when having them is your choice. Tell {% if known %}{{ person.obj }}{% else %}their parent{% endif %} what you can no longer do and from when, and name anything that you would still gladly offer."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, silence]
          almost: "Say no to the childcare, but give {% if known %}{{ person.obj }}{% else %}the parents{% endif %} time to make other arrangements."
          not-yet: "Wait for a calm moment to say no{% if known %} to {{ person.obj }}{% endif %}, away from the children and the doorstep."
          "no": "Do not let your no to the babysitting come out in a temper; say it{% if known %} to {{ person.obj }}{% endif %} calmly."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have been generous, and you have every right to want some of your days back."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Each time you said “of course”, it was believed. So {% if known %}{{ person.nom }}{% else %}the parents{% endif %} may have no idea that you are tired, and a refusal with the coats already on would turn into a row."
          close: "Your limit will be easier to accept if it comes with some notice. Work out how much childcare you would be happy to do, even if that is none. Raise it on a day when you are not being asked."
  veto-partner:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, silence]
          "yes": "You can say no to {{ person.its }} plan. It affects you too, so you get a say."
          for: "For you is {{ card.nom }}, which {{ deed }}: your stake in the decision. In a couple, anything that you will both have to live with needs two yeses."
          against: "Against you was {{ card.nom }}, the fear of being the spoilsport. But it {{ deed }}, and that label should bother you less. Having a view on something that you will have to live with spoils nothing."
          close: "Your no counts for as much as {{ person.its }} yes. Work out exactly which part you cannot agree to, and whether some other version would suit you. When and how you say it is yours to choose."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Say no to {{ person.its }} plan, but hear the whole of it first."
          not-yet: "Before you give {{ person.obj }} a flat no, ask for the plan to be paused while you talk."
          "no": "Do not give {{ person.obj }} an ultimatum. Your objection is fair, and will carry further with its reason attached."
          for: "On your side is {{ card.nom }}, which {{ deed }}. This plan touches your life as well, and your unease about it deserves to count."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a veto changes the subject. {{ person.nom | capital }} may already be attached to the idea, and within a minute you are arguing about who is in charge, with your actual worry still unheard."
          close: "Lead with what you are worried would happen, and there is less to dig in against. Tell {{ person.obj }}, “I'm not comfortable with this, and here's why,” and ask that nothing be promised or paid until you both agree."
  tag-along:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [others, doubt]
          "yes": "Do say no{% if known %} to {{ person.obj }}{% endif %}, kindly and soon, and keep your plans as you meant them."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what you wanted this to be, and one more person would make it something else. That is no criticism of the person."
          against: "{{ card.nom }} is the awkwardness of refusing someone who has already started looking forward to it. But you never offered. It {{ deed }}, so any hurt should be brief."
          close: "A warm no today is kinder than being resented on the day. Tell {% if known %}{{ person.obj }}{% else %}them{% endif %}, “I want to keep this one as planned”, add no excuses that could be solved, and suggest something else for another time."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, others]
          almost: "Say no{% if known %} to {{ person.obj }}{% endif %} once you have another occasion to offer in its place."
          not-yet: "Take a day before you refuse{% if known %} {{ person.obj }}{% endif %}, and agree to nothing in the meantime."
          "no": "Do not turn {% if known %}{{ person.obj }}{% else %}them{% endif %} down with hints or excuses, though you have every right to refuse."
          for: "On your side is {{ card.nom }}, which {{ deed }}. They are your plans, and you are entitled to choose who is in them."
          against: "The catch is {{ card.nom }}, which {{ deed }}: being put on the spot. It tempts you to mumble something about space, and people who invite themselves are wonderful at solving problems of space. Then the real no comes out later, and crossly."
          close: "You will refuse more gracefully with the words ready. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} not to book or arrange anything, then work out one honest sentence about why you want this as it was, and say it in private."
out:
  clarity:
    with: doubt
    why: "You know that you do not want to do this, and that is a sufficient reason."
    for: "You are clear about your limits, and a clear no is far easier to receive than a reluctant yes."
    against: "Any doubt or guilt is fading, and with it the urge to think up excuses that nobody has asked for."
    close: "So leave out the excuses, and give only the clear answer. Thank them for asking if you wish, say that you cannot, and stop there."
  warmth:
    with: others
    why: "You can turn down the request and still be good to the person."
    for: "Your goodwill is plain in the way that you speak, and it does not depend on doing everything that you are asked."
    against: "The other person's disappointment worries you less. You are beginning to trust them to get over it."
    close: "Refuse kindly, and leave them to manage their own feelings. Put your no in the first sentence and your good wishes in the second, with no promise about next time."
  steadiness:
    with: strain
    why: "Turning this down would protect the promises that you have already made."
    for: "You keep your commitments steadily, and you can do that only if you do not take on too many."
    against: "Any strain of trying to fit everything in is easing, and a quieter week is in sight."
    close: "Keep to what you have already promised, and enjoy the quieter week. Decide what the saved time is for, and think of that while you give your answer."
failed:
  haste:
    with: steadiness
    why: "Under pressure it is easy either to snap or to give in."
    for: "You are steady when you have had time to think, and hard to shift once calmly decided."
    against: "A hurried answer is whatever will end the moment fastest. Then you have either a promise to get out of or a sharp word to apologise for."
    close: "So give yourself time, and you will answer calmly. Practise saying “I will let you know”, but refuse at once if anything feels unsafe."
  others:
    with: support
    why: "The hard part is facing the other person's disappointment."
    for: "You have someone who thinks that your time and comfort matter, and who will say so when you forget."
    against: "The person asking would naturally prefer a yes, and may push for one. If you hear only their side, it is easy to feel that you are in the wrong."
    close: "So hear from someone on your side before you answer. Tell them what has been asked, and practise your refusal on them."
  doubt:
    with: clarity
    why: "It is easy to feel that a reason for refusing has to be a very good one."
    for: "You know your own mind, and you knew how you felt as soon as you were asked."
    against: "Doubt makes it tempting to offer five excuses in place of one answer. The other person can helpfully solve each of them, until you have to agree."
    close: "So trust that first reaction, which needs no excuses. Write your refusal with all the reasons taken out, and see how well it stands up."
  silence:
    with: warmth
    why: "It is tempting to hope that the request will go away by itself."
    for: "You are considerate, and dislike the thought of leaving anyone in difficulty."
    against: "Saying nothing, or a vague “perhaps”, feels gentler than a no. But it keeps them counting on you, and keeps you flinching whenever their name comes up."
    close: "The considerate thing is an answer that they can plan around. Draft two lines, one friendly and one definite, and check that the second cannot be read as a maybe."
  past:
    with: clarity
    why: "Refusing is hard if you are used to agreeing."
    for: "You are honest with yourself, and can remember the times when you said yes and regretted it."
    against: "The old habit of giving in is strongest when someone asks a second time. You could refuse once, and still end up agreeing."
    close: "Remember those regrets, and be ready to be asked twice. Choose one short sentence, and practise repeating it without adding anything."
  ideal:
    with: openness
    why: "There may be no way of refusing that leaves everyone delighted."
    for: "You have a flexible mind, and can see more answers than all or nothing."
    against: "The perfect wording, which disappoints nobody, does not exist. While you search for it, agreeing starts to look like the easier way out."
    close: "So stop polishing the words, and think about your options. Ask yourself whether there is any part that you would enjoy doing; if there is none, that settles it."
