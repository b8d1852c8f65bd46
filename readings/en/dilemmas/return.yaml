# Whether to go back to an ex, take someone back or give another chance. Who ended it, why, and whether it was safe are not known; neither side wins.
headline: "Whether to try again is for you to decide, so the cards set out both sides."
details:
  afraid:
    signs: ["abus*, violent, hit me, threaten*, controlling, restraining, eggshells, scared|afraid|frightened|terrified of him|her|them, scares|scared|frightens|frightened me, his|her temper"]
    warning: "You owe no second chance to someone who has frightened or hurt you."
    note: "That outweighs any card, so talk to a domestic abuse helpline before you answer or agree to meet."
  at-the-door:
    signs: ["he|she is outside, suitcase, answer by|tonight|today, ultimatum"]
    note: "Somebody else's urgency is not your deadline, and “I need a few days” is a complete answer."
  casual:
    signs: ["fwb, with benefits, hook up, casual, no strings"]
    headline: "Whether to start something casual with your ex is up to you, and the cards show both sides."
    note: "With so much history, casual seldom stays casual for both people, so ask which of you would be left hoping."
  again:
    signs: ["third|fourth|fifth|3rd|4th|5th time|chance|go|try, twice, three|four|five|<number> times, on and off, on again, every time, keeps leaving|coming"]
    note: "Having been round this more than once, you know better than any card how the first good month tends to end."
  sober:
    signs: ["sober, rehab, stopped|quit drinking|gambling|using, off the drink|booze, been clean, aa, in recovery"]
    note: "Recovery deserves respect, but it has to stand up without you, and you are not its reward."
  betrayed:
    signs: ["cheat*, affair, unfaithful, ran|went off with, slept with, left me for her|him|someone|another|my|his, other woman|man|girl|guy, with the woman|man"]
    unless: ["i cheated, i had an affair, i slept with, slept with my ex|him|her, never|not cheat*"]
    note: "Where someone else came into it, being sorry is only the start, and you may ask for the whole truth before answering."
  children:
    signs: ["kids, children, baby daddy|mama|mother|father, son|sons|daughter|daughters is? father|dad|mother|mum|mom, father|mother of my, our son|daughter|baby"]
    unless: ["want~ kids|children, were kids"]
    note: "Children feel a second parting keenly, so settle what you want for yourself before their hopes come into it."
  fallback:
    signs: ["been|got dumped, she|he|has dumped him|her, did not work out with, rebound, nowhere to live|go, backup, second choice"]
    note: "The timing is worth a look, because being missed and being somewhere to land are different things."
  changed:
    signs: ["changed, therapy, counsel*, grown up, matured, different person|man|woman, worked|working on himself|herself|ourselves, be different, ready to commit"]
    unless: ["nothing ... changed, not _? changed"]
    note: "Real change shows in dull, repeated ways, and it will still be there if you take a few months to look."
  gesture:
    signs: ["flowers, roses, tulips, speech, letter, powerpoint, begg*, cried, crying, tears, turned|showed up, doorstep, at my door"]
    note: "A heartfelt appeal shows how much someone wants you back, and very little about what next March would be like."
  i-ended:
    signs: ["i ended, i left, i dumped, i broke up|it, i walked"]
    note: "You had reasons for ending it, and the person you were then deserves a hearing too."
  circumstance:
    signs: ["distance, timing, moved back, moved away, for a|the|his|her job, back in town"]
    note: "If circumstances parted you, check that they were the whole reason, since they make a polite cover for others."
  disapproval:
    signs: ["my friends|family|mum|mom|sister ... hate~|say~|think~|against|disown|kill, everyone says|thinks|hates"]
    note: "The people close to you remember how it was for you, so ask what they saw, even if you decide differently."
  someone-new:
    signs: ["seeing|dating someone, new boyfriend|girlfriend|guy|girl|partner"]
    note: "With someone new in the picture, settle that question first and on its own merits."
  lonely:
    signs: ["lonely, miss having, miss him|her|them, alone, on my own, being single"]
    note: "Missing someone follows nearly every parting, the wise ones included, so it cannot settle this by itself."
  long-ago:
    signs: ["years, high school, first love, sweetheart, decade~"]
    unless: ["together|married|dated for? _ years, _ years together"]
    note: "Time changes people, so count on having someone to get to know, however familiar the face."
  come-home:
    signs: ["come|go home, move back in, side of the bed, his|her|my key"]
    note: "Seeing each other again and sharing a home again are two decisions, and you can take them months apart."
  was-left:
    signs: ["dumped|left|ghosted me, leaving me, broke up with me, walked out, he|she ended, made a mistake"]
    note: "Being wanted again by the one who left is a powerful feeling, and it is easy to confuse with wanting them."
out:
  steadiness:
    with: haste
    for: "If what went wrong has been put right, and has stayed right for months with nobody watching, that counts. It would give a second try something to stand on."
    against: "If the pull is strongest late at night, or just after a message, that counts too. The relief of a reunion can wear off well before the old trouble does."
    close: "So would you still want this after a calm month with no pressure from anyone? Pick a date, and promise nothing before it. If fear was ever part of the relationship, your safety comes first."
  warmth:
    with: ideal
    for: "If you miss this very person, dull habits included, and you were treated with kindness, that matters. Affection that outlasts a parting deserves a fair hearing."
    against: "If you mostly miss the best few weeks, or what it might have become, that matters as much. Memory keeps the holidays and loses the long silences."
    close: "So is it the real relationship that you want again, or the edited one? Write out one ordinary week from near the end, just as it was. If you were ever afraid, put safety before everything else."
  clarity:
    with: past
    for: "If you can both say why it ended, and your two accounts agree, that is worth a good deal. People who understand what broke have a chance of doing it differently."
    against: "If the cause is still there, and only the hurt has faded, expect to meet it again. The same two people tend to find their way to the same quarrel."
    close: "So what is different now, apart from missing each other? Finish the sentence “This time would be different because”, using only things that have already happened. Where there was fear, safety comes first."
  support:
    with: strain
    for: "If you were looked after in that relationship, and the people who love you liked who you were in it, give that its due. They saw it with cooler eyes."
    against: "If you have been sleeping better, or feeling more like yourself, take that seriously. Such peace is hard won, and it is what you would be staking."
    close: "So were you more at ease together, or are you more at ease apart? Ask a friend who has seen both, and let them finish. If anything about it frightens you, being safe matters most."
  openness:
    with: doubt
    for: "If you are both willing to begin something new, slowly and on different terms, that is a real reason. It need not mean picking up where you left off."
    against: "If you would always be watching for signs of another ending, that is a reason as well. It is hard to be happy with one eye on the door."
    close: "So could you relax into it, or would you be keeping watch? List three things that you would need in order to feel secure, and ask whether they are on offer. If you feel afraid, safety comes first."
