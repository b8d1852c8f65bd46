# Whether to tell someone how one feels about them. It may be a crush, a friend or a partner.
doing: "saying how you feel"
"yes": "The cards are in favour of telling {{ person.obj }} how you feel."
almost: "Tell {{ person.obj }} how you feel, once you have found the plain words."
not-yet: "Keep your feelings to yourself a little longer."
"no": "As things stand, the cards advise against declaring your feelings."
advice: "Find the one plain sentence first, and see how it sounds aloud."
out:
  warmth:
    with: silence
    why: "What you have to tell {{ person.obj }} is, at bottom, a kind thing to hear."
    for: "You care about {{ they.obj }} as well as about the answer, so your words will come across as a gift with no bill attached."
    against: "Keeping it quiet is becoming more trouble than saying it. The words no longer stick quite where they did."
    close: "So as the words come loose, let the care choose them. Begin with one thing that you value in {{ they.obj }}, and say that no reply is needed on the spot."
  clarity:
    with: doubt
    why: "You know what you feel for {{ person.obj }}, and that is the hard part done."
    for: "You have looked at it honestly, on good days and flat ones, and you can name it without making it larger or smaller."
    against: "The habit of checking your feelings against {{ they.its }} every expression is dying away. They have turned out to be the same either way."
    close: "A feeling that has stopped changing needs very few words. Get it down to one sentence, and say it aloud by yourself until it sounds like you."
  steadiness:
    with: strain
    why: "Your feelings for {{ person.obj }} have settled enough to be spoken calmly."
    for: "You are steady, and would still be yourself the morning after, whatever had been said. That leaves {{ they.obj }} free to answer truthfully."
    against: "The dread that came with the very thought of speaking is easing. You can picture the conversation now and keep breathing."
    close: "So choose a setting as calm as you are becoming. Suggest a walk or a quiet call, and say only as much as feels comfortable on the day."
failed:
  haste:
    with: steadiness
    why: "Your feelings want to come out all at once, and {{ person.nom }} may be unprepared."
    for: "You are constant in your affections. What you feel will still be true next week, so it does not depend on being said tonight."
    against: "An impulsive confession wants its answer on the spot. You have had time to get used to the idea, and {{ they.nom }} would have seconds."
    close: "So trust the feeling to keep while you choose its hour. Think when you would both be rested, and {{ they.nom }} could go away and reflect."
  doubt:
    with: clarity
    why: "It is hard to tell {{ person.obj }} about a feeling that you cannot yet name."
    for: "You are honest by nature, and would not use a bigger word than you meant, or a smaller one."
    against: "One day it seems like love and the next like fondness, depending on how {{ they.nom }} last looked at you. A declaration made now would be half taken back in the same breath."
    close: "Your honesty can find the part that holds on both days. Write one sentence about {{ they.obj }} tonight, and reread it after a dull week."
  ideal:
    with: openness
    why: "You have rehearsed this confession so well that you have written {{ person.its }} lines too."
    for: "You are open to surprises, and you like {{ they.obj }} partly because you cannot always predict {{ they.obj }}."
    against: "In the scene that you imagine, {{ they.nom }} will say it straight back. A real person may blush, joke or ask for time, and beside the script any of those would sound like a refusal."
    close: "So leave {{ they.obj }} the same room to surprise you here. Imagine three imperfect answers, and find something kind that you could say to each."
  silence:
    with: warmth
    why: "You have hidden your feelings so carefully that a declaration would come from nowhere."
    for: "Your affection is made of particular things that you have noticed about {{ they.obj }}, and each could be said by itself."
    against: "Every fond remark that you swallow gets added to the speech. The longer it grows, the harder it is to begin, and the more {{ they.nom }} would have to take in."
    close: "Affection is easier to receive a little at a time. Tell {{ they.obj }} one thing that you enjoy about {{ they.its }} company, and see how that is taken."
  others:
    with: support
    why: "What you say is up to you, but what {{ person.nom }} feels is out of your hands."
    for: "You have people who are fond of you already, and nothing that {{ they.nom }} might say will alter that."
    against: "{{ they.its | capitalize }} answer will depend on {{ they.its }} own heart and circumstances, which no wording can change. The danger is that you would hear it as a verdict on your whole worth."
    close: "So have those people close by before you risk that verdict. Tell one of them what you are considering, and ask if you could ring afterwards."
  past:
    with: clarity
    why: "An older hurt is making it feel dangerous to show {{ person.obj }} that you care."
    for: "You know yourself well enough to tell which fears belong to today and which you brought with you."
    against: "Once openness has cost you something, you learn to say tender things as jokes. That keeps a way out for you, and leaves {{ they.obj }} with no idea whether you meant it."
    close: "Sort the fears before you choose the words. List what you are afraid {{ they.nom }} will do, and tick only what you have actually seen from {{ they.obj }}."
