# Whether to go to a party, wedding or reunion. Whose it is, and how soon, are not known.
doing: "going along"
"yes": "The cards are in favour of going and joining in."
almost: "Go along, once you have settled how and when you will leave."
not-yet: "Do not promise to be there just yet."
"no": "As things stand, the cards suggest sending good wishes and staying away."
advice: "Remember that going for an hour is also a choice."
details:
  funeral:
    signs: ["funeral, memorial, the wake"]
    "yes": "The cards are in favour of going to pay your respects."
    almost: "Go and pay your respects, once you know that the family would welcome it."
    not-yet: "Ask someone close to the family before you decide."
    "no": "As things stand, the cards suggest a letter of sympathy instead."
    note: "A seat at the back and a few words to the family are all that anybody would expect."
  cant-face:
    signs: ["baby shower & can not face|bear"]
    note: "Some happy occasions are painful to attend, and a present with a loving note is a perfectly good way to be there."
  ex:
    signs: ["my ex, exs, broke up, knowing she|he will be there"]
    unless: ["ex colleague*"]
    note: "With that person in the room, the test is whether you could enjoy yourself without once speaking to them."
  cost:
    signs: ["afford, fortune, expensive, destination"]
    note: "An invitation is not a bill, and people who are fond of you would not want you in debt for it."
  alone:
    signs: ["not know anyone, know nobody, know no one, only know, alone, on my own, by myself"]
    note: "Arriving early is easier when you know few people, because the groups have not formed yet."
  reunion:
    signs: ["reunion"]
    "yes": "The cards are in favour of going to the reunion."
    almost: "Go to the reunion, once you have settled how and when you will leave."
    not-yet: "Do not promise to be at the reunion just yet."
    "no": "As things stand, the cards suggest giving the reunion a miss."
    note: "Everybody there will have aged just as much, and will be just as nervous about it."
  which:
    names:
      the wedding: "wedding, plus one"
      the hen do: "hen"
      the stag do: "stag"
      the baby shower: "baby shower"
      the housewarming: "housewarming"
      the leaving drinks: "leaving drinks|do"
      the barbecue: "barbecue, bbq"
      the gig: "gig, concert"
      the work party: "work|office ... party|do"
      prom: "prom"
      the party: "party"
    "yes": "The cards are in favour of going to {{ it }}."
    almost: "Go to {{ it }}, once you have settled how and when you will leave."
    not-yet: "Do not promise to be at {{ it }} just yet."
    "no": "As things stand, the cards suggest giving {{ it }} a miss."
out:
  openness:
    with: doubt
    why: "The best part of a gathering like this is the conversation that you did not expect."
    for: "You are open to whoever you find beside you, and can get interested in almost anything for ten minutes."
    against: "Your doubts are lifting. They were always mostly about the moment of walking in."
    close: "So get past that moment by taking an interest in someone. Have one question ready for the nearest person, and allow yourself to leave after an hour."
  warmth:
    with: ideal
    why: "Whoever invited you wants your company, and that is all that you need to bring."
    for: "You are warm and easily pleased for other people, which is the whole art of being a guest."
    against: "The need to look perfect and sound successful is fading. You are remembering that everyone else will have the same worry."
    close: "Think about the other guests, and you will forget about yourself. Wear something comfortable, and find your host early to say that you are glad to be there."
  support:
    with: strain
    why: "It all looks much easier if you do not have to walk in alone."
    for: "You have people who will be glad to see you, and any one of them would save you a seat."
    against: "The tired feeling at the thought of it is passing, and a little anticipation is showing through."
    close: "Arrive with one of those people, and it will take less effort. Ask what time they are going, and sort out your own way home so that you can leave when you like."
failed:
  strain:
    with: clarity
    why: "A room full of people takes energy, and yours may be running low."
    for: "You know yourself well enough to tell when company would cheer you up and when it would wear you out."
    against: "Tiredness makes hard work of smiling and talking over noise. You could enjoy none of it, and still pay for it the next day."
    close: "So find out how tired you really are. Eat something, rest for half an hour, and then notice whether getting ready seems possible."
  others:
    with: support
    why: "Your mind is on who else will be there, and what they will make of you."
    for: "You have someone who is always pleased to see you, and needs no impressing."
    against: "You cannot choose the other guests or their questions. Go in braced for them, and you will spend the occasion keeping track of where certain people are standing."
    close: "One friend would make the other guests much easier to face. Find out whether yours could be there, or at least on the end of a phone, before you decide."
  ideal:
    with: openness
    why: "You may feel that unless you can shine, you had better stay away."
    for: "You are curious about people, and at your best in a corner with one of them."
    against: "It is tempting to think that you need the perfect clothes and impressive news. Then you spend the whole time judging yourself."
    close: "So forget about impressing anyone, and think who interests you. See whether you can name two people there whose news you would like to hear."
  means:
    with: clarity
    why: "Being a guest can cost more than you expect."
    for: "You have a clear idea of what you can spare, in money and in time."
    against: "The costs add up: getting there, something to wear, something to bring. Each seems small, and together they can make you resent a perfectly nice occasion."
    close: "Add it all up clearly while you can still say no. Price the cheapest comfortable version, with a safe way home, and see whether you would pay that gladly."
  doubt:
    with: steadiness
    why: "You keep changing your mind about whether you would enjoy it."
    for: "You are steady in your tastes, and you know from experience which gatherings you end up enjoying."
    against: "Doubt returns with every change of mood. You could dither until the last minute, and then regret whichever you chose."
    close: "So go by your experience, which changes less than your mood. Recall the last three occasions of this kind, and how you felt on the way back."
  past:
    with: warmth
    why: "The occasion could stir up feelings that you thought you had left behind."
    for: "You have real affection for some of the people who will be there, and would enjoy seeing them."
    against: "Old feelings come back easily in a crowd, such as shyness or the need to prove yourself. It can take days to shake them off."
    close: "So ask whether seeing those people is worth the discomfort. Name the one that you would really be going for, and consider whether you would sooner meet separately."
