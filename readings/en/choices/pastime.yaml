# A choice between hobbies, sports, languages or instruments. The asker's age, ability and free time are not known.
out:
  steadiness:
    with: haste
    for: "That one would reward a little regular practice, and you could fit it into an ordinary week."
    against: "With that one you would want to be good straight away, and the clumsy early stage could put you off."
    close: "So {{ chosen }} is the one that you are likelier to be doing next year. Give it twenty minutes, three times, before you judge."
  warmth:
    with: ideal
    for: "You could love that one for its own sake, including the stage when you are bad at it."
    against: "With that one, the attraction is more in having mastered it, and there are a great many hours before that."
    close: "Most of a hobby is practice, so enjoying the practice decides it for {{ chosen }}. Try the dullest beginner's exercise in each, and see which you mind less."
  clarity:
    with: others
    for: "You know why you want that one, and a reason of your own will get you started on days when you cannot be bothered."
    against: "That one invites more comparison with other people, and your free time could start to feel like a test."
    close: "With {{ chosen }}, you would have only yourself to satisfy. Name one small thing that you would like to be able to do in three months."
  support:
    with: means
    for: "That one comes with company, and people who expect to see you are the best cure for giving up."
    against: "That one takes more setting up, and every bit of cost or travel is another excuse to miss a week."
    close: "So {{ chosen }} should be easier to keep going. Look for a group or a taster session, and spend nothing on equipment until you have been."
  openness:
    with: strain
    for: "That one would wake up your curiosity, and use a part of you that the rest of the week leaves idle."
    against: "That one draws on the same energy as your duties do, and could turn into another of them."
    close: "A pastime should be a change, and {{ chosen }} is more of one. Have a go when you are a little tired, and see whether you feel better afterwards."
