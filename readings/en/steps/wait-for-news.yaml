# Whether to keep waiting for an answer. From whom, about what and for how long so far are not known.
doing: "waiting for the answer"
"yes": "The cards are in favour of waiting a little longer for your answer."
almost: "Keep waiting for the answer, but set yourself a limit."
not-yet: "Find out where things stand before you settle in to wait any longer."
"no": "The cards advise against keeping your plans on hold for an answer."
advice: "Choose the date on which you will stop waiting, and keep other options open."
whole:
  out:
    - helps: [steadiness, clarity]
      hinders: [doubt, delay]
      "yes": "Wait a little longer for your answer, as it looks likely to come without chasing."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that you have done your part. The question has been put, and it is now sitting on somebody else's list."
      against: "Against you was {{ card.nom }}, the suspicion that silence means no. But it {{ deed }}. More often it means that they have to ask someone, who is away until Thursday."
      close: "Waiting is much easier when you know how long you are prepared to do it. Pick the day on which you will send a reminder, and stop checking until then."
  failed:
    - helps: [clarity, openness]
      hinders: [delay, silence]
      almost: "Wait a few more days for your answer, but let them know when you need it by."
      not-yet: "Your answer does not look close, so send a reminder before you settle down to wait."
      "no": "Do not just keep waiting for an answer. A polite nudge is in order."
      for: "{{ card.nom }}, which {{ deed }}, stands for a reasonable request. You have plans that hang on this, and asking where things stand is not pestering."
      against: "Against you is {{ card.nom }}, which {{ deed }}. It is the fact that the delay troubles only you. What you think about every morning may have slid off the bottom of their screen."
      close: "You have been patient enough to be allowed one reminder. Send two friendly lines with the question and a date, and decide what you will do if that date passes."
details:
  other-offer:
    signs: ["before answering, the second, another|other offer, actually want"]
    note: "An offer in hand is a good reason to ask the others for their timetable, and it often speeds them up."
    counsel: "Tell the firm that you prefer the date by which you must answer the other, and ask whether they can decide by then."
    avoid: [failed.strain, failed.others, out.steadiness, out.support]
  waitlist:
    signs: ["waitlist, waiting list, wait list"]
    "yes": "The cards are in favour of staying on the waiting list."
    almost: "Stay on the waiting list, but set yourself a limit."
    not-yet: "Find out where you stand on the list before you wait any longer."
    "no": "The cards advise against keeping your plans on hold for the waiting list."
    note: "You can stay on a list and make other arrangements at the same time."
  asked-for-time:
    signs: ["needed|needs ... to think, needs|needed time|space"]
    note: "Someone who asks for time to think is at least taking the question seriously."
  job:
    signs: ["interview, recruiter, company, firm"]
    note: "Hiring nearly always takes longer than they say, and you are free to apply elsewhere while it does."
  personal:
    signs: ["her|his text|reply|answer, my letter, i wrote to"]
    note: "A personal reply can be slow for many reasons, and most of them are no measure of what you are worth."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "Give {% if known %}{{ person.obj }}{% else %}them{% endif %} a little longer to reply, but do not sit up for it."
          dated: "It is worth allowing {% if known %}{{ person.obj }}{% else %}them{% endif %} more time, as a reply may come {{ time }}."
          for: "For you is {{ card.nom }}, which {{ deed }}. It suggests that your words have arrived and are being thought about. A personal answer is the kind that people put off until they can do it properly."
          against: "Against you was {{ card.nom }}, the way time stretches for whoever wrote last. What has been an age to you may have been a busy patch to them. It {{ deed }}, so the wait should get easier."
          close: "Leave the door open, and get on with your days meanwhile. A reply will be just as good if you find it in the morning. Put the phone or the post out of mind, and send nothing more for now."
      failed:
        - helps: [steadiness, support]
          hinders: [silence, delay]
          almost: "Wait a little longer for {% if known %}{{ person.its }}{% else %}their{% endif %} reply, but decide now when you will stop."
          not-yet: "A reply{% if known %} from {{ person.obj }}{% endif %} does not look close, so rest from watching for it."
          "no": "Do not keep your life on hold for a reply{% if known %} from {{ person.obj }}{% endif %}."
          dated: "Any reply{% if known %} from {{ person.obj }}{% endif %} may be slow, perhaps {{ time }}, so do not wait in for it."
          undated: "There is no date for a reply{% if known %} from {{ person.obj }}{% endif %}, so set a limit of your own on the waiting."
          for: "{{ card.nom }}, which {{ deed }}, is your part, and it is done. You reached out, and that was worth doing whatever comes back."
          against: "Against you is {{ card.nom }}, which {{ deed }}: a silence that explains nothing. It could be busyness, or not knowing what to say. Each time you check, you get a small fresh disappointment and no more information."
          close: "You can stop waiting without giving up on the person. An answer will find you whenever it is sent. Look once a day at most, and spend this evening on somebody or something that is already here."
