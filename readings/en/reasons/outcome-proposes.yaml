steadiness:
  why: "A proposal grows out of ordinary days on which you can rely on each other."
  do: "Keep up the small rituals that already make you feel like a pair."
warmth:
  why: "Feeling loved is what gives a person the nerve to propose."
  do: "Tell your partner one thing you love about your life together."
clarity:
  why: "A proposal comes more easily when you are both clear about wanting marriage."
  do: "Say simply, at a quiet moment, what you hope the future holds."
support:
  why: "Feeling at home among each other's people brings an engagement nearer."
  do: "Plan a relaxed meal with the people who are glad for you both."
openness:
  why: "A proposal has its best chance when it is free to come in its own way."
  do: "Suggest a day out together, with no expectations attached."
haste:
  why: "Pressing for a proposal can turn a happy question into a deadline."
  do: "Drop the hints for a month, and have one calm conversation instead."
delay:
  why: "Two people can both want marriage and still be ready to get engaged at different times."
  do: "Ask how your partner pictures the next couple of years."
doubt:
  why: "Watching every occasion for signs of a ring makes it harder to tell where you stand."
  do: "Go by what has been said about marriage, and enjoy outings as outings."
silence:
  why: "A proposal can stall simply because neither of you has said plainly what you expect."
  do: "Bring up marriage on a walk, as a subject to explore together."
others:
  why: "Other people's engagements and questions put a pressure on proposing that helps nobody."
  do: "Have one cheerful reply ready for anyone who asks about a ring."
strain:
  why: "It is hard to think about proposing when life is already tiring."
  do: "Plan a restful weekend together, with no big subjects on the agenda."
ideal:
  why: "The wish for a perfect moment can hold a proposal up for a long time."
  do: "Let your partner know which matters more to you, the question or the setting."
means:
  why: "The cost of a ring and a wedding can delay a proposal, whatever the feelings."
  do: "Talk about how simple an engagement you would both be happy with."
past:
  why: "What each of you has seen of marriage before can make proposing feel risky."
  do: "Ask what marriage looked like to your partner while growing up."
