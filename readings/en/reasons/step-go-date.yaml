steadiness:
  why: "Spending time together is the dependable way to learn what someone is like."
  do: "Keep the meeting simple, and take things one occasion at a time."
warmth:
  why: "The chance of some good company is reason enough to meet."
  do: "Choose somewhere you can hear each other, and go ready to enjoy yourself."
clarity:
  why: "An hour face to face will tell you more than weeks of wondering."
  do: "Notice how you feel in {{ person.its }} company, and trust that afterwards."
support:
  why: "You can meet up with an easy mind when someone is looking out for you."
  do: "Tell a friend where you will be, and arrange your own way home."
openness:
  why: "Meeting up commits you to nothing, and you might be pleasantly surprised."
  do: "Pick a public place that you have been wanting to try."
haste:
  why: "Agreeing to meet in a hurry leaves no time to ask whether you want to."
  do: "Have a proper phone conversation before fixing anything."
delay:
  why: "There is no harm in letting this date wait until the timing feels right."
  do: "Say that you need a little longer, and notice how that is taken."
doubt:
  why: "Mixed feelings about meeting up deserve a hearing before you agree."
  do: "Work out whether your hesitation is ordinary nerves or something you have noticed."
silence:
  why: "You may each have a different idea of what meeting up would mean."
  do: "Get clear about what you are both looking for beforehand."
others:
  why: "A date is a poor idea if it is mainly to please somebody else."
  do: "Ask yourself whether you would go if nobody could be disappointed."
strain:
  why: "It is hard to enjoy anyone's company when you are running on empty."
  do: "Take a quiet evening first, and see whether you feel like going."
ideal:
  why: "High hopes could make this meeting more of a test than a pleasure."
  do: "List what you really know about {{ person.obj }}, leaving out what you imagine."
means:
  why: "The where, when and getting home need settling before any date."
  do: "Think of a public place nearby that you could leave easily."
past:
  why: "Earlier experiences may be pulling you towards this date, or away from it."
  do: "Recall what you promised yourself last time, and check this against that."
