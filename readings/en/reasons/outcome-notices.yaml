steadiness:
  why: "A familiar, friendly face gets noticed more surely than a dramatic entrance."
  do: "Say hello each time your paths cross, without needing more."
warmth:
  why: "People notice the person who is kind to them."
  do: "Smile, and use {{ person.its }} name the next time you meet."
clarity:
  why: "You are most noticeable when you are comfortable being yourself."
  do: "Say what you really think when a subject you care about comes up."
support:
  why: "You are easiest to notice when you are relaxed among friends."
  do: "Ask someone you both know to bring you into a conversation."
openness:
  why: "One chance conversation is enough to put you on someone's mind."
  do: "Ask a light question about whatever is going on around you."
haste:
  why: "Trying hard to be noticed can draw the wrong sort of attention."
  do: "Settle for one short, pleasant exchange, and leave things there."
delay:
  why: "It often takes many small meetings before one person really notices another."
  do: "Keep going to the places you enjoy, for your own sake."
doubt:
  why: "Glances are too slight a thing to tell you whether you have been noticed."
  do: "Stop counting looks, and see how a few words go."
silence:
  why: "Interest that is kept well hidden gives {{ person.obj }} nothing to notice."
  do: "Start with a plain hello the next time you pass."
others:
  why: "In a crowd, it is hard for any one person to be noticed."
  do: "Look for a quieter moment, when fewer people are around."
strain:
  why: "Nerves can make you go quiet just when you would like to be seen."
  do: "Have one easy question ready, so that you need not improvise."
ideal:
  why: "Admiring someone from a distance can make them seem harder to approach than they are."
  do: "Talk to {{ person.obj }} as you would to any new acquaintance."
means:
  why: "Someone who is busy or preoccupied can overlook the nicest person in the room."
  do: "Choose a moment when there is no work or screen to compete with."
past:
  why: "If you have felt overlooked before, it is easy to assume that it is happening again."
  do: "Think of someone who noticed you long before you realised."
