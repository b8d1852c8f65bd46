# Whether a car or some other possession will sell. It may or may not be advertised yet.
"yes": "It looks as though you will find your buyer."
almost: "You should make the sale, after a little haggling."
not-yet: "Your buyer has not come along yet."
"no": "The cards do not see a sale on the present terms."
dated: "You should have a buyer {{ time }}."
early: "There may be a first enquiry from a buyer {{ time }}."
undated: "No date shows yet for the sale."
out:
  clarity:
    with: doubt
    why: "What makes this sale is a description that a buyer can believe."
    for: "You are honest about the condition, and a seller who mentions a small fault is trusted about everything else."
    against: "The wariness that people bring to buying second-hand is wearing off, and vague interest is turning into practical questions."
    close: "So answer those questions before they are asked, in the same honest way. Add the age, the exact details and a close photograph of any wear."
  warmth:
    with: others
    why: "The care that you have taken is what attracts a buyer."
    for: "You look after things, and it shows. People can tell within a moment whether something has been treated kindly."
    against: "The other sellers matter less than they did, as cheaper offers turn out to be cheap for a reason."
    close: "Make that care easy to see beside the competition. Give it a thorough clean before anybody looks, and gather whatever came with it when it was new."
  openness:
    with: ideal
    why: "A little give on your side is what closes this sale."
    for: "You are flexible about the details, and a buyer who wins a small concession goes away pleased and pays promptly."
    against: "The perfect figure that you had in mind is losing its grip, and a fair one is starting to look attractive."
    close: "With that figure out of the way, you can choose where to bend. Decide on one thing that you would happily throw in or knock off, and save it for last."
failed:
  ideal:
    with: clarity
    why: "The sale depends on the gap between your price and a stranger's."
    for: "You can be honest about what you are selling, marks and all, and see it as somebody else would."
    against: "You remember what it cost and how well it served, and both creep into the figure that you hope for. A buyer is paying for neither."
    close: "So price it with the stranger's eye that you know you have. Find three like it that actually sold, and note what they fetched."
  others:
    with: openness
    why: "Your buyer is comparing you with every other seller at once."
    for: "You are willing to try a different approach, and an advertisement can be changed as often as you like."
    against: "People skim a long list of much the same thing, giving each a second. Yours can be the best there and still be passed over for a brighter picture."
    close: "Experiment with the one second that you get. Take a new photograph in daylight, against a plain background, and put it first."
  haste:
    with: steadiness
    why: "Wanting it gone is the weakest position from which to sell."
    for: "You have the patience to let a poor offer pass, and a seller who can wait is treated with more respect."
    against: "The first person to reply often wants it for half, today, with some unusual way of paying. Eagerness makes that sound better than it is."
    close: "Let patience answer that sort of message for you. Fix your lowest price in advance, and hand nothing over until the money is really in your account."
  doubt:
    with: clarity
    why: "The hard part of this sale is telling a buyer from a browser."
    for: "You are direct, and you know what terms you want, which serious people appreciate and the others find discouraging."
    against: "Someone asks whether it is still available, sounds keen, and vanishes. Holding it for every maybe can lose you the person who would have paid."
    close: "So meet each maybe with a direct question. Ask which day they can come, and keep it on sale until somebody has paid."
  delay:
    with: steadiness
    why: "Only a few people want exactly this, and they are not all looking this week."
    for: "You can keep up a small effort without getting discouraged, and selling mostly consists of still being there."
    against: "An advertisement sinks a little further down the list each day. By the time your buyer starts searching, it can be too far down to find."
    close: "A little regular effort will keep it in sight until they do. Choose one evening a week to renew it and answer every message."
  means:
    with: support
    why: "The practical side of the sale is what puts a buyer off."
    for: "You have people who would help, whether with a lift, a second pair of hands or simply being there when somebody calls."
    against: "Collection, payment and any papers all have to be arranged. Each unanswered detail gives a willing buyer a reason to choose something easier."
    close: "With a helper, you can make yours the easy one to buy. Agree a time when they are free, and offer that time to anyone who enquires."
