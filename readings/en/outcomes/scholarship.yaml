# Whether the asker will get a scholarship. It may be for merit or need, and the application may or may not be in.
"yes": "The scholarship looks likely to be yours."
almost: "You have a real chance of the scholarship, in a close field."
not-yet: "The cards see no scholarship for you just yet."
"no": "It would be wiser not to build your plans on this scholarship."
dated: "A scholarship may come to you {{ time }}."
early: "There may be a first word about the scholarship {{ time }}."
undated: "The cards can put no date on a scholarship."
out:
  steadiness:
    with: others
    why: "Your record of sustained work is what recommends you for this scholarship."
    for: "You have kept up your studies through good weeks and bad, so a committee can see that its money would be used."
    against: "The competition is narrowing, and you look less like one name among many."
    close: "So on a shorter list, that dependable record gets the attention that it needs. Read what the award would require of you each year, and keep your present work up meanwhile."
  clarity:
    with: doubt
    why: "A committee likes to know what its scholarship will lead to, and you can tell them."
    for: "You are clear about what you want to study and what you mean to do with it, which makes you easy to argue for."
    against: "The feeling that such awards are for other people is wearing off."
    close: "Without that hesitation, your plan sounds as solid as it is. Practise giving it in under a minute, in case they want to speak to you."
  support:
    with: means
    why: "The people who speak for you are your strongest claim to this scholarship."
    for: "You have earned the good opinion of someone who has taught you, and committees read such opinions closely."
    against: "The tangle of documents and conditions is sorting itself out, leaving less to trip you up."
    close: "So once the papers are in order, that recommendation can do its work. Thank whoever has backed you, and wait for the award letter before you commit to any costs."
failed:
  others:
    with: steadiness
    why: "There are more deserving students than there are scholarships to give them."
    for: "You have the persistence to fill in another form, and awards often go to those who apply for several."
    against: "The committee has to choose among people who all merit the money. The last cut can turn on a detail that you could never have known about."
    close: "So use your persistence to be in front of more than one committee. Look for two smaller awards that fewer people have heard of, and note their closing dates."
  silence:
    with: clarity
    why: "A scholarship committee knows only as much of your story as you tell it."
    for: "You can state a fact about yourself plainly, without boasting or pleading, and that is the tone they trust."
    against: "Pride leaves out the difficulties, and modesty leaves out the achievements. What remains gives them no reason to pick you."
    close: "Your plain way of speaking can carry both without embarrassment. Write one sentence on what you have achieved and one on what the money would change, for this application or the next."
  means:
    with: support
    why: "This scholarship comes with rules, and they are applied before anyone reads about you."
    for: "You can turn to a teacher or an adviser who has seen such forms before and knows where they go wrong."
    against: "Transcripts, references and proof of income all come from different offices. One missing paper can put a deserving student in the wrong pile."
    close: "So have an experienced eye go over the papers with you. Take them the list of conditions, and ask whether anything still needs to be sent."
  ideal:
    with: openness
    why: "You have pictured only one way of paying for your studies, and this scholarship is it."
    for: "You are resourceful, and able to piece a plan together from parts that are less impressive on their own."
    against: "The full award would solve everything so neatly that nothing else seems worth considering. Meanwhile the dates for bursaries and fee reductions go by."
    close: "A patchwork of your own making could reach the same classroom. Sketch how you would manage without this award, and ask the fees office what else there is."
  doubt:
    with: support
    why: "It is hard to argue for a scholarship while wondering whether you deserve one."
    for: "You have someone who would recommend you without hesitation, and who does not say such things of everybody."
    against: "Doubt assumes that awards are meant for people cleverer or needier than you. It softens every claim that you make, and talks you out of other chances altogether."
    close: "So take your description from the person who has no such doubts. Ask what they would tell a committee about you, and keep a copy."
  delay:
    with: clarity
    why: "The scholarship will be decided on a timetable that may not fit your other plans."
    for: "You are good at seeing which decisions depend on which, and what can be settled in the meantime."
    against: "Committees meet late and announce later. Places and fees have deadlines of their own, and you can be pressed to commit before you know what you can afford."
    close: "Lay the two timetables side by side, and your good sense will spot any clash. Ask now whether a payment date could be held until the awards are announced."
