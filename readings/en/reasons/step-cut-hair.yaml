steadiness:
  why: "A new style will repay the bit of upkeep that it needs."
  do: "Book the first tidy-up at the same time."
warmth:
  why: "A change of style is a nice way of being good to yourself."
  do: "Choose a day when you can go somewhere pleasant afterwards."
clarity:
  why: "You have a good idea of what suits you, and can trust it with your hair."
  do: "Take two photographs along, showing the front and the side."
support:
  why: "A good hairdresser or barber can make this change work for you."
  do: "Ask someone whose hair you admire where they go."
openness:
  why: "Hair is one of the few things you can experiment with and get back."
  do: "Try the new look, and give yourself a fortnight to get used to it."
haste:
  why: "Hair comes off in minutes and takes months to grow."
  do: "Keep the picture for a week, and leave the scissors to a professional."
delay:
  why: "A new style takes time to settle, so the timing matters."
  do: "Plan the change for well clear of any big occasion."
doubt:
  why: "Being in two minds is a poor state in which to face the scissors."
  do: "Preview the style with a photo app first."
silence:
  why: "Most disappointing haircuts start with a vague description."
  do: "Ask for a consultation, and show the exact length with your fingers."
others:
  why: "A style that looks wonderful on someone else may behave differently on you."
  do: "Find pictures of people with your kind of hair."
strain:
  why: "A hard week can make a drastic new look seem more urgent than it is."
  do: "Have a wash and tidy-up now, and decide when you are rested."
ideal:
  why: "No change of hair can do everything that the photograph promises."
  do: "Ask how the style looks on a morning with no effort."
means:
  why: "Some styles need more time and money than they let on."
  do: "Find out how often it would need trimming, and at what price."
past:
  why: "An old haircut, loved or regretted, may be steering this choice."
  do: "Ask a stylist what would suit your hair as it is today."
