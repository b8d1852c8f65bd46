# Whether to text, ring or write to an ex. Who ended it, when and why are not known; never urges going back.
doing: "getting in touch with your ex"
"yes": "The cards allow one short message to your ex, if you want it."
almost: "A message to your ex is reasonable, once you know what it is for."
not-yet: "Hold off contacting your ex for now."
"no": "As things stand, the cards advise against contacting your ex."
advice: "Draft it, sleep on it, and ask yourself how no reply would feel."
out:
  clarity:
    with: doubt
    why: "A message to your ex can be simple, because you know what it is for."
    for: "You are clear about what you want to say, and you can tell it apart from wanting the whole relationship again."
    against: "The back and forth over whether to write is quietening. You have less need to know beforehand what {{ they.nom }} will make of it."
    close: "So one clear thing is all that the message need say. Provided that contact is safe and neither of you has asked for none, draft three lines and sleep on them."
  steadiness:
    with: haste
    why: "You are calm enough now to write to your ex and be all right without an answer."
    for: "You have built steady days of your own, and they will still be there whatever appears on your phone."
    against: "The late-night urgency is going out of it. What remains is a wish that can wait until morning, and that kind is easier to trust."
    close: "Let any message come out of one of those steady days. If {{ they.nom }} would welcome contact, and it is safe for you, write at lunchtime and only once."
  warmth:
    with: past
    why: "What you have to say to your ex has more goodwill in it than grievance."
    for: "You can wish {{ they.obj }} well without wanting anything in return, and such kindness commits neither of you to more."
    against: "The hurt of the ending is loosening its grip on your sentences. You can get to the end of one without reopening the case."
    close: "So the goodwill can travel by itself this time. Draft a short note, cross out anything that argues, and keep it unsent if either of you has asked for distance."
failed:
  haste:
    with: steadiness
    why: "The urge to contact your ex comes in waves, and it is a poor judge of wording."
    for: "You have staying power. Every hour in which you thought of writing and did something else proves it."
    against: "In the heat of the moment everything needs saying. The feeling is over by morning, while the message stays on {{ they.its }} phone for good."
    close: "So let your staying power outlast this one wave. Put the words on paper, where there is no send button, and see how many you still mean in three days."
  past:
    with: clarity
    why: "Any conversation with your ex would soon arrive at the reason that you parted."
    for: "You see the relationship clearly enough to remember how the difficult conversations went, and how you felt when they were over."
    against: "The two of you have old lines, and you both know them by heart. A harmless hello can reach the same sore place in four messages."
    close: "Since you know where that road goes, you can look down it without setting off. Write out your message and the likeliest reply, and ask whether you want more."
  ideal:
    with: clarity
    why: "You have already imagined your ex's reply, and the real one is unlikely to match it."
    for: "You are honest enough to admit what you hope for: an apology, an explanation, a sign of being missed."
    against: "In your head {{ they.nom }} will say exactly the right thing. On the screen it could be three polite words, and those would feel like another loss."
    close: "So put your honest hope beside those three polite words. Write down the sentence that you want to hear, and ask how you would spend the evening without it."
  strain:
    with: support
    why: "Your ex comes to mind most when you are tired and in need of comfort."
    for: "You have other people who would be glad to hear from you, with no rehearsal needed."
    against: "A break-up is wearing, and after a long day the hand goes to the most familiar name. Waiting for that reply would cost you the rest that you needed."
    close: "Take the tiredness to someone who can comfort you without complications. Choose that person now, and the next time you want to text your ex, text them first."
  silence:
    with: warmth
    why: "There is more left unsaid between you and your ex than one message could hold."
    for: "You cared about this relationship, and it is that care which makes the words matter."
    against: "Unsaid things tend to travel in disguise, as a birthday greeting or a question about a jumper. You get an answer about the jumper, and feel less heard than before."
    close: "So give that care a page where it needs no disguise. Write the whole letter, for your eyes only, and see whether any of it still needs a reader."
  others:
    with: openness
    why: "You can choose what to send your ex, but not how it is received."
    for: "You are open to a different life from the one you planned, and parts of it interest you already."
    against: "Once you write, the next move belongs to {{ they.obj }}. {{ they.nom | capitalize }} may want quiet, which has to be respected, and your week would hang on somebody else's decision."
    close: "Those new interests need no reply from anyone, so give them the week instead. Try something that you never did together, then see whether you still want to write."
