# Whether the asker will lose weight or get fit. Age, size and health are not known; never urge eating less.
slow: true
"yes": "You look set to feel fitter and more at home in your body."
almost: "Getting into better shape looks likely, though more gradually than you would like."
not-yet: "Feeling fitter takes time, and your body is not to be hurried."
"no": "The cards see no quick change in your shape, and favour a gentle approach."
dated: "You may feel a real difference in your fitness {{ time }}."
early: "A first small sign of better fitness may come {{ time }}."
undated: "The cards set no date for getting into shape, and no target."
open:
  why:
    out: "Bodies differ a great deal, and yours is not failing you."
    failed: "Weight depends on much more than willpower, so this is no failing of yours."
details:
  after-baby:
    signs: ["pre baby, baby weight, postpartum, after the|my baby, since the|my baby, gave birth"]
    note: "A body that has made a baby has done something enormous, and is owed time and regular meals."
  plateau:
    signs: ["plateau*, scale~ has|have not moved, scale~ will not, stuck at, last <number> lbs|pounds|kg|kilos"]
    note: "Bodies change in fits and starts, and the scales miss a good deal of what is improving."
  deadline:
    names:
      the wedding: "wedding"
      the holiday: "holiday, vacation"
      summer: "summer"
      Christmas: "christmas"
    "yes": "You look set to feel fitter and more at home in your body by {{ it }}."
    almost: "You should feel a difference by {{ it }}, if a smaller one than you planned."
    not-yet: "The change that you want may take longer than the time until {{ it }}."
    "no": "The cards see no dramatic change by {{ it }}, and favour a gentle approach."
    note: "A date in the diary is no reason to be harsh with yourself, and you can enjoy it at any size."
  muscle:
    signs: ["abs, toned, six pack, muscle~, lifting"]
    "yes": "You look set to get stronger, and to feel it."
    almost: "More strength looks likely, though it will show later than you would like."
    not-yet: "Muscle takes time, and your body is not to be hurried."
    "no": "The cards see no quick change in the mirror, and favour a gentle approach."
    note: "How much muscle shows is partly the luck of your build, so what you can do is the fairer measure."
  again:
    signs: ["this time, again, keep ... off, another january"]
    note: "Earlier tries were not wasted, since they showed you which routines you cannot stand."
out:
  steadiness:
    with: haste
    why: "Small habits that you hardly notice are what will make you fitter."
    for: "You are good at routine. Regular meals, decent sleep and some movement most days are well within your powers, and they add up."
    against: "The urge to transform yourself by next month is passing, and drastic plans are losing their appeal."
    close: "So with no deadline to chase, there is nothing to make up for. Keep your meals regular this week, and your rest days too."
  warmth:
    with: ideal
    why: "Progress comes more easily as you grow kinder to your body."
    for: "You are good at caring for the people and things that you are fond of, and you are beginning to include yourself."
    against: "The idea of a perfect figure is losing its hold. How you feel is starting to matter more than any number."
    close: "Care will keep you going for longer than comparison ever did. Do one thing today just because your body likes it, such as a good stretch or a proper breakfast."
  support:
    with: doubt
    why: "You will do best if you make exercise something that you share with others."
    for: "There is company to be had, and sound advice too. A friend makes it more fun, and can tell you when you have done enough."
    against: "Your doubts about being the sporty type are fading, along with any fear that people would stare."
    close: "So join in, now that you feel less out of place. Ask someone easygoing to share a gentle session, at a pace that lets you both talk."
failed:
  haste:
    with: steadiness
    why: "Wanting quick results is the main thing that makes it hard to get fit."
    for: "You can keep up a modest habit for a long time, and modest habits are what a body responds to best."
    against: "Impatience makes a punishing first week tempting. It would leave you sore, hungry and cross, and then blaming yourself for very sensibly stopping."
    close: "So choose a pace that you could keep without suffering. Pick some gentle movement that you could still imagine doing next year, and try it twice this week."
  ideal:
    with: warmth
    why: "A picture of how you ought to look is making it harder to feel well."
    for: "You are good at caring for people, and you have never required them to be a certain size first."
    against: "An ideal body usually belongs to someone else, photographed in flattering light. Beside it, real gains such as easier stairs seem to count for nothing, and it is easy to lose heart."
    close: "Your own body deserves the care that you give so freely to others. Tonight, note three things that it did well for you today."
  strain:
    with: support
    why: "It is hard to look after your fitness when you are already tired."
    for: "You have people who would make it easier, by coming along or by freeing a little of your time."
    against: "Tiredness makes the sofa hard to leave at the end of the day, and you really do need the rest. Forcing yourself only makes exercise one more duty."
    close: "With a friend it can be a pleasure instead. Suggest some easy exercise together, at a time of day when you still have energy."
  past:
    with: openness
    why: "Bad memories of trying to get fit can put you off trying again."
    for: "You are willing to try something different, and there are many more ways of moving than the ones you have disliked."
    against: "An old failure is discouraging, whether it was an abandoned plan or just school games. It makes one missed day feel like proof that nothing has changed."
    close: "So try something new, with no bad memories attached. Choose an activity only because it looks fun, and judge it by your mood afterwards."
  doubt:
    with: clarity
    why: "All the conflicting advice on fitness makes it hard to settle on anything."
    for: "You have good sense, and can usually tell when somebody is trying to sell you something."
    against: "It is hard to know what to believe when each expert contradicts the last. You could switch from one method to another, and end up suspicious of perfectly ordinary meals."
    close: "So use that good sense to choose one adviser who knows your body. Ask a doctor or nurse what would be healthy for you, including whether anything needs to change."
  delay:
    with: steadiness
    why: "The body changes slowly, and it is a long while before anything shows."
    for: "You are patient, and can look after yourself with regular meals and rest, without needing a reward every week."
    against: "It is tempting to check for a difference every day, and that can spoil a perfectly good week."
    close: "So be patient, and go by how you feel instead of what you weigh. Notice this week which meals, rests and outings leave you with more energy."
