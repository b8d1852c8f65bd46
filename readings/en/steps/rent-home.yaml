# Whether to rent a particular flat, house or room. Whether it has been viewed, and who would live there, are not known.
doing: "renting the place"
"yes": "The cards favour renting this place, if the agreement reads as it should."
almost: "This place could suit you, once you have checked it and the terms."
not-yet: "Hold off signing for this place until you know a little more."
"no": "The cards lean against renting this place on the terms offered."
advice: "Read the whole agreement, and have a word with a neighbour."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, ideal]
      "yes": "Rent the place, provided that you have seen it and the agreement reads as it should."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a home that fits your ordinary day. A bearable journey and a rent that you can meet will please you long after the view has stopped registering."
      against: "Against you was {{ card.nom }}, the thought that something better will be listed tomorrow. But it {{ deed }}. Something always is, and it has usually gone by lunchtime."
      close: "A rented home needs only to be right for the next year or so. Run the taps, check your phone signal, and read every clause before you pay a deposit."
  failed:
    - helps: [clarity, steadiness]
      hinders: [haste, means]
      almost: "Rent the place, but first get the full costs and any promised repairs in writing."
      not-yet: "Do not agree to rent the place until you have had a second look."
      "no": "The cards would not rent this place on the terms offered."
      for: "{{ card.nom }}, which {{ deed }}, is your hesitation. If something about the place is nagging at you, it is worth finding out what."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being hurried. You get ten minutes to choose where to spend a year, while somebody by the door mentions how much interest there has been."
      close: "It is better to lose a place than to be rushed into the wrong one. Ask what the winter bills come to and why the last tenant left, and pay nothing until you have answers."
