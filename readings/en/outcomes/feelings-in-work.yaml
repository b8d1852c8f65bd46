# What a boss or colleague thinks of the asker. Usually an open question; the kind of work and who is senior are not known.
"yes": "{{ person.nom | capitalize }} thinks well of you and of your work."
almost: "{{ person.nom | capitalize }} seems to think well of you, without knowing all that you do."
not-yet: "{{ person.nom | capitalize }} has not formed a settled opinion of you yet."
"no": "{{ person.nom | capitalize }} does not seem to see your full worth at present."
dated: "You should learn what {{ person.nom }} thinks of your work {{ time }}."
early: "{{ person.nom | capitalize }} may drop a hint about your work {{ time }}."
undated: "No date shows yet for hearing {{ person.its }} opinion of you."
details:
  interesting:
    signs: ["interesting"]
    note: "“Interesting” often means only that someone has not decided yet, so it is fair to ask which part."
  remark:
    signs: ["compliment or, said i have|am|was, called me, a lot of energy"]
    note: "A remark that could be taken two ways is best met with a cheerful request for an example."
  copied:
    signs: ["cc, ccs, copies ... in, micromanag*, checks everything|my|up"]
    note: "Close checking is often a manager's way of covering themselves, and may have little to do with you."
  review:
    signs: ["review, appraisal, probation, one to one, 1 on 1"]
    note: "A review is the one time when you can simply ask, so go in with a question of your own."
  reference:
    signs: ["reference, recommendation"]
    "yes": "Your reference looks likely to be a good one."
    almost: "Your reference should be sound, if not glowing."
    not-yet: "Your reference may depend on a reminder of what you did."
    "no": "The cards would line up a second referee, to be safe."
    note: "Referees are busy, and are usually glad of a few lines on what you would like mentioned."
  party:
    signs: ["christmas do|party, office|work party|do|drinks, drunk, karaoke"]
    note: "After a work party, most people are too busy wondering about their own evening to dwell on yours."
  mistake:
    signs: ["mistake, messed|screwed|cocked up, error, blunder"]
    note: "At work, a slip is remembered less than the way that it was put right."
  rival:
    signs: ["better than me, intern, favourite, favorite, outshin*"]
    note: "Somebody else's good work takes nothing from yours, and you are probably the one doing most of the comparing."
  leading:
    signs: ["as their boss|manager|leader|lead, my team|staff respect*, people i manage, my staff|reports|employees"]
    "yes": "Your team looks to respect you more than it lets on."
    almost: "You seem to have your team's respect, with a little still to earn."
    not-yet: "Your team is still making up its mind about you."
    "no": "Your team may not see all that you do for it just now."
    note: "People seldom praise whoever is in charge, but they show trust by bringing you their problems."
  teacher:
    signs: ["teacher, professor, lecturer, tutor"]
    note: "Those who teach tend to remember good questions for longer than right answers."
  new-boss:
    signs: ["new boss|manager|director|supervisor|head|vicar|ceo|lead|principal"]
    note: "Someone new in charge is mostly worrying about their own first impression, and is grateful to whoever makes things easier."
  new-job:
    signs: ["new job|role|team|place, just started, first week|month|day, i am new"]
    note: "Nobody expects a newcomer to know everything, and your questions look keener from outside than they feel."
  worst:
    signs: ["useless, idiot, stupid, incompetent, rubbish, coasting, lazy, dumb, a fraud, a joke"]
    "yes": "The cards see a much better opinion of you than the one you fear."
    almost: "You seem to be thought of more kindly than you fear."
    not-yet: "The cards see no such verdict on you, only an opinion still forming."
    "no": "Your work may be going unnoticed, which is a long way from being thought badly of."
    note: "That harsh word is more likely to be yours than anybody else's."
  odd:
    signs: ["weird, annoying, odd, awkward, strange, boring"]
    unless: ["been|being|acting weird|odd|strange"]
    "yes": "You look to be better liked at work than you fear."
    almost: "People at work seem to like you, without knowing you well."
    not-yet: "People at work are still getting to know you."
    "no": "People at work may not have seen the best of you yet."
    note: "The moments that you replay on the way home have mostly been forgotten by everyone else."
  colleagues:
    signs: ["coworkers, co workers, colleagues, workmates, people at work, the team, night|day shift, reputation"]
    "yes": "The people you work with look to think well of you."
    almost: "The people you work with seem to like you, without knowing all that you do."
    not-yet: "The people you work with are still getting the measure of you."
    "no": "The people you work with may not see your full worth at present."
    note: "A workplace seldom has one opinion, and two or three real allies count for more than the general view."
  trust:
    signs: ["trust~, rate~ me, happy with me"]
    note: "The surest sign is what you are left to get on with, more than anything that is said."
