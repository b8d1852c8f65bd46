# Whether to cut one's hair or get a fringe. The present length, the style and the asker's sex are not known.
doing: "having your hair cut"
"yes": "The cards are in favour of the haircut."
almost: "The haircut should suit you, once you have talked it over with a hairdresser."
not-yet: "Keep your hair as it is for another week or two."
"no": "The cards would keep the scissors away from your hair for now."
advice: "Show a photograph to a hairdresser who is willing to say no."
out:
  openness:
    with: past
    why: "You are ready to see someone slightly different in the mirror."
    for: "You take a light view of these things, and can enjoy a new look without needing it to be the final one."
    against: "The habit of asking for the same as last time is wearing off. That style was chosen a while ago, by someone with other tastes."
    close: "So let your present taste have a turn. Book a consultation, and ask for a version that could be taken shorter next time."
  clarity:
    with: doubt
    why: "You know which haircut you want, and that is most of getting it."
    for: "You have a good eye for what suits you, and the pictures that catch it have a great deal in common."
    against: "The fear of regretting it is shrinking. You are thinking less about the moment of the cut and more about the weeks of wearing it."
    close: "Show a hairdresser what your eye keeps choosing. Take three pictures, and agree the length with your fingers before anything is cut."
  support:
    with: others
    why: "With a good hairdresser, this cut is a small risk for a daily pleasure."
    for: "You have skilled help to call on, from someone who has seen many heads like yours and wants you to come back."
    against: "What everyone else will say is mattering less. They will remark on it for a day, and then it will simply be your hair."
    close: "That leaves only one opinion worth collecting. Ask someone whose hair you admire who cuts it, and go in for a chat."
failed:
  haste:
    with: steadiness
    why: "The urge to cut your hair has come on much faster than hair grows."
    for: "You have the patience to sleep on things, and a style that really suits you will still suit you next week."
    against: "A restless evening and a bathroom mirror can make it feel urgent. The mood has gone by morning, and the result stays for months."
    close: "So let patience find out whether it is the hair or the mood. Save a picture of the cut, and look at it on three different mornings."
  ideal:
    with: support
    why: "The haircut in the picture comes with somebody else's hair."
    for: "You can have expert help for nothing. Most hairdressers will give you five minutes and a frank opinion before they pick up the scissors."
    against: "That photograph took good lighting and an hour of styling. On hair of a different thickness or curl, the very same cut can be quite another thing."
    close: "A frank professional can tell you what the picture would become on you. Take it in, and ask how it would look when left to dry by itself."
  doubt:
    with: openness
    why: "You cannot picture yourself with the new cut, so you keep changing your mind."
    for: "You are playful enough to experiment, and do not mind looking a little odd in private."
    against: "Every mirror gives a different verdict, and your hair always behaves beautifully on the day that you decide against it. More staring will not break the tie."
    close: "So play with it before anyone cuts it. Fake the shape with clips, a comb or an app, and take a photograph to look at tomorrow."
  others:
    with: clarity
    why: "You are hearing everybody's opinion of this haircut except your own."
    for: "You know when you look like yourself, and you can tell within a second of seeing a photograph."
    against: "Some people will always prefer your hair as it was, and others enjoy a change at no risk to themselves. Ask enough of them, and you get a compromise that nobody wanted."
    close: "That one second of recognition is worth more than the vote. Find the three photographs of yourself that you like best, and see what the hair is doing."
  silence:
    with: clarity
    why: "A good haircut depends on what you manage to say in the first two minutes."
    for: "You have a clear idea of what you want, and an even clearer one of what you would hate."
    against: "In the chair, it is easy to murmur something about a bit shorter and leave the rest to politeness. Then you watch it happen, and say that it is lovely."
    close: "So let photographs do the talking. Collect one of the right cut and one of the wrong, and know the length in centimetres."
  means:
    with: clarity
    why: "A new cut has to be kept up, in mornings as well as money."
    for: "You are honest about your routine, and know how many minutes your hair really gets on a weekday."
    against: "Some shapes need a trim every month and persuasion every day. Without that, you would have the style that you chose for about a fortnight."
    close: "Choose for the minutes that you honestly have. Find out what this cut needs each morning and how often it must be trimmed, and price a year of it."
