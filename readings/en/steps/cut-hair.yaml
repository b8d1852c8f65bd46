# Whether to cut one's hair or get a fringe. The present length, the style and the asker's sex are not known.
doing: "having your hair cut"
"yes": "The cards are in favour of the haircut."
almost: "The haircut should suit you, once you have talked it over with a hairdresser."
not-yet: "Keep your hair as it is for another week or two."
"no": "The cards advise against the haircut for now."
advice: "Show a photograph to a hairdresser who is willing to say no."
details:
  diy:
    signs: ["scissors, my own hair, cut|trim|do it|them myself, 1|2|3 am"]
    "yes": "The cards like the idea, but would leave the scissors to a hairdresser."
    almost: "A cut could suit you, in daylight and in somebody else's hands."
    not-yet: "Put the scissors down, and see how you feel next week."
    "no": "The cards advise against cutting it yourself."
    note: "Hair always turns out shorter than you meant, and the back is where home haircuts go wrong."
  beard:
    signs: ["beard, moustache, mustache"]
    "yes": "The cards are in favour of the shave."
    almost: "The shave should suit you, if you take it down in stages."
    not-yet: "Leave the razor alone for another week or two."
    "no": "The cards advise against the shave for now."
    note: "Of all the changes that you could make, this is the one that undoes itself fastest."
  thinning:
    signs: ["thinning, balding, receding, going bald"]
    note: "People who take thinning hair short mostly say that the worrying was worse than the result."
  big-day:
    signs: ["picture day, before the|my wedding|interview|party|prom"]
    note: "A new cut needs a week or two to settle, so leave it some room before the big day."
  fringe:
    names:
      a fringe: "fringe"
      curtain bangs: "curtain bangs"
      bangs: "bangs"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }} on you, once you have talked it over with a hairdresser."
    not-yet: "Think about {{ it }} for another week or two."
    "no": "The cards advise against {{ it }} for now."
    note: "Start on the long side, since it is easy to take more off and tedious to wait for it back."
  style:
    names:
      a bob: "bob"
      a pixie cut: "pixie"
      a buzz cut: "buzz*"
      a mullet: "mullet"
      shaving it all off: "shave"
      the big chop: "chop*, all off, cut short, cut it short"
    "yes": "The cards are in favour of {{ it }}."
    almost: "The cards like {{ it }}, once you have talked it over with a hairdresser."
    not-yet: "Think about {{ it }} for another week or two."
    "no": "The cards advise against {{ it }} for now."
out:
  openness:
    with: past
    why: "You are ready to see someone slightly different in the mirror."
    for: "You take a light view of these things, and can enjoy a new look without needing it to be the final one."
    against: "The habit of asking for the same as last time is wearing off. Your tastes have moved on since you chose it."
    close: "Try something that you like now, and keep it easy to change. Book a consultation, and ask for a version that could be taken shorter next time."
  clarity:
    with: doubt
    why: "You know which style you want, and that is half the battle."
    for: "You have a clear eye for what suits you, and keep being drawn to the same kind of look."
    against: "The fear of regretting it is shrinking. You are thinking less about the moment of the cut and more about the weeks of wearing it."
    close: "Trust your eye, and show a hairdresser what you like. Take three pictures, and agree the length with your fingers before anything is cut."
  support:
    with: others
    why: "In good hands, this is a small risk for a daily pleasure."
    for: "You have skilled help to call on, from someone who has seen many heads like yours and wants you to come back."
    against: "What everyone else will say is mattering less. They will remark on it for a day, and then it will simply be your hair."
    close: "So the only opinion that you need is a good hairdresser's. Ask someone whose hair you admire who cuts it, and go in for a chat."
failed:
  haste:
    with: steadiness
    why: "The risk is that you act on a whim and spend months growing it out."
    for: "You have the patience to sleep on things, and a style that really suits you will still suit you next week."
    against: "A restless evening and a bathroom mirror can make it feel urgent. The mood has gone by morning, and the result stays for months."
    close: "Wait a little, and see whether you still want it. Save a picture of the cut, and look at it on three different mornings."
  ideal:
    with: support
    why: "A style that suits somebody else may look quite different on you."
    for: "You can have expert help for nothing. Most hairdressers will give you five minutes and a frank opinion before they pick up the scissors."
    against: "The perfect photograph takes good lighting and an hour of styling. On hair of another thickness or curl, the same cut may not work."
    close: "Ask a hairdresser how it would really look on you. Take in a picture, and find out what happens when it is left to dry by itself."
  doubt:
    with: openness
    why: "You cannot picture yourself with a new style, so you keep changing your mind."
    for: "You are playful enough to experiment, and do not mind looking a little odd in private."
    against: "Doubt returns with every mirror, and hair always looks its best just before an appointment. More staring will not help you to decide."
    close: "So try out the look before anyone cuts anything. Fake the shape with clips, a comb or an app, and take a photograph to look at tomorrow."
  others:
    with: clarity
    why: "It is easy to listen to everybody's opinion except your own."
    for: "You know when you look like yourself, and you can tell within a second of seeing a photograph."
    against: "Some people will always prefer your hair as it was, and others enjoy a change at no risk to themselves. Ask enough of them, and you get a compromise that nobody wanted."
    close: "So trust your own eye over their opinions. Find the three photographs of yourself that you like best, and see how you wore your hair in them."
  silence:
    with: clarity
    why: "The result depends on what you manage to say in the first two minutes."
    for: "You have a clear idea of what you want, and an even clearer one of what you would hate."
    against: "It is easy to go quiet in the chair, and just murmur something about a bit shorter. Then you watch it happen, and say that it is lovely."
    close: "So let pictures explain it for you. Collect one photograph of the right cut and one of the wrong, and know the length in centimetres."
  means:
    with: clarity
    why: "A new style takes time and money to keep up."
    for: "You are honest about your routine, and know how many minutes your hair really gets on a weekday."
    against: "The cost adds up when a shape needs a trim every month and styling every day. Without that, it would look right for about a fortnight."
    close: "So be honest about how much trouble you will take. Find out what this cut needs each morning and how often it must be trimmed, and price a year of it."
