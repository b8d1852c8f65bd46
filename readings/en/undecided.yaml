# The arguments for a question on which the cards take no side. It may hide any trouble, so they speak
# only of what helps and hinders clear thought, and every close sends the asker to somebody else.
out:
  steadiness:
    with: haste
    for: "You are able to live with an open question for a while, and most things look different after a night's sleep."
    against: "When something presses on you, any answer can seem better than none, and the hurry starts to do the thinking."
    close: "So give it more time than the hurry wants you to. If it comes to a step that cannot be undone, talk it over first with someone you trust."
  warmth:
    with: strain
    for: "You would listen kindly to a friend who brought you this very question, and you deserve the same hearing."
    against: "A question carried around for long enough is tiring, and tiredness makes the possibilities look fewer than they are."
    close: "So be as gentle with yourself as with that friend, and come back to it rested. Before any step that cannot be undone, talk to someone you trust."
  clarity:
    with: doubt
    for: "You can tell what you know from what you are only guessing, once the two are set down side by side."
    against: "Going over it in your head mixes them up again, until a guess feels as solid as a fact."
    close: "So sort the facts from the guesses while you are calm. If a step cannot be undone, go through both with someone you trust first."
  support:
    with: silence
    for: "You do not have to work this out alone. Somebody who hears the whole story will know far more than the cards do."
    against: "Kept to yourself, a question tends to grow, and nobody gets the chance to point out what you may have missed."
    close: "So let one other person hear it as you have put it here. Above all, talk to someone you trust before any step that cannot be undone."
  openness:
    with: others
    for: "You are willing to ask, which means that you have not closed your mind, and there may be more ways forward than you have counted."
    against: "What other people think, or what you suppose they think, can be loud enough to drown out what would be good for you."
    close: "So leave room for a way that you have not thought of yet. If a step cannot be undone, talk it over first with someone who wishes you well."
