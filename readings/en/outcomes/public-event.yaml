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
    signs: ["strike~, striking, walk out, walkout, union, industrial action, call off their action, stay out, shutdown"]
    "yes": "The cards lean towards a settlement, and little disruption for you."
    almost: "The dispute may be settled, but only at the last minute."
    not-yet: "The dispute looks likely to run a while longer."
    "no": "The cards would plan for some disruption."
    advice: "Such things are often decided the night before, so have another plan and check on the day."
  outage-back:
    signs: ["power|electric*|internet|water|server~|light~|wifi ... back, outage, is down, bring light"]
    "yes": "The cards see things back on before long."
    almost: "Things should come back on, perhaps after a false start."
    not-yet: "You may have to manage without for a while yet."
    "no": "The cards would prepare for a longer wait."
    advice: "The provider's own updates will know first, so check those and spare your battery in between."
  power:
    signs: ["power cut~, blackout~, load shedding, loadshedding, electric* ... off"]
    "yes": "The cards lean towards the lights staying on."
    almost: "The power should mostly hold, with a flicker or a short gap."
    not-yet: "The supply does not look steady yet."
    "no": "The cards would not count on the lights staying on."
    advice: "Charge what needs charging, and put the torch where you could find it in the dark."
  markets:
    signs: ["interest rate~, bank of england, the fed, house prices, housing market, recession, economy, euro, dollar, rupee, exchange rate, tariff~"]
    unless: ["three|four|five|<number> dollar~"]
    "yes": "The cards lean towards kinder economic news."
    almost: "The economic news may be mixed, with a little in your favour."
    not-yet: "The economic picture looks unsettled for a while yet."
    "no": "The cards would not count on the economy doing you any favours."
    advice: "Even the experts get this wrong, so move no money on the word of a pack of cards."
  prices:
    signs: ["price~, inflation, cheap*, dearer, cost of living, groceries, petrol, fares, gas be"]
    "yes": "The cards lean towards some relief on prices."
    almost: "Prices may steady, which is not quite the same as falling."
    not-yet: "Relief on prices looks some way off."
    "no": "The cards would not count on prices coming down."
    advice: "Budget on today's prices, and treat any fall as a present."
  surf:
    signs: ["surf, swell, waves"]
    "yes": "The cards lean towards waves worth getting up for."
    almost: "There may be a good hour or two, if you time it well."
    not-yet: "The good waves may come a day or two later."
    "no": "The cards would not count on good waves."
    advice: "Go by the surf report and the lifeguards' flags, and never by the cards."
  sea:
    signs: ["sea, channel be, choppy, harbour, lake, crossing"]
    "yes": "The cards lean towards kindly water."
    almost: "The water may be kind for part of the time."
    not-yet: "The water may need longer to come right."
    "no": "The cards would not count on the water being kind."
    advice: "Let the marine forecast decide whether anyone goes out, whatever the cards say."
  air:
    names:
      the wind: "wind, windy, gale, breeze"
      the fog: "fog"
      the heat: "heatwave, heat"
      the pollen: "pollen"
      the haze: "haze, smog"
    "yes": "The cards lean towards {{ it }} doing as you hope."
    almost: "You may be lucky with {{ it }} for part of the time."
    not-yet: "You may have to wait for a change in {{ it }}."
    "no": "The cards would not count on {{ it }} obliging you."
    advice: "The forecast knows far more than the cards, so look at it again on the day."
  plot:
    signs: ["finale, character, episode, murderer, this series, kill off"]
    "yes": "The cards suspect that the writers are on your side."
    almost: "The writers may give you half of what you want."
    not-yet: "The writers look likely to keep you dangling."
    "no": "The cards suspect that the writers have other ideas."
    advice: "Tell someone your theory now, so that you can have the credit later."
  series:
    signs: ["season <number>, another|new|next season, renew*, axed, hiatus, off air, cliffhanger"]
    "yes": "The cards lean towards more episodes."
    almost: "There may be more to come, though less than you would like."
    not-yet: "News of more episodes looks some way off."
    "no": "The cards would not count on more episodes."
    advice: "Believe the official announcement, and treat everything before it as gossip."
  release:
    signs: ["album, tour, reunite, sequel, gta, release~, that book, bring out"]
    "yes": "The cards lean towards good news for the fans."
    almost: "The fans may get something, if not all that they hoped for."
    not-yet: "The fans look likely to be kept waiting."
    "no": "The cards would not count on good news for the fans just now."
    advice: "Wait for the official word before you book or pay for anything."
  works:
    signs: ["roadworks, pothole~, bridge, tram, new station, fibre"]
    "yes": "The cards lean towards the work getting done."
    almost: "The work should get done, a little after the promised date."
    not-yet: "The work looks likely to take a good while yet."
    "no": "The cards would not plan around that work being finished."
    advice: "Take the official date, add a generous margin, and plan by that."
  local:
    signs: ["council, library, closure, bypass, developers, post office, our town|village, high street, vicar"]
    "yes": "The cards lean towards the local decision that you hope for."
    almost: "The local decision may end in a compromise."
    not-yet: "The local decision looks a long way from being made."
    "no": "The cards would not count on the local decision going your way."
    advice: "Local matters can turn on a few letters, so find out who decides and write one."
  event:
    names:
      the festival: "festival"
      the fireworks: "fireworks"
      the market: "christmas market"
      the launch: "launch"
      the parade: "parade"
    "yes": "The cards lean towards {{ it }} taking place as planned."
    almost: "The cards see {{ it }} taking place, with a change or two."
    not-yet: "The decision on {{ it }} may be left until late."
    "no": "The cards would not count on {{ it }} running to plan."
    advice: "Check with the organisers before you set out."
