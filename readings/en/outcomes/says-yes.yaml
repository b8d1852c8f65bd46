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
    why: "What inclines {{ person.obj }} to accept is the plain pleasure of being wanted by you."
    for: "Your liking is sincere and it shows. It would come through even if you got every word in the wrong order."
    against: "The rehearsing of all the ways it could go wrong is dying down, and the good outcome is getting easier to picture."
    close: "So you can stop polishing the words, since the sincerity is what {{ they.nom }} will hear. Think of one real reason why you like {{ they.its }} company, and be ready to give it."
  clarity:
    with: silence
    why: "A direct question suits {{ person.obj }}, and you are able to put one."
    for: "You know what you are asking for and you do not dress it up, which makes agreeing very simple."
    against: "The time of hinting and hoping to be understood is passing. What you want is becoming something that can be said in an ordinary voice."
    close: "An ordinary voice and a clear question leave {{ they.obj }} only one short word to find. Say your sentence aloud once in private, to hear how reasonable it sounds."
  openness:
    with: means
    why: "You are easy for {{ person.obj }} to say yes to, because you leave room over the details."
    for: "You are flexible about the when and the how, so one inconvenient day would not sink the whole idea."
    against: "The practical obstacles are thinning out, and {{ they.nom }} will have fewer reasons to say that it would be lovely but difficult."
    close: "Whatever snag remains, your flexibility can step round it. Have a second possibility in mind, and if neither suits, let {{ they.obj }} suggest the third."
failed:
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} is least likely to agree when an answer is wanted on the spot."
    for: "You are steady enough to live with an open question for a few days, even one that matters this much."
    against: "Nerves want it over with. They would have you press for a reply, and a person who is hurried reaches for the safest answer."
    close: "So use your steadiness to give {{ they.obj }} the thinking time that nerves would not. Practise adding one sentence to the question: that there is no need to answer now."
  doubt:
    with: clarity
    why: "A question wrapped in too many maybes would leave {{ person.obj }} unsure what to say yes to."
    for: "You know exactly what you are hoping for, and you can put things plainly when you choose."
    against: "Fear of a refusal adds the padding: “sometime”, “if you like”, “no worries if not”. A vague question gets a vague reply, and then you have that to puzzle over."
    close: "Your plain version would at least earn a plain answer. Write the question in a dozen words or fewer, and cross out any that apologise for it."
  ideal:
    with: openness
    why: "The bigger the occasion you make of asking, the harder it is for {{ person.obj }} to accept."
    for: "You have a light touch, and you can make a simple plan sound like fun."
    against: "This one answer has come to stand for a whole future together. If that weight gets into your voice, {{ they.nom }} will feel asked for all of it at once."
    close: "So keep the future out of it and let your light touch choose the words. Work out the smallest version of the question that would still make you happy."
  others:
    with: support
    why: "{{ person.its | capitalize }} answer depends partly on people and promises that you cannot see."
    for: "You have people behind you who will think just as well of you, whatever is said."
    against: "{{ they.nom | capitalize }} will be thinking of other commitments, and of what others would make of it. If that led to a refusal, you could easily mistake it for a judgement on you."
    close: "Take your worth from your own people, and then {{ they.its }} answer need only be an answer. Arrange for one of them to be within reach when you hear it."
  strain:
    with: warmth
    why: "A good question could reach {{ person.obj }} on a bad day."
    for: "You are considerate. You notice how people are, and you would want {{ they.obj }} to agree gladly or not at all."
    against: "When someone is stretched, even a welcome invitation sounds like one more thing to fit in. Nerves can keep you so busy with the wording that you miss the tired face."
    close: "So let your consideration look up from the wording. Find out first how {{ they.its }} week is going, and listen to that answer before you hope for the other."
  past:
    with: clarity
    why: "You are braced for a refusal that {{ person.nom }} has had no part in."
    for: "You can think clearly about this: a different person on a different day is a new question."
    against: "Any time you have been turned down comes back to you now. It makes you sound defeated in advance, and ready to take a simple pause for a no."
    close: "A clear head can keep those old refusals out of this one. List what you know about {{ they.obj }} alone, good and bad, and base your expectations on that page."
