# Whether to invite someone. Who, and to what, are not known.
doing: "giving the invitation"
"yes": "The cards are in favour of inviting them."
almost: "Invite them, once you have settled the details."
not-yet: "Hold the invitation back a little longer."
"no": "As things stand, the cards lean against inviting them."
advice: "Picture the day with them and without, and notice which is easier."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [doubt, others]
      "yes": "Do invite them, if you would like to have them there."
      for: "For you is {{ card.nom }}, which {{ deed }}: it is nice to be asked. Even people who cannot come remember that you thought of them."
      against: "Against you was {{ card.nom }}, the worry about what an invitation might seem to mean. It {{ deed }}, so you can stop turning that over. Asking someone once promises nothing more than that once."
      close: "If you would enjoy their company, that is reason enough to ask. Say clearly what the plan is and when it ends, and make it easy to say no. You are still free to change your mind."
  failed:
    - helps: [clarity, warmth]
      hinders: [others, strain]
      almost: "Invite them, but first decide what you are offering and for how long."
      not-yet: "Wait to invite them until you know that you really want them there."
      "no": "Do not invite them just because you feel that you ought to."
      for: "{{ card.nom }}, which {{ deed }}, stands for your kindness. You do not like to disappoint people, and that is why this is hard."
      against: "The trouble is {{ card.nom }}, which {{ deed }}: a sense of obligation. If you ask someone only to avoid awkwardness, you may spend the whole time looking after them and wishing that you had not."
      close: "You can be kind to someone without inviting them to everything. Imagine them saying yes, and notice whether you feel pleased or tired. If it is tired, you could offer a coffee another day, or nothing at all."
    - helps: [clarity, steadiness]
      hinders: [ideal, haste]
      almost: "Invite them if you would be happy with how they usually are."
      not-yet: "Sleep on the invitation, because it is easier to give than to take back."
      "no": "This does not look like the right occasion to invite them."
      for: "For you is {{ card.nom }}, which {{ deed }}: you know what sort of time you want to have. It is fine to choose your company to suit that."
      against: "{{ card.nom }}, which {{ deed }}, warns against inviting the person you hope they will be. People tend to come as they are, and a special occasion seldom changes them."
      close: "You will have a better time if you go by what you know of them. Think about how you felt after you last saw them. If you are still unsure, wait for something shorter and simpler, where less depends on it."
