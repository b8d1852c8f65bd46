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
    whole:
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "You can settle in either of your two countries, though part of you will go on missing the other."
          not-yet: "It may be too soon to choose between your two countries for good; choose for the next few years."
          "no": "Neither country is likely to feel like the whole of home, and that is no failing in you."
          lead: "Between your two countries, look to the one with the people you most need near you in the next few years."
          for: "{{ card.nom }}, which {{ deed }}, shows how much you have. You feel torn because there are things you love in both places, which is more home than most people get."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: whichever country you are not in looks like the real one. You remember it as it was, while it goes on changing without you. Then you arrive, and begin missing the other by the second week."
          close: "With so much in both places, it is kinder to drop the word “forever”. Ask which people and years cannot wait, and which country they are in. Try a longer, ordinary stay before you uproot anything."
  retire:
    signs: ["retire*, later years, grow old, kids have flown|left"]
    note: "Choose for the years when you may not want to drive, with a shop, a doctor and a friend within easy reach."
    counsel: "Stay a week in your likeliest place in winter, and try managing there without a car."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          "yes": "You should find a good place to retire, somewhere with company and the shops within an easy walk."
          lead: "Retire somewhere you can walk to a shop, reach a doctor easily and see people you like."
          where: "For your later years, look for somewhere that offers {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. By now you know what makes a good day for you, and in retirement you can choose an address to fit it."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the postcard idea of retirement. It is giving way to something more useful. A glorious view at the top of a steep lane is less glorious with the shopping."
          close: "The best place to grow old is one where an ordinary week is easy and sociable. Stay for a fortnight somewhere you fancy, out of season, and try managing without a car."
      failed:
        - helps: [clarity, warmth]
          hinders: [ideal, others]
          almost: "There is a good place for your retirement, though it may be nearer and plainer than the one you daydream about."
          not-yet: "It is too soon to settle where to retire, before you have tried anywhere in winter."
          "no": "No perfect place to retire is showing, so start from the people you want near you."
          lead: "The place to retire to is one with friends and a doctor close by, even if the scenery is second best."
          where: "Begin looking for a place to retire with {{ place }} in mind, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are thinking about your later years while the choice is yours, and can take your time over it."
          against: "Against you is {{ card.nom }}, which {{ deed }}: judging places by how they feel on holiday. A sunny week does not show you who would notice if your curtains stayed shut, or how far it is to the surgery."
          close: "In retirement, who is nearby will matter more than what is outside the window. Mark on a map the people you would like to see every month, and visit one town within easy reach of them."
  children:
    signs: ["raise the|our|my|a kids|children|family, single mum|mom|dad, schools"]
    note: "With children, a short journey to school and another adult to call on are worth more than an extra room."
  fresh-start:
    signs: ["divorce*, start again|over, fresh start, breakup, on my own"]
    note: "After a great change, the next address need only suit the next year or two."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "You should find a good place to start again, somewhere it is easy to be new."
          lead: "Make your fresh start somewhere lively enough to meet people, and small enough to meet them twice."
          where: "For your fresh start, look for somewhere with {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the freedom to choose an address for the life you want now. That is unnerving, but it does not come round often."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the pull of the life you are leaving. It is loosening. Soon you should be able to like a town for what it has, without checking whether it reminds you of anything."
          close: "Your new start needs a place for the next year or two, and for ever can wait. Pick somewhere you have always been sorry to leave, and spend a few ordinary weekdays there looking at rents."
      failed:
        - helps: [openness, support]
          hinders: [haste, past]
          almost: "There is a place for your fresh start, but try it for a while before you commit."
          not-yet: "Where to start again may not be clear until you have caught your breath."
          "no": "A new address alone may not give you the fresh start you want, so choose it slowly."
          lead: "Start again somewhere affordable and easy to leave, with one friendly face within reach."
          where: "A first place to try for your fresh start is somewhere with {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine a different life, and you are willing to go some way to find it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the hurry to be somewhere else. When getting away is the main thing, every town looks equally good. You only notice the differences on the first Sunday, with nobody to ring for a walk."
          close: "A fresh start goes better when you have something to go towards. Name one thing you want in your new life, find two places that have it, and visit before signing even a short lease."
  cost:
    signs: ["priced out, afford, cheap*, the rent"]
    note: "Count the fares and the wages along with the rent, since a cheap place can be dear to live in."
  anywhere:
    signs: ["remote, anywhere, wherever, no ties"]
    note: "Being free to go anywhere is oddly paralysing, so give yourself a limit or two on purpose."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          "yes": "Out of everywhere you could live, you should find a place that suits you, and know it fairly quickly."
          lead: "With everywhere open to you, go where you already have a friend and would enjoy an ordinary weekday."
          where: "Since you could live anywhere, start by looking for somewhere with {{ place }}, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: real freedom. With so little tying you down, you can try a place before you choose it, and a wrong guess costs you only a few weeks."
          against: "Against you was {{ card.nom }}, the feeling that someone who could live anywhere ought to find somewhere perfect. That is how people end up with forty tabs open. But it {{ deed }}, so the list should shorten."
          close: "Being free to move again means that you only have to choose where to go first. Name three things you want within walking distance, find a town that has them, and spend a normal week there."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, delay]
          almost: "You should find the right place to live, though it may be the second one you try."
          not-yet: "With the whole map open, you are not ready to pick a place until you have ruled some out."
          "no": "No single perfect place is likely to stand out from everywhere else, but several would suit you well."
          lead: "To choose where to live when anywhere is possible, give yourself a few limits on purpose."
          where: "The whole map is too much, so narrow it to somewhere with {{ place }}, {{ distance }}."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Most people have their address chosen by a job or a relative, and you get to ask what you like."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: too much choice. Picking a place means giving up all the others, and there is always somewhere a little cheaper or sunnier. Meanwhile you stay where you are without ever having chosen it."
          close: "Your freedom will be more use with a fence round it. Set a top rent and the furthest you want to be from the people you love, then visit the best place left, preferably out of season."
  abroad:
    signs: ["which|what country, leave the uk|us|country, in the world, emigrat*, overseas"]
    unless: ["mine are overseas"]
    note: "Begin with the countries that would let you live and work there, which shortens the list wonderfully."
    counsel: "Pick one country whose visa you could get, and spend a fortnight there out of season."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          "yes": "Life abroad could suit you well, in a country where you can work and already know somebody."
          lead: "The country for you is probably one you keep reading about, where you could get a visa and the language appeals."
          for: "For you is {{ card.nom }}, which {{ deed }}: a real appetite for somewhere else. Notice which foreign places you look up when nobody has asked you to, because they probably have something in common."
          against: "{{ card.nom }} is the sheer size of the map. With every country possible, it is easy to go on browsing for years. But the card {{ deed }}, so the list is about to get shorter."
          close: "Your country should be among the few that both attract you and would let you stay. Write down five, cross off those with no visa for you, and talk to somebody who has moved to one of the rest."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "You could be happy abroad, though perhaps in a more practical country than the one you daydream about."
          not-yet: "It is too soon to pick a country, until you know where you could legally live and earn."
          "no": "No country stands out for you yet, so do not move abroad on a holiday impression."
          lead: "Look for a country whose ordinary working week would suit you, starting with those that would give you a visa."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine starting again among strangers, and find the thought more exciting than alarming."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: we mostly know other countries from holidays. Anywhere is lovely when you have no job to go to and eat out every night. Living there means the rent, the winter and ringing a plumber in another language."
          close: "Your taste for adventure needs a few dull facts to help it choose. Write down what you want more of than you get at home, and check visas and wages in three countries that offer it. Visit the best out of season."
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
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, silence]
          "yes": "You should find a place that suits you both, and it may be neither one's first suggestion."
          lead: "The place for {{ person.pair }} is one where each has something of their own to go out for."
          where: "The home that suits you both is likely to have {{ place }} within reach, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking where you would be happy together, and two people who start there have more of the map to choose from."
          against: "Against you was {{ card.nom }}, which {{ deed }}: two different pictures of home. They look easier to combine than you thought. Behind the name of a town there is usually a simple wish, such as family nearby or a bit of green."
          close: "You will agree on a place sooner by comparing reasons than by swapping names. Each write down three things you need from it, without conferring, and visit somewhere that has both your first choices."
      failed:
        - helps: [warmth, steadiness]
          hinders: [silence, others]
          almost: "You can find somewhere to settle together, though each of you may have to give up a favourite idea."
          not-yet: "Where {{ person.pair }} will settle is still open, and needs more talking first."
          "no": "No place is likely to suit you both until each says what they could not do without."
          lead: "The right place for you both is one where neither feels like a guest in the other's life."
          where: "Start the search for a home together with {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You already know who you want to live with, and most people find that the harder question."
          against: "Against you is {{ card.nom }}, which {{ deed }}: wishes that have not been fully said. Work and family can pull two people different ways, and “I don't mind, really” has taken many a couple to a town that neither wanted."
          close: "You cannot pick a place for two until you have both been honest about it. Take a map each, mark where you would love to live and where you could not, and then swap."
  which-area:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [others, ideal]
          "yes": "You should find a neighbourhood that suits you, probably a stop or two beyond the one everybody recommends."
          lead: "Choose the part of town that makes your daily journey short and has a street you like walking down."
          where: "The neighbourhood for you is likely to have {{ place }} nearby, {{ distance }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your own routine. Most of life in a town happens within ten minutes of the front door, and you know what you want there."
          against: "Against you was {{ card.nom }}, which {{ deed }}: other people's opinions about areas. They matter less the more you look. A neighbourhood's reputation is usually some years out of date, in one direction or the other."
          close: "Your feet will tell you more about an area than any guide. Pick two that you can afford, and in each one buy some groceries, have a coffee and time the journey you would make most."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "You should find a good neighbourhood, though you may have to trade some space for the location."
          not-yet: "It is too soon to pick an area, until you have walked round a few."
          "no": "No part of town is likely to have everything you want at your price."
          lead: "The area for you is the one that gets your most important thing right, at a price you can manage."
          where: "Begin your search for a neighbourhood around {{ place }}, {{ distance }}."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have narrowed the world down to one town, and the remaining candidates can all be inspected for a bus fare."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the price of the obvious areas. Everyone wants quiet streets, good transport and somewhere nice for breakfast, and wherever all three meet, the agents have noticed."
          close: "Choosing a neighbourhood gets easier once you know what you can do without. Put the journey, the space and the surroundings in order. Then walk round the likeliest area on a weekday morning, and again in the evening."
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
