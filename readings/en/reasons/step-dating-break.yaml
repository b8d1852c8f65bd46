steadiness:
  why: "A break from dating gives you time to settle into a rhythm of your own."
  do: "Choose how many weeks to take, and mark the end in your calendar."
warmth:
  why: "Time off from dating lets you spend some of that care on yourself."
  do: "Use the first free evening for something you would have planned for someone special."
clarity:
  why: "Stepping back from dating can make it easier to see what you want from it."
  do: "Note what you miss during the first month, and what you do not."
support:
  why: "A break from dating leaves more room for the people who already care about you."
  do: "Arrange supper with a friend you have not seen for too long."
openness:
  why: "A pause in dating frees your evenings for things you have been curious about."
  do: "Sign up for one class or outing purely because it sounds fun."
haste:
  why: "One discouraging evening can make giving up on dating seem more urgent than it is."
  do: "Mute any notifications for three days before deleting anything."
delay:
  why: "Dating has slow spells, and a slow spell alone may not be a reason to stop."
  do: "Give it less of your week for a month, and then take stock."
doubt:
  why: "It is not yet clear whether you are tired of dating or only of one way of doing it."
  do: "Name the part you like least, and try a fortnight without just that."
silence:
  why: "Dating can feel pointless when nobody says plainly what they are looking for."
  do: "Try stating what you want in one sentence, in a profile or in person."
others:
  why: "Other people's opinions about dating can drown out your own sense of whether you need a break."
  do: "Ask yourself what you would do if nobody ever enquired about your love life."
strain:
  why: "Dating may be getting the blame for a tiredness that has other causes too."
  do: "Take one quiet weekend, and see whether meeting people appeals again afterwards."
ideal:
  why: "Dating is bound to disappoint when every meeting has to be the one that matters."
  do: "Consider one short coffee with no aim beyond a pleasant hour."
means:
  why: "The trouble with dating may be mostly the time and money that it takes."
  do: "Try a weekly limit on both before stopping altogether."
past:
  why: "An earlier disappointment may be speaking louder than anything happening in your dating life now."
  do: "Talk over with a friend what you would want to be different next time."
