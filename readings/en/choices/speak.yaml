# A choice between speaking and keeping quiet or waiting, or between ways of getting in touch. Either may have won, and the subject is not known.
details:
  unsafe:
    signs: ["scared|afraid|frightened of him|her, violent, abus*, threaten*"]
    note: "If you are afraid of how they may react, put your safety ahead of any card, and talk to someone you trust first."
  children:
    signs: ["kids|children & divorce|separat*|split*"]
    note: "Children often sense news before they are told, and what they most need to hear is what will stay the same."
  block:
    signs: ["block & mute|unfollow|restrict"]
    note: "Muting is for your own peace and goes unseen, while blocking also sends a message."
  opener:
    signs: ["open with, say hi, first message, followed me"]
    note: "The first line matters less than you think, so long as it is easy to answer."
  exclusive:
    signs: ["exclusive, casual, official"]
    note: "Keeping things light only works for as long as you really feel light about them."
  cool:
    signs: ["play it cool, had fun, double text"]
    note: "Someone who likes you is seldom put off by hearing it, or by waiting a day."
  meeting:
    signs: ["meeting, boss, head down, at work"]
    note: "At work, the same point lands very differently in front of everyone and in a quiet word afterwards."
  secret:
    signs: ["to the grave, secret, confess, come clean"]
    note: "Ask whom the telling would help, and whom the silence protects."
  medium:
    signs: ["in person, voice note, letter, face to face, call|ring|phone & text|message|email"]
    note: "Writing lets you choose your words, while a voice lets them hear how you mean them."
  after-event:
    signs: ["after exams|the|christmas|her|his, until after, till after"]
    note: "Waiting is a kindness if it has an end date, and only avoidance if it has none."
  cool-off:
    signs: ["sleep on it, cool off|down, tonight, till|until tomorrow, tired"]
    note: "Late and tired is when words go most astray, though a short kind one can hold things until morning."
  feelings:
    signs: ["how i feel, crush, hot, fancy, feelings, like him|her"]
    note: "One way risks an awkward moment, and the other a long time wondering."
  peace:
    signs: ["have it out, confront, bite my tongue, keep the peace, hurt me, my piece"]
    note: "Silence only keeps the peace if you can really stop minding, so be honest about whether you can."
out:
  steadiness:
    with: haste
    for: "You could do that calmly, and still feel right about it when the mood of the moment has passed."
    against: "You might choose that in a hurry, just to stop feeling torn, and the relief would be short."
    close: "So {{ chosen }} is likelier to seem right once you are calm. Write down what you want the other person to understand, and read it again in an hour."
  warmth:
    with: strain
    for: "You could do that in a kind spirit, and feel that you had been good to yourself as well as to the other person."
    against: "That could leave you more anxious than you expect, and still going over it at bedtime."
    close: "So {{ chosen }} looks gentler on you, and easier to stop worrying about. Imagine being in the other person's place, and let that set your tone whenever you next talk."
  clarity:
    with: doubt
    for: "You would be clear about your reasons, and could give them honestly if anybody asked."
    against: "You might second-guess yourself afterwards, and keep wondering what the other person had made of it."
    close: "With {{ chosen }}, you would know your own mind, whatever they think. Put what you hope will come of this into one sentence, and check that your choice helps."
  support:
    with: others
    for: "You would feel supported in that, because a friend who knew the whole story would understand your reasons."
    against: "The other person's reaction could come to matter too much to you, and it is the part that you cannot control."
    close: "So lean towards {{ chosen }}, where you would feel backed up whatever the reaction. Tell someone you trust what you have in mind, and hear how it sounds aloud."
  openness:
    with: past
    for: "You could keep an open mind that way, and leave room for the other person to surprise you."
    against: "An old disappointment may be steering you towards that, though things need not go the same way this time."
    close: "So {{ chosen }} is the better way to start afresh. Think of one thing that you do not yet know about their side, and keep it in mind."
