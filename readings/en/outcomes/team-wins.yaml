"yes":
  - "The cards back your side."
  - "It looks like your side's day."
almost:
  - "It looks close, with your side just ahead."
  - "The cards give your side a narrow edge."
not-yet:
  - "Your side may have to wait longer for a win."
  - "The cards see a struggle for your side."
  - "The win may not come in this match."
"no":
  - "The cards do not fancy your side's chances."
  - "It looks like the other side's day."
  - "A win looks unlikely for the side that you favour."
advice: "The players have not been told, so enjoy the game and keep your money."
whole:
  out:
    - helps: [steadiness, support]
      "yes": "The cards back your side to win."
      short: "{{ card.nom }}, which {{ deed }}, suggests a team that keeps its shape and takes its chances. Nobody has told the players, though, so shout as loudly as usual and keep your money in your pocket."
  failed:
    - hinders: [others, strain, haste]
      almost: "Your side may just win, but they will make you suffer for it."
      not-yet: "The cards think that your side's day is still to come."
      "no": "The cards do not fancy your side this time."
      short: "{{ card.nom }}, which {{ deed }}, hints at plenty of effort and an opposition that has also turned up. The players have not seen the cards, so cheer as if you had not either, and keep your money."
details:
  lifelong:
    signs: ["have followed|supported, all my life, since i was, season ticket, lifelong, life long"]
    note: "After so many seasons you know better than any pack of cards what hope costs, and you still turn up."
    whole:
      out:
        - helps: [steadiness, warmth]
          "yes": "After all these years, the cards think that you will see your team have its day."
          short: "{{ card.nom }}, which {{ deed }}, is a loyal card, and knows what it is to say “next year” and mean it. Long droughts do end, though no pack can name the season. Decide now who you would want beside you."
      failed:
        - hinders: [past, delay, doubt]
          almost: "Your team may come closer than in years, which you know is the hardest kind of season."
          not-yet: "Your long wait for your team may have another season or two to run."
          "no": "The cards cannot promise your team its day, though they doubt that will stop you following."
          short: "The weight is {{ card.nom }}, which {{ deed }}: all those seasons that taught you not to get excited. Happily, the players are too young to remember most of them. Ring someone who has suffered alongside you, and relive the best day so far."
  own-side:
    signs: ["my son~|daughter~|kid~|grandson~|granddaughter~, under <number>, sunday league, five a side, school team, i am playing"]
    note: "With one of your own on the pitch, the result is only half of what there is to be proud of."
    advice: "Whatever the score, plan something good to eat afterwards."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "The cards fancy your team to get the result that you are all hoping for."
          short: "{{ card.nom }}, which {{ deed }}, stands for a side that plays for each other, which at this level beats most tactics. The deciding moment need not be pretty. Get there early, and cheer the effort as loudly as the score."
      failed:
        - hinders: [others, strain, haste]
          almost: "Your team could just scrape the result, with everyone hoarse by the end."
          not-yet: "Your team's big result may take a few more games to come."
          "no": "The result may go against your team this time, for all the effort."
          short: "The danger is {{ card.nom }}, which {{ deed }}, and warns of heads dropping after one bad moment. The other lot will make mistakes too. Keep the encouragement coming, and plan something good for afterwards whatever the score."
  bottle:
    signs:
      - "bottle~, choke~, blow it, throw it away, collapse"
      - "bottling, choking, blow the|a|our lead, hold our|their nerve, hold on to the|our lead, spursy, fumble it, crumble, fall apart, slip up"
    "yes": "The cards expect them to hold their nerve."
    almost: "They should hold their nerve, though not without giving everyone a fright."
    not-yet: "The cards see a wobble before this is settled."
    "no": "The cards fear that the nerves may tell."
    note: "Nobody uses that word without having watched it happen before."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards expect them to hold their nerve this time."
          short: "{{ card.nom }}, which {{ deed }}, suggests a side that has finally learnt how to finish a job. You will not believe it until the whistle, and quite right too. Keep your money in your pocket."
      failed:
        - hinders: [past, strain, doubt]
          almost: "They should just hold on, after doing their best to throw it away."
          not-yet: "The cards are not ready to trust their nerve, and nor, it seems, are you."
          "no": "The cards fear that the nerves may tell again."
          short: "{{ card.nom }}, which {{ deed }}, has a long memory, much like you. The players have not been told, so watch with somebody who understands, and stake nothing but your afternoon."
  stay-up:
    signs:
      - "stay up, relegat*, go down, the drop"
      - "staying up, going down, avoid the bottom, bottom three|3, survive this season, survive the season, survival"
    "yes": "The cards see your side staying up."
    almost: "Your side may stay up by the skin of its teeth."
    not-yet: "Safety looks some way off yet."
    "no": "The cards fear for your side's place in the division."
    note: "At that end of the table, an ugly point is a thing of beauty."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards see your side staying up."
          short: "{{ card.nom }}, which {{ deed }}, suggests ugly points scraped together when they are needed, and nobody will ask afterwards how they looked. Keep turning up and making a noise, and keep your money in your pocket."
      failed:
        - hinders: [strain, others, doubt]
          almost: "Your side may just stay up, most likely on the last day."
          not-yet: "The cards think that relegation will hang over you for a while yet."
          "no": "The cards fear that your side could go down."
          short: "{{ card.nom }}, which {{ deed }}, hints at a spring spent checking other teams' results. The players have not seen the cards, so go on shouting for them, and put no money on either ending."
  promotion:
    signs: ["promot*, go|going up"]
    "yes": "The cards see your side going up."
    almost: "Promotion looks possible, though it may go to the last day."
    not-yet: "Promotion may have to wait another season."
    "no": "The cards do not see promotion this time."
    note: "Going up tends to be decided on cold nights against sides that ought to be beaten."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards fancy your team to go up this season."
          short: "{{ card.nom }}, which {{ deed }}, is a dogged card, and points to scruffy wins on days when nobody plays well. That is what promotion is mostly made of. The pack has not seen the table, so hold off planning next season's away trips."
      failed:
        - hinders: [strain, others, delay]
          almost: "Your team could just go up, but expect promotion to hang on the very last game."
          not-yet: "Promotion may be a season further off than you would like."
          "no": "Your team may fall just short of promotion this time."
          short: "The danger is {{ card.nom }}, which {{ deed }}: tired legs late in the season, and rivals who refuse to drop points. Cards know nothing of form, so keep your money out of it, and ration your looks at the table."
  playoffs:
    signs:
      - "make the playoff~|finals|postseason, make the play off~, qualify, top four|4"
      - "off the playoffs|play, get into the playoffs|finals, reach the playoffs, playoff spot|place|berth, wild card, wildcard spot, top eight|8|six|6, clinch a, in the playoff hunt"
    "yes": "The cards see your side making the cut."
    almost: "Your side may just scrape in."
    not-yet: "Your side's place looks far from safe yet."
    "no": "The cards see your side falling short of a place."
    note: "Expect to care a great deal about other teams' results before it is over."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards back your team to make the playoffs."
          short: "{{ card.nom }}, which {{ deed }}, stands for the scrappy wins that nobody remembers until the places are counted. The pack has not looked at the standings, so bet nothing on it, but keep a few playoff evenings free."
      failed:
        - hinders: [others, strain, delay]
          almost: "Your team may scrape into the playoffs, but it could go to the last game."
          not-yet: "Your team may be a season away from the playoffs."
          "no": "Your team looks like missing the playoffs this time."
          short: "Against them is {{ card.nom }}, which {{ deed }}. It stands for the rivals for that last place, who keep winning when it is least convenient. Enjoy your own team's games, and ration yourself to one look at the standings a day."
  penalties:
    signs: ["pens, penalties, shootout, shoot out"]
    "yes": "The cards back your side from the spot."
    almost: "The cards give your side the shoot-out, by a single kick."
    not-yet: "The cards would rather it did not come to penalties."
    "no": "The cards do not fancy your side from the spot."
    note: "Watching through your fingers is permitted."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards back your side to keep their nerve and win the shootout."
          short: "{{ card.nom }}, which {{ deed }}, is an unflappable card, and hints at takers who pick a corner and a keeper who guesses right once. Once is often enough. No card can really call it, so put your drink down and watch through your fingers."
      failed:
        - hinders: [strain, doubt, past]
          almost: "Your side may scrape through the shootout, but only after a miss that stops your breath."
          not-yet: "The shootout may go on and on before your side knows its fate."
          "no": "The cards do not fancy your side in a shootout this time."
          short: "Against you is {{ card.nom }}, which {{ deed }}: the long wait before each shot, with time to think. Shootouts are close to a coin toss, and the pack knows no more than the coin. Spare a kind word for whoever misses."
  chase:
    signs: ["chase, run rate"]
    "yes": "The cards see your side getting the runs."
    almost: "The chase may go to the last over, with your side just home."
    not-yet: "The chase looks like hard going."
    "no": "The cards think that the target may be too many."
    note: "A chase is mostly a matter of wickets in hand, and of nobody leaving their lucky seat."
  hold-on:
    signs: ["hold|hang on, keep the lead"]
    "yes": "The cards see your side holding on."
    almost: "Your side should just about hold on."
    not-yet: "The cards would not call this lead safe yet."
    "no": "The cards fear that the lead may slip."
    note: "No clock runs slower than the one that you watch while ahead."
  decider:
    signs: ["game 7|seven, in seven|7, decider"]
    note: "A deciding game wipes out everything before it, which is cruel on the nerves and fair to both sides."
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards back your side to hold their nerve and win the decider."
          short: "{{ card.nom }}, which {{ deed }}, is a cool-headed card, and points to the team that treats this as just another game. Nobody expects you to manage the same. The pack knows nothing of form, so risk only your fingernails."
      failed:
        - hinders: [strain, haste, others]
          almost: "Your side may just take the decider, and leave it horribly late."
          not-yet: "The decider looks too close to call for your side until the very end."
          "no": "The decider may slip away from your side, after all it took to get there."
          short: "The danger is {{ card.nom }}, which {{ deed }}: nerves, in a game with no tomorrow. The opposition will have them too, and no card knows whose will show first. Keep your money out of it, and watch with people who understand."
  trophy:
    names:
      the World Cup: "world cup"
      the Super Bowl: "super bowl, superbowl"
      the Champions League: "champions league, ucl"
      the Stanley Cup: "stanley cup"
      the World Series: "world series"
      the Ashes: "ashes"
      the Grand Slam: "slam"
      the Six Nations: "six|6 nations"
      the Euros: "euros"
      the league: "the league|prem|premiership"
      the title: "title, championship, all the way"
      the cup: "cup"
      the series: "series"
      the final: "final"
      the derby: "derby, clasico, old firm"
      the Sam Maguire: "sam maguire"
      the All-Ireland: "all ireland"
      the FA Cup: "fa cup"
      the Premier League: "premier league, the prem"
      the Europa League: "europa"
      the premiership: "premiership"
      the Grand Final: "grand final"
      the State of Origin: "state of origin"
      the IPL: "ipl"
      the AFCON: "afcon"
      the Copa América: "copa america"
      the Ryder Cup: "ryder cup"
      the Grey Cup: "grey cup"
      the NBA Finals: "nba finals|title"
      the championship: "the championship"
      the pennant: "pennant"
      the division: "the division"
      the treble: "treble"
      the Bledisloe Cup: "bledisloe"
      the Asia Cup: "asia cup"
      the Scudetto: "scudetto"
      La Liga: "la liga"
      the Bundesliga: "bundesliga"
      March Madness: "march madness"
    "yes": "The cards back your side to win {{ it }}."
    almost: "The cards give your side {{ it }}, but only just."
    not-yet: "Your side may have to wait a little longer to win {{ it }}."
    "no": "The cards do not see your side winning {{ it }} this time."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards back your side to win {{ it }}."
          short: "{{ card.nom }}, which {{ deed }}, suggests steady nerves when it matters, which is how trophies are won. Nobody has told the players, so choose good company to watch with, and keep your money in your pocket."
      failed:
        - hinders: [others, strain, past]
          almost: "Your side could win {{ it }}, but it will go to the very end."
          not-yet: "The cards think that your side must wait a little longer for {{ it }}."
          "no": "The cards do not see your side winning {{ it }} this time."
          short: "{{ card.nom }}, which {{ deed }}, hints at the weight of the occasion, and at rivals who want it just as badly. The players have not seen the cards, so hope as hard as ever and keep your money."
  drought:
    signs:
      - "finally, ever win, for once, at last, our year"
      - "is this the year, this the year, end the drought, trophy drought, ever lift, in my lifetime, break the curse, losing streak, not won since|in, winless"
    note: "A long wait does nothing for the odds, but a great deal for the celebration when it comes."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The long wait may be ending, and the cards have hopes of a result for your side at last."
          short: "{{ card.nom }}, which {{ deed }}, stands for loyalty that has outlasted all the evidence. The pack knows nothing of form, and no side is ever due a win, but hoping is free. Watch with somebody who sat through the bad days too."
      failed:
        - hinders: [past, delay, doubt]
          almost: "Your side may get a result at last, but will make you suffer for it first."
          not-yet: "Your side's day should come, but you may have to wait a while longer."
          "no": "The cards do not see your side's luck turning this time."
          short: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for all those earlier disappointments, which come back to a team just when things are going well. Keep your money in your pocket and a fellow sufferer within reach."
  team:
    names:
      Arsenal: "will|can|do|are|^ arsenal"
      Spurs: "will|can|do|are spurs|tottenham"
      Liverpool: "will|can|do|are liverpool"
      Chelsea: "will|can|do|are chelsea"
      United: "will|can|do|are man? united|utd"
      City: "will|can|do|are man? city"
      Newcastle: "will|can|do|are newcastle"
      Celtic: "will|can|do|are celtic"
      Rangers: "will|can|do|are rangers"
      England: "will|can|do|are england"
      Ireland: "will|can|do|are ireland"
      Scotland: "will|can|do|are scotland"
      Wales: "will|can|do|are wales"
      India: "will|can|do|are india"
      Pakistan: "will|can|do|are pakistan"
      Australia: "will|can|do|are australia"
      the Lakers: "will|can|do|are the lakers, ^ lakers"
      the Chiefs: "will|can|do|are the chiefs"
      the Leafs: "will|can|do|are the leafs"
      the Habs: "will|can|do|are the habs"
      the Matildas: "will|can|do|are the matildas"
      the Maroons: "will|can|do|are the maroons"
      the All Blacks: "will|can|do|are the all blacks"
      Everton: "everton"
      Aston Villa: "villa"
      West Ham: "west ham"
      Leeds: "leeds"
      Sunderland: "sunderland"
      Forest: "nottingham forest, forest"
      Wolves: "wolves"
      Brighton: "brighton"
      Fulham: "fulham"
      Brentford: "brentford"
      Crystal Palace: "palace"
      Leicester: "leicester"
      Southampton: "southampton"
      Ipswich: "ipswich"
      Norwich: "norwich"
      Wrexham: "wrexham"
      Burnley: "burnley"
      Hearts: "hearts win|beat"
      Hibs: "hibs"
      Aberdeen: "aberdeen"
      Real Madrid: "real madrid"
      Barcelona: "barcelona, barca"
      Bayern: "bayern"
      Dortmund: "dortmund"
      PSG: "psg"
      Juventus: "juventus, juve"
      Inter: "inter"
      Napoli: "napoli"
      Ajax: "ajax"
      Galatasaray: "galatasaray"
      Brazil: "brazil"
      Argentina: "argentina"
      France: "france"
      Germany: "germany"
      Spain: "spain"
      Italy: "italy"
      Portugal: "portugal"
      Mexico: "mexico"
      Canada: "canada"
      Nigeria: "nigeria"
      Ghana: "ghana"
      South Africa: "south africa"
      New Zealand: "new zealand"
      Sri Lanka: "sri lanka"
      Bangladesh: "bangladesh"
      the West Indies: "west indies, windies"
      the Super Eagles: "super eagles"
      the Lionesses: "lionesses"
      the Springboks: "springboks, boks"
      the Wallabies: "wallabies"
      the Socceroos: "socceroos"
      Collingwood: "collingwood, collingwoods, pies"
      Carlton: "carlton"
      Essendon: "essendon"
      Geelong: "geelong"
      Richmond: "richmond"
      the Swans: "swans"
      the Broncos: "broncos"
      the Panthers: "panthers"
      the Rabbitohs: "rabbitohs"
      Mayo: "mayo"
      Kerry: "kerry"
      Dublin: "dublin"
      Cork: "cork"
      Limerick: "limerick"
      Munster: "munster"
      Leinster: "leinster"
      the Lions: "lions"
      the Eagles: "eagles"
      the Cowboys: "cowboys"
      the Packers: "packers"
      the Bills: "bills"
      the Bears: "bears"
      the Steelers: "steelers"
      the Ravens: "ravens"
      the Patriots: "patriots"
      the Vikings: "vikings"
      the Bengals: "bengals"
      the Browns: "browns"
      the Jets: "jets"
      the Giants: "giants"
      the Seahawks: "seahawks"
      the Dolphins: "dolphins"
      the 49ers: "49ers, niners"
      the Celtics: "the celtics"
      the Knicks: "knicks"
      the Warriors: "warriors"
      the Bulls: "bulls"
      the Raptors: "raptors"
      the Sixers: "sixers, 76ers"
      the Yankees: "yankees"
      the Mets: "mets"
      the Dodgers: "dodgers"
      the Red Sox: "red sox"
      the Cubs: "cubs"
      the Braves: "braves"
      the Phillies: "phillies"
      the Blue Jays: "blue jays, jays"
      the Oilers: "oilers"
      the Bruins: "bruins"
      the Canucks: "canucks"
      RCB: "rcb"
      CSK: "csk"
      Ferrari: "ferrari"
      McLaren: "mclaren"
    unless: ["_ lose"]
    "yes": "The cards back {{ it }}."
    almost: "It looks close, with {{ it }} just ahead."
    not-yet: "The cards see a struggle for {{ it }}."
    "no": "The cards do not fancy {{ it }} this time."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards back {{ it }} to win."
          short: "{{ card.nom }}, which {{ deed }}, suggests a side that stays organised and takes its chance. Nobody has told {{ it }}, though, so shout as loudly as usual and keep your money in your pocket."
      failed:
        - hinders: [others, strain, haste]
          almost: "The cards just favour {{ it }}, but you will be made to suffer for it."
          not-yet: "The cards think that a win for {{ it }} may have to wait."
          "no": "The cards do not fancy {{ it }} this time."
          short: "{{ card.nom }}, which {{ deed }}, hints at a great deal of effort and some chances going begging. Nobody has shown {{ it }} the cards, so cheer as if you had not seen them either, and keep your money."
  tonight:
    signs: ["tonight"]
    "yes": "The cards back your side tonight."
    almost: "It looks close tonight, with your side just ahead."
    not-yet: "The cards see a struggle for your side tonight."
    "no": "It may not be your side's night."
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards fancy your team to win tonight."
          short: "{{ card.nom }}, which {{ deed }}, suggests a side that keeps its head when the game gets tight, even if its supporters do not. The pack has not seen the line-up, so put nothing on tonight but your lucky shirt."
      failed:
        - hinders: [others, haste, strain]
          almost: "Your team may just win tonight, but expect to suffer until the very end."
          not-yet: "Your team's next win may have to wait for another night."
          "no": "Tonight's game may go to the other side, however loudly you shout."
          short: "The danger is {{ card.nom }}, which {{ deed }}, and hints at a few careless minutes against opponents who notice. Still, a pack of cards knows nothing about form. Watch tonight in good company, with no money on it."
  derby:
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards fancy your side to beat the old enemy and take the bragging rights."
          short: "{{ card.nom }}, which {{ deed }}, suggests the team that keeps its temper, which is how these grudge matches tend to be won. The pack knows nothing of form, so stake only your pride, and save the gloating for the final whistle."
      failed:
        - hinders: [haste, others, strain]
          almost: "Your side may just edge it against their rivals, and you will not enjoy a minute."
          not-yet: "The bragging rights may have to wait until the sides next meet."
          "no": "The bragging rights may go to the other lot this time."
          short: "The danger is {{ card.nom }}, which {{ deed }}, and warns of one rash moment from somebody who wants it too much. Nobody can call a grudge match, least of all a pack of cards. Send no messages beforehand that could be quoted back."
  who-wins:
    whole:
      out:
        - helps: [steadiness, clarity]
          "yes": "The cards pick the favourites to win, and with something to spare."
          short: "{{ card.nom }}, which {{ deed }}, is an orderly card, and points to whoever makes the fewest mistakes when it matters. The pack cannot read a name or a league table, so keep this tip for arguments and put no money on it."
      failed:
        - hinders: [doubt, others, haste]
          almost: "The favourites should just about win, after being given a real fright."
          not-yet: "The winner looks too close to call, and may be settled only at the very end."
          "no": "The cards smell an upset, with the win going to the underdogs."
          short: "The wild card is {{ card.nom }}, which {{ deed }}. It hints at one slip under pressure, from the last competitor you would expect. The pack has never watched a match, so pick a side for fun and keep your money out of it."
  referee:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The big decisions look like going your team's way for once."
          short: "{{ card.nom }}, which {{ deed }}, is a fair-minded card, and hints at officials who happen to be looking in the right direction. You may even hear the other lot complaining. Note the date, for the next time you say it never happens."
      failed:
        - hinders: [others, doubt, past]
          almost: "Your team should get most of the calls, apart from one that you will talk about all week."
          not-yet: "Your team may have to wait for another game for the decisions to even out."
          "no": "Do not count on any favours for your team from the officials."
          short: "Against you is {{ card.nom }}, which {{ deed }}: a close call, seen once and at full speed, or twenty times and no more clearly. Both sets of fans will feel robbed. Watch the replay before you post anything."
  going-to-the-game:
    whole:
      out:
        - helps: [warmth, support]
          "yes": "The cards fancy your team to win with you there to see it."
          short: "{{ card.nom }}, which {{ deed }}, is a card of good days out, and hints at a roar you could never get from the sofa. The pack knows nothing of form, so let the ticket be your only stake, and stay to the end."
      failed:
        - hinders: [others, ideal, strain]
          almost: "You may well see your team win, though they will make you sweat for your ticket."
          not-yet: "You may have to go again to see your team win in person."
          "no": "Your team may not manage a win for your visit, and it will not be your doing."
          short: "The spoilsport is {{ card.nom }}, which {{ deed }}: the opposition, who have not been told that you are coming specially. Being there is the part you can count on. Take a photo before the start, while everyone is still smiling."
  comeback:
    whole:
      out:
        - helps: [steadiness, support]
          "yes": "The cards fancy your side to turn it round and pull off the comeback."
          short: "{{ card.nom }}, which {{ deed }}, is a stubborn card, and hints at one break that sets the other lot looking over their shoulders. A lead is a nervous thing to hold. The pack cannot read a scoreboard, so keep watching and stake nothing."
      failed:
        - hinders: [delay, haste, strain]
          almost: "Your side may claw most of it back, and leave the comeback hanging until the very end."
          not-yet: "There is no sign of the comeback yet, and your side needs a break soon."
          "no": "The gap may be too much for your side to make up this time."
          short: "Against you is {{ card.nom }}, which {{ deed }}: time running down, and the urge to win it all back at once. Comebacks are remembered because they are rare. Hope for the next bit of good news only, and keep your money out of it."
