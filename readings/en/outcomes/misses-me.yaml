# Whether somebody misses the asker. Mostly an ex, but it may be a partner, friend or relative who is away.
"yes": "{{ person.nom | capitalize }} misses you, and more than {{ they.nom }} would easily admit."
almost: "{{ person.nom | capitalize }} seems to miss you at moments, if not all day long."
not-yet: "Your absence may not have fully sunk in with {{ person.obj }} yet."
"no": "The cards see {{ person.obj }} keeping busy rather than looking back just now."
dated: "{{ person.nom | capitalize }} may feel your absence most {{ time }}."
early: "A first sign that {{ person.nom }} misses you may come {{ time }}."
undated: "The cards name no day for {{ person.obj }} to show that you are missed."
open:
  how:
    out: "You need do very little to be missed."
    failed: "Nobody can be made to miss you, and trying is hard on your own peace."
details:
  grown-child:
    signs: ["my daughter|son|kids|children|grandchildren|grandson|granddaughter"]
    "yes": "You are missed, and more than gets said."
    almost: "You are missed at odd moments, between everything else."
    not-yet: "Life may be too new and full for the missing to have started."
    "no": "Life looks full just now, which is not the same as forgetting you."
    note: "Children who feel sure of you are often the worst at saying so, because they never doubt that you will be there."
  friend:
    signs: ["bestie, best friend|mate, old friend, my friend, bff, friendship"]
    note: "A lost friendship can ache as much as a romance, and people are even shyer about admitting it."
  no-contact:
    signs: ["no contact, nc, not spoken|talked|heard, blocked"]
    note: "Silence looks the same from outside whether it is easy or costs an effort every day, as you know from your own."
  asks:
    signs: ["ask~ about|after me"]
    hopeful: "People do not keep asking after someone who has left their thoughts."
    doubtful: "Being asked after shows that you are still thought of, though news at second hand tends to grow in the telling."
  someone-new:
    signs: ["new girlfriend|boyfriend|girl|guy|partner|man|woman|wife|husband, with her|him now, someone else|new, when he|she is with"]
    note: "New company does not wipe out old attachments, though missing someone is different from meaning to return."
  partying:
    signs: ["partying, out every, clubbing, posting, looks|seems happy|fine, just fine, living his|her best"]
    note: "A busy, cheerful front is what both recovering and not recovering look like from a distance."
  kept:
    signs: ["kept the|my|our, still has|wears my|the|our, old photos|pics, our photos|pics|song"]
    note: "Keepsakes do their work in private, so you would be the last to hear if one had been looked at."
  cooking:
    signs: ["cooking, dinners, baking"]
    "yes": "{{ person.nom | capitalize }} misses the cooking, and the cook as well."
    almost: "{{ person.nom | capitalize }} seems to miss you at mealtimes, if not all day long."
    not-yet: "{{ person.nom | capitalize }} has yet to notice quite how well fed {{ they.nom }} used to be."
    "no": "The cards cannot promise even that, though your cooking is not to blame."
    note: "Meals come round three times a day, which makes them hard reminders to avoid."
  ritual:
    names:
      those calls: "calls"
      those mornings: "mornings"
      those talks: "talks, chats, conversations"
      those evenings: "evenings, nights"
    "yes": "{{ person.nom | capitalize }} does miss {{ it }}, and you with them."
    almost: "{{ person.nom | capitalize }} seems to miss {{ it }} now and then."
    not-yet: "{{ person.nom | capitalize }} has not yet felt the full loss of {{ it }}."
    "no": "{{ person.nom | capitalize }} seems to be keeping too busy to dwell on {{ it }}."
    note: "A shared habit leaves a gap at a particular hour, and that is when people are thought of."
  house:
    signs: ["house, wardrobe, empty, our old flat|place|home, the bed"]
    note: "A place that you shared is full of small evidence of you, and it tends to be noticed at the quietest times."
  or-just:
    signs: ["or just, or only, the attention, just lonely"]
    note: "Missing a person and missing what came with them get tangled, and even {{ person.nom }} may not know which is which."
  chasing:
    signs: ["stop* chasing|texting|trying|calling, pull back|away, make him|her miss, get ... to miss"]
    note: "Stepping back is worth doing for the rest that it gives you, whatever effect it has on anyone else."
  away:
    signs: ["holiday, trip, away, abroad, deployed, overseas, long distance, at uni|college, in canada|australia|america|dubai|london, for home, homesick"]
    unless: ["walked|pushed|pull away, pushed him|her away"]
    note: "The one who goes has new things to look at, so the missing tends to come in the quiet at the end of the day."
  i-left:
    signs: ["i left|ended|dumped, i broke up|it"]
    note: "It is natural to wonder even when the leaving was yours, and wondering does not mean that you chose wrongly."
  as-i-do:
    signs: ["like i do|miss|ache, as much as i, lie awake, cry, ache, pine, pining"]
    note: "Missing someone is lonelier when you cannot tell whether it is shared, and that is the part that keeps people awake."
  marriage:
    signs: ["married, marriage, divorce~, ex wife|husband"]
    note: "A marriage leaves habits that outlast it by years, and nobody sheds all of them."
  ex:
    signs: ["ex, breakup, break up, broke up, split, miss us"]
    note: "After a break-up, missing someone and wanting to start again are separate questions, and this answers only the first."
