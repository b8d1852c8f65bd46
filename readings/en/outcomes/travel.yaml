# Whether the asker will get to travel or get away. No trip need be planned, and means and ties are not known.
"yes": "The cards see a journey ahead for you."
almost: "You should get away, though perhaps on a smaller trip than you hoped."
not-yet: "Your chance to travel has not come round yet."
"no": "As things stand, no journey is showing for you."
dated: "You should get away {{ time }}."
early: "The first plans for a journey may take shape {{ time }}."
undated: "The cards can put no date on your travels yet."
open:
  any:
    out: "The cards have no map, but they do show you on the move."
    failed: "The cards have no map, and the next trip looks likelier to be near than far."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [delay, means]
      "yes": "You look set to get away, and this time the trip should get past the talking stage."
      lead: "Travel looks to be ahead of you, starting from the moment somebody picks a date."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a real appetite for being somewhere else. People who keep looking up how to get to a place do tend to end up there."
      against: "Against you was {{ card.nom }}, the stage of “we really must”, in which a trip can live happily for years. It {{ deed }}, so the plans should start to firm up."
      close: "The trip will happen once it has a date and a price. Pick a likely week, find out what the journey would cost, and tell anybody else involved that you need an answer by Sunday."
  failed:
    - helps: [openness, clarity]
      hinders: [means, delay]
      almost: "You should get away, though the trip may be shorter or later than you pictured."
      not-yet: "The trip does not look ready to happen yet, but it can keep."
      "no": "As things stand, the trip looks likely to stay an idea."
      lead: "Travel looks possible for you on a smaller scale, while the big trip waits."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a change of scene, and that wish can be satisfied in more than one way."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the difficulty of having the money and the free days at the same time. There is always a better month coming, and the fares go up while everybody checks their diary."
      close: "A modest trip that happens will do you more good than a grand one that does not. Work out the cheapest version you would still enjoy, and pencil it in without paying for anything yet."
