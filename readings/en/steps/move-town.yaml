# Whether to move to another town or city. Its size, its distance and the reason for going are not known.
doing: "moving to another town"
"yes": "A new town looks right for you, if you decide that you want it."
almost: "The cards like the new town, provided that you get to know it first."
not-yet: "Give it more time before you commit yourself to another town."
"no": "As things stand, the cards lean against moving to another town."
advice: "Spend an ordinary working week there before you decide."
out:
  openness:
    with: past
    why: "Another town would give you new streets and faces, and you have the appetite for them."
    for: "You are ready to be surprised, and would treat getting lost in the first week as part of the fun."
    against: "The pull of old routines is weakening. You can be fond of the places that you know without needing to pass them every day."
    close: "So there is room for new favourites beside the old ones. Plan a day in the other town, and look for the place where you would become a regular."
  steadiness:
    with: doubt
    why: "You have what it takes to become a local in another town."
    for: "Your habits are steady ones. You go back to the same shop and take the same walk, and that is how a newcomer gets known."
    against: "The fear of being a stranger there for ever is wearing off. It has become possible to picture being greeted in the street."
    close: "Your routines would earn those greetings soon enough. Take three fixtures of your present week, and find where each would happen there."
  support:
    with: means
    why: "The move looks manageable because you would not be making it unaided."
    for: "There is help around you, and it is of the useful kind: someone who knows someone, or who can spare a day for carrying."
    against: "The business of getting a whole life from one town to another is shrinking to its real size, which is some dates and a van."
    close: "A job of that size can be shared out. Mention the town to a few people whom you trust, and see who has a contact there."
failed:
  ideal:
    with: openness
    why: "You are comparing another town at its best with your own at its most ordinary."
    for: "You like exploring, and will turn down a side street just to see what is there."
    against: "From a distance, a town is all weekends. You picture the market and the walks, and leave out the wet wait for a bus that would take up more of your life."
    close: "So go exploring along that bus route. Plan a weekday visit, to a district that you could afford, and stay until after dark."
  means:
    with: clarity
    why: "The move turns on what an ordinary month in the new town would cost."
    for: "You can look at figures honestly, even when you have a favourite answer and they refuse to give it."
    against: "Housing is the price that everybody compares. The fares, the local bills and the journeys back to see people come later, and can swallow whatever you hoped to gain."
    close: "An honest sum would bring those later costs out now. Write a month's budget for each town, side by side, with one return visit included."
  others:
    with: warmth
    why: "A new town is full of people whose weeks are already arranged without you."
    for: "You are warm with strangers and remember what they tell you, which is how a face in a shop becomes an acquaintance."
    against: "The people there will be pleasant and busy. They have their friends already, and it may not occur to them that your Sunday is empty."
    close: "Your warmth needs somewhere to meet the same faces every week. Before you look at any more addresses, find two regular gatherings there that you would enjoy."
  past:
    with: clarity
    why: "Some of what you would like to leave in this town could travel with you."
    for: "You know yourself well enough to say which troubles belong to the place and which would turn up anywhere."
    against: "Old habits survive a move remarkably well. Once the boxes are unpacked, the evenings can fall into their former pattern, with fewer people nearby who know you."
    close: "So use that self-knowledge to check what the move would really cure. List three things that you want to be different, and tick those that need another town."
  haste:
    with: steadiness
    why: "Choosing a town in a hurry would leave the choice of street to luck."
    for: "You have the patience to look at a thing twice, and a town shows much more of itself the second time."
    against: "Eagerness makes the first available address look like the only one. You could end up in the right town and far from everything that drew you there."
    close: "A patient second look is what finds the right end of town. Mark on a map the places that you would use weekly, and see where they cluster."
  doubt:
    with: support
    why: "You have argued both sides of this move so often that neither convinces you."
    for: "You have someone in your corner who knows what makes you happy, and who has heard how you talk about both places."
    against: "Every reason for going brings up a reason for staying. Meanwhile you half live in each town, and put off making plans in either."
    close: "So let a friendly ear hear the argument that you are tired of. Describe your life in each town for five minutes, and ask when you sounded most like yourself."
