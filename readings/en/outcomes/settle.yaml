# Whether the asker will be happy in a new town or country. They may have arrived already or not yet gone.
"yes": "The cards see you happy and at home in the new place."
almost: "You should be happy there, once the strangeness has worn off."
not-yet: "The new place will take a while longer to feel like home."
"no": "The new place may not feel like home by itself, but it can be helped to."
dated: "The new place should start to feel like home {{ time }}."
early: "You may have a first moment of belonging there {{ time }}."
undated: "No date shows yet for feeling at home there."
open:
  what-ahead:
    out: "Life in the new place looks likely to suit you."
    failed: "Life in the new place may start slowly, and fill out as you learn your way about."
details:
  uni:
    signs: ["uni, university, college, halls, freshers"]
    note: "Everyone on your corridor will be feeling the same and hiding it, so prop your door open."
  homesick:
    signs: ["homesick*, flights home, miss home|the|my"]
    "yes": "The cards see the homesickness easing, and the new place becoming yours."
    almost: "The homesickness should ease, though it will still visit."
    not-yet: "The homesickness may last a while longer."
    "no": "The homesickness may not lift until you have more to hold you there."
    note: "Missing one place does not mean that you were wrong to try another."
  for-them:
    signs: ["for his|her job|work, wife|husband|partner wants, dragged, for him|her, near her|his"]
    note: "When a move is for someone else's sake, you need one thing there that is yours alone."
  near-family:
    signs: ["nearer|near|closer to? our|my daughter|son|family|children|kids|grandchildren"]
    note: "Family nearby is a great deal, but they have busy weeks, so you would want friends of your own too."
  alone:
    signs: ["on my own, alone, by myself, know nobody|anyone"]
    note: "Arriving alone is harder at first, and often quicker in the end, because you have to talk to people."
  country:
    signs: ["village, countryside, in the country, rural, small town, suburbs"]
    note: "Quieter places are slow to take people in, and quickest with those who turn up to help."
  anywhere:
    signs: ["anywhere"]
    "yes": "The cards do see a place where you will feel at home."
    almost: "You should come to feel at home, though more gradually than you hope."
    not-yet: "The feeling of home may take a while longer to find you."
    "no": "The cards name no one place, since home is more made than found."
  language:
    signs: ["language, not speak"]
    note: "Every phrase that you learn makes the place a little smaller and friendlier."
  place:
    names:
      London: "london"
      Dublin: "dublin"
      Berlin: "berlin"
      Manchester: "manchester"
      Edinburgh: "edinburgh"
      Glasgow: "glasgow"
      Aberdeen: "aberdeen"
      Paris: "paris"
      Lyon: "lyon"
      Amsterdam: "amsterdam"
      Melbourne: "melbourne"
      Sydney: "sydney"
      Brisbane: "brisbane"
      Vancouver: "vancouver"
      Toronto: "toronto"
      Winnipeg: "winnipeg"
      New York: "new york, nyc"
      Dubai: "dubai"
      Australia: "australia"
      New Zealand: "new zealand"
      Canada: "canada"
      Spain: "spain"
      Portugal: "portugal"
      France: "france"
      Germany: "germany"
      Japan: "japan"
    unless: ["from|left|leave|leaving|after|than|miss new? _"]
    "yes": "The cards see you happy and at home in {{ it }}."
    almost: "You should be happy in {{ it }}, once the strangeness has worn off."
    not-yet: "{{ it }} will take a while to feel like home."
    "no": "{{ it }} may not feel like home by itself, but it can be helped to."
    dated: "{{ it }} should start to feel like home {{ time }}."
    note: "You will really live in a few streets of it, so those are the ones to choose with care."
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
