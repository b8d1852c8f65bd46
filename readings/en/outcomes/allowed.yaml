# Whether parents, a partner or a landlord will agree to something. The thing asked for is not known, and the request may already have been made.
"yes": "You look likely to get the permission that you want."
almost: "You will probably get a yes, with conditions attached."
not-yet: "The answer for now looks like “We will see”."
"no": "As it stands, your request is unlikely to get a yes."
dated: "You may get your answer {{ time }}."
early: "You may get a hint of the answer {{ time }}."
undated: "No date shows yet for a decision on your request."
open:
  how:
    out: "You have a good chance of winning them round, by asking once and asking well."
    failed: "Winning them round may take time, and starts with hearing what worries them."
whole:
  out:
    - helps: [clarity, warmth]
      hinders: [doubt]
      "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} should agree, though there may be a few questions first."
      lead: "Expect a few questions and perhaps a condition, and then a yes{% if known %} from {{ person.obj }}{% endif %}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It shows that you have a good reason for asking. People find it much easier to agree once they understand why a thing matters to you."
      against: "Against you was {{ card.nom }}, the frown that greets most requests and usually just means thinking. It {{ deed }}, so any hesitation should not harden into a no."
      close: "A good reason should win the day, especially if you answer the worry as well. Think what {% if known %}{{ person.its }}{% else %}their{% endif %} main objection would be, and have a fair offer ready. Then allow a little time for the answer."
  failed:
    - helps: [openness]
      hinders: [others, doubt]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well agree, though only to part of what you want."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not be ready to agree yet, but the subject is not closed."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may well say no to the idea as it stands."
      lead: "{% if known %}{{ person.its | capital }}{% else %}Their{% endif %} answer seems to depend on a worry that has not been dealt with."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are willing to meet halfway. A request with some give in it is harder to refuse outright."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how things look from the other side. You see the good it would do, while they see what might go wrong, or what it might lead to next."
      close: "Meeting halfway works only when both sides move. Before you raise it with {% if known %}{{ person.obj }}{% else %}them{% endif %} again, decide which parts you could happily bend on and which matter too much to give up."
    - helps: [steadiness]
      hinders: [haste]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} could well agree, so long as there is no pressure."
      not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need longer to get used to the idea before agreeing."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably say no if you press for an answer now."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need longer to decide than you would like."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that this is more than a whim. Wanting the same thing calmly, over time, is more persuasive than any argument."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns against rushing. You have had longer with this idea than anyone else, and people who feel hurried tend to refuse, because it is the safe answer."
      close: "A wish as steady as yours can outlast a slow answer, though it should not be kept waiting for ever. At a relaxed moment, tell {% if known %}{{ person.obj }}{% else %}them{% endif %} that you do not need an answer on the spot, and suggest a day to talk."
