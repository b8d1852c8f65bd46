# Whether the asker will be happy in a new town or country. They may have arrived already or not yet gone.
"yes": "The cards see you happy and at home in the new place."
almost: "You should be happy there, once the strangeness has worn off."
not-yet: "The new place will take a while longer to feel like home."
"no": "The new place may not feel like home by itself, but it can be helped to."
dated: "The new place should start to feel like home {{ time }}."
early: "You may have a first moment of belonging there {{ time }}."
undated: "No date shows yet for feeling at home there."
open:
  what-ahead:
    out: "Life in the new place looks likely to suit you."
    failed: "Life in the new place may start slowly, and fill out as you learn your way about."
whole:
  out:
    - helps: [openness, warmth]
      hinders: [past, doubt]
      "yes": "You should like living in the new place, and come to call it home."
      lead: "The new place has good people waiting for you, and should win you over little by little."
      dated: "You should feel settled in the new place {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your curiosity. A town gives most to the person who walks about in it and talks to whoever is behind the counter."
      against: "Against you was {{ card.nom }}, the strangeness of a place where nobody knows you and everything has to be looked up. It {{ deed }}, so that stage should be a short one."
      close: "The more you explore, the sooner you will feel settled. Choose one café, walk or club, and make it the first thing you do regularly. A new town starts to be home on the day somebody recognises you."
  failed:
    - helps: [openness]
      hinders: [delay, others]
      almost: "You should come to like the new place, though making friends there may be slow."
      not-yet: "The new place will probably take longer to feel like home than you would wish."
      "no": "You may not feel settled in the new place until you know some people there."
      lead: "You should find the new place easy enough to live in, though making friends will take longer."
      dated: "You could feel settled there {{ time }}, once you know a few people."
      undated: "There is no date for feeling settled, but it starts with making one friend there."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It says you are open to a life somewhere new. Many people never get as far as imagining one."
      against: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for the locals, who already have their friends. They may be perfectly pleasant and still never think to invite you, and it is easy to blame the town for that."
      close: "You are ready for a new life, but you may have to be the one who says hello. Look up a local group that meets weekly and needs helpers. Having a job to do is the quickest way to feel that you belong."
    - helps: [steadiness]
      hinders: [past, ideal]
      almost: "You should come to like the new place, once you stop comparing it with the old one."
      not-yet: "It is too soon to say whether you will be happy there, as first impressions mislead."
      "no": "The new place may not be all that you hope, though you could still make a good life in it."
      lead: "The new place will give you some things to love, and leave you missing a few from the old one."
      dated: "You could feel settled in the new place {{ time }}."
      undated: "There is no date for feeling settled while part of you still lives in the old place."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the habits you take wherever you go. Much of feeling at home is having your own kind of morning."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of an unfair comparison. The place you know has years of memories on its side, and a new one can only offer streets and weather until you have lived in it."
      close: "You cannot pack the memories of a town, but you can bring your routines and feel at home sooner. List three things that a good ordinary week must have, and find out where each would happen in the new place."
