# Whether building work will finish or turn out well. It may be done by builders or by the asker, and may not have begun.
"yes": "The building work looks set to come out well."
almost: "The work should end well, a little behind the plan."
not-yet: "There is more dust to come before the work is done."
"no": "The cards do not see the work finishing as it is now planned."
dated: "The work should be finished {{ time }}."
early: "The work may take a visible step forward {{ time }}."
undated: "No finishing date shows for the building work yet."
open:
  what-ahead:
    out: "The work looks likely to be worth the dust."
    failed: "The work looks likely to take longer than planned, as most does."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [delay, strain]
      "yes": "The work on your home looks set to get finished, and to be worth the upheaval."
      lead: "The work on your home should turn out well, after a stage when it looks as if it never will."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for doing things in the right order. Most of a good job is preparation that nobody will ever see, and then the visible part comes in a rush."
      against: "Against you was {{ card.nom }}, the disruption, with dust in rooms where nothing is even being done. It {{ deed }}, so that should pass and be forgotten surprisingly fast."
      close: "You will be enjoying the result long after the mess has gone. Write down what “finished” includes and by when, and keep one corner of the house clear to sit in."
  failed:
    - helps: [clarity, support]
      hinders: [delay, means]
      almost: "The work on your home should turn out well, though later and dearer than planned."
      not-yet: "The work on your home looks likely to take longer than you expect."
      "no": "The cards do not see the work on your home going to the present plan."
      lead: "The work on your home looks likely to throw up a surprise or two before it comes right."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You know what you want at the end of this, and that will help when there are decisions to make in a hurry."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for whatever is behind the wall or under the floor. In a house, every job turns out to have another job inside it."
      close: "The work will be far less stressful if you allow for surprises now. Add a margin to both the date and the budget, decide what could wait, and get any change priced before it is done."
