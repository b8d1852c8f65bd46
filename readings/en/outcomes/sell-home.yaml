# Whether a house or flat will sell. It may not be on the market yet, and the asker may not live in it.
"yes": "The cards see your property finding its buyer."
almost: "The property should sell, though with some give on price or timing."
not-yet: "The right buyer is not at your door yet."
"no": "On the present terms, a sale of the property looks unlikely."
dated: "Your property should find its buyer {{ time }}."
early: "There may be a first stir of interest in the property {{ time }}."
undated: "The cards show no date yet for the sale of the property."
out:
  warmth:
    with: doubt
    why: "What sells this place is how it feels to walk into."
    for: "You care about it, and that comes across in a way that a floor plan cannot manage. People linger where they feel welcome."
    against: "The hesitation that keeps a viewer from offering is fading, and polite interest is turning into talk of where the sofa would go."
    close: "So give a wavering buyer one more reason to feel at home. Write a few lines about what you like best there, to be handed over at viewings."
  openness:
    with: means
    why: "Being easy to buy from is what gets your property sold."
    for: "You are flexible about viewings and dates, and for many buyers that is worth as much as a lower price."
    against: "The practical tangle of finance and timing is loosening, so that someone who wants the place can actually proceed."
    close: "A little of your flexibility could undo the last of that tangle. Work out the earliest and latest dates on which you could hand over the keys."
  steadiness:
    with: delay
    why: "Your sale comes from keeping the place ready until the right person sees it."
    for: "You have the patience to treat each enquiry as though it were the one, and sooner or later that is correct."
    against: "The slow spell is coming to an end, and people who were only browsing are getting ready to decide."
    close: "As the pace picks up, keep the same steady manner. When an offer comes, thank them, ask for it in writing and take a night to think."
failed:
  ideal:
    with: clarity
    why: "The price that you hope for has to meet what buyers are paying."
    for: "You can look at evidence squarely, even about a place that you have feelings for."
    against: "It is natural to start from the sum that your next plans need, or the best price the street ever saw. Buyers know neither, and if the figure is high they simply do not come."
    close: "So let the evidence set your expectations. Look up the last three similar homes sold nearby, and ignore the ones that are merely asking."
  delay:
    with: steadiness
    why: "A home needs one particular buyer, and that person keeps their own timetable."
    for: "You can keep up a standard week after week, and the tenth viewing deserves it as much as the first."
    against: "Quiet spells are long in this business. It is easy to lose heart and let things slide, just before somebody serious rings."
    close: "Make the standard easy enough to keep through a quiet spell. Work out a twenty-minute routine that gets the place ready to be seen."
  others:
    with: support
    why: "Your sale depends on other people's sales, loans and second thoughts."
    for: "You can call on people who handle sales for a living, and they are able to ask what you would find awkward."
    against: "A buyer can love the place and still be waiting on a bank or a buyer of their own. Their difficulty becomes yours without your having any say."
    close: "So have the awkward questions asked early on your behalf. Whenever there is interest, find out how they would pay and what they must sell first."
  past:
    with: openness
    why: "A buyer needs to picture their future in rooms that are full of your past."
    for: "You are open to seeing the place differently, and can move things about without taking it as an insult."
    against: "After long familiarity, you no longer notice the crowded hall or the door that sticks. A visitor notices little else in the first minute."
    close: "Try that open mind on the first minute of a viewing. Walk in at the front door as a stranger, and change the first three things that catch your eye."
  means:
    with: clarity
    why: "The small print of the property matters as much as the viewings."
    for: "You are good at getting facts straight, and a prompt, exact answer keeps a nervous buyer interested."
    against: "A missing certificate or an unclear charge can stall a sale for weeks. Those are the weeks in which buyers go and look at something else."
    close: "Get the facts straight while nobody is waiting on them. Ask which documents a buyer will want, and find the one that is hardest to replace."
  haste:
    with: steadiness
    why: "The longing to have it sold can push you into a poor bargain."
    for: "You can keep your nerve through a slow week, and buyers offer more to a seller who does not seem anxious."
    against: "One disappointing viewing makes a big price cut tempting, or a firm that promises cash tomorrow. That relief would be the most expensive thing you ever bought."
    close: "So give your nerve a plan to hold on to. Set a date for reviewing the price, and write down the lowest figure that you could accept."
