# Whether somebody misses the asker. Mostly an ex, but it may be a partner, friend or relative who is away.
"yes": "{{ person.nom | capitalize }} misses you, and more than {{ they.nom }} would easily admit."
almost: "{{ person.nom | capitalize }} seems to miss you at moments, if not all day long."
not-yet: "{{ person.nom | capitalize }} has not yet had time to feel your absence fully."
"no": "{{ person.nom | capitalize }} seems too taken up with other things to miss you just now."
dated: "{{ person.nom | capitalize }} may feel your absence most {{ time }}."
early: "A first sign that {{ person.nom }} misses you may come {{ time }}."
undated: "The cards name no day for {{ person.obj }} to show that you are missed."
out:
  warmth:
    with: silence
    why: "What {{ person.nom }} misses is the way you made {{ they.obj }} feel at home."
    for: "Your warmth shows in how you listen, and in being plainly pleased to see someone. {{ they.nom | capitalize }} cannot get that from just anybody."
    against: "The reserve that has kept the feeling hidden is loosening. It may come out sideways, as a shared joke or a question that did not need asking."
    close: "Listen as well as you always did, and you will recognise it when it comes. If some trivial message arrives, take a moment to enjoy it before deciding on a reply."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} feels your absence most in the ordinary parts of the day."
    for: "You were a steady presence, the person to whom small news got told. That habit stays with someone long after the last conversation."
    against: "It has taken a while for the gap to be felt, but that delay is ending as the small news piles up with nobody to hear it."
    close: "So the ordinary days are speaking for you, and you need add nothing. Save your own small news for a friend this week, and tell it properly."
  openness:
    with: doubt
    why: "Life is a little duller for {{ person.obj }} without you in it."
    for: "You bring a lightness with you, a way of noticing the funny side. {{ they.nom | capitalize }} will still see things and think of what you would have said."
    against: "Your suspicion that you left no gap at all is fading. It came from low spirits, and never had much evidence behind it."
    close: "With that suspicion gone, you can enjoy being the person {{ they.nom }} found such good company. Take yourself somewhere entertaining this week, and notice things for your own amusement."
failed:
  silence:
    with: warmth
    why: "Missing someone and saying so are separate things, and {{ person.nom }} is not saying much."
    for: "You are affectionate, and when you miss someone you know it at once. The words for it come easily to you."
    against: "With nothing said, it is easy to conclude that all the feeling is on your side, and to be ashamed of having it."
    close: "There is no shame in being the one who has the words. Put what you miss into a few lines, for your own eyes only."
  strain:
    with: support
    why: "{{ person.its | capitalize }} days may be too crowded at present to leave much room for longing."
    for: "You have people within reach who would be glad of an evening with you."
    against: "A tired mind attends to whatever is in front of it. While {{ they.nom }} may be simply getting through the day, you are doing the missing for two, and it wears you out."
    close: "So share some of that weight with the people who are near. Find the hour when you miss {{ they.obj }} most, and arrange to have company for it."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} needs a stretch of real absence in which to notice what is missing."
    for: "You have more patience than you give yourself credit for. You have outlasted every wave of missing {{ they.obj }} so far."
    against: "The urge is to drop a hint, or fish for the words. An answer got that way would comfort you for about an hour."
    close: "Sit out the next wave as you did the others, and anything that you hear will have been freely offered. When the urge comes, give it until tomorrow lunchtime."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} is unlikely to miss you in just the way that you miss {{ they.obj }}."
    for: "You are open to the different ways in which people show things. One writes a long letter, and another only mentions that it rained."
    against: "You may be picturing sleepless nights and your photograph by the bed. Beside that, a passing thought in the supermarket seems like nothing."
    close: "So make room for the supermarket kind of missing, which is the commonest there is. Think back to how {{ they.nom }} used to show fondness, and expect nothing grander than that."
  doubt:
    with: clarity
    why: "No clue ever quite settles whether {{ person.nom }} misses you."
    for: "You are honest about your own feelings, and you can be certain of one thing here, which is that you miss {{ they.obj }}."
    against: "Guessing at the other side goes round in circles. A short message or a quiet day can be read both ways, and you will have tried both by morning."
    close: "Start from the feeling that you are sure of. Work out what you miss most, the talk or the company, and who else could offer a little."
  past:
    with: openness
    why: "You live among the reminders, so the absence may be louder for you than for {{ person.obj }}."
    for: "You can take pleasure in something new, even in a low week, and a fresh place has nobody missing from it."
    against: "Habit still marks the hour when you used to talk, and sets you asking this question again every time it comes round."
    close: "So put something new where the strongest habit used to be. Take that hour tomorrow and spend it in a way that has nothing to do with {{ they.obj }}."
