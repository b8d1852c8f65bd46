steadiness:
  why: "Booking in good time makes the rest of the trip easy to plan."
  do: "Check the names and dates twice, and save the confirmation."
warmth:
  why: "Booking would give you something lovely to look forward to."
  do: "Share the news with someone who will be pleased for you."
clarity:
  why: "If you know where and when, there is good reason to book."
  do: "Compare the full price on two sites, then choose."
support:
  why: "Booking is safer with good advice and proper cover."
  do: "Use a protected way to pay, and arrange insurance the same day."
openness:
  why: "Booking turns a nice idea into a real trip."
  do: "Try the days on either side for a better price."
haste:
  why: "Booking sites are designed to make you hurry."
  do: "Close the page, and look again tomorrow."
delay:
  why: "Something else may need confirming before this booking is safe."
  do: "See whether the price can be held for a few days."
doubt:
  why: "A firm booking is a poor match for uncertain plans."
  do: "Look at what a refundable option would cost."
silence:
  why: "The headline price may not say what the booking leaves out."
  do: "Read the terms on luggage, changes and cancellation."
others:
  why: "The booking depends on other people agreeing to the dates."
  do: "Get a definite yes from each of them first."
strain:
  why: "Bookings made when tired are the ones with the wrong date on them."
  do: "Save the details, and come back after some sleep."
ideal:
  why: "The photographs may promise more than the booking delivers."
  do: "Read the most recent middling reviews."
means:
  why: "The booking is only the first of the trip's costs."
  do: "Add transfers, meals and insurance, and check your documents."
past:
  why: "You may be booking what you always book, without looking around."
  do: "Compare one different route or place to stay."
