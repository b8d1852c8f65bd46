# Whether to let one's place to tenants or short-stay guests. Where the asker would live is not known.
doing: "letting your place"
"yes": "The cards lean towards letting your place, with a proper agreement."
almost: "Letting your place could work, once the rules and the sums are checked."
not-yet: "It looks wiser to wait before you advertise for tenants."
"no": "As things stand, the cards lean against letting your place."
advice: "Allow for empty months and repairs, and check the rules for landlords."
details:
  short-stays:
    signs:
      - "airbnb, holidaymakers, holiday let, short term"
      - "air bnb, vrbo, booking com, bed and breakfast, b and b, bnb, short let~, short stay~, vacation rental, holiday rental|cottage|lets, tourists, paying guests, by the night, weekend lets"
    "yes": "The cards lean towards taking short-stay guests, if the local rules allow it."
    almost: "Short lets could work, once the rules and the sums are checked."
    not-yet: "It looks wiser to wait before you list the place."
    "no": "As things stand, the cards lean against short lets."
    note: "Short stays are closer to running a small hotel than to being a landlord, with the laundry to match."
    counsel: "Check the local rules on short lets, and count how many nights nearby places are really booked in February."
    avoid: [failed.others, failed.silence, failed.haste, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [strain, doubt]
          "yes": "The cards favour taking paying guests, if the local rules and your insurance allow it."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for space that could earn its keep. With short stays you also choose the dates, and can have the place back whenever you want it."
          against: "Against you was {{ card.nom }}, the thought of strangers and their towels. But it {{ deed }}. Most guests want a clean bed and the wifi password, and are out all day."
          close: "You can find out whether hosting suits you without committing to a season. Check the permissions and the tax, then open just three weekends and see how you feel after the last."
      failed:
        - helps: [openness, clarity]
          hinders: [strain, means]
          almost: "Take paying guests, but first work out what a night would leave you after costs."
          not-yet: "Wait to list the place until you have checked the rules and found someone to clean."
          "no": "The cards doubt that short lets would be worth the hassle as things stand."
          for: "{{ card.nom }}, which {{ deed }}, is your eye for an opportunity. Spare space is worth something, and there is more than one way to use it."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for the work of running a very small hotel. There are sheets on Sunday, messages at midnight, and four stars from somebody who disliked the weather."
          close: "Count your own hours before you count the income from guests. Take a nearby listing's price, assume that half the nights are empty, subtract the fees, and see what you would be earning per bed changed."
  sublet:
    signs: ["sublet*"]
    "yes": "The cards lean towards subletting, with your landlord's written consent."
    almost: "Subletting could work, once your lease has been checked."
    not-yet: "It looks wiser to wait before you sublet."
    "no": "As things stand, the cards lean against subletting."
    note: "You would still be the one who answered for the rent and any damage."
  inherited:
    signs: ["inherited, died, dads|mums|moms house"]
    note: "Letting can be a way of not deciding yet, and there is nothing wrong with that when a house means so much."
  known-tenant:
    signs: ["to my|a coworker|colleague|friend|mate|cousin|brother|sister"]
    note: "Letting to someone you know calls for more paperwork and not less, since there is a friendship to protect as well."
  away:
    signs: ["abroad, working away, travel*, overseas"]
    note: "From far away you will need someone local with a key, and an agreement that ends when you want your home back."
out:
  steadiness:
    with: strain
    why: "You deal with small things promptly, which is most of a landlord's job."
    for: "You are dependable. You would answer the message and get the tap mended, and good tenants stay for years with a landlord like that."
    against: "The worry about everything that could break is shrinking. Most of it, you are realising, comes down to knowing whom to ring."
    close: "Keep the right numbers handy, and you can deal with whatever breaks. Make a page with a plumber, an electrician and the whereabouts of the stopcock."
  openness:
    with: past
    why: "The rooms would be put to good use and still be yours."
    for: "You are open to a new arrangement, and can enjoy the thought of someone else being happy in those rooms."
    against: "The feeling that everything there must stay as you had it is wearing off. Walls can be painted, and painted back."
    close: "That leaves you free to see the place as a tenant might. Photograph each room, draft an advertisement, and keep it for a week before deciding whether to post it."
  support:
    with: means
    why: "You would not have to learn the business by yourself."
    for: "Good advice is close by. Other landlords like to pass on what they know, especially the lessons that cost them money."
    against: "The rules and forms are looking less daunting. Most of the work comes once, at the beginning, and afterwards needs only renewing."
    close: "With someone experienced to guide you, that beginning could be short. Ask a local landlord or agent what the law requires, and what rent is realistic."
failed:
  means:
    with: clarity
    why: "You would keep less of the rent than you might think."
    for: "You have a clear head for figures, and can treat your own property as a small business for an evening."
    against: "Tax, insurance and safety checks take their share, and the bills continue when the place is empty. Count on twelve full months and one repair upsets the year."
    close: "So use your head for figures on a bad year. Allow for two empty months and a large repair, and see whether what remains is worth the trouble."
  others:
    with: steadiness
    why: "You would be trusting your property to somebody whom you hardly know."
    for: "You are methodical, and willing to do the same dull checks for a charming applicant as for any other."
    against: "Once the keys are handed over, the tenant decides how the place is treated. You cannot drop in, and a poor choice can take many months to undo."
    close: "So do your checks thoroughly while you can still choose. Before you advertise, write down which references you will ask for, and resolve to ring every one."
  strain:
    with: support
    why: "A landlord is never quite off duty, and you have enough to think about already."
    for: "There is help to be had, from an agent, a good plumber or someone nearby who could hold a key."
    against: "The worry never quite stops, since pipes burst on holidays and keys get lost at night. Even when nothing happens, you are listening for the telephone."
    close: "So find out whether somebody else could answer that telephone. Ask two agents what full management costs, and take the fee off your hoped-for rent."
  past:
    with: warmth
    why: "You could find it hard to see somebody else living there."
    for: "You care about the place, and a well-loved home attracts tenants who look after it."
    against: "You remember how each room ought to be. Someone else's furniture and the first scratch on the floor could hurt far more than the rent makes up for."
    close: "Save your care for the few things that matter most. List what you could not bear to see damaged, and check that it can be removed."
  silence:
    with: clarity
    why: "Most trouble with tenants starts with something that nobody liked to mention."
    for: "You know your own terms: when you might want the place back, and how you feel about pets, smoking and late rent."
    against: "It is tempting to leave the rules unsaid when an applicant is pleasant. Then each of you assumes something different, and finds out at the worst time."
    close: "So put your terms on paper, where nobody can mistake them. Write them down now, and have someone qualified check which of them the law allows."
  haste:
    with: steadiness
    why: "Every empty week feels like lost rent, and that could make you rush."
    for: "You are patient enough to do things in the right order: permissions, repairs, inventory, and only then a tenant."
    against: "In a hurry, it is tempting to take whoever can move in on Monday. A skipped permission could leave you uninsured, which costs more than any empty month."
    close: "So begin patiently at the top of the list. Find out whose consent you need, starting with your insurer and any lender."
