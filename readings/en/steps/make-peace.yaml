# Whether to make the first move after an everyday quarrel with a friend or relative. Who started it is not known.
doing: "making the first move after the quarrel"
"yes": "The cards favour your being the one to offer peace."
almost: "Offer peace, once you can do it without reopening the quarrel."
not-yet: "Let the quarrel cool further before you make a move."
"no": "As things stand, the cards would not have you make the first move."
advice: "Sort what you need to have heard from what you could let lie."
out:
  warmth:
    with: past
    why: "You miss this person more than you mind what was said."
    for: "Your affection has come through the quarrel in good order. You still catch yourself saving up things to tell them."
    against: "The sharp words are losing their edge. You have to make an effort now to remember exactly how they went."
    close: "So spare yourself the effort, and use one of the things that you have saved up. Send it with a line to say that you would like to be on good terms."
  openness:
    with: silence
    why: "This quarrel can be ended without anyone having to lose it."
    for: "You are open-minded enough to see how it looked from the other side, and even to find parts of it funny."
    against: "The stand-off is getting hard to keep up. Not speaking takes more attention than speaking ever did."
    close: "A light touch is all that such a tired silence needs. Suggest something that you usually do together, and let the quarrel come up only if it wants to."
  clarity:
    with: doubt
    why: "You can make the first move without saying that you were wrong."
    for: "You are clear about the difference between wanting peace and giving in, and you know which you are offering."
    against: "The question of whose turn it is has begun to bore you, which is an excellent sign."
    close: "So skip the turns, and say just what you clearly mean. Tell them that you dislike being at odds, and ask whether they would like to talk."
failed:
  haste:
    with: steadiness
    why: "The quarrel is still warm enough to start again if you touch it."
    for: "You are steady in your attachments, and a few quiet days will not change what this person is to you."
    against: "You want it mended by tonight. But go in that state, and the first wrong word will have you explaining your side again, a little louder."
    close: "So rely on the attachment to hold while the heat goes. Repeat to yourself the most annoying thing that was said, and see whether your pulse still answers."
  past:
    with: clarity
    why: "This quarrel has an older one inside it."
    for: "You can see a pattern clearly, and you know which part of this argument you had heard before."
    against: "The occasion changes and the sore point stays the same. Patch up only the latest round, and you will be wondering about the first move again before long."
    close: "Use that clear sight on the pattern before you tackle the incident. Write in one line what the two of you are really arguing about, and what you would like to be different."
  ideal:
    with: openness
    why: "You are ready to make peace, provided that the other person then admits everything."
    for: "You are flexible enough to recognise goodwill in odd forms, such as a joke or a plate of food."
    against: "You have their half of the reconciliation written, apology included. If your first move did not produce it, you would feel that you had lost twice."
    close: "So think flexibly about what peace from this person would look like. Recall how they usually show that they are sorry, and decide whether that would be enough."
  others:
    with: support
    why: "A quarrel between two people is harder to end once others have opinions on it."
    for: "You have someone who is fond of you both, and has no interest in seeing either of you win."
    against: "Each sympathetic listener makes your case a little stronger. Soon a friendly word would feel like letting your own side down."
    close: "Take it to the one listener who has no side. Ask how the quarrel looks from there, and ask too that no messages be carried."
  silence:
    with: warmth
    why: "Making peace too smoothly would leave your own hurt unmentioned."
    for: "You are warm-hearted, and you miss people even while you are cross with them."
    against: "For the sake of having things nice again, you would say that it was nothing. Then the thing that stung stays in, and comes out later over something trivial."
    close: "So let the warmth and the hurt share a sentence. Try one on paper that says both that you miss them and what you minded, and see whether it is true."
  strain:
    with: support
    why: "The quarrel has tired you, and making peace takes some strength."
    for: "You have other people to lean on, so your comfort does not all depend on this one coming round."
    against: "Going over the argument at night has left you thin-skinned. A merely lukewarm reply would feel like another blow, and you would answer it as one."
    close: "Borrow some strength from easier company first. Spend an evening with somebody restful, leave the quarrel undiscussed, and see how large it looks in the morning."
