# Whether a particular person will ask the asker out. Age and setting are not known.
"yes": "{{ person.nom | capitalize }} looks set to ask you out."
almost: "{{ person.nom | capitalize }} may well ask you out, but is still working up to it."
not-yet: "An invitation from {{ person.obj }} does not look close yet."
"no": "As things stand, the cards do not see {{ person.obj }} asking you out."
dated: "{{ person.nom | capitalize }} may ask you out {{ time }}."
early: "{{ person.nom | capitalize }} may drop a first hint about going out {{ time }}."
undated: "The cards show no date for an invitation from {{ person.obj }}."
out:
  warmth:
    with: doubt
    why: "You have made it feel safe for {{ person.obj }} to ask."
    for: "Your friendliness has been getting through. It suggests that even a clumsy invitation would be kindly received."
    against: "The worry about being turned down is shrinking on {{ they.its }} side, and what is left is the ordinary business of finding the words."
    close: "So the same kindness can see {{ they.obj }} through the clumsy part. If a sentence starts badly and seems to be about the weekend, smile and let it finish."
  openness:
    with: means
    why: "{{ person.nom | capitalize }} needs only an occasion, and you are an easy person to find one for."
    for: "You are game for most things, so {{ they.nom }} will not have to come up with anything clever or expensive."
    against: "The practical snags of when and where are clearing, and a free day is more likely to suit you both."
    close: "With the diary loosening and your tastes so wide, almost any idea would do. Let it be known when you are free, and name one simple thing that you would enjoy."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has been coming round to asking at a pace of {{ they.its }} own."
    for: "You have been patient, and just as pleasant on the days when nothing was said. That has kept the question easy to ask."
    against: "The putting off is nearly used up. Waiting for a better moment is becoming more uncomfortable for {{ they.obj }} than speaking would be."
    close: "Your patience has only the last short stretch to cover. Leave a few unhurried minutes at the end of your next conversation, since that is where such questions get asked."
failed:
  doubt:
    with: warmth
    why: "{{ person.nom | capitalize }} is unlikely to ask without being fairly sure of your answer."
    for: "You have a warm manner when you let it show, and it could take most of the risk out of asking you."
    against: "Playing it cool protects you, but it leaves {{ they.obj }} guessing. From the outside, someone hoping to be asked and someone hoping to be left alone can look remarkably alike."
    close: "So let your warmth give away the answer before the question. Next time you talk, tell {{ they.obj }} that you enjoyed it, in a voice that means it."
  silence:
    with: openness
    why: "Nothing in your conversations gives {{ person.obj }} an easy way into an invitation."
    for: "You are curious, and there are films, places and meals that you would gladly try."
    against: "None of that gets mentioned. To ask you out, {{ they.nom }} would have to think of an outing from nothing and produce it in the middle of small talk, which takes unusual nerve."
    close: "Any one of the things you want to try could be the opening that is missing. Mention one, add that you have not found anyone to go with, and pause."
  others:
    with: steadiness
    why: "Asking you out is harder for {{ person.obj }} when anyone else might hear of it."
    for: "You are calm and discreet, the kind of person who would not make a story out of somebody's nervous question."
    against: "An invitation with witnesses risks a refusal with witnesses. Even a helpful friend dropping hints on your behalf would only make {{ they.obj }} feel watched."
    close: "So rely on your own discretion, and give the helpers nothing to do. If you find yourselves talking apart from the rest, be in no hurry to rejoin them."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} has no deadline for asking, so another day always seems as good."
    for: "You know your own mind, including how long you are happy to wait before waiting stops being fun."
    against: "While {{ they.nom }} can always ask next time, you are keeping weekends vague and treating each conversation as the one. That is a lot to spend on a plan nobody has made."
    close: "Supply the missing deadline yourself, in private. Pick a date on which you will decide whether to do the asking, and fill your weekends freely until then."
  ideal:
    with: openness
    why: "You are listening for a more formal invitation than {{ person.nom }} is likely to make."
    for: "You are easy-going at heart, and can have a good time on very little planning."
    against: "You have imagined a proper question, with a day, a place and the word “date” in it. A mumble about doing something sometime would not sound like that, and you could agree vaguely and lose it."
    close: "So let your easy-going side take a mumble seriously. If you ever hear “sometime” from {{ they.obj }}, ask cheerfully which day would be good."
  haste:
    with: support
    why: "The suspense of waiting for {{ person.obj }} to ask is getting hard to sit through."
    for: "You have people who want your company now, and who need no coaxing to suggest a day."
    against: "Impatience makes hints heavier, until they sound like complaints. It can even suggest making {{ they.obj }} jealous, which would mostly persuade {{ they.obj }} that you were taken."
    close: "An evening with people who have already asked will ease the suspense better than any hint. Say yes to one of them, and go for the fun of it."