details:
  unseen:
    signs: ["before i have seen, not seen it|the, without seeing|viewing, unseen, before viewing"]
    warning: "Do not pay for a home that you have not seen, whatever the cards might say."
    note: "Asking for money before a viewing is the commonest rental trick, and a real landlord will let you look first."
  no-window:
    signs: ["no window~, windowless"]
    note: "A bedroom with no window may not be legal or safe in a fire, so check that before you count the saving."
    counsel: "Ask the council whether that room may be let as a bedroom, and look for yourself at how you would get out."
    avoid: [out.warmth, out.steadiness, failed.ideal, failed.doubt]
  above:
    signs: ["above|over a|the ... shop|pub|bar|takeaway|restaurant"]
    note: "Go back at closing time on a Friday, and use your nose as well as your ears."
    counsel: "Stand in the bedroom while the business downstairs is at its busiest, and find out where its fan and bins are."
    avoid: [failed.doubt, failed.means]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, doubt]
          "yes": "Take the place above the shop, if it passes a visit at the busiest hour."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a fair trade. Homes over a business tend to be cheaper and handier, and you would never be far from supper."
          against: "Against you was {{ card.nom }}, the thought of the smell and the late customers. But it {{ deed }}. A great deal depends on where the fan comes out, and on which side you would sleep."
          close: "You can live happily above a shop as long as you know what you are getting. Go back on a Friday night, use your nose and ears, and check that you have your own safe way out."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, means]
          almost: "Take the place above the shop only after you have stood in it while they are open."
          not-yet: "Do not say yes to living above the shop on a daytime viewing alone."
          "no": "The cards lean against living above the shop, however tempting the rent."
          for: "{{ card.nom }}, which {{ deed }}, is your suspicion of a bargain. You have already guessed why the place is available."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a business that is liveliest when you want to sleep. What smells delicious in the street is less so in your towels, and the bins go out at midnight."
          close: "A saving is only worth having if you can rest at home. Ask a neighbour what the nights are like, and look at one other place at the same price before you decide."
  damp:
    signs: ["damp, mould, mold, basement"]
    note: "Damp is at its best on viewing day, and in winter it gets into your clothes and your heating bill."
    counsel: "Look behind the furniture for mould, and get the landlord's promise to treat the damp in writing before you sign."
    avoid: [out.warmth, failed.doubt, failed.ideal]
  sharing:
    signs: ["houseshare, flatshare, strangers, living with, housemates, three of us"]
    note: "In a shared place the people matter more than the room, and a joint lease can make you answer for their rent."
    counsel: "Talk frankly with the people you would be living with, and check whether the lease lets one person leave early."
    avoid: [failed.doubt, failed.ideal, out.warmth]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Take the room, because sharing this place looks likely to work better than you fear."
          for: "For you is {{ card.nom }}, which {{ deed }}: people you can rub along with. Housemates do not have to be soulmates. It is enough that they pay on time, wash a pan and say hello when you come in."
          against: "Against you was {{ card.nom }}, the unease of not knowing what anyone is like to live with until you do. But it {{ deed }}, and the household should settle into a routine."
          close: "Sharing goes well when the dull things are agreed while everyone is still being polite. Before you take the room, ask about bills, guests and cleaning, and check whether you could be liable for anybody else's rent."
  which:
    names:
      the studio: "studio"
      the room: "room"
      the flat: "flat"
      the apartment: "apartment"
      the house: "house"
      the sublet: "sublet"
    "yes": "The cards favour taking {{ it }}, if the agreement reads as it should."
    almost: "{{ it | capitalize }} could suit you, once you have checked it and the terms."
    not-yet: "Hold off signing for {{ it }} until you know a little more."
    "no": "The cards lean against taking {{ it }} on the terms offered."
    counsel: "See {{ it }} once more at a different hour, and read the whole agreement before any money moves."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          "yes": "Take {{ it }}, provided that the rent is manageable and the terms are in writing."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your eye for what matters in a home. You are asking about the drawbacks now, which beats discovering them among the boxes."
          against: "Against you was {{ card.nom }}, the hope of somewhere with no catch at all. But it {{ deed }}. Every place to rent has something wrong with it, including the ones you have not seen."
          close: "A home only needs faults that you can live with. Stand inside {{ it }} and imagine a wet Monday there, then read the agreement through before any money changes hands."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          almost: "Take {{ it }}, but only after adding up what a month there would really cost you."
          not-yet: "Do not say yes to {{ it }} until you know more about living there."
          "no": "The cards would not take {{ it }} on the terms you have been offered."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. It is the good sense that made you stop and ask, when house-hunting makes everyone want to grab."
          against: "Against you stands {{ card.nom }}, which {{ deed }}. It warns of costs that the rent does not show. Bills and fares are some of them, and so is any nuisance you would have to meet every day."
          close: "It is much easier to ask another question now than to move out later. Price a full month in {{ it }}, and find out how much notice you would have to give."
  one-drawback:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [ideal, doubt]
          "yes": "The place looks worth renting, even with the drawback you have noticed."
          for: "For taking it is {{ card.nom }}, which {{ deed }}. The good points are ones you would enjoy daily, and you have found the catch in advance. Most tenants only meet theirs after the van has left."
          against: "Against it was {{ card.nom }}, the thought that somewhere there is the same place at the same rent with nothing wrong. But it {{ deed }}. Every home has its snag, and this one may be why you have a chance at it."
          close: "One known drawback is a fair price for a home that otherwise suits you. Before you sign, go there at the hour when it would bother you most, and make sure you can shrug at it."
      failed:
        - helps: [clarity, openness]
          hinders: [strain, ideal]
          almost: "Rent the place only once you have tried out its drawback and found that you can live with it."
          not-yet: "Wait to sign until you know how much that drawback would bother you every day."
          "no": "That one drawback looks likely to bother you too much for this place to be a bargain."
          for: "In its favour is {{ card.nom }}, which {{ deed }}. The place has real attractions, and you have been honest enough not to let them hide the catch."
          against: "Against it is {{ card.nom }}, which {{ deed }}. It warns of a nuisance that comes round daily. You stop noticing a good rent or a nice room within a month, but the drawback is still there when you are tired, late and carrying shopping."
          close: "Choose a home you would still like on a bad day. Count how often you would run into this snag in an ordinary week, and view one place without it before you give an answer."
