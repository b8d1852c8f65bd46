# Whether the asker will find somewhere to live, to rent or to buy. The need may be urgent.
"yes": "There is a place for you, and you look set to find it."
almost: "You should find somewhere to live, with a compromise or two."
not-yet: "The right place to live has not turned up yet."
"no": "The cards suggest that finding a home will take a different kind of search."
dated: "You should find somewhere to live {{ time }}."
early: "A promising place may come to your notice {{ time }}."
undated: "No date shows yet for finding your next home."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [means, delay]
      "yes": "You will find a home, by the look of it, and know it soon after you walk in."
      lead: "Your search for a home looks likely to drag for a while and then end quite suddenly."
      dated: "You look set to find a place of your own {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a practised eye. Every wrong place teaches you what your money buys, and what “cosy” means, so you will be quick to spot the right one."
      against: "Against you was {{ card.nom }}, the sinking feeling that everything decent is just out of reach. It {{ deed }}, so something within your means should come up."
      close: "The right home is likely to go to whoever is ready for it. Set an alert, keep your documents in one folder, and know your top figure before you view."
  failed:
    - helps: [openness, support]
      hinders: [means, ideal]
      almost: "You should find a home, though you may have to give up one thing on your list."
      not-yet: "Finding a home looks likely to take a while longer."
      "no": "The home you want may not turn up unless you widen the search."
      lead: "Your search for a home looks hard because of prices, and a wider net would help."
      dated: "You may find a home {{ time }}, or sooner if you look further afield."
      undated: "There is no date for a new home yet; the area, the size or the budget has to give a little."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You can probably be happy in more kinds of place than your search filters allow."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for prices, which are no fault of yours. Everybody with your budget is looking at the same few streets, and gets the same alert at the same moment."
      close: "You are likelier to find a home by bending on one thing than by refreshing the listings. Choose which, and look one stop further out. If you could be left with nowhere, talk to a housing adviser now."
