# Whether to renovate, extend or build. The scale, and who would do the work, are not known.
doing: "starting the building work"
"yes": "The cards lean towards the building work, with a firm price agreed first."
almost: "The building work looks worth doing, once it is properly planned and priced."
not-yet: "Let the building work wait, apart from anything needed for safety."
"no": "The cards lean against the building work as it is now planned."
advice: "Get three quotes, and add a fifth to the one you believe."
out:
  clarity:
    with: doubt
    why: "You know what the building work is meant to achieve, which is how good jobs begin."
    for: "You can explain clearly what you want, and that gets better prices and fewer misunderstandings than any amount of haggling."
    against: "The dithering between one scheme and another is coming to an end. The same version keeps turning up in your sketches."
    close: "So put that version into words that a builder could price. Write one page, and send the same page to three firms for quotations."
  steadiness:
    with: strain
    why: "A few months of disorder would buy years of use, and you can last the months."
    for: "You are persistent, and can take satisfaction in one finished corner while the rest is still under dust sheets."
    against: "The dread of the mess is lessening. You are beginning to think of it in stages, each of which has an end."
    close: "Stages are just what persistence is good at. Put the work in order on paper, and mark the points at which you could comfortably pause."
  support:
    with: means
    why: "The work is within reach because the knowledge that it needs is close at hand."
    for: "You have people to ask, and someone who has built before can save you a month with one remark."
    against: "The costs and permissions are coming into focus. What was one alarming guess is turning into separate items that can be checked."
    close: "An experienced eye will soon see which item is missing. Walk such a person round the site with your list, before any deposit is paid."
failed:
  means:
    with: clarity
    why: "Building work nearly always costs more than the figure that persuades people to start."
    for: "You can see clearly which part of the job is needed and which part would merely be nice."
    against: "An estimate covers what is visible. The surprises come once the floor is up or the ground is open, and by then you cannot simply stop."
    close: "So let the nice part be the reserve that pays for surprises. Divide the plan into two lists, and see whether you could afford the first with a fifth added."
  haste:
    with: steadiness
    why: "The wish to see the work begin is ahead of the decisions that it needs."
    for: "You have the patience for detail, and can spend an evening on where the sockets go without feeling that it was wasted."
    against: "Start early, and those decisions get made in a doorway with someone waiting. Every one that you change afterwards is paid for twice."
    close: "An evening's patience is much cheaper than a wall done again. Draw the plan to scale, and walk through a whole day in it with a pencil."
  others:
    with: support
    why: "The result would depend on whoever does the work and supplies the materials."
    for: "You have people around you who have been through building work, and they will tell you frankly whom they would use again."
    against: "Builders have other customers, and suppliers have their own idea of Tuesday. With the job half done, you are in no position to take your custom elsewhere."
    close: "So draw on that experience while you are still free to choose. Collect three names, and ask to see something that each finished over a year ago."
  strain:
    with: support
    why: "Ordinary life would have to continue through all the dust and decisions."
    for: "There are people who would help, with a meal, a quiet room or an afternoon spent waiting for a delivery."
    against: "Building work asks questions early every morning and leaves a mess every night. Weeks of that wear a person down, until you agree to anything that will end it."
    close: "A regular escape would keep you fit to make decisions. Work out which would be the worst fortnight, and ask now who could help you through it."
  ideal:
    with: openness
    why: "The plan grows whenever you look at pictures of other people's homes."
    for: "You are inventive, and can usually find a second way to get the effect that you want."
    against: "One improvement makes the thing beside it look shabby, so that joins the list too. Soon the project is too large to begin, and too perfect to cut."
    close: "Set your inventiveness the task of making it smaller. Name the one thing that you most want from the work, and sketch how to get it for half the money."
  delay:
    with: steadiness
    why: "The work is likely to take longer than anybody says, and the timing needs to allow for it."
    for: "You have staying power, and cope well with a long job provided that you knew it would be long."
    against: "Permission takes weeks, materials arrive late and plaster dries when it chooses. A finishing date that you have counted on turns each of these into an emergency."
    close: "So tell yourself the long version from the outset. Take the estimated time, add half again, and see what it runs into on the calendar."
