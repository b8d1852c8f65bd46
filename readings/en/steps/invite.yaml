# Whether to invite someone. Who, and to what, are not known.
doing: "giving the invitation"
"yes": "The cards are in favour of giving the invitation."
almost: "Invite them, once you are sure what you are inviting them to."
not-yet: "Hold the invitation back a little longer."
"no": "As things stand, the cards would leave this invitation unsent."
advice: "Picture the day with them and without, and notice which is easier."
out:
  warmth:
    with: doubt
    why: "Being invited is a pleasure in itself, whether or not a person can come."
    for: "You have a warm way of asking, which makes people feel wanted without feeling obliged."
    against: "The fretting over whether they would say yes is dying down. You are content to leave that part to them."
    close: "So do your part warmly, and let the answer be theirs. Give the day and the place, and add one line about why you thought of them."
  openness:
    with: ideal
    why: "This guest could bring something to the occasion that you would never have planned."
    for: "You are open to a change in the usual mixture, and good at letting people be themselves."
    against: "The feeling that everything must be just right before you ask anyone is wearing off. Good enough is coming into view."
    close: "An easy host needs no perfect occasion to offer. Describe it as the modest thing that it is, and ask whether they would like to join you."
  clarity:
    with: others
    why: "You know that you would like this person there, and the invitation is yours to give."
    for: "You are clear about your reasons, and could give them in a sentence if anybody asked."
    against: "Other people's views on the matter are troubling you less. They have begun to look like things to mention and move past."
    close: "So let your own reason decide, and give the others simple notice. Have a word with anyone who shares the occasion, then ask your guest directly."
failed:
  others:
    with: clarity
    why: "This invitation is being decided by what other people would think."
    for: "You know whose company you enjoy, and what sort of occasion you want this to be."
    against: "There is always somebody who expects a name to be included, or left off. Try to satisfy them all, and you will spend the day managing guests that you did not choose."
    close: "So consult your own clear preference before anyone else's. Suppose that nobody would ever hear who was asked, and see whether this person is still invited."
  haste:
    with: steadiness
    why: "An invitation takes a moment to give and is very awkward to withdraw."
    for: "You are steady about your word, and would honour it even after you had changed your mind."
    against: "In a friendly mood, “you must come” slips out by itself. The mood is over by the next day, and the guest is still coming."
    close: "Since you will keep your word, be slow to give it. Think about the invitation once on a dull morning, and see whether you still like the idea."
  doubt:
    with: warmth
    why: "You are trying to guess whether they would want to come before you will ask."
    for: "You are hospitable at heart, and it gives you real pleasure to make somebody welcome."
    against: "Unsure of the answer, you would add “only if you have nothing better to do”. They would then wonder whether they were wanted, and decline out of tact."
    close: "So find out whether you can say it with the welcome left in. Try “I would love you to come” aloud, and notice whether it is true."
  ideal:
    with: openness
    why: "You are hoping that this guest will behave as they do in your imagination."
    for: "You can take people as you find them, and enjoy an occasion that goes its own way."
    against: "In your picture they arrive on time, in their best mood, and everything between you is easy. No invitation can arrange that, and you would spend the day watching for it."
    close: "Take them as you find them now, while there is still a choice. Picture this person on an entirely average day, and ask whether you want that guest."
  means:
    with: clarity
    why: "You have thought about the guest more than about the arrangements."
    for: "You have a clear, practical mind, and know what your purse and your space will stretch to."
    against: "An invitation raises questions of when, how long and who pays. Left vague, they get answered differently on each side, and somebody ends up embarrassed."
    close: "So answer those questions clearly before they are asked. Write the invitation out with a start, a finish and any cost, and see whether it still appeals."
  past:
    with: support
    why: "Memories of earlier occasions are making this invitation hard to judge."
    for: "You have someone on your side who remembers those times too, and has less feeling tied up in them."
    against: "You could be asking because you always have, or hesitating over one bad evening. Either way the past would be drawing up your guest list."
    close: "Check your memory against that calmer one. Ask how you seemed the last time that you had company of this kind, and what would make it easier now."
