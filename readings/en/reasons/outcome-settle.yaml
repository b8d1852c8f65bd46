steadiness:
  why: "A new place becomes home through ordinary routines, repeated until they are yours."
  do: "Choose one local cafe or walk, and go at the same time each week."
warmth:
  why: "What makes you happy in a new place is being on friendly terms with its people."
  do: "Say hello to the neighbours, and learn their names."
clarity:
  why: "Knowing what you need from a place makes it much easier to settle there."
  do: "Name three things that make you feel at home, and find each one locally."
support:
  why: "Settling somewhere new is easier with familiar people still behind you."
  do: "Arrange an early visit from someone you are close to."
openness:
  why: "Curiosity is what will make the new place feel like your own."
  do: "Explore one unfamiliar street or park every weekend."
haste:
  why: "The risk is judging the new place before it has had time to grow on you."
  do: "Give yourself a full season there before drawing conclusions."
delay:
  why: "Feeling at home usually arrives a good while after the boxes do."
  do: "Make one room comfortable first, and put your pictures up."
doubt:
  why: "It is hard to settle while part of you is still debating the move."
  do: "Set a date six months on for taking stock, and rest the question until then."
silence:
  why: "A new place can stay lonely when everyone waits for someone else to speak."
  do: "Ask one local person where they would go for lunch."
others:
  why: "People in a new place already have their circles, and joining them takes a while."
  do: "Look for a weekly group that is used to newcomers."
strain:
  why: "Moving is exhausting, and tiredness is easily mistaken for disliking the place."
  do: "Keep the first few weekends light, with plenty of sleep."
ideal:
  why: "No new place can quite live up to the life imagined there."
  do: "Picture a wet weekday there, and plan one thing to enjoy in it."
means:
  why: "Errands and expenses can crowd out the pleasure of a new place."
  do: "Deal with one form a day, then go out for a walk."
past:
  why: "Missing the old place can make it hard to see the new one fairly."
  do: "Take one favourite habit with you, and find somewhere local for it."
