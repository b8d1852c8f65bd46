# Whether to join a club, choir or group, or to volunteer. The group, and whether the asker knows anyone in it, are not known.
doing: "joining the group"
"yes": "The cards are in favour of your joining."
almost: "Joining looks a good idea, but go once as a visitor first."
not-yet: "Find out more about the group before you sign up."
"no": "The cards lean against joining this particular group just now."
advice: "Most groups will let you come once just to look."
out:
  warmth:
    with: doubt
    why: "A group is always glad of someone who takes an interest in the others."
    for: "You are warm, and will remember a name or help with the chairs without being asked. People notice that sooner than talent."
    against: "The shyness about walking in is wearing off. Everybody in that room once had to do it for the first time."
    close: "So give your warmth an easy start. Ask to try one meeting, and arrive ten minutes early, while there are few people and something to carry."
  openness:
    with: past
    why: "Joining would put something into your week that you cannot predict, and you would like that."
    for: "You are curious about people whom you would never otherwise meet, and ready to be shown how things are done."
    against: "The old habit of thinking that you are not a joiner is loosening. It may only have been true of other groups."
    close: "Let curiosity find out whether it is true of this one. Look up the next open session, and go as a guest."
  steadiness:
    with: strain
    why: "You have what every group needs most, which is a member who comes back."
    for: "You are reliable, and a fixed day suits you. Within a couple of months, someone would be saving you a seat."
    against: "The sense of having no room for anything else is easing. One regular outing has begun to look more like a rest than a task."
    close: "Keep it a rest by promising only what you can do reliably. Offer a month's trial, and take on no extra jobs until it is over."
failed:
  strain:
    with: clarity
    why: "Joining would claim a piece of every week, including the tired ones."
    for: "You know yourself well enough to say whether company restores you or uses you up."
    against: "It is easy to sign up on a lively day. The meetings then come round regardless, and something meant as a pleasure becomes a thing that you send apologies to."
    close: "So test what you know of yourself at the very hour when they meet. Keep it free for two weeks, and notice whether you feel like going out."
  others:
    with: warmth
    why: "Much depends on the people who are already in the group, and how they treat a newcomer."
    for: "You are friendly, and give people every chance to be friendly back, so you will get a fair sample of them."
    against: "Any group has its usual seats, its old jokes and someone who runs things. You cannot change that, and from outside you cannot see it."
    close: "Your friendliness is a good way of testing theirs. Ask to sit in once, say hello to two people, and see whether anyone asks you a question."
  doubt:
    with: support
    why: "You are unsure whether this group is meant for someone like you."
    for: "Help is nearer than it seems. Nearly every group has a person whose job is to answer newcomers, and who wishes that more would write."
    against: "You imagine the members as more skilled, or younger, or older, or all friends already. The guess changes, but it always has you standing by the door."
    close: "So let that person replace the guess with a description. Send two lines about yourself, and ask who comes and what a first visit is like."
  silence:
    with: clarity
    why: "What the group would expect of you has not been spelt out."
    for: "You are clear about what you can give, in hours and in money, and that is a useful thing to bring."
    against: "Groups are always short of hands, and take silence for willingness. A newcomer who names no limit can be keeping the accounts by spring."
    close: "Your limit will be easiest to state before anybody is relying on you. Write it down, and ask the organiser what members do besides attend."
  ideal:
    with: steadiness
    why: "You are hoping to belong from the first meeting, and groups seldom work so fast."
    for: "You have the patience to keep turning up, and that is how a stranger becomes one of the regulars."
    against: "In your picture there is instant friendship and a sense of purpose. A real first meeting is mostly finding a chair, and could send you home disappointed."
    close: "So think in terms of six patient visits. Look at the calendar, and see whether you could give it that many before expecting anything."
  means:
    with: openness
    why: "The fees, the journey and the timetable have as much say in joining as your interest does."
    for: "You are flexible about the form that it takes, and could be happy with a smaller or nearer version of the same thing."
    against: "A subscription is paid in advance, and the way home is longer in winter. Small inconveniences, met every week, end more memberships than quarrels do."
    close: "Being flexible, you can shop around for convenience. Work out the true cost and travelling time, and compare one other group closer to home."
