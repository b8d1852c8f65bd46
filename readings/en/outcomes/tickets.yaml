# Whether the asker will get tickets, for an event or a journey, by sale, ballot or return.
"yes": "The tickets look likely to be yours."
almost: "You should get tickets, though perhaps not your first choice."
not-yet: "The tickets may not come at the first attempt."
"no": "As things stand, the cards would not count on getting these tickets."
dated: "You should have your tickets {{ time }}."
early: "There may be news of the tickets {{ time }}."
undated: "No date shows yet for getting your tickets."
out:
  steadiness:
    with: others
    why: "These tickets go to the person who stays in the queue."
    for: "You have the patience to wait your turn and to try again, which is more than many of your rivals have."
    against: "The competition is thinning, as people give up, change their plans or let their baskets expire."
    close: "So hold your place while they lose theirs. If you find yourself in an online queue, leave the page alone and resist refreshing it."
  openness:
    with: ideal
    why: "What gets you the tickets is not being fussy about which."
    for: "You are open to whatever comes up, and the odd seat or the less popular time is often there for the asking."
    against: "The feeling that only the best would do is passing. Simply being there is starting to look like the main thing."
    close: "Let the search be as open as you are. Take off the filters, and look at every date and section within your budget."
  support:
    with: means
    why: "Somebody you know is likely to be your way to these tickets."
    for: "You have people who would share a link, a membership or a spare, and who would enjoy being the one to help."
    against: "The practical snags of booking and paying are clearing, so that a chance can be taken when it comes."
    close: "With the practical side ready, all that your friends need is to be told. Say which tickets you are after, and have any transfer made through the official seller."
failed:
  others:
    with: support
    why: "A great many people want the same tickets as you."
    for: "You have friends who would try on your behalf, or tell you at once if they heard of a spare."
    against: "The queue takes no account of who cares most. You can do everything right and still find that thousands were a second ahead."
    close: "So answer a crowd with a small crowd of your own. Tell two people exactly what you want, and agree who pays if one of them gets through."
  haste:
    with: clarity
    why: "The fear of missing out is the most expensive part of getting these tickets."
    for: "You have good judgement, and can tell when a price is silly or a seller is too eager."
    against: "With a timer running, or a stranger offering the last pair, there seems to be no time to think. False tickets are sold in exactly that moment."
    close: "Use your judgement now, before any timer starts. Fix your top price, and find out which resale site is the official one."
  ideal:
    with: openness
    why: "Your chances shrink with every condition that the tickets have to meet."
    for: "You are flexible, and would have a good time from a different seat or on a different day."
    against: "The best places on the best date are what everybody else has pictured too. While you hold out for them, the perfectly good ones go."
    close: "So settle how flexible you are before you have to choose. Write down a second and a third option that you would be glad to have."
  delay:
    with: steadiness
    why: "Tickets come out in stages, and yours may be in a late one."
    for: "You can keep checking calmly after other people have lost interest, and that is when the odds improve."
    against: "Returns and held-back seats often appear only near the day. The long gap with nothing available persuades most people to stop looking."
    close: "A small, regular habit will outlast that gap. Join any official waiting list, and look once a day at the same time."
  means:
    with: clarity
    why: "These tickets could be won or lost at the payment page."
    for: "You are organised, and can think through each step of a purchase before it matters."
    against: "A forgotten password, a bank check or a fee added at the end takes only a minute to deal with. That is about as long as tickets stay in a basket."
    close: "So take those steps while no clock is running. Sign in to the seller's site today, and make sure that your details are up to date."
  doubt:
    with: clarity
    why: "A moment of hesitation is all it takes for tickets to go."
    for: "You know your own mind when you have had a chance to think, and you can do that thinking beforehand."
    against: "You wonder about the day, the price and who else is coming. By the time you have asked around, the seats on the screen are somebody else's."
    close: "Think those things over at leisure, and the moment will need only a yes or a no. Settle the date, the number and the budget today."
