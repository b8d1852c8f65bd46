# Whether the spark will return to a relationship, or how a couple can be closer. Their ages and living arrangements are not known.
"yes": "The spark between you and {{ person.obj }} looks set to return."
almost: "The spark can come back, though it will need some help from you both."
not-yet: "Closeness with {{ person.obj }} will take a while to rebuild."
"no": "The cards do not see the spark returning by itself, as things are."
dated: "You two may feel closer again {{ time }}."
early: "There may be a flicker of the old feeling {{ time }}."
undated: "The cards put no date on the return of the spark."
open:
  how:
    out: "The way back to each other looks shorter than you think."
    failed: "Closeness comes back by small steps, and one of them is within reach."
details:
  baby:
    signs: ["baby, newborn, toddler~, postpartum, gave birth, twins"]
    note: "Very small children use up the touch and the sleep that a couple runs on, and that stage does pass."
  empty-nest:
    signs: ["kids|children are|have gone|left|grown, empty nest*"]
    note: "When the children go, a couple meets again almost as new people, which is awkward and also a chance."
  no-talk:
    signs: ["nothing to say, hardly|barely|never talk, sat there, in silence"]
    note: "Running out of talk usually means that you know all the news, and have got out of the way of asking anything else."
  kids:
    signs: ["kids, children, mum and dad, mom and dad, daycare, parenting"]
    note: "Raising children turns a couple into a very busy firm, and the partners have to book time like anyone else."
  bedroom:
    signs: ["sex*, bedroom, touched, intimacy, intimate, libido, mojo"]
    note: "Desire comes and goes in most long relationships, and it returns more readily when nobody feels that it is owed."
  phones:
    signs: ["phones, netflix, scrolling, tv, telly, gaming"]
    note: "Screens are easy company at the end of a day, and they fill just the gaps in which couples used to talk."
  roommates:
    signs: ["roommates, housemates, flatmates, lodgers, siblings, brother and sister"]
    note: "Feeling like housemates means that the teamwork is sound, and it is the flirting that has dropped off the list."
  admin:
    signs: ["bins, dishwasher, calendar, chores, logistics, bills, admin"]
    note: "The running of a home will take every conversation that it is given, so some have to be kept from it."
  stress:
    signs: ["stress*, exams, busy, shifts, exhausted, the move"]
    note: "Under pressure, couples neglect each other first, precisely because each trusts the other to still be there."
  away:
    signs: ["weekend away, holiday, vacation, getaway, date night"]
    note: "Time away can remind you what you like about each other, as long as it is not sent to mend everything."
  affair:
    signs: ["affair, cheat*"]
    note: "After a breach of trust, closeness cannot come faster than safety does, and the hurt person sets that pace."
  decades:
    signs: ["after _ _? years, <number> years, decades"]
    note: "After so many years a quiet stretch is no surprise, and your minding it shows that something is still alight."
  habit:
    signs: ["saying love you, autopilot, going through the motions, rut, boring, bored"]
    note: "Anything repeated daily wears smooth, even affection, and it does not follow that it has stopped being meant."
  butterflies:
    signs: ["butterflies, honeymoon, like before, how we were, used to"]
    note: "The early thrill was partly not being sure of each other, so whatever comes next will feel a little different."
out:
  openness:
    with: past
    why: "However well you know each other, there is still more to discover."
    for: "You are playful, and willing to look slightly foolish for the sake of some fun. Flirting needs very little else."
    against: "The old routine is loosening its hold, and you are both growing readier to try something different."
    close: "So be playful, and break the routine a little further. Ask {{ they.obj }} a question that you would ask on a first date, and do not assume that you know the answer."
  warmth:
    with: strain
    why: "The attraction is still there, and all that you two have needed is some rest."
    for: "Your fondness has lasted through the flat stretch, so you would not be starting from nothing."
    against: "The weariness that made everything feel like an effort is lifting, and you are starting to have something left at the end of the day."
    close: "As your energy returns, put a little of it into showing your affection. When you next catch yourself admiring something about {{ they.obj }}, say it aloud on the spot."
  clarity:
    with: silence
    why: "The way to feel close again is to tell each other what you would enjoy."
    for: "You know what makes you feel wanted, and being told such a thing frankly is rather attractive in itself."
    against: "The shyness that can grow even between people who know each other well is wearing off, and the subject no longer seems so delicate."
    close: "Now that it is easier to talk, be frank about what you would like. Share one wish each for your next evening together, with either of you free to decline."
failed:
  strain:
    with: warmth
    why: "Tiredness is what most stands in the way of your feeling close."
    for: "Your tenderness is still there, and it needs much less energy than romance does."
    against: "When you are worn out, even a pleasant evening together sounds like one more task. It is easier to switch off separately, and so you drift a little."
    close: "So begin with the kind of tenderness that tired people can manage. Sit close for ten minutes with the phones elsewhere, and agree that nothing more is expected."
  past:
    with: openness
    why: "You know each other's routines so well that it is easy to stop noticing each other."
    for: "You still have an appetite for new things, and curiosity is very close to attraction."
    against: "Old habits bring the same places and the same conversations. That is comfortable, but it leaves little room to surprise each other."
    close: "Trying something new together could help you to see each other afresh. Suggest an outing that neither of you has been on, however small or silly."
  silence:
    with: clarity
    why: "You may both be missing how things were, without saying so."
    for: "You can say exactly what you miss, whether it is the talking, the laughing or being touched in passing."
    against: "It is tempting to keep quiet, because admitting that things feel flat seems hurtful. That spares you an awkward moment, but it keeps you at a distance."
    close: "So name what you miss, and it will sound more like an invitation than a complaint. Begin with “I loved it when we”, and ask for {{ they.its }} favourite memory too."
  ideal:
    with: warmth
    why: "Closeness is likely to feel different now from the excitement of your first days."
    for: "Your affection rests on really knowing {{ they.obj }}, which is something that those early days could not offer."
    against: "It is easy to expect the first thrill all over again. While you wait for it, a shared joke or a hand on your shoulder can go unnoticed."
    close: "So give your affection to those smaller moments. The next time one comes, stop what you are doing and let it last a little longer."
  haste:
    with: steadiness
    why: "Closeness comes back gradually, and trying to force it only slows it down."
    for: "You are good at keeping up small things, and closeness responds better to little and often."
    against: "Impatience makes it tempting to pin everything on one romantic evening. If it turns out merely nice, you both come away more worried than before."
    close: "Something small every day will do more than one big evening. For a fortnight, greet {{ they.obj }} properly each time you meet, with your whole attention, and look for no results yet."
  delay:
    with: steadiness
    why: "What you two need is time alone together, and it keeps being put off."
    for: "You are reliable about your commitments, and whatever gets into your diary generally happens."
    against: "It is easy to wait until you are both in the mood, but the mood usually comes after you have made the time. Meanwhile everything else goes first."
    close: "So put time for the two of you in the diary as well. Agree on one hour this week, and keep it as you would any appointment."
