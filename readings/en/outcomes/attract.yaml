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
    against: "The shyness that has kept you at arm's length is easing, and a personal remark no longer feels like a leap."
    close: "So use your good memory to cross that arm's length. Bring up something that you know matters to {{ they.obj }}, and ask how it is going."
  openness:
    with: strain
    why: "What will draw {{ person.obj }} to you is having fun in your company."
    for: "You have a playful streak and a readiness to try things, and people feel livelier for being near it."
    against: "The effort to impress is dropping away, and with it the stiffness that was hiding your best side."
    close: "Now that you are trying less, the playful streak has room to work. Suggest something small that you are both likely to be bad at, and make it easy to decline."
  steadiness:
    with: haste
    why: "You win {{ person.obj }} over by being good company again and again, in small doses."
    for: "You are consistent, and {{ they.nom }} can be sure of the same welcome each time. That makes seeking you out an easy habit to form."
    against: "The urge to bring it all to a head is passing, and a short, pleasant exchange is starting to feel like enough."
    close: "So let the short exchanges add up. End the next one while you are both still enjoying it, and leave {{ they.obj }} something to come back for."
failed:
  ideal:
    with: clarity
    why: "Your best chance with {{ person.obj }} lies in not trying to be {{ they.its }} type."
    for: "You know who you are, what you find funny and what bores you. Those particulars are what a person gets attached to."
    against: "Guessing at what {{ they.nom }} would want, you are tempted to edit them out one by one. What remains is agreeable, hard work to keep up and difficult to remember."
    close: "So put one of the particulars back. Own up to a taste that {{ they.nom }} may not share, and talk about it with enthusiasm."
  haste:
    with: steadiness
    why: "The way to get closer to {{ person.obj }} is to leave room for {{ they.obj }} to take a step too."
    for: "You are patient, and you can make a friendly gesture without standing over it to see what grows."
    against: "Eagerness wants to follow each good moment with three more. If you cover all the distance yourself, you never find out whether {{ they.nom }} would have come to meet you."
    close: "Let your patience keep {{ they.its }} half of the distance clear. Make one small approach, and wait for one in return before you make another."
  silence:
    with: warmth
    why: "{{ person.nom | capitalize }} is more likely to warm to you once your liking is out in the open."
    for: "You are warm, and you notice good things about {{ they.obj }} that most people miss."
    against: "You keep them all to yourself, in case they give you away. So the most attractive thing that you have to offer is kept out of {{ they.its }} sight."
    close: "So give yourself away a little, with one of those good things. Choose something that {{ they.nom }} did or said, rather than looks, and tell {{ they.obj }} why you liked it."
  doubt:
    with: openness
    why: "You will get nearer to {{ person.obj }} by being interested than by wondering how to be interesting."
    for: "You have real curiosity, and you ask the kind of question that people enjoy answering."
    against: "In {{ they.its }} company, half your mind goes off to check how you are coming across. You miss what was just said, and with it the natural thing to say next."
    close: "Curiosity can call that half of your mind back, since it needs all of it. When a subject seems to interest {{ they.obj }}, ask a second question about it."
  strain:
    with: support
    why: "You are most attractive to {{ person.obj }} when winning {{ they.obj }} is not your main occupation."
    for: "You have people who bring out your best, and among them you are funny and relaxed without trying."
    against: "Planning what to wear, say and send has become a job. It tires you, and {{ they.nom }} will meet the tired person who did the planning."
    close: "So take a few days off from the job, in the company that restores you. Do something with them that is worth telling afterwards, and see who you feel like telling."
  others:
    with: clarity
    why: "Getting closer to {{ person.obj }} will take your own judgement more than anybody's tactics."
    for: "You have good sense about people, and you can tell when someone is enjoying a conversation."
    against: "Everyone has a method: reply late, seem busy, stir up some jealousy. None of it was designed for {{ they.obj }}, and it would make you puzzling just where you want to be trusted."
    close: "Put your own good sense ahead of the methods. Think when {{ they.nom }} seemed most at ease, with you or anyone, and take your cue from that."
