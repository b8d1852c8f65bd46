# Whether the asker will get clients or orders. The trade, and whether it is new or established, are not known.
"yes": "The cards see new clients coming your way."
almost: "Clients are likely to come, though in a trickle at first."
not-yet: "It may be a while before the orders pick up."
"no": "Your present way of finding clients looks unlikely to bring enough of them."
dated: "New clients may come to you {{ time }}."
early: "A first enquiry may come {{ time }}."
undated: "The cards cannot say when the next clients will come."
open:
  how:
    out: "Your next customers look to be nearer than you think."
    failed: "More customers are likely to come from one method, kept up patiently."
  why:
    out: "The quiet spell looks like a lull, and no verdict on your work."
    failed: "A quiet spell usually has a practical cause, and those can be found."
whole:
  out:
    - helps: [warmth, steadiness]
      hinders: [doubt, silence]
      "yes": "The cards think you will get the customers you need, and that they will bring others."
      lead: "The cards see business picking up, mostly through people recommending you."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a good name. Someone who is pleased with your work will mention it, and their friends will believe them."
      against: "Against you was {{ card.nom }}, the fear of an empty order book, which can have you doubting your prices. But it {{ deed }}, so expect some enquiries."
      close: "Happy customers will fill a quiet week better than price cuts will. Ask someone who likes what you do to pass your name on. Make sure that anyone who hears it can find you and see how to buy."
  failed:
    - helps: [steadiness, warmth]
      hinders: [silence, others]
      almost: "You should get customers, but you will have to tell a lot more people what you do."
      not-yet: "Orders may be slow for a while yet, and that does not mean your work is poor."
      "no": "You are unlikely to get enough customers by waiting for them to find you."
      lead: "The cards think too few people know about you, and that is why work is slow to come."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for the care you put into your work. You have something that is worth paying for."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that good work does not announce itself. People are busy, and they buy from whoever they happen to remember on the day."
      close: "Your work is good enough, and now more customers need to hear about it. Write to five people who know you, and say what you offer and that you are taking orders. It costs nothing, so try that before paying for adverts."
    - helps: [openness, clarity]
      hinders: [means, doubt]
      almost: "You should get orders, but people may need a nudge before they buy."
      not-yet: "You may get more enquiries than orders for now, while people make up their minds."
      "no": "Sales are likely to stay slow until you make it easier for people to buy."
      lead: "The cards see customers being careful with their money, and hesitating at the last step."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you are willing to listen and adjust. Bigger firms find that very hard."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the customer's caution. People like what they see, but they are unsure of the cost or what they will get, so they leave it for another day."
      close: "You cannot make people spend, but you can answer their doubts. Ask someone who nearly bought what stopped them. Then offer one simple thing at a clear price, and show an example of it."
