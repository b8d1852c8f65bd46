# Whether and how the asker will make friends, often in a new town, school or job. The asker may be any age.
"yes": "You are going to find friends, and good ones."
almost: "Friends are on the way, though they will start as acquaintances."
not-yet: "Real friendships will take a little longer to form."
"no": "The cards do not see friends arriving by chance, but they can be found."
dated: "A new friendship may take root {{ time }}."
early: "You may have a first promising conversation {{ time }}."
undated: "The cards put no date on a new friendship yet."
open:
  how:
    out: "Making friends should take less than you fear."
    failed: "Friends are mostly made by seeing the same people often, and that can be arranged."
  what-ahead:
    out: "Your social life looks set to fill out."
    failed: "Your social life may be slow to start, and will grow with a little help."
details:
  lunch-alone:
    signs: ["lunch alone|in|by, eat alone, spoken to nobody|no, sit alone"]
    note: "Those solitary hours are hard, and many people around you are hiding the very same thing."
  language:
    signs: ["language, accent, my english|german|french|spanish"]
    note: "In another language you feel duller than you are, so look for company where there is something to do besides talk."
  remote:
    signs: ["work* from home, wfh, remote*"]
    note: "Working from home removes the accidental meetings that friendships start from, so yours need putting in the diary."
  parents:
    signs: ["mum|mom|dad friend~, mums, moms, baby group, school run|gate, playgroup"]
    note: "Other parents look settled mostly because they are tired, and many would be glad to be spoken to first."
  school:
    signs: ["new school, transferring, changing|switching|moving schools, high|secondary school, camp"]
    note: "A new face makes people curious, and it takes only one of them to change how the whole day feels."
  college:
    signs: ["freshers, uni, university, college, semester, tute, halls, dorm"]
    note: "Few students keep the friends of their first weeks, and the lasting ones often turn up a term or two later."
  moved:
    signs: ["moved, the move, new city|town|country, new to, know nobody, relocat*, abroad, expat"]
    note: "A new place commonly takes a year or two to yield real friends, so a slow start is no judgement on you."
  job:
    signs: ["new job, at work, colleagues, coworkers"]
    note: "Work hands you the same faces every day, and the breaks are where they turn into people."
  later-life:
    signs: ["sheltered, retire*, care home, widow*"]
    note: "Later in life, plenty of people have an empty chair to fill and are too polite to say so."
  adult:
    signs: ["adult, grown man|woman|up, friends at <number>, my <number> s, at my age"]
    note: "It is harder for adults only because nobody puts them in the same room every day any more."
  shy:
    signs: ["shy, introvert*, social anxiety, awkward, quiet"]
    note: "Shy people take longer to get started, and are often the friends whom others keep longest."
  best:
    signs: ["best friend"]
    note: "Nobody is met as a best friend, and the title goes to some ordinary one a few years in."
out:
  openness:
    with: doubt
    why: "Your interest in other people is what will draw them to you."
    for: "You are ready to try things and to ask questions, and people remember whoever seemed glad to hear their answer."
    against: "The fear of not fitting in is wearing off. You are finding that most people are too busy with their own shyness to examine yours."
    close: "So follow your curiosity, now that you feel less nervous. Find a club or a group for something that you like, and look up when it next meets."
  steadiness:
    with: delay
    why: "The faces that you see regularly are the likeliest to become your friends."
    for: "You are a creature of habit in the best way, and people relax around someone whom they can count on seeing."
    against: "The slow stage, when nobody gets beyond a nod, is coming to an end. You are becoming somebody whose absence would be noticed."
    close: "So keep turning up, because people are ready for more than a nod. Learn the name of one person whom you keep seeing, and use it."
  warmth:
    with: silence
    why: "A small kindness is likely to be how you get talking to somebody."
    for: "You notice when someone needs a seat, a hand or a friendly word, and you offer it without making a fuss."
    against: "The shyness that kept conversations short is thawing, in you and in those around you. They are starting to run on by themselves."
    close: "So let the next kindness run on into a conversation. Stay five minutes longer than you need to, and tell them something about yourself."
failed:
  delay:
    with: steadiness
    why: "Getting to know somebody takes many more meetings than you might expect."
    for: "You can keep turning up week after week, and that is how a stranger becomes a familiar face."
    against: "The start is slow, all names and weather, and it feels like getting nowhere. It is tempting to stop going just before people begin to expect you."
    close: "So let your habit of turning up carry you through the small talk. Choose one place where the same people gather, and go six times before you judge it."
  silence:
    with: warmth
    why: "Somebody has to suggest meeting again, and most people are too shy to."
    for: "You like people, and it shows once you get talking. Somebody has probably gone home thinking that you were nice."
    against: "Pleasant chats end with “See you around”, because each person is afraid of seeming keen. They can go on like that for a year."
    close: "So when you like someone, be the one who asks. After the next good chat, suggest something small, and name a day for it."
  doubt:
    with: openness
    why: "Wondering whether people like you makes it harder to get to know them."
    for: "You are curious about others, and when a subject catches you, you forget to be nervous."
    against: "Self-doubt keeps half your mind on how you are coming across. It is easy to hang back so as not to impose, and then people think that you are not interested."
    close: "So be curious about the other person, and you will worry less about yourself. Learn one thing about somebody, and ask after it when you meet again."
  others:
    with: openness
    why: "It is hard to begin when everyone else seems to know each other already."
    for: "You are open to all sorts of people, including those who are older, quieter or odder than your usual company."
    against: "Other people's groups look closed from outside, and they are the hardest place to start. Meanwhile it is easy to overlook somebody who feels just as you do."
    close: "So keep an open mind, and look beyond the busiest group. Find one person who is also alone, and say hello."
  ideal:
    with: warmth
    why: "You may be hoping to feel close to someone sooner than is possible."
    for: "You have a great deal of affection to give, and you know how good a real friendship can be."
    against: "Beside the perfect friend, who understands everything at once, each new person seems a bit flat. It is easy to give up on them too early."
    close: "So spend a little of that affection on someone who is merely pleasant. Give them a second and a third conversation before you decide."
  strain:
    with: support
    why: "Meeting people takes energy, and you may not have much to spare."
    for: "You have someone who already knows and likes you, even if they are far away or you have not spoken lately."
    against: "Being the new face is tiring, and staying at home is always easier on the day. Each time that you do, going out seems a little harder."
    close: "Some encouragement from that person will make the effort easier. Pick just one outing this week, and arrange to tell them about it afterwards."
