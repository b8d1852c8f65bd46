# A choice between things to eat or drink. Diet, budget and company are not known.
whole:
  out:
    - helps: [warmth, clarity]
      hinders: [doubt]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It speaks for your appetite, and says this is the one you would enjoy right down to the last mouthful."
      against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It finds nothing wrong with the taste, but predicts a wandering eye. You would get halfway through and start thinking about what you might have had."
      close: "Have the one you will not have second thoughts about, and make it {{ chosen }}. If your heart sank on reading that, you have found out what you really fancy, and the cards will not be offended."
    - helps: [steadiness, warmth]
      hinders: [ideal]
      for: "Speaking for {{ chosen }} is {{ card.nom }}, which {{ deed }}. It says that choice suits your mood, and mood has more to do with how a thing tastes than any recipe."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suspects that, just this once, you would enjoy the thought more than the taste."
      close: "Go with what you are really in the mood for. Imagine the first mouthful of {{ chosen }}, and if that sounds good, stop comparing. The runner-up can have its turn tomorrow."
    - helps: [warmth, steadiness]
      short: "The casting vote goes to {{ card.nom }}, which {{ deed }}. Picture the first mouthful of {{ chosen }}. If your heart sinks, have the other, since your appetite has clearly decided already."
    - helps: [openness, clarity, support]
      short: "{{ card.nom }}, which {{ deed }}, thinks that you knew what you fancied before you asked. If {{ chosen }} sounds right, go and eat. If you are disappointed, the cards have still done their job."
