# Whether to get a dog, cat or other pet. The animal, the household and any earlier pets are not known.
doing: "getting a pet"
"yes": "The cards lean towards a pet, if you can give it a lasting home."
almost: "A pet could suit you well, once its daily care is worked out."
not-yet: "It looks kinder to wait a while before you bring an animal home."
"no": "As things stand, the cards lean against taking on a pet."
advice: "Work out who covers the working days, the holidays and the vet."
out:
  warmth:
    with: doubt
    why: "You have affection to spare, and an animal would make good use of it."
    for: "You are warm in an attentive way, and would notice a bowl left full or a change of mood."
    against: "The doubt about whether you would be a good enough owner is easing. Careless owners do not ask themselves that."
    close: "So bring that attention to a real animal, and see how you get on. Visit a shelter or a reputable breeder, having decided to come home empty-handed the first time."
  steadiness:
    with: strain
    why: "Animals thrive on routine, and you have one to offer."
    for: "You are dependable about daily things. The same meal at the same hour from the same person is most of what a pet means by love."
    against: "The responsibility is looking less heavy than it did. You can see it now as a few fixed points in the day."
    close: "Those points should fit easily into days as regular as yours. Pencil them into next week, and see which kind of animal the timetable suits."
  support:
    with: means
    why: "A pet of yours would have more than one person looking out for it."
    for: "You have help within reach, from people who would take a turn and from other owners, who love to advise."
    against: "The practical questions about cost and going away are finding answers one by one. None looks as large as it did."
    close: "Someone who keeps the same animal could answer those that remain. Spend an afternoon with them, and ask what they wish that they had known."
failed:
  haste:
    with: steadiness
    why: "It takes a moment to fall for an animal, and years to look after one."
    for: "You are capable of steady attachment, and a real wish will still be there next month."
    against: "One photograph, and it has to be that one, today. The questions about health, temperament and where it came from get asked after it is asleep in your kitchen."
    close: "So ask them in a steady hour, with no animal looking at you. Write down what would suit your home, and take the list to any visit."
  means:
    with: clarity
    why: "The price of a pet is small beside the cost of keeping one."
    for: "You can look at a budget honestly, and would want to know now if the animal would have to go short."
    against: "Food, insurance and care while you are away come round for the whole of its life. A vet's bill gives no notice, and is a miserable thing to have to hesitate over."
    close: "An honest figure today would spare you that hesitation. Ask a local vet what a year usually costs, and what a bad year does."
  strain:
    with: support
    why: "An animal needs looking after on the days when you have nothing left to give."
    for: "There are people who would help, and some would love a share in a pet without having to own one."
    against: "Feeding, cleaning and exercise do not stop because you are busy or worn out. With nobody to take a turn, the company that you wanted becomes one more duty."
    close: "So line up the turns before there is an animal waiting. Ask two people whether they would really step in, and for how many days."
  ideal:
    with: openness
    why: "The pet that you imagine is calm, devoted and already trained."
    for: "You are curious about animals as they are, and can be entertained by a character that you did not order."
    against: "A real one may be shy, noisy or fondest of somebody else. If you are counting on the imagined one, the first months could be hard on you both."
    close: "Let your curiosity meet a few real characters first. Offer to mind someone's pet or help at a shelter, and notice how you take the tiresome parts."
  others:
    with: warmth
    why: "A pet would live with everyone around you, and their agreement matters."
    for: "You have plenty of affection to give, and you would want the animal to be welcome wherever it turned."
    against: "A landlord, a neighbour or anyone who shares your home may see it differently. An objection that comes after the animal has settled is painful for everybody."
    close: "So make securing its welcome your first kindness to it. Work out whose consent you need, and ask each of them what would worry them most."
  doubt:
    with: clarity
    why: "You are unsure whether your life has room for an animal."
    for: "You know your own days accurately: when you get up, how long you are out and how often you go away."
    against: "In the abstract, it seems easy one minute and impossible the next. Meanwhile you go on looking at pictures, which settles nothing and makes you sad."
    close: "Your own timetable can answer what the pictures cannot. For a week, set alarms for every feed and outing that it would need, and count how many you could keep."
