steadiness:
  why: "Selling can go well if you prepare properly and take your time."
  do: "List the small repairs, and gather the paperwork first."
warmth:
  why: "Selling could free you for people and things that matter more now."
  do: "Talk with those who love the place before it is listed."
clarity:
  why: "Knowing that the place no longer fits is a sound reason to sell."
  do: "Get three valuations, and work out what you would clear."
support:
  why: "Selling is more manageable with good people handling it."
  do: "Ask neighbours which agent and solicitor they would recommend."
openness:
  why: "Selling would open up choices that the property now ties down."
  do: "Look at what the proceeds could get you in two different places."
haste:
  why: "A home sold in a hurry usually goes for less, and cannot be had back."
  do: "Know where you would live next before calling an agent."
delay:
  why: "This may be a slow time to sell, and waiting could pay."
  do: "Ask how long similar homes nearby are taking to go."
doubt:
  why: "Selling is too final a step to take while you are in two minds."
  do: "Look into letting the place for a year instead."
silence:
  why: "Anyone with a stake in the home may have views that they have not voiced."
  do: "Ask each of them directly before going further."
others:
  why: "The push to sell may be coming from people with interests of their own."
  do: "Take independent advice before signing with anyone."
strain:
  why: "When a home feels like a burden, selling can look like the only relief."
  do: "Find out what help with the upkeep or costs is available."
ideal:
  why: "Your plans may rest on a selling price that is only a hope."
  do: "Redo the sums with a tenth taken off."
means:
  why: "Fees, tax and any mortgage can take a large bite out of a sale."
  do: "Get exact figures for each before deciding."
past:
  why: "Memories, happy or not, can weigh heavily in selling a home."
  do: "Write the practical reasons and the personal ones in separate lists."
