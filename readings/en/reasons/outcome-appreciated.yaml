steadiness:
  why: "People at work value someone they can rely on, even when they forget to say so."
  do: "Keep a note of what you finish, and mention the best of it."
warmth:
  why: "Being good to work with earns more appreciation than you may ever hear about."
  do: "Thank a colleague for something specific, where others can hear."
clarity:
  why: "Your work is easiest to value when you are clear about its worth yourself."
  do: "Describe one recent result in a sentence, ready for your next review."
support:
  why: "The people you have helped at work are the ones who know your value."
  do: "Ask one of them to pass on a good word."
openness:
  why: "Showing initiative is what gets your work noticed."
  do: "Offer one idea at the next chance, and volunteer to try it."
haste:
  why: "Recognition at work is hard to get by demanding it in a frustrated moment."
  do: "Wait for a calm day, then ask for some feedback."
delay:
  why: "Recognition tends to arrive well after the work that earned it."
  do: "Save any thanks you receive in a folder for your next review."
doubt:
  why: "It is easy to mistake a busy person's manner for an opinion of your work."
  do: "Look at what you are trusted with, and go by that."
silence:
  why: "Many workplaces only speak up when something is wrong, so good work passes unmentioned."
  do: "Ask directly what you are doing well and what could improve."
others:
  why: "Attention at work often goes to whoever is loudest, regardless of merit."
  do: "Send a short update on your results to the person who matters."
strain:
  why: "When you are overworked, no amount of appreciation feels like enough."
  do: "Turn down one extra task this week, politely."
ideal:
  why: "Appreciation at work may come in a plainer form than the one you hope for."
  do: "Decide which would mean most, whether thanks, pay or responsibility, and ask."
means:
  why: "Work that keeps things running smoothly is the hardest kind for others to see."
  do: "Put a number on the time or trouble you save."
past:
  why: "Having been overlooked before can make present appreciation hard to believe."
  do: "Accept the next compliment with a simple thank you."