details:
  unsafe:
    signs: ["abus*, violent, scared|afraid of him|her|them"]
    warning: "You owe no invitation to anyone who has harmed or frightened you."
    note: "That holds whoever they are and whatever others expect, and you need not explain."
  feud:
    signs: ["both of them, fallout, arguing, not get on"]
    note: "If you ask people who are at odds, tell each that the other is invited, and leave the rest to them."
    counsel: "If both are asked, say that you want no peace talks on the day, and seat them well apart."
    avoid: [out.openness, failed.doubt, failed.means]
  co-parent:
    signs: ["ex & our son~|daughter~|kid~"]
    note: "The question is what would make the day easiest for your child, and a short stay may be enough."
    counsel: "Find out what your child would like, without making it their decision, and agree on the times with your ex beforehand."
    avoid: [out.clarity, out.openness, failed.doubt]
  ex:
    signs: ["my ex"]
    "yes": "The cards see no harm in inviting your ex."
    almost: "Invite your ex, once you are sure what you mean by it."
    not-yet: "Hold off inviting your ex a little longer."
    "no": "As things stand, the cards would leave your ex off the list."
    note: "Ask yourself whether you would enjoy the occasion, or spend it knowing exactly where they were standing."
    counsel: "Imagine your ex arriving with somebody new, and send an invitation only if you would still enjoy the evening."
    avoid: [out.openness, failed.means]
  step:
    signs: ["new wife|husband|partner, stepm*, stepd*, stepf*"]
    note: "Leaving out a parent's partner is felt by the parent too, so a word beforehand helps either way."
    counsel: "Talk to your parent before the invitations go out, and to anyone else who might find it hard."
    avoid: [out.clarity, failed.doubt, failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, others]
          "yes": "Invite {% if known %}{{ person.obj }}{% else %}your parent's partner{% endif %}. It is likely to mean more than it costs you."
          for: "For you is {{ card.nom }}, which {{ deed }}: a kindness that reaches two people. Someone who joins a family by way of a parent is seldom sure of being wanted, and your parent will notice that you asked."
          against: "Against you was {{ card.nom }}, the worry that an invitation would look like replacing somebody. But it {{ deed }}, and the awkwardness should be brief. You are offering a chair, and everyone keeps the place they already have with you."
          close: "Including {% if known %}{{ person.obj }}{% else %}your parent's partner{% endif %} should go smoothly as long as it takes nobody by surprise. Have a word beforehand with anyone who might mind, and then give the invitation yourself, by name."
      failed:
        - helps: [warmth, clarity]
          hinders: [others, past]
          almost: "Invite {% if known %}{{ person.obj }}{% else %}your parent's partner{% endif %}, but first have a word with anyone who might find it hard."
          not-yet: "Hold off inviting {% if known %}{{ person.obj }}{% else %}your parent's partner{% endif %} until you know how you and the rest of the family feel."
          "no": "Do not invite {% if known %}{{ person.obj }}{% else %}your parent's partner{% endif %} purely out of duty, if it would spoil the occasion for you."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You are trying to be fair to everyone, in a family arrangement that you did not design."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: divided loyalties. With a parent's partner, the guest list gets read as an announcement about who counts, and you could spend your own occasion watching who is standing near whom."
          close: "Being fair includes being fair to yourself, so start with what you would like. Talk to your parent before anything is sent, and consider whether a separate lunch with {% if known %}{{ person.obj }}{% else %}the two of them{% endif %} would suit everyone better."
  parent:
    signs:
      - "dad|father|mum|mom|mother & wedding|graduation"
      - "stepdad|stepmum|stepmom|parents & wedding|graduation"
    note: "It is your day, and an invitation need not come with a role, or settle anything about the past."
    counsel: "Picture the day with your parent there and then without, and ask someone you trust to look after you in either case."
    avoid: [out.openness, out.warmth, failed.doubt, failed.means, failed.haste]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [past, doubt]
          "yes": "Invite {{ person.obj }} if you would like to, on terms that keep the day yours."
          for: "{{ card.nom }}, which {{ deed }}, favours the invitation. It is the part of you that would look round the room and notice who was missing. That wish counts, even when it is a complicated one."
          against: "Against you was {{ card.nom }}, the family history that comes with the envelope. But it {{ deed }}, and it need not run the day. An invitation offers a seat, and does not say that everything is settled."
          close: "You can have {{ person.obj }} there without giving out a starring role. Decide about seating and photographs beforehand, and ask someone steady to handle any awkwardness so that you do not have to."
      failed:
        - helps: [clarity, support]
          hinders: [others, past]
          almost: "Invite {{ person.obj }} only after you have agreed how the day will go."
          not-yet: "Wait to invite {{ person.obj }} until you know whether you want to or only feel you should."
          "no": "Do not invite {{ person.obj }} out of duty alone, because this is your day."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You know who makes you feel at ease, and you are entitled to a day among those people."
          against: "Against you is {{ card.nom }}, which {{ deed }}: what families are supposed to look like in photographs. It can have you spending your own celebration keeping an eye on one guest."
          close: "Your own peace on the day matters more than appearances. Picture {{ person.obj }} walking in, and notice whether you feel glad or braced. If it is braced, you could offer a separate lunch, or nothing at all."
  trip:
    signs: ["portugal|spain|paris|italy|abroad with me, on holiday, trip, away with me"]
    note: "A trip is a lot of hours with one person, so try a whole day together first."
    counsel: "Before you mention the trip, work out who would pay for what, and whether either of you could come home early."
    avoid: [failed.others, failed.past, out.clarity]
  home:
    signs: ["him|her over|up|round"]
    note: "An invitation to your home promises nothing else, and you can say when the evening ends."
    counsel: "If you do ask them round, name a finishing time along with the starting one."
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [doubt, others]
          "yes": "Invite {{ person.obj }} round if you want to and feel safe, since it promises nothing more."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for being on your own ground. You can relax there, hear each other properly, and be the one who says when the evening is over."
          against: "Against you was {{ card.nom }}, the worry over what the invitation will be taken to mean. But it {{ deed }}. It means what you say it means, and you may change your mind at any point."
          close: "You will enjoy having {{ person.obj }} there more if you know beforehand what you would like. Put that in the invitation, whether it is an hour or longer, and let a friend know who is coming."
      failed:
        - helps: [clarity, warmth]
          hinders: [haste, doubt]
          almost: "You can invite {{ person.obj }} round, once you are clear about how you want the visit to go."
          not-yet: "Wait to have {{ person.obj }} round until the thought brings more pleasure than doubt."
          "no": "Do not invite {{ person.obj }} in just because the moment seems to expect it."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You like this person enough to consider it, and you have stopped to ask yourself. Both are worth listening to."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for being carried along. It is easy to leave a café, but your own home is the one place that you cannot go home from."
          close: "If the liking is mutual, it will keep until you are sure. Suggest somewhere out for now, and notice how {{ person.nom }} takes “another time”. That is a useful thing to know about anyone you might let in."
  work:
    signs: ["office party, work do|party, boss"]
    note: "Mixing work with private life is easiest when everybody knows beforehand who is who."
    counsel: "Check that guests are expected, and think how you would introduce this person to your colleagues."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [others, doubt]
          "yes": "Do give the invitation, as work and the rest of your life should mix better than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. You spend a great many hours with your colleagues, and it is natural to want the two halves of your life to meet. People are nearly always pleased to be asked."
          against: "Against you was {{ card.nom }}, the worry about how it will feel at work the next day. It {{ deed }}, so expect nothing worse than some friendly curiosity."
          close: "It will be easy as long as nobody feels that coming is part of a job. Ask privately, say who else will be there, and make it clear that no is a perfectly good answer."
      failed:
        - helps: [clarity, warmth]
          hinders: [others, strain]
          almost: "Give the invitation once you are sure that you could relax with work people there."
          not-yet: "Hold the invitation until you know how much you want work and private life to mix."
          "no": "Keep work and private life apart this time, as you owe nobody an invitation."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You are being thoughtful about it, and nobody can miss an invitation that has not been mentioned."
          against: "The catch is {{ card.nom }}, which {{ deed }}. With colleagues in the room, part of you stays on duty. There is also the question of who was asked and who was not, which a workplace can discuss for weeks."
          close: "You can like people at work without sharing your time off with them. Ask yourself whether you would still want this if you changed jobs next month. If you are unsure, start with a weekday lunch."
  crush:
    signs: ["crush, my date"]
    note: "A gathering is the easiest kind of invitation, since it need not mean more than you want it to."
    counsel: "If you ask, say who else is coming, so that it is easy to accept and no drama to decline."
  mend:
    signs: ["falling|fallen out, old friend, not seen"]
    note: "An invitation is a gentle way of saying that the door is open, with no speech required."
    counsel: "If you write, keep it to the invitation and one warm line, and leave the past for another day."
  new:
    signs:
      - "neighbo*, new flatmate|roommate|friend, as mates|friends, pint"
      - "new housemate|colleague|coworker|girl|guy|kid|couple, next door, just moved in, mum|mom|dad from school|nursery, school mum|mom, barely|hardly know, as a friend, be weird to invite"
    note: "Most people would like more friends, and are only waiting for somebody else to ask."
    counsel: "Think of something short and easy to ask them to, with a day attached, and no need to return the favour."
    avoid: [failed.past, failed.others]
    whole:
      out:
        - helps: [openness, warmth]
          hinders: [doubt, silence]
          "yes": "Invite {% if known %}{{ person.obj }}{% else %}them{% endif %}. It would not be odd at all, and is likely to be very welcome."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a friendly start. Most people would like more company than they have, and are hoping that somebody else will ask."
          against: "Against you was {{ card.nom }}, the shyness of making friends as an adult, which feels absurdly like asking for a date. But it {{ deed }}. Think how pleased you would be if it were the other way round."
          close: "A simple invitation is all that it takes to turn a nodding acquaintance into a friend. Suggest something that lasts about an hour, and name a day."
      failed:
        - helps: [warmth, openness]
          hinders: [haste, ideal]
          almost: "Invite {% if known %}{{ person.obj }}{% else %}them{% endif %}, but keep it short and casual the first time."
          not-yet: "Have another chat or two with {% if known %}{{ person.obj }}{% else %}them{% endif %} before you make the invitation."
          "no": "Do not invite {% if known %}{{ person.obj }}{% else %}them{% endif %} to anything big or regular straight off."
          for: "{{ card.nom }}, which {{ deed }}, is your friendliness. There is nothing strange in wanting to know someone better."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It warns of offering too much at once. When people will be seeing you anyway, they are wary of starting something that would be awkward to stop."
          close: "A new friendship grows best from something easy to say yes or no to. Mention what you are doing anyway, add that company would be welcome, and leave it with {% if known %}{{ person.obj }}{% else %}them{% endif %}."
