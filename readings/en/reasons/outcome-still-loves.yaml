steadiness:
  why: "Love that has settled into everyday habits is easy to overlook, and slow to fade."
  do: "Notice the small, dependable things, and give them their due."
warmth:
  why: "The tenderness you have shared is the best reason to think that love remains."
  do: "Call to mind one recent kindness, and let yourself believe it was meant."
clarity:
  why: "You know {{ person.obj }} well enough to tell a passing mood from a change of heart."
  do: "Put into plain words what makes you feel loved."
support:
  why: "Everything you have shared gives the feeling between you something to stand on."
  do: "Spend time with people who remind you how easy you are to love."
openness:
  why: "Love often changes the way it shows itself without growing any less."
  do: "Look for care in forms that you have not been counting."
haste:
  why: "One cool day is easily mistaken for the end of someone's love."
  do: "Wait a week before drawing any conclusion from a single moment."
delay:
  why: "Feelings go through quiet stretches, and it takes time to see what one means."
  do: "Look at the whole of a month, and keep your own days full."
doubt:
  why: "Checking whether you are still loved brings relief for an hour, and then more doubt."
  do: "Take a few days off from comparing old messages with new ones."
silence:
  why: "When love goes unspoken for a while, it is natural to wonder whether it is there."
  do: "Work out what you most need to hear, and how you might say so."
others:
  why: "Other people's opinions, and other couples, are a poor measure of whether you are still loved."
  do: "Go by how you are treated, and take a rest from comparing."
strain:
  why: "Tiredness can hide affection, both from the one who feels it and the one who needs it."
  do: "Get some real rest before you weigh up anyone's feelings."
ideal:
  why: "Measured against its very best days, almost any love can seem to have faded."
  do: "Think what being cared for would look like in an ordinary week."
means:
  why: "Work and daily demands can crowd out the signs of love without touching the feeling."
  do: "Consider what else has been filling the days before taking the quiet personally."
past:
  why: "An old hurt can make any distance feel like love being withdrawn."
  do: "Tell someone you trust what this worry reminds you of."
