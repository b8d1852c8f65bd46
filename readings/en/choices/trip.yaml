# A choice between holiday destinations or kinds of holiday. Budget, season and company are not known.
whole:
  out:
    - helps: [openness, warmth]
      hinders: [ideal, strain]
      for: "{{ card.nom }}, which {{ deed }}, points to {{ chosen }}. It promises the better ordinary day, with an easy morning, a good wander and something nice to eat at the end."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you might feel you had to make the most of it, and come home needing a rest."
      close: "Go where you can picture yourself relaxed, which the cards think is {{ chosen }}. Look up the weather, the journey and the full cost before you book. Then find one place there that you would love to have lunch."
    - helps: [warmth, clarity]
      hinders: [means, delay]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It says that this is the trip you would enjoy looking forward to, and that is a good part of any holiday."
      against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }} for now. It suggests that the timing or the cost would work out better on another occasion."
      close: "Take the trip that suits you now, and save the other for later. Sketch out your first day for {{ chosen }}, from the front door to the evening meal. If it makes you smile and the price is right, you have your answer."
details:
  after-loss:
    signs: ["wife|husband|partner|mum|mom|dad passed|died, widow*, lost my wife|husband|partner, late wife|husband"]
    note: "Travelling after such a loss is a big step, so look for company when you want it and quiet when you do not."
  break-up:
    signs: ["dumped, break up, breakup, broke up, divorce~, newly single"]
    note: "After a break-up, the best place is one with plenty to do and no memories in it."
  whose-company:
    signs: ["with his|her family|parents|lot & mine|my, with the|my girls|lads|boys|friends|mates & with him|her|boyfriend|girlfriend|husband|wife"]
    note: "This is as much a choice of company as of place, so give whoever misses out a date of their own."
    counsel: "Tell the ones you are not joining yourself, before they hear of it, and suggest a weekend together instead."
    avoid: [out.support, out.openness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the company you could do with just now, the sort in which you can say “I don't fancy that today” and nobody minds."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of going mainly so that no one is disappointed. A holiday taken out of duty uses up just as much leave, and you come home wanting another."
          close: "Choosing who to travel with this time is no ranking of who you love. Go with {{ chosen }}, and tell whoever misses out yourself, early, with a date for doing something together."
        - helps: [warmth, clarity]
          hinders: [strain, ideal]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests days that run at your pace. Agreeing about when to get up and what to spend matters more on holiday than the view does."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. You might do most of the fitting in on that trip. It is possible to be very fond of people and still want a different sort of week from theirs."
          close: "Pick the holiday by who you would like across the table on the fourth morning. If {{ chosen }} passes that test, check the dates, and offer the others a weekend of their own before they see the photos."
  little-ones:
    signs: ["toddler~, baby, newborn, little one~, 1|2|3|4|two|three year old"]
    note: "With someone so small in tow, the length of the journey matters more than the view at the end of it."
    counsel: "Before you book, trace the journey door to door, and see where the naps and meals would fall."
    avoid: [out.openness]
  children:
    signs: ["kid~, children, teenager~, teens, family holiday|vacation|trip, grandkids, grandchildren"]
    unless: ["without the? kids|children, no kids|children, kid free"]
    note: "Children are usually won over once they arrive, especially if each gets to choose one day's outing."
    counsel: "Show the children three pictures of the place, and let each pick something to do there."
  honeymoon:
    signs: ["honeymoon, minimoon"]
    note: "You may both be more tired after the wedding than you expect, so leave the first days of the honeymoon empty."
    counsel: "Each name the one thing that would make it feel like a honeymoon, and book those two first."
  milestone:
    signs: ["anniversary, our <number> th|st|nd, my <number> th|st, birthday"]
    note: "A trip that marks an occasion needs only one really memorable evening, so think where you would like to spend it."
    counsel: "Book the celebration evening first, tell them what the occasion is, and fit the rest of the trip round it."
  group:
    signs: ["bachelor*, stag, hen, girls|lads|boys trip|holiday|weekend, with the|my? girls|lads|friends|mates"]
    note: "A group trip goes best when everyone can afford it and nobody has far to walk home."
    counsel: "Agree a top price with the whole group before anybody books."
  budget:
    signs: ["afford, budget, cheap*, skint, money is tight"]
    note: "When money is limited, the less that goes on getting there, the more is left for being there."
    counsel: "Set the total first, keep a tenth of it back, and book only what fits in the rest."
  alone:
    signs: ["on my own, solo, alone, by myself"]
    note: "Travelling alone, it counts for a lot to be somewhere you would enjoy a table for one."
    counsel: "Whoever comes or does not, book the first two nights somewhere sociable, and leave your plans with someone at home."
    avoid: [out.clarity]
  short:
    signs: ["weekend, few days, 2|3|two|three days|nights"]
    note: "With only a few days, every hour saved on the journey is an hour more of holiday."
    counsel: "Check the times there and back before you book, and choose just one thing to see on each of your few days."
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [haste, means]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It reads this as the place that would better fit the time you have. On a short trip you want to arrive, wander, eat well and feel that you have been somewhere."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints that too much of your time there could go on getting about, or on knowing what you were missing."
          close: "A short break is best where you can start enjoying it soonest. Check the journey to {{ chosen }} from door to door, pick one thing to see, and leave the rest to your feet."
        - helps: [warmth, steadiness]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It stands for coming home refreshed. The best little trips have a good lunch in the middle and at least an hour that nobody planned."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }} for this outing. It warns of a place that you would feel obliged to do properly, with a list, and there is hardly time for that."
          close: "With so little time, choose the place where you would be happy doing less. Look up the forecast and what is open for {{ chosen }}, and keep the other for the next time you need to get away."
  camping:
    signs: ["camping, tent, caravan, glamping, campervan"]
    note: "Camping depends on the weather more than any other holiday, so picture a wet morning as well as a fine one."
    counsel: "Look up the usual rainfall for your dates, and be honest about how you are after a poor night's sleep."
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [ideal, strain]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It points to the kind of morning that you really want from this holiday, whether that is birdsong and a stove or a bathroom of your own."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns that you may be picturing its best hour. Camping is always imagined at sunset and never in the queue for the showers, while a room is never imagined with a view of the bins."
          close: "Choose the holiday that you would still like on its second wet day. Ask everyone who is coming how they would spend that day, and let the worst sleeper speak first."
        - helps: [steadiness, clarity]
          hinders: [means, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It looks the likelier to send you home rested. Some people unwind by having little jobs to do in the open air, and others by having none at all."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may cost more than it appears to. Camping is cheap until you have bought everything, and a proper roof tends to come with eating out three times a day."
          close: "Count the effort as well as the money, and the better holiday should be plain. Price both with food and kit included, and agree who would do the packing and the washing-up."
  cruise:
    signs: ["cruise"]
    note: "A cruise shows you many places briefly, so much depends on whether you like to sample or to settle in."
    counsel: "Before you book, compare the full prices, with drinks, tips and outings counted in."
  sea-or-hills:
    signs:
      - "beach|sea|seaside|pool|sun|coast|goa & mountain~|city|ski*|hills|hiking|manali"
      - "beach|beaches|seaside|coast|island|resort|lounger|sunbathing & alps|highlands|lakes|trek*|walking|countryside|sightseeing|museums|peaks|snow, all inclusive & backpack*|trek*|hiking|adventure|sightseeing, relax* or adventure|explore|active|sightsee*"
    note: "It comes down to whether you rest best by lying still or by tiring your legs."
    counsel: "Wherever you go, keep one day for the other kind of holiday, whether that means a long walk or a long lie-down."
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [strain, ideal]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It stands for the kind of rest you need. Some tiredness is cured by lying still near water, and some by walking uphill until your head goes quiet."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of booking for the person you feel you ought to be on holiday, and then having to go yourself."
          close: "Choose the trip that suits how you feel this year. Picture ten o'clock on the third morning of {{ chosen }}, and if you like what you are doing, look up the weather for your dates."
        - helps: [warmth, steadiness]
          hinders: [means, others]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for the view that you want when you open the curtains. You probably saw one of them in your mind before you had finished asking."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It stands for getting the season wrong. A beach can be all elbows and a mountain all cloud, and neither appears in the brochure."
          close: "Sea and hills will both be there next year, so you are only choosing the order. Check the crowds and prices for {{ chosen }} in your week, and have one idea ready for a wet day."
  long-haul:
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [haste, strain]
          for: "For the big trip, {{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It promises the feeling that you go all that way for, when even breakfast and the bus stop are interesting."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of trying to fit in too much. A country that you may see only once tempts you to see all of it, mostly through a window."
          close: "After so long a flight, the better country is the one where you could bear to slow down. Sketch a route for each with at least three nights in every stop, and check the weather for your month."
        - helps: [clarity, openness]
          hinders: [ideal, means]
          for: "{{ card.nom }}, which {{ deed }}, points to {{ chosen }}. It suggests that this is the one you would go on wondering about. With a journey you can make so seldom, that sort of curiosity is worth following."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. You may be drawn by a few famous views, and they would fill about two afternoons of a long and expensive trip."
          close: "Choose the country where you would enjoy the days between the sights. List five things you want to do in each without looking anything up, then check the season, entry rules and daily costs before you book flights."
  same-or-new:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [past, doubt]
          for: "{{ card.nom }}, which {{ deed }}, comes down for {{ chosen }}. It asks what you need from this holiday. A place you know starts resting you on the first evening, and a new one makes a week feel twice as long."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of booking from a sense of duty, whether to a tradition or to the idea that you ought to be more adventurous."
          close: "Go by whether you are more tired or more bored this year. Ask anybody who is coming the same question, and remember that both places will be there next time."
        - helps: [warmth, openness]
          hinders: [ideal, past]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It pictures the first morning, and whether you would be happier knowing where the bakery is or setting out to find one."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It hints at a comparison that could spoil things. The usual place has to live up to its best year, and a new one has to live up to the usual place."
          close: "Choose the holiday that you could enjoy for what it is. Name the two things you love most about the old favourite, and see whether the newcomer has them before you book."
out:
  steadiness:
    with: haste
    for: "You could take that holiday at your own steady pace, with time to enjoy what you like best."
    against: "You might feel in a hurry to make the most of that one, and find it hard to stop watching the time."
    close: "So {{ chosen }} is likelier to feel like time off. Sketch the trip with just one plan for each day, and see how it looks."
  warmth:
    with: ideal
    for: "You could really love that trip, enough to enjoy it even in poor weather."
    against: "That one could raise high hopes, and you might spend the holiday comparing it with them."
    close: "So {{ chosen }} is less likely to disappoint you, because it does not have to be perfect. Think what you would do on a rainy day, and see whether it still appeals."
  clarity:
    with: others
    for: "You know what you need from this break, and that choice seems to come closer to it."
    against: "Other people's enthusiasm can make that one sound better, and what they enjoy is not always what you do."
    close: "What you need from the break comes first, and that favours {{ chosen }}. Say in three words how you want to feel afterwards, and plan for that."
  support:
    with: means
    for: "You are likely to feel well looked after on that trip, and to find help if a plan falls through."
    against: "The costs and arrangements of that one, even the small ones, could bother you more than you expect."
    close: "So with {{ chosen }} you should be able to relax and worry less about the practical side. Work out the full price of each, meals included, before you book."
  openness:
    with: strain
    for: "You would feel free to follow your curiosity on that trip, and the unplanned parts are often the best."
    against: "You might find that one less refreshing than you hope, and end it as tired as you began."
    close: "So {{ chosen }} looks likelier to give you the change that you need. Look up one thing there that you have never tried, and leave a day empty."
