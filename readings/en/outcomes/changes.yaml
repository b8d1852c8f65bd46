# Whether somebody, usually a partner, will change or make an effort. The behaviour is not known; no reading advises waiting or enduring, or blames the asker.
slow: true
"yes": "{{ person.nom | capitalize }} looks capable of real change, and of showing it."
almost: "{{ person.nom | capitalize }} may well make an effort, though keeping it up is the test."
not-yet: "{{ person.nom | capitalize }} shows little sign of being ready to change just yet."
"no": "As things stand, the cards would not count on {{ person.obj }} changing."
dated: "You may see whether {{ person.nom }} means to change {{ time }}."
early: "A first sign of whether {{ person.nom }} will try may come {{ time }}."
undated: "No date shows for a change in {{ person.obj }}, so make your own plans."
out:
  clarity:
    with: silence
    why: "It helps that you can now say exactly what the problem is."
    for: "You are clear about what you need, and can say what you would like done differently. That makes a real effort easy to recognise."
    against: "The time when it all went unmentioned is ending, and with it the excuse of not having known."
    close: "So keep your request as clear as it is now, and let {{ they.its }} actions be the reply. Choose the one difference that matters most, and note whether it happens without a reminder."
  steadiness:
    with: past
    why: "An old habit is starting to look less fixed than it did."
    for: "You are consistent about what is and is not all right with you, and you do not mistake one good week for the finished job."
    against: "The old pattern is loosening, and {{ they.nom }} will have more chances to choose differently."
    close: "If you keep to your standards, you will see whether the improvement lasts. Pick a day next month to take stock, and go by how you have actually been treated."
  support:
    with: strain
    why: "Things are most likely to improve when the effort is no longer all yours."
    for: "You have people behind you and a life of your own, so your happiness does not all hang on {{ they.its }} progress."
    against: "The tiring job of reminding and hoping on {{ they.its }} behalf is easing, which leaves the effort with the only person who can make it."
    close: "So give the energy that you save to the people who are good to you. Make a plan with one of them this week, and leave the changing to {{ they.obj }}."
failed:
  past:
    with: clarity
    why: "Long-standing habits take more than good intentions to shift."
    for: "You see the pattern clearly, and you are entitled to trust what you have seen."
    against: "An old habit can disappear for a week and then return as if nothing had been said. Each time that happens, it costs you a little more hope."
    close: "So judge by the whole pattern, which you know better than anyone. Write down, for yourself, what real change would look like over three months."
  delay:
    with: clarity
    why: "It is easy for {{ person.obj }} to mean to change and never quite start."
    for: "You know what you need, and you know the difference between a thing promised and a thing done."
    against: "It can always be put off until a better time. The delay costs {{ they.obj }} very little, but it costs you months of your life."
    close: "So go by what is done, whatever is promised. Write down what you would do if things stayed just as they are."
  ideal:
    with: warmth
    why: "Hoping for what {{ person.nom }} could become makes it harder to see how things are now."
    for: "You have a generous heart, and see the best in people long before they live up to it."
    against: "It is tempting to believe in the best days and treat all the others as exceptions. Meanwhile you go without what you need."
    close: "You deserve the same generosity that you give to {{ they.obj }}. Imagine that a dear friend had lived your past month, and notice what you would wish for them."
  strain:
    with: support
    why: "Trying to bring about a change in someone else is wearing you out."
    for: "You have people who would like to look after you for once, and who need no reminding to be considerate."
    against: "It is exhausting to keep hoping, explaining and making allowances. You can get so tired that you forget what it is like to be cared for."
    close: "So let those people look after you for a while. Tell one of them how things really are, including anything that you usually leave out."
  others:
    with: steadiness
    why: "The decision to change can only come from {{ person.obj }}."
    for: "You are steady in your own standards, and those remain yours whatever anyone else chooses to do."
    against: "Another person's choices are out of your hands, however much love you give or however well you explain. None of this is a failure of yours."
    close: "Your own standards are the part that you do decide. Settle in your own mind one thing that you will no longer accept."
  doubt:
    with: support
    why: "With good spells and bad ones, it is hard to tell whether anything is really different."
    for: "You have someone on your side who remembers how things have been and will not flatter you."
    against: "Mixed signals can make you doubt yourself. After a good week you wonder whether you were asking too much, and in time you stop trusting your own memory."
    close: "Someone who has seen it all from outside can help you to be sure. Ask that person what difference, if any, they have noticed."
