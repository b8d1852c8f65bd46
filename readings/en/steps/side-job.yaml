# Whether to take a second job or extra work. The main occupation, and how badly the money is needed, are not known.
doing: "taking on extra work"
"yes": "The cards are in favour of your taking on some extra work."
almost: "Extra work could suit you, provided that you set limits first."
not-yet: "Wait a little before you add a second job to your week."
"no": "As things stand, this extra work looks likely to cost more than it brings."
advice: "Work out the real hourly rate, and which evenings it would cost."
out:
  steadiness:
    with: strain
    why: "There is room in your week for a little more work, if it comes at regular times."
    for: "You are a creature of good habits, and a fixed few hours would soon become one more of them. Small earnings add up when they are that regular."
    against: "The feeling of being stretched is easing, and you can look at the diary without your heart sinking."
    close: "So add only as much as your habits can hold without bringing that feeling back. Offer one fixed slot a week, and review it after a month."
  openness:
    with: doubt
    why: "A second job could bring you a change as well as an income."
    for: "You enjoy trying things, and work on the side lets you sample another trade and other company with little at stake."
    against: "The doubt about whether you could manage both is shrinking. You can see that it is the sort of question that a fortnight would answer."
    close: "Treat it as one more thing to try, and let the fortnight answer. Look for a short engagement, as unlike your usual day as possible."
  support:
    with: means
    why: "The right extra work is likely to come through people who already know you."
    for: "You have friends and contacts who trust you, and someone who trusts you is more willing to fit the hours around your life."
    against: "The practical puzzle of times and travel is coming apart. It looks as though a few hours could be found without upsetting everything else."
    close: "Those few hours are easiest to sell to somebody who will be flexible about them. Tell two people exactly when you are free, and what you can do."
failed:
  strain:
    with: steadiness
    why: "The hours for a second job would have to come out of your rest."
    for: "You have routines that keep your week standing, and you know which of them you cannot do without."
    against: "An evening looks empty in the diary when it is really where you recover. Sell too many, and the tiredness turns up next morning."
    close: "So put those routines in the diary first, with sleep among them. Add up the hours that are left before you promise any."
  means:
    with: clarity
    why: "The extra work may pay less than it seems to."
    for: "You have a clear head for a sum, and can keep it even when the money would be very welcome."
    against: "Earning has its own expenses. There may be tax, fares, equipment and meals bought for lack of time to cook, and all of them come out of the advertised rate."
    close: "One clear sum will show what would really reach your pocket. Take the costs from a week's extra pay, and divide the rest by the hours, travel included."
  others:
    with: warmth
    why: "A second job would give you two sets of people who each expect to come first."
    for: "You are obliging, and you care about keeping your word to everybody who counts on you."
    against: "Other people will change their plans without consulting each other. Sooner or later both will want the same afternoon, and you will be the one apologising."
    close: "The kindest thing for all of them is to know in advance where they stand. Decide which commitment wins a clash, and check that your present one allows outside work."
  haste:
    with: openness
    why: "The first extra work that turns up may be the worst paid."
    for: "You are versatile, and could earn in more ways than the obvious one."
    against: "In a hurry for the money, it is easy to agree to any rate and any rota. Then your spare hours are gone, and you have none left in which to find something better."
    close: "So look over your whole range while the hours are still yours. List three things that people would pay you for, and find the going rate for each."
  silence:
    with: support
    why: "A second job is a lot to take on without telling anyone why."
    for: "You have people on your side, who may know an easier answer or take a chore off you."
    against: "It can feel simpler to say nothing and fit the hours in. Then nobody knows why you are always busy, and they go on asking as much of you as before."
    close: "Let your people help before you give up your evenings. Tell one of them what the extra work would be for, and what it would squeeze out."
  doubt:
    with: clarity
    why: "You have not quite settled what the second job is for."
    for: "You are good at turning a vague wish into a definite aim, once you sit down to it."
    against: "An uncertain feeling that you ought to be doing more has no finishing line. Every free hour starts to look like lost earnings, and a temporary arrangement becomes your life."
    close: "So give the extra work a definite aim, and with it an end. Write down what you want from it, and the date by which you would stop."