details:
  on-the-cards:
    signs: ["^^ any travel coming up for me $, ^^ is there any? travel in my future $, ^^ do you see any? travel for me? $"]
    note: "With no destination fixed, you are free to go wherever the chance points."
    counsel: "Write down three places, one near, one far and one where you know somebody, and look up the way to each."
    whole:
      out:
        - helps: [openness, support]
          hinders: [means, delay]
          "yes": "There is a journey ahead for you, and it may come up at fairly short notice."
          lead: "Your next trip looks likely to begin with somebody's passing suggestion."
          for: "For you is {{ card.nom }}, which {{ deed }}: itchy feet. With no destination fixed, you are free to go wherever the invitation or the cheap fare happens to point."
          against: "Against you was {{ card.nom }}, the feeling that this is never quite the month for it, what with the cost and the arranging. But it {{ deed }}, and a gap should open that is just the size of a trip."
          close: "You are ready to travel, and only need to be able to say yes quickly. Check the date in your passport, and tell a friend or two that you fancy getting away."
      failed:
        - helps: [openness, clarity]
          hinders: [delay, means]
          almost: "There is travel ahead for you, though it may be shorter or nearer than you dream of."
          not-yet: "A trip is there in the distance, but you look likely to be at home a while first."
          "no": "No journey seems to be coming of its own accord, so this one is yours to start."
          lead: "Whether you travel depends on turning “somewhere, sometime” into a place and a month."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want a different view from the window, and most journeys start with no more than that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns that a trip with no date always gives way. Bills and appointments come with deadlines, so they get the money and the free days while the suitcase stays on the wardrobe."
          close: "Your wish to travel will get further once it has a name on it. Pick a place, find out what three nights there would really cost, and pencil in a month."
  group:
    signs:
      - "group trip|chat|holiday, girls|lads|boys trip|holiday, not paid, keep talking about"
      - "the boys|girls|lads ... book, guys trip, friends trip, friend trip, squad trip, the gc, trip with my friends|mates, nobody has booked, no one has booked"
    "yes": "The trip looks set to get beyond the talking stage."
    almost: "The trip should happen, though perhaps not quite as first planned."
    not-yet: "The trip looks like staying at the talking stage a while longer."
    "no": "As things stand, the trip needs somebody to take charge of it."
    note: "A shared trip becomes real on the day that one person books something."
    counsel: "Give the group one price and one date to pay by, and book for whoever has paid."
    avoid: [failed.strain, failed.ideal, out.support]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, others]
          "yes": "The trip looks set to make it out of the group chat and actually happen."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for real enthusiasm. These people do want to go away together, and each is only waiting for somebody else to be the grown-up."
          against: "Against you was {{ card.nom }}, the hunt for a date that suits everyone. But it {{ deed }}. A group that has dithered for months can move in an afternoon once one person has booked."
          close: "The trip needs a decision more than it needs further ideas. Post one plan with a price and a day to pay by, and go with whoever has paid."
      failed:
        - helps: [warmth, openness]
          hinders: [means, others]
          almost: "The trip should happen, though probably with fewer of you than are in the chat."
          not-yet: "The trip is likely to stay in the group chat for a while longer."
          "no": "The trip is unlikely to get out of the group chat unless somebody takes charge."
          for: "{{ card.nom }}, which {{ deed }}, stands for the friendship behind it. You have had a fair amount of fun from this holiday already, without leaving home."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is what nobody likes to type. Someone may not have the money or the time off, and it is easier to send a heart than to say so."
          close: "Find out who can really come before anything is booked. Ask each person privately what they can spend, and do not put anybody else's share on your own card."
  place:
    names:
      Japan: "japan, tokyo"
      New York: "new york, nyc"
      Italy: "italy, rome, venice"
      Europe: "europe"
      Paris: "paris"
      France: "france"
      Spain: "spain"
      Greece: "greece"
      Australia: "australia"
      New Zealand: "new zealand"
      America: "america, usa, the states"
      Canada: "canada"
      India: "india"
      Thailand: "thailand"
      Bali: "bali"
      Korea: "korea"
      Iceland: "iceland"
      Ireland: "ireland"
      London: "london"
      Mexico: "mexico"
      Egypt: "egypt"
      Disney: "disney*"
      Portugal: "portugal"
      Lisbon: "lisbon"
      Rome: "rome"
      Venice: "venice"
      Barcelona: "barcelona"
      Amsterdam: "amsterdam"
      Berlin: "berlin"
      Germany: "germany"
      Prague: "prague"
      Switzerland: "switzerland"
      Norway: "norway"
      Lapland: "lapland"
      Scotland: "scotland"
      Croatia: "croatia"
      Turkey: "to|see|visit turkey"
      Morocco: "morocco"
      Dubai: "dubai"
      South Africa: "south africa"
      Kenya: "kenya"
      Ghana: "ghana"
      Nigeria: "nigeria"
      China: "china"
      Tokyo: "tokyo"
      Vietnam: "vietnam"
      Singapore: "singapore"
      the Philippines: "philippines"
      Sri Lanka: "sri lanka"
      Nepal: "nepal"
      the Maldives: "maldives"
      Hawaii: "hawaii"
      Alaska: "alaska"
      California: "california"
      Florida: "florida"
      Las Vegas: "vegas"
      the Caribbean: "caribbean"
      Jamaica: "jamaica"
      Cuba: "cuba"
      Costa Rica: "costa rica"
      Brazil: "brazil"
      Peru: "peru"
      Machu Picchu: "machu picchu"
      Argentina: "argentina"
      Antarctica: "antarctica"
      Ibiza: "ibiza"
      Goa: "goa"
      Mecca: "mecca, makkah"
      the Grand Canyon: "grand canyon"
    "yes": "The cards do see you getting to {{ it }}."
    almost: "You should get to {{ it }}, though perhaps later than you hoped."
    not-yet: "Your chance to see {{ it }} has not come round yet."
    "no": "The cards do not show {{ it }} just now, but it is not going anywhere."
    dated: "You may get to {{ it }} {{ time }}."
    note: "A wish with a name on it can be priced and saved for, which is a head start."
    counsel: "Price a trip to {{ it }} in its quietest month, and see how many paydays away that puts you."
    avoid: [failed.ideal, failed.strain, failed.doubt, out.openness]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "The cards do see you getting to {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing exactly where you want to go. A vague wish to travel can drift for ever, but a particular trip can be priced, saved for and circled on a calendar."
          against: "Against you was {{ card.nom }}, the way other things keep needing the money and the time. But it {{ deed }}, so your turn looks to be coming."
          close: "You are likeliest to see {{ it }} if you give the trip a date before life fills it. Pick the month you would go, set an alert for the fares, and start a list of what you want to eat."
      failed:
        - helps: [openness, steadiness]
          hinders: [means, ideal]
          almost: "You may well get to {{ it }}, though on a shorter or simpler trip than you have pictured."
          not-yet: "Getting to {{ it }} may take longer than you hope, but it will still be there."
          "no": "The cards do not show you getting to {{ it }} just now, unless the plan gets cheaper or firmer."
          for: "{{ card.nom }}, which {{ deed }}, is your longing for the place. It has lasted well, and you will get all the more from the visit for having thought about it so much."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the cost of doing it properly. A trip of a lifetime has to include everything, and so it is always slightly more than you have."
          close: "A modest visit to {{ it }} is better than a perfect one that keeps being put off. Price the plainest version in the cheapest season, and see how far off you really are."
  never-been:
    signs: ["never been|flown|left|travelled|traveled"]
    note: "Every seasoned traveller once had to ask how it all works, and a short first trip teaches most of it."
  retire:
    signs: ["retir*"]
    note: "Retirement brings the traveller's great advantage, which is being free when everyone else is not."
  world:
    signs: ["the world, backpack*, gap year, go travelling|traveling, interrail*"]
    note: "Long journeys are mostly made by people who fixed a leaving date before they felt ready."
    counsel: "Choose the first country and the month, and work out what the first four weeks would cost."
    avoid: [failed.strain]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [means, delay]
          "yes": "You should get to see a good deal of the world."
          lead: "You are likely to see the world in several journeys, each making the next one easier."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is a curiosity that has not worn off. People who keep looking at maps tend to end up in the places, because they notice the chance when it comes."
          against: "Against you was {{ card.nom }}, the wait for a year with enough money and nothing else going on. Hardly any traveller ever had one. It {{ deed }}, so a good enough moment should come."
          close: "The wish is strong enough, and what it needs now is a first destination. Choose the country that you would be sorriest to miss, find out what three weeks there would cost, and give a savings pot its name."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "You should see some of the world, though in shorter trips than the one you dream of."
          not-yet: "Travelling the world looks a few years off yet."
          "no": "A trip round the world is unlikely to happen while it stays a someday plan."
          lead: "How much of the world you see depends on starting with a piece that you can afford."
          for: "{{ card.nom }}, which {{ deed }}, is your appetite for elsewhere. It will keep, and it can be fed a country at a time."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the sheer size of the dream. Seeing everything takes so much money and freedom that it is always sensible to go next year. Meanwhile the smaller trips get passed over as not counting."
          close: "One real journey will bring you nearer than the whole list does. Pick the closest place on it, price the cheapest season, and see what you could put by each month without going short."
  money:
    signs: ["afford, broke, skint, money"]
    note: "When money is short, the dates that you choose matter more than the distance."
    counsel: "Start a separate pot for the trip, with a weekly sum small enough that you will not raid it."
  abroad:
    signs: ["abroad, overseas"]
    "yes": "The cards see a journey abroad for you."
    almost: "You should get abroad, though perhaps not as far as you hoped."
    not-yet: "Your chance to go abroad has not come round yet."
    "no": "As things stand, no journey abroad is showing for you."
    counsel: "Check the date in your passport, and set a fare alert for one place abroad that you would love to see."
  holiday:
    signs:
      - "holiday, vacation, get away, getaway, beach, a break"
      - "vacay, hols, week in the sun, weekend away, time away, somewhere sunny|hot|warm, all inclusive, staycation"
    "yes": "The cards see a holiday ahead for you."
    almost: "You should get a holiday, though perhaps a shorter one than you hoped."
    not-yet: "Your holiday looks to be a little way off yet."
    "no": "As things stand, no holiday is showing unless you make room for one."
    note: "Even two nights in another bed can do much of the work of a fortnight."
    counsel: "Ask for the days off first, and let the holiday be whatever fits them."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [strain, delay]
          "yes": "The cards see you getting your holiday, and being very glad of it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a gap opening in the calendar. It need not be a big one, since two nights in another bed can do much of the work of a fortnight."
          against: "Against you was {{ card.nom }}, the feeling that something will come up. But it {{ deed }}. Something always does, and most of it can be dealt with by people who are not away."
          close: "You should get away, as long as you defend the dates. Mark them as taken, tell whoever needs to know, and check that any booking can be changed or refunded."
      failed:
        - helps: [openness, clarity]
          hinders: [means, delay]
          almost: "You should get a holiday, though it may be shorter or nearer home than you hoped."
          not-yet: "Your holiday looks likely to come later than you would like."
          "no": "Do not count on getting away as planned, so have a simpler holiday in reserve."
          for: "{{ card.nom }}, which {{ deed }}, says that you know you need a break. That is reason enough, and you do not have to earn it any further."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how many things have to line up. The dates, the money and the travel each behave perfectly well until they are asked to agree."
          close: "You may not get the holiday you pictured, but you can still get a rest. Choose somewhere within two hours of home that you could go at short notice, and keep a weekend free for it."
  booked:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, others]
          "yes": "Your trip looks likely to happen as planned, so you can start looking forward to it."
          lead: "The trip is most likely to happen, with nothing worse than the usual last-minute fuss."
          for: "For you is {{ card.nom }}, which {{ deed }}. The arrangements are made, and that is the stage most trips never reach. From here, it would take more effort to call it off than to go."
          against: "Against you was {{ card.nom }}, the feeling that something is bound to come up. But it {{ deed }}. The more you want to get away, the more fragile a plan seems, though it is just as booked as it was yesterday."
          close: "One proper check will do more for your peace of mind than daily worrying. Confirm the dates, put the details where you can find them, and then choose what to do on your first day."
      failed:
        - helps: [clarity, steadiness]
          hinders: [others, delay]
          almost: "Your trip will probably happen, though a time or some other detail may change."
          not-yet: "It is too soon to be sure of the trip until the arrangements have been confirmed again."
          "no": "The trip may not happen exactly as arranged, so it is worth having a fallback."
          lead: "Whether the trip happens rests partly with other people, so ask them where things stand."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a real plan and you are paying attention, which puts you ahead of anyone who first reads the terms on the day."
          against: "The weak point is {{ card.nom }}, which {{ deed }}: the part of the trip that is in other hands. Organisers, companies and companions all have their own problems, and seldom mention them until asked."
          close: "You will worry less once you know what a change of plan would really mean. Ask whoever is responsible to confirm the trip, and find out what could be refunded or moved to another date."
  home-visit:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, delay]
          "yes": "You should get your visit home, and see the people and places you have been missing."
          lead: "Your trip home is likeliest to happen once you give it a date and plan the rest around that."
          dated: "You could be making the journey home {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}: the pull of home. A holiday can be put off for ever, but people find a way back to where the food tastes right and everyone can say their name."
          against: "Against you was {{ card.nom }}, the practical business of living so far away, with the fare and the free days never arriving together. But it {{ deed }}, so a way should open."
          close: "Something you want this much is worth planning before it is certain. Pick the dates when you would most like to be home, find out what the journey needs, and set an alert for the fare."
      failed:
        - helps: [warmth, support]
          hinders: [means, delay]
          almost: "You are likely to get home, though perhaps later or for less time than you would like."
          not-yet: "The visit home may have to wait longer than you hoped."
          "no": "A trip home looks hard to manage as things stand, but that can change."
          lead: "Getting home depends on practical things falling into place, and they may be slow to."
          dated: "The journey home looks possible {{ time }}, once the practical side is settled."
          undated: "There is no date for your visit home yet. The practical obstacles have to shift first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Home is still yours, however long you have been away, and nobody could put your absence down to not caring."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all that a long journey needs at once. Money, time and paperwork each get a say. It is hardest on the days when you know exactly what everyone there is doing."
          close: "Keep home close while you work on getting there. Find out what it would take to clear the biggest obstacle, and meanwhile cook something you grew up with and ring someone who knows how it should taste."
