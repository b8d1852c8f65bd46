steadiness:
  why: "Tickets tend to go to whoever is prepared and keeps trying."
  do: "Set a reminder for each release, and sign in early."
warmth:
  why: "Spare tickets have a way of reaching people who are remembered kindly."
  do: "Let fellow fans know how much you would love to go."
clarity:
  why: "Knowing which tickets you want saves the seconds that count."
  do: "Settle your date, section and top price beforehand."
support:
  why: "The chance of tickets improves with more than one person trying."
  do: "Agree with a friend that whoever gets through books for both."
openness:
  why: "Being easy about dates and seats is your best route to tickets."
  do: "Try a weekday, or look for single seats."
haste:
  why: "The scramble for tickets makes it easy to click on the wrong thing."
  do: "Check that the seller is official before you pay."
delay:
  why: "Getting tickets may be a matter of queues and later releases."
  do: "Join the waiting list, and look again nearer the day."
doubt:
  why: "Tickets can vanish while you are still weighing up which to choose."
  do: "Pick a first and a second choice in advance."
silence:
  why: "Tickets are easily missed when a sale is announced quietly."
  do: "Sign up to the venue's mailing list, and ask the box office about returns."
others:
  why: "The difficulty is how many other people want the same tickets."
  do: "Register for any presale and for the official resale."
strain:
  why: "Chasing tickets is stressful, and flustered fingers make mistakes."
  do: "Find a quiet spot with a good connection before you try."
ideal:
  why: "Holding out for the best seats could mean getting no tickets at all."
  do: "Decide which cheaper or further seats would still make you happy."
means:
  why: "Tickets are most often lost at the checkout, over a password or a card."
  do: "Test your login, and allow for the booking fees."
past:
  why: "What happened in the last ticket sale may not apply to this one."
  do: "Read this event's booking rules from the beginning."
