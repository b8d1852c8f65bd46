steadiness:
  why: "A new job comes to fit through routine, as each task grows familiar."
  do: "Keep a notebook of how things are done, and review it weekly."
warmth:
  why: "Getting on with the people is most of being happy in a new job."
  do: "Learn names early, and suggest a coffee with one colleague."
clarity:
  why: "Knowing how you work best will help you make this new job suit you."
  do: "Agree with your manager what a good first three months would look like."
support:
  why: "You will settle into the new job sooner for having people to ask."
  do: "Find one approachable person to take your small questions to."
openness:
  why: "Curiosity is what will make the new job enjoyable while it is still strange."
  do: "Ask to sit in on a part of the work you know nothing about."
haste:
  why: "It is easy to judge a new job too soon, on its most confusing days."
  do: "Hold your verdict until you have seen a full ordinary month."
delay:
  why: "Feeling at home in a new job takes longer than most people expect."
  do: "Note one thing each Friday that has become easier."
doubt:
  why: "Wondering whether the new job was the right choice makes it harder to settle."
  do: "Set a date to take stock, and leave the question until then."
silence:
  why: "A new job is uncomfortable while nobody has spelt out what is expected."
  do: "Ask for your main priorities, and how they will be judged."
others:
  why: "Much about the new job depends on colleagues whom you did not choose."
  do: "Watch how the team works before deciding where you fit."
strain:
  why: "Any new job is exhausting at first, which can be mistaken for a poor fit."
  do: "Keep your evenings light for the first few weeks."
ideal:
  why: "No new job quite matches the one that was described at the interview."
  do: "Pick the two things you most wanted, and judge by those."
means:
  why: "The hours and the journey may matter more in this new job than the work does."
  do: "Plan a realistic weekday, including travel, meals and rest."
past:
  why: "Comparisons with your last place can keep the new job from feeling like yours."
  do: "Try their way of doing things for a month before suggesting your own."
