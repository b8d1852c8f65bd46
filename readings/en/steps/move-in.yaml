# Whether to move in with a partner, or give them a key. Whose home it would be is not known.
doing: "sharing a home"
"yes": "The cards lean towards sharing a home, though you two must decide."
almost: "Sharing a front door could suit you, once the details are agreed."
not-yet: "There is a case for keeping your own front doors a while longer."
"no": "As things stand, the cards lean against sharing a home."
advice: "Talk through money, chores and time alone while it is still theory."
out:
  steadiness:
    with: doubt
    why: "What speaks for sharing a home is how well you manage ordinary days."
    for: "You are steady and reliable in small things, and those are what a person actually lives with."
    against: "The question of whether it is too soon is growing quieter. You are thinking less about the right moment and more about where things would go."
    close: "So let a run of ordinary days answer what is left of the question. Plan one normal week together at home, and compare notes at the end."
  warmth:
    with: ideal
    why: "You have the knack of making another person feel at home, which matters more than the address."
    for: "Your affection shows in practical ways, such as remembering how someone takes their tea, and a shared home offers endless chances for that."
    against: "The need for the perfect place and perfect harmony is relaxing. Mismatched furniture has begun to seem bearable."
    close: "A considerate home can afford to be an imperfect one. Ask your partner which one possession or habit they would need to feel at home, and name yours."
  clarity:
    with: means
    why: "Sharing a home looks workable because you are willing to discuss the dull parts."
    for: "You can talk plainly about money, chores and time alone, without turning any of them into a test of love."
    against: "The practical tangle is loosening. What seemed one enormous problem is turning into a list of small ones."
    close: "So take the list at one plain conversation per item. Start with who would pay for what, and leave it written down for a week before either of you gives up anything."
failed:
  haste:
    with: steadiness
    why: "Keys are much quicker to hand over than to ask back."
    for: "You build things steadily, and a shared home is mostly made of what two people do on ordinary days."
    against: "A lovely weekend or a date on a lease can make it all seem urgent. Then you discover how you each live only after it has become awkward to change your mind."
    close: "So collect some ordinary days before anything is signed or cut. Try a fortnight under one roof, laundry included, while you both still have somewhere else to go."
  means:
    with: clarity
    why: "Living together is a financial arrangement too, and yours is still vague."
    for: "You have a clear head for what things cost, and a good sense of what is fair."
    against: "It feels unromantic to ask whose name goes on what, or who pays more. Left unsettled, those questions return with every bill, and one of you ends up feeling like a lodger."
    close: "Fairness is easiest to agree before the first bill arrives. Put a month's costs on one page together, and add what each would do if you stopped sharing."
  silence:
    with: warmth
    why: "You and your partner have not fully said what sharing a home would mean."
    for: "You care about your partner's comfort, and want home to be somewhere that you are both glad to reach."
    against: "To one person a key is a step towards marriage, and to another it saves a journey. If neither says which, you can live at one address with two different plans."
    close: "So extend your care to that unasked question. Take turns finishing the sentence “If we lived together, I would expect”, and hear each other out."
  ideal:
    with: openness
    why: "Your picture of living together has all the breakfasts and none of the bins."
    for: "You are adaptable, and can accept that there is more than one way to stack a cupboard."
    against: "You imagine your best evenings together, repeated daily. The first silent, tired Tuesday would then look like a sign that something had gone wrong, when it was only somebody being at home."
    close: "You will adapt more easily to what you have been warned of. Swap three honest confessions about what you are like when nobody is visiting."
  doubt:
    with: clarity
    why: "Part of you is hesitating over a shared home, and has not been asked why."
    for: "You know your own needs, including how much quiet and how much space keep you good-tempered."
    against: "You worry that hesitating means not loving enough, so you push the thought away. It would be harder to examine with your partner in the next room."
    close: "So let the hesitation state its needs plainly. Write down what you would miss about living as you do, and see how much of it could be kept."
  others:
    with: support
    why: "More people than the two of you have a stake in where you live."
    for: "You have someone to talk to who is on your side, and whose own arrangements would not change either way."
    against: "Relatives, housemates and landlords each pull in their own direction. In trying to suit or defy them, you could choose a home without asking whether you want it."
    close: "A listener with nothing at stake can help you to sort the claims. Go through them together, and mark who really needs consulting and who merely has opinions."