out:
  clarity:
    with: doubt
    why: "You know what you need from a home, so you can trust your view of this one."
    for: "You judge a place sensibly, by the sleep, the journey and the bills, and are not much swayed by a new worktop."
    against: "The suspicion that something better is about to appear is fading. Other listings are starting to look like the same ones again."
    close: "So the last thing left for your judgement is the small print. Ask for the agreement, and read it once through with a pencil."
  warmth:
    with: ideal
    why: "You have the knack of making any room feel like home."
    for: "You bring warmth to a room quickly, with a lamp, a meal and a few things of your own."
    against: "The wish for somewhere flawless is relaxing. You can tell an ugly carpet, which is only ugly, from a fault such as damp."
    close: "If it is only a little shabby, you can make it comfortable. Ask the landlord what you may paint or hang, and get any promised repairs in writing."
  steadiness:
    with: means
    why: "You are the reliable kind of tenant that landlords like to keep."
    for: "Your habits are regular. You keep track of dates and hold on to receipts, and that prevents most quarrels with a landlord."
    against: "The scramble over deposit, references and dates is sorting itself out. It is beginning to look like a list with an end."
    close: "A methodical evening would get you most of the way down that list. Put your documents in one folder, and leave room for photographs of every existing scuff."
failed:
  haste:
    with: steadiness
    why: "The fear of missing out could hurry you past the checks."
    for: "You can keep a steady head when someone is waiting, and the important checks take hours at most."
    against: "Tenants are often hurried with talk of somebody else who is interested. It makes a deposit feel urgent, and a deposit is far quicker to send than to recover."
    close: "So hold steady for those few hours. Before any money moves, make sure that you have been inside, read the agreement and seen proof of who owns the place."
  means:
    with: clarity
    why: "The rent alone does not tell you whether you can afford to live there."
    for: "You are clear about what comes in each month, and about which pleasures you would be miserable without."
    against: "The extra costs, such as heating, local charges and travel, vary greatly from one address to another. You could pay for the home and have nothing left to enjoy."
    close: "So be as clear about the costs as you are about your income. Ask what last winter's bills came to, and add your fares."
  silence:
    with: support
    why: "Some important things never appear in an advertisement."
    for: "You have natural allies in the neighbours and the last tenant, who know the building and have no reason to flatter it."
    against: "Wanting to seem an easy tenant, you may leave the hard questions unasked. Then you learn about the thin walls or the slow repairs with months still to run."
    close: "Ask the people who have lived there what you would rather not ask the landlord. Find one, and learn what happened the last time something broke."
  ideal:
    with: openness
    why: "You may be judging the rooms by how they look on their best day."
    for: "You are inquisitive, and the truth about a rented home is mostly behind doors and under sinks."
    against: "Good photographs invite you to imagine a better life there, with friends round and sun on the table. It is hard to think about water pressure at the same time."
    close: "So be nosy, and look at what the photographs leave out. Run the shower, look behind the furniture, and stand quietly for a minute with the window open."
  doubt:
    with: clarity
    why: "It is easy to keep wondering whether something better will be advertised tomorrow."
    for: "You have good judgement about what you need from a home, and it comes down to only a few things."
    against: "Doubt grows with every listing that is cheaper, brighter or nearer. No one place can beat them all, so you go on scrolling and decide nothing."
    close: "Compare it with your needs, which will still be the same tomorrow. Write down the three that matter most, and mark the place out of ten on each."
  others:
    with: support
    why: "A great deal would depend on the landlord."
    for: "Help is on your side here. Tenants have rights, and there are advisers who will explain them for nothing."
    against: "Someone else would decide when the rent rises and how soon the heating is mended. The agreement was drawn up for that person, and friendly assurances are no part of it."
    close: "So get an adviser on your side before you sign. Ask for a copy of the agreement, and have the clauses on repairs, deposit and notice explained."
