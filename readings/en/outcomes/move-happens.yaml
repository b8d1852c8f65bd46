# Whether the asker will move house or town. Yes means that the move comes. Plans may be firm or only a wish.
"yes": "The cards see a new address ahead for you."
almost: "A move looks likely, once one or two things fall into place."
not-yet: "You look set to stay at your present address a while longer."
"no": "As things stand, no move is showing for you."
dated: "Your move should come {{ time }}."
early: "A first sign of a move may come {{ time }}."
undated: "The cards can put no date on a move yet."
out:
  openness:
    with: past
    why: "What brings the move about is that you are ready for somewhere new."
    for: "You have begun to look at other places with real curiosity, and people who do that notice openings."
    against: "The pull of the familiar is weakening. You can be fond of where you have been without needing to remain there."
    close: "With less holding you back, your curiosity can get down to particulars. Choose one neighbourhood, and find out where you would shop and how you would get about."
  steadiness:
    with: means
    why: "Your move comes together one arrangement at a time."
    for: "You are methodical, and will work through a list that would make somebody else give up and stay put."
    against: "The practical obstacles of cost and timing are getting smaller, and what was a wish is starting to look like a plan."
    close: "So apply that method to the obstacles that are left. Write them in the order that they must be dealt with, and make one enquiry about the first."
  support:
    with: others
    why: "The move happens with a hand from people who want it for you."
    for: "You have friends and contacts who can pass on a lead, put in a word or carry the other end of a table."
    against: "The decisions that you needed from others are starting to go your way, and fewer plans hang on somebody's maybe."
    close: "As those answers come in, your helpers will want something definite to do. Tell one of them where you hope to go, and roughly when."
failed:
  means:
    with: clarity
    why: "A move has to be paid for before it brings you any benefit."
    for: "You are practical and clear-sighted, and can turn a wish into a list with figures beside it."
    against: "The deposit, the van and the weeks of paying for two places all come at the start. Left uncounted, they merge into a sum that always seems too large."
    close: "So put those starting costs on one of your lists. Get a real price for the largest, and see how near you already are."
  doubt:
    with: openness
    why: "It is hard for a move to happen while you are in two minds about it."
    for: "You are curious about other places, and willing to go and see for yourself."
    against: "One day you are ready to pack, and the next your own street looks rather nice. Each mood undoes the plans made in the last."
    close: "Curiosity can gather better evidence than a mood. Spend an ordinary weekday in the place that you think of most, and notice how you feel on the way back."
  others:
    with: warmth
    why: "Your move is tied to decisions that other people have yet to make."
    for: "You are considerate, and people tell you their real plans because you take an interest in them."
    against: "Somebody has to offer, agree or make room before you can go. They have their own timetable, and pressing them seldom shortens it."
    close: "So use that friendly interest to learn what the timetable is. Work out whose answer matters most, and ask what they need in order to give it."
  delay:
    with: steadiness
    why: "A move with no date attached is easily put off for another season."
    for: "You are good at getting through a big job in small, regular pieces, and much of moving can be done that way."
    against: "There is always a reason to wait until after the next busy spell. Staying needs no arrangements, so it wins by default."
    close: "Small pieces do not need a quiet season. Sort one cupboard this week as though you were going, which will be useful even if you stay."
  past:
    with: openness
    why: "The life that you have built up where you are takes some shifting."
    for: "You have an appetite for something new, and can imagine yourself in different streets among different people."
    against: "Familiar things hold on quietly: the route that you know, the shop that knows you. Thinking of leaving them all at once makes any move seem too much."
    close: "Let the new place offer you something in exchange for each. List three things that you would miss, and look for their equivalents there."
  ideal:
    with: clarity
    why: "You are asking a great deal of your next address."
    for: "You are honest enough to say what is really wrong with where you are, and that is usually one or two things."
    against: "In daydreams the new place improves everything, from the view to your habits. No actual home can promise that, so none seems worth the upheaval."
    close: "So ask the move to mend only what you have honestly found wrong. Write that in one sentence, and hold each possible place up against it."
