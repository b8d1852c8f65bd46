# Whether to buy a house or flat. There may or may not be a particular one, or a mortgage. Never urges borrowing.
doing: "buying the home"
"yes": "The cards lean towards buying, if the survey and your own sums agree."
almost: "Buying could be right, once the building and the figures have been checked."
not-yet: "It looks wiser to wait a while before you buy a home."
"no": "The cards lean against buying a home on the present terms."
advice: "Get a survey, and see the street on a wet weekday evening."
out:
  clarity:
    with: doubt
    why: "You know what a home has to do for you, and that makes you a sound buyer."
    for: "Your judgement separates what can be changed from what cannot, so you look past the paint to the light and the street."
    against: "The fear of making an enormous mistake is settling into ordinary caution, the kind that asks useful questions."
    close: "So put that caution to work on the things that cannot be changed. Walk the street on a weekday evening, and take what you notice to a surveyor."
  steadiness:
    with: haste
    why: "Owning a home rewards the long view, and you are inclined to take it."
    for: "You are steady about looking after things, and would clear the gutter in autumn without waiting for the ceiling to remind you."
    against: "The feeling that you must buy this minute or never is passing. You could lose a place now and believe that there would be another."
    close: "A steady buyer who can walk away is hard to overcharge. Look up what similar homes nearby really sold for, and set your limit by that."
  support:
    with: means
    why: "Buying a home looks more manageable with good advisers around you."
    for: "You have people to consult, some who have bought before and some who check titles and buildings for a living."
    against: "The fees and forms are becoming less mysterious. You are starting to see what is paid when, and up to what point you could still withdraw."
    close: "The rest of the mystery is somebody's daily work. Take your figures to an independent adviser, and ask which of them looks too hopeful."
failed:
  means:
    with: clarity
    why: "The asking price is only the beginning of what a home would cost you."
    for: "You can face a column of figures honestly, and you know what you really spend, as opposed to what you mean to."
    against: "Fees and tax come first, and repairs follow. If buying takes everything that you have, the first leak becomes a crisis."
    close: "So do the honest sum with the leak already in it. Work out a year of owning, with one large repair and one lean month, and see what is left."
  haste:
    with: steadiness
    why: "Everything about buying a home is arranged to make you decide quickly."
    for: "You are patient by preference, and like to see a thing more than once before you trust it."
    against: "A viewing lasts twenty minutes, and there is always said to be another buyer. At that speed you see the kitchen, and miss the damp corner and the noise from the road."
    close: "Your patience is worth most when you are being hurried. Make it a rule to visit twice, at different hours, before naming any figure."
  ideal:
    with: support
    why: "It is easy to fall for a home before you know what condition it is in."
    for: "Expert help is there for the asking. A surveyor and a lawyer work for you, and neither will be charmed by the view."
    against: "Once you have placed the sofa in your mind, every crack becomes a detail. You start defending the place when you should be questioning it."
    close: "So keep the daydream, and have somebody else look at the cracks. Find an independent surveyor, and decide beforehand which findings would end your interest."
  others:
    with: clarity
    why: "Plenty of people have a view on your buying, and none of them will pay for it."
    for: "You know your own mind about how you want to live, and how much of your income a home deserves."
    against: "Agents want a sale, and acquaintances want you to do as they did. Listen long enough, and their idea of a reasonable price starts to replace yours."
    close: "What you know privately needs to be fixed before they get at it. Write down your highest figure when you are alone, and date the page."
  doubt:
    with: openness
    why: "A home is bought for years ahead, and you cannot be sure what those years will hold."
    for: "You are adaptable, and can imagine more than one good future for yourself, which is useful at a viewing."
    against: "Trying to guess prices and your own life at the same time leads in circles. Every forecast has its opposite, and each leaves you less sure."
    close: "So stop guessing, and look for a home that suits several futures. Sketch three ways that your life might go, and try the purchase against each."
  silence:
    with: support
    why: "A home's worst points are seldom mentioned unless the buyer asks."
    for: "You need not ask alone. A lawyer can insist on answers, and neighbours will often give them for the pleasure of talking."
    against: "Politeness takes over in somebody else's hallway. You admire the floor, and come away without knowing the age of the roof or what is planned next door."
    close: "Questions that feel rude at a viewing are routine for your helpers. Write down the five most awkward, and have them answered in writing before you sign anything."
