# Whether an ex will come back. Who ended it, when, and whether there is contact are not known.
"yes": "{{ person.nom | capitalize }} looks likely to find the way back to you."
almost: "{{ person.nom | capitalize }} may well come back, but is not at the door yet."
not-yet: "{{ person.nom | capitalize }} shows no sign of coming back just yet."
"no": "As things stand, the cards do not see {{ person.obj }} coming back."
dated: "{{ person.nom | capitalize }} may turn back towards you {{ time }}."
early: "There may be a first sign from {{ person.obj }} {{ time }}."
undated: "The cards can put no date on {{ person.its }} return."
out:
  warmth:
    with: past
    why: "What draws {{ person.obj }} back is the memory of being cared for."
    for: "You were kind in ways that are easy to overlook at the time and hard to replace afterwards. Distance is making them plainer."
    against: "The sting of the ending is wearing off, and it is becoming possible to think of each other without reopening the argument."
    close: "As the hurt fades, the kindness is what remains in view. If {{ they.nom }} should get in touch, be as warm as you feel, and ask what would be different this time."
  steadiness:
    with: haste
    why: "A calm life is easy to come back to, and yours is getting calmer."
    for: "You have kept your days going without {{ they.obj }}, and someone who is managing is far easier to approach than someone who is waiting."
    against: "The itch to force an answer is dying down. You can leave the phone in another room for longer than you could."
    close: "So the less you chase, the more your steadiness can speak for you. Keep this week's plans exactly as they are, and cancel nothing just in case."
  clarity:
    with: doubt
    why: "A second try has a chance because you know what you would want from it."
    for: "Time apart has shown you which things you miss and which you are glad to be without. Few people have that list when they first fall in love."
    against: "The endless guessing at {{ they.its }} thoughts is losing its grip, and your own are getting a hearing at last."
    close: "With the guesswork out of the way, you can meet a return on your own terms. Decide now what you would need to hear before you said yes."
failed:
  haste:
    with: steadiness
    why: "Nothing would slow a return more than the urge to hurry it."
    for: "You have got through every day since the break-up, even the long ones, and that steadiness says more for you than any speech could."
    against: "Here that is the midnight message, sent to get an answer at once. Pressure gives {{ they.obj }} something to resist and no room to miss you."
    close: "So let your steady daytime self overrule the midnight one. Write the message if you must, but in a notebook, and read it again over breakfast."
  past:
    with: clarity
    why: "Whatever parted the two of you is still there, unmended."
    for: "You are honest enough to remember the whole relationship, the bad evenings along with the good, even while you miss {{ they.obj }}."
    against: "The old trouble did not end when the relationship did. If {{ they.nom }} walked in tomorrow, it would walk in too, and you would be back in the same place by and by."
    close: "That honest memory is your protection against a repeat. Write down the one thing that would have to be different, and measure any approach against it."
  doubt:
    with: clarity
    why: "You have only hints to go on, and no hint amounts to a return."
    for: "You know the difference between what someone says and what you wish they had said, and that good sense has survived the break-up."
    against: "When you miss {{ they.obj }}, everything looks like a signal: a glance at your photos, a remark passed on by a friend. Decoding them can take a whole evening and settle nothing."
    close: "Give your good sense the job of sorting the signals. For the next fortnight, count only what is said to you directly, in words."
  delay:
    with: openness
    why: "People reconsider a break-up slowly, and {{ person.nom }} has not got that far."
    for: "You are still curious about your own life. There are places and people that interest you, and none of them needs {{ they.its }} permission."
    against: "Second thoughts come at their own pace, and watching for them makes the weeks longer. The risk is that you keep every evening free, just in case."
    close: "So fill the wait with the things that you are curious about. Book one of them for next week, and keep the booking whatever your phone does."
  others:
    with: support
    why: "Coming back is {{ person.its }} decision, and it is being made out of your sight."
    for: "You have people who chose you long ago and have not changed their minds. With them there is nothing to win back."
    against: "{{ they.nom | capitalize }} will be listening to other voices now, and weighing things that you cannot see. You could do everything right and still not cast the deciding vote."
    close: "Leave {{ they.obj }} to that decision, and spend your time with those who have already made theirs. Ask one of them round on the evening that you find hardest."
  ideal:
    with: warmth
    why: "The reunion that you picture is more perfect than any real one could be."
    for: "You love wholeheartedly, and the break-up has not made you mean. That warmth belongs to you, and it did not leave when {{ they.nom }} did."
    against: "Absence is a flattering editor. It keeps the best days and cuts the rest, until ordinary life without {{ they.obj }} looks poorer than it really is."
    close: "Such warmth deserves a real person, and a memory cannot return it. Spend some this week on someone who is here: cook for them, or ring for no reason."
