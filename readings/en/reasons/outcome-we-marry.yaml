steadiness:
  why: "What leads two people to marriage is finding that they can count on each other."
  do: "Make one small plan together for next season, and keep to it."
warmth:
  why: "Plain fondness for each other is the strongest argument for your marrying."
  do: "Say thank you today for something you usually take for granted."
clarity:
  why: "Marriage comes nearer when you both know what you want from it."
  do: "Compare your hopes about home, money and family over an unhurried meal."
support:
  why: "A marriage is easier to reach with people around you who wish you both well."
  do: "Spend time with a married couple you admire, and ask what helped."
openness:
  why: "Being willing to do things your own way gives you two a path to marriage."
  do: "Swap daydreams about where you might each like to be in five years."
haste:
  why: "Hurrying towards a wedding can skip the conversations that a marriage needs."
  do: "Take up one big subject, such as money, before any talk of dates."
delay:
  why: "The two of you may be moving towards marriage at different speeds."
  do: "Think about what pace would suit you, and how you might say so."
doubt:
  why: "Marriage is hard to plan while there is any uncertainty about wanting it."
  do: "Name the one thing you would need to know to feel sure."
silence:
  why: "It is easy to assume that you agree about marriage without ever having checked."
  do: "When the moment is easy, ask what being married means to {{ person.obj }}."
others:
  why: "Family hopes and other people's opinions can crowd a decision to marry."
  do: "Work out what you would want if nobody else had a view."
strain:
  why: "Everyday pressures can leave two people with no energy for thinking about marriage."
  do: "Share one easy day together before raising the future."
ideal:
  why: "A fixed picture of marriage can get between you and the person you might marry."
  do: "Sort your hopes into those you need and those you could bend on."
means:
  why: "Money, work and where to live all have a say in whether you marry."
  do: "Pick the largest practical obstacle, and find out what solving it would take."
past:
  why: "Earlier disappointments can make marriage look more dangerous than it need be."
  do: "Think about what you would want to do differently from the marriages you have known."
