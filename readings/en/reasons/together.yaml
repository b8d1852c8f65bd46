steadiness:
  why: "Your relationship draws its strength from the small things you do for each other daily."
warmth:
  why: "Affection is what carries the two of you, more than getting everything right."
clarity:
  why: "Being honest with each other is what keeps this relationship sound."
support:
  why: "Your relationship has more to lean on than just the two of you."
openness:
  why: "Staying curious about each other keeps this relationship fresh."
haste:
  why: "Quick reactions can make a small matter between you into a large one."
delay:
  why: "You and your partner may be moving at different speeds on this."
doubt:
  why: "Guessing what your partner thinks leaves you less sure of the relationship than you need be."
silence:
  why: "The difficulty in a relationship is often the thing that neither person brings up."
others:
  why: "Other people's views and demands can press on what belongs to you two."
strain:
  why: "Tiredness can make things between you seem worse than they would on a rested day."
ideal:
  why: "An idea of how couples ought to be can be hard on a real relationship."
means:
  why: "Time, money and chores may be taking up the room your relationship needs."
past:
  why: "Something from earlier days may be colouring how things feel between you now."