details:
  ex-travel:
    signs: ["ex & tak* the|my|our kids|children|son|daughter"]
    note: "The other parent's worry is usually lost time and not knowing, and both of those can be answered."
    counsel: "Send the dates, the address and an offer of days in return, and get the agreement in writing before you book."
    avoid: [out.steadiness]
  buy-out:
    signs: ["buy him|her|them|me out, buyout"]
    note: "A share in a family place can stand for a share in the family, even to someone who never goes there."
    counsel: "Get an independent valuation, set the running costs beside it, and offer a way for them still to visit."
    avoid: [failed.past, out.steadiness]
  fest:
    signs: ["leeds|reading fest, glastonbury, coachella, boardmasters, creamfields"]
    note: "With a festival, the worry is mostly the nights, and who would look after you if something went wrong."
    counsel: "Bring them the names of who is going, how you will get there and back, and when you will ring each day."
  baby:
    signs: ["another|second|third|fourth baby|child|kid, for|have|having a baby|child, have|having kids|children"]
    "yes": "The two of you look able to talk openly about a baby, and to agree."
    almost: "You two may be closer on the question of a baby than it seems."
    not-yet: "The question of a baby looks far from settled between you."
    "no": "As things stand, the cards do not show you both of one mind about a baby."
    note: "It needs a wholehearted yes from each of you, so it deserves more than one conversation."
    counsel: "Ask what the thought of a baby brings up for {{ they.obj }}, and spend that whole conversation listening."
    avoid: [failed.ideal, failed.past, out.steadiness, out.openness]
  care:
    names:
      power of attorney: "power of attorney, poa, lpa"
      having some help: "carer~, caregiver~, home help, stairlift, stair lift, cleaner & dad|mum|mother|father|mom"
      a move: "care|nursing|retirement home, assisted living, sheltered, downsiz*"
      giving up driving: "give|giving|stop up? driving"
    "yes": "{{ person.nom | capitalize }} looks likely to come round to the idea of {{ it }}."
    almost: "{{ person.nom | capitalize }} may agree to {{ it }}, but only on {{ they.its }} own terms."
    not-yet: "{{ person.nom | capitalize }} does not seem ready to think about {{ it }} yet."
    "no": "As things stand, the cards do not see {{ person.obj }} agreeing to {{ it }}."
    note: "What you mean as help can sound like losing control, so begin with all that {{ they.nom }} would still decide."
    counsel: "Ask what worries {{ they.obj }} most about {{ it }}, and let a doctor or an old friend be part of the next talk."
    avoid: [failed.past, out.steadiness]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} looks likely to agree to {{ it }}, given a real say in how it is done."
          lead: "{{ person.nom | capital }} is likeliest to accept {{ it }} once it stops sounding like being taken over."
          for: "For you is {{ card.nom }}, which {{ deed }}: the love behind the suggestion. Older people will often do something to stop the family worrying that they would never admit to needing."
          against: "Against you was {{ card.nom }}, the fear of losing independence. But it {{ deed }}, and the resistance should soften. After a lifetime of managing, a first no is almost a matter of honour, and the thinking gets done once you have gone home."
          close: "{{ person.nom | capital }} can say yes more easily while still being the one in charge. Bring up {{ it }} by starting with everything that would stay the same, and ask how {{ they.nom }} would want it arranged."
      failed:
        - helps: [warmth, support]
          hinders: [doubt, past]
          almost: "{{ person.nom | capital }} may agree to {{ it }}, but only by stages and on {{ they.its }} own terms."
          not-yet: "{{ person.nom | capital }} is not ready to agree to {{ it }} yet, and may need to hear the idea more than once."
          "no": "As things stand, {{ person.nom }} is unlikely to agree to {{ it }}, and that is no failing of yours."
          lead: "To {{ person.obj }}, {{ it }} may sound like the first step towards having no say at all."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are raising something difficult because you care, and you need not be the only one to raise it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: what agreeing would mean admitting. You are talking about a practical arrangement, and {{ person.nom }} is hearing “you are getting old”. That is why each good argument seems to make the no firmer."
          close: "Listening to that fear will get you further than another list of reasons. Ask {{ person.obj }} what would be worst about {{ it }}, and see whether a trusted doctor or old friend could join the next conversation."
  sell-up:
    signs: ["sell~ the|our|their farm|house|home|business|land|flat"]
    "yes": "Agreement on selling looks likely."
    almost: "You may well get agreement to sell, though with conditions."
    not-yet: "The idea of selling needs longer to sink in."
    "no": "As things stand, the cards do not show agreement on selling."
    note: "A place holds a good deal of someone's life, and that may need hearing before any figures do."
    counsel: "Ask what they would miss most if it were sold, and leave the figures for another day."
    avoid: [failed.past, out.steadiness]
  move-away:
    signs: ["move|moving back|abroad|away|overseas|to, emigrat*, relocat*"]
    "yes": "The move looks likely to be agreed."
    almost: "You may well get a yes to the move, with conditions attached."
    not-yet: "The answer on moving is likely to be “Let me think” for a while."
    "no": "As things stand, the cards do not show a yes to the move."
    note: "You can already picture the new life, while the other person may so far see only what would be left behind."
    counsel: "Suggest a long visit before any decision, and ask what {{ they.nom }} would need in order to be happy there."
    avoid: [out.steadiness]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, haste]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} should come round to the move, once the first shock has worn off."
          lead: "Expect worry first{% if known %} from {{ person.obj }}{% endif %}, then practical questions about the move, which are a good sign."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It shows a wish to see you happy, and that tends to win in the end, even against a map."
          against: "Against you was {{ card.nom }}, the fear of what would be lost. You have had time to picture the new place, while {% if known %}{{ person.nom }}{% else %}your family{% endif %} may so far have pictured only the goodbyes. It {{ deed }}, so that fear should ease."
          close: "The move will be easier to agree to once it has some everyday detail in it. Show {% if known %}{{ person.obj }}{% else %}them{% endif %} the costs, the kind of street, and how often visits could happen. Ask which part is most worrying, and start there."
      failed:
        - helps: [warmth, clarity]
          hinders: [doubt, means]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may agree to the move, but with conditions, or as a trial."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} will need longer to get used to the idea of the move."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your family{% endif %} may not agree to the move as you have pictured it."
          lead: "The answer{% if known %} from {{ person.obj }}{% endif %} about the move depends on worries that may not have been spoken yet."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have real reasons for wanting this, and you care enough to want agreement too. That is worth saying aloud."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the distance, and all that it would change. Objections may come out as money or timing when the real one is missing people. That is why answering them never seems to settle it."
          close: "Hear the fear out before you make your case again. Ask {% if known %}{{ person.obj }}{% else %}your family{% endif %} what would be hardest about the move, and do not argue with the answer. Later, suggest a visit to the place, or a fixed period to try it."
  landlord-pet:
    names:
      a dog: "dog|puppy & landlord|landlady|agent|agency|lease|strata"
      a cat: "cat|kitten & landlord|landlady|agent|agency|lease|strata"
      a pet: "pet~|rabbit|hamster|bunny|parrot & landlord|landlady|agent|agency|lease|strata"
      a puppy: "landlord|landlady & puppy"
      a kitten: "landlord|landlady & kitten"
      a rabbit: "landlord|landlady & rabbit|bunny"
      a hamster: "landlord|landlady & hamster"
      a parrot: "landlord|landlady & parrot"
      a fish tank: "landlord|landlady & aquarium|fish"
    "yes": "You look likely to be allowed {{ it }}."
    almost: "You may well be allowed {{ it }}, with a condition or two."
    not-yet: "The answer about {{ it }} may be slow in coming."
    "no": "As it stands, the cards do not show a yes to {{ it }}."
    note: "A landlord's worry is mostly carpets and neighbours, so have an answer for both, and get any agreement in writing."
    counsel: "Ask about {{ it }} in writing, with an offer to cover any damage and have the place cleaned when you leave."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "Your landlord looks likely to say yes to {{ it }}, perhaps with a condition or two."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being a good tenant. People with pets tend to stay put, and a landlord likes few things better."
          against: "Against you was {{ card.nom }}, the landlord's vision of ruined carpets and complaining neighbours. But it {{ deed }}. That fear is of animals in general, and tends to shrink when there is a particular one to consider."
          close: "Answer the worries before they are raised, and a yes becomes easy. Write a short note saying how you would care for {{ it }} and cover any damage, and get the reply in writing."
      failed:
        - helps: [openness, clarity]
          hinders: [others, past]
          almost: "Your landlord may allow {{ it }}, but will probably want something in return."
          not-yet: "Your landlord may need more persuading before agreeing to {{ it }}."
          "no": "Do not count on your landlord allowing {{ it }}, though it is worth asking properly."
          for: "{{ card.nom }}, which {{ deed }}, is your care in wanting permission. An animal needs a home that it cannot be turned out of."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the standard clause, and perhaps for some earlier tenant's spaniel. Saying no costs a landlord nothing and takes one word."
          close: "Find out the reason for any refusal, because some reasons can be met. Check your agreement and the local rules on keeping {{ it }}, offer a professional clean when you leave, and make no promises until you hear."
  pet:
    names:
      a dog: "dog"
      a puppy: "puppy"
      a cat: "cat"
      a kitten: "kitten"
      a rabbit: "rabbit, bunny, bunny"
      a hamster: "hamster"
      a pony: "pony, horse"
      a pet: "pet~, guinea pig~, snake, lizard, parrot, budgie, gecko"
      a guinea pig: "guinea pig~"
      a gerbil: "gerbil~"
      a rat: "a rat, pet rat~"
      a ferret: "ferret"
      a snake: "snake"
      a lizard: "lizard"
      a gecko: "gecko"
      a bearded dragon: "bearded dragon"
      a tortoise: "tortoise"
      a parrot: "parrot"
      a budgie: "budgie"
      a goldfish: "goldfish"
      a horse: "horse"
      chickens: "chickens, hens"
      an axolotl: "axolotl"
    "yes": "Your chances of a yes to {{ it }} look good."
    almost: "You may well get a yes to {{ it }}, with some promises attached."
    not-yet: "On {{ it }}, the answer for now looks like “We will see”."
    "no": "The cards do not show a yes to {{ it }} just now."
    note: "The real question at home will be who looks after it once the novelty has worn off."
    counsel: "Write out who would feed, clean up after and pay for {{ it }}, and start doing one daily job now as proof."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [others, doubt]
          "yes": "You have a good chance of being allowed {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for showing that you mean it. Someone who knows what the animal eats and what the vet costs is much harder to refuse."
          against: "Against you was {{ card.nom }}, the worry at home about who will end up doing the work. It {{ deed }}, so that worry may be shrinking. The parent who objects most is often found later talking to the pet in a special voice."
          close: "You are likeliest to get {{ it }} by showing that you would look after it. Write out who would do the feeding and cleaning each day, and bring your plan out when nobody is busy."
      failed:
        - helps: [warmth, steadiness]
          hinders: [others, means]
          almost: "You may be allowed {{ it }}, but expect some conditions first."
          not-yet: "The answer about {{ it }} is likely to be “we'll see” for a while longer."
          "no": "Your family does not look ready to say yes to {{ it }} just now."
          for: "{{ card.nom }}, which {{ deed }}, is how much you would love a pet. Nobody at home is likely to doubt that part."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the work and the cost. You are picturing the cuddles, and they are picturing a wet morning three years from now, with themselves doing the cleaning up."
          close: "Showing that you can do a dull job every day will help more than asking again. Pick one chore and do it for a month without reminders. Then ask what else it would take to get {{ it }}."
  landlord-decorate:
    signs: ["paint*|decorat*|redecorat*|shelves|wallpaper & landlord|landlady|agent|agency"]
    "yes": "You look likely to be allowed to decorate."
    almost: "You will probably be allowed to decorate, within limits."
    not-yet: "Permission to decorate may be slow in coming."
    "no": "As it stands, you may be asked to leave the walls as they are."
    note: "An offer to put everything back when you leave answers a landlord's main objection."
    counsel: "Send the landlord the exact colour or fitting, along with your promise to put things back."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "Your landlord looks likely to let you make the change, if it is neatly done."
          lead: "Your landlord should agree to your decorating plans after a question or two."
          for: "For you is {{ card.nom }}, which {{ deed }}. A tenant who wants to improve the place is a tenant who means to stay, and that saves an owner far more than it risks."
          against: "{{ card.nom }} is every landlord's memory of somebody's purple bedroom. It {{ deed }}, so a sensible plan should be enough to reassure yours."
          close: "Show exactly what you have in mind, and there will be little to object to. Send a picture or a sample, offer to put things back when you leave, and keep the written yes with your tenancy papers."
      failed:
        - helps: [clarity, openness]
          hinders: [means, others]
          almost: "Your landlord will probably allow some of the change, provided that you undo it when you leave."
          not-yet: "Your landlord may be slow to answer about decorating, so do not buy anything yet."
          "no": "Your landlord may want the place left as it is, however nice your idea."
          lead: "Your landlord is likely to think first about what the change would cost to put right."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want the place to feel like home, and you are asking first, which not every tenant does."
          against: "Against you is {{ card.nom }}, which {{ deed }}. You see somewhere to live, and the owner sees something to be let again one day with as little work as possible. Saying no takes five seconds and never needs filling or repainting."
          close: "Ask for the version that is easiest to reverse, and you have the best chance. Offer in writing to restore it at your own cost, and look at removable alternatives in case the answer is still no."
  landlord:
    signs: ["landlord, landlady, letting agent|agency"]
    note: "Landlords like things in writing, and you will be glad to have the answer that way too."
    counsel: "Email the landlord your request, together with one thing that would make it easy for them to agree."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, others]
          "yes": "Your landlord looks likely to agree, once it is clear that this will cause no trouble."
          lead: "Your landlord is likeliest to agree to a request that arrives with the details already worked out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the value of a tenant who asks properly. Landlords chiefly want rent and a quiet life, and keeping you content is the cheapest way to both."
          against: "Against you was {{ card.nom }}, the landlord's first instinct, which is to leave everything as it is. But it {{ deed }}. That tends to give way once somebody else offers to do the bother."
          close: "Show that a yes would cost nothing, and you have a good chance of one. Read your agreement, put the request in a short written message, and keep the answer in writing too."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "Your landlord may agree, but probably with a condition or a fee attached."
          not-yet: "Your landlord may be slow to answer, and want to know more first."
          "no": "Do not count on your landlord agreeing to the request as it stands."
          lead: "Your landlord's answer will turn on cost and risk, more than on how reasonable you are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are going about this openly, and you may have more rights in the matter than you have been told."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the ease of saying no. To you this is home, but to a landlord it is an arrangement that is working, and any change sounds like paperwork or expense."
          close: "You will do better by answering the objection than by pleading your case. Ask what would have to be in place for a yes, and check your agreement with a tenants' adviser. Change nothing until you have permission in writing."
  sleepover:
    signs:
      - "sleepover~, sleep over, stay over, stay the night, slumber party"
      - "spend the night, sleep at ... house, stay at ... overnight, overnight at, sleep round"
    "yes": "The sleepover looks likely to get a yes."
    almost: "You will probably get a yes to the sleepover, with a rule or two."
    not-yet: "On the sleepover, expect “We will see” for now."
    "no": "The sleepover may not get a yes this time."
    note: "Parents mostly want to know who will be there and which grown-up is in charge."
    counsel: "Offer the other parent's phone number, and say what time you would be home the next morning."
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }} looks likely to say yes to the sleepover{% else %}The sleepover looks likely to get a yes{% endif %}, once the usual questions are answered."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for asking the right way. Parents like you to have fun with your friends, especially when they hear about it more than an hour ahead."
          against: "Against you was {{ card.nom }}, the worry about a night in somebody else's house. But it {{ deed }}. Mostly they want to know who will be there and which grown-up is in charge."
          close: "A sleepover is easy to allow when there is nothing left to wonder about. Get the number of your friend's parent, and hand it over when you ask, along with the pick-up time."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, strain]
          almost: "{% if known %}{{ person.nom | capital }} may well say yes to the sleepover{% else %}The sleepover may well get a yes{% endif %}, but only after the grown-ups have spoken."
          not-yet: "{% if known %}{{ person.nom | capital }} is more likely to allow a sleepover{% else %}A sleepover is more likely to be allowed{% endif %} on another night than this one."
          "no": "{% if known %}{{ person.nom | capital }} may not say yes to the sleepover{% else %}The sleepover may not get a yes{% endif %} this time."
          for: "{{ card.nom }}, which {{ deed }}, stands for having a friend who wants you there. That will still be true next weekend."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is what every parent knows about sleepovers, which is that nobody sleeps. They may be thinking about the next morning, or about a house they do not know well, more than about anything you have done."
          close: "Even if you cannot stay the night, you may not have to miss the fun. If the answer is no, ask calmly whether you can go for the evening and be picked up late."
  outing:
    names:
      the concert: "concert, gig"
      the festival: "festival"
      the party: "party, prom, disco"
      schoolies: "schoolies"
      the outing: "outing"
      the trip: "trip, camp, holiday, vacation"
      the match: "to the match"
      the game: "to the game"
      the gig: "gig"
      the prom: "prom"
      the dance: "to the dance"
      the disco: "disco"
      the cinema: "cinema, the movies"
      the mall: "mall"
      the beach: "beach"
      the fair: "fair"
      the theme park: "theme park"
      the camp: "camp"
      the camping trip: "camping"
      the holiday: "on holiday|vacation"
      the exchange: "exchange"
      the convention: "convention, comic con"
      the date: "on a|the date"
      the weekend away: "weekend away"
      the stag do: "stag"
      the hen do: "hen do|party|weekend"
      the golf weekend: "golf weekend|trip"
    "yes": "You look likely to get a yes to {{ it }}."
    almost: "You will probably get a yes to {{ it }}, with conditions attached."
    not-yet: "On {{ it }}, the answer for now looks like “We will see”."
    "no": "As it stands, a yes to {{ it }} looks unlikely."
    note: "It helps to be able to say who else is going, what it costs and how you will get home."
    counsel: "Bring the whole plan for {{ it }} in one go, and offer to send a message at times that they choose."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }} looks likely to say yes{% else %}You look likely to get a yes{% endif %} to {{ it }}, after a few questions."
          lead: "The way to a yes{% if known %} from {{ person.obj }}{% endif %} is to show that you have {{ it }} properly planned."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having the details ready. It is hard to refuse someone who already knows the times, the cost and the way home."
          against: "Against you was {{ card.nom }}, the worry that grown-ups feel about anything they cannot picture. But it {{ deed }}. Their “we'll see” often means only that they have not heard enough yet."
          close: "Answer the worries, and the permission should follow. Write down who will be there and when you will be back, and bring it up when nobody is tired or hungry."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          almost: "You may well get a yes to {{ it }}{% if known %} from {{ person.obj }}{% endif %}, but with conditions attached."
          not-yet: "{% if known %}{{ person.nom | capital }} is not ready to say yes{% else %}You are unlikely to get a yes{% endif %} to {{ it }} without more time to think."
          "no": "As the plan stands, {% if known %}{{ person.nom }} is unlikely to say yes{% else %}you are unlikely to get a yes{% endif %} to {{ it }}."
          lead: "Your best chance of a yes to {{ it }} is to find out what worries {% if known %}{{ person.obj }}{% else %}them{% endif %} about it."
          for: "{{ card.nom }}, which {{ deed }}, says that this matters to you, and that you are going about it properly by asking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the worry of whoever is responsible for you. You are picturing the best hour of {{ it }}, and they are picturing everything that could go wrong. Hearing that everyone else is allowed has never yet cured that."
          close: "You will get further by changing the plan than by asking again. Say, “What would make you happier about it?” and be ready to offer an earlier finish or an adult nearby."
  motorbike:
    signs: ["motorbike, motorcycle, moped, scooter, dirt|quad bike"]
    note: "Any objection is likely to be fear for your safety, so talk about training before you talk about the bike."
    counsel: "Price the training course and the protective gear, and put those at the top of your request."
  vehicle:
    names:
      the car: "car"
      the ute: "ute"
      the truck: "truck"
      the van: "van"
      the motorbike: "motorbike, motorcycle"
      the moped: "moped"
      the scooter: "scooter"
      the campervan: "campervan, camper"
      the quad bike: "quad"
      the dirt bike: "dirt bike"
      the e-bike: "ebike, e bike"
      the convertible: "convertible"
      the jeep: "jeep"
      the motorhome: "motorhome"
    "yes": "You look likely to get a yes about {{ it }}."
    almost: "You will probably get a yes about {{ it }}, with some rules attached."
    not-yet: "The answer about {{ it }} is still “We will see”."
    "no": "As it stands, a yes about {{ it }} looks unlikely."
    note: "Insurance, fuel and who pays for a scrape are bound to come up, and sound better coming from you."
    counsel: "Find out what insuring you on {{ it }} would cost, and say how much of that you would pay."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [doubt, means]
          "yes": "{% if known %}{{ person.nom | capital }} looks likely to let you have {{ it }}{% else %}You look likely to be lent {{ it }}{% endif %}, with a few instructions thrown in."
          lead: "You should get the keys to {{ it }} once it is clear where it is going and when it will be back."
          for: "For you is {{ card.nom }}, which {{ deed }}: a sensible plan. It is much easier to hand over keys to someone who has already thought about the insurance and the parking."
          against: "Against you was {{ card.nom }}, the picture every owner has of a long scrape down one side. But it {{ deed }}, and that worry is fading. What remains of it will come out as advice about reversing."
          close: "Show that you will look after {{ it }}, and there is little left to object to. Tell {% if known %}{{ person.obj }}{% else %}the owner{% endif %} exactly when you will bring it back, and that the tank will be full."
      failed:
        - helps: [clarity, openness]
          hinders: [doubt, means]
          almost: "{% if known %}{{ person.nom | capital }} may well let you have {{ it }}{% else %}You may well be lent {{ it }}{% endif %}, but with conditions attached."
          not-yet: "{% if known %}{{ person.nom | capital }} is{% else %}The owner is{% endif %} not ready to hand over the keys to {{ it }} just yet."
          "no": "Do not count on {% if known %}{{ person.obj }} lending you{% else %}being lent{% endif %} {{ it }} this time."
          lead: "Whether you get {{ it }} depends on the insurance and on who would have to manage without it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It is a reasonable thing to ask, and most of the objections are practical ones that have answers."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: everything an owner stands to lose. You are picturing the journey, while {% if known %}{{ person.nom }}{% else %}the owner{% endif %} is picturing the repair bill and a fortnight on the bus. That may have very little to do with your driving."
          close: "Your best chance is to raise those worries before they are raised with you. Find out what it costs to insure you on {{ it }}, offer to cover the fuel, and have another way of getting there in reserve."
  gadget:
    signs: ["a|new|own phone|iphone|ipad|tablet|console|xbox|playstation|ps|switch|laptop, tiktok, snapchat, instagram"]
    note: "The worry with screens is usually when they get put down, so come with a switching-off time of your own."
    counsel: "Offer a month's trial, with the screen spending its nights outside your bedroom."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }} looks{% else %}Your parents look{% endif %} likely to say yes, with some rules about screen time attached."
          lead: "Your best way to a yes{% if known %} from {{ person.obj }}{% endif %} is to suggest the screen rules yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}: showing that you can switch off. Parents are far more impressed by someone who comes to dinner the first time they are called than by any speech."
          against: "Against you was {{ card.nom }}, the fear that you will vanish into a screen and never be seen again. But it {{ deed }}, and that worry can be answered. It is mostly about sleep, homework and missing your company."
          close: "Answer the screen worry before it comes up, and there is much less to say no to. Pick a moment when {% if known %}{{ person.nom }} is{% else %}your parents are{% endif %} not busy, and offer a switching-off time that you can really keep."
      failed:
        - helps: [steadiness, clarity]
          hinders: [doubt, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may say yes, but with tighter screen rules or a longer wait than you want."
          not-yet: "{% if known %}{{ person.nom | capital }} is{% else %}Your parents are{% endif %} not ready to say yes about screens just yet."
          "no": "Do not count on a yes from {% if known %}{{ person.obj }}{% else %}your parents{% endif %} about screens this time, though you can ask what would change that."
          lead: "The answer from {% if known %}{{ person.obj }}{% else %}your parents{% endif %} depends on worries about screens and money more than on how much you want it."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can show that you are sensible, and a few weeks of that counts for more than you would think."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: wanting it badly can work against you. The more often you ask, the more it looks like something that you would never put down. And “everyone else is allowed” has not worked on a parent yet."
          close: "One calm conversation will do more than ten more tries. Ask {% if known %}{{ person.obj }}{% else %}your parents{% endif %}, “What would you need to see from me?” and agree on a day to talk about screens again."
  curfew:
    signs: ["curfew, stay out|up late*, bedtime"]
    note: "Later hours tend to be won half an hour at a time, by keeping to the present ones."
    counsel: "Ask for half an hour more on one night a week, and be five minutes early every time."
  looks:
    signs: ["tattoo, pierc*, dye, shave my head"]
    note: "The longer a change of look lasts, the longer people want to think about it."
    counsel: "Show them a picture of exactly what you want, and offer to try a temporary version first."
    avoid: [failed.means]
  study:
    signs: ["back to study|school|uni|university|college, retrain*, gap year, a masters|phd, quit|leave my job, change career~"]
    "yes": "Your plan looks likely to get the backing that you want."
    almost: "You will probably get backing for your plan, after some questions."
    not-yet: "Your plan may take some getting used to at home."
    "no": "As it stands, your plan may not get the backing that you hope for."
    note: "It would change the household's time and money too, so hesitation need not mean a lack of faith in you."
    counsel: "Sketch a month of the new life, with its money and its chores, and go through it together."
  purchase:
    names:
      the trampoline: "trampoline"
      the hot tub: "hot tub, jacuzzi"
      the pool: "a pool"
      the boat: "boat"
      the caravan: "caravan, campervan"
      the drums: "drum~"
      the phone: "get|buy me a|the new? phone|iphone, have|get a new? phone|iphone"
      the console: "get|buy|have me? a|the|an console|xbox|playstation|switch|ps5"
      the gaming PC: "gaming pc"
      the laptop: "get|buy|have me? a|the new? laptop"
      the iPad: "get|buy|have me? an|the ipad"
      the bike: "get|buy|have me? a|the new? bike"
      the guitar: "get|buy|have me? a|the|another guitar"
      the piano: "get|buy|have a|the piano"
      the big telly: "new|big|bigger tv|telly"
      the pool table: "pool table"
      the sauna: "sauna"
      the pizza oven: "pizza oven"
      the greenhouse: "greenhouse"
      the shed: "a|new shed"
      the new sofa: "new sofa"
      the new kitchen: "new kitchen"
      the kayak: "kayak"
      the jet ski: "jet ski"
      the treadmill: "treadmill"
      the skateboard: "skateboard"
      the season ticket: "season ticket"
      the model railway: "model railway"
    "yes": "You look likely to get a yes to {{ it }}."
    almost: "You may well get a yes to {{ it }}, with conditions attached."
    not-yet: "On {{ it }}, the answer for now looks like “We will see”."
    "no": "As it stands, a yes to {{ it }} looks unlikely."
    note: "Know what it costs and where it would go, because those will be the first two questions."
    counsel: "Measure the space for {{ it }}, add up a year's running costs, and bring both numbers along."
  thinking:
    signs: ["think about it|letting, said maybe, said we will see"]
    note: "An answer that has been put off is at least being thought about."
    counsel: "Ask when you may bring it up again, and then say nothing about it until that day."
    avoid: [out.clarity]
  partner-trip:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, means]
          "yes": "{{ person.nom | capital }} is likely to be fine with your trip, and even glad for you."
          lead: "{{ person.nom | capital }} should take the trip well, once the dates and details are clear."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows a partner who likes to see you enjoy yourself, and who may have a few ideas for the time you are away."
          against: "Against you was {{ card.nom }}, the wince you may get at first. That is mostly someone working out the cost and the calendar. It {{ deed }}, so it should pass quickly."
          close: "Your going away will be easier to like if there is something for the two of you afterwards. Give {{ person.obj }} the dates and the real price, and ask what you should do together when you are back."
      failed:
        - helps: [openness, warmth]
          hinders: [doubt, means]
          almost: "{{ person.nom | capital }} will probably be all right with the trip, after a grumble and a proper talk."
          not-yet: "{{ person.nom | capital }} may need some time to get used to the idea of your trip."
          "no": "{{ person.nom | capital }} may not be happy about the trip as it is planned now."
          lead: "{{ person.nom | capital }} may mind being left out of the planning more than the trip itself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Wanting some time away is reasonable, and you care how it feels to the one at home."
          against: "Against you is {{ card.nom }}, which {{ deed }}. To you the trip is a break, while to your partner it may be the same old week with less company. “It's fine” can cover quite a lot of that."
          close: "You can hear what is hard about it and still be the one who decides. Ask {{ person.obj }} whether it is the dates, the money or missing you, and change only what you are happy to."
  change-course:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should come round to the change once you explain what you want to do instead."
          lead: "The way to win {% if known %}{{ person.obj }}{% else %}your parents{% endif %} over is to show that you have thought about what comes next."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have real reasons for wanting a different path, and you are talking to family who want you to be happy, even when it comes out as questions."
          against: "Against you was {{ card.nom }}, the worry at home that you will be sorry later. But it {{ deed }}. Parents tend to hear “I'm giving up” when you mean “I'm choosing”, and they calm down once they see the difference."
          close: "Start with what you want to do, and the part you are dropping will be less alarming. Pick a time when nobody is rushing, give your two best reasons, and ask what would reassure them."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, haste]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may agree to the change, but probably with a few conditions."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may need more time to get used to your changing direction."
          "no": "Do not expect {% if known %}{{ person.obj }}{% else %}your parents{% endif %} to agree to the change the first time you ask."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} will probably want to see that this change is more than a passing mood."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are the one living the present plan, so you know better than anyone how well it fits."
          against: "The obstacle is {{ card.nom }}, which {{ deed }}. It is the hope your family has put into the old path, along with a good deal of time and perhaps money. You may have been thinking about this for months, but to them it can sound like something you decided on the bus."
          close: "They will take the change more seriously if they see you stay calm and keep wanting it. Write down what you would do instead, and ask to talk it over again in a month."
  ask-money:
    whole:
      out:
        - helps: [support, clarity]
          hinders: [doubt, means]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should say yes to the money, especially if you name a clear amount."
          lead: "Expect a few questions{% if known %} from {{ person.obj }}{% endif %} about what the money is for, and then some help."
          for: "For you is {{ card.nom }}, which {{ deed }}. Parents generally like being able to help, even those who sigh first. What they want to hear is that you have thought it through."
          against: "Against you was {{ card.nom }}, the awkwardness of asking, which makes people mumble and say “just a bit”. A vague sum is more worrying than an exact one. It {{ deed }}, so the talk should be easier than you expect."
          close: "The goodwill is there, and a proper figure will make it easy to act on. Say how much, what for, and what you will do in return, whether that is paying it back or helping out."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, doubt]
          almost: "You may get some of the money{% if known %} from {{ person.obj }}{% endif %}, though less than you want, or with conditions."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may need more time before agreeing to the money."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may say no to the money this time."
          lead: "The answer{% if known %} from {{ person.obj }}{% endif %} about the money will depend on what can be spared just now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There is no shame in turning to family, and you can be taken seriously even if the amount is too much."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Parents seldom show their children the whole budget. A talk about responsibility is sometimes easier to give than “we haven't got it”."
          close: "Leave room for a smaller yes, so that it need not be all or nothing. Work out the least that would help and what you could put in yourself. Bring that up at an unhurried moment, and promise the money to nobody meanwhile."
  counselling:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "{{ person.nom | capital }} looks likely to agree to counselling, if a little warily."
          lead: "{{ person.nom | capital }} will probably hesitate over counselling, and then agree to try a session."
          for: "For you is {{ card.nom }}, which {{ deed }}. Suggesting counselling says that you think the two of you are worth some trouble, and {{ person.nom }} may be more relieved to hear that than you expect."
          against: "Against you was {{ card.nom }}, your partner's fear of being taken somewhere to be told off by two people. It {{ deed }}, so the idea should be getting less alarming."
          close: "It will be easier to agree to if it sounds like help for you both. On a calm day, suggest a single session to {{ person.obj }}. Many counsellors see each partner alone first, and you can ask for that."
      failed:
        - helps: [clarity, support]
          hinders: [doubt, silence]
          almost: "{{ person.nom | capital }} may agree to counselling, but reluctantly, and only to one session at first."
          not-yet: "{{ person.nom | capital }} does not look ready to say yes to counselling yet."
          "no": "{{ person.nom | capital }} may turn down counselling for now, which need not mean giving up on you."
          lead: "{{ person.nom | capital }} may resist counselling until it is clearer what would happen in the room."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have seen that the same conversations are not getting anywhere, and wanting help with that is a hopeful thing."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. To your partner, counselling may sound like an announcement that things are serious, followed by having to discuss them with a stranger. Pressing harder tends to confirm it."
          close: "You can get some support without waiting for an answer from {{ person.obj }}. If it feels comfortable, ask what is off-putting about the idea, and leave the offer open. Many couples' counsellors will see one partner alone, so you could enquire for yourself."
  move-out:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, past]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} should come round to your moving out, after a wobble at first."
          lead: "Expect a lot of questions from {% if known %}{{ person.obj }}{% else %}your parents{% endif %} about the move, and then offers of spare saucepans."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have thought about this, and you care about leaving on good terms. Both will show."
          against: "{{ card.nom }} is the pang of a child leaving home. It tends to come out as remarks about rent and whether it is all a bit soon. It {{ deed }}, so the first reaction should not be the last."
          close: "The move will be easier to accept once it looks well thought out. Work out how you would pay and how often you would like to be in touch, then share as much of the plan as you choose with {% if known %}{{ person.obj }}{% else %}your parents{% endif %}."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, past]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} will probably accept your moving out, but without much enthusiasm at first."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may need longer to get used to the idea of your moving out."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may not agree to the move as you would put it now."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your parents{% endif %} may hear your moving out as a loss, and argue about the details instead."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wanting a home of your own is a normal part of life, and no insult to the one you grew up in."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the family's own picture of how and when you would leave. You have been getting used to your plan for months. At home it may seem to have come from nowhere."
          close: "Give the idea time to become familiar before you need an answer. Ask {% if known %}{{ person.obj }}{% else %}your parents{% endif %} what the biggest worry about the move is, and come back another day with a budget and a reply to it."
  stay-with:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, means]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably be glad to let you stay, especially with an end date."
          lead: "Asking to stay{% if known %} with {{ person.obj }}{% endif %} should go more easily than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. There is real goodwill here, and most people are rather touched to be the one you turn to for a bed."
          against: "Against you was {{ card.nom }}, the fear of being in the way. It {{ deed }}, so space should not be the problem. What hosts mostly want to know, and are too polite to ask, is how long."
          close: "Say when you would be leaving, and it becomes an easy thing to agree to. Give {% if known %}{{ person.obj }}{% else %}them{% endif %} your dates, offer something towards food or chores, and leave a day for thinking it over."
      failed:
        - helps: [warmth, openness]
          hinders: [means, strain]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} will probably let you stay, though perhaps not for as long as you would like."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may need some notice and a think before saying that you can stay."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}They{% endif %} may not be able to put you up this time, and it would be nothing personal."
          lead: "Whether you can stay{% if known %} with {{ person.obj }}{% endif %} seems to depend on room and timing more than on affection."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are close enough to ask, and needing somewhere to stay happens to everybody."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}. Even a well-loved guest means a queue for the bathroom and being sociable at breakfast. A household that is already stretched may hesitate, particularly over “a while”."
          close: "A short stay is much easier to say yes to than an open one. Ask {% if known %}{{ person.obj }}{% else %}them{% endif %} for the fewest nights that would really help, and line up a second place so that the answer can be honest."
  grandchildren:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}The parents{% endif %} should say yes, and you can look forward to some grandparent time of your own."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}The parents{% endif %} should be happy to leave you in charge, with a long list of instructions."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are offering a child somebody who adores them, and the parents a rest. Few offers are as good as that."
          against: "{{ card.nom }} is a parent's nervousness about being out of earshot. It would be the same with anyone, however many children they had raised. It {{ deed }}, so it seems to be easing."
          close: "The quickest way to a yes is to promise to do things their way. Suggest a date, ask {% if known %}{{ person.obj }}{% else %}the parents{% endif %} to write down the routine, and offer to send a photograph to show that all is well."
      failed:
        - helps: [warmth, steadiness]
          hinders: [doubt, others]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}The parents{% endif %} will probably let you have a turn, but for a shorter time than you hoped."
          not-yet: "{% if known %}{{ person.nom | capital }}{% else %}The parents{% endif %} may not be ready to leave you in charge just yet."
          "no": "{% if known %}{{ person.nom | capital }}{% else %}The parents{% endif %} may say no this time, and it is no verdict on you as a grandparent."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}The parents{% endif %} may need to work up to it, a few hours with you at a time."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have love and time to give, and a grandchild will have a use for both for many years."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how hard parents find it to hand over. They have their own rules about sleep and sweets, and “You all survived” has never yet reassured one."
          close: "A few easy afternoons will make your case better than asking again. Offer {% if known %}{{ person.obj }}{% else %}the parents{% endif %} something short and close to home, keep to their routine, and be back five minutes early."
