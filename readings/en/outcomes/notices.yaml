# Whether a crush has noticed the asker, or will. They may never have spoken.
"yes": "You have not escaped {{ person.its }} notice."
almost: "{{ person.nom | capitalize }} has probably noticed you, without yet guessing your interest."
not-yet: "{{ person.nom | capitalize }} has not had a proper look at you yet."
"no": "For now, the cards see {{ person.its }} attention pointing elsewhere."
dated: "{{ person.nom | capitalize }} may take real notice of you {{ time }}."
early: "You may catch {{ person.its }} eye for a moment {{ time }}."
undated: "The cards give no date for catching {{ person.its }} eye."
out:
  warmth:
    with: silence
    why: "What catches {{ person.its }} eye is the way you treat people."
    for: "You are kind when you do not think anyone is watching, and that carries further across a room than you would suppose."
    against: "The tongue-tied feeling is loosening. A few words to {{ they.obj }} no longer seem quite such an undertaking."
    close: "So {{ they.nom }} can now have at first hand the kindness that has only been seen from a distance. Begin with a greeting, and put {{ they.its }} name in it."
  steadiness:
    with: delay
    why: "You have been coming into focus for {{ person.obj }} a little at a time."
    for: "You are steadily yourself, with no act to keep up, so each glimpse has added to the one before."
    against: "The slow stretch, when nothing seemed to register, is ending. There comes a point at which a familiar face is missed if it is not there."
    close: "All those glimpses were counting while you thought that nothing was. Change nothing, but if your eyes meet, wait one second longer before you look away."
  openness:
    with: others
    why: "You stand out to {{ person.obj }} most when you are busy enjoying something else."
    for: "You have a lightness that shows when you laugh or get absorbed, and it makes people wonder what they are missing."
    against: "The crowd around you both is becoming less of a screen, and you are comparing yourself with it less."
    close: "With fewer people in the way, your enjoyment is easy to spot. Next time {{ they.nom }} might be near, give your full attention to whatever you came for, and leave room for one more to join in."
failed:
  silence:
    with: warmth
    why: "So far, nearly all of this has happened inside your head, where {{ person.nom }} cannot see it."
    for: "You have a friendly nature, and with people who do not make you nervous it shows straight away."
    against: "Near {{ they.obj }}, you go quiet and find something to study on the floor. The one person you care about gets less from you than a stranger would."
    close: "So treat {{ they.obj }} at least as well as the stranger. If your paths cross, look up and say hello, and count that as the whole job done."
  others:
    with: openness
    why: "You tend to be one face among many when {{ person.nom }} is around."
    for: "You are interested in things, and it shows. When a subject catches you, you stop blending in without even trying."
    against: "Louder people take up {{ they.its }} attention simply by being loud. Competing on their terms would make you uncomfortable, and would still leave you part of the noise."
    close: "One real interest will pick you out of that crowd better than volume. Think of something that you both care about, and have a question about it ready."
  ideal:
    with: clarity
    why: "You are waiting for {{ person.obj }} to look up and be struck all at once."
    for: "You are honest enough to remember how you came to notice other people: a remark here, a name learnt there, nothing dramatic."
    against: "In the daydream, you look perfect and the room goes quiet. No real day matches that scene, so you let the ordinary chances pass."
    close: "So allow {{ they.obj }} to notice you as you noticed them, in instalments. Settle on one unremarkable sentence that you could say on an unremarkable day."
  doubt:
    with: support
    why: "You cannot tell whether {{ person.nom }} is looking at you or merely in your direction."
    for: "You have someone on your side who can think about this without blushing."
    against: "Alone, you take a glance apart until you decide that you imagined it, and then that there is nothing about you to look at. That makes you shrink a little more next time."
    close: "A friend's view of you is sounder than any you will get from a glance. Ask one what people notice first about you, and believe the answer."
  haste:
    with: steadiness
    why: "The risk is in trying to make {{ person.obj }} notice you all in one go."
    for: "You are patient, with a quiet way of becoming familiar until people find themselves pleased to see you."
    against: "Feeling invisible makes a big gesture tempting: a sudden declaration, or a whole new self overnight. That would startle {{ they.obj }} before {{ they.nom }} had any idea who you were."
    close: "Becoming familiar is slower than startling someone, and far easier to follow up. Keep to your usual places and your usual clothes, and add only a smile."
  means:
    with: openness
    why: "Your days and {{ person.its }} do not overlap enough for much noticing."
    for: "You are adaptable, and quite willing to try a new thing or talk to someone you have not met."
    against: "The obstacle is as dull as a timetable. A few moments in passing, with each of you on the way to something else, give {{ they.obj }} nothing to remember you by."
    close: "So put that willingness into occasions where people stay put and talk. Accept the next invitation that you would enjoy whether {{ they.nom }} came or not."
