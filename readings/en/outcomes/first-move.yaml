# Whether a particular person will make the first move: confess a feeling, or kiss the asker.
"yes": "The first move looks likely to come from {{ person.obj }}."
almost: "{{ person.nom | capitalize }} seems close to making a move, but needs a little encouragement."
not-yet: "{{ person.nom | capitalize }} is not ready to make the first move yet."
"no": "The cards would not count on {{ person.obj }} to move first."
dated: "{{ person.nom | capitalize }} may make a move {{ time }}."
early: "{{ person.nom | capitalize }} may edge a little closer {{ time }}."
undated: "The cards cannot say when {{ person.nom }} might make a move."
out:
  warmth:
    with: doubt
    why: "{{ person.nom | capitalize }} is taking courage from the way you respond."
    for: "Your warmth has answered each small approach, a look here and a remark there, and each answer has made the next one easier."
    against: "The fear of getting you wrong is fading. There is less and less in your manner that could be taken for a refusal."
    close: "So go on answering the small approaches, and the larger one has somewhere to land. Return each one in kind, as far as you enjoy it and no further."
  steadiness:
    with: delay
    why: "{{ person.nom | capitalize }} has needed time to get up the nerve, and you have allowed it."
    for: "You have stayed patient without turning cool, which is harder than it sounds and has kept the way open."
    against: "The run of moments that nearly happened is coming to its end. Each one has been a kind of rehearsal for {{ they.obj }}."
    close: "After so many rehearsals, your calm is the only prompt that is needed. When it is next time to part, take a little longer over it than usual."
  openness:
    with: silence
    why: "The playfulness between you is giving {{ person.obj }} a way to say something real."
    for: "You keep things light, so a bold remark can be tried out on you without the sky falling."
    against: "What has gone unsaid is working its way to the surface, and the jokes are getting closer to the truth."
    close: "One of those light remarks is likely to be the move itself, in disguise. When you hear one that you would like to be true, ask with a smile whether {{ they.nom }} meant it."
failed:
  silence:
    with: clarity
    why: "Each of you seems to be leaving the first move to the other."
    for: "You are clear about what you would welcome, which puts you a step ahead of where {{ they.nom }} can be."
    against: "You wait for a word, {{ they.nom }} may be waiting for a sign, and both of you behave impeccably. That can go on for a very long time."
    close: "So lend {{ they.obj }} a little of your certainty, since a sign costs less than a word. Choose one that feels natural, such as taking the nearer seat."
  doubt:
    with: warmth
    why: "What holds {{ person.obj }} back is the fear of having misread you."
    for: "You have a gentle way of making people feel welcome, and nobody would be made to feel foolish by you."
    against: "A confession or a kiss cannot be passed off as something else afterwards. So at the crucial second {{ they.nom }} will look for certainty, and nerves can make your face give nothing away."
    close: "That second is the place for your gentleness. If a silence falls between you and you like it, smile at {{ they.obj }} instead of rushing to fill it."
  ideal:
    with: openness
    why: "The first move has been built up into a moment too perfect for {{ person.obj }} to attempt."
    for: "You can laugh when things go sideways, and you could quite enjoy a declaration in a car park."
    against: "The imagined version needs the right light and the right words. Every real chance has something wrong with it, so it gets saved for a better one."
    close: "So show {{ they.obj }} the part of you that would be happy with the car park. The next time something goes awkwardly between you, be the first to laugh."
  past:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems to have a long habit of keeping feelings safely out of sight."
    for: "You are even-tempered and constant, so being near you does not feel like a gamble."
    against: "The habit was there before you were. It shows as a change of subject just when things get close, and it can leave you feeling refused when nothing was asked."
    close: "An even temper gives an old habit less to guard against. If the subject gets changed again, let it change, and leave it to {{ they.obj }} to bring it back."
  haste:
    with: steadiness
    why: "Wanting {{ person.obj }} to hurry up makes it tempting to stage the moment yourself."
    for: "You are more patient than you feel, and can enjoy company that leads nowhere in particular."
    against: "A meeting arranged so that something must happen feels like an exam to you both. You would watch, {{ they.nom }} would feel watched, and a perfectly nice time would count as a failure."
    close: "So give your patience the next meeting, and cancel the exam. Decide beforehand that nothing needs to happen, and pick something to do that you would like anyway."
  others:
    with: openness
    why: "{{ person.nom | capitalize }} gets very few moments with you that nobody could interrupt."
    for: "You are adaptable, and quick to see the possibilities in a small change of plan."
    against: "There always seems to be someone who might walk in, look over or ask about it later. Nobody wants to say a tender thing in those conditions, so {{ they.nom }} will say an ordinary one."
    close: "A small change of plan is all it takes to be out of earshot. If you would feel comfortable, suggest a short walk and let the conversation wander."
