# Whether a particular person is serious about the asker and will commit, or sees it as a fling. How long it has been is not known.
"yes": "{{ person.nom | capitalize }} looks serious about you."
almost: "{{ person.nom | capitalize }} seems to be getting serious, but has stopped short of a promise."
not-yet: "{{ person.nom | capitalize }} enjoys being with you, but is not ready to commit."
"no": "As things stand, the cards do not see a commitment from {{ person.obj }}."
dated: "{{ person.nom | capitalize }} may be ready to commit {{ time }}."
early: "A first sign of {{ person.its }} intentions may come {{ time }}."
undated: "The cards can put no date on a commitment from {{ person.obj }}."
slow: true
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} has begun to rely on you, which is how seriousness starts."
    for: "You are dependable in small things, and it has become natural for {{ they.obj }} to assume that you will be there."
    against: "The worry that this is only a passing thing is losing ground. Passing things do not usually collect so many habits."
    close: "So let those small habits carry a slightly longer plan. Suggest something a month or two ahead, easy to cancel, and see how naturally it goes in the diary."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} takes you seriously because you take yourself seriously."
    for: "You know what you want and you do not pretend to want less. That has earned a respect which a fling never needs."
    against: "The conversation about where this is going is becoming less frightening, and has started to feel like a formality."
    close: "Knowing your own answer, you can open that conversation without bracing yourself. Start with what you have been enjoying, and ask what {{ they.nom }} would like more of."
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} has grown fonder of you than a casual arrangement can hold."
    for: "Your affection is there on the tired, unglamorous days too, and those are the ones that have got through to {{ they.obj }}."
    against: "An old reluctance to be tied down is loosening, as being with you keeps failing to feel like a loss of freedom."
    close: "So give the old reluctance more of the unglamorous days to think about. Suggest sharing something thoroughly ordinary, such as the shopping, and notice how you both like it."
failed:
  silence:
    with: clarity
    why: "What the two of you are to each other has been left conveniently unsaid."
    for: "You know what you are looking for, and wanting something that lasts is a perfectly reasonable thing to admit."
    against: "You hold the question back for fear of spoiling what you have. So the arrangement runs on {{ they.its }} assumptions, and every easy-going answer of yours confirms them."
    close: "Your own wishes need to be in the room before {{ they.nom }} can answer them. Practise one sentence that begins with what you want, and has no ultimatum at the end."
  doubt:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems serious when you are together and harder to be sure of in between."
    for: "You are constant. You mean the same on a dull Monday as on a good night out."
    against: "One wonderful evening can wipe out a week of vagueness, and then the vagueness returns. You keep starting the sum again and never reach a total."
    close: "So judge {{ they.obj }} by the Mondays, as you would be happy to be judged. For a month, simply notice which plans are made ahead and kept."
  delay:
    with: clarity
    why: "{{ person.nom | capitalize }} is comfortable with things as they are, and comfort is in no hurry."
    for: "You are honest about your own future, and you know roughly what you would like it to contain."
    against: "“Seeing how it goes” costs {{ they.obj }} nothing, so it can be renewed indefinitely. It costs you more, because you leave other plans unmade while you wait."
    close: "Set your picture of the future beside that open-ended wait. Choose a date by which you would want to know more, and make one plan meanwhile that depends only on you."
  haste:
    with: steadiness
    why: "You would like a promise from {{ person.obj }} sooner than a sound one can be made."
    for: "You are loyal, and you give your word only when sure of keeping it."
    against: "When you feel insecure, though, any promise tonight seems better than a true one later. A commitment squeezed out of an argument would be one that you could never quite trust."
    close: "So ask for {{ they.its }} word with the care that you take over your own. Keep the subject for a calm day, when neither of you has anywhere to be."
  past:
    with: warmth
    why: "For {{ person.obj }}, the word “serious” seems to come with some history attached."
    for: "You are affectionate and understanding, and you make closeness feel less like a trap than {{ they.nom }} may have expected."
    against: "An old wariness tends to wake up whenever the talk turns to the future. You did not cause it, and you could spend a long time proving yourself without curing it."
    close: "Your understanding can hear that history without taking on the repairs. Ask what being serious would mean to {{ they.obj }}, and give your own definition equal time."
  others:
    with: support
    why: "The test of {{ person.its }} seriousness is how much room you get in the rest of {{ they.its }} life."
    for: "You have people who count you in as a matter of course, so you know how it feels to belong."
    against: "Other people and prior claims still tend to come first with {{ they.obj }}. Fitting yourself into the gaps can become so normal that you stop noticing the squeeze."
    close: "So take your standard from those who count you in. Invite {{ they.obj }} to one ordinary thing in your world, and see whether an invitation comes back."
