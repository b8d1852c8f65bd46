# A public event that the asker cannot affect: a strike, a power cut, prices, a TV series, the wind or sea. A short reading; yes is whatever the asker hopes for, and nothing here is a forecast to rely on.
"yes": "The cards lean towards this going the way that you hope."
almost: "This may go partly your way."
not-yet: "This looks likely to stay undecided for a while."
"no": "The cards would not count on this going your way."
advice: "The cards have no inside information, so follow the news and keep your own plans flexible."
details:
  severe:
    signs: ["cyclone, hurricane, typhoon, tornado, wildfire, bushfire, flood*, earthquake, tsunami, evacuat*"]
    warning: "The cards will not guess at anything that could put people in danger."
    note: "Go by the official warnings for your area, and act on them early."
  strike:
    signs:
      - "strike~, striking, walk out, walkout, union, industrial action, call off their action, stay out, shutdown"
      - "picket~, picketing, work to rule, pay dispute, lockout"
    "yes": "The cards lean towards a settlement, and little disruption for you."
    almost: "The dispute may be settled, but only at the last minute."
    not-yet: "The dispute looks likely to run a while longer."
    "no": "The cards would plan for some disruption."
    advice: "Such things are often decided the night before, so have another plan and check on the day."
    whole:
      out:
        - helps: [support, clarity]
          "yes": "The cards expect a settlement, and little trouble for you from the strike."
          short: "{{ card.nom }}, which {{ deed }}, suggests two sides still talking, and these things are often settled at the last minute. Neither has consulted the cards, so watch the notices and keep another plan by you."
      failed:
        - hinders: [others, delay, silence]
          almost: "The strike may be settled, but too close to the day for comfort."
          not-yet: "The strike does not look near a settlement yet."
          "no": "The cards would plan for the strike to happen."
          short: "{{ card.nom }}, which {{ deed }}, stands for two sides each waiting for the other to blink. Check the official dates, and work out your alternative now, before everybody else thinks of the same one."
  outage-back:
    signs:
      - "power|electric*|internet|water|server~|light~|wifi ... back, outage, is down, bring light"
      - "power cut, blackout, load shedding, loadshedding, water has been off, water is off, power is out|off, power has been out|off, broadband|signal|heating ... back, servers are down, no power|electricity|internet, nepa"
    "yes": "The cards see things back on before long."
    almost: "Things should come back on, perhaps after a false start."
    not-yet: "You may have to manage without for a while yet."
    "no": "The cards would prepare for a longer wait."
    advice: "The provider's own updates will know first, so check those and spare your battery in between."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "The cards see everything back on before long."
          short: "{{ card.nom }}, which {{ deed }}, suggests that somebody is already working on it. Your supplier's own estimate beats the pack's, so look at that once, and save your battery for better things than checking."
      failed:
        - hinders: [delay, means, silence]
          almost: "It should be back on, though later than the first estimate."
          not-yet: "The cards think that it will be off for a while yet."
          "no": "The cards would settle in for a long wait before it is back."
          short: "{{ card.nom }}, which {{ deed }}, hints at a fault that is taking some finding. Report it in case nobody has, save your battery, and if it is the power, leave the freezer shut."
  power:
    signs: ["power cut~, blackout~, load shedding, loadshedding, electric* ... off"]
    "yes": "The cards lean towards the lights staying on."
    almost: "The power should mostly hold, with a flicker or a short gap."
    not-yet: "The supply does not look steady yet."
    "no": "The cards would not count on the lights staying on."
    advice: "Charge what needs charging, and put the torch where you could find it in the dark."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The power looks like staying on when you need it."
          short: "{{ card.nom }}, which {{ deed }}, is a steady card, and suggests a humming fridge and no clocks to reset. The pack is not connected to the grid, though, so check your supplier's notices and keep your phone charged."
      failed:
        - hinders: [strain, doubt, means]
          almost: "The power should mostly hold, with perhaps a flicker or a short cut."
          not-yet: "It may be a while before you can rely on the power staying on."
          "no": "The cards would be ready for a power cut, just in case."
          short: "The warning is {{ card.nom }}, which {{ deed }}, and hints at a supply with little to spare. Your electricity company knows more than the pack, so check its updates. Charge things while you can, and put a torch within reach."
  markets:
    signs:
      - "interest rate~, bank of england, the fed, house prices, housing market, recession, economy, euro, dollar, rupee, exchange rate, tariff~"
      - "mortgage rate~, rate cut~|hike~|rise~, rba, ecb, exchange rate, the pound go|recover|rise|fall, naira, peso, gdp, unemployment rate"
    unless: ["three|four|five|<number> dollar~"]
    "yes": "The cards lean towards kinder economic news."
    almost: "The economic news may be mixed, with a little in your favour."
    not-yet: "The economic picture looks unsettled for a while yet."
    "no": "The cards would not count on the economy doing you any favours."
    advice: "Even the experts get this wrong, so move no money on the word of a pack of cards."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards lean towards the economic news that you are hoping for."
          short: "{{ card.nom }}, which {{ deed }}, suggests calmer times, and is about as well qualified as most forecasters. Enjoy the thought, but put no money on it, and make plans that would survive its being wrong."
      failed:
        - hinders: [others, doubt, means]
          almost: "The economy may move your way, though by less than you would like."
          not-yet: "The cards see the economy keeping you waiting."
          "no": "The cards would not count on the economy doing you any favours."
          short: "{{ card.nom }}, which {{ deed }}, stands for decisions taken a long way from your kitchen table. Nobody can time them, least of all a pack of cards, so do your sums on today's figures and leave a margin."
  prices:
    signs:
      - "price~, inflation, cheap*, dearer, cost of living, groceries, petrol, fares, gas be"
      - "energy|gas|electricity|water bills, diesel, fuel cost~, food cost~, rents come|go|fall|drop, cost of eggs|food|fuel|energy"
    "yes": "The cards lean towards some relief on prices."
    almost: "Prices may steady, which is not quite the same as falling."
    not-yet: "Relief on prices looks some way off."
    "no": "The cards would not count on prices coming down."
    advice: "Budget on today's prices, and treat any fall as a present."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards see prices easing a little."
          short: "{{ card.nom }}, which {{ deed }}, suggests things settling down, which is about as exciting as good news on prices gets. It has no training in economics, so budget for today's figure and treat any drop as a present."
      failed:
        - hinders: [means, delay, others]
          almost: "Prices may level off, but the cards do not see them falling far."
          not-yet: "The cards see no drop in prices just yet."
          "no": "The cards would not count on prices coming down."
          short: "{{ card.nom }}, which {{ deed }}, recalls that prices go up by the lift and come down by the stairs. Plan on what things cost now, and shop around for the one that pinches most."
  surf:
    signs: ["surf, swell, waves"]
    "yes": "The cards lean towards waves worth getting up for."
    almost: "There may be a good hour or two, if you time it well."
    not-yet: "The good waves may come a day or two later."
    "no": "The cards would not count on good waves."
    advice: "Go by the surf report and the lifeguards' flags, and never by the cards."
    whole:
      out:
        - helps: [openness, steadiness]
          "yes": "There should be waves worth getting the board out for."
          short: "{{ card.nom }}, which {{ deed }}, hints at clean sets and a wind that stays out of it. The pack has never stood on a board, so check the surf report and tide, and watch from the sand before paddling out."
      failed:
        - hinders: [delay, doubt, ideal]
          almost: "There should be a few rideable waves, with some long sits in between."
          not-yet: "The good swell may arrive a day or two after you want it."
          "no": "The surf may be too flat or too messy to be worth the paddle."
          short: "The spoiler is {{ card.nom }}, which {{ deed }}, and suggests one of those sessions when everybody says you should have been here yesterday. Trust the surf report over the pack, and look at the beach webcam before you travel."
  sea:
    signs: ["sea, channel be, choppy, harbour, lake, crossing"]
    "yes": "The cards lean towards kindly water."
    almost: "The water may be kind for part of the time."
    not-yet: "The water may need longer to come right."
    "no": "The cards would not count on the water being kind."
    advice: "Let the marine forecast decide whether anyone goes out, whatever the cards say."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "The water looks like being kind to you, and just as you hoped to find it."
          short: "{{ card.nom }}, which {{ deed }}, is an even-tempered card, and suggests light winds and water with nothing to prove. The pack has never been afloat, though, so go by the local forecast and any flags or warnings."
      failed:
        - hinders: [doubt, strain, delay]
          almost: "The water should be bearable, if a little livelier than you would like."
          not-yet: "The water may need another day or two to be as you want it."
          "no": "The water may be rougher and less inviting than you are hoping."
          short: "The doubt comes from {{ card.nom }}, which {{ deed }}, and hints at a wind getting up and stirring the water. Cards are no shipping forecast, so read a real one, and heed the crew or lifeguards on the day."
  air:
    names:
      the wind: "wind, windy, gale, breeze"
      the fog: "fog"
      the heat: "heatwave, heat"
      the pollen: "pollen"
      the haze: "haze, smog"
      the smog: "smog"
      the smoke: "wildfire smoke, smoke clear"
      the humidity: "humidity"
      the mist: "mist"
      the heatwave: "heatwave, heat wave"
      the frost: "frost"
      the breeze: "breeze"
      the cold snap: "cold snap"
      the swell: "swell"
      the dust: "dust storm|clear|settle"
    "yes": "The cards lean towards {{ it }} doing as you hope."
    almost: "You may be lucky with {{ it }} for part of the time."
    not-yet: "You may have to wait for a change in {{ it }}."
    "no": "The cards would not count on {{ it }} obliging you."
    advice: "The forecast knows far more than the cards, so look at it again on the day."
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "The cards expect {{ it }} to do as you hope."
          short: "{{ card.nom }}, which {{ deed }}, suggests weather in an obliging mood. It has no instruments, though, so check the hourly forecast before you commit the day to it."
      failed:
        - hinders: [delay, doubt, strain]
          almost: "{{ it | capital }} should oblige you in the end, though not all day."
          not-yet: "The cards think that {{ it }} will keep you waiting."
          "no": "The cards would not count on {{ it }} obliging you."
          short: "{{ card.nom }}, which {{ deed }}, hints at weather with plans of its own. The hourly forecast knows more than the pack does, so look for a better spell there, and have something else to do meanwhile."
  plot:
    signs: ["finale, character, episode, murderer, this series, kill off"]
    "yes": "The cards suspect that the writers are on your side."
    almost: "The writers may give you half of what you want."
    not-yet: "The writers look likely to keep you dangling."
    "no": "The cards suspect that the writers have other ideas."
    advice: "Tell someone your theory now, so that you can have the credit later."
    whole:
      out:
        - helps: [warmth, clarity]
          "yes": "The story looks like going the way you hope, with your favourites coming out of it well."
          short: "{{ card.nom }}, which {{ deed }}, suggests that the hints you have been spotting were put there on purpose. The makers will still want you to suffer first. Tell a friend your theory now, so that you get the credit."
      failed:
        - hinders: [others, delay, ideal]
          almost: "You may get the ending you want, but the show will put you through it first."
          not-yet: "The show looks like keeping you guessing for a good while yet."
          "no": "The show may have other plans for your favourites than the ones you have made."
          short: "The twist is {{ card.nom }}, which {{ deed }}. It stands for the programme makers, who know just what you want and are paid to keep you waiting for it. Dodge the spoilers, and line up somebody to complain to afterwards."
  series:
    signs:
      - "season <number>, another|new|next season, renew*, axed, hiatus, off air, cliffhanger"
      - "cancelled|canceled & netflix|hbo|show|series, second|third|fourth|final season|series, new|another|next series, new|more episodes, come back & anime|sitcom|tv"
    "yes": "The cards lean towards more episodes."
    almost: "There may be more to come, though less than you would like."
    not-yet: "News of more episodes looks some way off."
    "no": "The cards would not count on more episodes."
    advice: "Believe the official announcement, and treat everything before it as gossip."
    whole:
      out:
        - helps: [warmth, support]
          "yes": "The cards expect more episodes."
          short: "{{ card.nom }}, which {{ deed }}, stands for a loyal audience, and you are evidently not the only one asking. Studios count viewers rather than wishes, so talk a friend into starting from the beginning."
      failed:
        - hinders: [means, delay, others]
          almost: "The show may well be back, after a wait that tests your memory of the plot."
          not-yet: "The cards see no news of more episodes yet."
          "no": "The cards would not count on more episodes."
          short: "{{ card.nom }}, which {{ deed }}, suggests that the next plot twist is in the hands of an accountant. Believe nothing until it is announced, and meanwhile you are free to decide the ending yourself."
  release:
    signs:
      - "album, tour, reunite, sequel, gta, release~, that book, bring out"
      - "new single|song|music|record, next book, winds of winter, remake, remaster*, dlc, elder scrolls, half life 3, comeback & band|group|kpop, band get back together, spin off, spinoff"
    "yes": "The cards lean towards good news for the fans."
    almost: "The fans may get something, if not all that they hoped for."
    not-yet: "The fans look likely to be kept waiting."
    "no": "The cards would not count on good news for the fans just now."
    advice: "Wait for the official word before you book or pay for anything."
    whole:
      out:
        - helps: [warmth, steadiness]
          "yes": "The cards see good news coming for the fans."
          short: "{{ card.nom }}, which {{ deed }}, suggests that work is going on behind the silence. The pack has no inside source, so wait for the official word before you book or order anything."
      failed:
        - hinders: [delay, ideal, silence]
          almost: "The fans should get what they are waiting for, later than promised."
          not-yet: "The cards think that the fans have more waiting to do."
          "no": "The cards would not count on good news for the fans just now."
          short: "{{ card.nom }}, which {{ deed }}, hints at something that is still not quite ready, and has not been for some time. Ignore the rumours, and go back to the one that made you a fan."
  works:
    signs:
      - "roadworks, pothole~, bridge, tram, new station, fibre"
      - "get built|restored|resurfaced|repaired|rebuilt, road works, resurfac*, cycle lane|path, bike lane, branch line, hs2, metro line|extension, subway line|extension, flood defences, fiber, scaffolding come down, get its fence"
    "yes": "The cards lean towards the work getting done."
    almost: "The work should get done, a little after the promised date."
    not-yet: "The work looks likely to take a good while yet."
    "no": "The cards would not plan around that work being finished."
    advice: "Take the official date, add a generous margin, and plan by that."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards think that the work will really get done."
          short: "{{ card.nom }}, which {{ deed }}, suggests that somebody in a yellow jacket has it on a list, and is getting near that line. Ask whoever is responsible for the current date, since jobs that people ask about tend to move up."
      failed:
        - hinders: [delay, means, others]
          almost: "The work should get done, some while after the date that was promised."
          not-yet: "The cards think that the work will keep you waiting a good while yet."
          "no": "The cards would not plan around that work being done."
          short: "{{ card.nom }}, which {{ deed }}, stands for a budget with a long queue in front of it. Ask for a date in writing, get a neighbour to do the same, and allow for the nuisance meanwhile."
  local:
    signs:
      - "council, library, closure, bypass, developers, post office, our town|village, high street, vicar"
      - "planning committee|permission|application, parking scheme|charges|levy|permits, low traffic neighbourhood, ltn, ulez, school board, zoning, town hall, hoa, parish, pub reopen, leisure centre, village hall|shop|school|pub, bus route, speed bumps|limit, bin collection~"
    "yes": "The cards lean towards the local decision that you hope for."
    almost: "The local decision may end in a compromise."
    not-yet: "The local decision looks a long way from being made."
    "no": "The cards would not count on the local decision going your way."
    advice: "Local matters can turn on a few letters, so find out who decides and write one."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "The cards think that the decision will go the way you hope."
          short: "{{ card.nom }}, which {{ deed }}, stands for the people round about who feel as you do. Local matters are settled by whoever turns up, so find out when it is being discussed and add your name."
      failed:
        - hinders: [others, means, delay]
          almost: "The decision may go your way, with a compromise or two attached."
          not-yet: "The decision looks like being put off to another meeting."
          "no": "The cards would not count on the decision going your way."
          short: "{{ card.nom }}, which {{ deed }}, suggests a committee with other things on its mind, chiefly money. A short letter weighs more there than a pack of cards, so find out who is deciding and write."
  event:
    names:
      the festival: "festival"
      the fireworks: "fireworks"
      the market: "christmas market"
      the launch: "launch"
      the parade: "parade"
      the concert: "concert & ahead|cancelled|canceled|postponed|happen"
      the show: "show go ahead"
      the gig: "gig & ahead|cancelled|canceled|postponed|happen"
      the match: "match & ahead|cancelled|canceled|postponed"
      the carnival: "carnival"
      the fair: "the county|state|summer|village? fair"
      the fête: "fete"
      the marathon: "marathon & ahead|cancelled|canceled|postponed"
      the air show: "air show, airshow"
      the regatta: "regatta"
      the bonfire: "bonfire"
      the street party: "street|block party"
      the convention: "convention, comic con"
      the rodeo: "rodeo"
      the car boot sale: "car boot"
      the parkrun: "parkrun"
    "yes": "The cards lean towards {{ it }} taking place as planned."
    almost: "The cards see {{ it }} taking place, with a change or two."
    not-yet: "The decision on {{ it }} may be left until late."
    "no": "The cards would not count on {{ it }} running to plan."
    advice: "Check with the organisers before you set out."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "It looks as though {{ it }} will take place as planned."
          short: "{{ card.nom }}, which {{ deed }}, stands for the people who have put months into {{ it }} and want it cancelled even less than you do. They will know before any card does, so check their latest notice before the start."
      failed:
        - hinders: [doubt, delay, others]
          almost: "The chances are that {{ it }} will happen, perhaps late or a little altered."
          not-yet: "It looks as though {{ it }} may be put back to a later date."
          "no": "The cards would not count on {{ it }} taking place as planned."
          short: "The doubt is {{ card.nom }}, which {{ deed }}. It suggests organisers leaving their decision as late as they can. Only they can say whether {{ it }} is on, so watch their announcements and keep a second plan handy."
  storm:
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards hope the storm will go easy on you, but act on the official warnings."
          short: "{{ card.nom }}, which {{ deed }}, stands for a household that is ready in good time. No card can track a storm. Follow the local alerts, charge your phone, and bring in anything loose before the weather turns."
      failed:
        - hinders: [doubt, delay, strain]
          almost: "You may catch only the edge of the storm, but prepare as the official warnings advise."
          not-yet: "It is too soon to say that the storm will miss you, so keep watching the warnings."
          "no": "Do not count on the storm missing you, and get ready while there is time."
          short: "The warning is {{ card.nom }}, which {{ deed }}: the temptation to wait and see. Storms change course, and only the forecasters can follow them. Have a torch, water and a charged phone ready, and do as local officials say."
  ban:
    whole:
      out:
        - helps: [clarity, support]
          "yes": "The decision on the ban looks like going the way you would want."
          short: "{{ card.nom }}, which {{ deed }}, suggests that people who think as you do are being heard. The talk about a ban is usually louder than the rule that comes out of it. Read the actual announcement before you change any plans."
      failed:
        - hinders: [others, delay, doubt]
          almost: "The ban may end in a compromise, with enough exceptions for you to live with."
          not-yet: "The question of the ban looks like dragging on for some time yet."
          "no": "The decision on the ban may not go the way you would like."
          short: "The difficulty is {{ card.nom }}, which {{ deed }}. It stands for rule-makers who are being pulled both ways and would like to be seen doing something. Find out exactly what is proposed, and whether you can have a say."
  government-money:
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "The government's decision looks like going your way, and leaving you a little better off."
          short: "{{ card.nom }}, which {{ deed }}, suggests that it suits somebody in power to please people like you. The pack has no friends at the finance ministry, however. Wait for the announcement and its start date before you plan around it."
      failed:
        - hinders: [means, delay, others]
          almost: "The government may give you part of what you hope for, with a catch in the small print."
          not-yet: "The government looks likely to put this decision off for another day."
          "no": "The cards would not count on the government deciding this in your favour."
          short: "The obstacle is {{ card.nom }}, which {{ deed }}. It stands for a public purse with a long queue in front of it. Plan on the rules as they are today, and check the official figures when there is real news."
  any-good:
    whole:
      out:
        - helps: [warmth, openness]
          "yes": "The new one should be worth the wait, and remind you why you became a fan."
          short: "{{ card.nom }}, which {{ deed }}, suggests makers who understand what you loved in the first place. They may change a thing or two and turn out to be right. Try it before you read what the internet has decided."
      failed:
        - hinders: [ideal, past, others]
          almost: "The new one should be mostly good, with one change that you will grumble about for years."
          not-yet: "The new one may disappoint you at first and grow on you later."
          "no": "The new one may not live up to what made you a fan."
          short: "The trouble is {{ card.nom }}, which {{ deed }}: the perfect version you have already made in your head, with no budget or deadline. Whatever arrives, it cannot take away what you have enjoyed. Give it two goes before you rule."
  jury-duty:
    whole:
      out:
        - helps: [openness, support]
          "yes": "Jury duty looks like leaving your plans more or less alone."
          short: "{{ card.nom }}, which {{ deed }}, suggests a court with more names than it needs. Most people's jury service is shorter than their dread of it. If a summons comes, answer it promptly and mention any dates you really cannot do."
      failed:
        - hinders: [others, delay, doubt]
          almost: "You may be called for jury duty and still get away with only a short stint."
          not-yet: "The court may keep you guessing about jury duty for a while longer."
          "no": "The cards would not count on escaping jury duty this time."
          short: "The hitch is {{ card.nom }}, which {{ deed }}: a random list that knows nothing about your diary. The jury office is more reasonable than the list. If you are summoned and the dates clash, write early with proof and ask to defer."
  interest-rates:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "Interest rates look like going your way, by a little rather than a lot."
          short: "{{ card.nom }}, which {{ deed }}, hints at a rate you can live with. The central bank does not consult the pack, though, so compare real offers and ask how long each can be held."
      failed:
        - hinders: [delay, means, doubt]
          almost: "Interest rates may edge your way, but by less than you are hoping."
          not-yet: "The interest rate you want may take longer to arrive than suits you."
          "no": "Do not count on interest rates moving in your favour."
          short: "The catch is {{ card.nom }}, which {{ deed }}: rates are set by people who have never seen your budget. Cards cannot forecast them, so do your sums at today's figure, then again at one a point worse."
  flood-or-drought:
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The water looks like behaving itself this time, with neither flood nor drought at your door."
          short: "{{ card.nom }}, which {{ deed }}, hints at a dull season, with rain in sensible amounts. That is a hope and no forecast, so keep the local water alerts switched on and make your usual preparations."
      failed:
        - hinders: [strain, doubt, past]
          almost: "You may get through the season without water trouble, though with an anxious week or two."
          not-yet: "It is too early to say what the water will do at your place this year."
          "no": "Plan as though the water could give you trouble this year, and hope to be wrong."
          short: "{{ card.nom }}, which {{ deed }}, is the worry that keeps you watching the sky. Rain seldom comes in the amount ordered. Sign up for the official flood or drought alerts, and check your pump or supplies on a calm day."
  house-prices:
    whole:
      out:
        - helps: [steadiness, openness]
          "yes": "House prices look like drifting the way you hope, slowly and with no great drama."
          short: "{{ card.nom }}, which {{ deed }}, hints at a market that gives you time to think. No pack of cards can value a house, so follow what homes actually sell for in the streets you care about."
      failed:
        - hinders: [means, delay, doubt]
          almost: "House prices may move your way, though hardly enough to change your sums."
          not-yet: "House prices may take longer to move your way than you would like."
          "no": "Do not build your plans on house prices doing what you want."
          short: "{{ card.nom }}, which {{ deed }}, suggests a stubborn market, with buyers and sellers each waiting for the other to blink. Cards cannot forecast it, so look up recent local sales and work from those figures."
