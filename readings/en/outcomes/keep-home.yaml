# Whether a lease will be renewed or the asker can stay in their home. Yes means secure. Never confirms a loss.
"yes": "It looks as though you can stay in your home."
almost: "You should be able to stay, though the terms may change."
not-yet: "The question of staying in your home is not settled yet."
"no": "The cards cannot promise that you will stay, so learn your rights early."
dated: "You should know where you stand with your home {{ time }}."
early: "There may be a first word about staying on {{ time }}."
undated: "No date shows yet for a firm answer about your home."
whole:
  out:
    - helps: [steadiness, support]
      hinders: [doubt, silence]
      "yes": "It looks as though you will be able to stay where you are."
      lead: "The likeliest outcome is that you stay on, after some waiting for it to be confirmed."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being there already. A change of tenant means empty weeks, paperwork and a stranger, and most landlords would rather be spared all three."
      against: "Against you was {{ card.nom }}, the not knowing. It {{ deed }}, so an answer should be on its way. It is hard to so much as buy a shelf when you cannot say where you will be."
      close: "Keeping you is probably the easiest course for the landlord too. Say in writing that you would like to stay and for how long, and ask for the answer in writing as well."
  failed:
    - helps: [support, clarity]
      hinders: [others, silence]
      almost: "You may well be able to stay, though perhaps on different terms."
      not-yet: "It may be a while before you know whether you can stay on."
      "no": "The cards cannot promise that you can stay, so find out your rights early."
      lead: "Whether you stay depends on the landlord's plans, and on what your agreement allows."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your agreement and the rules behind it, which often give a tenant more time than they expect."
      against: "Against you is {{ card.nom }}, which {{ deed }}: somebody else holds the decision. To them it is a property and can be thought about next month, while you have your whole life arranged in it."
      close: "You cannot make up the landlord's mind, but you can learn how much notice you are owed. Read the end date and notice clause tonight, and take any doubt to a free advice service."
