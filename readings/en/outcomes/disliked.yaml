# Why somebody seems to dislike the asker, and whether they will warm. Not romantic. The dislike is never confirmed or blamed on the asker.
"yes": "{{ person.nom | capitalize }} looks likely to warm to you."
almost: "{{ person.nom | capitalize }} may well thaw, though by small degrees."
not-yet: "{{ person.nom | capitalize }} is keeping you at a distance for now."
"no": "{{ person.nom | capitalize }} may stay cool, and that is no judgement on your worth."
dated: "{{ person.nom | capitalize }} may begin to warm to you {{ time }}."
early: "A first friendly word from {{ person.obj }} may come {{ time }}."
undated: "No date shows yet for a change in {{ person.its }} manner."
details:
  picked-on:
    signs: ["pick~ on me, bully*, bullie*, out to get me, single~ me out, humiliat*"]
    note: "Whatever lies behind it, being singled out is not fair treatment, and it is worth noting down and telling someone you trust."
  in-law:
    signs: ["in law~, inlaw~, mil, sil"]
    note: "Someone who joins a family changes everybody's place in it a little, and that is often felt before it is understood."
  stepchild:
    signs: ["stepson~, stepdaughter~, stepkid~, stepchild*, step son|daughter|kids"]
    note: "For a stepchild, liking you can feel like disloyalty to a parent, however well you behave."
  partners-friend:
    signs: ["his|her|boyfriends|girlfriends|husbands best? mate~|friend~, boyfriend|girlfriend|husband is best? mate~|friend~"]
    note: "An old friend can be wary of whoever now gets the time that used to be theirs."
  teacher:
    signs: ["teacher, professor, prof, tutor, lecturer, coach, mr|mrs|ms _"]
    note: "People who teach are often brisker than they realise, and have little idea how long a remark is remembered."
  work:
    signs: ["boss, manager, supervisor, colleague~, coworker~, at work, mentor, receptionist"]
    note: "At work, liking is a bonus, but courtesy and fair dealing are things that you are entitled to expect."
  flatmate:
    signs: ["roommate~, flatmate~, housemate~"]
    note: "Under one roof, a mood has nowhere to hide, and it is easily taken personally by whoever is nearest."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} seems to have been unsure of you more than set against you."
    for: "You are friendly without wanting anything for it, and that is hard to stay suspicious of for long."
    against: "The uncertainty is lifting. {{ they.nom | capitalize }} may even have thought that you were the one doing the disliking, and be relieved to find otherwise."
    close: "So a little plain friendliness should clear up what is left. Greet {{ they.obj }} by name next time, and look as though you mean it."
  openness:
    with: silence
    why: "The distance between you and {{ person.obj }} comes mostly from never having properly talked."
    for: "You take an interest in people, including the ones who do not make it easy, and most have a subject that opens them up."
    against: "The stiff silences are getting shorter. An ordinary conversation, about nothing in particular, is becoming possible for you both."
    close: "So take an interest, and the conversation should come more easily. Ask {{ they.obj }} one question about something that {{ they.nom }} would know better than you."
  steadiness:
    with: past
    why: "{{ person.nom | capitalize }} seems to have judged you early, and is now thinking again."
    for: "You have gone on behaving decently without any encouragement, and over time that is more persuasive than charm."
    against: "Whatever put {{ they.obj }} off in the past is fading, because it does not fit the person that {{ they.nom }} can see now."
    close: "So stay as you are, and let {{ they.obj }} come round without having to admit it. When a friendly word arrives, answer as though it were nothing unusual."
failed:
  doubt:
    with: clarity
    why: "What you take for dislike in {{ person.obj }} may be only {{ they.its }} ordinary manner."
    for: "You are observant, and fair enough to change your opinion when the evidence goes against it."
    against: "Once you suspect that someone dislikes you, every blank look confirms it. You grow guarded in return, and then there are two people wondering what they did."
    close: "So look at the evidence before you decide that you are disliked. Next time you are in company, notice whether anybody else gets a warmer greeting from {{ they.obj }} than you do."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} may be reacting to something from long before you came along."
    for: "You are consistent, and anyone who spends time around you gets the same person on every occasion."
    against: "An old hurt can make someone cool towards a person who merely reminds them of it. You could search your own conduct for ever and not find the cause."
    close: "If you stay steadily yourself, {{ they.nom }} may come to see you as you are. Give {{ they.obj }} the same plain greeting each time, and stop looking for what you did wrong."
  others:
    with: support
    why: "{{ person.its | capitalize }} idea of you seems to have been formed at second hand."
    for: "You have people who know you properly and like what they know. Their opinion rests on far better information."
    against: "Other people's talk, or loyalty to a friend, can settle {{ they.its }} view in advance. Arguing with it would only make you sound defensive."
    close: "So rely on the people who know you, and do not plead your case. When you have to be around {{ they.obj }}, stay near one of them, and behave as you normally would."
  ideal:
    with: warmth
    why: "You and {{ person.nom }} may simply be different sorts of people, with nobody at fault."
    for: "You are warm, and most people respond to it. That is why a single exception stands out so sharply."
    against: "It is tempting to believe that you ought to be able to win everybody over. Then the least friendly person gets your best efforts, and your friends get what is left."
    close: "Your warmth would do more good where it is enjoyed. Be polite to {{ they.obj }}, and give the next favour to somebody who smiles when you arrive."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems slow to take to people, and slower still when hurried."
    for: "You have the patience to be pleasant without needing a result, and reserved people come to trust that."
    against: "The discomfort makes you want to fix it today, with extra charm or by asking what you have done. Either would put {{ they.obj }} on the spot and stiffen things further."
    close: "So give it time, and spare yourself the extra effort. Keep to a greeting and one easy remark when you meet, and see how things stand in a month."
  strain:
    with: openness
    why: "{{ person.its | capitalize }} coolness probably says more about {{ they.its }} own troubles than about you."
    for: "You have an open mind, and can imagine that a person has a whole life going on out of your sight."
    against: "Someone who is unhappy or overstretched has little friendliness to spare. Carrying that coldness home as your own fault just spreads the strain to you."
    close: "So keep an open mind about what may be troubling {{ they.obj }}, and do not blame yourself. After the next chilly moment, think of three causes that do not involve you."
