# Whether to get rid of old things. They may be clutter, keepsakes or the belongings of someone who has gone.
doing: "clearing out the old things"
"yes": "The cards favour a clear-out, taken at your own pace."
almost: "A clear-out would do you good, once the precious things are set aside."
not-yet: "The old things can stay where they are a little longer."
"no": "The cards advise against a wholesale clear-out as things stand."
advice: "A box at a friend's house is a halfway step that can be undone."
out:
  clarity:
    with: doubt
    why: "You know which of your things belong to the life that you lead now."
    for: "Your judgement is quick and sound here. You can usually tell as you pick something up whether it is wanted or merely there."
    against: "The fear of needing it next week is losing its force. Next week has come round many times without calling for it."
    close: "So trust what you think in the first few seconds. Fill one box that way, date the lid, and see whether you open it within the month."
  warmth:
    with: past
    why: "Things that you no longer use could be of real use to someone else."
    for: "You are warm-hearted, and would get more pleasure from seeing a thing enjoyed than you get from storing it."
    against: "The past is holding on to these objects less tightly. You are finding that you can remember perfectly well with the cupboard shut."
    close: "With the memories safe, giving can be a pleasure. Choose one thing that you would not miss, think who would love it, and ask whether they have room."
  steadiness:
    with: strain
    why: "The clear-out can be done in small pieces, and small pieces suit you."
    for: "You are good at doing a little and doing it again tomorrow, which empties more cupboards than any grand weekend."
    against: "The sheer amount is oppressing you less. It is starting to look like a number of shelves, and the number is not endless."
    close: "One shelf a day would get to the end of it quite comfortably. Start where there is nothing to feel, with old cables or odd lids."
failed:
  past:
    with: warmth
    why: "These old things are hard to sort because of what they stand for."
    for: "You are affectionate, and remember who gave you what. That feeling is in you, and does not depend on the number of boxes."
    against: "Each object brings its history out with it. An hour later you are still holding the first, and parting with anything feels unkind."
    close: "So let your affection do the choosing, and begin with what stays. Pick the few things that hold the most, and put them where you will see them."
  haste:
    with: steadiness
    why: "A clear-out done in one fierce afternoon takes the good things with the rest."
    for: "You can work steadily, a drawer at a time, and that pace lets you see what you are holding."
    against: "Once the mood takes hold, whole boxes go unopened. The one letter or certificate that mattered is usually in the middle of something worthless."
    close: "At your steadier pace, that letter would be found. Sort a single box by hand, and keep whatever you reject in the house for a month."
  doubt:
    with: clarity
    why: "The thought that you might need it one day can be applied to everything that you own."
    for: "You are a realist about your own life, and know quite well what you wear, read and use."
    against: "Doubt invents an occasion for each thing in turn. You pick it up, imagine being sorry, and move it to a different shelf."
    close: "Answer each imagined occasion with the plain facts. Take ten things, and note when you last used each and how hard it would be to replace."
  strain:
    with: support
    why: "Every old thing needs its own decision, and there are more of them than you have strength for."
    for: "You have someone who would keep you company, and who could hold up an old coat without feeling anything about it."
    against: "Deciding is more tiring than lifting. By the fiftieth object you are worn out, with the cupboard empty and the bed covered."
    close: "So share the work, and stop well short of the fiftieth. Ask that person for one hour, and choose beforehand which shelf it is for."
  silence:
    with: warmth
    why: "Someone else might treasure one of these things, and would never think to say so."
    for: "You are generous, and would much rather see a thing go to a person who wants it than into a skip."
    against: "People do not like to ask for what is in another person's cupboard. They mention it afterwards, when it has gone, and then you are both sorry."
    close: "Your generosity only needs to speak first. Photograph anything with a shared history, and ask those who share it before a single bag leaves the house."
  means:
    with: openness
    why: "The difficult part of a clear-out is getting the things out of the building."
    for: "You are open to ideas, and do not much mind whether a thing is sold, given or recycled, so long as it is dealt with."
    against: "One item needs a van, another a buyer and a third a special bin. The sorted bags wait in the hall, and gradually get unpacked again."
    close: "So use that freedom to pick the easiest way out for each. Before filling a bag, find who collects locally and what they will take."