out:
  steadiness:
    with: doubt
    why: "Your record of keeping your word is the best argument for a yes."
    for: "You have been dependable in small matters, and that makes it much easier to trust you with a larger one."
    against: "Any misgivings on the other side are shrinking. The idea sounds less alarming each time that it is thought about."
    close: "One more promise from someone so dependable should settle the last misgivings. Offer a condition of your own, and choose one that you are sure of keeping."
  clarity:
    with: silence
    why: "A plain request, with a plain reason, has a good chance here."
    for: "You know exactly what you are asking for and why it matters to you, and you are not hiding an awkward part."
    against: "The subject is getting easier to raise. There is less need for hints, and it can be talked about openly."
    close: "So say clearly what you want, and why. Get the request down to two sentences, and then listen."
  openness:
    with: means
    why: "Your readiness to meet halfway is what makes agreement likely."
    for: "You are willing to give a little, so saying yes to you does not feel like losing."
    against: "The practical objections are turning out to be smaller than they looked. Most of them come down to timing or to who does what."
    close: "So bend on those details, and keep hold of the main thing. If terms are agreed, write them down, so that everybody remembers the same ones."
failed:
  haste:
    with: steadiness
    why: "Pressing for an answer on the spot is the surest way to be refused."
    for: "You can be patient, and wanting the same thing calmly for a while shows that it is more than a whim."
    against: "It is tempting to ask again within the hour. But anyone who is hurried picks the safe answer, which is no."
    close: "So be patient, and give them time to think. Say that you do not need to know today, and ask when would be a good time to talk."
  doubt:
    with: clarity
    why: "The main obstacle is a worry about what could go wrong."
    for: "You think clearly, and can look at your own request from the other person's point of view."
    against: "They are likely to have doubts. While you describe how good it would be, they may be picturing the trouble."
    close: "So think their doubts through as clearly as your own wishes. Write down the three likeliest objections, and an honest answer to each."
  means:
    with: clarity
    why: "The decision will turn on practical details, such as cost and arrangements."
    for: "You are good at getting your facts straight, and a request with the facts attached is taken more seriously."
    against: "If the practical side is vague, it will be imagined at its worst. It is easier to refuse than to work out the details for you."
    close: "So get the facts together yourself, before anyone asks. Put what it involves on half a page, including the part that you would take care of."
  ideal:
    with: openness
    why: "A request with some give in it is harder to refuse."
    for: "You are flexible, and you know which part of this you really care about and which you could do without."
    against: "Once you have pictured the whole thing, any change feels like a refusal. You could turn down most of what you want without noticing that it was on offer."
    close: "So be flexible, and offer a compromise before you are refused. Think of a smaller version or a trial period that you would be glad of."
  past:
    with: steadiness
    why: "The answer may be coloured by how something similar once turned out."
    for: "You can be relied on, and each small promise that you keep is evidence that no argument could replace."
    against: "One bad experience can make a person cautious for years, even if it had nothing to do with you. Saying “This is different” will not be enough."
    close: "So show how reliable you are, and that memory will count for less. Ask what would set their mind at rest, and consider whether it is fair and within your reach."
  strain:
    with: warmth
    why: "The person you are asking may have too much on their mind to listen properly."
    for: "You are considerate, and can tell from a voice or a message when somebody has had enough for one day."
    against: "To a person with too much on, even a reasonable request sounds like one more thing to manage. It gets refused without really being heard."
    close: "Use that consideration to choose your moment. Raise it when there is no rush and nobody is hungry, and keep it to two minutes."
