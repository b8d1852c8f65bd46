# Whether a grown child, or someone else close, will move out or find a place of their own. The asker may long for it or dread it.
"yes": "{{ person.nom | capitalize }} looks set to find a place of {{ they.its }} own."
almost: "{{ person.nom | capitalize }} is likely to move, though there may be a false start."
not-yet: "{{ person.nom | capitalize }} is not quite ready for a place of {{ they.its }} own."
"no": "The cards do not see {{ person.obj }} moving as things stand."
dated: "{{ person.nom | capitalize }} may have {{ they.its }} own front door {{ time }}."
early: "A first sign of {{ person.its }} move may come {{ time }}."
undated: "The cards can put no date on {{ person.its }} move."
out:
  steadiness:
    with: means
    why: "{{ person.nom | capitalize }} has been getting ready for a home of {{ they.its }} own by small degrees."
    for: "{{ they.nom | capitalize }} made steady progress that was easy to miss from close by, and your patience gave it time."
    against: "The sums are beginning to look possible, and the practical obstacles are coming down to a list that could be worked through."
    close: "So help with that list in the same unhurried way. Ask what {{ they.nom }} would need for the first week, and see what you have spare in a cupboard."
  openness:
    with: doubt
    why: "What will move {{ person.obj }} is the appeal of a life arranged {{ they.its }} own way."
    for: "{{ they.nom | capitalize }} can feel the pull of something new: a different street, {{ they.its }} own hours, nobody asking about dinner."
    against: "The doubts about coping are fading, on your side too, and the idea is becoming more exciting than alarming."
    close: "Now that the worry is smaller, you can afford to share the fun of it. Ask what {{ they.nom }} would do first in a new place, and save your tips until invited."
  warmth:
    with: silence
    why: "{{ person.nom | capitalize }} can move more easily for being sure of your affection."
    for: "You have made {{ they.obj }} feel loved, and that is what lets a person leave without looking back anxiously."
    against: "The awkwardness around the subject is going. It can be mentioned now without either of you hearing a reproach."
    close: "So use the easier mood to say what will stay the same. Suggest one small custom for afterwards, such as a meal together, and let {{ they.obj }} pick the day."
failed:
  means:
    with: clarity
    why: "What stands between {{ person.obj }} and a place of {{ they.its }} own is mostly the cost."
    for: "You have a clear idea of what running a home takes, down to the bills that nobody expects."
    against: "A deposit and a month's rent make a daunting sum, especially when only guessed at. It is easier for {{ they.obj }} to stop looking than to keep seeing places out of reach."
    close: "So use what you know to turn that sum into a target. Offer to work out a real monthly budget together, without promising to fund it."
  delay:
    with: steadiness
    why: "{{ person.its | capitalize }} move is always going to happen soon, and never in any particular month."
    for: "You are patient and consistent, and can return to a subject calmly without making it a quarrel."
    against: "The present arrangement works just well enough. With nothing to make this week different from the last, the search can be put off indefinitely, and nobody has actually decided anything."
    close: "Your consistency can give the plan the calendar that it lacks. Ask {{ they.obj }} to name a realistic month, and agree on a day to talk again."
  silence:
    with: warmth
    why: "{{ person.its | capitalize }} move is held up by guesses about what each of you wants."
    for: "There is enough affection between you for a frank talk. Wanting {{ they.obj }} to have a home of {{ they.its }} own is part of loving {{ they.obj }}."
    against: "You fear sounding as though you want rid of {{ they.obj }}, and {{ they.nom }} may fear seeming to desert you. So it all comes out as hints."
    close: "So begin with the affection, and the rest can be said outright. Choose a peaceful moment, and ask where {{ they.nom }} would like to be living next year."
  doubt:
    with: support
    why: "{{ person.nom | capitalize }} is less sure of managing alone than {{ they.nom }} would like you to know."
    for: "{{ they.nom | capitalize }} can count on your backing at any address, and that makes a first attempt much less of a gamble."
    against: "Doubt finds a sensible objection to every flat. Behind the complaints about size or distance is the question of what happens if it all goes wrong."
    close: "Your backing answers that question, provided that {{ they.nom }} can hear it. Tell {{ they.obj }} about a time when you were out of your depth, and who helped."
  ideal:
    with: openness
    why: "The home that {{ person.nom }} has in mind is a few steps beyond a first one."
    for: "{{ they.nom | capitalize }} can adapt better than either of you expects, and you can see the possibilities in an unpromising room."
    against: "Every real place is too small, too far or too shabby beside the imagined one. Your own standards for {{ they.obj }} may be ruling out a few as well."
    close: "So treat the next place as somewhere for a year, and look at it lightly. Ask which two things {{ they.nom }} could not do without."
  haste:
    with: steadiness
    why: "Pressing for {{ person.its }} move is likely to slow it down."
    for: "You can keep an even temper, and {{ they.nom }} will do more for a calm expectation than for any outburst."
    against: "Impatience picks its own moment, usually over something as small as a mug. The subject then becomes a row, and looking at flats starts to feel like giving in."
    close: "Keep the move for your calmer hours, well away from the day's irritations. Next time you are tempted, deal with the mug, and raise the rest at the weekend."
