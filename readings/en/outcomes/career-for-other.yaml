# Whether a partner, child or friend will do well at work, be promoted, keep a job or succeed in business.
"yes": "Things look set to go well for {{ person.obj }} at work."
almost: "{{ person.nom | capitalize }} should do well at work, after a demanding patch."
not-yet: "{{ person.its | capitalize }} efforts at work need longer to pay off."
"no": "The cards see uphill going for {{ person.obj }} at work, as things stand."
dated: "{{ person.its | capitalize }} working life may take a good turn {{ time }}."
early: "A first encouraging sign at work may reach {{ person.obj }} {{ time }}."
undated: "No date shows yet for a good turn in {{ person.its }} work."
out:
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} is becoming known as someone who can be relied on."
    for: "{{ they.nom | capitalize }} kept delivering through the dull stretches, and you kept faith meanwhile. That kind of name is slow to earn and hard to lose."
    against: "The lag between doing the work and getting the credit is closing, as people begin to notice who always comes through."
    close: "So mark the steady effort now, a little ahead of everyone else. Pick some small thing that {{ they.nom }} finished lately, and make a modest fuss of it."
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} does well at work because people like dealing with {{ they.obj }}."
    for: "{{ they.nom | capitalize }} can make others feel looked after, and your affection helps to keep that warmth topped up."
    against: "The pressure that made {{ they.obj }} less like {{ they.its }} usual self is easing, and the good humour is coming back."
    close: "Help the good humour along, since it serves {{ they.obj }} better than extra hours would. Ask for the funniest thing that happened at work this week, and leave prospects for another day."
  openness:
    with: doubt
    why: "{{ person.its | capitalize }} best prospect at work lies in a readiness to learn something new."
    for: "{{ they.nom | capitalize }} can pick up an unfamiliar task and make something of it. When things shift, that is the person everyone wants to have around."
    against: "The worry about being out of {{ they.its }} depth is fading, and your own uneasiness with it."
    close: "So meet {{ they.its }} next idea with interest, now that neither of you is so anxious. Ask three questions about what appeals to {{ they.obj }} before you mention a single risk."
failed:
  strain:
    with: warmth
    why: "{{ person.nom | capitalize }} is giving work more energy than {{ they.nom }} can keep replacing."
    for: "You care about the person more than the career, and you notice the tiredness before {{ they.nom }} will admit to it."
    against: "Longer hours feel like the answer to every worry. They bring duller thinking and shorter patience, so that more effort goes in for less result."
    close: "So use your care to make stopping pleasant, since a lecture would only be more work. Invite {{ they.obj }} to something restful, at a time that {{ they.nom }} can choose."
  others:
    with: support
    why: "{{ person.its | capitalize }} prospects at work rest on decisions that other people make."
    for: "{{ they.nom | capitalize }} can count on you to be on {{ they.its }} side, and there are people in {{ they.its }} trade who think well of {{ they.obj }} too."
    against: "Those who pay for the work have pressures of their own. Their choices can look like a verdict on {{ they.obj }} when they are mostly about a budget."
    close: "The more allies {{ they.nom }} can name, the less any one decision weighs. Ask whom {{ they.nom }} enjoyed working with most, and whether a catch-up is due."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} does good work and says too little about it."
    for: "You can see plainly what {{ they.nom }} achieved, and describe it without the modesty that {{ they.nom }} would add."
    against: "{{ they.nom | capitalize }} may be trusting the work to speak for itself. But the people who matter are busy, and a problem quietly solved looks to them like no problem at all."
    close: "So lend {{ they.obj }} your plain way of putting it. Ask what went well this month, then say it back in one sentence that {{ they.nom }} could use."
  delay:
    with: steadiness
    why: "The rewards of {{ person.its }} work are running well behind the effort."
    for: "{{ they.nom | capitalize }} can stick at things, and you are good at taking the long view on the days when that wavers."
    against: "A reputation builds slowly, with long stretches when nothing seems to come of it. It is hard to watch, and your indignation on {{ they.its }} behalf can make the wait feel longer."
    close: "Your long view will do {{ they.obj }} more good than your indignation. Next time the subject comes up, recall together where {{ they.nom }} stood two years ago."
  ideal:
    with: openness
    why: "{{ person.its | capitalize }} working life is being measured against a very particular idea of success."
    for: "{{ they.nom | capitalize }} can adapt, and you are open to being proud of something that you never foresaw."
    against: "By now there was supposed to be a certain position or a certain income. That timetable makes real progress look like falling behind, and a useful sideways step like defeat."
    close: "So be curious about the career that is actually taking shape. Ask which part of the work {{ they.nom }} would like more of, and resist suggesting the answer."
  doubt:
    with: support
    why: "Uncertainty about the future is distracting {{ person.obj }} from the work itself."
    for: "{{ they.nom | capitalize }} can think aloud with you, and having a listener with no part in it all is a real advantage."
    against: "A curt message or a quiet week can be read a dozen ways. If you join in the guessing, there are simply two of you lying awake."
    close: "Be the listener who brings {{ they.obj }} back to what is known. Hear the whole worry, then ask who could give {{ they.obj }} a straight answer."
