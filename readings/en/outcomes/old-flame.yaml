# Whether a love from many years ago remembers the asker, and whether they will meet again. Either may have a partner now, and nothing is known of the other's life.
slow: true
"yes": "{{ person.nom | capitalize }} seems to remember you fondly, and your paths may cross again."
almost: "{{ person.nom | capitalize }} very likely remembers you, though a meeting is less certain."
not-yet: "You have a place in {{ person.its }} memory, but no meeting shows yet."
"no": "The cards see no reunion as things stand, though what you shared still counts."
dated: "Your path may cross {{ person.its }} again {{ time }}."
early: "Some reminder or word of {{ person.obj }} may reach you {{ time }}."
undated: "The cards can put no date on seeing {{ person.obj }} again."
whole:
  out:
    - helps: [warmth, openness]
      hinders: [past, doubt]
      "yes": "The cards think {% if known %}{{ person.nom }}{% else %}your old love{% endif %} remembers you fondly, and that you may yet meet again."
      lead: "The cards cannot see where life has taken {% if known %}{{ person.obj }}{% else %}your old love{% endif %}, but they think you are remembered kindly."
      for: "For you is {{ card.nom }}, which {{ deed }}. It says that what you had was real. People forget whole years, but they do not forget who made them happy."
      against: "Against you was {{ card.nom }}, the ache of wondering what might have been. But it {{ deed }}, so the memory may soon bring more pleasure than regret."
      close: "You cannot have those years back, but you can be glad of what you shared. Write down your favourite day with {% if known %}{{ person.obj }}{% else %}your old love{% endif %}, just for yourself. If you ever do say hello, keep it light, because you have both built lives since then."
  failed:
    - helps: [warmth, clarity]
      hinders: [past, ideal]
      almost: "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} probably still thinks of you, but may not want to go back to those days."
      not-yet: "The cards do not see you meeting {% if known %}{{ person.obj }}{% else %}your old love{% endif %} again soon, though they do not rule it out."
      "no": "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} seems to belong to your past now, but what you had still counts."
      lead: "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} has had a whole life since, and it may be the old days that you miss most."
      for: "On your side is {{ card.nom }}, which {{ deed }}. It stands for your loyal heart. You have kept a warm place for someone all this time, and that is nothing to be ashamed of."
      against: "The trouble is {{ card.nom }}, which {{ deed }}. It warns that the person you remember has not aged a day. They have never been tired or cross with you over breakfast, and no real life can compete with that."
      close: "You can treasure the memory without letting it spoil the life you have. Ask yourself what you miss most about that time. If it is the dancing, or the talking all night, look for a little of that now."