out:
  warmth:
    with: doubt
    why: "It is a pleasure to be asked, whether or not a person can come."
    for: "You have a warm way of asking, which makes people feel wanted without feeling obliged."
    against: "Any fretting over whether they would say yes can stop, since that part is theirs."
    close: "Do your part warmly, and let the answer be theirs. Give the day and the place, and add one line about why you thought of them."
  openness:
    with: ideal
    why: "Your guest could bring something to the occasion that you would never have planned."
    for: "You are open to a change in the usual mixture, and good at letting people be themselves."
    against: "Any feeling that everything must be just right before you ask is wearing off."
    close: "Keep it relaxed, and do not wait until everything is perfect. Say that it will be nothing grand, and ask whether they would like to join you."
  clarity:
    with: others
    why: "You know that you would like this person there, and that is reason enough."
    for: "You are clear about your reasons, and could give them in a sentence if anybody asked."
    against: "Other people's views need not trouble you much. You can listen to them without feeling that you must agree."
    close: "So go by your own reasons, and simply let the others know. Have a word with anyone who shares the occasion, then ask your guest directly."
failed:
  others:
    with: clarity
    why: "It is easy to choose a guest according to what other people would think."
    for: "You know whose company you enjoy, and what sort of occasion you want this to be."
    against: "Other people may expect someone to be included, or left out. If you try to satisfy them all, you end up with company that you did not choose."
    close: "So consult your own clear preference before anyone else's. Suppose that nobody would ever hear who was asked, and see whether this person is still invited."
  haste:
    with: steadiness
    why: "It takes a moment to ask someone, and it is very awkward to take it back."
    for: "You are steady about your word, and would honour it even after you had changed your mind."
    against: "On a friendly impulse, “you must come” slips out by itself. The mood is over by the next day, and the guest is still coming."
    close: "Since you will keep your word, be slow to give it. Think about the invitation once on a dull morning, and see whether you still like the idea."
  doubt:
    with: warmth
    why: "It would be nice to be sure of a yes before you ask, but nobody can be."
    for: "You are hospitable at heart, and it gives you real pleasure to make somebody welcome."
    against: "Doubt makes it tempting to add “only if you have nothing better to do”. They would then wonder whether they were wanted, and decline out of tact."
    close: "Make sure that you could ask warmly, without the apology. Try “I would love you to come” aloud, and notice whether it is true."
  ideal:
    with: openness
    why: "You may be counting on your guest to behave just as you imagine."
    for: "You can take people as you find them, and enjoy an occasion that goes its own way."
    against: "In the perfect version they arrive on time, in their best mood, and everything is easy. You cannot arrange that, and anything less could disappoint you."
    close: "So think of them as they really are before you decide. Picture this person on an entirely average day, and ask whether you would still enjoy their company."
  means:
    with: clarity
    why: "It is easy to think about the guest and forget the arrangements."
    for: "You have a clear, practical mind, and know what your purse and your space will stretch to."
    against: "The practical questions are when, for how long and who pays. If they are left vague, you may each assume something different, and somebody ends up embarrassed."
    close: "So answer those questions clearly before they are asked. Write the invitation out with a start, a finish and any cost, and see whether it still appeals."
  past:
    with: support
    why: "Memories of earlier occasions can make this one hard to judge."
    for: "You have someone on your side who knows you well, and who can look at this more calmly."
    against: "The past can sway you either way. You could be asking only from habit, or hesitating over one bad evening long ago."
    close: "So ask that person to help you separate then from now. Tell them what you remember, and talk over what would make it easier this time."
