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
    close: "So {{ they.nom }} may soon ask for your affection again, and you are free to say yes or no. Think about how much you got in return last time, and whether it was enough."
  steadiness:
    with: haste
    why: "What has caught {{ person.its }} attention is how well you stand on your own."
    for: "You have kept going, day after day, without asking {{ they.obj }} to rescue you. That earns a respect which no argument could have won."
    against: "The feeling that this must be settled at once is passing, and you could leave a message unanswered for an afternoon."
    close: "Now that you feel less hurried, you can take this at your own steady pace. If {{ they.nom }} should ask for another chance, say that you will think about it, and take a week."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} is getting closer to admitting that life was better with you in it."
    for: "You were honest about who you are and what you needed, so {{ they.nom }} can be in no doubt about what coming back would involve."
    against: "The silence about what {{ they.nom }} would really like is unlikely to last. Pride is wearing thin, and plain words are getting easier."
    close: "When the words come, they deserve the same honesty from you, whether that means yes or no. Work out your own answer on a walk, before anyone asks for it."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} may want your attention without being sure of wanting the relationship."
    for: "You have a clear head for the difference between a compliment and an offer, and you know {{ they.obj }} well enough to recognise both."
    against: "An undecided ex can blow warm one day and cool the next. If you follow each change, your whole week ends up depending on somebody else's mood."
    close: "So keep that clear head, and do not take one warm day for an offer. Write down what you would need to hear before you believed it."
  past:
    with: openness
    why: "The pull that {{ person.nom }} feels is mostly towards what is familiar."
    for: "You are open to a different life from the one you shared, and you have ideas now that {{ they.nom }} never knew about."
    against: "Old habits make a former partner the easiest person to think of on a dull evening. Being wanted in that way would put you back exactly where you were."
    close: "Anyone who really wants you will care about who you are now. If you do talk, mention something new in your life, and see whether it interests {{ they.obj }}."
  haste:
    with: steadiness
    why: "Only time will show whether {{ person.nom }} has a passing mood or a lasting wish."
    for: "You are steady enough to leave a question open for a while, even one that matters this much."
    against: "It is tempting to plan the reunion, or the refusal, at the first sign of interest. Either way, you would be answering before you had been asked."
    close: "If you wait calmly, a mood will pass, and a real wish will still be there. Should {{ they.nom }} get in touch, take a full day to decide whether to reply."
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} wants from you has not been put into plain words."
    for: "You like to know where you stand, and you are capable of asking a straight question without making a scene of it."
    against: "As long as nothing definite is said, {{ they.nom }} can leave things open, while you spend hours wondering what it all means."
    close: "One straight question could save you those hours. If {{ they.nom }} should start hinting, ask “What are you hoping for?”, and promise nothing in return."
  others:
    with: support
    why: "What {{ person.nom }} wants has more to do with {{ they.its }} own life than with you."
    for: "You have people who want your company in good weeks and bad, so you know what it is like to be wanted reliably."
    against: "An ex's interest can rise and fall with a lonely weekend or a friend's remark. It is easy to take each change personally."
    close: "So judge {{ they.its }} interest against that of the people who are always glad to see you. Tell one of them the bare facts, and ask how it sounds from outside."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} can think of you fondly and still not be asking to come back."
    for: "You have a generous heart, and you tend to believe the best of someone you have loved."
    against: "It is tempting to picture {{ they.obj }} on the doorstep, asking for another chance. Then any small kindness raises your hopes, and you are hurt when nothing follows."
    close: "So be as generous to yourself as you are to {{ they.obj }}, and do not save your evenings for that visit. Plan one this week entirely around what you like."
