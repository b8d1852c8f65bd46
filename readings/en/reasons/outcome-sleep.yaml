steadiness:
  why: "Sleep likes routine, and regular habits are the best thing you can offer it."
  do: "Get up at the same time every day this week, however the night went."
warmth:
  why: "Sleep comes more easily when you are not cross with yourself for being awake."
  do: "Give the last half hour of the evening to something comforting."
clarity:
  why: "You probably know some of what spoils your sleep, and that is a good start."
  do: "Keep a simple sleep diary for a week, to show a doctor if needed."
support:
  why: "Poor sleep is a common trouble, and there is good help for it."
  do: "Tell a doctor how your nights have been, and ask what might help."
openness:
  why: "A small change to your day can make a surprising difference to your night."
  do: "Try a short walk in the morning light for a week."
haste:
  why: "The harder you try to fall asleep quickly, the more awake you feel."
  do: "Turn the clock away, and read something quiet until you are drowsy."
delay:
  why: "Sleep tends to return gradually, with some poor nights among the better ones."
  do: "Judge by the week, and see a doctor if the bad nights continue."
doubt:
  why: "Wondering whether you will sleep is one of the things that keeps you awake."
  do: "Have a calm book or programme ready, so that your mind has somewhere to go."
silence:
  why: "Worries that get no hearing by day have a way of turning up at night."
  do: "Talk to someone during the day about what is on your mind."
others:
  why: "Other people's hours and demands can eat into your sleep."
  do: "Silence your messages an hour before bed, and say that you are doing so."
strain:
  why: "It is hard to sleep when the day's tension comes to bed with you."
  do: "Wind down earlier tonight, and tell a doctor if tiredness is spoiling your days."
ideal:
  why: "Aiming for a perfect night's sleep makes every waking feel like a failure."
  do: "Count quiet rest as worth having, and stop adding up the hours."
means:
  why: "Plain things like light, noise and late coffee may be getting in the way of sleep."
  do: "Make the bedroom a little darker and cooler, and keep coffee to the morning."
past:
  why: "A run of bad nights can teach you to expect another."
  do: "Change one thing about bedtime, and ask a doctor about help with the pattern."
