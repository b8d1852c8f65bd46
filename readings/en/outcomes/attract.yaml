# How to win, attract or get closer to a particular person. Usually an open question; they may be near strangers or close already.
"yes": "You have what it takes to draw {{ person.obj }} closer."
almost: "You can get closer to {{ person.obj }}, with one small change of approach."
not-yet: "Getting closer to {{ person.obj }} will take longer than you would like."
"no": "As things stand, more effort is unlikely to bring {{ person.obj }} closer."
dated: "{{ person.nom | capitalize }} may draw closer to you {{ time }}."
early: "You may see a first flicker of interest from {{ person.obj }} {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might draw closer."
out:
  warmth:
    with: silence
    why: "The surest way to {{ person.its }} heart is the kindness that comes naturally to you."
    for: "You are warm in an attentive way. You remember what people tell you, and being remembered is very hard to resist."
    against: "The shyness that has kept you quiet is easing, and it is getting easier to say something personal."
    close: "So show {{ they.obj }} that you have been listening. Bring up something that you know matters to {{ they.obj }}, and ask how it is going."
  openness:
    with: strain
    why: "What will draw {{ person.obj }} to you is having fun in your company."
    for: "You have a playful streak and a readiness to try things, and people feel livelier for being near it."
    against: "The strain of trying to impress is easing, and with it the stiffness that was hiding your best side."
    close: "Now that you are more relaxed, you can afford to be playful. Suggest something small that would be fun for you both, and make it easy to decline."
  steadiness:
    with: haste
    why: "You win {{ person.obj }} over by being good company again and again, in small doses."
    for: "You are consistent, and {{ they.nom }} can be sure of the same welcome each time. That makes seeking you out an easy habit to form."
    against: "The urge to hurry things along is passing, and a short, pleasant chat is starting to feel like enough."
    close: "So keep your chats short and regular, and give them time to work. End the next one while you are both still enjoying it."
failed:
  ideal:
    with: clarity
    why: "Your best chance with {{ person.obj }} is to be yourself, even where you differ."
    for: "You know who you are, what you find funny and what bores you. Those particulars are what a person gets attached to."
    against: "It is tempting to try to be {{ they.its }} perfect match, and hide whatever does not fit. That is hard to keep up, and leaves {{ they.obj }} little to remember you by."
    close: "So let {{ they.obj }} see what you are really like. Own up to a taste that {{ they.nom }} may not share, and talk about it with enthusiasm."
  haste:
    with: steadiness
    why: "The way to get closer to {{ person.obj }} is to leave room for {{ they.obj }} to take a step too."
    for: "You are patient, and you can make a friendly gesture without needing anything back at once."
    against: "Eagerness makes it tempting to follow one friendly gesture with three more. If you make every move yourself, you never find out whether {{ they.nom }} would have made one."
    close: "With a little patience, you can take it in turns. Make one small approach, and wait for one in return before you make another."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} is more likely to warm to you once your liking is out in the open."
    for: "You have a kind heart, and you see good things in {{ they.obj }} that most people miss."
    against: "It is tempting to keep those thoughts to yourself, in case they give you away. But then {{ they.nom }} will never know how much you appreciate {{ they.obj }}."
    close: "So say one of those kind things out loud. Choose something that {{ they.nom }} did or said, and tell {{ they.obj }} why you liked it."
  doubt:
    with: openness
    why: "The best way to get closer to {{ person.obj }} is to ask questions and really listen."
    for: "You have real curiosity, and you ask the kind of question that people enjoy answering."
    against: "Self-doubt can keep you wondering how you are coming across. Then you miss what was just said, and with it the natural thing to say next."
    close: "The more curious you are about {{ they.obj }}, the less you will worry about yourself. When a subject seems to interest {{ they.obj }}, ask a second question about it."
  strain:
    with: support
    why: "You are most attractive to {{ person.obj }} when you are not trying so hard."
    for: "You have people who bring out your best, and among them you are funny and relaxed without trying."
    against: "It is tiring to plan everything that you wear, say and send. By the time you see {{ they.obj }}, you can be too tense to be yourself."
    close: "So take a few days off from trying, and see the people who help you relax. Do something fun with them, and you will have a story for {{ they.obj }} too."
  others:
    with: clarity
    why: "Getting closer to {{ person.obj }} will take your own judgement more than anybody's tactics."
    for: "You have good sense about people, and you can tell when someone is enjoying a conversation."
    against: "Other people are full of advice, such as replying late or seeming busy. None of it was meant for {{ they.obj }}, and it would only make you harder to trust."
    close: "Your own good sense is a better guide than their advice. Think when {{ they.nom }} seemed most at ease, with you or anyone, and take your cue from that."
