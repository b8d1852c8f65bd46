steadiness:
  why: "Feelings that have lasted are worth putting into words."
  do: "Choose a quiet moment, say your piece once, and allow time for an answer."
warmth:
  why: "Telling someone how you feel is a gift when it comes without demands."
  do: "Begin with what you value in {{ person.obj }}, and ask for nothing straight away."
clarity:
  why: "You know how you feel, and saying so would end the guessing."
  do: "Use one plain sentence, and resist taking it back with a joke."
support:
  why: "You have people to turn to, however your feelings are received."
  do: "Arrange to talk to a friend later the same day."
openness:
  why: "Saying how you feel could open a conversation that you have both been missing."
  do: "Speak simply, then ask how things look from the other side."
haste:
  why: "Feelings blurted out in a rush can be more than the listener is ready for."
  do: "Wait a week, and see whether you would choose the same words."
delay:
  why: "Your feelings may be further along than things between you are."
  do: "Spend more time together before making any declaration."
doubt:
  why: "It is hard to tell someone how you feel while you are still working it out."
  do: "Finish the sentence on paper first, until it sounds true."
silence:
  why: "Going from saying nothing to saying everything is a big jump for you both."
  do: "Share something smaller first, and notice how that is met."
others:
  why: "How your feelings are received depends on {{ person.its }} situation as well as your words."
  do: "Consider who else would be affected, and whether an honest answer is possible."
strain:
  why: "Feelings are hard to explain when you are wound up from carrying them."
  do: "Tell a trusted friend first, and get a night's sleep."
ideal:
  why: "If you have already imagined the perfect response, a real one may disappoint you."
  do: "Picture a hesitant answer, and think how you would take that."
means:
  why: "A hurried moment or a text message would not do your feelings justice."
  do: "Think where you could have half an hour together without interruption."
past:
  why: "An earlier hurt may be shaping what you need to hear in return."
  do: "Sort out which feelings are about this person and which are older."
