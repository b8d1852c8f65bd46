# Whether the asker will make up with a friend. The cause, who was at fault and how long ago are not known.
"yes": "You and {{ person.nom }} look set to be friends again."
almost: "You will probably make up with {{ person.obj }}, after an awkward patch."
not-yet: "It is a little soon for you and {{ person.obj }} to make up."
"no": "The cards do not see this friendship mending as things are."
dated: "You and {{ person.nom }} may be on good terms again {{ time }}."
early: "A first friendly sign from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for making up with {{ person.obj }}."
out:
  warmth:
    with: haste
    why: "You and {{ person.nom }} like each other too much to keep this up."
    for: "Your affection did not stop when the quarrel started. Even at your crossest, you would have minded if anybody else had criticised {{ they.obj }}."
    against: "Tempers are cooling, and the things that seemed so necessary to say are beginning to look a little embarrassing on both sides."
    close: "So let the affection speak first, now that the temper has finished. A simple “I hate not talking to you” would do, whenever you feel ready."
  openness:
    with: silence
    why: "What will mend things with {{ person.obj }} is being able to laugh together again."
    for: "You have a light touch, and you do not need a ceremony before you can be friendly. That gives {{ they.obj }} an easy way in."
    against: "The awkward quiet is wearing thin. Each of you has a growing store of news that is no fun to tell anybody else."
    close: "Something light will get through that quiet more easily than something solemn. Save the next thing that would make {{ they.obj }} laugh, and let that be your opening."
  clarity:
    with: past
    why: "This friendship can come out of the quarrel more honest than it went in."
    for: "You can see both sides now, and you are able to say what hurt without pretending that you were perfect."
    against: "The sting is going out of what happened. It is turning into something that the two of you could discuss on a walk."
    close: "So bring your fair account to that walk, if you both want one. Decide beforehand on one thing to own and one thing to ask for."
failed:
  silence:
    with: warmth
    why: "You and {{ person.nom }} may each be waiting for the other to speak first."
    for: "You are still fond of {{ they.obj }}. You keep seeing things that only this friend would find funny, and having nobody to tell."
    against: "Friends who fall out can avoid each other very easily, and nothing forces the conversation. A friendship can be lost that way without either person choosing it."
    close: "So your fondness needs some way of being known. Draft a line that says you miss {{ they.obj }} and argues nothing, then see how it reads tomorrow."
  haste:
    with: steadiness
    why: "You want this friendship mended faster than hurt feelings can manage."
    for: "You are a loyal friend, and you have shown it over time. That record stands even on days when you are not speaking."
    against: "The discomfort makes you want to explain, and then to explain the explanation. A screen full of messages would feel to {{ they.obj }} like the quarrel continuing."
    close: "Let your record speak for a while in place of the messages. Give it three clear days, and cut whatever you still want to say by half."
  others:
    with: support
    why: "A falling-out between two friends gets harder to mend with every person who hears about it."
    for: "You have someone who can listen without joining in, and who would be glad to see the two of you laughing again."
    against: "Other friends agree with you out of loyalty, and {{ they.its }} friends will do the same. Each retelling makes the offence bigger and the climb down longer."
    close: "So keep the story for the one listener who does not make it grow. To anybody else, say that it is between the two of you."
  past:
    with: clarity
    why: "The quarrel with {{ person.obj }} was probably about something older than it seemed."
    for: "You are honest enough to admit that the friendship had its sore spots, and that you had sometimes laughed them off."
    against: "Small grievances get saved up between friends, and come out all together. Patching up the latest one would leave the rest waiting for next time."
    close: "Your honesty can find the grievance that is worth a conversation. Look for whatever has bothered you more than twice, and put it into calm words."
  doubt:
    with: clarity
    why: "You and {{ person.nom }} may not even agree on what you fell out about."
    for: "You know what you meant, and you can give a clear account of it without dressing it up."
    against: "What you cannot know is what {{ they.nom }} heard. You keep guessing, and preparing answers to complaints that your friend might never have thought of."
    close: "So be clear about your half, and leave the other half as a question. If you get to talk, begin by asking how it looked from {{ they.its }} side."
  ideal:
    with: openness
    why: "Wanting the friendship back exactly as it was makes every small step look too small."
    for: "You are adaptable, and this friendship has changed shape before, from the day when you were strangers onwards."
    against: "You picture a hug and the old ease, all at once. A polite, careful hello would then feel like a snub, when it could be the best that {{ they.nom }} can do."
    close: "Adapt once more, and let it be careful for a while. Think of something short that you could do side by side, with little need to talk."
