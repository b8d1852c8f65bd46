# Whether an ex wants the asker back, or why an ex has reappeared. The asker may or may not want it, and there may be no contact.
"yes": "{{ person.nom | capitalize }} does seem to want another chance with you."
almost: "{{ person.nom | capitalize }} seems drawn back to you, but has not made a decision."
not-yet: "{{ person.nom | capitalize }} does not yet seem to know what {{ they.nom }} would like from you."
"no": "The cards do not show {{ person.obj }} wanting to start again at present."
dated: "{{ person.nom | capitalize }} may make {{ they.its }} intentions plain {{ time }}."
early: "A first hint of what {{ person.nom }} wants may come {{ time }}."
undated: "There is no telling yet when {{ person.nom }} will come to a decision."
open:
  any:
    out: "{{ person.nom | capitalize }} seems to be testing whether your door is still open."
    failed: "{{ person.nom | capitalize }} has you in mind, but may not have thought any further than that."
details:
  harm:
    signs: ["abus*, restraining, scared|afraid|frighten*, threaten*, following me, will not leave me alone, hit me"]
    note: "If this attention frightens you, what it means matters less than your safety, so keep a record and tell someone you trust."
  turning-up:
    signs: ["turn~|show~ up at, outside my"]
    note: "Turning up uninvited puts you on the spot, and you may say so if it is unwelcome, whatever lies behind it."
  drunk:
    signs: ["drunk*, hung up, rang|called|texted ... 1|2|3|4 am, u|you up"]
    note: "What comes out late at night may be sincere, but it only counts if it is said again in daylight."
  old-photo:
    signs: ["like~ ... photo~|pic~|post~|picture~ from, old photo|pic|post"]
    note: "Nobody reaches an old picture without a good deal of scrolling, though the like itself may have been a slip of the thumb."
  unblocked:
    signs: ["unblock*, re added, readded, refollow*, followed me again"]
    note: "Undoing a block is deliberate, so you were being thought about, though it commits nobody to anything."
  watching:
    signs: ["story|stories, like~|liking my|a, viewed, linkedin, playlist, finsta, insta*, watch~ my, requested me"]
    note: "Looking you up online shows curiosity, which costs nothing and is a long way short of asking for you back."
  talk:
    signs: ["coffee, to talk, can talk, talk properly, catch up, meet up|him|her, a drink"]
    note: "You are allowed to ask what a meeting is about before you agree to it, and to decide nothing while you are there."
  children:
    signs: ["kid~, children, the boys|girls, a family, our son|daughter"]
    note: "With children between you, missing family life and missing you are easily confused, even by the one who feels it."
  pretext:
    signs: ["return a|my|the, give back, pick up his|her, his|her stuff, how the dog|cat, meme~, happy birthday, excuse"]
    note: "A small pretext is a safe way to knock, because it can always be passed off as nothing more."
  asking:
    signs: ["ask~ ... about me, ask~ if i am, seeing anyone, jealous"]
    note: "Wanting news of you shows that you still matter, though people can mind losing you without meaning to return."
  family:
    signs: ["my mum|mom|mother|dad|sister|family|parents"]
    note: "Going by way of your family is an indirect approach, and you may fairly wait for a direct one."
  nice:
    signs: ["being nice|lovely|sweet|kind, flowers, gift~, doing the garden, helping"]
    note: "Sudden kindness can come from regret, guilt or hope, and the kind that means something is still there in a month."
  when-happy:
    signs: ["every time i, when i am happy, moved on, moving on, could have me, just bored|lonely, ego"]
    note: "Some people reach out just as they feel you slipping away, and you owe that timing nothing."
  kept:
    signs: ["kept my, still has|uses|wears, surname, netflix"]
    note: "Loose ends are often left from convenience, so they tell you less than one plain sentence would."
  new-partner:
    signs: ["has a new? girlfriend|boyfriend|partner, new girlfriend|boyfriend, with someone else"]
    note: "While there is somebody else, any interest in you is not yet an offer, and you need not treat it as one."
  out-of-blue:
    signs: ["out of nowhere, out of the blue, hey stranger, zombie*, after ... months|year~, suddenly, texting|messaging me again, in touch, came back, texted|messaged me"]
    note: "A word after a long silence can shake your whole week, though it may have taken ten seconds to send."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} has discovered how hard your affection is to replace."
    for: "Your warmth was in the small things, like remembering what worried {{ they.obj }} and asking about it later. People notice that most once it stops."
    against: "The wavering on {{ they.its }} side is settling, and it should become easier to tell real interest from a bored evening."
    close: "So {{ they.nom }} may soon ask for your affection again, and you are free to say yes or no. Think about how much you got in return last time, and whether it was enough."
  steadiness:
    with: haste
    why: "What has caught {{ person.its }} attention is how well you stand on your own."
    for: "You have kept going, day after day, without asking {{ they.obj }} to rescue you. That earns a respect which no argument could have won."
    against: "The feeling that this must be settled at once is passing, and you could leave a message unanswered for an afternoon."
    close: "Now that you feel less hurried, you can take this at your own steady pace. If {{ they.nom }} should ask for another chance, say that you will think about it, and take a week."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} is getting closer to admitting that life was better with you in it."
    for: "You were honest about who you are and what you needed, so {{ they.nom }} can be in no doubt about what coming back would involve."
    against: "The silence about what {{ they.nom }} would really like is unlikely to last. Pride is wearing thin, and plain words are getting easier."
    close: "When the words come, they deserve the same honesty from you, whether that means yes or no. Work out your own answer on a walk, before anyone asks for it."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} may want your attention without being sure of wanting the relationship."
    for: "You have a clear head for the difference between a compliment and an offer, and you know {{ they.obj }} well enough to recognise both."
    against: "An undecided ex can blow warm one day and cool the next. If you follow each change, your whole week ends up depending on somebody else's mood."
    close: "So keep that clear head, and do not take one warm day for an offer. Write down what you would need to hear before you believed it."
  past:
    with: openness
    why: "The pull that {{ person.nom }} feels is mostly towards what is familiar."
    for: "You are open to a different life from the one you shared, and you have ideas now that {{ they.nom }} never knew about."
    against: "Old habits make a former partner the easiest person to think of on a dull evening. Being wanted in that way would put you back exactly where you were."
    close: "Anyone who really wants you will care about who you are now. If you do talk, mention something new in your life, and see whether it interests {{ they.obj }}."
  haste:
    with: steadiness
    why: "Only time will show whether {{ person.nom }} has a passing mood or a lasting wish."
    for: "You are steady enough to leave a question open for a while, even one that matters this much."
    against: "It is tempting to plan the reunion, or the refusal, at the first sign of interest. Either way, you would be answering before you had been asked."
    close: "If you wait calmly, a mood will pass, and a real wish will still be there. Should {{ they.nom }} get in touch, take a full day to decide whether to reply."
  silence:
    with: clarity
    why: "Whatever {{ person.nom }} wants from you has not been put into plain words."
    for: "You like to know where you stand, and you are capable of asking a straight question without making a scene of it."
    against: "As long as nothing definite is said, {{ they.nom }} can leave things open, while you spend hours wondering what it all means."
    close: "One straight question could save you those hours. If {{ they.nom }} should start hinting, ask “What are you hoping for?”, and promise nothing in return."
  others:
    with: support
    why: "What {{ person.nom }} wants has more to do with {{ they.its }} own life than with you."
    for: "You have people who want your company in good weeks and bad, so you know what it is like to be wanted reliably."
    against: "An ex's interest can rise and fall with a lonely weekend or a friend's remark. It is easy to take each change personally."
    close: "So judge {{ they.its }} interest against that of the people who are always glad to see you. Tell one of them the bare facts, and ask how it sounds from outside."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} can think of you fondly and still not be asking to come back."
    for: "You have a generous heart, and you tend to believe the best of someone you have loved."
    against: "It is tempting to picture {{ they.obj }} on the doorstep, asking for another chance. Then any small kindness raises your hopes, and you are hurt when nothing follows."
    close: "So be as generous to yourself as you are to {{ they.obj }}, and do not save your evenings for that visit. Plan one this week entirely around what you like."
