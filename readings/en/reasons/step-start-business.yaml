steadiness:
  why: "A business grows on regular, careful work, and that is in your favour."
  do: "Plan a small version that you could run for six months."
warmth:
  why: "Caring about your customers is a strong foundation for a business."
  do: "Talk to five likely buyers about what they need."
clarity:
  why: "Knowing what you would sell, and to whom, gives the business a real start."
  do: "Put the offer, the price and the costs on one page."
support:
  why: "The business has a better chance for the help you can draw on."
  do: "Show the plan to someone who runs a small firm."
openness:
  why: "The business idea is worth trying, and you can learn as you go."
  do: "Test it with one stall, one listing or one customer."
haste:
  why: "Enthusiasm can spend a lot on a business before the first customer arrives."
  do: "Get three paid orders before signing for anything."
delay:
  why: "Most businesses take longer to pay than their owners expect."
  do: "Work out how you would live through a slow first year."
doubt:
  why: "It is still a guess whether people would pay for what the business offers."
  do: "Ask ten strangers what they use now and what it costs them."
silence:
  why: "A business can founder on terms that were never spelled out."
  do: "Write down who would own, do and be paid what."
others:
  why: "Your future customers are already buying from somebody else."
  do: "Try three competitors, and note what you could do better."
strain:
  why: "A new business takes evenings and weekends, and you may have few to spare."
  do: "Give it five hours a week for a month, and see how you cope."
ideal:
  why: "The dream of a business leaves out the bookkeeping and the quiet days."
  do: "Spend a day helping someone who runs one like it."
means:
  why: "The business stands or falls on costs, permits and cash in hand."
  do: "Calculate how many sales a month would cover the bills."
past:
  why: "Wanting to get away from earlier work is not yet a plan for a business."
  do: "Write down why a customer would choose you."
