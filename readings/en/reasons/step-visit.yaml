steadiness:
  why: "Turning up in person is what keeps a connection strong."
  do: "Fix a date, and keep to it."
warmth:
  why: "A visit says more than any number of messages."
  do: "Bring something small, and leave time just to sit and talk."
clarity:
  why: "Knowing why you want to go makes the visit worth making."
  do: "Say in advance when you will arrive and when you will leave."
support:
  why: "The visit could do you good, with familiar people around you."
  do: "Accept any offer of a lift or a bed."
openness:
  why: "A visit would be a change of scene, and may surprise you."
  do: "Suggest one outing while you are there."
haste:
  why: "A visit squeezed in or sprung on people seldom goes as hoped."
  do: "Look for a day when you would not be watching the clock."
delay:
  why: "The visit might go better a little later."
  do: "Compare two dates further ahead before settling on one."
doubt:
  why: "You may be unsure whether you want this visit or only feel that you should."
  do: "Think what length of stay you would actually look forward to."
silence:
  why: "A visit can go wrong when each side expects something different."
  do: "Be sure that the visit is expected and welcome before you plan it."
others:
  why: "The visit would have to fit round other people's plans."
  do: "Find out what else is going on there at the time."
strain:
  why: "Visiting takes energy, and you may not have much to bring."
  do: "Consider a shorter stay, or wait until you are rested."
ideal:
  why: "One visit cannot carry everything you might hope from it."
  do: "Settle on one simple thing that would make it worthwhile."
means:
  why: "The visit may cost more time and money than you can easily spare."
  do: "Check the fares and the travelling time before promising."
past:
  why: "A visit can bring old feelings back along with it."
  do: "Plan where you could take a breather before deciding to go."
