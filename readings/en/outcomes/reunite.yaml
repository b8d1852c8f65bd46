# Whether a couple who have parted will get back together. Who ended it, when, and whether they are speaking are not known.
"yes": "The two of you have a good chance of getting back together."
almost: "You may well get back together, though there is mending to do first."
not-yet: "You two are not ready to be a couple again just yet."
"no": "As things stand, the cards do not show you two back together."
dated: "The two of you may draw closer again {{ time }}."
early: "A first thaw between you may come {{ time }}."
undated: "No date shows yet for getting back together."
open:
  how:
    out: "The way back to each other looks open, if you both want it."
    failed: "There is no sure way back, and it would have to be wanted on both sides."
details:
  harm:
    signs: ["abus*, violent, hit me, restraining, scared|afraid of him|her, threaten*, toxic"]
    note: "Where there has been fear or harm, your safety comes before any second try, and is worth talking over with someone you trust."
  cheating:
    signs: ["cheat*, affair, unfaithful"]
    note: "After a betrayal, getting back together and getting the trust back are two jobs, and the second is much the longer."
  someone-else:
    signs: ["new girlfriend|boyfriend|partner|girl|guy, someone|somebody else|new, is married|engaged"]
    note: "While somebody else is in the picture, there is nothing for you to do about it, and no need to keep your life on hold."
  on-off:
    signs: ["three|four|five|<number> times, on and off, on off, round three|four|five|3|4|5, keep breaking, always get back"]
    note: "You two have proved that you can get back together, so the real question is what would let you stay that way."
  closer:
    signs: ["moving there|back|closer, both home, same city|town again, timing is better now, moved back"]
    hopeful: "When circumstances did the parting, a change in them counts for a great deal."
    doubtful: "A change in circumstances removes one obstacle, though you have both been living other lives meanwhile."
  timing:
    signs: ["timing, wrong time, when we are older, someday, some day, one day, in the future, lifetime, after uni|college"]
    note: "Timing really can part two people, but “some day” is best kept as a possibility and never as an appointment."
  distance:
    signs: ["distance, moved away|abroad|to, for uni|college|work, different cities|countries"]
    note: "When miles were the trouble, the fondness often survives, and so does the trouble until one of you can move."
  break:
    signs: ["a break, space, pause, time apart"]
    "yes": "This break looks more like a pause than an ending."
    almost: "You may well come through this break, with some talking to do first."
    not-yet: "This break does not look to be over just yet."
    "no": "As things stand, the cards do not show this break ending in a fresh start."
    note: "A break is easier to bear when you both know what it is for and when you will next talk."
  twin-flame:
    signs: ["twin flame, union, soulmate, meant to, fate, destin*, karmic"]
    note: "A bond can feel fated and still need the ordinary things, such as two people choosing it at the same time."
  contact:
    signs: ["still comes|talk*|text*|see*|calls|sleep*, had coffee|dinner|lunch|drinks, met up, been talking|texting, slept together|with, hooked up, kissed"]
    hopeful: "Still seeking each other out suggests that something is unfinished, and not only for you."
    doubtful: "Staying in touch shows that the fondness is alive, though it can be a way of parting slowly as well as of returning."
  children:
    signs: ["kid~, children, our son|daughter|baby, a family"]
    note: "Children give you a lasting tie, and what they need most is peace between you, under one roof or two."
  marriage:
    signs: ["separat*, wife, husband, marriage, divorce~, moved out"]
    note: "Living apart shows a couple both what they miss and what is a relief, and each is worth being honest about."
  my-fault:
    signs: ["i ended|dumped|left, i broke up|it, my fault, i messed|screwed up, regret"]
    note: "Regret can be said once, simply, and after that the answer belongs to {{ person.obj }}."
  win-back:
    signs: ["win him|her|them back, get him|her|them|ex back, get my ex back"]
    note: "Nobody is really won back by a gesture, and a return lasts only when it is freely chosen."
  silence:
    signs: ["no contact, blocked, not spoken|speaking|talking|talked"]
    note: "While you are out of touch you have only memory to consult, and it tends to tell you what you most hope or fear."
  years:
    signs: ["years ago|later|on|apart|since, first love, childhood sweetheart"]
    note: "After so long, you would be meeting someone partly new, and so would {{ person.nom }}."
