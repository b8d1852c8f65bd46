# Whether a particular person will say yes if the asker asks, usually for a date. The question may already have been put.
"yes": "{{ person.nom | capitalize }} looks likely to say yes."
almost: "{{ person.nom | capitalize }} leans towards a yes, but may need a moment to get there."
not-yet: "{{ person.nom | capitalize }} does not seem ready to say yes just now."
"no": "As things stand, the cards do not expect a yes from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to say yes {{ time }}."
early: "You may get a first hint of {{ person.its }} answer {{ time }}."
undated: "The cards cannot tell when {{ person.nom }} might be ready to say yes."
out:
  warmth:
    with: doubt
    why: "What counts with {{ person.obj }} is how plainly you like {{ they.its }} company."
    for: "Your liking is sincere and it shows. It would come through even if you got every word in the wrong order."
    against: "Your doubts about all the ways it could go wrong are dying down, and a happy answer is getting easier to picture."
    close: "So there is no need for perfect words, as long as you mean them. Think of one real reason why you like {{ they.obj }}, and be ready to give it."
  clarity:
    with: silence
    why: "A direct question suits {{ person.obj }}, and you are able to put one."
    for: "You know what you are asking for and you do not dress it up, which makes agreeing very simple."
    against: "The shyness that kept you from saying it is passing, and you no longer need to rely on hints."
    close: "So one clear question, in your ordinary voice, is all that it takes. Say it aloud once in private, to hear how reasonable it sounds."
  openness:
    with: means
    why: "It helps that you can fit in with whatever suits {{ person.obj }}."
    for: "You are flexible about the when and the how, so one inconvenient day would not sink the whole idea."
    against: "The practical obstacles are thinning out, and {{ they.nom }} will have fewer reasons to say that it would be lovely but difficult."
    close: "If a snag does come up, you are flexible enough to work round it. Have a second possibility in mind, and if neither suits, let {{ they.obj }} suggest another."
failed:
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is least likely to agree when an answer is wanted on the spot."
    for: "You are steady enough to live with an open question for a few days, even one that matters this much."
    against: "Impatience makes it tempting to press for a reply, just to end the suspense. But a person who is hurried often says no to be safe."
    close: "You can bear a short wait, so offer {{ they.obj }} time to think. Practise adding one sentence to your question: that there is no need to answer now."
  doubt:
    with: clarity
    why: "If you ask too timidly, {{ person.nom }} may not be sure what you mean."
    for: "You know exactly what you are hoping for, and you can put things plainly when you choose."
    against: "Doubt makes it tempting to add “sometime”, “if you like” and “no worries if not”. A vague question gets a vague reply, and then you have that to puzzle over."
    close: "So put it plainly, and you will at least get a clear answer. Write the question in a dozen words or fewer, with no apology in it."
  ideal:
    with: openness
    why: "The bigger the occasion you make of asking, the harder it is for {{ person.obj }} to accept."
    for: "You have a light touch, and you can make a simple plan sound like fun."
    against: "It is easy to pin a whole future on this one answer. If {{ they.nom }} can hear that in your voice, saying yes will feel like a much bigger step."
    close: "So keep it light, and leave the future out of it. Work out the smallest thing that you could ask for and still be happy."
  others:
    with: support
    why: "The answer depends partly on things in {{ person.its }} life that you cannot see."
    for: "You have people behind you who will think just as well of you, whatever is said."
    against: "Other people and other commitments will affect {{ they.its }} decision. If those led to a refusal, you could easily mistake it for a judgement on you."
    close: "With people who value you close by, one answer will not feel like everything. Arrange to talk to one of them afterwards, whichever way it goes."
  strain:
    with: warmth
    why: "A good question could reach {{ person.obj }} on a bad day."
    for: "You are considerate. You notice how people are, and you would want {{ they.obj }} to agree gladly or not at all."
    against: "To someone who is tired or worried, even a welcome invitation sounds like one more thing to fit in. When you are nervous yourself, that is easy to miss."
    close: "So be your considerate self, and choose the moment with care. Find out first how {{ they.its }} week is going, and save your question if it has been a hard one."
  past:
    with: clarity
    why: "Old disappointments may have you expecting a no before you have asked."
    for: "You can think clearly about this: a different person on a different day is a new question."
    against: "The memory of being turned down can make you sound defeated in advance. It can also make a simple pause for thought look like a refusal."
    close: "So think about this person alone, and leave earlier refusals out of it. List what you really know about {{ they.obj }}, good and bad, and base your expectations on that."