details:
  met-again:
    signs: ["ran|bumped into, saw him|her again, met again"]
    "yes": "The cards see something still alive between you and {{ person.obj }}."
    almost: "That meeting stirred something, though it is too soon to say what."
    not-yet: "The old warmth is there, but nothing new has begun yet."
    "no": "The cards see fond memory in that meeting, and cannot promise more."
    note: "Meeting by chance brings the old feeling back at full strength, and it takes a planned meeting to see what is new."
    counsel: "If you are both free, send a line saying how good it was to see {{ they.obj }}, and suggest a coffee."
    avoid: [failed.silence, failed.means, failed.doubt, out.steadiness]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There does seem to be a spark left between you and {{ person.obj }}, even after all these years."
          lead: "Meeting again has probably stirred {{ person.obj }} too, and some of the old fondness is still there."
          for: "For you is {{ card.nom }}, which {{ deed }}. It is how quickly you knew each other again. People can be polite to anybody, but that sort of recognition is hard to put on."
          against: "Against you was {{ card.nom }}, which {{ deed }}: the years in between, and the doubt that anything could outlast them. They seem to have changed less than you would have thought."
          close: "The spark can be real without either of you having to act on it at once. One meeting tells you little about somebody's life now. If you talk again, ask about that, and find out whether you are both free before you hope for more."
      failed:
        - helps: [warmth, openness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} probably felt something too when you met again, though it may be mostly fond memory."
          not-yet: "One meeting is too little to tell whether there is still a spark with {{ person.obj }}."
          "no": "Seeing {{ person.obj }} again looks more like a warm reminder than the start of something."
          lead: "Running into {{ person.obj }} has brought back the old feeling, and it is hard to tell how much is new."
          for: "On your side is {{ card.nom }}, which {{ deed }}. After all this time you can still be moved by meeting each other, and that speaks well of what you had."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: nostalgia. An old love turns up without warning and brings your younger self along. It is easy to be delighted by both and lose track of which one you missed."
          close: "You can be glad of that meeting without making it a promise. Before you replay it again, list what you really know of {{ person.its }} life today, including whether there is room in it for anyone."
  got-away:
    signs: ["one that|who got away"]
    "yes": "The cards see a love that left its mark on both sides."
    almost: "It mattered, very likely to you both, though the cards show no more than that."
    not-yet: "The cards see a story that has not yet found its resting place."
    "no": "The cards do not believe in one lost chance on which everything depended."
    note: "The one that got away has the advantage of never having had to share the washing-up."
    counsel: "Write down what that love had that you still want, and count it as a description of what to look for now."
    avoid: [failed.means, failed.others]
    whole:
      out:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          "yes": "The one that got away very likely thinks of you too, because it mattered on both sides."
          lead: "That old love seems to have been real, and to be remembered kindly at the other end as well."
          for: "For you is {{ card.nom }}, which {{ deed }}. A feeling that has lasted this long was seldom made by one person alone. There is probably a song or a street that brings you to mind."
          against: "Against you was {{ card.nom }}, the life that you might have had. It always looks well, never having had to get through a winter or a tax return. But it {{ deed }}, and the wondering is turning gentler."
          close: "You can be glad of that love without deciding that you took the wrong road. Write down what you liked about yourself in those days, and see whether some of it could be had again now."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, past]
          almost: "The one that got away probably does wonder now and then, though from the middle of another life."
          not-yet: "There is no sign yet of another chance with the one that got away."
          "no": "The cards do not believe that your whole happiness left with the one that got away."
          lead: "The one that got away may stand for a time of your life as much as for a person."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You were capable of that much feeling, and you still are, or it would not ache."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for a story that stopped at the good part. That person has never had the chance to bore you or grow older, and real life cannot compete on those terms."
          close: "The love was yours to keep, but nobody can know how it would have turned out. Tell the whole story to a friend, including why it ended, which is the part that memory tends to skip."
  bereaved:
    signs: ["wife|husband died|passed, widow*"]
    note: "After a bereavement, a kind word from long ago can mean a great deal, and still take many months to answer."
    counsel: "Offer only friendship while the grief is fresh, and leave a few months before you write again."
    avoid: [failed.silence, failed.means, failed.past]
  attached:
    signs: ["i am married, my husband|wife, happily married"]
    unless: ["first husband|wife"]
    note: "Wondering is no betrayal, though it is worth asking whether you miss the person or the time."
    counsel: "Notice what the memory has that your days are short of, and see whether some of it could be had at home."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [past, doubt]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} very likely remembers you fondly, and your wondering is no betrayal of your partner."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} has probably made a full life, as you have, with a warm corner in it for you."
          for: "For you is {{ card.nom }}, which {{ deed }}. People do not forget who they loved when everything was new. You probably turn up with a certain song, still the age that you were then."
          against: "{{ card.nom }} is the guilt of thinking about it while you share your life with someone else. But a long relationship has room for a memory or two. It {{ deed }}, so you can be easier about this."
          close: "You can be fondly remembered, and even cross paths one day, without anything at home having to change. Think what you liked about yourself in those days, and bring a little of it to your next evening with your partner."
      failed:
        - helps: [steadiness, warmth]
          hinders: [ideal, past]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} probably thinks of you now and then, from inside a life as settled as yours."
          not-yet: "No meeting with {% if known %}{{ person.obj }}{% else %}your old love{% endif %} shows for now, and the wondering may be more about your life today."
          "no": "You and {% if known %}{{ person.nom }}{% else %}your old love{% endif %} look likely to stay a memory to each other, with your present lives undisturbed."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}Your old love{% endif %} is probably living an ordinary life, rather unlike the one you picture."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have loved more than once, and wondering about the road you did not take wrongs nobody."
          against: "The catch is {{ card.nom }}, which {{ deed }}. An old flame has an unfair advantage over a partner, never having had to discuss the bins with you. The person you think of has stayed young and attentive, while the real one has been getting older somewhere."
          close: "It is worth asking whether you miss the person or the time. Notice what sort of day brings {% if known %}{{ person.obj }}{% else %}your old love{% endif %} to mind, and whether it points to something that you would like more of now."
  they-found:
    signs:
      - "found me, friend request, followed|added|messaged|contacted|msged me, got in touch, reached out, has|is just? msged|messaged|written"
      - "wrote to me, emailed me, rang me, called me out of, texted me, dmed me, looked me up, tracked me down, sent me a card|letter|message, out of the blue, popped up in my"
    "yes": "{{ person.nom | capitalize }} has clearly not forgotten you, and more may come of it."
    almost: "{{ person.nom | capitalize }} has clearly not forgotten you, though where it leads is less certain."
    not-yet: "You are remembered, but it is too early to say what will come of it."
    "no": "You are remembered, though the cards show no more than that for now."
    note: "Nobody looks up a name after so long by accident, and a few friendly lines would be answer enough."
    counsel: "If you would like to reply, ask what made {{ they.obj }} think of you, and how life stands now."
    avoid: [failed.silence, failed.means, failed.doubt, out.steadiness]
    failed:
      ideal:
        with: openness
        why: "Getting in touch shows that you are remembered, but not yet what is hoped for."
        for: "You are curious about who {{ they.nom }} turned out to be, and can enjoy finding out for its own sake."
        against: "The old picture is the risk. A name on a screen lets you both imagine the people you were, and a whole romance can be built on that in a week."
        close: "So ask about the present. If you reply, share one memory, and then find out what an ordinary day is like for {{ they.obj }} now."
      others:
        with: clarity
        why: "What this could become depends on how both your lives stand today."
        for: "You are old enough now to ask a plain question, and to know what you have room for."
        against: "Other people may be in the picture on either side. A friendly message from the past seldom mentions them at first."
        close: "So find that out before the talk grows tender. Say a little about your own situation, and ask {{ they.obj }} the same."
      haste:
        with: steadiness
        why: "Nostalgia and new interest begin with just the same words."
        for: "You have lived a long while without this contact, and can let it unfold slowly."
        against: "Haste is the danger. A rush of late-night remembering can feel like love, and run out when the memories do."
        close: "So answer at an easy pace, if you wish to. See whether you still have things to say in a month, once the old days have been covered."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} has clearly not forgotten you, and there could be something in it still."
          lead: "{{ person.nom | capital }} has been remembering you fondly, and probably wants to know who you are now."
          for: "{{ card.nom }}, which {{ deed }}, is the fact that the next move is yours. Being looked up after so long puts you under no obligation, and you can go by how you felt on seeing the name."
          against: "Against you was {{ card.nom }}, all the years in between. It {{ deed }}, so they may matter less than you expect. Faces change a good deal, but people tend to laugh exactly as they always did."
          close: "After so many years there is no hurry, and you can find out slowly what you want. If you would like to, send {{ person.obj }} one memory and one question about life today. A call will show you that it really is them."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} remembers you warmly, though it may lead to friendship before anything else."
          not-yet: "It is too soon to tell whether {{ person.nom }} is after romance or just reminiscing."
          "no": "{{ person.nom | capital }} remembers you, but for now this looks more like nostalgia than romance."
          lead: "{{ person.nom | capital }} may be missing those days as much as you, and not yet know what comes next."
          for: "For you is {{ card.nom }}, which {{ deed }}. You have a life of your own by now, and it is up to you who is let into it."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: you each remember a much younger person. People often look up an old love on a wistful evening, with no plan at all for the morning."
          close: "Being remembered commits you to nothing, not even an answer. If you reply, ask {{ person.obj }} about life now, and see whether the talk can get out of the old days. Be wary if money ever comes up."
  wrote:
    signs: ["i wrote, i sent, i messaged, i emailed"]
    note: "A message from so long ago takes some absorbing, so a slow answer need not be a cool one."
    counsel: "Now that you have written, let that message stand, and give {{ they.obj }} a month or two to find the words."
    avoid: [failed.silence, failed.means, out.steadiness]
  free:
    signs: ["divorced, single again, on our own"]
    note: "Being free again does make people look back, though you would be meeting as the people you are now."
    counsel: "If you would like to know more, send a short hello about the old days, and let {{ they.obj }} tell you the recent news."
    avoid: [failed.others, failed.means]
  reunion:
    signs: ["reunion"]
    note: "Everyone at a reunion is wondering whether they will be recognised, and the voice usually does it."
    counsel: "Go to the reunion for everyone's sake, and if {{ they.nom }} should be there, walk over and say your name."
    avoid: [failed.means, failed.silence]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "There is a good chance of seeing {{ person.obj }} at the reunion, and of being warmly remembered."
          lead: "Meeting {{ person.obj }} at the reunion is likely to feel easier and more familiar than you expect."
          for: "For you is {{ card.nom }}, which {{ deed }}. It shows an early affection that has kept its place. People forget whole years of colleagues and still remember who they once walked home with."
          against: "Against you was {{ card.nom }}, the worry about how much you have both changed. But it {{ deed }}. Everyone at a reunion is surprised by the faces for a minute, and then somebody laughs and is exactly the same."
          close: "After all these years, a simple hello should be enough to get you talking. Take along one happy memory to share with {{ person.obj }}, and be just as curious about life since then."
      failed:
        - helps: [warmth, steadiness]
          hinders: [ideal, past]
          almost: "You may well see {{ person.obj }} at the reunion, though it could feel more fond than romantic."
          not-yet: "The reunion may be too brief and crowded for you to pick up the thread with {{ person.obj }}."
          "no": "Do not pin the whole reunion on {{ person.obj }} being there and feeling the old spark."
          lead: "If {{ person.nom }} comes to the reunion, expect to meet someone both familiar and new."
          for: "On your side is {{ card.nom }}, which {{ deed }}. You have kept a tender memory for a long time, and it will still be yours whoever turns up."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the meeting you may have rehearsed. In that version the room is quiet and neither of you has changed, whereas the real one has a buffet, interruptions and whole lives you know nothing about."
          close: "Go to the reunion for the old days in general, and any time with {{ person.obj }} will be a bonus. Arrange to meet another old friend there, so that you have good company either way."
  nearby:
    signs: ["back in, moved back"]
    note: "Living in the same place again does shorten the odds, and makes a simple hello quite natural."
    counsel: "Think what you would say if you met in the street, and keep it to a hello and the offer of a coffee."
    avoid: [failed.means]
  found:
    signs:
      - "linkedin, facebook, found my|him|her, looked him|her up, his|her number"
      - "googled him|her, tracked him|her down, his|her profile|instagram|address|email, searched for him|her, came across him|her, people you may know"
    note: "Being able to get in touch does not oblige you to, and the choice will keep."
    counsel: "Wait a week, and if you still want to get in touch, send three lines that would do no harm if a partner read them."
    avoid: [failed.means]
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} does remember you, by these cards, and fondly."
          lead: "{{ person.nom | capital }} seems to have kept a warm memory of you, and to be curious about how you turned out."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for how well early loves keep. People who cannot find their glasses can still tell you what somebody wore one summer long ago."
          against: "Against you was {{ card.nom }}, all the years in between, and the thought that only you have looked back. But it {{ deed }}. Nearly everybody wonders now and then what became of an old love."
          close: "You can enjoy being remembered without having to do anything about it. Finding {{ person.obj }} has probably stirred up a good deal, so give it a week to settle, and tell an old friend your favourite story from those days."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, ideal]
          almost: "{{ person.nom | capital }} very likely remembers you, though perhaps with less of a pang than you feel."
          not-yet: "It is too soon to know what you are to {{ person.obj }} after all these years."
          "no": "{{ person.nom | capital }} may well remember you, but the cards do not see the old romance starting again."
          lead: "{{ person.nom | capital }} probably thinks of you kindly, as part of a time that is over."
          for: "{{ card.nom }}, which {{ deed }}, stands for what you had. It helped to make you, and nothing that happens now can take it back."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It is the ease of reaching someone, which makes the years look thinner than they are. The person you knew has had a whole life since, and is by now partly a stranger."
          close: "Having a way to contact {{ person.obj }} does not oblige you to use it. Get out an old photograph, and ask yourself whether you miss the person or being that age."
  keepsake:
    signs: ["mixtape, letters, photo~, kept"]
    note: "A keepsake is good evidence that you mattered, whatever has happened since."
    counsel: "Give the keepsake one unhurried evening, and notice whether it is the person you miss or the time."
    avoid: [failed.means, failed.others]
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [delay, doubt]
          "yes": "{{ person.nom | capital }} very likely remembers you, and may well have kept something from those days."
          lead: "You probably have a place in {{ person.its }} memory, and perhaps in a box somewhere too."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for what people cannot bring themselves to throw away. A token of an old love gets picked up at every clear-out, looked at for a minute, and put back."
          against: "Against you was {{ card.nom }}, the thought that too many years have gone by. But it {{ deed }}. People lose whole decades of weekdays and still remember exactly who once made a fuss of them."
          close: "If the keepsake still means something to you, there is a good chance that those days do to {{ person.obj }}. Give it a quiet half hour, and write down the story behind it while the details are fresh."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} probably remembers you, though the keepsakes may not have survived the years."
          not-yet: "There is no telling for now what {{ person.nom }} has kept or remembered from those days."
          "no": "{{ person.nom | capital }} may not have held on to those days as you have, but they were no less real."
          lead: "What {{ person.nom }} has kept is out of sight, and would be a poor measure of what you meant."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. There was a time when one of you took real trouble for the other, and the keepsake was proof of it. Nothing since can undo that."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for all the moves and clear-outs in a life. Treasured things get lost and meaningless ones survive, so a drawer says little about a heart."
          close: "You cannot know what {{ person.nom }} still has, but your half of the story is safe. Put whatever you have from that time somewhere you can find it, and tell the tale to someone who would enjoy it."
  nearly:
    signs: ["engaged, nearly|almost married, first wife|husband"]
    note: "People do not forget someone with whom they once planned a life."
    counsel: "Tell someone close to you about the life that you two once planned, since a story like that deserves a listener."
    avoid: [failed.means]
  look-up:
    signs: ["look* me up, resurface, reappear"]
    "yes": "The cards think that your name has been wondered about more than once."
    almost: "You have very likely been wondered about, though it may go no further."
    not-yet: "You are remembered, but the cards show no word coming yet."
    "no": "The cards show no word from the past just now, though what you shared still counts."
    counsel: "If you would welcome a word from the past, make sure that the name you had then would still lead to you."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, silence]
          "yes": "{% if known %}{{ person.nom | capital }}{% else %}Someone from your past{% endif %} may well have looked you up, and could yet get in touch."
          lead: "Your name has probably crossed {% if known %}{{ person.its }}{% else %}an old love's{% endif %} mind more than once over the years."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for a memory that two people hold. If you can be set wondering on an idle evening, so can the only other person who was there."
          against: "Against you was {{ card.nom }}, the awkwardness of so much time gone by. But it {{ deed }}. Many a name is typed into a search box by someone who then cannot think what would come after hello."
          close: "Never having heard does not mean that you were never looked for. If you would welcome word from the past, catch up with a friend from those days, since that is how such news usually travels."
      failed:
        - helps: [warmth, steadiness]
          hinders: [past, silence]
          almost: "{% if known %}{{ person.nom | capital }}{% else %}Someone from your past{% endif %} may wonder about you now and then, without going so far as to write."
          not-yet: "There is no sign of {% if known %}{{ person.obj }}{% else %}an old love{% endif %} getting back in touch just now."
          "no": "Do not count on {% if known %}{{ person.obj }}{% else %}an old love{% endif %} resurfacing, though what you shared still counts."
          lead: "{% if known %}{{ person.nom | capital }}{% else %}An old love{% endif %} may remember you kindly and still leave the past where it is."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. You have something worth remembering, and it stays yours whether or not anybody comes looking."
          against: "Against you is {{ card.nom }}, which {{ deed }}. It stands for everything that has happened since. Lives fill up, and people can think fondly of someone at a red light and have moved on to supper by the green."
          close: "That time mattered, and you do not need a message to prove it. Get out a photograph or a song from those days, and ask yourself what you miss most. Some of it may still be within reach."
  remembers:
    signs:
      - "remember~, think~ about|of me, thinks of those, wonder~ about me, ever wonder, forgotten"
      - "cross his|her mind, crosses his|her mind, forgot about me, forget me, recognise|recognize me, look~ back on, reminisce*"
    unless: ["remember & meet"]
    "yes": "{{ person.nom | capitalize }} does seem to remember you, and fondly."
    almost: "{{ person.nom | capitalize }} very likely thinks of you now and then."
    not-yet: "You seem to have a place in {{ person.its }} memory, though a quiet one."
    "no": "The cards cannot say how often you are thought of, but what you shared still counts."
    note: "If it has stayed with you all this time, it is unlikely to have left no mark on the other side."
    counsel: "Write down the moment that you would most like {{ they.obj }} to have kept, since it is yours either way."
    avoid: [failed.means, failed.others, out.openness]
    failed:
      silence:
        with: warmth
        why: "Being remembered makes no sound, so you would not know when it happened."
        for: "You have thought of {{ they.obj }} fondly all this while, very likely without {{ they.its }} ever guessing."
        against: "Silence is all that you have to go on. A song or a street could bring you to mind every year, and from here it would look just like being forgotten."
        close: "So take your own fondness as the best evidence. Write down what you hope {{ they.nom }} kept of you, and put it somewhere safe."
      doubt:
        with: clarity
        why: "How much you mattered was settled at the time, and later years cannot alter it."
        for: "You were there, and you know how {{ they.nom }} looked at you and what was said."
        against: "Doubt creeps in when only one person is left telling the story. It suggests that you made it larger than it was."
        close: "So trust the witness that you have. Recall one moment when you were sure that {{ they.nom }} cared, and set it down in detail."
      ideal:
        with: openness
        why: "Two people seldom keep the same pieces of the time that they shared."
        for: "You can be curious about {{ they.its }} version, without needing it to match yours."
        against: "The perfect answer would be that {{ they.nom }} remembered it all just as you do. Real memory is patchier, and may have kept a joke or a coat and lost the great day."
        close: "So allow for being remembered in some small, odd way. Think which little thing about {{ they.obj }} comes back most often to you."
    whole:
      out:
        - helps: [warmth, steadiness]
          hinders: [doubt, past]
          "yes": "{{ person.nom | capital }} does remember you, and probably thinks of you with a smile."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It stands for a memory with two owners. What has stayed with you this long is unlikely to have left the other person untouched."
          against: "Against you was {{ card.nom }}, the fear that the years have rubbed you out. But it {{ deed }}, and that worry can rest. People forget whole jobs, and still know who they were with when a certain song was playing."
          close: "Time has not undone what you were to each other. Write down your favourite memory of {{ person.obj }}, and enjoy the thought that there is probably another version of it somewhere."
      failed:
        - helps: [warmth, clarity]
          hinders: [past, silence]
          almost: "{{ person.nom | capital }} very likely remembers you, though perhaps less often than you do in return."
          not-yet: "{{ person.nom | capital }} may well remember you, but it could be a long time before you hear so."
          "no": "{{ person.nom | capital }} may not think about you often now, but that is different from forgetting you."
          for: "For you is {{ card.nom }}, which {{ deed }}. What you had was real, and you have looked after the memory well."
          against: "Against you is {{ card.nom }}, which {{ deed }}: all the life that has happened since. Years fill up with work and other people, and even a dear memory may only be taken out now and then. Nobody writes to tell you when it is."
          close: "That time mattered, however often {{ person.nom }} looks back on it. Ask yourself what has brought it to mind lately, since we often think of an old love when we are missing something in the present."
  first:
    signs:
      - "first love|kiss|sweetheart|boyfriend|girlfriend, childhood|school|college sweetheart"
      - "school|teenage|childhood boyfriend|girlfriend|crush|love, first crush, first bf|gf, puppy love, prom date, uni|university sweetheart"
    note: "An early love keeps a room of its own in the memory, partly because it holds your own youth."
    counsel: "Think what you liked about yourself in the days of that first love, and find a little room for it this week."
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [past, doubt]
          "yes": "{{ person.nom | capital }} may well come back into your life, and with some of the old warmth."
          for: "For you is {{ card.nom }}, which {{ deed }}. It stands for the special place of a first love. You knew each other before either had learnt to be careful, and people stay fond of that."
          against: "Against you was {{ card.nom }}, the years in between. It {{ deed }}, so they should be less of a barrier than you expect. Faces change, but a laugh stays almost exactly the same."
          close: "The fondness has probably lasted, though you would be meeting as two different people. If you get the chance to talk to {{ person.obj }}, ask about life now before you start on the old days, and see how much room there is in it."
      failed:
        - helps: [warmth, clarity]
          hinders: [ideal, past]
          almost: "You may meet {{ person.obj }} again, though more as old friends than as sweethearts."
          not-yet: "There is no sign yet of {{ person.obj }} coming back into your life as more than a memory."
          "no": "Do not count on picking up with {{ person.obj }} where you left off."
          for: "{{ card.nom }}, which {{ deed }}, is on your side. It is your memory of how wholeheartedly you could love, and that part still belongs to you."
          against: "The trouble is {{ card.nom }}, which {{ deed }}: the glow around a first love. It is mixed up with being younger and having everything ahead of you, and no actual person can bring all that back."
          close: "You can treasure your first love without waiting for it to start again. Look out an old photograph of yourself from the days of {{ person.obj }}, and pick one thing you loved doing then that you could take up now."
  see-once-more:
    whole:
      out:
        - helps: [warmth, openness]
          hinders: [delay, doubt]
          "yes": "You may well see {% if known %}{{ person.obj }}{% else %}your old love{% endif %} once more, and find it easier than you imagine."
          lead: "A meeting with {% if known %}{{ person.obj }}{% else %}your old love{% endif %} looks likeliest to come through someone who knew you both."
          for: "For you is {{ card.nom }}, which {{ deed }}. You are asking for very little, only an hour and a look at a face. That is a wish that another person could share without upsetting anything."
          against: "{{ card.nom }} is all the time that has gone by, and the fear of being strangers. Faces alter, but a laugh hardly does. It {{ deed }}, so the years look less of a barrier than they did."
          close: "Old friends and old places give you the best chance of that one meeting. Get back in touch with somebody from those days, and mention that you would be glad of news of {% if known %}{{ person.obj }}{% else %}your old love{% endif %}."
      failed:
        - helps: [warmth, steadiness]
          hinders: [delay, past]
          almost: "You may yet have word of {% if known %}{{ person.obj }}{% else %}your old love{% endif %}, though perhaps not a meeting face to face."
          not-yet: "No meeting with {% if known %}{{ person.obj }}{% else %}your old love{% endif %} shows for now, though it is not ruled out."
          "no": "Chance alone is unlikely to bring you and {% if known %}{{ person.obj }}{% else %}your old love{% endif %} together once more."
          lead: "Your life and that of {% if known %}{{ person.obj }}{% else %}your old love{% endif %} seem to have run a long way apart."
          for: "You have {{ card.nom }}, which {{ deed }}. You have kept a tenderness for someone all this time, and want nothing from it but to see them."
          against: "Against you is {{ card.nom }}, which {{ deed }}: the years, which change addresses and scatter the friends who might have known. Perhaps what aches is that you never got to say what it had meant, not knowing yet yourself."
          close: "Some of that meeting can be had even without {% if known %}{{ person.obj }}{% else %}your old love{% endif %} there. Write down what you would say across the table, and tell the story to someone dear who has never heard it."
