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
    close: "So give those last misgivings one more promise to rest on. Offer a condition of your own, and choose one that you are sure of keeping."
  clarity:
    with: silence
    why: "A plain request, with a plain reason, has a good chance here."
    for: "You know exactly what you are asking for and why it matters to you, and you are not hiding an awkward part."
    against: "The time for hints and careful approaches is passing. The subject can now be talked about openly, without anybody bracing themselves."
    close: "Now that it can be said openly, say it as clearly as you think it. Get the request down to two sentences, and then listen."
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
    against: "When you care, it is hard not to ask again within the hour. But anyone who is hurried picks the safe answer, and the safe answer is no."
    close: "So let your patience make room for a considered reply. Say that you do not need to know today, and ask when would be a good time to talk."
  doubt:
    with: clarity
    why: "Between you and a yes stands a worry about what could go wrong."
    for: "You think clearly, and can look at your own request from the other side of the table."
    against: "You are picturing how good it will be, while whoever decides is picturing the trouble. The more you describe the delights, the less that worry feels heard."
    close: "Put your clear thinking to work on their picture. Write down the three likeliest objections, and an honest answer to each."
  means:
    with: clarity
    why: "Your request will be decided on practical details, such as who pays and who clears up."
    for: "You are good at getting your facts straight, and a request with the facts attached is taken more seriously."
    against: "If the cost and the arrangements are vague, they will be imagined at their worst. It is easier to refuse than to work them out for you."
    close: "So do that working out yourself. Put what it involves on half a page, including the part that you would take care of."
  ideal:
    with: openness
    why: "Asking for all of it, exactly as you imagine it, leaves room only for yes or no."
    for: "You are flexible, and you know which part of this you really care about and which is trimming."
    against: "Once you have pictured the whole thing, any change feels like a refusal. You could turn down most of what you want without noticing that it was on offer."
    close: "Your flexibility can supply a third answer. Think of a smaller version or a trial period that you would be glad of, and have it ready."
  past:
    with: steadiness
    why: "Your request is being weighed against how something similar once turned out."
    for: "You can be relied on, and each small promise that you keep is evidence that no argument could replace."
    against: "The earlier occasion may not even have involved you. It still makes a refusal feel like experience, and saying “This is different” will not shift it."
    close: "So let your reliability be newer evidence than that memory. Ask what would set their mind at rest, and consider whether it is fair and within your reach."
  strain:
    with: warmth
    why: "Your request is competing with everything else on a tired person's mind."
    for: "You are considerate, and can tell from a voice or a message when somebody has had enough for one day."
    against: "To a person with too much on, even a reasonable request sounds like one more thing to manage. It gets refused without really being heard."
    close: "Use that consideration to choose your moment. Raise it when there is no rush and nobody is hungry, and keep it to two minutes."
