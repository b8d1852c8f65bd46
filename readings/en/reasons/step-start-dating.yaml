steadiness:
  why: "You can take dating at a steady pace, which is the best way to begin."
  do: "Start with one short date, and leave a week before the next."
warmth:
  why: "You have affection to give, and that is a good reason to start dating."
  do: "Treat a first date as an hour of getting to know someone nice."
clarity:
  why: "You know enough about what you want to start dating on your own terms."
  do: "Settle on two things that you need and one that you will not accept."
support:
  why: "Dating is easier to begin with friends behind you."
  do: "Tell a friend where you are going, and ring them afterwards."
openness:
  why: "A little curiosity is all that you need to start dating."
  do: "Choose a first outing that you would enjoy whoever came along."
haste:
  why: "Dating in a hurry makes it easy to settle for whoever comes first."
  do: "Wait a fortnight, and see whether the wish is still there."
delay:
  why: "Feeling ready to date comes in its own time, and there is no deadline."
  do: "Begin with sociable evenings where nothing romantic is expected."
doubt:
  why: "You may not be sure yet whether you want to date or only feel that you should."
  do: "Imagine a date booked for Friday, and notice whether you feel pleased."
silence:
  why: "Dating is confusing until you can say what you are looking for."
  do: "Practise one honest sentence about what you want at the moment."
others:
  why: "The push to start dating may be coming more from other people than from you."
  do: "Tell any matchmakers kindly that you will say when you are ready."
strain:
  why: "Dating takes energy, and you may not have much to spare just now."
  do: "Spend a few weeks on rest and easy company first."
ideal:
  why: "Starting to date is hard when every meeting has to be the great one."
  do: "Decide what would make one evening pleasant, and ask no more of it."
means:
  why: "Dating needs free evenings, and it is not clear that you have them."
  do: "See whether you can keep one night a week clear for a month."
past:
  why: "An earlier love or hurt may still be too close for dating to be fair on you."
  do: "Talk over what still stings with someone who knows you well."
