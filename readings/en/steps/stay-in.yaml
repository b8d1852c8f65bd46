# Whether to stay in tonight. There may or may not be an invitation; never presses anyone to go out.
doing: "staying in tonight"
"yes": "The cards are in favour of a night in."
almost: "Stay in tonight, but give the evening a little thought first."
not-yet: "Give it half an hour before you settle on staying in."
"no": "The cards lean towards a short outing, if you feel up to it."
advice: "Ask which you will be gladder of tomorrow morning."
out:
  clarity:
    with: others
    why: "You know that you want a quiet evening, and that is all the reason required."
    for: "You see your own moods clearly, and know when home is the place where you would be happiest."
    against: "The pull of what everyone else is doing is weakening. They will have other evenings, and so will you."
    close: "So go by your own mood, and let them enjoy theirs. Tell anyone who needs to know, and look at no photographs until tomorrow."
  warmth:
    with: strain
    why: "An evening at home would give back some of what the day has taken."
    for: "You have a gift for making things cosy, and can turn a lamp and a simple supper into something to look forward to."
    against: "The strain of the day is already draining off. Your shoulders came down a little at the mere thought of not going anywhere."
    close: "A little cosiness will see off the remainder. Change into something soft, make what you most feel like eating, and leave the dishes."
  openness:
    with: doubt
    why: "There is something that you would enjoy at home tonight, and at last there is time for it."
    for: "You are curious about plenty of things that need no coat: a film, a recipe, a book still waiting to be opened."
    against: "The suspicion that you ought to be somewhere else is fading. It seldom lasts beyond the first ten minutes of anything good."
    close: "Give your curiosity those ten minutes straight away. Pick one thing before you sit down, so that the evening does not go on choosing."
failed:
  strain:
    with: clarity
    why: "You are deciding about the whole evening at the most tired moment of the day."
    for: "You know your own energy well, and can tell a dip from a real need for bed once you have sat down."
    against: "Just now, even finding your shoes seems a lot to ask. That may be the truth about tonight, or it may pass and leave you restless at nine."
    close: "So ask yourself again once a dip would have passed. Eat something, wash your face, and see how the shoes look then."
  past:
    with: openness
    why: "Staying in may be winning tonight simply because it usually does."
    for: "You still like a bit of novelty, and it takes very little, a different street or an hour's talk, to give you some."
    against: "Habit has the evening planned already, down to where you will sit. It will be comfortable, and by next week you will not be able to tell it from the others."
    close: "Give your taste for novelty one chance to compete. Think of the smallest outing that would interest you, and compare it with the usual seat."
  doubt:
    with: clarity
    why: "You could spend the whole evening deciding whether to stay in."
    for: "You know your own mind better than it feels, and generally find out what you wanted the moment that it is ruled out."
    against: "At home you imagine what you are missing, and with your coat on you imagine the sofa. Meanwhile it gets later, and you enjoy neither."
    close: "So rule one out, and catch your own reaction. Toss a coin, and notice whether you are pleased with how it lands."
  silence:
    with: warmth
    why: "A night in is hard to enjoy while anyone might be wondering whether you are coming."
    for: "You are considerate, and people take a change of plan well from someone who is plainly fond of them."
    against: "It is tempting to leave things vague and let the hour go by. Then you spend your quiet evening avoiding your own phone."
    close: "A few considerate words would free the evening, whichever way it goes. Think whether anybody is waiting to hear, and tell them when you will know."
  ideal:
    with: openness
    why: "You may be picturing a better night in than you would have."
    for: "You are flexible, and an evening of yours need not be all one thing or all the other."
    against: "The picture has a proper supper, a good book and an early night. The real version can be a screen until midnight, and a feeling of having missed both rest and company."
    close: "So be flexible enough to consider half of each. Sketch an evening with one hour out and the book afterwards, and see which plan you believe."
  others:
    with: support
    why: "Other people's evenings are getting in the way of choosing your own."
    for: "You have someone on your side who will like you just as much whether you go out or not."
    against: "Everyone else seems to be having a better night, and to think that you should too. You could go out to keep up or stay in to make a point, and enjoy neither."
    close: "Listen to the one person who does not mind what you choose. Ring for five minutes, and notice whether it leaves you wanting more company or less."
