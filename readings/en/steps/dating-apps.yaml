# Whether to try dating, or the apps, perhaps again. The asker's age and history are not known.
doing: "giving dating a try"
"yes": "The cards are in favour of giving dating a try."
almost: "Dating is worth a try, once you have set your own terms."
not-yet: "Give yourself a little longer before you start looking for dates."
"no": "As things stand, the cards would leave dating and the apps alone."
advice: "Decide what you are looking for, and how many evenings it may have."
details:
  widowed:
    signs: ["widow*, husband|wife|partner died|passed, late husband|wife, lost my husband|wife|partner, two cups"]
    "yes": "The cards see room for new company, whenever you would like it."
    almost: "You may be ready for a little company, at your own pace."
    not-yet: "The cards see no need to hurry, whatever anyone says."
    "no": "The cards would leave dating for now, and there is nothing wrong in that."
    note: "Missing someone and meeting someone can go together, and only you can say when."
  same-sex:
    signs: ["try dating women|men|girls|guys, bi, curious, came out"]
    "yes": "The cards are in favour of finding out."
    almost: "It looks worth exploring, at a pace that suits you."
    not-yet: "Give yourself a little longer with the idea, since there is no deadline."
    "no": "The cards would leave the dates for now, though not the question."
    note: "You need no label to go for a coffee, only to be honest that this is new to you."
  pushed:
    signs: ["daughter|son|friend~|sister|kids ... made|put|signed|set, everyone tells|says, therapist thinks|says"]
    note: "Other people's encouragement is kindly meant, but the pace is yours, and looking commits you to nothing."
  paying:
    signs: ["pay, paying, premium, subscription, matchmaker"]
    "yes": "Paying looks worth a short trial."
    almost: "Paying may be worth it, with a limit set beforehand."
    not-yet: "See what you can do for nothing before you pay."
    "no": "As things stand, the cards would keep your money."
    note: "Money buys more introductions but no more chemistry, so avoid anything that ties you in for long."
  in-person:
    names:
      speed dating: "speed dating"
      the singles event: "singles"
    "yes": "The cards are in favour of giving {{ it }} a try."
    almost: "It looks worth trying {{ it }}, if you go mainly for the outing."
    not-yet: "Give yourself a little longer before you try {{ it }}."
    "no": "As things stand, the cards would give {{ it }} a miss."
    note: "Everyone there will be as nervous as you, and five minutes in person tells you more than a week of messages."
  children:
    signs: ["kids, children, single mum|mom|dad|parent"]
    note: "A parent's free evenings are precious, which is a good reason to be choosy and no reason to go without."
  small-town:
    signs: ["small town, village, rural"]
    note: "In a small place you will see faces that you know, and they will be there for the same reason."
  divorce:
    signs: ["divorce~, separat*, break up, breakup, broke up, my ex"]
    note: "After a relationship ends, a first date is mostly practice, and need not be anything more."
  later:
    signs: ["over 50|60|70, at|am 44|45|46|47|48|49|50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70, my age, too old, not dated since|in|for"]
    note: "Plenty of people are starting again at the same stage, and feel every bit as out of practice."
  burnt:
    signs: ["ghost*, last time, hassle, sabotage, burnt|burned out"]
    note: "If it wore you down before, go back only on different terms, such as fewer chats and earlier meetings."
  first:
    signs: ["never used|tried|been"]
    note: "The rules for a beginner are few: meet in public, tell a friend, and never send money."
  app:
    names:
      Hinge: "hinge"
      Tinder: "tinder"
      Bumble: "bumble"
      Feeld: "feeld"
      Grindr: "grindr"
      the apps: "app~"
      online dating: "online dating, dating site~|website~"
    "yes": "The cards are in favour of giving {{ it }} a go."
    almost: "It looks worth giving {{ it }} a go, on your own terms."
    not-yet: "Give yourself a little longer before you turn to {{ it }}."
    "no": "As things stand, the cards would leave {{ it }} alone."
    note: "Swiping takes as much time as it is given, so it goes best with a limit."
  ready:
    signs: ["ready"]
    "yes": "You look ready to date."
    almost: "You look nearly ready, and could start gently."
    not-yet: "You do not look quite ready yet, and there is no hurry."
    "no": "The cards would give you more time to yourself first."
    note: "Readiness seldom feels like certainty, and is more often just curiosity coming back."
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
    for: "You understand your own history, and know what has made you happy and what has not."
    against: "While an old loss still hurts, it is easy to look for the same person again, or for the exact opposite. Either way, nobody new gets a fair chance."
    close: "So use what you have learnt to decide what you want now. Describe the person you would like to meet, without referring to anyone you have known."
  ideal:
    with: openness
    why: "It is natural to hope for the right person quickly, but at first you would mostly find acquaintances."
    for: "You are curious about how other people live, and can get something out of a conversation that leads nowhere."
    against: "If you expect the love of your life, you can dismiss a hundred decent people in ten minutes. It is easy to conclude that there is nobody."
    close: "Practise being curious about people, without expecting anything of them. Chat to somebody new, with no romance in view, and notice whether you enjoy it."
  others:
    with: support
    why: "Dating means being judged quickly by people who hardly know you."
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
    why: "You may not have quite decided what you are looking for, or whether you want to look."
    for: "You can be frank with yourself, and company, fun and lasting love are all respectable wishes."
    against: "When you are in two minds, it is easy to make a profile and then ignore the messages. You get all of the bother and none of the fun."
    close: "A frank answer now would spare you weeks of half trying. Write down what you hope would change, and see whether it takes a date to get there."
