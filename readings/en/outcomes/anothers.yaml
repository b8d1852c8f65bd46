# Whether something will go well for somebody close to the asker. What it is, is not known, and it may be serious, so nothing is urged.
"yes": "Things look set to go well for {{ person.obj }}."
almost: "Things should come right for {{ person.obj }}, though not without a wobble."
not-yet: "{{ person.nom | capitalize }} may have to wait a while for things to come right."
"no": "The cards see no easy run for {{ person.obj }} just now, so your company matters."
dated: "Things may look brighter for {{ person.obj }} {{ time }}."
early: "A first good sign for {{ person.obj }} may come {{ time }}."
undated: "The cards can put no date on how things go for {{ person.obj }}."
out:
  steadiness:
    with: strain
    why: "{{ person.nom | capitalize }} is better at coping than you sometimes remember."
    for: "{{ they.nom | capitalize }} came through difficult things before by taking them steadily, and can do so again with you close by."
    against: "The strain is starting to ease, and there is a little more room for ordinary conversation and sleep."
    close: "So trust that steadiness with the hard part, and share the breathing space as it comes. Suggest something familiar that you both like, and let {{ they.obj }} choose the day."
  support:
    with: others
    why: "What favours {{ person.obj }} is having the right people close at hand."
    for: "{{ they.nom | capitalize }} can rely on you, and on others who know things that you do not. Together you cover more than any one could."
    against: "The people who have a say in this are proving easier to deal with than either of you expected."
    close: "With less to push against, your help can be small and exact. Offer one particular thing, such as a meal or a lift, which is easier to accept than a general offer."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} understands the situation well, and that is a good start."
    for: "{{ they.nom | capitalize }} can think clearly about what matters here, and can see it from closer than anyone looking on."
    against: "The uncertainty is thinning, and questions that worried you both are beginning to get answers."
    close: "So let {{ they.its }} understanding steady you as the picture fills in. Ask how {{ they.nom }} would sum things up at present, and take that as your guide to how much to worry."
failed:
  others:
    with: warmth
    why: "How things go for {{ person.obj }} is largely out of your hands."
    for: "You care enough to ask on someone else's behalf. {{ they.nom | capitalize }} can feel that, even when it changes nothing practical."
    against: "The deciding is done by {{ they.obj }} and by other people, while you look on. It is tempting to hunt for something to fix, just to feel less helpless."
    close: "So offer the caring itself, which needs nobody's permission. Send a few words to say that you are thinking of {{ they.obj }}, and that no reply is needed."
  strain:
    with: support
    why: "{{ person.nom | capitalize }} has a lot to carry, and you have been carrying it too."
    for: "{{ they.nom | capitalize }} can call on other people besides you, and some of them are only waiting to be asked."
    against: "Worry tires you both without lightening anything. If you wear yourself out on {{ they.its }} behalf, {{ they.nom }} will start sparing you the truth."
    close: "A few more helpers would let you both rest. With {{ they.its }} agreement, ask one other person to take on something small, and have that evening to yourself."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} has not told you everything about how this feels."
    for: "You have a kind way of listening, and {{ they.nom }} can be quiet in your company without awkwardness."
    against: "{{ they.nom | capitalize }} may be keeping things back so as not to worry you, while you hold back so as not to pry. Each of you ends up alone with the same concern."
    close: "So let your kindness make the first small opening. Ask whether {{ they.nom }} would like to talk or be distracted, and accept either answer."
  delay:
    with: steadiness
    why: "Matters are moving slowly for {{ person.obj }}, and cannot be hurried from outside."
    for: "You are constant, the sort who is still there when other people's interest has moved on."
    against: "A long wait is lonelier than a short crisis. The enquiries thin out, and {{ they.nom }} may grow tired of having nothing new to tell."
    close: "Your constancy is worth most in just that stretch. Pick a regular day to be in touch with {{ they.obj }}, and bring some news of your own."
  doubt:
    with: clarity
    why: "You have only part of {{ person.its }} story, and imagination is supplying the rest."
    for: "You are level-headed, and can tell what {{ they.nom }} actually said from what you feared it meant."
    against: "A short reply or a tired voice sets you guessing. By evening you have built a whole account of {{ they.its }} situation, and are upset about things that may never happen."
    close: "So bring your level head back to what you really know. Choose the one question that would settle your mind most, and ask it gently."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} may have a different idea of a good outcome from yours."
    for: "You are open-minded, and {{ they.nom }} can be resourceful in ways that you would never have thought of."
    against: "You can see so plainly how it ought to go that any other way looks like trouble. {{ they.nom | capitalize }} may then have your disappointment to manage on top of everything else."
    close: "Use that open mind to find out what you should be hoping for. Ask {{ they.obj }} what going well would look like, and listen to the end."
