# Whether the asker will be happy in a new town or country. They may have arrived already or not yet gone.
"yes": "The cards see you happy and at home in the new place."
almost: "You should be happy there, once the strangeness has worn off."
not-yet: "The new place will take a while longer to feel like home."
"no": "As things stand, the new place will not become home without some changes."
dated: "The new place should start to feel like home {{ time }}."
early: "You may have a first moment of belonging there {{ time }}."
undated: "No date shows yet for feeling at home there."
out:
  openness:
    with: past
    why: "You will settle in because you are ready to like the place as it is."
    for: "You are open to other ways of doing things, and local people warm to someone who is plainly enjoying their town."
    against: "The pull of your old home is easing. You can miss it now without comparing everything with it."
    close: "With less looking back, there is more time for exploring. Pick a street or a path that you know nothing about, and give it your next free morning there."
  warmth:
    with: others
    why: "What will make you feel settled is the people you come to know."
    for: "You are kind in small ways, remembering a name or asking after someone, and that is how acquaintances turn into friends."
    against: "Local people are less reserved than they may seem at first. Mostly they just need a little time to get to know you."
    close: "So be friendly, and expect them to be friendly back. Think of one person there whom you would like to know, and suggest a coffee."
  steadiness:
    with: doubt
    why: "Your own small routines are what will make you belong there."
    for: "You build habits easily, and a usual walk and a usual shop soon make a strange place feel like yours."
    against: "Your doubts about whether it is the right place are fading, and more days go by without your thinking of them."
    close: "The more routines you have there, the less you will wonder. Choose one weekly pleasure that you have always had, and find somewhere nearby to keep it up."
failed:
  past:
    with: openness
    why: "What makes it hard to settle is comparing everything with where you lived before."
    for: "You are curious, and can enjoy a thing for being different, which is how a strange town becomes an interesting one."
    against: "Old memories can make the food, the weather and the accents all seem slightly wrong. You had years to grow fond of the last place, so the comparison is unfair."
    close: "So be curious about what is different, and give the comparisons a rest. Find one thing that your old home never had, and try it."
  delay:
    with: steadiness
    why: "It takes time to feel that you belong somewhere new."
    for: "You are good at keeping a routine, and being seen in the same place each week is how a stranger becomes a regular."
    against: "There is a slow stretch after the novelty has gone and before the friendships have come. It is easy to think that it will always feel like that."
    close: "A routine will get you through that stretch, and introduce you to people on the way. Choose one café, class or market for the same hour every week."
  others:
    with: warmth
    why: "Making friends is the hard part, because the people there already have theirs."
    for: "You are warm and take an interest in people, and that is understood in any town and any accent."
    against: "Other people are busy with their own lives. They can like you, say that you must meet up, and then forget, without meaning to be cold."
    close: "So be the one who makes the friendly first move. When somebody says that you must meet up, suggest a day."
  strain:
    with: support
    why: "Being new is tiring, and tiredness is easily mistaken for unhappiness."
    for: "You have people who know you well, and their affection works just as well from a distance."
    against: "It is tiring when even the bus and the shopping need thought. By evening there is little energy left for the things that would make you like the place."
    close: "Talking to someone who knows you will give you some energy back. Arrange a regular call with them, and plan one small outing for the day after."
  ideal:
    with: clarity
    why: "The risk is expecting more from a change of address than it can give."
    for: "You know what actually makes you content, and it is mostly small things that can be found in many places."
    against: "It is easy to dream that a new town will bring a whole new life. When it also brings laundry and rain, you may feel that you chose wrongly."
    close: "So look first for the small things that make you happy. Name three that make an ordinary day good, and find out where to get them there."
  silence:
    with: warmth
    why: "Settling in depends on talking to strangers, which is awkward at first."
    for: "You have a friendly way about you, and people enjoy being asked about the place where they live."
    against: "It is tempting to keep quiet and look everything up, in case you get something wrong. The days pass smoothly that way, and no one learns your name."
    close: "So take your next question to a person, and let your friendliness do the rest. Ask a neighbour where they would go for lunch."