details:
  whole-house:
    signs: ["doing up this|the|our house, house feel finished, house ever be finished|done"]
    "yes": "The cards see the house coming together."
    almost: "The house should come together, a little later than you hoped."
    not-yet: "There is more to do before the house feels finished."
    "no": "The cards do not see the whole house finished on the present plan."
    note: "A house is never quite done, but there comes a day when you stop seeing it as a list."
    counsel: "Finish one room of the house completely, down to the pictures, before you start on anything else."
    avoid: [failed.others, failed.silence]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, means]
          "yes": "You look likely to get the house finished, one room at a time."
          lead: "The house should come together gradually, and feel like home some time before the last job is done."
          dated: "The house could be feeling finished {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is your staying power, and all that the house is teaching you. The early work disappears behind walls and under floors, so you are probably further on than it looks."
          against: "Against you was {{ card.nom }}, the way every job uncovers two more. But it {{ deed }}. Even an old house has only so many surprises, and the later stages are the ones that show."
          close: "The end will feel much nearer once a part of the house is really done. Pick the room closest to ready, finish it down to the skirting board, and allow no tools in there afterwards."
      failed:
        - helps: [steadiness, clarity]
          hinders: [means, haste]
          almost: "You should get the house done, though it will take longer and cost more than you planned."
          not-yet: "The whole house is still some way from finished, so aim for a room at a time."
          "no": "The whole house is unlikely to get finished on the present plan, which may need trimming."
          lead: "Finishing the house depends on doing fewer jobs at once, in an order you can afford."
          dated: "Taken in stages, the house could feel finished {{ time }}."
          undated: "There is no date for finishing the house yet, as the list needs matching to your time and money first."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You can still picture what this house could be, in spite of all the dust."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. There is more house than there are weekends or money. Spread over every room, a great deal of effort can leave the whole place looking as if you had just moved in."
          close: "A shorter list would give you a house that you can actually finish. Pick out the jobs that keep it safe and dry, add the two that annoy you daily, and leave the rest for a year."
  by-date:
    names:
      Easter: "builders ... by easter"
      the summer: "done|finished|ready by the? summer"
      Christmas: "builders ... out by christmas|xmas"
      Thanksgiving: "thanksgiving"
      the spring: "by|before spring"
      the autumn: "by|before autumn|fall"
      the winter: "by|before winter"
      New Year: "by|before the? new year"
      the wedding: "before|for|by the wedding"
      the weekend: "by|before the weekend"
      the end of the month: "end of the month"
      Diwali: "diwali"
      Eid: "eid"
      January: "by january"
      February: "by february"
      March: "by march"
      April: "by april"
      May: "by may"
      June: "by june"
      July: "by july"
      August: "by august"
      September: "by september"
      October: "by october"
      November: "by november"
      December: "by december"
      the time the baby comes: "before the baby"
    "yes": "The work looks set to be done by {{ it }}."
    almost: "It will be a close thing to finish by {{ it }}."
    not-yet: "The work looks likely to run past {{ it }}."
    "no": "The cards would not count on its being done by {{ it }}."
    note: "It is the last tenth of a job that overruns, when several trades each need half a day."
    counsel: "Ask for the remaining jobs week by week up to {{ it }}, and find out which one could hold up the rest."
    avoid: [failed.ideal, failed.silence, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          "yes": "The work looks set to be done by {{ it }}, even if it does not look that way yet."
          lead: "The work should come together in a rush towards the end, and be done by {{ it }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for progress that does not show. Building jobs spend most of their time on measuring, ordering and things that get covered up, and then look finished all at once."
          against: "Against you was {{ card.nom }}, the wait for a part or a pair of hands. But it {{ deed }}, so that sort of hold-up should not cost you the date."
          close: "There looks to be time enough, as long as nothing is added to the job. Ask what is needed from you for the work to be done by {{ it }}, and answer the same day."
      failed:
        - helps: [clarity, support]
          hinders: [delay, others]
          almost: "The work should be mostly done by {{ it }}, with a few last jobs left over."
          not-yet: "The work looks likely to run on a while longer, and may not be done by {{ it }}."
          "no": "Do not count on the work being done by {{ it }} at the present pace."
          lead: "Getting the work done by {{ it }} depends on the last few jobs, which are the likeliest to slip."
          for: "In your favour is {{ card.nom }}, which {{ deed }}. You have a definite date in mind, and that gives you something firmer to ask about than how it is all going."
          against: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for jobs waiting on one another. A late delivery loses a morning, the morning loses the fitter, and “nearly there” turns out to be a long stage."
          close: "You may not get everything by {{ it }}, but you can say what matters most. Pick the part you must be able to use, ask for that first, and make a fallback plan for the rest."
  vanished:
    signs:
      - "vanished, turn up, disappeared, ghost*, not been back|seen, walked off"
      - "show up, no show, gone awol|quiet|missing, stopped answering|replying|coming|showing, not answering|returning, ever come back, done a runner, left ... half done|finished"
    note: "Ask in writing for a firm date, and pay nothing ahead of work that you can see."
    counsel: "Photograph the work as it stands, list what you have paid, and get consumer advice if the date you set goes by."
    avoid: [failed.ideal, failed.silence, failed.means, out.clarity, out.warmth]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [others, silence]
          "yes": "Your builder looks likely to turn up and finish, probably with a story about another job."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the agreement you made. A tradesman lives on recommendations and final payments, and gets neither from an unfinished job."
          against: "Against you was {{ card.nom }}, the other customer, whose job ran over. It {{ deed }}, so your turn should be coming round. Builders hate ringing with bad news, and many solve this by not ringing."
          close: "A polite, definite message should get the builder to your door sooner than an angry one. Ask in writing which day the work will be done, and pay nothing more until you can see it."
      failed:
        - helps: [clarity, support]
          hinders: [silence, others]
          almost: "Your builder will probably turn up, but only after some firm chasing."
          not-yet: "Your builder does not look likely to appear just yet."
          "no": "Do not count on the builder turning up without a deadline in writing."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for your records. The quote, the messages and proof of anything you have paid all show what was promised."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is a builder's diary, in which several people have been told Monday. The patient customer tends to go to the bottom of the list."
          close: "You have a better chance of seeing the builder if you stop being the easiest one to put off. Send a dated message with a reasonable deadline, and pay nothing further. If it passes, ring a consumer advice line."
  budget:
    signs:
      - "budget, cost, fortune, afford"
      - "overspend*, money pit, bankrupt us|me, run out of money, over the quote|estimate, bleed us|me dry, costs, costing"
    "yes": "The cost looks likely to stay within bounds."
    almost: "The cost should come in only a little over."
    not-yet: "The final cost is not settled yet."
    "no": "The cards would keep something in reserve for extra costs."
    note: "It is the changes along the way that cost most, so have each one priced before it is done."
    counsel: "Keep a running total beside the original quote, and hold a tenth of the budget back for surprises."
    avoid: [failed.delay, failed.others]
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [means, haste]
          "yes": "The work looks likely to come in on budget, or near enough not to hurt."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for watching the figures while there is still time to steer. Budgets mostly go wrong when nobody likes to look."
          against: "Against you was {{ card.nom }}, the words “while we're at it”. Each little upgrade seems nothing beside the total, which is how the total grows. But it {{ deed }}, so you should be able to resist."
          close: "You can keep this job on budget by keeping to the plan you priced. Have every change costed in writing before it is done, and add up the spending each Friday."
      failed:
        - helps: [clarity, openness]
          hinders: [means, ideal]
          almost: "The work should come in close to budget, if you give up one or two nice extras."
          not-yet: "It is too soon to say that the work will stay on budget, with surprises still possible."
          "no": "Do not count on the work staying on budget, and keep something in reserve."
          for: "{{ card.nom }}, which {{ deed }}, stands for the choices still open to you. Paint, handles and fittings come at every price, and many can be improved later."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is whatever is behind the plaster. Houses keep a few secrets from every estimate, and they are never the kind that saves money."
          close: "You cannot prevent every surprise, but you can choose now what you would drop to pay for one. Go through the remaining costs, and mark the things that could wait a year without spoiling the result."
  overrun:
    signs: ["said <number>|six|four|two|three weeks|months, been <number> months, overrun*"]
    note: "A first estimate assumes that nothing will go wrong, so ask for a new one, job by job."
    counsel: "Walk round with the builder, put a date beside each unfinished job, and tie the remaining payments to those."
    avoid: [failed.ideal, failed.silence, out.clarity]
    whole:
      out:
        - helps: [steadiness, clarity]
          hinders: [delay, others]
          "yes": "The builders will finish, and the worst of the overrun looks to be behind you."
          lead: "Late as it is, the building work should come together quickly once the last few jobs are lined up."
          dated: "The builders look set to be finished {{ time }}, whatever the first estimate said."
          for: "For you is {{ card.nom }}, which {{ deed }}: more has been done than shows. The slow part of building is all pipes, wires and things drying, and a room looks dreadful until about a week before it is ready."
          against: "Against you was {{ card.nom }}, the finish date that kept sliding. But it {{ deed }}, and the next date should be worth more. There are fewer surprises left in the walls than when they started."
          close: "The job is near enough to its end for the builders to be pinned down. Walk round with them, list everything that remains, and get a day written against each item."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "The builders will get there, but expect the date to slip once more."
          not-yet: "The building work has a good way to run yet, late as it already is."
          "no": "Do not count on the builders finishing by the date you have in mind."
          lead: "The overrun is likely to go on until the builders have a written schedule to answer to."
          dated: "The overdue work is likeliest to be finished {{ time }}, if the builders are kept to a schedule."
          undated: "There is no finish date worth trusting until the builders set out what is left, job by job."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were given a date, and you have lived with the dust well past it. Nobody could call you impatient for wanting a proper answer."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: your job has run into the time promised to the next customer. Each trade waits for the one before, and “should be next week” costs nothing to say."
          close: "You will get further by asking what is left than by asking when it will end. Have the builders list the remaining jobs with dates, and check which payments are due only on completion."
  baby:
    signs: ["baby, move in"]
    note: "With a date that will not move, agree now on which rooms must be usable by then."
    counsel: "Tell the builders a date three weeks earlier than your real one, and have the dustiest jobs done first."
    avoid: [failed.ideal, failed.silence]
  diy:
    signs: ["ourselves, myself, diy"]
    note: "Start in the corner that shows least, since you will be much better at it by the end."
  roof:
    signs: ["roof*, watertight, scaffold*"]
    note: "Outside work goes at the weather's pace, and keeping the rain out comes before everything else."
    counsel: "Ask how many dry days the outside work still needs, and how it will be kept covered until then."
    avoid: [failed.ideal, failed.silence, out.clarity]
  worn:
    signs: ["killing us, wreck, ever end, nightmare"]
    note: "One finished room with a door that shuts makes all the rest easier to bear."
  room:
    names:
      kitchen: "kitchen"
      bathroom: "bathroom"
      loft: "loft"
      extension: "extension"
      conservatory: "conservatory"
      basement: "basement"
      conversion: "conversion"
      plastering: "plaster*"
      tiling: "tiler, tiling"
      rewiring: "rewir*"
      roof: "roof, roofing, reroof*"
      new floor: "floor, flooring, floors"
      underfloor heating: "underfloor heating"
      driveway: "driveway"
      patio: "patio"
      deck: "deck, decking"
      garden room: "garden room"
      porch: "porch"
      garage: "garage"
      attic: "attic"
      nursery: "nursery"
      bedroom: "bedroom"
      living room: "living room, lounge"
      en suite: "en suite, ensuite"
      wet room: "wet room"
      staircase: "staircase"
      decorating: "decorating, decorator"
      painting: "painting"
      landscaping: "landscaping"
      fence: "fence"
      annexe: "annex, annexe"
      addition: "the|our addition"
      sunroom: "sunroom"
      pool: "pool"
      insulation: "insulation"
      plumbing: "plumbing"
      rendering: "rendering"
      utility room: "utility room"
      stairlift installation: "stairlift"
      solar installation: "solar"
    "yes": "The {{ it }} looks set to be finished, and finished well."
    almost: "The {{ it }} should turn out well, a little behind the plan."
    not-yet: "There is more dust to come before the {{ it }} is done."
    "no": "The {{ it }} may not be finished quite as it is now planned."
    dated: "The {{ it }} should be finished {{ time }}."
    counsel: "Ask what is left to do in the {{ it }} and whether everything for it has arrived, and keep the last payment until the end."
    whole:
      out:
        - helps: [steadiness, support]
          hinders: [delay, strain]
          "yes": "The {{ it }} looks set to be finished in reasonable time, and finished well."
          dated: "The {{ it }} should be finished {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for progress that does not show. Building work looks like a ruin for most of the way, then turns into a room in about three days."
          against: "Against you was {{ card.nom }}, the waiting for something to dry, arrive or ring back. But it {{ deed }}, so the gaps should be getting shorter."
          close: "The {{ it }} is probably nearer to done than the mess suggests. Make a list of what is left, and check that every part and every decision will be ready before it is needed."
      failed:
        - helps: [clarity, steadiness]
          hinders: [delay, others]
          almost: "The {{ it }} should be usable fairly soon, with a few last jobs trailing on."
          not-yet: "The {{ it }} is likely to take longer than you have been expecting."
          "no": "Do not count on the {{ it }} being finished by the date you have in mind."
          dated: "Allowing for delays, the {{ it }} should be done {{ time }}."
          undated: "There is no finishing date for the {{ it }} until somebody lists what is still to do."
          for: "{{ card.nom }}, which {{ deed }}, is your eye on the job. A polite person who keeps asking tends to get finished before one who suffers in silence."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for one job waiting on another. A single late part can hold up everything, and “nearly there” is a phrase that can last for weeks."
          close: "You will get a truer date for the {{ it }} by asking what is left than by asking when. Get the remaining jobs written down with a day beside each, and add some slack before planning anything."
  will-i-like:
    whole:
      out:
        - helps: [clarity, steadiness]
          hinders: [doubt, ideal]
          "yes": "The finished work should look good, and you are likely to be glad of what you chose."
          lead: "The new look should come together at the very end, once the dust has gone and your things are in."
          for: "Your own taste is the help here, shown by {{ card.nom }}, which {{ deed }}. You know your home and how you use it, and choices made that way tend to look right for years."
          against: "Against you was {{ card.nom }}, the second thoughts that come with any building work. Nearly everything looks like a mistake when it is half done and covered in dust. But the card {{ deed }}, and the doubts should leave with the dust sheets."
          close: "What you liked at the start is a better guide than how it looks halfway. Take a photograph now, to compare with the finished result once everything is in its place."
      failed:
        - helps: [clarity, openness]
          hinders: [ideal, silence]
          almost: "You should like the finished work, though a detail or two may look different from what you pictured."
          not-yet: "You may need to live with the new look for a while before you love it."
          "no": "The finished work is unlikely to match the picture in your head exactly, so check the details early."
          lead: "How much you like the finished work depends on seeing the colours and finishes in your own light first."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a good idea of how you want the place to look, so you can spot early when something is off."
          against: "{{ card.nom }}, which {{ deed }}, warns of the perfect picture. Showrooms have flattering light and no awkward corners, and nobody lives in them. The same colour can look quite different at home on a grey afternoon."
          close: "Trust your eye, and let it see the real materials before they are fixed for good. Put a large sample where it will go and look at it morning and evening. Anything that bothers you is cheapest to change then."
out:
  steadiness:
    with: delay
    why: "What gets the job done is that you keep it moving through the dull parts."
    for: "You have the persistence for all the preparation that nobody will ever see, and a good finish depends on it."
    against: "The stage at which nothing seems to change is passing. Rooms tend to look their worst shortly before they are done."
    close: "So keep a little persistence back for the very end. Start a list of the small last jobs, and do not call it finished until they are crossed off."
  clarity:
    with: doubt
    why: "You get a good result because you know what you need from the space."
    for: "You have a clear idea of how it will be used every day, and that settles most questions of detail."
    against: "Any second-guessing over the details should die down, as the separate choices begin to make sense together."
    close: "If any doubts are left, settle them by how you will use the room. Stand in it, go through the motions of an ordinary morning, and note anything out of reach."
  warmth:
    with: strain
    why: "The care that you are putting in will show in the result."
    for: "You have real affection for the place, and it rubs off on anyone who works there."
    against: "The strain of the upheaval is easing, and it is becoming possible to look at the work without thinking only of the trouble."
    close: "Now that you have some energy to spare, be good to those who are helping. Pick one thing that has been done well, and say so over a cup of tea."
failed:
  means:
    with: clarity
    why: "The budget is what decides how well the job gets finished."
    for: "You are clear about which parts are essential and which are only attractive, and can choose between them when you must."
    against: "Costs creep up, because every job uncovers another and each extra seems small. The money then runs short at the finishing stage, which is the part that you will see."
    close: "So decide what is essential before the money runs low. Price what remains, and mark two items that could wait a year."
  delay:
    with: steadiness
    why: "Building is slow because each stage has to wait for the one before it."
    for: "You have the patience to keep a thing moving a little at a time, even when there is nothing to admire."
    against: "One late delivery holds up three other jobs, and plaster dries no faster for being looked at. Whole weeks can pass with little to show."
    close: "So use the quiet days to prevent the next hold-up. Find out what will be needed two stages from now, and whether it has been ordered."
  silence:
    with: clarity
    why: "A good result depends on speaking up while things are still easy to change."
    for: "You are clear about how you want it to look, and you can see when something is not as you meant."
    against: "It is tempting to say nothing about a socket in the wrong place, for fear of seeming fussy. A week later it has been tiled round."
    close: "So when you notice something wrong, say so early. Look over the work at the end of each day, and raise any query the next morning."
  ideal:
    with: openness
    why: "A real building will never quite match the picture that you began with."
    for: "You are open to new ideas, and can find something to like in a solution that you had not planned."
    against: "Perfect rooms in photographs have straight walls and no pipes. Holding out for every detail means redoing things, and the finish moves further away each time."
    close: "So be flexible about the details that matter less. Pick the one feature that must be exactly right, and accept a good alternative for the others."
  strain:
    with: support
    why: "Building work is tiring to live with, and that makes good decisions harder."
    for: "You have people who would lend you a clean kitchen, a quiet afternoon or a pair of hands."
    against: "The mess and the endless small choices wear you down. It is tempting to agree to anything that would end it sooner, and then you have to live with the result."
    close: "A few quiet hours in a friend's home will help you to think straight. Invite yourself round before the next big decision is due."
  others:
    with: steadiness
    why: "Any tradespeople and suppliers you depend on have other jobs besides yours."
    for: "You are steady and consistent, and tradespeople make time for a customer who is ready when they are."
    against: "Other customers want the same builders and suppliers. Yours can be the job that slips, simply because somebody else complained more loudly."
    close: "So keep in regular, friendly touch, and your job will be harder to put off. Agree the next stage in writing, and match each payment to something finished."
