# Whether the asker's business, shop or stall will do well. It may be planned, new or long established. Never urge spending or borrowing.
slow: true
"yes": "The cards see your business doing well."
almost: "Your business can do well, with one weakness put right."
not-yet: "Your business needs more time before it pays you properly."
"no": "The business looks unlikely to thrive without a change of approach."
dated: "Your business may find its stride {{ time }}."
early: "A first good sign for the business may come {{ time }}."
undated: "The cards cannot say when the business will come into its own."
open:
  what-ahead:
    out: "The outlook for your business is encouraging."
    failed: "Trade looks likely to build slowly, and to teach you a good deal on the way."
  how:
    out: "The way to grow it looks to be more of what you already do well."
    failed: "Growing it is likely to take one careful change at a time."
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, delay]
      "yes": "The customers should come, and this business has a good chance of making money."
      lead: "The business looks set to grow the ordinary way, with one pleased customer telling another."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says you have something that people will pay for. You can also hear what they like today and act on it tomorrow, which big firms envy."
      against: "Against you was {{ card.nom }}, the fear of a slow day, when every person who does not buy feels like a bad review. It {{ deed }}, so trade should be better than you expect."
      close: "A few slow days will not hurt you if the people who do buy tell their friends. Ask your next customer what made up their mind, and use those words when you are selling. It costs nothing, and beats most advertising."
  failed:
    - helps: [steadiness]
      hinders: [means]
      almost: "This business can make money, but the profit looks thin until you go over the sums."
      not-yet: "This business may need longer before it pays you properly for your work."
      "no": "This business is unlikely to make much money without a fresh look at prices and costs."
      lead: "How well the business does will depend on how much you keep from each sale."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for hard work. You are ready to put your own hours into this, and no business gets anywhere without that."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the costs that never make it into the price, such as supplies, waste and your own time. It is possible to be very busy and no better off."
      close: "Hard work only pays when each sale does. Before spending anything more, take one typical sale, subtract everything it costs you, and see whether the price needs to go up."
    - helps: [warmth, clarity]
      hinders: [silence, others]
      almost: "This business can sell well, once more of the right people hear about it."
      not-yet: "Sales may be slow for now, until word gets round."
      "no": "You may not sell as much as you hope if customers are left to find you by themselves."
      lead: "How well this business does will depend mostly on who hears about it."
      for: "In your favour is {{ card.nom }}, which {{ deed }}. It is your belief in what you are offering, which makes you its most convincing salesperson."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for how hard it is to get noticed. You may think about this business all day, while a likely customer gives it two seconds on the way to something else."
      close: "You know why people should buy, and now you need to say it in two seconds. Write one line about what you sell and who it is for. Try it on five people before you spend anything on advertising."