out:
  warmth:
    with: past
    why: "What has stayed with {{ person.obj }} is how it felt to matter to you."
    for: "You gave your affection wholeheartedly, and people remember that long after they have lost the dates and the addresses."
    against: "Any hurt in the parting has worn smooth with the years. It hardly matters now who should have said what."
    close: "So the fondness can be enjoyed without the old ache. Play a song from that time, and choose the one thing that you would thank {{ they.obj }} for if you met."
  openness:
    with: ideal
    why: "A meeting could be a pleasure whether or not it became a romance."
    for: "You are open to whatever it might be: one cup of tea, a letter each winter, or a friendship."
    against: "The perfect picture from long ago is giving way. You can imagine {{ they.obj }} older and different, and still want to hear the news."
    close: "With nothing to live up to, you could simply be curious about each other. Think of the first question that you would ask about the years in between."
  steadiness:
    with: delay
    why: "The years apart have done less to this memory than you might fear."
    for: "You are constant by nature, and the things that {{ they.nom }} liked in you are still there to be recognised."
    against: "The length of the gap is ceasing to matter. People reach a point when they look back more, and a name from long ago becomes a welcome one."
    close: "So there is no lost time to make up, and you can go at your own pace. If an invitation comes from your old circle, give it a second look."
failed:
  ideal:
    with: openness
    why: "The person in your thoughts is the one from all those years ago."
    for: "You are curious about people, and could take an interest in whoever {{ they.nom }} turned out to be."
    against: "In memory nobody ages, and the conversation picks up where it stopped. A real meeting would bring a near stranger, with opinions and habits that are new to you."
    close: "So let your curiosity make room for that stranger. Write down three ways in which you have changed since then, and allow {{ they.obj }} at least as many."
  silence:
    with: warmth
    why: "Two people can remember each other for years without either of them knowing it."
    for: "You have kept a real tenderness for {{ they.obj }}, through everything else that has happened to you."
    against: "A long silence is awkward to break from either end. {{ they.nom | capitalize }} could think of you whenever a certain song plays, and to you it would look exactly like being forgotten."
    close: "That tenderness deserves words, even if the silence stays. Write the letter that you would like {{ they.obj }} to read, and put it in a drawer for now."
  others:
    with: support
    why: "The years have given {{ person.obj }} a life with other people in it."
    for: "You have gathered people of your own since then, and they know the person you have become."
    against: "There may be ties and loyalties on either side that a reunion would disturb. Even someone who remembers you dearly might choose to leave things as they are."
    close: "So share the memory with someone who is in your life today. Tell a trusted friend the story from the beginning, and notice which part you linger over."
  past:
    with: clarity
    why: "An old love can stay in your thoughts when it feels unfinished."
    for: "You see it clearly from this distance, and understand things that neither of you knew then."
    against: "Old regret likes to ask what would have happened if you had stayed together. The life that you actually led can get too little credit beside it."
    close: "Look back with what you know now, and go easy on who you were. Write down why it ended as it did, and one good thing that came to you afterwards."
  doubt:
    with: clarity
    why: "After so long, you have no way of telling how often {{ person.nom }} thinks back."
    for: "You know what happened between you, because you were there. You can trust your own account of it."
    against: "The years make room for doubt. It is easy to wonder whether it meant as much to {{ they.obj }}, and then whether you were foolish to treasure it."
    close: "So rely on what you saw at the time, which needs no confirming. Recall one moment when you were sure that {{ they.nom }} cared, and write it down in detail."
  means:
    with: steadiness
    why: "After so many years, two lives do not easily cross by accident."
    for: "You are patient. A feeling that has kept for this many years will come to no harm from a little longer."
    against: "You each have a life of your own by now, and it may not be easy to make room for the other."
    close: "So be patient, and let any contact grow at its own pace. Meanwhile, send a greeting to another friend from those days."
