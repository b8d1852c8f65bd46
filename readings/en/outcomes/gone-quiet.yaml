# Why a romantic interest or partner has gone quiet, cold or distant. It may be hours or months; the cause is not known.
"yes": "{{ person.its | capitalize }} silence looks like a pause, with more to come after it."
almost: "{{ person.nom | capitalize }} is likely to warm up again, though not all at once."
not-yet: "{{ person.nom | capitalize }} looks set to stay distant for a while yet."
"no": "As things stand, the cards do not see {{ person.obj }} closing the distance."
dated: "{{ person.nom | capitalize }} may break the silence {{ time }}."
early: "There may be a first sign of a thaw {{ time }}."
undated: "The cards show no date for the end of {{ person.its }} silence."
out:
  warmth:
    with: strain
    why: "{{ person.its | capitalize }} quietness has more to do with tiredness than with you."
    for: "Your kindness makes you someone {{ they.nom }} can come back to without having a speech prepared."
    against: "Whatever has been weighing on {{ they.obj }} is starting to lift, and there should soon be energy for more than getting through the day."
    close: "So as the load lightens, kindness will get you further than a list of unanswered questions. When you next talk, ask how things have been, and then say that you felt the distance."
  steadiness:
    with: doubt
    why: "{{ person.nom | capitalize }} seems to have stepped back to think, and the thinking is nearly done."
    for: "You have kept your balance through a confusing spell, and that has given {{ they.obj }} something firm to think about."
    against: "The wavering is settling down. Hot and cold look set to give way to something that you can actually read."
    close: "Having stayed steady through the wavering, you can afford to see what it settles into. Give any new warmth a week or two to prove itself before you rearrange anything."
  clarity:
    with: silence
    why: "Behind {{ person.its }} silence is something smaller than you have feared."
    for: "You are direct and fair, and you can ask what happened without making it an accusation."
    against: "The quiet has been feeding on itself, each day making it more awkward to speak. That awkwardness is now wearing off."
    close: "One fair question should be enough to clear what remains of it. When the chance comes, ask what was going on, and agree that next time a single line of warning would help."
failed:
  strain:
    with: warmth
    why: "{{ person.its | capitalize }} silence looks like that of someone with too much to carry."
    for: "You are caring enough to wonder whether {{ they.nom }} might be struggling, even while the distance hurts you."
    against: "When someone is overloaded, the conversations that deserve a proper answer are the first to be put off. That explains the quiet without making it less lonely at your end."
    close: "So divide your care fairly between the two ends. One kind word is plenty for {{ they.obj }}, and the rest of this evening can go on looking after you."
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems unsure what to want, and has gone quiet instead of saying so."
    for: "You are clear about your own part. You know that you were interested and that you meant it."
    against: "{{ they.its | capitalize }} uncertainty is catching. With no explanation to go on, you search your own words for the cause, and end up doubting things that were perfectly fine."
    close: "Keep hold of what you know, and leave the uncertainty with its owner. Write two lines on what you need, and read those instead of the old messages."
  silence:
    with: steadiness
    why: "There seems to be something that {{ person.nom }} finds easier to avoid than to say."
    for: "You are steady enough to hear an honest answer, whichever kind it is, without falling apart."
    against: "Saying nothing spares {{ they.obj }} an awkward conversation and hands the whole cost to you. You cannot reply to it, argue with it or even be sure that it has happened."
    close: "So let your steadiness set the terms that the silence will not. Decide how long you are content to go without an explanation, and mark the day somewhere private."
  others:
    with: support
    why: "{{ person.its | capitalize }} attention seems to be claimed by things that you cannot see."
    for: "You have people of your own, who tell you where they are and why they are late."
    against: "Family, friends and obligations can all pull at {{ they.obj }} without your hearing a word about it. Shut out of the real story, you are likely to imagine the most painful one."
    close: "The people who keep you in the picture are the cure for too much imagining. Tell one of them the facts, and let them keep you company."
  past:
    with: clarity
    why: "Going quiet looks like {{ person.its }} old way of coping when feelings get complicated."
    for: "You can see the difference between understanding why someone withdraws and being to blame for it."
    against: "A habit like that was learnt before you came. Trying to find the perfect words to undo it would have you tiptoeing round {{ they.obj }}, asking for less and less."
    close: "So use that clear sight to understand {{ they.obj }} without shrinking yourself. Name, on paper, the least contact that you could be happy with, and do not bargain it down."
  haste:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to have slowed down just when you most need an answer."
    for: "You have a steady core, and your dignity does not depend on how quickly anyone replies."
    against: "The longer the quiet lasts, the stronger the urge to demand a reason tonight. You deserve one, but anything sent in that heat is unlikely to fetch the true one."
    close: "Let the steady part of you do the asking, if there is asking to do. Sleep on any message, and keep only what still sounds like you at breakfast."
