# Whether the asker and a particular person will become a couple; whether the asker has a chance. They may be near strangers or already dating.
"yes": "You have a real chance of becoming a couple with {{ person.obj }}."
almost: "You could well end up with {{ person.obj }}, though it is not settled."
not-yet: "The two of you are still some way from being a couple."
"no": "As things stand, the cards do not see you two as a couple."
dated: "The two of you may become a couple {{ time }}."
early: "A first step towards being together may come {{ time }}."
undated: "The cards cannot yet put a date on you two getting together."
open:
  any:
    out: "Your chances with {{ person.obj }} look good."
    failed: "Things with {{ person.obj }} are still open, and could go either way."
details:
  taken:
    signs: ["has a girlfriend|boyfriend|wife|husband|partner, is married|taken|engaged, his wife|girlfriend, her husband|boyfriend"]
    note: "While {{ person.nom }} is with somebody else, nothing is really on offer, and your own life need not wait."
  turned-down:
    signs: ["brother|sister energy, like a brother|sister, friendzone*, friend zone*, rejected me, turned me down, said no, sees me as a friend, just want~ to be friends"]
    note: "It is kindest to you both to believe what you were told, and to let any change come from the other side."
  my-friend:
    signs: ["my friend is single, like~|fancies my best? friend|mate|sister|brother, about my friend, like~ someone else"]
    note: "Seeing that interest go elsewhere stings, and you deserve to be somebody's first thought."
  embarrassed:
    signs: ["tripped, embarrass*, made a fool, cringe*, fell over, humiliat*, blew it"]
    note: "A mortifying moment is remembered chiefly by its owner, and onlookers quite often find it endearing."
  league:
    signs: ["league, goddess, too good|hot|pretty|cool for, like her|him ever, guy|girl like me, look twice, too short|ugly|fat"]
    note: "People do not come in leagues, and whoever you admire from a distance has doubts in front of the mirror too."
  talking-stage:
    signs: ["talking stage, situationship, official, been talking|seeing|dating, exclusive, label"]
    "yes": "This looks set to become a proper relationship."
    almost: "This could well become official, though it is not settled."
    not-yet: "This looks like staying undefined for a while yet."
    "no": "As things stand, the cards do not see this becoming official."
    note: "The in-between stage seldom ends by itself, and usually lasts until one of you says what you would like."
  screen:
    signs: ["streak, snapping, snapchat, gaming, never met, online, over text, irl, discord, in real life"]
    note: "Ease on a screen is real, but it takes a few slightly awkward meetings to carry it into a room."
  distance:
    signs: ["long distance, back in <name>, erasmus, another country|city|state, lives in|abroad|far, moving away|abroad, miles, holiday romance"]
    note: "Across a distance nothing happens by accident, so much depends on whether a next visit gets a date."
  pact:
    signs: ["both single, pact, if we are both|still"]
    note: "People seldom make that sort of bargain with someone they have never pictured themselves with."
  kissed:
    signs: ["kiss~, hooked up, slept together, snog*, made out, a moment"]
    note: "Something has already passed between you, so the question now is whether either of you will mention it."
  manifest:
    signs: ["manifest*, 369, spell, affirmation~, subliminal~"]
    note: "Wishing has made you sure of what you want, but {{ person.nom }} can only respond to what happens out loud."
  on-duty:
    signs: ["barista, vet, deli, bookshop, waiter, waitress, bartender, cashier, trainer, instructor, paralegal, receptionist, postman, works at the"]
    note: "Someone you meet over their work has to be pleasant, so any interest is best shown lightly and made easy to decline."
  work:
    signs: ["coworker, colleague, at|from work, work crush, shift, office, boss"]
    note: "Working together gives you plenty of chances and no escape afterwards, which is a good reason to go gently."
  class:
    signs: ["project, my class, in class|chemistry|maths, lab partner, classmate, school, uni, lecture~, course"]
    note: "Studying in the same place hands you something to talk about, which is the part that most people find hardest."
  friend:
    signs: ["best friend|mate, my friend, friends for, been friends, friendship, more than friends"]
    note: "Friends start with the liking already proved, and with more to lose, which is why it tends to move slowly."
  barely-met:
    signs: ["never spoken|talked, talked only, only talked|spoken|met, barely know*|spoken|talk*, does not know i exist, know~ my name, linkedin"]
    note: "With so little said between you yet, the next step is only a conversation, which is far less frightening than a romance."
  long-crush:
    signs: ["years, slow burn, worth the wait, for ages|months"]
    note: "A liking that has lasted this long is no whim, though it may be much older news to you than to {{ person.obj }}."
  deadline:
    names:
      the summer: "by|before the? summer"
      Christmas: "by|before christmas"
      the new year: "by|before the? new year*, end of the year"
      "Valentine’s Day": "by|before valentine*"
      the prom: "by|before the? prom"
    "yes": "You and {{ person.nom }} could well be a couple by {{ it }}."
    almost: "You two may be very nearly a couple by {{ it }}."
    not-yet: "You two may not get there by {{ it }}, though it could come later."
    "no": "As things stand, the cards do not see you two together by {{ it }}."
  chance:
    signs: ["chance, shot, any hope, odds, point hoping, possibility"]
    "yes": "You have a real chance with {{ person.obj }}."
    almost: "You do have a chance with {{ person.obj }}, though nothing is settled."
    not-yet: "Your chance with {{ person.obj }} has not come just yet."
    "no": "As things stand, the cards see only a slim chance with {{ person.obj }}."
