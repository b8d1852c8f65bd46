# Whether a business deal will go through. Its size and stage, and whether the asker is buying or selling, are not known.
"yes": "The deal looks likely to go through."
almost: "The deal is close, with one point still to be settled."
not-yet: "The cards do not see this deal being signed just yet."
"no": "On its present terms, the deal looks unlikely to close."
dated: "The deal may be concluded {{ time }}."
early: "There may be a first sign of movement on the deal {{ time }}."
undated: "The cards can put no date on this deal."
out:
  clarity:
    with: doubt
    why: "This deal has the advantage of making sense for both sides."
    for: "You are clear about what you are offering and what you want for it, so the other party has nothing to be suspicious of."
    against: "The wavering is coming to an end. Their questions are turning from whether to do it towards how."
    close: "So as their doubts go, plain terms are what will hold the agreement together. Send a short summary of what is settled, and have the final wording checked before you sign."
  warmth:
    with: others
    why: "Trust is doing more for this deal than any clause in it."
    for: "You have treated the other side as people you would like to work with again, and that makes them readier to meet you halfway."
    against: "Outside voices are losing their influence, whether they were urging caution or offering something else."
    close: "With fewer people pulling at it, the deal can rest on the goodwill between you. Thank your opposite number for one thing that they have made easier, and ask what remains to be done."
  steadiness:
    with: means
    why: "Patient attention to detail is bringing this deal home."
    for: "You keep answering the queries and returning the drafts after the excitement has worn off, which is the stage at which most bargains are lost."
    against: "The snags over money and paperwork are coming undone one by one, and those that remain are smaller."
    close: "So the last few snags need only the same persistence as the first. List what is outstanding with a name beside each item, and spend nothing until it is all signed."
failed:
  haste:
    with: steadiness
    why: "Your eagerness to close is the weak point in this deal."
    for: "You can hold a position calmly for as long as it takes, and that is worth money in any negotiation."
    against: "When the other side goes quiet, the itch is to ring up and improve your offer. They learn that they have only to wait, and so they wait longer."
    close: "So let your patience answer their silence, and keep your concessions in your pocket. Change nothing in your terms until they have replied to the last ones."
  means:
    with: openness
    why: "The deal is sticking on the figures and the small print."
    for: "You are inventive enough to see more than one way of arranging a bargain, which helps when neither side can move on price."
    against: "Agreeing in principle costs nothing. The trouble starts over who pays for what and when, and a single clause can hold up all the rest."
    close: "Your flexibility could find a way round the clause that force will not shift. List what would cost you little and matter to them, and have any new wording properly checked."
  others:
    with: warmth
    why: "This deal needs the consent of someone who is not at the table."
    for: "You build good relations with the people you deal with, and a contact who likes you will argue your case when you are absent."
    against: "Behind them stands a partner, a boss or an adviser with reasons for caution. That person has heard all of the cost and none of the enthusiasm."
    close: "So help your friendly contact to win that argument. Ask who else has to agree, and what that person would need to see."
  silence:
    with: clarity
    why: "There is a reservation in this deal that has not been spoken aloud."
    for: "You can ask a direct question without making it sound like a challenge, and people tend to give you a direct answer."
    against: "Everyone stays pleasant, and the talks go round the same easy points. You cannot meet an objection that the other side is too polite to raise."
    close: "One plain question could bring out what all that politeness is covering. Ask them what would have to change for them to be ready to sign."
  ideal:
    with: clarity
    why: "In your mind this deal is already done, and that weakens your hand."
    for: "You can work out, with a cool head, what the bargain must deliver to be worthwhile."
    against: "Once you have pictured life after the signing, losing it seems unthinkable. Each new demand looks small beside the picture, until the terms are ones that you would never have begun with."
    close: "So fix your limit by the figures, where the daydream cannot move it. Write down the worst terms that you could accept, and reread them before each conversation."
  delay:
    with: support
    why: "The deal is losing time between one step and the next."
    for: "You have people who want it concluded too, and some of them are better placed than you to give it a nudge."
    against: "A draft waits for comments, and the comments wait for somebody's return. Nobody has said no, but interest cools with every idle week."
    close: "Together, you and your allies can keep the papers from lying still. Find out whose turn it is to act, and ask whoever knows them best to agree a date."
