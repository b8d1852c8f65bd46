# Whether a parcel will arrive. It may be late or merely awaited, and the asker may be the sender. Never accuses anyone.
quick: true
"yes": "The parcel looks set to arrive safely."
almost: "The parcel should arrive, a little later than promised."
not-yet: "The parcel still has some way to travel."
"no": "The cards would not count on this parcel turning up without a nudge."
dated: "The parcel should arrive {{ time }}."
undated: "No delivery date shows for the parcel yet."
out:
  steadiness:
    with: delay
    why: "The parcel is getting there in the usual unhurried way."
    for: "You are patient enough to leave it to its route, without the changes of plan that send parcels back to the depot."
    against: "The hold-up is clearing, and the last part of a delivery is generally the quickest."
    close: "So carry on as you are, with one small allowance for a quick finish. Keep your phone where you will hear it on the day of delivery."
  support:
    with: others
    why: "There are enough willing hands to see this parcel to the door."
    for: "You have people on your side, from a sender who wants it delivered to a neighbour who would take it in."
    against: "The crush of other people's parcels is easing, and yours is coming to the front of the van."
    close: "Make sure that one of those hands is there when its turn comes. Add a note to the delivery saying who can accept it if nobody answers."
  clarity:
    with: doubt
    why: "What brings the parcel in is having the details right."
    for: "You are clear about what was sent and where to, and a correct label does most of the work."
    against: "The vague and contradictory updates are giving way to something definite, and there will soon be no need to guess."
    close: "When the guessing is over, put the same clear eye on the box. See that the contents are checked that day, before the packaging is thrown out."
failed:
  delay:
    with: steadiness
    why: "A parcel spends most of its journey sitting still."
    for: "You have the patience to let a few days pass, and that is enough to solve most delivery mysteries."
    against: "It waits for a van, then for a sorting belt, then for another van. One missed collection adds a day, and a weekend adds two more."
    close: "So give your patience a fixed term to cover those waits. Find the last promised delivery date, and plan to enquire the morning after."
  doubt:
    with: clarity
    why: "The tracking page is telling you less about the parcel than it seems to."
    for: "You can tell a fact from a stock phrase, and the only fact here is where it was last scanned."
    against: "A parcel said to be on its way could be almost anywhere, and the estimate keeps changing. Trying to interpret it only raises and dashes your hopes."
    close: "Hold on to the one fact, and ignore the phrases. Note the place and date of the last scan, and quote them if nothing changes."
  means:
    with: clarity
    why: "The parcel can only be as well directed as its label."
    for: "You have an eye for detail, and will spot a wrong digit that a machine would simply obey."
    against: "A missing door number, an old address or an unpaid charge can leave a parcel on a shelf. It stays there until somebody notices."
    close: "So be the one who notices. Read the address on the confirmation, and check for charges on the carrier's own site, never through a link in a text."
  others:
    with: support
    why: "The last stretch is up to a driver with a hundred other doors to reach."
    for: "You have helpers close by, since neighbours and local shops take in parcels all the time."
    against: "A driver who is short of time makes quick decisions about where to leave things. The note explaining that decision is not always left as well."
    close: "Those helpers are the likeliest to know what the driver decided. If it is marked as delivered, try next door and the nearest collection point first."
  silence:
    with: steadiness
    why: "Nobody goes looking for a parcel until somebody asks about it."
    for: "You are persistent enough to get past an automatic reply, which is where most enquiries end."
    against: "The sender assumes that it has arrived, and the carrier assumes that no one is worried. It can sit between the two of them for as long as you keep quiet."
    close: "So use that persistence to get a person looking. Once it is overdue, send the tracking number to whoever took the payment and ask for a trace."
  haste:
    with: openness
    why: "Needing the parcel quickly is what makes this wait so hard."
    for: "You are good at improvising, and can usually manage for a few days with something borrowed or a promise of what is coming."
    against: "Impatience suggests cancelling, redirecting or ordering again. Any of those can slow the first parcel down, or leave you paying for two."
    close: "A little improvising takes the urgency away, and lets the parcel finish its journey. Think what would do in its place until the end of the week."
