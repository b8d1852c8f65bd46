# Whether a particular person will ask the asker out. Age and setting are not known.
"yes": "{{ person.nom | capitalize }} looks set to ask you out."
almost: "{{ person.nom | capitalize }} may well ask you out, but is still working up to it."
not-yet: "{{ person.nom | capitalize }} does not look ready to ask you out just yet."
"no": "As things stand, the cards do not see {{ person.obj }} asking you out."
dated: "{{ person.nom | capitalize }} may ask you out {{ time }}."
early: "{{ person.nom | capitalize }} may drop a first hint about going out {{ time }}."
undated: "The cards show no date for an invitation from {{ person.obj }}."
open:
  why:
    out: "The hold-up looks like nerves, rather than any lack of interest."
    failed: "The cards see hesitation here, and nothing that is wrong with you."
details:
  second-try:
    signs: ["i ... said no, i turned him|her down, ask me? out? again"]
    note: "Anyone who has asked once will usually wait for a clear sign before risking it again."
  dance:
    names:
      to the prom: "prom, promposal"
      to homecoming: "homecoming, hoco"
      to the formal: "formal"
      to the ball: "the ball"
      to the gala: "gala"
      to the dance: "sadies, the dance"
    "yes": "The cards see you being asked {{ it }}."
    almost: "You may well be asked {{ it }}, though perhaps at the last minute."
    not-yet: "An invitation {{ it }} does not look close yet."
    "no": "As things stand, the cards do not see that invitation {{ it }} coming."
    note: "Invitations like that tend to be left late, and the night is yours to enjoy whoever you arrive with."
  number:
    signs: ["my number|snap|insta|instagram"]
    unless: ["has|got|took my number|snap|insta, gave him|her my number"]
    "yes": "{{ person.nom | capitalize }} looks set to ask how to reach you."
    almost: "{{ person.nom | capitalize }} may well ask how to reach you, but is still working up to it."
    not-yet: "{{ person.nom | capitalize }} does not look ready to ask how to reach you yet."
    "no": "As things stand, the cards do not see {{ person.obj }} asking how to reach you."
    note: "It is a small question, but it gives the game away, which is why people take so long over it."
  valentine:
    signs: ["valentine*"]
    note: "Valentine's Day gives a shy person both an excuse and stage fright, so the days either side count too."
  memes:
    signs: ["meme~, reel~, tiktoks, snaps, streak~"]
    note: "Sending you things to laugh at is a way of saying “I thought of you” without risking a no."
  texting:
    signs: ["text*|talk*|messag*|chat* ... day|night|daily|constantly, never suggests|makes meeting|plans, pen pal~"]
    note: "Constant chat can get so comfortable that it takes the place of the date that it was leading to."
  app:
    signs: ["matched, hinge, tinder, bumble, dating app"]
    note: "On an app, both people have already said that they are interested, so suggesting a meeting is open to either."
  on-duty:
    signs: ["postman, mailman, barista, bartender, barman, waiter, waitress, cashier, trainer, instructor, pharmacist, co op, delivery"]
    note: "Where one of you is at work, asking is harder, since friendliness might be only good manners."
  friend-asked:
    signs: ["asked if|whether i am|was single, his|her friend|mate ... asked|said|says|told"]
    note: "Word that comes through a friend often means that somebody is testing the ice, though it is still second hand."
  leaving:
    signs: ["before he|she|i leave~|move~|go|goes, last day|week"]
    note: "A leaving date concentrates the mind, and swapping numbers would take the deadline away altogether."
  hints:
    signs: ["take the|a|my hint~, dropp* ... hints, i ... hint*"]
    note: "A hint that feels enormous to the person dropping it is often invisible from the other side."
  hinted:
    signs: ["he|she has|keeps? hinted|hinting|hints"]
    note: "Long hinting is usually a way of trying to hear the answer before putting the question."
  work:
    signs: ["coworker, colleague, at|from work, office"]
    note: "People are slower to ask at work, where a no has to be greeted again every morning."
  regular:
    signs: ["gym, dog park, class, tutor group, bus, train, church, library, club"]
    note: "When you keep meeting in the same place anyway, nothing forces the question, so it tends to come slowly."
  long-wait:
    signs: ["ever, finally, get round|around to, already"]
    note: "A long wait says more about the other person's nerve than about your charms."
out:
  warmth:
    with: doubt
    why: "You have made it feel safe for {{ person.obj }} to ask."
    for: "Your friendliness has been getting through. It suggests that even a clumsy invitation would be kindly received."
    against: "The worry about being turned down is shrinking on {{ they.its }} side, and what is left is the ordinary business of finding the words."
    close: "So stay as friendly as you have been. If the words come out clumsily, smile, and give {{ they.obj }} time to finish the question."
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
