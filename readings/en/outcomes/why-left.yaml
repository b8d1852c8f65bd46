# Why somebody left, or why the relationship ended. The asker is never blamed, and nobody's guilt is stated.
"yes": "You will come to understand why it ended, and think better of yourself."
almost: "Most of the reason will come clear, though perhaps never all of it."
not-yet: "It is still too close for you to see why it ended."
"no": "The whole reason may stay with {{ person.obj }}, and it is no verdict on you."
dated: "The ending should start to make sense {{ time }}."
early: "A first part of the reason may come clear {{ time }}."
undated: "The cards cannot say how soon the ending will make sense."
out:
  clarity:
    with: doubt
    why: "It seems to have ended because you two needed different things from it."
    for: "You know what you need from love, and it is a reasonable thing to need. Seeing that clearly explains a good deal that once seemed senseless."
    against: "The suspicion that something must be wrong with you is lifting. A poor fit can hurt terribly without either person being faulty."
    close: "So trade the question of what was wrong with you for what was missing for you. Write the answer in a line or two, and keep it for the future."
  support:
    with: silence
    why: "The reason lay in something that {{ person.nom }} could not find a way to talk about."
    for: "You have people who know you well and care about you, and from a little distance they may have seen what you were too close to see."
    against: "The tactful hush around the break-up is ending. It is becoming possible to discuss it without anybody having to take sides."
    close: "Those people can now fill in some of what {{ they.nom }} left unsaid. Ask the kindest of them what they noticed, on a day when you feel strong."
  warmth:
    with: past
    why: "The relationship seems to have ended because people change, even when the love was real."
    for: "You loved generously, and you can still speak well of the good times. That lets you look at the ending without needing a villain."
    against: "The hurt that coloured every memory is draining away. The happy days are starting to look happy again, instead of like clues that you missed."
    close: "With the hurt receding, your generosity can keep what was good. Choose one memory that you are glad of, and leave it unexamined for once."
failed:
  silence:
    with: clarity
    why: "The ending seems to have grown from things that {{ person.nom }} felt and did not say."
    for: "You are straightforward, and you dealt in good faith with what you were told."
    against: "A worry that is kept quiet cannot be answered, so it grows. Now the same silence has you searching old conversations for the warning that you think you missed."
    close: "So be as straight with yourself as you were with {{ they.obj }}: you could not answer what was never said. Write down what you really knew at the time, leaving out all hindsight."
  doubt:
    with: steadiness
    why: "The likeliest reason lies in {{ person.its }} own uncertainty about what to want."
    for: "You are constant. When you care for someone you go on caring, and you do not reopen the question every morning."
    against: "A person in two minds can be loving one week and distant the next, and mean both. Trying to square the two only makes you doubt your memory."
    close: "Your constancy could not make up {{ they.its }} mind, but it can steady yours. When the question returns, give it the same answer: “{{ they.nom | capitalize }} could not be sure.”"
  strain:
    with: support
    why: "It looks as though the relationship was carrying more than it had strength for."
    for: "You have people who would take some of the weight now, and who have probably been waiting for you to ask."
    against: "Under enough pressure, people give up even things that they value. Hunting day and night for a deeper reason only adds to a tiredness that has done harm enough."
    close: "So do not carry the aftermath alone, as the two of you carried the strain. Hand one chore or one bad evening to somebody who has offered to help."
  ideal:
    with: warmth
    why: "{{ person.nom | capitalize }} may have been looking for a kind of love that no real person could supply."
    for: "You offered real affection, the everyday sort that remembers things and turns up. It was worth having, whether or not it was valued."
    against: "An imagined partner is never tired and never out of sorts. If you start listing the ways in which you fell short of one, the list will have no end."
    close: "Real affection should not be marked against an imaginary rival. Put that list aside, and recall three occasions when you loved {{ they.obj }} well."
  past:
    with: clarity
    why: "The roots of this ending probably go back to before the two of you met."
    for: "You can see people clearly, and you noticed how {{ they.nom }} dealt with closeness and with trouble."
    against: "Everyone brings old lessons into love, including when to run. Being left can then wake an old fear of your own, that you are not enough."
    close: "So use your clear sight to keep {{ they.its }} history apart from your worth. Note which of your painful thoughts are older than this relationship, and tell a friend about one."
  haste:
    with: openness
    why: "There was probably no single reason, however much you need one tonight."
    for: "You have a mind that can hold more than one idea, including that {{ they.nom }} cared for you and that it ended anyway."
    against: "In the hurry to make sense of it, you will grab the nearest explanation, and that is usually something cruel about yourself. It feels true only because it hurts."
    close: "Keep your mind open a little longer than the pain would like. For every reason that blames you, write down two that have nothing to do with you."
