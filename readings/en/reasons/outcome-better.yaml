steadiness:
  why: "Things get better here by small steps, taken one day at a time."
  do: "Keep meals and bedtimes regular, and start from there."
warmth:
  why: "Kindness is what does most to make things better, including kindness to yourself."
  do: "Speak to yourself today as you would to a good friend."
clarity:
  why: "Things begin to improve once it is clear what the real difficulty is."
  do: "Put the main worry into one plain sentence."
support:
  why: "What makes things better is not having to manage them alone."
  do: "Ask one person for one specific bit of help."
openness:
  why: "Things may improve in a way that you cannot see from here."
  do: "Make one small, pleasant change to tomorrow's routine."
haste:
  why: "Wanting everything better at once makes slow progress hard to bear."
  do: "Look after today only, and leave big decisions for a calmer time."
delay:
  why: "Things often improve too slowly to notice from one day to the next."
  do: "Jot down one thing each evening that was a little easier."
doubt:
  why: "Not knowing how things will turn out leaves room to imagine the worst."
  do: "Go over what you actually know with someone level-headed."
silence:
  why: "Things are slower to get better while nobody knows how hard they are."
  do: "Tell someone you trust how it has really been."
others:
  why: "Some of what needs to improve is in other people's hands."
  do: "Pick one small part that is yours, and ask for help with the rest."
strain:
  why: "When you are worn out, it is hard to believe that things can improve."
  do: "Eat something, rest, and let somebody know that you are tired."
ideal:
  why: "Waiting for everything to be right can hide the parts that are improving."
  do: "Think what slightly better would look like this week."
means:
  why: "Practical problems, piled together, are what keep things feeling stuck."
  do: "Choose the smallest one, and find out who could help with it."
past:
  why: "Hard times in the past can make it difficult to expect better ones."
  do: "Remember what helped you before, and who was there."
