# Whether an ex wants the asker back, or why an ex has reappeared. The asker may or may not want it, and there may be no contact.
"yes": "{{ person.nom | capitalize }} does seem to want another chance with you."
almost: "{{ person.nom | capitalize }} seems drawn back to you, but has not made a decision."
not-yet: "{{ person.nom | capitalize }} does not yet know whether this is love or habit."
"no": "The cards do not show {{ person.obj }} wanting to start again at present."
dated: "{{ person.nom | capitalize }} may make {{ they.its }} intentions plain {{ time }}."
early: "A first hint of what {{ person.nom }} wants may come {{ time }}."
undated: "There is no telling yet when {{ person.nom }} will come to a decision."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} has discovered how hard your affection is to replace."
    for: "Your warmth was in the small things, like remembering what worried {{ they.obj }} and asking about it later. People notice that most once it stops."
    against: "The wavering on {{ they.its }} side is settling, and it should become easier to tell real interest from a bored evening."
    close: "So the wavering may end with your warmth being asked for again, which obliges you to nothing. Consider how much of it was returned, and how much you would need."
  steadiness:
    with: haste
    why: "What has caught {{ person.its }} attention is how well you stand on your own."
    for: "You have kept going, day after day, without asking {{ they.obj }} to rescue you. That earns a respect which no argument could have won."
    against: "The feeling that this must be settled at once is passing. A message could sit unanswered for an afternoon now, and you would survive it."
    close: "Having built that calm, you can afford to set the pace. If {{ they.nom }} should ask for another chance, say that you will think about it, and take a week."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} is getting closer to admitting that life was better with you in it."
    for: "You were honest about who you are and what you needed, so {{ they.nom }} can be in no doubt about what coming back would involve."
    against: "Pride keeps many an ex quiet, but here it is wearing thin, and the hints are likely to give way to actual words."
    close: "When the words come, they deserve the same honesty from you, whether that means yes or no. Work out your own answer on a walk, before anyone asks for it."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} may want your attention without being sure of wanting the relationship."
    for: "You have a clear head for the difference between a compliment and an offer, and you know {{ they.obj }} well enough to recognise both."
    against: "An undecided ex can be warm on Monday and vague by Friday. If you follow each change, your whole week ends up depending on somebody else's mood."
    close: "So use that clear head, and count nothing as an offer until it would still hold on Friday. Write down what a real one would have to include."
  past:
    with: openness
    why: "The pull that {{ person.nom }} feels is mostly towards what is familiar."
    for: "You are open to a different life from the one you shared, and you have ideas now that {{ they.nom }} never knew about."
    against: "Old habits make a former partner the easiest person to think of on a dull evening. Being wanted in that way would put you back exactly where you were."
    close: "Anyone who really wants you will be interested in what is new about you. If you do talk, mention something recent, and see whether {{ they.nom }} can stay on the subject."
  haste:
    with: steadiness
    why: "Only time will show whether {{ person.nom }} has a passing mood or a lasting wish."
    for: "You are steady enough to leave a question open. The break-up itself was harder than this, and you lived through it."
    against: "One sign of interest can set you planning the reunion, or the refusal, before lunch. Either way, you would be answering something that has not been properly asked."
    close: "A mood will pass while you hold steady, and a real wish will still be there. Give any approach a full day before you decide whether to reply."
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} wants from you has not been put into plain words."
    for: "You like to know where you stand, and you are capable of asking a straight question without making a scene of it."
    against: "As long as nothing definite is said, {{ they.nom }} can keep the possibility of you at no cost. You are the one who pays, in hours spent wondering."
    close: "So keep a straight question ready, and save yourself those hours. If {{ they.nom }} should come hinting, “What are you hoping for?” is enough, and you owe no answer in return."
  others:
    with: support
    why: "What {{ person.nom }} wants has more to do with {{ they.its }} own life than with you."
    for: "You have people who want your company in good weeks and bad, so you know what it is like to be wanted reliably."
    against: "An ex's interest can rise and fall with a lonely weekend or a friend's remark. It is easy to take each change personally."
    close: "Let the people who are always glad of you set the standard here. Tell one of them the bare facts, and ask how it sounds from outside."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} can think of you fondly and still not be asking to come back."
    for: "You have a generous heart, and you tend to believe the best of someone you have loved."
    against: "It is tempting to picture the full speech on the doorstep. Then any small kindness from {{ they.obj }} looks like the opening line, and the rest never follows."
    close: "So be as generous to yourself as you are to {{ they.obj }}, and stop waiting at the door. Plan one evening this week entirely around what you like."
