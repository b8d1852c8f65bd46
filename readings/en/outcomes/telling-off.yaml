# Whether the asker will be told off for a small slip. It may be at home, school or work, and may or may not have been noticed.
quick: true
"yes": "You look likely to get through this without a telling-off."
almost: "You should get off lightly, with a raised eyebrow at most."
not-yet: "You are not quite in the clear over this slip yet."
"no": "A few sharp words are possible, but they should soon be over."
dated: "The whole thing should blow over {{ time }}."
undated: "The cards cannot say just when this will blow over."
out:
  steadiness:
    with: doubt
    why: "One small slip weighs very little against your usual record."
    for: "You are dependable most of the time, and people who know that are inclined to put a lapse down to a bad day."
    against: "The nervous feeling that everybody knows, and is only choosing their moment, is wearing off. They have mostly been thinking about their own affairs."
    close: "So stop searching their faces and carry on being dependable. Do the next ordinary thing that is expected of you, properly and on time."
  clarity:
    with: silence
    why: "There is little to scold in someone who already sees their own mistake."
    for: "You are straightforward about what went wrong, and that leaves anyone who had a lecture ready with nothing to add."
    against: "The awkwardness of mentioning it is passing, and it is shrinking to the kind of thing that can be said in a doorway."
    close: "Now that it is easier to say, your frankness can finish the matter. If it comes up, own it in one sentence, and add what you will do next time."
  warmth:
    with: others
    why: "People like you too well to make much of a small mistake."
    for: "You are good-natured about other people's slips, and that sort of kindness tends to be remembered when your own turn comes."
    against: "Whoever might have been annoyed is already moving on to other concerns, and your mishap is sliding down their list."
    close: "So let it slide, and repay the goodwill in your usual way. Put right whatever can be put right, and thank anyone who was decent about it."
failed:
  silence:
    with: clarity
    why: "Keeping quiet about the slip could earn you a worse telling-off than owning up."
    for: "You are honest by nature, and can say what happened in a sentence without decorating it."
    against: "It is tempting to wait and see whether anybody notices. If they do, there are two things to explain, and until then you jump whenever you hear your name."
    close: "So let one honest sentence do away with the waiting. Work out how to say what happened and how you will fix it, and who would be fairest to tell."
  haste:
    with: steadiness
    why: "A flustered attempt to cover the slip is what could turn it into real trouble."
    for: "You can keep your head when you give yourself a minute, and a small mistake needs little more."
    against: "Panic offers you the first excuse that comes to hand, or a hurried repair that makes things worse. Either is more annoying to discover than the original mistake."
    close: "A cool head will find a better answer than the first excuse. If you are asked about it, take one full breath, then give the short, true version."
  strain:
    with: support
    why: "Dreading the telling-off is costing you more than the telling-off would."
    for: "You have someone on your side who has made much the same sort of mistake and lived to laugh about it."
    against: "You have already sat through the scolding a dozen times in your head, each time a little louder. The real one, if it comes, will happen only once."
    close: "So swap the next rehearsal for a talk with that person. Tell them what you did, and ask for the story of their own worst blunder."
  others:
    with: steadiness
    why: "Whether you are told off depends largely on somebody else's mood."
    for: "You are steady enough to hear a cross remark without answering back or falling apart."
    against: "The same slip can get a shrug in the morning and a lecture at five o'clock. You cannot choose which, and it is easy to mistake their bad day for your bad deed."
    close: "Your steadiness can accept the fair part and leave them the rest. Have one calm line ready, such as “you are right, and I will sort it out”."
  ideal:
    with: clarity
    why: "This slip looks so large because you expect yourself never to make one."
    for: "You have a good sense of proportion where other people are concerned, and can see at once how little harm their mistakes do."
    against: "For yourself you allow no such margin. You can apologise so much that people begin to think something serious has happened."
    close: "So apply your sense of proportion to your own case. Decide what you would say if a friend had done this, and make your apology no bigger than that."
  delay:
    with: warmth
    why: "The longer this slip is left unmended, the more there will be to say about it."
    for: "You are considerate, and mind about having put anyone to trouble. People soften quickly when they can see that."
    against: "Because thinking about it is unpleasant, dealing with it keeps sliding to later. From outside, that looks like not caring, and not caring is what gets people told off."
    close: "Some prompt consideration would show that you do care. Think who was inconvenienced, and do one thing today to make it up to them."
