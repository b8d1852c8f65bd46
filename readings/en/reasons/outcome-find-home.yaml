steadiness:
  why: "The right place usually goes to whoever keeps looking, week after week."
  do: "Check the new listings at the same time every morning."
warmth:
  why: "A friendly impression goes a long way when a good home comes up."
  do: "Introduce yourself to two local agents in person."
clarity:
  why: "Knowing what you need makes the right home easy to recognise."
  do: "Take a list of three essentials to every viewing."
support:
  why: "Good homes are often found through someone who knows someone."
  do: "Tell friends which area and what price you are looking at."
openness:
  why: "The right home may be in a street you have not thought of yet."
  do: "View one place this week that is outside your usual search."
haste:
  why: "The risk in looking for a home is taking the wrong one just to be done."
  do: "See any place in person, and read the terms before paying anything."
delay:
  why: "What slows the search is that suitable homes come up only now and then."
  do: "Set alerts for your area, so that new listings come to you."
doubt:
  why: "The search gets harder when every place starts to look like a maybe."
  do: "Score each home on the same few points straight after seeing it."
silence:
  why: "Listings leave a lot out, which makes the right home hard to spot."
  do: "Ring with your three main questions before going to any viewing."
others:
  why: "The difficulty is that good homes attract plenty of other people too."
  do: "Have your documents ready to send on the day you view."
strain:
  why: "Hunting for a home is tiring, and tired eyes miss good places."
  do: "Limit the listings to half an hour a day, and never at bedtime."
ideal:
  why: "A very exact picture of home can rule out places that would suit well."
  do: "Remove one filter from your search and see what appears."
means:
  why: "What narrows the search for a home is the gap between prices and budget."
  do: "Work out your monthly ceiling with bills and travel included."
past:
  why: "A new place can struggle to compete with the memory of an earlier home."
  do: "Judge the next viewing by how an ordinary weekday would go there."
