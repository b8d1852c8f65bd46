# Whether the asker will love again after a divorce, a break-up, a bereavement or in later life. Which of these, and how recently, is not known.
"yes": "The cards see love in your life again."
almost: "Love looks likely to come again, a little at a time."
not-yet: "Love can come again, but the cards do not see it just yet."
"no": "No new love shows for now, and that is no verdict on your future."
dated: "Your heart may open to someone again {{ time }}."
early: "You may feel a first stirring of interest {{ time }}."
undated: "The cards set no date for loving again, and no deadline either."
slow: true
details:
  widowed:
    signs: ["widow*, late wife|husband|partner, died, passed away, wife|husband|partner passed, buried, lost my wife|husband|partner, bereave*"]
    note: "Wanting company again takes nothing from the one you lost, and nobody new would be asked to fill that place."
  abuse:
    signs: ["abus*, violent, narcissist*, toxic, controlling"]
    note: "After being treated like that, caution is good sense, and anyone worth having will let you set the pace."
  trust:
    signs: ["trust*, cheat*, betray*, affair"]
    "yes": "The cards see you trusting someone again, and loving them too."
    almost: "Trust looks likely to come back, a little at a time."
    not-yet: "Trust can come back, but it is not ready to be hurried."
    "no": "Trust may be some way off for now, and that is no verdict on your future."
    note: "You will not have to give it all at once, since a decent person expects to earn it in small things."
  came-out:
    signs: ["came|coming out, transition*"]
    note: "Starting as yourself is a real beginning at any age, and plenty of others are arriving just as late."
  sober:
    signs: ["sober, sobriety, in recovery, clean for"]
    note: "What you have rebuilt took honesty and staying power, and those are just what a good partner looks for."
  children:
    signs: ["kid~, children, single mum|mom|dad|mother|father|parent, baby, toddler"]
    note: "Children leave you less time for looking, but they do not make you harder to love."
  same-again:
    signs: ["like|way i loved, as much as, one big|great|true love, love of my life, feel that again, the same way, used up"]
    note: "No two loves feel alike, so another would not be a copy, and need not be a lesser thing."
  numb:
    signs: ["numb, flatline, feel nothing, butterflies, crush on anyone, dead inside, feel anything"]
    "yes": "The cards see that feeling coming back to you."
    almost: "That feeling looks likely to come back, a little at a time."
    not-yet: "That feeling can come back, but it is still resting."
    "no": "The cards see no spark for now, and that is no verdict on your future."
    note: "A heart often goes quiet while it mends, which is a different thing from having stopped working."
  engagement:
    signs: ["engagement, called off, jilted, fiance*"]
    note: "You lost a planned future as well as a person, and it takes a while before another can be pictured."
  twice:
    signs: ["twice, two divorces|marriages, second divorce, third"]
    note: "More than one ending does not make you bad at love, and you know much more about it than you did."
  divorce:
    signs: ["divorc*, decree, ex husband|wife, marriage, separated"]
    note: "The end of a marriage can feel like a verdict, but it also leaves you knowing far better what you need."
  age:
    signs: ["too old, too late, my age, sixty, seventy, eighty, fifty, sixties, seventies, fifties, at|am|of|after 50|52|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74|75|76|78|80, pensioner, retired"]
    note: "People fall in love at every age, and later on they tend to waste less time pretending."
  ready:
    signs: ["ready"]
    "yes": "You look readier for love than you think."
    almost: "You are nearly ready, and can begin gently."
    not-yet: "You may not be quite ready, and there is no hurry."
    "no": "The cards would give you more time before anything new."
    note: "Readiness seldom arrives all at once, and being curious enough to ask is usually the first sign."
  heartbreak:
    signs: ["smashed, broken, heartbr*, shattered, breakup, break up, dumped"]
    note: "From inside a heartbreak it is nearly impossible to imagine wanting anyone else, and that is true for everybody who later does."
out:
  warmth:
    with: past
    why: "Having loved before is the very thing that fits you to love again."
    for: "You know how to care for a person through ordinary days, and none of that warmth has been used up."
    against: "The past is getting easier to live with. It can come to mind now without taking over the whole day."
    close: "You can care for someone new without having to forget anything. If you find yourself looking forward to seeing a person, allow yourself to enjoy it."
  openness:
    with: doubt
    why: "Your interest in life is coming back, and interest in a person tends to follow."
    for: "You are open to starting afresh, which matters more in a new love than age or practice."
    against: "The doubt about whether love could still happen to you is easing, and the idea no longer seems far-fetched."
    close: "So try something new, and expect nothing more of it than a pleasant time. Choose one sociable thing that you have never done before."
  support:
    with: strain
    why: "A new love is likely to begin as companionship, among people who already care about you."
    for: "You have people who are glad to include you, and in their company you can meet someone without any fuss."
    against: "The weariness that follows a hard time is lifting, and an invitation is starting to sound like a pleasure again."
    close: "As your energy comes back, spend a little of it with those people. Say yes to one small gathering, on the understanding that you may leave when you like."
failed:
  past:
    with: warmth
    why: "Your heart may still be busy with what it has been through."
    for: "You have a heart that attaches deeply. That ability belongs to you, and it has come through everything."
    against: "Memories can return in the middle of a pleasant moment with someone new. It is natural then to feel sad, and less ready than you had thought."
    close: "Someone who loves as deeply as you can love again, in time, without forgetting. Tell a person you trust what you would most like to have in your life again."
  doubt:
    with: support
    why: "What most stands in your way is the fear that your chance has passed."
    for: "You have people who enjoy you exactly as you are now, with everything that you have lived through."
    against: "Self-doubt can make you wonder who would want you now. It is easy to rule yourself out before anyone has had the chance to know you."
    close: "The people who know you see you more fairly than that. Ask one of them how they would describe you to a stranger."
  strain:
    with: steadiness
    why: "Loving again takes strength, and yours has been going into managing alone."
    for: "You have kept going, day after day, and have made a life that stands up. Anything new would start on firm ground."
    against: "Coping is tiring, more than people see. The thought of going out and telling your whole story to a stranger can make you want an early night."
    close: "You have built a steady life, and can rest for as long as you need. When you feel like company, begin with one easy hour."
  ideal:
    with: openness
    why: "A new love is likely to feel different from anything that you have known."
    for: "You are still curious about people, and able to like someone for qualities that you never thought of wanting."
    against: "It is natural to measure anyone new against the best you have had, or hoped for. Someone you have only just met is bound to fall short."
    close: "So try to be curious about a new person before you compare. With the next one you meet, look for something that you like and did not expect."
  haste:
    with: clarity
    why: "A lonely spell can make it tempting to hurry, and the right person may take time."
    for: "You know yourself far better than you once did, including what you can and cannot live with."
    against: "On a long evening, it is easy to want someone at once, almost anyone. A choice made in that mood could leave you just as lonely, with less peace."
    close: "So take your time, and trust what you know about yourself. Plan something pleasant for the evening that you find hardest, so that you feel less need to rush."
  others:
    with: support
    why: "What people might say can make it harder to know whether you are ready."
    for: "You have at least one person on your side who simply wants you to be happy."
    against: "Other people all have opinions: some say to wait, and some say to hurry. Trying to please them makes it hard to tell what you want."
    close: "So talk it over with someone who will not push you either way. Tell them how you really feel about the idea, even if it changes daily."
