# Whether the asker will get tickets, for an event or a journey, by sale, ballot or return.
"yes": "The tickets look likely to be yours."
almost: "You should get tickets, though perhaps not your first choice."
not-yet: "The tickets may not come at the first attempt."
"no": "As things stand, the cards do not see you getting these tickets."
dated: "You should have your tickets {{ time }}."
early: "There may be news of the tickets {{ time }}."
undated: "No date shows yet for getting your tickets."
details:
  booking:
    names:
      the beach house: "beach house"
      the cabin: "cabin"
      a pitch: "campsite"
      seats on the train: "train"
    "yes": "You look likely to get {{ it }}."
    almost: "You should get {{ it }}, though perhaps not on your first choice of date."
    not-yet: "You may not get {{ it }} at the first attempt."
    "no": "As things stand, the cards do not see you getting {{ it }}."
  ballot:
    signs: ["ballot, lottery, draw"]
    "yes": "The ballot looks likely to go your way."
    almost: "The ballot could be a near thing."
    not-yet: "Your turn may come in a later ballot."
    "no": "As things stand, the cards do not see the ballot going your way."
    note: "A ballot cannot tell who wants it most, so the result is no reflection on you."
  show:
    names:
      Glastonbury: "glasto*"
      Oasis: "oasis"
      Taylor Swift: "taylor, eras"
      Sabrina: "sabrina"
      Coldplay: "coldplay"
      Beyoncé: "beyonce"
      Coachella: "coachella"
      Wimbledon: "wimbledon"
      the final: "final, all ireland"
      the play-offs: "playoff~"
      the ballet: "ballet"
      the pantomime: "panto*"
    "yes": "Tickets for {{ it }} look likely to be yours."
    almost: "You should get tickets for {{ it }}, though perhaps not your first choice."
    not-yet: "Tickets for {{ it }} may not come at the first attempt."
    "no": "As things stand, the cards do not see you getting tickets for {{ it }}."
  resale:
    signs: ["resale, twickets, sold out, waitlist, waiting list, spare"]
    note: "Sold out is seldom the last word, because people's plans go on changing right up to the day."
  presale:
    signs: ["presale, pre sale"]
    "yes": "The presale looks likely to go your way."
    almost: "You should get something in the presale, though perhaps not your first choice."
    not-yet: "Your tickets may come after the presale."
    "no": "As things stand, the cards do not see the presale going your way."
    note: "A presale is only a share of the seats, so it is not your one chance."
out:
  steadiness:
    with: others
    why: "Being willing to keep trying is what gets you a seat."
    for: "You have the patience to wait your turn and to try again, which is more than many of your rivals have."
    against: "The competition is thinning, as people give up, change their plans or let their baskets expire."
    close: "So keep your place while others drop out. If you find yourself in an online queue, leave the page alone and resist refreshing it."
  openness:
    with: ideal
    why: "What helps most is that you are not fussy about where you sit."
    for: "You are open to whatever comes up, and the odd seat or the less popular time is often there for the asking."
    against: "The feeling that only the best would do is passing. Simply being there is starting to look like the main thing."
    close: "Since you would be happy with most seats, widen your search. Take off the filters, and look at every date and section within your budget."
  support:
    with: means
    why: "Your best chance of a seat is likely to come through somebody you know."
    for: "You have people who would share a link, a membership or a spare, and who would enjoy being the one to help."
    against: "The practical snags of booking and paying are clearing, so that a chance can be taken when it comes."
    close: "So tell your friends, and be ready to book when one of them hears something. Say which tickets you are after, and have any transfer made through the official seller."
failed:
  others:
    with: support
    why: "The difficulty is that so many other people want the same seats."
    for: "You have friends who would try on your behalf, or tell you at once if they heard of a spare."
    against: "The competition is fierce, and a queue takes no account of who cares most. You can do everything right and still be a second behind."
    close: "So improve your chances by asking friends to try as well. Tell two of them exactly what you want, and agree who pays if one gets through."
  haste:
    with: clarity
    why: "The fear of missing out could rush you into paying too much."
    for: "You have good judgement, and can tell when a price is silly or a seller is too eager."
    against: "It is easy to act in a hurry with a timer running, or a stranger offering the last pair. False tickets are sold in exactly that moment."
    close: "Use your judgement now, before any timer starts. Fix your top price, and find out which resale site is the official one."
  ideal:
    with: openness
    why: "The more particular you are about seats and dates, the smaller your chances."
    for: "You are flexible, and would have a good time from a different seat or on a different day."
    against: "The perfect seats on the perfect date are what everybody else wants too. While you hold out for them, the good ones go."
    close: "So decide beforehand what else you would enjoy. Write down a second and a third option that you would be glad to have."
  delay:
    with: steadiness
    why: "Your best chance may come late, when returned seats go back on sale."
    for: "You can keep checking calmly after other people have lost interest, and that is when the odds improve."
    against: "The wait can be long, since extra tickets often appear only near the day. Weeks with nothing available persuade most people to stop looking."
    close: "So keep checking after the others have given up. Join any official waiting list, and look once a day at the same time."
  means:
    with: clarity
    why: "The likeliest place for a booking to go wrong is the payment page."
    for: "You are organised, and can think through each step of a purchase before it matters."
    against: "A practical snag, such as a forgotten password or a bank check, takes only a few minutes to fix. That is about as long as tickets stay in a basket."
    close: "So sort those things out in advance. Sign in to the seller's site today, and make sure that your details are up to date."
  doubt:
    with: clarity
    why: "The risk is that the seats sell out while you are making up your mind."
    for: "You know your own mind when you have had a chance to think, and you can do that thinking beforehand."
    against: "It is easy to hesitate over the day, the price or who else is coming. By the time you have decided, the seats on the screen are somebody else's."
    close: "So do your thinking now, and you will be able to answer at once. Settle the date, the number and the budget today."