out:
  warmth:
    with: doubt
    why: "What is bringing the two of you together is plain enjoyment of each other."
    for: "Your affection is easy to be around. Nobody has to put on an act with you, so {{ they.nom }} will want more of your company."
    against: "The doubt about whether you stand a chance is fading, and you are becoming less self-conscious when you talk."
    close: "So you can worry less about yourself and give {{ they.obj }} your full warmth. When you next have a good time together, say so before you part."
  steadiness:
    with: delay
    why: "Time is on your side with {{ person.obj }}, and each conversation adds a little."
    for: "You have been patient and consistent, which lets {{ they.obj }} imagine what an ordinary week with you would be like."
    against: "The stretch in which nothing seemed to move is coming to an end, and the gaps between one good moment and the next look set to shorten."
    close: "So keep to the steady pace that has brought you this far. At the end of your next conversation, mention something that you could do together another time."
  clarity:
    with: silence
    why: "What counts most with {{ person.obj }} is that you are straightforward."
    for: "You know that you want this and you have no taste for games, which saves {{ they.obj }} a great deal of guessing."
    against: "What has gone unsaid between you is getting easier to mention, and it may soon come up by itself."
    close: "When it does, a plain and honest answer is all that you will need. Have one sentence ready, such as that you like where this is going."
failed:
  haste:
    with: steadiness
    why: "Your hopes are a few steps ahead of where things are with {{ person.obj }}."
    for: "You are patient, and you know from other parts of life that good things are built gradually."
    against: "It is tempting to skip ahead to being a couple. But if you keep asking what each pleasant hour means, it gets harder for either of you to relax."
    close: "So build this as you would anything else, one piece at a time. Decide what the very next step is, even if it is only a conversation, and plan no further."
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} may not realise that you would like to be more than you are now."
    for: "You know that you want to be a couple, and there is nothing embarrassing about that."
    against: "Saying nothing, and acting as if you did not mind either way, feels safer. But {{ they.nom }} may believe you, and keep things casual to match."
    close: "Since you know what you want, there is no need to act indifferent. Next time you have enjoyed {{ they.its }} company, say that you would like more of it."
  means:
    with: openness
    why: "The two of you need more time together than you are getting."
    for: "You are flexible, and could enjoy a short walk together as much as a whole evening out."
    against: "The trouble is practical: it is hard to find times that suit you both. After each long gap, you almost have to start again."
    close: "If you are flexible, a short meeting can save you a long wait. Look for a spare half hour that would suit you both, and offer that."
  doubt:
    with: clarity
    why: "You keep working out your chances with {{ person.obj }} and getting a different answer."
    for: "You have sound judgement about who suits you, and you had reasons for picking this person."
    against: "Doubt can make you friendly one day and distant the next, for fear of getting hurt. Seen from {{ they.its }} side, you may be the one who is hard to read."
    close: "When you doubt your chances, remember why you like {{ they.obj }}. Write down three reasons, and reread them whenever you feel like backing away."
  others:
    with: support
    why: "Half of this decision belongs to {{ person.obj }}, and you cannot make that half."
    for: "You have people who know you well and think that anyone would be lucky to have you."
    against: "{{ they.its | capitalize }} choice will depend partly on people and plans that have nothing to do with you. It is easy to take that personally, and start looking for faults in yourself."
    close: "So leave that choice to {{ they.obj }}, and spend time with people who are sure of you. Make a plan with one of them this week, and keep it."
  ideal:
    with: openness
    why: "It is easier to imagine life with {{ person.obj }} than to get to know the real person."
    for: "You have a real curiosity about people, and you like them more, on the whole, for turning out to be odd."
    against: "In a daydream, {{ they.nom }} will always say the right thing. No real conversation can live up to that, so even a good one may feel like a setback."
    close: "So be curious about what {{ they.nom }} might really be like. Think of three things that you do not know about {{ they.obj }}, and ask about one."
