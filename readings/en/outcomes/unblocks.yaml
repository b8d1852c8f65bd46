# Whether somebody will unblock the asker. The reason for the block is not known, and getting round it is never advised.
"yes": "{{ person.nom | capitalize }} looks likely to unblock you without being asked."
almost: "{{ person.nom | capitalize }} may well unblock you, though talking again could take longer."
not-yet: "{{ person.nom | capitalize }} still wants the distance, so the block stays for now."
"no": "As things stand, the cards do not see {{ person.obj }} lifting the block."
dated: "{{ person.nom | capitalize }} may lift the block {{ time }}."
early: "{{ person.nom | capitalize }} may begin to feel less strongly about it {{ time }}."
undated: "No date shows for the block to be lifted."
out:
  steadiness:
    with: haste
    why: "What makes the block less necessary is your willingness to respect it."
    for: "You are able to wait without knocking, which is harder than it sounds. A quiet stretch reassures {{ they.obj }} in a way that no message could."
    against: "The heat of the moment in which the button was pressed is going off, and so is your own need to answer back."
    close: "So stay just as patient if the block does lift, because that alone is no invitation. Decide now that you will leave the first word to {{ they.obj }}."
  warmth:
    with: past
    why: "As the upset fades, {{ person.nom }} can remember that there was more to you than that."
    for: "You have goodwill towards {{ they.obj }} even now, and there were kind times between you that one bad stretch has not cancelled."
    against: "The hurt behind the block is healing. The thought of seeing your name is becoming an ordinary thought, with less of a jolt in it."
    close: "Goodwill is best shown here by letting the healing finish undisturbed. If {{ they.nom }} should write one day, keep your answer short and friendly, and leave the old argument out."
  openness:
    with: strain
    why: "The block matters less to you both as life fills up with other things."
    for: "You can take things lightly again, and turn your mind to something new. Any contact in future would have far less riding on it."
    against: "The tension that made a block feel necessary is draining away on both sides, and you are checking your phone less anxiously."
    close: "Keep that lightness, and an unblocking can be a small piece of news instead of an event. Make a plan for the weekend that would be just as good either way."
failed:
  haste:
    with: steadiness
    why: "A block is a request for space, and any pushing would make it firmer."
    for: "You have self-control, and every day that you leave {{ they.obj }} in peace is evidence of it."
    against: "Being shut out makes everything feel urgent. But a word sent by any other route would tell {{ they.obj }} that the block was needed, however gently you put it."
    close: "So let your self-control be the whole of your reply. Move the app off your first screen, and go for a walk when the urgency comes."
  silence:
    with: support
    why: "The hardest part of being blocked is having things to say and nowhere to say them."
    for: "You have people who will pick up when you ring, and who would like to hear your side simply because it is yours."
    against: "The conversation was cut off, so it carries on in your head. You keep polishing the explanation, and {{ they.nom }} cannot hear a word of it."
    close: "Give that explanation to somebody who is free to listen. Say it once, in full, to a friend, on the understanding that none of it gets passed on."
  others:
    with: openness
    why: "Only {{ person.nom }} can lift the block, and for reasons that you cannot supply."
    for: "You have a lively interest in the world, and nearly all of it is still open to you. One person's settings cover a very small part."
    against: "This is {{ they.its }} decision, and {{ they.nom }} may make it without ever telling you why. Waiting on it can shrink your whole day to one profile."
    close: "So leave that one shut door to its owner, and follow your interest elsewhere. Spend an evening this week on something that needs both hands and no phone."
  doubt:
    with: clarity
    why: "A block tells you that {{ person.nom }} wants distance, and almost nothing else."
    for: "You can keep a fact apart from a theory. The fact here is clear, and you can respect it."
    against: "The theories are endless: that {{ they.nom }} must hate you, or care too much, or be setting a test. Each one sends you back to see whether anything has changed."
    close: "Stick to the one fact, and there will be nothing to go back and look at. Say to yourself, “{{ they.nom | capitalize }} asked for space”, and try a week without checking."
  past:
    with: clarity
    why: "Whatever led to the block is still too sore to be touched."
    for: "You are honest enough to look at what happened calmly, and to sort out which parts were yours and which were never yours at all."
    against: "While the hurt is there, even your name on a screen brings it back. If the block ended today, the two of you would start exactly where you stopped."
    close: "So put your honesty to work on the side that you can reach. Write privately what you would do differently, and what you would not accept again."
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} may have blocked you simply to get a rest from strong feelings."
    for: "You are caring enough to understand that someone can be overwhelmed, and to want {{ they.obj }} to feel better even when it leaves you out."
    against: "The strain has told on you as well. Being shut out keeps a person tense and wakeful, always half listening for a phone that does not go."
    close: "Allow {{ they.obj }} the rest, and be kind enough to take one yourself. Charge your phone in another room tonight, and leave it there until after breakfast."
