# Whether to go on a trip. It may be for pleasure, work or family, near or far, booked or not. Never hints at an accident.
doing: "going on the trip"
"yes": "The cards are in favour of your going on the trip."
almost: "The trip looks worth making, once the loose ends are tied up."
not-yet: "This trip might suit you better at a later date."
"no": "The cards lean against the trip as it is now arranged."
advice: "Price the whole of it, and check the travel advice."
whole:
  out:
    - helps: [openness]
      hinders: [doubt, strain]
      "yes": "Go on the trip. You are likely to come home glad that you did."
      for: "For going there is {{ card.nom }}, which {{ deed }}. It stands for a change of scene. Even one day somewhere different is remembered long after the weeks on either side have blurred."
      against: "Against it was only {{ card.nom }}, the bother of arranging things, which always makes home look unusually attractive. It {{ deed }}, so getting there should be less trouble than you think."
      close: "The arranging takes an evening, and you will remember the trip for years. Check that the dates and the full cost suit you, then look up the thing you would most like to do while you are there."
  failed:
    - helps: [openness]
      hinders: [means]
      almost: "The trip is worth taking, once you have added up what it will really cost."
      not-yet: "Put the trip off until you can spare the time and money more easily."
      "no": "Give this trip a miss as it stands, because it may take more time and money than you can spare."
      for: "For going there is {{ card.nom }}, which {{ deed }}. It stands for a healthy wish to see somewhere different. Something about this trip has caught your imagination."
      against: "Against it is {{ card.nom }}, which {{ deed }}. It stands for the costs that nobody pictures. There is getting there, eating out, the time given up and whatever piles up while you are gone."
      close: "The trip appeals, but you would not enjoy it with the bill on your mind. Add it up from door to door before you pay for anything. If it pinches, see whether a shorter or later visit would keep the part you care about."
    - helps: [clarity]
      hinders: [others, doubt]
      almost: "Go on the trip, once you have made sure there is something in it for you."
      not-yet: "Wait a little before deciding on the trip, until you know whether you really want it."
      "no": "Give this trip a miss if you would only be going because you feel you ought to."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you know what you enjoy, whether that is bustle, company or being left in peace."
      against: "Against the trip is {{ card.nom }}, which {{ deed }}. It warns of going because other people would, or because saying no is awkward. Those reasons get you as far as the station and are no help after that."
      close: "You know better than anyone whether this is your kind of trip. Picture an ordinary afternoon in the middle of it, where you are and who with. If your heart sinks, work out what would have to change before you went."
