# What cards mean together, and the events of a Medici chain (`divination chain`).
wish: 9H
groups:
  "A":
    three: "The old books promise a short spell of trouble with good news close on its heels."
  "K":
    three: "A serious matter is in capable hands, and someone with influence may take your side in it."
  "10":
    four: "The old books count this among their best signs, a mark of solid success and money to spare."
pairs:
  "AD 9H": "Together they are the old sign of a hope met, with the news arriving in black and white."
  "AD 10H": "The old books hear wedding bells in that, and any glad, binding agreement will answer to it."
  "10D 10H": "Means and happiness side by side traditionally make a wedding, or some other alliance worth a cake."
  "KH 9H": "That is the lovers' luck, and it extends to anything you go into wholeheartedly with another person."
  "8H 9H": "Good fortune travels by way of affection here, through someone who simply likes having you around."
  "9H 9D": "Between them they suggest a happy surprise, most likely one that leaves you a little better off."
  "10D 7S": "That meeting means delay, so expect what is due to you to take the slow road."
  "9D 8H": "Restlessness and good company add up to a journey, and the matter may look different from elsewhere."
  "7D 8D": "Those two together mean gossip, so assume that whatever you tell one person you have told five."
  "10C AC": "Tradition reads a large sum in that, or a solid reward of the kind that lets you sleep."
  "10C AD": "A substantial gain is suggested, and the first you hear of it may be in writing."
  "10C AH": "That points to a sizeable piece of good fortune, with the benefit felt most at home."
  "10C AS": "Something of real value is in play, but it comes with conditions that deserve a slow reading."
  "6S 8S": "That pairing means a postponement, so keep the plan and write the date in pencil."

# When each is told: under which answers, and for which subjects or outcomes. None is told of a fear.
told:
  AD 9H: {answers: ["yes"], subjects: [job-search, study, work, money, journey, home]}
  AD 10H: {answers: ["yes"], outcomes: [proposes, we-marry, marry]}
  10D 10H: {answers: ["yes"], outcomes: [proposes, we-marry, marry]}
  KH 9H: {answers: ["yes"], subjects: [love, together, hoping]}
  8H 9H: {answers: ["yes"], subjects: [love, together, hoping, friends, family]}
  9H 9D: {answers: ["yes"], subjects: [money]}
  10D 7S: {answers: [not-yet], subjects: [money, job-search, journey, home]}
  9D 8H: {answers: ["yes", almost], subjects: [journey]}
  7D 8D: {answers: ["no"], subjects: [friends]}
  10C AC: {answers: ["yes"], subjects: [money, work]}
  10C AD: {answers: ["yes"], subjects: [money]}
  10C AH: {answers: ["yes"], subjects: [money, home]}
  10C AS: {answers: [almost], subjects: [money, home]}
  6S 8S: {answers: [not-yet], subjects: [journey, home, job-search, work, money]}
  A three: {answers: [almost], subjects: [work, job-search, study, money, journey, home]}
  K three: {answers: [almost], subjects: [work, job-search]}
  10 four: {answers: [almost], subjects: [money, work]}

medici:
  2H: "A small kindness, carefully timed, has the effect you hoped for."
  3H: "Feeling gets ahead of sense, and something is blurted out."
  4H: "A warm offer is looked over and found not quite good enough."
  5H: "A pang of jealousy makes somebody change their mind, then change it back."
  6H: "You set off towards someone you are fond of."
  7H: "A look or a kind word sinks in and alters your mood."
  8H: "Two people finally talk about how they feel."
  9H: "You do something for no better reason than that your heart is in it."
  10H: "Feelings that were all stirred up are given time to settle."
  JH: "A longing for someone's company starts to steer events."
  QH: "A person who cares for you steps into the story."
  KH: "An unwritten rule of family or friendship decides what may happen next."
  AH: "A wave of feeling arrives from outside and carries everyone along."
  2D: "Something you have set your heart on meets with disapproval."
  3D: "A squabble breaks out over who is owed what."
  4D: "A promise you were counting on is not kept."
  5D: "Unexpected news turns up and improves your prospects at a stroke."
  6D: "Money or something precious travels from one hand to another."
  7D: "You take in a payment, a gift or a fact worth having."
  8D: "The conversation comes round to money, and somebody names a figure."
  9D: "You put your own hand in your pocket for something that matters."
  10D: "The sums are done, and you wait to see what is left."
  JD: "Something catches your eye, and you begin working out how to afford it."
  QD: "Someone appears who holds the purse or knows what things are worth."
  KD: "A price, a budget or a contract lays down the limits."
  AD: "Outside events change the value of what you hold, without consulting you."
  2C: "An ordinary arrangement meets a refusal and has to be made again."
  3C: "A second partnership is struck, this time with an eye to the money."
  4C: "Somebody's story changes between one telling and the next."
  5C: "You join forces with someone, and both do well out of it."
  6C: "An everyday errand takes you where you need to be."
  7C: "In the middle of the usual routine, you notice something useful."
  8C: "A bit of small talk settles a practical point."
  9C: "You roll up your sleeves and do the next ordinary job."
  10C: "The daily round runs its course and delivers a plain result."
  JC: "An urge comes over you to get things sorted and tidy."
  QC: "A colleague, neighbour or other everyday face takes a hand."
  KC: "Habit and opening hours dictate how the thing gets done."
  AC: "Some commonplace chance, the weather or a late bus, rearranges the day."
  2S: "Something is taken out of the picture, or two paths divide."
  3S: "A departure shows how steady a companion really is."
  4S: "Strain calls a halt, and neglected affairs demand your attention."
  5S: "Tempers flare, but the person beside you stays put."
  6S: "You get moving because you must, whether or not you feel ready."
  7S: "A hard fact is put in front of you, and you swallow it."
  8S: "Words are exchanged in earnest, with each side pressing its case."
  9S: "You make yourself do the difficult thing by sheer will."
  10S: "The pushing stops, and there is a tense wait for what comes of it."
  JS: "The wish to have your own way takes hold."
  QS: "A strong-willed person enters and starts to apply pressure."
  KS: "Authority states the rule and does not invite discussion."
  AS: "A force beyond anyone's control cuts in and compels a change."
