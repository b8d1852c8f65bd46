# Whether to return, delete or throw out an ex's things, presents or photos. Which of these, who left, and whether there is contact are not known.
doing: "parting with the reminders of your ex"
"yes": "The cards are in favour of parting with the reminders of your ex."
almost: "Part with the reminders of your ex, but sort through them first."
not-yet: "Put the reminders of your ex out of sight, and decide later."
"no": "As things stand, the cards would store these reminders and do nothing final."
details:
  evidence:
    signs: ["abus*, threat*, evidence, court, custody, police, stalk*"]
    warning: "Keep it for now, somewhere that you do not have to see it."
    note: "It could matter as a record, so ask an adviser before anything goes, and do not meet to hand things over."
  wearing-ring:
    signs: ["ring & wear|wearing|off"]
    "yes": "The cards think that you are ready to take the ring off."
    almost: "You look nearly ready to take the ring off, perhaps for a day at first."
    not-yet: "The ring can stay on a little longer."
    "no": "The cards see no need to take the ring off until you want to."
    note: "A hand feels strange without it for a while, and a drawer is not a final decision."
  ring:
    signs: ["ring"]
    "yes": "The cards are in favour of parting with the ring."
    almost: "Part with the ring, once you are sure whose it is."
    not-yet: "Put the ring somewhere safe, and decide later."
    "no": "As things stand, the cards would do nothing final about the ring."
    note: "A ring can carry money and family history as well as feeling, so it should never simply be thrown away."
  voice:
    signs: ["voicemail~, voice note~|message~"]
    "yes": "The cards think that you could do without that recording now."
    almost: "You look nearly ready to do without that recording."
    not-yet: "Move the recording off your phone, and decide later."
    "no": "The cards would store the recording out of reach, and not delete it yet."
    note: "A voice brings someone back as nothing else does, so notice how you feel after listening."
  album:
    signs: ["wedding album|photos|dress|video|pictures"]
    "yes": "The cards think that you can part with those reminders of the wedding."
    almost: "Part with the wedding things, but look through them first."
    not-yet: "Put the wedding things in the loft, and decide later."
    "no": "The cards would store the wedding things and do nothing final."
    note: "That day belonged to other people you love as well, and someone in the family may be glad of it."
  letters:
    signs: ["letters, cards, notes"]
    "yes": "The cards are in favour of parting with the letters."
    almost: "Part with the letters, but set aside any that you would miss."
    not-yet: "Seal the letters up, and decide later."
    "no": "As things stand, the cards would store the letters and do nothing final."
    note: "They cannot be replaced, and they are a record of who you were as much as of anyone else."
  digital:
    names:
      the photos: "photo~, pics, pictures"
      the videos: "videos"
      the messages: "whatsapp, messages, texts, chat~"
    "yes": "The cards are in favour of clearing out {{ it }}."
    almost: "Clear out {{ it }}, but save the few that you would miss."
    not-yet: "Hide {{ it }} away, and decide later."
    "no": "As things stand, the cards would archive {{ it }} and delete nothing."
    note: "What hurts is often coming across them by accident, and getting them off your phone cures that."
  gift:
    names:
      the necklace: "necklace"
      the bracelet: "bracelet"
      the watch: "watch"
      the teddy: "teddy"
      the mug: "mug"
      the laptop: "laptop"
      the presents: "presents, gifts, jewel*"
    "yes": "The cards are in favour of parting with {{ it }}."
    almost: "You could part with {{ it }}, once you have slept on it."
    not-yet: "Put {{ it }} out of sight, and decide later."
    "no": "As things stand, the cards would hold on to {{ it }}."
    note: "Whatever was a gift is yours, so you owe nobody its return, or a place on your shelf."
  clothes:
    names:
      the hoodie: "hoodie"
      the jumper: "jumper, sweater"
      the jacket: "jacket, coat"
      the shirt: "shirt"
    "yes": "The cards are in favour of parting with {{ it }}."
    almost: "Part with {{ it }}, once you have found an easy way to return it."
    not-yet: "Put {{ it }} out of sight, and decide later."
    "no": "As things stand, the cards would pack {{ it }} away and do nothing final."
    note: "Clothes keep a person close longer than most things do, and a parcel can return them without a meeting."
  toothbrush:
    signs: ["toothbrush, razor, shampoo"]
    note: "The smallest things can be the hardest, because they were left by someone who expected to be back."
  theirs:
    signs: ["his|her|their|exs stuff|things|records|books|clothes|belongings, ex is stuff|things"]
    note: "What belongs to your ex should be offered back once, in writing, with a date for collecting it."
