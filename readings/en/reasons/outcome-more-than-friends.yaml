steadiness:
  why: "The trust you have as friends is just what a romance would need."
  do: "Keep spending time together, and let a little more of it be one to one."
warmth:
  why: "You already like each other, and that is a good part of the way to love."
  do: "Pay a compliment that is slightly more personal than usual."
clarity:
  why: "Being honest about wanting more is what lets a friendship change."
  do: "Find a simple way to say so that leaves the friendship safe."
support:
  why: "A friendship gives you both somewhere safe to find out whether there is more."
  do: "Talk to one discreet person who knows you both."
openness:
  why: "Friends often see each other differently once they step outside the usual routine."
  do: "Suggest an outing that the two of you have never tried."
haste:
  why: "A sudden leap from friendship to romance can startle even someone who is fond of you."
  do: "Try one small sign of interest before any big declaration."
delay:
  why: "When a friendship does turn into romance, it usually happens slowly."
  do: "Enjoy the company as it is, and keep meeting other people too."
doubt:
  why: "Close friendship and romantic interest look so alike that the signs settle nothing."
  do: "Notice whether you are treated differently from other friends, and leave the rest."
silence:
  why: "Two friends can each keep quiet for fear of spoiling what they have."
  do: "Think how you could raise the subject in a way that makes it easy to say no."
others:
  why: "Being known to everyone as friends makes it awkward to try being anything else."
  do: "Spend some time together away from the usual crowd."
strain:
  why: "Hiding stronger feelings inside a friendship is tiring, and makes it hard to be natural."
  do: "Give yourself a few days' breathing space when you need to."
ideal:
  why: "The romance you imagine may be running well ahead of the friendship you have."
  do: "Ask yourself what you would still value if nothing changed."
means:
  why: "Your usual ways of meeting may leave no opening for anything beyond friendship."
  do: "Suggest an unhurried evening in place of the usual quick catch-up."
past:
  why: "The habit of seeing each other as friends is a hard one to break."
  do: "Let {{ person.obj }} see a side of you that seldom comes up."
