steadiness:
  why: "Missing one occasion does little harm when you are dependable the rest of the time."
  do: "Give good notice to anyone expecting you, and settle on another date."
warmth:
  why: "You can miss this one and still show that you care."
  do: "Send a friendly note to anyone who will be looking out for you."
clarity:
  why: "Knowing that you would rather not go is a fair reason in itself."
  do: "Decline in two honest sentences, without inventing an excuse."
support:
  why: "The people who matter to you are likely to understand one absence."
  do: "Tell the person you are closest to first, and ask them to fill you in afterwards."
openness:
  why: "Giving this a miss frees some time for something that may suit you better."
  do: "Choose one thing you would really enjoy doing with those hours."
haste:
  why: "The urge to cancel can come on quickly and be gone within the hour."
  do: "Draft any message now, but leave it unsent until you have had a break."
delay:
  why: "If you miss this one, the next chance may be some time coming."
  do: "Check when you could go instead before you give up this date."
doubt:
  why: "It is not clear whether you mind the occasion itself or only the getting there."
  do: "Picture the morning after, both ways, and notice which feels better."
silence:
  why: "Staying away without a word can be taken to mean more than you intend."
  do: "Work out what you would say to anyone expecting you before you decide."
others:
  why: "Other people's plans may depend on your being there more than you realise."
  do: "Find out whether anything has been booked or arranged around you."
strain:
  why: "Tiredness makes any outing look like too much, even one that you might enjoy."
  do: "Have something to eat and half an hour's rest, then ask yourself again."
ideal:
  why: "Skipping it may appeal because you feel you would have to be at your best."
  do: "Consider going just as you are, with permission to leave after half an hour."
means:
  why: "What puts you off going may be only the cost, the journey or the timing."
  do: "See whether a lift or a shorter visit would solve the problem."
past:
  why: "The wish to stay away may owe something to an earlier occasion that you did not enjoy."
  do: "Check what would be different this time, and whether that is enough for you."
