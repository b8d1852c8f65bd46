# Whether the asker will move house or town. Yes means that the move comes. Plans may be firm or only a wish.
"yes": "The cards see a new address ahead for you."
almost: "A move looks likely, once one or two things fall into place."
not-yet: "You look set to stay at your present address a while longer."
"no": "As things stand, no move is showing for you."
dated: "Your move should come {{ time }}."
early: "A first sign of a move may come {{ time }}."
undated: "The cards can put no date on a move yet."
whole:
  out:
    - helps: [openness, steadiness]
      hinders: [delay, means]
      "yes": "You do look set to move, so where you are now is not for ever."
      lead: "Your move looks likely to start with one practical opening, and then happen quite quickly."
      dated: "A move looks likely for you {{ time }}."
      for: "For you is {{ card.nom }}, which {{ deed }}: you can already picture living somewhere else. People who think like that notice the job or the spare room when it comes up."
      against: "Against you was {{ card.nom }}, all the practical reasons why it has never been quite the time. It {{ deed }}, so those look to be easing."
      close: "You are ready for a move, and circumstances should catch up. Work out what moving and the first month would cost, so that you have a real figure to aim at. Tell a couple of people what you are looking for."
  failed:
    - helps: [clarity, steadiness]
      hinders: [means, delay]
      almost: "You will probably move, but later than you think."
      not-yet: "You are not moving just yet, but that does not mean that you are stuck for good."
      "no": "No move is showing for you at the moment, though that can change."
      lead: "Whether you move seems to depend on money and timing more than on wanting to."
      dated: "Once the practical side is ready, you could move {{ time }}."
      undated: "There is no date for a move until you know how it would be paid for."
      for: "{{ card.nom }}, which {{ deed }}, stands for knowing what you need from a home. That will help you to recognise the next place when it comes up."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: a move needs several things at once. There has to be somewhere to go, something to live on and enough to get you there, and each seems to wait for the others."
      close: "You cannot arrange a whole move today, but you can start on one part. Decide which piece is the real hold-up, and spend an hour this week finding out exactly what it would take."
