# Whether parents, a partner or a landlord will agree to something. The thing asked for is not known, and the request may already have been made.
"yes": "You look likely to get the permission that you want."
almost: "You will probably get a yes, with conditions attached."
not-yet: "The answer for now looks like “We will see”."
"no": "As it stands, your request is unlikely to get a yes."
dated: "You may get your answer {{ time }}."
early: "You may get a hint of the answer {{ time }}."
undated: "No date shows yet for a decision on your request."
out:
  steadiness:
    with: doubt
    why: "Your record of keeping your word is the best argument for a yes."
    for: "You have been dependable in small matters, and that makes it much easier to trust you with a larger one."
    against: "The misgivings on the other side are shrinking. The idea sounds less alarming each time that it is thought about."
    close: "One more promise from someone so dependable should settle the last misgivings. Offer a condition of your own, and choose one that you are sure of keeping."
  clarity:
    with: silence
    why: "A plain request, with a plain reason, has a good chance here."
    for: "You know exactly what you are asking for and why it matters to you, and you are not hiding an awkward part."
    against: "The subject is getting easier to raise. There is less need for hints, and it can be talked about openly."
    close: "So say clearly what you want, and why. Get the request down to two sentences, and then listen."
  openness:
    with: means
    why: "Your readiness to meet halfway is what makes agreement likely."
    for: "You are open to doing this on somebody else's terms, so saying yes to you does not feel like losing."
    against: "The practical objections are turning out to be smaller than they looked. Most of them come down to timing or to who does what."
    close: "So bend on those details, and keep hold of the main thing. If terms are agreed, write them down, so that everybody remembers the same ones."
failed:
  haste:
    with: steadiness
    why: "Pressing for an answer on the spot is the surest way to be refused."
    for: "You can be patient, and wanting the same thing calmly for a while shows that it is more than a whim."
    against: "It is tempting to ask again within the hour. But anyone who is hurried picks the safe answer, which is no."
    close: "So be patient, and give them time to think. Say that you do not need to know today, and ask when would be a good time to talk."
  doubt:
    with: clarity
    why: "The main obstacle is a worry about what could go wrong."
    for: "You think clearly, and can look at your own request from the other person's point of view."
    against: "Whoever decides is likely to have doubts. While you describe how good it would be, they are picturing the trouble, and feeling unheard."
    close: "So think their doubts through as clearly as your own wishes. Write down the three likeliest objections, and an honest answer to each."
  means:
    with: clarity
    why: "The decision will turn on practical details, such as cost and arrangements."
    for: "You are good at getting your facts straight, and a request with the facts attached is taken more seriously."
    against: "If the practical side is vague, it will be imagined at its worst. It is easier to refuse than to work out the details for you."
    close: "So get the facts together yourself, before anyone asks. Put what it involves on half a page, including the part that you would take care of."
  ideal:
    with: openness
    why: "Asking for everything exactly as you imagine it makes a refusal more likely."
    for: "You are flexible, and you know which part of this you really care about and which you could do without."
    against: "Once you have pictured the whole thing, any change feels like a refusal. You could turn down most of what you want without noticing that it was on offer."
    close: "So be flexible, and offer a compromise before you are refused. Think of a smaller version or a trial period that you would be glad of."
  past:
    with: steadiness
    why: "Whoever decides may be remembering how something similar once turned out."
    for: "You can be relied on, and each small promise that you keep is evidence that no argument could replace."
    against: "One bad experience can make a person cautious for years, even if it had nothing to do with you. Saying “This is different” will not be enough."
    close: "So show how reliable you are, and that memory will count for less. Ask what would set their mind at rest, and consider whether it is fair and within your reach."
  strain:
    with: warmth
    why: "Whoever decides may have too much on their mind to listen properly."
    for: "You are considerate, and can tell from a voice or a message when somebody has had enough for one day."
    against: "To a person with too much on, even a reasonable request sounds like one more thing to manage. It gets refused without really being heard."
    close: "Use that consideration to choose your moment. Raise it when there is no rush and nobody is hungry, and keep it to two minutes."
