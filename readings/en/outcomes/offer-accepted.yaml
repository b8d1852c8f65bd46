# Whether the asker will get one particular house or flat, by an offer to buy or an application to rent.
"yes": "This place looks likely to be yours."
almost: "You have a good chance of this place, though it is not secured yet."
not-yet: "The decision on this place does not look ready to be made just yet."
"no": "As things stand, the cards do not see you getting this particular place."
dated: "You should have your answer about the place {{ time }}."
early: "There may be a first word about the place {{ time }}."
undated: "No date shows yet for the owner's decision."
details:
  pay-first:
    signs: ["deposit|pay|paid|wire|transfer before ... viewing|seeing|see|view, landlord is abroad|overseas"]
    warning: "Check that this place is real before you ask whether it will be yours."
    note: "Being asked for money before a viewing is a common rental trick. Pay nothing until you have been inside and confirmed who owns it."
  halls:
    signs: ["dorm~, halls, student accommodation|housing, residence hall, hostel"]
    "yes": "The student room that you want looks likely to be yours."
    almost: "You have a good chance of the room, or of a close second choice."
    not-yet: "The rooms do not look to have been handed out yet."
    "no": "The cards do not show your first choice of room this time."
    note: "Student rooms keep coming free until well into term, so a waiting list is worth joining."
  lost-before:
    signs: ["gazump*, outbid again|twice|before, lost out, fell through, third|fourth|fifth offer|house|flat"]
    note: "Having lost out before makes this wait harder, but it has no bearing on this owner's answer."
  credit:
    signs: ["bad|poor|no credit, guarantor, self employed, on benefits, no references"]
    note: "A weak spot on paper does least harm when you mention it first, along with what makes up for it."
  pets:
    signs: ["dog~, cat~, pet~, puppy"]
    note: "A few lines about a pet, with a word from a past landlord or a vet, can settle an owner's nerves."
  auction:
    signs: ["auction"]
    note: "An auction is designed to get one more bid out of you, so it helps to bring someone who knows your limit."
  over-asking:
    signs: ["<number> k|grand? over|above, over|above the? asking"]
    note: "Going over the asking figure shows that you are serious, and there is no need to bid against yourself now."
  low-offer:
    signs: ["lowball, low ball, under|below the? asking, cheeky|low offer, <number> k|grand? under|below"]
    "yes": "Your low offer looks to have a real chance."
    almost: "Your offer may well be met partway."
    not-yet: "The sellers may want to wait and see before taking a low offer."
    "no": "The cards do not see the sellers coming down that far."
    note: "A low figure is often the start of a conversation, and goes down better from a buyer who is ready to move."
  bidding:
    signs: ["bidding, bids, sealed bid, best and final, outbid, other offers, beat the others"]
    "yes": "Your bid looks to have a good chance of winning."
    almost: "Your bid looks to be in the running, and it will be close."
    not-yet: "The bidding does not look settled yet."
    "no": "As things stand, the cards do not see your bid winning this one."
    note: "The highest figure does not always win, since sellers also want the buyer least likely to fall through."
  crowd:
    signs: ["<number> people|others|applicants|couples, loads|lots|dozens|tons of people, queue"]
    note: "A crowded viewing looks worse than it is, because many who come never apply."
  share:
    signs: ["houseshare, house share, flatshare, flat share, the room, housemates, flatmates"]
    note: "In a shared home they are choosing company for the kitchen as much as a tenant."
  viewing:
    signs: ["got|have a viewing, viewing ... tomorrow|saturday|sunday, going to see|view"]
    note: "A viewing is your chance to choose as well, so run the taps and listen for the neighbours."
  offer:
    signs: ["offer, bid"]
    "yes": "Your offer looks likely to be accepted."
    almost: "Your offer has a good chance, perhaps after a little bargaining."
    not-yet: "The sellers do not look ready to answer your offer just yet."
    "no": "As things stand, the cards do not see this offer being accepted."
  place:
    names:
      flat: "flat"
      apartment: "apartment"
      studio: "studio"
      cottage: "cottage"
      bungalow: "bungalow"
      condo: "condo"
      rental: "rental"
      house: "house"
    "yes": "The {{ it }} looks likely to be yours."
    almost: "You have a good chance of the {{ it }}, though it is not secured yet."
    not-yet: "The decision on the {{ it }} may take a little longer."
    "no": "As things stand, the cards do not see you getting this particular {{ it }}."
    dated: "You should have your answer about the {{ it }} {{ time }}."