details:
  separated:
    signs: ["same house & separated|split|broke, living with my ex"]
    note: "Sharing a roof after a separation is wearing, and it is usually money that prolongs it more than anyone's feelings."
    counsel: "Ask a free housing adviser what each of you could afford or claim, and agree on a month to aim for."
    avoid: [out.openness, failed.doubt, failed.past, failed.ideal, failed.delay]
  leave-home:
    signs:
      - "move|moving out, parents house, basement"
      - "back in with my parents|mum|mom|dad, live|living with my parents|mum|mom|dad|folks, still live|living at home, childhood bedroom, my own place|flat|apartment, place of my own, leave home, fly the nest, parents place|home|roof"
    "yes": "The cards see you moving out to a place of your own."
    almost: "Moving out looks likely, once one or two things fall into place."
    not-yet: "You look set to stay at home a while longer."
    "no": "As things stand, the cards do not see you moving out."
    dated: "You may be moving out {{ time }}."
    undated: "The cards can put no date on moving out yet."
    note: "People leave home later than they used to, and that has far more to do with rents than with them."
    counsel: "Find out what a room of your own would cost, and practise paying that sum into savings each month."
    avoid: [failed.ideal, failed.doubt, failed.past]
    whole:
      out:
        - helps: [steadiness, openness]
          hinders: [means, delay]
          "yes": "The cards do see you moving out, and having a front door of your own."
          dated: "You could be moving out {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being ready. You want your own place badly enough to find even buying a bin exciting."
          against: "Against you was {{ card.nom }}, the deposit, which has seemed to move away as fast as you walk towards it. But it {{ deed }}, so the gap should start to close."
          close: "Moving out gets much nearer once it has a price on it. Look up three rooms that you could really take, and start paying that rent into your savings each month as a rehearsal."
      failed:
        - helps: [steadiness, support]
          hinders: [means, ideal]
          almost: "You should manage to move out, though probably to somewhere shared or smaller than you picture."
          not-yet: "Moving out may take longer than you would like, and that is mostly down to rents."
          "no": "The cards do not see you moving out on the present sums, but sums can change."
          dated: "If you start saving for it, you could move out {{ time }}."
          undated: "There is no date for moving out until you know what it would cost."
          for: "{{ card.nom }}, which {{ deed }}, stands for your wish for a door of your own. That is a good enough reason to move, and a rented room would answer it as well as a whole flat."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the cost of housing, which has outrun wages. People who say that they had left home by your age were paying a very different rent."
          close: "You are not behind in life, only short of a sum that can be worked out. Add up a deposit and two months in a shared place, and ask whether a friend is looking too."
  escape:
    signs: ["get out of this|my, leave this town|city|place"]
    "yes": "The cards see you getting out and living somewhere new."
    almost: "You look likely to get away, once one or two things fall into place."
    not-yet: "You look set to stay in this town a while longer."
    "no": "As things stand, the cards do not see you leaving town."
    note: "Wanting to leave turns into a plan on the day that you name somewhere to go."
    counsel: "Pick one town that you would leave this one for, and look up a job and a room there tonight."
    avoid: [failed.past, failed.doubt, failed.others]
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [doubt, past]
          "yes": "You are going to get out of this town, however stuck you feel in it now."
          lead: "Your way out of this town begins with picking somewhere in particular to go."
          dated: "Your chance to get out of this town looks like coming {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. You know that you want to live somewhere else, and a wish that survives so many ordinary days is one that people act on."
          against: "Against you was {{ card.nom }}, the feeling that being here this long means being here for good. It is strongest on streets that you could walk with your eyes shut. But it {{ deed }}, and the place is losing its grip."
          close: "The time you have spent in this town does not oblige you to spend any more. Choose one place you could imagine living, and look up a real room and a real wage there."
      failed:
        - helps: [openness, clarity]
          hinders: [means, delay]
          almost: "You can get out of this town, though it will take more saving and planning than you would like."
          not-yet: "You are not stuck in this town for good, but the move is still some way off."
          "no": "You are unlikely to leave this town until you have somewhere to go and the means to get there."
          lead: "What keeps you in this town looks practical, which means that it can be worked on."
          dated: "Leaving this town looks possible {{ time }}, if you start preparing."
          undated: "There is no leaving date yet, since you need a destination and a moving fund first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can picture a life somewhere else, and this town has not talked you out of it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the deposit, the income and the van. Staying needs no arranging at all, so it wins by default, month after month, without your ever having chosen it."
          close: "You want to leave badly enough, and what is missing is a price for the ticket out. Add up what the first two months elsewhere would cost, and put something towards it, however little."
  parents-decide:
    signs: ["dad|mum|mom|parents say~|said we"]
    note: "It is hard when the decision is somebody else's, and you are allowed to ask questions and say how you feel."
    counsel: "Ask your parents how likely the move is and when they will know, and tell them what you would miss."
    avoid: [out.steadiness, out.support, failed.means, failed.delay, failed.ideal, failed.doubt]
  bigger:
    signs: ["bigger, outgrow*, more space|room"]
    "yes": "The cards see a bigger home ahead for you."
    almost: "More room looks likely, once one or two things fall into place."
    not-yet: "You look set to manage in your present space a while longer."
    "no": "As things stand, a bigger home is not showing."
    counsel: "Find out what one more room would cost nearby, and what your present home would bring towards it."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, delay]
          "yes": "A move to a bigger home looks likely, with room at last to spread out."
          lead: "A bigger home should come by way of ordinary planning, and knowing which extra space matters most."
          dated: "The move to a bigger home looks likely to come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. Being short of space has taught you exactly what you need, so you will know the right place within a minute of walking in."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the price of more room. That gap looks as though it can be closed, perhaps with a less fashionable street or a kitchen in somebody else's taste."
          close: "You are likelier to get the space if you can bend on the rest. Decide the one thing a bigger home must have, work out what you could comfortably pay, and set up an alert for just that."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, delay]
          almost: "You should get a bigger home, though it may mean giving a little on the area."
          not-yet: "The move to somewhere bigger is likely to take longer than you would like."
          "no": "A bigger home looks out of reach as things stand, though the figures can change."
          lead: "The move to a bigger home depends mostly on what the extra space would cost each month."
          dated: "A bigger home looks possible {{ time }}, once the money allows it."
          undated: "There is no date for a bigger home yet; first the budget has to stretch to one."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have become good at making a home work in too little space, where putting one thing away means moving two others."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the cost. A little more room can carry a startling price, and the need for it grows faster than most people's pay."
          close: "You cannot wish the walls further apart, but you can find out how far off a move really is. Price three bigger homes that would do, including moving costs. Meanwhile, clear the corner that annoys you most."
  where:
    names:
      abroad: "abroad, overseas, emigrat*, cross water"
      by the sea: "the sea, coast"
      in the country: "countryside"
      in London: "in|to london"
      in Sydney: "in|to sydney"
      in New York: "in|to new york"
      back home: "back home"
      nearer your family: "closer|nearer to"
      in Italy: "in|to italy"
      in France: "in|to france"
      in Spain: "live|living|move|moving in|to spain"
      in Portugal: "in|to portugal"
      in Greece: "in|to greece"
      in Germany: "move|moving to germany, live in germany"
      in Japan: "in|to japan"
      in Korea: "in|to korea"
      in Canada: "move|moving to canada, live in canada"
      in Australia: "move|moving to australia, live in australia"
      in New Zealand: "move|moving to new zealand, live in new zealand"
      in America: "move|moving to the? america|usa|states, live in the? america|usa|states"
      in Scotland: "move|moving to scotland, live in scotland"
      in Ireland: "move|moving to ireland, live in ireland"
      in Wales: "move|moving to wales, live in wales"
      in Cornwall: "to cornwall, live in cornwall"
      in Paris: "to paris, live in paris"
      in Berlin: "to berlin, live in berlin"
      in Amsterdam: "to amsterdam, live in amsterdam"
      in Dubai: "to dubai, live in dubai"
      in California: "to california, live in california"
      in Los Angeles: "to la, to los angeles, live in la"
      in Florida: "to florida, live in florida"
      in Thailand: "in|to thailand"
      in Mexico: "to mexico, live in mexico"
      in the mountains: "in|to the mountains"
      in the city: "to the|a big? city, live in the|a big? city"
      on a farm: "on|to a farm"
      by a lake: "by|on a|the lake"
      somewhere warm: "somewhere warm|warmer|sunny"
      somewhere new: "stuck in this town|city|village, out of this town|city|village, leave this town|city|village"
    "yes": "The cards see you living {{ it }}."
    almost: "Life {{ it }} looks likely, once one or two things fall into place."
    not-yet: "Living {{ it }} is still some way off."
    "no": "As things stand, the cards do not see you living {{ it }}."
    counsel: "Find out what an ordinary month of living {{ it }} would cost, and how you would earn it."
    whole:
      out:
        - helps: [openness, steadiness]
          hinders: [delay, past]
          "yes": "The cards do see you living {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a wish that knows where it is going. People who keep picturing the same place tend to recognise their chance when it comes."
          against: "Against you was {{ card.nom }}, all the perfectly good reasons for staying one more year. But it {{ deed }}, so what holds you where you are may be loosening."
          close: "Living {{ it }} will come nearer as soon as you treat it as a plan. Look up three real homes there at a price you could manage, and find out what a month of ordinary life would cost."
      failed:
        - helps: [openness, clarity]
          hinders: [means, delay]
          almost: "You may well end up living {{ it }}, though perhaps for a trial spell first."
          not-yet: "Living {{ it }} looks further off than you would like, but it is not ruled out."
          "no": "As things stand, the cards do not see you living {{ it }} without a firmer plan."
          for: "{{ card.nom }}, which {{ deed }}, is your picture of a different daily life. It tells you something true about what you want, wherever you wake up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the practical side: the money, the housing and everything that ties you to your present address. None of it says never, but each part says not this month."
          close: "If you want to live {{ it }}, find out which obstacle is the real one. Write down what would have to be in place, and make a single enquiry about the hardest item."
