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
    why: "Your opinion still matters to {{ person.obj }}, more than {{ they.nom }} expected."
    for: "You were truthful with {{ they.obj }}, and {{ they.nom }} came to rely on that. {{ they.nom | capitalize }} will still be wondering what you would say about things."
    against: "The muddle of feelings after the break-up is clearing, and what remains looks like love and a good deal of respect."
    close: "As the muddle clears, be as truthful with yourself as you were with {{ they.obj }}. Ask whether being cared for from a distance is enough, and write down the answer."
  steadiness:
    with: silence
    why: "{{ person.its | capitalize }} attachment to you has lasted better than the relationship did."
    for: "You were loyal through good times and dull ones, and a bond like that does not end on the day of parting."
    against: "{{ they.nom | capitalize }} may have said little since, but that reserve is softening, and the feeling may begin to show in small ways."
    close: "So be patient, and let the feeling show in its own time. If a kind word comes, answer just as kindly, and see what follows."
failed:
  doubt:
    with: clarity
    why: "{{ person.nom | capitalize }} seems to feel several things about you at once, and they do not agree."
    for: "You are honest enough to admit to mixed feelings yourself. You can miss {{ they.obj }} and be cross with {{ they.obj }} in the same afternoon."
    against: "Mixed feelings give mixed signals. Take each one for the final truth, and you will be overjoyed and crushed by turns."
    close: "So be honest about how often your own mood changes, and do not judge {{ they.obj }} by one moment. Note how you feel each day this week, and see the difference."
  past:
    with: warmth
    why: "Whatever tenderness {{ person.nom }} has for you is still tangled up with the ending."
    for: "Your own affection reaches back further than the break-up. You can still remember the ease and the laughter."
    against: "The ending still hurts, so {{ they.nom }} may avoid thinking about you at all. It is easy to mistake that for a judgement on you."
    close: "So trust your fond memories, because a painful ending does not make them false. Call to mind one thing that {{ they.nom }} loved in you, and notice that you still have it."
  silence:
    with: support
    why: "{{ person.nom | capitalize }} is keeping any feeling for you private, perhaps even from friends."
    for: "You have people who leave you in no doubt that they love you. They say it, or they show it by turning up."
    against: "After a break-up you are no longer told how the other person feels. It is easy to fill that gap with whatever you dread most."
    close: "So when {{ they.its }} silence has you imagining the worst, turn to people who show what they feel. Ring somebody who always sounds pleased that it is you."
  ideal:
    with: openness
    why: "What {{ person.nom }} feels for you now is probably neither the old love nor indifference."
    for: "You are open-minded, and you know that people can matter to each other in more ways than one."
    against: "It is tempting to accept only one answer, that {{ they.nom }} must love you exactly as before. Then respect, gratitude and fondness all get counted as nothing."
    close: "So keep an open mind, because fondness is worth something even when it promises nothing. Try describing your own feeling for {{ they.obj }} without the word “love”."
  strain:
    with: steadiness
    why: "{{ person.nom | capitalize }} seems more drained by the break-up than sure of any feeling about you."
    for: "You are steady, and you know who you are without needing {{ they.obj }} to tell you."
    against: "After so much emotion, people go numb for a while. Searching that numbness for love or dislike will tire you out too, because there is nothing there to read yet."
    close: "So rely on your own steadiness while you both recover. Keep regular hours this week, and put the question away each evening after supper."
  haste:
    with: steadiness
    why: "{{ person.its | capitalize }} feelings for you are still shifting, so today's answer might not be next month's."
    for: "You are patient, and your own feelings run too deep to need an answer by tonight."
    against: "It is tempting to ask “Do you still love me?” straight away. Put on the spot, {{ they.nom }} might say anything, and you would remember it for years."
    close: "If you can be patient, you are likelier to learn the truth. Mark a day a month from now, and ask yourself then whether you still need to know."
