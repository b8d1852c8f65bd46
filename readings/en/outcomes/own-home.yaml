# Whether the asker will ever own a home. Age, savings and present housing are not known.
slow: true
"yes": "The cards see you with a front door of your own."
almost: "A home of your own looks likely, if smaller or later than you pictured."
not-yet: "A home of your own is still some way off."
"no": "As things stand, the cards do not show you buying a home."
dated: "A home of your own should come within reach {{ time }}."
early: "A first step towards owning a home may come {{ time }}."
undated: "The cards can put no date on your own set of keys yet."
whole:
  out:
    - helps: [steadiness, openness]
      hinders: [means, doubt]
      "yes": "You look set to own a home one day, even if the first is a modest one."
      lead: "A home of your own is likely to come by steady saving and some give on size or street."
      dated: "You could be holding the keys to your own home {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It is the slow business of putting money by, which looks like nothing for ages and then looks like a deposit."
      against: "Against you was {{ card.nom }}, the sinking feeling in front of an estate agent's window. But it {{ deed }}. The prices there need not be the last word, since windows show the dearest houses."
      close: "Steady saving can get you there, because you only have to afford one place. Find the cheapest home you would honestly be happy in, and work out its deposit. A real figure is easier to save for."
  failed:
    - helps: [steadiness, openness]
      hinders: [means, delay]
      almost: "You may well own a home, though later or smaller than the one you picture."
      not-yet: "Owning a home still looks some way off, with the deposit the main thing in between."
      "no": "Buying a home looks out of reach on today's figures, though figures do change."
      lead: "Whether you can buy turns on the gap between prices and pay, which is not of your making."
      dated: "A home of your own may come within reach {{ time }}."
      undated: "There is no date for your own home yet, as the gap between prices and income must narrow first."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You want a door that is yours and walls you can paint without asking. That is a wish steady enough to plan around."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: the price of a home beside what people earn. No amount of going without coffee was ever going to close that gap."
      close: "Wanting it badly will not lower the price, but there may be more than one way in. Ask a free housing adviser what you could borrow, and whether any scheme for first-time buyers would apply to you."
