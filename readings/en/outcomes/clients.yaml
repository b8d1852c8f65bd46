# Whether the asker will get clients or orders. The trade, and whether it is new or established, are not known.
"yes": "The cards see new clients coming your way."
almost: "Clients are likely to come, though in a trickle at first."
not-yet: "It may be a while before the orders pick up."
"no": "Your present way of finding clients looks unlikely to bring enough of them."
dated: "New clients may come to you {{ time }}."
early: "A first enquiry may come {{ time }}."
undated: "The cards cannot say when the next clients will come."
out:
  support:
    with: silence
    why: "Your next clients are likely to come through people who already know you."
    for: "You have well-wishers who are glad to pass on your name, and a customer who arrives that way is half persuaded already."
    against: "You are getting less shy of saying what you do, and word is beginning to travel without you."
    close: "So make it easy for those people to repeat what you have started saying. Write two lines about your work, with a way to reach you, that anyone could forward."
  warmth:
    with: others
    why: "Clients are drawn by the way that you treat them."
    for: "You care how the job turns out for the person paying, and they can tell from the very first exchange."
    against: "The competition matters less than it seemed to. There are customers who have tried the cheaper or grander option and want somebody who listens."
    close: "Those are the very people whom your kind of attention wins and keeps. After your next job, ask how it is working out, and whether you may quote the answer."
  steadiness:
    with: delay
    why: "The effort that you have put into being known is what brings the orders."
    for: "You have kept at it without much applause, and each time you showed your work, somebody tucked the name away."
    against: "The slow spell is ending, as people who once thought of using you reach the point of needing to."
    close: "So keep up the habit that brought them, even when you are busy again. Ask each new client how they heard of you, and write the answers down."
failed:
  silence:
    with: support
    why: "The people who would hire you need to be told that you have room for them."
    for: "You know people who think well of your work, and a recommendation from one of them is worth a month of advertising."
    against: "Asking for custom feels like begging, so you keep a dignified quiet. Those who would send you work assume that you are busy enough."
    close: "So let your well-wishers know, and they can do the boasting for you. Tell three of them that you are taking on work, and exactly what kind."
  doubt:
    with: clarity
    why: "A quiet order book makes you unsure of your offer, and clients can hear it."
    for: "You know what problem you solve and for whom. Said simply, that is all a customer needs in order to decide."
    against: "Each slow week tempts you to lower the price or add another service. Soon nobody thinks of you for anything in particular."
    close: "Hold to the one thing that you know you do well, even through a slow week. Put it in a sentence, and make that the first thing a stranger reads about you."
  delay:
    with: steadiness
    why: "Clients can need you long after they first hear of you."
    for: "You can keep up a small effort for a long time, and that is how a name comes to be remembered."
    against: "The gap between showing your work and getting an order makes it seem that nothing is working. Stop then, and you are forgotten just before you are wanted."
    close: "So be regular enough to be in view when the need comes. Choose one way of reminding people that you exist, and give it a fixed hour each week."
  others:
    with: warmth
    why: "Your possible clients have plenty of other people to choose from."
    for: "You take a real interest in the person you are working for, and that is the one thing a competitor cannot copy from your price list."
    against: "There will always be somebody cheaper or better known. Trying to match them makes you look like a lesser version of the same thing."
    close: "Compete on the personal care that the cheaper names have no time for. Answer your next enquiry with one thoughtful question about what that person needs."
  means:
    with: openness
    why: "Clients get lost between wanting your work and ordering it."
    for: "You are willing to look at your own arrangements with fresh eyes, and to change what does not work."
    against: "A missing price or an awkward way of paying is enough to make someone leave it until later. You never hear from those who gave up."
    close: "So turn those fresh eyes on the path that a customer has to take. Try ordering from yourself as a stranger would, and mend the first thing that slows you down."
  haste:
    with: steadiness
    why: "Needing the next order badly makes it harder to win."
    for: "You have the patience to let an acquaintance ripen into a customer, and those are the customers who come back."
    against: "In a lean spell, every enquiry gets pounced on, with a discount offered before anyone has objected to the price. People who were only thinking about it back away."
    close: "Give each enquiry the time that your patience can afford and your nerves would deny it. Quote your proper price, and wait a few days before one friendly reminder."
