# Whether to try dating, or the apps, perhaps again. The asker's age and history are not known.
doing: "giving dating a try"
"yes": "The cards are in favour of giving dating a try."
almost: "Dating is worth a try, once you have set your own terms."
not-yet: "Give yourself a little longer before you start looking for dates."
"no": "As things stand, the cards would leave dating and the apps alone."
advice: "Decide what you are looking for, and how many evenings it may have."
out:
  openness:
    with: past
    why: "Dating has something to offer you now, because new people have begun to interest you."
    for: "You are open to someone who is not your usual type, and to an hour that turns out to be merely pleasant."
    against: "Old disappointments are losing their say. You can think of meeting someone without at once imagining how it would end."
    close: "So let curiosity choose this time, since the past has stopped insisting. Try one app or one sociable event, and talk to a person you would once have overlooked."
  clarity:
    with: doubt
    why: "Knowing what you are looking for will save you most of the trouble of dating."
    for: "You are clear about what matters to you, and able to say no thank you early and politely."
    against: "The worry over whether anyone would pick you is giving way to a better question, which is whom you would pick."
    close: "Do the picking with that clear head, and let the wrong people pass by. Draft a few lines about yourself that say what you want, even if they put some readers off."
  support:
    with: strain
    why: "Dating is much lighter work with a friend to tell about it."
    for: "You have people who will cheer you on, choose the better photograph and turn a bad date into a good story."
    against: "The weariness that came over you at the very idea is lifting. It is starting to sound as though parts of it could be fun."
    close: "So share the work, and keep it on the side of fun. Ask a friend to help with your profile, and tell them where you are whenever you meet anyone."
failed:
  strain:
    with: steadiness
    why: "Dating takes more energy than it appears to, and yours is already spoken for."
    for: "You have steady routines that keep you in good spirits, and they deserve protecting."
    against: "Profiles, small talk and arranging to meet add up to a second job. Start it tired, and every stranger who asks about your weekend will feel like one more demand."
    close: "So find out whether your routine has room before you invite anyone into it. Keep two hours free this week as if for a date, and see whether you could spare them."
  past:
    with: clarity
    why: "An old disappointment would be choosing your dates for you at the moment."
    for: "You understand your own history, and can say what went wrong without blaming it all on yourself or on everybody else."
    against: "While it still smarts, you look for the same person again or for the exact opposite. Either way each new face is being compared with someone who is not there."
    close: "Use that understanding to give new faces a fairer test. Describe the person you would like to meet, without referring to anyone you have known."
  ideal:
    with: openness
    why: "You want dating to produce the right person quickly, and it mostly produces acquaintances."
    for: "You are curious about how other people live, and can get something out of a conversation that leads nowhere."
    against: "When every profile is held up against the love of your life, a hundred decent people go by in ten minutes. You close the app convinced that there is nobody."
    close: "So try your curiosity on one person before you face the hundred. Chat to somebody new, with no romance in view, and notice whether you enjoy it."
  others:
    with: support
    why: "Dating puts you in front of strangers who decide about you in a second."
    for: "You have people who know you properly and like what they know. Their opinion rests on rather more than a photograph."
    against: "Strangers pass, vanish in mid-conversation and change their minds for reasons of their own. Without something to set against that, a quiet week starts to feel like a review."
    close: "Collect the informed opinion before you face the other kind. Ask a friend how they would describe you, and write down what they say."
  haste:
    with: steadiness
    why: "One lonely evening is a poor reason to start dating in a hurry."
    for: "You have the patience to let trust grow by stages, and in dating that is your best protection."
    against: "In a rush you join three apps by midnight and tell your life story to the first person who answers. It is hard to judge a stranger at that speed."
    close: "So give your patience a few days' start on the loneliness. See whether dating still appeals on a cheerful morning, and decide then what to keep private."
  doubt:
    with: clarity
    why: "You have not decided what you want from dating, or quite whether you want it."
    for: "You can be frank with yourself, and company, fun and lasting love are all respectable wishes."
    against: "Half-hearted dating means making a profile, hiding it, and answering messages four days late. You get all of the bother, and learn nothing about who is out there."
    close: "A frank answer now would spare you weeks of half trying. Write down what you hope would change, and see whether it takes a date to get there."
