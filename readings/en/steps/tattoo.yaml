# Whether to get a tattoo or piercing. Which of the two, where, and whether it is the first are not known.
doing: "getting the tattoo or piercing"
"yes": "The cards favour the tattoo or piercing, but only you can decide."
almost: "The tattoo or piercing could suit you, once you find the right studio."
not-yet: "Live with the idea a while longer before you face the needle."
"no": "As things stand, the cards lean towards leaving your skin as it is."
advice: "Wear a drawn or clip-on version for a fortnight first."
whole:
  out:
    - helps: [clarity, openness]
      hinders: [others, doubt]
      "yes": "Get the tattoo or piercing, if you have wanted the same one for a good while."
      for: "For you is {{ card.nom }}, which {{ deed }}. It stands for knowing your own taste. An idea that keeps coming back unchanged has already passed the main test."
      against: "Against you was {{ card.nom }}, the thought of what people will say. But it {{ deed }}, and the comments should be few. Those who disapprove generally do it once and then stop seeing it."
      close: "It is your skin, so yours is the opinion that has to last. Visit a licensed studio, ask to see work that has healed, and have the spot marked so that you can look at it for a day."
  failed:
    - helps: [openness, clarity]
      hinders: [haste, doubt]
      almost: "Get the tattoo or piercing, once you have worn a pretend one for a fortnight."
      not-yet: "Wait a couple of months on the tattoo or piercing, and see whether you still want it."
      "no": "Do not get the tattoo or piercing on impulse, or while you are unsure about it."
      for: "{{ card.nom }}, which {{ deed }}, is on your side. You feel like making your appearance more your own, and there is no deadline on that."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: hurry. Wanting a change is easily mistaken for wanting this particular one, and the studio with a free slot today is not always the best."
      close: "If you really want it, you will still want it after a trial. Wear a transfer or a clip-on in the very same place, and notice whether you miss it when it comes off."
