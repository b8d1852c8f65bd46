# Whether somebody is lying or hiding something. It may be a partner, friend, relative or colleague; no reading accuses them.
"yes": "{{ person.nom | capitalize }} seems to be telling you the truth."
almost: "{{ person.nom | capitalize }} seems truthful in the main, though a detail may need explaining."
not-yet: "It is too soon to judge {{ person.its }} word, and nothing here shows a lie."
"no": "The cards cannot vouch for what {{ person.nom }} says, but they make no accusation."
dated: "You may know where you stand with {{ person.obj }} {{ time }}."
early: "{{ person.its | capitalize }} side of things may start to become clearer {{ time }}."
undated: "No date shows yet for a full explanation from {{ person.obj }}."
open:
  any:
    out: "Whatever has gone unsaid looks smaller than you fear."
    failed: "The cards cannot see into anyone's secrets, and they make no accusation."
details:
  online:
    signs: ["catfish*, video call, who he|she says, online guy|girl|man|woman, never met, hinge|tinder|bumble match, met online, scam*"]
    "yes": "The cards lean towards trust, but they cannot check who anybody is."
    almost: "Much of it may be true, but who this is still needs checking."
    not-yet: "It is too soon to be sure who you are talking to."
    "no": "The cards cannot vouch for someone you know only through a screen."
    note: "A genuine person will not mind a live video call, and until then send no money or private pictures."
  before:
    signs: ["lied before|to, hid, caught him|her, lying again, cheated before"]
    note: "Once something has been kept from you, wanting more than a person's word is reasonable, and the rebuilding is their job."
  mismatch:
    signs: ["said|says ... at & but, add up, story changed|changes|keeps, wrong name, hotel, receipt"]
    "yes": "There may well be an honest explanation for this."
    almost: "{{ person.nom | capitalize }} may be truthful in the main, but this does need explaining."
    not-yet: "It is too soon to say what lies behind this."
    "no": "The cards cannot vouch for that story, though they make no accusation."
    note: "You noticed something that does not seem to fit, and asking about it does not make you paranoid."
  money:
    signs: ["money, loan, debt~, savings, inheritance, bank, owes"]
    note: "Money has the advantage of leaving records, and asking to look at them together is no insult."
  status:
    signs: ["separated, being single|divorced, is married|single, never at his|her, only sees me"]
    note: "Whether someone is free is a thing that you are entitled to know, and it should get easier to see with time."
  ring:
    signs: ["his|her wedding? ring"]
    note: "Rings do get lost, and they mean so much that it is hard not to read something into it."
  active:
    signs: ["active on, was online, fell asleep, bad at texting, last seen, on read"]
    note: "Being on a phone and being up to a conversation are different things, though it is fair to mind the difference."
  phone:
    signs: ["his|her phone, password, deleted, deleting"]
    note: "A phone can be guarded for all sorts of reasons, and asking will cost you less peace than looking."
  late:
    signs: ["working late, work trip, overtime, home late"]
    note: "Late hours are often just what they seem, and missing someone is worth mentioning in its own right."
  age:
    signs: ["his|her age, how old"]
    note: "Age is a simple thing to confirm, and if it bears on your safety, check before you meet."
  missing:
    signs: ["steal*, stole, taking my, took my"]
    note: "Things go missing by muddle as well as by design, so mention the thing before you mention anybody's name."
  cancelled:
    signs: ["cancel*, bailed, flaked, excuse"]
    note: "An excuse often covers nothing worse than being too tired to come and too fond of you to say so."
  ex:
    signs: ["his|her ex"]
    note: "People tidy up the story of an ex out of awkwardness as often as guilt, and the present is what concerns you."
  child:
    signs: ["my son|daughter|teen|teenager|kid"]
    note: "Children of any age keep some things back, and tell most to a parent who seems hard to shock."
  parents:
    signs: ["my parents|mum|mom|dad|mother|father"]
    note: "When parents hold something back, it is often a clumsy attempt to spare you."
  work:
    signs: ["manager, boss, restructure, colleague, coworker, assistant, landlord, builder, contractor"]
    note: "In business people are not always free to say everything, so get whatever matters in writing."
  hiding:
    signs: ["hiding, not telling, keeping something|things|a, secret~"]
    "yes": "The cards see nothing serious being kept from you."
    almost: "{{ person.nom | capitalize }} seems open with you in the main, though something small may be unsaid."
    not-yet: "It is too soon to tell, and nothing here shows a secret."
    "no": "The cards cannot say that you have heard everything, but they make no accusation."
    note: "A sense that something is being held back can be right about the mood and wrong about the cause."
