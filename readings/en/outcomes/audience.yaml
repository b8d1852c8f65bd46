# Whether the asker's channel, blog or music will take off. It may be just begun or long running, and the asker may be young.
slow: true
"yes": "The cards see your audience growing."
almost: "Your audience looks likely to grow, by steps rather than in one leap."
not-yet: "Your work is not about to take off just yet."
"no": "On its present course, your work looks likely to keep a small audience."
dated: "Your audience may begin to grow {{ time }}."
early: "A first stir of interest in your work may come {{ time }}."
undated: "The cards can put no date on a bigger audience."
out:
  steadiness:
    with: delay
    why: "Your audience is being built by the fact that you keep turning up."
    for: "Each piece that you finish is another way for a stranger to find you, and another reason to stay."
    against: "The long flat start that nearly every maker endures is coming to an end, and interest is beginning to gather."
    close: "So when newcomers arrive, your steady output is what will keep them. Tidy the page that they see first, and say there when to expect the next piece."
  warmth:
    with: others
    why: "People will follow your work because they enjoy your company in it."
    for: "Your liking for the subject comes through, and so does your liking for whoever has turned up to share it."
    against: "The bigger names are ceasing to look like rivals. Their followers have room for one more favourite."
    close: "That leaves your warmth free to win people one at a time, as favourites do. Reply to the next kind comment, while keeping your private details to yourself."
  openness:
    with: ideal
    why: "Your readiness to try things is what will bring you a wider audience."
    for: "You can play with a new form or subject without needing it to succeed, and playfulness is very easy to share."
    against: "The need to get every piece perfect is wearing off, so more of them see daylight."
    close: "So with more experiments getting out, one has a better chance of catching on. Look through your unfinished ideas, and complete the one that still makes you smile."
failed:
  haste:
    with: steadiness
    why: "You want the numbers to move faster than an audience can form."
    for: "You are able to keep making things at a regular pace, and people follow what they can count on."
    against: "Checking the figures an hour after posting leads to changing course by evening. Anyone who liked the last thing comes back to find something different."
    close: "So give one idea a steady run before the numbers get a vote. Plan your next five pieces in the same vein, and look at the figures once a week."
  others:
    with: warmth
    why: "Your work competes for attention with people who started years earlier."
    for: "You have a real affection for what you make, and a small audience can feel that more closely than a huge one."
    against: "Beside the big names, your own following looks like nothing. Copying them is the obvious remedy, and it leaves people no reason to choose you."
    close: "The things that you love are what the big names cannot supply. Make your next piece about an enthusiasm that you have thought too odd to share."
  ideal:
    with: openness
    why: "Waiting to make the one piece that takes off stops you from making enough of them."
    for: "You like to experiment, and experiments are the only way of finding out what strangers respond to."
    against: "When every release has to be the breakthrough, it takes weeks to polish and days to get over. You learn very little for all that effort."
    close: "So swap one masterpiece for several experiments. Make three small, quick pieces, each different in one way, and see which holds people to the end."
  doubt:
    with: clarity
    why: "A newcomer needs to see at once what you offer, and you are still of two minds."
    for: "You have a definite taste, and can tell which of your own pieces is most like you."
    against: "The figures give mixed signals, so you try a little of everything. A visitor enjoys one item, cannot tell whether there will be more, and leaves."
    close: "Your taste can settle the question that the figures keep reopening. Pick the piece that you would most like to be known for, and put it where visitors land."
  strain:
    with: steadiness
    why: "Feeding an audience can use up the pleasure that made you start."
    for: "You are good at keeping a modest habit going, and followers care more about regularity than about quantity."
    against: "There is always advice to post more, in more places. Follow all of it and you tire, then vanish for a month, and have to win everyone back."
    close: "So set a rhythm that your habits can keep through a bad week. Decide how often that really is, and hold one finished piece in reserve."
  silence:
    with: support
    why: "Too few people have been told that your work is there to be found."
    for: "You have friends and fellow makers who would share it gladly, and each reaches people you never could."
    against: "Mentioning your own work feels like showing off, so you post it and tiptoe away. With nobody to start it moving, even a good piece stays put."
    close: "A few willing friends can give it the push that you are too modest to give. Ask two of them to pass your best piece to someone who would like it."