details:
  housemates:
    signs: ["housemates|flatmates|roommates & kick*|meeting|out"]
    note: "Housemates can seldom put anyone out by themselves, since it depends on whose name is on the agreement."
    counsel: "Ask the housemate you trust most whether something is wrong, and read your agreement before any house meeting."
    avoid: [failed.means, failed.delay, failed.others, out.steadiness, out.clarity]
  complained:
    signs: ["complain*, mould, mold, repairs"]
    note: "Many places protect tenants who ask for repairs, so keep a dated copy of everything that you reported."
    counsel: "Keep the complaint and every reply together with their dates, and show them to a housing adviser if anything is threatened."
    avoid: [failed.means, failed.delay, failed.silence, out.clarity]
  selling:
    signs:
      - "sell*, sold, new owner, developer~, estate agents round, valuer, valued"
      - "redevelop*, on the market, for sale sign|board, put ... up for sale, demolish*, knock it|the down, being bought, new landlord, buyers round|viewing"
    unless: ["we ... sell, i ... sell"]
    note: "A change of owner does not always end a tenancy, and talk of selling often goes on for longer than anyone expects."
    counsel: "Ask the landlord in writing whether a sale is planned, and check what your agreement says would happen to you."
    avoid: [failed.means, out.clarity]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "You look likely to keep your home, for all the talk of selling."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your tenancy, which does not always end because an owner changes. A place with rent already coming in can be just what a buyer wants."
          against: "Against you was {{ card.nom }}, the fright of picturing a For Sale board. It {{ deed }}, so it may come to less than you fear. Landlords often find out what a place is worth and then do nothing for years."
          close: "Your tenancy may well outlast the landlord's thoughts of selling. Ask for the plans in writing, say that you would like to stay, and check with a housing adviser what a sale would change."
      failed:
        - helps: [support, clarity]
          hinders: [others, silence]
          almost: "You may be able to stay even if the landlord sells, though perhaps on new terms."
          not-yet: "It is too soon to know whether a sale will happen, or what it would mean for your home."
          "no": "The cards cannot promise that you could stay after a sale, so learn your rights now."
          for: "{{ card.nom }}, which {{ deed }}, is the warning you have had. Selling takes months, and there are rules about notice, so you are likely to have some time."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your home is somebody else's investment. The landlord may honestly not have decided, and that leaves you unable to plan either."
          close: "You have no say in a sale, but you can use the time to be ready for one. Show your agreement to a free housing adviser, and do not give notice or agree to a moving date before you have."
  separation:
    signs: ["divorce*, split, separat*, breakup, broke up"]
    note: "After a separation, who stays can depend on more than whose name is on the papers, so get legal advice before agreeing to anything."
    counsel: "Take the mortgage or tenancy papers to a family lawyer, and neither move out nor sign anything before you have."
    avoid: [failed.others, failed.silence, failed.delay, out.steadiness, out.warmth]
  eviction:
    signs: ["evict*, notice to quit, kick* ... out, section 21"]
    note: "In most places nobody can simply put you out, for there are steps to follow, and they take time."
    counsel: "Take any notice to a free housing adviser today, tell them who lives with you, and do not leave before you have had advice."
    avoid: [failed.silence, failed.delay, failed.means, out.steadiness, out.warmth]
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, silence]
          "yes": "You have a fair chance of avoiding eviction, especially if you get housing advice straight away."
          lead: "The threat of eviction should leave you more time and more options than it seems to, if you get advice now."
          for: "For you is {{ card.nom }}, which {{ deed }}: your rights as a tenant. In most places a landlord has to follow set steps, and a warning or notice is only the start of them."
          against: "Against you was {{ card.nom }}, the fright of imagining yourself with nowhere to go. It {{ deed }}, and you should soon be able to think more clearly. Fear makes letters hard to open, and the dates inside them matter."
          close: "Your home is easier to protect once you know exactly where you stand. Ring a free housing advice line or legal aid office today, with your tenancy papers and any notice beside you, and meet every deadline."
      failed:
        - helps: [support, clarity]
          hinders: [delay, others]
          almost: "You may well avoid eviction, but it is likely to take quick action and proper advice."
          not-yet: "Whether you can stay in your home is not settled yet, so get advice about eviction now."
          "no": "Do not count on the threat of eviction passing by itself. Get housing advice today, while you have the most options."
          lead: "What happens about eviction depends a great deal on how soon you get someone on your side."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the help that exists for exactly this. Housing advisers know what a landlord may and may not do, and in most places you cannot simply be put out."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of days lost in waiting to see what the landlord does. That is very natural when you are frightened, but some deadlines are short."
          close: "The sooner an adviser hears from you, the more can be done to keep a roof over your head. Call a housing charity or legal aid today with any letters to hand, and ask about emergency help too."
  renewal:
    names:
      lease: "lease, another year, renew us"
      tenancy: "tenancy, renew us, about renewing"
      mooring: "mooring"
      contract: "contract"
      rental agreement: "rental agreement"
      sublet: "sublet, sublease"
      pitch: "our|my pitch"
      room contract: "extend my room"
      licence: "licence, license"
    "yes": "Your {{ it }} looks set to be renewed."
    almost: "Your {{ it }} should be renewed, though the terms may change."
    not-yet: "The renewal of your {{ it }} is not settled yet."
    "no": "The cards cannot promise a new {{ it }}, so learn your rights early."
    counsel: "Find the date on which the {{ it }} ends, and ask in writing for the new terms at least two months before."
    failed:
      means:
        with: clarity
        why: "A new {{ it }} is likely to turn on the figure more than on you."
        for: "You know what you can pay, and can find out in an evening what similar places cost."
        against: "Money is the sticking point at most renewals. The first figure named is often a try, made in the hope that you dread moving."
        close: "So have your own figure ready, with three examples to back it. Offer a longer {{ it }} in return, if that would suit you."
      delay:
        with: steadiness
        why: "Word about the {{ it }} may come later than is comfortable."
        for: "You can keep your side in good order meanwhile, and that makes renewing the easy course for an owner."
        against: "The wait costs you more than it costs them. What is one item on their list is the whole of your next year."
        close: "So give the wait an end. Ask politely for an answer by a set date, and find out what happens if the {{ it }} simply runs on."
      others:
        with: support
        why: "Renewing the {{ it }} depends on the owner's plans, which you may not have been told."
        for: "You have rights as well as hopes, and there are advisers who will explain them for nothing."
        against: "Somebody else's circumstances can decide it. A sale or a relative in need of a place would be no judgement on you."
        close: "So learn where you stand before you need to. Show the {{ it }} to an adviser, and ask what notice and what increase the rules allow."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "The cards think the {{ it }} will be renewed, without much fuss."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how much easier it is to carry on. Most owners would sooner sign again with someone they know than start looking."
          against: "Against you was {{ card.nom }}, the wait to hear. It is easy to take that for bad news, when it is often just slow paperwork. It {{ deed }}, so word should come."
          close: "Renewing probably suits both sides, and may only need someone to bring it up. Check the end date of the {{ it }}, and send a short, friendly note asking about the next one. Read the new terms before signing."
      failed:
        - helps: [clarity, support]
          hinders: [others, means]
          almost: "The {{ it }} will probably be renewed, but the terms may not be quite the same."
          not-yet: "You may have to wait a bit longer to hear whether the {{ it }} is being renewed."
          "no": "The cards cannot promise that the {{ it }} will be renewed, but they do not show it ending either."
          for: "{{ card.nom }}, which {{ deed }}, stands for the rules that protect a tenant. There are usually proper steps and notice to be given, whatever an owner wants."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the owner's own plans and sums. You cannot see those, and it is unsettling to have so much depend on them."
          close: "You will worry less once you know the rules. Read what the {{ it }} says about renewal and notice, and ask a free adviser about anything unclear. Then ask the owner, in writing, what they have in mind."
