# Whether the asker will sleep better. The cause of the bad nights is not known; no medical claim is made.
"yes": "More restful nights look to be ahead of you."
almost: "Your sleep looks likely to improve, with the odd bad night still."
not-yet: "Your nights may need a while longer to settle."
"no": "The cards would not leave your sleep to sort itself out."
dated: "Your nights may begin to feel more restful {{ time }}."
early: "A first better night may come {{ time }}."
undated: "The cards can put no date on sounder sleep."
out:
  steadiness:
    with: haste
    why: "Better sleep is most likely to come from keeping regular hours."
    for: "You are good at doing the same thing at the same time, and a steady day makes it easier to settle at the end."
    against: "The anxious rush to get to sleep is easing. You can lie awake for a little while without treating it as an emergency."
    close: "So leave the night to itself, and be steady about the morning. Get up at the same time for a week, and open the curtains straight away."
  warmth:
    with: strain
    why: "Your nights improve as you become gentler with yourself at the end of the day."
    for: "You have a gift for making people comfortable. A guest of yours would get clean sheets, a soft light and nothing more to do."
    against: "The tension that you have been taking to bed is starting to ease, and your shoulders are coming down with it."
    close: "A little of your own hospitality would help that along. Get the room ready tonight as if for someone you love, and leave the phone out of reach."
  clarity:
    with: doubt
    why: "The way to sounder sleep lies in noticing what your good nights have in common."
    for: "You are an honest observer of yourself. You already have an idea of which evenings end well, and which drinks and conversations keep you up."
    against: "The nightly wondering whether you will sleep is growing fainter, and bedtime feels less like a test."
    close: "So replace the last of the wondering with what you know. Recall the day before your last good night, and repeat one thing from it."
failed:
  strain:
    with: clarity
    why: "Your worries get their first quiet moment just when you want to sleep."
    for: "You think clearly by day, and can usually see the next thing to do about a problem."
    against: "In the dark the same problems come round with nothing to be done about any of them. You keep going over them for fear of forgetting, and lie there on duty."
    close: "So hand the night's worries to your daytime mind, which is better at them. Before bed, write each one down with a time to consider it tomorrow."
  haste:
    with: warmth
    why: "The harder you try to fall asleep, the more awake it leaves you."
    for: "You know how to soothe someone. With a wakeful child you would lower your voice, and never dream of mentioning the time."
    against: "With yourself you check the clock and count the hours that are left. Each sum makes sleep more urgent, and nobody drops off in a hurry."
    close: "Use that gentle voice on yourself, and drop the arithmetic. Turn the clock to the wall tonight, and aim only to be warm and comfortable."
  delay:
    with: steadiness
    why: "Your sleep gets only the hours left over from everything else."
    for: "You take well to a routine. Once a few things follow one another in the same order, you do them without debate."
    against: "Bedtime keeps slipping by one more job or one more episode. That quiet time feels like your own at last, but it is paid for in the morning."
    close: "So let a routine end the day, with some time of your own built in. Set a reminder for an hour before bed, and begin with something pleasant."
  past:
    with: openness
    why: "A run of bad nights has taught you to expect another."
    for: "You are willing to experiment, and can try a small change just to see what it does."
    against: "You can be nodding in a chair, and wide awake as soon as you lie down. The bed itself reminds you of all the hours spent staring at the ceiling."
    close: "A small experiment can keep tonight from feeling like all those others. If sleep does not come, sit somewhere else with a dim lamp and a mild book until you are drowsy."
  silence:
    with: support
    why: "You have been managing your bad nights without telling anyone how bad they are."
    for: "There is real help for poor sleep, and there are people who would take yours seriously."
    against: "You say that you are a bit tired, and leave it there. Nobody else sees those hours, so nobody makes allowances or looks for the cause."
    close: "So give those who could help the full account. Keep a note of your nights for a week, and show it to a doctor or pharmacist."
  means:
    with: clarity
    why: "Some of what disturbs your sleep is in the room with you."
    for: "You are observant and practical, and good at tracing a nuisance to its source once you put your mind to it."
    against: "A gap in the curtains, a noise or a tired pillow seems too small to bother with by day. At night you are too weary to fix it."
    close: "Bring your practical eye to the bedroom while you have the energy. Lie down there in daylight, notice what annoys you, and put the easiest thing right."
