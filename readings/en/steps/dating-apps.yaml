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
    why: "New people have begun to interest you, and that is the right time to look."
    for: "You are open to someone who is not your usual type, and to an hour that turns out to be merely pleasant."
    against: "Old disappointments are fading. You can think of meeting someone without at once imagining how it would end."
    close: "So follow your curiosity, now that the past troubles you less. Try one app or one sociable event, and talk to a person you would once have overlooked."
  clarity:
    with: doubt
    why: "Knowing what you are looking for will save you most of the trouble."
    for: "You are clear about what matters to you, and able to say no thank you early and politely."
    against: "Your doubts about whether anyone would choose you are fading. You are starting to think about whom you would choose."
    close: "So be clear about what you want, and do not worry about pleasing everyone. Draft a few lines about yourself that say it, even if they put some readers off."
  support:
    with: strain
    why: "The search is much more enjoyable with a friend to tell about it."
    for: "You have people who will cheer you on, choose the better photograph and turn a bad date into a good story."
    against: "The weariness that came over you at the very idea is lifting. It is starting to sound as though parts of it could be fun."
    close: "Let a friend share the work, and it is more likely to stay fun. Ask for help with your profile, and tell them where you are whenever you meet anyone."
failed:
  strain:
    with: steadiness
    why: "Meeting new people takes a lot of energy, and you may have little to spare."
    for: "You have steady routines that keep you in good spirits, and they deserve protecting."
    against: "Tiredness makes profiles, small talk and arranging to meet feel like a chore. Every stranger who asks about your weekend becomes one more demand."
    close: "So check that there is room in your routine before you add to it. Keep two hours free this week as if for a date, and see whether you could spare them."
  past:
    with: clarity
    why: "The past could have too much say in whom you choose just now."
    for: "You understand your own history, and can say what went wrong without blaming it all on yourself or on everybody else."
    against: "While an old loss still hurts, it is easy to look for the same person again, or for the exact opposite. Either way, nobody new gets a fair chance."
    close: "So use what you have learnt to decide what you want now. Describe the person you would like to meet, without referring to anyone you have known."
  ideal:
    with: openness
    why: "You are hoping to find the right person quickly, and at first you would mostly find acquaintances."
    for: "You are curious about how other people live, and can get something out of a conversation that leads nowhere."
    against: "If you expect the love of your life, you can dismiss a hundred decent people in ten minutes. It is easy to conclude that there is nobody."
    close: "Practise being curious about people, without expecting anything of them. Chat to somebody new, with no romance in view, and notice whether you enjoy it."
  others:
    with: support
    why: "You would be judged by strangers who decide about you in a second."
    for: "You have people who know you properly and like what they know. Their opinion rests on rather more than a photograph."
    against: "Other people can ignore you, vanish in mid-conversation or change their minds for reasons of their own. It is hard not to take that personally."
    close: "Hear from someone who knows you before you hear from strangers. Ask a friend what they like about you, and write down what they say."
  haste:
    with: steadiness
    why: "The risk is that you rush into the search on one lonely evening."
    for: "You have the patience to let trust grow by stages, and in dating that is your best protection."
    against: "In a hurry it is easy to join three apps by midnight and tell your life story to the first person who answers. Nobody can judge a stranger at that speed."
    close: "So be patient, and give the idea a few days. See whether it still appeals on a cheerful morning, and decide then what to keep private."
  doubt:
    with: clarity
    why: "You have not quite decided what you are looking for, or whether you want to look."
    for: "You can be frank with yourself, and company, fun and lasting love are all respectable wishes."
    against: "When you are in two minds, it is easy to make a profile and then ignore the messages. You get all of the bother and none of the fun."
    close: "A frank answer now would spare you weeks of half trying. Write down what you hope would change, and see whether it takes a date to get there."
