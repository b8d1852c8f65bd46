steadiness:
  why: "Wealth is most likely to come the slow way, by keeping a little of everything earned."
  do: "Raise the amount you put by, even by one per cent."
warmth:
  why: "Prosperity tends to follow people whom others enjoy working with."
  do: "Do a good turn this week for someone whose work you respect."
clarity:
  why: "Knowing what rich would mean for you is what brings it within reach."
  do: "Put a yearly figure on the life you would like."
support:
  why: "Fortunes are seldom built alone, and sound advice is worth a great deal."
  do: "Ask someone who handles money well what they did first."
openness:
  why: "Your best chance of wealth lies in being curious about new ways to earn."
  do: "Spend an evening finding out which of your skills pays best."
haste:
  why: "The quickest routes to riches are the ones where most money is lost."
  do: "Stay clear of any scheme that needs your answer today."
delay:
  why: "What stands between you and wealth is the years it usually takes to build."
  do: "Note what you own and owe today, and compare in twelve months."
doubt:
  why: "Wealth is hard to build while the plan for it keeps changing."
  do: "Choose one modest money goal and keep it for six months."
silence:
  why: "Money is often missed because asking about it feels impolite."
  do: "Find out what people are paid for work like yours."
others:
  why: "Being rich is a moving target as long as it is measured against other people."
  do: "Compare your position only with your own a year ago."
strain:
  why: "Chasing wealth takes energy, and everyday life may be using most of yours."
  do: "Aim first for a small cushion that would help you sleep."
ideal:
  why: "The dream of a fortune can make real, smaller gains seem not worth having."
  do: "Work out what a tenth more income would change for you."
means:
  why: "Wealth needs something left over to grow from, and living costs take their share first."
  do: "Track one month's spending to see what could be spared."
past:
  why: "Ideas about money picked up early in life can limit what seems possible."
  do: "Write down one thing you were taught about money, and check whether it holds."
