steadiness:
  why: "An idea that you have liked for a long time is likely to wear well."
  do: "Read the aftercare instructions, and choose a week when you can follow them."
warmth:
  why: "Something chosen out of real affection is a good thing to carry on your skin."
  do: "Tell the artist what it means to you before settling the details."
clarity:
  why: "Knowing exactly what you want, and where, is the best reason to have it done."
  do: "Check the size and position in a mirror before agreeing."
support:
  why: "A good studio makes all the difference to having it done."
  do: "Check the licence, and ask to see healed examples."
openness:
  why: "There is real pleasure in choosing something new for your own body."
  do: "Book a consultation, and hear what the artist suggests."
haste:
  why: "Anything done with a needle lasts much longer than the impulse behind it."
  do: "Keep a picture of it on your mirror for a month."
delay:
  why: "Good studios have waiting lists, and healing takes its own time."
  do: "Look for a date well clear of swimming and sunshine."
doubt:
  why: "Any hesitation is worth listening to before you mark your skin."
  do: "Wear a temporary version for two weeks first."
silence:
  why: "A small misunderstanding at the studio could stay with you for years."
  do: "Take your questions to a consultation, with nothing booked."
others:
  why: "It is your skin, and other people's opinions may be crowding the decision."
  do: "Ask yourself whether you would want it if nobody ever saw it."
strain:
  why: "A stressful patch is a poor time to choose something lasting for your body."
  do: "Save the idea, and look again after a restful week."
ideal:
  why: "It will look different on real skin than in a fresh photograph."
  do: "Look at examples that are several years old."
means:
  why: "Safe, skilled work costs money, and this is no place for a bargain."
  do: "Get a quote from the best studio nearby, and save towards it."
past:
  why: "Something chosen to mark the past has to suit your future too."
  do: "Imagine explaining it in ten years, and see how that feels."