details:
  ladder:
    signs: ["on the property|housing? ladder"]
    unless: ["ladder before|by"]
    "yes": "The cards see you getting a foot on the ladder."
    almost: "You should get on the ladder, if later or lower down than you pictured."
    not-yet: "The first rung of the ladder is still some way off."
    "no": "As things stand, the cards do not show you on the ladder."
    note: "The first rung is much the highest, and most people now reach it later than their parents did."
    counsel: "Look up the schemes for first-time buyers where you live, and ask a free adviser how far off you really are."
  by-age:
    signs: ["before i am <number>, by <number>, before <number>"]
    "yes": "The cards see you with your own front door in good time."
    almost: "A home of your own looks likely, if a little after the age that you have in mind."
    not-yet: "A home of your own may come later than the age that you have in mind."
    "no": "As things stand, the cards do not show you buying by then."
    note: "That birthday is a deadline of your own making, and a key turns just as well a few years later."
    counsel: "Count the months to that birthday, see what your saving would reach by then, and move the date if the sum says so."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, others]
          "yes": "You have a good chance of owning a home by the birthday that you have in mind."
          lead: "Buying by that age looks possible with a modest first place and a regular sum put aside."
          for: "For you is {{ card.nom }}, which {{ deed }}: you have a date. “One day” cannot be budgeted for, but a birthday can be divided into paydays."
          against: "Against you was {{ card.nom }}, the size of the deposit. But it {{ deed }}, and the figure should come within range. It seems that everyone else is managing it effortlessly, but the photograph with the keys never mentions who helped."
          close: "Turn the deadline into a monthly amount, and you will see your own front door getting nearer. Price the plainest home that you would be happy in, and check what help there is for first-time buyers."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          almost: "You may well own a home at around that age, though perhaps a birthday or two later."
          not-yet: "Owning a home looks likely to take longer than the birthday you have set."
          "no": "As things stand, do not count on buying by that age. Later would be just as much yours."
          lead: "Whether you buy by that age depends more on prices and pay than on how well you have run your life."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are planning ahead, and whatever you save will still be there on the morning after that birthday."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the deadline may date from when houses were cheaper. People pick a round number, often by what their parents managed, and then feel late for an appointment that nobody else knows about."
          close: "Let the figures choose the date, and you will not be hurried into the wrong home. Work out the deposit that you need and what you can really save, and see what age that gives you."
  again:
    signs: ["lost the|our|my house|home, own again, divorce"]
    note: "Starting again is hard when you have had a home already, but you do know how it is done."
    counsel: "Ask an independent adviser how lenders would see you now, and how soon that picture would improve."
    avoid: [failed.others, failed.doubt, out.support]
  city:
    names:
      Sydney: "sydney"
      Vancouver: "vancouver"
      Dublin: "dublin"
      London: "london"
      Toronto: "toronto"
      Melbourne: "melbourne"
      Auckland: "auckland"
      New York: "new york, nyc, nyc, brooklyn"
      San Francisco: "san francisco, sf"
      the Bay Area: "bay area"
      Los Angeles: "los angeles, in la"
      San Diego: "san diego"
      California: "california"
      Seattle: "seattle"
      Boston: "boston"
      Denver: "denver"
      Austin: "austin"
      Miami: "miami"
      Chicago: "chicago"
      Hawaii: "hawaii"
      Brisbane: "brisbane"
      Perth: "perth"
      Wellington: "wellington"
      Montreal: "montreal"
      Ottawa: "ottawa"
      Edinburgh: "edinburgh"
      Bristol: "bristol"
      Brighton: "brighton"
      Manchester: "manchester"
      Oxford: "oxford"
      Cambridge: "cambridge"
      Cornwall: "cornwall"
      Cork: "cork"
      Galway: "galway"
      Amsterdam: "amsterdam"
      Paris: "paris"
      Berlin: "berlin"
      Munich: "munich"
      Lisbon: "lisbon"
      Barcelona: "barcelona"
      Zurich: "zurich"
      Singapore: "singapore"
      Hong Kong: "hong kong"
      Mumbai: "mumbai"
      Bangalore: "bangalore"
      Delhi: "delhi"
      Dubai: "dubai"
      Lagos: "lagos"
      this economy: "this economy"
      this market: "this housing? market"
    "yes": "The cards can see you with your own front door, even in {{ it }}."
    almost: "A home in {{ it }} looks possible, if smaller or further out than you pictured."
    not-yet: "A home of your own in {{ it }} is still some way off."
    "no": "As things stand, the cards do not show you buying in {{ it }}."
    note: "Prices there defeat plenty of people on good wages, so the difficulty says nothing about you."
    counsel: "Compare the smallest place that you would accept in {{ it }} with what the same money buys an hour away."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, ideal]
          "yes": "You should have a place of your own one day, even in {{ it }}."
          lead: "Your way to owning in {{ it }} is likely to be a smaller place, in an area you have not considered yet."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is persistence, and a willingness to look where others do not. You need only one home, and it does not have to be the average one in the headlines."
          against: "Against you was {{ card.nom }}, the prices, which can make saving feel like running for a bus that has left. It {{ deed }}, so the gap should narrow in time."
          close: "Be flexible about the first front door, and buying in {{ it }} becomes easier to believe in. Find the cheapest place that you could be happy in, work out its deposit, and see what help first-time buyers can get."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You may manage to buy in {{ it }}, but later and smaller than you would like."
          not-yet: "Owning a home in {{ it }} looks some years off yet."
          "no": "On today's figures, buying in {{ it }} may be out of reach, though figures do change."
          lead: "Buying in {{ it }} is likely to take a change in income, area or expectations."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Whatever you manage to put by is yours, and will give you choices whether or not it ever becomes a deposit."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the distance between wages and prices. It defeats plenty of careful people with good jobs. Many who do buy had help that they forget to mention, so do not blame your coffee."
          close: "A real number will be easier to live with than a vague despair. Find out what you could comfortably afford, and see what that buys in {{ it }} and what it buys further afield. Then decide which matters more, the owning or the address."
  garden:
    signs: ["garden, yard"]
    "yes": "The cards see you with a front door and a garden of your own."
    almost: "A garden of your own looks likely, if smaller or later than you pictured."
    not-yet: "A house and garden of your own are still some way off."
    "no": "As things stand, the cards do not show you buying that house and garden."
    counsel: "Include ground-floor flats with a garden in your search, and grow something now in a pot that can move with you."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, ideal]
          "yes": "You should get the home you picture one day, with a bit of outdoors to call your own."
          lead: "The home and garden you want look likely to come by steady saving and some flexibility about the address."
          for: "For you is {{ card.nom }}, which {{ deed }}: knowing just what you are saving for. It is easier to put money by when you can already see yourself at the back door with a cup of tea."
          against: "Against you was {{ card.nom }}, the price of anywhere with space around it. But it {{ deed }}, and the gap should narrow. Gardens get noticeably cheaper a few miles on, or behind a house with a dreadful kitchen."
          close: "Hold out for the setting and be easy about the rest, and the house comes much closer. Price three real places in an area you have not tried, and work out the deposit for the cheapest."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, ideal]
          almost: "You are likely to get your own house and garden, though on a smaller scale than you picture."
          not-yet: "The house and garden you dream of are still some years off, but they are not ruled out."
          "no": "As things stand, the dream house and garden look out of reach, though a humbler version may not be."
          lead: "Getting your own house and garden will probably mean choosing which part of the dream matters most."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know how you want to live, with a door that opens on to your own patch of ground, and that will keep you from spending on the wrong place."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the cost of having it all at once. The house, the plot and the location are each charged for, and a daydream never shows the bill."
          close: "Your best chance is to pay only for the part you really long for. Decide what you would most want to see from the back door, then look up the least expensive home that has it."
  renting:
    signs: ["rent*, tenant, someone elses mortgage, landlord"]
    note: "Rent is not money thrown away, since it has kept a roof over you, though it is natural to want more for it."
    counsel: "Keep a record of your rent paid on time, and ask an adviser what mortgage the same monthly sum would carry."
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, doubt]
          "yes": "You do not look like renting for ever, and there is a front door of your own ahead."
          lead: "Your way out of renting is likely to be a smaller or further place than you pictured, and all yours."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for all the rent you have paid. It has kept a roof over you, and proved that you can meet a large bill every month, which is most of being an owner."
          against: "Against you was {{ card.nom }}: the deposit, which seems to back away as you walk towards it. But it {{ deed }}, and the gap should begin to look like a number and less like a joke."
          close: "You can already carry a home, so the task is only getting through the door. Ask a fee-free mortgage adviser what you would need and which schemes apply, even if you feel years too early."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You may well own a home, though later than you hoped and with a compromise on where."
          not-yet: "You look likely to be renting a good while yet, which is not the same as for ever."
          "no": "On today's figures buying looks out of reach, and that is no failure of yours."
          lead: "Getting out of renting depends on a change in income, place or who you buy with."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You keep a home going month after month, and wanting to paint a wall without asking is a modest ambition."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the rent eats the deposit. It is hard to save for one home while paying for another, and giving up small pleasures would not close that gap."
          close: "You cannot fix house prices, but you can find out how far off you really are. Price the humblest place that you would be glad to own, look into shared ownership, and let yourself hang the pictures meanwhile."
