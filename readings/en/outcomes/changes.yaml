# Whether somebody, usually a partner, will change or make an effort. The behaviour is not known; no reading advises waiting or enduring, or blames the asker.
slow: true
"yes": "{{ person.nom | capitalize }} looks capable of real change, of the kind that you can see."
almost: "{{ person.nom | capitalize }} may well make an effort, though keeping it up is the test."
not-yet: "{{ person.nom | capitalize }} shows little sign of being ready to change just yet."
"no": "As things stand, the cards would not count on {{ person.obj }} changing."
dated: "You may see whether {{ person.nom }} means to change {{ time }}."
early: "A first sign of whether {{ person.nom }} will try may come {{ time }}."
undated: "No date shows for a change in {{ person.obj }}, so make your own plans."
out:
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} has a better chance of changing now that the problem can be named."
    for: "You are clear about what you need, and can put it in terms of things that a person does. That makes an effort easy to recognise."
    against: "The time when it all went unmentioned is ending, and with it the excuse of not having known."
    close: "So keep your request as clear as it is now, and let {{ they.its }} actions be the reply. Choose the one difference that matters most, and note whether it happens without a reminder."
  steadiness:
    with: past
    why: "An old habit of {{ person.its }} is looking less permanent than it did."
    for: "You are consistent about what is and is not all right with you, and you do not mistake one good week for the finished job."
    against: "The familiar pattern is loosening, and there is room for {{ they.obj }} to choose differently at the moments when it used to take over."
    close: "Your consistency will show you whether that choice keeps being made. Pick a day next month to take stock, and go by how you have actually been treated."
  support:
    with: strain
    why: "Change in {{ person.obj }} is likelier when the work of it no longer falls on you."
    for: "You have people behind you and a life of your own, so your happiness does not all hang on {{ they.its }} progress."
    against: "The tiring job of reminding and hoping on {{ they.its }} behalf is easing, which leaves the effort with the only person who can make it."
    close: "So spend what you get back on the people who are good to you. Make a plan with one of them this week, and leave {{ they.its }} improvement to {{ they.obj }}."
failed:
  past:
    with: clarity
    why: "{{ person.its | capitalize }} habits have had a long time to settle, and good intentions alone will not shift them."
    for: "You see the pattern clearly, and you are entitled to trust what you have seen."
    against: "An old habit can lie low for a week after a serious talk and then return as if nothing had been said. Each round costs you a little more hope."
    close: "So judge by the whole pattern, which you know better than anyone. Write down, for yourself, what real change would look like over three months."
  delay:
    with: clarity
    why: "The change that you want from {{ person.obj }} is always about to begin."
    for: "You know what you need, and you know the difference between a thing promised and a thing done."
    against: "There will always be a better time to start, after this busy patch or that birthday. The postponing costs {{ they.obj }} very little, while it is your months that are being spent."
    close: "Since you can tell a promise from a deed, count only the deeds. Write down what you would do if things stayed just as they are."
  ideal:
    with: warmth
    why: "The person {{ person.nom }} could be is hiding the person you actually have to deal with."
    for: "You have a generous heart, and see the best in people long before they live up to it."
    against: "One good day seems to show {{ they.its }} true self, and all the others get treated as exceptions. That way your needs are always being met in the future."
    close: "So turn some of that generosity towards yourself. Imagine a dear friend describing the past month as you have lived it, and notice what you would wish for them."
  strain:
    with: support
    why: "You are putting more work into {{ person.its }} changing than any one person can do for another."
    for: "You have people who would like to look after you for once, and who need no reminding to be considerate."
    against: "Hoping, explaining and making allowances add up to a second job. It leaves you tired enough to forget what being treated with care is like."
    close: "Those people can remind you, if you give them the chance. Tell one of them how things really are, including the parts that you usually leave out."
  others:
    with: steadiness
    why: "Whether {{ person.nom }} changes is a decision that you cannot make."
    for: "You are steady in your own standards, and those remain yours whatever anyone else chooses to do."
    against: "It is natural to think that the right words, or a little more love, would do it. But the choice stays with {{ they.obj }}, and none of this is a failure of yours."
    close: "So put your steadiness into the part that you do decide. Settle in your own mind one thing that you will no longer cover for or accept."
  doubt:
    with: support
    why: "{{ person.nom | capitalize }} does just enough, now and then, to keep you unsure whether anything is changing."
    for: "You have someone on your side who remembers how things have been and will not flatter you."
    against: "After a good spell you wonder whether you were asking too much, and after a bad one whether you imagined the good. In time you stop trusting your own account."
    close: "An ally with a memory can help you to trust it again. Ask that person what difference, if any, they have noticed since you first spoke of this."
