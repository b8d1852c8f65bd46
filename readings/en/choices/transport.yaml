# A choice between ways of getting somewhere. The journey may be long or short, and either option may have won.
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, strain]
      for: "{{ card.nom }}, which {{ deed }}, goes with {{ chosen }}. It looks like the way that will get you there in the better mood, and that matters more than a few minutes."
      against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of the fiddly bits at each end, which nobody counts when they say how long a journey takes."
      close: "Pick the journey that is easier from door to door, which the cards think is {{ chosen }}. Check the times and the weather before you set off, and think about how you will get back. Then leave a little earlier than you need to."
    - helps: [openness, warmth]
      hinders: [haste, strain]
      for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It says that you might quite enjoy this journey, and have some time with your own thoughts on the way."
      against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It suggests that you would spend the trip watching the clock, and only wanting it to be over."
      close: "You have to spend the time travelling either way, so you may as well like it. Plan on {{ chosen }}, and find something good to look forward to on the way. If it turns out to be dearer, later or less safe than you thought, just switch."
details:
  school-run:
    signs: ["school run|bus"]
    note: "The school journey comes twice a day, so it turns on what your own time is worth and how your child takes to it."
    counsel: "Try it that way for a fortnight before paying for a whole term, and ask your child how it was."
  stay-over:
    signs: ["or stay over|the night"]
    note: "Late at night, how safe you would feel on the last stretch counts for more than the fare."
    counsel: "Settle it before the evening starts, and let somebody know where you will be sleeping."
  layover:
    signs: ["layover, stopover"]
    note: "A long wait between flights eats into any saving, in meals and in the day that you lose."
    counsel: "Divide the saving by the extra hours, and ask whether you would sit in an airport for that wage."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, strain]
          for: "{{ card.nom }}, which {{ deed }}, picks {{ chosen }}. It looks like the better bargain once you count the hours as well as the fare."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It may cost more than it gives back. A direct ticket charges you at the checkout, and a connection collects later, in sandwiches and a lost day."
          close: "Put a price on your time and the choice should make itself. Take the saving, subtract meals and any bag fees, and divide by the extra hours. Then ask whether you would sit in a waiting area for that wage."
        - helps: [steadiness, openness]
          hinders: [haste, delay]
          for: "For {{ chosen }} you have {{ card.nom }}, which {{ deed }}. It suggests that this is the journey you would be glad of on arrival, with the rest of the trip still to enjoy and pay for."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may look better on the booking page than it will feel on the day. The person who buys the ticket is always rested and sitting comfortably."
          close: "Choose by what you have to do on the day after you arrive. If you do take a connection, check that it is all on one ticket, so that a delay is the carrier's problem."
  children:
    signs: ["kid~, baby, toddler~, children, little ones, pram, buggy, stroller"]
    note: "With children aboard, being able to stop, eat or move about counts for more than the hour of arrival."
    counsel: "Pack more snacks than seems sensible, and time the longest stretch for when the children are likeliest to sleep."
  tired:
    signs: ["tired, exhausted, knackered, shattered, long ... shift, no sleep"]
    note: "When you are worn out, comfort is worth paying for, and no journey is worth driving half asleep."
    counsel: "If that would put you at the wheel while you are this tired, rest first or let someone else drive."
  must-be-on-time:
    names:
      the interview: "interview"
      the airport: "to|for the airport"
      the wedding: "wedding"
      the exam: "exam"
      the open day: "open day"
      the funeral: "funeral"
      the flight: "my|the|a flight, catch a|my|the plane"
      the meeting: "meeting"
      the appointment: "appointment"
      the concert: "concert, gig"
      the match: "the match, kick off"
      the show: "the show|theatre|theater"
      the graduation: "graduation"
      the audition: "audition"
      the hearing: "hearing, to court"
      your first day: "first day"
      your shift: "my shift"
      work: "to work"
      school: "to school"
      the lecture: "lecture"
      the conference: "conference"
      the christening: "christening"
      the driving test: "driving test"
      the presentation: "presentation"
      the cruise: "cruise"
      the race: "the race|marathon"
    note: "You cannot be late for {{ it }}, so the real question is how much time each way leaves you in hand."
    counsel: "Plan to reach {{ it }} half an hour early, and keep the other way in reserve."
  commute:
    signs: ["to work|college|school|uni|campus, commut*, to the office"]
    note: "The trip to work or class comes round so often that a small saving or a small annoyance soon adds up."
    counsel: "Try it for one full week, wet morning included, before you pay for a season ticket or a permit."
  overnight:
    signs: ["sleeper, night bus|train|coach, overnight, red eye"]
    note: "Travelling overnight saves a day only if you are someone who can sleep on the move."
    counsel: "Keep the next morning light, and know how you will get from the last stop to a bed."
  flying:
    signs: ["fly, flying, plane, flight~, easyjet, ryanair"]
    note: "A flight is always longer than it says on the ticket, once you count the airport at each end."
    counsel: "Add bags and the trip to and from each airport to any air fare before you book."
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [delay, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It stands for counting the journey from door to door. A flight has a queue at each end, and the slower way has long hours in a seat, so neither is quite what the timetable says."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It warns of the stretch that you are leaving out of the sum, usually the last one, done tired and with luggage."
          close: "The better way to travel is the one that leaves you some of the day. Add up the true hours and cost of each, bags and transfers included, and book {{ chosen }} if it holds up."
        - helps: [warmth, openness]
          hinders: [strain, means]
          for: "{{ card.nom }}, which {{ deed }}, favours {{ chosen }}. It cares about the state that you arrive in. Some people would do anything to get a journey over with, and others would do anything to avoid an airport, and you know which you are."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It warns of a saving that looks good when you book and feels very small at five in the morning or in the sixth hour."
          close: "Arriving in a good mood is worth more than a slight gain in time or money. Look up {{ chosen }} for your real dates, and check that you could face the return journey too."
  short-hop:
    whole:
      out:
        - helps: [clarity, openness]
          hinders: [haste, means]
          for: "{{ card.nom }}, which {{ deed }}, speaks for {{ chosen }}. It promises to get you there in the better mood, and over this distance that is about all there is to win."
          against: "Against {{ other }} is {{ card.nom }}, which {{ deed }}. It hints at a nuisance that you have not allowed for. On foot, that is the weather or the wrong shoes. On wheels, it is the waiting about, during which you could have been halfway there."
          close: "On a trip this short, the deciding can take longer than the journey. Look at the sky, the clock and your feet, and if none of them objects, go with {{ chosen }}."
        - helps: [steadiness, clarity]
          hinders: [delay, strain]
          for: "For {{ chosen }} there is {{ card.nom }}, which {{ deed }}. It suggests that this is what you need today, whether that is a bit of air or a sit-down."
          against: "{{ card.nom }}, which {{ deed }}, counts against {{ other }}. It may take more out of you than it seems to from the doorstep. A walk grows longer with anything to carry, and a ride has a way of costing real money to save four minutes."
          close: "Settle the journey there, and you can always do the opposite coming back. Check the door-to-door time for {{ chosen }}, add five minutes, and get your coat."
out:
  steadiness:
    with: haste
    for: "You are likely to feel calm and steady travelling that way, and to take the journey as it comes."
    against: "You might feel hurried going that way, and keep checking the time even with plenty to spare."
    close: "So {{ chosen }} looks the calmer way to get there. Check the conditions on the day, and leave a little earlier than you need to."
  warmth:
    with: strain
    for: "You would be kinder to yourself going that way, and might even enjoy part of the journey."
    against: "You might feel more tense on that journey than you expect, and take a while to unwind afterwards."
    close: "So {{ chosen }} looks likelier to get you there in a good mood. Think what you have to do in the first hour after arriving, and travel with that in mind."
  clarity:
    with: means
    for: "You could plan that journey clearly, and set off feeling that you knew what to expect."
    against: "The practical details of going that way, such as timing or what to carry, could bother you more than you expect."
    close: "So {{ chosen }} should feel like less of a fuss. Write down the full time and cost of each, from door to door, and see whether the figures agree."
  support:
    with: others
    for: "You are likely to feel that you have something to fall back on that way, should anything go wrong."
    against: "Other people could try your patience on that journey, and you cannot choose who else is out that day."
    close: "So {{ chosen }} should leave you feeling less at the mercy of others. Before you set off, charge your phone and tell someone when to expect you."
  openness:
    with: delay
    for: "You could be easy-going about that journey, and take a change of plan in good part."
    against: "Any hold-up would be likelier to annoy you that way, and even a short wait could feel long."
    close: "So {{ chosen }} looks easier to enjoy, even if things run late. Look up one alternative route beforehand, and allow a little extra time."
