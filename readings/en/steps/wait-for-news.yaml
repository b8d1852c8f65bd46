# Whether to keep waiting for an answer. From whom, about what and for how long so far are not known.
doing: "waiting for the answer"
"yes": "The cards are in favour of waiting a little longer for your answer."
almost: "Keep waiting for the answer, but set yourself a limit."
not-yet: "Find out where things stand before you settle in to wait any longer."
"no": "The cards would not keep your plans on hold for this answer."
advice: "Choose the date on which you will stop waiting, and keep other options open."
out:
  steadiness:
    with: haste
    why: "Waiting for this answer costs you little, so long as your days stay full."
    for: "You have real patience, the kind that gets on with something else in the meantime."
    against: "The itch to force a reply is calming down. You are going for longer without checking, and missing nothing by it."
    close: "So let patience stretch those gaps a little further. Look for news once a day at a set time, and choose a date on which to think again."
  clarity:
    with: doubt
    why: "You can wait calmly because you know what you would do with either answer."
    for: "You are clear about why this is worth some time, and about how much time it is worth."
    against: "The habit of finding meanings in the delay is fading. No news has gone back to meaning no news."
    close: "With nothing to decode, a clear limit is all that the wait needs. Write it in your diary, with your next step beside it."
  support:
    with: strain
    why: "The wait for this answer is easier than it was, and you need not sit through it alone."
    for: "You have people who will be there for either kind of news, and who can talk about other things until it comes."
    against: "The tension of expecting it at any minute is letting up. You have caught yourself forgetting about it."
    close: "So let those people help you to forget it more often. Arrange something with one of them, and promise to tell them when you hear, so that they need not ask."
failed:
  delay:
    with: openness
    why: "This wait has no end date, and it is spreading into everything else."
    for: "You are open to more than one way for things to turn out, and have other ideas worth your time."
    against: "Each day it seems sensible to give it one more. Meanwhile other plans go unmade, and you never actually chose to spend so long."
    close: "So give those other ideas a date to start from. Mark the day when you will stop keeping things free, and look into one of them meanwhile."
  silence:
    with: clarity
    why: "You are waiting without having been told clearly how long the answer will take."
    for: "You can ask a plain, polite question, and you know exactly what you need to find out."
    against: "Silence looks the same whether you are being considered or have slipped someone's mind. You could be patient for weeks with a person who has no idea that you are waiting."
    close: "One plain question would tell you which silence this is. Check what was last said, and if asking is welcome, draft a line about when to expect news."
  others:
    with: steadiness
    why: "The answer is in somebody else's hands, and your waiting does not speed it up."
    for: "You have steady routines of your own, and they run perfectly well without news."
    against: "Whoever is deciding has other concerns and a different clock. Arrange your days around theirs, and you give up a great deal that they never asked for."
    close: "So live by your own steady clock instead. Plan the coming week as though nothing will arrive, and see what you would need to change if it did."
  strain:
    with: support
    why: "Listening out for this answer is wearing you down."
    for: "You have people who would keep you company in the wait, if they knew how much it was on your mind."
    against: "Every buzz of the phone lifts you and drops you again. By evening you are exhausted, and in no state to judge how much longer you can give it."
    close: "Judge that after some company and some rest. Spend a few hours with one of those people, with the phone out of reach, and then talk over a limit."
  doubt:
    with: clarity
    why: "With no answer to read, you have started reading the wait itself."
    for: "You are clear-headed enough to separate what you were told from what you have supposed since."
    against: "In the morning the delay means good news, and by night it means bad. You are ready to give up or hang on according to a story that you made yourself."
    close: "So clear away the story, and decide from what remains. Write down the last thing that you know for a fact, with its date, and ask what wait that justifies."
  ideal:
    with: openness
    why: "You have hung so much on this answer that nothing else seems worth starting."
    for: "You are adaptable, and have been happy before with things that were not your first plan."
    against: "The longer you wait, the more perfect the hoped-for reply becomes. Real alternatives look shabby beside it, and go by without a proper look."
    close: "Give your adaptable side one alternative to look at properly. Write out what you would do if no answer came, and find one thing in it that you like."
