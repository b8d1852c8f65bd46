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
    why: "What helps your case most is an account that stays the same each time."
    for: "You are clear about what you know and honest about what you do not, and that is persuasive."
    against: "The confusion around the facts is lifting, and the dispute is narrowing to a few points that can be answered."
    close: "So keep to that plain account as the questions narrow. Go over the remaining points with a legal adviser, however hopeful you feel."
  support:
    with: others
    why: "Your position is stronger for not facing this case alone."
    for: "You have help to draw on, from people who know the procedure to people who know you."
    against: "The other side is looking less formidable than at first. A confident letter is only their opinion, and it is starting to read like one."
    close: "Let your helpers go on testing what the other side claims. If an offer or a new demand arrives, have it looked at before you reply."
  steadiness:
    with: strain
    why: "Keeping your head is what serves you best in this dispute."
    for: "You deal with each stage as it comes, without drama, and that leaves the other side few mistakes to use."
    against: "The dread that came with every envelope is easing, and the case is becoming one part of your week again."
    close: "Stay just as careful now that you are less afraid. Put every remaining date in your diary, and confirm what is needed for the nearest."
failed:
  means:
    with: clarity
    why: "The case will turn on what can be shown, and on showing it by the right date."
    for: "You can set out events clearly and in order, which is what anyone advising you needs first."
    against: "Procedure is unforgiving. A missing document or a late form can weaken a good argument, and costs mount while it is put right."
    close: "So get your clear account on to paper, with the proof beside each date. Take it to a legal adviser, and ask which deadline comes next."
  haste:
    with: steadiness
    why: "Anything said in anger can become part of this case."
    for: "You can keep your composure when it matters, and a measured person is easier to believe."
    against: "A letter from the other side can make you want to answer within the hour. That reply, or a remark posted online, could be read out later in a very quiet room."
    close: "Give your composure time to catch up with each letter. Note when a reply is due, and show your draft to an adviser before it goes."
  others:
    with: support
    why: "The decision belongs to someone who must listen to the other side as well."
    for: "You can have a knowledgeable person in your corner, and free legal advice exists if paying is difficult."
    against: "Your opponent will tell the story differently, and may tell it well. Knowing your own version so thoroughly makes it hard to see what a stranger would find persuasive."
    close: "So hear their version first from somebody who is on your side. Ask an adviser for the strongest point against you, and how to meet it."
  delay:
    with: steadiness
    why: "A dispute moves far more slowly than the feelings of the people in it."
    for: "You have staying power, and can keep your affairs in order through months when nothing happens."
    against: "Dates are set and then moved, and the silence between them means nothing either way. Meanwhile memories fade and papers get mislaid."
    close: "Use that staying power to keep the case fresh through the wait. Write down what you remember now, and keep it with every letter in one file."
  ideal:
    with: clarity
    why: "You may be hoping for more from this case than any ruling can give."
    for: "You are honest with yourself, and can work out what you actually need from the result."
    against: "It is natural to picture being proved right on every point, with the other side admitting it. Beside that, even a useful outcome can feel like losing."
    close: "So measure any outcome against what you honestly need. Write down the best, the worst and the acceptable result, and ask a lawyer how likely each is."
  strain:
    with: support
    why: "The case is taking up room in your life far beyond the hours it needs."
    for: "You have people who will stand by you whatever is decided, and some would gladly come along to an appointment."
    against: "You argue it in the shower and again at three in the morning. All that rehearsal leaves you tired on the days that count."
    close: "Let one of those people carry part of it for you. Ask them to come to your next meeting with an adviser, and to take the notes."