out:
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} sees you as someone who can be counted on."
    for: "You have been consistent, on dull tasks as well as interesting ones. At work that is remembered longer than any single brilliant day."
    against: "The doubt about whether you are good enough is fading, since week after ordinary week has shown that you are."
    close: "So when the doubt returns, remember how reliable you have been. The next time that you are asked for a word, assume that it is something routine."
  clarity:
    with: silence
    why: "{{ person.nom | capitalize }} values you because you give a straight answer."
    for: "You say clearly what is done, what is not and what you do not know. That saves {{ they.obj }} time, and it has earned you trust."
    against: "{{ they.nom | capitalize }} may have kept a good opinion quiet until now, but is readier to say what works."
    close: "So be as direct as usual, and ask what {{ they.nom }} would normally leave unsaid. Request ten minutes, and find out which part of your work is most useful."
  warmth:
    with: strain
    why: "{{ person.nom | capitalize }} finds the working day easier when you are part of it."
    for: "You are considerate in practical ways, and you stay civil when things go wrong. {{ they.nom | capitalize }} will have noticed that on the worst days especially."
    against: "The pressure that made {{ they.obj }} seem distant is letting up, and there should be more room for a human exchange."
    close: "So use the lull to be as friendly as you naturally are. Ask how {{ they.its }} week is going, and stay for the answer."
failed:
  silence:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to have more opinions about your work than you get to hear."
    for: "You have a clear idea of what a good job looks like, and you know when you have done one."
    against: "When nothing is said, a good week and a poor one feel alike. It is easy to keep working harder for a comment that never comes."
    close: "So do not wait to be told, when you can ask a clear question. Choose one finished task, and ask {{ they.obj }} what to keep and what to change."
  strain:
    with: steadiness
    why: "{{ person.nom | capitalize }} is probably thinking much more about the workload than about you."
    for: "You are dependable. You do what you said you would, so {{ they.nom }} need not worry about you."
    against: "People under pressure give short answers and forget their thanks. If you take each one as a review of your performance, you will go home worn out."
    close: "So stay as reliable as you are, and put the short answers down to pressure. Save anything that needs {{ they.its }} real attention for the quietest part of the week."
  doubt:
    with: clarity
    why: "{{ person.its | capitalize }} opinion of you is hard to read from the small clues that you get."
    for: "You are good with facts, and there are some to hand: what {{ they.nom }} asked you to do, and whether {{ they.nom }} asked again."
    against: "When you are unsure, one brisk reply can keep you guessing all afternoon. That makes you hesitant, and you look less capable than you are."
    close: "So go by the facts, and leave the tone of voice alone. List what you have been trusted with lately, and read it before you next speak."
  others:
    with: support
    why: "{{ person.its | capitalize }} opinion of you depends a good deal on what other people report."
    for: "You have allies among those who see your work at close quarters, and whose day goes better when you are there."
    against: "Louder people get more of {{ they.its }} attention, and a shared job tends to be remembered under the name of whoever reported it. Your part can simply go missing."
    close: "Those who have seen your part are the best people to describe it. When one of them next thanks you, ask if they would mind passing it on."
  past:
    with: openness
    why: "{{ person.nom | capitalize }} may be going by an early impression of you that needs updating."
    for: "You are willing to learn, and you do parts of this job better now than when {{ they.nom }} first saw you try."
    against: "Old impressions stick, because busy people seldom stop to look again. It is also easy to slip into your old manner around {{ they.obj }}, which hides how far you have come."
    close: "So let {{ they.obj }} see something that you have learnt since then. Offer to take one small task that would not have come to you at the start."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may think perfectly well of you without ever being enthusiastic."
    for: "You care about the work and the people you do it with, and that makes you pleasant to have around."
    against: "It is natural to hope to be thought outstanding. Then “That is fine” sounds like a complaint, when from {{ they.obj }} it could be high praise."
    close: "So keep caring about the work, and do not wait for a glowing report. Listen to how {{ they.nom }} would praise anyone else, and use that as your measure."
