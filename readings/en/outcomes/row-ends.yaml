# Whether a couple's everyday bickering will stop. What it is about and who starts it are not known; no reading advises enduring ill treatment.
"yes": "Calmer days are coming for you and {{ person.obj }}."
almost: "The arguing should die down, though one sore subject may linger."
not-yet: "The bickering with {{ person.obj }} has a while to run yet."
"no": "The arguments are unlikely to stop by themselves, as things are."
dated: "The arguing should begin to ease {{ time }}."
early: "You two may get a first taste of peace {{ time }}."
undated: "The cards cannot yet put a date on the end of the arguing."
out:
  openness:
    with: haste
    why: "The two of you are close to finding some of your squabbles funny."
    for: "You have a light side, and can tell a silly squabble from one that really hurts."
    against: "The urge to snap back is fading, and it is getting easier to pause before you speak."
    close: "So enjoy the joke when it is funny to you both. Anything that still hurts is worth telling to a friend."
  warmth:
    with: past
    why: "There is more goodwill between you than all the quarrels suggest."
    for: "You are fond of {{ they.obj }} even when exasperated, and you want peace for {{ they.its }} sake as well as your own."
    against: "Old grievances are being brought up less often. A disagreement is starting to be about one thing, and to end when that thing is dealt with."
    close: "With less resentment in the way, there is room for fondness on both sides. Notice this week how much of yours is returned."
  clarity:
    with: strain
    why: "Seeing the quarrels clearly is the first step to a calmer life."
    for: "You can tell a real disagreement from a bad mood, and you are honest about which is which."
    against: "The strain is easing, and you have more room to think about what you want."
    close: "So use this calmer spell to think clearly. Decide what is an ordinary squabble to you, and what you will not accept."
failed:
  haste:
    with: steadiness
    why: "Your quarrels tend to start before either of you has had time to think."
    for: "You are steady, and can tell when a conversation has stopped doing any good."
    against: "In the heat of the moment, a sharp remark gets a sharper reply. Soon you are arguing about tone, and the original matter never gets settled."
    close: "So take that as your cue to stop, since only your own temper is yours to manage. Think now where you could go for some peace."
  silence:
    with: clarity
    why: "Behind the small quarrels there may be something bigger that is not being said."
    for: "You are good at getting to the bottom of a feeling, and honest about what you find there."
    against: "The real hurt often goes unspoken. It is easier to complain about lateness, say, than to admit feeling unimportant, so the same quarrel keeps coming back."
    close: "So be honest with yourself about what is really bothering you. Work out what you wanted during the last squabble, and tell someone who listens well."
  strain:
    with: clarity
    why: "Tiredness may be adding to the friction between you, though it excuses no unkindness."
    for: "You are observant, and able to stand back far enough to see when the trouble tends to start."
    against: "Anyone who is worn out can hear an insult in a simple question. A matter that would take two minutes after lunch takes the whole evening."
    close: "So notice whether rest really makes a difference. Think back over the last few quarrels, and tell a friend what you see."
  past:
    with: openness
    why: "Each new disagreement tends to bring the old ones back with it."
    for: "You are open to starting afresh, and willing to try a different way of settling things."
    against: "Old grievances come out as soon as somebody says “you always”. Nobody can answer so much at once, so you both get defensive and nothing is mended."
    close: "A fresh approach will only work if you both want it. Decide which one thing matters most to you, and talk it through with a friend first."
  ideal:
    with: warmth
    why: "Quarrels drag on when each of you is waiting to be proved right."
    for: "You care about {{ they.obj }} more than you care about the point, even when it does not feel that way."
    against: "It is tempting to hold out for the perfect ending, in which you were right all along. That hardly ever comes, and a small difference lasts until bedtime."
    close: "You can care about {{ they.obj }} and still hold your own view. Next time, notice whether you get as fair a hearing as you give."
  means:
    with: openness
    why: "Many of your quarrels are likely to start from the same practical problem."
    for: "You are inventive, and willing to try an odd arrangement if it works better than the usual one."
    against: "When money, time or chores have never been clearly shared out, they come up every day. Each time, one of you can feel taken for granted."
    close: "One new arrangement could spare you a dozen arguments. Pick the subject that comes up most, and agree on a way of handling it for just a fortnight."
