# Whether the relationship of a child, parent or friend will last or be happy. The asker may be young, and may like or distrust the partner.
"yes": "{{ person.its | capitalize }} relationship looks to have happy times ahead."
almost: "{{ person.its | capitalize }} relationship has a good chance, with some things to work out."
not-yet: "It is too soon to tell how {{ person.its }} relationship will settle."
"no": "The cards see some testing times for {{ person.its }} relationship, and leave the ending open."
dated: "The future of {{ person.its }} relationship should be clearer {{ time }}."
early: "A first sign of where {{ person.its }} relationship is going may come {{ time }}."
undated: "No date shows for when {{ person.its }} relationship will feel settled."
details:
  disapprove:
    signs: ["please say no, do not care for, i hate, can not stand, useless, layabout, loser, waster, mouth shut, do not like, dump that, finally leave"]
    "yes": "The cards see this couple lasting, whatever your reservations."
    almost: "This couple may well last, with some things to work out."
    not-yet: "It is too soon to tell whether your doubts about this couple are right."
    "no": "The cards see testing times for this couple, and leave the ending open."
    note: "You need not like the choice, but a partner who is criticised usually gets defended all the harder."
  retired:
    signs: ["retir*"]
    note: "Retirement gives two people all day together for the first time, and some bickering is how the new rules get written."
  parents:
    signs: ["my parents|folks, mum|mom and dad"]
    "yes": "The cards see better times ahead for your parents."
    almost: "Your parents have a good chance, with some things to work out."
    not-yet: "It is too soon to tell how things will settle between your parents."
    "no": "The cards cannot promise how things will go between your parents."
    note: "Whatever happens between them is not your doing or your job to mend, and they will both still be your parents."
  rough-patch:
    signs: ["affair, rough|bad patch, in trouble, get through, weather"]
    "yes": "The cards see this couple coming through."
    almost: "This couple has a good chance of coming through, with some things to work out."
    not-yet: "It is too soon to tell how this couple will come through."
    "no": "The cards see more testing times for this couple, and leave the ending open."
    note: "Those outside a couple tend to hear about the worst days and miss the making up."
  both-friends:
    signs: ["two ... friends, each other & friends"]
    "yes": "Your friends look to have happy times ahead together."
    almost: "Your friends have a good chance, with some things to work out."
    not-yet: "It is too soon to tell how your friends will settle as a couple."
    "no": "The cards see some testing times for your friends, and leave the ending open."
    note: "You can stay a friend to both, so long as you never agree to carry messages."
  new:
    signs: ["new boyfriend|girlfriend|relationship|man|partner, started dating"]
    note: "In the early months everybody is on their best behaviour, so you will learn more from the first dull winter."
out:
  warmth:
    with: strain
    why: "Everyday kindness is the best sign for {{ person.obj }} and {{ they.its }} partner."
    for: "{{ they.nom | capitalize }} can love generously, and can recognise the same in return. The small courtesies between two people tell you more than any anniversary speech."
    against: "The strain on the two of them is easing, and you may find yourself watching less anxiously."
    close: "So look for the small kindnesses, now that there is more room for them. When you next see one, tell {{ they.obj }} that it was nice to see."
  support:
    with: others
    why: "It helps {{ person.obj }} and {{ they.its }} partner to have good people around them."
    for: "{{ they.nom | capitalize }} can turn to you and to others, so that one person does not have to be everything. That gives a couple room to breathe."
    against: "Other people's opinions are counting for less, and the two of them are freer to find out what they want."
    close: "So be a friend to them, and keep advice for when it is asked for. Suggest an easy meal together, and leave the future out of the conversation."
  clarity:
    with: doubt
    why: "The best sign is that {{ person.nom }} knows what matters in love."
    for: "{{ they.nom | capitalize }} can tell what is good in a partner, and probably better than you sometimes fear."
    against: "The uncertainty between them is settling, as open questions get their answers."
    close: "So rely on {{ they.its }} judgement, and spare yourself the guessing. Tell {{ they.obj }} that you trust {{ they.obj }} to know what is right, and that you are there either way."
failed:
  doubt:
    with: clarity
    why: "It is hard to judge how happy {{ person.nom }} is from the little that you see."
    for: "You are clear-sighted, and can separate what you have witnessed from what you have only wondered about."
    against: "The signals are mixed: one tense meal can worry you, and one happy photograph can reassure you. Neither says much about a couple's ordinary days."
    close: "So go by what you have really seen, and ask about the rest. When you have {{ they.obj }} to yourself, simply ask how things are."
  others:
    with: warmth
    why: "Only {{ person.nom }} and {{ they.its }} partner can decide what happens between them."
    for: "You love {{ they.obj }}, and that bond is separate from this one. It will be there whichever way things go."
    against: "Other people make choices that you would not, and you have no say. Trying to steer them is exhausting, and can leave you feeling responsible for what you cannot control."
    close: "So put your effort into your own bond with {{ they.obj }}. Suggest something for just the two of you, simply for the pleasure of it."
  strain:
    with: support
    why: "Worrying about {{ person.obj }} and {{ they.its }} partner is hard on you too."
    for: "You have people to lean on who stand outside all this, and who can listen without taking a side."
    against: "It is a strain to watch a couple you care about. You can find yourself listening to each change of tone, unable to relax until they do."
    close: "So take your share of the worry to someone outside it. Tell a person you trust what you have noticed, especially if any of it frightens you."
  silence:
    with: warmth
    why: "There may be things that {{ person.nom }} finds hard to say about life as a couple."
    for: "You are warm, and can listen without pouncing. That makes you someone {{ they.nom }} could talk to."
    against: "People often keep quiet out of loyalty, or for fear that one complaint will be remembered for ever. A trouble can go unmentioned for a long time that way."
    close: "Your warmth can make it safe for {{ they.obj }} to speak. Say once that you are always glad to listen, and will not judge."
  ideal:
    with: openness
    why: "What makes {{ person.nom }} happy in love may be different from what you would want."
    for: "You are open-minded, and have known contented couples whose arrangements would never suit you."
    against: "It is natural to have a picture of how two people in love should behave. Every difference can then look like a warning, which makes a real one harder to spot."
    close: "So be curious about what suits {{ they.obj }}, and measure by that. Ask what {{ they.nom }} would call a really good day together, and watch {{ they.its }} face."
  haste:
    with: steadiness
    why: "It will take time to see how things go for {{ person.obj }} and {{ they.its }} partner."
    for: "You are steady, and {{ they.nom }} can rely on finding you the same from one month to the next."
    against: "After a bad week it is tempting to judge in haste. An opinion given then is remembered long afterwards, and can make {{ they.obj }} slower to confide."
    close: "Being dependable will help {{ they.obj }} more than being proved right. Unless someone's safety is at stake, sleep on any opinion before you offer it."
