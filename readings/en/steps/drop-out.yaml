# Whether to leave university or college. The year, the reason and any plans are not known.
doing: "leaving university"
"yes": "Leaving university may suit you, but talk it over before you decide."
almost: "Leaving university could be right, once you have a plan for afterwards."
not-yet: "The cards would wait before making any final decision to leave university."
"no": "The cards lean against leaving university as things stand, though the choice is yours."
advice: "Ask whether you could pause instead, and what each way would cost."
out:
  clarity:
    with: others
    why: "You are able to judge whether this degree is taking you anywhere that you want to go."
    for: "You are honest about what you are getting from it, and that takes more thought than simply carrying on."
    against: "The fear of what people will say is losing its force. Their surprise would be over long before the course was."
    close: "So your own reasons can have the main say, once they have been tested. Put them to a student adviser, and ask whether a year's leave would keep your place open."
  openness:
    with: ideal
    why: "University is one way into working life, and you can see others."
    for: "You are curious and adaptable, and may well learn faster with a real task in your hands than with a reading list."
    against: "The belief that a good life has to follow one set order is loosening. You are noticing how many people reached theirs by another route, or took a degree later."
    close: "Give your curiosity one of those routes to examine closely. Arrange a few days' experience of work that attracts you, while you are still enrolled."
  support:
    with: strain
    why: "Whatever you decide about university, you would have people to help with what comes next."
    for: "You have support that does not depend on your marks, and it would still be there if you stopped being a student."
    against: "The worry that has surrounded the whole subject is easing. You can think about leaving now as a practical question, with costs and dates."
    close: "Practical questions are the kind that your people can help with. Sit down with one of them and plan the first three months, before you sign anything."
failed:
  strain:
    with: support
    why: "You may need a rest from university more than you need to leave it."
    for: "You have help within reach. Universities employ people for exactly this, and can often arrange extensions or time away."
    against: "When you are exhausted, leaving looks like the only way to make it all stop. It is a lasting decision to take in a state that may pass."
    close: "So find out whether it can be made to stop for a while. Tell student support how things really are, and ask about a pause that keeps your place."
  haste:
    with: steadiness
    why: "Leaving university takes one form, and getting back in takes a great deal more."
    for: "It took persistence to win your place, and you have enough of it left to make this decision slowly."
    against: "After a bad result or a miserable week, the impulse is to withdraw tonight and feel the relief. You would be letting your worst day speak for all the others."
    close: "Be as thorough about leaving as you were about getting in. Write down your reasons with today's date, and see which still stand in a fortnight."
  means:
    with: clarity
    why: "The cost of leaving university depends on how and when you do it."
    for: "You can get facts straight even when your feelings are in a muddle, and these facts are all written down somewhere."
    against: "Fees, funding and housing may each be tied to your being enrolled. Leave on the wrong date, and you could pay for a term that you never had, or just miss a qualification."
    close: "So get those facts before you choose any date. Ask a student adviser what you would owe, and which credits you would keep."
  silence:
    with: warmth
    why: "The thought of leaving university has grown larger for being kept to yourself."
    for: "You care about the people who were pleased when you got in, and that affection does not depend on a degree."
    against: "To spare them, it is easy to go on saying that it is all fine. Then you face the decision alone, and they hear only when it is made."
    close: "Trust that affection with the truth while the question is still open. Tell the easiest person to talk to that you are unsure about carrying on."
  doubt:
    with: clarity
    why: "You are not yet sure what exactly is wrong at university."
    for: "You are honest with yourself, and can take an unhappy feeling apart to see what it is made of."
    against: "The doubt has spread over everything: the subject, the place, the people, your own ability. Leaving would deal with all four at once, at a high price if only one was at fault."
    close: "So take the four one at a time. Imagine each put right while the others stay the same, and note whether you would still want to go."
  ideal:
    with: openness
    why: "Life outside university looks simple mainly because you are seeing it from inside."
    for: "You are open to other ways of learning and earning, and there are good ones that need no degree."
    against: "In the picture, the deadlines vanish and real life begins. It skips the applications, the small first wage and the boss who also has deadlines."
    close: "Your open mind needs a real alternative to consider. Find one job or apprenticeship that would take you as you are, and look at its hours and pay."
