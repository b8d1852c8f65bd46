# Whether a court case, appeal or dispute will go the asker's way. Their side and the facts are not known. The cards are no lawyer.
"yes": "The cards lean your way in this case."
almost: "The case may go largely your way, though not on every point."
not-yet: "The case does not look close to being decided yet."
"no": "As things stand, it would be wise to prepare for either result."
dated: "The case should move towards a decision {{ time }}."
early: "There may be a small development in the case {{ time }}."
undated: "The cards can put no date on the end of this case."
out:
  clarity:
    with: doubt
    why: "An account that stays the same each time is what helps you most in the dispute."
    for: "You are clear about what you know and honest about what you do not, and that is persuasive."
    against: "The confusion around the facts is lifting, and the dispute is narrowing to a few points that can be answered."
    close: "So keep to that plain account as the questions narrow. Go over the remaining points with a legal adviser, however hopeful you feel."
  support:
    with: others
    why: "Your position in the dispute is stronger because you have people behind you."
    for: "You have help to draw on, from people who know the procedure to people who know you."
    against: "The other side is looking less formidable than at first. However confident they sound, they are only giving their own view."
    close: "So keep asking your advisers to check what the other side claims. If an offer or a new demand arrives, have it looked at before you reply."
  steadiness:
    with: strain
    why: "Keeping your head is what serves you best in this dispute."
    for: "You deal with each stage as it comes, without drama, and that leaves the other side few mistakes to use."
    against: "The worry is easing, and the case is starting to take up less of your thoughts and your week."
    close: "Stay just as careful now that you are less afraid. Put every remaining date in your diary, and confirm what is needed for the nearest."
failed:
  means:
    with: clarity
    why: "The result will depend on your evidence, and on getting it in by the right date."
    for: "You can set out events clearly and in order, which is what anyone advising you needs first."
    against: "The paperwork is unforgiving. A missing document or a late form can weaken a good argument, and costs mount while it is put right."
    close: "So get your clear account on to paper, with the proof beside each date. Take it to a legal adviser, and ask which deadline comes next."
  haste:
    with: steadiness
    why: "The main risk is saying something in anger that is later used against you."
    for: "You can keep your composure when it matters, and a measured person is easier to believe."
    against: "In the heat of the moment, it is tempting to answer the other side at once. That reply, or a remark posted online, could end up as evidence."
    close: "So wait until you are calm before you answer anything. Note when a reply is due, and show your draft to an adviser before it goes."
  others:
    with: support
    why: "The decision belongs to someone who must listen to the other side as well."
    for: "You can have a knowledgeable person in your corner, and free legal advice exists if paying is difficult."
    against: "The other party will tell the story differently, and may tell it well. Knowing your own version so thoroughly makes it hard to see what a stranger would find persuasive."
    close: "So hear their version first from somebody who is on your side. Ask an adviser for the strongest point against you, and how to meet it."
  delay:
    with: steadiness
    why: "The hardest part of any dispute is how slowly it moves."
    for: "You have staying power, and can keep your affairs in order through months when nothing happens."
    against: "Delays are normal, and a postponed date means nothing either way. Meanwhile memories fade and papers get mislaid."
    close: "So use the wait to keep your evidence in good order. Write down what you remember now, and keep it with every letter in one file."
  ideal:
    with: clarity
    why: "You may be hoping for more than any ruling can give."
    for: "You are honest with yourself, and can work out what you actually need from the result."
    against: "It is natural to picture being proved right on every point, with the other side admitting it. Beside that, even a useful outcome can feel like losing."
    close: "So measure any outcome against what you honestly need. Write down the best, the worst and the acceptable result, and ask a lawyer how likely each is."
  strain:
    with: support
    why: "The worry of a dispute can wear you out long before it is decided."
    for: "You have people who will stand by you whatever is decided, and some would gladly come along to an appointment."
    against: "The strain makes it hard to stop going over the arguments, even at three in the morning. That can leave you tired on the days that count."
    close: "So let one of those people share the load. Ask them to come with you when you see an adviser, and to take the notes."
