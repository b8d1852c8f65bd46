# Whether and how the asker will make friends, often in a new town, school or job. The asker may be any age.
"yes": "You are going to find friends, and good ones."
almost: "Friends are on the way, though they will start as acquaintances."
not-yet: "Real friendships will take a little longer to form."
"no": "New friends are unlikely to come from your routine as it stands."
dated: "A new friendship may take root {{ time }}."
early: "You may have a first promising conversation {{ time }}."
undated: "The cards put no date on a new friendship yet."
out:
  openness:
    with: doubt
    why: "Your interest in other people is what will bring you friends."
    for: "You are ready to try things and to ask questions, and people remember whoever seemed glad to hear their answer."
    against: "The fear of not fitting in is wearing off. You are finding that most people are too busy with their own shyness to examine yours."
    close: "So follow your interest while the fear is quiet. Find a club or a group for something that you like, and look up when it next meets."
  steadiness:
    with: delay
    why: "The faces that you see regularly are the likeliest to become your friends."
    for: "You are a creature of habit in the best way, and people relax around someone whom they can count on seeing."
    against: "The slow stage, when nobody gets beyond a nod, is coming to an end. You are becoming somebody whose absence would be noticed."
    close: "Those habits have earned you more than a nod by now. Learn the name of one person whom you keep seeing, and use it."
  warmth:
    with: silence
    why: "A small kindness is likely to be the start of your next friendship."
    for: "You notice when someone needs a seat, a hand or a friendly word, and you offer it without making a fuss."
    against: "The shyness that kept conversations short is thawing, in you and in those around you. They are starting to run on by themselves."
    close: "So let the next kindness run on into a conversation. Stay five minutes longer than you need to, and tell them something about yourself."
failed:
  delay:
    with: steadiness
    why: "Making a friend takes many more meetings than anybody warns you."
    for: "You are good at turning up. You can keep to a thing week after week, and that is how a stranger becomes a familiar face."
    against: "The early stretch is all names and weather, and it feels like getting nowhere. It is tempting to stop going just before people begin to expect you."
    close: "So let your habit of turning up carry you through the small talk. Choose one place where the same people gather, and go six times before you judge it."
  silence:
    with: warmth
    why: "What stands between you and a friend is an invitation that neither of you has made."
    for: "You like people, and it shows once you get talking. Somebody has probably gone home thinking that you were nice."
    against: "Pleasant chats end with “See you around”, because each person is afraid of seeming keen. They can go on like that for a year."
    close: "Let your liking show one sentence further than usual. After the next good chat, suggest something small, and name a day for it."
  doubt:
    with: openness
    why: "Wondering whether people like you is using up the attention that makes friends."
    for: "You are curious about others, and when a subject catches you, you forget to be nervous."
    against: "Self-doubt keeps half your mind on how you are coming across. You leave early so as not to impose, and people assume that you had somewhere better to be."
    close: "So give your curiosity the whole conversation. Next time, set out to learn one thing about somebody, and ask them about it when you meet again."
  others:
    with: openness
    why: "Everyone seems to have their friends already, and that keeps you from trying."
    for: "You are open to all sorts of people, including those who are older, quieter or odder than your usual company."
    against: "A laughing group looks complete from outside, and it is the hardest place to begin. While you watch it, you miss the others who are watching it too."
    close: "Your open mind will do better at the edge of the room than in the middle. Look for one person who is also alone, and say hello."
  ideal:
    with: warmth
    why: "You are looking for a close friend, and close friends arrive looking quite ordinary."
    for: "You have a great deal of affection to give, and you know how good a real friendship can be."
    against: "Beside the friend you imagine, who understands everything at once, each new person seems a bit flat. So you let the acquaintance drop before it has had a chance."
    close: "So spend a little of that affection on someone who is merely pleasant. Give them a second and a third conversation before you decide."
  strain:
    with: support
    why: "Meeting people takes energy, and feeling alone has been using yours up."
    for: "You have someone who already knows and likes you, even if they are far away or you have not spoken lately."
    against: "Being the new face is tiring, and staying at home is always easier on the day. Each time that you do, going out seems a little harder."
    close: "A familiar voice can give you the strength for unfamiliar ones. Pick just one outing this week, and arrange to tell that person about it afterwards."
