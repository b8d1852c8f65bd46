steadiness:
  why: "New love most often grows where the same people keep meeting."
  do: "Pick one sociable activity, and make a weekly habit of going."
warmth:
  why: "A friendly manner is what turns a chance meeting into the start of love."
  do: "Give the next new acquaintance five minutes of real attention."
clarity:
  why: "Knowing what matters in a partner makes the right person easier to spot."
  do: "Write down three qualities that count, leaving looks and job aside."
support:
  why: "Love often comes by way of friends, and the people they know."
  do: "Let a couple of friends know that introductions would be welcome."
openness:
  why: "Someone new is likeliest to turn up a little outside the usual routine."
  do: "Accept one invitation this month that you would normally turn down."
haste:
  why: "Hurrying to find love makes every new meeting feel like an interview."
  do: "Go to the next gathering with no aim beyond one good conversation."
delay:
  why: "Meeting the right person is partly timing, and timing cannot be ordered."
  do: "Fill the coming month with things worth doing in any company."
doubt:
  why: "Second-guessing each new acquaintance can end things before love has a chance."
  do: "Allow a second conversation before making up your mind about anyone."
silence:
  why: "A new love is easily missed when nobody lets their interest show."
  do: "When you enjoy someone's company, say so before you part."
others:
  why: "Comparing with other people's love lives makes the search feel like falling behind."
  do: "Take a week off from other couples' photographs and other people's advice."
strain:
  why: "Meeting new people takes energy, and looking for love can use it up."
  do: "Rest first, then choose one outing that sounds like fun."
ideal:
  why: "A very definite picture of the right person can hide a promising real one."
  do: "Have a proper conversation with someone who is not the usual type."
means:
  why: "A week with no spare time or new faces gives love few ways in."
  do: "Clear one evening, and spend it somewhere that strangers talk to each other."
past:
  why: "Old heartache can make someone new look like the same risk over again."
  do: "Start with low-stakes company, at a pace that feels comfortable."
