# Whether to change one's name. It may be a first name or surname, for marriage, divorce, identity or any other reason.
doing: "changing your name"
"yes": "The cards lean towards the new name, and the choice is wholly yours."
almost: "The new name could be right, once you have tried it in daily life."
not-yet: "Give it a little longer before you make a new name official."
"no": "As things stand, the cards favour keeping any change of name unofficial."
advice: "Sign it a few times, and list the documents that it would touch."
out:
  clarity:
    with: doubt
    why: "You know what you want to be called, and that is the heart of the matter."
    for: "Your reasons are clear to you, and they have held up on dull days as well as emotional ones."
    against: "The wondering whether you would get used to it is dying away. The name has started to sound like you when you think it."
    close: "So let it out of your thoughts and into some ordinary use. Put it on something unofficial, and read up on the legal steps in the meantime."
  support:
    with: others
    why: "A new name takes hold through the people who use it, and you have some who would."
    for: "Those who are on your side will make the effort, and correct themselves, and in time correct other people for you."
    against: "The prospect of explaining it to everybody is looking less tiring. Most will want one sentence, and many will want none."
    close: "Begin with the willing, and the rest can pick it up from them. Ask one or two to try the name, and see how it sounds by the weekend."
  steadiness:
    with: means
    why: "Between you and the new name there is mainly paperwork, which you can manage."
    for: "You are persistent, and can send one form a week for as long as it takes."
    against: "The official side is looking less forbidding. There is one document that matters, and most of the rest is sending copies of it."
    close: "Persistence only needs to know where to start. Look up that first document on the official site, with its fee, before you fill in anything."
failed:
  means:
    with: steadiness
    why: "A name is changed once in law and then again in every office that knows you."
    for: "You are methodical, and can work through a list of dull letters without losing heart."
    against: "Passport, bank and other records each want proof, and some want a fee. For a while your documents disagree, which matters if you need to travel or sign anything."
    close: "So apply your method to the order and the timing. List everywhere that holds your name, and look for a stretch when none of it is urgently needed."
  doubt:
    with: openness
    why: "You cannot know how a name feels until you have answered to it."
    for: "You are willing to try things out, and a name can be worn for an afternoon without anybody's permission."
    against: "Said over in your head, it sounds right one day and like a stranger the next. You cannot tell whether that is a warning or only newness."
    close: "A little trying out would wear off the newness and show what is underneath. Give the name when you order a coffee, and notice how you feel when it is called."
  others:
    with: clarity
    why: "Other people have feelings about your name, and those can drown out your own."
    for: "You know who you are, and can tell when a name fits, even if the reason is hard to explain."
    against: "Some may expect you to change it and others to keep it, each taking it personally. Choose to satisfy them, and you are reminded of it at every signature."
    close: "So hear your own answer before you take in theirs. Sign each name on a blank page, alone, and write underneath what it means to you."
  past:
    with: clarity
    why: "Your present name has a history, and you are deciding about that as well."
    for: "You can look at your own story honestly, and say which parts you want to carry on and which you have finished with."
    against: "Everything that happened under that name, good and bad, speaks up when you think of changing it. It becomes hard to hear whether you like the new one."
    close: "Take the history and the name as two honest questions. Write what you hope would feel different, and mark what a name alone could do."
  haste:
    with: steadiness
    why: "The wish to have the name settled could hurry you past the details."
    for: "You can stay with a question patiently, and a name that is right will only grow more familiar while you do."
    against: "On a day of strong feeling, the form looks quick and simple. The spelling, the initials and the signature get a minute each, and last for decades."
    close: "So give each detail a patient day of its own. Write the name out in full every morning for a fortnight, and note anything that you alter."
  silence:
    with: support
    why: "A new name is hard to judge until other people say it."
    for: "There is someone on your side who would take it seriously, and use it without making a fuss."
    against: "Kept private, it stays a word on paper. You never hear it across a room or at the start of good news, which is where a name does its work."
    close: "One friendly voice would let you hear it properly. Choose a person with whom you feel safe, and ask them to call you by it for a week."