out:
  clarity:
    with: doubt
    why: "The more calmly you look at what you were told, the more sense it makes."
    for: "You have a clear eye for what adds up, and you know that even true stories have a few loose ends."
    against: "The second-guessing is dying down, and you are less inclined to hear another meaning behind each remark."
    close: "So trust your own judgement. If a loose end still bothers you, it is fair to ask about it."
  warmth:
    with: silence
    why: "There is little reason to hide things from someone who listens as you do."
    for: "Your kindness makes the truth easier to tell. A person can admit something awkward to you and expect to be treated decently afterwards."
    against: "The unease that set you wondering is starting to lift, and its cause looks more like awkwardness than anything worse."
    close: "So be your usual kind self, and give {{ they.obj }} a chance to talk. Find ten minutes away from other people, and ask how things have been."
  steadiness:
    with: haste
    why: "Time is likely to bear out what you have been told."
    for: "You form your opinion of people slowly, from what they do again and again, and that is a better test of honesty than any clever question."
    against: "The urge to have it all out this minute is passing, and with it the risk of an accusation that you could not take back."
    close: "Now that you feel less hurried, you can judge by {{ they.its }} actions. Treat {{ they.obj }} as usual this week, and give credit for each small promise kept."
failed:
  doubt:
    with: clarity
    why: "Something has made you uneasy, but unease alone cannot tell you what is true."
    for: "You have a good head for facts, and can tell when two things really contradict each other and when they merely sound odd."
    against: "Doubt makes you replay a conversation, and each time it sounds more suspicious. Before long it is hard to remember what really happened."
    close: "So get the facts down while you still remember them clearly. Write out what was actually said, and see whether anything still needs explaining."
  silence:
    with: openness
    why: "The worry comes mostly from what you have not been told."
    for: "You can be curious without having made up your mind, and people tell far more to a listener like that."
    against: "When something goes unsaid, it is easy to imagine the worst. Yet people also keep quiet because they are private, embarrassed or simply forgetful."
    close: "An open-minded question will tell you more than guessing can. Say that there is something you have not understood, and ask {{ they.obj }} to take you through it."
  haste:
    with: steadiness
    why: "Demanding an answer on the spot is unlikely to settle anything."
    for: "You can stay calm and hear a person out, even when you are longing to interrupt."
    against: "Impatience makes it tempting to spring the question on {{ they.obj }}. But honest people get flustered too when they are cornered, so you would still not know."
    close: "A calm question, with some warning, will get a clearer answer. Tell {{ they.obj }} beforehand what you would like to talk about, and let {{ they.obj }} finish before you reply."
  others:
    with: clarity
    why: "What other people say makes it harder to judge {{ person.obj }} for yourself."
    for: "You think for yourself, and you know the difference between something that you witnessed and something that you were told."
    against: "Other people will all have theories, and those grow with each telling. You could end up distrusting {{ they.obj }} over words that {{ they.nom }} never used."
    close: "So go by what you have seen and heard yourself. Think through your reasons for wondering, and set aside any that came second hand."
  past:
    with: warmth
    why: "Any memory of being misled makes it harder to take {{ person.obj }} on trust now."
    for: "You have a generous heart and would much rather think well of people, which is nothing to be ashamed of."
    against: "If you have been deceived before, you will dread its happening again. That old hurt can make even a true answer sound rehearsed."
    close: "You can think well of {{ they.obj }} and still be careful, by trusting a little at a time. Choose one small matter in which you will take {{ they.its }} word for now."
  delay:
    with: steadiness
    why: "Only time will show how far you can rely on {{ person.obj }}."
    for: "You are patient, and that helps here, because a true story stays the same as the weeks go by."
    against: "The wait is uncomfortable, and one conversation will not end it. It is tempting to decide either way, just to be done with it."
    close: "So be patient, and see whether {{ they.its }} actions match {{ they.its }} words. Pick a day to think again, and until then decide nothing important on a guess."