details:
  later-life:
    signs: ["first tattoo at 4*|5*|6*|7*, tattoo at 40|45|50|55|60|65|70, too old for a tattoo"]
    "yes": "The cards favour the tattoo, and see no age limit on it."
    almost: "The tattoo could suit you very well, once you find the right artist."
    not-yet: "Live with the design a little longer, since there is no age limit."
    "no": "The cards lean against this tattoo for now, though not because of your age."
    note: "You have had time to learn what you like, which is more than most first customers can say."
    counsel: "Ask the artist to show you healed work on people of your age, and mention any medicines that you take."
    avoid: [failed.haste, failed.silence]
  cover-up:
    signs: ["laser*, cover up, cover it, tattoo covered"]
    "yes": "The cards favour having the old tattoo dealt with, but only you can decide how."
    almost: "Have the old tattoo dealt with, once you have found the right specialist."
    not-yet: "Take a while longer to decide about the old tattoo."
    "no": "As things stand, the cards would not rush to change the old tattoo."
    note: "A few sessions of fading give a cover-up far more choices, so it is worth asking about both."
    counsel: "Show the old tattoo to a cover-up artist and a laser clinic, and compare what each honestly expects."
    avoid: [failed.doubt, failed.others, failed.haste, out.steadiness]
  partner:
    signs: ["his|her initial~|name, boyfriends|girlfriends name, he|she wants ... matching"]
    "yes": "The cards favour a design that you would love whatever happened."
    almost: "The tattoo could suit you, if it would still mean something on its own."
    not-yet: "Live with the idea a while longer before you put it in ink."
    "no": "As things stand, the cards lean against this tattoo."
    note: "Ink proves nothing about love, and nobody who cares for you will need it as proof."
    counsel: "Ask whether you would like this design with nobody else attached to it, and offer to revisit the idea in a year."
    avoid: [failed.means, failed.ideal, failed.silence, out.clarity]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, ideal]
          "yes": "Get the tattoo, if it is a design that you would love whatever happened between you."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for wanting to mark a happy time. That much will always have been true, and it is as good a reason as most tattoos have."
          against: "Against you was {{ card.nom }}, the old warning that ink jinxes a couple. It has no such power, either to end things or to keep them going. The card {{ deed }}, which leaves only the question of what you want on your skin."
          close: "A tattoo for love works best when it would also work alone. Think about a symbol that only you two can read, and wear it in temporary ink for a month before you book."
      failed:
        - helps: [warmth, steadiness]
          hinders: [haste, others]
          almost: "Get the couple's tattoo only once you have lived with the design for a few months."
          not-yet: "Wait on the tattoo, since a love that lasts will still be there next year."
          "no": "Do not get this tattoo to prove your love, or because it would be awkward to refuse."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You feel strongly enough to think of wearing it for life, and that is a lovely thing to feel, ink or no ink."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of an hour's work that takes a year of lasers to undo. Once a tattoo has become a romantic gesture, it is also hard to say that you are not sure about it."
          close: "Your love loses nothing by staying off your skin for now. Put the design in an envelope until your next anniversary, and see whether you would choose it if nobody else had a view."
  memorial:
    signs: ["died, handwriting, in memory, memorial, paw*"]
    "yes": "The cards favour the tattoo, but only you can decide."
    almost: "The tattoo could suit you, once you find the right artist."
    not-yet: "Live with the design a while longer before you book."
    "no": "As things stand, the cards lean towards waiting on this tattoo."
    note: "A tattoo that stands for someone you love is among the least often regretted."
    counsel: "Take the artist a copy of whatever you want remembered, keep the original safe, and bring someone who knew them too."
    avoid: [failed.others, failed.ideal]
  piercing:
    names:
      the nose piercing: "nose, septum"
      the helix: "helix"
      the navel piercing: "belly, navel"
      the piercing: "pierc*"
    "yes": "The cards favour {{ it }}, but only you can decide."
    almost: "{{ it | capitalize }} could suit you, once you find the right studio."
    not-yet: "Live with the idea of {{ it }} a while longer."
    "no": "As things stand, the cards lean against {{ it }}."
    note: "Healing takes months longer than most people expect, so pick a time when you can look after it."
    counsel: "Ask a licensed piercer how long {{ it }} takes to heal, and check that against any sport, swimming or rules at work."
    avoid: [failed.haste]
    whole:
      out:
        - helps: [openness, clarity]
          hinders: [doubt, others]
          "yes": "Get {{ it }} if you keep picturing it, since you are likely to love it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for pleasing yourself. As bold moves go, this is a modest one, and it can be taken out again, leaving very little behind."
          against: "Against you was {{ card.nom }}, the thought of the needle and of what people will say. It {{ deed }}, so neither should trouble you for long. The first takes seconds, and the second about a day."
          close: "You will enjoy {{ it }} for much longer than you spend dreading it. Visit a licensed piercer, ask them to mark the spot, and hear about the aftercare before you decide."
      failed:
        - helps: [openness, clarity]
          hinders: [haste, delay]
          almost: "Get {{ it }}, once you have found a good piercer and a good month for it."
          not-yet: "Wait a few weeks on {{ it }}, and see whether you still want it."
          "no": "The cards would not get {{ it }} on a whim."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You fancy a change and have an eye for what might suit you, and the idea will keep."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the healing, which nobody photographs. The piercing takes a second, and then come months of cleaning it, catching it on jumpers and not being allowed to swim."
          close: "Be sure that you want the aftercare as well as the look of {{ it }}. Wear a clip-on or a stick-on gem for a fortnight, and check the rules wherever you work or study."
  tattoo:
    names:
      the sleeve: "sleeve"
      the matching tattoos: "matching"
      your first tattoo: "first tattoo"
      the tattoo: "tattoo*, tat~, ink*"
    "yes": "The cards favour {{ it }}, but only you can decide."
    almost: "The cards like {{ it }}, once you find the right artist."
    not-yet: "Live with the idea of {{ it }} a while longer."
    "no": "As things stand, the cards lean against {{ it }}."
    doing: "getting {{ it }}"
    counsel: "Have the design for {{ it }} drawn on the very spot, and look at it in a mirror for a few days."
    avoid: [failed.silence]
    failed:
      haste:
        with: steadiness
        why: "Nothing about {{ it }} will be spoilt by another few weeks."
        for: "What you really love, you go on loving, so time is a fair test."
        against: "Haste comes with a free appointment or a deposit already paid. Neither is much to set against something that you will see every day."
        close: "So let the design earn its place. Keep it where you will see it each morning for a month, and move any booking that comes sooner."
      doubt:
        with: clarity
        why: "It matters whether any hesitation is about the needle or about the picture."
        for: "You can tell those apart, by imagining {{ it }} already done and healed."
        against: "Doubt about the pain is over in an afternoon. Doubt about the design or the place tends to stay, and is easily mistaken for nerves."
        close: "So find out which you have. Wear a temporary version for a week, and notice whether you are sorry when it fades."
      ideal:
        with: support
        why: "Ink on living skin never stays quite as it looks in the drawing."
        for: "A good artist will tell you frankly what will last, and would sooner alter it than have you disappointed."
        against: "The ideal in your mind is crisp and new. Fine lines soften and small details blur, and most photographs are taken on the first day."
        close: "So ask how {{ it }} would look in ten years. Book a consultation only, and go by the artist's healed work."
    whole:
      out:
        - helps: [steadiness, warmth]
          hinders: [doubt, others]
          "yes": "The cards like the idea of {{ it }}, as long as you are doing this for yourself."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a design that means something to you. People seldom regret the ones they chose slowly and for their own reasons."
          against: "Against you was {{ card.nom }}, the worry about what you will think in twenty years. It {{ deed }}. Your taste will change, but you can still be fond of who you were."
          close: "If you still love the design after living with it, you are unlikely to be sorry. Wear a temporary version in the same spot for a week. Then choose a licensed artist, and ask to see healed work."
      failed:
        - helps: [openness, warmth]
          hinders: [haste, others]
          almost: "Get {{ it }} if you still want to after trying a temporary version."
          not-yet: "Wait a couple of months before you get {{ it }}."
          "no": "The cards would not get {{ it }} while you are still in two minds."
          for: "On your side is {{ card.nom }}, which {{ deed }}. Something about this idea matters to you, and it will be just as good an idea later."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of being hurried by a mood, a booking or somebody else's enthusiasm. Removing a tattoo costs far more than getting one, and hurts more too."
          close: "You lose nothing by waiting, and it is your skin. Put the design where you will see it every day, such as on your phone screen. If you catch yourself wanting to change it, be glad that you still can."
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
    against: "Any thought of who might disapprove is losing its force. You can allow them their taste and still prefer yours."
    close: "So the only person who needs an explanation is the artist. Take a picture to a licensed studio, and talk it over before booking."
  support:
    with: doubt
    why: "In skilled hands, this could be something that you are glad to see every day."
    for: "You have people to guide you, since anyone with good work on their skin loves to be asked who did it."
    against: "The nerves about pain and regret are turning into practical questions, such as how long it takes and how it heals."
    close: "Those are questions that a satisfied customer can answer. Find one whose healed work you admire, and ask about the studio and the first fortnight."
