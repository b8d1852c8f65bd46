# What an ex feels about the asker now, and whether they still love them. Usually an open question.
"yes": "{{ person.nom | capitalize }} still seems to care for you deeply."
almost: "{{ person.nom | capitalize }} still has feelings for you, mixed in with some hurt."
not-yet: "{{ person.its | capitalize }} feelings about you have not settled since the break-up."
"no": "{{ person.its | capitalize }} feelings seem to have quietened, which does not undo what you had."
dated: "{{ person.its | capitalize }} feelings may become plainer {{ time }}."
early: "You may get a first glimpse of {{ person.its }} feelings {{ time }}."
undated: "The cards cannot say when {{ person.its }} feelings will settle."
out:
  warmth:
    with: past
    why: "{{ person.nom | capitalize }} thinks of you with more tenderness than the ending would suggest."
    for: "You gave real affection, and you knew {{ they.obj }} in a way that few people have. Nobody becomes indifferent to having been loved like that."
    against: "The bitterness of parting is wearing away, and the earlier, better memories are coming back into view for you both."
    close: "So you can take the tenderness as real, without having to do anything about it. Think of one good day that you shared, and let yourself simply be glad of it."
  clarity:
    with: doubt
    why: "{{ person.nom | capitalize }} still cares what you think, more than {{ they.nom }} expected to."
    for: "You were truthful with {{ they.obj }}, and your opinion came to be the one that counted. {{ they.nom | capitalize }} will still be wondering what you would say about things."
    against: "The muddle of feelings that followed the break-up is sorting itself out, and what remains looks like love with a good deal of respect in it."
    close: "As the muddle clears, be as truthful with yourself as you were with {{ they.obj }}. Ask whether being cared for from a distance is enough, and write down the answer."
  steadiness:
    with: silence
    why: "{{ person.its | capitalize }} attachment to you has lasted better than the relationship did."
    for: "You were loyal through the dull stretches as well as the good ones, and a bond that is built so slowly does not come apart on the day of parting."
    against: "The guard that {{ they.nom }} put up afterwards is coming down, and some of the feeling may begin to show in small courtesies."
    close: "A slow bond will show itself slowly, so there is no need to pounce. If a kind word comes, return one of the same size, and see what follows."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to feel several things about you at once, and they do not agree."
    for: "You are honest enough to admit that you do too. You can miss {{ they.obj }}, resent {{ they.obj }} and feel relieved, all in the same afternoon."
    against: "Mixed feelings give mixed signals. Take each one for the final truth, and you will be overjoyed and crushed by turns."
    close: "So read {{ they.obj }} as honestly as you read yourself, and let no single moment decide it. List this week's feelings about {{ they.obj }}, and see how little any one proves."
  past:
    with: warmth
    why: "Whatever tenderness {{ person.nom }} has for you is still tangled up with the ending."
    for: "Your own affection reaches back further than the break-up. You can still remember the ease and the laughter."
    against: "For now, thinking of you means thinking of the worst weeks, and {{ they.nom }} may flinch from both. It is easy to mistake that flinch for a judgement on you."
    close: "Your affection has the longer memory, so trust it over the flinch. Call to mind one thing that {{ they.nom }} loved in you, and notice that you still have it."
  silence:
    with: support
    why: "{{ person.nom | capitalize }} is keeping any feeling for you private, perhaps even from friends."
    for: "You have people whose love needs no detective work. They say it, or they show it by turning up."
    against: "An ex no longer tells you what is going on inside, and that is one of the real losses. You fill the gap yourself, usually with whatever you dread most."
    close: "So when the dread starts filling that gap, go where the feeling is out in the open. Ring somebody who always sounds pleased that it is you."
  ideal:
    with: openness
    why: "What {{ person.nom }} feels for you now is probably neither the old love nor indifference."
    for: "You are open-minded, and you know that people can matter to each other in more ways than one."
    against: "It is tempting to accept only one answer, that {{ they.nom }} must love you exactly as before. Then respect, gratitude and fondness all get counted as nothing."
    close: "An open mind can take those for what they are worth, without building on them. Try describing your own feeling for {{ they.obj }} without the word “love”, and see what you find."
  strain:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems more drained by the break-up than sure of any feeling about you."
    for: "You have a steady core, and your sense of who you are has come through worse than somebody else's blank spell."
    against: "After so much emotion, people go numb for a while. Searching that numbness for love or dislike will tire you out too, because there is nothing there to read yet."
    close: "So rest on your own steadiness until there is something to read. Keep regular hours this week, and put the question away each evening after supper."
  haste:
    with: steadiness
    why: "{{ person.its | capitalize }} feelings for you are still shifting, so today's answer might not be next month's."
    for: "You are patient, and your own feelings run too deep to need an answer by tonight."
    against: "The question “Do you still love me?” is always ready to be sent. Put on the spot, {{ they.nom }} would say whatever ended the moment fastest, and you would remember it for years."
    close: "Your patience can wait for a truer answer than that. Mark a day a month from now, and ask yourself then whether you still need to know."
