# Whether there will be a second date. How the first went, and whether anyone has written since, are not known.
"yes": "A second date looks very likely."
almost: "A second date is likely, but somebody still has to suggest it."
not-yet: "The cards do not see a second date being fixed just yet."
"no": "As things stand, the cards do not see a second date."
quick: true
dated: "A second date may come {{ time }}."
undated: "No day shows yet for a second date."
out:
  warmth:
    with: doubt
    why: "What {{ person.nom }} took away from the date was how good your company felt."
    for: "You were warm and attentive, and that is remembered long after the exact words have gone."
    against: "The fretting over what you should have said is wearing off. The moments that made you wince are unlikely to be the ones that {{ they.nom }} kept."
    close: "So pick up from the good feeling, and leave the wincing behind. Mention something that {{ they.nom }} told you, and ask how it turned out."
  openness:
    with: silence
    why: "The first date left the two of you with more to talk about."
    for: "You are curious, and you open more subjects than one meeting can finish. That is the best reason there is for another."
    against: "The coyness that follows a first date, when neither wants to seem keener, is starting to lift."
    close: "An unfinished subject gets you both past the coyness with your pride intact. Think of a place or a film that came up, and ask whether {{ they.nom }} would like to try it."
  steadiness:
    with: haste
    why: "You are giving {{ person.obj }} room to look forward to seeing you again."
    for: "You are steady enough to be interested without being urgent, and after a first date that is very attractive."
    against: "The itch to know at once is calming down, and a few quiet hours have stopped looking like a verdict."
    close: "So keep to the easy pace that is already working for you. When a day is proposed, choose one that really suits you, even if it is not the soonest."
failed:
  silence:
    with: clarity
    why: "A second date depends on one of you saying plainly that it would be welcome."
    for: "You know your own mind about seeing {{ they.obj }} again, and that is half of the matter settled."
    against: "“Thanks for a lovely time” is what people say whether they mean to meet again or not. If you both stop there, each can take the other's manners for a goodbye."
    close: "So add what you know to what is merely polite. Say once that you would like to do it again, and leave the reply to {{ they.obj }}."
  doubt:
    with: steadiness
    why: "Going over the first date is telling you nothing about the second."
    for: "You are level-headed, and you would never write someone off for one clumsy remark."
    against: "Yet you keep returning to something that you said, or to exactly how you parted. With each showing the date gets worse, until you are ready to apologise for an occasion that {{ they.nom }} may remember quite differently."
    close: "Be as level with yourself as you would be with {{ they.obj }}. Note down one moment that you both enjoyed, and declare the inquest closed."
  haste:
    with: openness
    why: "Pressing for a second date could crowd out the pleasure of the first."
    for: "You have a light touch, and you can enjoy meeting someone without knowing where it leads."
    against: "The urge is to get the next one booked before the feeling fades. One eager message is charming, but a second and third make a pleasant idea into something that {{ they.nom }} must deal with."
    close: "So keep it as light as you were at your best that day. Send one message for each that you receive, and do something else in between."
  means:
    with: steadiness
    why: "A second date has to find a place in two separate diaries."
    for: "You are reliable and patient, and you do not take offence at the first inconvenient Thursday."
    against: "After only one meeting, neither of you has a claim on the other's week. A plan left at “sometime soon” loses to everything that has a day and an hour."
    close: "Your patience will go further with something definite to wait for. When the subject comes up, offer two actual days, and see whether {{ they.nom }} will take one or offer another."
  others:
    with: support
    why: "{{ person.nom | capitalize }} has a whole life that you barely know, and it has a say in this."
    for: "You have friends who have had far more than one meeting with you and keep coming back."
    against: "Other people and other plans were there before your date, and will weigh in {{ they.its }} decision. Knowing nothing about them, you are tempted to put any hesitation down to yourself."
    close: "So trust the long acquaintance over the short one on the subject of your company. Tell a friend the story of the date, and enjoy telling it."
  ideal:
    with: clarity
    why: "One date has left a lot of room for imagining the rest."
    for: "You are clear-sighted, and you can separate what you learnt about {{ they.obj }} from what you hope is true."
    against: "A few hours have been stretched into a whole character and a possible future. A second date then feels like too much to lose, when it is only another few hours."
    close: "Let your clear sight bring {{ they.obj }} back to life size. Write down what you really know, and what you would still need to find out."
