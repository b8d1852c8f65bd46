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
    close: "If the words come out clumsily, your kindness will put {{ they.obj }} at ease. Smile, and give {{ they.obj }} time to finish the question."
  openness:
    with: means
    why: "It helps that you are such an easy person to invite."
    for: "You are open to most things, so {{ they.nom }} will not have to come up with anything clever or expensive."
    against: "The practical snags of when and where are clearing, and a free day is more likely to suit you both."
    close: "With more free time and your easy tastes, almost any idea would do. Mention when you are free, and name one simple thing that you would enjoy."
  steadiness:
    with: delay
    why: "It has simply taken {{ person.obj }} a while to work up the nerve."
    for: "You have been patient, and just as pleasant on the days when nothing was said. That has kept the question easy to ask."
    against: "The waiting is nearly over. By now, putting it off is becoming more uncomfortable for {{ they.obj }} than asking would be."
    close: "So you should only need to be patient a little longer. Leave a few unhurried minutes at the end of your next conversation, since that is when people tend to ask."
failed:
  doubt:
    with: warmth
    why: "{{ person.nom | capitalize }} is unlikely to ask without being fairly sure of your answer."
    for: "You have a warm manner when you let it show, and it could take most of the risk out of asking you."
    against: "Not knowing how you feel leaves {{ they.obj }} guessing. If you play it cool, {{ they.nom }} cannot tell whether you hope to be asked or would prefer to be left alone."
    close: "If you let your warmth show, {{ they.nom }} will have less reason to fear a no. Next time you talk, tell {{ they.obj }} that you enjoyed it."
  silence:
    with: openness
    why: "It is hard for {{ person.obj }} to invite you anywhere without knowing what you would enjoy."
    for: "You are curious, and there are films, places and meals that you would gladly try."
    against: "If those go unmentioned, {{ they.nom }} will have to think up an outing from nothing and suggest it out of the blue. That takes unusual nerve."
    close: "So make it easier by talking about something that you want to try. Mention one place, and add that it would be nicer with company."
  others:
    with: steadiness
    why: "Asking you out is harder for {{ person.obj }} when anyone else might hear of it."
    for: "You are calm and discreet, the kind of person who would not make a story out of somebody's nervous question."
    against: "Having other people around makes a refusal far more embarrassing. Even a helpful friend dropping hints on your behalf would only make {{ they.obj }} feel watched."
    close: "So be your discreet self, and keep other people out of it. If the two of you get a moment alone, be in no hurry to end it."
  delay:
    with: clarity
    why: "With no deadline for asking, it is easy for {{ person.obj }} to put it off."
    for: "You know your own mind, including how long you are happy to wait before waiting stops being fun."
    against: "The wait could go on and on, since there is always a next time. Meanwhile it is tempting to keep your days free for a plan that nobody has made."
    close: "So decide for yourself how long you will wait. Pick a date on which to consider doing the asking, and make your own plans until then."
  ideal:
    with: openness
    why: "Any invitation from {{ person.obj }} is likely to be more casual than you expect."
    for: "You are open and easy-going, and can have a good time on very little planning."
    against: "It is easy to picture a proper question, with a day and a place. A shy remark about doing something sometime would not sound like that, and you could miss it."
    close: "So be open to an invitation that hardly sounds like one. If you ever hear “sometime” from {{ they.obj }}, ask cheerfully which day would be good."
  haste:
    with: support
    why: "The hardest part is waiting for {{ person.obj }} to ask without trying to hurry it."
    for: "You have people who want your company now, and who need no coaxing to suggest a day."
    against: "Impatience makes it tempting to drop heavier and heavier hints. They can start to sound like complaints, and then asking you feels like a duty."
    close: "Time with people who enjoy your company will ease the wait better than any hint. Arrange something with one of them this week, just for the fun of it."
