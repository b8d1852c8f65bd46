steadiness:
  why: "At work, your great strength is being someone who gets things done."
warmth:
  why: "The goodwill you build at work does more for you than you may realise."
clarity:
  why: "Knowing what you want from your work makes the next step easier to see."
support:
  why: "You have people you can turn to where work is concerned."
openness:
  why: "Your working life has most to gain from a willingness to try something different."
haste:
  why: "The risk at work is acting before you have the whole picture."
delay:
  why: "Things at work are moving more slowly than you would choose."
doubt:
  why: "Uncertainty about where you stand at work makes every option harder to weigh."
silence:
  why: "The difficulty at work may be something that nobody has said plainly."
others:
  why: "A good deal at work rests on other people's decisions."
strain:
  why: "Work problems look larger when you have been carrying too much for too long."
ideal:
  why: "High expectations can make decent progress at work feel like none."
means:
  why: "The obstacle at work may be a plain shortage of time, money or tools."
past:
  why: "An earlier experience at work may be colouring how you see this one."
