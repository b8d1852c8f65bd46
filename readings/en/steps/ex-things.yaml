# Whether to return, delete or throw out an ex's things, presents or photos. Which of these, who left, and whether there is contact are not known.
doing: "parting with the reminders of your ex"
"yes": "The cards are in favour of parting with the reminders of your ex."
almost: "Part with the reminders of your ex, but sort through them first."
not-yet: "Put the reminders of your ex out of sight, and decide later."
"no": "As things stand, the cards would store these reminders and do nothing final."
out:
  clarity:
    with: doubt
    why: "You know by now which of these things you want in your life."
    for: "You see the relationship clearly, and you do not need objects or pictures to prove that it happened."
    against: "The fear of regretting it is fading. You can pick something up and know, quite quickly, whether it still belongs with you."
    close: "So trust that quick, clear answer, and start with the easy cases. Gather them in one box or folder, and give it a week before anything goes for good."
  openness:
    with: past
    why: "You are ready to look around you without being reminded of your ex."
    for: "You have an appetite for something new, and can already think of better uses for the space."
    against: "The past is loosening its hold. Things that once stopped you in your tracks are turning back into a mug, a book and some photographs."
    close: "As the old things lose their pull, your own taste can take their place. Move the one that you see most often, and put something that you chose in its spot."
  warmth:
    with: haste
    why: "You can part with these things now without any bitterness."
    for: "You have enough goodwill to be glad of what was good, and to treat anything that belongs to your ex with care."
    against: "The urge to make a bonfire of it all has cooled. What is left is a calm wish for a little more room."
    close: "So do it kindly, and you will have nothing to wince at later. Choose one keepsake if you would like one, and pack the rest neatly while you decide where it goes."
failed:
  haste:
    with: steadiness
    why: "The urge to be rid of it all is strongest when you are most upset."
    for: "You are steady enough to wait out a bad evening, and you make decisions that last when you do."
    against: "In the heat of the moment, everything can go in ten minutes. The feeling is still there afterwards, and something that you wanted may have gone with the rest."
    close: "So leave the choice to one of your steadier days. Put objects in a box and pictures in a hidden folder, and look again in a month."
  past:
    with: clarity
    why: "These things hold a piece of your own life as well as the relationship."
    for: "You can see clearly which of them hurt, and which are simply good things that came from a certain person."
    against: "An old hurt colours everything from that time. You could lose the only picture of a happy day because of who else is in it."
    close: "Use that clear eye on one item at a time. Try it with five, asking of each whether you would want it if it had come from anyone else."
  silence:
    with: clarity
    why: "Clearing out an ex's things can be a way of saying something to them."
    for: "You are honest enough to know whether you want the space or want a reaction."
    against: "When something has gone unsaid, it is tempting to let a returned parcel or a vanished photograph say it. Then you are left waiting to hear whether it was noticed."
    close: "So be honest about the message before you touch anything. Write down what you want your ex to understand, then ask whether you would still do this if they never knew."
  strain:
    with: support
    why: "Going through what is left of a relationship is more tiring than it looks."
    for: "You have someone who would keep you company for this, and to whom a jumper is only a jumper."
    against: "Each thing has to be picked up, remembered and decided on. An hour of that alone can leave you on the floor reading old messages, with nothing sorted."
    close: "The job will be lighter beside someone who has no memories of it. Ask a friend to set aside an hour, in daylight, and plan a meal for afterwards."
  means:
    with: support
    why: "Before anything goes, there is the practical question of what belongs to whom."
    for: "You have people who would help, whether by storing a box or by carrying it to a door."
    against: "Some things may be valuable, borrowed or needed later as a record. Throwing out the wrong one, or arranging a handover badly, could mean more dealings with your ex than you want."
    close: "So let a helper stand between you and the arrangements. List anything that is not plainly yours, keep it safe, and ask who could act as go-between."
  doubt:
    with: warmth
    why: "You seem unsure whether you are ready to be without these things."
    for: "You have a tender heart, and there is nothing foolish in caring about what is left of a love."
    against: "Keeping them can feel like clinging, and losing them like saying that it never mattered. So you get them out, put them back, and feel bad both ways."
    close: "Be tender with yourself, and try it out before you decide. Put them somewhere awkward to reach for a fortnight, and notice whether you feel lighter or miss anything."