out:
  openness:
    with: means
    why: "What makes a trip possible is your readiness to take whatever chance comes."
    for: "You are open to an odd date or an unexpected destination, and those are the journeys that turn out to be possible."
    against: "The difficulties of cost and arrangements are easing, so that a trip no longer needs everything to go right."
    close: "So make sure that nothing practical could stop you at short notice. Check that your travel documents are in date, and dig out your bag."
  support:
    with: others
    why: "Your chance to travel is likely to come through somebody else's suggestion."
    for: "You have people who would like your company or a visit, and who would help to make it possible."
    against: "It is getting easier to find dates that suit everyone, and to be spared for a while."
    close: "So let your friends know while you have some time free. Mention to one of them that you are hoping to get away, and say which weeks look best."
  steadiness:
    with: delay
    why: "You get to travel because you do not give up on the idea."
    for: "You are persistent, and can bring a trip about through small preparations that hardly disturb an ordinary week."
    against: "The wait for a good moment is coming to an end, and it is becoming possible to think of a particular month."
    close: "With a month in view, you can start getting ready bit by bit. List five small preparations, and do one that costs nothing."
failed:
  means:
    with: openness
    why: "Much depends on the cost of going away."
    for: "You are flexible about where and when, and that is worth more to a traveller than any discount."
    against: "The obvious places in the obvious weeks cost the most. One look at those fares is enough to make you close the page and give up for another month."
    close: "Since you could enjoy so many places, look for the ones that cost least. Decide what you could comfortably spare, and see how far it goes out of season."
  delay:
    with: steadiness
    why: "Getting away is easy to keep putting off while no date is fixed."
    for: "You are reliable about whatever is in your diary, and you get ready for things a little at a time."
    against: "It is tempting to wait until life is quieter. The months fill up with things that have dates, and the trip has none."
    close: "So put the trip in your diary, where you will take it seriously. Pencil in a few particular days, even before you know where you are going."
  others:
    with: clarity
    why: "Getting away depends on fitting in with other people's plans."
    for: "You know where you would like to go, and a definite wish is much easier for others to fit around."
    against: "Somebody else may have to be free to come, or to spare you. While everyone waits for everyone else to say what suits, the season goes by."
    close: "So be the one who says something definite. Put one place and two possible dates to whoever it depends on, and ask which is better."
  strain:
    with: support
    why: "Arranging a trip takes energy, which can be hard to find in a busy life."
    for: "You have people who could look after things for a few days, and who would be glad to see you go."
    against: "When you are worn out, choosing and booking feel like more work. It seems easier to carry on than to arrange to stop."
    close: "So let one of those people take some of the load. Name the job that is hardest to leave, and ask whether they could cover it for two nights."
  ideal:
    with: openness
    why: "Waiting for the perfect trip can stop you from taking a smaller one."
    for: "You have a traveller's curiosity, and it works as well an hour from home as on the other side of the world."
    against: "A dream trip has to be far away, weeks long and done properly, and the time for that seldom comes. Meanwhile it is easy to go nowhere."
    close: "So be curious about somewhere closer while the big trip waits. Find the nearest town that you have never seen, and look up how to get there."
  doubt:
    with: clarity
    why: "Too many possible plans can keep a person at home."
    for: "You know your own mind, and can tell whether you most want a rest, some company or a change."
    against: "Each route and season seems right until you read about the next. The comparing can go on for so long that the fares rise."
    close: "Knowing what you want from the trip will rule out most of them. Write it in one word, and look at only two plans that offer it."
