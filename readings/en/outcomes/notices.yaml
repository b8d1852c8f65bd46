# Whether a crush has noticed the asker, or will. They may never have spoken.
"yes": "{{ person.nom | capitalize }} does seem to have noticed you."
almost: "{{ person.nom | capitalize }} has probably noticed you, without yet guessing your interest."
not-yet: "{{ person.nom | capitalize }} has not had a proper look at you yet."
"no": "For now, the cards see {{ person.its }} attention on other things."
dated: "{{ person.nom | capitalize }} may take real notice of you {{ time }}."
early: "You may catch {{ person.its }} eye for a moment {{ time }}."
undated: "The cards give no date for catching {{ person.its }} eye."
out:
  warmth:
    with: silence
    why: "What catches {{ person.its }} eye is the way you treat people."
    for: "You are kind even when you think that nobody is watching, and people notice that more than you suppose."
    against: "The tongue-tied feeling is loosening. A few words to {{ they.obj }} no longer seem quite such an undertaking."
    close: "Now that words come more easily, you can show {{ they.obj }} that kindness directly. Begin with a friendly hello, and use {{ they.its }} name."
  steadiness:
    with: delay
    why: "Each time you meet, {{ person.nom }} takes a little more notice of you."
    for: "You are steadily yourself, with no act to keep up, so each glimpse has added to the one before."
    against: "The long wait, when nothing seemed to be happening, is ending. By now {{ they.nom }} might even miss you if you were not there."
    close: "So being your usual self has been working, however slowly. Carry on as you are, and if your eyes meet, smile before you look away."
  openness:
    with: others
    why: "You stand out to {{ person.obj }} most when you are busy enjoying something else."
    for: "You have a lightness that shows when you laugh or get absorbed, and it makes people wonder what they are missing."
    against: "Other people are getting in the way less than they did, and you are comparing yourself with them less too."
    close: "So all you need to do is enjoy yourself. Next time {{ they.nom }} might be near, give your attention to whatever you came for, and be friendly if {{ they.nom }} should join in."
failed:
  silence:
    with: warmth
    why: "So far, your interest has been too quiet for {{ person.obj }} to pick up."
    for: "You have a friendly nature, and with people who do not make you nervous it shows straight away."
    against: "Near someone you like, it is easy to lose your voice. Then the one person you care about hears less from you than a stranger would."
    close: "So be as friendly to {{ they.obj }} as you would be to anyone else. If your paths cross, look up and say hello, and leave it at that."
  others:
    with: openness
    why: "You tend to be one face among many when {{ person.nom }} is around."
    for: "You are interested in things, and it shows. When a subject catches you, you stop blending in without even trying."
    against: "Other people are competing for {{ they.its }} attention, and the loudest tend to get it. Trying to outdo them would only make you uncomfortable."
    close: "A shared interest will make you stand out more than being loud could. Think of something that you both care about, and have a question about it ready."
  ideal:
    with: clarity
    why: "It may take {{ person.obj }} several ordinary meetings to notice you properly."
    for: "You are honest enough to remember how you came to notice other people: a remark here, a name learnt there, nothing dramatic."
    against: "It is tempting to wait for the perfect moment, when you look your best and know just what to say. Meanwhile the everyday chances go by."
    close: "So let {{ they.obj }} notice you little by little, as you have noticed others. Think of one simple thing that you could say next time you meet."
  doubt:
    with: support
    why: "You cannot tell whether {{ person.nom }} is looking at you or merely in your direction."
    for: "You have someone on your side who knows you well and can look at this calmly."
    against: "Doubt can make you pick a glance apart until you decide that you imagined it. Then you feel less worth noticing, and hang back a little more next time."
    close: "A friend can tell you more about how you come across than any glance can. Ask one what people notice first about you, and believe the answer."
  haste:
    with: steadiness
    why: "The risk is in trying to make {{ person.obj }} notice you all in one go."
    for: "You are patient, with a quiet way of becoming familiar until people find themselves pleased to see you."
    against: "Impatience makes a big gesture tempting, such as a sudden declaration. That would startle {{ they.obj }} before there had been time to get to know you."
    close: "So be patient, and let {{ they.obj }} get used to seeing you. Carry on just as you normally do, and smile when you meet."
  means:
    with: openness
    why: "You do not get enough time around {{ person.obj }} to make much of an impression."
    for: "You are adaptable, and quite willing to try a new thing or talk to someone you have not met."
    against: "The trouble is a practical one of times and places. A few moments in passing give {{ they.obj }} very little to remember you by."
    close: "So try something new where people have time to stop and talk. Accept the next invitation that you would enjoy whether {{ they.nom }} came or not."