out:
  steadiness:
    with: others
    why: "Being known as reliable is your best argument for staying."
    for: "You are steady and settled there, and replacing someone like that means expense, empty weeks and a gamble on a stranger."
    against: "Any other plans that the owner had are losing their appeal, and leaving things as they are is becoming the easy choice."
    close: "So go on being reliable, and give them no reason to think again. When new terms arrive, read them through, query anything that has changed and reply in good time."
  warmth:
    with: strain
    why: "The care that you take of the place is a good reason to let you stay."
    for: "You are fond of it and treat it well, and that is worth money to whoever owns it."
    against: "Any fear of having to pack should ease, until you can think of next year there without crossing your fingers."
    close: "As that fear goes, let yourself enjoy the place. Do one small job there that you had not thought worth starting."
  clarity:
    with: means
    why: "Staying on comes down to agreeing terms, and you are well placed to do that."
    for: "You know what you can pay and how long you want, which keeps the conversation short and practical."
    against: "The difficulties over money and paperwork are shrinking, and the two sides are closer than they seemed."
    close: "Be just as clear at the finish, so that the paperwork matches the conversation. Ask for the amount and the dates in writing, and keep your own copy."
failed:
  others:
    with: support
    why: "Whether you can stay depends partly on somebody else's plans for the property."
    for: "You have more on your side than you may think. There are rules about people's homes, and advisers who explain them for nothing."
    against: "An owner can have reasons that are nothing to do with you. It is easy to assume that whatever they decide is the last word."
    close: "So find out what the rules say before you accept anybody's decision. Show your agreement to a housing adviser, and ask what notice you would be due."
  silence:
    with: clarity
    why: "You will not feel secure there until you have had a plain answer."
    for: "You know what you want, and can put it in a simple sentence that is easy to say yes to."
    against: "It can seem safer to keep quiet. But silence gives you nothing to rely on, and the other side may be wondering about your plans too."
    close: "Saying what you want could end the wondering on both sides. Check your agreement first, then draft a note saying how long you would like to stay."
  means:
    with: clarity
    why: "The monthly cost is likely to decide whether you can stay."
    for: "You are clear about what you can afford, so you can reply to any new figure with one of your own."
    against: "Housing costs tend to rise faster than the means of paying them. Fear of moving can make you agree to a sum that would hurt every month."
    close: "So work out your limit before you are asked to agree to anything. Note what similar homes nearby cost, and get free advice if the gap is wide."
  strain:
    with: support
    why: "The hardest part is the worry of not knowing where you will be living."
    for: "You have people who would stand by you whichever way this went, and you need not wait for news to lean on them."
    against: "Anxiety runs ahead to boxes and removal vans before anything is decided. Going over it all uses up your strength and settles nothing."
    close: "So let one of them share the worry now. Talk through a fallback plan once, write it down and put it in a drawer."
  delay:
    with: steadiness
    why: "It may be a while before you hear whether you can stay."
    for: "You are steady, and keeping up your side of the agreement is the best case that you can make for staying."
    against: "These decisions are often left until the last moment by people who have somewhere to live either way. Your own plans have to stand still meanwhile."
    close: "So carry on steadily, and ask how long you will have to wait. Find the date on which your present terms end, and request an answer well before it."
  doubt:
    with: clarity
    why: "Until you have something in writing, it is hard to know how secure your home is."
    for: "You can tell a fact from an impression, and where a home is concerned the facts are mostly written down."
    against: "The signals are easy to misread: a slow reply can seem reassuring one day and worrying the next. Neither guess changes your position at all."
    close: "Go to the written facts whenever a hint unsettles you. Reread the part of your agreement about renewal, and keep a copy of everything that you are sent."