out:
  steadiness:
    with: haste
    why: "A little more time costs you nothing, so long as your days stay full."
    for: "You have real patience, the kind that gets on with something else in the meantime."
    against: "The itch to force a reply is calming down. You are going for longer without checking, and missing nothing by it."
    close: "So stay patient, and check less often still. Look for news once a day at a set time, and choose a date on which to think again."
  clarity:
    with: doubt
    why: "You can stay calm because you know what you would do with either reply."
    for: "You are clear about why this is worth some time, and about how much time it is worth."
    against: "The guessing is dying down. You have stopped looking for hidden meanings in the delay."
    close: "Instead of guessing, set yourself a clear limit. Write the date in your diary, with your next step beside it."
  support:
    with: strain
    why: "The suspense is easier than it was, and you need not sit through it alone."
    for: "You have people who will be there for either kind of news, and who can talk about other things until it comes."
    against: "The tension of expecting it at any minute is letting up. You have caught yourself forgetting about it."
    close: "So let those people help you to forget it more often. Arrange something with one of them, and promise to tell them when you hear, so that they need not ask."
failed:
  delay:
    with: openness
    why: "With no end in sight, you could put off everything else for too long."
    for: "You are open to more than one way for things to turn out, and have other ideas worth your time."
    against: "The delay grows a day at a time, and each extra day seems reasonable. Meanwhile other plans go unmade."
    close: "Set a limit, and turn to those other ideas. Mark the day when you will stop waiting, and look into one of them meanwhile."
  silence:
    with: clarity
    why: "You may never have been told clearly when to expect news."
    for: "You can ask a plain, polite question, and you know exactly what you need to find out."
    against: "Silence looks the same whether you are being considered or have slipped someone's mind. You could be patient for weeks with a person who has no idea that you are waiting."
    close: "One plain question would tell you what the silence means. Check what was last said, and if asking is welcome, draft a line about when you might hear."
  others:
    with: steadiness
    why: "The decision is in somebody else's hands, and watching for it will not speed it up."
    for: "You have steady routines of your own, and they run perfectly well without news."
    against: "Other people have their own concerns, and take their own time. If you arrange your days around them, you give up a great deal that they never asked for."
    close: "So keep to your own routine, whatever they are doing. Plan the coming week as though nothing will arrive, and see what you would need to change if it did."
  strain:
    with: support
    why: "Listening out for news all day can wear you down."
    for: "You have people who would keep you company in the wait, if they knew how much it was on your mind."
    against: "The strain builds up as every buzz of the phone raises your hopes and drops them. By evening you are too tired to decide anything."
    close: "So get some company and some rest before you decide. Spend a few hours with one of those people, with the phone out of reach, and then talk over a limit."
  doubt:
    with: clarity
    why: "With no news, it is tempting to read things into the silence."
    for: "You are clear-headed enough to separate what you were told from what you have supposed since."
    against: "Uncertainty makes the delay look like good news in the morning and bad news at night. You could give up or hang on because of nothing but a guess."
    close: "So set the guesses aside, and go by the facts. Write down the last thing that you were told, with its date, and decide how long it is reasonable to wait."
  ideal:
    with: openness
    why: "It is easy to pin so much hope on one reply that nothing else seems worth starting."
    for: "You are adaptable, and have been happy before with things that were not your first plan."
    against: "The longer you wait, the more perfect the hoped-for reply becomes. Real alternatives look shabby beside it, and go by without a proper look."
    close: "Since you can be happy with a second plan, give one a proper look. Write out what you would do if no answer came, and find one thing in it that you like."