details:
  quote:
    signs: ["sent the|my|a quote|proposal|estimate, since the|my quote"]
    "yes": "The cards do not think that you have lost this job."
    almost: "The job may still be yours, perhaps on slightly different terms."
    not-yet: "The client does not seem to have decided yet."
    "no": "The cards would not hold your diary open for this job."
    note: "A quote often sits unanswered because the client is busy or comparing, and silence is not yet a refusal."
    counsel: "Send one friendly note asking whether the quote raised any questions, and leave the price as it is."
    avoid: [out.support, failed.silence, failed.means]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, means]
          "yes": "Your quote has a good chance of winning the job, even if the client is slow to say so."
          lead: "The client is most likely still weighing your quote, and a friendly follow-up could settle it."
          for: "For you is {{ card.nom }}, which {{ deed }}. They wanted your work enough to ask the price. Clients often pass over the cheapest quote for the person who seems to have understood the job."
          against: "Against you was {{ card.nom }}, the wait in which you start to think you asked too much. But it {{ deed }}. People need a few days to get used to any figure, and often have someone else to consult."
          close: "Stand by your price, and make it easy for them to say yes. Send a short note asking whether they have any questions about the quote, and mention the first date you could start."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, others]
          almost: "You may well win the job, though the client could want to adjust the quote first."
          not-yet: "The client does not look ready to accept your quote yet, but has not necessarily gone elsewhere."
          "no": "Do not hold your diary open for this job until the client accepts your quote."
          lead: "Your quote is probably being weighed against the client's budget, and perhaps against other prices."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You know what it takes to do the work properly, and your figure has reasons behind it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the sum the client had in mind. It may have been a pure guess, made before asking anyone. People who are embarrassed about their budget tend to go quiet sooner than admit it."
          close: "If price is the sticking point, offer less work before you offer a lower rate. Follow up once with a simpler version of the quote, and carry on taking other enquiries."
  big-client:
    signs: ["biggest|main|best|only client|customer|one"]
    "yes": "Your order book looks sound, whatever that one client does."
    almost: "You should keep enough work, though there may be a gap."
    not-yet: "It may be a while before your work feels secure again."
    "no": "The cards would not rest so much on any one client."
    note: "Clients come and go mostly for reasons of their own, which is why three small ones are safer than one large."
    counsel: "Ask your main client what their plans are for the year, and spend an hour this week on finding another."
  follow:
    signs: ["follow me, old clients|customers"]
    "yes": "Your regulars look likely to follow you."
    almost: "Many of your regulars should follow you, though not all."
    not-yet: "Your regulars may take a while to find you again."
    "no": "The cards would not count on your regulars following unprompted."
    note: "People are loyal to a good pair of hands, but check what your old contract lets you tell them."
    counsel: "Write personally to each former client whom you are free to contact, and say where and when you can see them."
    avoid: [failed.means, failed.doubt]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, silence]
          "yes": "A good number of your regular clients look likely to follow you."
          lead: "Your regulars are likely to follow you in ones and twos, as they next need you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the trust you have built. Your clients have already explained how they like things, and most would sooner go out of their way than explain it all again to a stranger."
          against: "Against you was {{ card.nom }}, the fear that their loyalty was to the old place. But it {{ deed }}. Early gaps in the diary will often just mean that people are not due yet."
          close: "Clients who value you mostly need to know where you are. Check what any old contract allows you to tell them, then make your new details easy to find and booking as simple as before."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, means]
          almost: "Your most loyal clients will probably follow you, though some of the others may stay put."
          not-yet: "Your old clients may take a few months to follow you, so allow for a slow start."
          "no": "Do not count on enough of your regulars following you to fill the diary."
          lead: "Which clients follow you will depend as much on convenience as on loyalty."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Some people come for you and nobody else, and those are also the ones who recommend you."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for habit. A client can think you are wonderful and still go on ringing the number already in their phone, and there is nothing personal in it."
          close: "Build on the loyal few, and treat any other old faces as a bonus. Work out your figures as if a third of your clients came, and check what you are allowed to tell them before getting in touch."
  ads:
    signs: ["ads, advert*, flyers, leaflets, marketing"]
    note: "Set a small budget and count the enquiries that it brings, since likes pay no bills."
    counsel: "Run one advertisement for a month, and ask everyone who enquires whether they saw it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, doubt]
          "yes": "Your advertising looks likely to bring in some real enquiries, and work along with them."
          lead: "Expect a trickle of calls from your advertising, some of them weeks after you had given up."
          for: "For you is {{ card.nom }}, which {{ deed }}. People cannot hire somebody they have never heard of, and you are putting that right. It takes only a few, since each good customer knows others."
          against: "Against you was {{ card.nom }}, the quiet just afterwards. Nobody needs you on the day that they see your name, so it waits on a fridge or at the back of a mind. But it {{ deed }}, and the phone should stir."
          close: "Your advertising should work if you give it time and catch what it brings. Answer every enquiry the same day, and ask each caller where they heard of you before you spend any more."
      failed:
        - helps: [openness, clarity]
          hinders: [others, means]
          almost: "Your advertising should bring an enquiry or two, though fewer than the numbers led you to hope."
          not-yet: "The phone is unlikely to ring much until people have seen your name a few times."
          "no": "Do not count on this round of advertising alone to fill your diary."
          lead: "Your advertising will be seen by many and needed by few, so judge it by enquiries."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are going out to look for customers, and even a quiet result will teach you something about where they are."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the other people asking for attention. Yours gets about a second, between the pizza and the double glazing, from somebody with no reason yet to trust you."
          close: "Your effort will go further with a recommendation attached. Add a line from somebody who can vouch for you, say plainly what you do and where, and count the replies before paying for more."
  launch:
    signs:
      - "launch*, we open, opening, opened, new salon|shop|business, just qualified|started"
      - "goes|going|go live, just set up, grand opening, first customer~|client~, new cafe|bakery|stall|studio|practice|restaurant|venture|clinic, starting out, just gone freelance|solo, starting a|my ... business, started a|my ... business, opens on|next|tomorrow|in"
    note: "The first customers are the hardest to find, and a quiet opening tells you very little."
    counsel: "Offer your first ten customers something extra in return for an honest review and a word to a friend."
    avoid: [out.steadiness, failed.doubt]
    whole:
      out:
        - helps: [warmth, support]
          hinders: [doubt, delay]
          "yes": "Customers should come to your new venture, a few at first and then their friends."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for word of mouth. People love being the first to know about somewhere good, and you will never look after anyone better than your first ten."
          against: "Against you was {{ card.nom }}, the fear of opening to silence. But it {{ deed }}, so any quiet start should be short. Most people see a new name several times before they try it."
          close: "Your first few customers will bring the rest, so go and get those personally. Invite ten people by name, and ask each one who is pleased to leave a review or pass on your card."
      failed:
        - helps: [steadiness, openness]
          hinders: [delay, silence]
          almost: "Customers should come, but more slowly at first than you are hoping."
          not-yet: "It may take a few months for customers to find your new venture."
          "no": "Do not count on customers coming just because you have launched."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something real to offer, and have done the work of getting it ready."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nobody knows yet. You have thought of little else for months, and the rest of the world has not heard a word and already goes somewhere else."
          close: "Good work needs introducing, so make that your job for the first few weeks. Tell five likely customers a day, give them a reason to try you soon, and keep your costs low enough for a slow start."
  online:
    signs:
      - "etsy, depop, vinted, ebay, shopify, online shop|store"
      - "amazon, redbubble, gumroad, poshmark, mercari, folksy, tiktok|instagram shop, web shop, webshop, sell* ... online, my website, online orders, dropshipping, print on demand, ravelry"
    "yes": "The cards see orders coming to your shop."
    almost: "Orders are likely to come, though in a trickle at first."
    not-yet: "It may be a while before the orders pick up."
    "no": "Your listings may need a change before the orders come."
    note: "Online, the first photograph and the words that people search for do most of the selling."
    counsel: "Search for what you sell as a buyer would, and redo your best listing so that it would stand out there."
    avoid: [failed.haste, out.warmth]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [delay, doubt]
          "yes": "Your online shop looks set to get some orders before long."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for your listings, which go on working while you sleep. Somebody only has to type the right three words."
          against: "Against you was {{ card.nom }}, the quiet spell that nearly every small shop goes through. But it {{ deed }}, and things should pick up. People save an item, forget it, and buy it on payday."
          close: "The orders should come as more people find you, so make that easy. Add two fresh listings, put the words a buyer would search for at the front of each title, and check the figures only once a day."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "Your online shop should get a sale or two, though fewer than you would like."
          not-yet: "Orders may be slow until more people can find your shop."
          "no": "Your shop is unlikely to get many orders with the listings as they are."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have things to sell and a shop that is open, and changing it costs nothing."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the crowd. Your item is one small square among thousands, and gets about a second. No sales usually means unseen, which is different from unwanted."
          close: "Your things need to be noticed before they can be liked. Search for them as a stranger would, see what the top results do, and retake your first photograph in daylight before you cut any prices."
  wedding:
    signs: ["wedding~"]
    note: "Couples book a long way ahead, and mostly on the word of venues and other couples."
    counsel: "Follow up any couple who has enquired, and take samples of your work to two wedding venues nearby."
  season:
    signs: ["january, after the summer, season, winter, quiet month~"]
    note: "Most trades have their thin months, and last year's diary is the best guide to when they end."
    counsel: "Offer past customers a reason to book now for the weeks that look thinnest."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, doubt]
          "yes": "Work looks set to pick up as the season turns, so this slow spell should pass."
          lead: "The quiet looks seasonal, and orders should return with your customers' usual routines."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is the name that you have been making. Customers who are away or short of money have not forgotten you, and their jobs are only piling up."
          against: "{{ card.nom }} is the thin part of the year, when you check that your phone is working. Nearly every trade has one, and it always feels permanent. It {{ deed }}, so the calendar should soon be on your side."
          close: "Use the slow weeks to be the first name that people think of afterwards. Send past customers a friendly note saying that you are taking bookings, with the dates you have free."
      failed:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          almost: "Work should pick up after the slow season, but a few weeks later than you would like."
          not-yet: "The slow season looks to have a while to run before the orders come back."
          "no": "Do not count on the slow season bringing enough work unless you go out and find some."
          lead: "Trade looks thin for the season, and slow to restart when it ends."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are as good at your work as in the busy months, and an empty diary does not change that."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the time of year. Customers all stop spending together and drift back one at a time. Your own bills, unfortunately, take no notice of the seasons."
          close: "A quiet spell is easier to bear once you know how long you can last. Work out what you need each week, chase any unpaid invoices, and offer old customers a small job that suits this time of year."
  commissions:
    signs: ["commission~, craft fair"]
    note: "People often admire work for months before they order it, so make your name easy to find again."
    counsel: "Say plainly, wherever your work is seen, that you take commissions, and give a starting price."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [doubt, silence]
          "yes": "Commissions look likely to come in, one or two at first and then more by word of mouth."
          lead: "Your next commissions should come from people who have been admiring your work for a while."
          for: "For you is {{ card.nom }}, which {{ deed }}. You make something that people cannot get from a shop, and every finished order goes off to advertise you in somebody's life."
          against: "{{ card.nom }} is the hush after you say that you are taking orders. People often look for months, waiting for a birthday or a payday. It {{ deed }}, so some of them seem nearly ready."
          close: "Make it easy for a shy admirer to become a customer. Show three examples with the price beside each, say how many commissions you can take, and explain in one line how to ask."
      failed:
        - helps: [steadiness, openness]
          hinders: [others, silence]
          almost: "You should get some commissions, though fewer and slower than the compliments suggest."
          not-yet: "Commissions may take a few more months to come, while people get to know your work."
          "no": "Commissions are unlikely to come just from saying that you are open for them."
          lead: "Your work seems to be getting more admiration than orders, mostly because too few buyers have seen it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a skill and the nerve to put a price on it, and a slow start says nothing against either."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: who is looking. The people who praise your work most are often other makers, and as hard up as you. Those who would pay may not know what to ask for."
          close: "One clear offer will bring more commissions than “anything you like”. Choose a single kind of piece at a fixed price, and show it somewhere that people go looking for presents."
  freelance:
    signs: ["freelanc*, translation~, steady work, consult*"]
    note: "Freelance work comes in waves, and the time to look for the next job is while you are busy."
    counsel: "Write to three people you have worked for, and tell them when you next have room for a project."
    whole:
      out:
        - helps: [support, steadiness]
          hinders: [delay, doubt]
          "yes": "More freelance work looks to be on its way, quite possibly all in the same week."
          lead: "Your next freelance client is likely to be someone who already knows your work, or a friend of theirs."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who have seen what you can do. They change jobs, get overloaded and are asked if they know anyone, and that is where most work comes from."
          against: "Against you was {{ card.nom }}, the silent inbox. But it {{ deed }}. Freelance work comes in waves, and every trough feels like having been retired without being told."
          close: "The work is likelier to find you if people are reminded that you exist. Write to five past clients or colleagues, say what you do and when you are free, and ask them to pass it on."
      failed:
        - helps: [clarity, support]
          hinders: [silence, means]
          almost: "Freelance work should come, though in patches and not yet enough to relax on."
          not-yet: "Your freelance inbox may stay quiet a little longer, since clients are slow to decide."
          "no": "Do not count on enough freelance work turning up unless you go out and ask for it."
          lead: "Your next freelance clients will probably have to be approached, one at a time."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have a skill that people pay for, and you need only a handful of them to make a living."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being invisible. The people who need you are not searching, because they are busy doing the job badly themselves, and “available for all kinds of work” brings nobody in particular to mind."
          close: "Your skill will sell better as the answer to one definite problem. Put that in a sentence, send it to two likely clients each morning for a fortnight, and budget for a lean month while the replies come in."
  app:
    signs: ["app, users, subscribers"]
    note: "Talking to ten people who tried it will teach you more than any chart."
    counsel: "Ask five people who stopped using it why they did, and mend the reason that comes up most."
  pupils:
    signs: ["pupils, students, lessons, tutoring"]
    "yes": "The cards see new pupils coming your way."
    almost: "New pupils are likely to come, one or two at a time."
    not-yet: "It may be a while before new pupils appear."
    "no": "New pupils may not come without a fresh way of finding them."
    note: "Most pupils come on somebody's recommendation, and the start of a term is when people ask."
    counsel: "Tell your present pupils, or a local school, how many places you have and at what times."
  bookings:
    signs: ["booking~, book me, salon, nail~, lashes, appointments"]
    "yes": "The cards see your diary filling up."
    almost: "Bookings are likely to come, though in a trickle at first."
    not-yet: "It may be a while before the bookings pick up."
    "no": "Bookings may stay thin without a fresh way of finding them."
    note: "The easiest booking to get is the next one, from someone who is pleased with the last."
    counsel: "Offer each client their next appointment before they leave, and post your free times once a week."
    whole:
      out:
        - helps: [warmth, support]
          hinders: [delay, doubt]
          "yes": "Your bookings look set to pick up, with one pleased customer leading to another."
          lead: "More bookings are likeliest to come through people who already know what you offer."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for word of mouth. Someone who has been well looked after gets asked where they went, and that is worth a month of posting."
          against: "Against you was {{ card.nom }}, the sight of empty slots in the diary. But it {{ deed }}. Bookings come in clumps, and every gap between them feels like the end of the business."
          close: "The people who like your work can fill the diary, if you make it easy for them. Ask a few for a review or a recommendation, and offer everyone their next booking before they go."
      failed:
        - helps: [steadiness, openness]
          hinders: [silence, delay]
          almost: "Bookings should come, though more slowly than you would like and with some gaps."
          not-yet: "Your diary may stay quiet a little longer, until more people know that you are there."
          "no": "Bookings may stay thin unless you try a fresh way of finding them."
          lead: "Your bookings depend on being easy to find and quicker still to book."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something good to offer and, just now, the spare time in which to tell people."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the customers who very nearly book. They look, cannot see the price or the free dates, decide to message later, and are never heard from again."
          close: "Use the quiet spell to find where you are losing people, before you cut your prices. Have a friend try to book as a stranger would, mend whatever slows them down, and then announce three free dates."
  gone-quiet:
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [means, doubt]
          "yes": "Your customers should come back, and this quiet spell looks like a dip that will pass."
          lead: "Business has probably gone quiet because people are watching their money, and not because they have gone off you."
          dated: "Trade looks likely to pick up {{ time }}, starting with some familiar names."
          for: "For you is {{ card.nom }}, which {{ deed }}: the people who have bought from you before. They seldom decide to stop. They just get out of the habit, and would be surprised to hear how long it has been."
          against: "Against you was {{ card.nom }}, a spell of tight purses. But it {{ deed }}, and things should loosen. Slow days give an owner far too much time to stand about taking it personally."
          close: "Your old customers are the quickest way out of a slow patch. Get in touch with ten of them, and give them a particular reason to come back this month."
      failed:
        - helps: [steadiness, clarity]
          hinders: [others, means]
          almost: "Trade should recover, though more slowly than it fell away."
          not-yet: "Business looks like staying quiet a while longer, so go carefully with costs."
          "no": "Do not count on customers drifting back by themselves. Something may need to change first."
          lead: "The quiet probably comes from a change in your customers' habits or budgets, and they can tell you which."
          dated: "Custom is likeliest to pick up {{ time }}, helped by finding out where it went."
          undated: "There is no date yet for trade picking up. First you need to learn what has changed for your customers."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have had customers before, so you know that what you offer is worth paying for, and you know who paid."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: people leave without saying why. They find something nearer or cheaper, or start cutting back, and all you see is the gap. It is tempting to slash prices in answer to a complaint that nobody made."
          close: "Ask before you change anything, and you will spend your effort in the right place. Speak to three former regulars about what they do now, and ask a neighbouring business whether it is quiet too."
