# Whether to go and visit someone. Who, how far away and why are not known; the person may be old or unwell.
doing: "making the visit"
"yes": "The cards are in favour of making the visit."
almost: "Make the visit, once you have agreed when and for how long."
not-yet: "Unless you are needed now, ring first and visit a little later."
"no": "Unless you are needed there, the cards would rethink this visit."
advice: "Settle beforehand how long a visit would be pleasant."
out:
  warmth:
    with: delay
    why: "A visit would say something that your messages cannot."
    for: "You are affectionate in person, in all the small ways that need two people in one room."
    against: "The habit of meaning to go sometime is giving way. You have started thinking in terms of actual days."
    close: "So attach the affection to one of those days. Ask whether it would suit, and think of some small thing to take that they like."
  openness:
    with: ideal
    why: "This visit needs no programme beyond seeing how the other person is."
    for: "You fit easily into someone else's day, and are interested in how they really live."
    against: "The feeling that a visit has to be an event is fading. An hour at the kitchen table has begun to sound about right."
    close: "With no event to put on, you can simply join in. Suggest a time, and ask them to do whatever they would have been doing anyway."
  steadiness:
    with: means
    why: "A short visit that you could repeat is well within your reach."
    for: "You are the steady sort who comes when you say, and that gives a person something to look forward to."
    against: "The difficulties of getting there are shrinking as you look at them. They are mostly a matter of choosing the day."
    close: "So find the easiest day, and be reliable about that one. Look up the journey, check that you would be welcome, and keep the arrangements changeable."
failed:
  means:
    with: clarity
    why: "The journey and the arrangements are the weak part of this visit."
    for: "You plan clearly, and know how much travelling and expense you can take in good humour."
    against: "It is easy to think only of being there. Then you arrive late, out of pocket and already worrying about getting back, and that is the visitor they get."
    close: "So plan the dull parts clearly enough to forget them on arrival. Work out the trip from door to door, both ways, before you name a day."
  silence:
    with: warmth
    why: "You and the person that you would visit have not said what you each expect."
    for: "You want to go out of affection, and would like your coming to be a pleasure to them."
    against: "Hosts say “any time” and guests say “whatever suits”. With so much politeness, nobody learns that one meant an hour and the other meant much longer."
    close: "Be affectionate enough to ask a blunt question. Find out which day really suits and how long would be nice, and offer two choices so that they can pick."
  strain:
    with: steadiness
    why: "You would be bringing very little energy to this visit."
    for: "You are steady in your care for people, and it has never depended on a single appearance."
    against: "Visiting means being attentive for hours together, away from your own comforts. Do it exhausted, and you will be watching the clock, and they will see you watching."
    close: "So choose a form of that steady care that you have the strength for. Ring for a proper talk, and judge from it whether a short visit would be enough."
  past:
    with: clarity
    why: "Old patterns are waiting for you on the other side of that door."
    for: "You know clearly how time with this person tends to go, and at what point it is at its best."
    against: "Within an hour you can be back in a part that you thought you had outgrown. The same subject comes up, and you take it all the way home."
    close: "Put that knowledge into the plan. Decide how long you would stay and what you would say to change the subject, and keep your own means of leaving."
  ideal:
    with: openness
    why: "You are asking one visit to make up for all the time apart."
    for: "You can enjoy whatever a day brings, even if that is only tea and somebody else's television."
    against: "You imagine a long, close talk, with everything said. Beside that, a pleasant ordinary visit would feel wasted, and you would press for more than the day had in it."
    close: "So see whether the tea would do by itself. Imagine going, with nothing important said at all, and ask whether you would still be glad."
  haste:
    with: warmth
    why: "The impulse to turn up at once leaves the other person no say."
    for: "Your wish to see them is warm and generous, and would be just as good with a little notice."
    against: "From the doorstep you cannot know what sort of day you are interrupting. A person caught unprepared can seem cold when they are only flustered."
    close: "Send the warmth ahead of you, and see how it is met. Say that you would love to see them, and set off only if they say when."
