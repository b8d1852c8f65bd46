"yes":
  - "The cards lean towards the result you hope for."
  - "The vote looks likely to go your way."
almost:
  - "It looks close, and leaning your way."
  - "The cards give your side a narrow edge."
not-yet:
  - "The cards find the vote too close to call."
  - "Your side seems to have ground to make up."
  - "The election does not look won yet."
"no":
  - "The cards do not promise the result you want."
  - "The vote may go against your hopes."
  - "The election looks unlikely to go your way."
advice: "The cards have no vote, and the polls know more than they do."
whole:
  out:
    - helps: [support, openness]
      "yes": "The vote looks like going the way you hope."
      short: "{{ card.nom }}, which {{ deed }}, stands for supporters who make no noise until they are handed a ballot paper. The pack has seen no polls, though, so remind anyone on your side when the voting closes."
  failed:
    - hinders: [others, doubt, silence]
      almost: "The vote may well go your way, but expect a close count."
      not-yet: "The vote is not won yet, with too many minds still to be made up."
      "no": "The vote may go to the other side this time."
      short: "The trouble is {{ card.nom }}, which {{ deed }}. It stands for the voters who nod pleasantly at every candidate and tell nobody what they think. If you want to sway the count, ask one of them what they would like changed."
details:
  canvassing:
    signs: ["canvass*, campaigning, knocking doors, leaflet*"]
    advice: "The cards have no vote, but the doors that you knocked on do."
  who:
    signs: ["who will|wins, who is going to"]
    "yes": "The cards name no winner, but lean towards the result that you hope for."
    almost: "The cards name no winner, but give your side a narrow edge."
    not-yet: "The cards name no winner, and find it too close to call."
    "no": "The cards name no winner, and do not promise the result that you want."
    whole:
      out:
        - helps: [clarity, support]
          "yes": "The cards cannot name the winner, but they lean towards the one you would vote for."
          short: "{{ card.nom }}, which {{ deed }}, points to the side that is better at getting its own people to turn out. Elections are often won that dully. The polls know more than the pack, and if you have a vote, use it."
      failed:
        - hinders: [doubt, others, delay]
          almost: "The winner may be the one you would choose, but only by a whisker."
          not-yet: "It is too early to name the winner of this election, which still has turns to take."
          "no": "The cards name no winner, but suspect it may not be the one you would choose."
          short: "The unknown is {{ card.nom }}, which {{ deed }}: the voters who make up their minds with the pencil already in hand. Neither pundits nor cards can see into the booth. Follow an average of the polls, and wait for the count."
  mine:
    names:
      your candidate: "my|our candidate, my|our guy, the one i voted for, who i voted for"
      your party: "my|our party, my|our lot"
      your side: "my|our side"
      you: "vote for me, i get|be elected, i win the election, elect me"
    "yes": "The cards lean towards a win for {{ it }}."
    almost: "The cards give {{ it }} a narrow edge."
    not-yet: "{{ it | capitalize }} seems to have ground to make up."
    "no": "The cards do not promise a win for {{ it }}."
    whole:
      out:
        - helps: [support, steadiness]
          "yes": "The cards lean towards a win for {{ it }} when the votes are counted."
          short: "{{ card.nom }}, which {{ deed }}, stands for supporters who make no noise and simply turn up. That is a hopeful sign for {{ it }}, though a pack of cards is no exit poll. Arrange some company for the results."
      failed:
        - hinders: [others, doubt, delay]
          almost: "There could be a narrow win for {{ it }}, after a long and nervous count."
          not-yet: "A win for {{ it }} may take longer than this one election."
          "no": "The vote may go against {{ it }} this time, though nothing is settled before the count."
          short: "The doubt is {{ card.nom }}, which {{ deed }}. It stands for all the voters you never meet, who may see things quite differently from your friends. The cards have polled nobody, so wait for real figures, and set yourself a bedtime."
  named-party:
    whole:
      out:
        - helps: [clarity, steadiness]
          "yes": "The cards back no party, but they lean towards the election result you are hoping for."
          short: "{{ card.nom }}, which {{ deed }}, suggests that the voters who see it your way will turn out on the day. That is a hunch, from a pack that has canvassed nobody. If you have a vote, check that you are registered."
      failed:
        - hinders: [others, doubt, delay]
          almost: "The election may go the way you hope, but by a margin that keeps you up late."
          not-yet: "This election looks too early to call, for that party or against it."
          "no": "The cards back no party, but would not count on the election result you want."
          short: "The unknown is {{ card.nom }}, which {{ deed }}. It stands for the undecided voters, who have made fools of better forecasters than a pack of cards. Trust several polls over any single one, and use your vote if you have one."
  i-am-standing:
    whole:
      out:
        - helps: [support, warmth]
          "yes": "You have a good chance of being elected, with more votes than you are counting on."
          short: "For you is {{ card.nom }}, which {{ deed }}. It stands for the people who were pleased to see your name and have not thought to say so. In a vote this size, being asked matters. Ask five of them in person."
      failed:
        - hinders: [others, silence, doubt]
          almost: "You could just be elected, with a handful of votes deciding it."
          not-yet: "This election may get your name known, and the next one get you in."
          "no": "The vote may go to someone else this time, which is no verdict on you."
          short: "Against you is {{ card.nom }}, which {{ deed }}: voters who like you well enough but do not know what you would do. Choose one thing you would fix, get it into a sentence, and say it to people outside your own circle."
  referendum:
    whole:
      out:
        - helps: [support, clarity]
          "yes": "The cards take no side, but they lean towards the vote going the way you hope."
          short: "{{ card.nom }}, which {{ deed }}, suggests that your side's case is the easier one to explain over a garden fence. That counts when there is only a question on the ballot. The pack is no poll, so vote if you can."
      failed:
        - hinders: [doubt, others, delay]
          almost: "The vote may go your way, though narrowly enough for the argument to carry on."
          not-yet: "The vote looks too close to call, and may not settle the question for long."
          "no": "The vote on this question may not go the way you hope."
          short: "The unknown is {{ card.nom }}, which {{ deed }}: all the people who have not yet read the proposal and will decide on the day. Polls know them better than cards do. If you have a vote, check the exact wording beforehand."
