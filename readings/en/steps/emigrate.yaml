# Whether to move abroad. The country, the reason, and who would come too are not known.
doing: "moving abroad"
"yes": "The cards lean towards a life abroad, though the decision is yours."
almost: "Moving abroad could suit you, once the groundwork is done."
not-yet: "It looks wiser to wait before you settle on moving abroad."
"no": "The cards lean against moving abroad on the present plan."
advice: "Check the visa rules, and try a month there in the worst season."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [doubt, past]
      "yes": "The cards favour moving abroad, and think you could make a real home there."
      for: "{{ card.nom }}, which {{ deed }}, speaks for the move. It is a willingness to be new somewhere, to ask where things are and get them wrong for a while. That settles people faster than good weather does."
      against: "Against it stood {{ card.nom }}, the fear of losing everything familiar at once. It {{ deed }}, which suggests that the homesickness would ease as you found your feet."
      close: "You can miss one country and still live happily in another. Before you commit, talk to somebody who has made the same move, and ask what an ordinary Tuesday was like in their first year."
  failed:
    - helps: [openness, clarity]
      hinders: [means, ideal]
      almost: "Moving abroad could suit you, once you have worked out what living there would cost."
      not-yet: "Wait before moving abroad, until you know more about daily life there."
      "no": "The cards would not move abroad on the plan as it stands."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. You can seriously imagine living in another country, and plenty of people never get further than saying so on holiday."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the parts that are hard to picture from here: the visa, the rent, who you ring when you are ill. Any of them could change the answer."
      close: "It is too big a move to make on imagination alone. Price one ordinary month in the place you have in mind, then add the fare home, and see how the total looks."