out:
  steadiness:
    with: means
    why: "You get nearer to buying with every month that you manage your money well."
    for: "You can keep a distant goal in mind through years of small decisions, which is how most people who buy have done it."
    against: "The gap between what you have and what a home costs is beginning to narrow, so that your efforts finally show."
    close: "So keep going, and make your progress easy to see. Put the money for your home in a place of its own, however little it is today."
  openness:
    with: ideal
    why: "What brings buying within reach is your open mind about where you could live."
    for: "You are willing to consider another area, a smaller place or one that needs paint, and each of those brings the day closer."
    against: "Any belief that it must be the perfect house is fading, and real ones are becoming more interesting."
    close: "Now that it need not be perfect, you can look more widely. Spend an afternoon walking round an area that you have not considered."
  support:
    with: doubt
    why: "You will get there sooner with advice from someone who knows how buying works."
    for: "You have more help available than you have counted, in advice, in schemes for buyers and in friends who have done it."
    against: "Your doubt that you could ever be an owner is wearing off, and you are starting to ask how it is done."
    close: "That is a question your helpers can answer. Book a free conversation with an independent adviser, just to learn where you stand."
failed:
  means:
    with: steadiness
    why: "For most people, the deposit is the main thing in the way."
    for: "You can keep at a long task in small instalments, and a deposit is exactly that kind of task."
    against: "The money that you would save goes on the cost of living now, and house prices do not wait. That is hard, and it is no failing of yours."
    close: "So start with a sum that steady saving can reach. Work out a twentieth of a modest deposit, and make that the first target."
  ideal:
    with: openness
    why: "A dream home is usually further off than a first one."
    for: "You are adaptable, and could make something good of a place that other people overlook."
    against: "A dream home has the right street, the spare room and the garden. Beside it, anything affordable looks disappointing, so it is easy to miss what is possible."
    close: "So be as adaptable in your search as you are in other things. Look again with one requirement dropped, and see how far the prices fall."
  doubt:
    with: clarity
    why: "Buying will feel out of reach until you know what it would really cost."
    for: "You prefer facts to impressions, and can take in a large number without losing your head."
    against: "It is hard to be sure, when owning seems possible one day and absurd the next. While it stays that vague, there is nothing to plan."
    close: "A few real figures will settle that doubt better than guessing can. Find the price of one modest home that you would accept, and work out what it would cost each month."
  others:
    with: support
    why: "Other people's success can make buying seem further off than it is."
    for: "You have people who would gladly tell you how they managed it, and there may be schemes meant for buyers like you."
    against: "Other people seldom mention the gift, the second income or the lucky year that helped them to buy. Hearing only half the story, it is easy to feel left behind."
    close: "So ask for the whole story, and you may learn something useful. Get one owner you trust to explain exactly how it was done."
  delay:
    with: warmth
    why: "Saving up to buy takes a long time, and the waiting is the hardest part."
    for: "You have a gift for making a place warm and welcoming, whether or not you own it."
    against: "The wait can turn into years of treating everything as temporary. It is hard to keep saving cheerfully when nowhere feels like home."
    close: "So make yourself at home where you are, and the wait will be easier. Improve one corner this week with something that you could take with you."
  strain:
    with: steadiness
    why: "Buying is such a big undertaking that it is easy to lose heart before you start."
    for: "You are good at steadily doing the next small thing, and a purchase like this is a long series of those."
    against: "Thinking about the deposit, the loan and the fees all together is exhausting. An evening of property listings leaves you flat, and no closer."
    close: "So take it one small piece at a time. Swap the next evening of listings for ten minutes spent learning what fees a buyer pays."
