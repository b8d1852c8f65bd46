# Where the asker should or will live, with no options given. The cards name no place, only the kind of place and how to find it; age, household and means are not known.
slow: true
places: living
"yes": "The cards name no town, but they see you finding a place that feels like yours."
almost: "The right place looks close to being found, perhaps somewhere that you half know already."
not-yet: "The place for you has not come into view yet."
"no": "The cards point to no one place for now, and leave the map open."
dated: "It may become clear {{ time }} where you want to live."
undated: "No date shows yet for knowing where you will settle."
open:
  any:
    out: "The cards name no town, but they do show the kind of place to look for."
    failed: "The cards name no town, but they do show what is making it hard to choose."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [ideal, doubt]
      "yes": "You are going to find a place to live that really feels like home."
      lead: "You would be happiest living where the things that you do every week are close at hand."
      dated: "You should know where you want to live {{ time }}."
      where: "Look for a home within easy reach of {{ place }}, {{ distance }}."
      for: "For you is {{ card.nom }}, which {{ deed }}: you already know what makes a good day for you. It may need a walk, a busy street or a friend round the corner, and that narrows the map a lot."
      against: "Against you was {{ card.nom }}, the idea that there is one perfect town and you might pick wrong. It {{ deed }}, so choosing should get easier."
      close: "Several places could make you happy, and you only need one of them. Write down three things that you want within fifteen minutes of your door. Then spend a weekend somewhere that has all three."
  failed:
    - helps: [openness, clarity]
      hinders: [ideal, doubt]
      almost: "You are likely to find the right place to live, but only by trying a few in person."
      not-yet: "It is too soon to say where you should live, because you have more to see first."
      "no": "No one place stands out as your home for now, so the choice is still open."
      lead: "You will learn what kind of place suits you by staying in one, more than by looking at pictures."
      dated: "After a visit or two, you could know where to live {{ time }}."
      undated: "There is no date for deciding until you have tried somewhere for yourself."
      where: "A good place to start looking is near {{ place }}, {{ distance }}."
      for: "{{ card.nom }}, which {{ deed }}, stands for your open mind. You can imagine being happy in more than one place, and that gives you real choice."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: everywhere looks lovely in photographs. They cannot tell you how a town feels on a wet Monday, so each new one just replaces the last."
      close: "One real visit will tell you more than months of looking. Choose the place that you keep coming back to, and go for a few ordinary days. Notice whether you are sorry to leave."
    - helps: [support, warmth]
      hinders: [means, others]
      almost: "You can find somewhere that suits you, though it may mean a compromise on cost or distance."
      not-yet: "You may not know where to settle until the practical side of life is clearer."
      "no": "The cards name no town for you yet, as too much depends on money and people."
      lead: "The best place for you is likely to be one that you can afford, near somebody you like."
      dated: "The right place to live should become clearer {{ time }}."
      undated: "No date shows until you know what you can afford and who you want nearby."
      where: "Try looking for somewhere affordable near {{ place }}, {{ distance }}."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the people you feel at home with. Having even one of them nearby makes a new place much easier."
      against: "Against you is {{ card.nom }}, which {{ deed }}: the practical limits. The places that everybody dreams of cost the most, and it is hard to enjoy a view while worrying about the rent."
      close: "You can be very happy in an ordinary town with good people and money to spare. Mark on a map where your favourite people live. Then see what homes cost within an hour of each."
details:
  two-countries:
    signs: ["came|moved to this country, two countries, home country, back home & here"]
    note: "When you love people in two countries, either choice means missing someone, and that is no sign of choosing badly."
    counsel: "Try one long, ordinary stay with your family, working days included, before you ask yourself to choose between the countries."
    avoid: [failed.means, failed.haste, out.openness, out.clarity]
  retire:
    signs: ["retire*, later years, grow old, kids have flown|left"]
    note: "Choose for the years when you may not want to drive, with a shop, a doctor and a friend within easy reach."
    counsel: "Stay a week in your likeliest place in winter, and try managing there without a car."
  children:
    signs: ["raise the|our|my|a kids|children|family, single mum|mom|dad, schools"]
    note: "With children, a short journey to school and another adult to call on are worth more than an extra room."
  fresh-start:
    signs: ["divorce*, start again|over, fresh start, breakup, on my own"]
    note: "After a great change, the next address need only suit the next year or two."
  cost:
    signs: ["priced out, afford, cheap*, the rent"]
    note: "Count the fares and the wages along with the rent, since a cheap place can be dear to live in."
  anywhere:
    signs: ["remote, anywhere, wherever, no ties"]
    note: "Being free to go anywhere is oddly paralysing, so give yourself a limit or two on purpose."
  abroad:
    signs: ["which|what country, leave the uk|us|country, in the world, emigrat*, overseas"]
    unless: ["mine are overseas"]
    note: "Begin with the countries that would let you live and work there, which shortens the list wonderfully."
    counsel: "Pick one country whose visa you could get, and spend a fortnight there out of season."
  belong:
    signs: ["belong, feel~ like home, feel at home, is home, my place, roots"]
    note: "Belonging is mostly made after you arrive, by going to the same places until somebody knows your name."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "You are going to find a place where you belong, and people who make it home."
          lead: "You will feel at home where you can stop editing yourself, and the people will tell you before the scenery does."
          where: "Your sense of belonging looks like starting at {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know what it is like not to fit, so you will be quick to recognise the opposite. It usually feels like noticing that your shoulders have come down."
          against: "Against you was {{ card.nom }}, the memory of places that never took. It makes a person keep one bag packed in their head. But it {{ deed }}, and you are readier to stay and be known."
          close: "Not having belonged so far is no sign that you will not. Think of when you last felt entirely yourself and who was there, then look for where such people meet every week."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, past]
          almost: "You should find where you belong, though it will feel like home only after you have been there a while."
          not-yet: "The place where you belong is still ahead of you, and may take some trying out."
          "no": "You are unlikely to find a place that feels like home on arrival, but you can come to belong."
          lead: "Home for you is likelier to be a handful of people than a spot on the map."
          where: "Look for the beginnings of home at {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have not settled for feeling out of place, and you have some idea of what is missing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the hope of stepping off a train and just knowing. Even the right town is full of strangers for the first year, and it is easy to mistake that for another wrong one."
          close: "Your longing can point you to a place, but belonging there will take repeat visits. Write down three things that home would let you be, and go back several times to anywhere that allows even one."
  couple:
    signs: ["we, us, our"]
    note: "Make your lists separately before you compare them, or the more obliging of you will never be heard."
