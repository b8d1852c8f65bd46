steadiness:
  why: "A career is built by getting a little better at the work every year."
  do: "Choose one skill, and give it two regular hours a week."
warmth:
  why: "Careers are helped along by people who remember being treated well."
  do: "Do a small professional favour for someone this week."
clarity:
  why: "Knowing what success would really mean gives this career its direction."
  do: "Describe a good working day five years from now."
support:
  why: "A mentor or a few good contacts can move this career a long way."
  do: "Ask someone further along for half an hour of advice."
openness:
  why: "The best turn in a career often comes from an unplanned opportunity."
  do: "Say yes to one piece of work outside the usual line."
haste:
  why: "Impatience to get ahead can lead to career moves that go nowhere."
  do: "Ask what the next move would teach before asking how soon."
delay:
  why: "Careers have long flat stretches in which progress is hard to see."
  do: "Compare today's skills with those of two years ago."
doubt:
  why: "It is hard to advance in a career while wondering whether it is the right one."
  do: "Note for a fortnight which tasks give energy and which drain it."
silence:
  why: "Career chances tend to pass by people whose ambitions are not known."
  do: "Tell one well-placed person what the next step would ideally be."
others:
  why: "A career depends partly on other people's decisions, and comparisons make that harder to bear."
  do: "Set one goal for the year that needs nobody's permission."
strain:
  why: "It is hard to build a career on too little rest."
  do: "Take some proper time off before making any large plan."
ideal:
  why: "One fixed picture of success can make a good career look like a failure."
  do: "Talk to someone who reached satisfying work by a roundabout route."
means:
  why: "The next step in this career may need time, money or a qualification."
  do: "Find out exactly what is required, and the cheapest way to get there."
past:
  why: "An earlier setback may be limiting what seems possible in this career."
  do: "Add your newest skills to your CV, and see how far you have come."
