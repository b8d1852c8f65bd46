# The arguments for a question on which the cards take no side. It may hide any trouble, so they speak
# only of what helps and hinders clear thought, and every close sends the asker to somebody else. None
# counsels waiting, since the step may be to call a doctor or the police.
whole:
  out:
    - helps: [clarity, steadiness]
      hinders: [doubt, haste, strain]
      for: "{{ card.nom }}, which {{ deed }}, reminds you that you know the particulars, and the pack does not. Some of them are facts, and would still be facts in the morning."
      against: "The guesses belong to {{ card.nom }}, which {{ deed }}. Go over a question often enough and they begin to sound as solid as the rest."
      close: "Facts and guesses come apart more easily on paper. Write them in two columns, and take the second to somebody who would know. If a step cannot be undone, talk it over first with someone you trust."
    - helps: [warmth, support, openness]
      hinders: [silence, others, ideal]
      for: "Your help is {{ card.nom }}, which {{ deed }}. It stands for the fair hearing that you would give a friend who brought you this very question."
      against: "{{ card.nom }}, which {{ deed }}, warns that we seldom give ourselves the same. Kept in one head, a question collects other people's opinions and grows larger than it was."
      close: "You can have that hearing for the asking. Put the question to a friend just as you put it here, and notice what they ask you first. Above all, talk to someone you trust before any step that cannot be undone."
out:
  steadiness:
    with: haste
    for: "You are able to keep your head, and to take a question one part at a time."
    against: "When something presses on you, any answer can seem better than none, and the hurry starts to do the thinking."
    close: "So let your steadier side do the thinking. Asking for help is never too hasty, and a step that cannot be undone is one to talk over first with someone you trust."
  warmth:
    with: strain
    for: "You would listen kindly to a friend who brought you this very question, and you deserve the same hearing."
    against: "A question carried around for long enough is tiring, and tiredness makes the possibilities look fewer than they are."
    close: "So be as gentle with yourself as with that friend, and ask for any help that you would urge on them. Before any step that cannot be undone, talk to someone you trust."
  clarity:
    with: doubt
    for: "You can tell what you know from what you are only guessing, once the two are set down side by side."
    against: "Going over it in your head mixes them up again, until a guess feels as solid as a fact."
    close: "So sort the facts from the guesses, and put the guesses to somebody who would know. If a step cannot be undone, talk it over first with someone you trust."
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