details:
  scheme:
    signs: ["dropship*, mlm, network marketing, downline, forex, bought a course"]
    warning: "The cards would not count on making that money back."
    note: "Schemes of that kind tend to pay their sellers best. Spend no more until real sales justify it, and ask about a refund."
  launch-day:
    signs: ["good day|date|time to launch|open, right day|date to launch|open"]
    "yes": "The cards like that date for the launch."
    almost: "That date should do, if the last details are ready."
    not-yet: "The cards would give the launch a little longer."
    "no": "The cards would rather see you well prepared than tied to that date."
    note: "The day matters less than it seems, since most customers will find you weeks later."
    counsel: "Try everything out on a few friends first, and go by how that rehearsal turns out."
  launch:
    signs: ["day to launch|open, launch day, opening day|night|week, first year in business"]
    note: "Beginnings are remembered far more by owners than by customers, who mostly find you weeks later."
    counsel: "Try everything out on a few friends before you open, and keep some money back for the quiet weeks after the launch."
    avoid: [failed.haste, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [doubt, delay]
          "yes": "Your new business looks set for a decent start, and should grow from there."
          lead: "Expect friends first, then a lull, then the strangers who become your regulars."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for word of mouth. Your first customers will get more care than anyone ever gets from a big firm, and people like to be the one who found a good thing."
          against: "Against you was {{ card.nom }}, the three-in-the-morning vision of nobody coming at all. Every owner has had it. But it {{ deed }}, and soon you should be too busy with real problems."
          close: "You need only a few pleased customers to begin, and they will bring the rest. Invite ten people personally, and ask each early buyer how they heard of you."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, ideal]
          almost: "Your new business can do well, though the start may be quieter than you pictured."
          not-yet: "Your new business will need longer than its launch to find its customers."
          "no": "Do not count on a rush at the start, or judge the business by the lack of one."
          lead: "The early months look slow, and will teach you what your customers really want."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have taken this further than an idea, which is where nearly everybody else's business stays."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of expecting too much from the launch. You have thought of nothing else for months, but the public has only just heard, and people go past a new thing several times before they try it."
          close: "You have got the business this far, so give it room to be found. Work out how many slow weeks you can afford, hold off further spending, and count the customers who come back."
  farm:
    signs: ["farm, smallholding, croft"]
    "yes": "The cards see the farm paying its way."
    almost: "The farm can pay its way, though the margin looks thin."
    not-yet: "The farm may need more than one season to pay you properly."
    "no": "The cards would plan for a lean year on the farm."
    note: "Weather and prices have the largest say in farming, so a thin year is no verdict on the farmer."
    counsel: "Work out which part of the farm earned most for the effort last year, and check that no grant is going unclaimed."
    avoid: [failed.ideal, failed.others, failed.delay, out.warmth, out.steadiness]
  equity:
    signs: ["equity, no salary, unpaid, cofounder, co founder"]
    note: "A share in a young firm may never turn into money, so get it in writing and limit what you give."
    counsel: "Decide how many unpaid hours you could give and never miss, and have the share agreement read by someone independent."
    avoid: [failed.strain, failed.others, out.warmth]
  review:
    signs: ["star review~, bad review~"]
    "yes": "Your business looks well able to shrug off a bad review."
    almost: "The review may sting for a while, but should do little harm."
    not-yet: "It may take a few good reviews to bury the bad one."
    "no": "The review is best answered, and not left to speak for itself."
    note: "Readers judge a place less by one complaint than by how calmly it was answered."
    counsel: "Answer the review once, briefly and politely, and ask a few happy customers to leave theirs."
    avoid: [failed.means, failed.ideal, failed.haste, out.clarity]
  market:
    signs:
      - "market, stall, craft fair, fete, pop up"
      - "sell* ... at the|a fair|fayre|festival|convention, school|christmas|summer|village fair|fayre, bake|cake sale, car boot, lemonade stand, craft show, my booth, artist alley, table top sale"
    unless: ["job|stock|housing market"]
    "yes": "The cards see good trade at your stall."
    almost: "Your stall should do fairly well, though not sell out."
    not-yet: "Your stall may need more than one outing to pay its way."
    "no": "Takings at the stall may be modest this time."
    note: "Clear prices, a card reader and something cheap at the front do a surprising share of the selling."
    counsel: "Lay the stall out at home first, and on the day note what people pick up as well as what they buy."
    avoid: [failed.haste, failed.delay, out.clarity]
    failed:
      others:
        with: warmth
        why: "A stall's takings depend a good deal on who happens to walk past."
        for: "You know the story of everything on your table, and people come to markets to hear just that."
        against: "Other stalls are after the same few coins, and most visitors mean only to look. A quiet hour can feel more personal than it is."
        close: "So let people meet the person behind the table. Stand up, say hello, and have something that they can taste or pick up."
      means:
        with: clarity
        why: "A stall has to earn back its pitch before it earns you anything."
        for: "You can do the sum beforehand, and know just how many sales make a good day."
        against: "Costs hide in the fee, the materials, the bags and the journey. It is easy to price out of modesty, sell plenty and go home no richer."
        close: "So do the sum before you set up. Work out how many sales will cover the day's costs, and set your prices to suit."
      ideal:
        with: openness
        why: "One market day is better at teaching than at paying."
        for: "You can watch real customers choose, which many larger businesses would envy."
        against: "The hope of selling out makes a fair day feel like a flop. Packing things back into the box is part of every stallholder's afternoon."
        close: "So treat it as a trial. Note what goes first and what people ask for, and give everyone who lingers a way to find you again."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt]
          "yes": "The cards think you will sell well at the market, and have less to carry home than you took."
          lead: "Expect a slow first hour at the stall, then a cluster of customers who draw in more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the personal touch. People come to a market because they like buying from whoever made the thing."
          against: "Against you was {{ card.nom }}, the dread of standing there smiling while everybody walks past. But it {{ deed }}, and that feeling seldom survives the first sale."
          close: "Once you are chatting to customers, you will forget to feel awkward. Have a sentence ready about how your things are made, and put a clear price on everything on the stall, so that shy people need not ask."
      failed:
        - helps: [openness, clarity]
          hinders: [means, others]
          almost: "You should make some sales at the market, though the profit may be thin once the table is paid for."
          not-yet: "The stall may take a few outings to earn its keep, so treat this one as research."
          "no": "You may get more admirers than buyers at the market this time, so keep your costs low."
          lead: "Expect a market day of many compliments and modest takings, and a lot learned about what sells."
          for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the chance to watch real customers make up their minds. Big shops pay dearly for that, and you get it with the table."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the shopper's budget, which has to stretch round the whole market and cover lunch. People who say “lovely, we'll come back” mean it, and seldom do."
          close: "Even a slow market will teach you what people want. Make no extra stock, put something cheap at the front of the stall, and note what gets picked up as well as what gets bought."
  stock:
    signs: ["ordered|made|bought|printed <number>"]
    note: "The stock is paid for and will keep, so there is no need to slash the price in the first week."
    counsel: "Work out how much of the stock must sell to cover its cost, and order no more until it has."
  quit:
    signs:
      - "leave|quit & enough|job|tesco, full time, pay the rent|bills, side hustle, pocket money, enough to live on"
      - "make|earn a living, main job|income, day job, replace my salary|income|wage~, live off, support myself|us, on the side, side gig|business, proper income, pay the mortgage"
    note: "Work out how many sales would replace a month's wages, and you will know how near you are."
    counsel: "Keep any wage that you have until the business has covered your bills for several months running, tax included."
    failed:
      means:
        with: clarity
        why: "Extra money and a living are very different sums."
        for: "You can work from real figures, because you know what you charge and what you need each month."
        against: "Living on it means covering tax, holidays and days off sick as well. Prices that suit a small start seldom stretch to those."
        close: "So price it as a living now. Work out what you earn by the hour, and try a higher rate on the next new customer."
      strain:
        with: steadiness
        why: "The business can grow only as far as your spare hours let it."
        for: "You can keep something going alongside everything else, which is the hardest way to do it."
        against: "The strain is that it gets your tired evenings. It needs more time in order to earn, and must earn before you can give it more."
        close: "So move by small steps. Give your best regular hours to whatever pays most, and drop the work that only keeps you busy."
      haste:
        with: support
        why: "The wish to live on it can run ahead of the takings."
        for: "You can ask someone who has made the same change, and most of them love to be asked."
        against: "Haste takes one good month for the new normal. A business that suddenly has to pay the bills gets no room for a bad one."
        close: "So borrow their hindsight. Ask what they had saved and what they were earning when they went full time, and set your own two figures."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "Your business looks able to grow from pocket money into a proper income."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for customers who come back and bring a friend. A living is mostly made of those, and they add up faster in the second year than the first."
          against: "Against you was {{ card.nom }}, the stage when everything you take goes straight out again on costs. It {{ deed }}, so more of each sale should start to stay with you."
          close: "The business can pay its way if you let it take over your bills one at a time. Work out how many sales would cover the smallest, and aim for that. Keep any other income going while you do."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          almost: "Your business could pay some of the bills, but probably not all of them at present prices."
          not-yet: "Your business is not ready to live on yet, so keep your other income."
          "no": "Run as it is now, the business looks likely to stay a sideline."
          for: "{{ card.nom }}, which {{ deed }}, is in your favour. You are prepared to work at something of your own, in hours that other people spend on the sofa."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the gap between takings and wages. Once you count supplies, fees and your own time, a busy week can pay less than you would accept from any boss."
          close: "Hard work will not turn this into a living unless each sale leaves enough over. Divide a month's bills by what you keep from one sale. If the number is more than you could manage, look at your prices first."
  online:
    signs:
      - "etsy, depop, shopify, online, website, ebay"
      - "vinted, amazon, dropship*, drop shipping, ecommerce, e commerce, tiktok shop, redbubble, print on demand, web shop, webshop, poshmark, gumroad"
    note: "Online, slow sales usually mean that too few people have seen it, more than that they did not like it."
    counsel: "Check how many people viewed your shop against how many bought, and redo the first photograph on your best listing."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [silence, delay]
          "yes": "Your online shop should take off, a few orders at a time."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the patient work of good listings. A clear photograph and the right words go on selling while you sleep."
          against: "Against you was {{ card.nom }}, the silence of a shop with no passers-by, where you cannot even see anyone not buying. It {{ deed }}, so people should be starting to find you."
          close: "Every good listing is another way for a customer to find your shop. Take your favourite item, search for it as a stranger would, and rewrite its title in the words you found yourself typing."
      failed:
        - helps: [openness]
          hinders: [others, silence]
          almost: "Your online shop can take off, but far more people will need to see it first."
          not-yet: "Your online shop may be slow for a while yet, and it is too early to blame what you sell."
          "no": "Your online shop is unlikely to take off while it waits for buyers to stumble across it."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. It is the freedom to experiment, since online you can redo the whole window in an evening for nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the crowd. Thousands of sellers are a thumb's width away, and a good thing on page nine sells no better than a bad one."
          close: "Try the free ways of getting noticed before you put money into stock or adverts. Reshoot your shop's main picture in daylight, share it where your sort of buyer gathers, and compare the views after a fortnight."
  disruption:
    signs: ["roadworks, road works, construction, closure"]
    note: "Regulars often assume that you are shut while such work goes on, so tell them loudly that you are not."
    counsel: "Put up a large “Open as usual” sign, and ask the council when the works end and whether there is help for traders."
    avoid: [failed.ideal, failed.haste, failed.others, failed.delay, out.warmth]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [others, delay]
          "yes": "Your business should get through the works, and see its customers come back."
          lead: "Trade should be thin while the works last, and pick up as the way to your door clears."
          for: "For you is {{ card.nom }}, which {{ deed }}: your regulars. They have not gone off you, and many would walk round a barrier if they knew how much it mattered."
          against: "{{ card.nom }} is the works themselves, which take away the people who would have come in on impulse. It {{ deed }}, a reminder that this trouble has an end, however slowly the diggers approach it."
          close: "Loyal customers should carry you until the street is itself again. From a distance you may look shut, so put up a large “Open as usual” where the barriers begin, and post a photo of the way in."
      failed:
        - helps: [support, clarity]
          hinders: [delay, means]
          almost: "Your business can probably outlast the works, but with very little to spare."
          not-yet: "Trade is unlikely to recover until the works are finished, and they may overrun."
          "no": "Your business may struggle to sit out the works without some help or a change of plan."
          lead: "How the business fares depends on how long the works run, and which costs can be eased meanwhile."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. The trouble is outside your door and none of your making, and every trader along the street has reason to stand with you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. The rent keeps to its dates far better than contractors do. Meanwhile customers find another route, and a few weeks can make it a habit."
          close: "You will get more help as a whole street than on your own. Ask the council together about signs, an end date and any relief, taking your sales from before and during the works. Work out now how many lean weeks you can cover."
  slow:
    signs:
      - "slow|quiet|bad months|month|year|season, winter, pick up, survive, afloat, struggling"
      - "make it thru|through, better next quarter|month|year, sales are|have down|dropped|slowed, business is slow|quiet|dead|down, dried up, go under, go bust, stay open, turn around, off season, lost ... customers, downturn, recession, keep the doors open"
    note: "In a lean spell, knowing exactly how many weeks your cash will cover is oddly calming."
    counsel: "List the bills due before trade should pick up, and speak early to anyone who might let one wait."
    avoid: [failed.haste, failed.ideal, out.clarity]
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [means, delay]
          "yes": "Trade looks set to pick up, and your business should come through the lean spell."
          dated: "Business should start to pick up {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the customers who have already bought from you and liked it. There may not be enough of them yet, but each one knows other people."
          against: "Against you was {{ card.nom }}, the run of days when the takings hardly need counting. It {{ deed }}, so the slow patch looks to be easing. A quiet afternoon gives you far too long to draw conclusions."
          close: "Better trade is likeliest to come through the people who already like what you do. Ask five of them for a review or a word to a friend, which costs nothing."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "Your business can get through the slow spell, though it will be tight before trade picks up."
          not-yet: "Trade looks likely to stay slow for a while longer."
          "no": "Business is unlikely to pick up by waiting alone, so something may need to change."
          dated: "Trade may begin to pick up {{ time }}."
          undated: "There is no date yet for better trade, so the costs need looking at first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You keep opening up, and by now you know what people actually buy from you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the costs that carry on whether anybody comes or not. Working longer hours does very little about that, though it is what every owner tries."
          close: "Knowing what sells will do more for the business than working harder. Count how many weeks your cash covers, and pause whatever earns least. Show the figures to a free business adviser before putting in any more."
  idea:
    signs:
      - "idea"
      - "thinking of|about starting|opening|launching, business plan, concept, gap in the market, if i start|open|launch"
    "yes": "Your idea looks to have something in it."
    almost: "Your idea could work, with one weakness put right."
    not-yet: "Your idea needs more testing before it can be judged."
    "no": "Your idea may need reshaping, which is true of most at first."
    note: "One stranger who pays will tell you more than ten friends who approve."
    counsel: "Find the cheapest way to offer your idea to five strangers, and spend nothing more until you have their answers."
    avoid: [failed.strain, failed.haste, failed.delay, out.clarity, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, others]
          "yes": "Your business idea looks to have something in it, and is worth a proper test."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for having spotted something that people want. Most good businesses sounded a bit silly when first said aloud."
          against: "Against you was {{ card.nom }}, the fear of being laughed at or beaten to it. But it {{ deed }}, and neither should stop you finding out. Ideas are seldom unique, and customers go to whoever does the thing well."
          close: "You can learn whether the idea pays without risking much on it. Make the simplest version you can, and offer it at a real price to ten people who are not related to you."
      failed:
        - helps: [openness, clarity]
          hinders: [ideal, means]
          almost: "Your business idea could work, though probably in a different shape from the first one."
          not-yet: "It is too soon to say whether your idea will pay, because no customer has been asked."
          "no": "Your idea is not stupid, but it may not make money in its present form."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You notice opportunities and think about them, and that will outlast any single idea."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the gap between “What a good idea!” and a payment. Friends will say the first all evening at no cost to themselves."
          close: "Let possible customers improve your idea before you spend on it. Ask five of them how they manage at present and what that costs them, and listen without selling."
  expansion:
    signs: ["second branch|shop|location|site, expand*"]
    note: "A second site has to manage without you half the time, so much depends on who runs it."
    counsel: "Before you commit to expanding, see how the present business does for two weeks without you."
  profit:
    signs:
      - "profit~, break even, money back"
      - "profitable, make any? money, make bank, make me anything|money, turn a profit, pay for itself, in the black, breaking even, business pay, recoup, pay off"
    "yes": "The cards see your business paying its way."
    almost: "Your business looks close to paying its way."
    not-yet: "Your business needs more time before it pays its way."
    "no": "Paying its way may take a change in your prices or your costs."
    dated: "Your business may begin to pay its way {{ time }}."
    counsel: "Work out the monthly sales at which you break even, and write that figure where you will see it daily."
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          "yes": "The cards see your business getting past break-even and into profit."
          dated: "Your business should be turning a profit {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for customers who come back. They cost nothing to find a second time, and they bring their friends."
          against: "Against you was {{ card.nom }}, the stretch in which everybody gets paid except you. But it {{ deed }}. Once the fixed bills are covered, quite a modest rise in sales makes a large difference to what is left."
          close: "Profit is likeliest to come from doing more of what already works. Find out which thing you sell leaves the most after costs, and put it where customers will see it first."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, doubt]
          almost: "Your business may just about break even, with real profit depending on a change or two."
          not-yet: "Your business is likely to need longer before it turns a profit."
          "no": "The cards would not count on a profit at your present prices and costs."
          dated: "With a close eye on costs, your business could be in profit {{ time }}."
          undated: "There is no date for a profit until more is left over from each sale."
          for: "{{ card.nom }}, which {{ deed }}, is your hard work. The cards find no shortage of effort, so more hours are unlikely to be the answer."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for thin margins. A business can be busy all day and keep almost nothing, especially when the owner is shy about charging."
          close: "Look for the profit in your prices before you look for it in longer days. Cost your best seller properly, including your own time, and try a slightly higher price for a month."
  trade:
    names:
      café: "cafe, coffee shop, coffee shop"
      salon: "salon"
      "barber's shop": "barber*"
      food truck: "food truck|van"
      bakery: "bakery"
      restaurant: "restaurant"
      pub: "pub"
      consultancy: "consultancy"
      shop: "shop, store, my|our store"
      start-up: "startup, start up"
      family firm: "family firm|business"
      candle business: "candle business|biz|company, my candles"
      pottery business: "pottery|ceramics business|studio"
      cleaning business: "cleaning business|firm|company|biz"
      window cleaning round: "window cleaning"
      pressure washing business: "pressure|power washing"
      gardening business: "gardening|landscaping|lawn business|company|biz"
      catering business: "catering"
      cake business: "cake|baking|cupcake business"
      jewellery business: "jewellery|jewelry"
      photography business: "photography"
      tutoring business: "tutoring"
      dog walking business: "dog walking"
      grooming business: "grooming"
      clothing brand: "clothing|fashion brand|line|label"
      T-shirt business: "tshirt~, t shirt~"
      slime business: "slime"
      soap business: "soap"
      lip balm business: "lip balm"
      crochet business: "crochet"
      printing business: "printing, 3d prints"
      furniture business: "furniture"
      plumbing business: "plumbing"
      coaching business: "coaching"
      taxi business: "taxi, okada"
      bed and breakfast: "bed and breakfast, b and b, bnb"
      guest house: "guest house, guesthouse"
      hotel: "hotel"
      campsite: "campsite"
      gym: "my|our gym"
      studio: "my|our studio, yoga|dance|pilates|tattoo studio"
      agency: "my|our agency"
      brewery: "brewery"
      bookshop: "bookshop, bookstore"
      flower shop: "florist, flower shop"
      boutique: "boutique"
      farm: "my|our farm"
      takeaway: "takeaway"
      deli: "deli"
      bar: "my|our bar"
      nursery: "nursery, daycare"
      garage: "my|our garage"
      app: "my|our app, launched the app"
      franchise: "franchise"
    "yes": "The cards see your {{ it }} doing well."
    almost: "Your {{ it }} can do well, with one weakness put right."
    not-yet: "Your {{ it }} needs more time before it pays you properly."
    "no": "Your {{ it }} may need a change of approach in order to thrive."
    note: "A business like that lives on the people who come back, so count those as well as the takings."
    counsel: "Look at what the {{ it }} took and spent in each of its recent months, and choose one figure to improve."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [means, doubt]
          "yes": "The {{ it }} should do well, thanks to customers who keep coming back."
          lead: "Expect steady trade for the {{ it }}, built more on regulars than on any one big day."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the satisfied customer, who comes back without being asked and sometimes brings a friend."
          against: "Against you was {{ card.nom }}, the worry of bills that arrive punctually while the takings wander in when they like. It {{ deed }}, so the money should get steadier."
          close: "Regulars are what pay the bills, and they cost less to keep than new customers do to find. Ask the next happy one what made them choose the {{ it }}, and make sure that part never slips."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means]
          almost: "The {{ it }} can do well, provided you watch the costs as closely as the customers."
          not-yet: "The {{ it }} may need longer to pay its way comfortably than you would like."
          "no": "The {{ it }} may struggle on hard work alone, so take a close look at the figures."
          lead: "Expect plenty of work and tight margins for the {{ it }}, with costs deciding how well it does."
          for: "Your chief asset is {{ card.nom }}, which {{ deed }}. It says you know the work from the inside, well enough to tell what customers value and what they would never miss."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the overheads. A business can be busy, well liked and still short at the end of the month, because each sale leaves so little behind."
          close: "Nobody is better placed than you to cut costs without cutting quality. Before any more money goes into the {{ it }}, take your best seller and work out what it really earns, with your hours counted in."
        - helps: [openness]
          hinders: [others]
          almost: "The {{ it }} has a fair chance, if customers can see at once why they should choose it."
          not-yet: "Customers may be slow to come to the {{ it }}, since people take time to change their habits."
          "no": "The {{ it }} may struggle for customers unless it gives people a clearer reason to come."
          lead: "How well the {{ it }} does will depend on standing out from the competition."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being quick on your feet. A business this size can have an idea on Monday and be doing it by Friday."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the competition, and for people's habit of going wherever they went last time. They need a reason to change, however good you are."
          close: "You can move faster than your rivals, so offer something they have not bothered with. Ask three likely customers what they can never get elsewhere, and try the cheapest idea first."
  competitor:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [others, doubt]
          "yes": "Your business looks able to hold its own against the competition, and to keep its customers."
          lead: "Your rival may draw the curious for a while, but there looks to be room for you both."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the way you treat people. A rival can match your goods and your prices, but being remembered by name is hard to get elsewhere."
          against: "Against you was {{ card.nom }}, the habit of watching the competition. You notice every customer they get and none of their bills. But it {{ deed }}, and your attention is coming back to your own work."
          close: "You do not have to beat your rival to keep the people who prefer you. Ask three customers why they choose you, and put their answer where everyone can see it."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, haste]
          almost: "Your business can stand up to the competition, though you may lose some trade at first."
          not-yet: "It is too early to tell how much trade your rival will really take."
          "no": "Your business is unlikely to beat this rival by offering just the same thing."
          lead: "The competition is likely to take the customers who do not mind where they go."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are close to your customers, and you can change something by tomorrow without asking anybody."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a rival after the same people. The danger is in answering every move, matching a price here and copying an offer there, until you are running a worse version of their business."
          close: "You will do better by being different from the competition than by chasing it. Name one thing that you do and they cannot, and mention it to every customer for a month. Check your takings before you change any prices."
  survive:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, strain]
          "yes": "Your business has a fair chance of pulling through and staying open."
          lead: "Your business is likeliest to survive by sticking close to what its customers come back for."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the part that works. There are people who choose what you offer, and a business can live through a lot on those who come back."
          against: "Against you was {{ card.nom }}, the squeeze between what comes in and what goes out. But it {{ deed }}, so the pressure may ease. Even a thin margin is a great deal better than none."
          close: "Staying open depends on protecting the part that pays, and the books will show which that is. Before putting in more money, go through the next three months with an accountant or a free business adviser."
      failed:
        - helps: [clarity, support]
          hinders: [means, strain]
          almost: "Your business may well survive, though probably in a leaner form than now."
          not-yet: "Your business is not on safe ground yet, and the next few months need watching."
          "no": "Your business may struggle to stay open as it runs now, so get advice while you have choices."
          lead: "Whether your business survives depends on the cash, and on getting help with it early."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are willing to ask the hard question, and nobody knows better than you where the money is made."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for costs that arrive on time whether or not the takings do. Owners tend to fill the gap with their own hours and sleep, and there is only so much of either."
          close: "A clear look at the figures will do more for the business than another late night. Work out how many weeks the cash would last, and show that to an independent adviser before you borrow or put in savings."
  young-seller:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [doubt, silence]
          "yes": "You should get plenty of customers, and have real money to count at the end."
          lead: "Sales should start slowly and pick up as soon as somebody is seen buying."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for goodwill. People love buying from someone who has had an idea and done the work, and big shops would give a lot for that advantage."
          against: "Against you was {{ card.nom }}, the shy bit at the start, when nobody has bought anything and you wish you had never thought of it. But it {{ deed }}. One customer brings the next."
          close: "People will want to buy from you, so make it easy for them. Pick a simple price, show it in big numbers, and ask a grown-up at home to help with the change and be your first customer."
      failed:
        - helps: [openness, warmth]
          hinders: [ideal, means]
          almost: "You should make some sales, though it will be pocket money more than a fortune."
          not-yet: "Sales may be slow at first, until more people know what you are selling."
          "no": "You may not sell as much as you hope this time, but you will learn what people want."
          lead: "How much you make depends on what you spend on supplies before the first customer comes."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have thought of something to sell and are willing to do the work. Lots of adults only ever talk about that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of counting the money too early. Not everyone who says “how lovely” has any coins on them, and the supplies have to be paid for before the rest is yours."
          close: "Your idea will pay best if you start small. Work out with a grown-up how many sales would cover your costs, and buy no more supplies until you have made that many."
  off-season:
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [means, doubt]
          "yes": "Your business looks likely to get through the quiet season and be there when trade returns."
          lead: "The quiet season should be lean but manageable, with your regulars carrying you through."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a problem that comes with an end date. You know roughly when the customers return, and a gap of known length can be planned for."
          against: "Against you was {{ card.nom }}, the dread that comes with an empty day. But it {{ deed }}. Every slow season feels like the year that people stopped coming for good, until the week that they come back."
          close: "You only have to last until trade picks up, so count the weeks and budget for each. Trim the hours that earn nothing, and give your regulars one good reason to come in the meantime."
      failed:
        - helps: [clarity, support]
          hinders: [means, delay]
          almost: "Your business should get through the quiet season, though with very little to spare."
          not-yet: "The quiet season may last longer than you have allowed for, so do not relax yet."
          "no": "Do not count on getting through the quiet season without trimming the costs."
          lead: "Getting through the quiet season depends on acting before the cash runs low."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You can see the lean weeks for what they are, and a slow season is no judgement on how you run things."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for bills that do not have an off season. The customers stay away, the overheads turn up as faithfully as ever, and hoping for a good weekend is not quite a plan."
          close: "Knowing that it is seasonal gives you a case to put to people. Work out which week will be tightest, ask those you pay about spreading the cost, and talk to an adviser before you borrow."
