# Whether, when, where or how a single asker of any age will meet someone and find love.
"yes": "The cards see someone ahead who is well worth meeting."
almost: "Love looks within reach, though it may need a little help finding you."
not-yet: "A new love does not look close just yet."
"no": "The cards see no new love arriving while things stay as they are."
dated: "You may meet someone special {{ time }}."
early: "A first step towards meeting someone may come {{ time }}."
undated: "The cards can put no date on meeting someone yet."
slow: true
out:
  openness:
    with: past
    why: "You are likely to meet someone while busy with something that interests you."
    for: "You are open to new things, and you are at your most attractive when absorbed in one of them."
    against: "The old routine, which kept showing you the same faces, is losing its hold. You are readier than you were to go in by a different door."
    close: "So follow the interest and let the new faces come with it. Look up one class, club or outing that appeals to you, and find out when it meets."
  support:
    with: silence
    why: "Love looks likely to reach you through somebody you already know."
    for: "You have people who speak well of you, so a stranger could be half won over before you had said hello."
    against: "Your reluctance to admit that you would like someone is fading, and those around you are beginning to take the hint."
    close: "Now that the wish is less of a secret, your people can be useful. Accept the next invitation where you will know the host and hardly anyone else."
  clarity:
    with: ideal
    why: "You will recognise the right person by how easy it is to be yourself."
    for: "You know your own mind, and you can tell the company that does you good from the company that only impresses you."
    against: "The old list of requirements is getting shorter, and fewer good people are being ruled out on a technicality."
    close: "So let self-knowledge take over from the list. Write down three ways that you would like to feel with someone, and leave out everything about what they look like."
failed:
  past:
    with: openness
    why: "Love is most likely to be found a little outside your usual round."
    for: "You are curious, and once you have got yourself to something new you generally enjoy it."
    against: "Habit takes you to the same places at the same hours, among people whom you have already not fallen in love with. A week like that can repeat for a long time without a new face."
    close: "So let your curiosity alter one fixture in the week. Choose something that meets regularly, where the same strangers have time to become acquaintances."
  ideal:
    with: openness
    why: "The person who would suit you may not look like the one you are expecting."
    for: "You have an open mind, and some of the people you like best took you by surprise."
    against: "In love, though, you expect to know at once. Anyone who does not cause a jolt in the first five minutes is filed as merely nice, and never gets a sixth."
    close: "Give romance the same chance to surprise you that friendship has had. When you next meet someone who is merely nice, have a second conversation before deciding."
  silence:
    with: support
    why: "Your likeliest way to meet someone is through people who do not know that you are looking."
    for: "You have people who wish you well, and each of them knows others whom you have never met."
    against: "You seem to manage so well alone that it does not occur to them. Saying that you would like somebody feels exposing, so the introductions go unmade."
    close: "So give all that goodwill something to go on. Tell one person you trust that you would be glad to meet someone, and what sort."
  strain:
    with: warmth
    why: "Meeting someone takes a little spare energy, and yours is spoken for."
    for: "You have a great deal of warmth, and when you are rested a stranger can feel it within minutes."
    against: "By the time everything else is done, looking for love feels like another chore. You either skip the occasion or attend it with one eye on the door."
    close: "Your warmth will do the work if it is not brought along exhausted. Drop one thing this week that you do only from duty, and keep the time for something sociable."
  doubt:
    with: warmth
    why: "Love could start in any friendly exchange, if you did not talk yourself out of it."
    for: "You are warm, and people enjoy talking to you more than you give yourself credit for."
    against: "When someone lingers, you decide that they are only being polite and release them. They go away thinking that you were not interested, and a beginning is lost."
    close: "So trust your warmth to be the reason that they linger. Next time a conversation is going well, let the other person be the one to end it."
  delay:
    with: steadiness
    why: "Much of meeting the right person is timing, and timing cannot be earned."
    for: "You have staying power, and you know how to keep a life going well without quick rewards."
    against: "Each occasion on which nobody turns up feels like evidence that nobody will. The danger is that you start saving the good things for when there are two of you."
    close: "Put your staying power into a life that is not on hold. Take one thing that you have been saving to do with a partner, and do it this month."