details:
  grandchildren:
    signs: ["near the|my|our grandchildren|grandkids, near my daughter|son"]
    note: "You would be gaining family and leaving friends and places that hold your history, and both are real love."
    counsel: "Ask whether you could stay near the family for three months first, in the hardest season, before giving up your own home."
    avoid: [failed.ideal, failed.haste, failed.silence, out.support]
  just-met:
    signs: ["just met someone|somebody, just started seeing|dating"]
    note: "Something new can sometimes survive a distance, but it is a heavy thing to be the reason why someone stayed."
    counsel: "Work out what you would choose if you had not met, and then talk honestly with the new person about the dates."
    avoid: [failed.means, failed.ideal, failed.strain, out.clarity]
  not-my-wish:
    signs: ["i really do not, i do not want to, wants to move, assumed i would come|go, assumed id come|go"]
    note: "Emigrating is hard enough when you want it, so your own wishes need to count for as much as anybody's."
    counsel: "Tell your partner what you would be giving up, and ask what there would be for you there, apart from each other."
    avoid: [failed.ideal, failed.haste, failed.silence, out.clarity, out.openness]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [silence, doubt]
          "yes": "Moving abroad with {{ person.obj }} could work, provided it becomes your choice too and you keep a way home."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are giving a fair hearing to something that was not your idea. That earns you a real say in where, for how long and on what terms."
          against: "{{ card.nom }} is the fear of being the one who just comes along. {{ person.nom | capital }} would land with a purpose, and you with the suitcases. But the card {{ deed }}, which suggests that your needs can get into the plan."
          close: "The move is worth considering if there is a life in it for you. Find out whether you could work there, and tell {{ person.obj }} what you would need, including money of your own and a date to reconsider."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, silence]
          almost: "Move abroad with {{ person.obj }} only once you have agreed what is in it for you, and how you could come home."
          not-yet: "Do not agree to emigrate until {{ person.nom }} has properly heard your doubts."
          "no": "Do not move abroad just because {{ person.nom }} wants to; your own wishes count as much."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you value in your life here, and being attached to it does not mean that you love anybody less."
          against: "Against the move is {{ card.nom }}, which {{ deed }}: it is somebody else's plan. Enthusiasm easily mistakes silence for agreement. Every emigrant has lonely days, and they are much harder when you never asked to be there."
          close: "A decision this big needs two people who mean it. Write down what you would be giving up, and go through it with {{ person.obj }} before anything is signed. Ask whether a long visit could come first."
  return:
    signs: ["go|move|moving back"]
    "yes": "The cards lean towards going back, though the decision is yours."
    almost: "Going back could suit you, once the groundwork is done."
    not-yet: "It looks wiser to wait before you settle on going back."
    "no": "The cards lean against going back on the present plan."
    note: "Returning is a kind of emigration too, since both you and the country have changed."
    counsel: "Go back for a few ordinary weeks, working and shopping like a resident, and price a home there at today's rates."
    avoid: [failed.doubt, failed.means, failed.strain, out.openness]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [past, doubt]
          "yes": "Moving back to your home country looks right for you, if you give yourself time to settle in again."
          for: "For going back there is {{ card.nom }}, which {{ deed }}: the pull of your own people. Visits cannot give you the ordinary days, or the ease of never being asked where you are from."
          against: "{{ card.nom }} is the worry that you have been away too long, and that going home would undo what you built abroad. It {{ deed }}, and what you have learnt will travel with you."
          close: "You have already made a life in a strange country, so you can make one in a familiar one. Arrange a longer stay at home than usual, and use it to look at work and housing before you give anything up."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, means]
          almost: "Move back home once you have tried an ordinary month there and know what you would live on."
          not-yet: "Wait to move back until you have seen your home country as it is now, outside the holidays."
          "no": "Do not move back on homesickness alone, because the country you left has changed."
          for: "{{ card.nom }}, which {{ deed }}, takes your longing seriously. A person can do well abroad for years and still want to be where the voices sound right."
          against: "Against a quick return is {{ card.nom }}, which {{ deed }}: home as you know it from visits. Everybody makes time for you, and somebody else cooks. Once you live there, they go back to their own lives, and you find out what the rents have done."
          close: "Your love of home deserves a plan that would survive an ordinary week there. Talk to someone who has already gone back about what surprised them, and keep your job and your right to stay abroad while you find out."
  children:
    signs: ["kids, children"]
    note: "Children usually find their feet faster than their parents, though the older they are, the more they leave behind."
    counsel: "Look into school places and fees first, and ask each child what they would most want to take along."
    avoid: [failed.ideal]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, past]
          "yes": "Moving abroad could be good for the whole family, if the schools and the sums work out."
          for: "For you is {{ card.nom }}, which {{ deed }}. Children carry most of their home with them, because most of it is you. The young ones often have friends and the accent before their parents have a bank account."
          against: "Against it was {{ card.nom }}, the guilt of taking them from all that they know. There would be tears, and more for older children. It {{ deed }}, which suggests a hard first term more than a lasting hurt."
          close: "If the adults are steady there, the children have every chance of thriving. Before committing, speak to an actual school, and check the visas and any consent needed. Ask the children what they would most want to keep."
      failed:
        - helps: [warmth, clarity]
          hinders: [haste, past]
          almost: "Consider the move abroad only once you know where the children would go to school and who would help you."
          not-yet: "Wait on emigrating until the timing suits the children's schooling better."
          "no": "Do not move the family abroad on the plan as it stands, until the children's side is worked out."
          for: "{{ card.nom }}, which {{ deed }}, is your care. You want a bigger life for the family, and you are asking what it would cost the members who get no vote."
          against: "Against it is {{ card.nom }}, which {{ deed }}. The adults would be going towards something, while the children would mostly be leaving things. And the people you would usually call on for help would be a flight away."
          close: "Plan the move from a child's height before you decide. Work out their ordinary weekday there, from the school gate to bedtime, and talk to a family who have done it. Cost a way back, too."
  fixed-term:
    signs: ["working holiday, tefl, transfer, secondment, two|three|2|3 years"]
    note: "A move with an end date is a smaller decision than it feels, since coming home is already part of the plan."
    counsel: "Check the visa rules on the official site, and put aside the fare home and three months' living before you commit."
    avoid: [failed.silence]
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, others]
          "yes": "A spell abroad looks worth taking, especially as it comes with a way home."
          for: "For you is {{ card.nom }}, which {{ deed }}: curiosity. You would be there long enough to have a regular shop and a route to work, which is the part of a country that holidays never show you."
          against: "Against you was {{ card.nom }}, which {{ deed }}. It is the fear of missing too much at home, and it is shrinking. People who come back from a stint away are often startled by how little has moved."
          close: "You are only deciding about a year or two abroad, and you can judge it as that. Talk to somebody who has done the same stint, and check the visa, the pay and the terms for leaving early."
      failed:
        - helps: [openness, clarity]
          hinders: [means, ideal]
          almost: "Take the spell abroad once you have the pay, the housing and the way home in writing."
          not-yet: "Wait before committing to a stint abroad, until you know what daily life there would cost."
          "no": "Do not commit to a stint abroad just because it is only for a while."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have the appetite for living somewhere new, and it will still be there if a better offer is needed."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the practical details. A year or two sounds short from here. It is much longer in the wrong room on too little money, particularly if your visa depends on the job."
          close: "Time abroad is more of an adventure when you can afford to end it. Ask someone already there what they really spend, find out what leaving early would involve, and price the flight home."
  country:
    names:
      Australia: "australia"
      Canada: "canada"
      New Zealand: "to|in new zealand"
      Spain: "spain"
      Portugal: "portugal"
      France: "france"
      Italy: "italy"
      Germany: "germany"
      Berlin: "berlin"
      Japan: "japan"
      Dubai: "dubai"
      Singapore: "singapore"
      Ireland: "ireland"
      the UK: "to|in the uk"
      America: "to|in america|usa, to the us|states"
      Qatar: "to|in qatar"
      Saudi Arabia: "to|in saudi"
      Abu Dhabi: "to|in abu dhabi"
      the Netherlands: "to|in the? netherlands|holland"
      Amsterdam: "to|in amsterdam"
      Sweden: "to|in sweden"
      Norway: "to|in norway"
      Denmark: "to|in denmark"
      Finland: "to finland"
      Switzerland: "to|in switzerland"
      Austria: "to austria"
      Belgium: "to belgium"
      Poland: "to poland"
      Greece: "to greece"
      Cyprus: "to cyprus"
      Malta: "to malta"
      Turkey: "to turkey"
      Thailand: "to|in thailand"
      Vietnam: "to|in vietnam"
      Bali: "to|in bali"
      Malaysia: "to malaysia"
      Korea: "to|in south? korea"
      China: "to china"
      Taiwan: "to taiwan"
      Hong Kong: "to|in hong kong"
      India: "to india"
      the Philippines: "to the philippines"
      Mexico: "to mexico"
      Costa Rica: "to|in costa rica"
      Brazil: "to brazil"
      Argentina: "to argentina"
      South Africa: "to south africa"
      Ghana: "to ghana"
      Kenya: "to kenya"
      Scotland: "to scotland"
      England: "to england"
      London: "to london"
      Paris: "to|in paris"
      Lisbon: "to|in lisbon"
      Barcelona: "to|in barcelona"
      New York: "to new york"
      Toronto: "to toronto"
      Vancouver: "to vancouver"
      Sydney: "to sydney"
      Melbourne: "to melbourne"
      Tokyo: "to|in tokyo"
      Iceland: "to iceland"
    unless: ["leave|leaving|from the? _"]
    "yes": "The cards lean towards a life in {{ it }}, though the decision is yours."
    almost: "Life in {{ it }} could suit you, once the groundwork is done."
    not-yet: "It looks wiser to wait before you settle on {{ it }}."
    "no": "The cards lean against moving to {{ it }} on the present plan."
    doing: "moving to {{ it }}"
    counsel: "Find out from the official site what would let you live in {{ it }}, and talk to someone who made that move."
    failed:
      means:
        with: clarity
        why: "The first question is on what terms {{ it }} would let you stay."
        for: "You can find that out for certain, which is more than can be said for most of this decision."
        against: "Permits and money set the limits. The rules on work, health cover and savings are exact, and they change more often than the stories people tell."
        close: "So start with the official site for {{ it }}, before paying any agent. Find the one route that fits you, and what it would cost."
      ideal:
        with: openness
        why: "Living in {{ it }} would be a different thing from thinking about it."
        for: "You can imagine another life, and are willing to learn how it is really lived."
        against: "From a distance you see mostly what home lacks. The rents, the queues and the loneliness of a first year do not show in the picture."
        close: "So try the everyday version. Spend a month in {{ it }} out of season if you can, or question someone who has been there three years."
      others:
        with: warmth
        why: "The hardest part of moving to {{ it }} is who would not be there."
        for: "You have ties worth missing, and the warmth that made them would make new ones in time."
        against: "Other people's lives will go on at home. There would be birthdays and bad weeks that you could reach only by phone."
        close: "So count them into the plan. Work out how often you could afford the journey from {{ it }}, and talk it over with the person you would miss most."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, past]
          "yes": "Moving to {{ it }} could suit you well, so start turning the idea into a plan."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being able to adapt. People who settle happily abroad are mostly those who can laugh at getting things wrong in the post office."
          against: "Against you was {{ card.nom }}, the pull of everything familiar. It {{ deed }}, so the homesickness looks bearable. You will miss people, and some very unexpected groceries."
          close: "You can love home and still make a good life in {{ it }}. Before paying anybody anything, read the official rules on who may live there, and talk to someone from your own country who has done two winters in the place."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Move to {{ it }} only after you have checked the paperwork and the real cost of living."
          not-yet: "Wait to move to {{ it }} until you have savings and a firmer plan."
          "no": "Do not move to {{ it }} on the strength of how it looks from here."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can imagine a different life and are willing to uproot yourself for it, which few people are."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the picture in your head. It seldom includes the rent, the permits or being ill a long way from anybody who knows you. People who have gone mostly send home the good news."
          close: "Your wish for a better life deserves real figures behind it. Work out an ordinary month's budget for the part of {{ it }} you have in mind, add the fare home, and ask someone who lives there what you have left out."