out:
  clarity:
    with: others
    why: "Being straightforward is what puts you ahead with the owner."
    for: "You are clear about what you can pay and when, and an owner will often take a certainty over a slightly better promise."
    against: "The competition is thinning, as other people turn out to be less ready or less keen than they sounded."
    close: "So stay just as definite, and do not bid against rivals who have gone. If the answer is yes, ask for the terms in writing before paying anything."
  warmth:
    with: doubt
    why: "You come across as someone who would take good care of a home."
    for: "Your liking for the place is sincere, and owners are more sentimental than they admit about who gets the keys."
    against: "Any doubts on the owner's side are fading, and it is getting easier for them to say yes."
    close: "One more sign of that goodwill should help them to finish deciding. Send a short note of thanks, say that you are still keen, and leave it at that."
  openness:
    with: means
    why: "Your willingness to fit in with the owner is what tips the balance."
    for: "You are flexible about the small things, such as a date or what gets left behind, and those can matter greatly to the other side."
    against: "The practical snags over money and paperwork are being sorted out, and there is less and less left to agree."
    close: "Keep your flexibility for the last few details, and hold firm on cost. Note two things that you could concede and one that you could not."
failed:
  others:
    with: clarity
    why: "The difficulty is that other people may want the same home."
    for: "You know your own position and can state it plainly, and owners like someone who leaves them nothing to guess."
    against: "You cannot see who else is interested or what they have offered. Competing with imagined rivals only pushes your own figure up."
    close: "So never mind the rivals, and show the owner how definite you are. Put who you are, how you would pay and when you could move into three lines."
  haste:
    with: steadiness
    why: "The fear of missing out could push you into promising too much."
    for: "You can hold to a limit under pressure, and you will be glad of that in every month that you live anywhere."
    against: "It is easy to feel rushed when there is talk of other interest. That is when people raise their figure, skip a check or send money too soon."
    close: "Set your limit before the next call can hurry you. Write down your top figure, and pay nothing until you have confirmed who is receiving it."
  means:
    with: support
    why: "The choice is likely to go to whoever can best prove that they can pay."
    for: "You can gather what is needed, and there are people who can vouch for you."
    against: "The paperwork counts for more than how much you like the place. One document that takes three days to find can be enough to put you second."
    close: "So have your proofs and references ready before they are wanted. Find out which are needed, and request the slowest one today."
  ideal:
    with: openness
    why: "Setting your heart on one address makes the answer much harder to wait for."
    for: "You are curious, and able to imagine a good life in more than one set of rooms."
    against: "Once you have pictured living there, it can seem the only home that would ever do. It is easy to overlook its faults, and to stop looking elsewhere."
    close: "So stay curious about other homes while you wait. Arrange to see a second place, if only to learn what it is you love about the first."
  delay:
    with: steadiness
    why: "Whoever is deciding about the home has less reason to hurry than you have."
    for: "You can wait without pestering, and that gives a good idea of what you would be like to deal with."
    against: "A slow answer costs the owner very little. Meanwhile you cannot plan, and each day without news can feel like a refusal."
    close: "It is easier to be patient when you know for how long. Ask when a decision is expected, and keep your other options open until then."
  silence:
    with: warmth
    why: "Whoever is deciding may not know how keen you are, or why."
    for: "You have a real affection for the place and a pleasant way with people, and neither appears on a form."
    against: "Unless you say something, you are only a name and a number. Unless you ask, you will not learn what matters to the owner besides money."
    close: "A friendly word could fill in what the form leaves out. Say what you liked about the place, and ask what would make things easiest for them."
