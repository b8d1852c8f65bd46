# Whether a love from many years ago remembers the asker, and whether they will meet again. Either may have a partner now, and nothing is known of the other's life.
slow: true
"yes": "{{ person.nom | capitalize }} seems to remember you fondly, and your paths may cross again."
almost: "{{ person.nom | capitalize }} very likely remembers you, though a meeting is less certain."
not-yet: "You have a place in {{ person.its }} memory, but no meeting shows yet."
"no": "The cards see no reunion as things stand, though what you shared still counts."
dated: "Your path may cross {{ person.its }} again {{ time }}."
early: "Some reminder or word of {{ person.obj }} may reach you {{ time }}."
undated: "The cards can put no date on seeing {{ person.obj }} again."
details:
  bereaved:
    signs: ["wife|husband died|passed, widow*"]
    note: "After a bereavement, a kind word from long ago can mean a great deal, and still take many months to answer."
  attached:
    signs: ["i am married, my husband|wife, happily married"]
    unless: ["first husband|wife"]
    note: "Wondering is no betrayal, though it is worth asking whether you miss the person or the time."
  they-found:
    signs: ["found me, friend request, followed|added|messaged|contacted me, got in touch, reached out"]
    "yes": "{{ person.nom | capitalize }} has clearly not forgotten you, and more may come of it."
    almost: "{{ person.nom | capitalize }} has clearly not forgotten you, though where it leads is less certain."
    not-yet: "You are remembered, but it is too early to say what will come of it."
    "no": "You are remembered, though the cards show no more than that for now."
    note: "Nobody looks up a name after so long by accident, and a few friendly lines would be answer enough."
  wrote:
    signs: ["i wrote, i sent, i messaged, i emailed"]
    note: "A message from so long ago takes some absorbing, so a slow answer need not be a cool one."
  free:
    signs: ["divorced, single again, on our own"]
    note: "Being free again does make people look back, though you would be meeting as the people you are now."
  reunion:
    signs: ["reunion"]
    note: "Everyone at a reunion is wondering whether they will be recognised, and the voice usually does it."
  nearby:
    signs: ["back in, moved back"]
    note: "Living in the same place again does shorten the odds, and makes a simple hello quite natural."
  found:
    signs: ["linkedin, facebook, found my|him|her, looked him|her up, his|her number"]
    note: "Being able to get in touch does not oblige you to, and the choice will keep."
  keepsake:
    signs: ["mixtape, letters, photo~, kept"]
    note: "A keepsake is good evidence that you mattered, whatever has happened since."
  nearly:
    signs: ["engaged, nearly|almost married, first wife|husband"]
    note: "People do not forget someone with whom they once planned a life."
  look-up:
    signs: ["look* me up, resurface"]
    "yes": "The cards think that your name has been wondered about more than once."
    almost: "You have very likely been wondered about, though it may go no further."
    not-yet: "You are remembered, but the cards show no word coming yet."
    "no": "The cards show no word from the past just now, though what you shared still counts."
  remembers:
    signs: ["remember~, think~ about|of me, thinks of those, wonder~ about me, forgotten"]
    unless: ["remember & meet"]
    "yes": "{{ person.nom | capitalize }} does seem to remember you, and fondly."
    almost: "{{ person.nom | capitalize }} very likely thinks of you now and then."
    not-yet: "You seem to have a place in {{ person.its }} memory, though a quiet one."
    "no": "The cards cannot say how often you are thought of, but what you shared still counts."
    note: "If it has stayed with you all this time, it is unlikely to have left no mark on the other side."
  first:
    signs: ["first love|kiss|sweetheart|boyfriend|girlfriend, childhood|school|college sweetheart"]
    note: "An early love keeps a room of its own in the memory, partly because it holds your own youth."
out:
  warmth:
    with: past
    why: "What has stayed with {{ person.obj }} is how it felt to matter to you."
    for: "You gave your affection wholeheartedly, and people remember that long after they have lost the dates and the addresses."
    against: "Whatever hurt in the parting has worn smooth with the years. It hardly matters now who should have said what."
    close: "So the fondness can be enjoyed without the old ache. Play a song from that time, and choose the one thing that you would thank {{ they.obj }} for if you met."
  openness:
    with: ideal
    why: "A meeting could be a pleasure because you no longer need it to be a romance."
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
    why: "What keeps {{ person.obj }} in your thoughts is the feeling that it was never quite finished."
    for: "You see it clearly from this distance, and understand things that neither of you knew then."
    against: "An old regret keeps asking what would have happened if you had stayed together. The life that you actually led gets too little credit beside it."
    close: "Look back with what you know now, and go easy on who you were. Write down why it ended as it did, and one good thing that came to you afterwards."
  doubt:
    with: clarity
    why: "After so long, you have no way of telling how often {{ person.nom }} thinks back."
    for: "You know what happened between you, because you were there. You can trust your own account of it."
    against: "The years make room for doubt. You begin to wonder whether it meant as much to {{ they.obj }}, and then whether you were foolish to treasure it."
    close: "So rely on what you saw at the time, which needs no confirming. Recall one moment when you were sure that {{ they.nom }} cared, and write it down in detail."
  means:
    with: steadiness
    why: "After so many years, two lives do not easily cross by accident."
    for: "You are patient. A feeling that has kept for this many years will come to no harm from a little longer."
    against: "The places and friends that you had in common have scattered. With all the goodwill in the world, chance has very little to work with."
    close: "Use your patience on the old connections that you would enjoy anyway. Send a greeting to a friend from those days, for that friend's own sake."
