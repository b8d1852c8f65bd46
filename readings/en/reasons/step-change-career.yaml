steadiness:
  why: "A new career can be built in stages, and patience is on your side."
  do: "Plan a first step that fits alongside your present work."
warmth:
  why: "Caring about the new work is a good reason to move towards it."
  do: "Volunteer in that field for a day, and see if the feeling holds."
clarity:
  why: "Your experience has shown you what kind of career would suit you better."
  do: "List the skills that would carry over, and check them against real adverts."
support:
  why: "A change of career is far more manageable with people to guide you."
  do: "Have coffee with someone who has made the same move."
openness:
  why: "Curiosity about another career is worth following up."
  do: "Try a short course or a small project in the field."
haste:
  why: "A whole career is a lot to change on the strength of a bad month."
  do: "Test the new work in your spare time for a season."
delay:
  why: "Getting established in a new career can take longer than expected."
  do: "Find out how many years it takes to reach a living wage there."
doubt:
  why: "You may be clearer about the career you would leave than the one you want."
  do: "Spend a day shadowing someone in each field that tempts you."
silence:
  why: "Every career has drawbacks that outsiders are not told about."
  do: "Ask two people in that line what they dislike most."
others:
  why: "A change of career affects other people, and depends on employers giving you a start."
  do: "Ask someone who hires in that field what they look for."
strain:
  why: "Exhaustion can make the whole career look wrong when the trouble is the workload."
  do: "Take a real break before making any decision."
ideal:
  why: "Another career is easy to idealise from outside."
  do: "Find out what a dull Tuesday in that job is like."
means:
  why: "Changing career usually means training costs and a spell on lower pay."
  do: "Budget for the first two years before going further."
past:
  why: "The years already spent in one career make it hard to judge a change fairly."
  do: "Write down what you want from the next ten, starting from today."
