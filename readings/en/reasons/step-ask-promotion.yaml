steadiness:
  why: "Consistent work is a strong reason to put yourself forward for promotion."
  do: "List the duties you already handle from the level above."
warmth:
  why: "Being good to work with counts for a lot in a promotion."
  do: "Include an example of helping someone else to succeed."
clarity:
  why: "Knowing why you want the promotion makes you a convincing candidate."
  do: "Prepare three things you would do in your first months."
support:
  why: "A bid for promotion is stronger with someone speaking up for you."
  do: "Ask a senior colleague for advice and a good word."
openness:
  why: "Going for the promotion shows that you want to grow, whatever comes of it."
  do: "Ask for an informal chat about the role."
haste:
  why: "Pushing for promotion before your case is ready could waste a good chance."
  do: "Lead one visible piece of work first."
delay:
  why: "Promotions come round on the organisation's timetable more than on yours."
  do: "Find out when the next round is, and prepare for that."
doubt:
  why: "It is hard to argue for a promotion that you are not sure you want."
  do: "Ask someone at that level what their week is like."
silence:
  why: "Nobody may have spelled out what it takes to be promoted."
  do: "Ask for the criteria, and how you measure up so far."
others:
  why: "The promotion rests with people who have their own priorities to weigh."
  do: "Find out who decides and what problem they need solved."
strain:
  why: "A promotion would add to your load, which may be heavy enough already."
  do: "See what you could hand over before asking for more."
ideal:
  why: "The title may be more attractive than the job that comes with it."
  do: "Read the duties, and mark those you would really enjoy."
means:
  why: "The promotion may have formal requirements that take time to meet."
  do: "Check the job description for any gap you could fill."
past:
  why: "People may still picture you in the role you started in."
  do: "Find a way to show them your more recent work."
