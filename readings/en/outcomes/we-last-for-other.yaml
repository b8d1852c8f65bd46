# Whether the relationship of a child, parent or friend will last or be happy. The asker may be young, and may like or distrust the partner.
"yes": "{{ person.its | capitalize }} relationship looks to have happy times ahead."
almost: "{{ person.its | capitalize }} relationship has a good chance, with some things to work out."
not-yet: "It is too soon to tell how {{ person.its }} relationship will settle."
"no": "The cards see some testing times for {{ person.its }} relationship, and leave the ending open."
dated: "The future of {{ person.its }} relationship should be clearer {{ time }}."
early: "A first sign of where {{ person.its }} relationship is going may come {{ time }}."
undated: "No date shows for when {{ person.its }} relationship will feel settled."
out:
  warmth:
    with: strain
    why: "What speaks for {{ person.its }} relationship is everyday kindness."
    for: "{{ they.nom | capitalize }} can love generously, and can recognise the same in return. The small courtesies between two people tell you more than any anniversary speech."
    against: "The pressures that left little time for tenderness are easing, and you may find yourself watching less anxiously."
    close: "So look for the small kindnesses, now that there is more room for them. When you next see one, tell {{ they.obj }} that it was nice to see."
  support:
    with: others
    why: "{{ person.its | capitalize }} relationship is the stronger for having good people around it."
    for: "{{ they.nom | capitalize }} can turn to you and to others, so that one person does not have to be everything. That gives a couple room to breathe."
    against: "Outside opinions are counting for less, and the two of them are freer to find out what they want."
    close: "With the commentary dying down, plain friendliness is the most useful thing to offer. Suggest an easy meal together, and keep the future off the agenda."
  clarity:
    with: doubt
    why: "The best sign for this relationship is that {{ person.nom }} knows {{ they.its }} own mind."
    for: "{{ they.nom | capitalize }} can be honest about what matters in a partner, and can see more clearly than you sometimes fear."
    against: "The uncertainty that you picked up on is settling, as questions that hung in the air get their answers."
    close: "So let {{ they.its }} judgement take over from your guessing. Tell {{ they.obj }} that you trust {{ they.obj }} to know what is right, and that you are there either way."
failed:
  doubt:
    with: clarity
    why: "You are judging {{ person.its }} relationship from the small part that you can see."
    for: "You are clear-sighted, and can separate what you have witnessed from what you have only wondered about."
    against: "One tense meal worries you, and one happy photograph reassures you. Neither says much about an ordinary day, so you swing between the two without getting any wiser."
    close: "So go by what you have really seen, and ask about the rest. When you have {{ they.obj }} to yourself, ask how {{ they.nom }} would say things are."
  others:
    with: warmth
    why: "The future of {{ person.its }} relationship will be decided by the two people in it."
    for: "You love {{ they.obj }}, and that bond is separate from this one. It will be there whichever way things go."
    against: "They will make choices that you would not, and you have no vote. Trying to steer them is exhausting, and can leave you feeling responsible for something that was never your doing."
    close: "Put your effort into the bond that is yours to look after. Suggest something for just you and {{ they.obj }}, simply for the pleasure of it."
  strain:
    with: support
    why: "Worrying about {{ person.its }} relationship has become a load of your own."
    for: "You have people to lean on who stand outside all this, and who can listen without taking a side."
    against: "Any couple under pressure has sharp days, and those who love them feel every one. You can find yourself listening to each change of tone, unable to relax until they do."
    close: "So take your share of the worry to someone outside it. Tell a person you trust what you have noticed, especially if any of it frightens you."
  silence:
    with: warmth
    why: "There are things about this relationship that {{ person.nom }} finds hard to put into words."
    for: "You are warm, and can listen without pouncing. That makes you someone {{ they.nom }} could talk to."
    against: "Loyalty keeps people quiet, and so does the fear that one complaint will be remembered for ever. A small trouble can go unaired for a long time that way."
    close: "Your warmth can make it safe for {{ they.obj }} to speak. Say once that you are always glad to listen, and will not judge."
  ideal:
    with: openness
    why: "{{ person.its | capitalize }} relationship does not follow your picture of a happy one."
    for: "You are open-minded, and have known contented couples whose arrangements would never suit you."
    against: "You have an idea of how two people in love should talk and spend their time. Every difference looks like a warning, which makes it harder to tell a real one from a matter of taste."
    close: "So be curious about what suits {{ they.obj }}, and measure by that. Ask what {{ they.nom }} would call a really good day together, and watch {{ they.its }} face."
  haste:
    with: steadiness
    why: "{{ person.its | capitalize }} relationship needs more time to show its course than you find comfortable."
    for: "You are steady, and {{ they.nom }} can rely on finding you the same from one month to the next."
    against: "After a bad week it is tempting to pronounce on the whole thing. A verdict given in haste is remembered long afterwards, and can make {{ they.obj }} slower to confide."
    close: "Being dependable will help {{ they.obj }} more than being proved right. Unless someone's safety is at stake, sleep on any opinion before you offer it."
