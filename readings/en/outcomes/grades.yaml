# Whether the asker will get the marks they want. The work may be still to do or already handed in, at school or later.
"yes": "The marks that you want look to be within your grasp."
almost: "Your marks look likely to come close to what you want."
not-yet: "Your marks may need more time to reach the level you want."
"no": "This time, your marks may fall a little short of your hopes."
dated: "The marks that you want may come {{ time }}."
early: "A first sign of better marks may come {{ time }}."
undated: "The cards cannot say when your marks will match your hopes."
out:
  steadiness:
    with: doubt
    why: "Good marks are the natural result of the way that you have been working."
    for: "Your regular effort picks up a point here and a point there, and together they make the difference of a grade."
    against: "The habit of predicting the worst after every piece of work is fading. It has never been a very accurate marker."
    close: "So let the work stand as your forecast, and retire the gloomy one. Note which study habit has served you best, so that you can use it again."
  clarity:
    with: ideal
    why: "Your marks benefit from your knowing what the marker is looking for."
    for: "You can see the point of a question and keep to it, which scores better than pouring out everything you know."
    against: "The demand to be flawless in every subject is easing, and there is room to be pleased with very good."
    close: "Freed from chasing every mark, your judgement can go after those that matter. Decide which result means most to you, and how you will celebrate it."
  warmth:
    with: strain
    why: "Your best marks come from the parts of the work that you enjoy."
    for: "You have a real liking for some of what you study, and a marker halfway down a pile wakes up on meeting it."
    against: "The pressure is easing enough for you to remember that the subject is interesting."
    close: "So as the pressure drops, more of that liking can reach the page. Read or watch something on your favourite topic this week that nobody will ever test you on."
failed:
  ideal:
    with: clarity
    why: "The marks that you want may be higher than the marks that you need."
    for: "You are clear about what these grades are for, and that purpose has a real figure attached to it."
    against: "When only the top will do, a good result reads as a list of what you dropped. You spread your effort over everything and enjoy none of it."
    close: "So let the purpose set the target, since perfection will never be satisfied. Write down the lowest marks that would still take you where you want to go."
  silence:
    with: openness
    why: "The difference between your marks and better ones is something that a teacher could tell you."
    for: "You can take criticism with interest, and that is the quickest way there is of going up a grade."
    against: "A number and a few scribbled words explain very little, and asking feels like complaining. The same marks then get lost in the same way each time."
    close: "Take your interest to the person who holds the explanation. Show them one marked piece, and ask what would have lifted it to the next grade."
  others:
    with: steadiness
    why: "Other people's marks are making it hard to see your own clearly."
    for: "You improve by regular effort, and the gain shows when this term's work is laid beside last term's."
    against: "Someone always claims to have done no work and comes top. Measured against that, real progress feels like failure, and hardly seems worth continuing."
    close: "So compete with the only student whose effort you can vouch for. Compare an old piece of your work with a recent one, and note what has got better."
  strain:
    with: support
    why: "Your marks depend on a mind that is getting too little rest."
    for: "You have people who would rather see you well than top of the class, and who would help if they knew."
    against: "Wanting good grades makes every free hour feel stolen. You sit over the books, or fret about them, long after anything useful has stopped happening."
    close: "It is easier to stop when someone who cares about you says that you may. Tell one of them how much this is weighing on you, and plan an evening off together."
  haste:
    with: clarity
    why: "What separates your fair marks from your good ones is careful checking."
    for: "You can spot a weak step or a slip in anyone's work, including your own once you slow down."
    against: "The relief of reaching the end makes you want to hand it in at once. Small errors go with it, each taking a mark that you had earned."
    close: "So let your sharp eye have its turn before the relief does. Look through some returned work for your commonest slip, and check for that one first in future."
  delay:
    with: steadiness
    why: "Marks are slow to catch up with the effort that goes into them."
    for: "You can stick to a way of working without an instant reward, and understanding builds in just that way."
    against: "Each grade reports on the student you were some weeks ago. If it disappoints, you are tempted to drop a good habit just as it starts to work."
    close: "Keep the habit going for long enough to be marked on it. Choose the one that helps you most, and tick off each day you manage it for a month."
