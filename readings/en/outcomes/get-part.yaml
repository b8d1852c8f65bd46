# Whether the asker will get the part, pass the audition or make the team. It may be stage, music or sport, and the trial may be ahead or over.
"yes": "The cards see your name among those chosen."
almost: "You are in the running for a place, and it will be close."
not-yet: "Your turn to be picked looks a little further off."
"no": "This time, the place looks more likely to go to someone else."
dated: "You may be picked {{ time }}."
early: "A first sign of interest from those choosing may come {{ time }}."
undated: "The cards cannot say when your turn to be picked will come."
out:
  warmth:
    with: doubt
    why: "Your pleasure in doing this is what catches the selectors' eye."
    for: "You put your heart into it and you are generous to those around you. People want that in the group for the long weeks of practice."
    against: "The worry that you are not good enough is fading, and takes up less of the attention that you need for performing."
    close: "So the less you doubt, the more of that pleasure they get to see. Say something encouraging to another hopeful, since you could soon be side by side."
  steadiness:
    with: strain
    why: "What earns you a place is being good on an ordinary day."
    for: "Your hours of practice have made you dependable, and those choosing would rather have that than one brilliant moment that cannot be repeated."
    against: "The nerves are loosening their hold, and the gap between how you practise and how you perform is closing."
    close: "With the nerves out of the way, your usual standard is enough to show them. Keep to your normal routine until the names are out, and add nothing new."
  openness:
    with: others
    why: "Being easy to teach gives you the edge for this place."
    for: "You can take an instruction and try it at once, so the selectors see what you could become as well as what you are."
    against: "The other hopefuls are looking less daunting. They have their own weak spots, and are probably just as impressed by you."
    close: "So in a close field, your readiness to learn can be what separates you. When you next speak to whoever is choosing, ask what they would like you to work on."
failed:
  others:
    with: steadiness
    why: "Those who are choosing have a whole line-up to balance, and you are one piece of it."
    for: "You keep practising whether or not you are picked, so you are better each time that they see you."
    against: "A place can go to someone who simply fits with the others already chosen. You could be at your best and never learn the reason."
    close: "Their needs change with every line-up, while what you gain by practice stays yours. Fix your next session now, and keep it whatever the list says."
  ideal:
    with: openness
    why: "You have set your heart on one particular place, and they have several to fill."
    for: "You are versatile and quick to take direction, which is a great relief to anyone putting a group together."
    against: "Having pictured yourself in that one spot, you show only the side of you that suits it. Anything else that they offer would feel like losing."
    close: "So let them see the range that your favourite daydream leaves out. Think of a second role that you could enjoy, and mention it to them."
  doubt:
    with: warmth
    why: "Watching yourself for mistakes takes the life out of what you show the selectors."
    for: "You love doing this, and when you forget to be judged, the pleasure makes people want to watch you."
    against: "Doubt makes you play safe, with one eye on their faces. Afterwards it replays the single slip until you cannot remember anything that went well."
    close: "The enjoyment that brought you here is the best cure for all that watching. Spend half an hour doing it purely for fun, with nobody there to mark you."
  strain:
    with: steadiness
    why: "A great deal of worry rests on your few minutes before the selectors."
    for: "Your practice has gone in deep, and your body remembers it even on a day when your head is full of noise."
    against: "Wanting it so much makes you tense, and tempts you to drill until you are sore. Neither lets you show what you can normally do."
    close: "So rely on the practice that is already in you, and stop adding to the strain. Keep your next session short and easy, and follow it with an early night."
  silence:
    with: support
    why: "Selectors seldom say what they are looking for, or what they found missing."
    for: "You have someone who knows both you and the standard, whether a teacher, a coach or a friend who has been through it."
    against: "A list of names explains nothing. Left to guess, you can spend months improving something that was already good enough."
    close: "A knowledgeable friend can tell you what the list never will. Ask them to watch you once, and to name the single thing that would most improve your chances."
  past:
    with: clarity
    why: "The memory of not being picked comes with you to every trial."
    for: "You can judge your own standard honestly, and you know in what ways it has risen."
    against: "Anyone who has once searched a list for their name learns to protect themselves. You hold a little back, so that a refusal will not be of your best."
    close: "So remind yourself, with evidence, that the person once passed over has improved since. Write down two things that you do better now, and read them before you are next watched."