out:
  openness:
    with: past
    why: "Being ready for somewhere new is what gets you moving."
    for: "You are curious about other places, and people who keep their eyes open are the ones who notice a chance."
    against: "The pull of the familiar is weakening. You can be fond of where you have been without needing to remain there."
    close: "With less holding you back, you can start to explore in earnest. Choose one neighbourhood, and find out where you would shop and how you would get about."
  steadiness:
    with: means
    why: "One arrangement at a time is how you will reach your new home."
    for: "You are methodical, and will work through a list that would make somebody else give up and stay put."
    against: "The practical obstacles of cost and timing are getting smaller, and what was a wish is starting to look like a plan."
    close: "So apply that method to the obstacles that are left. Write them in the order that they must be dealt with, and make one enquiry about the first."
  support:
    with: others
    why: "What makes moving possible is the help of people who wish you well."
    for: "You have friends and contacts who can pass on a lead, put in a word or carry the other end of a table."
    against: "Any decisions that you need from others look like going your way, which leaves fewer people to wait for."
    close: "As those answers come in, your helpers will want something definite to do. Tell one of them where you hope to go, and roughly when."
failed:
  means:
    with: clarity
    why: "The main obstacle to moving may be how much has to be paid in advance."
    for: "You are practical and clear-sighted, and can turn a wish into a list with figures beside it."
    against: "The costs all come at the start: the deposit, the van, perhaps some weeks of paying for two places. Until you add them up, they can seem impossible."
    close: "So make a list of those costs, with real figures. Get a price for the largest, and see how near you already are."
  doubt:
    with: openness
    why: "It is hard to make plans if any part of you is in two minds about moving."
    for: "You are curious about other places, and willing to go and see for yourself."
    against: "Doubt can have you ready to pack one day and fond of your own street the next. Each change of mind undoes the plans that you had made."
    close: "A visit will tell you more than going back and forth in your head. Spend an ordinary weekday in the place that you think of most, and notice how you feel afterwards."
  others:
    with: warmth
    why: "Other people may have decisions to make before you can move."
    for: "You are considerate, and people tell you their real plans because you take an interest in them."
    against: "Somebody else has to offer, agree or make room first. They have their own timetable, and pressing them seldom shortens it."
    close: "A friendly question will get you further than pressure. Work out whose answer matters most, and ask what they need in order to give it."
  delay:
    with: steadiness
    why: "Until there is a date, moving is easy to keep putting off."
    for: "You are good at getting through a big job in small, regular pieces, and much of moving can be done that way."
    against: "There is always a reason to wait until after the next busy spell. Staying needs no arrangements, so another year can easily go by."
    close: "So start with a piece small enough for a busy week. Sort one cupboard as though you were going, which will be useful even if you stay."
  past:
    with: openness
    why: "What keeps a person in one place is often just how familiar it all is."
    for: "You have an appetite for something new, and can imagine yourself in different streets among different people."
    against: "Old habits and places are hard to leave: the route that you know, the shop where they know you. Giving them up all at once can seem too much."
    close: "So be curious about what you would gain in their place. List three things that you would miss, and look for something like them where you might go."
  ideal:
    with: clarity
    why: "You may be hoping for more than any new home could give you."
    for: "You are honest enough to say what is really wrong with where you are, and that is usually one or two things."
    against: "In daydreams the new place improves everything, from the view to your habits. No actual home can promise that, so none seems worth the upheaval."
    close: "So look for somewhere that solves the real problem, even if it is not perfect. Write that problem down in one sentence, and judge each possible place by it."