out:
  warmth:
    with: others
    why: "What sets you apart is how well you treat your customers."
    for: "You put real care into what you do, and people come back for that and bring their friends, even when somewhere else is handier."
    against: "Competition is looking less of a threat. There is room for others and for you, since you attract different people."
    close: "So you can stop watching the competition and give that attention to your own customers. Find a simple way to thank anyone who comes back a second time."
  clarity:
    with: means
    why: "Your great advantage is a clear eye for where the money comes from."
    for: "You can tell the work that pays from the work that only keeps you busy, and many owners never learn to."
    against: "Costs look set to pinch less, leaving a little more room between what comes in and what goes out."
    close: "So use your good sense to make that extra money last. Set aside a small fixed share of the takings, in readiness for a quiet month."
  steadiness:
    with: doubt
    why: "Being dependable is what will build your trade."
    for: "You do what you said you would, on the day that you named, and customers find that rare enough to talk about."
    against: "The doubt that a slow day can bring is fading, and one bad afternoon need not foretell the rest."
    close: "So judge your progress by the month, since reliability takes time to pay. Keep a simple running total, and look at that when you want to know how you are doing."
failed:
  means:
    with: clarity
    why: "Everything depends on what is left after the costs are paid."
    for: "You can look at a figure without flinching, and an owner who does that catches trouble while it is small."
    against: "Fees, supplies and your own unpaid hours each take a little from every sale. It is possible to be busy all week and no better off."
    close: "So look honestly at where the money from a single sale goes. Work out what your main product or service really costs you, with your time included."
  ideal:
    with: openness
    why: "What you dream of selling may differ from what customers want to buy."
    for: "You are curious about people and quick to adjust, which is the great advantage of being your own boss."
    against: "It is easy to lavish effort on your perfect version, when buyers would be happy with something plainer. Waiting for them to come round is expensive."
    close: "So be curious about what they want, even if it is not what you pictured. Ask three likely customers what they would pay for first, and write down their exact words."
  strain:
    with: support
    why: "The whole venture runs on your energy, which has limits."
    for: "You have people who want to see it succeed, and some of them know things that you are struggling to teach yourself."
    against: "It is tiring to be the owner, the bookkeeper and the complaints department at once. By evening you have no strength left to think about next year."
    close: "So let one of those people take a job off your hands. Pick the chore that you like least, and ask someone who is good at it for an hour."
  haste:
    with: steadiness
    why: "A small business can be hurt by growing faster than its sales allow."
    for: "You can do a small thing well, over and over, and that is how a customer turns into a regular."
    against: "It is tempting to expand after one good week, or change everything after a bad one. Either costs money, and you never learn whether the last idea worked."
    close: "Keep things steady for long enough to see results. Write down any large outlay or change that you have in mind, and reconsider it in a month."
  others:
    with: warmth
    why: "You have to win your customers from wherever they go at present."
    for: "You care about what you sell and who buys it, and people like spending their money where they are remembered."
    against: "Bigger rivals can undercut you and never feel it. Watch them too closely, and you end up fighting on price, where they are strongest."
    close: "So compete on personal care, where being big is no help to them. Think of one small courtesy that a large firm could never offer, and make it a rule."
  delay:
    with: steadiness
    why: "A reputation takes time to build, and the bills do not wait for it."
    for: "You have the staying power to keep your standards up even for the day's only customer."
    against: "Customers come slowly, and often need to see you several times first. Meanwhile it is hard to tell whether you are on the right track."
    close: "So give yourself a target to measure progress by. Decide what takings you need in three months, and how much you can afford meanwhile."
