# Whether an ex will come back. Who ended it, when, and whether there is contact are not known.
"yes": "{{ person.nom | capitalize }} looks likely to find the way back to you."
almost: "{{ person.nom | capitalize }} may well come back, but is not at the door yet."
not-yet: "{{ person.nom | capitalize }} shows no sign of coming back just yet."
"no": "As things stand, the cards do not see {{ person.obj }} coming back."
dated: "{{ person.nom | capitalize }} may turn back towards you {{ time }}."
early: "There may be a first sign from {{ person.obj }} {{ time }}."
undated: "The cards can put no date on {{ person.its }} return."
open:
  how:
    out: "You cannot fetch {{ person.obj }} back, but the way back does look open."
    failed: "There is no sure way to win {{ person.obj }} back, though you can make this time easier on yourself."
details:
  harm:
    signs: ["abus*, violent, hit|hurt me, restraining, scared|afraid of him|her, threaten*"]
    note: "Where there has been fear or harm, your safety comes before any return, and is worth talking over with someone you trust."
  someone-else:
    signs: ["left me for, left for another|her|his|a, novelty, new girl*|boyfriend|man|woman|guy|partner, other|another woman|man, someone|somebody else|new, affair, rebound, mistress, with her now"]
    note: "With somebody else in the picture it is hard not to compare, but that choice was never a measure of your worth."
  i-ended:
    signs: ["i ended|dumped|left, i broke up|it, i moved|walked out, i kicked|threw|pushed him|her, i finished"]
    note: "When you were the one to end it, the other person may be taking you at your word, whatever you feel now."
  my-fault:
    signs: ["i cheated|lied, i messed|screwed|fucked up, my fault, i hurt him|her"]
    note: "Being sorry is your part, and how long trust takes to mend is up to the other person."
  belongings:
    signs: ["left|kept his|her ... coat|xbox|plants|stuff|things|clothes|hoodie|jacket|guitar|books|toothbrush|tools, his|her stuff|things|clothes is|are still, still has a|his|her|my key, has not collected|picked"]
    hopeful: "Things left behind do keep a door ajar, though it is the owner who has to walk through it."
    doubtful: "Things get left behind because fetching them is hard, and you are allowed to put them in a box meanwhile."
  find-self:
    signs: ["find himself|herself|themselves, work* on himself|herself, out of his|her system, midlife, mid life"]
    note: "That sort of search has no timetable, and you are not obliged to stand still while it goes on."
  space:
    signs: ["space, pause, a break, time to think, need~ time, time apart"]
    note: "A pause with no end date is hardest on the one who waits, and it is fair to want to know how long."
  children:
    signs: ["kid~, children, our son|daughter|baby, home to us, the boys|girls"]
    note: "With children watching the door as well, you are carrying their hopes along with yours, and need promise them nothing yet."
  maybe:
    signs: ["maybe one|some day, maybe someday, maybe in the future, never say never, not right now"]
    note: "A “maybe” is often meant kindly, but it is too little to plan your own life around."
  blocked:
    signs: ["blocked"]
    unless: ["i blocked"]
    note: "Being blocked hurts, and it is a door that can only be opened from the other side."
  no-contact:
    signs: ["no contact, stop* texting|chasing|calling|messaging, go quiet|silent, ignore him|her, not spoken|heard|talked"]
    note: "Keeping quiet is no spell for bringing someone back, but it does give you some peace whichever way this goes."
  manifest:
    signs: ["manifest*, 369, sp, spell, affirmation~, twin flame, pray*"]
    note: "Wishing cannot make up another person's mind, so a slow answer does not mean that you have wished wrongly."
  pattern:
    signs: ["always comes back, on and off, on off, resurfac*, only wants me when, every time, last time, done this before"]
    note: "Someone who comes and goes raises a second question, which is whether another return would last any longer."
  far-away:
    signs: ["moved to|abroad|away|overseas, distance, another country|city|state, emigrated"]
    note: "With distance in the way, coming back would take a plan as well as a change of heart."
  long-years:
    signs: ["after <number>|ten|twenty|thirty|forty|four|five|six|seven|eight years, years together|married, years of marriage|dating"]
    note: "Years together leave a gap in every part of the day, so it is no wonder that you still listen for the door."
  home:
    signs: ["come|comes|coming home, moved out, move back, packed his|her, matrimonial, husband, wife, walked out, porch light, separated"]
    "yes": "The cards see a good chance of {{ person.obj }} coming home."
    almost: "{{ person.nom | capitalize }} may well come home, but is not at the door yet."
    not-yet: "{{ person.nom | capitalize }} shows no sign of coming home just yet."
    "no": "As things stand, the cards do not see {{ person.obj }} coming home."
    note: "A home that you shared is a hard place to wait in, because every room brings up the question."
  kindly:
    signs: ["ended it kindly|nicely, amicabl*, good terms, stay|be|still friends, still love~ me"]
    note: "A gentle ending can be the hardest to believe in, because it leaves you nothing to be angry with."
  vindication:
    signs: ["crawling, his|her senses, realis*|realiz* what, regret~, beg*"]
    note: "Wanting your worth admitted is one wish and wanting the relationship is another, and it helps to know which is stronger."
  recent:
    signs: ["yesterday, last night|week, days ago, just broke|dumped|ended|left, this morning"]
    note: "It is all very fresh, and what either of you feels this week is a poor guide to next month."
