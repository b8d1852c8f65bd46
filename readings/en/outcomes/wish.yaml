# Whether a wish will come true. The wish is not known, so nothing is urged.
"yes": "Your wish looks likely to come true."
almost: "Your wish may well come true, though not in every detail."
not-yet: "Your wish is not ready to come true just yet."
"no": "As things stand, the cards do not see this wish being granted."
dated: "Your wish could come true {{ time }}."
early: "A first sign about your wish may come {{ time }}."
undated: "The cards can put no date on your wish."
out:
  steadiness:
    with: delay
    why: "Your patience has put time on the side of your wish."
    for: "You have held to this hope without letting it take over your life. That has given circumstances the chance to come round by themselves."
    against: "The stretch in which nothing seemed to happen is ending. Whatever had to come first is at last getting out of the way."
    close: "So the patience that brought you this far need only last a little longer. Keep to your usual week, and jot down any small sign that things are moving."
  warmth:
    with: doubt
    why: "The best of your wish is the affection that lies behind it."
    for: "You care deeply, about people as well as outcomes. The kindest version of this wish, the one that leaves nobody worse off, is the one with most in its favour."
    against: "The nagging suspicion that good things are for other people is growing quieter."
    close: "With less doubt to argue against, you can give your attention to that kind version. Think who else it would touch, and what would make it good for them too."
  openness:
    with: ideal
    why: "Your wish has more than one way of coming true, and that improves its chances."
    for: "You are flexible about how good things arrive. You can welcome something that comes late, or from an unlikely quarter, or under another name."
    against: "The notion that it must happen just as you first imagined is loosening, and near misses are starting to look like real possibilities."
    close: "An open mind will recognise what the old picture would have ruled out. On Sunday, look back for anything that gave you part of your wish."
failed:
  ideal:
    with: clarity
    why: "You have imagined your wish so exactly that only one version of it would count."
    for: "You know your own mind. Underneath this wish is a simple reason, such as wanting to feel safe or loved."
    against: "In your head the scene is finished, down to who says what. You could be offered something just as good and fail to recognise it."
    close: "So hold on to the reason, and be easier about the details. Write down why you want this, in one line that mentions no particulars."
  delay:
    with: steadiness
    why: "Your wish depends on things that move more slowly than you would like."
    for: "You are constant. This is no passing fancy, and you can keep hold of a hope without checking it every hour."
    against: "The waiting comes with no progress reports. Each day without news feels like a refusal, when it is only a day without news."
    close: "Someone as constant as you can safely leave a wish unwatched. Write it down, put it in a drawer, and mark a day in the calendar for thinking about it again."
  others:
    with: support
    why: "Part of your wish is in other people's hands."
    for: "You have someone in your corner, who wants good things for you and will think just as well of you however this turns out."
    against: "Other people have wishes of their own, and will decide according to those. No amount of hoping can make up their minds, and it is tiring to try."
    close: "So turn from the people you cannot sway to the one who needs no persuading. Spend an hour together this week, whether or not you mention the wish."
  haste:
    with: openness
    why: "Wanting your wish granted at once is making it harder to bear."
    for: "You have a lively mind, with room for more than one interest. Something absorbing can still make you forget the time."
    against: "Impatience says that there must be some way to force the matter today. Whatever you do just to end the suspense is easily regretted by morning."
    close: "When the suspense gets too much, your other interests are the best relief from it. Keep a book, a puzzle or a recipe ready, and reach for that first."
  silence:
    with: support
    why: "Your wish is so private that you have only your own opinion of it."
    for: "There is someone you can trust not to laugh or gossip. Such a listener notices what you are too close to see."
    against: "Keeping a wish secret is all very well for birthday candles. Left unspoken for long, it seems certain one day and absurd the next, with nobody to steady you."
    close: "So give that listener the chance to see it whole. Say what you are hoping for, and ask what they honestly make of it."
  means:
    with: clarity
    why: "Your wish needs several practical things to fall into place."
    for: "You can be realistic even about what you long for. You would rather know where you stand than be comforted with something vague."
    against: "Time, money or plain circumstance is in the way. While you hope for one great stroke of fortune, you cannot tell which matters most."
    close: "A realistic look will show you exactly what is missing. List what would have to be true first, and mark which items are up to you and which are not."
