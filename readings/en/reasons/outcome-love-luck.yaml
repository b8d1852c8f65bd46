steadiness:
  why: "Your luck in love is most likely to grow from small efforts, kept up over time."
  do: "Choose one sociable thing you enjoy, and give it the same evening every week."
warmth:
  why: "The best thing your love life has going for it is the kindness you bring."
  do: "Next time you enjoy someone's company, tell them so before the evening ends."
clarity:
  why: "Knowing what you want from love makes it much easier to recognise when it is offered."
  do: "Name three things that make you happy with a person, and leave looks off the list."
support:
  why: "Your love life stands to gain from the people who already know you and wish you well."
  do: "Tell a good friend what you are hoping for, and ask for their ideas."
openness:
  why: "Luck in love is likeliest to come from somewhere a little outside your usual routine."
  do: "Accept one invitation this month that you would normally turn down."
haste:
  why: "What makes love harder to come by is wanting everything settled at once."
  do: "Plan one pleasant evening out, and ask nothing more of it than good company."
delay:
  why: "Your love life depends partly on timing, and that is hard to hurry."
  do: "Book something for next month that you will enjoy with or without a companion."
doubt:
  why: "Wondering whether love will ever go right can make the good signs hard to believe."
  do: "Recall three times when someone was plainly glad to see you, and note them down."
silence:
  why: "In love, a good deal gets missed because each person waits for the other to speak."
  do: "Pay one sincere compliment this week that you would usually keep to yourself."
others:
  why: "Your love life is bound to look unlucky when measured against other people's best moments."
  do: "Spend a week away from the feeds where everyone seems to be happily paired."
strain:
  why: "It is hard for a love life to pick up when there is little energy left for it."
  do: "Keep one evening this week for rest, and go out only when you feel like company."
ideal:
  why: "One fixed picture of how love should look can hide the kinds that would suit you."
  do: "Pick one thing you have always required in a partner, and ask whether it still matters."
means:
  why: "The obstacle in your love life may be as ordinary as a week with no room in it."
  do: "Clear two hours in the diary for going somewhere that people actually talk."
past:
  why: "Any old disappointment in love can make a quiet spell feel like a lasting rule."
  do: "Write down two ways in which you know yourself better than you did a few years ago."