details:
  viewing:
    signs: ["viewing be|go, the viewing, viewing tomorrow|today|tonight|on"]
    "yes": "The viewing looks well worth going to."
    almost: "The viewing should show you a possible home, with a compromise or two."
    not-yet: "This viewing may teach you what you want without being the one."
    "no": "The cards would go to this viewing with modest hopes."
    note: "Photographs are taken on a place's best day, so the real test is how you feel in the first minute."
    counsel: "At the viewing, run a tap, open a window and stand quietly for a moment to hear the street."
    avoid: [failed.silence, failed.means, out.support, out.steadiness]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [ideal, doubt]
          "yes": "This viewing looks promising, and could well turn out to be your next home."
          lead: "The viewing should tell you quickly whether you could live there, probably within the first few minutes."
          for: "For you is {{ card.nom }}, which {{ deed }}: you will know it when you are standing in it. If you catch yourself deciding where the bed would go, take that seriously."
          against: "{{ card.nom }} is the gap between the listing and the place, since no room is ever as wide as its photograph. But the card {{ deed }}, so the faults are likely to be ones that you can live with."
          close: "A place can fall short of its pictures and still feel like home. Write down your three essentials, check them against what you see at the viewing, and have your paperwork ready so that you can tell the agent promptly."
      failed:
        - helps: [clarity, steadiness]
          hinders: [ideal, haste]
          almost: "This viewing may well turn up a place you like, though with a compromise attached."
          not-yet: "It may take a few more viewings after this one before you find your home."
          "no": "Do not set your heart on a home from this viewing; keep the search going."
          lead: "This viewing will be useful mainly for showing you what you can and cannot live with."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. Every place you walk round sharpens your eye, and teaches you what an agent means by “cosy”."
          against: "{{ card.nom }}, which {{ deed }}, warns of moving in too early in your head. A listing leaves out the noise and the damp, and the other people who are after it. Once you badly want a place, it is hard to notice any of them."
          close: "Let your own eyes have the last word over the photographs. At any viewing, run the taps, open a window and listen for a minute. Book another place to see, so that this one does not have to be perfect."
  deadline:
    signs:
      - "notice, out by, evict*, homeless, nowhere to live|go, in time, lease|sublet|tenancy ends|runs, before september|semester|term|october, got <number> days|weeks to find"
      - "lease is up|ending, lease expires, have to be out, need to be out, kicked out, kicking me|us out, landlord is selling, section 21, before term|uni|christmas|january|august|october|winter, before the baby, before my job|course|lease, weeks|days to find, sofa surfing, couch surfing, running out of time"
    note: "With a date hanging over you, a stopgap is worth lining up now, and a housing adviser can help before time runs out."
    counsel: "Settle today where you could stay for a fortnight if the date comes first, and pay nothing for a place that you have not seen."
    avoid: [failed.ideal, failed.strain]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [strain, haste]
          "yes": "You look likely to find somewhere to live in time, though it may be close."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being ready to move. A fixed date feels like a weakness, but anybody with an empty property loves a person who can decide today."
          against: "Against you was {{ card.nom }}, the panic of counting the days. It {{ deed }}, so you should be able to look with a clearer head. Places often come up only shortly before they are free."
          close: "You will choose a home better if you know that you have a bed whatever happens. Line up a stopgap now, keep your documents ready, and send no money for anywhere you have not seen."
      failed:
        - helps: [support, openness]
          hinders: [means, haste]
          almost: "You should find somewhere, but you may need a stopgap for a few weeks first."
          not-yet: "The right home may come after your deadline, so arrange something to bridge the gap."
          "no": "Do not count on finding a long-term home by your date, and get a fallback in place now."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for help that is there for the asking, from friends with a spare bed and from advisers who deal with this daily."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is too few homes and too few days. That mixture makes people sign for places they hate, or pay deposits on ones that do not exist."
          close: "A temporary roof would take the deadline out of your search. Ask today who could put you up, and ring a free housing adviser, who can also check whether you really have to be out by then."
  pets:
    signs: ["dog~, cat~, pet~"]
    "yes": "You look set to find a place that welcomes your pet."
    almost: "You should find somewhere that takes pets, with a compromise or two."
    not-yet: "The right place for you and your pet has not turned up yet."
    "no": "The cards suggest that finding a home with a pet will take a different kind of search."
    note: "Owners who say no to pets in general sometimes say yes to a particular one with a reference."
    counsel: "Put together a photograph of your pet and a line from a past landlord or vet, and send it with every enquiry."
    avoid: [failed.ideal, failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "You should find a home where pets are welcome, most likely from a landlord you can speak to directly."
          lead: "A home that takes pets is likeliest to come from a private owner who has animals too."
          for: "For you is {{ card.nom }}, which {{ deed }}: you are a better tenant than the adverts assume. People with animals tend to stay for years, and a sensible landlord likes that even more than a clean carpet."
          against: "Against you was {{ card.nom }}, the words “no pets”. But it {{ deed }}, and there should be some give. That line is often copied from the last advert, and people who object to animals in general can be helpless before a photograph."
          close: "Introduce your pet properly and you stop being an unknown risk. Send a picture, a few lines on good habits and a reference if you have one, and get any permission written into the lease."
      failed:
        - helps: [steadiness, support]
          hinders: [others, means]
          almost: "You should find a home that takes pets, though it may be further out or dearer than you wanted."
          not-yet: "Finding a home that allows pets will take longer than an ordinary search, so allow extra weeks."
          "no": "Do not count on the usual listings for a home with pets. Asking around looks more promising."
          lead: "Finding a home with a pet will take a different kind of search, with more asking and less scrolling."
          for: "On your side is {{ card.nom }}, which {{ deed }}: your loyalty, and all the other owners who share it. Every renter out walking a dog or buying cat litter has found a landlord who said yes."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. With a queue of applicants, an agent takes the simplest, and a pet is one more thing to ask the owner about. Nobody has met the animal that they are turning down."
          close: "Start from the landlords who already accept pets, and you will waste fewer viewings. Ask at the vet's and in local owners' groups, and check whether the law where you live limits refusals."
  waiting-list:
    signs: ["council, housing association|list|register, waiting list, section 8"]
    "yes": "The cards see your turn for a home coming."
    almost: "A home should be offered, though perhaps not where you would have chosen."
    not-yet: "Your turn on the list does not seem to have come yet."
    "no": "The cards would not rely on the list alone to find you a home."
    note: "Make sure that the housing office knows of any change in your circumstances, since it can alter your place."
    counsel: "Ask the housing office what priority you have been given and how long that usually takes, and have an adviser check it."
    avoid: [failed.ideal, failed.haste, failed.means, out.openness, out.steadiness]
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, silence]
          "yes": "Your turn on the waiting list looks like coming, with a place at the end of it."
          lead: "The list is moving even when you hear nothing, and an offer may come at short notice."
          dated: "News from the waiting list looks likeliest {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Your name is down and your need is on record, and it stays there working for you on the days when you are sick of the whole business."
          against: "Against you was {{ card.nom }}, the long silence. It is hard to make a life somewhere that you are waiting to leave, with no idea whether to put up a shelf. But it {{ deed }}, and the wait does have an end."
          close: "You have done the waiting, so make sure that the offer can find you. Ask the housing office to confirm your details and your priority, and tell them of anything that has changed."
      failed:
        - helps: [steadiness, support]
          hinders: [means, delay]
          almost: "A place should come up from the list, though perhaps not where or when you hoped."
          not-yet: "Your name is unlikely to reach the top of the housing list just yet."
          "no": "Do not rely on the waiting list alone to find you somewhere to live."
          lead: "Your wait depends on how few places come free, more than on anything that you have done."
          dated: "Your place on the waiting list looks like improving {{ time }}."
          undated: "There is no date for an offer yet, because a suitable place has to come free first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have applied and kept your place, and you are entitled to know where you stand."
          against: "Against you is {{ card.nom }}, which {{ deed }}: too many names and too few keys. The list knows only what is written on your form, and life may have got harder since you filled it in."
          close: "You cannot shorten the list, but you can check that you are in the right place on it. Ask a free housing adviser to go over your application, and what else you could apply for meanwhile."
  fell-through:
    signs:
      - "fell|fallen through, outbid, gazump*"
      - "lost out on, lost the house|flat|apartment, lost another, bidding war~, chain collapsed|broke, seller~ pulled|backed out, offer~ rejected|refused, beaten by, cash buyer~, keep losing, missed out on"
    note: "Losing a place that you had already furnished in your head is hard, and it says nothing about the next one."
    counsel: "Tell the agents that you are ready to step in if a sale collapses, and fix your top figure before the next viewing."
    avoid: [failed.ideal, failed.haste, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [past, others]
          "yes": "You will get a home, and losing out so far says nothing about the next offer."
          dated: "You could have an offer that sticks {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what the disappointments have taught you. You now know what places really go for, and can tell in five minutes whether one is right."
          against: "Against you was {{ card.nom }}, the heartache of losing a house that you had already furnished in your head. But it {{ deed }}, and your turn looks to be coming. You only need it to work once."
          close: "You are a better buyer now than when you began, so keep going within your limit. Tell the agents that you are ready to move quickly, and ask to hear first if any sale collapses."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "You should get a home, though it may take another try and a slightly different search."
          not-yet: "The right house may be a few more viewings away."
          "no": "Offering on the same sort of house in the same way may bring more disappointment."
          dated: "With a wider search, you could have an offer accepted {{ time }}."
          undated: "There is no date for your house until the search or the market shifts a little."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have picked yourself up each time, and you are ready to buy."
          against: "Against you is {{ card.nom }}, which {{ deed }}: how much depends on other buyers and sellers. After a few losses, it is tempting to pay anything just to stop spending Saturdays in strangers' bathrooms."
          close: "You will do better by looking where others are not than by stretching your budget. Write down your limit, then view one home that has been listed for months or has terrible photographs."
  catchment:
    signs: ["catchment, school district|zone"]
    note: "A school's boundary makes the map very small, so check exactly where it runs before you fall for a house."
    counsel: "Walk the less fashionable streets inside the catchment, and ask the local agents to ring you before anything there is listed."
    avoid: [failed.means, failed.haste]
  kind:
    names:
      a bungalow: "bungalow"
      a room: "room, sharehouse, flatshare, houseshare"
      a flat: "flat, flats"
      an apartment: "apartment, apartments"
      somewhere to rent: "rental, to rent"
      a house: "house, houses"
      a two-bed: "two bed, 2 bed, 2 bedroom, two bedroom"
      a one-bed: "one bed, 1 bed, 1 bedroom, one bedroom"
      a three-bed: "three bed, 3 bed, 3 bedroom, three bedroom"
      a studio: "studio"
      a cottage: "cottage"
      a condo: "condo"
      a townhouse: "townhouse"
      a house share: "house share, houseshare"
      a flatshare: "flatshare, flat share"
      a sublet: "find a sublet"
      a smallholding: "smallholding"
      a farmhouse: "farmhouse"
      a cabin: "cabin"
      a plot: "plot"
      a place of your own: "my|our own place, place of my|our own"
      a starter home: "starter home"
      a forever home: "forever home"
      a family home: "family home"
      a dream home: "dream home|house"
      a council house: "council house"
      a council flat: "council flat"
      a pet-friendly place: "pet friendly, takes|allows pets|dogs|cats"
      student housing: "student housing|house|accommodation"
      a duplex: "duplex"
      a fixer-upper: "fixer upper"
      a villa: "villa"
      a place with a garden: "with a garden|yard"
    unless: ["viewing, flat viewing, house viewing"]
    "yes": "You look set to find {{ it }} that suits you."
    almost: "You should find {{ it }}, with a compromise or two."
    not-yet: "The search for {{ it }} has a little further to run."
    "no": "The cards suggest that finding {{ it }} will take a different kind of search."
    dated: "You should find {{ it }} {{ time }}."
    undated: "No date shows yet for finding {{ it }}."
    counsel: "Tell five people that you are looking for {{ it }}, with your area and your budget, and ask each to pass it on."
    failed:
      others:
        with: steadiness
        why: "Finding {{ it }} often comes down to being ready on the right morning."
        for: "You are prepared to keep looking, and new places come up every week."
        against: "Other searchers are the obstacle. A good place can go within hours, which says nothing about you and is disheartening all the same."
        close: "So make your persistence quick off the mark. Keep your papers in one folder, set an alert, and answer it with a message that you have already written."
      silence:
        with: support
        why: "Some of the best places change hands without ever being advertised."
        for: "The people you know have neighbours, colleagues and landlords of their own, and one of them may be about to move."
        against: "Searching quietly is the drawback. The listings show you only what everyone else can see, at the moment when they see it."
        close: "So put the word about. Tell five people that you need {{ it }}, with the area, the budget and the date, and ask each to pass it on."
      means:
        with: openness
        why: "The hard part is finding {{ it }} where you want it at a price that you can pay."
        for: "You could feel at home in more than one street, and a little give goes a long way in a search."
        against: "Money is the limit, through no fault of yours. The same budget in the same area keeps bringing up the same few places."
        close: "So loosen one condition and keep the rest. Try ten minutes further out, or somewhere shabbier, and see what a week of that turns up."
    whole:
      out:
        - helps: [clarity, support]
          hinders: [others, delay]
          "yes": "You look set to find {{ it }} that suits you, even in a crowded market."
          lead: "Your hunt for {{ it }} should turn up a good one among the duds."
          dated: "You should find {{ it }} {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing just what you are after. That lets you skip the wrong viewings and say yes on the spot at the right one."
          against: "Against you was {{ card.nom }}, the crowd of other people who always seem to have rung first. It {{ deed }}, so your turn looks to be coming. They can each take only one place."
          close: "To get {{ it }}, be the easiest person to say yes to. Have your documents and a short introduction ready to send, and never pay for anything that you have not seen."
      failed:
        - helps: [support, openness]
          hinders: [others, means]
          almost: "You should find {{ it }}, though perhaps not in the area you wanted most."
          not-yet: "Finding {{ it }} looks likely to take longer than you hoped."
          "no": "You may not find {{ it }} from the listings alone."
          lead: "The hunt for {{ it }} looks competitive, and word of mouth may serve you better than adverts."
          dated: "You may find {{ it }} {{ time }}, so have a stopgap in mind."
          undated: "There is no date yet for finding {{ it }}; the search needs to get wider first."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for the people you know, and the people they know. Somebody always hears of a place before it is advertised."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the competition. By the time anything good appears online, thirty people have written the same polite message, and being passed over is nothing personal."
          close: "Your best chance of {{ it }} is to hear about it early. Send your area and budget to everybody you can think of, ask them to pass it on, and add one neighbouring district to your search."
  student:
    whole:
      out:
        - helps: [support, openness]
          hinders: [others, doubt]
          "yes": "You should find somewhere to live in time for term, quite possibly through another student."
          lead: "Student housing is likely to turn up when somebody else's plans change, so be easy to reach."
          for: "For you is {{ card.nom }}, which {{ deed }}: a university full of people changing their minds. Students drop out, go abroad and fall out with housemates, and each time a bed comes free."
          against: "Against you was {{ card.nom }}, the feeling that everyone else is already fixed up. But it {{ deed }}, and the panic should ease. People with keys post pictures of them, while all those still looking keep it to themselves."
          close: "Rooms will keep coming up, so make sure that you hear of them first. Put your name down with the university housing office, tell your course group chat, and see a place before paying for it."
      failed:
        - helps: [support, openness]
          hinders: [others, means]
          almost: "You should get student housing, though it may be late and further from campus than you wanted."
          not-yet: "The right student place may not turn up until around the start of term, so keep a stopgap in mind."
          "no": "Do not count on the listings alone to house you by term time. Bring in the university now."
          lead: "Finding student housing may take two steps, with somewhere temporary first and somewhere better after."
          for: "On your side is {{ card.nom }}, which {{ deed }}: the university housing office. It meets this problem every year, and often knows of rooms that never get advertised."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. Thousands of people want the same few streets from the same date, on much the same budget. A decent room can go in the time it takes to write a polite enquiry."
          close: "You will do better asking for help than racing everyone to the same adverts. Email the housing office today about waiting lists and short lets, and try a few bus stops further out. Never send a deposit for a place unseen."
  when:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          "yes": "Your search for a home looks likely to end about as soon as you are hoping."
          lead: "The search for a home is likely to end quite suddenly, and may not have much longer to run."
          dated: "You look likely to find your new home {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are getting a good eye for what you need. Every place you rule out makes it easier to recognise the right one from the hallway."
          against: "Against you was {{ card.nom }}, the stretch in which nothing suitable comes up. But it {{ deed }}. Looking for a home gives no sign of progress, and the week before you find it feels like all the others."
          close: "When the wait does end, it will help to be able to act quickly. Put your paperwork and figures in one folder now, so that you can answer on the day you see the place."
      failed:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          almost: "You should find a home, though the search may run a little past the date you have in mind."
          not-yet: "Finding your home looks likely to take a while longer than you would like."
          "no": "Do not count on finding a home as soon as you hope unless the search gets wider."
          lead: "How soon you find a home depends on how often something suitable comes up at your price."
          dated: "With some patience, you could find your home {{ time }}."
          undated: "There is no date for finding your home yet, and the search may need widening first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have a fair idea of the home you want, and you will not need long to decide when you see it."
          against: "The hold-up is {{ card.nom }}, which {{ deed }}. There may simply be few places where the size, the street and the price all agree. Checking the listings more often only shows you the same kitchens again."
          close: "The likeliest way to shorten the search is to give yourself more homes to choose from. Keep your budget where it is, pick the requirement you would miss least, and try looking without it for a fortnight."
  budget:
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, others]
          "yes": "You should find a home within your budget, though you will need to be quick when it appears."
          lead: "A place at your price is likeliest to come by word of mouth, or from an advert that others have skipped."
          for: "For you is {{ card.nom }}, which {{ deed }}: you know your figure, and you only need one place. Homes at the lower end do come up, often behind terrible photographs."
          against: "Against you was {{ card.nom }}, the sight of page after page that you cannot afford. But it {{ deed }}, and the picture should improve. The listings always look worse than the market, because the overpriced places are the ones that stay there."
          close: "Stick to your budget and be ready to move faster than other people. Set an alert, have your papers together, and tell everyone you know your figure. See any bargain in person before you pay."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "You can probably find a home at your price, but expect to give up some space or some convenience."
          not-yet: "A home within your budget may take longer to turn up than you hoped."
          "no": "Do not count on finding everything you want at that price. Widening the search looks more promising."
          lead: "Finding a home on your budget will come down to which of your wishes you can bend on."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know what you can pay, and that limit is protecting every month that comes after moving day."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: prices that have run ahead of what people earn. That is no failure of yours, though it can feel like one when a cupboard with a window is described as cosy and is still over your limit."
          close: "Hold your budget where it is, and loosen something else. Search again with one requirement dropped or the map a few stops wider, and check whether any local affordable housing scheme is open to you."
