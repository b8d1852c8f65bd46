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
    why: "You become happy there by letting the place be itself."
    for: "You are open to other ways of doing things, and local people warm to someone who is plainly enjoying their town."
    against: "The habit of comparing everything with where you came from is fading, and missing it is becoming a gentler feeling."
    close: "With less looking back, there is more time for exploring. Pick a street or a path that you know nothing about, and give it your next free morning there."
  warmth:
    with: others
    why: "What makes the new place home is the people you will come to know."
    for: "You are kind in small ways, remembering a name or asking after someone, and that is how acquaintances turn into friends."
    against: "The circles that looked closed from outside are opening. Most of that reserve was only people not knowing you yet."
    close: "So meet the first opening with some of that kindness. Think of one person there whom you would like to know, and suggest a coffee."
  steadiness:
    with: doubt
    why: "Your own small routines are what will make you belong there."
    for: "You build habits easily, and a usual walk and a usual shop soon make a strange place feel like yours."
    against: "The question of whether this is the right place comes round less often, and more days go by without your asking it."
    close: "Let the habits go on answering that question for you. Choose one weekly pleasure that you have always kept, and find it a new address."
failed:
  past:
    with: openness
    why: "The new place has to compete with your memories of the old one."
    for: "You are curious, and can enjoy a thing for being different, which is how a strange town becomes an interesting one."
    against: "The bread, the weather and the way people talk all get compared with what you knew. The old place has had years to win you over, so it wins every time."
    close: "So send your curiosity where there is nothing to compare. Find one thing that your old home never had, and try it."
  delay:
    with: steadiness
    why: "Belonging somewhere takes much longer than arriving there."
    for: "You are good at keeping a routine, and being seen in the same place each week is how a stranger becomes a regular."
    against: "There is a flat stretch after the novelty has gone and before the friendships have come. It is easy to mistake that for the final result."
    close: "A routine will carry you across the flat stretch, and introduce you to people on the way. Choose one café, class or market for the same hour every week."
  others:
    with: warmth
    why: "The people there already have their friends, and are not looking out for a newcomer."
    for: "You are warm and take an interest in people, and that is understood in any town and any accent."
    against: "Settled lives are busy ones. People can like you, say that you must meet up, and never think of it again, which feels colder than it is."
    close: "Your warmth will have to go first for a time. When somebody says that you must meet up, suggest a day."
  strain:
    with: support
    why: "Being new is tiring, and tiredness is easily mistaken for unhappiness."
    for: "You have people who know you well, and their affection works just as well from a distance."
    against: "In an unfamiliar place even the bus and the shopping need thought. By evening you have no energy left for the things that would make you like it."
    close: "So rest in familiar company, and then go out on the strength of it. Arrange a regular call with someone dear, and plan one small outing for the day after."
  ideal:
    with: clarity
    why: "Your happiness there depends on ordinary weekdays, which never appear in the daydream."
    for: "You know what actually makes you content, and it is mostly small things that can be found in many places."
    against: "A new town is supposed to bring a whole new life. When it also brings laundry and rain, you may feel that you chose wrongly."
    close: "Ask the place only for what you know you need. Name three things that make a weekday good, and find where each can be had there."
  silence:
    with: warmth
    why: "Feeling at home there begins with conversations that are awkward to start."
    for: "You have a friendly way about you, and people enjoy being asked about the place where they live."
    against: "Unsure of the local way of doing things, you can find it easier to look everything up and speak to nobody. Days pass smoothly, and no one learns your name."
    close: "So take your next question to a person, and let your friendliness do the rest. Ask a neighbour where they would go for lunch."
