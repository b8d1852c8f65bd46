# Whether to be less picky in dating. Safety and respect are never among the things to give up.
doing: "being less picky"
"yes": "The cards favour being less picky about everything except how you are treated."
almost: "You could be less picky, once you know which standards must stay."
not-yet: "Leave your standards where they are for now."
"no": "The cards see no good in lowering your standards as things stand."
out:
  openness:
    with: ideal
    why: "Being less picky, for you, means letting more kinds of people surprise you."
    for: "You have an open mind in friendship, where some of your favourite people are nothing like what you would have ordered."
    against: "The fixed picture of your type is fading at the edges. You are less sure what the right person looks like, and that is progress."
    close: "So meet possible partners as you met those friends. Give one conversation to somebody who is kind to you and not your type, and see how it feels."
  clarity:
    with: doubt
    why: "You can relax about the small things because you are sure of the large ones."
    for: "You are clear that respect, honesty and feeling safe are not up for discussion, and you would notice quickly if one were missing."
    against: "The fear that any compromise means settling is going. You can see the difference between a flaw and a haircut."
    close: "With the essentials so firmly held, a preference or two can be spared. Choose the most trivial thing on your list, and ignore it for a month."
  warmth:
    with: haste
    why: "The people who would suit you are not all at their best in the first five minutes."
    for: "You are generous once you know someone, and good at drawing out a person who is shy."
    against: "The habit of deciding at a glance is slowing down. You are less inclined to take the lack of an instant spark as final."
    close: "So bring your generosity in a little earlier. When someone is considerate and you feel comfortable but unsure, allow a second conversation before you make up your mind."
failed:
  ideal:
    with: clarity
    why: "Your list for a partner makes no difference between needs and preferences."
    for: "You know what makes you happy in a person's company, and you can be honest about what merely looks good."
    against: "Your picture of the right person ranks looks and taste in music alongside kindness. Lower the whole lot at once, and kindness goes down too."
    close: "So sort the list honestly before you shorten it. Make two columns, what you would like and what you need, and put respect and safety at the top of the second."
  others:
    with: support
    why: "The charge of being too picky sounds more like other people's opinion than yours."
    for: "You have someone who knows you well, and who would be sorry to see you with just anybody."
    against: "People who want you settled will recommend almost anyone who is single. They do not have to sit through the dinner, or live with the compromise."
    close: "Take the question to the one who would mind on your behalf. Ask whether you have ever turned down somebody that they thought was right for you."
  haste:
    with: steadiness
    why: "It is impatience with the search that makes your standards look like the problem."
    for: "You have the patience to prefer your own company to the wrong person's, and it serves you well."
    against: "On a lonely evening, nearly right seems right enough. A choice hurried like that ends the search quickly, and leaves the slower job of getting out again."
    close: "So let your patient side have the last word on any change. Write down the standard that you are tempted to drop, and look at it again after a good day."
  doubt:
    with: clarity
    why: "Being single has made you doubt a judgement that has done nothing wrong."
    for: "You have sound reasons for what you like and dislike, and you can usually put them into words."
    against: "Afterwards the second-guessing begins, and everyone that you passed over improves in memory. Soon you distrust every hesitation, including the ones that are there to keep you safe."
    close: "Check the doubt against the reasons that you had at the time. Recall a few people who did not appeal, and note why; anything concerning respect stays."
  past:
    with: openness
    why: "Some of your rules about partners were made to keep out one old disappointment."
    for: "You are open enough to be wrong about a person, and to enjoy finding it out."
    against: "A bad experience leaves rules behind it, and they often fix on the wrong detail. You end up avoiding a job or an accent, when what hurt was the way that you were treated."
    close: "So keep every rule about treatment, and turn your open mind on the others. Pick one, and ask what it has ever protected you from."
  strain:
    with: warmth
    why: "You are tired of looking, and asking for less sounds like a rest."
    for: "You have plenty of affection to give, and it is reasonable to want it returned."
    against: "Weariness makes everybody look the same, so that you cannot tell a quiet, good person from one who simply makes no effort. That is a bad state in which to bargain."
    close: "An affection like yours should not be signed away on a tired day. Take a fortnight off from looking, and then see which of your standards still feel heavy."
