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
    why: "The way that you have been working is what brings good results."
    for: "Your regular effort picks up a point here and a point there, and together they make the difference of a grade."
    against: "The doubt that follows each piece of work is fading, and you are less inclined to expect the worst."
    close: "So trust your steady effort more than any gloomy guess. Note which study habit has served you best, so that you can use it again."
  clarity:
    with: ideal
    why: "It helps that you know what the examiners are looking for."
    for: "You can see the point of a question and keep to it, which scores better than pouring out everything you know."
    against: "The demand to be flawless in every subject is easing, and there is room to be pleased with very good."
    close: "Now that you need not be perfect at everything, you can concentrate on what matters. Decide which result means most to you, and how you will celebrate it."
  warmth:
    with: strain
    why: "You do best in the parts of the work that you enjoy."
    for: "You have a real liking for some of what you study, and whoever marks your work can tell."
    against: "The pressure is easing enough for you to remember that the subject is interesting."
    close: "So the more relaxed you are, the more that enjoyment shows in your answers. Read or watch something on your favourite topic this week that nobody will ever test you on."
failed:
  ideal:
    with: clarity
    why: "You may be aiming higher than you really need to."
    for: "You are clear about what these grades are for, so you can work out how high they have to be."
    against: "When only the top will do, even a good result is a disappointment. You spread your effort over everything and enjoy none of it."
    close: "So set your target by what you need, and count anything more as a bonus. Write down the lowest marks that would still take you where you want to go."
  silence:
    with: openness
    why: "Doing better depends on something that a teacher could tell you, if asked."
    for: "You are open to criticism and willing to learn from it, and that is the quickest way of going up a grade."
    against: "A number and a few scribbled words leave a lot unsaid, and asking can feel like complaining. The same mistakes then get made each time."
    close: "Since you are willing to hear it, ask your teacher to explain. Show them one marked piece, and find out what would have lifted it to the next grade."
  others:
    with: steadiness
    why: "Comparing yourself with other students makes it hard to see your own progress."
    for: "You improve by regular effort, and the gain shows when this term's work is laid beside last term's."
    against: "Someone else always claims to have done no work and comes top. Beside that, real improvement can feel like failure, and hardly seem worth the trouble."
    close: "So keep working steadily, and measure yourself only against how you did before. Put an old piece of your work beside a recent one, and note what has got better."
  strain:
    with: support
    why: "It is hard to do your best work without enough rest."
    for: "You have people who would rather see you well than top of the class, and who would help if they knew."
    against: "The pressure to do well can spoil every free hour. You can go on studying, or fretting, long after it has stopped helping."
    close: "It is easier to stop when someone who cares about you says that you may. Tell one of them how much this is weighing on you, and plan an evening off together."
  haste:
    with: clarity
    why: "The difference between a fair result and a good one is careful checking."
    for: "You have a clear eye for a weak step or a slip, including your own once you slow down."
    against: "It is tempting to hand work in the moment you reach the end. Small errors go in with it, and each one costs a mark."
    close: "So slow down at the end, and use that sharp eye. Look through some returned work for your commonest slip, and check for that one first in future."
  delay:
    with: steadiness
    why: "Effort takes time to show in your results."
    for: "You can stick to a way of working without an instant reward, and understanding builds in just that way."
    against: "Grades are slow to improve, because each reflects work done weeks ago. It is tempting to drop a good habit just as it starts to help."
    close: "Keep the habit going, and give the results time to catch up. Choose the one that helps you most, and tick off each day you manage it for a month."