out:
  support:
    with: doubt
    why: "The place for you is likely to be within reach of people you love."
    for: "You have ties that do you good, and an ordinary week with those people in it would suit you better than any view."
    against: "The fear of choosing wrongly is easing, as you see that more than one place could make a good home."
    close: "So let your people narrow the map. Mark where the five you would most like to see are living, and look within an hour of them."
  clarity:
    with: ideal
    why: "The place for you is one where your ordinary weekday would go well."
    for: "You know what you really do with your time, as distinct from what you do on holiday, and can choose for that."
    against: "The dream of somewhere with everything is giving way to a short list of things that you would use."
    close: "So turn that knowledge into a search. Write down three things that you want within a walk of your door, and find places that have them."
  openness:
    with: past
    why: "The place for you may be one that you have not yet thought of as a candidate."
    for: "You take an interest in new surroundings, and it does not take you long to find a corner that you like."
    against: "Old ideas about where someone like you ought to live are losing their hold, and the map is getting larger."
    close: "So follow your curiosity a little way off the usual list. Spend two working days somewhere that intrigues you, and do ordinary things there."
failed:
  ideal:
    with: clarity
    why: "No real place can compete with the best parts of all the others put together."
    for: "You can tell a need from a fancy when you make yourself choose between them."
    against: "It is natural to want peace and bustle, space and a short walk to everything. Each real town then fails on something, and the search starts again."
    close: "So make yourself choose, on paper first. List ten things that you want from a place, and cross out all but three."
  means:
    with: openness
    why: "What you can afford draws the edges of the map, and it is hard to dream until you know them."
    for: "You are adaptable, and can find what you love about a famous place in a less famous one."
    against: "Prices make the obvious choices look impossible, and it is easy to conclude that everywhere is. The places in between never get looked at."
    close: "So take your open mind to the places in between. Fix a monthly figure, and see what it buys a few stops beyond your first thought."
  others:
    with: clarity
    why: "Other people's wishes may be pulling your compass about."
    for: "You do know where you breathe more easily, if you think back over the places that you have been."
    against: "Some people want you near, and others are sure that you would love what they love. With all of them to please, nowhere comes out right."
    close: "So find your own answer before you bargain with theirs. Recall three places where you felt well, and work out what they shared."
  doubt:
    with: steadiness
    why: "Choosing a place is hard while it feels like choosing for ever."
    for: "You can make a decent life out of ordinary materials, and that ability will move house with you."
    against: "Doubt keeps every option open by trying none. You can spend years reading about places, and know less than one wet week there would tell you."
    close: "So trust yourself to manage, and make the decision smaller. Ask only where you would like to spend a year, and visit it out of season."
  haste:
    with: steadiness
    why: "Wanting to be somewhere else is not yet the same as knowing where."
    for: "You can look before you leap, and are practical enough to ask about buses, winters and work."
    against: "Restlessness makes anywhere look good that is unlike here. A place picked in a hurry often cures one complaint and supplies three new ones."
    close: "So let your practical side do the looking. Write down what you would miss about where you are, and require the next place to have it."
  past:
    with: support
    why: "You may be looking for a place that feels the way somewhere once did."
    for: "You have people who have known you at several addresses or ages, and who remember when you were most yourself."
    against: "Memory mixes up a place with the time and the company that you had there. No town can supply those, so each seems to lack something."
    close: "So let an old friend help you to separate them. Ask where you seemed happiest, and what it was that you were doing there."
