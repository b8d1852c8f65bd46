# What a new boss or a reorganisation will mean for the asker, or who will take over. The change may be ahead or under way.
"yes": "The change at the top looks likely to work in your favour."
almost: "The new order at work should suit you, after some adjustment."
not-yet: "It is too soon to tell what the change at work will bring you."
"no": "The cards do not see the new order at work suiting you straight away."
dated: "Things at work may settle into their new shape {{ time }}."
early: "A first sign of the new order at work may come {{ time }}."
undated: "The cards cannot say when the changes at work will settle."
out:
  openness:
    with: past
    why: "A change at the top gives you the chance to be seen afresh."
    for: "You are ready to try things another way, and people with new plans soon find out who is willing."
    against: "The old arrangements are loosening, along with any fixed ideas about what you are and are not good for."
    close: "So with the old label coming off, your willingness can earn you more interesting work. Think of one thing that you have wanted to try, and mention it when ideas are invited."
  steadiness:
    with: doubt
    why: "Whoever is in charge will need somebody who keeps the work running."
    for: "You carry on reliably while things shift around you, and a new boss learns very quickly whom to lean on."
    against: "The guessing about who goes where is dying down, and the real changes look smaller than the rumoured ones."
    close: "As the rumours clear, your reliability will be among the first things to show. Choose one piece of work that matters to the people above you, and have it in good order."
  support:
    with: others
    why: "Your good name at work will carry over to the new management."
    for: "You have colleagues who think well of you, and anyone taking charge begins by asking around."
    against: "The manoeuvring that comes with a reshuffle is settling, and other people's ambitions look less likely to get in your way."
    close: "So once the jostling stops, what the new boss hears about you should come from friends. Return the favour by speaking well of one colleague who deserves it."
failed:
  doubt:
    with: clarity
    why: "A change of command at work brings more rumour than news."
    for: "You are good at asking how somebody knows what they are telling you, and few rumours survive that question."
    against: "Each version of who will run what sends you off planning for a different future. You can adjust to three new bosses in a week without working for any of them."
    close: "So put every story to your usual test before you lose sleep over it. Keep a note of what has been officially announced, and prepare only for that."
  past:
    with: openness
    why: "The hardest part of a change at the top is losing arrangements that you knew by heart."
    for: "You can take an interest in a different way of working, and anyone newly in charge is grateful for that."
    against: "Old understandings do not pass automatically to a new boss. Explain too often how things have always been done, and your experience starts to sound like resistance."
    close: "Lead with your interest, and your experience will get a better hearing afterwards. Ask whoever takes charge what they would most like to improve."
  others:
    with: support
    why: "Who ends up in charge of your work is being settled by other people."
    for: "You have friendships at work that will still be there when all the job titles have changed."
    against: "A change at the top sets everyone jostling, and you may be invited to take sides. Backing a candidate gains you little and can be remembered for years."
    close: "So keep your loyalty for the colleagues you trust, and leave the contest to the contestants. Have a break with one of them, and agree to share any real news."
  silence:
    with: warmth
    why: "Under new management, much of what you do will be invisible until it is explained."
    for: "You are good at making people welcome, and a boss who is new to the role needs that more than they can show."
    against: "It seems tactful to hang back until you are asked. Meanwhile your job gets described by others, or rearranged by someone who never knew half of it."
    close: "A welcome is also the easiest way to introduce yourself. Offer whoever takes charge ten minutes on how your part of the work runs."
  haste:
    with: steadiness
    why: "It would be easy to make up your mind about the new regime too early."
    for: "You have the patience to watch how things turn out, and to keep your own work sound while you do."
    against: "First announcements are usually the clumsiest, and many are quietly dropped. A sharp reply to one of them could outlast the plan that provoked it."
    close: "So let your patience see which of the new ideas survive. Put a date in your diary a month or two ahead, and keep your verdict until then."
  strain:
    with: clarity
    why: "A reshuffle at work tends to add duties before it takes any away."
    for: "You have a clear picture of what your job involves and how long each part takes, which the people redrawing it will lack."
    against: "During a handover, stray tasks land on whoever is conscientious. Carry them all without comment, and the new arrangement will be built on the assumption that you can."
    close: "Your clear picture is what can stop a temporary load from becoming permanent. Write out your present duties, and add the date beside anything new."
