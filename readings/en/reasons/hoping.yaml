steadiness:
  why: "What helps a new romance most is patience, and simply being yourself."
warmth:
  why: "Your friendliness is what gives a new romance its chance."
clarity:
  why: "Knowing what you are looking for is a great help at the start of a romance."
support:
  why: "Good friends make hoping for love easier, and often help it along."
openness:
  why: "A new romance often starts from something small and unplanned."
haste:
  why: "A new romance is easily crowded by wanting to know where it is going."
delay:
  why: "The love you hope for may take longer to get going than you would like."
doubt:
  why: "Early romance is full of unclear signs, and studying them seldom helps."
silence:
  why: "A romance has trouble starting while all the interest is kept hidden."
others:
  why: "New love needs another person's wishes to meet yours, and that cannot be arranged."
strain:
  why: "Hoping for love can be tiring, and nerves make it harder to be yourself."
ideal:
  why: "An imagined romance can easily outshine the beginnings of a real one."
means:
  why: "A romance needs time and chances to meet, and those may be in short supply."
past:
  why: "An earlier disappointment can make hoping for love feel unsafe."
