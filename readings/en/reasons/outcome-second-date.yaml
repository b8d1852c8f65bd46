steadiness:
  why: "Easy, consistent interest is what turns one meeting into another."
  do: "Keep in touch at a comfortable pace, and do what you said you would."
warmth:
  why: "People want to meet again when they came away feeling liked."
  do: "Mention one moment you really enjoyed from your time together."
clarity:
  why: "Another date is likeliest when it is plain that you would like one."
  do: "Say that you would like to meet again, and suggest a day."
support:
  why: "Having a full life of your own takes the pressure off the next date."
  do: "See your friends this week as usual, and mention somewhere they recommend."
openness:
  why: "There is plenty left to find out about each other, which is reason to meet again."
  do: "Suggest something that picks up on a subject you both enjoyed."
haste:
  why: "Pushing to fix the next date can put pressure on feelings that are still new."
  do: "Leave a few days' room after any message you have sent."
delay:
  why: "The gap before another date often runs longer than feels comfortable."
  do: "Make your own plans for the weekend while the matter is open."
doubt:
  why: "Replaying the last meeting will not tell you whether there will be another."
  do: "Ask yourself whether you enjoyed it, and leave the analysis there."
silence:
  why: "Another date can fail to happen just because each waits for the other to suggest it."
  do: "If nothing has been said, let one friendly line show your interest."
others:
  why: "Meeting again depends on what {{ person.nom }} is looking for, which is no verdict on you."
  do: "Keep your other plans and possibilities open for now."
strain:
  why: "Nerves can keep two people from showing enough of themselves to want more."
  do: "Keep any next meeting short and simple, such as a walk."
ideal:
  why: "Expecting instant certainty asks too much of the first few dates."
  do: "Think of another meeting as just one more pleasant hour."
means:
  why: "Clashing diaries can put off another date even when both people are willing."
  do: "When plans come up, offer two definite times and an easy place."
past:
  why: "Earlier let-downs can make an ordinary pause between dates feel like rejection."
  do: "Go only by what this person has actually said and done."
