steadiness:
  why: "Freelancing suits someone who delivers on time without being chased."
  do: "Check that you can line up three months of regular work."
warmth:
  why: "Freelance work comes from people who liked working with you."
  do: "Ask a few of them whether they would hire you."
clarity:
  why: "Knowing what you are good at is the basis of a freelance living."
  do: "Define one service, and work out its day rate."
support:
  why: "Going freelance is safer with contacts and a cushion behind you."
  do: "Ask an established freelancer to look over your plan."
openness:
  why: "Freelancing would give you variety and a say over your own time."
  do: "Take one small job on the side, if your contract allows."
haste:
  why: "Going freelance before the clients exist makes for an anxious start."
  do: "Secure two paying customers before giving up other income."
delay:
  why: "Freelance work is slow to build, and invoices are slow to be paid."
  do: "Put aside several months of living costs first."
doubt:
  why: "You cannot know yet how much freelance work there is for you."
  do: "Send out three trial pitches, and count the replies."
silence:
  why: "Friendly hints of freelance work are not the same as bookings."
  do: "Ask each likely client for dates and a budget."
others:
  why: "A freelancer swaps one boss for several, each with their own demands."
  do: "Check that no single client would supply most of your income."
strain:
  why: "Freelancing brings its own worries, and no paid days off."
  do: "Plan how you would cover holidays and illness first."
ideal:
  why: "The freedom of freelancing comes with a lot of selling and admin."
  do: "Ask a freelancer how many of their hours are actually paid."
means:
  why: "Freelance income has to cover tax, pension and the empty weeks."
  do: "Work out how many paid days a month you would need."
past:
  why: "Frustration with past jobs can make freelancing look like the only way out."
  do: "List what bothered you, and mark what working alone would really cure."