out:
  warmth:
    with: past
    why: "The fondness between you two has outlasted the break-up."
    for: "You still wish {{ they.obj }} well, which is more than many people manage after parting. That goodwill gives you both somewhere to begin."
    against: "The old hurt is fading, and it matters less who was to blame. You can think about the ending without having the whole argument again in your head."
    close: "As the blame dies down, the fondness has a chance to show. If you find yourselves talking, mention one thing that you were grateful for, and notice how it is received."
  clarity:
    with: silence
    why: "Your best chance as a couple lies in saying what you could not say before."
    for: "You know your own mind better for the time apart, and can explain what you want without making it an accusation."
    against: "The subjects that you both stepped around are becoming easier to mention, now that there is less to lose by mentioning them."
    close: "So if you do talk, you will be able to say plainly what you need. Choose the one thing that matters most, and practise saying it aloud."
  openness:
    with: ideal
    why: "What favours you two is a willingness to do it differently this time."
    for: "You are curious about who {{ they.nom }} might be now, and ready to be surprised. That is a good way to begin."
    against: "The longing to have the old days back, exactly as they were, is fading. You can admit that some of them needed improving."
    close: "Getting to know each other afresh will do more good than copying the old days. Should you both want to meet, suggest an hour somewhere that neither of you has been."
failed:
  past:
    with: clarity
    why: "The reason that you two parted still stands in the way of a second try."
    for: "You see clearly what went wrong, and you can describe it without making either of you a monster."
    against: "Two people who start again slip easily into their old habits. After a happy first week, you could be having the same disagreement in the same words."
    close: "Since you can name the trouble, you can also tell whether it has changed. Put it in one sentence on paper, and list underneath what is different today."
  haste:
    with: steadiness
    why: "A relationship cannot be mended in one evening, however well that evening goes."
    for: "You can be patient when something matters to you. Trust is rebuilt that way, one kept promise at a time."
    against: "The temptation is to seize the first friendly word and ask whether you are a couple again. Asked so early, that question tends to end the conversation."
    close: "So save your patience for the moment when things seem to be going well. If a friendly word comes, sleep on it before you decide what it meant."
  silence:
    with: clarity
    why: "Neither of you can be sure what the other would want from a second try."
    for: "You are honest about your feelings, and can tell missing this one person from simply missing company."
    against: "Much goes unsaid after a break-up, because nobody wants to be the one who cares more. Each of you is left to guess, and the guesses are usually gloomy."
    close: "You cannot know {{ they.its }} mind, but you can be honest about your own. Finish this sentence in private: “I would only try again if…”, and keep the answer."
  others:
    with: support
    why: "A second try takes two people, and you can answer for only one."
    for: "You have someone in your corner who cares more about your happiness than about whether you two get back together."
    against: "The other half of the decision belongs to {{ they.obj }}. If you treat it as a test to be passed, every quiet day will feel like your failure."
    close: "So when you start blaming yourself for {{ they.its }} choice, turn to the person who is on your side. Tell them how things stand, and ask for company instead of advice."
  ideal:
    with: openness
    why: "A second try could not be just like the first, even at its best."
    for: "You are adaptable, and you can find a new way of doing things when the old one has gone."
    against: "It is easy to picture the two of you at your best. No real meeting could match that, and even a pleasant one would disappoint you."
    close: "You cannot have the old days back, but you are good at adapting. Note down two things that you would want to be different in a second try."
  strain:
    with: warmth
    why: "Being apart is tiring, and starting again takes energy that you may not have yet."
    for: "You are good at looking after people. You notice when someone needs feeding or an early night, and you see to it."
    against: "Worrying about a reunion is exhausting, and it is worst at bedtime. In that state you might agree to anything, just to make the ache stop."
    close: "So look after yourself as you once looked after {{ they.obj }}, and leave the big question until you are rested. Start tonight, with a proper supper."