out:
  clarity:
    with: doubt
    why: "You know by now which of these things you want in your life."
    for: "You see the relationship clearly, and you do not need objects or pictures to prove that it happened."
    against: "The fear of regretting it is fading. You can pick something up and know, quite quickly, whether it still belongs with you."
    close: "So trust that quick, clear answer. Set it aside for a week, and if you feel the same then, you will know."
  openness:
    with: past
    why: "You are ready to look around you without being reminded of your ex."
    for: "You have an appetite for something new, and can already think of better uses for the space."
    against: "The past is loosening its hold. What once stopped you in your tracks is slowly turning back into something ordinary."
    close: "As the old things lose their pull, your own taste can take their place. Move the one that you see most often, and put something that you chose in its spot."
  warmth:
    with: haste
    why: "You can part with these things now without any bitterness."
    for: "You have enough goodwill to be glad of what was good, and to treat anything that belongs to your ex with care."
    against: "The urge to make a bonfire of it all has cooled. What is left is a calm wish for a little more room."
    close: "So do it kindly, and you will have nothing to wince at later. Pick a calm day, and keep it simple."
failed:
  haste:
    with: steadiness
    why: "The urge to be rid of it all is strongest when you are most upset."
    for: "You are steady enough to wait out a bad evening, and you make decisions that last when you do."
    against: "In the heat of the moment, everything can go in ten minutes. The feeling is still there afterwards, and something that you wanted may have gone with the rest."
    close: "So leave the choice to one of your steadier days. Put it all out of sight, and look again in a month."
  past:
    with: clarity
    why: "What is left of a relationship holds a piece of your own life too."
    for: "You can see clearly which of them hurt, and which are simply good things that came from a certain person."
    against: "An old hurt colours everything from that time. You could lose something that you like because of who it came from."
    close: "So use that clear eye, and ask one question. Would you want it if it had come from anyone else?"
  silence:
    with: clarity
    why: "Clearing out an ex's things can be a way of saying something to them."
    for: "You are honest enough to know whether you want the space or want a reaction."
    against: "When something has gone unsaid, it is tempting to let a returned parcel or a vanished photograph say it. Then you are left waiting to hear whether it was noticed."
    close: "So be honest about the message before you touch anything. Write down what you want your ex to understand, then ask whether you would still do this if they never knew."
  strain:
    with: support
    why: "Going through what is left of a relationship is more tiring than it looks."
    for: "You have someone who would keep you company for this, and for whom none of it holds memories."
    against: "Even one small thing can bring it all back. On your own, five minutes of deciding can become an evening of remembering."
    close: "It will be lighter with that person beside you. Ask them to set aside an hour, in daylight, and plan a meal for afterwards."
  means:
    with: support
    why: "Before anything goes, there is the practical question of whether it might be needed."
    for: "You have people who would help, whether by storing a box or by carrying it to a door."
    against: "Some things may be valuable, borrowed or needed later as a record. Throwing out the wrong one, or arranging a handover badly, could mean more dealings with your ex than you want."
    close: "So let a helper stand between you and the arrangements. List anything that is not plainly yours, keep it safe, and ask who could act as go-between."
  doubt:
    with: warmth
    why: "You seem unsure whether you are ready to be without these things."
    for: "You have a tender heart, and there is nothing foolish in caring about what is left of a love."
    against: "Keeping them can feel like clinging, and losing them like saying that it never mattered. So you get them out, put them back, and feel bad both ways."
    close: "Be tender with yourself, and try it out before you decide. Put them somewhere awkward to reach for a fortnight, and notice whether you feel lighter or miss anything."
