steadiness:
  why: "What makes the year a good one is small efforts adding up."
  do: "Choose one weekly habit that you would be glad of in twelve months."
warmth:
  why: "The best of the year is likely to come through people you are fond of."
  do: "Put their birthdays and a few visits in the calendar."
clarity:
  why: "The year goes well when you know what you want it for."
  do: "Write down three hopes, and reread them each season."
support:
  why: "What carries you through the year is having people to rely on."
  do: "Set up a regular meal or call with one of them."
openness:
  why: "The year has most to offer where you try something new."
  do: "Pick one place or pastime to sample before the season ends."
haste:
  why: "The risk is trying to fit the whole year's changes into one month."
  do: "Give each season a single aim of its own."
delay:
  why: "The year may be slow to show what it has in store."
  do: "Plan something to look forward to in the next six weeks."
doubt:
  why: "A whole year is too much to see at once, and guessing breeds worry."
  do: "Make plans for the next month only."
silence:
  why: "A year can slip by without anyone hearing what you want from it."
  do: "Share one hope for the coming months with someone close."
others:
  why: "Your year could easily fill up with other people's priorities."
  do: "Reserve a few weekends for yourself before the calendar fills."
strain:
  why: "Carrying tiredness from month to month is what would make the year hard."
  do: "Put your breaks in the diary before anything else."
ideal:
  why: "Needing this to be the year puts a heavy load on twelve ordinary months."
  do: "Describe what a good-enough year would look like."
means:
  why: "The year is most likely to be shaped by time and money."
  do: "Mark the expensive months now, so that none takes you by surprise."
past:
  why: "What earlier years brought may be colouring your view of this one."
  do: "Name one good thing you would like to carry forward."
