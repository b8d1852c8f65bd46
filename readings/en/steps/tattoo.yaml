# Whether to get a tattoo or piercing. Which of the two, where, and whether it is the first are not known.
doing: "getting the tattoo or piercing"
"yes": "The cards favour the tattoo or piercing, but your skin is your decision."
almost: "The tattoo or piercing could suit you, once you find the right studio."
not-yet: "Live with the idea a while longer before you face the needle."
"no": "As things stand, the cards lean towards leaving your skin as it is."
advice: "Wear a drawn or clip-on version for a fortnight first."
out:
  steadiness:
    with: haste
    why: "A wish that keeps coming back is the right kind to wear on your skin."
    for: "You are steady in your tastes, and careful enough to keep up the dull weeks of aftercare."
    against: "The itch to have it done at once is settling. A good studio's waiting list has begun to sound like a recommendation."
    close: "So spend the wait on one last, leisurely test. Wear a temporary version in the exact spot, and see whether you miss it when it is gone."
  clarity:
    with: others
    why: "You know why you want this, and the reason is your own."
    for: "You are clear about the look and the place, and could explain both without feeling obliged to."
    against: "The thought of who might disapprove is troubling you less. You can allow them their taste and still prefer yours."
    close: "Save the explaining for the one person who needs it, who is the one with the needle. Take a picture to a licensed studio, and talk it over before booking."
  support:
    with: doubt
    why: "In skilled hands, this could be something that you are glad to see every day."
    for: "You have people to guide you, since anyone with good work on their skin loves to be asked who did it."
    against: "The nerves about pain and regret are turning into practical questions, such as how long it takes and how it heals."
    close: "Those are questions that a satisfied customer can answer. Find one whose healed work you admire, and ask about the studio and the first fortnight."
failed:
  haste:
    with: steadiness
    why: "You would be wearing this for far longer than you have spent deciding on it."
    for: "You are constant in the things that you really love, so time is a test that a good idea of yours will pass."
    against: "Excitement wants whichever studio has a gap today. The look and the position then get settled in five minutes, with someone standing by in gloves."
    close: "So give the idea the chance to prove that it is one of your constant ones. Wear a drawn or clip-on version for a fortnight."
  doubt:
    with: openness
    why: "You are sure that you want something, and much less sure what or where."
    for: "You like experimenting, and your own skin can be tried out with a pen or a stick-on stud as often as you please."
    against: "The plan keeps moving: a little smaller, a little higher, perhaps the other side. A needle would fix whichever version you happened to favour that day."
    close: "Keep experimenting until the plan stops moving. Photograph each version on yourself, and see whether the same one wins three weeks running."
  others:
    with: clarity
    why: "Other people's reactions have become part of a decision about your own body."
    for: "You know your own mind, and can tell what you find beautiful from what would merely get a response."
    against: "Some would cheer and some would be appalled, and either can push you further than you meant. They will lose interest in a week, while you go on wearing it."
    close: "So put the question to yourself with the audience removed. Ask whether you would still want it in a place that only you could see."
  ideal:
    with: support
    why: "The pictures that inspire you show somebody else's body on its best day."
    for: "You can get honest help from a good studio, where they would rather turn down a job than do one that will age badly."
    against: "Skin swells, heals and changes, and not every idea suits every spot. Expect the photograph, and you may be disappointed by perfectly good work."
    close: "An experienced eye can show you the version that you would really live with. Ask for a consultation only, and to see work that healed a year ago."
  means:
    with: steadiness
    why: "Safe, skilful work on your skin costs more than the cheapest offer."
    for: "You have the patience to save up for something, and the wait would do this idea no harm at all."
    against: "A tight budget points towards the bargain studio or a friend with a kit. Putting poor work right costs several times as much, where it can be done."
    close: "So let patience make up the difference in price. Get a quotation from a licensed studio that you admire, and count the weeks of saving."
  silence:
    with: support
    why: "There are questions to ask before the needle, and they are easy to swallow."
    for: "You have someone who would go with you, and who would not mind looking fussy on your behalf."
    against: "Studios can make a person want to seem relaxed. So you say nothing about hygiene, or an allergy, or the mark being slightly off centre."
    close: "Let your companion be the fussy one. Write the questions together, take any about your health to a doctor, and visit the studio just to ask."