out:
  openness:
    with: doubt
    why: "You are willing to be a beginner again, which is what a new country asks."
    for: "You are open to other ways of doing things, and can laugh when you get them wrong. Neighbours in any country warm to that."
    against: "Any doubts about whether you would belong are giving way to smaller questions, such as which town and which street."
    close: "Those smaller questions are just the kind that an open mind enjoys. Choose one neighbourhood over there, and work out how you would spend an ordinary Tuesday in it."
  clarity:
    with: means
    why: "You know what you want from another country, and that makes the move possible to plan."
    for: "Your reasons are clear enough to be put in a sentence, and you can tell which comforts you would trade for them."
    against: "The forms and the costs are looking less like one enormous problem. They are separate jobs, each with a price and a date."
    close: "With your reasons clear, start putting figures to those jobs. Price the first three months abroad, and include the fare home."
  support:
    with: others
    why: "You could change countries without losing the people who matter to you."
    for: "Those who are on your side will still be on it in another time zone, and a newcomer settles better with someone to ring."
    against: "Other people's views on where you ought to live are counting for less. You can hear an objection now without having to win the argument."
    close: "Mind the critics less, and listen to the people who wish you well. Talk one of them through the plan, and ask what you have overlooked."
failed:
  means:
    with: clarity
    why: "Everything depends first on permits and money."
    for: "You have a clear head for facts, and would rather know an awkward rule now than meet it at the border."
    against: "The paperwork comes in a fixed order, and each office wants something from another. One missing certificate can hold up a home or a bank account while your savings run down."
    close: "So use your clear head on the paperwork first. List every document that the country's official site asks for, and mark the slowest to obtain."
  ideal:
    with: openness
    why: "It is easy to picture a country as it looks on holiday."
    for: "You are curious about how other people live, on their dull days as well as at their festivals."
    against: "In the dream it is always the best streets in the best weather. There is no tax office or landlord, so one bad week could feel like failure."
    close: "So be curious about the dull side too. Read that country's local news for a week, and see whether you could live with what people there complain about."
  silence:
    with: warmth
    why: "Your going would change other lives too, and that needs talking about."
    for: "You care deeply for the people in your life, which is why this is harder than choosing a flight."
    against: "It is tempting to say nothing until everything is settled. Then they get an announcement, and you never learn what they would have asked or offered."
    close: "Because you care about them, talk while it is still only an idea. Ask someone whom you trust how you both might manage the distance."
  doubt:
    with: support
    why: "You cannot tell from here whether you would feel at home in another country."
    for: "There is help to be had from people who have made the same move, and most of them love to be asked."
    against: "On your own you can only guess, and the guess changes daily. One cheerful article makes you want to pack, and one story of loneliness puts you off."
    close: "So replace the guessing with somebody's experience. Find a person who has lived there for a few years, and ask what the first winter was like."
  haste:
    with: steadiness
    why: "With a move like this, eagerness can get ahead of the arrangements."
    for: "You can work patiently at a long task, and changing countries is mostly a great many small errands done in the right order."
    against: "In a hurry, people give things up at home before anything is certain at the other end. That can leave you paying to wait between two countries."
    close: "So be patient, and get things settled over there first. Write down what must be confirmed before you would give up anything here."
  strain:
    with: support
    why: "Starting again in another country takes a great deal of energy."
    for: "You have people and services around you that you know how to call on, and they can take some of the planning off you."
    against: "Tiredness is harder to bear where even buying a bus ticket takes thought. If you arrive worn out, every errand will make you wonder why you came."
    close: "So use the help that is within reach to save your strength for later. Pick the most wearing piece of research, and ask someone to share it."
