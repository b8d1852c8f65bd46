steadiness:
  why: "Work on a house comes right when each stage is properly finished before the next."
  do: "Walk round once a week and note anything that needs putting right."
warmth:
  why: "The work goes better when everyone involved in it feels appreciated."
  do: "Put the kettle on, and say so when something has been done well."
clarity:
  why: "A clear plan is what brings the work to a good finish."
  do: "Pin up one page showing what is to be done, and in what order."
support:
  why: "Skilled hands and sound advice are what carry a job like this."
  do: "Ask someone who has had similar work done what to watch for."
openness:
  why: "The work benefits from a readiness to adapt when the house springs a surprise."
  do: "Pick a second choice for any fitting that might be out of stock."
haste:
  why: "What could spoil the work is hurrying the stages that need time."
  do: "Allow proper drying and checking time before setting a finishing date."
delay:
  why: "Work on a house gets held up because each job waits on the one before."
  do: "Find out which delivery takes longest, and get its date confirmed."
doubt:
  why: "Nothing slows work on a house like decisions that are still open."
  do: "Settle one outstanding choice this week, with samples in front of you."
silence:
  why: "The work is most likely to go astray over something assumed but never agreed."
  do: "Put in writing what the price includes and when each part is due."
others:
  why: "The work depends on suppliers and trades who have other jobs in their diaries."
  do: "Agree on one day each week for a progress report."
strain:
  why: "Living with unfinished work is wearing, and makes every setback feel bigger."
  do: "Keep one room clean and entirely free of tools."
ideal:
  why: "Real walls seldom match the picture, and chasing perfection makes the work drag."
  do: "Choose the two details that matter most, and be easy about the rest."
means:
  why: "The work is most likely to snag on costs that nobody could see at the start."
  do: "Compare spending with the budget now, and hold something back for surprises."
past:
  why: "Houses keep the traces of old repairs, and those can complicate new work."
  do: "Have the pipes and wiring checked before anything gets covered up."