failed:
  haste:
    with: steadiness
    why: "Something that you will wear for so long deserves a slow decision."
    for: "You are constant in the things that you really love, so a good idea will still please you next month."
    against: "In the excitement, it is tempting to take whichever studio is free today. The design and the position then get settled in five minutes."
    close: "So give yourself time to see whether the wish lasts. Wear a drawn or clip-on version for a fortnight."
  doubt:
    with: openness
    why: "Wanting something is one decision, and exactly what and where is another."
    for: "You like experimenting, and your own skin can be tried out with a pen or a stick-on stud as often as you please."
    against: "Doubt keeps changing the plan: a little smaller, a little higher, perhaps the other side. You would be left with whichever version you happened to favour that day."
    close: "Keep experimenting until you stop changing your mind. Photograph each version on yourself, and see whether the same one wins three weeks running."
  others:
    with: clarity
    why: "Other people's reactions can easily sway a decision about your own body."
    for: "You know your own mind, and can tell what you find beautiful from what would merely get a response."
    against: "Some would cheer and some would be appalled, and either can push you further than you meant. They will lose interest in a week, while you go on wearing it."
    close: "Leave them out of it, and go by your own taste. Ask whether you would still want it in a place that only you could see."
  ideal:
    with: support
    why: "The pictures that inspire you show somebody else's body on its best day."
    for: "You can get honest help from a good studio, where they would rather turn down a job than do one that will age badly."
    against: "It is easy to expect too much, because skin swells, heals and changes. If you are counting on the photograph, you may be disappointed by perfectly good work."
    close: "So ask an experienced artist how it would look on you. Book a consultation only, and see some work that healed a year ago."
  means:
    with: steadiness
    why: "Safe, skilful work costs more than the cheapest offer."
    for: "You have the patience to save up for something, and the wait would do this idea no harm at all."
    against: "A tight budget points towards the bargain studio or a friend with a kit. Putting poor work right costs several times as much, where it can be done."
    close: "So be patient, and save up for the better work. Get a quotation from a licensed studio that you admire, and count how many weeks it would take."
  silence:
    with: support
    why: "There are important questions to ask first, and it is easy to feel too shy."
    for: "You have someone who would go with you, and who would not mind looking fussy on your behalf."
    against: "It is tempting to keep quiet in a studio, so as to seem relaxed. Then nothing gets said about hygiene, an allergy, or the mark being slightly off centre."
    close: "Let your companion be the fussy one. Write the questions together, take any about your health to a doctor, and visit the studio just to ask."