out:
  warmth:
    with: silence
    why: "You made {{ person.obj }} feel at home, and that is hard to do without."
    for: "Your warmth shows in how you listen, and in being plainly pleased to see someone. {{ they.nom | capitalize }} cannot get that from just anybody."
    against: "It is getting harder for {{ they.obj }} to keep quiet about it. The feeling may show in a small way, such as a joke or a needless question."
    close: "You listen well, so you will notice even a hint. Should some trivial message arrive, enjoy it for a moment before deciding on a reply."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} feels your absence most in the ordinary parts of the day."
    for: "You were a steady presence, the person to whom small news got told. That habit stays with someone long after the last conversation."
    against: "It has taken {{ they.obj }} a while to notice the gap, but it shows now, whenever there is something to tell and you are not there."
    close: "So you need do nothing to be missed, because ordinary days remind {{ they.obj }} of you. Share your own small news with a friend this week."
  openness:
    with: doubt
    why: "Life is a little duller for {{ person.obj }} without you in it."
    for: "You bring a lightness with you, a way of noticing the funny side. {{ they.nom | capitalize }} will still see things and think of what you would have said."
    against: "Your suspicion that you left no gap at all is fading. It came from low spirits, and never had much evidence behind it."
    close: "As that doubt fades, you can believe again that you are good company. Take yourself somewhere entertaining this week, and enjoy it for your own sake."
failed:
  silence:
    with: warmth
    why: "Whatever {{ person.nom }} feels about being apart, very little of it is being said."
    for: "You are affectionate, and when you miss someone you know it at once. The words for it come easily to you."
    against: "With nothing said, it is easy to conclude that all the feeling is on your side, and to be ashamed of having it."
    close: "Your affection is nothing to be ashamed of, even while {{ they.nom }} may say nothing. Put what you miss into a few lines, for your own eyes only."
  strain:
    with: support
    why: "{{ person.its | capitalize }} days may be too crowded at present to leave much room for longing."
    for: "You have people within reach who would be glad of an evening with you."
    against: "Tired people think mostly about getting through the day, and {{ they.nom }} may be doing just that. Meanwhile, missing someone on your own wears you out."
    close: "So share some of that weight with the people who are near. Find the hour when you miss {{ they.obj }} most, and arrange to have company for it."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} needs a stretch of real absence in which to notice what is missing."
    for: "You have more patience than you give yourself credit for. You have outlasted every wave of missing {{ they.obj }} so far."
    against: "It is tempting to ask outright whether you are missed. But an answer that you had to press for would comfort you for about an hour."
    close: "So be patient a little longer, because it will mean more if {{ they.nom }} should say it unasked. When you feel the urge to ask, wait until the next day."
  ideal:
    with: openness
    why: "{{ person.nom | capitalize }} may feel the separation in a quieter way than you do."
    for: "You are open to the different ways in which people show things. One writes a long letter, and another only mentions that it rained."
    against: "You may be picturing sleepless nights and your photograph by the bed. Beside that, a passing thought in the supermarket seems like nothing."
    close: "So keep an open mind, because a passing thought is how most people miss someone. Think back to how {{ they.nom }} used to show fondness, and expect nothing grander than that."
  doubt:
    with: clarity
    why: "The signs of what {{ person.nom }} feels are too mixed to rely on."
    for: "You are honest about your own feelings, and about those, at least, you can be certain."
    against: "Guessing at {{ they.its }} feelings takes you round in circles. Even a quiet day can be read two ways, and you will have tried both by morning."
    close: "So leave the guessing, and start from the feeling that you are sure of. Work out what you miss most, the talk or the company, and who else could offer a little."
  past:
    with: openness
    why: "The reminders may be falling more on your side than on {{ person.its }}."
    for: "You can take pleasure in something new, even in a low week, and new things do not remind you of {{ they.obj }}."
    against: "Old habits keep bringing {{ they.obj }} to mind, especially at the times when you used to talk. Each time, you start wondering all over again."
    close: "So try something new at the time of day when the habit is strongest. Tomorrow, spend that hour in a way that has nothing to do with {{ they.obj }}."
