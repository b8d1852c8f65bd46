# Whether to go to a party, wedding or reunion. Whose it is, and how soon, are not known.
doing: "going along"
"yes": "The cards are in favour of going and joining in."
almost: "Go along, once you have settled how and when you will leave."
not-yet: "Do not promise to be there just yet."
"no": "As things stand, the cards would send good wishes and stay away."
advice: "Remember that going for an hour is also a choice."
out:
  openness:
    with: doubt
    why: "The best part of a gathering like this is the conversation that you did not expect."
    for: "You are open to whoever you find beside you, and can get interested in almost anything for ten minutes."
    against: "The reluctance that comes before going out is lifting. It was always mostly about the first moment in the doorway."
    close: "So give your curiosity a job for that first moment. Have one question ready for the nearest person, and allow yourself to leave after an hour."
  warmth:
    with: ideal
    why: "Whoever invited you wants your company, and that is all that you need to bring."
    for: "You are warm and easily pleased for other people, which is the whole art of being a guest."
    against: "The worry about looking right and sounding successful is fading. You are remembering that everyone else will be busy with the same worry."
    close: "Turn the warmth outwards, and there will be little time left for the mirror. Wear something comfortable, and find your host early to say that you are glad to be there."
  support:
    with: strain
    why: "This occasion looks much easier once you stop picturing yourself walking in alone."
    for: "You have people who will be glad to see you, and any one of them would save you a seat."
    against: "The tired feeling at the thought of it is passing, and a little anticipation is showing through."
    close: "So let one of those people get you over the threshold. Ask what time they are arriving, and sort out your own way home so that you can leave when you like."
failed:
  strain:
    with: clarity
    why: "A room full of people takes energy, and yours is running low."
    for: "You know yourself well enough to tell the tiredness that company cures from the kind that it makes worse."
    against: "Hours of smiling and talking over noise are hard work when you are tired. You could be there in body all evening, and pay for it the whole next day."
    close: "So find out which tiredness this is. Eat something, rest for half an hour, and then notice whether getting dressed up seems possible."
  others:
    with: support
    why: "Your mind is on who else will be there, and what they will make of you."
    for: "You have someone who is always pleased to see you, and with whom you need no account of yourself."
    against: "You cannot choose the other guests or their questions. Go in braced for them, and you will spend the occasion keeping track of where certain people are standing."
    close: "One friendly face would change the whole room. Find out whether yours could be there, or at least on the end of a phone, before you decide."
  ideal:
    with: openness
    why: "You feel that you must either shine at this gathering or stay away."
    for: "You are curious about people, and at your best in a corner with one of them."
    against: "You picture arriving with the right clothes and an impressive answer to “what are you up to?” No real evening matches that, and you would be marking yourself throughout."
    close: "So judge the invitation by what your curiosity would get from it. See whether you can name two people there whose news you would like to hear."
  means:
    with: clarity
    why: "Being a guest costs more than the invitation lets on."
    for: "You have a clear idea of what you can spare, in money and in time."
    against: "There is the getting there, something to wear, something to bring and the getting home. Each seems small, and together they can make you resent a perfectly nice occasion."
    close: "Add it all up clearly while you can still say no. Price the cheapest comfortable version, with a safe way home, and see whether you would pay that gladly."
  doubt:
    with: steadiness
    why: "You have accepted and declined this invitation several times in your head."
    for: "You are steady in your tastes, and you know from experience which gatherings you end up enjoying."
    against: "Each change of mood reopens the question. You could dither until the last minute, then go wishing that you were at home or stay wishing that you had gone."
    close: "So ask your experience, which changes less than your mood. Recall the last three occasions of this kind, and how you felt on the way back."
  past:
    with: warmth
    why: "This gathering could put you back among feelings that you thought you had left behind."
    for: "You have real affection for some of the people involved, and it belongs to the present."
    against: "Certain rooms turn you into an earlier self, the one who hovered at the edge or tried too hard. It can take days to shake that off."
    close: "Weigh today's affection against that earlier self. Name the person that you would really be going for, and ask whether you would sooner see them here or on their own."
