steadiness:
  why: "A new hair colour rewards the sort of care you can give it."
  do: "Do the patch test, and get a shampoo meant for the shade."
warmth:
  why: "A colour that makes you smile is reason enough to change."
  do: "Pick the shade that goes with the clothes you love most."
clarity:
  why: "Knowing which colour you want is most of getting it right."
  do: "Bring a photograph of the shade taken in daylight."
support:
  why: "A good colourist can get you safely to the shade you want."
  do: "Book a consultation with someone a friend recommends."
openness:
  why: "Changing your hair colour is a cheerful experiment, and need not be for ever."
  do: "Start with a semi-permanent version, and enjoy it."
haste:
  why: "A hair colour changed in a hurry can take months to correct."
  do: "Test one hidden strand, and wait two days."
delay:
  why: "The colour you want may take several stages to reach."
  do: "Ask how long it would take, and what you would look like in between."
doubt:
  why: "A lasting colour is a lot to commit to while you are still wavering."
  do: "Try a wig or a wash-out tint first."
silence:
  why: "The name of a hair colour means something different to everyone."
  do: "Collect pictures of what you want and what you do not."
others:
  why: "Other people's tastes may be louder than your own on this colour."
  do: "Choose a shade privately before asking for any opinions."
strain:
  why: "A big colour change is hard on tired hair, and on a tired owner."
  do: "Have a conditioning treatment now, and think again next week."
ideal:
  why: "Hair colour seldom comes out just like the picture."
  do: "Ask a colourist what is realistic from your starting shade."
means:
  why: "The real cost of a new colour is in keeping it up."
  do: "Price six months of appointments and products first."
past:
  why: "Hair remembers earlier treatments, and they can change how a colour takes."
  do: "List anything you have used on it, and show a professional."