out:
  warmth:
    with: past
    why: "What draws {{ person.obj }} back is the memory of being cared for."
    for: "You were kind in ways that are easy to overlook at the time and hard to replace afterwards. Distance is making them plainer."
    against: "The sting of the ending is wearing off, and it is becoming possible to think of each other without reopening the argument."
    close: "As the hurt fades, your kindness is what {{ they.nom }} will remember. If {{ they.nom }} should get in touch, be as warm as you feel, and ask what would be different this time."
  steadiness:
    with: haste
    why: "A calm life is easy to come back to, and yours is getting calmer."
    for: "You have kept your days going without {{ they.obj }}, and someone who is managing is far easier to approach than someone who is waiting."
    against: "The itch to force an answer is dying down. It is getting easier to leave the phone in another room."
    close: "So there is no need to chase, because carrying on calmly does you more good. Keep this week's plans as they are, and cancel nothing on {{ they.its }} account."
  clarity:
    with: doubt
    why: "A second try has a chance because you know what you would want from it."
    for: "You see more clearly for the time apart. You know which things you miss, and which you are glad to be without."
    against: "You are spending less time guessing what {{ they.nom }} might be thinking, and more on what you think yourself."
    close: "With the guesswork out of the way, you can meet a return on your own terms. Decide now what you would need to hear before you said yes."
failed:
  haste:
    with: steadiness
    why: "Nothing would slow a return more than the urge to hurry it."
    for: "You have got through every day apart so far, even the long ones, and that has taken real patience."
    against: "It is tempting to send a midnight message, just to get an answer. Pressure gives {{ they.obj }} something to resist and no room to miss you."
    close: "So use that same patience when you want to write at midnight. Put the message in a notebook instead, and read it again over breakfast."
  past:
    with: clarity
    why: "Whatever parted the two of you is still there, unmended."
    for: "You are honest enough to remember the whole relationship, the bad evenings along with the good, even while you miss {{ they.obj }}."
    against: "Time apart does not cure the old trouble by itself. If {{ they.nom }} came back tomorrow, it would come back too, and you would soon be where you were before."
    close: "Remembering honestly is what will keep you from going through it twice. Write down the one thing that would have to be different next time."
  doubt:
    with: clarity
    why: "You have little but guesswork to go on, and guessing is tiring."
    for: "You know the difference between what someone says and what you wish they had said, and that good sense has survived the break-up."
    against: "When you are unsure, even a chance remark can look like a signal. Puzzling over it can take a whole evening and settle nothing."
    close: "So use your good sense, and do not mistake a hint for an offer. For the next fortnight, count only what is said to you directly, in words."
  delay:
    with: openness
    why: "Second thoughts about a parting come slowly, when they come."
    for: "You are still curious about life, and there are places and people that interest you quite apart from {{ they.obj }}."
    against: "The wait could be a long one, and watching for a change makes it feel longer. The risk is that you keep every evening free, just in case."
    close: "So fill the wait with the things that you are curious about. Book one of them for next week, and keep the booking whatever your phone does."
  others:
    with: support
    why: "Coming back is {{ person.its }} decision, and it is being made out of your sight."
    for: "You have people who care about you and have not changed their minds. With them there is nothing to win back."
    against: "The choice rests with {{ they.obj }}, and may depend on advice or worries that you know nothing about. You could do everything right and still have no say."
    close: "Leave {{ they.obj }} to that decision, and spend your time with those who have already made theirs. Ask one of them round on the evening that you find hardest."
  ideal:
    with: warmth
    why: "The reunion that you picture is more perfect than any real one could be."
    for: "You love wholeheartedly, and the break-up has not made you mean. That warmth belongs to you, and it did not leave when {{ they.nom }} did."
    against: "It is easy to remember only the best days and forget the rest, until ordinary life without {{ they.obj }} looks poorer than it really is."
    close: "A memory cannot return your affection, so give some to a person who can. This week, cook for somebody you like, or ring them for no reason."