details:
  allergy:
    signs: ["allerg*, intoleran*, coeliac, celiac, gluten, diabet*, lactose"]
    note: "The cards cannot read a label, so anything that you need to avoid overrules them."
  hangover:
    signs: ["hungover, hangover, hanging"]
    note: "On a morning after, either will go down better behind a large glass of water."
  date:
    signs: ["date, anniversary, valentine*, impress"]
    note: "When the company is the point, the best dish is one that lets you look up from it."
  guests:
    signs: ["guests, in laws, party, potluck, coming over|round, for everyone, hosting, bring"]
    note: "When you are feeding other people, whatever can be made ahead has a head start."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [haste, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests a meal that you can serve without fuss, and a cook who is actually at the table when the good stories are told."
          against: "Against {{ other }} there is {{ card.nom }}, which {{ deed }}. It warns of needing your attention at just the moment the doorbell goes, and of greeting people with a spoon in your hand."
          close: "Your guests are coming for your company, so cook what leaves you free to give it. Go with {{ chosen }}, check that everyone can eat it, and do every bit you can before they arrive."
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for second helpings, the sort of meal over which people loosen up and somebody picks at the dish afterwards."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It would be perfectly good, but you might spend the meal watching faces and apologising for something that nobody else had noticed."
          close: "People remember a relaxed host much longer than a menu. Write the shopping list for {{ chosen }}, allow a little more than you think you need, and have something out to nibble so that it can be late."
  children:
    signs: ["kids, children, toddler, fussy, picky"]
    note: "With a hard audience to please, anything that gets eaten counts as a triumph."
  virtue:
    signs: ["salad, healthy, diet, be good"]
    note: "One meal makes nobody a saint or a sinner, so appetite is allowed a vote."
    counsel: "Enjoy it without keeping score, and let tomorrow's meal be the other sort."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, doubt]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It is the one you are likelier to feel content with an hour later, which is a better test than whether it counts as being good."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of eating to prove a point. A virtuous plate you did not want ends in a raid on the cupboard, and a treat you hardly fancied is a waste of a treat."
          close: "One meal will not make you good or bad, so you may as well enjoy it. Have {{ chosen }}, sit down to it properly, and skip the apology."
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It goes by what would suit you today. Some days that is something fresh and some days it is a treat, and a sensible week has room for both."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suspects that you would spend the meal arguing with yourself, feeling either deprived or guilty, and hardly taste a thing."
          close: "Food does not have to be earned or made up for afterwards. Ask how hungry you really are, have as much of {{ chosen }} as answers that, and leave the other for a day when you want it more."
  cook-or-order:
    signs: ["cook*|leftover~ & takeaway|takeout|order~|deliveroo|doordash|out"]
    note: "This is mostly a question of how you feel about the washing-up."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [delay, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is the meal you will be glad of an hour afterwards, once both the effort and the price are counted."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of eating later than you meant to. Recipes and restaurants both say twenty minutes, and neither is under oath."
          close: "Eating your own food takes energy and paying for someone else's takes money, so spend whichever you have more of tonight. Look in the fridge once, and settle it before you get any hungrier."
        - helps: [steadiness, warmth]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for a dinner that suits the day you have really had, whatever you intended this morning."
          against: "With {{ other }} comes {{ card.nom }}, which {{ deed }}: the part you forget while you are hungry. Every dinner has a bill, and it turns up either on your bank statement or in the sink."
          close: "Neither your own kitchen nor a menu is the virtuous answer, and you only need feeding. Have the winner tonight, and pencil in the other for an evening later in the week."
  tired:
    signs: ["tired, knackered, exhausted, shattered, long day|shift, starving, lazy"]
    note: "When you are running on empty, how soon it reaches the table is half the flavour."
  alcohol:
    signs: ["wine, beer, cider, gin, whisky, whiskey, cocktail~, prosecco, lager, vodka, margarita, red or white"]
    note: "With a drink, it helps to think about what you are eating and how early tomorrow starts."
    counsel: "Pour just the one, and sit down somewhere comfortable to drink it."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the drink that suits the mood you are in. The first sip is the best of the evening, so it should be of something that you really fancy."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. There is nothing wrong with it, but it may be the one that you would get halfway down while eyeing somebody else's glass."
          close: "Go by what you can already taste when you think of it. Have {{ chosen }} with something to eat, and if your heart sank on reading that, you know what to pour instead."
        - helps: [steadiness, warmth]
          hinders: [haste, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }} as the one to linger over. A good drink is mostly an excuse to sit down for a while, and this looks like the better company for that."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suspects that this one might slip down without your quite noticing, which is a waste of a drink and can be hard on the morning."
          close: "The better drink is the one that you will take your time over. Try {{ chosen }} in a proper glass, with some water beside it, and leave the other for another evening."
  hot-drink:
    signs: ["tea or, or tea, coffee, latte, cappuccino, matcha, espresso, hot chocolate, chai"]
    unless: ["for tea"]
    note: "With a cup of something, half the pleasure is the ten minutes of sitting down."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [haste, doubt]
          for: "{{ card.nom }}, which {{ deed }}, says {{ chosen }}. It is the one to wrap both hands round, and it suits the ten minutes of sitting down that you are really after."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at a cup drunk without noticing, or found an hour later, half full and stone cold."
          close: "Have the drink you will stop for, and give it a proper cup and a chair. Leave your phone alone until you can see the bottom. The other will still be there the next time the kettle goes on."
        - helps: [clarity, warmth]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is the right cup for the hour, and that the first sip will tell you so."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. There is nothing wrong with it, but today you may like the idea of it better than the last few mouthfuls."
          close: "Go with the one you will enjoy all the way down, and have it while it is hot. If your heart sank a little on reading that, you have found out what you wanted, and the cards will not be offended."
  sweet:
    signs:
      - "cake, dessert, pudding, ice cream, brownie~, cheesecake, cookie~, tiramisu, crumble, chocolate, donut~, doughnut~"
      - "victoria sponge, lemon drizzle, apple|cherry|pecan|pumpkin pie, gelato, sorbet, cupcake~, trifle, pavlova, eclair~, macaron~, baklava, churros, fudge, sticky toffee, creme brulee, panna cotta, banoffee, froyo, sundae, profiteroles, candy, sweets, flapjack~, gulab jamun, mochi, cannoli"
    note: "Something sweet has only one job, so there is no need to be sensible about it."
    counsel: "Make sure that there is enough for a second helping, and take it without apology."
    whole:
      out:
        - helps: [warmth, openness]
          short: "{{ card.nom }}, which {{ deed }}, has a sweet tooth and sees no reason to be sensible. Have {{ chosen }}, and if there is anyone with you, talk them into the other and bring a second spoon."
        - helps: [clarity, steadiness, support]
          short: "{{ card.nom }}, which {{ deed }}, points out that there is no bad result here, only two good ones. Go with {{ chosen }}, unless you caught yourself hoping that it would lose."
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for simple pleasure. Something sweet has only one job, and this looks the likelier to do it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It suggests a choice made because it seems more impressive or more correct, and nobody ever scraped a plate for that."
          close: "With a treat, the right answer is the one you are hoping for. Say {{ chosen }} out loud, and if your heart sinks, have the other with the cards' blessing."
        - helps: [steadiness, warmth]
          hinders: [strain, haste]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It is the card of things that go down well, with a short silence and then somebody asking whether there is any more."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at something that is more exciting to think about than to finish. The first mouthful is never the problem."
          close: "Pick the one that you will still be enjoying at the last bite. Settle on {{ chosen }}, sit down to eat it properly, and save the other for the next excuse."
  breakfast:
    signs:
      - "breakfast, brunch, porridge, pancakes, cereal, toast, waffles"
      - "oatmeal, granola, muesli, overnight oats, fry up, full english, weetabix, cornflakes, brekkie, brekky, eggs benedict, croissant~, crumpet~, bacon sandwich|roll|butty|sarnie"
    note: "A good deal depends on how long it has to last you."
    counsel: "Put the kettle on while you get it ready, and eat it sitting down."
    whole:
      out:
        - helps: [steadiness, support]
          short: "{{ card.nom }}, which {{ deed }}, is thinking of how you will feel at eleven o'clock, and trusts {{ chosen }} to get you there. There will be another breakfast tomorrow for the runner-up."
        - helps: [warmth, openness, clarity]
          short: "{{ card.nom }}, which {{ deed }}, holds that a day should start with something you are glad to see. If that is {{ chosen }}, put the kettle on. If you were hoping for the other, now you know."
  lunch:
    signs: ["lunch"]
    note: "Lunch has an afternoon to answer to, so spare a thought for three o'clock."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for a lunch that tastes good now and sees you comfortably through the afternoon."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of a lunch that sounds right at noon and leaves you, by three, thinking seriously about biscuits."
          close: "Lunch has to last you until dinner, so have enough of it. Take the winner somewhere away from whatever you were doing all morning, and give it your attention for a quarter of an hour."
        - helps: [clarity, openness]
          hinders: [doubt, haste]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It stands for plain appetite, and for having something to look forward to in the middle of the day."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: lunch envy. You could get halfway through and find yourself taking an interest in what other people are eating."
          close: "Any more deciding will come out of your lunch break. Picture the first bite of the winner, and if your heart sinks, swap. Whichever loses today can have its turn tomorrow."
  takeaway:
    signs:
      - "takeaway, takeout, pizza, thai, chinese, indian, curry, sushi, kebab, burger~, chippy, tacos"
      - "kfc, maccies, maccas, mcdonalds, nandos, dominos, chipotle, wendys, chick fil a, popeyes, taco bell, subway, greggs, five guys, wagamama~, deliveroo, doordash, uber eats, just eat, grubhub, order in, take out, drive thru, fish and chips, shawarma, waiter, on the menu, pepperoni or, banh mi"
    note: "Happily, whichever loses today will still be on the menu next week."
    counsel: "Get dinner under way now, before you are hungry enough to start the whole debate again."
    whole:
      out:
        - helps: [warmth]
          hinders: [doubt, delay]
          for: "{{ card.nom }}, which {{ deed }}, votes for {{ chosen }}. It promises the sort of meal where everything goes quiet for the first five minutes."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. That would be perfectly nice, but you have been considering it for a while now without your stomach rumbling."
          close: "Go with the one that makes you hungry, and have {{ chosen }}. Get it under way before anybody suggests a third option, and save the other for next week."
        - helps: [clarity, openness]
          hinders: [ideal]
          for: "On the side of {{ chosen }} is {{ card.nom }}, which {{ deed }}. It says that this is what you were really hungry for before you started being reasonable about it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be remembering the best you ever had, and an ordinary helping would not live up to it."
          close: "What you fancy now is a better guide than what you enjoyed once. Settle on {{ chosen }}, add the side that you usually talk yourself out of, and find something good to watch while you wait."
        - helps: [warmth, support]
          short: "{{ card.nom }}, which {{ deed }}, likes an easy evening with no washing-up to speak of, and votes for {{ chosen }}. If your heart just sank, order the other. Whichever loses will still be on the menu next week."
        - helps: [clarity, steadiness, openness]
          short: "{{ card.nom }}, which {{ deed }}, has no patience with reading two menus on an empty stomach. Settle on {{ chosen }} before you get any hungrier, and promise the loser its turn next time."
  use-up:
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for making the best of things, and for food that tastes as though you had planned it all along."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of more bother than you meant to take. Using things up can somehow end in a shopping list and three new things to use up."
          close: "The aim is to eat something you like without making a project of it. Check that any leftovers are still good, then see what is already in the cupboard before you buy a thing."
        - helps: [openness, warmth]
          hinders: [delay, ideal]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It goes by appetite, and appetite matters here, because food is only saved if somebody actually wants to eat it."
          against: "The trouble with {{ other }} is {{ card.nom }}, which {{ deed }}: the risk of half being left over. Back it goes into the fridge, in a slightly smaller tub, to be felt guilty about on Thursday."
          close: "Go for what you will finish, and the kitchen will be that much clearer. Look over whatever needs using up, throw out anything doubtful, and put the rest where you will see it."
  bring-along:
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [strain, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the dish that people take a polite amount of and then come back to."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of more fuss than you bargained for, between the making, the carrying and the hunt for something to serve it with."
          close: "The best thing to bring is what you can make calmly and put down with confidence. Find a container that fits before you start, and put your name on it, since it should be coming home empty."
        - helps: [openness, support]
          hinders: [others, doubt]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It sees your plate going down well with a mixed crowd, and somebody asking who made it."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}: what everybody else is bringing. Good ideas tend to strike several people at once, and even a fine effort can be overlooked beside its twin."
          close: "On a shared table, the dish that fills a gap is the one that gets eaten. Ask the organiser what is already promised, and take a little label listing the ingredients for anyone who needs to know."
  ordering:
    whole:
      out:
        - helps: [clarity, warmth]
          hinders: [doubt, haste]
          for: "{{ card.nom }}, which {{ deed }}, says to order {{ chosen }}. With a menu in front of you, appetite usually decides in the first few seconds, and the rest is just reading."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It is the last-second switch, made because somebody is standing there waiting, and regretted as soon as you see the first choice go past to someone else."
          close: "Both are probably good, so there is no need to hold up the kitchen. Say {{ chosen }} out loud, stop looking at the menu, and keep the other for next time."
        - helps: [warmth, openness]
          hinders: [ideal, doubt]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It is the one that the cards can see you finishing, and then wondering whether there is any polite way to get the last bit."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That may be the one that reads better than it eats, and you are too hungry to be ordering a description."
          close: "You have only a moment before it is your turn, so go by your stomach. Picture the first mouthful of {{ chosen }}. If your heart sinks, order the other, and either way you have your answer."
  occasion:
    whole:
      out:
        - helps: [warmth, support]
          hinders: [ideal, others]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the kind of celebration food that people actually finish, and then hover near in case there is more."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of picking what seems proper for a big occasion. By the time you have imagined every relative's opinion, it is easy to forget whose day it is."
          close: "The best thing to serve at a celebration is whatever makes the guest of honour's face light up. Go with {{ chosen }}, and find out about any allergies before you book or order."
        - helps: [steadiness, warmth]
          hinders: [strain, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests food that will suit the mood of the day and still be good when things run late, as celebrations always do."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. That could bring a little more fuss or expense than the pleasure repays, and on a big day you want your attention free for the people."
          close: "Everyone will remember a happy table for longer than the menu, so you can stop agonising. Settle on {{ chosen }}, have a taste beforehand if you can, and keep the runner-up for the next thing worth celebrating."
out:
  steadiness:
    with: haste
    for: "That one should be reliably good, and leave you satisfied for longer."
    against: "That may be a passing fancy, of the kind that is over by the third mouthful."
    close: "So have {{ chosen }}, and take your time over it. If your heart sank just then, you wanted {{ other }} all along."
  warmth:
    with: ideal
    for: "There is comfort in that one, and comfort is a perfectly good reason."
    against: "You may be remembering the best you ever had, and today's would have to live up to it."
    close: "So the cards pick {{ chosen }}, as the likelier to hit the spot. Sit down for it properly, with your phone out of reach."
  clarity:
    with: doubt
    for: "That one seems closer to what you really fancy, once you stop reasoning about it."
    against: "You could get halfway through that and still be wondering about the alternative."
    close: "So make it {{ chosen }}, and look no further. Imagine the first taste of each, and if {{ other }} wins after all, overrule the cards."
  support:
    with: strain
    for: "That one should look after you nicely, and set you up for whatever comes next."
    against: "You may not be quite in the mood to do that one justice today."
    close: "So go with {{ chosen }}, and save {{ other }} for a day when you would enjoy it more. Settle it now, before deciding becomes a chore."
  openness:
    with: past
    for: "That one has more chance of surprising you, especially if you have it a little differently."
    against: "You may know just how that one would go, right down to the last mouthful."
    close: "So try {{ chosen }}, with one small change from the way you would usually have it. You can always have {{ other }} next time."
