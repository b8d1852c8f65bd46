steadiness:
  why: "Approval is won over time, as people see that this is steady and meant."
  do: "Keep visits short and regular, and do whatever you promised."
warmth:
  why: "Simple friendliness does more to win people's approval than any argument."
  do: "Take an interest in something they care about, and ask about it."
clarity:
  why: "People approve more readily when they see that you know your own mind."
  do: "Explain calmly, once, why this matters to you."
support:
  why: "One ally in the family can bring the others round to approving."
  do: "Talk first to whoever is likeliest to be on your side."
openness:
  why: "People often come round once they have had a chance to see for themselves."
  do: "Suggest a relaxed get-together with something to do besides talk."
haste:
  why: "Asking for approval on the spot tends to make people dig in."
  do: "Give them the news, and leave time before asking what they think."
delay:
  why: "Families can take a long while to get used to someone or something new."
  do: "Plan several small occasions, and expect little from the first."
doubt:
  why: "Guessing at their opinion can make ordinary reserve look like disapproval."
  do: "Go by what they actually say, and let first impressions settle."
silence:
  why: "Their approval may hang on a worry that nobody has put into words."
  do: "If it feels safe, ask gently whether anything concerns them."
others:
  why: "Their approval depends on their own hopes and values, which you did not choose."
  do: "Decide how much say you want their opinion to have."
strain:
  why: "Anxiety about being approved of can make everyone stiffer than they really are."
  do: "Keep the next meeting brief, and plan something restful afterwards."
ideal:
  why: "They may have had a picture of their own, which takes some giving up."
  do: "Aim for courtesy at first, and let affection follow if it will."
means:
  why: "Reluctance to approve often comes down to practical worries about security and plans."
  do: "Have a simple answer ready about work, money and where you will live."
past:
  why: "Old family history can colour how anyone new is received."
  do: "Think which subjects are sore, and agree beforehand to steer round them."
