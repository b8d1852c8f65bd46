steadiness:
  why: "Dating rewards a little regular effort, which is something you can give."
  do: "Set aside two short sessions a week, and keep the other evenings free."
warmth:
  why: "You have affection to offer, and dating gives people a chance to find that out."
  do: "Choose a smiling photo, and write to people as you would talk."
clarity:
  why: "Knowing what you want will save you a lot of time in dating."
  do: "Say plainly what you are looking for from the start."
support:
  why: "Dating is much more fun with friends to share the stories."
  do: "Have a friend help with your profile, and know where you are on dates."
openness:
  why: "Dating would introduce you to people whom your usual week never will."
  do: "Try one month as an experiment, meeting in public places."
haste:
  why: "Throwing yourself into dating all at once is a quick way to get sick of it."
  do: "Decide on a comfortable pace before you sign up for anything."
delay:
  why: "Dating can be slow to bring anything, and it will still be there later."
  do: "Pick a date next month to reconsider, and be sociable meanwhile."
doubt:
  why: "Dating is hard going while you are unsure whether you want to meet anyone."
  do: "Write three lines about what you would hope to find."
silence:
  why: "Dating gets confusing when you have not put your wishes and limits into words."
  do: "Practise saying what you want, and a polite no thank you."
others:
  why: "Other people's urging is not a good enough reason to start dating."
  do: "Ask yourself whether you would be interested if nobody ever mentioned it."
strain:
  why: "Dating brings small rejections, which sting more when you are already low."
  do: "Spend a few weeks on things that restore you first."
ideal:
  why: "Expecting dating to deliver the right person makes every ordinary match a let-down."
  do: "Think what would make an evening worthwhile even without romance."
means:
  why: "Dating takes more time and money than it seems to at first."
  do: "Work out how many evenings, and how much, you could happily spare."
past:
  why: "Dating can press on an old hurt that is still tender."
  do: "Notice whether you feel curious about new people or mostly want distraction."
