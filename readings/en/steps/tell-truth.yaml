# Whether to tell the truth or own up. What about, to whom, and whose fault it was are not known; never advises lying.
doing: "telling the truth"
"yes": "The cards are in favour of telling the truth, simply and kindly."
almost: "Tell the truth, once you have thought how it will be heard."
not-yet: "The truth needs a better moment, unless waiting would harm someone."
"no": "The cards favour the truth, but advise more care over how you tell it."
advice: "Think who is affected, and what they would want to hear first."
details:
  their-partner:
    signs: ["saw her|his husband|wife|boyfriend|girlfriend, her|his boyfriend|husband|girlfriend|wife hit|is cheating|cheated|kissed, about mums|dads|moms boyfriend|girlfriend|affair"]
    note: "This is not your wrongdoing, and if you do speak, keep to what you saw yourself and leave the conclusions to them."
  strayed:
    signs: ["i cheated, i kissed, i slept with, my affair"]
    note: "However little it meant to you, it would be new to them, and they would need time that you have already had."
  debt:
    signs: ["debt~, credit card, ran up, overdraft, gambl*"]
    "yes": "The cards are in favour of being honest about the money."
    almost: "Be honest about the money, once you have the full figure in front of you."
    not-yet: "The talk about money needs a calmer moment, but not a distant one."
    "no": "The cards favour honesty about the money, with more care over how you tell it."
    note: "The secrecy usually hurts more than the sum, and it helps to bring the start of a plan."
  studies:
    signs: ["failed, dropped out, pre med, switched, my grades|results"]
    note: "Families tend to get over a result or a change of course faster than the person who has been dreading telling them."
  damage:
    signs: ["scratched, broke the|her|his|my, backed into, dented, smashed, spilled, spilt"]
    "yes": "The cards are in favour of owning up."
    almost: "Own up, once you have thought how to put it right."
    not-yet: "Owning up needs a better moment, but do not leave it long."
    "no": "The cards favour owning up, with more care over how you do it."
    note: "Accidents are soon forgotten when they arrive with an offer to pay or mend."
  opinion:
    signs: ["is terrible|bad|awful, business idea, singing, jumper, cooking"]
    "yes": "The cards are in favour of an honest opinion, kindly given."
    almost: "Give your opinion, once you have thought how it will be heard."
    not-yet: "Your honest opinion can wait for a better moment."
    "no": "The cards would go gently with this particular truth."
    note: "An opinion is not a confession, so what matters is whether hearing it would be of any use to them."
  about-me:
    signs: ["married before, lied about, my age, my past"]
    note: "A fact like that is usually smaller than the worry of hiding it, and it only grows with keeping."
out:
  clarity:
    with: doubt
    why: "What really happened is simpler than anything that you could say in its place."
    for: "You see the facts clearly, and can give them without making yourself better or worse than you were."
    against: "Your doubts are settling. However often you argue it through, you keep reaching the same conclusion."
    close: "Now that your mind is clear, keep the words clear too. Put the main fact into your first sentence, and try it aloud before you choose a time."
  warmth:
    with: strain
    why: "You want to be honest because you care about the other person."
    for: "Your regard for them will show in the telling, and it counts for something that they would hear it from you."
    against: "The strain of watching your words is easing. You can already imagine the relief of the day after."
    close: "Now that you are less anxious, spare some of that care for yourself. Choose a place where you feel at ease, and someone to ring afterwards."
  steadiness:
    with: delay
    why: "People will weigh one difficult admission against everything else that they know of you."
    for: "You are known to be steady, and that gives your word weight with anyone fair."
    against: "The wish to put it off is fading, as you see that each delay only adds something to explain."
    close: "So trust your good record, and choose your own moment. Start with the fairest listener that you know."
failed:
  haste:
    with: steadiness
    why: "The urge to get it off your chest could make you choose a bad moment."
    for: "You are steady enough to say a hard thing and then stay to answer questions."
    against: "If you blurt it out, the most important part may be missing. You would feel better, but the listener would be left shocked and confused."
    close: "Take it steadily, and allow time for questions. Choose a time and place where you feel at ease, and someone to have nearby if you like."
  doubt:
    with: clarity
    why: "You have not yet decided how much to say."
    for: "You have a clear grasp of what happened, and can separate what you know from what you only suppose."
    against: "When you are in two minds, it is hard to know where to begin. You can go round and round, and stay alone with it."
    close: "So start with what you are sure of, even if it is only part. Go through it with someone you trust, and decide together who needs to know."
  ideal:
    with: warmth
    why: "You are searching for words that will upset nobody, and there may be none."
    for: "You are kind, and your concern for the listener will help you to put things gently."
    against: "In trying to say it perfectly, you can soften it too much. The listener could come away without realising that they had been told anything."
    close: "So be kind in your manner and plain about the facts. Say it to yourself in ten words, then decide what comfort you could honestly add."
  others:
    with: support
    why: "Once you have spoken, what happens next is partly up to other people."
    for: "You have someone level-headed to turn to, who can hear the whole story and still be on your side."
    against: "You cannot choose how others react, or who else gets drawn in. On your own, it is easy to imagine only the best and the worst."
    close: "So ask that level-headed friend what is likely to happen. Talk through who would be affected, and if a job or the law is involved, get proper advice as well."
  strain:
    with: support
    why: "Keeping this to yourself has made it hard to judge how serious it is."
    for: "You have people who know you well, and who will not judge you by this one thing."
    against: "Worry is tiring to carry alone. After a while, it is hard to tell what needs doing, or where to start."
    close: "So get a calmer view from one of those people first. Choose somebody discreet who is not involved, and notice how it sounds once it has been said."
  past:
    with: clarity
    why: "If honesty has gone badly for you before, you may start by defending yourself."
    for: "You are honest by inclination, or keeping quiet would not be bothering you so much."
    against: "An old bad experience makes it tempting to explain yourself before you reach the facts. Then the thing that matters most can get lost."
    close: "So try the plain facts on someone you trust first. If you fear anyone's reaction, you need not face it at all until you have help."