out:
  support:
    with: silence
    why: "Your best source of work is the people who already know you."
    for: "You have well-wishers who are glad to pass on your name, and a customer who arrives that way is half persuaded already."
    against: "It is getting easier to tell people what you do, and word is beginning to spread."
    close: "So make it easy for your friends to spread it further. Write two lines about your work, with a way to reach you, that anyone could forward."
  warmth:
    with: others
    why: "What draws people to you is the way that you treat them."
    for: "You care how the job turns out for the person paying, and they can tell from the very first exchange."
    against: "The competition matters less than it seems to. There are customers who have tried the cheaper or grander option and want somebody who listens."
    close: "Look after those customers in your usual way, and they are likely to stay. After your next job, ask how it is working out, and whether you may quote the answer."
  steadiness:
    with: delay
    why: "The effort that you have put into being known is what brings the orders."
    for: "You can keep at it without much applause, and more people remember your name than you think."
    against: "The wait is ending, as people who once thought of using you reach the point of needing to."
    close: "So keep up whatever is bringing them, even once you are busy. Ask each new client how they heard of you, and write the answers down."
failed:
  silence:
    with: support
    why: "The people who would hire you need to hear that you are available."
    for: "You know people who think well of your work, and a recommendation from one of them is worth a month of advertising."
    against: "Asking for custom can feel awkward, so it is tempting to say nothing. Those who would send you work then assume that you are busy enough."
    close: "So let your well-wishers know, and they can do the boasting for you. Tell three of them that you are taking on work, and exactly what kind."
  doubt:
    with: clarity
    why: "A quiet spell can make you unsure of what you offer, and customers notice that."
    for: "You know what problem you solve and for whom. Said simply, that is all a customer needs in order to decide."
    against: "After a slow week it is easy to second-guess yourself, and lower the price or add another service. Soon nobody knows what to come to you for."
    close: "So stick to the one thing that you know you do well. Put it in a sentence, and make that the first thing a stranger reads."
  delay:
    with: steadiness
    why: "People often take a long time to order after they first hear of you."
    for: "You can keep up a small effort for a long time, and that is how a name comes to be remembered."
    against: "The wait for an order can make it seem that nothing is working. If you stop advertising then, people forget you just before they need you."
    close: "So keep at it steadily, and they will think of you when the time comes. Choose one way of reminding them, and give it a fixed hour each week."
  others:
    with: warmth
    why: "Your possible customers have plenty of other people to choose from."
    for: "You take a real interest in the person you are working for, and that is the one thing a competitor cannot copy from your price list."
    against: "There will always be somebody cheaper or better known. Trying to match them makes you look like a lesser version of the same thing."
    close: "Compete on the personal care that the cheaper names have no time for. Answer your next enquiry with one thoughtful question about what that person needs."
  means:
    with: openness
    why: "Small practical hurdles can put people off before they order."
    for: "You are willing to look at your own arrangements with fresh eyes, and to change what does not work."
    against: "A missing price or an awkward way of paying is enough to make someone leave it until later. You never hear from those who gave up."
    close: "So take a fresh look at how easy you are to buy from. Try ordering from yourself as a stranger would, and mend the first thing that slows you down."
  haste:
    with: steadiness
    why: "An order is harder to win when it is badly needed."
    for: "You have the patience to let people make up their minds, and those are the customers who come back."
    against: "When work is scarce, it is tempting to pounce on every enquiry and offer a discount straight away. People who were only thinking about it back off."
    close: "Be as patient as you can with each enquiry, however much you need it. Quote your proper price, and wait a few days before one friendly reminder."