details:
  not-speaking:
    signs: ["barely|not|hardly speaking, not talking"]
    note: "A trip magnifies whatever you take on it, and money already spent is a poor reason by itself to go."
    counsel: "Have one honest talk with your companion before the day, and find out meanwhile what could be refunded or changed."
    avoid: [failed.means, failed.delay, failed.doubt, out.support, out.steadiness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [silence, past]
          "yes": "You can still go on the trip, if you feel safe and can agree some ground rules{% if known %} with {{ person.obj }}{% endif %}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You wanted this trip for its own sake, and the place has not fallen out with anybody. Different surroundings can make it easier to be civil."
          against: "Against you was {{ card.nom }}, the chill between you, and the thought of sitting next to it for hours. It {{ deed }}, so a truce looks possible, even with nothing solved."
          close: "The trip can be bearable, and even good, without having to mend anything. Before you pack, agree{% if known %} with {{ person.obj }}{% endif %} on sleeping arrangements and some time apart each day. Keep your own ticket and enough money to come home early."
      failed:
        - helps: [clarity, steadiness]
          hinders: [silence, means]
          almost: "Go on the trip only after you have had one calm talk{% if known %} with {{ person.obj }}{% endif %} about how it would work."
          not-yet: "Hold off deciding about the trip until you know whether you can be civil{% if known %} with {{ person.obj }}{% endif %}."
          "no": "Do not go away together with things as they are, just because it is booked."
          for: "{{ card.nom }}, which {{ deed }}, is your freedom to choose. A booking is not a promise to be miserable, and the money is spent whether you go or stay."
          against: "Against going is {{ card.nom }}, which {{ deed }}: everything unsettled between you. At home there are other rooms and other people. Away, there is one key, and three meals a day to get through."
          close: "Find out what your other choices are before the date decides for you. See whether the booking can be moved, split or transferred. If an hour together at home sounds too much, or you feel at all unsafe, that counts for more than the fare."
  partner-objects:
    signs: ["boyfriend|girlfriend|husband|wife|partner does not want me going|to"]
    note: "A partner's worry deserves a hearing, but time away with your friends is yours to decide on."
    counsel: "Ask what exactly the worry is, offer what reassurance seems fair, and make the decision about the trip yourself."
    avoid: [failed.means, failed.delay, failed.strain, failed.ideal, out.steadiness]
  new-romance:
    signs: ["after <number>|two|three|four dates, only just met"]
    note: "It would be a great deal of each other very early, which is a quick way to find out and an awkward one to leave."
    counsel: "If you do go, hold your own ticket and enough for a room of your own, and give a friend the address."
    avoid: [failed.delay, failed.strain, out.support]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, haste]
          "yes": "It is not too soon to go away with {{ person.obj }}, if you want to and keep your own way home."
          for: "In favour of the trip is {{ card.nom }}, which {{ deed }}. You are enjoying each other and curious to know more. A wrong turning and a late lunch will teach you things that ten dinner dates would not."
          against: "Against it was {{ card.nom }}, the worry that you are rushing. But it {{ deed }}. There is no correct number of dates before a trip, and going promises nothing about the future."
          close: "Going away this early is most fun when you both feel free. Talk to {{ person.obj }} about rooms and costs beforehand, keep your return travel in your own hands, and give a friend the address."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, strain]
          almost: "Go away with {{ person.obj }} once you have agreed on rooms and costs, and have your own way home."
          not-yet: "Wait until you know {{ person.obj }} a little better before going away together."
          "no": "This trip looks like too much too soon for {{ person.pair }}, so try something shorter."
          for: "For you is {{ card.nom }}, which {{ deed }}. Things are going well enough for a trip to be tempting, and you have kept your head enough to wonder about the timing."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns of skipping a few stages. This early, you have mostly seen each other rested and trying. Away together you also get tired, hungry and lost, and neither of you can simply go home for the evening."
          close: "A romance this promising will keep while you find out how you travel together. Suggest a full day out to {{ person.obj }}, and see how you feel on the journey back."
  sell-up:
    signs: ["sell everything, sell up"]
    note: "The travelling and the selling are two decisions, and only one of them is hard to undo."
    counsel: "Try a month away with your things in storage before you sell any, and put aside enough to come home on."
    avoid: [failed.delay, out.support, out.steadiness]
  only-single:
    signs: ["only single, couples holiday|trip"]
    note: "It depends on whether these couples behave as friends or as pairs, and you probably know which."
    counsel: "Ask what room you would have and how the costs would be split, before you give the couples an answer."
    avoid: [failed.delay, failed.strain, out.support]
  while-able:
    signs: ["one more|last time, while he|she|i|we can|still, knees, getting any younger"]
    note: "Some journeys are easier now than they will be later, and a gentler version still counts."
    counsel: "Sketch the gentlest version of the journey, with short days and easy rooms, and talk it over together."
    avoid: [failed.others, failed.delay, out.support]
  never-flown:
    signs: ["never been on a|an plane|aeroplane|airplane, never flown, scared|afraid of flying"]
    note: "Airlines look after first-time and nervous flyers very well when they are told beforehand."
  children:
    signs: ["leave ... kids|children|baby, leaving the kids|children|baby"]
    note: "Parents are allowed time away, and those at home usually manage better than anyone expects."
    counsel: "Go through the children's days with whoever would have them, and offer that person a break of their own in return."
    avoid: [failed.doubt, failed.ideal, out.steadiness]
  alone:
    signs:
      - "alone, on my own, solo, by myself"
      - "just me, on my tod, unaccompanied, no one to go with, nobody to go with, without anyone, solo travel*"
    note: "Travelling alone lets you please yourself, and a first night booked ahead takes away most of the worry."
    counsel: "Plan what you would do with the first whole day to yourself, and notice whether the thought lifts you."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "Take the trip on your own, as you look likely to enjoy the company."
          for: "For going is {{ card.nom }}, which {{ deed }}. It stands for days arranged entirely to suit you. You can spend three hours in one spot or leave in ten minutes, and nobody will sigh."
          against: "Against it was {{ card.nom }}, the thought of the table for one and what people will think. It {{ deed }}, so that should not trouble you for long. It is strange the first evening, and rather pleasant by the second."
          close: "The freedom of travelling alone is worth one self-conscious dinner. Book the first night somewhere well reviewed, arrive by daylight, and leave your plans with someone at home."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, ideal]
          almost: "Go on your own, once you have settled where you will sleep and who will know your plans."
          not-yet: "Try a shorter trip alone before you commit to this one."
          "no": "This solo trip may ask more of you than you would enjoy, as it is planned now."
          for: "{{ card.nom }}, which {{ deed }}, is your wish to go somewhere without waiting for company. It is a good wish, and it will keep."
          against: "{{ card.nom }}, which {{ deed }}, warns that travelling alone leaves every job to you. There is nobody to mind the bags or choose the restaurant, and the evenings are longer than they look in the planning."
          close: "You will like your own company better on a trip that is not hard work. Take a day out alone nearby, dinner included, and notice which part you enjoyed and when you began to flag."
  strangers:
    signs: ["barely|hardly know, not know anyone, his|her family"]
    note: "A few days together makes people familiar very quickly, so make sure that you can get an hour to yourself."
    counsel: "Meet one or two of the party for a drink first, and ask about the sleeping arrangements."
    avoid: [failed.delay, out.support]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Go on the trip, because people you hardly know are unlikely to stay strangers past the second day."
          for: "For you is {{ card.nom }}, which {{ deed }}: the speed at which travelling makes people familiar. There is always something to talk about when you are all looking for the same bus or waiting for the same dinner."
          against: "Against you was {{ card.nom }}, the dread of being the odd one out with nowhere to go. But it {{ deed }}, and the first evening should be the only stiff one."
          close: "A few awkward hours are a fair price for some new friends. Find out who is going and where you will sleep, give the details to someone at home, and start by talking to whoever else looks a bit lost."
      failed:
        - helps: [openness, clarity]
          hinders: [others, strain]
          almost: "Go on the trip, once you know that you can get some time away from the group."
          not-yet: "Wait to book until you have met or spoken to a few more of the people going."
          "no": "This trip may be too long to spend with near strangers, so try something shorter first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to consider going away with people you hardly know, and that is how a good many friendships get started."
          against: "Against you is {{ card.nom }}, which {{ deed }}: having to be sociable from breakfast until bed. Among old friends you can go quiet for an hour. With new people you are always slightly on duty, and you can't pop home."
          close: "You will enjoy new company more if you can also shut a door on it. Before paying, ask about the rooms, the free time and how you could leave early, and see whether the group could meet for a coffee."
  rows:
    signs: ["argued, fought, rowed, fell out"]
    note: "The same company tends to bring the same quarrels, unless the stay is shorter or the rooms further apart."
  cost:
    signs: ["scrimp, afford, broke, skint, expensive, savings, student loan"]
    note: "Count the months of paying for it as part of the trip, and see whether it still appeals."
    counsel: "Work out what you would have left to live on after the trip, and ask whether a shorter version is possible."
    avoid: [failed.strain, failed.delay, failed.doubt, out.support]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [means, others]
          "yes": "Go on the trip if you can trim it to what you can spare, with nothing borrowed."
          for: "For you is {{ card.nom }}, which {{ deed }}: the part of the trip that you really want. That is usually the place and the company, and both are the same from the cheapest bed in town."
          against: "Against you was {{ card.nom }}, the price. It {{ deed }}, and there may be more room to bring it down than you think. Two fewer nights and a supermarket breakfast can make a surprising difference."
          close: "A cheaper trip that is paid for will be more fun than a grand one that follows you home. Set aside rent, bills and something for emergencies, and see whether what is left covers it before you book."
      failed:
        - helps: [openness, clarity]
          hinders: [means, haste]
          almost: "Take the trip once you have the money saved for it, spending money included."
          not-yet: "Put the trip off until you can pay for it without leaving yourself short."
          "no": "Do not go on this trip if it means borrowing or emptying your account."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You want to get away, and you have been honest enough to look at the price first. The place will still be there next year."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the paying lasts so much longer than the holiday. Nor is it very restful to read every menu from the right-hand side, or to hold your breath at the card machine."
          close: "You will enjoy the same trip far more when the money is already there. Work out the full cost, divide it by what you can put aside each month, and write the resulting date on the calendar."
  work:
    signs: ["work|business trip, conference"]
    note: "A work trip is worth most for the people you meet, so find out who else is going."
    whole:
      out:
        - helps: [openness, support]
          hinders: [strain, doubt]
          "yes": "Go on the work trip. It should do you more good than the same days at your desk."
          for: "For you is {{ card.nom }}, which {{ deed }}: the people. You learn more about colleagues in one airport queue or hotel breakfast than in a year of meetings, and they answer your emails faster ever after."
          against: "Against you was {{ card.nom }}, the thought of being in work mode from morning to night. But it {{ deed }}, and that should be less tiring than you expect. Hardly anyone notices who goes up to bed early."
          close: "You can get the good of the trip without attending every minute. Choose two people whom you would like to know better, keep an hour a day for yourself, and check what expenses are covered."
      failed:
        - helps: [clarity, steadiness]
          hinders: [strain, others]
          almost: "Go on the work trip, once you know who will be there and who covers your job meanwhile."
          not-yet: "Do not say yes to the work trip until you have seen the programme."
          "no": "Do not go on this work trip just to look willing, if you have a choice."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are weighing it up as a use of your time, and one trip seldom makes or breaks a reputation."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: a work trip takes your evenings as well as your days. The destination may sound exciting, but one function room is much like another, and your ordinary work will be waiting when you get back."
          close: "The trip is worth that only if you can name something you would get from it. Ask your manager what it is for, and if you decline, do so plainly, with no invented excuse."
  friends:
    signs: ["the girls|lads|boys, my friends|mates"]
    note: "With a group, agree on the budget before you go, since that is where most holiday quarrels begin."
    counsel: "Ask the group what the whole trip is likely to cost each, and say your own limit before anything is booked."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [means, doubt]
          "yes": "Go on the trip{% if known %} with {{ person.obj }}{% endif %}, if you can afford it, because time away with friends is hard to come by."
          for: "For you is {{ card.nom }}, which {{ deed }}: whole days with people you normally see for a few hours. The best bits will probably be breakfast and some minor disaster that you are all still quoting in ten years."
          against: "Against you was {{ card.nom }}, the worry about what a holiday with friends ends up costing. But it {{ deed }}, so that looks manageable, and you may not be the only one hoping for a cheap night."
          close: "The company should be well worth it, provided you agree about money before you leave. Ask{% if known %} {{ person.obj }}{% endif %} what the trip will come to with food and evenings out, and if that suits you, say that you are in."
      failed:
        - helps: [warmth, clarity]
          hinders: [means, others]
          almost: "Go on the trip{% if known %} with {{ person.obj }}{% endif %}, but agree on the budget and the pace before you pay for anything."
          not-yet: "Don't say yes to the trip{% if known %} with {{ person.obj }}{% endif %} until you know the full cost and the plan."
          "no": "This trip{% if known %} with {{ person.obj }}{% endif %} may not be your kind of holiday, and you can skip it and still be friends."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Your company is wanted, and that stays true whether or not you pack a bag."
          against: "Against you is {{ card.nom }}, which {{ deed }}: going at somebody else's pace. A holiday with friends tends to run on the budget and bedtime of whoever is keenest. It is hard to be the one who says “not tonight” when the bill is being split evenly."
          close: "Good friends can survive an honest question about the plans. Ask{% if known %} {{ person.obj }}{% endif %} what a typical day of the trip would involve and cost. If it is only the fear of missing out that tempts you, suggest a weekend together later."
  kind:
    names:
      the ski trip: "ski*"
      the camping trip: "camping"
      the road trip: "road trip"
      the cruise: "cruise"
      the wedding trip: "wedding, getting married"
      the retreat: "retreat"
      the safari: "safari"
      the pilgrimage: "pilgrimage, camino"
      the tour: "on tour, the tour"
      the school trip: "school|class|field trip"
      the hen do: "hen do|party|weekend"
      the stag do: "stag do|party|weekend"
      the bachelorette trip: "bachelorette"
      "the girls’ trip": "girls trip|holiday|weekend"
      "the lads’ holiday": "lads|boys trip|holiday|weekend"
      the family holiday: "family holiday|vacation|trip"
      the singles holiday: "singles holiday|trip"
      the hiking trip: "hiking|walking trip|holiday"
      the trek: "trek"
      the fishing trip: "fishing trip"
      the golf trip: "golf trip"
      the backpacking trip: "backpacking"
      the Interrail trip: "interrail*"
      the spa weekend: "spa weekend|break"
      the city break: "city break"
      the day trip: "day trip"
      the exchange trip: "exchange trip"
      the work trip: "work|business trip"
      the trip to Oktoberfest: "oktoberfest"
      the trip to Disney: "disney*"
      the trip to the zoo: "zoo"
      the trip to Paris: "to paris, paris trip"
      the trip to London: "to london, london trip"
      the trip to Rome: "to rome, rome trip"
      the trip to Venice: "to venice"
      the trip to Barcelona: "barcelona"
      the trip to Madrid: "to madrid"
      the trip to Lisbon: "lisbon"
      the trip to Porto: "porto"
      the trip to Berlin: "to berlin, berlin trip"
      the trip to Amsterdam: "amsterdam"
      the trip to Prague: "prague"
      the trip to Vienna: "vienna"
      the trip to Budapest: "budapest"
      the trip to Krakow: "krakow"
      the trip to Copenhagen: "copenhagen"
      the trip to Edinburgh: "to|in edinburgh"
      the trip to Dublin: "to dublin"
      the trip to Istanbul: "istanbul"
      the trip to Riga: "riga"
      the trip to Vilnius: "vilnius"
      the trip to Tallinn: "tallinn"
      the trip to Ljubljana: "ljubljana"
      the trip to Tbilisi: "tbilisi"
      the trip to Ghent: "ghent"
      the trip to Bruges: "bruges"
      the trip to Ibiza: "ibiza"
      the trip to Tenerife: "tenerife"
      the trip to Marrakech: "marrakech, marrakesh"
      the trip to Dubai: "to dubai"
      the trip to New York: "to new york, to nyc"
      the trip to Vegas: "vegas"
      the trip to Hawaii: "hawaii"
      the trip to Florida: "to florida"
      the trip to Cancun: "cancun"
      the trip to Oaxaca: "oaxaca"
      the trip to Tokyo: "tokyo"
      the trip to Kyoto: "kyoto"
      the trip to Japan: "japan"
      the trip to Korea: "to south? korea & south|seoul"
      the trip to Bali: "bali"
      the trip to Thailand: "thailand"
      the trip to Vietnam: "vietnam"
      the trip to India: "to india"
      the trip to Australia: "to australia"
      the trip to New Zealand: "to new zealand"
      the trip to Canada: "to canada"
      the trip to Mexico: "to mexico"
      the trip to Peru: "peru"
      the trip to Costa Rica: "costa rica"
      the trip to Iceland: "iceland"
      the trip to Norway: "norway"
      the trip to Italy: "italy"
      the trip to Spain: "spain"
      the trip to Portugal: "portugal"
      the trip to France: "france"
      the trip to Greece: "greece"
      the trip to Croatia: "croatia"
      the trip to Turkey: "to turkey"
      the trip to Morocco: "morocco"
      the trip to Egypt: "egypt"
      the trip to Scotland: "to scotland"
      the trip to Ireland: "to ireland"
      the trip to Cornwall: "cornwall"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, once the loose ends are tied up."
    not-yet: "The cards would wait a little before committing to {{ it }}."
    "no": "The cards lean against {{ it }} as it is now arranged."
    counsel: "Find out the full cost of {{ it }} and the last day for deciding, and give your answer before then."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Go on {{ it }}. The cards think that you will be glad you did."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the things that happen only when people are away together. You would come home with stories, instead of having to listen to them."
          against: "Against you was {{ card.nom }}, the thought of all that company with no going home at night. But it {{ deed }}. People are often easier away from their routines, and so are you."
          close: "You are likelier to regret missing {{ it }} than going. Check that the full cost is manageable, and find out who you would be sharing with before you say yes."
      failed:
        - helps: [openness, clarity]
          hinders: [others, means]
          almost: "Go on {{ it }}, but first make sure of the full cost and of some time to yourself."
          not-yet: "Do not say yes to {{ it }} until you know more about the arrangements."
          "no": "The cards would not go on {{ it }} just because it is awkward to refuse."
          for: "{{ card.nom }}, which {{ deed }}, is your readiness to join in. It is nice to be wanted, and you can say so whatever you decide."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a trip run to other people's tastes. Once you are there, you keep their hours and share their bills, and you cannot slip off home."
          close: "Say yes to {{ it }} only if you would enjoy an average day of it. Ask what the days will be like and what is not included in the price, and notice whether your heart lifts."
  place-named:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [delay, doubt]
          "yes": "Go and see the place, because this looks like a trip that you will be glad you made."
          for: "For you is {{ card.nom }}, which {{ deed }}. Out of the whole map, this is the spot that has caught your eye, and curiosity like that makes even buying breakfast there interesting."
          against: "Against you was {{ card.nom }}, the thought that it will still be there next year. That is how places stay on a list for a decade. But the card {{ deed }}, and there seems less reason to put this one off."
          close: "Wanting to see a place is reason enough to go, if the fare is one you can spare. Pick your dates, look at the current travel advice, and find the first thing that you would like to eat there."
      failed:
        - helps: [openness, warmth]
          hinders: [means, haste]
          almost: "Make the trip, once you have checked the full cost and what the season is like there."
          not-yet: "Hold off on the trip until you have dates that would do the place justice."
          "no": "This trip is better not squeezed in as things stand, tempting as the place is."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a real wish to see this place, and that will keep perfectly well."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of too few days or too tight a budget. The fare is only the first of the bills, and it is a pity to go all that way and spend the visit checking the time and converting prices."
          close: "Somewhere that you want to see this much deserves a visit without pinching. Price the whole trip, beds and meals included, for two different sets of dates, and see whether either feels comfortable."
  on-credit:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, doubt]
          "yes": "Take the trip if you can pay it off quickly and leave your emergency money alone."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are thinking about the bill before you book, which is when thinking is some use. A trip is a perfectly good thing to spend spare money on."
          against: "Against you was {{ card.nom }}, the hole it would leave in your finances. It {{ deed }}, so the gap may be one that a few careful months would close."
          close: "You will enjoy the trip more for knowing when it will be paid for. Add up everything, meals and any interest included, and divide by what you really have left each month. If the answer makes you wince, trim the plan."
      failed:
        - helps: [clarity, openness]
          hinders: [means, haste]
          almost: "Save the cost of the trip first, then book it without borrowing or draining your savings."
          not-yet: "Let the trip wait until you can pay for it with money you will not miss."
          "no": "Do not borrow or run down your savings for this trip at its present price."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Wanting to get away is reasonable, and you have stopped to ask before pressing the button."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the bill, which lasts so much longer than the holiday. Months after unpacking, you could still be making up for a lunch you barely remember. That is usually when something at home breaks."
          close: "The place will still be there when you have the money. Price a shorter or off-season version, and try putting aside each month what you would have been paying back."
  school-trip:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "Go on the school trip, if it works for your family. You look likely to be glad that you did."
          for: "For you is {{ card.nom }}, which {{ deed }}: how different everyone is away from school. Someone you have hardly spoken to can be a friend by the second service station, and even teachers turn out to own jeans."
          against: "Against you was {{ card.nom }}, the worry about who you will be with. But it {{ deed }}, and that should be sorted out by the first evening. The usual groups come loose on a trip, and plenty of others are wondering the same thing."
          close: "You do not need to know who your company will be in order to have a good time. Show the details at home, and ask the teacher how rooms and groups get chosen."
      failed:
        - helps: [openness, support]
          hinders: [means, doubt]
          almost: "Go on the school trip, once you have checked the cost at home and who you would be sharing with."
          not-yet: "Do not put your name down for the school trip until you know a bit more about it."
          "no": "Do not go on the school trip just from fear of missing out. There will be other chances."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are thinking about whether you would really enjoy it, and there is a teacher whose job includes answering your questions."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: how much the letter leaves out. It does not say who you will sit with or how much free time there is, and the price seldom includes the kit and spending money."
          close: "A few answers will show whether this trip is for you. Ask the teacher what a day is like and whether there is help with the cost, then talk it over at home before any deposit is due."