out:
  openness:
    with: ideal
    why: "Your next home is likely to be one that you nearly did not look at."
    for: "You are open to being surprised, and will give a chance to an unfamiliar street or a badly photographed room."
    against: "The perfect place is seldom on offer, but more of the real ones are starting to look possible."
    close: "So be curious about the unlikely ones. Go back through the places that you skipped, and ask to see one of them."
  support:
    with: others
    why: "Somebody you know is the likeliest person to lead you to a home."
    for: "You have people who wish you well and will speak for you, and an introduction counts for a lot with an owner."
    against: "The crowd of other searchers matters less than it did, since you have ways of hearing about a place before they do."
    close: "Keep your well-wishers listening, and you can stay ahead of that crowd. Send them a short reminder of what you need and by when."
  steadiness:
    with: strain
    why: "Looking a little every day is what will find you a home."
    for: "You keep at things, and new places appear all the time, so sooner or later you will be the first to see a good one."
    against: "The worry of the search is easing, and you can judge a place more calmly as a result."
    close: "A calm routine will now do more than constant checking. Look at two fixed times each day, and reply straight away to anything that suits."
failed:
  means:
    with: openness
    why: "Much depends on the gap between what places cost and what you can pay."
    for: "You are adaptable, and could feel at home in more than one area or kind of building."
    against: "A tight budget brings up the same few disappointments in the same streets. Add the money that is wanted in advance, and the list gets shorter still."
    close: "Where the budget will not stretch, be flexible about the area. Look a little further out, and count the cost of travel when you compare."
  others:
    with: steadiness
    why: "You are competing with many other people for the good places."
    for: "You are persistent and can be organised, and homes often go to whoever was ready first."
    against: "Somebody else can take a promising place within hours of its appearing. It is hard not to feel rejected, although you never had the chance to apply."
    close: "So get organised enough to be among the first to reply. Keep your documents in one folder, with a short introduction that you can send within a minute."
  haste:
    with: clarity
    why: "Being in a hurry can make the wrong place look right."
    for: "You have good judgement, and you notice when a room smells damp or a story does not add up."
    against: "Under pressure it is tempting to say yes on the doorstep, or to pay to hold a place unseen. False advertisements are written for people in just that hurry."
    close: "So take the time to see and judge it for yourself. Send no money until you have been inside and checked who is offering it."
  silence:
    with: support
    why: "You could miss a good place simply because the right person does not know that you are looking."
    for: "You know people, and they know others. There are also housing advisers whose whole job is to help with this."
    against: "It is easy to say little, for fear of being a bother. Then anyone who hears of a vacancy has no reason to tell you."
    close: "So let the people you know help with the search. Tell five of them your area, your budget and your date, and ring an adviser too if time is short."
  ideal:
    with: clarity
    why: "No real address is going to have everything on your list."
    for: "You know yourself well enough to tell what you would miss every day from what would merely be nice."
    against: "It is easy to want a little more after each viewing: this one's light, that one's kitchen. Soon you are looking for a perfect home that does not exist."
    close: "Use what you know of yourself to cut the list back. Choose three things that you cannot do without, and judge the next place on those alone."
  strain:
    with: support
    why: "Looking for a home is tiring, and it is hard to choose well when you are tired."
    for: "You have someone who would share the work, and looking at homes is rather fun for a person who does not need one."
    against: "Worry about where you will live makes it hard to rest, and the listings never end. After a while they all blur together."
    close: "So let that person take a turn while you rest. Tell them what you need, and have one evening off while they make a shortlist."
