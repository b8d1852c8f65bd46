# Whether to buy a thing, such as a phone, a coat or a guitar. The thing and its price are not known.
doing: "making the purchase"
"yes": "The cards favour this purchase, if the money is there for it."
almost: "It looks a good buy, once you have checked the price and the details."
not-yet: "Leave this purchase for a few days, and look at it again."
"no": "The cards advise against this purchase as things stand."
advice: "Leave it for three days, and see whether you still think of it."
out:
  clarity:
    with: doubt
    why: "You know what you want this for, and that is the mark of a good purchase."
    for: "Your judgement is practical. You can say where it would be kept and when it would be used, without having to invent anything."
    against: "The second-guessing is running down. The alternatives have had their turn, and you keep coming back to the same one."
    close: "So only the seller is left for you to judge. Compare the price in two other places, and prefer the one that takes returns without a fuss."
  steadiness:
    with: haste
    why: "Your wish for this has lasted, which sets it apart from a whim."
    for: "You are constant in your likings, and tend to use a thing for years. That brings the cost of each use down very low."
    against: "The itch to have it this instant has calmed. You could wait a week now, and would want it just as much."
    close: "Being able to wait, you can choose the one that will last as long as your liking. Look at how it is made and guaranteed, and keep any receipt."
  warmth:
    with: ideal
    why: "This would give you real pleasure, and pleasure is a proper reason to buy something."
    for: "You grow fond of your things and take care of them, so it would be going to a good home."
    against: "The notion that every purchase must be strictly necessary, and the best possible bargain, is relaxing its hold."
    close: "Something that you would be fond of need only be affordable. Check that the month's bills are covered, and leave the label on until you have seen it at home."
failed:
  haste:
    with: steadiness
    why: "You want this too keenly just now to judge it well."
    for: "You had the patience to stop and ask, and the things that you have waited for tend to be the ones that you keep."
    against: "Shops work hard to make today feel like the last chance. Buy in that mood, and the excitement may be over before the packaging is in the bin."
    close: "So stretch the patience a little further than the excitement. Note the price, stay away for three days, and see whether you still think of it."
  means:
    with: clarity
    why: "The money for this purchase would have to come out of something else."
    for: "You know your own figures, or could in five minutes, and you do not fool yourself once you have seen them."
    against: "A price looks harmless on its own, particularly when it is split into instalments. It is felt later, when an ordinary bill arrives and finds the money gone."
    close: "Five honest minutes would show you where it would be felt. Take off what is due before your next money comes, and name what you would go without."
  ideal:
    with: clarity
    why: "Part of what you want to buy is the life that seems to come with it."
    for: "You are honest about your habits, and know what you really reach for in an ordinary week."
    against: "In your imagination, owning it makes you a slightly different person, with more time and more occasions. Only the object gets delivered, and it can look rather reproachful unused."
    close: "So hold it up against the week that you honestly have. Go through the last seven days, and count the times that you would have used it."
  doubt:
    with: support
    why: "Reading about this purchase has stopped bringing you any nearer to a decision."
    for: "You can get better help than the reviews, from someone who owns such a thing and has no reason to sell you one."
    against: "For every glowing report there is a furious one, and a rival that is slightly better at something. You know more each evening and feel less sure."
    close: "Swap the next hour of reading for five minutes with that owner. Ask whether they would buy it again, and whether you may try theirs."
  others:
    with: clarity
    why: "Somebody else's enthusiasm may have put this on your list."
    for: "You know your own taste, and can tell what pleases you from what you have merely seen a great deal of."
    against: "Advertisers, sellers and happy owners all make it seem the obvious thing to have. Their interest ends at the till, and yours would have to last for years."
    close: "Your own taste deserves to be consulted in private. Ask whether you would want it if nobody ever saw it, and write down what you would want it for."
  past:
    with: openness
    why: "This purchase may have a near relation among the things that you already own."
    for: "You are resourceful, and enjoy finding that something can be mended, altered or used in a new way."
    against: "Habit draws you to the same kind of thing again and again. Each one feels different in the shop, and at home it joins the others."
    close: "So be resourceful at home before you go back to the shop. Get out the closest thing that you have, use it this week, and note exactly where it falls short."
