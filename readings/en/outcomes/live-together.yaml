# Whether a couple will live together, or settle into it. They may be only hoping, about to move or already sharing a home.
slow: true
"yes": "You and {{ person.nom }} look set to make a good home together."
almost: "Living together should work, once you have settled one sticking point."
not-yet: "An easy life under one roof is still some way off for you two."
"no": "As things stand, sharing a home does not look comfortable for you both."
dated: "You two may be comfortably under one roof {{ time }}."
early: "A small step towards a settled home together may come {{ time }}."
undated: "The cards show no date yet for a settled home together."
out:
  warmth:
    with: strain
    why: "You and {{ person.nom }} have the makings of a home that is good to come back to."
    for: "You are considerate in the ways that count indoors, such as keeping quiet for a sleeper and making two cups without asking."
    against: "The effort of always being on your best behaviour is wearing off, and it is becoming restful to be in the same room."
    close: "So keep the small kindnesses, and allow the best behaviour to lapse. Spend an evening side by side, each doing something different, and see how comfortable it is."
  clarity:
    with: means
    why: "A home with {{ person.obj }} can work because you are willing to discuss the dull parts."
    for: "You are straightforward about money and chores, and would rather have one awkward talk than a year of sighing."
    against: "The questions of space and cost are coming down to size, and they look more like sums than obstacles now."
    close: "A little more of that plain speaking should finish the sums. Write out the regular bills and jobs of a household, and take turns choosing from the list."
  openness:
    with: past
    why: "You and {{ person.nom }} are well placed to invent a way of living that belongs to you both."
    for: "You are flexible about how things are done, and can be more amused than annoyed by {{ they.its }} way of stacking plates."
    against: "The pull of how each of you always used to live is weakening, and fewer sentences begin with “at my place”."
    close: "As the old ways loosen, your flexibility makes room for shared ones. Choose one small thing for the home together, something that neither of you would have picked alone."
failed:
  means:
    with: clarity
    why: "Sharing a home with {{ person.obj }} turns on some very unromantic arithmetic."
    for: "You are clear-headed about what things cost and what is fair, and you can discuss both without thinking it unloving."
    against: "Who pays for what, and whose name is on the papers, are easy to leave vague. Then one of you feels like a guest and the other like a landlord."
    close: "So use that clear head to make it equally home for you both. List a month of household costs together, and agree how they should be divided."
  silence:
    with: warmth
    why: "You and {{ person.nom }} each have house rules that the other has never been told."
    for: "You are good-natured, and can ask for something at home without making it sound like a notice on the fridge."
    against: "Everyone thinks that their own idea of clean, quiet and bedtime is simply normal. When it goes unexplained, a pan left to soak gets taken personally."
    close: "Your good nature can get those rules into the open before they cause offence. Swap three things that each of you needs in order to feel at home."
  past:
    with: openness
    why: "Two sets of long-standing habits have to fit into one home for you and {{ person.obj }}."
    for: "You are adaptable, and can try somebody else's way of doing things without feeling that you have lost."
    against: "Each of you learned elsewhere where the mugs go and how a Sunday is spent. Defend every custom, and you will be two households using the same kitchen."
    close: "So adapt where you can, and save your firmness for what you would really miss. Choose one custom each to keep, and invent a third together."
  ideal:
    with: steadiness
    why: "Living with {{ person.obj }} is bound to be more ordinary than the picture you have of it."
    for: "You have the patience to let a home grow comfortable gradually, through many uneventful evenings."
    against: "The picture is all long breakfasts and never wanting to be apart. When one of you longs for an hour alone, it feels as though something has gone wrong."
    close: "Patience will show you that an hour apart is part of a comfortable home. Talk about where, and when, each of you could shut a door without giving offence."
  doubt:
    with: clarity
    why: "One of you is less sure than the other about sharing a front door."
    for: "You can think a worry through to its cause, and tell nerves about space from misgivings about a person."
    against: "Every hesitation about furniture or routines gets heard as a hesitation about love. That makes it hard for either of you to admit a sensible concern."
    close: "So keep the two questions apart, as you know how to do. Ask {{ they.obj }} which part of having a place to oneself is hardest to give up, and answer too."
  haste:
    with: steadiness
    why: "A shared home with {{ person.obj }} cannot be settled as quickly as you would like."
    for: "You are good at taking a large change in small stages, and at keeping your temper while it is unfinished."
    against: "The wish to have everything decided makes you both agree to things that do not suit you. Those are the arrangements that cause trouble later."
    close: "Taken in stages, nothing has to be right first time. Suggest treating any arrangement about the home as a month's trial, with a day fixed for talking it over."