details:
  dislike:
    signs: ["hate the|this city|town|place|country, hate it here, grow on me"]
    "yes": "The cards see the place growing on you."
    almost: "The place should grow on you, one corner at a time."
    not-yet: "The place will take a while longer to grow on you."
    "no": "The place may not grow on you by itself, but it can be helped to."
    note: "You need not like the whole of it, only a few streets and a few people."
    counsel: "Try a different neighbourhood each weekend, and set a date some months off for asking honestly whether to stay."
    avoid: [failed.ideal, out.openness]
  right-place:
    signs: ["right city|town|place for me, city|town|place right for me, glad i moved"]
    note: "A place seldom proves right all at once, and the first sign is usually being pleased to get back to it."
    counsel: "Next time you have been away, notice how you feel on the last mile back, and trust that."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [doubt, past]
          "yes": "This looks like the right place for you, and it should feel more so every season."
          lead: "You are likely to find that you belong here by degrees, without any moment of deciding."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the small roots that go down unnoticed, a favourite street, a face that nods, a short cut. One day somebody asks you for directions and you know."
          against: "Against you was {{ card.nom }}, the thought of the other places where you might be living, in which it is always a nice day. But it {{ deed }}, and you should compare less as this one fills up."
          close: "A place becomes right mostly by being lived in, and this one looks willing. Pick somewhere to become a regular, and next time you have been away, notice whether you are pleased to arrive."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, silence]
          almost: "This could be the right place for you, once you have found your corner of it."
          not-yet: "It is too soon to say whether you belong in this place, since that feeling comes last."
          "no": "This may not be your place for ever, but that would not make it a wrong turn."
          lead: "Whether this place is right depends more on the life you have in it than on the map."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You care where you live, and you are prepared to ask whether it suits you, when many people just stay put."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of waiting for a town to tell you that you are meant to be there. Anywhere feels provisional without people, and a lonely month is easily blamed on the architecture."
          close: "You can judge the place more fairly by asking what you need from it. Name the three things that make you feel at home, and see which are really missing here and which you have not yet gone looking for."
  uni:
    signs: ["uni, university, college, halls, freshers"]
    note: "Everyone on your corridor will be feeling the same and hiding it, so prop your door open."
    counsel: "In your first week at university, say yes to every cup of tea, and join one thing that meets weekly."
    avoid: [failed.ideal, failed.others]
  homesick:
    signs: ["homesick*, flights home, miss home|the|my"]
    "yes": "The cards see the homesickness easing, and the new place becoming yours."
    almost: "The homesickness should ease, though it will still visit."
    not-yet: "The homesickness may last a while longer."
    "no": "The homesickness may not lift until you have more to hold you there."
    note: "Missing one place does not mean that you were wrong to try another."
    counsel: "Put your next visit home in the diary, and one thing to look forward to here before it."
    avoid: [failed.ideal, out.openness]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [past, doubt]
          "yes": "The homesickness should ease, and the new place will begin to feel like yours."
          lead: "The homesickness is likely to fade as the new place fills up with habits of your own."
          dated: "The homesickness should begin to loosen {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the slow collecting of familiar things: a short cut, a shop where they know you, someone to moan to. Home was made of just such bits."
          against: "Against you was {{ card.nom }}, the ache for where you came from. But it {{ deed }}. It comes in waves, often on a Sunday, and it does not mean that you were wrong to go."
          close: "You can love your old home and still grow a second one. Choose somewhere to go at the same time each week until you are recognised, and cook something from home for the first person you like."
      failed:
        - helps: [warmth, support]
          hinders: [past, delay]
          almost: "The homesickness will probably ease, though some days will always bring it back."
          not-yet: "You may feel homesick a while longer, since a new place takes time to know you."
          "no": "The homesickness may not lift until you have more to hold you in the new place."
          lead: "The homesickness is mostly for being known, and that takes a while to build again."
          dated: "The homesickness may ease {{ time }}, as you get to know people."
          undated: "There is no date for the homesickness to go, but it tends to shift with the first real friend."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You come from somewhere worth missing, and the people there have not stopped being yours."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for an unfair comparison. Home had years to become home, while the new place has to compete before you even know which bus to take. Being a stranger all day is tiring."
          close: "Let home be a comfort to you without spending every evening there by phone. Fix a regular call, and one weekly outing among new people. If the sadness gets into everything, tell someone near at hand."
  for-them:
    signs: ["for his|her job|work, wife|husband|partner wants, dragged, for him|her, near her|his"]
    note: "When a move is for someone else's sake, you need one thing there that is yours alone."
    counsel: "Tell your partner what you would need in order to be happy there, and agree when you will take stock together."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, others]
          "yes": "You can be happy there, even though the move was for {% if known %}{{ person.its }}{% else %}your partner's{% endif %} sake."
          lead: "The place should start to feel like home once you have something there that is yours alone."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your ability to make a life out of what is to hand. People who move for a partner often end up knowing the place better, because they have to go out and find it."
          against: "Against you was {{ card.nom }}, the feeling of being a plus-one in somebody else's life, while everything familiar is a long way off. It {{ deed }}, so that should be a stage that passes."
          close: "One reason of your own for being there will make the difference. Find something weekly that you would go to without {% if known %}{{ person.obj }}{% else %}your partner{% endif %}, where people will learn your name first."
      failed:
        - helps: [warmth, openness]
          hinders: [past, silence]
          almost: "You should settle there in the end, but more slowly than {% if known %}{{ person.nom }}{% else %}your partner{% endif %} does."
          not-yet: "It will take time for a place chosen for {% if known %}{{ person.its }}{% else %}your partner's{% endif %} sake to feel like yours."
          "no": "You are unlikely to feel at home there on {% if known %}{{ person.its }}{% else %}your partner's{% endif %} reasons alone."
          lead: "How well you settle depends on the move making room for your life too."
          for: "{{ card.nom }}, which {{ deed }}, is your generosity. Changing where you live for somebody you love is a very large gift, and it earns you a real say."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the unevenness. Your partner has a ready-made reason to be there, while you start from nothing. Keeping cheerful so as not to spoil it can get lonely."
          close: "Your settling in should be a job for both of you. Tell {% if known %}{{ person.obj }}{% else %}your partner{% endif %} what you would most need, whether that is work, friends or trips back. Agree a date to talk honestly about how it is going."
  near-family:
    signs: ["nearer|near|closer to? our|my daughter|son|family|children|kids|grandchildren"]
    note: "Family nearby is a great deal, but they have busy weeks, so you would want friends of your own too."
    counsel: "Find one weekly thing there that has nothing to do with the family, and go from the first month."
    avoid: [failed.silence]
  alone:
    signs: ["on my own, alone, by myself, know nobody|anyone"]
    note: "Arriving alone is harder at first, and often quicker in the end, because you have to talk to people."
    counsel: "Give yourself two fixed outings a week from the start, so that being on your own never means a whole silent weekend."
  country:
    signs: ["village, countryside, in the country, rural, small town, suburbs"]
    note: "Quieter places are slow to take people in, and quickest with those who turn up to help."
    counsel: "Offer to help at the next local event, since stacking chairs is the quickest way into a small place."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, others]
          "yes": "Country life looks likely to suit you, and to feel more like home with each season."
          lead: "Country life should take you in slowly, and then all at once you will be someone people wave to."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the pleasure of knowing one place well: the same walk in every weather, and the same few faces on it."
          against: "Against you was {{ card.nom }}, the feeling of being an outsider. But it {{ deed }}. Villages are slow to take people in, and what looks like coolness is often just waiting to see whether you are stopping."
          close: "The country tends to warm to people who turn up, so you can shorten the wait. Find out what the village needs a hand with, and be there when the chairs are being stacked."
      failed:
        - helps: [openness, steadiness]
          hinders: [ideal, means]
          almost: "You could be happy in the country, once you have made your peace with the inconvenience."
          not-yet: "Country life may take a few years to feel like home, so do not judge it early."
          "no": "Country life may not make you happy by itself, unless you find company there as well as quiet."
          lead: "Country life would give you the peace, and leave you to arrange the company for yourself."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You want space and a slower day, and those are things that the country really does supply."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for what the view leaves out. Everything is a drive away, the winter evenings are long, and the neighbours have had their friends since infant school."
          close: "You will enjoy the quiet more if it is not all you have. Look at the village noticeboard for something that runs every week, even in January, and go along to see who is there."
  anywhere:
    signs: ["anywhere"]
    "yes": "The cards do see a place where you will feel at home."
    almost: "You should come to feel at home, though more gradually than you hope."
    not-yet: "The feeling of home may take a while longer to find you."
    "no": "The cards name no one place, since home is more made than found."
    counsel: "Think of when you last felt at home, even for an hour, and look for more of that where you are now."
    avoid: [failed.silence, failed.strain]
  language:
    signs: ["language, not speak"]
    note: "Every phrase that you learn makes the place a little smaller and friendlier."
    counsel: "Join a class in the language, since everyone in it will be new and in need of friends too."
  place:
    names:
      London: "london"
      Dublin: "dublin"
      Berlin: "berlin"
      Manchester: "manchester"
      Edinburgh: "edinburgh"
      Glasgow: "glasgow"
      Aberdeen: "aberdeen"
      Paris: "paris"
      Lyon: "lyon"
      Amsterdam: "amsterdam"
      Melbourne: "melbourne"
      Sydney: "sydney"
      Brisbane: "brisbane"
      Vancouver: "vancouver"
      Toronto: "toronto"
      Winnipeg: "winnipeg"
      New York: "new york, nyc"
      Dubai: "dubai"
      Australia: "australia"
      New Zealand: "new zealand"
      Canada: "canada"
      Spain: "spain"
      Portugal: "portugal"
      France: "france"
      Germany: "germany"
      Japan: "japan"
      Birmingham: "birmingham"
      Liverpool: "liverpool"
      Leeds: "leeds"
      Sheffield: "sheffield"
      Bristol: "bristol"
      Newcastle: "newcastle"
      Nottingham: "nottingham"
      Leicester: "leicester"
      Brighton: "brighton"
      Oxford: "oxford"
      Cambridge: "cambridge"
      York: "in|to|like york"
      Bath: "in|to bath"
      Norwich: "norwich"
      Exeter: "exeter"
      Plymouth: "plymouth"
      Southampton: "southampton"
      Portsmouth: "portsmouth"
      Bournemouth: "bournemouth"
      Coventry: "coventry"
      Hull: "hull"
      Durham: "durham"
      Lincoln: "lincoln"
      Chester: "chester"
      Milton Keynes: "milton keynes"
      Margate: "margate"
      Hastings: "hastings"
      Stroud: "stroud"
      Totnes: "totnes"
      Glossop: "glossop"
      Todmorden: "todmorden"
      Hebden Bridge: "hebden bridge"
      Penzance: "penzance"
      Frome: "frome"
      Whitby: "whitby"
      Harrogate: "harrogate"
      Cornwall: "cornwall"
      Devon: "devon"
      Dorset: "dorset"
      Norfolk: "norfolk"
      Yorkshire: "yorkshire"
      Kent: "kent"
      the Lake District: "lake district"
      the Highlands: "highlands"
      Dundee: "dundee"
      Inverness: "inverness"
      Stirling: "stirling"
      Orkney: "orkney"
      Shetland: "shetland"
      Cardiff: "cardiff"
      Swansea: "swansea"
      Belfast: "belfast"
      Derry: "derry"
      Cork: "cork"
      Galway: "galway"
      Limerick: "limerick"
      Scotland: "scotland"
      Wales: "wales"
      Ireland: "ireland"
      England: "england"
      the UK: "the uk"
      Los Angeles: "los angeles, in|to la"
      San Francisco: "san francisco"
      San Diego: "san diego"
      Seattle: "seattle"
      Portland: "portland"
      Chicago: "chicago"
      Boston: "boston"
      Austin: "austin"
      Dallas: "dallas"
      Houston: "houston"
      San Antonio: "san antonio"
      Denver: "denver"
      Phoenix: "phoenix"
      Tucson: "tucson"
      Flagstaff: "flagstaff"
      Sedona: "sedona"
      Albuquerque: "albuquerque"
      Santa Fe: "santa fe"
      Las Vegas: "vegas"
      Salt Lake City: "salt lake city"
      Boise: "boise"
      Spokane: "spokane"
      Missoula: "missoula"
      Minneapolis: "minneapolis"
      Milwaukee: "milwaukee"
      Detroit: "detroit"
      Cleveland: "cleveland"
      Columbus: "columbus"
      Cincinnati: "cincinnati"
      Pittsburgh: "pittsburgh"
      Philadelphia: "philadelphia, philly"
      Scranton: "scranton"
      Baltimore: "baltimore"
      Atlanta: "atlanta"
      Nashville: "nashville"
      Memphis: "memphis"
      Charlotte: "in|to charlotte"
      Raleigh: "raleigh"
      Asheville: "asheville"
      Charleston: "charleston"
      Savannah: "in|to savannah"
      Miami: "miami"
      Orlando: "orlando"
      Tampa: "tampa"
      New Orleans: "new orleans"
      Kansas City: "kansas city"
      Omaha: "omaha"
      Sacramento: "sacramento"
      Brooklyn: "brooklyn"
      California: "california"
      Texas: "texas"
      Florida: "florida"
      Colorado: "colorado"
      Oregon: "oregon"
      Arizona: "arizona"
      Montana: "montana"
      Vermont: "vermont"
      Maine: "maine"
      Alaska: "alaska"
      Hawaii: "hawaii"
      Ohio: "ohio"
      Michigan: "michigan"
      Tennessee: "tennessee"
      Utah: "utah"
      Idaho: "idaho"
      North Carolina: "north carolina"
      New Mexico: "new mexico"
      America: "in|to america, usa, the states"
      Montreal: "montreal"
      Ottawa: "ottawa"
      Calgary: "calgary"
      Edmonton: "edmonton"
      Halifax: "halifax"
      Saskatoon: "saskatoon"
      Regina: "regina"
      Moncton: "moncton"
      Kelowna: "kelowna"
      Whitehorse: "whitehorse"
      Yellowknife: "yellowknife"
      Thunder Bay: "thunder bay"
      Quebec: "quebec"
      Nova Scotia: "nova scotia"
      Alberta: "alberta"
      Perth: "perth"
      Adelaide: "adelaide"
      Canberra: "canberra"
      Hobart: "hobart"
      Darwin: "darwin"
      Cairns: "cairns"
      Toowoomba: "toowoomba"
      Townsville: "townsville"
      Geelong: "geelong"
      Wollongong: "wollongong"
      Ballarat: "ballarat"
      Ballina: "ballina"
      Hervey Bay: "hervey bay"
      Kalgoorlie: "kalgoorlie"
      Tasmania: "tasmania"
      Queensland: "queensland"
      Auckland: "auckland"
      Wellington: "wellington"
      Christchurch: "christchurch"
      Dunedin: "dunedin"
      Lisbon: "lisbon"
      Porto: "porto"
      Madrid: "madrid"
      Barcelona: "barcelona"
      Valencia: "valencia"
      Seville: "seville"
      Malaga: "malaga"
      Rome: "rome"
      Milan: "milan"
      Florence: "in|to florence"
      Munich: "munich"
      Hamburg: "hamburg"
      Frankfurt: "frankfurt"
      Vienna: "vienna"
      Prague: "prague"
      Budapest: "budapest"
      Warsaw: "warsaw"
      Krakow: "krakow"
      Brussels: "brussels"
      Rotterdam: "rotterdam"
      Zurich: "zurich"
      Geneva: "geneva"
      Copenhagen: "copenhagen"
      Stockholm: "stockholm"
      Oslo: "oslo"
      Helsinki: "helsinki"
      Reykjavik: "reykjavik"
      Athens: "athens"
      Istanbul: "istanbul"
      Italy: "italy"
      Greece: "greece"
      Cyprus: "cyprus"
      Malta: "malta"
      Sweden: "sweden"
      Norway: "norway"
      Denmark: "denmark"
      Finland: "finland"
      Iceland: "iceland"
      Switzerland: "switzerland"
      Austria: "austria"
      Poland: "poland"
      Belgium: "belgium"
      the Netherlands: "netherlands, holland"
      Tokyo: "tokyo"
      Osaka: "osaka"
      Seoul: "seoul"
      Korea: "korea"
      Singapore: "singapore"
      Hong Kong: "hong kong"
      Shanghai: "shanghai"
      China: "china"
      Taiwan: "taiwan"
      Bangkok: "bangkok"
      Thailand: "thailand"
      Vietnam: "vietnam"
      Bali: "bali"
      Malaysia: "malaysia"
      the Philippines: "philippines"
      India: "india"
      Mumbai: "mumbai"
      Delhi: "delhi"
      Bangalore: "bangalore, bengaluru"
      Pune: "pune"
      Abu Dhabi: "abu dhabi"
      Doha: "doha"
      Qatar: "qatar"
      Saudi Arabia: "saudi"
      Cape Town: "cape town"
      Johannesburg: "johannesburg"
      Nairobi: "nairobi"
      Lagos: "lagos"
      Accra: "accra"
      Mexico City: "mexico city"
      Mexico: "in|to|like mexico"
      Costa Rica: "costa rica"
      Brazil: "brazil"
      Buenos Aires: "buenos aires"
    unless: ["from|left|leave|leaving|after|than|miss new? _"]
    "yes": "The cards see you happy and at home in {{ it }}."
    almost: "You should be happy in {{ it }}, once the strangeness has worn off."
    not-yet: "{{ it }} will take a while to feel like home."
    "no": "{{ it }} may not feel like home by itself, but it can be helped to."
    dated: "{{ it }} should start to feel like home {{ time }}."
    note: "You will really live in a few streets of it, so those are the ones to choose with care."
    counsel: "Pick one small corner of {{ it }} to know really well, and leave the rest for later."
    failed:
      delay:
        with: steadiness
        why: "Liking a place can happen in a weekend, but belonging there takes about a year."
        for: "You can keep turning up somewhere until your face is known."
        against: "There is a slow stretch when {{ it }} is no longer an adventure and not yet home. It is easy to take that for the final answer."
        close: "Let routine carry you across it. Choose one café or class for the same hour each week, and pass no verdict until you have seen all four seasons."
      others:
        with: warmth
        why: "How you like it will depend mostly on whom you come to know."
        for: "You take an interest in people, and that travels well."
        against: "Other people in {{ it }} already have full diaries and old friends. They can like you very much and still not think to ring."
        close: "Offer your friendliness where it is most wanted. Seek out others who are new to {{ it }}, and be the one who suggests a day."
      past:
        with: openness
        why: "At first you will notice mainly the ways in which it is not home."
        for: "You are curious, and can come to enjoy a thing for being different."
        against: "Memories of the last place make the light, the food and the manners in {{ it }} seem slightly wrong. That place had years to win you over."
        close: "Give your curiosity the first say. Ask someone local what they would miss most about {{ it }}, and go and try it."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [past, doubt]
          "yes": "You look likely to be happy in {{ it }}, and to feel at home there in time."
          lead: "Expect {{ it }} to feel strange and exciting at first, and then gradually like yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity. A new place is kind to people who will get off at the wrong stop and have a look round."
          against: "Against you was {{ card.nom }}, the habit of comparing everything with where you came from. But it {{ deed }}, and that should fade. One day somebody will ask you for directions and you will know."
          close: "You will settle in {{ it }} by getting fond of a few streets of it. Pick one café and one weekly activity, and keep going back until somebody notices when you are away."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, delay]
          almost: "You should come to like {{ it }}, after some lonely weeks at the start."
          not-yet: "It may be a good while before {{ it }} feels like home."
          "no": "Do not expect {{ it }} to feel like home by itself, because it will take some effort."
          lead: "Expect the early days in {{ it }} to be busy and a bit lonely, with the good part coming later."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are willing to start again somewhere new, and that takes more nerve than people admit."
          against: "The difficulty is {{ card.nom }}, which {{ deed }}: not being known. In a new place nobody has any history with you, and even buying bread needs concentration. It is easy to blame the town for that."
          close: "You will like {{ it }} much better once a few people there know your name. Look up something that meets every week, and promise yourself six visits before you judge either it or the place."
  sizing-up:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, others]
          "yes": "The town you have in mind looks a good fit, and you could feel at home there."
          lead: "The town you have in mind would treat you well, and has more to it than its reputation."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for neighbours you have not met yet. A town need not be full of your sort of people, since half a dozen will do."
          against: "Against you was {{ card.nom }}, the worry that you would not fit in. But it {{ deed }}. Towns get their name from their most noticeable residents, and everyone else is just out buying milk."
          close: "You are likelier to find friends in that town than to feel out of place. Before deciding on a move, spend an ordinary weekday there and get talking to someone who came from elsewhere."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, doubt]
          almost: "The town could suit you well, provided you pick the right part of it."
          not-yet: "It is too soon to call that town your kind of place."
          "no": "The town you have in mind may not fit as well as you picture it."
          lead: "That town would give you some of what you want, and the rest needs checking on foot."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You are asking before you have packed a box, so you can afford an honest answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the town as it looks from a distance. You can learn the house prices and admire the main street without ever finding out who you would talk to in February."
          close: "While no move is settled, it costs little to find out whether the town fits. Pick three things you do every week and would hate to lose, then see whether you could do them there."
  abroad:
    whole:
      out:
        - helps: [openness, support]
          hinders: [doubt, past]
          "yes": "You look set to adapt to life abroad, and to be happy in your new country."
          lead: "Life abroad should be tiring and vivid at first, and then one day simply your life."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for curiosity. You are willing to find out how other people do things, and locals everywhere warm to a foreigner who asks."
          against: "Against you was {{ card.nom }}, the feeling of being a beginner at everything. In another country a competent adult can be defeated by a bus ticket. But it {{ deed }}, and each of those things needs learning only once."
          close: "Being interested in the country will get you through being new to it. Choose one local café, club or market and become a regular. You will feel settled when somebody there notices that you missed a week."
      failed:
        - helps: [openness, steadiness]
          hinders: [past, delay]
          almost: "You should settle abroad, though expect a homesick dip once the holiday feeling wears off."
          not-yet: "It may take a full round of seasons before the new country feels like home."
          "no": "Life abroad is unlikely to feel like home until you have some people of your own there."
          lead: "Life abroad may be easy to admire and slower to belong to."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It takes nerve even to consider another country, and the same nerve is good for talking to neighbours."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all that needed no effort at home: the jokes, the manners, knowing which shop sells what. People brace themselves for the paperwork, and are then undone by the wrong sort of bread."
          close: "You can miss home badly and still be right for the new country. Keep one weekly call with the old life, and find one weekly thing in the new one where people will learn your name."
