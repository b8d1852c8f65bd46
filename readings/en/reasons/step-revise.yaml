steadiness:
  why: "Even a short spell of revision adds to what you will remember."
  do: "Do twenty-five minutes on one topic, then take a break."
warmth:
  why: "Some revision now is a kindness to yourself on the day."
  do: "Begin with a part you like, and have a treat waiting."
clarity:
  why: "Revision pays best when you know where the gaps are."
  do: "Test yourself first, and work on what you get wrong."
support:
  why: "Revision goes better with someone to keep you company."
  do: "Ask a friend to quiz you afterwards."
openness:
  why: "A fresh approach could make this revision almost enjoyable."
  do: "Try explaining the topic aloud, as if teaching it."
haste:
  why: "Revision done in a rush seldom stays in the head."
  do: "Spread the topics over the days you have before starting."
delay:
  why: "This may not be the hour when revision goes in best."
  do: "Fix a start time for when you are usually sharpest."
doubt:
  why: "Revision goes round in circles when you are unsure where to begin."
  do: "Mark each topic as known, shaky or new first."
silence:
  why: "It is hard to revise well without knowing what will be asked."
  do: "Get the syllabus or a past paper before you open the notes."
others:
  why: "How much other people say they revise is no guide for you."
  do: "Mute the group chat, and make a plan of your own."
strain:
  why: "A tired brain keeps very little of what it revises."
  do: "Eat and sleep first, with the books laid out for afterwards."
ideal:
  why: "Meaning to revise everything makes it hard to revise anything."
  do: "Choose the three topics that carry the most marks."
means:
  why: "Revision is wasted among distractions and missing notes."
  do: "Clear a table, and put the phone in another room first."
past:
  why: "Your usual way of revising may not be the one that works."
  do: "Look at which method earned your best marks."