out:
  openness:
    with: doubt
    why: "You would come back with something that staying at home cannot give you."
    for: "You are a curious traveller, and get something even from the view on the way and the talk at the next table."
    against: "Any wavering about whether to go is dying down, and giving way to thoughts of what you would take."
    close: "So give your curiosity something definite to look forward to. Find one thing at the other end that you would like to see or taste, and check when it is open."
  support:
    with: strain
    why: "Things at home can manage without you for a while."
    for: "You have people who would hold a key or answer a message, and they are more capable than you think."
    against: "It is easy to feel needed everywhere, but a few days can pass quite well without your checking on anything."
    close: "Leave one person in charge, and you can stop checking. Ask whether they are free on those dates, and write them a short note of what matters."
  steadiness:
    with: means
    why: "You are organised enough to make the journey the easy part."
    for: "You have steady habits, such as leaving early and keeping papers in one place, and they take most of the fuss out of going."
    against: "The practical difficulties are thinning out. What seemed a mass of times and costs is down to a few details."
    close: "Those details are an evening's work for someone like you. Check the route and any official travel advice, and start a packing list."
failed:
  strain:
    with: clarity
    why: "Travelling takes energy, so much depends on how much you have to spare."
    for: "You know yourself well enough to tell when you need a change and when you need a quiet week."
    against: "Tiredness only grows with packing, early starts and strange beds. Go when you are worn out, and you could spend the whole time wanting to lie down."
    close: "So ask yourself honestly which you need. Get one long night's sleep, then read through the plan and see whether your spirits rise."
  means:
    with: steadiness
    why: "Much depends on some rather dull practical arrangements."
    for: "You are methodical when you sit down to it, and can plan a journey one stage at a time."
    against: "Fares, documents and the last few miles are easy to leave vague. Each vague part gets solved on the day, at the highest price and with luggage in your hand."
    close: "So do the planning at home, where it costs you nothing. Write out the journey from door to door, with a time and a cost for every stage."
  others:
    with: clarity
    why: "It is hard to separate what you want from what other people expect."
    for: "You know your own mind, and can say which part of it you would choose if nobody were expecting anything."
    against: "Other people may think that you should go, or that you should not. Decide for their sake, and every small inconvenience will feel like their fault."
    close: "So find your own answer before you give them one. Imagine that the trip has been called off, and notice whether you are sorry or relieved."
  doubt:
    with: support
    why: "You do not yet know enough about the journey to feel sure."
    for: "Help is easy to find here. Somebody has made this journey or knows the other end, and would be pleased to be consulted."
    against: "Doubt fills the gaps in what you know, and you imagine something different each time. You can change your mind several times a day."
    close: "Ten minutes with that person could fill most of the gaps. Write down the three things that you are least sure of, and ask about those."
  ideal:
    with: openness
    why: "It is easy to have too exact a picture of how a trip ought to go."
    for: "You can be adaptable away from home, and have a way of enjoying what turns up instead."
    against: "On the perfect trip, the weather holds and everyone is in a good mood. If you are counting on that, one grey day could spoil it."
    close: "So think how you would adapt. Picture the trip on its dullest day, and see whether you would still want to be there."
  delay:
    with: support
    why: "There may be things at home that you meant to finish first."
    for: "You have people who would cover for you, and most would be glad of a favour to call in later."
    against: "Jobs that have been put off all fall due the night before a journey. Any that you leave undone will nag at you while you are away."
    close: "Let someone cover for you, and you will have less to finish. List what really cannot wait for your return, and see how much could be handed over."