out:
  openness:
    with: past
    why: "You will settle in because you are ready to like the place as it is."
    for: "You are open to other ways of doing things, and local people warm to someone who is plainly enjoying their town."
    against: "The pull of your old home will ease, and you will be able to miss it without comparing everything with it."
    close: "With less looking back, there is more time for exploring. Pick a street or a path that you know nothing about, and give it your next free morning there."
  warmth:
    with: others
    why: "What will make you feel settled is the people you come to know."
    for: "You are kind in small ways, remembering a name or asking after someone, and that is how acquaintances turn into friends."
    against: "Local people are less reserved than they may seem at first. Mostly they just need a little time to get to know you."
    close: "So be friendly, and expect them to be friendly back. Think of one person there whom you would like to know, and suggest a coffee."
  steadiness:
    with: doubt
    why: "Your own small routines are what will make you belong there."
    for: "You build habits easily, and a usual walk and a usual shop soon make a strange place feel like yours."
    against: "Any doubts about whether it is the right place should fade, until whole days go by without your thinking of them."
    close: "The more routines you have there, the less you will wonder. Choose one weekly pleasure that you have always had, and find somewhere nearby to keep it up."
failed:
  past:
    with: openness
    why: "It is hard to settle while everything invites comparison with where you lived before."
    for: "You are curious, and can enjoy a thing for being different, which is how a strange town becomes an interesting one."
    against: "Old memories can make the food, the weather and the accents all seem slightly wrong. You had years to grow fond of the last place, so the comparison is unfair."
    close: "So be curious about what is different, and give the comparisons a rest. Find one thing that your old home never had, and try it."
  delay:
    with: steadiness
    why: "It takes time to feel that you belong somewhere new."
    for: "You are good at keeping a routine, and being seen in the same place each week is how a stranger becomes a regular."
    against: "There is a slow stretch after the novelty has gone and before the friendships have come. It is easy to think that it will always feel like that."
    close: "A routine will get you through that stretch, and introduce you to people on the way. Choose one café, class or market for the same hour every week."
  others:
    with: warmth
    why: "Making friends is the hard part, because the people there already have theirs."
    for: "You are warm and take an interest in people, and that is understood in any town and any accent."
    against: "Other people are busy with their own lives. They can like you, say that you must meet up, and then forget, without meaning to be cold."
    close: "So be the one who makes the friendly first move. When somebody says that you must meet up, suggest a day."
  strain:
    with: support
    why: "Being new is tiring, and tiredness is easily mistaken for unhappiness."
    for: "You have people who know you well, and their affection works just as well from a distance."
    against: "It is tiring when even the bus and the shopping need thought. By evening there is little energy left for the things that would make you like the place."
    close: "Talking to someone who knows you will give you some energy back. Arrange a regular call with them, and plan one small outing for the day after."
  ideal:
    with: clarity
    why: "The risk is expecting more from a change of address than it can give."
    for: "You know what actually makes you content, and it is mostly small things that can be found in many places."
    against: "It is easy to dream that a new town will bring a whole new life. When it also brings laundry and rain, you may feel that you chose wrongly."
    close: "So look first for the small things that make you happy. Name three that make an ordinary day good, and find out where to get them there."
  silence:
    with: warmth
    why: "Settling in depends on talking to strangers, which is awkward at first."
    for: "You have a friendly way about you, and people enjoy being asked about the place where they live."
    against: "It is tempting to keep quiet and look everything up, in case you get something wrong. The days pass smoothly that way, and no one learns your name."
    close: "So take your next question to a person, and let your friendliness do the rest. Ask a neighbour where they would go for lunch."
