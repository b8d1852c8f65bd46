# Whether building work will finish or turn out well. It may be done by builders or by the asker, and may not have begun.
"yes": "The building work looks set to come out well."
almost: "The work should end well, a little behind the plan."
not-yet: "There is more dust to come before the work is done."
"no": "The cards do not see the work finishing as it is now planned."
dated: "The work should be finished {{ time }}."
early: "The work may take a visible step forward {{ time }}."
undated: "No finishing date shows for the building work yet."
out:
  steadiness:
    with: delay
    why: "The work gets finished because you keep it moving through the dull parts."
    for: "You have the persistence for all the preparation that nobody will ever see, and a good finish depends on it."
    against: "The stage at which nothing seems to change is passing. Rooms tend to look their worst shortly before they are done."
    close: "So keep a little persistence back for the very end. Start a list of the small last jobs, and do not call it finished until they are crossed off."
  clarity:
    with: doubt
    why: "What makes the work turn out well is that you know what it is for."
    for: "You have a clear idea of how the space will be used every day, and that settles most questions of detail."
    against: "The second-guessing over colours and fittings is dying down, as the separate choices begin to make sense together."
    close: "Let everyday use settle whatever doubts are left. Stand in the space, go through the motions of an ordinary morning, and note anything out of reach."
  warmth:
    with: strain
    why: "The care going into this work is what you will notice when it is over."
    for: "You have real affection for the place, and it rubs off on anyone who works there."
    against: "The worst of the upheaval is easing, and it is becoming possible to look at the work without thinking only of the trouble."
    close: "Now that you have some energy to spare, be good to those who are helping. Pick one thing that has been done well, and say so over a cup of tea."
failed:
  means:
    with: clarity
    why: "The budget is what decides how this building work ends."
    for: "You are clear about which parts are essential and which are only attractive, and can choose between them when you must."
    against: "Every job uncovers another, and each extra seems small beside the total. The money then runs short at the finishing stage, which is the part that you will see."
    close: "So do your choosing before the extras do it for you. Price what remains, and mark two items that could wait a year."
  delay:
    with: steadiness
    why: "Each stage of the work has to wait for the one before it."
    for: "You have the patience to keep a thing moving a little at a time, even when there is nothing to admire."
    against: "One late delivery holds up three other jobs, and plaster dries no faster for being looked at. Whole weeks can pass with little to show."
    close: "Spend the idle days patiently preventing the next hold-up. Find out what will be needed two stages from now, and whether it has been ordered."
  silence:
    with: clarity
    why: "The result depends on things being said while they are still easy to change."
    for: "You know how you want it to look, and you can see when something is not as you meant."
    against: "It feels fussy to mention a socket in the wrong place, so the moment passes. A week later it has been tiled round."
    close: "What you see clearly is only useful if it is said early. Look over the work at the end of each day, and raise any query the next morning."
  ideal:
    with: openness
    why: "A real building will never quite match the picture that you began with."
    for: "You are inventive, and can find something to like in a solution that you had not planned."
    against: "The photographs that inspired you had straight walls and no pipes. Holding out for every detail means redoing things, and the finish moves further away each time."
    close: "So let your inventive side deal with the crooked wall. Pick the one feature that must be exactly right, and allow the others a second-best version."
  strain:
    with: support
    why: "The work takes as much out of you as it does out of the budget."
    for: "You have people who would lend you a clean kitchen, a quiet afternoon or a pair of hands."
    against: "The mess and the endless small decisions wear you down. Tired, you agree to anything that would end it sooner, and then have to live with it."
    close: "A few hours in somebody else's finished home will improve your decisions. Invite yourself round before the next big one is due."
  others:
    with: steadiness
    why: "Your project is one of several in the diary of everyone you depend on."
    for: "You are steady and consistent, and tradespeople make time for a customer who is ready when they are."
    against: "Builders and suppliers go where they are most urgently wanted. Yours can be the job that slips, simply because somebody else made more noise."
    close: "Steady contact works better than noise, and is easier to keep up. Agree the next stage in writing, and match each payment to something finished."
